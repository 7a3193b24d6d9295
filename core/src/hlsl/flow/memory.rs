//! Variables as rows of slots, one for each scalar, and the places in them that expressions name.

use alloc::{vec, vec::Vec};
use hashbrown::HashMap;

use super::{
    Followed, Machine, causes,
    fault::Fault,
    given,
    value::{BLANK, BLANK_IN_LOOP, Id, Kind, Origin, Value, ZERO},
};
use crate::{
    hlsl::{indexable_parts, tree::*},
    source::Span,
    types::{Scalar, Type},
};

#[derive(Default)]
pub struct Memory {
    /// No function calls itself, so one row serves all its calls.
    starts: HashMap<VariableId, usize>,
    pub slots: Vec<Id>,
    /// Beside `slots`.
    pub owners: Vec<VariableId>,
    /// Each store as its slot and what that held before, so that a branch can be taken back.
    pub journal: Vec<(usize, Id)>,
}

impl Memory {
    pub fn store(&mut self, slot: usize, value: Id) {
        let before = core::mem::replace(&mut self.slots[slot], value);
        if before != value {
            self.journal.push((slot, before));
        }
    }

    /// Takes back all stores since the journal had this length.
    pub fn roll_back(&mut self, mark: usize) {
        for (slot, before) in self.journal.drain(mark..).rev() {
            self.slots[slot] = before;
        }
    }
}

/// Components of a variable.
pub struct Place {
    variable: VariableId,
    /// Where the value starts, if every index that is not known is 0.
    start: usize,
    count: usize,
    swizzle: Option<[u8; 4]>,
    /// Stands for the indices that are not known.
    index: Option<Id>,
    /// Whether such an index picks from a vector or a matrix.
    indexes_numeric: bool,
    span: Span,
}

impl Place {
    pub fn whole(variable: VariableId, count: usize, span: Span) -> Self {
        Self { variable, start: 0, count, swizzle: None, index: None, indexes_numeric: false, span }
    }

    fn offset(&self, at: usize) -> usize {
        self.start + self.swizzle.map_or(at, |places| places[at].into())
    }

    fn offsets(&self) -> impl Iterator<Item = usize> {
        (0..self.count).map(|at| self.offset(at))
    }
}

impl Machine<'_> {
    /// The first slot of a variable that can change.
    pub(super) fn start_of(&mut self, id: VariableId) -> Followed<usize> {
        match self.memory.starts.get(&id) {
            Some(&start) => Ok(start),
            None => self.add_row(id),
        }
    }

    fn add_row(&mut self, id: VariableId) -> Followed<usize> {
        let variable = &self.module[id];
        let count = self.count(&variable.ty)?;
        let initial = match (variable.storage, variable.initializer) {
            (Storage::Uniform, _) => (0..count).map(|at| self.uniform(id, at)).collect(),
            (Storage::Static, Some(initializer)) => self.value(initializer)?,
            (Storage::Static, None) => vec![ZERO; count],
            _ => Vec::new(),
        };
        let start = self.memory.slots.len();
        self.memory.starts.insert(id, start);
        self.memory.slots.extend(initial);
        self.memory.slots.resize(start + count, BLANK);
        self.memory.owners.resize(start + count, id);
        Ok(start)
    }

    pub(super) fn set(&mut self, id: VariableId, value: Option<&[Id]>) -> Followed<()> {
        let start = self.start_of(id)?;
        for at in 0..self.count(&self.module[id].ty)? {
            self.memory.store(start + at, value.and_then(|value| value.get(at)).copied().unwrap_or(BLANK));
        }
        Ok(())
    }

    pub(super) fn uniform(&mut self, id: VariableId, component: usize) -> Id {
        *self.uniforms.entry((id, component)).or_insert_with(|| {
            self.values.add(given(scalar_at(self.module, &self.module[id].ty, component as u64), Origin::Uniform))
        })
    }

    /// `None` for an expression that is no part of a variable. Nothing has then been evaluated.
    pub(super) fn place(&mut self, id: ExprId) -> Followed<Option<Place>> {
        let Expr { kind, ty, span } = &self.module[id];
        let count = self.module.components(ty).min(u32::MAX.into()) as usize;
        let base = match *kind {
            ExprKind::Variable(variable) => return Ok(Some(Place::whole(variable, count, *span))),
            ExprKind::Member(base, _) | ExprKind::Swizzle(base, _) | ExprKind::Index(base, _) => base,
            _ => return Ok(None),
        };
        self.descend()?;
        let place = self.place(base)?;
        self.depth -= 1;
        let Some(mut place) = place else { return Ok(None) };
        match (kind, &self.module[base].ty) {
            (ExprKind::Member(_, member), Type::Struct(id)) => {
                let offset = self.module[*id].members[*member as usize].offset;
                place.start = place.start.saturating_add(offset as usize);
            }
            (ExprKind::Swizzle(_, places), _) => {
                place.swizzle = Some(places.map(|at| place.swizzle.map_or(at, |inner| inner[usize::from(at)])));
            }
            (ExprKind::Index(_, index), ty) => match self.index(base, *index)? {
                Ok(at) => {
                    self.seen.has_decided |= !matches!(self.module[*index].kind, ExprKind::Literal(_));
                    place.start = place.offset(at.saturating_mul(count).min(u32::MAX as usize));
                    place.swizzle = None;
                }
                Err(unknown) => {
                    place.index = Some(self.values.both(place.index.unwrap_or(ZERO), unknown));
                    place.indexes_numeric |= ty.numeric().is_some();
                }
            },
            _ => {}
        }
        Ok(Some(Place { count, span: *span, ..place }))
    }

    /// The position that an index picks, or else the value that it depends on.
    pub(super) fn index(&mut self, base: ExprId, index: ExprId) -> Followed<Result<usize, Id>> {
        let value = self.single(index)?;
        let Some(position) = self.values[value].constant() else {
            self.seen.unknown_indices += 1;
            self.check_choice_of_resource(base, index, value);
            return Ok(Err(value));
        };
        let ty = &self.module[base].ty;
        let (length, part) = indexable_parts(ty);
        if (0.0..f64::from(length)).contains(&position) {
            return Ok(Ok(position as usize));
        }
        // fxc ends a loop that can be left early where its index would leave the array.
        if !self.seen.may_have_left {
            let name = self.module.type_name(ty);
            let finding = causes::index_out_of_range(self.module[index].span, &name, length, part, position);
            self.refuse(finding.help(causes::index_range(length.saturating_sub(1))));
        }
        Ok(Err(self.values.add(Value { is_doubtful: true, ..Value::ANY })))
    }

    pub(super) fn load(&mut self, place: &Place) -> Followed<Vec<Id>> {
        let start = self.stack.len();
        self.push_place(place)?;
        Ok(self.pop_from(start))
    }

    pub(super) fn push_place(&mut self, place: &Place) -> Followed<()> {
        let variable = &self.module[place.variable];
        self.spend(place.count)?;
        let is_fixed = variable.is_const && !matches!(variable.storage, Storage::Uniform | Storage::Parameter(_));
        let table = variable.value.as_deref().filter(|_| is_fixed);
        let value = if variable.storage == Storage::Uniform && !variable.is_written {
            self.load_uniform(place)
        } else if let Some(index) = place.index {
            self.load_any(place, index, table)?
        } else if let Some(table) = table {
            place.offsets().map(|at| self.values.constant(table.get(at).copied().unwrap_or(f64::NAN))).collect()
        } else {
            let start = self.start_of(place.variable)?;
            for at in place.offsets() {
                let held = self.memory.slots[start + at];
                let read = if held == BLANK || held == BLANK_IN_LOOP { self.read_blank(held, at, place) } else { held };
                self.stack.push(read);
            }
            return Ok(());
        };
        self.stack.extend(value);
        Ok(())
    }

    fn load_uniform(&mut self, place: &Place) -> Vec<Id> {
        let components: Vec<_> = place.offsets().map(|at| self.uniform(place.variable, at)).collect();
        let Some(index) = place.index else { return components };
        // An index without bounds needs all of the array in registers.
        let last = self.module.components(&self.module[place.variable].ty).saturating_sub(1) as usize;
        let end = if self.values[index].is_open() { self.uniform(place.variable, last) } else { ZERO };
        let index = self.values.both(index, end);
        components.into_iter().map(|id| self.picked_uniform(id, index)).collect()
    }

    /// At an index that is not known. `table` holds the components of a constant.
    fn load_any(&mut self, place: &Place, index: Id, table: Option<&[f64]>) -> Followed<Vec<Id>> {
        let candidates = match table {
            Some(table) => table.iter().map(|&number| self.values.constant(number)).collect(),
            None => self.contents(place.variable)?,
        };
        Ok(vec![self.any_of(&candidates, index)?; place.count])
    }

    pub(super) fn contents(&mut self, id: VariableId) -> Followed<Vec<Id>> {
        let start = self.start_of(id)?;
        let count = self.count(&self.module[id].ty)?;
        Ok(self.memory.slots[start..start + count].to_vec())
    }

    /// An element of a uniform array, which can be whatever its first one can.
    fn picked_uniform(&mut self, first: Id, index: Id) -> Id {
        let Value { operands, origin, .. } = self.values.computed(first, index);
        self.values.add(Value { operands, origin, ..self.values[first] })
    }

    /// One of the candidates, or a part of one. The range is loose, since it covers all their components.
    pub(super) fn any_of(&mut self, candidates: &[Id], index: Id) -> Followed<Id> {
        self.spend(candidates.len())?;
        let all = self.values.all_of(candidates);
        Ok(self.values.add(Value { kind: Kind::Guess, is_doubtful: true, ..self.values.computed(all, index) }))
    }

    fn read_blank(&mut self, held: Id, component: usize, place: &Place) -> Id {
        let variable = &self.module[place.variable];
        let may_be_set = self.may_stay_a_loop() && self.seen.has_decided && variable.is_written;
        let is_sure = held == BLANK && !may_be_set;
        let is_whole = scalar_at(self.module, &variable.ty, component as u64) != Scalar::Float;
        let read = self.values.add(Value { is_doubtful: !is_sure, is_whole, ..self.values[held] });
        if variable.storage != Storage::Temporary {
            let fault = Fault::Unset { variable: place.variable, component, span: place.span };
            self.refuse_if_used(read, fault, is_sure);
        }
        read
    }

    pub(super) fn store(&mut self, place: &Place, value: &[Id]) -> Followed<()> {
        let start = self.start_of(place.variable)?;
        let Some(index) = place.index else {
            place.offsets().zip(value).for_each(|(at, &id)| self.memory.store(start + at, id));
            return self.spend(place.count);
        };
        let is_lacking = self.is(|profile| place.indexes_numeric || !profile.has_integers());
        if is_lacking && !self.values[index].is_doubtful {
            self.refuse(causes::store_at_unknown_index(place.span, self.profile_name()));
        }
        let stored = self.values.all_of(value);
        for (at, held) in self.contents(place.variable)?.into_iter().enumerate() {
            let either = self.any_of(&[held, stored], index)?;
            self.memory.store(start + at, either);
        }
        Ok(())
    }
}

fn scalar_at<'m>(module: &'m Module, mut ty: &'m Type, mut component: u64) -> Scalar {
    while let Type::Struct(id) = ty.innermost() {
        component %= module[*id].components.max(1);
        let members = &module[*id].members;
        let Some(member) = members[..members.partition_point(|member| member.offset <= component)].last() else {
            break;
        };
        component -= member.offset;
        ty = &member.ty;
    }
    ty.innermost().numeric().map_or(Scalar::Float, |numeric| numeric.scalar)
}
