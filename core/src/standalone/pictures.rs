//! Which generated picture stands in for a texture, by its sampler type and its name.

use alloc::{string::String, vec::Vec};

use super::shading::Look;
use crate::output::StandIn;

const WATER: &str = "water wave ripple ocean sea lake river puddle rain liquid 水 波";
const STONE: &str = "rock stone cliff ground dirt gravel concrete sand soil terrain 岩 石";
const PLANTS: &str = "grass leaf leaves foliage moss 草 叶";
const SURFACE: &str = "albedo diffuse basecolor basecolour base d bc 基础颜色 漫反射";
const SPOT: &str = "particle sprite spark flare glow radial circle puff trail glint 粒子";
const NOISE: &str = "noise perlin voronoi cloud dissolve distort flow caustic foam grunge smudge macro variation 噪";
const PACKED: &str = "mask orm arm rma mra packed 遮罩";
const GREY: &str = "height rough displace depth occlusion ao metallic metalness gloss smoke 高度 粗糙";
const NORMAL: &str = "normal nrm n bump 法线";

/// The words of a name, in lower case: `T_RockAO2` has `t`, `rock` and `ao`.
pub fn name_words(name: &str) -> Vec<String> {
    let letters: Vec<char> = name.chars().collect();
    let mut spaced = String::new();
    for (index, &letter) in letters.iter().enumerate() {
        let follows_lower = index > 0 && letters[index - 1].is_lowercase();
        let leads_lower = letters.get(index + 1).is_some_and(|next| next.is_lowercase());
        if letter.is_uppercase() && (follows_lower || leads_lower) {
            spaced.push(' ');
        }
        spaced.push(if letter.is_alphabetic() { letter.to_ascii_lowercase() } else { ' ' });
    }
    spaced.split_whitespace().map(String::from).collect()
}

/// A name that is searched for clues.
struct Clues(Vec<String>);

impl Clues {
    /// A short clue has to be a word of its own: `rain` is in `Terrain`, and `arm` in `Armour`.
    fn has(&self, clues: &str) -> bool {
        let matches = |word: &String, clue: &str| match clue.len() {
            _ if !clue.is_ascii() => word.contains(clue),
            ..4 => word == clue,
            4 => word.starts_with(clue) || (clue == "mask" && word.ends_with(clue)),
            _ => word.contains(clue),
        };
        clues.split(' ').any(|clue| self.0.iter().any(|word| matches(word, clue)))
    }

    fn first(&self, choices: &[(&str, StandIn)]) -> Option<StandIn> {
        choices.iter().find(|(clues, _)| self.has(clues)).map(|&(_, stand_in)| stand_in)
    }

    fn relief(&self) -> Option<StandIn> {
        self.first(&[(WATER, StandIn::WaterNormal), (STONE, StandIn::StoneNormal)])
    }

    /// For what holds numbers, and no colour.
    fn data(&self) -> Option<StandIn> {
        if self.has(NORMAL) {
            return Some(self.relief().unwrap_or(StandIn::Normal));
        }
        self.first(&[(NOISE, StandIn::Masks), (PACKED, StandIn::Masks), (GREY, StandIn::Grayscale)])
    }

    /// Each of these is decoded from sRGB. The chart shows UVs best, but nothing real is lit in its colours.
    fn color(&self, look: Look) -> StandIn {
        if self.data().is_some() {
            return StandIn::ColorNoise;
        }
        let named = self.first(&[(PLANTS, StandIn::Foliage), (STONE, StandIn::Stone), (SPOT, StandIn::Spot)]);
        let surface = if look.model == "TwoSidedFoliage" { StandIn::Foliage } else { StandIn::Stone };
        named.unwrap_or(if look.is_lit && self.has(SURFACE) { surface } else { StandIn::Color })
    }
}

/// For a texture of an effect, which samples what is stored.
pub fn stand_in_of_effect(name: &str) -> StandIn {
    Clues(name_words(name)).data().unwrap_or(StandIn::LinearColor)
}

/// `clue` is the texture's name, a dot, and its asset's name. `sampler_type` is empty if it is unknown.
pub fn stand_in_of_material(clue: &str, sampler_type: &str, look: Look) -> StandIn {
    let asset = clue.rsplit('.').next().unwrap_or_default().to_ascii_lowercase();
    let clues = Clues(name_words(clue));
    match (asset.as_str(), sampler_type) {
        ("whitesquaretexture", _) => StandIn::White,
        ("black", _) => StandIn::Black,
        ("flatnormal" | "baseflattennormalmap", _) => StandIn::FlatNormal,
        (_, "Normal") if look.model == "SingleLayerWater" => StandIn::WaterNormal,
        (_, "Normal") => clues.relief().unwrap_or(StandIn::Normal),
        (_, "Masks" | "Data") => StandIn::Masks,
        (_, "Grayscale" | "LinearGrayscale" | "Alpha" | "DistanceFieldFont") => StandIn::Grayscale,
        (_, "LinearColor") => clues.data().unwrap_or(StandIn::LinearColor),
        (_, "") => clues.data().unwrap_or_else(|| clues.color(look)),
        _ => clues.color(look),
    }
}

/// Gives a material whose colour is stone or plants a relief that goes with it, in place of the tiles.
pub fn match_reliefs(stand_ins: &mut [StandIn]) {
    if stand_ins.iter().any(|stand_in| matches!(stand_in, StandIn::Stone | StandIn::Foliage)) {
        stand_ins.iter_mut().filter(|it| **it == StandIn::Normal).for_each(|it| *it = StandIn::StoneNormal);
    }
}
