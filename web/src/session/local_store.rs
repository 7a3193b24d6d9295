//! `localStorage`. Where it is blocked or full, it reads as it was and ignores each write.

use web_sys::Storage;

fn storage() -> Option<Storage> {
    gloo::utils::window().local_storage().ok()?
}

pub fn get(key: &str) -> Option<String> {
    storage()?.get_item(key).ok()?
}

pub fn set(key: &str, value: &str) {
    let _ = storage().map(|storage| storage.set_item(key, value));
}

pub fn remove(key: &str) {
    let _ = storage().map(|storage| storage.remove_item(key));
}
