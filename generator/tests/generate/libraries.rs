//! Small libraries that each mislead in one way, rendered by Doxygen and bound in both formats.

use crate::library::{BOTH, Library, check, gives};

#[test]
fn a_pointer_that_is_also_read_stays_an_argument() {
    let first = [
        "blob_unshare: unsafe fn(&mut *mut Blob) -> Result<(), BlobUnshareError>",
        "pick_speed: fn(&mut u32) -> Result<(), PickSpeedError>",
        "unpack: fn(&mut u64) -> Result<(), UnpackError>",
    ];
    let second = [
        "blob_unshare: unsafe fn(*mut *mut Blob) -> Result<(), BlobUnshareError>",
        "pick_speed: unsafe fn(&mut u32) -> Result<(), PickSpeedError>",
        "unpack: unsafe fn(&mut u64) -> Result<(), UnpackError>",
    ];
    gives("inout-pointer-becomes-output", [&first, &second]);
}

#[test]
fn a_function_that_frees_takes_its_object() {
    gives(
        "object-to-free-becomes-output",
        [
            &["mill_free: unsafe fn(&mut Mill) -> ()"],
            &["mill_free: unsafe fn(Option<&mut Mill>) -> ()"],
        ],
    );
}

#[test]
fn a_stream_of_the_c_library_is_a_handle() {
    check("stdio-file-as-value", &BOTH, |bound, _| {
        bound.has(&[
            "zork_load: unsafe fn(File) -> ()",
            "sink_wrap: unsafe fn(File) -> Result<Sink, SinkWrapError>",
        ]);
        assert!(!bound.source().contains("_IO_read_ptr"));
    });
}

#[test]
fn only_const_makes_a_shared_borrow() {
    check("in-means-const", &BOTH, |bound, _| bound.runs());
}

#[test]
fn an_array_of_unknown_length_is_never_one_value() {
    gives(
        "unsized-array-param",
        [
            &[
                "axes: unsafe fn(*mut i32) -> ()",
                "sum_x: unsafe fn(*const Point) -> i32",
            ],
            &[
                "axes: unsafe fn(&mut [i32]) -> ()",
                "sum_x: unsafe fn(&[Point]) -> i32",
            ],
        ],
    );
}

#[test]
fn an_array_with_a_terminator_is_never_one_value() {
    let first = [
        "pipeline: unsafe fn(*const Stage) -> Result<(), PipelineError>",
        "pipeline_again: unsafe fn(*const Stage) -> i32",
    ];
    let second = [
        "pipeline: unsafe fn(&[Stage]) -> Result<(), PipelineError>",
        "pipeline_again: unsafe fn(&[Stage]) -> i32",
    ];
    gives("terminated-array-as-one", [&first, &second]);
}

#[test]
fn what_the_library_keeps_is_never_borrowed() {
    let signatures = ["use_limits: unsafe fn(*const Limits) -> ()"];
    gives("retained-pointer-as-reference", [&signatures; 2]);
}

#[test]
fn a_function_body_on_the_page_changes_nothing() {
    let Some(library) = Library::rendered("inline-sources") else {
        return;
    };
    let with_bodies = BOTH.map(|format| library.bound(format).source());
    library.render("INPUT += lib.c");
    assert_eq!(
        with_bodies,
        BOTH.map(|format| library.bound(format).source())
    );
    library.bound(1).has(&[
        "level: fn() -> Result<i32, LevelError>",
        "set: fn(&CStr) -> Result<(), SetError>",
    ]);
}

#[test]
fn a_positive_refusal_is_an_error() {
    check("positive-refusal-is-ok", &BOTH, |bound, _| bound.runs());
}

#[test]
fn two_successes_are_told_apart() {
    check("two-successes-merged", &BOTH, |bound, _| bound.runs());
}

#[test]
fn a_null_result_shows_in_the_type() {
    let first = [
        "door_open: fn(i32) -> Option<Door>",
        "colour_name: fn(i32) -> Option<String>",
        "describe: fn() -> *mut c_char",
    ];
    let second = [
        "door_open: fn(i32) -> Result<Door, DoorOpenError>",
        "colour_name: unsafe fn(i32) -> Option<String>",
        "describe: unsafe fn() -> Option<String>",
    ];
    check("null-results", &BOTH, |bound, format| {
        bound.has(if format == 1 { &first } else { &second });
        let report = bound.file("REPORT.md");
        let about_it = report.lines().filter(|line| line.contains("zork_describe"));
        assert!({ about_it }.all(|line| !line.contains("keep")), "{report}");
    });
}

#[test]
fn negated_errno_and_plain_numbers_are_variants() {
    check("negative-errno", &[2], |bound, _| {
        bound.has(&[
            "push: fn(i32) -> Result<usize, PushError>",
            "tap: fn() -> Result<(), TapError>",
            "ring: fn() -> Result<(), RingError>",
            "find: fn() -> i32",
        ]);
        let source = bound.source();
        for variant in ["Epipe", "Eagain", "Minus1", "Minus2"] {
            assert!(source.contains(&format!("    {variant},")), "{variant}");
        }
        assert!(source.contains("-32") && source.contains("-11"));
    });
}

#[test]
fn a_struct_can_hold_the_code() {
    check("struct-status", &BOTH, |bound, _| bound.runs());
}

#[test]
fn an_owner_calls_the_function_that_the_page_says_frees_it() {
    check("wrong-destroy", &BOTH, |bound, _| {
        assert!(bound.source().contains("[`Desk`], by [`desk_close()`]"));
    });
}

#[test]
fn strings_and_bytes_need_no_error_codes() {
    check("nullable-not-optional", &[2], |bound, _| {
        bound.has(&[
            "save: unsafe fn(Option<&CStr>) -> ()",
            "greet: unsafe fn(&CStr, &CStr) -> ()",
            "send: unsafe fn(&[u8]) -> ()",
        ]);
    });
}

#[test]
fn init_does_not_take_a_lid_for_the_status() {
    if let Some(library) = Library::rendered("init-picks-data-enum") {
        let proposal = doxybind::propose_config(&library.0.path().join("html")).unwrap();
        let proposal: toml::Value = toml::from_str(&proposal).unwrap();
        assert_eq!(proposal["api"][0]["status"]["type"].as_str(), Some("int"));
    }
}

#[test]
fn both_clashes_are_settled_and_reported() {
    check("name-clash-is-fatal", &BOTH, |bound, _| {
        bound.has(&[
            "node_kind: unsafe fn(Node) -> NodeT",
            "edge_kind: unsafe fn(Edge) -> EdgeT",
        ]);
        let report = bound.file("REPORT.md");
        assert!(
            report.contains("NodeT") && report.contains("EdgeT"),
            "{report}"
        );
    });
}

#[test]
fn a_glob_import_of_the_crate_compiles() {
    check("glob-import-ambiguous", &[2], |bound, _| bound.runs());
}

#[test]
fn each_usual_way_to_fail_is_a_result() {
    check("ways-to-fail", &[2], |bound, _| bound.runs());
}
