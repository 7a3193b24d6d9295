//! What the language has built in, as data: core math, material attributes, node classes and settings.
//!
//! The checker, completion, hover, the lowering and the preview all read these tables, so each fact stands once.
//! DreamShader reflects its nodes from a running engine, which we lack: a class, pin or property that is missing here
//! is unknown, not wrong.

mod attribute_ids;
mod attributes;
mod keys;
mod math;
mod names;
mod nodes;
mod settings;
mod shorthands;
mod substrate;
#[cfg(test)]
mod tests;

pub use attributes::{ATTRIBUTES, Attribute, AttributeId};
pub use keys::{
    FUNCTION_SETTINGS, GRAPH_TYPES, LAYOUT_COMMENT_KEYS, LAYOUT_NODE_KEYS, OUTPUT_SELECTORS, SAMPLE_METHODS,
};
pub use math::{GLSL_NAMES, HYPERBOLIC_NAMES, Math, MathFunction, MathResult};
pub use names::{Found, Names};
pub use nodes::{
    DEFAULT_SORT_PRIORITY, Enum, NodeClass, Output, Pin, PinType, Property, PropertyKind, Width, engine_classes,
    engine_enum, find_class, find_substrate_class, sampler_types, short_class_name, substrate_classes,
};
pub use settings::{SETTINGS, Setting, SettingKind};
pub use shorthands::Shorthand;
