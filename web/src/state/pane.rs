//! The panes, and which of them a view asks for.

use dreamshader::{Compilation, View};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Pane {
    #[default]
    Source,
    Diagnostics,
    Hlsl,
    Interpolants,
    Preview,
    Graph,
}

impl Pane {
    pub const ALL: [Self; 6] =
        [Self::Source, Self::Diagnostics, Self::Hlsl, Self::Interpolants, Self::Preview, Self::Graph];

    pub fn title(self) -> &'static str {
        match self {
            Self::Source => "Source",
            Self::Diagnostics => "Diagnostics",
            Self::Hlsl => "HLSL",
            Self::Interpolants => "Interpolants",
            Self::Preview => "Preview",
            Self::Graph => "Graph",
        }
    }

    /// Its name in a link.
    pub fn key(self) -> String {
        self.title().to_ascii_lowercase()
    }

    /// The panes that the view names, or the usual ones if it names none that this release has.
    pub fn chosen_by(view: &View, is_embedded: bool) -> Vec<Self> {
        let is_named = |pane: &Self| view.panes.iter().flatten().any(|name| name.eq_ignore_ascii_case(pane.title()));
        let named: Vec<_> = Self::ALL.into_iter().filter(is_named).collect();
        match (named.is_empty(), is_embedded) {
            (false, _) => named,
            (true, true) => vec![Self::Source, Self::Preview],
            (true, false) => Self::ALL.into_iter().filter(|&pane| pane != Self::Graph).collect(),
        }
    }
}

/// The tabs of the HLSL pane.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CodeTab {
    Nodes,
    Preprocessed,
    Standalone,
    Glsl,
}

impl CodeTab {
    pub fn title(self) -> &'static str {
        match self {
            Self::Nodes => "Custom nodes",
            Self::Preprocessed => "Preprocessed",
            Self::Standalone => "Standalone",
            Self::Glsl => "GLSL",
        }
    }

    /// The tabs that have something to show, and the one in view: the wanted one if it is among them.
    pub fn offered_by(compilation: &Compilation, wanted: Option<Self>) -> (Vec<Self>, Self) {
        let all = [
            (Self::Nodes, !compilation.nodes.is_empty()),
            (Self::Preprocessed, compilation.preprocessed_hlsl.is_some()),
            (Self::Standalone, compilation.standalone_hlsl.is_some()),
            (Self::Glsl, !compilation.programs.is_empty()),
        ];
        let tabs: Vec<_> = all.into_iter().filter_map(|(tab, has_code)| has_code.then_some(tab)).collect();
        let shown = wanted.filter(|tab| tabs.contains(tab)).or(tabs.first().copied()).unwrap_or(Self::Nodes);
        (tabs, shown)
    }
}
