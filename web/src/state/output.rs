//! What the compiler is asked, and which of its answers each pane shows.

use std::rc::Rc;

use dreamshader::{Compilation, View};

use super::{Defines, Detail, File, FileId, Pane};

/// The input of a compile, at one moment.
#[derive(Clone, Debug, Default)]
pub struct Snapshot {
    pub files: Rc<Vec<File>>,
    pub entry: FileId,
    pub defines: Rc<Defines>,
    pub target: Option<Rc<str>>,
    pub view: Rc<View>,
    pub selected_node: Option<u32>,
    pub detail: Detail,
}

impl Snapshot {
    pub fn has_sources_of(&self, other: &Self) -> bool {
        self.view.fragment == other.view.fragment
            && Rc::ptr_eq(&self.files, &other.files)
            && self.entry == other.entry
            && Rc::ptr_eq(&self.defines, &other.defines)
            && self.target == other.target
    }
}

/// The compilations of the present entry.
#[derive(Clone, Debug, Default)]
pub struct Output {
    pub latest: Option<Rc<Compilation>>,
    /// What `latest` was compiled from.
    pub source: Snapshot,
    /// The latest without errors.
    pub good: Option<Rc<Compilation>>,
    /// What `good` was compiled from.
    good_source: Snapshot,
    /// The first stage of a text that is newer than `good`'s, from while the rest of the compiler was on its way.
    early: Option<(Rc<Compilation>, Snapshot)>,
    /// The compiler failed on a newer text than `latest`'s.
    is_abandoned: bool,
}

/// What a pane draws.
pub struct Shown<'a> {
    pub compilation: &'a Rc<Compilation>,
    /// The text that its positions are of.
    pub source: &'a Snapshot,
    pub is_stale: bool,
    /// The nodes' HLSL has not been checked yet.
    pub is_early: bool,
}

impl Output {
    pub fn receive(&mut self, source: Snapshot, compilation: Rc<Compilation>) {
        if !compilation.has_errors() {
            self.good = Some(compilation.clone());
            self.good_source = source.clone();
            self.early = None;
        }
        self.latest = Some(compilation);
        self.source = source;
        self.is_abandoned = false;
    }

    /// It has no errors, so those of an older text are forgotten.
    pub fn receive_early(&mut self, source: Snapshot, compilation: Rc<Compilation>) {
        // The opening example is whole from the start.
        if self.good.is_some() && self.good_source.has_sources_of(&source) {
            return;
        }
        self.early = Some((compilation, Snapshot { detail: Detail::ALL, ..source }));
        self.latest.clone_from(&self.good);
        self.source = self.good_source.clone();
    }

    /// The compiler has failed on this text.
    pub fn abandon(&mut self, source: &Snapshot) {
        self.is_abandoned = true;
        self.early.take_if(|(_, early)| !early.has_sources_of(source));
    }

    /// The text of `good`, if that stays in view for want of a newer one and was answered with less than `detail`.
    pub fn good_source_with(&self, detail: Detail) -> Option<Snapshot> {
        let stays = self.is_abandoned || self.latest.as_ref()?.has_errors();
        let is_lacking = self.good.is_some() && !self.good_source.detail.covers(detail);
        (stays && is_lacking).then(|| Snapshot { detail, ..self.good_source.clone() })
    }

    /// Takes the answer to [`Self::good_source_with`].
    pub fn receive_good_again(&mut self, source: Snapshot, compilation: Rc<Compilation>) {
        if source.has_sources_of(&self.good_source) {
            self.good = Some(compilation);
            self.good_source = source;
        }
    }

    /// A broken source keeps the last good output in view, but a layout that is itself the error is worth seeing, and
    /// so is a picture that could still be drawn.
    pub fn shown_in(&self, pane: Pane) -> Option<Shown<'_>> {
        let is_broken = self.latest.as_ref().is_some_and(|latest| latest.has_errors());
        if let Some((compilation, source)) = &self.early
            && (matches!(pane, Pane::Hlsl | Pane::Graph) || (pane == Pane::Diagnostics && !is_broken))
        {
            return Some(Shown { compilation, source, is_stale: is_broken, is_early: true });
        }
        let latest = self.latest.as_ref()?;
        let shows_errors = match pane {
            Pane::Diagnostics => true,
            Pane::Interpolants => !latest.entry_points.is_empty(),
            Pane::Preview => latest.preview.as_ref().is_some_and(|preview| preview.program.is_some()),
            _ => false,
        };
        let (compilation, source) = match &self.good {
            Some(good) if !shows_errors => (good, &self.good_source),
            _ => (latest, &self.source),
        };
        Some(Shown {
            compilation,
            source,
            is_stale: self.is_abandoned || !Rc::ptr_eq(compilation, latest),
            is_early: false,
        })
    }
}
