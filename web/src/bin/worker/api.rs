//! The compiler as the npm package exports it. `web/api/js` loads this module and gives it its types.

use dreamshader::{Project, share};
use wasm_bindgen::prelude::*;

use crate::{
    EngineFunctions,
    common::{Words, to_js},
};

#[wasm_bindgen]
pub fn compile(project: JsValue, words: &Words, engine: &EngineFunctions) -> Result<JsValue, JsError> {
    to_js(&dreamshader::compile_with(&to_project(project)?, &words.0, &engine.0))
}

#[wasm_bindgen]
pub fn explain(code: &str, words: &Words) -> Result<JsValue, JsError> {
    to_js(&dreamshader::explain_in(code, &words.0))
}

#[wasm_bindgen(js_name = encodeLink)]
pub fn encode_link(project: JsValue) -> Result<String, JsError> {
    Ok(share::encode(&to_project(project)?)?)
}

#[wasm_bindgen(js_name = decodeLink)]
pub fn decode_link(link: &str) -> Result<JsValue, JsError> {
    to_js(&share::decode(link)?)
}

fn to_project(value: JsValue) -> Result<Project, JsError> {
    let not_a_project = |cause| JsError::new(&format!("A project is {{ files: [{{ path, text }}] }}. {cause}"));
    serde_wasm_bindgen::from_value(value).map_err(not_a_project)
}
