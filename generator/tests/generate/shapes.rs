//! What the rules make of one parameter, and above all where they must keep the pointer.

use doxybind::Inputs;
use doxybind::model::Model;
use tempfile::TempDir;

use crate::{generate, one_page};

const TYPES: &str = "#include <stddef.h>
typedef enum { T_OK, T_BAD } t_result;
typedef struct { int x; } t_point;
typedef struct { union { int number; void *data; } value; } t_boxed;
typedef struct { int count; int items[]; } t_open;";

/// Each row is a prototype's parameters, the text of each, and the Rust signature up to the error.
const ROWS: &[(&str, &[&str], &str)] = &[
    (
        "const char *name, size_t len",
        &["The name", "Its length"],
        "unsafe fn(*const c_char, usize) -> Result<()",
    ),
    (
        "const t_point *path, int count",
        &["The path", "How many"],
        "unsafe fn(*const Point, i32) -> Result<()",
    ),
    (
        "float *values, int n, int stride",
        &["Array of values", "How many", "The step"],
        "unsafe fn(*mut f32, i32, i32) -> Result<()",
    ),
    (
        "unsigned char *digest",
        &["Returned digest"],
        "unsafe fn(*mut u8) -> Result<()",
    ),
    (
        "unsigned char *rgba, size_t count",
        &["The buffer", "The number of pixels"],
        "unsafe fn(*mut u8, usize) -> Result<()",
    ),
    (
        "unsigned char *data, size_t len, const unsigned char *key",
        &["The buffer", "Its bytes", "A buffer with the key"],
        "unsafe fn(&mut [u8], *const u8) -> Result<()",
    ),
    ("int *width", &["Returned width"], "fn() -> Result<i32"),
    (
        "int *width",
        &["The width"],
        "unsafe fn(*mut i32) -> Result<()",
    ),
    ("int *isOpen", &["Returned state"], "fn() -> Result<bool"),
    (
        "int *sizes",
        &["Returned array of sizes"],
        "unsafe fn(*mut i32) -> Result<()",
    ),
    (
        "int *sizes, int count",
        &["Array of sizes", "The number of sizes"],
        "fn(&mut [i32]) -> Result<()",
    ),
    (
        "const int *sizes, int count",
        &["Array of sizes", "The length in bytes"],
        "unsafe fn(*const i32, i32) -> Result<()",
    ),
    (
        "short *sound, int count",
        &["Array of samples", "Samples per channel"],
        "unsafe fn(*mut i16, i32) -> Result<()",
    ),
    (
        "unsigned char *data, int len, int new_len",
        &["The buffer", "Its bytes", "The bytes to grow to"],
        "unsafe fn(*mut u8, i32, i32) -> Result<()",
    ),
    (
        "int *ids, int *count",
        &["Array to fill", "The size of the array"],
        "fn() -> Result<Vec<i32>",
    ),
    (
        "int *ids, int *count",
        &["Array to fill", "Returned number of ids"],
        "unsafe fn(*mut i32, &mut i32) -> Result<()",
    ),
    (
        "int *count, int *speed",
        &["Here to provide the room", "Returned speed"],
        "unsafe fn(&mut i32, *mut i32) -> Result<()",
    ),
    (
        "char *name, int len",
        &["Returned name", "Its room"],
        "fn() -> Result<String",
    ),
    (
        "char *name",
        &["Returned name"],
        "unsafe fn(*mut c_char) -> Result<()",
    ),
    (
        "const t_point *point",
        &["Optional origin"],
        "fn(Option<&Point>) -> Result<()",
    ),
    (
        "const t_point *point",
        &["The origin, which must remain valid"],
        "unsafe fn(*const Point) -> Result<()",
    ),
    (
        "const t_boxed *boxed",
        &["A value"],
        "unsafe fn(&Boxed) -> Result<()",
    ),
    (
        "t_open *open",
        &["Returned items"],
        "unsafe fn(*mut Open) -> Result<()",
    ),
    ("int fd", &["A file"], "unsafe fn(i32) -> Result<()"),
];

/// The Rust signature, up to the error, of each function with such a name, parameters and texts.
pub fn signatures(rows: &[(String, &str, &[&str])], more_config: &str) -> Vec<String> {
    let member = |(name, params, texts): &(String, &str, &[&str])| {
        let names = params
            .split(", ")
            .map(|param| param.rsplit([' ', '*']).next().unwrap());
        let rows = names
            .zip(*texts)
            .map(|(name, text)| format!("<tr><td class=paramname>{name}</td><td>{text}</td></tr>"));
        let table = format!("<table class=params>{}</table>", rows.collect::<String>());
        (
            format!("t_result {name}({params})"),
            format!("<p>Acts.</p><dl class=params><dt>Parameters</dt><dd>{table}</dd></dl>"),
        )
    };
    let members: Vec<_> = rows.iter().map(member).collect();
    let header = members
        .iter()
        .fold(TYPES.to_owned(), |header, (prototype, _)| {
            header + prototype + ";"
        });
    let members: Vec<_> = members
        .iter()
        .map(|(prototype, text)| (prototype.as_str(), text.as_str()))
        .collect();
    let input = TempDir::new().unwrap();
    let config = one_page(input.path(), &members, Some(&header))
        + "status = { type = 't_result', invalid_argument = 'T_BAD' }\n"
        + more_config;
    let (files, _) = generate(config, &Inputs::default()).unwrap();
    let model: Model = serde_json::from_str(files.get("model/t.json").unwrap()).unwrap();
    let signature = |(name, ..): &(String, _, _)| {
        let signature = model
            .function(name)
            .unwrap()
            .rust
            .clone()
            .unwrap()
            .signature
            .unwrap();
        signature.rsplit_once(", ").unwrap().0.to_owned()
    };
    rows.iter().map(signature).collect()
}

#[test]
fn a_pointer_changes_shape_only_on_evidence() {
    let rows: Vec<_> = ROWS
        .iter()
        .enumerate()
        .map(|(index, (params, texts, _))| (format!("t_list_{index}"), *params, *texts))
        .collect();
    for (signature, (params, texts, expected)) in signatures(&rows, "").iter().zip(ROWS) {
        assert_eq!(signature, expected, "{params}: {texts:?}");
    }
}

#[test]
fn a_read_is_never_repeated_and_later_work_never_gets_a_borrow() {
    let rows: [(_, _, &[_]); 3] = [
        (
            "t_read".to_owned(),
            "int *ids, int *count",
            &["Array to fill", "The size of the array"],
        ),
        (
            "t_write_async".to_owned(),
            "double *values, int count",
            &["Array of values", "How many"],
        ),
        ("t_submit".to_owned(), "t_point *point", &["The request"]),
    ];
    let expected = [
        "unsafe fn(*mut i32, *mut i32) -> Result<()",
        "unsafe fn(*mut f64, i32) -> Result<()",
        "unsafe fn(*mut Point) -> Result<()",
    ];
    assert_eq!(signatures(&rows, ""), expected);
}

#[test]
fn a_buffer_never_gets_the_smaller_size_of_another() {
    let rows: [(_, _, &[_]); 1] = [("t_fill".to_owned(), "int *few, int *many", &["", ""])];
    let with_lengths = |few: u32, many: u32| {
        let params = format!(
            "few = {{ as = 'list', length = {few} }}, many = {{ as = 'list', length = {many} }}"
        );
        let config =
            format!("overrides.functions = [{{ match = 't_fill', params = {{ {params} }} }}]");
        signatures(&rows, &config).remove(0)
    };
    assert_eq!(with_lengths(4, 4), "fn() -> Result<(Vec<i32>, Vec<i32>)");
    assert_eq!(
        with_lengths(4, 16),
        "unsafe fn(*mut i32, *mut i32) -> Result<()"
    );
}
