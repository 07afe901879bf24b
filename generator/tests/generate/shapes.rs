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

#[test]
fn a_pointer_changes_shape_only_on_evidence() {
    let rows = ROWS.iter().enumerate().map(|(index, (params, texts, _))| {
        let names = params.split(", ").map(|param| param.rsplit([' ', '*']).next().unwrap());
        let rows = names.zip(*texts).map(|(name, text)| format!("<tr><td class=paramname>{name}</td><td>{text}</td></tr>"));
        let text = format!("<p>Acts.</p><dl class=params><dt>Parameters</dt><dd><table class=params>{}</table></dd></dl>", rows.collect::<String>());
        (format!("t_result t_act{index}({params})"), text)
    });
    let members: Vec<_> = rows.collect();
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
        + "status = { type = 't_result', invalid_argument = 'T_BAD' }";
    let (files, _) = generate(config, &Inputs::default()).unwrap();
    let model: Model = serde_json::from_str(files.get("model/t.json").unwrap()).unwrap();
    for (index, (params, texts, expected)) in ROWS.iter().enumerate() {
        let signature = model
            .function(&format!("t_act{index}"))
            .unwrap()
            .rust
            .clone()
            .unwrap()
            .signature
            .unwrap();
        assert_eq!(
            signature,
            format!("{expected}, Act{index}Error>"),
            "{params}: {texts:?}"
        );
    }
}
