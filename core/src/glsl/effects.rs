//! Which expressions do more than give a value.

use alloc::{vec, vec::Vec};

use crate::{
    hlsl::{Direction, ExprId, ExprKind, FunctionId, Module, Stmt, StmtKind, Storage, VariableId},
    types::Intrinsic,
};

pub struct Effects {
    expressions: Vec<bool>,
    functions: Vec<bool>,
}

impl Effects {
    pub fn new(module: &Module) -> Self {
        let outlasts_the_call = |storage| matches!(storage, Storage::Static | Storage::Uniform);
        let escapes = mark(module, outlasts_the_call, |_| false);
        let mut functions: Vec<_> = (module.functions.iter())
            .map(|function| function.body.as_ref().is_some_and(|body| any_escapes(body, &escapes)))
            .collect();

        let mut callers = vec![Vec::new(); functions.len()];
        for (caller, function) in module.functions.iter().enumerate() {
            function.calls.iter().for_each(|callee| callers[callee.0 as usize].push(caller));
        }
        let mut open: Vec<_> = (0..functions.len()).filter(|&function| functions[function]).collect();
        while let Some(callee) = open.pop() {
            open.extend(callers[callee].iter().filter(|&&caller| !core::mem::replace(&mut functions[caller], true)));
        }

        // Only now, since writing to its own parameter does not make a function's callers impure.
        for (has_effect, function) in functions.iter_mut().zip(&module.functions) {
            *has_effect |= function.parameters.iter().any(|&parameter| writes_back(module, parameter));
        }
        // Nothing that was evaluated earlier can depend on a temporary that is assigned later.
        let expressions = mark(module, |storage| storage != Storage::Temporary, |id| functions[id.0 as usize]);
        Self { expressions, functions }
    }

    /// Whether it assigns to a variable of the user's, or discards.
    pub fn in_expression(&self, id: ExprId) -> bool {
        self.expressions[id.0 as usize]
    }

    pub fn in_call_of(&self, id: FunctionId) -> bool {
        self.functions[id.0 as usize]
    }
}

/// Whether a call can change the argument of this parameter.
pub fn writes_back(module: &Module, parameter: VariableId) -> bool {
    let variable = &module[parameter];
    match variable.storage {
        Storage::Parameter(Direction::Out) => true,
        Storage::Parameter(Direction::InOut) => variable.is_written,
        _ => false,
    }
}

/// For each expression, whether it discards, assigns to storage that `counts`, or calls a function that `has_effect`.
fn mark(module: &Module, counts: impl Fn(Storage) -> bool, has_effect: impl Fn(FunctionId) -> bool) -> Vec<bool> {
    let is_counted = |place: ExprId| module.root(place).is_some_and(|id| counts(module[id].storage));
    let mut marks = Vec::with_capacity(module.expressions.len());
    let mut has_marks = false;
    for expression in &module.expressions {
        let mut is_marked = match &expression.kind {
            ExprKind::Assign { target, .. } | ExprKind::Increment { target, .. } => is_counted(*target),
            ExprKind::Intrinsic(Intrinsic::Clip, _) => true,
            ExprKind::Call(function, arguments) => {
                let mut pairs = module[*function].parameters.iter().zip(arguments);
                has_effect(*function) || pairs.any(|(&to, &from)| writes_back(module, to) && is_counted(from))
            }
            _ => false,
        };
        if has_marks {
            expression.kind.for_each_operand(|operand| is_marked |= marks.get(operand.0 as usize) == Some(&true));
        }
        has_marks |= is_marked;
        marks.push(is_marked);
    }
    marks
}

fn any_escapes(statements: &[Stmt], escapes: &[bool]) -> bool {
    let escapes_in = |id: &ExprId| escapes[id.0 as usize];
    let within = |body: &[Stmt]| any_escapes(body, escapes);
    statements.iter().any(|statement| match &statement.kind {
        StmtKind::Expression(id) => escapes_in(id),
        StmtKind::Declare(_, value) | StmtKind::Return(value) => value.iter().any(escapes_in),
        StmtKind::Block(body) => within(body),
        StmtKind::If { arms, otherwise } => {
            arms.iter().any(|(condition, body)| escapes_in(condition) || within(body)) || within(otherwise)
        }
        StmtKind::Loop { condition, step, body } => condition.iter().chain(step).any(escapes_in) || within(body),
        StmtKind::DoWhile { body, condition } => escapes_in(condition) || within(body),
        StmtKind::Switch { selector, cases } => escapes_in(selector) || cases.iter().any(|case| within(&case.body)),
        StmtKind::Discard => true,
        StmtKind::Break | StmtKind::Continue => false,
    })
}
