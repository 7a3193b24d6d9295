//! Which words can stand at a place in HLSL: an effect, or the body of a custom function.

use alloc::{format, string::String, vec::Vec};

use super::{
    CompletionKind::{self, Enum, Keyword},
    description::Description,
    place::Place,
    symbol::{Symbol, swizzles, words},
};
use crate::{
    diagnostic::Finding,
    hlsl::{self, Analysis, Options, SymbolKind},
    lang::{ast::Function, canonical_type},
    project::Project,
    source::{FileId, Location, Sources, Span, path},
    standalone::unreal_names,
    syntax::{Dialect, TokenKind},
    types::{COMMON_TYPE_NAMES, INTRINSICS, IntrinsicEntry, Shape, TEXTURE_METHODS, Type},
};

const KEYWORDS: &str =
    "if else for while do switch case default return break continue discard const static struct true false";

const EFFECT_KEYWORDS: &str = "in out inout uniform typedef row_major column_major nointerpolation cbuffer register \
    sampler_state technique pass compile VertexShader PixelShader";

const SEMANTICS: &str = "POSITION0 SV_Position TEXCOORD0 TEXCOORD1 TEXCOORD2 TEXCOORD3 COLOR0 COLOR1 NORMAL0 TANGENT0 \
    BINORMAL0 BLENDWEIGHT0 BLENDINDICES0 SV_Target DEPTH VPOS VFACE POSITION TEXCOORD COLOR NORMAL TANGENT BINORMAL";

const BODY_OPTIONS: Options =
    Options { defines: &[("PIXELSHADER", "1")], target: None, uniforms: &[], wants_text: false, wants_index: true };

pub(super) struct Hlsl {
    analysis: Analysis,
    /// For a body: where it stands in its file, and in the function that was written around it.
    body: Option<(Span, Span)>,
    /// For a body, beside the index's symbols: where a file that it includes declares each.
    included_at: Vec<Option<Location>>,
    /// For one of Unreal's shader files: the text around it, which is none of the user's.
    stand_ins: Option<FileId>,
}

impl Hlsl {
    pub fn of_effect(sources: &mut Sources, entry: FileId, project: &Project) -> Self {
        Self { analysis: analyze_effect(sources, entry, project), body: None, included_at: Vec::new(), stand_ins: None }
    }

    /// One of Unreal's shader files, which a Custom node includes below the stand-ins.
    pub fn of_shader_file(sources: &mut Sources, file: FileId) -> Self {
        let text = format!("{}#include \"{}\"\n", unreal_names(), path::file_name(&sources[file].path));
        let around = sources.add_generated(&sources[file].path.clone(), &text);
        let analysis = hlsl::analyze(sources, around, BODY_OPTIONS);
        Self { analysis, body: None, included_at: Vec::new(), stand_ins: Some(around) }
    }

    pub fn includes(&self, file: FileId) -> bool {
        self.analysis.includes.contains(&file)
    }

    pub fn included(&self) -> impl Iterator<Item = FileId> {
        self.analysis.includes.iter().copied()
    }

    pub fn into_findings(self) -> Vec<Finding> {
        self.analysis.findings
    }

    /// Each name as the user wrote it, with the name in its declaration.
    pub fn uses(&self) -> impl Iterator<Item = (Span, Span)> {
        let index = &self.analysis.index;
        index.uses.iter().filter_map(|&(span, used)| self.outward(span).zip(self.outward(index.symbols[used].span)))
    }

    /// The body is checked as it was written, not as it is normalised, so that its offsets only shift.
    pub fn of_body(project: &Project, sources: &Sources, function: &Function) -> Self {
        let span = function.custom().map_or(function.span, |custom| custom.body.span);
        let mut text = unreal_names();
        // The files that it includes declare at file scope.
        let mut body = String::new();
        for line in sources.text(span).split_inclusive('\n') {
            if line.trim_start().starts_with("#include") {
                text.extend([line, "\n"]);
                body.extend(line.bytes().map(|_| ' '));
            } else {
                body += line;
            }
        }
        if function.dialect() == Dialect::Legacy {
            text.extend(
                (2..=4).map(|width| format!("typedef float{width} vec{width}; typedef int{width} ivec{width};\n")),
            );
        }
        text += "void PreviewBody(FMaterialPixelParameters Parameters) {";
        for variable in function.parameters.iter().map(|parameter| &parameter.variable) {
            let ty = canonical_type(&variable.ty.text).unwrap_or_default();
            let name = &variable.name.text;
            if ty.contains("Texture") {
                text += &format!("SamplerState {name}Sampler;");
            }
            if !ty.is_empty() {
                text += &format!("{} {name};", if ty == "VolumeTexture" { "Texture3D" } else { &ty });
            }
        }
        text += "\n{\n";
        let start = text.len();
        text += &body;
        let end = text.len();
        text += "\n}}";
        // Includes are looked up from the path of the function's own file.
        let path = sources[span.file].path.clone();
        let mut sources = Sources::new(project);
        let file = sources.add_generated(&path, &text);
        let analysis = hlsl::analyze(&mut sources, file, BODY_OPTIONS);
        let place =
            |symbol: &hlsl::Symbol| (!sources.is_generated(symbol.span.file)).then(|| sources.locate(symbol.span));
        let included_at = analysis.index.symbols.iter().map(place).collect();
        Self { analysis, body: Some((span, Span::new(file, start..end))), included_at, stand_ins: None }
    }

    /// A span of the user's file, in the text that was checked.
    fn inward(&self, span: Span) -> Option<Span> {
        self.body.map_or(Some(span), |(written, checked)| moved(span, written, checked))
    }

    fn outward(&self, span: Span) -> Option<Span> {
        let own = Some(span).filter(|span| Some(span.file) != self.stand_ins);
        self.body.map_or(own, |(written, checked)| moved(span, checked, written))
    }

    /// The user's own names come first, and the one that the checker took the word for is the very first.
    pub fn symbols(&self, place: &Place) -> Vec<Symbol> {
        let (index, Some(at)) = (&self.analysis.index, self.inward(place.word)) else { return Vec::new() };
        let is_ternary = || place.entry().iter().any(|token| token.kind == TokenKind::Question || token.text == "case");
        match place.kind_before(1) {
            _ if place.inside.is_some() => return Vec::new(),
            TokenKind::Hash => {
                return hlsl::DIRECTIVES.map(|word| Symbol::word(Keyword, word)).into();
            }
            TokenKind::Colon if self.body.is_none() && !is_ternary() => return words(Enum, SEMANTICS).collect(),
            TokenKind::Word if place.text_before(1) == "compile" => {
                return words(Enum, "vs_3_0 ps_3_0 vs_2_0 ps_2_0")
                    .chain(self.symbols_that(&|symbol| symbol.kind == SymbolKind::Macro))
                    .collect();
            }
            _ => {}
        }
        let meant = index.uses.iter().find(|&&(span, used)| span == at && index.symbols[used].name == place.word());
        let mut symbols: Vec<_> = meant.map(|&(_, used)| self.symbol(used)).into_iter().collect();
        if let Some(dot) =
            place.before(1).filter(|token| token.kind == TokenKind::Dot).and_then(|dot| self.inward(dot.span))
        {
            let access = index.accesses.iter().find(|(span, _)| span.at_start() == dot.at_start());
            symbols.extend(access.map(|(_, ty)| self.members(ty, place.word())).unwrap_or_default());
            return symbols;
        }
        let is_visible =
            |symbol: &hlsl::Symbol| symbol.owner.is_none() && symbol.scope.is_none_or(|scope| scope.contains(at));
        symbols.extend(self.symbols_that(&is_visible).into_iter().rev());
        let has_builtins = place.text.contains("DreamShaderBuiltins.ush");
        symbols.retain(|symbol| {
            symbol.span.is_some() || symbol.elsewhere.is_some() || is_unreals(&symbol.name, has_builtins)
        });
        if self.body.is_some() || place.is_in_value() || place.frames.iter().any(|it| it.kind == TokenKind::OpenBrace) {
            symbols.extend(INTRINSICS.iter().map(intrinsic));
        }
        symbols.extend(COMMON_TYPE_NAMES.iter().map(|name| Symbol::word(CompletionKind::Type, name)));
        symbols.extend(words(Keyword, KEYWORDS).chain(words(Keyword, EFFECT_KEYWORDS).filter(|_| self.body.is_none())));
        symbols
    }

    fn symbols_that(&self, is_wanted: &dyn Fn(&hlsl::Symbol) -> bool) -> Vec<Symbol> {
        let all = &self.analysis.index.symbols;
        (0..all.len()).filter(|&place| is_wanted(&all[place])).map(|place| self.symbol(place)).collect()
    }

    fn members(&self, ty: &Type, written: &str) -> Vec<Symbol> {
        match ty {
            Type::Numeric(numeric) if !matches!(numeric.shape, Shape::Matrix(..)) => {
                swizzles(numeric.scalar.name(), numeric.components(), written)
            }
            Type::Numeric(matrix) => {
                let (rows, columns) = matrix.shape.size();
                let elements = (0..rows).flat_map(|row| (0..columns).map(move |column| format!("_m{row}{column}")));
                elements.map(|name| Symbol::typed(CompletionKind::Property, matrix.scalar.name(), &name, "")).collect()
            }
            Type::Texture(_) => TEXTURE_METHODS.iter().map(intrinsic).collect(),
            _ => self.symbols_that(&|symbol| symbol.owner.as_ref() == Some(ty)),
        }
    }

    /// `place` is among the index's symbols.
    fn symbol(&self, place: usize) -> Symbol {
        let hlsl::Symbol { name, kind, span, head, parameters, .. } = &self.analysis.index.symbols[place];
        let kind = match kind {
            SymbolKind::Variable | SymbolKind::Parameter => CompletionKind::Variable,
            SymbolKind::Member => CompletionKind::Property,
            SymbolKind::Function => CompletionKind::Function,
            SymbolKind::Type => CompletionKind::Type,
            SymbolKind::Macro => CompletionKind::Constant,
        };
        let symbol = Symbol {
            span: self.outward(*span),
            elsewhere: self.included_at.get(place).cloned().flatten(),
            name_in_head: head.find(&format!(" {name}")).map(|space| space + 1),
            ..Symbol::new(kind, name, head.as_str(), "")
        };
        match parameters {
            Some(parameters) => symbol.taking_words(parameters.iter().map(String::as_str)),
            None => symbol,
        }
    }
}

pub(super) fn analyze_effect(sources: &mut Sources, entry: FileId, project: &Project) -> Analysis {
    let own = project.defines.iter().map(|(name, value)| (name.as_str(), value.as_str()));
    let defines: Vec<_> = own.collect();
    let target = Some(project.effect_target());
    hlsl::analyze(sources, entry, Options { defines: &defines, target, wants_index: true, ..Options::default() })
}

/// Whether a name around a body is one that Unreal has too, and not the preview's own.
fn is_unreals(name: &str, has_builtins: bool) -> bool {
    const OWN: [&str; 7] = [
        "FMaterialSamplers",
        "FMeshVertex",
        "FViewUniforms",
        "GetVertexParameters",
        "GetPixelParameters",
        "GetViewUniforms",
        "SetWorldNormal",
    ];
    !name.starts_with("Preview") && !OWN.contains(&name) && (has_builtins || !name.starts_with("DS_"))
}

fn moved(span: Span, from: Span, to: Span) -> Option<Span> {
    from.contains(span).then(|| to.slice((span.start - from.start) as usize..(span.end - from.start) as usize))
}

pub(super) fn intrinsic(entry: &IntrinsicEntry) -> Symbol {
    Symbol::new(CompletionKind::Function, entry.name, entry.name, Description::Of("builtins-intrinsic", entry.name))
        .taking_words(entry.parameters())
}
