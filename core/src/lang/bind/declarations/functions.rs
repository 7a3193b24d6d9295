//! The signatures of functions. Each 1.x block is given the parameters that it would have in 2.0.

use alloc::{format, vec::Vec};

use super::tags::{Target, description, sort_priority, split_first_word};
use crate::{
    builtins::{GLSL_NAMES, HYPERBOLIC_NAMES, MathFunction},
    diagnostic::Finding,
    lang::{
        ast::{self, FunctionBody, FunctionKind, TagKind},
        bind::{
            Binder, causes,
            names::{NameTable, Symbol},
        },
        bound::{Body, Direction, Function, FunctionId, FunctionParameter, ProductKind, Type, Variable},
    },
    source::Name,
    syntax::{Dialect, Ident},
};

/// What checking knows of a function beyond the program's record of it.
#[derive(Debug)]
pub struct Signature<'a> {
    pub declaration: &'a ast::Function,
    /// What declares each parameter. A `Shader`'s `Base` has nothing.
    pub parameters: Vec<Option<&'a ast::Parameter>>,
    pub names: NameTable<usize>,
    /// The return value, as `None`, then the `out` parameters.
    pub outputs: Vec<Option<u32>>,
    /// A 1.x output that is the return value.
    pub result: Option<&'a Ident>,
    /// A 1.x layer's input, where it is not named like the output.
    pub layer_input: Option<&'a Ident>,
    pub product: Option<ProductKind>,
    /// Reported when it is first called.
    pub deferred: Vec<Finding>,
    /// Names in its lifted calls that mean nothing.
    pub lifted_unknown: Vec<Ident>,
    pub callees: Vec<FunctionId>,
}

impl Signature<'_> {
    pub fn is_legacy(&self) -> bool {
        self.declaration.dialect() == Dialect::Legacy
    }
}

/// A declared parameter, with its type.
type Typed<'a> = (&'a ast::Parameter, Type);

fn is_output((parameter, _): &Typed) -> bool {
    parameter.direction != Direction::In
}

fn is_builtin(name: &str) -> bool {
    MathFunction::find(name).is_some_and(|found| found.is_exact)
        || GLSL_NAMES.iter().any(|(glsl, _)| *glsl == name)
        || HYPERBOLIC_NAMES.contains(&name)
}

impl<'a> Binder<'a> {
    pub fn declare_function(&mut self, declaration: &'a ast::Function) {
        let name = &declaration.name;
        let is_legacy = declaration.dialect() == Dialect::Legacy;
        let id = FunctionId(self.program.functions.len() as u32);
        let result = declaration.return_type.as_ref().map_or(Type::Void, |ty| self.resolve_type(ty, is_legacy));
        self.program.functions.push(Function {
            name: name.text.clone(),
            span: name.span,
            result,
            result_pin: Name::new_static("Result"),
            parameters: Vec::new(),
            variables: Vec::new(),
            body: if declaration.custom().is_some() { Body::Custom(Vec::new()) } else { Body::Helper(Vec::new()) },
        });
        self.signatures.push(Signature {
            declaration,
            parameters: Vec::new(),
            names: NameTable::default(),
            outputs: Vec::new(),
            result: None,
            layer_input: None,
            product: None,
            deferred: Vec::new(),
            lifted_unknown: Vec::new(),
            callees: Vec::new(),
        });
        self.declare_parameters(id, declaration);
        self.record_reference(name.span, Some(name.span), self.program[id].result);
        if !is_legacy {
            self.check_tags(
                &declaration.tags,
                Target::Function { kind: declaration.kind, is_custom: declaration.custom().is_some() },
            );
            self.apply_parameter_tags(id, declaration);
        }
        self.signatures[id.0 as usize].product = self.product_kind(id, declaration);
        self.check_linkage(id, declaration);
        self.name_function(id, declaration);
    }

    fn declare_parameters(&mut self, id: FunctionId, declaration: &'a ast::Function) {
        let is_legacy = declaration.dialect() == Dialect::Legacy;
        let typed = |parameter: &'a ast::Parameter| (parameter, self.declared_type(&parameter.variable, is_legacy));
        let mut typed: Vec<Typed> = declaration.parameters.iter().map(typed).collect();
        let first_output = typed.iter().position(is_output);
        match (declaration.kind, first_output) {
            (FunctionKind::Shader, _) => {
                let base = Ident { text: Name::new_static("Base"), span: declaration.name.span };
                self.add_parameter(id, &base, Type::Material, Direction::InOut, None);
            }
            (FunctionKind::ShaderFunction | FunctionKind::VirtualFunction, Some(first))
                if typed[first].0.variable.name.text == "Result" =>
            {
                let (parameter, ty) = typed.remove(first);
                self.program[id].result = ty;
                self.signatures[id.0 as usize].result = Some(&parameter.variable.name);
            }
            (FunctionKind::ShaderLayer | FunctionKind::ShaderLayerBlend, _) => {
                self.reshape_layer(id, declaration, &mut typed)
            }
            _ => {}
        }
        if self.program[id].result != Type::Void {
            self.signatures[id.0 as usize].outputs.push(None);
        }
        let is_layer = matches!(declaration.kind, FunctionKind::ShaderLayer | FunctionKind::ShaderLayerBlend);
        for (parameter, ty) in typed {
            let direction = match parameter.direction {
                Direction::In => Direction::In,
                Direction::Out if !is_layer => Direction::Out,
                _ => Direction::InOut,
            };
            self.add_parameter(id, &parameter.variable.name, ty, direction, Some(parameter));
        }
    }

    fn add_parameter(
        &mut self,
        id: FunctionId,
        name: &Ident,
        ty: Type,
        direction: Direction,
        declared: Option<&'a ast::Parameter>,
    ) {
        let function = &mut self.program[id];
        let signature = &mut self.signatures[id.0 as usize];
        let index = function.parameters.len();
        let variable = declared.map(|parameter| &parameter.variable);
        let is_static_word = |word: &str| word.get(..10).is_some_and(|start| start.eq_ignore_ascii_case("StaticBool"));
        function.variables.push(Variable { name: name.text.clone(), span: name.span, ty });
        function.parameters.push(FunctionParameter {
            direction,
            pin: name.text.clone(),
            default: None,
            is_optional: direction == Direction::In && declared.is_some_and(|parameter| parameter.is_optional),
            is_static: direction == Direction::In
                && ty == Type::BOOL
                && variable.is_some_and(|it| is_static_word(&it.ty.text)),
            description: variable.and_then(|variable| description(&variable.tags)),
            sort_priority: variable.and_then(|variable| sort_priority(&variable.tags)).unwrap_or(index as i32),
        });
        signature.parameters.push(declared);
        signature.outputs.extend((direction == Direction::Out).then_some(Some(index as u32)));
        let result = signature.result.filter(|result| result.text == name.text);
        let first = signature.names.insert(&name.text, index).map(|first| function.variables[first].span);
        if let Some(first) = first.or(result.map(|result| result.span)).filter(|_| !name.text.is_empty()) {
            let finding = causes::parameter_declared_twice(name.span, &function.name, &name.text);
            self.report(finding.first_declared_here(first));
        }
        self.record_reference(name.span, Some(name.span), ty);
    }

    /// A 1.x layer's material input and output are one parameter.
    fn reshape_layer(&mut self, id: FunctionId, declaration: &ast::Function, typed: &mut Vec<Typed<'a>>) {
        let is_material = |(_, ty): &Typed| matches!(ty, Type::Material | Type::Error);
        let Some(&(output, _)) = typed.iter().find(|it| is_output(it) && is_material(it)) else {
            return self.report(causes::layer_without_output(declaration.name.span, &declaration.name.text));
        };
        let input = typed.iter().position(|it| !is_output(it) && is_material(it));
        if let Some(input) = input.filter(|_| declaration.kind == FunctionKind::ShaderLayer) {
            let input = &typed.remove(input).0.variable.name;
            let output = &output.variable.name.text;
            if input.text != *output {
                self.report(causes::layer_input_renamed(input.span, output));
                self.signatures[id.0 as usize].layer_input = Some(input);
            }
        }
    }

    /// `@param`, `@pin` and `@static`.
    fn apply_parameter_tags(&mut self, id: FunctionId, declaration: &ast::Function) {
        for tag in &declaration.tags.tags {
            let (first, rest) = split_first_word(&tag.value.text);
            let names = match tag.kind {
                TagKind::Param | TagKind::Pin => first,
                TagKind::Static => &tag.value.text,
                _ => continue,
            };
            for name in names.split([' ', '\t', ',']).filter(|name| !name.is_empty()) {
                let offset = name.as_ptr().addr() - tag.value.text.as_ptr().addr();
                let span = tag.value.span.slice(offset..offset + name.len());
                let function = &mut self.program[id];
                let Some(index) = self.signatures[id.0 as usize].names.get(name) else {
                    if tag.kind == TagKind::Pin && name == "Result" && function.result != Type::Void {
                        function.result_pin = rest.into();
                        continue;
                    }
                    let near = self.suggestions.nearest(name, function.variables.iter().map(|it| it.name.as_str()));
                    self.findings.push(causes::tag_names_no_parameter(span, &function.name, name).suggest(near));
                    continue;
                };
                let parameter = &mut function.parameters[index];
                let ty = function.variables[index].ty;
                match tag.kind {
                    TagKind::Param => parameter.description = Some(rest.into()),
                    TagKind::Pin => parameter.pin = rest.into(),
                    _ if parameter.direction == Direction::In && matches!(ty, Type::BOOL | Type::Error) => {
                        parameter.is_static = true
                    }
                    _ => self.report(causes::static_pin_not_bool(span, name)),
                }
            }
        }
    }

    fn check_linkage(&mut self, id: FunctionId, declaration: &ast::Function) {
        let name = &declaration.name;
        let function = &self.program[id];
        let mut parameters = function.parameters.iter().zip(&function.variables);
        if matches!(declaration.body, FunctionBody::Custom(_))
            && let Some((_, material)) =
                parameters.find(|(it, variable)| it.direction != Direction::Out && variable.ty == Type::Material)
        {
            self.report(
                causes::custom_takes_material(name.span, &name.text, &material.name).declared_here(material.span),
            );
        }
        if !matches!(declaration.kind, FunctionKind::Extern | FunctionKind::VirtualFunction) {
            return;
        }
        let path = declaration
            .tags
            .get(TagKind::Asset)
            .map(|tag| self.deferring(|binder| binder.asset(&tag.value.text, tag.value.span, causes::FUNCTION_ASSET)));
        if path.is_none() && declaration.kind == FunctionKind::Extern {
            self.report(causes::extern_without_asset(name.span, &name.text));
        }
        let (path, deferred) = path.unwrap_or_default();
        self.program[id].body = Body::Extern(path.unwrap_or_default());
        self.signatures[id.0 as usize].deferred = deferred;
    }

    /// A `Shader` claims no name: [`declare_products`](Self::declare_products) gives it one that is still free.
    fn name_function(&mut self, id: FunctionId, declaration: &ast::Function) {
        let mut name = declaration.name.clone();
        if declaration.kind == FunctionKind::Shader {
            return;
        }
        if is_builtin(&name.text) {
            return self.report(causes::builtin_declared(name.span, &name.text));
        }
        if declaration.block.is_some() && matches!(self.file.get(&name.text), Some(Symbol::Function(_))) {
            let text = format!("{}_Asset", name.text);
            self.report(causes::block_renamed(name.span, &name.text, &text));
            name.text = text.into();
            self.program[id].name = name.text.clone();
        }
        self.declare_symbol(&name, Symbol::Function(id));
    }
}
