//! `verify` passes a right crate, and catches each fault that is planted in it.

use std::fs;

use doxybind::{Config, Verification, Verifier};

fn verify_with(faults: &[(&str, &str)]) -> Verification {
    let fixture = test_support::repository("generator/tests/fixtures/pen");
    let copy = tempfile::tempdir().unwrap();
    for file in ["src/shared/sys.rs", "src/pen/sys/mod.rs"] {
        let text = fs::read_to_string(fixture.join(file)).unwrap();
        let text = faults
            .iter()
            .fold(text, |text, (right, wrong)| text.replace(right, wrong));
        let path = copy.path().join(file);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    let config = Config::load(&fixture.join("pen.toml")).unwrap();
    Verifier::new(&config).check(copy.path()).unwrap().remove(0)
}

#[test]
fn a_right_crate_has_no_difference() {
    let outcome = verify_with(&[]);
    assert_eq!(outcome.differences(), [""; 0]);
    let counts = "symbols 3, prototypes 3, values 7, types 15, sizes 8, alignments 8, offsets 10";
    assert_eq!(outcome.to_string(), format!("pen: {counts}, differences 0"));
}

#[test]
fn each_planted_fault_is_caught_and_nothing_else() {
    let faults = [
        (
            "\"pen_draw_v2\"",
            "\"pen_draw\"",
            "pen_draw: symbol is pen_draw in Rust and pen_draw_v2 in C",
        ),
        ("count: usize", "count: u32", "pen_draw: prototype differs"),
        (
            "*const c_char, ...",
            "*const c_char",
            "pen_log: prototype differs",
        ),
        (
            "pen_tip_enum = 4",
            "pen_tip_enum = 2",
            "PEN_TIP_WIDE: value is 2 in Rust and 4 in C",
        ),
        ("c_int = -1", "c_uint = 0xffff_ffff", "PEN_NONE: value"),
        ("1.5", "1.25", "PEN_SCALE: value"),
        ("\\xe9", "e", "PEN_NAME: value"),
        ("2 as pen_handle", "1 as pen_handle", "PEN_DEFAULT: value"),
        ("PEN_MAX", "PEN_MOST", "PEN_MOST: value is rejected"),
        (
            "x: c_int, pub y",
            "y: c_int, pub x",
            "pen_stroke.x: offset is 8 in Rust and 4 in C",
        ),
        (
            "x: c_int, pub y",
            "y: c_int, pub x",
            "pen_stroke.y: offset is 4 in Rust and 8 in C",
        ),
        ("width: f32", "width: i32", "pen_stroke.width: type differs"),
        (
            "green: i16",
            "green: u16",
            "pen_stroke__colors.green: type differs",
        ),
        ("data: *mut", "data: *const", "pen_listener: type differs"),
        (
            "align(16)",
            "align(8)",
            "pen_id: alignment is 8 in Rust and 16 in C",
        ),
        (
            "[u8; 4]",
            "[u8; 8]",
            "pen_bits: size is 8 in Rust and 4 in C",
        ),
    ];
    let found = verify_with(&faults.map(|(right, wrong, _)| (right, wrong)));
    let found = found.differences();
    for (.., message) in faults {
        assert!(
            found.iter().any(|line| line.starts_with(message)),
            "{message}: {found:#?}"
        );
    }
    assert_eq!(found.len(), faults.len(), "{found:#?}");
}
