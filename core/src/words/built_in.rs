//! The languages that are compiled in. A program that calls neither function links none of their text.

use alloc::borrow::Cow;
use once_cell::race::OnceBox;

use super::{Index, Places, Table, Words};

/// The files `FOLDER/NAME.EXTENSION`, as one text.
macro_rules! joined {
    ($folder:expr, $extension:literal, $($name:ident)*) => {
        concat!($("\n", include_str!(concat!($folder, "/", stringify!($name), $extension))),*)
    };
}

macro_rules! tables {
    ($language:literal) => {
        concat!(converters!($language), compiler!($language))
    };
}

/// A browser fetches these with the converter.
macro_rules! converters {
    ($language:literal) => {
        joined!(concat!("../../words/", $language, "/convert"), ".ftl", clipboard rename rewrite)
    };
}

macro_rules! compiler {
    ($language:literal) => {
        joined!(
            concat!("../../words/", $language), ".ftl",
            diagnostic syntax body lang tags bind lints graph rules custom hlsl interpolant glsl standalone preview compile project ide builtins
            functions flow mgfxc
        )
    };
}

macro_rules! pages {
    ($folder:literal) => {
        joined!($folder, ".md", rewriting syntax files binding lints lowering custom hlsl effects interpolants glsl preview functions project)
    };
}

static EXAMPLES: &str = pages!("../diagnostic/examples");

impl Words {
    pub fn english() -> Self {
        static PLACES: OnceBox<Places> = OnceBox::new();
        Self::built_in(tables!("en"), &PLACES, pages!("../../words/en/explanations"))
    }

    /// Simplified Chinese.
    pub fn chinese() -> Self {
        static PLACES: OnceBox<Places> = OnceBox::new();
        Self::built_in(tables!("zh-CN"), &PLACES, pages!("../../words/zh-CN/explanations"))
    }

    fn built_in(tables: &'static str, places: &'static OnceBox<Places>, explanations: &'static str) -> Self {
        let catalogue = [explanations, EXAMPLES].map(Cow::Borrowed).into();
        Self { tables: [Table { text: tables.into(), index: Index::Shared(places) }].into(), catalogue }
    }
}
