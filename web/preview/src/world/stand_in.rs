//! The pictures that textures show until the user supplies one. All of them tile.

use dreamshader::StandIn;
use glam::{IVec3, Vec2, Vec3, Vec4};

use super::{smoothstep, to_byte};

/// The RGBA bytes of `layers` squares, top row first. One layer is a flat picture; more fill a volume.
pub fn pixels(stand_in: StandIn, size: usize, layers: usize) -> Vec<u8> {
    let centre = |index: usize, count: usize| (index as f32 + 0.5) / count as f32;
    let texels = (0..size * size * layers).map(|index| {
        let at = Vec2::new(centre(index % size, size), centre(index / size % size, size));
        texel(stand_in, at.extend((index / (size * size)) as f32 / layers as f32), layers > 1)
    });
    texels.flat_map(|texel| texel.to_array().map(to_byte)).collect()
}

/// One face of a cube map, in WebGL's order. Its colour is a sky with a horizon, whichever axis is up.
pub fn cube_face(stand_in: StandIn, size: usize, face: usize, up: Vec3) -> Vec<u8> {
    let texels = (0..size * size).map(|index| {
        let [u, v] = [index % size, index / size].map(|at| (at as f32 + 0.5) / size as f32 * 2.0 - 1.0);
        let faces = [[1.0, -v, -u], [-1.0, -v, u], [u, 1.0, v], [u, -1.0, -v], [u, -v, 1.0], [-u, -v, -1.0]];
        let direction = Vec3::from(faces[face]).normalize();
        match stand_in {
            StandIn::Color | StandIn::LinearColor => sky(direction, up).extend(1.0),
            _ => texel(stand_in, direction * 0.5 + 0.5, true),
        }
    });
    texels.flat_map(|texel| texel.to_array().map(to_byte)).collect()
}

fn texel(stand_in: StandIn, at: Vec3, is_volume: bool) -> Vec4 {
    match stand_in {
        StandIn::White => Vec4::ONE,
        StandIn::Black => Vec4::W,
        StandIn::FlatNormal => Vec4::new(0.5, 0.5, 1.0, 1.0),
        StandIn::Normal => (studs(at.truncate()) * 0.5 + 0.5).extend(1.0),
        StandIn::Grayscale => Vec4::splat(clouds(at).x),
        StandIn::Masks => clouds(at),
        _ if is_volume => clouds(at),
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
    let from_centre = (uv * 6.0).fract() * 2.0 - 1.0;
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

/// Four independent channels of fractal noise that spread over most of 0 to 1.
fn clouds(at: Vec3) -> Vec4 {
    let octaves = [(4, 0.5), (8, 0.27), (16, 0.15), (32, 0.08)];
    let sum: Vec4 = octaves.into_iter().map(|(cells, weight)| value_noise(at, cells) * weight).sum();
    ((sum - 0.5) * 1.7 + 0.5).clamp(Vec4::ZERO, Vec4::ONE)
}

fn value_noise(at: Vec3, cells: i32) -> Vec4 {
    let scaled = at * cells as f32;
    let (cell, blend) = (scaled.floor().as_ivec3(), scaled.fract().map(|t| smoothstep(0.0, 1.0, t)));
    let corner = |x, y, z| {
        let wrapped = (cell + IVec3::new(x, y, z)) & (cells - 1);
        let mut hash = (wrapped.x | wrapped.y << 8 | wrapped.z << 16 | cells << 24) as u32;
        for multiplier in [0x7feb_352d_u32, 0x846c_a68b] {
            hash = (hash ^ hash >> 16).wrapping_mul(multiplier);
        }
        Vec4::from((hash ^ hash >> 16).to_le_bytes().map(f32::from)) / 255.0
    };
    let row = |y, z| corner(0, y, z).lerp(corner(1, y, z), blend.x);
    let layer = |z| row(0, z).lerp(row(1, z), blend.y);
    if blend.z == 0.0 { layer(0) } else { layer(0).lerp(layer(1), blend.z) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn noise_tiles() {
        assert!(clouds(Vec3::new(0.0, 0.3, 0.0)).abs_diff_eq(clouds(Vec3::new(1.0, 0.3, 0.0)), 1e-5));
    }

    #[test]
    fn noise_spans_most_of_the_range() {
        let pixels = pixels(StandIn::Grayscale, 64, 1);
        assert!(pixels.iter().any(|&value| value < 50) && pixels.iter().any(|&value| value > 205));
    }
}
