//! Names in another letter case or spelling, and variables that nobody declared.

use alloc::{format, vec, vec::Vec};

use super::{Edit, Rule};
use crate::{
    builtins::{GLSL_NAMES, MathFunction},
    diagnostic::{Code, Finding},
    lang::{
        bind::{
            Binder,
            calls::Callee,
            causes,
            expressions::Value,
            names::{Named, Role, Symbol, builtin_type},
            phrases,
        },
        bound::{Constant, Stmt, StmtKind, Type},
        canonical_type,
        spellings::truth,
    },
    source::{Name, Span},
    syntax::Ident,
};

impl Binder<'_> {
    /// Warns of a name in another letter case. `code` tells a declared name from one of the engine's.
    pub fn allow_case(&mut self, code: Code, written: &Ident, meant: &str) {
        let finding = causes::other_letter_case(code, written.span, &written.text, meant);
        self.report(finding.suggest(Some(meant)).help(phrases::write_exact_case(meant)));
        self.allow_spelling(Rule::LetterCase, written, meant);
    }

    /// Notes the name of a built-in type, which only 1.x can spell otherwise than 2.0.
    pub fn allow_type_name(&mut self, written: &Ident) {
        if self.record.is_some()
            && let Some(modern) = canonical_type(&written.text)
        {
            // To 2.0 these two names of one type are two types.
            self.allow_spelling(Rule::TypeName, written, if modern == "VolumeTexture" { "Texture3D" } else { &modern });
        }
    }

    /// Notes a `true` or a `false`, which 1.x takes in any letter case.
    pub fn allow_truth(&mut self, truth: bool, span: Span) {
        let written = self.sources.text(span);
        let meant = if truth { "true" } else { "false" };
        if written.eq_ignore_ascii_case(meant) {
            self.allow_spelling(Rule::LetterCase, &Ident { text: written.into(), span }, meant);
        }
    }

    /// What a name means in a 1.x body before any variable is looked for: a truth, a type or a property that is a node.
    pub fn legacy_name(&mut self, name: &Ident) -> Option<Value> {
        if let Some(truth) = truth(&name.text) {
            self.allow_truth(truth, name.span);
            return Some(Value::of_constant(Constant::scalar(u8::from(truth).into()), Type::BOOL, name.span));
        }
        if name.text != "Substrate" && builtin_type(&name.text, true).is_some() {
            return Some(self.type_as_value(name));
        }
        self.read_expanded(name)
    }

    /// The one value that a 1.x name means in another letter case.
    pub fn caseless_value(&mut self, name: &Ident) -> Option<Named> {
        let (meant, named) = {
            let mut matches = self.lookup_caseless(&name.text).filter(|_| self.frame.is_legacy);
            let (meant, named) = matches.next().filter(|_| matches.next().is_none())?;
            (meant.clone(), named)
        };
        self.allow_case(causes::CASE_OF_DECLARED_NAME, name, &meant);
        Some(named)
    }

    /// The one function that a 1.x name means in another letter case. `flat` is the name without its `::`.
    pub fn caseless_callee(&mut self, name: &Ident, flat: &str, math: Option<&'static MathFunction>) -> Option<Callee> {
        let glsl = GLSL_NAMES.iter().find(|(glsl, _)| glsl.eq_ignore_ascii_case(flat)).map(|(_, op)| op.function());
        let functions = self.file.caseless(flat).filter_map(|(_, symbol)| match symbol {
            Symbol::Function(function) => Some(function),
            _ => None,
        });
        let (meant, callee) = match (math, &functions.take(2).collect::<Vec<_>>()[..], glsl) {
            (Some(function), ..) | (None, [], Some(function)) => (Name::from(function.name), Callee::Math(function)),
            (None, &[function], _) => {
                (self.signatures[function.0 as usize].declaration.written_name().clone(), Callee::Function(function))
            }
            _ => return None,
        };
        self.allow_case(causes::CASE_OF_DECLARED_NAME, name, &meant);
        Some(callee)
    }

    /// Whether storing to this name declares it.
    pub fn is_undeclared(&self, name: &str) -> bool {
        self.frame.is_legacy
            && self.lookup_caseless(name).next().is_none()
            && !self.is_expanded(name)
            && builtin_type(name, true).is_none()
    }

    pub fn declare_by_assignment(&mut self, name: &Ident, ty: Type) {
        self.declare_implicitly(name, ty, causes::declared_by_assignment);
        self.allow(Rule::ImplicitDeclaration, name.span, |binder| {
            Some(vec![Edit::around(name.span, &format!("{} ", binder.declarable(ty)?), "")])
        });
    }

    pub fn declare_by_call(&mut self, name: &Ident, ty: Type) {
        self.declare_implicitly(name, ty, causes::declared_by_call);
        self.allow(Rule::ImplicitDeclaration, name.span, |binder| {
            Some(vec![binder.before_statement()?.text(&format!("{} {}; ", binder.declarable(ty)?, name.text))])
        });
    }

    fn declare_implicitly(&mut self, name: &Ident, ty: Type, notice: fn(Span, &str, &str) -> Finding) {
        if ty != Type::Error {
            self.report(notice(name.span, &name.text, &self.spell(ty)));
        }
        let variable = self.declare_local(name, ty, Role::Local);
        self.frame.implied.push(Stmt { kind: StmtKind::Declare(variable, None), span: name.span });
    }
}
