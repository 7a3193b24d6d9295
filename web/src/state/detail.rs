//! The bulky parts of a compilation, which cross from the worker only while a pane wants them.

use dreamshader::Compilation;
use serde::{Deserialize, Serialize};

use super::{CodeTab, Pane, State};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Detail {
    /// The nodes of each graph.
    pub graphs: bool,
    /// The text of every tab of the HLSL pane, and not only of the first.
    pub code_tabs: bool,
}

impl Detail {
    pub const ALL: Self = Self { graphs: true, code_tabs: true };

    pub fn covers(self, wanted: Self) -> bool {
        (self.graphs || !wanted.graphs) && (self.code_tabs || !wanted.code_tabs)
    }

    /// Empties what is not wanted. The graphs and the tabs themselves stay, so that the page can offer them.
    pub fn trim(self, compilation: &mut Compilation) {
        if !self.graphs {
            compilation.graphs.iter_mut().for_each(|graph| graph.nodes.clear());
        }
        let first = CodeTab::offered_by(compilation, None).1;
        let is_hidden = |tab| !self.code_tabs && tab != first;
        if is_hidden(CodeTab::Standalone) {
            compilation.standalone_hlsl.iter_mut().for_each(String::clear);
        }
        if is_hidden(CodeTab::Glsl) {
            compilation.programs.iter_mut().for_each(|program| *program = Default::default());
        }
    }
}

impl State {
    /// A pane behind a tab counts too, and so do all code tabs once one is chosen: turning between them is instant.
    pub(super) fn wanted_detail(&self) -> Detail {
        let graphs = self.is_visible(Pane::Graph) || self.chosen_panes().contains(&Pane::Graph);
        Detail { graphs, code_tabs: self.code_tab.is_some() }
    }

    /// Whether the pane has an answer, and that is without what the pane now shows.
    pub fn awaits_detail(&self, pane: Pane) -> bool {
        let wanted = self.wanted_detail();
        let wanted =
            Detail { graphs: pane == Pane::Graph && wanted.graphs, code_tabs: pane == Pane::Hlsl && wanted.code_tabs };
        self.output.shown_in(pane).is_some_and(|shown| !shown.source.detail.covers(wanted))
    }
}

#[cfg(test)]
mod tests {
    use dreamshader::{Project, compile};

    use super::*;
    use crate::state::{Action, Snapshot};

    const GLOW: &str = "/// @custom\nfloat Glow(float x) { return x * x; }\n\
                        export void M(inout material m) { m.Roughness = Glow(UE.Time()); }";

    fn answer(text: &str, source: &Snapshot) -> std::rc::Rc<Compilation> {
        let mut compilation = compile(&Project::single("M.dss", text));
        source.detail.trim(&mut compilation);
        compilation.into()
    }

    #[test]
    fn what_no_pane_shows_is_left_out_and_the_tabs_stay() {
        let whole = compile(&Project::single("M.dss", GLOW));
        let trimmed = answer(GLOW, &Snapshot::default());
        assert_eq!(trimmed.graphs[0].nodes, []);
        assert_eq!(trimmed.standalone_hlsl.as_deref(), Some(""));
        assert_eq!(trimmed.programs[0].fragment, "");
        assert_eq!(CodeTab::offered_by(&trimmed, None), CodeTab::offered_by(&whole, None));
        assert_eq!((&trimmed.nodes, &trimmed.preview), (&whole.nodes, &whole.preview));
        assert_eq!(*answer(GLOW, &Snapshot { detail: Detail::ALL, ..Snapshot::default() }), whole);

        let without_nodes = answer("export void M(inout material m) { m.Roughness = 1; }", &Snapshot::default());
        assert!(without_nodes.standalone_hlsl.as_ref().unwrap().contains("technique"));
    }

    #[test]
    fn a_graph_that_is_opened_over_a_broken_source_is_that_of_the_last_good_one() {
        let mut state = State::default();
        state.apply(Action::Open(Project::single("M.dss", GLOW).into()));
        let good = state.snapshot();
        state.apply(Action::Compiled(good.clone(), answer(GLOW, &good)));
        state.apply(Action::Type(1, "broken(".into()));
        state.apply(Action::Compiled(state.snapshot(), answer("broken(", &good)));
        assert!(state.output.good_source_with(state.wanted_detail()).is_none());

        state.apply(Action::TogglePane(Pane::Graph));
        assert!(state.awaits_detail(Pane::Graph) && !state.awaits_detail(Pane::Hlsl));
        let again = state.output.good_source_with(state.wanted_detail()).unwrap();
        assert!(again.has_sources_of(&good));
        state.apply(Action::CompiledAgain(again.clone(), answer(GLOW, &again)));
        let shown = state.output.shown_in(Pane::Graph).unwrap();
        assert!(shown.is_stale && !state.awaits_detail(Pane::Graph));
        assert!(shown.compilation.graphs[0].nodes.iter().any(|node| node.title == "Glow"));
    }
}
