//! The compiler as one WebAssembly module, for the page's worker (`web/js/compiler.ts`) and the npm package
//! (`web/api`). It holds no words and none of the engine's functions: its user hands it those.

mod api;
#[path = "../common/mod.rs"]
mod common;

use common::Words;
use dreamshader::Project;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct EngineFunctions(dreamshader::EngineFunctions);

#[wasm_bindgen]
impl EngineFunctions {
    /// `files` is a list of `[name, text]`, which is empty until they are downloaded.
    #[wasm_bindgen(constructor)]
    pub fn new(files: JsValue) -> Result<Self, JsError> {
        Ok(Self(dreamshader::EngineFunctions::new(serde_wasm_bindgen::from_value(files)?)))
    }

    #[wasm_bindgen(js_name = wasNeeded)]
    pub fn was_needed(&self) -> bool {
        self.0.was_needed()
    }
}

/// The worker's copy of the page's project.
#[wasm_bindgen]
#[derive(Default)]
pub struct Session(Project);

#[wasm_bindgen]
impl Session {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    pub fn answer(&mut self, request: JsValue, words: &Words, engine: &EngineFunctions) -> JsValue {
        dreamshader_web::answer(request, &mut self.0, &words.0, &engine.0)
    }
}

fn main() {}
