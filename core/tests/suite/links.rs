use dreamshader::{ParameterValue, Project, ProjectFile, share};
use proptest::{
    collection::{btree_map, vec},
    option,
    prelude::*,
    test_runner::RngSeed,
};
use serde_json::Value;

use crate::{checkout, files_under, read};

/// Each was made with another zlib than ours. None may ever be changed or removed.
#[test]
fn links_of_the_first_format_open_for_ever() {
    for path in files_under(&checkout("core/tests/links")) {
        let fixture: Value = serde_json::from_str(&read(&path)).unwrap();
        let project = share::decode(fixture["link"].as_str().unwrap()).unwrap();
        assert_eq!(serde_json::to_value(project).unwrap(), fixture["project"], "{}", path.display());
    }
}

fn text() -> impl Strategy<Value = String> {
    vec(any::<char>(), 0..200).prop_map(String::from_iter)
}

fn number() -> impl Strategy<Value = f64> {
    prop_oneof![-10.0..10.0, prop::num::f64::NORMAL]
}

fn parameter() -> impl Strategy<Value = ParameterValue> {
    prop_oneof![
        any::<bool>().prop_map(ParameterValue::Switch),
        number().prop_map(ParameterValue::Scalar),
        vec(number(), 0..5).prop_map(ParameterValue::Vector),
    ]
}

prop_compose! {
    fn project()(
        files in btree_map("([\\w -]{1,8}/){0,2}[\\w #%-]{1,8}\\.(dss|FX)", text(), 1..5),
        has_entry: bool,
        defines in btree_map("[A-Z_]{1,8}", text(), 0..3),
        mesh in option::of("[a-z]{0,6}"),
        time in option::of(number()),
        panes in option::of(vec("[a-z]{1,8}", 0..4)),
        parameters in btree_map(text(), parameter(), 0..4),
    ) -> Project {
        let mut project = Project::new(files.iter().map(|(path, text)| ProjectFile::new(path, text)).collect());
        project.entry = files.into_keys().next_back().filter(|_| has_entry);
        project.defines = defines;
        (project.view.mesh, project.view.time, project.view.panes) = (mesh, time, panes);
        project.view.parameters = parameters;
        project
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn a_project_survives_its_link(project in project()) {
        let link = share::encode(&project)?;
        prop_assert!(link["v1/".len()..].bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_".contains(&byte)));
        prop_assert_eq!(share::decode(&link)?, project);
    }

    #[test]
    fn noise_is_refused(noise in "(#?v[0-9]{1,12}/)?(eN)?([A-Za-z0-9_-]{0,200}|\\PC{0,20})") {
        prop_assert!(share::decode(&noise).is_err());
    }
}
