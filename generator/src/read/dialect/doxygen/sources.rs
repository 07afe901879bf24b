//! Knows what Doxygen adds from the source files, which is no part of an item's description.

use scraper::ElementRef;

use super::tables;
use crate::read::html::Element;
use crate::read::text::code_text;

/// Whether a paragraph only says where an item is defined or used.
pub(super) fn is_cross_reference(paragraph: ElementRef<'_>) -> bool {
    is_definition(paragraph) || paragraph.is("reference")
}

fn is_definition(paragraph: ElementRef<'_>) -> bool {
    let start = paragraph.text().next().unwrap_or_default().trim_start();
    paragraph.is("definition") || start.starts_with("Definition at line")
}

/// Whether a block of code is the item's body, as `INLINE_SOURCES` adds it.
///
/// It has the markup of an example, but it is the last code in the item's section, and it starts
/// where the body does. An author's example can start so too, but then has no line numbers.
pub(super) fn is_listing(block: ElementRef<'_>) -> bool {
    let parent = block.parent().and_then(ElementRef::wrap);
    if !parent.is_some_and(|parent| parent.is("memdoc") || tables::is_description(parent))
        || block.following().any(|later| later.is("fragment"))
    {
        return false;
    }
    let mut earlier = block.prev_siblings().filter_map(ElementRef::wrap);
    if earlier.any(|element| element.tag() == "p" && is_definition(element)) {
        return true;
    }
    let code = code_text(block);
    // Before 1.8 a line's number is plain text, and some of those versions give none.
    let unnumbered = code.trim_start_matches(|c: char| c.is_ascii_digit());
    let start = unnumbered.trim_start();
    if block.find("lineno").is_some() || unnumbered.len() < code.len() {
        return start.starts_with('{') || start.starts_with("#define");
    }
    let is_old = block.child_elements().any(|child| child.tag() == "pre");
    let is_last = block.following().all(|later| later.tag() != "dl");
    is_old && is_last && start.starts_with('{') && start.contains(';')
}
