//! The ways in which the effect differs from the material.

use crate::diagnostic::{causes, phrases};

causes! { "standalone":
    engine_node(class: &str) = info pg(400);
    custom_material() = info pg(400);
}

phrases! { "standalone":
    unknown_node(name: &str);
    shared_samplers();
    taken_for_normal_map();
    other_noise();
    similar_formula(class: &str);
    stand_in_scene();
    ignored_attribute(name: &str);
    one_slab();
    skin_profile();
    offset_from_texture();
    other_shading_model(model: &str);
    other_domain(domain: &str);

    about_unknown();
    about_offset();
    about_tiles();
    about_frame();
    about_sweep();
    about_lifetime();
    sweep_label();
    lifetime_label();

    input_gets_time(name: &str);
    input_gets_uvs(name: &str);
    input_gets_normal(name: &str);
    input_gets_camera(name: &str);
    input_gets_sun(name: &str);
    input_gets_position(name: &str);
}
