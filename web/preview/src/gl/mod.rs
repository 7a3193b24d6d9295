//! Draws a frame with WebGL2. It never waits for the GPU: a fence tells when asking has become free.

mod frame;
mod object;
mod program;
mod states;
mod target;
mod textures;

use dreamshader::{Attribute, Feed, Preview, Program, StandIn};
use web_sys::{WebGlBuffer, WebGlSync};

pub use frame::{Frame, Moment};
use object::Owned;
pub use program::Shader;
use target::{Format, Target};
use textures::Textures;

use crate::world::{
    Shape, Space,
    mesh::{self, Mesh},
};

pub type Gl = web_sys::WebGl2RenderingContext;

/// What every WebGL2 offers.
const SAMPLES: i32 = 4;

pub struct Renderer {
    gl: Gl,
    links_in_parallel: bool,
    backdrop: Shader,
    present: Shader,
    target: Option<Target>,
    geometry: Option<Geometry>,
    textures: Textures,
    /// Passes when the GPU has done all that it was asked.
    fence: Option<Owned<WebGlSync>>,
}

struct Geometry {
    of: (Shape, Space),
    _buffers: [Owned<WebGlBuffer>; 2],
    index_count: i32,
}

impl Renderer {
    /// Like each method here that returns an `Option`, gives `None` when the context is lost.
    pub fn new(gl: &Gl) -> Option<Self> {
        let links_in_parallel = gl.get_extension("KHR_parallel_shader_compile").is_ok_and(|found| found.is_some());
        let over_screen = |fragment| Shader::link(gl, include_str!("screen.vert"), fragment, [].into_iter());
        gl.front_face(Gl::CW);
        Some(Self {
            gl: gl.clone(),
            links_in_parallel,
            backdrop: over_screen(include_str!("backdrop.frag"))?,
            present: over_screen(include_str!("present.frag"))?,
            target: None,
            geometry: None,
            textures: Textures::default(),
            fence: None,
        })
    }

    pub fn link(&mut self, program: &Program) -> Option<Shader> {
        let attributes = program.attributes.iter().map(|attribute| attribute.glsl.as_str());
        let shader = Shader::link(&self.gl, &program.vertex, &program.fragment, attributes);
        self.set_fence();
        shader
    }

    pub fn has_linked(&self, shader: &Shader) -> bool {
        !self.links_in_parallel || shader.is_complete()
    }

    /// Whether the GPU is still at work. A slow shader then lowers the frame rate, and does not stall the page.
    pub fn is_busy(&mut self) -> bool {
        self.fence.take_if(|fence| self.gl.client_wait_sync_with_u32(fence, 0, 0) != Gl::TIMEOUT_EXPIRED);
        self.fence.is_some()
    }

    /// `None` also while a stand-in is still being painted.
    pub fn draw(&mut self, shader: &Shader, program: &Program, frame: &Frame) -> Option<()> {
        let gl = &self.gl.clone();
        let is_srgb = states::writes_srgb(&program.states);
        let is_solid = frame.shape != Shape::Quad;
        let format = Format { size: frame.size, is_srgb, samples: if is_solid { SAMPLES } else { 0 } };
        if self.target.as_ref().is_none_or(|target| target.format != format) {
            self.target = Target::new(gl, format);
        }
        let space = Space::of(frame.preview);
        if self.geometry.as_ref().is_none_or(|geometry| geometry.of != (frame.shape, space)) {
            self.geometry = Geometry::new(gl, frame.shape, space);
        }
        self.textures
            .bind(gl, program.samplers.iter().enumerate().map(|(index, it)| (it, frame.content(index, it))))?;

        let (target, index_count) = (self.target.as_ref()?, self.geometry.as_ref()?.index_count);
        target.begin(gl);
        if is_solid {
            self.draw_backdrop(frame, is_srgb);
        }
        shader.activate();
        set_uniforms(gl, shader, program, frame);
        (0..).zip(&program.attributes).for_each(|(location, attribute)| feed_attribute(gl, location, attribute));
        if let Some(location) = shown_target(program, frame.view.target) {
            let draw = || gl.draw_elements_with_i32(Gl::TRIANGLES, index_count, Gl::UNSIGNED_SHORT, 0);
            target.with_output(gl, location, || states::with_pass(gl, &program.states, draw));
        }
        (0..program.attributes.len() as u32).for_each(|location| gl.disable_vertex_attrib_array(location));

        target.finish(gl);
        self.present.activate();
        gl.uniform1i(self.present.location("isSrgb").as_ref(), is_srgb.into());
        gl.draw_arrays(Gl::TRIANGLES, 0, 3);
        gl.bind_texture(Gl::TEXTURE_2D, None);
        self.set_fence();
        Some(())
    }

    /// A material that reads the scene's colour stands in front of that scene, so that refraction lines up.
    fn draw_backdrop(&self, frame: &Frame, is_srgb: bool) {
        let (gl, at) = (&self.gl, |name| self.backdrop.location(name));
        let camera = frame.camera(Space::Effect);
        let clip_to_world = (camera.projection * camera.view).inverse().to_cols_array();
        let scene = frame.preview.stand_ins.iter().position(|&stand_in| stand_in == StandIn::SceneColor);
        let (width, height) = (frame.size.0 as f32, frame.size.1 as f32);
        let span = if scene.is_some() { width.max(height).recip() } else { 0.0 };
        self.backdrop.activate();
        gl.uniform_matrix4fv_with_f32_array(at("clipToWorld").as_ref(), false, &clip_to_world);
        gl.uniform3fv_with_f32_array(at("eye").as_ref(), &camera.position.to_array());
        gl.uniform1fv_with_f32_array(at("floorDepth").as_ref(), &[mesh::floor_depth(frame.shape)]);
        gl.uniform2fv_with_f32_array(at("sceneSpan").as_ref(), &[width * span, height * span]);
        gl.uniform1i(at("scene").as_ref(), scene.unwrap_or(0) as i32);
        gl.uniform1i(at("isSrgb").as_ref(), is_srgb.into());
        gl.draw_arrays(Gl::TRIANGLES, 0, 3);
    }

    fn set_fence(&mut self) {
        self.fence = Owned::new(&self.gl, self.gl.fence_sync(Gl::SYNC_GPU_COMMANDS_COMPLETE, 0), Gl::delete_sync);
        self.gl.flush();
    }
}

impl Geometry {
    /// Its buffers stay bound for as long as it lives.
    fn new(gl: &Gl, shape: Shape, space: Space) -> Option<Self> {
        let mesh = Mesh::new(shape, space);
        let buffer = |kind, data: &js_sys::Object| {
            let buffer = Owned::new(gl, gl.create_buffer(), Gl::delete_buffer)?;
            gl.bind_buffer(kind, Some(&buffer));
            gl.buffer_data_with_array_buffer_view(kind, data, Gl::STATIC_DRAW);
            Some(buffer)
        };
        let vertices = buffer(Gl::ARRAY_BUFFER, &js_sys::Float32Array::from(&*mesh.vertices))?;
        let indices = buffer(Gl::ELEMENT_ARRAY_BUFFER, &js_sys::Uint16Array::from(&*mesh.indices))?;
        Some(Self { of: (shape, space), _buffers: [vertices, indices], index_count: mesh.indices.len() as i32 })
    }
}

/// The render target that the view asks for, if the pass writes it, else the pass's first.
pub fn shown_target(program: &Program, wanted: Option<u32>) -> Option<u32> {
    wanted.filter(|target| program.targets.contains(target)).or(program.targets.first().copied())
}

/// Whether the picture changes with the clock.
pub fn is_animated(shader: &Shader, preview: &Preview) -> bool {
    let mut clocks = preview.feeds.iter().filter(|fed| matches!(fed.feed, Feed::Time | Feed::FrameNumber));
    let uniforms = || preview.program.iter().flat_map(|program| &program.uniforms);
    clocks.any(|fed| uniforms().any(|uniform| uniform.name == fed.name && shader.location(&uniform.glsl).is_some()))
}

fn set_uniforms(gl: &Gl, shader: &Shader, program: &Program, frame: &Frame) {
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
