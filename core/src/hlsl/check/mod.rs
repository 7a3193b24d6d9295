//! The checker: one pass over the parsed file that resolves names, applies HLSL's typing rules and builds the typed
//! tree. It follows fxc, and where later compilers accept more, it accepts that too.

mod access;
mod assignment;
mod build;
mod call;
mod call_graph;
mod composite;
mod convert;
mod declared;
mod expression;
mod flatten;
mod function;
mod intrinsic;
mod operator;
mod scope;
mod statement;
mod strict;
mod structure;
mod technique;
mod texture;
mod unknown;
mod variable;

use alloc::{string::String, vec::Vec};
use hashbrown::{HashMap, HashSet};

use self::{build::Facts, call_graph::CallGraph, function::FunctionState, scope::Scopes, structure::StructScope};
use super::{
    Profile, Toolchain, causes,
    effect::{Definition, Effect},
    index::Recorder,
    preprocess::RowMajorWords,
    tree::*,
};
use crate::{
    diagnostic::{Finding, Phrase, nearest},
    source::Span,
    syntax::{Item, Tree},
    types::Type,
};

/// How many values a file may spell out in all by casting, flattening, inheriting and evaluating structs and arrays.
const MAX_EXPANSION: u64 = 500_000;

/// Nobody reads more, and each function that is written looks through them all.
const MAX_APPROXIMATIONS: usize = 64;

struct Checker<'a> {
    tree: &'a Tree,
    row_major: &'a RowMajorWords,
    /// Empty without a toolchain.
    reserved: HashSet<&'static str>,
    /// Under a toolchain, the profile that has the least.
    oldest_profile: Option<(Profile, &'a Ident)>,
    /// Where the earlier stages found errors, in order.
    syntax_errors: Vec<Span>,
    module: Module,
    findings: &'a mut Vec<Finding>,
    recorder: &'a mut Recorder,
    scopes: Scopes,
    /// Where the declaration of each `const` uniform starts, if `static` is all that it lacks to be a constant.
    plain_constants: HashMap<VariableId, Span>,
    /// Beside `module.structs`.
    struct_scopes: Vec<StructScope>,
    /// Beside `module.expressions`.
    facts: Vec<Facts>,
    /// What must be evaluated before the expression that is being built.
    pending: Vec<ExprId>,
    /// The span that new expressions get.
    at: Span,
    frame: FunctionState,
    call_graph: CallGraph,
    expanded: u64,
    /// How many expressions are being checked, one inside another.
    depth: usize,
}

/// Also says how many values were spelled out.
pub fn check(
    effect: &Effect,
    toolchain: Option<Toolchain>,
    row_major: &RowMajorWords,
    uniforms: &[(&str, f64)],
    findings: &mut Vec<Finding>,
    recorder: &mut Recorder,
) -> (Module, usize) {
    let mut syntax_errors: Vec<_> = findings.iter().filter(|found| found.is_error()).map(|found| found.span).collect();
    syntax_errors.sort_unstable();
    // Conversions and temporaries add to what was written, and growing would copy it all.
    let expected = effect.tree.expression_count() * 5 / 4;
    let variables = Vec::with_capacity(effect.tree.declarator_count * 5 / 4);
    let mut checker = Checker {
        syntax_errors,
        tree: &effect.tree,
        row_major,
        reserved: toolchain.map(|_| strict::reserved_words()).unwrap_or_default(),
        oldest_profile: toolchain.and(effect.oldest_profile()),
        module: Module { toolchain, variables, expressions: Vec::with_capacity(expected), ..Module::default() },
        findings,
        recorder,
        scopes: Scopes::default(),
        plain_constants: HashMap::new(),
        struct_scopes: Vec::new(),
        facts: Vec::with_capacity(expected),
        pending: Vec::new(),
        at: Span::default(),
        frame: FunctionState::default(),
        call_graph: CallGraph::default(),
        expanded: 0,
        depth: 0,
    };
    checker.definitions(&effect.definitions);
    checker.techniques(effect, uniforms);
    checker.check_call_graph();
    (checker.module, checker.expanded.min(MAX_EXPANSION) as usize)
}

impl Checker<'_> {
    fn definitions(&mut self, definitions: &[Definition]) {
        for definition in definitions {
            match definition {
                Definition::Item { item, span } => {
                    let after = self.syntax_errors.partition_point(|error| *error < span.at_start());
                    let is_broken = self.syntax_errors.get(after).is_some_and(|error| span.contains(error.at_start()));
                    self.frame = FunctionState::default();
                    let first_function = self.module.functions.len();
                    let reported = self.findings.len();
                    match item {
                        Item::Declaration(declaration) => self.declaration(declaration, None),
                        Item::Function(function) => self.function(function, is_broken),
                    }
                    if is_broken {
                        // What the parser skipped would show as names that are missing.
                        self.findings.truncate(reported);
                        self.module.functions[first_function..].iter_mut().for_each(|inner| inner.has_errors = true);
                    }
                }
                Definition::Namespace { name, definitions } => {
                    self.scopes.enter_namespace(&name.text);
                    self.definitions(definitions);
                    self.scopes.leave_namespace();
                }
            }
        }
    }

    fn report(&mut self, finding: Finding) {
        self.frame.has_errors |= finding.is_error();
        finding.add_to(self.findings);
    }

    /// Reports an error, and gives the expression that stands for what was wrong.
    fn fail(&mut self, finding: Finding) -> ExprId {
        self.report(finding);
        self.error()
    }

    fn error(&mut self) -> ExprId {
        self.frame.is_incomplete = true;
        self.add(ExprKind::Error, Type::Error)
    }

    /// Notes valid code that has no translation. It matters only if a pass reaches it.
    fn unsupported(&mut self, what: Phrase) -> ExprId {
        let id = self.add(ExprKind::Unsupported(what.into()), Type::Void);
        self.frame.unsupported.get_or_insert(id);
        self.error()
    }

    /// Notes valid code whose translation can give another value. It too matters only if a pass reaches it.
    fn approximate(&mut self, finding: Finding) {
        let all = &mut self.module.approximations;
        if all.len() < MAX_APPROXIMATIONS && all.last().is_none_or(|(_, last)| last.span != finding.span) {
            all.push((self.frame.function, finding));
        }
    }

    /// Takes `values` from the budget, or reports that it is spent.
    fn expand(&mut self, values: u64, span: Span) -> bool {
        let was_within = self.expanded <= MAX_EXPANSION;
        self.expanded = self.expanded.saturating_add(values);
        let is_within = self.expanded <= MAX_EXPANSION;
        if was_within && !is_within {
            self.report(causes::too_much_spelled_out(span, MAX_EXPANSION));
        }
        self.frame.has_errors |= !is_within;
        is_within
    }

    /// The candidate that `name` may misspell. Nobody reads hundreds of suggestions, and each one is a search.
    fn nearest<'n>(&self, name: &Ident, candidates: impl Iterator<Item = &'n str>) -> Option<&'n str> {
        (self.findings.len() < 200).then(|| nearest(&name.text, candidates))?
    }

    fn ty(&self, id: ExprId) -> &Type {
        &self.module[id].ty
    }

    fn span(&self, id: ExprId) -> Span {
        self.module[id].span
    }

    fn type_of(&self, id: ExprId) -> String {
        self.module.type_name(self.ty(id))
    }

    fn any_error(&self, ids: &[ExprId]) -> bool {
        ids.iter().any(|&id| self.ty(id).is_error())
    }
}
