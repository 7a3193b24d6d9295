//! Which variables a piece of code may write.

use alloc::{collections::BTreeSet, vec::Vec};
use hashbrown::HashSet;

use crate::hlsl::tree::*;

impl Module {
    /// The variables that the expressions and statements may write and do not declare, and how many nodes it took to
    /// find them. Of a function that they call, only the globals count.
    pub fn written_by(&self, expressions: impl Iterator<Item = ExprId>, body: &[Stmt]) -> (Vec<VariableId>, usize) {
        let mut search = Search::new(self);
        search.run(expressions.collect(), body);
        let mut written = core::mem::take(&mut search.written);
        written.retain(|id| !search.declared.contains(id) && self[*id].storage != Storage::Temporary);
        while let Some(function) = search.callees.pop() {
            search.run(Vec::new(), self[function].body.as_deref().unwrap_or_default());
        }
        written.extend(
            search.written.iter().filter(|&&id| matches!(self[id].storage, Storage::Static | Storage::Uniform)),
        );
        (written.into_iter().collect(), search.work)
    }
}

struct Search<'m> {
    module: &'m Module,
    written: BTreeSet<VariableId>,
    declared: HashSet<VariableId>,
    called: HashSet<FunctionId>,
    /// Those of `called` that are yet to be searched.
    callees: Vec<FunctionId>,
    work: usize,
}

impl<'m> Search<'m> {
    fn new(module: &'m Module) -> Self {
        Self {
            module,
            written: BTreeSet::new(),
            declared: HashSet::new(),
            called: HashSet::new(),
            callees: Vec::new(),
            work: 0,
        }
    }

    fn run(&mut self, mut expressions: Vec<ExprId>, body: &[Stmt]) {
        let mut statements: Vec<_> = body.iter().collect();

        while let Some(statement) = statements.pop() {
            self.work += 1;
            match &statement.kind {
                StmtKind::Expression(id) => expressions.push(*id),
                StmtKind::Declare(variable, value) => {
                    self.declared.insert(*variable);
                    expressions.extend(value);
                }
                StmtKind::Return(value) => expressions.extend(value),
                StmtKind::Block(body) => statements.extend(body),
                StmtKind::If { arms, otherwise } => {
                    expressions.extend(arms.iter().map(|(condition, _)| condition));
                    statements.extend(arms.iter().flat_map(|(_, body)| body).chain(otherwise));
                }
                StmtKind::Loop { condition, step, body } => {
                    expressions.extend(condition.iter().chain(step));
                    statements.extend(body);
                }
                StmtKind::DoWhile { body, condition } => {
                    expressions.push(*condition);
                    statements.extend(body);
                }
                StmtKind::Switch { selector, cases } => {
                    expressions.push(*selector);
                    statements.extend(cases.iter().flat_map(|case| &case.body));
                }
                StmtKind::Break | StmtKind::Continue | StmtKind::Discard => {}
            }
        }
        while let Some(id) = expressions.pop() {
            self.work += 1;
            self.expression(id);
            self.module[id].kind.for_each_operand(|operand| expressions.push(operand));
        }
    }

    fn expression(&mut self, id: ExprId) {
        let module = self.module;
        match &module[id].kind {
            ExprKind::Assign { target, .. } | ExprKind::Increment { target, .. } => {
                self.written.extend(module.root(*target))
            }
            ExprKind::Call(function, arguments) => {
                if self.called.insert(*function) {
                    self.callees.push(*function);
                }
                for (&parameter, &argument) in module[*function].parameters.iter().zip(arguments) {
                    if module[parameter].direction().writes() {
                        self.written.extend(module.root(argument));
                    }
                }
            }
            _ => {}
        }
    }
}
