// Written by doxybind. Do not edit: change the configuration and generate it again.

//! Occupancy

use super::*;

/// Calls `cuOccupancyAvailableDynamicSMemPerBlock` (Occupancy).
///
/// # Parameters
///
/// - `dynamicSmemSize` is the return value
/// - `func`
/// - `num_blocks` (`numBlocks` in C)
/// - `block_size` (`blockSize` in C)
///
/// # Errors
///
/// [`OccupancyAvailableDynamicSmemPerBlockError`] has `InvalidValue`, `NotInitialized`,
/// `Deinitialized`, `InvalidContext`, `InvalidHandle`, `Unknown`.
///
/// # Safety
///
/// - `func` must be live, and not null.
///
/// # In C
///
/// ```c
/// CUresult cuOccupancyAvailableDynamicSMemPerBlock(
///     size_t *dynamicSmemSize,
///     CUfunction func,
///     int numBlocks,
///     int blockSize);
/// ```
///
/// [`sys::cuOccupancyAvailableDynamicSMemPerBlock`](static@sys::cuOccupancyAvailableDynamicSMemPerBlock) is the raw function. It needs version 10.2 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__OCCUPANCY.html).
#[doc(alias = "cuOccupancyAvailableDynamicSMemPerBlock")]
#[inline]
pub unsafe fn occupancy_available_dynamic_smem_per_block(
    func: Function,
    num_blocks: i32,
    block_size: i32,
) -> Result<usize, OccupancyAvailableDynamicSmemPerBlockError> {
    let mut dynamic_smem_size = usize::default();
    let returned = unsafe {
        call::invoke(
            &sys::cuOccupancyAvailableDynamicSMemPerBlock,
            (
                call::pointer(&mut dynamic_smem_size),
                func.as_raw(),
                num_blocks,
                block_size,
            ),
        )
    };
    call::check(returned, dynamic_smem_size)
}

/// Why [`occupancy_available_dynamic_smem_per_block()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum OccupancyAvailableDynamicSmemPerBlockError {
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): documented.
    InvalidContext,
    /// `CUDA_ERROR_INVALID_HANDLE` (400): observed, not documented.
    /// Seen with driver 580.178.04: live handles, null handles.
    InvalidHandle,
    /// `CUDA_ERROR_UNKNOWN` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    OccupancyAvailableDynamicSmemPerBlockError,
    "cuOccupancyAvailableDynamicSMemPerBlock", [1, 3, 4, 201, 400, 999]
);

/// Calls `cuOccupancyMaxActiveBlocksPerMultiprocessor` (Occupancy).
///
/// # Parameters
///
/// - `numBlocks` is the return value
/// - `func`
/// - `block_size` (`blockSize` in C)
/// - `dynamic_smem_size` (`dynamicSMemSize` in C)
///
/// # Errors
///
/// [`OccupancyMaxActiveBlocksPerMultiprocessorError`] has `InvalidValue`, `NotInitialized`,
/// `Deinitialized`, `InvalidContext`, `InvalidHandle`, `Unknown`.
///
/// # Safety
///
/// - `func` must be live, and not null.
///
/// # See also
///
/// [`runtime::occupancy_max_active_blocks_per_multiprocessor`](crate::runtime::occupancy_max_active_blocks_per_multiprocessor())
///
/// # In C
///
/// ```c
/// CUresult cuOccupancyMaxActiveBlocksPerMultiprocessor(
///     int *numBlocks,
///     CUfunction func,
///     int blockSize,
///     size_t dynamicSMemSize);
/// ```
///
/// [`sys::cuOccupancyMaxActiveBlocksPerMultiprocessor`](static@sys::cuOccupancyMaxActiveBlocksPerMultiprocessor) is the raw function. It needs version 6.5 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__OCCUPANCY.html).
#[doc(alias = "cuOccupancyMaxActiveBlocksPerMultiprocessor")]
#[inline]
pub unsafe fn occupancy_max_active_blocks_per_multiprocessor(
    func: Function,
    block_size: i32,
    dynamic_smem_size: usize,
) -> Result<i32, OccupancyMaxActiveBlocksPerMultiprocessorError> {
    let mut num_blocks = i32::default();
    let returned = unsafe {
        call::invoke(
            &sys::cuOccupancyMaxActiveBlocksPerMultiprocessor,
            (
                call::pointer(&mut num_blocks),
                func.as_raw(),
                block_size,
                dynamic_smem_size,
            ),
        )
    };
    call::check(returned, num_blocks)
}

/// Why [`occupancy_max_active_blocks_per_multiprocessor()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum OccupancyMaxActiveBlocksPerMultiprocessorError {
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): documented.
    InvalidContext,
    /// `CUDA_ERROR_INVALID_HANDLE` (400): observed, not documented.
    /// Seen with driver 580.178.04: context current.
    /// Seen with driver 580.178.04: during stream capture, in an invalidated capture, live handles, null handles.
    InvalidHandle,
    /// `CUDA_ERROR_UNKNOWN` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    OccupancyMaxActiveBlocksPerMultiprocessorError,
    "cuOccupancyMaxActiveBlocksPerMultiprocessor", [1, 3, 4, 201, 400, 999]
);

/// Calls `cuOccupancyMaxActiveBlocksPerMultiprocessorWithFlags` (Occupancy).
///
/// # Parameters
///
/// - `numBlocks` is the return value
/// - `func`
/// - `block_size` (`blockSize` in C)
/// - `dynamic_smem_size` (`dynamicSMemSize` in C)
/// - `flags`
///
/// # Errors
///
/// [`OccupancyMaxActiveBlocksPerMultiprocessorWithFlagsError`] has `InvalidValue`, `NotInitialized`,
/// `Deinitialized`, `InvalidContext`, `InvalidHandle`, `Unknown`.
///
/// # Safety
///
/// - `func` must be live, and not null.
///
/// # See also
///
/// [`runtime::occupancy_max_active_blocks_per_multiprocessor_with_flags`](crate::runtime::occupancy_max_active_blocks_per_multiprocessor_with_flags())
///
/// # In C
///
/// ```c
/// CUresult cuOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(
///     int *numBlocks,
///     CUfunction func,
///     int blockSize,
///     size_t dynamicSMemSize,
///     unsigned int flags);
/// ```
///
/// [`sys::cuOccupancyMaxActiveBlocksPerMultiprocessorWithFlags`](static@sys::cuOccupancyMaxActiveBlocksPerMultiprocessorWithFlags) is the raw function. It needs version 7.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__OCCUPANCY.html).
#[doc(alias = "cuOccupancyMaxActiveBlocksPerMultiprocessorWithFlags")]
#[inline]
pub unsafe fn occupancy_max_active_blocks_per_multiprocessor_with_flags(
    func: Function,
    block_size: i32,
    dynamic_smem_size: usize,
    flags: OccupancyFlags,
) -> Result<i32, OccupancyMaxActiveBlocksPerMultiprocessorWithFlagsError> {
    let mut num_blocks = i32::default();
    let returned = unsafe {
        call::invoke(
            &sys::cuOccupancyMaxActiveBlocksPerMultiprocessorWithFlags,
            (
                call::pointer(&mut num_blocks),
                func.as_raw(),
                block_size,
                dynamic_smem_size,
                flags.as_raw(),
            ),
        )
    };
    call::check(returned, num_blocks)
}

/// Why [`occupancy_max_active_blocks_per_multiprocessor_with_flags()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum OccupancyMaxActiveBlocksPerMultiprocessorWithFlagsError {
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): documented.
    InvalidContext,
    /// `CUDA_ERROR_INVALID_HANDLE` (400): observed, not documented.
    /// Seen with driver 580.178.04: context current.
    /// Seen with driver 580.178.04: during stream capture, in an invalidated capture, live handles, null handles.
    InvalidHandle,
    /// `CUDA_ERROR_UNKNOWN` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    OccupancyMaxActiveBlocksPerMultiprocessorWithFlagsError,
    "cuOccupancyMaxActiveBlocksPerMultiprocessorWithFlags", [1, 3, 4, 201, 400, 999]
);

/// Calls `cuOccupancyMaxActiveClusters` (Occupancy).
///
/// # Parameters
///
/// - `numClusters` is the return value
/// - `func`
/// - `config`
///
/// # Errors
///
/// [`OccupancyMaxActiveClustersError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidContext`, `StreamCaptureInvalidated`, `InvalidClusterSize`, `Unknown`.
///
/// # Safety
///
/// - `func` must be live, and not null.
/// - Each handle in `config` that the call reads must be live, or null where its field allows that.
/// - Each pointer in `config` must be valid for as long as, and in the way that, the library uses it.
/// - An attribute's value must be in the member that its ID names. An event in it must not be shared with another process or API.
///
/// # See also
///
/// [`runtime::func_get_attributes`](crate::runtime::func_get_attributes()),
/// [`func_get_attribute()`]
///
/// # In C
///
/// ```c
/// CUresult cuOccupancyMaxActiveClusters(
///     int *numClusters,
///     CUfunction func,
///     const CUlaunchConfig *config);
/// ```
///
/// [`sys::cuOccupancyMaxActiveClusters`](static@sys::cuOccupancyMaxActiveClusters) is the raw function. It needs version 11.7 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__OCCUPANCY.html).
#[doc(alias = "cuOccupancyMaxActiveClusters")]
#[inline]
pub unsafe fn occupancy_max_active_clusters(
    func: Function,
    config: &LaunchConfig,
) -> Result<i32, OccupancyMaxActiveClustersError> {
    let mut num_clusters = i32::default();
    let returned = unsafe {
        call::invoke(
            &sys::cuOccupancyMaxActiveClusters,
            (call::pointer(&mut num_clusters), func.as_raw(), call::pointer(config)),
        )
    };
    call::check(returned, num_clusters)
}

/// Why [`occupancy_max_active_clusters()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum OccupancyMaxActiveClustersError {
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): documented.
    InvalidContext,
    /// `CUDA_ERROR_STREAM_CAPTURE_INVALIDATED` (901): observed, not documented.
    /// Seen with driver 580.178.04: in an invalidated capture.
    StreamCaptureInvalidated,
    /// `CUDA_ERROR_INVALID_CLUSTER_SIZE` (912): documented.
    InvalidClusterSize,
    /// `CUDA_ERROR_UNKNOWN` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    OccupancyMaxActiveClustersError, "cuOccupancyMaxActiveClusters", [1, 3, 4, 201, 901,
    912, 999]
);

/// Calls `cuOccupancyMaxPotentialBlockSize` (Occupancy).
///
/// # Parameters
///
/// - `minGridSize` is the first value returned
/// - `blockSize` is the second value returned
/// - `func`
/// - `block_size_to_dynamic_smem_size` (`blockSizeToDynamicSMemSize` in C)
/// - `dynamic_smem_size` (`dynamicSMemSize` in C)
/// - `block_size_limit` (`blockSizeLimit` in C)
///
/// # Errors
///
/// [`OccupancyMaxPotentialBlockSizeError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidContext`, `InvalidHandle`, `Unknown`.
///
/// # Safety
///
/// - `func` must be live, and not null.
/// - `block_size_to_dynamic_smem_size` must be sound to call from any thread, for as long as the library keeps it.
///
/// # See also
///
/// `cudaOccupancyMaxPotentialBlockSize`
///
/// # In C
///
/// ```c
/// CUresult cuOccupancyMaxPotentialBlockSize(
///     int *minGridSize,
///     int *blockSize,
///     CUfunction func,
///     CUoccupancyB2DSize blockSizeToDynamicSMemSize,
///     size_t dynamicSMemSize,
///     int blockSizeLimit);
/// ```
///
/// [`sys::cuOccupancyMaxPotentialBlockSize`](static@sys::cuOccupancyMaxPotentialBlockSize) is the raw function. It needs version 6.5 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__OCCUPANCY.html).
#[doc(alias = "cuOccupancyMaxPotentialBlockSize")]
#[inline]
pub unsafe fn occupancy_max_potential_block_size(
    func: Function,
    block_size_to_dynamic_smem_size: OccupancyB2dSize,
    dynamic_smem_size: usize,
    block_size_limit: i32,
) -> Result<(i32, i32), OccupancyMaxPotentialBlockSizeError> {
    let mut min_grid_size = i32::default();
    let mut block_size = i32::default();
    let returned = unsafe {
        call::invoke(
            &sys::cuOccupancyMaxPotentialBlockSize,
            (
                call::pointer(&mut min_grid_size),
                call::pointer(&mut block_size),
                func.as_raw(),
                call::twin(block_size_to_dynamic_smem_size),
                dynamic_smem_size,
                block_size_limit,
            ),
        )
    };
    call::check(returned, (min_grid_size, block_size))
}

/// Why [`occupancy_max_potential_block_size()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum OccupancyMaxPotentialBlockSizeError {
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): documented.
    InvalidContext,
    /// `CUDA_ERROR_INVALID_HANDLE` (400): observed, not documented.
    /// Seen with driver 580.178.04: context current.
    /// Seen with driver 580.178.04: during stream capture, in an invalidated capture, live handles, null handles.
    InvalidHandle,
    /// `CUDA_ERROR_UNKNOWN` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    OccupancyMaxPotentialBlockSizeError, "cuOccupancyMaxPotentialBlockSize", [1, 3, 4,
    201, 400, 999]
);

/// Calls `cuOccupancyMaxPotentialBlockSizeWithFlags` (Occupancy).
///
/// # Parameters
///
/// - `minGridSize` is the first value returned
/// - `blockSize` is the second value returned
/// - `func`
/// - `block_size_to_dynamic_smem_size` (`blockSizeToDynamicSMemSize` in C)
/// - `dynamic_smem_size` (`dynamicSMemSize` in C)
/// - `block_size_limit` (`blockSizeLimit` in C)
/// - `flags`
///
/// # Errors
///
/// [`OccupancyMaxPotentialBlockSizeWithFlagsError`] has `InvalidValue`, `NotInitialized`,
/// `Deinitialized`, `InvalidContext`, `InvalidHandle`, `Unknown`.
///
/// # Safety
///
/// - `func` must be live, and not null.
/// - `block_size_to_dynamic_smem_size` must be sound to call from any thread, for as long as the library keeps it.
///
/// # See also
///
/// `cudaOccupancyMaxPotentialBlockSizeWithFlags`
///
/// # In C
///
/// ```c
/// CUresult cuOccupancyMaxPotentialBlockSizeWithFlags(
///     int *minGridSize,
///     int *blockSize,
///     CUfunction func,
///     CUoccupancyB2DSize blockSizeToDynamicSMemSize,
///     size_t dynamicSMemSize,
///     int blockSizeLimit,
///     unsigned int flags);
/// ```
///
/// [`sys::cuOccupancyMaxPotentialBlockSizeWithFlags`](static@sys::cuOccupancyMaxPotentialBlockSizeWithFlags) is the raw function. It needs version 7.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__OCCUPANCY.html).
#[doc(alias = "cuOccupancyMaxPotentialBlockSizeWithFlags")]
#[inline]
pub unsafe fn occupancy_max_potential_block_size_with_flags(
    func: Function,
    block_size_to_dynamic_smem_size: OccupancyB2dSize,
    dynamic_smem_size: usize,
    block_size_limit: i32,
    flags: OccupancyFlags,
) -> Result<(i32, i32), OccupancyMaxPotentialBlockSizeWithFlagsError> {
    let mut min_grid_size = i32::default();
    let mut block_size = i32::default();
    let returned = unsafe {
        call::invoke(
            &sys::cuOccupancyMaxPotentialBlockSizeWithFlags,
            (
                call::pointer(&mut min_grid_size),
                call::pointer(&mut block_size),
                func.as_raw(),
                call::twin(block_size_to_dynamic_smem_size),
                dynamic_smem_size,
                block_size_limit,
                flags.as_raw(),
            ),
        )
    };
    call::check(returned, (min_grid_size, block_size))
}

/// Why [`occupancy_max_potential_block_size_with_flags()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum OccupancyMaxPotentialBlockSizeWithFlagsError {
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): documented.
    InvalidContext,
    /// `CUDA_ERROR_INVALID_HANDLE` (400): observed, not documented.
    /// Seen with driver 580.178.04: context current.
    /// Seen with driver 580.178.04: during stream capture, in an invalidated capture, live handles, null handles.
    InvalidHandle,
    /// `CUDA_ERROR_UNKNOWN` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    OccupancyMaxPotentialBlockSizeWithFlagsError,
    "cuOccupancyMaxPotentialBlockSizeWithFlags", [1, 3, 4, 201, 400, 999]
);

/// Calls `cuOccupancyMaxPotentialClusterSize` (Occupancy).
///
/// # Parameters
///
/// - `clusterSize` is the return value
/// - `func`
/// - `config`
///
/// # Errors
///
/// [`OccupancyMaxPotentialClusterSizeError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidContext`, `StreamCaptureInvalidated`, `Unknown`.
///
/// # Safety
///
/// - `func` must be live, and not null.
/// - Each handle in `config` that the call reads must be live, or null where its field allows that.
/// - Each pointer in `config` must be valid for as long as, and in the way that, the library uses it.
/// - An attribute's value must be in the member that its ID names. An event in it must not be shared with another process or API.
///
/// # See also
///
/// [`runtime::func_get_attributes`](crate::runtime::func_get_attributes()),
/// [`func_get_attribute()`]
///
/// # In C
///
/// ```c
/// CUresult cuOccupancyMaxPotentialClusterSize(
///     int *clusterSize,
///     CUfunction func,
///     const CUlaunchConfig *config);
/// ```
///
/// [`sys::cuOccupancyMaxPotentialClusterSize`](static@sys::cuOccupancyMaxPotentialClusterSize) is the raw function. It needs version 11.7 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__OCCUPANCY.html).
#[doc(alias = "cuOccupancyMaxPotentialClusterSize")]
#[inline]
pub unsafe fn occupancy_max_potential_cluster_size(
    func: Function,
    config: &LaunchConfig,
) -> Result<i32, OccupancyMaxPotentialClusterSizeError> {
    let mut cluster_size = i32::default();
    let returned = unsafe {
        call::invoke(
            &sys::cuOccupancyMaxPotentialClusterSize,
            (call::pointer(&mut cluster_size), func.as_raw(), call::pointer(config)),
        )
    };
    call::check(returned, cluster_size)
}

/// Why [`occupancy_max_potential_cluster_size()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum OccupancyMaxPotentialClusterSizeError {
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): documented.
    InvalidContext,
    /// `CUDA_ERROR_STREAM_CAPTURE_INVALIDATED` (901): observed, not documented.
    /// Seen with driver 580.178.04: in an invalidated capture.
    StreamCaptureInvalidated,
    /// `CUDA_ERROR_UNKNOWN` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    OccupancyMaxPotentialClusterSizeError, "cuOccupancyMaxPotentialClusterSize", [1, 3,
    4, 201, 901, 999]
);
