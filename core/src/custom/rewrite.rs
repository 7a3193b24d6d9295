//! Rewrites a body's calls of members, and its sampling shorthand.

use alloc::{format, string::String, vec::Vec};
use core::ops::Range;

use super::{
    MappedText,
    callable::Callable,
    causes,
    closure::Closure,
    code::Code,
    library::CustomFunctions,
    names::member_symbol,
    signature::{Role, Signature},
};
use crate::{body::word_end, diagnostic::Finding, output::CodeRule, source::limits::MAX_NESTING};

/// `prefix` goes before a member's name: the wrapper's variable and a dot in the root, nothing in a member.
pub fn rewrite(
    library: &CustomFunctions,
    closure: &Closure,
    owner: &Callable,
    prefix: &str,
    findings: &mut Vec<Finding>,
) -> MappedText {
    let code = &owner.code;
    let signature = &owner.signature;
    Rewriter { library, closure, code, signature, prefix, depth: 0, findings }.rewritten(0..code.len())
}

struct Rewriter<'a> {
    library: &'a CustomFunctions<'a>,
    closure: &'a Closure,
    code: &'a Code,
    signature: &'a Signature,
    prefix: &'a str,
    depth: usize,
    findings: &'a mut Vec<Finding>,
}

/// A word with its closed argument list, as positions in the code.
struct Call {
    word: usize,
    opener: usize,
    closer: usize,
    arguments: Vec<Range<usize>>,
}

impl Call {
    fn at(code: &Code, word: usize, opener: usize) -> Option<Self> {
        let closer = code.closer(opener)?;
        Some(Self { word, opener, closer, arguments: code.arguments(opener, closer) })
    }

    fn whole(&self) -> Range<usize> {
        self.word..self.closer + 1
    }
}

/// The text that stands for the pieces from a word up to `end`.
struct Replacement {
    text: MappedText,
    end: usize,
}

impl Rewriter<'_> {
    fn rewritten(&mut self, range: Range<usize>) -> MappedText {
        let code = self.code;
        let mut text = MappedText::default();
        if self.depth > MAX_NESTING {
            self.findings.push(Finding::nested_too_deep(code.span(range.start - 1..range.start), "calls"));
            return text;
        }
        self.depth += 1;
        let mut at = range.start;
        let mut copied = range.start;
        while at < range.end {
            match code.free_word(at).and_then(|word| self.sample(at, word).or_else(|| self.member_call(at, word))) {
                Some(replacement) => {
                    text.push_slice(&code.text, code.bytes(copied..at));
                    text.append(&replacement.text);
                    at = replacement.end;
                    copied = at;
                }
                None => at += 1,
            }
        }
        self.depth -= 1;
        text.push_slice(&code.text, code.bytes(copied..range.end));
        text
    }

    /// `Tex.Sample(uv)` becomes `Texture2DSample(Tex, TexSampler, uv)`.
    fn sample(&mut self, at: usize, word: &str) -> Option<Replacement> {
        let code = self.code;
        let dot = Some(code.after(at)).filter(|&dot| code.symbol(dot) == Some(b'.'))?;
        let method = code.word(code.after(dot))?;
        let count = match method {
            "Sample" => 1,
            "SampleLevel" | "SampleBias" => 2,
            "SampleGrad" => 3,
            _ => return None,
        };
        let texture =
            self.signature.parameters.iter().find(|parameter| parameter.is_texture() && parameter.name == word)?;
        let call =
            Call::at(code, at, code.opener_after(code.after(dot))?).filter(|call| call.arguments.len() == count)?;

        let mut text = MappedText::default();
        let head = format!("{}{method}({word}, {word}Sampler, ", texture.ty);
        text.push_generated(&head, code.span(at..call.opener + 1), CodeRule::SampleShorthand);
        text.append(&self.rewritten(call.opener + 1..call.closer));
        text.push_slice(&code.text, code.bytes(call.closer..call.closer + 1));
        text.push_generated(
            &line_feeds(code.slice(at..call.opener)),
            code.span(call.whole()),
            CodeRule::SampleShorthand,
        );
        Some(Replacement { text, end: call.closer + 1 })
    }

    fn member_call(&mut self, at: usize, word: &str) -> Option<Replacement> {
        let opener = self.code.opener_after(at)?;
        let callee = &self.library[self.library.find(word).filter(|&id| self.closure.has_member(id))?];
        let mut name = MappedText::default();
        let new_name = format!("{}{}", self.prefix, member_symbol(word));
        name.push_generated(&new_name, self.code.span(at..at + 1), CodeRule::MemberCall);

        if let Some(call) = Call::at(self.code, at, opener).filter(|call| self.check(call, callee)) {
            let signature = &callee.signature;
            let receiver =
                signature.first_result(Role::Member).filter(|_| call.arguments.len() == signature.parameters.len());
            if receiver.is_some() || signature.has_texture() {
                return Some(Replacement {
                    text: self.rebuilt(&call, &name, signature, receiver),
                    end: call.closer + 1,
                });
            }
        }
        Some(Replacement { text: name, end: at + 1 })
    }

    /// Reports what is wrong with a call, and says whether its arguments fit the callee.
    fn check(&mut self, call: &Call, callee: &Callable) -> bool {
        let name = callee.name();
        let signature = &callee.signature;
        let given = call.arguments.len();
        let declared = signature.parameters.len();
        let has_first_result = signature.first_result(Role::Member).is_some();
        if given != declared && !(has_first_result && given + 1 == declared) {
            let code =
                if signature.has_texture() { causes::ARGUMENT_COUNT_WITH_TEXTURE } else { causes::ARGUMENT_COUNT };
            let span = self.code.span(call.opener..call.closer + 1);
            let finding = if has_first_result {
                causes::argument_count_with_result(code, span, name, declared, declared - 1, given)
            } else {
                causes::argument_count(code, span, name, declared, given)
            };
            self.findings.push(finding.declared_here(callee.function.name.span));
            return false;
        }
        if signature.return_type.is_none() && !has_first_result && self.code.is_in_value_position(call.word) {
            self.findings.push(
                causes::void_call_as_value(self.code.span(call.whole()), name).declared_here(callee.function.name.span),
            );
        }
        true
    }

    /// The call with a sampler after each texture, and with the argument at `receiver` assigned in place of passed.
    fn rebuilt(&mut self, call: &Call, name: &MappedText, callee: &Signature, receiver: Option<usize>) -> MappedText {
        let code = self.code;
        let span = self.code.span(call.whole());
        let mut arguments = call.arguments.clone();
        let removed = receiver.map(|index| arguments.remove(index));
        let is_bracketed = removed.is_some() && code.is_in_value_position(call.word);
        let mut text = MappedText::default();
        if let Some(removed) = &removed {
            text.push_generated(if is_bracketed { "(" } else { "" }, span, CodeRule::ReshapedCall);
            let target = self.rewritten(removed.clone());
            let written = target.as_str();
            let start = written.len() - written.trim_start().len();
            text.push_slice(&target, start..written.trim_end().len().max(start));
            text.push_generated(" = ", span, CodeRule::ReshapedCall);
        }
        text.append(name);
        text.push_slice(&code.text, code.bytes(call.opener..call.opener + 1));
        for (index, (range, parameter)) in arguments.into_iter().zip(callee.passed(Role::Member)).enumerate() {
            if index > 0 {
                text.push_slice(&code.text, code.bytes(range.start - 1..range.start));
            }
            let argument = self.rewritten(range.clone());
            let written = argument.as_str();
            let follows_receiver = index == 0 && receiver == Some(0);
            let kept = if follows_receiver { written.trim_start_matches([' ', '\t']) } else { written };
            text.push_slice(&argument, written.len() - kept.len()..written.len());
            if parameter.is_texture() {
                self.push_sampler(&mut text, range);
            }
        }
        text.push_slice(&code.text, code.bytes(call.closer..call.closer + 1));
        text.push_generated(if is_bracketed { ")" } else { "" }, span, CodeRule::ReshapedCall);
        // Lines that the call lost come back after it, so that those below keep their numbers.
        for lost in removed.into_iter().chain(core::iter::once(call.word..call.opener)) {
            text.push_generated(&line_feeds(code.slice(lost)), span, CodeRule::ReshapedCall);
        }
        text
    }

    fn push_sampler(&mut self, text: &mut MappedText, argument: Range<usize>) {
        let texture = self.code.slice(argument.clone()).trim();
        let span = self.code.span(argument);
        let is_word = texture.starts_with(|first: char| !first.is_ascii_digit())
            && word_end(texture.as_bytes(), 0) == texture.len();
        if is_word {
            text.push_generated(&format!(", {texture}Sampler"), span, CodeRule::SamplerArgument);
        } else {
            self.findings.push(causes::texture_not_by_name(span));
        }
    }
}

fn line_feeds(text: &str) -> String {
    text.matches('\n').collect()
}
