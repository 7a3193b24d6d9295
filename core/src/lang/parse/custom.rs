//! The HLSL body of a custom function: its text, the expressions of its `UE.` sites, and what can be said about it
//! without knowing any other function.

use alloc::{format, vec::Vec};
use hashbrown::HashMap;

use super::{FileParser, causes, is_type};
use crate::{
    body::{self, Body, Lifting, PieceKind, Rewrite, RewriteKind, Site},
    diagnostic::{Finding, Repair},
    lang::ast::{Custom, Direction, Function, FunctionBody, TagKind},
    source::Span,
    syntax::{Dialect, ExprId, Lexer, Parser, Token},
};

impl FileParser<'_> {
    /// Whether the preprocessor took the current `{` for that of an HLSL body.
    pub(super) fn at_hlsl_body(&self) -> bool {
        self.preprocessed.bodies.binary_search_by_key(&(self.span().end as usize), |body| body.start).is_ok()
    }

    /// From the `{`. The preprocessor has blanked the body, so its `}` is the next token.
    pub(super) fn custom_body(&mut self, function: &Function, lifting: Option<Lifting>) -> FunctionBody {
        let opening = self.span();
        if !self.at_hlsl_body() {
            self.parser.fail(causes::body_of_broken_declaration(opening));
            self.skip_group();
            return FunctionBody::None;
        }
        self.bump();
        self.resume();
        let span = opening.at_end().to(self.span().at_start());
        self.close_brace(opening);
        let is_legacy = function.dialect() == Dialect::Legacy;
        let mut body =
            if is_legacy { Body::normalized(self.text(span), span) } else { Body::verbatim(self.text(span), span) };
        let mut findings = Vec::new();
        // Each site's input is named after the function.
        let most_sites = body.text.matches("E.").count() + body.text.matches("e.").count();
        if let Some(lifting) =
            lifting.filter(|_| self.may_copy(most_sites.saturating_mul(function.name.text.len()), function.name.span))
        {
            let taken = function.parameters.iter().filter(|it| !is_legacy || it.direction == Direction::In);
            let taken = taken.map(|parameter| parameter.variable.name.text.as_str());
            body.find_sites(lifting, &function.name.text, taken, &mut findings);
        }
        let sites = body.sites.iter().map(|site| self.site_expression(&body, site, &mut findings)).collect();
        if is_legacy {
            findings.extend(function.return_type.as_ref().and_then(|_| bare_return(&body)));
            findings.extend(renamed_names(&body, function, self.source));
        }
        if !self.is_failed() {
            self.report_all(findings);
        }
        let modifier = function.tags.get(TagKind::Custom).map_or("", |tag| &tag.value.text);
        let is_self_contained = modifier.split_whitespace().any(|word| word.eq_ignore_ascii_case("selfcontained"));
        FunctionBody::Custom(Custom { body, is_self_contained, sites })
    }

    /// The site is read from the source, for true spans, and its words are then respelled as the body's were.
    fn site_expression(&mut self, body: &Body, site: &Site, findings: &mut Vec<Finding>) -> ExprId {
        let span = site.span;
        let dialect = self.dialect;
        let respell = |token: Token| {
            let rewrite = body.rewrites.binary_search_by_key(&token.span, |rewrite| rewrite.span);
            match rewrite {
                _ if token.span.start == span.start => Token { text: "UE".into(), ..token },
                Ok(index) => Token { text: body.text[body.rewrites[index].range.clone()].into(), ..token },
                Err(_) => token,
            }
        };
        let tokens = Lexer::new(&self.source[..span.end as usize], span.file, dialect).starting_at(span.start as usize);
        let mut parser = Parser::new(tokens.map(respell), span.at_end(), dialect, is_type, self.parser.tree, findings);
        let expression = parser.expression();
        if !parser.at_end() {
            parser.fail_expecting(causes::EXPECTED_PARENTHESIS, causes::site_end());
        }
        parser.finish();
        expression
    }
}

fn bare_return(body: &Body) -> Option<Finding> {
    let code = body::pieces(&body.text).filter(|piece| !matches!(piece.kind, PieceKind::Space | PieceKind::Comment));
    let mut depth = 0usize;
    let mut previous = 0..0;
    for piece in code {
        match &body.text[piece.range.clone()] {
            "{" => depth += 1,
            "}" => depth = depth.saturating_sub(1),
            ";" if depth == 0 && &body.text[previous.clone()] == "return" => {
                return Some(causes::bare_return(body.source_span(previous)));
            }
            _ => {}
        }
        previous = piece.range;
    }
    None
}

/// One warning for each name of the user's own that is spelled like a GLSL word, and so is renamed with it.
fn renamed_names(body: &Body, function: &Function, source: &str) -> Vec<Finding> {
    let mut uses = HashMap::<&str, Vec<&Rewrite>>::new();
    for rewrite in body.rewrites.iter().filter(|rewrite| rewrite.kind == RewriteKind::Alias) {
        let before = body.text[..rewrite.range.start].trim_end();
        let after = body.text[rewrite.range.end..].trim_start();
        let written = &source[rewrite.span.range()];
        let is_own_name = match (is_type(written), after.bytes().next().unwrap_or(b';')) {
            _ if before.ends_with('.') && !after.starts_with(|next: char| next == '(' || next.is_alphabetic()) => true,
            (true, b')' | b',') => body.text[..before.len()].ends_with(['*', '+', '-', '=']),
            (true, next) => b"=.;*+-[".contains(&next),
            (false, b'(') => written.bytes().any(|byte| byte.is_ascii_uppercase()),
            (false, next) => !body::is_word_byte(next),
        };
        if is_own_name {
            uses.entry(written).or_default().push(rewrite);
        }
    }
    let warning = |(written, uses): (&str, Vec<&Rewrite>)| {
        let renamed = &body.text[uses[0].range.clone()];
        let finding = causes::renamed_name(uses[0].span, written, renamed);
        let new_name = format!("{written}Value");
        let is_variable = |rewrite: &&Rewrite| {
            !body.text[..rewrite.range.start].ends_with('.')
                && !body.text[rewrite.range.end..].trim_start().starts_with('(')
        };
        if !uses.iter().all(is_variable) || body.text.contains(&new_name) {
            return finding;
        }
        let parameters = function.parameters.iter().map(|parameter| &parameter.variable.name);
        let spans = parameters.filter(|name| name.text == written).map(|name| name.span);
        let edits = spans.chain(uses.iter().map(|rewrite| rewrite.span)).map(|span: Span| (span, new_name.clone()));
        finding.repair(Repair::Replace { title: causes::rename_to(&new_name), edits: edits.collect() })
    };
    uses.into_iter().map(warning).collect()
}
