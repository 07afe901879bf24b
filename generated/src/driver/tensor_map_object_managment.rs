// Written by doxybind. Do not edit: change the configuration and generate it again.

//! Tensor Map Object Managment

use super::*;

/// Builds a tensor map through which the TMA moves a tensor's pixels in im2col layout. It needs
/// compute capability 9.0 or later.
///
/// It needs a current context.
///
/// # Parameters
///
/// - `tensorMap` is the return value
/// - `tensor_rank` (`tensorRank` in C): The number of dimensions, from 3 to 5.
/// - `global_address` (`globalAddress` in C): The tensor's start, aligned to 16 bytes. With 32-byte interleave or the packed `ALIGN16B`
///   types it needs 32.
/// - `global_dim` (`globalDim` in C): The length of each dimension, in elements, from 1 to 2^31.
/// - `global_strides` (`globalStrides` in C): The stride of each dimension but the first, in bytes. Each is below 2^40 and aligned like the
///   address.
/// - `pixel_box_lower_corner` (`pixelBoxLowerCorner` in C): The bounding box's offset from the near corner, in pixels, for each spatial dimension. Each is
///   signed, of 16, 8 or 5 bits at rank 3, 4 or 5.
/// - `pixel_box_upper_corner` (`pixelBoxUpperCorner` in C): The bounding box's offset from the far corner, in pixels, for each spatial dimension. Each is
///   signed, of 16, 8 or 5 bits at rank 3, 4 or 5.
/// - `channels_per_pixel` (`channelsPerPixel` in C): How many elements to take along the channel dimension, at most 256.
/// - `pixels_per_column` (`pixelsPerColumn` in C): How many pixels to take across the batch and spatial dimensions, at most 1024.
/// - `element_strides` (`elementStrides` in C): The step along each dimension, in elements, from 1 to 8. Without interleave the first is
///   ignored.
/// - `swizzle`: How data is shuffled in shared memory to avoid bank conflicts. Without interleave, a pixel's
///   channels have to fit in the swizzle's span.
/// - `l2_promotion` (`l2Promotion` in C): The size of the pieces in which L2 fetches from device memory.
/// - `oob_fill` (`oobFill` in C): Whether elements outside the tensor read as zero or, for floating-point types only, as a
///   special NaN.
///
/// # Errors
///
/// [`TensorMapEncodeIm2colError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidContext`, `ContextIsDestroyed`, `NotPermitted`, `NotSupported`.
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__TENSOR__MEMORY.html).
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
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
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
    /// The context has been destroyed, perhaps by another thread.
    /// `CUDA_ERROR_CONTEXT_IS_DESTROYED` (709): observed, not documented.
    /// Seen with driver 580.178.04: context destroyed by another thread.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// This device, driver or system lacks the feature, or the object cannot be used in this way.
    /// `CUDA_ERROR_NOT_SUPPORTED` (801): from an override.
    NotSupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    TensorMapEncodeIm2colError, "cuTensorMapEncodeIm2col", [1, 3, 4, 201, 709, 800, 801]
);

/// Builds an im2col tensor map that loads along the width dimension only. It needs compute
/// capability 10.0 or later, and a tensor laid out as NWC, NHWC or NDHWC.
///
/// It needs a current context.
///
/// # Parameters
///
/// - `tensorMap` is the return value
/// - `tensor_rank` (`tensorRank` in C): The number of dimensions, from 3 to 5.
/// - `global_address` (`globalAddress` in C): The tensor's start, aligned to 16 bytes. With 32-byte interleave or the packed `ALIGN16B`
///   types it needs 32.
/// - `global_dim` (`globalDim` in C): The length of each dimension, in elements, from 1 to 2^31.
/// - `global_strides` (`globalStrides` in C): The stride of each dimension but the first, in bytes. Each is below 2^40 and aligned like the
///   address.
/// - `pixel_box_lower_corner_width` (`pixelBoxLowerCornerWidth` in C): The bounding box's offset from the left edge, in pixels, within the range of `i16`.
/// - `pixel_box_upper_corner_width` (`pixelBoxUpperCornerWidth` in C): The bounding box's offset from the right edge, in pixels, within the range of `i16`.
/// - `channels_per_pixel` (`channelsPerPixel` in C): How many elements to take along the channel dimension, at most 256.
/// - `pixels_per_column` (`pixelsPerColumn` in C): How many pixels to take along the width, at most 1024. The W128 mode ignores it.
/// - `element_strides` (`elementStrides` in C): The step along each dimension, in elements, from 1 to 8. Without interleave the first is
///   ignored.
/// - `mode`: W to load the given number of pixels along the width, or W128, which ignores that number.
/// - `swizzle`: How data is shuffled in shared memory to avoid bank conflicts. Only some patterns are allowed,
///   among them the plain 64-byte and 128-byte ones.
/// - `l2_promotion` (`l2Promotion` in C): The size of the pieces in which L2 fetches from device memory.
/// - `oob_fill` (`oobFill` in C): Whether elements outside the tensor read as zero or, for floating-point types only, as a
///   special NaN.
///
/// # Errors
///
/// [`TensorMapEncodeIm2colWideError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidContext`, `ContextIsDestroyed`, `NotPermitted`, `NotSupported`.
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__TENSOR__MEMORY.html).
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
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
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
    /// The context has been destroyed, perhaps by another thread.
    /// `CUDA_ERROR_CONTEXT_IS_DESTROYED` (709): observed, not documented.
    /// Seen with driver 580.178.04: context destroyed by another thread.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// This device, driver or system lacks the feature, or the object cannot be used in this way.
    /// `CUDA_ERROR_NOT_SUPPORTED` (801): from an override.
    NotSupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    TensorMapEncodeIm2colWideError, "cuTensorMapEncodeIm2colWide", [1, 3, 4, 201, 709,
    800, 801]
);

/// Points an encoded tensor map at a different address in global memory.
///
/// # Parameters
///
/// - `global_address` (`globalAddress` in C): The tensor's new start, aligned as the encoding required.
///
/// # Errors
///
/// [`TensorMapReplaceAddressError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidContext`, `ContextIsDestroyed`, `NotPermitted`, `NotSupported`.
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__TENSOR__MEMORY.html).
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
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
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
    /// The context has been destroyed, perhaps by another thread.
    /// `CUDA_ERROR_CONTEXT_IS_DESTROYED` (709): observed, not documented.
    /// Seen with driver 580.178.04: context destroyed by another thread.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// This device, driver or system lacks the feature, or the object cannot be used in this way.
    /// `CUDA_ERROR_NOT_SUPPORTED` (801): from an override.
    NotSupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    TensorMapReplaceAddressError, "cuTensorMapReplaceAddress", [1, 3, 4, 201, 709, 800,
    801]
);

/// Chooses the small (4 KiB) or large (128 KiB) TMA window for an encoded tensor map, in place.
/// The large one needs a contiguous allocation of at least
/// [`DeviceAttribute::TENSOR_MAP_LARGE_TENSOR_MIN_SIZE`] bytes, which is not checked.
///
/// # Parameters
///
/// - `alloc_class` (`allocClass` in C): Small, large, or automatic to let the driver judge from the tensor's shape.
/// - `outAllocClass` is the return value: The class now in force, small or large. It is always small on GPUs where the choice has no
///   effect.
///
/// # Errors
///
/// [`TensorMapSetAllocationClassError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidContext`, `ContextIsDestroyed`, `NotPermitted`, `NotSupported`.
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__TENSOR__MEMORY.html).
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
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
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
    /// The context has been destroyed, perhaps by another thread.
    /// `CUDA_ERROR_CONTEXT_IS_DESTROYED` (709): from an override.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// This device, driver or system lacks the feature, or the object cannot be used in this way.
    /// `CUDA_ERROR_NOT_SUPPORTED` (801): from an override.
    NotSupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    TensorMapSetAllocationClassError, "cuTensorMapSetAllocationClass", [1, 3, 4, 201,
    709, 800, 801]
);
