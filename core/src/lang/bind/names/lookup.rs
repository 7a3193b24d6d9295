//! The meaning of a bare name.

use alloc::{format, vec::Vec};
use core::mem;

use super::{scope::Symbol, types::builtin_type};
use crate::{
    builtins::{Attribute, MathFunction, find_class},
    diagnostic::Finding,
    lang::{
        bind::{Binder, causes, expressions::Value, phrases},
        bound::{ExprKind, Type, VariableId},
    },
    source::{Name, Span},
    syntax::Ident,
};

#[derive(Clone, Copy, Debug)]
pub enum Named {
    Variable(VariableId),
    Global(usize),
}

impl Binder<'_> {
    pub fn lookup(&self, name: &str) -> Option<Named> {
        match (self.frame.names.get(name), self.file.get(name)) {
            (Some(variable), _) => Some(Named::Variable(variable)),
            (_, Some(Symbol::Global(global))) => Some(Named::Global(global)),
            _ => None,
        }
    }

    pub fn type_of(&self, named: Named) -> Type {
        match named {
            Named::Variable(id) => self.frame.variable(id).ty,
            Named::Global(global) => self.globals[global].ty,
        }
    }

    pub fn declaration_of(&self, named: Named) -> Span {
        match named {
            Named::Variable(id) => self.frame.variable(id).span,
            Named::Global(global) => self.globals[global].declaration.variable.name.span,
        }
    }

    /// What a 1.x name could mean in another letter case, innermost first.
    pub fn lookup_caseless(&self, name: &str) -> impl Iterator<Item = (&Name, Named)> {
        let variables = self.frame.names.caseless(name).iter().rev();
        let globals = self.file.caseless(name).filter_map(|(name, symbol)| match symbol {
            Symbol::Global(global) if self.frame.names.get(name).is_none() => Some((name, Named::Global(global))),
            _ => None,
        });
        variables.map(|&id| (&self.frame.variable(id).name, Named::Variable(id))).chain(globals)
    }

    /// Reads a name. Reading a Substrate value that is being built finishes it.
    pub fn name(&mut self, name: &Ident) -> Value {
        let value = self.name_alone(name);
        if let ExprKind::Variable(variable) = value.kind {
            self.seal(variable, name.span);
        }
        value
    }

    pub fn name_alone(&mut self, name: &Ident) -> Value {
        if self.frame.is_legacy
            && let Some(value) = self.legacy_name(name)
        {
            return value;
        }
        match self.lookup(&name.text).or_else(|| self.caseless_value(name)) {
            Some(Named::Variable(id)) => {
                let local = self.frame.local(id);
                let note = local.note;
                let mut deferred = mem::take(&mut local.deferred);
                self.findings.append(&mut deferred);
                let declared = self.frame.variable(id).span;
                let ty = self.frame.variable(id).ty;
                self.record_reference(name.span, Some(declared), ty);
                let kind = if ty == Type::Array { ExprKind::Nothing } else { ExprKind::Variable(id) };
                Value::new(kind, ty, name.span).noted(note)
            }
            Some(Named::Global(global)) => self.read_global(global, name.span),
            None => self.unknown_name(name),
        }
    }

    pub fn type_as_value(&mut self, Ident { text, span }: &Ident) -> Value {
        let finding = causes::type_as_value(*span, text);
        if self.lookup(text).is_none() {
            return self.refuse(finding.help(phrases::call_the_type(text)));
        }
        if self.frame.unknown.insert(text.clone()) {
            self.report(finding.help(phrases::rename_variable_named_like_type()));
        }
        Value::error(*span)
    }

    fn unknown_name(&mut self, name: &Ident) -> Value {
        let Ident { text, span } = name;
        let symbol = self.file.get(text);
        if text == "UE" || text == "Substrate" {
            let example = if text == "UE" { "UE.Time()" } else { "Substrate.Slab()" };
            return self.refuse(causes::prefix_as_value(*span, text, example));
        }
        if builtin_type(text, false).is_some() || matches!(symbol, Some(Symbol::Struct(_))) {
            return self.type_as_value(name);
        }
        if text.is_empty() || !self.frame.unknown.insert(text.clone()) {
            return Value::error(*span);
        }
        if let Some(unknown) = &mut self.frame.lifted_unknown {
            unknown.push(name.clone());
            return Value::error(*span);
        }
        let finding = self.explain_unknown(name, symbol.is_some());
        self.refuse(finding)
    }

    /// Reads the file up to the name, so only the first few mistakes are worth it.
    fn is_defined_in_file(&self, name: &str, at: Span) -> bool {
        let defines = |line: &str| {
            let rest = line.trim_start().strip_prefix('#').and_then(|line| line.trim_start().strip_prefix("define"));
            rest.and_then(|rest| rest.split_ascii_whitespace().next()) == Some(name)
        };
        self.findings.len() < 20 && self.sources.text(Span { start: 0, ..at }).lines().any(defines)
    }

    fn explain_unknown(&self, Ident { text, span }: &Ident, is_function: bool) -> Finding {
        if is_function || MathFunction::find(text).is_some_and(|found| found.is_exact) {
            return causes::function_as_value(*span, text);
        }
        let slips: Vec<_> = self.lookup_caseless(text).take(2).map(|(name, _)| name.as_str()).collect();
        if let [first, second] = slips[..] {
            return causes::ambiguous_name(*span, text, first, second).suggest(Some(first));
        }
        let finding = causes::unknown_name(*span, text);
        if self.is_defined_in_file(text, *span) {
            return finding.help(if self.frame.is_legacy {
                phrases::property_for_define()
            } else {
                phrases::constant_for_define()
            });
        }
        let globals = self.file.names(|symbol| matches!(symbol, Symbol::Global(_)));
        if let Some(near) =
            slips.first().copied().or_else(|| self.suggestions.nearest(text, self.frame.visible().chain(globals)))
        {
            return finding.suggest(Some(near));
        }
        let material = self.frame.variables.first().filter(|first| first.ty == Type::Material);
        let attribute = material.zip(Attribute::find(text).filter(|found| found.is_exact));
        let meant = match text.to_ascii_lowercase().as_str() {
            "ue" => Some("UE".into()),
            "pi" => Some("3.14159265".into()),
            "uv" => Some("UE.TexCoord()".into()),
            "itime" => Some("UE.Time()".into()),
            _ if attribute.is_some() => attribute.map(|(material, _)| format!("{}.{text}", material.name)),
            _ => find_class(text)
                .filter(|found| found.item.pins.is_empty())
                .map(|found| format!("UE.{}()", found.spelling)),
        };
        if let Some(ended) = self.frame.variables.iter().rev().take(300).find(|variable| variable.name == *text) {
            let help = if self.frame.is_legacy {
                phrases::declare_before_old_block()
            } else {
                phrases::declare_before_block()
            };
            return finding.help(help).declared_here(ended.span);
        }
        finding.suggest(meant.as_deref())
    }
}
