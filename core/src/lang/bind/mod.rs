//! Resolves names, checks types and folds constants, for both dialects at once.
//!
//! There is one set of rules. Where 1.x is more lenient (names in another letter case, wide vectors cut down, variables
//! declared by their first assignment), a rule hands over to [`legacy`]. A mistake gives its expression the error type,
//! which fits anywhere, so that nothing is reported twice.
//!
//! Three passes: declare every file-scope name, fold the globals' initialisers, bind the bodies.
//!
//! Each folder is one subject, and adds its methods to [`Binder`]. Those that are `pub` are what it offers the others.

mod calls;
mod causes;
mod declarations;
mod expressions;
mod index;
mod instance;
mod legacy;
mod names;
mod nodes;
mod phrases;
mod statements;
#[cfg(test)]
mod tests;

use alloc::{collections::BTreeMap, string::String, vec::Vec};
use hashbrown::{HashMap, HashSet};

use self::{
    calls::MAX_ARGUMENTS,
    declarations::{FileRegions, Global, Signature},
    expressions::Table,
    legacy::Record,
    names::{FileScope, NameTable, OpenFunction, Suggestions},
};
use super::{
    ast::{self, Item},
    bound::{ParameterId, Program},
};
use crate::{
    diagnostic::{Finding, Phrase},
    source::{Language, Name, Sources, Span},
    syntax::Tree,
};

pub use causes::{UNKNOWN_NAME, is::unknown_function as is_unknown_function};
pub use index::{Index, Shape};
pub use legacy::{Edit, Form, Piece, Rule, leading_swizzle, literal, output_suffix, zero_text};

/// Resolves and checks a parsed program. `sources` and `defines` serve to find the parent of an instance.
pub fn bind(
    sources: &mut Sources,
    ast: &ast::Program,
    defines: &BTreeMap<String, String>,
    findings: &mut Vec<Finding>,
) -> Program {
    let mut program = if ast.language == Language::Instance {
        instance::bind(sources, ast, defines, findings)
    } else {
        let mut binder = Binder::new(sources, ast);
        binder.run();
        binder.finish(findings)
    };
    if defines.get("DS_SUBSTRATE").is_some_and(|value| value.trim() != "0") {
        let parent = program.instance.as_mut().and_then(|instance| instance.material.as_deref_mut());
        let products = parent.map_or(&mut program.products, |parent| &mut parent.products);
        products.iter_mut().for_each(declarations::turn_substrate_on);
    }
    program
}

/// What an editor needs to know of a program, which may be broken.
pub fn index(sources: &Sources, ast: &ast::Program) -> Index {
    let mut binder = Binder { index: Some(Index::default()), ..Binder::new(sources, ast) };
    binder.run();
    Index { program: binder.program, ..binder.index.unwrap_or_default() }
}

/// What a 1.x program relies on that 2.0 does not allow, each with its edits. The arguments are those of [`Record::new`].
pub fn leniencies(sources: &Sources, ast: &ast::Program, returning: HashSet<Span>, guess: u8) -> (Record, Index) {
    let record = Some(Record::new(returning, guess));
    let index = Some(Index::default());
    let mut binder = Binder { record, index, ..Binder::new(sources, ast) };
    binder.run();
    let record = binder.record.unwrap_or_else(|| Record::new(HashSet::new(), guess));
    (record, Index { program: binder.program, ..binder.index.unwrap_or_default() })
}

struct Binder<'a> {
    sources: &'a Sources<'a>,
    ast: &'a ast::Program,
    tree: &'a Tree,
    program: Program,
    findings: Vec<Finding>,
    file: FileScope,
    globals: Vec<Global<'a>>,
    /// Beside `program.functions`.
    signatures: Vec<Signature<'a>>,
    /// Beside `program.structs`.
    fields: Vec<NameTable<u32>>,
    tables: Vec<Table>,
    /// The parameter nodes written in place, by class and name.
    node_parameters: HashMap<(Name, Name), ParameterId>,
    /// The first uniform of each name that Unreal shows, by whether it is static and whether it is a vector.
    uniform_names: HashMap<(Name, (bool, Option<bool>)), ParameterId>,
    suggestions: Suggestions,
    /// The 1.x `TextureObjectParameter`s.
    untyped_textures: HashSet<ParameterId>,
    uniform_count: i32,
    arguments_left: usize,
    /// The body being bound.
    frame: OpenFunction,
    index: Option<Index>,
    record: Option<Record>,
}

impl<'a> Binder<'a> {
    fn new(sources: &'a Sources<'a>, ast: &'a ast::Program) -> Self {
        Self {
            sources,
            ast,
            tree: &ast.tree,
            program: Program::default(),
            findings: Vec::new(),
            file: FileScope::default(),
            globals: Vec::new(),
            signatures: Vec::new(),
            fields: Vec::new(),
            tables: Vec::new(),
            node_parameters: HashMap::new(),
            uniform_names: HashMap::new(),
            suggestions: Suggestions::default(),
            untyped_textures: HashSet::new(),
            uniform_count: 0,
            arguments_left: MAX_ARGUMENTS,
            frame: OpenFunction::default(),
            index: None,
            record: None,
        }
    }

    fn run(&mut self) {
        let mut regions = FileRegions::default();
        for item in &self.ast.items {
            match item {
                Item::Struct(declaration) => self.declare_struct(declaration),
                Item::Global(global) => self.declare_global(global, regions.around(global.variable.span)),
                Item::Function(function) => self.declare_function(function),
                Item::Pragma(pragma) => self.pragma(pragma, &mut regions),
            }
        }
        self.close_file_regions(regions);
        self.declare_products();
        self.initialize_globals();
        self.bind_bodies();
    }

    /// One doc block can stand over several names, so a finding may have been made more than once.
    fn finish(self, findings: &mut Vec<Finding>) -> Program {
        let mut seen = HashSet::new();
        let is_new = |it: &Finding| seen.insert((it.code, it.span, it.message.clone()));
        findings.extend(self.findings.into_iter().filter(is_new));
        self.program
    }

    fn report(&mut self, finding: Finding) {
        finding.add_to(&mut self.findings);
    }

    /// Holds back what `work` finds, for declarations that DreamShader only looks at once they are used.
    fn deferring<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> (T, Vec<Finding>) {
        let before = self.findings.len();
        let result = work(self);
        (result, self.findings.split_off(before))
    }

    /// "line 3", with the file where it is not that of `here`.
    fn line_of(&self, span: Span, here: Span) -> Phrase {
        let file = &self.sources[span.file];
        let (line, _) = file.position(span.start);
        if span.file == here.file { phrases::line(line) } else { phrases::line_of_file(line, &file.path) }
    }
}
