//! Splits the preprocessor's output into C text, macro names and the files they came from.

use std::collections::{BTreeMap, HashMap};
use std::fmt::Write;
use std::path::{Path, PathBuf};

use super::compiler::Compiler;
use crate::c::MAX_DEPTH;
use crate::error::Result;

/// A macro that would grow beyond this is no constant, and is not expanded.
const MAX_WORDS: usize = 100_000;

pub(super) struct Preprocessed {
    /// Declarations and pragmas.
    pub text: String,
    /// The offset in `text` at which each stretch of a file starts.
    files: Vec<(usize, PathBuf)>,
    /// What follows each macro's name: a `(` if it takes arguments, and its body.
    macros: BTreeMap<String, String>,
    /// The macros that name a value of `errno`, in the order of their definitions.
    pub errno: Vec<String>,
}

impl Preprocessed {
    pub fn new(compiler: &Compiler, includes: &str) -> Result<Self> {
        let mut result = Self {
            text: String::new(),
            files: Vec::new(),
            macros: BTreeMap::new(),
            errno: Vec::new(),
        };
        for line in compiler.preprocess(includes, "-dD")?.lines() {
            if let Some(definition) = line.strip_prefix("#define ") {
                let (name, rest) =
                    definition.split_at(definition.find([' ', '(']).unwrap_or(definition.len()));
                result.macros.insert(name.to_owned(), rest.to_owned());
                let file = || {
                    result
                        .files
                        .last()
                        .and_then(|(_, file)| file.file_name()?.to_str())
                };
                if name.starts_with('E')
                    && !name.contains('_')
                    && file().is_some_and(|file| file.starts_with("errno"))
                {
                    result.errno.push(name.to_owned());
                }
            } else if let Some(name) = line.strip_prefix("#undef ") {
                result.macros.remove(name.trim());
            } else if let Some(marker) = line.strip_prefix("# ") {
                let file = marker.split('"').nth(1).unwrap_or_default();
                result.files.push((result.text.len(), file.into()));
            } else if !line.trim().is_empty() {
                result.text.push_str(line.trim());
                result.text.push('\n');
            }
        }
        Ok(result)
    }

    /// The text for the parser, at the same offsets. Only the compiler needs the pragmas.
    pub fn without_pragmas(&self) -> String {
        let lines = self.text.split_inclusive('\n');
        lines.fold(String::with_capacity(self.text.len()), |text, line| {
            if line.starts_with('#') {
                text + &" ".repeat(line.len())
            } else {
                text + line
            }
        })
    }

    pub fn file_at(&self, offset: usize) -> &Path {
        let earlier = &self.files[..self.files.partition_point(|(start, _)| *start <= offset)];
        earlier.last().map_or(Path::new(""), |(_, file)| file)
    }

    /// Has the preprocessor expand every macro that takes no arguments.
    pub fn expand_macros(
        &self,
        compiler: &Compiler,
        includes: &str,
    ) -> Result<BTreeMap<String, Option<String>>> {
        const MARK: &str = "__doxybind_macro";
        let mut macros = BTreeMap::new();
        let mut source = includes.to_owned();
        let mut sizes = HashMap::new();
        for (name, definition) in self
            .macros
            .iter()
            .filter(|(name, _)| !name.starts_with("__"))
        {
            let takes_arguments = definition.starts_with('(');
            macros.insert(name.clone(), (!takes_arguments).then(String::new));
            if !takes_arguments && self.expanded_words(name, &mut sizes, 0) < MAX_WORDS {
                _ = writeln!(source, "{MARK} \"{name}\" {name}");
            }
        }
        for expansion in compiler.preprocess(&source, "-P")?.split(MARK).skip(1) {
            if let [_, name, body] = expansion.splitn(3, '"').collect::<Vec<_>>()[..] {
                macros.insert(name.to_owned(), Some(body.trim().to_owned()));
            }
        }
        Ok(macros)
    }

    /// About how many words a name expands to. A chain of macros can double that at each step.
    fn expanded_words<'a>(
        &'a self,
        name: &'a str,
        sizes: &mut HashMap<&'a str, usize>,
        depth: usize,
    ) -> usize {
        let Some(definition) = self.macros.get(name) else {
            return 1;
        };
        if let Some(size) = sizes.get(name) {
            return *size;
        }
        if depth > MAX_DEPTH {
            return MAX_WORDS;
        }
        // Inside its own expansion, a macro's name is a plain word.
        sizes.insert(name, 1);
        let size = crate::words::of(definition)
            .map(|word| self.expanded_words(word, sizes, depth + 1))
            .sum::<usize>()
            .min(MAX_WORDS);
        sizes.insert(name, size);
        size
    }
}
