//! The uniforms and textures of a shader, each made when a node first reads it.

use alloc::{format, string::String, vec::Vec};
use hashbrown::{HashMap, HashSet};

use super::{library::words, pictures, shading::Look, text::Text, value::Value};
use crate::{
    body::sanitize,
    graph::ValueType,
    lang::bound::{Parameter, TextureKind},
    output::StandIn,
    source::Span,
};

/// WebGL2 promises 16 samplers; the scene and clamped reads need some of them.
const MAX_OWN_TEXTURES: usize = 12;

pub struct Texture {
    pub name: String,
    pub kind: TextureKind,
    /// As stated, or as its asset or its use implies, without a `Virtual` prefix. Empty if unknown.
    pub sampler_type: String,
    /// Its name and its asset's.
    clue: String,
    span: Span,
}

#[derive(Default)]
pub struct Resources {
    names: HashSet<String>,
    uniforms: Text,
    /// The uniform or texture of each parameter that is read, by the parameter's index.
    pub bindings: HashMap<u32, String>,
    textures: Vec<Texture>,
    texture_indices: HashMap<String, usize>,
}

impl Texture {
    pub fn set_sampler_type(&mut self, stated: &str) {
        self.sampler_type = stated.trim_start_matches("SAMPLERTYPE_").trim_start_matches("Virtual").into();
    }
}

impl Resources {
    /// A global name that no other has. The prefix keeps it from a Custom node, which in Unreal sees no parameter.
    pub fn name(&mut self, prefix: &str, wanted: &str) -> String {
        let mut name = sanitize(&format!("{prefix}_{wanted}"));
        while self.names.contains(&name) {
            name = format!("{}_{}", name.trim_end_matches('_'), self.names.len());
        }
        self.names.insert(name.clone());
        name
    }

    pub fn uniform(&mut self, index: u32, parameter: &Parameter, width: u8) -> Value {
        if !self.bindings.contains_key(&index) {
            let name = self.name("Param", &parameter.identifier);
            let default = Value::constant(&parameter.default[..width.into()]);
            self.uniforms.push_for(&format!("{} {name} = {};\n", default.ty.name(), default.text), parameter.span);
            self.bindings.insert(index, name);
        }
        Value::new(&*self.bindings[&index], width)
    }

    pub fn parameter_texture(&mut self, index: u32, parameter: &Parameter, kind: TextureKind) -> Value {
        if !self.bindings.contains_key(&index) {
            let asset = parameter.asset.as_deref().unwrap_or_default();
            let name = self.texture(&parameter.identifier, asset, kind, parameter.span).text;
            if let (Some(stated), Some(texture)) = (&parameter.sampler_type, self.textures.last_mut()) {
                texture.set_sampler_type(stated);
            }
            self.bindings.insert(index, name);
        }
        Value { text: self.bindings[&index].clone(), ty: ValueType::Texture(kind) }
    }

    pub fn texture(&mut self, title: &str, asset: &str, kind: TextureKind, span: Span) -> Value {
        let name = self.name("Texture", title);
        let leaf = asset.rsplit(['/', '.']).next().unwrap_or_default();
        let lower = leaf.to_ascii_lowercase();
        // Unreal takes the sampler type from the asset's compression, which its name usually gives away.
        let sampler_type = if lower.contains("normal") || lower.ends_with("_n") { "Normal" } else { "" }.into();
        let clue = format!("{title}.{leaf}");
        self.texture_indices.insert(name.clone(), self.textures.len());
        self.textures.push(Texture { name: name.clone(), kind, sampler_type, clue, span });
        Value { text: name, ty: ValueType::Texture(kind) }
    }

    pub fn is_any_texture_in(&self, code: &str) -> bool {
        words(code).any(|(word, _)| self.texture_indices.contains_key(word))
    }

    pub fn texture_mut(&mut self, name: &str) -> Option<&mut Texture> {
        self.textures.get_mut(*self.texture_indices.get(name)?)
    }

    /// The declarations, the stand-in of each texture, and the first texture that had to share another's sampler.
    pub fn finish(&mut self, look: Look) -> (Text, HashMap<String, StandIn>, Option<Span>) {
        let mut text = core::mem::take(&mut self.uniforms);
        let mut stand_ins = HashMap::new();
        let mut first_shared = None;
        let mut owners = HashMap::new();
        let mut aliases = HashMap::new();
        let picture = |texture: &Texture| pictures::stand_in_of_material(&texture.clue, &texture.sampler_type, look);
        let mut chosen: Vec<_> = self.textures.iter().map(picture).collect();
        pictures::match_reliefs(&mut chosen);
        for (texture, stand_in) in self.textures.iter().zip(chosen) {
            let name = &texture.name;
            let owner = *owners.entry((texture.kind, stand_in)).or_insert(name);
            if owner != name && self.textures.len() > MAX_OWN_TEXTURES {
                text.push_for(&format!("#define {name} {owner}\n"), texture.span);
                first_shared = first_shared.or(Some(texture.span));
                aliases.insert(name, owner);
            } else {
                text.push_for(&format!("{} {name};\n", texture.kind.name()), texture.span);
                stand_ins.insert(name.clone(), stand_in);
            }
        }
        for binding in self.bindings.values_mut() {
            if let Some(&owner) = aliases.get(binding) {
                binding.clone_from(owner);
            }
        }
        (text, stand_ins, first_shared)
    }
}
