//! The examples, as cards under their categories.

use yew::{platform::spawn_local, prelude::*};

use crate::{
    components::{element, prose},
    examples::{self, Example},
    js,
    message::Dispatch,
    state::{Action, paths},
};

#[derive(PartialEq, Properties)]
pub struct GalleryProps {
    pub dispatch: Dispatch,
}

#[function_component]
pub fn Gallery(props: &GalleryProps) -> Html {
    let index = use_state(|| None);
    let loaded = index.setter();
    use_effect_with((), |()| spawn_local(async move { loaded.set(Some(examples::index().await)) }));
    let examples = match &*index {
        None => return element("p", "empty", "Loading…"),
        Some(Err(problem)) => return element("p", "empty", problem),
        Some(Ok(examples)) => examples,
    };
    let mut categories = Vec::new();
    for example in examples {
        if !categories.contains(&&example.category) {
            categories.push(&example.category);
        }
    }
    let section = |category: &String| {
        let members = examples.iter().filter(|example| example.category == *category);
        html! {
            <>
                {element("h3", "category", category)}
                <ul class="gallery">{for members.map(|example| card(example, &props.dispatch))}</ul>
            </>
        }
    };
    categories.into_iter().map(section).collect()
}

fn card(example: &Example, dispatch: &Dispatch) -> Html {
    let extension = example.files.first().map_or("", |entry| paths::split_extension(entry).1);
    html! {
        // Assistive tools expect a link to a fragment to have a target.
        <li id={format!("example/{}", example.name)}>
            <a href={format!("#example/{}", example.name)} onclick={dispatch.on(Action::SetDialog(None))}>
                <span class="thumbnail">
                    if let Some(image) = &example.thumbnail {
                        <img src={js::asset_url(&example.asset(image))} alt="" loading="lazy" />
                    }
                </span>
                <span class="example-title">{example.title.clone()}{" "}{element("span", "chip", extension)}</span>{" "}
                <span class="example-summary">{prose(&example.summary)}</span>
            </a>
        </li>
    }
}
