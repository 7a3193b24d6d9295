//! Turns files from the user's disk into a project, and a project into the files of a zip.

use dreamshader::{Project, ProjectFile, limits};
use serde::Deserialize;

use crate::state::{Notice, Workspace, paths};

/// The file in a zip that holds the entry, the defines and the view.
pub const MANIFEST: &str = "dreamshader.json";

/// What the browser read from a drop or a file picker.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Picked {
    pub files: Vec<ProjectFile>,
    /// A folder or a zip, as opposed to loose files.
    pub is_project: bool,
    /// How many files of other kinds there were.
    pub skipped: usize,
    /// Reading stopped at a limit.
    pub is_too_large: bool,
    /// The names of the files that could not be read.
    pub unreadable: Vec<String>,
}

impl Picked {
    /// The project and a notice about it, or why there is none. `joined` is the project that it is to be added to.
    pub fn into_project(self, joined: Option<&Workspace>) -> Result<(Project, Notice), String> {
        let (manifests, mut files): (Vec<_>, Vec<_>) =
            self.files.into_iter().partition(|file| paths::split(&file.path).1 == MANIFEST);
        let bytes = files.iter().map(|file| file.text.len()).sum::<usize>() + joined.map_or(0, Workspace::bytes);
        let count = files.len() + joined.map_or(0, |workspace| workspace.files.len());
        if self.is_too_large || bytes > limits::MAX_PROJECT_BYTES || count > limits::MAX_PROJECT_FILES {
            let (mebibytes, count) = (limits::MAX_PROJECT_BYTES >> 20, limits::MAX_PROJECT_FILES);
            return Err(format!("Nothing was opened: a project holds at most {mebibytes} MiB in {count} files."));
        }
        let unreadable = self.unreadable.first().map(|name| format!("{name} is damaged or could not be read."));
        if files.is_empty() {
            return Err(unreadable.unwrap_or("Nothing was opened: there is no DreamShader or HLSL file in it.".into()));
        }

        files.iter_mut().for_each(|file| file.path = paths::tidy(&file.path));
        let manifest = manifests.first().and_then(|file| Some((file, serde_json::from_str(&file.text).ok()?)));
        let (folder, mut project): (String, Project) = match manifest {
            Some((file, project)) => (paths::split(&file.path).0.into(), project),
            None => {
                let length = paths::wrapping_folders(&files.iter().map(|file| &*file.path).collect::<Vec<_>>());
                (files[0].path[..length].into(), Project::default())
            }
        };
        for file in &mut files {
            file.path = file.path.strip_prefix(&folder).unwrap_or(&file.path).into();
        }
        let best = files.iter().min_by_key(|file| (paths::entry_rank(&file.path), file.path.contains("Packages/")));
        project.entry = project.entry.or(best.map(|file| file.path.clone()));

        let mut summary = format!("Opened {}.", count_of(files.len(), "file"));
        if self.skipped > 0 {
            summary += &format!(" Skipped {} of other kinds.", count_of(self.skipped, "file"));
        }
        let usual_length = summary.len();
        if let Some(garbled) = files.iter().find(|file| file.text.contains(['\u{fffd}', '\0'])) {
            summary +=
                &format!(" {} is not UTF-8, or UTF-16 with a byte order mark: some of it is garbled.", garbled.path);
        }
        summary.extend(unreadable.map(|sentence| format!(" {sentence}")));
        project.files = files;
        Ok((project, Notice { is_problem: summary.len() > usual_length, ..Notice::info(summary) }))
    }
}

/// The sources, and a manifest with the rest of the project.
pub fn zip_contents(mut project: Project) -> Vec<ProjectFile> {
    let mut files = std::mem::take(&mut project.files);
    files.push(ProjectFile::new(MANIFEST, serde_json::to_string(&project).unwrap_or_default()));
    files
}

/// `1 file`, `2 files`.
pub fn count_of(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn picked(paths: &[&str]) -> Picked {
        Picked { files: paths.iter().map(|&path| ProjectFile::new(path, "")).collect(), ..Picked::default() }
    }

    #[test]
    fn a_zip_gives_back_the_project_even_from_inside_a_folder() {
        let mut project = Project::new(picked(&["fx/A.fx", "fx/B.fx"]).files);
        project.entry = Some("fx/B.fx".into());
        project.defines.insert("Q".into(), "2".into());
        project.view.mesh = Some("cube".into());
        let mut files = zip_contents(project.clone());
        files.iter_mut().for_each(|file| file.path.insert_str(0, "unpacked/"));
        assert_eq!(Picked { files, ..Picked::default() }.into_project(None).unwrap().0, project);
    }

    #[test]
    fn a_folder_opens_on_a_material_of_its_own() {
        let folder = picked(&["Game/DShader/Lib.dsh", "Game/DShader/Packages/P.dsm", "Game/DShader/M.dsm"]);
        assert_eq!(folder.into_project(None).unwrap().0.entry_path(), Some("DShader/M.dsm"));
    }

    #[test]
    fn what_cannot_open_says_why() {
        assert!(picked(&[]).into_project(None).unwrap_err().contains("no DreamShader or HLSL file"));
        assert!(picked(&["A.dsh"; 1001]).into_project(None).unwrap_err().contains("1000 files"));
    }
}
