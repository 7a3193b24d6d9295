//! Project paths: relative to the project directory, with `/`, and unable to leave it.

use alloc::{string::String, vec::Vec};

/// `relative` seen from `folder`, without `.` and `..`. `None` if it climbs out of the project.
pub fn join(folder: &str, relative: &str) -> Option<String> {
    let mut segments = Vec::new();
    for segment in folder.split(['/', '\\']).chain(relative.split(['/', '\\'])) {
        match segment {
            "" | "." => {}
            ".." => drop(segments.pop()?),
            _ => segments.push(segment),
        }
    }
    Some(segments.join("/"))
}

pub fn folder(path: &str) -> &str {
    path.rsplit_once('/').map_or("", |(folder, _)| folder)
}

pub fn file_name(path: &str) -> &str {
    path.rsplit_once('/').map_or(path, |(_, name)| name)
}

pub fn extension(path: &str) -> Option<&str> {
    file_name(path).rsplit_once('.').map(|(_, extension)| extension)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn joining_resolves_dots_and_backslashes() {
        assert_eq!(join("a/b", r"..\c/./d.dsh").as_deref(), Some("a/c/d.dsh"));
    }

    #[test]
    fn a_path_cannot_climb_out() {
        assert_eq!(join("a", "../../a/b"), None);
    }
}
