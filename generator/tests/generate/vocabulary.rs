//! A configuration teaches the rules the words of its own library.

use doxybind::Inputs;

use crate::shapes::signatures;
use crate::{generate, loom_config};

#[test]
fn added_phrases_count_like_the_built_in_ones() {
    let rows: [(_, _, &[_]); 2] = [
        (
            "t_weigh".to_owned(),
            "int *weight",
            &["Comes back with the weight"],
        ),
        (
            "t_post".to_owned(),
            "const t_point *point",
            &["The request"],
        ),
    ];
    assert_eq!(
        signatures(&rows, ""),
        [
            "unsafe fn(*mut i32) -> Result<()",
            "fn(&Point) -> Result<()"
        ]
    );
    let added =
        "[vocabulary]\nparam_written = ['Comes-back  WITH']\nfunction_asynchronous = ['post']";
    assert_eq!(
        signatures(&rows, added),
        ["fn() -> Result<i32", "unsafe fn(*const Point) -> Result<()"]
    );
}

#[test]
fn a_phrase_that_could_never_match_is_refused() {
    for (line, cause) in [
        ("param_writen = ['filled']", "did you mean `param_written`?"),
        ("param_written = ['?!']", "has no word"),
        (
            "param_written = ['fills {name}']",
            "only the lists for a description",
        ),
        ("name_count = ['how many']", "several words"),
    ] {
        let config = format!("{}[vocabulary]\n{line}", loom_config());
        let message = generate(config, &Inputs::default()).err().unwrap();
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn the_configuration_names_the_memory_that_addresses_refer_to() {
    let package = "[package]\naddress = 'Bobbin'\naddress_space = 'shuttle'";
    let config = loom_config().replace("[package]", package);
    let (files, _) = generate(config, &Inputs::default()).unwrap();
    let shared = files.get("src/shared/mod.rs").unwrap();
    assert!(shared.contains("An address in shuttle memory"), "{shared}");
}
