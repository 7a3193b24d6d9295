//! Declares a name that a fragment reads and never declares.

use alloc::{format, string::String};

use crate::syntax::Dialect;

#[derive(Clone)]
pub struct Guess {
    pub name: String,
    pub ty: &'static str,
    pub is_local: bool,
}

impl Guess {
    pub const ATTRIBUTES: &'static str = "MaterialAttributes";
    pub const NUMBERS: [&'static str; 4] = ["float", "float3", "float2", "float4"];
    pub const SAMPLE: &'static str = "TextureSampleParameter2D";
    pub const SUBSTRATE: &'static str = "Substrate";
    pub const SWITCH: &'static str = "StaticSwitchParameter";
    pub const TEXTURE: &'static str = "Texture2D";

    /// What such a name most often is.
    pub fn type_named(name: &str) -> &'static str {
        let lower = name.to_ascii_lowercase();
        let ends_in =
            |words: &str| words.split(' ').any(|word| lower.trim_end_matches(char::is_numeric).ends_with(word));
        if ends_in("uv uvs coord coords") {
            "float2"
        } else if ends_in("color colour tint albedo normal pos position dir rgb") {
            "float3"
        } else if ends_in("tex texture map") {
            Self::TEXTURE
        } else {
            "float"
        }
    }

    pub fn declaration(&self, dialect: Dialect) -> String {
        let value = match self.ty {
            "float" => " = 0.5",
            "float2" if self.is_local => " = UE.TexCoord(Index = 0)",
            "float2" => " = float2(0.5, 0.5)",
            "float3" => " = float3(1.0, 0.5, 0.2)",
            "float4" => " = float4(1.0, 0.5, 0.2, 1.0)",
            Self::SUBSTRATE => " = Substrate.Slab(Roughness = 0.5)",
            Self::SWITCH => " = true",
            _ => "",
        };
        let ty = if self.ty == Self::ATTRIBUTES && dialect == Dialect::Modern { "material" } else { self.ty };
        format!("{ty} {}{value};", self.name)
    }
}
