//! One stage's text: the items that its `main` reaches, each after those that it uses.

use alloc::{format, string::String, vec, vec::Vec};
use core::mem;
use hashbrown::HashMap;

use super::{
    Writer,
    guard::{self, MAIN},
    items::{ItemId, Section},
    names::OWN_PREFIX,
};
use crate::{
    diagnostic::Finding,
    output::{Sampler, Stage, Uniform},
};

const HEADER: &str = "#version 300 es\nprecision highp float;\nprecision highp int;\n";

#[derive(Default)]
pub struct StageText {
    /// All after the header, with the guard's marks.
    text: String,
    /// The declarations of the registers, and `main`.
    pub interface: String,
    pub uniforms: Vec<Uniform>,
    pub uniform_vectors: u64,
    pub samplers: Vec<Sampler>,
    pub cost: Cost,
    pub is_broken: bool,
}

/// What a driver has to do, which inlines every call.
#[derive(Clone, Copy, Default)]
pub struct Cost {
    pub inlined_bytes: u64,
    pub call_depth: u32,
    /// An estimate of the trips of all loops, which is zero only without any.
    pub trips: u64,
}

impl StageText {
    /// A stage that needs no items.
    pub fn plain(declarations: &str, statements: &str) -> Self {
        let interface = format!("{declarations}\n{MAIN}\n{statements}}}\n");
        Self { text: format!("\n{interface}"), interface, ..Self::default() }
    }

    pub fn size(&self) -> usize {
        self.text.len() + self.interface.len() + self.uniforms.iter().map(|it| 8 * it.initial.len()).sum::<usize>()
    }

    pub fn finish(&self) -> String {
        let mut text = String::from(HEADER);
        guard::write_plain(&mut text, &self.text);
        text
    }

    pub fn finish_guarded(&self, stage: Stage, has_first_target: bool) -> String {
        let mut text = String::from(HEADER);
        guard::write_guarded(&mut text, &self.text, stage, has_first_target);
        text
    }
}

impl Writer<'_> {
    /// `main` is an item whose text is its statements.
    pub(super) fn stage(
        &mut self,
        main: ItemId,
        is_pixel_stage: bool,
        declarations: &str,
        findings: &mut Vec<Finding>,
    ) -> StageText {
        let (mut reached, cost) = self.reach(main, is_pixel_stage);
        let mut stage = StageText { cost, ..StageText::default() };
        for &id in &reached {
            let item = &mut self.items[id];
            findings.append(&mut item.findings);
            stage.is_broken |= item.is_broken;
            stage.uniforms.extend_from_slice(&item.uniforms);
            stage.uniform_vectors = stage.uniform_vectors.saturating_add(item.uniform_vectors);
            stage.samplers.extend(item.sampler.clone());
        }
        stage.uniforms.sort_by_key(|uniform| (uniform.location.line, uniform.location.column));
        reached.pop();
        reached.sort_by_key(|&id| self.items[id].section);

        stage
            .text
            .reserve(reached.iter().chain([&main]).map(|&id| self.items[id].text.len() + 1).sum::<usize>() * 9 / 8);
        let mut previous = None;
        for item in reached.iter().map(|&id| &self.items[id]) {
            let is_one_line = matches!(item.section, Section::Uniforms | Section::Globals);
            if previous.replace(item.section) != Some(item.section) || !is_one_line {
                stage.text.push('\n');
            }
            stage.text.push_str(&item.text);
        }
        let mut statements = mem::take(&mut self.items[main].text);
        let mut setups: Vec<_> = reached.iter().filter_map(|&id| self.items[id].setup.as_ref()).collect();
        setups.sort_by_key(|(rank, _)| rank);
        if !setups.is_empty() {
            let setups: String = setups.into_iter().map(|(_, lines)| lines.as_str()).collect();
            stage.text += &format!("\nvoid {OWN_PREFIX}initialize() {{\n{setups}}}\n");
            statements.insert_str(0, &format!("    {OWN_PREFIX}initialize();\n"));
        }
        let ending = StageText::plain(declarations, &statements);
        stage.text += &ending.text;
        StageText { interface: ending.interface, ..stage }
    }

    /// Every item that `root` leads to, each after those that it uses, and `root` last.
    fn reach(&mut self, root: ItemId, is_pixel_stage: bool) -> (Vec<ItemId>, Cost) {
        let (mut order, mut costs) = (Vec::new(), HashMap::<_, _>::from([(root, Cost::default())]));
        let mut open = vec![(root, 0)];
        while let Some((id, next)) = open.last_mut() {
            let id = *id;
            if let Some(&used) = self.items[id].uses.get(*next) {
                *next += 1;
                if !costs.contains_key(&used) {
                    costs.insert(used, Cost::default());
                    self.prepare(used, is_pixel_stage);
                    open.push((used, 0));
                }
                continue;
            }
            let item = &self.items[id];
            let mut cost = Cost { inlined_bytes: item.text.len() as u64, call_depth: 1, trips: item.trips.own };
            for callee in item.uses.iter().filter(|&&used| self.items[used].section >= Section::Helpers) {
                cost.inlined_bytes = cost.inlined_bytes.saturating_add(costs[callee].inlined_bytes);
                let repeated = costs[callee].trips.saturating_mul(item.trips.innermost.max(1));
                cost.trips = cost.trips.saturating_add(repeated);
                cost.call_depth = cost.call_depth.max(costs[callee].call_depth + 1);
            }
            costs.insert(id, cost);
            order.push(id);
            open.pop();
        }
        // What sets up the globals runs once, beside `main`.
        let mut total = costs[&root];
        for id in order.iter().filter(|&&id| self.items[id].setup.is_some()) {
            total.inlined_bytes = total.inlined_bytes.saturating_add(costs[id].inlined_bytes);
            total.trips = total.trips.saturating_add(costs[id].trips);
            total.call_depth = total.call_depth.max(costs[id].call_depth + 1);
        }
        (order, total)
    }
}
