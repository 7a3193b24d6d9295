//! Statements. A condition or a step that needs statements of its own moves into the block that it governs.

use alloc::{
    string::{String, ToString},
    vec::Vec,
};

use super::{Writer, guard::DISCARD_MARK, value::Value};
use crate::{
    hlsl::{BinaryOperator, Case, ExprId, ExprKind, Stmt, StmtKind, Storage, VariableId},
    types::{Scalar, Type},
};

/// Each `else if` nests in the browser's syntax tree, so a longer chain becomes a row of plain `if`s.
const MAX_CHAINED_ARMS: usize = 16;

impl Writer<'_> {
    pub(super) fn statements(&mut self, statements: &[Stmt]) {
        let mut rest = statements;
        while let [statement, following @ ..] = rest {
            self.body.span = statement.span;
            rest = following;
            self.note_value(&statement.kind);
            match (&statement.kind, following) {
                _ if !self.step() => return,
                (
                    &StmtKind::Declare(id, Some(start)),
                    [Stmt { kind: StmtKind::Loop { condition, step, body }, span, .. }, following @ ..],
                ) if span.contains(self.module[id].name.span) && self.fits_a_loop_header(id) => {
                    let start = self.last_value(start);
                    self.scoped(|writer| {
                        let start = [&writer.introduce(id, false), " = ", &start.text].concat();
                        writer.repeat(&start, *condition, *step, body);
                    });
                    rest = following;
                }
                (kind, _) => self.statement(kind),
            }
        }
    }

    fn fits_a_loop_header(&self, id: VariableId) -> bool {
        self.module[id].ty.numeric().is_some() && !self.body.escaped.contains(&id)
    }

    fn statement(&mut self, kind: &StmtKind) {
        match kind {
            StmtKind::Expression(id) => self.perform(*id),
            StmtKind::Declare(id, initializer) => {
                self.bind_resources(*id, *initializer);
                let value = initializer.map(|initializer| self.last_value(initializer));
                self.declare(*id, value);
            }
            StmtKind::Block(body) => {
                self.body.line(&["{"]);
                self.block(body);
                self.body.line(&["}"]);
            }
            StmtKind::If { arms, otherwise } if arms.len() > MAX_CHAINED_ARMS => self.flat_chain(arms, otherwise),
            StmtKind::If { arms, otherwise } => self.chain(arms, otherwise),
            StmtKind::Loop { condition, step, body } => self.repeat("", *condition, *step, body),
            StmtKind::DoWhile { body, condition } => {
                self.in_loop(Some(*condition), None, unwrapped(body), |writer, mark| {
                    writer.do_while(mark, body, *condition)
                });
            }
            StmtKind::Switch { selector, cases } => self.switch(*selector, cases),
            StmtKind::Return(value) => {
                let value = value.map_or_else(Value::nothing, |value| self.last_value(value));
                self.body.line(&["return", if value.is_nothing() { "" } else { " " }, &value.text, ";"]);
            }
            StmtKind::Break => self.body.line(&["break;"]),
            StmtKind::Continue => self.body.line(&["continue;"]),
            StmtKind::Discard if self.body.is_pixel_stage => self.body.line(&[DISCARD_MARK, "discard;"]),
            StmtKind::Discard => {}
        }
    }

    fn block(&mut self, body: &[Stmt]) {
        self.indented(|writer| writer.statements(unwrapped(body)));
    }

    fn chain(&mut self, arms: &[(ExprId, Vec<Stmt>)], otherwise: &[Stmt]) {
        let indent = self.body.indent;
        let open_arms = self.body.open_arms;
        for (index, (condition, body)) in arms.iter().enumerate() {
            if index == 0 {
                let test = self.last_value(*condition);
                self.body.line(&["if (", &test.text, ") {"]);
            } else {
                let (lines, test) = self.captured(|writer| writer.last_value(*condition));
                if lines.is_empty() {
                    self.body.line(&["} else if (", &test.text, ") {"]);
                    self.body.open_arms += 1;
                } else {
                    self.body.line(&["} else {"]);
                    self.body.text.push_str(&lines);
                    self.body.indent += 1;
                    self.body.line(&["if (", &test.text, ") {"]);
                }
            }
            self.block(body);
        }
        if !otherwise.is_empty() {
            self.body.line(&["} else {"]);
            self.block(otherwise);
        }
        self.body.line(&["}"]);
        while self.body.indent > indent {
            self.body.indent -= 1;
            self.body.line(&["}"]);
        }
        self.body.open_arms = open_arms;
    }

    fn flat_chain(&mut self, arms: &[(ExprId, Vec<Stmt>)], otherwise: &[Stmt]) {
        let is_open = self.spill_as("undecided", Value::literal(1.0, Scalar::Bool), &Type::BOOL);
        for (condition, body) in arms {
            let (lines, mut test) = self.captured(|writer| writer.last_value(*condition));
            if lines.is_empty() {
                test = is_open.clone().binary(BinaryOperator::And, test);
            } else {
                self.body.line(&["if (", &is_open.text, ") {"]);
                self.body.text.push_str(&lines);
                self.body.indent += 1;
            }
            self.body.line(&["if (", &test.text, ") {"]);
            self.body.line(&["    ", &is_open.text, " = false;"]);
            self.block(body);
            self.body.line(&["}"]);
            if !lines.is_empty() {
                self.body.indent -= 1;
                self.body.line(&["}"]);
            }
        }
        if !otherwise.is_empty() {
            self.body.line(&["if (", &is_open.text, ") {"]);
            self.block(otherwise);
            self.body.line(&["}"]);
        }
    }

    fn repeat(&mut self, start: &str, condition: Option<ExprId>, step: Option<ExprId>, body: &[Stmt]) {
        self.in_loop(condition, step, unwrapped(body), |writer, mark| {
            writer.for_or_while(mark, start, condition, step, body)
        });
    }

    fn for_or_while(
        &mut self,
        mark: &str,
        start: &str,
        condition: Option<ExprId>,
        step: Option<ExprId>,
        body: &[Stmt],
    ) {
        let (mut opening, test) = self.captured(|writer| {
            let test = writer.last_value(condition?);
            if writer.body.text.is_empty() {
                return Some(test.text);
            }
            writer.break_unless(test);
            None
        });
        let (step_lines, ()) = self.twice_indented(|writer| step.into_iter().for_each(|step| writer.perform(step)));
        if step.is_none_or(|step| self.plain_assignments(step) == Some(step_lines.lines().count())) {
            let steps: Vec<_> = step_lines.lines().map(|line| line.trim().trim_end_matches(';')).collect();
            match (start, test.as_deref(), steps.join(", ").as_str()) {
                ("", test, "") => self.body.line(&["while (", test.unwrap_or("true"), ") {"]),
                (start, test, step) => self.body.line(&["for (", start, "; ", test.unwrap_or(""), "; ", step, ") {"]),
            }
            return self.loop_body(mark, &opening, body);
        }
        if let Some(test) = test {
            opening = self.captured(|writer| writer.body.line(&["if (!(", &test, ")) break;"])).0;
        }
        self.loop_with_epilogue(mark, start, &step_lines, &opening, body);
    }

    /// How many assignments a step consists of, if it has only what WebGL allows beside a comma: no declarations, no
    /// arrays, no structs and no `void`.
    fn plain_assignments(&self, step: ExprId) -> Option<usize> {
        match &self.module[step].kind {
            ExprKind::Sequence(steps) => steps.iter().map(|&step| self.plain_assignments(step)).sum(),
            ExprKind::Assign { target, .. } | ExprKind::Increment { target, .. } => {
                let is_declared = self.module[self.module.root(*target)?].storage != Storage::Temporary;
                (is_declared && !self.module[*target].ty.numeric()?.is_matrix()).then_some(1)
            }
            _ => None,
        }
    }

    fn do_while(&mut self, mark: &str, body: &[Stmt], condition: ExprId) {
        let (lines, ()) = self.captured(|writer| writer.statements(unwrapped(body)));
        let (epilogue, test) = self.twice_indented(|writer| {
            let test = writer.last_value(condition);
            if !writer.body.text.is_empty() {
                writer.break_unless(test.clone());
            }
            test
        });
        if !epilogue.is_empty() {
            return self.loop_with_epilogue(mark, "", &epilogue, &lines, &[]);
        }
        self.body.line(&["do {"]);
        self.body.line(&["    ", mark]);
        self.body.text.push_str(&lines);
        self.body.line(&["} while (", &test.text, ");"]);
    }

    /// Runs the end of each trip at the start of the next, where `continue` cannot skip it.
    fn loop_with_epilogue(&mut self, mark: &str, start: &str, epilogue: &str, opening: &str, body: &[Stmt]) {
        let again = self.spill(Value::literal(0.0, Scalar::Bool), &Type::BOOL).text;
        self.body.line(&["for (", start, "; ; ", &again, " = true) {"]);
        let (lines, ()) = self.captured(|writer| {
            writer.body.line(&["if (", &again, ") {"]);
            writer.body.text.push_str(epilogue);
            writer.body.line(&["}"]);
        });
        self.loop_body(mark, &(lines + opening), body);
    }

    fn loop_body(&mut self, mark: &str, opening: &str, body: &[Stmt]) {
        self.body.line(&["    ", mark]);
        self.body.text.push_str(opening);
        self.block(body);
        self.body.line(&["}"]);
    }

    fn twice_indented<T>(&mut self, write: impl FnOnce(&mut Self) -> T) -> (String, T) {
        self.indented(|writer| writer.captured(write))
    }

    fn break_unless(&mut self, test: Value) {
        self.body.line(&["if (", &test.prefixed('!').text, ") break;"]);
    }

    fn switch(&mut self, selector: ExprId, cases: &[Case]) {
        if cases.is_empty() {
            return self.perform(selector);
        }
        let mut selector = self.last_value(selector);
        // Chromium's GPU process can crash on a selector that it folds to a constant which no case has.
        if selector.is_constant || !selector.is_cheap {
            selector = self.spill_as("selector", selector, &Type::INT);
        }
        self.body.line(&["switch (", &selector.text, ") {"]);
        self.indented(|writer| {
            for (index, case) in cases.iter().enumerate() {
                let label = match case.value {
                    Some(value) => ["case ", &Value::literal(value.into(), Scalar::Int).text].concat(),
                    None => "default".to_string(),
                };
                let is_last = index + 1 == cases.len();
                if case.body.is_empty() && !is_last {
                    writer.body.line(&[&label, ":"]);
                    continue;
                }
                writer.body.line(&[&label, ": {"]);
                writer.block(&case.body);
                // GLSL wants a statement after the last label.
                if is_last && !ends_with_a_jump(&case.body) {
                    writer.body.line(&["    break;"]);
                }
                writer.body.line(&["}"]);
            }
        });
        self.body.line(&["}"]);
    }
}

/// The statements of a body that is a single block.
fn unwrapped(body: &[Stmt]) -> &[Stmt] {
    match body {
        [Stmt { kind: StmtKind::Block(inner), .. }] => inner,
        _ => body,
    }
}

fn ends_with_a_jump(body: &[Stmt]) -> bool {
    let last = unwrapped(body).last().map(|statement| &statement.kind);
    matches!(last, Some(StmtKind::Break | StmtKind::Continue | StmtKind::Return(_)))
}
