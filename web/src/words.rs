//! The page's words as data: the id of an entry in `static/words`, and what fills its holes.

use std::{fmt, rc::Rc};

use wasm_bindgen_futures::JsFuture;

/// `phrase!("file-too-big", name = path, limit = 8)`. The id is a literal, so that a test can find it.
macro_rules! phrase {
    ($id:literal $(, $hole:ident = $value:expr)* $(,)?) => {
        $crate::words::Phrase { id: $id, values: vec![$((stringify!($hole), $crate::words::Value::from($value))),*] }
    };
}

/// The same as `phrase!`, as a `String` in the page's language.
macro_rules! say {
    ($($phrase:tt)*) => {
        phrase!($($phrase)*).text()
    };
}

#[derive(Clone, Debug, PartialEq)]
pub struct Phrase {
    pub id: &'static str,
    pub values: Vec<(&'static str, Value)>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    Text(String),
    /// Tables can choose a plural form by it.
    Number(f64),
    Phrase(Phrase),
}

impl Phrase {
    #[cfg(target_arch = "wasm32")]
    pub fn text(&self) -> String {
        thread_local! {
            /// Each key redraws the toolbar and the panes' heads, and crossing to the tables took a third of that time.
            static FIXED: std::cell::RefCell<Vec<(Phrase, String)>> = Default::default();
        }
        if !self.is_fixed() {
            return self.look_up();
        }
        let known = FIXED.with_borrow(|fixed| Some(fixed.iter().find(|(phrase, _)| phrase == self)?.1.clone()));
        known.unwrap_or_else(|| {
            let text = self.look_up();
            FIXED.with_borrow_mut(|fixed| fixed.push((self.clone(), text.clone())));
            text
        })
    }

    /// Whether it is made of entries alone. There are only so many of those.
    #[cfg(target_arch = "wasm32")]
    fn is_fixed(&self) -> bool {
        self.values.iter().all(|(_, value)| matches!(value, Value::Phrase(phrase) if phrase.is_fixed()))
    }

    #[cfg(target_arch = "wasm32")]
    fn look_up(&self) -> String {
        let values = js_sys::Object::new();
        for (hole, value) in &self.values {
            let value: wasm_bindgen::JsValue = match value {
                Value::Text(text) => text.into(),
                Value::Number(number) => (*number).into(),
                Value::Phrase(phrase) => phrase.text().into(),
            };
            let _ = js_sys::Reflect::set(&values, &(*hole).into(), &value);
        }
        browser::say(self.id, &values)
    }

    /// Native tests have no tables.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn text(&self) -> String {
        format!("{self:?}")
    }
}

impl fmt::Display for Phrase {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.text())
    }
}

impl From<Phrase> for Value {
    fn from(phrase: Phrase) -> Self {
        Self::Phrase(phrase)
    }
}

macro_rules! values_from {
    (text: $($text:ty),*; numbers: $($number:ty),*) => {
        $(impl From<$text> for Value {
            fn from(text: $text) -> Self {
                Self::Text(String::from(&*text))
            }
        })*
        $(impl From<$number> for Value {
            fn from(number: $number) -> Self {
                Self::Number(number as f64)
            }
        })*
    };
}

impl<T: AsRef<str> + ?Sized> From<&T> for Value {
    fn from(text: &T) -> Self {
        Self::Text(text.as_ref().into())
    }
}

values_from!(text: String, Rc<str>; numbers: u8, u32, u64, usize, i32, f32, f64);

pub use browser::language;

/// Reloads the page in that language, unless its tables cannot be fetched.
pub async fn choose_language(language: &str) -> bool {
    JsFuture::from(browser::choose_language(language)).await.is_ok_and(|value| value.is_truthy())
}

mod browser {
    use wasm_bindgen::prelude::*;

    #[wasm_bindgen(raw_module = "./main.js")]
    extern "C" {
        #[cfg(target_arch = "wasm32")]
        pub fn say(id: &str, values: &js_sys::Object) -> String;
        /// `en` or `zh-CN`.
        pub fn language() -> String;
        #[wasm_bindgen(js_name = chooseLanguage)]
        pub fn choose_language(language: &str) -> js_sys::Promise;
    }
}
