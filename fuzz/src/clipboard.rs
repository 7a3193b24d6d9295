//! What a paste from Unreal promises of any text.

use std::collections::BTreeSet;

use dreamshader::{Project, Severity, Words, compile, convert};

/// The text is refused with a reason, or becomes a formatted source that compiles, however its lines end.
/// A copy of that source, pasted back, has the same graph.
pub fn check_paste(input: &str) {
    let words = Words::english();
    let paste = |text: &str| convert::import(text, None, &words);
    let imported = match paste(input) {
        Ok(imported) => imported,
        Err(reason) => return assert!(!reason.is_empty()),
    };
    let project = Project::single(&imported.path, &imported.text);
    let diagnostics = compile(&project).diagnostics;
    let error = diagnostics.iter().find(|it| it.severity == Severity::Error);
    assert_eq!(error, None, "{}", imported.text);
    let formatted = convert::format(&imported.path, &imported.text, &project.defines, &words);
    assert_eq!((formatted.error, &formatted.text), (None, &imported.text));
    assert_eq!(paste(&format!("\u{feff}{}", input.replace('\n', "\r\n"))).as_ref(), Ok(&imported));

    let copy = convert::export(&project, &Default::default(), &words).expect("a source that compiles can be copied");
    // A source drops control characters, and where broken code ends is anyone's guess.
    let has_controls = input.contains(|it: char| it.is_control() && !matches!(it, '\t' | '\r' | '\n'));
    let has_broken_code = diagnostics.iter().any(|it| it.code.starts_with("HL") || it.code == "DSH6257");
    if copy.nodes > 0 && !has_controls && !has_broken_code {
        let back = paste(&copy.text).expect("a copy can be pasted");
        // A copy gives a function of the engine its real pins, whatever a damaged text made of them.
        if engine_declarations(&back.text) != engine_declarations(&imported.text) {
            return;
        }
        let difference = convert::graph_difference(&project, &Project::single(&back.path, &back.text));
        assert_eq!(difference, None, "{}\n{}", imported.text, back.text);
    }
}

fn engine_declarations(source: &str) -> BTreeSet<&str> {
    source.split("/// @asset /Engine/").skip(1).filter_map(|rest| rest.split(';').next()).collect()
}
