//! What is wrong with a signature, or with how two of them meet.

use alloc::string::String;

use crate::diagnostic::{List, Phrase, causes, phrases};

causes! { "interpolant":
    no_semantic(name: &str) = error ip(1);
    repeated_output(name: &str, semantic: String) = error ip(2);
    overlapping_output(name: &str, semantic: String, owner: &str) = error ip(2);
    overlapping_run(name: &str, semantic: String, owner: &str, first: String, last: String) = error ip(2);
    too_many_registers(boundary: Phrase, count: usize, profile: &str, capacity: usize, name: &str) = error ip(3);
    no_such_register(name: &str, semantic: String, boundary: Phrase, profile: &str, why: Phrase) = error ip(4);
    missing_output(name: &str, semantic: &str, profile: &str) = error ip(5);
    wrong_width(name: &str, semantic: String, width: u8, needed: u8) = error ip(6);
    not_a_vertex_profile(profile: &str) = error ip(7);
    not_a_pixel_profile(profile: &str) = error ip(7);
    not_a_profile(profile: &str) = error ip(7);
    position_read_twice(name: &str, other: &str) = error ip(8);
    position_not_whole(name: &str, semantic: String, profile: &str) = error ip(6);
    not_interpolated_at_level_9(name: &str, profile: &str) = error ip(4);
    inputs_disagree(semantic: String, ty: String, name: &str, other_ty: String, other: &str) = error ip(8);
    breach_unless_unread(breach: Phrase) = warning ip(9);
    unreadable_position(name: &str, semantic: String, profile: &str) = error ip(4);
    position_without_depth(name: &str) = error ip(4);
    face_needs_vface(name: &str, profile: &str) = error ip(4);
    gap_in_targets(name: &str, index: u32, missing: u32, profile: &str) = error ip(5);
    misplaced(name: &str, semantic: String, read: String, writer: Phrase, written: String) = warning ip(16);
    never_written(name: &str, gaps: List, writer: Phrase) = warning ip(10);
    rows_read_as_columns(name: &str, writer: Phrase, written: &str) = warning ip(11);
    columns_read_as_rows(name: &str, writer: Phrase, written: &str) = warning ip(11);
    vector_gets_column(vector: &str, matrix: &str) = info ip(12);
    vector_becomes_column(vector: &str, matrix: &str) = info ip(12);
    not_an_entry_point(function: &str, name: &str) = warning ip(13);
    ignored_semantic(inner: &str, outer: &str) = warning ip(14);
    double_matrix(name: &str, profile: &str) = error ip(15);
    minimum_matrix(name: &str, profile: &str) = error ip(15);

    shadow_dusk_numbered_struct(name: &str) = warning ip(30);
    shadow_dusk_degenerate_input(name: &str) = warning ip(30);
    shadow_dusk_other_semantic(name: &str) = warning ip(30);
    mgfxc_varying(semantic: String, name: &str) = warning ip(31);
    mgfxc_centroid(name: &str) = warning ip(31);

    signature_too_large(name: &str, limit: u64) = error pg(50);
    signatures_too_large(limit: u64) = error pg(50);
}

phrases! { "interpolant":
    vertex_input();
    vertex_output();
    pixel_input();
    pixel_output();
    named_shader(name: &str);
    sprite_shader();
    components(register: &str);
    more_registers(count: usize);

    only_colors_and_depth();
    targets_end_at(last: usize);
    needs_model(model: u8);
    needs_level_10();
    varyings_of_model_two();
    invented_name();
    indices_end_at(last: u32);

    declare_order(name: &str, keyword: &str, line: u32);
    declare_as_written(name: &str);
    declare_as_read(name: &str);
    declare_as_sprite_writes(name: &str);
    declare_in_order();
    mend_order();
    add_output(name: &str);
    declare_row_major(name: &str);
    feed_by_rows(name: &str);
    feed_by_columns(name: &str);
}
