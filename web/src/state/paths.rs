//! File names as users give them, made safe to keep in a project and to write to a zip.

use dreamshader::Language;

/// The file in a zip that holds the entry, the defines and the view.
pub const MANIFEST: &str = "dreamshader.json";

/// The images that a texture can show.
pub const READABLE_IMAGES: [&str; 8] = [".png", ".jpg", ".jpeg", ".webp", ".gif", ".avif", ".bmp", ".tga"];
/// Other formats that textures come in.
pub const UNREADABLE_IMAGES: [&str; 8] = [".dds", ".exr", ".hdr", ".ktx", ".ktx2", ".psd", ".tif", ".tiff"];

/// The one of `endings` that the name has, in any letter case.
pub fn ending_among(name: &str, endings: &[&'static str]) -> Option<&'static str> {
    let name = name.to_ascii_lowercase();
    endings.iter().copied().find(|ending| name.ends_with(ending))
}

pub fn is_image(name: &str) -> bool {
    ending_among(name, &READABLE_IMAGES).or(ending_among(name, &UNREADABLE_IMAGES)).is_some()
}

/// The path with `/` between its segments, and with nothing that could leave the project's folder on any system.
pub fn tidy(path: &str) -> String {
    let mut segments = Vec::new();
    for segment in path.split(['/', '\\']) {
        match segment.trim() {
            ".." => drop(segments.pop()),
            dots if dots.chars().all(|c| matches!(c, '.' | ' ')) => {}
            _ => segments.push(segment.replace(|c: char| c == ':' || c.is_control(), "_")),
        }
    }
    if segments.is_empty() { "Untitled.dss".into() } else { segments.join("/") }
}

/// The folder with its last `/`, and the file's name.
pub fn split(path: &str) -> (&str, &str) {
    path.split_at(path.rfind('/').map_or(0, |slash| slash + 1))
}

/// All before the extension, and the extension with its dot.
pub fn split_extension(path: &str) -> (&str, &str) {
    let (folder, name) = split(path);
    path.split_at(folder.len() + name.rfind('.').unwrap_or(name.len()))
}

/// `path`, or the first of `path-2`, `path-3`… that is free.
pub fn unused(path: &str, is_taken: impl Fn(&str) -> bool) -> String {
    let (stem, extension) = split_extension(path);
    let mut candidate = path.to_owned();
    let mut number = 1;
    while is_taken(&candidate) {
        number += 1;
        candidate = format!("{stem}-{number}{extension}");
    }
    candidate
}

/// How good an entry the file would make: lower is better, and a header is the worst.
pub fn entry_rank(path: &str) -> u8 {
    match Language::of(path) {
        Some(Language::Shader | Language::Material) => 0,
        Some(Language::Hlsl) if split_extension(path).1.eq_ignore_ascii_case(".fx") => 0,
        Some(Language::Functions | Language::Instance) => 1,
        _ => HEADER_RANK,
    }
}

pub const HEADER_RANK: u8 = 2;

/// The length of the folders that all the paths start with, short of a source root. Markers in node code are
/// relative to the folder above that root.
pub fn wrapping_folders(paths: &[&str]) -> usize {
    let Some(first) = paths.first() else { return 0 };
    let mut length = 0;
    for folder in split(first).0.split_inclusive('/') {
        let is_root = ["DShader/", "DreamSource/"].iter().any(|root| root.eq_ignore_ascii_case(folder));
        if is_root || !paths.iter().all(|path| path[length..].starts_with(folder)) {
            break;
        }
        length += folder.len();
    }
    length
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_path_leaves_the_project() {
        assert_eq!(tidy("../../etc/a.dsh"), "etc/a.dsh");
        assert_eq!(tidy(r"C:\x\.\y\..\a.dsh"), "C_/x/a.dsh");
        assert_eq!(tidy("/.. /. ./雾.dss"), "雾.dss");
        assert_eq!(tidy(".."), "Untitled.dss");
    }

    #[test]
    fn wrapping_folders_end_at_the_source_root() {
        assert_eq!(wrapping_folders(&["Game/DShader/A.dsm", "Game/DShader/B.dsh"]), "Game/".len());
        assert_eq!(wrapping_folders(&["fx/a/A.fx", "fx/b/B.fxh"]), "fx/".len());
        assert_eq!(wrapping_folders(&["a/A.fx", "B.fxh"]), 0);
    }
}
