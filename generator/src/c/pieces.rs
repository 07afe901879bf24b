//! Cuts C text into its declarations, and takes out of them what the grammar need not see.
//!
//! Each is then parsed alone, so one that the grammar rejects costs no other. Whatever is taken out
//! leaves spaces, so that an offset holds for the original text too.

use std::ops::Range;
use std::sync::LazyLock;

use regex::Regex;

/// What stands for the colon and the width of a bit-field with no name, which the grammar lacks.
pub(super) const UNNAMED: &str = "$";

/// One declaration, or the definition of a function.
pub(super) struct Piece {
    pub start: usize,
    /// Without the body of a function, and without initialisers.
    pub text: String,
    /// Where in the whole text each initialiser was.
    pub initialisers: Vec<Range<usize>>,
}

pub(super) fn split(source: &str) -> Vec<Piece> {
    static TOKEN: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r#""(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'|[{}()\[\];=,]"#)
            .expect("valid pattern")
    });
    let mut pieces = Vec::new();
    let (mut start, mut depth) = (0, 0_usize);
    let (mut body, mut initialiser, mut initialisers) = (None, None, Vec::new());
    for token in TOKEN.find_iter(source) {
        let (text, at) = (token.as_str(), token.start());
        match text {
            "{" if depth == 0
                && initialiser.is_none()
                && source[..at].trim_end().ends_with([')', ']', ';']) =>
            {
                // In the old style, the declarations of a function's parameters come before its body.
                while !source[start..at].contains('(') {
                    let Some(Piece { start: earlier, .. }) = pieces.pop() else {
                        break;
                    };
                    start = earlier;
                }
                (depth, body) = (1, Some(token.end()));
            }
            "{" | "(" | "[" => depth += 1,
            "}" | ")" | "]" => depth = depth.saturating_sub(1),
            "=" if depth == 0 => initialiser = initialiser.or(Some(at)),
            "," | ";" if depth == 0 => initialisers.extend(initialiser.take().map(|from| from..at)),
            _ => {}
        }
        if depth == 0 && (text == ";" || body.is_some()) {
            let body = body.take().map(|from| from..at);
            pieces.push(piece(source, start..token.end(), body, &mut initialisers));
            start = token.end();
        }
    }
    pieces.push(piece(source, start..source.len(), None, &mut initialisers));
    pieces.retain(|piece| !matches!(piece.text.trim(), "" | ";"));
    pieces
}

fn piece(
    source: &str,
    span: Range<usize>,
    body: Option<Range<usize>>,
    initialisers: &mut Vec<Range<usize>>,
) -> Piece {
    let (start, mut text) = (span.start, source[span].to_owned());
    for range in initialisers.iter().chain(&body) {
        overwrite(&mut text, range.start - start..range.end - start, "");
    }
    if text.contains('{') {
        tidy_members(&mut text);
    }
    let without_sign = |range: Range<usize>| range.start + 1..range.end;
    Piece {
        start,
        text,
        initialisers: initialisers.drain(..).map(without_sign).collect(),
    }
}

/// Marks the bit-fields that have no name, and drops the semicolons that end nothing.
fn tidy_members(text: &mut String) {
    static PATTERNS: LazyLock<[Regex; 2]> = LazyLock::new(|| {
        let keyword = r"\b(?:int|char|short|long|signed|unsigned|_Bool|__int128|const|volatile)";
        let lone_type = r"[;{]\s*(?:(?:const|volatile|enum)\s+)*\w+";
        [
            format!(r"(?-u)(?:{keyword}|{lone_type}|[,}}])\s*(:(?u:[^,;{{}}])+)[,;]"),
            r"[;{]\s*(;)".to_owned(),
        ]
        .map(|pattern| Regex::new(&pattern).expect("valid pattern"))
    });
    for (pattern, replacement) in PATTERNS.iter().zip([&format!(" {UNNAMED}"), ""]) {
        let mut from = 0;
        while let Some(found) = pattern.captures_at(text, from) {
            let (whole, part) = (found.get_match().start(), found.get(1).map(|it| it.range()));
            overwrite(text, part.unwrap_or_default(), replacement);
            from = whole;
        }
    }
}

/// Puts `replacement` and then spaces in `range`.
pub(super) fn overwrite(text: &mut String, range: Range<usize>, replacement: &str) {
    let spaces = " ".repeat(range.len() - replacement.len());
    text.replace_range(range, &[replacement, &spaces].concat());
}
