//! The Diagnostics pane: each finding with its code, its place and how to fix it.

use dreamshader::{Compilation, Diagnostic, Severity};
use yew::prelude::*;

use crate::{
    components::{Icon, Same, button, element, icon, prose, use_paging},
    imports::count_of,
    message::{Dispatch, Message},
    sharing::severity_name,
    state::{Action, paths},
};

const DIAGNOSTICS_A_PAGE: usize = 50;

#[derive(PartialEq, Properties)]
pub struct DiagnosticsProps {
    pub compilation: Same<Compilation>,
    pub dispatch: Dispatch,
    pub offers_fixes: bool,
}

#[function_component]
pub fn DiagnosticsPane(props: &DiagnosticsProps) -> Html {
    let diagnostics = &props.compilation.diagnostics;
    let (count, more) = use_paging(diagnostics.len(), DIAGNOSTICS_A_PAGE, "diagnostics");
    if diagnostics.is_empty() {
        return html! { <p class="empty ok">{icon(Icon::Check)}{"No problems"}</p> };
    }
    html! { <><ul class="diagnostics">{for diagnostics[..count].iter().map(|it| row(it, props))}</ul>{more}</> }
}

fn row(diagnostic: &Diagnostic, props: &DiagnosticsProps) -> Html {
    let dispatch = &props.dispatch;
    let severity = severity_name(diagnostic.severity);
    let place = format!("{}:{}:{}", paths::split(&diagnostic.file).1, diagnostic.line, diagnostic.column);
    let fixes = diagnostic.fixes.iter().filter(|_| props.offers_fixes).map(|fix| {
        let onclick = dispatch.on(Action::ApplyFix(fix.clone()));
        button("button small", Some(Icon::Wrench), &fix.title.replace('`', ""), onclick)
    });
    let explain = dispatch.on(Message::Explain(diagnostic.code.clone()));
    html! {
        <li class={classes!("diagnostic", severity)}>
            <button type="button" class="finding" onclick={dispatch.on(Action::Reveal(diagnostic.location()))}>
                {icon(severity_icon(diagnostic.severity))}
                {element("span", "unseen", &format!("{severity} "))}
                {element("span", "finding-code", &diagnostic.code)}{" "}
                <span class="finding-message">{prose(&diagnostic.message)}</span>{" "}
                <span class="finding-help">{element("span", "finding-place", &place)}{" "}{prose(&diagnostic.help)}</span>
            </button>
            <div class="finding-actions">{for fixes}{button("button small quiet", None, "Explain", explain)}</div>
        </li>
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
    let kinds = [(Severity::Error, "error"), (Severity::Warning, "warning"), (Severity::Info, "note")];
    let (mut worst, mut counts) = (None, Vec::new());
    for (severity, noun) in kinds {
        let count = compilation.diagnostics.iter().filter(|diagnostic| diagnostic.severity == severity).count();
        if count > 0 {
            worst = worst.or(Some(severity));
            counts.push(count_of(count, noun));
        }
    }
    (worst, if counts.is_empty() { "Compiled".into() } else { counts.join(", ") })
}
