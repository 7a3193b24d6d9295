//! Noise that tiles.

use glam::{IVec3, Vec2, Vec3, Vec4};

use super::smoothstep;

/// Four independent channels of fractal noise that spread over most of 0 to 1.
pub fn clouds(at: Vec3) -> Vec4 {
    let octaves = [(4, 0.5), (8, 0.27), (16, 0.15), (32, 0.08)];
    let sum: Vec4 = octaves.into_iter().map(|(cells, weight)| value_noise(at, cells) * weight).sum();
    ((sum - 0.5) * 1.7 + 0.5).clamp(Vec4::ZERO, Vec4::ONE)
}

/// `cells` is a power of two, here and below.
pub fn value_noise(at: Vec3, cells: i32) -> Vec4 {
    let scaled = at * cells as f32;
    let cell = scaled.floor().as_ivec3();
    let blend = scaled.fract_gl().map(|t| smoothstep(0.0, 1.0, t));
    let corner = |x, y, z| random(cell + IVec3::new(x, y, z), cells);
    let row = |y, z| corner(0, y, z).lerp(corner(1, y, z), blend.x);
    let layer = |z| row(0, z).lerp(row(1, z), blend.y);
    if blend.z == 0.0 { layer(0) } else { layer(0).lerp(layer(1), blend.z) }
}

/// The piece of a broken surface that a point lies in.
pub struct Shard {
    /// Its own four numbers from 0 to 1.
    pub random: Vec4,
    /// Both in cells.
    pub from_centre: Vec2,
    pub from_edge: f32,
}

pub fn shard(uv: Vec2, cells: i32) -> Shard {
    let scaled = uv * cells as f32;
    let mut nearest = Shard { random: Vec4::ZERO, from_centre: Vec2::splat(9.0), from_edge: 0.0 };
    let mut second = f32::MAX;
    for index in 0..9 {
        let cell = scaled.floor() + Vec2::new((index % 3 - 1) as f32, (index / 3 - 1) as f32);
        let random = random(cell.extend(0.0).as_ivec3(), cells);
        let from_centre = scaled - cell - Vec2::new(random.x, random.y);
        second = second.min(from_centre.length().max(nearest.from_centre.length()));
        if from_centre.length() < nearest.from_centre.length() {
            nearest = Shard { random, from_centre, from_edge: 0.0 };
        }
    }
    Shard { from_edge: second - nearest.from_centre.length(), ..nearest }
}

fn random(cell: IVec3, cells: i32) -> Vec4 {
    let wrapped = cell & (cells - 1);
    let mut hash = (wrapped.x | wrapped.y << 8 | wrapped.z << 16 | cells << 24) as u32;
    for multiplier in [0x7feb_352d_u32, 0x846c_a68b] {
        hash = (hash ^ hash >> 16).wrapping_mul(multiplier);
    }
    Vec4::from((hash ^ hash >> 16).to_le_bytes().map(f32::from)) / 255.0
}
