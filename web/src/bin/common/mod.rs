//! What the compiler's module and the converter's both offer. In the library it would be exported by every module.

use serde::Serialize;
use serde_wasm_bindgen::Serializer;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct Words(pub(crate) dreamshader::Words);

#[wasm_bindgen]
impl Words {
    #[wasm_bindgen(constructor)]
    pub fn new(tables: String, catalogue: String) -> Self {
        Self(dreamshader::Words::new(tables, catalogue))
    }
}

/// Plain objects and `null`, as in the command line's JSON and the generated types.
pub fn to_js(value: &impl Serialize) -> Result<JsValue, JsError> {
    Ok(value.serialize(&Serializer::json_compatible())?)
}
