//! What a call names: a type, a builtin or a declared function.

use alloc::format;

use crate::{
    body::sanitize,
    builtins::{GLSL_NAMES, HYPERBOLIC_NAMES, MathFunction, find_class},
    diagnostic::Finding,
    lang::{
        bind::{
            Binder, causes,
            expressions::{Value, is_primary, may_copy},
            legacy::Rule,
            names::{Symbol, builtin_type},
            phrases,
        },
        bound::{FunctionId, Type},
        canonical_type, lints,
    },
    source::{Name, Span},
    syntax::{Argument, Ident},
};

pub enum Callee {
    Math(&'static MathFunction),
    Function(FunctionId),
    Type(Type),
}

impl<'a> Binder<'a> {
    pub fn call(&mut self, name: &Ident, arguments: &'a [Argument], span: Span, is_statement: bool) -> Value {
        let (given, selector) = self.split_selector(arguments);
        let callee = match builtin_type(&name.text, self.frame.is_legacy) {
            Some(ty) => {
                self.allow_type_name(name);
                Some(Callee::Type(ty))
            }
            None => {
                if self.frame.is_legacy
                    && let Some(value) = self.legacy_call(name, &given, selector.as_ref(), span)
                {
                    return value;
                }
                if let Some(value) = self.sample_function(name, &given, span) {
                    return self.select(value, selector, span);
                }
                self.callee(name, &given, span)
            }
        };
        let value = match (callee, &selector) {
            (None, _) => {
                self.discard_arguments(given, is_statement);
                Value::error(span)
            }
            (Some(Callee::Type(_)), Some((_, at))) => self.refuse(causes::selector_on_constructor(*at)),
            (Some(Callee::Type(ty)), _) => self.constructor(ty, &given, span),
            (Some(Callee::Math(function)), _) => self.math_call(function, &given, span),
            (Some(Callee::Function(function)), _) => {
                self.function_call(function, &given, span, is_statement && selector.is_none())
            }
        };
        self.select(value, selector, span)
    }

    #[inline(never)]
    fn callee(&mut self, name: &Ident, given: &[&Argument], call: Span) -> Option<Callee> {
        let Ident { text, span } = name;
        let math = MathFunction::find(text);
        if let Some(found) = math.as_ref().filter(|found| found.is_exact) {
            return Some(Callee::Math(found.item));
        }
        if let Some((_, op)) = GLSL_NAMES.iter().find(|(glsl, _)| text == glsl) {
            let function = op.function();
            let cause = if self.frame.is_legacy { causes::glsl_name_read } else { causes::glsl_name };
            let finding = cause(*span, text, function.name);
            self.report(if text == "mod" {
                self.with_modulo_fixes(finding, given, call)
            } else {
                finding.suggest(Some(function.name)).help(phrases::write_form(function.name))
            });
            if !self.frame.is_legacy {
                return None;
            }
            self.allow_spelling(Rule::GlslName, name, function.name);
            return Some(Callee::Math(function));
        }
        if HYPERBOLIC_NAMES.contains(&text.as_str()) {
            self.report(causes::function_without_node(*span, text));
            return None;
        }
        let flat = if text.contains("::") { Name::from(sanitize(text)) } else { text.clone() };
        let callee = match self.file.get(&flat) {
            Some(Symbol::Function(function)) => Some(Callee::Function(function)),
            Some(Symbol::Struct(id)) => Some(Callee::Type(Type::Struct(id))),
            _ if self.frame.is_legacy => self.caseless_callee(name, &flat, math.map(|found| found.item)),
            _ => None,
        };
        match callee {
            Some(Callee::Function(id)) => {
                if text.contains("::") {
                    self.allow_spelling(Rule::Namespace, name, &self.program[id].name.clone());
                }
                self.record_reference(*span, Some(self.program[id].span), self.program[id].result)
            }
            Some(Callee::Type(ty @ Type::Struct(id))) => self.record_reference(*span, Some(self.program[id].span), ty),
            None if !text.is_empty() => self.report(self.unknown_callee(name, &flat)),
            _ => {}
        }
        callee
    }

    /// GLSL's `mod` has the sign of the divisor, and `fmod` that of the dividend. 1.x already computes `fmod`.
    fn with_modulo_fixes(&self, finding: Finding, given: &[&Argument], call: Span) -> Finding {
        let name = finding.span;
        let mut finding = finding.help(phrases::write_fmod());
        if let [dividend, divisor] = given
            && may_copy(call)
        {
            let [a, b] = [dividend, divisor].map(|argument| self.sources.text(self.tree[argument.value].span));
            let [a, b] = [a, b].map(|text| if is_primary(text) { text.into() } else { format!("({text})") });
            // Two integers cannot be divided.
            let point = if b.bytes().all(|byte| byte.is_ascii_digit()) { ".0" } else { "" };
            let is_integer =
                point.is_empty() && self.may_be_integer(dividend.value) && self.may_be_integer(divisor.value);
            let scale = if is_integer { "1.0 * " } else { "" };
            finding = finding.fix(lints::same_as_glsl(), call, format!("({a} - {b} * floor({scale}{a} / {b}{point}))"));
        }
        finding = finding.fix(lints::keep_sign(), name, "fmod");
        if self.frame.is_legacy {
            finding.fixes.reverse();
        }
        finding
    }

    fn unknown_callee(&self, Ident { text, span }: &Ident, flat: &str) -> Finding {
        if let Some(named) = self.lookup(text) {
            let is_texture = matches!(self.type_of(named), Type::Texture(_));
            let help = if is_texture { self.sampling_help() } else { phrases::read_without_parentheses() };
            return causes::variable_called(*span, text).help(help).declared_here(self.declaration_of(named));
        }
        let finding = causes::unknown_function(*span, text);
        if let Some(modern) = canonical_type(text) {
            return finding.suggest(Some(&modern)).help(phrases::write_modern_type(&modern, text));
        }
        match text.as_str() {
            "mul" | "transpose" | "determinant" => return finding.help(phrases::instead_of_matrices()),
            "any" | "all" => return finding.help(phrases::instead_of_any()),
            "radians" | "degrees" => return finding.help(phrases::instead_of_radians()),
            "clip" => return finding.help(phrases::instead_of_clip()),
            "texture" | "texture2D" | "tex2D" | "SampleTexture2D" => return finding.help(self.sampling_help()),
            _ => {}
        }
        let declared =
            || self.signatures.iter().rev().take(600).map(|signature| signature.declaration.written_name().as_str());
        let in_namespace = declared().find(|name| name.rsplit_once("::").is_some_and(|(_, leaf)| leaf == flat));
        let near = in_namespace.or_else(|| {
            self.suggestions.nearest(text, MathFunction::callable().iter().map(|it| it.name).chain(declared()))
        });
        let node = find_class(text).filter(|found| found.is_exact).map(|found| format!("UE.{}", found.spelling));
        finding.suggest(near.or(node.as_deref()))
    }
}
