// Written by doxybind. Do not edit: change the configuration and generate it again.

//! Tensor Map Object Managment

use super::*;

/// Calls `cuTensorMapEncodeIm2col` (Tensor Map Object Managment).
///
/// # Parameters
///
/// - `tensorMap` is the return value
/// - `tensor_data_type` (`tensorDataType` in C)
/// - `tensor_rank` (`tensorRank` in C)
/// - `global_address` (`globalAddress` in C)
/// - `global_dim` (`globalDim` in C)
/// - `global_strides` (`globalStrides` in C)
/// - `pixel_box_lower_corner` (`pixelBoxLowerCorner` in C)
/// - `pixel_box_upper_corner` (`pixelBoxUpperCorner` in C)
/// - `channels_per_pixel` (`channelsPerPixel` in C)
/// - `pixels_per_column` (`pixelsPerColumn` in C)
/// - `element_strides` (`elementStrides` in C)
/// - `interleave`
/// - `swizzle`
/// - `l2_promotion` (`l2Promotion` in C)
/// - `oob_fill` (`oobFill` in C)
///
/// # Errors
///
/// [`TensorMapEncodeIm2colError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidContext`.
///
/// # Safety
///
/// - `global_address` must refer to memory that is live, and large enough for what the call does with it.
/// - `global_dim` must have as many elements as the function reads or writes, which cannot be checked.
/// - `global_strides` must have as many elements as the function reads or writes, which cannot be checked.
/// - `pixel_box_lower_corner` must have as many elements as the function reads or writes, which cannot be checked.
/// - `pixel_box_upper_corner` must have as many elements as the function reads or writes, which cannot be checked.
/// - `element_strides` must have as many elements as the function reads or writes, which cannot be checked.
///
/// # See also
///
/// [`tensor_map_encode_tiled()`], [`tensor_map_encode_im2col_wide()`],
/// [`tensor_map_replace_address()`]
///
/// # In C
///
/// ```c
/// CUresult cuTensorMapEncodeIm2col(
///     CUtensorMap *tensorMap,
///     CUtensorMapDataType tensorDataType,
///     cuuint32_t tensorRank,
///     void *globalAddress,
///     const cuuint64_t *globalDim,
///     const cuuint64_t *globalStrides,
///     const int *pixelBoxLowerCorner,
///     const int *pixelBoxUpperCorner,
///     cuuint32_t channelsPerPixel,
///     cuuint32_t pixelsPerColumn,
///     const cuuint32_t *elementStrides,
///     CUtensorMapInterleave interleave,
///     CUtensorMapSwizzle swizzle,
///     CUtensorMapL2promotion l2Promotion,
///     CUtensorMapFloatOOBfill oobFill);
/// ```
///
/// [`sys::cuTensorMapEncodeIm2col`](static@sys::cuTensorMapEncodeIm2col) is the raw function. It needs version 12.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TENSOR__MEMORY.html).
#[doc(alias = "cuTensorMapEncodeIm2col")]
#[inline]
pub unsafe fn tensor_map_encode_im2col(
    tensor_data_type: TensorMapDataType,
    tensor_rank: u32,
    global_address: DevicePtr,
    global_dim: &[u64],
    global_strides: &[u64],
    pixel_box_lower_corner: &[i32],
    pixel_box_upper_corner: &[i32],
    channels_per_pixel: u32,
    pixels_per_column: u32,
    element_strides: &[u32],
    interleave: TensorMapInterleave,
    swizzle: TensorMapSwizzle,
    l2_promotion: TensorMapL2Promotion,
    oob_fill: TensorMapFloatOobFill,
) -> Result<TensorMap, TensorMapEncodeIm2colError> {
    let mut tensor_map = TensorMap::default();
    let returned = unsafe {
        call::invoke(
            &sys::cuTensorMapEncodeIm2col,
            (
                call::pointer(&mut tensor_map),
                tensor_data_type.as_raw(),
                tensor_rank,
                global_address.as_mut_ptr(),
                call::pointer(global_dim),
                call::pointer(global_strides),
                call::pointer(pixel_box_lower_corner),
                call::pointer(pixel_box_upper_corner),
                channels_per_pixel,
                pixels_per_column,
                call::pointer(element_strides),
                interleave.as_raw(),
                swizzle.as_raw(),
                l2_promotion.as_raw(),
                oob_fill.as_raw(),
            ),
        )
    };
    call::check(returned, tensor_map)
}

/// Why [`tensor_map_encode_im2col()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum TensorMapEncodeIm2colError {
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): documented.
    InvalidContext,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(TensorMapEncodeIm2colError, "cuTensorMapEncodeIm2col", [1, 3, 4, 201]);

/// Calls `cuTensorMapEncodeIm2colWide` (Tensor Map Object Managment).
///
/// # Parameters
///
/// - `tensorMap` is the return value
/// - `tensor_data_type` (`tensorDataType` in C)
/// - `tensor_rank` (`tensorRank` in C)
/// - `global_address` (`globalAddress` in C)
/// - `global_dim` (`globalDim` in C)
/// - `global_strides` (`globalStrides` in C)
/// - `pixel_box_lower_corner_width` (`pixelBoxLowerCornerWidth` in C)
/// - `pixel_box_upper_corner_width` (`pixelBoxUpperCornerWidth` in C)
/// - `channels_per_pixel` (`channelsPerPixel` in C)
/// - `pixels_per_column` (`pixelsPerColumn` in C)
/// - `element_strides` (`elementStrides` in C)
/// - `interleave`
/// - `mode`
/// - `swizzle`
/// - `l2_promotion` (`l2Promotion` in C)
/// - `oob_fill` (`oobFill` in C)
///
/// # Errors
///
/// [`TensorMapEncodeIm2colWideError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidContext`.
///
/// # Safety
///
/// - `global_address` must refer to memory that is live, and large enough for what the call does with it.
/// - `global_dim` must have as many elements as the function reads or writes, which cannot be checked.
/// - `global_strides` must have as many elements as the function reads or writes, which cannot be checked.
/// - `element_strides` must have as many elements as the function reads or writes, which cannot be checked.
///
/// # See also
///
/// [`tensor_map_encode_tiled()`], [`tensor_map_encode_im2col()`], [`tensor_map_replace_address()`]
///
/// # In C
///
/// ```c
/// CUresult cuTensorMapEncodeIm2colWide(
///     CUtensorMap *tensorMap,
///     CUtensorMapDataType tensorDataType,
///     cuuint32_t tensorRank,
///     void *globalAddress,
///     const cuuint64_t *globalDim,
///     const cuuint64_t *globalStrides,
///     int pixelBoxLowerCornerWidth,
///     int pixelBoxUpperCornerWidth,
///     cuuint32_t channelsPerPixel,
///     cuuint32_t pixelsPerColumn,
///     const cuuint32_t *elementStrides,
///     CUtensorMapInterleave interleave,
///     CUtensorMapIm2ColWideMode mode,
///     CUtensorMapSwizzle swizzle,
///     CUtensorMapL2promotion l2Promotion,
///     CUtensorMapFloatOOBfill oobFill);
/// ```
///
/// [`sys::cuTensorMapEncodeIm2colWide`](static@sys::cuTensorMapEncodeIm2colWide) is the raw function. It needs version 12.8 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TENSOR__MEMORY.html).
#[doc(alias = "cuTensorMapEncodeIm2colWide")]
#[inline]
pub unsafe fn tensor_map_encode_im2col_wide(
    tensor_data_type: TensorMapDataType,
    tensor_rank: u32,
    global_address: DevicePtr,
    global_dim: &[u64],
    global_strides: &[u64],
    pixel_box_lower_corner_width: i32,
    pixel_box_upper_corner_width: i32,
    channels_per_pixel: u32,
    pixels_per_column: u32,
    element_strides: &[u32],
    interleave: TensorMapInterleave,
    mode: TensorMapIm2ColWideMode,
    swizzle: TensorMapSwizzle,
    l2_promotion: TensorMapL2Promotion,
    oob_fill: TensorMapFloatOobFill,
) -> Result<TensorMap, TensorMapEncodeIm2colWideError> {
    let mut tensor_map = TensorMap::default();
    let returned = unsafe {
        call::invoke(
            &sys::cuTensorMapEncodeIm2colWide,
            (
                call::pointer(&mut tensor_map),
                tensor_data_type.as_raw(),
                tensor_rank,
                global_address.as_mut_ptr(),
                call::pointer(global_dim),
                call::pointer(global_strides),
                pixel_box_lower_corner_width,
                pixel_box_upper_corner_width,
                channels_per_pixel,
                pixels_per_column,
                call::pointer(element_strides),
                interleave.as_raw(),
                mode.as_raw(),
                swizzle.as_raw(),
                l2_promotion.as_raw(),
                oob_fill.as_raw(),
            ),
        )
    };
    call::check(returned, tensor_map)
}

/// Why [`tensor_map_encode_im2col_wide()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum TensorMapEncodeIm2colWideError {
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): documented.
    InvalidContext,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(TensorMapEncodeIm2colWideError, "cuTensorMapEncodeIm2colWide", [1, 3, 4, 201]);

/// Calls `cuTensorMapEncodeTiled` (Tensor Map Object Managment).
///
/// # Parameters
///
/// - `tensorMap` is the return value
/// - `tensor_data_type` (`tensorDataType` in C)
/// - `tensor_rank` (`tensorRank` in C)
/// - `global_address` (`globalAddress` in C)
/// - `global_dim` (`globalDim` in C)
/// - `global_strides` (`globalStrides` in C)
/// - `box_dim` (`boxDim` in C)
/// - `element_strides` (`elementStrides` in C)
/// - `interleave`
/// - `swizzle`
/// - `l2_promotion` (`l2Promotion` in C)
/// - `oob_fill` (`oobFill` in C)
///
/// # Errors
///
/// [`TensorMapEncodeTiledError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidContext`.
///
/// # Safety
///
/// - `global_address` must refer to memory that is live, and large enough for what the call does with it.
/// - `global_dim` must have as many elements as the function reads or writes, which cannot be checked.
/// - `global_strides` must have as many elements as the function reads or writes, which cannot be checked.
/// - `box_dim` must have as many elements as the function reads or writes, which cannot be checked.
/// - `element_strides` must have as many elements as the function reads or writes, which cannot be checked.
///
/// # See also
///
/// [`tensor_map_encode_im2col()`], [`tensor_map_encode_im2col_wide()`],
/// [`tensor_map_replace_address()`]
///
/// # In C
///
/// ```c
/// CUresult cuTensorMapEncodeTiled(
///     CUtensorMap *tensorMap,
///     CUtensorMapDataType tensorDataType,
///     cuuint32_t tensorRank,
///     void *globalAddress,
///     const cuuint64_t *globalDim,
///     const cuuint64_t *globalStrides,
///     const cuuint32_t *boxDim,
///     const cuuint32_t *elementStrides,
///     CUtensorMapInterleave interleave,
///     CUtensorMapSwizzle swizzle,
///     CUtensorMapL2promotion l2Promotion,
///     CUtensorMapFloatOOBfill oobFill);
/// ```
///
/// [`sys::cuTensorMapEncodeTiled`](static@sys::cuTensorMapEncodeTiled) is the raw function. It needs version 12.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TENSOR__MEMORY.html).
#[doc(alias = "cuTensorMapEncodeTiled")]
#[inline]
pub unsafe fn tensor_map_encode_tiled(
    tensor_data_type: TensorMapDataType,
    tensor_rank: u32,
    global_address: DevicePtr,
    global_dim: &[u64],
    global_strides: &[u64],
    box_dim: &[u32],
    element_strides: &[u32],
    interleave: TensorMapInterleave,
    swizzle: TensorMapSwizzle,
    l2_promotion: TensorMapL2Promotion,
    oob_fill: TensorMapFloatOobFill,
) -> Result<TensorMap, TensorMapEncodeTiledError> {
    let mut tensor_map = TensorMap::default();
    let returned = unsafe {
        call::invoke(
            &sys::cuTensorMapEncodeTiled,
            (
                call::pointer(&mut tensor_map),
                tensor_data_type.as_raw(),
                tensor_rank,
                global_address.as_mut_ptr(),
                call::pointer(global_dim),
                call::pointer(global_strides),
                call::pointer(box_dim),
                call::pointer(element_strides),
                interleave.as_raw(),
                swizzle.as_raw(),
                l2_promotion.as_raw(),
                oob_fill.as_raw(),
            ),
        )
    };
    call::check(returned, tensor_map)
}

/// Why [`tensor_map_encode_tiled()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum TensorMapEncodeTiledError {
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): documented.
    InvalidContext,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(TensorMapEncodeTiledError, "cuTensorMapEncodeTiled", [1, 3, 4, 201]);

/// Calls `cuTensorMapReplaceAddress` (Tensor Map Object Managment).
///
/// # Parameters
///
/// - `tensor_map` (`tensorMap` in C)
/// - `global_address` (`globalAddress` in C)
///
/// # Errors
///
/// [`TensorMapReplaceAddressError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidContext`.
///
/// # Safety
///
/// - Each array in `tensor_map` must hold its terminator, or as many elements as its count says.
/// - `global_address` must refer to memory that is live, and large enough for what the call does with it.
/// - `tensor_map` must have been encoded by the library, and no kernel may be using it.
/// - If the map's allocation class is `LARGE`, its address must lie in unbroken, accessible memory no smaller than the device's `TENSOR_MAP_LARGE_TENSOR_MIN_SIZE` whenever a kernel uses it.
///
/// # See also
///
/// [`tensor_map_encode_tiled()`], [`tensor_map_encode_im2col()`],
/// [`tensor_map_encode_im2col_wide()`]
///
/// # In C
///
/// ```c
/// CUresult cuTensorMapReplaceAddress(CUtensorMap *tensorMap, void *globalAddress);
/// ```
///
/// [`sys::cuTensorMapReplaceAddress`](static@sys::cuTensorMapReplaceAddress) is the raw function. It needs version 12.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TENSOR__MEMORY.html).
#[doc(alias = "cuTensorMapReplaceAddress")]
#[inline]
pub unsafe fn tensor_map_replace_address(
    tensor_map: &mut TensorMap,
    global_address: DevicePtr,
) -> Result<(), TensorMapReplaceAddressError> {
    unsafe {
        call::run(
            &sys::cuTensorMapReplaceAddress,
            (call::pointer(tensor_map), global_address.as_mut_ptr()),
        )
    }
}

/// Why [`tensor_map_replace_address()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum TensorMapReplaceAddressError {
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): documented.
    InvalidContext,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(TensorMapReplaceAddressError, "cuTensorMapReplaceAddress", [1, 3, 4, 201]);

/// Calls `cuTensorMapSetAllocationClass` (Tensor Map Object Managment).
///
/// # Parameters
///
/// - `tensor_map` (`tensorMap` in C)
/// - `alloc_class` (`allocClass` in C)
/// - `outAllocClass` is the return value
///
/// # Errors
///
/// [`TensorMapSetAllocationClassError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidContext`.
///
/// # Safety
///
/// - Each array in `tensor_map` must hold its terminator, or as many elements as its count says.
/// - `tensor_map` must have been encoded by the library, and no kernel may be using it.
/// - If the map's allocation class is `LARGE`, its address must lie in unbroken, accessible memory no smaller than the device's `TENSOR_MAP_LARGE_TENSOR_MIN_SIZE` whenever a kernel uses it.
///
/// # See also
///
/// [`tensor_map_encode_tiled()`], [`tensor_map_encode_im2col()`],
/// [`tensor_map_encode_im2col_wide()`], [`tensor_map_replace_address()`]
///
/// # In C
///
/// ```c
/// CUresult cuTensorMapSetAllocationClass(
///     CUtensorMap *tensorMap,
///     CUtensorMapAllocClass allocClass,
///     CUtensorMapAllocClass *outAllocClass);
/// ```
///
/// [`sys::cuTensorMapSetAllocationClass`](static@sys::cuTensorMapSetAllocationClass) is the raw function. It needs version 13.5 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TENSOR__MEMORY.html).
#[doc(alias = "cuTensorMapSetAllocationClass")]
#[inline]
pub unsafe fn tensor_map_set_allocation_class(
    tensor_map: &mut TensorMap,
    alloc_class: TensorMapAllocClass,
) -> Result<TensorMapAllocClass, TensorMapSetAllocationClassError> {
    let mut out_alloc_class = TensorMapAllocClass::default();
    let returned = unsafe {
        call::invoke(
            &sys::cuTensorMapSetAllocationClass,
            (
                call::pointer(tensor_map),
                alloc_class.as_raw(),
                call::pointer(&mut out_alloc_class),
            ),
        )
    };
    call::check(returned, out_alloc_class)
}

/// Why [`tensor_map_set_allocation_class()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum TensorMapSetAllocationClassError {
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): documented.
    InvalidContext,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    TensorMapSetAllocationClassError, "cuTensorMapSetAllocationClass", [1, 3, 4, 201]
);
