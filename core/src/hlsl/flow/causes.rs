//! What fxc says once it has followed a shader's values.

use crate::diagnostic::{Phrase, causes, phrases};
pub use crate::hlsl::causes::{index_out_of_range, index_range};

causes! { "flow":
    path_without_return(name: &str) = error hl(37);
    case_without_break() = error hl(38);
    continue_in_switch() = error hl(38);

    lacking_operation(name: &str, profile: &str, version: &str) = error hl(100);
    lacking_offset(profile: &str) = error hl(100);
    bits_without_integers(symbol: &str, profile: &str) = error hl(100);
    uint_may_be_negative(profile: &str) = error hl(100);
    switch_without_integers(profile: &str) = error hl(100);
    store_at_unknown_index(profile: &str) = error hl(100);
    only_for_pixels(name: &str) = error hl(100);
    mip_level_in_vertex_shader(name: &str) = error hl(100);
    noise() = error hl(100);
    lacking_double(name: &str, profile: &str) = error hl(100);
    lacking_minimum_precision(name: &str, profile: &str) = error hl(100);
    resource_at_unknown_index() = error hl(100);
    offset_not_small_constant() = error hl(100);
    integers_sampled(name: &str) = error hl(100);

    loop_without_flow_control(profile: &str) = error hl(101);
    unroll_without_end() = error hl(101);
    endless_loop() = error hl(101);
    sample_in_open_loop() = error hl(101);
    branch_without_flow_control(profile: &str) = error hl(102);
    sample_in_branch() = error hl(102);

    unset(name: &str) = error hl(103);
    perhaps_unset(name: &str) = warning hl(103);
    unset_output(name: &str) = error hl(103);
    non_finite(profile: &str) = error hl(104);
    integer_divided_by_zero() = error hl(104);

    shared_register(name: &str, register: &str, owner: &str) = error hl(105);
    no_sampler_register(name: &str, register: &str) = error hl(105);
    no_constant_register(name: &str, register: &str, profile: &str) = error hl(105);
    sampler_of_two_kinds() = error hl(105);
    too_many_constants(count: u32, profile: &str, capacity: u32) = error hl(105);

    sampler_in_vertex_shader() = warning hl(122);
    not_followed(name: &str) = info pg(45);
}

phrases! { "flow":
    unless_ruled_out(fault: Phrase);
    start_at_zero(name: &str);
    picks_mip_level();
    first_read();
}
