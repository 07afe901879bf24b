//! Splits the preprocessor's output into C text, macro names and the files they came from.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};
use std::fmt::Write;
use std::path::PathBuf;

use super::compiler::Compiler;
use super::own::{self, File};
use crate::c::MAX_DEPTH;
use crate::config::ApiConfig;
use crate::error::Result;

/// A macro that would grow beyond this is no constant, and is not expanded.
const MAX_WORDS: usize = 100_000;

/// A macro that uses one of these has another value each time.
const CHANGING: [&str; 8] = [
    "__BASE_FILE__",
    "__COUNTER__",
    "__DATE__",
    "__FILE__",
    "__FILE_NAME__",
    "__LINE__",
    "__TIME__",
    "__TIMESTAMP__",
];

pub(crate) struct MacroDefinition {
    /// What follows the macro's name: a `(` if it takes arguments, and its body.
    pub text: String,
    pub file: PathBuf,
}

#[derive(Default)]
pub(super) struct Preprocessed {
    /// Declarations and pragmas.
    pub text: String,
    /// The offset in `text` at which each stretch of a file starts, and whether that is the API's own.
    stretches: Vec<(usize, bool)>,
    pub own_files: BTreeSet<PathBuf>,
    pub own_macros: HashSet<String>,
    pub macros: BTreeMap<String, MacroDefinition>,
    /// The macros that name a value of `errno`, in the order of their definitions.
    pub errno: Vec<String>,
}

impl Preprocessed {
    pub fn new(compiler: &Compiler, api: &ApiConfig, includes: &str) -> Result<Self> {
        let mut result = Self::default();
        // The file that is being read, those that include it, and the one that is named next.
        let (mut file, mut includers, mut next) = (File::default(), Vec::new(), File::default());
        for line in compiler.preprocess(includes, &["-dD", "-dI"])?.lines() {
            if let Some(definition) = line.strip_prefix("#define ") {
                result.define(definition, &file);
            } else if let Some(name) = line.strip_prefix("#undef ") {
                result.macros.remove(name.trim());
            } else if line.starts_with("#include") || line.starts_with("#import") {
                next.written = line
                    .split(['<', '>', '"'])
                    .nth(1)
                    .unwrap_or_default()
                    .to_owned();
                next.is_quoted = !line.contains('<');
            } else if let Some(marker) = line.strip_prefix("# ") {
                let (path, flags) = marker.rsplit_once('"').unwrap_or_default();
                if flags.contains('1') {
                    next.path = path
                        .split_once('"')
                        .unwrap_or_default()
                        .1
                        .replace("\\\\", "\\")
                        .into();
                    next.is_installed = flags.contains('3');
                    next.is_own = own::is_own(api, &next, &file);
                    (result.own_files).extend(next.is_own.then(|| next.path.clone()));
                    includers.push(std::mem::replace(&mut file, std::mem::take(&mut next)));
                } else if flags.contains('2') {
                    file = includers.pop().unwrap_or_default();
                }
                result.stretches.push((result.text.len(), file.is_own));
            } else if !line.trim().is_empty() {
                result.text.push_str(line.trim());
                result.text.push('\n');
            }
        }
        Ok(result)
    }

    fn define(&mut self, definition: &str, file: &File) {
        let (name, rest) =
            definition.split_at(definition.find([' ', '(']).unwrap_or(definition.len()));
        let definition = MacroDefinition {
            text: rest.to_owned(),
            file: file.path.clone(),
        };
        self.macros.insert(name.to_owned(), definition);
        self.own_macros.extend(file.is_own.then(|| name.to_owned()));
        let file_name = || file.path.file_name()?.to_str();
        if name.starts_with('E')
            && !name.contains('_')
            && file_name().is_some_and(|file| file.starts_with("errno"))
        {
            self.errno.push(name.to_owned());
        }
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

    /// Whether the text at `offset` comes from one of the API's own headers.
    pub fn is_own(&self, offset: usize) -> bool {
        let earlier = self
            .stretches
            .partition_point(|(start, _)| *start <= offset);
        self.stretches[..earlier]
            .last()
            .is_some_and(|(_, is_own)| *is_own)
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
            .filter(|(name, _)| !name.starts_with("__") || self.own_macros.contains(*name))
        {
            let takes_arguments = definition.text.starts_with('(');
            macros.insert(name.clone(), (!takes_arguments).then(String::new));
            if !takes_arguments && self.expanded_words(name, &mut sizes, 0) < MAX_WORDS {
                _ = writeln!(source, "{MARK} \"{name}\" {name}");
            }
        }
        for expansion in compiler.preprocess(&source, &["-P"])?.split(MARK).skip(1) {
            if let [_, name, body] = expansion.splitn(3, '"').collect::<Vec<_>>()[..] {
                // A macro that warns of its own use leaves a pragma.
                let lines = body
                    .lines()
                    .filter(|line| !line.trim_start().starts_with('#'));
                let body = Vec::from_iter(lines).join(" ");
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
            return if CHANGING.contains(&name) {
                MAX_WORDS
            } else {
                1
            };
        };
        if let Some(size) = sizes.get(name) {
            return *size;
        }
        // One that has such a pragma stops the preprocessor wherever it is used.
        if depth > MAX_DEPTH || definition.text.contains("GCC error") {
            return MAX_WORDS;
        }
        // Inside its own expansion, a macro's name is a plain word.
        sizes.insert(name, 1);
        let size = crate::words::of(&definition.text)
            .map(|word| self.expanded_words(word, sizes, depth + 1))
            .sum::<usize>()
            .min(MAX_WORDS);
        sizes.insert(name, size);
        size
    }
}
