//! Valid C that is easy to bind wrongly.

use doxybind::{Files, Inputs};
use tempfile::TempDir;

use crate::{generate, on_crate, one_page, succeeds};

/// The crate for `types` and `members`, once it has been seen to build. Each prototype is declared too.
fn built(types: &str, members: &[(&str, &str)], status: &str) -> Files {
    let (input, out) = (TempDir::new().unwrap(), TempDir::new().unwrap());
    let prototypes = members
        .iter()
        .filter(|(declaration, _)| !declaration.starts_with('#'));
    let header = prototypes.fold(
        format!("#include <stdint.h>\n#include <stddef.h>\n{types}\n"),
        |header, (prototype, _)| header + prototype + ";",
    );
    let (files, _) = generate(
        one_page(input.path(), members, Some(&header)) + status,
        &Inputs::default(),
    )
    .unwrap();
    files.write(out.path()).unwrap();
    succeeds(on_crate("rustc", "t", out.path()).arg("--emit=metadata"));
    files
}

#[test]
fn c_names_do_not_hide_the_names_of_rust() {
    let types = "typedef uint32_t u32; typedef int bool; enum t_kind { None, Some };
                 typedef struct t_ctx *t_ctx; typedef struct t_sync_st *t_sync;";
    let files = built(
        types,
        &[(
            "void t_act(u32 a, bool b, enum t_kind c, t_ctx d, t_sync e)",
            "Acts.",
        )],
        "",
    );
    assert!(
        files
            .get("model/t.json")
            .unwrap()
            .contains("unsafe fn(u32, i32, Kind, Ctx, TSync)")
    );
}

#[test]
fn a_header_may_define_things_that_use_the_library() {
    let types = "void t_log(void); static void (*const t_default)(void) = t_log;";
    let files = built(types, &[("void t_act(void)", "Acts.")], "");
    assert!(
        files
            .get("REPORT.md")
            .unwrap()
            .contains("bound 1 functions")
    );
}

#[test]
fn an_enumerator_is_an_int_in_a_macro() {
    let files = built(
        "enum t_base { T_BASE = 5 };\n#define T_BELOW (-T_BASE)",
        &[("#define T_BELOW", "Less.")],
        "",
    );
    assert!(
        files
            .get("src/t/sys/constants.rs")
            .unwrap()
            .contains("T_BELOW: c_int = -5;")
    );
}

#[test]
fn an_int_status_may_take_its_codes_from_an_unsigned_enum() {
    let members = [
        (
            "int t_act(void)",
            "<dl class=return><dt>Returns</dt><dd>T_EBAD</dd></dl>",
        ),
        ("void t_explain(t_code code)", "Explains."),
    ];
    let files = built(
        "typedef enum { T_OK, T_EBAD } t_code;",
        &members,
        "status = { type = 'int', codes = 't_code' }",
    );
    assert!(files.get("model/t.json").unwrap().contains("fn(Status)"));
}

#[test]
fn a_size_function_gets_each_argument_once() {
    let members = [
        (
            "t_result t_cell_size(int row, int column, size_t *size)",
            "Measures.",
        ),
        (
            "t_result t_cell(int row, int column, char *data)",
            "Copies.",
        ),
    ];
    let files = built(
        "typedef enum { T_OK, T_BAD } t_result;",
        &members,
        "status = { type = 't_result', invalid_argument = 'T_BAD' }",
    );
    assert!(
        files
            .iter()
            .any(|(_, text)| text.contains("(row, column, &raw mut filled)"))
    );
}

#[test]
fn a_tag_and_a_typedef_of_two_records_with_one_name_are_told_apart() {
    let types = "typedef struct { int x; } t_a; struct t_a { t_a inner; char c; };";
    let files = built(types, &[("void t_act(struct t_a *a)", "Acts.")], "");
    let sys = files.get("src/t/sys/types.rs").unwrap();
    assert!(
        sys.contains("layout!(t_a_, size = 8") && sys.contains("pub type t_a = t_a__target;"),
        "{sys}"
    );
}

#[test]
fn macros_that_double_at_each_step_or_name_themselves_are_reported() {
    let doubling = (1..60).map(|n| format!("#define T_A{n} (T_A{0} + T_A{0})\n", n - 1));
    let macros = doubling.collect::<String>() + "#define T_A0 1\n#define T_SELF (T_SELF + 1)";
    let members =
        ["#define T_A3", "#define T_A59", "#define T_SELF"].map(|name| (name, "A number."));
    let files = built(&macros, &members, "");
    assert!(
        files
            .get("src/t/sys/constants.rs")
            .unwrap()
            .contains("T_A3: c_int = 8;")
    );
    for name in ["T_A59", "T_SELF"] {
        assert!(
            files
                .get("REPORT.md")
                .unwrap()
                .contains(&format!("`{name}`: it is a macro that is not a constant"))
        );
    }
}
