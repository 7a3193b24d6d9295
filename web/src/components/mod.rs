//! Pieces that several panes and dialogs are made of.

mod buttons;
mod choice;
mod code;
mod code_lines;
mod code_rule;
mod current;
pub mod highlight;
mod icon;
mod menu;
mod split;

use std::{ops::Deref, rc::Rc};

pub use buttons::{CopyButton, button, icon_button};
pub use choice::{Choice, use_choice};
pub use code::{Code, CodeBlock};
pub use code_lines::Mark;
pub use code_rule::rule_sentence;
pub use current::use_current_in_view;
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

/// The items with the language's own comma between them, unless there are none.
pub fn listed(items: impl Iterator<Item = String>) -> Option<String> {
    items.reduce(|items, next| say!("list-items", items = items, next = next))
}

/// How many of `total` items a long list shows, and the button that shows more of them.
/// `label` is given how many more that is, and how many are hidden.
#[hook]
pub fn use_paging(total: usize, page: usize, label: fn(usize, usize) -> String) -> (usize, Html) {
    let shown = use_state(|| page);
    let count = total.min(*shown);
    let hidden = total.saturating_sub(*shown);
    let show_more = Callback::from(move |_| shown.set(count + page));
    if hidden == 0 {
        return (count, Html::default());
    }
    (count, button("button more", None, &label(hidden.min(page), hidden), show_more))
}
