//! `import`, `#include` and `#pragma` at file scope.

use alloc::{format, string::String, vec::Vec};

use super::{Entry, FileParser};
use crate::{
    diagnostic::{Finding, dsh},
    lang::{
        ast::{Item, Pragma, PragmaKind, Setting, Text},
        directive::{region, split_directive, split_word},
    },
    source::{Language, Span},
    syntax::{Dialect, Ident, Lexer, Token, TokenKind, string_value},
};

impl FileParser<'_> {
    pub(super) fn import(&mut self) {
        let word = self.bump();
        if word.text != "import" {
            let finding = Finding::warning(dsh(2253), word.span, format!("`{}` is read as `import`", word.text));
            self.report(finding.fix("Change to `import`", word.span, "import"));
        }
        let is_legacy = self.takes_legacy();
        if !self.at(TokenKind::String) || !(is_legacy || self.peek().text.starts_with('"')) {
            self.fail_expecting(if is_legacy { 2252 } else { 3203 }, "a path in double quotes");
            return self.skip_declaration();
        }
        let token = self.bump();
        let path = Text { text: string_value(&token.text), span: token.span };
        if !is_legacy {
            self.expect_semicolon(3216);
        } else if matches!(Language::of(path.text.trim()), Some(Language::Material | Language::Functions)) {
            let finding = Finding::error(dsh(2252), path.span, format!("`{}` is not a header", path.text));
            return self.report(finding.help(
                "Since 2.0 a `.dsm` or `.dsf` is only compiled by itself. Move shared functions to a `.dsh`, and declare a `ShaderFunction` of another file with `VirtualFunction`.",
            ));
        } else if let Some((root, rest)) = path.text.split_once(':') {
            let finding = Finding::error(dsh(2252), path.span, format!("since 2.0 an import takes no `{root}:` root"));
            let rooted = format!("\"/{}\"", rest.trim_start_matches('/'));
            return self.report(finding.help(format!("Write {rooted}.")).fix("Remove the root", path.span, rooted));
        }
        self.entries.push(Entry::Import(path));
    }

    pub(super) fn directive(&mut self) {
        let Ident { text, span } = self.bump();
        let tail = |rest: &str| span.slice(text.len() - rest.trim_start().len()..text.len());
        match split_directive(&text).unwrap_or_default() {
            ("include", rest) => match rest.trim().strip_prefix('"').and_then(|path| path.strip_suffix('"')) {
                Some(path) => self.entries.push(Entry::Import(Text { text: path.into(), span: tail(rest) })),
                None => self.error(dsh(3203), span, "`#include` takes one path in double quotes, and no `;`"),
            },
            ("pragma", rest) => {
                let (name, arguments) = split_word(rest);
                if let Some(kind) = self.pragma(name, tail(arguments), span) {
                    self.push(Item::Pragma(Pragma { kind, span }));
                }
            }
            (word, _) if self.takes_modern() => {
                let modern = format!("#pragma {}", word.to_ascii_lowercase());
                let finding = Finding::error(dsh(3201), span, format!("`#{word}` can stand only in a 1.x `Graph`"));
                let head = span.slice(0..text.find(word).unwrap_or_default() + word.len());
                self.report(finding.help(format!("Write `{modern}`.")).fix(
                    format!("Change to `{modern}`"),
                    head,
                    modern,
                ));
            }
            (word, _) => self.error(dsh(2240), span, format!("`#{word}` can stand only in a `Graph`")),
        }
    }

    fn pragma(&mut self, name: &str, arguments: Span, line: Span) -> Option<PragmaKind> {
        match name {
            "material" => return self.pragma_settings(arguments, line, false).map(PragmaKind::Material),
            "instance" => return self.pragma_settings(arguments, line, false).map(PragmaKind::Instance),
            "layout" => return self.pragma_settings(arguments, line, true).map(PragmaKind::Layout),
            "region" | "endregion" => return region(self.text(line)).map(PragmaKind::Region),
            "" => self.error(dsh(3202), line, "this `#pragma` has no name"),
            "pipeline" => self.error(dsh(3311), line, "`#pragma pipeline` belongs in a `.dsp` file"),
            "nogeneration" if self.language == Language::Header => {
                self.warn(dsh(7235), line, "`#pragma nogeneration` does nothing in a header, which builds no asset");
            }
            "nogeneration" if arguments.start < arguments.end => {
                self.warn(
                    dsh(3219),
                    arguments,
                    "`#pragma nogeneration` takes no arguments; the file is marked all the same",
                );
            }
            _ => {}
        }
        None
    }

    /// `(Key = value, …)`.
    fn pragma_settings(&mut self, arguments: Span, line: Span, has_kind: bool) -> Option<Vec<Setting>> {
        let lexer = Lexer::new(&self.source[..arguments.end as usize], line.file, Dialect::Modern);
        let tokens: Vec<_> =
            lexer.starting_at(arguments.start as usize).filter(|token| !token.kind.is_comment()).collect();
        settings(&tokens, has_kind).map_err(|(span, message)| self.error(dsh(3202), span.unwrap_or(line), message)).ok()
    }
}

fn settings(tokens: &[Token], has_kind: bool) -> Result<Vec<Setting>, (Option<Span>, String)> {
    use TokenKind::{CloseParen, Comma, Equal, Minus, Number, OpenParen, Plus, String, Word};
    let [Token { kind: OpenParen, .. }, list @ .., Token { kind: CloseParen, .. }] = tokens else {
        return Err((None, "this pragma takes `(Key = Value, …)` on one line, and nothing after it".into()));
    };
    let mut settings = Vec::new();
    for (index, entry) in list.split_inclusive(|token| token.kind == Comma).enumerate() {
        let whole = entry[0].span.to(entry[entry.len() - 1].span);
        let entry = &entry[..entry.len() - usize::from(entry[entry.len() - 1].kind == Comma)];
        let (key, value) = match entry {
            [Token { kind: Word, .. }] if has_kind && index == 0 => continue,
            [key @ Token { kind: Word, .. }, Token { kind: Equal, .. }, value @ ..] => (key, value),
            _ => return Err((Some(whole), "expected `Key = Value`".into())),
        };
        let value = match value {
            [Token { kind: String, text, span, .. }] => Text { text: string_value(text), span: *span },
            [Token { kind: Word | Number, text, span, .. }] => Text { text: text.as_str().into(), span: *span },
            [sign @ Token { kind: Plus | Minus, .. }, number @ Token { kind: Number, .. }] => {
                Text { text: format!("{}{}", sign.text, number.text), span: sign.span.to(number.span) }
            }
            _ => return Err((Some(whole), format!("`{}` needs one word, number or string as its value", key.text))),
        };
        settings.push(Setting { key: Ident { text: key.text.clone(), span: key.span }, value });
    }
    Ok(settings)
}
