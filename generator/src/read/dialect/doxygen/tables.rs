//! The markup of a member's section in Doxygen 1.3 and 1.4, which draw it as two tables.
//!
//! The first has one cell, around the prototype. The second has a margin and then the description.

use scraper::ElementRef;

use crate::read::html::{self, Element};

/// The cells of the prototype and the description, if `table` begins a member's section.
pub(super) fn section(table: ElementRef<'_>) -> Option<(ElementRef<'_>, ElementRef<'_>)> {
    // The parser puts a `tbody` between a table and its rows.
    let row = table.child_elements().next()?.child_elements().next()?;
    let prototype =
        (row.child_elements().next()).filter(|cell| cell.is("mdRow") || cell.is("md"))?;
    let below = table.following().next()?;
    let body = *html::rows(below).first()?.last()?;
    Some((prototype, body))
}

/// Whether `cell` holds a member's description.
pub(super) fn is_description(cell: ElementRef<'_>) -> bool {
    let above = (cell.ancestors().nth(2))
        .and_then(|table| table.prev_siblings().find_map(ElementRef::wrap));
    above
        .and_then(section)
        .is_some_and(|(_, body)| body == cell)
}
