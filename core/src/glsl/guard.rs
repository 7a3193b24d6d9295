//! The preview's guard on loops, which keeps a shared link from hanging the GPU and can tell when it stepped in.
//!
//! All loops of a pixel or a vertex draw on one budget, and end when it is spent. A loop that is
//! [counted](super::trips) pays one for a trip. Any other may be endless, so it pays more and is stopped sooner.
//! The writer leaves marks in the text, which become the guard in the preview's program and nothing in the others.

use alloc::{format, string::String};

use super::names::OWN_PREFIX;
use crate::output::{LoopGuard, Stage};

/// How many trips the counted loops of one pixel or vertex may make in all.
pub const COUNTED_TRIPS: u64 = 262_144;

/// How many trips the others may make instead.
pub const UNCOUNTED_TRIPS: u64 = 16_384;

/// One of these two stands alone on the first line of each loop's body.
pub const COUNTED_MARK: &str = "\u{1}";
pub const UNCOUNTED_MARK: &str = "\u{2}";

/// Stands before each `discard`, which must not hide a pixel from the probe.
pub const DISCARD_MARK: &str = "\u{3}";

/// What a stage's `main` starts with.
pub const MAIN: &str = "void main() {";

/// `trips` estimates how many trips each stage makes. A program without loops has no guard.
pub fn describe(trips: [u64; 2]) -> Option<LoopGuard> {
    let [vertex, pixel] = trips;
    (vertex > 0 || pixel > 0).then(|| LoopGuard {
        probe: format!("{OWN_PREFIX}probe"),
        in_vertex: vertex > 0,
        in_pixel: pixel > 0,
        most_trips: pixel.min(COUNTED_TRIPS) as u32,
    })
}

/// Adds `marked` to `text` without its marks.
pub fn write_plain(text: &mut String, marked: &str) {
    text.reserve(marked.len());
    for (piece, mark) in pieces(marked) {
        let ends_before_a_loop_mark = mark == COUNTED_MARK || mark == UNCOUNTED_MARK;
        text.push_str(if ends_before_a_loop_mark { piece.trim_end() } else { piece });
    }
}

/// Adds `marked` to `text` with the guard, and a `main` that answers the probe as [`LoopGuard`] describes.
pub fn write_guarded(text: &mut String, marked: &str, stage: Stage, has_first_target: bool) {
    let budget = format!("{OWN_PREFIX}trips");
    let probe = format!("{OWN_PREFIX}probe");
    let main = format!("{OWN_PREFIX}main()");
    let counted = format!("if (--{budget} < 0) break;");
    let uncounted = format!("if (({budget} -= {}) < 0) break;", COUNTED_TRIPS / UNCOUNTED_TRIPS);
    let unless_probed = format!("if ({probe} == 0 || {budget} >= 0) ");

    text.reserve(marked.len() * 5 / 4);
    *text += &format!("\nuniform int {probe};\nint {budget} = {COUNTED_TRIPS};\n");
    for (piece, mark) in pieces(&marked.replacen(MAIN, &format!("void {main} {{"), 1)) {
        text.push_str(piece);
        text.push_str(match mark {
            COUNTED_MARK => &counted,
            UNCOUNTED_MARK => &uncounted,
            DISCARD_MARK => &unless_probed,
            _ => "",
        });
    }
    *text += &format!("\n{MAIN}\n");
    if stage == Stage::Vertex {
        *text += &format!("    {main};\n    if ({probe} == 2) {{\n");
        *text += &format!("        gl_Position = vec4(vec3({budget} < 0 ? 0.0 : 4.0), 1.0);\n");
        *text += "        gl_PointSize = 2.0;\n    }\n";
    } else {
        *text += &format!("    if ({probe} != 2) {main};\n");
        *text += &format!("    if ({probe} == 1 && {budget} >= 0) discard;\n");
        if has_first_target {
            *text += &format!("    if ({probe} != 0) ps_oC0 = vec4(1.0);\n");
        }
    }
    *text += "}\n";
}

/// Each stretch of text with the mark that ends it, which is empty for the last.
fn pieces(marked: &str) -> impl Iterator<Item = (&str, &str)> {
    let mut rest = Some(marked);
    core::iter::from_fn(move || {
        let text = rest?;
        // The marks are the only control characters below the tab.
        let is_mark = |byte: &u8| *byte < b'\t';
        // A whole chunk is tested at once, which a search that stops at the first mark cannot do.
        let is_plain = |chunk: &&[u8]| !chunk.iter().fold(false, |has_mark, byte| has_mark | is_mark(byte));
        let plain = 32 * text.as_bytes().chunks_exact(32).take_while(is_plain).count();
        let Some(at) = text.as_bytes()[plain..].iter().position(is_mark).map(|at| plain + at) else {
            rest = None;
            return Some((text, ""));
        };
        rest = Some(&text[at + 1..]);
        Some((&text[..at], &text[at..=at]))
    })
}
