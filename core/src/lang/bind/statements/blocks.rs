//! Statements.

use alloc::{vec, vec::Vec};

use crate::{
    diagnostic::{Code, Repair, families::dsh},
    lang::{
        ast::Region,
        bind::{
            Binder, causes,
            expressions::{Destination, Fit, Note, Value, type_name},
            names::Role,
        },
        bound::{ProductKind, Stmt, StmtKind, Type},
        lints, region,
    },
    source::Span,
    syntax::{self, Declaration, Declarator, ExprId, StmtId},
};

impl<'a> Binder<'a> {
    /// Binds the statements of a block, or one statement, in the current scope. Only at the top of a 1.x Graph can a
    /// declaration name an output.
    pub(super) fn statements(&mut self, id: StmtId, is_top: bool, out: &mut Vec<Stmt>) {
        match &self.tree[id].kind {
            syntax::StmtKind::Block(statements) => statements.iter().for_each(|&it| self.statement(it, is_top, out)),
            _ => self.statement(id, is_top, out),
        }
    }

    pub(super) fn block(&mut self, id: StmtId) -> Vec<Stmt> {
        let mut out = Vec::new();
        self.scoped(|binder| binder.statements(id, false, &mut out));
        self.record_scope(self.tree[id].span);
        out
    }

    /// Adds a statement, with what binding it has implied.
    pub fn emit(&mut self, kind: StmtKind, span: Span, out: &mut Vec<Stmt>) {
        out.append(&mut self.frame.implied);
        out.push(Stmt { kind, span });
        self.rebuild_substrate_values(span, out);
    }

    pub fn emit_value(&mut self, value: Value, out: &mut Vec<Stmt>) {
        let span = value.span;
        let kind = StmtKind::Evaluate(self.add(value));
        self.emit(kind, span, out);
    }

    pub(super) fn statement(&mut self, id: StmtId, is_top: bool, out: &mut Vec<Stmt>) {
        use syntax::StmtKind as Syntax;
        let span = self.tree[id].span;
        self.frame.statement = self.frame.is_legacy.then_some(span);
        let kind = match &self.tree[id].kind {
            Syntax::Expression(expression) => {
                let value = self.evaluate(*expression);
                return self.emit_value(value, out);
            }
            Syntax::Declaration(declaration) => return self.declaration(declaration, is_top, out),
            Syntax::Block(_) => Some(StmtKind::Block(self.block(id))),
            Syntax::If { arms, otherwise } => Some(self.branch(arms, *otherwise, out)),
            Syntax::For { start, condition, step, body } => {
                let kind = self.scoped(|binder| binder.for_loop(*start, *condition, *step, *body, span));
                self.record_scope(span);
                Some(kind)
            }
            Syntax::While { condition, body } => Some(self.while_loop(*condition, *body, 0)),
            Syntax::DoWhile { body, condition } => Some(self.while_loop(*condition, *body, 1)),
            Syntax::Return(value) => Some(self.return_statement(*value, span)),
            Syntax::Break => self.jump("break", span),
            Syntax::Continue => self.jump("continue", span),
            Syntax::Discard => self.discard(span),
            Syntax::Directive(line) => region(line).and_then(|line| self.body_region(line, span)),
            Syntax::Empty | Syntax::Switch { .. } | Syntax::Attributed { .. } => None,
        };
        if let Some(kind) = kind {
            self.emit(kind, span, out);
        }
    }

    fn branch(&mut self, arms: &[(ExprId, StmtId)], otherwise: Option<StmtId>, out: &mut Vec<Stmt>) -> StmtKind {
        let statement = self.frame.statement;
        let bind = |&(condition, body): &(ExprId, StmtId)| {
            self.frame.statement = statement;
            if self.frame.is_legacy {
                self.lint_parentheses(condition, dsh(2200));
            }
            let condition = self.operand(condition);
            let condition = self.condition(condition);
            out.append(&mut self.frame.implied);
            (self.add(condition), self.branching(|binder| binder.block(body)))
        };
        let arms = arms.iter().map(bind).collect();
        let otherwise = otherwise.map(|body| self.branching(|binder| binder.block(body)));
        StmtKind::If { arms, otherwise: otherwise.unwrap_or_default() }
    }

    /// DreamShader looks for the comparison of a 1.x `if`, or of a `for`, without looking into parentheses.
    #[inline(never)]
    pub(super) fn lint_parentheses(&mut self, condition: ExprId, code: Code) {
        let span = self.tree[condition].span;
        let syntax::ExprKind::Parenthesized(inner) = self.tree[condition].kind else { return };
        let syntax::ExprKind::Binary { rest, .. } = self.unparenthesized(inner) else { return };
        if rest.iter().any(|operation| operation.operator.is_comparison()) {
            let inner = self.tree[inner].span;
            let edits =
                vec![(Span { end: inner.start, ..span }, "".into()), (Span { start: inner.end, ..span }, "".into())];
            self.report(
                lints::extra_parentheses(span, code)
                    .repair(Repair::Replace { title: lints::remove_text("( )"), edits }),
            );
        }
    }

    #[inline(never)]
    fn declaration(&mut self, declaration: &'a Declaration, is_top: bool, out: &mut Vec<Stmt>) {
        let ty = self.value_type(&type_name(&declaration.ty), self.frame.is_legacy);
        let role = match &declaration.modifiers[..] {
            all @ [first, ..] if all.iter().any(|modifier| modifier.text == "const") => {
                Role::Const(first.span.to(declaration.ty.span.at_start()))
            }
            _ => Role::Local,
        };
        for declarator in &declaration.declarators {
            match self.redeclared_output(&declarator.name).filter(|_| is_top) {
                Some(output) => {
                    self.allow_redeclaration(declaration);
                    self.assign_output(output, declarator, ty, declaration.span, out);
                }
                None => self.local(declaration, declarator, ty, role, out),
            }
        }
    }

    fn local(
        &mut self,
        declaration: &Declaration,
        declarator: &'a Declarator,
        ty: Type,
        role: Role,
        out: &mut Vec<Stmt>,
    ) {
        let Declarator { name, dimensions, initializer, .. } = declarator;
        let value = match initializer {
            _ if !dimensions.is_empty() => Some(self.array(name, ty, dimensions, *initializer)),
            _ if self.frame.is_legacy => self.legacy_initial_value(name, ty, *initializer),
            _ => initializer.map(|value| self.initializer(value, ty, Fit::Store, Destination::Named(&name.text))),
        };
        if role != Role::Local {
            self.check_constant(name, value.as_ref().filter(|_| initializer.is_some()));
        }
        let ty =
            value.as_ref().filter(|value| !dimensions.is_empty() || value.ty == Type::Any).map_or(ty, |value| value.ty);
        let variable = self.declare_local(name, ty, role);
        if let Some(value) = &value {
            self.remember(variable, value.note);
            self.begin_builder(variable, value);
        }
        if matches!(ty, Type::Texture(_)) && !self.frame.is_legacy {
            self.remember(variable, Note::of_declared(&type_name(&declaration.ty).text));
        }
        if ty != Type::Array {
            let value = value.map(|value| self.add(value));
            self.emit(StmtKind::Declare(variable, value), declaration.span, out);
        }
    }

    #[inline(never)]
    fn return_statement(&mut self, value: Option<ExprId>, span: Span) -> StmtKind {
        self.frame.has_return = true;
        let Some(function) = self.frame.function else { return StmtKind::Return(None) };
        let name = self.program[function].name.clone();
        let ty = self.program[function].result;
        let value = match (value, ty) {
            (None, Type::Void | Type::Error) => return StmtKind::Return(None),
            (None, _) => self.refuse(causes::return_without_value(span, &name, &self.spell(ty))),
            (Some(value), Type::Void) => {
                let span = self.operand(value).span;
                self.refuse(causes::return_in_void(span, &name))
            }
            (Some(value), _) => {
                let value = self.operand(value);
                self.convert(value, ty, Fit::Store, Destination::Result(&name))
            }
        };
        StmtKind::Return(Some(self.add(value)))
    }

    #[inline(never)]
    fn discard(&mut self, span: Span) -> Option<StmtKind> {
        let product = self.signatures[self.frame.function?.0 as usize].product;
        if product.is_none_or(|kind| kind == ProductKind::Function) {
            self.report(causes::discard_in_function(span));
        }
        Some(StmtKind::Discard)
    }

    #[inline(never)]
    fn body_region(&mut self, line: Region, span: Span) -> Option<StmtKind> {
        let mut open = core::mem::take(&mut self.frame.regions);
        let was_open = !open.is_empty();
        let begun = self.region_line(&line, span, &mut open);
        self.frame.regions = open;
        begun.map(StmtKind::BeginRegion).or(was_open.then_some(StmtKind::EndRegion))
    }
}
