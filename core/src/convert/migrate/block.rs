//! An asset block becomes its pragmas, its uniforms and one exported function, and a `VirtualFunction` an `extern`.

use alloc::{format, string::String, vec::Vec};

use super::{
    comments::Entries,
    file::Writer,
    polish::polished,
    properties::{asset_path, docs},
};
use crate::{
    lang::{
        ast::{self, Binding, Block, FunctionBody, FunctionKind, TagKind, Variable},
        bind::{Form, zero_text},
        bound::{self, Direction, Type},
        canonical_type, destination,
    },
    source::Span,
    syntax::{ArgumentLabel, Dialect, ExprId, ExprKind, StmtKind, SuffixKind},
};

type Tags = Vec<(&'static str, String)>;

impl<'a> Writer<'a> {
    pub fn virtual_function(&mut self, declaration: &ast::Function) -> String {
        let entries =
            Entries::new(declaration.span, declaration.parameters.iter().map(|it| it.variable.span).collect());
        let asset = declaration.tags.get(TagKind::Asset).map_or("", |tag| &tag.value.text);
        let head = self.head(declaration, &entries, [("asset", asset_path(asset))].into(), "extern");
        format!("{}{head};", self.above(declaration.span))
    }

    /// What a file needs of a block that went to the other file.
    pub fn stand_in(&mut self, declaration: &ast::Function) -> String {
        let globals = self.globals_in(declaration.span).into_iter();
        let used = globals.filter(|global| self.part.mentions(&global.variable.name.text));
        let mut text: String = used.map(|global| self.global(global) + "\n").collect();
        if declaration.kind == FunctionKind::ShaderFunction && self.part.mentions(&self.name(declaration)) {
            // Its comments go with the block itself.
            self.above(declaration.span);
            let tags = [("asset", self.path_of(declaration).into())].into();
            text += &format!(
                "\n{};\n",
                self.head(declaration, &Entries::new(declaration.span, Vec::new()), tags, "extern")
            );
        }
        text
    }

    pub fn block(&mut self, declaration: &ast::Function) -> String {
        let (Some(block), &FunctionBody::Graph(graph)) = (&declaration.block, &declaration.body) else {
            return String::new();
        };
        let globals = self.globals_in(declaration.span);
        let layout = self.layout_pragmas(declaration.span);
        let mut spans: Vec<_> = globals.iter().map(|global| global.variable.span).collect();
        spans.extend(layout.iter().map(|(span, _)| *span));
        spans.extend(declaration.parameters.iter().map(|parameter| parameter.variable.span));
        spans.extend(self.entries_of(block).into_iter().chain([self.ast.tree[graph].span]));
        let entries = Entries::new(declaration.span, spans);

        let mut text = self.material_pragmas(&block.settings, &entries) + "\n";
        for global in globals {
            text += &entries.notes(&mut self.text, global.variable.span).around(&self.global(global));
        }
        text += "\n";
        for (span, pragma) in &layout {
            text += &entries.notes(&mut self.text, *span).around(pragma);
        }
        let head = self.head(declaration, &entries, self.asset_tags(declaration), "export");
        let body = self.body(declaration, block, self.ast.tree[graph].span, &entries);
        let body = polished(&body, &self.text.source[declaration.span.range()]);
        // A comment above the block is about more than its first uniform, and so stands apart from that.
        let text = if text.trim().is_empty() { String::new() } else { format!("\n{text}\n") };
        format!("{text}{head}\n{{\n{body}{}}}", self.above(declaration.span))
    }

    fn entries_of(&self, block: &Block) -> Vec<Span> {
        let mut spans: Vec<_> = block.settings.iter().map(|setting| setting.key.span.to(setting.value.span)).collect();
        spans.extend(block.expanded_properties.iter().map(|property| property.variable.span));
        spans.extend(
            block.node_properties.iter().map(|property| self.ast.tree[property.value].span.to(property.name.span)),
        );
        spans.extend(block.locals.iter().map(|local| local.span));
        spans.extend(block.bindings.iter().flat_map(|binding| self.spans_of(binding)));
        spans
    }

    fn spans_of(&self, binding: &Binding) -> Vec<Span> {
        let tree = &self.ast.tree;
        let node = match *binding {
            Binding::Attribute { ref attribute, value } => return [attribute.span.to(tree[value].span)].into(),
            Binding::Node(node) => node,
        };
        let ExprKind::Postfix { suffixes, .. } = &tree[node].kind else { return Vec::new() };
        let Some(SuffixKind::Call(arguments)) = suffixes.last().map(|suffix| &suffix.kind) else { return Vec::new() };
        let pins = arguments.iter().filter(|it| matches!(it.label.as_deref(), Some(ArgumentLabel::Pin { .. })));
        pins.map(|pin| tree[pin.value].span).collect()
    }

    fn bound(&self, declaration: &ast::Function) -> &'a bound::Function {
        self.functions[&declaration.name.span]
    }

    fn path_of(&self, declaration: &ast::Function) -> &'a str {
        let program = self.program;
        let product = program.products.iter().find(|product| program[product.function].span == declaration.name.span);
        product.map_or("", |product| &product.path)
    }

    /// A 1.x material claimed no name, so the leaf of its path may be another's, or no name at all.
    fn name(&self, declaration: &ast::Function) -> String {
        let function = self.bound(declaration);
        let name = function.name.as_str();
        let is_taken = || {
            self.program.functions.iter().any(|other| other.name == name && other.span != function.span)
                || self
                    .ast
                    .items
                    .iter()
                    .any(|item| matches!(item, ast::Item::Global(it) if it.variable.name.text == name))
                || crate::builtins::MathFunction::find(name).is_some_and(|found| found.is_exact)
                || Dialect::Modern.reserves(name)
                || canonical_type(name).is_some_and(|ty| ty == name)
                || ["", "material"].contains(&name)
        };
        if declaration.kind == FunctionKind::Shader && is_taken() { format!("{name}_Asset") } else { name.into() }
    }

    fn asset_tags(&self, declaration: &ast::Function) -> Tags {
        let path = self.path_of(declaration);
        let is_elsewhere = destination::asset_path(&self.part.path, &self.name(declaration)) != path;
        let is_true = |value: String| value == "1" || value.eq_ignore_ascii_case("true");
        let tags = [
            (declaration.kind == FunctionKind::ShaderLayer).then(|| ("layer", String::new())),
            (declaration.kind == FunctionKind::ShaderLayerBlend).then(|| ("layerblend", String::new())),
            is_elsewhere.then(|| ("name", path.into())),
            declaration.tags.get(TagKind::Library).map(|tag| ("library", tag.value.text.clone())),
            self.attribute(declaration.header, "NoGeneration")
                .is_some_and(is_true)
                .then(|| ("nogeneration", String::new())),
        ];
        tags.into_iter().flatten().collect()
    }

    /// From the comments and tags to the `)`.
    fn head(&mut self, declaration: &ast::Function, entries: &Entries, mut tags: Tags, linkage: &str) -> String {
        let function = self.bound(declaration);
        let declared =
            |name: Span| declaration.parameters.iter().map(|it| &it.variable).find(|it| it.name.span == name);
        let mut parameters = Vec::new();
        for index in Form::of(declaration, function, self.returning).order {
            let parameter = &function.parameters[index];
            let variable = &function.variables[index];
            let name = if variable.name == "material" { "material_" } else { &variable.name };
            tags.extend((*name != *variable.name).then(|| ("pin", format!("{name} {}", variable.name))));
            tags.extend(parameter.is_static.then(|| ("static", name.into())));
            tags.extend(parameter.description.as_ref().map(|text| ("param", format!("{name} {text}"))));
            let default = match (declared(variable.span).and_then(|it| it.value), variable.ty) {
                (Some(value), ty) => format!(" = {}", self.initial_value(value, ty)),
                _ if !parameter.is_optional => String::new(),
                (None, Type::BOOL) => " = false".into(),
                (None, Type::Substrate) => " = Substrate.Unlit()".into(),
                (None, Type::Texture(_)) => " = UE.TextureObject()".into(),
                (None, ty) => format!(" = {}", zero_text(ty)),
            };
            let word = match parameter.direction {
                Direction::In => "",
                Direction::Out => "out ",
                Direction::InOut => "inout ",
            };
            let span = declared(variable.span).map_or(Span::default(), |it| it.span);
            parameters.push((span, format!("{word}{} {name}{default}", self.program.type_name(variable.ty))));
        }
        let parameters = self.parameter_list(entries, parameters);
        let mut above = String::new();
        // 2.0 has no tag for the description of the return value.
        if let Some(result) = self.result_of(declaration) {
            let description = result.tags.description().lines().map(|line| format!("// Result: {line}\n"));
            above = description.collect();
        }
        let docs = docs(declaration.tags.description(), tags.into_iter(), "\n/// ");
        let result = self.program.type_name(function.result);
        format!("{above}{docs}{linkage} {result} {}({parameters})", self.name(declaration))
    }

    fn result_of<'d>(&self, declaration: &'d ast::Function) -> Option<&'d Variable> {
        let first = declaration.parameters.iter().find(|parameter| parameter.direction == ast::Direction::Out);
        first.map(|parameter| &parameter.variable).filter(|_| self.bound(declaration).result != Type::Void)
    }

    /// On one line, unless a parameter has a comment.
    pub fn parameter_list(&mut self, entries: &Entries, parameters: Vec<(Span, String)>) -> String {
        let notes = |&(span, _): &(Span, _)| (span != Span::default()).then(|| entries.notes(&mut self.text, span));
        let notes: Vec<_> = parameters.iter().map(notes).map(Option::unwrap_or_default).collect();
        if notes.iter().all(|notes| notes.is_empty()) {
            return parameters.into_iter().map(|(_, text)| text).collect::<Vec<_>>().join(", ");
        }
        let line = |(at, (_, text)): (usize, &(Span, String))| {
            notes[at].around(&format!("{text}{}", if at + 1 < parameters.len() { "," } else { "" }))
        };
        format!("\n{}", parameters.iter().enumerate().map(line).collect::<String>())
    }

    fn initial_value(&mut self, value: ExprId, ty: Type) -> String {
        let value = &self.ast.tree[value];
        let text = self.text.edited(value.span);
        // A 1.x list is a constructor, whose parts may be vectors.
        match text.strip_prefix('{').and_then(|list| list.strip_suffix('}')) {
            Some(list) => format!("{}({list})", self.program.type_name(ty)),
            None => text,
        }
    }

    fn body(&mut self, declaration: &ast::Function, block: &Block, graph: Span, entries: &Entries) -> String {
        let function = self.bound(declaration);
        let mut text = String::new();
        for property in block.expanded_properties.iter().map(|property| &property.variable) {
            let notes = entries.notes(&mut self.text, property.span);
            text += &self.stays_as_comment(property.span, self.uses.of(property.name.span).is_empty(), &notes);
        }
        for property in &block.node_properties {
            let span = self.ast.tree[property.value].span.to(property.name.span);
            let local = self.node_property(function, property);
            let notes = entries.notes(&mut self.text, span);
            text += &local.map_or_else(|| self.stays_as_comment(span, true, &notes), |local| notes.around(&local));
        }
        text += &self.layer_input(declaration);
        let result = self.result_of(declaration);
        for local in result.into_iter().chain(&block.locals) {
            let code = self.text.before(local.span) + &self.local(function, local, result.is_some());
            text += &entries.notes(&mut self.text, local.span).around(&code);
        }
        let statements = self.graph(declaration, graph);
        let notes = entries.notes(&mut self.text, graph);
        text += &format!("{}\n{statements}\n{}\n\n", notes.above, notes.behind).replace("\n\n\n", "\n\n");
        for binding in &block.bindings {
            text += &self.binding(function, binding, entries);
        }
        let text = text.trim_end();
        format!("{text}\n{}", if result.is_some() { "return Result;\n" } else { "" })
    }

    /// A property that is a node is written out at each use. One without any is kept for the reader.
    fn stays_as_comment(&self, property: Span, is_unused: bool, notes: &super::comments::Notes) -> String {
        if !is_unused {
            return if notes.is_empty() { String::new() } else { notes.around("") };
        }
        let words: Vec<_> = self.text.source[property.range()].split_whitespace().collect();
        notes.around(&format!("// {};\n", words.join(" "))).replace("\n\n", "\n")
    }

    /// A layer's input that is not named like its output: the output then starts empty.
    fn layer_input(&self, declaration: &ast::Function) -> String {
        let output = self.bound(declaration).variables.first().map_or("", |output| &output.name);
        let inputs = declaration.parameters.iter().filter(|it| it.direction == ast::Direction::In);
        match inputs.map(|input| &input.variable.name.text).find(|name| *name != output) {
            Some(input) if declaration.kind == FunctionKind::ShaderLayer => {
                format!("material {input} = {output};\n{output} = {};\n", zero_text(Type::Material))
            }
            _ => String::new(),
        }
    }

    fn local(&mut self, function: &bound::Function, local: &Variable, is_result: bool) -> String {
        let ty = function.variables.iter().find(|it| it.span == local.name.span).map_or(Type::FLOAT, |it| it.ty);
        let has_zero = ty.width().is_some() || ty == Type::Material && !is_result;
        let value = match local.value {
            Some(value) => format!(" = {}", self.initial_value(value, ty)),
            None if has_zero && !self.uses.is_written_first(local.name.span) => format!(" = {}", zero_text(ty)),
            None => String::new(),
        };
        format!("{} {}{value};", self.program.type_name(ty), self.text.edited(local.name.span))
    }

    fn graph(&mut self, declaration: &ast::Function, graph: Span) -> String {
        let FunctionBody::Graph(id) = declaration.body else { return String::new() };
        let StmtKind::Block(statements) = &self.ast.tree[id].kind else { return String::new() };
        if graph.start >= graph.end {
            return String::new();
        }
        let mut text = String::new();
        let mut rest = Span { start: graph.start + 1, end: graph.end - 1, ..graph };
        for span in statements.iter().map(|&statement| self.ast.tree[statement].span) {
            text += &self.text.edited(Span { end: span.start, ..rest });
            let code = self.text.before(span) + &self.text.edited(span);
            text += &self.above(span);
            text += if code.trim() == ";" { "" } else { &code };
            rest.start = span.end;
        }
        text += &self.text.edited(rest);
        text.trim_start_matches(['\r', '\n']).trim_end().into()
    }

    fn binding(&mut self, function: &bound::Function, binding: &Binding, entries: &Entries) -> String {
        let code = match *binding {
            Binding::Attribute { ref attribute, value } => {
                let before = self.text.before(attribute.span);
                let attribute = self.text.edited(attribute.span);
                format!("{before}Base.{attribute} = {};", self.text.edited(self.ast.tree[value].span))
            }
            Binding::Node(node) => self.output_node(function, self.ast.tree[node].span).unwrap_or_default(),
        };
        let mut notes: Vec<_> =
            self.spans_of(binding).into_iter().map(|span| entries.notes(&mut self.text, span)).collect();
        match notes.pop_if(|_| matches!(binding, Binding::Attribute { .. })) {
            Some(mut only) => {
                only.above = only.above.trim_start_matches('\n').into();
                only.around(&code)
            }
            None => {
                notes.iter().filter(|notes| !notes.is_empty()).map(|notes| notes.around("")).collect::<String>()
                    + &code
                    + "\n"
            }
        }
    }
}
