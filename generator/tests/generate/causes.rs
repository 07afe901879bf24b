//! A file of causes gives each function the codes whose causes it can meet.

use std::fs;

use doxybind::model::{ErrorSource, Model, TypedLayer};
use doxybind::{Files, Inputs};
use tempfile::TempDir;

use crate::{docs_of, generate, one_page};

const TYPES: &str = "
typedef enum { T_OK, T_ERROR_COLD, T_ERROR_JAMMED, T_ERROR_STUCK, T_ERROR_ODD } t_result;
typedef struct t_door_s *t_door;
typedef t_door t_hatch;";

const OTHERS: &str = "
[[causes]]
codes = '*'
no_rule = 'Nothing is known to cause it.'
";

fn returns(codes: &str) -> String {
    format!("<dl class='section return'><dt>Returns</dt><dd>T_OK, {codes}</dd></dl>")
}

/// The crate and the warnings for a small library, with these causes and these further keys.
fn with(format: u32, causes: &str, keys: &str) -> Result<(Files, Vec<String>), String> {
    let (jams, cold) = (returns("T_ERROR_JAMMED"), returns("T_ERROR_COLD"));
    let of_another = format!("<p>Until then t_slam() will return T_ERROR_STUCK.</p>{cold}");
    let members = [
        ("t_result t_heat(void)", cold.as_str()),
        ("t_result t_make(t_door *door)", &cold),
        ("t_result t_open(t_door door)", &cold),
        ("t_result t_peek(const t_hatch *hatch)", &cold),
        ("t_result t_slam(int force)", &jams),
        ("t_result t_wedge(int depth)", &of_another),
    ];
    let header = (members.iter()).fold(TYPES.to_owned(), |header, (it, _)| header + it + ";");
    let folder = TempDir::new().unwrap();
    let file = folder.path().join("causes.toml");
    fs::write(&file, causes).unwrap();
    let api = one_page(folder.path(), &members, Some(&header));
    let config = format!(
        "format = {format}\n{api}status = {{ type = 't_result', prefixes = ['T_ERROR_'] }}\ncauses_file = '{}'\n{keys}",
        file.display()
    );
    generate(config, &Inputs::default())
}

/// The functions that have a variant for `code`, with its source.
fn having(files: &Files, code: &str) -> Vec<(String, ErrorSource)> {
    let model: Model = serde_json::from_str(files.get("model/t.json").unwrap()).unwrap();
    let found = model.functions.into_iter().filter_map(|function| {
        let entry = function.errors.iter().find(|entry| entry.name == code)?;
        Some((function.name, entry.source))
    });
    found.collect()
}

#[test]
fn a_rule_reaches_the_functions_that_its_keys_select() {
    for (selector, expected) in [
        ("for.match = 't_{heat,slam}'", "t_heat t_slam"),
        // A door that `t_make` writes is not one that it is given.
        ("for.takes = 't_door'", "t_open t_peek"),
        ("for.takes = 't_hatch'", "t_peek"),
        ("for.lists = 'T_ERROR_JAMMED'", "t_slam"),
        (
            "for = { sets = ['doors'], match = 't_heat', except = 't_peek' }",
            "t_heat t_open",
        ),
    ] {
        let causes = format!(
            "[[sets]]\nname = 'doors'\nfor.takes = 't_door'\n\
             [[causes]]\ncodes = 'T_ERROR_ODD'\nwhen = 'It is odd.'\n{selector}{OTHERS}"
        );
        let (files, warnings) = with(2, &causes, "").unwrap();
        let expected = expected.split(' ');
        let expected = expected.map(|name| (name.to_owned(), ErrorSource::Override));
        assert_eq!(
            having(&files, "T_ERROR_ODD"),
            Vec::from_iter(expected),
            "{selector}"
        );
        assert_eq!(warnings, [""; 0]);
    }
}

#[test]
fn docs_give_the_cause_the_facts_of_a_set_and_the_reason_for_no_rule() {
    let causes = "
        [[sets]]
        name = 'slow'
        for.match = 't_heat'
        fact = 'It blocks.'
        [[causes]]
        codes = 'T_ERROR_{COLD,JAMMED,STUCK}'
        for.match = 't_heat'
        when = 'The <oven> is off.'
        [[causes]]
        codes = 'T_ERROR_ODD'
        no_rule = 'Only old ovens return it.'";
    let (files, _) = with(2, causes, "").unwrap();
    assert!(docs_of(&files, "pub fn heat(").contains("It blocks."));
    assert!(!docs_of(&files, "pub fn slam(").contains("It blocks."));
    assert!(docs_of(&files, "Stuck,").starts_with(r"The \<oven> is off."));
    assert!(docs_of(&files, "ODD: ").contains("Only old ovens return it."));
    // What the page lists stays documented.
    assert_eq!(having(&files, "T_ERROR_COLD")[0].1, ErrorSource::Documented);
}

#[test]
fn a_code_with_neither_rule_nor_reason_is_reported() {
    let causes = "[[causes]]\ncodes = 'T_ERROR_{COLD,JAMMED,STUCK}'\nno_rule = 'Unknown.'";
    let (files, warnings) = with(2, causes, "").unwrap();
    assert!(
        matches!(&warnings[..], [it] if it.contains("`T_ERROR_ODD` has no cause")),
        "{warnings:?}"
    );
    assert!(files.get("REPORT.md").unwrap().contains("has no cause"));
}

#[test]
fn a_name_that_matches_nothing_is_a_fault_only_in_the_version_of_the_file() {
    let causes = |version| {
        format!("version = '{version}'\n[[sets]]\nname = 's'\nfor.match = 't_heap'{OTHERS}")
    };
    let (_, warnings) = with(2, &causes("2.0"), "version = '2.0'").unwrap();
    let fault = "causes.toml:3: `t_heap` matches nothing; did you mean `t_heat`?";
    assert!(warnings[0].contains(fault), "{warnings:?}");
    assert_eq!(
        with(2, &causes("2.0"), "version = '1.0'").unwrap().1,
        [""; 0]
    );
}

#[test]
fn a_malformed_entry_is_refused_with_its_cause() {
    let set = "[[sets]]\nname = 'doors'\nfor.match = '*'\n";
    for (entry, cause) in [
        (
            "[[causes]]\ncodes = '*'\nfor.match = '*'",
            "either `for` and `when`",
        ),
        (
            "[[causes]]\ncodes = '*'\nwhen = 'x'\nfor.except = '*'",
            "`for` needs one of",
        ),
        (
            "[[causes]]\ncodes = '*'\nwhen = 'x'\nfor.sets = ['door']",
            "did you mean `doors`?",
        ),
        (set, "two sets are named `doors`"),
    ] {
        let message = with(2, &format!("{set}{entry}"), "").err().unwrap();
        assert!(
            message.contains("line 5") && message.contains(cause),
            "{message}"
        );
    }
}

fn never_returned(files: &Files, function: &str) -> Vec<String> {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("t.json");
    fs::write(&path, files.get("model/t.json").unwrap()).unwrap();
    let typed = TypedLayer::load(&path).unwrap();
    typed.functions[function].never_returned.clone()
}

#[test]
fn a_code_of_another_function_is_a_variant_only_where_it_was_released() {
    let (files, _) = with(2, OTHERS, "").unwrap();
    assert_eq!(having(&files, "T_ERROR_STUCK"), []);

    let stated = "overrides.functions = [{ match = 't_wedge', never_returns = 'T_ERROR_STUCK' }]";
    for (format, keys) in [(1, ""), (2, stated)] {
        let (files, _) = with(format, OTHERS, keys).unwrap();
        assert!(docs_of(&files, "Stuck,").starts_with("Never returned."));
        let docs = docs_of(&files, "pub fn wedge(");
        assert!(
            docs.contains("`Cold`") && !docs.contains("`Stuck`"),
            "{docs}"
        );
        assert_eq!(never_returned(&files, "t_wedge"), ["T_ERROR_STUCK"]);
    }
}
