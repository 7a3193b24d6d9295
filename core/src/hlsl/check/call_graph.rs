//! What can be judged only when all functions are known: recursion, missing bodies, and samples that hang a compiler.

use alloc::{vec, vec::Vec};
use hashbrown::HashSet;

use super::Checker;
use crate::{
    diagnostic::Severity,
    hlsl::{causes, tree::*},
    source::Span,
};

#[derive(Default)]
pub struct CallGraph {
    sites: Vec<Site>,
    /// The functions that sample at an implicit mip level.
    sampling: HashSet<FunctionId>,
}

#[derive(Clone, Copy)]
struct Site {
    caller: Option<FunctionId>,
    callee: FunctionId,
    span: Span,
    in_branch_of_open_loop: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Visit {
    New,
    Open,
    Done,
}

impl Checker<'_> {
    pub(super) fn note_call(&mut self, callee: FunctionId, span: Span) {
        let in_branch_of_open_loop = self.frame.surroundings.in_branch_of_open_loop;
        self.call_graph.sites.push(Site { caller: self.frame.function, callee, span, in_branch_of_open_loop });
    }

    pub(super) fn note_implicit_sample(&mut self, span: Span) {
        self.call_graph.sampling.extend(self.frame.function);
        if self.frame.surroundings.in_branch_of_open_loop {
            self.report(causes::risky_sample(span));
        }
    }

    pub(super) fn check_call_graph(&mut self) {
        let sites = core::mem::take(&mut self.call_graph.sites);
        let mut first_sites = vec![Vec::new(); self.module.functions.len()];
        let mut seen = HashSet::new();
        let mut faults = Vec::new();
        for site in sites.iter().filter(|site| seen.insert((site.caller, site.callee))) {
            if let Some(caller) = site.caller {
                self.module[caller].calls.push(site.callee);
                first_sites[caller.0 as usize].push(*site);
            }
            if self.module[site.callee].body.is_none() && !self.module[site.callee].has_errors {
                faults.push((*site, causes::never_defined(site.span, &self.module[site.callee].name.text)));
            }
        }
        let cycles = self.walk_calls(&first_sites).into_iter();
        faults.extend(cycles.map(|site| (site, causes::recursion(site.span, &self.module[site.callee].name.text))));
        let reached = self.reached(&sites);
        for (site, mut fault) in faults {
            let is_reached = site.caller.is_none_or(|caller| reached.as_ref().is_none_or(|all| all.contains(&caller)));
            if !is_reached {
                fault.severity = Severity::Warning;
            }
            self.report(fault.declared_here(self.module[site.callee].name.span));
            if let Some(caller) = site.caller {
                self.module[caller].has_errors = true;
            }
        }
        for site in sites.iter().filter(|site| site.in_branch_of_open_loop) {
            if self.call_graph.sampling.contains(&site.callee) {
                self.report(causes::risky_sample_in_call(site.span, &self.module[site.callee].name.text));
            }
        }
    }

    /// What the passes and the globals' initialisers call, which is all that fxc follows. `None` in a file without
    /// techniques, where any function may be compiled.
    fn reached(&self, sites: &[Site]) -> Option<HashSet<FunctionId>> {
        self.module.techniques.first()?;
        let passes = self.module.techniques.iter().flat_map(|technique| &technique.passes);
        let shaders = passes.flat_map(|pass| pass.vertex.iter().chain(&pass.pixel));
        let shaders = shaders.chain(&self.module.held_shaders).map(|shader| shader.function);
        let initialisers = sites.iter().filter(|site| site.caller.is_none()).map(|site| site.callee);
        let mut reached = HashSet::new();
        let mut open = shaders.chain(initialisers).collect::<Vec<_>>();
        while let Some(function) = open.pop() {
            if reached.insert(function) {
                open.extend(&self.module[function].calls);
            }
        }
        Some(reached)
    }

    /// Finds each call that closes a cycle, and marks the callers of functions that sample.
    fn walk_calls(&mut self, sites: &[Vec<Site>]) -> Vec<Site> {
        let mut visits = vec![Visit::New; sites.len()];
        let mut cycles = Vec::new();
        let mut path: Vec<(usize, usize)> = (0..sites.len()).rev().map(|root| (root, 0)).collect();
        while let Some((function, next)) = path.pop() {
            if visits[function] == Visit::Done {
                continue;
            }
            visits[function] = Visit::Open;
            let Some(site) = sites[function].get(next) else {
                visits[function] = Visit::Done;
                if sites[function].iter().any(|site| self.call_graph.sampling.contains(&site.callee)) {
                    self.call_graph.sampling.insert(FunctionId(function as u32));
                }
                continue;
            };
            path.push((function, next + 1));
            match visits[site.callee.0 as usize] {
                Visit::New => path.push((site.callee.0 as usize, 0)),
                Visit::Open => cycles.push(*site),
                Visit::Done => {}
            }
        }
        cycles
    }
}
