//! What a 1.x `Graph` refuses. It is parsed with 2.0's grammar, so that each thing it lacks gets a message of its own.

use alloc::{format, string::String, vec::Vec};
use hashbrown::HashSet;

use super::FileParser;
use crate::{
    diagnostic::{Finding, Repair, dsh},
    lang::{
        ast::Region,
        canonical_type,
        directive::{region, split_directive},
        type_names::TEXTURES,
    },
    source::Span,
    syntax::*,
};

impl FileParser<'_> {
    /// `errors` are the sorted offsets of syntax errors, whose statements are not judged again. Returns `graph`.
    pub(super) fn check_graph(&mut self, graph: StmtId, outputs: &HashSet<&str>, errors: &[u32]) -> StmtId {
        let mut subset = Subset { errors, ..Subset::new(self.tree, self.source) };
        if let StmtKind::Block(statements) = &self.tree[graph].kind {
            statements.iter().for_each(|&statement| subset.statement(statement, Some(outputs)));
        }
        let unclosed = |span| Finding::error(dsh(2218), span, "this region has no `#EndRegion`");
        subset.findings.extend(subset.regions.into_iter().map(unclosed));
        let findings = subset.findings;
        self.report_all(findings);
        graph
    }

    pub(super) fn check_expression(&mut self, expression: ExprId) {
        let mut subset = Subset::new(self.tree, self.source);
        subset.expression(expression);
        let findings = subset.findings;
        self.report_all(findings);
    }
}

struct Subset<'a> {
    tree: &'a Tree,
    source: &'a str,
    errors: &'a [u32],
    findings: Vec<Finding>,
    /// How many findings there were when the statement began: it gets each code once.
    earlier: usize,
    regions: Vec<Span>,
    /// In an `if` condition, whether its one comparison is used up.
    condition: Option<bool>,
}

impl<'a> Subset<'a> {
    fn new(tree: &'a Tree, source: &'a str) -> Self {
        Self { tree, source, errors: &[], findings: Vec::new(), earlier: 0, regions: Vec::new(), condition: None }
    }

    fn text(&self, span: Span) -> &'a str {
        &self.source[span.range()]
    }

    fn is_new(&self, code: u16) -> bool {
        self.findings[self.earlier..].iter().all(|finding| finding.code != dsh(code))
    }

    fn add(&mut self, code: u16, finding: impl FnOnce(&Self) -> Finding) {
        if self.is_new(code) {
            self.findings.push(finding(self));
        }
    }

    /// "a 1.x `Graph` has no `what`".
    fn lacks(&mut self, code: u16, span: Span, what: &str) {
        self.add(code, |_| lacking(code, span, what));
    }

    fn has_syntax_error(&self, span: Span) -> bool {
        self.errors.get(self.errors.partition_point(|&at| at < span.start)).is_some_and(|&at| at <= span.end)
    }

    /// `outputs` is given at the Graph's top level, where a declaration may name one.
    fn statement(&mut self, id: StmtId, outputs: Option<&HashSet<&str>>) {
        let Stmt { kind, span } = &self.tree[id];
        self.earlier = self.findings.len();
        match kind {
            StmtKind::If { arms, otherwise } => {
                for &(condition, body) in arms {
                    self.earlier = self.findings.len();
                    self.condition = Some(false);
                    self.expression(condition);
                    self.condition = None;
                    self.arm(body);
                }
                otherwise.iter().for_each(|&body| self.arm(body));
            }
            StmtKind::Directive(line) => self.directive(line, *span),
            _ if self.has_syntax_error(*span) => {}
            StmtKind::Expression(expression) => self.expression_statement(*expression),
            StmtKind::Declaration(declaration) => self.declaration(declaration, outputs),
            StmtKind::Block(_) => self.lacks(2220, span.slice(0..1), "block outside `if` and `else`"),
            StmtKind::Empty | StmtKind::Switch { .. } | StmtKind::Attributed { .. } => {}
            _ => {
                let keyword = span.slice(0..crate::body::word_end(self.text(*span).as_bytes(), 0));
                self.lacks(2208, keyword, &format!("`{}`", self.text(keyword)));
            }
        }
    }

    fn arm(&mut self, body: StmtId) {
        let Stmt { kind, span } = &self.tree[body];
        if let StmtKind::Block(statements) = kind {
            statements.iter().for_each(|&statement| self.statement(statement, None));
        } else if !self.has_syntax_error(*span) && span.start < span.end {
            let edits = [(span.at_start(), "{ ".into()), (span.at_end(), " }".into())].into();
            let finding = Finding::error(dsh(2209), *span, "in a 1.x `Graph`, the body of `if` or `else` needs braces");
            self.findings.push(finding.repair(Repair::Replace { title: "Add braces".into(), edits }));
        }
    }

    fn directive(&mut self, line: &str, span: Span) {
        let is_pragma = split_directive(line).is_some_and(|(word, _)| word == "pragma");
        let (code, message) = match region(line).filter(|_| !is_pragma) {
            Some(Region::Start { title }) => {
                self.regions.push(span);
                if !title.is_empty() {
                    return;
                }
                (2216, "this region has no title")
            }
            Some(Region::End) if self.regions.pop().is_some() => return,
            Some(Region::End) => (2217, "no region is open here"),
            None => (2219, "the only `#` lines in a `Graph` are `#Region` and `#EndRegion`"),
        };
        self.findings.push(Finding::error(dsh(code), span, message));
    }

    fn declaration(&mut self, declaration: &Declaration, outputs: Option<&HashSet<&str>>) {
        let Declaration { modifiers, ty, declarators, .. } = declaration;
        if let Some(first) = modifiers.first() {
            let finding = lacking(2212, first.span, &format!("`{}` variables", first.text));
            self.findings.push(finding.fix("Remove it", first.span.to(ty.span.at_start()), ""));
        }
        let has_no_zero = canonical_type(self.text(ty.span))
            .is_some_and(|ty| TEXTURES.contains(&ty.as_str()) || matches!(ty.as_str(), "SamplerState" | "Substrate"));
        for Declarator { name, dimensions, initializer, .. } in declarators {
            if let Some(dimension) = dimensions.first() {
                self.lacks(2213, dimension.span, "arrays");
                continue;
            }
            let is_unset = match initializer.map(|value| &self.tree[value].kind) {
                Some(ExprKind::List(elements)) => elements.is_empty(),
                Some(_) => false,
                None => !outputs.is_some_and(|outputs| outputs.contains(name.text.as_str())),
            };
            if is_unset && has_no_zero {
                let message = format!("`{}` needs a value, since a `{}` has no zero", name.text, self.text(ty.span));
                self.add(2215, |_| Finding::error(dsh(2215), name.span, message));
            }
            initializer.iter().for_each(|&value| self.expression(value));
        }
    }

    fn expression_statement(&mut self, id: ExprId) {
        let Expr { kind, span } = &self.tree[id];
        if let ExprKind::Assign { targets, value } = kind {
            return self.assignment(targets, *value, *span);
        }
        self.expression(id);
        let is_selector = |argument: &Argument| {
            let selects =
                |name: &str| ["Output", "OutputName", "OutputIndex"].iter().any(|it| it.eq_ignore_ascii_case(name));
            matches!(argument.label.as_deref(), Some(ArgumentLabel::Name(name)) if selects(&name.text))
        };
        let has_effect = match kind {
            ExprKind::Postfix { suffixes, .. } => {
                matches!(suffixes.last(), Some(Suffix { kind: SuffixKind::Call(arguments), .. }) if !arguments.iter().any(is_selector))
            }
            _ => matches!(kind, ExprKind::Error),
        };
        if !has_effect && self.findings.len() == self.earlier {
            self.findings.push(Finding::error(dsh(2211), *span, "nothing is done with this value"));
        }
    }

    fn assignment(&mut self, targets: &[AssignTarget], value: ExprId, whole: Span) {
        let [first, chained @ ..] = targets else { return };
        let target = &self.tree[first.target];
        if let Some(operator) = first.operator.map(BinaryOperator::symbol) {
            let (name, operand) = (self.text(target.span), self.operand(value));
            let finding = lacking(2205, first.operator_span, &format!("`{operator}=`"));
            self.findings.push(finding.fix("Write it out", whole, format!("{name} = {name} {operator} {operand}")));
        }
        let is_name = |id: ExprId| matches!(self.tree[id].kind, ExprKind::Name(_));
        let is_variable = match &target.kind {
            ExprKind::Postfix { base, suffixes } => {
                is_name(*base) && matches!(suffixes[..], [Suffix { kind: SuffixKind::Member(_), .. }])
            }
            _ => is_name(first.target),
        };
        if !is_variable {
            let message = "a 1.x `Graph` assigns only to `variable` or `variable.member`";
            self.findings.push(Finding::error(dsh(2206), target.span, message));
        }
        if let Some(second) = chained.first() {
            self.lacks(2204, second.operator_span, "assignment inside an expression");
        }
        self.expression(value);
    }

    /// The text of an expression, in parentheses if it needs them beside an operator.
    fn operand(&self, id: ExprId) -> String {
        let Expr { kind, span } = &self.tree[id];
        match kind {
            ExprKind::Binary { .. } | ExprKind::Conditional { .. } => format!("({})", self.text(*span)),
            _ => self.text(*span).into(),
        }
    }

    fn expression(&mut self, id: ExprId) {
        let Expr { kind, span } = &self.tree[id];
        match kind {
            ExprKind::Number(Number { is_hex: true, value, .. }) => self.add(2222, |_| {
                lacking(2222, *span, "hexadecimal numbers").fix(
                    "Write it in decimal",
                    *span,
                    format!("{}", *value as u64),
                )
            }),
            ExprKind::Parenthesized(inner) => self.expression(*inner),
            ExprKind::List(elements) => {
                for &element in elements {
                    if let ExprKind::List(_) = self.tree[element].kind {
                        self.lacks(2214, self.tree[element].span, "list inside a list");
                    } else {
                        self.expression(element);
                    }
                }
            }
            ExprKind::Postfix { base, suffixes } => {
                self.expression(*base);
                suffixes.iter().for_each(|suffix| self.suffix(suffix));
            }
            ExprKind::Prefix { prefixes, operand } => {
                prefixes.iter().for_each(|prefix| self.prefix(prefix, *operand, prefixes.len() == 1));
                self.expression(*operand);
            }
            ExprKind::Binary { first, rest } => {
                rest.iter().for_each(|operation| self.operator(operation));
                self.expression(*first);
                rest.iter().for_each(|operation| self.expression(operation.operand));
            }
            ExprKind::Conditional { .. } => self.lacks(2200, *span, "`?:`"),
            ExprKind::Assign { targets, .. } => {
                self.lacks(2204, targets[0].operator_span, "assignment inside an expression")
            }
            _ => {}
        }
    }

    fn suffix(&mut self, Suffix { kind, span }: &Suffix) {
        match kind {
            SuffixKind::Member(_) => {}
            SuffixKind::Call(arguments) => {
                let condition = self.condition.take();
                arguments.iter().for_each(|argument| self.expression(argument.value));
                self.condition = condition;
            }
            SuffixKind::Index(index) => self.add(2202, |subset| {
                let component =
                    subset.text(subset.tree[*index].span).parse().ok().and_then(|at: usize| "xyzw".get(at..)?.get(..1));
                let finding = lacking(2202, *span, "`[ ]`");
                component
                    .into_iter()
                    .fold(finding, |finding, it| finding.fix(format!("Change to `.{it}`"), *span, format!(".{it}")))
            }),
            SuffixKind::Increment | SuffixKind::Decrement => {
                self.lacks(2207, *span, &format!("`{}`", self.text(*span)))
            }
        }
    }

    fn prefix(&mut self, Prefix { kind, span }: &Prefix, operand: ExprId, is_alone: bool) {
        let code = match kind {
            PrefixKind::Plus | PrefixKind::Negate => return,
            PrefixKind::Not => 2200,
            PrefixKind::BitNot => 2201,
            PrefixKind::Increment | PrefixKind::Decrement => 2207,
            PrefixKind::Cast { ty, .. } => {
                return self.add(2203, |subset| {
                    let (finding, operand) = (lacking(2203, *span, "casts"), subset.tree[operand].span);
                    let call = format!("{}({})", subset.text(ty.span), subset.text(operand));
                    if is_alone { finding.fix("Use a constructor", span.to(operand), call) } else { finding }
                });
            }
        };
        self.lacks(code, *span, &format!("`{}`", self.text(*span)));
    }

    fn operator(&mut self, &Operation { operator, operator_span: span, .. }: &Operation) {
        let symbol = operator.symbol();
        match self.condition {
            _ if operator == BinaryOperator::Remainder => {
                self.add(2201, |_| lacking(2201, span, "`%`").help("Write `fmod(a, b)`."))
            }
            _ if operator.is_bitwise() => self.lacks(2201, span, &format!("`{symbol}`")),
            _ if !operator.is_comparison() && !operator.is_logical() => {}
            Some(false) if operator.is_comparison() => self.condition = Some(true),
            Some(_) => self.add(2210, |_| {
                Finding::error(
                    dsh(2210),
                    span,
                    format!("a 1.x condition is one comparison, and has no room for `{symbol}`"),
                )
            }),
            None if operator.is_logical() => self.lacks(2200, span, &format!("`{symbol}`")),
            None => self.lacks(2200, span, &format!("`{symbol}` outside the condition of an `if`")),
        }
    }
}

fn lacking(code: u16, span: Span, what: &str) -> Finding {
    Finding::error(dsh(code), span, format!("a 1.x `Graph` has no {what}"))
}
