//! The extension picks the language, so a source pasted over one of another kind only gives puzzling errors.

use dreamshader::Language;

/// Words that open a line in one language only; the languages that accept such a file; its kind and extension.
const SIGNS: &[(&[&str], &[Language], &str, &str)] = &[
    (&["Shader"], &[Language::Material], "a 1.x material", ".dsm"),
    (
        &["ShaderFunction", "ShaderLayer", "ShaderLayerBlend"],
        &[Language::Functions, Language::Material],
        "1.x material functions",
        ".dsf",
    ),
    (&["technique", "technique10", "technique11"], &[Language::Hlsl], "an HLSL effect", ".fx"),
    (&["export"], &[Language::Shader], "a 2.0 source", ".dss"),
    (
        &["Function", "GraphFunction", "Namespace"],
        &[Language::Header, Language::Functions, Language::Material],
        "a header of 1.x functions",
        ".dsh",
    ),
];

/// The kind and extension that the text suggests, unless the path already fits it.
pub fn other_than(path: &str, text: &str) -> Option<(&'static str, &'static str)> {
    let first_words = text.lines().filter_map(|line| line.trim_start().split([' ', '\t', '(', '{']).next());
    let best = first_words.filter_map(|word| SIGNS.iter().position(|(words, ..)| words.contains(&word))).min()?;
    let (_, fitting, kind, extension) = SIGNS[best];
    (!Language::of(path).is_some_and(|language| fitting.contains(&language))).then_some((kind, extension))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_pasted_source_suggests_its_extension() {
        let material = "Function F() {}\nShader(Name=\"M\") {}";
        assert_eq!(other_than("A.dss", material), Some(("a 1.x material", ".dsm")));
        assert_eq!(other_than("A.DSM", material), None);
        assert_eq!(other_than("A.dss", "technique Main {}").map(|(_, extension)| extension), Some(".fx"));
        assert_eq!(other_than("A.dss", "// Shader(Name)\nfloat x"), None);
    }
}
