//! The textures of the program on show. One that a frame did not ask for is deleted.

use std::rc::Rc;

use dreamshader::{Sampler, StandIn};
use glam::Vec3;
use wasm_bindgen::JsValue;
use web_sys::{WebGlSampler, WebGlTexture};

use super::{Gl, object::Owned, states};
use crate::{
    image::{Image, SQUARE_SIDE},
    world::{Space, scene, stand_in},
};

const FLAT_SIZE: usize = 256;
const FACE_SIZE: usize = 64;
const VOLUME_SIZE: usize = 32;
const ARRAY_LAYERS: usize = 4;

#[derive(PartialEq)]
struct Content {
    target: u32,
    stand_in: StandIn,
    image: Option<Rc<Image>>,
    space: Space,
}

struct Texture {
    content: Content,
    object: Owned<WebGlTexture>,
    is_used: bool,
}

#[derive(Default)]
pub struct Textures {
    textures: Vec<Texture>,
    /// One for each texture unit.
    samplers: Vec<Owned<WebGlSampler>>,
}

impl Textures {
    pub fn bind(
        &mut self,
        gl: &Gl,
        unit: u32,
        sampler: &Sampler,
        (stand_in, image): (StandIn, Option<Rc<Image>>),
        space: Space,
    ) -> Option<()> {
        let target = match sampler.glsl_type.as_str() {
            "samplerCube" => Gl::TEXTURE_CUBE_MAP,
            "sampler3D" => Gl::TEXTURE_3D,
            "sampler2DArray" => Gl::TEXTURE_2D_ARRAY,
            _ => Gl::TEXTURE_2D,
        };
        let content = Content { target, stand_in, image, space };
        gl.active_texture(Gl::TEXTURE0 + unit);
        if let Some(texture) = self.textures.iter_mut().find(|texture| texture.content == content) {
            texture.is_used = true;
            gl.bind_texture(target, Some(&texture.object));
        } else {
            let object = Owned::new(gl, gl.create_texture(), Gl::delete_texture)?;
            gl.bind_texture(target, Some(&object));
            upload(gl, &content).ok()?;
            self.textures.push(Texture { content, object, is_used: true });
        }
        while self.samplers.len() <= unit as usize {
            self.samplers.push(Owned::new(gl, gl.create_sampler(), Gl::delete_sampler)?);
        }
        let object = &self.samplers[unit as usize];
        states::configure_sampler(gl, object, &sampler.states, stand_in != StandIn::SceneGeometry);
        gl.bind_sampler(unit, Some(object));
        Some(())
    }

    pub fn sweep(&mut self) {
        self.textures.retain_mut(|texture| std::mem::take(&mut texture.is_used));
    }
}

fn upload(gl: &Gl, &Content { target, stand_in, ref image, space }: &Content) -> Result<(), JsValue> {
    if stand_in == StandIn::SceneGeometry {
        let (size, floats) = (scene::SIZE as i32, js_sys::Float32Array::from(&*scene::geometry(scene::SIZE)));
        gl.tex_storage_2d(target, 1, Gl::RGBA32F, size, size);
        return gl.tex_sub_image_2d_with_i32_and_i32_and_u32_and_type_and_opt_array_buffer_view(
            target,
            0,
            0,
            0,
            size,
            size,
            Gl::RGBA,
            Gl::FLOAT,
            Some(&floats),
        );
    }
    let is_layered = matches!(target, Gl::TEXTURE_3D | Gl::TEXTURE_2D_ARRAY);
    // A generated volume is noise, whose values are meant as they are.
    let is_srgb = matches!(stand_in, StandIn::Color | StandIn::SceneColor) && (image.is_some() || !is_layered);
    let format = if is_srgb { Gl::SRGB8_ALPHA8 } else { Gl::RGBA8 } as i32;
    let (rgba, byte) = (Gl::RGBA, Gl::UNSIGNED_BYTE);
    let from_bitmap =
        |target, bitmap| gl.tex_image_2d_with_u32_and_u32_and_image_bitmap(target, 0, format, rgba, byte, bitmap);
    let from_pixels = |target, size: usize, pixels: Vec<u8>| {
        gl.tex_image_2d_with_i32_and_i32_and_i32_and_format_and_type_and_opt_u8_array(
            target,
            0,
            format,
            size as i32,
            size as i32,
            0,
            rgba,
            byte,
            Some(&pixels),
        )
    };
    match (target, image) {
        (Gl::TEXTURE_2D, Some(image)) => from_bitmap(target, &image.bitmap)?,
        (Gl::TEXTURE_2D, None) if stand_in == StandIn::SceneColor => {
            from_pixels(target, scene::SIZE, scene::color(scene::SIZE))?;
        }
        (Gl::TEXTURE_2D, None) => from_pixels(target, FLAT_SIZE, stand_in::pixels(stand_in, FLAT_SIZE, 1))?,
        (Gl::TEXTURE_CUBE_MAP, _) => {
            for (index, face) in (Gl::TEXTURE_CUBE_MAP_POSITIVE_X..).take(6).enumerate() {
                let up = space.direction(Vec3::Y);
                match image {
                    Some(image) => from_bitmap(face, &image.square)?,
                    None => from_pixels(face, FACE_SIZE, stand_in::cube_face(stand_in, FACE_SIZE, index, up))?,
                }
            }
        }
        (_, Some(image)) => {
            let side = SQUARE_SIDE as i32;
            gl.tex_image_3d_with_image_bitmap(target, 0, format, side, side, 1, 0, rgba, byte, &image.square)?;
        }
        (_, None) => {
            let (size, layers) =
                if target == Gl::TEXTURE_3D { (VOLUME_SIZE, VOLUME_SIZE) } else { (FACE_SIZE, ARRAY_LAYERS) };
            let (side, pixels) = (size as i32, stand_in::pixels(stand_in, size, layers));
            gl.tex_image_3d_with_opt_u8_array(
                target,
                0,
                format,
                side,
                side,
                layers as i32,
                0,
                rgba,
                byte,
                Some(&pixels),
            )?;
        }
    }
    gl.generate_mipmap(target);
    Ok(())
}
