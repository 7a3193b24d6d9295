//! The panel that `#lesson/NAME` opens beside the panes.

mod markdown;
mod progress;

use std::rc::Rc;

use dreamshader::{Project, ProjectFile};
use yew::{platform::spawn_local, prelude::*};

use self::markdown::Token;
use crate::{
    components::{CodeBlock, Icon, button, element, icon, prose},
    lessons::{self, Listing, Stage, Task, Verdict},
    message::{Dispatch, Message},
    state::Dialog,
};

#[derive(PartialEq, Properties)]
pub struct LessonProps {
    pub name: AttrValue,
    /// The reader's project, without its view.
    pub answer: Project,
    pub has_work: bool,
    pub dispatch: Dispatch,
}

struct Content {
    index: Vec<Listing>,
    text: Vec<Token>,
    hint: Vec<Token>,
    task: Task,
    solution: Project,
    /// The files of the solution that differ from the start's.
    changed: Vec<ProjectFile>,
}

async fn load(name: &str) -> Result<Content, String> {
    let task = lessons::task(name).await?;
    let start = task.project(name, Stage::Start).await?.files;
    let solution = task.project(name, Stage::Solution).await?;
    let changed = solution.files.iter().filter(|file| !start.contains(file)).cloned().collect();
    let text = markdown::lex(lessons::page(name, "lesson.md").await?).await;
    let hint = markdown::lex(lessons::page(name, "hint.md").await?).await;
    Ok(Content { index: lessons::index().await?, text, hint, task, solution, changed })
}

/// It loads once, so each lesson needs a key of its own.
#[function_component]
pub fn Lesson(props: &LessonProps) -> Html {
    let content = use_state(|| None::<Result<Rc<Content>, String>>);
    let verdict = use_state(|| None::<Verdict>);
    let tries = use_state(|| 0_u32);
    let loaded = content.as_ref().and_then(|content| content.clone().ok());
    use_effect_with(*tries, {
        let name = props.name.clone();
        let content = content.clone();
        let is_loaded = loaded.is_some();
        move |_| {
            if !is_loaded {
                spawn_local(async move { content.set(Some(load(&name).await.map(Rc::new))) });
            }
        }
    });
    use_effect_with((props.answer.clone(), loaded.is_some(), *tries), {
        let verdict = verdict.clone();
        move |(answer, ..): &(Project, bool, u32)| {
            let (answer, Some(content)) = (answer.clone(), loaded) else { return };
            spawn_local(async move {
                if let Some(given) = lessons::judge(&answer, &content.solution, &content.task.checks).await {
                    verdict.set(Some(given));
                }
            });
        }
    });
    let retry = button("button small", None, &say!("judge-retry"), Callback::from(move |_| tries.set(*tries + 1)));
    match &*content {
        None => element("p", "empty", &say!("lesson-loading")),
        Some(Err(_)) => html! { <div class="empty">{element("p", "", &say!("judge-not-loaded"))}{retry}</div> },
        Some(Ok(content)) => lesson(props, content, verdict.as_ref(), retry),
    }
}

fn lesson(props: &LessonProps, content: &Content, verdict: Option<&Verdict>, retry: Html) -> Html {
    let faults = if let Some(Verdict::Given(faults)) = verdict { &faults[..] } else { &[] };
    let is_solved = !faults.is_empty() && faults.iter().all(Option::is_none);
    let goal = |(index, words): (usize, &String)| {
        let fault = faults.get(index).and_then(Option::as_deref).filter(|fault| !fault.is_empty());
        let fault = fault.map(|fault| html! { <span class="task-fault">{prose(fault)}</span> });
        ticked(faults.get(index) == Some(&None), html! { <>{prose(words)}{for fault}</> })
    };
    if is_solved && !progress::is_done(&props.name) {
        progress::mark_done(&props.name);
    }
    let index = &content.index;
    let at = index.iter().position(|lesson| lesson.name == props.name.as_str()).unwrap_or(0);
    let done = index.iter().filter(|lesson| progress::is_done(&lesson.name)).count();
    let listed = index.iter().enumerate().map(|(number, lesson)| {
        let link =
            html! { <a href={address(lesson)} aria-current={(number == at).then_some("page")}>{&lesson.title}</a> };
        ticked(progress::is_done(&lesson.name), link)
    });
    let solution =
        content.changed.iter().map(|file| html! { <CodeBlock title={file.path.clone()} text={file.text.clone()} /> });
    let summary = say!("lesson-progress", number = at + 1, count = index.len(), done = done);
    let next_class = if is_solved { "button primary" } else { "button" };
    html! {
        <article class="lesson-text">
            {folded(&summary, html! { <ol class="ticks">{for listed}</ol> })}
            {element("h2", "", &index[at].title)}
            {markdown::draw(&content.text)}
            <div class={classes!("task", is_solved.then_some("solved"))}>
                <h3 aria-live="polite">{if is_solved { say!("lesson-solved") } else { say!("lesson-task") }}</h3>
                <ul class="ticks">{for content.task.goals().iter().enumerate().map(goal)}</ul>
                if verdict == Some(&Verdict::Failed) {
                    {element("p", "task-fault", &say!("judge-failed"))}{retry}
                } else if verdict.is_none() && props.has_work {
                    {element("p", "help", &say!("judge-checking"))}
                }
            </div>
            {folded(&say!("lesson-hint"), markdown::draw(&content.hint))}
            {folded(&say!("lesson-solution"), solution.collect())}
            <nav aria-label={say!("lesson-navigation")}>
                <a class="button quiet" href="#">{say!("lesson-leave")}</a>
                if props.has_work {
                    <button type="button" class="button quiet" title={say!("lesson-restart-hint")}
                        onclick={props.dispatch.on(Message::RestartLesson)}>{say!("lesson-restart")}</button>
                }
                if let Some(previous) = index[..at].last() {
                    <a class="button" href={address(previous)}>{say!("lesson-back")}</a>
                }
                if let Some(next) = index.get(at + 1) {
                    <a class={next_class} href={address(next)}>{say!("lesson-next")}</a>
                } else {
                    {button(next_class, None, &say!("judge-finish"), props.dispatch.on(Dialog::Examples))}
                }
            </nav>
        </article>
    }
}

fn address(lesson: &Listing) -> String {
    format!("#lesson/{}", lesson.name)
}

fn folded(summary: &str, content: Html) -> Html {
    html! { <details>{element("summary", "", summary)}{content}</details> }
}

fn ticked(is_done: bool, content: Html) -> Html {
    html! {
        <li class={is_done.then_some("done")}>
            <span class="tick">{is_done.then(|| icon(Icon::Check))}</span>
            <span>{content}{is_done.then(|| element("span", "unseen", &say!("lesson-done")))}</span>
        </li>
    }
}
