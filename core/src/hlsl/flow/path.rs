//! The path being followed, and how paths that parted meet again.

use alloc::{collections::BTreeMap, vec::Vec};

use super::{
    Followed, Machine,
    value::{BLANK, BLANK_IN_LOOP, Id, Kind, ZERO},
};
use crate::hlsl::VariableId;

#[derive(Clone, Copy)]
pub struct Path {
    /// Whether a jump has left it.
    pub has_ended: bool,
    /// How many of the conditions that lead here fxc may be able to decide.
    pub doubts: u32,
    /// Stands for the conditions since the start of the innermost loop or function.
    pub reason: Id,
    /// Stands for all conditions since the start of the shader.
    pub whole_reason: Id,
}

impl Path {
    pub const START: Self = Self { has_ended: false, doubts: 0, reason: ZERO, whole_reason: ZERO };

    pub fn is_sure(self) -> bool {
        self.doubts == 0
    }
}

/// A path that waits where it will meet others.
pub struct Exit {
    pub path: Path,
    /// What it has stored since they parted.
    changes: Vec<(usize, Id)>,
    /// What it returns.
    pub result: Vec<Id>,
}

/// The paths that go to one place.
#[derive(Default)]
pub struct Meeting {
    /// The length of the journal where they parted.
    pub mark: usize,
    pub exits: Vec<Exit>,
}

/// Where the jumps of the present statement go.
#[derive(Default)]
pub struct Exits {
    pub returns: Meeting,
    pub breaks: Meeting,
    pub continues: Meeting,
}

impl Machine<'_> {
    pub(super) fn meeting(&self) -> Meeting {
        Meeting { mark: self.memory.journal.len(), exits: Vec::new() }
    }

    /// The present path, with what it has stored since `mark` in the variables that are `kept`.
    pub(super) fn exit(&mut self, mark: usize, kept: impl Fn(VariableId) -> bool) -> Followed<Exit> {
        let memory = &self.memory;
        let stores = &memory.journal[mark..];
        let slots = stores.iter().map(|&(slot, _)| slot).filter(|&slot| kept(memory.owners[slot]));
        let mut changes: Vec<_> = slots.map(|slot| (slot, memory.slots[slot])).collect();
        changes.sort_unstable();
        changes.dedup();
        self.spend(stores.len() / 4)?;
        Ok(Exit { path: self.path, changes, result: Vec::new() })
    }

    /// Adds the present path to `meeting`, unless it has ended.
    pub(super) fn arrive(&mut self, meeting: &mut Meeting) -> Followed<()> {
        if !self.path.has_ended {
            meeting.exits.push(self.exit(meeting.mark, |_| true)?);
        }
        Ok(())
    }

    pub(super) fn assume(&mut self, condition: Id, is_doubtful: bool) {
        self.path.reason = self.values.both(self.path.reason, condition);
        self.path.whole_reason = self.values.both(self.path.whole_reason, condition);
        if is_doubtful {
            self.path.doubts += 1;
        }
    }

    /// Stands for the conditions that tell the exits apart.
    pub(super) fn reason_of(&mut self, exits: &[Exit]) -> Id {
        exits.iter().fold(ZERO, |all, exit| self.values.both(all, exit.path.reason))
    }

    /// Goes on with what any of the paths may have stored. `reason` decides between them.
    pub(super) fn join(&mut self, meeting: &Meeting, reason: Id) {
        self.memory.roll_back(meeting.mark);
        self.path.has_ended = meeting.exits.is_empty();
        if let [only] = &meeting.exits[..] {
            return only.changes.iter().for_each(|&(slot, value)| self.memory.store(slot, value));
        }
        let mut merged = BTreeMap::<usize, (Id, usize)>::new();
        for &(slot, value) in meeting.exits.iter().flat_map(|exit| &exit.changes) {
            let (so_far, count) = merged.entry(slot).or_insert((value, 0));
            *so_far = self.merge(*so_far, value, reason);
            *count += 1;
        }
        for (slot, (mut value, count)) in merged {
            let before = self.memory.slots[slot];
            if count < meeting.exits.len() {
                value = self.merge(value, before, reason);
            }
            self.memory.store(slot, value);
        }
    }

    /// fxc lets through what only some paths set, and from model 4 on also a copy of it.
    pub(super) fn merge(&mut self, a: Id, b: Id, reason: Id) -> Id {
        let is_unset = |id: Id| self.values[id].kind == Kind::Unset;
        let is_lenient = !self.is(|profile| profile.is_direct3d_9());
        let is_dropped = |id: Id| id == BLANK || id == BLANK_IN_LOOP || (is_lenient && is_unset(id));
        if a == BLANK || (is_dropped(a) && b != BLANK) {
            b
        } else if is_dropped(b) {
            a
        } else {
            self.values.either(a, b, reason)
        }
    }
}
