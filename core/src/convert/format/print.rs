//! Writes the pieces line by line: indents each line, and breaks one that is too long.

use alloc::{string::String, vec, vec::Vec};

use super::pieces::{Kind, Piece, Seam};
use crate::syntax::TokenKind;

const INDENT: &str = "    ";
const MAX_COLUMNS: usize = 120;

/// Past this depth a line has no room left, and is neither indented further nor broken.
const MAX_LEVELS: usize = 24;

pub fn print(pieces: &mut [Piece], line_end: &str) -> String {
    let mut text = String::new();
    let mut levels = vec![0; pieces.len()];
    let mut start = 0;
    while start < pieces.len() {
        let level = pieces[start].anchor.map_or(0, |(anchor, more)| levels[anchor] + more).min(MAX_LEVELS);
        while let Some(at) = worst_seam(pieces, start, level) {
            break_at(pieces, start, at, level);
        }
        let end = (start + 1..pieces.len()).find(|&at| pieces[at].breaks > 0).unwrap_or(pieces.len());
        levels[start..end].fill(level);
        if start > 0 && pieces[start].breaks > 1 {
            text += line_end;
        }
        write_line(&mut text, &pieces[start..end], &INDENT.repeat(level));
        text += line_end;
        start = end;
    }
    text
}

fn write_line(text: &mut String, line: &[Piece], indent: &str) {
    let Some((first, rest)) = line.split_first() else { return };
    if first.kind != Kind::Lines {
        *text += indent;
    }
    match first.old_indent.filter(|_| first.is(TokenKind::BlockComment)) {
        Some(old) => *text += &moved(&first.text, old, indent),
        None => *text += &first.text,
    }
    for piece in rest {
        if piece.has_space {
            text.push(' ');
        }
        *text += &piece.text;
    }
}

/// A comment's further lines move with its first, if they all were indented as far.
fn moved(comment: &str, old: &str, new: &str) -> String {
    let lines: Vec<_> = comment.split_inclusive('\n').collect();
    if !lines[1..].iter().all(|line| line.starts_with(old) || line.trim().is_empty()) {
        return comment.into();
    }
    let mut text = String::from(lines[0]);
    for line in &lines[1..] {
        match line.strip_prefix(old).filter(|_| !line.trim().is_empty()) {
            Some(rest) => text.extend([new, rest]),
            None => text += line,
        }
    }
    text
}

/// The columns that a piece takes, with the blank before it. Neither a body nor a comment at the end is counted.
fn width(piece: &Piece) -> usize {
    if piece.kind == Kind::Body || piece.is(TokenKind::LineComment) {
        return 0;
    }
    let is_wide = |character: &char| *character >= '\u{2e80}';
    let first_line = piece.text.split(['\r', '\n']).next().unwrap_or_default();
    usize::from(piece.has_space) + first_line.chars().count() + first_line.chars().filter(is_wide).count()
}

/// Where to break the line that starts at `start`, if it is too long: at the last of the loosest seams that fit.
fn worst_seam(pieces: &[Piece], start: usize, level: usize) -> Option<usize> {
    if level == MAX_LEVELS {
        return None;
    }
    let mut column = level * INDENT.len() + width(&pieces[start]).saturating_sub(usize::from(pieces[start].has_space));
    let mut best: Option<(usize, Seam)> = None;
    for (at, piece) in pieces.iter().enumerate().skip(start + 1).take_while(|(_, piece)| piece.breaks == 0) {
        if let Some(seam) = piece.seam.filter(|_| !piece.is_pinned)
            && best.is_none_or(|(_, best)| (seam.depth, seam.rank) <= (best.depth, best.rank))
        {
            best = Some((at, seam));
        }
        column += width(piece);
        if column > MAX_COLUMNS && best.is_some() {
            return best.map(|(at, _)| at);
        }
    }
    None
}

/// A list moves to the next line as a whole if it fits there, and otherwise gets a line for each item. Plain numbers
/// fill their lines, as does a list that its author began beside the bracket.
fn break_at(pieces: &mut [Piece], start: usize, at: usize, level: usize) {
    let list = pieces[at].seam.and_then(|seam| seam.list).and_then(|opener| Some((opener, pieces[opener].closer?)));
    let is_ours = |&(opener, _): &(usize, usize)| opener >= start || opener + 1 == start;
    let Some((opener, closer)) = list.filter(is_ours) else { return pieces[at].breaks = 1 };
    let is_item = |piece: &Piece| piece.seam.is_some_and(|seam| seam.list == Some(opener)) && !piece.is_pinned;
    let items: Vec<_> = (opener + 1..closer).filter(|&at| is_item(&pieces[at])).collect();
    let has_names = pieces[opener + 1..closer].iter().any(|piece| piece.is(TokenKind::Word));
    let columns: usize = pieces[opener + 1..=closer].iter().map(width).sum();
    let fits_below = opener >= start && (level + 1) * INDENT.len() + columns < MAX_COLUMNS;
    let broken = if has_names && !fits_below {
        &items[..]
    } else if items[0] > start && pieces[items[0]].breaks == 0 {
        &items[..1]
    } else {
        &[at][..]
    };
    for &item in broken.iter().filter(|&&item| item > start) {
        pieces[item].breaks = pieces[item].breaks.max(1);
    }
    if !pieces[opener].is(TokenKind::OpenParen) && !pieces[closer].is_pinned {
        pieces[closer].breaks = 1;
    }
}
