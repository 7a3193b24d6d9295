//! The names that DreamShader generates.

use alloc::{format, string::String};

use crate::body::sanitize;

/// The struct that holds a root's members, and its one variable.
pub struct Wrapper {
    pub ty: String,
    pub variable: String,
}

impl Wrapper {
    /// `root` is the flattened name: `Common_Twice`, never `Common::Twice`.
    pub fn new(root: &str) -> Self {
        let hash = hash(root);
        Self {
            ty: format!("generated_wrapper_{}_{hash:08X}", sanitize(root)),
            variable: format!("__ds_wrapper_{hash:08X}"),
        }
    }
}

pub fn member_symbol(function: &str) -> String {
    format!("DreamShaderFn_{}", sanitize(function))
}

/// Unreal's string CRC feeds every character as four bytes, so this is the CRC-32 of the name in UTF-32LE.
fn hash(name: &str) -> u32 {
    let mut hasher = crc32fast::Hasher::new();
    name.chars().for_each(|character| hasher.update(&u32::from(character).to_le_bytes()));
    hasher.finalize()
}
