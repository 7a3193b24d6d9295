//! The bundled examples: a folder each under `static/examples`, listed in its `index.json` and fetched when asked for.

use dreamshader::{Project, ProjectFile, View};
use serde::Deserialize;

use crate::js;

#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct Example {
    /// Its folder, and its name in `#example/NAME`.
    pub name: String,
    pub title: String,
    pub summary: String,
    pub category: String,
    /// The entry comes first.
    pub files: Vec<String>,
    #[serde(default)]
    pub view: View,
    /// An image in its folder.
    pub thumbnail: Option<String>,
}

impl Example {
    /// The address of one of its files, relative to the release.
    pub fn asset(&self, file: &str) -> String {
        format!("examples/{}/{file}", self.name)
    }
}

/// What a first visit shows. It is built in, so that the first screen waits for no further request.
pub fn opening() -> Project {
    Project::single("M_Opal.dss", include_str!("../../static/examples/opal/M_Opal.dss"))
}

const UNREACHABLE: &str = "The examples could not be loaded. Check the connection and try again.";

pub async fn index() -> Result<Vec<Example>, String> {
    let json = js::fetch_asset("examples/index.json").await.ok_or(UNREACHABLE)?;
    serde_json::from_str(&json).map_err(|_| UNREACHABLE.into())
}

pub async fn load(name: &str) -> Result<Project, String> {
    let example = index().await?.into_iter().find(|example| example.name == name);
    let example = example.ok_or_else(|| format!("There is no example named “{name}”."))?;
    let mut project = Project::default();
    for path in &example.files {
        project.files.push(ProjectFile::new(path, js::fetch_asset(&example.asset(path)).await.ok_or(UNREACHABLE)?));
    }
    project.view = example.view;
    Ok(project)
}

#[cfg(test)]
pub mod tests {
    use std::{fs, path::Path};

    use super::*;

    pub fn bundled() -> Vec<(Example, Project)> {
        let read = |asset: &str| fs::read(Path::new(env!("CARGO_MANIFEST_DIR")).join("../static").join(asset)).unwrap();
        let index: Vec<Example> = serde_json::from_slice(&read("examples/index.json")).unwrap();
        let load = |example: Example| {
            example.thumbnail.iter().for_each(|image| assert!(!read(&example.asset(image)).is_empty()));
            let file = |path: &String| ProjectFile::new(path, String::from_utf8(read(&example.asset(path))).unwrap());
            let mut project = Project::new(example.files.iter().map(file).collect());
            project.view = example.view.clone();
            (example, project)
        };
        index.into_iter().map(load).collect()
    }

    #[test]
    fn every_example_compiles_and_needs_all_its_files() {
        for (example, project) in bundled() {
            let compilation = dreamshader::compile(&project);
            assert!(!compilation.has_errors(), "{}: {:#?}", example.name, compilation.diagnostics);
            assert_eq!(compilation.files.len(), example.files.len(), "{}", example.name);
        }
    }

    #[test]
    fn the_opening_example_is_clean_and_embeds_a_helper() {
        let compilation = dreamshader::compile(&opening());
        assert_eq!(compilation.diagnostics, []);
        let is_member = |piece: &dreamshader::CodePiece| piece.rule == Some(dreamshader::CodeRule::Member);
        assert!(compilation.nodes.iter().any(|node| node.used && node.pieces.iter().any(is_member)));
    }
}
