//! Writes the whole source around a fragment's items.

use alloc::{format, string::String, vec::Vec};
use core::ops::Range;

use super::{
    guess::Guess,
    items::{Item, Kind},
    plan::{Form, Plan, Value},
};
use crate::{
    source::Piece,
    syntax::{Dialect, TokenKind},
};

/// A fragment between its hidden lines.
pub struct Text<'a> {
    pub text: &'a str,
    /// The part that the reader sees.
    pub shown: Range<usize>,
    pub items: &'a [Item],
}

#[derive(Default)]
pub struct Whole {
    pub extension: &'static str,
    pub text: String,
    pub pieces: Vec<Piece>,
}

impl Text<'_> {
    fn of_kind(&self, kind: Kind) -> impl Iterator<Item = &Item> {
        self.items.iter().filter(move |item| item.kind == kind)
    }

    fn has_section(&self, name: &str) -> bool {
        self.of_kind(Kind::Section).any(|item| item.starts_with(name))
    }

    fn has_word(&self, word: &str) -> bool {
        self.items.iter().flat_map(|item| &item.tokens).any(|token| token.text == word)
    }

    fn is_function(&self) -> bool {
        ["Inputs", "Results", "Options"].iter().any(|name| self.has_section(name))
            || self.of_kind(Kind::Input).next().is_some()
    }

    fn numeric_outputs(&self) -> impl Iterator<Item = &str> {
        let sections = self.of_kind(Kind::Section).filter(|it| it.starts_with("Outputs") || it.starts_with("Results"));
        let is_number = |ty: &str| ["float", "half", "vec", "int"].iter().any(|family| ty.starts_with(family));
        sections
            .flat_map(|item| item.tokens.windows(2))
            .filter(move |pair| is_number(&pair[0].text) && pair[1].kind == TokenKind::Word)
            .map(|pair| pair[1].text.as_str())
    }

    pub fn binds_output(&self, dialect: Dialect) -> bool {
        if dialect == Dialect::Legacy && self.is_function() {
            return self.has_section("Outputs") || self.has_section("Results");
        }
        let owner = if dialect == Dialect::Legacy { "Base" } else { "m" };
        let mut triples = self.items.iter().filter(|it| it.kind != Kind::Top).flat_map(|it| it.tokens.windows(3));
        triples
            .any(|it| it[0].text == owner && it[1].kind == TokenKind::Dot && it[2].text.starts_with(char::is_uppercase))
    }

    /// The text as it is, for hidden lines that make it whole.
    pub fn unwrapped(&self, extension: &'static str) -> Whole {
        let mut whole = Whole { extension, ..Whole::default() };
        self.copy(&mut whole, 0..self.text.len());
        whole
    }

    pub fn wrapped(&self, plan: &Plan) -> Whole {
        let mut whole = Whole::default();
        for callee in &plan.callees {
            whole.text += &format!("{}\n", callee.declaration(plan.dialect));
        }
        if self.has_section("Options") && self.items.iter().all(|item| item.kind == Kind::Section) {
            self.write_virtual_function(&mut whole);
        } else if plan.dialect == Dialect::Legacy {
            self.write_legacy(&mut whole, plan);
        } else {
            self.write_modern(&mut whole, plan);
        }
        whole
    }

    fn write_modern(&self, whole: &mut Whole, plan: &Plan) {
        whole.extension = "dss";
        let binds = self.binds_output(plan.dialect);
        if !self.text.contains("#pragma material") {
            if !binds {
                whole.text += "#pragma material(ShadingModel = Unlit)\n";
            } else if self.has_word("Opacity") {
                whole.text += "#pragma material(BlendMode = Translucent)\n";
            }
        }
        for guess in plan.guesses.iter().filter(|guess| !guess.is_local) {
            whole.text += &format!("uniform {}\n", guess.declaration(plan.dialect));
        }
        self.write_items(whole, self.items.iter().filter(|item| item.kind != Kind::Statement), "");
        let material = if !binds && self.has_word("m") { "surface" } else { "m" };
        whole.text += &format!("\nexport void M_Example(inout material {material}) {{\n");
        let member = match plan.last {
            Some((_, Form::Attributes)) => "",
            Some((_, Form::Substrate)) => ".FrontMaterial",
            _ => ".EmissiveColor",
        };
        self.write_statements(whole, plan, "    ", &format!("{material}{member}"));
        whole.text += "}\n";
    }

    fn write_virtual_function(&self, whole: &mut Whole) {
        whole.extension = "dsh";
        whole.text += "VirtualFunction(Name=\"F_Example\") {\n";
        self.write_items(whole, self.items.iter(), "    ");
        if !self.binds_output(Dialect::Legacy) {
            whole.text += "    Outputs { float Result; }\n";
        }
        whole.text += "}\n";
    }

    fn write_legacy(&self, whole: &mut Whole, plan: &Plan) {
        const INDENT: &str = "        ";
        let is_function = self.is_function();
        let binds = self.binds_output(plan.dialect);
        self.write_items(whole, self.items.iter().filter(|item| matches!(item.kind, Kind::Top | Kind::Global)), "");
        whole.extension = if is_function { "dsf" } else { "dsm" };
        whole.text +=
            if is_function { "ShaderFunction(Name=\"F_Example\") {\n" } else { "Shader(Name=\"M_Example\") {\n" };
        let section = |whole: &mut Whole, name: &str, kind: Kind, lines: &[String]| {
            if !lines.is_empty() || self.of_kind(kind).next().is_some() {
                whole.text += &format!("    {name} {{\n");
                lines.iter().for_each(|line| whole.text += &format!("{INDENT}{line}\n"));
                self.write_items(whole, self.of_kind(kind), INDENT);
                whole.text += "    }\n";
            }
        };
        let controls = plan.guesses.iter().filter(|guess| !guess.is_local);
        section(whole, "Properties", Kind::Property, &Vec::from_iter(controls.map(|it| it.declaration(plan.dialect))));
        section(whole, "Inputs", Kind::Input, &[]);
        let is_unset = !is_function && !self.has_section("Settings") && self.of_kind(Kind::Setting).next().is_none();
        let setting = if binds {
            self.has_word("Opacity").then_some("BlendMode = \"Translucent\";")
        } else {
            Some("ShadingModel = \"Unlit\";")
        };
        section(whole, "Settings", Kind::Setting, &Vec::from_iter(setting.filter(|_| is_unset).map(String::from)));
        self.write_items(whole, self.of_kind(Kind::Section), "    ");
        let (ty, output) = match plan.last {
            Some((_, Form::Attributes)) => (Guess::ATTRIBUTES, Guess::ATTRIBUTES),
            Some((_, Form::Substrate)) => (Guess::SUBSTRATE, "FrontMaterial"),
            _ => ("float3", "EmissiveColor"),
        };
        let outputs = [format!("{ty} LastValue;"), format!("Base.{output} = LastValue;")];
        section(whole, "Outputs", Kind::Binding, &outputs[..if binds { 0 } else { 2 - usize::from(is_function) }]);
        section(whole, "Layout", Kind::Layout, &[]);
        whole.text += "    Graph {\n";
        if is_function && self.of_kind(Kind::Statement).next().is_none() {
            self.numeric_outputs().for_each(|name| whole.text += &format!("{INDENT}{name} = 0.5;\n"));
        }
        self.write_statements(whole, plan, INDENT, "LastValue");
        whole.text += "    }\n}\n";
    }

    fn write_statements(&self, whole: &mut Whole, plan: &Plan, indent: &str, output: &str) {
        for guess in plan.guesses.iter().filter(|guess| guess.is_local) {
            whole.text += &format!("{indent}{}\n", guess.declaration(plan.dialect));
        }
        let is_replaced = matches!(plan.last, Some((Value::Expression(_), _)));
        let kept = &self.items[..self.items.len() - usize::from(is_replaced)];
        for item in kept.iter().filter(|item| item.kind == Kind::Statement) {
            self.write_items(whole, [item].into_iter(), indent);
            if item.is_listed_call() {
                whole.text += &format!("{indent};\n");
            }
        }
        if let Some((value, form)) = &plan.last {
            let (before, after) = form.around(plan.dialect);
            whole.text += &format!("{indent}{output} = {before}");
            match value {
                Value::Name(name) => whole.text += name,
                Value::Expression(range) => self.copy(whole, range.clone()),
            }
            whole.text += &format!("{after};\n");
        } else if !self.binds_output(plan.dialect) {
            whole.text += &format!("{indent}{output} = 0.5;\n");
        }
    }

    fn write_items<'a>(&self, whole: &mut Whole, items: impl Iterator<Item = &'a Item>, indent: &str) {
        let mut items = items.map(|item| item.range.clone()).peekable();
        while let Some(mut run) = items.next() {
            while let Some(next) = items.next_if(|next| next.start == run.end) {
                run.end = next.end;
            }
            let mut start = run.start;
            for line in self.text[run].split_inclusive('\n') {
                if !line.trim().is_empty() {
                    whole.text += indent;
                    self.copy(whole, start..start + line.trim_end_matches(['\r', '\n']).len());
                    whole.text.push('\n');
                }
                start += line.len();
            }
        }
    }

    fn copy(&self, whole: &mut Whole, range: Range<usize>) {
        let seen = range.start.max(self.shown.start)..range.end.min(self.shown.end);
        if !seen.is_empty() {
            let start = whole.text.len() + seen.start - range.start;
            whole.pieces.push(Piece { start, shown_start: seen.start - self.shown.start, length: seen.len() });
        }
        whole.text += &self.text[range];
    }
}
