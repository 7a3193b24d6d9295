use serde::{Deserialize, Serialize};

use super::Program;

/// What the Preview pane draws.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Preview {
    /// The chosen pass, with a guard on its loops.
    pub program: Option<Program>,
}
