//! Each mistake in a configuration is told with its file, its line and the next step.

use std::fs;
use std::process::Command;

use doxybind::{Bindings, Config, Error, Inputs};
use tempfile::TempDir;

use crate::one_page;

const HEADER: &str = "typedef enum { T_OK, T_ERROR_COLD } t_result;
t_result t_heat(int level); int t_version(int *version); int t_parts(int *major, int *minor);
const char *t_name(void);";

/// One key to a line, so that a test can say which line it changed.
const CONFIG: &str = "[package]
name = 't'
version = '1.0.0'
extensions = []
[[api]]
name = 'oven'
version = '2.1'
pages = ['.']
include_dirs = ['.']
headers = ['t.h']
extensions = [ ]
docs_url = 'https://example.org/{group}.html'
overrides.functions = [{ match = 't_heat', rename = 'warm', errors = 'T_ERROR_COLD' }]
[api.library]
linux = ['libt.so.{major}']
version_check.function = 't_version'
[api.status]
type = 't_result'
success = ['T_OK']
";

/// A folder with that library, whose configuration has these replacements.
fn project(format: u32, edits: &[(&str, &str)]) -> TempDir {
    let folder = TempDir::new().unwrap();
    let members = [
        ("t_result t_heat(int level)", "Heats."),
        ("int t_version(int *version)", "Tells."),
    ];
    one_page(folder.path(), &members, Some(HEADER));
    for name in ["lib.rs", "sys.rs", "oven.rs", "extra.rs"] {
        fs::write(folder.path().join(name), "/// Mine.\npub struct Mine;").unwrap();
    }
    let config = edits.iter().fold(CONFIG.to_owned(), |config, (old, new)| {
        assert!(config.contains(old), "{old}");
        config.replace(old, new)
    });
    fs::write(
        folder.path().join("t.toml"),
        format!("format = {format}\n{config}"),
    )
    .unwrap();
    folder
}

/// Whether `doxybind generate` succeeds, and its messages.
fn generate(folder: &TempDir) -> (bool, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_doxybind"));
    command
        .current_dir(folder)
        .args(["generate", "t.toml", "--out", "out"]);
    let output = command.output().unwrap();
    assert!(matches!(output.status.code(), Some(0 | 1)), "{output:?}");
    (
        output.status.success(),
        String::from_utf8(output.stderr).unwrap(),
    )
}

#[track_caller]
fn assert_tells(messages: &str, level: &str, line: usize, words: &str) {
    let opening = format!("{level}: t.toml:{line}: ");
    let tells = |text: &str| text.starts_with(&opening) && text.contains(words);
    assert!(messages.lines().any(tells), "{opening}{words}\n{messages}");
    assert!(messages.contains(&format!("{line} | ")), "{messages}");
}

/// A replacement, the line that it makes wrong, and words of the message.
type Mistake = (&'static str, &'static str, usize, &'static str);

#[test]
fn the_configuration_of_these_tests_has_no_fault() {
    for function in ["t_version", "t_parts"] {
        let (succeeded, messages) = generate(&project(2, &[("t_version", function)]));
        assert!(succeeded && !messages.contains("t.toml"), "{messages}");
    }
}

#[test]
fn what_gave_a_crate_in_format_1_is_a_warning_there_and_an_error_in_format_2() {
    let mistakes: [Mistake; 12] = [
        (
            "version = '2.1'",
            "",
            16,
            "the API has no `version`; add one",
        ),
        ("version = '2.1'", "", 17, "`version_check` does nothing"),
        ("'2.1'", "'v2'", 16, "does not start with a number"),
        ("{major}", "{majr}", 16, "unknown mark"),
        (
            "'libt",
            "'{folders}/libt",
            16,
            "`[folders]` has nothing under `linux`",
        ),
        (
            "'t_version'",
            "'t_verison'",
            17,
            "did you mean `t_version`?",
        ),
        (
            "'t_version'",
            "'t_name'",
            17,
            "name an `int f(int *version)`",
        ),
        (
            "'t_version'",
            "'t_heat'",
            17,
            "name an `int f(int *version)`",
        ),
        (
            "extensions = []",
            "extensions = ['lib.rs']",
            5,
            "rename this extension",
        ),
        (
            "extensions = []",
            "extensions = ['oven.rs']",
            5,
            "rename this extension",
        ),
        (
            "= [ ]",
            "= [{ file = 'sys.rs' }]",
            12,
            "rename this extension",
        ),
        ("https:", "javascript:", 13, "start it with https://"),
    ];
    for (old, new, line, words) in mistakes {
        for (format, level) in [(1, "warning"), (2, "error")] {
            let (succeeded, messages) = generate(&project(format, &[(old, new)]));
            assert_eq!(succeeded, format == 1, "{new}: {messages}");
            assert_tells(&messages, level, line, words);
        }
    }
}

#[test]
fn an_extension_never_replaces_a_generated_file() {
    let folder = project(1, &[("extensions = []", "extensions = ['lib.rs']")]);
    assert!(generate(&folder).0);
    let read = |name| fs::read_to_string(folder.path().join("out/src").join(name)).unwrap();
    assert!(read("lib.rs").contains("pub mod oven;") && read("lib_.rs").contains("Mine"));
}

const BAD_VERSION: Mistake = ("'1.0.0'", "'1.0'", 4, "write three numbers");
const BAD_NAME: Mistake = (
    "'warm'",
    "'warm up'",
    14,
    "is not a Rust identifier; use letters",
);
const NO_EXTENSION: Mistake = ("extensions = []", "extensions = ['gone.rs']", 5, "gone.rs");
const NO_LINK: Mistake = (
    "linux = ['libt.so.{major}']",
    "link = ''",
    16,
    "`link` is empty; give",
);

#[test]
fn all_the_errors_come_in_one_run_and_nothing_is_written() {
    let runs: [&[Mistake]; 5] = [
        &[
            BAD_VERSION,
            NO_EXTENSION,
            BAD_NAME,
            NO_LINK,
            ("'T_OK'", "'T_OKK'", 20, "did you mean `T_OK`?"),
        ],
        &[
            BAD_VERSION,
            BAD_NAME,
            ("'t_result'", "'t_reslt'", 19, "did you mean `t_result`?"),
        ],
        &[
            BAD_VERSION,
            BAD_NAME,
            NO_LINK,
            (
                "pages = ['.']",
                "pages = ['.', 'html']",
                9,
                "`pages` takes the folders",
            ),
            (
                "['t.h']",
                "['t.h', 'gone.h']",
                11,
                "add its folder to `include_dirs`",
            ),
        ],
        &[("'t_result'", "'t_result('", 19, "name the type")],
        &[
            ("name = 't'", "name = 't t'", 3, "cannot be a crate's name"),
            BAD_VERSION,
            (
                "docs_url = 'https://example.org/{group}.html'",
                "overrides_file = 'gone.toml'",
                13,
                "gone.toml",
            ),
        ],
    ];
    for (index, mistakes) in runs.into_iter().enumerate() {
        let edits = Vec::from_iter(mistakes.iter().map(|(old, new, ..)| (*old, *new)));
        let folder = project(1, &edits);
        let (succeeded, messages) = generate(&folder);
        assert!(!succeeded && !folder.path().join("out").exists());
        for (_, _, line, words) in mistakes {
            let place = format!("t.toml:{line}: ");
            let tells = |text: &str| text.contains(&place) && text.contains(words);
            assert!(messages.lines().any(tells), "{words}\n{messages}");
        }
        let errors = messages
            .lines()
            .filter(|text| text.contains("t.toml:") && !text.starts_with("warning"));
        assert_eq!(errors.count(), mistakes.len(), "run {index}: {messages}");
    }
}

#[test]
fn the_library_still_gives_the_kind_of_error() {
    let error = |edit| {
        let folder = project(1, &[edit]);
        let config = Config::load(&folder.path().join("t.toml")).unwrap();
        let error = Bindings::new(&config, &Inputs::default()).err().unwrap();
        assert!(error.to_string().contains("t.toml:"), "{error}");
        error
    };
    assert!(matches!(error(("'t.h'", "'gone.h'")), Error::Compiler(_)));
    assert!(matches!(error(("'T_OK'", "'T_NO'")), Error::Binding(_)));
    let missing = error(("pages = ['.']", "pages = ['gone']"));
    assert!(
        matches!(missing, Error::Io { cause, .. } if cause.kind() == std::io::ErrorKind::NotFound)
    );
}
