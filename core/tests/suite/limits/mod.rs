//! What `docs/limits.md` promises. No test reads a clock: a blow-up shows as a test that does not end.

mod admitted;
mod inputs;
mod nesting;
mod refused;

use std::collections::BTreeSet;

use dreamshader::{Compilation, Project, ProjectFile, Severity, compile};

/// Where a test's statements stand. They read the floats `a` and `b`, and leave their result in `x`.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Host {
    Graph1x,
    Graph2,
    Custom1x,
    Custom2,
    Effect,
}

use Host::{Custom1x, Custom2, Effect, Graph1x, Graph2};

const HOSTS: [Host; 5] = [Graph1x, Graph2, Custom1x, Custom2, Effect];

/// The hosts whose statements are HLSL.
const HLSL_HOSTS: [Host; 3] = [Custom1x, Custom2, Effect];

impl Host {
    fn project(self, declarations: &str, statements: &str) -> Project {
        let body = format!("float x = a;\n{statements}\n");
        let (path, text) = match self {
            Graph1x => (
                "Main.dsm",
                format!(
                    "Shader(Name=\"M\") {{ Properties {{ float a = 1.0; float b = 2.0; }}
                     Outputs {{ float Result; Base.Roughness = Result; }} Graph {{ {body} Result = x; }} }}"
                ),
            ),
            Graph2 => (
                "Main.dss",
                format!("uniform float a; uniform float b; export void M(inout material m) {{ {body} m.Roughness = x; }}"),
            ),
            Custom1x | Custom2 => {
                let node = self.function("Node(in float a, in float b)", &format!("{body} return x;"));
                let graph = if self == Custom1x { Graph1x } else { Graph2 };
                return graph.project(&format!("{declarations}\n{node}"), "x = Node(a, b);");
            }
            Effect => (
                "Main.fx",
                format!(
                    "float a; float b; float4 VS(float4 p : POSITION0) : SV_Position {{ return p; }}
                     float4 PS() : SV_Target {{ {body} return x; }}
                     technique T {{ pass P {{ VertexShader = compile vs_4_0 VS(); PixelShader = compile ps_4_0 PS(); }} }}"
                ),
            ),
        };
        Project::single(path, format!("{declarations}\n{text}"))
    }

    /// A function that returns a float and that this host's statements can call.
    fn function(self, signature: &str, body: &str) -> String {
        let prefix = match self {
            Graph1x | Custom1x => "Function ",
            Custom2 => "/// @custom\n",
            Graph2 | Effect => "",
        };
        format!("{prefix}float {signature} {{\n{body}\n}}\n")
    }

    /// The path of a header, and the line that brings it in.
    fn header(self, index: usize) -> (String, String) {
        let path = format!("Part{index}.{}", if self == Effect { "fxh" } else { "dsh" });
        let line = match self {
            Graph1x | Custom1x => format!("import \"{path}\";\n"),
            _ => format!("#include \"{path}\"\n"),
        };
        (path, line)
    }

    /// Compiles to a preview, without an error.
    #[track_caller]
    fn previews(self, declarations: &str, statements: &str) -> Compilation {
        let compilation = self.admits(declarations, statements);
        let preview = compilation.preview.as_ref().unwrap();
        let is_replaced = compilation.diagnostics.iter().any(|found| found.code == "PG0402");
        assert!(preview.program.is_some() && !is_replaced, "{self:?}: {:?}", preview.notices.first());
        compilation
    }

    /// Compiles without an error, to a preview or to a warning that WebGL2 cannot run it.
    #[track_caller]
    fn admits(self, declarations: &str, statements: &str) -> Compilation {
        admitted(self, &self.project(declarations, statements))
    }

    #[track_caller]
    fn refuses(self, declarations: &str, statements: &str, code: &str) {
        refused(self, &self.project(declarations, statements), code);
    }
}

#[track_caller]
fn admitted(host: Host, project: &Project) -> Compilation {
    let compilation = compile(project);
    assert!(!compilation.has_errors(), "{host:?}: {:?}", compilation.diagnostics[0]);
    let has_program = compilation.preview.as_ref().is_some_and(|preview| preview.program.is_some());
    assert!(has_program || is_too_much_for_webgl(&compilation), "{host:?}: {:?}", compilation.diagnostics.first());
    compilation
}

fn is_too_much_for_webgl(compilation: &Compilation) -> bool {
    let mut warnings = compilation.diagnostics.iter().filter(|found| found.severity == Severity::Warning);
    warnings.any(|found| matches!(found.code.as_str(), "HL0501" | "PG0404"))
}

/// `code` is the only error.
#[track_caller]
fn refused(host: Host, project: &Project, code: &str) {
    let diagnostics = compile(project).diagnostics;
    let errors = diagnostics.iter().filter(|found| found.severity == Severity::Error);
    assert_eq!(errors.map(|found| found.code.as_str()).collect::<BTreeSet<_>>(), [code].into(), "{host:?}");
}

fn each(count: usize, text: impl Fn(usize) -> String) -> String {
    (0..count).map(text).collect()
}

fn list(count: usize, separator: &str, text: impl Fn(usize) -> String) -> String {
    (0..count).map(text).collect::<Vec<_>>().join(separator)
}

fn with_files(mut project: Project, files: impl Iterator<Item = (String, String)>) -> Project {
    project.files.extend(files.map(|(path, text)| ProjectFile::new(path, text)));
    project
}
