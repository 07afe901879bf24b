//! Doxygen files `API(int) heat(int to)` under `API`, with every other that starts the same.

use doxybind::model::{ErrorList, FindingKind, Model};

use crate::{errors, findings, folder, group_page, read};

/// A header's page with one member: its row, cut where Doxygen's name for it ends, and its text.
fn header_page(name: &str, arguments: &str, rest: &str, text: &str) -> String {
    format!(
        "<html><body><div class=headertitle>oven.h File Reference</div><div class=contents><table>\
         <tr><td class=memItemLeft>&nbsp;<td class=memItemRight><a href='#a1'>{name}</a> {arguments} {rest}\
         </table><a id=a1></a><div class=memproto>{name} {arguments}</div>\
         <div class=memdoc>{text}</div></div></body></html>"
    )
}

fn source_page(file: &str, code: &str) -> String {
    let line = |text| format!("<div class=line><span class=lineno>1</span>{text}</div>\n");
    let lines: String = code.lines().map(line).collect();
    format!(
        "<html><body><div class=headertitle>{file}</div>\
         <div class=contents><div class=fragment>{lines}</div></div></body></html>"
    )
}

/// One comment, with text for each of `params`.
fn comment(text: &str, params: &[&str], code: &str) -> String {
    let rows: String = params
        .iter()
        .map(|name| format!("<tr><td>{name}<td>Of {code}."))
        .collect();
    format!(
        "{text}<dl class=params><dt>Parameters<dd><table>{rows}</table></dl>\
         <dl class='section return'><dt>Returns<dd>{code}</dl>"
    )
}

/// Reads a member `API(int)` whose row ends with `rest`, beside the pages of these files.
fn read_api(rest: &str, text: &str, sources: &[&str]) -> Model {
    let source =
        |(n, code): (usize, &&str)| (format!("{n}.html"), source_page(&format!("{n}.h"), code));
    let member = (
        "oven.html".to_owned(),
        header_page("API", "(int)", rest, text),
    );
    read(folder(sources.iter().enumerate().map(source).chain([member])).path())
}

/// Each function's name, description and errors.
fn texts(model: &Model) -> Vec<(&str, &str, Vec<&str>)> {
    let functions = model.functions.iter();
    functions
        .map(|f| (&*f.name, f.docs.text.as_str(), errors(f)))
        .collect()
}

#[test]
fn a_function_that_shares_its_start_with_none_has_all_its_text() {
    let text = comment("<p>Heats.</p><p>Slowly.</p>", &["to"], "E_HOT");
    for (name, arguments, ty) in [
        ("API", "(long)", ""),
        ("lib_api", "(long)", ""),
        ("__attribute__", "((visibility(\"default\")))", "long"),
    ] {
        let page = header_page(name, arguments, &format!("{ty} heat(int to"), &text);
        let source = source_page(
            "oven.h",
            &format!("{name}{arguments} {ty} heat(int to,\n int rate);"),
        );
        let parameter = group_page("Tools", &[("int rate", "")]);
        let model =
            read(folder([("a.html", page), ("b.html", source), ("c.html", parameter)]).path());
        assert_eq!(
            texts(&model),
            [("heat", "Heats.\n\nSlowly.", vec!["E_HOT"])]
        );
        assert_eq!(
            model.functions[0].prototype(),
            "long heat(int to, int rate)"
        );
        assert_eq!(model.findings, []);
    }
}

#[test]
fn joined_comments_are_parted_by_their_order_within_a_file() {
    let text =
        comment("<p>Heats.</p>", &["to"], "E_HOT") + &comment("<p>Cools.</p>", &["to"], "E_COLD");
    let model = read_api(
        "heat(int to)",
        &text,
        &["API(int) heat(int to);\nAPI(int) cool(int to);"],
    );
    assert_eq!(
        texts(&model),
        [
            ("cool", "Cools.", vec!["E_COLD"]),
            ("heat", "Heats.", vec!["E_HOT"])
        ]
    );
    assert_eq!(model.functions[0].params[0].text.as_str(), "Of E_COLD.");

    let model = read_api(
        "heat(int to)",
        &text,
        &["API(int) cool(int to);", "API(int) heat(int to);"],
    );
    assert_eq!(texts(&model), [("cool", "", vec![]), ("heat", "", vec![])]);
}

#[test]
fn joined_comments_are_parted_by_their_parameters_and_doubtful_text_is_dropped() {
    let text = comment("<p>Heats.</p>", &["to"], "E_HOT")
        + "<p>It takes a while.</p>"
        + &comment("<p>Vents.</p>", &["flap"], "E_STUCK");
    let sources = ["API(int) vent(int flap);", "API(int) heat(int to);"];
    assert_eq!(
        texts(&read_api("heat(int to)", &text, &sources)),
        [
            ("heat", "Heats.", vec!["E_HOT"]),
            ("vent", "", vec!["E_STUCK"])
        ]
    );
}

#[test]
fn a_function_with_no_comment_does_not_get_that_of_another() {
    let text = comment("<p>Cools.</p>", &["to"], "E_COLD");
    let both = "API(int) heat(int to);\nAPI(int) cool(int to);";
    let typedef = "API(int) heat(int to);\nAPI(status) cool(int to);";
    for sources in [&[both][..], &[typedef], &[]] {
        let model = read_api("heat(int to)", &text, sources);
        let heat = model.function("heat").unwrap();
        assert_eq!(
            (heat.docs.text.as_str(), heat.error_list),
            ("", ErrorList::Unknown)
        );
        let warnings = findings(&model, FindingKind::Warning);
        assert!(
            matches!(&warnings[..], [only] if only.starts_with("API: ") && only.contains("PREDEFINED")),
            "{warnings:?}"
        );
    }
}

#[test]
fn a_cut_row_that_no_source_completes_is_reported_under_its_true_name() {
    let model = read_api("heat(int to", "", &[]);
    assert_eq!(model.functions, []);
    let warnings = findings(&model, FindingKind::Warning);
    assert!(warnings[1].starts_with("heat: "), "{warnings:?}");
}

#[test]
fn a_packed_record_gets_its_name_back_unless_there_are_two() {
    let read_with = |names: &[&str]| {
        let typedef =
            |name| format!("typedef struct {{ int tag; }} __attribute__((packed)) {name};\n");
        let source = source_page("oven.h", &names.iter().map(typedef).collect::<String>());
        let record = group_page("__attribute__ Struct Reference", &[("int tag", "The tag.")]);
        let other = group_page("Tools", &[("int heat(void)", "")]);
        read(folder([("a.html", record), ("b.html", source), ("c.html", other)]).path())
    };
    let model = read_with(&["frame"]);
    let (frame, tag) = (&model.records[0], &model.records[0].fields[0]);
    assert_eq!(
        (&*frame.name, tag.docs.text.as_str()),
        ("frame", "The tag.")
    );
    let model = read_with(&["frame", "packet"]);
    assert_eq!(model.records, []);
    assert!(findings(&model, FindingKind::Warning)[0].starts_with("__attribute__: "));
}
