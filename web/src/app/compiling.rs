//! Asks the compiler for what the panes lack, and hands its answers to the reducer.

use dreamshader::Compilation;
use js_sys::Uint8Array;
use wasm_bindgen::{JsCast, JsValue};

use super::App;
use crate::{
    compiler::{Answer, Task, decode_compilation},
    js,
    message::Message,
    session::embed,
    state::{Action, Snapshot},
};

impl App {
    pub(super) fn ask_compiler(&mut self) {
        let snapshot = self.state.snapshot();
        if self.state.is_held {
            self.asked = None;
        } else if self.asked.as_ref().is_none_or(|asked| self.state.has_outgrown(asked)) {
            self.asked = Some(snapshot.clone());
            self.request(Task::Compile, snapshot.clone());
            self.session.set_compiling(true);
        }
        if let Some(older) = self.state.output.good_source_with(snapshot.detail)
            && !self.asked_again.as_ref().is_some_and(|it| it.has_sources_of(&older) && it.detail == older.detail)
        {
            self.asked_again = Some(older.clone());
            self.request(Task::CompileAgain, older);
        }
    }

    fn request(&self, task: Task, snapshot: Snapshot) {
        let kind = task.clone();
        let source = snapshot.clone();
        let reply = self.dispatch.0.reform(move |answer| Message::Answered(kind.clone(), source.clone(), answer));
        self.compiler.request(task, snapshot, reply);
    }

    pub(super) fn receive(&mut self, task: &Task, source: Snapshot, answer: Answer) {
        let is_present_text = source.has_sources_of(&self.state.snapshot());
        let (value, is_early) = match answer {
            Answer::Value(value) => (value, false),
            Answer::Early(value) => (value, true),
            Answer::Failed(reason) if is_present_text => {
                return self.state.apply(Action::CompilerFailed(reason.phrase()));
            }
            Answer::Failed(_) | Answer::Superseded => return,
        };
        let Some(compilation) = decode_compilation(&bytes(value)) else {
            return self.state.apply(Action::CompilerFailed(phrase!("compiler-unreadable")));
        };
        if *task == Task::CompileAgain {
            self.state.apply(Action::CompiledAgain(source, compilation.into()));
        } else if is_early && !compilation.has_errors() {
            self.state.apply(Action::CompiledEarly(source, compilation.into()));
        } else {
            // An error ends a compile, so no later stage would add to an early one that has any.
            self.show(source, compilation, is_present_text);
        }
    }

    fn show(&mut self, source: Snapshot, compilation: Compilation, is_present_text: bool) {
        let is_embedded = self.state.embedding.is_some();
        if is_embedded {
            embed::report_verdict(&compilation);
        }
        if !compilation.has_errors() {
            self.asked_again = None;
        }
        self.state.apply(Action::Compiled(source, compilation.into()));
        self.session.set_compiling(!is_present_text);
        if !is_embedded {
            js::keep_offline();
        } else if is_present_text {
            self.renew_link();
        }
    }
}

pub(super) fn bytes(value: JsValue) -> Vec<u8> {
    value.unchecked_into::<Uint8Array>().to_vec()
}
