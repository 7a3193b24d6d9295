use std::{fs, path::Path};

use dreamshader::{Compilation, compile};

use super::*;

fn read(path: &str) -> String {
    fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join("../static/lessons").join(path)).expect(path)
}

fn compiled(name: &str, task: &Task, stage: Stage) -> Compilation {
    compile(&Project::new(
        task.files.iter().map(|path| ProjectFile::new(path, read(&stage.asset(name, path)))).collect(),
    ))
}

#[test]
fn every_start_fails_its_check_and_every_solution_passes() {
    let index: Vec<Listing> = serde_json::from_str(&read("index.json")).unwrap();
    assert!(index.len() >= 15);
    for Listing { name, .. } in &index {
        let task: Task = serde_json::from_str(&read(&format!("{name}/task.json"))).unwrap();
        let (start, solution) = (compiled(name, &task, Stage::Start), compiled(name, &task, Stage::Solution));
        assert!(!task.goals[0].is_met(&start), "{name} starts solved");
        assert_eq!(solution.diagnostics, [], "{name}");
        assert!(solution.preview.as_ref().is_some_and(|preview| preview.program.is_some()), "{name} draws nothing");
        for goal in &task.goals {
            assert!(goal.is_met(&solution), "{name}: {}", goal.text);
        }
        assert!(["lesson.md", "hint.md"].iter().all(|page| !read(&format!("{name}/{page}")).is_empty()));
    }
}

#[test]
fn a_chain_of_nodes_has_to_reach_its_attribute_in_order() {
    let source = "export void M(inout material m) { m.Opacity = abs(sin(UE.Time()) * 2); m.Metallic = 1; }";
    let result = compile(&Project::single("M.dss", source));
    let feeds = |chain: &[&str]| {
        serde_json::from_value::<Goal>(serde_json::json!({ "text": "", "check": { "feeds": chain } }))
            .unwrap()
            .is_met(&result)
    };
    assert!(feeds(&["Opacity", "Cosine|Sine", "Time"]));
    assert!(!feeds(&["Opacity", "Time", "Sine"]));
    assert!(!feeds(&["Opacity", "Sine", "Sine"]));
    assert!(!feeds(&["Metallic", "Time"]));
}
