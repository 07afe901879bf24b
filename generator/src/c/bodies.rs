//! Empties the bodies of functions before C text is parsed.
//!
//! Nothing is taken from a body. If the grammar rejects one, as it does the compiler's own
//! intrinsics, the parser would take the types that are declared in it for the header's.

use std::sync::LazyLock;

use regex::Regex;

/// `source` with spaces between the braces of each function.
pub(super) fn blank(source: &str) -> String {
    static TOKEN: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r#""(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'|[{}]"#).expect("valid pattern")
    });
    let mut text = String::with_capacity(source.len());
    let (mut depth, mut body) = (0_usize, None);
    for token in TOKEN.find_iter(source) {
        match token.as_str() {
            "{" if depth == 0 && source[..token.start()].trim_end().ends_with(')') => {
                (depth, body) = (1, Some(token.end()));
            }
            "{" => depth += 1,
            "}" => depth = depth.saturating_sub(1),
            _ => {}
        }
        if let Some(start) = body.take_if(|_| depth == 0) {
            text.push_str(&source[text.len()..start]);
            text.extend(std::iter::repeat_n(' ', token.start() - start));
        }
    }
    text.push_str(&source[text.len()..]);
    text
}
