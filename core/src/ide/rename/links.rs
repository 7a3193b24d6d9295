//! Each place where one name is written, with the declaration that it means there.
//!
//! The binder and the HLSL checker know most of them. Added here are those that neither reads: a custom function's
//! parameters and callees in its body, the names in tags, and an instance's overrides.

use alloc::{collections::BTreeMap, string::String, vec::Vec};
use core::ops::Range;
use hashbrown::HashSet;

use super::causes;
use crate::{
    body::{PieceKind, pieces},
    custom::calls_in,
    diagnostic::Finding,
    ide::hlsl::Hlsl,
    lang::{
        self,
        ast::{self, Function, FunctionKind, Item, PragmaKind, TagKind},
        bound::{self, ParameterRole},
        preprocess::preprocess,
    },
    project::Project,
    source::{FileId, Language, Sources, Span},
    syntax::Dialect,
};

#[derive(Default)]
pub struct Links {
    /// Each place with its declaration, in order. Both cover the name alone, without a namespace or a path before it.
    pub places: Vec<(Span, Span)>,
    /// What a rename of a declaration changes in Unreal.
    pub warnings: Vec<(Span, Finding)>,
    /// The entries that were read, each with its files and its first syntax error.
    pub entries: Vec<(Vec<FileId>, Option<Finding>)>,
    pub is_incomplete: bool,
}

struct Finder<'a> {
    name: &'a str,
    defines: &'a BTreeMap<String, String>,
    links: Links,
}

/// Reads each effect of the project, or each DreamShader source, that has `name` in one of its files.
pub fn find(sources: &mut Sources, name: &str, of_effects: bool, defines: &BTreeMap<String, String>) -> Links {
    let mut finder = Finder { name, defines, links: Links::default() };
    for path in sources.list() {
        let is_read = |language| (language == Language::Hlsl) == of_effects && language != Language::Passes;
        if !Language::of(&path).is_some_and(is_read) {
            continue;
        }
        match sources.load(&path) {
            Ok(file) if sources.is_overworked() => finder.links.is_incomplete |= finder.is_in(sources, file),
            Ok(file) if of_effects => finder.effect(sources, file),
            Ok(file) => finder.source(sources, file),
            Err(_) => finder.links.is_incomplete = true,
        }
    }
    finder.links.places.sort_unstable();
    finder.links.places.dedup();
    finder.links
}

impl Finder<'_> {
    fn is_in(&self, sources: &Sources, file: FileId) -> bool {
        sources[file].text.to_ascii_lowercase().contains(&self.name.to_ascii_lowercase())
    }

    /// The end of `span`, if that is the name: of `N::F`, `N_F` or `"Folder/F"`, the `F`.
    fn name_in(&self, sources: &Sources, span: Span) -> Option<Span> {
        let text = sources.text(span).trim_end_matches(['"', '\'', ' ']);
        let start = text.len().checked_sub(self.name.len())?;
        text.get(start..)?.eq_ignore_ascii_case(self.name).then(|| span.slice(start..text.len()))
    }

    fn link(&mut self, sources: &Sources, place: Span, declaration: Span) {
        let before = |name: &Span| sources[name.file].text[..name.start as usize].bytes().next_back();
        let declaration =
            self.name_in(sources, declaration).filter(|name| !before(name).is_some_and(crate::body::is_word_byte));
        let is_written = |span: &Span| !sources.is_generated(span.file);
        self.links.places.extend(self.name_in(sources, place).filter(is_written).zip(declaration.filter(is_written)));
    }

    fn effect(&mut self, sources: &mut Sources, file: FileId) {
        let hlsl = Hlsl::of_effect(sources, file, &Project { defines: self.defines.clone(), ..Project::default() });
        hlsl.uses().for_each(|(place, declaration)| self.link(sources, place, declaration));
        self.links.entries.push(([file].into_iter().chain(hlsl.included()).collect(), None));
    }

    fn source(&mut self, sources: &mut Sources, file: FileId) {
        let mut findings = Vec::new();
        let mut ast = lang::parse(sources, file, self.defines, &mut findings);
        if !ast.files.iter().any(|&file| self.is_in(sources, file)) {
            return;
        }
        ast.suppressions.apply(&mut findings);
        let is_import = |span| ast.imports.iter().any(|import| import.path.span == span);
        let error =
            findings.into_iter().find(|it| it.is_error() && !is_import(it.span) && self.is_in(sources, it.span.file));
        self.links.entries.push((ast.files.clone(), error));
        if ast.language == Language::Instance {
            return self.instance(sources, &mut ast);
        }
        let index = lang::bind::index(sources, &ast);
        for reference in &index.references {
            reference.target.into_iter().for_each(|declaration| self.link(sources, reference.span, declaration));
        }
        for function in ast.functions() {
            self.tags(sources, function);
            self.body(sources, &ast, function);
        }
        self.layout(sources, &ast, &index);
        self.warn(sources, &ast, &index.program);
    }

    fn tags(&mut self, sources: &Sources, function: &Function) {
        for tag in &function.tags.tags {
            let most = match tag.kind {
                TagKind::Param | TagKind::Pin => 1,
                TagKind::Static => usize::MAX,
                _ => continue,
            };
            for word in pieces(&tag.value.text).filter(|piece| piece.kind == PieceKind::Word).take(most) {
                let mut names = function.parameters.iter().map(|parameter| &parameter.variable.name);
                let meant = names.find(|name| name.text == tag.value.text[word.range.clone()]);
                meant
                    .into_iter()
                    .for_each(|name| self.link(sources, tag.value.span.slice(word.range.clone()), name.span));
            }
        }
    }

    fn body(&mut self, sources: &Sources, ast: &ast::Program, function: &Function) {
        let Some(body) = function.custom().map(|custom| &custom.body) else { return };
        let text = sources.text(body.span);
        if !text.contains(self.name) {
            return;
        }
        let name = self.name;
        let mut locals = HashSet::new();
        let mut declared = HashSet::new();
        for (place, declaration) in Hlsl::of_body(&Project::default(), sources, function).uses() {
            self.link(sources, place, declaration);
            locals.insert(place);
            declared.extend((sources.text(declaration) == name).then_some(declaration));
        }
        for call in
            calls_in(body).into_iter().filter(|call| call.name.ends_with(name) && !locals.contains(&call.name_span))
        {
            let callee = ast.functions().find(|callee| callee.name.text == call.name && callee.custom().is_some());
            callee.into_iter().for_each(|callee| self.link(sources, call.name_span, callee.name.span));
        }
        // What the checker has not resolved is a parameter or, in an inactive `#if` arm, the only local of that name.
        let parameter = function.parameters.iter().map(|it| &it.variable).find(|it| it.name.text == name);
        let only_local = declared.iter().next().copied().filter(|_| declared.len() == 1 && text.contains("#if"));
        let Some(declaration) = parameter.map(|it| it.name.span).or(only_local) else { return };
        // A texture brings a sampler, which is named after it.
        let is_texture = parameter.is_some_and(|it| it.ty.text.to_ascii_lowercase().contains("texture"));
        let suffixes = if is_texture { &["", "Sampler"][..] } else { &[""] };
        for word in pieces(text).filter(|piece| piece.kind == PieceKind::Word) {
            let span = body.span.slice(word.range.clone());
            let before = text[..word.range.start].trim_end();
            let is_meant = text[word.range].strip_prefix(self.name).is_some_and(|rest| suffixes.contains(&rest));
            // The binder has read the lifted calls, where the word may also be a pin's name.
            let is_lifted = body.sites.iter().any(|site| site.span.contains(span));
            let is_suffix = before.len() == (span.start - body.span.start) as usize
                && before.ends_with(|it: char| it.is_ascii_digit());
            if is_meant && !before.ends_with('.') && !is_suffix && !is_lifted && !locals.contains(&span) {
                self.link(sources, span.slice(0..name.len()), declaration);
            }
        }
    }

    /// A layout's `Var = name` means the file's first variable of that name.
    fn layout(&mut self, sources: &Sources, ast: &ast::Program, index: &lang::bind::Index) {
        let name = self.name;
        let text = &*sources[ast.entry].text;
        let code: Vec<_> =
            pieces(text).filter(|piece| piece.kind != PieceKind::Space).map(|piece| piece.range).collect();
        let is_entry = |five: &&[Range<usize>]| {
            let [kind, _, key, _, value] = [0, 1, 2, 3, 4].map(|at| &text[five[at].clone()]);
            kind.eq_ignore_ascii_case("Node") && key.eq_ignore_ascii_case("Var") && value.trim_matches('"') == name
        };
        for place in code.windows(5).filter(is_entry).map(|five| Span::new(ast.entry, five[4].clone())) {
            let graphs = index.program.products.iter().flat_map(|product| &index.program[product.function].variables);
            let mut declared = graphs
                .map(|it| (&it.name, it.span))
                .chain(index.program.parameters.iter().map(|it| (&it.identifier, it.span)));
            if let Some((_, declaration)) = declared.find(|(declared, _)| *declared == name) {
                self.link(sources, place, declaration);
            }
        }
    }

    fn instance(&mut self, sources: &mut Sources, ast: &mut ast::Program) {
        // An overridden parameter would point at its override.
        let (pragmas, overrides) = ast.items.drain(..).partition(|item| matches!(item, Item::Pragma(_)));
        ast.items = pragmas;
        let bound = lang::bind::bind(sources, ast, self.defines, &mut Vec::new());
        let Some(material) = bound.instance.and_then(|instance| instance.material) else { return };
        for item in ast.items.iter().chain::<&Vec<Item>>(&overrides) {
            match item {
                Item::Global(ast::Global { variable, .. }) => {
                    let tag = variable.tags.get(TagKind::Name).map(|tag| &tag.value);
                    let shown = tag.map_or(variable.name.text.as_str(), |tag| &tag.text);
                    let Some(parameter) = material.parameters.iter().find(|it| it.name == shown) else { continue };
                    if variable.name.text == parameter.identifier {
                        self.link(sources, variable.name.span, parameter.span);
                    }
                    tag.filter(|tag| tag.text == parameter.identifier)
                        .into_iter()
                        .for_each(|tag| self.link(sources, tag.span, parameter.span));
                }
                Item::Pragma(ast::Pragma { kind: PragmaKind::Instance(settings), .. }) => {
                    let parent = settings.iter().find(|setting| setting.key.text.eq_ignore_ascii_case("Parent"));
                    let Some((parent, product)) = parent.zip(material.products.first()) else { continue };
                    let function = &material[product.function];
                    if product.name == function.name && parent.value.text.rsplit('/').next() == Some(&product.name) {
                        self.link(sources, parent.value.span, function.span);
                    }
                }
                _ => {}
            }
        }
    }

    fn warn(&mut self, sources: &Sources, ast: &ast::Program, program: &bound::Program) {
        let mut warnings = Vec::new();
        let has_name_tag = |span: Span| {
            let mut globals = ast
                .items
                .iter()
                .filter_map(|item| if let Item::Global(global) = item { Some(&global.variable) } else { None });
            globals.any(|variable| variable.name.span == span && variable.tags.get(TagKind::Name).is_some())
        };
        for parameter in program.parameters.iter().filter(|it| it.name == self.name && it.identifier == self.name) {
            if parameter.role != ParameterRole::Constant && !has_name_tag(parameter.span) {
                let is_legacy = matches!(
                    Language::of(&sources[parameter.span.file].path),
                    Some(Language::Material | Language::Functions)
                );
                let cause = if is_legacy { causes::property_renamed } else { causes::parameter_renamed };
                warnings.push(cause(parameter.span, self.name));
            }
        }
        for (declaration, function) in ast.functions().zip(&program.functions) {
            let is_built = declaration.kind == FunctionKind::Export || declaration.block.is_some();
            if is_built
                && function.name == self.name
                && (declaration.block.is_some() || declaration.tags.get(TagKind::Name).is_none())
            {
                warnings.push(causes::asset_renamed(function.span, self.name));
            }
            let is_material = program
                .products
                .iter()
                .any(|it| it.kind == bound::ProductKind::Material && program[it.function].span == function.span);
            let has_pins = is_built && !is_material
                || matches!(declaration.kind, FunctionKind::Extern | FunctionKind::VirtualFunction);
            let is_tagged =
                declaration.dialect() == Dialect::Modern
                    && declaration.tags.tags.iter().any(|tag| {
                        tag.kind == TagKind::Pin && tag.value.text.split_whitespace().next() == Some(self.name)
                    });
            let pins = declaration.parameters.iter().map(|parameter| &parameter.variable.name);
            warnings.extend(
                pins.filter(|pin| has_pins && !is_tagged && pin.text == self.name)
                    .map(|pin| causes::pin_renamed(pin.span, self.name)),
            );
        }
        for warning in warnings {
            self.links
                .warnings
                .extend(self.name_in(sources, warning.span).map(|span| (span, Finding { span, ..warning })));
        }
    }
}

impl Links {
    /// Where `name` first stands in an inactive `#if` arm of a file. In an effect, that is wherever it means nothing.
    pub fn in_inactive_arm(
        &self,
        sources: &Sources,
        file: FileId,
        name: &str,
        defines: &BTreeMap<String, String>,
    ) -> Option<Span> {
        let text = &*sources[file].text;
        let language = Language::of(&sources[file].path).filter(|_| text.contains("#if"))?;
        let active = (language != Language::Hlsl).then(|| preprocess(text, file, language, defines));
        let is_inactive = |word: &Span| {
            let at = word.start as usize;
            let line = text[..at].rsplit('\n').next().unwrap_or_default();
            match &active {
                None => self.places.binary_search_by_key(word, |&(place, _)| place).is_err(),
                Some(_) if line.trim_start().starts_with('#') => false,
                Some(active) => {
                    active.text.as_bytes()[at] == b' ' && !active.bodies.iter().any(|body| body.contains(&at))
                }
            }
        };
        let words = pieces(text).filter(|piece| piece.kind == PieceKind::Word && text[piece.range.clone()] == *name);
        words.map(|word| Span::new(file, word.range)).find(is_inactive)
    }
}
