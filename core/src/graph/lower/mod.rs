//! Runs a bound program symbolically: each variable holds a wire of the graph, helpers are inlined, loops are unrolled
//! and branches become selectors. Both dialects arrive here as the same program.

mod branch;
mod bridge;
mod budget;
mod call;
mod cycles;
mod expression;
mod frame;
mod lints;
mod material;
mod node;
mod place;
mod product;
mod regions;
mod statement;
mod value;

use alloc::{collections::BTreeMap, string::String, vec::Vec};
use hashbrown::{HashMap, HashSet};

use self::{budget::Budget, frame::CallFrame, regions::Regions};
use super::{Graph, ValueType, builder::Builder, causes};
use crate::{
    builtins::AttributeId,
    diagnostic::{Code, Finding},
    lang::bound::{FunctionId, ParameterId, ParameterRole, Program},
    source::{Sources, Span},
};

pub(super) use self::budget::MAX_NODES;

/// The graphs of a program.
#[derive(Default)]
pub struct Lowered {
    /// One for each product, or none if a mistake or a limit was met.
    pub graphs: Vec<Graph>,
    /// Each custom function that is called, whether or not anything reads the call, by the span of its name. With it
    /// go the types of its lifted inputs.
    pub called: HashMap<Span, Vec<ValueType>>,
    /// False if something could not be lowered. An earlier stage may have been told not to report why.
    pub is_complete: bool,
}

/// Lowers each product of `program`, or the material that it is an instance of.
pub fn lower(sources: &Sources, program: &Program, findings: &mut Vec<Finding>) -> Lowered {
    let parent = program.instance.as_ref().and_then(|instance| instance.material.as_deref());
    let mut lowerer = Lowerer::new(sources, parent.unwrap_or(program), findings);
    let graphs = lowerer.products().unwrap_or_default();
    if !lowerer.has_failed {
        match &program.instance {
            Some(instance) => lowerer.check_overrides(&instance.overrides),
            None => lowerer.report_unread_parameters(),
        }
    }
    sources.add_work(lowerer.budget.work());
    let is_complete = !lowerer.has_failed;
    Lowered { graphs: if is_complete { graphs } else { Vec::new() }, called: lowerer.called, is_complete }
}

/// A limit was met and has been reported: nothing more is lowered.
struct Stopped;

type Lower<T> = Result<T, Stopped>;

struct Lowerer<'a> {
    sources: &'a Sources<'a>,
    program: &'a Program,
    findings: &'a mut Vec<Finding>,
    /// Code that is inlined or unrolled reports each mistake once.
    reported: HashSet<(Code, Span)>,
    has_failed: bool,
    budget: Budget,
    /// The index of each function's product.
    products: HashMap<FunctionId, usize>,
    /// For each product so far, the products that it calls and where.
    product_calls: Vec<Vec<(usize, Span)>>,
    called: HashMap<Span, Vec<ValueType>>,
    /// Each parameter that an expression has read, and whether a graph kept it.
    parameters: HashMap<ParameterId, bool>,
    /// Where each attribute was last written in the current product.
    writes: BTreeMap<AttributeId, Span>,
    builder: Builder,
    regions: Regions,
    frame: CallFrame,
    /// The helpers that are being inlined, outermost first.
    inlining: Vec<FunctionId>,
    /// Whether a constant condition rules out the code being lowered.
    is_dead: bool,
}

impl<'a> Lowerer<'a> {
    fn new(sources: &'a Sources<'a>, program: &'a Program, findings: &'a mut Vec<Finding>) -> Self {
        Self {
            sources,
            program,
            findings,
            reported: HashSet::new(),
            has_failed: false,
            budget: Budget::new(program),
            products: program.products.iter().enumerate().map(|(index, product)| (product.function, index)).collect(),
            product_calls: Vec::new(),
            called: HashMap::new(),
            parameters: HashMap::new(),
            writes: BTreeMap::new(),
            builder: Builder::default(),
            regions: Regions::default(),
            frame: CallFrame::default(),
            inlining: Vec::new(),
            is_dead: false,
        }
    }

    fn products(&mut self) -> Lower<Vec<Graph>> {
        let graphs = self.program.products.iter().map(|product| self.product(product)).collect::<Lower<_>>()?;
        self.check_product_cycles();
        Ok(graphs)
    }

    #[cold]
    fn report(&mut self, finding: Finding) {
        self.has_failed |= finding.is_error();
        if self.reported.insert((finding.code, finding.span)) {
            self.findings.push(finding);
        }
    }

    /// Source text for a message: its first line, and no more of it than reads well.
    fn quote(&self, span: Span) -> String {
        let text = self.sources.text(span);
        let shown: String = text.chars().take(40).take_while(|&character| !matches!(character, '\r' | '\n')).collect();
        if shown.len() < text.len() { shown + "…" } else { shown }
    }

    fn report_unread_parameters(&mut self) {
        let Some(product) = self.program.products.first() else { return };
        let entry = self.program[product.function].span.file;
        for (id, parameter) in (0..).map(ParameterId).zip(&self.program.parameters) {
            // A header's uniforms serve many materials, so one that is never read is no news.
            let is_news = self.parameters.get(&id).map_or(parameter.span.file == entry, |is_kept| !is_kept);
            if is_news && matches!(parameter.role, ParameterRole::Dynamic | ParameterRole::Static) {
                self.report(causes::unused_parameter(parameter.span, &parameter.identifier));
            }
        }
    }

    fn check_overrides(&mut self, overrides: &[(ParameterId, Span)]) {
        for line in overrides.chunk_by(|a, b| a.1 == b.1) {
            if line.iter().all(|(id, _)| self.parameters.get(id) != Some(&true)) {
                let (id, span) = line[0];
                let name = &self.program[id].identifier;
                self.report(causes::override_of_unused(span, name));
            }
        }
    }
}
