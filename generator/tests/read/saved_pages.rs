//! Pages as people really have them give the same model as clean ones.

use regex::{Captures, Regex};

use crate::{RENDERINGS, fixture, folder, pages, read};

#[track_caller]
fn same_after(change: impl Fn(usize, String, String) -> Vec<(String, Vec<u8>)>) {
    for rendering in RENDERINGS {
        let files = pages(rendering).into_iter().enumerate();
        let changed = folder(files.flat_map(|(index, (name, text))| change(index, name, text)));
        assert_eq!(
            read(changed.path()),
            read(&fixture(rendering)),
            "{rendering}"
        );
    }
}

#[track_caller]
fn same_after_edit(edit: impl Fn(&str) -> String) {
    same_after(|_, name, text| vec![(name, edit(&text).into())]);
}

/// Replaces `pattern`, except in code blocks, whose spacing is their content.
fn outside_code(text: &str, pattern: &str, new: impl Fn(&str) -> String) -> String {
    let code = r#"(?s)(<pre.*?</pre>|<div class="line">.*?</div>)"#;
    let pattern = Regex::new(&format!("{code}|{pattern}")).unwrap();
    let replace = |found: &Captures<'_>| {
        found
            .get(1)
            .map_or_else(|| new(&found[0]), |code| code.as_str().to_owned())
    };
    pattern.replace_all(text, replace).into_owned()
}

#[test]
fn line_endings_and_byte_order_marks() {
    same_after_edit(|text| format!("\u{feff}{}", text.replace('\n', "\r\n")));
    same_after(|_, name, text| {
        let units = "\u{feff}".encode_utf16().chain(text.encode_utf16());
        vec![(name + ".txt", units.flat_map(u16::to_le_bytes).collect())]
    });
}

#[test]
fn capital_tags_and_other_entities() {
    same_after_edit(|text| outside_code(text, r"</?[a-z0-9]+| class=", str::to_uppercase));
    same_after_edit(|text| {
        text.replace("&#160;", "&nbsp;")
            .replace("&lt;", "&#x3c;")
            .replace("&quot;", "\"")
    });
    same_after_edit(|text| text.replace("&#160;", " ").replace("&nbsp;", " "));
}

#[test]
fn minified_markup() {
    same_after_edit(|text| {
        let text = outside_code(text, r"\s+", |_| " ".to_owned());
        let text = outside_code(&text, r"<!--.*?-->|</(?:body|html|td|tr|li)>", |_| {
            String::new()
        });
        outside_code(&text, r#"="[\w-]+""#, |value| value.replace('"', ""))
    });
}

#[test]
fn indented_markup() {
    let tags = r"</?(?:div|table|tr|td|dl|dt|dd|ul|li|p|h\d|a|code|b)\b[^>]*>";
    same_after_edit(|text| outside_code(text, tags, |tag| format!("\n\t{tag}\n\t\t")));
}

#[test]
fn a_browser_or_a_mirror_has_added_to_the_page() {
    same_after(|_, name, text| {
        let text = (text.replace("href=\"#", &format!("href=\"{name}#")))
            .replace("href=\"", "href=\"https://example.org/manual/")
            .replace("</dd>", "<script>track('<b>')</script></dd>");
        let text = format!("Mirror > files\n<!-- saved from url -->\n{text}\nPowered by a mirror");
        vec![(format!("Kiln - {name}"), text.into())]
    });
}

#[test]
fn renamed_nested_repeated_and_among_other_files() {
    same_after(|index, _, text| {
        vec![
            (
                format!("mes données/{}/page.HTM", 9 - index),
                text.clone().into(),
            ),
            (format!("copy {index}"), text.into()),
            ("logo.png".to_owned(), b"\x89PNG\r\n\x1a\n\xff\xfe".into()),
            (
                "menu.js".to_owned(),
                b"show('<td class=memItemLeft>int</td>')".into(),
            ),
            (
                "index.html".to_owned(),
                b"<html><body>Welcome</body></html>".into(),
            ),
        ]
    });
}

#[test]
fn files_may_be_named_one_by_one_in_any_order() {
    let root = fixture("doxygen-1.18");
    let mut paths: Vec<_> = pages("doxygen-1.18")
        .iter()
        .rev()
        .map(|(name, _)| root.join(name))
        .collect();
    paths.extend([fixture("kiln.h"), root.clone()]);
    assert_eq!(doxybind::read_pages(&paths).unwrap(), read(&root));
}
