//! The pictures that textures show until the user supplies one. All but the scene tile.

use dreamshader::StandIn;
use glam::{Vec2, Vec3, Vec4};

use super::{linear_to_srgb, nature, noise::clouds, scene, smoothstep};

/// How the texels of a picture are arranged: in squares, each with its top row first.
#[derive(Clone, Copy, PartialEq)]
pub enum Layout {
    Flat,
    /// Six faces, in WebGL's order, around this upward axis.
    Cube(Vec3),
    /// The layers of an array or a volume.
    Layers(usize),
}

#[derive(Clone, Copy)]
pub struct Picture {
    pub stand_in: StandIn,
    pub layout: Layout,
    pub size: usize,
}

impl Picture {
    pub fn squares(self) -> usize {
        match self.layout {
            Layout::Flat => 1,
            Layout::Cube(_) => 6,
            Layout::Layers(count) => count,
        }
    }

    pub fn texel_count(self) -> usize {
        self.size * self.size * self.squares()
    }

    pub fn texel(self, index: usize) -> Vec4 {
        let Self { stand_in, size, .. } = self;
        let uv = Vec2::from([index % size, index / size % size].map(|at| (at as f32 + 0.5) / size as f32));
        let square = index / (size * size);
        match self.layout {
            Layout::Flat => texel(stand_in, uv.extend(0.0), false),
            Layout::Layers(count) => texel(stand_in, uv.extend(square as f32 / count as f32), true),
            Layout::Cube(up) => {
                let [u, v] = (uv * 2.0 - 1.0).to_array();
                let faces = [[1.0, -v, -u], [-1.0, -v, u], [u, 1.0, v], [u, -1.0, -v], [u, -v, 1.0], [-u, -v, -1.0]];
                let direction = Vec3::from(faces[square]).normalize();
                if is_srgb(stand_in) || stand_in == StandIn::LinearColor {
                    sky(direction, up).extend(1.0)
                } else {
                    texel(stand_in, direction * 0.5 + 0.5, true)
                }
            }
        }
    }
}

/// Whether a texture with this stand-in holds colours, which are decoded when they are sampled.
pub fn is_srgb(stand_in: StandIn) -> bool {
    use StandIn::{Color, ColorNoise, Foliage, SceneColor, Spot, Stone};
    matches!(stand_in, Color | ColorNoise | Foliage | SceneColor | Spot | Stone)
}

fn texel(stand_in: StandIn, at: Vec3, is_volume: bool) -> Vec4 {
    match stand_in {
        StandIn::SceneColor => scene::color(at.truncate()),
        StandIn::SceneGeometry => scene::geometry(at.truncate()),
        StandIn::White => Vec4::ONE,
        StandIn::Black => Vec4::W,
        StandIn::FlatNormal => Vec4::new(0.5, 0.5, 1.0, 1.0),
        StandIn::Normal => (studs(at.truncate()) * 0.5 + 0.5).extend(1.0),
        StandIn::StoneNormal => (nature::stone_normal(at.truncate()) * 0.5 + 0.5).extend(1.0),
        StandIn::WaterNormal => (nature::water_normal(at.truncate()) * 0.5 + 0.5).extend(1.0),
        StandIn::Grayscale => Vec4::splat(clouds(at).x),
        StandIn::Masks => clouds(at),
        _ if is_volume => clouds(at),
        StandIn::ColorNoise => clouds(at).map(linear_to_srgb),
        StandIn::Stone => nature::stone(at.truncate()),
        StandIn::Foliage => nature::foliage(at.truncate()),
        StandIn::Spot => nature::spot(at.truncate()),
        _ => chart(at.truncate()).extend(1.0),
    }
}

/// Tiles whose hue tells U and V apart, so that stretching, panning and flipping all show.
fn chart(uv: Vec2) -> Vec3 {
    let tile = (uv * 8.0).floor();
    let across = tile / 7.0;
    let top = Vec3::new(0.13, 0.72, 0.80).lerp(Vec3::new(0.99, 0.80, 0.30), across.x);
    let bottom = Vec3::new(0.36, 0.30, 0.86).lerp(Vec3::new(0.97, 0.33, 0.45), across.x);
    let shade = if (tile.x + tile.y) % 2.0 == 0.0 { 1.0 } else { 0.74 };
    let from_centre = ((uv * 8.0).fract() - 0.5).abs();
    let line = smoothstep(0.45, 0.49, from_centre.max_element());
    let dot = smoothstep(0.11, 0.07, from_centre.length());
    (top.lerp(bottom, across.y) * shade).lerp(Vec3::splat(0.96), 0.7 * line.max(dot))
}

/// Bevelled tiles with a dome on each. Green points along V, as Unreal expects.
fn studs(uv: Vec2) -> Vec3 {
    let from_centre = (uv * 4.0).fract() * 2.0 - 1.0;
    let bevel = from_centre.map(|offset| offset.signum() * smoothstep(0.78, 0.95, offset.abs()));
    let dome = from_centre * 1.4 * smoothstep(0.56, 0.48, from_centre.length());
    (bevel * 0.7 + dome).extend(1.0).normalize()
}

fn sky(direction: Vec3, up: Vec3) -> Vec3 {
    let height = direction.dot(up);
    let clear = Vec3::new(0.93, 0.86, 0.78).lerp(Vec3::new(0.25, 0.47, 0.85), height.max(0.0).sqrt());
    let cover = smoothstep(0.5, 0.8, clouds(direction * 0.5 + 0.5).x);
    let ground = Vec3::new(0.42, 0.38, 0.34) * (1.0 + 0.5 * height);
    ground.lerp(clear.lerp(Vec3::ONE, cover), smoothstep(-0.03, 0.03, height))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn noise_tiles() {
        assert!(clouds(Vec3::new(0.0, 0.3, 0.0)).abs_diff_eq(clouds(Vec3::new(1.0, 0.3, 0.0)), 1e-5));
    }

    #[test]
    fn stone_leaves_and_water_tile() {
        for stand_in in [StandIn::Stone, StandIn::StoneNormal, StandIn::Foliage, StandIn::WaterNormal] {
            let at = |u, v| texel(stand_in, Vec3::new(u, v, 0.0), false);
            assert!(at(0.0, 0.3).abs_diff_eq(at(1.0, 0.3), 1e-3), "{stand_in:?}");
            assert!(at(0.6, 0.0).abs_diff_eq(at(0.6, 1.0), 1e-3), "{stand_in:?}");
            assert!(!at(0.0, 0.3).abs_diff_eq(at(0.6, 0.0), 1e-2), "{stand_in:?}");
        }
    }

    #[test]
    fn noise_spans_most_of_the_range() {
        let picture = Picture { stand_in: StandIn::Grayscale, layout: Layout::Flat, size: 64 };
        let values = || (0..picture.texel_count()).map(|index| picture.texel(index).x);
        assert!(values().any(|value| value < 0.2) && values().any(|value| value > 0.8));
    }
}
