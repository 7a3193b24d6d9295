//! Applies the compiler's edits, which count lines and UTF-16 columns, to text.

use dreamshader::TextEdit;

/// `text` after the edits. One that overlaps an earlier one is left out.
pub fn apply(text: &str, edits: &[&TextEdit]) -> String {
    let offset = |position| offset(text, position);
    let mut ranges: Vec<_> =
        edits.iter().map(|edit| (offset(edit.location.start()), offset(edit.location.end()), &edit.text)).collect();
    let mut result = String::new();
    let mut copied = 0;
    // Edits are few: picking the earliest each time spares the download a sorting routine.
    while let Some(earliest) = (0..ranges.len()).min_by_key(|&index| ranges[index].0) {
        let (start, end, replacement) = ranges.remove(earliest);
        if copied <= start && start <= end {
            result += &text[copied..start];
            result += replacement;
            copied = end;
        }
    }
    result + &text[copied..]
}

fn offset(text: &str, wanted: (u32, u32)) -> usize {
    let mut line = 1;
    let mut column = 1;
    // The compiler counts no byte order mark.
    for (offset, character) in text.char_indices().filter(|&first| first != (0, '\u{feff}')) {
        let ends_line = matches!(character, '\r' | '\n');
        if (line, column) >= wanted || (line == wanted.0 && ends_line) {
            return offset;
        }
        column += character.len_utf16() as u32;
        if ends_line && !text[offset..].starts_with("\r\n") {
            line += 1;
            column = 1;
        }
    }
    text.len()
}

#[cfg(test)]
mod tests {
    use dreamshader::Location;

    use super::*;

    #[test]
    fn edits_land_after_crlf_and_wide_characters_in_any_order() {
        let edit = |start, end, text| TextEdit::new(Location::new("A.dss", start, end), text);
        let semicolon = edit((2, 99), (2, 99), ";");
        let name = edit((2, 5), (2, 8), "lerp");
        assert_eq!(apply("a\r\n雾😀 mix()\r\nb", &[&semicolon, &name]), "a\r\n雾😀 lerp();\r\nb");
    }
}
