//! The frame of an asset: its input pins, its body, and its outputs.

use alloc::{vec, vec::Vec};
use core::mem;

use super::{
    Lower, Lowerer,
    branch::Results,
    frame::CallFrame,
    value::{Value, wire_type},
};
use crate::{
    graph::{Graph, Node, NodeId, Output, Role, builder::Properties, causes},
    lang::bound::{
        Body, Constant, Direction, Function, FunctionParameter, Parameter, ParameterId, Product, ProductKind,
        PropertyValue, Settings, Type, VariableId,
    },
    source::{Name, Span},
};

impl Lowerer<'_> {
    pub(super) fn product(&mut self, product: &Product) -> Lower<Graph> {
        let function = &self.program[product.function];
        self.spend(function.variables.len(), function.span)?;
        self.product_calls.push(Vec::new());
        self.is_dead = false;
        self.frame = CallFrame::new(product.function, function, None);
        self.frame.has_pins = true;
        self.frame.is_layer = matches!(product.kind, ProductKind::Layer | ProductKind::LayerBlend);
        self.input_pins(product.kind, function)?;
        let results = match &function.body {
            Body::Custom(sites) => self.custom_node(function, sites, function.span)?,
            Body::Product(body) | Body::Helper(body) => self.run_body(body)?,
            Body::Extern(_) => self.results(None),
        };
        self.builder.region = None;
        let mut settings = product.settings.clone();
        match (product.kind, results.outputs.first()) {
            (ProductKind::Material, material) => {
                self.result_node(material.unwrap_or(&Value::Nothing), &mut settings, function.span)
            }
            _ => self.output_pins(function, results),
        }
        self.spend(0, function.span)?;
        Ok(self.finish(product, settings, function.span))
    }

    fn input_pins(&mut self, kind: ProductKind, function: &Function) -> Lower<()> {
        let starts_empty = matches!(kind, ProductKind::Material | ProductKind::LayerBlend);
        let is_input = |parameter: &FunctionParameter| match parameter.direction {
            Direction::In => true,
            Direction::InOut => !starts_empty,
            Direction::Out => false,
        };
        let inputs = (0..).map(VariableId).zip(&function.parameters).filter(|(_, parameter)| is_input(parameter));
        for (variable, parameter) in inputs.clone() {
            let value = parameter.default.map_or_else(|| self.input_pin(variable, None), Value::Default);
            self.frame.set(variable, value);
        }
        inputs.into_iter().try_for_each(|(variable, _)| self.current(variable).map(drop))
    }

    #[inline(never)]
    pub(super) fn input_pin(&mut self, id: VariableId, default: Option<&Value>) -> Value {
        let program = self.program;
        let variable = self.variable(id);
        let Some(parameter) = self.frame.function.map(|function| &program[function].parameters[id.0 as usize]) else {
            return Value::Nothing;
        };
        let Some(ty) = wire_type(variable.ty) else {
            let cause = match variable.ty {
                Type::Matrix(..) => causes::matrix_input,
                Type::Struct(_) => causes::struct_input,
                Type::Sampler => causes::sampler_input,
                Type::Array => causes::array_input,
                _ => {
                    self.has_failed = true;
                    return Value::Nothing;
                }
            };
            self.report(cause(variable.span, &variable.name));
            return Value::Nothing;
        };
        let default = default.and_then(|value| self.pin_wire(value, variable.span));
        let constant = default.and_then(|wire| self.builder.constant_of(wire));
        let inputs = default.filter(|_| constant.is_none()).map(|wire| ("Preview".into(), wire)).into_iter().collect();
        let mut node =
            Node::new("FunctionInput", Role::Input(parameter.pin.clone()), inputs, vec![Output::new("", ty)]);
        node.properties = pin_properties(parameter);
        node.properties.extend(constant.map(|value| ("PreviewValue".into(), PropertyValue::Number(value))));
        let is_optional = parameter.is_optional || (variable.ty == Type::Material && self.frame.is_layer);
        for (name, is_set) in [("bUsePreviewValueAsDefault", is_optional), ("Static", parameter.is_static)] {
            node.properties.extend(is_set.then(|| (name.into(), PropertyValue::Bool(true))));
        }
        self.builder.span = variable.span;
        let wire = self.builder.add(node).output(0);
        if parameter.is_static {
            self.builder.mark_static(wire);
        }
        self.value_of(wire)
    }

    fn result_node(&mut self, material: &Value, settings: &mut Settings, span: Span) {
        let mut pins =
            if let Value::Material(material) = material { self.result_pins(material, span) } else { Vec::new() };
        self.builder.span = span;
        settings.is_bridged = settings.is_bridged && self.bridge(&mut pins, settings.shading_model);
        self.builder.add(Node::new("Material", Role::Result, pins, Vec::new()));
    }

    fn output_pins(&mut self, function: &Function, results: Results) {
        if function.result != Type::Void {
            self.builder.span = function.span;
            let value = results.value.unwrap_or_else(|| self.zero(function.result));
            self.output_pin(&function.result_pin, (function.result, function.span), value, vec![sort_priority(0)]);
        }
        let mut outputs: Vec<_> = mem::take(&mut self.frame.outputs).into_iter().zip(results.outputs.iter()).collect();
        outputs.sort_by_key(|(id, _)| function.parameters[id.0 as usize].sort_priority);
        for (id, value) in outputs {
            let parameter = &function.parameters[id.0 as usize];
            let variable = self.variable(id);
            self.output_pin(&parameter.pin, (variable.ty, variable.span), value.clone(), pin_properties(parameter));
        }
    }

    fn output_pin(&mut self, pin: &Name, (ty, span): (Type, Span), value: Value, mut properties: Properties) {
        let declared = self.output(pin, ty, span).ty;
        let value = match (wire_type(ty), value) {
            (None, _) => Value::Nothing,
            (_, value) if value.is_set() || self.is_dead => value,
            (_, Value::HalfSet(condition)) => {
                self.refuse(causes::half_assigned_output(condition, pin).declared_here(span))
            }
            _ => self.refuse(causes::unassigned_output(span, pin)),
        };
        let wire = if value.is_set() { self.pin_wire(&value, span) } else { None };
        let inputs = wire.map(|wire| ("A".into(), wire)).into_iter().collect();
        properties.push(("Type".into(), PropertyValue::Text(declared.name().into())));
        self.builder.span = span;
        self.builder
            .add(Node { properties, ..Node::new("FunctionOutput", Role::Output(pin.clone()), inputs, Vec::new()) });
    }

    fn finish(&mut self, product: &Product, settings: Settings, span: Span) -> Graph {
        let builder = mem::take(&mut self.builder);
        self.budget.nodes += builder.nodes.len();
        let roots: Vec<_> = (0..).map(NodeId).zip(&builder.nodes).filter(|it| it.1.is_root()).map(|it| it.0).collect();
        let (mut nodes, _) = builder.finish(roots);
        number_pins(&mut nodes);
        Graph {
            name: product.name.clone(),
            path: product.path.clone(),
            kind: product.kind,
            settings,
            span,
            writes: mem::take(&mut self.writes),
            regions: mem::take(&mut self.regions).finish(&mut nodes),
            parameters: self.keep_parameters(&mut nodes),
            nodes,
            is_stand_in: false,
        }
    }

    /// The parameters that `nodes` read, which until now they name by their ids in the program.
    fn keep_parameters(&mut self, nodes: &mut [Node]) -> Vec<Parameter> {
        let mut ids: Vec<_> = nodes.iter().filter_map(Node::parameter).collect();
        ids.sort_unstable();
        ids.dedup();
        for node in nodes {
            if let Role::Known(_, Some(id)) = &mut node.role {
                *id = ids.partition_point(|other| other < id) as u32;
            }
        }
        self.parameters.extend(ids.iter().map(|&id| (ParameterId(id), true)));
        let kept: Vec<_> = ids.into_iter().map(|id| self.program[ParameterId(id)].clone()).collect();
        let copied = kept.iter().flat_map(|it| [&it.group, &it.description, &it.asset]).flatten();
        self.budget.add_steps(copied.map(|text| text.len() / 16).sum());
        kept
    }
}

fn pin_properties(parameter: &FunctionParameter) -> Properties {
    let description =
        parameter.description.as_deref().map(|text| ("Description".into(), PropertyValue::Text(text.into())));
    [sort_priority(parameter.sort_priority)].into_iter().chain(description).collect()
}

fn sort_priority(priority: i32) -> (Name, PropertyValue) {
    ("SortPriority".into(), PropertyValue::Number(Constant::scalar(priority.into())))
}

/// Numbers the inputs from 0 without gaps, and the outputs likewise, which already stand in their order.
fn number_pins(nodes: &mut [Node]) {
    let pins = nodes.iter_mut().filter(|node| matches!(node.role, Role::Input(_) | Role::Output(_)));
    let (mut inputs, outputs): (Vec<_>, Vec<_>) = pins.partition(|node| matches!(node.role, Role::Input(_)));
    inputs.sort_by_key(|input| (input.number("SortPriority") as i32, input.span()));
    for (number, node) in (0..).zip(inputs).chain((0..).zip(outputs)) {
        if let Some(property) = node.properties.iter_mut().find(|(name, _)| name == "SortPriority") {
            *property = sort_priority(number);
        }
    }
}
