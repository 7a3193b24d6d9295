//! The engine's node classes, from the tables `classes.txt` and `enums.txt`, which are read on first use.

mod class;
mod enums;
mod read;

use alloc::{boxed::Box, vec::Vec};
use once_cell::race::OnceBox;

pub use class::{NodeClass, Output, Pin, PinType, Property, PropertyKind, Width};
pub use enums::Enum;

use super::names::{self, Found};

/// The `SortPriority` of a parameter node that is given none.
pub const DEFAULT_SORT_PRIORITY: i32 = 32;

struct Tables {
    enums: &'static [Enum],
    engine: Vec<NodeClass>,
    substrate: Vec<NodeClass>,
}

fn tables() -> &'static Tables {
    static TABLES: OnceBox<Tables> = OnceBox::new();
    TABLES.get_or_init(|| {
        let enums = read::enums(include_str!("enums.txt"));
        let classes = read::classes(include_str!("classes.txt"), enums);
        let (substrate, engine) = classes.into_iter().partition(|class| class.name().starts_with("Substrate"));
        Box::new(Tables { enums, engine, substrate })
    })
}

/// Every class that `UE.` reaches by its own name or an alias.
pub fn engine_classes() -> impl Iterator<Item = &'static NodeClass> + Clone {
    tables().engine.iter()
}

/// Every class that `Substrate.` reaches. After a class's own name comes the one that sources use.
pub fn substrate_classes() -> impl Iterator<Item = &'static NodeClass> + Clone {
    tables().substrate.iter()
}

/// The class that `UE.name` or `Class = "name"` means. The engine's prefixes are taken too.
pub fn find_class(name: &str) -> Option<Found<NodeClass>> {
    let name = short_class_name(name);
    let is_own_name = |found: &Found<NodeClass>| found.spelling == found.item.name();
    names::find(engine_classes(), |class| class.names, name).or_else(|| find_substrate_class(name).filter(is_own_name))
}

/// The class that `Substrate.name` means.
pub fn find_substrate_class(name: &str) -> Option<Found<NodeClass>> {
    names::find(substrate_classes(), |class| class.names, name)
}

/// The enum of this name, such as `EClampMode`; one without values if the tables lack it.
pub fn engine_enum(name: &str) -> &'static Enum {
    tables().enums.iter().find(|values| values.name == name).unwrap_or(&enums::UNKNOWN)
}

pub fn sampler_types() -> &'static Enum {
    engine_enum("EMaterialSamplerType")
}

/// `/Script/Engine.MaterialExpressionTime` and `UMaterialExpressionTime` are `Time`.
pub fn short_class_name(name: &str) -> &str {
    let name = name.trim();
    let name = name.strip_prefix("/Script/").and_then(|path| path.split_once('.')).map_or(name, |(_, leaf)| leaf);
    ["UMaterialExpression", "MaterialExpression"].iter().find_map(|prefix| name.strip_prefix(prefix)).unwrap_or(name)
}
