//! Colours come from the compiler's own lexer, for the editor and for generated code alike.

use std::ops::Range;

use dreamshader::{Language, ide};
use wasm_bindgen::prelude::*;

use crate::js;

/// Each coloured stretch in order, in UTF-16 units, with the name of its kind: its class is `token-NAME`.
pub fn tokens(language: Language, text: &str) -> impl Iterator<Item = (Range<u32>, &'static str)> {
    ide::highlight(language, text).into_iter().map(|token| (token.start as u32..token.end as u32, token.kind.name()))
}

/// `EditorHost.highlight` of `web/js/editor/host.ts`.
pub fn highlight(path: String, text: String, from: u32) -> JsValue {
    let tokens = Language::of_text(&path).into_iter().flat_map(|language| tokens(language, &text));
    let wanted = tokens.filter(|(range, _)| range.end > from).map(|(range, name)| (range.start, range.end, name));
    js::to_value(&wanted.collect::<Vec<_>>())
}

pub fn for_scripts() -> JsValue {
    Closure::<dyn Fn(String, String, u32) -> JsValue>::new(highlight).into_js_value()
}
