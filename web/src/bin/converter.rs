//! The core's `convert` as a WebAssembly module of its own, which the page (`web/js/conversions.ts`) and the npm package
//! load on first use. `web/api/js/converter.d.ts` declares its functions; each takes the words last.

mod common;

use common::{Words, to_js};
use dreamshader::{Project, convert, ide};
use serde::de::DeserializeOwned;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub fn format(path: &str, text: &str, defines: JsValue, words: &Words) -> Result<JsValue, JsError> {
    to_js(&convert::format(path, text, &from_js(defines)?, &words.0))
}

/// The outcome is `{ Ok }` or `{ Err }`: a text that is refused is an answer, and no fault of the converter.
#[wasm_bindgen(js_name = importNodes)]
pub fn import_nodes(text: &str, name: Option<String>, words: &Words) -> Result<JsValue, JsError> {
    to_js(&convert::import(text, name.as_deref(), &words.0))
}

#[wasm_bindgen(js_name = exportNodes)]
pub fn export_nodes(project: JsValue, choice: JsValue, words: &Words) -> Result<JsValue, JsError> {
    to_js(&convert::export(&from_js(project)?, &from_js(choice)?, &words.0))
}

/// Without `paths`, the whole project.
#[wasm_bindgen]
pub fn migrate(project: JsValue, paths: Option<Vec<String>>, words: &Words) -> Result<JsValue, JsError> {
    let project: Project = from_js(project)?;
    let paths =
        paths.map_or_else(|| dreamshader::Files::list(&project), |paths| convert::with_own_headers(&project, &paths));
    to_js(&convert::migrate(&project, &paths, &project.defines, &words.0))
}

#[wasm_bindgen]
pub fn references(project: JsValue, at: JsValue, words: &Words) -> Result<JsValue, JsError> {
    let project: Project = from_js(project)?;
    to_js(&ide::references(&project, &project.defines, &from_js(at)?, &words.0))
}

#[wasm_bindgen]
pub fn rename(project: JsValue, at: JsValue, name: &str, words: &Words) -> Result<JsValue, JsError> {
    let project: Project = from_js(project)?;
    to_js(&ide::rename(&project, &project.defines, &from_js(at)?, name, &words.0))
}

fn from_js<T: DeserializeOwned>(value: JsValue) -> Result<T, JsError> {
    Ok(serde_wasm_bindgen::from_value(value)?)
}

fn main() {}
