//! One read of a texture, with what a WebGL2 sampler cannot do written out: offsets, borders and comparisons.

use alloc::{string::String, vec::Vec};

use super::{Hardware, Writer, causes, representation::vector_name, value::Value};
use crate::{
    hlsl::{BinaryOperator::*, Level, State, TextureAccess, TextureOperation},
    source::Span,
    target::Target,
    types::{Dimension, Numeric, Scalar, Type},
};

/// A GLSL sampler, and the states of the HLSL one behind it.
pub struct Reader<'m> {
    pub name: Value,
    pub states: &'m [State],
    pub dimension: Dimension,
}

impl Reader<'_> {
    /// In lower case and without `_`, or empty.
    fn state(&self, name: &str) -> String {
        let state = self.states.iter().rfind(|state| state.name.eq_ignore_ascii_case(name));
        state.map(|state| state.value.to_ascii_lowercase().replace('_', "")).unwrap_or_default()
    }

    fn is_filtered(&self) -> bool {
        let filter = self.state("MagFilter") + &self.state("Filter");
        !(filter.starts_with("point") || filter.contains("magpoint") || filter.ends_with("magmippoint"))
    }

    /// As floats, without an array's layers.
    fn size(&self, level: Value) -> Value {
        let size = Value::call_at_run_time("textureSize", [self.name.clone(), level]);
        Value::call(vector_name(Scalar::Float, self.dimension.axes()), [size])
    }

    /// GLSL's own offsets must be small constants, which HLSL's need not be.
    fn moved(&self, coordinates: Value, texels: Value, level: Value) -> Value {
        let shift =
            Value::call(vector_name(Scalar::Float, self.dimension.axes()), [texels]).binary(Divide, self.size(level));
        match self.dimension {
            Dimension::Cube => coordinates,
            Dimension::TwoArray => coordinates.binary(Add, Value::call("vec3", [shift, Value::float(0.0)])),
            _ => coordinates.binary(Add, shift),
        }
    }

    fn coordinates(&self) -> Type {
        Numeric::vector(Scalar::Float, self.dimension.coordinates()).into()
    }
}

impl Writer<'_> {
    /// `operands` are those that are numbers, in their order.
    pub(super) fn read(
        &mut self,
        access: &TextureAccess,
        reader: &Reader,
        mut operands: Vec<Value>,
        span: Span,
    ) -> Value {
        let TextureOperation::Sample { level, offset, .. } = access.operation else {
            let is_size = matches!(access.operation, TextureOperation::Size { .. });
            operands.insert(0, reader.name.clone());
            return Value::call_at_run_time(if is_size { "textureSize" } else { "texelFetch" }, operands);
        };
        let reference = access.reference.and_then(|_| operands.pop());
        if let Some(offset) = offset.and_then(|_| operands.pop()) {
            let mut mip = Value::int(0);
            if matches!(level, Level::Explicit(_)) {
                operands[1] = self.reusable(operands[1].clone(), &Type::FLOAT);
                mip = Value::call("int", [operands[1].clone()]);
            }
            operands[0] = reader.moved(operands[0].clone(), offset, mip);
        }
        if access.is_one_wide && self.hardware != Hardware::Direct3d9 {
            let count = if matches!(level, Level::Gradient(..)) { 3 } else { 1 };
            for (operand, y) in operands.iter_mut().zip([0.5, 0.0, 0.0]).take(count) {
                *operand = Value::call("vec2", [operand.clone().component(0), Value::float(y)]);
            }
        }
        if let Some(reference) = reference {
            return self.compare(reader, operands.swap_remove(0), reference, span);
        }
        let function = match level {
            Level::Explicit(_) => "textureLod",
            Level::Gradient(..) => "textureGrad",
            _ if self.body.is_pixel_stage => "texture",
            _ => {
                operands.truncate(1);
                operands.push(Value::float(0.0));
                "textureLod"
            }
        };
        self.sample(function, reader, operands)
    }

    /// The host clamps an axis that has a border, and the border's colour is mixed in here.
    fn sample(&mut self, function: &str, reader: &Reader, mut operands: Vec<Value>) -> Value {
        let axes = if reader.dimension == Dimension::Cube { 0 } else { reader.dimension.axes() };
        let mut inside = None;
        for (axis, state) in (0..axes).zip(["AddressU", "AddressV", "AddressW"]) {
            if reader.state(state) != "border" {
                continue;
            }
            operands[0] = self.reusable(operands[0].clone(), &reader.coordinates());
            let at = operands[0].clone().component(axis);
            let to_edge = Value::call("min", [at.clone(), Value::float(1.0).binary(Subtract, at)]);
            let share = if reader.is_filtered() {
                let texels = to_edge.binary(Multiply, reader.size(Value::int(0)).component(axis));
                Value::call("clamp", [texels.binary(Add, Value::float(0.5)), Value::float(0.0), Value::float(1.0)])
            } else {
                Value::call("step", [Value::float(0.0), to_edge])
            };
            inside = Some(inside.map_or(share.clone(), |so_far: Value| so_far.binary(Multiply, share)));
        }
        operands.insert(0, reader.name.clone());
        let texel = Value::call_at_run_time(function, operands);
        let Some(inside) = inside else { return texel };
        let is_for_monogame = self.module.toolchain.is_some_and(|toolchain| toolchain.target != Target::Fna);
        let colour = border_colour(&reader.state("BorderColor"), is_for_monogame);
        Value::call("mix", [Value::call("vec4", colour.map(Value::float)), texel, inside])
    }

    /// `SampleCmp` compares each of four texels of the top level, and filters the results.
    fn compare(&mut self, reader: &Reader, coordinates: Value, reference: Value, span: Span) -> Value {
        let function = match reader.state("ComparisonFunc").as_str() {
            "never" => return Value::call("vec4", [Value::float(0.0)]),
            "always" => return Value::call("vec4", [Value::float(1.0)]),
            "less" => "lessThan",
            "greater" => "greaterThan",
            "greaterequal" => "greaterThanEqual",
            "equal" => "equal",
            "notequal" => "notEqual",
            // The game sets the state, and this is the one that shadow maps use.
            _ => "lessThanEqual",
        };
        let passing = |depths| Value::call("vec4", [Value::call(function, [Value::call("vec4", [reference]), depths])]);
        let depth =
            |writer: &mut Self, at| writer.sample("textureLod", reader, [at, Value::float(0.0)].into()).first(1);
        if !reader.is_filtered() || reader.dimension.axes() != 2 {
            if reader.is_filtered() {
                self.body.warn(causes::comparison_not_filtered(span));
            }
            return passing(Value::call("vec4", [depth(self, coordinates)]));
        }
        let coordinates = self.reusable(coordinates, &reader.coordinates());
        let in_texels = coordinates.clone().first(2).binary(Multiply, reader.size(Value::int(0)));
        let past = Value::call("fract", [in_texels.binary(Subtract, Value::float(0.5))]);
        let past = self.spill_as("between", past, &Numeric::vector(Scalar::Float, 2).into());
        let mut depths = Vec::new();
        for corner in [[0.0, 0.0], [1.0, 0.0], [0.0, 1.0], [1.0, 1.0]] {
            let to_centre = Value::call("vec2", corner.map(Value::float)).binary(Subtract, past.clone());
            depths.push(depth(self, reader.moved(coordinates.clone(), to_centre, Value::int(0))));
        }
        let passes =
            self.spill_as("passes", passing(Value::call("vec4", depths)), &Numeric::vector(Scalar::Float, 4).into());
        let rows = ["xy", "zw"].map(|row| {
            let [left, right] = [&row[..1], &row[1..]].map(|at| passes.clone().select(at));
            Value::call("mix", [left, right, past.clone().component(0)])
        });
        let [top, bottom] = rows;
        Value::call("vec4", [Value::call("mix", [top, bottom, past.component(1)])])
    }
}

/// MonoGame reads `0xRRGGBB` or `0xRRGGBBAA`, and starts at white. Direct3D reads `0xAARRGGBB` or four floats.
fn border_colour(text: &str, is_for_monogame: bool) -> [f64; 4] {
    if let Some((digits, Ok(bits))) = text.strip_prefix("0x").map(|digits| (digits, u32::from_str_radix(digits, 16))) {
        let rgba = match (is_for_monogame, digits.len()) {
            (true, 8) => bits,
            (true, _) => bits << 8 | 0xff,
            (false, _) => bits.rotate_left(8),
        };
        return rgba.to_be_bytes().map(|byte| f64::from(byte) / 255.0);
    }
    let mut colour = [if is_for_monogame && text.is_empty() { 1.0 } else { 0.0 }; 4];
    let numbers = text.split(['(', ')', '{', '}', ',']).filter_map(|it| it.trim().trim_end_matches('f').parse().ok());
    colour.iter_mut().zip(numbers).for_each(|(channel, number)| *channel = number);
    colour
}
