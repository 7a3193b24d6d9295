//! All that is known of one custom function, whichever node it stands in.

use alloc::{string::String, vec::Vec};

use super::{
    code::{Code, Returns},
    prepare::{Prepared, prepare},
    signature::{Signature, pin},
};
use crate::{
    diagnostic::Finding,
    lang::ast::{Custom, Function},
    output::Pin,
};

pub struct Callable<'a> {
    pub function: &'a Function,
    pub custom: &'a Custom,
    pub signature: Signature,
    pub code: Code,
    pub returns: Returns,
    pub includes: Vec<String>,
    /// The functions that it brings into a wrapper, in order of their first call.
    pub callees: Vec<usize>,
    /// What is wrong with it, in any role.
    pub faults: Vec<Finding>,
}

impl<'a> Callable<'a> {
    pub fn new(function: &'a Function, custom: &'a Custom) -> Self {
        let mut faults = Vec::new();
        let Prepared { text, includes } = prepare(&custom.body, &mut faults);
        let code = Code::new(text);
        let signature = Signature::of(function);
        let returns = code.returns();
        Self { function, custom, signature, code, returns, includes, callees: Vec::new(), faults }
    }

    pub fn name(&self) -> &'a str {
        &self.function.name.text
    }

    /// Whether the body is one bare expression, which is then returned.
    pub fn is_lone_expression(&self) -> bool {
        let Returns { has_code, has_top_level, has_statement, .. } = self.returns;
        self.signature.return_type.is_some() && has_code && !has_top_level && !has_statement
    }

    /// The node's input pins.
    pub fn inputs(&self, lifted_type: impl Fn(usize) -> String) -> Vec<Pin> {
        let parameters = self.signature.parameters.iter().filter(|parameter| !parameter.is_output());
        let lifted =
            self.custom.body.sites.iter().enumerate().map(|(index, site)| pin(&site.input, &lifted_type(index)));
        parameters.map(|parameter| pin(&parameter.name, &parameter.ty)).chain(lifted).collect()
    }
}
