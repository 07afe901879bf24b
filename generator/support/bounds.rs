//! The checks that a safe method makes on its arguments.

/// Whether `slice` has `needed` elements, a number that follows from `operands`.
///
/// No length follows from a negative number, even if a sum or a product hides it.
#[inline]
pub(crate) fn holds<T>(slice: &[T], needed: i128, operands: &[i128]) -> bool {
    (0..=slice.len() as i128).contains(&needed) && operands.iter().all(|operand| *operand >= 0)
}

/// `slice`, or `spare` in the place of an empty one, which the typed layer would pass as null.
#[inline]
pub(crate) fn or_spare<T, S: AsRef<[T]>>(slice: S, spare: S) -> S {
    if slice.as_ref().is_empty() {
        spare
    } else {
        slice
    }
}
