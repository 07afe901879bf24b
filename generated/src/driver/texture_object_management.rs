// Written by doxybind. Do not edit: change the configuration and generate it again.

//! Texture Object Management

use super::*;

/// Creates a texture object, through which kernels sample an array or device memory. By default,
/// coordinates count elements, and integers narrower than 32 bits are read as normalised floats.
/// A mipmapped array needs normalised coordinates.
///
/// Free the result with [`tex_object_destroy()`].
/// It needs a current context.
/// It is not allowed during a stream capture in the global mode.
///
/// # Parameters
///
/// - `pTexObject` is the return value
/// - `res_desc` (`pResDesc` in C): The data: an array, a mipmapped array, or linear or pitched memory aligned to
///   [`DeviceAttribute::TEXTURE_ALIGNMENT`].
/// - `tex_desc` (`pTexDesc` in C): How to sample: addressing, filtering and mipmap settings.
/// - `res_view_desc` (`pResViewDesc` in C): An optional other format, or subset of levels and layers. Only arrays and mipmapped arrays
///   without block compression can have one.
///
/// # Errors
///
/// [`TexObjectCreateError`] has `InvalidValue`, `OutOfMemory`, `NotInitialized`, `Deinitialized`,
/// `InvalidContext`, `InvalidHandle`, `PeerAccessNotEnabled`, `ContextIsDestroyed`, `NotPermitted`,
/// `StreamCaptureUnsupported`.
///
/// # Safety
///
/// - Each handle in `res_desc` that the call reads must be live, or null where its field allows that.
/// - Each address in `res_desc` must refer to memory that is live, and large enough for what the call does with it.
/// - Each union in `res_desc` must be initialised in full: start from `Default`, and then set a member.
/// - Each array in `tex_desc` must hold its terminator, or as many elements as its count says.
/// - A resource's description must fill the member of its union that `res_type` names.
///
/// # See also
///
/// [`tex_object_destroy()`],
/// [`runtime::create_texture_object`](crate::runtime::create_texture_object())
///
/// # In C
///
/// ```c
/// CUresult cuTexObjectCreate(
///     CUtexObject *pTexObject,
///     const CUDA_RESOURCE_DESC *pResDesc,
///     const CUDA_TEXTURE_DESC *pTexDesc,
///     const CUDA_RESOURCE_VIEW_DESC *pResViewDesc);
/// ```
///
/// [`sys::cuTexObjectCreate`](static@sys::cuTexObjectCreate) is the raw function. It needs version 5.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__TEXOBJECT.html).
#[doc(alias = "cuTexObjectCreate")]
#[inline]
pub unsafe fn tex_object_create(
    res_desc: &ResourceDesc,
    tex_desc: &TextureDesc,
    res_view_desc: Option<&ResourceViewDesc>,
) -> Result<TexObject, TexObjectCreateError> {
    let mut tex_object = TexObject::default();
    let returned = unsafe {
        call::invoke(
            &sys::cuTexObjectCreate,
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

/// Why [`tex_object_create()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum TexObjectCreateError {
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
    /// It needed a current context and there is none, or a context is not the right one.
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): documented.
    InvalidContext,
    /// A handle is null or destroyed, belongs to another context, or is of the wrong kind.
    /// `CUDA_ERROR_INVALID_HANDLE` (400): from an override.
    InvalidHandle,
    /// Access to that peer cannot be turned off, because it is not on.
    /// `CUDA_ERROR_PEER_ACCESS_NOT_ENABLED` (705): observed, not documented.
    /// Seen with driver 580.178.04: mistake independent/odd_storage/texture_over_array_of_other_context.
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
    TexObjectCreateError, "cuTexObjectCreate", [1, 2, 3, 4, 201, 400, 705, 709, 800, 900]
);

/// Frees a texture object made by [`tex_object_create()`].
///
/// It needs a current context.
/// It is not allowed during a stream capture in the global mode.
///
/// # Errors
///
/// [`TexObjectDestroyError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidContext`, `ContextIsDestroyed`, `NotPermitted`, `StreamCaptureUnsupported`.
///
/// # Safety
///
/// - `tex_object` must be live.
/// - Nothing may use what this call ends or invalidates, either during the call or after it.
///
/// # See also
///
/// [`tex_object_create()`],
/// [`runtime::destroy_texture_object`](crate::runtime::destroy_texture_object())
///
/// # In C
///
/// ```c
/// CUresult cuTexObjectDestroy(CUtexObject texObject);
/// ```
///
/// [`sys::cuTexObjectDestroy`](static@sys::cuTexObjectDestroy) is the raw function. It needs version 5.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__TEXOBJECT.html).
#[doc(alias = "cuTexObjectDestroy")]
#[inline]
pub unsafe fn tex_object_destroy(
    tex_object: TexObject,
) -> Result<(), TexObjectDestroyError> {
    unsafe { call::run(&sys::cuTexObjectDestroy, (tex_object.as_raw(),)) }
}

/// Why [`tex_object_destroy()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum TexObjectDestroyError {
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
    /// A stream capture is under way that does not allow this call. The capture is now spoilt.
    /// `CUDA_ERROR_STREAM_CAPTURE_UNSUPPORTED` (900): observed, not documented.
    /// Seen with driver 580.178.04: during stream capture, in an invalidated capture.
    StreamCaptureUnsupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(TexObjectDestroyError, "cuTexObjectDestroy", [1, 3, 4, 201, 709, 800, 900]);

/// Returns the description of the data that a texture object samples.
///
/// It needs a current context.
///
/// # Parameters
///
/// - `pResDesc` is the return value
///
/// # Errors
///
/// [`TexObjectGetResourceDescError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidContext`, `ContextIsDestroyed`, `NotPermitted`.
///
/// # Safety
///
/// - `tex_object` must be live.
///
/// # See also
///
/// [`tex_object_create()`],
/// [`runtime::get_texture_object_resource_desc`](crate::runtime::get_texture_object_resource_desc())
///
/// # In C
///
/// ```c
/// CUresult cuTexObjectGetResourceDesc(
///     CUDA_RESOURCE_DESC *pResDesc,
///     CUtexObject texObject);
/// ```
///
/// [`sys::cuTexObjectGetResourceDesc`](static@sys::cuTexObjectGetResourceDesc) is the raw function. It needs version 5.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__TEXOBJECT.html).
#[doc(alias = "cuTexObjectGetResourceDesc")]
#[inline]
pub unsafe fn tex_object_get_resource_desc(
    tex_object: TexObject,
) -> Result<ResourceDesc, TexObjectGetResourceDescError> {
    let mut res_desc = ResourceDesc::default();
    let returned = unsafe {
        call::invoke(
            &sys::cuTexObjectGetResourceDesc,
            (call::pointer(&mut res_desc), tex_object.as_raw()),
        )
    };
    call::check(returned, res_desc)
}

/// Why [`tex_object_get_resource_desc()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum TexObjectGetResourceDescError {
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
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    TexObjectGetResourceDescError, "cuTexObjectGetResourceDesc", [1, 3, 4, 201, 709, 800]
);

/// Returns the format, levels and layers through which a texture object views its data. It fails
/// if the object was made without a view.
///
/// It needs a current context.
///
/// # Parameters
///
/// - `pResViewDesc` is the return value
///
/// # Errors
///
/// [`TexObjectGetResourceViewDescError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidContext`, `ContextIsDestroyed`, `NotPermitted`.
///
/// # Safety
///
/// - `tex_object` must be live.
///
/// # See also
///
/// [`tex_object_create()`],
/// [`runtime::get_texture_object_resource_view_desc`](crate::runtime::get_texture_object_resource_view_desc())
///
/// # In C
///
/// ```c
/// CUresult cuTexObjectGetResourceViewDesc(
///     CUDA_RESOURCE_VIEW_DESC *pResViewDesc,
///     CUtexObject texObject);
/// ```
///
/// [`sys::cuTexObjectGetResourceViewDesc`](static@sys::cuTexObjectGetResourceViewDesc) is the raw function. It needs version 5.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__TEXOBJECT.html).
#[doc(alias = "cuTexObjectGetResourceViewDesc")]
#[inline]
pub unsafe fn tex_object_get_resource_view_desc(
    tex_object: TexObject,
) -> Result<ResourceViewDesc, TexObjectGetResourceViewDescError> {
    let mut res_view_desc = ResourceViewDesc::default();
    let returned = unsafe {
        call::invoke(
            &sys::cuTexObjectGetResourceViewDesc,
            (call::pointer(&mut res_view_desc), tex_object.as_raw()),
        )
    };
    call::check(returned, res_view_desc)
}

/// Why [`tex_object_get_resource_view_desc()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum TexObjectGetResourceViewDescError {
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
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    TexObjectGetResourceViewDescError, "cuTexObjectGetResourceViewDesc", [1, 3, 4, 201,
    709, 800]
);

/// Returns a texture object's sampling settings, such as its addressing and filter modes.
///
/// It needs a current context.
///
/// # Parameters
///
/// - `pTexDesc` is the return value
///
/// # Errors
///
/// [`TexObjectGetTextureDescError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidContext`, `ContextIsDestroyed`, `NotPermitted`.
///
/// # Safety
///
/// - `tex_object` must be live.
///
/// # See also
///
/// [`tex_object_create()`],
/// [`runtime::get_texture_object_texture_desc`](crate::runtime::get_texture_object_texture_desc())
///
/// # In C
///
/// ```c
/// CUresult cuTexObjectGetTextureDesc(
///     CUDA_TEXTURE_DESC *pTexDesc,
///     CUtexObject texObject);
/// ```
///
/// [`sys::cuTexObjectGetTextureDesc`](static@sys::cuTexObjectGetTextureDesc) is the raw function. It needs version 5.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__TEXOBJECT.html).
#[doc(alias = "cuTexObjectGetTextureDesc")]
#[inline]
pub unsafe fn tex_object_get_texture_desc(
    tex_object: TexObject,
) -> Result<TextureDesc, TexObjectGetTextureDescError> {
    let mut tex_desc = TextureDesc::default();
    let returned = unsafe {
        call::invoke(
            &sys::cuTexObjectGetTextureDesc,
            (call::pointer(&mut tex_desc), tex_object.as_raw()),
        )
    };
    call::check(returned, tex_desc)
}

/// Why [`tex_object_get_texture_desc()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum TexObjectGetTextureDescError {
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
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    TexObjectGetTextureDescError, "cuTexObjectGetTextureDesc", [1, 3, 4, 201, 709, 800]
);
