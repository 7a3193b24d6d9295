//! Compiles that share a `FileIndex` give what lone ones give, and read only their own files.

use std::cell::Cell;

use dreamshader::{FileIndex, Files, Project, ProjectFile, ReadError, compile_files};

#[derive(Default)]
struct Counted {
    project: Project,
    index: FileIndex,
    reads: Cell<usize>,
    listings: Cell<usize>,
}

impl Files for Counted {
    fn read(&self, path: &str) -> Result<(String, String), ReadError> {
        self.reads.set(self.reads.get() + 1);
        self.project.read(path)
    }

    fn list(&self) -> Vec<String> {
        self.listings.set(self.listings.get() + 1);
        self.project.list()
    }

    fn index(&self) -> Option<&FileIndex> {
        Some(&self.index)
    }
}

fn material(name: &str) -> String {
    format!(
        "/// @asset /Game/MF_Wear\nextern float MF_Wear(float x);\nuniform float Gloss = 1;
         /// @name {name}\nexport void Main(inout material m) {{ m.Roughness = MF_Wear(Gloss); }}"
    )
}

fn instance(parent: &str) -> String {
    format!("#pragma instance(Parent = \"{parent}\")\nuniform float Gloss = 0;")
}

/// `pairs` materials that call one function, each with an instance.
fn game(pairs: usize) -> Counted {
    let mut files = vec![ProjectFile::new("Wear.dss", "export float MF_Wear(float x) { return x * x; }")];
    for index in 0..pairs {
        files.push(ProjectFile::new(format!("Source{index}.dss"), material(&format!("M_{index}"))));
        files.push(ProjectFile::new(format!("MI_{index}.dsi"), instance(&format!("M_{index}"))));
    }
    Counted { project: Project::new(files), ..Counted::default() }
}

#[test]
fn ten_times_the_files_take_ten_times_the_reads() {
    let [few, many] = [3, 30].map(|pairs| {
        let files = game(pairs);
        for file in &files.project.files {
            assert_eq!(compile_files(&files, &file.path, &Default::default()).graphs.len(), 1, "{}", file.path);
        }
        assert_eq!(files.listings.get(), 1);
        files.reads.get()
    });
    assert!(many <= 10 * few, "{many} beside {few}");
}

#[test]
fn a_parent_is_found_alike_with_an_index_and_without() {
    let mut files = game(12);
    for (path, text) in
        [("Water.dss", material("水面-湖")), ("Twin.dss", material("M_2")), ("Broken.dss", material("M_Broken") + "?")]
    {
        files.project.files.push(ProjectFile::new(path, text));
    }
    let cases = [
        ("M_1", Some("Source1.dss")),
        ("MI_1", Some("Source1.dss")),
        ("/game/m_11.m_11", Some("Source11.dss")),
        ("水面-湖", Some("Water.dss")),
        ("M_2", None),
        ("M_", None),
        ("-", None),
        ("M_Broken", None),
        ("/Game/Elsewhere/M_1", None),
    ];
    let path = |index| format!("Child{index}.dsi");
    let children = cases.iter().enumerate().map(|(index, (parent, _))| ProjectFile::new(path(index), instance(parent)));
    files.project.files.extend(children);
    for (index, (parent, source)) in cases.into_iter().enumerate() {
        let shared = compile_files(&files, &path(index), &Default::default());
        assert_eq!(shared, compile_files(&files.project, &path(index), &Default::default()), "{parent}");
        assert_eq!(shared.graphs.len(), source.iter().len(), "{parent}: {:?}", shared.diagnostics);
        assert!(source.is_none_or(|source| shared.files.iter().any(|file| file == source)), "{parent}");
    }
}

#[test]
fn a_parent_is_found_among_more_files_than_one_compile_may_read() {
    let compilation = compile_files(&game(1100), "MI_1099.dsi", &Default::default());
    assert_eq!(compilation.files, ["MI_1099.dsi", "Source1099.dss", "Wear.dss"]);
}
