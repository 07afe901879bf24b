// Written by doxybind. Do not edit: change the configuration and generate it again.

//! Error Handling

use super::*;

/// Returns the C identifier of a status code. An unknown code gives `unrecognized error code`.
///
/// # Errors
///
/// Only if the library or this function is missing.
///
/// # See also
///
/// [`get_error_string()`], [`get_last_error()`], [`peek_at_last_error()`], [`Status`],
/// [`driver::get_error_name`](crate::driver::get_error_name())
///
/// # In C
///
/// ```c
/// const char *cudaGetErrorName(cudaError_t error);
/// ```
///
/// [`sys::cudaGetErrorName`](static@sys::cudaGetErrorName) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__ERROR.html).
#[doc(alias = "cudaGetErrorName")]
#[inline]
pub fn get_error_name(error: Status) -> Result<String, LoadError> {
    let returned: Result<_, LoadError> = unsafe {
        call::invoke(&sys::cudaGetErrorName, (error.as_raw(),))
    };
    let returned = returned?;
    Ok(unsafe { call::copy_string(returned) }.unwrap_or_default())
}

/// Returns a readable message for a status code. An unknown code gives `unrecognized error code`.
///
/// # Errors
///
/// Only if the library or this function is missing.
///
/// # See also
///
/// [`get_error_name()`], [`get_last_error()`], [`peek_at_last_error()`], [`Status`],
/// [`driver::get_error_string`](crate::driver::get_error_string())
///
/// # In C
///
/// ```c
/// const char *cudaGetErrorString(cudaError_t error);
/// ```
///
/// [`sys::cudaGetErrorString`](static@sys::cudaGetErrorString) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__ERROR.html).
#[doc(alias = "cudaGetErrorString")]
#[inline]
pub fn get_error_string(error: Status) -> Result<String, LoadError> {
    let returned: Result<_, LoadError> = unsafe {
        call::invoke(&sys::cudaGetErrorString, (error.as_raw(),))
    };
    let returned = returned?;
    Ok(unsafe { call::copy_string(returned) }.unwrap_or_default())
}

/// Reports the calling thread's most recent runtime error and clears it. Each copy of the runtime
/// library in a process keeps its own record.
///
/// # Errors
///
/// [`GetLastErrorError`] has `InvalidValue`, `MemoryAllocation`, `InitializationError`,
/// `CudartUnloading`, `ProfilerDisabled`, `ProfilerNotInitialized`, `ProfilerAlreadyStarted`,
/// `ProfilerAlreadyStopped`, `InvalidConfiguration`, `VersionTranslation`, `InvalidPitchValue`,
/// `InvalidSymbol`, `InvalidHostPointer`, `InvalidDevicePointer`, `InvalidTexture`,
/// `InvalidTextureBinding`, `InvalidChannelDescriptor`, `InvalidMemcpyDirection`,
/// `AddressOfConstant`, `TextureFetchFailed`, `TextureNotBound`, `SynchronizationError`,
/// `InvalidFilterSetting`, `InvalidNormSetting`, `MixedDeviceExecution`, `NotYetImplemented`,
/// `MemoryValueTooLarge`, `StubLibrary`, `InsufficientDriver`, `CallRequiresNewerDriver`,
/// `InvalidSurface`, `DuplicateVariableName`, `DuplicateTextureName`, `DuplicateSurfaceName`,
/// `DevicesUnavailable`, `IncompatibleDriverContext`, `MissingConfiguration`, `PriorLaunchFailure`,
/// `LaunchMaxDepthExceeded`, `LaunchFileScopedTex`, `LaunchFileScopedSurf`, `SyncDepthExceeded`,
/// `LaunchPendingCountExceeded`, `InvalidDeviceFunction`, `NoDevice`, `InvalidDevice`,
/// `DeviceNotLicensed`, `SoftwareValidityNotEstablished`, `StartupFailure`, `InvalidKernelImage`,
/// `DeviceUninitialized`, `MapBufferObjectFailed`, `UnmapBufferObjectFailed`, `ArrayIsMapped`,
/// `AlreadyMapped`, `NoKernelImageForDevice`, `AlreadyAcquired`, `NotMapped`, `NotMappedAsArray`,
/// `NotMappedAsPointer`, `EccUncorrectable`, `UnsupportedLimit`, `DeviceAlreadyInUse`,
/// `PeerAccessUnsupported`, `InvalidPtx`, `InvalidGraphicsContext`, `NvlinkUncorrectable`,
/// `JitCompilerNotFound`, `UnsupportedPtxVersion`, `JitCompilationDisabled`,
/// `UnsupportedExecAffinity`, `UnsupportedDevSideSync`, `Contained`, `InsufficientLoaderVersion`,
/// `InvalidSource`, `FileNotFound`, `SharedObjectSymbolNotFound`, `SharedObjectInitFailed`,
/// `OperatingSystem`, `InvalidResourceHandle`, `IllegalState`, `LossyQuery`, `SymbolNotFound`,
/// `NotReady`, `IllegalAddress`, `LaunchOutOfResources`, `LaunchTimeout`,
/// `LaunchIncompatibleTexturing`, `PeerAccessAlreadyEnabled`, `PeerAccessNotEnabled`,
/// `SetOnActiveProcess`, `ContextIsDestroyed`, `Assert`, `TooManyPeers`,
/// `HostMemoryAlreadyRegistered`, `HostMemoryNotRegistered`, `HardwareStackError`,
/// `IllegalInstruction`, `MisalignedAddress`, `InvalidAddressSpace`, `InvalidPc`, `LaunchFailure`,
/// `CooperativeLaunchTooLarge`, `TensorMemoryLeak`, `NotPermitted`, `NotSupported`,
/// `SystemNotReady`, `SystemDriverMismatch`, `CompatNotSupportedOnDevice`, `MpsConnectionFailed`,
/// `MpsRpcFailure`, `MpsServerNotReady`, `MpsMaxClientsReached`, `MpsMaxConnectionsReached`,
/// `MpsClientTerminated`, `CdpNotSupported`, `CdpVersionMismatch`, `StreamCaptureUnsupported`,
/// `StreamCaptureInvalidated`, `StreamCaptureMerge`, `StreamCaptureUnmatched`,
/// `StreamCaptureUnjoined`, `StreamCaptureIsolation`, `StreamCaptureImplicit`, `CapturedEvent`,
/// `StreamCaptureWrongThread`, `Timeout`, `GraphExecUpdateFailure`, `ExternalDevice`,
/// `InvalidClusterSize`, `FunctionNotLoaded`, `InvalidResourceType`, `InvalidResourceConfiguration`,
/// `StreamDetached`, `GraphRecaptureFailure`, `FabricNotReady`, `Unknown`, `ApiFailureBase`.
///
/// # See also
///
/// [`peek_at_last_error()`], [`get_error_name()`], [`get_error_string()`], [`Status`]
///
/// # In C
///
/// ```c
/// cudaError_t cudaGetLastError(void);
/// ```
///
/// [`sys::cudaGetLastError`](static@sys::cudaGetLastError) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__ERROR.html).
#[doc(alias = "cudaGetLastError")]
#[inline]
pub fn get_last_error() -> Result<(), GetLastErrorError> {
    unsafe { call::run(&sys::cudaGetLastError, ()) }
}

/// Why [`get_last_error()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GetLastErrorError {
    /// An argument is out of range, or does not suit the others.
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// Memory, or some other resource that the call needs, has run out.
    /// `cudaErrorMemoryAllocation` (2): documented.
    MemoryAllocation,
    /// CUDA could not start, as in the child of a `fork`.
    /// `cudaErrorInitializationError` (3): documented.
    InitializationError,
    /// The process is ending, and the runtime has shut down.
    /// `cudaErrorCudartUnloading` (4): observed, not documented.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake runtime/contexts/calls_at_exit.
    CudartUnloading,
    /// The profiler is not set up for this run, perhaps because an outside profiling tool is in use.
    /// `cudaErrorProfilerDisabled` (5): from an override.
    ProfilerDisabled,
    /// A deprecated code for a profiler that had not been initialised.
    /// `cudaErrorProfilerNotInitialized` (6): from an override.
    ProfilerNotInitialized,
    /// A deprecated code for starting a profiler that was running.
    /// `cudaErrorProfilerAlreadyStarted` (7): from an override.
    ProfilerAlreadyStarted,
    /// A deprecated code for stopping a profiler that was not running.
    /// `cudaErrorProfilerAlreadyStopped` (8): from an override.
    ProfilerAlreadyStopped,
    /// A launch asks for more threads, blocks or shared memory than the device can ever give.
    /// `cudaErrorInvalidConfiguration` (9): documented.
    InvalidConfiguration,
    /// A newer driver described a graph node in a form that this runtime cannot interpret.
    /// `cudaErrorVersionTranslation` (10): from an override.
    VersionTranslation,
    /// A pitch is out of range.
    /// `cudaErrorInvalidPitchValue` (12): documented.
    InvalidPitchValue,
    /// The name or identifier given for a symbol is not valid.
    /// `cudaErrorInvalidSymbol` (13): documented.
    InvalidSymbol,
    /// A deprecated code for a bad host pointer.
    /// `cudaErrorInvalidHostPointer` (16): from an override.
    InvalidHostPointer,
    /// A deprecated code for a bad device pointer.
    /// `cudaErrorInvalidDevicePointer` (17): documented.
    InvalidDevicePointer,
    /// The given texture is not valid.
    /// `cudaErrorInvalidTexture` (18): documented.
    InvalidTexture,
    /// A texture is not properly bound, for example not bound at all.
    /// `cudaErrorInvalidTextureBinding` (19): documented.
    InvalidTextureBinding,
    /// A [`ChannelFormatDesc`] has an unknown kind or a bad channel size.
    /// `cudaErrorInvalidChannelDescriptor` (20): documented.
    InvalidChannelDescriptor,
    /// A copy's direction is not a valid [`MemcpyKind`].
    /// `cudaErrorInvalidMemcpyDirection` (21): documented.
    InvalidMemcpyDirection,
    /// A deprecated code for taking a constant variable's address, which CUDA has allowed since 3.1.
    /// `cudaErrorAddressOfConstant` (22): from an override.
    AddressOfConstant,
    /// A deprecated code from device emulation, for a failed texture read.
    /// `cudaErrorTextureFetchFailed` (23): from an override.
    TextureFetchFailed,
    /// A deprecated code from device emulation, for an unbound texture.
    /// `cudaErrorTextureNotBound` (24): from an override.
    TextureNotBound,
    /// A deprecated code from device emulation, for a failed synchronisation.
    /// `cudaErrorSynchronizationError` (25): from an override.
    SynchronizationError,
    /// Linear filtering was applied to a texture that is not read as floats.
    /// `cudaErrorInvalidFilterSetting` (26): documented.
    InvalidFilterSetting,
    /// The texture's data type cannot be read as normalised floats.
    /// `cudaErrorInvalidNormSetting` (27): documented.
    InvalidNormSetting,
    /// A deprecated code for mixing real and emulated device code.
    /// `cudaErrorMixedDeviceExecution` (28): from an override.
    MixedDeviceExecution,
    /// A deprecated code for an unimplemented call, which production releases never return.
    /// `cudaErrorNotYetImplemented` (31): from an override.
    NotYetImplemented,
    /// A deprecated code from device emulation, for a pointer that did not fit in 32 bits.
    /// `cudaErrorMemoryValueTooLarge` (32): from an override.
    MemoryValueTooLarge,
    /// The program loaded a stub in place of the real driver library.
    /// `cudaErrorStubLibrary` (34): from an override.
    StubLibrary,
    /// There is no driver, or it is too old for this runtime.
    /// `cudaErrorInsufficientDriver` (35): documented.
    InsufficientDriver,
    /// The driver is too old for this particular call.
    /// `cudaErrorCallRequiresNewerDriver` (36): from an override.
    CallRequiresNewerDriver,
    /// The given surface is not valid.
    /// `cudaErrorInvalidSurface` (37): from an override.
    InvalidSurface,
    /// Global or constant variables in different source files have the same name.
    /// `cudaErrorDuplicateVariableName` (43): from an override.
    DuplicateVariableName,
    /// Textures in different source files have the same name.
    /// `cudaErrorDuplicateTextureName` (44): from an override.
    DuplicateTextureName,
    /// Surfaces in different source files have the same name.
    /// `cudaErrorDuplicateSurfaceName` (45): from an override.
    DuplicateSurfaceName,
    /// No device can take work now.
    /// `cudaErrorDevicesUnavailable` (46): from an override.
    DevicesUnavailable,
    /// The runtime cannot use the context that was made current through the driver API.
    /// `cudaErrorIncompatibleDriverContext` (49): from an override.
    IncompatibleDriverContext,
    /// A kernel was invoked before its launch had been configured.
    /// `cudaErrorMissingConfiguration` (52): documented.
    MissingConfiguration,
    /// A deprecated code from device emulation, for an earlier launch that failed.
    /// `cudaErrorPriorLaunchFailure` (53): from an override.
    PriorLaunchFailure,
    /// A launch from device code would nest grids too deeply.
    /// `cudaErrorLaunchMaxDepthExceeded` (65): from an override.
    LaunchMaxDepthExceeded,
    /// A kernel launched from device code uses textures declared at file scope.
    /// `cudaErrorLaunchFileScopedTex` (66): from an override.
    LaunchFileScopedTex,
    /// A kernel launched from device code uses surfaces declared at file scope.
    /// `cudaErrorLaunchFileScopedSurf` (67): from an override.
    LaunchFileScopedSurf,
    /// Device code synchronised in a grid nested deeper than [`Limit::DEV_RUNTIME_SYNC_DEPTH`]
    /// allows.
    /// `cudaErrorSyncDepthExceeded` (68): from an override.
    SyncDepthExceeded,
    /// Device code has too many unfinished launches.
    /// `cudaErrorLaunchPendingCountExceeded` (69): from an override.
    LaunchPendingCountExceeded,
    /// The kernel is missing, or was not built for this GPU's architecture.
    /// `cudaErrorInvalidDeviceFunction` (98): documented.
    InvalidDeviceFunction,
    /// This process can see no GPU.
    /// `cudaErrorNoDevice` (100): documented.
    NoDevice,
    /// No device has that ordinal, or the request makes no sense for that device.
    /// `cudaErrorInvalidDevice` (101): documented.
    InvalidDevice,
    /// The device lacks a valid GRID licence.
    /// `cudaErrorDeviceNotLicensed` (102): from an override.
    DeviceNotLicensed,
    /// A self-test of the runtime or the driver failed.
    /// `cudaErrorSoftwareValidityNotEstablished` (103): from an override.
    SoftwareValidityNotEstablished,
    /// The runtime hit an internal error while starting.
    /// `cudaErrorStartupFailure` (127): documented.
    StartupFailure,
    /// The image of the device code is not valid.
    /// `cudaErrorInvalidKernelImage` (200): observed, not documented.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake runtime/loading/source_in_place_of_ptx.
    InvalidKernelImage,
    /// Most often, the thread has no current context.
    /// `cudaErrorDeviceUninitialized` (201): observed, not documented.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake runtime/contexts/destroyed_by_another_thread.
    DeviceUninitialized,
    /// Mapping a buffer object failed.
    /// `cudaErrorMapBufferObjectFailed` (205): from an override.
    MapBufferObjectFailed,
    /// Unmapping a buffer object failed.
    /// `cudaErrorUnmapBufferObjectFailed` (206): documented.
    UnmapBufferObjectFailed,
    /// The array cannot be destroyed until it is unmapped.
    /// `cudaErrorArrayIsMapped` (207): from an override.
    ArrayIsMapped,
    /// The resource was mapped before and still is.
    /// `cudaErrorAlreadyMapped` (208): from an override.
    AlreadyMapped,
    /// None of the compiled code suits this GPU.
    /// `cudaErrorNoKernelImageForDevice` (209): documented.
    NoKernelImageForDevice,
    /// The resource was acquired before.
    /// `cudaErrorAlreadyAcquired` (210): from an override.
    AlreadyAcquired,
    /// The resource has to be mapped first.
    /// `cudaErrorNotMapped` (211): from an override.
    NotMapped,
    /// The resource is mapped, but cannot be reached as an array.
    /// `cudaErrorNotMappedAsArray` (212): from an override.
    NotMappedAsArray,
    /// The resource is mapped, but cannot be reached through a pointer.
    /// `cudaErrorNotMappedAsPointer` (213): from an override.
    NotMappedAsPointer,
    /// A memory error occurred that ECC could not repair.
    /// `cudaErrorECCUncorrectable` (214): from an override.
    EccUncorrectable,
    /// The current device has no such [`Limit`].
    /// `cudaErrorUnsupportedLimit` (215): from an override.
    UnsupportedLimit,
    /// Another thread holds the device, which is in exclusive-thread mode.
    /// `cudaErrorDeviceAlreadyInUse` (216): from an override.
    DeviceAlreadyInUse,
    /// Peer access is not possible between these devices.
    /// `cudaErrorPeerAccessUnsupported` (217): from an override.
    PeerAccessUnsupported,
    /// PTX failed to compile.
    /// `cudaErrorInvalidPtx` (218): documented.
    InvalidPtx,
    /// Something is wrong with the context of OpenGL or DirectX.
    /// `cudaErrorInvalidGraphicsContext` (219): from an override.
    InvalidGraphicsContext,
    /// NVLink had an error that could not be repaired.
    /// `cudaErrorNvlinkUncorrectable` (220): from an override.
    NvlinkUncorrectable,
    /// The library that compiles PTX is missing.
    /// `cudaErrorJitCompilerNotFound` (221): documented.
    JitCompilerNotFound,
    /// The driver cannot accept PTX from this toolchain, usually because the compiler is newer than
    /// the driver.
    /// `cudaErrorUnsupportedPtxVersion` (222): documented.
    UnsupportedPtxVersion,
    /// PTX has to be compiled, but compiling at run time is turned off.
    /// `cudaErrorJitCompilationDisabled` (223): documented.
    JitCompilationDisabled,
    /// The device cannot provide the requested execution affinity.
    /// `cudaErrorUnsupportedExecAffinity` (224): from an override.
    UnsupportedExecAffinity,
    /// The PTX being compiled synchronises the device from a kernel, which is not supported here.
    /// `cudaErrorUnsupportedDevSideSync` (225): from an override.
    UnsupportedDevSideSync,
    /// The GPU contained a fault, such as a bad access to a peer over NVLink or a hardware error.
    /// `cudaErrorContained` (226): from an override.
    Contained,
    /// The loader is too old for the fat binary.
    /// `cudaErrorInsufficientLoaderVersion` (227): from an override.
    InsufficientLoaderVersion,
    /// The kernel's source is not valid.
    /// `cudaErrorInvalidSource` (300): from an override.
    InvalidSource,
    /// The named file could not be found.
    /// `cudaErrorFileNotFound` (301): from an override.
    FileNotFound,
    /// A reference to a shared object could not be resolved.
    /// `cudaErrorSharedObjectSymbolNotFound` (302): from an override.
    SharedObjectSymbolNotFound,
    /// A shared object could not be initialised.
    /// `cudaErrorSharedObjectInitFailed` (303): from an override.
    SharedObjectInitFailed,
    /// A call to the operating system failed.
    /// `cudaErrorOperatingSystem` (304): from an override.
    OperatingSystem,
    /// A handle, such as a stream or an event, is not valid.
    /// `cudaErrorInvalidResourceHandle` (400): documented.
    InvalidResourceHandle,
    /// A resource is in the wrong state for this operation.
    /// `cudaErrorIllegalState` (401): observed, not documented.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake runtime/captures/begun_twice_or_never.
    IllegalState,
    /// The answer would leave out something important.
    /// `cudaErrorLossyQuery` (402): from an override.
    LossyQuery,
    /// No variable, driver function, texture or surface has that name.
    /// `cudaErrorSymbolNotFound` (500): observed, not documented.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake runtime/loading/cubin_never_linked.
    SymbolNotFound,
    /// The work is still in progress.
    /// `cudaErrorNotReady` (600): from an override.
    NotReady,
    /// A kernel read or wrote at a bad address.
    /// `cudaErrorIllegalAddress` (700): from an override.
    IllegalAddress,
    /// A launch lacked resources.
    /// `cudaErrorLaunchOutOfResources` (701): documented.
    LaunchOutOfResources,
    /// A kernel outran the time limit that [`DeviceAttr::KERNEL_EXEC_TIMEOUT`] indicates.
    /// `cudaErrorLaunchTimeout` (702): documented.
    LaunchTimeout,
    /// The launch's texturing mode is incompatible.
    /// `cudaErrorLaunchIncompatibleTexturing` (703): from an override.
    LaunchIncompatibleTexturing,
    /// [`device_enable_peer_access()`] was called for access that is already on.
    /// `cudaErrorPeerAccessAlreadyEnabled` (704): from an override.
    PeerAccessAlreadyEnabled,
    /// [`device_disable_peer_access()`] was called for access that is not on.
    /// `cudaErrorPeerAccessNotEnabled` (705): observed, not documented.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake runtime/contexts/a_gpu_that_is_not_there.
    PeerAccessNotEnabled,
    /// A setup call such as [`set_valid_devices()`] came too late: the runtime has started, or the
    /// thread has a driver context.
    /// `cudaErrorSetOnActiveProcess` (708): documented.
    SetOnActiveProcess,
    /// The thread's context was destroyed, or is a primary context that has yet to be initialised.
    /// `cudaErrorContextIsDestroyed` (709): from an override.
    ContextIsDestroyed,
    /// An assertion failed in a kernel, and all allocations are lost.
    /// `cudaErrorAssert` (710): from an override.
    Assert,
    /// A device has no hardware resources left for another peer.
    /// `cudaErrorTooManyPeers` (711): from an override.
    TooManyPeers,
    /// [`host_register()`] was given memory that is registered already.
    /// `cudaErrorHostMemoryAlreadyRegistered` (712): observed, not documented.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake runtime/memory/registration_repeated_or_missing.
    HostMemoryAlreadyRegistered,
    /// [`host_unregister()`] was given memory that is not registered.
    /// `cudaErrorHostMemoryNotRegistered` (713): observed, not documented.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake runtime/memory/free_of_the_wrong_address.
    HostMemoryNotRegistered,
    /// A kernel's call stack went wrong, perhaps by overflow or corruption.
    /// `cudaErrorHardwareStackError` (714): from an override.
    HardwareStackError,
    /// A kernel ran into an illegal instruction.
    /// `cudaErrorIllegalInstruction` (715): from an override.
    IllegalInstruction,
    /// A kernel read or wrote at a misaligned address.
    /// `cudaErrorMisalignedAddress` (716): from an override.
    MisalignedAddress,
    /// A kernel's instruction got an address in a space (global, shared or local) that it cannot work
    /// on.
    /// `cudaErrorInvalidAddressSpace` (717): from an override.
    InvalidAddressSpace,
    /// A kernel's program counter became invalid.
    /// `cudaErrorInvalidPc` (718): from an override.
    InvalidPc,
    /// A kernel faulted, often through a bad pointer or by overrunning shared memory.
    /// `cudaErrorLaunchFailure` (719): documented.
    LaunchFailure,
    /// A cooperative launch has more blocks than can be resident at once.
    /// `cudaErrorCooperativeLaunchTooLarge` (720): observed, not documented.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake runtime/launches/cooperative_grid_too_large.
    CooperativeLaunchTooLarge,
    /// A kernel ended without freeing all its tensor memory.
    /// `cudaErrorTensorMemoryLeak` (721): from an override.
    TensorMemoryLeak,
    /// The operation is forbidden, for example from within a stream callback.
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// This system or device cannot perform the operation.
    /// `cudaErrorNotSupported` (801): from an override.
    NotSupported,
    /// The system cannot take CUDA work yet.
    /// `cudaErrorSystemNotReady` (802): from an override.
    SystemNotReady,
    /// The display driver's version does not go with the CUDA driver's.
    /// `cudaErrorSystemDriverMismatch` (803): from an override.
    SystemDriverMismatch,
    /// Forward compatibility is in use, but a visible GPU does not support it.
    /// `cudaErrorCompatNotSupportedOnDevice` (804): from an override.
    CompatNotSupportedOnDevice,
    /// The process could not reach the server or control daemon of the Multi-Process Service (MPS).
    /// `cudaErrorMpsConnectionFailed` (805): from an override.
    MpsConnectionFailed,
    /// A remote call between this process and the MPS server failed.
    /// `cudaErrorMpsRpcFailure` (806): from an override.
    MpsRpcFailure,
    /// The MPS server is taking no new clients yet, perhaps while it recovers from a fatal fault.
    /// `cudaErrorMpsServerNotReady` (807): from an override.
    MpsServerNotReady,
    /// The hardware has no room for another MPS client.
    /// `cudaErrorMpsMaxClientsReached` (808): from an override.
    MpsMaxClientsReached,
    /// The hardware has no room for another device connection under MPS.
    /// `cudaErrorMpsMaxConnectionsReached` (809): from an override.
    MpsMaxConnectionsReached,
    /// The MPS server ended this client.
    /// `cudaErrorMpsClientTerminated` (810): from an override.
    MpsClientTerminated,
    /// The program launches kernels from kernels (dynamic parallelism) in a setup that cannot, such
    /// as MPS.
    /// `cudaErrorCdpNotSupported` (811): from an override.
    CdpNotSupported,
    /// The program mixes versions of dynamic parallelism in a way that does not work.
    /// `cudaErrorCdpVersionMismatch` (812): from an override.
    CdpVersionMismatch,
    /// The call cannot be made during a stream capture.
    /// `cudaErrorStreamCaptureUnsupported` (900): observed, not documented.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake runtime/captures/work_after_a_spoilt_capture and 2 more.
    StreamCaptureUnsupported,
    /// An earlier error spoilt the stream's capture.
    /// `cudaErrorStreamCaptureInvalidated` (901): observed, not documented.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake runtime/captures/ended_on_the_fork and 5 more.
    StreamCaptureInvalidated,
    /// The call would join two separate captures into one.
    /// `cudaErrorStreamCaptureMerge` (902): observed, not documented.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake runtime/captures/two_captures_merged.
    StreamCaptureMerge,
    /// The capture began on a different stream.
    /// `cudaErrorStreamCaptureUnmatched` (903): observed, not documented.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake runtime/captures/ended_on_the_fork.
    StreamCaptureUnmatched,
    /// The capture branched into another stream that never rejoined the first.
    /// `cudaErrorStreamCaptureUnjoined` (904): observed, not documented.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake runtime/captures/fork_never_joined.
    StreamCaptureUnjoined,
    /// The call would create a dependency between work inside a capture and work outside it.
    /// `cudaErrorStreamCaptureIsolation` (905): observed, not documented.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake runtime/captures/waiting_for_work_outside.
    StreamCaptureIsolation,
    /// The call would make the legacy default stream depend implicitly on a capture.
    /// `cudaErrorStreamCaptureImplicit` (906): observed, not documented.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake runtime/captures/work_on_the_legacy_stream and 1 more.
    StreamCaptureImplicit,
    /// The event's latest recording was part of a capture, which rules out this call.
    /// `cudaErrorCapturedEvent` (907): from an override.
    CapturedEvent,
    /// A capture was ended on another thread than began it, which only [`StreamCaptureMode::RELAXED`]
    /// allows.
    /// `cudaErrorStreamCaptureWrongThread` (908): observed, not documented.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake runtime/captures/ended_on_another_thread.
    StreamCaptureWrongThread,
    /// A wait ran out of time.
    /// `cudaErrorTimeout` (909): from an override.
    Timeout,
    /// An instantiated graph was not updated, because it cannot take some of the changes.
    /// `cudaErrorGraphExecUpdateFailure` (910): from an override.
    GraphExecUpdateFailure,
    /// A device other than the GPU failed.
    /// `cudaErrorExternalDevice` (911): from an override.
    ExternalDevice,
    /// A launch failed because its clusters are set up wrongly.
    /// `cudaErrorInvalidClusterSize` (912): observed, not documented.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake runtime/launches/cluster_too_large and 1 more.
    InvalidClusterSize,
    /// The call needs a function that is loaded, and this one is not.
    /// `cudaErrorFunctionNotLoaded` (913): from an override.
    FunctionNotLoaded,
    /// A resource is of the wrong kind for the operation.
    /// `cudaErrorInvalidResourceType` (914): from an override.
    InvalidResourceType,
    /// The resources are too few for the operation, or do not suit it.
    /// `cudaErrorInvalidResourceConfiguration` (915): from an override.
    InvalidResourceConfiguration,
    /// The stream is detached, for example because its green context was destroyed, and so refuses
    /// this operation.
    /// `cudaErrorStreamDetached` (917): from an override.
    StreamDetached,
    /// Capturing into an existing graph again failed and was stopped.
    /// `cudaErrorGraphRecaptureFailure` (918): from an override.
    GraphRecaptureFailure,
    /// The GPU fabric was still being probed when the wait ended.
    /// `cudaErrorFabricNotReady` (919): from an override.
    FabricNotReady,
    /// Something went wrong inside CUDA, with no further detail.
    /// `cudaErrorUnknown` (999): documented.
    Unknown,
    /// A base value for a range of codes, rather than a particular error.
    /// `cudaErrorApiFailureBase` (10000): from an override.
    ApiFailureBase,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GetLastErrorError, "cudaGetLastError", [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 12, 13, 16,
    17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 31, 32, 34, 35, 36, 37, 43, 44, 45,
    46, 49, 52, 53, 65, 66, 67, 68, 69, 98, 100, 101, 102, 103, 127, 200, 201, 205, 206,
    207, 208, 209, 210, 211, 212, 213, 214, 215, 216, 217, 218, 219, 220, 221, 222, 223,
    224, 225, 226, 227, 300, 301, 302, 303, 304, 400, 401, 402, 500, 600, 700, 701, 702,
    703, 704, 705, 708, 709, 710, 711, 712, 713, 714, 715, 716, 717, 718, 719, 720, 721,
    800, 801, 802, 803, 804, 805, 806, 807, 808, 809, 810, 811, 812, 900, 901, 902, 903,
    904, 905, 906, 907, 908, 909, 910, 911, 912, 913, 914, 915, 917, 918, 919, 999,
    10000]
);

/// Reports the calling thread's most recent runtime error, leaving it set. [`get_last_error()`]
/// also clears it.
///
/// # Errors
///
/// [`PeekAtLastErrorError`] has `InvalidValue`, `MemoryAllocation`, `InitializationError`,
/// `CudartUnloading`, `ProfilerDisabled`, `ProfilerNotInitialized`, `ProfilerAlreadyStarted`,
/// `ProfilerAlreadyStopped`, `InvalidConfiguration`, `VersionTranslation`, `InvalidPitchValue`,
/// `InvalidSymbol`, `InvalidHostPointer`, `InvalidDevicePointer`, `InvalidTexture`,
/// `InvalidTextureBinding`, `InvalidChannelDescriptor`, `InvalidMemcpyDirection`,
/// `AddressOfConstant`, `TextureFetchFailed`, `TextureNotBound`, `SynchronizationError`,
/// `InvalidFilterSetting`, `InvalidNormSetting`, `MixedDeviceExecution`, `NotYetImplemented`,
/// `MemoryValueTooLarge`, `StubLibrary`, `InsufficientDriver`, `CallRequiresNewerDriver`,
/// `InvalidSurface`, `DuplicateVariableName`, `DuplicateTextureName`, `DuplicateSurfaceName`,
/// `DevicesUnavailable`, `IncompatibleDriverContext`, `MissingConfiguration`, `PriorLaunchFailure`,
/// `LaunchMaxDepthExceeded`, `LaunchFileScopedTex`, `LaunchFileScopedSurf`, `SyncDepthExceeded`,
/// `LaunchPendingCountExceeded`, `InvalidDeviceFunction`, `NoDevice`, `InvalidDevice`,
/// `DeviceNotLicensed`, `SoftwareValidityNotEstablished`, `StartupFailure`, `InvalidKernelImage`,
/// `DeviceUninitialized`, `MapBufferObjectFailed`, `UnmapBufferObjectFailed`, `ArrayIsMapped`,
/// `AlreadyMapped`, `NoKernelImageForDevice`, `AlreadyAcquired`, `NotMapped`, `NotMappedAsArray`,
/// `NotMappedAsPointer`, `EccUncorrectable`, `UnsupportedLimit`, `DeviceAlreadyInUse`,
/// `PeerAccessUnsupported`, `InvalidPtx`, `InvalidGraphicsContext`, `NvlinkUncorrectable`,
/// `JitCompilerNotFound`, `UnsupportedPtxVersion`, `JitCompilationDisabled`,
/// `UnsupportedExecAffinity`, `UnsupportedDevSideSync`, `Contained`, `InsufficientLoaderVersion`,
/// `InvalidSource`, `FileNotFound`, `SharedObjectSymbolNotFound`, `SharedObjectInitFailed`,
/// `OperatingSystem`, `InvalidResourceHandle`, `IllegalState`, `LossyQuery`, `SymbolNotFound`,
/// `NotReady`, `IllegalAddress`, `LaunchOutOfResources`, `LaunchTimeout`,
/// `LaunchIncompatibleTexturing`, `PeerAccessAlreadyEnabled`, `PeerAccessNotEnabled`,
/// `SetOnActiveProcess`, `ContextIsDestroyed`, `Assert`, `TooManyPeers`,
/// `HostMemoryAlreadyRegistered`, `HostMemoryNotRegistered`, `HardwareStackError`,
/// `IllegalInstruction`, `MisalignedAddress`, `InvalidAddressSpace`, `InvalidPc`, `LaunchFailure`,
/// `CooperativeLaunchTooLarge`, `TensorMemoryLeak`, `NotPermitted`, `NotSupported`,
/// `SystemNotReady`, `SystemDriverMismatch`, `CompatNotSupportedOnDevice`, `MpsConnectionFailed`,
/// `MpsRpcFailure`, `MpsServerNotReady`, `MpsMaxClientsReached`, `MpsMaxConnectionsReached`,
/// `MpsClientTerminated`, `CdpNotSupported`, `CdpVersionMismatch`, `StreamCaptureUnsupported`,
/// `StreamCaptureInvalidated`, `StreamCaptureMerge`, `StreamCaptureUnmatched`,
/// `StreamCaptureUnjoined`, `StreamCaptureIsolation`, `StreamCaptureImplicit`, `CapturedEvent`,
/// `StreamCaptureWrongThread`, `Timeout`, `GraphExecUpdateFailure`, `ExternalDevice`,
/// `InvalidClusterSize`, `FunctionNotLoaded`, `InvalidResourceType`, `InvalidResourceConfiguration`,
/// `StreamDetached`, `GraphRecaptureFailure`, `FabricNotReady`, `Unknown`, `ApiFailureBase`.
///
/// # See also
///
/// [`get_last_error()`], [`get_error_name()`], [`get_error_string()`], [`Status`]
///
/// # In C
///
/// ```c
/// cudaError_t cudaPeekAtLastError(void);
/// ```
///
/// [`sys::cudaPeekAtLastError`](static@sys::cudaPeekAtLastError) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__ERROR.html).
#[doc(alias = "cudaPeekAtLastError")]
#[inline]
pub fn peek_at_last_error() -> Result<(), PeekAtLastErrorError> {
    unsafe { call::run(&sys::cudaPeekAtLastError, ()) }
}

/// Why [`peek_at_last_error()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum PeekAtLastErrorError {
    /// An argument is out of range, or does not suit the others.
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// Memory, or some other resource that the call needs, has run out.
    /// `cudaErrorMemoryAllocation` (2): documented.
    MemoryAllocation,
    /// CUDA could not start, as in the child of a `fork`.
    /// `cudaErrorInitializationError` (3): documented.
    InitializationError,
    /// The process is ending, and the runtime has shut down.
    /// `cudaErrorCudartUnloading` (4): observed, not documented.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake runtime/contexts/calls_at_exit.
    CudartUnloading,
    /// The profiler is not set up for this run, perhaps because an outside profiling tool is in use.
    /// `cudaErrorProfilerDisabled` (5): from an override.
    ProfilerDisabled,
    /// A deprecated code for a profiler that had not been initialised.
    /// `cudaErrorProfilerNotInitialized` (6): from an override.
    ProfilerNotInitialized,
    /// A deprecated code for starting a profiler that was running.
    /// `cudaErrorProfilerAlreadyStarted` (7): from an override.
    ProfilerAlreadyStarted,
    /// A deprecated code for stopping a profiler that was not running.
    /// `cudaErrorProfilerAlreadyStopped` (8): from an override.
    ProfilerAlreadyStopped,
    /// A launch asks for more threads, blocks or shared memory than the device can ever give.
    /// `cudaErrorInvalidConfiguration` (9): documented.
    InvalidConfiguration,
    /// A newer driver described a graph node in a form that this runtime cannot interpret.
    /// `cudaErrorVersionTranslation` (10): from an override.
    VersionTranslation,
    /// A pitch is out of range.
    /// `cudaErrorInvalidPitchValue` (12): documented.
    InvalidPitchValue,
    /// The name or identifier given for a symbol is not valid.
    /// `cudaErrorInvalidSymbol` (13): documented.
    InvalidSymbol,
    /// A deprecated code for a bad host pointer.
    /// `cudaErrorInvalidHostPointer` (16): from an override.
    InvalidHostPointer,
    /// A deprecated code for a bad device pointer.
    /// `cudaErrorInvalidDevicePointer` (17): documented.
    InvalidDevicePointer,
    /// The given texture is not valid.
    /// `cudaErrorInvalidTexture` (18): documented.
    InvalidTexture,
    /// A texture is not properly bound, for example not bound at all.
    /// `cudaErrorInvalidTextureBinding` (19): documented.
    InvalidTextureBinding,
    /// A [`ChannelFormatDesc`] has an unknown kind or a bad channel size.
    /// `cudaErrorInvalidChannelDescriptor` (20): documented.
    InvalidChannelDescriptor,
    /// A copy's direction is not a valid [`MemcpyKind`].
    /// `cudaErrorInvalidMemcpyDirection` (21): documented.
    InvalidMemcpyDirection,
    /// A deprecated code for taking a constant variable's address, which CUDA has allowed since 3.1.
    /// `cudaErrorAddressOfConstant` (22): from an override.
    AddressOfConstant,
    /// A deprecated code from device emulation, for a failed texture read.
    /// `cudaErrorTextureFetchFailed` (23): from an override.
    TextureFetchFailed,
    /// A deprecated code from device emulation, for an unbound texture.
    /// `cudaErrorTextureNotBound` (24): from an override.
    TextureNotBound,
    /// A deprecated code from device emulation, for a failed synchronisation.
    /// `cudaErrorSynchronizationError` (25): from an override.
    SynchronizationError,
    /// Linear filtering was applied to a texture that is not read as floats.
    /// `cudaErrorInvalidFilterSetting` (26): documented.
    InvalidFilterSetting,
    /// The texture's data type cannot be read as normalised floats.
    /// `cudaErrorInvalidNormSetting` (27): documented.
    InvalidNormSetting,
    /// A deprecated code for mixing real and emulated device code.
    /// `cudaErrorMixedDeviceExecution` (28): from an override.
    MixedDeviceExecution,
    /// A deprecated code for an unimplemented call, which production releases never return.
    /// `cudaErrorNotYetImplemented` (31): from an override.
    NotYetImplemented,
    /// A deprecated code from device emulation, for a pointer that did not fit in 32 bits.
    /// `cudaErrorMemoryValueTooLarge` (32): from an override.
    MemoryValueTooLarge,
    /// The program loaded a stub in place of the real driver library.
    /// `cudaErrorStubLibrary` (34): from an override.
    StubLibrary,
    /// There is no driver, or it is too old for this runtime.
    /// `cudaErrorInsufficientDriver` (35): documented.
    InsufficientDriver,
    /// The driver is too old for this particular call.
    /// `cudaErrorCallRequiresNewerDriver` (36): from an override.
    CallRequiresNewerDriver,
    /// The given surface is not valid.
    /// `cudaErrorInvalidSurface` (37): from an override.
    InvalidSurface,
    /// Global or constant variables in different source files have the same name.
    /// `cudaErrorDuplicateVariableName` (43): from an override.
    DuplicateVariableName,
    /// Textures in different source files have the same name.
    /// `cudaErrorDuplicateTextureName` (44): from an override.
    DuplicateTextureName,
    /// Surfaces in different source files have the same name.
    /// `cudaErrorDuplicateSurfaceName` (45): from an override.
    DuplicateSurfaceName,
    /// No device can take work now.
    /// `cudaErrorDevicesUnavailable` (46): from an override.
    DevicesUnavailable,
    /// The runtime cannot use the context that was made current through the driver API.
    /// `cudaErrorIncompatibleDriverContext` (49): from an override.
    IncompatibleDriverContext,
    /// A kernel was invoked before its launch had been configured.
    /// `cudaErrorMissingConfiguration` (52): documented.
    MissingConfiguration,
    /// A deprecated code from device emulation, for an earlier launch that failed.
    /// `cudaErrorPriorLaunchFailure` (53): from an override.
    PriorLaunchFailure,
    /// A launch from device code would nest grids too deeply.
    /// `cudaErrorLaunchMaxDepthExceeded` (65): from an override.
    LaunchMaxDepthExceeded,
    /// A kernel launched from device code uses textures declared at file scope.
    /// `cudaErrorLaunchFileScopedTex` (66): from an override.
    LaunchFileScopedTex,
    /// A kernel launched from device code uses surfaces declared at file scope.
    /// `cudaErrorLaunchFileScopedSurf` (67): from an override.
    LaunchFileScopedSurf,
    /// Device code synchronised in a grid nested deeper than [`Limit::DEV_RUNTIME_SYNC_DEPTH`]
    /// allows.
    /// `cudaErrorSyncDepthExceeded` (68): from an override.
    SyncDepthExceeded,
    /// Device code has too many unfinished launches.
    /// `cudaErrorLaunchPendingCountExceeded` (69): from an override.
    LaunchPendingCountExceeded,
    /// The kernel is missing, or was not built for this GPU's architecture.
    /// `cudaErrorInvalidDeviceFunction` (98): documented.
    InvalidDeviceFunction,
    /// This process can see no GPU.
    /// `cudaErrorNoDevice` (100): documented.
    NoDevice,
    /// No device has that ordinal, or the request makes no sense for that device.
    /// `cudaErrorInvalidDevice` (101): documented.
    InvalidDevice,
    /// The device lacks a valid GRID licence.
    /// `cudaErrorDeviceNotLicensed` (102): from an override.
    DeviceNotLicensed,
    /// A self-test of the runtime or the driver failed.
    /// `cudaErrorSoftwareValidityNotEstablished` (103): from an override.
    SoftwareValidityNotEstablished,
    /// The runtime hit an internal error while starting.
    /// `cudaErrorStartupFailure` (127): documented.
    StartupFailure,
    /// The image of the device code is not valid.
    /// `cudaErrorInvalidKernelImage` (200): observed, not documented.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake runtime/loading/source_in_place_of_ptx.
    InvalidKernelImage,
    /// Most often, the thread has no current context.
    /// `cudaErrorDeviceUninitialized` (201): observed, not documented.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake runtime/contexts/destroyed_by_another_thread.
    DeviceUninitialized,
    /// Mapping a buffer object failed.
    /// `cudaErrorMapBufferObjectFailed` (205): from an override.
    MapBufferObjectFailed,
    /// Unmapping a buffer object failed.
    /// `cudaErrorUnmapBufferObjectFailed` (206): documented.
    UnmapBufferObjectFailed,
    /// The array cannot be destroyed until it is unmapped.
    /// `cudaErrorArrayIsMapped` (207): from an override.
    ArrayIsMapped,
    /// The resource was mapped before and still is.
    /// `cudaErrorAlreadyMapped` (208): from an override.
    AlreadyMapped,
    /// None of the compiled code suits this GPU.
    /// `cudaErrorNoKernelImageForDevice` (209): documented.
    NoKernelImageForDevice,
    /// The resource was acquired before.
    /// `cudaErrorAlreadyAcquired` (210): from an override.
    AlreadyAcquired,
    /// The resource has to be mapped first.
    /// `cudaErrorNotMapped` (211): from an override.
    NotMapped,
    /// The resource is mapped, but cannot be reached as an array.
    /// `cudaErrorNotMappedAsArray` (212): from an override.
    NotMappedAsArray,
    /// The resource is mapped, but cannot be reached through a pointer.
    /// `cudaErrorNotMappedAsPointer` (213): from an override.
    NotMappedAsPointer,
    /// A memory error occurred that ECC could not repair.
    /// `cudaErrorECCUncorrectable` (214): from an override.
    EccUncorrectable,
    /// The current device has no such [`Limit`].
    /// `cudaErrorUnsupportedLimit` (215): from an override.
    UnsupportedLimit,
    /// Another thread holds the device, which is in exclusive-thread mode.
    /// `cudaErrorDeviceAlreadyInUse` (216): from an override.
    DeviceAlreadyInUse,
    /// Peer access is not possible between these devices.
    /// `cudaErrorPeerAccessUnsupported` (217): from an override.
    PeerAccessUnsupported,
    /// PTX failed to compile.
    /// `cudaErrorInvalidPtx` (218): documented.
    InvalidPtx,
    /// Something is wrong with the context of OpenGL or DirectX.
    /// `cudaErrorInvalidGraphicsContext` (219): from an override.
    InvalidGraphicsContext,
    /// NVLink had an error that could not be repaired.
    /// `cudaErrorNvlinkUncorrectable` (220): from an override.
    NvlinkUncorrectable,
    /// The library that compiles PTX is missing.
    /// `cudaErrorJitCompilerNotFound` (221): documented.
    JitCompilerNotFound,
    /// The driver cannot accept PTX from this toolchain, usually because the compiler is newer than
    /// the driver.
    /// `cudaErrorUnsupportedPtxVersion` (222): documented.
    UnsupportedPtxVersion,
    /// PTX has to be compiled, but compiling at run time is turned off.
    /// `cudaErrorJitCompilationDisabled` (223): documented.
    JitCompilationDisabled,
    /// The device cannot provide the requested execution affinity.
    /// `cudaErrorUnsupportedExecAffinity` (224): from an override.
    UnsupportedExecAffinity,
    /// The PTX being compiled synchronises the device from a kernel, which is not supported here.
    /// `cudaErrorUnsupportedDevSideSync` (225): from an override.
    UnsupportedDevSideSync,
    /// The GPU contained a fault, such as a bad access to a peer over NVLink or a hardware error.
    /// `cudaErrorContained` (226): from an override.
    Contained,
    /// The loader is too old for the fat binary.
    /// `cudaErrorInsufficientLoaderVersion` (227): from an override.
    InsufficientLoaderVersion,
    /// The kernel's source is not valid.
    /// `cudaErrorInvalidSource` (300): from an override.
    InvalidSource,
    /// The named file could not be found.
    /// `cudaErrorFileNotFound` (301): from an override.
    FileNotFound,
    /// A reference to a shared object could not be resolved.
    /// `cudaErrorSharedObjectSymbolNotFound` (302): from an override.
    SharedObjectSymbolNotFound,
    /// A shared object could not be initialised.
    /// `cudaErrorSharedObjectInitFailed` (303): from an override.
    SharedObjectInitFailed,
    /// A call to the operating system failed.
    /// `cudaErrorOperatingSystem` (304): from an override.
    OperatingSystem,
    /// A handle, such as a stream or an event, is not valid.
    /// `cudaErrorInvalidResourceHandle` (400): documented.
    InvalidResourceHandle,
    /// A resource is in the wrong state for this operation.
    /// `cudaErrorIllegalState` (401): observed, not documented.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake runtime/captures/begun_twice_or_never.
    IllegalState,
    /// The answer would leave out something important.
    /// `cudaErrorLossyQuery` (402): from an override.
    LossyQuery,
    /// No variable, driver function, texture or surface has that name.
    /// `cudaErrorSymbolNotFound` (500): observed, not documented.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake runtime/loading/cubin_never_linked.
    SymbolNotFound,
    /// The work is still in progress.
    /// `cudaErrorNotReady` (600): from an override.
    NotReady,
    /// A kernel read or wrote at a bad address.
    /// `cudaErrorIllegalAddress` (700): from an override.
    IllegalAddress,
    /// A launch lacked resources.
    /// `cudaErrorLaunchOutOfResources` (701): documented.
    LaunchOutOfResources,
    /// A kernel outran the time limit that [`DeviceAttr::KERNEL_EXEC_TIMEOUT`] indicates.
    /// `cudaErrorLaunchTimeout` (702): documented.
    LaunchTimeout,
    /// The launch's texturing mode is incompatible.
    /// `cudaErrorLaunchIncompatibleTexturing` (703): from an override.
    LaunchIncompatibleTexturing,
    /// [`device_enable_peer_access()`] was called for access that is already on.
    /// `cudaErrorPeerAccessAlreadyEnabled` (704): from an override.
    PeerAccessAlreadyEnabled,
    /// [`device_disable_peer_access()`] was called for access that is not on.
    /// `cudaErrorPeerAccessNotEnabled` (705): observed, not documented.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake runtime/contexts/a_gpu_that_is_not_there.
    PeerAccessNotEnabled,
    /// A setup call such as [`set_valid_devices()`] came too late: the runtime has started, or the
    /// thread has a driver context.
    /// `cudaErrorSetOnActiveProcess` (708): documented.
    SetOnActiveProcess,
    /// The thread's context was destroyed, or is a primary context that has yet to be initialised.
    /// `cudaErrorContextIsDestroyed` (709): from an override.
    ContextIsDestroyed,
    /// An assertion failed in a kernel, and all allocations are lost.
    /// `cudaErrorAssert` (710): from an override.
    Assert,
    /// A device has no hardware resources left for another peer.
    /// `cudaErrorTooManyPeers` (711): from an override.
    TooManyPeers,
    /// [`host_register()`] was given memory that is registered already.
    /// `cudaErrorHostMemoryAlreadyRegistered` (712): observed, not documented.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake runtime/memory/registration_repeated_or_missing.
    HostMemoryAlreadyRegistered,
    /// [`host_unregister()`] was given memory that is not registered.
    /// `cudaErrorHostMemoryNotRegistered` (713): observed, not documented.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake runtime/memory/free_of_the_wrong_address.
    HostMemoryNotRegistered,
    /// A kernel's call stack went wrong, perhaps by overflow or corruption.
    /// `cudaErrorHardwareStackError` (714): from an override.
    HardwareStackError,
    /// A kernel ran into an illegal instruction.
    /// `cudaErrorIllegalInstruction` (715): from an override.
    IllegalInstruction,
    /// A kernel read or wrote at a misaligned address.
    /// `cudaErrorMisalignedAddress` (716): from an override.
    MisalignedAddress,
    /// A kernel's instruction got an address in a space (global, shared or local) that it cannot work
    /// on.
    /// `cudaErrorInvalidAddressSpace` (717): from an override.
    InvalidAddressSpace,
    /// A kernel's program counter became invalid.
    /// `cudaErrorInvalidPc` (718): from an override.
    InvalidPc,
    /// A kernel faulted, often through a bad pointer or by overrunning shared memory.
    /// `cudaErrorLaunchFailure` (719): documented.
    LaunchFailure,
    /// A cooperative launch has more blocks than can be resident at once.
    /// `cudaErrorCooperativeLaunchTooLarge` (720): observed, not documented.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake runtime/launches/cooperative_grid_too_large.
    CooperativeLaunchTooLarge,
    /// A kernel ended without freeing all its tensor memory.
    /// `cudaErrorTensorMemoryLeak` (721): from an override.
    TensorMemoryLeak,
    /// The operation is forbidden, for example from within a stream callback.
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// This system or device cannot perform the operation.
    /// `cudaErrorNotSupported` (801): from an override.
    NotSupported,
    /// The system cannot take CUDA work yet.
    /// `cudaErrorSystemNotReady` (802): from an override.
    SystemNotReady,
    /// The display driver's version does not go with the CUDA driver's.
    /// `cudaErrorSystemDriverMismatch` (803): from an override.
    SystemDriverMismatch,
    /// Forward compatibility is in use, but a visible GPU does not support it.
    /// `cudaErrorCompatNotSupportedOnDevice` (804): from an override.
    CompatNotSupportedOnDevice,
    /// The process could not reach the server or control daemon of the Multi-Process Service (MPS).
    /// `cudaErrorMpsConnectionFailed` (805): from an override.
    MpsConnectionFailed,
    /// A remote call between this process and the MPS server failed.
    /// `cudaErrorMpsRpcFailure` (806): from an override.
    MpsRpcFailure,
    /// The MPS server is taking no new clients yet, perhaps while it recovers from a fatal fault.
    /// `cudaErrorMpsServerNotReady` (807): from an override.
    MpsServerNotReady,
    /// The hardware has no room for another MPS client.
    /// `cudaErrorMpsMaxClientsReached` (808): from an override.
    MpsMaxClientsReached,
    /// The hardware has no room for another device connection under MPS.
    /// `cudaErrorMpsMaxConnectionsReached` (809): from an override.
    MpsMaxConnectionsReached,
    /// The MPS server ended this client.
    /// `cudaErrorMpsClientTerminated` (810): from an override.
    MpsClientTerminated,
    /// The program launches kernels from kernels (dynamic parallelism) in a setup that cannot, such
    /// as MPS.
    /// `cudaErrorCdpNotSupported` (811): from an override.
    CdpNotSupported,
    /// The program mixes versions of dynamic parallelism in a way that does not work.
    /// `cudaErrorCdpVersionMismatch` (812): from an override.
    CdpVersionMismatch,
    /// The call cannot be made during a stream capture.
    /// `cudaErrorStreamCaptureUnsupported` (900): observed, not documented.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake runtime/captures/work_after_a_spoilt_capture and 2 more.
    StreamCaptureUnsupported,
    /// An earlier error spoilt the stream's capture.
    /// `cudaErrorStreamCaptureInvalidated` (901): observed, not documented.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake runtime/captures/ended_on_the_fork and 5 more.
    StreamCaptureInvalidated,
    /// The call would join two separate captures into one.
    /// `cudaErrorStreamCaptureMerge` (902): observed, not documented.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake runtime/captures/two_captures_merged.
    StreamCaptureMerge,
    /// The capture began on a different stream.
    /// `cudaErrorStreamCaptureUnmatched` (903): observed, not documented.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake runtime/captures/ended_on_the_fork.
    StreamCaptureUnmatched,
    /// The capture branched into another stream that never rejoined the first.
    /// `cudaErrorStreamCaptureUnjoined` (904): observed, not documented.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake runtime/captures/fork_never_joined.
    StreamCaptureUnjoined,
    /// The call would create a dependency between work inside a capture and work outside it.
    /// `cudaErrorStreamCaptureIsolation` (905): observed, not documented.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake runtime/captures/waiting_for_work_outside.
    StreamCaptureIsolation,
    /// The call would make the legacy default stream depend implicitly on a capture.
    /// `cudaErrorStreamCaptureImplicit` (906): observed, not documented.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake runtime/captures/work_on_the_legacy_stream and 1 more.
    StreamCaptureImplicit,
    /// The event's latest recording was part of a capture, which rules out this call.
    /// `cudaErrorCapturedEvent` (907): from an override.
    CapturedEvent,
    /// A capture was ended on another thread than began it, which only [`StreamCaptureMode::RELAXED`]
    /// allows.
    /// `cudaErrorStreamCaptureWrongThread` (908): observed, not documented.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake runtime/captures/ended_on_another_thread.
    StreamCaptureWrongThread,
    /// A wait ran out of time.
    /// `cudaErrorTimeout` (909): from an override.
    Timeout,
    /// An instantiated graph was not updated, because it cannot take some of the changes.
    /// `cudaErrorGraphExecUpdateFailure` (910): from an override.
    GraphExecUpdateFailure,
    /// A device other than the GPU failed.
    /// `cudaErrorExternalDevice` (911): from an override.
    ExternalDevice,
    /// A launch failed because its clusters are set up wrongly.
    /// `cudaErrorInvalidClusterSize` (912): observed, not documented.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake runtime/launches/cluster_too_large and 1 more.
    InvalidClusterSize,
    /// The call needs a function that is loaded, and this one is not.
    /// `cudaErrorFunctionNotLoaded` (913): from an override.
    FunctionNotLoaded,
    /// A resource is of the wrong kind for the operation.
    /// `cudaErrorInvalidResourceType` (914): from an override.
    InvalidResourceType,
    /// The resources are too few for the operation, or do not suit it.
    /// `cudaErrorInvalidResourceConfiguration` (915): from an override.
    InvalidResourceConfiguration,
    /// The stream is detached, for example because its green context was destroyed, and so refuses
    /// this operation.
    /// `cudaErrorStreamDetached` (917): from an override.
    StreamDetached,
    /// Capturing into an existing graph again failed and was stopped.
    /// `cudaErrorGraphRecaptureFailure` (918): from an override.
    GraphRecaptureFailure,
    /// The GPU fabric was still being probed when the wait ended.
    /// `cudaErrorFabricNotReady` (919): from an override.
    FabricNotReady,
    /// Something went wrong inside CUDA, with no further detail.
    /// `cudaErrorUnknown` (999): documented.
    Unknown,
    /// A base value for a range of codes, rather than a particular error.
    /// `cudaErrorApiFailureBase` (10000): from an override.
    ApiFailureBase,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    PeekAtLastErrorError, "cudaPeekAtLastError", [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 12, 13,
    16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 31, 32, 34, 35, 36, 37, 43, 44,
    45, 46, 49, 52, 53, 65, 66, 67, 68, 69, 98, 100, 101, 102, 103, 127, 200, 201, 205,
    206, 207, 208, 209, 210, 211, 212, 213, 214, 215, 216, 217, 218, 219, 220, 221, 222,
    223, 224, 225, 226, 227, 300, 301, 302, 303, 304, 400, 401, 402, 500, 600, 700, 701,
    702, 703, 704, 705, 708, 709, 710, 711, 712, 713, 714, 715, 716, 717, 718, 719, 720,
    721, 800, 801, 802, 803, 804, 805, 806, 807, 808, 809, 810, 811, 812, 900, 901, 902,
    903, 904, 905, 906, 907, 908, 909, 910, 911, 912, 913, 914, 915, 917, 918, 919, 999,
    10000]
);
