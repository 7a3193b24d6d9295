//! What the inputs of a function get in the preview, where it has no caller.

use super::{causes, stage::StageWriter, value::Value};
use crate::{
    diagnostic::Phrase,
    graph::{Node, ValueType},
    lang::bound::{Parameter, ParameterRole, Type},
    source::{Name, Span},
};

/// Says what the input with this name gets.
type Notice = fn(&str) -> Phrase;

/// By an input's width and a part of its name: what it gets, and the words for that.
const BY_NAME: [(u8, &str, &str, Notice); 7] = [
    (1, "time", "PreviewTime", causes::input_gets_time),
    (2, "", "Parameters.TexCoords[0]", causes::input_gets_uvs),
    (3, "normal", "Parameters.WorldNormal", causes::input_gets_normal),
    (3, "view", "Parameters.CameraVector", causes::input_gets_camera),
    (3, "camera", "Parameters.CameraVector", causes::input_gets_camera),
    (3, "light", "PreviewSunDirection", causes::input_gets_sun),
    (3, "pos", "Parameters.AbsoluteWorldPosition", causes::input_gets_position),
];

impl StageWriter<'_, '_> {
    /// The mesh feeds an input whose name asks for it, and the others become controls.
    pub fn input_stand_in(&mut self, node: &Node, name: &Name, ty: ValueType) -> Option<Value> {
        let lower = name.to_ascii_lowercase();
        let is_color = lower.contains("colo");
        let known = BY_NAME.iter().find(|(width, part, ..)| ty == ValueType::Float(*width) && lower.contains(part));
        if let Some((_, _, expression, notice)) = known.filter(|_| !is_color) {
            self.shader.approximate(node.span(), notice(name));
            return Some(self.local(node, ty, expression));
        }
        let parameters = &mut self.shader.parameters;
        let own = self.shader.graph.parameters.len();
        let index = parameters[own..].iter().position(|parameter| parameter.identifier == *name).map(|at| own + at);
        let index = index.unwrap_or(parameters.len());
        if index == parameters.len() {
            let mut control = control(node.span(), name, ty)?;
            // A blend of two materials shows only if they differ.
            if name.ends_with(".BaseColor") {
                let materials = parameters[own..].iter().filter(|it| it.identifier.ends_with(".BaseColor")).count();
                control.default[..3].rotate_right(materials % 3);
            }
            parameters.push(control);
        }
        Some(match ty {
            ValueType::Texture(kind) => self.shader.resources.parameter_texture(index as u32, &parameters[index], kind),
            _ => self.shader.resources.uniform(index as u32, &parameters[index], ty.width()),
        })
    }
}

pub fn control(span: Span, name: &Name, ty: ValueType) -> Option<Parameter> {
    Some(Parameter {
        identifier: name.clone(),
        name: name.clone(),
        span,
        ty: match ty {
            ValueType::Float(width) => Type::float(width),
            ValueType::Texture(kind) => Type::Texture(kind),
            _ => return None,
        },
        role: ParameterRole::Dynamic,
        default: if ty.width() == 1 { [0.5; 4] } else { [1.0, 0.5, 0.2, 1.0] },
        default_slot: None,
        range: None,
        group: None,
        description: None,
        sort_priority: 0,
        asset: None,
        sampler_type: None,
        region: None,
    })
}
