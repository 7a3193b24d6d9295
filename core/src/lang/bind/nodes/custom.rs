//! Custom nodes written in place, and the `UE.` calls lifted out of custom functions.

use alloc::{boxed::Box, format, string::String, vec, vec::Vec};

use super::Draft;
use crate::{
    diagnostic::Finding,
    lang::{
        ast::Custom,
        bind::{Binder, causes, phrases},
        bound::{Body, CustomNode, FunctionId, PropertyValue, Site, Type},
    },
    source::{Name, Span},
    syntax::{ExprId, Ident},
};

/// The type of an `OutputType`, in the engine's spelling or 1.x's.
fn output_type(word: &str) -> Option<Type> {
    let word = word.replace(' ', "").to_ascii_lowercase();
    match word.trim_start_matches("cmot_") {
        "materialattributes" => Some(Type::Material),
        "float" | "float1" | "half" | "half1" => Some(Type::FLOAT),
        word => match ["float", "half", "vec"].iter().find_map(|kind| word.strip_prefix(kind))?.as_bytes() {
            &[width @ b'2'..=b'4'] => Some(Type::float(width - b'0')),
            _ => None,
        },
    }
}

/// Unreal's `((OutputName="Extra",OutputType=CMOT_Float1),…)`.
fn additional_outputs(text: &str) -> Vec<(Name, Type)> {
    let output = |entry: &str| {
        let fields = entry.split([',', '(']).filter_map(|field| field.split_once('='));
        let field = |key: &str| {
            fields
                .clone()
                .find(|(it, _)| it.trim().eq_ignore_ascii_case(key))
                .map(|(_, it)| it.trim().trim_matches('"'))
        };
        Some((field("OutputName")?.into(), field("OutputType").and_then(output_type).unwrap_or(Type::FLOAT)))
    };
    text.split(')').filter_map(output).collect()
}

/// Unreal's `((DefineName="K",DefineValue="2"),…)`.
fn additional_defines(text: &str) -> String {
    let define = |entry: &str| {
        let mut quoted = entry.split('"').skip(1).step_by(2);
        Some(format!("#define {} {}\n", quoted.next()?, quoted.next().unwrap_or_default()))
    };
    text.split("DefineName").filter_map(define).collect()
}

impl Binder<'_> {
    pub(super) fn custom_input(&mut self, draft: &mut Draft, label: &Ident, value: ExprId) {
        let value = self.operand(value);
        let value = self.output_for_pin(value, Type::Any);
        let mut value = self.settle(value, None);
        if !matches!(value.ty, Type::Numeric(..) | Type::Any | Type::Texture(_) | Type::Matrix(..) | Type::Error) {
            value = self.refuse(causes::custom_input_type(value.span, &self.spell(value.ty)));
        }
        if self.claim(draft, &label.text, label.span) {
            draft.call.pins.push((label.text.clone(), self.add(value)));
        }
    }

    pub(super) fn finish_custom_node(&mut self, draft: &mut Draft, declared: Option<&Ident>) {
        if draft.call.class_name != "Custom" {
            return;
        }
        let written = declared.map(|word| &word.text).or(draft.text("OutputType"));
        let fallback = if draft.is_broken { Type::Error } else { Type::float(3) };
        let result = written.map_or(Some(fallback), |word| output_type(word)).unwrap_or(Type::Error);
        if let Some(Ident { text, span }) = declared {
            if result == Type::Error {
                self.report(causes::custom_output_type(*span, text));
            }
            let value = result.width().map_or("MaterialAttributes".into(), |width| format!("Float{width}"));
            draft.set("OutputType", PropertyValue::Text(value.into()));
        }
        let text = |name| draft.text(name).map_or("", |text| text.as_str());
        let includes = text("IncludeFilePaths").split(['(', ',', ')']).map(|path| path.trim().trim_matches('"'));
        draft.call.custom = Some(Box::new(CustomNode {
            code: text("Code").into(),
            code_span: draft.span_of("Code").unwrap_or(draft.at),
            description: draft.text("Description").cloned().unwrap_or(Name::new_static("Custom")),
            result,
            additional_outputs: additional_outputs(text("AdditionalOutputs")),
            includes: includes.filter(|path| !path.is_empty()).map(Name::from).collect(),
            defines: additional_defines(text("AdditionalDefines")),
        }));
    }

    /// Binds the lifted calls in the frame of their function. An unknown name in one is reported when it is called.
    pub fn lifted_sites(&mut self, function: FunctionId, custom: &Custom) -> Vec<Site> {
        self.frame.lifted_unknown = Some(Vec::new());
        let bind = |(site, &expression): (&crate::body::Site, &ExprId)| {
            let mut value = self.value(expression);
            if matches!(value.ty, Type::Material | Type::Substrate) {
                value = self.refuse(causes::lifted_call_type(site.span, &self.spell(value.ty)));
            }
            Site { input: site.input.clone(), value: self.add(value) }
        };
        let sites = custom.body.sites.iter().zip(&custom.sites).map(bind).collect();
        self.signatures[function.0 as usize].lifted_unknown = self.frame.lifted_unknown.take().unwrap_or_default();
        sites
    }

    pub fn unknown_in_lifted_call(&self, function: FunctionId, Ident { text, span }: &Ident, call: Span) -> Finding {
        let function = &self.program[function].name;
        if self.frame.names.get(text).is_some() {
            return causes::lifted_call_reads_caller(call, function, text).label(*span, phrases::read_here());
        }
        causes::unknown_in_lifted_call(*span, function, text)
    }

    /// Reports the custom functions that are reached again from the arguments of their own lifted calls.
    pub fn check_lifted_cycles(&mut self) {
        const NEW: usize = usize::MAX;
        const DONE: usize = usize::MAX - 1;
        // For a function on the path, its depth there.
        let mut states = vec![NEW; self.signatures.len()];
        // Each function on the path, its next callee, and the depth of the last custom function up to it.
        let mut path: Vec<(usize, usize, Option<usize>)> = Vec::new();
        let is_custom =
            |binder: &Self, function: usize| matches!(binder.program.functions[function].body, Body::Custom(_));
        for root in 0..states.len() {
            if states[root] == NEW && is_custom(self, root) {
                states[root] = 0;
                path.push((root, 0, Some(0)));
            }
            while let Some((function, next, custom)) = path.last_mut() {
                let Some(callee) = self.signatures[*function].callees.get(*next).map(|id| id.0 as usize) else {
                    states[*function] = DONE;
                    path.pop();
                    continue;
                };
                *next += 1;
                match (states[callee], *custom) {
                    (NEW, custom) => {
                        states[callee] = path.len();
                        path.push((callee, 0, if is_custom(self, callee) { Some(path.len()) } else { custom }));
                    }
                    (depth, Some(custom)) if depth <= custom => {
                        let function = &self.program.functions[path[custom].0];
                        self.report(causes::lifted_cycle(function.span, &function.name));
                    }
                    _ => {}
                }
            }
        }
    }
}
