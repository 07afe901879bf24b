//! Renders a small library with Doxygen, binds it, and builds programs on the crate.

use std::fs;
use std::process::Command;

use doxybind::model::Model;
use doxybind::{Bindings, Config, Edition, Inputs, Verifier};
use tempfile::TempDir;
use test_support::{Tier, repository, succeeds};
use walkdir::WalkDir;

use crate::on_crate;

const DOXYFILE: &str = "INPUT = lib.h\nOPTIMIZE_OUTPUT_FOR_C = YES\nEXTRACT_ALL = YES
GENERATE_LATEX = NO\nHAVE_DOT = NO\nQUIET = YES\nWARNINGS = NO\n";

pub const BOTH: [u32; 2] = [1, 2];

/// A copy of a folder of `fixtures/libraries`, with its pages.
pub struct Library(pub TempDir);

/// A crate that compiles, and in which `verify` finds no difference.
pub struct Crate<'a> {
    library: &'a Library,
    folder: TempDir,
    pub name: String,
    pub model: Model,
}

impl Library {
    /// None if there is no Doxygen to be had.
    pub fn rendered(name: &str) -> Option<Self> {
        Tier::Everyday.admits().then_some(())?;
        let library = Self(TempDir::new().unwrap());
        let fixture = repository("generator/tests/fixtures/libraries").join(name);
        for file in fs::read_dir(fixture).unwrap().map(Result::unwrap) {
            fs::copy(file.path(), library.0.path().join(file.file_name())).unwrap();
        }
        let extra = fs::read_to_string(library.0.path().join("Doxyfile.extra"));
        library.render(&extra.unwrap_or_default());
        Some(library)
    }

    /// A library of these files, with no pages.
    pub fn of(files: &[(&str, &str)]) -> Self {
        let library = Self(TempDir::new().unwrap());
        files
            .iter()
            .for_each(|(name, text)| library.write(name, text));
        library
    }

    pub fn write(&self, name: &str, text: &str) {
        let path = self.0.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }

    pub fn render(&self, settings: &str) {
        fs::write(
            self.0.path().join("Doxyfile"),
            [DOXYFILE, settings].concat(),
        )
        .unwrap();
        _ = fs::remove_dir_all(self.0.path().join("html"));
        let doxygen = std::env::var_os("DOXYGEN").unwrap_or("doxygen".into());
        succeeds(Command::new(doxygen).current_dir(&self.0));
    }

    pub fn bound(&self, format: u32) -> Crate<'_> {
        let text = fs::read_to_string(self.0.path().join("bind.toml")).unwrap();
        let path = self.0.path().join("with-format.toml");
        fs::write(&path, format!("format = {format}\n{text}")).unwrap();
        let config = Config::load(&path).unwrap();
        let bindings = Bindings::new(&config, &Inputs::default()).unwrap();
        let (name, model) = bindings.models().next().unwrap();
        let folder = TempDir::new().unwrap();
        let files = bindings.emit(Edition::Prose).unwrap();
        files.write(folder.path()).unwrap();
        succeeds(on_crate("clippy-driver", name, folder.path()));
        for api in Verifier::new(&config).check(&folder).unwrap() {
            assert_eq!(api.differences(), [""; 0]);
        }
        Crate {
            library: self,
            folder,
            name: name.to_owned(),
            model: model.clone(),
        }
    }
}

impl Crate<'_> {
    /// Asserts signatures, each given as the Rust name, a colon and the function's type.
    #[track_caller]
    pub fn has(&self, signatures: &[&str]) -> &Self {
        let all = self.model.functions.iter().filter_map(|function| {
            let rust = function.rust.as_ref()?;
            Some(format!("{}: {}", rust.name, rust.signature.as_ref()?))
        });
        let all = Vec::from_iter(all);
        for signature in signatures {
            assert!(
                all.iter().any(|it| it == signature),
                "{signature}\n{all:#?}"
            );
        }
        self
    }

    /// Asserts that the file has each of these texts.
    #[track_caller]
    pub fn says(&self, path: &str, texts: &[&str]) -> &Self {
        let whole = self.file(path);
        texts
            .iter()
            .for_each(|text| assert!(whole.contains(text), "{text}\n{whole}"));
        self
    }

    pub fn file(&self, path: &str) -> String {
        fs::read_to_string(self.folder.path().join(path)).unwrap()
    }

    /// The text of the API's module and of those in it.
    pub fn source(&self) -> String {
        let files = WalkDir::new(self.folder.path().join("src").join(&self.name));
        let paths = files
            .sort_by_file_name()
            .into_iter()
            .map(|file| file.unwrap().into_path());
        let texts = paths.filter(|path| path.is_file()).map(fs::read_to_string);
        texts.map(Result::unwrap).collect()
    }

    /// A command in the crate's folder.
    fn command(&self, line: &str) -> Command {
        let mut words = line.split(' ');
        let mut command = Command::new(words.next().unwrap());
        command.current_dir(&self.folder).args(words);
        command
    }

    /// The compiler on one of the library's files, which may use the crate.
    fn rustc(&self, flags: &str, file: &str) -> Command {
        let name = &self.name;
        let mut rustc = self.command(&format!(
            "rustc {flags} --edition=2024 -L. --extern {name}=lib{name}.rlib"
        ));
        rustc.arg(self.library.0.path().join(file));
        rustc
    }

    /// Builds the library's `main.rs` on its `lib.c`.
    fn build(&self) {
        let source = self.library.0.path().join("lib.c");
        succeeds(self.command("cc -w -O1 -c -fPIC -o lib.o").arg(source));
        succeeds(self.command(&format!("ar rcs lib{}.a lib.o", self.name)));
        succeeds(self.rustc("-O -o main", "main.rs"));
    }

    pub fn runs(&self) {
        self.build();
        succeeds(Command::new(self.folder.path().join("main")));
    }

    pub fn runs_under_valgrind(&self) {
        self.build();
        let leaks = "--leak-check=full --errors-for-leak-kinds=definite,indirect";
        succeeds(self.command(&format!("valgrind --error-exitcode=1 {leaks} ./main")));
    }

    /// The text of one of the library's files, and the compiler's short messages on it.
    pub fn compiles(&self, file: &str) -> (String, String) {
        let flags = "--crate-type=lib --emit=metadata --error-format=short";
        let said = self.rustc(flags, file).output().unwrap().stderr;
        let source = fs::read_to_string(self.library.0.path().join(file)).unwrap();
        (source, String::from_utf8(said).unwrap())
    }
}

/// Checks the library in each of these formats.
pub fn check(name: &str, formats: &[u32], check: impl Fn(&Crate<'_>, u32)) {
    if let Some(library) = Library::rendered(name) {
        (formats.iter()).for_each(|format| check(&library.bound(*format), *format));
    }
}

/// Asserts the signatures that the library has in format 1, and those in format 2.
pub fn gives(name: &str, signatures: [&[&str]; 2]) {
    check(name, &BOTH, |bound, format| {
        bound.has(signatures[format as usize - 1]);
    });
}
