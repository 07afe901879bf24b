//! Copies between a slice and the device. In C one function serves every direction.

use super::{DevicePtr, MemcpyError, MemcpyKind};
use crate::Pod;

/// Copies all of `source` to the device, as [`memcpy`](super::memcpy) does.
///
/// # Safety
///
/// `destination` must refer to live device memory with room for it.
#[inline]
pub unsafe fn memcpy_htod(destination: DevicePtr, source: &[impl Pod]) -> Result<(), MemcpyError> {
    let (to, from) = (destination.as_mut_ptr(), source.as_ptr().cast());
    // SAFETY: the copy is done with the host memory when it returns.
    unsafe { super::memcpy(to, from, size_of_val(source), MemcpyKind::HOST_TO_DEVICE) }
}

/// Fills `destination` from the device, as [`memcpy`](super::memcpy) does.
///
/// # Safety
///
/// `source` must refer to live device memory that is large enough.
#[inline]
pub unsafe fn memcpy_dtoh(
    destination: &mut [impl Pod],
    source: DevicePtr,
) -> Result<(), MemcpyError> {
    let bytes = size_of_val(destination);
    let (to, from) = (destination.as_mut_ptr().cast(), source.as_ptr());
    // SAFETY: the copy is done with the host memory when it returns.
    unsafe { super::memcpy(to, from, bytes, MemcpyKind::DEVICE_TO_HOST) }
}
