//! The browser's storage and address bar.

use gloo::utils::{history, window};
use wasm_bindgen::JsValue;
use web_sys::{Storage, UrlSearchParams};

use super::drafts::Store;

/// `localStorage`. Where it is blocked it reads as empty and refuses each write.
#[derive(Debug, Default)]
pub struct LocalStore;

fn storage() -> Option<Storage> {
    window().local_storage().ok()?
}

impl Store for LocalStore {
    fn keys(&self) -> Vec<String> {
        let Some(storage) = storage() else { return Vec::new() };
        (0..storage.length().unwrap_or(0)).filter_map(|index| storage.key(index).ok()?).collect()
    }

    fn get(&self, key: &str) -> Option<String> {
        storage()?.get_item(key).ok()?
    }

    fn set(&mut self, key: &str, value: &str) -> bool {
        storage().is_some_and(|storage| storage.set_item(key, value).is_ok())
    }

    fn remove(&mut self, key: &str) {
        let _ = storage().map(|storage| storage.remove_item(key));
    }
}

pub fn fragment() -> String {
    window().location().hash().unwrap_or_default()
}

pub fn parameter(name: &str) -> Option<String> {
    UrlSearchParams::new_with_str(&window().location().search().ok()?).ok()?.get(name)
}

/// The page's address without its query and fragment.
pub fn base_address() -> String {
    let address = window().location().href().unwrap_or_default();
    address.split(['?', '#']).next().unwrap_or_default().into()
}

/// The id of the draft that this entry of the tab's history shows.
pub fn remembered_draft() -> Option<String> {
    history().state().ok()?.as_string()
}

/// Sets this entry of the tab's history. `fragment` is empty or starts with `#`.
pub fn replace_entry(draft: Option<&str>, fragment: &str) {
    // Browsers ration these calls, and an address that lags harms nothing.
    let _ = history().replace_state_with_url(&draft.into(), "", Some(&(base_address() + fragment)));
}

pub fn push_entry() {
    let _ = history().push_state_with_url(&JsValue::NULL, "", Some(&base_address()));
}
