//! A camera that circles the origin.

use glam::{Mat4, Vec3, Vec4};
use serde::{Deserialize, Serialize};

use super::{Shape, Space};

/// The tangent of half the angle that the shorter side of the canvas spans.
const HALF_SPAN: f32 = 0.32;
/// How far a material's camera stands from the quad, in centimetres.
const QUAD_DISTANCE: f32 = 200.0;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Orbit {
    yaw: f32,
    pitch: f32,
    distance: f32,
}

/// Matrices for column vectors, with Direct3D's depth range.
pub struct Camera {
    pub position: Vec3,
    pub view: Mat4,
    pub projection: Mat4,
}

impl Orbit {
    /// Where the camera starts.
    pub fn facing(shape: Shape) -> Self {
        match shape {
            Shape::Cube => Self { yaw: 0.62, pitch: 0.44, distance: 4.4 },
            Shape::Plane => Self { yaw: 0.35, pitch: 0.72, distance: 4.2 },
            Shape::Sphere | Shape::Quad => Self { yaw: 0.0, pitch: 0.24, distance: 4.2 },
        }
    }

    /// The camera of a view, which may come from a stranger's link.
    pub fn of(stored: Option<dreamshader::Camera>, shape: Shape) -> Self {
        let numbers = stored.map(|camera| [camera.yaw, camera.pitch, camera.distance].map(|number| number as f32));
        let Some([yaw, pitch, distance]) = numbers.filter(|numbers| numbers.iter().all(|it| it.is_finite())) else {
            return Self::facing(shape);
        };
        let mut orbit = Self { yaw, pitch, distance };
        orbit.turn(0.0, 0.0);
        orbit.zoom(1.0);
        orbit
    }

    pub fn stored(self) -> dreamshader::Camera {
        dreamshader::Camera::new(rounded(self.yaw), rounded(self.pitch), rounded(self.distance))
    }

    /// Turns the mesh right and down, in radians.
    pub fn turn(&mut self, right: f32, down: f32) {
        self.yaw = (self.yaw - right) % std::f32::consts::TAU;
        self.pitch = steepness(self.pitch + down);
    }

    pub fn zoom(&mut self, factor: f32) {
        self.distance = (self.distance * factor).clamp(1.4, 20.0);
    }

    pub fn camera(&self, shape: Shape, space: Space, aspect: f32) -> Camera {
        if shape == Shape::Quad {
            return quad_camera(space);
        }
        let direction = direction(self.yaw, self.pitch);
        let position = space.point(direction * self.distance);
        let up = space.direction(Vec3::Y);
        let angle = 2.0 * (HALF_SPAN / aspect.min(1.0)).atan();
        let (near, far) = (0.1 * space.unit(), 100.0 * space.unit());
        let (view, projection) = match space {
            Space::Effect => {
                (Mat4::look_at_rh(position, Vec3::ZERO, up), Mat4::perspective_rh(angle, aspect, near, far))
            }
            Space::Unreal => {
                (Mat4::look_at_lh(position, Vec3::ZERO, up), Mat4::perspective_lh(angle, aspect, near, far))
            }
        };
        Camera { position, view, projection }
    }
}

pub(super) fn direction(yaw: f32, pitch: f32) -> Vec3 {
    Vec3::new(pitch.cos() * yaw.sin(), pitch.sin(), pitch.cos() * yaw.cos())
}

/// Stops a pitch short of the poles, where the picture would flip.
pub(super) fn steepness(pitch: f32) -> f32 {
    pitch.clamp(-1.55, 1.55)
}

/// Keeps links short.
pub(super) fn rounded(number: f32) -> f64 {
    (f64::from(number) * 1000.0).round() / 1000.0
}

/// X and Y pass unchanged. A material also reads its depth, so its camera stands off, and no offset in Z clips it.
fn quad_camera(space: Space) -> Camera {
    match space {
        Space::Effect => Camera { position: Vec3::ZERO, view: Mat4::IDENTITY, projection: Mat4::IDENTITY },
        Space::Unreal => Camera {
            position: Vec3::Z * QUAD_DISTANCE,
            view: Mat4::from_cols(Vec4::X, Vec4::Y, Vec4::NEG_Z, Vec4::new(0.0, 0.0, QUAD_DISTANCE, 1.0)),
            projection: Mat4::from_cols(Vec4::X, Vec4::Y, Vec4::ZERO, Vec4::new(0.0, 0.0, 0.5, 1.0)),
        },
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn both_spaces_give_the_same_picture() {
        let on_screen = |space: Space| {
            let camera = Orbit::facing(Shape::Cube).camera(Shape::Cube, space, 1.5);
            (camera.projection * camera.view).project_point3(space.point(Vec3::new(0.3, 0.5, -0.2)))
        };
        assert!(on_screen(Space::Effect).abs_diff_eq(on_screen(Space::Unreal), 1e-5));
    }
}
