use wasm_bindgen::prelude::*;

/// For the build, which colours the opening example ahead of the app.
#[wasm_bindgen]
pub fn highlight(path: String, text: String) -> JsValue {
    dreamshader_web::highlight(path, text, 0)
}

fn main() {
    dreamshader_web::start_page();
}
