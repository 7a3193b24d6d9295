//! What the page and the renderer say to each other, as postcard.
//!
//! The page's first message is the canvas, and each later one an [`Order`]. Each message of the renderer's is a
//! [`Report`]. Both are arrays, in which the little that a first visit's script has to write or read stands apart from
//! the postcard (`web/js/page/early-picture.ts`).

use std::{collections::BTreeMap, rc::Rc};

use dreamshader::{FedUniform, Location, LoopGuard, Preview, Program, StandIn};
use js_sys::{Array, Uint8Array};
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use wasm_bindgen::{JsCast, JsValue};

use crate::world::{Shape, Space, camera::Orbit, light::Sun};

/// What of a preview decides its picture. An edit that only moves lines leaves it equal.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Drawing {
    pub program: Program,
    pub space: Space,
    /// Whether it goes through the film, off the quad.
    pub is_filmic: bool,
    pub feeds: Vec<FedUniform>,
    pub stand_ins: Vec<StandIn>,
    pub loop_guard: Option<LoopGuard>,
}

impl Drawing {
    pub fn of(preview: &Preview) -> Option<Rc<Self>> {
        let mut program = preview.program.clone()?;
        program.uniforms.iter_mut().for_each(|uniform| uniform.location = Location::default());
        Some(Rc::new(Self {
            program,
            space: Space::of(preview),
            is_filmic: preview.material.as_ref().is_some_and(|material| material.is_filmic),
            feeds: preview.feeds.clone(),
            stand_ins: preview.stand_ins.clone(),
            loop_guard: preview.loop_guard.clone(),
        }))
    }

    /// What a link depends on. A changed default or render state leaves it as it is.
    pub fn code(&self) -> (&str, &str) {
        (&self.program.vertex, &self.program.fragment)
    }
}

/// How a drawing is looked at.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Setting {
    /// The controls' values, by the name of their uniform.
    pub values: BTreeMap<String, Vec<f64>>,
    pub shape: Shape,
    pub orbit: Orbit,
    pub sun: Sun,
    /// In stops.
    pub exposure: f64,
    pub target: Option<u32>,
    /// Pins the clock, in seconds.
    pub time: Option<f64>,
    /// Stops the clock without pinning it.
    #[serde(skip)]
    pub is_held: bool,
    /// The canvas in device pixels. `None` while no one can see it.
    #[serde(skip)]
    pub size: Option<(i32, i32)>,
}

/// `None` leaves a part as the last order had it.
#[derive(Debug, Serialize, Deserialize)]
pub struct Order {
    /// With a number that the reports on it repeat.
    pub drawing: Option<(u32, Drawing)>,
    /// The samplers that show an image of the user's.
    pub images: Option<Vec<String>>,
    pub setting: Setting,
    /// The user wants a paused preview to go on, however slowly.
    pub resumes: bool,
}

impl Order {
    /// Where a pair of bitmaps for each of its images starts in the message.
    pub const FIRST_IMAGE: u32 = 4;

    /// `[order, isHeld, width, height]`, with a width of 0 for no size.
    pub fn to_message(&self) -> Array {
        let (width, height) = self.setting.size.unwrap_or_default();
        Array::of4(&encode(self), &self.setting.is_held.into(), &width.into(), &height.into())
    }

    pub fn from_message(message: &Array) -> Option<Self> {
        let mut order: Self = decode(&message.get(0))?;
        let (width, height) = (message.get(2).as_f64()? as i32, message.get(3).as_f64()? as i32);
        order.setting.is_held = message.get(1).is_truthy();
        order.setting.size = (width > 0).then_some((width, height));
        Some(order)
    }
}

#[derive(Debug, Serialize, Deserialize)]
pub enum Report {
    /// The worker listens from now on.
    Ready,
    /// Of the drawing with this number.
    Status(u32, Status),
    /// The time of the picture on the canvas, in seconds.
    Tick(f64),
}

impl Report {
    /// `[report, state]`, where only a status has a [state](Status::state).
    pub fn to_message(&self) -> Array {
        let state = if let Self::Status(_, status) = self { Some(status.state()) } else { None };
        Array::of2(&encode(self), &state.into())
    }

    pub fn from_message(message: &Array) -> Option<Self> {
        decode(&message.get(0))
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Status {
    /// The canvas does not show the drawing yet.
    #[default]
    Waiting,
    /// It shows a still picture at a lower resolution, until a sharper one is ready.
    Coarse,
    Drawn {
        pace: Pace,
        /// Whether the guard ended a loop early.
        is_cut: bool,
    },
    /// With the driver's words.
    Refused(String),
    Lost,
    Unsupported,
}

impl Status {
    /// The Preview pane's `data-state`.
    pub fn state(&self) -> &'static str {
        match self {
            Self::Waiting | Self::Coarse => "waiting",
            Self::Drawn { .. } => "drawn",
            Self::Lost => "lost",
            Self::Refused(_) | Self::Unsupported => "failed",
        }
    }
}

/// What the renderer has given up for a slow shader.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Pace {
    Full,
    Lowered,
    /// The resolution is lowered, and the clock stands.
    Paused,
}

fn encode(message: &impl Serialize) -> JsValue {
    Uint8Array::from(postcard::to_allocvec(message).unwrap_or_default().as_slice()).into()
}

fn decode<T: DeserializeOwned>(bytes: &JsValue) -> Option<T> {
    postcard::from_bytes(&bytes.dyn_ref::<Uint8Array>()?.to_vec()).ok()
}
