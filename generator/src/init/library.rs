//! Finds the library that has the functions, by asking the linker.

use std::collections::BTreeSet;
use std::path::Path;

use rayon::prelude::*;

use super::headers::Includes;
use super::toml_text::{TomlText, some_of};
use crate::facts::Facts;
use crate::headers::Compiler;

/// The name for `cc -l`.
pub(super) struct Library<'a> {
    pub name: String,
    /// Further libraries of a like name, which have functions that it lacks.
    others: Vec<String>,
    /// The functions that it lacks. `None` if it links none, so that the name is a guess.
    lacks: Option<Vec<&'a str>>,
}

impl<'a> Library<'a> {
    pub fn find(facts: &'a Facts, includes: Option<&Includes>, stem: Option<&str>) -> Self {
        let headers = includes.iter().flat_map(|includes| &includes.headers);
        let files = headers.filter_map(|header| Path::new(header).file_stem()?.to_str());
        let hints = (includes.and_then(Includes::folder).into_iter()).chain(stem);
        let hints: Vec<_> = hints.chain(files).map(bare_name).collect();

        let compiler = Compiler::new(&[], &[]);
        let symbols = facts.functions.iter().map(|each| each.symbol.as_str());
        let symbols = Vec::from_iter(symbols.filter(|name| crate::words::is_identifier(name)));
        // What the C library has would link with any other.
        let symbols = compiler.unresolved(&symbols, None);
        let (alike, unlike): (Vec<_>, Vec<_>) = (installed(&compiler).into_iter())
            .partition(|name| hints.iter().any(|hint| resembles(&bare_name(name), hint)));
        let best = |names: &[String], symbols: &[&'a str]| {
            let tried = names
                .par_iter()
                .map(|name| (name.clone(), compiler.unresolved(symbols, Some(name))));
            let tried = tried.filter(|(_, lacks)| lacks.len() < symbols.len());
            tried.min_by_key(|(name, lacks)| (lacks.len(), name.len(), name.clone()))
        };
        // Trying every library takes seconds, which only installed headers make worthwhile.
        let is_installed = includes.is_some_and(|includes| includes.is_installed);
        match best(&alike, &symbols).or_else(|| is_installed.then(|| best(&unlike, &symbols))?) {
            Some((name, mut lacks)) => {
                let mut others = Vec::new();
                while let Some((other, rest)) =
                    (!lacks.is_empty()).then(|| best(&alike, &lacks)).flatten()
                {
                    others.push(other);
                    lacks = rest;
                }
                Self {
                    name,
                    others,
                    lacks: Some(lacks),
                }
            }
            None => Self {
                others: Vec::new(),
                name: hints.into_iter().next().unwrap_or("bindings".to_owned()),
                lacks: None,
            },
        }
    }

    pub fn write(&self, text: &mut TomlText) {
        text.table("[api.library]");
        match self.lacks.as_deref() {
            None => text.comment(
                "This name is a guess: no library that the linker finds has the functions.",
            ),
            Some([]) => {}
            Some(lacks) => text.comment(&format!(
                "This library lacks {}. A program that calls one will not link.",
                some_of(lacks)
            )),
        }
        text.comment(&format!(
            "As for `cc -l`. To load it on first use instead, write: linux = [\"lib{}.so\"]",
            self.name
        ));
        if self.others.is_empty() {
            text.key("link", self.name.as_str());
        } else {
            text.list("link", [&self.name].into_iter().chain(&self.others));
        }
    }
}

/// `kiln` for `libKiln-1.0`.
pub(super) fn bare_name(name: &str) -> String {
    let name = crate::words::of(name).next().unwrap_or_default();
    let name = name.to_ascii_lowercase();
    let rest = name.strip_prefix("lib").filter(|rest| rest.len() > 1);
    rest.map(str::to_owned).unwrap_or(name)
}

pub(super) fn resembles(a: &str, b: &str) -> bool {
    a == b || a.len().min(b.len()) > 2 && (a.contains(b) || b.contains(a))
}

/// Every name that `-l` would find.
fn installed(compiler: &Compiler) -> BTreeSet<String> {
    let folders = compiler.library_folders().into_iter();
    let files = folders.flat_map(|folder| folder.read_dir().into_iter().flatten().flatten());
    let name = |file: std::fs::DirEntry| {
        let file = file.file_name().into_string().ok()?;
        let (name, ending) = file.strip_prefix("lib")?.rsplit_once('.')?;
        matches!(ending, "so" | "a" | "dylib" | "tbd").then(|| name.to_owned())
    };
    files.filter_map(name).collect()
}
