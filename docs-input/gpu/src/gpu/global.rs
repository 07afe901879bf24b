//! A module's global variables.

use std::sync::Mutex;

use super::{Buffer, Error, ErrorKind, Module, Result, Stream, lock};
use crate::{DevicePtr, Pod};

/// The variables that have a buffer. Several `Module`s may stand for one of the driver's.
static CLAIMED: Mutex<Vec<DevicePtr>> = Mutex::new(Vec::new());

struct Claim(DevicePtr);

impl Claim {
    #[inline]
    fn new(address: DevicePtr) -> Option<Self> {
        let mut claimed = lock(&CLAIMED);
        (!claimed.contains(&address)).then(|| {
            claimed.push(address);
            Self(address)
        })
    }
}

impl Drop for Claim {
    #[inline]
    fn drop(&mut self) {
        lock(&CLAIMED).retain(|address| *address != self.0);
    }
}

impl Module {
    /// A `__device__` or `__constant__` variable, as a buffer of `stream` that frees nothing.
    ///
    /// A variable has one buffer at a time, which a graph may be keeping. Dropping that waits for its stream.
    /// Kernels reach it without an argument, so nothing checks which stream they run on.
    pub fn global<T: Pod>(&self, stream: &Stream, name: &str) -> Result<Buffer<T>> {
        if self.as_safe().context().handle() != stream.gpu().context().handle() {
            let reason = "the module belongs to another GPU or context";
            return Err(Error::refusal(ErrorKind::WrongStream, reason));
        }
        let global = self.as_safe().global(&self.symbol(name));
        let global = global
            .map_err(|error| Error::from(error).explained(&format!("it was asked for `{name}`")))?;
        let (bytes, size) = (global.bytes, size_of::<T>());
        let is_aligned = global.dptr.as_raw().is_multiple_of(align_of::<T>() as u64);
        if bytes.checked_rem(size) != Some(0) || !is_aligned {
            let reason = format!(
                "the {bytes} bytes of `{name}` are no aligned array of {size}-byte elements"
            );
            return Err(Error::refusal(ErrorKind::Length, reason));
        }
        let Some(claim) = Claim::new(global.dptr) else {
            let reason = format!("an earlier buffer of `{name}` is still alive");
            return Err(Error::refusal(ErrorKind::InUse, reason));
        };
        // SAFETY: the variable lives as long as its module, and no other buffer reaches it.
        Ok(unsafe { stream.adopt_buffer(global.dptr, bytes / size, (claim, self.clone())) })
    }
}
