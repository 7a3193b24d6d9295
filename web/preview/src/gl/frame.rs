//! All that decides one picture, and the value that it gives each uniform.

use dreamshader::{Feed, Parameter, Preview, Sampler, Uniform, View};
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
        let value = |uniform: &Uniform| {
            let fed = self.preview.feeds.iter().find(|fed| fed.name == uniform.name);
            let given = match (fed, self.controls(&uniform.name).next()) {
                (Some(fed), _) => self.feed(fed.feed, &camera, uniform),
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
        let image = self.controls(&sampler.name).find_map(|parameter| self.images.get(&parameter.identifier));
        let stand_in = self.preview.stand_ins.get(index).copied().unwrap_or_default();
        Content { stand_in, image: image.cloned(), space: Space::of(self.preview) }
    }

    fn controls(&self, binding: &str) -> impl Iterator<Item = &Parameter> {
        let controls = self.preview.controls.iter().filter(move |it| it.binding.as_deref() == Some(binding));
        controls.map(|control| &control.parameter)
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
