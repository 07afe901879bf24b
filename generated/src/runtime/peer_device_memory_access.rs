// Written by doxybind. Do not edit: change the configuration and generate it again.

//! Peer Device Memory Access

use super::*;

/// Returns whether one device is able to use another's memory directly. The access must still be
/// turned on with [`device_enable_peer_access()`].
///
/// # Parameters
///
/// - `canAccessPeer` is the return value
/// - `device`: The device that would make the accesses.
/// - `peer_device` (`peerDevice` in C): The device that holds the memory.
///
/// # Errors
///
/// [`DeviceCanAccessPeerError`] has `InvalidValue`, `InitializationError`, `CudartUnloading`,
/// `InsufficientDriver`, `NoDevice`, `InvalidDevice`, `NotPermitted`.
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__PEER.html).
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
    /// An argument is out of range, or does not suit the others.
    /// `cudaErrorInvalidValue` (1): from an override.
    InvalidValue,
    /// CUDA could not start, as in the child of a `fork`.
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// The process is ending, and the runtime has shut down.
    /// `cudaErrorCudartUnloading` (4): from an override.
    CudartUnloading,
    /// There is no driver, or it is too old for this runtime.
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// This process can see no GPU.
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// There is no such device, or it cannot do this.
    /// `cudaErrorInvalidDevice` (101): documented.
    InvalidDevice,
    /// The operation is forbidden, for example from within a stream callback.
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    DeviceCanAccessPeerError, "cudaDeviceCanAccessPeer", [1, 3, 4, 35, 100, 101, 800]
);

/// Ends the current device's direct access to another device's memory. It fails if that access is
/// not on.
///
/// # Errors
///
/// [`DeviceDisablePeerAccessError`] has `InvalidValue`, `InitializationError`, `CudartUnloading`,
/// `InsufficientDriver`, `NoDevice`, `InvalidDevice`, `DeviceUninitialized`,
/// `PeerAccessUnsupported`, `PeerAccessNotEnabled`, `ContextIsDestroyed`, `NotPermitted`,
/// `StreamCaptureUnsupported`.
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__PEER.html).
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
    /// An argument is out of range, or does not suit the others.
    /// `cudaErrorInvalidValue` (1): from an override.
    InvalidValue,
    /// CUDA could not start, as in the child of a `fork`.
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// The process is ending, and the runtime has shut down.
    /// `cudaErrorCudartUnloading` (4): from an override.
    CudartUnloading,
    /// There is no driver, or it is too old for this runtime.
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// This process can see no GPU.
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// There is no such device, or it cannot do this.
    /// `cudaErrorInvalidDevice` (101): documented.
    InvalidDevice,
    /// The thread's context, or a handle's, is gone.
    /// `cudaErrorDeviceUninitialized` (201): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: context destroyed by another thread.
    DeviceUninitialized,
    /// Peer access is not possible between these devices.
    /// Access to this peer is not on.
    /// `cudaErrorPeerAccessUnsupported` (217): from an override.
    PeerAccessUnsupported,
    /// [`device_disable_peer_access()`] was called for access that is not on.
    /// Access to this peer is not on.
    /// `cudaErrorPeerAccessNotEnabled` (705): documented.
    PeerAccessNotEnabled,
    /// The context has been destroyed, perhaps by another thread or through the driver API.
    /// `cudaErrorContextIsDestroyed` (709): from an override.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// A stream capture is under way that does not allow this call. The capture is now spoilt.
    /// `cudaErrorStreamCaptureUnsupported` (900): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: during stream capture, in an invalidated capture.
    StreamCaptureUnsupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    DeviceDisablePeerAccessError, "cudaDeviceDisablePeerAccess", [1, 3, 4, 35, 100, 101,
    201, 217, 705, 709, 800, 900]
);

/// Gives the current device direct access to all of another device's allocations. The opposite
/// direction needs its own call, and enabling twice is an error.
///
/// Undo it with [`device_disable_peer_access()`].
///
/// # Parameters
///
/// - `flags`: Must be zero.
///
/// # Errors
///
/// [`DeviceEnablePeerAccessError`] has `InvalidValue`, `MemoryAllocation`, `InitializationError`,
/// `CudartUnloading`, `InsufficientDriver`, `NoDevice`, `InvalidDevice`, `DeviceUninitialized`,
/// `PeerAccessUnsupported`, `PeerAccessAlreadyEnabled`, `ContextIsDestroyed`, `TooManyPeers`,
/// `NotPermitted`, `StreamCaptureUnsupported`.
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__PEER.html).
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
    /// An argument is out of range, or does not suit the others.
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// There is not enough memory, or address space, for what it has to allocate.
    /// `cudaErrorMemoryAllocation` (2): from an override.
    MemoryAllocation,
    /// CUDA could not start, as in the child of a `fork`.
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// The process is ending, and the runtime has shut down.
    /// `cudaErrorCudartUnloading` (4): from an override.
    CudartUnloading,
    /// There is no driver, or it is too old for this runtime.
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// This process can see no GPU.
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// There is no such device, or it cannot do this.
    /// `cudaErrorInvalidDevice` (101): documented.
    InvalidDevice,
    /// The thread's context, or a handle's, is gone.
    /// `cudaErrorDeviceUninitialized` (201): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: context destroyed by another thread.
    DeviceUninitialized,
    /// Peer access is not possible between these devices.
    /// Access to this peer cannot be turned on, or is on already.
    /// `cudaErrorPeerAccessUnsupported` (217): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: before initialisation, during stream capture, in an invalidated capture, live handles, no context, null handles.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake runtime/contexts/a_gpu_that_is_not_there.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake independent/runtime/own_device_as_peer.
    PeerAccessUnsupported,
    /// [`device_enable_peer_access()`] was called for access that is already on.
    /// Access to this peer cannot be turned on, or is on already.
    /// `cudaErrorPeerAccessAlreadyEnabled` (704): documented.
    PeerAccessAlreadyEnabled,
    /// The context has been destroyed, perhaps by another thread or through the driver API.
    /// `cudaErrorContextIsDestroyed` (709): from an override.
    ContextIsDestroyed,
    /// A device has no hardware resources left for another peer.
    /// Access to this peer cannot be turned on, or is on already.
    /// `cudaErrorTooManyPeers` (711): from an override.
    TooManyPeers,
    /// The call is not allowed here, as inside a host callback.
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// A stream capture is under way that does not allow this call. The capture is now spoilt.
    /// `cudaErrorStreamCaptureUnsupported` (900): from an override.
    StreamCaptureUnsupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    DeviceEnablePeerAccessError, "cudaDeviceEnablePeerAccess", [1, 2, 3, 4, 35, 100, 101,
    201, 217, 704, 709, 711, 800, 900]
);
