//! What doc comments say in the edition that has none of the pages' text.

use std::fs;
use std::process::Command;

use doxybind::{Bindings, Config, Edition, Files, Inputs};
use tempfile::TempDir;
use test_support::succeeds;

use crate::{docs_of, on_crate, one_page};

const TYPES: &str = "
typedef struct t_oven_s *t_oven;
typedef struct { int width; } t_size;
typedef enum { T_KEY_HEAT, T_KEY_FAN } t_key;";

struct Kitchen {
    files: Files,
    warnings: Vec<String>,
    review: String,
}

/// A small library with these summaries, in which the page of `t_bake` has this description.
fn kitchen(summaries: &str, bake: &str) -> Kitchen {
    let bake = format!(
        "<p>{bake}</p><dl class=params><dt>Parameters</dt><dd><table class=params>\
         <tr><td class=paramname>time</td><td>How long, in seconds.</td></tr>\
         <tr><td class=paramname>hOffset</td><td>The shelf.</td></tr></table></dd></dl>\
         <dl class='section see'><dt>See also</dt>\
         <dd>t_a(), t_b(), t_c(), t_d(), t_e(), t_f(), t_bake_slowly()</dd></dl>"
    );
    let members = [
        (
            "void t_bake(int time, int hOffset, int rack)",
            bake.as_str(),
        ),
        ("void t_bake_slowly(void)", "Bakes for long."),
        (
            "t_oven t_hire(void)",
            "The caller must free the oven with <code>t_give_back()</code>.",
        ),
        ("void t_give_back(t_oven oven)", "Ends the hire."),
        (
            "void t_set(t_key key, void *value, t_size size)",
            "<p>Sets.</p><p>T_KEY_HEAT: (value type = unsigned int) How hot.</p>",
        ),
    ];
    let header = (members.iter()).fold(TYPES.to_owned(), |header, (it, _)| header + it + ";");
    let folder = TempDir::new().unwrap();
    let api = one_page(folder.path(), &members, Some(&header));
    let path = folder.path().join("t.toml");
    fs::write(
        &path,
        format!("format = 2\n{api}version = '2'\nsummaries_file = 's.toml'"),
    )
    .unwrap();
    fs::write(folder.path().join("s.toml"), summaries).unwrap();
    let config = Config::load(&path).unwrap();
    let bindings = Bindings::new(&config, &Inputs::default()).unwrap();
    Kitchen {
        files: bindings.emit(Edition::Facts).unwrap(),
        warnings: bindings.warnings(),
        review: bindings.review().to_string(),
    }
}

const BAKE: &str = "pub fn bake(";

#[test]
fn a_summary_opens_the_docs_and_an_item_with_none_names_its_c_function() {
    let summaries = "
        written_by = 'a baker'
        guide = 'Start with `t_hire`.'
        [items.t_bake]
        summary = 'Makes bread, faster than `t_bake_slowly`.'
        params.rack = 'Counted from the top.'
        [items.t_size]
        summary = 'The size of a loaf.'
        members.width = 'At its widest.'";
    let Kitchen {
        files, warnings, ..
    } = kitchen(summaries, "Bakes.");
    assert_eq!(warnings, [""; 0]);
    let docs = docs_of(&files, BAKE);
    assert!(
        docs.starts_with("Makes bread, faster than [`bake_slowly()`]."),
        "{docs}"
    );
    assert!(docs.contains("- `rack`: Counted from the top."), "{docs}");
    assert!(docs_of(&files, "pub fn bake_slowly(").starts_with("Calls `t_bake_slowly`"));
    assert!(docs_of(&files, "pub struct Size").starts_with("The size of a loaf."));
    let has = |text| files.iter().any(|(_, file)| file.contains(text));
    assert!(
        has("/// At its widest.") && has("written by a baker") && has("//! Start with [`hire()`].")
    );
}

#[test]
fn facts_come_from_the_pages_with_none_of_their_sentences() {
    let files = kitchen("[items.t_key]\nvalues.T_KEY_FAN = 'double'", "Bakes.").files;
    let docs = docs_of(&files, BAKE);
    assert!(docs.contains("- `time`: In seconds."), "{docs}");
    assert!(
        !docs.contains("How long") && !docs.contains("`rack`"),
        "{docs}"
    );
    assert!(docs_of(&files, "fn hire(").contains("Free the result with [`give_back()`]."));
    assert!(docs_of(&files, "HEAT: ").contains("Its value has the type `u32`."));
    assert!(docs_of(&files, "FAN: ").contains("Its value has the type `f64`."));
}

#[test]
fn a_number_keeps_the_letter_that_a_handle_would_lose() {
    let files = kitchen("", "Bakes.").files;
    let signature = "pub fn bake(time: i32, h_offset: i32, rack: i32)";
    assert!(files.iter().any(|(_, text)| text.contains(signature)));
}

#[test]
fn see_also_has_the_nearest_five() {
    let docs = docs_of(&kitchen("", "Bakes.").files, BAKE);
    let (_, related) = docs.split_once("# See also").unwrap();
    assert_eq!(
        related.trim().lines().next().unwrap(),
        "`t_a`, `t_b`, `t_c`, `t_d`, [`bake_slowly()`]"
    );
}

#[test]
fn review_lists_a_summary_until_it_is_tied_to_the_page_as_it_is() {
    let untied = "[items.t_bake]\nsummary = 'Makes bread.'\n";
    let review = kitchen(untied, "Bakes.").review;
    let (_, page) = review.split_once("# t: [items.t_bake] ").expect(&review);
    let tied = format!("{untied}{page}");

    assert!(
        !kitchen(&tied, "<b>Bakes</b>!")
            .review
            .contains("items.t_bake")
    );
    let changed = kitchen(&tied, "Burns.");
    assert!(changed.review.starts_with("# 1 summary is not tied"));
    assert!(changed.review.contains("[items.t_bake]"));
    assert!(docs_of(&changed.files, BAKE).starts_with("Makes bread."));
}

#[test]
fn a_name_that_matches_nothing_is_a_fault_only_in_the_version_of_the_file() {
    for (entry, fault) in [
        (
            "[items.t_bke]",
            "`t_bke` matches nothing; did you mean `t_bake`?",
        ),
        ("[items.t_bake]\nparams.tme = 'x'", "did you mean `time`?"),
        (
            "[items.t_hire]\nfreed_by = 't_give_bak'",
            "did you mean `t_give_back`?",
        ),
        (
            "[items.t_size]\nmembers.widt = 'x'",
            "did you mean `width`?",
        ),
        (
            "[items.t_key]\nvalues.T_KEY_FAN = 'real'",
            "is no known C type",
        ),
    ] {
        let warnings = kitchen(&format!("version = '2'\n{entry}"), "Bakes.").warnings;
        assert!(
            matches!(&warnings[..], [it] if it.contains("s.toml:2") && it.contains(fault)),
            "{warnings:?}"
        );
        assert_eq!(
            kitchen(&format!("version = '3'\n{entry}"), "Bakes.").warnings,
            [""; 0]
        );
    }
}

#[test]
fn only_an_example_becomes_a_doctest() {
    let text = r"# Not [a link] <b>\r\n\r\n    indented();\n\n```\nfenced();\n```\n\n~~~\n*/ http://a.example";
    let summaries = format!(
        "written_by = \"{text}\"\nguide = \"{text}\"\n[items.t_bake]\nsummary = \"{text}\"\n\
         params.rack = \"{text}\"\nexample = 't::bake(1, 2, 3); // ```'"
    );
    let out = TempDir::new().unwrap();
    for (path, text) in kitchen(&summaries, "Bakes.").files.iter() {
        let path = out.path().join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    let on_crate = |tool| -> Command { on_crate(tool, "t", out.path()) };
    succeeds(&mut on_crate("rustdoc"));
    let listed = succeeds(on_crate("rustdoc").args(["--test", "--test-args=--list"]));
    let tests = Vec::from_iter(listed.lines().filter(|line| line.ends_with(": test")));
    assert!(matches!(tests[..], [it] if it.contains("bake")), "{listed}");
}
