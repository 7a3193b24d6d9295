//! The HLSL functions that GLSL ES 3.00 lacks or defines otherwise, as GLSL.

use alloc::format;

use super::{
    Writer,
    items::{Key, Section},
    names::OWN_PREFIX,
    representation::{numeric_name, vector_name},
    value::Value,
};
use crate::types::{Numeric, Scalar};

/// A function that is written once for each type. In its text `$` is its name, `T` the type, and `U` the
/// unsigned type of the same width.
pub struct Helper {
    name: &'static str,
    text: &'static str,
}

/// GLSL's `mod` takes the sign of the divisor.
pub const FMOD: Helper = Helper { name: "fmod", text: "T $(T x, T y) {\n    return x - y * trunc(x / y);\n}\n" };

/// GLSL leaves `%` of a negative number undefined.
pub const REMAINDER: Helper =
    Helper { name: "remainder", text: "T $(T x, T y) {\n    return sign(x) * T(U(abs(x)) % U(abs(y)));\n}\n" };

/// A GPU's 6 / 3 can be a little under 2. Half a unit more on the dividend never reaches the next quotient.
pub const WHOLE_QUOTIENT: Helper =
    Helper { name: "wholeQuotient", text: "T $(T x, T y) {\n    return trunc((x + 0.5 * sign(x)) / y);\n}\n" };

/// The second step mends a quotient that was rounded, so that the result stays below the divisor.
pub const WHOLE_REMAINDER: Helper = Helper {
    name: "wholeRemainder",
    text: "T $(T x, T y) {
    y = abs(y);
    T rest = abs(x) - y * floor(abs(x) / y);
    return sign(x) * (rest - y * floor((rest + 0.5) / y));
}
",
};

/// Interpolating between equal whole numbers can give 2.9999.
pub const SNAP: Helper =
    Helper { name: "snap", text: "T $(T x) {\n    return mix(round(x), x, step(0.001, abs(x - round(x))));\n}\n" };

/// GLSL leaves reversed edges undefined.
pub const SMOOTHSTEP: Helper = Helper {
    name: "smoothstep",
    text: "T $(T from, T to, T x) {
    T t = clamp((x - from) / (to - from), 0.0, 1.0);
    return t * t * (3.0 - 2.0 * t);
}
",
};

/// Drivers build `tanh` from `exp`, which overflows to NaN long after the result has reached 1.
pub const TANH: Helper = Helper { name: "tanh", text: "T $(T x) {\n    return tanh(clamp(x, -15.0, 15.0));\n}\n" };

pub const COUNT_BITS: Helper = Helper {
    name: "countbits",
    text: "U $(U x) {
    x -= (x >> 1) & 0x55555555u;
    x = (x & 0x33333333u) + ((x >> 2) & 0x33333333u);
    return (((x + (x >> 4)) & 0x0F0F0F0Fu) * 0x01010101u) >> 24;
}
",
};

pub const REVERSE_BITS: Helper = Helper {
    name: "reversebits",
    text: "U $(U x) {
    x = ((x >> 1) & 0x55555555u) | ((x & 0x55555555u) << 1);
    x = ((x >> 2) & 0x33333333u) | ((x & 0x33333333u) << 2);
    x = ((x >> 4) & 0x0F0F0F0Fu) | ((x & 0x0F0F0F0Fu) << 4);
    x = ((x >> 8) & 0x00FF00FFu) | ((x & 0x00FF00FFu) << 8);
    return (x >> 16) | (x << 16);
}
",
};

/// Sets every bit below the highest one that is set.
pub const FILL_LOW_BITS: Helper = Helper {
    name: "fillLowBits",
    text: "U $(U x) {
    x |= x >> 1;
    x |= x >> 2;
    x |= x >> 4;
    x |= x >> 8;
    return x | (x >> 16);
}
",
};

impl Writer<'_> {
    pub(super) fn helper<const N: usize>(&mut self, helper: &Helper, on: Numeric, arguments: [Value; N]) -> Value {
        let ty = numeric_name(on);
        let name = |_: &mut Self| format!("{OWN_PREFIX}{}", helper.name).into();
        let item = self.item(Key::Helper(helper.name, ty), Section::Helpers, name, |_, name| {
            let unsigned = vector_name(Scalar::Uint, on.components());
            helper.text.replace('T', ty).replace('U', unsigned).replace('$', name)
        });
        Value::call_at_run_time(&self.use_item(item), arguments)
    }
}
