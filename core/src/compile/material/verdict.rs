//! Holds a material against the rules of Unreal.

use super::{Built, engine::EngineCalls, nodes::FunctionNodes};
use crate::{
    compile::Run,
    graph::{FlatGraph, Graph},
    rules::{self, Material},
};

/// `flat` is the whole of `graph`, which is the material of `built`.
pub(super) fn judge(
    run: &mut Run,
    built: &Built,
    graph: &Graph,
    flat: &FlatGraph,
    functions: &FunctionNodes,
    engine_calls: &EngineCalls,
) {
    // An instance cannot take a wire away from its parent.
    if built.instance.is_none() {
        rules::ignored_attributes(graph, &mut run.findings);
    }
    let engine_calls = engine_calls.spans();
    let customs = functions.codes(&run.sources, flat);
    let material = Material { graph, flat, customs: &customs, is_engine_call: &|span| engine_calls.contains(&span) };
    run.result.statistics = Some(rules::check(&material, &mut run.findings));
}
