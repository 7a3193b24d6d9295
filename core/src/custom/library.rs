//! The custom functions of a program, and which of them call which.

use alloc::{string::String, vec, vec::Vec};
use core::ops::{Index, Range};
use hashbrown::{HashMap, HashSet};

use super::{callable::Callable, causes, faults};
use crate::{diagnostic::Finding, lang::ast::Program};

pub struct CustomFunctions<'a> {
    callables: Vec<Callable<'a>>,
    /// Every function, with its index if it is custom.
    by_name: HashMap<&'a str, Option<usize>>,
    by_lower_case_name: HashMap<String, &'a str>,
}

impl<'a> CustomFunctions<'a> {
    pub fn new(program: &'a Program) -> Self {
        let mut library = Self { callables: Vec::new(), by_name: HashMap::new(), by_lower_case_name: HashMap::new() };
        for function in program.functions() {
            let name = function.name.text.as_str();
            library.by_lower_case_name.entry(name.to_ascii_lowercase()).or_insert(name);
            // A block may share its name with a custom function, which is then the one that a body means.
            let id = library.by_name.entry(name).or_default();
            if let Some(custom) = function.custom() {
                id.get_or_insert(library.callables.len());
                library.callables.push(Callable::new(function, custom));
            }
        }
        for id in library.ids() {
            let mut faults = faults::in_function(&library[id]);
            if !library[id].custom.is_self_contained {
                library.callables[id].callees = library.callees(&library[id], &mut faults);
            }
            library.callables[id].faults.append(&mut faults);
        }
        library
    }

    pub fn ids(&self) -> Range<usize> {
        0..self.callables.len()
    }

    pub fn find(&self, name: &str) -> Option<usize> {
        *self.by_name.get(name)?
    }

    /// For each function, whether another one embeds it.
    pub fn embedded(&self) -> Vec<bool> {
        let mut is_embedded = vec![false; self.callables.len()];
        self.callables.iter().flat_map(|callable| &callable.callees).for_each(|&id| is_embedded[id] = true);
        is_embedded
    }

    fn callees(&self, caller: &Callable, faults: &mut Vec<Finding>) -> Vec<usize> {
        let mut callees = Vec::new();
        let mut seen = HashSet::new();
        for (at, name) in caller.code.calls().filter(|&(_, name)| seen.insert(name)) {
            let span = caller.code.span(at..at + 1);
            match self.by_name.get(name) {
                Some(&Some(id)) if self[id].custom.body.sites.is_empty() => callees.push(id),
                Some(&Some(id)) => {
                    faults
                        .push(causes::callee_with_lifted_calls(span, name).declared_here(self[id].function.name.span));
                }
                Some(None) => {
                    faults.push(causes::graph_function_called(span, name));
                }
                None => faults.extend(
                    self.by_lower_case_name
                        .get(&name.to_ascii_lowercase())
                        .map(|declared| causes::callee_letter_case(span, name, declared).suggest(Some(declared))),
                ),
            }
        }
        callees
    }
}

impl<'a> Index<usize> for CustomFunctions<'a> {
    type Output = Callable<'a>;

    fn index(&self, id: usize) -> &Callable<'a> {
        &self.callables[id]
    }
}
