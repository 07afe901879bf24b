//! Reads the declarations on a page that shows a whole source file.

use std::sync::LazyLock;

use regex::Regex;
use scraper::ElementRef;

use crate::read::html::Element;
use crate::read::prototype::without_attributes;
use crate::read::text::{code_text, collapse};
use crate::words;

/// A source file, as its page shows it.
pub(in crate::read) struct SourcePage {
    pub file: String,
    /// In order, each on one line and without what stands between braces.
    pub declarations: Vec<String>,
}

impl SourcePage {
    /// Whether a page is worth parsing as one.
    pub fn may_be(page: &str) -> bool {
        page.contains("lineno")
    }

    pub fn read(root: ElementRef<'_>) -> Option<Self> {
        let code = root.find("contents")?.find("fragment")?;
        code.find("lineno")?;
        let title = root.find("headertitle")?.line();
        Some(Self {
            file: title.rsplit('/').next()?.to_owned(),
            declarations: declarations(&code_text(code)),
        })
    }
}

fn declarations(code: &str) -> Vec<String> {
    static NOISE: LazyLock<Regex> = LazyLock::new(|| {
        let comment = r"/\*(?s:.*?)\*/";
        let directive = format!(r"(?m:^) *#(?:{comment}|\\\n|.)*");
        let literal = r#""(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'"#;
        let pattern = format!(r#"{comment}|//.*|{directive}|extern\s*"C"\s*\{{|({literal})"#);
        Regex::new(&pattern).expect("valid pattern")
    });
    let code = NOISE.replace_all(code, |found: &regex::Captures<'_>| {
        let literal = found.get(1).map_or(" ", |literal| literal.as_str());
        literal.replace(['{', '}', ';'], " ")
    });
    let (mut found, mut current, mut depth) = (Vec::new(), String::new(), 0_usize);
    let mut has_body = false;
    for c in code.chars() {
        let is_end = match (c, depth) {
            (';' | '}', 0) => true,
            ('{', _) => {
                depth += 1;
                false
            }
            ('}', _) => {
                depth -= 1;
                depth == 0 && (std::mem::replace(&mut has_body, true) || !goes_on(&current))
            }
            (_, 0) => {
                current.push(c);
                false
            }
            _ => false,
        };
        if is_end {
            found.push(collapse(&std::mem::take(&mut current)));
            has_body = false;
        }
    }
    found.retain(|declaration| !declaration.is_empty());
    found
}

/// Whether a declaration that starts so goes on after its braces, as a type's does.
fn goes_on(start: &str) -> bool {
    !without_attributes(start).trim_end().ends_with(')')
        && words::of(start).any(|word| matches!(word, "struct" | "union" | "enum"))
}

#[cfg(test)]
mod tests {
    #[test]
    fn only_declarations_are_left_of_a_file() {
        let code = "#define A(x) \\\n  x;\nextern \"C\" {\n/* int no(void); */ int a(int x, // ;\n int y);\n\
                    static int b(void) { if (1) { return '}'; } }\ntypedef struct { int c; } d;\n}\nint e;";
        assert_eq!(
            super::declarations(code),
            [
                "int a(int x, int y)",
                "static int b(void)",
                "typedef struct d",
                "int e"
            ]
        );
    }
}
