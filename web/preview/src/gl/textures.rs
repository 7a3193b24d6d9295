//! The textures of the program on show. One that a frame did not ask for is deleted.

use std::rc::Rc;

use dreamshader::{Sampler, StandIn};
use glam::Vec3;
use js_sys::Float32Array;
use wasm_bindgen::JsValue;
use web_sys::{WebGlSampler, WebGlTexture};

use super::{Gl, object::Owned, states};
use crate::{
    image::{Image, SQUARE_SIDE},
    world::{
        Space,
        stand_in::{self, Layout, Picture},
        to_byte,
    },
};

#[derive(PartialEq)]
pub struct Content {
    pub stand_in: StandIn,
    pub image: Option<Rc<Image>>,
    pub space: Space,
}

struct Texture {
    target: u32,
    content: Content,
    object: Owned<WebGlTexture>,
    is_uploaded: bool,
    is_used: bool,
}

#[derive(Default)]
pub struct Textures {
    textures: Vec<Texture>,
    /// One for each texture unit.
    samplers: Vec<Owned<WebGlSampler>>,
}

impl Textures {
    /// Puts each on the unit of its index.
    pub fn bind<'a>(&mut self, gl: &Gl, wanted: impl Iterator<Item = (&'a Sampler, Content)>) -> Option<()> {
        for (unit, (sampler, content)) in (0..).zip(wanted) {
            if self.samplers.len() == unit as usize {
                self.samplers.push(Owned::new(gl, gl.create_sampler(), Gl::delete_sampler)?);
            }
            let object = &self.samplers[unit as usize];
            states::configure_sampler(gl, object, &sampler.states, content.stand_in != StandIn::SceneGeometry);
            gl.bind_sampler(unit, Some(object));
            gl.active_texture(Gl::TEXTURE0 + unit);
            self.find(gl, target(sampler), content)?.bind(gl);
        }
        self.textures.retain_mut(|texture| std::mem::take(&mut texture.is_used));
        Some(())
    }

    fn find(&mut self, gl: &Gl, target: u32, content: Content) -> Option<&mut Texture> {
        let index = self.textures.iter().position(|texture| (texture.target, &texture.content) == (target, &content));
        if index.is_none() {
            let object = Owned::new(gl, gl.create_texture(), Gl::delete_texture)?;
            self.textures.push(Texture { target, content, object, is_uploaded: false, is_used: false });
        }
        let index = index.unwrap_or(self.textures.len() - 1);
        self.textures.get_mut(index)
    }
}

fn target(sampler: &Sampler) -> u32 {
    match sampler.glsl_type.as_str() {
        "samplerCube" => Gl::TEXTURE_CUBE_MAP,
        "sampler3D" => Gl::TEXTURE_3D,
        "sampler2DArray" => Gl::TEXTURE_2D_ARRAY,
        _ => Gl::TEXTURE_2D,
    }
}

impl Texture {
    fn bind(&mut self, gl: &Gl) {
        self.is_used = true;
        gl.bind_texture(self.target, Some(&self.object));
        if std::mem::replace(&mut self.is_uploaded, true) {
            return;
        }
        let picture = self.picture();
        let texels = if self.content.image.is_none() { picture.texel_count() } else { 0 };
        let painted: Vec<_> = (0..texels).flat_map(|index| picture.texel(index).to_array()).collect();
        // A texture that could not be filled reads as black.
        self.upload(gl, picture, &painted).ok();
    }

    fn picture(&self) -> Picture {
        let Content { stand_in, space, .. } = self.content;
        let (layout, size) = match (self.target, stand_in) {
            (Gl::TEXTURE_CUBE_MAP, _) => (Layout::Cube(space.direction(Vec3::Y)), 64),
            (Gl::TEXTURE_3D, _) => (Layout::Layers(32), 32),
            (Gl::TEXTURE_2D_ARRAY, _) => (Layout::Layers(4), 64),
            (_, StandIn::SceneColor | StandIn::SceneGeometry) => (Layout::Flat, 512),
            _ => (Layout::Flat, 256),
        };
        Picture { stand_in, layout, size }
    }

    fn upload(&self, gl: &Gl, picture: Picture, painted: &[f32]) -> Result<(), JsValue> {
        let target = self.target;
        let size = picture.size as i32;
        let image = &self.content.image;
        let rgba = Gl::RGBA;
        let byte = Gl::UNSIGNED_BYTE;
        if picture.stand_in == StandIn::SceneGeometry {
            return gl.tex_image_2d_with_i32_and_i32_and_i32_and_format_and_type_and_opt_array_buffer_view(
                target,
                0,
                Gl::RGBA32F as i32,
                size,
                size,
                0,
                rgba,
                Gl::FLOAT,
                Some(&Float32Array::from(painted)),
            );
        }
        let is_layered = matches!(picture.layout, Layout::Layers(_));
        // Generated layers are noise, whose values are meant as they are.
        let is_srgb = stand_in::is_srgb(picture.stand_in) && (image.is_some() || !is_layered);
        let format = if is_srgb { Gl::SRGB8_ALPHA8 } else { Gl::RGBA8 } as i32;
        let bytes: Vec<_> = painted.iter().copied().map(to_byte).collect();
        match (is_layered, image) {
            (true, Some(image)) => {
                let side = SQUARE_SIDE as i32;
                gl.tex_image_3d_with_image_bitmap(target, 0, format, side, side, 1, 0, rgba, byte, &image.square)?;
            }
            (true, None) => {
                let layers = picture.squares() as i32;
                gl.tex_image_3d_with_opt_u8_array(target, 0, format, size, size, layers, 0, rgba, byte, Some(&bytes))?;
            }
            (false, _) => {
                let is_flat = picture.layout == Layout::Flat;
                let faces = (if is_flat { target } else { Gl::TEXTURE_CUBE_MAP_POSITIVE_X }..).take(picture.squares());
                let mut squares = bytes.chunks(picture.size * picture.size * 4);
                for face in faces {
                    match image.as_ref().map(|image| if is_flat { &image.bitmap } else { &image.square }) {
                        Some(bitmap) => {
                            gl.tex_image_2d_with_u32_and_u32_and_image_bitmap(face, 0, format, rgba, byte, bitmap)?
                        }
                        None => gl.tex_image_2d_with_i32_and_i32_and_i32_and_format_and_type_and_opt_u8_array(
                            face,
                            0,
                            format,
                            size,
                            size,
                            0,
                            rgba,
                            byte,
                            squares.next(),
                        )?,
                    }
                }
            }
        }
        gl.generate_mipmap(target);
        Ok(())
    }
}
