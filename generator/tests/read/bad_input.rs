//! Bad input gets a message that names the file and the cause.

use std::path::Path;

use doxybind::model::{ErrorList, FindingKind};

use crate::{RENDERINGS, errors, findings, fixture, folder, group_page, pages, read, read_members};

#[track_caller]
fn assert_refused(path: &Path, cause: &str) {
    let message = doxybind::read_pages(&[path.to_owned()])
        .unwrap_err()
        .to_string();
    assert!(
        message.starts_with(path.to_str().unwrap()) && message.contains(cause),
        "{message}"
    );
}

#[test]
fn folders_without_pages_are_refused() {
    let empty = tempfile::tempdir().unwrap();
    assert_refused(&empty.path().join("missing"), "os error");
    assert_refused(empty.path(), "empty");
    let essay = folder([("index.html", "<html><body>Welcome</body></html>")]);
    assert_refused(essay.path(), "no API pages");
    assert_refused(&essay.path().join("index.html"), "no API pages");
    let row = "<html><table><tr><td class=memItemLeft>file<td>kiln.h</table></html>";
    assert_refused(folder([("dir.html", row)]).path(), "no API pages");
    let beside_good = doxybind::read_pages(&[fixture("dita"), essay.path().to_owned()]);
    assert!(
        beside_good
            .unwrap_err()
            .to_string()
            .contains("no API pages")
    );
}

#[cfg(unix)]
#[test]
fn a_link_loop_is_refused_and_a_dangling_script_is_not() {
    use std::os::unix::fs::symlink;
    let copy = folder(pages("dita"));
    symlink("not-installed.js", copy.path().join("jquery.js")).unwrap();
    assert_eq!(read(copy.path()), read(&fixture("dita")));
    symlink(copy.path(), copy.path().join("again")).unwrap();
    assert_refused(copy.path(), "loop");
}

#[test]
fn pages_past_a_limit_are_refused() {
    let page = |text: &str| folder([("page.html", group_page("Tools", &[("int f(void)", text)]))]);
    assert_refused(page(&"<div>".repeat(200_000)).path(), "levels deep");
    assert_refused(page(&"<ul><li>".repeat(150)).path(), "levels deep");
    assert_refused(page(&" ".repeat(33 << 20)).path(), "larger than 32 MiB");
    assert_eq!(
        read(page(&format!("{}deep", "<ul><li>".repeat(120))).path())
            .functions
            .len(),
        1
    );
}

#[test]
fn very_long_lists_are_read_whole() {
    let list: String = (0..10_000)
        .map(|n| format!("<tt>LIB_ERROR_{n}</tt> if so, "))
        .collect();
    let text =
        format!("<dl class=return><dt>Returns<dd>{list}</dl><dl class=see><dt>See<dd>{list}</dl>");
    let model = read_members(&[("int f(void)", &text)]);
    let function = &model.functions[0];
    assert_eq!(
        (function.errors.len(), function.docs.see_also.len()),
        (10_000, 10_000)
    );
    assert_eq!(function.errors[9_999].condition.as_str(), "if so");
}

#[test]
fn a_prototype_that_does_not_parse_costs_only_itself() {
    let model = read_members(&[("int good(void)", ""), ("int bad(int a,, int b)", "")]);
    assert_eq!(model.functions.len(), 1);
    let [finding] = &model.findings[..] else {
        panic!("{:?}", model.findings)
    };
    assert_eq!(finding.kind, FindingKind::Warning);
    assert!(
        finding
            .to_string()
            .contains("page.html: bad: `int bad(int a,, int b)` does not parse"),
        "{finding}"
    );
}

#[test]
fn invalid_bytes_are_read_with_a_warning() {
    let mut page = group_page("Tools", &[("int heat(void)", "To 900 ?C.")]).into_bytes();
    page.iter_mut()
        .filter(|byte| **byte == b'?')
        .for_each(|byte| *byte = 0xb0);
    let model = read(folder([("latin.html", page)]).path());
    assert_eq!(model.functions[0].docs.text.as_str(), "To 900 \u{fffd}C.");
    assert!(
        findings(&model, FindingKind::Warning)[0]
            .starts_with("latin.html: the page is not valid UTF-8")
    );
}

#[test]
fn a_cut_is_reported_and_never_shortens_a_list() {
    for rendering in RENDERINGS {
        let whole = read(&fixture(rendering));
        let pages = pages(rendering);
        let copy = folder(pages.clone());
        for (name, text) in pages
            .iter()
            .filter(|(_, text)| text.contains("KILN_ERROR_DOOR"))
        {
            for end in (0..text.len()).step_by(text.len() / 40) {
                std::fs::write(copy.path().join(name), &text.as_bytes()[..end]).unwrap();
                let model = read(copy.path());
                let warnings = findings(&model, FindingKind::Warning);
                let is_reported = warnings
                    .iter()
                    .any(|warning| warning.starts_with(&format!("{name}: the page is cut off")));
                assert!(is_reported || model == whole, "{name} cut at {end}");
                for function in model
                    .functions
                    .iter()
                    .filter(|function| function.error_list != ErrorList::Unknown)
                {
                    let original = whole.function(&function.name).unwrap();
                    assert_eq!(errors(function), errors(original), "{name} cut at {end}");
                }
                for item in model
                    .enums
                    .iter()
                    .filter(|item| item.name == "kiln_status_enum")
                {
                    assert_eq!(item.variants.len(), 4, "{name} cut at {end}");
                }
            }
            std::fs::write(copy.path().join(name), text).unwrap();
        }
    }
}

#[test]
fn pages_that_disagree_are_reported_and_no_code_is_lost() {
    let page = |ty: &str, code: &str, value: u8| {
        group_page(
            "Tools",
            &[
                (&format!("int cool({ty} to)"), ""),
                (
                    "int heat(void)",
                    &format!("<dl class=return><dt>Returns<dd>E_BUSY, {code}</dl>"),
                ),
                (&format!("enum mode {{ FAST = {value} }}"), ""),
                (&format!("typedef {ty} degrees"), ""),
                (&format!("#define LIMIT {value}"), ""),
            ],
        )
    };
    let (old, new) = (page("int", "E_OLD", 1), page("long", "E_NEW", 2));
    let model = read(folder([("a.html", &old), ("b.html", &new)]).path());
    assert_eq!(
        errors(model.function("heat").unwrap()),
        ["E_BUSY", "E_OLD", "E_NEW"]
    );
    let items: Vec<_> = model
        .findings
        .iter()
        .map(|finding| &*finding.item)
        .collect();
    assert_eq!(items, ["LIMIT", "cool", "degrees", "heat", "mode"]);
    for warning in findings(&model, FindingKind::Warning) {
        assert!(
            ["a.html", "b.html", "disagree"]
                .iter()
                .all(|part| warning.contains(part)),
            "{warning}"
        );
    }

    let mut swapped = read(folder([("a.html", &new), ("b.html", &old)]).path());
    swapped.findings.clone_from(&model.findings);
    assert_eq!(swapped, model);
}
