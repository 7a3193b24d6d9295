//! Warnings of our own, for valid code that does not do what it would in HLSL. Binding and lowering both raise them.

use alloc::{format, string::String, vec::Vec};

use super::bound::Constant;
use crate::{
    builtins::Math,
    diagnostic::{Code, Finding, Phrase, causes, phrases},
    source::Span,
};

causes! { "lints":
    divided_by_zero(value: &str) = warning pg(500);
    not_finite(name: &str) = warning pg(500);
    outside_domain(name: &str) = warning pg(500);
    number_as_truth(operator: &str) = info pg(501);
    tangent_in_radians() = warning pg(502);
    equal_edges() = warning pg(503);
    crossed_bounds() = warning pg(503);
    value_clamped_last() = warning pg(503);
    scalar_not_spread(name: &str, ty: &str) = warning pg(504);
    scalar_default(name: &str, value: &str) = warning pg(505);
    integer_divided(name: &str) = warning pg(506);
    const_written(name: &str) = warning pg(507);
    bool_keeps_number() = warning pg(508);
    negative_base() = warning pg(509);
    negative_base_folded() = warning pg(509);
    drifting_counter(trips: u32, meant: u32) = warning pg(510);
    leading_zero(written: &str, value: &str) = warning pg(511);
    shared_name(name: &str, other: &str, line: Phrase) = warning pg(512);

    no_return(name: &str, code: Code) = warning pg(513);
    output_read_early(name: &str, code: Code) = warning pg(513);
    extra_parentheses(code: Code) = warning pg(513);
    narrow_override(name: &str, code: Code) = warning pg(513);
    scene_texture_without_id(code: Code) = warning pg(513);
    output_unnamed(node: &str, code: Code) = warning pg(513);
    output_type_dropped(node: &str, code: Code) = warning pg(513);

    export_calls_itself(name: &str) = warning pg(514);
}

phrases! { "lints":
    read_as_number();
    keep_value(value: &str);
    take_cycles();
    remove_text(text: &str);
    stop_between();
    name_after_identifier(name: &str);
    same_as_glsl();
    keep_sign();
}

/// Numbers as a source would write them: `0.5`, or `float2(0.5, 1.0)`.
pub fn literal(lanes: &[f64]) -> String {
    let numbers: Vec<_> = lanes.iter().map(|&lane| format!("{:?}", lane as f32)).collect();
    if lanes.len() == 1 { numbers.concat() } else { format!("float{}({})", lanes.len(), numbers.join(", ")) }
}

/// What is surprising in `op` over constants having been folded to `result`.
pub fn of_folding(op: Math, operands: &[Constant], result: Constant, span: Span) -> Option<Finding> {
    let at = |operand: usize, lane: u8| operands[operand].lanes[usize::from(lane.min(operands[operand].width - 1))];
    let in_any_lane = |holds: &dyn Fn(u8) -> bool| (0..result.width).any(holds);
    let is_finite = |constant: &Constant| constant.components().iter().all(|&lane| (lane as f32).is_finite());
    Some(match op {
        _ if !operands.iter().all(is_finite) => return None,
        _ if !is_finite(&result) => not_finite(span, op.function().name),
        Math::Divide | Math::Fmod if in_any_lane(&|lane| at(1, lane) == 0.0) => {
            divided_by_zero(span, &literal(result.components()))
        }
        Math::Rcp if in_any_lane(&|lane| at(0, lane) == 0.0) => divided_by_zero(span, &literal(result.components())),
        Math::Sqrt if in_any_lane(&|lane| at(0, lane) < 0.0) => outside_domain(span, op.function().name),
        Math::Rsqrt | Math::Log | Math::Log2 | Math::Log10 if in_any_lane(&|lane| at(0, lane) <= 0.0) => {
            outside_domain(span, op.function().name)
        }
        Math::Tan if in_any_lane(&|lane| at(0, lane) != 0.0) => tangent_in_radians(span),
        Math::Smoothstep if in_any_lane(&|lane| at(0, lane) == at(1, lane)) => equal_edges(span),
        Math::Clamp if in_any_lane(&|lane| at(1, lane) > at(2, lane)) => crossed_bounds(span),
        Math::Pow if in_any_lane(&|lane| at(0, lane) < 0.0) => negative_base_folded(span),
        _ => return None,
    })
}
