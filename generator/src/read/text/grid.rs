//! Puts each cell of a table in its column, since Markdown has no cells that span several.

use scraper::ElementRef;

use crate::read::html::Element;

/// Spans are ignored past this column, so that a small page cannot make a huge table.
const MAX_COLUMNS: usize = 32;

/// The rows, with `None` in each place that a cell above it or to its left reaches into.
pub(super) fn align(rows: Vec<Vec<ElementRef<'_>>>) -> Vec<Vec<Option<ElementRef<'_>>>> {
    let span = |cell: ElementRef<'_>, name| {
        let count = cell
            .attribute(name)
            .and_then(|text| text.trim().parse().ok());
        count.unwrap_or(1_usize)
    };
    // For each column, the first row that no earlier cell covers.
    let mut free_from = [0; MAX_COLUMNS];
    let align_row = |(row, cells): (usize, Vec<_>)| {
        let mut places = Vec::new();
        for cell in cells {
            while free_from.get(places.len()).is_some_and(|free| *free > row) {
                places.push(None);
            }
            let covered = free_from.iter_mut().skip(places.len());
            for free in covered.take(span(cell, "colspan")) {
                *free = row.saturating_add(span(cell, "rowspan").max(1));
            }
            places.push(Some(cell));
        }
        places
    };
    rows.into_iter().enumerate().map(align_row).collect()
}
