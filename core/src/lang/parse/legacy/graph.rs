//! What a 1.x `Graph` refuses. It is parsed with 2.0's grammar, so that each thing it lacks gets a message of its own.

use alloc::{format, string::String, vec::Vec};
use hashbrown::HashSet;

use super::FileParser;
use crate::{
    builtins::OUTPUT_SELECTORS,
    diagnostic::{Finding, Repair, change_to},
    lang::{
        ast::Region,
        canonical_type,
        directive::{region, split_directive},
        parse::causes,
        spellings::TEXTURES,
    },
    source::Span,
    syntax::*,
};

impl FileParser<'_> {
    /// `errors` are the sorted offsets of syntax errors, whose statements are not judged again.
    pub(super) fn check_graph(&mut self, graph: StmtId, outputs: &HashSet<&str>, errors: &[u32]) {
        let mut subset = Subset { errors, ..Subset::new(self.tree, self.source) };
        if let StmtKind::Block(statements) = &self.tree[graph].kind {
            statements.iter().for_each(|&statement| subset.statement(statement, Some(outputs)));
        }
        subset.findings.extend(subset.regions.into_iter().map(causes::open_region));
        let findings = subset.findings;
        self.report_all(findings);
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

    /// A statement reports each code once.
    fn add(&mut self, finding: Finding) {
        if self.findings[self.earlier..].iter().all(|earlier| earlier.code != finding.code) {
            self.findings.push(finding);
        }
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
                if let Some(body) = *otherwise {
                    self.arm(body);
                }
            }
            StmtKind::Directive(line) => self.directive(line, *span),
            _ if self.has_syntax_error(*span) => {}
            StmtKind::Expression(expression) => self.expression_statement(*expression),
            StmtKind::Declaration(declaration) => self.declaration(declaration, outputs),
            StmtKind::Block(_) => self.add(causes::block_in_graph(span.slice(0..1))),
            StmtKind::Empty | StmtKind::Switch { .. } | StmtKind::Attributed { .. } => {}
            _ => {
                let keyword = span.slice(0..crate::body::word_end(self.text(*span).as_bytes(), 0));
                self.add(causes::graph_lacks(causes::GRAPH_CONTROL_FLOW, keyword, self.text(keyword)));
            }
        }
    }

    fn arm(&mut self, body: StmtId) {
        let Stmt { kind, span } = &self.tree[body];
        if let StmtKind::Block(statements) = kind {
            statements.iter().for_each(|&statement| self.statement(statement, None));
        } else if !self.has_syntax_error(*span) && span.start < span.end {
            let edits = [(span.at_start(), "{ ".into()), (span.at_end(), " }".into())].into();
            let finding = causes::arm_without_braces(*span);
            self.findings.push(finding.repair(Repair::Replace { title: causes::add_braces(), edits }));
        }
    }

    fn directive(&mut self, line: &str, span: Span) {
        let is_pragma = split_directive(line).is_some_and(|(word, _)| word == "pragma");
        let finding = match region(line).filter(|_| !is_pragma) {
            Some(Region::Start { title }) => {
                self.regions.push(span);
                if !title.is_empty() {
                    return;
                }
                causes::region_without_title(span)
            }
            Some(Region::End) if self.regions.pop().is_some() => return,
            Some(Region::End) => causes::stray_region_end(span),
            None => causes::directive_in_graph(span),
        };
        self.findings.push(finding);
    }

    fn declaration(&mut self, declaration: &Declaration, outputs: Option<&HashSet<&str>>) {
        let Declaration { modifiers, ty, declarators, .. } = declaration;
        if let Some(first) = modifiers.first() {
            let finding = causes::modifier_in_graph(first.span, &first.text);
            self.findings.push(finding.fix(causes::remove_it(), first.span.to(ty.span.at_start()), ""));
        }
        let has_no_zero = canonical_type(self.text(ty.span))
            .is_some_and(|ty| TEXTURES.contains(&ty.as_str()) || matches!(ty.as_str(), "SamplerState" | "Substrate"));
        for Declarator { name, dimensions, initializer, .. } in declarators {
            if let Some(dimension) = dimensions.first() {
                self.add(causes::array_in_graph(dimension.span));
                continue;
            }
            let is_unset = match initializer.map(|value| &self.tree[value].kind) {
                Some(ExprKind::List(elements)) => elements.is_empty(),
                Some(_) => false,
                None => !outputs.is_some_and(|outputs| outputs.contains(name.text.as_str())),
            };
            if is_unset && has_no_zero {
                self.add(causes::variable_without_zero(name.span, &name.text, self.text(ty.span)));
            }
            if let Some(value) = *initializer {
                self.expression(value);
            }
        }
    }

    fn expression_statement(&mut self, id: ExprId) {
        let Expr { kind, span } = &self.tree[id];
        if let ExprKind::Assign { targets, value } = kind {
            return self.assignment(targets, *value, *span);
        }
        self.expression(id);
        let is_selector = |argument: &Argument| {
            let selects = |name: &str| OUTPUT_SELECTORS.iter().any(|it| it.eq_ignore_ascii_case(name));
            matches!(argument.label.as_deref(), Some(ArgumentLabel::Name(name)) if selects(&name.text))
        };
        let has_effect = match kind {
            ExprKind::Postfix { suffixes, .. } => {
                matches!(suffixes.last(), Some(Suffix { kind: SuffixKind::Call(arguments), .. }) if !arguments.iter().any(is_selector))
            }
            _ => matches!(kind, ExprKind::Error),
        };
        if !has_effect && self.findings.len() == self.earlier {
            self.findings.push(causes::unused_value(*span));
        }
    }

    fn assignment(&mut self, targets: &[AssignTarget], value: ExprId, whole: Span) {
        let [first, chained @ ..] = targets else { return };
        let target = &self.tree[first.target];
        if let Some(operator) = first.operator.map(BinaryOperator::symbol) {
            let name = self.text(target.span);
            let operand = self.operand(value);
            let finding =
                causes::graph_lacks(causes::GRAPH_COMPOUND_ASSIGNMENT, first.operator_span, &format!("{operator}="));
            self.findings.push(finding.fix(
                causes::write_out(),
                whole,
                format!("{name} = {name} {operator} {operand}"),
            ));
        }
        let is_name = |id: ExprId| matches!(self.tree[id].kind, ExprKind::Name(_));
        let is_variable = match &target.kind {
            ExprKind::Postfix { base, suffixes } => {
                is_name(*base) && matches!(suffixes[..], [Suffix { kind: SuffixKind::Member(_), .. }])
            }
            _ => is_name(first.target),
        };
        if !is_variable {
            self.findings.push(causes::bad_assignment_target(target.span));
        }
        if let Some(second) = chained.first() {
            self.add(causes::inner_assignment(second.operator_span));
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
            ExprKind::Number(Number { is_hex: true, value, .. }) => {
                let finding = causes::hexadecimal_in_graph(*span);
                self.add(finding.fix(causes::write_in_decimal(), *span, format!("{}", *value as u64)));
            }
            ExprKind::Parenthesized(inner) => self.expression(*inner),
            ExprKind::List(elements) => {
                for &element in elements {
                    if let ExprKind::List(_) = self.tree[element].kind {
                        self.add(causes::nested_list(self.tree[element].span));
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
            ExprKind::Conditional { .. } => self.add(causes::graph_lacks(causes::GRAPH_LOGIC, *span, "?:")),
            ExprKind::Assign { targets, .. } => self.add(causes::inner_assignment(targets[0].operator_span)),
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
            SuffixKind::Index(index) => {
                let component =
                    self.text(self.tree[*index].span).parse().ok().and_then(|at: usize| "xyzw".get(at..)?.get(..1));
                let mut finding = causes::graph_lacks(causes::GRAPH_INDEX, *span, "[ ]");
                if let Some(swizzle) = component.map(|component| format!(".{component}")) {
                    finding = finding.fix(change_to(&swizzle), *span, swizzle);
                }
                self.add(finding);
            }
            SuffixKind::Increment | SuffixKind::Decrement => {
                self.add(causes::graph_lacks(causes::GRAPH_INCREMENT, *span, self.text(*span)))
            }
        }
    }

    fn prefix(&mut self, Prefix { kind, span }: &Prefix, operand: ExprId, is_alone: bool) {
        let code = match kind {
            PrefixKind::Plus | PrefixKind::Negate => return,
            PrefixKind::Not => causes::GRAPH_LOGIC,
            PrefixKind::BitNot => causes::GRAPH_INTEGER_OPERATOR,
            PrefixKind::Increment | PrefixKind::Decrement => causes::GRAPH_INCREMENT,
            PrefixKind::Cast { ty, .. } => {
                return self.cast(*span, ty.span, self.tree[operand].span, is_alone);
            }
        };
        self.add(causes::graph_lacks(code, *span, self.text(*span)));
    }

    /// The fix copies the operand, so only the cast that is reported makes one.
    fn cast(&mut self, span: Span, ty: Span, operand: Span, is_alone: bool) {
        if self.findings[self.earlier..].iter().any(causes::is::cast_in_graph) {
            return;
        }
        let mut finding = causes::cast_in_graph(span);
        if is_alone {
            let call = format!("{}({})", self.text(ty), self.text(operand));
            finding = finding.fix(causes::use_constructor(), span.to(operand), call);
        }
        self.findings.push(finding);
    }

    fn operator(&mut self, &Operation { operator, operator_span: span, .. }: &Operation) {
        let symbol = operator.symbol();
        match self.condition {
            _ if operator == BinaryOperator::Remainder => {
                self.add(causes::graph_lacks(causes::GRAPH_INTEGER_OPERATOR, span, symbol).help(causes::write_fmod()))
            }
            _ if operator.is_bitwise() => self.add(causes::graph_lacks(causes::GRAPH_INTEGER_OPERATOR, span, symbol)),
            _ if !operator.is_comparison() && !operator.is_logical() => {}
            Some(false) if operator.is_comparison() => self.condition = Some(true),
            Some(_) => self.add(causes::complex_condition(span, symbol)),
            None if operator.is_logical() => self.add(causes::graph_lacks(causes::GRAPH_LOGIC, span, symbol)),
            None => self.add(causes::comparison_as_value(span, symbol)),
        }
    }
}
