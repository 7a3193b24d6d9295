//! The blocks that are made of sections: `Shader`, `ShaderFunction`, layers and `VirtualFunction`.

use alloc::{boxed::Box, string::String, vec::Vec};

use super::{FileParser, metadata::tag, values::find};
use crate::{
    body::{is_identifier, is_word_byte},
    builtins::FUNCTION_SETTINGS,
    diagnostic::{Finding, List, change_to, nearest},
    lang::{ast::*, parse::causes, spellings::truth},
    source::{Language, Span},
    syntax::{Ident, StmtId, StmtKind, TokenKind},
};

pub const SECTIONS: [&str; 8] =
    ["Properties", "Settings", "Inputs", "Outputs", "Graph", "Layout", "Options", "Results"];

#[derive(Default)]
struct Sections {
    block: Block,
    settings: Vec<Setting>,
    inputs: Vec<Parameter>,
    outputs: Vec<Parameter>,
    /// With where its syntax errors start.
    graph: Option<(StmtId, Vec<u32>)>,
    has_outputs: bool,
    /// The name of the last section of each kind that may stand only once.
    graph_name: Option<Span>,
    layout_name: Option<Span>,
}

impl FileParser<'_> {
    /// The `(Key = value, …)` after a block's word. Without one the block is skipped.
    pub(super) fn attributes_of_block(&mut self) -> Option<Vec<Setting>> {
        if !self.at(TokenKind::OpenParen) {
            self.fail_expecting(causes::EXPECTED_ATTRIBUTES, causes::name_attribute());
            self.skip_declaration();
            return None;
        }
        let attributes = self.setting_list(causes::BAD_ATTRIBUTE);
        Some(self.last_of_each(attributes, causes::REPEATED_ATTRIBUTE))
    }

    pub(super) fn sectioned_block(&mut self, kind: FunctionKind, word: &Ident) {
        self.check_placement(kind, word);
        let Some(attributes) = self.attributes_of_block() else { return };
        let header = self.span_from(word.span);
        let name = self.block_name(kind, &attributes, header);
        let opening = self.span();
        let is_opened = self.expect(TokenKind::OpenBrace, causes::EXPECTED_SECTION, causes::block_body(&word.text));
        if !is_opened && !self.at_section() {
            return self.skip_declaration();
        }
        let reported = self.reported().len();
        let mut sections = Sections::default();
        while !self.at(TokenKind::CloseBrace) && !self.at_end() {
            self.resume();
            if !self.eat(TokenKind::Semicolon) {
                self.section(kind, &mut sections);
            }
        }
        if is_opened || !self.at_end() {
            self.close_brace(opening);
        }
        let settings = self.last_of_each(core::mem::take(&mut sections.settings), causes::REPEATED_SETTING);
        if !self.has_errors_since(reported) && !name.text.is_empty() {
            self.check_completeness(kind, &sections, [&attributes, &settings], header);
        }
        let Sections { mut block, inputs: mut parameters, outputs, graph, .. } = sections;
        let output_names = block.locals.iter().chain(outputs.iter().map(|output| &output.variable));
        let output_names = output_names.map(|variable| variable.name.text.as_str());
        let statements = match graph {
            Some((graph, errors)) => {
                self.check_graph(graph, &output_names.collect(), &errors);
                graph
            }
            None => self.tree.add_statement(StmtKind::Block(Vec::new()), header.at_end()),
        };
        parameters.extend(outputs);
        let mut tags = Tags::default();
        match kind {
            FunctionKind::Shader => block.settings = settings,
            FunctionKind::VirtualFunction => tags = virtual_function_tags(&attributes, &settings),
            _ => tags = self.function_settings(settings),
        }
        let identifier = leaf_identifier(&name);
        block.name = name;
        block.root = find(&attributes, "Root").map(|root| root.value.clone());
        let (body, block) = match kind {
            FunctionKind::VirtualFunction => (FunctionBody::None, None),
            _ => (FunctionBody::Graph(statements), Some(block)),
        };
        let function = Function {
            kind,
            name: identifier,
            qualified_name: None,
            return_type: None,
            parameters,
            tags,
            body,
            block,
            header,
            span: self.span_from(header),
        };
        self.push(Item::Function(Box::new(function)));
    }

    fn check_placement(&mut self, kind: FunctionKind, word: &Ident) {
        match (kind, self.language) {
            (FunctionKind::VirtualFunction, _) => {}
            (_, Language::Header) => self.report(causes::asset_in_header(word.span, &word.text)),
            (FunctionKind::Shader, Language::Functions) => self.report(causes::shader_in_functions(word.span)),
            (FunctionKind::Shader, _) => {
                let first = *self.first_shader.get_or_insert(word.span);
                if first != word.span {
                    self.report(causes::second_shader(word.span).first_declared_here(first));
                }
            }
            _ => {}
        }
    }

    /// Checks the attributes. The name is empty if it was refused.
    fn block_name(&mut self, kind: FunctionKind, attributes: &[Setting], header: Span) -> Text {
        if let Some(Setting { value, .. }) = find(attributes, "NoGeneration")
            && truth(&value.text).is_none()
            && !matches!(value.text.trim(), "0" | "1")
        {
            self.report(causes::attribute_not_boolean(value.span, &value.text));
        }
        let name = find(attributes, "Name").map_or("", |name| name.value.text.trim());
        match (find(attributes, "Name"), kind) {
            (Some(setting), _)
                if is_identifier(name) || (kind != FunctionKind::VirtualFunction && !name.is_empty()) =>
            {
                return Text { text: name.into(), span: setting.value.span };
            }
            _ if self.is_failed() => {}
            (_, FunctionKind::VirtualFunction) => self.report(causes::bad_virtual_function_name(header)),
            _ => self.report(causes::block_without_name(header)),
        }
        Text { text: String::new(), span: header }
    }

    fn check_completeness(&mut self, kind: FunctionKind, sections: &Sections, lists: [&[Setting]; 2], header: Span) {
        let Sections { block, graph, has_outputs, outputs, .. } = sections;
        let has_asset =
            || lists.iter().filter_map(|list| find(list, "Asset")).any(|it| !it.value.text.trim().is_empty());
        match kind {
            FunctionKind::Shader if graph.is_none() && block.locals.is_empty() && block.bindings.is_empty() => {
                self.report(causes::empty_shader(header));
            }
            FunctionKind::Shader if !has_outputs => {
                self.report(causes::shader_without_outputs(header));
            }
            FunctionKind::VirtualFunction if !has_asset() => {
                self.report(causes::virtual_function_without_asset(header))
            }
            FunctionKind::VirtualFunction if outputs.is_empty() => {
                self.report(causes::virtual_function_without_output(header))
            }
            _ => {}
        }
    }

    /// Whether a section clearly starts here.
    pub(super) fn at_section(&self) -> bool {
        self.nth(1 + usize::from(self.nth(1).kind == TokenKind::Equal)).kind == TokenKind::OpenBrace
            && SECTIONS.iter().any(|name| self.at_word_ignoring_case(name))
    }

    fn section(&mut self, kind: FunctionKind, sections: &mut Sections) {
        let is_word = self.at(TokenKind::Word);
        let is_assigned = self.nth(1).kind == TokenKind::Equal;
        if !is_word || self.nth(1 + usize::from(is_assigned)).kind != TokenKind::OpenBrace {
            self.fail_expecting(causes::EXPECTED_SECTION, causes::section());
            // What follows is most likely the rest of a section, whose `}` is not the block's.
            self.skip_group();
            while !self.at_section() && !self.at(TokenKind::CloseBrace) && !self.at_end() {
                self.skip_group();
            }
            if self.at(TokenKind::CloseBrace) && self.nth(1).kind != TokenKind::End && block_continues(self) {
                self.bump();
            }
            return;
        }
        let name = self.bump();
        self.eat(TokenKind::Equal);
        let is_shader = kind == FunctionKind::Shader;
        let is_virtual = kind == FunctionKind::VirtualFunction;
        match (name.text.to_ascii_lowercase().as_str(), is_shader, is_virtual) {
            ("properties", _, false) => self.properties(&mut sections.block),
            ("inputs" | "properties", false, _) => self.pins(Direction::In, &mut sections.inputs),
            ("outputs" | "results", false, _) => self.pins(Direction::Out, &mut sections.outputs),
            ("outputs", ..) => {
                sections.has_outputs = true;
                self.material_outputs(&mut sections.block);
            }
            ("settings", ..) | ("options", _, true) => self.entries(causes::BAD_SETTING, &mut |parser| {
                sections.settings.extend(parser.setting(causes::BAD_SETTING));
                parser.end_entry(causes::BAD_SETTING);
            }),
            ("graph", _, false) => {
                self.warn_of_repeat(&name, sections.graph_name.replace(name.span));
                let reported = self.reported().len();
                let graph = self.block();
                let mut errors: Vec<_> = self.reported()[reported..].iter().map(|finding| finding.span.start).collect();
                errors.sort_unstable();
                sections.graph = Some((graph, errors));
            }
            ("layout", _, false) => {
                self.warn_of_repeat(&name, sections.layout_name.replace(name.span));
                self.entries(causes::BAD_LAYOUT, &mut Self::layout_entry);
            }
            (lower, ..) => {
                self.report(unknown_section(&name, lower, kind));
                self.skip_group();
            }
        }
    }

    fn warn_of_repeat(&mut self, name: &Ident, earlier: Option<Span>) {
        if let Some(earlier) = earlier {
            self.report(causes::repeated_section(name.span, &name.text).label(earlier, causes::replaced_here()));
        }
    }

    fn function_settings(&mut self, settings: Vec<Setting>) -> Tags {
        let is_exposed =
            find(&settings, "ExposeToLibrary").and_then(|setting| truth(&setting.value.text)) == Some(true);
        let mut tags = Tags::default();
        for Setting { key, value } in settings {
            match key.text.to_ascii_lowercase().as_str() {
                "description" => tags.tags.extend(tag(TagKind::Desc, key, value)),
                "librarycategories" => tags.tags.extend(tag(TagKind::Library, key, value).filter(|_| is_exposed)),
                "exposetolibrary" if truth(&value.text).is_some() => {}
                "exposetolibrary" => self.report(causes::setting_not_boolean(value.span, &value.text)),
                "userexposedcaption" => self.report(causes::obsolete_setting(key.span, &key.text)),
                _ => {
                    self.report(
                        causes::unknown_function_setting(key.span, &key.text)
                            .suggest(nearest(&key.text, FUNCTION_SETTINGS)),
                    );
                }
            }
        }
        tags
    }
}

/// At a `}`: whether more of the same block follows it.
fn block_continues(parser: &FileParser) -> bool {
    let next = parser.nth(1);
    next.kind == TokenKind::CloseBrace || SECTIONS.iter().any(|name| next.text.eq_ignore_ascii_case(name))
}

/// The sections of a kind of block, each under its main name.
pub fn sections_of(kind: FunctionKind) -> &'static [&'static str] {
    match kind {
        FunctionKind::Shader => &["Properties", "Settings", "Outputs", "Graph", "Layout"],
        FunctionKind::VirtualFunction => &["Options", "Inputs", "Outputs"],
        _ => &["Properties", "Settings", "Inputs", "Outputs", "Graph", "Layout"],
    }
}

fn unknown_section(name: &Ident, lower: &str, kind: FunctionKind) -> Finding {
    let known = sections_of(kind);
    match (lower, kind) {
        ("graph" | "code", FunctionKind::VirtualFunction) => causes::body_of_virtual_function(name.span, &name.text),
        ("code", _) => causes::code_for_graph(name.span).fix(change_to("Graph"), name.span, "Graph"),
        _ => causes::unknown_section(name.span, &name.text)
            .help(causes::known_sections(List::names(known)))
            .suggest(nearest(&name.text, known.iter().copied())),
    }
}

fn virtual_function_tags(attributes: &[Setting], options: &[Setting]) -> Tags {
    let reword = |(kind, key)| {
        let mut settings = [attributes, options].into_iter().filter_map(|list| find(list, key));
        settings.find_map(|Setting { key, value }| tag(kind, key.clone(), value.clone()))
    };
    let tags = [(TagKind::Asset, "Asset"), (TagKind::Desc, "Description")].into_iter().filter_map(reword).collect();
    Tags { text: String::new(), tags }
}

fn leaf_identifier(name: &Text) -> Ident {
    let leaf = name.text.trim_end_matches(['/', '\\']).rsplit(['/', '\\']).next().unwrap_or_default();
    let respell = |character: char| if character.is_ascii() && is_word_byte(character as u8) { character } else { '_' };
    let underscore = leaf.starts_with(|first: char| first.is_ascii_digit()).then_some('_');
    Ident { text: underscore.into_iter().chain(leaf.chars().map(respell)).collect(), span: name.span }
}
