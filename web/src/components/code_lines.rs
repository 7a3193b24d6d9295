//! Cuts code into lines, and each line into runs of one colour and one mark.

use std::ops::Range;

use dreamshader::{CodeRule, Language};

use super::highlight;

/// Generated code can put megabytes on a line. Past this many runs, the rest of a line is plain.
const MAX_RUNS: usize = 400;

/// A stretch of code that stands out, in UTF-16 units, and the rule that put it there.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mark {
    pub range: Range<u32>,
    pub reason: CodeRule,
}

/// It holds no offset, so a line that has only moved is equal to what it was and is not drawn again.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Run {
    pub text: String,
    pub token: Option<&'static str>,
    pub reason: Option<CodeRule>,
}

/// The first `count` lines, each with its range in UTF-16 units. `marks` are in order.
pub fn lines(text: &str, marks: &[Mark], count: usize) -> Vec<(Range<u32>, Vec<Run>)> {
    let text = &text[..text.split_inclusive('\n').take(count).map(str::len).sum()];
    let mut tokens = highlight::tokens(Language::Hlsl, text).peekable();
    let mut marks = marks.iter().peekable();
    let mut offset = 0;
    let mut line = |line: &str| {
        let start = offset;
        let mut runs = Vec::<Run>::new();
        for character in line.chars() {
            while tokens.next_if(|(range, _)| range.end <= offset).is_some() {}
            while marks.next_if(|mark| mark.range.end <= offset).is_some() {}
            let is_styled = runs.len() < MAX_RUNS;
            let token = tokens.peek().filter(|(range, _)| is_styled && range.start <= offset).map(|token| token.1);
            let reason = marks.peek().filter(|mark| is_styled && mark.range.start <= offset).map(|mark| mark.reason);
            offset += character.len_utf16() as u32;
            match runs.last_mut() {
                Some(run) if (run.token, run.reason) == (token, reason) => run.text.push(character),
                _ => runs.push(Run { text: character.into(), token, reason }),
            }
        }
        (start..offset, runs)
    };
    text.split_inclusive('\n').map(&mut line).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn runs_keep_the_text_and_break_at_marks_after_wide_characters() {
        let text = "// 😀\nab.cd\nunseen";
        let lines = lines(text, &[Mark { range: 7..9, reason: CodeRule::Alias }], 2);
        let runs = || lines.iter().flat_map(|(_, runs)| runs);
        assert_eq!(runs().map(|run| &*run.text).collect::<String>(), "// 😀\nab.cd\n");
        assert_eq!(runs().filter(|run| run.reason.is_some()).map(|run| &*run.text).collect::<String>(), "b.");
        assert_eq!((lines[0].1[0].token, lines[1].0.clone()), (Some("comment"), 6..12));
    }
}
