//! The tables agree with the declarations, with each other, and with Fluent.

use alloc::{
    collections::{BTreeMap, BTreeSet},
    format,
    string::{String, ToString},
    vec::Vec,
};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};

use super::{List, Phrase, Words};
use crate::diagnostic::{Declared, explanations_in};

/// What one entry uses, with all that it refers to.
#[derive(Clone, Debug, Default)]
struct Uses {
    printed: BTreeSet<String>,
    selectors: BTreeSet<String>,
    references: BTreeSet<String>,
}

impl Uses {
    fn add_pattern(&mut self, pattern: &Pattern<&str>) {
        for element in &pattern.elements {
            match element {
                PatternElement::TextElement { .. } => {}
                PatternElement::Placeable { expression: Expression::Inline(inline) } => self.add_inline(inline),
                PatternElement::Placeable { expression: Expression::Select { selector, variants } } => {
                    let InlineExpression::VariableReference { id } = selector else {
                        panic!("selects on {selector:?}")
                    };
                    self.selectors.insert(id.name.into());
                    variants.iter().for_each(|variant| self.add_pattern(&variant.value));
                }
            }
        }
    }

    fn add_inline(&mut self, inline: &InlineExpression<&str>) {
        match inline {
            InlineExpression::StringLiteral { value } if !value.contains('\\') => {}
            InlineExpression::VariableReference { id } => self.printed.extend([id.name.into()]),
            InlineExpression::MessageReference { id, attribute: None } => self.references.extend([id.name.into()]),
            InlineExpression::FunctionReference { id, arguments } if ["A", "AND", "OR"].contains(&id.name) => {
                self.add_inline(&arguments.positional[0]);
            }
            _ => panic!("our reader does not know {inline:?}"),
        }
    }
}

/// Each entry as Fluent's own parser reads it. An attribute's id is `entry.attribute`.
fn entries(words: &Words) -> BTreeMap<String, Uses> {
    let text = &*String::from_iter(words.tables.iter().map(|table| &*table.text));
    let resource = fluent_syntax::parser::parse(text).unwrap_or_else(|(_, errors)| {
        let entries: Vec<_> = errors.iter().map(|error| (&error.kind, &text[error.slice.clone().unwrap()])).collect();
        panic!("Fluent refuses {entries:#?}")
    });
    let mut entries = BTreeMap::new();
    for entry in &resource.body {
        let Entry::Message(message) = entry else { continue };
        let id = message.id.name;
        let attributes = message.attributes.iter().map(|it| (format!("{id}.{}", it.id.name), &it.value));
        for (id, pattern) in attributes.chain([(id.into(), message.value.as_ref().unwrap())]) {
            let mut uses = Uses::default();
            uses.add_pattern(pattern);
            assert!(entries.insert(id.clone(), uses).is_none(), "{id} stands twice");
        }
    }
    entries.keys().map(|id| (id.clone(), with_references(id, &entries))).collect()
}

fn with_references(id: &str, entries: &BTreeMap<String, Uses>) -> Uses {
    let mut uses = entries.get(id).unwrap_or_else(|| panic!("{id} is referred to, and has no entry")).clone();
    for referred in entries[id].references.iter().map(|id| with_references(id, entries)) {
        uses.printed.extend(referred.printed);
        uses.selectors.extend(referred.selectors);
    }
    uses
}

/// The holes of each declared id, and whether it is a cause.
fn declarations() -> BTreeMap<&'static str, (BTreeSet<String>, bool)> {
    let mut declarations = BTreeMap::new();
    for declared in inventory::iter::<Declared> {
        let (Declared::Phrase(signature) | Declared::Cause(signature)) = declared else { continue };
        let mut names = signature.split(' ');
        let id = names.next().unwrap();
        let declaration = (names.map(String::from).collect(), matches!(declared, Declared::Cause(_)));
        assert!(declarations.insert(id, declaration).is_none(), "{id} is declared twice");
    }
    assert!(declarations.contains_key("diagnostic-did_you_mean"));
    declarations
}

#[track_caller]
fn assert_none(faults: Vec<String>) {
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}

#[test]
fn each_declaration_has_an_entry_that_uses_its_arguments() {
    let entries = entries(&Words::english());
    let mut faults = Vec::new();
    for (id, (holes, _)) in declarations() {
        let parts = entries.get(id).into_iter().chain(entries.get(&format!("{id}.help")));
        let used: BTreeSet<_> = parts.flat_map(|uses| uses.printed.union(&uses.selectors)).cloned().collect();
        if !entries.contains_key(id) {
            faults.push(format!("{id} has no entry"));
        } else if used != holes {
            faults.push(format!("{id} is given {holes:?}, and uses {used:?}"));
        }
    }
    assert_none(faults);
}

#[test]
fn each_entry_is_used() {
    let declarations = declarations();
    for entries in [Words::english(), Words::chinese()].iter().map(entries) {
        let referred: BTreeSet<_> = entries.values().flat_map(|uses| &uses.references).collect();
        let is_used = |id: &String| match id.strip_suffix(".help") {
            Some(cause) => declarations.get(cause).is_some_and(|&(_, is_cause)| is_cause),
            // The rows of a data table, such as `builtins-math-lerp`, are tested beside that table.
            None if id.starts_with("list-") || id.matches('-').count() > 1 => true,
            None => declarations.contains_key(id.as_str()) || referred.contains(id),
        };
        assert_none(entries.keys().filter(|id| !is_used(id)).map(|id| format!("nothing says {id}")).collect());
    }
}

#[test]
fn both_languages_have_the_same_ids_and_holes() {
    let english = entries(&Words::english().with_table(include_str!("../../words/en/cli/cli.ftl")));
    let chinese = entries(&Words::chinese().with_table(include_str!("../../words/zh-CN/cli/cli.ftl")));
    let mut faults = Vec::new();
    for id in english.keys().chain(chinese.keys()).collect::<BTreeSet<_>>() {
        let (Some(english), Some(chinese)) = (english.get(id), chinese.get(id)) else {
            faults.push(format!("{id} is in one language only"));
            continue;
        };
        let is_known = |name| english.selectors.contains(name) || english.printed.contains(name);
        if english.printed != chinese.printed || !chinese.selectors.iter().all(is_known) {
            faults.push(format!("{id} has {english:?} in English, and {chinese:?} in Chinese"));
        }
    }
    assert_none(faults);
}

#[test]
fn the_declared_codes_are_the_explained_ones() {
    let explained: BTreeSet<_> = explanations_in(&Words::english()).into_iter().map(|entry| entry.code).collect();
    let declared = inventory::iter::<Declared>.into_iter().filter_map(|declared| match declared {
        Declared::Code(code) => Some(code.to_string()),
        _ => None,
    });
    let declared: BTreeSet<_> = declared.collect();
    assert_none(declared.difference(&explained).map(|code| format!("nothing explains {code}")).collect());
    assert_none(explained.difference(&declared).map(|code| format!("nothing raises {code}")).collect());
}

const TABLE: &str = "\
# A comment.
count = { $n ->
        [0] no { $noun }
        [one] { A($noun) } { $noun }
       *[other] { $n } of {\"{\"}{ $noun }{\"}\"}
    }, in all
    .help = See { lines }
lines =
    one

    two
circle = { circle }
all = { $list ->
        [one] only { $list }
       *[other] { AND($list) }
    }
";

#[test]
fn selects_references_and_lines_are_read_as_fluent_reads_them() {
    for table in [TABLE.into(), TABLE.replace('\n', "\r\n")] {
        let words = Words::new(table, "");
        let count = |n: u8, noun: &str| Phrase::new("count n noun", [n.into(), noun.into()]);
        assert_eq!(words.say(&count(0, "int")), "no int, in all");
        assert_eq!(words.say(&count(1, "int")), "an int, in all");
        assert_eq!(words.say(&count(1, "uint")), "a uint, in all");
        assert_eq!(words.say(&count(2, "{ $n }")), "2 of {{ $n }}, in all");
        assert_eq!(words.help(&count(0, "")).unwrap(), "See one\n\ntwo");
        assert_eq!(words.get("circle", &[]).unwrap().trim(), "circle");
        assert_eq!(words.get("missing", &[]), None);
    }
}

#[test]
fn a_list_is_joined_as_its_language_joins_it() {
    let all = |words: Words, count: usize| {
        let names = List::names((0..count).map(|index| index.to_string()));
        words.with_table(TABLE).say(&Phrase::new("all list", [names.into()]))
    };
    assert_eq!(all(Words::english(), 0), "none");
    assert_eq!(all(Words::english(), 1), "only `0`");
    assert_eq!(all(Words::english(), 3), "`0`, `1` and `2`");
    assert_eq!(all(Words::chinese(), 3), "`0`、`1` 和 `2`");
    assert!(all(Words::english(), 12).ends_with("`10` and `11`"));
    assert!(all(Words::english(), 13).ends_with("`10`, `11` and more"));
}
