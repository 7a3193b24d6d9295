//! The newest wishes of the page. Orders that arrive during a frame replace each other, so none piles up.

use std::{
    cell::{Cell, RefCell},
    rc::Rc,
};

use js_sys::{Array, Function};
use wasm_bindgen::{JsCast, JsValue, UnwrapThrowExt};

use crate::{
    host,
    image::{Image, Images},
    protocol::{Drawing, Order, Setting},
};

/// All that decides a picture but the clock.
#[derive(Clone)]
pub struct Scene {
    pub drawing: Rc<Drawing>,
    pub setting: Rc<Setting>,
    pub images: Images,
}

/// A part that has not changed keeps its address. By value, a scene that holds a NaN would never count as drawn.
impl PartialEq for Scene {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.drawing, &other.drawing)
            && Rc::ptr_eq(&self.setting, &other.setting)
            && self.images == other.images
    }
}

#[derive(Clone)]
pub struct Wanted {
    pub scene: Scene,
    /// Of the drawing.
    pub number: u32,
    /// When the drawing's code last changed.
    pub code_since: f64,
}

#[derive(Default)]
pub struct Inbox {
    wanted: RefCell<Option<Wanted>>,
    resumes: Cell<bool>,
    has_new_context: Cell<bool>,
    has_news: Cell<bool>,
    wake: Cell<Option<Function>>,
}

impl Inbox {
    pub fn receive(&self, message: &Array) {
        let order = Order::from_message(message).unwrap_throw();
        let old = self.wanted.take();
        let (number, drawing) = match order.drawing {
            Some((number, drawing)) => (number, Rc::new(drawing)),
            None => old.as_ref().map(|old| (old.number, old.scene.drawing.clone())).unwrap_throw(),
        };
        let with_same_code = old.as_ref().filter(|old| old.scene.drawing.code() == drawing.code());
        let code_since = with_same_code.map_or_else(host::now, |old| old.code_since);
        let with_same_setting = old.as_ref().filter(|old| *old.scene.setting == order.setting);
        let setting = with_same_setting.map_or_else(|| Rc::new(order.setting), |old| old.scene.setting.clone());
        let image = |(sampler, index)| (sampler, Rc::new(Image::from_pair(message.get(index).unchecked_ref())));
        let images = match order.images {
            Some(samplers) => samplers.into_iter().zip(Order::FIRST_IMAGE..).map(image).collect(),
            None => old.map(|old| old.scene.images).unwrap_or_default(),
        };
        let scene = Scene { drawing, setting, images };
        self.wanted.replace(Some(Wanted { scene, number, code_since }));
        self.resumes.set(self.resumes.get() || order.resumes);
        self.announce();
    }

    /// The context was lost or restored: either way, all that was made in it is gone.
    pub fn change_context(&self) {
        self.has_new_context.set(true);
        self.announce();
    }

    fn announce(&self) {
        self.has_news.set(true);
        if let Some(wake) = self.wake.take() {
            wake.call0(&JsValue::NULL).ok();
        }
    }

    /// What is wanted now. It is no news from here on.
    pub fn read(&self) -> Option<Wanted> {
        self.has_news.set(false);
        self.wanted.borrow().clone()
    }

    pub fn wants(&self, test: impl Fn(&Scene) -> bool) -> bool {
        self.wanted.borrow().as_ref().is_some_and(|wanted| test(&wanted.scene))
    }

    pub fn take_resume(&self) -> bool {
        self.resumes.take()
    }

    pub fn take_context_change(&self) -> bool {
        self.has_new_context.take()
    }

    /// Waits for news, but not past `deadline`.
    pub async fn wait(&self, deadline: Option<f64>) {
        if self.has_news.get() {
            return;
        }
        let arrange = |wake: Function| {
            if let Some(deadline) = deadline {
                host::set_timeout(&wake, (deadline - host::now()).ceil());
            }
            self.wake.set(Some(wake));
        };
        host::until_called(arrange).await;
    }
}
