//! The Diagnostics pane: each finding with its code, its place and how to fix it.

use dreamshader::{Compilation, Diagnostic, Label, Location, Severity};
use yew::prelude::*;

use crate::{
    components::{Icon, Same, button, element, icon, listed, prose, use_paging},
    message::{Dispatch, Message},
    sharing::severity_name,
    state::{Action, Pane, paths},
};

const DIAGNOSTICS_A_PAGE: usize = 50;

#[derive(PartialEq, Properties)]
pub struct DiagnosticsProps {
    pub compilation: Same<Compilation>,
    pub dispatch: Dispatch,
    pub offers_fixes: bool,
    /// Warnings about the HLSL may yet follow.
    pub is_early: bool,
}

#[function_component]
pub fn DiagnosticsPane(props: &DiagnosticsProps) -> Html {
    let diagnostics = &props.compilation.diagnostics;
    let (count, more) = use_paging(diagnostics.len(), DIAGNOSTICS_A_PAGE, |count, hidden| {
        say!("more-diagnostics", count = count, hidden = hidden)
    });
    if diagnostics.is_empty() && props.is_early {
        return element("p", "empty", &say!("diagnostics-none-so-far"));
    }
    if diagnostics.is_empty() {
        return html! { <p class="empty ok">{icon(Icon::Check)}{say!("diagnostics-none")}</p> };
    }
    html! { <><ul class="diagnostics">{for diagnostics[..count].iter().map(|it| row(it, props))}</ul>{more}</> }
}

fn row(diagnostic: &Diagnostic, props: &DiagnosticsProps) -> Html {
    let dispatch = &props.dispatch;
    let follow = |location: &Location| dispatch.on(Action::Follow(Pane::Diagnostics, location.clone()));
    let fixes = diagnostic.fixes.iter().filter(|_| props.offers_fixes).map(|fix| {
        let onclick = dispatch.on(Action::ApplyFix(fix.clone()));
        button("button small", Some(Icon::Wrench), &fix.title.replace('`', ""), onclick)
    });
    let label = |label: &Label| {
        html! {
            <button type="button" class="finding-label" onclick={follow(&label.location)}>
                {place(&label.location)}{" "}{prose(&label.message)}
            </button>
        }
    };
    // A code that wraps another says little more than "see the inner code".
    let explain = dispatch.on(Message::Explain(diagnostic.inner_code.as_ref().unwrap_or(&diagnostic.code).clone()));
    let codes = match &diagnostic.inner_code {
        Some(inner) => format!("{} › {inner}", diagnostic.code),
        None => diagnostic.code.clone(),
    };
    let location = diagnostic.location();
    html! {
        <li class={classes!("diagnostic", severity_name(diagnostic.severity))}>
            <div class="finding-text">
                <button type="button" class="finding" onclick={follow(&location)}>
                    {icon(severity_icon(diagnostic.severity))}
                    {element("span", "unseen", &(severity_word(diagnostic.severity) + " "))}
                    {element("span", "finding-code", &codes)}{" "}
                    <span class="finding-message">{prose(&diagnostic.message)}</span>{" "}
                    <span class="finding-help">{place(&location)}{" "}{prose(&diagnostic.help)}</span>
                </button>
                {for diagnostic.labels.iter().map(label)}
            </div>
            <div class="finding-actions">
                {for fixes}{button("button small quiet", None, &say!("diagnostics-explain"), explain)}
            </div>
        </li>
    }
}

fn place(location: &Location) -> Html {
    let name = paths::split(&location.file).1;
    element("span", "finding-place", &format!("{name}:{}:{}", location.line, location.column))
}

fn severity_word(severity: Severity) -> String {
    match severity {
        Severity::Error => say!("diagnostics-error"),
        Severity::Warning => say!("diagnostics-warning"),
        _ => say!("diagnostics-info"),
    }
}

pub fn severity_icon(severity: Severity) -> Icon {
    match severity {
        Severity::Error => Icon::Error,
        Severity::Warning => Icon::Warning,
        _ => Icon::Info,
    }
}

/// The worst severity, and the counts in words.
pub fn tally(compilation: &Compilation) -> (Option<Severity>, String) {
    let count_of = |severity| compilation.diagnostics.iter().filter(|it| it.severity == severity).count();
    let present = [Severity::Error, Severity::Warning, Severity::Info].into_iter().filter(|&it| count_of(it) > 0);
    let worst = present.clone().next();
    let counts = present.map(|severity| match severity {
        Severity::Error => say!("tally-errors", count = count_of(severity)),
        Severity::Warning => say!("tally-warnings", count = count_of(severity)),
        _ => say!("tally-notes", count = count_of(severity)),
    });
    (worst, listed(counts).unwrap_or_else(|| say!("tally-none")))
}
