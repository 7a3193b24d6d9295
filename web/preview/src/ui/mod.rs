//! The pane around the canvas. Its styles are in `static/styles/preview.css`.

mod control;
mod controls;
mod icon;
mod notes;
mod number;
mod pane;
mod texture;
mod toolbar;

use std::{ops::Deref, rc::Rc};

use yew::Callback;

pub use pane::{PreviewPane, PreviewProps};

/// Passes on the events from which `read` gets a value.
fn filtered<E, T: 'static>(callback: &Callback<T>, read: impl Fn(E) -> Option<T> + 'static) -> Callback<E> {
    let callback = callback.clone();
    Callback::from(move |event| read(event).into_iter().for_each(|value| callback.emit(value)))
}

/// Compares by address, so that Yew does not read a whole shader to see whether a property changed.
struct Shared<T>(Rc<T>);

impl<T> Clone for Shared<T> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

impl<T> PartialEq for Shared<T> {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

impl<T> Deref for Shared<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.0
    }
}
