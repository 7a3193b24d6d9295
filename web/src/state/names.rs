//! Which names a file may be given: those that a zip can hold and that Windows can unpack.

use dreamshader::{Language, limits};

use super::{FileId, Workspace, paths};
use crate::words::Phrase;

/// In UTF-8 bytes. Windows unpacks to paths of 260 characters, and the folder that it unpacks into needs some.
const MAX_PATH_BYTES: usize = 200;

impl Workspace {
    /// The files of both kinds.
    pub fn paths(&self) -> impl Iterator<Item = (FileId, &str)> {
        let files = self.files.iter().map(|file| (file.id, &*file.path));
        files.chain(self.assets.iter().map(|asset| (asset.id, &*asset.path)))
    }

    /// Why a new file, or the one being renamed, cannot have this path.
    pub fn objection_to(&self, path: &str, renamed: Option<FileId>) -> Option<Phrase> {
        if let Some(objection) = path.split(['/', '\\']).find_map(objection_to_segment) {
            return Some(objection);
        }
        if path.len() > MAX_PATH_BYTES {
            return Some(phrase!("name-too-long", limit = MAX_PATH_BYTES));
        }
        if !self.has_use_for(path, renamed) {
            let extensions =
                Language::EXTENSIONS.iter().map(|&(extension, _)| extension).chain(Language::HEADER_EXTENSIONS);
            return Some(phrase!(
                "name-extension",
                extensions = format!(".{}", Vec::from_iter(extensions).join(", ."))
            ));
        }
        if renamed.is_none() && self.files.len() >= limits::MAX_PROJECT_FILES {
            return Some(phrase!("name-too-many", limit = limits::MAX_PROJECT_FILES));
        }
        let path = paths::tidy(path).to_lowercase();
        let others = self.paths().filter(|&(id, _)| Some(id) != renamed).map(|(_, other)| other);
        let other = others.chain([paths::MANIFEST]).find(|other| overlap(&path, &other.to_lowercase()))?;
        Some(phrase!("name-taken", name = other))
    }

    /// A source, a header, a file that keeps its kind, or one that a source names.
    fn has_use_for(&self, path: &str, renamed: Option<FileId>) -> bool {
        let extension = paths::split_extension(path).1.trim_start_matches('.').to_lowercase();
        let old_extension = renamed.and_then(|id| self.path_of(id)).map(|old| paths::split_extension(old).1);
        let name = path.rsplit(['/', '\\']).next().unwrap_or_default();
        let is_named_in = |text: &str| text.contains(&format!("{name}\"")) || text.contains(&format!("{name}>"));
        Language::is_source_or_header(path)
            || old_extension.is_some_and(|old| old.to_lowercase() == format!(".{extension}"))
            || (!name.is_empty() && self.files.iter().any(|file| is_named_in(&file.text)))
    }
}

/// The same path, or a file where the other needs a folder.
fn overlap(first: &str, second: &str) -> bool {
    let rest = first.strip_prefix(second).or_else(|| second.strip_prefix(first));
    rest.is_some_and(|rest| rest.is_empty() || rest.starts_with('/'))
}

fn objection_to_segment(segment: &str) -> Option<Phrase> {
    if segment.trim() == ".." {
        return Some(phrase!("name-climbs"));
    }
    if segment.contains(|character: char| character.is_control() || "<>:\"|?*".contains(character)) {
        return Some(phrase!("name-character"));
    }
    if segment != "." && segment.ends_with(['.', ' ']) {
        return Some(phrase!("name-ending"));
    }
    let stem = segment.split('.').next().unwrap_or_default().trim().to_uppercase();
    let port = stem.strip_prefix("COM").or_else(|| stem.strip_prefix("LPT"));
    let is_port = port.is_some_and(|number| number.chars().count() == 1 && "123456789¹²³".contains(number));
    let is_device = is_port || ["CON", "PRN", "AUX", "NUL", "CONIN$", "CONOUT$"].contains(&stem.as_str());
    is_device.then(|| phrase!("name-device", name = stem))
}

#[cfg(test)]
mod tests {
    use dreamshader::{Project, ProjectFile};

    use super::*;

    #[test]
    fn a_name_has_to_survive_a_zip_and_windows() {
        let mut workspace = Workspace::default();
        let files = [("A.fx", "#include \"Table.txt\""), ("Ä.fx/B.fxh", "")];
        workspace.open(Project::new(files.map(|(path, text)| ProjectFile::new(path, text)).into()).into());
        let objection = |path: &str| workspace.objection_to(path, None).map(|phrase| phrase.id);
        for (paths, id) in [
            (&["a?.dss", "a*/b.dss", "C:/a.dss", "a\tb.dss", "\"a\".dss"][..], "name-character"),
            (&["con.dss", "Aux.x.fx", "lpt1/a.dss", "COM².h"], "name-device"),
            (&["a./b.dss", "a /b.dss", "a.dss."], "name-ending"),
            (&["../a.dss", r"a\..\b.dss"], "name-climbs"),
            (&["a.FX", "A.fx/b.fxh", "ä.fx", "dreamshader.json/a.dss"], "name-taken"),
            (&["notes.txt", "", "a.dss/"], "name-extension"),
        ] {
            for path in paths {
                assert_eq!(objection(path), Some(id), "{path}");
            }
        }
        assert_eq!(objection(&format!("{}.dss", "雾".repeat(70))), Some("name-too-long"));
        for path in
            ["材质/雾.dss", "Common.h", "L.HLSLI", "lib/Table.txt", "console.dss", "COM10.fx", "./b.dss", "A.fxh"]
        {
            assert_eq!(objection(path), None, "{path}");
        }
    }
}
