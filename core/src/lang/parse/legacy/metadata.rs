//! The `[ … ]` after a property or a pin, reworded as 2.0 tags.

use alloc::{format, string::String, vec::Vec};
use hashbrown::HashMap;

use super::{
    FileParser,
    values::{find, is_integer, number},
};
use crate::{
    lang::{
        ast::{Setting, Tag, TagKind, Tags, Text},
        parse::causes,
    },
    syntax::{Ident, TokenKind},
};

/// Each key, with the tag that it stands for. Of two keys for one tag, the one listed first wins.
pub const METADATA_KEYS: [(&str, TagKind); 10] = [
    ("Group", TagKind::Group),
    ("Category", TagKind::Group),
    ("Description", TagKind::Desc),
    ("Desc", TagKind::Desc),
    ("Tooltip", TagKind::Desc),
    ("SortPriority", TagKind::Sort),
    ("Sort", TagKind::Sort),
    ("ParameterName", TagKind::Name),
    ("SamplerType", TagKind::Sampler),
    ("Slider", TagKind::Slider),
];

/// The tag for a setting that has a value.
pub(super) fn tag(kind: TagKind, key: Ident, value: Text) -> Option<Tag> {
    let value = Text { text: value.text.trim().into(), span: value.span };
    (!value.text.is_empty()).then_some(Tag { kind, key, value })
}

impl FileParser<'_> {
    /// The metadata, if any stands here. A tag keeps an empty value, since it still overrides an inherited one.
    pub(super) fn metadata(&mut self) -> Tags {
        let mut settings = self.metadata_entries();
        self.join_slider_bounds(&mut settings);
        let mut tags = Tags::default();
        for (key, kind) in METADATA_KEYS {
            let Some(Setting { key, value }) = find(&settings, key).filter(|_| tags.get(kind).is_none()) else {
                continue;
            };
            let text = value.text.trim();
            if kind == TagKind::Sort && !is_integer(text) {
                self.report(causes::sort_not_whole(value.span, &key.text, text));
            }
            tags.tags.push(Tag { kind, key: key.clone(), value: Text { text: text.into(), span: value.span } });
        }
        settings.retain(|setting| !METADATA_KEYS.iter().any(|(key, _)| setting.key.text.eq_ignore_ascii_case(key)));
        tags.tags.extend(settings.into_iter().map(|Setting { key, value }| Tag { kind: TagKind::Other, key, value }));
        tags
    }

    fn metadata_entries(&mut self) -> Vec<Setting> {
        let mut settings = Vec::new();
        let mut keys = HashMap::new();
        if self.is_failed() || !self.eat(TokenKind::OpenBracket) {
            return settings;
        }
        while !self.is_failed() && !self.at(TokenKind::CloseBracket) {
            if self.eat(TokenKind::Semicolon) || self.eat(TokenKind::Comma) {
                continue;
            }
            let is_slider = self.at_word_ignoring_case("Slider");
            let Some(setting) = (if is_slider { self.slider() } else { self.setting(causes::BAD_METADATA) }) else {
                continue;
            };
            let first = *keys.entry(setting.key.text.to_ascii_lowercase()).or_insert(setting.key.span);
            if first != setting.key.span {
                let code = if is_slider { causes::BAD_SLIDER } else { causes::REPEATED_METADATA };
                self.report(
                    causes::repeated_key(code, setting.key.span, &setting.key.text)
                        .label(first, causes::first_given_here()),
                );
            }
            settings.push(setting);
            if !matches!(self.kind(), TokenKind::Semicolon | TokenKind::Comma | TokenKind::CloseBracket) {
                self.fail_expecting(causes::BAD_METADATA, causes::metadata_end());
            }
        }
        self.skip_metadata();
        settings
    }

    fn slider(&mut self) -> Option<Setting> {
        let key = self.bump();
        let written = self.value(TokenKind::Comma).unwrap_or(Text { text: Default::default(), span: key.span });
        let list = written.text.strip_prefix('(').and_then(|list| list.strip_suffix(')'));
        let Some(text) = list.and_then(|list| list.split_once(',')).and_then(|(min, max)| range(min, max)) else {
            self.fail(causes::bad_slider(key.span.to(written.span)));
            return None;
        };
        Some(Setting { key, value: Text { text, span: written.span } })
    }

    /// `SliderMin` and `SliderMax` together are a `Slider`; one alone is an engine property.
    fn join_slider_bounds(&mut self, settings: &mut Vec<Setting>) {
        let [min, max, slider] = ["SliderMin", "SliderMax", "Slider"].map(|key| find(settings, key));
        if let (Some(bound), Some(slider)) = (min.or(max), slider) {
            return self.report(
                causes::repeated_range(bound.key.span, &bound.key.text)
                    .label(slider.key.span, causes::range_given_here()),
            );
        }
        let (Some(min), Some(max)) = (min, max) else { return };
        let text =
            range(&min.value.text, &max.value.text).unwrap_or_else(|| format!("{} {}", min.value.text, max.value.text));
        let key = Ident { text: "Slider".into(), span: min.key.span };
        let joined = Text { text, span: min.value.span.to(max.value.span) };
        let bounds = [min.key.span, max.key.span];
        settings.retain(|setting| !bounds.contains(&setting.key.span));
        settings.push(Setting { key, value: joined });
    }
}

/// The value of a `slider` tag.
fn range(min: &str, max: &str) -> Option<String> {
    let spelling =
        |bound: &str| number(bound).map(|_| bound.replace(' ', "").trim_end_matches(char::is_alphabetic).into());
    let (min, max): (String, String) = (spelling(min)?, spelling(max)?);
    Some(format!("{min} {max}"))
}
