//! The types that a clipboard text does not hold: of a wire from outside, a call's output and an unknown class's.
//!
//! The selection is translated twice. The first time, each use of such a value says what it needs; the second time the
//! value has the type that suits its uses.

use alloc::vec::Vec;
use hashbrown::HashMap;

use super::{selection::Source, terms::Ty};

#[derive(Default)]
pub struct Guesses {
    indices: HashMap<(Source, usize), usize>,
    all: Vec<Guess>,
    is_settled: bool,
}

#[derive(Clone, Copy, Default)]
struct Guess {
    /// Another guess that it meets in arithmetic, and which speaks for both.
    leader: Option<usize>,
    /// What a pin takes.
    wanted: Option<Ty>,
    /// The width of a vector that it is combined with.
    partner: Option<u8>,
    /// The components up to the last that a mask reads.
    masked: u8,
}

impl Guesses {
    /// The guess about an output, and the type that it has for now.
    pub fn of(&mut self, source: Source, output: usize, otherwise: Ty) -> (usize, Ty) {
        let index = *self.indices.entry((source, output)).or_insert(self.all.len());
        if index == self.all.len() {
            self.all.push(Guess::default());
        }
        if !self.is_settled {
            return (index, otherwise);
        }
        let leader = self.leader(index);
        let Guess { wanted, partner, masked, .. } = self.all[leader];
        let ty = match wanted.or(partner.map(Ty::Float)) {
            Some(ty) if ty.width() >= masked => ty,
            // Wider than the mask, so that the mask stays in the source.
            _ if masked > 0 => Ty::Float((masked + 1).clamp(3, 4)),
            _ => otherwise,
        };
        (index, ty)
    }

    /// Whether a pin or a mask needs a type of it, and not only arithmetic suggests one.
    pub fn is_demanded(&mut self, guess: usize) -> bool {
        let leader = self.leader(guess);
        self.is_settled && (self.all[leader].wanted.is_some() || self.all[leader].masked > 0)
    }

    pub fn is_empty(&self) -> bool {
        self.all.is_empty()
    }

    pub fn settle(&mut self) {
        self.is_settled = true;
    }

    pub fn want(&mut self, guess: Option<usize>, ty: Ty) {
        self.note(guess, Guess { wanted: Some(ty), ..Guess::default() });
    }

    pub fn meets(&mut self, guess: Option<usize>, width: u8) {
        self.note(guess, Guess { partner: Some(width), ..Guess::default() });
    }

    pub fn is_masked(&mut self, guess: Option<usize>, masked: u8) {
        self.note(guess, Guess { masked, ..Guess::default() });
    }

    pub fn join(&mut self, first: usize, second: usize) {
        let first = self.leader(first);
        let second = self.leader(second);
        if first != second && !self.is_settled {
            self.note(Some(first), self.all[second]);
            self.all[second].leader = Some(first);
        }
    }

    fn note(&mut self, guess: Option<usize>, more: Guess) {
        let Some(guess) = guess.filter(|_| !self.is_settled) else { return };
        let leader = self.leader(guess);
        let known = &mut self.all[leader];
        known.wanted = known.wanted.or(more.wanted);
        known.partner = known.partner.or(more.partner);
        known.masked = known.masked.max(more.masked);
    }

    fn leader(&mut self, guess: usize) -> usize {
        let leader = core::iter::successors(Some(guess), |&it| self.all[it].leader).last().unwrap_or(guess);
        if leader != guess {
            self.all[guess].leader = Some(leader);
        }
        leader
    }
}

/// What the name of an output says of its type.
pub fn from_name(name: &str) -> Option<Ty> {
    let name = name.replace([' ', '_'], "").to_ascii_lowercase();
    let is_swizzle = |letters: &str| (1..=4).contains(&name.len()) && letters.contains(&name);
    let ends_with = |words: &[&str]| words.iter().any(|word| name.ends_with(word));
    if is_swizzle("rgba") || is_swizzle("xyzw") {
        Some(Ty::Float(name.len() as u8))
    } else if ends_with(&["attributes"]) {
        Some(Ty::Material)
    } else if ends_with(&["uv", "uvs"]) {
        Some(Ty::Float(2))
    } else if ends_with(&["color", "normal", "position", "direction", "positionoffset", "wpo"]) {
        Some(Ty::Float(3))
    } else {
        ends_with(&["alpha", "mask", "roughness", "metallic", "opacity", "height"]).then_some(Ty::FLOAT)
    }
}
