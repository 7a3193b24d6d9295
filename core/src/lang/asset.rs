//! Asset references, as far as their text can be judged: `Path(Game, "T/Noise")`, `"/Game/T/Noise"` and
//! `Texture2D'/Game/T/Noise'`.

use alloc::{format, string::String, vec::Vec};

use crate::{
    body::is_word_byte,
    diagnostic::{Finding, dsh},
    source::Span,
};

/// The object path that a reference names, such as `/Game/T/Noise.Noise`. The finding is for the caller to wrap, since
/// a reference is only checked when something is built from it.
pub fn object_path(reference: &str, span: Span) -> Result<String, Finding> {
    let fault = |code, message: String| Finding::error(dsh(code), span, message);
    let reference = reference.trim();
    if reference.is_empty() {
        return Err(fault(8127, "the asset reference is empty".into()));
    }
    let (root, path) = split(reference).map_err(|(code, message)| fault(code, message.into()))?;
    let path = without_class(path).1.trim().replace(r"\\", "/").replace('\\', "/");
    let mut full = match root {
        _ if path.is_empty() => return Err(fault(8131, "the asset reference has no path".into())),
        _ if path.starts_with('/') => path,
        Some(root) if !root.is_empty() => {
            format!("{}/{path}", root_folder(root).map_err(|(code, message)| fault(code, message))?)
        }
        _ => return Err(fault(8123, format!("the path `{path}` is relative, and has no root"))),
    };
    let leaf = full.rsplit('/').next().unwrap_or_default();
    let is_refused = |character| "\"' ,|&!~@#(){}[]=;^%$`*?<>\t".contains(character);
    if leaf.is_empty() || full.contains("//") || full.contains(is_refused) {
        return Err(fault(8132, format!("`{full}` is not the path of an asset")));
    }
    if !leaf.contains('.') {
        full = format!("{full}.{leaf}");
    }
    Ok(full)
}

/// The content folder that a root names: `Plugin.Fx/Textures` is `/Fx/Textures`. A fault is a code and a message.
pub fn root_folder(root: &str) -> Result<String, (u16, String)> {
    let root = root.trim().replace('\\', "/");
    let mut segments = root.split('/').filter(|segment| !segment.is_empty());
    let first = segments.next().unwrap_or_default();
    let (word, dotted) = first.split_once('.').map_or((first, None), |(word, plugin)| (word, Some(plugin)));
    let mount = match (word.to_ascii_lowercase().as_str(), dotted) {
        ("game", None) => "Game",
        ("engine", None) => "Engine",
        ("plugin" | "plugins", _) => {
            let plugin = dotted.or_else(|| segments.next()).unwrap_or_default();
            if plugin.is_empty() || !plugin.bytes().all(|byte| is_word_byte(byte) || byte == b'-' || byte > 127) {
                return Err((if dotted.is_some() { 8124 } else { 8125 }, format!("`{root}` names no plugin")));
            }
            plugin
        }
        _ => return Err((8126, format!("`{root}` is not a root; those are `Game`, `Engine` and `Plugin.Name`"))),
    };
    Ok(segments.fold(format!("/{mount}"), |folder, segment| folder + "/" + segment))
}

/// The class of a `Class'/path'` reference, without `/Script/Engine.`.
pub(super) fn class_of(reference: &str) -> Option<&str> {
    without_class(split(reference.trim()).ok()?.1).0?.rsplit('.').next()
}

/// The root, if one is given, and the path.
fn split(reference: &str) -> Result<(Option<&str>, &str), (u16, &'static str)> {
    let after_word = reference.split_at_checked(4).filter(|(word, _)| word.eq_ignore_ascii_case("Path"));
    let Some(list) = after_word.and_then(|(_, rest)| rest.trim_start().strip_prefix('(')) else {
        return Ok((None, unquoted(reference)));
    };
    let list = list.strip_suffix(')').ok_or((8128, "`Path(` has no closing `)`"))?;
    let mut is_quoted = false;
    let is_separator = |character| {
        is_quoted ^= character == '"';
        character == ',' && !is_quoted
    };
    let arguments: Vec<_> = list.split(is_separator).map(unquoted).collect();
    match arguments[..] {
        _ if is_quoted => Err((8129, "a string inside `Path(…)` is never closed")),
        [path] => Ok((None, path)),
        [root, path] => Ok((Some(root), path)),
        _ => Err((8130, "`Path` takes a path, or a root and a path")),
    }
}

fn unquoted(text: &str) -> &str {
    let text = text.trim();
    text.strip_prefix('"').and_then(|text| text.strip_suffix('"')).unwrap_or(text)
}

fn without_class(path: &str) -> (Option<&str>, &str) {
    let wrapped = path.trim().strip_suffix('\'').and_then(|path| path.split_once('\''));
    wrapped.map_or((None, path), |(class, path)| (Some(class.trim()), path))
}
