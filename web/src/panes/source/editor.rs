//! Keeps CodeMirror (`web/js/editor`) in step with the state.
//!
//! Typed text flows from the editor to the state and is never sent back, so a slow redraw cannot undo a keystroke or
//! break an input method's composition. The editor hears of text only with another file, or after a rewrite.

use dreamshader::{Compilation, Location};
use js_sys::{Function, Object, Reflect};
use wasm_bindgen::prelude::*;
use yew::prelude::*;

use crate::{
    compiler::{Query, Task},
    components::{Same, highlight},
    js,
    message::{Dispatch, Message},
    state::{Action, File, FileId},
};

/// More squiggles than this in a file say nothing more, and slow each keystroke.
const MAX_SQUIGGLES: usize = 200;

#[derive(PartialEq, Properties)]
pub struct EditorProps {
    pub files: Same<Vec<File>>,
    pub active: FileId,
    /// Only if it is of the present text. Until then the editor moves the old squiggles along.
    pub compilation: Option<Same<Compilation>>,
    pub revealed: Option<Same<Location>>,
    pub pointed: Option<Same<Location>>,
    pub highlighted_lines: Option<Vec<(u32, u32)>>,
    pub is_read_only: bool,
    pub dispatch: Dispatch,
}

pub struct Editor {
    parent: NodeRef,
    editor: Option<js::Editor>,
    /// What the editor was last told.
    shown: Option<File>,
    file_ids: Vec<FileId>,
    compilation: Option<Same<Compilation>>,
    revealed: Option<Same<Location>>,
    pointed: Option<Same<Location>>,
}

impl Component for Editor {
    type Message = ();
    type Properties = EditorProps;

    fn create(_: &Context<Self>) -> Self {
        Self {
            parent: NodeRef::default(),
            editor: None,
            shown: None,
            file_ids: Vec::new(),
            compilation: None,
            revealed: None,
            pointed: None,
        }
    }

    fn view(&self, _: &Context<Self>) -> Html {
        html! { <div class="editor" ref={&self.parent} /> }
    }

    fn rendered(&mut self, context: &Context<Self>, _: bool) {
        let props = context.props();
        let (Some(parent), Some(file)) = (self.parent.cast(), props.files.iter().find(|file| file.id == props.active))
        else {
            return;
        };
        let editor =
            self.editor.get_or_insert_with(|| js::Editor::new(&parent, &host(&props.dispatch), props.is_read_only));

        let identity = |file: &File| (file.id, file.rewrites, file.path.clone());
        let is_other_text = self.shown.as_ref().map(identity) != Some(identity(file));
        if is_other_text {
            editor.show(file.id, &file.path, &file.text);
            self.shown = Some(file.clone());
            if let Some(lines) = &props.highlighted_lines {
                editor.mark_lines(&lines.iter().flat_map(|&(first, last)| [first, last]).collect::<Vec<_>>());
            }
        }
        if !props.files.iter().map(|file| &file.id).eq(&self.file_ids) {
            self.file_ids = props.files.iter().map(|file| file.id).collect();
            editor.retain(&self.file_ids);
        }
        if let Some(compilation) =
            props.compilation.as_ref().filter(|_| is_other_text || self.compilation != props.compilation)
        {
            let own = compilation.diagnostics.iter().filter(|diagnostic| diagnostic.file == *file.path);
            editor.set_diagnostics(js::to_value(&own.take(MAX_SQUIGGLES).collect::<Vec<_>>()));
        }
        if let Some(location) = props.pointed.as_ref().filter(|_| self.pointed != props.pointed) {
            editor.point(js::to_value(&**location));
        }
        self.pointed = props.pointed.clone();
        if let Some(location) = props.revealed.as_ref().filter(|_| self.revealed != props.revealed) {
            editor.select(js::to_value(&**location));
        }
        self.compilation = props.compilation.clone();
        self.revealed = props.revealed.clone();
    }
}

/// The functions through which the editor reaches the app: `EditorHost` in `web/js/editor/host.ts`.
fn host(dispatch: &Dispatch) -> Object {
    let host = Object::new();
    let set = |name: &str, function: JsValue| drop(Reflect::set(&host, &name.into(), &function));
    let set_action = |name, action: fn(&str) -> Option<Action>| {
        let dispatch = dispatch.clone();
        let send = move |json: String| action(&json).into_iter().for_each(|action| dispatch.send(action));
        set(name, Closure::<dyn Fn(String)>::new(send).into_js_value());
    };
    set_action("moveCursor", |json| serde_json::from_str(json).ok().map(Action::MoveCursor));
    set_action("reveal", |json| serde_json::from_str(json).ok().map(Action::Reveal));
    set_action("applyFix", |json| serde_json::from_str(json).ok().map(Action::ApplyFix));
    set_action("fixLine", |json| serde_json::from_str(json).ok().map(Action::FixLine));

    let typist = dispatch.clone();
    let change = move |id, text: String| typist.send(Action::Type(id, text.into()));
    set("change", Closure::<dyn Fn(FileId, String)>::new(change).into_js_value());

    let asker = dispatch.clone();
    let ask = move |query: String, path, line, column, answer: Function| {
        let query = match query.as_str() {
            "completion" => Query::Completion,
            "hover" => Query::Hover,
            "signature" => Query::Signature,
            "engineCompletion" => Query::EngineCompletion,
            "engineDefinition" => Query::EngineDefinition,
            _ => Query::Definition,
        };
        let answer = Callback::from(move |value| drop(answer.call1(&JsValue::NULL, &value)));
        asker.send(Message::Ask(Task::Ask(query, path, line, column), answer));
    };
    set("ask", Closure::<dyn Fn(String, String, u32, u32, Function)>::new(ask).into_js_value());

    let tracer = dispatch.clone();
    let retrace = move |id, text: String| tracer.send(Action::Retrace(id, text.into()));
    set("retrace", Closure::<dyn Fn(FileId, String)>::new(retrace).into_js_value());

    let rewriter = dispatch.clone();
    let rewrite = move |command| rewriter.send(Message::Rewrite(command));
    set("rewrite", Closure::<dyn Fn(String)>::new(rewrite).into_js_value());

    set("highlight", highlight::for_scripts());
    host
}
