//! The input of a compile, which is also what a link holds and what the browser saves.

use alloc::{collections::BTreeMap, string::String, vec, vec::Vec};
use core::mem;
use serde::{Deserialize, Deserializer, Serialize, de::IgnoredAny};

use crate::{
    source::{Files, Language, ReadError, limits, path},
    target::Target,
};

/// Source files, with the one to compile and how to show it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Project {
    pub files: Vec<ProjectFile>,
    /// The path of the file to compile; without it, the first file.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub entry: Option<String>,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub defines: BTreeMap<String, String>,
    /// What an effect is built with, as a [`Target`]'s name; without it, MonoGame's OpenGL target.
    #[serde(default, skip_serializing_if = "Option::is_none", deserialize_with = "or_default")]
    #[cfg_attr(test, ts(optional))]
    pub target: Option<String>,
    #[serde(default, skip_serializing_if = "View::is_default")]
    pub view: View,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct ProjectFile {
    /// Relative to the project directory, with `/`.
    pub path: String,
    pub text: String,
}

impl ProjectFile {
    pub fn new(path: impl Into<String>, text: impl Into<String>) -> Self {
        Self { path: path.into(), text: text.into() }
    }
}

/// How the page shows a project. Names are strings, so that a link from a later release still opens.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(default)]
#[non_exhaustive]
pub struct View {
    /// `sphere`, `cube`, `plane` or `quad`.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub mesh: Option<String>,
    /// Pins the clock, in seconds.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub time: Option<f64>,
    /// The panes to show, in lower case.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub panes: Option<Vec<String>>,
    /// Values that replace the parameters' defaults in the preview, by identifier.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub parameters: BTreeMap<String, ParameterValue>,
    /// The output of a material function that the preview shows.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub output: Option<String>,
    /// The pass of an effect that the preview shows, counted from 0 through all techniques.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub pass: Option<u32>,
    /// The render target of that pass.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub target: Option<u32>,
    /// The graph node whose value the preview shows in place of the material. Ids last for one compile, so this is
    /// not worth storing.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub node: Option<u32>,
    /// The image on each of the entry's textures: its path in the project, by the texture's identifier.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty", deserialize_with = "or_default")]
    pub images: BTreeMap<String, String>,
    /// Without it, the camera stands where the mesh's starts.
    #[serde(skip_serializing_if = "Option::is_none", deserialize_with = "or_default")]
    #[cfg_attr(test, ts(optional))]
    pub camera: Option<Camera>,
    /// Where a material's light stands, off the quad. Without it, above and to the left.
    #[serde(skip_serializing_if = "Option::is_none", deserialize_with = "or_default")]
    #[cfg_attr(test, ts(optional))]
    pub light: Option<Light>,
    /// How much brighter a material is shown off the quad, in stops.
    #[serde(skip_serializing_if = "Option::is_none", deserialize_with = "or_default")]
    #[cfg_attr(test, ts(optional))]
    pub exposure: Option<f64>,
    /// Whether an effect's uniforms without an initialiser start at suggested values, and not at zero. Without it they
    /// do, unless `mesh` is `quad`.
    #[serde(skip_serializing_if = "Option::is_none", deserialize_with = "or_default")]
    #[cfg_attr(test, ts(optional))]
    pub suggestions: Option<bool>,
    /// The paths of the files that have a tab.
    #[serde(default, skip_serializing_if = "Vec::is_empty", deserialize_with = "or_default")]
    pub tabs: Vec<String>,
    /// The path of the file in the editor; without it, the entry.
    #[serde(skip_serializing_if = "Option::is_none", deserialize_with = "or_default")]
    #[cfg_attr(test, ts(optional))]
    pub active: Option<String>,
    /// What was chosen for other files while they were the entry, by path.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty", deserialize_with = "or_default")]
    pub entries: BTreeMap<String, EntryView>,
    /// With it, an entry that is only a part of a source runs inside a wrapper.
    #[serde(skip_serializing_if = "Option::is_none", deserialize_with = "or_default")]
    #[cfg_attr(test, ts(optional))]
    pub fragment: Option<Surround>,
}

/// What a fragment needs and its reader does not see.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(default)]
#[non_exhaustive]
pub struct Surround {
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub before: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub after: String,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub files: Vec<ProjectFile>,
}

/// The part of a [`View`] that belongs to one entry. The fields mean what they do there.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(default)]
#[non_exhaustive]
pub struct EntryView {
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub parameters: BTreeMap<String, ParameterValue>,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub images: BTreeMap<String, String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub output: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub pass: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub target: Option<u32>,
}

/// A camera that circles the mesh. Angles are in radians, and the sphere's radius is 1.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Camera {
    pub yaw: f64,
    pub pitch: f64,
    pub distance: f64,
}

impl Camera {
    pub fn new(yaw: f64, pitch: f64, distance: f64) -> Self {
        Self { yaw, pitch, distance }
    }
}

/// A direction from the mesh, in the angles of a [`Camera`].
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Light {
    pub yaw: f64,
    pub pitch: f64,
}

impl Light {
    pub fn new(yaw: f64, pitch: f64) -> Self {
        Self { yaw, pitch }
    }
}

/// For a key that the first links were free to hold with any value, since unknown keys are ignored.
fn or_default<'de, D: Deserializer<'de>, T: Deserialize<'de> + Default>(deserializer: D) -> Result<T, D::Error> {
    #[derive(Deserialize)]
    #[serde(untagged)]
    enum Value<T> {
        Known(T),
        Other(IgnoredAny),
    }
    Ok(match Value::deserialize(deserializer)? {
        Value::Known(value) => value,
        Value::Other(_) => T::default(),
    })
}

/// In JSON: `true`, `0.5` or `[1, 0, 0, 1]`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(untagged)]
#[non_exhaustive]
pub enum ParameterValue {
    Switch(bool),
    Scalar(f64),
    Vector(Vec<f64>),
}

impl ParameterValue {
    /// The value as numbers, where a switch is 0 or 1.
    pub fn components(&self) -> Vec<f64> {
        match self {
            Self::Switch(on) => vec![f64::from(u8::from(*on))],
            Self::Scalar(value) => vec![*value],
            Self::Vector(values) => values.clone(),
        }
    }
}

impl View {
    fn is_default(&self) -> bool {
        *self == Self::default()
    }

    /// Whether an effect starts at [`Preview::suggestions`](crate::Preview::suggestions).
    pub fn uses_suggestions(&self) -> bool {
        self.suggestions.unwrap_or(self.mesh.as_deref() != Some("quad"))
    }

    /// Puts another entry's part in this view, and returns the part that was there.
    pub fn replace_entry(&mut self, entry: EntryView) -> EntryView {
        EntryView {
            parameters: mem::replace(&mut self.parameters, entry.parameters),
            images: mem::replace(&mut self.images, entry.images),
            output: mem::replace(&mut self.output, entry.output),
            pass: mem::replace(&mut self.pass, entry.pass),
            target: mem::replace(&mut self.target, entry.target),
        }
    }
}

impl Project {
    /// A project whose entry is its first file.
    pub fn new(files: Vec<ProjectFile>) -> Self {
        Self { files, ..Self::default() }
    }

    pub fn single(path: impl Into<String>, text: impl Into<String>) -> Self {
        Self::new(vec![ProjectFile::new(path, text)])
    }

    /// The path of the file to compile, or `None` in a project without files.
    pub fn entry_path(&self) -> Option<&str> {
        self.entry.as_deref().or_else(|| self.files.first().map(|file| file.path.as_str()))
    }

    /// The target that it names, or else the default.
    pub fn effect_target(&self) -> Target {
        self.target.as_deref().and_then(Target::named).unwrap_or_default()
    }

    /// Whether the project is within [`limits`].
    pub fn is_within_limits(&self) -> bool {
        self.files.len() <= limits::MAX_PROJECT_FILES
            && self.files.iter().map(|file| file.text.len()).sum::<usize>() <= limits::MAX_PROJECT_BYTES
    }
}

impl Files for Project {
    fn read(&self, wanted: &str) -> Result<(String, String), ReadError> {
        // A program may write `./A.dsh` or use backslashes; the common, clean path is not rebuilt to find out.
        let is_untidy = |path: &str| path.contains('\\') || path.contains("./") || path.starts_with('/');
        let matches = |file: &&ProjectFile| {
            if is_untidy(&file.path) {
                path::join("", &file.path).is_some_and(|tidy| tidy.eq_ignore_ascii_case(wanted))
            } else {
                file.path.eq_ignore_ascii_case(wanted)
            }
        };
        // Every import that misses passes all the files, so most have to be told apart by their names alone.
        let name = path::file_name(wanted).as_bytes();
        let ends_in_name = |file: &&ProjectFile| {
            file.path
                .len()
                .checked_sub(name.len())
                .is_some_and(|start| file.path.as_bytes()[start..].eq_ignore_ascii_case(name))
        };
        let exact = self.files.iter().find(|file| file.path == wanted);
        let file = exact.or_else(|| self.files.iter().filter(ends_in_name).find(matches)).ok_or(ReadError::NotFound)?;
        Ok((path::join("", &file.path).ok_or(ReadError::NotFound)?, file.text.clone()))
    }

    fn list(&self) -> Vec<String> {
        let paths = self.files.iter().filter_map(|file| path::join("", &file.path));
        paths.filter(|path| Language::of_text(path).is_some()).collect()
    }
}
