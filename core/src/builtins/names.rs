//! A name with its aliases, and the one way in which the tables are searched.

/// A name, then its aliases, each after a `/`: `"TextureCoordinate/TexCoord"`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Names(pub &'static str);

impl Names {
    pub fn first(self) -> &'static str {
        self.0.split_once('/').map_or(self.0, |(first, _)| first)
    }

    pub fn all(self) -> impl Iterator<Item = &'static str> + Clone {
        self.0.split('/')
    }
}

/// An entry of a table, and how it was found.
#[derive(Debug)]
pub struct Found<T: 'static> {
    pub item: &'static T,
    /// Its position in the list that was searched.
    pub index: usize,
    /// The name or alias that matched, as the table writes it.
    pub spelling: &'static str,
    /// False where it matched only when letter case is ignored.
    pub is_exact: bool,
}

/// The exact match, or else the first that differs in letter case only.
pub(super) fn find<T>(
    items: impl Iterator<Item = &'static T>,
    names: impl Fn(&T) -> Names,
    wanted: &str,
) -> Option<Found<T>> {
    let mut caseless = None;
    for (index, item) in items.enumerate() {
        let names = names(item);
        if names.0.len() < wanted.len() {
            continue;
        }
        for spelling in names.all().filter(|spelling| spelling.eq_ignore_ascii_case(wanted)) {
            let found = Found { item, index, spelling, is_exact: spelling == wanted };
            if found.is_exact {
                return Some(found);
            }
            caseless.get_or_insert(found);
        }
    }
    caseless
}

/// Whether two words are equal without letter case, spaces, `_` and `-`.
pub(super) fn loosely_equal(a: &str, b: &str) -> bool {
    fn letters(text: &str) -> impl Iterator<Item = u8> {
        text.bytes().filter(|byte| !matches!(byte, b' ' | b'_' | b'-')).map(|byte| byte.to_ascii_lowercase())
    }
    letters(a).eq(letters(b))
}
