// Written by doxybind. Do not edit: change the configuration and generate it again.

//! Texture Object Management

use super::*;

/// Builds an element format from the widths of four channels and the kind of number that they
/// hold.
///
/// # Parameters
///
/// - `x`: The width of the first channel, in bits.
/// - `y`: The width of the second channel, in bits.
/// - `z`: The width of the third channel, in bits.
/// - `w`: The width of the fourth channel, in bits.
/// - `f`: The kind of number, such as signed, unsigned or floating point.
///
/// # Errors
///
/// Only if the library or this function is missing.
///
/// # See also
///
/// [`get_channel_desc()`], [`create_texture_object()`], [`create_surface_object()`]
///
/// # In C
///
/// ```c
/// struct cudaChannelFormatDesc cudaCreateChannelDesc(
///     int x,
///     int y,
///     int z,
///     int w,
///     enum cudaChannelFormatKind f);
/// ```
///
/// [`sys::cudaCreateChannelDesc`](static@sys::cudaCreateChannelDesc) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__TEXTURE__OBJECT.html).
#[doc(alias = "cudaCreateChannelDesc")]
#[inline]
pub fn create_channel_desc(
    x: i32,
    y: i32,
    z: i32,
    w: i32,
    f: ChannelFormatKind,
) -> Result<ChannelFormatDesc, LoadError> {
    let returned: Result<_, LoadError> = unsafe {
        call::invoke(&sys::cudaCreateChannelDesc, (x, y, z, w, f.as_raw()))
    };
    let returned = returned?;
    Ok(unsafe { call::twin(returned) })
}

/// Creates a texture object, through which kernels sample an array, mipmapped array or linear
/// memory. A mipmapped array needs normalised coordinates, as do wrap and mirror addressing.
/// Linear and pitched memory must meet the device's texture alignment.
///
/// Free the result with [`destroy_texture_object()`].
/// It works on the calling thread's current device.
/// It is not allowed during a stream capture in the global mode.
///
/// # Parameters
///
/// - `pTexObject` is the return value
/// - `res_desc` (`pResDesc` in C): The memory to read.
/// - `tex_desc` (`pTexDesc` in C): How to sample it: addressing, filtering and conversion.
/// - `res_view_desc` (`pResViewDesc` in C): Optionally, another format or a subset of levels and layers. Only arrays and mipmapped arrays
///   that are not block-compressed allow one.
///
/// # Errors
///
/// [`CreateTextureObjectError`] has `InvalidValue`, `MemoryAllocation`, `InitializationError`,
/// `CudartUnloading`, `InvalidChannelDescriptor`, `InvalidFilterSetting`, `InvalidNormSetting`,
/// `InsufficientDriver`, `NoDevice`, `DeviceUninitialized`, `InvalidResourceHandle`,
/// `ContextIsDestroyed`, `NotPermitted`, `StreamCaptureUnsupported`.
///
/// # Safety
///
/// - Each handle in `res_desc` that the call reads must be live, or null where its field allows that.
/// - Each pointer in `res_desc` must be valid for as long as, and in the way that, the library uses it.
/// - Each union in `res_desc` must be initialised in full: start from `Default`, and then set a member.
/// - Each array in `tex_desc` must hold its terminator, or as many elements as its count says.
/// - A resource's description must fill the member of its union that `res_type` names.
///
/// # See also
///
/// [`destroy_texture_object()`], [`driver::tex_object_create`](crate::driver::tex_object_create())
///
/// # In C
///
/// ```c
/// cudaError_t cudaCreateTextureObject(
///     cudaTextureObject_t *pTexObject,
///     const struct cudaResourceDesc *pResDesc,
///     const struct cudaTextureDesc *pTexDesc,
///     const struct cudaResourceViewDesc *pResViewDesc);
/// ```
///
/// [`sys::cudaCreateTextureObject`](static@sys::cudaCreateTextureObject) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__TEXTURE__OBJECT.html).
#[doc(alias = "cudaCreateTextureObject")]
#[inline]
pub unsafe fn create_texture_object(
    res_desc: &ResourceDesc,
    tex_desc: &TextureDesc,
    res_view_desc: Option<&ResourceViewDesc>,
) -> Result<TextureObject, CreateTextureObjectError> {
    let mut tex_object = TextureObject::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudaCreateTextureObject,
            (
                call::pointer(&mut tex_object),
                call::pointer(res_desc),
                call::pointer(tex_desc),
                call::pointer(res_view_desc),
            ),
        )
    };
    call::check(returned, tex_object)
}

/// Why [`create_texture_object()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum CreateTextureObjectError {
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
    /// The channels have sizes or a kind that no format has.
    /// `cudaErrorInvalidChannelDescriptor` (20): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: live handles.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake runtime/memory/format_of_three_channels.
    InvalidChannelDescriptor,
    /// Linear filtering was applied to a texture that is not read as floats.
    /// The format cannot be filtered or normalised in this way.
    /// `cudaErrorInvalidFilterSetting` (26): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: bad sizes and values, during stream capture, in an invalidated capture, live handles.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake runtime/memory/texture_read_in_a_way_that_its_format_forbids.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake independent/runtime/integers_filtered_linearly.
    InvalidFilterSetting,
    /// The texture's data type cannot be read as normalised floats.
    /// The format cannot be filtered or normalised in this way.
    /// `cudaErrorInvalidNormSetting` (27): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: bad sizes and values, live handles.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake runtime/memory/texture_read_in_a_way_that_its_format_forbids.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake independent/odd_images/floats_read_as_normalised.
    InvalidNormSetting,
    /// There is no driver, or it is too old for this runtime.
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// This process can see no GPU.
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// The thread's context, or a handle's, is gone.
    /// `cudaErrorDeviceUninitialized` (201): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: context destroyed by another thread.
    DeviceUninitialized,
    /// A handle is null or destroyed, belongs to another device or context, or is of the wrong kind.
    /// `cudaErrorInvalidResourceHandle` (400): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: after a kernel trap, before initialisation, during stream capture, in an invalidated capture, live handles, no context, null handles.
    InvalidResourceHandle,
    /// The context has been destroyed, perhaps by another thread or through the driver API.
    /// `cudaErrorContextIsDestroyed` (709): from an override.
    ContextIsDestroyed,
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
    CreateTextureObjectError, "cudaCreateTextureObject", [1, 2, 3, 4, 20, 26, 27, 35,
    100, 201, 400, 709, 800, 900]
);

/// Destroys a texture object made by [`create_texture_object()`].
///
/// It is not allowed during a stream capture in the global mode.
///
/// # Errors
///
/// [`DestroyTextureObjectError`] has `InvalidValue`, `InitializationError`, `CudartUnloading`,
/// `InsufficientDriver`, `NoDevice`, `DeviceUninitialized`, `ContextIsDestroyed`, `NotPermitted`,
/// `StreamCaptureUnsupported`.
///
/// # Safety
///
/// - `tex_object` must be live.
/// - Nothing may use what this call ends or invalidates, either during the call or after it.
///
/// # See also
///
/// [`create_texture_object()`], [`driver::tex_object_destroy`](crate::driver::tex_object_destroy())
///
/// # In C
///
/// ```c
/// cudaError_t cudaDestroyTextureObject(cudaTextureObject_t texObject);
/// ```
///
/// [`sys::cudaDestroyTextureObject`](static@sys::cudaDestroyTextureObject) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__TEXTURE__OBJECT.html).
#[doc(alias = "cudaDestroyTextureObject")]
#[inline]
pub unsafe fn destroy_texture_object(
    tex_object: TextureObject,
) -> Result<(), DestroyTextureObjectError> {
    unsafe { call::run(&sys::cudaDestroyTextureObject, (tex_object.as_raw(),)) }
}

/// Why [`destroy_texture_object()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DestroyTextureObjectError {
    /// An argument is out of range, or does not suit the others.
    /// `cudaErrorInvalidValue` (1): documented.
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
    /// The thread's context, or a handle's, is gone.
    /// `cudaErrorDeviceUninitialized` (201): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: context destroyed by another thread.
    DeviceUninitialized,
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
    DestroyTextureObjectError, "cudaDestroyTextureObject", [1, 3, 4, 35, 100, 201, 709,
    800, 900]
);

/// Returns the element format of a CUDA array.
///
/// # Parameters
///
/// - `desc` is the return value
///
/// # Errors
///
/// [`GetChannelDescError`] has `InvalidValue`, `InitializationError`, `CudartUnloading`,
/// `InsufficientDriver`, `NoDevice`, `DeviceUninitialized`, `InvalidResourceHandle`,
/// `ContextIsDestroyed`, `NotPermitted`.
///
/// # Safety
///
/// - `array` must be live, and not null.
///
/// # See also
///
/// [`create_channel_desc()`], [`create_texture_object()`], [`create_surface_object()`]
///
/// # In C
///
/// ```c
/// cudaError_t cudaGetChannelDesc(
///     struct cudaChannelFormatDesc *desc,
///     cudaArray_const_t array);
/// ```
///
/// [`sys::cudaGetChannelDesc`](static@sys::cudaGetChannelDesc) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__TEXTURE__OBJECT.html).
#[doc(alias = "cudaGetChannelDesc")]
#[inline]
pub unsafe fn get_channel_desc(
    array: Array,
) -> Result<ChannelFormatDesc, GetChannelDescError> {
    let mut desc = ChannelFormatDesc::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudaGetChannelDesc,
            (call::pointer(&mut desc), array.as_raw().cast_const()),
        )
    };
    call::check(returned, desc)
}

/// Why [`get_channel_desc()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GetChannelDescError {
    /// An argument is out of range, or does not suit the others.
    /// `cudaErrorInvalidValue` (1): documented.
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
    /// The thread's context, or a handle's, is gone.
    /// `cudaErrorDeviceUninitialized` (201): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: context destroyed by another thread.
    DeviceUninitialized,
    /// A handle is null or destroyed, belongs to another device or context, or is of the wrong kind.
    /// `cudaErrorInvalidResourceHandle` (400): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: after a kernel trap, before initialisation, during stream capture, in an invalidated capture, live handles, no context, null handles.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake independent/odd_images/array_never_allocated.
    InvalidResourceHandle,
    /// The context has been destroyed, perhaps by another thread or through the driver API.
    /// `cudaErrorContextIsDestroyed` (709): from an override.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GetChannelDescError, "cudaGetChannelDesc", [1, 3, 4, 35, 100, 201, 400, 709, 800]
);

/// Returns the description of the memory that a texture object reads.
///
/// # Parameters
///
/// - `pResDesc` is the return value
///
/// # Errors
///
/// [`GetTextureObjectResourceDescError`] has `InvalidValue`, `InitializationError`,
/// `CudartUnloading`, `InsufficientDriver`, `NoDevice`, `DeviceUninitialized`, `ContextIsDestroyed`,
/// `NotPermitted`.
///
/// # Safety
///
/// - `tex_object` must be live.
///
/// # See also
///
/// [`create_texture_object()`],
/// [`driver::tex_object_get_resource_desc`](crate::driver::tex_object_get_resource_desc())
///
/// # In C
///
/// ```c
/// cudaError_t cudaGetTextureObjectResourceDesc(
///     struct cudaResourceDesc *pResDesc,
///     cudaTextureObject_t texObject);
/// ```
///
/// [`sys::cudaGetTextureObjectResourceDesc`](static@sys::cudaGetTextureObjectResourceDesc) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__TEXTURE__OBJECT.html).
#[doc(alias = "cudaGetTextureObjectResourceDesc")]
#[inline]
pub unsafe fn get_texture_object_resource_desc(
    tex_object: TextureObject,
) -> Result<ResourceDesc, GetTextureObjectResourceDescError> {
    let mut res_desc = ResourceDesc::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudaGetTextureObjectResourceDesc,
            (call::pointer(&mut res_desc), tex_object.as_raw()),
        )
    };
    call::check(returned, res_desc)
}

/// Why [`get_texture_object_resource_desc()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GetTextureObjectResourceDescError {
    /// An argument is out of range, or does not suit the others.
    /// `cudaErrorInvalidValue` (1): documented.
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
    /// The thread's context, or a handle's, is gone.
    /// `cudaErrorDeviceUninitialized` (201): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: context destroyed by another thread.
    DeviceUninitialized,
    /// The context has been destroyed, perhaps by another thread or through the driver API.
    /// `cudaErrorContextIsDestroyed` (709): from an override.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GetTextureObjectResourceDescError, "cudaGetTextureObjectResourceDesc", [1, 3, 4, 35,
    100, 201, 709, 800]
);

/// Returns the view through which a texture object sees its array. It fails if the object was
/// made without one.
///
/// # Parameters
///
/// - `pResViewDesc` is the return value
///
/// # Errors
///
/// [`GetTextureObjectResourceViewDescError`] has `InvalidValue`, `InitializationError`,
/// `CudartUnloading`, `InsufficientDriver`, `NoDevice`, `DeviceUninitialized`, `ContextIsDestroyed`,
/// `NotPermitted`.
///
/// # Safety
///
/// - `tex_object` must be live.
///
/// # See also
///
/// [`create_texture_object()`],
/// [`driver::tex_object_get_resource_view_desc`](crate::driver::tex_object_get_resource_view_desc())
///
/// # In C
///
/// ```c
/// cudaError_t cudaGetTextureObjectResourceViewDesc(
///     struct cudaResourceViewDesc *pResViewDesc,
///     cudaTextureObject_t texObject);
/// ```
///
/// [`sys::cudaGetTextureObjectResourceViewDesc`](static@sys::cudaGetTextureObjectResourceViewDesc) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__TEXTURE__OBJECT.html).
#[doc(alias = "cudaGetTextureObjectResourceViewDesc")]
#[inline]
pub unsafe fn get_texture_object_resource_view_desc(
    tex_object: TextureObject,
) -> Result<ResourceViewDesc, GetTextureObjectResourceViewDescError> {
    let mut res_view_desc = ResourceViewDesc::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudaGetTextureObjectResourceViewDesc,
            (call::pointer(&mut res_view_desc), tex_object.as_raw()),
        )
    };
    call::check(returned, res_view_desc)
}

/// Why [`get_texture_object_resource_view_desc()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GetTextureObjectResourceViewDescError {
    /// An argument is out of range, or does not suit the others.
    /// `cudaErrorInvalidValue` (1): documented.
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
    /// The thread's context, or a handle's, is gone.
    /// `cudaErrorDeviceUninitialized` (201): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: context destroyed by another thread.
    DeviceUninitialized,
    /// The context has been destroyed, perhaps by another thread or through the driver API.
    /// `cudaErrorContextIsDestroyed` (709): from an override.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GetTextureObjectResourceViewDescError, "cudaGetTextureObjectResourceViewDesc", [1, 3,
    4, 35, 100, 201, 709, 800]
);

/// Returns a texture object's sampling settings, such as its addressing and filtering.
///
/// # Parameters
///
/// - `pTexDesc` is the return value
///
/// # Errors
///
/// [`GetTextureObjectTextureDescError`] has `InvalidValue`, `InitializationError`,
/// `CudartUnloading`, `InsufficientDriver`, `NoDevice`, `DeviceUninitialized`, `ContextIsDestroyed`,
/// `NotPermitted`.
///
/// # Safety
///
/// - `tex_object` must be live.
///
/// # See also
///
/// [`create_texture_object()`],
/// [`driver::tex_object_get_texture_desc`](crate::driver::tex_object_get_texture_desc())
///
/// # In C
///
/// ```c
/// cudaError_t cudaGetTextureObjectTextureDesc(
///     struct cudaTextureDesc *pTexDesc,
///     cudaTextureObject_t texObject);
/// ```
///
/// [`sys::cudaGetTextureObjectTextureDesc`](static@sys::cudaGetTextureObjectTextureDesc) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__TEXTURE__OBJECT.html).
#[doc(alias = "cudaGetTextureObjectTextureDesc")]
#[inline]
pub unsafe fn get_texture_object_texture_desc(
    tex_object: TextureObject,
) -> Result<TextureDesc, GetTextureObjectTextureDescError> {
    let mut tex_desc = TextureDesc::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudaGetTextureObjectTextureDesc,
            (call::pointer(&mut tex_desc), tex_object.as_raw()),
        )
    };
    call::check(returned, tex_desc)
}

/// Why [`get_texture_object_texture_desc()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GetTextureObjectTextureDescError {
    /// An argument is out of range, or does not suit the others.
    /// `cudaErrorInvalidValue` (1): documented.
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
    /// The thread's context, or a handle's, is gone.
    /// `cudaErrorDeviceUninitialized` (201): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: context destroyed by another thread.
    DeviceUninitialized,
    /// The context has been destroyed, perhaps by another thread or through the driver API.
    /// `cudaErrorContextIsDestroyed` (709): from an override.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GetTextureObjectTextureDescError, "cudaGetTextureObjectTextureDesc", [1, 3, 4, 35,
    100, 201, 709, 800]
);
