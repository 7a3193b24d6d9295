//! Material functions of one file that call each other, and so cannot be built in any order.

use alloc::vec;

use super::Lowerer;
use crate::{graph::causes, lang::lints};

#[derive(Clone, Copy, PartialEq)]
enum Visit {
    Pending,
    Open,
    Done,
}

impl Lowerer<'_> {
    pub(super) fn check_product_cycles(&mut self) {
        let calls = core::mem::take(&mut self.product_calls);
        let products = &self.program.products;
        let mut visits = vec![Visit::Pending; calls.len()];
        for root in 0..calls.len() {
            let mut path = vec![(root, calls[root].iter())];
            while let Some((caller, remaining)) = path.last_mut().filter(|(caller, _)| visits[*caller] != Visit::Done) {
                let caller = *caller;
                visits[caller] = Visit::Open;
                let Some(&(callee, span)) = remaining.next() else {
                    visits[caller] = Visit::Done;
                    path.pop();
                    continue;
                };
                let from = &products[caller].name;
                let to = &products[callee].name;
                match visits[callee] {
                    Visit::Pending => path.push((callee, calls[callee].iter())),
                    Visit::Open if callee == caller => {
                        self.report(lints::export_calls_itself(span, from));
                    }
                    Visit::Open => self.report(causes::function_cycle(span, from, to)),
                    Visit::Done => {}
                }
            }
        }
    }
}
