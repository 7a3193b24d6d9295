//! What the page's TypeScript (`web/js`) offers: the editor, and browser plumbing that is shorter there.

use dreamshader::{
    Project,
    convert::{ExportChoice, Exported, Imported},
};
use js_sys::{Array, JSON, Promise, Uint8Array};
use serde::Serialize;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

use crate::{
    imports::{self, Picked},
    state::Bytes,
    words::Phrase,
};

#[wasm_bindgen(raw_module = "./main.js")]
extern "C" {
    /// The address of a file of this release.
    #[wasm_bindgen(js_name = assetUrl)]
    pub fn asset_url(path: &str) -> String;
    #[wasm_bindgen(js_name = fetchAsset)]
    fn fetch_asset_promise(path: &str) -> Promise;
    #[wasm_bindgen(js_name = startWorker)]
    pub fn start_worker() -> web_sys::Worker;
    #[wasm_bindgen(js_name = keepOffline)]
    pub fn keep_offline();

    #[wasm_bindgen(js_name = reportEdit)]
    pub fn report_edit(link: &str);
    #[wasm_bindgen(js_name = reportVerdict)]
    pub fn report_verdict(verdict: &str);

    #[wasm_bindgen(js_name = toggleTheme)]
    pub fn toggle_theme();
    #[wasm_bindgen(js_name = copyText)]
    fn copy_promise(text: &str) -> Promise;
    #[wasm_bindgen(js_name = lexMarkdown)]
    fn lex_markdown_promise(text: &str) -> Promise;
    #[wasm_bindgen(js_name = formatTime)]
    pub fn format_time(milliseconds: f64) -> String;
    /// Scrolls the nearest `.pane-body` to the first match inside `container`, unless a match is in view.
    #[wasm_bindgen(js_name = scrollToMatch)]
    pub fn scroll_to_match(container: &web_sys::Element, selector: &str);
    /// Scrolls `list` to its `aria-current` item, now and whenever its size changes.
    #[wasm_bindgen(js_name = keepCurrentInView)]
    pub fn keep_current_in_view(list: &web_sys::Element);

    /// Calls `receive` with each drop and each choice of files, as the JSON of a [`Picked`] and its files' bytes.
    #[wasm_bindgen(js_name = watchFiles)]
    fn watch_files_with(rules: JsValue, receive: &JsValue);
    #[wasm_bindgen(js_name = pickFiles)]
    pub fn pick_files(folder: bool);
    #[wasm_bindgen(js_name = downloadZip)]
    fn download_promise(name: &str, paths: Array, contents: Array) -> Promise;

    #[wasm_bindgen(js_name = watchPastes)]
    fn watch_pastes_with(receive: &JsValue);
    #[wasm_bindgen(js_name = sendToUnreal)]
    fn send_promise(project: JsValue, choice: JsValue, file_name: Option<String>) -> Promise;

    #[wasm_bindgen(js_name = startRenderer)]
    pub fn start_renderer() -> web_sys::Worker;
    #[wasm_bindgen(js_name = giveCanvas)]
    pub fn give_canvas(worker: &web_sys::Worker, canvas: &web_sys::HtmlCanvasElement) -> bool;
    #[wasm_bindgen(js_name = deviceSize)]
    fn device_sides(canvas: &web_sys::HtmlCanvasElement) -> Vec<i32>;
    #[wasm_bindgen(js_name = prefersStillness)]
    pub fn prefers_stillness() -> bool;
    /// Downloads the picture of the Preview pane that holds `button`.
    #[wasm_bindgen(js_name = savePicture)]
    pub fn save_picture(button: &web_sys::Element, name: &str);
    #[wasm_bindgen(js_name = decodeImage)]
    pub fn decode_image(bytes: js_sys::Uint8Array, is_tga: bool, max_side: u32, square_side: u32) -> Promise;

    /// Runs a command of `web/js/rewrite`, and gives the JSON of its outcome.
    #[wasm_bindgen(js_name = rewrite)]
    pub fn rewrite(command: &str, project: JsValue, cursor: JsValue, highlight: JsValue) -> Promise;

    #[wasm_bindgen(js_name = openingExample)]
    pub fn opening_example() -> String;
    #[wasm_bindgen(js_name = openingCompilation)]
    pub fn opening_compilation() -> Option<Uint8Array>;

    /// The picture that a first visit draws ahead of the app.
    pub type EarlyPicture;
    #[wasm_bindgen(js_name = takeEarlyPicture)]
    pub fn take_early_picture() -> Option<EarlyPicture>;
    #[wasm_bindgen(method, getter)]
    pub fn canvas(this: &EarlyPicture) -> web_sys::HtmlCanvasElement;
    #[wasm_bindgen(method, getter)]
    pub fn worker(this: &EarlyPicture) -> web_sys::Worker;

    pub type Editor;
    /// `host` has the functions of `EditorHost` in `web/js/editor/host.ts`.
    #[wasm_bindgen(constructor)]
    pub fn new(parent: &web_sys::Element, host: &js_sys::Object, is_read_only: bool) -> Editor;
    #[wasm_bindgen(method)]
    pub fn show(this: &Editor, id: u32, path: &str, text: &str);
    /// Forgets the undo history of all other files.
    #[wasm_bindgen(method)]
    pub fn retain(this: &Editor, ids: &[u32]);
    #[wasm_bindgen(method)]
    pub fn select(this: &Editor, location: JsValue);
    /// Selects without taking the focus.
    #[wasm_bindgen(method)]
    pub fn point(this: &Editor, location: JsValue);
    #[wasm_bindgen(method, js_name = setDiagnostics)]
    pub fn set_diagnostics(this: &Editor, diagnostics: JsValue);
    #[wasm_bindgen(method, js_name = markLines)]
    pub fn mark_lines(this: &Editor, ranges: &[u32]);
}

/// The value as JSON would give it.
pub fn to_value(value: &impl Serialize) -> JsValue {
    JSON::parse(&serde_json::to_string(value).unwrap_or_default()).unwrap_or(JsValue::NULL)
}

/// In device pixels. `None` for a canvas that takes no room.
pub fn device_size(canvas: &web_sys::HtmlCanvasElement) -> Option<(i32, i32)> {
    match device_sides(canvas)[..] {
        [width, height] if width > 0 => Some((width, height)),
        _ => None,
    }
}

async fn succeeds(promise: Promise) -> bool {
    JsFuture::from(promise).await.is_ok_and(|value| value.is_truthy())
}

pub async fn fetch_asset(path: &str) -> Option<String> {
    JsFuture::from(fetch_asset_promise(path)).await.ok()?.as_string()
}

pub async fn lex_markdown(text: &str) -> Option<String> {
    JsFuture::from(lex_markdown_promise(text)).await.ok()?.as_string()
}

/// Starts at once, since browsers allow it only during a click. The result says whether it worked.
pub fn copy_text(text: &str) -> impl Future<Output = bool> + use<> {
    succeeds(copy_promise(text))
}

pub async fn download_zip(name: &str, files: &[(String, Bytes)]) -> Result<(), Phrase> {
    let paths = files.iter().map(|(path, _)| JsValue::from(path)).collect();
    let contents = files.iter().map(|(_, bytes)| JsValue::from(Uint8Array::from(&**bytes))).collect();
    let outcome = JsFuture::from(download_promise(name, paths, contents)).await;
    match outcome.ok().and_then(|cause| cause.as_string()).unwrap_or_default().as_str() {
        "" => Ok(()),
        "library" => Err(phrase!("zip-no-library")),
        cause => Err(phrase!("zip-failed", cause = cause)),
    }
}

/// Calls `receive` with each paste of Unreal's nodes: its source, or why it has none.
pub fn watch_pastes(receive: impl Fn(Result<Imported, String>) + 'static) {
    let receive =
        move |json: String| receive(serde_json::from_str(&json).unwrap_or_else(|_| Err(say!("unreal-no-converter"))));
    watch_pastes_with(&Closure::<dyn Fn(String)>::new(receive).into_js_value());
}

/// Starts at once, as a copy has to. The result lacks its text, which went to the clipboard or to the file.
pub fn send_to_unreal(
    project: &Project,
    choice: &ExportChoice,
    file_name: Option<String>,
) -> impl Future<Output = Result<Exported, String>> + use<> {
    let sending = JsFuture::from(send_promise(to_value(project), to_value(choice), file_name));
    async move {
        let json = sending.await.ok().and_then(|json| json.as_string()).unwrap_or_default();
        serde_json::from_str(&json).unwrap_or_else(|_| Err(say!("unreal-no-converter")))
    }
}

pub fn watch_files(receive: impl Fn(Picked) + 'static) {
    let receive = move |json: String, contents: Array| {
        let mut picked: Picked = serde_json::from_str(&json).unwrap_or_default();
        for (file, bytes) in picked.files.iter_mut().zip(contents) {
            file.bytes = bytes.unchecked_into::<Uint8Array>().to_vec().into();
        }
        receive(picked);
    };
    watch_files_with(to_value(&imports::rules()), &Closure::<dyn Fn(String, Array)>::new(receive).into_js_value());
}
