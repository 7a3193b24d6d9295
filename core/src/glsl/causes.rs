//! What has no GLSL, or none that a browser takes.

use alloc::string::String;

use crate::diagnostic::{Phrase, causes, codes};

codes! {
    UNTRANSLATABLE = hl(500);
    TOO_MUCH = hl(501);
}

causes! { "glsl":
    unsupported(what: Phrase) = warning UNTRANSLATABLE;
    code_with_error() = warning UNTRANSLATABLE;
    function_without_body(name: &str) = warning UNTRANSLATABLE;
    use_before_declaration(name: &str) = warning UNTRANSLATABLE;
    use_outside_function(name: &str) = warning UNTRANSLATABLE;
    changing_resource() = warning UNTRANSLATABLE;
    chosen_resource() = warning UNTRANSLATABLE;
    load_from_cube() = warning UNTRANSLATABLE;

    blocks_too_deep(limit: usize) = warning TOO_MUCH;
    arrays_too_deep(limit: u32) = warning TOO_MUCH;
    variable_too_large(ty: &str, kib: u64) = warning TOO_MUCH;
    too_many_parameters(name: &str, limit: usize) = warning TOO_MUCH;
    too_many_attributes(needed: u64, limit: u64) = warning TOO_MUCH;
    too_many_varyings(needed: u64, limit: u64) = warning TOO_MUCH;
    too_many_targets(needed: u64, limit: u64) = warning TOO_MUCH;
    too_many_samplers(needed: u64, limit: u64) = warning TOO_MUCH;
    too_many_uniforms(needed: u64, limit: u64) = warning TOO_MUCH;
    calls_too_deep(needed: u64, limit: u64) = warning TOO_MUCH;
    too_much_inlined(needed: u64, limit: u64) = warning TOO_MUCH;

    skipped_effect(operator: &str) = warning hl(502);
    lacking_input(semantic: String, name: &str) = warning hl(503);
    lacking_output(semantic: String, name: &str) = warning hl(503);
    comparison_not_filtered() = warning hl(503);
    output_too_large(mib: usize) = error pg(51);
}
