//! Draws a frame with WebGL2. It never blocks on the GPU, so the worker hears of newer wishes meanwhile.

mod film;
mod frame;
mod object;
mod program;
mod states;
mod target;
mod textures;

use std::ops::Range;

use dreamshader::{Attribute, Feed, Program, StandIn};
use wasm_bindgen::JsCast;
use web_sys::WebGlBuffer;

use film::Film;
pub use frame::{Frame, Moment};
use object::Owned;
pub use program::Shader;
use target::{Format, Target};
use textures::Textures;

use crate::{
    host::{self, OffscreenCanvas},
    protocol::Drawing,
    world::{
        Shape, Space,
        mesh::{self, Mesh},
    },
};

pub type Gl = web_sys::WebGl2RenderingContext;

/// What every WebGL2 offers.
const SAMPLES: i32 = 4;
/// Of `WEBGL_debug_renderer_info`.
const UNMASKED_RENDERER: u32 = 0x9246;
const SOFTWARE_RENDERERS: [&str; 4] = ["SwiftShader", "llvmpipe", "softpipe", "Basic Render"];
/// How often the GPU is asked whether it is done, in milliseconds.
const POLLING_INTERVAL: f64 = 2.0;

/// What a draw is for. The numbers are those that the loop guard's probe takes.
#[derive(Clone, Copy, PartialEq)]
pub enum Pass {
    Picture = 0,
    /// Marks each pixel in which the guard ended a loop.
    CutPixels = 1,
    /// The same for vertices.
    CutVertices = 2,
}

pub struct Renderer {
    canvas: OffscreenCanvas,
    gl: Gl,
    pub is_software: bool,
    links_in_parallel: bool,
    /// The format that holds light above white, or the nearest to it that there is.
    bright_color: u32,
    backdrop: Shader,
    present: Shader,
    /// Made when it is first needed.
    film: Option<Film>,
    picture: Option<Target>,
    /// What the other passes draw into.
    marks: Option<Target>,
    geometry: Option<Geometry>,
    textures: Textures,
}

struct Geometry {
    /// With its coarseness.
    of: (Shape, Space, u16),
    _buffers: [Owned<WebGlBuffer>; 2],
    index_count: i32,
}

impl Renderer {
    /// Like each method here that returns an `Option`, gives `None` when the context is lost.
    pub fn new(canvas: &OffscreenCanvas, gl: &Gl) -> Option<Self> {
        let has = |extension| gl.get_extension(extension).is_ok_and(|found| found.is_some());
        let name = if has("WEBGL_debug_renderer_info") { UNMASKED_RENDERER } else { Gl::RENDERER };
        let name = gl.get_parameter(name).ok()?.as_string()?;
        let has_floats = has("EXT_color_buffer_float") || has("EXT_color_buffer_half_float");
        gl.front_face(Gl::CW);
        Some(Self {
            canvas: canvas.clone(),
            gl: gl.clone(),
            is_software: SOFTWARE_RENDERERS.iter().any(|software| name.contains(software)),
            links_in_parallel: has("KHR_parallel_shader_compile"),
            bright_color: if has_floats && can_multisample(gl, Gl::RGBA16F) { Gl::RGBA16F } else { Gl::SRGB8_ALPHA8 },
            backdrop: Shader::over_screen(gl, include_str!("backdrop.frag"))?,
            present: Shader::over_screen(gl, include_str!("present.frag"))?,
            film: None,
            picture: None,
            marks: None,
            geometry: None,
            textures: Textures::default(),
        })
    }

    pub async fn link(&self, program: &Program) -> Option<Shader> {
        let attributes = program.attributes.iter().map(|attribute| attribute.glsl.as_str());
        let shader = Shader::link(&self.gl, &program.vertex, &program.fragment, attributes)?;
        self.finish().await?;
        while self.links_in_parallel && !shader.is_complete() {
            self.finish().await?;
        }
        Some(shader)
    }

    /// Waits until the GPU has done all that it was asked, and says how many milliseconds that took.
    pub async fn finish(&self) -> Option<f64> {
        let gl = &self.gl;
        let start = host::now();
        let fence = Owned::new(gl, gl.fence_sync(Gl::SYNC_GPU_COMMANDS_COMPLETE, 0), Gl::delete_sync);
        gl.flush();
        loop {
            host::sleep(POLLING_INTERVAL).await;
            match gl.client_wait_sync_with_u32(fence.as_ref()?, 0, 0) {
                Gl::TIMEOUT_EXPIRED => {}
                Gl::WAIT_FAILED => return None,
                _ => return Some(host::now() - start),
            }
        }
    }

    /// Makes the target, the mesh and the textures that `draw` needs.
    pub fn prepare(&mut self, frame: &Frame, pass: Pass) -> Option<()> {
        let gl = &self.gl;
        let shape = frame.setting.shape;
        let Drawing { program, space, .. } = frame.drawing;
        let is_picture = pass == Pass::Picture;
        let format = Format {
            size: frame.size,
            color: match pass {
                Pass::Picture if frame.exposure().is_some() => self.bright_color,
                Pass::Picture if states::writes_srgb(&program.states) => Gl::SRGB8_ALPHA8,
                _ => Gl::RGBA8,
            },
            samples: if is_picture && shape != Shape::Quad { SAMPLES } else { 0 },
        };
        let target = if is_picture { &mut self.picture } else { &mut self.marks };
        if target.as_ref().is_none_or(|target| target.format != format) {
            *target = Target::new(gl, format);
        }
        let of = (shape, *space, frame.coarseness());
        if self.geometry.as_ref().is_none_or(|geometry| geometry.of != of) {
            self.geometry = Geometry::new(gl, of);
        }
        self.textures.bind(gl, program.samplers.iter().enumerate().map(|(index, it)| (it, frame.content(index, it))))
    }

    /// Draws some rows of a frame, off the screen.
    pub fn draw(&self, shader: &Shader, frame: &Frame, pass: Pass, rows: Range<i32>) -> Option<()> {
        let gl = &self.gl;
        let shape = frame.setting.shape;
        let program = &frame.drawing.program;
        let target = if pass == Pass::Picture { self.picture.as_ref()? } else { self.marks.as_ref()? };
        let index_count = self.geometry.as_ref()?.index_count;
        target.begin(gl, rows);
        if pass == Pass::Picture && shape != Shape::Quad {
            self.draw_backdrop(frame, target.format.is_linear());
        }
        shader.activate();
        set_uniforms(gl, shader, frame, pass);
        (0..).zip(&program.attributes).for_each(|(location, attribute)| feed_attribute(gl, location, attribute));
        let draw_as = |mode| gl.draw_elements_with_i32(mode, index_count, Gl::UNSIGNED_SHORT, 0);
        let draw = || match pass {
            Pass::Picture => states::with_pass(gl, &program.states, || draw_as(Gl::TRIANGLES)),
            Pass::CutPixels if matches!(shape, Shape::Sphere | Shape::Cube) => {
                states::without_far_side(gl, || draw_as(Gl::TRIANGLES));
            }
            Pass::CutPixels => draw_as(Gl::TRIANGLES),
            Pass::CutVertices => draw_as(Gl::POINTS),
        };
        if let Some(location) = shown_target(program, frame.setting.target) {
            target.with_output(gl, location, draw);
        }
        (0..program.attributes.len() as u32).for_each(|location| gl.disable_vertex_attrib_array(location));
        gl.disable(Gl::SCISSOR_TEST);
        Some(())
    }

    /// Whether the last search for cut loops left a mark.
    pub fn shows_a_cut(&self) -> Option<bool> {
        self.marks.as_ref()?.has_red(&self.gl)
    }

    /// Gives the canvas the picture, and its size. The page stretches it.
    pub fn present(&mut self, exposure: Option<f32>) -> Option<()> {
        let gl = &self.gl;
        let target = self.picture.as_ref()?;
        let (width, height) = target.format.size;
        if (gl.drawing_buffer_width(), gl.drawing_buffer_height()) != (width, height) {
            self.canvas.set_width(width);
            self.canvas.set_height(height);
        }
        let picture = target.resolve(gl);
        if let Some(exposure) = exposure {
            self.film = self.film.take().or_else(|| Film::new(gl));
            return self.film.as_mut()?.develop(gl, picture, target.format, exposure);
        }
        gl.bind_framebuffer(Gl::FRAMEBUFFER, None);
        picture.put_on_unit(gl, 0);
        self.present.activate();
        gl.uniform1i(self.present.location("isSrgb").as_ref(), target.format.is_linear().into());
        gl.draw_arrays(Gl::TRIANGLES, 0, 3);
        gl.bind_texture(Gl::TEXTURE_2D, None);
        Some(())
    }

    /// A material that reads the scene's colour stands in front of that scene, so that refraction lines up.
    fn draw_backdrop(&self, frame: &Frame, is_srgb: bool) {
        let gl = &self.gl;
        let at = |name| self.backdrop.location(name);
        let camera = frame.camera(Space::Effect);
        let clip_to_world = (camera.projection * camera.view).inverse().to_cols_array();
        let scene = frame.drawing.stand_ins.iter().position(|&stand_in| stand_in == StandIn::SceneColor);
        let (width, height) = (frame.size.0 as f32, frame.size.1 as f32);
        let span = if scene.is_some() { width.max(height).recip() } else { 0.0 };
        self.backdrop.activate();
        gl.uniform_matrix4fv_with_f32_array(at("clipToWorld").as_ref(), false, &clip_to_world);
        gl.uniform3fv_with_f32_array(at("eye").as_ref(), &camera.position.to_array());
        gl.uniform1fv_with_f32_array(at("floorDepth").as_ref(), &[mesh::floor_depth(frame.setting.shape)]);
        gl.uniform2fv_with_f32_array(at("sceneSpan").as_ref(), &[width * span, height * span]);
        gl.uniform1i(at("scene").as_ref(), scene.unwrap_or(0) as i32);
        gl.uniform1i(at("isSrgb").as_ref(), is_srgb.into());
        gl.uniform1i(at("isFilmic").as_ref(), frame.exposure().is_some().into());
        gl.draw_arrays(Gl::TRIANGLES, 0, 3);
    }
}

impl Geometry {
    /// Its buffers stay bound for as long as it lives.
    fn new(gl: &Gl, of @ (shape, space, coarseness): (Shape, Space, u16)) -> Option<Self> {
        let mesh = Mesh::new(shape, space, coarseness);
        let buffer = |kind, data: &js_sys::Object| {
            let buffer = Owned::new(gl, gl.create_buffer(), Gl::delete_buffer)?;
            gl.bind_buffer(kind, Some(&buffer));
            gl.buffer_data_with_array_buffer_view(kind, data, Gl::STATIC_DRAW);
            Some(buffer)
        };
        let vertices = buffer(Gl::ARRAY_BUFFER, &js_sys::Float32Array::from(&*mesh.vertices))?;
        let indices = buffer(Gl::ELEMENT_ARRAY_BUFFER, &js_sys::Uint16Array::from(&*mesh.indices))?;
        Some(Self { of, _buffers: [vertices, indices], index_count: mesh.indices.len() as i32 })
    }
}

fn can_multisample(gl: &Gl, color: u32) -> bool {
    let counts = gl.get_internalformat_parameter(Gl::RENDERBUFFER, color, Gl::SAMPLES).ok();
    let counts = counts.and_then(|counts| counts.dyn_into::<js_sys::Int32Array>().ok());
    counts.is_some_and(|counts| counts.to_vec().iter().any(|&count| count >= SAMPLES))
}

/// The render target that the view asks for, if the pass writes it, else the pass's first.
pub fn shown_target(program: &Program, wanted: Option<u32>) -> Option<u32> {
    wanted.filter(|target| program.targets.contains(target)).or(program.targets.first().copied())
}

/// Whether the picture changes with the clock.
pub fn is_animated(shader: &Shader, drawing: &Drawing) -> bool {
    let mut clocks = drawing.feeds.iter().filter(|fed| matches!(fed.feed, Feed::Time | Feed::FrameNumber));
    let uniforms = || drawing.program.uniforms.iter();
    clocks.any(|fed| uniforms().any(|uniform| uniform.name == fed.name && shader.location(&uniform.glsl).is_some()))
}

fn set_uniforms(gl: &Gl, shader: &Shader, frame: &Frame, pass: Pass) {
    let program = &frame.drawing.program;
    if let Some(guard) = &frame.drawing.loop_guard {
        gl.uniform1i(shader.location(&guard.probe).as_ref(), pass as i32);
    }
    for (uniform, components) in frame.uniforms(&program.uniforms) {
        shader.upload(uniform, &components);
    }
    for (unit, sampler) in (0..).zip(&program.samplers) {
        gl.uniform1i(shader.location(&sampler.glsl).as_ref(), unit);
    }
}

fn feed_attribute(gl: &Gl, location: u32, attribute: &Attribute) {
    let in_mesh = mesh::LAYOUT.iter().find(|(semantic, ..)| *semantic == attribute.semantic);
    let constant = match (attribute.identity, in_mesh, attribute.semantic.as_str()) {
        (Some(identity), ..) => identity,
        (None, Some(&(_, offset, width)), _) => {
            let stride = mesh::FLOATS_PER_VERTEX as i32 * 4;
            gl.enable_vertex_attrib_array(location);
            return gl.vertex_attrib_pointer_with_i32(location, width, Gl::FLOAT, false, stride, offset * 4);
        }
        (None, None, "COLOR0") => [1.0; 4],
        // A skinned mesh follows its first bone.
        (None, None, "BLENDWEIGHT0") => [1.0, 0.0, 0.0, 0.0],
        (None, None, _) => [0.0, 0.0, 0.0, 1.0],
    };
    gl.vertex_attrib4fv_with_f32_array(location, &constant.map(|value| value as f32));
}
