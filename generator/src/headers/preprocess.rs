//! Splits the preprocessor's output into C text, macro names and the files they came from.

use std::collections::BTreeMap;
use std::fmt::Write;
use std::path::{Path, PathBuf};

use super::compiler::Compiler;
use crate::error::Result;

pub(super) struct Preprocessed {
    /// Declarations and pragmas.
    pub text: String,
    /// The offset in `text` at which each stretch of a file starts.
    files: Vec<(usize, PathBuf)>,
    /// Each macro, and whether it takes arguments.
    macros: BTreeMap<String, bool>,
}

impl Preprocessed {
    pub fn new(compiler: &Compiler, includes: &str) -> Result<Self> {
        let mut result = Self {
            text: String::new(),
            files: Vec::new(),
            macros: BTreeMap::new(),
        };
        for line in compiler.preprocess(includes, "-dD")?.lines() {
            if let Some(definition) = line.strip_prefix("#define ") {
                let (name, rest) =
                    definition.split_at(definition.find([' ', '(']).unwrap_or(definition.len()));
                result.macros.insert(name.to_owned(), rest.starts_with('('));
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
        for (name, takes_arguments) in self
            .macros
            .iter()
            .filter(|(name, _)| !name.starts_with("__"))
        {
            macros.insert(name.clone(), None);
            if !takes_arguments {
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
}
