// Written by doxybind. Do not edit: change the configuration and generate it again.

//! cudnn_graph.h

use super::*;

/// Creates an empty backend descriptor of one kind, such as a tensor, an operation or a plan.
/// Fill it with [`backend_set_attribute()`], and then call [`backend_finalize()`].
///
/// Free the result with [`backend_destroy_descriptor()`].
///
/// # Parameters
///
/// - `descriptor` is the return value
///
/// # Errors
///
/// [`BackendCreateDescriptorError`] has `SublibraryVersionMismatch`, `SublibraryLoadingFailed`,
/// `BadParam`, `NotSupported`, `InternalError`, `AllocFailed`.
///
/// # Safety
///
/// - No argument shows a hazard, but what the call does has not been checked. It must not invalidate anything that is still in use.
///
/// # In C
///
/// ```c
/// cudnnStatus_t cudnnBackendCreateDescriptor(
///     cudnnBackendDescriptorType_t descriptorType,
///     cudnnBackendDescriptor_t *descriptor);
/// ```
///
/// [`sys::cudnnBackendCreateDescriptor`](static@sys::cudnnBackendCreateDescriptor) is the raw function.
#[doc(alias = "cudnnBackendCreateDescriptor")]
#[inline]
pub unsafe fn backend_create_descriptor(
    descriptor_type: BackendDescriptorType,
) -> Result<BackendDescriptor, BackendCreateDescriptorError> {
    let mut descriptor = BackendDescriptor::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudnnBackendCreateDescriptor,
            (descriptor_type.as_raw(), call::pointer(&mut descriptor)),
        )
    };
    call::check(returned, descriptor)
}

/// Why [`backend_create_descriptor()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum BackendCreateDescriptorError {
    /// The files of cuDNN that were loaded come from different releases.
    /// A part of cuDNN that is loaded on first use is missing, or comes from another release.
    /// `CUDNN_STATUS_SUBLIBRARY_VERSION_MISMATCH` (1002): from an override.
    SublibraryVersionMismatch,
    /// One of the libraries that cuDNN loads on demand could not be loaded.
    /// A part of cuDNN that is loaded on first use is missing, or comes from another release.
    /// `CUDNN_STATUS_SUBLIBRARY_LOADING_FAILED` (1008): from an override.
    SublibraryLoadingFailed,
    /// An argument is null or out of range, or does not agree with the others.
    /// `CUDNN_STATUS_BAD_PARAM` (2000): from an override.
    BadParam,
    /// cuDNN has no support for these settings, or for this combination of them.
    /// `CUDNN_STATUS_NOT_SUPPORTED` (3000): documented.
    NotSupported,
    /// A step inside cuDNN failed, such as a query of the device or the making of a stream.
    /// `CUDNN_STATUS_INTERNAL_ERROR` (4000): from an override.
    InternalError,
    /// The host has run out of memory.
    /// `CUDNN_STATUS_ALLOC_FAILED` (4003): documented.
    AllocFailed,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    BackendCreateDescriptorError, "cudnnBackendCreateDescriptor", [1002, 1008, 2000,
    3000, 4000, 4003]
);

/// Destroys a descriptor made by [`backend_create_descriptor()`].
///
/// # Errors
///
/// [`BackendDestroyDescriptorError`] has `BadParam`, `BadParamNullPointer`, `InternalError`,
/// `AllocFailed`.
///
/// # Safety
///
/// - `descriptor` must be live, and not null.
/// - Nothing may use what this call ends or invalidates, either during the call or after it.
/// - No other thread may use a descriptor while a call changes it.
///
/// # In C
///
/// ```c
/// cudnnStatus_t cudnnBackendDestroyDescriptor(cudnnBackendDescriptor_t descriptor);
/// ```
///
/// [`sys::cudnnBackendDestroyDescriptor`](static@sys::cudnnBackendDestroyDescriptor) is the raw function.
#[doc(alias = "cudnnBackendDestroyDescriptor")]
#[inline]
pub unsafe fn backend_destroy_descriptor(
    descriptor: BackendDescriptor,
) -> Result<(), BackendDestroyDescriptorError> {
    unsafe { call::run(&sys::cudnnBackendDestroyDescriptor, (descriptor.as_raw(),)) }
}

/// Why [`backend_destroy_descriptor()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum BackendDestroyDescriptorError {
    /// An argument is null or out of range, or does not agree with the others.
    /// `CUDNN_STATUS_BAD_PARAM` (2000): from an override.
    BadParam,
    /// A handle, descriptor or address that it needs is null.
    /// `CUDNN_STATUS_BAD_PARAM_NULL_POINTER` (2002): observed, not documented.
    /// Seen with cudnn 9.19: mistake libraries/cudnn/no_visible_device_and_null_descriptors.
    BadParamNullPointer,
    /// A step inside cuDNN failed, such as a query of the device or the making of a stream.
    /// `CUDNN_STATUS_INTERNAL_ERROR` (4000): from an override.
    InternalError,
    /// The old name of [`Status::INTERNAL_ERROR_HOST_ALLOCATION_FAILED`].
    /// `CUDNN_STATUS_ALLOC_FAILED` (4003): documented.
    AllocFailed,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    BackendDestroyDescriptorError, "cudnnBackendDestroyDescriptor", [2000, 2002, 4000,
    4003]
);

/// Runs a finalised execution plan on the handle's stream.
///
/// It queues its work on the handle's stream, and can return before that is done.
///
/// # Parameters
///
/// - `variant_pack` (`variantPack` in C): A finalised descriptor that gives the address of each tensor and of the workspace.
///
/// # Errors
///
/// [`BackendExecuteError`] has `NotInitialized`, `SublibraryVersionMismatch`,
/// `SublibraryLoadingFailed`, `BadParam`, `BadParamNullPointer`, `BadParamMisalignedPointer`,
/// `BadParamNotFinalized`, `BadParamOutOfBound`, `BadParamSizeInsufficient`,
/// `BadParamStreamMismatch`, `BadParamShapeMismatch`, `BadParamDuplicatedEntries`,
/// `BadParamDescriptorType`, `NotSupported`, `NotSupportedGraphPattern`, `NotSupportedShape`,
/// `NotSupportedDataType`, `NotSupportedLayout`, `NotSupportedIncompatibleCudaDriver`,
/// `NotSupportedIncompatibleCudart`, `NotSupportedArchMismatch`,
/// `NotSupportedRuntimePrerequisiteMissing`, `NotSupportedSublibraryUnavailable`,
/// `NotSupportedSharedMemoryInsufficient`, `NotSupportedPadding`, `NotSupportedBadLaunchParam`,
/// `NotSupportedInvalidDynamicShape`, `InternalError`, `InternalErrorCompilationFailed`,
/// `InternalErrorUnexpectedValue`, `InternalErrorHostAllocationFailed`,
/// `InternalErrorDeviceAllocationFailed`, `InternalErrorBadLaunchParam`,
/// `InternalErrorTextureCreationFailed`, `ExecutionFailed`, `ExecutionFailedCudaDriver`,
/// `ExecutionFailedCublas`, `ExecutionFailedCudart`, `ExecutionFailedCurand`.
///
/// # Safety
///
/// - `handle` must be live, and not null.
/// - `execution_plan` must be live, and not null.
/// - `variant_pack` must be live, and not null.
/// - No other thread may use the handle during the call, and its context must be current. Work that the call queues goes on after it returns, and its memory must stay valid, and free of conflicting access, until then.
/// - No other thread may use a descriptor while a call changes it.
///
/// # In C
///
/// ```c
/// cudnnStatus_t cudnnBackendExecute(
///     cudnnHandle_t handle,
///     cudnnBackendDescriptor_t executionPlan,
///     cudnnBackendDescriptor_t variantPack);
/// ```
///
/// [`sys::cudnnBackendExecute`](static@sys::cudnnBackendExecute) is the raw function.
#[doc(alias = "cudnnBackendExecute")]
#[inline]
pub unsafe fn backend_execute(
    handle: Handle,
    execution_plan: BackendDescriptor,
    variant_pack: BackendDescriptor,
) -> Result<(), BackendExecuteError> {
    unsafe {
        call::run(
            &sys::cudnnBackendExecute,
            (handle.as_raw(), execution_plan.as_raw(), variant_pack.as_raw()),
        )
    }
}

/// Why [`backend_execute()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum BackendExecuteError {
    /// CUDA or a library that cuDNN uses could not start, as when there is no usable GPU or its
    /// memory is full.
    /// `CUDNN_STATUS_NOT_INITIALIZED` (1001): from an override.
    NotInitialized,
    /// The files of cuDNN that were loaded come from different releases.
    /// A part of cuDNN that is loaded on first use is missing, or comes from another release.
    /// `CUDNN_STATUS_SUBLIBRARY_VERSION_MISMATCH` (1002): from an override.
    SublibraryVersionMismatch,
    /// One of the libraries that cuDNN loads on demand could not be loaded.
    /// A part of cuDNN that is loaded on first use is missing, or comes from another release.
    /// `CUDNN_STATUS_SUBLIBRARY_LOADING_FAILED` (1008): from an override.
    SublibraryLoadingFailed,
    /// An argument is null or out of range, or does not agree with the others.
    /// `CUDNN_STATUS_BAD_PARAM` (2000): documented.
    BadParam,
    /// A handle, descriptor or address that it needs is null.
    /// `CUDNN_STATUS_BAD_PARAM_NULL_POINTER` (2002): from an override.
    BadParamNullPointer,
    /// A tensor or a workspace is not aligned as the kernel needs.
    /// `CUDNN_STATUS_BAD_PARAM_MISALIGNED_POINTER` (2003): from an override.
    BadParamMisalignedPointer,
    /// A backend descriptor was used before [`backend_finalize()`] had succeeded on it.
    /// A backend descriptor that it uses has not been finalised, or is of the wrong kind.
    /// `CUDNN_STATUS_BAD_PARAM_NOT_FINALIZED` (2004): observed, not documented.
    /// Seen with cudnn 9.19: mistake libraries/cudnn/graph_parts_that_are_not_ready.
    BadParamNotFinalized,
    /// A size, a count or an index lies outside its range.
    /// `CUDNN_STATUS_BAD_PARAM_OUT_OF_BOUND` (2005): from an override.
    BadParamOutOfBound,
    /// A workspace or another buffer is smaller than the call needs.
    /// `CUDNN_STATUS_BAD_PARAM_SIZE_INSUFFICIENT` (2006): from an override.
    BadParamSizeInsufficient,
    /// The stream does not belong with the handle or the current context.
    /// `CUDNN_STATUS_BAD_PARAM_STREAM_MISMATCH` (2007): from an override.
    BadParamStreamMismatch,
    /// The shapes do not fit each other or the operation.
    /// `CUDNN_STATUS_BAD_PARAM_SHAPE_MISMATCH` (2008): from an override.
    BadParamShapeMismatch,
    /// A tensor's identifier, or another entry that must be unique, appears twice.
    /// `CUDNN_STATUS_BAD_PARAM_DUPLICATED_ENTRIES` (2009): from an override.
    BadParamDuplicatedEntries,
    /// A backend descriptor is of the wrong kind.
    /// A backend descriptor that it uses has not been finalised, or is of the wrong kind.
    /// `CUDNN_STATUS_BAD_PARAM_DESCRIPTOR_TYPE` (2012): from an override.
    BadParamDescriptorType,
    /// cuDNN has no support for these settings, or for this combination of them.
    /// `CUDNN_STATUS_NOT_SUPPORTED` (3000): from an override.
    NotSupported,
    /// The engine cannot run this combination of operations.
    /// `CUDNN_STATUS_NOT_SUPPORTED_GRAPH_PATTERN` (3001): from an override.
    NotSupportedGraphPattern,
    /// cuDNN cannot handle tensors of these sizes.
    /// cuDNN has no support here for these sizes, types or strides.
    /// `CUDNN_STATUS_NOT_SUPPORTED_SHAPE` (3002): from an override.
    NotSupportedShape,
    /// cuDNN cannot handle this type, or this mixture of types.
    /// cuDNN has no support here for these sizes, types or strides.
    /// `CUDNN_STATUS_NOT_SUPPORTED_DATA_TYPE` (3003): from an override.
    NotSupportedDataType,
    /// cuDNN cannot handle this layout or these strides.
    /// cuDNN has no support here for these sizes, types or strides.
    /// `CUDNN_STATUS_NOT_SUPPORTED_LAYOUT` (3004): from an override.
    NotSupportedLayout,
    /// The operation needs another version of the CUDA driver.
    /// It needs another version of the CUDA driver or runtime.
    /// `CUDNN_STATUS_NOT_SUPPORTED_INCOMPATIBLE_CUDA_DRIVER` (3005): from an override.
    NotSupportedIncompatibleCudaDriver,
    /// The operation needs a build of cuDNN for another version of the CUDA runtime.
    /// It needs another version of the CUDA driver or runtime.
    /// `CUDNN_STATUS_NOT_SUPPORTED_INCOMPATIBLE_CUDART` (3006): from an override.
    NotSupportedIncompatibleCudart,
    /// The GPU's compute capability is not one that the operation, or this build of cuDNN, supports.
    /// `CUDNN_STATUS_NOT_SUPPORTED_ARCH_MISMATCH` (3007): from an override.
    NotSupportedArchMismatch,
    /// Something that cuDNN needs at run time, such as NVRTC, was not found.
    /// An optional part of cuDNN, or a library that it needs such as NVRTC or cuBLASLt, is not
    /// available.
    /// `CUDNN_STATUS_NOT_SUPPORTED_RUNTIME_PREREQUISITE_MISSING` (3008): from an override.
    NotSupportedRuntimePrerequisiteMissing,
    /// The operation lives in a part of cuDNN that is not available.
    /// An optional part of cuDNN, or a library that it needs such as NVRTC or cuBLASLt, is not
    /// available.
    /// `CUDNN_STATUS_NOT_SUPPORTED_SUBLIBRARY_UNAVAILABLE` (3009): from an override.
    NotSupportedSublibraryUnavailable,
    /// At these sizes, the kernel needs more shared memory than it can have.
    /// `CUDNN_STATUS_NOT_SUPPORTED_SHARED_MEMORY_INSUFFICIENT` (3010): from an override.
    NotSupportedSharedMemoryInsufficient,
    /// The engine or algorithm cannot handle this padding.
    /// `CUDNN_STATUS_NOT_SUPPORTED_PADDING` (3011): from an override.
    NotSupportedPadding,
    /// The problem would need a launch beyond the device's limits.
    /// The kernel's grid or blocks would exceed the device's limits.
    /// `CUDNN_STATUS_NOT_SUPPORTED_BAD_LAUNCH_PARAM` (3012): from an override.
    NotSupportedBadLaunchParam,
    /// The plan cannot take the shapes or strides that override its own.
    /// `CUDNN_STATUS_NOT_SUPPORTED_INVALID_DYNAMIC_SHAPE` (3014): from an override.
    NotSupportedInvalidDynamicShape,
    /// A step inside cuDNN failed, such as a query of the device or the making of a stream.
    /// `CUDNN_STATUS_INTERNAL_ERROR` (4000): documented.
    InternalError,
    /// A kernel that it generates at run time did not compile.
    /// `CUDNN_STATUS_INTERNAL_ERROR_COMPILATION_FAILED` (4001): from an override.
    InternalErrorCompilationFailed,
    /// cuDNN met a case that its own checks did not foresee.
    /// `CUDNN_STATUS_INTERNAL_ERROR_UNEXPECTED_VALUE` (4002): from an override.
    InternalErrorUnexpectedValue,
    /// The host has run out of memory.
    /// `CUDNN_STATUS_INTERNAL_ERROR_HOST_ALLOCATION_FAILED` (4003): from an override.
    InternalErrorHostAllocationFailed,
    /// The device has too little free memory for what cuDNN allocates itself.
    /// `CUDNN_STATUS_INTERNAL_ERROR_DEVICE_ALLOCATION_FAILED` (4004): from an override.
    InternalErrorDeviceAllocationFailed,
    /// cuDNN chose a launch that the device cannot run.
    /// The kernel's grid or blocks would exceed the device's limits.
    /// `CUDNN_STATUS_INTERNAL_ERROR_BAD_LAUNCH_PARAM` (4005): from an override.
    InternalErrorBadLaunchParam,
    /// A texture or another resource on the device could not be set up.
    /// `CUDNN_STATUS_INTERNAL_ERROR_TEXTURE_CREATION_FAILED` (4006): from an override.
    InternalErrorTextureCreationFailed,
    /// Work on the GPU could not be started or did not complete.
    /// A launch or another call to CUDA failed, perhaps because of an earlier fault in the context.
    /// `CUDNN_STATUS_EXECUTION_FAILED` (5000): documented.
    ExecutionFailed,
    /// A call that cuDNN made to the CUDA driver failed.
    /// A launch or another call to CUDA failed, perhaps because of an earlier fault in the context.
    /// `CUDNN_STATUS_EXECUTION_FAILED_CUDA_DRIVER` (5001): from an override.
    ExecutionFailedCudaDriver,
    /// A matrix product that it left to cuBLAS failed.
    /// `CUDNN_STATUS_EXECUTION_FAILED_CUBLAS` (5002): from an override.
    ExecutionFailedCublas,
    /// A call that cuDNN made to the CUDA runtime failed.
    /// A launch or another call to CUDA failed, perhaps because of an earlier fault in the context.
    /// `CUDNN_STATUS_EXECUTION_FAILED_CUDART` (5003): from an override.
    ExecutionFailedCudart,
    /// The random numbers could not be generated.
    /// `CUDNN_STATUS_EXECUTION_FAILED_CURAND` (5004): from an override.
    ExecutionFailedCurand,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    BackendExecuteError, "cudnnBackendExecute", [1001, 1002, 1008, 2000, 2002, 2003,
    2004, 2005, 2006, 2007, 2008, 2009, 2012, 3000, 3001, 3002, 3003, 3004, 3005, 3006,
    3007, 3008, 3009, 3010, 3011, 3012, 3014, 4000, 4001, 4002, 4003, 4004, 4005, 4006,
    5000, 5001, 5002, 5003, 5004]
);

/// Checks a backend descriptor's attributes and freezes them, after which it can be read and
/// used. For an execution plan this may compile kernels, which is slow.
///
/// # Errors
///
/// [`BackendFinalizeError`] has `NotInitialized`, `SublibraryVersionMismatch`,
/// `SerializationVersionMismatch`, `SublibraryLoadingFailed`, `BadParam`, `BadParamNullPointer`,
/// `BadParamNotFinalized`, `BadParamOutOfBound`, `BadParamShapeMismatch`,
/// `BadParamDuplicatedEntries`, `BadParamDescriptorType`, `NotSupported`,
/// `NotSupportedGraphPattern`, `NotSupportedShape`, `NotSupportedDataType`, `NotSupportedLayout`,
/// `NotSupportedIncompatibleCudaDriver`, `NotSupportedIncompatibleCudart`,
/// `NotSupportedArchMismatch`, `NotSupportedRuntimePrerequisiteMissing`,
/// `NotSupportedSublibraryUnavailable`, `NotSupportedSharedMemoryInsufficient`,
/// `NotSupportedPadding`, `NotSupportedBadLaunchParam`, `NotSupportedInvalidDynamicShape`,
/// `InternalError`, `InternalErrorCompilationFailed`, `InternalErrorUnexpectedValue`,
/// `InternalErrorHostAllocationFailed`, `InternalErrorDeviceAllocationFailed`,
/// `InternalErrorBadLaunchParam`, `ExecutionFailed`, `ExecutionFailedCudaDriver`,
/// `ExecutionFailedCublas`, `ExecutionFailedCudart`.
///
/// # Safety
///
/// - `descriptor` must be live, and not null.
/// - No other thread may use a descriptor while a call changes it.
///
/// # In C
///
/// ```c
/// cudnnStatus_t cudnnBackendFinalize(cudnnBackendDescriptor_t descriptor);
/// ```
///
/// [`sys::cudnnBackendFinalize`](static@sys::cudnnBackendFinalize) is the raw function.
#[doc(alias = "cudnnBackendFinalize")]
#[inline]
pub unsafe fn backend_finalize(
    descriptor: BackendDescriptor,
) -> Result<(), BackendFinalizeError> {
    unsafe { call::run(&sys::cudnnBackendFinalize, (descriptor.as_raw(),)) }
}

/// Why [`backend_finalize()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum BackendFinalizeError {
    /// CUDA or a library that cuDNN uses could not start, as when there is no usable GPU or its
    /// memory is full.
    /// `CUDNN_STATUS_NOT_INITIALIZED` (1001): from an override.
    NotInitialized,
    /// The files of cuDNN that were loaded come from different releases.
    /// A part of cuDNN that is loaded on first use is missing, or comes from another release.
    /// `CUDNN_STATUS_SUBLIBRARY_VERSION_MISMATCH` (1002): from an override.
    SublibraryVersionMismatch,
    /// The JSON of a plan, a kernel cache or a device was saved by another version of cuDNN.
    /// `CUDNN_STATUS_SERIALIZATION_VERSION_MISMATCH` (1003): from an override.
    SerializationVersionMismatch,
    /// One of the libraries that cuDNN loads on demand could not be loaded.
    /// A part of cuDNN that is loaded on first use is missing, or comes from another release.
    /// `CUDNN_STATUS_SUBLIBRARY_LOADING_FAILED` (1008): from an override.
    SublibraryLoadingFailed,
    /// An argument is null or out of range, or does not agree with the others.
    /// `CUDNN_STATUS_BAD_PARAM` (2000): documented.
    BadParam,
    /// A handle, descriptor or address that it needs is null.
    /// `CUDNN_STATUS_BAD_PARAM_NULL_POINTER` (2002): observed, not documented.
    /// Seen with cudnn 9.19: mistake libraries/cudnn/no_visible_device_and_null_descriptors.
    BadParamNullPointer,
    /// A backend descriptor was used before [`backend_finalize()`] had succeeded on it.
    /// A backend descriptor that it uses has not been finalised, or is of the wrong kind.
    /// `CUDNN_STATUS_BAD_PARAM_NOT_FINALIZED` (2004): from an override.
    BadParamNotFinalized,
    /// A size, a count or an index lies outside its range.
    /// `CUDNN_STATUS_BAD_PARAM_OUT_OF_BOUND` (2005): from an override.
    BadParamOutOfBound,
    /// The shapes do not fit each other or the operation.
    /// `CUDNN_STATUS_BAD_PARAM_SHAPE_MISMATCH` (2008): from an override.
    BadParamShapeMismatch,
    /// A tensor's identifier, or another entry that must be unique, appears twice.
    /// `CUDNN_STATUS_BAD_PARAM_DUPLICATED_ENTRIES` (2009): from an override.
    BadParamDuplicatedEntries,
    /// A backend descriptor is of the wrong kind.
    /// A backend descriptor that it uses has not been finalised, or is of the wrong kind.
    /// `CUDNN_STATUS_BAD_PARAM_DESCRIPTOR_TYPE` (2012): from an override.
    BadParamDescriptorType,
    /// cuDNN has no support for these settings, or for this combination of them.
    /// `CUDNN_STATUS_NOT_SUPPORTED` (3000): documented.
    NotSupported,
    /// The engine cannot run this combination of operations.
    /// `CUDNN_STATUS_NOT_SUPPORTED_GRAPH_PATTERN` (3001): from an override.
    NotSupportedGraphPattern,
    /// cuDNN cannot handle tensors of these sizes.
    /// cuDNN has no support here for these sizes, types or strides.
    /// `CUDNN_STATUS_NOT_SUPPORTED_SHAPE` (3002): from an override.
    NotSupportedShape,
    /// cuDNN cannot handle this type, or this mixture of types.
    /// cuDNN has no support here for these sizes, types or strides.
    /// `CUDNN_STATUS_NOT_SUPPORTED_DATA_TYPE` (3003): from an override.
    NotSupportedDataType,
    /// cuDNN cannot handle this layout or these strides.
    /// cuDNN has no support here for these sizes, types or strides.
    /// `CUDNN_STATUS_NOT_SUPPORTED_LAYOUT` (3004): from an override.
    NotSupportedLayout,
    /// The operation needs another version of the CUDA driver.
    /// It needs another version of the CUDA driver or runtime.
    /// `CUDNN_STATUS_NOT_SUPPORTED_INCOMPATIBLE_CUDA_DRIVER` (3005): from an override.
    NotSupportedIncompatibleCudaDriver,
    /// The operation needs a build of cuDNN for another version of the CUDA runtime.
    /// It needs another version of the CUDA driver or runtime.
    /// `CUDNN_STATUS_NOT_SUPPORTED_INCOMPATIBLE_CUDART` (3006): from an override.
    NotSupportedIncompatibleCudart,
    /// The GPU's compute capability is not one that the operation, or this build of cuDNN, supports.
    /// `CUDNN_STATUS_NOT_SUPPORTED_ARCH_MISMATCH` (3007): from an override.
    NotSupportedArchMismatch,
    /// Something that cuDNN needs at run time, such as NVRTC, was not found.
    /// An optional part of cuDNN, or a library that it needs such as NVRTC or cuBLASLt, is not
    /// available.
    /// `CUDNN_STATUS_NOT_SUPPORTED_RUNTIME_PREREQUISITE_MISSING` (3008): from an override.
    NotSupportedRuntimePrerequisiteMissing,
    /// The operation lives in a part of cuDNN that is not available.
    /// An optional part of cuDNN, or a library that it needs such as NVRTC or cuBLASLt, is not
    /// available.
    /// `CUDNN_STATUS_NOT_SUPPORTED_SUBLIBRARY_UNAVAILABLE` (3009): from an override.
    NotSupportedSublibraryUnavailable,
    /// At these sizes, the kernel needs more shared memory than it can have.
    /// `CUDNN_STATUS_NOT_SUPPORTED_SHARED_MEMORY_INSUFFICIENT` (3010): from an override.
    NotSupportedSharedMemoryInsufficient,
    /// The engine or algorithm cannot handle this padding.
    /// `CUDNN_STATUS_NOT_SUPPORTED_PADDING` (3011): from an override.
    NotSupportedPadding,
    /// The problem would need a launch beyond the device's limits.
    /// The kernel's grid or blocks would exceed the device's limits.
    /// `CUDNN_STATUS_NOT_SUPPORTED_BAD_LAUNCH_PARAM` (3012): from an override.
    NotSupportedBadLaunchParam,
    /// The plan cannot take the shapes or strides that override its own.
    /// `CUDNN_STATUS_NOT_SUPPORTED_INVALID_DYNAMIC_SHAPE` (3014): from an override.
    NotSupportedInvalidDynamicShape,
    /// A step inside cuDNN failed, such as a query of the device or the making of a stream.
    /// `CUDNN_STATUS_INTERNAL_ERROR` (4000): documented.
    InternalError,
    /// A kernel that it generates at run time did not compile.
    /// `CUDNN_STATUS_INTERNAL_ERROR_COMPILATION_FAILED` (4001): from an override.
    InternalErrorCompilationFailed,
    /// cuDNN met a case that its own checks did not foresee.
    /// `CUDNN_STATUS_INTERNAL_ERROR_UNEXPECTED_VALUE` (4002): from an override.
    InternalErrorUnexpectedValue,
    /// The host has run out of memory.
    /// `CUDNN_STATUS_INTERNAL_ERROR_HOST_ALLOCATION_FAILED` (4003): from an override.
    InternalErrorHostAllocationFailed,
    /// The device has too little free memory for what cuDNN allocates itself.
    /// `CUDNN_STATUS_INTERNAL_ERROR_DEVICE_ALLOCATION_FAILED` (4004): from an override.
    InternalErrorDeviceAllocationFailed,
    /// cuDNN chose a launch that the device cannot run.
    /// The kernel's grid or blocks would exceed the device's limits.
    /// `CUDNN_STATUS_INTERNAL_ERROR_BAD_LAUNCH_PARAM` (4005): from an override.
    InternalErrorBadLaunchParam,
    /// Work on the GPU could not be started or did not complete.
    /// A launch or another call to CUDA failed, perhaps because of an earlier fault in the context.
    /// `CUDNN_STATUS_EXECUTION_FAILED` (5000): from an override.
    ExecutionFailed,
    /// A call that cuDNN made to the CUDA driver failed.
    /// A launch or another call to CUDA failed, perhaps because of an earlier fault in the context.
    /// `CUDNN_STATUS_EXECUTION_FAILED_CUDA_DRIVER` (5001): from an override.
    ExecutionFailedCudaDriver,
    /// A matrix product that it left to cuBLAS failed.
    /// `CUDNN_STATUS_EXECUTION_FAILED_CUBLAS` (5002): from an override.
    ExecutionFailedCublas,
    /// A call that cuDNN made to the CUDA runtime failed.
    /// A launch or another call to CUDA failed, perhaps because of an earlier fault in the context.
    /// `CUDNN_STATUS_EXECUTION_FAILED_CUDART` (5003): from an override.
    ExecutionFailedCudart,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    BackendFinalizeError, "cudnnBackendFinalize", [1001, 1002, 1003, 1008, 2000, 2002,
    2004, 2005, 2008, 2009, 2012, 3000, 3001, 3002, 3003, 3004, 3005, 3006, 3007, 3008,
    3009, 3010, 3011, 3012, 3014, 4000, 4001, 4002, 4003, 4004, 4005, 5000, 5001, 5002,
    5003]
);

/// Reads one attribute of a finalised backend descriptor into an array, and returns a count of
/// its values.
///
/// # Parameters
///
/// - `requested_element_count` (`requestedElementCount` in C): How many values the array has room for.
/// - `elementCount` is the return value
/// - `array_of_elements` (`arrayOfElements` in C), a raw pointer because its type depends on the attribute or option chosen: Host memory for the values. If they are descriptors, it must already hold ones of the right
///   kind from [`backend_create_descriptor()`], which the call fills in.
///
/// # Errors
///
/// [`BackendGetAttributeError`] has `NotInitialized`, `SublibraryVersionMismatch`,
/// `SublibraryLoadingFailed`, `BadParam`, `BadParamNullPointer`, `BadParamNotFinalized`,
/// `BadParamOutOfBound`, `BadParamSizeInsufficient`, `BadParamAttributeType`,
/// `BadParamDescriptorType`, `NotSupported`, `NotSupportedRuntimePrerequisiteMissing`,
/// `NotSupportedSublibraryUnavailable`, `InternalError`, `InternalErrorUnexpectedValue`,
/// `InternalErrorHostAllocationFailed`.
///
/// # Safety
///
/// - `descriptor` must be live, and not null.
/// - `array_of_elements` must be, or point to, a value of exactly the type and size that the chosen attribute or option calls for.
/// - No other thread may use a descriptor while a call changes it.
///
/// # In C
///
/// ```c
/// cudnnStatus_t cudnnBackendGetAttribute(
///     cudnnBackendDescriptor_t descriptor,
///     cudnnBackendAttributeName_t attributeName,
///     cudnnBackendAttributeType_t attributeType,
///     int64_t requestedElementCount,
///     int64_t *elementCount,
///     void *arrayOfElements);
/// ```
///
/// [`sys::cudnnBackendGetAttribute`](static@sys::cudnnBackendGetAttribute) is the raw function.
#[doc(alias = "cudnnBackendGetAttribute")]
#[inline]
pub unsafe fn backend_get_attribute(
    descriptor: BackendDescriptor,
    attribute_name: BackendAttributeName,
    attribute_type: BackendAttributeType,
    requested_element_count: i64,
    array_of_elements: *mut c_void,
) -> Result<i64, BackendGetAttributeError> {
    let mut element_count = i64::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudnnBackendGetAttribute,
            (
                descriptor.as_raw(),
                attribute_name.as_raw(),
                attribute_type.as_raw(),
                requested_element_count,
                call::pointer(&mut element_count),
                array_of_elements,
            ),
        )
    };
    call::check(returned, element_count)
}

/// Why [`backend_get_attribute()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum BackendGetAttributeError {
    /// The descriptor is at the wrong stage: attributes are set before it is finalised, and read
    /// afterwards.
    /// `CUDNN_STATUS_NOT_INITIALIZED` (1001): documented.
    NotInitialized,
    /// The files of cuDNN that were loaded come from different releases.
    /// A part of cuDNN that is loaded on first use is missing, or comes from another release.
    /// `CUDNN_STATUS_SUBLIBRARY_VERSION_MISMATCH` (1002): from an override.
    SublibraryVersionMismatch,
    /// One of the libraries that cuDNN loads on demand could not be loaded.
    /// A part of cuDNN that is loaded on first use is missing, or comes from another release.
    /// `CUDNN_STATUS_SUBLIBRARY_LOADING_FAILED` (1008): from an override.
    SublibraryLoadingFailed,
    /// An argument is null or out of range, or does not agree with the others.
    /// `CUDNN_STATUS_BAD_PARAM` (2000): documented.
    BadParam,
    /// A handle, descriptor or address that it needs is null.
    /// `CUDNN_STATUS_BAD_PARAM_NULL_POINTER` (2002): from an override.
    BadParamNullPointer,
    /// A backend descriptor was used before [`backend_finalize()`] had succeeded on it.
    /// A backend descriptor that it uses has not been finalised, or is of the wrong kind.
    /// `CUDNN_STATUS_BAD_PARAM_NOT_FINALIZED` (2004): from an override.
    BadParamNotFinalized,
    /// A size, a count or an index lies outside its range.
    /// `CUDNN_STATUS_BAD_PARAM_OUT_OF_BOUND` (2005): from an override.
    BadParamOutOfBound,
    /// A workspace or another buffer is smaller than the call needs.
    /// `CUDNN_STATUS_BAD_PARAM_SIZE_INSUFFICIENT` (2006): from an override.
    BadParamSizeInsufficient,
    /// The attribute's values are not of the type that was named.
    /// `CUDNN_STATUS_BAD_PARAM_ATTRIBUTE_TYPE` (2010): from an override.
    BadParamAttributeType,
    /// A backend descriptor is of the wrong kind.
    /// A backend descriptor that it uses has not been finalised, or is of the wrong kind.
    /// `CUDNN_STATUS_BAD_PARAM_DESCRIPTOR_TYPE` (2012): from an override.
    BadParamDescriptorType,
    /// cuDNN has no support for these settings, or for this combination of them.
    /// `CUDNN_STATUS_NOT_SUPPORTED` (3000): from an override.
    NotSupported,
    /// Something that cuDNN needs at run time, such as NVRTC, was not found.
    /// An optional part of cuDNN, or a library that it needs such as NVRTC or cuBLASLt, is not
    /// available.
    /// `CUDNN_STATUS_NOT_SUPPORTED_RUNTIME_PREREQUISITE_MISSING` (3008): from an override.
    NotSupportedRuntimePrerequisiteMissing,
    /// The operation lives in a part of cuDNN that is not available.
    /// An optional part of cuDNN, or a library that it needs such as NVRTC or cuBLASLt, is not
    /// available.
    /// `CUDNN_STATUS_NOT_SUPPORTED_SUBLIBRARY_UNAVAILABLE` (3009): from an override.
    NotSupportedSublibraryUnavailable,
    /// A step inside cuDNN failed, such as a query of the device or the making of a stream.
    /// `CUDNN_STATUS_INTERNAL_ERROR` (4000): from an override.
    InternalError,
    /// cuDNN met a case that its own checks did not foresee.
    /// `CUDNN_STATUS_INTERNAL_ERROR_UNEXPECTED_VALUE` (4002): from an override.
    InternalErrorUnexpectedValue,
    /// The host has run out of memory.
    /// `CUDNN_STATUS_INTERNAL_ERROR_HOST_ALLOCATION_FAILED` (4003): from an override.
    InternalErrorHostAllocationFailed,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    BackendGetAttributeError, "cudnnBackendGetAttribute", [1001, 1002, 1008, 2000, 2002,
    2004, 2005, 2006, 2010, 2012, 3000, 3008, 3009, 4000, 4002, 4003]
);

/// Sets up a backend descriptor afresh in memory that it already has. Make a new one with
/// [`backend_create_descriptor()`] instead.
///
/// # Errors
///
/// [`BackendInitializeError`] has `SublibraryVersionMismatch`, `SublibraryLoadingFailed`,
/// `BadParam`, `BadParamNullPointer`, `NotSupported`, `InternalError`.
///
/// # Safety
///
/// - `descriptor` must be live, and not null.
/// - No other thread may use a descriptor while a call changes it.
///
/// # In C
///
/// ```c
/// cudnnStatus_t cudnnBackendInitialize(cudnnBackendDescriptor_t descriptor);
/// ```
///
/// [`sys::cudnnBackendInitialize`](static@sys::cudnnBackendInitialize) is the raw function.
#[doc(alias = "cudnnBackendInitialize")]
#[deprecated]
#[inline]
pub unsafe fn backend_initialize(
    descriptor: BackendDescriptor,
) -> Result<(), BackendInitializeError> {
    unsafe { call::run(&sys::cudnnBackendInitialize, (descriptor.as_raw(),)) }
}

/// Why [`backend_initialize()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum BackendInitializeError {
    /// The files of cuDNN that were loaded come from different releases.
    /// A part of cuDNN that is loaded on first use is missing, or comes from another release.
    /// `CUDNN_STATUS_SUBLIBRARY_VERSION_MISMATCH` (1002): from an override.
    SublibraryVersionMismatch,
    /// One of the libraries that cuDNN loads on demand could not be loaded.
    /// A part of cuDNN that is loaded on first use is missing, or comes from another release.
    /// `CUDNN_STATUS_SUBLIBRARY_LOADING_FAILED` (1008): from an override.
    SublibraryLoadingFailed,
    /// An argument is null or out of range, or does not agree with the others.
    /// `CUDNN_STATUS_BAD_PARAM` (2000): from an override.
    BadParam,
    /// A handle, descriptor or address that it needs is null.
    /// `CUDNN_STATUS_BAD_PARAM_NULL_POINTER` (2002): from an override.
    BadParamNullPointer,
    /// cuDNN has no support for these settings, or for this combination of them.
    /// `CUDNN_STATUS_NOT_SUPPORTED` (3000): from an override.
    NotSupported,
    /// A step inside cuDNN failed, such as a query of the device or the making of a stream.
    /// `CUDNN_STATUS_INTERNAL_ERROR` (4000): from an override.
    InternalError,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    BackendInitializeError, "cudnnBackendInitialize", [1002, 1008, 2000, 2002, 3000,
    4000]
);

/// Puts an execution plan's work into a CUDA graph, without capturing a stream. The plan's engine
/// must have the note [`BackendBehaviorNote::SUPPORTS_CUDA_GRAPH_NATIVE_API`].
///
/// # Parameters
///
/// - `graph`: An empty graph, which receives the nodes.
///
/// # Errors
///
/// [`BackendPopulateCudaGraphError`] has `NotInitialized`, `SublibraryVersionMismatch`,
/// `SublibraryLoadingFailed`, `BadParam`, `BadParamNullPointer`, `BadParamMisalignedPointer`,
/// `BadParamNotFinalized`, `BadParamOutOfBound`, `BadParamSizeInsufficient`,
/// `BadParamStreamMismatch`, `BadParamShapeMismatch`, `BadParamDuplicatedEntries`,
/// `BadParamCudaGraphMismatch`, `BadParamDescriptorType`, `NotSupported`,
/// `NotSupportedGraphPattern`, `NotSupportedShape`, `NotSupportedDataType`, `NotSupportedLayout`,
/// `NotSupportedIncompatibleCudaDriver`, `NotSupportedIncompatibleCudart`,
/// `NotSupportedArchMismatch`, `NotSupportedRuntimePrerequisiteMissing`,
/// `NotSupportedSublibraryUnavailable`, `NotSupportedSharedMemoryInsufficient`,
/// `NotSupportedPadding`, `NotSupportedBadLaunchParam`, `NotSupportedCudaGraphNativeApi`,
/// `NotSupportedInvalidDynamicShape`, `InternalError`, `InternalErrorCompilationFailed`,
/// `InternalErrorUnexpectedValue`, `InternalErrorHostAllocationFailed`,
/// `InternalErrorDeviceAllocationFailed`, `InternalErrorBadLaunchParam`,
/// `InternalErrorTextureCreationFailed`, `ExecutionFailed`, `ExecutionFailedCudaDriver`,
/// `ExecutionFailedCublas`, `ExecutionFailedCudart`.
///
/// # Safety
///
/// - `handle` must be live, and not null.
/// - `execution_plan` must be live, and not null.
/// - `variant_pack` must be live, and not null.
/// - `graph` must be live, and not null.
/// - The plan, and the memory that the variant pack names, must stay live for every launch of the graph.
/// - No other thread may use the handle during the call, and its context must be current. Work that the call queues goes on after it returns, and its memory must stay valid, and free of conflicting access, until then.
/// - No other thread may use a descriptor while a call changes it.
///
/// # In C
///
/// ```c
/// cudnnStatus_t cudnnBackendPopulateCudaGraph(
///     cudnnHandle_t handle,
///     cudnnBackendDescriptor_t executionPlan,
///     cudnnBackendDescriptor_t variantPack,
///     cudaGraph_t graph);
/// ```
///
/// [`sys::cudnnBackendPopulateCudaGraph`](static@sys::cudnnBackendPopulateCudaGraph) is the raw function.
#[doc(alias = "cudnnBackendPopulateCudaGraph")]
#[inline]
pub unsafe fn backend_populate_cuda_graph(
    handle: Handle,
    execution_plan: BackendDescriptor,
    variant_pack: BackendDescriptor,
    graph: Graph,
) -> Result<(), BackendPopulateCudaGraphError> {
    unsafe {
        call::run(
            &sys::cudnnBackendPopulateCudaGraph,
            (
                handle.as_raw(),
                execution_plan.as_raw(),
                variant_pack.as_raw(),
                graph.as_raw(),
            ),
        )
    }
}

/// Why [`backend_populate_cuda_graph()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum BackendPopulateCudaGraphError {
    /// CUDA or a library that cuDNN uses could not start, as when there is no usable GPU or its
    /// memory is full.
    /// `CUDNN_STATUS_NOT_INITIALIZED` (1001): from an override.
    NotInitialized,
    /// The files of cuDNN that were loaded come from different releases.
    /// A part of cuDNN that is loaded on first use is missing, or comes from another release.
    /// `CUDNN_STATUS_SUBLIBRARY_VERSION_MISMATCH` (1002): from an override.
    SublibraryVersionMismatch,
    /// One of the libraries that cuDNN loads on demand could not be loaded.
    /// A part of cuDNN that is loaded on first use is missing, or comes from another release.
    /// `CUDNN_STATUS_SUBLIBRARY_LOADING_FAILED` (1008): from an override.
    SublibraryLoadingFailed,
    /// An argument is null or out of range, or does not agree with the others.
    /// `CUDNN_STATUS_BAD_PARAM` (2000): documented.
    BadParam,
    /// A handle, descriptor or address that it needs is null.
    /// `CUDNN_STATUS_BAD_PARAM_NULL_POINTER` (2002): from an override.
    BadParamNullPointer,
    /// A tensor or a workspace is not aligned as the kernel needs.
    /// `CUDNN_STATUS_BAD_PARAM_MISALIGNED_POINTER` (2003): from an override.
    BadParamMisalignedPointer,
    /// A backend descriptor was used before [`backend_finalize()`] had succeeded on it.
    /// A backend descriptor that it uses has not been finalised, or is of the wrong kind.
    /// `CUDNN_STATUS_BAD_PARAM_NOT_FINALIZED` (2004): from an override.
    BadParamNotFinalized,
    /// A size, a count or an index lies outside its range.
    /// `CUDNN_STATUS_BAD_PARAM_OUT_OF_BOUND` (2005): from an override.
    BadParamOutOfBound,
    /// A workspace or another buffer is smaller than the call needs.
    /// `CUDNN_STATUS_BAD_PARAM_SIZE_INSUFFICIENT` (2006): from an override.
    BadParamSizeInsufficient,
    /// The stream does not belong with the handle or the current context.
    /// `CUDNN_STATUS_BAD_PARAM_STREAM_MISMATCH` (2007): from an override.
    BadParamStreamMismatch,
    /// The shapes do not fit each other or the operation.
    /// `CUDNN_STATUS_BAD_PARAM_SHAPE_MISMATCH` (2008): from an override.
    BadParamShapeMismatch,
    /// A tensor's identifier, or another entry that must be unique, appears twice.
    /// `CUDNN_STATUS_BAD_PARAM_DUPLICATED_ENTRIES` (2009): from an override.
    BadParamDuplicatedEntries,
    /// The graph to fill is not empty, or the graph to update was not filled from a matching plan.
    /// `CUDNN_STATUS_BAD_PARAM_CUDA_GRAPH_MISMATCH` (2011): from an override.
    BadParamCudaGraphMismatch,
    /// A backend descriptor is of the wrong kind.
    /// A backend descriptor that it uses has not been finalised, or is of the wrong kind.
    /// `CUDNN_STATUS_BAD_PARAM_DESCRIPTOR_TYPE` (2012): from an override.
    BadParamDescriptorType,
    /// cuDNN has no support for these settings, or for this combination of them.
    /// `CUDNN_STATUS_NOT_SUPPORTED` (3000): documented.
    NotSupported,
    /// The engine cannot run this combination of operations.
    /// `CUDNN_STATUS_NOT_SUPPORTED_GRAPH_PATTERN` (3001): from an override.
    NotSupportedGraphPattern,
    /// cuDNN cannot handle tensors of these sizes.
    /// cuDNN has no support here for these sizes, types or strides.
    /// `CUDNN_STATUS_NOT_SUPPORTED_SHAPE` (3002): from an override.
    NotSupportedShape,
    /// cuDNN cannot handle this type, or this mixture of types.
    /// cuDNN has no support here for these sizes, types or strides.
    /// `CUDNN_STATUS_NOT_SUPPORTED_DATA_TYPE` (3003): from an override.
    NotSupportedDataType,
    /// cuDNN cannot handle this layout or these strides.
    /// cuDNN has no support here for these sizes, types or strides.
    /// `CUDNN_STATUS_NOT_SUPPORTED_LAYOUT` (3004): from an override.
    NotSupportedLayout,
    /// The operation needs another version of the CUDA driver.
    /// It needs another version of the CUDA driver or runtime.
    /// `CUDNN_STATUS_NOT_SUPPORTED_INCOMPATIBLE_CUDA_DRIVER` (3005): from an override.
    NotSupportedIncompatibleCudaDriver,
    /// The operation needs a build of cuDNN for another version of the CUDA runtime.
    /// It needs another version of the CUDA driver or runtime.
    /// `CUDNN_STATUS_NOT_SUPPORTED_INCOMPATIBLE_CUDART` (3006): from an override.
    NotSupportedIncompatibleCudart,
    /// The GPU's compute capability is not one that the operation, or this build of cuDNN, supports.
    /// `CUDNN_STATUS_NOT_SUPPORTED_ARCH_MISMATCH` (3007): from an override.
    NotSupportedArchMismatch,
    /// Something that cuDNN needs at run time, such as NVRTC, was not found.
    /// An optional part of cuDNN, or a library that it needs such as NVRTC or cuBLASLt, is not
    /// available.
    /// `CUDNN_STATUS_NOT_SUPPORTED_RUNTIME_PREREQUISITE_MISSING` (3008): from an override.
    NotSupportedRuntimePrerequisiteMissing,
    /// The operation lives in a part of cuDNN that is not available.
    /// An optional part of cuDNN, or a library that it needs such as NVRTC or cuBLASLt, is not
    /// available.
    /// `CUDNN_STATUS_NOT_SUPPORTED_SUBLIBRARY_UNAVAILABLE` (3009): from an override.
    NotSupportedSublibraryUnavailable,
    /// At these sizes, the kernel needs more shared memory than it can have.
    /// `CUDNN_STATUS_NOT_SUPPORTED_SHARED_MEMORY_INSUFFICIENT` (3010): from an override.
    NotSupportedSharedMemoryInsufficient,
    /// The engine or algorithm cannot handle this padding.
    /// `CUDNN_STATUS_NOT_SUPPORTED_PADDING` (3011): from an override.
    NotSupportedPadding,
    /// The problem would need a launch beyond the device's limits.
    /// The kernel's grid or blocks would exceed the device's limits.
    /// `CUDNN_STATUS_NOT_SUPPORTED_BAD_LAUNCH_PARAM` (3012): from an override.
    NotSupportedBadLaunchParam,
    /// The plan's engine cannot work on a CUDA graph directly.
    /// `CUDNN_STATUS_NOT_SUPPORTED_CUDA_GRAPH_NATIVE_API` (3013): from an override.
    NotSupportedCudaGraphNativeApi,
    /// The plan cannot take the shapes or strides that override its own.
    /// `CUDNN_STATUS_NOT_SUPPORTED_INVALID_DYNAMIC_SHAPE` (3014): from an override.
    NotSupportedInvalidDynamicShape,
    /// A step inside cuDNN failed, such as a query of the device or the making of a stream.
    /// `CUDNN_STATUS_INTERNAL_ERROR` (4000): documented.
    InternalError,
    /// A kernel that it generates at run time did not compile.
    /// `CUDNN_STATUS_INTERNAL_ERROR_COMPILATION_FAILED` (4001): from an override.
    InternalErrorCompilationFailed,
    /// cuDNN met a case that its own checks did not foresee.
    /// `CUDNN_STATUS_INTERNAL_ERROR_UNEXPECTED_VALUE` (4002): from an override.
    InternalErrorUnexpectedValue,
    /// The host has run out of memory.
    /// `CUDNN_STATUS_INTERNAL_ERROR_HOST_ALLOCATION_FAILED` (4003): from an override.
    InternalErrorHostAllocationFailed,
    /// The device has too little free memory for what cuDNN allocates itself.
    /// `CUDNN_STATUS_INTERNAL_ERROR_DEVICE_ALLOCATION_FAILED` (4004): from an override.
    InternalErrorDeviceAllocationFailed,
    /// cuDNN chose a launch that the device cannot run.
    /// The kernel's grid or blocks would exceed the device's limits.
    /// `CUDNN_STATUS_INTERNAL_ERROR_BAD_LAUNCH_PARAM` (4005): from an override.
    InternalErrorBadLaunchParam,
    /// A texture or another resource on the device could not be set up.
    /// `CUDNN_STATUS_INTERNAL_ERROR_TEXTURE_CREATION_FAILED` (4006): from an override.
    InternalErrorTextureCreationFailed,
    /// Work on the GPU could not be started or did not complete.
    /// A launch or another call to CUDA failed, perhaps because of an earlier fault in the context.
    /// `CUDNN_STATUS_EXECUTION_FAILED` (5000): documented.
    ExecutionFailed,
    /// A call that cuDNN made to the CUDA driver failed.
    /// A launch or another call to CUDA failed, perhaps because of an earlier fault in the context.
    /// `CUDNN_STATUS_EXECUTION_FAILED_CUDA_DRIVER` (5001): from an override.
    ExecutionFailedCudaDriver,
    /// A matrix product that it left to cuBLAS failed.
    /// `CUDNN_STATUS_EXECUTION_FAILED_CUBLAS` (5002): from an override.
    ExecutionFailedCublas,
    /// A call that cuDNN made to the CUDA runtime failed.
    /// A launch or another call to CUDA failed, perhaps because of an earlier fault in the context.
    /// `CUDNN_STATUS_EXECUTION_FAILED_CUDART` (5003): from an override.
    ExecutionFailedCudart,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    BackendPopulateCudaGraphError, "cudnnBackendPopulateCudaGraph", [1001, 1002, 1008,
    2000, 2002, 2003, 2004, 2005, 2006, 2007, 2008, 2009, 2011, 2012, 3000, 3001, 3002,
    3003, 3004, 3005, 3006, 3007, 3008, 3009, 3010, 3011, 3012, 3013, 3014, 4000, 4001,
    4002, 4003, 4004, 4005, 4006, 5000, 5001, 5002, 5003]
);

/// Gives a value to one attribute of a backend descriptor, which must not have been finalised
/// yet.
///
/// # Parameters
///
/// - `attribute_type` (`attributeType` in C): The type of each value, which must be one that the attribute accepts.
/// - `element_count` (`elementCount` in C): How many values there are. It does not count bytes.
/// - `array_of_elements` (`arrayOfElements` in C), a raw pointer because its type depends on the attribute or option chosen: The values, in host memory. A descriptor or a device address is itself a value, so pass a
///   pointer to it.
///
/// # Errors
///
/// [`BackendSetAttributeError`] has `NotInitialized`, `SublibraryVersionMismatch`,
/// `SerializationVersionMismatch`, `SublibraryLoadingFailed`, `BadParam`, `BadParamNullPointer`,
/// `BadParamNotFinalized`, `BadParamOutOfBound`, `BadParamDuplicatedEntries`,
/// `BadParamAttributeType`, `BadParamDescriptorType`, `NotSupported`, `InternalError`,
/// `InternalErrorUnexpectedValue`, `InternalErrorHostAllocationFailed`.
///
/// # Safety
///
/// - `descriptor` must be live, and not null.
/// - `array_of_elements` must be, or point to, a value of exactly the type and size that the chosen attribute or option calls for.
/// - No other thread may use a descriptor while a call changes it.
///
/// # In C
///
/// ```c
/// cudnnStatus_t cudnnBackendSetAttribute(
///     cudnnBackendDescriptor_t descriptor,
///     cudnnBackendAttributeName_t attributeName,
///     cudnnBackendAttributeType_t attributeType,
///     int64_t elementCount,
///     const void *arrayOfElements);
/// ```
///
/// [`sys::cudnnBackendSetAttribute`](static@sys::cudnnBackendSetAttribute) is the raw function.
#[doc(alias = "cudnnBackendSetAttribute")]
#[inline]
pub unsafe fn backend_set_attribute(
    descriptor: BackendDescriptor,
    attribute_name: BackendAttributeName,
    attribute_type: BackendAttributeType,
    element_count: i64,
    array_of_elements: *const c_void,
) -> Result<(), BackendSetAttributeError> {
    unsafe {
        call::run(
            &sys::cudnnBackendSetAttribute,
            (
                descriptor.as_raw(),
                attribute_name.as_raw(),
                attribute_type.as_raw(),
                element_count,
                array_of_elements,
            ),
        )
    }
}

/// Why [`backend_set_attribute()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum BackendSetAttributeError {
    /// The descriptor is at the wrong stage: attributes are set before it is finalised, and read
    /// afterwards.
    /// `CUDNN_STATUS_NOT_INITIALIZED` (1001): documented.
    NotInitialized,
    /// The files of cuDNN that were loaded come from different releases.
    /// A part of cuDNN that is loaded on first use is missing, or comes from another release.
    /// `CUDNN_STATUS_SUBLIBRARY_VERSION_MISMATCH` (1002): from an override.
    SublibraryVersionMismatch,
    /// The JSON of a plan, a kernel cache or a device was saved by another version of cuDNN.
    /// `CUDNN_STATUS_SERIALIZATION_VERSION_MISMATCH` (1003): from an override.
    SerializationVersionMismatch,
    /// One of the libraries that cuDNN loads on demand could not be loaded.
    /// A part of cuDNN that is loaded on first use is missing, or comes from another release.
    /// `CUDNN_STATUS_SUBLIBRARY_LOADING_FAILED` (1008): from an override.
    SublibraryLoadingFailed,
    /// An argument is null or out of range, or does not agree with the others.
    /// `CUDNN_STATUS_BAD_PARAM` (2000): documented.
    BadParam,
    /// A handle, descriptor or address that it needs is null.
    /// `CUDNN_STATUS_BAD_PARAM_NULL_POINTER` (2002): observed, not documented.
    /// Seen with cudnn 9.19: mistake libraries/cudnn/no_visible_device_and_null_descriptors.
    BadParamNullPointer,
    /// A backend descriptor was used before [`backend_finalize()`] had succeeded on it.
    /// A backend descriptor that it uses has not been finalised, or is of the wrong kind.
    /// `CUDNN_STATUS_BAD_PARAM_NOT_FINALIZED` (2004): from an override.
    BadParamNotFinalized,
    /// A size, a count or an index lies outside its range.
    /// `CUDNN_STATUS_BAD_PARAM_OUT_OF_BOUND` (2005): from an override.
    BadParamOutOfBound,
    /// A tensor's identifier, or another entry that must be unique, appears twice.
    /// `CUDNN_STATUS_BAD_PARAM_DUPLICATED_ENTRIES` (2009): from an override.
    BadParamDuplicatedEntries,
    /// The attribute's values are not of the type that was named.
    /// `CUDNN_STATUS_BAD_PARAM_ATTRIBUTE_TYPE` (2010): from an override.
    BadParamAttributeType,
    /// A backend descriptor is of the wrong kind.
    /// A backend descriptor that it uses has not been finalised, or is of the wrong kind.
    /// `CUDNN_STATUS_BAD_PARAM_DESCRIPTOR_TYPE` (2012): from an override.
    BadParamDescriptorType,
    /// cuDNN has no support for these settings, or for this combination of them.
    /// `CUDNN_STATUS_NOT_SUPPORTED` (3000): documented.
    NotSupported,
    /// A step inside cuDNN failed, such as a query of the device or the making of a stream.
    /// `CUDNN_STATUS_INTERNAL_ERROR` (4000): from an override.
    InternalError,
    /// cuDNN met a case that its own checks did not foresee.
    /// `CUDNN_STATUS_INTERNAL_ERROR_UNEXPECTED_VALUE` (4002): from an override.
    InternalErrorUnexpectedValue,
    /// The host has run out of memory.
    /// `CUDNN_STATUS_INTERNAL_ERROR_HOST_ALLOCATION_FAILED` (4003): from an override.
    InternalErrorHostAllocationFailed,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    BackendSetAttributeError, "cudnnBackendSetAttribute", [1001, 1002, 1003, 1008, 2000,
    2002, 2004, 2005, 2009, 2010, 2012, 3000, 4000, 4002, 4003]
);

/// Points a CUDA graph that [`backend_populate_cuda_graph()`] filled at the addresses in another
/// variant pack.
///
/// # Errors
///
/// [`BackendUpdateCudaGraphError`] has `NotInitialized`, `SublibraryVersionMismatch`,
/// `SublibraryLoadingFailed`, `BadParam`, `BadParamNullPointer`, `BadParamMisalignedPointer`,
/// `BadParamNotFinalized`, `BadParamOutOfBound`, `BadParamSizeInsufficient`,
/// `BadParamStreamMismatch`, `BadParamShapeMismatch`, `BadParamDuplicatedEntries`,
/// `BadParamCudaGraphMismatch`, `BadParamDescriptorType`, `NotSupported`,
/// `NotSupportedGraphPattern`, `NotSupportedShape`, `NotSupportedDataType`, `NotSupportedLayout`,
/// `NotSupportedIncompatibleCudaDriver`, `NotSupportedIncompatibleCudart`,
/// `NotSupportedArchMismatch`, `NotSupportedRuntimePrerequisiteMissing`,
/// `NotSupportedSublibraryUnavailable`, `NotSupportedSharedMemoryInsufficient`,
/// `NotSupportedPadding`, `NotSupportedBadLaunchParam`, `NotSupportedCudaGraphNativeApi`,
/// `NotSupportedInvalidDynamicShape`, `InternalError`, `InternalErrorCompilationFailed`,
/// `InternalErrorUnexpectedValue`, `InternalErrorHostAllocationFailed`,
/// `InternalErrorDeviceAllocationFailed`, `InternalErrorBadLaunchParam`,
/// `InternalErrorTextureCreationFailed`, `ExecutionFailed`, `ExecutionFailedCudaDriver`,
/// `ExecutionFailedCublas`, `ExecutionFailedCudart`.
///
/// # Safety
///
/// - `handle` must be live, and not null.
/// - `execution_plan` must be live, and not null.
/// - `variant_pack` must be live, and not null.
/// - `graph` must be live, and not null.
/// - The plan, and the memory that the variant pack names, must stay live for every launch of the graph.
/// - No other thread may use the handle during the call, and its context must be current. Work that the call queues goes on after it returns, and its memory must stay valid, and free of conflicting access, until then.
/// - No other thread may use a descriptor while a call changes it.
///
/// # In C
///
/// ```c
/// cudnnStatus_t cudnnBackendUpdateCudaGraph(
///     cudnnHandle_t handle,
///     cudnnBackendDescriptor_t executionPlan,
///     cudnnBackendDescriptor_t variantPack,
///     cudaGraph_t graph);
/// ```
///
/// [`sys::cudnnBackendUpdateCudaGraph`](static@sys::cudnnBackendUpdateCudaGraph) is the raw function.
#[doc(alias = "cudnnBackendUpdateCudaGraph")]
#[inline]
pub unsafe fn backend_update_cuda_graph(
    handle: Handle,
    execution_plan: BackendDescriptor,
    variant_pack: BackendDescriptor,
    graph: Graph,
) -> Result<(), BackendUpdateCudaGraphError> {
    unsafe {
        call::run(
            &sys::cudnnBackendUpdateCudaGraph,
            (
                handle.as_raw(),
                execution_plan.as_raw(),
                variant_pack.as_raw(),
                graph.as_raw(),
            ),
        )
    }
}

/// Why [`backend_update_cuda_graph()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum BackendUpdateCudaGraphError {
    /// CUDA or a library that cuDNN uses could not start, as when there is no usable GPU or its
    /// memory is full.
    /// `CUDNN_STATUS_NOT_INITIALIZED` (1001): from an override.
    NotInitialized,
    /// The files of cuDNN that were loaded come from different releases.
    /// A part of cuDNN that is loaded on first use is missing, or comes from another release.
    /// `CUDNN_STATUS_SUBLIBRARY_VERSION_MISMATCH` (1002): from an override.
    SublibraryVersionMismatch,
    /// One of the libraries that cuDNN loads on demand could not be loaded.
    /// A part of cuDNN that is loaded on first use is missing, or comes from another release.
    /// `CUDNN_STATUS_SUBLIBRARY_LOADING_FAILED` (1008): from an override.
    SublibraryLoadingFailed,
    /// An argument is null or out of range, or does not agree with the others.
    /// `CUDNN_STATUS_BAD_PARAM` (2000): documented.
    BadParam,
    /// A handle, descriptor or address that it needs is null.
    /// `CUDNN_STATUS_BAD_PARAM_NULL_POINTER` (2002): from an override.
    BadParamNullPointer,
    /// A tensor or a workspace is not aligned as the kernel needs.
    /// `CUDNN_STATUS_BAD_PARAM_MISALIGNED_POINTER` (2003): from an override.
    BadParamMisalignedPointer,
    /// A backend descriptor was used before [`backend_finalize()`] had succeeded on it.
    /// A backend descriptor that it uses has not been finalised, or is of the wrong kind.
    /// `CUDNN_STATUS_BAD_PARAM_NOT_FINALIZED` (2004): from an override.
    BadParamNotFinalized,
    /// A size, a count or an index lies outside its range.
    /// `CUDNN_STATUS_BAD_PARAM_OUT_OF_BOUND` (2005): from an override.
    BadParamOutOfBound,
    /// A workspace or another buffer is smaller than the call needs.
    /// `CUDNN_STATUS_BAD_PARAM_SIZE_INSUFFICIENT` (2006): from an override.
    BadParamSizeInsufficient,
    /// The stream does not belong with the handle or the current context.
    /// `CUDNN_STATUS_BAD_PARAM_STREAM_MISMATCH` (2007): from an override.
    BadParamStreamMismatch,
    /// The shapes do not fit each other or the operation.
    /// `CUDNN_STATUS_BAD_PARAM_SHAPE_MISMATCH` (2008): from an override.
    BadParamShapeMismatch,
    /// A tensor's identifier, or another entry that must be unique, appears twice.
    /// `CUDNN_STATUS_BAD_PARAM_DUPLICATED_ENTRIES` (2009): from an override.
    BadParamDuplicatedEntries,
    /// The graph to fill is not empty, or the graph to update was not filled from a matching plan.
    /// `CUDNN_STATUS_BAD_PARAM_CUDA_GRAPH_MISMATCH` (2011): from an override.
    BadParamCudaGraphMismatch,
    /// A backend descriptor is of the wrong kind.
    /// A backend descriptor that it uses has not been finalised, or is of the wrong kind.
    /// `CUDNN_STATUS_BAD_PARAM_DESCRIPTOR_TYPE` (2012): from an override.
    BadParamDescriptorType,
    /// cuDNN has no support for these settings, or for this combination of them.
    /// `CUDNN_STATUS_NOT_SUPPORTED` (3000): documented.
    NotSupported,
    /// The engine cannot run this combination of operations.
    /// `CUDNN_STATUS_NOT_SUPPORTED_GRAPH_PATTERN` (3001): from an override.
    NotSupportedGraphPattern,
    /// cuDNN cannot handle tensors of these sizes.
    /// cuDNN has no support here for these sizes, types or strides.
    /// `CUDNN_STATUS_NOT_SUPPORTED_SHAPE` (3002): from an override.
    NotSupportedShape,
    /// cuDNN cannot handle this type, or this mixture of types.
    /// cuDNN has no support here for these sizes, types or strides.
    /// `CUDNN_STATUS_NOT_SUPPORTED_DATA_TYPE` (3003): from an override.
    NotSupportedDataType,
    /// cuDNN cannot handle this layout or these strides.
    /// cuDNN has no support here for these sizes, types or strides.
    /// `CUDNN_STATUS_NOT_SUPPORTED_LAYOUT` (3004): from an override.
    NotSupportedLayout,
    /// The operation needs another version of the CUDA driver.
    /// It needs another version of the CUDA driver or runtime.
    /// `CUDNN_STATUS_NOT_SUPPORTED_INCOMPATIBLE_CUDA_DRIVER` (3005): from an override.
    NotSupportedIncompatibleCudaDriver,
    /// The operation needs a build of cuDNN for another version of the CUDA runtime.
    /// It needs another version of the CUDA driver or runtime.
    /// `CUDNN_STATUS_NOT_SUPPORTED_INCOMPATIBLE_CUDART` (3006): from an override.
    NotSupportedIncompatibleCudart,
    /// The GPU's compute capability is not one that the operation, or this build of cuDNN, supports.
    /// `CUDNN_STATUS_NOT_SUPPORTED_ARCH_MISMATCH` (3007): from an override.
    NotSupportedArchMismatch,
    /// Something that cuDNN needs at run time, such as NVRTC, was not found.
    /// An optional part of cuDNN, or a library that it needs such as NVRTC or cuBLASLt, is not
    /// available.
    /// `CUDNN_STATUS_NOT_SUPPORTED_RUNTIME_PREREQUISITE_MISSING` (3008): from an override.
    NotSupportedRuntimePrerequisiteMissing,
    /// The operation lives in a part of cuDNN that is not available.
    /// An optional part of cuDNN, or a library that it needs such as NVRTC or cuBLASLt, is not
    /// available.
    /// `CUDNN_STATUS_NOT_SUPPORTED_SUBLIBRARY_UNAVAILABLE` (3009): from an override.
    NotSupportedSublibraryUnavailable,
    /// At these sizes, the kernel needs more shared memory than it can have.
    /// `CUDNN_STATUS_NOT_SUPPORTED_SHARED_MEMORY_INSUFFICIENT` (3010): from an override.
    NotSupportedSharedMemoryInsufficient,
    /// The engine or algorithm cannot handle this padding.
    /// `CUDNN_STATUS_NOT_SUPPORTED_PADDING` (3011): from an override.
    NotSupportedPadding,
    /// The problem would need a launch beyond the device's limits.
    /// The kernel's grid or blocks would exceed the device's limits.
    /// `CUDNN_STATUS_NOT_SUPPORTED_BAD_LAUNCH_PARAM` (3012): from an override.
    NotSupportedBadLaunchParam,
    /// The plan's engine cannot work on a CUDA graph directly.
    /// `CUDNN_STATUS_NOT_SUPPORTED_CUDA_GRAPH_NATIVE_API` (3013): from an override.
    NotSupportedCudaGraphNativeApi,
    /// The plan cannot take the shapes or strides that override its own.
    /// `CUDNN_STATUS_NOT_SUPPORTED_INVALID_DYNAMIC_SHAPE` (3014): from an override.
    NotSupportedInvalidDynamicShape,
    /// A step inside cuDNN failed, such as a query of the device or the making of a stream.
    /// `CUDNN_STATUS_INTERNAL_ERROR` (4000): documented.
    InternalError,
    /// A kernel that it generates at run time did not compile.
    /// `CUDNN_STATUS_INTERNAL_ERROR_COMPILATION_FAILED` (4001): from an override.
    InternalErrorCompilationFailed,
    /// cuDNN met a case that its own checks did not foresee.
    /// `CUDNN_STATUS_INTERNAL_ERROR_UNEXPECTED_VALUE` (4002): from an override.
    InternalErrorUnexpectedValue,
    /// The host has run out of memory.
    /// `CUDNN_STATUS_INTERNAL_ERROR_HOST_ALLOCATION_FAILED` (4003): from an override.
    InternalErrorHostAllocationFailed,
    /// The device has too little free memory for what cuDNN allocates itself.
    /// `CUDNN_STATUS_INTERNAL_ERROR_DEVICE_ALLOCATION_FAILED` (4004): from an override.
    InternalErrorDeviceAllocationFailed,
    /// cuDNN chose a launch that the device cannot run.
    /// The kernel's grid or blocks would exceed the device's limits.
    /// `CUDNN_STATUS_INTERNAL_ERROR_BAD_LAUNCH_PARAM` (4005): from an override.
    InternalErrorBadLaunchParam,
    /// A texture or another resource on the device could not be set up.
    /// `CUDNN_STATUS_INTERNAL_ERROR_TEXTURE_CREATION_FAILED` (4006): from an override.
    InternalErrorTextureCreationFailed,
    /// Work on the GPU could not be started or did not complete.
    /// A launch or another call to CUDA failed, perhaps because of an earlier fault in the context.
    /// `CUDNN_STATUS_EXECUTION_FAILED` (5000): documented.
    ExecutionFailed,
    /// A call that cuDNN made to the CUDA driver failed.
    /// A launch or another call to CUDA failed, perhaps because of an earlier fault in the context.
    /// `CUDNN_STATUS_EXECUTION_FAILED_CUDA_DRIVER` (5001): from an override.
    ExecutionFailedCudaDriver,
    /// A matrix product that it left to cuBLAS failed.
    /// `CUDNN_STATUS_EXECUTION_FAILED_CUBLAS` (5002): from an override.
    ExecutionFailedCublas,
    /// A call that cuDNN made to the CUDA runtime failed.
    /// A launch or another call to CUDA failed, perhaps because of an earlier fault in the context.
    /// `CUDNN_STATUS_EXECUTION_FAILED_CUDART` (5003): from an override.
    ExecutionFailedCudart,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    BackendUpdateCudaGraphError, "cudnnBackendUpdateCudaGraph", [1001, 1002, 1008, 2000,
    2002, 2003, 2004, 2005, 2006, 2007, 2008, 2009, 2011, 2012, 3000, 3001, 3002, 3003,
    3004, 3005, 3006, 3007, 3008, 3009, 3010, 3011, 3012, 3013, 3014, 4000, 4001, 4002,
    4003, 4004, 4005, 4006, 5000, 5001, 5002, 5003]
);

/// Creates a handle, which most of cuDNN's computations need. It belongs to the device that is
/// current, and is slow to make, so keep it for many calls.
///
/// Free the result with [`destroy()`].
///
/// # Parameters
///
/// - `handle` is the return value
///
/// # Errors
///
/// [`CreateError`] has `NotInitialized`, `SublibraryVersionMismatch`, `SublibraryLoadingFailed`,
/// `BadParam`, `NotSupported`, `NotSupportedIncompatibleCudaDriver`,
/// `NotSupportedIncompatibleCudart`, `NotSupportedArchMismatch`,
/// `NotSupportedRuntimePrerequisiteMissing`, `NotSupportedSublibraryUnavailable`, `InternalError`,
/// `InternalErrorHostAllocationFailed`, `InternalErrorDeviceAllocationFailed`, `ExecutionFailed`,
/// `ExecutionFailedCudaDriver`, `ExecutionFailedCudart`.
///
/// # In C
///
/// ```c
/// cudnnStatus_t cudnnCreate(cudnnHandle_t *handle);
/// ```
///
/// [`sys::cudnnCreate`](static@sys::cudnnCreate) is the raw function.
#[doc(alias = "cudnnCreate")]
#[inline]
pub fn create() -> Result<Handle, CreateError> {
    let mut handle = Handle::default();
    let returned = unsafe {
        call::invoke(&sys::cudnnCreate, (call::pointer(&mut handle),))
    };
    call::check(returned, handle)
}

/// Why [`create()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum CreateError {
    /// CUDA or a library that cuDNN uses could not start, as when there is no usable GPU or its
    /// memory is full.
    /// `CUDNN_STATUS_NOT_INITIALIZED` (1001): documented.
    NotInitialized,
    /// The files of cuDNN that were loaded come from different releases.
    /// A part of cuDNN that is loaded on first use is missing, or comes from another release.
    /// `CUDNN_STATUS_SUBLIBRARY_VERSION_MISMATCH` (1002): from an override.
    SublibraryVersionMismatch,
    /// One of the libraries that cuDNN loads on demand could not be loaded.
    /// A part of cuDNN that is loaded on first use is missing, or comes from another release.
    /// `CUDNN_STATUS_SUBLIBRARY_LOADING_FAILED` (1008): from an override.
    SublibraryLoadingFailed,
    /// An argument is null or out of range, or does not agree with the others.
    /// `CUDNN_STATUS_BAD_PARAM` (2000): documented.
    BadParam,
    /// cuDNN has no support for these settings, or for this combination of them.
    /// `CUDNN_STATUS_NOT_SUPPORTED` (3000): from an override.
    NotSupported,
    /// The operation needs another version of the CUDA driver.
    /// It needs another version of the CUDA driver or runtime.
    /// `CUDNN_STATUS_NOT_SUPPORTED_INCOMPATIBLE_CUDA_DRIVER` (3005): from an override.
    NotSupportedIncompatibleCudaDriver,
    /// The operation needs a build of cuDNN for another version of the CUDA runtime.
    /// It needs another version of the CUDA driver or runtime.
    /// `CUDNN_STATUS_NOT_SUPPORTED_INCOMPATIBLE_CUDART` (3006): from an override.
    NotSupportedIncompatibleCudart,
    /// The GPU's compute capability is not one that the operation, or this build of cuDNN, supports.
    /// `CUDNN_STATUS_NOT_SUPPORTED_ARCH_MISMATCH` (3007): documented.
    NotSupportedArchMismatch,
    /// Something that cuDNN needs at run time, such as NVRTC, was not found.
    /// An optional part of cuDNN, or a library that it needs such as NVRTC or cuBLASLt, is not
    /// available.
    /// `CUDNN_STATUS_NOT_SUPPORTED_RUNTIME_PREREQUISITE_MISSING` (3008): from an override.
    NotSupportedRuntimePrerequisiteMissing,
    /// The operation lives in a part of cuDNN that is not available.
    /// An optional part of cuDNN, or a library that it needs such as NVRTC or cuBLASLt, is not
    /// available.
    /// `CUDNN_STATUS_NOT_SUPPORTED_SUBLIBRARY_UNAVAILABLE` (3009): from an override.
    NotSupportedSublibraryUnavailable,
    /// A step inside cuDNN failed, such as a query of the device or the making of a stream.
    /// `CUDNN_STATUS_INTERNAL_ERROR` (4000): observed, not documented.
    /// Seen with cudnn 9.19: mistake libraries/cudnn/after_a_trap.
    InternalError,
    /// The host has run out of memory.
    /// `CUDNN_STATUS_INTERNAL_ERROR_HOST_ALLOCATION_FAILED` (4003): from an override.
    InternalErrorHostAllocationFailed,
    /// The device has too little free memory for what cuDNN allocates itself.
    /// `CUDNN_STATUS_INTERNAL_ERROR_DEVICE_ALLOCATION_FAILED` (4004): observed, not documented.
    /// Seen with cudnn 9.19: mistake libraries/cudnn/during_captures.
    InternalErrorDeviceAllocationFailed,
    /// Work on the GPU could not be started or did not complete.
    /// A launch or another call to CUDA failed, perhaps because of an earlier fault in the context.
    /// `CUDNN_STATUS_EXECUTION_FAILED` (5000): from an override.
    ExecutionFailed,
    /// A call that cuDNN made to the CUDA driver failed.
    /// A launch or another call to CUDA failed, perhaps because of an earlier fault in the context.
    /// `CUDNN_STATUS_EXECUTION_FAILED_CUDA_DRIVER` (5001): from an override.
    ExecutionFailedCudaDriver,
    /// A call that cuDNN made to the CUDA runtime failed.
    /// A launch or another call to CUDA failed, perhaps because of an earlier fault in the context.
    /// `CUDNN_STATUS_EXECUTION_FAILED_CUDART` (5003): from an override.
    ExecutionFailedCudart,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    CreateError, "cudnnCreate", [1001, 1002, 1008, 2000, 3000, 3005, 3006, 3007, 3008,
    3009, 4000, 4003, 4004, 5000, 5001, 5003]
);

/// Releases a handle from [`create()`]. It waits for the device's queued work to finish.
///
/// # Errors
///
/// [`DestroyError`] has `BadParam`, `BadParamNullPointer`, `InternalError`, `ExecutionFailed`,
/// `ExecutionFailedCudaDriver`, `ExecutionFailedCudart`.
///
/// # Safety
///
/// - `handle` must be live, and not null.
/// - Nothing may use what this call ends or invalidates, either during the call or after it.
/// - No other thread may use the handle during the call, and its context must be current. Work that the call queues goes on after it returns, and its memory must stay valid, and free of conflicting access, until then.
///
/// # In C
///
/// ```c
/// cudnnStatus_t cudnnDestroy(cudnnHandle_t handle);
/// ```
///
/// [`sys::cudnnDestroy`](static@sys::cudnnDestroy) is the raw function.
#[doc(alias = "cudnnDestroy")]
#[inline]
pub unsafe fn destroy(handle: Handle) -> Result<(), DestroyError> {
    unsafe { call::run(&sys::cudnnDestroy, (handle.as_raw(),)) }
}

/// Why [`destroy()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DestroyError {
    /// An argument is null or out of range, or does not agree with the others.
    /// `CUDNN_STATUS_BAD_PARAM` (2000): from an override.
    BadParam,
    /// A handle, descriptor or address that it needs is null.
    /// `CUDNN_STATUS_BAD_PARAM_NULL_POINTER` (2002): from an override.
    BadParamNullPointer,
    /// A step inside cuDNN failed, such as a query of the device or the making of a stream.
    /// `CUDNN_STATUS_INTERNAL_ERROR` (4000): observed, not documented.
    /// Seen with cudnn 9.19: mistake libraries/cudnn/after_a_trap.
    InternalError,
    /// Work on the GPU could not be started or did not complete.
    /// A launch or another call to CUDA failed, perhaps because of an earlier fault in the context.
    /// `CUDNN_STATUS_EXECUTION_FAILED` (5000): from an override.
    ExecutionFailed,
    /// A call that cuDNN made to the CUDA driver failed.
    /// A launch or another call to CUDA failed, perhaps because of an earlier fault in the context.
    /// `CUDNN_STATUS_EXECUTION_FAILED_CUDA_DRIVER` (5001): from an override.
    ExecutionFailedCudaDriver,
    /// A call that cuDNN made to the CUDA runtime failed.
    /// A launch or another call to CUDA failed, perhaps because of an earlier fault in the context.
    /// `CUDNN_STATUS_EXECUTION_FAILED_CUDART` (5003): from an override.
    ExecutionFailedCudart,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(DestroyError, "cudnnDestroy", [2000, 2002, 4000, 5000, 5001, 5003]);

/// Returns the logging callback, its user data and its mask, as [`set_callback()`] left them.
///
/// # Parameters
///
/// - `mask` is the field `mask` of the return value
/// - `udata` is the field `udata` of the return value
/// - `fptr` is the field `fptr` of the return value
///
/// # Errors
///
/// [`GetCallbackError`] has `SublibraryVersionMismatch`, `SublibraryLoadingFailed`, `BadParam`.
///
/// # Safety
///
/// - No argument shows a hazard, but what the call does has not been checked. It must not invalidate anything that is still in use.
///
/// # In C
///
/// ```c
/// cudnnStatus_t cudnnGetCallback(
///     unsigned int *mask,
///     void **udata,
///     cudnnCallback_t *fptr);
/// ```
///
/// [`sys::cudnnGetCallback`](static@sys::cudnnGetCallback) is the raw function.
#[doc(alias = "cudnnGetCallback")]
#[inline]
pub unsafe fn get_callback() -> Result<GetCallbackOutput, GetCallbackError> {
    let mut mask = u32::default();
    let mut udata = <*mut c_void>::default();
    let mut fptr = Callback::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudnnGetCallback,
            (
                call::pointer(&mut mask),
                call::pointer(&mut udata),
                call::pointer(&mut fptr),
            ),
        )
    };
    call::check(
        returned,
        GetCallbackOutput {
            mask,
            udata,
            fptr,
        },
    )
}

/// What [`get_callback()`] gives back.
#[derive(Clone, Debug)]
pub struct GetCallbackOutput {
    /// `mask` in C.
    pub mask: u32,
    /// `udata` in C.
    pub udata: *mut c_void,
    /// `fptr` in C.
    pub fptr: Callback,
}

/// Why [`get_callback()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GetCallbackError {
    /// The files of cuDNN that were loaded come from different releases.
    /// A part of cuDNN that is loaded on first use is missing, or comes from another release.
    /// `CUDNN_STATUS_SUBLIBRARY_VERSION_MISMATCH` (1002): from an override.
    SublibraryVersionMismatch,
    /// One of the libraries that cuDNN loads on demand could not be loaded.
    /// A part of cuDNN that is loaded on first use is missing, or comes from another release.
    /// `CUDNN_STATUS_SUBLIBRARY_LOADING_FAILED` (1008): from an override.
    SublibraryLoadingFailed,
    /// An argument is null or out of range, or does not agree with the others.
    /// `CUDNN_STATUS_BAD_PARAM` (2000): observed, not documented.
    /// Seen with cudnn 9.19: mistake libraries/cudnn/no_visible_device_and_null_descriptors.
    BadParam,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GetCallbackError, "cudnnGetCallback", [1002, 1008, 2000]);

/// Returns the version of the CUDA runtime that is built into cuDNN.
///
/// # Errors
///
/// Only if the library or this function is missing.
///
/// # In C
///
/// ```c
/// size_t cudnnGetCudartVersion(void);
/// ```
///
/// [`sys::cudnnGetCudartVersion`](static@sys::cudnnGetCudartVersion) is the raw function.
#[doc(alias = "cudnnGetCudartVersion")]
#[inline]
pub fn get_cudart_version() -> Result<usize, LoadError> {
    let returned: Result<_, LoadError> = unsafe {
        call::invoke(&sys::cudnnGetCudartVersion, ())
    };
    let returned = returned?;
    Ok(returned)
}

/// Returns a short text for a status code. For the details of a particular failure, use
/// [`get_last_error_string()`].
///
/// # Errors
///
/// Only if the library or this function is missing.
///
/// # In C
///
/// ```c
/// const char *cudnnGetErrorString(cudnnStatus_t status);
/// ```
///
/// [`sys::cudnnGetErrorString`](static@sys::cudnnGetErrorString) is the raw function.
#[doc(alias = "cudnnGetErrorString")]
#[inline]
pub fn get_error_string(status: Status) -> Result<String, LoadError> {
    let returned: Result<_, LoadError> = unsafe {
        call::invoke(&sys::cudnnGetErrorString, (status.as_raw(),))
    };
    let returned = returned?;
    Ok(unsafe { call::copy_string(returned) }.unwrap_or_default())
}

/// Returns how many bytes of workspace a plan needs when it runs with a particular variant pack.
/// Both must be finalised.
///
/// # Parameters
///
/// - `workspaceSizeInBytes` is the return value
///
/// # Errors
///
/// [`GetExecutionPlanWorkspaceSizeError`] has `NotInitialized`, `SublibraryVersionMismatch`,
/// `SublibraryLoadingFailed`, `BadParam`, `BadParamNullPointer`, `BadParamNotFinalized`,
/// `BadParamOutOfBound`, `BadParamShapeMismatch`, `BadParamDuplicatedEntries`,
/// `BadParamDescriptorType`, `NotSupported`, `NotSupportedGraphPattern`, `NotSupportedShape`,
/// `NotSupportedDataType`, `NotSupportedLayout`, `NotSupportedIncompatibleCudaDriver`,
/// `NotSupportedIncompatibleCudart`, `NotSupportedArchMismatch`,
/// `NotSupportedRuntimePrerequisiteMissing`, `NotSupportedSublibraryUnavailable`,
/// `NotSupportedSharedMemoryInsufficient`, `NotSupportedPadding`, `NotSupportedBadLaunchParam`,
/// `NotSupportedInvalidDynamicShape`, `InternalError`, `InternalErrorCompilationFailed`,
/// `InternalErrorUnexpectedValue`, `InternalErrorHostAllocationFailed`,
/// `InternalErrorDeviceAllocationFailed`, `InternalErrorBadLaunchParam`, `ExecutionFailed`,
/// `ExecutionFailedCudaDriver`, `ExecutionFailedCudart`.
///
/// # Safety
///
/// - `handle` must be live, and not null.
/// - `execution_plan` must be live, and not null.
/// - `variant_pack` must be live, and not null.
/// - C must write no more than one value to `workspace_size_in_bytes`, as is usual in this API.
/// - No other thread may use the handle during the call, and its context must be current. Work that the call queues goes on after it returns, and its memory must stay valid, and free of conflicting access, until then.
/// - No other thread may use a descriptor while a call changes it.
///
/// # In C
///
/// ```c
/// cudnnStatus_t cudnnGetExecutionPlanWorkspaceSize(
///     cudnnHandle_t handle,
///     cudnnBackendDescriptor_t executionPlan,
///     cudnnBackendDescriptor_t variantPack,
///     size_t *workspaceSizeInBytes);
/// ```
///
/// [`sys::cudnnGetExecutionPlanWorkspaceSize`](static@sys::cudnnGetExecutionPlanWorkspaceSize) is the raw function.
#[doc(alias = "cudnnGetExecutionPlanWorkspaceSize")]
#[inline]
pub unsafe fn get_execution_plan_workspace_size(
    handle: Handle,
    execution_plan: BackendDescriptor,
    variant_pack: BackendDescriptor,
) -> Result<usize, GetExecutionPlanWorkspaceSizeError> {
    let mut workspace_size_in_bytes = usize::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudnnGetExecutionPlanWorkspaceSize,
            (
                handle.as_raw(),
                execution_plan.as_raw(),
                variant_pack.as_raw(),
                call::pointer(&mut workspace_size_in_bytes),
            ),
        )
    };
    call::check(returned, workspace_size_in_bytes)
}

/// Why [`get_execution_plan_workspace_size()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GetExecutionPlanWorkspaceSizeError {
    /// CUDA or a library that cuDNN uses could not start, as when there is no usable GPU or its
    /// memory is full.
    /// `CUDNN_STATUS_NOT_INITIALIZED` (1001): from an override.
    NotInitialized,
    /// The files of cuDNN that were loaded come from different releases.
    /// A part of cuDNN that is loaded on first use is missing, or comes from another release.
    /// `CUDNN_STATUS_SUBLIBRARY_VERSION_MISMATCH` (1002): from an override.
    SublibraryVersionMismatch,
    /// One of the libraries that cuDNN loads on demand could not be loaded.
    /// A part of cuDNN that is loaded on first use is missing, or comes from another release.
    /// `CUDNN_STATUS_SUBLIBRARY_LOADING_FAILED` (1008): from an override.
    SublibraryLoadingFailed,
    /// An argument is null or out of range, or does not agree with the others.
    /// `CUDNN_STATUS_BAD_PARAM` (2000): from an override.
    BadParam,
    /// A handle, descriptor or address that it needs is null.
    /// `CUDNN_STATUS_BAD_PARAM_NULL_POINTER` (2002): from an override.
    BadParamNullPointer,
    /// A backend descriptor was used before [`backend_finalize()`] had succeeded on it.
    /// A backend descriptor that it uses has not been finalised, or is of the wrong kind.
    /// `CUDNN_STATUS_BAD_PARAM_NOT_FINALIZED` (2004): from an override.
    BadParamNotFinalized,
    /// A size, a count or an index lies outside its range.
    /// `CUDNN_STATUS_BAD_PARAM_OUT_OF_BOUND` (2005): from an override.
    BadParamOutOfBound,
    /// The shapes do not fit each other or the operation.
    /// `CUDNN_STATUS_BAD_PARAM_SHAPE_MISMATCH` (2008): from an override.
    BadParamShapeMismatch,
    /// A tensor's identifier, or another entry that must be unique, appears twice.
    /// `CUDNN_STATUS_BAD_PARAM_DUPLICATED_ENTRIES` (2009): from an override.
    BadParamDuplicatedEntries,
    /// A backend descriptor is of the wrong kind.
    /// A backend descriptor that it uses has not been finalised, or is of the wrong kind.
    /// `CUDNN_STATUS_BAD_PARAM_DESCRIPTOR_TYPE` (2012): from an override.
    BadParamDescriptorType,
    /// cuDNN has no support for these settings, or for this combination of them.
    /// `CUDNN_STATUS_NOT_SUPPORTED` (3000): from an override.
    NotSupported,
    /// The engine cannot run this combination of operations.
    /// `CUDNN_STATUS_NOT_SUPPORTED_GRAPH_PATTERN` (3001): from an override.
    NotSupportedGraphPattern,
    /// cuDNN cannot handle tensors of these sizes.
    /// cuDNN has no support here for these sizes, types or strides.
    /// `CUDNN_STATUS_NOT_SUPPORTED_SHAPE` (3002): from an override.
    NotSupportedShape,
    /// cuDNN cannot handle this type, or this mixture of types.
    /// cuDNN has no support here for these sizes, types or strides.
    /// `CUDNN_STATUS_NOT_SUPPORTED_DATA_TYPE` (3003): from an override.
    NotSupportedDataType,
    /// cuDNN cannot handle this layout or these strides.
    /// cuDNN has no support here for these sizes, types or strides.
    /// `CUDNN_STATUS_NOT_SUPPORTED_LAYOUT` (3004): from an override.
    NotSupportedLayout,
    /// The operation needs another version of the CUDA driver.
    /// It needs another version of the CUDA driver or runtime.
    /// `CUDNN_STATUS_NOT_SUPPORTED_INCOMPATIBLE_CUDA_DRIVER` (3005): from an override.
    NotSupportedIncompatibleCudaDriver,
    /// The operation needs a build of cuDNN for another version of the CUDA runtime.
    /// It needs another version of the CUDA driver or runtime.
    /// `CUDNN_STATUS_NOT_SUPPORTED_INCOMPATIBLE_CUDART` (3006): from an override.
    NotSupportedIncompatibleCudart,
    /// The GPU's compute capability is not one that the operation, or this build of cuDNN, supports.
    /// `CUDNN_STATUS_NOT_SUPPORTED_ARCH_MISMATCH` (3007): from an override.
    NotSupportedArchMismatch,
    /// Something that cuDNN needs at run time, such as NVRTC, was not found.
    /// An optional part of cuDNN, or a library that it needs such as NVRTC or cuBLASLt, is not
    /// available.
    /// `CUDNN_STATUS_NOT_SUPPORTED_RUNTIME_PREREQUISITE_MISSING` (3008): from an override.
    NotSupportedRuntimePrerequisiteMissing,
    /// The operation lives in a part of cuDNN that is not available.
    /// An optional part of cuDNN, or a library that it needs such as NVRTC or cuBLASLt, is not
    /// available.
    /// `CUDNN_STATUS_NOT_SUPPORTED_SUBLIBRARY_UNAVAILABLE` (3009): from an override.
    NotSupportedSublibraryUnavailable,
    /// At these sizes, the kernel needs more shared memory than it can have.
    /// `CUDNN_STATUS_NOT_SUPPORTED_SHARED_MEMORY_INSUFFICIENT` (3010): from an override.
    NotSupportedSharedMemoryInsufficient,
    /// The engine or algorithm cannot handle this padding.
    /// `CUDNN_STATUS_NOT_SUPPORTED_PADDING` (3011): from an override.
    NotSupportedPadding,
    /// The problem would need a launch beyond the device's limits.
    /// The kernel's grid or blocks would exceed the device's limits.
    /// `CUDNN_STATUS_NOT_SUPPORTED_BAD_LAUNCH_PARAM` (3012): from an override.
    NotSupportedBadLaunchParam,
    /// The plan cannot take the shapes or strides that override its own.
    /// `CUDNN_STATUS_NOT_SUPPORTED_INVALID_DYNAMIC_SHAPE` (3014): from an override.
    NotSupportedInvalidDynamicShape,
    /// A step inside cuDNN failed, such as a query of the device or the making of a stream.
    /// `CUDNN_STATUS_INTERNAL_ERROR` (4000): from an override.
    InternalError,
    /// A kernel that it generates at run time did not compile.
    /// `CUDNN_STATUS_INTERNAL_ERROR_COMPILATION_FAILED` (4001): from an override.
    InternalErrorCompilationFailed,
    /// cuDNN met a case that its own checks did not foresee.
    /// `CUDNN_STATUS_INTERNAL_ERROR_UNEXPECTED_VALUE` (4002): from an override.
    InternalErrorUnexpectedValue,
    /// The host has run out of memory.
    /// `CUDNN_STATUS_INTERNAL_ERROR_HOST_ALLOCATION_FAILED` (4003): from an override.
    InternalErrorHostAllocationFailed,
    /// The device has too little free memory for what cuDNN allocates itself.
    /// `CUDNN_STATUS_INTERNAL_ERROR_DEVICE_ALLOCATION_FAILED` (4004): from an override.
    InternalErrorDeviceAllocationFailed,
    /// cuDNN chose a launch that the device cannot run.
    /// The kernel's grid or blocks would exceed the device's limits.
    /// `CUDNN_STATUS_INTERNAL_ERROR_BAD_LAUNCH_PARAM` (4005): from an override.
    InternalErrorBadLaunchParam,
    /// Work on the GPU could not be started or did not complete.
    /// A launch or another call to CUDA failed, perhaps because of an earlier fault in the context.
    /// `CUDNN_STATUS_EXECUTION_FAILED` (5000): from an override.
    ExecutionFailed,
    /// A call that cuDNN made to the CUDA driver failed.
    /// A launch or another call to CUDA failed, perhaps because of an earlier fault in the context.
    /// `CUDNN_STATUS_EXECUTION_FAILED_CUDA_DRIVER` (5001): from an override.
    ExecutionFailedCudaDriver,
    /// A call that cuDNN made to the CUDA runtime failed.
    /// A launch or another call to CUDA failed, perhaps because of an earlier fault in the context.
    /// `CUDNN_STATUS_EXECUTION_FAILED_CUDART` (5003): from an override.
    ExecutionFailedCudart,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GetExecutionPlanWorkspaceSizeError, "cudnnGetExecutionPlanWorkspaceSize", [1001,
    1002, 1008, 2000, 2002, 2004, 2005, 2008, 2009, 2012, 3000, 3001, 3002, 3003, 3004,
    3005, 3006, 3007, 3008, 3009, 3010, 3011, 3012, 3014, 4000, 4001, 4002, 4003, 4004,
    4005, 5000, 5001, 5003]
);

/// Copies cuDNN's explanation of the calling thread's latest failure into a buffer.
///
/// # Parameters
///
/// - `message`: Receives the text, which ends at the first zero byte and is cut short if it does not fit.
/// - `max_size` is the length of `message`
///
/// # Errors
///
/// Only if the library or this function is missing.
///
/// # Safety
///
/// - No argument shows a hazard, but what the call does has not been checked. It must not invalidate anything that is still in use.
///
/// # In C
///
/// ```c
/// void cudnnGetLastErrorString(char *message, size_t max_size);
/// ```
///
/// [`sys::cudnnGetLastErrorString`](static@sys::cudnnGetLastErrorString) is the raw function.
#[doc(alias = "cudnnGetLastErrorString")]
#[inline]
pub unsafe fn get_last_error_string(message: &mut [u8]) -> Result<(), LoadError> {
    let max_size = call::expect_length(&[Some(message.len())]);
    let returned: Result<_, LoadError> = unsafe {
        call::invoke(&sys::cudnnGetLastErrorString, (call::pointer(message), max_size))
    };
    returned?;
    Ok(())
}

/// Returns the highest compute capability that this build of cuDNN knows, as one number in which 9.0
/// is 900.
///
/// # Errors
///
/// Only if the library or this function is missing.
///
/// # In C
///
/// ```c
/// size_t cudnnGetMaxDeviceVersion(void);
/// ```
///
/// [`sys::cudnnGetMaxDeviceVersion`](static@sys::cudnnGetMaxDeviceVersion) is the raw function.
#[doc(alias = "cudnnGetMaxDeviceVersion")]
#[inline]
pub fn get_max_device_version() -> Result<usize, LoadError> {
    let returned: Result<_, LoadError> = unsafe {
        call::invoke(&sys::cudnnGetMaxDeviceVersion, ())
    };
    let returned = returned?;
    Ok(returned)
}

/// Returns the major, minor or patch number of the loaded library's version.
///
/// # Parameters
///
/// - `value` is the return value
///
/// # Errors
///
/// [`GetPropertyError`] has `SublibraryVersionMismatch`, `SublibraryLoadingFailed`, `BadParam`,
/// `InvalidValue`.
///
/// # In C
///
/// ```c
/// cudnnStatus_t cudnnGetProperty(libraryPropertyType type, int *value);
/// ```
///
/// [`sys::cudnnGetProperty`](static@sys::cudnnGetProperty) is the raw function.
#[doc(alias = "cudnnGetProperty")]
#[inline]
pub fn get_property(type_: LibraryPropertyType) -> Result<i32, GetPropertyError> {
    let mut value = i32::default();
    let returned = unsafe {
        call::invoke(&sys::cudnnGetProperty, (type_.as_raw(), call::pointer(&mut value)))
    };
    call::check(returned, value)
}

/// Why [`get_property()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GetPropertyError {
    /// The files of cuDNN that were loaded come from different releases.
    /// A part of cuDNN that is loaded on first use is missing, or comes from another release.
    /// `CUDNN_STATUS_SUBLIBRARY_VERSION_MISMATCH` (1002): from an override.
    SublibraryVersionMismatch,
    /// One of the libraries that cuDNN loads on demand could not be loaded.
    /// A part of cuDNN that is loaded on first use is missing, or comes from another release.
    /// `CUDNN_STATUS_SUBLIBRARY_LOADING_FAILED` (1008): from an override.
    SublibraryLoadingFailed,
    /// An argument is null or out of range, or does not agree with the others.
    /// `CUDNN_STATUS_BAD_PARAM` (2000): observed, not documented.
    /// Seen with cudnn 9.19: mistake libraries/cudnn/no_visible_device_and_null_descriptors.
    BadParam,
    /// A value is not acceptable, such as the size of a buffer. This is an older form of
    /// [`Status::BAD_PARAM`].
    /// `CUDNN_STATUS_INVALID_VALUE` (2001): from an override.
    InvalidValue,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GetPropertyError, "cudnnGetProperty", [1002, 1008, 2000, 2001]);

/// Returns the stream on which a handle queues its work, which is null for the default stream.
///
/// # Parameters
///
/// - `streamId` is the return value
///
/// # Errors
///
/// [`GetStreamError`] has `SublibraryVersionMismatch`, `SublibraryLoadingFailed`, `BadParam`,
/// `BadParamNullPointer`, `InternalError`.
///
/// # Safety
///
/// - `handle` must be live, and not null.
/// - C must write no more than one value to `stream_id`, as is usual in this API.
/// - No other thread may use the handle during the call, and its context must be current. Work that the call queues goes on after it returns, and its memory must stay valid, and free of conflicting access, until then.
///
/// # In C
///
/// ```c
/// cudnnStatus_t cudnnGetStream(cudnnHandle_t handle, cudaStream_t *streamId);
/// ```
///
/// [`sys::cudnnGetStream`](static@sys::cudnnGetStream) is the raw function.
#[doc(alias = "cudnnGetStream")]
#[inline]
pub unsafe fn get_stream(handle: Handle) -> Result<Stream, GetStreamError> {
    let mut stream_id = Stream::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudnnGetStream,
            (handle.as_raw(), call::pointer(&mut stream_id)),
        )
    };
    call::check(returned, stream_id)
}

/// Why [`get_stream()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GetStreamError {
    /// The files of cuDNN that were loaded come from different releases.
    /// A part of cuDNN that is loaded on first use is missing, or comes from another release.
    /// `CUDNN_STATUS_SUBLIBRARY_VERSION_MISMATCH` (1002): from an override.
    SublibraryVersionMismatch,
    /// One of the libraries that cuDNN loads on demand could not be loaded.
    /// A part of cuDNN that is loaded on first use is missing, or comes from another release.
    /// `CUDNN_STATUS_SUBLIBRARY_LOADING_FAILED` (1008): from an override.
    SublibraryLoadingFailed,
    /// An argument is null or out of range, or does not agree with the others.
    /// `CUDNN_STATUS_BAD_PARAM` (2000): documented.
    BadParam,
    /// A handle, descriptor or address that it needs is null.
    /// `CUDNN_STATUS_BAD_PARAM_NULL_POINTER` (2002): from an override.
    BadParamNullPointer,
    /// A step inside cuDNN failed, such as a query of the device or the making of a stream.
    /// `CUDNN_STATUS_INTERNAL_ERROR` (4000): from an override.
    InternalError,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GetStreamError, "cudnnGetStream", [1002, 1008, 2000, 2002, 4000]);

/// Returns the version of the loaded library as one number, in which 9.29.0 is 92900.
///
/// # Errors
///
/// Only if the library or this function is missing.
///
/// # In C
///
/// ```c
/// size_t cudnnGetVersion(void);
/// ```
///
/// [`sys::cudnnGetVersion`](static@sys::cudnnGetVersion) is the raw function.
#[doc(alias = "cudnnGetVersion")]
#[inline]
pub fn get_version() -> Result<usize, LoadError> {
    let returned: Result<_, LoadError> = unsafe {
        call::invoke(&sys::cudnnGetVersion, ())
    };
    let returned = returned?;
    Ok(returned)
}

/// Checks that the core sub-library is from the same release as the parts of cuDNN that it relies
/// on.
///
/// # Errors
///
/// [`GraphVersionCheckError`] has `SublibraryVersionMismatch`, `SublibraryLoadingFailed`,
/// `NotSupportedRuntimePrerequisiteMissing`, `NotSupportedSublibraryUnavailable`.
///
/// # In C
///
/// ```c
/// cudnnStatus_t cudnnGraphVersionCheck(void);
/// ```
///
/// [`sys::cudnnGraphVersionCheck`](static@sys::cudnnGraphVersionCheck) is the raw function.
#[doc(alias = "cudnnGraphVersionCheck")]
#[inline]
pub fn graph_version_check() -> Result<(), GraphVersionCheckError> {
    unsafe { call::run(&sys::cudnnGraphVersionCheck, ()) }
}

/// Why [`graph_version_check()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GraphVersionCheckError {
    /// The files of cuDNN that were loaded come from different releases.
    /// A part of cuDNN that is loaded on first use is missing, or comes from another release.
    /// `CUDNN_STATUS_SUBLIBRARY_VERSION_MISMATCH` (1002): documented.
    SublibraryVersionMismatch,
    /// One of the libraries that cuDNN loads on demand could not be loaded.
    /// A part of cuDNN that is loaded on first use is missing, or comes from another release.
    /// `CUDNN_STATUS_SUBLIBRARY_LOADING_FAILED` (1008): from an override.
    SublibraryLoadingFailed,
    /// Something that cuDNN needs at run time, such as NVRTC, was not found.
    /// An optional part of cuDNN, or a library that it needs such as NVRTC or cuBLASLt, is not
    /// available.
    /// `CUDNN_STATUS_NOT_SUPPORTED_RUNTIME_PREREQUISITE_MISSING` (3008): from an override.
    NotSupportedRuntimePrerequisiteMissing,
    /// The operation lives in a part of cuDNN that is not available.
    /// An optional part of cuDNN, or a library that it needs such as NVRTC or cuBLASLt, is not
    /// available.
    /// `CUDNN_STATUS_NOT_SUPPORTED_SUBLIBRARY_UNAVAILABLE` (3009): from an override.
    NotSupportedSublibraryUnavailable,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GraphVersionCheckError, "cudnnGraphVersionCheck", [1002, 1008, 3008, 3009]);

/// Reports whether a kernel of batch normalisation, in its persistent mode, met a numerical
/// overflow. The answer is the status that it gives back, and not its own result.
///
/// # Parameters
///
/// - `rstatus` is the return value
/// - `mode`: Whether to wait for the handle's stream first.
/// - `tag`: Not used. Pass a null one.
///
/// # Errors
///
/// [`QueryRuntimeErrorError`] has `SublibraryVersionMismatch`, `RuntimeInProgress`,
/// `RuntimeFpOverflow`, `SublibraryLoadingFailed`, `BadParam`, `BadParamNullPointer`,
/// `InternalError`, `ExecutionFailed`, `ExecutionFailedCudaDriver`, `ExecutionFailedCudart`.
///
/// # Safety
///
/// - `handle` must be live, and not null.
/// - `tag` must be live, null, or one of its type's constants.
/// - No other thread may use the handle during the call, and its context must be current. Work that the call queues goes on after it returns, and its memory must stay valid, and free of conflicting access, until then.
///
/// # In C
///
/// ```c
/// cudnnStatus_t cudnnQueryRuntimeError(
///     cudnnHandle_t handle,
///     cudnnStatus_t *rstatus,
///     cudnnErrQueryMode_t mode,
///     cudnnRuntimeTag_t *tag);
/// ```
///
/// [`sys::cudnnQueryRuntimeError`](static@sys::cudnnQueryRuntimeError) is the raw function.
#[doc(alias = "cudnnQueryRuntimeError")]
#[deprecated]
#[inline]
pub unsafe fn query_runtime_error(
    handle: Handle,
    mode: ErrQueryMode,
    tag: RuntimeTag,
) -> Result<Status, QueryRuntimeErrorError> {
    let mut rstatus = Status::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudnnQueryRuntimeError,
            (handle.as_raw(), call::pointer(&mut rstatus), mode.as_raw(), tag.as_raw()),
        )
    };
    call::check(returned, rstatus)
}

/// Why [`query_runtime_error()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum QueryRuntimeErrorError {
    /// The files of cuDNN that were loaded come from different releases.
    /// A part of cuDNN that is loaded on first use is missing, or comes from another release.
    /// `CUDNN_STATUS_SUBLIBRARY_VERSION_MISMATCH` (1002): from an override.
    SublibraryVersionMismatch,
    /// The work that [`query_runtime_error()`] asked about has not finished.
    /// The kernels have not finished, or one overflowed. Normally this comes as the status that the
    /// call gives back.
    /// `CUDNN_STATUS_RUNTIME_IN_PROGRESS` (1006): from an override.
    RuntimeInProgress,
    /// A kernel met a floating-point overflow, as [`query_runtime_error()`] reports.
    /// The kernels have not finished, or one overflowed. Normally this comes as the status that the
    /// call gives back.
    /// `CUDNN_STATUS_RUNTIME_FP_OVERFLOW` (1007): from an override.
    RuntimeFpOverflow,
    /// One of the libraries that cuDNN loads on demand could not be loaded.
    /// A part of cuDNN that is loaded on first use is missing, or comes from another release.
    /// `CUDNN_STATUS_SUBLIBRARY_LOADING_FAILED` (1008): from an override.
    SublibraryLoadingFailed,
    /// An argument is null or out of range, or does not agree with the others.
    /// `CUDNN_STATUS_BAD_PARAM` (2000): observed, not documented.
    /// Seen with cudnn 9.19: mistake libraries/cudnn/bad_modes_and_numbers and 1 more.
    BadParam,
    /// A handle, descriptor or address that it needs is null.
    /// `CUDNN_STATUS_BAD_PARAM_NULL_POINTER` (2002): from an override.
    BadParamNullPointer,
    /// A step inside cuDNN failed, such as a query of the device or the making of a stream.
    /// `CUDNN_STATUS_INTERNAL_ERROR` (4000): observed, not documented.
    /// Seen with cudnn 9.19: mistake libraries/cudnn/after_a_trap and 1 more.
    InternalError,
    /// Work on the GPU could not be started or did not complete.
    /// A launch or another call to CUDA failed, perhaps because of an earlier fault in the context.
    /// `CUDNN_STATUS_EXECUTION_FAILED` (5000): from an override.
    ExecutionFailed,
    /// A call that cuDNN made to the CUDA driver failed.
    /// A launch or another call to CUDA failed, perhaps because of an earlier fault in the context.
    /// `CUDNN_STATUS_EXECUTION_FAILED_CUDA_DRIVER` (5001): from an override.
    ExecutionFailedCudaDriver,
    /// A call that cuDNN made to the CUDA runtime failed.
    /// A launch or another call to CUDA failed, perhaps because of an earlier fault in the context.
    /// `CUDNN_STATUS_EXECUTION_FAILED_CUDART` (5003): from an override.
    ExecutionFailedCudart,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    QueryRuntimeErrorError, "cudnnQueryRuntimeError", [1002, 1006, 1007, 1008, 2000,
    2002, 4000, 5000, 5001, 5003]
);

/// Sends cuDNN's log messages to a function of yours, and chooses which ones. The setting holds
/// for the whole process.
///
/// # Parameters
///
/// - `mask`: Any of [`SEV_ERROR_EN`], [`SEV_WARNING_EN`] and [`SEV_INFO_EN`], combined bitwise.
/// - `udata`, a raw pointer because it is opaque user data: Handed to the callback with each message.
/// - `fptr`: The callback. Without one, cuDNN uses its built-in logger.
///
/// # Errors
///
/// [`SetCallbackError`] has `SublibraryVersionMismatch`, `SublibraryLoadingFailed`, `BadParam`,
/// `BadParamNullPointer`.
///
/// # Safety
///
/// - `udata` must be what the callback expects, on any thread, for as long as the library may call it.
/// - `fptr` must be sound to call from any thread, for as long as the library keeps it.
///
/// # In C
///
/// ```c
/// cudnnStatus_t cudnnSetCallback(
///     unsigned int mask,
///     void *udata,
///     cudnnCallback_t fptr);
/// ```
///
/// [`sys::cudnnSetCallback`](static@sys::cudnnSetCallback) is the raw function.
#[doc(alias = "cudnnSetCallback")]
#[inline]
pub unsafe fn set_callback(
    mask: u32,
    udata: *mut c_void,
    fptr: Callback,
) -> Result<(), SetCallbackError> {
    unsafe { call::run(&sys::cudnnSetCallback, (mask, udata, call::twin(fptr))) }
}

/// Why [`set_callback()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum SetCallbackError {
    /// The files of cuDNN that were loaded come from different releases.
    /// A part of cuDNN that is loaded on first use is missing, or comes from another release.
    /// `CUDNN_STATUS_SUBLIBRARY_VERSION_MISMATCH` (1002): from an override.
    SublibraryVersionMismatch,
    /// One of the libraries that cuDNN loads on demand could not be loaded.
    /// A part of cuDNN that is loaded on first use is missing, or comes from another release.
    /// `CUDNN_STATUS_SUBLIBRARY_LOADING_FAILED` (1008): from an override.
    SublibraryLoadingFailed,
    /// An argument is null or out of range, or does not agree with the others.
    /// `CUDNN_STATUS_BAD_PARAM` (2000): from an override.
    BadParam,
    /// A handle, descriptor or address that it needs is null.
    /// `CUDNN_STATUS_BAD_PARAM_NULL_POINTER` (2002): from an override.
    BadParamNullPointer,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(SetCallbackError, "cudnnSetCallback", [1002, 1008, 2000, 2002]);

/// Chooses the stream on which a handle queues its later work. A new handle uses the default
/// stream.
///
/// # Errors
///
/// [`SetStreamError`] has `SublibraryVersionMismatch`, `SublibraryLoadingFailed`, `BadParam`,
/// `BadParamNullPointer`, `BadParamStreamMismatch`, `InternalError`,
/// `InternalErrorDeviceAllocationFailed`, `InternalErrorTextureCreationFailed`, `ExecutionFailed`,
/// `ExecutionFailedCudaDriver`, `ExecutionFailedCudart`.
///
/// # Safety
///
/// - `handle` must be live, and not null.
/// - `stream_id` must be live, null, or one of its type's constants.
/// - The handle keeps the stream, which must stay live while the handle queues work on it.
/// - No other thread may use the handle during the call, and its context must be current. Work that the call queues goes on after it returns, and its memory must stay valid, and free of conflicting access, until then.
///
/// # In C
///
/// ```c
/// cudnnStatus_t cudnnSetStream(cudnnHandle_t handle, cudaStream_t streamId);
/// ```
///
/// [`sys::cudnnSetStream`](static@sys::cudnnSetStream) is the raw function.
#[doc(alias = "cudnnSetStream")]
#[inline]
pub unsafe fn set_stream(
    handle: Handle,
    stream_id: Stream,
) -> Result<(), SetStreamError> {
    unsafe { call::run(&sys::cudnnSetStream, (handle.as_raw(), stream_id.as_raw())) }
}

/// Why [`set_stream()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum SetStreamError {
    /// The files of cuDNN that were loaded come from different releases.
    /// A part of cuDNN that is loaded on first use is missing, or comes from another release.
    /// `CUDNN_STATUS_SUBLIBRARY_VERSION_MISMATCH` (1002): from an override.
    SublibraryVersionMismatch,
    /// One of the libraries that cuDNN loads on demand could not be loaded.
    /// A part of cuDNN that is loaded on first use is missing, or comes from another release.
    /// `CUDNN_STATUS_SUBLIBRARY_LOADING_FAILED` (1008): from an override.
    SublibraryLoadingFailed,
    /// An argument is null or out of range, or does not agree with the others.
    /// `CUDNN_STATUS_BAD_PARAM` (2000): documented.
    BadParam,
    /// A handle, descriptor or address that it needs is null.
    /// `CUDNN_STATUS_BAD_PARAM_NULL_POINTER` (2002): from an override.
    BadParamNullPointer,
    /// The stream does not belong with the handle or the current context.
    /// `CUDNN_STATUS_BAD_PARAM_STREAM_MISMATCH` (2007): from an override.
    BadParamStreamMismatch,
    /// A step inside cuDNN failed, such as a query of the device or the making of a stream.
    /// `CUDNN_STATUS_INTERNAL_ERROR` (4000): observed, not documented.
    /// Seen with cudnn 9.19: mistake libraries/cudnn/after_a_trap and 1 more.
    InternalError,
    /// The device has too little free memory for what cuDNN allocates itself.
    /// `CUDNN_STATUS_INTERNAL_ERROR_DEVICE_ALLOCATION_FAILED` (4004): from an override.
    InternalErrorDeviceAllocationFailed,
    /// A texture or another resource on the device could not be set up.
    /// `CUDNN_STATUS_INTERNAL_ERROR_TEXTURE_CREATION_FAILED` (4006): from an override.
    InternalErrorTextureCreationFailed,
    /// Work on the GPU could not be started or did not complete.
    /// A launch or another call to CUDA failed, perhaps because of an earlier fault in the context.
    /// `CUDNN_STATUS_EXECUTION_FAILED` (5000): from an override.
    ExecutionFailed,
    /// A call that cuDNN made to the CUDA driver failed.
    /// A launch or another call to CUDA failed, perhaps because of an earlier fault in the context.
    /// `CUDNN_STATUS_EXECUTION_FAILED_CUDA_DRIVER` (5001): from an override.
    ExecutionFailedCudaDriver,
    /// A call that cuDNN made to the CUDA runtime failed.
    /// A launch or another call to CUDA failed, perhaps because of an earlier fault in the context.
    /// `CUDNN_STATUS_EXECUTION_FAILED_CUDART` (5003): from an override.
    ExecutionFailedCudart,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    SetStreamError, "cudnnSetStream", [1002, 1008, 2000, 2002, 2007, 4000, 4004, 4006,
    5000, 5001, 5003]
);

/// The function that an activation descriptor applies, such as ReLU, sigmoid or tanh.
///
/// The C enum `cudnnActivationMode_t`.
///
/// **Deprecated.**
#[doc(alias = "cudnnActivationMode_t")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct ActivationMode(u32);
impl ActivationMode {
    /// `CUDNN_ACTIVATION_SIGMOID` in C.
    ///
    /// **Deprecated.**
    #[doc(alias = "CUDNN_ACTIVATION_SIGMOID")]
    pub const SIGMOID: Self = Self(0);
    /// `CUDNN_ACTIVATION_RELU` in C.
    ///
    /// **Deprecated.**
    #[doc(alias = "CUDNN_ACTIVATION_RELU")]
    pub const RELU: Self = Self(1);
    /// `CUDNN_ACTIVATION_TANH` in C.
    ///
    /// **Deprecated.**
    #[doc(alias = "CUDNN_ACTIVATION_TANH")]
    pub const TANH: Self = Self(2);
    /// `CUDNN_ACTIVATION_CLIPPED_RELU` in C.
    ///
    /// **Deprecated.**
    #[doc(alias = "CUDNN_ACTIVATION_CLIPPED_RELU")]
    pub const CLIPPED_RELU: Self = Self(3);
    /// `CUDNN_ACTIVATION_ELU` in C.
    ///
    /// **Deprecated.**
    #[doc(alias = "CUDNN_ACTIVATION_ELU")]
    pub const ELU: Self = Self(4);
    /// `CUDNN_ACTIVATION_IDENTITY` in C.
    ///
    /// **Deprecated.**
    #[doc(alias = "CUDNN_ACTIVATION_IDENTITY")]
    pub const IDENTITY: Self = Self(5);
    /// `CUDNN_ACTIVATION_SWISH` in C.
    ///
    /// **Deprecated.**
    #[doc(alias = "CUDNN_ACTIVATION_SWISH")]
    pub const SWISH: Self = Self(6);
}
enumeration!(
    ActivationMode, u32, [SIGMOID = 0, RELU = 1, TANH = 2, CLIPPED_RELU = 3, ELU = 4,
    IDENTITY = 5, SWISH = 6]
);

/// Names an attribute of a backend descriptor, for [`backend_set_attribute()`] and
/// [`backend_get_attribute()`]. Each name starts with the kind of descriptor that has it.
///
/// The C enum `cudnnBackendAttributeName_t`.
#[doc(alias = "cudnnBackendAttributeName_t")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct BackendAttributeName(u32);
impl BackendAttributeName {
    /// `CUDNN_ATTR_POINTWISE_MODE` in C.
    #[doc(alias = "CUDNN_ATTR_POINTWISE_MODE")]
    pub const POINTWISE_MODE: Self = Self(0);
    /// `CUDNN_ATTR_POINTWISE_MATH_PREC` in C.
    #[doc(alias = "CUDNN_ATTR_POINTWISE_MATH_PREC")]
    pub const POINTWISE_MATH_PREC: Self = Self(1);
    /// `CUDNN_ATTR_POINTWISE_NAN_PROPAGATION` in C.
    ///
    /// **Deprecated.**
    #[doc(alias = "CUDNN_ATTR_POINTWISE_NAN_PROPAGATION")]
    pub const POINTWISE_NAN_PROPAGATION: Self = Self(2);
    /// `CUDNN_ATTR_POINTWISE_RELU_LOWER_CLIP` in C.
    #[doc(alias = "CUDNN_ATTR_POINTWISE_RELU_LOWER_CLIP")]
    pub const POINTWISE_RELU_LOWER_CLIP: Self = Self(3);
    /// `CUDNN_ATTR_POINTWISE_RELU_UPPER_CLIP` in C.
    #[doc(alias = "CUDNN_ATTR_POINTWISE_RELU_UPPER_CLIP")]
    pub const POINTWISE_RELU_UPPER_CLIP: Self = Self(4);
    /// `CUDNN_ATTR_POINTWISE_RELU_LOWER_CLIP_SLOPE` in C.
    #[doc(alias = "CUDNN_ATTR_POINTWISE_RELU_LOWER_CLIP_SLOPE")]
    pub const POINTWISE_RELU_LOWER_CLIP_SLOPE: Self = Self(5);
    /// `CUDNN_ATTR_POINTWISE_ELU_ALPHA` in C.
    #[doc(alias = "CUDNN_ATTR_POINTWISE_ELU_ALPHA")]
    pub const POINTWISE_ELU_ALPHA: Self = Self(6);
    /// `CUDNN_ATTR_POINTWISE_SOFTPLUS_BETA` in C.
    #[doc(alias = "CUDNN_ATTR_POINTWISE_SOFTPLUS_BETA")]
    pub const POINTWISE_SOFTPLUS_BETA: Self = Self(7);
    /// `CUDNN_ATTR_POINTWISE_SWISH_BETA` in C.
    #[doc(alias = "CUDNN_ATTR_POINTWISE_SWISH_BETA")]
    pub const POINTWISE_SWISH_BETA: Self = Self(8);
    /// `CUDNN_ATTR_POINTWISE_AXIS` in C.
    #[doc(alias = "CUDNN_ATTR_POINTWISE_AXIS")]
    pub const POINTWISE_AXIS: Self = Self(9);
    /// `CUDNN_ATTR_CONVOLUTION_COMP_TYPE` in C.
    #[doc(alias = "CUDNN_ATTR_CONVOLUTION_COMP_TYPE")]
    pub const CONVOLUTION_COMP_TYPE: Self = Self(100);
    /// `CUDNN_ATTR_CONVOLUTION_CONV_MODE` in C.
    #[doc(alias = "CUDNN_ATTR_CONVOLUTION_CONV_MODE")]
    pub const CONVOLUTION_CONV_MODE: Self = Self(101);
    /// `CUDNN_ATTR_CONVOLUTION_DILATIONS` in C.
    #[doc(alias = "CUDNN_ATTR_CONVOLUTION_DILATIONS")]
    pub const CONVOLUTION_DILATIONS: Self = Self(102);
    /// `CUDNN_ATTR_CONVOLUTION_FILTER_STRIDES` in C.
    #[doc(alias = "CUDNN_ATTR_CONVOLUTION_FILTER_STRIDES")]
    pub const CONVOLUTION_FILTER_STRIDES: Self = Self(103);
    /// `CUDNN_ATTR_CONVOLUTION_POST_PADDINGS` in C.
    #[doc(alias = "CUDNN_ATTR_CONVOLUTION_POST_PADDINGS")]
    pub const CONVOLUTION_POST_PADDINGS: Self = Self(104);
    /// `CUDNN_ATTR_CONVOLUTION_PRE_PADDINGS` in C.
    #[doc(alias = "CUDNN_ATTR_CONVOLUTION_PRE_PADDINGS")]
    pub const CONVOLUTION_PRE_PADDINGS: Self = Self(105);
    /// `CUDNN_ATTR_CONVOLUTION_SPATIAL_DIMS` in C.
    #[doc(alias = "CUDNN_ATTR_CONVOLUTION_SPATIAL_DIMS")]
    pub const CONVOLUTION_SPATIAL_DIMS: Self = Self(106);
    /// `CUDNN_ATTR_ENGINEHEUR_MODE` in C.
    #[doc(alias = "CUDNN_ATTR_ENGINEHEUR_MODE")]
    pub const ENGINEHEUR_MODE: Self = Self(200);
    /// `CUDNN_ATTR_ENGINEHEUR_OPERATION_GRAPH` in C.
    #[doc(alias = "CUDNN_ATTR_ENGINEHEUR_OPERATION_GRAPH")]
    pub const ENGINEHEUR_OPERATION_GRAPH: Self = Self(201);
    /// `CUDNN_ATTR_ENGINEHEUR_RESULTS` in C.
    #[doc(alias = "CUDNN_ATTR_ENGINEHEUR_RESULTS")]
    pub const ENGINEHEUR_RESULTS: Self = Self(202);
    /// `CUDNN_ATTR_ENGINEHEUR_SM_COUNT_TARGET` in C.
    #[doc(alias = "CUDNN_ATTR_ENGINEHEUR_SM_COUNT_TARGET")]
    pub const ENGINEHEUR_SM_COUNT_TARGET: Self = Self(203);
    /// `CUDNN_ATTR_ENGINEHEUR_DEVICEPROP` in C.
    #[doc(alias = "CUDNN_ATTR_ENGINEHEUR_DEVICEPROP")]
    pub const ENGINEHEUR_DEVICEPROP: Self = Self(204);
    /// `CUDNN_ATTR_ENGINEHEUR_SHARED_MEMORY_LIMIT` in C.
    #[doc(alias = "CUDNN_ATTR_ENGINEHEUR_SHARED_MEMORY_LIMIT")]
    pub const ENGINEHEUR_SHARED_MEMORY_LIMIT: Self = Self(205);
    /// `CUDNN_ATTR_ENGINECFG_ENGINE` in C.
    #[doc(alias = "CUDNN_ATTR_ENGINECFG_ENGINE")]
    pub const ENGINECFG_ENGINE: Self = Self(300);
    /// `CUDNN_ATTR_ENGINECFG_INTERMEDIATE_INFO` in C.
    #[doc(alias = "CUDNN_ATTR_ENGINECFG_INTERMEDIATE_INFO")]
    pub const ENGINECFG_INTERMEDIATE_INFO: Self = Self(301);
    /// `CUDNN_ATTR_ENGINECFG_KNOB_CHOICES` in C.
    #[doc(alias = "CUDNN_ATTR_ENGINECFG_KNOB_CHOICES")]
    pub const ENGINECFG_KNOB_CHOICES: Self = Self(302);
    /// `CUDNN_ATTR_ENGINECFG_WORKSPACE_SIZE` in C.
    #[doc(alias = "CUDNN_ATTR_ENGINECFG_WORKSPACE_SIZE")]
    pub const ENGINECFG_WORKSPACE_SIZE: Self = Self(303);
    /// `CUDNN_ATTR_ENGINECFG_SHARED_MEMORY_USED` in C.
    #[doc(alias = "CUDNN_ATTR_ENGINECFG_SHARED_MEMORY_USED")]
    pub const ENGINECFG_SHARED_MEMORY_USED: Self = Self(304);
    /// `CUDNN_ATTR_EXECUTION_PLAN_HANDLE` in C.
    ///
    /// **Deprecated.**
    #[doc(alias = "CUDNN_ATTR_EXECUTION_PLAN_HANDLE")]
    pub const EXECUTION_PLAN_HANDLE: Self = Self(400);
    /// `CUDNN_ATTR_EXECUTION_PLAN_ENGINE_CONFIG` in C.
    #[doc(alias = "CUDNN_ATTR_EXECUTION_PLAN_ENGINE_CONFIG")]
    pub const EXECUTION_PLAN_ENGINE_CONFIG: Self = Self(401);
    /// `CUDNN_ATTR_EXECUTION_PLAN_WORKSPACE_SIZE` in C.
    #[doc(alias = "CUDNN_ATTR_EXECUTION_PLAN_WORKSPACE_SIZE")]
    pub const EXECUTION_PLAN_WORKSPACE_SIZE: Self = Self(402);
    /// `CUDNN_ATTR_EXECUTION_PLAN_COMPUTED_INTERMEDIATE_UIDS` in C.
    #[doc(alias = "CUDNN_ATTR_EXECUTION_PLAN_COMPUTED_INTERMEDIATE_UIDS")]
    pub const EXECUTION_PLAN_COMPUTED_INTERMEDIATE_UIDS: Self = Self(403);
    /// `CUDNN_ATTR_EXECUTION_PLAN_RUN_ONLY_INTERMEDIATE_UIDS` in C.
    #[doc(alias = "CUDNN_ATTR_EXECUTION_PLAN_RUN_ONLY_INTERMEDIATE_UIDS")]
    pub const EXECUTION_PLAN_RUN_ONLY_INTERMEDIATE_UIDS: Self = Self(404);
    /// `CUDNN_ATTR_EXECUTION_PLAN_JSON_REPRESENTATION` in C.
    #[doc(alias = "CUDNN_ATTR_EXECUTION_PLAN_JSON_REPRESENTATION")]
    pub const EXECUTION_PLAN_JSON_REPRESENTATION: Self = Self(405);
    /// `CUDNN_ATTR_EXECUTION_PLAN_KERNEL_CACHE` in C.
    #[doc(alias = "CUDNN_ATTR_EXECUTION_PLAN_KERNEL_CACHE")]
    pub const EXECUTION_PLAN_KERNEL_CACHE: Self = Self(406);
    /// `CUDNN_ATTR_EXECUTION_PLAN_DEVICEPROP` in C.
    #[doc(alias = "CUDNN_ATTR_EXECUTION_PLAN_DEVICEPROP")]
    pub const EXECUTION_PLAN_DEVICEPROP: Self = Self(407);
    /// `CUDNN_ATTR_EXECUTION_PLAN_CUDA_GRAPH_RETENTION` in C.
    #[doc(alias = "CUDNN_ATTR_EXECUTION_PLAN_CUDA_GRAPH_RETENTION")]
    pub const EXECUTION_PLAN_CUDA_GRAPH_RETENTION: Self = Self(408);
    /// `CUDNN_ATTR_INTERMEDIATE_INFO_UNIQUE_ID` in C.
    #[doc(alias = "CUDNN_ATTR_INTERMEDIATE_INFO_UNIQUE_ID")]
    pub const INTERMEDIATE_INFO_UNIQUE_ID: Self = Self(500);
    /// `CUDNN_ATTR_INTERMEDIATE_INFO_SIZE` in C.
    /// In bytes.
    #[doc(alias = "CUDNN_ATTR_INTERMEDIATE_INFO_SIZE")]
    pub const INTERMEDIATE_INFO_SIZE: Self = Self(501);
    /// `CUDNN_ATTR_INTERMEDIATE_INFO_DEPENDENT_DATA_UIDS` in C.
    #[doc(alias = "CUDNN_ATTR_INTERMEDIATE_INFO_DEPENDENT_DATA_UIDS")]
    pub const INTERMEDIATE_INFO_DEPENDENT_DATA_UIDS: Self = Self(502);
    /// `CUDNN_ATTR_INTERMEDIATE_INFO_DEPENDENT_ATTRIBUTES` in C.
    #[doc(alias = "CUDNN_ATTR_INTERMEDIATE_INFO_DEPENDENT_ATTRIBUTES")]
    pub const INTERMEDIATE_INFO_DEPENDENT_ATTRIBUTES: Self = Self(503);
    /// `CUDNN_ATTR_KNOB_CHOICE_KNOB_TYPE` in C.
    #[doc(alias = "CUDNN_ATTR_KNOB_CHOICE_KNOB_TYPE")]
    pub const KNOB_CHOICE_KNOB_TYPE: Self = Self(600);
    /// `CUDNN_ATTR_KNOB_CHOICE_KNOB_VALUE` in C.
    #[doc(alias = "CUDNN_ATTR_KNOB_CHOICE_KNOB_VALUE")]
    pub const KNOB_CHOICE_KNOB_VALUE: Self = Self(601);
    /// `CUDNN_ATTR_OPERATION_CONVOLUTION_FORWARD_ALPHA` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_CONVOLUTION_FORWARD_ALPHA")]
    pub const OPERATION_CONVOLUTION_FORWARD_ALPHA: Self = Self(700);
    /// `CUDNN_ATTR_OPERATION_CONVOLUTION_FORWARD_BETA` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_CONVOLUTION_FORWARD_BETA")]
    pub const OPERATION_CONVOLUTION_FORWARD_BETA: Self = Self(701);
    /// `CUDNN_ATTR_OPERATION_CONVOLUTION_FORWARD_CONV_DESC` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_CONVOLUTION_FORWARD_CONV_DESC")]
    pub const OPERATION_CONVOLUTION_FORWARD_CONV_DESC: Self = Self(702);
    /// `CUDNN_ATTR_OPERATION_CONVOLUTION_FORWARD_W` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_CONVOLUTION_FORWARD_W")]
    pub const OPERATION_CONVOLUTION_FORWARD_W: Self = Self(703);
    /// `CUDNN_ATTR_OPERATION_CONVOLUTION_FORWARD_X` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_CONVOLUTION_FORWARD_X")]
    pub const OPERATION_CONVOLUTION_FORWARD_X: Self = Self(704);
    /// `CUDNN_ATTR_OPERATION_CONVOLUTION_FORWARD_Y` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_CONVOLUTION_FORWARD_Y")]
    pub const OPERATION_CONVOLUTION_FORWARD_Y: Self = Self(705);
    /// `CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_DATA_ALPHA` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_DATA_ALPHA")]
    pub const OPERATION_CONVOLUTION_BWD_DATA_ALPHA: Self = Self(706);
    /// `CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_DATA_BETA` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_DATA_BETA")]
    pub const OPERATION_CONVOLUTION_BWD_DATA_BETA: Self = Self(707);
    /// `CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_DATA_CONV_DESC` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_DATA_CONV_DESC")]
    pub const OPERATION_CONVOLUTION_BWD_DATA_CONV_DESC: Self = Self(708);
    /// `CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_DATA_W` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_DATA_W")]
    pub const OPERATION_CONVOLUTION_BWD_DATA_W: Self = Self(709);
    /// `CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_DATA_DX` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_DATA_DX")]
    pub const OPERATION_CONVOLUTION_BWD_DATA_DX: Self = Self(710);
    /// `CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_DATA_DY` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_DATA_DY")]
    pub const OPERATION_CONVOLUTION_BWD_DATA_DY: Self = Self(711);
    /// `CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_FILTER_ALPHA` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_FILTER_ALPHA")]
    pub const OPERATION_CONVOLUTION_BWD_FILTER_ALPHA: Self = Self(712);
    /// `CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_FILTER_BETA` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_FILTER_BETA")]
    pub const OPERATION_CONVOLUTION_BWD_FILTER_BETA: Self = Self(713);
    /// `CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_FILTER_CONV_DESC` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_FILTER_CONV_DESC")]
    pub const OPERATION_CONVOLUTION_BWD_FILTER_CONV_DESC: Self = Self(714);
    /// `CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_FILTER_DW` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_FILTER_DW")]
    pub const OPERATION_CONVOLUTION_BWD_FILTER_DW: Self = Self(715);
    /// `CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_FILTER_X` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_FILTER_X")]
    pub const OPERATION_CONVOLUTION_BWD_FILTER_X: Self = Self(716);
    /// `CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_FILTER_DY` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_FILTER_DY")]
    pub const OPERATION_CONVOLUTION_BWD_FILTER_DY: Self = Self(717);
    /// `CUDNN_ATTR_OPERATION_POINTWISE_PW_DESCRIPTOR` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_POINTWISE_PW_DESCRIPTOR")]
    pub const OPERATION_POINTWISE_PW_DESCRIPTOR: Self = Self(750);
    /// `CUDNN_ATTR_OPERATION_POINTWISE_XDESC` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_POINTWISE_XDESC")]
    pub const OPERATION_POINTWISE_XDESC: Self = Self(751);
    /// `CUDNN_ATTR_OPERATION_POINTWISE_BDESC` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_POINTWISE_BDESC")]
    pub const OPERATION_POINTWISE_BDESC: Self = Self(752);
    /// `CUDNN_ATTR_OPERATION_POINTWISE_YDESC` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_POINTWISE_YDESC")]
    pub const OPERATION_POINTWISE_YDESC: Self = Self(753);
    /// `CUDNN_ATTR_OPERATION_POINTWISE_ALPHA1` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_POINTWISE_ALPHA1")]
    pub const OPERATION_POINTWISE_ALPHA1: Self = Self(754);
    /// `CUDNN_ATTR_OPERATION_POINTWISE_ALPHA2` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_POINTWISE_ALPHA2")]
    pub const OPERATION_POINTWISE_ALPHA2: Self = Self(755);
    /// `CUDNN_ATTR_OPERATION_POINTWISE_DXDESC` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_POINTWISE_DXDESC")]
    pub const OPERATION_POINTWISE_DXDESC: Self = Self(756);
    /// `CUDNN_ATTR_OPERATION_POINTWISE_DYDESC` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_POINTWISE_DYDESC")]
    pub const OPERATION_POINTWISE_DYDESC: Self = Self(757);
    /// `CUDNN_ATTR_OPERATION_POINTWISE_TDESC` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_POINTWISE_TDESC")]
    pub const OPERATION_POINTWISE_TDESC: Self = Self(758);
    /// `CUDNN_ATTR_OPERATION_GENSTATS_MODE` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_GENSTATS_MODE")]
    pub const OPERATION_GENSTATS_MODE: Self = Self(770);
    /// `CUDNN_ATTR_OPERATION_GENSTATS_MATH_PREC` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_GENSTATS_MATH_PREC")]
    pub const OPERATION_GENSTATS_MATH_PREC: Self = Self(771);
    /// `CUDNN_ATTR_OPERATION_GENSTATS_XDESC` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_GENSTATS_XDESC")]
    pub const OPERATION_GENSTATS_XDESC: Self = Self(772);
    /// `CUDNN_ATTR_OPERATION_GENSTATS_SUMDESC` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_GENSTATS_SUMDESC")]
    pub const OPERATION_GENSTATS_SUMDESC: Self = Self(773);
    /// `CUDNN_ATTR_OPERATION_GENSTATS_SQSUMDESC` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_GENSTATS_SQSUMDESC")]
    pub const OPERATION_GENSTATS_SQSUMDESC: Self = Self(774);
    /// `CUDNN_ATTR_OPERATION_BN_FINALIZE_STATS_MODE` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_BN_FINALIZE_STATS_MODE")]
    pub const OPERATION_BN_FINALIZE_STATS_MODE: Self = Self(780);
    /// `CUDNN_ATTR_OPERATION_BN_FINALIZE_MATH_PREC` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_BN_FINALIZE_MATH_PREC")]
    pub const OPERATION_BN_FINALIZE_MATH_PREC: Self = Self(781);
    /// `CUDNN_ATTR_OPERATION_BN_FINALIZE_Y_SUM_DESC` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_BN_FINALIZE_Y_SUM_DESC")]
    pub const OPERATION_BN_FINALIZE_Y_SUM_DESC: Self = Self(782);
    /// `CUDNN_ATTR_OPERATION_BN_FINALIZE_Y_SQ_SUM_DESC` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_BN_FINALIZE_Y_SQ_SUM_DESC")]
    pub const OPERATION_BN_FINALIZE_Y_SQ_SUM_DESC: Self = Self(783);
    /// `CUDNN_ATTR_OPERATION_BN_FINALIZE_SCALE_DESC` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_BN_FINALIZE_SCALE_DESC")]
    pub const OPERATION_BN_FINALIZE_SCALE_DESC: Self = Self(784);
    /// `CUDNN_ATTR_OPERATION_BN_FINALIZE_BIAS_DESC` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_BN_FINALIZE_BIAS_DESC")]
    pub const OPERATION_BN_FINALIZE_BIAS_DESC: Self = Self(785);
    /// `CUDNN_ATTR_OPERATION_BN_FINALIZE_PREV_RUNNING_MEAN_DESC` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_BN_FINALIZE_PREV_RUNNING_MEAN_DESC")]
    pub const OPERATION_BN_FINALIZE_PREV_RUNNING_MEAN_DESC: Self = Self(786);
    /// `CUDNN_ATTR_OPERATION_BN_FINALIZE_PREV_RUNNING_VAR_DESC` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_BN_FINALIZE_PREV_RUNNING_VAR_DESC")]
    pub const OPERATION_BN_FINALIZE_PREV_RUNNING_VAR_DESC: Self = Self(787);
    /// `CUDNN_ATTR_OPERATION_BN_FINALIZE_UPDATED_RUNNING_MEAN_DESC` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_BN_FINALIZE_UPDATED_RUNNING_MEAN_DESC")]
    pub const OPERATION_BN_FINALIZE_UPDATED_RUNNING_MEAN_DESC: Self = Self(788);
    /// `CUDNN_ATTR_OPERATION_BN_FINALIZE_UPDATED_RUNNING_VAR_DESC` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_BN_FINALIZE_UPDATED_RUNNING_VAR_DESC")]
    pub const OPERATION_BN_FINALIZE_UPDATED_RUNNING_VAR_DESC: Self = Self(789);
    /// `CUDNN_ATTR_OPERATION_BN_FINALIZE_SAVED_MEAN_DESC` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_BN_FINALIZE_SAVED_MEAN_DESC")]
    pub const OPERATION_BN_FINALIZE_SAVED_MEAN_DESC: Self = Self(790);
    /// `CUDNN_ATTR_OPERATION_BN_FINALIZE_SAVED_INV_STD_DESC` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_BN_FINALIZE_SAVED_INV_STD_DESC")]
    pub const OPERATION_BN_FINALIZE_SAVED_INV_STD_DESC: Self = Self(791);
    /// `CUDNN_ATTR_OPERATION_BN_FINALIZE_EQ_SCALE_DESC` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_BN_FINALIZE_EQ_SCALE_DESC")]
    pub const OPERATION_BN_FINALIZE_EQ_SCALE_DESC: Self = Self(792);
    /// `CUDNN_ATTR_OPERATION_BN_FINALIZE_EQ_BIAS_DESC` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_BN_FINALIZE_EQ_BIAS_DESC")]
    pub const OPERATION_BN_FINALIZE_EQ_BIAS_DESC: Self = Self(793);
    /// `CUDNN_ATTR_OPERATION_BN_FINALIZE_ACCUM_COUNT_DESC` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_BN_FINALIZE_ACCUM_COUNT_DESC")]
    pub const OPERATION_BN_FINALIZE_ACCUM_COUNT_DESC: Self = Self(794);
    /// `CUDNN_ATTR_OPERATION_BN_FINALIZE_EPSILON_DESC` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_BN_FINALIZE_EPSILON_DESC")]
    pub const OPERATION_BN_FINALIZE_EPSILON_DESC: Self = Self(795);
    /// `CUDNN_ATTR_OPERATION_BN_FINALIZE_EXP_AVERATE_FACTOR_DESC` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_BN_FINALIZE_EXP_AVERATE_FACTOR_DESC")]
    pub const OPERATION_BN_FINALIZE_EXP_AVERATE_FACTOR_DESC: Self = Self(796);
    /// `CUDNN_ATTR_OPERATIONGRAPH_HANDLE` in C.
    ///
    /// **Deprecated.**
    #[doc(alias = "CUDNN_ATTR_OPERATIONGRAPH_HANDLE")]
    pub const OPERATIONGRAPH_HANDLE: Self = Self(800);
    /// `CUDNN_ATTR_OPERATIONGRAPH_OPS` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATIONGRAPH_OPS")]
    pub const OPERATIONGRAPH_OPS: Self = Self(801);
    /// `CUDNN_ATTR_OPERATIONGRAPH_ENGINE_GLOBAL_COUNT` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATIONGRAPH_ENGINE_GLOBAL_COUNT")]
    pub const OPERATIONGRAPH_ENGINE_GLOBAL_COUNT: Self = Self(802);
    /// `CUDNN_ATTR_OPERATIONGRAPH_IS_DYNAMIC_SHAPE_ENABLED` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATIONGRAPH_IS_DYNAMIC_SHAPE_ENABLED")]
    pub const OPERATIONGRAPH_IS_DYNAMIC_SHAPE_ENABLED: Self = Self(803);
    /// `CUDNN_ATTR_OPERATIONGRAPH_IS_SAME_TOPOLOGY` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATIONGRAPH_IS_SAME_TOPOLOGY")]
    pub const OPERATIONGRAPH_IS_SAME_TOPOLOGY: Self = Self(804);
    /// `CUDNN_ATTR_OPERATIONGRAPH_IS_OVERRIDE_SHAPE_ENABLED` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATIONGRAPH_IS_OVERRIDE_SHAPE_ENABLED")]
    pub const OPERATIONGRAPH_IS_OVERRIDE_SHAPE_ENABLED: Self = Self(805);
    /// `CUDNN_ATTR_OPERATIONGRAPH_MODE` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATIONGRAPH_MODE")]
    pub const OPERATIONGRAPH_MODE: Self = Self(806);
    /// `CUDNN_ATTR_TENSOR_BYTE_ALIGNMENT` in C.
    /// In bytes.
    #[doc(alias = "CUDNN_ATTR_TENSOR_BYTE_ALIGNMENT")]
    pub const TENSOR_BYTE_ALIGNMENT: Self = Self(900);
    /// `CUDNN_ATTR_TENSOR_DATA_TYPE` in C.
    #[doc(alias = "CUDNN_ATTR_TENSOR_DATA_TYPE")]
    pub const TENSOR_DATA_TYPE: Self = Self(901);
    /// `CUDNN_ATTR_TENSOR_DIMENSIONS` in C.
    #[doc(alias = "CUDNN_ATTR_TENSOR_DIMENSIONS")]
    pub const TENSOR_DIMENSIONS: Self = Self(902);
    /// `CUDNN_ATTR_TENSOR_STRIDES` in C.
    #[doc(alias = "CUDNN_ATTR_TENSOR_STRIDES")]
    pub const TENSOR_STRIDES: Self = Self(903);
    /// `CUDNN_ATTR_TENSOR_VECTOR_COUNT` in C.
    #[doc(alias = "CUDNN_ATTR_TENSOR_VECTOR_COUNT")]
    pub const TENSOR_VECTOR_COUNT: Self = Self(904);
    /// `CUDNN_ATTR_TENSOR_VECTORIZED_DIMENSION` in C.
    #[doc(alias = "CUDNN_ATTR_TENSOR_VECTORIZED_DIMENSION")]
    pub const TENSOR_VECTORIZED_DIMENSION: Self = Self(905);
    /// `CUDNN_ATTR_TENSOR_UNIQUE_ID` in C.
    #[doc(alias = "CUDNN_ATTR_TENSOR_UNIQUE_ID")]
    pub const TENSOR_UNIQUE_ID: Self = Self(906);
    /// `CUDNN_ATTR_TENSOR_IS_VIRTUAL` in C.
    #[doc(alias = "CUDNN_ATTR_TENSOR_IS_VIRTUAL")]
    pub const TENSOR_IS_VIRTUAL: Self = Self(907);
    /// `CUDNN_ATTR_TENSOR_IS_BY_VALUE` in C.
    #[doc(alias = "CUDNN_ATTR_TENSOR_IS_BY_VALUE")]
    pub const TENSOR_IS_BY_VALUE: Self = Self(908);
    /// `CUDNN_ATTR_TENSOR_REORDERING_MODE` in C.
    #[doc(alias = "CUDNN_ATTR_TENSOR_REORDERING_MODE")]
    pub const TENSOR_REORDERING_MODE: Self = Self(909);
    /// `CUDNN_ATTR_TENSOR_CONSTANT_VALUE` in C.
    #[doc(alias = "CUDNN_ATTR_TENSOR_CONSTANT_VALUE")]
    pub const TENSOR_CONSTANT_VALUE: Self = Self(910);
    /// `CUDNN_ATTR_TENSOR_RAGGED_OFFSET_DESC` in C.
    #[doc(alias = "CUDNN_ATTR_TENSOR_RAGGED_OFFSET_DESC")]
    pub const TENSOR_RAGGED_OFFSET_DESC: Self = Self(913);
    /// `CUDNN_ATTR_TENSOR_RAGGED_OFFSET_MULTIPLIER` in C.
    #[doc(alias = "CUDNN_ATTR_TENSOR_RAGGED_OFFSET_MULTIPLIER")]
    pub const TENSOR_RAGGED_OFFSET_MULTIPLIER: Self = Self(914);
    /// `CUDNN_ATTR_VARIANT_PACK_UNIQUE_IDS` in C.
    #[doc(alias = "CUDNN_ATTR_VARIANT_PACK_UNIQUE_IDS")]
    pub const VARIANT_PACK_UNIQUE_IDS: Self = Self(1000);
    /// `CUDNN_ATTR_VARIANT_PACK_DATA_POINTERS` in C.
    #[doc(alias = "CUDNN_ATTR_VARIANT_PACK_DATA_POINTERS")]
    pub const VARIANT_PACK_DATA_POINTERS: Self = Self(1001);
    /// `CUDNN_ATTR_VARIANT_PACK_INTERMEDIATES` in C.
    #[doc(alias = "CUDNN_ATTR_VARIANT_PACK_INTERMEDIATES")]
    pub const VARIANT_PACK_INTERMEDIATES: Self = Self(1002);
    /// `CUDNN_ATTR_VARIANT_PACK_WORKSPACE` in C.
    #[doc(alias = "CUDNN_ATTR_VARIANT_PACK_WORKSPACE")]
    pub const VARIANT_PACK_WORKSPACE: Self = Self(1003);
    /// `CUDNN_ATTR_VARIANT_PACK_OVERRIDE_UNIQUE_IDS` in C.
    #[doc(alias = "CUDNN_ATTR_VARIANT_PACK_OVERRIDE_UNIQUE_IDS")]
    pub const VARIANT_PACK_OVERRIDE_UNIQUE_IDS: Self = Self(1010);
    /// `CUDNN_ATTR_VARIANT_PACK_OVERRIDE_SHAPES` in C.
    #[doc(alias = "CUDNN_ATTR_VARIANT_PACK_OVERRIDE_SHAPES")]
    pub const VARIANT_PACK_OVERRIDE_SHAPES: Self = Self(1011);
    /// `CUDNN_ATTR_VARIANT_PACK_OVERRIDE_STRIDES` in C.
    #[doc(alias = "CUDNN_ATTR_VARIANT_PACK_OVERRIDE_STRIDES")]
    pub const VARIANT_PACK_OVERRIDE_STRIDES: Self = Self(1012);
    /// `CUDNN_ATTR_LAYOUT_INFO_TENSOR_UID` in C.
    #[doc(alias = "CUDNN_ATTR_LAYOUT_INFO_TENSOR_UID")]
    pub const LAYOUT_INFO_TENSOR_UID: Self = Self(1100);
    /// `CUDNN_ATTR_LAYOUT_INFO_TYPES` in C.
    #[doc(alias = "CUDNN_ATTR_LAYOUT_INFO_TYPES")]
    pub const LAYOUT_INFO_TYPES: Self = Self(1101);
    /// `CUDNN_ATTR_KNOB_INFO_TYPE` in C.
    #[doc(alias = "CUDNN_ATTR_KNOB_INFO_TYPE")]
    pub const KNOB_INFO_TYPE: Self = Self(1200);
    /// `CUDNN_ATTR_KNOB_INFO_MAXIMUM_VALUE` in C.
    #[doc(alias = "CUDNN_ATTR_KNOB_INFO_MAXIMUM_VALUE")]
    pub const KNOB_INFO_MAXIMUM_VALUE: Self = Self(1201);
    /// `CUDNN_ATTR_KNOB_INFO_MINIMUM_VALUE` in C.
    #[doc(alias = "CUDNN_ATTR_KNOB_INFO_MINIMUM_VALUE")]
    pub const KNOB_INFO_MINIMUM_VALUE: Self = Self(1202);
    /// `CUDNN_ATTR_KNOB_INFO_STRIDE` in C.
    #[doc(alias = "CUDNN_ATTR_KNOB_INFO_STRIDE")]
    pub const KNOB_INFO_STRIDE: Self = Self(1203);
    /// `CUDNN_ATTR_ENGINE_OPERATION_GRAPH` in C.
    #[doc(alias = "CUDNN_ATTR_ENGINE_OPERATION_GRAPH")]
    pub const ENGINE_OPERATION_GRAPH: Self = Self(1300);
    /// `CUDNN_ATTR_ENGINE_GLOBAL_INDEX` in C.
    #[doc(alias = "CUDNN_ATTR_ENGINE_GLOBAL_INDEX")]
    pub const ENGINE_GLOBAL_INDEX: Self = Self(1301);
    /// `CUDNN_ATTR_ENGINE_KNOB_INFO` in C.
    #[doc(alias = "CUDNN_ATTR_ENGINE_KNOB_INFO")]
    pub const ENGINE_KNOB_INFO: Self = Self(1302);
    /// `CUDNN_ATTR_ENGINE_NUMERICAL_NOTE` in C.
    #[doc(alias = "CUDNN_ATTR_ENGINE_NUMERICAL_NOTE")]
    pub const ENGINE_NUMERICAL_NOTE: Self = Self(1303);
    /// `CUDNN_ATTR_ENGINE_LAYOUT_INFO` in C.
    #[doc(alias = "CUDNN_ATTR_ENGINE_LAYOUT_INFO")]
    pub const ENGINE_LAYOUT_INFO: Self = Self(1304);
    /// `CUDNN_ATTR_ENGINE_BEHAVIOR_NOTE` in C.
    #[doc(alias = "CUDNN_ATTR_ENGINE_BEHAVIOR_NOTE")]
    pub const ENGINE_BEHAVIOR_NOTE: Self = Self(1305);
    /// `CUDNN_ATTR_ENGINE_SM_COUNT_TARGET` in C.
    #[doc(alias = "CUDNN_ATTR_ENGINE_SM_COUNT_TARGET")]
    pub const ENGINE_SM_COUNT_TARGET: Self = Self(1306);
    /// `CUDNN_ATTR_ENGINE_DEVICEPROP` in C.
    #[doc(alias = "CUDNN_ATTR_ENGINE_DEVICEPROP")]
    pub const ENGINE_DEVICEPROP: Self = Self(1307);
    /// `CUDNN_ATTR_ENGINE_DISABLE_CLUSTER_COOPERATIVE` in C.
    #[doc(alias = "CUDNN_ATTR_ENGINE_DISABLE_CLUSTER_COOPERATIVE")]
    pub const ENGINE_DISABLE_CLUSTER_COOPERATIVE: Self = Self(1308);
    /// `CUDNN_ATTR_ENGINE_SHARED_MEMORY_LIMIT` in C.
    /// In bytes.
    #[doc(alias = "CUDNN_ATTR_ENGINE_SHARED_MEMORY_LIMIT")]
    pub const ENGINE_SHARED_MEMORY_LIMIT: Self = Self(1309);
    /// `CUDNN_ATTR_MATMUL_COMP_TYPE` in C.
    #[doc(alias = "CUDNN_ATTR_MATMUL_COMP_TYPE")]
    pub const MATMUL_COMP_TYPE: Self = Self(1500);
    /// `CUDNN_ATTR_MATMUL_PADDING_VALUE` in C.
    #[doc(alias = "CUDNN_ATTR_MATMUL_PADDING_VALUE")]
    pub const MATMUL_PADDING_VALUE: Self = Self(1503);
    /// `CUDNN_ATTR_OPERATION_MATMUL_ADESC` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_MATMUL_ADESC")]
    pub const OPERATION_MATMUL_ADESC: Self = Self(1520);
    /// `CUDNN_ATTR_OPERATION_MATMUL_BDESC` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_MATMUL_BDESC")]
    pub const OPERATION_MATMUL_BDESC: Self = Self(1521);
    /// `CUDNN_ATTR_OPERATION_MATMUL_CDESC` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_MATMUL_CDESC")]
    pub const OPERATION_MATMUL_CDESC: Self = Self(1522);
    /// `CUDNN_ATTR_OPERATION_MATMUL_DESC` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_MATMUL_DESC")]
    pub const OPERATION_MATMUL_DESC: Self = Self(1523);
    /// `CUDNN_ATTR_OPERATION_MATMUL_IRREGULARLY_STRIDED_BATCH_COUNT` in C.
    ///
    /// **Deprecated.**
    #[doc(alias = "CUDNN_ATTR_OPERATION_MATMUL_IRREGULARLY_STRIDED_BATCH_COUNT")]
    pub const OPERATION_MATMUL_IRREGULARLY_STRIDED_BATCH_COUNT: Self = Self(1524);
    /// `CUDNN_ATTR_OPERATION_MATMUL_GEMM_M_OVERRIDE_DESC` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_MATMUL_GEMM_M_OVERRIDE_DESC")]
    pub const OPERATION_MATMUL_GEMM_M_OVERRIDE_DESC: Self = Self(1525);
    /// `CUDNN_ATTR_OPERATION_MATMUL_GEMM_N_OVERRIDE_DESC` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_MATMUL_GEMM_N_OVERRIDE_DESC")]
    pub const OPERATION_MATMUL_GEMM_N_OVERRIDE_DESC: Self = Self(1526);
    /// `CUDNN_ATTR_OPERATION_MATMUL_GEMM_K_OVERRIDE_DESC` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_MATMUL_GEMM_K_OVERRIDE_DESC")]
    pub const OPERATION_MATMUL_GEMM_K_OVERRIDE_DESC: Self = Self(1527);
    /// `CUDNN_ATTR_REDUCTION_OPERATOR` in C.
    #[doc(alias = "CUDNN_ATTR_REDUCTION_OPERATOR")]
    pub const REDUCTION_OPERATOR: Self = Self(1600);
    /// `CUDNN_ATTR_REDUCTION_COMP_TYPE` in C.
    #[doc(alias = "CUDNN_ATTR_REDUCTION_COMP_TYPE")]
    pub const REDUCTION_COMP_TYPE: Self = Self(1601);
    /// `CUDNN_ATTR_REDUCTION_IS_DETERMINISTIC` in C.
    #[doc(alias = "CUDNN_ATTR_REDUCTION_IS_DETERMINISTIC")]
    pub const REDUCTION_IS_DETERMINISTIC: Self = Self(1602);
    /// `CUDNN_ATTR_OPERATION_REDUCTION_XDESC` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_REDUCTION_XDESC")]
    pub const OPERATION_REDUCTION_XDESC: Self = Self(1610);
    /// `CUDNN_ATTR_OPERATION_REDUCTION_YDESC` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_REDUCTION_YDESC")]
    pub const OPERATION_REDUCTION_YDESC: Self = Self(1611);
    /// `CUDNN_ATTR_OPERATION_REDUCTION_DESC` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_REDUCTION_DESC")]
    pub const OPERATION_REDUCTION_DESC: Self = Self(1612);
    /// `CUDNN_ATTR_OPERATION_REDUCTION_GROUP_OFFSET_DESC` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_REDUCTION_GROUP_OFFSET_DESC")]
    pub const OPERATION_REDUCTION_GROUP_OFFSET_DESC: Self = Self(1613);
    /// `CUDNN_ATTR_OPERATION_BN_BWD_WEIGHTS_MATH_PREC` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_BN_BWD_WEIGHTS_MATH_PREC")]
    pub const OPERATION_BN_BWD_WEIGHTS_MATH_PREC: Self = Self(1620);
    /// `CUDNN_ATTR_OPERATION_BN_BWD_WEIGHTS_MEAN_DESC` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_BN_BWD_WEIGHTS_MEAN_DESC")]
    pub const OPERATION_BN_BWD_WEIGHTS_MEAN_DESC: Self = Self(1621);
    /// `CUDNN_ATTR_OPERATION_BN_BWD_WEIGHTS_INVSTD_DESC` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_BN_BWD_WEIGHTS_INVSTD_DESC")]
    pub const OPERATION_BN_BWD_WEIGHTS_INVSTD_DESC: Self = Self(1622);
    /// `CUDNN_ATTR_OPERATION_BN_BWD_WEIGHTS_BN_SCALE_DESC` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_BN_BWD_WEIGHTS_BN_SCALE_DESC")]
    pub const OPERATION_BN_BWD_WEIGHTS_BN_SCALE_DESC: Self = Self(1623);
    /// `CUDNN_ATTR_OPERATION_BN_BWD_WEIGHTS_X_DESC` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_BN_BWD_WEIGHTS_X_DESC")]
    pub const OPERATION_BN_BWD_WEIGHTS_X_DESC: Self = Self(1624);
    /// `CUDNN_ATTR_OPERATION_BN_BWD_WEIGHTS_DY_DESC` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_BN_BWD_WEIGHTS_DY_DESC")]
    pub const OPERATION_BN_BWD_WEIGHTS_DY_DESC: Self = Self(1625);
    /// `CUDNN_ATTR_OPERATION_BN_BWD_WEIGHTS_DBN_SCALE_DESC` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_BN_BWD_WEIGHTS_DBN_SCALE_DESC")]
    pub const OPERATION_BN_BWD_WEIGHTS_DBN_SCALE_DESC: Self = Self(1626);
    /// `CUDNN_ATTR_OPERATION_BN_BWD_WEIGHTS_DBN_BIAS_DESC` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_BN_BWD_WEIGHTS_DBN_BIAS_DESC")]
    pub const OPERATION_BN_BWD_WEIGHTS_DBN_BIAS_DESC: Self = Self(1627);
    /// `CUDNN_ATTR_OPERATION_BN_BWD_WEIGHTS_EQ_DY_SCALE_DESC` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_BN_BWD_WEIGHTS_EQ_DY_SCALE_DESC")]
    pub const OPERATION_BN_BWD_WEIGHTS_EQ_DY_SCALE_DESC: Self = Self(1628);
    /// `CUDNN_ATTR_OPERATION_BN_BWD_WEIGHTS_EQ_X_SCALE_DESC` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_BN_BWD_WEIGHTS_EQ_X_SCALE_DESC")]
    pub const OPERATION_BN_BWD_WEIGHTS_EQ_X_SCALE_DESC: Self = Self(1629);
    /// `CUDNN_ATTR_OPERATION_BN_BWD_WEIGHTS_EQ_BIAS` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_BN_BWD_WEIGHTS_EQ_BIAS")]
    pub const OPERATION_BN_BWD_WEIGHTS_EQ_BIAS: Self = Self(1630);
    /// `CUDNN_ATTR_OPERATION_REDUCTION_DIMS` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_REDUCTION_DIMS")]
    pub const OPERATION_REDUCTION_DIMS: Self = Self(1640);
    /// `CUDNN_ATTR_OPERATION_REDUCTION_IDENTITY_VALUES` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_REDUCTION_IDENTITY_VALUES")]
    pub const OPERATION_REDUCTION_IDENTITY_VALUES: Self = Self(1641);
    /// `CUDNN_ATTR_OPERATION_REDUCTION_SUBGRAPH` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_REDUCTION_SUBGRAPH")]
    pub const OPERATION_REDUCTION_SUBGRAPH: Self = Self(1642);
    /// `CUDNN_ATTR_OPERATION_REDUCTION_SUBGRAPH_LHS_UIDS` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_REDUCTION_SUBGRAPH_LHS_UIDS")]
    pub const OPERATION_REDUCTION_SUBGRAPH_LHS_UIDS: Self = Self(1643);
    /// `CUDNN_ATTR_OPERATION_REDUCTION_SUBGRAPH_RHS_UIDS` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_REDUCTION_SUBGRAPH_RHS_UIDS")]
    pub const OPERATION_REDUCTION_SUBGRAPH_RHS_UIDS: Self = Self(1644);
    /// `CUDNN_ATTR_OPERATION_REDUCTION_SUBGRAPH_OUTPUT_UIDS` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_REDUCTION_SUBGRAPH_OUTPUT_UIDS")]
    pub const OPERATION_REDUCTION_SUBGRAPH_OUTPUT_UIDS: Self = Self(1645);
    /// `CUDNN_ATTR_OPERATION_REDUCTION_SUBGRAPH_COMPUTE_TYPES` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_REDUCTION_SUBGRAPH_COMPUTE_TYPES")]
    pub const OPERATION_REDUCTION_SUBGRAPH_COMPUTE_TYPES: Self = Self(1646);
    /// `CUDNN_ATTR_OPERATION_REDUCTION_IDENTITY_VALUE_TYPES` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_REDUCTION_IDENTITY_VALUE_TYPES")]
    pub const OPERATION_REDUCTION_IDENTITY_VALUE_TYPES: Self = Self(1647);
    /// `CUDNN_ATTR_OPERATION_REDUCTION_INIT_VALUES` in C.
    ///
    /// **Deprecated.**
    #[doc(alias = "CUDNN_ATTR_OPERATION_REDUCTION_INIT_VALUES")]
    pub const OPERATION_REDUCTION_INIT_VALUES: Self = Self(1641);
    /// `CUDNN_ATTR_OPERATION_REDUCTION_SUBGRAPH_ACCUMULATOR_UIDS` in C.
    ///
    /// **Deprecated.**
    #[doc(alias = "CUDNN_ATTR_OPERATION_REDUCTION_SUBGRAPH_ACCUMULATOR_UIDS")]
    pub const OPERATION_REDUCTION_SUBGRAPH_ACCUMULATOR_UIDS: Self = Self(1643);
    /// `CUDNN_ATTR_OPERATION_REDUCTION_SUBGRAPH_CURRENT_UIDS` in C.
    ///
    /// **Deprecated.**
    #[doc(alias = "CUDNN_ATTR_OPERATION_REDUCTION_SUBGRAPH_CURRENT_UIDS")]
    pub const OPERATION_REDUCTION_SUBGRAPH_CURRENT_UIDS: Self = Self(1644);
    /// `CUDNN_ATTR_RESAMPLE_MODE` in C.
    #[doc(alias = "CUDNN_ATTR_RESAMPLE_MODE")]
    pub const RESAMPLE_MODE: Self = Self(1700);
    /// `CUDNN_ATTR_RESAMPLE_COMP_TYPE` in C.
    #[doc(alias = "CUDNN_ATTR_RESAMPLE_COMP_TYPE")]
    pub const RESAMPLE_COMP_TYPE: Self = Self(1701);
    /// `CUDNN_ATTR_RESAMPLE_SPATIAL_DIMS` in C.
    #[doc(alias = "CUDNN_ATTR_RESAMPLE_SPATIAL_DIMS")]
    pub const RESAMPLE_SPATIAL_DIMS: Self = Self(1702);
    /// `CUDNN_ATTR_RESAMPLE_POST_PADDINGS` in C.
    #[doc(alias = "CUDNN_ATTR_RESAMPLE_POST_PADDINGS")]
    pub const RESAMPLE_POST_PADDINGS: Self = Self(1703);
    /// `CUDNN_ATTR_RESAMPLE_PRE_PADDINGS` in C.
    #[doc(alias = "CUDNN_ATTR_RESAMPLE_PRE_PADDINGS")]
    pub const RESAMPLE_PRE_PADDINGS: Self = Self(1704);
    /// `CUDNN_ATTR_RESAMPLE_STRIDES` in C.
    #[doc(alias = "CUDNN_ATTR_RESAMPLE_STRIDES")]
    pub const RESAMPLE_STRIDES: Self = Self(1705);
    /// `CUDNN_ATTR_RESAMPLE_WINDOW_DIMS` in C.
    #[doc(alias = "CUDNN_ATTR_RESAMPLE_WINDOW_DIMS")]
    pub const RESAMPLE_WINDOW_DIMS: Self = Self(1706);
    /// `CUDNN_ATTR_RESAMPLE_NAN_PROPAGATION` in C.
    #[doc(alias = "CUDNN_ATTR_RESAMPLE_NAN_PROPAGATION")]
    pub const RESAMPLE_NAN_PROPAGATION: Self = Self(1707);
    /// `CUDNN_ATTR_RESAMPLE_PADDING_MODE` in C.
    #[doc(alias = "CUDNN_ATTR_RESAMPLE_PADDING_MODE")]
    pub const RESAMPLE_PADDING_MODE: Self = Self(1708);
    /// `CUDNN_ATTR_OPERATION_RESAMPLE_FWD_XDESC` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_RESAMPLE_FWD_XDESC")]
    pub const OPERATION_RESAMPLE_FWD_XDESC: Self = Self(1710);
    /// `CUDNN_ATTR_OPERATION_RESAMPLE_FWD_YDESC` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_RESAMPLE_FWD_YDESC")]
    pub const OPERATION_RESAMPLE_FWD_YDESC: Self = Self(1711);
    /// `CUDNN_ATTR_OPERATION_RESAMPLE_FWD_IDXDESC` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_RESAMPLE_FWD_IDXDESC")]
    pub const OPERATION_RESAMPLE_FWD_IDXDESC: Self = Self(1712);
    /// `CUDNN_ATTR_OPERATION_RESAMPLE_FWD_ALPHA` in C.
    ///
    /// **Deprecated.**
    #[doc(alias = "CUDNN_ATTR_OPERATION_RESAMPLE_FWD_ALPHA")]
    pub const OPERATION_RESAMPLE_FWD_ALPHA: Self = Self(1713);
    /// `CUDNN_ATTR_OPERATION_RESAMPLE_FWD_BETA` in C.
    ///
    /// **Deprecated.**
    #[doc(alias = "CUDNN_ATTR_OPERATION_RESAMPLE_FWD_BETA")]
    pub const OPERATION_RESAMPLE_FWD_BETA: Self = Self(1714);
    /// `CUDNN_ATTR_OPERATION_RESAMPLE_FWD_DESC` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_RESAMPLE_FWD_DESC")]
    pub const OPERATION_RESAMPLE_FWD_DESC: Self = Self(1716);
    /// `CUDNN_ATTR_OPERATION_RESAMPLE_BWD_DXDESC` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_RESAMPLE_BWD_DXDESC")]
    pub const OPERATION_RESAMPLE_BWD_DXDESC: Self = Self(1720);
    /// `CUDNN_ATTR_OPERATION_RESAMPLE_BWD_DYDESC` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_RESAMPLE_BWD_DYDESC")]
    pub const OPERATION_RESAMPLE_BWD_DYDESC: Self = Self(1721);
    /// `CUDNN_ATTR_OPERATION_RESAMPLE_BWD_IDXDESC` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_RESAMPLE_BWD_IDXDESC")]
    pub const OPERATION_RESAMPLE_BWD_IDXDESC: Self = Self(1722);
    /// `CUDNN_ATTR_OPERATION_RESAMPLE_BWD_ALPHA` in C.
    ///
    /// **Deprecated.**
    #[doc(alias = "CUDNN_ATTR_OPERATION_RESAMPLE_BWD_ALPHA")]
    pub const OPERATION_RESAMPLE_BWD_ALPHA: Self = Self(1723);
    /// `CUDNN_ATTR_OPERATION_RESAMPLE_BWD_BETA` in C.
    ///
    /// **Deprecated.**
    #[doc(alias = "CUDNN_ATTR_OPERATION_RESAMPLE_BWD_BETA")]
    pub const OPERATION_RESAMPLE_BWD_BETA: Self = Self(1724);
    /// `CUDNN_ATTR_OPERATION_RESAMPLE_BWD_DESC` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_RESAMPLE_BWD_DESC")]
    pub const OPERATION_RESAMPLE_BWD_DESC: Self = Self(1725);
    /// `CUDNN_ATTR_OPERATION_RESAMPLE_BWD_XDESC` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_RESAMPLE_BWD_XDESC")]
    pub const OPERATION_RESAMPLE_BWD_XDESC: Self = Self(1726);
    /// `CUDNN_ATTR_OPERATION_RESAMPLE_BWD_YDESC` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_RESAMPLE_BWD_YDESC")]
    pub const OPERATION_RESAMPLE_BWD_YDESC: Self = Self(1727);
    /// `CUDNN_ATTR_OPERATION_CONCAT_AXIS` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_CONCAT_AXIS")]
    pub const OPERATION_CONCAT_AXIS: Self = Self(1800);
    /// `CUDNN_ATTR_OPERATION_CONCAT_INPUT_DESCS` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_CONCAT_INPUT_DESCS")]
    pub const OPERATION_CONCAT_INPUT_DESCS: Self = Self(1801);
    /// `CUDNN_ATTR_OPERATION_CONCAT_INPLACE_INDEX` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_CONCAT_INPLACE_INDEX")]
    pub const OPERATION_CONCAT_INPLACE_INDEX: Self = Self(1802);
    /// `CUDNN_ATTR_OPERATION_CONCAT_OUTPUT_DESC` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_CONCAT_OUTPUT_DESC")]
    pub const OPERATION_CONCAT_OUTPUT_DESC: Self = Self(1803);
    /// `CUDNN_ATTR_OPERATION_SIGNAL_MODE` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_SIGNAL_MODE")]
    pub const OPERATION_SIGNAL_MODE: Self = Self(1900);
    /// `CUDNN_ATTR_OPERATION_SIGNAL_FLAGDESC` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_SIGNAL_FLAGDESC")]
    pub const OPERATION_SIGNAL_FLAGDESC: Self = Self(1901);
    /// `CUDNN_ATTR_OPERATION_SIGNAL_VALUE` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_SIGNAL_VALUE")]
    pub const OPERATION_SIGNAL_VALUE: Self = Self(1902);
    /// `CUDNN_ATTR_OPERATION_SIGNAL_XDESC` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_SIGNAL_XDESC")]
    pub const OPERATION_SIGNAL_XDESC: Self = Self(1903);
    /// `CUDNN_ATTR_OPERATION_SIGNAL_YDESC` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_SIGNAL_YDESC")]
    pub const OPERATION_SIGNAL_YDESC: Self = Self(1904);
    /// `CUDNN_ATTR_OPERATION_PAGED_CACHE_LOAD_CONTAINER_DESC` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_PAGED_CACHE_LOAD_CONTAINER_DESC")]
    pub const OPERATION_PAGED_CACHE_LOAD_CONTAINER_DESC: Self = Self(1950);
    /// `CUDNN_ATTR_OPERATION_PAGED_CACHE_LOAD_YDESC` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_PAGED_CACHE_LOAD_YDESC")]
    pub const OPERATION_PAGED_CACHE_LOAD_YDESC: Self = Self(1951);
    /// `CUDNN_ATTR_OPERATION_PAGED_CACHE_LOAD_SEQUENCE_DESC` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_PAGED_CACHE_LOAD_SEQUENCE_DESC")]
    pub const OPERATION_PAGED_CACHE_LOAD_SEQUENCE_DESC: Self = Self(1952);
    /// `CUDNN_ATTR_OPERATION_PAGED_CACHE_LOAD_PAGE_TABLE_DESC` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_PAGED_CACHE_LOAD_PAGE_TABLE_DESC")]
    pub const OPERATION_PAGED_CACHE_LOAD_PAGE_TABLE_DESC: Self = Self(1953);
    /// `CUDNN_ATTR_OPERATION_NORM_FWD_MODE` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_NORM_FWD_MODE")]
    pub const OPERATION_NORM_FWD_MODE: Self = Self(2000);
    /// `CUDNN_ATTR_OPERATION_NORM_FWD_PHASE` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_NORM_FWD_PHASE")]
    pub const OPERATION_NORM_FWD_PHASE: Self = Self(2001);
    /// `CUDNN_ATTR_OPERATION_NORM_FWD_XDESC` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_NORM_FWD_XDESC")]
    pub const OPERATION_NORM_FWD_XDESC: Self = Self(2002);
    /// `CUDNN_ATTR_OPERATION_NORM_FWD_MEAN_DESC` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_NORM_FWD_MEAN_DESC")]
    pub const OPERATION_NORM_FWD_MEAN_DESC: Self = Self(2003);
    /// `CUDNN_ATTR_OPERATION_NORM_FWD_INV_VARIANCE_DESC` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_NORM_FWD_INV_VARIANCE_DESC")]
    pub const OPERATION_NORM_FWD_INV_VARIANCE_DESC: Self = Self(2004);
    /// `CUDNN_ATTR_OPERATION_NORM_FWD_SCALE_DESC` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_NORM_FWD_SCALE_DESC")]
    pub const OPERATION_NORM_FWD_SCALE_DESC: Self = Self(2005);
    /// `CUDNN_ATTR_OPERATION_NORM_FWD_BIAS_DESC` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_NORM_FWD_BIAS_DESC")]
    pub const OPERATION_NORM_FWD_BIAS_DESC: Self = Self(2006);
    /// `CUDNN_ATTR_OPERATION_NORM_FWD_EPSILON_DESC` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_NORM_FWD_EPSILON_DESC")]
    pub const OPERATION_NORM_FWD_EPSILON_DESC: Self = Self(2007);
    /// `CUDNN_ATTR_OPERATION_NORM_FWD_EXP_AVG_FACTOR_DESC` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_NORM_FWD_EXP_AVG_FACTOR_DESC")]
    pub const OPERATION_NORM_FWD_EXP_AVG_FACTOR_DESC: Self = Self(2008);
    /// `CUDNN_ATTR_OPERATION_NORM_FWD_INPUT_RUNNING_MEAN_DESC` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_NORM_FWD_INPUT_RUNNING_MEAN_DESC")]
    pub const OPERATION_NORM_FWD_INPUT_RUNNING_MEAN_DESC: Self = Self(2009);
    /// `CUDNN_ATTR_OPERATION_NORM_FWD_INPUT_RUNNING_VAR_DESC` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_NORM_FWD_INPUT_RUNNING_VAR_DESC")]
    pub const OPERATION_NORM_FWD_INPUT_RUNNING_VAR_DESC: Self = Self(2010);
    /// `CUDNN_ATTR_OPERATION_NORM_FWD_OUTPUT_RUNNING_MEAN_DESC` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_NORM_FWD_OUTPUT_RUNNING_MEAN_DESC")]
    pub const OPERATION_NORM_FWD_OUTPUT_RUNNING_MEAN_DESC: Self = Self(2011);
    /// `CUDNN_ATTR_OPERATION_NORM_FWD_OUTPUT_RUNNING_VAR_DESC` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_NORM_FWD_OUTPUT_RUNNING_VAR_DESC")]
    pub const OPERATION_NORM_FWD_OUTPUT_RUNNING_VAR_DESC: Self = Self(2012);
    /// `CUDNN_ATTR_OPERATION_NORM_FWD_YDESC` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_NORM_FWD_YDESC")]
    pub const OPERATION_NORM_FWD_YDESC: Self = Self(2013);
    /// `CUDNN_ATTR_OPERATION_NORM_FWD_PEER_STAT_DESCS` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_NORM_FWD_PEER_STAT_DESCS")]
    pub const OPERATION_NORM_FWD_PEER_STAT_DESCS: Self = Self(2014);
    /// `CUDNN_ATTR_OPERATION_NORM_BWD_MODE` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_NORM_BWD_MODE")]
    pub const OPERATION_NORM_BWD_MODE: Self = Self(2100);
    /// `CUDNN_ATTR_OPERATION_NORM_BWD_XDESC` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_NORM_BWD_XDESC")]
    pub const OPERATION_NORM_BWD_XDESC: Self = Self(2101);
    /// `CUDNN_ATTR_OPERATION_NORM_BWD_MEAN_DESC` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_NORM_BWD_MEAN_DESC")]
    pub const OPERATION_NORM_BWD_MEAN_DESC: Self = Self(2102);
    /// `CUDNN_ATTR_OPERATION_NORM_BWD_INV_VARIANCE_DESC` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_NORM_BWD_INV_VARIANCE_DESC")]
    pub const OPERATION_NORM_BWD_INV_VARIANCE_DESC: Self = Self(2103);
    /// `CUDNN_ATTR_OPERATION_NORM_BWD_DYDESC` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_NORM_BWD_DYDESC")]
    pub const OPERATION_NORM_BWD_DYDESC: Self = Self(2104);
    /// `CUDNN_ATTR_OPERATION_NORM_BWD_SCALE_DESC` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_NORM_BWD_SCALE_DESC")]
    pub const OPERATION_NORM_BWD_SCALE_DESC: Self = Self(2105);
    /// `CUDNN_ATTR_OPERATION_NORM_BWD_EPSILON_DESC` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_NORM_BWD_EPSILON_DESC")]
    pub const OPERATION_NORM_BWD_EPSILON_DESC: Self = Self(2106);
    /// `CUDNN_ATTR_OPERATION_NORM_BWD_DSCALE_DESC` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_NORM_BWD_DSCALE_DESC")]
    pub const OPERATION_NORM_BWD_DSCALE_DESC: Self = Self(2107);
    /// `CUDNN_ATTR_OPERATION_NORM_BWD_DBIAS_DESC` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_NORM_BWD_DBIAS_DESC")]
    pub const OPERATION_NORM_BWD_DBIAS_DESC: Self = Self(2108);
    /// `CUDNN_ATTR_OPERATION_NORM_BWD_DXDESC` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_NORM_BWD_DXDESC")]
    pub const OPERATION_NORM_BWD_DXDESC: Self = Self(2109);
    /// `CUDNN_ATTR_OPERATION_NORM_BWD_PEER_STAT_DESCS` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_NORM_BWD_PEER_STAT_DESCS")]
    pub const OPERATION_NORM_BWD_PEER_STAT_DESCS: Self = Self(2110);
    /// `CUDNN_ATTR_OPERATION_RESHAPE_XDESC` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_RESHAPE_XDESC")]
    pub const OPERATION_RESHAPE_XDESC: Self = Self(2200);
    /// `CUDNN_ATTR_OPERATION_RESHAPE_YDESC` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_RESHAPE_YDESC")]
    pub const OPERATION_RESHAPE_YDESC: Self = Self(2201);
    /// `CUDNN_ATTR_OPERATION_RESHAPE_MODE` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_RESHAPE_MODE")]
    pub const OPERATION_RESHAPE_MODE: Self = Self(2202);
    /// `CUDNN_ATTR_OPERATION_TRANSPOSE_XDESC` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_TRANSPOSE_XDESC")]
    pub const OPERATION_TRANSPOSE_XDESC: Self = Self(3200);
    /// `CUDNN_ATTR_OPERATION_TRANSPOSE_YDESC` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_TRANSPOSE_YDESC")]
    pub const OPERATION_TRANSPOSE_YDESC: Self = Self(3201);
    /// `CUDNN_ATTR_OPERATION_TRANSPOSE_PERMUTATION` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_TRANSPOSE_PERMUTATION")]
    pub const OPERATION_TRANSPOSE_PERMUTATION: Self = Self(3202);
    /// `CUDNN_ATTR_OPERATION_SLICE_XDESC` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_SLICE_XDESC")]
    pub const OPERATION_SLICE_XDESC: Self = Self(3300);
    /// `CUDNN_ATTR_OPERATION_SLICE_YDESC` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_SLICE_YDESC")]
    pub const OPERATION_SLICE_YDESC: Self = Self(3301);
    /// `CUDNN_ATTR_OPERATION_SLICE_START_INDICES` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_SLICE_START_INDICES")]
    pub const OPERATION_SLICE_START_INDICES: Self = Self(3302);
    /// `CUDNN_ATTR_OPERATION_SLICE_LIMIT_INDICES` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_SLICE_LIMIT_INDICES")]
    pub const OPERATION_SLICE_LIMIT_INDICES: Self = Self(3303);
    /// `CUDNN_ATTR_OPERATION_SLICE_STRIDES` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_SLICE_STRIDES")]
    pub const OPERATION_SLICE_STRIDES: Self = Self(3304);
    /// `CUDNN_ATTR_OPERATION_ROPE_FWD_XDESC` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_ROPE_FWD_XDESC")]
    pub const OPERATION_ROPE_FWD_XDESC: Self = Self(3400);
    /// `CUDNN_ATTR_OPERATION_ROPE_FWD_YDESC` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_ROPE_FWD_YDESC")]
    pub const OPERATION_ROPE_FWD_YDESC: Self = Self(3401);
    /// `CUDNN_ATTR_OPERATION_ROPE_FWD_FREQSDESC` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_ROPE_FWD_FREQSDESC")]
    pub const OPERATION_ROPE_FWD_FREQSDESC: Self = Self(3402);
    /// `CUDNN_ATTR_OPERATION_ROPE_FWD_OUTPUT_SCALE` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_ROPE_FWD_OUTPUT_SCALE")]
    pub const OPERATION_ROPE_FWD_OUTPUT_SCALE: Self = Self(3403);
    /// `CUDNN_ATTR_OPERATION_ROPE_FWD_ROPE_DIM` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_ROPE_FWD_ROPE_DIM")]
    pub const OPERATION_ROPE_FWD_ROPE_DIM: Self = Self(3404);
    /// `CUDNN_ATTR_OPERATION_ROPE_BWD_DYDESC` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_ROPE_BWD_DYDESC")]
    pub const OPERATION_ROPE_BWD_DYDESC: Self = Self(3410);
    /// `CUDNN_ATTR_OPERATION_ROPE_BWD_DXDESC` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_ROPE_BWD_DXDESC")]
    pub const OPERATION_ROPE_BWD_DXDESC: Self = Self(3411);
    /// `CUDNN_ATTR_OPERATION_ROPE_BWD_FREQSDESC` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_ROPE_BWD_FREQSDESC")]
    pub const OPERATION_ROPE_BWD_FREQSDESC: Self = Self(3412);
    /// `CUDNN_ATTR_OPERATION_ROPE_BWD_OUTPUT_SCALE` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_ROPE_BWD_OUTPUT_SCALE")]
    pub const OPERATION_ROPE_BWD_OUTPUT_SCALE: Self = Self(3413);
    /// `CUDNN_ATTR_OPERATION_ROPE_BWD_ROPE_DIM` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_ROPE_BWD_ROPE_DIM")]
    pub const OPERATION_ROPE_BWD_ROPE_DIM: Self = Self(3414);
    /// `CUDNN_ATTR_OPERATION_EXPAND_BAND_MATRIX_XDESC` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_EXPAND_BAND_MATRIX_XDESC")]
    pub const OPERATION_EXPAND_BAND_MATRIX_XDESC: Self = Self(2250);
    /// `CUDNN_ATTR_OPERATION_EXPAND_BAND_MATRIX_YDESC` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_EXPAND_BAND_MATRIX_YDESC")]
    pub const OPERATION_EXPAND_BAND_MATRIX_YDESC: Self = Self(2251);
    /// `CUDNN_ATTR_OPERATION_EXPAND_BAND_MATRIX_LOWER_BANDWIDTH` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_EXPAND_BAND_MATRIX_LOWER_BANDWIDTH")]
    pub const OPERATION_EXPAND_BAND_MATRIX_LOWER_BANDWIDTH: Self = Self(2252);
    /// `CUDNN_ATTR_OPERATION_EXPAND_BAND_MATRIX_UPPER_BANDWIDTH` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_EXPAND_BAND_MATRIX_UPPER_BANDWIDTH")]
    pub const OPERATION_EXPAND_BAND_MATRIX_UPPER_BANDWIDTH: Self = Self(2253);
    /// `CUDNN_ATTR_OPERATION_EXPAND_BAND_MATRIX_AXIS` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_EXPAND_BAND_MATRIX_AXIS")]
    pub const OPERATION_EXPAND_BAND_MATRIX_AXIS: Self = Self(2254);
    /// `CUDNN_ATTR_OPERATION_EXPAND_BAND_MATRIX_PAD_VALUE` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_EXPAND_BAND_MATRIX_PAD_VALUE")]
    pub const OPERATION_EXPAND_BAND_MATRIX_PAD_VALUE: Self = Self(2255);
    /// `CUDNN_ATTR_OPERATION_EXPAND_BAND_MATRIX_KV_TOKEN_OFFSET_DESC` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_EXPAND_BAND_MATRIX_KV_TOKEN_OFFSET_DESC")]
    pub const OPERATION_EXPAND_BAND_MATRIX_KV_TOKEN_OFFSET_DESC: Self = Self(2256);
    /// `CUDNN_ATTR_OPERATION_EXPAND_BAND_MATRIX_SPECULATIVE_MASK_DESC` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_EXPAND_BAND_MATRIX_SPECULATIVE_MASK_DESC")]
    pub const OPERATION_EXPAND_BAND_MATRIX_SPECULATIVE_MASK_DESC: Self = Self(2257);
    /// `CUDNN_ATTR_OPERATION_CONTRACT_BAND_MATRIX_XDESC` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_CONTRACT_BAND_MATRIX_XDESC")]
    pub const OPERATION_CONTRACT_BAND_MATRIX_XDESC: Self = Self(2270);
    /// `CUDNN_ATTR_OPERATION_CONTRACT_BAND_MATRIX_YDESC` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_CONTRACT_BAND_MATRIX_YDESC")]
    pub const OPERATION_CONTRACT_BAND_MATRIX_YDESC: Self = Self(2271);
    /// `CUDNN_ATTR_OPERATION_CONTRACT_BAND_MATRIX_LOWER_BANDWIDTH` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_CONTRACT_BAND_MATRIX_LOWER_BANDWIDTH")]
    pub const OPERATION_CONTRACT_BAND_MATRIX_LOWER_BANDWIDTH: Self = Self(2272);
    /// `CUDNN_ATTR_OPERATION_CONTRACT_BAND_MATRIX_UPPER_BANDWIDTH` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_CONTRACT_BAND_MATRIX_UPPER_BANDWIDTH")]
    pub const OPERATION_CONTRACT_BAND_MATRIX_UPPER_BANDWIDTH: Self = Self(2273);
    /// `CUDNN_ATTR_OPERATION_CONTRACT_BAND_MATRIX_AXIS` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_CONTRACT_BAND_MATRIX_AXIS")]
    pub const OPERATION_CONTRACT_BAND_MATRIX_AXIS: Self = Self(2274);
    /// `CUDNN_ATTR_OPERATION_CONTRACT_BAND_MATRIX_PAD_VALUE` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_CONTRACT_BAND_MATRIX_PAD_VALUE")]
    pub const OPERATION_CONTRACT_BAND_MATRIX_PAD_VALUE: Self = Self(2275);
    /// `CUDNN_ATTR_OPERATION_CONTRACT_BAND_MAX_TOKEN_VALUE` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_CONTRACT_BAND_MAX_TOKEN_VALUE")]
    pub const OPERATION_CONTRACT_BAND_MAX_TOKEN_VALUE: Self = Self(2276);
    /// `CUDNN_ATTR_RNG_DISTRIBUTION` in C.
    #[doc(alias = "CUDNN_ATTR_RNG_DISTRIBUTION")]
    pub const RNG_DISTRIBUTION: Self = Self(2300);
    /// `CUDNN_ATTR_RNG_NORMAL_DIST_MEAN` in C.
    #[doc(alias = "CUDNN_ATTR_RNG_NORMAL_DIST_MEAN")]
    pub const RNG_NORMAL_DIST_MEAN: Self = Self(2301);
    /// `CUDNN_ATTR_RNG_NORMAL_DIST_STANDARD_DEVIATION` in C.
    #[doc(alias = "CUDNN_ATTR_RNG_NORMAL_DIST_STANDARD_DEVIATION")]
    pub const RNG_NORMAL_DIST_STANDARD_DEVIATION: Self = Self(2302);
    /// `CUDNN_ATTR_RNG_UNIFORM_DIST_MAXIMUM` in C.
    #[doc(alias = "CUDNN_ATTR_RNG_UNIFORM_DIST_MAXIMUM")]
    pub const RNG_UNIFORM_DIST_MAXIMUM: Self = Self(2303);
    /// `CUDNN_ATTR_RNG_UNIFORM_DIST_MINIMUM` in C.
    #[doc(alias = "CUDNN_ATTR_RNG_UNIFORM_DIST_MINIMUM")]
    pub const RNG_UNIFORM_DIST_MINIMUM: Self = Self(2304);
    /// `CUDNN_ATTR_RNG_BERNOULLI_DIST_PROBABILITY` in C.
    #[doc(alias = "CUDNN_ATTR_RNG_BERNOULLI_DIST_PROBABILITY")]
    pub const RNG_BERNOULLI_DIST_PROBABILITY: Self = Self(2305);
    /// `CUDNN_ATTR_OPERATION_RNG_YDESC` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_RNG_YDESC")]
    pub const OPERATION_RNG_YDESC: Self = Self(2310);
    /// `CUDNN_ATTR_OPERATION_RNG_SEED` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_RNG_SEED")]
    pub const OPERATION_RNG_SEED: Self = Self(2311);
    /// `CUDNN_ATTR_OPERATION_RNG_DESC` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_RNG_DESC")]
    pub const OPERATION_RNG_DESC: Self = Self(2312);
    /// `CUDNN_ATTR_OPERATION_RNG_OFFSET_DESC` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_RNG_OFFSET_DESC")]
    pub const OPERATION_RNG_OFFSET_DESC: Self = Self(2313);
    /// `CUDNN_ATTR_KERNEL_CACHE_OPERATION_GRAPH` in C.
    #[doc(alias = "CUDNN_ATTR_KERNEL_CACHE_OPERATION_GRAPH")]
    pub const KERNEL_CACHE_OPERATION_GRAPH: Self = Self(2400);
    /// `CUDNN_ATTR_KERNEL_CACHE_IS_ENGINECFG_KERNEL_CACHED` in C.
    #[doc(alias = "CUDNN_ATTR_KERNEL_CACHE_IS_ENGINECFG_KERNEL_CACHED")]
    pub const KERNEL_CACHE_IS_ENGINECFG_KERNEL_CACHED: Self = Self(2401);
    /// `CUDNN_ATTR_KERNEL_CACHE_JSON_REPRESENTATION` in C.
    #[doc(alias = "CUDNN_ATTR_KERNEL_CACHE_JSON_REPRESENTATION")]
    pub const KERNEL_CACHE_JSON_REPRESENTATION: Self = Self(2402);
    /// `CUDNN_ATTR_KERNEL_CACHE_REVISION` in C.
    #[doc(alias = "CUDNN_ATTR_KERNEL_CACHE_REVISION")]
    pub const KERNEL_CACHE_REVISION: Self = Self(2403);
    /// `CUDNN_ATTR_KERNEL_CACHE_ENTRY_COUNT` in C.
    #[doc(alias = "CUDNN_ATTR_KERNEL_CACHE_ENTRY_COUNT")]
    pub const KERNEL_CACHE_ENTRY_COUNT: Self = Self(2404);
    /// `CUDNN_ATTR_OPERATION_BLOCK_SCALE_QUANTIZE_XDESC` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_BLOCK_SCALE_QUANTIZE_XDESC")]
    pub const OPERATION_BLOCK_SCALE_QUANTIZE_XDESC: Self = Self(2500);
    /// `CUDNN_ATTR_OPERATION_BLOCK_SCALE_QUANTIZE_YDESC` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_BLOCK_SCALE_QUANTIZE_YDESC")]
    pub const OPERATION_BLOCK_SCALE_QUANTIZE_YDESC: Self = Self(2501);
    /// `CUDNN_ATTR_OPERATION_BLOCK_SCALE_QUANTIZE_SCALE_DESC` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_BLOCK_SCALE_QUANTIZE_SCALE_DESC")]
    pub const OPERATION_BLOCK_SCALE_QUANTIZE_SCALE_DESC: Self = Self(2502);
    /// `CUDNN_ATTR_OPERATION_BLOCK_SCALE_QUANTIZE_MATH_PREC` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_BLOCK_SCALE_QUANTIZE_MATH_PREC")]
    pub const OPERATION_BLOCK_SCALE_QUANTIZE_MATH_PREC: Self = Self(2503);
    /// `CUDNN_ATTR_OPERATION_BLOCK_SCALE_QUANTIZE_BLOCK_SIZE` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_BLOCK_SCALE_QUANTIZE_BLOCK_SIZE")]
    pub const OPERATION_BLOCK_SCALE_QUANTIZE_BLOCK_SIZE: Self = Self(2504);
    /// `CUDNN_ATTR_OPERATION_BLOCK_SCALE_DEQUANTIZE_XDESC` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_BLOCK_SCALE_DEQUANTIZE_XDESC")]
    pub const OPERATION_BLOCK_SCALE_DEQUANTIZE_XDESC: Self = Self(2600);
    /// `CUDNN_ATTR_OPERATION_BLOCK_SCALE_DEQUANTIZE_SCALE_DESC` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_BLOCK_SCALE_DEQUANTIZE_SCALE_DESC")]
    pub const OPERATION_BLOCK_SCALE_DEQUANTIZE_SCALE_DESC: Self = Self(2601);
    /// `CUDNN_ATTR_OPERATION_BLOCK_SCALE_DEQUANTIZE_YDESC` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_BLOCK_SCALE_DEQUANTIZE_YDESC")]
    pub const OPERATION_BLOCK_SCALE_DEQUANTIZE_YDESC: Self = Self(2602);
    /// `CUDNN_ATTR_OPERATION_BLOCK_SCALE_DEQUANTIZE_MATH_PREC` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_BLOCK_SCALE_DEQUANTIZE_MATH_PREC")]
    pub const OPERATION_BLOCK_SCALE_DEQUANTIZE_MATH_PREC: Self = Self(2603);
    /// `CUDNN_ATTR_OPERATION_BLOCK_SCALE_DEQUANTIZE_BLOCK_SIZE` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_BLOCK_SCALE_DEQUANTIZE_BLOCK_SIZE")]
    pub const OPERATION_BLOCK_SCALE_DEQUANTIZE_BLOCK_SIZE: Self = Self(2604);
    /// `CUDNN_ATTR_OPERATION_BLOCK_SCALE_DEQUANTIZE_NEG_SCALE` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_BLOCK_SCALE_DEQUANTIZE_NEG_SCALE")]
    pub const OPERATION_BLOCK_SCALE_DEQUANTIZE_NEG_SCALE: Self = Self(2605);
    /// `CUDNN_ATTR_DEVICEPROP_DEVICE_ID` in C.
    #[doc(alias = "CUDNN_ATTR_DEVICEPROP_DEVICE_ID")]
    pub const DEVICEPROP_DEVICE_ID: Self = Self(2700);
    /// `CUDNN_ATTR_DEVICEPROP_HANDLE` in C.
    #[doc(alias = "CUDNN_ATTR_DEVICEPROP_HANDLE")]
    pub const DEVICEPROP_HANDLE: Self = Self(2701);
    /// `CUDNN_ATTR_DEVICEPROP_JSON_REPRESENTATION` in C.
    #[doc(alias = "CUDNN_ATTR_DEVICEPROP_JSON_REPRESENTATION")]
    pub const DEVICEPROP_JSON_REPRESENTATION: Self = Self(2702);
    /// `CUDNN_ATTR_OPERATION_SDPA_FWD_QDESC` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_SDPA_FWD_QDESC")]
    pub const OPERATION_SDPA_FWD_QDESC: Self = Self(2800);
    /// `CUDNN_ATTR_OPERATION_SDPA_FWD_KDESC` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_SDPA_FWD_KDESC")]
    pub const OPERATION_SDPA_FWD_KDESC: Self = Self(2801);
    /// `CUDNN_ATTR_OPERATION_SDPA_FWD_VDESC` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_SDPA_FWD_VDESC")]
    pub const OPERATION_SDPA_FWD_VDESC: Self = Self(2802);
    /// `CUDNN_ATTR_OPERATION_SDPA_FWD_ODESC` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_SDPA_FWD_ODESC")]
    pub const OPERATION_SDPA_FWD_ODESC: Self = Self(2803);
    /// `CUDNN_ATTR_OPERATION_SDPA_FWD_STATSDESC` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_SDPA_FWD_STATSDESC")]
    pub const OPERATION_SDPA_FWD_STATSDESC: Self = Self(2804);
    /// `CUDNN_ATTR_OPERATION_SDPA_FWD_SCALEDESC` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_SDPA_FWD_SCALEDESC")]
    pub const OPERATION_SDPA_FWD_SCALEDESC: Self = Self(2805);
    /// `CUDNN_ATTR_OPERATION_SDPA_FWD_BLOCK_MASK_DESC` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_SDPA_FWD_BLOCK_MASK_DESC")]
    pub const OPERATION_SDPA_FWD_BLOCK_MASK_DESC: Self = Self(2806);
    /// `CUDNN_ATTR_OPERATION_SDPA_FWD_PAGE_TABLE_KDESC` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_SDPA_FWD_PAGE_TABLE_KDESC")]
    pub const OPERATION_SDPA_FWD_PAGE_TABLE_KDESC: Self = Self(2807);
    /// `CUDNN_ATTR_OPERATION_SDPA_FWD_PAGE_TABLE_VDESC` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_SDPA_FWD_PAGE_TABLE_VDESC")]
    pub const OPERATION_SDPA_FWD_PAGE_TABLE_VDESC: Self = Self(2808);
    /// `CUDNN_ATTR_OPERATION_SDPA_FWD_SEQ_LEN_QDESC` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_SDPA_FWD_SEQ_LEN_QDESC")]
    pub const OPERATION_SDPA_FWD_SEQ_LEN_QDESC: Self = Self(2809);
    /// `CUDNN_ATTR_OPERATION_SDPA_FWD_SEQ_LEN_KVDESC` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_SDPA_FWD_SEQ_LEN_KVDESC")]
    pub const OPERATION_SDPA_FWD_SEQ_LEN_KVDESC: Self = Self(2810);
    /// `CUDNN_ATTR_OPERATION_SDPA_FWD_SUBGRAPH` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_SDPA_FWD_SUBGRAPH")]
    pub const OPERATION_SDPA_FWD_SUBGRAPH: Self = Self(2811);
    /// `CUDNN_ATTR_OPERATION_SDPA_FWD_SUBGRAPH_INPUT_UID` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_SDPA_FWD_SUBGRAPH_INPUT_UID")]
    pub const OPERATION_SDPA_FWD_SUBGRAPH_INPUT_UID: Self = Self(2812);
    /// `CUDNN_ATTR_OPERATION_SDPA_FWD_SUBGRAPH_OUTPUT_UID` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_SDPA_FWD_SUBGRAPH_OUTPUT_UID")]
    pub const OPERATION_SDPA_FWD_SUBGRAPH_OUTPUT_UID: Self = Self(2813);
    /// `CUDNN_ATTR_OPERATION_SDPA_FWD_SOFTMAX_DESC` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_SDPA_FWD_SOFTMAX_DESC")]
    pub const OPERATION_SDPA_FWD_SOFTMAX_DESC: Self = Self(2814);
    /// `CUDNN_ATTR_OPERATION_SDPA_FWD_DROPOUT_SEED_DESC` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_SDPA_FWD_DROPOUT_SEED_DESC")]
    pub const OPERATION_SDPA_FWD_DROPOUT_SEED_DESC: Self = Self(2815);
    /// `CUDNN_ATTR_OPERATION_SDPA_FWD_DROPOUT_OFFSET_DESC` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_SDPA_FWD_DROPOUT_OFFSET_DESC")]
    pub const OPERATION_SDPA_FWD_DROPOUT_OFFSET_DESC: Self = Self(2816);
    /// `CUDNN_ATTR_OPERATION_SDPA_FWD_DROPOUT_RNG_DUMP_DESC` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_SDPA_FWD_DROPOUT_RNG_DUMP_DESC")]
    pub const OPERATION_SDPA_FWD_DROPOUT_RNG_DUMP_DESC: Self = Self(2817);
    /// `CUDNN_ATTR_OPERATION_SDPA_FWD_DROPOUT_PROBABILITY` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_SDPA_FWD_DROPOUT_PROBABILITY")]
    pub const OPERATION_SDPA_FWD_DROPOUT_PROBABILITY: Self = Self(2818);
    /// `CUDNN_ATTR_OPERATION_SDPA_FWD_UNFUSE_FMA` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_SDPA_FWD_UNFUSE_FMA")]
    pub const OPERATION_SDPA_FWD_UNFUSE_FMA: Self = Self(2819);
    /// `CUDNN_ATTR_OPERATION_SDPA_FWD_CU_SEQ_LEN_QDESC` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_SDPA_FWD_CU_SEQ_LEN_QDESC")]
    pub const OPERATION_SDPA_FWD_CU_SEQ_LEN_QDESC: Self = Self(2820);
    /// `CUDNN_ATTR_OPERATION_SDPA_FWD_CU_SEQ_LEN_KVDESC` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_SDPA_FWD_CU_SEQ_LEN_KVDESC")]
    pub const OPERATION_SDPA_FWD_CU_SEQ_LEN_KVDESC: Self = Self(2821);
    /// `CUDNN_ATTR_OPERATION_SDPA_FWD_DESCALE_QDESC` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_SDPA_FWD_DESCALE_QDESC")]
    pub const OPERATION_SDPA_FWD_DESCALE_QDESC: Self = Self(2822);
    /// `CUDNN_ATTR_OPERATION_SDPA_FWD_DESCALE_KDESC` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_SDPA_FWD_DESCALE_KDESC")]
    pub const OPERATION_SDPA_FWD_DESCALE_KDESC: Self = Self(2823);
    /// `CUDNN_ATTR_OPERATION_SDPA_FWD_DESCALE_VDESC` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_SDPA_FWD_DESCALE_VDESC")]
    pub const OPERATION_SDPA_FWD_DESCALE_VDESC: Self = Self(2824);
    /// `CUDNN_ATTR_OPERATION_SDPA_FWD_DESCALE_SDESC` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_SDPA_FWD_DESCALE_SDESC")]
    pub const OPERATION_SDPA_FWD_DESCALE_SDESC: Self = Self(2825);
    /// `CUDNN_ATTR_OPERATION_SDPA_FWD_SCALE_SDESC` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_SDPA_FWD_SCALE_SDESC")]
    pub const OPERATION_SDPA_FWD_SCALE_SDESC: Self = Self(2826);
    /// `CUDNN_ATTR_OPERATION_SDPA_FWD_SCALE_ODESC` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_SDPA_FWD_SCALE_ODESC")]
    pub const OPERATION_SDPA_FWD_SCALE_ODESC: Self = Self(2827);
    /// `CUDNN_ATTR_OPERATION_SDPA_FWD_AMAX_SDESC` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_SDPA_FWD_AMAX_SDESC")]
    pub const OPERATION_SDPA_FWD_AMAX_SDESC: Self = Self(2828);
    /// `CUDNN_ATTR_OPERATION_SDPA_FWD_AMAX_ODESC` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_SDPA_FWD_AMAX_ODESC")]
    pub const OPERATION_SDPA_FWD_AMAX_ODESC: Self = Self(2829);
    /// `CUDNN_ATTR_OPERATION_SDPA_FWD_COMP_TYPE` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_SDPA_FWD_COMP_TYPE")]
    pub const OPERATION_SDPA_FWD_COMP_TYPE: Self = Self(2830);
    /// `CUDNN_ATTR_OPERATION_SDPA_BWD_QDESC` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_SDPA_BWD_QDESC")]
    pub const OPERATION_SDPA_BWD_QDESC: Self = Self(2851);
    /// `CUDNN_ATTR_OPERATION_SDPA_BWD_KDESC` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_SDPA_BWD_KDESC")]
    pub const OPERATION_SDPA_BWD_KDESC: Self = Self(2852);
    /// `CUDNN_ATTR_OPERATION_SDPA_BWD_VDESC` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_SDPA_BWD_VDESC")]
    pub const OPERATION_SDPA_BWD_VDESC: Self = Self(2853);
    /// `CUDNN_ATTR_OPERATION_SDPA_BWD_ODESC` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_SDPA_BWD_ODESC")]
    pub const OPERATION_SDPA_BWD_ODESC: Self = Self(2854);
    /// `CUDNN_ATTR_OPERATION_SDPA_BWD_STATSDESC` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_SDPA_BWD_STATSDESC")]
    pub const OPERATION_SDPA_BWD_STATSDESC: Self = Self(2855);
    /// `CUDNN_ATTR_OPERATION_SDPA_BWD_SCALEDESC` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_SDPA_BWD_SCALEDESC")]
    pub const OPERATION_SDPA_BWD_SCALEDESC: Self = Self(2856);
    /// `CUDNN_ATTR_OPERATION_SDPA_BWD_SEQ_LEN_QDESC` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_SDPA_BWD_SEQ_LEN_QDESC")]
    pub const OPERATION_SDPA_BWD_SEQ_LEN_QDESC: Self = Self(2857);
    /// `CUDNN_ATTR_OPERATION_SDPA_BWD_SEQ_LEN_KVDESC` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_SDPA_BWD_SEQ_LEN_KVDESC")]
    pub const OPERATION_SDPA_BWD_SEQ_LEN_KVDESC: Self = Self(2858);
    /// `CUDNN_ATTR_OPERATION_SDPA_BWD_DQDESC` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_SDPA_BWD_DQDESC")]
    pub const OPERATION_SDPA_BWD_DQDESC: Self = Self(2859);
    /// `CUDNN_ATTR_OPERATION_SDPA_BWD_DKDESC` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_SDPA_BWD_DKDESC")]
    pub const OPERATION_SDPA_BWD_DKDESC: Self = Self(2860);
    /// `CUDNN_ATTR_OPERATION_SDPA_BWD_DVDESC` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_SDPA_BWD_DVDESC")]
    pub const OPERATION_SDPA_BWD_DVDESC: Self = Self(2861);
    /// `CUDNN_ATTR_OPERATION_SDPA_BWD_DODDESC` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_SDPA_BWD_DODDESC")]
    pub const OPERATION_SDPA_BWD_DODDESC: Self = Self(2862);
    /// `CUDNN_ATTR_OPERATION_SDPA_BWD_SINK_DESC` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_SDPA_BWD_SINK_DESC")]
    pub const OPERATION_SDPA_BWD_SINK_DESC: Self = Self(2863);
    /// `CUDNN_ATTR_OPERATION_SDPA_BWD_DSINK_DESC` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_SDPA_BWD_DSINK_DESC")]
    pub const OPERATION_SDPA_BWD_DSINK_DESC: Self = Self(2864);
    /// `CUDNN_ATTR_OPERATION_SDPA_BWD_MAX_TOTAL_SEQ_LEN_Q` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_SDPA_BWD_MAX_TOTAL_SEQ_LEN_Q")]
    pub const OPERATION_SDPA_BWD_MAX_TOTAL_SEQ_LEN_Q: Self = Self(2865);
    /// `CUDNN_ATTR_OPERATION_SDPA_BWD_MAX_TOTAL_SEQ_LEN_KV` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_SDPA_BWD_MAX_TOTAL_SEQ_LEN_KV")]
    pub const OPERATION_SDPA_BWD_MAX_TOTAL_SEQ_LEN_KV: Self = Self(2866);
    /// `CUDNN_ATTR_OPERATION_SDPA_BWD_SUBGRAPH` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_SDPA_BWD_SUBGRAPH")]
    pub const OPERATION_SDPA_BWD_SUBGRAPH: Self = Self(2867);
    /// `CUDNN_ATTR_OPERATION_SDPA_BWD_SUBGRAPH_INPUT_UID` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_SDPA_BWD_SUBGRAPH_INPUT_UID")]
    pub const OPERATION_SDPA_BWD_SUBGRAPH_INPUT_UID: Self = Self(2868);
    /// `CUDNN_ATTR_OPERATION_SDPA_BWD_SUBGRAPH_OUTPUT_UID` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_SDPA_BWD_SUBGRAPH_OUTPUT_UID")]
    pub const OPERATION_SDPA_BWD_SUBGRAPH_OUTPUT_UID: Self = Self(2869);
    /// `CUDNN_ATTR_OPERATION_SDPA_BWD_CU_SEQ_LEN_QDESC` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_SDPA_BWD_CU_SEQ_LEN_QDESC")]
    pub const OPERATION_SDPA_BWD_CU_SEQ_LEN_QDESC: Self = Self(2870);
    /// `CUDNN_ATTR_OPERATION_SDPA_BWD_CU_SEQ_LEN_KVDESC` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_SDPA_BWD_CU_SEQ_LEN_KVDESC")]
    pub const OPERATION_SDPA_BWD_CU_SEQ_LEN_KVDESC: Self = Self(2871);
    /// `CUDNN_ATTR_OPERATION_SDPA_BWD_DROPOUT_SEED_DESC` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_SDPA_BWD_DROPOUT_SEED_DESC")]
    pub const OPERATION_SDPA_BWD_DROPOUT_SEED_DESC: Self = Self(2872);
    /// `CUDNN_ATTR_OPERATION_SDPA_BWD_DROPOUT_OFFSET_DESC` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_SDPA_BWD_DROPOUT_OFFSET_DESC")]
    pub const OPERATION_SDPA_BWD_DROPOUT_OFFSET_DESC: Self = Self(2873);
    /// `CUDNN_ATTR_OPERATION_SDPA_BWD_DROPOUT_PROBABILITY` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_SDPA_BWD_DROPOUT_PROBABILITY")]
    pub const OPERATION_SDPA_BWD_DROPOUT_PROBABILITY: Self = Self(2874);
    /// `CUDNN_ATTR_OPERATION_SDPA_BWD_DBIAS_DESC` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_SDPA_BWD_DBIAS_DESC")]
    pub const OPERATION_SDPA_BWD_DBIAS_DESC: Self = Self(2875);
    /// `CUDNN_ATTR_OPERATION_MOE_GROUPED_MATMUL_MODE` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_MOE_GROUPED_MATMUL_MODE")]
    pub const OPERATION_MOE_GROUPED_MATMUL_MODE: Self = Self(2900);
    /// `CUDNN_ATTR_OPERATION_MOE_GROUPED_MATMUL_MATH_PREC` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_MOE_GROUPED_MATMUL_MATH_PREC")]
    pub const OPERATION_MOE_GROUPED_MATMUL_MATH_PREC: Self = Self(2901);
    /// `CUDNN_ATTR_OPERATION_MOE_GROUPED_MATMUL_TOKEN_DESC` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_MOE_GROUPED_MATMUL_TOKEN_DESC")]
    pub const OPERATION_MOE_GROUPED_MATMUL_TOKEN_DESC: Self = Self(2902);
    /// `CUDNN_ATTR_OPERATION_MOE_GROUPED_MATMUL_WEIGHT_DESC` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_MOE_GROUPED_MATMUL_WEIGHT_DESC")]
    pub const OPERATION_MOE_GROUPED_MATMUL_WEIGHT_DESC: Self = Self(2903);
    /// `CUDNN_ATTR_OPERATION_MOE_GROUPED_MATMUL_FIRST_TOKEN_OFFSET_DESC` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_MOE_GROUPED_MATMUL_FIRST_TOKEN_OFFSET_DESC")]
    pub const OPERATION_MOE_GROUPED_MATMUL_FIRST_TOKEN_OFFSET_DESC: Self = Self(2904);
    /// `CUDNN_ATTR_OPERATION_MOE_GROUPED_MATMUL_OUTPUT_DESC` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_MOE_GROUPED_MATMUL_OUTPUT_DESC")]
    pub const OPERATION_MOE_GROUPED_MATMUL_OUTPUT_DESC: Self = Self(2905);
    /// `CUDNN_ATTR_OPERATION_MOE_GROUPED_MATMUL_TOKEN_INDEX_DESC` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_MOE_GROUPED_MATMUL_TOKEN_INDEX_DESC")]
    pub const OPERATION_MOE_GROUPED_MATMUL_TOKEN_INDEX_DESC: Self = Self(2906);
    /// `CUDNN_ATTR_OPERATION_MOE_GROUPED_MATMUL_TOKEN_KS_DESC` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_MOE_GROUPED_MATMUL_TOKEN_KS_DESC")]
    pub const OPERATION_MOE_GROUPED_MATMUL_TOKEN_KS_DESC: Self = Self(2907);
    /// `CUDNN_ATTR_OPERATION_MOE_GROUPED_MATMUL_TOP_K` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_MOE_GROUPED_MATMUL_TOP_K")]
    pub const OPERATION_MOE_GROUPED_MATMUL_TOP_K: Self = Self(2908);
    /// `CUDNN_ATTR_OPERATION_MOE_GROUPED_MATMUL_BWD_MATH_PREC` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_MOE_GROUPED_MATMUL_BWD_MATH_PREC")]
    pub const OPERATION_MOE_GROUPED_MATMUL_BWD_MATH_PREC: Self = Self(2951);
    /// `CUDNN_ATTR_OPERATION_MOE_GROUPED_MATMUL_BWD_TOKEN_DESC` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_MOE_GROUPED_MATMUL_BWD_TOKEN_DESC")]
    pub const OPERATION_MOE_GROUPED_MATMUL_BWD_TOKEN_DESC: Self = Self(2952);
    /// `CUDNN_ATTR_OPERATION_MOE_GROUPED_MATMUL_BWD_DWEIGHT_DESC` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_MOE_GROUPED_MATMUL_BWD_DWEIGHT_DESC")]
    pub const OPERATION_MOE_GROUPED_MATMUL_BWD_DWEIGHT_DESC: Self = Self(2953);
    /// `CUDNN_ATTR_OPERATION_MOE_GROUPED_MATMUL_BWD_FIRST_TOKEN_OFFSET_DESC` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_MOE_GROUPED_MATMUL_BWD_FIRST_TOKEN_OFFSET_DESC")]
    pub const OPERATION_MOE_GROUPED_MATMUL_BWD_FIRST_TOKEN_OFFSET_DESC: Self = Self(
        2954,
    );
    /// `CUDNN_ATTR_OPERATION_MOE_GROUPED_MATMUL_BWD_DOUTPUT_DESC` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_MOE_GROUPED_MATMUL_BWD_DOUTPUT_DESC")]
    pub const OPERATION_MOE_GROUPED_MATMUL_BWD_DOUTPUT_DESC: Self = Self(2955);
    /// `CUDNN_ATTR_OPERATION_DIAGONAL_BAND_MASK_XDESC` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_DIAGONAL_BAND_MASK_XDESC")]
    pub const OPERATION_DIAGONAL_BAND_MASK_XDESC: Self = Self(3000);
    /// `CUDNN_ATTR_OPERATION_DIAGONAL_BAND_MASK_SEQ_LEN_KVDESC` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_DIAGONAL_BAND_MASK_SEQ_LEN_KVDESC")]
    pub const OPERATION_DIAGONAL_BAND_MASK_SEQ_LEN_KVDESC: Self = Self(3001);
    /// `CUDNN_ATTR_OPERATION_DIAGONAL_BAND_MASK_SEQ_LEN_QDESC` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_DIAGONAL_BAND_MASK_SEQ_LEN_QDESC")]
    pub const OPERATION_DIAGONAL_BAND_MASK_SEQ_LEN_QDESC: Self = Self(3002);
    /// `CUDNN_ATTR_OPERATION_DIAGONAL_BAND_MASK_LEFT_BOUND_DESC` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_DIAGONAL_BAND_MASK_LEFT_BOUND_DESC")]
    pub const OPERATION_DIAGONAL_BAND_MASK_LEFT_BOUND_DESC: Self = Self(3003);
    /// `CUDNN_ATTR_OPERATION_DIAGONAL_BAND_MASK_SHIFT_RIGHT_BOUND_DESC` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_DIAGONAL_BAND_MASK_SHIFT_RIGHT_BOUND_DESC")]
    pub const OPERATION_DIAGONAL_BAND_MASK_SHIFT_RIGHT_BOUND_DESC: Self = Self(3004);
    /// `CUDNN_ATTR_OPERATION_DIAGONAL_BAND_MASK_BDESC` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_DIAGONAL_BAND_MASK_BDESC")]
    pub const OPERATION_DIAGONAL_BAND_MASK_BDESC: Self = Self(3005);
    /// `CUDNN_ATTR_OPERATION_DIAGONAL_BAND_MASK_YDESC` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_DIAGONAL_BAND_MASK_YDESC")]
    pub const OPERATION_DIAGONAL_BAND_MASK_YDESC: Self = Self(3006);
    /// `CUDNN_ATTR_OPERATION_DIAGONAL_BAND_MASK_COMPARISON_MODE` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_DIAGONAL_BAND_MASK_COMPARISON_MODE")]
    pub const OPERATION_DIAGONAL_BAND_MASK_COMPARISON_MODE: Self = Self(3007);
    /// `CUDNN_ATTR_OPERATION_DIAGONAL_BAND_MASK_CU_SEQ_LEN_KVDESC` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_DIAGONAL_BAND_MASK_CU_SEQ_LEN_KVDESC")]
    pub const OPERATION_DIAGONAL_BAND_MASK_CU_SEQ_LEN_KVDESC: Self = Self(3008);
    /// `CUDNN_ATTR_OPERATION_DIAGONAL_BAND_MASK_CU_SEQ_LEN_QDESC` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_DIAGONAL_BAND_MASK_CU_SEQ_LEN_QDESC")]
    pub const OPERATION_DIAGONAL_BAND_MASK_CU_SEQ_LEN_QDESC: Self = Self(3009);
    /// `CUDNN_ATTR_OPERATION_SOFTMAX_XDESC` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_SOFTMAX_XDESC")]
    pub const OPERATION_SOFTMAX_XDESC: Self = Self(3100);
    /// `CUDNN_ATTR_OPERATION_SOFTMAX_YDESC` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_SOFTMAX_YDESC")]
    pub const OPERATION_SOFTMAX_YDESC: Self = Self(3101);
    /// `CUDNN_ATTR_OPERATION_SOFTMAX_STATS_DESC` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_SOFTMAX_STATS_DESC")]
    pub const OPERATION_SOFTMAX_STATS_DESC: Self = Self(3102);
    /// `CUDNN_ATTR_OPERATION_SOFTMAX_MAX_DESC` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_SOFTMAX_MAX_DESC")]
    pub const OPERATION_SOFTMAX_MAX_DESC: Self = Self(3103);
    /// `CUDNN_ATTR_OPERATION_SOFTMAX_SUM_EXP_DESC` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_SOFTMAX_SUM_EXP_DESC")]
    pub const OPERATION_SOFTMAX_SUM_EXP_DESC: Self = Self(3104);
    /// `CUDNN_ATTR_OPERATION_SOFTMAX_SINK_DESC` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_SOFTMAX_SINK_DESC")]
    pub const OPERATION_SOFTMAX_SINK_DESC: Self = Self(3105);
    /// `CUDNN_ATTR_OPERATION_SOFTMAX_STATS_LOG2` in C.
    #[doc(alias = "CUDNN_ATTR_OPERATION_SOFTMAX_STATS_LOG2")]
    pub const OPERATION_SOFTMAX_STATS_LOG2: Self = Self(3106);
}
enumeration!(
    BackendAttributeName, u32, [POINTWISE_MODE = 0, POINTWISE_MATH_PREC = 1,
    POINTWISE_NAN_PROPAGATION = 2, POINTWISE_RELU_LOWER_CLIP = 3,
    POINTWISE_RELU_UPPER_CLIP = 4, POINTWISE_RELU_LOWER_CLIP_SLOPE = 5,
    POINTWISE_ELU_ALPHA = 6, POINTWISE_SOFTPLUS_BETA = 7, POINTWISE_SWISH_BETA = 8,
    POINTWISE_AXIS = 9, CONVOLUTION_COMP_TYPE = 100, CONVOLUTION_CONV_MODE = 101,
    CONVOLUTION_DILATIONS = 102, CONVOLUTION_FILTER_STRIDES = 103,
    CONVOLUTION_POST_PADDINGS = 104, CONVOLUTION_PRE_PADDINGS = 105,
    CONVOLUTION_SPATIAL_DIMS = 106, ENGINEHEUR_MODE = 200, ENGINEHEUR_OPERATION_GRAPH =
    201, ENGINEHEUR_RESULTS = 202, ENGINEHEUR_SM_COUNT_TARGET = 203,
    ENGINEHEUR_DEVICEPROP = 204, ENGINEHEUR_SHARED_MEMORY_LIMIT = 205, ENGINECFG_ENGINE =
    300, ENGINECFG_INTERMEDIATE_INFO = 301, ENGINECFG_KNOB_CHOICES = 302,
    ENGINECFG_WORKSPACE_SIZE = 303, ENGINECFG_SHARED_MEMORY_USED = 304,
    EXECUTION_PLAN_HANDLE = 400, EXECUTION_PLAN_ENGINE_CONFIG = 401,
    EXECUTION_PLAN_WORKSPACE_SIZE = 402, EXECUTION_PLAN_COMPUTED_INTERMEDIATE_UIDS = 403,
    EXECUTION_PLAN_RUN_ONLY_INTERMEDIATE_UIDS = 404, EXECUTION_PLAN_JSON_REPRESENTATION =
    405, EXECUTION_PLAN_KERNEL_CACHE = 406, EXECUTION_PLAN_DEVICEPROP = 407,
    EXECUTION_PLAN_CUDA_GRAPH_RETENTION = 408, INTERMEDIATE_INFO_UNIQUE_ID = 500,
    INTERMEDIATE_INFO_SIZE = 501, INTERMEDIATE_INFO_DEPENDENT_DATA_UIDS = 502,
    INTERMEDIATE_INFO_DEPENDENT_ATTRIBUTES = 503, KNOB_CHOICE_KNOB_TYPE = 600,
    KNOB_CHOICE_KNOB_VALUE = 601, OPERATION_CONVOLUTION_FORWARD_ALPHA = 700,
    OPERATION_CONVOLUTION_FORWARD_BETA = 701, OPERATION_CONVOLUTION_FORWARD_CONV_DESC =
    702, OPERATION_CONVOLUTION_FORWARD_W = 703, OPERATION_CONVOLUTION_FORWARD_X = 704,
    OPERATION_CONVOLUTION_FORWARD_Y = 705, OPERATION_CONVOLUTION_BWD_DATA_ALPHA = 706,
    OPERATION_CONVOLUTION_BWD_DATA_BETA = 707, OPERATION_CONVOLUTION_BWD_DATA_CONV_DESC =
    708, OPERATION_CONVOLUTION_BWD_DATA_W = 709, OPERATION_CONVOLUTION_BWD_DATA_DX = 710,
    OPERATION_CONVOLUTION_BWD_DATA_DY = 711, OPERATION_CONVOLUTION_BWD_FILTER_ALPHA =
    712, OPERATION_CONVOLUTION_BWD_FILTER_BETA = 713,
    OPERATION_CONVOLUTION_BWD_FILTER_CONV_DESC = 714, OPERATION_CONVOLUTION_BWD_FILTER_DW
    = 715, OPERATION_CONVOLUTION_BWD_FILTER_X = 716, OPERATION_CONVOLUTION_BWD_FILTER_DY
    = 717, OPERATION_POINTWISE_PW_DESCRIPTOR = 750, OPERATION_POINTWISE_XDESC = 751,
    OPERATION_POINTWISE_BDESC = 752, OPERATION_POINTWISE_YDESC = 753,
    OPERATION_POINTWISE_ALPHA1 = 754, OPERATION_POINTWISE_ALPHA2 = 755,
    OPERATION_POINTWISE_DXDESC = 756, OPERATION_POINTWISE_DYDESC = 757,
    OPERATION_POINTWISE_TDESC = 758, OPERATION_GENSTATS_MODE = 770,
    OPERATION_GENSTATS_MATH_PREC = 771, OPERATION_GENSTATS_XDESC = 772,
    OPERATION_GENSTATS_SUMDESC = 773, OPERATION_GENSTATS_SQSUMDESC = 774,
    OPERATION_BN_FINALIZE_STATS_MODE = 780, OPERATION_BN_FINALIZE_MATH_PREC = 781,
    OPERATION_BN_FINALIZE_Y_SUM_DESC = 782, OPERATION_BN_FINALIZE_Y_SQ_SUM_DESC = 783,
    OPERATION_BN_FINALIZE_SCALE_DESC = 784, OPERATION_BN_FINALIZE_BIAS_DESC = 785,
    OPERATION_BN_FINALIZE_PREV_RUNNING_MEAN_DESC = 786,
    OPERATION_BN_FINALIZE_PREV_RUNNING_VAR_DESC = 787,
    OPERATION_BN_FINALIZE_UPDATED_RUNNING_MEAN_DESC = 788,
    OPERATION_BN_FINALIZE_UPDATED_RUNNING_VAR_DESC = 789,
    OPERATION_BN_FINALIZE_SAVED_MEAN_DESC = 790, OPERATION_BN_FINALIZE_SAVED_INV_STD_DESC
    = 791, OPERATION_BN_FINALIZE_EQ_SCALE_DESC = 792, OPERATION_BN_FINALIZE_EQ_BIAS_DESC
    = 793, OPERATION_BN_FINALIZE_ACCUM_COUNT_DESC = 794,
    OPERATION_BN_FINALIZE_EPSILON_DESC = 795,
    OPERATION_BN_FINALIZE_EXP_AVERATE_FACTOR_DESC = 796, OPERATIONGRAPH_HANDLE = 800,
    OPERATIONGRAPH_OPS = 801, OPERATIONGRAPH_ENGINE_GLOBAL_COUNT = 802,
    OPERATIONGRAPH_IS_DYNAMIC_SHAPE_ENABLED = 803, OPERATIONGRAPH_IS_SAME_TOPOLOGY = 804,
    OPERATIONGRAPH_IS_OVERRIDE_SHAPE_ENABLED = 805, OPERATIONGRAPH_MODE = 806,
    TENSOR_BYTE_ALIGNMENT = 900, TENSOR_DATA_TYPE = 901, TENSOR_DIMENSIONS = 902,
    TENSOR_STRIDES = 903, TENSOR_VECTOR_COUNT = 904, TENSOR_VECTORIZED_DIMENSION = 905,
    TENSOR_UNIQUE_ID = 906, TENSOR_IS_VIRTUAL = 907, TENSOR_IS_BY_VALUE = 908,
    TENSOR_REORDERING_MODE = 909, TENSOR_CONSTANT_VALUE = 910, TENSOR_RAGGED_OFFSET_DESC
    = 913, TENSOR_RAGGED_OFFSET_MULTIPLIER = 914, VARIANT_PACK_UNIQUE_IDS = 1000,
    VARIANT_PACK_DATA_POINTERS = 1001, VARIANT_PACK_INTERMEDIATES = 1002,
    VARIANT_PACK_WORKSPACE = 1003, VARIANT_PACK_OVERRIDE_UNIQUE_IDS = 1010,
    VARIANT_PACK_OVERRIDE_SHAPES = 1011, VARIANT_PACK_OVERRIDE_STRIDES = 1012,
    LAYOUT_INFO_TENSOR_UID = 1100, LAYOUT_INFO_TYPES = 1101, KNOB_INFO_TYPE = 1200,
    KNOB_INFO_MAXIMUM_VALUE = 1201, KNOB_INFO_MINIMUM_VALUE = 1202, KNOB_INFO_STRIDE =
    1203, ENGINE_OPERATION_GRAPH = 1300, ENGINE_GLOBAL_INDEX = 1301, ENGINE_KNOB_INFO =
    1302, ENGINE_NUMERICAL_NOTE = 1303, ENGINE_LAYOUT_INFO = 1304, ENGINE_BEHAVIOR_NOTE =
    1305, ENGINE_SM_COUNT_TARGET = 1306, ENGINE_DEVICEPROP = 1307,
    ENGINE_DISABLE_CLUSTER_COOPERATIVE = 1308, ENGINE_SHARED_MEMORY_LIMIT = 1309,
    MATMUL_COMP_TYPE = 1500, MATMUL_PADDING_VALUE = 1503, OPERATION_MATMUL_ADESC = 1520,
    OPERATION_MATMUL_BDESC = 1521, OPERATION_MATMUL_CDESC = 1522, OPERATION_MATMUL_DESC =
    1523, OPERATION_MATMUL_IRREGULARLY_STRIDED_BATCH_COUNT = 1524,
    OPERATION_MATMUL_GEMM_M_OVERRIDE_DESC = 1525, OPERATION_MATMUL_GEMM_N_OVERRIDE_DESC =
    1526, OPERATION_MATMUL_GEMM_K_OVERRIDE_DESC = 1527, REDUCTION_OPERATOR = 1600,
    REDUCTION_COMP_TYPE = 1601, REDUCTION_IS_DETERMINISTIC = 1602,
    OPERATION_REDUCTION_XDESC = 1610, OPERATION_REDUCTION_YDESC = 1611,
    OPERATION_REDUCTION_DESC = 1612, OPERATION_REDUCTION_GROUP_OFFSET_DESC = 1613,
    OPERATION_BN_BWD_WEIGHTS_MATH_PREC = 1620, OPERATION_BN_BWD_WEIGHTS_MEAN_DESC = 1621,
    OPERATION_BN_BWD_WEIGHTS_INVSTD_DESC = 1622, OPERATION_BN_BWD_WEIGHTS_BN_SCALE_DESC =
    1623, OPERATION_BN_BWD_WEIGHTS_X_DESC = 1624, OPERATION_BN_BWD_WEIGHTS_DY_DESC =
    1625, OPERATION_BN_BWD_WEIGHTS_DBN_SCALE_DESC = 1626,
    OPERATION_BN_BWD_WEIGHTS_DBN_BIAS_DESC = 1627,
    OPERATION_BN_BWD_WEIGHTS_EQ_DY_SCALE_DESC = 1628,
    OPERATION_BN_BWD_WEIGHTS_EQ_X_SCALE_DESC = 1629, OPERATION_BN_BWD_WEIGHTS_EQ_BIAS =
    1630, OPERATION_REDUCTION_DIMS = 1640, OPERATION_REDUCTION_IDENTITY_VALUES = 1641,
    OPERATION_REDUCTION_SUBGRAPH = 1642, OPERATION_REDUCTION_SUBGRAPH_LHS_UIDS = 1643,
    OPERATION_REDUCTION_SUBGRAPH_RHS_UIDS = 1644,
    OPERATION_REDUCTION_SUBGRAPH_OUTPUT_UIDS = 1645,
    OPERATION_REDUCTION_SUBGRAPH_COMPUTE_TYPES = 1646,
    OPERATION_REDUCTION_IDENTITY_VALUE_TYPES = 1647, OPERATION_REDUCTION_INIT_VALUES =
    1641, OPERATION_REDUCTION_SUBGRAPH_ACCUMULATOR_UIDS = 1643,
    OPERATION_REDUCTION_SUBGRAPH_CURRENT_UIDS = 1644, RESAMPLE_MODE = 1700,
    RESAMPLE_COMP_TYPE = 1701, RESAMPLE_SPATIAL_DIMS = 1702, RESAMPLE_POST_PADDINGS =
    1703, RESAMPLE_PRE_PADDINGS = 1704, RESAMPLE_STRIDES = 1705, RESAMPLE_WINDOW_DIMS =
    1706, RESAMPLE_NAN_PROPAGATION = 1707, RESAMPLE_PADDING_MODE = 1708,
    OPERATION_RESAMPLE_FWD_XDESC = 1710, OPERATION_RESAMPLE_FWD_YDESC = 1711,
    OPERATION_RESAMPLE_FWD_IDXDESC = 1712, OPERATION_RESAMPLE_FWD_ALPHA = 1713,
    OPERATION_RESAMPLE_FWD_BETA = 1714, OPERATION_RESAMPLE_FWD_DESC = 1716,
    OPERATION_RESAMPLE_BWD_DXDESC = 1720, OPERATION_RESAMPLE_BWD_DYDESC = 1721,
    OPERATION_RESAMPLE_BWD_IDXDESC = 1722, OPERATION_RESAMPLE_BWD_ALPHA = 1723,
    OPERATION_RESAMPLE_BWD_BETA = 1724, OPERATION_RESAMPLE_BWD_DESC = 1725,
    OPERATION_RESAMPLE_BWD_XDESC = 1726, OPERATION_RESAMPLE_BWD_YDESC = 1727,
    OPERATION_CONCAT_AXIS = 1800, OPERATION_CONCAT_INPUT_DESCS = 1801,
    OPERATION_CONCAT_INPLACE_INDEX = 1802, OPERATION_CONCAT_OUTPUT_DESC = 1803,
    OPERATION_SIGNAL_MODE = 1900, OPERATION_SIGNAL_FLAGDESC = 1901,
    OPERATION_SIGNAL_VALUE = 1902, OPERATION_SIGNAL_XDESC = 1903, OPERATION_SIGNAL_YDESC
    = 1904, OPERATION_PAGED_CACHE_LOAD_CONTAINER_DESC = 1950,
    OPERATION_PAGED_CACHE_LOAD_YDESC = 1951, OPERATION_PAGED_CACHE_LOAD_SEQUENCE_DESC =
    1952, OPERATION_PAGED_CACHE_LOAD_PAGE_TABLE_DESC = 1953, OPERATION_NORM_FWD_MODE =
    2000, OPERATION_NORM_FWD_PHASE = 2001, OPERATION_NORM_FWD_XDESC = 2002,
    OPERATION_NORM_FWD_MEAN_DESC = 2003, OPERATION_NORM_FWD_INV_VARIANCE_DESC = 2004,
    OPERATION_NORM_FWD_SCALE_DESC = 2005, OPERATION_NORM_FWD_BIAS_DESC = 2006,
    OPERATION_NORM_FWD_EPSILON_DESC = 2007, OPERATION_NORM_FWD_EXP_AVG_FACTOR_DESC =
    2008, OPERATION_NORM_FWD_INPUT_RUNNING_MEAN_DESC = 2009,
    OPERATION_NORM_FWD_INPUT_RUNNING_VAR_DESC = 2010,
    OPERATION_NORM_FWD_OUTPUT_RUNNING_MEAN_DESC = 2011,
    OPERATION_NORM_FWD_OUTPUT_RUNNING_VAR_DESC = 2012, OPERATION_NORM_FWD_YDESC = 2013,
    OPERATION_NORM_FWD_PEER_STAT_DESCS = 2014, OPERATION_NORM_BWD_MODE = 2100,
    OPERATION_NORM_BWD_XDESC = 2101, OPERATION_NORM_BWD_MEAN_DESC = 2102,
    OPERATION_NORM_BWD_INV_VARIANCE_DESC = 2103, OPERATION_NORM_BWD_DYDESC = 2104,
    OPERATION_NORM_BWD_SCALE_DESC = 2105, OPERATION_NORM_BWD_EPSILON_DESC = 2106,
    OPERATION_NORM_BWD_DSCALE_DESC = 2107, OPERATION_NORM_BWD_DBIAS_DESC = 2108,
    OPERATION_NORM_BWD_DXDESC = 2109, OPERATION_NORM_BWD_PEER_STAT_DESCS = 2110,
    OPERATION_RESHAPE_XDESC = 2200, OPERATION_RESHAPE_YDESC = 2201,
    OPERATION_RESHAPE_MODE = 2202, OPERATION_TRANSPOSE_XDESC = 3200,
    OPERATION_TRANSPOSE_YDESC = 3201, OPERATION_TRANSPOSE_PERMUTATION = 3202,
    OPERATION_SLICE_XDESC = 3300, OPERATION_SLICE_YDESC = 3301,
    OPERATION_SLICE_START_INDICES = 3302, OPERATION_SLICE_LIMIT_INDICES = 3303,
    OPERATION_SLICE_STRIDES = 3304, OPERATION_ROPE_FWD_XDESC = 3400,
    OPERATION_ROPE_FWD_YDESC = 3401, OPERATION_ROPE_FWD_FREQSDESC = 3402,
    OPERATION_ROPE_FWD_OUTPUT_SCALE = 3403, OPERATION_ROPE_FWD_ROPE_DIM = 3404,
    OPERATION_ROPE_BWD_DYDESC = 3410, OPERATION_ROPE_BWD_DXDESC = 3411,
    OPERATION_ROPE_BWD_FREQSDESC = 3412, OPERATION_ROPE_BWD_OUTPUT_SCALE = 3413,
    OPERATION_ROPE_BWD_ROPE_DIM = 3414, OPERATION_EXPAND_BAND_MATRIX_XDESC = 2250,
    OPERATION_EXPAND_BAND_MATRIX_YDESC = 2251,
    OPERATION_EXPAND_BAND_MATRIX_LOWER_BANDWIDTH = 2252,
    OPERATION_EXPAND_BAND_MATRIX_UPPER_BANDWIDTH = 2253,
    OPERATION_EXPAND_BAND_MATRIX_AXIS = 2254, OPERATION_EXPAND_BAND_MATRIX_PAD_VALUE =
    2255, OPERATION_EXPAND_BAND_MATRIX_KV_TOKEN_OFFSET_DESC = 2256,
    OPERATION_EXPAND_BAND_MATRIX_SPECULATIVE_MASK_DESC = 2257,
    OPERATION_CONTRACT_BAND_MATRIX_XDESC = 2270, OPERATION_CONTRACT_BAND_MATRIX_YDESC =
    2271, OPERATION_CONTRACT_BAND_MATRIX_LOWER_BANDWIDTH = 2272,
    OPERATION_CONTRACT_BAND_MATRIX_UPPER_BANDWIDTH = 2273,
    OPERATION_CONTRACT_BAND_MATRIX_AXIS = 2274, OPERATION_CONTRACT_BAND_MATRIX_PAD_VALUE
    = 2275, OPERATION_CONTRACT_BAND_MAX_TOKEN_VALUE = 2276, RNG_DISTRIBUTION = 2300,
    RNG_NORMAL_DIST_MEAN = 2301, RNG_NORMAL_DIST_STANDARD_DEVIATION = 2302,
    RNG_UNIFORM_DIST_MAXIMUM = 2303, RNG_UNIFORM_DIST_MINIMUM = 2304,
    RNG_BERNOULLI_DIST_PROBABILITY = 2305, OPERATION_RNG_YDESC = 2310, OPERATION_RNG_SEED
    = 2311, OPERATION_RNG_DESC = 2312, OPERATION_RNG_OFFSET_DESC = 2313,
    KERNEL_CACHE_OPERATION_GRAPH = 2400, KERNEL_CACHE_IS_ENGINECFG_KERNEL_CACHED = 2401,
    KERNEL_CACHE_JSON_REPRESENTATION = 2402, KERNEL_CACHE_REVISION = 2403,
    KERNEL_CACHE_ENTRY_COUNT = 2404, OPERATION_BLOCK_SCALE_QUANTIZE_XDESC = 2500,
    OPERATION_BLOCK_SCALE_QUANTIZE_YDESC = 2501,
    OPERATION_BLOCK_SCALE_QUANTIZE_SCALE_DESC = 2502,
    OPERATION_BLOCK_SCALE_QUANTIZE_MATH_PREC = 2503,
    OPERATION_BLOCK_SCALE_QUANTIZE_BLOCK_SIZE = 2504,
    OPERATION_BLOCK_SCALE_DEQUANTIZE_XDESC = 2600,
    OPERATION_BLOCK_SCALE_DEQUANTIZE_SCALE_DESC = 2601,
    OPERATION_BLOCK_SCALE_DEQUANTIZE_YDESC = 2602,
    OPERATION_BLOCK_SCALE_DEQUANTIZE_MATH_PREC = 2603,
    OPERATION_BLOCK_SCALE_DEQUANTIZE_BLOCK_SIZE = 2604,
    OPERATION_BLOCK_SCALE_DEQUANTIZE_NEG_SCALE = 2605, DEVICEPROP_DEVICE_ID = 2700,
    DEVICEPROP_HANDLE = 2701, DEVICEPROP_JSON_REPRESENTATION = 2702,
    OPERATION_SDPA_FWD_QDESC = 2800, OPERATION_SDPA_FWD_KDESC = 2801,
    OPERATION_SDPA_FWD_VDESC = 2802, OPERATION_SDPA_FWD_ODESC = 2803,
    OPERATION_SDPA_FWD_STATSDESC = 2804, OPERATION_SDPA_FWD_SCALEDESC = 2805,
    OPERATION_SDPA_FWD_BLOCK_MASK_DESC = 2806, OPERATION_SDPA_FWD_PAGE_TABLE_KDESC =
    2807, OPERATION_SDPA_FWD_PAGE_TABLE_VDESC = 2808, OPERATION_SDPA_FWD_SEQ_LEN_QDESC =
    2809, OPERATION_SDPA_FWD_SEQ_LEN_KVDESC = 2810, OPERATION_SDPA_FWD_SUBGRAPH = 2811,
    OPERATION_SDPA_FWD_SUBGRAPH_INPUT_UID = 2812, OPERATION_SDPA_FWD_SUBGRAPH_OUTPUT_UID
    = 2813, OPERATION_SDPA_FWD_SOFTMAX_DESC = 2814, OPERATION_SDPA_FWD_DROPOUT_SEED_DESC
    = 2815, OPERATION_SDPA_FWD_DROPOUT_OFFSET_DESC = 2816,
    OPERATION_SDPA_FWD_DROPOUT_RNG_DUMP_DESC = 2817,
    OPERATION_SDPA_FWD_DROPOUT_PROBABILITY = 2818, OPERATION_SDPA_FWD_UNFUSE_FMA = 2819,
    OPERATION_SDPA_FWD_CU_SEQ_LEN_QDESC = 2820, OPERATION_SDPA_FWD_CU_SEQ_LEN_KVDESC =
    2821, OPERATION_SDPA_FWD_DESCALE_QDESC = 2822, OPERATION_SDPA_FWD_DESCALE_KDESC =
    2823, OPERATION_SDPA_FWD_DESCALE_VDESC = 2824, OPERATION_SDPA_FWD_DESCALE_SDESC =
    2825, OPERATION_SDPA_FWD_SCALE_SDESC = 2826, OPERATION_SDPA_FWD_SCALE_ODESC = 2827,
    OPERATION_SDPA_FWD_AMAX_SDESC = 2828, OPERATION_SDPA_FWD_AMAX_ODESC = 2829,
    OPERATION_SDPA_FWD_COMP_TYPE = 2830, OPERATION_SDPA_BWD_QDESC = 2851,
    OPERATION_SDPA_BWD_KDESC = 2852, OPERATION_SDPA_BWD_VDESC = 2853,
    OPERATION_SDPA_BWD_ODESC = 2854, OPERATION_SDPA_BWD_STATSDESC = 2855,
    OPERATION_SDPA_BWD_SCALEDESC = 2856, OPERATION_SDPA_BWD_SEQ_LEN_QDESC = 2857,
    OPERATION_SDPA_BWD_SEQ_LEN_KVDESC = 2858, OPERATION_SDPA_BWD_DQDESC = 2859,
    OPERATION_SDPA_BWD_DKDESC = 2860, OPERATION_SDPA_BWD_DVDESC = 2861,
    OPERATION_SDPA_BWD_DODDESC = 2862, OPERATION_SDPA_BWD_SINK_DESC = 2863,
    OPERATION_SDPA_BWD_DSINK_DESC = 2864, OPERATION_SDPA_BWD_MAX_TOTAL_SEQ_LEN_Q = 2865,
    OPERATION_SDPA_BWD_MAX_TOTAL_SEQ_LEN_KV = 2866, OPERATION_SDPA_BWD_SUBGRAPH = 2867,
    OPERATION_SDPA_BWD_SUBGRAPH_INPUT_UID = 2868, OPERATION_SDPA_BWD_SUBGRAPH_OUTPUT_UID
    = 2869, OPERATION_SDPA_BWD_CU_SEQ_LEN_QDESC = 2870,
    OPERATION_SDPA_BWD_CU_SEQ_LEN_KVDESC = 2871, OPERATION_SDPA_BWD_DROPOUT_SEED_DESC =
    2872, OPERATION_SDPA_BWD_DROPOUT_OFFSET_DESC = 2873,
    OPERATION_SDPA_BWD_DROPOUT_PROBABILITY = 2874, OPERATION_SDPA_BWD_DBIAS_DESC = 2875,
    OPERATION_MOE_GROUPED_MATMUL_MODE = 2900, OPERATION_MOE_GROUPED_MATMUL_MATH_PREC =
    2901, OPERATION_MOE_GROUPED_MATMUL_TOKEN_DESC = 2902,
    OPERATION_MOE_GROUPED_MATMUL_WEIGHT_DESC = 2903,
    OPERATION_MOE_GROUPED_MATMUL_FIRST_TOKEN_OFFSET_DESC = 2904,
    OPERATION_MOE_GROUPED_MATMUL_OUTPUT_DESC = 2905,
    OPERATION_MOE_GROUPED_MATMUL_TOKEN_INDEX_DESC = 2906,
    OPERATION_MOE_GROUPED_MATMUL_TOKEN_KS_DESC = 2907, OPERATION_MOE_GROUPED_MATMUL_TOP_K
    = 2908, OPERATION_MOE_GROUPED_MATMUL_BWD_MATH_PREC = 2951,
    OPERATION_MOE_GROUPED_MATMUL_BWD_TOKEN_DESC = 2952,
    OPERATION_MOE_GROUPED_MATMUL_BWD_DWEIGHT_DESC = 2953,
    OPERATION_MOE_GROUPED_MATMUL_BWD_FIRST_TOKEN_OFFSET_DESC = 2954,
    OPERATION_MOE_GROUPED_MATMUL_BWD_DOUTPUT_DESC = 2955,
    OPERATION_DIAGONAL_BAND_MASK_XDESC = 3000,
    OPERATION_DIAGONAL_BAND_MASK_SEQ_LEN_KVDESC = 3001,
    OPERATION_DIAGONAL_BAND_MASK_SEQ_LEN_QDESC = 3002,
    OPERATION_DIAGONAL_BAND_MASK_LEFT_BOUND_DESC = 3003,
    OPERATION_DIAGONAL_BAND_MASK_SHIFT_RIGHT_BOUND_DESC = 3004,
    OPERATION_DIAGONAL_BAND_MASK_BDESC = 3005, OPERATION_DIAGONAL_BAND_MASK_YDESC = 3006,
    OPERATION_DIAGONAL_BAND_MASK_COMPARISON_MODE = 3007,
    OPERATION_DIAGONAL_BAND_MASK_CU_SEQ_LEN_KVDESC = 3008,
    OPERATION_DIAGONAL_BAND_MASK_CU_SEQ_LEN_QDESC = 3009, OPERATION_SOFTMAX_XDESC = 3100,
    OPERATION_SOFTMAX_YDESC = 3101, OPERATION_SOFTMAX_STATS_DESC = 3102,
    OPERATION_SOFTMAX_MAX_DESC = 3103, OPERATION_SOFTMAX_SUM_EXP_DESC = 3104,
    OPERATION_SOFTMAX_SINK_DESC = 3105, OPERATION_SOFTMAX_STATS_LOG2 = 3106]
);

/// Says what type the values of a backend attribute have, since they are passed through an
/// untyped pointer.
///
/// The C enum `cudnnBackendAttributeType_t`.
#[doc(alias = "cudnnBackendAttributeType_t")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct BackendAttributeType(u32);
impl BackendAttributeType {
    /// `CUDNN_TYPE_HANDLE` in C.
    #[doc(alias = "CUDNN_TYPE_HANDLE")]
    pub const HANDLE: Self = Self(0);
    /// `CUDNN_TYPE_DATA_TYPE` in C.
    #[doc(alias = "CUDNN_TYPE_DATA_TYPE")]
    pub const DATA_TYPE: Self = Self(1);
    /// `CUDNN_TYPE_BOOLEAN` in C.
    #[doc(alias = "CUDNN_TYPE_BOOLEAN")]
    pub const BOOLEAN: Self = Self(2);
    /// `CUDNN_TYPE_INT64` in C.
    #[doc(alias = "CUDNN_TYPE_INT64")]
    pub const INT64: Self = Self(3);
    /// `CUDNN_TYPE_FLOAT` in C.
    #[doc(alias = "CUDNN_TYPE_FLOAT")]
    pub const FLOAT: Self = Self(4);
    /// `CUDNN_TYPE_DOUBLE` in C.
    #[doc(alias = "CUDNN_TYPE_DOUBLE")]
    pub const DOUBLE: Self = Self(5);
    /// `CUDNN_TYPE_VOID_PTR` in C.
    #[doc(alias = "CUDNN_TYPE_VOID_PTR")]
    pub const VOID_PTR: Self = Self(6);
    /// `CUDNN_TYPE_CONVOLUTION_MODE` in C.
    #[doc(alias = "CUDNN_TYPE_CONVOLUTION_MODE")]
    pub const CONVOLUTION_MODE: Self = Self(7);
    /// `CUDNN_TYPE_HEUR_MODE` in C.
    #[doc(alias = "CUDNN_TYPE_HEUR_MODE")]
    pub const HEUR_MODE: Self = Self(8);
    /// `CUDNN_TYPE_KNOB_TYPE` in C.
    #[doc(alias = "CUDNN_TYPE_KNOB_TYPE")]
    pub const KNOB_TYPE: Self = Self(9);
    /// `CUDNN_TYPE_NAN_PROPOGATION` in C.
    ///
    /// **Deprecated.**
    #[doc(alias = "CUDNN_TYPE_NAN_PROPOGATION")]
    pub const NAN_PROPOGATION: Self = Self(10);
    /// `CUDNN_TYPE_NUMERICAL_NOTE` in C.
    #[doc(alias = "CUDNN_TYPE_NUMERICAL_NOTE")]
    pub const NUMERICAL_NOTE: Self = Self(11);
    /// `CUDNN_TYPE_LAYOUT_TYPE` in C.
    #[doc(alias = "CUDNN_TYPE_LAYOUT_TYPE")]
    pub const LAYOUT_TYPE: Self = Self(12);
    /// `CUDNN_TYPE_ATTRIB_NAME` in C.
    #[doc(alias = "CUDNN_TYPE_ATTRIB_NAME")]
    pub const ATTRIB_NAME: Self = Self(13);
    /// `CUDNN_TYPE_POINTWISE_MODE` in C.
    #[doc(alias = "CUDNN_TYPE_POINTWISE_MODE")]
    pub const POINTWISE_MODE: Self = Self(14);
    /// `CUDNN_TYPE_BACKEND_DESCRIPTOR` in C.
    #[doc(alias = "CUDNN_TYPE_BACKEND_DESCRIPTOR")]
    pub const BACKEND_DESCRIPTOR: Self = Self(15);
    /// `CUDNN_TYPE_GENSTATS_MODE` in C.
    #[doc(alias = "CUDNN_TYPE_GENSTATS_MODE")]
    pub const GENSTATS_MODE: Self = Self(16);
    /// `CUDNN_TYPE_BN_FINALIZE_STATS_MODE` in C.
    #[doc(alias = "CUDNN_TYPE_BN_FINALIZE_STATS_MODE")]
    pub const BN_FINALIZE_STATS_MODE: Self = Self(17);
    /// `CUDNN_TYPE_REDUCTION_OPERATOR_TYPE` in C.
    #[doc(alias = "CUDNN_TYPE_REDUCTION_OPERATOR_TYPE")]
    pub const REDUCTION_OPERATOR_TYPE: Self = Self(18);
    /// `CUDNN_TYPE_BEHAVIOR_NOTE` in C.
    #[doc(alias = "CUDNN_TYPE_BEHAVIOR_NOTE")]
    pub const BEHAVIOR_NOTE: Self = Self(19);
    /// `CUDNN_TYPE_TENSOR_REORDERING_MODE` in C.
    #[doc(alias = "CUDNN_TYPE_TENSOR_REORDERING_MODE")]
    pub const TENSOR_REORDERING_MODE: Self = Self(20);
    /// `CUDNN_TYPE_RESAMPLE_MODE` in C.
    #[doc(alias = "CUDNN_TYPE_RESAMPLE_MODE")]
    pub const RESAMPLE_MODE: Self = Self(21);
    /// `CUDNN_TYPE_PADDING_MODE` in C.
    #[doc(alias = "CUDNN_TYPE_PADDING_MODE")]
    pub const PADDING_MODE: Self = Self(22);
    /// `CUDNN_TYPE_INT32` in C.
    #[doc(alias = "CUDNN_TYPE_INT32")]
    pub const INT32: Self = Self(23);
    /// `CUDNN_TYPE_CHAR` in C.
    #[doc(alias = "CUDNN_TYPE_CHAR")]
    pub const CHAR: Self = Self(24);
    /// `CUDNN_TYPE_SIGNAL_MODE` in C.
    #[doc(alias = "CUDNN_TYPE_SIGNAL_MODE")]
    pub const SIGNAL_MODE: Self = Self(25);
    /// `CUDNN_TYPE_FRACTION` in C.
    #[doc(alias = "CUDNN_TYPE_FRACTION")]
    pub const FRACTION: Self = Self(26);
    /// `CUDNN_TYPE_NORM_MODE` in C.
    #[doc(alias = "CUDNN_TYPE_NORM_MODE")]
    pub const NORM_MODE: Self = Self(27);
    /// `CUDNN_TYPE_NORM_FWD_PHASE` in C.
    #[doc(alias = "CUDNN_TYPE_NORM_FWD_PHASE")]
    pub const NORM_FWD_PHASE: Self = Self(28);
    /// `CUDNN_TYPE_RNG_DISTRIBUTION` in C.
    #[doc(alias = "CUDNN_TYPE_RNG_DISTRIBUTION")]
    pub const RNG_DISTRIBUTION: Self = Self(29);
    /// `CUDNN_TYPE_MOE_GROUPED_MATMUL_MODE` in C.
    #[doc(alias = "CUDNN_TYPE_MOE_GROUPED_MATMUL_MODE")]
    pub const MOE_GROUPED_MATMUL_MODE: Self = Self(30);
    /// `CUDNN_TYPE_RESHAPE_MODE` in C.
    #[doc(alias = "CUDNN_TYPE_RESHAPE_MODE")]
    pub const RESHAPE_MODE: Self = Self(31);
    /// `CUDNN_TYPE_OPERATIONGRAPH_MODE` in C.
    #[doc(alias = "CUDNN_TYPE_OPERATIONGRAPH_MODE")]
    pub const OPERATIONGRAPH_MODE: Self = Self(32);
    /// `CUDNN_TYPE_CUDA_GRAPH_RETENTION` in C.
    #[doc(alias = "CUDNN_TYPE_CUDA_GRAPH_RETENTION")]
    pub const CUDA_GRAPH_RETENTION: Self = Self(33);
}
enumeration!(
    BackendAttributeType, u32, [HANDLE = 0, DATA_TYPE = 1, BOOLEAN = 2, INT64 = 3, FLOAT
    = 4, DOUBLE = 5, VOID_PTR = 6, CONVOLUTION_MODE = 7, HEUR_MODE = 8, KNOB_TYPE = 9,
    NAN_PROPOGATION = 10, NUMERICAL_NOTE = 11, LAYOUT_TYPE = 12, ATTRIB_NAME = 13,
    POINTWISE_MODE = 14, BACKEND_DESCRIPTOR = 15, GENSTATS_MODE = 16,
    BN_FINALIZE_STATS_MODE = 17, REDUCTION_OPERATOR_TYPE = 18, BEHAVIOR_NOTE = 19,
    TENSOR_REORDERING_MODE = 20, RESAMPLE_MODE = 21, PADDING_MODE = 22, INT32 = 23, CHAR
    = 24, SIGNAL_MODE = 25, FRACTION = 26, NORM_MODE = 27, NORM_FWD_PHASE = 28,
    RNG_DISTRIBUTION = 29, MOE_GROUPED_MATMUL_MODE = 30, RESHAPE_MODE = 31,
    OPERATIONGRAPH_MODE = 32, CUDA_GRAPH_RETENTION = 33]
);

/// Something that an engine needs or can do, such as compiling at run time or filling a CUDA
/// graph.
///
/// The C enum `cudnnBackendBehaviorNote_t`.
#[doc(alias = "cudnnBackendBehaviorNote_t")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct BackendBehaviorNote(u32);
impl BackendBehaviorNote {
    /// `CUDNN_BEHAVIOR_NOTE_RUNTIME_COMPILATION` in C.
    #[doc(alias = "CUDNN_BEHAVIOR_NOTE_RUNTIME_COMPILATION")]
    pub const RUNTIME_COMPILATION: Self = Self(0);
    /// `CUDNN_BEHAVIOR_NOTE_REQUIRES_FILTER_INT8x32_REORDER` in C.
    #[doc(alias = "CUDNN_BEHAVIOR_NOTE_REQUIRES_FILTER_INT8x32_REORDER")]
    pub const REQUIRES_FILTER_INT8X32_REORDER: Self = Self(1);
    /// `CUDNN_BEHAVIOR_NOTE_REQUIRES_BIAS_INT8x32_REORDER` in C.
    #[doc(alias = "CUDNN_BEHAVIOR_NOTE_REQUIRES_BIAS_INT8x32_REORDER")]
    pub const REQUIRES_BIAS_INT8X32_REORDER: Self = Self(2);
    /// `CUDNN_BEHAVIOR_NOTE_SUPPORTS_CUDA_GRAPH_NATIVE_API` in C.
    #[doc(alias = "CUDNN_BEHAVIOR_NOTE_SUPPORTS_CUDA_GRAPH_NATIVE_API")]
    pub const SUPPORTS_CUDA_GRAPH_NATIVE_API: Self = Self(3);
    /// `CUDNN_BEHAVIOR_NOTE_CUBLASLT_DEPENDENCY` in C.
    #[doc(alias = "CUDNN_BEHAVIOR_NOTE_CUBLASLT_DEPENDENCY")]
    pub const CUBLASLT_DEPENDENCY: Self = Self(4);
    /// `CUDNN_BEHAVIOR_NOTE_TYPE_COUNT` in C.
    #[doc(alias = "CUDNN_BEHAVIOR_NOTE_TYPE_COUNT")]
    pub const TYPE_COUNT: Self = Self(5);
}
enumeration!(
    BackendBehaviorNote, u32, [RUNTIME_COMPILATION = 0, REQUIRES_FILTER_INT8X32_REORDER =
    1, REQUIRES_BIAS_INT8X32_REORDER = 2, SUPPORTS_CUDA_GRAPH_NATIVE_API = 3,
    CUBLASLT_DEPENDENCY = 4, TYPE_COUNT = 5]
);

/// A handle to any object of the backend API, such as a tensor, an operation, a graph of
/// operations or a plan. [`backend_create_descriptor()`] fixes which.
///
/// The C handle `cudnnBackendDescriptor_t`.
#[doc(alias = "cudnnBackendDescriptor_t")]
#[derive(Default, PartialEq, Hash, Debug)]
#[repr(transparent)]
pub struct BackendDescriptor(*mut c_void);
handle!(BackendDescriptor, * mut c_void);

/// The kind of object that [`backend_create_descriptor()`] makes, which decides the attributes
/// that it has.
///
/// The C enum `cudnnBackendDescriptorType_t`.
#[doc(alias = "cudnnBackendDescriptorType_t")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct BackendDescriptorType(u32);
impl BackendDescriptorType {
    /// `CUDNN_BACKEND_POINTWISE_DESCRIPTOR` in C.
    #[doc(alias = "CUDNN_BACKEND_POINTWISE_DESCRIPTOR")]
    pub const POINTWISE_DESCRIPTOR: Self = Self(0);
    /// `CUDNN_BACKEND_CONVOLUTION_DESCRIPTOR` in C.
    #[doc(alias = "CUDNN_BACKEND_CONVOLUTION_DESCRIPTOR")]
    pub const CONVOLUTION_DESCRIPTOR: Self = Self(1);
    /// `CUDNN_BACKEND_ENGINE_DESCRIPTOR` in C.
    #[doc(alias = "CUDNN_BACKEND_ENGINE_DESCRIPTOR")]
    pub const ENGINE_DESCRIPTOR: Self = Self(2);
    /// `CUDNN_BACKEND_ENGINECFG_DESCRIPTOR` in C.
    #[doc(alias = "CUDNN_BACKEND_ENGINECFG_DESCRIPTOR")]
    pub const ENGINECFG_DESCRIPTOR: Self = Self(3);
    /// `CUDNN_BACKEND_ENGINEHEUR_DESCRIPTOR` in C.
    #[doc(alias = "CUDNN_BACKEND_ENGINEHEUR_DESCRIPTOR")]
    pub const ENGINEHEUR_DESCRIPTOR: Self = Self(4);
    /// `CUDNN_BACKEND_EXECUTION_PLAN_DESCRIPTOR` in C.
    #[doc(alias = "CUDNN_BACKEND_EXECUTION_PLAN_DESCRIPTOR")]
    pub const EXECUTION_PLAN_DESCRIPTOR: Self = Self(5);
    /// `CUDNN_BACKEND_INTERMEDIATE_INFO_DESCRIPTOR` in C.
    #[doc(alias = "CUDNN_BACKEND_INTERMEDIATE_INFO_DESCRIPTOR")]
    pub const INTERMEDIATE_INFO_DESCRIPTOR: Self = Self(6);
    /// `CUDNN_BACKEND_KNOB_CHOICE_DESCRIPTOR` in C.
    #[doc(alias = "CUDNN_BACKEND_KNOB_CHOICE_DESCRIPTOR")]
    pub const KNOB_CHOICE_DESCRIPTOR: Self = Self(7);
    /// `CUDNN_BACKEND_KNOB_INFO_DESCRIPTOR` in C.
    #[doc(alias = "CUDNN_BACKEND_KNOB_INFO_DESCRIPTOR")]
    pub const KNOB_INFO_DESCRIPTOR: Self = Self(8);
    /// `CUDNN_BACKEND_LAYOUT_INFO_DESCRIPTOR` in C.
    #[doc(alias = "CUDNN_BACKEND_LAYOUT_INFO_DESCRIPTOR")]
    pub const LAYOUT_INFO_DESCRIPTOR: Self = Self(9);
    /// `CUDNN_BACKEND_OPERATION_CONVOLUTION_FORWARD_DESCRIPTOR` in C.
    #[doc(alias = "CUDNN_BACKEND_OPERATION_CONVOLUTION_FORWARD_DESCRIPTOR")]
    pub const OPERATION_CONVOLUTION_FORWARD_DESCRIPTOR: Self = Self(10);
    /// `CUDNN_BACKEND_OPERATION_CONVOLUTION_BACKWARD_FILTER_DESCRIPTOR` in C.
    #[doc(alias = "CUDNN_BACKEND_OPERATION_CONVOLUTION_BACKWARD_FILTER_DESCRIPTOR")]
    pub const OPERATION_CONVOLUTION_BACKWARD_FILTER_DESCRIPTOR: Self = Self(11);
    /// `CUDNN_BACKEND_OPERATION_CONVOLUTION_BACKWARD_DATA_DESCRIPTOR` in C.
    #[doc(alias = "CUDNN_BACKEND_OPERATION_CONVOLUTION_BACKWARD_DATA_DESCRIPTOR")]
    pub const OPERATION_CONVOLUTION_BACKWARD_DATA_DESCRIPTOR: Self = Self(12);
    /// `CUDNN_BACKEND_OPERATION_POINTWISE_DESCRIPTOR` in C.
    #[doc(alias = "CUDNN_BACKEND_OPERATION_POINTWISE_DESCRIPTOR")]
    pub const OPERATION_POINTWISE_DESCRIPTOR: Self = Self(13);
    /// `CUDNN_BACKEND_OPERATION_GEN_STATS_DESCRIPTOR` in C.
    #[doc(alias = "CUDNN_BACKEND_OPERATION_GEN_STATS_DESCRIPTOR")]
    pub const OPERATION_GEN_STATS_DESCRIPTOR: Self = Self(14);
    /// `CUDNN_BACKEND_OPERATIONGRAPH_DESCRIPTOR` in C.
    #[doc(alias = "CUDNN_BACKEND_OPERATIONGRAPH_DESCRIPTOR")]
    pub const OPERATIONGRAPH_DESCRIPTOR: Self = Self(15);
    /// `CUDNN_BACKEND_VARIANT_PACK_DESCRIPTOR` in C.
    #[doc(alias = "CUDNN_BACKEND_VARIANT_PACK_DESCRIPTOR")]
    pub const VARIANT_PACK_DESCRIPTOR: Self = Self(16);
    /// `CUDNN_BACKEND_TENSOR_DESCRIPTOR` in C.
    #[doc(alias = "CUDNN_BACKEND_TENSOR_DESCRIPTOR")]
    pub const TENSOR_DESCRIPTOR: Self = Self(17);
    /// `CUDNN_BACKEND_MATMUL_DESCRIPTOR` in C.
    #[doc(alias = "CUDNN_BACKEND_MATMUL_DESCRIPTOR")]
    pub const MATMUL_DESCRIPTOR: Self = Self(18);
    /// `CUDNN_BACKEND_OPERATION_MATMUL_DESCRIPTOR` in C.
    #[doc(alias = "CUDNN_BACKEND_OPERATION_MATMUL_DESCRIPTOR")]
    pub const OPERATION_MATMUL_DESCRIPTOR: Self = Self(19);
    /// `CUDNN_BACKEND_OPERATION_BN_FINALIZE_STATISTICS_DESCRIPTOR` in C.
    #[doc(alias = "CUDNN_BACKEND_OPERATION_BN_FINALIZE_STATISTICS_DESCRIPTOR")]
    pub const OPERATION_BN_FINALIZE_STATISTICS_DESCRIPTOR: Self = Self(20);
    /// `CUDNN_BACKEND_REDUCTION_DESCRIPTOR` in C.
    #[doc(alias = "CUDNN_BACKEND_REDUCTION_DESCRIPTOR")]
    pub const REDUCTION_DESCRIPTOR: Self = Self(21);
    /// `CUDNN_BACKEND_OPERATION_REDUCTION_DESCRIPTOR` in C.
    #[doc(alias = "CUDNN_BACKEND_OPERATION_REDUCTION_DESCRIPTOR")]
    pub const OPERATION_REDUCTION_DESCRIPTOR: Self = Self(22);
    /// `CUDNN_BACKEND_OPERATION_BN_BWD_WEIGHTS_DESCRIPTOR` in C.
    #[doc(alias = "CUDNN_BACKEND_OPERATION_BN_BWD_WEIGHTS_DESCRIPTOR")]
    pub const OPERATION_BN_BWD_WEIGHTS_DESCRIPTOR: Self = Self(23);
    /// `CUDNN_BACKEND_RESAMPLE_DESCRIPTOR` in C.
    #[doc(alias = "CUDNN_BACKEND_RESAMPLE_DESCRIPTOR")]
    pub const RESAMPLE_DESCRIPTOR: Self = Self(24);
    /// `CUDNN_BACKEND_OPERATION_RESAMPLE_FWD_DESCRIPTOR` in C.
    #[doc(alias = "CUDNN_BACKEND_OPERATION_RESAMPLE_FWD_DESCRIPTOR")]
    pub const OPERATION_RESAMPLE_FWD_DESCRIPTOR: Self = Self(25);
    /// `CUDNN_BACKEND_OPERATION_RESAMPLE_BWD_DESCRIPTOR` in C.
    #[doc(alias = "CUDNN_BACKEND_OPERATION_RESAMPLE_BWD_DESCRIPTOR")]
    pub const OPERATION_RESAMPLE_BWD_DESCRIPTOR: Self = Self(26);
    /// `CUDNN_BACKEND_OPERATION_CONCAT_DESCRIPTOR` in C.
    #[doc(alias = "CUDNN_BACKEND_OPERATION_CONCAT_DESCRIPTOR")]
    pub const OPERATION_CONCAT_DESCRIPTOR: Self = Self(27);
    /// `CUDNN_BACKEND_OPERATION_SIGNAL_DESCRIPTOR` in C.
    #[doc(alias = "CUDNN_BACKEND_OPERATION_SIGNAL_DESCRIPTOR")]
    pub const OPERATION_SIGNAL_DESCRIPTOR: Self = Self(28);
    /// `CUDNN_BACKEND_OPERATION_NORM_FORWARD_DESCRIPTOR` in C.
    #[doc(alias = "CUDNN_BACKEND_OPERATION_NORM_FORWARD_DESCRIPTOR")]
    pub const OPERATION_NORM_FORWARD_DESCRIPTOR: Self = Self(29);
    /// `CUDNN_BACKEND_OPERATION_NORM_BACKWARD_DESCRIPTOR` in C.
    #[doc(alias = "CUDNN_BACKEND_OPERATION_NORM_BACKWARD_DESCRIPTOR")]
    pub const OPERATION_NORM_BACKWARD_DESCRIPTOR: Self = Self(30);
    /// `CUDNN_BACKEND_OPERATION_RESHAPE_DESCRIPTOR` in C.
    #[doc(alias = "CUDNN_BACKEND_OPERATION_RESHAPE_DESCRIPTOR")]
    pub const OPERATION_RESHAPE_DESCRIPTOR: Self = Self(31);
    /// `CUDNN_BACKEND_RNG_DESCRIPTOR` in C.
    #[doc(alias = "CUDNN_BACKEND_RNG_DESCRIPTOR")]
    pub const RNG_DESCRIPTOR: Self = Self(32);
    /// `CUDNN_BACKEND_OPERATION_RNG_DESCRIPTOR` in C.
    #[doc(alias = "CUDNN_BACKEND_OPERATION_RNG_DESCRIPTOR")]
    pub const OPERATION_RNG_DESCRIPTOR: Self = Self(33);
    /// `CUDNN_BACKEND_KERNEL_CACHE_DESCRIPTOR` in C.
    #[doc(alias = "CUDNN_BACKEND_KERNEL_CACHE_DESCRIPTOR")]
    pub const KERNEL_CACHE_DESCRIPTOR: Self = Self(34);
    /// `CUDNN_BACKEND_OPERATION_PAGED_CACHE_LOAD_DESCRIPTOR` in C.
    #[doc(alias = "CUDNN_BACKEND_OPERATION_PAGED_CACHE_LOAD_DESCRIPTOR")]
    pub const OPERATION_PAGED_CACHE_LOAD_DESCRIPTOR: Self = Self(35);
    /// `CUDNN_BACKEND_OPERATION_BLOCK_SCALE_QUANTIZE_DESCRIPTOR` in C.
    #[doc(alias = "CUDNN_BACKEND_OPERATION_BLOCK_SCALE_QUANTIZE_DESCRIPTOR")]
    pub const OPERATION_BLOCK_SCALE_QUANTIZE_DESCRIPTOR: Self = Self(36);
    /// `CUDNN_BACKEND_OPERATION_BLOCK_SCALE_DEQUANTIZE_DESCRIPTOR` in C.
    #[doc(alias = "CUDNN_BACKEND_OPERATION_BLOCK_SCALE_DEQUANTIZE_DESCRIPTOR")]
    pub const OPERATION_BLOCK_SCALE_DEQUANTIZE_DESCRIPTOR: Self = Self(37);
    /// `CUDNN_BACKEND_DEVICEPROP_DESCRIPTOR` in C.
    #[doc(alias = "CUDNN_BACKEND_DEVICEPROP_DESCRIPTOR")]
    pub const DEVICEPROP_DESCRIPTOR: Self = Self(38);
    /// `CUDNN_BACKEND_OPERATION_EXPAND_BAND_MATRIX_DESCRIPTOR` in C.
    #[doc(alias = "CUDNN_BACKEND_OPERATION_EXPAND_BAND_MATRIX_DESCRIPTOR")]
    pub const OPERATION_EXPAND_BAND_MATRIX_DESCRIPTOR: Self = Self(39);
    /// `CUDNN_BACKEND_OPERATION_CONTRACT_BAND_MATRIX_DESCRIPTOR` in C.
    #[doc(alias = "CUDNN_BACKEND_OPERATION_CONTRACT_BAND_MATRIX_DESCRIPTOR")]
    pub const OPERATION_CONTRACT_BAND_MATRIX_DESCRIPTOR: Self = Self(40);
    /// `CUDNN_BACKEND_OPERATION_SDPA_FWD_DESCRIPTOR` in C.
    #[doc(alias = "CUDNN_BACKEND_OPERATION_SDPA_FWD_DESCRIPTOR")]
    pub const OPERATION_SDPA_FWD_DESCRIPTOR: Self = Self(41);
    /// `CUDNN_BACKEND_OPERATION_MOE_GROUPED_MATMUL_DESCRIPTOR` in C.
    #[doc(alias = "CUDNN_BACKEND_OPERATION_MOE_GROUPED_MATMUL_DESCRIPTOR")]
    pub const OPERATION_MOE_GROUPED_MATMUL_DESCRIPTOR: Self = Self(42);
    /// `CUDNN_BACKEND_OPERATION_SDPA_BWD_DESCRIPTOR` in C.
    #[doc(alias = "CUDNN_BACKEND_OPERATION_SDPA_BWD_DESCRIPTOR")]
    pub const OPERATION_SDPA_BWD_DESCRIPTOR: Self = Self(43);
    /// `CUDNN_BACKEND_OPERATION_DIAGONAL_BAND_MASK_DESCRIPTOR` in C.
    #[doc(alias = "CUDNN_BACKEND_OPERATION_DIAGONAL_BAND_MASK_DESCRIPTOR")]
    pub const OPERATION_DIAGONAL_BAND_MASK_DESCRIPTOR: Self = Self(44);
    /// `CUDNN_BACKEND_OPERATION_SOFTMAX_DESCRIPTOR` in C.
    #[doc(alias = "CUDNN_BACKEND_OPERATION_SOFTMAX_DESCRIPTOR")]
    pub const OPERATION_SOFTMAX_DESCRIPTOR: Self = Self(45);
    /// `CUDNN_BACKEND_OPERATION_TRANSPOSE_DESCRIPTOR` in C.
    #[doc(alias = "CUDNN_BACKEND_OPERATION_TRANSPOSE_DESCRIPTOR")]
    pub const OPERATION_TRANSPOSE_DESCRIPTOR: Self = Self(46);
    /// `CUDNN_BACKEND_OPERATION_SLICE_DESCRIPTOR` in C.
    #[doc(alias = "CUDNN_BACKEND_OPERATION_SLICE_DESCRIPTOR")]
    pub const OPERATION_SLICE_DESCRIPTOR: Self = Self(47);
    /// `CUDNN_BACKEND_OPERATION_MOE_GROUPED_MATMUL_BWD_DESCRIPTOR` in C.
    #[doc(alias = "CUDNN_BACKEND_OPERATION_MOE_GROUPED_MATMUL_BWD_DESCRIPTOR")]
    pub const OPERATION_MOE_GROUPED_MATMUL_BWD_DESCRIPTOR: Self = Self(48);
    /// `CUDNN_BACKEND_OPERATION_ROPE_FWD_DESCRIPTOR` in C.
    #[doc(alias = "CUDNN_BACKEND_OPERATION_ROPE_FWD_DESCRIPTOR")]
    pub const OPERATION_ROPE_FWD_DESCRIPTOR: Self = Self(49);
    /// `CUDNN_BACKEND_OPERATION_ROPE_BWD_DESCRIPTOR` in C.
    #[doc(alias = "CUDNN_BACKEND_OPERATION_ROPE_BWD_DESCRIPTOR")]
    pub const OPERATION_ROPE_BWD_DESCRIPTOR: Self = Self(50);
}
enumeration!(
    BackendDescriptorType, u32, [POINTWISE_DESCRIPTOR = 0, CONVOLUTION_DESCRIPTOR = 1,
    ENGINE_DESCRIPTOR = 2, ENGINECFG_DESCRIPTOR = 3, ENGINEHEUR_DESCRIPTOR = 4,
    EXECUTION_PLAN_DESCRIPTOR = 5, INTERMEDIATE_INFO_DESCRIPTOR = 6,
    KNOB_CHOICE_DESCRIPTOR = 7, KNOB_INFO_DESCRIPTOR = 8, LAYOUT_INFO_DESCRIPTOR = 9,
    OPERATION_CONVOLUTION_FORWARD_DESCRIPTOR = 10,
    OPERATION_CONVOLUTION_BACKWARD_FILTER_DESCRIPTOR = 11,
    OPERATION_CONVOLUTION_BACKWARD_DATA_DESCRIPTOR = 12, OPERATION_POINTWISE_DESCRIPTOR =
    13, OPERATION_GEN_STATS_DESCRIPTOR = 14, OPERATIONGRAPH_DESCRIPTOR = 15,
    VARIANT_PACK_DESCRIPTOR = 16, TENSOR_DESCRIPTOR = 17, MATMUL_DESCRIPTOR = 18,
    OPERATION_MATMUL_DESCRIPTOR = 19, OPERATION_BN_FINALIZE_STATISTICS_DESCRIPTOR = 20,
    REDUCTION_DESCRIPTOR = 21, OPERATION_REDUCTION_DESCRIPTOR = 22,
    OPERATION_BN_BWD_WEIGHTS_DESCRIPTOR = 23, RESAMPLE_DESCRIPTOR = 24,
    OPERATION_RESAMPLE_FWD_DESCRIPTOR = 25, OPERATION_RESAMPLE_BWD_DESCRIPTOR = 26,
    OPERATION_CONCAT_DESCRIPTOR = 27, OPERATION_SIGNAL_DESCRIPTOR = 28,
    OPERATION_NORM_FORWARD_DESCRIPTOR = 29, OPERATION_NORM_BACKWARD_DESCRIPTOR = 30,
    OPERATION_RESHAPE_DESCRIPTOR = 31, RNG_DESCRIPTOR = 32, OPERATION_RNG_DESCRIPTOR =
    33, KERNEL_CACHE_DESCRIPTOR = 34, OPERATION_PAGED_CACHE_LOAD_DESCRIPTOR = 35,
    OPERATION_BLOCK_SCALE_QUANTIZE_DESCRIPTOR = 36,
    OPERATION_BLOCK_SCALE_DEQUANTIZE_DESCRIPTOR = 37, DEVICEPROP_DESCRIPTOR = 38,
    OPERATION_EXPAND_BAND_MATRIX_DESCRIPTOR = 39,
    OPERATION_CONTRACT_BAND_MATRIX_DESCRIPTOR = 40, OPERATION_SDPA_FWD_DESCRIPTOR = 41,
    OPERATION_MOE_GROUPED_MATMUL_DESCRIPTOR = 42, OPERATION_SDPA_BWD_DESCRIPTOR = 43,
    OPERATION_DIAGONAL_BAND_MASK_DESCRIPTOR = 44, OPERATION_SOFTMAX_DESCRIPTOR = 45,
    OPERATION_TRANSPOSE_DESCRIPTOR = 46, OPERATION_SLICE_DESCRIPTOR = 47,
    OPERATION_MOE_GROUPED_MATMUL_BWD_DESCRIPTOR = 48, OPERATION_ROPE_FWD_DESCRIPTOR = 49,
    OPERATION_ROPE_BWD_DESCRIPTOR = 50]
);

/// How the backend API ranks the engines for a graph of operations.
///
/// The C enum `cudnnBackendHeurMode_t`.
#[doc(alias = "cudnnBackendHeurMode_t")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct BackendHeurMode(u32);
impl BackendHeurMode {
    /// The older name for what [`BackendHeurMode::A`] does.
    ///
    /// `CUDNN_HEUR_MODE_INSTANT` in C.
    #[doc(alias = "CUDNN_HEUR_MODE_INSTANT")]
    pub const INSTANT: Self = Self(0);
    /// An estimate that takes much more CPU time, and tends to choose better.
    ///
    /// `CUDNN_HEUR_MODE_B` in C.
    #[doc(alias = "CUDNN_HEUR_MODE_B")]
    pub const B: Self = Self(1);
    /// Engines that should work, however slowly.
    ///
    /// `CUDNN_HEUR_MODE_FALLBACK` in C.
    #[doc(alias = "CUDNN_HEUR_MODE_FALLBACK")]
    pub const FALLBACK: Self = Self(2);
    /// A quick estimate.
    ///
    /// `CUDNN_HEUR_MODE_A` in C.
    #[doc(alias = "CUDNN_HEUR_MODE_A")]
    pub const A: Self = Self(3);
    /// `CUDNN_HEUR_MODES_COUNT` in C.
    #[doc(alias = "CUDNN_HEUR_MODES_COUNT")]
    pub const COUNT: Self = Self(4);
}
enumeration!(BackendHeurMode, u32, [INSTANT = 0, B = 1, FALLBACK = 2, A = 3, COUNT = 4]);

/// A setting by which an engine can be tuned, such as the size of its tiles.
///
/// The C enum `cudnnBackendKnobType_t`.
#[doc(alias = "cudnnBackendKnobType_t")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct BackendKnobType(u32);
impl BackendKnobType {
    /// `CUDNN_KNOB_TYPE_SPLIT_K` in C.
    ///
    /// **Deprecated.**
    #[doc(alias = "CUDNN_KNOB_TYPE_SPLIT_K")]
    pub const SPLIT_K: Self = Self(0);
    /// `CUDNN_KNOB_TYPE_SWIZZLE` in C.
    #[doc(alias = "CUDNN_KNOB_TYPE_SWIZZLE")]
    pub const SWIZZLE: Self = Self(1);
    /// `CUDNN_KNOB_TYPE_TILE_SIZE` in C.
    #[doc(alias = "CUDNN_KNOB_TYPE_TILE_SIZE")]
    pub const TILE_SIZE: Self = Self(2);
    /// `CUDNN_KNOB_TYPE_USE_TEX` in C.
    ///
    /// **Deprecated.**
    #[doc(alias = "CUDNN_KNOB_TYPE_USE_TEX")]
    pub const USE_TEX: Self = Self(3);
    /// `CUDNN_KNOB_TYPE_EDGE` in C.
    #[doc(alias = "CUDNN_KNOB_TYPE_EDGE")]
    pub const EDGE: Self = Self(4);
    /// `CUDNN_KNOB_TYPE_KBLOCK` in C.
    ///
    /// **Deprecated.**
    #[doc(alias = "CUDNN_KNOB_TYPE_KBLOCK")]
    pub const KBLOCK: Self = Self(5);
    /// `CUDNN_KNOB_TYPE_LDGA` in C.
    ///
    /// **Deprecated.**
    #[doc(alias = "CUDNN_KNOB_TYPE_LDGA")]
    pub const LDGA: Self = Self(6);
    /// `CUDNN_KNOB_TYPE_LDGB` in C.
    ///
    /// **Deprecated.**
    #[doc(alias = "CUDNN_KNOB_TYPE_LDGB")]
    pub const LDGB: Self = Self(7);
    /// `CUDNN_KNOB_TYPE_CHUNK_K` in C.
    ///
    /// **Deprecated.**
    #[doc(alias = "CUDNN_KNOB_TYPE_CHUNK_K")]
    pub const CHUNK_K: Self = Self(8);
    /// `CUDNN_KNOB_TYPE_SPLIT_H` in C.
    ///
    /// **Deprecated.**
    #[doc(alias = "CUDNN_KNOB_TYPE_SPLIT_H")]
    pub const SPLIT_H: Self = Self(9);
    /// `CUDNN_KNOB_TYPE_WINO_TILE` in C.
    ///
    /// **Deprecated.**
    #[doc(alias = "CUDNN_KNOB_TYPE_WINO_TILE")]
    pub const WINO_TILE: Self = Self(10);
    /// `CUDNN_KNOB_TYPE_MULTIPLY` in C.
    #[doc(alias = "CUDNN_KNOB_TYPE_MULTIPLY")]
    pub const MULTIPLY: Self = Self(11);
    /// `CUDNN_KNOB_TYPE_SPLIT_K_BUF` in C.
    #[doc(alias = "CUDNN_KNOB_TYPE_SPLIT_K_BUF")]
    pub const SPLIT_K_BUF: Self = Self(12);
    /// `CUDNN_KNOB_TYPE_TILEK` in C.
    #[doc(alias = "CUDNN_KNOB_TYPE_TILEK")]
    pub const TILEK: Self = Self(13);
    /// `CUDNN_KNOB_TYPE_STAGES` in C.
    #[doc(alias = "CUDNN_KNOB_TYPE_STAGES")]
    pub const STAGES: Self = Self(14);
    /// `CUDNN_KNOB_TYPE_REDUCTION_MODE` in C.
    #[doc(alias = "CUDNN_KNOB_TYPE_REDUCTION_MODE")]
    pub const REDUCTION_MODE: Self = Self(15);
    /// `CUDNN_KNOB_TYPE_CTA_SPLIT_K_MODE` in C.
    ///
    /// **Deprecated.**
    #[doc(alias = "CUDNN_KNOB_TYPE_CTA_SPLIT_K_MODE")]
    pub const CTA_SPLIT_K_MODE: Self = Self(16);
    /// `CUDNN_KNOB_TYPE_SPLIT_K_SLC` in C.
    #[doc(alias = "CUDNN_KNOB_TYPE_SPLIT_K_SLC")]
    pub const SPLIT_K_SLC: Self = Self(17);
    /// `CUDNN_KNOB_TYPE_IDX_MODE` in C.
    #[doc(alias = "CUDNN_KNOB_TYPE_IDX_MODE")]
    pub const IDX_MODE: Self = Self(18);
    /// `CUDNN_KNOB_TYPE_SLICED` in C.
    ///
    /// **Deprecated.**
    #[doc(alias = "CUDNN_KNOB_TYPE_SLICED")]
    pub const SLICED: Self = Self(19);
    /// `CUDNN_KNOB_TYPE_SPLIT_RS` in C.
    ///
    /// **Deprecated.**
    #[doc(alias = "CUDNN_KNOB_TYPE_SPLIT_RS")]
    pub const SPLIT_RS: Self = Self(20);
    /// `CUDNN_KNOB_TYPE_SINGLEBUFFER` in C.
    ///
    /// **Deprecated.**
    #[doc(alias = "CUDNN_KNOB_TYPE_SINGLEBUFFER")]
    pub const SINGLEBUFFER: Self = Self(21);
    /// `CUDNN_KNOB_TYPE_LDGC` in C.
    ///
    /// **Deprecated.**
    #[doc(alias = "CUDNN_KNOB_TYPE_LDGC")]
    pub const LDGC: Self = Self(22);
    /// `CUDNN_KNOB_TYPE_SPECFILT` in C.
    #[doc(alias = "CUDNN_KNOB_TYPE_SPECFILT")]
    pub const SPECFILT: Self = Self(23);
    /// `CUDNN_KNOB_TYPE_KERNEL_CFG` in C.
    #[doc(alias = "CUDNN_KNOB_TYPE_KERNEL_CFG")]
    pub const KERNEL_CFG: Self = Self(24);
    /// `CUDNN_KNOB_TYPE_WORKSPACE` in C.
    #[doc(alias = "CUDNN_KNOB_TYPE_WORKSPACE")]
    pub const WORKSPACE: Self = Self(25);
    /// `CUDNN_KNOB_TYPE_TILE_CGA` in C.
    ///
    /// **Deprecated.**
    #[doc(alias = "CUDNN_KNOB_TYPE_TILE_CGA")]
    pub const TILE_CGA: Self = Self(26);
    /// `CUDNN_KNOB_TYPE_TILE_CGA_M` in C.
    #[doc(alias = "CUDNN_KNOB_TYPE_TILE_CGA_M")]
    pub const TILE_CGA_M: Self = Self(27);
    /// `CUDNN_KNOB_TYPE_TILE_CGA_N` in C.
    #[doc(alias = "CUDNN_KNOB_TYPE_TILE_CGA_N")]
    pub const TILE_CGA_N: Self = Self(28);
    /// `CUDNN_KNOB_TYPE_BLOCK_SIZE` in C.
    #[doc(alias = "CUDNN_KNOB_TYPE_BLOCK_SIZE")]
    pub const BLOCK_SIZE: Self = Self(29);
    /// `CUDNN_KNOB_TYPE_OCCUPANCY` in C.
    #[doc(alias = "CUDNN_KNOB_TYPE_OCCUPANCY")]
    pub const OCCUPANCY: Self = Self(30);
    /// `CUDNN_KNOB_TYPE_ARRAY_SIZE_PER_THREAD` in C.
    #[doc(alias = "CUDNN_KNOB_TYPE_ARRAY_SIZE_PER_THREAD")]
    pub const ARRAY_SIZE_PER_THREAD: Self = Self(31);
    /// `CUDNN_KNOB_TYPE_NUM_C_PER_BLOCK` in C.
    ///
    /// **Deprecated.**
    #[doc(alias = "CUDNN_KNOB_TYPE_NUM_C_PER_BLOCK")]
    pub const NUM_C_PER_BLOCK: Self = Self(32);
    /// `CUDNN_KNOB_TYPE_SPLIT_COLS` in C.
    #[doc(alias = "CUDNN_KNOB_TYPE_SPLIT_COLS")]
    pub const SPLIT_COLS: Self = Self(33);
    /// `CUDNN_KNOB_TYPE_TILE_ROWS` in C.
    #[doc(alias = "CUDNN_KNOB_TYPE_TILE_ROWS")]
    pub const TILE_ROWS: Self = Self(34);
    /// `CUDNN_KNOB_TYPE_TILE_COLS` in C.
    #[doc(alias = "CUDNN_KNOB_TYPE_TILE_COLS")]
    pub const TILE_COLS: Self = Self(35);
    /// `CUDNN_KNOB_TYPE_LOAD_SIZE` in C.
    #[doc(alias = "CUDNN_KNOB_TYPE_LOAD_SIZE")]
    pub const LOAD_SIZE: Self = Self(36);
    /// `CUDNN_KNOB_TYPE_CTA_COUNT` in C.
    #[doc(alias = "CUDNN_KNOB_TYPE_CTA_COUNT")]
    pub const CTA_COUNT: Self = Self(37);
    /// `CUDNN_KNOB_TYPE_STREAM_K` in C.
    #[doc(alias = "CUDNN_KNOB_TYPE_STREAM_K")]
    pub const STREAM_K: Self = Self(38);
    /// `CUDNN_KNOB_TYPE_SPLIT_P_SLC` in C.
    #[doc(alias = "CUDNN_KNOB_TYPE_SPLIT_P_SLC")]
    pub const SPLIT_P_SLC: Self = Self(39);
    /// `CUDNN_KNOB_TYPE_TILE_M` in C.
    #[doc(alias = "CUDNN_KNOB_TYPE_TILE_M")]
    pub const TILE_M: Self = Self(40);
    /// `CUDNN_KNOB_TYPE_TILE_N` in C.
    #[doc(alias = "CUDNN_KNOB_TYPE_TILE_N")]
    pub const TILE_N: Self = Self(41);
    /// `CUDNN_KNOB_TYPE_WARP_SPEC_CFG` in C.
    #[doc(alias = "CUDNN_KNOB_TYPE_WARP_SPEC_CFG")]
    pub const WARP_SPEC_CFG: Self = Self(42);
    /// `CUDNN_KNOB_TYPE_SWAP_AB` in C.
    #[doc(alias = "CUDNN_KNOB_TYPE_SWAP_AB")]
    pub const SWAP_AB: Self = Self(43);
    /// `CUDNN_KNOB_TYPE_INPUT_TMA_ENABLE` in C.
    #[doc(alias = "CUDNN_KNOB_TYPE_INPUT_TMA_ENABLE")]
    pub const INPUT_TMA_ENABLE: Self = Self(44);
    /// `CUDNN_KNOB_TYPE_OUTPUT_TMA_ENABLE` in C.
    #[doc(alias = "CUDNN_KNOB_TYPE_OUTPUT_TMA_ENABLE")]
    pub const OUTPUT_TMA_ENABLE: Self = Self(45);
    /// `CUDNN_KNOB_TYPE_FULL_PRECISION_MATH` in C.
    #[doc(alias = "CUDNN_KNOB_TYPE_FULL_PRECISION_MATH")]
    pub const FULL_PRECISION_MATH: Self = Self(46);
    /// `CUDNN_KNOB_TYPE_COUNTS` in C.
    #[doc(alias = "CUDNN_KNOB_TYPE_COUNTS")]
    pub const COUNTS: Self = Self(47);
}
enumeration!(
    BackendKnobType, u32, [SPLIT_K = 0, SWIZZLE = 1, TILE_SIZE = 2, USE_TEX = 3, EDGE =
    4, KBLOCK = 5, LDGA = 6, LDGB = 7, CHUNK_K = 8, SPLIT_H = 9, WINO_TILE = 10, MULTIPLY
    = 11, SPLIT_K_BUF = 12, TILEK = 13, STAGES = 14, REDUCTION_MODE = 15,
    CTA_SPLIT_K_MODE = 16, SPLIT_K_SLC = 17, IDX_MODE = 18, SLICED = 19, SPLIT_RS = 20,
    SINGLEBUFFER = 21, LDGC = 22, SPECFILT = 23, KERNEL_CFG = 24, WORKSPACE = 25,
    TILE_CGA = 26, TILE_CGA_M = 27, TILE_CGA_N = 28, BLOCK_SIZE = 29, OCCUPANCY = 30,
    ARRAY_SIZE_PER_THREAD = 31, NUM_C_PER_BLOCK = 32, SPLIT_COLS = 33, TILE_ROWS = 34,
    TILE_COLS = 35, LOAD_SIZE = 36, CTA_COUNT = 37, STREAM_K = 38, SPLIT_P_SLC = 39,
    TILE_M = 40, TILE_N = 41, WARP_SPEC_CFG = 42, SWAP_AB = 43, INPUT_TMA_ENABLE = 44,
    OUTPUT_TMA_ENABLE = 45, FULL_PRECISION_MATH = 46, COUNTS = 47]
);

/// The memory layout that an engine works best with for a tensor.
///
/// The C enum `cudnnBackendLayoutType_t`.
#[doc(alias = "cudnnBackendLayoutType_t")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct BackendLayoutType(u32);
impl BackendLayoutType {
    /// `CUDNN_LAYOUT_TYPE_PREFERRED_NCHW` in C.
    #[doc(alias = "CUDNN_LAYOUT_TYPE_PREFERRED_NCHW")]
    pub const PREFERRED_NCHW: Self = Self(0);
    /// `CUDNN_LAYOUT_TYPE_PREFERRED_NHWC` in C.
    #[doc(alias = "CUDNN_LAYOUT_TYPE_PREFERRED_NHWC")]
    pub const PREFERRED_NHWC: Self = Self(1);
    /// `CUDNN_LAYOUT_TYPE_PREFERRED_PAD4CK` in C.
    #[doc(alias = "CUDNN_LAYOUT_TYPE_PREFERRED_PAD4CK")]
    pub const PREFERRED_PAD4CK: Self = Self(2);
    /// `CUDNN_LAYOUT_TYPE_PREFERRED_PAD8CK` in C.
    #[doc(alias = "CUDNN_LAYOUT_TYPE_PREFERRED_PAD8CK")]
    pub const PREFERRED_PAD8CK: Self = Self(3);
    /// `CUDNN_LAYOUT_TYPE_COUNT` in C.
    #[doc(alias = "CUDNN_LAYOUT_TYPE_COUNT")]
    pub const COUNT: Self = Self(4);
}
enumeration!(
    BackendLayoutType, u32, [PREFERRED_NCHW = 0, PREFERRED_NHWC = 1, PREFERRED_PAD4CK =
    2, PREFERRED_PAD8CK = 3, COUNT = 4]
);

/// Whether a backend normalisation is for inference or for training.
///
/// The C enum `cudnnBackendNormFwdPhase_t`.
#[doc(alias = "cudnnBackendNormFwdPhase_t")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct BackendNormFwdPhase(u32);
impl BackendNormFwdPhase {
    /// `CUDNN_NORM_FWD_INFERENCE` in C.
    #[doc(alias = "CUDNN_NORM_FWD_INFERENCE")]
    pub const INFERENCE: Self = Self(0);
    /// `CUDNN_NORM_FWD_TRAINING` in C.
    #[doc(alias = "CUDNN_NORM_FWD_TRAINING")]
    pub const TRAINING: Self = Self(1);
}
enumeration!(BackendNormFwdPhase, u32, [INFERENCE = 0, TRAINING = 1]);

/// The kind of a backend normalisation, such as layer, batch or RMS.
///
/// The C enum `cudnnBackendNormMode_t`.
#[doc(alias = "cudnnBackendNormMode_t")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct BackendNormMode(u32);
impl BackendNormMode {
    /// `CUDNN_LAYER_NORM` in C.
    #[doc(alias = "CUDNN_LAYER_NORM")]
    pub const LAYER_NORM: Self = Self(0);
    /// `CUDNN_INSTANCE_NORM` in C.
    #[doc(alias = "CUDNN_INSTANCE_NORM")]
    pub const INSTANCE_NORM: Self = Self(1);
    /// `CUDNN_BATCH_NORM` in C.
    #[doc(alias = "CUDNN_BATCH_NORM")]
    pub const BATCH_NORM: Self = Self(2);
    /// `CUDNN_GROUP_NORM` in C.
    #[doc(alias = "CUDNN_GROUP_NORM")]
    pub const GROUP_NORM: Self = Self(3);
    /// `CUDNN_RMS_NORM` in C.
    #[doc(alias = "CUDNN_RMS_NORM")]
    pub const RMS_NORM: Self = Self(4);
    /// `CUDNN_ADA_LAYER_NORM` in C.
    #[doc(alias = "CUDNN_ADA_LAYER_NORM")]
    pub const ADA_LAYER_NORM: Self = Self(5);
}
enumeration!(
    BackendNormMode, u32, [LAYER_NORM = 0, INSTANCE_NORM = 1, BATCH_NORM = 2, GROUP_NORM
    = 3, RMS_NORM = 4, ADA_LAYER_NORM = 5]
);

/// A trait of an engine that affects its results, such as lowered precision or a lack of
/// determinism. Use these to rule engines out.
///
/// The C enum `cudnnBackendNumericalNote_t`.
#[doc(alias = "cudnnBackendNumericalNote_t")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct BackendNumericalNote(u32);
impl BackendNumericalNote {
    /// `CUDNN_NUMERICAL_NOTE_TENSOR_CORE` in C.
    #[doc(alias = "CUDNN_NUMERICAL_NOTE_TENSOR_CORE")]
    pub const TENSOR_CORE: Self = Self(0);
    /// `CUDNN_NUMERICAL_NOTE_DOWN_CONVERT_INPUTS` in C.
    #[doc(alias = "CUDNN_NUMERICAL_NOTE_DOWN_CONVERT_INPUTS")]
    pub const DOWN_CONVERT_INPUTS: Self = Self(1);
    /// `CUDNN_NUMERICAL_NOTE_REDUCED_PRECISION_REDUCTION` in C.
    #[doc(alias = "CUDNN_NUMERICAL_NOTE_REDUCED_PRECISION_REDUCTION")]
    pub const REDUCED_PRECISION_REDUCTION: Self = Self(2);
    /// `CUDNN_NUMERICAL_NOTE_FFT` in C.
    #[doc(alias = "CUDNN_NUMERICAL_NOTE_FFT")]
    pub const FFT: Self = Self(3);
    /// `CUDNN_NUMERICAL_NOTE_NONDETERMINISTIC` in C.
    #[doc(alias = "CUDNN_NUMERICAL_NOTE_NONDETERMINISTIC")]
    pub const NONDETERMINISTIC: Self = Self(4);
    /// `CUDNN_NUMERICAL_NOTE_WINOGRAD` in C.
    #[doc(alias = "CUDNN_NUMERICAL_NOTE_WINOGRAD")]
    pub const WINOGRAD: Self = Self(5);
    /// `CUDNN_NUMERICAL_NOTE_WINOGRAD_TILE_4x4` in C.
    #[doc(alias = "CUDNN_NUMERICAL_NOTE_WINOGRAD_TILE_4x4")]
    pub const WINOGRAD_TILE_4X4: Self = Self(6);
    /// `CUDNN_NUMERICAL_NOTE_WINOGRAD_TILE_6x6` in C.
    #[doc(alias = "CUDNN_NUMERICAL_NOTE_WINOGRAD_TILE_6x6")]
    pub const WINOGRAD_TILE_6X6: Self = Self(7);
    /// `CUDNN_NUMERICAL_NOTE_WINOGRAD_TILE_13x13` in C.
    #[doc(alias = "CUDNN_NUMERICAL_NOTE_WINOGRAD_TILE_13x13")]
    pub const WINOGRAD_TILE_13X13: Self = Self(8);
    /// `CUDNN_NUMERICAL_NOTE_STRICT_NAN_PROP` in C.
    #[doc(alias = "CUDNN_NUMERICAL_NOTE_STRICT_NAN_PROP")]
    pub const STRICT_NAN_PROP: Self = Self(9);
    /// `CUDNN_NUMERICAL_NOTE_FULL_PRECISION_MATH` in C.
    #[doc(alias = "CUDNN_NUMERICAL_NOTE_FULL_PRECISION_MATH")]
    pub const FULL_PRECISION_MATH: Self = Self(10);
    /// `CUDNN_NUMERICAL_NOTE_TYPE_COUNT` in C.
    #[doc(alias = "CUDNN_NUMERICAL_NOTE_TYPE_COUNT")]
    pub const TYPE_COUNT: Self = Self(11);
}
enumeration!(
    BackendNumericalNote, u32, [TENSOR_CORE = 0, DOWN_CONVERT_INPUTS = 1,
    REDUCED_PRECISION_REDUCTION = 2, FFT = 3, NONDETERMINISTIC = 4, WINOGRAD = 5,
    WINOGRAD_TILE_4X4 = 6, WINOGRAD_TILE_6X6 = 7, WINOGRAD_TILE_13X13 = 8,
    STRICT_NAN_PROP = 9, FULL_PRECISION_MATH = 10, TYPE_COUNT = 11]
);

/// A hint about the pattern that a graph of operations follows. Keep
/// [`BackendOperationGraphMode::AUTO`], because a wrong hint makes later steps fail.
///
/// The C enum `cudnnBackendOperationGraphMode_t`.
#[doc(alias = "cudnnBackendOperationGraphMode_t")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct BackendOperationGraphMode(i32);
impl BackendOperationGraphMode {
    /// `CUDNN_OPERATIONGRAPH_MODE_AUTO` in C.
    #[doc(alias = "CUDNN_OPERATIONGRAPH_MODE_AUTO")]
    pub const AUTO: Self = Self(-1);
    /// `CUDNN_OPERATIONGRAPH_MODE_CONV_FORWARD` in C.
    #[doc(alias = "CUDNN_OPERATIONGRAPH_MODE_CONV_FORWARD")]
    pub const CONV_FORWARD: Self = Self(0);
    /// `CUDNN_OPERATIONGRAPH_MODE_CONV_BWD_DATA` in C.
    #[doc(alias = "CUDNN_OPERATIONGRAPH_MODE_CONV_BWD_DATA")]
    pub const CONV_BWD_DATA: Self = Self(1);
    /// `CUDNN_OPERATIONGRAPH_MODE_CONV_BWD_FILTER` in C.
    #[doc(alias = "CUDNN_OPERATIONGRAPH_MODE_CONV_BWD_FILTER")]
    pub const CONV_BWD_FILTER: Self = Self(2);
    /// `CUDNN_OPERATIONGRAPH_MODE_NORM_FWD_INFER` in C.
    #[doc(alias = "CUDNN_OPERATIONGRAPH_MODE_NORM_FWD_INFER")]
    pub const NORM_FWD_INFER: Self = Self(17);
    /// `CUDNN_OPERATIONGRAPH_MODE_NORM_FWD_TRAIN` in C.
    #[doc(alias = "CUDNN_OPERATIONGRAPH_MODE_NORM_FWD_TRAIN")]
    pub const NORM_FWD_TRAIN: Self = Self(18);
    /// `CUDNN_OPERATIONGRAPH_MODE_NORM_BWD` in C.
    #[doc(alias = "CUDNN_OPERATIONGRAPH_MODE_NORM_BWD")]
    pub const NORM_BWD: Self = Self(19);
    /// `CUDNN_OPERATIONGRAPH_MODE_GENERIC_CONV_FUSION` in C.
    #[doc(alias = "CUDNN_OPERATIONGRAPH_MODE_GENERIC_CONV_FUSION")]
    pub const GENERIC_CONV_FUSION: Self = Self(20);
    /// `CUDNN_OPERATIONGRAPH_MODE_RESAMPLE_FWD` in C.
    #[doc(alias = "CUDNN_OPERATIONGRAPH_MODE_RESAMPLE_FWD")]
    pub const RESAMPLE_FWD: Self = Self(22);
    /// `CUDNN_OPERATIONGRAPH_MODE_RESAMPLE_BWD` in C.
    #[doc(alias = "CUDNN_OPERATIONGRAPH_MODE_RESAMPLE_BWD")]
    pub const RESAMPLE_BWD: Self = Self(23);
    /// `CUDNN_OPERATIONGRAPH_MODE_BLAS_MATMUL` in C.
    #[doc(alias = "CUDNN_OPERATIONGRAPH_MODE_BLAS_MATMUL")]
    pub const BLAS_MATMUL: Self = Self(25);
    /// `CUDNN_OPERATIONGRAPH_MODE_GENERIC_MATMUL_FUSION` in C.
    #[doc(alias = "CUDNN_OPERATIONGRAPH_MODE_GENERIC_MATMUL_FUSION")]
    pub const GENERIC_MATMUL_FUSION: Self = Self(26);
    /// `CUDNN_OPERATIONGRAPH_MODE_GENERIC_POINTWISE_FUSION` in C.
    #[doc(alias = "CUDNN_OPERATIONGRAPH_MODE_GENERIC_POINTWISE_FUSION")]
    pub const GENERIC_POINTWISE_FUSION: Self = Self(27);
    /// `CUDNN_OPERATIONGRAPH_MODE_SDPA_FWD` in C.
    #[doc(alias = "CUDNN_OPERATIONGRAPH_MODE_SDPA_FWD")]
    pub const SDPA_FWD: Self = Self(28);
    /// `CUDNN_OPERATIONGRAPH_MODE_SDPA_BWD` in C.
    #[doc(alias = "CUDNN_OPERATIONGRAPH_MODE_SDPA_BWD")]
    pub const SDPA_BWD: Self = Self(29);
    /// `CUDNN_OPERATIONGRAPH_MODE_UNIFIED_SDPA_FWD` in C.
    #[doc(alias = "CUDNN_OPERATIONGRAPH_MODE_UNIFIED_SDPA_FWD")]
    pub const UNIFIED_SDPA_FWD: Self = Self(30);
    /// `CUDNN_OPERATIONGRAPH_MODE_UNIFIED_SDPA_BWD` in C.
    #[doc(alias = "CUDNN_OPERATIONGRAPH_MODE_UNIFIED_SDPA_BWD")]
    pub const UNIFIED_SDPA_BWD: Self = Self(31);
}
enumeration!(
    BackendOperationGraphMode, i32, [AUTO = - 1, CONV_FORWARD = 0, CONV_BWD_DATA = 1,
    CONV_BWD_FILTER = 2, NORM_FWD_INFER = 17, NORM_FWD_TRAIN = 18, NORM_BWD = 19,
    GENERIC_CONV_FUSION = 20, RESAMPLE_FWD = 22, RESAMPLE_BWD = 23, BLAS_MATMUL = 25,
    GENERIC_MATMUL_FUSION = 26, GENERIC_POINTWISE_FUSION = 27, SDPA_FWD = 28, SDPA_BWD =
    29, UNIFIED_SDPA_FWD = 30, UNIFIED_SDPA_BWD = 31]
);

/// Whether a reshape only views the same memory differently, or may move elements.
///
/// The C enum `cudnnBackendReshapeMode_t`.
#[doc(alias = "cudnnBackendReshapeMode_t")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct BackendReshapeMode(u32);
impl BackendReshapeMode {
    /// `CUDNN_RESHAPE_VIEW_ONLY` in C.
    #[doc(alias = "CUDNN_RESHAPE_VIEW_ONLY")]
    pub const VIEW_ONLY: Self = Self(0);
    /// `CUDNN_RESHAPE_LOGICAL` in C.
    #[doc(alias = "CUDNN_RESHAPE_LOGICAL")]
    pub const LOGICAL: Self = Self(1);
}
enumeration!(BackendReshapeMode, u32, [VIEW_ONLY = 0, LOGICAL = 1]);

/// A special arrangement of a tensor's elements in blocks, which some engines require.
///
/// The C enum `cudnnBackendTensorReordering_t`.
#[doc(alias = "cudnnBackendTensorReordering_t")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct BackendTensorReordering(u32);
impl BackendTensorReordering {
    /// `CUDNN_TENSOR_REORDERING_NONE` in C.
    #[doc(alias = "CUDNN_TENSOR_REORDERING_NONE")]
    pub const NONE: Self = Self(0);
    /// `CUDNN_TENSOR_REORDERING_INT8x32` in C.
    #[doc(alias = "CUDNN_TENSOR_REORDERING_INT8x32")]
    pub const INT8X32: Self = Self(1);
    /// `CUDNN_TENSOR_REORDERING_F16x16` in C.
    #[doc(alias = "CUDNN_TENSOR_REORDERING_F16x16")]
    pub const F16X16: Self = Self(2);
    /// `CUDNN_TENSOR_REORDERING_F8_128x4` in C.
    #[doc(alias = "CUDNN_TENSOR_REORDERING_F8_128x4")]
    pub const F8_128X4: Self = Self(3);
}
enumeration!(
    BackendTensorReordering, u32, [NONE = 0, INT8X32 = 1, F16X16 = 2, F8_128X4 = 3]
);

/// Whether the step that turns a batch normalisation's statistics into a scale and a bias is for
/// training or for inference.
///
/// The C enum `cudnnBnFinalizeStatsMode_t`.
#[doc(alias = "cudnnBnFinalizeStatsMode_t")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct BnFinalizeStatsMode(u32);
impl BnFinalizeStatsMode {
    /// `CUDNN_BN_FINALIZE_STATISTICS_TRAINING` in C.
    #[doc(alias = "CUDNN_BN_FINALIZE_STATISTICS_TRAINING")]
    pub const STATISTICS_TRAINING: Self = Self(0);
    /// `CUDNN_BN_FINALIZE_STATISTICS_INFERENCE` in C.
    #[doc(alias = "CUDNN_BN_FINALIZE_STATISTICS_INFERENCE")]
    pub const STATISTICS_INFERENCE: Self = Self(1);
}
enumeration!(
    BnFinalizeStatsMode, u32, [STATISTICS_TRAINING = 0, STATISTICS_INFERENCE = 1]
);

/// A function that receives cuDNN's log messages, once [`set_callback()`] has installed it.
///
/// The C type `cudnnCallback_t`.
#[doc(alias = "cudnnCallback_t")]
pub type Callback = Option<
    unsafe extern "C" fn(Severity, *mut c_void, *const DebugStruct, *const c_char),
>;

/// Whether a convolution flips its kernel.
///
/// The C enum `cudnnConvolutionMode_t`.
#[doc(alias = "cudnnConvolutionMode_t")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct ConvolutionMode(u32);
impl ConvolutionMode {
    /// It does, as in mathematics.
    ///
    /// `CUDNN_CONVOLUTION` in C.
    #[doc(alias = "CUDNN_CONVOLUTION")]
    pub const CONVOLUTION: Self = Self(0);
    /// It does not, which is what most neural networks mean by a convolution.
    ///
    /// `CUDNN_CROSS_CORRELATION` in C.
    #[doc(alias = "CUDNN_CROSS_CORRELATION")]
    pub const CROSS_CORRELATION: Self = Self(1);
}
enumeration!(ConvolutionMode, u32, [CONVOLUTION = 0, CROSS_CORRELATION = 1]);

/// What a CTC loss does with the gradient of a sample whose labels cannot fit in its time steps.
///
/// The C enum `cudnnCTCGradMode_t`.
#[doc(alias = "cudnnCTCGradMode_t")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct CtcGradMode(u32);
impl CtcGradMode {
    /// It writes zeros.
    ///
    /// `CUDNN_CTC_ZERO_OOB_GRADIENTS` in C.
    #[doc(alias = "CUDNN_CTC_ZERO_OOB_GRADIENTS")]
    pub const ZERO_OOB_GRADIENTS: Self = Self(0);
    /// It leaves whatever the buffer held.
    ///
    /// `CUDNN_CTC_SKIP_OOB_GRADIENTS` in C.
    #[doc(alias = "CUDNN_CTC_SKIP_OOB_GRADIENTS")]
    pub const SKIP_OOB_GRADIENTS: Self = Self(1);
}
enumeration!(CtcGradMode, u32, [ZERO_OOB_GRADIENTS = 0, SKIP_OOB_GRADIENTS = 1]);

/// Whether a CUDA graph that was recorded from a plan keeps the plan's code and constants alive.
///
/// The C enum `cudnnCudaGraphRetention_t`.
#[doc(alias = "cudnnCudaGraphRetention_t")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct CudaGraphRetention(u32);
impl CudaGraphRetention {
    /// It does, so the plan may be destroyed first. This is the default.
    ///
    /// `CUDNN_CUDA_GRAPH_RETENTION_PER_GRAPH` in C.
    #[doc(alias = "CUDNN_CUDA_GRAPH_RETENTION_PER_GRAPH")]
    pub const PER_GRAPH: Self = Self(0);
    /// It does not, so the plan must outlive the graph and everything made from it. Launches are a
    /// little quicker.
    ///
    /// `CUDNN_CUDA_GRAPH_RETENTION_NONE` in C.
    #[doc(alias = "CUDNN_CUDA_GRAPH_RETENTION_NONE")]
    pub const NONE: Self = Self(1);
}
enumeration!(CudaGraphRetention, u32, [PER_GRAPH = 0, NONE = 1]);

/// The circumstances of a log message, as the callback of [`set_callback()`] receives them.
///
/// The C type `cudnnDebug_t`, which is another name for `DebugStruct`.
#[doc(alias = "cudnnDebug_t")]
pub type CudnnDebug = DebugStruct;

/// The type of a tensor's elements, or the type that an operation computes in.
///
/// The C enum `cudnnDataType_t`.
#[doc(alias = "cudnnDataType_t")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct DataType(u32);
impl DataType {
    /// `CUDNN_DATA_FLOAT` in C.
    #[doc(alias = "CUDNN_DATA_FLOAT")]
    pub const FLOAT: Self = Self(0);
    /// `CUDNN_DATA_DOUBLE` in C.
    #[doc(alias = "CUDNN_DATA_DOUBLE")]
    pub const DOUBLE: Self = Self(1);
    /// `CUDNN_DATA_HALF` in C.
    #[doc(alias = "CUDNN_DATA_HALF")]
    pub const HALF: Self = Self(2);
    /// `CUDNN_DATA_INT8` in C.
    #[doc(alias = "CUDNN_DATA_INT8")]
    pub const INT8: Self = Self(3);
    /// `CUDNN_DATA_INT32` in C.
    #[doc(alias = "CUDNN_DATA_INT32")]
    pub const INT32: Self = Self(4);
    /// `CUDNN_DATA_INT8x4` in C.
    ///
    /// **Deprecated.**
    #[doc(alias = "CUDNN_DATA_INT8x4")]
    pub const INT8X4: Self = Self(5);
    /// `CUDNN_DATA_UINT8` in C.
    #[doc(alias = "CUDNN_DATA_UINT8")]
    pub const UINT8: Self = Self(6);
    /// `CUDNN_DATA_UINT8x4` in C.
    ///
    /// **Deprecated.**
    #[doc(alias = "CUDNN_DATA_UINT8x4")]
    pub const UINT8X4: Self = Self(7);
    /// `CUDNN_DATA_INT8x32` in C.
    ///
    /// **Deprecated.**
    #[doc(alias = "CUDNN_DATA_INT8x32")]
    pub const INT8X32: Self = Self(8);
    /// `CUDNN_DATA_BFLOAT16` in C.
    #[doc(alias = "CUDNN_DATA_BFLOAT16")]
    pub const BFLOAT16: Self = Self(9);
    /// `CUDNN_DATA_INT64` in C.
    #[doc(alias = "CUDNN_DATA_INT64")]
    pub const INT64: Self = Self(10);
    /// `CUDNN_DATA_BOOLEAN` in C.
    #[doc(alias = "CUDNN_DATA_BOOLEAN")]
    pub const BOOLEAN: Self = Self(11);
    /// `CUDNN_DATA_FP8_E4M3` in C.
    #[doc(alias = "CUDNN_DATA_FP8_E4M3")]
    pub const FP8_E4M3: Self = Self(12);
    /// `CUDNN_DATA_FP8_E5M2` in C.
    #[doc(alias = "CUDNN_DATA_FP8_E5M2")]
    pub const FP8_E5M2: Self = Self(13);
    /// `CUDNN_DATA_FAST_FLOAT_FOR_FP8` in C.
    #[doc(alias = "CUDNN_DATA_FAST_FLOAT_FOR_FP8")]
    pub const FAST_FLOAT_FOR_FP8: Self = Self(14);
    /// `CUDNN_DATA_FP8_E8M0` in C.
    #[doc(alias = "CUDNN_DATA_FP8_E8M0")]
    pub const FP8_E8M0: Self = Self(15);
    /// `CUDNN_DATA_FP4_E2M1` in C.
    #[doc(alias = "CUDNN_DATA_FP4_E2M1")]
    pub const FP4_E2M1: Self = Self(16);
    /// `CUDNN_DATA_INT4` in C.
    #[doc(alias = "CUDNN_DATA_INT4")]
    pub const INT4: Self = Self(17);
    /// `CUDNN_DATA_UINT4` in C.
    #[doc(alias = "CUDNN_DATA_UINT4")]
    pub const UINT4: Self = Self(18);
    /// `CUDNN_DATA_UINT32` in C.
    #[doc(alias = "CUDNN_DATA_UINT32")]
    pub const UINT32: Self = Self(19);
    /// `CUDNN_DATA_COMPLEX_FP32` in C.
    #[doc(alias = "CUDNN_DATA_COMPLEX_FP32")]
    pub const COMPLEX_FP32: Self = Self(20);
    /// `CUDNN_DATA_COMPLEX_FP64` in C.
    #[doc(alias = "CUDNN_DATA_COMPLEX_FP64")]
    pub const COMPLEX_FP64: Self = Self(21);
    /// `CUDNN_DATA_BYTE_BOOLEAN` in C.
    #[doc(alias = "CUDNN_DATA_BYTE_BOOLEAN")]
    pub const BYTE_BOOLEAN: Self = Self(22);
    /// `CUDNN_DATA_FP8_E5M3` in C.
    #[doc(alias = "CUDNN_DATA_FP8_E5M3")]
    pub const FP8_E5M3: Self = Self(23);
}
enumeration!(
    DataType, u32, [FLOAT = 0, DOUBLE = 1, HALF = 2, INT8 = 3, INT32 = 4, INT8X4 = 5,
    UINT8 = 6, UINT8X4 = 7, INT8X32 = 8, BFLOAT16 = 9, INT64 = 10, BOOLEAN = 11, FP8_E4M3
    = 12, FP8_E5M2 = 13, FAST_FLOAT_FOR_FP8 = 14, FP8_E8M0 = 15, FP4_E2M1 = 16, INT4 =
    17, UINT4 = 18, UINT32 = 19, COMPLEX_FP32 = 20, COMPLEX_FP64 = 21, BYTE_BOOLEAN = 22,
    FP8_E5M3 = 23]
);

/// The circumstances of a log message, as the callback of [`set_callback()`] receives them.
///
/// The C struct `cudnnDebugStruct`.
#[doc(alias("cudnnDebugStruct", "cudnnDebug_t"))]
#[derive(Debug)]
#[repr(C)]
pub struct DebugStruct {
    /// The library's version, as one number.
    ///
    /// `cudnn_version`, at offset 0.
    pub cudnn_version: u32,
    /// The status of the call that is logged.
    ///
    /// `cudnnStatus`, at offset 4.
    #[doc(alias = "cudnnStatus")]
    pub cudnn_status: Status,
    /// When it happened, in whole seconds since the Unix epoch.
    ///
    /// `time_sec`, at offset 8.
    pub time_sec: u32,
    /// The fraction of that second, in microseconds.
    ///
    /// `time_usec`, at offset 12.
    pub time_usec: u32,
    /// How long cuDNN has been running, in seconds.
    ///
    /// `time_delta`, at offset 16.
    pub time_delta: u32,
    /// The handle that the call used.
    ///
    /// `handle`, at offset 24.
    pub handle: Handle,
    /// The stream that the call used.
    ///
    /// `stream`, at offset 32.
    pub stream: Stream,
    /// The calling process.
    ///
    /// `pid`, at offset 40.
    pub pid: u64,
    /// The calling thread.
    ///
    /// `tid`, at offset 48.
    pub tid: u64,
    /// The device's ordinal.
    ///
    /// `cudaDeviceId`, at offset 56.
    #[doc(alias = "cudaDeviceId")]
    pub cuda_device_id: i32,
    /// Not used.
    ///
    /// `reserved`, at offset 60.
    pub reserved: [i32; 15],
}
copy!(DebugStruct);
zeroed!(DebugStruct);
layout!(
    DebugStruct, size = 120, align = 8, cudnn_status = 4, time_sec = 8, time_usec = 12,
    time_delta = 16, handle = 24, stream = 32, pid = 40, tid = 48, cuda_device_id = 56,
    reserved = 60
);

/// Whether [`query_runtime_error()`] reads the error at once, checks that the stream has
/// finished, or waits for it.
///
/// The C enum `cudnnErrQueryMode_t`.
///
/// **Deprecated.**
#[doc(alias = "cudnnErrQueryMode_t")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct ErrQueryMode(u32);
impl ErrQueryMode {
    /// `CUDNN_ERRQUERY_RAWCODE` in C.
    #[doc(alias = "CUDNN_ERRQUERY_RAWCODE")]
    pub const RAWCODE: Self = Self(0);
    /// `CUDNN_ERRQUERY_NONBLOCKING` in C.
    #[doc(alias = "CUDNN_ERRQUERY_NONBLOCKING")]
    pub const NONBLOCKING: Self = Self(1);
    /// `CUDNN_ERRQUERY_BLOCKING` in C.
    #[doc(alias = "CUDNN_ERRQUERY_BLOCKING")]
    pub const BLOCKING: Self = Self(2);
}
enumeration!(ErrQueryMode, u32, [RAWCODE = 0, NONBLOCKING = 1, BLOCKING = 2]);

/// A ratio of two integers, with which resampling can have strides, paddings and windows that are
/// not whole.
///
/// The C type `cudnnFraction_t`, which is another name for `FractionStruct`.
#[doc(alias = "cudnnFraction_t")]
pub type Fraction = FractionStruct;

/// A ratio of two integers, with which resampling can have strides, paddings and windows that are
/// not whole.
///
/// The C struct `cudnnFractionStruct`.
#[doc(alias("cudnnFractionStruct", "cudnnFraction_t"))]
#[derive(Debug)]
#[repr(C)]
pub struct FractionStruct {
    /// The number above the line.
    ///
    /// `numerator`, at offset 0.
    pub numerator: i64,
    /// The number below the line.
    ///
    /// `denominator`, at offset 8.
    pub denominator: i64,
}
copy!(FractionStruct);
zeroed!(FractionStruct);
layout!(FractionStruct, size = 16, align = 8, denominator = 8);

/// Which statistics a backend operation gathers for each channel. The only choice is the sum and
/// the sum of squares.
///
/// The C enum `cudnnGenStatsMode_t`.
#[doc(alias = "cudnnGenStatsMode_t")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct GenStatsMode(u32);
impl GenStatsMode {
    /// `CUDNN_GENSTATS_SUM_SQSUM` in C.
    #[doc(alias = "CUDNN_GENSTATS_SUM_SQSUM")]
    pub const SUM_SQSUM: Self = Self(0);
}
enumeration!(GenStatsMode, u32, [SUM_SQSUM = 0]);

/// cuDNN's state for one device, with the stream that its work goes to. Make one with
/// [`create()`] and release it with [`destroy()`]. Only one thread may use it at a time.
///
/// The C handle `cudnnHandle_t`.
#[doc(alias("cudnnHandle_t", "cudnnContext"))]
#[derive(Default, PartialEq, Hash, Debug)]
#[repr(transparent)]
pub struct Handle(*mut sys::cudnnContext);
handle!(Handle, * mut sys::cudnnContext);

/// Whether an operation may use Tensor Cores.
///
/// The C enum `cudnnMathType_t`.
#[doc(alias = "cudnnMathType_t")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct MathType(u32);
impl MathType {
    /// cuDNN's usual choice, which allows TF32 for `f32` data on GPUs that have it.
    ///
    /// `CUDNN_DEFAULT_MATH` in C.
    #[doc(alias = "CUDNN_DEFAULT_MATH")]
    pub const DEFAULT_MATH: Self = Self(0);
    /// Tensor Cores are allowed, but the data is not narrowed to suit them.
    ///
    /// `CUDNN_TENSOR_OP_MATH` in C.
    #[doc(alias = "CUDNN_TENSOR_OP_MATH")]
    pub const TENSOR_OP_MATH: Self = Self(1);
    /// Tensor Cores are allowed, and the data may be narrowed to suit them.
    ///
    /// `CUDNN_TENSOR_OP_MATH_ALLOW_CONVERSION` in C.
    #[doc(alias = "CUDNN_TENSOR_OP_MATH_ALLOW_CONVERSION")]
    pub const TENSOR_OP_MATH_ALLOW_CONVERSION: Self = Self(2);
    /// Only ordinary multiply-add instructions are used, so `f32` keeps its full precision.
    ///
    /// `CUDNN_FMA_MATH` in C.
    #[doc(alias = "CUDNN_FMA_MATH")]
    pub const FMA_MATH: Self = Self(3);
}
enumeration!(
    MathType, u32, [DEFAULT_MATH = 0, TENSOR_OP_MATH = 1, TENSOR_OP_MATH_ALLOW_CONVERSION
    = 2, FMA_MATH = 3]
);

/// Whether the grouped matrix product of a mixture of experts gathers its tokens, scatters its
/// results, or does neither.
///
/// The C enum `cudnnMoeGroupedMatmulMode_t`.
#[doc(alias = "cudnnMoeGroupedMatmulMode_t")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct MoeGroupedMatmulMode(u32);
impl MoeGroupedMatmulMode {
    /// `CUDNN_MOE_GROUPED_MATMUL_MODE_NONE` in C.
    #[doc(alias = "CUDNN_MOE_GROUPED_MATMUL_MODE_NONE")]
    pub const NONE: Self = Self(0);
    /// `CUDNN_MOE_GROUPED_MATMUL_MODE_GATHER` in C.
    #[doc(alias = "CUDNN_MOE_GROUPED_MATMUL_MODE_GATHER")]
    pub const GATHER: Self = Self(1);
    /// `CUDNN_MOE_GROUPED_MATMUL_MODE_SCATTER` in C.
    #[doc(alias = "CUDNN_MOE_GROUPED_MATMUL_MODE_SCATTER")]
    pub const SCATTER: Self = Self(2);
}
enumeration!(MoeGroupedMatmulMode, u32, [NONE = 0, GATHER = 1, SCATTER = 2]);

/// Whether a NaN among the inputs of a comparison, such as a maximum, must reach the result.
///
/// The C enum `cudnnNanPropagation_t`.
///
/// **Deprecated.**
#[doc(alias = "cudnnNanPropagation_t")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct NanPropagation(u32);
impl NanPropagation {
    /// `CUDNN_NOT_PROPAGATE_NAN` in C.
    ///
    /// **Deprecated.**
    #[doc(alias = "CUDNN_NOT_PROPAGATE_NAN")]
    pub const NOT_PROPAGATE_NAN: Self = Self(0);
    /// `CUDNN_PROPAGATE_NAN` in C.
    ///
    /// **Deprecated.**
    #[doc(alias = "CUDNN_PROPAGATE_NAN")]
    pub const PROPAGATE_NAN: Self = Self(1);
}
enumeration!(NanPropagation, u32, [NOT_PROPAGATE_NAN = 0, PROPAGATE_NAN = 1]);

/// What resampling finds beyond a tensor's edge: zero, negative infinity or the nearest element.
///
/// The C enum `cudnnPaddingMode_t`.
#[doc(alias = "cudnnPaddingMode_t")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct PaddingMode(u32);
impl PaddingMode {
    /// `CUDNN_ZERO_PAD` in C.
    #[doc(alias = "CUDNN_ZERO_PAD")]
    pub const ZERO_PAD: Self = Self(0);
    /// `CUDNN_NEG_INF_PAD` in C.
    #[doc(alias = "CUDNN_NEG_INF_PAD")]
    pub const NEG_INF_PAD: Self = Self(1);
    /// `CUDNN_EDGE_VAL_PAD` in C.
    #[doc(alias = "CUDNN_EDGE_VAL_PAD")]
    pub const EDGE_VAL_PAD: Self = Self(2);
}
enumeration!(PaddingMode, u32, [ZERO_PAD = 0, NEG_INF_PAD = 1, EDGE_VAL_PAD = 2]);

/// What a backend operation does to each element: arithmetic, an activation or its gradient, a
/// comparison, logic or a selection.
///
/// The C enum `cudnnPointwiseMode_t`.
#[doc(alias = "cudnnPointwiseMode_t")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct PointwiseMode(u32);
impl PointwiseMode {
    /// `CUDNN_POINTWISE_ADD` in C.
    #[doc(alias = "CUDNN_POINTWISE_ADD")]
    pub const ADD: Self = Self(0);
    /// `CUDNN_POINTWISE_ADD_SQUARE` in C.
    #[doc(alias = "CUDNN_POINTWISE_ADD_SQUARE")]
    pub const ADD_SQUARE: Self = Self(5);
    /// `CUDNN_POINTWISE_DIV` in C.
    #[doc(alias = "CUDNN_POINTWISE_DIV")]
    pub const DIV: Self = Self(6);
    /// `CUDNN_POINTWISE_MAX` in C.
    #[doc(alias = "CUDNN_POINTWISE_MAX")]
    pub const MAX: Self = Self(3);
    /// `CUDNN_POINTWISE_MIN` in C.
    #[doc(alias = "CUDNN_POINTWISE_MIN")]
    pub const MIN: Self = Self(2);
    /// `CUDNN_POINTWISE_MOD` in C.
    #[doc(alias = "CUDNN_POINTWISE_MOD")]
    pub const MOD: Self = Self(7);
    /// `CUDNN_POINTWISE_MUL` in C.
    #[doc(alias = "CUDNN_POINTWISE_MUL")]
    pub const MUL: Self = Self(1);
    /// `CUDNN_POINTWISE_POW` in C.
    #[doc(alias = "CUDNN_POINTWISE_POW")]
    pub const POW: Self = Self(8);
    /// `CUDNN_POINTWISE_SUB` in C.
    #[doc(alias = "CUDNN_POINTWISE_SUB")]
    pub const SUB: Self = Self(9);
    /// `CUDNN_POINTWISE_ABS` in C.
    #[doc(alias = "CUDNN_POINTWISE_ABS")]
    pub const ABS: Self = Self(10);
    /// `CUDNN_POINTWISE_CEIL` in C.
    #[doc(alias = "CUDNN_POINTWISE_CEIL")]
    pub const CEIL: Self = Self(11);
    /// `CUDNN_POINTWISE_COS` in C.
    #[doc(alias = "CUDNN_POINTWISE_COS")]
    pub const COS: Self = Self(12);
    /// `CUDNN_POINTWISE_EXP` in C.
    #[doc(alias = "CUDNN_POINTWISE_EXP")]
    pub const EXP: Self = Self(13);
    /// `CUDNN_POINTWISE_FLOOR` in C.
    #[doc(alias = "CUDNN_POINTWISE_FLOOR")]
    pub const FLOOR: Self = Self(14);
    /// `CUDNN_POINTWISE_LOG` in C.
    #[doc(alias = "CUDNN_POINTWISE_LOG")]
    pub const LOG: Self = Self(15);
    /// `CUDNN_POINTWISE_NEG` in C.
    #[doc(alias = "CUDNN_POINTWISE_NEG")]
    pub const NEG: Self = Self(16);
    /// `CUDNN_POINTWISE_RSQRT` in C.
    #[doc(alias = "CUDNN_POINTWISE_RSQRT")]
    pub const RSQRT: Self = Self(17);
    /// `CUDNN_POINTWISE_SIN` in C.
    #[doc(alias = "CUDNN_POINTWISE_SIN")]
    pub const SIN: Self = Self(18);
    /// `CUDNN_POINTWISE_SQRT` in C.
    #[doc(alias = "CUDNN_POINTWISE_SQRT")]
    pub const SQRT: Self = Self(4);
    /// `CUDNN_POINTWISE_TAN` in C.
    #[doc(alias = "CUDNN_POINTWISE_TAN")]
    pub const TAN: Self = Self(19);
    /// `CUDNN_POINTWISE_ERF` in C.
    #[doc(alias = "CUDNN_POINTWISE_ERF")]
    pub const ERF: Self = Self(20);
    /// `CUDNN_POINTWISE_IDENTITY` in C.
    #[doc(alias = "CUDNN_POINTWISE_IDENTITY")]
    pub const IDENTITY: Self = Self(21);
    /// `CUDNN_POINTWISE_RECIPROCAL` in C.
    #[doc(alias = "CUDNN_POINTWISE_RECIPROCAL")]
    pub const RECIPROCAL: Self = Self(22);
    /// `CUDNN_POINTWISE_ATAN2` in C.
    #[doc(alias = "CUDNN_POINTWISE_ATAN2")]
    pub const ATAN2: Self = Self(23);
    /// `CUDNN_POINTWISE_FLOOR_MOD` in C.
    #[doc(alias = "CUDNN_POINTWISE_FLOOR_MOD")]
    pub const FLOOR_MOD: Self = Self(24);
    /// `CUDNN_POINTWISE_RELU_FWD` in C.
    #[doc(alias = "CUDNN_POINTWISE_RELU_FWD")]
    pub const RELU_FWD: Self = Self(100);
    /// `CUDNN_POINTWISE_TANH_FWD` in C.
    #[doc(alias = "CUDNN_POINTWISE_TANH_FWD")]
    pub const TANH_FWD: Self = Self(101);
    /// `CUDNN_POINTWISE_SIGMOID_FWD` in C.
    #[doc(alias = "CUDNN_POINTWISE_SIGMOID_FWD")]
    pub const SIGMOID_FWD: Self = Self(102);
    /// `CUDNN_POINTWISE_ELU_FWD` in C.
    #[doc(alias = "CUDNN_POINTWISE_ELU_FWD")]
    pub const ELU_FWD: Self = Self(103);
    /// `CUDNN_POINTWISE_GELU_FWD` in C.
    #[doc(alias = "CUDNN_POINTWISE_GELU_FWD")]
    pub const GELU_FWD: Self = Self(104);
    /// `CUDNN_POINTWISE_SOFTPLUS_FWD` in C.
    #[doc(alias = "CUDNN_POINTWISE_SOFTPLUS_FWD")]
    pub const SOFTPLUS_FWD: Self = Self(105);
    /// `CUDNN_POINTWISE_SWISH_FWD` in C.
    #[doc(alias = "CUDNN_POINTWISE_SWISH_FWD")]
    pub const SWISH_FWD: Self = Self(106);
    /// `CUDNN_POINTWISE_GELU_APPROX_TANH_FWD` in C.
    #[doc(alias = "CUDNN_POINTWISE_GELU_APPROX_TANH_FWD")]
    pub const GELU_APPROX_TANH_FWD: Self = Self(107);
    /// `CUDNN_POINTWISE_RELU_BWD` in C.
    #[doc(alias = "CUDNN_POINTWISE_RELU_BWD")]
    pub const RELU_BWD: Self = Self(200);
    /// `CUDNN_POINTWISE_TANH_BWD` in C.
    #[doc(alias = "CUDNN_POINTWISE_TANH_BWD")]
    pub const TANH_BWD: Self = Self(201);
    /// `CUDNN_POINTWISE_SIGMOID_BWD` in C.
    #[doc(alias = "CUDNN_POINTWISE_SIGMOID_BWD")]
    pub const SIGMOID_BWD: Self = Self(202);
    /// `CUDNN_POINTWISE_ELU_BWD` in C.
    #[doc(alias = "CUDNN_POINTWISE_ELU_BWD")]
    pub const ELU_BWD: Self = Self(203);
    /// `CUDNN_POINTWISE_GELU_BWD` in C.
    #[doc(alias = "CUDNN_POINTWISE_GELU_BWD")]
    pub const GELU_BWD: Self = Self(204);
    /// `CUDNN_POINTWISE_SOFTPLUS_BWD` in C.
    #[doc(alias = "CUDNN_POINTWISE_SOFTPLUS_BWD")]
    pub const SOFTPLUS_BWD: Self = Self(205);
    /// `CUDNN_POINTWISE_SWISH_BWD` in C.
    #[doc(alias = "CUDNN_POINTWISE_SWISH_BWD")]
    pub const SWISH_BWD: Self = Self(206);
    /// `CUDNN_POINTWISE_GELU_APPROX_TANH_BWD` in C.
    #[doc(alias = "CUDNN_POINTWISE_GELU_APPROX_TANH_BWD")]
    pub const GELU_APPROX_TANH_BWD: Self = Self(207);
    /// `CUDNN_POINTWISE_CMP_EQ` in C.
    #[doc(alias = "CUDNN_POINTWISE_CMP_EQ")]
    pub const CMP_EQ: Self = Self(300);
    /// `CUDNN_POINTWISE_CMP_NEQ` in C.
    #[doc(alias = "CUDNN_POINTWISE_CMP_NEQ")]
    pub const CMP_NEQ: Self = Self(301);
    /// `CUDNN_POINTWISE_CMP_GT` in C.
    #[doc(alias = "CUDNN_POINTWISE_CMP_GT")]
    pub const CMP_GT: Self = Self(302);
    /// `CUDNN_POINTWISE_CMP_GE` in C.
    #[doc(alias = "CUDNN_POINTWISE_CMP_GE")]
    pub const CMP_GE: Self = Self(303);
    /// `CUDNN_POINTWISE_CMP_LT` in C.
    #[doc(alias = "CUDNN_POINTWISE_CMP_LT")]
    pub const CMP_LT: Self = Self(304);
    /// `CUDNN_POINTWISE_CMP_LE` in C.
    #[doc(alias = "CUDNN_POINTWISE_CMP_LE")]
    pub const CMP_LE: Self = Self(305);
    /// `CUDNN_POINTWISE_LOGICAL_AND` in C.
    #[doc(alias = "CUDNN_POINTWISE_LOGICAL_AND")]
    pub const LOGICAL_AND: Self = Self(400);
    /// `CUDNN_POINTWISE_LOGICAL_OR` in C.
    #[doc(alias = "CUDNN_POINTWISE_LOGICAL_OR")]
    pub const LOGICAL_OR: Self = Self(401);
    /// `CUDNN_POINTWISE_LOGICAL_NOT` in C.
    #[doc(alias = "CUDNN_POINTWISE_LOGICAL_NOT")]
    pub const LOGICAL_NOT: Self = Self(402);
    /// `CUDNN_POINTWISE_GEN_INDEX` in C.
    #[doc(alias = "CUDNN_POINTWISE_GEN_INDEX")]
    pub const GEN_INDEX: Self = Self(501);
    /// `CUDNN_POINTWISE_BINARY_SELECT` in C.
    #[doc(alias = "CUDNN_POINTWISE_BINARY_SELECT")]
    pub const BINARY_SELECT: Self = Self(601);
}
enumeration!(
    PointwiseMode, u32, [ADD = 0, ADD_SQUARE = 5, DIV = 6, MAX = 3, MIN = 2, MOD = 7, MUL
    = 1, POW = 8, SUB = 9, ABS = 10, CEIL = 11, COS = 12, EXP = 13, FLOOR = 14, LOG = 15,
    NEG = 16, RSQRT = 17, SIN = 18, SQRT = 4, TAN = 19, ERF = 20, IDENTITY = 21,
    RECIPROCAL = 22, ATAN2 = 23, FLOOR_MOD = 24, RELU_FWD = 100, TANH_FWD = 101,
    SIGMOID_FWD = 102, ELU_FWD = 103, GELU_FWD = 104, SOFTPLUS_FWD = 105, SWISH_FWD =
    106, GELU_APPROX_TANH_FWD = 107, RELU_BWD = 200, TANH_BWD = 201, SIGMOID_BWD = 202,
    ELU_BWD = 203, GELU_BWD = 204, SOFTPLUS_BWD = 205, SWISH_BWD = 206,
    GELU_APPROX_TANH_BWD = 207, CMP_EQ = 300, CMP_NEQ = 301, CMP_GT = 302, CMP_GE = 303,
    CMP_LT = 304, CMP_LE = 305, LOGICAL_AND = 400, LOGICAL_OR = 401, LOGICAL_NOT = 402,
    GEN_INDEX = 501, BINARY_SELECT = 601]
);

/// How a reduction combines elements, such as by their sum, maximum or norm.
///
/// The C enum `cudnnReduceTensorOp_t`.
#[doc(alias = "cudnnReduceTensorOp_t")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct ReduceTensorOp(u32);
impl ReduceTensorOp {
    /// `CUDNN_REDUCE_TENSOR_ADD` in C.
    #[doc(alias = "CUDNN_REDUCE_TENSOR_ADD")]
    pub const ADD: Self = Self(0);
    /// `CUDNN_REDUCE_TENSOR_MUL` in C.
    #[doc(alias = "CUDNN_REDUCE_TENSOR_MUL")]
    pub const MUL: Self = Self(1);
    /// `CUDNN_REDUCE_TENSOR_MIN` in C.
    #[doc(alias = "CUDNN_REDUCE_TENSOR_MIN")]
    pub const MIN: Self = Self(2);
    /// `CUDNN_REDUCE_TENSOR_MAX` in C.
    #[doc(alias = "CUDNN_REDUCE_TENSOR_MAX")]
    pub const MAX: Self = Self(3);
    /// `CUDNN_REDUCE_TENSOR_AMAX` in C.
    #[doc(alias = "CUDNN_REDUCE_TENSOR_AMAX")]
    pub const AMAX: Self = Self(4);
    /// `CUDNN_REDUCE_TENSOR_AVG` in C.
    #[doc(alias = "CUDNN_REDUCE_TENSOR_AVG")]
    pub const AVG: Self = Self(5);
    /// `CUDNN_REDUCE_TENSOR_NORM1` in C.
    #[doc(alias = "CUDNN_REDUCE_TENSOR_NORM1")]
    pub const NORM1: Self = Self(6);
    /// `CUDNN_REDUCE_TENSOR_NORM2` in C.
    #[doc(alias = "CUDNN_REDUCE_TENSOR_NORM2")]
    pub const NORM2: Self = Self(7);
    /// `CUDNN_REDUCE_TENSOR_MUL_NO_ZEROS` in C.
    #[doc(alias = "CUDNN_REDUCE_TENSOR_MUL_NO_ZEROS")]
    pub const MUL_NO_ZEROS: Self = Self(8);
}
enumeration!(
    ReduceTensorOp, u32, [ADD = 0, MUL = 1, MIN = 2, MAX = 3, AMAX = 4, AVG = 5, NORM1 =
    6, NORM2 = 7, MUL_NO_ZEROS = 8]
);

/// Whether a convolution rearranges its weights itself, or is given them already rearranged.
///
/// The C enum `cudnnReorderType_t`.
///
/// **Deprecated.**
#[doc(alias = "cudnnReorderType_t")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct ReorderType(u32);
impl ReorderType {
    /// `CUDNN_DEFAULT_REORDER` in C.
    ///
    /// **Deprecated.**
    #[doc(alias = "CUDNN_DEFAULT_REORDER")]
    pub const DEFAULT_REORDER: Self = Self(0);
    /// `CUDNN_NO_REORDER` in C.
    ///
    /// **Deprecated.**
    #[doc(alias = "CUDNN_NO_REORDER")]
    pub const NO_REORDER: Self = Self(1);
}
enumeration!(ReorderType, u32, [DEFAULT_REORDER = 0, NO_REORDER = 1]);

/// How a backend operation changes an image's size: by interpolation or by pooling.
///
/// The C enum `cudnnResampleMode_t`.
#[doc(alias = "cudnnResampleMode_t")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct ResampleMode(u32);
impl ResampleMode {
    /// `CUDNN_RESAMPLE_NEAREST` in C.
    #[doc(alias = "CUDNN_RESAMPLE_NEAREST")]
    pub const NEAREST: Self = Self(0);
    /// `CUDNN_RESAMPLE_BILINEAR` in C.
    #[doc(alias = "CUDNN_RESAMPLE_BILINEAR")]
    pub const BILINEAR: Self = Self(1);
    /// `CUDNN_RESAMPLE_AVGPOOL` in C.
    #[doc(alias = "CUDNN_RESAMPLE_AVGPOOL")]
    pub const AVGPOOL: Self = Self(2);
    /// `CUDNN_RESAMPLE_AVGPOOL_INCLUDE_PADDING` in C.
    #[doc(alias = "CUDNN_RESAMPLE_AVGPOOL_INCLUDE_PADDING")]
    pub const AVGPOOL_INCLUDE_PADDING: Self = Self(2);
    /// `CUDNN_RESAMPLE_AVGPOOL_EXCLUDE_PADDING` in C.
    #[doc(alias = "CUDNN_RESAMPLE_AVGPOOL_EXCLUDE_PADDING")]
    pub const AVGPOOL_EXCLUDE_PADDING: Self = Self(4);
    /// `CUDNN_RESAMPLE_MAXPOOL` in C.
    #[doc(alias = "CUDNN_RESAMPLE_MAXPOOL")]
    pub const MAXPOOL: Self = Self(3);
}
enumeration!(
    ResampleMode, u32, [NEAREST = 0, BILINEAR = 1, AVGPOOL = 2, AVGPOOL_INCLUDE_PADDING =
    2, AVGPOOL_EXCLUDE_PADDING = 4, MAXPOOL = 3]
);

/// The distribution from which a backend operation draws random numbers.
///
/// The C enum `cudnnRngDistribution_t`.
#[doc(alias = "cudnnRngDistribution_t")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct RngDistribution(u32);
impl RngDistribution {
    /// `CUDNN_RNG_DISTRIBUTION_BERNOULLI` in C.
    #[doc(alias = "CUDNN_RNG_DISTRIBUTION_BERNOULLI")]
    pub const BERNOULLI: Self = Self(0);
    /// `CUDNN_RNG_DISTRIBUTION_UNIFORM` in C.
    #[doc(alias = "CUDNN_RNG_DISTRIBUTION_UNIFORM")]
    pub const UNIFORM: Self = Self(1);
    /// `CUDNN_RNG_DISTRIBUTION_NORMAL` in C.
    #[doc(alias = "CUDNN_RNG_DISTRIBUTION_NORMAL")]
    pub const NORMAL: Self = Self(2);
}
enumeration!(RngDistribution, u32, [BERNOULLI = 0, UNIFORM = 1, NORMAL = 2]);

/// A placeholder for an argument that [`query_runtime_error()`] does not use.
///
/// The C handle `cudnnRuntimeTag_t`.
#[doc(alias = "cudnnRuntimeTag_t")]
#[derive(Default, PartialEq, Hash, Debug)]
#[repr(transparent)]
pub struct RuntimeTag(*mut sys::cudnnRuntimeTag_t);
handle!(RuntimeTag, * mut sys::cudnnRuntimeTag_t);

/// How serious a log message is.
///
/// The C enum `cudnnSeverity_t`.
#[doc(alias = "cudnnSeverity_t")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct Severity(u32);
impl Severity {
    /// `CUDNN_SEV_FATAL` in C.
    #[doc(alias = "CUDNN_SEV_FATAL")]
    pub const FATAL: Self = Self(0);
    /// `CUDNN_SEV_ERROR` in C.
    #[doc(alias = "CUDNN_SEV_ERROR")]
    pub const ERROR: Self = Self(1);
    /// `CUDNN_SEV_WARNING` in C.
    #[doc(alias = "CUDNN_SEV_WARNING")]
    pub const WARNING: Self = Self(2);
    /// `CUDNN_SEV_INFO` in C.
    #[doc(alias = "CUDNN_SEV_INFO")]
    pub const INFO: Self = Self(3);
}
enumeration!(Severity, u32, [FATAL = 0, ERROR = 1, WARNING = 2, INFO = 3]);

/// Whether a backend operation sets a flag in device memory, or waits for one.
///
/// The C enum `cudnnSignalMode_t`.
#[doc(alias = "cudnnSignalMode_t")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct SignalMode(u32);
impl SignalMode {
    /// `CUDNN_SIGNAL_SET` in C.
    #[doc(alias = "CUDNN_SIGNAL_SET")]
    pub const SET: Self = Self(0);
    /// `CUDNN_SIGNAL_WAIT` in C.
    #[doc(alias = "CUDNN_SIGNAL_WAIT")]
    pub const WAIT: Self = Self(1);
}
enumeration!(SignalMode, u32, [SET = 0, WAIT = 1]);

/// The order in which a tensor's batch, channels, rows and columns lie in memory.
///
/// The C enum `cudnnTensorFormat_t`.
#[doc(alias = "cudnnTensorFormat_t")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct TensorFormat(u32);
impl TensorFormat {
    /// Each channel is a whole plane.
    ///
    /// `CUDNN_TENSOR_NCHW` in C.
    #[doc(alias = "CUDNN_TENSOR_NCHW")]
    pub const NCHW: Self = Self(0);
    /// Each pixel's channels lie together.
    ///
    /// `CUDNN_TENSOR_NHWC` in C.
    #[doc(alias = "CUDNN_TENSOR_NHWC")]
    pub const NHWC: Self = Self(1);
    /// Planes whose elements are short vectors of channels, of a length that the data type gives.
    ///
    /// `CUDNN_TENSOR_NCHW_VECT_C` in C.
    #[doc(alias = "CUDNN_TENSOR_NCHW_VECT_C")]
    pub const NCHW_VECT_C: Self = Self(2);
}
enumeration!(TensorFormat, u32, [NCHW = 0, NHWC = 1, NCHW_VECT_C = 2]);

/// `CUDNN_DIM_MAX` in C.
#[doc(alias = "CUDNN_DIM_MAX")]
pub const DIM_MAX: i32 = 8;

/// `CUDNN_GRAPH_MAJOR` in C.
#[doc(alias = "CUDNN_GRAPH_MAJOR")]
pub const GRAPH_MAJOR: i32 = 9;

/// `CUDNN_GRAPH_MINOR` in C.
#[doc(alias = "CUDNN_GRAPH_MINOR")]
pub const GRAPH_MINOR: i32 = 29;

/// `CUDNN_GRAPH_PATCH` in C.
#[doc(alias = "CUDNN_GRAPH_PATCH")]
pub const GRAPH_PATCH: i32 = 0;

/// `CUDNN_HAS_FULL_PRECISION_MATH_NUMERICAL_NOTE` in C.
#[doc(alias = "CUDNN_HAS_FULL_PRECISION_MATH_NUMERICAL_NOTE")]
pub const HAS_FULL_PRECISION_MATH_NUMERICAL_NOTE: i32 = 1;

/// `CUDNN_SEV_ERROR_EN` in C.
#[doc(alias = "CUDNN_SEV_ERROR_EN")]
pub const SEV_ERROR_EN: u32 = 2;

/// `CUDNN_SEV_INFO_EN` in C.
#[doc(alias = "CUDNN_SEV_INFO_EN")]
pub const SEV_INFO_EN: u32 = 8;

/// `CUDNN_SEV_WARNING_EN` in C.
#[doc(alias = "CUDNN_SEV_WARNING_EN")]
pub const SEV_WARNING_EN: u32 = 4;
