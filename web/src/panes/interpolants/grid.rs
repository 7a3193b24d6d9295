//! A layout as rows of registers, each with four components on one or two sides.

use dreamshader::{Interpolant, Mismatch, MismatchKind};

/// More rows than any profile has registers; only a signature that was refused goes past it.
pub const MAX_ROWS: usize = 128;

pub struct Row<'a> {
    pub semantic: &'a str,
    pub glsl: &'a str,
    /// One for each side.
    pub cells: Vec<[Option<Cell<'a>>; 4]>,
    pub mismatches: Vec<&'a Mismatch>,
}

#[derive(Clone)]
pub struct Cell<'a> {
    pub leaf: &'a Interpolant,
    /// What follows the leaf's name to reach the component: `[1][0]`, `.y`, `[2].x` or nothing.
    pub element: String,
}

impl Row<'_> {
    pub fn mismatch_at(&self, component: usize) -> Option<MismatchKind> {
        let covers = |mismatch: &&&Mismatch| mismatch.components.contains(&(component as u8));
        self.mismatches.iter().find(covers).map(|mismatch| mismatch.kind)
    }
}

/// Registers of one kind stand together in the order of their index; kinds stand as they first appear.
pub fn rows<'a>(sides: &[&'a [Interpolant]], mismatches: &'a [Mismatch]) -> Vec<Row<'a>> {
    let mut rows = Vec::<Row>::new();
    for (side, leaves) in sides.iter().enumerate() {
        let registers =
            leaves.iter().flat_map(|leaf| leaf.registers.iter().enumerate().map(move |register| (leaf, register)));
        for (leaf, (index, register)) in registers.take(MAX_ROWS) {
            // Two inputs may share a register, and then each gets a row.
            let has_room = |row: &Row| row.semantic == register.semantic && row.cells[side][0].is_none();
            let at = rows.iter().position(has_room).unwrap_or_else(|| {
                let mismatches = mismatches.iter().filter(|mismatch| mismatch.semantic == register.semantic).collect();
                let cells = vec![Default::default(); sides.len()];
                rows.push(Row { semantic: &register.semantic, glsl: &register.glsl, cells, mismatches });
                rows.len() - 1
            });
            for (cell, &element) in rows[at].cells[side].iter_mut().zip(&register.elements) {
                *cell = Some(Cell { leaf, element: element_name(leaf, index, element) });
            }
        }
    }
    let kinds: Vec<_> = rows.iter().map(|row| split_semantic(row.semantic).0).collect();
    rows.sort_by_key(|row| {
        let (kind, index) = split_semantic(row.semantic);
        (kinds.iter().position(|&seen| seen == kind), index)
    });
    rows
}

fn split_semantic(semantic: &str) -> (&str, u32) {
    let kind = semantic.trim_end_matches(|character: char| character.is_ascii_digit());
    (kind, semantic[kind.len()..].parse().unwrap_or(0))
}

fn element_name(leaf: &Interpolant, register: usize, [row, column]: [u8; 2]) -> String {
    let index = leaf.array_size.map(|size| format!("[{}]", register * size as usize / leaf.registers.len()));
    let component = match leaf.columns {
        _ if leaf.is_matrix => format!("[{row}][{column}]"),
        1 => String::new(),
        _ => format!(".{}", ["x", "y", "z", "w"][usize::from(column) % 4]),
    };
    index.unwrap_or_default() + &component
}

/// The leaf as it is declared, with its order spelled out.
pub fn declaration(leaf: &Interpolant) -> String {
    let order = match (leaf.is_matrix, leaf.row_major) {
        (false, _) => "",
        (true, true) => "row_major ",
        (true, false) => "column_major ",
    };
    let size = leaf.array_size.map(|size| format!("[{size}]")).unwrap_or_default();
    format!("{order}{} {}{size}", leaf.ty, leaf.name)
}

#[cfg(test)]
mod tests {
    use dreamshader::{Project, compile};

    use super::*;

    #[test]
    fn both_stages_share_a_row_and_each_cell_names_its_element() {
        let source = "void VS(out float2 late[2] : TEXCOORD4, out float4 p : POSITION, out float2x3 m : TEXCOORD0) \
                      { late[0] = late[1] = 0; p = 0; m = 0; }\n\
                      float4 PS(float3 v : TEXCOORD1) : COLOR { return v.z; }\n\
                      technique { pass { VertexShader = compile vs_3_0 VS(); PixelShader = compile ps_3_0 PS(); } }";
        let result = compile(&Project::single("A.fx", source));
        let rows =
            rows(&[&result.entry_points[0].outputs, &result.entry_points[1].inputs], &result.links[0].mismatches);
        let show = |row: &Row| {
            let cells = row.cells.iter().flatten().flatten().map(|cell| format!(" {}{}", cell.leaf.name, cell.element));
            format!("{}{}", row.semantic, cells.collect::<String>())
        };
        let expected = [
            "TEXCOORD0 m[0][0] m[1][0]",
            "TEXCOORD1 m[0][1] m[1][1] v.x v.y v.z",
            "TEXCOORD2 m[0][2] m[1][2]",
            "TEXCOORD4 late[0].x late[0].y",
            "TEXCOORD5 late[1].x late[1].y",
            "POSITION0 p.x p.y p.z p.w",
        ];
        assert_eq!(rows.iter().map(show).collect::<Vec<_>>(), expected);
        assert_eq!([1, 2].map(|component| rows[1].mismatch_at(component)), [None, Some(MismatchKind::NeverWritten)]);
    }
}
