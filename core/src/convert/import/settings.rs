//! A material's settings, which Unreal's clipboard does not hold.

use alloc::{format, string::String, vec::Vec};

use crate::{
    builtins::AttributeId,
    compile::Assets,
    project::Project,
    syntax::{string_literal, string_value},
};

fn has(written: &[AttributeId], names: &[&str]) -> bool {
    written.iter().any(|attribute| names.contains(&attribute.attribute().name))
}

/// Whether these attributes glow and have nothing that light would show.
pub fn is_unlit(written: &[AttributeId]) -> bool {
    let lit = ["BaseColor", "Metallic", "Specular", "Roughness", "Normal", "SubsurfaceColor", "AmbientOcclusion"];
    has(written, &["EmissiveColor"]) && !has(written, &lit) && !has(written, &["FrontMaterial", "MaterialAttributes"])
}

/// The settings under which the written attributes count.
pub fn guessed(written: &[AttributeId]) -> String {
    let shading_model = if is_unlit(written) {
        "Unlit"
    } else if has(written, &["SubsurfaceColor"]) {
        "Subsurface"
    } else if has(written, &["CustomData0", "CustomData1"]) {
        "ClearCoat"
    } else {
        "DefaultLit"
    };
    // Under the subsurface model, Opacity is a thickness.
    let blend_mode = if has(written, &["OpacityMask"]) {
        "Masked"
    } else if has(written, &["Opacity", "Refraction"]) && shading_model != "Subsurface" {
        "Translucent"
    } else {
        "Opaque"
    };
    format!("BlendMode = {blend_mode}, ShadingModel = {shading_model}")
}

/// The name and the settings in the note that Copy for Unreal leaves on its last node: `NAME`, then `#pragma material(…)`.
pub fn in_note(note: &str) -> Option<(String, String)> {
    let (name, rest) = note.split_once("#pragma material")?;
    let setting = |(key, value): (&str, &str)| {
        let is_number = value.parse::<f32>().is_ok_and(f32::is_finite);
        let text = if value.starts_with('"') { string_value(value) } else { value.into() };
        let is_bare = is_number || crate::body::is_identifier(&text);
        crate::body::is_identifier(key)
            .then(|| format!("{key} = {}", if is_bare { text } else { string_literal(&text) }))
    };
    let settings: Option<Vec<_>> = crate::convert::clipboard::fields(rest.trim()).map(setting).collect();
    Some((name.trim().into(), settings.filter(|it| !it.is_empty())?.join(", ")))
}

/// Anyone can edit a note, and no node's fallback mends a setting.
pub fn compile(settings: &str) -> bool {
    let text = format!("#pragma material({settings})\nexport void M(inout material m) {{ m.EmissiveColor = 0; }}");
    let project = Project::single("M.dss", text);
    Assets::build(&project, "M.dss", &project.defines).first_error().is_none()
}
