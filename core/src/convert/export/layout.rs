//! Places blocks so that every wire runs to the right, and a comment box holds its own nodes and no others.
//!
//! A node's column is its distance from the results. Each region has a band of rows to itself, inside its parent's.

use alloc::{vec, vec::Vec};
use hashbrown::HashMap;

use super::block::{Block, CommentBox};
use crate::graph::Region;

const COLUMN: i32 = 352;
const NODE_WIDTH: i32 = 272;
const GAP: i32 = 32;
/// The room for a box's title.
const HEADING: i32 = 64;

/// As Unreal draws it, roughly. Parameters and textures show a picture.
fn height(block: &Block) -> i32 {
    let rows = block.inputs.len().max(block.outputs.len()) as i32;
    let has_picture = ["Texture", "Parameter", "Custom", "Constant3", "Constant4", "Function"]
        .iter()
        .any(|it| block.class.contains(it));
    let note = if block.note.is_empty() { 0 } else { 48 };
    (64 + rows * 32).max(if has_picture { 208 } else { 0 }) + note
}

/// Each block stands after those that feed it.
pub fn place(blocks: &mut [Block], regions: &[Region]) -> Vec<CommentBox> {
    let mut columns = vec![0; blocks.len()];
    let mut readers = vec![None; blocks.len()];
    for (index, block) in blocks.iter().enumerate().rev() {
        for source in block.sources().collect::<Vec<_>>() {
            if columns[source] <= columns[index] {
                columns[source] = columns[index] + 1;
                readers[source] = Some(index);
            }
        }
    }
    // A value that is declared outside all regions joins the node that reads it first.
    for index in 0..blocks.len() {
        if blocks[index].region.is_none() && blocks[index].sources().next().is_none() {
            blocks[index].region = readers[index].and_then(|reader| blocks[reader].region);
        }
    }
    let mut members = vec![Vec::new(); regions.len() + 1];
    for index in from_the_results(blocks, &readers) {
        members[blocks[index].region.map_or(0, |region| region + 1)].push(index);
    }
    let mut children = vec![Vec::new(); regions.len() + 1];
    for (index, region) in regions.iter().enumerate() {
        children[region.parent.map_or(0, |parent| parent as usize + 1)].push(index + 1);
    }

    let mut boxes = Vec::new();
    let mut bottom = 0;
    // Each open band: its number, its next child, its top, and its left and right edges so far.
    let mut bands = vec![(0, 0, 0, i32::MAX, i32::MIN)];
    while let Some((band, next, top, left, right)) = bands.last_mut() {
        if *next == 0 {
            bottom = place_band(blocks, &members[*band], &columns, &readers, bottom);
            for place in members[*band].iter().map(|&index| blocks[index].place) {
                *left = place[0].min(*left);
                *right = (place[0] + NODE_WIDTH).max(*right);
            }
        }
        *next += 1;
        if let Some(&child) = children[*band].get(*next - 1) {
            bands.push((child, 0, bottom, i32::MAX, i32::MIN));
            bottom += HEADING;
            continue;
        }
        let band = *band;
        let top = *top;
        let left = left.saturating_sub(GAP);
        let right = right.saturating_add(GAP);
        bands.pop();
        if let Some((.., outer_left, outer_right)) = bands.last_mut().filter(|_| left < right) {
            boxes.push(CommentBox {
                title: regions[band - 1].title.as_str().into(),
                area: [left, top, right - left, bottom - top],
            });
            *outer_left = left.min(*outer_left);
            *outer_right = right.max(*outer_right);
            bottom += GAP;
        }
    }
    boxes.reverse();
    boxes
}

/// Each block after the reader that it is placed beside, and in the order of that reader's pins.
fn from_the_results(blocks: &[Block], readers: &[Option<usize>]) -> Vec<usize> {
    let mut order = Vec::new();
    let mut is_listed = vec![false; blocks.len()];
    let mut waiting: Vec<_> = (0..blocks.len()).rev().filter(|&index| readers[index].is_none()).collect();
    while let Some(index) = waiting.pop() {
        if !core::mem::replace(&mut is_listed[index], true) {
            order.push(index);
            waiting.extend(blocks[index].sources().rev().filter(|&source| readers[source] == Some(index)));
        }
    }
    order
}

/// Puts each block level with its reader, or as little below as its column allows. Returns the band's bottom.
fn place_band(blocks: &mut [Block], members: &[usize], columns: &[i32], readers: &[Option<usize>], top: i32) -> i32 {
    let mut free: HashMap<i32, i32> = HashMap::new();
    for &index in members {
        let reader =
            readers[index].map(|reader| &blocks[reader]).filter(|reader| reader.region == blocks[index].region);
        let free = free.entry(columns[index]).or_insert(top);
        let y = reader.map_or(top, |reader| reader.place[1]).max(*free);
        blocks[index].place = [-COLUMN * (columns[index] + 1), y];
        *free = y + height(&blocks[index]) + GAP;
    }
    free.into_values().max().unwrap_or(top)
}
