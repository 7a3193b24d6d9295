//! A diagnostic as the terminal shows it: at its place in a file that the user can open.

use std::rc::Rc;

use annotate_snippets::{AnnotationKind, Group, Level, Origin, Renderer, Snippet};
use dreamshader::{Diagnostic, Location, Severity};

/// A span over more lines than this shows its first lines only.
const MAX_SNIPPET_LINES: usize = 4;

/// A line longer than this was not written by a person, and is not shown.
const MAX_SNIPPET_LINE_BYTES: usize = 2000;

/// A file's name, as messages show it, and its lines.
pub struct Page {
    pub name: String,
    lines: Vec<String>,
}

impl Page {
    pub fn new(name: String, text: &str) -> Rc<Self> {
        Rc::new(Self { name, lines: text.replace("\r\n", "\n").split(['\n', '\r']).map(String::from).collect() })
    }

    /// Lines count from 1.
    pub fn line(&self, number: u32) -> &str {
        self.lines.get(number.saturating_sub(1) as usize).map_or("", String::as_str)
    }
}

/// A stretch of a page, between two (line, column) positions.
pub struct Place {
    page: Rc<Page>,
    start: (u32, u32),
    end: (u32, u32),
}

impl Place {
    pub fn new(page: &Rc<Page>, start: (u32, u32), end: (u32, u32)) -> Self {
        Self { page: page.clone(), start, end }
    }

    /// Adds the place's lines to `group`, with the stretch marked, or just its position if they cannot be shown.
    fn show<'a>(&'a self, group: Group<'a>, kind: AnnotationKind, label: Option<&'a str>) -> Group<'a> {
        let line = self.start.0 as usize;
        let column = self.start.1 as usize;
        let shown = (self.start.0..=self.end.0.max(self.start.0)).take(MAX_SNIPPET_LINES);
        let lines: Vec<_> = shown.map(|number| self.page.line(number)).collect();
        let source = lines.join("\n");
        if source.is_empty() || lines.iter().any(|line| line.len() > MAX_SNIPPET_LINE_BYTES) {
            let group = group.element(Origin::path(&self.page.name).line(line).char_column(column));
            return group.elements(label.map(|label| Level::NOTE.no_name().message(printable(label))));
        }
        let last = lines[lines.len() - 1];
        let is_whole = line + lines.len() > self.end.0 as usize;
        let end = source.len() - last.len() + if is_whole { offset(last, self.end.1) } else { last.len() };
        let start = offset(lines[0], self.start.1);
        let annotation = kind.span(start..end.max(start)).label(label);
        group.element(Snippet::source(source).line_start(line).path(&self.page.name).annotation(annotation))
    }
}

pub struct Remark {
    pub severity: Severity,
    code: Option<String>,
    message: String,
    help: String,
    place: Place,
    labels: Vec<(Place, String)>,
}

impl Remark {
    /// `place` tells where a location of the compiler's stands for the user.
    pub fn of(diagnostic: &Diagnostic, place: &mut impl FnMut(&Location) -> Place) -> Self {
        Self {
            severity: diagnostic.severity,
            code: Some(diagnostic.code.clone()),
            message: diagnostic.message.clone(),
            help: diagnostic.help.clone(),
            place: place(&diagnostic.location()),
            labels: diagnostic.labels.iter().map(|label| (place(&label.location), label.message.clone())).collect(),
        }
    }

    /// An error of the command line's own, about a whole line.
    pub fn error(message: String, help: String, page: &Rc<Page>, line: u32) -> Self {
        let place = Place::new(page, (line, 1), (line, u32::MAX));
        Self { severity: Severity::Error, code: None, message, help, place, labels: Vec::new() }
    }

    /// The remark without its snippet. Two with the same line are the same remark.
    pub fn one_line(&self) -> String {
        let code = self.code.as_ref().map(|code| format!("[{code}]")).unwrap_or_default();
        let Place { page, start: (line, column), .. } = &self.place;
        let text = format!("{}:{line}:{column}: {}{code}: {}", page.name, label(self.severity), self.message);
        text.replace(char::is_control, "\u{fffd}")
    }

    /// With colours, which the stream drops where they are not wanted.
    pub fn with_snippet(&self) -> String {
        let level = match self.severity {
            Severity::Error => Level::ERROR,
            Severity::Warning => Level::WARNING,
            _ => Level::INFO,
        };
        let title = level.with_name(label(self.severity)).primary_title(&self.message);
        let mut group = Group::with_title(match &self.code {
            Some(code) => title.id(code),
            None => title,
        });
        group = self.place.show(group, AnnotationKind::Primary, None);
        for (place, label) in &self.labels {
            group = place.show(group, AnnotationKind::Context, Some(label));
        }
        if !self.help.is_empty() {
            group = group.element(Level::HELP.with_name(say!("cli-help")).message(printable(&self.help)));
        }
        Renderer::styled().render(&[group])
    }
}

/// A message is printed as it is, and may quote the user's text.
fn printable(text: &str) -> String {
    text.replace(|character: char| character.is_control() && character != '\n', " ")
}

pub fn label(severity: Severity) -> String {
    match severity {
        Severity::Error => say!("cli-error"),
        Severity::Warning => say!("cli-warning"),
        _ => say!("cli-info"),
    }
}

/// The byte offset of a UTF-16 column, which counts from 1.
fn offset(line: &str, column: u32) -> usize {
    let mut units = 1;
    let mut passed = line.char_indices().skip_while(|(_, character)| {
        units += character.len_utf16() as u32;
        units <= column
    });
    passed.next().map_or(line.len(), |(offset, _)| offset)
}
