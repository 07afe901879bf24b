//! Ranges on a profiler's timeline.

use std::ffi::CStr;

use super::RangeId;

/// A named range on a profiler's timeline, which ends when this drops, on any thread.
///
/// Without a profiler, or without NVTX's library, it does nothing.
#[derive(Debug)]
#[must_use = "the range ends when this drops"]
pub struct Range(Option<RangeId>);

impl Range {
    /// Starts a range now.
    #[inline]
    pub fn new(name: &CStr) -> Self {
        Self(super::range_start_a(name).ok())
    }
}

impl Drop for Range {
    #[inline]
    fn drop(&mut self) {
        if let Some(id) = self.0 {
            _ = super::range_end(id);
        }
    }
}
