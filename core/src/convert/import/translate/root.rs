//! The statements of a material: from the pins of the root node, or from a node that gives a whole material.

use alloc::{format, string::String, vec, vec::Vec};

use super::{Translator, materials::attribute_type};
use crate::{
    builtins::{ATTRIBUTES, AttributeId},
    convert::{
        clipboard::{self, attributes},
        import::{
            losses::Loss,
            selection::{self, Node},
            settings,
            terms::{Shape, TermId, Ty},
        },
    },
};

impl Translator<'_> {
    pub(super) fn root_material(&mut self) {
        let Some(root) = &self.selection.root else { return };
        self.draft.terms.region = None;
        self.draft.terms.node = None;
        let mut writes = Vec::new();
        let mut constants = Vec::new();
        for (position, pin) in root.outer.pins.iter().enumerate() {
            let label = clipboard::text(pin.name);
            let attribute = attributes::with_label(&label).or_else(|| attribute_at(root, position));
            match (self.wired(root, &format!("{position}")), attribute) {
                (Some(value), Some(attribute)) => writes.push(self.for_attribute(attribute, value)),
                (Some(_), None) => self.lose(Loss::Attribute, &label),
                (None, Some(attribute)) => constants.extend(typed_in(attribute, pin.default).map(|it| (attribute, it))),
                (None, None) => {}
            }
        }
        if let Some(&(_, whole)) = writes.iter().find(|(attribute, _)| *attribute == AttributeId::WHOLE) {
            let writes = self.taken_apart(whole, false);
            return self.material(writes, None);
        }
        // The grey of an open Base Color does not show in a material that only glows.
        let is_unlit = settings::is_unlit(&writes.iter().map(|it| it.0).collect::<Vec<_>>());
        for (attribute, lanes) in constants.into_iter().filter(|(it, _)| !is_unlit || settings::is_unlit(&[*it])) {
            writes.push((attribute, self.draft.terms.literal(&lanes)));
        }
        writes.sort_by_key(|&(attribute, _)| attribute);
        self.material(writes, None);
    }

    /// The writes that give a material: those of the Set and Make nodes at its end, after the material before them.
    pub(super) fn taken_apart(&mut self, material: TermId, keeps_make: bool) -> Vec<(AttributeId, TermId)> {
        if self.ty(material) == Ty::Substrate {
            return vec![(AttributeId::FRONT_MATERIAL, material)];
        }
        let mut writes: Vec<(AttributeId, TermId)> = Vec::new();
        let mut rest = Some(self.fit(material, Ty::Material));
        while let Some(Shape::Attributes(base, own)) = rest.map(|it| &self.draft.terms[it].shape)
            && (base.is_some() || !keeps_make)
        {
            for &write in own.iter().rev() {
                if writes.iter().all(|later| later.0 != write.0) {
                    writes.push(write);
                }
            }
            rest = *base;
        }
        writes.sort_by_key(|&(attribute, _)| attribute);
        rest.map(|base| (AttributeId::WHOLE, base)).into_iter().chain(writes).collect()
    }

    pub(super) fn material(&mut self, writes: Vec<(AttributeId, TermId)>, noted: Option<String>) {
        let written: Vec<_> = writes.iter().map(|&(attribute, _)| attribute).collect();
        let settings = noted.unwrap_or_else(|| {
            let guessed = settings::guessed(&written);
            self.lose(Loss::Settings, "");
            guessed
        });
        self.draft.product.settings = Some(settings);
        let mut whole = None;
        for (attribute, value) in writes {
            let is_whole = attribute == AttributeId::WHOLE;
            let target = if is_whole { "m = ".into() } else { format!("m.{} = ", attribute.attribute().name) };
            let statement = self.statement(&target, value);
            self.draft.terms[statement].after = whole;
            whole = whole.or(is_whole.then_some(statement));
            self.draft.product.statements.push(statement);
        }
    }
}

/// The attribute of a root's pin in a language whose labels we lack. Only the first pins keep their places.
fn attribute_at(root: &Node, position: usize) -> Option<AttributeId> {
    const PINS_BEFORE_ANISOTROPY: usize = 27;
    let is_translated = root.outer.pins.first().is_some_and(|pin| !clipboard::text(pin.name).starts_with("Base"));
    let is_old = root.outer.pins.len() <= PINS_BEFORE_ANISOTROPY;
    let kept = (0..11).filter(|&at| !is_old || !["Anisotropy", "Tangent"].contains(&ATTRIBUTES[at].name)).nth(position);
    kept.filter(|_| is_translated).map(|at| AttributeId(at as u8))
}

/// The constant on an open pin of the root, where it is not what the attribute has anyway.
fn typed_in(attribute: AttributeId, written: &str) -> Option<Vec<f32>> {
    let usual = attribute.attribute().default;
    let is_shown = !["Refraction", "SurfaceThickness"].contains(&attribute.attribute().name);
    let lanes = &selection::vector(written, [0.0; 4])[..attribute_type(attribute).width().into()];
    let differs = lanes.iter().zip(usual).any(|(&lane, &usual)| lane != usual as f32);
    (is_shown && differs && written.contains(|it: char| it.is_ascii_digit())).then(|| lanes.into())
}
