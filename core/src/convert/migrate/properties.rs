//! The sections that become `uniform`s, tags and pragmas.

use alloc::{
    format,
    string::{String, ToString},
    vec::Vec,
};

use super::{comments::Entries, file::Writer};
use crate::{
    body::is_identifier,
    lang::{
        asset::object_path,
        ast::{Global, Setting, Storage, Tag, TagKind, Variable},
        bound::Type,
        doc::TAGS,
    },
    source::Span,
    syntax::{Dialect, ExprId, ExprKind, Token, TokenKind, number_value, string_literal, string_value},
};

/// A pragma cannot be broken, but several of them add up.
const MAX_PRAGMA_BYTES: usize = 100;

/// A `///` block: a line for each of the description's, and then the tags with `separator` between them.
pub fn docs<'a>(description: &str, tags: impl Iterator<Item = (&'a str, String)>, separator: &str) -> String {
    let lines = description.trim().lines().flat_map(|line| line.split('\r'));
    let mut text: String = lines.map(|line| format!("/// {}\n", line.trim())).collect();
    let tag = |(key, value): (_, String)| format!("@{key} {}", value.replace(['\r', '\n'], " ")).trim_end().to_string();
    let tags: Vec<_> = tags.map(tag).collect();
    if !tags.is_empty() {
        text += &format!("/// {}\n", tags.join(separator));
    }
    text
}

/// `/Game/T/Noise` for any way to refer to that asset.
pub fn asset_path(reference: &str) -> String {
    let Ok(path) = object_path(reference, Span::default()) else { return reference.into() };
    match path.rsplit_once('.') {
        Some((package, object)) if package.rsplit('/').next() == Some(object) => package.into(),
        _ => path,
    }
}

fn pragma_value(text: &str) -> String {
    let digits = text.strip_prefix('-').unwrap_or(text);
    let is_number =
        digits.starts_with(|first: char| first.is_ascii_digit()) && number_value(digits, Dialect::Modern).is_some();
    if is_identifier(text) || is_number { text.into() } else { string_literal(text) }
}

impl<'a> Writer<'a> {
    pub fn globals_in(&self, block: Span) -> Vec<&'a Global> {
        let first = self.globals.partition_point(|global| global.variable.span < block);
        self.globals[first..].iter().copied().take_while(|global| block.contains(global.variable.span)).collect()
    }

    pub fn global(&self, Global { storage, variable, .. }: &Global) -> String {
        let Variable { name, tags, value, ty, .. } = variable;
        let is_const = *storage == Storage::Const;
        let is_written = |tag: &&Tag| match tag.kind {
            TagKind::Desc => false,
            TagKind::Group | TagKind::Sort | TagKind::Slider | TagKind::Name => !is_const,
            _ => true,
        };
        let mut written: Vec<_> = tags.tags.iter().filter(is_written).collect();
        written.sort_by_key(|tag| tag.kind as u8);
        let written = written.into_iter().map(|tag| {
            let key = TAGS.iter().find(|known| known.1 == tag.kind).map_or(tag.key.text.as_str(), |known| known.0);
            let is_asset = tag.kind == TagKind::Default || key.eq_ignore_ascii_case("Texture");
            (key, if is_asset { asset_path(&tag.value.text) } else { tag.value.text.clone() })
        });
        // Only its use tells the shape of a `TextureObjectParameter`.
        let parameters = self.program.parameters.iter().filter(|_| value.is_none());
        let texture = parameters.filter(|it| matches!(it.ty, Type::Texture(_))).find(|it| it.span == name.span);
        let ty = texture.map_or(ty.text.clone(), |parameter| self.program.type_name(parameter.ty));
        let value = value.map(|value| format!(" = {}", self.literal(value, &ty))).unwrap_or_default();
        let storage = if is_const { "static const" } else { "uniform" };
        let name = if name.text == "material" { "material_" } else { &name.text };
        format!("{}{storage} {ty} {name}{value};", docs(tags.description(), written, "  "))
    }

    fn literal(&self, value: ExprId, ty: &str) -> String {
        match &self.ast.tree[value].kind {
            ExprKind::Bool(truth) => truth.to_string(),
            ExprKind::Number(number) if ty.starts_with("bool") && [0.0, 1.0].contains(&number.value) => {
                (number.value == 1.0).to_string()
            }
            ExprKind::Number(number) if ty.contains("int") && number.value.abs() < 1e9 => number.value.to_string(),
            ExprKind::Number(number) => format!("{:?}", number.value),
            ExprKind::List(items) => {
                format!("{ty}({})", items.iter().map(|&item| self.literal(item, ty)).collect::<Vec<_>>().join(", "))
            }
            _ => String::new(),
        }
    }

    /// One pragma for all the settings, unless they have comments or are too long.
    pub fn material_pragmas(&mut self, settings: &[Setting], entries: &Entries) -> String {
        let mut pragmas = Vec::<(super::comments::Notes, String)>::new();
        for Setting { key, value } in settings {
            let notes = entries.notes(&mut self.text, key.span.to(value.span));
            let is_old_backend =
                key.text.eq_ignore_ascii_case("Backend") && value.text.eq_ignore_ascii_case("Instance");
            let setting =
                format!("{} = {}", key.text, pragma_value(if is_old_backend { "ThinCustom" } else { &value.text }));
            match pragmas.last_mut().filter(|(earlier, _)| earlier.behind.is_empty() && notes.is_empty()) {
                Some((_, list)) if list.len() + setting.len() < MAX_PRAGMA_BYTES => list.extend([", ", &setting]),
                _ => pragmas.push((notes, setting)),
            }
        }
        pragmas.iter().map(|(notes, list)| notes.around(&format!("#pragma material({list})"))).collect()
    }

    /// The entries of a block's last `Layout`, which the parser does not keep, each as a pragma.
    pub fn layout_pragmas(&self, block: Span) -> Vec<(Span, String)> {
        let code = self.text.code_in(block);
        let opens = |&at: &usize| {
            let brace = at + 1 + usize::from(code.get(at + 1).is_some_and(|next| next.kind == TokenKind::Equal));
            code[at].text.eq_ignore_ascii_case("Layout")
                && code.get(brace).is_some_and(|it| it.kind == TokenKind::OpenBrace)
        };
        let Some(start) = (0..code.len()).rfind(opens) else { return Vec::new() };
        let section =
            code[start..].split(|token| matches!(token.kind, TokenKind::OpenBrace | TokenKind::CloseBrace)).nth(1);
        let entries = section.unwrap_or_default().split(|token| token.kind == TokenKind::Semicolon);
        entries.filter_map(|entry| self.layout_pragma(entry)).collect()
    }

    fn layout_pragma(&self, entry: &[&Token]) -> Option<(Span, String)> {
        let [word, _, list @ .., last] = entry else { return None };
        let mut depth = 0;
        let is_separator = |token: &&Token| {
            depth += i32::from(token.kind == TokenKind::OpenParen) - i32::from(token.kind == TokenKind::CloseParen);
            depth == 0 && token.kind == TokenKind::Comma
        };
        let mut text = String::from(if word.text.eq_ignore_ascii_case("Node") { "Node" } else { "Comment" });
        for argument in list.split(is_separator) {
            let value = match argument {
                [_, _, only] if only.kind == TokenKind::String => string_value(&only.text),
                [_, _, first, ..] => self.text.source[first.span.to(argument.last()?.span).range()].into(),
                _ => continue,
            };
            let is_title = argument[0].text.eq_ignore_ascii_case("Name");
            text += &format!(
                ", {} = {}",
                argument[0].text,
                if is_title { string_literal(&value) } else { pragma_value(&value) }
            );
        }
        Some((word.span.to(last.span), format!("#pragma layout({text})")))
    }
}
