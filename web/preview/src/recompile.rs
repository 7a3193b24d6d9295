use dreamshader::{Compilation, ParameterKind, View};

/// Whether going from one view to another changes the shader. All else in a view reaches the GPU as uniforms.
pub fn needs_compile(compilation: &Compilation, old: &View, new: &View) -> bool {
    let controls = compilation.preview.iter().flat_map(|preview| &preview.controls);
    let mut switches = controls.map(|control| &control.parameter).filter(|p| p.kind == ParameterKind::StaticSwitch);
    let mut selectors = compilation.preview.iter().flat_map(|preview| &preview.selectors);
    (&old.output, old.pass, old.node) != (&new.output, new.pass, new.node)
        || switches.any(|switch| old.parameters.get(&switch.identifier) != new.parameters.get(&switch.identifier))
        || selectors.any(|name| old.parameters.get(name) != new.parameters.get(name))
}
