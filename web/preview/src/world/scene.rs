//! The scene that `SceneTexture`, `SceneColor` and `SceneDepth` read: three balls on a chequered floor, under a sky.
//! It is in Unreal's space, seen along X, and all of it lies behind the mesh.

use glam::{Vec2, Vec3, Vec4};

use super::{linear_to_srgb, smoothstep};

/// The depth of the sky, in centimetres.
const FAR: f32 = 1e7;
const EYE: Vec3 = Vec3::new(0.0, 0.0, 150.0);
const SUN: Vec3 = Vec3::new(-0.48, -0.6, 0.64);
/// Centre, radius and colour.
const BALLS: [(Vec3, f32, Vec3); 3] = [
    (Vec3::new(520.0, -120.0, 70.0), 70.0, Vec3::new(0.85, 0.16, 0.12)),
    (Vec3::new(760.0, 40.0, 120.0), 120.0, Vec3::new(0.9, 0.62, 0.12)),
    (Vec3::new(450.0, 125.0, 48.0), 48.0, Vec3::new(0.08, 0.42, 0.8)),
];

struct Hit {
    depth: f32,
    normal: Vec3,
    albedo: Vec3,
}

/// In sRGB.
pub fn color(uv: Vec2) -> Vec4 {
    shade(ray(uv)).map(linear_to_srgb).extend(1.0)
}

/// The world normal and the depth.
pub fn geometry(uv: Vec2) -> Vec4 {
    trace(ray(uv)).map_or(Vec4::W * FAR, |hit| hit.normal.extend(hit.depth))
}

/// It is one unit long in X, so that a distance along it is a depth.
fn ray(uv: Vec2) -> Vec3 {
    Vec3::new(1.0, (uv.x - 0.5) * 0.9, (0.5 - uv.y) * 0.9 - 0.08)
}

fn trace(ray: Vec3) -> Option<Hit> {
    let floor = (ray.z < -0.02).then(|| {
        let depth = -EYE.z / ray.z;
        let tile = ((EYE + ray * depth) / 100.0).floor();
        let contrast = if (tile.x + tile.y) as i32 & 1 == 0 { 0.14 } else { -0.14 };
        Hit { depth, normal: Vec3::Z, albedo: Vec3::splat(0.4 + contrast * smoothstep(3000.0, 500.0, depth)) }
    });
    let balls = BALLS.into_iter().filter_map(|(centre, radius, albedo)| {
        let to_centre = centre - EYE;
        let squared = ray.length_squared();
        let nearest = to_centre.dot(ray) / squared;
        let inside = radius * radius - (to_centre - ray * nearest).length_squared();
        (inside > 0.0).then(|| {
            let depth = nearest - (inside / squared).sqrt();
            Hit { depth, normal: (ray * depth - to_centre) / radius, albedo }
        })
    });
    balls.chain(floor).min_by(|a, b| a.depth.total_cmp(&b.depth))
}

fn shade(ray: Vec3) -> Vec3 {
    let haze = Vec3::new(0.72, 0.76, 0.82);
    let Some(hit) = trace(ray) else {
        return haze.lerp(Vec3::new(0.14, 0.32, 0.72), smoothstep(-0.02, 0.4, ray.z));
    };
    let point = EYE + ray * hit.depth;
    let unshadowed = BALLS.into_iter().map(|(centre, radius, _)| {
        let along = (centre - point).dot(SUN);
        if along > 0.0 { smoothstep(0.85, 1.15, (point + SUN * along).distance(centre) / radius) } else { 1.0 }
    });
    let sun = hit.normal.dot(SUN).max(0.0) * unshadowed.product::<f32>();
    let light = Vec3::new(1.0, 0.93, 0.8) * sun + Vec3::new(0.2, 0.25, 0.34) * (0.7 + 0.3 * hit.normal.z);
    (hit.albedo * light).lerp(haze, smoothstep(600.0, 6000.0, hit.depth))
}
