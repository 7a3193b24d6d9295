//! Runs the stages and gathers a [`Compilation`].

mod builders;
mod causes;
mod effect;
mod material;
mod needed;
mod report;

use alloc::{collections::BTreeMap, string::String, vec::Vec};

use crate::{
    diagnostic::{Finding, has_errors, why_unreadable},
    engine_functions::EngineFunctions,
    fragment::{self, WithHidden},
    output::{Compilation, WholeSource},
    preview,
    project::{Project, Surround, View},
    source::{FileId, Files, Language, ReadError, Sources, Span, path},
    target::Target,
    words::Words,
};

pub(crate) use self::{material::Assets, report::diagnostics};

/// Compiles the project's entry file. Bad input gives diagnostics, never a panic. All text is in English.
pub fn compile(project: &Project) -> Compilation {
    compile_in(project, &Words::english())
}

/// [`compile`] in the language of `words`.
pub fn compile_in(project: &Project, words: &Words) -> Compilation {
    compile_with(project, words, &EngineFunctions::built_in())
}

/// [`compile_in`] for a host that loads the engine's material functions by itself, as the page does.
pub fn compile_with(project: &Project, words: &Words, engine: &EngineFunctions) -> Compilation {
    run_project(project, Stages::All, words, engine)
}

/// [`compile_with`] as far as DreamShader itself goes: a source's diagnostics, nodes and graphs. It checks no HLSL and
/// makes no preview, so the page can ask for it before the code of those has arrived.
#[doc(hidden)]
pub fn compile_first_stage(project: &Project, words: &Words, engine: &EngineFunctions) -> Compilation {
    run_project(project, Stages::First, words, engine)
}

/// Compiles `entry`, reading only the files that it needs.
pub fn compile_files(files: &dyn Files, entry: &str, defines: &BTreeMap<String, String>) -> Compilation {
    compile_files_in(files, entry, defines, &Words::english())
}

/// [`compile_files`] in the language of `words`.
pub fn compile_files_in(
    files: &dyn Files,
    entry: &str,
    defines: &BTreeMap<String, String>,
    words: &Words,
) -> Compilation {
    compile_files_for(files, entry, defines, Target::default(), words)
}

/// [`compile_files_in`], with an effect built for `target`.
pub fn compile_files_for(
    files: &dyn Files,
    entry: &str,
    defines: &BTreeMap<String, String>,
    target: Target,
    words: &Words,
) -> Compilation {
    run_files(files, entry, defines, target, &View::default(), Stages::All, words)
}

/// [`compile_files_for`] without an effect's `preview` and `preprocessed_hlsl`, which a build has no use for.
pub fn compile_files_headless(
    files: &dyn Files,
    entry: &str,
    defines: &BTreeMap<String, String>,
    target: Target,
    words: &Words,
) -> Compilation {
    run_files(files, entry, defines, target, &View::default(), Stages::Headless, words)
}

/// [`compile_files_for`] for an entry that may be only a part of a source.
pub fn compile_fragment(
    files: &dyn Files,
    entry: &str,
    defines: &BTreeMap<String, String>,
    target: Target,
    surround: Surround,
    words: &Words,
) -> Compilation {
    run_files(files, entry, defines, target, &View { fragment: Some(surround), ..View::default() }, Stages::All, words)
}

#[derive(Clone, Copy, PartialEq)]
enum Stages {
    /// As far as DreamShader itself goes.
    First,
    /// Without what only the page shows of an effect.
    Headless,
    All,
}

/// All that a compile is given beside the files.
#[derive(Clone, Copy)]
struct Settings<'a> {
    defines: &'a BTreeMap<String, String>,
    /// As the project names it.
    target: Option<&'a str>,
    view: &'a View,
    words: &'a Words,
    engine: &'a EngineFunctions,
    stages: Stages,
}

/// What the stages of one compile share.
struct Run<'a> {
    sources: Sources<'a>,
    entry: FileId,
    settings: Settings<'a>,
    findings: Vec<Finding>,
    /// The files that a link has to hold, the entry first. One may stand here several times.
    needed: Vec<FileId>,
    result: Compilation,
}

impl<'a> Run<'a> {
    fn preview_context(&mut self) -> preview::Context<'_, 'a> {
        preview::Context { sources: &mut self.sources, view: self.settings.view, words: self.settings.words }
    }
}

fn run_project(project: &Project, stages: Stages, words: &Words, engine: &EngineFunctions) -> Compilation {
    let entry = project.entry_path().unwrap_or_default();
    if !project.is_within_limits() {
        return refuse(project, entry, words, Finding::project_too_large);
    }
    let Project { defines, target, view, .. } = project;
    run(project, entry, Settings { defines, target: target.as_deref(), view, words, engine, stages })
}

fn run_files(
    files: &dyn Files,
    entry: &str,
    defines: &BTreeMap<String, String>,
    target: Target,
    view: &View,
    stages: Stages,
    words: &Words,
) -> Compilation {
    let engine = &EngineFunctions::built_in();
    run(files, entry, Settings { defines, target: Some(target.name()), view, words, engine, stages })
}

fn run(files: &dyn Files, entry: &str, settings: Settings) -> Compilation {
    let Settings { defines, view, words, engine, stages, .. } = settings;
    let files = &WithHidden::new(files, view.fragment.as_ref());
    let mut sources = Sources::new(files);
    let loaded = path::join("", entry).ok_or(ReadError::NotFound).and_then(|path| sources.load(&path));
    let entry_id = match loaded {
        Ok(id) => id,
        Err(error) => return refuse(files, entry, words, |span| unreadable_entry(entry, error, span)),
    };
    let mut run = Run {
        sources,
        entry: entry_id,
        settings,
        findings: Vec::new(),
        needed: [entry_id].into(),
        result: Compilation::default(),
    };
    if view.fragment.as_ref().is_some_and(|it| fragment::wrap(files, &mut run.sources, entry_id, it, defines, engine)) {
        let whole = &run.sources[entry_id];
        run.result.whole_source = Some(WholeSource { path: (*whole.path).into(), text: (*whole.text).into() });
    }
    let language = Language::of(entry);
    match language {
        Some(Language::Hlsl) if stages == Stages::First => {}
        Some(Language::Hlsl) => effect::compile(&mut run),
        Some(_) => material::compile(&mut run),
        None => run.findings.push(causes::unknown_extension(Span::default(), entry)),
    }
    if let Some((language, surround)) = language.zip(view.fragment.as_ref())
        && has_errors(&run.findings)
        && run.result.whole_source.is_none()
        && fragment::is_too_long(language, &run.sources[entry_id].text, surround)
    {
        run.findings.push(causes::fragment_too_long(Span::new(entry_id, 0..0), fragment::MAX_BYTES >> 10));
    }
    // A parent that is named by its path and has errors counts as absent, which is no error.
    let lacks_parent = language == Some(Language::Instance) && run.result.graphs.is_empty();
    if language.is_some() && (has_errors(&run.findings) || lacks_parent) {
        run.needed = needed::named_by(&mut run.sources, &run.needed);
    }
    report::finish(run)
}

fn unreadable_entry(entry: &str, error: ReadError, span: Span) -> Finding {
    match error {
        ReadError::OverLimit => Finding::project_too_large(span),
        ReadError::Unreadable(_) | ReadError::PathTooLong => {
            causes::unreadable_entry(span, entry, why_unreadable(&error))
        }
        ReadError::NotFound if entry.is_empty() => causes::no_files(span),
        ReadError::NotFound => causes::no_entry(span, entry),
    }
}

/// A compilation that holds one finding about an entry that was never read.
fn refuse(files: &dyn Files, entry: &str, words: &Words, finding: impl FnOnce(Span) -> Finding) -> Compilation {
    let mut sources = Sources::new(files);
    let span = Span::new(sources.add_generated(entry, ""), 0..0);
    Compilation { diagnostics: report::diagnostics(&sources, [finding(span)].into(), words), ..Compilation::default() }
}
