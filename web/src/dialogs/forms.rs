//! The dialogs that ask for one text: a file's name, and the defines.

use dreamshader::Language;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::{
    components::{element, prose},
    message::Dispatch,
    state::{Action, Defines, FileId, Workspace, paths},
    words::Phrase,
};

pub fn file_name(workspace: &Workspace, renamed: Option<FileId>, dispatch: &Dispatch) -> Html {
    let path = renamed.and_then(|id| workspace.path_of(id)).unwrap_or(&workspace.file(workspace.active).path);
    let initial = match renamed {
        Some(_) => path.to_string(),
        None => {
            let extension =
                if paths::split_extension(path).1.to_ascii_lowercase().starts_with(".ds") { "dsh" } else { "fxh" };
            paths::unused(&format!("{}Common.{extension}", paths::split(path).0), |path| workspace.find(path).is_some())
        }
    };
    let workspace = workspace.clone();
    let offered = paths::split_extension(&initial).1.to_owned();
    let read = move |text: String| {
        let path = as_meant(text.trim(), &offered);
        match (workspace.objection_to(path, renamed), renamed) {
            (Some(objection), _) => Err(objection),
            (None, Some(id)) => Ok(Action::Rename(id, path.into())),
            (None, None) => Ok(Action::CreateFile(path.into())),
        }
    };
    let help = say!("name-help");
    let verb = if renamed.is_some() { say!("name-rename") } else { say!("name-create") };
    html! { <Form label={say!("name-label")} {help} {initial} {verb} is_multiline=false {read} dispatch={dispatch.clone()} /> }
}

/// The field selects only the name before the offered extension, so typing a whole name over that leaves two.
fn as_meant<'a>(path: &'a str, offered_extension: &str) -> &'a str {
    path.strip_suffix(offered_extension).filter(|typed| Language::is_source_or_header(typed)).unwrap_or(path)
}

pub fn defines(workspace: &Workspace, dispatch: &Dispatch) -> Html {
    let initial: String = workspace.defines.iter().map(|(name, value)| format!("{name}={value}\n")).collect();
    let read = |text: String| parse_defines(&text).map(Action::SetDefines);
    let help = say!("defines-help");
    html! { <Form label={say!("defines-label")} {help} {initial} verb={say!("defines-apply")} is_multiline=true {read} dispatch={dispatch.clone()} /> }
}

fn parse_defines(text: &str) -> Result<Defines, Phrase> {
    let mut defines = Defines::new();
    for line in text.lines().filter(|line| !line.trim().is_empty()) {
        let (name, value) = line.split_once('=').unwrap_or((line, "1"));
        let name = name.trim();
        let is_word = name.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'_');
        if !is_word || name.bytes().next().is_none_or(|first| first.is_ascii_digit()) {
            return Err(phrase!("defines-bad-name", name = name));
        }
        defines.insert(name.into(), value.trim().into());
    }
    Ok(defines)
}

#[derive(PartialEq, Properties)]
struct FormProps {
    label: String,
    help: String,
    initial: String,
    verb: String,
    is_multiline: bool,
    /// What the text asks for, or what is wrong with it.
    read: Callback<String, Result<Action, Phrase>>,
    dispatch: Dispatch,
}

/// The field owns its text, so that no redraw interrupts an input method.
#[function_component]
fn Form(props: &FormProps) -> Html {
    let field = use_node_ref();
    let objection = use_state(String::new);
    let node = field.clone();
    let initial = props.initial.clone();
    let is_multiline = props.is_multiline;
    use_effect_with((), move |()| {
        // A text area has these members of an input too.
        let Some(field) = node.cast::<HtmlInputElement>() else { return };
        field.set_value(&initial);
        if !is_multiline {
            let units = |text: &str| text.encode_utf16().count() as u32;
            let _ =
                field.set_selection_range(units(paths::split(&initial).0), units(paths::split_extension(&initial).0));
        }
    });
    let node = field.clone();
    let read = props.read.clone();
    let dispatch = props.dispatch.clone();
    let objector = objection.setter();
    let onsubmit = move |event: SubmitEvent| {
        event.prevent_default();
        match read.emit(node.cast::<HtmlInputElement>().map(|field| field.value()).unwrap_or_default()) {
            Ok(action) => [Action::SetDialog(None), action].into_iter().for_each(|action| dispatch.send(action)),
            Err(reason) => objector.set(reason.text()),
        }
    };
    html! {
        <form {onsubmit}>
            <label>
                {element("span", "field-label", &props.label)}
                <@{if is_multiline { "textarea" } else { "input" }} ref={field} class="field" autofocus=true
                    spellcheck="false" autocapitalize="off" autocomplete="off" />
            </label>
            <p class="help">{prose(&props.help)}</p>
            <p class="objection" role="alert">{(*objection).clone()}</p>
            <p class="dialog-actions"><button class="button primary">{props.verb.clone()}</button></p>
        </form>
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn defines_are_read_one_a_line() {
        let defines = parse_defines(" A = x == 2 \n\nB\nC=").unwrap();
        assert_eq!(Vec::from_iter(defines.values()), ["x == 2", "1", ""]);
        assert_eq!(parse_defines("2A=1"), Err(phrase!("defines-bad-name", name = "2A")));
        assert!(parse_defines("=1").is_err());
    }
}
