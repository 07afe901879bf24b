use proptest::prelude::*;
use pulldown_cmark::{CodeBlockKind, Event, HeadingLevel, Options, Parser, Tag};

use super::{Block, Converter, flatten, is_invisible, plain_text, render};

fn blocks(html: &str) -> Vec<Block> {
    let page = scraper::Html::parse_fragment(html);
    Converter::describe(page.root_element().children(), |_, _| false).text
}

#[track_caller]
fn check(html: &str, markdown: &str) {
    assert_eq!(render(&blocks(html)).as_str(), markdown);
}

#[test]
fn links_to_items_become_code_and_only_web_links_stay() {
    let item = format!("group__A.html#ga{}", "0".repeat(32));
    check(&format!("<a href='{item}'>fire()</a>"), "`fire()`");
    check(
        &format!("<a class=el href='https://example.org/{item}'>fire</a>"),
        "`fire`",
    );
    check(
        &format!("<a href='{item}'>the next call</a>"),
        "the next call",
    );
    check(
        "<a href='notes.html'>here</a> <a href='javascript:x()'>or</a>",
        "here or",
    );
    check(
        "Hot!<a href='https://example.org/a (b)'>[1]</a>",
        r"Hot\![\[1\]](https://example.org/a%20%28b%29)",
    );
    check(
        "At https://example.org/a_b.",
        "At <https://example.org/a_b>.",
    );
    check(
        "Call ::kiln_open() or std::sort",
        "Call `kiln_open()` or std::sort",
    );
}

#[test]
fn text_cannot_become_markup() {
    check(
        "&lt;script&gt; [a]: *b* _c d_e */",
        r"\<script> \[a\]: \*b\* \_c d_e \*/",
    );
    check(
        "# one<br>1. two<br>- three<br>2.5 kg",
        "\\# one\n\n1\\. two\n\n\\- three\n\n2.5 kg",
    );
    check("a\u{202e}b\u{200b}c\td", "abc d");
    check("👩\u{200d}🔧 né", "👩\u{200d}🔧 né");
    check("<code>a`b</code>", "`` a`b ``");
    check(
        "<pre>```\n\tx</pre><pre> </pre>",
        "````text\n```\n    x\n````",
    );
}

#[test]
fn structure_survives() {
    check(
        "<ul><li>a</ul><p><ul><li>b<p>c<ol><li>d</ol></ul>",
        "- a\n- b\n\n  c\n\n  1. d",
    );
    check(
        "<h1>Use</h1><b>Hot </b>, <i>very</i>",
        "## Use\n\n**Hot**, *very*",
    );
    check(
        "<table><tr><th>a<th>b<tr><td><tt>x|y</tt><td>z</table>",
        "| a | b |\n|---|---|\n| `x\\|y` | z |",
    );
}

#[test]
fn code_and_formulas_stay_code() {
    check("<span class=tt>a*b[0]</span>", "`a*b[0]`");
    for formula in [
        r"<img class=formulaDsp alt='\[ h = x_i \]'>",
        r"<picture><img class=formulaDsp alt='\&zwj;[ h = x_i \&zwj;]'></picture>",
        "<img class=formulaDsp alt='h = x_i'><img class='formulaDsp dark-mode-visible' alt='h = x_i'>",
        r"\[ h = x_i \]",
    ] {
        check(
            &format!("So<p class=formulaDsp>{formula}</p>holds"),
            "So\n\n`h = x_i`\n\nholds",
        );
    }
}

#[test]
fn cells_stay_in_their_columns_beside_one_that_spans() {
    check(
        "<table><tr><th colspan=2>a<th>b<tr><td rowspan=2>c<td>d<td>e<tr><td>f<td>g<tr><td>h</table>",
        "| a |  | b |\n|---|---|---|\n| c | d | e |\n|  | f | g |\n| h |",
    );
    let huge = "<table><tr><td colspan=999999999 rowspan=999999999>a<td>b<tr><td>c</table>";
    assert!(render(&blocks(huge)).as_str().len() < 1000);
}

fn any_html() -> impl Strategy<Value = String> {
    const PIECES: &[&str] = &[
        "<p>",
        "<br>",
        "<ul><li>",
        "<ol><li>",
        "<li>",
        "</ul>",
        "</ol>",
        "<b>",
        "</b>",
        "<i>",
        "</i>",
        "<code>",
        "</code>",
        "<pre>",
        "</pre>",
        "<h1>",
        "</h1>",
        "<table><tr><td>",
        "<td>",
        "<tr><td>",
        "</table>",
        "<a href='https://example.org/(x)'>",
        "</a>",
        "http://example.org/a",
        "&lt;",
        "&lt;div",
        ">",
        "&amp;",
        "amp;",
        "::",
        "`",
        "```",
        "~~~",
        "*",
        "**",
        "_",
        "[",
        "]",
        "[^a]",
        "(",
        ")",
        "!",
        "#",
        "-",
        "---",
        "+",
        "=",
        "|",
        "\\",
        ":",
        ".",
        "\"",
        "1.",
        "a",
        "b_c",
        "é",
        " ",
        "    ",
        "\t",
        "\n",
        "\r",
        "\u{202e}",
        "\u{2028}",
    ];
    proptest::collection::vec(proptest::sample::select(PIECES), 0..24)
        .prop_map(|pieces| pieces.concat())
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 4000, ..crate::seeded_cases() })]

    #[test]
    fn markdown_shows_the_same_text_and_nothing_active(html in any_html()) {
        let blocks = blocks(&html);
        let markdown = render(&blocks);
        prop_assert!(!markdown.as_str().contains(|c| c != '\n' && is_invisible(c)));
        let options = Options::ENABLE_TABLES | Options::ENABLE_FOOTNOTES
            | Options::ENABLE_STRIKETHROUGH | Options::ENABLE_TASKLISTS;
        let mut shown = String::new();
        for event in Parser::new_ext(markdown.as_str(), options) {
            let is_allowed = match &event {
                Event::Text(text) | Event::Code(text) => {
                    shown.push_str(text);
                    true
                }
                Event::Start(Tag::CodeBlock(kind)) => *kind == CodeBlockKind::Fenced("text".into()),
                Event::Start(Tag::Link { dest_url, .. }) => dest_url.starts_with("http"),
                Event::Start(Tag::Heading { level, .. }) => *level > HeadingLevel::H1,
                Event::Start(tag) => !matches!(
                    tag,
                    Tag::HtmlBlock | Tag::Image { .. } | Tag::BlockQuote(_) | Tag::FootnoteDefinition(_)
                ),
                Event::End(_) => true,
                _ => false,
            };
            prop_assert!(is_allowed, "{event:?} in {markdown:?}");
        }
        let visible = |text: &str| text.replace(char::is_whitespace, "");
        prop_assert_eq!(visible(&shown), visible(&plain_text(&flatten(&blocks))), "{:?}", markdown);
    }
}
