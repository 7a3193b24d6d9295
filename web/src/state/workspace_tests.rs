use dreamshader::{Camera, ParameterValue, Project, ProjectFile};

use super::*;

fn bundle(files: &[(&str, &str)], bytes: &[(&str, &[u8])]) -> Box<Bundle> {
    let project = Project::new(files.iter().map(|&(path, text)| ProjectFile::new(path, text)).collect());
    Bundle { project, bytes: bytes.iter().map(|&(path, bytes)| (path.into(), bytes.into())).collect() }.into()
}

fn opened(bundle: Box<Bundle>) -> State {
    let mut state = State::default();
    state.apply(Action::Open(bundle));
    state
}

fn two_materials() -> State {
    opened(bundle(&[("M_A.dss", "a"), ("M_B.dss", "b")], &[]))
}

fn id(state: &State, path: &str) -> FileId {
    state.workspace.find(path).unwrap().id
}

fn green() -> Action {
    Action::SetValue("Tint".into(), Some(ParameterValue::Vector(vec![0.0, 1.0, 0.0])))
}

fn tint(state: &State) -> Option<Vec<f64>> {
    state.workspace.view.parameters.get("Tint").map(ParameterValue::components)
}

fn image(identifier: &str, name: &str, bytes: &[u8]) -> Action {
    Action::AddImage { identifier: identifier.into(), name: name.into(), bytes: bytes.into() }
}

fn assets(state: &State) -> Vec<(&str, &[u8])> {
    state.workspace.assets.iter().map(|asset| (&*asset.path, &*asset.bytes)).collect()
}

#[test]
fn values_belong_to_their_entry_however_it_changes() {
    let mut state = two_materials();
    let first = id(&state, "M_A.dss");
    let second = id(&state, "M_B.dss");
    state.apply(green());
    let added = Action::AddFiles(bundle(&[("M_C.dss", "")], &[]), Clash::KeepBoth);
    for (away, back) in [
        (Action::SetEntry(second), Action::SetEntry(first)),
        (Action::Delete(first), Action::UndoDelete),
        (added, Action::SetEntry(first)),
    ] {
        state.apply(away);
        assert_eq!(tint(&state), None);
        state.apply(back);
        assert_eq!(tint(&state), Some(vec![0.0, 1.0, 0.0]));
    }
}

#[test]
fn a_default_that_is_edited_wins_over_its_control() {
    let mut state = two_materials();
    state.apply(green());
    for (default, is_kept) in [("float3(1, 0, 0)", true), ("float3(1, 0,", true), ("float3(1, 0, 1)", false)] {
        let text =
            format!("uniform float3 Tint = {default};\nexport void M(inout material m) {{ m.BaseColor = Tint; }}");
        state.apply(Action::Type(id(&state, "M_A.dss"), text.into()));
        state.apply(Action::Compiled(state.snapshot(), dreamshader::compile(&state.workspace.project()).into()));
        assert_eq!(tint(&state).is_some(), is_kept, "{default}");
    }
}

#[test]
fn a_bundle_gives_back_the_whole_workspace() {
    let mut state =
        opened(bundle(&[("M_A.dss", "雾"), ("M_B.dss", "b")], &[("M_A.dss", b"\xce\xed"), ("a.bin", b"?")]));
    state.apply(green());
    state.apply(image("Albedo", "wood.png", b"wood"));
    state.apply(Action::SetCamera(Some(Camera::new(1.0, 0.5, 3.0))));
    state.apply(Action::Rename(id(&state, "M_A.dss"), "M_C.dss".into()));
    state.apply(Action::SetEntry(id(&state, "M_B.dss")));
    state.apply(Action::CloseTab(id(&state, "M_B.dss")));

    let mut stored = state.workspace.bundle();
    stored.project = serde_json::from_str(&serde_json::to_string(&stored.project).unwrap()).unwrap();
    let mut again = opened(stored.into());
    let first = id(&again, "M_C.dss");
    assert_eq!((&again.workspace.tabs, again.workspace.active), (&vec![first], first));
    assert_eq!(again.workspace.view.camera, Some(Camera::new(1.0, 0.5, 3.0)));
    assert_eq!(again.workspace.file(first).original.as_deref(), Some(&b"\xce\xed"[..]));
    assert_eq!(assets(&again), [("PreviewImages/wood.png", &b"wood"[..]), ("a.bin", b"?")]);
    assert_eq!((tint(&again), again.workspace.images().len()), (None, 0));
    again.apply(Action::SetEntry(first));
    assert_eq!(tint(&again), Some(vec![0.0, 1.0, 0.0]));
    assert_eq!(&*again.workspace.images()["Albedo"].bytes, b"wood");
}

#[test]
fn added_keys_of_another_shape_are_ignored_as_they_always_were() {
    let json =
        r#"{"files":[],"view":{"camera":"front","tabs":2,"active":true,"images":[1],"entries":0,"mesh":"cube"}}"#;
    let view = serde_json::from_str::<Project>(json).unwrap().view;
    assert_eq!(serde_json::to_string(&view).unwrap(), r#"{"mesh":"cube"}"#);
}

#[test]
fn a_file_keeps_its_bytes_until_it_is_edited() {
    let mut state = opened(bundle(&[("A.dss", "\u{feff}a"), ("B.dsh", "b")], &[("B.dsh", b"b")]));
    assert_eq!(Vec::from_iter(state.workspace.bundle().bytes), [("A.dss".into(), b"\xef\xbb\xbfa"[..].into())]);
    state.apply(Action::Type(id(&state, "A.dss"), "ab".into()));
    assert!(state.workspace.bundle().bytes.is_empty());
}

#[test]
fn a_changed_file_can_replace_its_older_self() {
    let mut state = opened(bundle(&[("A.dss", "old"), ("Lib.dsh", "same")], &[("a.png", b"old")]));
    let first = id(&state, "A.dss");
    let newer = bundle(&[("a.DSS", "new"), ("Lib.dsh", "\u{feff}same")], &[("a.png", b"new")]);
    assert_eq!(state.workspace.clashes(&newer), ["A.dss", "a.png"]);
    state.apply(Action::AddFiles(newer, Clash::Replace));
    let file = state.workspace.file(first);
    assert_eq!((&*file.text, file.rewrites, state.workspace.files.len()), ("new", 1, 2));
    assert_eq!(assets(&state), [("a.png", &b"new"[..])]);
}

#[test]
fn a_dropped_image_stays_while_any_entry_shows_it() {
    let mut state = two_materials();
    state.apply(image("Albedo", "wood.png", b"old"));
    state.apply(image("Albedo", "wood.png", b"new"));
    state.apply(Action::SetEntry(id(&state, "M_B.dss")));
    state.apply(image("Mask", "copy.png", b"new"));
    state.apply(Action::BindImage("Mask".into(), None));
    assert_eq!(assets(&state), [("PreviewImages/wood.png", &b"new"[..])]);
    state.apply(Action::SetEntry(id(&state, "M_A.dss")));
    state.apply(Action::BindImage("Albedo".into(), None));
    assert_eq!(assets(&state), []);
}

#[test]
fn an_image_stays_on_its_texture_through_a_rename_and_an_undone_delete() {
    let mut state = two_materials();
    state.apply(image("Albedo", "wood.png", b"wood"));
    let wood = state.workspace.assets[0].id;
    state.apply(Action::Rename(wood, "Art/oak.png".into()));
    state.apply(Action::Delete(wood));
    assert_eq!(state.workspace.image("Albedo"), None);
    state.apply(Action::UndoDelete);
    assert_eq!(&*state.workspace.image("Albedo").unwrap().path, "Art/oak.png");
}

#[test]
fn an_image_past_the_limit_is_refused_and_the_old_one_stays() {
    let mut state = two_materials();
    state.apply(image("Albedo", "wood.png", b"wood"));
    state.apply(image("Albedo", "huge.png", &vec![0; MAX_ASSET_BYTES + 1]));
    assert_eq!(assets(&state), [("PreviewImages/wood.png", &b"wood"[..])]);
    assert!(state.notice.unwrap().is_problem);
}

#[test]
fn looking_is_no_work() {
    let mut state = two_materials();
    state.apply(Action::ToggleTree);
    assert_eq!((state.effort, state.changes), (Effort::Untouched, 0));
    let second = id(&state, "M_B.dss");
    for (action, effort) in [
        (Action::SetCamera(Some(Camera::new(1.0, 0.5, 3.0))), Effort::Looked),
        (Action::Activate(second), Effort::Looked),
        (Action::SetEntry(second), Effort::Looked),
        (green(), Effort::Tuned),
        (Action::Type(second, "c".into()), Effort::Edited),
        (Action::SetCamera(None), Effort::Edited),
    ] {
        let changes = state.changes;
        state.apply(action);
        assert_eq!((state.effort, state.changes), (effort, changes + 1));
    }
}

#[test]
fn a_new_project_overtakes_a_navigation_and_a_suspect_draft_is_held() {
    let mut state = State::default();
    let arrival = Arrival { bundle: Some(*bundle(&[("A.dss", "")], &[])), is_suspect: true, ..Arrival::default() };
    state.apply(Action::Arrive(Arrival { lesson: Some("uv".into()), ..arrival }.into()));
    assert_eq!((state.is_held, state.lesson.as_deref(), state.changes), (true, Some("uv"), 0));
    state.apply(Action::Navigate);
    let overtaken = state.navigation;
    state.apply(Action::Start(bundle(&[("B.dss", "")], &[])));
    assert_eq!(state.navigation, Navigation { number: overtaken.number + 1, is_pending: false });
    assert_eq!((state.is_held, state.lesson, state.effort), (false, None, Effort::Edited));
}
