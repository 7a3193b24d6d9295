//! Pieces that several panes and dialogs are made of.

mod buttons;
mod choice;
mod code;
mod code_lines;
pub mod highlight;
mod icon;
mod menu;
mod split;

use std::{ops::Deref, rc::Rc};

pub use buttons::{CopyButton, button, icon_button};
pub use choice::use_choice;
pub use code::{Code, CodeBlock};
pub use code_lines::Mark;
pub use icon::{Icon, icon};
pub use menu::{Menu, menu_item};
pub use split::Split;
use yew::prelude::*;

/// A property that is equal only to itself, so that a large value is never compared field by field.
#[derive(Debug, Default)]
pub struct Same<T>(pub Rc<T>);

impl<T> Clone for Same<T> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

impl<T> PartialEq for Same<T> {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

impl<T> Deref for Same<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.0
    }
}

/// `<tag class="class">text</tag>`. Each use of `html!` adds to the download, and this is its commonest one.
pub fn element(tag: &'static str, class: &'static str, text: &str) -> Html {
    html! { <@{tag} class={class}>{text.to_owned()}</@> }
}

/// A sentence whose `backticks` enclose code. It makes elements and text nodes, never markup.
pub fn prose(text: &str) -> Html {
    let parts = text.split('`').enumerate();
    parts.map(|(index, part)| if index % 2 == 1 { element("code", "", part) } else { part.into() }).collect()
}

/// How many of `total` items a long list shows, and the button that shows more of them.
#[hook]
pub fn use_paging(total: usize, page: usize, noun: &'static str) -> (usize, Html) {
    let shown = use_state(|| page);
    let (count, hidden) = (total.min(*shown), total.saturating_sub(*shown));
    let show_more = Callback::from(move |_| shown.set(count + page));
    let label = format!("Show {} more {noun} of {hidden}", hidden.min(page));
    (count, if hidden > 0 { button("button more", None, &label, show_more) } else { Html::default() })
}
