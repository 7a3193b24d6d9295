//! Finds the project that an entry of the tab's history stands for.

use dreamshader::{Project, share};

use super::{
    browser::{self, Visit},
    drafts::{self, Access, Draft},
    lesson_drafts,
    route::Route,
};
use crate::{
    examples, lessons, sharing,
    state::{Arrival, Effort, Notice},
};

/// What a navigation found, and where.
#[derive(Clone, Debug, Default)]
pub struct Found {
    pub arrival: Arrival,
    pub(super) origin: Option<Origin>,
}

/// The draft that a project was read from.
#[derive(Clone, Debug)]
pub(super) struct Origin {
    pub id: String,
    pub access: Access,
    pub revision: f64,
    pub paths: Vec<String>,
}

impl From<Arrival> for Found {
    fn from(arrival: Arrival) -> Self {
        Self { arrival, origin: None }
    }
}

/// Where the address leads nowhere on a page that shows nothing yet, it finds another project.
pub async fn arrive(is_first: bool) -> Found {
    let mut fragment = browser::fragment();
    let mut found = search(&browser::visit(), &fragment, is_first).await;
    // Until the app runs, nothing listens for a change of address.
    while is_first && fragment != browser::fragment() {
        fragment = browser::fragment();
        found = search(&browser::visit(), &fragment, is_first).await;
    }
    // A link that was followed after the typing wins, and Back returns to the typed text.
    match drafts::early().filter(|_| is_first && fragment.is_empty()) {
        // The editor has the typed text, and reports it as a change to the example.
        Some(id) => Found {
            arrival: Arrival { effort: Effort::Edited, ..opening() },
            origin: Some(Origin { id, access: Access::Owned, revision: 0.0, paths: Vec::new() }),
        },
        None => found,
    }
}

async fn search(visit: &Visit, fragment: &str, is_first: bool) -> Found {
    let route = Route::of(if fragment.is_empty() { &visit.fragment } else { fragment });
    let lesson = if let Route::Lesson(name) = Route::of(fragment) { Some(name.to_owned()) } else { None };
    // One that cannot be loaded now counts too, so that Learn tries it again.
    match &lesson {
        Some(name) if lessons::is_unknown(name).await => lesson_drafts::forget_as_latest(name),
        Some(name) => lesson_drafts::set_latest(name),
        None => {}
    }
    let mut notice = None;
    if let Some(id) = &visit.draft {
        match drafts::open(id).await {
            Some(draft) if draft.saved >= visit.revision => return resume(id, draft, lesson),
            Some(draft) if draft.effort > Effort::Looked => notice = Some(Notice::problem(say!("draft-behind-link"))),
            // A change that is more than a look takes the link out of the address.
            None if fragment.is_empty() => notice = Some(Notice::problem(say!("draft-missing"))),
            _ => {}
        }
    }
    if let Some(id) = lesson.as_deref().and_then(lesson_drafts::find)
        && let Some(draft) = drafts::open(&id).await
    {
        return resume(&id, draft, lesson);
    }
    match fetch(route).await {
        Some(Ok(project)) => {
            return Arrival { bundle: Some(project.into()), lesson, notice, ..Arrival::default() }.into();
        }
        Some(Err(problem)) => notice = Some(Notice::problem(problem)),
        None => {}
    }
    if !is_first && route != Route::Home {
        return Arrival { notice, ..Arrival::default() }.into();
    }
    let mut found = latest_work().await.unwrap_or_else(|| opening().into());
    found.arrival.notice = notice.or(found.arrival.notice);
    found
}

fn opening() -> Arrival {
    Arrival { bundle: Some(examples::opening().into()), ..Arrival::default() }
}

/// The newest draft with edits. Values that were tried on an example come after all of those.
async fn latest_work() -> Option<Found> {
    let list = drafts::list().await;
    let id = &list.iter().find(|draft| draft.effort == Effort::Edited).or(list.first())?.id;
    Some(resume(id, drafts::open(id).await?, None))
}

fn resume(id: &str, draft: Draft, lesson: Option<String>) -> Found {
    let Draft { effort, access, saved: revision, .. } = draft;
    let bundle = draft.into_bundle();
    let texts = bundle.project.files.iter().map(|file| &file.path);
    let paths = texts.chain(bundle.bytes.keys()).cloned().collect();
    let is_suspect = access == Access::Owned && drafts::is_unfinished(id);
    let is_shared = access == Access::Taken && effort > Effort::Looked;
    let notice = is_shared.then(|| Notice::problem(say!("draft-open-elsewhere")));
    Found {
        arrival: Arrival { bundle: Some(bundle), effort, is_suspect, lesson, notice },
        origin: Some(Origin { id: id.into(), access, revision, paths }),
    }
}

/// The project that a route holds or names, if it is that kind of route.
pub(super) async fn fetch(route: Route<'_>) -> Option<Result<Project, String>> {
    match route {
        Route::Link(link) => Some(share::decode(link).map_err(sharing::link_problem)),
        Route::Example(name) => Some(examples::load(name).await),
        Route::Lesson(name) => Some(lessons::start(name).await),
        Route::Home => None,
    }
}
