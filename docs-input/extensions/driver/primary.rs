//! The owner of a share in a device's primary context.

use std::mem::ManuallyDrop;
use std::ops::Deref;

use super::{Context, Device, DevicePrimaryCtxReleaseError, DevicePrimaryCtxRetainError};

/// Keeps a device's primary context alive, and releases it on drop. `*primary` is the [`Context`].
///
/// Dropping never panics, and ignores a failure; [`release`](Self::release) reports it.
#[derive(Debug)]
pub struct PrimaryContext {
    device: Device,
    context: Context,
}

impl PrimaryContext {
    /// Retains the context. It does not become current: see [`ctx_set_current`](super::ctx_set_current).
    ///
    /// # Safety
    ///
    /// The last release destroys the context. Nothing made in it may be used after this is dropped,
    /// unless something else retains the context too.
    pub unsafe fn retain(device: Device) -> Result<Self, DevicePrimaryCtxRetainError> {
        // SAFETY: it has no condition, but is `unsafe` while a change to its page waits for review.
        #[allow(unused_unsafe)]
        let context = unsafe { super::device_primary_ctx_retain(device) }?;
        Ok(Self { device, context })
    }

    /// The device.
    pub fn device(&self) -> Device {
        self.device
    }

    /// Gives the share up without releasing it.
    pub fn into_raw(self) -> Context {
        ManuallyDrop::new(self).context
    }

    /// Releases the share now, and says whether that worked.
    pub fn release(self) -> Result<(), DevicePrimaryCtxReleaseError> {
        // SAFETY: `retain` was promised that nothing outlives the share.
        unsafe { super::device_primary_ctx_release(ManuallyDrop::new(self).device) }
    }
}

impl Deref for PrimaryContext {
    type Target = Context;

    fn deref(&self) -> &Context {
        &self.context
    }
}

impl Drop for PrimaryContext {
    fn drop(&mut self) {
        // SAFETY: `retain` was promised that nothing outlives the share.
        _ = unsafe { super::device_primary_ctx_release(self.device) };
    }
}
