//! The page shows the first stage while the rest of the compiler is on its way, and takes one with errors as final.

use dreamshader::{EngineFunctions, Language, Project, ProjectFile, Words, compile, compile_first_stage, explanations};

#[test]
fn the_first_stage_is_a_part_of_the_whole_and_all_of_it_after_an_error() {
    let words = Words::english();
    let engine = EngineFunctions::built_in();
    let mut counts = [0, 0];
    for explanation in explanations() {
        let files = explanation.example.into_iter().map(|(path, text)| ProjectFile::new(path, text));
        let project = Project::new(files.collect());
        if project.entry_path().and_then(Language::of) == Some(Language::Hlsl) {
            continue;
        }
        let first = compile_first_stage(&project, &words, &engine);
        let whole = compile(&project);
        counts[usize::from(first.has_errors())] += 1;
        if first.has_errors() {
            assert_eq!(first, whole, "{}", explanation.code);
            continue;
        }
        assert_eq!((&first.nodes, &first.graphs), (&whole.nodes, &whole.graphs), "{}", explanation.code);
        assert!(first.diagnostics.iter().all(|it| whole.diagnostics.contains(it)), "{}", explanation.code);
        assert_eq!((first.preview, first.standalone_hlsl), (None, None), "{}", explanation.code);
    }
    assert!(counts.iter().all(|&count| count > 50), "{counts:?}");
}
