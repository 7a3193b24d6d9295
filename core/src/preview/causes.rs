//! Why a picture lacks something, or is not there at all.

use crate::diagnostic::{List, Phrase, causes, phrases};

causes! { "preview":
    too_much_to_check() = info pg(60);
    function_not_built(path: &str) = info pg(401);
    engine_function_unknown(name: &str) = info pg(401);
    function_gives_nothing(path: &str) = info pg(401);
    node_is_replaced(node: &str, fault: Phrase) = info pg(402);
    input_arrives_as_float(ty: &str, name: &str, fault: Phrase) = warning pg(403);
    shader_too_much(limit: Phrase) = warning pg(404);
    shader_at_fault(fault: Phrase) = warning pg(404);
    no_shader() = warning pg(404);
    volume() = info pg(405);
    include_absent(path: &str) = info pg(530);
    names_of_absent_include(path: &str, count: usize, names: List) = warning pg(531);
}

phrases! { "preview":
    function_is_broken(path: &str, file: &str);
    function_needs_graph(name: &str);
    ignored_state(name: &str);
    ignored_sampler_state(name: &str, texture: &str);
    inputs_group();
    game_group();

    include_builtins();
    add_file_at(path: &str);
    unknown_here();
    replaced_without_include(path: &str);
    unreal_may_declare();
    include_may_declare(path: &str);
}
