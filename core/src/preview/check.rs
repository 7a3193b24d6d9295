//! Checks the HLSL of Custom nodes, and carries what is found back to the user's own lines.

use alloc::{rc::Rc, vec::Vec};
use hashbrown::{HashMap, HashSet};

use super::{
    causes,
    includes::{Absences, is_runnable},
};
use crate::{
    custom::Node,
    diagnostic::{Finding, Phrase, Repair, Severity},
    hlsl::{
        self, Analysis,
        causes::{UNKNOWN_FUNCTION, UNKNOWN_TYPE, UNKNOWN_VARIABLE},
    },
    source::{FileId, Sources, Span},
    standalone::{self, Included, Look, StandInLibrary, Text, Treatment, Treatments},
};

const PATH: &str = "<standalone>.fx";

/// What the names of the structs start with whose stand-ins have only some of Unreal's members.
const ENGINE_STRUCTS: [&str; 3] = ["FView", "FMaterial", "FPrimitive"];

pub struct Checker {
    pub library: StandInLibrary,
    look: Option<Look>,
    /// The nodes whose findings are in `findings`.
    pub checked: HashSet<Span>,
    pub treatments: Treatments,
    /// Why a node cannot run, by the node's span.
    pub faults: HashMap<Span, Finding>,
    pub findings: Vec<Finding>,
    /// The files of the project that the code has included.
    pub includes: Vec<FileId>,
    pub absences: Absences,
}

/// Generated text, as the compiler read it.
pub struct Analyzed {
    pub file: FileId,
    pub analysis: Analysis,
}

impl Checker {
    pub fn new(look: Option<Look>) -> Self {
        Self {
            library: StandInLibrary::new(),
            look,
            checked: HashSet::new(),
            treatments: Treatments::new(),
            faults: HashMap::new(),
            findings: Vec::new(),
            includes: Vec::new(),
            absences: Absences::default(),
        }
    }

    /// Must come before a node is written.
    pub fn read_includes(&mut self, sources: &mut Sources, node: &Node) -> Rc<Included> {
        let included = self.library.read_includes(sources, node);
        self.includes.extend(&included.files);
        self.absences.note(&included);
        included
    }

    pub fn analyze(&mut self, sources: &mut Sources, text: &Text) -> Analyzed {
        let file = sources.add_generated(PATH, &text.text);
        let analysis = hlsl::analyze(sources, file, hlsl::Options::default());
        self.includes.extend(&analysis.includes);
        Analyzed { file, analysis }
    }

    /// Takes the findings of a whole shader that can run, so that its nodes need no check of their own.
    pub fn accept(&mut self, sources: &mut Sources, text: &Text, analyzed: &Analyzed, nodes: &[Rc<Node>]) {
        for finding in analyzed.analysis.findings.iter().filter(|finding| finding.span.file == analyzed.file) {
            let origin = text.origin(finding.span.range()).filter(|origin| origin.is_node_code);
            if let Some(node) = origin.and_then(|origin| origin.node) {
                self.findings.push(carry_back(sources, finding.clone(), text, analyzed.file, node));
            }
        }
        for node in nodes.iter().filter(|node| !self.checked.contains(&node.span)).cloned().collect::<Vec<_>>() {
            let included = self.library.read_includes(sources, &node);
            let findings =
                analyzed.analysis.findings.iter().filter(|finding| included.files.contains(&finding.span.file));
            let mut findings = findings.map(|it| carry_back(sources, it.clone(), text, analyzed.file, &node)).collect();
            self.absences.explain(Span::default(), &included, &mut findings);
            self.findings.extend(findings);
        }
        self.checked.extend(nodes.iter().map(|node| node.span));
    }

    /// Checks a node by itself, and decides how the preview treats it.
    pub fn check(&mut self, sources: &mut Sources, node: &Rc<Node>) {
        if !self.checked.insert(node.span) {
            return;
        }
        if sources.is_overworked() {
            if !self.findings.last().is_some_and(causes::is::too_much_to_check) {
                self.findings.push(causes::too_much_to_check(node.span));
            }
            return;
        }
        let included = self.read_includes(sources, node);
        let first = if node.is_used { Treatment::AsUnreal } else { Treatment::AsDeclared };
        let (mut findings, mut fault) = self.alone(sources, node, first);
        if let (Some(failed), Some(pin), Treatment::AsUnreal) = (&fault, standalone::converted_input(node), first)
            && let (as_declared, None) = self.alone(sources, node, Treatment::AsDeclared)
        {
            self.findings.push(causes::input_arrives_as_float(failed.span, &pin.ty, &pin.name, failed.message.clone()));
            self.treatments.insert(node.span, Treatment::AsDeclared);
            findings = as_declared;
            fault = None;
        }
        self.absences.explain(node.span, &included, &mut findings);
        self.findings.extend(findings);
        if let Some(fault) = fault {
            self.give_up(node, fault);
        }
    }

    pub fn give_up(&mut self, node: &Node, fault: Finding) {
        self.treatments.insert(node.span, Treatment::Replaced);
        self.faults.entry(node.span).or_insert(fault);
    }

    /// The node's findings, and the first of them that is an error in HLSL.
    fn alone(
        &mut self,
        sources: &mut Sources,
        node: &Rc<Node>,
        treatment: Treatment,
    ) -> (Vec<Finding>, Option<Finding>) {
        let text = standalone::write_alone(&self.library, node, treatment, self.look);
        let Analyzed { file, analysis } = self.analyze(sources, &text);
        let is_in_code = |span: Span| span.file == file && text.origin(span.range()).is_some_and(|it| it.is_node_code);
        let is_runnable = is_runnable(&analysis, file);
        let mut findings = analysis.findings;
        findings.retain(|finding| finding.is_error() || is_in_code(finding.span) || finding.span.file != file);
        let own_error = findings.iter().position(|finding| finding.is_error() && finding.span.file == file);
        let first_error = own_error.or(findings.iter().position(Finding::is_error)).filter(|_| !is_runnable);
        let findings: Vec<_> = findings.into_iter().map(|it| carry_back(sources, it, &text, file, node)).collect();
        let fault = first_error.map(|index| findings[index].clone());
        (findings, fault)
    }
}

/// Moves a finding from a node's function to the source. DreamShader would accept that source, so only a limit stays
/// an error.
pub fn carry_back(sources: &Sources, mut finding: Finding, text: &Text, file: FileId, node: &Node) -> Finding {
    let generated = finding.span;
    let origin = |span: Span| if span.file == file { Some(text.origin(span.range())?.span) } else { Some(span) };
    finding.span = origin(generated).unwrap_or(node.span);
    finding.labels.retain_mut(|(span, _)| origin(*span).map(|own| *span = own).is_some());
    if finding.is_error() && !finding.code.is_limit() {
        finding.severity = Severity::Warning;
    }
    // A fix holds only where the user wrote exactly the text that it replaces.
    finding.fixes.retain_mut(|repair| match repair {
        Repair::Replace { edits, .. } => edits.iter_mut().all(|(span, _)| {
            let own = origin(*span).filter(|&own| sources.text(own) == sources.text(*span));
            own.map(|own| *span = own).is_some()
        }),
        Repair::CreateFile { .. } | Repair::SwitchTarget(_) => false,
    });
    if is_unknown_name(&finding) && finding.help.is_none() {
        finding = finding.help(unknown_name_help(sources.text(generated), node));
    }
    finding
}

pub fn is_unknown_name(finding: &Finding) -> bool {
    let is_of_member = hlsl::causes::is::no_member(finding) || hlsl::causes::is::no_method(finding);
    let owner = finding.cause().text("ty").filter(|_| is_of_member);
    let is_of_unreal = owner.is_some_and(|owner| ENGINE_STRUCTS.iter().any(|start| owner.starts_with(start)));
    [UNKNOWN_VARIABLE, UNKNOWN_TYPE, UNKNOWN_FUNCTION].contains(&finding.code) || is_of_unreal
}

/// Unreal may well know a name that we do not.
fn unknown_name_help(name: &str, node: &Node) -> Phrase {
    if name.starts_with("DS_") && !standalone::has_builtins(node) {
        return causes::include_builtins();
    }
    causes::unreal_may_declare()
}
