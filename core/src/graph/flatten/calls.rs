//! Copies a called function in. Like DreamShader, it finds each declared pin by its name, or else by its position.

use alloc::vec::Vec;

use super::{Arguments, Copied, Flattener, TooLarge, pieces::Piece};
use crate::{
    graph::{GapCause, Graph, Node, Role, lower::MAX_NODES},
    source::{Name, limits::MAX_NESTING},
};

impl Flattener<'_> {
    pub(super) fn call(
        &mut self,
        caller: &Copied,
        node: &Node,
        path: &Name,
        connected: u64,
    ) -> Result<Vec<Piece>, TooLarge> {
        let mut named = Arguments::new();
        let mut ordered = Vec::new();
        if let Some(callee) = self.callees.get(path).filter(|callee| !self.calls.contains(&callee.span)) {
            self.copied += callee.nodes.len() + callee.parameters.len();
            if self.copied > MAX_NODES || self.calls.len() > MAX_NESTING {
                return Err(TooLarge(node.span()));
            }
            let arguments = self.arguments(caller, node, callee, connected);
            for (output, pieces) in callee.nodes.iter().zip(self.copy(callee, Some(&arguments))?.pieces) {
                if let (Role::Output(name), Some(piece)) = (&output.role, pieces.into_iter().next()) {
                    named.insert(name.to_lowercase(), piece.clone());
                    ordered.push(piece);
                }
            }
        }
        self.builder.span = node.span();
        let mut pieces = Vec::new();
        for (position, output) in node.outputs.iter().enumerate() {
            pieces.push(match named.get(&output.name.to_lowercase()).or(ordered.get(position)) {
                Some(piece) if self.can_be(piece, output.ty) => piece.clone(),
                _ => self.gap(GapCause::MissingFunction(path.clone()), output),
            });
        }
        Ok(pieces)
    }

    fn arguments(&mut self, caller: &Copied, node: &Node, callee: &Graph, connected: u64) -> Arguments {
        // The callee's first inputs, in the order of their sort priorities.
        let mut pins: Vec<(f64, &Name)> = Vec::new();
        for input in &callee.nodes {
            let Role::Input(name) = &input.role else { continue };
            let priority = input.number("SortPriority");
            pins.insert(pins.iter().take_while(|pin| pin.0 <= priority).count(), (priority, name));
            pins.truncate(u64::BITS as usize);
        }
        let mut positions = (0..u64::BITS as usize).filter(|position| connected >> position & 1 == 1);
        let mut arguments = Arguments::new();
        for (name, wire) in &node.inputs {
            let piece = self.piece(caller, *wire);
            let by_position = positions.next().and_then(|position| pins.get(position));
            match by_position.filter(|_| !pins.iter().any(|pin| pin.1.eq_ignore_ascii_case(name))) {
                Some((_, pin)) if !arguments.contains_key(&pin.to_lowercase()) => {
                    arguments.insert(pin.to_lowercase(), piece)
                }
                _ => arguments.insert(name.to_lowercase(), piece),
            };
        }
        arguments
    }
}
