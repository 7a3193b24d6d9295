//! All that decides one picture, and the value that it gives each uniform.

use std::collections::BTreeMap;

use dreamshader::{Feed, Preview, Sampler, Uniform, View};
use glam::Mat4;

use super::{program::matrix_shape, textures::Content};
use crate::{
    image::Images,
    values,
    world::{
        Shape, Space,
        camera::{Camera, Orbit},
        mesh,
    },
};

#[derive(Clone, Copy, Default)]
pub struct Moment {
    pub seconds: f64,
    pub delta: f64,
    pub number: u32,
}

pub struct Frame<'a> {
    pub preview: &'a Preview,
    pub view: &'a View,
    pub images: &'a Images,
    pub shape: Shape,
    pub orbit: Orbit,
    pub size: (i32, i32),
    pub moment: Moment,
}

impl Frame<'_> {
    pub fn camera(&self, space: Space) -> Camera {
        self.orbit.camera(self.shape, space, self.size.0 as f32 / self.size.1 as f32)
    }

    /// Each uniform with its components.
    pub fn uniforms<'u>(&self, uniforms: &'u [Uniform]) -> Vec<(&'u Uniform, Vec<f64>)> {
        let camera = self.camera(Space::of(self.preview));
        let feeds: BTreeMap<_, _> = self.preview.feeds.iter().map(|fed| (fed.name.as_str(), fed.feed)).collect();
        let controls = self.preview.controls.iter();
        let controls: BTreeMap<_, _> =
            controls.filter_map(|it| Some((it.binding.as_deref()?, &it.parameter))).collect();
        let value = |uniform: &Uniform| {
            let given = match (feeds.get(uniform.name.as_str()), controls.get(uniform.name.as_str())) {
                (Some(&feed), _) => self.feed(feed, &camera, uniform),
                (None, Some(parameter)) => values::current(parameter, self.view),
                (None, None) => Vec::new(),
            };
            let mut components = uniform.initial.clone();
            components.iter_mut().zip(given).for_each(|(component, given)| *component = given);
            components
        };
        uniforms.iter().map(|uniform| (uniform, value(uniform))).collect()
    }

    /// What the sampler at `index` shows.
    pub(super) fn content(&self, index: usize, sampler: &Sampler) -> Content {
        let controls = self.preview.controls.iter().filter(|control| control.binding.as_ref() == Some(&sampler.name));
        let image = controls.filter_map(|control| self.images.get(&control.parameter.identifier)).next();
        let stand_in = self.preview.stand_ins.get(index).copied().unwrap_or_default();
        Content { stand_in, image: image.cloned(), space: Space::of(self.preview) }
    }

    fn feed(&self, feed: Feed, camera: &Camera, uniform: &Uniform) -> Vec<f64> {
        let space = Space::of(self.preview);
        // On the quad an effect has no camera, and its uniforms keep their own values.
        let has_camera = self.shape != Shape::Quad || space == Space::Unreal;
        // A column of a matrix for column vectors is a row of the same matrix for row vectors.
        let rows = |matrix: Mat4| {
            let (rows, columns) = matrix_shape(&uniform.glsl_type).unwrap_or_default();
            (0..rows).flat_map(|row| matrix.col(row).to_array().into_iter().take(columns)).map(f64::from).collect()
        };
        let (width, height) = (f64::from(self.size.0), f64::from(self.size.1));
        match feed {
            Feed::View if has_camera => rows(camera.view),
            Feed::ViewInverse if has_camera => rows(camera.view.inverse()),
            Feed::Projection if has_camera => rows(camera.projection),
            Feed::ViewProjection if has_camera => rows(camera.projection * camera.view),
            Feed::CameraPosition if has_camera => camera.position.extend(1.0).to_array().map(f64::from).into(),
            Feed::ObjectBounds => mesh::bounds(self.shape, space).map(f64::from).into(),
            Feed::ViewportSize => vec![width, height, width.recip(), height.recip()],
            Feed::Time => vec![self.moment.seconds],
            Feed::DeltaTime => vec![self.moment.delta],
            Feed::FrameNumber => vec![self.moment.number.into()],
            _ => Vec::new(),
        }
    }
}
