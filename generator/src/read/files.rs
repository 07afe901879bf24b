//! Finds the files under the given paths, and loads those that are HTML.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use regex::Regex;
use walkdir::WalkDir;

use crate::error::{Error, Result};

/// The largest page, in bytes. Real pages stay under 5 MiB.
const MAX_PAGE_BYTES: u64 = 32 << 20;

/// How far into a file its markup must begin.
const HEAD_BYTES: u64 = 64 << 10;

/// The text of an HTML file.
pub(super) struct Source {
    pub text: String,
    /// The encoding, if some bytes are not valid in it.
    pub invalid_in: Option<&'static str>,
}

/// Every file at or under `path`.
pub(super) fn list(path: &Path) -> Result<Vec<PathBuf>> {
    std::fs::metadata(path).map_err(Error::io(path))?;
    let mut files = Vec::new();
    for entry in WalkDir::new(path).follow_links(true).sort_by_file_name() {
        match entry {
            Ok(entry) if entry.file_type().is_file() => files.push(entry.into_path()),
            Ok(_) => {}
            Err(error) => {
                let at = error.path().unwrap_or(path).to_owned();
                match error.into_io_error() {
                    None => return Err(Error::input(&at, "symbolic links here form a loop")),
                    // Packaged manuals link to scripts in packages that need not be installed.
                    Some(cause)
                        if cause.kind() == std::io::ErrorKind::NotFound && !is_named_html(&at) => {}
                    Some(cause) => return Err(Error::io(&at)(cause)),
                }
            }
        }
    }
    if files.is_empty() {
        return Err(Error::input(path, "the folder is empty"));
    }
    Ok(files)
}

/// The text of the file, unless it is not HTML.
pub(super) fn load(path: &Path) -> Result<Option<Source>> {
    static MARKUP: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r"(?i-u)<(?:!doctype\s+html|html|body)[\s>]").expect("valid pattern")
    });
    let file = File::open(path).map_err(Error::io(path))?;
    let mut bytes = Vec::new();
    let read_to = |end: u64, bytes: &mut Vec<u8>| {
        let mut rest = (&file).take(end - bytes.len() as u64);
        rest.read_to_end(bytes).map_err(Error::io(path))
    };
    read_to(HEAD_BYTES, &mut bytes)?;
    if !is_named_html(path) && !MARKUP.is_match(&encoding_rs::UTF_8.decode(&bytes).0) {
        return Ok(None);
    }
    read_to(MAX_PAGE_BYTES + 1, &mut bytes)?;
    if bytes.len() as u64 > MAX_PAGE_BYTES {
        let cause = format!("the page is larger than {} MiB", MAX_PAGE_BYTES >> 20);
        return Err(Error::input(path, cause));
    }
    let (text, encoding, malformed) = encoding_rs::UTF_8.decode(&bytes);
    Ok(Some(Source {
        text: text.into_owned(),
        invalid_in: malformed.then(|| encoding.name()),
    }))
}

fn is_named_html(path: &Path) -> bool {
    path.extension()
        .is_some_and(|ending| ending.eq_ignore_ascii_case("html"))
}

/// Whether a page stops before its end.
pub(super) fn is_cut_off(text: &str) -> bool {
    static PATTERNS: LazyLock<[Regex; 5]> = LazyLock::new(|| {
        [
            r"</(?:body|html)",
            r"^\s*(?:$|<(?:!|\?|h|$))|<html",
            r#"(?:class|id|role)=["']?(?:contents|main)\b"#,
            r"<div\b",
            r"</div\b",
        ]
        .map(|pattern| Regex::new(&format!("(?i-u){pattern}")).expect("valid pattern"))
    });
    let [end, start, content, opening, closing] = &*PATTERNS;
    let tail = &text[text.floor_char_boundary(text.len().saturating_sub(256))..];
    if end.is_match(tail) || end.is_match(text) || !start.is_match(text) {
        return false;
    }
    // A minifier may drop the last two end tags, but never that of a `div`.
    !content.is_match(text) || opening.find_iter(text).count() > closing.find_iter(text).count()
}
