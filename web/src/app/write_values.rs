//! Write to source. The worker makes the edits, since it checks them by compiling.

use super::{App, compiling::bytes};
use crate::{
    compiler::{Answer, Task, decode_written},
    state::Action,
};

impl App {
    pub(super) fn write_values(&mut self, values: Vec<(String, Vec<f64>)>) {
        let source = self.state.snapshot();
        let reply = self.dispatch.0.reform(move |answer| {
            let written = if let Answer::Value(value) = answer { decode_written(&bytes(value)) } else { None };
            Action::ValuesWritten(source.clone(), written.map(Into::into)).into()
        });
        self.compiler.request(Task::WriteValues(values), self.state.snapshot(), reply);
        self.state.apply(Action::AwaitValues);
    }
}
