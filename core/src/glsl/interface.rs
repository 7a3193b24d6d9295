//! A stage's `main`: it unpacks registers into the entry point's arguments, calls it, and packs what comes back.
//! Since the entry point stays a function, an early `return` in it needs no care.

use alloc::{
    collections::BTreeSet,
    format,
    string::{String, ToString},
    vec::Vec,
};
use hashbrown::{HashMap, HashSet};

use super::{
    Writer, causes,
    conversion::{convert_vector, element_at, from_rows, row, vector},
    helpers,
    representation::{element, vector_name},
    structs::Part,
    value::Value,
};
use crate::{
    hlsl::{BinaryOperator::*, ExprId},
    interpolant::{Interpolation, Leaf, Link, Port, Register, Root, Shader, Step, Varying},
    output::{Attribute, Stage},
    types::{Numeric, Scalar, Type},
};

/// Direct3D's depth runs from 0 to w, and OpenGL's from -w to w.
pub const DEPTH_FIX: &str = "gl_Position.z = 2.0 * gl_Position.z - gl_Position.w;";

/// How the varyings of a pass travel.
struct Carriers<'a> {
    /// By GLSL name.
    varyings: HashMap<&'a str, &'a Varying>,
    link: &'a Link,
}

impl Carriers<'_> {
    fn scalar(&self, glsl: &str) -> Scalar {
        self.varyings.get(glsl).map_or(Scalar::Float, |varying| varying.scalar)
    }

    fn read(&self, glsl: &str) -> Value {
        match self.varyings.get(glsl).filter(|it| it.is_linear_on_screen) {
            Some(_) => Value::name(glsl).binary(Multiply, Value::name("gl_FragCoord").component(3)),
            None => Value::name(glsl),
        }
    }
}

/// The `in` or `out` declarations of the varyings that a stage has.
pub fn varyings(link: &Link, stage: Stage) -> String {
    let direction = if stage == Stage::Vertex { "out" } else { "in" };
    let declared = link.varyings.iter().filter(|varying| stage == Stage::Vertex || varying.is_read);
    let declarations = declared.map(|varying| {
        let qualifier = match varying.interpolation {
            Interpolation::Smooth => "",
            Interpolation::Centroid => "centroid ",
            Interpolation::Flat => "flat ",
        };
        format!("{qualifier}{direction} {} {};\n", vector_name(varying.scalar, 4), varying.glsl)
    });
    declarations.collect()
}

pub fn attributes(shader: &Shader) -> Vec<Attribute> {
    let mut found = Vec::new();
    let mut seen = HashSet::new();
    for leaf in &shader.inputs {
        for (place, register) in leaf.placed_registers() {
            if let Port::Attribute(semantic) = &register.port
                && seen.insert(semantic)
            {
                let identity = leaf.shape.order.map(|_| [0, 1, 2, 3].map(|at| f64::from(at == place)));
                found.push(Attribute { glsl: register.glsl.clone(), semantic: semantic.to_string(), identity });
            }
        }
    }
    found
}

pub fn targets(shader: &Shader) -> Vec<u32> {
    let ports = shader.outputs.iter().flat_map(|leaf| &leaf.registers).map(|register| &register.port);
    let indices = ports.filter_map(|port| if let Port::Target(index) = port { Some(*index) } else { None });
    indices.collect::<BTreeSet<_>>().into_iter().collect()
}

/// Strict drivers do not link a varying that is read and never written.
pub fn zeroed_varyings(link: &Link) -> String {
    let unwritten = link.varyings.iter().filter(|varying| !varying.is_written);
    unwritten.map(|varying| format!("    {} = {}(0);\n", varying.glsl, vector_name(varying.scalar, 4))).collect()
}

/// GLSL ES has no `noperspective`. A value times `w` arrives linear on screen, once the pixel stage divides again.
pub fn without_perspective(link: &Link) -> String {
    let linear = link.varyings.iter().filter(|varying| varying.is_linear_on_screen);
    linear.map(|varying| format!("    {} *= gl_Position.w;\n", varying.glsl)).collect()
}

impl<'m> Writer<'m> {
    /// Writes the statements of `main`.
    pub(super) fn main(&mut self, shader: &Shader, uniform_arguments: &[ExprId], link: &Link) {
        let function = &self.module[shader.function];
        let varyings = link.varyings.iter().map(|varying| (varying.glsl.as_str(), varying)).collect();
        let carriers = Carriers { varyings, link };
        let mut roots = HashMap::new();
        let mut arguments = Vec::new();
        let mut slots = Vec::new();
        let mut uniform_arguments = uniform_arguments.iter();
        let mut inputs = shader.inputs.as_slice();
        for &id in &function.parameters {
            let parameter = &self.module[id];
            let is_uniform = parameter.is_uniform_parameter();
            let given = if is_uniform { uniform_arguments.next() } else { None };
            let given = given.map(|&id| self.in_floats.map_or(id, |it| it.expressions[id.0 as usize]));
            slots.extend(if let Some(given) = given { self.resources(given) } else { self.own_resources(id) });
            let (leaves, later) =
                inputs.split_at(inputs.iter().take_while(|it| it.root == Root::Parameter(id)).count());
            inputs = later;
            let argument = match given {
                _ if !self.has_data(&parameter.ty) => continue,
                Some(given) => {
                    self.note_argument(id, given);
                    self.value(given)
                }
                None if is_uniform => self.global(id),
                None => self.unpack_parameter(&parameter.name.text, &parameter.ty, leaves, shader, &carriers),
            };
            roots.insert(Root::Parameter(id), (argument.clone(), &parameter.ty));
            arguments.push(argument);
        }

        let call = Value::call_at_run_time(&self.function(shader.function, slots), arguments);
        if self.has_data(&function.return_type) {
            roots.insert(Root::Result, (self.spill_as("result", call, &function.return_type), &function.return_type));
        } else {
            self.body.line(&[&call.text, ";"]);
        }

        for leaf in &shader.outputs {
            let Some((root, ty)) = roots.get(&leaf.root) else { continue };
            let registers = leaf.registers.chunks(leaf.shape.registers().into());
            for (value, registers) in self.elements(root.clone(), ty, leaf).into_iter().zip(registers) {
                (0..).zip(registers).for_each(|(place, it)| self.pack(&value, leaf, place, it, &carriers));
            }
        }
        if shader.stage == Stage::Vertex {
            self.body.text += &zeroed_varyings(link);
            self.body.text += &without_perspective(link);
            let has_position = shader.outputs.iter().flat_map(|it| &it.registers).any(|it| it.port == Port::Position);
            self.body.line(&[if has_position { DEPTH_FIX } else { "gl_Position = vec4(0.0);" }]);
        }
    }

    fn unpack_parameter(
        &mut self,
        name: &str,
        ty: &'m Type,
        leaves: &[Leaf],
        shader: &Shader,
        carriers: &Carriers,
    ) -> Value {
        if let ([leaf], Type::Numeric(_)) = (leaves, ty) {
            let value = self.unpack(leaf, &leaf.registers, shader, carriers);
            return self.spill_as(name, value, ty);
        }
        self.check_size(ty, self.body.span);
        let declared = self.declared_type(ty);
        let variable = Value::name(&self.local_name(name, None));
        self.body.line(&[&declared.declare(&variable.text), ";"]);
        for leaf in leaves {
            let registers = leaf.registers.chunks(leaf.shape.registers().into());
            for (place, registers) in self.elements(variable.clone(), ty, leaf).into_iter().zip(registers) {
                let value = self.unpack(leaf, registers, shader, carriers);
                self.body.line(&[&place.text, " = ", &value.text, ";"]);
            }
        }
        variable
    }

    /// The leaf within `root`, or each of its elements if it is an array.
    fn elements(&mut self, root: Value, mut ty: &'m Type, leaf: &Leaf) -> Vec<Value> {
        let mut part = Part::from(root);
        for step in &leaf.path {
            (part, ty) = match (*step, ty) {
                (Step::Element(at), Type::Array(inner, _)) => {
                    (element(part.value, &Value::int(at), inner).into(), &**inner)
                }
                (Step::Member(at), Type::Struct(id)) => {
                    (self.member(part, *id, at), &self.module[*id].members[at as usize].ty)
                }
                _ => (part, ty),
            };
        }
        let mut values = Vec::from([part.value]);
        while let Type::Array(inner, length) = ty {
            let each = |array: Value| (0..*length).map(move |index| element(array.clone(), &Value::int(index), inner));
            values = values.into_iter().flat_map(each).collect();
            ty = inner;
        }
        values
    }

    /// One scalar, vector or matrix from its registers.
    fn unpack(&mut self, leaf: &Leaf, registers: &[Register], shader: &Shader, carriers: &Carriers) -> Value {
        let numeric = self.held(leaf);
        let (rows, columns) = numeric.shape.size();
        let sources: Vec<_> = registers.iter().map(|register| self.source(leaf, register, shader, carriers)).collect();
        let row_at = |at: u8| {
            if !leaf.shape.is_column_major() {
                let (value, from) = sources[usize::from(at)].clone();
                return convert_vector(value, (from.scalar, from.components()), (numeric.scalar, columns));
            }
            let across = sources.iter().map(|(value, from)| {
                convert_vector(element_at(value.clone(), *from, [0, at]), (from.scalar, 1), (numeric.scalar, 1))
            });
            vector(numeric.scalar, columns, across.collect())
        };
        from_rows(numeric, (0..rows).map(row_at).collect())
    }

    /// The type that a leaf has in the GLSL.
    fn held(&self, leaf: &Leaf) -> Numeric {
        let is_float = self.in_floats.is_some() && leaf.numeric.scalar != Scalar::Bool;
        if is_float { leaf.numeric.with_scalar(Scalar::Float) } else { leaf.numeric }
    }

    /// What an input register holds: four components, or one.
    fn source(&mut self, leaf: &Leaf, register: &Register, shader: &Shader, carriers: &Carriers) -> (Value, Numeric) {
        let name = Value::name(&register.glsl);
        let float = Numeric::scalar(Scalar::Float);
        let four = |scalar| Numeric::vector(scalar, 4);
        let is_old = shader.profile.as_ref().is_some_and(|(_, model)| model.is_direct3d_9());
        // No other target runs such a pass at all.
        let is_for_directx = self.module.toolchain.is_some_and(|toolchain| toolchain.target.is_directx());
        match register.port {
            Port::Attribute(_) => (name, four(Scalar::Float)),
            Port::Varying(ref semantic) => {
                match carriers.link.wiring.misplaced.get(semantic).filter(|_| is_for_directx) {
                    Some(sources) => (self.misplaced(sources, carriers), four(Scalar::Float)),
                    None if leaf.travels_as_float && matches!(leaf.numeric.scalar, Scalar::Int | Scalar::Uint) => {
                        (self.helper(&helpers::SNAP, four(Scalar::Float), [name]), four(Scalar::Float))
                    }
                    None => (carriers.read(&register.glsl), four(carriers.scalar(&register.glsl))),
                }
            }
            Port::VertexId | Port::InstanceId => (name, Numeric::scalar(Scalar::Int)),
            Port::Face if register.semantic.usage == "VFACE" && leaf.numeric.scalar != Scalar::Bool => {
                (name.conditional(Value::float(1.0), Value::float(-1.0)), float)
            }
            Port::Face => (name, Numeric::scalar(Scalar::Bool)),
            // It is there because the stages share a struct, and cannot be read.
            Port::PixelPosition if is_old && register.semantic.usage == "POSITION" => (Value::float(0.0), float),
            Port::PixelPosition => (self.pixel_position(), four(Scalar::Float)),
            _ => {
                self.body.warn(causes::lacking_input(leaf.name.span, register.semantic.to_string(), &leaf.name.text));
                (Value::float(0.0), float)
            }
        }
    }

    fn pixel_position(&mut self) -> Value {
        let [x, y, z, w] = [0, 1, 2, 3].map(|at| Value::name("gl_FragCoord").component(at));
        let y = self.viewport().component(1).binary(Subtract, y);
        Value::call("vec4", [x, y, z, Value::float(1.0).binary(Divide, w)])
    }

    /// What a varying gets that is read from the hardware register of others.
    fn misplaced(&mut self, sources: &[Option<(Port, u8)>], carriers: &Carriers) -> Value {
        let components = [0, 1, 2, 3].map(|at| match sources.get(at) {
            Some(Some((Port::Position, component))) => self.pixel_position().component(*component),
            Some(Some((port @ Port::Varying(_), component))) => {
                let name = port.glsl_name(0);
                convert_vector(
                    carriers.read(&name).component(*component),
                    (carriers.scalar(&name), 1),
                    (Scalar::Float, 1),
                )
            }
            _ => Value::float(0.0),
        });
        Value::call("vec4", components)
    }

    /// Writes register `place` of `value`.
    fn pack(&mut self, value: &Value, leaf: &Leaf, place: u8, register: &Register, carriers: &Carriers) {
        let (scalar, wanted, last) = match register.port {
            Port::Varying(_) => (carriers.scalar(&register.glsl), 4, 0.0),
            Port::Position | Port::Target(_) => (Scalar::Float, 4, 1.0),
            Port::PointSize | Port::Depth => (Scalar::Float, 1, 0.0),
            _ => {
                let semantic = register.semantic.to_string();
                return self.body.warn(causes::lacking_output(leaf.name.span, semantic, &leaf.name.text));
            }
        };
        let numeric = self.held(leaf);
        let width = leaf.shape.width().min(wanted);
        let mut parts = Vec::new();
        if leaf.shape.is_column_major() {
            let down = (0..width).map(|at| element_at(value.clone(), numeric, leaf.shape.element(place, at)));
            parts.extend(down.map(|element| convert_vector(element, (numeric.scalar, 1), (scalar, 1))));
        } else {
            let whole = row(value.clone(), numeric, place);
            parts.push(convert_vector(whole, (numeric.scalar, leaf.shape.width()), (scalar, width)));
        }
        parts.extend((width..wanted).map(|at| Value::literal(if at == 3 { last } else { 0.0 }, scalar)));
        self.body.line(&[&register.glsl, " = ", &vector(scalar, wanted, parts).text, ";"]);
    }
}
