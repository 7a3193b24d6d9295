//! GPU objects that are deleted when they are dropped.

use std::ops::Deref;

use super::Gl;

pub struct Owned<T> {
    gl: Gl,
    object: T,
    delete: fn(&Gl, Option<&T>),
}

impl<T> Owned<T> {
    /// `None` when the context is lost, which is the only reason for WebGL to create nothing.
    pub fn new(gl: &Gl, object: Option<T>, delete: fn(&Gl, Option<&T>)) -> Option<Self> {
        Some(Self { gl: gl.clone(), object: object?, delete })
    }
}

impl<T> Deref for Owned<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.object
    }
}

impl<T> Drop for Owned<T> {
    fn drop(&mut self) {
        (self.delete)(&self.gl, Some(&self.object));
    }
}
