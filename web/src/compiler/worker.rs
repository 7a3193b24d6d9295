//! The worker's end: it answers each request with one value.

use dreamshader::{EngineFunctions, Project, Words, compile_first_stage, compile_with, ide};
use js_sys::Uint8Array;
use serde::Serialize;
use serde_wasm_bindgen::Serializer;
use wasm_bindgen::{JsValue, UnwrapThrowExt};

use super::protocol::{Query, Request, Task, encode_compilation, encode_written};

/// Brings `project` up to date with the request, and does its task.
pub fn answer(request: JsValue, project: &mut Project, words: &Words, engine: &EngineFunctions) -> JsValue {
    let request: Request = serde_wasm_bindgen::from_value(request).ok().unwrap_throw();
    let detail = request.detail;
    match request.update(project) {
        Task::FirstStage => bytes(&encode_compilation(compile_first_stage(project, words, engine))),
        Task::Compile | Task::CompileAgain => {
            let mut compilation = compile_with(project, words, engine);
            detail.trim(&mut compilation);
            bytes(&encode_compilation(compilation))
        }
        Task::WriteValues(values) => write_values(project, &values),
        Task::Ask(query, path, line, column) => ask(query, project, &path, (line, column), words, engine),
    }
}

/// A gate in `scripts/lib/parts.mjs`.
#[inline(never)]
fn write_values(project: &Project, values: &[(String, Vec<f64>)]) -> JsValue {
    bytes(&encode_written(&ide::write_values(project, values)))
}

/// A gate in `scripts/lib/parts.mjs`.
#[inline(never)]
fn ask(
    query: Query,
    project: &Project,
    path: &str,
    at: (u32, u32),
    words: &Words,
    engine: &EngineFunctions,
) -> JsValue {
    let (line, column) = at;
    match query {
        Query::Completion => to_value(&ide::complete(project, path, line, column, words)),
        Query::Hover => to_value(&ide::hover(project, path, line, column, words)),
        Query::Signature => to_value(&ide::signature_help(project, path, line, column, words)),
        Query::Definition => to_value(&ide::definition(project, path, line, column)),
        Query::EngineCompletion => to_value(&ide::complete_engine_function(project, path, at, words, engine)),
        Query::EngineDefinition => to_value(&ide::engine_definition(project, path, at, engine)),
    }
}

fn bytes(bytes: &[u8]) -> JsValue {
    Uint8Array::from(bytes).into()
}

/// With `null` for what is absent, as the generated types say.
fn to_value(answer: &impl Serialize) -> JsValue {
    answer.serialize(&Serializer::json_compatible()).unwrap_or(JsValue::NULL)
}
