//! Links GLSL without waiting for the driver, and uploads uniforms by their GLSL type.

use std::cell::RefCell;

use dreamshader::Uniform;
use web_sys::{WebGlProgram, WebGlShader, WebGlUniformLocation};

use super::{Gl, object::Owned};

/// Of `KHR_parallel_shader_compile`.
const COMPLETION_STATUS: u32 = 0x91B1;

pub struct Shader {
    gl: Gl,
    program: Owned<WebGlProgram>,
    stages: [Owned<WebGlShader>; 2],
    locations: RefCell<Vec<(String, Option<WebGlUniformLocation>)>>,
}

impl Shader {
    /// Starts the link. Each attribute is at the location of its index.
    pub fn link<'a>(gl: &Gl, vertex: &str, fragment: &str, attributes: impl Iterator<Item = &'a str>) -> Option<Self> {
        let program = Owned::new(gl, gl.create_program(), Gl::delete_program)?;
        let stage = |kind, source| {
            let shader = Owned::new(gl, gl.create_shader(kind), Gl::delete_shader)?;
            gl.shader_source(&shader, source);
            gl.compile_shader(&shader);
            gl.attach_shader(&program, &shader);
            Some(shader)
        };
        let stages = [stage(Gl::VERTEX_SHADER, vertex)?, stage(Gl::FRAGMENT_SHADER, fragment)?];
        for (location, name) in (0..).zip(attributes) {
            gl.bind_attrib_location(&program, location, name);
        }
        gl.link_program(&program);
        Some(Self { gl: gl.clone(), program, stages, locations: RefCell::default() })
    }

    /// One that is drawn as a single triangle over the whole target.
    pub fn over_screen(gl: &Gl, fragment: &str) -> Option<Self> {
        Self::link(gl, include_str!("screen.vert"), fragment, [].into_iter())
    }

    /// Only with `KHR_parallel_shader_compile`.
    pub fn is_complete(&self) -> bool {
        self.gl.get_program_parameter(&self.program, COMPLETION_STATUS).is_truthy()
    }

    /// The driver's words, if it refused the program.
    pub fn refusal(&self) -> Option<String> {
        if self.gl.get_program_parameter(&self.program, Gl::LINK_STATUS).is_truthy() {
            return None;
        }
        let logs = self.stages.iter().map(|stage| self.gl.get_shader_info_log(stage));
        let mut logs = logs.chain([self.gl.get_program_info_log(&self.program)]).flatten();
        Some(logs.find(|log| !log.is_empty()).unwrap_or_default().trim_end_matches(['\0', '\n']).to_owned())
    }

    pub fn activate(&self) {
        self.gl.use_program(Some(&self.program));
    }

    /// `None` for a uniform that the program does not use.
    pub fn location(&self, name: &str) -> Option<WebGlUniformLocation> {
        let mut locations = self.locations.borrow_mut();
        if let Some((_, location)) = locations.iter().find(|(known, _)| known == name) {
            return location.clone();
        }
        let location = self.gl.get_uniform_location(&self.program, name);
        locations.push((name.into(), location.clone()));
        location
    }

    /// `values` has as many components as `uniform.initial`.
    pub fn upload(&self, uniform: &Uniform, values: &[f64]) {
        let gl = &self.gl;
        let location = self.location(&uniform.glsl);
        let at = location.as_ref();
        let floats = || values.iter().map(|&value| value as f32).collect::<Vec<_>>();
        let integers = || values.iter().map(|&value| value as i32).collect::<Vec<_>>();
        let naturals = || values.iter().map(|&value| value as u32).collect::<Vec<_>>();
        match uniform.glsl_type.as_str() {
            "float" | "bool" => gl.uniform1fv_with_f32_array(at, &floats()),
            "vec2" | "bvec2" => gl.uniform2fv_with_f32_array(at, &floats()),
            "vec3" | "bvec3" => gl.uniform3fv_with_f32_array(at, &floats()),
            "vec4" | "bvec4" => gl.uniform4fv_with_f32_array(at, &floats()),
            "int" => gl.uniform1iv_with_i32_array(at, &integers()),
            "ivec2" => gl.uniform2iv_with_i32_array(at, &integers()),
            "ivec3" => gl.uniform3iv_with_i32_array(at, &integers()),
            "ivec4" => gl.uniform4iv_with_i32_array(at, &integers()),
            "uint" => gl.uniform1uiv_with_u32_array(at, &naturals()),
            "uvec2" => gl.uniform2uiv_with_u32_array(at, &naturals()),
            "uvec3" => gl.uniform3uiv_with_u32_array(at, &naturals()),
            "uvec4" => gl.uniform4uiv_with_u32_array(at, &naturals()),
            matrix => match matrix_shape(matrix) {
                Some((2, 2)) => gl.uniform_matrix2fv_with_f32_array(at, false, &floats()),
                Some((2, 3)) => gl.uniform_matrix2x3fv_with_f32_array(at, false, &floats()),
                Some((2, 4)) => gl.uniform_matrix2x4fv_with_f32_array(at, false, &floats()),
                Some((3, 2)) => gl.uniform_matrix3x2fv_with_f32_array(at, false, &floats()),
                Some((3, 3)) => gl.uniform_matrix3fv_with_f32_array(at, false, &floats()),
                Some((3, 4)) => gl.uniform_matrix3x4fv_with_f32_array(at, false, &floats()),
                Some((4, 2)) => gl.uniform_matrix4x2fv_with_f32_array(at, false, &floats()),
                Some((4, 3)) => gl.uniform_matrix4x3fv_with_f32_array(at, false, &floats()),
                _ => gl.uniform_matrix4fv_with_f32_array(at, false, &floats()),
            },
        }
    }
}

/// HLSL's rows and columns for a GLSL type such as `mat4x3` or `mat3`.
pub fn matrix_shape(glsl_type: &str) -> Option<(usize, usize)> {
    let size = glsl_type.strip_prefix("mat")?;
    let (rows, columns) = size.split_once('x').unwrap_or((size, size));
    Some((rows.parse().ok()?, columns.parse().ok()?))
}
