//! The functions that one node embeds.

use alloc::{string::String, vec, vec::Vec};
use hashbrown::{HashMap, HashSet};

use super::{causes, faults, library::CustomFunctions};
use crate::diagnostic::Finding;

/// About what a member's signature and markers add to its body.
const MEMBER_OVERHEAD_BYTES: usize = 200;

pub struct Closure {
    pub root: usize,
    /// In depth-first post-order, so each stands after all that it calls.
    pub members: Vec<usize>,
    /// Roughly the bytes that the members take in the node.
    pub cost: usize,
    visits: HashMap<usize, Visit>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Visit {
    Open,
    Done,
}

impl Closure {
    /// Also reports the faults of the root and of each member.
    pub fn of(library: &CustomFunctions, root: usize, findings: &mut Vec<Finding>) -> Self {
        let mut closure = Self { root, members: Vec::new(), cost: 0, visits: HashMap::from([(root, Visit::Open)]) };
        let mut path = vec![(root, library[root].callees.iter())];
        let mut has_cycle = false;
        while let Some((id, callees)) = path.last_mut() {
            let Some(&callee) = callees.next() else {
                findings.extend(library[*id].faults.iter().cloned());
                if *id != root {
                    closure.visits.insert(*id, Visit::Done);
                    closure.members.push(*id);
                    closure.cost += library[*id].code.text.weight() + MEMBER_OVERHEAD_BYTES;
                }
                path.pop();
                continue;
            };
            match closure.visits.get(&callee) {
                None => {
                    closure.visits.insert(callee, Visit::Open);
                    path.push((callee, library[callee].callees.iter()));
                }
                Some(Visit::Open) if !has_cycle => {
                    has_cycle = true;
                    findings.push(cycle(library, path.iter().map(|&(id, _)| id), callee));
                }
                Some(_) => {}
            }
        }
        findings.extend(faults::in_root(&library[root]));
        findings.extend(calls_left_as_written(library, root));
        closure
    }

    pub fn has_member(&self, id: usize) -> bool {
        self.visits.get(&id) == Some(&Visit::Done)
    }

    /// The members' includes and then the root's, each once.
    pub fn includes(&self, library: &CustomFunctions) -> Vec<String> {
        let all = self.members.iter().chain([&self.root]).flat_map(|&id| &library[id].includes);
        let mut seen = HashSet::new();
        all.filter(|path| seen.insert(path.to_ascii_lowercase())).cloned().collect()
    }
}

fn cycle(library: &CustomFunctions, path: impl Iterator<Item = usize>, reached_twice: usize) -> Finding {
    const SHOWN: usize = 8;
    let mut names: Vec<_> = path.skip_while(|&id| id != reached_twice).map(|id| library[id].name()).collect();
    if names.len() > SHOWN {
        names.splice(SHOWN - 1.., ["…"]);
    }
    let name = library[reached_twice].name();
    causes::recursion(library[reached_twice].function.name.span, name, &names.join(" → "))
}

fn calls_left_as_written(library: &CustomFunctions, root: usize) -> Vec<Finding> {
    let root = &library[root];
    if !root.custom.is_self_contained {
        return Vec::new();
    }
    let mut seen = HashSet::new();
    let callees = root.code.calls().filter(|&(_, name)| library.find(name).is_some() && seen.insert(name));
    let warning = |(_, callee)| causes::not_embedded(root.function.name.span, root.name(), callee);
    callees.map(warning).collect()
}
