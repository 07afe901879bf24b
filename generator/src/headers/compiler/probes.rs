//! Asks the C compiler where it looks, what it can include and what it can link.

use std::collections::{BTreeSet, HashSet};
use std::path::PathBuf;

use super::{Compiler, c_compiler};

/// How the compiler ended, and what it printed.
struct Answer {
    succeeded: bool,
    output: String,
    messages: String,
}

impl Compiler {
    /// The folders that `#include <…>` searches. `None` if the compiler cannot be run.
    pub fn header_folders(&self) -> Option<Vec<PathBuf>> {
        let messages = self.ask("", &["-E", "-v"])?.messages;
        let lines = messages.lines();
        let listed = lines.skip_while(|line| !line.starts_with("#include <"));
        let folders = listed.skip(1).map_while(|line| line.strip_prefix(' '));
        Some(existing(folders))
    }

    /// The folders in which `-l` finds a library.
    pub fn library_folders(&self) -> Vec<PathBuf> {
        let answer = self.ask("", &["-print-search-dirs"]);
        let output = answer.map(|answer| answer.output).unwrap_or_default();
        let listed = (output.lines()).find_map(|line| line.strip_prefix("libraries: ="));
        // The linker adds this one itself.
        existing((listed.unwrap_or_default().split(':')).chain(["/usr/local/lib"]))
    }

    /// Whether it runs, and finds no such header.
    pub fn lacks(&self, header: &str) -> bool {
        let source = format!("#if __has_include(<{header}>)\n#error found\n#endif\n");
        self.ask(&source, &["-E"])
            .is_some_and(|answer| answer.succeeded)
    }

    /// Every file that is read when `headers` are included in this order, unless that fails.
    pub fn included_files(&self, headers: &[&str]) -> Option<BTreeSet<PathBuf>> {
        let includes = headers.iter().map(|name| format!("#include <{name}>\n"));
        let answer = self.ask(&String::from_iter(includes), &["-fsyntax-only", "-H"])?;
        let lines = answer.messages.lines().filter(|line| line.starts_with('.'));
        let files = lines.map(|line| line.trim_start_matches('.').trim_start());
        (answer.succeeded).then(|| existing(files).into_iter().collect())
    }

    /// Those of `symbols` that the linker misses with `library`, or with the C library alone.
    pub fn unresolved<'s>(&self, symbols: &[&'s str], library: Option<&str>) -> Vec<&'s str> {
        let declarations = symbols.iter().map(|name| format!("void {name}(void);\n"));
        let source = format!(
            "{}void (*volatile all[])(void) = {{ {} }};\nint main(void) {{ return !all[0]; }}\n",
            String::from_iter(declarations),
            symbols.join(", ")
        );
        let library = library.map(|name| format!("-l{name}"));
        let options = Vec::from_iter(["-fno-builtin"].into_iter().chain(library.as_deref()));
        let messages = match self.ask(&source, &options) {
            Some(answer) if answer.succeeded => return Vec::new(),
            answer => answer.map(|answer| answer.messages).unwrap_or_default(),
        };
        // Some systems put an underscore before each symbol.
        let words = crate::words::of(&messages);
        let named: HashSet<_> = words.map(|word| word.trim_start_matches('_')).collect();
        let (missed, others): (Vec<_>, Vec<_>) =
            (symbols.iter()).partition(|name| named.contains(name.trim_start_matches('_')));
        if missed.is_empty() || others.is_empty() {
            return symbols.to_vec();
        }
        // A linker may stop listing them, so only a link that succeeds is proof.
        let library = library.as_deref().map(|option| &option["-l".len()..]);
        [missed, self.unresolved(&others, library)].concat()
    }

    fn ask(&self, source: &str, options: &[&str]) -> Option<Answer> {
        let folder = tempfile::tempdir().ok()?;
        let file = folder.path().join("probe.c");
        std::fs::write(&file, source).ok()?;
        let output = c_compiler()
            .env("LC_ALL", "C")
            .arg("-w")
            .arg(&file)
            .args(&self.options)
            .args(options)
            .arg("-o")
            .arg(folder.path().join("probe"))
            .output()
            .ok()?;
        Some(Answer {
            succeeded: output.status.success(),
            output: String::from_utf8_lossy(&output.stdout).into_owned(),
            messages: String::from_utf8_lossy(&output.stderr).into_owned(),
        })
    }
}

/// The real path of each that exists, once and in order.
fn existing<'a>(paths: impl Iterator<Item = &'a str>) -> Vec<PathBuf> {
    let mut seen = HashSet::new();
    let real = paths.filter_map(|path| std::fs::canonicalize(path).ok());
    real.filter(|path| seen.insert(path.clone())).collect()
}
