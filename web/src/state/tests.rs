use dreamshader::{Compilation, ParameterValue, Project, ProjectFile, compile};

use super::*;

fn opened(files: &[(&str, &str)]) -> State {
    let mut state = State::default();
    let files = files.iter().map(|&(path, text)| ProjectFile::new(path, text)).collect();
    state.apply(Action::Open(Project::new(files).into()));
    state
}

fn id(state: &State, path: &str) -> FileId {
    state.workspace.find(path).unwrap().id
}

fn paths_of(state: &State) -> Vec<&str> {
    state.workspace.files.iter().map(|file| &*file.path).collect()
}

fn answer(state: &mut State, compilation: Compilation) -> Rc<Compilation> {
    let compilation = Rc::new(compilation);
    state.apply(Action::Compiled(state.snapshot(), compilation.clone()));
    compilation
}

fn broken() -> Compilation {
    compile(&Project::default())
}

/// What the pane draws, and whether that is stale.
fn shown_in(state: &State, pane: Pane) -> Option<(&Rc<Compilation>, bool)> {
    state.output.shown_in(pane).map(|shown| (shown.compilation, shown.is_stale))
}

#[test]
fn a_broken_source_keeps_the_last_good_output_as_stale() {
    let mut state = opened(&[("A.dss", "")]);
    let good = answer(&mut state, Compilation::default());
    assert_eq!(shown_in(&state, Pane::Hlsl), Some((&good, false)));
    let bad = answer(&mut state, broken());
    assert_eq!(shown_in(&state, Pane::Hlsl), Some((&good, true)));
    assert_eq!(shown_in(&state, Pane::Diagnostics), Some((&bad, false)));
}

#[test]
fn output_never_outlives_its_project() {
    let mut state = opened(&[("A.dss", "")]);
    answer(&mut state, Compilation::default());
    let late = state.snapshot();
    state.apply(Action::Open(Project::single("A.dss", "").into()));
    state.apply(Action::Compiled(late, Rc::default()));
    assert_eq!(shown_in(&state, Pane::Hlsl), None);
}

#[test]
fn a_project_opens_with_safe_and_distinct_paths() {
    let state = opened(&[("../A.dss", "\u{feff}a"), ("A.dss", "b")]);
    assert_eq!(paths_of(&state), ["A.dss", "A-2.dss"]);
    assert_eq!(&*state.workspace.files[0].text, "a");
    assert_eq!(paths_of(&opened(&[])), ["Untitled.dss"]);
}

#[test]
fn undoing_a_delete_restores_the_file_and_the_entry() {
    let mut state = opened(&[("A.dss", "a"), ("Lib.dsh", ""), ("B.dsm", "")]);
    let first = id(&state, "A.dss");
    state.apply(Action::Delete(first));
    assert_eq!(state.workspace.entry, id(&state, "B.dsm"));
    state.apply(Action::UndoDelete);
    assert_eq!((state.workspace.entry, state.workspace.active), (first, first));
    assert_eq!(&*state.workspace.file(first).text, "a");
}

#[test]
fn the_only_file_stays() {
    let mut state = opened(&[("A.dss", "a")]);
    state.apply(Action::Delete(id(&state, "A.dss")));
    assert_eq!(paths_of(&state), ["A.dss"]);
}

#[test]
fn an_added_file_never_replaces_another() {
    let mut state = opened(&[("A.dss", "mine"), ("Lib.dsh", "same")]);
    let added = Project::new(vec![ProjectFile::new("Lib.dsh", "same"), ProjectFile::new("A.dss", "theirs")]);
    state.apply(Action::AddFiles(added.into(), Clash::KeepBoth));
    assert_eq!(paths_of(&state), ["A.dss", "Lib.dsh", "A-3.dss"]);
    assert_eq!(&*state.workspace.file(state.workspace.entry).text, "theirs");
}

#[test]
fn names_are_checked() {
    let state = opened(&[("A.dss", "")]);
    let objection = |path, renamed| state.workspace.objection_to(path, renamed);
    assert_eq!(objection("a.DSS", None), Some(phrase!("name-taken", name = "A.dss")));
    assert_eq!(objection("a.dss", Some(id(&state, "A.dss"))), None);
}

const SOUND: &str = "uniform float Gain = 1;\nexport void M(inout material m) {\n    m.Roughness = Gain;\n}\n";

fn slipped() -> String {
    SOUND.replace("= Gain", "= gain")
}

fn text_of(state: &State) -> &str {
    &state.workspace.file(id(state, "A.dss")).text
}

fn compile_now(state: &mut State) -> Rc<Compilation> {
    let project = Project::new(vec![ProjectFile::new("A.dss", text_of(state))]);
    answer(state, compile(&project))
}

fn type_text(state: &mut State, text: &str) {
    state.apply(Action::Type(id(state, "A.dss"), text.into()));
}

fn fix_line(state: &mut State, file: &str, line: u32) {
    state.apply(Action::FixLine(Location::new(file, (line, 1), (line, 1))));
}

#[test]
fn a_fix_applies_only_to_the_text_that_it_was_made_for() {
    let mut state = opened(&[("A.dss", &slipped())]);
    let fix = compile_now(&mut state).diagnostics[0].fixes[0].clone();
    state.apply(Action::ApplyFix(fix.clone()));
    state.apply(Action::ApplyFix(fix.clone()));
    compile_now(&mut state);
    assert_eq!(text_of(&state), SOUND);
    assert_eq!(state.workspace.file(id(&state, "A.dss")).rewrites, 1);

    let moved = format!("\n{}", slipped());
    type_text(&mut state, &moved);
    state.apply(Action::ApplyFix(fix));
    compile_now(&mut state);
    assert_eq!(text_of(&state), moved);
}

#[test]
fn a_fix_chosen_during_a_compile_is_applied_after_it() {
    let mut state = opened(&[("A.dss", &slipped())]);
    let fix = compile_now(&mut state).diagnostics[0].fixes[0].clone();
    type_text(&mut state, &(slipped() + "// more"));
    state.apply(Action::ApplyFix(fix));
    compile_now(&mut state);
    assert_eq!(text_of(&state), format!("{SOUND}// more"));
}

#[test]
fn the_fix_on_a_line_waits_for_the_present_text_and_lapses_with_an_edit() {
    let mut state = opened(&[("A.dss", SOUND)]);
    let older = state.snapshot();
    type_text(&mut state, &slipped());
    fix_line(&mut state, "A.dss", 3);
    state.apply(Action::Compiled(older, Rc::default()));
    compile_now(&mut state);
    assert_eq!(text_of(&state), SOUND);

    fix_line(&mut state, "A.dss", 3);
    type_text(&mut state, &slipped());
    compile_now(&mut state);
    fix_line(&mut state, "A.dss", 2);
    fix_line(&mut state, "B.dsh", 3);
    assert_eq!(text_of(&state), slipped());
}

#[test]
fn a_slider_needs_no_compile_but_a_selected_node_does() {
    let mut state = opened(&[("A.dss", "")]);
    answer(&mut state, Compilation::default());
    let asked = state.snapshot();
    let mut view = dreamshader::View::default();
    view.parameters.insert("P".into(), ParameterValue::Scalar(2.0));
    state.apply(Action::SetView(view.into()));
    assert!(!state.has_outgrown(&asked));
    state.apply(Action::SelectNode(Some(1)));
    assert!(state.has_outgrown(&asked));
}

#[test]
fn a_text_that_defeated_the_compiler_is_held_until_it_changes() {
    let mut state = opened(&[("A.dss", "")]);
    state.apply(Action::CompilerFailed(phrase!("compiler-trapped")));
    state.apply(Action::ToggleTree);
    assert!(state.is_held);
    state.apply(Action::Type(id(&state, "A.dss"), "x".into()));
    assert!(!state.is_held);
    answer(&mut state, Compilation::default());
    assert_eq!(state.notice, None);
}

#[test]
fn revealing_opens_the_file_and_the_source_pane() {
    let mut state = opened(&[("A.dss", ""), ("Lib.dsh", "")]);
    state.apply(Action::SetNarrow(true));
    state.apply(Action::ShowPane(Pane::Diagnostics));
    assert!(!state.is_visible(Pane::Source));
    state.apply(Action::Reveal(Location::new("Lib.dsh", (1, 1), (1, 1))));
    assert!(state.is_visible(Pane::Source));
    assert_eq!(state.workspace.active, id(&state, "Lib.dsh"));
}

#[test]
fn the_last_pane_cannot_be_hidden() {
    let mut state = opened(&[("A.dss", "")]);
    state.chosen_panes().into_iter().for_each(|pane| state.apply(Action::TogglePane(pane)));
    assert_eq!(state.chosen_panes(), [Pane::Preview]);
}
