//! The browser's address bar and history.

use gloo::utils::{history, window};
use serde::{Deserialize, Serialize};
use wasm_bindgen::JsValue;
use web_sys::UrlSearchParams;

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

/// The same with its query, which may choose the language.
fn own_address() -> String {
    base_address() + &window().location().search().unwrap_or_default()
}

/// What an entry of the tab's history remembers.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Visit {
    /// The draft that it shows.
    pub draft: Option<String>,
    /// The last fragment that told the truth about the project, for when the draft could not be stored.
    pub fragment: String,
    /// The draft's revision at that moment. A stored one that is older loses to the fragment.
    pub revision: f64,
}

impl Visit {
    pub fn of_draft(id: &str) -> Self {
        Self { draft: Some(id.into()), ..Self::default() }
    }
}

/// The history holds a [`Visit`] as JSON, or a draft's id alone.
pub fn visit() -> Visit {
    let Some(state) = history().state().ok().and_then(|state| state.as_string()) else { return Visit::default() };
    serde_json::from_str(&state).unwrap_or_else(|_| Visit::of_draft(&state))
}

/// Sets this entry of the tab's history. `fragment` is empty or starts with `#`.
pub fn replace_entry(visit: &Visit, fragment: &str) {
    let state = visit.draft.as_ref().and_then(|_| serde_json::to_string(visit).ok());
    let state = state.map_or(JsValue::NULL, JsValue::from);
    // Browsers ration these calls, and an address that lags harms nothing.
    let _ = history().replace_state_with_url(&state, "", Some(&(own_address() + fragment)));
}

pub fn push_entry() {
    let _ = history().push_state_with_url(&JsValue::NULL, "", Some(&own_address()));
}

/// `web/js/page/theme.ts` decides.
pub fn is_dark() -> bool {
    gloo::utils::document_element().get_attribute("data-theme").is_some_and(|theme| theme == "dark")
}
