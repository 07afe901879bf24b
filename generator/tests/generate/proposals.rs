//! What `init` proposes.

use std::fs;
use std::process::Command;

use doxybind::Inputs;
use tempfile::TempDir;
use toml::Table;

use crate::{generate, one_page, succeeds};

/// A project whose pages are in `docs/`. Each function has a prototype and a Returns section.
fn project(headers: &[(&str, &str)], functions: &[(&str, &str)]) -> TempDir {
    let project = TempDir::new().unwrap();
    let docs = project.path().join("docs");
    fs::create_dir(&docs).unwrap();
    let section = |text| format!("<dl class=return><dt>Returns</dt><dd>{text}</dd></dl>");
    let texts = Vec::from_iter(functions.iter().map(|(_, text)| section(text)));
    let members =
        (functions.iter().zip(&texts)).map(|((prototype, _), text)| (*prototype, &**text));
    one_page(&docs, &Vec::from_iter(members), None);
    for (name, text) in headers {
        let path = project.path().join("include").join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    project
}

fn propose(project: &TempDir) -> String {
    doxybind::propose_config(&project.path().join("docs")).unwrap()
}

fn api(proposal: &str) -> toml::Value {
    proposal.parse::<Table>().unwrap()["api"][0].clone()
}

/// The proposal for one header, which has `types` and the functions, and the project that it names.
fn proposal_for(types: &str, functions: &[(&str, &str)]) -> (String, TempDir) {
    let prototypes = functions
        .iter()
        .map(|(prototype, _)| format!("{prototype};\n"));
    let header = format!("{types}\n{}", String::from_iter(prototypes));
    let project = project(&[("zork.h", &header)], functions);
    (propose(&project), project)
}

fn assert_status(proposal: &str, expected: &str) {
    let expected = toml::Value::Table(expected.parse().unwrap());
    assert_eq!(api(proposal).get("status"), Some(&expected), "{proposal}");
}

/// Asserts the status that is proposed, and that the proposal gives error enums.
fn assert_generates(types: &str, functions: &[(&str, &str)], status: &str) {
    let (proposal, _project) = proposal_for(types, functions);
    assert_status(&proposal, status);
    let (files, _) = generate(proposal, &Inputs::default()).unwrap();
    assert!(
        files
            .iter()
            .any(|(_, text)| text.contains("pub enum HeatError"))
    );
}

#[test]
fn an_enum_of_data_is_not_the_status() {
    for name in ["zork_lid", "zork_lid_status"] {
        assert_generates(
            &format!("typedef enum {{ ZORK_LID_OPEN, ZORK_LID_SHUT }} {name};"),
            &[
                (
                    &format!("{name} zork_get_lid(void)"),
                    "ZORK_LID_OPEN or ZORK_LID_SHUT.",
                ),
                (
                    &format!("{name} zork_old_lid(void)"),
                    "ZORK_LID_OPEN or ZORK_LID_SHUT.",
                ),
                ("int zork_heat(void)", "0 on success, -1 on error."),
            ],
            "type = 'int'\nnegative = true",
        );
    }
}

#[test]
fn an_enum_with_a_success_and_failures_is() {
    assert_generates(
        "typedef enum { ZORK_OK, ZORK_STREAM_END, ZORK_UNEXPECTED_STREAM_END, ZORK_BAD_ARG } zork_outcome;",
        &[("zork_outcome zork_heat(void)", "How it went.")],
        "type = 'zork_outcome'\nsuccess = ['ZORK_OK', 'ZORK_STREAM_END']\ninvalid_argument = 'ZORK_BAD_ARG'",
    );
}

#[test]
fn zero_or_a_code_is_not_negative() {
    assert_generates(
        "#define ZORK_OK 0\n#define ZORK_ERROR_COLD 1\n#define ZORK_ERROR_WET 2\n#define ZORK_FAST 4",
        &[
            ("int zork_heat(void)", "ZORK_OK, or ZORK_ERROR_COLD."),
            ("int zork_flags(void)", "ZORK_FAST or nothing."),
        ],
        "type = 'int'\ncodes = ['ZORK_OK', 'ZORK_ERROR_COLD', 'ZORK_ERROR_WET']\nsuccess = ['ZORK_OK']",
    );
}

#[test]
fn a_positive_refusal_is_a_code_and_a_flag_is_not() {
    assert_generates(
        "#define ZORK_OK 0\n#define ZORK_BROKEN -1\n#define ZORK_DENIED 1\n#define ZORK_FAST 2",
        &[
            (
                "int zork_heat(void)",
                "ZORK_OK, ZORK_DENIED or ZORK_BROKEN.",
            ),
            (
                "int zork_flags(void)",
                "ZORK_FAST, or ZORK_BROKEN on error.",
            ),
        ],
        "type = 'int'\ncodes = ['ZORK_OK', 'ZORK_BROKEN', 'ZORK_DENIED']\nnegative = true",
    );
}

#[test]
fn negated_errno_and_a_struct_have_their_keys() {
    let functions = [("int zork_push(int n)", "The number taken, or -EPIPE.")];
    assert_status(
        &proposal_for("#include <errno.h>", &functions).0,
        "type = 'int'\nnegative = true\nerrno = true\ninvalid_argument = 'EINVAL'",
    );
    let types = "enum zork_code { zork_code_ok, zork_code_bad };
                 struct zork_error { enum zork_code code; const char *message; };";
    assert_status(
        &proposal_for(types, &[("struct zork_error zork_heat(void)", "Why not.")]).0,
        "type = 'struct zork_error'\nfield = 'code'\nsuccess = ['zork_code_ok']",
    );
}

#[test]
fn with_no_usual_way_to_fail_it_names_the_candidates() {
    let (proposal, _) = proposal_for(
        "typedef enum { ZORK_INIT_OK, ZORK_INIT_FAILED } zork_init_status; typedef int zork_bool;",
        &[
            ("zork_init_status zork_init(void)", "How it went."),
            ("zork_bool zork_heat(void)", "false on error."),
            ("zork_bool zork_cool(void)", "false on error."),
            (
                "int zork_compare(int a, int b)",
                "A negative number if a is less.",
            ),
        ],
    );
    assert_eq!(api(&proposal).get("status"), None);
    for part in [
        "is not known",
        "`zork_init_status`, from 1 function",
        "is a guess",
    ] {
        assert!(proposal.contains(part), "{proposal}");
    }
    assert!(!proposal.contains("negative"), "{proposal}");
}

#[test]
fn an_enum_that_only_tells_the_last_error_is_not_the_status() {
    let getters = Vec::from_iter((0..10).map(|n| format!("int zork_get_{n}(void)")));
    let mut functions = Vec::from_iter(getters.iter().map(|it| (it.as_str(), "A level.")));
    functions.push(("zork_error zork_last_error(void)", "The last error."));
    let (proposal, _) = proposal_for("typedef enum { ZORK_OK, ZORK_WET } zork_error;", &functions);
    assert_eq!(api(&proposal).get("status"), None);
    assert!(proposal.contains("`zork_error`, from 1"), "{proposal}");
}

const THREE: [(&str, &str); 3] = [
    ("void zork_heat(zork_size size)", ""),
    ("void zork_cool(void)", ""),
    ("void zork_window(void)", ""),
];

#[test]
fn the_compiler_tells_which_headers_can_be_included_and_in_what_order() {
    let project = project(
        &[
            ("a_heat.h", "void zork_heat(zork_size size);"),
            ("base.h", "typedef size_t zork_size; void zork_cool(void);"),
            (
                "other_system.h",
                "#include <no/such/header.h>\nvoid zork_window(void);",
            ),
        ],
        &THREE,
    );
    let proposal = propose(&project);
    assert_eq!(api(&proposal)["headers"], vec!["base.h", "a_heat.h"].into());
    assert!(proposal.contains("left out: other_system.h"), "{proposal}");
    let (files, _) = generate(proposal, &Inputs::default()).unwrap();
    assert!(
        files
            .get("REPORT.md")
            .unwrap()
            .contains("bound 2 functions")
    );
}

#[test]
fn an_umbrella_stands_for_its_parts() {
    let guard = "#ifndef ZORK_H\n#error Include zork.h\n#endif\n";
    let project = project(
        &[
            (
                "zork.h",
                "#define ZORK_H\ntypedef int zork_size;\n#include <zork/a.h>\n#include <zork/b.h>",
            ),
            (
                "zork/a.h",
                &format!("{guard}void zork_heat(zork_size size);"),
            ),
            (
                "zork/b.h",
                &format!("{guard}void zork_cool(void); void zork_window(void);"),
            ),
        ],
        &THREE,
    );
    assert_eq!(api(&propose(&project))["headers"], vec!["zork.h"].into());
}

#[test]
fn without_headers_or_a_compiler_it_says_so() {
    let project = project(&[], &[("void zork_cool(void)", "")]);
    let mut init = Command::new(env!("CARGO_BIN_EXE_doxybind"));
    init.arg("init").arg(project.path().join("docs"));
    for (proposal, cause) in [
        (propose(&project), "none beside the pages"),
        (
            succeeds(init.env("CC", "no-such-compiler")),
            "the C compiler cannot be run",
        ),
    ] {
        assert!(proposal.contains(cause), "{proposal}");
        let (files, _) = generate(proposal, &Inputs::default()).unwrap();
        assert!(
            files
                .get("REPORT.md")
                .unwrap()
                .contains("the ABI is unverified")
        );
    }
}
