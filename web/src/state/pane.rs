//! The panes, and which of them a view asks for.

use dreamshader::View;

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
