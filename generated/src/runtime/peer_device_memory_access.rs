// Written by doxybind. Do not edit: change the configuration and generate it again.

//! Peer Device Memory Access

use super::*;

/// Calls `cudaDeviceCanAccessPeer` (Peer Device Memory Access).
///
/// # Parameters
///
/// - `canAccessPeer` is the return value
/// - `device`
/// - `peer_device` (`peerDevice` in C)
///
/// # Errors
///
/// [`DeviceCanAccessPeerError`] has `InitializationError`, `InsufficientDriver`, `NoDevice`,
/// `InvalidDevice`, `NotPermitted`.
///
/// # See also
///
/// [`device_enable_peer_access()`], [`device_disable_peer_access()`],
/// [`driver::device_can_access_peer`](crate::driver::device_can_access_peer())
///
/// # In C
///
/// ```c
/// cudaError_t cudaDeviceCanAccessPeer(
///     int *canAccessPeer,
///     int device,
///     int peerDevice);
/// ```
///
/// [`sys::cudaDeviceCanAccessPeer`](static@sys::cudaDeviceCanAccessPeer) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__PEER.html).
#[doc(alias = "cudaDeviceCanAccessPeer")]
#[inline]
pub fn device_can_access_peer(
    device: i32,
    peer_device: i32,
) -> Result<bool, DeviceCanAccessPeerError> {
    let mut can_access_peer = i32::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudaDeviceCanAccessPeer,
            (call::pointer(&mut can_access_peer), device, peer_device),
        )
    };
    call::check(returned, can_access_peer != 0)
}

/// Why [`device_can_access_peer()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceCanAccessPeerError {
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// `cudaErrorInvalidDevice` (101): documented.
    InvalidDevice,
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(DeviceCanAccessPeerError, "cudaDeviceCanAccessPeer", [3, 35, 100, 101, 800]);

/// Calls `cudaDeviceDisablePeerAccess` (Peer Device Memory Access).
///
/// # Parameters
///
/// - `peer_device` (`peerDevice` in C)
///
/// # Errors
///
/// [`DeviceDisablePeerAccessError`] has `InitializationError`, `InsufficientDriver`, `NoDevice`,
/// `InvalidDevice`, `PeerAccessNotEnabled`, `NotPermitted`, `StreamCaptureUnsupported`.
///
/// # Safety
///
/// - Nothing may still rely on access that this takes away.
///
/// # See also
///
/// [`device_can_access_peer()`], [`device_enable_peer_access()`],
/// [`driver::ctx_disable_peer_access`](crate::driver::ctx_disable_peer_access())
///
/// # In C
///
/// ```c
/// cudaError_t cudaDeviceDisablePeerAccess(int peerDevice);
/// ```
///
/// [`sys::cudaDeviceDisablePeerAccess`](static@sys::cudaDeviceDisablePeerAccess) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__PEER.html).
#[doc(alias = "cudaDeviceDisablePeerAccess")]
#[inline]
pub unsafe fn device_disable_peer_access(
    peer_device: i32,
) -> Result<(), DeviceDisablePeerAccessError> {
    unsafe { call::run(&sys::cudaDeviceDisablePeerAccess, (peer_device,)) }
}

/// Why [`device_disable_peer_access()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceDisablePeerAccessError {
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// `cudaErrorInvalidDevice` (101): documented.
    InvalidDevice,
    /// `cudaErrorPeerAccessNotEnabled` (705): documented.
    PeerAccessNotEnabled,
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// `cudaErrorStreamCaptureUnsupported` (900): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: during stream capture, in an invalidated capture.
    StreamCaptureUnsupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    DeviceDisablePeerAccessError, "cudaDeviceDisablePeerAccess", [3, 35, 100, 101, 705,
    800, 900]
);

/// Calls `cudaDeviceEnablePeerAccess` (Peer Device Memory Access).
///
/// # Parameters
///
/// - `peer_device` (`peerDevice` in C)
/// - `flags`
///
/// # Errors
///
/// [`DeviceEnablePeerAccessError`] has `InvalidValue`, `InitializationError`, `InsufficientDriver`,
/// `NoDevice`, `InvalidDevice`, `PeerAccessUnsupported`, `PeerAccessAlreadyEnabled`, `NotPermitted`.
///
/// # See also
///
/// [`device_can_access_peer()`], [`device_disable_peer_access()`],
/// [`driver::ctx_enable_peer_access`](crate::driver::ctx_enable_peer_access())
///
/// # In C
///
/// ```c
/// cudaError_t cudaDeviceEnablePeerAccess(int peerDevice, unsigned int flags);
/// ```
///
/// [`sys::cudaDeviceEnablePeerAccess`](static@sys::cudaDeviceEnablePeerAccess) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__PEER.html).
#[doc(alias = "cudaDeviceEnablePeerAccess")]
#[inline]
pub fn device_enable_peer_access(
    peer_device: i32,
    flags: u32,
) -> Result<(), DeviceEnablePeerAccessError> {
    unsafe { call::run(&sys::cudaDeviceEnablePeerAccess, (peer_device, flags)) }
}

/// Why [`device_enable_peer_access()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceEnablePeerAccessError {
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// `cudaErrorInvalidDevice` (101): documented.
    InvalidDevice,
    /// `cudaErrorPeerAccessUnsupported` (217): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: before initialisation, during stream capture, in an invalidated capture, live handles, no context, null handles.
    PeerAccessUnsupported,
    /// `cudaErrorPeerAccessAlreadyEnabled` (704): documented.
    PeerAccessAlreadyEnabled,
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    DeviceEnablePeerAccessError, "cudaDeviceEnablePeerAccess", [1, 3, 35, 100, 101, 217,
    704, 800]
);
