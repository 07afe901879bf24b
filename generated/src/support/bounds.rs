// Written by doxybind. Do not edit: change the configuration and generate it again.

//! The checks that a safe method makes on its arguments.

/// Whether `slice` has `needed` elements. A negative number is no length.
#[inline]
pub(crate) fn holds<T>(slice: &[T], needed: i128) -> bool {
    (0..=slice.len() as i128).contains(&needed)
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
