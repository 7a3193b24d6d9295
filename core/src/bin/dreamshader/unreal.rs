//! The `import` command, and `compile --show unreal`.

use std::{
    fs::File,
    io::{self, Read},
    path::Path,
};

use anyhow::{Context, Result};
use dreamshader::convert::{self, ExportChoice, MAX_CLIPBOARD_BYTES};

use crate::{Outcome, arguments::Settings, encoding, print, source::Compiled, words::WORDS};

/// `-` is standard input.
pub fn import(file: &Path, name: Option<&str>) -> Result<Outcome> {
    let shown = file.display().to_string();
    let decoded = encoding::decode(&read(file).with_context(|| say!("cli-cannot_read", path = shown))?);
    print::guessed_encoding(&shown, &decoded);
    let imported = WORDS.with(|words| convert::import(&decoded.text, name, words));
    finish(&shown, imported.map(|imported| (imported.text, imported.notices)))
}

/// UTF-16 takes twice the bytes. What is longer still is cut here, and refused for its size.
fn read(file: &Path) -> io::Result<Vec<u8>> {
    let input: Box<dyn Read> = if file == Path::new("-") { Box::new(io::stdin()) } else { Box::new(File::open(file)?) };
    let mut bytes = Vec::new();
    input.take(2 * MAX_CLIPBOARD_BYTES as u64 + 4).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// A source with errors has no graph, and its diagnostics say why.
pub fn export(compiled: &Compiled, settings: &Settings, asset: Option<String>) -> Result<Outcome> {
    let Some(entry) = compiled.compilation.files.first().filter(|_| !compiled.compilation.has_errors()) else {
        return Ok(Outcome::SourceErrors);
    };
    let choice = ExportChoice { graph: asset, ..ExportChoice::default() };
    let exported =
        WORDS.with(|words| convert::export_files(&compiled.disk, entry, &settings.project.defines(), &choice, words));
    finish(entry, exported.map(|exported| (exported.text, exported.notices)))
}

/// Only the text goes to standard output, so that it can be piped.
fn finish(path: &str, result: Result<(String, Vec<String>), String>) -> Result<Outcome> {
    let (text, notices) = match result {
        Ok(converted) => converted,
        Err(why) => {
            print::aside(&say!("cli-failure", reason = say!("cli-because", what = path, why = why)));
            return Ok(Outcome::SourceErrors);
        }
    };
    print::text(&text)?;
    for notice in notices {
        print::aside(&say!("cli-because", what = say!("cli-info"), why = notice));
    }
    Ok(Outcome::Clean)
}
