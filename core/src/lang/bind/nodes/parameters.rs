//! The parameter that a node exposes, whether it is written in place or as a 1.x property.

use alloc::string::String;

use super::Draft;
use crate::{
    builtins::DEFAULT_SORT_PRIORITY,
    lang::{
        bind::Binder,
        bound::{Kind, Parameter, ParameterId, ParameterRole, PropertyValue, TextureKind, Type},
    },
    source::{Name, Span},
};

/// The type of the value that an instance sets.
fn exposed_type(class: &str) -> Option<Type> {
    Some(match class {
        "ScalarParameter" => Type::FLOAT,
        "VectorParameter" | "DoubleVectorParameter" | "ChannelMaskParameter" => Type::float(4),
        "StaticBoolParameter" | "StaticSwitchParameter" => Type::BOOL,
        "StaticComponentMaskParameter" => Type::Numeric(Kind::Bool, 4),
        "TextureObjectParameter"
        | "AntialiasedTextureMask"
        | "SpriteTextureSampler"
        | "MaterialXTextureSampleParameterBlur" => Type::Texture(TextureKind::Flat),
        _ => Type::Texture(match class.strip_prefix("TextureSampleParameter")? {
            "Cube" | "CubeArray" => TextureKind::Cube,
            "2DArray" => TextureKind::Array,
            "Volume" => TextureKind::Volume,
            _ => TextureKind::Flat,
        }),
    })
}

fn lanes(value: &PropertyValue) -> [f64; 4] {
    match value {
        PropertyValue::Number(constant) => constant.lanes,
        PropertyValue::Bool(truth) => [u8::from(*truth).into(), 0.0, 0.0, 0.0],
        PropertyValue::Text(_) => [0.0; 4],
    }
}

impl Binder<'_> {
    /// Nodes of one class and name are one parameter, as the first describes it.
    pub(super) fn expose_in_place(&mut self, draft: &mut Draft) {
        let Some(name) = draft.text("ParameterName").filter(|_| draft.call.parameter.is_none()).cloned() else {
            return;
        };
        let key = (draft.call.class_name.clone(), name.clone());
        let at = draft.span_of("ParameterName").unwrap_or(draft.at);
        let slot = draft.span_of("DefaultValue").map_or((at.at_end(), ", DefaultValue = "), |span| (span, ""));
        draft.call.parameter = self.node_parameters.get(&key).copied().or_else(|| self.expose(draft, name, at, slot));
        self.node_parameters.extend(draft.call.parameter.map(|parameter| (key, parameter)));
    }

    pub fn expose(
        &mut self,
        draft: &Draft,
        identifier: Name,
        span: Span,
        slot: (Span, &'static str),
    ) -> Option<ParameterId> {
        let class = draft.call.class_name.as_str();
        let ty = exposed_type(class)?;
        let number = |name| draft.property(name).map(|value| lanes(value)[0]);
        let text = |name| draft.text(name).filter(|text| !text.is_empty()).map(|text| String::from(text.as_str()));
        let default = match (class, draft.property("DefaultValue")) {
            ("StaticComponentMaskParameter", _) => {
                ["DefaultR", "DefaultG", "DefaultB", "DefaultA"].map(|it| number(it).unwrap_or(0.0))
            }
            (_, Some(PropertyValue::Number(it))) if ty.width() == Some(4) && it.width == 1 => {
                [it.lanes[0], it.lanes[0], it.lanes[0], 1.0]
            }
            (_, Some(PropertyValue::Number(it))) if it.width == 3 => [it.lanes[0], it.lanes[1], it.lanes[2], 1.0],
            (_, Some(value)) => lanes(value),
            ("ChannelMaskParameter", None) => {
                let channel = draft.text("MaskChannel").map_or("Red", |channel| channel.as_str());
                ["Red", "Green", "Blue", "Alpha"].map(|it| u8::from(it == channel).into())
            }
            (_, None) => [0.0; 4],
        };
        let range = [number("SliderMin").unwrap_or(0.0), number("SliderMax").unwrap_or(0.0)];
        self.program.parameters.push(Parameter {
            name: draft.text("ParameterName").unwrap_or(&identifier).clone(),
            identifier,
            span,
            ty,
            role: ParameterRole::Node,
            default,
            default_slot: (ty.width().is_some() && class != "StaticComponentMaskParameter").then_some(slot),
            range: (range[0] < range[1]).then_some(range),
            group: text("Group"),
            description: text("Desc"),
            sort_priority: number("SortPriority").map_or(DEFAULT_SORT_PRIORITY, |number| number as i32),
            asset: text("Texture"),
            sampler_type: draft.text("SamplerType").cloned(),
            region: None,
        });
        Some(ParameterId(self.program.parameters.len() as u32 - 1))
    }
}
