//! What a target's tools refuse or lose.

use crate::diagnostic::{List, Phrase, causes, phrases};
pub use crate::syntax::causes::add_semicolon;

causes! { "mgfxc":
    number_too_large(text: &str) = error hl(107);
    number_of_later_hlsl(text: &str) = error hl(107);
    swizzled_whole_number() = error hl(107);
    const_after_type() = error hl(107);
    missing_semicolon_for_fxc() = error hl(107);
    stray_semicolon_for_fxc() = error hl(107);

    unknown_state(name: &str) = error hl(108);
    unknown_value(value: &str, name: &str) = error hl(108);
    state_not_for_fna(text: &str) = error hl(108);
    unknown_texture(name: &str) = error hl(108);

    profile_dropped(profile: &str) = error hl(109);
    profile_too_new(profile: &str) = error hl(109);
    new_technique_for_fna() = error hl(109);
    profile_too_old(profile: &str) = warning hl(123);
    profile_not_for_opengl(profile: &str) = warning ip(31);

    lost_values(names: List) = warning hl(120);
    uniform_struct(name: &str) = warning hl(122);

    missing_semicolon() = warning hl(121);
    stray_semicolon() = warning hl(121);
    new_technique() = warning hl(121);
    annotations() = warning hl(121);
    compile_arguments() = warning hl(121);
    null_shader() = warning hl(121);
    other_shader() = warning hl(121);
    infinity() = warning hl(121);
    state_not_for_monogame(name: &str) = warning hl(121);
    value_not_for_monogame(value: &str, name: &str) = warning hl(121);
    texture_without_brackets(name: &str) = warning hl(121);

    blend_operation_for_alpha() = warning hl(124);
    write_mask_as_switch() = warning hl(124);
}

phrases! { "mgfxc":
    remove();
    make_static(count: usize);
    make_constants(count: usize);
    also_lost();
    takes(name: &str, values: List);
    clip_in_shader();
    set_in_game();
    write_plain_value();
    taken_by(message: Phrase, targets: List);
    taken_by_with_other_profile(message: Phrase, targets: List);
    change_profiles(profiles: List);
}
