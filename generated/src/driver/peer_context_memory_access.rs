// Written by doxybind. Do not edit: change the configuration and generate it again.

//! Peer Context Memory Access

use super::*;

/// Ends the current context's direct access to another context's memory.
///
/// It needs a current context.
///
/// # Errors
///
/// [`CtxDisablePeerAccessError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidContext`, `PeerAccessUnsupported`, `PeerAccessNotEnabled`, `ContextIsDestroyed`,
/// `NotPermitted`, `StreamCaptureUnsupported`.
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__PEER__ACCESS.html).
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
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): from an override.
    InvalidValue,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// It needed a current context and there is none, or a context is not the right one.
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): documented.
    InvalidContext,
    /// These devices cannot reach each other's memory.
    /// Access to this peer is not on.
    /// `CUDA_ERROR_PEER_ACCESS_UNSUPPORTED` (217): from an override.
    PeerAccessUnsupported,
    /// Access to that peer cannot be turned off, because it is not on.
    /// Access to this peer is not on.
    /// `CUDA_ERROR_PEER_ACCESS_NOT_ENABLED` (705): documented.
    PeerAccessNotEnabled,
    /// The context has been destroyed, perhaps by another thread.
    /// `CUDA_ERROR_CONTEXT_IS_DESTROYED` (709): observed, not documented.
    /// Seen with driver 580.178.04: context destroyed by another thread.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// A stream capture is under way that does not allow this call. The capture is now spoilt.
    /// `CUDA_ERROR_STREAM_CAPTURE_UNSUPPORTED` (900): observed, not documented.
    /// Seen with driver 580.178.04: during stream capture, in an invalidated capture.
    StreamCaptureUnsupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    CtxDisablePeerAccessError, "cuCtxDisablePeerAccess", [1, 3, 4, 201, 217, 705, 709,
    800, 900]
);

/// Lets the current context reach all of another context's allocations directly. This works one
/// way only; the reverse needs its own call. Enabling it twice fails, and the number of peers is
/// limited.
///
/// Undo it with [`ctx_disable_peer_access()`].
/// It needs a current context.
///
/// # Parameters
///
/// - `flags` (`Flags` in C): Must be 0.
///
/// # Errors
///
/// [`CtxEnablePeerAccessError`] has `InvalidValue`, `OutOfMemory`, `NotInitialized`,
/// `Deinitialized`, `InvalidDevice`, `InvalidContext`, `PeerAccessUnsupported`,
/// `PeerAccessAlreadyEnabled`, `ContextIsDestroyed`, `TooManyPeers`, `NotPermitted`,
/// `StreamCaptureUnsupported`.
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__PEER__ACCESS.html).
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
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// There is not enough memory, or address space, for what it has to allocate.
    /// `CUDA_ERROR_OUT_OF_MEMORY` (2): from an override.
    OutOfMemory,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// There is no such device, or it cannot do this.
    /// `CUDA_ERROR_INVALID_DEVICE` (101): from an override.
    InvalidDevice,
    /// It needed a current context and there is none, or a context is not the right one.
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): documented.
    InvalidContext,
    /// These devices cannot reach each other's memory.
    /// Access to this peer cannot be turned on, or is on already.
    /// `CUDA_ERROR_PEER_ACCESS_UNSUPPORTED` (217): documented.
    PeerAccessUnsupported,
    /// [`ctx_enable_peer_access()`] was already called for that peer.
    /// Access to this peer cannot be turned on, or is on already.
    /// `CUDA_ERROR_PEER_ACCESS_ALREADY_ENABLED` (704): documented.
    PeerAccessAlreadyEnabled,
    /// The context has been destroyed, perhaps by another thread.
    /// `CUDA_ERROR_CONTEXT_IS_DESTROYED` (709): observed, not documented.
    /// Seen with driver 580.178.04: context destroyed by another thread.
    ContextIsDestroyed,
    /// One of the devices has no hardware capacity left for another peer.
    /// Access to this peer cannot be turned on, or is on already.
    /// `CUDA_ERROR_TOO_MANY_PEERS` (711): documented.
    TooManyPeers,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// A stream capture is under way that does not allow this call. The capture is now spoilt.
    /// `CUDA_ERROR_STREAM_CAPTURE_UNSUPPORTED` (900): from an override.
    StreamCaptureUnsupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    CtxEnablePeerAccessError, "cuCtxEnablePeerAccess", [1, 2, 3, 4, 101, 201, 217, 704,
    709, 711, 800, 900]
);

/// Returns whether one device is able to reach another's memory directly. If so, turn that on
/// with [`ctx_enable_peer_access()`].
///
/// # Parameters
///
/// - `canAccessPeer` is the return value
/// - `dev`: The device that would do the accessing.
/// - `peer_dev` (`peerDev` in C): The device that holds the memory.
///
/// # Errors
///
/// [`DeviceCanAccessPeerError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidDevice`, `NotPermitted`.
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__PEER__ACCESS.html).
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
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): from an override.
    InvalidValue,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// There is no such device, or it cannot do this.
    /// `CUDA_ERROR_INVALID_DEVICE` (101): documented.
    InvalidDevice,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(DeviceCanAccessPeerError, "cuDeviceCanAccessPeer", [1, 3, 4, 101, 800]);

/// Reports how far the link between two different devices natively supports given atomic
/// operations.
///
/// # Parameters
///
/// - `capabilities`: Receives one mask of native capabilities for each operation, in the same order.
/// - `operations`: The operations to ask about, at least one.
/// - `count` is the length of `capabilities` and `operations`, which must be equal
///
/// # Errors
///
/// [`DeviceGetP2pAtomicCapabilitiesError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidDevice`, `NotPermitted`.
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__PEER__ACCESS.html).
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
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): observed, not documented.
    /// Seen with driver 580.178.04: before cuInit.
    /// Seen with driver 580.178.04: before initialisation, no visible device.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): from an override.
    Deinitialized,
    /// There is no such device, or it cannot do this.
    /// `CUDA_ERROR_INVALID_DEVICE` (101): documented.
    InvalidDevice,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    DeviceGetP2pAtomicCapabilitiesError, "cuDeviceGetP2PAtomicCapabilities", [1, 3, 4,
    101, 800]
);

/// Returns a property of the link from one device to another, such as its support for atomics.
///
/// # Parameters
///
/// - `value` is the return value: A relative figure for the performance rank, or otherwise 1 if the feature is supported.
///
/// # Errors
///
/// [`DeviceGetP2pAttributeError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidDevice`, `NotPermitted`.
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__PEER__ACCESS.html).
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
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// There is no such device, or it cannot do this.
    /// `CUDA_ERROR_INVALID_DEVICE` (101): documented.
    InvalidDevice,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(DeviceGetP2pAttributeError, "cuDeviceGetP2PAttribute", [1, 3, 4, 101, 800]);
