//! The values of number and string tokens.

use alloc::{string::String, vec::Vec};
use core::ops::Range;

use super::{Dialect, Number, NumberKind, Token, TokenKind};

/// The value of a number token, or `None` if it is malformed.
pub fn number_value(text: &str, dialect: Dialect) -> Option<Number> {
    short_decimal(text).or_else(|| any_number(text, dialect))
}

/// Nearly all numbers are such as `3` or `0.25`. Both operands of the division are exact, so it rounds as parsing does.
fn short_decimal(text: &str) -> Option<Number> {
    if text.len() > 15 || matches!(text.as_bytes(), [] | [b'.'] | [b'0', b'0'..=b'9', ..]) {
        return None;
    }
    let mut digits = 0_i64;
    let mut scale = None;
    for byte in text.bytes() {
        if byte == b'.' && scale.is_none() {
            scale = Some(1_i64);
        } else if byte.is_ascii_digit() {
            digits = 10 * digits + i64::from(byte - b'0');
            scale = scale.map(|scale| 10 * scale);
        } else {
            return None;
        }
    }
    let kind = if scale.is_some() { NumberKind::Float } else { NumberKind::Int };
    Some(Number { value: digits as f64 / scale.unwrap_or(1) as f64, kind, is_hex: false })
}

fn any_number(text: &str, dialect: Dialect) -> Option<Number> {
    if let Some(hex) = text.strip_prefix("0x").or_else(|| text.strip_prefix("0X")) {
        let (digits, suffix) = hex.split_at(hex.find(|c: char| !c.is_ascii_hexdigit()).unwrap_or(hex.len()));
        return Some(Number { value: integer(digits, 16)?, kind: integer_kind(suffix)?, is_hex: true });
    }
    let is_hlsl = dialect == Dialect::Hlsl;
    if is_hlsl && let Some(bits) = text.strip_prefix("0b").or_else(|| text.strip_prefix("0B")) {
        let (digits, suffix) = bits.split_at(bits.find(|c: char| !c.is_ascii_digit()).unwrap_or(bits.len()));
        return Some(Number { value: integer(digits, 2)?, kind: integer_kind(suffix)?, is_hex: false });
    }
    if is_hlsl && text.starts_with("1.#INF") {
        return Some(Number { value: f64::INFINITY, kind: NumberKind::Float, is_hex: false });
    }
    let (digits, suffix) = text.split_at(text.trim_end_matches(|c: char| c.is_ascii_alphabetic()).len());
    let is_whole = digits.bytes().all(|byte| byte.is_ascii_digit());
    let kind = match suffix {
        "f" | "F" => NumberKind::Float,
        "h" | "H" => NumberKind::Half,
        _ if is_whole => integer_kind(suffix)?,
        "" => NumberKind::Float,
        "l" | "L" if is_hlsl => NumberKind::Float,
        _ => return None,
    };
    let is_octal = is_hlsl && matches!(kind, NumberKind::Int | NumberKind::Uint) && digits.starts_with('0');
    let value = if is_octal { integer(digits, 8)? } else { digits.parse().ok()? };
    Some(Number { value, kind, is_hex: false })
}

fn integer(digits: &str, radix: u32) -> Option<f64> {
    let add_digit = |value: f64, digit: char| Some(value * f64::from(radix) + f64::from(digit.to_digit(radix)?));
    digits.chars().try_fold(0.0, add_digit).filter(|_| !digits.is_empty())
}

/// The exact low 64 bits of an integer or a character constant of HLSL, and whether it is written as unsigned.
pub fn integer_value(token: &Token) -> Option<(u64, bool)> {
    let number = match token.kind {
        TokenKind::String => return Some((character_value(&token.text)?.value as u64, false)),
        TokenKind::Number => number_value(&token.text, Dialect::Hlsl)?,
        _ => return None,
    };
    let (radix, start) = match token.text.as_bytes() {
        _ if !matches!(number.kind, NumberKind::Int | NumberKind::Uint) => return None,
        [b'0', b'x' | b'X', ..] => (16, 2),
        [b'0', b'b' | b'B', ..] => (2, 2),
        [b'0', ..] => (8, 0),
        _ => (10, 0),
    };
    let digits = token.text[start..].chars().map_while(|digit| digit.to_digit(radix));
    let bits = digits.fold(0_u64, |bits, digit| bits.wrapping_mul(radix.into()).wrapping_add(digit.into()));
    Some((bits, number.kind == NumberKind::Uint))
}

fn integer_kind(suffix: &str) -> Option<NumberKind> {
    let is_integer_suffix = suffix.len() <= 3 && suffix.bytes().all(|byte| matches!(byte, b'u' | b'U' | b'l' | b'L'));
    match suffix.matches(['u', 'U']).count() {
        0 if is_integer_suffix => Some(NumberKind::Int),
        1 if is_integer_suffix => Some(NumberKind::Uint),
        _ => None,
    }
}

/// The code of a character constant such as `'a'`.
pub fn character_value(token: &str) -> Option<Number> {
    let code = match *token.strip_prefix('\'')?.as_bytes() {
        [b'\\', b'n', _] => b'\n',
        [b'\\', b'r', _] => b'\r',
        [b'\\', b't', _] => b'\t',
        [b'\\', b'0', _] => 0,
        [b'\\', code, _] | [code, _] => code,
        _ => return None,
    };
    Some(Number { value: code.into(), kind: NumberKind::Int, is_hex: false })
}

/// The text of a string token, with its escapes resolved. An unknown escape stays as it is written.
pub fn string_value(token: &str) -> String {
    let mut value = String::new();
    for (_, piece) in pieces(token) {
        match piece {
            Piece::Character(character) => value.push(character),
            Piece::Nothing => {}
            Piece::UnknownEscape(character) => value.extend(['\\', character]),
        }
    }
    value
}

/// The token whose [`string_value`] is `text`, less any NUL.
pub fn string_literal(text: &str) -> String {
    let mut literal = String::from('"');
    for character in text.chars() {
        match character {
            '\n' => literal.push_str("\\n"),
            '\r' => literal.push_str("\\r"),
            '\t' => literal.push_str("\\t"),
            '"' | '\\' => literal.extend(['\\', character]),
            '\0' => {}
            _ => literal.push(character),
        }
    }
    literal + "\""
}

/// For each byte of [`string_value`], and for its end, the offset in the token where it is written.
pub fn string_offsets(token: &str) -> Vec<usize> {
    let mut offsets = Vec::new();
    let mut end = token.len().min(1);
    for (range, piece) in pieces(token) {
        end = range.end;
        match piece {
            Piece::Character(character) => offsets.extend(core::iter::repeat_n(range.start, character.len_utf8())),
            Piece::Nothing => {}
            Piece::UnknownEscape(character) => {
                offsets.push(range.start);
                offsets.extend(core::iter::repeat_n(range.start + 1, character.len_utf8()));
            }
        }
    }
    offsets.push(end);
    offsets
}

pub(super) fn unknown_escapes(token: &str) -> impl Iterator<Item = Range<usize>> {
    pieces(token).filter(|(_, piece)| matches!(piece, Piece::UnknownEscape(_))).map(|(range, _)| range)
}

enum Piece {
    Character(char),
    /// `\0`
    Nothing,
    UnknownEscape(char),
}

fn pieces(token: &str) -> impl Iterator<Item = (Range<usize>, Piece)> {
    let mut characters = token.char_indices();
    let quote = characters.next().map(|(_, quote)| quote);
    core::iter::from_fn(move || {
        let (start, character) = characters.next().filter(|&(_, character)| Some(character) != quote)?;
        let piece = match character {
            '\\' if quote == Some('"') => match characters.next()?.1 {
                'n' => Piece::Character('\n'),
                'r' => Piece::Character('\r'),
                't' => Piece::Character('\t'),
                '0' => Piece::Nothing,
                escaped @ ('"' | '\\') => Piece::Character(escaped),
                unknown => Piece::UnknownEscape(unknown),
            },
            _ => Piece::Character(character),
        };
        Some((start..characters.offset(), piece))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_short_decimal_has_the_value_that_parsing_gives() {
        let parts = ["", "0", "1", "07", "09", "37", "100", "452", "3333333", "9007199", "99999999999999"];
        for (whole, fraction) in parts.iter().flat_map(|whole| parts.map(|fraction| (whole, fraction))) {
            for text in ["", ".", ".."].map(|point| [whole, point, fraction].concat()) {
                for dialect in [Dialect::Hlsl, Dialect::Modern] {
                    assert_eq!(number_value(&text, dialect), any_number(&text, dialect), "{text}");
                }
            }
        }
    }
}
