//! Finds the wrapper under which a fragment has the fewest errors, by trying them.

use alloc::{collections::BTreeMap, string::String, vec::Vec};
use core::ops::Range;

use super::{
    callee::Callee,
    guess::Guess,
    items::Kind,
    plan::{Form, Plan, Value},
    wrapper::Text,
};
use crate::{
    diagnostic::{Finding, has_errors},
    engine_functions::EngineFunctions,
    graph, lang,
    source::{FileId, Sources},
    syntax::{Dialect, TokenKind},
};

/// For each dialect, and each reading of the last statement.
const MAX_TRIES: usize = 150;
const MAX_GUESSES: usize = 24;
/// How many names, from the last, are tried as the value to show.
const MAX_NAMES_TRIED: usize = 3;

/// The stages that were not passed, and the errors of the first of them.
type Faults = (usize, usize);
const NONE: Faults = (0, 0);

pub struct Search<'a> {
    /// Its own, so that the tries do not count toward the compile's limits.
    pub sources: Sources<'a>,
    pub entry: FileId,
    pub text: &'a Text<'a>,
    pub defines: &'a BTreeMap<String, String>,
    pub engine: &'a EngineFunctions,
    pub tries: usize,
}

impl Search<'_> {
    /// Of equally good ones, that of the earliest dialect.
    pub fn best(&mut self, dialects: &[Dialect]) -> Option<Plan> {
        let mut best: Option<(Plan, Faults)> = None;
        let last = self.text.items.last().and_then(|item| item.expression());
        // A last statement that is a call may have no value, and write to its arguments.
        let expressions = last.map(Some).into_iter().chain([None]);
        for (expression, &dialect) in
            expressions.flat_map(|it| dialects.iter().map(move |dialect| (it.clone(), dialect)))
        {
            if best.as_ref().is_none_or(|(_, faults)| *faults != NONE) {
                let found = self.plan(dialect, expression);
                best = best.filter(|(_, faults)| *faults <= found.1).or(Some(found));
            }
        }
        best.map(|(plan, _)| plan)
    }

    fn plan(&mut self, dialect: Dialect, expression: Option<Range<usize>>) -> (Plan, Faults) {
        self.tries = 0;
        let binds = self.text.binds_output(dialect);
        let last = expression.filter(|_| !binds).map(|range| (Value::Expression(range), Form::Colour));
        let mut plan = Plan { dialect, guesses: Vec::new(), callees: Vec::new(), last };
        // In 1.x an assignment declares its name, but only for the branch that it stands in.
        let branches = self.text.items.iter().filter(|item| item.starts_with("if") && dialect == Dialect::Legacy);
        for (name, _) in branches.flat_map(|item| item.targets()).take(MAX_GUESSES) {
            if plan.guesses.iter().all(|guess| guess.name != name) {
                plan.guesses.extend(self.first_guess(name));
            }
        }
        let mut faults = self.declare_unknown_names(&mut plan);
        self.choose_pin_types(&mut plan, &mut faults);
        self.choose_types(&mut plan, &mut faults);
        if !binds {
            self.choose_value(&mut plan, &mut faults);
        }
        self.choose_types(&mut plan, &mut faults);
        (plan, faults)
    }

    /// One unknown name can hide another, so this goes on until none is found.
    fn declare_unknown_names(&mut self, plan: &mut Plan) -> Faults {
        loop {
            let (faults, findings) = self.judge(plan);
            let count = plan.guesses.len() + plan.callees.len();
            for finding in findings.iter().filter(|it| it.span.file == self.entry) {
                let name = self.sources.text(finding.span);
                let is_guessed =
                    plan.guesses.iter().any(|it| it.name == name) || plan.callees.iter().any(|it| it.name == name);
                if is_guessed || plan.guesses.len() + plan.callees.len() >= MAX_GUESSES {
                    continue;
                }
                if finding.code == lang::bind::UNKNOWN_NAME {
                    plan.guesses.extend(self.first_guess(name));
                } else if lang::bind::is_unknown_function(finding) {
                    match self.called_parameter(name) {
                        Some(guess) => plan.guesses.extend((plan.dialect == Dialect::Legacy).then_some(guess)),
                        None => plan.callees.extend(self.callee(name, finding, plan.dialect)),
                    }
                }
            }
            if plan.guesses.len() + plan.callees.len() == count {
                return faults;
            }
        }
    }

    /// `None` for a name that is called, or that the fragment declares elsewhere or in another case.
    fn first_guess(&self, name: &str) -> Option<Guess> {
        let items = || self.text.items.iter().filter(|item| item.kind != Kind::Top);
        let is_slip = items().flat_map(|item| item.tokens.windows(2)).any(|pair| {
            let is_type = pair[0].kind == TokenKind::Word && !matches!(pair[0].text.as_str(), "return" | "else");
            (is_type && pair[1].text.eq_ignore_ascii_case(name))
                || (pair[0].text == name && matches!(pair[1].kind, TokenKind::OpenParen | TokenKind::ColonColon))
        });
        let is_used = items().flat_map(|item| &item.tokens).any(|it| it.kind == TokenKind::Word && it.text == name);
        let lower = name.to_ascii_lowercase();
        if is_slip || !is_used || matches!(lower.as_str(), "ue" | "base" | "substrate" | "pi") {
            return None;
        }
        let is_assigned = items().any(|item| item.targets().contains(&(name, true)));
        let ty = match Guess::type_named(name) {
            Guess::TEXTURE if is_assigned => "float",
            ty => ty,
        };
        let is_coordinate = ty == "float2";
        Some(Guess { name: name.into(), ty, is_local: is_assigned || is_coordinate })
    }

    /// 1.x calls some parameters like functions. The pin that such a call names first says which kind it is.
    fn called_parameter(&self, name: &str) -> Option<Guess> {
        let calls = self.text.items.iter().filter(|item| item.kind != Kind::Top).flat_map(|it| it.tokens.windows(4));
        let ty = calls
            .filter(|it| it[0].text == name && it[1].kind == TokenKind::OpenParen && it[3].kind == TokenKind::Equal)
            .find_map(|it| match it[2].text.to_ascii_lowercase().as_str() {
                "true" | "false" => Some(Guess::SWITCH),
                "coordinates" => Some(Guess::SAMPLE),
                _ => None,
            })?;
        Some(Guess { name: name.into(), ty, is_local: false })
    }

    /// `None` for a name in lower case, which is meant as a builtin or is C, and for one that the compiler has advice on,
    /// such as a slip.
    fn callee(&self, name: &str, finding: &Finding, dialect: Dialect) -> Option<Callee> {
        if !name.starts_with(char::is_uppercase) {
            return None;
        }
        Callee::of_engine(name, self.engine, dialect)
            .or_else(|| finding.help.is_none().then(|| Callee::from_calls(name, self.text.items)))
    }

    fn choose_pin_types(&mut self, plan: &mut Plan, faults: &mut Faults) {
        for callee in 0..plan.callees.len() {
            for pin in 0..plan.callees[callee].pins.len() {
                for ty in Guess::NUMBERS.into_iter().chain([Guess::TEXTURE]) {
                    if *faults == NONE || self.tries >= MAX_TRIES / 2 || self.is_spent() {
                        return;
                    }
                    let mut other = plan.clone();
                    other.callees[callee].pins[pin].ty = ty;
                    self.keep_if_better(plan, faults, other);
                }
            }
        }
    }

    fn keep_if_better(&mut self, plan: &mut Plan, faults: &mut Faults, mut other: Plan) {
        let found = self.declare_unknown_names(&mut other);
        if found < *faults {
            *plan = other;
            *faults = found;
        }
    }

    fn choose_types(&mut self, plan: &mut Plan, faults: &mut Faults) {
        for index in 0..plan.guesses.len() {
            let Guess { ty, is_local, .. } = plan.guesses[index];
            if matches!(ty, Guess::SWITCH | Guess::SAMPLE) {
                continue;
            }
            let others = [(Guess::TEXTURE, false), (Guess::ATTRIBUTES, true), (Guess::SUBSTRATE, true)];
            // A name that is only passed may be an `out` argument.
            let written = Guess::NUMBERS.map(|ty| (ty, true)).into_iter().filter(|_| !is_local);
            for (ty, is_local) in Guess::NUMBERS.map(|ty| (ty, is_local)).into_iter().chain(others).chain(written) {
                if *faults == NONE || self.is_spent() {
                    return;
                }
                let mut other = plan.clone();
                other.guesses[index].ty = ty;
                other.guesses[index].is_local = is_local;
                self.keep_if_better(plan, faults, other);
            }
        }
    }

    fn choose_value(&mut self, plan: &mut Plan, faults: &mut Faults) {
        let mut values = Vec::from_iter(plan.last.clone().map(|(value, _)| value));
        let of_kinds = |kinds: &'static [Kind]| self.text.items.iter().filter(move |item| kinds.contains(&item.kind));
        let declared = of_kinds(&[Kind::Global, Kind::Property, Kind::Input, Kind::Section])
            .filter(|item| !item.starts_with("Settings") && !item.starts_with("Options"));
        let targets = declared.chain(of_kinds(&[Kind::Statement])).flat_map(|item| item.targets());
        let mut names = Vec::from_iter(plan.guesses.iter().map(|it| it.name.as_str()).chain(targets.map(|it| it.0)));
        let call = self.text.items.last().filter(|item| item.expression().is_some());
        let argument = call.and_then(|item| item.tokens.iter().nth_back(2)).filter(|it| it.kind == TokenKind::Word);
        names.extend(argument.map(|it| it.text.as_str()));
        values.extend(names.iter().rev().take(MAX_NAMES_TRIED).map(|&name| Value::Name(name.into())));
        let mut is_chosen = plan.last.is_some();
        for (value, form) in values.iter().flat_map(|value| Form::ALL.map(|form| (value, form))) {
            if (is_chosen && *faults == NONE) || self.is_spent() {
                return;
            }
            let other = Plan { last: Some((value.clone(), form)), ..plan.clone() };
            let found = self.judge(&other).0;
            if found < *faults || (found == *faults && !is_chosen) {
                *plan = other;
                *faults = found;
                is_chosen = true;
            }
        }
    }

    fn is_spent(&self) -> bool {
        self.tries >= MAX_TRIES || self.sources.is_overworked()
    }

    fn judge(&mut self, plan: &Plan) -> (Faults, Vec<Finding>) {
        self.tries += 1;
        super::put(&mut self.sources, self.entry, self.text.wrapped(plan));
        let mut findings = Vec::new();
        let mut stages = 3;
        let program = lang::parse(&mut self.sources, self.entry, self.defines, &mut findings);
        if !has_errors(&findings) {
            let bound = lang::bind::bind(&mut self.sources, &program, self.defines, &mut findings);
            stages = 2;
            if !has_errors(&findings) {
                graph::lower(&self.sources, &bound, &mut findings);
                stages = usize::from(has_errors(&findings));
            }
        }
        findings.retain(Finding::is_error);
        ((stages, findings.len()), findings)
    }
}
