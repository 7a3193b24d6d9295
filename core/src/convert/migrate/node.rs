//! The nodes that 1.x writes outside a Graph, as a property or among the outputs. They are written from what the binder
//! made of them, since their arguments are no expressions of 2.0.

use alloc::{format, string::String, vec::Vec};

use super::file::Writer;
use crate::{
    builtins::Width,
    lang::{
        ast::NodeProperty,
        bind::{leading_swizzle, literal, output_suffix},
        bound::{Body, ExprId, ExprKind, Function, NodeCall, NodeOutput, PropertyValue, StmtKind, Type},
    },
    source::Span,
};

impl Writer<'_> {
    /// A local, if anything reads it.
    pub fn node_property(&mut self, function: &Function, property: &NodeProperty) -> Option<String> {
        let uses = Some(self.uses.of(property.name.span)).filter(|uses| !uses.is_empty())?;
        let value = bound_at(function, self.ast.tree[property.value].span)?;
        let node = self.node(value)?;
        let ty = self.program[value].ty;
        let is_swizzled = |at: &Span| self.text.source[at.end as usize..].starts_with('.');
        // Without an `OutputType`, 1.x lets a swizzle read four components of a scalar.
        let ty = match self.fixed_width(value).filter(|_| ty == Type::Any).map_or(ty, Type::float) {
            Type::Any | Type::FLOAT if uses.iter().any(is_swizzled) => Type::float(4),
            Type::Any => Type::FLOAT,
            ty => ty,
        };
        Some(format!("{} {} = {node};", self.program.type_name(ty), property.name.text))
    }

    /// The statement for all the `Expression(…)` entries with the head at `span`.
    pub fn output_node(&mut self, function: &Function, span: Span) -> Option<String> {
        let before = self.text.before(span);
        let ExprKind::Node(call) = &self.program[bound_at(function, span)?].kind else { return None };
        Some(format!("{before}{};", self.call(call)))
    }

    /// That of an output which DreamShader does not type, though the engine does.
    fn fixed_width(&self, value: ExprId) -> Option<u8> {
        let ExprKind::Node(call) = &self.program[value].kind else { return None };
        let NodeOutput::Index(index) = call.output else { return None };
        if let Width::Fixed(width) = call.class?.outputs.get(index as usize)?.width { Some(width) } else { None }
    }

    fn node(&mut self, value: ExprId) -> Option<String> {
        let program = self.program;
        let ty = self.program[value].ty;
        let base = if let ExprKind::Chain { base, .. } = program[value].kind { base } else { value };
        let ExprKind::Node(call) = &program[base].kind else { return None };
        let node = self.call(call);
        let cut = ty.width().filter(|&width| Some(width) < program[base].ty.width()).map_or("", leading_swizzle);
        Some(match call.output {
            NodeOutput::Channels => format!("float4({node}.RGB, {node}.A){cut}"),
            _ if call.class.is_some_and(|class| class.outputs.len() > 1) => {
                format!("{node}{}{cut}", output_suffix(call))
            }
            _ => format!("{node}{cut}"),
        })
    }

    fn call(&mut self, NodeCall { class, class_name, pins, properties, .. }: &NodeCall) -> String {
        let mut arguments: Vec<_> = class.is_none().then(|| format!("Class = \"{class_name}\"")).into_iter().collect();
        arguments.extend(properties.iter().map(|(name, value)| format!("{name} = {}", literal(value))));
        for (name, value) in pins {
            let value = &self.program[*value];
            // The head of an output node takes a number in quotes too.
            let is_quoted = self.text.source[value.span.range()].starts_with(['"', '\'']);
            let text = match value.kind.constant().filter(|_| is_quoted) {
                Some(number) => literal(&PropertyValue::Number(number)),
                None => self.text.edited(value.span),
            };
            arguments.push(format!("{name} = {text}"));
        }
        format!("UE.{}({})", if class.is_some() { class_name } else { "Expression" }, arguments.join(", "))
    }
}

/// The value of the statement that the binder made of the text at `span`.
fn bound_at(function: &Function, span: Span) -> Option<ExprId> {
    let Body::Product(statements) = &function.body else { return None };
    statements.iter().filter(|statement| statement.span == span).find_map(|statement| match statement.kind {
        StmtKind::Declare(_, value) => value,
        StmtKind::Evaluate(value) => Some(value),
        _ => None,
    })
}
