//! The declarations at file scope. Each is translated once and knows which others it uses.

use alloc::{string::String, vec::Vec};
use core::ops::{Index, IndexMut};
use hashbrown::HashMap;

use super::{function::Instance, resources::Slot, trips::Trips};
use crate::{
    diagnostic::Finding,
    hlsl::FunctionId,
    output::{Sampler, Uniform},
    source::Name,
    types::{Dimension, StructId, Type},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ItemId(u32);

/// The parts of a shader's text, in their order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Section {
    Structs,
    Uniforms,
    Globals,
    Helpers,
    #[default]
    Functions,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Key {
    Struct(StructId),
    /// The struct that lets an array be the element of another.
    Wrapper(Type),
    Zero(Type),
    /// By its name and the type that it is written for.
    Helper(&'static str, &'static str),
    Function(Instance),
    /// A texture and the sampler that reads it.
    Sampler(Option<Slot>, Option<Slot>, Dimension),
    Viewport,
}

#[derive(Default)]
pub struct Item {
    pub name: Name,
    pub section: Section,
    pub text: String,
    /// Statements that must run before the entry point, and their rank among those of other items.
    pub setup: Option<(u32, String)>,
    /// A function stands here once for each call.
    pub uses: Vec<ItemId>,
    /// Of a function, whose text is empty until a stage reaches it.
    pub instance: Option<Instance>,
    /// Reported when a stage first reaches the item.
    pub findings: Vec<Finding>,
    /// Whether a driver would refuse the text.
    pub is_broken: bool,
    pub uniforms: Vec<Uniform>,
    /// How many `vec4`s the uniforms take.
    pub uniform_vectors: u64,
    pub sampler: Option<Sampler>,
    pub trips: Trips,
}

pub struct Items {
    list: Vec<Item>,
    by_key: HashMap<Key, ItemId>,
    /// Both stages give a function the same name.
    pub function_names: HashMap<(FunctionId, Vec<Option<Slot>>), Name>,
    /// A sampler for each texture, for the operations that do not mind which.
    pub any_sampler: HashMap<(Slot, Dimension), ItemId>,
}

impl Items {
    pub fn with_capacity(count: usize) -> Self {
        Self {
            list: Vec::with_capacity(count),
            by_key: HashMap::with_capacity(count),
            function_names: HashMap::with_capacity(count),
            any_sampler: HashMap::new(),
        }
    }

    pub fn find(&self, key: &Key) -> Option<ItemId> {
        self.by_key.get(key).copied()
    }

    pub fn add(&mut self, key: Option<Key>, item: Item) -> ItemId {
        let id = ItemId(self.list.len() as u32);
        self.list.push(item);
        self.by_key.extend(key.map(|key| (key, id)));
        id
    }
}

impl Index<ItemId> for Items {
    type Output = Item;

    fn index(&self, id: ItemId) -> &Item {
        &self.list[id.0 as usize]
    }
}

impl IndexMut<ItemId> for Items {
    fn index_mut(&mut self, id: ItemId) -> &mut Item {
        &mut self.list[id.0 as usize]
    }
}
