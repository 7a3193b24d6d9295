//! The stand-ins for Unreal's shader library, of which a shader gets only those that it mentions.
//!
//! In `stand_ins/`, a declaration starts on an unindented line and stands after all that it uses. A comment directly
//! above one goes with it.

use alloc::{string::String, vec::Vec};
use core::mem;
use hashbrown::HashSet;

use super::includes::Includes;
use crate::{
    body::{PieceKind, pieces},
    graph::FLOAT_TYPES,
    source::Name,
};

const FILES: [&str; 9] = [
    include_str!("stand_ins/host.hlsl"),
    include_str!("stand_ins/structs.hlsl"),
    include_str!("stand_ins/unreal.hlsl"),
    include_str!("stand_ins/scene.hlsl"),
    include_str!("stand_ins/stock.hlsl"),
    include_str!("stand_ins/noise.hlsl"),
    include_str!("stand_ins/dreamshader.hlsl"),
    include_str!("stand_ins/nodes.hlsl"),
    include_str!("stand_ins/lighting.hlsl"),
];
/// The file whose members are written only if they are read.
const SPARSE_FILE: usize = 1;

/// How many of the files hold what a body may name.
const BODY_FILES: usize = 7;

/// All that a Custom node's body may name, for an editor. An overload for each width is given once, for `float`.
pub fn unreal_names() -> String {
    FILES[..BODY_FILES].concat().replace("floatN", "float")
}

/// The names that some code mentions.
#[derive(Default)]
pub struct Needs {
    names: HashSet<Name>,
    /// Those that follow a dot.
    members: HashSet<Name>,
}

pub struct StandInLibrary {
    declarations: Vec<Declaration>,
    /// The members that are written whether they are read or not, so that no struct is empty.
    first_members: Vec<&'static str>,
    pub(super) includes: Includes,
}

struct Declaration {
    name: &'static str,
    lines: Vec<Line>,
}

struct Line {
    text: &'static str,
    /// The member that it declares or sets, in the file where such lines are optional.
    member: Option<&'static str>,
}

/// Each word of the code, and whether it follows a dot.
pub fn words(code: &str) -> impl Iterator<Item = (&str, bool)> {
    let mut follows_dot = false;
    pieces(code).filter(|piece| !matches!(piece.kind, PieceKind::Space | PieceKind::Comment)).filter_map(move |piece| {
        let text = &code[piece.range];
        let is_member = mem::replace(&mut follows_dot, text == ".");
        (piece.kind == PieceKind::Word).then_some((text, is_member))
    })
}

impl Needs {
    pub fn add(&mut self, code: &str) {
        self.add_node(code, true);
    }

    /// A Custom node sees the `DS_` names only if it includes them.
    pub fn add_node(&mut self, code: &str, has_builtins: bool) {
        for (word, is_member) in words(code).filter(|(word, _)| has_builtins || !word.starts_with("DS_")) {
            if is_member { &mut self.members } else { &mut self.names }.get_or_insert_with(word, |word| word.into());
        }
    }

    pub fn has(&self, name: &str) -> bool {
        self.names.contains(name)
    }

    pub fn has_member(&self, name: &str) -> bool {
        self.members.contains(name)
    }

    fn keeps(&self, declaration: &Declaration, line: &Line) -> bool {
        self.has(declaration.name) && line.member.is_none_or(|member| self.has_member(member))
    }
}

impl StandInLibrary {
    pub fn new() -> Self {
        let mut library = Self { declarations: Vec::new(), first_members: Vec::new(), includes: Includes::default() };
        for (index, file) in FILES.into_iter().enumerate() {
            library.read(file, index == SPARSE_FILE);
        }
        library
    }

    fn read(&mut self, file: &'static str, is_sparse: bool) {
        let mut comment = Vec::new();
        let mut is_struct = false;
        for text in file.lines() {
            match (text.bytes().next(), self.declarations.last_mut()) {
                (None, _) => comment.clear(),
                (Some(b'/'), _) => comment.push(Line { text, member: None }),
                (Some(b' ' | b'{' | b'}'), Some(declaration)) => {
                    let member = match text.strip_prefix("    Result") {
                        _ if !is_sparse => None,
                        Some(assignment) => words(assignment).next().map(|(member, _)| member),
                        None => declared_name(text).filter(|_| is_struct),
                    };
                    if is_struct && declaration.lines.iter().all(|line| line.member.is_none()) {
                        self.first_members.extend(member);
                    }
                    declaration.lines.push(Line { text, member });
                }
                _ => {
                    is_struct = text.starts_with("struct ");
                    comment.push(Line { text, member: None });
                    let name = declared_name(text).unwrap_or_default();
                    self.declarations.push(Declaration { name, lines: mem::take(&mut comment) });
                }
            }
        }
    }

    /// The first line of each stand-in that has this name.
    pub(super) fn declarations_of(&self, name: &str) -> impl Iterator<Item = &'static str> {
        let namesakes = self.declarations.iter().filter(move |declaration| declaration.name == name);
        namesakes
            .filter_map(|declaration| declaration.lines.iter().map(|line| line.text).find(|it| !it.starts_with('/')))
    }

    /// Adds all that the needed stand-ins need in turn.
    pub fn close(&self, needs: &mut Needs) {
        needs.members.extend(self.first_members.iter().map(|&member| Name::new_static(member)));
        // Walking backwards meets each name before its declaration. Only a member can be read below where it is set.
        let mut unread: Vec<_> =
            self.declarations.iter().flat_map(|it| it.lines.iter().map(move |line| (it, line))).rev().collect();
        let mut members = 0;
        while mem::replace(&mut members, needs.members.len()) != members {
            unread.retain(|(declaration, line)| {
                let is_kept = needs.keeps(declaration, line);
                if is_kept {
                    needs.add(line.text);
                }
                !is_kept
            });
        }
    }

    /// Whether a stand-in that is needed holds this text.
    pub fn uses(&self, needs: &Needs, text: &str) -> bool {
        let mut needed = self.declarations.iter().filter(|declaration| needs.has(declaration.name));
        needed.any(|it| it.lines.iter().any(|line| needs.keeps(it, line) && line.text.contains(text)))
    }

    /// The stand-ins that any of the stages needs.
    pub fn write(&self, stages: &[&Needs]) -> String {
        let mut text = String::new();
        for declaration in self.declarations.iter().filter(|it| stages.iter().any(|needs| needs.has(it.name))) {
            let is_block = declaration.lines.len() > 1;
            if is_block && !text.is_empty() && !text.ends_with("\n\n") {
                text.push('\n');
            }
            for line in &declaration.lines {
                if !stages.iter().any(|needs| needs.keeps(declaration, line)) {
                    continue;
                }
                if line.text.starts_with("floatN") {
                    FLOAT_TYPES.iter().for_each(|ty| text.extend([&*line.text.replace("floatN", ty), "\n"]));
                } else {
                    text.extend([line.text, "\n"]);
                }
            }
            if is_block {
                text.push('\n');
            }
        }
        if !text.is_empty() && !text.ends_with("\n\n") {
            text.push('\n');
        }
        text
    }
}

/// The name that a line of code declares.
fn declared_name(line: &str) -> Option<&str> {
    match line.strip_prefix("#define ") {
        Some(rest) => rest.split([' ', '(']).next(),
        None => line.split(['(', ':', ';', '=', '[', '{', '}']).next()?.split_whitespace().next_back(),
    }
}

#[cfg(test)]
impl StandInLibrary {
    /// What a shader that mentions everything would need.
    pub fn everything(&self) -> Needs {
        let mut needs = Needs::default();
        FILES.into_iter().for_each(|file| needs.add(file));
        needs
    }
}
