//! The tutorial's lessons: a folder each under `static/lessons`, listed in its `index.json` and fetched when asked for.
//!
//! A folder holds `lesson.md`, `hint.md`, `task.json`, and the task's files twice: in `start/` and in `solution/`.

mod check;
#[cfg(test)]
mod tests;

pub use check::Goal;
use dreamshader::{Project, ProjectFile, View};
use serde::{Deserialize, de::DeserializeOwned};

use crate::js;

const UNREACHABLE: &str = "The lesson could not be loaded. Check the connection and try again.";

#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct Listing {
    /// Its folder, and its name in `#lesson/NAME`.
    pub name: String,
    pub title: String,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct Task {
    /// The entry comes first.
    files: Vec<String>,
    view: View,
    pub goals: Vec<Goal>,
}

/// Which of a task's two sets of files.
#[derive(Clone, Copy)]
pub enum Stage {
    Start,
    Solution,
}

impl Stage {
    fn asset(self, lesson: &str, file: &str) -> String {
        format!("{lesson}/{}/{file}", if let Self::Start = self { "start" } else { "solution" })
    }
}

/// A file under `static/lessons`.
pub async fn text(path: &str) -> Result<String, String> {
    js::fetch_asset(&format!("lessons/{path}")).await.ok_or_else(|| UNREACHABLE.into())
}

async fn json<T: DeserializeOwned>(path: &str) -> Result<T, String> {
    serde_json::from_str(&text(path).await?).map_err(|_| UNREACHABLE.into())
}

pub async fn index() -> Result<Vec<Listing>, String> {
    json("index.json").await
}

pub async fn task(name: &str) -> Result<Task, String> {
    if !index().await?.iter().any(|lesson| lesson.name == name) {
        return Err(format!("There is no lesson named “{name}”."));
    }
    json(&format!("{name}/task.json")).await
}

impl Task {
    pub async fn project(&self, name: &str, stage: Stage) -> Result<Project, String> {
        let mut project = Project::default();
        for path in &self.files {
            project.files.push(ProjectFile::new(path, text(&stage.asset(name, path)).await?));
        }
        project.view = self.view.clone();
        Ok(project)
    }
}

pub async fn start(name: &str) -> Result<Project, String> {
    task(name).await?.project(name, Stage::Start).await
}
