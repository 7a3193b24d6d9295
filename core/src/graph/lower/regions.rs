//! The comment boxes of one graph. A helper's regions nest inside the region around each call of it.

use alloc::{vec, vec::Vec};
use hashbrown::HashMap;

use crate::{
    graph::{Node, Region},
    lang::bound::{Program, RegionId},
};

#[derive(Default)]
pub(super) struct Regions {
    /// Each stands after its parent.
    all: Vec<Region>,
    indices: HashMap<(RegionId, Option<u32>), u32>,
}

impl Regions {
    /// The graph's region for a region of the source, inside `outer`.
    pub fn place(&mut self, program: &Program, region: Option<RegionId>, outer: Option<u32>) -> Option<u32> {
        let mut parent = outer;
        let mut missing = Vec::new();
        for id in core::iter::successors(region, |&id| program[id].parent) {
            if let Some(&index) = self.indices.get(&(id, outer)) {
                parent = Some(index);
                break;
            }
            missing.push(id);
        }
        for id in missing.into_iter().rev() {
            let index = self.all.len() as u32;
            self.all.push(Region { title: program[id].title.clone(), parent });
            self.indices.insert((id, outer), index);
            parent = Some(index);
        }
        parent
    }

    /// The regions that hold one of `nodes`, which are renumbered to match.
    pub fn finish(self, nodes: &mut [Node]) -> Vec<Region> {
        let mut indices = vec![None; self.all.len()];
        nodes.iter().filter_map(|node| node.region).for_each(|region| indices[region as usize] = Some(region));
        for (index, region) in self.all.iter().enumerate().rev() {
            if let (Some(_), Some(parent)) = (indices[index], region.parent) {
                indices[parent as usize] = Some(parent);
            }
        }
        let mut kept = Vec::new();
        for (index, region) in self.all.into_iter().enumerate() {
            if indices[index].is_some() {
                indices[index] = Some(kept.len() as u32);
                kept.push(Region { parent: region.parent.and_then(|parent| indices[parent as usize]), ..region });
            }
        }
        nodes.iter_mut().for_each(|node| node.region = node.region.and_then(|region| indices[region as usize]));
        kept
    }
}
