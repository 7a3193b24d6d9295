//! All writing to the terminal. A reader that has left, as `head` does, is no fault and changes no exit status.

use std::{
    collections::HashSet,
    io::{self, Write},
};

use anyhow::{Context, Result};
use dreamshader::Severity;

use crate::{Outcome, encoding::Decoded, remark::Remark};

/// Remarks after this many take one line each.
const MAX_SNIPPETS: usize = 100;

/// Writes to standard output, byte for byte.
pub fn text(text: &str) -> Result<()> {
    write(io::stdout(), text)
}

pub fn failure(error: &anyhow::Error) -> Outcome {
    let causes = error.chain().map(|cause| cause.downcast_ref().map_or_else(|| cause.to_string(), system_error));
    let reason = causes.reduce(|what, why| say!("cli-because", what = what, why = why)).unwrap_or_default();
    aside(&say!("cli-failure", reason = reason));
    Outcome::Unusable
}

pub fn system_error(error: &io::Error) -> String {
    say!("cli-system_error", kind = format!("{:?}", error.kind()), reason = error)
}

/// Warns if the encoding had to be guessed.
pub fn guessed_encoding(name: &str, file: &Decoded) {
    if let Some(encoding) = file.guess {
        aside(&say!("cli-guessed_encoding", name = name, encoding = encoding));
    }
}

pub fn aside(line: &str) {
    // There is nowhere left to report a failure of standard error.
    let _ = writeln!(anstream::stderr(), "{line}");
}

fn write(mut stream: impl Write, text: &str) -> Result<()> {
    match stream.write_all(text.as_bytes()).and_then(|()| stream.flush()) {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        result => result.with_context(|| say!("cli-cannot_write")),
    }
}

pub enum Stream {
    Output,
    Error,
}

/// Prints each remark once, however many entries import its file, and counts them.
pub struct Printer {
    stream: Stream,
    seen: HashSet<String>,
    pub errors: usize,
    pub warnings: usize,
}

impl Printer {
    pub fn new(stream: Stream) -> Self {
        Self { stream, seen: HashSet::new(), errors: 0, warnings: 0 }
    }

    pub fn has_errors(&self) -> bool {
        self.errors > 0
    }

    pub fn remarks(&mut self, remarks: Vec<Remark>) -> Result<()> {
        for remark in remarks {
            let line = remark.one_line();
            if self.seen.insert(line.clone()) {
                self.errors += usize::from(remark.severity == Severity::Error);
                self.warnings += usize::from(remark.severity == Severity::Warning);
                self.line(&if self.seen.len() > MAX_SNIPPETS { line } else { remark.with_snippet() + "\n" })?;
            }
        }
        Ok(())
    }

    pub fn line(&self, line: &str) -> Result<()> {
        match self.stream {
            Stream::Output => write(anstream::stdout(), &format!("{line}\n")),
            Stream::Error => write(anstream::stderr(), &format!("{line}\n")),
        }
    }
}
