// Written by doxybind. Do not edit: change the configuration and generate it again.

//! The status codes, and the error that every function's error converts into.

use super::*;

/// The failure of any function in this module. Each function's own error converts into it with `?`.
pub type Error = crate::ApiError<Status>;

/// The outcome of a call to the CUDA runtime. An error can stem from asynchronous work that was
/// queued earlier. After some, such as [`Status::ILLEGAL_ADDRESS`], all further work fails until
/// the process is restarted.
///
/// What a function reports. A value that has no constant here is kept as it is.
#[doc(alias("cudaError", "cudaError_t"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct Status(u32);
impl Status {
    /// The call worked. From a query such as [`stream_query()`], it also means that the work has
    /// finished.
    ///
    /// `cudaSuccess` in C.
    #[doc(alias = "cudaSuccess")]
    pub const SUCCESS: Self = Self(0);
    /// An argument is outside what the call accepts.
    ///
    /// `cudaErrorInvalidValue` in C.
    #[doc(alias = "cudaErrorInvalidValue")]
    pub const INVALID_VALUE: Self = Self(1);
    /// Memory, or some other resource that the call needs, has run out.
    ///
    /// `cudaErrorMemoryAllocation` in C.
    #[doc(alias = "cudaErrorMemoryAllocation")]
    pub const MEMORY_ALLOCATION: Self = Self(2);
    /// The driver and the runtime failed to start.
    ///
    /// `cudaErrorInitializationError` in C.
    #[doc(alias = "cudaErrorInitializationError")]
    pub const INITIALIZATION_ERROR: Self = Self(3);
    /// The call came while the process was exiting, when the driver was already gone.
    ///
    /// `cudaErrorCudartUnloading` in C.
    #[doc(alias = "cudaErrorCudartUnloading")]
    pub const CUDART_UNLOADING: Self = Self(4);
    /// The profiler is not set up for this run, perhaps because an outside profiling tool is in use.
    ///
    /// `cudaErrorProfilerDisabled` in C.
    #[doc(alias = "cudaErrorProfilerDisabled")]
    pub const PROFILER_DISABLED: Self = Self(5);
    /// A deprecated code for a profiler that had not been initialised.
    ///
    /// `cudaErrorProfilerNotInitialized` in C.
    /// Only old runtimes have its cause.
    ///
    /// **Deprecated.**
    #[doc(alias = "cudaErrorProfilerNotInitialized")]
    pub const PROFILER_NOT_INITIALIZED: Self = Self(6);
    /// A deprecated code for starting a profiler that was running.
    ///
    /// `cudaErrorProfilerAlreadyStarted` in C.
    /// Only old runtimes have its cause.
    ///
    /// **Deprecated.**
    #[doc(alias = "cudaErrorProfilerAlreadyStarted")]
    pub const PROFILER_ALREADY_STARTED: Self = Self(7);
    /// A deprecated code for stopping a profiler that was not running.
    ///
    /// `cudaErrorProfilerAlreadyStopped` in C.
    /// Only old runtimes have its cause.
    ///
    /// **Deprecated.**
    #[doc(alias = "cudaErrorProfilerAlreadyStopped")]
    pub const PROFILER_ALREADY_STOPPED: Self = Self(8);
    /// A launch asks for more threads, blocks or shared memory than the device can ever give. Compare
    /// it with the limits in [`DeviceProp`].
    ///
    /// `cudaErrorInvalidConfiguration` in C.
    #[doc(alias = "cudaErrorInvalidConfiguration")]
    pub const INVALID_CONFIGURATION: Self = Self(9);
    /// A newer driver described a graph node in a form that this runtime cannot interpret.
    ///
    /// `cudaErrorVersionTranslation` in C.
    #[doc(alias = "cudaErrorVersionTranslation")]
    pub const VERSION_TRANSLATION: Self = Self(10);
    /// A pitch is out of range.
    ///
    /// `cudaErrorInvalidPitchValue` in C.
    #[doc(alias = "cudaErrorInvalidPitchValue")]
    pub const INVALID_PITCH_VALUE: Self = Self(12);
    /// The name or identifier given for a symbol is not valid.
    ///
    /// `cudaErrorInvalidSymbol` in C.
    #[doc(alias = "cudaErrorInvalidSymbol")]
    pub const INVALID_SYMBOL: Self = Self(13);
    /// A deprecated code for a bad host pointer.
    ///
    /// `cudaErrorInvalidHostPointer` in C.
    /// Only old runtimes have its cause.
    ///
    /// **Deprecated.**
    #[doc(alias = "cudaErrorInvalidHostPointer")]
    pub const INVALID_HOST_POINTER: Self = Self(16);
    /// A deprecated code for a bad device pointer.
    ///
    /// `cudaErrorInvalidDevicePointer` in C.
    /// Only old runtimes have its cause.
    ///
    /// **Deprecated.**
    #[doc(alias = "cudaErrorInvalidDevicePointer")]
    pub const INVALID_DEVICE_POINTER: Self = Self(17);
    /// The given texture is not valid.
    ///
    /// `cudaErrorInvalidTexture` in C.
    /// Only old runtimes have its cause.
    #[doc(alias = "cudaErrorInvalidTexture")]
    pub const INVALID_TEXTURE: Self = Self(18);
    /// A texture is not properly bound, for example not bound at all.
    ///
    /// `cudaErrorInvalidTextureBinding` in C.
    /// Only old runtimes have its cause.
    #[doc(alias = "cudaErrorInvalidTextureBinding")]
    pub const INVALID_TEXTURE_BINDING: Self = Self(19);
    /// A [`ChannelFormatDesc`] has an unknown kind or a bad channel size.
    ///
    /// `cudaErrorInvalidChannelDescriptor` in C.
    #[doc(alias = "cudaErrorInvalidChannelDescriptor")]
    pub const INVALID_CHANNEL_DESCRIPTOR: Self = Self(20);
    /// A copy's direction is not a valid [`MemcpyKind`].
    ///
    /// `cudaErrorInvalidMemcpyDirection` in C.
    #[doc(alias = "cudaErrorInvalidMemcpyDirection")]
    pub const INVALID_MEMCPY_DIRECTION: Self = Self(21);
    /// A deprecated code for taking a constant variable's address, which CUDA has allowed since 3.1.
    ///
    /// `cudaErrorAddressOfConstant` in C.
    /// Only old runtimes have its cause.
    ///
    /// **Deprecated.**
    #[doc(alias = "cudaErrorAddressOfConstant")]
    pub const ADDRESS_OF_CONSTANT: Self = Self(22);
    /// A deprecated code from device emulation, for a failed texture read.
    ///
    /// `cudaErrorTextureFetchFailed` in C.
    /// Only old runtimes have its cause.
    ///
    /// **Deprecated.**
    #[doc(alias = "cudaErrorTextureFetchFailed")]
    pub const TEXTURE_FETCH_FAILED: Self = Self(23);
    /// A deprecated code from device emulation, for an unbound texture.
    ///
    /// `cudaErrorTextureNotBound` in C.
    /// Only old runtimes have its cause.
    ///
    /// **Deprecated.**
    #[doc(alias = "cudaErrorTextureNotBound")]
    pub const TEXTURE_NOT_BOUND: Self = Self(24);
    /// A deprecated code from device emulation, for a failed synchronisation.
    ///
    /// `cudaErrorSynchronizationError` in C.
    /// Only old runtimes have its cause.
    ///
    /// **Deprecated.**
    #[doc(alias = "cudaErrorSynchronizationError")]
    pub const SYNCHRONIZATION_ERROR: Self = Self(25);
    /// Linear filtering was applied to a texture that is not read as floats.
    ///
    /// `cudaErrorInvalidFilterSetting` in C.
    #[doc(alias = "cudaErrorInvalidFilterSetting")]
    pub const INVALID_FILTER_SETTING: Self = Self(26);
    /// The texture's data type cannot be read as normalised floats.
    ///
    /// `cudaErrorInvalidNormSetting` in C.
    #[doc(alias = "cudaErrorInvalidNormSetting")]
    pub const INVALID_NORM_SETTING: Self = Self(27);
    /// A deprecated code for mixing real and emulated device code.
    ///
    /// `cudaErrorMixedDeviceExecution` in C.
    /// Only old runtimes have its cause.
    ///
    /// **Deprecated.**
    #[doc(alias = "cudaErrorMixedDeviceExecution")]
    pub const MIXED_DEVICE_EXECUTION: Self = Self(28);
    /// A deprecated code for an unimplemented call, which production releases never return.
    ///
    /// `cudaErrorNotYetImplemented` in C.
    /// Only old runtimes have its cause.
    ///
    /// **Deprecated.**
    #[doc(alias = "cudaErrorNotYetImplemented")]
    pub const NOT_YET_IMPLEMENTED: Self = Self(31);
    /// A deprecated code from device emulation, for a pointer that did not fit in 32 bits.
    ///
    /// `cudaErrorMemoryValueTooLarge` in C.
    /// Only old runtimes have its cause.
    ///
    /// **Deprecated.**
    #[doc(alias = "cudaErrorMemoryValueTooLarge")]
    pub const MEMORY_VALUE_TOO_LARGE: Self = Self(32);
    /// The program loaded a stub in place of the real driver library.
    ///
    /// `cudaErrorStubLibrary` in C.
    #[doc(alias = "cudaErrorStubLibrary")]
    pub const STUB_LIBRARY: Self = Self(34);
    /// The driver is too old for this runtime. Update the NVIDIA driver.
    ///
    /// `cudaErrorInsufficientDriver` in C.
    #[doc(alias = "cudaErrorInsufficientDriver")]
    pub const INSUFFICIENT_DRIVER: Self = Self(35);
    /// The driver is too old for this particular call. Update the NVIDIA driver.
    ///
    /// `cudaErrorCallRequiresNewerDriver` in C.
    #[doc(alias = "cudaErrorCallRequiresNewerDriver")]
    pub const CALL_REQUIRES_NEWER_DRIVER: Self = Self(36);
    /// The given surface is not valid.
    ///
    /// `cudaErrorInvalidSurface` in C.
    /// Only old runtimes have its cause.
    #[doc(alias = "cudaErrorInvalidSurface")]
    pub const INVALID_SURFACE: Self = Self(37);
    /// Global or constant variables in different source files have the same name.
    ///
    /// `cudaErrorDuplicateVariableName` in C.
    /// It comes from the device code that a C++ compiler registers as the program starts, and from no
    /// particular call.
    #[doc(alias = "cudaErrorDuplicateVariableName")]
    pub const DUPLICATE_VARIABLE_NAME: Self = Self(43);
    /// Textures in different source files have the same name.
    ///
    /// `cudaErrorDuplicateTextureName` in C.
    /// It comes from the device code that a C++ compiler registers as the program starts, and from no
    /// particular call.
    #[doc(alias = "cudaErrorDuplicateTextureName")]
    pub const DUPLICATE_TEXTURE_NAME: Self = Self(44);
    /// Surfaces in different source files have the same name.
    ///
    /// `cudaErrorDuplicateSurfaceName` in C.
    /// It comes from the device code that a C++ compiler registers as the program starts, and from no
    /// particular call.
    #[doc(alias = "cudaErrorDuplicateSurfaceName")]
    pub const DUPLICATE_SURFACE_NAME: Self = Self(45);
    /// No device can take work now. Usual causes are an exclusive or prohibited compute mode, long
    /// kernels that fill the GPU, and a shortage of memory.
    ///
    /// `cudaErrorDevicesUnavailable` in C.
    #[doc(alias = "cudaErrorDevicesUnavailable")]
    pub const DEVICES_UNAVAILABLE: Self = Self(46);
    /// The runtime cannot use the context that was made current through the driver API. It was
    /// destroyed, comes from an older API version, or is not the primary context that the call needs.
    ///
    /// `cudaErrorIncompatibleDriverContext` in C.
    #[doc(alias = "cudaErrorIncompatibleDriverContext")]
    pub const INCOMPATIBLE_DRIVER_CONTEXT: Self = Self(49);
    /// A kernel was invoked before its launch had been configured.
    ///
    /// `cudaErrorMissingConfiguration` in C.
    /// It is given to device code, or to the launch syntax of C++, and not to a call made here.
    #[doc(alias = "cudaErrorMissingConfiguration")]
    pub const MISSING_CONFIGURATION: Self = Self(52);
    /// A deprecated code from device emulation, for an earlier launch that failed.
    ///
    /// `cudaErrorPriorLaunchFailure` in C.
    /// Only old runtimes have its cause.
    ///
    /// **Deprecated.**
    #[doc(alias = "cudaErrorPriorLaunchFailure")]
    pub const PRIOR_LAUNCH_FAILURE: Self = Self(53);
    /// A launch from device code would nest grids too deeply.
    ///
    /// `cudaErrorLaunchMaxDepthExceeded` in C.
    /// It is given to device code, or to the launch syntax of C++, and not to a call made here.
    #[doc(alias = "cudaErrorLaunchMaxDepthExceeded")]
    pub const LAUNCH_MAX_DEPTH_EXCEEDED: Self = Self(65);
    /// A kernel launched from device code uses textures declared at file scope. Use texture objects
    /// instead.
    ///
    /// `cudaErrorLaunchFileScopedTex` in C.
    /// It is given to device code, or to the launch syntax of C++, and not to a call made here.
    #[doc(alias = "cudaErrorLaunchFileScopedTex")]
    pub const LAUNCH_FILE_SCOPED_TEX: Self = Self(66);
    /// A kernel launched from device code uses surfaces declared at file scope. Use surface objects
    /// instead.
    ///
    /// `cudaErrorLaunchFileScopedSurf` in C.
    /// It is given to device code, or to the launch syntax of C++, and not to a call made here.
    #[doc(alias = "cudaErrorLaunchFileScopedSurf")]
    pub const LAUNCH_FILE_SCOPED_SURF: Self = Self(67);
    /// Device code synchronised in a grid nested deeper than [`Limit::DEV_RUNTIME_SYNC_DEPTH`]
    /// allows. Raise that limit before launching from the host.
    ///
    /// `cudaErrorSyncDepthExceeded` in C.
    /// It is given to device code, or to the launch syntax of C++, and not to a call made here.
    #[doc(alias = "cudaErrorSyncDepthExceeded")]
    pub const SYNC_DEPTH_EXCEEDED: Self = Self(68);
    /// Device code has too many unfinished launches. Raise
    /// [`Limit::DEV_RUNTIME_PENDING_LAUNCH_COUNT`].
    ///
    /// `cudaErrorLaunchPendingCountExceeded` in C.
    /// It is given to device code, or to the launch syntax of C++, and not to a call made here.
    #[doc(alias = "cudaErrorLaunchPendingCountExceeded")]
    pub const LAUNCH_PENDING_COUNT_EXCEEDED: Self = Self(69);
    /// The kernel is missing, or was not built for this GPU's architecture.
    ///
    /// `cudaErrorInvalidDeviceFunction` in C.
    #[doc(alias = "cudaErrorInvalidDeviceFunction")]
    pub const INVALID_DEVICE_FUNCTION: Self = Self(98);
    /// The driver found no GPU that can run CUDA.
    ///
    /// `cudaErrorNoDevice` in C.
    #[doc(alias = "cudaErrorNoDevice")]
    pub const NO_DEVICE: Self = Self(100);
    /// No device has that ordinal, or the request makes no sense for that device.
    ///
    /// `cudaErrorInvalidDevice` in C.
    #[doc(alias = "cudaErrorInvalidDevice")]
    pub const INVALID_DEVICE: Self = Self(101);
    /// The device lacks a valid GRID licence.
    ///
    /// `cudaErrorDeviceNotLicensed` in C.
    #[doc(alias = "cudaErrorDeviceNotLicensed")]
    pub const DEVICE_NOT_LICENSED: Self = Self(102);
    /// A self-test of the runtime or the driver failed.
    ///
    /// `cudaErrorSoftwareValidityNotEstablished` in C.
    #[doc(alias = "cudaErrorSoftwareValidityNotEstablished")]
    pub const SOFTWARE_VALIDITY_NOT_ESTABLISHED: Self = Self(103);
    /// The runtime hit an internal error while starting.
    ///
    /// `cudaErrorStartupFailure` in C.
    #[doc(alias = "cudaErrorStartupFailure")]
    pub const STARTUP_FAILURE: Self = Self(127);
    /// The image of the device code is not valid.
    ///
    /// `cudaErrorInvalidKernelImage` in C.
    #[doc(alias = "cudaErrorInvalidKernelImage")]
    pub const INVALID_KERNEL_IMAGE: Self = Self(200);
    /// Most often, the thread has no current context. The given context may also be destroyed, or
    /// belong to another API version.
    ///
    /// `cudaErrorDeviceUninitialized` in C.
    #[doc(alias = "cudaErrorDeviceUninitialized")]
    pub const DEVICE_UNINITIALIZED: Self = Self(201);
    /// Mapping a buffer object failed.
    ///
    /// `cudaErrorMapBufferObjectFailed` in C.
    #[doc(alias = "cudaErrorMapBufferObjectFailed")]
    pub const MAP_BUFFER_OBJECT_FAILED: Self = Self(205);
    /// Unmapping a buffer object failed.
    ///
    /// `cudaErrorUnmapBufferObjectFailed` in C.
    #[doc(alias = "cudaErrorUnmapBufferObjectFailed")]
    pub const UNMAP_BUFFER_OBJECT_FAILED: Self = Self(206);
    /// The array cannot be destroyed until it is unmapped.
    ///
    /// `cudaErrorArrayIsMapped` in C.
    #[doc(alias = "cudaErrorArrayIsMapped")]
    pub const ARRAY_IS_MAPPED: Self = Self(207);
    /// The resource was mapped before and still is.
    ///
    /// `cudaErrorAlreadyMapped` in C.
    #[doc(alias = "cudaErrorAlreadyMapped")]
    pub const ALREADY_MAPPED: Self = Self(208);
    /// None of the compiled code suits this GPU. Add its architecture to the build's targets.
    ///
    /// `cudaErrorNoKernelImageForDevice` in C.
    #[doc(alias = "cudaErrorNoKernelImageForDevice")]
    pub const NO_KERNEL_IMAGE_FOR_DEVICE: Self = Self(209);
    /// The resource was acquired before.
    ///
    /// `cudaErrorAlreadyAcquired` in C.
    /// No page says which call gives it, and none has been seen to.
    #[doc(alias = "cudaErrorAlreadyAcquired")]
    pub const ALREADY_ACQUIRED: Self = Self(210);
    /// The resource has to be mapped first.
    ///
    /// `cudaErrorNotMapped` in C.
    #[doc(alias = "cudaErrorNotMapped")]
    pub const NOT_MAPPED: Self = Self(211);
    /// The resource is mapped, but cannot be reached as an array.
    ///
    /// `cudaErrorNotMappedAsArray` in C.
    #[doc(alias = "cudaErrorNotMappedAsArray")]
    pub const NOT_MAPPED_AS_ARRAY: Self = Self(212);
    /// The resource is mapped, but cannot be reached through a pointer.
    ///
    /// `cudaErrorNotMappedAsPointer` in C.
    #[doc(alias = "cudaErrorNotMappedAsPointer")]
    pub const NOT_MAPPED_AS_POINTER: Self = Self(213);
    /// A memory error occurred that ECC could not repair.
    ///
    /// `cudaErrorECCUncorrectable` in C.
    #[doc(alias = "cudaErrorECCUncorrectable")]
    pub const ECC_UNCORRECTABLE: Self = Self(214);
    /// The current device has no such [`Limit`].
    ///
    /// `cudaErrorUnsupportedLimit` in C.
    #[doc(alias = "cudaErrorUnsupportedLimit")]
    pub const UNSUPPORTED_LIMIT: Self = Self(215);
    /// Another thread holds the device, which is in exclusive-thread mode.
    ///
    /// `cudaErrorDeviceAlreadyInUse` in C.
    /// Only old runtimes have its cause.
    #[doc(alias = "cudaErrorDeviceAlreadyInUse")]
    pub const DEVICE_ALREADY_IN_USE: Self = Self(216);
    /// Peer access is not possible between these devices.
    ///
    /// `cudaErrorPeerAccessUnsupported` in C.
    #[doc(alias = "cudaErrorPeerAccessUnsupported")]
    pub const PEER_ACCESS_UNSUPPORTED: Self = Self(217);
    /// PTX failed to compile. The runtime may turn to PTX when the program has no binary for the GPU.
    ///
    /// `cudaErrorInvalidPtx` in C.
    #[doc(alias = "cudaErrorInvalidPtx")]
    pub const INVALID_PTX: Self = Self(218);
    /// Something is wrong with the context of OpenGL or DirectX.
    ///
    /// `cudaErrorInvalidGraphicsContext` in C.
    #[doc(alias = "cudaErrorInvalidGraphicsContext")]
    pub const INVALID_GRAPHICS_CONTEXT: Self = Self(219);
    /// NVLink had an error that could not be repaired.
    ///
    /// `cudaErrorNvlinkUncorrectable` in C.
    #[doc(alias = "cudaErrorNvlinkUncorrectable")]
    pub const NVLINK_UNCORRECTABLE: Self = Self(220);
    /// The library that compiles PTX is missing. It is needed when the program has no binary for the
    /// GPU.
    ///
    /// `cudaErrorJitCompilerNotFound` in C.
    #[doc(alias = "cudaErrorJitCompilerNotFound")]
    pub const JIT_COMPILER_NOT_FOUND: Self = Self(221);
    /// The driver cannot accept PTX from this toolchain, usually because the compiler is newer than
    /// the driver.
    ///
    /// `cudaErrorUnsupportedPtxVersion` in C.
    #[doc(alias = "cudaErrorUnsupportedPtxVersion")]
    pub const UNSUPPORTED_PTX_VERSION: Self = Self(222);
    /// PTX has to be compiled, but compiling at run time is turned off.
    ///
    /// `cudaErrorJitCompilationDisabled` in C.
    #[doc(alias = "cudaErrorJitCompilationDisabled")]
    pub const JIT_COMPILATION_DISABLED: Self = Self(223);
    /// The device cannot provide the requested execution affinity.
    ///
    /// `cudaErrorUnsupportedExecAffinity` in C.
    /// Only the driver API can ask for an affinity.
    #[doc(alias = "cudaErrorUnsupportedExecAffinity")]
    pub const UNSUPPORTED_EXEC_AFFINITY: Self = Self(224);
    /// The PTX being compiled synchronises the device from a kernel, which is not supported here.
    ///
    /// `cudaErrorUnsupportedDevSideSync` in C.
    #[doc(alias = "cudaErrorUnsupportedDevSideSync")]
    pub const UNSUPPORTED_DEV_SIDE_SYNC: Self = Self(225);
    /// The GPU contained a fault, such as a bad access to a peer over NVLink or a hardware error.
    /// Restart the process to use CUDA again.
    ///
    /// `cudaErrorContained` in C.
    /// It is fatal, so any later call can give it. Test for it with `is_fatal`.
    #[doc(alias = "cudaErrorContained")]
    pub const CONTAINED: Self = Self(226);
    /// The loader is too old for the fat binary.
    ///
    /// `cudaErrorInsufficientLoaderVersion` in C.
    #[doc(alias = "cudaErrorInsufficientLoaderVersion")]
    pub const INSUFFICIENT_LOADER_VERSION: Self = Self(227);
    /// The kernel's source is not valid.
    ///
    /// `cudaErrorInvalidSource` in C.
    #[doc(alias = "cudaErrorInvalidSource")]
    pub const INVALID_SOURCE: Self = Self(300);
    /// The named file could not be found.
    ///
    /// `cudaErrorFileNotFound` in C.
    #[doc(alias = "cudaErrorFileNotFound")]
    pub const FILE_NOT_FOUND: Self = Self(301);
    /// A reference to a shared object could not be resolved.
    ///
    /// `cudaErrorSharedObjectSymbolNotFound` in C.
    #[doc(alias = "cudaErrorSharedObjectSymbolNotFound")]
    pub const SHARED_OBJECT_SYMBOL_NOT_FOUND: Self = Self(302);
    /// A shared object could not be initialised.
    ///
    /// `cudaErrorSharedObjectInitFailed` in C.
    #[doc(alias = "cudaErrorSharedObjectInitFailed")]
    pub const SHARED_OBJECT_INIT_FAILED: Self = Self(303);
    /// A call to the operating system failed.
    ///
    /// `cudaErrorOperatingSystem` in C.
    #[doc(alias = "cudaErrorOperatingSystem")]
    pub const OPERATING_SYSTEM: Self = Self(304);
    /// A handle, such as a stream or an event, is not valid.
    ///
    /// `cudaErrorInvalidResourceHandle` in C.
    #[doc(alias = "cudaErrorInvalidResourceHandle")]
    pub const INVALID_RESOURCE_HANDLE: Self = Self(400);
    /// A resource is in the wrong state for this operation.
    ///
    /// `cudaErrorIllegalState` in C.
    #[doc(alias = "cudaErrorIllegalState")]
    pub const ILLEGAL_STATE: Self = Self(401);
    /// The answer would leave out something important. The object uses features newer than the call,
    /// or an optional output was omitted.
    ///
    /// `cudaErrorLossyQuery` in C.
    #[doc(alias = "cudaErrorLossyQuery")]
    pub const LOSSY_QUERY: Self = Self(402);
    /// No variable, driver function, texture or surface has that name.
    ///
    /// `cudaErrorSymbolNotFound` in C.
    #[doc(alias = "cudaErrorSymbolNotFound")]
    pub const SYMBOL_NOT_FOUND: Self = Self(500);
    /// The work is still in progress. This is an answer from queries such as [`event_query()`], not a
    /// failure.
    ///
    /// `cudaErrorNotReady` in C.
    #[doc(alias = "cudaErrorNotReady")]
    pub const NOT_READY: Self = Self(600);
    /// A kernel read or wrote at a bad address. Restart the process to use CUDA again.
    ///
    /// `cudaErrorIllegalAddress` in C.
    /// It is fatal, so any later call can give it. Test for it with `is_fatal`.
    #[doc(alias = "cudaErrorIllegalAddress")]
    pub const ILLEGAL_ADDRESS: Self = Self(700);
    /// A launch lacked resources. Usually a block of that size needs more registers than there are,
    /// or the argument list is too long.
    ///
    /// `cudaErrorLaunchOutOfResources` in C.
    #[doc(alias = "cudaErrorLaunchOutOfResources")]
    pub const LAUNCH_OUT_OF_RESOURCES: Self = Self(701);
    /// A kernel outran the time limit that [`DeviceAttr::KERNEL_EXEC_TIMEOUT`] indicates. Restart the
    /// process to use CUDA again.
    ///
    /// `cudaErrorLaunchTimeout` in C.
    /// It is fatal, so any later call can give it. Test for it with `is_fatal`.
    #[doc(alias = "cudaErrorLaunchTimeout")]
    pub const LAUNCH_TIMEOUT: Self = Self(702);
    /// The launch's texturing mode is incompatible.
    ///
    /// `cudaErrorLaunchIncompatibleTexturing` in C.
    #[doc(alias = "cudaErrorLaunchIncompatibleTexturing")]
    pub const LAUNCH_INCOMPATIBLE_TEXTURING: Self = Self(703);
    /// [`device_enable_peer_access()`] was called for access that is already on.
    ///
    /// `cudaErrorPeerAccessAlreadyEnabled` in C.
    #[doc(alias = "cudaErrorPeerAccessAlreadyEnabled")]
    pub const PEER_ACCESS_ALREADY_ENABLED: Self = Self(704);
    /// [`device_disable_peer_access()`] was called for access that is not on.
    ///
    /// `cudaErrorPeerAccessNotEnabled` in C.
    #[doc(alias = "cudaErrorPeerAccessNotEnabled")]
    pub const PEER_ACCESS_NOT_ENABLED: Self = Self(705);
    /// A setup call such as [`set_valid_devices()`] came too late: the runtime has started, or the
    /// thread has a driver context.
    ///
    /// `cudaErrorSetOnActiveProcess` in C.
    #[doc(alias = "cudaErrorSetOnActiveProcess")]
    pub const SET_ON_ACTIVE_PROCESS: Self = Self(708);
    /// The thread's context was destroyed, or is a primary context that has yet to be initialised.
    ///
    /// `cudaErrorContextIsDestroyed` in C.
    #[doc(alias = "cudaErrorContextIsDestroyed")]
    pub const CONTEXT_IS_DESTROYED: Self = Self(709);
    /// An assertion failed in a kernel, and all allocations are lost. Restart the process to use CUDA
    /// again.
    ///
    /// `cudaErrorAssert` in C.
    /// It is fatal, so any later call can give it. Test for it with `is_fatal`.
    #[doc(alias = "cudaErrorAssert")]
    pub const ASSERT: Self = Self(710);
    /// A device has no hardware resources left for another peer.
    ///
    /// `cudaErrorTooManyPeers` in C.
    #[doc(alias = "cudaErrorTooManyPeers")]
    pub const TOO_MANY_PEERS: Self = Self(711);
    /// [`host_register()`] was given memory that is registered already.
    ///
    /// `cudaErrorHostMemoryAlreadyRegistered` in C.
    #[doc(alias = "cudaErrorHostMemoryAlreadyRegistered")]
    pub const HOST_MEMORY_ALREADY_REGISTERED: Self = Self(712);
    /// [`host_unregister()`] was given memory that is not registered.
    ///
    /// `cudaErrorHostMemoryNotRegistered` in C.
    #[doc(alias = "cudaErrorHostMemoryNotRegistered")]
    pub const HOST_MEMORY_NOT_REGISTERED: Self = Self(713);
    /// A kernel's call stack went wrong, perhaps by overflow or corruption. Restart the process to
    /// use CUDA again.
    ///
    /// `cudaErrorHardwareStackError` in C.
    /// It is fatal, so any later call can give it. Test for it with `is_fatal`.
    #[doc(alias = "cudaErrorHardwareStackError")]
    pub const HARDWARE_STACK_ERROR: Self = Self(714);
    /// A kernel ran into an illegal instruction. Restart the process to use CUDA again.
    ///
    /// `cudaErrorIllegalInstruction` in C.
    /// It is fatal, so any later call can give it. Test for it with `is_fatal`.
    #[doc(alias = "cudaErrorIllegalInstruction")]
    pub const ILLEGAL_INSTRUCTION: Self = Self(715);
    /// A kernel read or wrote at a misaligned address. Restart the process to use CUDA again.
    ///
    /// `cudaErrorMisalignedAddress` in C.
    /// It is fatal, so any later call can give it. Test for it with `is_fatal`.
    #[doc(alias = "cudaErrorMisalignedAddress")]
    pub const MISALIGNED_ADDRESS: Self = Self(716);
    /// A kernel's instruction got an address in a space (global, shared or local) that it cannot work
    /// on. Restart the process to use CUDA again.
    ///
    /// `cudaErrorInvalidAddressSpace` in C.
    /// It is fatal, so any later call can give it. Test for it with `is_fatal`.
    #[doc(alias = "cudaErrorInvalidAddressSpace")]
    pub const INVALID_ADDRESS_SPACE: Self = Self(717);
    /// A kernel's program counter became invalid. Restart the process to use CUDA again.
    ///
    /// `cudaErrorInvalidPc` in C.
    /// It is fatal, so any later call can give it. Test for it with `is_fatal`.
    #[doc(alias = "cudaErrorInvalidPc")]
    pub const INVALID_PC: Self = Self(718);
    /// A kernel faulted, often through a bad pointer or by overrunning shared memory. Restart the
    /// process to use CUDA again.
    ///
    /// `cudaErrorLaunchFailure` in C.
    /// It is fatal, so any later call can give it. Test for it with `is_fatal`.
    #[doc(alias = "cudaErrorLaunchFailure")]
    pub const LAUNCH_FAILURE: Self = Self(719);
    /// A cooperative launch has more blocks than can be resident at once. The limit is
    /// [`occupancy_max_active_blocks_per_multiprocessor()`] multiplied by the multiprocessor count.
    ///
    /// `cudaErrorCooperativeLaunchTooLarge` in C.
    #[doc(alias = "cudaErrorCooperativeLaunchTooLarge")]
    pub const COOPERATIVE_LAUNCH_TOO_LARGE: Self = Self(720);
    /// A kernel ended without freeing all its tensor memory. Restart the process to use CUDA again.
    ///
    /// `cudaErrorTensorMemoryLeak` in C.
    /// It is fatal, so any later call can give it. Test for it with `is_fatal`.
    #[doc(alias = "cudaErrorTensorMemoryLeak")]
    pub const TENSOR_MEMORY_LEAK: Self = Self(721);
    /// The operation is forbidden, for example from within a stream callback.
    ///
    /// `cudaErrorNotPermitted` in C.
    #[doc(alias = "cudaErrorNotPermitted")]
    pub const NOT_PERMITTED: Self = Self(800);
    /// This system or device cannot perform the operation.
    ///
    /// `cudaErrorNotSupported` in C.
    #[doc(alias = "cudaErrorNotSupported")]
    pub const NOT_SUPPORTED: Self = Self(801);
    /// The system cannot take CUDA work yet. Check its configuration and that the driver's daemons
    /// are running.
    ///
    /// `cudaErrorSystemNotReady` in C.
    #[doc(alias = "cudaErrorSystemNotReady")]
    pub const SYSTEM_NOT_READY: Self = Self(802);
    /// The display driver's version does not go with the CUDA driver's.
    ///
    /// `cudaErrorSystemDriverMismatch` in C.
    #[doc(alias = "cudaErrorSystemDriverMismatch")]
    pub const SYSTEM_DRIVER_MISMATCH: Self = Self(803);
    /// Forward compatibility is in use, but a visible GPU does not support it. Hide such GPUs with
    /// the CUDA_VISIBLE_DEVICES variable.
    ///
    /// `cudaErrorCompatNotSupportedOnDevice` in C.
    #[doc(alias = "cudaErrorCompatNotSupportedOnDevice")]
    pub const COMPAT_NOT_SUPPORTED_ON_DEVICE: Self = Self(804);
    /// The process could not reach the server or control daemon of the Multi-Process Service (MPS).
    ///
    /// `cudaErrorMpsConnectionFailed` in C.
    #[doc(alias = "cudaErrorMpsConnectionFailed")]
    pub const MPS_CONNECTION_FAILED: Self = Self(805);
    /// A remote call between this process and the MPS server failed.
    ///
    /// `cudaErrorMpsRpcFailure` in C.
    #[doc(alias = "cudaErrorMpsRpcFailure")]
    pub const MPS_RPC_FAILURE: Self = Self(806);
    /// The MPS server is taking no new clients yet, perhaps while it recovers from a fatal fault.
    ///
    /// `cudaErrorMpsServerNotReady` in C.
    #[doc(alias = "cudaErrorMpsServerNotReady")]
    pub const MPS_SERVER_NOT_READY: Self = Self(807);
    /// The hardware has no room for another MPS client.
    ///
    /// `cudaErrorMpsMaxClientsReached` in C.
    #[doc(alias = "cudaErrorMpsMaxClientsReached")]
    pub const MPS_MAX_CLIENTS_REACHED: Self = Self(808);
    /// The hardware has no room for another device connection under MPS.
    ///
    /// `cudaErrorMpsMaxConnectionsReached` in C.
    #[doc(alias = "cudaErrorMpsMaxConnectionsReached")]
    pub const MPS_MAX_CONNECTIONS_REACHED: Self = Self(809);
    /// The MPS server ended this client. Restart the process to use CUDA again.
    ///
    /// `cudaErrorMpsClientTerminated` in C.
    /// It is fatal, so any later call can give it. Test for it with `is_fatal`.
    #[doc(alias = "cudaErrorMpsClientTerminated")]
    pub const MPS_CLIENT_TERMINATED: Self = Self(810);
    /// The program launches kernels from kernels (dynamic parallelism) in a setup that cannot, such
    /// as MPS.
    ///
    /// `cudaErrorCdpNotSupported` in C.
    #[doc(alias = "cudaErrorCdpNotSupported")]
    pub const CDP_NOT_SUPPORTED: Self = Self(811);
    /// The program mixes versions of dynamic parallelism in a way that does not work.
    ///
    /// `cudaErrorCdpVersionMismatch` in C.
    #[doc(alias = "cudaErrorCdpVersionMismatch")]
    pub const CDP_VERSION_MISMATCH: Self = Self(812);
    /// The call cannot be made during a stream capture.
    ///
    /// `cudaErrorStreamCaptureUnsupported` in C.
    #[doc(alias = "cudaErrorStreamCaptureUnsupported")]
    pub const STREAM_CAPTURE_UNSUPPORTED: Self = Self(900);
    /// An earlier error spoilt the stream's capture.
    ///
    /// `cudaErrorStreamCaptureInvalidated` in C.
    #[doc(alias = "cudaErrorStreamCaptureInvalidated")]
    pub const STREAM_CAPTURE_INVALIDATED: Self = Self(901);
    /// The call would join two separate captures into one.
    ///
    /// `cudaErrorStreamCaptureMerge` in C.
    #[doc(alias = "cudaErrorStreamCaptureMerge")]
    pub const STREAM_CAPTURE_MERGE: Self = Self(902);
    /// The capture began on a different stream.
    ///
    /// `cudaErrorStreamCaptureUnmatched` in C.
    #[doc(alias = "cudaErrorStreamCaptureUnmatched")]
    pub const STREAM_CAPTURE_UNMATCHED: Self = Self(903);
    /// The capture branched into another stream that never rejoined the first.
    ///
    /// `cudaErrorStreamCaptureUnjoined` in C.
    #[doc(alias = "cudaErrorStreamCaptureUnjoined")]
    pub const STREAM_CAPTURE_UNJOINED: Self = Self(904);
    /// The call would create a dependency between work inside a capture and work outside it.
    ///
    /// `cudaErrorStreamCaptureIsolation` in C.
    #[doc(alias = "cudaErrorStreamCaptureIsolation")]
    pub const STREAM_CAPTURE_ISOLATION: Self = Self(905);
    /// The call would make the legacy default stream depend implicitly on a capture.
    ///
    /// `cudaErrorStreamCaptureImplicit` in C.
    #[doc(alias = "cudaErrorStreamCaptureImplicit")]
    pub const STREAM_CAPTURE_IMPLICIT: Self = Self(906);
    /// The event's latest recording was part of a capture, which rules out this call.
    ///
    /// `cudaErrorCapturedEvent` in C.
    #[doc(alias = "cudaErrorCapturedEvent")]
    pub const CAPTURED_EVENT: Self = Self(907);
    /// A capture was ended on another thread than began it, which only [`StreamCaptureMode::RELAXED`]
    /// allows.
    ///
    /// `cudaErrorStreamCaptureWrongThread` in C.
    #[doc(alias = "cudaErrorStreamCaptureWrongThread")]
    pub const STREAM_CAPTURE_WRONG_THREAD: Self = Self(908);
    /// A wait ran out of time.
    ///
    /// `cudaErrorTimeout` in C.
    #[doc(alias = "cudaErrorTimeout")]
    pub const TIMEOUT: Self = Self(909);
    /// An instantiated graph was not updated, because it cannot take some of the changes.
    ///
    /// `cudaErrorGraphExecUpdateFailure` in C.
    #[doc(alias = "cudaErrorGraphExecUpdateFailure")]
    pub const GRAPH_EXEC_UPDATE_FAILURE: Self = Self(910);
    /// A device other than the GPU failed. If it signalled bad data while CUDA was waiting for it,
    /// restart the process to use CUDA again.
    ///
    /// `cudaErrorExternalDevice` in C.
    /// It is fatal, so any later call can give it. Test for it with `is_fatal`.
    #[doc(alias = "cudaErrorExternalDevice")]
    pub const EXTERNAL_DEVICE: Self = Self(911);
    /// A launch failed because its clusters are set up wrongly.
    ///
    /// `cudaErrorInvalidClusterSize` in C.
    #[doc(alias = "cudaErrorInvalidClusterSize")]
    pub const INVALID_CLUSTER_SIZE: Self = Self(912);
    /// The call needs a function that is loaded, and this one is not.
    ///
    /// `cudaErrorFunctionNotLoaded` in C.
    /// The runtime loads a function when it is needed. Only the driver API can enumerate one that is
    /// not loaded.
    #[doc(alias = "cudaErrorFunctionNotLoaded")]
    pub const FUNCTION_NOT_LOADED: Self = Self(913);
    /// A resource is of the wrong kind for the operation.
    ///
    /// `cudaErrorInvalidResourceType` in C.
    #[doc(alias = "cudaErrorInvalidResourceType")]
    pub const INVALID_RESOURCE_TYPE: Self = Self(914);
    /// The resources are too few for the operation, or do not suit it.
    ///
    /// `cudaErrorInvalidResourceConfiguration` in C.
    #[doc(alias = "cudaErrorInvalidResourceConfiguration")]
    pub const INVALID_RESOURCE_CONFIGURATION: Self = Self(915);
    /// The stream is detached, for example because its green context was destroyed, and so refuses
    /// this operation.
    ///
    /// `cudaErrorStreamDetached` in C.
    #[doc(alias = "cudaErrorStreamDetached")]
    pub const STREAM_DETACHED: Self = Self(917);
    /// Capturing into an existing graph again failed and was stopped. Destroy that graph.
    ///
    /// `cudaErrorGraphRecaptureFailure` in C.
    #[doc(alias = "cudaErrorGraphRecaptureFailure")]
    pub const GRAPH_RECAPTURE_FAILURE: Self = Self(918);
    /// The GPU fabric was still being probed when the wait ended. Try again later, or lengthen the
    /// wait with the CUDA_FABRIC_INIT_TIMEOUT_MS variable.
    ///
    /// `cudaErrorFabricNotReady` in C.
    #[doc(alias = "cudaErrorFabricNotReady")]
    pub const FABRIC_NOT_READY: Self = Self(919);
    /// Something went wrong inside CUDA, with no further detail.
    ///
    /// `cudaErrorUnknown` in C.
    /// It has no known cause, so a function has a variant for it only where its page or an
    /// observation says so.
    #[doc(alias = "cudaErrorUnknown")]
    pub const UNKNOWN: Self = Self(999);
    /// A base value for a range of codes, rather than a particular error.
    ///
    /// `cudaErrorApiFailureBase` in C.
    /// Only old runtimes have its cause.
    #[doc(alias = "cudaErrorApiFailureBase")]
    pub const API_FAILURE_BASE: Self = Self(10000);
}
newtype!(Status, u32);

impl Status {
    /// Every code that has a name.
    pub const KNOWN: &'static [Self] = &[
        Self::SUCCESS,
        Self::INVALID_VALUE,
        Self::MEMORY_ALLOCATION,
        Self::INITIALIZATION_ERROR,
        Self::CUDART_UNLOADING,
        Self::PROFILER_DISABLED,
        Self::PROFILER_NOT_INITIALIZED,
        Self::PROFILER_ALREADY_STARTED,
        Self::PROFILER_ALREADY_STOPPED,
        Self::INVALID_CONFIGURATION,
        Self::VERSION_TRANSLATION,
        Self::INVALID_PITCH_VALUE,
        Self::INVALID_SYMBOL,
        Self::INVALID_HOST_POINTER,
        Self::INVALID_DEVICE_POINTER,
        Self::INVALID_TEXTURE,
        Self::INVALID_TEXTURE_BINDING,
        Self::INVALID_CHANNEL_DESCRIPTOR,
        Self::INVALID_MEMCPY_DIRECTION,
        Self::ADDRESS_OF_CONSTANT,
        Self::TEXTURE_FETCH_FAILED,
        Self::TEXTURE_NOT_BOUND,
        Self::SYNCHRONIZATION_ERROR,
        Self::INVALID_FILTER_SETTING,
        Self::INVALID_NORM_SETTING,
        Self::MIXED_DEVICE_EXECUTION,
        Self::NOT_YET_IMPLEMENTED,
        Self::MEMORY_VALUE_TOO_LARGE,
        Self::STUB_LIBRARY,
        Self::INSUFFICIENT_DRIVER,
        Self::CALL_REQUIRES_NEWER_DRIVER,
        Self::INVALID_SURFACE,
        Self::DUPLICATE_VARIABLE_NAME,
        Self::DUPLICATE_TEXTURE_NAME,
        Self::DUPLICATE_SURFACE_NAME,
        Self::DEVICES_UNAVAILABLE,
        Self::INCOMPATIBLE_DRIVER_CONTEXT,
        Self::MISSING_CONFIGURATION,
        Self::PRIOR_LAUNCH_FAILURE,
        Self::LAUNCH_MAX_DEPTH_EXCEEDED,
        Self::LAUNCH_FILE_SCOPED_TEX,
        Self::LAUNCH_FILE_SCOPED_SURF,
        Self::SYNC_DEPTH_EXCEEDED,
        Self::LAUNCH_PENDING_COUNT_EXCEEDED,
        Self::INVALID_DEVICE_FUNCTION,
        Self::NO_DEVICE,
        Self::INVALID_DEVICE,
        Self::DEVICE_NOT_LICENSED,
        Self::SOFTWARE_VALIDITY_NOT_ESTABLISHED,
        Self::STARTUP_FAILURE,
        Self::INVALID_KERNEL_IMAGE,
        Self::DEVICE_UNINITIALIZED,
        Self::MAP_BUFFER_OBJECT_FAILED,
        Self::UNMAP_BUFFER_OBJECT_FAILED,
        Self::ARRAY_IS_MAPPED,
        Self::ALREADY_MAPPED,
        Self::NO_KERNEL_IMAGE_FOR_DEVICE,
        Self::ALREADY_ACQUIRED,
        Self::NOT_MAPPED,
        Self::NOT_MAPPED_AS_ARRAY,
        Self::NOT_MAPPED_AS_POINTER,
        Self::ECC_UNCORRECTABLE,
        Self::UNSUPPORTED_LIMIT,
        Self::DEVICE_ALREADY_IN_USE,
        Self::PEER_ACCESS_UNSUPPORTED,
        Self::INVALID_PTX,
        Self::INVALID_GRAPHICS_CONTEXT,
        Self::NVLINK_UNCORRECTABLE,
        Self::JIT_COMPILER_NOT_FOUND,
        Self::UNSUPPORTED_PTX_VERSION,
        Self::JIT_COMPILATION_DISABLED,
        Self::UNSUPPORTED_EXEC_AFFINITY,
        Self::UNSUPPORTED_DEV_SIDE_SYNC,
        Self::CONTAINED,
        Self::INSUFFICIENT_LOADER_VERSION,
        Self::INVALID_SOURCE,
        Self::FILE_NOT_FOUND,
        Self::SHARED_OBJECT_SYMBOL_NOT_FOUND,
        Self::SHARED_OBJECT_INIT_FAILED,
        Self::OPERATING_SYSTEM,
        Self::INVALID_RESOURCE_HANDLE,
        Self::ILLEGAL_STATE,
        Self::LOSSY_QUERY,
        Self::SYMBOL_NOT_FOUND,
        Self::NOT_READY,
        Self::ILLEGAL_ADDRESS,
        Self::LAUNCH_OUT_OF_RESOURCES,
        Self::LAUNCH_TIMEOUT,
        Self::LAUNCH_INCOMPATIBLE_TEXTURING,
        Self::PEER_ACCESS_ALREADY_ENABLED,
        Self::PEER_ACCESS_NOT_ENABLED,
        Self::SET_ON_ACTIVE_PROCESS,
        Self::CONTEXT_IS_DESTROYED,
        Self::ASSERT,
        Self::TOO_MANY_PEERS,
        Self::HOST_MEMORY_ALREADY_REGISTERED,
        Self::HOST_MEMORY_NOT_REGISTERED,
        Self::HARDWARE_STACK_ERROR,
        Self::ILLEGAL_INSTRUCTION,
        Self::MISALIGNED_ADDRESS,
        Self::INVALID_ADDRESS_SPACE,
        Self::INVALID_PC,
        Self::LAUNCH_FAILURE,
        Self::COOPERATIVE_LAUNCH_TOO_LARGE,
        Self::TENSOR_MEMORY_LEAK,
        Self::NOT_PERMITTED,
        Self::NOT_SUPPORTED,
        Self::SYSTEM_NOT_READY,
        Self::SYSTEM_DRIVER_MISMATCH,
        Self::COMPAT_NOT_SUPPORTED_ON_DEVICE,
        Self::MPS_CONNECTION_FAILED,
        Self::MPS_RPC_FAILURE,
        Self::MPS_SERVER_NOT_READY,
        Self::MPS_MAX_CLIENTS_REACHED,
        Self::MPS_MAX_CONNECTIONS_REACHED,
        Self::MPS_CLIENT_TERMINATED,
        Self::CDP_NOT_SUPPORTED,
        Self::CDP_VERSION_MISMATCH,
        Self::STREAM_CAPTURE_UNSUPPORTED,
        Self::STREAM_CAPTURE_INVALIDATED,
        Self::STREAM_CAPTURE_MERGE,
        Self::STREAM_CAPTURE_UNMATCHED,
        Self::STREAM_CAPTURE_UNJOINED,
        Self::STREAM_CAPTURE_ISOLATION,
        Self::STREAM_CAPTURE_IMPLICIT,
        Self::CAPTURED_EVENT,
        Self::STREAM_CAPTURE_WRONG_THREAD,
        Self::TIMEOUT,
        Self::GRAPH_EXEC_UPDATE_FAILURE,
        Self::EXTERNAL_DEVICE,
        Self::INVALID_CLUSTER_SIZE,
        Self::FUNCTION_NOT_LOADED,
        Self::INVALID_RESOURCE_TYPE,
        Self::INVALID_RESOURCE_CONFIGURATION,
        Self::STREAM_DETACHED,
        Self::GRAPH_RECAPTURE_FAILURE,
        Self::FABRIC_NOT_READY,
        Self::UNKNOWN,
        Self::API_FAILURE_BASE,
    ];
    /// Its name in C. The library is not called.
    pub fn name(self) -> Option<&'static str> {
        crate::support::status::name_of(
            self,
            Self::KNOWN,
            stringify!(
                cudaSuccess cudaErrorInvalidValue cudaErrorMemoryAllocation
                cudaErrorInitializationError cudaErrorCudartUnloading
                cudaErrorProfilerDisabled cudaErrorProfilerNotInitialized
                cudaErrorProfilerAlreadyStarted cudaErrorProfilerAlreadyStopped
                cudaErrorInvalidConfiguration cudaErrorVersionTranslation
                cudaErrorInvalidPitchValue cudaErrorInvalidSymbol
                cudaErrorInvalidHostPointer cudaErrorInvalidDevicePointer
                cudaErrorInvalidTexture cudaErrorInvalidTextureBinding
                cudaErrorInvalidChannelDescriptor cudaErrorInvalidMemcpyDirection
                cudaErrorAddressOfConstant cudaErrorTextureFetchFailed
                cudaErrorTextureNotBound cudaErrorSynchronizationError
                cudaErrorInvalidFilterSetting cudaErrorInvalidNormSetting
                cudaErrorMixedDeviceExecution cudaErrorNotYetImplemented
                cudaErrorMemoryValueTooLarge cudaErrorStubLibrary
                cudaErrorInsufficientDriver cudaErrorCallRequiresNewerDriver
                cudaErrorInvalidSurface cudaErrorDuplicateVariableName
                cudaErrorDuplicateTextureName cudaErrorDuplicateSurfaceName
                cudaErrorDevicesUnavailable cudaErrorIncompatibleDriverContext
                cudaErrorMissingConfiguration cudaErrorPriorLaunchFailure
                cudaErrorLaunchMaxDepthExceeded cudaErrorLaunchFileScopedTex
                cudaErrorLaunchFileScopedSurf cudaErrorSyncDepthExceeded
                cudaErrorLaunchPendingCountExceeded cudaErrorInvalidDeviceFunction
                cudaErrorNoDevice cudaErrorInvalidDevice cudaErrorDeviceNotLicensed
                cudaErrorSoftwareValidityNotEstablished cudaErrorStartupFailure
                cudaErrorInvalidKernelImage cudaErrorDeviceUninitialized
                cudaErrorMapBufferObjectFailed cudaErrorUnmapBufferObjectFailed
                cudaErrorArrayIsMapped cudaErrorAlreadyMapped
                cudaErrorNoKernelImageForDevice cudaErrorAlreadyAcquired
                cudaErrorNotMapped cudaErrorNotMappedAsArray cudaErrorNotMappedAsPointer
                cudaErrorECCUncorrectable cudaErrorUnsupportedLimit
                cudaErrorDeviceAlreadyInUse cudaErrorPeerAccessUnsupported
                cudaErrorInvalidPtx cudaErrorInvalidGraphicsContext
                cudaErrorNvlinkUncorrectable cudaErrorJitCompilerNotFound
                cudaErrorUnsupportedPtxVersion cudaErrorJitCompilationDisabled
                cudaErrorUnsupportedExecAffinity cudaErrorUnsupportedDevSideSync
                cudaErrorContained cudaErrorInsufficientLoaderVersion
                cudaErrorInvalidSource cudaErrorFileNotFound
                cudaErrorSharedObjectSymbolNotFound cudaErrorSharedObjectInitFailed
                cudaErrorOperatingSystem cudaErrorInvalidResourceHandle
                cudaErrorIllegalState cudaErrorLossyQuery cudaErrorSymbolNotFound
                cudaErrorNotReady cudaErrorIllegalAddress cudaErrorLaunchOutOfResources
                cudaErrorLaunchTimeout cudaErrorLaunchIncompatibleTexturing
                cudaErrorPeerAccessAlreadyEnabled cudaErrorPeerAccessNotEnabled
                cudaErrorSetOnActiveProcess cudaErrorContextIsDestroyed cudaErrorAssert
                cudaErrorTooManyPeers cudaErrorHostMemoryAlreadyRegistered
                cudaErrorHostMemoryNotRegistered cudaErrorHardwareStackError
                cudaErrorIllegalInstruction cudaErrorMisalignedAddress
                cudaErrorInvalidAddressSpace cudaErrorInvalidPc cudaErrorLaunchFailure
                cudaErrorCooperativeLaunchTooLarge cudaErrorTensorMemoryLeak
                cudaErrorNotPermitted cudaErrorNotSupported cudaErrorSystemNotReady
                cudaErrorSystemDriverMismatch cudaErrorCompatNotSupportedOnDevice
                cudaErrorMpsConnectionFailed cudaErrorMpsRpcFailure
                cudaErrorMpsServerNotReady cudaErrorMpsMaxClientsReached
                cudaErrorMpsMaxConnectionsReached cudaErrorMpsClientTerminated
                cudaErrorCdpNotSupported cudaErrorCdpVersionMismatch
                cudaErrorStreamCaptureUnsupported cudaErrorStreamCaptureInvalidated
                cudaErrorStreamCaptureMerge cudaErrorStreamCaptureUnmatched
                cudaErrorStreamCaptureUnjoined cudaErrorStreamCaptureIsolation
                cudaErrorStreamCaptureImplicit cudaErrorCapturedEvent
                cudaErrorStreamCaptureWrongThread cudaErrorTimeout
                cudaErrorGraphExecUpdateFailure cudaErrorExternalDevice
                cudaErrorInvalidClusterSize cudaErrorFunctionNotLoaded
                cudaErrorInvalidResourceType cudaErrorInvalidResourceConfiguration
                cudaErrorStreamDetached cudaErrorGraphRecaptureFailure
                cudaErrorFabricNotReady cudaErrorUnknown cudaErrorApiFailureBase
            ),
        )
    }
    fn constant_name(self) -> Option<&'static str> {
        crate::support::status::name_of(
            self,
            Self::KNOWN,
            stringify!(
                SUCCESS INVALID_VALUE MEMORY_ALLOCATION INITIALIZATION_ERROR
                CUDART_UNLOADING PROFILER_DISABLED PROFILER_NOT_INITIALIZED
                PROFILER_ALREADY_STARTED PROFILER_ALREADY_STOPPED INVALID_CONFIGURATION
                VERSION_TRANSLATION INVALID_PITCH_VALUE INVALID_SYMBOL
                INVALID_HOST_POINTER INVALID_DEVICE_POINTER INVALID_TEXTURE
                INVALID_TEXTURE_BINDING INVALID_CHANNEL_DESCRIPTOR
                INVALID_MEMCPY_DIRECTION ADDRESS_OF_CONSTANT TEXTURE_FETCH_FAILED
                TEXTURE_NOT_BOUND SYNCHRONIZATION_ERROR INVALID_FILTER_SETTING
                INVALID_NORM_SETTING MIXED_DEVICE_EXECUTION NOT_YET_IMPLEMENTED
                MEMORY_VALUE_TOO_LARGE STUB_LIBRARY INSUFFICIENT_DRIVER
                CALL_REQUIRES_NEWER_DRIVER INVALID_SURFACE DUPLICATE_VARIABLE_NAME
                DUPLICATE_TEXTURE_NAME DUPLICATE_SURFACE_NAME DEVICES_UNAVAILABLE
                INCOMPATIBLE_DRIVER_CONTEXT MISSING_CONFIGURATION PRIOR_LAUNCH_FAILURE
                LAUNCH_MAX_DEPTH_EXCEEDED LAUNCH_FILE_SCOPED_TEX LAUNCH_FILE_SCOPED_SURF
                SYNC_DEPTH_EXCEEDED LAUNCH_PENDING_COUNT_EXCEEDED INVALID_DEVICE_FUNCTION
                NO_DEVICE INVALID_DEVICE DEVICE_NOT_LICENSED
                SOFTWARE_VALIDITY_NOT_ESTABLISHED STARTUP_FAILURE INVALID_KERNEL_IMAGE
                DEVICE_UNINITIALIZED MAP_BUFFER_OBJECT_FAILED UNMAP_BUFFER_OBJECT_FAILED
                ARRAY_IS_MAPPED ALREADY_MAPPED NO_KERNEL_IMAGE_FOR_DEVICE
                ALREADY_ACQUIRED NOT_MAPPED NOT_MAPPED_AS_ARRAY NOT_MAPPED_AS_POINTER
                ECC_UNCORRECTABLE UNSUPPORTED_LIMIT DEVICE_ALREADY_IN_USE
                PEER_ACCESS_UNSUPPORTED INVALID_PTX INVALID_GRAPHICS_CONTEXT
                NVLINK_UNCORRECTABLE JIT_COMPILER_NOT_FOUND UNSUPPORTED_PTX_VERSION
                JIT_COMPILATION_DISABLED UNSUPPORTED_EXEC_AFFINITY
                UNSUPPORTED_DEV_SIDE_SYNC CONTAINED INSUFFICIENT_LOADER_VERSION
                INVALID_SOURCE FILE_NOT_FOUND SHARED_OBJECT_SYMBOL_NOT_FOUND
                SHARED_OBJECT_INIT_FAILED OPERATING_SYSTEM INVALID_RESOURCE_HANDLE
                ILLEGAL_STATE LOSSY_QUERY SYMBOL_NOT_FOUND NOT_READY ILLEGAL_ADDRESS
                LAUNCH_OUT_OF_RESOURCES LAUNCH_TIMEOUT LAUNCH_INCOMPATIBLE_TEXTURING
                PEER_ACCESS_ALREADY_ENABLED PEER_ACCESS_NOT_ENABLED SET_ON_ACTIVE_PROCESS
                CONTEXT_IS_DESTROYED ASSERT TOO_MANY_PEERS HOST_MEMORY_ALREADY_REGISTERED
                HOST_MEMORY_NOT_REGISTERED HARDWARE_STACK_ERROR ILLEGAL_INSTRUCTION
                MISALIGNED_ADDRESS INVALID_ADDRESS_SPACE INVALID_PC LAUNCH_FAILURE
                COOPERATIVE_LAUNCH_TOO_LARGE TENSOR_MEMORY_LEAK NOT_PERMITTED
                NOT_SUPPORTED SYSTEM_NOT_READY SYSTEM_DRIVER_MISMATCH
                COMPAT_NOT_SUPPORTED_ON_DEVICE MPS_CONNECTION_FAILED MPS_RPC_FAILURE
                MPS_SERVER_NOT_READY MPS_MAX_CLIENTS_REACHED MPS_MAX_CONNECTIONS_REACHED
                MPS_CLIENT_TERMINATED CDP_NOT_SUPPORTED CDP_VERSION_MISMATCH
                STREAM_CAPTURE_UNSUPPORTED STREAM_CAPTURE_INVALIDATED
                STREAM_CAPTURE_MERGE STREAM_CAPTURE_UNMATCHED STREAM_CAPTURE_UNJOINED
                STREAM_CAPTURE_ISOLATION STREAM_CAPTURE_IMPLICIT CAPTURED_EVENT
                STREAM_CAPTURE_WRONG_THREAD TIMEOUT GRAPH_EXEC_UPDATE_FAILURE
                EXTERNAL_DEVICE INVALID_CLUSTER_SIZE FUNCTION_NOT_LOADED
                INVALID_RESOURCE_TYPE INVALID_RESOURCE_CONFIGURATION STREAM_DETACHED
                GRAPH_RECAPTURE_FAILURE FABRIC_NOT_READY UNKNOWN API_FAILURE_BASE
            ),
        )
    }
    /// Whether it reports success.
    #[inline]
    pub const fn is_success(self) -> bool {
        matches!(self.0, 0)
    }
    /// Whether the library's state is lost, so that later calls fail too.
    ///
    /// - [`CONTAINED`](Self::CONTAINED)
    /// - [`ILLEGAL_ADDRESS`](Self::ILLEGAL_ADDRESS)
    /// - [`LAUNCH_TIMEOUT`](Self::LAUNCH_TIMEOUT)
    /// - [`ASSERT`](Self::ASSERT)
    /// - [`HARDWARE_STACK_ERROR`](Self::HARDWARE_STACK_ERROR)
    /// - [`ILLEGAL_INSTRUCTION`](Self::ILLEGAL_INSTRUCTION)
    /// - [`MISALIGNED_ADDRESS`](Self::MISALIGNED_ADDRESS)
    /// - [`INVALID_ADDRESS_SPACE`](Self::INVALID_ADDRESS_SPACE)
    /// - [`INVALID_PC`](Self::INVALID_PC)
    /// - [`LAUNCH_FAILURE`](Self::LAUNCH_FAILURE)
    /// - [`TENSOR_MEMORY_LEAK`](Self::TENSOR_MEMORY_LEAK)
    /// - [`MPS_CLIENT_TERMINATED`](Self::MPS_CLIENT_TERMINATED)
    /// - [`EXTERNAL_DEVICE`](Self::EXTERNAL_DEVICE)
    #[inline]
    pub const fn is_fatal(self) -> bool {
        matches!(
            self.0, 226 | 700 | 702 | 710 | 714 | 715 | 716 | 717 | 718 | 719 | 721 | 810
            | 911
        )
    }
}

status!(
    Status, u32, invalid = 1, too_small = None, not_ready = Some(600), hint =
    "the context is lost, and an earlier launch may be the cause"
);
