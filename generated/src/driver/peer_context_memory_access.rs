// Written by doxybind. Do not edit: change the configuration and generate it again.

//! Peer Context Memory Access

use super::*;

/// Calls `cuCtxDisablePeerAccess` (Peer Context Memory Access).
///
/// # Parameters
///
/// - `peer_context` (`peerContext` in C)
///
/// # Errors
///
/// [`CtxDisablePeerAccessError`] has `NotInitialized`, `Deinitialized`, `InvalidContext`,
/// `PeerAccessNotEnabled`, `StreamCaptureUnsupported`.
///
/// # Safety
///
/// - `peer_context` must be live, and not null.
/// - Nothing may still rely on access that this takes away.
///
/// # See also
///
/// [`device_can_access_peer()`], [`ctx_enable_peer_access()`],
/// [`runtime::device_disable_peer_access`](crate::runtime::device_disable_peer_access())
///
/// # In C
///
/// ```c
/// CUresult cuCtxDisablePeerAccess(CUcontext peerContext);
/// ```
///
/// [`sys::cuCtxDisablePeerAccess`](static@sys::cuCtxDisablePeerAccess) is the raw function. It needs version 4.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__PEER__ACCESS.html).
#[doc(alias = "cuCtxDisablePeerAccess")]
#[inline]
pub unsafe fn ctx_disable_peer_access(
    peer_context: Context,
) -> Result<(), CtxDisablePeerAccessError> {
    unsafe { call::run(&sys::cuCtxDisablePeerAccess, (peer_context.as_raw(),)) }
}

/// Why [`ctx_disable_peer_access()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum CtxDisablePeerAccessError {
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): documented.
    InvalidContext,
    /// `CUDA_ERROR_PEER_ACCESS_NOT_ENABLED` (705): documented.
    PeerAccessNotEnabled,
    /// `CUDA_ERROR_STREAM_CAPTURE_UNSUPPORTED` (900): observed, not documented.
    /// Seen with driver 580.178.04: during stream capture, in an invalidated capture.
    StreamCaptureUnsupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(CtxDisablePeerAccessError, "cuCtxDisablePeerAccess", [3, 4, 201, 705, 900]);

/// Calls `cuCtxEnablePeerAccess` (Peer Context Memory Access).
///
/// # Parameters
///
/// - `peer_context` (`peerContext` in C)
/// - `flags` (`Flags` in C)
///
/// # Errors
///
/// [`CtxEnablePeerAccessError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidContext`, `PeerAccessUnsupported`, `PeerAccessAlreadyEnabled`, `TooManyPeers`.
///
/// # Safety
///
/// - `peer_context` must be live, and not null.
///
/// # See also
///
/// [`device_can_access_peer()`], [`ctx_disable_peer_access()`],
/// [`runtime::device_enable_peer_access`](crate::runtime::device_enable_peer_access())
///
/// # In C
///
/// ```c
/// CUresult cuCtxEnablePeerAccess(CUcontext peerContext, unsigned int Flags);
/// ```
///
/// [`sys::cuCtxEnablePeerAccess`](static@sys::cuCtxEnablePeerAccess) is the raw function. It needs version 4.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__PEER__ACCESS.html).
#[doc(alias = "cuCtxEnablePeerAccess")]
#[inline]
pub unsafe fn ctx_enable_peer_access(
    peer_context: Context,
    flags: u32,
) -> Result<(), CtxEnablePeerAccessError> {
    unsafe { call::run(&sys::cuCtxEnablePeerAccess, (peer_context.as_raw(), flags)) }
}

/// Why [`ctx_enable_peer_access()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum CtxEnablePeerAccessError {
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): documented.
    InvalidContext,
    /// `CUDA_ERROR_PEER_ACCESS_UNSUPPORTED` (217): documented.
    PeerAccessUnsupported,
    /// `CUDA_ERROR_PEER_ACCESS_ALREADY_ENABLED` (704): documented.
    PeerAccessAlreadyEnabled,
    /// `CUDA_ERROR_TOO_MANY_PEERS` (711): documented.
    TooManyPeers,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(CtxEnablePeerAccessError, "cuCtxEnablePeerAccess", [1, 3, 4, 201, 217, 704, 711]);

/// Calls `cuDeviceCanAccessPeer` (Peer Context Memory Access).
///
/// # Parameters
///
/// - `canAccessPeer` is the return value
/// - `dev`
/// - `peer_dev` (`peerDev` in C)
///
/// # Errors
///
/// [`DeviceCanAccessPeerError`] has `NotInitialized`, `Deinitialized`, `InvalidDevice`.
///
/// # See also
///
/// [`ctx_enable_peer_access()`], [`ctx_disable_peer_access()`],
/// [`runtime::device_can_access_peer`](crate::runtime::device_can_access_peer())
///
/// # In C
///
/// ```c
/// CUresult cuDeviceCanAccessPeer(
///     int *canAccessPeer,
///     CUdevice dev,
///     CUdevice peerDev);
/// ```
///
/// [`sys::cuDeviceCanAccessPeer`](static@sys::cuDeviceCanAccessPeer) is the raw function. It needs version 4.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__PEER__ACCESS.html).
#[doc(alias = "cuDeviceCanAccessPeer")]
#[inline]
pub fn device_can_access_peer(
    dev: Device,
    peer_dev: Device,
) -> Result<bool, DeviceCanAccessPeerError> {
    let mut can_access_peer = i32::default();
    let returned = unsafe {
        call::invoke(
            &sys::cuDeviceCanAccessPeer,
            (call::pointer(&mut can_access_peer), dev.as_raw(), peer_dev.as_raw()),
        )
    };
    call::check(returned, can_access_peer != 0)
}

/// Why [`device_can_access_peer()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceCanAccessPeerError {
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// `CUDA_ERROR_INVALID_DEVICE` (101): documented.
    InvalidDevice,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(DeviceCanAccessPeerError, "cuDeviceCanAccessPeer", [3, 4, 101]);

/// Calls `cuDeviceGetP2PAtomicCapabilities` (Peer Context Memory Access).
///
/// # Parameters
///
/// - `capabilities`
/// - `operations`
/// - `count` is the length of `capabilities` and `operations`, which must be equal
/// - `src_device` (`srcDevice` in C)
/// - `dst_device` (`dstDevice` in C)
///
/// # Errors
///
/// [`DeviceGetP2pAtomicCapabilitiesError`] has `InvalidValue`, `NotInitialized`, `InvalidDevice`.
///
/// # See also
///
/// [`device_get_p2p_attribute()`],
/// [`runtime::device_get_p2p_attribute`](crate::runtime::device_get_p2p_attribute()),
/// [`runtime::device_get_p2p_atomic_capabilities`](crate::runtime::device_get_p2p_atomic_capabilities())
///
/// # In C
///
/// ```c
/// CUresult cuDeviceGetP2PAtomicCapabilities(
///     unsigned int *capabilities,
///     const CUatomicOperation *operations,
///     unsigned int count,
///     CUdevice srcDevice,
///     CUdevice dstDevice);
/// ```
///
/// [`sys::cuDeviceGetP2PAtomicCapabilities`](static@sys::cuDeviceGetP2PAtomicCapabilities) is the raw function. It needs version 13.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__PEER__ACCESS.html).
#[doc(alias = "cuDeviceGetP2PAtomicCapabilities")]
#[inline]
pub fn device_get_p2p_atomic_capabilities(
    capabilities: &mut [AtomicOperationCapability],
    operations: &[AtomicOperation],
    src_device: Device,
    dst_device: Device,
) -> Result<(), DeviceGetP2pAtomicCapabilitiesError> {
    let count = call::length::<
        _,
        DeviceGetP2pAtomicCapabilitiesError,
    >(&[Some(capabilities.len()), Some(operations.len())])?;
    unsafe {
        call::run(
            &sys::cuDeviceGetP2PAtomicCapabilities,
            (
                call::pointer(capabilities),
                call::pointer(operations),
                count,
                src_device.as_raw(),
                dst_device.as_raw(),
            ),
        )
    }
}

/// Why [`device_get_p2p_atomic_capabilities()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetP2pAtomicCapabilitiesError {
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): observed, not documented.
    /// Seen with driver 580.178.04: before cuInit.
    /// Seen with driver 580.178.04: before initialisation, no visible device.
    NotInitialized,
    /// `CUDA_ERROR_INVALID_DEVICE` (101): documented.
    InvalidDevice,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    DeviceGetP2pAtomicCapabilitiesError, "cuDeviceGetP2PAtomicCapabilities", [1, 3, 101]
);

/// Calls `cuDeviceGetP2PAttribute` (Peer Context Memory Access).
///
/// # Parameters
///
/// - `value` is the return value
/// - `attrib`
/// - `src_device` (`srcDevice` in C)
/// - `dst_device` (`dstDevice` in C)
///
/// # Errors
///
/// [`DeviceGetP2pAttributeError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidDevice`.
///
/// # See also
///
/// [`ctx_enable_peer_access()`], [`ctx_disable_peer_access()`], [`device_can_access_peer()`],
/// [`device_get_p2p_atomic_capabilities()`],
/// [`runtime::device_get_p2p_attribute`](crate::runtime::device_get_p2p_attribute())
///
/// # In C
///
/// ```c
/// CUresult cuDeviceGetP2PAttribute(
///     int *value,
///     CUdevice_P2PAttribute attrib,
///     CUdevice srcDevice,
///     CUdevice dstDevice);
/// ```
///
/// [`sys::cuDeviceGetP2PAttribute`](static@sys::cuDeviceGetP2PAttribute) is the raw function. It needs version 8.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__PEER__ACCESS.html).
#[doc(alias = "cuDeviceGetP2PAttribute")]
#[inline]
pub fn device_get_p2p_attribute(
    attrib: DeviceP2pAttribute,
    src_device: Device,
    dst_device: Device,
) -> Result<i32, DeviceGetP2pAttributeError> {
    let mut value = i32::default();
    let returned = unsafe {
        call::invoke(
            &sys::cuDeviceGetP2PAttribute,
            (
                call::pointer(&mut value),
                attrib.as_raw(),
                src_device.as_raw(),
                dst_device.as_raw(),
            ),
        )
    };
    call::check(returned, value)
}

/// Why [`device_get_p2p_attribute()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetP2pAttributeError {
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// `CUDA_ERROR_INVALID_DEVICE` (101): documented.
    InvalidDevice,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(DeviceGetP2pAttributeError, "cuDeviceGetP2PAttribute", [1, 3, 4, 101]);
