// Written by doxybind. Do not edit: change the configuration and generate it again.

//! The status codes, and the error that every function's error converts into.

use super::*;

/// The failure of any function in this module. Each function's own error converts into it with `?`.
pub type Error = crate::ApiError<Status>;

/// What a function reports. A value that has no constant here is kept as it is.
#[doc(alias("cudaError", "cudaError_t"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct Status(u32);
impl Status {
    /// `cudaSuccess` in C.
    #[doc(alias = "cudaSuccess")]
    pub const SUCCESS: Self = Self(0);
    /// `cudaErrorInvalidValue` in C.
    #[doc(alias = "cudaErrorInvalidValue")]
    pub const INVALID_VALUE: Self = Self(1);
    /// `cudaErrorMemoryAllocation` in C.
    #[doc(alias = "cudaErrorMemoryAllocation")]
    pub const MEMORY_ALLOCATION: Self = Self(2);
    /// `cudaErrorInitializationError` in C.
    #[doc(alias = "cudaErrorInitializationError")]
    pub const INITIALIZATION_ERROR: Self = Self(3);
    /// `cudaErrorCudartUnloading` in C.
    #[doc(alias = "cudaErrorCudartUnloading")]
    pub const CUDART_UNLOADING: Self = Self(4);
    /// `cudaErrorProfilerDisabled` in C.
    #[doc(alias = "cudaErrorProfilerDisabled")]
    pub const PROFILER_DISABLED: Self = Self(5);
    /// `cudaErrorProfilerNotInitialized` in C.
    ///
    /// **Deprecated.**
    #[doc(alias = "cudaErrorProfilerNotInitialized")]
    pub const PROFILER_NOT_INITIALIZED: Self = Self(6);
    /// `cudaErrorProfilerAlreadyStarted` in C.
    ///
    /// **Deprecated.**
    #[doc(alias = "cudaErrorProfilerAlreadyStarted")]
    pub const PROFILER_ALREADY_STARTED: Self = Self(7);
    /// `cudaErrorProfilerAlreadyStopped` in C.
    ///
    /// **Deprecated.**
    #[doc(alias = "cudaErrorProfilerAlreadyStopped")]
    pub const PROFILER_ALREADY_STOPPED: Self = Self(8);
    /// `cudaErrorInvalidConfiguration` in C.
    #[doc(alias = "cudaErrorInvalidConfiguration")]
    pub const INVALID_CONFIGURATION: Self = Self(9);
    /// `cudaErrorVersionTranslation` in C.
    #[doc(alias = "cudaErrorVersionTranslation")]
    pub const VERSION_TRANSLATION: Self = Self(10);
    /// `cudaErrorInvalidPitchValue` in C.
    #[doc(alias = "cudaErrorInvalidPitchValue")]
    pub const INVALID_PITCH_VALUE: Self = Self(12);
    /// `cudaErrorInvalidSymbol` in C.
    #[doc(alias = "cudaErrorInvalidSymbol")]
    pub const INVALID_SYMBOL: Self = Self(13);
    /// `cudaErrorInvalidHostPointer` in C.
    ///
    /// **Deprecated.**
    #[doc(alias = "cudaErrorInvalidHostPointer")]
    pub const INVALID_HOST_POINTER: Self = Self(16);
    /// `cudaErrorInvalidDevicePointer` in C.
    ///
    /// **Deprecated.**
    #[doc(alias = "cudaErrorInvalidDevicePointer")]
    pub const INVALID_DEVICE_POINTER: Self = Self(17);
    /// `cudaErrorInvalidTexture` in C.
    #[doc(alias = "cudaErrorInvalidTexture")]
    pub const INVALID_TEXTURE: Self = Self(18);
    /// `cudaErrorInvalidTextureBinding` in C.
    #[doc(alias = "cudaErrorInvalidTextureBinding")]
    pub const INVALID_TEXTURE_BINDING: Self = Self(19);
    /// `cudaErrorInvalidChannelDescriptor` in C.
    #[doc(alias = "cudaErrorInvalidChannelDescriptor")]
    pub const INVALID_CHANNEL_DESCRIPTOR: Self = Self(20);
    /// `cudaErrorInvalidMemcpyDirection` in C.
    #[doc(alias = "cudaErrorInvalidMemcpyDirection")]
    pub const INVALID_MEMCPY_DIRECTION: Self = Self(21);
    /// `cudaErrorAddressOfConstant` in C.
    ///
    /// **Deprecated.**
    #[doc(alias = "cudaErrorAddressOfConstant")]
    pub const ADDRESS_OF_CONSTANT: Self = Self(22);
    /// `cudaErrorTextureFetchFailed` in C.
    ///
    /// **Deprecated.**
    #[doc(alias = "cudaErrorTextureFetchFailed")]
    pub const TEXTURE_FETCH_FAILED: Self = Self(23);
    /// `cudaErrorTextureNotBound` in C.
    ///
    /// **Deprecated.**
    #[doc(alias = "cudaErrorTextureNotBound")]
    pub const TEXTURE_NOT_BOUND: Self = Self(24);
    /// `cudaErrorSynchronizationError` in C.
    ///
    /// **Deprecated.**
    #[doc(alias = "cudaErrorSynchronizationError")]
    pub const SYNCHRONIZATION_ERROR: Self = Self(25);
    /// `cudaErrorInvalidFilterSetting` in C.
    #[doc(alias = "cudaErrorInvalidFilterSetting")]
    pub const INVALID_FILTER_SETTING: Self = Self(26);
    /// `cudaErrorInvalidNormSetting` in C.
    #[doc(alias = "cudaErrorInvalidNormSetting")]
    pub const INVALID_NORM_SETTING: Self = Self(27);
    /// `cudaErrorMixedDeviceExecution` in C.
    ///
    /// **Deprecated.**
    #[doc(alias = "cudaErrorMixedDeviceExecution")]
    pub const MIXED_DEVICE_EXECUTION: Self = Self(28);
    /// `cudaErrorNotYetImplemented` in C.
    ///
    /// **Deprecated.**
    #[doc(alias = "cudaErrorNotYetImplemented")]
    pub const NOT_YET_IMPLEMENTED: Self = Self(31);
    /// `cudaErrorMemoryValueTooLarge` in C.
    ///
    /// **Deprecated.**
    #[doc(alias = "cudaErrorMemoryValueTooLarge")]
    pub const MEMORY_VALUE_TOO_LARGE: Self = Self(32);
    /// `cudaErrorStubLibrary` in C.
    #[doc(alias = "cudaErrorStubLibrary")]
    pub const STUB_LIBRARY: Self = Self(34);
    /// `cudaErrorInsufficientDriver` in C.
    #[doc(alias = "cudaErrorInsufficientDriver")]
    pub const INSUFFICIENT_DRIVER: Self = Self(35);
    /// `cudaErrorCallRequiresNewerDriver` in C.
    #[doc(alias = "cudaErrorCallRequiresNewerDriver")]
    pub const CALL_REQUIRES_NEWER_DRIVER: Self = Self(36);
    /// `cudaErrorInvalidSurface` in C.
    #[doc(alias = "cudaErrorInvalidSurface")]
    pub const INVALID_SURFACE: Self = Self(37);
    /// `cudaErrorDuplicateVariableName` in C.
    #[doc(alias = "cudaErrorDuplicateVariableName")]
    pub const DUPLICATE_VARIABLE_NAME: Self = Self(43);
    /// `cudaErrorDuplicateTextureName` in C.
    #[doc(alias = "cudaErrorDuplicateTextureName")]
    pub const DUPLICATE_TEXTURE_NAME: Self = Self(44);
    /// `cudaErrorDuplicateSurfaceName` in C.
    #[doc(alias = "cudaErrorDuplicateSurfaceName")]
    pub const DUPLICATE_SURFACE_NAME: Self = Self(45);
    /// `cudaErrorDevicesUnavailable` in C.
    #[doc(alias = "cudaErrorDevicesUnavailable")]
    pub const DEVICES_UNAVAILABLE: Self = Self(46);
    /// `cudaErrorIncompatibleDriverContext` in C.
    #[doc(alias = "cudaErrorIncompatibleDriverContext")]
    pub const INCOMPATIBLE_DRIVER_CONTEXT: Self = Self(49);
    /// `cudaErrorMissingConfiguration` in C.
    #[doc(alias = "cudaErrorMissingConfiguration")]
    pub const MISSING_CONFIGURATION: Self = Self(52);
    /// `cudaErrorPriorLaunchFailure` in C.
    ///
    /// **Deprecated.**
    #[doc(alias = "cudaErrorPriorLaunchFailure")]
    pub const PRIOR_LAUNCH_FAILURE: Self = Self(53);
    /// `cudaErrorLaunchMaxDepthExceeded` in C.
    #[doc(alias = "cudaErrorLaunchMaxDepthExceeded")]
    pub const LAUNCH_MAX_DEPTH_EXCEEDED: Self = Self(65);
    /// `cudaErrorLaunchFileScopedTex` in C.
    #[doc(alias = "cudaErrorLaunchFileScopedTex")]
    pub const LAUNCH_FILE_SCOPED_TEX: Self = Self(66);
    /// `cudaErrorLaunchFileScopedSurf` in C.
    #[doc(alias = "cudaErrorLaunchFileScopedSurf")]
    pub const LAUNCH_FILE_SCOPED_SURF: Self = Self(67);
    /// `cudaErrorSyncDepthExceeded` in C.
    #[doc(alias = "cudaErrorSyncDepthExceeded")]
    pub const SYNC_DEPTH_EXCEEDED: Self = Self(68);
    /// `cudaErrorLaunchPendingCountExceeded` in C.
    #[doc(alias = "cudaErrorLaunchPendingCountExceeded")]
    pub const LAUNCH_PENDING_COUNT_EXCEEDED: Self = Self(69);
    /// `cudaErrorInvalidDeviceFunction` in C.
    #[doc(alias = "cudaErrorInvalidDeviceFunction")]
    pub const INVALID_DEVICE_FUNCTION: Self = Self(98);
    /// `cudaErrorNoDevice` in C.
    #[doc(alias = "cudaErrorNoDevice")]
    pub const NO_DEVICE: Self = Self(100);
    /// `cudaErrorInvalidDevice` in C.
    #[doc(alias = "cudaErrorInvalidDevice")]
    pub const INVALID_DEVICE: Self = Self(101);
    /// `cudaErrorDeviceNotLicensed` in C.
    #[doc(alias = "cudaErrorDeviceNotLicensed")]
    pub const DEVICE_NOT_LICENSED: Self = Self(102);
    /// `cudaErrorSoftwareValidityNotEstablished` in C.
    #[doc(alias = "cudaErrorSoftwareValidityNotEstablished")]
    pub const SOFTWARE_VALIDITY_NOT_ESTABLISHED: Self = Self(103);
    /// `cudaErrorStartupFailure` in C.
    #[doc(alias = "cudaErrorStartupFailure")]
    pub const STARTUP_FAILURE: Self = Self(127);
    /// `cudaErrorInvalidKernelImage` in C.
    #[doc(alias = "cudaErrorInvalidKernelImage")]
    pub const INVALID_KERNEL_IMAGE: Self = Self(200);
    /// `cudaErrorDeviceUninitialized` in C.
    #[doc(alias = "cudaErrorDeviceUninitialized")]
    pub const DEVICE_UNINITIALIZED: Self = Self(201);
    /// `cudaErrorMapBufferObjectFailed` in C.
    #[doc(alias = "cudaErrorMapBufferObjectFailed")]
    pub const MAP_BUFFER_OBJECT_FAILED: Self = Self(205);
    /// `cudaErrorUnmapBufferObjectFailed` in C.
    #[doc(alias = "cudaErrorUnmapBufferObjectFailed")]
    pub const UNMAP_BUFFER_OBJECT_FAILED: Self = Self(206);
    /// `cudaErrorArrayIsMapped` in C.
    #[doc(alias = "cudaErrorArrayIsMapped")]
    pub const ARRAY_IS_MAPPED: Self = Self(207);
    /// `cudaErrorAlreadyMapped` in C.
    #[doc(alias = "cudaErrorAlreadyMapped")]
    pub const ALREADY_MAPPED: Self = Self(208);
    /// `cudaErrorNoKernelImageForDevice` in C.
    #[doc(alias = "cudaErrorNoKernelImageForDevice")]
    pub const NO_KERNEL_IMAGE_FOR_DEVICE: Self = Self(209);
    /// `cudaErrorAlreadyAcquired` in C.
    #[doc(alias = "cudaErrorAlreadyAcquired")]
    pub const ALREADY_ACQUIRED: Self = Self(210);
    /// `cudaErrorNotMapped` in C.
    #[doc(alias = "cudaErrorNotMapped")]
    pub const NOT_MAPPED: Self = Self(211);
    /// `cudaErrorNotMappedAsArray` in C.
    #[doc(alias = "cudaErrorNotMappedAsArray")]
    pub const NOT_MAPPED_AS_ARRAY: Self = Self(212);
    /// `cudaErrorNotMappedAsPointer` in C.
    #[doc(alias = "cudaErrorNotMappedAsPointer")]
    pub const NOT_MAPPED_AS_POINTER: Self = Self(213);
    /// `cudaErrorECCUncorrectable` in C.
    #[doc(alias = "cudaErrorECCUncorrectable")]
    pub const ECC_UNCORRECTABLE: Self = Self(214);
    /// `cudaErrorUnsupportedLimit` in C.
    #[doc(alias = "cudaErrorUnsupportedLimit")]
    pub const UNSUPPORTED_LIMIT: Self = Self(215);
    /// `cudaErrorDeviceAlreadyInUse` in C.
    #[doc(alias = "cudaErrorDeviceAlreadyInUse")]
    pub const DEVICE_ALREADY_IN_USE: Self = Self(216);
    /// `cudaErrorPeerAccessUnsupported` in C.
    #[doc(alias = "cudaErrorPeerAccessUnsupported")]
    pub const PEER_ACCESS_UNSUPPORTED: Self = Self(217);
    /// `cudaErrorInvalidPtx` in C.
    #[doc(alias = "cudaErrorInvalidPtx")]
    pub const INVALID_PTX: Self = Self(218);
    /// `cudaErrorInvalidGraphicsContext` in C.
    #[doc(alias = "cudaErrorInvalidGraphicsContext")]
    pub const INVALID_GRAPHICS_CONTEXT: Self = Self(219);
    /// `cudaErrorNvlinkUncorrectable` in C.
    #[doc(alias = "cudaErrorNvlinkUncorrectable")]
    pub const NVLINK_UNCORRECTABLE: Self = Self(220);
    /// `cudaErrorJitCompilerNotFound` in C.
    #[doc(alias = "cudaErrorJitCompilerNotFound")]
    pub const JIT_COMPILER_NOT_FOUND: Self = Self(221);
    /// `cudaErrorUnsupportedPtxVersion` in C.
    #[doc(alias = "cudaErrorUnsupportedPtxVersion")]
    pub const UNSUPPORTED_PTX_VERSION: Self = Self(222);
    /// `cudaErrorJitCompilationDisabled` in C.
    #[doc(alias = "cudaErrorJitCompilationDisabled")]
    pub const JIT_COMPILATION_DISABLED: Self = Self(223);
    /// `cudaErrorUnsupportedExecAffinity` in C.
    #[doc(alias = "cudaErrorUnsupportedExecAffinity")]
    pub const UNSUPPORTED_EXEC_AFFINITY: Self = Self(224);
    /// `cudaErrorUnsupportedDevSideSync` in C.
    #[doc(alias = "cudaErrorUnsupportedDevSideSync")]
    pub const UNSUPPORTED_DEV_SIDE_SYNC: Self = Self(225);
    /// `cudaErrorContained` in C.
    #[doc(alias = "cudaErrorContained")]
    pub const CONTAINED: Self = Self(226);
    /// `cudaErrorInsufficientLoaderVersion` in C.
    #[doc(alias = "cudaErrorInsufficientLoaderVersion")]
    pub const INSUFFICIENT_LOADER_VERSION: Self = Self(227);
    /// `cudaErrorInvalidSource` in C.
    #[doc(alias = "cudaErrorInvalidSource")]
    pub const INVALID_SOURCE: Self = Self(300);
    /// `cudaErrorFileNotFound` in C.
    #[doc(alias = "cudaErrorFileNotFound")]
    pub const FILE_NOT_FOUND: Self = Self(301);
    /// `cudaErrorSharedObjectSymbolNotFound` in C.
    #[doc(alias = "cudaErrorSharedObjectSymbolNotFound")]
    pub const SHARED_OBJECT_SYMBOL_NOT_FOUND: Self = Self(302);
    /// `cudaErrorSharedObjectInitFailed` in C.
    #[doc(alias = "cudaErrorSharedObjectInitFailed")]
    pub const SHARED_OBJECT_INIT_FAILED: Self = Self(303);
    /// `cudaErrorOperatingSystem` in C.
    #[doc(alias = "cudaErrorOperatingSystem")]
    pub const OPERATING_SYSTEM: Self = Self(304);
    /// `cudaErrorInvalidResourceHandle` in C.
    #[doc(alias = "cudaErrorInvalidResourceHandle")]
    pub const INVALID_RESOURCE_HANDLE: Self = Self(400);
    /// `cudaErrorIllegalState` in C.
    #[doc(alias = "cudaErrorIllegalState")]
    pub const ILLEGAL_STATE: Self = Self(401);
    /// `cudaErrorLossyQuery` in C.
    #[doc(alias = "cudaErrorLossyQuery")]
    pub const LOSSY_QUERY: Self = Self(402);
    /// `cudaErrorSymbolNotFound` in C.
    #[doc(alias = "cudaErrorSymbolNotFound")]
    pub const SYMBOL_NOT_FOUND: Self = Self(500);
    /// `cudaErrorNotReady` in C.
    #[doc(alias = "cudaErrorNotReady")]
    pub const NOT_READY: Self = Self(600);
    /// `cudaErrorIllegalAddress` in C.
    #[doc(alias = "cudaErrorIllegalAddress")]
    pub const ILLEGAL_ADDRESS: Self = Self(700);
    /// `cudaErrorLaunchOutOfResources` in C.
    #[doc(alias = "cudaErrorLaunchOutOfResources")]
    pub const LAUNCH_OUT_OF_RESOURCES: Self = Self(701);
    /// `cudaErrorLaunchTimeout` in C.
    #[doc(alias = "cudaErrorLaunchTimeout")]
    pub const LAUNCH_TIMEOUT: Self = Self(702);
    /// `cudaErrorLaunchIncompatibleTexturing` in C.
    #[doc(alias = "cudaErrorLaunchIncompatibleTexturing")]
    pub const LAUNCH_INCOMPATIBLE_TEXTURING: Self = Self(703);
    /// `cudaErrorPeerAccessAlreadyEnabled` in C.
    #[doc(alias = "cudaErrorPeerAccessAlreadyEnabled")]
    pub const PEER_ACCESS_ALREADY_ENABLED: Self = Self(704);
    /// `cudaErrorPeerAccessNotEnabled` in C.
    #[doc(alias = "cudaErrorPeerAccessNotEnabled")]
    pub const PEER_ACCESS_NOT_ENABLED: Self = Self(705);
    /// `cudaErrorSetOnActiveProcess` in C.
    #[doc(alias = "cudaErrorSetOnActiveProcess")]
    pub const SET_ON_ACTIVE_PROCESS: Self = Self(708);
    /// `cudaErrorContextIsDestroyed` in C.
    #[doc(alias = "cudaErrorContextIsDestroyed")]
    pub const CONTEXT_IS_DESTROYED: Self = Self(709);
    /// `cudaErrorAssert` in C.
    #[doc(alias = "cudaErrorAssert")]
    pub const ASSERT: Self = Self(710);
    /// `cudaErrorTooManyPeers` in C.
    #[doc(alias = "cudaErrorTooManyPeers")]
    pub const TOO_MANY_PEERS: Self = Self(711);
    /// `cudaErrorHostMemoryAlreadyRegistered` in C.
    #[doc(alias = "cudaErrorHostMemoryAlreadyRegistered")]
    pub const HOST_MEMORY_ALREADY_REGISTERED: Self = Self(712);
    /// `cudaErrorHostMemoryNotRegistered` in C.
    #[doc(alias = "cudaErrorHostMemoryNotRegistered")]
    pub const HOST_MEMORY_NOT_REGISTERED: Self = Self(713);
    /// `cudaErrorHardwareStackError` in C.
    #[doc(alias = "cudaErrorHardwareStackError")]
    pub const HARDWARE_STACK_ERROR: Self = Self(714);
    /// `cudaErrorIllegalInstruction` in C.
    #[doc(alias = "cudaErrorIllegalInstruction")]
    pub const ILLEGAL_INSTRUCTION: Self = Self(715);
    /// `cudaErrorMisalignedAddress` in C.
    #[doc(alias = "cudaErrorMisalignedAddress")]
    pub const MISALIGNED_ADDRESS: Self = Self(716);
    /// `cudaErrorInvalidAddressSpace` in C.
    #[doc(alias = "cudaErrorInvalidAddressSpace")]
    pub const INVALID_ADDRESS_SPACE: Self = Self(717);
    /// `cudaErrorInvalidPc` in C.
    #[doc(alias = "cudaErrorInvalidPc")]
    pub const INVALID_PC: Self = Self(718);
    /// `cudaErrorLaunchFailure` in C.
    #[doc(alias = "cudaErrorLaunchFailure")]
    pub const LAUNCH_FAILURE: Self = Self(719);
    /// `cudaErrorCooperativeLaunchTooLarge` in C.
    #[doc(alias = "cudaErrorCooperativeLaunchTooLarge")]
    pub const COOPERATIVE_LAUNCH_TOO_LARGE: Self = Self(720);
    /// `cudaErrorTensorMemoryLeak` in C.
    #[doc(alias = "cudaErrorTensorMemoryLeak")]
    pub const TENSOR_MEMORY_LEAK: Self = Self(721);
    /// `cudaErrorNotPermitted` in C.
    #[doc(alias = "cudaErrorNotPermitted")]
    pub const NOT_PERMITTED: Self = Self(800);
    /// `cudaErrorNotSupported` in C.
    #[doc(alias = "cudaErrorNotSupported")]
    pub const NOT_SUPPORTED: Self = Self(801);
    /// `cudaErrorSystemNotReady` in C.
    #[doc(alias = "cudaErrorSystemNotReady")]
    pub const SYSTEM_NOT_READY: Self = Self(802);
    /// `cudaErrorSystemDriverMismatch` in C.
    #[doc(alias = "cudaErrorSystemDriverMismatch")]
    pub const SYSTEM_DRIVER_MISMATCH: Self = Self(803);
    /// `cudaErrorCompatNotSupportedOnDevice` in C.
    #[doc(alias = "cudaErrorCompatNotSupportedOnDevice")]
    pub const COMPAT_NOT_SUPPORTED_ON_DEVICE: Self = Self(804);
    /// `cudaErrorMpsConnectionFailed` in C.
    #[doc(alias = "cudaErrorMpsConnectionFailed")]
    pub const MPS_CONNECTION_FAILED: Self = Self(805);
    /// `cudaErrorMpsRpcFailure` in C.
    #[doc(alias = "cudaErrorMpsRpcFailure")]
    pub const MPS_RPC_FAILURE: Self = Self(806);
    /// `cudaErrorMpsServerNotReady` in C.
    #[doc(alias = "cudaErrorMpsServerNotReady")]
    pub const MPS_SERVER_NOT_READY: Self = Self(807);
    /// `cudaErrorMpsMaxClientsReached` in C.
    #[doc(alias = "cudaErrorMpsMaxClientsReached")]
    pub const MPS_MAX_CLIENTS_REACHED: Self = Self(808);
    /// `cudaErrorMpsMaxConnectionsReached` in C.
    #[doc(alias = "cudaErrorMpsMaxConnectionsReached")]
    pub const MPS_MAX_CONNECTIONS_REACHED: Self = Self(809);
    /// `cudaErrorMpsClientTerminated` in C.
    #[doc(alias = "cudaErrorMpsClientTerminated")]
    pub const MPS_CLIENT_TERMINATED: Self = Self(810);
    /// `cudaErrorCdpNotSupported` in C.
    #[doc(alias = "cudaErrorCdpNotSupported")]
    pub const CDP_NOT_SUPPORTED: Self = Self(811);
    /// `cudaErrorCdpVersionMismatch` in C.
    #[doc(alias = "cudaErrorCdpVersionMismatch")]
    pub const CDP_VERSION_MISMATCH: Self = Self(812);
    /// `cudaErrorStreamCaptureUnsupported` in C.
    #[doc(alias = "cudaErrorStreamCaptureUnsupported")]
    pub const STREAM_CAPTURE_UNSUPPORTED: Self = Self(900);
    /// `cudaErrorStreamCaptureInvalidated` in C.
    #[doc(alias = "cudaErrorStreamCaptureInvalidated")]
    pub const STREAM_CAPTURE_INVALIDATED: Self = Self(901);
    /// `cudaErrorStreamCaptureMerge` in C.
    #[doc(alias = "cudaErrorStreamCaptureMerge")]
    pub const STREAM_CAPTURE_MERGE: Self = Self(902);
    /// `cudaErrorStreamCaptureUnmatched` in C.
    #[doc(alias = "cudaErrorStreamCaptureUnmatched")]
    pub const STREAM_CAPTURE_UNMATCHED: Self = Self(903);
    /// `cudaErrorStreamCaptureUnjoined` in C.
    #[doc(alias = "cudaErrorStreamCaptureUnjoined")]
    pub const STREAM_CAPTURE_UNJOINED: Self = Self(904);
    /// `cudaErrorStreamCaptureIsolation` in C.
    #[doc(alias = "cudaErrorStreamCaptureIsolation")]
    pub const STREAM_CAPTURE_ISOLATION: Self = Self(905);
    /// `cudaErrorStreamCaptureImplicit` in C.
    #[doc(alias = "cudaErrorStreamCaptureImplicit")]
    pub const STREAM_CAPTURE_IMPLICIT: Self = Self(906);
    /// `cudaErrorCapturedEvent` in C.
    #[doc(alias = "cudaErrorCapturedEvent")]
    pub const CAPTURED_EVENT: Self = Self(907);
    /// `cudaErrorStreamCaptureWrongThread` in C.
    #[doc(alias = "cudaErrorStreamCaptureWrongThread")]
    pub const STREAM_CAPTURE_WRONG_THREAD: Self = Self(908);
    /// `cudaErrorTimeout` in C.
    #[doc(alias = "cudaErrorTimeout")]
    pub const TIMEOUT: Self = Self(909);
    /// `cudaErrorGraphExecUpdateFailure` in C.
    #[doc(alias = "cudaErrorGraphExecUpdateFailure")]
    pub const GRAPH_EXEC_UPDATE_FAILURE: Self = Self(910);
    /// `cudaErrorExternalDevice` in C.
    #[doc(alias = "cudaErrorExternalDevice")]
    pub const EXTERNAL_DEVICE: Self = Self(911);
    /// `cudaErrorInvalidClusterSize` in C.
    #[doc(alias = "cudaErrorInvalidClusterSize")]
    pub const INVALID_CLUSTER_SIZE: Self = Self(912);
    /// `cudaErrorFunctionNotLoaded` in C.
    #[doc(alias = "cudaErrorFunctionNotLoaded")]
    pub const FUNCTION_NOT_LOADED: Self = Self(913);
    /// `cudaErrorInvalidResourceType` in C.
    #[doc(alias = "cudaErrorInvalidResourceType")]
    pub const INVALID_RESOURCE_TYPE: Self = Self(914);
    /// `cudaErrorInvalidResourceConfiguration` in C.
    #[doc(alias = "cudaErrorInvalidResourceConfiguration")]
    pub const INVALID_RESOURCE_CONFIGURATION: Self = Self(915);
    /// `cudaErrorStreamDetached` in C.
    #[doc(alias = "cudaErrorStreamDetached")]
    pub const STREAM_DETACHED: Self = Self(917);
    /// `cudaErrorGraphRecaptureFailure` in C.
    #[doc(alias = "cudaErrorGraphRecaptureFailure")]
    pub const GRAPH_RECAPTURE_FAILURE: Self = Self(918);
    /// `cudaErrorFabricNotReady` in C.
    #[doc(alias = "cudaErrorFabricNotReady")]
    pub const FABRIC_NOT_READY: Self = Self(919);
    /// `cudaErrorUnknown` in C.
    #[doc(alias = "cudaErrorUnknown")]
    pub const UNKNOWN: Self = Self(999);
    /// `cudaErrorApiFailureBase` in C.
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
