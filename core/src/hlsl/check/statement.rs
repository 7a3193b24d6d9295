//! Statements.

use alloc::vec::Vec;
use hashbrown::HashMap;

use super::Checker;
use crate::{
    hlsl::{causes, constant::Reads, tree::*},
    source::Span,
    syntax::{self, StmtId, StmtKind as Syntax},
    types::Type,
};

/// What the statement being checked stands inside.
#[derive(Clone, Copy, Default)]
pub struct Surroundings {
    in_loop: bool,
    in_switch: bool,
    /// In a loop whose condition compares with no constant.
    in_open_loop: bool,
    /// Under an `if` or a `switch` that is itself in such a loop.
    pub in_branch_of_open_loop: bool,
}

impl Checker<'_> {
    /// A statement in a scope of its own, without the braces if it is a block.
    pub(super) fn body(&mut self, id: StmtId) -> Vec<Stmt> {
        let mut block = Vec::new();
        self.scopes.enter(self.tree[id].span);
        match &self.tree[id].kind {
            Syntax::Block(statements) => {
                block.reserve(statements.len());
                statements.iter().for_each(|&inner| self.statement(inner, &mut block));
            }
            _ => {
                block.reserve_exact(1);
                self.statement(id, &mut block);
            }
        }
        self.scopes.leave();
        block
    }

    fn statement(&mut self, id: StmtId, block: &mut Vec<Stmt>) {
        let syntax::Stmt { kind, span } = &self.tree[id];
        let span = *span;
        let kind = match kind {
            Syntax::Empty | Syntax::Directive(_) => return,
            Syntax::Attributed { attributes, statement } => {
                let before = block.len();
                self.statement(*statement, block);
                if let Some((last, hint)) = block[before..].last_mut().zip(attributes.iter().find_map(hint)) {
                    last.hint = hint;
                }
                return;
            }
            Syntax::Declaration(declaration) => return self.declaration(declaration, Some(block)),
            Syntax::Expression(expression) => StmtKind::Expression(self.full_expression(*expression)),
            Syntax::Block(_) => StmtKind::Block(self.body(id)),
            Syntax::If { arms, otherwise } => self.branches(arms, *otherwise),
            Syntax::For { start, condition, step, body } => {
                self.scopes.enter(span);
                let first = block.len();
                start.iter().for_each(|&start| self.statement(start, block));
                let condition = condition.map(|condition| self.test(condition));
                let step = step.map(|step| self.full_expression(step));
                let body = self.loop_body(*body, condition);
                self.scopes.leave();
                for statement in &block[first..] {
                    if let StmtKind::Declare(variable, _) = statement.kind {
                        self.scopes.keep_after_loop(&self.module[variable].name, variable, self.is_strict());
                    }
                }
                StmtKind::Loop { condition, step, body }
            }
            Syntax::While { condition, body } => {
                let condition = Some(self.test(*condition));
                StmtKind::Loop { condition, step: None, body: self.loop_body(*body, condition) }
            }
            Syntax::DoWhile { body, condition } => {
                let condition = self.test(*condition);
                StmtKind::DoWhile { body: self.loop_body(*body, Some(condition)), condition }
            }
            Syntax::Switch { selector, cases } => self.switch(*selector, cases, span),
            Syntax::Return(value) => StmtKind::Return(self.returned(*value, span, block)),
            Syntax::Break => {
                let Surroundings { in_loop, in_switch, .. } = self.frame.surroundings;
                if !in_loop && !in_switch {
                    self.fail(causes::stray_break(span));
                }
                StmtKind::Break
            }
            Syntax::Continue => {
                if !self.frame.surroundings.in_loop {
                    self.fail(causes::stray_continue(span));
                }
                StmtKind::Continue
            }
            Syntax::Discard => StmtKind::Discard,
        };
        block.push(Stmt::new(kind, span));
    }

    fn test(&mut self, id: syntax::ExprId) -> ExprId {
        self.enclosed(|this| {
            let value = this.expression(id);
            this.condition(value)
        })
    }

    fn branches(&mut self, arms: &[(syntax::ExprId, StmtId)], otherwise: Option<StmtId>) -> StmtKind {
        let outer = self.frame.surroundings;
        let arms = arms.iter().map(|&(condition, body)| {
            let condition = self.test(condition);
            self.frame.surroundings.in_branch_of_open_loop |= outer.in_open_loop;
            (condition, self.body(body))
        });
        let arms = arms.collect();
        let otherwise = otherwise.map_or_else(Vec::new, |body| self.body(body));
        self.frame.surroundings = outer;
        StmtKind::If { arms, otherwise }
    }

    fn loop_body(&mut self, body: StmtId, condition: Option<ExprId>) -> Vec<Stmt> {
        let outer = self.frame.surroundings;
        let in_open_loop = outer.in_open_loop || !condition.is_some_and(|condition| self.is_bounded(condition));
        self.frame.surroundings = Surroundings { in_loop: true, in_open_loop, ..outer };
        let body = self.body(body);
        self.frame.surroundings = outer;
        body
    }

    fn is_bounded(&self, condition: ExprId) -> bool {
        let is_constant = |side| self.constant_scalar(side, Reads::Constants).is_some();
        match self.module[condition].kind {
            ExprKind::Binary(BinaryOperator::And, left, right) => self.is_bounded(left) || self.is_bounded(right),
            ExprKind::Binary(operator, left, right) => {
                operator.is_comparison() && (is_constant(left) || is_constant(right))
            }
            ExprKind::Literal(value) => value == 0.0,
            _ => false,
        }
    }

    fn switch(&mut self, selector: syntax::ExprId, cases: &[syntax::Case], span: Span) -> StmtKind {
        let selector = self.enclosed(|this| {
            let value = this.expression(selector);
            this.coerce(value, &Type::INT)
        });
        let outer = self.frame.surroundings;
        self.frame.surroundings = Surroundings { in_switch: true, in_branch_of_open_loop: outer.in_open_loop, ..outer };
        self.scopes.enter(span);
        if let Some(last) = cases.last().filter(|last| last.body.is_empty() && self.is_strict()) {
            self.report(causes::empty_last_case(last.label_span));
        }
        let mut seen = HashMap::new();
        let cases = cases.iter().map(|case| {
            let value =
                case.value.map(|value| self.whole_constant(value, causes::case_not_constant).map(|value| value as i32));
            let count_before = seen.len();
            let first = *seen.entry(value).or_insert(case.label_span);
            if value != Some(None) && seen.len() == count_before {
                self.fail(causes::repeated_case(case.label_span).label(first, causes::first_case()));
            }
            let mut body = Vec::new();
            case.body.iter().for_each(|&statement| self.statement(statement, &mut body));
            Case { value: value.flatten(), body }
        });
        let cases = cases.collect();
        self.scopes.leave();
        self.frame.surroundings = outer;
        StmtKind::Switch { selector, cases }
    }

    fn returned(&mut self, value: Option<syntax::ExprId>, span: Span, block: &mut Vec<Stmt>) -> Option<ExprId> {
        let Function { name, return_type, .. } = &self.module[self.frame.function?];
        let name = name.text.clone();
        let ty = return_type.clone();
        self.frame.has_return = true;
        match (value, &ty) {
            (None, Type::Void | Type::Error) => None,
            (None, _) => Some(self.fail(causes::return_without_value(span, &name, &self.module.type_name(&ty)))),
            (Some(value), Type::Void) => {
                let value = self.full_expression(value);
                if !matches!(self.ty(value), Type::Void | Type::Error) {
                    self.fail(causes::return_from_void(self.span(value), &name));
                }
                block.push(Stmt::new(StmtKind::Expression(value), span));
                None
            }
            (Some(value), _) => Some(self.enclosed(|this| {
                let value = this.expression(value);
                this.coerce(value, &ty)
            })),
        }
    }
}

fn hint(attribute: &syntax::Attribute) -> Option<Hint> {
    Some(match attribute.name.text.to_ascii_lowercase().as_str() {
        "unroll" if attribute.has_arguments => Hint::UnrollAtMost,
        "unroll" => Hint::Unroll,
        "loop" => Hint::Loop,
        "branch" => Hint::Branch,
        _ => return None,
    })
}

/// Whether control can plainly run off the end of the statements. A loop or a `switch` gets the benefit of the doubt.
pub fn can_end(module: &Module, statements: &[Stmt]) -> bool {
    statements.iter().all(|statement| match &statement.kind {
        StmtKind::Return(_) | StmtKind::Discard => false,
        StmtKind::Block(body) | StmtKind::DoWhile { body, .. } => can_end(module, body),
        StmtKind::If { arms, otherwise } => {
            can_end(module, otherwise) || arms.iter().any(|(_, body)| can_end(module, body))
        }
        StmtKind::Loop { condition, .. } => {
            condition.is_some_and(|id| !matches!(module[id].kind, ExprKind::Literal(1.0)))
        }
        StmtKind::Switch { cases, .. } => {
            cases.iter().all(|case| case.value.is_some()) || cases.last().is_none_or(|last| can_end(module, &last.body))
        }
        _ => true,
    })
}
