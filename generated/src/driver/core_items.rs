// Written by doxybind. Do not edit: change the configuration and generate it again.

//! The items that the smaller feature gives, of every topic.

use super::*;

/// Destroys a context along with its modules, streams, events, arrays and allocations. It goes
/// even if other threads have it current. Memory from [`mem_create()`], [`mem_alloc_async()`] or
/// [`mem_alloc_from_pool_async()`] survives and has to be freed separately.
///
/// # Errors
///
/// [`CtxDestroyError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`, `InvalidContext`,
/// `ContextIsDestroyed`, `NotPermitted`.
///
/// # Safety
///
/// - `ctx` must be live, and not null.
/// - The context must not be a primary or a green one. Nothing may use it, or anything made in it, during the call or after it.
///
/// # See also
///
/// [`ctx_create()`], [`ctx_get_device()`], [`ctx_get_flags()`], [`ctx_get_limit()`],
/// [`ctx_synchronize()`]
///
/// # In C
///
/// ```c
/// CUresult cuCtxDestroy(CUcontext ctx);
/// ```
///
/// [`sys::cuCtxDestroy`](static@sys::cuCtxDestroy) is the raw function, exported as `cuCtxDestroy_v2`. It needs version 4.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__CTX.html).
#[doc(alias("cuCtxDestroy", "cuCtxDestroy_v2"))]
#[inline]
pub unsafe fn ctx_destroy(ctx: Context) -> Result<(), CtxDestroyError> {
    unsafe { call::run(&sys::cuCtxDestroy, (ctx.as_raw(),)) }
}

/// Why [`ctx_destroy()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum CtxDestroyError {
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
error!(CtxDestroyError, "cuCtxDestroy", [1, 3, 4, 201, 709, 800]);

/// Returns the calling thread's current context, or a null handle if it has none.
///
/// # Parameters
///
/// - `pctx` is the return value
///
/// # Errors
///
/// [`CtxGetCurrentError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`, `NotPermitted`.
///
/// # See also
///
/// [`ctx_set_current()`], [`ctx_create()`], [`ctx_destroy()`],
/// [`runtime::get_device`](crate::runtime::get_device())
///
/// # In C
///
/// ```c
/// CUresult cuCtxGetCurrent(CUcontext *pctx);
/// ```
///
/// [`sys::cuCtxGetCurrent`](static@sys::cuCtxGetCurrent) is the raw function. It needs version 4.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__CTX.html).
#[doc(alias = "cuCtxGetCurrent")]
#[inline]
pub fn ctx_get_current() -> Result<Context, CtxGetCurrentError> {
    let mut pctx = Context::default();
    let returned = unsafe {
        call::invoke(&sys::cuCtxGetCurrent, (call::pointer(&mut pctx),))
    };
    call::check(returned, pctx)
}

/// Why [`ctx_get_current()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum CtxGetCurrentError {
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): from an override.
    InvalidValue,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): observed, not documented.
    /// Seen with driver 580.178.04: mistake independent/odd_captures/callback_logs_device.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(CtxGetCurrentError, "cuCtxGetCurrent", [1, 3, 4, 800]);

/// Takes the current context off the calling thread's stack and returns it. The one below it, if
/// any, becomes current again.
///
/// It needs a current context.
///
/// # Parameters
///
/// - `pctx` is the return value
///
/// # Errors
///
/// [`CtxPopCurrentError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`, `InvalidContext`,
/// `ContextIsDestroyed`, `NotPermitted`.
///
/// # See also
///
/// [`ctx_create()`], [`ctx_destroy()`], [`ctx_get_device()`], [`ctx_push_current()`],
/// [`ctx_synchronize()`]
///
/// # In C
///
/// ```c
/// CUresult cuCtxPopCurrent(CUcontext *pctx);
/// ```
///
/// [`sys::cuCtxPopCurrent`](static@sys::cuCtxPopCurrent) is the raw function, exported as `cuCtxPopCurrent_v2`. It needs version 4.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__CTX.html).
#[doc(alias("cuCtxPopCurrent", "cuCtxPopCurrent_v2"))]
#[inline]
pub fn ctx_pop_current() -> Result<Context, CtxPopCurrentError> {
    let mut pctx = Context::default();
    let returned = unsafe {
        call::invoke(&sys::cuCtxPopCurrent, (call::pointer(&mut pctx),))
    };
    call::check(returned, pctx)
}

/// Why [`ctx_pop_current()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum CtxPopCurrentError {
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): from an override.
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
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(CtxPopCurrentError, "cuCtxPopCurrent", [1, 3, 4, 201, 709, 800]);

/// Makes a context current by putting it on top of the calling thread's stack. Undo this with
/// [`ctx_pop_current()`].
///
/// # Errors
///
/// [`CtxPushCurrentError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`, `InvalidContext`,
/// `ContextIsDestroyed`, `NotPermitted`.
///
/// # Safety
///
/// - `ctx` must be live, and not null.
///
/// # See also
///
/// [`ctx_create()`], [`ctx_destroy()`], [`ctx_get_device()`], [`ctx_pop_current()`],
/// [`ctx_synchronize()`]
///
/// # In C
///
/// ```c
/// CUresult cuCtxPushCurrent(CUcontext ctx);
/// ```
///
/// [`sys::cuCtxPushCurrent`](static@sys::cuCtxPushCurrent) is the raw function, exported as `cuCtxPushCurrent_v2`. It needs version 4.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__CTX.html).
#[doc(alias("cuCtxPushCurrent", "cuCtxPushCurrent_v2"))]
#[inline]
pub unsafe fn ctx_push_current(ctx: Context) -> Result<(), CtxPushCurrentError> {
    unsafe { call::run(&sys::cuCtxPushCurrent, (ctx.as_raw(),)) }
}

/// Why [`ctx_push_current()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum CtxPushCurrentError {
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
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(CtxPushCurrentError, "cuCtxPushCurrent", [1, 3, 4, 201, 709, 800]);

/// Waits until all work submitted to the current context has finished, and reports any failure in
/// it. For a primary context it waits for its green contexts too.
///
/// It blocks until that work is done.
/// It needs a current context.
/// It is not allowed during a stream capture in the global mode.
///
/// # Errors
///
/// [`CtxSynchronizeError`] has `NotInitialized`, `Deinitialized`, `InvalidContext`,
/// `EccUncorrectable`, `NvlinkUncorrectable`, `ContextIsDestroyed`, `NotPermitted`,
/// `StreamCaptureUnsupported`.
///
/// # Examples
///
/// ```no_run
/// use cuda_typed::driver;
///
/// # driver::init(0)?;
/// # let context = unsafe { driver::PrimaryContext::retain(driver::device_get(0)?)? };
/// # unsafe { driver::ctx_set_current(*context)? };
/// use cuda_typed::CallError;
///
/// match driver::ctx_synchronize() {
///     Err(error) if error.is_fatal() => println!("a kernel failed, and the context is lost: {error}"),
///     other => other?,
/// }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # See also
///
/// [`ctx_create()`], [`ctx_destroy()`], [`ctx_get_device()`], [`ctx_get_flags()`],
/// [`ctx_get_limit()`]
///
/// # In C
///
/// ```c
/// CUresult cuCtxSynchronize(void);
/// ```
///
/// [`sys::cuCtxSynchronize`](static@sys::cuCtxSynchronize) is the raw function. It needs version 2.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__CTX.html).
#[doc(alias = "cuCtxSynchronize")]
#[inline]
pub fn ctx_synchronize() -> Result<(), CtxSynchronizeError> {
    unsafe { call::run(&sys::cuCtxSynchronize, ()) }
}

/// Why [`ctx_synchronize()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum CtxSynchronizeError {
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// It needed a current context and there is none, or a context is not the right one.
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): documented.
    InvalidContext,
    /// The GPU met a memory error that ECC could not repair.
    /// The hardware found corrupted data while the work ran.
    /// `CUDA_ERROR_ECC_UNCORRECTABLE` (214): from an override.
    EccUncorrectable,
    /// An NVLink connection had an error that could not be repaired.
    /// The hardware found corrupted data while the work ran.
    /// `CUDA_ERROR_NVLINK_UNCORRECTABLE` (220): from an override.
    NvlinkUncorrectable,
    /// The context has been destroyed, perhaps by another thread.
    /// `CUDA_ERROR_CONTEXT_IS_DESTROYED` (709): observed, not documented.
    /// Seen with driver 580.178.04: context destroyed by another thread, mistake driver/contexts/context_already_destroyed and 2 more.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): observed, not documented.
    /// Seen with driver 580.178.04: mistake driver/contexts/calls_from_a_host_function.
    NotPermitted,
    /// A stream capture is under way that does not allow this call. The capture is now spoilt.
    /// `CUDA_ERROR_STREAM_CAPTURE_UNSUPPORTED` (900): documented.
    StreamCaptureUnsupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(CtxSynchronizeError, "cuCtxSynchronize", [3, 4, 201, 214, 220, 709, 800, 900]);

/// A range of memory and a hint on how long its data should stay in the cache. The range is cut
/// into segments: a chosen share of them get the hit property and the rest get the miss property.
///
/// The C struct `CUaccessPolicyWindow`.
#[doc(
    alias("CUaccessPolicyWindow", "CUaccessPolicyWindow_v1", "CUaccessPolicyWindow_st")
)]
#[derive(Debug)]
#[repr(C)]
pub struct AccessPolicyWindow {
    /// Where the range begins. The driver may align this address.
    ///
    /// `base_ptr`, at offset 0.
    pub base_ptr: DevicePtr,
    /// The length of the range, in bytes, up to [`DeviceAttribute::MAX_ACCESS_POLICY_WINDOW_SIZE`].
    ///
    /// `num_bytes`, at offset 8.
    pub num_bytes: usize,
    /// Roughly what fraction of the range gets the hit property, from 0 to 1.
    ///
    /// `hitRatio`, at offset 16.
    #[doc(alias = "hitRatio")]
    pub hit_ratio: f32,
    /// The cache hint for the hit segments.
    ///
    /// `hitProp`, at offset 20.
    #[doc(alias = "hitProp")]
    pub hit_prop: AccessProperty,
    /// The cache hint for the other segments. It cannot be the persisting one.
    ///
    /// `missProp`, at offset 24.
    #[doc(alias = "missProp")]
    pub miss_prop: AccessProperty,
}
copy!(AccessPolicyWindow);
zeroed!(AccessPolicyWindow);
layout!(
    AccessPolicyWindow, size = 32, align = 8, num_bytes = 8, hit_ratio = 16, hit_prop =
    20, miss_prop = 24
);

/// A hint on how long accessed data should stay in the cache, for a [`AccessPolicyWindow`].
///
/// The C enum `CUaccessProperty`.
#[doc(alias("CUaccessProperty", "CUaccessProperty_enum"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct AccessProperty(u32);
impl AccessProperty {
    /// The data is cached as usual.
    ///
    /// `CU_ACCESS_PROPERTY_NORMAL` in C.
    #[doc(alias = "CU_ACCESS_PROPERTY_NORMAL")]
    pub const NORMAL: Self = Self(0);
    /// The data tends to leave the cache sooner.
    ///
    /// `CU_ACCESS_PROPERTY_STREAMING` in C.
    #[doc(alias = "CU_ACCESS_PROPERTY_STREAMING")]
    pub const STREAMING: Self = Self(1);
    /// The data tends to stay in the cache longer.
    ///
    /// `CU_ACCESS_PROPERTY_PERSISTING` in C.
    #[doc(alias = "CU_ACCESS_PROPERTY_PERSISTING")]
    pub const PERSISTING: Self = Self(2);
}
enumeration!(AccessProperty, u32, [NORMAL = 0, STREAMING = 1, PERSISTING = 2]);

/// A handle to a CUDA array, the storage that textures and surfaces use. Create one with
/// [`array_create()`] or [`array_3d_create()`], and free it with [`array_destroy()`].
///
/// The C handle `CUarray`.
#[doc(alias("CUarray", "CUarray_st"))]
#[derive(Default, PartialEq, Hash, Debug)]
#[repr(transparent)]
pub struct Array(*mut sys::CUarray_st);
handle!(Array, * mut sys::CUarray_st);

/// How the blocks of a thread block cluster are placed on multiprocessors.
///
/// The C enum `CUclusterSchedulingPolicy`.
#[doc(alias("CUclusterSchedulingPolicy", "CUclusterSchedulingPolicy_enum"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct ClusterSchedulingPolicy(u32);
impl ClusterSchedulingPolicy {
    /// `CU_CLUSTER_SCHEDULING_POLICY_DEFAULT` in C.
    #[doc(alias = "CU_CLUSTER_SCHEDULING_POLICY_DEFAULT")]
    pub const DEFAULT: Self = Self(0);
    /// A cluster's blocks are spread out over the multiprocessors.
    ///
    /// `CU_CLUSTER_SCHEDULING_POLICY_SPREAD` in C.
    #[doc(alias = "CU_CLUSTER_SCHEDULING_POLICY_SPREAD")]
    pub const SPREAD: Self = Self(1);
    /// The hardware may place a cluster's blocks so as to even out the load.
    ///
    /// `CU_CLUSTER_SCHEDULING_POLICY_LOAD_BALANCING` in C.
    #[doc(alias = "CU_CLUSTER_SCHEDULING_POLICY_LOAD_BALANCING")]
    pub const LOAD_BALANCING: Self = Self(2);
    /// `CU_CLUSTER_SCHEDULING_POLICY_RUBIN_DSMEM_LOCALITY` in C.
    #[doc(alias = "CU_CLUSTER_SCHEDULING_POLICY_RUBIN_DSMEM_LOCALITY")]
    pub const RUBIN_DSMEM_LOCALITY: Self = Self(3);
}
enumeration!(
    ClusterSchedulingPolicy, u32, [DEFAULT = 0, SPREAD = 1, LOAD_BALANCING = 2,
    RUBIN_DSMEM_LOCALITY = 3]
);

/// A handle to a context, which holds a program's allocations, modules and streams on one device.
/// Get one from [`device_primary_ctx_retain()`] or [`ctx_create()`]; most calls act on the
/// thread's current context.
///
/// The C handle `CUcontext`.
#[doc(alias("CUcontext", "CUctx_st"))]
#[derive(Default, PartialEq, Hash, Debug)]
#[repr(transparent)]
pub struct Context(*mut sys::CUctx_st);
handle!(Context, * mut sys::CUctx_st);

/// A handle to one GPU. Get it from the GPU's ordinal with [`device_get()`].
///
/// The C type `CUdevice`.
#[doc(alias("CUdevice", "CUdevice_v1"))]
#[derive(Default, PartialEq, Hash, Debug)]
#[repr(transparent)]
pub struct Device(i32);
impl Device {
    /// `CU_DEVICE_CPU` in C.
    #[doc(alias = "CU_DEVICE_CPU")]
    pub const CPU: Self = Self(-1);
    /// `CU_DEVICE_INVALID` in C.
    #[doc(alias = "CU_DEVICE_INVALID")]
    pub const INVALID: Self = Self(-2);
}
newtype!(Device, i32);

/// A limit, feature or other property of a device, which [`device_get_attribute()`] reads as an
/// integer.
///
/// The C enum `CUdevice_attribute`.
#[doc(alias("CUdevice_attribute", "CUdevice_attribute_enum"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct DeviceAttribute(u32);
impl DeviceAttribute {
    /// The most threads that one block can have.
    ///
    /// `CU_DEVICE_ATTRIBUTE_MAX_THREADS_PER_BLOCK` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_MAX_THREADS_PER_BLOCK")]
    pub const MAX_THREADS_PER_BLOCK: Self = Self(1);
    /// The largest block along X, in threads.
    ///
    /// `CU_DEVICE_ATTRIBUTE_MAX_BLOCK_DIM_X` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_MAX_BLOCK_DIM_X")]
    pub const MAX_BLOCK_DIM_X: Self = Self(2);
    /// The largest block along Y, in threads.
    ///
    /// `CU_DEVICE_ATTRIBUTE_MAX_BLOCK_DIM_Y` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_MAX_BLOCK_DIM_Y")]
    pub const MAX_BLOCK_DIM_Y: Self = Self(3);
    /// The largest block along Z, in threads.
    ///
    /// `CU_DEVICE_ATTRIBUTE_MAX_BLOCK_DIM_Z` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_MAX_BLOCK_DIM_Z")]
    pub const MAX_BLOCK_DIM_Z: Self = Self(4);
    /// The largest grid along X, in blocks.
    ///
    /// `CU_DEVICE_ATTRIBUTE_MAX_GRID_DIM_X` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_MAX_GRID_DIM_X")]
    pub const MAX_GRID_DIM_X: Self = Self(5);
    /// The largest grid along Y, in blocks.
    ///
    /// `CU_DEVICE_ATTRIBUTE_MAX_GRID_DIM_Y` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_MAX_GRID_DIM_Y")]
    pub const MAX_GRID_DIM_Y: Self = Self(6);
    /// The largest grid along Z, in blocks.
    ///
    /// `CU_DEVICE_ATTRIBUTE_MAX_GRID_DIM_Z` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_MAX_GRID_DIM_Z")]
    pub const MAX_GRID_DIM_Z: Self = Self(7);
    /// How much shared memory a block can use without opting in to more, in bytes.
    ///
    /// `CU_DEVICE_ATTRIBUTE_MAX_SHARED_MEMORY_PER_BLOCK` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_MAX_SHARED_MEMORY_PER_BLOCK")]
    pub const MAX_SHARED_MEMORY_PER_BLOCK: Self = Self(8);
    /// A deprecated name for [`DeviceAttribute::MAX_SHARED_MEMORY_PER_BLOCK`].
    ///
    /// `CU_DEVICE_ATTRIBUTE_SHARED_MEMORY_PER_BLOCK` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_SHARED_MEMORY_PER_BLOCK")]
    pub const SHARED_MEMORY_PER_BLOCK: Self = Self(8);
    /// The room for `__constant__` variables, in bytes.
    ///
    /// `CU_DEVICE_ATTRIBUTE_TOTAL_CONSTANT_MEMORY` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_TOTAL_CONSTANT_MEMORY")]
    pub const TOTAL_CONSTANT_MEMORY: Self = Self(9);
    /// How many threads make up a warp.
    ///
    /// `CU_DEVICE_ATTRIBUTE_WARP_SIZE` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_WARP_SIZE")]
    pub const WARP_SIZE: Self = Self(10);
    /// The largest pitch that a copy accepts, in bytes.
    ///
    /// `CU_DEVICE_ATTRIBUTE_MAX_PITCH` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_MAX_PITCH")]
    pub const MAX_PITCH: Self = Self(11);
    /// How many 32-bit registers a block can use.
    ///
    /// `CU_DEVICE_ATTRIBUTE_MAX_REGISTERS_PER_BLOCK` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_MAX_REGISTERS_PER_BLOCK")]
    pub const MAX_REGISTERS_PER_BLOCK: Self = Self(12);
    /// A deprecated name for [`DeviceAttribute::MAX_REGISTERS_PER_BLOCK`].
    ///
    /// `CU_DEVICE_ATTRIBUTE_REGISTERS_PER_BLOCK` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_REGISTERS_PER_BLOCK")]
    pub const REGISTERS_PER_BLOCK: Self = Self(12);
    /// The usual clock speed, in kilohertz.
    ///
    /// `CU_DEVICE_ATTRIBUTE_CLOCK_RATE` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_CLOCK_RATE")]
    pub const CLOCK_RATE: Self = Self(13);
    /// The alignment that a texture's address needs, in bytes.
    ///
    /// `CU_DEVICE_ATTRIBUTE_TEXTURE_ALIGNMENT` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_TEXTURE_ALIGNMENT")]
    pub const TEXTURE_ALIGNMENT: Self = Self(14);
    /// Whether a copy can overlap a kernel. It is deprecated in favour of
    /// [`DeviceAttribute::ASYNC_ENGINE_COUNT`].
    ///
    /// `CU_DEVICE_ATTRIBUTE_GPU_OVERLAP` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_GPU_OVERLAP")]
    pub const GPU_OVERLAP: Self = Self(15);
    /// `CU_DEVICE_ATTRIBUTE_MULTIPROCESSOR_COUNT` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_MULTIPROCESSOR_COUNT")]
    pub const MULTIPROCESSOR_COUNT: Self = Self(16);
    /// Whether kernels may run only for a limited time.
    ///
    /// `CU_DEVICE_ATTRIBUTE_KERNEL_EXEC_TIMEOUT` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_KERNEL_EXEC_TIMEOUT")]
    pub const KERNEL_EXEC_TIMEOUT: Self = Self(17);
    /// Whether the GPU is an integrated one that uses the host's memory.
    ///
    /// `CU_DEVICE_ATTRIBUTE_INTEGRATED` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_INTEGRATED")]
    pub const INTEGRATED: Self = Self(18);
    /// `CU_DEVICE_ATTRIBUTE_CAN_MAP_HOST_MEMORY` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_CAN_MAP_HOST_MEMORY")]
    pub const CAN_MAP_HOST_MEMORY: Self = Self(19);
    /// Who may create contexts, as a [`ComputeMode`].
    ///
    /// `CU_DEVICE_ATTRIBUTE_COMPUTE_MODE` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_COMPUTE_MODE")]
    pub const COMPUTE_MODE: Self = Self(20);
    /// The widest 1D texture, in elements.
    ///
    /// `CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE1D_WIDTH` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE1D_WIDTH")]
    pub const MAXIMUM_TEXTURE1D_WIDTH: Self = Self(21);
    /// The widest 2D texture, in elements.
    ///
    /// `CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_WIDTH` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_WIDTH")]
    pub const MAXIMUM_TEXTURE2D_WIDTH: Self = Self(22);
    /// The tallest 2D texture, in elements.
    ///
    /// `CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_HEIGHT` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_HEIGHT")]
    pub const MAXIMUM_TEXTURE2D_HEIGHT: Self = Self(23);
    /// The widest 3D texture, in elements.
    ///
    /// `CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE3D_WIDTH` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE3D_WIDTH")]
    pub const MAXIMUM_TEXTURE3D_WIDTH: Self = Self(24);
    /// The tallest 3D texture, in elements.
    ///
    /// `CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE3D_HEIGHT` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE3D_HEIGHT")]
    pub const MAXIMUM_TEXTURE3D_HEIGHT: Self = Self(25);
    /// The deepest 3D texture, in elements.
    ///
    /// `CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE3D_DEPTH` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE3D_DEPTH")]
    pub const MAXIMUM_TEXTURE3D_DEPTH: Self = Self(26);
    /// The widest layered 2D texture, in elements.
    ///
    /// `CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_LAYERED_WIDTH` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_LAYERED_WIDTH")]
    pub const MAXIMUM_TEXTURE2D_LAYERED_WIDTH: Self = Self(27);
    /// The tallest layered 2D texture, in elements.
    ///
    /// `CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_LAYERED_HEIGHT` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_LAYERED_HEIGHT")]
    pub const MAXIMUM_TEXTURE2D_LAYERED_HEIGHT: Self = Self(28);
    /// `CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_LAYERED_LAYERS` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_LAYERED_LAYERS")]
    pub const MAXIMUM_TEXTURE2D_LAYERED_LAYERS: Self = Self(29);
    /// A deprecated name for [`DeviceAttribute::MAXIMUM_TEXTURE2D_LAYERED_WIDTH`].
    ///
    /// `CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_ARRAY_WIDTH` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_ARRAY_WIDTH")]
    pub const MAXIMUM_TEXTURE2D_ARRAY_WIDTH: Self = Self(27);
    /// A deprecated name for [`DeviceAttribute::MAXIMUM_TEXTURE2D_LAYERED_HEIGHT`].
    ///
    /// `CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_ARRAY_HEIGHT` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_ARRAY_HEIGHT")]
    pub const MAXIMUM_TEXTURE2D_ARRAY_HEIGHT: Self = Self(28);
    /// A deprecated name for [`DeviceAttribute::MAXIMUM_TEXTURE2D_LAYERED_LAYERS`].
    ///
    /// `CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_ARRAY_NUMSLICES` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_ARRAY_NUMSLICES")]
    pub const MAXIMUM_TEXTURE2D_ARRAY_NUMSLICES: Self = Self(29);
    /// The alignment that surfaces need, in bytes.
    ///
    /// `CU_DEVICE_ATTRIBUTE_SURFACE_ALIGNMENT` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_SURFACE_ALIGNMENT")]
    pub const SURFACE_ALIGNMENT: Self = Self(30);
    /// Whether several kernels can run at once.
    ///
    /// `CU_DEVICE_ATTRIBUTE_CONCURRENT_KERNELS` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_CONCURRENT_KERNELS")]
    pub const CONCURRENT_KERNELS: Self = Self(31);
    /// `CU_DEVICE_ATTRIBUTE_ECC_ENABLED` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_ECC_ENABLED")]
    pub const ECC_ENABLED: Self = Self(32);
    /// `CU_DEVICE_ATTRIBUTE_PCI_BUS_ID` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_PCI_BUS_ID")]
    pub const PCI_BUS_ID: Self = Self(33);
    /// `CU_DEVICE_ATTRIBUTE_PCI_DEVICE_ID` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_PCI_DEVICE_ID")]
    pub const PCI_DEVICE_ID: Self = Self(34);
    /// Whether the device runs under the TCC driver model.
    ///
    /// `CU_DEVICE_ATTRIBUTE_TCC_DRIVER` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_TCC_DRIVER")]
    pub const TCC_DRIVER: Self = Self(35);
    /// The top speed of the memory clock, in kilohertz.
    ///
    /// `CU_DEVICE_ATTRIBUTE_MEMORY_CLOCK_RATE` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_MEMORY_CLOCK_RATE")]
    pub const MEMORY_CLOCK_RATE: Self = Self(36);
    /// How wide the bus to global memory is, in bits.
    ///
    /// `CU_DEVICE_ATTRIBUTE_GLOBAL_MEMORY_BUS_WIDTH` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_GLOBAL_MEMORY_BUS_WIDTH")]
    pub const GLOBAL_MEMORY_BUS_WIDTH: Self = Self(37);
    /// The capacity of the L2 cache, in bytes.
    ///
    /// `CU_DEVICE_ATTRIBUTE_L2_CACHE_SIZE` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_L2_CACHE_SIZE")]
    pub const L2_CACHE_SIZE: Self = Self(38);
    /// The most threads that can be resident on one multiprocessor.
    ///
    /// `CU_DEVICE_ATTRIBUTE_MAX_THREADS_PER_MULTIPROCESSOR` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_MAX_THREADS_PER_MULTIPROCESSOR")]
    pub const MAX_THREADS_PER_MULTIPROCESSOR: Self = Self(39);
    /// How many asynchronous engines there are, which let copies overlap kernels.
    ///
    /// `CU_DEVICE_ATTRIBUTE_ASYNC_ENGINE_COUNT` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_ASYNC_ENGINE_COUNT")]
    pub const ASYNC_ENGINE_COUNT: Self = Self(40);
    /// Whether the device and the host use one address space.
    ///
    /// `CU_DEVICE_ATTRIBUTE_UNIFIED_ADDRESSING` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_UNIFIED_ADDRESSING")]
    pub const UNIFIED_ADDRESSING: Self = Self(41);
    /// The widest layered 1D texture, in elements.
    ///
    /// `CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE1D_LAYERED_WIDTH` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE1D_LAYERED_WIDTH")]
    pub const MAXIMUM_TEXTURE1D_LAYERED_WIDTH: Self = Self(42);
    /// `CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE1D_LAYERED_LAYERS` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE1D_LAYERED_LAYERS")]
    pub const MAXIMUM_TEXTURE1D_LAYERED_LAYERS: Self = Self(43);
    /// A deprecated attribute that should not be used.
    ///
    /// `CU_DEVICE_ATTRIBUTE_CAN_TEX2D_GATHER` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_CAN_TEX2D_GATHER")]
    pub const CAN_TEX2D_GATHER: Self = Self(44);
    /// The widest 2D texture that allows gather, in elements.
    ///
    /// `CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_GATHER_WIDTH` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_GATHER_WIDTH")]
    pub const MAXIMUM_TEXTURE2D_GATHER_WIDTH: Self = Self(45);
    /// The tallest 2D texture that allows gather, in elements.
    ///
    /// `CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_GATHER_HEIGHT` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_GATHER_HEIGHT")]
    pub const MAXIMUM_TEXTURE2D_GATHER_HEIGHT: Self = Self(46);
    /// The width, in elements, in a second set of limits that a 3D texture may meet instead.
    ///
    /// `CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE3D_WIDTH_ALTERNATE` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE3D_WIDTH_ALTERNATE")]
    pub const MAXIMUM_TEXTURE3D_WIDTH_ALTERNATE: Self = Self(47);
    /// The height, in elements, in a second set of limits that a 3D texture may meet instead.
    ///
    /// `CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE3D_HEIGHT_ALTERNATE` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE3D_HEIGHT_ALTERNATE")]
    pub const MAXIMUM_TEXTURE3D_HEIGHT_ALTERNATE: Self = Self(48);
    /// The depth, in elements, in a second set of limits that a 3D texture may meet instead.
    ///
    /// `CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE3D_DEPTH_ALTERNATE` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE3D_DEPTH_ALTERNATE")]
    pub const MAXIMUM_TEXTURE3D_DEPTH_ALTERNATE: Self = Self(49);
    /// `CU_DEVICE_ATTRIBUTE_PCI_DOMAIN_ID` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_PCI_DOMAIN_ID")]
    pub const PCI_DOMAIN_ID: Self = Self(50);
    /// The alignment that a texture's pitch needs, in bytes.
    ///
    /// `CU_DEVICE_ATTRIBUTE_TEXTURE_PITCH_ALIGNMENT` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_TEXTURE_PITCH_ALIGNMENT")]
    pub const TEXTURE_PITCH_ALIGNMENT: Self = Self(51);
    /// The longest side of a cubemap texture, in elements.
    ///
    /// `CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURECUBEMAP_WIDTH` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURECUBEMAP_WIDTH")]
    pub const MAXIMUM_TEXTURECUBEMAP_WIDTH: Self = Self(52);
    /// The longest side of a layered cubemap texture, in elements.
    ///
    /// `CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURECUBEMAP_LAYERED_WIDTH` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURECUBEMAP_LAYERED_WIDTH")]
    pub const MAXIMUM_TEXTURECUBEMAP_LAYERED_WIDTH: Self = Self(53);
    /// `CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURECUBEMAP_LAYERED_LAYERS` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURECUBEMAP_LAYERED_LAYERS")]
    pub const MAXIMUM_TEXTURECUBEMAP_LAYERED_LAYERS: Self = Self(54);
    /// The widest 1D surface, in elements.
    ///
    /// `CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE1D_WIDTH` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE1D_WIDTH")]
    pub const MAXIMUM_SURFACE1D_WIDTH: Self = Self(55);
    /// The widest 2D surface, in elements.
    ///
    /// `CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE2D_WIDTH` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE2D_WIDTH")]
    pub const MAXIMUM_SURFACE2D_WIDTH: Self = Self(56);
    /// The tallest 2D surface, in elements.
    ///
    /// `CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE2D_HEIGHT` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE2D_HEIGHT")]
    pub const MAXIMUM_SURFACE2D_HEIGHT: Self = Self(57);
    /// The widest 3D surface, in elements.
    ///
    /// `CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE3D_WIDTH` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE3D_WIDTH")]
    pub const MAXIMUM_SURFACE3D_WIDTH: Self = Self(58);
    /// The tallest 3D surface, in elements.
    ///
    /// `CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE3D_HEIGHT` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE3D_HEIGHT")]
    pub const MAXIMUM_SURFACE3D_HEIGHT: Self = Self(59);
    /// The deepest 3D surface, in elements.
    ///
    /// `CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE3D_DEPTH` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE3D_DEPTH")]
    pub const MAXIMUM_SURFACE3D_DEPTH: Self = Self(60);
    /// The widest layered 1D surface, in elements.
    ///
    /// `CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE1D_LAYERED_WIDTH` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE1D_LAYERED_WIDTH")]
    pub const MAXIMUM_SURFACE1D_LAYERED_WIDTH: Self = Self(61);
    /// `CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE1D_LAYERED_LAYERS` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE1D_LAYERED_LAYERS")]
    pub const MAXIMUM_SURFACE1D_LAYERED_LAYERS: Self = Self(62);
    /// The widest layered 2D surface, in elements.
    ///
    /// `CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE2D_LAYERED_WIDTH` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE2D_LAYERED_WIDTH")]
    pub const MAXIMUM_SURFACE2D_LAYERED_WIDTH: Self = Self(63);
    /// The tallest layered 2D surface, in elements.
    ///
    /// `CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE2D_LAYERED_HEIGHT` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE2D_LAYERED_HEIGHT")]
    pub const MAXIMUM_SURFACE2D_LAYERED_HEIGHT: Self = Self(64);
    /// `CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE2D_LAYERED_LAYERS` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE2D_LAYERED_LAYERS")]
    pub const MAXIMUM_SURFACE2D_LAYERED_LAYERS: Self = Self(65);
    /// The longest side of a cubemap surface, in elements.
    ///
    /// `CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACECUBEMAP_WIDTH` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACECUBEMAP_WIDTH")]
    pub const MAXIMUM_SURFACECUBEMAP_WIDTH: Self = Self(66);
    /// The longest side of a layered cubemap surface, in elements.
    ///
    /// `CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACECUBEMAP_LAYERED_WIDTH` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACECUBEMAP_LAYERED_WIDTH")]
    pub const MAXIMUM_SURFACECUBEMAP_LAYERED_WIDTH: Self = Self(67);
    /// `CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACECUBEMAP_LAYERED_LAYERS` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACECUBEMAP_LAYERED_LAYERS")]
    pub const MAXIMUM_SURFACECUBEMAP_LAYERED_LAYERS: Self = Self(68);
    /// A deprecated limit. Call [`device_get_texture_1d_linear_max_width()`] instead.
    ///
    /// `CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE1D_LINEAR_WIDTH` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE1D_LINEAR_WIDTH")]
    pub const MAXIMUM_TEXTURE1D_LINEAR_WIDTH: Self = Self(69);
    /// The widest 2D texture over pitched memory, in elements.
    ///
    /// `CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_LINEAR_WIDTH` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_LINEAR_WIDTH")]
    pub const MAXIMUM_TEXTURE2D_LINEAR_WIDTH: Self = Self(70);
    /// The tallest 2D texture over pitched memory, in elements.
    ///
    /// `CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_LINEAR_HEIGHT` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_LINEAR_HEIGHT")]
    pub const MAXIMUM_TEXTURE2D_LINEAR_HEIGHT: Self = Self(71);
    /// The largest pitch of a 2D texture over pitched memory, in bytes.
    ///
    /// `CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_LINEAR_PITCH` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_LINEAR_PITCH")]
    pub const MAXIMUM_TEXTURE2D_LINEAR_PITCH: Self = Self(72);
    /// The widest mipmapped 2D texture, in elements.
    ///
    /// `CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_MIPMAPPED_WIDTH` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_MIPMAPPED_WIDTH")]
    pub const MAXIMUM_TEXTURE2D_MIPMAPPED_WIDTH: Self = Self(73);
    /// The tallest mipmapped 2D texture, in elements.
    ///
    /// `CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_MIPMAPPED_HEIGHT` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_MIPMAPPED_HEIGHT")]
    pub const MAXIMUM_TEXTURE2D_MIPMAPPED_HEIGHT: Self = Self(74);
    /// `CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR")]
    pub const COMPUTE_CAPABILITY_MAJOR: Self = Self(75);
    /// `CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR")]
    pub const COMPUTE_CAPABILITY_MINOR: Self = Self(76);
    /// The widest mipmapped 1D texture, in elements.
    ///
    /// `CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE1D_MIPMAPPED_WIDTH` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE1D_MIPMAPPED_WIDTH")]
    pub const MAXIMUM_TEXTURE1D_MIPMAPPED_WIDTH: Self = Self(77);
    /// `CU_DEVICE_ATTRIBUTE_STREAM_PRIORITIES_SUPPORTED` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_STREAM_PRIORITIES_SUPPORTED")]
    pub const STREAM_PRIORITIES_SUPPORTED: Self = Self(78);
    /// Whether the L1 cache can hold global memory.
    ///
    /// `CU_DEVICE_ATTRIBUTE_GLOBAL_L1_CACHE_SUPPORTED` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_GLOBAL_L1_CACHE_SUPPORTED")]
    pub const GLOBAL_L1_CACHE_SUPPORTED: Self = Self(79);
    /// Whether the L1 cache can hold local memory.
    ///
    /// `CU_DEVICE_ATTRIBUTE_LOCAL_L1_CACHE_SUPPORTED` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_LOCAL_L1_CACHE_SUPPORTED")]
    pub const LOCAL_L1_CACHE_SUPPORTED: Self = Self(80);
    /// How much shared memory one multiprocessor can offer, in bytes.
    ///
    /// `CU_DEVICE_ATTRIBUTE_MAX_SHARED_MEMORY_PER_MULTIPROCESSOR` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_MAX_SHARED_MEMORY_PER_MULTIPROCESSOR")]
    pub const MAX_SHARED_MEMORY_PER_MULTIPROCESSOR: Self = Self(81);
    /// How many 32-bit registers one multiprocessor offers.
    ///
    /// `CU_DEVICE_ATTRIBUTE_MAX_REGISTERS_PER_MULTIPROCESSOR` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_MAX_REGISTERS_PER_MULTIPROCESSOR")]
    pub const MAX_REGISTERS_PER_MULTIPROCESSOR: Self = Self(82);
    /// Whether managed memory can be allocated for the device.
    ///
    /// `CU_DEVICE_ATTRIBUTE_MANAGED_MEMORY` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_MANAGED_MEMORY")]
    pub const MANAGED_MEMORY: Self = Self(83);
    /// Whether the device shares its board with other GPUs.
    ///
    /// `CU_DEVICE_ATTRIBUTE_MULTI_GPU_BOARD` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_MULTI_GPU_BOARD")]
    pub const MULTI_GPU_BOARD: Self = Self(84);
    /// An ID that the GPUs of one board have in common.
    ///
    /// `CU_DEVICE_ATTRIBUTE_MULTI_GPU_BOARD_GROUP_ID` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_MULTI_GPU_BOARD_GROUP_ID")]
    pub const MULTI_GPU_BOARD_GROUP_ID: Self = Self(85);
    /// Whether every atomic operation works natively over the link to the host.
    ///
    /// `CU_DEVICE_ATTRIBUTE_HOST_NATIVE_ATOMIC_SUPPORTED` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_HOST_NATIVE_ATOMIC_SUPPORTED")]
    pub const HOST_NATIVE_ATOMIC_SUPPORTED: Self = Self(86);
    /// How many times faster single-precision arithmetic is than double.
    ///
    /// `CU_DEVICE_ATTRIBUTE_SINGLE_TO_DOUBLE_PRECISION_PERF_RATIO` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_SINGLE_TO_DOUBLE_PRECISION_PERF_RATIO")]
    pub const SINGLE_TO_DOUBLE_PRECISION_PERF_RATIO: Self = Self(87);
    /// Whether the device has coherent access to ordinary host memory that was never registered.
    ///
    /// `CU_DEVICE_ATTRIBUTE_PAGEABLE_MEMORY_ACCESS` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_PAGEABLE_MEMORY_ACCESS")]
    pub const PAGEABLE_MEMORY_ACCESS: Self = Self(88);
    /// Whether the device and the CPU can use managed memory coherently at the same time.
    ///
    /// `CU_DEVICE_ATTRIBUTE_CONCURRENT_MANAGED_ACCESS` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_CONCURRENT_MANAGED_ACCESS")]
    pub const CONCURRENT_MANAGED_ACCESS: Self = Self(89);
    /// `CU_DEVICE_ATTRIBUTE_COMPUTE_PREEMPTION_SUPPORTED` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_COMPUTE_PREEMPTION_SUPPORTED")]
    pub const COMPUTE_PREEMPTION_SUPPORTED: Self = Self(90);
    /// Whether the host's address for registered memory also works on the device.
    ///
    /// `CU_DEVICE_ATTRIBUTE_CAN_USE_HOST_POINTER_FOR_REGISTERED_MEM` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_CAN_USE_HOST_POINTER_FOR_REGISTERED_MEM")]
    pub const CAN_USE_HOST_POINTER_FOR_REGISTERED_MEM: Self = Self(91);
    /// Whether the deprecated first version of stream memory operations works.
    ///
    /// `CU_DEVICE_ATTRIBUTE_CAN_USE_STREAM_MEM_OPS_V1` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_CAN_USE_STREAM_MEM_OPS_V1")]
    pub const CAN_USE_STREAM_MEM_OPS_V1: Self = Self(92);
    /// Whether the deprecated first version of stream memory operations handles 64-bit values.
    ///
    /// `CU_DEVICE_ATTRIBUTE_CAN_USE_64_BIT_STREAM_MEM_OPS_V1` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_CAN_USE_64_BIT_STREAM_MEM_OPS_V1")]
    pub const CAN_USE_64_BIT_STREAM_MEM_OPS_V1: Self = Self(93);
    /// Whether the deprecated first version of stream memory operations accepts
    /// [`StreamWaitValueFlags::NOR`].
    ///
    /// `CU_DEVICE_ATTRIBUTE_CAN_USE_STREAM_WAIT_VALUE_NOR_V1` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_CAN_USE_STREAM_WAIT_VALUE_NOR_V1")]
    pub const CAN_USE_STREAM_WAIT_VALUE_NOR_V1: Self = Self(94);
    /// Whether [`launch_cooperative_kernel()`] works.
    ///
    /// `CU_DEVICE_ATTRIBUTE_COOPERATIVE_LAUNCH` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_COOPERATIVE_LAUNCH")]
    pub const COOPERATIVE_LAUNCH: Self = Self(95);
    /// A deprecated attribute for cooperative launches that span devices.
    ///
    /// `CU_DEVICE_ATTRIBUTE_COOPERATIVE_MULTI_DEVICE_LAUNCH` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_COOPERATIVE_MULTI_DEVICE_LAUNCH")]
    pub const COOPERATIVE_MULTI_DEVICE_LAUNCH: Self = Self(96);
    /// How much shared memory a block can use after opting in, in bytes. Other devices may not offer
    /// as much.
    ///
    /// `CU_DEVICE_ATTRIBUTE_MAX_SHARED_MEMORY_PER_BLOCK_OPTIN` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_MAX_SHARED_MEMORY_PER_BLOCK_OPTIN")]
    pub const MAX_SHARED_MEMORY_PER_BLOCK_OPTIN: Self = Self(97);
    /// Whether [`StreamWaitValueFlags::FLUSH`] and [`StreamBatchMemOpType::FLUSH_REMOTE_WRITES`]
    /// work.
    ///
    /// `CU_DEVICE_ATTRIBUTE_CAN_FLUSH_REMOTE_WRITES` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_CAN_FLUSH_REMOTE_WRITES")]
    pub const CAN_FLUSH_REMOTE_WRITES: Self = Self(98);
    /// `CU_DEVICE_ATTRIBUTE_HOST_REGISTER_SUPPORTED` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_HOST_REGISTER_SUPPORTED")]
    pub const HOST_REGISTER_SUPPORTED: Self = Self(99);
    /// `CU_DEVICE_ATTRIBUTE_PAGEABLE_MEMORY_ACCESS_USES_HOST_PAGE_TABLES` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_PAGEABLE_MEMORY_ACCESS_USES_HOST_PAGE_TABLES")]
    pub const PAGEABLE_MEMORY_ACCESS_USES_HOST_PAGE_TABLES: Self = Self(100);
    /// Whether the host can use managed memory while it stays on the device.
    ///
    /// `CU_DEVICE_ATTRIBUTE_DIRECT_MANAGED_MEM_ACCESS_FROM_HOST` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_DIRECT_MANAGED_MEM_ACCESS_FROM_HOST")]
    pub const DIRECT_MANAGED_MEM_ACCESS_FROM_HOST: Self = Self(101);
    /// A deprecated name for [`DeviceAttribute::VIRTUAL_MEMORY_MANAGEMENT_SUPPORTED`].
    ///
    /// `CU_DEVICE_ATTRIBUTE_VIRTUAL_ADDRESS_MANAGEMENT_SUPPORTED` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_VIRTUAL_ADDRESS_MANAGEMENT_SUPPORTED")]
    pub const VIRTUAL_ADDRESS_MANAGEMENT_SUPPORTED: Self = Self(102);
    /// Whether [`mem_create()`], [`mem_map()`] and the other virtual memory calls work.
    ///
    /// `CU_DEVICE_ATTRIBUTE_VIRTUAL_MEMORY_MANAGEMENT_SUPPORTED` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_VIRTUAL_MEMORY_MANAGEMENT_SUPPORTED")]
    pub const VIRTUAL_MEMORY_MANAGEMENT_SUPPORTED: Self = Self(102);
    /// Whether memory from [`mem_create()`] can be exported as a file descriptor.
    ///
    /// `CU_DEVICE_ATTRIBUTE_HANDLE_TYPE_POSIX_FILE_DESCRIPTOR_SUPPORTED` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_HANDLE_TYPE_POSIX_FILE_DESCRIPTOR_SUPPORTED")]
    pub const HANDLE_TYPE_POSIX_FILE_DESCRIPTOR_SUPPORTED: Self = Self(103);
    /// Whether memory from [`mem_create()`] can be exported as a Windows NT handle.
    ///
    /// `CU_DEVICE_ATTRIBUTE_HANDLE_TYPE_WIN32_HANDLE_SUPPORTED` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_HANDLE_TYPE_WIN32_HANDLE_SUPPORTED")]
    pub const HANDLE_TYPE_WIN32_HANDLE_SUPPORTED: Self = Self(104);
    /// Whether memory from [`mem_create()`] can be exported as a Windows KMT handle.
    ///
    /// `CU_DEVICE_ATTRIBUTE_HANDLE_TYPE_WIN32_KMT_HANDLE_SUPPORTED` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_HANDLE_TYPE_WIN32_KMT_HANDLE_SUPPORTED")]
    pub const HANDLE_TYPE_WIN32_KMT_HANDLE_SUPPORTED: Self = Self(105);
    /// `CU_DEVICE_ATTRIBUTE_MAX_BLOCKS_PER_MULTIPROCESSOR` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_MAX_BLOCKS_PER_MULTIPROCESSOR")]
    pub const MAX_BLOCKS_PER_MULTIPROCESSOR: Self = Self(106);
    /// Whether the device can compress memory.
    ///
    /// `CU_DEVICE_ATTRIBUTE_GENERIC_COMPRESSION_SUPPORTED` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_GENERIC_COMPRESSION_SUPPORTED")]
    pub const GENERIC_COMPRESSION_SUPPORTED: Self = Self(107);
    /// How much of the L2 cache can be set aside for persisting data, in bytes.
    ///
    /// `CU_DEVICE_ATTRIBUTE_MAX_PERSISTING_L2_CACHE_SIZE` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_MAX_PERSISTING_L2_CACHE_SIZE")]
    pub const MAX_PERSISTING_L2_CACHE_SIZE: Self = Self(108);
    /// The longest [`AccessPolicyWindow`], in bytes.
    ///
    /// `CU_DEVICE_ATTRIBUTE_MAX_ACCESS_POLICY_WINDOW_SIZE` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_MAX_ACCESS_POLICY_WINDOW_SIZE")]
    pub const MAX_ACCESS_POLICY_WINDOW_SIZE: Self = Self(109);
    /// Whether [`mem_create()`] accepts a request for GPUDirect RDMA memory.
    ///
    /// `CU_DEVICE_ATTRIBUTE_GPU_DIRECT_RDMA_WITH_CUDA_VMM_SUPPORTED` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_GPU_DIRECT_RDMA_WITH_CUDA_VMM_SUPPORTED")]
    pub const GPU_DIRECT_RDMA_WITH_CUDA_VMM_SUPPORTED: Self = Self(110);
    /// How much shared memory the driver keeps for itself in each block, in bytes.
    ///
    /// `CU_DEVICE_ATTRIBUTE_RESERVED_SHARED_MEMORY_PER_BLOCK` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_RESERVED_SHARED_MEMORY_PER_BLOCK")]
    pub const RESERVED_SHARED_MEMORY_PER_BLOCK: Self = Self(111);
    /// `CU_DEVICE_ATTRIBUTE_SPARSE_CUDA_ARRAY_SUPPORTED` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_SPARSE_CUDA_ARRAY_SUPPORTED")]
    pub const SPARSE_CUDA_ARRAY_SUPPORTED: Self = Self(112);
    /// Whether [`mem_host_register()`] can register memory that the GPU may only read.
    ///
    /// `CU_DEVICE_ATTRIBUTE_READ_ONLY_HOST_REGISTER_SUPPORTED` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_READ_ONLY_HOST_REGISTER_SUPPORTED")]
    pub const READ_ONLY_HOST_REGISTER_SUPPORTED: Self = Self(113);
    /// `CU_DEVICE_ATTRIBUTE_TIMELINE_SEMAPHORE_INTEROP_SUPPORTED` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_TIMELINE_SEMAPHORE_INTEROP_SUPPORTED")]
    pub const TIMELINE_SEMAPHORE_INTEROP_SUPPORTED: Self = Self(114);
    /// Whether [`mem_alloc_async()`] and memory pools work.
    ///
    /// `CU_DEVICE_ATTRIBUTE_MEMORY_POOLS_SUPPORTED` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_MEMORY_POOLS_SUPPORTED")]
    pub const MEMORY_POOLS_SUPPORTED: Self = Self(115);
    /// `CU_DEVICE_ATTRIBUTE_GPU_DIRECT_RDMA_SUPPORTED` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_GPU_DIRECT_RDMA_SUPPORTED")]
    pub const GPU_DIRECT_RDMA_SUPPORTED: Self = Self(116);
    /// The ways to flush GPUDirect RDMA writes, as a mask of [`FlushGpuDirectRdmaWritesOptions`].
    ///
    /// `CU_DEVICE_ATTRIBUTE_GPU_DIRECT_RDMA_FLUSH_WRITES_OPTIONS` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_GPU_DIRECT_RDMA_FLUSH_WRITES_OPTIONS")]
    pub const GPU_DIRECT_RDMA_FLUSH_WRITES_OPTIONS: Self = Self(117);
    /// Who can read GPUDirect RDMA writes without a flush, as a [`GpuDirectRdmaWritesOrdering`].
    ///
    /// `CU_DEVICE_ATTRIBUTE_GPU_DIRECT_RDMA_WRITES_ORDERING` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_GPU_DIRECT_RDMA_WRITES_ORDERING")]
    pub const GPU_DIRECT_RDMA_WRITES_ORDERING: Self = Self(118);
    /// The kinds of handle through which memory pools can be shared between processes.
    ///
    /// `CU_DEVICE_ATTRIBUTE_MEMPOOL_SUPPORTED_HANDLE_TYPES` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_MEMPOOL_SUPPORTED_HANDLE_TYPES")]
    pub const MEMPOOL_SUPPORTED_HANDLE_TYPES: Self = Self(119);
    /// Whether kernels can be launched in thread block clusters.
    ///
    /// `CU_DEVICE_ATTRIBUTE_CLUSTER_LAUNCH` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_CLUSTER_LAUNCH")]
    pub const CLUSTER_LAUNCH: Self = Self(120);
    /// `CU_DEVICE_ATTRIBUTE_DEFERRED_MAPPING_CUDA_ARRAY_SUPPORTED` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_DEFERRED_MAPPING_CUDA_ARRAY_SUPPORTED")]
    pub const DEFERRED_MAPPING_CUDA_ARRAY_SUPPORTED: Self = Self(121);
    /// `CU_DEVICE_ATTRIBUTE_CAN_USE_64_BIT_STREAM_MEM_OPS` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_CAN_USE_64_BIT_STREAM_MEM_OPS")]
    pub const CAN_USE_64_BIT_STREAM_MEM_OPS: Self = Self(122);
    /// `CU_DEVICE_ATTRIBUTE_CAN_USE_STREAM_WAIT_VALUE_NOR` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_CAN_USE_STREAM_WAIT_VALUE_NOR")]
    pub const CAN_USE_STREAM_WAIT_VALUE_NOR: Self = Self(123);
    /// `CU_DEVICE_ATTRIBUTE_DMA_BUF_SUPPORTED` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_DMA_BUF_SUPPORTED")]
    pub const DMA_BUF_SUPPORTED: Self = Self(124);
    /// `CU_DEVICE_ATTRIBUTE_IPC_EVENT_SUPPORTED` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_IPC_EVENT_SUPPORTED")]
    pub const IPC_EVENT_SUPPORTED: Self = Self(125);
    /// How many memory synchronisation domains there are.
    ///
    /// `CU_DEVICE_ATTRIBUTE_MEM_SYNC_DOMAIN_COUNT` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_MEM_SYNC_DOMAIN_COUNT")]
    pub const MEM_SYNC_DOMAIN_COUNT: Self = Self(126);
    /// `CU_DEVICE_ATTRIBUTE_TENSOR_MAP_ACCESS_SUPPORTED` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_TENSOR_MAP_ACCESS_SUPPORTED")]
    pub const TENSOR_MAP_ACCESS_SUPPORTED: Self = Self(127);
    /// Whether memory can be exported as a fabric handle.
    ///
    /// `CU_DEVICE_ATTRIBUTE_HANDLE_TYPE_FABRIC_SUPPORTED` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_HANDLE_TYPE_FABRIC_SUPPORTED")]
    pub const HANDLE_TYPE_FABRIC_SUPPORTED: Self = Self(128);
    /// `CU_DEVICE_ATTRIBUTE_UNIFIED_FUNCTION_POINTERS` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_UNIFIED_FUNCTION_POINTERS")]
    pub const UNIFIED_FUNCTION_POINTERS: Self = Self(129);
    /// Whether the GPU is a NUMA node, as a [`DeviceNumaConfig`].
    ///
    /// `CU_DEVICE_ATTRIBUTE_NUMA_CONFIG` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_NUMA_CONFIG")]
    pub const NUMA_CONFIG: Self = Self(130);
    /// The NUMA node that the GPU's own memory forms.
    ///
    /// `CU_DEVICE_ATTRIBUTE_NUMA_ID` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_NUMA_ID")]
    pub const NUMA_ID: Self = Self(131);
    /// Whether multicast and reductions through a switch work.
    ///
    /// `CU_DEVICE_ATTRIBUTE_MULTICAST_SUPPORTED` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_MULTICAST_SUPPORTED")]
    pub const MULTICAST_SUPPORTED: Self = Self(132);
    /// Whether the device's contexts are shared through the Multi-Process Service.
    ///
    /// `CU_DEVICE_ATTRIBUTE_MPS_ENABLED` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_MPS_ENABLED")]
    pub const MPS_ENABLED: Self = Self(133);
    /// The nearest NUMA node of the host, or -1 on a system without NUMA.
    ///
    /// `CU_DEVICE_ATTRIBUTE_HOST_NUMA_ID` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_HOST_NUMA_ID")]
    pub const HOST_NUMA_ID: Self = Self(134);
    /// Whether CUDA in Graphics contexts work with Direct3D 12.
    ///
    /// `CU_DEVICE_ATTRIBUTE_D3D12_CIG_SUPPORTED` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_D3D12_CIG_SUPPORTED")]
    pub const D3D12_CIG_SUPPORTED: Self = Self(135);
    /// The formats that the device can decompress, as a mask of [`MemDecompressAlgorithm`].
    ///
    /// `CU_DEVICE_ATTRIBUTE_MEM_DECOMPRESS_ALGORITHM_MASK` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_MEM_DECOMPRESS_ALGORITHM_MASK")]
    pub const MEM_DECOMPRESS_ALGORITHM_MASK: Self = Self(136);
    /// The size limit of one decompression, in bytes.
    ///
    /// `CU_DEVICE_ATTRIBUTE_MEM_DECOMPRESS_MAXIMUM_LENGTH` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_MEM_DECOMPRESS_MAXIMUM_LENGTH")]
    pub const MEM_DECOMPRESS_MAXIMUM_LENGTH: Self = Self(137);
    /// Whether CUDA in Graphics contexts work with Vulkan.
    ///
    /// `CU_DEVICE_ATTRIBUTE_VULKAN_CIG_SUPPORTED` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_VULKAN_CIG_SUPPORTED")]
    pub const VULKAN_CIG_SUPPORTED: Self = Self(138);
    /// The PCI device and vendor IDs, of 16 bits each, packed into one value.
    ///
    /// `CU_DEVICE_ATTRIBUTE_GPU_PCI_DEVICE_ID` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_GPU_PCI_DEVICE_ID")]
    pub const GPU_PCI_DEVICE_ID: Self = Self(139);
    /// The PCI subsystem and subsystem vendor IDs, of 16 bits each, packed into one value.
    ///
    /// `CU_DEVICE_ATTRIBUTE_GPU_PCI_SUBSYSTEM_ID` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_GPU_PCI_SUBSYSTEM_ID")]
    pub const GPU_PCI_SUBSYSTEM_ID: Self = Self(140);
    /// Whether the virtual memory calls can place memory on a NUMA node of the host.
    ///
    /// `CU_DEVICE_ATTRIBUTE_HOST_NUMA_VIRTUAL_MEMORY_MANAGEMENT_SUPPORTED` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_HOST_NUMA_VIRTUAL_MEMORY_MANAGEMENT_SUPPORTED")]
    pub const HOST_NUMA_VIRTUAL_MEMORY_MANAGEMENT_SUPPORTED: Self = Self(141);
    /// Whether a memory pool can live on a NUMA node of the host.
    ///
    /// `CU_DEVICE_ATTRIBUTE_HOST_NUMA_MEMORY_POOLS_SUPPORTED` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_HOST_NUMA_MEMORY_POOLS_SUPPORTED")]
    pub const HOST_NUMA_MEMORY_POOLS_SUPPORTED: Self = Self(142);
    /// Whether memory on a host NUMA node can be shared with processes on other machines.
    ///
    /// `CU_DEVICE_ATTRIBUTE_HOST_NUMA_MULTINODE_IPC_SUPPORTED` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_HOST_NUMA_MULTINODE_IPC_SUPPORTED")]
    pub const HOST_NUMA_MULTINODE_IPC_SUPPORTED: Self = Self(143);
    /// Whether a memory pool can live in host memory.
    ///
    /// `CU_DEVICE_ATTRIBUTE_HOST_MEMORY_POOLS_SUPPORTED` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_HOST_MEMORY_POOLS_SUPPORTED")]
    pub const HOST_MEMORY_POOLS_SUPPORTED: Self = Self(144);
    /// Whether the virtual memory calls can place memory on the host.
    ///
    /// `CU_DEVICE_ATTRIBUTE_HOST_VIRTUAL_MEMORY_MANAGEMENT_SUPPORTED` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_HOST_VIRTUAL_MEMORY_MANAGEMENT_SUPPORTED")]
    pub const HOST_VIRTUAL_MEMORY_MANAGEMENT_SUPPORTED: Self = Self(145);
    /// Whether page-locked host memory can be shared as a `dma_buf`.
    ///
    /// `CU_DEVICE_ATTRIBUTE_HOST_ALLOC_DMA_BUF_SUPPORTED` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_HOST_ALLOC_DMA_BUF_SUPPORTED")]
    pub const HOST_ALLOC_DMA_BUF_SUPPORTED: Self = Self(146);
    /// Whether some atomic operations, but not all, work natively over the link to the host.
    ///
    /// `CU_DEVICE_ATTRIBUTE_ONLY_PARTIAL_HOST_NATIVE_ATOMIC_SUPPORTED` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_ONLY_PARTIAL_HOST_NATIVE_ATOMIC_SUPPORTED")]
    pub const ONLY_PARTIAL_HOST_NATIVE_ATOMIC_SUPPORTED: Self = Self(147);
    /// Whether [`stream_batch_mem_op()`] can do atomic reductions.
    ///
    /// `CU_DEVICE_ATTRIBUTE_ATOMIC_REDUCTION_SUPPORTED` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_ATOMIC_REDUCTION_SUPPORTED")]
    pub const ATOMIC_REDUCTION_SUPPORTED: Self = Self(148);
    /// `CU_DEVICE_ATTRIBUTE_LOCALITY_DOMAIN_COUNT` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_LOCALITY_DOMAIN_COUNT")]
    pub const LOCALITY_DOMAIN_COUNT: Self = Self(149);
    /// How much shared memory a block can use in an oversized configuration, in bytes.
    ///
    /// `CU_DEVICE_ATTRIBUTE_MAX_OVERSIZED_SHARED_MEMORY_PER_BLOCK` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_MAX_OVERSIZED_SHARED_MEMORY_PER_BLOCK")]
    pub const MAX_OVERSIZED_SHARED_MEMORY_PER_BLOCK: Self = Self(150);
    /// Whether [`stream_begin_capture_to_cig()`] works with Direct3D 12.
    ///
    /// `CU_DEVICE_ATTRIBUTE_D3D12_CIG_STREAMS_SUPPORTED` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_D3D12_CIG_STREAMS_SUPPORTED")]
    pub const D3D12_CIG_STREAMS_SUPPORTED: Self = Self(151);
    /// Whether a `dma_buf` descriptor for device memory can be mapped with `mmap`.
    ///
    /// `CU_DEVICE_ATTRIBUTE_DMA_BUF_MMAP_SUPPORTED` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_DMA_BUF_MMAP_SUPPORTED")]
    pub const DMA_BUF_MMAP_SUPPORTED: Self = Self(152);
    /// `CU_DEVICE_ATTRIBUTE_LOGICAL_ENDPOINT_UNICAST_SUPPORTED` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_LOGICAL_ENDPOINT_UNICAST_SUPPORTED")]
    pub const LOGICAL_ENDPOINT_UNICAST_SUPPORTED: Self = Self(153);
    /// `CU_DEVICE_ATTRIBUTE_LOGICAL_ENDPOINT_MULTICAST_SUPPORTED` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_LOGICAL_ENDPOINT_MULTICAST_SUPPORTED")]
    pub const LOGICAL_ENDPOINT_MULTICAST_SUPPORTED: Self = Self(154);
    /// `CU_DEVICE_ATTRIBUTE_LOGICAL_ENDPOINT_COUNTED_OPS_SUPPORTED` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_LOGICAL_ENDPOINT_COUNTED_OPS_SUPPORTED")]
    pub const LOGICAL_ENDPOINT_COUNTED_OPS_SUPPORTED: Self = Self(155);
    /// `CU_DEVICE_ATTRIBUTE_LOGICAL_ENDPOINT_UNICAST_ACCESS_ON_OWNER_DEVICE_SUPPORTED` in C.
    #[doc(
        alias = "CU_DEVICE_ATTRIBUTE_LOGICAL_ENDPOINT_UNICAST_ACCESS_ON_OWNER_DEVICE_SUPPORTED"
    )]
    pub const LOGICAL_ENDPOINT_UNICAST_ACCESS_ON_OWNER_DEVICE_SUPPORTED: Self = Self(
        156,
    );
    /// How many multiprocessors each locality domain has.
    ///
    /// `CU_DEVICE_ATTRIBUTE_LOCALITY_DOMAIN_MULTIPROCESSOR_COUNT` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_LOCALITY_DOMAIN_MULTIPROCESSOR_COUNT")]
    pub const LOCALITY_DOMAIN_MULTIPROCESSOR_COUNT: Self = Self(157);
    /// The kinds of handle through which logical endpoints can be shared between processes.
    ///
    /// `CU_DEVICE_ATTRIBUTE_LOGICAL_ENDPOINT_SUPPORTED_HANDLE_TYPES` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_LOGICAL_ENDPOINT_SUPPORTED_HANDLE_TYPES")]
    pub const LOGICAL_ENDPOINT_SUPPORTED_HANDLE_TYPES: Self = Self(158);
    /// Whether [`stream_begin_capture_to_cig()`] works with Vulkan.
    ///
    /// `CU_DEVICE_ATTRIBUTE_VULKAN_CIG_STREAMS_SUPPORTED` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_VULKAN_CIG_STREAMS_SUPPORTED")]
    pub const VULKAN_CIG_STREAMS_SUPPORTED: Self = Self(159);
    /// How many contiguous, accessible bytes must back a tensor map of the large class. It is `INT_MAX`
    /// where the class makes no difference.
    ///
    /// `CU_DEVICE_ATTRIBUTE_TENSOR_MAP_LARGE_TENSOR_MIN_SIZE` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_TENSOR_MAP_LARGE_TENSOR_MIN_SIZE")]
    pub const TENSOR_MAP_LARGE_TENSOR_MIN_SIZE: Self = Self(160);
    /// Whether the default GPUDirect RDMA path can reach memory that is tied to a locality domain.
    ///
    /// `CU_DEVICE_ATTRIBUTE_GPU_DIRECT_RDMA_WITH_LOCALIZED_MEMORY_SUPPORTED` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_GPU_DIRECT_RDMA_WITH_LOCALIZED_MEMORY_SUPPORTED")]
    pub const GPU_DIRECT_RDMA_WITH_LOCALIZED_MEMORY_SUPPORTED: Self = Self(161);
    /// `CU_DEVICE_ATTRIBUTE_MAX` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_MAX")]
    pub const MAX: Self = Self(162);
}
enumeration!(
    DeviceAttribute, u32, [MAX_THREADS_PER_BLOCK = 1, MAX_BLOCK_DIM_X = 2,
    MAX_BLOCK_DIM_Y = 3, MAX_BLOCK_DIM_Z = 4, MAX_GRID_DIM_X = 5, MAX_GRID_DIM_Y = 6,
    MAX_GRID_DIM_Z = 7, MAX_SHARED_MEMORY_PER_BLOCK = 8, SHARED_MEMORY_PER_BLOCK = 8,
    TOTAL_CONSTANT_MEMORY = 9, WARP_SIZE = 10, MAX_PITCH = 11, MAX_REGISTERS_PER_BLOCK =
    12, REGISTERS_PER_BLOCK = 12, CLOCK_RATE = 13, TEXTURE_ALIGNMENT = 14, GPU_OVERLAP =
    15, MULTIPROCESSOR_COUNT = 16, KERNEL_EXEC_TIMEOUT = 17, INTEGRATED = 18,
    CAN_MAP_HOST_MEMORY = 19, COMPUTE_MODE = 20, MAXIMUM_TEXTURE1D_WIDTH = 21,
    MAXIMUM_TEXTURE2D_WIDTH = 22, MAXIMUM_TEXTURE2D_HEIGHT = 23, MAXIMUM_TEXTURE3D_WIDTH
    = 24, MAXIMUM_TEXTURE3D_HEIGHT = 25, MAXIMUM_TEXTURE3D_DEPTH = 26,
    MAXIMUM_TEXTURE2D_LAYERED_WIDTH = 27, MAXIMUM_TEXTURE2D_LAYERED_HEIGHT = 28,
    MAXIMUM_TEXTURE2D_LAYERED_LAYERS = 29, MAXIMUM_TEXTURE2D_ARRAY_WIDTH = 27,
    MAXIMUM_TEXTURE2D_ARRAY_HEIGHT = 28, MAXIMUM_TEXTURE2D_ARRAY_NUMSLICES = 29,
    SURFACE_ALIGNMENT = 30, CONCURRENT_KERNELS = 31, ECC_ENABLED = 32, PCI_BUS_ID = 33,
    PCI_DEVICE_ID = 34, TCC_DRIVER = 35, MEMORY_CLOCK_RATE = 36, GLOBAL_MEMORY_BUS_WIDTH
    = 37, L2_CACHE_SIZE = 38, MAX_THREADS_PER_MULTIPROCESSOR = 39, ASYNC_ENGINE_COUNT =
    40, UNIFIED_ADDRESSING = 41, MAXIMUM_TEXTURE1D_LAYERED_WIDTH = 42,
    MAXIMUM_TEXTURE1D_LAYERED_LAYERS = 43, CAN_TEX2D_GATHER = 44,
    MAXIMUM_TEXTURE2D_GATHER_WIDTH = 45, MAXIMUM_TEXTURE2D_GATHER_HEIGHT = 46,
    MAXIMUM_TEXTURE3D_WIDTH_ALTERNATE = 47, MAXIMUM_TEXTURE3D_HEIGHT_ALTERNATE = 48,
    MAXIMUM_TEXTURE3D_DEPTH_ALTERNATE = 49, PCI_DOMAIN_ID = 50, TEXTURE_PITCH_ALIGNMENT =
    51, MAXIMUM_TEXTURECUBEMAP_WIDTH = 52, MAXIMUM_TEXTURECUBEMAP_LAYERED_WIDTH = 53,
    MAXIMUM_TEXTURECUBEMAP_LAYERED_LAYERS = 54, MAXIMUM_SURFACE1D_WIDTH = 55,
    MAXIMUM_SURFACE2D_WIDTH = 56, MAXIMUM_SURFACE2D_HEIGHT = 57, MAXIMUM_SURFACE3D_WIDTH
    = 58, MAXIMUM_SURFACE3D_HEIGHT = 59, MAXIMUM_SURFACE3D_DEPTH = 60,
    MAXIMUM_SURFACE1D_LAYERED_WIDTH = 61, MAXIMUM_SURFACE1D_LAYERED_LAYERS = 62,
    MAXIMUM_SURFACE2D_LAYERED_WIDTH = 63, MAXIMUM_SURFACE2D_LAYERED_HEIGHT = 64,
    MAXIMUM_SURFACE2D_LAYERED_LAYERS = 65, MAXIMUM_SURFACECUBEMAP_WIDTH = 66,
    MAXIMUM_SURFACECUBEMAP_LAYERED_WIDTH = 67, MAXIMUM_SURFACECUBEMAP_LAYERED_LAYERS =
    68, MAXIMUM_TEXTURE1D_LINEAR_WIDTH = 69, MAXIMUM_TEXTURE2D_LINEAR_WIDTH = 70,
    MAXIMUM_TEXTURE2D_LINEAR_HEIGHT = 71, MAXIMUM_TEXTURE2D_LINEAR_PITCH = 72,
    MAXIMUM_TEXTURE2D_MIPMAPPED_WIDTH = 73, MAXIMUM_TEXTURE2D_MIPMAPPED_HEIGHT = 74,
    COMPUTE_CAPABILITY_MAJOR = 75, COMPUTE_CAPABILITY_MINOR = 76,
    MAXIMUM_TEXTURE1D_MIPMAPPED_WIDTH = 77, STREAM_PRIORITIES_SUPPORTED = 78,
    GLOBAL_L1_CACHE_SUPPORTED = 79, LOCAL_L1_CACHE_SUPPORTED = 80,
    MAX_SHARED_MEMORY_PER_MULTIPROCESSOR = 81, MAX_REGISTERS_PER_MULTIPROCESSOR = 82,
    MANAGED_MEMORY = 83, MULTI_GPU_BOARD = 84, MULTI_GPU_BOARD_GROUP_ID = 85,
    HOST_NATIVE_ATOMIC_SUPPORTED = 86, SINGLE_TO_DOUBLE_PRECISION_PERF_RATIO = 87,
    PAGEABLE_MEMORY_ACCESS = 88, CONCURRENT_MANAGED_ACCESS = 89,
    COMPUTE_PREEMPTION_SUPPORTED = 90, CAN_USE_HOST_POINTER_FOR_REGISTERED_MEM = 91,
    CAN_USE_STREAM_MEM_OPS_V1 = 92, CAN_USE_64_BIT_STREAM_MEM_OPS_V1 = 93,
    CAN_USE_STREAM_WAIT_VALUE_NOR_V1 = 94, COOPERATIVE_LAUNCH = 95,
    COOPERATIVE_MULTI_DEVICE_LAUNCH = 96, MAX_SHARED_MEMORY_PER_BLOCK_OPTIN = 97,
    CAN_FLUSH_REMOTE_WRITES = 98, HOST_REGISTER_SUPPORTED = 99,
    PAGEABLE_MEMORY_ACCESS_USES_HOST_PAGE_TABLES = 100,
    DIRECT_MANAGED_MEM_ACCESS_FROM_HOST = 101, VIRTUAL_ADDRESS_MANAGEMENT_SUPPORTED =
    102, VIRTUAL_MEMORY_MANAGEMENT_SUPPORTED = 102,
    HANDLE_TYPE_POSIX_FILE_DESCRIPTOR_SUPPORTED = 103, HANDLE_TYPE_WIN32_HANDLE_SUPPORTED
    = 104, HANDLE_TYPE_WIN32_KMT_HANDLE_SUPPORTED = 105, MAX_BLOCKS_PER_MULTIPROCESSOR =
    106, GENERIC_COMPRESSION_SUPPORTED = 107, MAX_PERSISTING_L2_CACHE_SIZE = 108,
    MAX_ACCESS_POLICY_WINDOW_SIZE = 109, GPU_DIRECT_RDMA_WITH_CUDA_VMM_SUPPORTED = 110,
    RESERVED_SHARED_MEMORY_PER_BLOCK = 111, SPARSE_CUDA_ARRAY_SUPPORTED = 112,
    READ_ONLY_HOST_REGISTER_SUPPORTED = 113, TIMELINE_SEMAPHORE_INTEROP_SUPPORTED = 114,
    MEMORY_POOLS_SUPPORTED = 115, GPU_DIRECT_RDMA_SUPPORTED = 116,
    GPU_DIRECT_RDMA_FLUSH_WRITES_OPTIONS = 117, GPU_DIRECT_RDMA_WRITES_ORDERING = 118,
    MEMPOOL_SUPPORTED_HANDLE_TYPES = 119, CLUSTER_LAUNCH = 120,
    DEFERRED_MAPPING_CUDA_ARRAY_SUPPORTED = 121, CAN_USE_64_BIT_STREAM_MEM_OPS = 122,
    CAN_USE_STREAM_WAIT_VALUE_NOR = 123, DMA_BUF_SUPPORTED = 124, IPC_EVENT_SUPPORTED =
    125, MEM_SYNC_DOMAIN_COUNT = 126, TENSOR_MAP_ACCESS_SUPPORTED = 127,
    HANDLE_TYPE_FABRIC_SUPPORTED = 128, UNIFIED_FUNCTION_POINTERS = 129, NUMA_CONFIG =
    130, NUMA_ID = 131, MULTICAST_SUPPORTED = 132, MPS_ENABLED = 133, HOST_NUMA_ID = 134,
    D3D12_CIG_SUPPORTED = 135, MEM_DECOMPRESS_ALGORITHM_MASK = 136,
    MEM_DECOMPRESS_MAXIMUM_LENGTH = 137, VULKAN_CIG_SUPPORTED = 138, GPU_PCI_DEVICE_ID =
    139, GPU_PCI_SUBSYSTEM_ID = 140, HOST_NUMA_VIRTUAL_MEMORY_MANAGEMENT_SUPPORTED = 141,
    HOST_NUMA_MEMORY_POOLS_SUPPORTED = 142, HOST_NUMA_MULTINODE_IPC_SUPPORTED = 143,
    HOST_MEMORY_POOLS_SUPPORTED = 144, HOST_VIRTUAL_MEMORY_MANAGEMENT_SUPPORTED = 145,
    HOST_ALLOC_DMA_BUF_SUPPORTED = 146, ONLY_PARTIAL_HOST_NATIVE_ATOMIC_SUPPORTED = 147,
    ATOMIC_REDUCTION_SUPPORTED = 148, LOCALITY_DOMAIN_COUNT = 149,
    MAX_OVERSIZED_SHARED_MEMORY_PER_BLOCK = 150, D3D12_CIG_STREAMS_SUPPORTED = 151,
    DMA_BUF_MMAP_SUPPORTED = 152, LOGICAL_ENDPOINT_UNICAST_SUPPORTED = 153,
    LOGICAL_ENDPOINT_MULTICAST_SUPPORTED = 154, LOGICAL_ENDPOINT_COUNTED_OPS_SUPPORTED =
    155, LOGICAL_ENDPOINT_UNICAST_ACCESS_ON_OWNER_DEVICE_SUPPORTED = 156,
    LOCALITY_DOMAIN_MULTIPROCESSOR_COUNT = 157, LOGICAL_ENDPOINT_SUPPORTED_HANDLE_TYPES =
    158, VULKAN_CIG_STREAMS_SUPPORTED = 159, TENSOR_MAP_LARGE_TENSOR_MIN_SIZE = 160,
    GPU_DIRECT_RDMA_WITH_LOCALIZED_MEMORY_SUPPORTED = 161, MAX = 162]
);

/// Options for [`event_create()`].
///
/// The C flags type `CUevent_flags`.
#[doc(alias("CUevent_flags", "CUevent_flags_enum"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct EventFlags(u32);
impl EventFlags {
    /// `CU_EVENT_DEFAULT` in C.
    #[doc(alias = "CU_EVENT_DEFAULT")]
    pub const DEFAULT: Self = Self(0x0);
    /// A thread sleeps while it waits in [`event_synchronize()`].
    ///
    /// `CU_EVENT_BLOCKING_SYNC` in C.
    #[doc(alias = "CU_EVENT_BLOCKING_SYNC")]
    pub const BLOCKING_SYNC: Self = Self(0x1);
    /// The event keeps no time stamp, which makes waits and queries faster.
    ///
    /// `CU_EVENT_DISABLE_TIMING` in C.
    #[doc(alias = "CU_EVENT_DISABLE_TIMING")]
    pub const DISABLE_TIMING: Self = Self(0x2);
    /// The event can be shared with other processes. It needs [`EventFlags::DISABLE_TIMING`] too.
    ///
    /// `CU_EVENT_INTERPROCESS` in C.
    #[doc(alias = "CU_EVENT_INTERPROCESS")]
    pub const INTERPROCESS: Self = Self(0x4);
}
flags!(
    EventFlags, u32, [DEFAULT = 0, BLOCKING_SYNC = 1, DISABLE_TIMING = 2, INTERPROCESS =
    4]
);

/// Options for [`stream_wait_event()`].
///
/// The C flags type `CUevent_wait_flags`.
#[doc(alias("CUevent_wait_flags", "CUevent_wait_flags_enum"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct EventWaitFlags(u32);
impl EventWaitFlags {
    /// `CU_EVENT_WAIT_DEFAULT` in C.
    #[doc(alias = "CU_EVENT_WAIT_DEFAULT")]
    pub const DEFAULT: Self = Self(0x0);
    /// Captures the wait as a graph node of its own. It is valid only during stream capture.
    ///
    /// `CU_EVENT_WAIT_EXTERNAL` in C.
    #[doc(alias = "CU_EVENT_WAIT_EXTERNAL")]
    pub const EXTERNAL: Self = Self(0x1);
}
flags!(EventWaitFlags, u32, [DEFAULT = 0, EXTERNAL = 1]);

/// A property or setting of a kernel. Read it with [`func_get_attribute()`]; some can be changed
/// with [`func_set_attribute()`].
///
/// The C enum `CUfunction_attribute`.
#[doc(alias("CUfunction_attribute", "CUfunction_attribute_enum"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct FunctionAttribute(u32);
impl FunctionAttribute {
    /// The largest block, in threads, with which this kernel can launch on its device.
    ///
    /// `CU_FUNC_ATTRIBUTE_MAX_THREADS_PER_BLOCK` in C.
    #[doc(alias = "CU_FUNC_ATTRIBUTE_MAX_THREADS_PER_BLOCK")]
    pub const MAX_THREADS_PER_BLOCK: Self = Self(0);
    /// The kernel's static shared memory, in bytes. Dynamic shared memory is not counted.
    ///
    /// `CU_FUNC_ATTRIBUTE_SHARED_SIZE_BYTES` in C.
    #[doc(alias = "CU_FUNC_ATTRIBUTE_SHARED_SIZE_BYTES")]
    pub const SHARED_SIZE_BYTES: Self = Self(1);
    /// The constant memory that the kernel's own code declares, in bytes.
    ///
    /// `CU_FUNC_ATTRIBUTE_CONST_SIZE_BYTES` in C.
    #[doc(alias = "CU_FUNC_ATTRIBUTE_CONST_SIZE_BYTES")]
    pub const CONST_SIZE_BYTES: Self = Self(2);
    /// The local memory that one thread uses, in bytes.
    ///
    /// `CU_FUNC_ATTRIBUTE_LOCAL_SIZE_BYTES` in C.
    #[doc(alias = "CU_FUNC_ATTRIBUTE_LOCAL_SIZE_BYTES")]
    pub const LOCAL_SIZE_BYTES: Self = Self(3);
    /// How many registers one thread uses.
    ///
    /// `CU_FUNC_ATTRIBUTE_NUM_REGS` in C.
    #[doc(alias = "CU_FUNC_ATTRIBUTE_NUM_REGS")]
    pub const NUM_REGS: Self = Self(4);
    /// The virtual architecture that the kernel was built for, as ten times the major version plus
    /// the minor.
    ///
    /// `CU_FUNC_ATTRIBUTE_PTX_VERSION` in C.
    #[doc(alias = "CU_FUNC_ATTRIBUTE_PTX_VERSION")]
    pub const PTX_VERSION: Self = Self(5);
    /// The real architecture that the kernel was built for, as ten times the major version plus the
    /// minor.
    ///
    /// `CU_FUNC_ATTRIBUTE_BINARY_VERSION` in C.
    #[doc(alias = "CU_FUNC_ATTRIBUTE_BINARY_VERSION")]
    pub const BINARY_VERSION: Self = Self(6);
    /// Whether the kernel was built with `-Xptxas --dlcm=ca`.
    ///
    /// `CU_FUNC_ATTRIBUTE_CACHE_MODE_CA` in C.
    #[doc(alias = "CU_FUNC_ATTRIBUTE_CACHE_MODE_CA")]
    pub const CACHE_MODE_CA: Self = Self(7);
    /// The most dynamic shared memory that a launch may ask for, in bytes. You can raise it to
    /// [`DeviceAttribute::MAX_SHARED_MEMORY_PER_BLOCK_OPTIN`] less the static amount. Setting a
    /// shared memory mode overrides it.
    ///
    /// `CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES` in C.
    #[doc(alias = "CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES")]
    pub const MAX_DYNAMIC_SHARED_SIZE_BYTES: Self = Self(8);
    /// A hint on how much shared memory to carve out where it competes with the L1 cache, in percent
    /// of the most there can be.
    ///
    /// `CU_FUNC_ATTRIBUTE_PREFERRED_SHARED_MEMORY_CARVEOUT` in C.
    #[doc(alias = "CU_FUNC_ATTRIBUTE_PREFERRED_SHARED_MEMORY_CARVEOUT")]
    pub const PREFERRED_SHARED_MEMORY_CARVEOUT: Self = Self(9);
    /// Whether a launch has to give a valid cluster size.
    ///
    /// `CU_FUNC_ATTRIBUTE_CLUSTER_SIZE_MUST_BE_SET` in C.
    #[doc(alias = "CU_FUNC_ATTRIBUTE_CLUSTER_SIZE_MUST_BE_SET")]
    pub const CLUSTER_SIZE_MUST_BE_SET: Self = Self(10);
    /// The width that clusters must have, in blocks. The three dimensions are all zero or all
    /// positive, and cannot change if fixed at compile time.
    ///
    /// `CU_FUNC_ATTRIBUTE_REQUIRED_CLUSTER_WIDTH` in C.
    #[doc(alias = "CU_FUNC_ATTRIBUTE_REQUIRED_CLUSTER_WIDTH")]
    pub const REQUIRED_CLUSTER_WIDTH: Self = Self(11);
    /// The height that clusters must have, in blocks, under the same rules as the width.
    ///
    /// `CU_FUNC_ATTRIBUTE_REQUIRED_CLUSTER_HEIGHT` in C.
    #[doc(alias = "CU_FUNC_ATTRIBUTE_REQUIRED_CLUSTER_HEIGHT")]
    pub const REQUIRED_CLUSTER_HEIGHT: Self = Self(12);
    /// The depth that clusters must have, in blocks, under the same rules as the width.
    ///
    /// `CU_FUNC_ATTRIBUTE_REQUIRED_CLUSTER_DEPTH` in C.
    #[doc(alias = "CU_FUNC_ATTRIBUTE_REQUIRED_CLUSTER_DEPTH")]
    pub const REQUIRED_CLUSTER_DEPTH: Self = Self(13);
    /// 1 to allow cluster sizes that may fail on other GPUs, or 0 to refuse them. On `sm_90`, up to 8
    /// blocks is portable.
    ///
    /// `CU_FUNC_ATTRIBUTE_NON_PORTABLE_CLUSTER_SIZE_ALLOWED` in C.
    #[doc(alias = "CU_FUNC_ATTRIBUTE_NON_PORTABLE_CLUSTER_SIZE_ALLOWED")]
    pub const NON_PORTABLE_CLUSTER_SIZE_ALLOWED: Self = Self(14);
    /// How a cluster's blocks are placed, as a [`ClusterSchedulingPolicy`].
    ///
    /// `CU_FUNC_ATTRIBUTE_CLUSTER_SCHEDULING_POLICY_PREFERENCE` in C.
    #[doc(alias = "CU_FUNC_ATTRIBUTE_CLUSTER_SCHEDULING_POLICY_PREFERENCE")]
    pub const CLUSTER_SCHEDULING_POLICY_PREFERENCE: Self = Self(15);
    /// 1 if device code can update a graph node that runs this kernel, and otherwise 0.
    ///
    /// `CU_FUNC_ATTRIBUTE_DEVICE_NODE_UPDATE_SUPPORTED` in C.
    #[doc(alias = "CU_FUNC_ATTRIBUTE_DEVICE_NODE_UPDATE_SUPPORTED")]
    pub const DEVICE_NODE_UPDATE_SUPPORTED: Self = Self(16);
    /// Which shared memory sizes are allowed, as a [`SharedMemoryMode`].
    ///
    /// `CU_FUNC_ATTRIBUTE_SHARED_MEMORY_MODE` in C.
    #[doc(alias = "CU_FUNC_ATTRIBUTE_SHARED_MEMORY_MODE")]
    pub const SHARED_MEMORY_MODE: Self = Self(17);
    /// `CU_FUNC_ATTRIBUTE_MAX` in C.
    #[doc(alias = "CU_FUNC_ATTRIBUTE_MAX")]
    pub const MAX: Self = Self(18);
}
enumeration!(
    FunctionAttribute, u32, [MAX_THREADS_PER_BLOCK = 0, SHARED_SIZE_BYTES = 1,
    CONST_SIZE_BYTES = 2, LOCAL_SIZE_BYTES = 3, NUM_REGS = 4, PTX_VERSION = 5,
    BINARY_VERSION = 6, CACHE_MODE_CA = 7, MAX_DYNAMIC_SHARED_SIZE_BYTES = 8,
    PREFERRED_SHARED_MEMORY_CARVEOUT = 9, CLUSTER_SIZE_MUST_BE_SET = 10,
    REQUIRED_CLUSTER_WIDTH = 11, REQUIRED_CLUSTER_HEIGHT = 12, REQUIRED_CLUSTER_DEPTH =
    13, NON_PORTABLE_CLUSTER_SIZE_ALLOWED = 14, CLUSTER_SCHEDULING_POLICY_PREFERENCE =
    15, DEVICE_NODE_UPDATE_SUPPORTED = 16, SHARED_MEMORY_MODE = 17, MAX = 18]
);

/// The outcome of [`graph_exec_update()`], with the reason if it failed.
///
/// The C enum `CUgraphExecUpdateResult`.
#[doc(alias("CUgraphExecUpdateResult", "CUgraphExecUpdateResult_enum"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct GraphExecUpdateResult(u32);
impl GraphExecUpdateResult {
    /// `CU_GRAPH_EXEC_UPDATE_SUCCESS` in C.
    #[doc(alias = "CU_GRAPH_EXEC_UPDATE_SUCCESS")]
    pub const SUCCESS: Self = Self(0);
    /// Something unexpected went wrong, which the call's error explains.
    ///
    /// `CU_GRAPH_EXEC_UPDATE_ERROR` in C.
    #[doc(alias = "CU_GRAPH_EXEC_UPDATE_ERROR")]
    pub const ERROR: Self = Self(1);
    /// The nodes or edges of the two graphs differ.
    ///
    /// `CU_GRAPH_EXEC_UPDATE_ERROR_TOPOLOGY_CHANGED` in C.
    #[doc(alias = "CU_GRAPH_EXEC_UPDATE_ERROR_TOPOLOGY_CHANGED")]
    pub const ERROR_TOPOLOGY_CHANGED: Self = Self(2);
    /// `CU_GRAPH_EXEC_UPDATE_ERROR_NODE_TYPE_CHANGED` in C.
    #[doc(alias = "CU_GRAPH_EXEC_UPDATE_ERROR_NODE_TYPE_CHANGED")]
    pub const ERROR_NODE_TYPE_CHANGED: Self = Self(3);
    /// A node runs a different kernel, which drivers before CUDA 11.2 refuse.
    ///
    /// `CU_GRAPH_EXEC_UPDATE_ERROR_FUNCTION_CHANGED` in C.
    #[doc(alias = "CU_GRAPH_EXEC_UPDATE_ERROR_FUNCTION_CHANGED")]
    pub const ERROR_FUNCTION_CHANGED: Self = Self(4);
    /// A node's parameters differ by more than an update allows.
    ///
    /// `CU_GRAPH_EXEC_UPDATE_ERROR_PARAMETERS_CHANGED` in C.
    #[doc(alias = "CU_GRAPH_EXEC_UPDATE_ERROR_PARAMETERS_CHANGED")]
    pub const ERROR_PARAMETERS_CHANGED: Self = Self(5);
    /// A node has some feature that updates cannot handle.
    ///
    /// `CU_GRAPH_EXEC_UPDATE_ERROR_NOT_SUPPORTED` in C.
    #[doc(alias = "CU_GRAPH_EXEC_UPDATE_ERROR_NOT_SUPPORTED")]
    pub const ERROR_NOT_SUPPORTED: Self = Self(6);
    /// A node's kernel was swapped for one that an update cannot put in its place.
    ///
    /// `CU_GRAPH_EXEC_UPDATE_ERROR_UNSUPPORTED_FUNCTION_CHANGE` in C.
    #[doc(alias = "CU_GRAPH_EXEC_UPDATE_ERROR_UNSUPPORTED_FUNCTION_CHANGE")]
    pub const ERROR_UNSUPPORTED_FUNCTION_CHANGE: Self = Self(7);
    /// A node's attributes differ by more than an update allows.
    ///
    /// `CU_GRAPH_EXEC_UPDATE_ERROR_ATTRIBUTES_CHANGED` in C.
    #[doc(alias = "CU_GRAPH_EXEC_UPDATE_ERROR_ATTRIBUTES_CHANGED")]
    pub const ERROR_ATTRIBUTES_CHANGED: Self = Self(8);
}
enumeration!(
    GraphExecUpdateResult, u32, [SUCCESS = 0, ERROR = 1, ERROR_TOPOLOGY_CHANGED = 2,
    ERROR_NODE_TYPE_CHANGED = 3, ERROR_FUNCTION_CHANGED = 4, ERROR_PARAMETERS_CHANGED =
    5, ERROR_NOT_SUPPORTED = 6, ERROR_UNSUPPORTED_FUNCTION_CHANGE = 7,
    ERROR_ATTRIBUTES_CHANGED = 8]
);

/// A report from [`graph_exec_update()`] on why an update failed, and at which node.
///
/// The C struct `CUgraphExecUpdateResultInfo`.
#[doc(
    alias(
        "CUgraphExecUpdateResultInfo",
        "CUgraphExecUpdateResultInfo_v1",
        "CUgraphExecUpdateResultInfo_st"
    )
)]
#[derive(Debug)]
#[repr(C)]
pub struct GraphExecUpdateResultInfo {
    /// `result`, at offset 0.
    pub result: GraphExecUpdateResult,
    /// The node at fault, or the one to which a mismatched edge leads. It is null if no single node
    /// is to blame.
    ///
    /// `errorNode`, at offset 8.
    #[doc(alias = "errorNode")]
    pub error_node: GraphNode,
    /// The node from which a mismatched edge leaves, or null for other failures.
    ///
    /// `errorFromNode`, at offset 16.
    #[doc(alias = "errorFromNode")]
    pub error_from_node: GraphNode,
}
copy!(GraphExecUpdateResultInfo);
zeroed!(GraphExecUpdateResultInfo);
layout!(
    GraphExecUpdateResultInfo, size = 24, align = 8, error_node = 8, error_from_node = 16
);

/// Options for turning a graph into an executable one.
///
/// The C flags type `CUgraphInstantiate_flags`.
#[doc(alias("CUgraphInstantiate_flags", "CUgraphInstantiate_flags_enum"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct GraphInstantiateFlags(u32);
impl GraphInstantiateFlags {
    /// Each launch first frees what the previous one left allocated.
    ///
    /// `CUDA_GRAPH_INSTANTIATE_FLAG_AUTO_FREE_ON_LAUNCH` in C.
    #[doc(alias = "CUDA_GRAPH_INSTANTIATE_FLAG_AUTO_FREE_ON_LAUNCH")]
    pub const AUTO_FREE_ON_LAUNCH: Self = Self(0x1);
    /// Uploads the graph straight away. Only [`graph_instantiate_with_params()`] accepts this.
    ///
    /// `CUDA_GRAPH_INSTANTIATE_FLAG_UPLOAD` in C.
    #[doc(alias = "CUDA_GRAPH_INSTANTIATE_FLAG_UPLOAD")]
    pub const UPLOAD: Self = Self(0x2);
    /// Lets device code launch the graph. It needs unified addressing and rules out freeing on
    /// launch.
    ///
    /// `CUDA_GRAPH_INSTANTIATE_FLAG_DEVICE_LAUNCH` in C.
    #[doc(alias = "CUDA_GRAPH_INSTANTIATE_FLAG_DEVICE_LAUNCH")]
    pub const DEVICE_LAUNCH: Self = Self(0x4);
    /// Each node runs at its own priority, not at the stream's.
    ///
    /// `CUDA_GRAPH_INSTANTIATE_FLAG_USE_NODE_PRIORITY` in C.
    #[doc(alias = "CUDA_GRAPH_INSTANTIATE_FLAG_USE_NODE_PRIORITY")]
    pub const USE_NODE_PRIORITY: Self = Self(0x8);
}
flags!(
    GraphInstantiateFlags, u32, [AUTO_FREE_ON_LAUNCH = 1, UPLOAD = 2, DEVICE_LAUNCH = 4,
    USE_NODE_PRIORITY = 8]
);

/// A counter of the memory that graphs allocate on a device, read with
/// [`device_get_graph_mem_attribute()`].
///
/// The C enum `CUgraphMem_attribute`.
#[doc(alias("CUgraphMem_attribute", "CUgraphMem_attribute_enum"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct GraphMemAttribute(u32);
impl GraphMemAttribute {
    /// How many bytes belong to graphs now.
    ///
    /// `CU_GRAPH_MEM_ATTR_USED_MEM_CURRENT` in C.
    /// Its value has the type `u64`.
    #[doc(alias = "CU_GRAPH_MEM_ATTR_USED_MEM_CURRENT")]
    pub const USED_MEM_CURRENT: Self = Self(0);
    /// The most bytes that have belonged to graphs since the last reset. Set it to zero to reset it.
    ///
    /// `CU_GRAPH_MEM_ATTR_USED_MEM_HIGH` in C.
    /// Its value has the type `u64`.
    #[doc(alias = "CU_GRAPH_MEM_ATTR_USED_MEM_HIGH")]
    pub const USED_MEM_HIGH: Self = Self(1);
    /// How many bytes the graph allocator holds now.
    ///
    /// `CU_GRAPH_MEM_ATTR_RESERVED_MEM_CURRENT` in C.
    /// Its value has the type `u64`.
    #[doc(alias = "CU_GRAPH_MEM_ATTR_RESERVED_MEM_CURRENT")]
    pub const RESERVED_MEM_CURRENT: Self = Self(2);
    /// The most bytes that the graph allocator has held.
    ///
    /// `CU_GRAPH_MEM_ATTR_RESERVED_MEM_HIGH` in C.
    /// Its value has the type `u64`.
    #[doc(alias = "CU_GRAPH_MEM_ATTR_RESERVED_MEM_HIGH")]
    pub const RESERVED_MEM_HIGH: Self = Self(3);
}
enumeration!(
    GraphMemAttribute, u32, [USED_MEM_CURRENT = 0, USED_MEM_HIGH = 1,
    RESERVED_MEM_CURRENT = 2, RESERVED_MEM_HIGH = 3]
);

/// An option for the driver's just-in-time compiler and linker. Some options also carry a result
/// back.
///
/// The C enum `CUjit_option`.
#[doc(alias("CUjit_option", "CUjit_option_enum"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct JitOption(u32);
impl JitOption {
    /// A cap on the registers of each thread.
    ///
    /// `CU_JIT_MAX_REGISTERS` in C.
    /// Its value has the type `u32`.
    #[doc(alias = "CU_JIT_MAX_REGISTERS")]
    pub const MAX_REGISTERS: Self = Self(0);
    /// The block size, in threads, that register use must at least allow. It comes back as the size
    /// that the compiler aimed for, and conflicts with [`JitOption::TARGET`].
    ///
    /// `CU_JIT_THREADS_PER_BLOCK` in C.
    /// Its value has the type `u32`.
    #[doc(alias = "CU_JIT_THREADS_PER_BLOCK")]
    pub const THREADS_PER_BLOCK: Self = Self(1);
    /// Receives how long compiling and linking took, in milliseconds.
    ///
    /// `CU_JIT_WALL_TIME` in C.
    /// Its value has the type `f32`.
    #[doc(alias = "CU_JIT_WALL_TIME")]
    pub const WALL_TIME: Self = Self(2);
    /// A buffer that receives informational messages.
    ///
    /// `CU_JIT_INFO_LOG_BUFFER` in C.
    /// Its value has the type `*mut c_char`.
    #[doc(alias = "CU_JIT_INFO_LOG_BUFFER")]
    pub const INFO_LOG_BUFFER: Self = Self(3);
    /// The capacity of the information log, in bytes, counting the terminator. It comes back as the
    /// amount used.
    ///
    /// `CU_JIT_INFO_LOG_BUFFER_SIZE_BYTES` in C.
    /// Its value has the type `u32`.
    #[doc(alias = "CU_JIT_INFO_LOG_BUFFER_SIZE_BYTES")]
    pub const INFO_LOG_BUFFER_SIZE_BYTES: Self = Self(4);
    /// A buffer that receives error messages.
    ///
    /// `CU_JIT_ERROR_LOG_BUFFER` in C.
    /// Its value has the type `*mut c_char`.
    #[doc(alias = "CU_JIT_ERROR_LOG_BUFFER")]
    pub const ERROR_LOG_BUFFER: Self = Self(5);
    /// The capacity of the error log, in bytes, counting the terminator. It comes back as the amount
    /// used.
    ///
    /// `CU_JIT_ERROR_LOG_BUFFER_SIZE_BYTES` in C.
    /// Its value has the type `u32`.
    #[doc(alias = "CU_JIT_ERROR_LOG_BUFFER_SIZE_BYTES")]
    pub const ERROR_LOG_BUFFER_SIZE_BYTES: Self = Self(6);
    /// How hard to optimise, from 0 up to the default of 4.
    ///
    /// `CU_JIT_OPTIMIZATION_LEVEL` in C.
    /// Its value has the type `u32`.
    #[doc(alias = "CU_JIT_OPTIMIZATION_LEVEL")]
    pub const OPTIMIZATION_LEVEL: Self = Self(7);
    /// Compiles for the current context's device, which is the default. It takes no value.
    ///
    /// `CU_JIT_TARGET_FROM_CUCONTEXT` in C.
    #[doc(alias = "CU_JIT_TARGET_FROM_CUCONTEXT")]
    pub const TARGET_FROM_CUCONTEXT: Self = Self(8);
    /// The architecture to compile for, as a [`JitTarget`]. It conflicts with
    /// [`JitOption::THREADS_PER_BLOCK`].
    ///
    /// `CU_JIT_TARGET` in C.
    /// Its value has the type `JitTarget`.
    #[doc(alias = "CU_JIT_TARGET")]
    pub const TARGET: Self = Self(9);
    /// What to do when no cubin matches, as a [`JitFallback`]. The linking calls do not accept it.
    ///
    /// `CU_JIT_FALLBACK_STRATEGY` in C.
    /// Its value has the type `JitFallback`.
    #[doc(alias = "CU_JIT_FALLBACK_STRATEGY")]
    pub const FALLBACK_STRATEGY: Self = Self(10);
    /// Non-zero to emit debug information, like `-g`. It is off by default.
    ///
    /// `CU_JIT_GENERATE_DEBUG_INFO` in C.
    /// Its value has the type `i32`.
    #[doc(alias = "CU_JIT_GENERATE_DEBUG_INFO")]
    pub const GENERATE_DEBUG_INFO: Self = Self(11);
    /// Non-zero for more detailed logs. It is off by default.
    ///
    /// `CU_JIT_LOG_VERBOSE` in C.
    /// Its value has the type `i32`.
    #[doc(alias = "CU_JIT_LOG_VERBOSE")]
    pub const LOG_VERBOSE: Self = Self(12);
    /// Non-zero to emit line numbers, like `-lineinfo`. It is off by default.
    ///
    /// `CU_JIT_GENERATE_LINE_INFO` in C.
    /// Its value has the type `i32`.
    #[doc(alias = "CU_JIT_GENERATE_LINE_INFO")]
    pub const GENERATE_LINE_INFO: Self = Self(13);
    /// Whether the code uses the L1 cache, as a [`JitCacheMode`].
    ///
    /// `CU_JIT_CACHE_MODE` in C.
    /// Its value has the type `JitCacheMode`.
    #[doc(alias = "CU_JIT_CACHE_MODE")]
    pub const CACHE_MODE: Self = Self(14);
    /// A deprecated option.
    ///
    /// `CU_JIT_NEW_SM3X_OPT` in C.
    ///
    /// **Deprecated.**
    #[doc(alias = "CU_JIT_NEW_SM3X_OPT")]
    pub const NEW_SM3X_OPT: Self = Self(15);
    /// An option for NVIDIA's internal use.
    ///
    /// `CU_JIT_FAST_COMPILE` in C.
    #[doc(alias = "CU_JIT_FAST_COMPILE")]
    pub const FAST_COMPILE: Self = Self(16);
    /// The names of unresolved global variables to bind to host addresses when the module loads.
    ///
    /// `CU_JIT_GLOBAL_SYMBOL_NAMES` in C.
    /// Its value has the type `*mut *const c_char`.
    #[doc(alias = "CU_JIT_GLOBAL_SYMBOL_NAMES")]
    pub const GLOBAL_SYMBOL_NAMES: Self = Self(17);
    /// The host address for each name in [`JitOption::GLOBAL_SYMBOL_NAMES`].
    ///
    /// `CU_JIT_GLOBAL_SYMBOL_ADDRESSES` in C.
    /// Its value has the type `*mut *mut c_void`.
    #[doc(alias = "CU_JIT_GLOBAL_SYMBOL_ADDRESSES")]
    pub const GLOBAL_SYMBOL_ADDRESSES: Self = Self(18);
    /// The length of the lists of symbol names and addresses.
    ///
    /// `CU_JIT_GLOBAL_SYMBOL_COUNT` in C.
    /// Its value has the type `u32`.
    #[doc(alias = "CU_JIT_GLOBAL_SYMBOL_COUNT")]
    pub const GLOBAL_SYMBOL_COUNT: Self = Self(19);
    /// A deprecated option, only for LTO-IR from before CUDA 12.0.
    ///
    /// `CU_JIT_LTO` in C.
    ///
    /// **Deprecated.**
    #[doc(alias = "CU_JIT_LTO")]
    pub const LTO: Self = Self(20);
    /// A deprecated option, only for LTO-IR from before CUDA 12.0.
    ///
    /// `CU_JIT_FTZ` in C.
    ///
    /// **Deprecated.**
    #[doc(alias = "CU_JIT_FTZ")]
    pub const FTZ: Self = Self(21);
    /// A deprecated option, only for LTO-IR from before CUDA 12.0.
    ///
    /// `CU_JIT_PREC_DIV` in C.
    ///
    /// **Deprecated.**
    #[doc(alias = "CU_JIT_PREC_DIV")]
    pub const PREC_DIV: Self = Self(22);
    /// A deprecated option, only for LTO-IR from before CUDA 12.0.
    ///
    /// `CU_JIT_PREC_SQRT` in C.
    ///
    /// **Deprecated.**
    #[doc(alias = "CU_JIT_PREC_SQRT")]
    pub const PREC_SQRT: Self = Self(23);
    /// A deprecated option, only for LTO-IR from before CUDA 12.0.
    ///
    /// `CU_JIT_FMA` in C.
    ///
    /// **Deprecated.**
    #[doc(alias = "CU_JIT_FMA")]
    pub const FMA: Self = Self(24);
    /// A deprecated option, only for LTO-IR from before CUDA 12.0.
    ///
    /// `CU_JIT_REFERENCED_KERNEL_NAMES` in C.
    ///
    /// **Deprecated.**
    #[doc(alias = "CU_JIT_REFERENCED_KERNEL_NAMES")]
    pub const REFERENCED_KERNEL_NAMES: Self = Self(25);
    /// A deprecated option, only for LTO-IR from before CUDA 12.0.
    ///
    /// `CU_JIT_REFERENCED_KERNEL_COUNT` in C.
    ///
    /// **Deprecated.**
    #[doc(alias = "CU_JIT_REFERENCED_KERNEL_COUNT")]
    pub const REFERENCED_KERNEL_COUNT: Self = Self(26);
    /// A deprecated option, only for LTO-IR from before CUDA 12.0.
    ///
    /// `CU_JIT_REFERENCED_VARIABLE_NAMES` in C.
    ///
    /// **Deprecated.**
    #[doc(alias = "CU_JIT_REFERENCED_VARIABLE_NAMES")]
    pub const REFERENCED_VARIABLE_NAMES: Self = Self(27);
    /// A deprecated option, only for LTO-IR from before CUDA 12.0.
    ///
    /// `CU_JIT_REFERENCED_VARIABLE_COUNT` in C.
    ///
    /// **Deprecated.**
    #[doc(alias = "CU_JIT_REFERENCED_VARIABLE_COUNT")]
    pub const REFERENCED_VARIABLE_COUNT: Self = Self(28);
    /// A deprecated option, only for LTO-IR from before CUDA 12.0.
    ///
    /// `CU_JIT_OPTIMIZE_UNUSED_DEVICE_VARIABLES` in C.
    ///
    /// **Deprecated.**
    #[doc(alias = "CU_JIT_OPTIMIZE_UNUSED_DEVICE_VARIABLES")]
    pub const OPTIMIZE_UNUSED_DEVICE_VARIABLES: Self = Self(29);
    /// A deprecated option.
    ///
    /// `CU_JIT_POSITION_INDEPENDENT_CODE` in C.
    ///
    /// **Deprecated.**
    #[doc(alias = "CU_JIT_POSITION_INDEPENDENT_CODE")]
    pub const POSITION_INDEPENDENT_CODE: Self = Self(30);
    /// A hint on how many blocks should at least fit on a multiprocessor. It needs
    /// [`JitOption::MAX_THREADS_PER_BLOCK`], and has no effect alongside [`JitOption::MAX_REGISTERS`]
    /// or [`JitOption::THREADS_PER_BLOCK`].
    ///
    /// `CU_JIT_MIN_CTA_PER_SM` in C.
    /// Its value has the type `u32`.
    #[doc(alias = "CU_JIT_MIN_CTA_PER_SM")]
    pub const MIN_CTA_PER_SM: Self = Self(31);
    /// A promise that no block will have more threads than this. By default a kernel's `.maxntid`
    /// directive wins over it.
    ///
    /// `CU_JIT_MAX_THREADS_PER_BLOCK` in C.
    /// Its value has the type `i32`.
    #[doc(alias = "CU_JIT_MAX_THREADS_PER_BLOCK")]
    pub const MAX_THREADS_PER_BLOCK: Self = Self(32);
    /// 1 to let the register, thread and block options win over directives in the PTX. It is off by
    /// default.
    ///
    /// `CU_JIT_OVERRIDE_DIRECTIVE_VALUES` in C.
    /// Its value has the type `i32`.
    #[doc(alias = "CU_JIT_OVERRIDE_DIRECTIVE_VALUES")]
    pub const OVERRIDE_DIRECTIVE_VALUES: Self = Self(33);
    /// How many threads the optimiser may use. Zero means one for each CPU.
    ///
    /// `CU_JIT_SPLIT_COMPILE` in C.
    /// Its value has the type `u32`.
    #[doc(alias = "CU_JIT_SPLIT_COMPILE")]
    pub const SPLIT_COMPILE: Self = Self(34);
    /// How many threads may compile device code, where zero means one for each CPU. The environment
    /// variable CUDA_BINARY_LOADER_THREAD_COUNT wins over it.
    ///
    /// `CU_JIT_BINARY_LOADER_THREAD_COUNT` in C.
    /// Its value has the type `u32`.
    #[doc(alias = "CU_JIT_BINARY_LOADER_THREAD_COUNT")]
    pub const BINARY_LOADER_THREAD_COUNT: Self = Self(35);
    /// `CU_JIT_NUM_OPTIONS` in C.
    #[doc(alias = "CU_JIT_NUM_OPTIONS")]
    pub const NUM_OPTIONS: Self = Self(36);
}
enumeration!(
    JitOption, u32, [MAX_REGISTERS = 0, THREADS_PER_BLOCK = 1, WALL_TIME = 2,
    INFO_LOG_BUFFER = 3, INFO_LOG_BUFFER_SIZE_BYTES = 4, ERROR_LOG_BUFFER = 5,
    ERROR_LOG_BUFFER_SIZE_BYTES = 6, OPTIMIZATION_LEVEL = 7, TARGET_FROM_CUCONTEXT = 8,
    TARGET = 9, FALLBACK_STRATEGY = 10, GENERATE_DEBUG_INFO = 11, LOG_VERBOSE = 12,
    GENERATE_LINE_INFO = 13, CACHE_MODE = 14, NEW_SM3X_OPT = 15, FAST_COMPILE = 16,
    GLOBAL_SYMBOL_NAMES = 17, GLOBAL_SYMBOL_ADDRESSES = 18, GLOBAL_SYMBOL_COUNT = 19, LTO
    = 20, FTZ = 21, PREC_DIV = 22, PREC_SQRT = 23, FMA = 24, REFERENCED_KERNEL_NAMES =
    25, REFERENCED_KERNEL_COUNT = 26, REFERENCED_VARIABLE_NAMES = 27,
    REFERENCED_VARIABLE_COUNT = 28, OPTIMIZE_UNUSED_DEVICE_VARIABLES = 29,
    POSITION_INDEPENDENT_CODE = 30, MIN_CTA_PER_SM = 31, MAX_THREADS_PER_BLOCK = 32,
    OVERRIDE_DIRECTIVE_VALUES = 33, SPLIT_COMPILE = 34, BINARY_LOADER_THREAD_COUNT = 35,
    NUM_OPTIONS = 36]
);

/// One extra setting of a kernel launch, with its value, for a [`LaunchConfig`].
///
/// The C struct `CUlaunchAttribute`.
#[doc(alias("CUlaunchAttribute", "CUlaunchAttribute_st"))]
#[derive(Debug)]
#[repr(C)]
pub struct LaunchAttribute {
    /// `id`, at offset 0.
    pub id: LaunchAttributeId,
    /// `pad`, at offset 4.
    pub pad: [c_char; 4],
    /// `value`, at offset 8.
    pub value: LaunchAttributeValue,
}
copy!(LaunchAttribute);
zeroed!(LaunchAttribute);
layout!(LaunchAttribute, size = 72, align = 8, pad = 4, value = 8);

/// The name of an extra setting for a kernel launch, a kernel node or a stream.
///
/// The C enum `CUlaunchAttributeID`.
#[doc(
    alias(
        "CUlaunchAttributeID",
        "CUstreamAttrID",
        "CUkernelNodeAttrID",
        "CUlaunchAttributeID_enum"
    )
)]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct LaunchAttributeId(u32);
impl LaunchAttributeId {
    /// A placeholder that has no effect.
    ///
    /// `CU_LAUNCH_ATTRIBUTE_IGNORE` in C.
    #[doc(alias = "CU_LAUNCH_ATTRIBUTE_IGNORE")]
    pub const IGNORE: Self = Self(0);
    /// A cache hint for a range of memory. It applies to launches, nodes and streams.
    ///
    /// `CU_LAUNCH_ATTRIBUTE_ACCESS_POLICY_WINDOW` in C.
    /// Its value has the type `AccessPolicyWindow`.
    #[doc(alias = "CU_LAUNCH_ATTRIBUTE_ACCESS_POLICY_WINDOW")]
    pub const ACCESS_POLICY_WINDOW: Self = Self(1);
    /// Non-zero for a cooperative kernel. It applies to launches and nodes.
    ///
    /// `CU_LAUNCH_ATTRIBUTE_COOPERATIVE` in C.
    /// Its value has the type `i32`.
    #[doc(alias = "CU_LAUNCH_ATTRIBUTE_COOPERATIVE")]
    pub const COOPERATIVE: Self = Self(2);
    /// How the host waits for a stream's work. It applies only to streams.
    ///
    /// `CU_LAUNCH_ATTRIBUTE_SYNCHRONIZATION_POLICY` in C.
    /// Its value has the type `SynchronizationPolicy`.
    #[doc(alias = "CU_LAUNCH_ATTRIBUTE_SYNCHRONIZATION_POLICY")]
    pub const SYNCHRONIZATION_POLICY: Self = Self(3);
    /// The size of a cluster, in blocks. It applies to launches and nodes.
    ///
    /// `CU_LAUNCH_ATTRIBUTE_CLUSTER_DIMENSION` in C.
    /// Its value has the type `LaunchAttributeValueClusterDim`.
    #[doc(alias = "CU_LAUNCH_ATTRIBUTE_CLUSTER_DIMENSION")]
    pub const CLUSTER_DIMENSION: Self = Self(4);
    /// How a cluster's blocks are placed. It applies to launches and nodes.
    ///
    /// `CU_LAUNCH_ATTRIBUTE_CLUSTER_SCHEDULING_POLICY_PREFERENCE` in C.
    /// Its value has the type `ClusterSchedulingPolicy`.
    #[doc(alias = "CU_LAUNCH_ATTRIBUTE_CLUSTER_SCHEDULING_POLICY_PREFERENCE")]
    pub const CLUSTER_SCHEDULING_POLICY_PREFERENCE: Self = Self(5);
    /// Non-zero to let the kernel overlap the one before it in the stream, and wait for that one in
    /// its own code. It applies only to launches.
    ///
    /// `CU_LAUNCH_ATTRIBUTE_PROGRAMMATIC_STREAM_SERIALIZATION` in C.
    /// Its value has the type `i32`.
    #[doc(alias = "CU_LAUNCH_ATTRIBUTE_PROGRAMMATIC_STREAM_SERIALIZATION")]
    pub const PROGRAMMATIC_STREAM_SERIALIZATION: Self = Self(6);
    /// An event that fires once every block has triggered it, though waiters may notice late. It
    /// applies only to launches.
    ///
    /// `CU_LAUNCH_ATTRIBUTE_PROGRAMMATIC_EVENT` in C.
    /// Its value has the type `LaunchAttributeValueProgrammaticEvent`.
    #[doc(alias = "CU_LAUNCH_ATTRIBUTE_PROGRAMMATIC_EVENT")]
    pub const PROGRAMMATIC_EVENT: Self = Self(7);
    /// The kernel's scheduling priority. It applies to launches, nodes and streams.
    ///
    /// `CU_LAUNCH_ATTRIBUTE_PRIORITY` in C.
    /// Its value has the type `i32`.
    #[doc(alias = "CU_LAUNCH_ATTRIBUTE_PRIORITY")]
    pub const PRIORITY: Self = Self(8);
    /// The IDs behind the two memory synchronisation domains. It applies to launches, nodes and
    /// streams.
    ///
    /// `CU_LAUNCH_ATTRIBUTE_MEM_SYNC_DOMAIN_MAP` in C.
    /// Its value has the type `LaunchMemSyncDomainMap`.
    #[doc(alias = "CU_LAUNCH_ATTRIBUTE_MEM_SYNC_DOMAIN_MAP")]
    pub const MEM_SYNC_DOMAIN_MAP: Self = Self(9);
    /// The memory synchronisation domain to run in. It applies to launches, nodes and streams.
    ///
    /// `CU_LAUNCH_ATTRIBUTE_MEM_SYNC_DOMAIN` in C.
    /// Its value has the type `LaunchMemSyncDomain`.
    #[doc(alias = "CU_LAUNCH_ATTRIBUTE_MEM_SYNC_DOMAIN")]
    pub const MEM_SYNC_DOMAIN: Self = Self(10);
    /// A larger cluster size, in blocks, that the device uses when it can. It needs the regular
    /// cluster size too, and applies to launches and nodes.
    ///
    /// `CU_LAUNCH_ATTRIBUTE_PREFERRED_CLUSTER_DIMENSION` in C.
    /// Its value has the type `LaunchAttributeValuePreferredClusterDim`.
    #[doc(alias = "CU_LAUNCH_ATTRIBUTE_PREFERRED_CLUSTER_DIMENSION")]
    pub const PREFERRED_CLUSTER_DIMENSION: Self = Self(11);
    /// An event that is meant to fire once every block has started, but may fire earlier or later. It
    /// applies only to launches.
    ///
    /// `CU_LAUNCH_ATTRIBUTE_LAUNCH_COMPLETION_EVENT` in C.
    /// Its value has the type `LaunchAttributeValueLaunchCompletionEvent`.
    #[doc(alias = "CU_LAUNCH_ATTRIBUTE_LAUNCH_COMPLETION_EVENT")]
    pub const LAUNCH_COMPLETION_EVENT: Self = Self(12);
    /// Lets device code update a kernel node, set on the node or on a captured launch. It cannot be
    /// undone, and rules out removing the node, instantiating the graph twice and
    /// [`graph_exec_update()`].
    ///
    /// `CU_LAUNCH_ATTRIBUTE_DEVICE_UPDATABLE_KERNEL_NODE` in C.
    /// Its value has the type `LaunchAttributeValueDeviceUpdatableKernelNode`.
    #[doc(alias = "CU_LAUNCH_ATTRIBUTE_DEVICE_UPDATABLE_KERNEL_NODE")]
    pub const DEVICE_UPDATABLE_KERNEL_NODE: Self = Self(13);
    /// A hint on the shared memory carveout, in percent, which wins over the kernel's own. It applies
    /// only to launches.
    ///
    /// `CU_LAUNCH_ATTRIBUTE_PREFERRED_SHARED_MEMORY_CARVEOUT` in C.
    /// Its value has the type `u32`.
    #[doc(alias = "CU_LAUNCH_ATTRIBUTE_PREFERRED_SHARED_MEMORY_CARVEOUT")]
    pub const PREFERRED_SHARED_MEMORY_CARVEOUT: Self = Self(14);
    /// 1 to hint that scheduling should make the most of NVLink, assuming that all blocks use it
    /// equally. It applies to launches, nodes and streams.
    ///
    /// `CU_LAUNCH_ATTRIBUTE_NVLINK_UTIL_CENTRIC_SCHEDULING` in C.
    /// Its value has the type `u32`.
    #[doc(alias = "CU_LAUNCH_ATTRIBUTE_NVLINK_UTIL_CENTRIC_SCHEDULING")]
    pub const NVLINK_UTIL_CENTRIC_SCHEDULING: Self = Self(16);
    /// Whether cluster sizes that are not portable are allowed. It applies to launches and nodes.
    ///
    /// `CU_LAUNCH_ATTRIBUTE_PORTABLE_CLUSTER_SIZE_MODE` in C.
    /// Its value has the type `LaunchAttributePortableClusterMode`.
    #[doc(alias = "CU_LAUNCH_ATTRIBUTE_PORTABLE_CLUSTER_SIZE_MODE")]
    pub const PORTABLE_CLUSTER_SIZE_MODE: Self = Self(17);
    /// Whether shared memory may go beyond the portable size. It applies to launches and nodes.
    ///
    /// `CU_LAUNCH_ATTRIBUTE_SHARED_MEMORY_MODE` in C.
    /// Its value has the type `SharedMemoryMode`.
    #[doc(alias = "CU_LAUNCH_ATTRIBUTE_SHARED_MEMORY_MODE")]
    pub const SHARED_MEMORY_MODE: Self = Self(18);
}
enumeration!(
    LaunchAttributeId, u32, [IGNORE = 0, ACCESS_POLICY_WINDOW = 1, COOPERATIVE = 2,
    SYNCHRONIZATION_POLICY = 3, CLUSTER_DIMENSION = 4,
    CLUSTER_SCHEDULING_POLICY_PREFERENCE = 5, PROGRAMMATIC_STREAM_SERIALIZATION = 6,
    PROGRAMMATIC_EVENT = 7, PRIORITY = 8, MEM_SYNC_DOMAIN_MAP = 9, MEM_SYNC_DOMAIN = 10,
    PREFERRED_CLUSTER_DIMENSION = 11, LAUNCH_COMPLETION_EVENT = 12,
    DEVICE_UPDATABLE_KERNEL_NODE = 13, PREFERRED_SHARED_MEMORY_CARVEOUT = 14,
    NVLINK_UTIL_CENTRIC_SCHEDULING = 16, PORTABLE_CLUSTER_SIZE_MODE = 17,
    SHARED_MEMORY_MODE = 18]
);

/// Whether a launch may use a cluster size that other GPUs might not support.
///
/// The C enum `CUlaunchAttributePortableClusterMode`.
#[doc(
    alias(
        "CUlaunchAttributePortableClusterMode",
        "CUlaunchAttributePortableClusterMode_enum"
    )
)]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct LaunchAttributePortableClusterMode(u32);
impl LaunchAttributePortableClusterMode {
    /// Follows the kernel's [`FunctionAttribute::NON_PORTABLE_CLUSTER_SIZE_ALLOWED`].
    ///
    /// `CU_LAUNCH_PORTABLE_CLUSTER_MODE_DEFAULT` in C.
    #[doc(alias = "CU_LAUNCH_PORTABLE_CLUSTER_MODE_DEFAULT")]
    pub const DEFAULT: Self = Self(0);
    /// `CU_LAUNCH_PORTABLE_CLUSTER_MODE_REQUIRE_PORTABLE` in C.
    #[doc(alias = "CU_LAUNCH_PORTABLE_CLUSTER_MODE_REQUIRE_PORTABLE")]
    pub const REQUIRE_PORTABLE: Self = Self(1);
    /// `CU_LAUNCH_PORTABLE_CLUSTER_MODE_ALLOW_NON_PORTABLE` in C.
    #[doc(alias = "CU_LAUNCH_PORTABLE_CLUSTER_MODE_ALLOW_NON_PORTABLE")]
    pub const ALLOW_NON_PORTABLE: Self = Self(2);
}
enumeration!(
    LaunchAttributePortableClusterMode, u32, [DEFAULT = 0, REQUIRE_PORTABLE = 1,
    ALLOW_NON_PORTABLE = 2]
);

/// The value of a launch attribute, in the member that its [`LaunchAttributeId`] selects.
///
/// The C union `CUlaunchAttributeValue`.
#[doc(
    alias(
        "CUlaunchAttributeValue",
        "CUstreamAttrValue",
        "CUkernelNodeAttrValue",
        "CUstreamAttrValue_v1",
        "CUkernelNodeAttrValue_v1",
        "CUlaunchAttributeValue_union"
    )
)]
#[repr(C)]
pub union LaunchAttributeValue {
    /// `pad`, at offset 0.
    pub pad: [c_char; 64],
    /// `accessPolicyWindow`, at offset 0.
    #[doc(alias = "accessPolicyWindow")]
    pub access_policy_window: AccessPolicyWindow,
    /// Non-zero for a cooperative kernel.
    ///
    /// `cooperative`, at offset 0.
    pub cooperative: i32,
    /// `syncPolicy`, at offset 0.
    #[doc(alias = "syncPolicy")]
    pub sync_policy: SynchronizationPolicy,
    /// The size of a cluster, in blocks.
    ///
    /// `clusterDim`, at offset 0.
    #[doc(alias = "clusterDim")]
    pub cluster_dim: LaunchAttributeValueClusterDim,
    /// `clusterSchedulingPolicyPreference`, at offset 0.
    #[doc(alias = "clusterSchedulingPolicyPreference")]
    pub cluster_scheduling_policy_preference: ClusterSchedulingPolicy,
    /// Non-zero to let the kernel overlap the one before it in the stream.
    ///
    /// `programmaticStreamSerializationAllowed`, at offset 0.
    #[doc(alias = "programmaticStreamSerializationAllowed")]
    pub programmatic_stream_serialization_allowed: i32,
    /// An event that the kernel's blocks trigger.
    ///
    /// `programmaticEvent`, at offset 0.
    #[doc(alias = "programmaticEvent")]
    pub programmatic_event: LaunchAttributeValueProgrammaticEvent,
    /// An event for the moment when every block has started.
    ///
    /// `launchCompletionEvent`, at offset 0.
    #[doc(alias = "launchCompletionEvent")]
    pub launch_completion_event: LaunchAttributeValueLaunchCompletionEvent,
    /// `priority`, at offset 0.
    pub priority: i32,
    /// `memSyncDomainMap`, at offset 0.
    #[doc(alias = "memSyncDomainMap")]
    pub mem_sync_domain_map: LaunchMemSyncDomainMap,
    /// `memSyncDomain`, at offset 0.
    #[doc(alias = "memSyncDomain")]
    pub mem_sync_domain: LaunchMemSyncDomain,
    /// A larger cluster size to use where possible, in blocks.
    ///
    /// `preferredClusterDim`, at offset 0.
    #[doc(alias = "preferredClusterDim")]
    pub preferred_cluster_dim: LaunchAttributeValuePreferredClusterDim,
    /// `deviceUpdatableKernelNode`, at offset 0.
    #[doc(alias = "deviceUpdatableKernelNode")]
    pub device_updatable_kernel_node: LaunchAttributeValueDeviceUpdatableKernelNode,
    /// How much of the possible shared memory the launch would like, from 0 to 100 percent.
    ///
    /// `sharedMemCarveout`, at offset 0.
    #[doc(alias = "sharedMemCarveout")]
    pub shared_mem_carveout: u32,
    /// 1 to hint that scheduling should make the most of NVLink, or 0 not to.
    ///
    /// `nvlinkUtilCentricScheduling`, at offset 0.
    #[doc(alias = "nvlinkUtilCentricScheduling")]
    pub nvlink_util_centric_scheduling: u32,
    /// `portableClusterSizeMode`, at offset 0.
    #[doc(alias = "portableClusterSizeMode")]
    pub portable_cluster_size_mode: LaunchAttributePortableClusterMode,
    /// `sharedMemoryMode`, at offset 0.
    #[doc(alias = "sharedMemoryMode")]
    pub shared_memory_mode: SharedMemoryMode,
}
copy!(LaunchAttributeValue);
zeroed!(LaunchAttributeValue);
opaque_debug!(LaunchAttributeValue);
layout!(LaunchAttributeValue, size = 64, align = 8);

/// The grid, block size, stream and extra attributes of a launch with [`launch_kernel_ex()`].
///
/// The C struct `CUlaunchConfig`.
#[doc(alias("CUlaunchConfig", "CUlaunchConfig_st"))]
#[derive(Debug)]
#[repr(C)]
pub struct LaunchConfig {
    /// The grid's size along X, in blocks.
    ///
    /// `gridDimX`, at offset 0.
    #[doc(alias = "gridDimX")]
    pub grid_dim_x: u32,
    /// The grid's size along Y, in blocks.
    ///
    /// `gridDimY`, at offset 4.
    #[doc(alias = "gridDimY")]
    pub grid_dim_y: u32,
    /// The grid's size along Z, in blocks.
    ///
    /// `gridDimZ`, at offset 8.
    #[doc(alias = "gridDimZ")]
    pub grid_dim_z: u32,
    /// A block's size along X, in threads.
    ///
    /// `blockDimX`, at offset 12.
    #[doc(alias = "blockDimX")]
    pub block_dim_x: u32,
    /// A block's size along Y, in threads.
    ///
    /// `blockDimY`, at offset 16.
    #[doc(alias = "blockDimY")]
    pub block_dim_y: u32,
    /// A block's size along Z, in threads.
    ///
    /// `blockDimZ`, at offset 20.
    #[doc(alias = "blockDimZ")]
    pub block_dim_z: u32,
    /// How much dynamic shared memory each block gets, in bytes.
    ///
    /// `sharedMemBytes`, at offset 24.
    #[doc(alias = "sharedMemBytes")]
    pub shared_mem_bytes: u32,
    /// `hStream`, at offset 32.
    #[doc(alias = "hStream")]
    pub h_stream: Stream,
    /// The extra attributes, or null if there are none.
    ///
    /// `attrs`, at offset 40.
    pub attrs: *mut LaunchAttribute,
    /// How many attributes there are.
    ///
    /// `numAttrs`, at offset 48.
    #[doc(alias = "numAttrs")]
    pub num_attrs: u32,
}
copy!(LaunchConfig);
zeroed!(LaunchConfig);
layout!(
    LaunchConfig, size = 56, align = 8, grid_dim_y = 4, grid_dim_z = 8, block_dim_x = 12,
    block_dim_y = 16, block_dim_z = 20, shared_mem_bytes = 24, h_stream = 32, attrs = 40,
    num_attrs = 48
);

/// The memory synchronisation domain of a kernel, which keeps its barriers from waiting on
/// unrelated traffic. Kernels in different domains need system-scope synchronisation to order
/// their accesses, even on one GPU.
///
/// The C enum `CUlaunchMemSyncDomain`.
#[doc(alias("CUlaunchMemSyncDomain", "CUlaunchMemSyncDomain_enum"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct LaunchMemSyncDomain(u32);
impl LaunchMemSyncDomain {
    /// The usual domain, whose ID is 0 unless it is remapped.
    ///
    /// `CU_LAUNCH_MEM_SYNC_DOMAIN_DEFAULT` in C.
    #[doc(alias = "CU_LAUNCH_MEM_SYNC_DOMAIN_DEFAULT")]
    pub const DEFAULT: Self = Self(0);
    /// A second domain, which by default has a different ID.
    ///
    /// `CU_LAUNCH_MEM_SYNC_DOMAIN_REMOTE` in C.
    #[doc(alias = "CU_LAUNCH_MEM_SYNC_DOMAIN_REMOTE")]
    pub const REMOTE: Self = Self(1);
}
enumeration!(LaunchMemSyncDomain, u32, [DEFAULT = 0, REMOTE = 1]);

/// The domain IDs that the default and remote memory synchronisation domains stand for.
/// [`DeviceAttribute::MEM_SYNC_DOMAIN_COUNT`] says how many IDs there are.
///
/// The C struct `CUlaunchMemSyncDomainMap`.
#[doc(alias("CUlaunchMemSyncDomainMap", "CUlaunchMemSyncDomainMap_st"))]
#[derive(Debug)]
#[repr(C)]
pub struct LaunchMemSyncDomainMap {
    /// The ID for kernels in the default domain.
    ///
    /// `default_`, at offset 0.
    #[doc(alias = "default_")]
    pub default: u8,
    /// The ID for kernels in the remote domain.
    ///
    /// `remote`, at offset 1.
    pub remote: u8,
}
copy!(LaunchMemSyncDomainMap);
zeroed!(LaunchMemSyncDomainMap);
layout!(LaunchMemSyncDomainMap, size = 2, align = 1, remote = 1);

/// The kind of handle through which an allocation or a pool can be shared with other processes.
///
/// The C flags type `CUmemAllocationHandleType`.
#[doc(alias("CUmemAllocationHandleType", "CUmemAllocationHandleType_enum"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct MemAllocationHandleType(u32);
impl MemAllocationHandleType {
    /// The memory cannot be exported.
    ///
    /// `CU_MEM_HANDLE_TYPE_NONE` in C.
    #[doc(alias = "CU_MEM_HANDLE_TYPE_NONE")]
    pub const NONE: Self = Self(0x0);
    /// A file descriptor, on POSIX systems only.
    ///
    /// `CU_MEM_HANDLE_TYPE_POSIX_FILE_DESCRIPTOR` in C.
    /// Its value has the type `i32`.
    #[doc(alias = "CU_MEM_HANDLE_TYPE_POSIX_FILE_DESCRIPTOR")]
    pub const POSIX_FILE_DESCRIPTOR: Self = Self(0x1);
    /// A Windows NT handle.
    ///
    /// `CU_MEM_HANDLE_TYPE_WIN32` in C.
    #[doc(alias = "CU_MEM_HANDLE_TYPE_WIN32")]
    pub const WIN32: Self = Self(0x2);
    /// A Windows KMT handle.
    ///
    /// `CU_MEM_HANDLE_TYPE_WIN32_KMT` in C.
    #[doc(alias = "CU_MEM_HANDLE_TYPE_WIN32_KMT")]
    pub const WIN32_KMT: Self = Self(0x4);
    /// A [`MemFabricHandle`], which can also reach other machines.
    ///
    /// `CU_MEM_HANDLE_TYPE_FABRIC` in C.
    /// Its value has the type `MemFabricHandle`.
    #[doc(alias = "CU_MEM_HANDLE_TYPE_FABRIC")]
    pub const FABRIC: Self = Self(0x8);
    /// `CU_MEM_HANDLE_TYPE_MAX` in C.
    #[doc(alias = "CU_MEM_HANDLE_TYPE_MAX")]
    pub const MAX: Self = Self(0x7fffffff);
}
flags!(
    MemAllocationHandleType, u32, [NONE = 0, POSIX_FILE_DESCRIPTOR = 1, WIN32 = 2,
    WIN32_KMT = 4, FABRIC = 8, MAX = 2147483647]
);

/// The kind, location and sharing options of physical memory from [`mem_create()`].
///
/// The C struct `CUmemAllocationProp`.
#[doc(alias("CUmemAllocationProp", "CUmemAllocationProp_v1", "CUmemAllocationProp_st"))]
#[derive(Debug)]
#[repr(C)]
pub struct MemAllocationProp {
    /// `type`, at offset 0.
    #[doc(alias = "type")]
    pub type_: MemAllocationType,
    /// The kinds of handle as which the memory can later be exported.
    ///
    /// `requestedHandleTypes`, at offset 4.
    #[doc(alias = "requestedHandleTypes")]
    pub requested_handle_types: MemAllocationHandleType,
    /// `location`, at offset 8.
    pub location: MemLocation,
    /// With [`MemAllocationHandleType::WIN32`], a `POBJECT_ATTRIBUTES` that says who may receive the
    /// memory. Otherwise it must be null.
    ///
    /// `win32HandleMetaData`, at offset 16.
    #[doc(alias = "win32HandleMetaData")]
    pub win32_handle_meta_data: *mut c_void,
    /// Hints on compression, RDMA and intended use.
    ///
    /// `allocFlags`, at offset 24.
    #[doc(alias = "allocFlags")]
    pub alloc_flags: MemAllocationPropAllocFlags,
}
copy!(MemAllocationProp);
zeroed!(MemAllocationProp);
layout!(
    MemAllocationProp, size = 32, align = 8, requested_handle_types = 4, location = 8,
    win32_handle_meta_data = 16, alloc_flags = 24
);

/// Whether memory is pinned in one place or managed.
///
/// The C enum `CUmemAllocationType`.
#[doc(alias("CUmemAllocationType", "CUmemAllocationType_enum"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct MemAllocationType(u32);
impl MemAllocationType {
    /// `CU_MEM_ALLOCATION_TYPE_INVALID` in C.
    #[doc(alias = "CU_MEM_ALLOCATION_TYPE_INVALID")]
    pub const INVALID: Self = Self(0);
    /// The memory stays where it is while it is in use.
    ///
    /// `CU_MEM_ALLOCATION_TYPE_PINNED` in C.
    #[doc(alias = "CU_MEM_ALLOCATION_TYPE_PINNED")]
    pub const PINNED: Self = Self(1);
    /// `CU_MEM_ALLOCATION_TYPE_MANAGED` in C.
    #[doc(alias = "CU_MEM_ALLOCATION_TYPE_MANAGED")]
    pub const MANAGED: Self = Self(2);
    /// `CU_MEM_ALLOCATION_TYPE_MAX` in C.
    #[doc(alias = "CU_MEM_ALLOCATION_TYPE_MAX")]
    pub const MAX: Self = Self(2147483647);
}
enumeration!(
    MemAllocationType, u32, [INVALID = 0, PINNED = 1, MANAGED = 2, MAX = 2147483647]
);

/// A handle to physical memory from [`mem_create()`], or to a multicast object. Give it an
/// address with [`mem_map()`], and release it with [`mem_release()`].
///
/// The C handle `CUmemGenericAllocationHandle`.
#[doc(alias("CUmemGenericAllocationHandle", "CUmemGenericAllocationHandle_v1"))]
#[derive(Default, PartialEq, Hash, Debug)]
#[repr(transparent)]
pub struct MemGenericAllocationHandle(u64);
newtype!(MemGenericAllocationHandle, u64);

/// Flags that C defines as macros.
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct MemHostAllocFlags(u32);
impl MemHostAllocFlags {
    /// `CU_MEMHOSTALLOC_PORTABLE` in C.
    #[doc(alias = "CU_MEMHOSTALLOC_PORTABLE")]
    pub const PORTABLE: Self = Self(0x1);
    /// `CU_MEMHOSTALLOC_DEVICEMAP` in C.
    #[doc(alias = "CU_MEMHOSTALLOC_DEVICEMAP")]
    pub const DEVICEMAP: Self = Self(0x2);
    /// `CU_MEMHOSTALLOC_WRITECOMBINED` in C.
    #[doc(alias = "CU_MEMHOSTALLOC_WRITECOMBINED")]
    pub const WRITECOMBINED: Self = Self(0x4);
}
flags!(MemHostAllocFlags, u32, [PORTABLE = 1, DEVICEMAP = 2, WRITECOMBINED = 4]);

/// A place where memory can live, such as a device, the host or one of its NUMA nodes.
///
/// The C struct `CUmemLocation`.
#[doc(alias("CUmemLocation", "CUmemLocation_v1", "CUmemLocation_st"))]
#[derive(Debug)]
#[repr(C)]
pub struct MemLocation {
    /// The kind of place, which decides what the identifier means.
    ///
    /// `type`, at offset 0.
    #[doc(alias = "type")]
    pub type_: MemLocationType,
    /// `__anon1`, at offset 4.
    pub anon1: MemLocationAnon1,
}
copy!(MemLocation);
zeroed!(MemLocation);
anonymous!(MemLocation, anon1, MemLocationAnon1);
layout!(MemLocation, size = 8, align = 4, anon1 = 4);

/// The kind of place that a [`MemLocation`] names.
///
/// The C enum `CUmemLocationType`.
#[doc(alias("CUmemLocationType", "CUmemLocationType_enum"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct MemLocationType(u32);
impl MemLocationType {
    /// `CU_MEM_LOCATION_TYPE_INVALID` in C.
    #[doc(alias = "CU_MEM_LOCATION_TYPE_INVALID")]
    pub const INVALID: Self = Self(0);
    /// No place in particular, as for a managed pool without a preferred location.
    ///
    /// `CU_MEM_LOCATION_TYPE_NONE` in C.
    #[doc(alias = "CU_MEM_LOCATION_TYPE_NONE")]
    pub const NONE: Self = Self(0);
    /// A device, identified by its ordinal.
    ///
    /// `CU_MEM_LOCATION_TYPE_DEVICE` in C.
    #[doc(alias = "CU_MEM_LOCATION_TYPE_DEVICE")]
    pub const DEVICE: Self = Self(1);
    /// The host. The identifier is unused.
    ///
    /// `CU_MEM_LOCATION_TYPE_HOST` in C.
    #[doc(alias = "CU_MEM_LOCATION_TYPE_HOST")]
    pub const HOST: Self = Self(2);
    /// A NUMA node of the host, identified by its number.
    ///
    /// `CU_MEM_LOCATION_TYPE_HOST_NUMA` in C.
    #[doc(alias = "CU_MEM_LOCATION_TYPE_HOST_NUMA")]
    pub const HOST_NUMA: Self = Self(3);
    /// The host NUMA node nearest to the calling thread. The identifier is unused.
    ///
    /// `CU_MEM_LOCATION_TYPE_HOST_NUMA_CURRENT` in C.
    #[doc(alias = "CU_MEM_LOCATION_TYPE_HOST_NUMA_CURRENT")]
    pub const HOST_NUMA_CURRENT: Self = Self(4);
    /// A place that this process cannot see, though the memory is accessible. The identifier is
    /// [`Device::INVALID`].
    ///
    /// `CU_MEM_LOCATION_TYPE_INVISIBLE` in C.
    #[doc(alias = "CU_MEM_LOCATION_TYPE_INVISIBLE")]
    pub const INVISIBLE: Self = Self(5);
    /// The part of a device's memory that belongs to one locality domain.
    ///
    /// `CU_MEM_LOCATION_TYPE_DEVICE_LOCALITY_DOMAIN` in C.
    #[doc(alias = "CU_MEM_LOCATION_TYPE_DEVICE_LOCALITY_DOMAIN")]
    pub const DEVICE_LOCALITY_DOMAIN: Self = Self(6);
    /// `CU_MEM_LOCATION_TYPE_MAX` in C.
    #[doc(alias = "CU_MEM_LOCATION_TYPE_MAX")]
    pub const MAX: Self = Self(2147483647);
}
enumeration!(
    MemLocationType, u32, [INVALID = 0, NONE = 0, DEVICE = 1, HOST = 2, HOST_NUMA = 3,
    HOST_NUMA_CURRENT = 4, INVISIBLE = 5, DEVICE_LOCALITY_DOMAIN = 6, MAX = 2147483647]
);

/// A setting, a property or a counter of a memory pool.
///
/// The C enum `CUmemPool_attribute`.
#[doc(alias("CUmemPool_attribute", "CUmemPool_attribute_enum"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct MemPoolAttribute(u32);
impl MemPoolAttribute {
    /// Whether a stream may reuse memory that another stream frees, if it is already ordered after
    /// that free. It is on by default.
    ///
    /// `CU_MEMPOOL_ATTR_REUSE_FOLLOW_EVENT_DEPENDENCIES` in C.
    /// Its value has the type `i32`.
    #[doc(alias = "CU_MEMPOOL_ATTR_REUSE_FOLLOW_EVENT_DEPENDENCIES")]
    pub const REUSE_FOLLOW_EVENT_DEPENDENCIES: Self = Self(1);
    /// Whether memory whose free has finished may be reused by an unrelated stream. It is on by
    /// default.
    ///
    /// `CU_MEMPOOL_ATTR_REUSE_ALLOW_OPPORTUNISTIC` in C.
    /// Its value has the type `i32`.
    #[doc(alias = "CU_MEMPOOL_ATTR_REUSE_ALLOW_OPPORTUNISTIC")]
    pub const REUSE_ALLOW_OPPORTUNISTIC: Self = Self(2);
    /// Whether the driver may make one stream wait for another in order to reuse memory. It is on by
    /// default.
    ///
    /// `CU_MEMPOOL_ATTR_REUSE_ALLOW_INTERNAL_DEPENDENCIES` in C.
    /// Its value has the type `i32`.
    #[doc(alias = "CU_MEMPOOL_ATTR_REUSE_ALLOW_INTERNAL_DEPENDENCIES")]
    pub const REUSE_ALLOW_INTERNAL_DEPENDENCIES: Self = Self(3);
    /// How many bytes the pool may keep at a synchronisation, rather than give back to the system.
    /// The default is zero.
    ///
    /// `CU_MEMPOOL_ATTR_RELEASE_THRESHOLD` in C.
    /// Its value has the type `u64`.
    #[doc(alias = "CU_MEMPOOL_ATTR_RELEASE_THRESHOLD")]
    pub const RELEASE_THRESHOLD: Self = Self(4);
    /// How many bytes of backing memory the pool holds now.
    ///
    /// `CU_MEMPOOL_ATTR_RESERVED_MEM_CURRENT` in C.
    /// Its value has the type `u64`.
    #[doc(alias = "CU_MEMPOOL_ATTR_RESERVED_MEM_CURRENT")]
    pub const RESERVED_MEM_CURRENT: Self = Self(5);
    /// The most bytes of backing memory held since the last reset. Set it to zero to reset it.
    ///
    /// `CU_MEMPOOL_ATTR_RESERVED_MEM_HIGH` in C.
    /// Its value has the type `u64`.
    #[doc(alias = "CU_MEMPOOL_ATTR_RESERVED_MEM_HIGH")]
    pub const RESERVED_MEM_HIGH: Self = Self(6);
    /// How many of the pool's bytes the program is using now.
    ///
    /// `CU_MEMPOOL_ATTR_USED_MEM_CURRENT` in C.
    /// Its value has the type `u64`.
    #[doc(alias = "CU_MEMPOOL_ATTR_USED_MEM_CURRENT")]
    pub const USED_MEM_CURRENT: Self = Self(7);
    /// The most bytes in use at once since the last reset. Set it to zero to reset it.
    ///
    /// `CU_MEMPOOL_ATTR_USED_MEM_HIGH` in C.
    /// Its value has the type `u64`.
    #[doc(alias = "CU_MEMPOOL_ATTR_USED_MEM_HIGH")]
    pub const USED_MEM_HIGH: Self = Self(8);
    /// Whether the pool's memory is pinned or managed.
    ///
    /// `CU_MEMPOOL_ATTR_ALLOCATION_TYPE` in C.
    /// Its value has the type `MemAllocationType`.
    #[doc(alias = "CU_MEMPOOL_ATTR_ALLOCATION_TYPE")]
    pub const ALLOCATION_TYPE: Self = Self(9);
    /// The kinds of handle as which the pool can be exported. An imported pool has none.
    ///
    /// `CU_MEMPOOL_ATTR_EXPORT_HANDLE_TYPES` in C.
    /// Its value has the type `MemAllocationHandleType`.
    #[doc(alias = "CU_MEMPOOL_ATTR_EXPORT_HANDLE_TYPES")]
    pub const EXPORT_HANDLE_TYPES: Self = Self(10);
    /// The identifier of the pool's location, or [`Device::INVALID`] if that is invisible.
    ///
    /// `CU_MEMPOOL_ATTR_LOCATION_ID` in C.
    /// Its value has the type `i32`.
    #[doc(alias = "CU_MEMPOOL_ATTR_LOCATION_ID")]
    pub const LOCATION_ID: Self = Self(11);
    /// The kind of place where the pool lives. It is the invisible kind for a pool imported from an
    /// unseen device or another machine.
    ///
    /// `CU_MEMPOOL_ATTR_LOCATION_TYPE` in C.
    /// Its value has the type `MemLocationType`.
    #[doc(alias = "CU_MEMPOOL_ATTR_LOCATION_TYPE")]
    pub const LOCATION_TYPE: Self = Self(12);
    /// The pool's size limit, in bytes, which alignment may have raised. Zero means no limit.
    ///
    /// `CU_MEMPOOL_ATTR_MAX_POOL_SIZE` in C.
    /// Its value has the type `u64`.
    #[doc(alias = "CU_MEMPOOL_ATTR_MAX_POOL_SIZE")]
    pub const MAX_POOL_SIZE: Self = Self(13);
    /// Whether the pool's memory allows hardware decompression.
    ///
    /// `CU_MEMPOOL_ATTR_HW_DECOMPRESS_ENABLED` in C.
    /// Its value has the type `i32`.
    #[doc(alias = "CU_MEMPOOL_ATTR_HW_DECOMPRESS_ENABLED")]
    pub const HW_DECOMPRESS_ENABLED: Self = Self(14);
    /// The pool's locality domain. It is -1 if the pool is not tied to one, or if the device has only
    /// one.
    ///
    /// `CU_MEMPOOL_ATTR_LOCALITY_DOMAIN_ID` in C.
    /// Its value has the type `i32`.
    #[doc(alias = "CU_MEMPOOL_ATTR_LOCALITY_DOMAIN_ID")]
    pub const LOCALITY_DOMAIN_ID: Self = Self(15);
}
enumeration!(
    MemPoolAttribute, u32, [REUSE_FOLLOW_EVENT_DEPENDENCIES = 1,
    REUSE_ALLOW_OPPORTUNISTIC = 2, REUSE_ALLOW_INTERNAL_DEPENDENCIES = 3,
    RELEASE_THRESHOLD = 4, RESERVED_MEM_CURRENT = 5, RESERVED_MEM_HIGH = 6,
    USED_MEM_CURRENT = 7, USED_MEM_HIGH = 8, ALLOCATION_TYPE = 9, EXPORT_HANDLE_TYPES =
    10, LOCATION_ID = 11, LOCATION_TYPE = 12, MAX_POOL_SIZE = 13, HW_DECOMPRESS_ENABLED =
    14, LOCALITY_DOMAIN_ID = 15]
);

/// The kind, location, size limit and sharing options of a memory pool, for
/// [`mem_pool_create()`].
///
/// The C struct `CUmemPoolProps`.
#[doc(alias("CUmemPoolProps", "CUmemPoolProps_v1", "CUmemPoolProps_st"))]
#[derive(Debug)]
#[repr(C)]
pub struct MemPoolProps {
    /// Pinned for an ordinary pool. [`mem_pool_create()`] also accepts managed.
    ///
    /// `allocType`, at offset 0.
    #[doc(alias = "allocType")]
    pub alloc_type: MemAllocationType,
    /// The kinds of handle through which the pool can be shared. With none, it stays within the
    /// process.
    ///
    /// `handleTypes`, at offset 4.
    #[doc(alias = "handleTypes")]
    pub handle_types: MemAllocationHandleType,
    /// Where the memory lives. For a managed pool it is only a preference.
    ///
    /// `location`, at offset 8.
    pub location: MemLocation,
    /// With [`MemAllocationHandleType::WIN32`], the Windows security attributes that say who may
    /// receive the memory. Otherwise it must be null.
    ///
    /// `win32SecurityAttributes`, at offset 16.
    #[doc(alias = "win32SecurityAttributes")]
    pub win32_security_attributes: *mut c_void,
    /// The pool's size limit, in bytes. Zero, which a managed pool requires, leaves it to the system.
    ///
    /// `maxSize`, at offset 24.
    #[doc(alias = "maxSize")]
    pub max_size: usize,
    /// A mask of intended uses, such as hardware decompression.
    ///
    /// `usage`, at offset 32.
    pub usage: u16,
    /// Non-zero if the memory is meant for GPUDirect RDMA.
    ///
    /// `gpuDirectRDMACapable`, at offset 34.
    #[doc(alias = "gpuDirectRDMACapable")]
    pub gpu_direct_rdma_capable: u8,
    /// `reserved`, at offset 35.
    pub reserved: [u8; 53],
}
copy!(MemPoolProps);
zeroed!(MemPoolProps);
layout!(
    MemPoolProps, size = 88, align = 8, handle_types = 4, location = 8,
    win32_security_attributes = 16, max_size = 24, usage = 32, gpu_direct_rdma_capable =
    34, reserved = 35
);

/// A property of a range of managed memory, read with [`mem_range_get_attribute()`]. These report
/// hints and requests, not where the pages really are.
///
/// The C enum `CUmem_range_attribute`.
#[doc(alias("CUmem_range_attribute", "CUmem_range_attribute_enum"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct MemRangeAttribute(u32);
impl MemRangeAttribute {
    /// 1 if every page is marked as mostly read, and otherwise 0.
    ///
    /// `CU_MEM_RANGE_ATTRIBUTE_READ_MOSTLY` in C.
    /// Its value has the type `i32`.
    #[doc(alias = "CU_MEM_RANGE_ATTRIBUTE_READ_MOSTLY")]
    pub const READ_MOSTLY: Self = Self(1);
    /// The GPU that all pages prefer, or [`Device::CPU`] for the host. It is [`Device::INVALID`] if
    /// they have no common preference.
    ///
    /// `CU_MEM_RANGE_ATTRIBUTE_PREFERRED_LOCATION` in C.
    /// Its value has the type `i32`.
    #[doc(alias = "CU_MEM_RANGE_ATTRIBUTE_PREFERRED_LOCATION")]
    pub const PREFERRED_LOCATION: Self = Self(2);
    /// The devices for which the whole range has [`MemAdvise::SET_ACCESSED_BY`]. Spare entries hold
    /// [`Device::INVALID`].
    ///
    /// `CU_MEM_RANGE_ATTRIBUTE_ACCESSED_BY` in C.
    /// Its value has the type `[i32; 0]`.
    #[doc(alias = "CU_MEM_RANGE_ATTRIBUTE_ACCESSED_BY")]
    pub const ACCESSED_BY: Self = Self(3);
    /// The GPU that the latest prefetch of all pages asked for, or [`Device::CPU`] for the host. It
    /// is [`Device::INVALID`] if they have no common target.
    ///
    /// `CU_MEM_RANGE_ATTRIBUTE_LAST_PREFETCH_LOCATION` in C.
    /// Its value has the type `i32`.
    #[doc(alias = "CU_MEM_RANGE_ATTRIBUTE_LAST_PREFETCH_LOCATION")]
    pub const LAST_PREFETCH_LOCATION: Self = Self(4);
    /// The kind of place that all pages prefer, or the invalid kind if they have no common
    /// preference.
    ///
    /// `CU_MEM_RANGE_ATTRIBUTE_PREFERRED_LOCATION_TYPE` in C.
    /// Its value has the type `MemLocationType`.
    #[doc(alias = "CU_MEM_RANGE_ATTRIBUTE_PREFERRED_LOCATION_TYPE")]
    pub const PREFERRED_LOCATION_TYPE: Self = Self(5);
    /// The device ordinal or NUMA node of the preferred location. It means nothing for other kinds of
    /// place.
    ///
    /// `CU_MEM_RANGE_ATTRIBUTE_PREFERRED_LOCATION_ID` in C.
    /// Its value has the type `i32`.
    #[doc(alias = "CU_MEM_RANGE_ATTRIBUTE_PREFERRED_LOCATION_ID")]
    pub const PREFERRED_LOCATION_ID: Self = Self(6);
    /// The kind of place that the latest prefetch of all pages asked for, or the invalid kind if they
    /// have no common target.
    ///
    /// `CU_MEM_RANGE_ATTRIBUTE_LAST_PREFETCH_LOCATION_TYPE` in C.
    /// Its value has the type `MemLocationType`.
    #[doc(alias = "CU_MEM_RANGE_ATTRIBUTE_LAST_PREFETCH_LOCATION_TYPE")]
    pub const LAST_PREFETCH_LOCATION_TYPE: Self = Self(7);
    /// The device ordinal or NUMA node of the latest prefetch. It means nothing for other kinds of
    /// place.
    ///
    /// `CU_MEM_RANGE_ATTRIBUTE_LAST_PREFETCH_LOCATION_ID` in C.
    /// Its value has the type `i32`.
    #[doc(alias = "CU_MEM_RANGE_ATTRIBUTE_LAST_PREFETCH_LOCATION_ID")]
    pub const LAST_PREFETCH_LOCATION_ID: Self = Self(8);
}
enumeration!(
    MemRangeAttribute, u32, [READ_MOSTLY = 1, PREFERRED_LOCATION = 2, ACCESSED_BY = 3,
    LAST_PREFETCH_LOCATION = 4, PREFERRED_LOCATION_TYPE = 5, PREFERRED_LOCATION_ID = 6,
    LAST_PREFETCH_LOCATION_TYPE = 7, LAST_PREFETCH_LOCATION_ID = 8]
);

/// The kind of memory that a pointer or one side of a copy refers to.
///
/// The C enum `CUmemorytype`.
#[doc(alias("CUmemorytype", "CUmemorytype_enum"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct MemoryType(u32);
impl MemoryType {
    /// `CU_MEMORYTYPE_HOST` in C.
    #[doc(alias = "CU_MEMORYTYPE_HOST")]
    pub const HOST: Self = Self(1);
    /// `CU_MEMORYTYPE_DEVICE` in C.
    #[doc(alias = "CU_MEMORYTYPE_DEVICE")]
    pub const DEVICE: Self = Self(2);
    /// A CUDA array.
    ///
    /// `CU_MEMORYTYPE_ARRAY` in C.
    #[doc(alias = "CU_MEMORYTYPE_ARRAY")]
    pub const ARRAY: Self = Self(3);
    /// Host or device memory, which the driver tells apart by the address.
    ///
    /// `CU_MEMORYTYPE_UNIFIED` in C.
    #[doc(alias = "CU_MEMORYTYPE_UNIFIED")]
    pub const UNIFIED: Self = Self(4);
}
enumeration!(MemoryType, u32, [HOST = 1, DEVICE = 2, ARRAY = 3, UNIFIED = 4]);

/// A handle to a CUDA array with several levels of detail. Create it with
/// [`mipmapped_array_create()`], and reach one level with [`mipmapped_array_get_level()`].
///
/// The C handle `CUmipmappedArray`.
#[doc(alias("CUmipmappedArray", "CUmipmappedArray_st"))]
#[derive(Default, PartialEq, Hash, Debug)]
#[repr(transparent)]
pub struct MipmappedArray(*mut sys::CUmipmappedArray_st);
handle!(MipmappedArray, * mut sys::CUmipmappedArray_st);

/// A handle to device code that is loaded into one context. Load it with [`module_load()`] or
/// [`module_load_data()`], and find its kernels with [`module_get_function()`].
///
/// The C handle `CUmodule`.
#[doc(alias("CUmodule", "CUmod_st"))]
#[derive(Default, PartialEq, Hash, Debug)]
#[repr(transparent)]
pub struct Module(*mut sys::CUmod_st);
handle!(Module, * mut sys::CUmod_st);

/// A callback that says how many bytes of dynamic shared memory a kernel needs for a given block
/// size.
///
/// The C type `CUoccupancyB2DSize`.
#[doc(alias = "CUoccupancyB2DSize")]
pub type OccupancyB2dSize = Option<unsafe extern "C" fn(i32) -> usize>;

/// A fact about the memory behind a pointer, read with [`pointer_get_attribute()`].
///
/// The C enum `CUpointer_attribute`.
#[doc(alias("CUpointer_attribute", "CUpointer_attribute_enum"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct PointerAttribute(u32);
impl PointerAttribute {
    /// The context that allocated or registered the memory.
    ///
    /// `CU_POINTER_ATTRIBUTE_CONTEXT` in C.
    /// Its value has the type `Context`.
    #[doc(alias = "CU_POINTER_ATTRIBUTE_CONTEXT")]
    pub const CONTEXT: Self = Self(1);
    /// Whether the memory is on the host or on a device, as a [`MemoryType`].
    ///
    /// `CU_POINTER_ATTRIBUTE_MEMORY_TYPE` in C.
    /// Its value has the type `MemoryType`.
    #[doc(alias = "CU_POINTER_ATTRIBUTE_MEMORY_TYPE")]
    pub const MEMORY_TYPE: Self = Self(2);
    /// The address that kernels in the current context use for the memory.
    ///
    /// `CU_POINTER_ATTRIBUTE_DEVICE_POINTER` in C.
    /// Its value has the type `DevicePtr`.
    #[doc(alias = "CU_POINTER_ATTRIBUTE_DEVICE_POINTER")]
    pub const DEVICE_POINTER: Self = Self(3);
    /// The address that host code uses for the memory.
    ///
    /// `CU_POINTER_ATTRIBUTE_HOST_POINTER` in C.
    /// Its value has the type `*mut c_void`.
    #[doc(alias = "CU_POINTER_ATTRIBUTE_HOST_POINTER")]
    pub const HOST_POINTER: Self = Self(4);
    /// Two tokens for the Linux kernel's `nv-p2p.h` interface. Reading them also turns on
    /// [`PointerAttribute::SYNC_MEMOPS`].
    ///
    /// `CU_POINTER_ATTRIBUTE_P2P_TOKENS` in C.
    /// Its value has the type `PointerAttributeP2pTokens`.
    #[doc(alias = "CU_POINTER_ATTRIBUTE_P2P_TOKENS")]
    pub const P2P_TOKENS: Self = Self(5);
    /// Whether synchronous operations on this memory always wait until they are done.
    /// [`pointer_set_attribute()`] can change it.
    ///
    /// `CU_POINTER_ATTRIBUTE_SYNC_MEMOPS` in C.
    /// Its value has the type `u32`.
    #[doc(alias = "CU_POINTER_ATTRIBUTE_SYNC_MEMOPS")]
    pub const SYNC_MEMOPS: Self = Self(6);
    /// An ID of the allocation that the process never uses again.
    ///
    /// `CU_POINTER_ATTRIBUTE_BUFFER_ID` in C.
    /// Its value has the type `u64`.
    #[doc(alias = "CU_POINTER_ATTRIBUTE_BUFFER_ID")]
    pub const BUFFER_ID: Self = Self(7);
    /// `CU_POINTER_ATTRIBUTE_IS_MANAGED` in C.
    #[doc(alias = "CU_POINTER_ATTRIBUTE_IS_MANAGED")]
    pub const IS_MANAGED: Self = Self(8);
    /// The ordinal of the device that the allocation or registration belongs to.
    ///
    /// `CU_POINTER_ATTRIBUTE_DEVICE_ORDINAL` in C.
    /// Its value has the type `i32`.
    #[doc(alias = "CU_POINTER_ATTRIBUTE_DEVICE_ORDINAL")]
    pub const DEVICE_ORDINAL: Self = Self(9);
    /// Whether [`ipc_get_mem_handle()`] can share the allocation.
    ///
    /// `CU_POINTER_ATTRIBUTE_IS_LEGACY_CUDA_IPC_CAPABLE` in C.
    #[doc(alias = "CU_POINTER_ATTRIBUTE_IS_LEGACY_CUDA_IPC_CAPABLE")]
    pub const IS_LEGACY_CUDA_IPC_CAPABLE: Self = Self(10);
    /// Where the allocation's reserved address range starts, which may differ from where its mapping
    /// does.
    ///
    /// `CU_POINTER_ATTRIBUTE_RANGE_START_ADDR` in C.
    #[doc(alias = "CU_POINTER_ATTRIBUTE_RANGE_START_ADDR")]
    pub const RANGE_START_ADDR: Self = Self(11);
    /// The length of the allocation's reserved address range, in bytes, whether or not all of it is
    /// mapped.
    ///
    /// `CU_POINTER_ATTRIBUTE_RANGE_SIZE` in C.
    #[doc(alias = "CU_POINTER_ATTRIBUTE_RANGE_SIZE")]
    pub const RANGE_SIZE: Self = Self(12);
    /// Whether the address has memory behind it.
    ///
    /// `CU_POINTER_ATTRIBUTE_MAPPED` in C.
    #[doc(alias = "CU_POINTER_ATTRIBUTE_MAPPED")]
    pub const MAPPED: Self = Self(13);
    /// The ways in which the allocation can be exported, as a mask of [`MemAllocationHandleType`].
    ///
    /// `CU_POINTER_ATTRIBUTE_ALLOWED_HANDLE_TYPES` in C.
    #[doc(alias = "CU_POINTER_ATTRIBUTE_ALLOWED_HANDLE_TYPES")]
    pub const ALLOWED_HANDLE_TYPES: Self = Self(14);
    /// `CU_POINTER_ATTRIBUTE_IS_GPU_DIRECT_RDMA_CAPABLE` in C.
    #[doc(alias = "CU_POINTER_ATTRIBUTE_IS_GPU_DIRECT_RDMA_CAPABLE")]
    pub const IS_GPU_DIRECT_RDMA_CAPABLE: Self = Self(15);
    /// What the current context's device may do with the memory, as [`PointerAttributeAccessFlags`].
    ///
    /// `CU_POINTER_ATTRIBUTE_ACCESS_FLAGS` in C.
    #[doc(alias = "CU_POINTER_ATTRIBUTE_ACCESS_FLAGS")]
    pub const ACCESS_FLAGS: Self = Self(16);
    /// The pool that the allocation came from, or null if there is none.
    ///
    /// `CU_POINTER_ATTRIBUTE_MEMPOOL_HANDLE` in C.
    /// Its value has the type `MemoryPool`.
    #[doc(alias = "CU_POINTER_ATTRIBUTE_MEMPOOL_HANDLE")]
    pub const MEMPOOL_HANDLE: Self = Self(17);
    /// The length of the mapping that holds the address, in bytes.
    ///
    /// `CU_POINTER_ATTRIBUTE_MAPPING_SIZE` in C.
    #[doc(alias = "CU_POINTER_ATTRIBUTE_MAPPING_SIZE")]
    pub const MAPPING_SIZE: Self = Self(18);
    /// Where the mapping that holds the address starts.
    ///
    /// `CU_POINTER_ATTRIBUTE_MAPPING_BASE_ADDR` in C.
    #[doc(alias = "CU_POINTER_ATTRIBUTE_MAPPING_BASE_ADDR")]
    pub const MAPPING_BASE_ADDR: Self = Self(19);
    /// An ID of the physical allocation, unique within the process.
    ///
    /// `CU_POINTER_ATTRIBUTE_MEMORY_BLOCK_ID` in C.
    #[doc(alias = "CU_POINTER_ATTRIBUTE_MEMORY_BLOCK_ID")]
    pub const MEMORY_BLOCK_ID: Self = Self(20);
    /// Whether the memory allows hardware decompression.
    ///
    /// `CU_POINTER_ATTRIBUTE_IS_HW_DECOMPRESS_CAPABLE` in C.
    #[doc(alias = "CU_POINTER_ATTRIBUTE_IS_HW_DECOMPRESS_CAPABLE")]
    pub const IS_HW_DECOMPRESS_CAPABLE: Self = Self(21);
    /// The allocation's locality domain, or -1 if it is not tied to one.
    ///
    /// `CU_POINTER_ATTRIBUTE_LOCALITY_DOMAIN_ORDINAL` in C.
    /// Its value has the type `i32`.
    #[doc(alias = "CU_POINTER_ATTRIBUTE_LOCALITY_DOMAIN_ORDINAL")]
    pub const LOCALITY_DOMAIN_ORDINAL: Self = Self(22);
}
enumeration!(
    PointerAttribute, u32, [CONTEXT = 1, MEMORY_TYPE = 2, DEVICE_POINTER = 3,
    HOST_POINTER = 4, P2P_TOKENS = 5, SYNC_MEMOPS = 6, BUFFER_ID = 7, IS_MANAGED = 8,
    DEVICE_ORDINAL = 9, IS_LEGACY_CUDA_IPC_CAPABLE = 10, RANGE_START_ADDR = 11,
    RANGE_SIZE = 12, MAPPED = 13, ALLOWED_HANDLE_TYPES = 14, IS_GPU_DIRECT_RDMA_CAPABLE =
    15, ACCESS_FLAGS = 16, MEMPOOL_HANDLE = 17, MAPPING_SIZE = 18, MAPPING_BASE_ADDR =
    19, MEMORY_BLOCK_ID = 20, IS_HW_DECOMPRESS_CAPABLE = 21, LOCALITY_DOMAIN_ORDINAL =
    22]
);

/// What the current context's device may do with some memory: nothing, read it, or read and write
/// it.
///
/// The C enum `CUDA_POINTER_ATTRIBUTE_ACCESS_FLAGS`.
#[doc(
    alias(
        "CUDA_POINTER_ATTRIBUTE_ACCESS_FLAGS",
        "CUDA_POINTER_ATTRIBUTE_ACCESS_FLAGS_enum"
    )
)]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct PointerAttributeAccessFlags(u32);
impl PointerAttributeAccessFlags {
    /// `CU_POINTER_ATTRIBUTE_ACCESS_FLAG_NONE` in C.
    #[doc(alias = "CU_POINTER_ATTRIBUTE_ACCESS_FLAG_NONE")]
    pub const NONE: Self = Self(0);
    /// `CU_POINTER_ATTRIBUTE_ACCESS_FLAG_READ` in C.
    #[doc(alias = "CU_POINTER_ATTRIBUTE_ACCESS_FLAG_READ")]
    pub const READ: Self = Self(1);
    /// `CU_POINTER_ATTRIBUTE_ACCESS_FLAG_READWRITE` in C.
    #[doc(alias = "CU_POINTER_ATTRIBUTE_ACCESS_FLAG_READWRITE")]
    pub const READWRITE: Self = Self(3);
}
enumeration!(PointerAttributeAccessFlags, u32, [NONE = 0, READ = 1, READWRITE = 3]);

/// The GPUDirect tokens that identify an allocation to the Linux kernel's `nv-p2p.h` interface.
/// They last only as long as the allocation.
///
/// The C struct `CUDA_POINTER_ATTRIBUTE_P2P_TOKENS`.
#[doc(
    alias(
        "CUDA_POINTER_ATTRIBUTE_P2P_TOKENS",
        "CUDA_POINTER_ATTRIBUTE_P2P_TOKENS_v1",
        "CUDA_POINTER_ATTRIBUTE_P2P_TOKENS_st"
    )
)]
#[derive(Debug)]
#[repr(C)]
pub struct PointerAttributeP2pTokens {
    /// `p2pToken`, at offset 0.
    #[doc(alias = "p2pToken")]
    pub p2p_token: u64,
    /// `vaSpaceToken`, at offset 8.
    #[doc(alias = "vaSpaceToken")]
    pub va_space_token: u32,
}
copy!(PointerAttributeP2pTokens);
zeroed!(PointerAttributeP2pTokens);
layout!(PointerAttributeP2pTokens, size = 16, align = 8, va_space_token = 8);

/// How far beyond the portable limit a kernel's shared memory may go.
///
/// The C enum `CUsharedMemoryMode`.
#[doc(alias("CUsharedMemoryMode", "CUsharedMemoryMode_enum"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct SharedMemoryMode(u32);
impl SharedMemoryMode {
    /// Follows the kernel's [`FunctionAttribute::MAX_DYNAMIC_SHARED_SIZE_BYTES`].
    ///
    /// `CU_SHARED_MEMORY_MODE_DEFAULT` in C.
    #[doc(alias = "CU_SHARED_MEMORY_MODE_DEFAULT")]
    pub const DEFAULT: Self = Self(0);
    /// Allows up to [`DeviceAttribute::MAX_SHARED_MEMORY_PER_BLOCK`].
    ///
    /// `CU_SHARED_MEMORY_MODE_REQUIRE_PORTABLE` in C.
    #[doc(alias = "CU_SHARED_MEMORY_MODE_REQUIRE_PORTABLE")]
    pub const REQUIRE_PORTABLE: Self = Self(1);
    /// Allows up to [`DeviceAttribute::MAX_SHARED_MEMORY_PER_BLOCK_OPTIN`].
    ///
    /// `CU_SHARED_MEMORY_MODE_ALLOW_NON_PORTABLE` in C.
    #[doc(alias = "CU_SHARED_MEMORY_MODE_ALLOW_NON_PORTABLE")]
    pub const ALLOW_NON_PORTABLE: Self = Self(2);
    /// Allows oversized configurations, which leave just 8 kilobytes of L1 cache.
    ///
    /// `CU_SHARED_MEMORY_MODE_ALLOW_OVERSIZED_SHARED_MEMORY` in C.
    #[doc(alias = "CU_SHARED_MEMORY_MODE_ALLOW_OVERSIZED_SHARED_MEMORY")]
    pub const ALLOW_OVERSIZED_SHARED_MEMORY: Self = Self(3);
    /// Favours oversized configurations, which leave just 8 kilobytes of L1 cache.
    ///
    /// `CU_SHARED_MEMORY_MODE_PREFER_OVERSIZED_SHARED_MEMORY` in C.
    #[doc(alias = "CU_SHARED_MEMORY_MODE_PREFER_OVERSIZED_SHARED_MEMORY")]
    pub const PREFER_OVERSIZED_SHARED_MEMORY: Self = Self(4);
}
enumeration!(
    SharedMemoryMode, u32, [DEFAULT = 0, REQUIRE_PORTABLE = 1, ALLOW_NON_PORTABLE = 2,
    ALLOW_OVERSIZED_SHARED_MEMORY = 3, PREFER_OVERSIZED_SHARED_MEMORY = 4]
);

/// A host callback for [`stream_add_callback()`]. It receives the stream, your data pointer, and
/// success or the stream's lasting error.
///
/// The C type `CUstreamCallback`.
#[doc(alias = "CUstreamCallback")]
pub type StreamCallback = Option<unsafe extern "C" fn(Stream, Status, *mut c_void)>;

/// How strictly stream capture bans calls that it cannot record, such as a synchronous
/// allocation.
///
/// The C enum `CUstreamCaptureMode`.
#[doc(alias("CUstreamCaptureMode", "CUstreamCaptureMode_enum"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct StreamCaptureMode(u32);
impl StreamCaptureMode {
    /// A thread may not make them during its own capture, unless that is relaxed, nor during another
    /// thread's global one. This is the default.
    ///
    /// `CU_STREAM_CAPTURE_MODE_GLOBAL` in C.
    #[doc(alias = "CU_STREAM_CAPTURE_MODE_GLOBAL")]
    pub const GLOBAL: Self = Self(0);
    /// A thread may not make them during its own capture, unless that is relaxed. Other threads'
    /// captures do not matter.
    ///
    /// `CU_STREAM_CAPTURE_MODE_THREAD_LOCAL` in C.
    #[doc(alias = "CU_STREAM_CAPTURE_MODE_THREAD_LOCAL")]
    pub const THREAD_LOCAL: Self = Self(1);
    /// A thread may make them, apart from calls that are bound to clash with a capture.
    ///
    /// `CU_STREAM_CAPTURE_MODE_RELAXED` in C.
    #[doc(alias = "CU_STREAM_CAPTURE_MODE_RELAXED")]
    pub const RELAXED: Self = Self(2);
}
enumeration!(StreamCaptureMode, u32, [GLOBAL = 0, THREAD_LOCAL = 1, RELAXED = 2]);

/// Options for creating a stream.
///
/// The C flags type `CUstream_flags`.
#[doc(alias("CUstream_flags", "CUstream_flags_enum"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct StreamFlags(u32);
impl StreamFlags {
    /// The stream synchronises implicitly with the null stream.
    ///
    /// `CU_STREAM_DEFAULT` in C.
    #[doc(alias = "CU_STREAM_DEFAULT")]
    pub const DEFAULT: Self = Self(0x0);
    /// The stream runs independently of the null stream.
    ///
    /// `CU_STREAM_NON_BLOCKING` in C.
    #[doc(alias = "CU_STREAM_NON_BLOCKING")]
    pub const NON_BLOCKING: Self = Self(0x1);
}
flags!(StreamFlags, u32, [DEFAULT = 0, NON_BLOCKING = 1]);

/// How a host thread waits for a stream's work: spinning, yielding, blocking or automatic.
///
/// The C enum `CUsynchronizationPolicy`.
#[doc(alias("CUsynchronizationPolicy", "CUsynchronizationPolicy_enum"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct SynchronizationPolicy(u32);
impl SynchronizationPolicy {
    /// `CU_SYNC_POLICY_AUTO` in C.
    #[doc(alias = "CU_SYNC_POLICY_AUTO")]
    pub const AUTO: Self = Self(1);
    /// `CU_SYNC_POLICY_SPIN` in C.
    #[doc(alias = "CU_SYNC_POLICY_SPIN")]
    pub const SPIN: Self = Self(2);
    /// `CU_SYNC_POLICY_YIELD` in C.
    #[doc(alias = "CU_SYNC_POLICY_YIELD")]
    pub const YIELD: Self = Self(3);
    /// `CU_SYNC_POLICY_BLOCKING_SYNC` in C.
    #[doc(alias = "CU_SYNC_POLICY_BLOCKING_SYNC")]
    pub const BLOCKING_SYNC: Self = Self(4);
}
enumeration!(
    SynchronizationPolicy, u32, [AUTO = 1, SPIN = 2, YIELD = 3, BLOCKING_SYNC = 4]
);

/// An opaque description of a tensor in memory, for copies by the Tensor Memory Accelerator. Make
/// one with [`tensor_map_encode_tiled()`] or an im2col variant. It needs compute capability 9.0
/// or later.
///
/// The C struct `CUtensorMap`.
#[doc(alias("CUtensorMap", "CUtensorMap_st"))]
#[derive(Debug)]
#[repr(C, align(128))]
pub struct TensorMap {
    /// `opaque`, at offset 0.
    pub opaque: [u64; 16],
}
copy!(TensorMap);
zeroed!(TensorMap);
layout!(TensorMap, size = 128, align = 128);

/// The type of the elements of a tensor map.
///
/// The C enum `CUtensorMapDataType`.
#[doc(alias("CUtensorMapDataType", "CUtensorMapDataType_enum"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct TensorMapDataType(u32);
impl TensorMapDataType {
    /// `CU_TENSOR_MAP_DATA_TYPE_UINT8` in C.
    #[doc(alias = "CU_TENSOR_MAP_DATA_TYPE_UINT8")]
    pub const UINT8: Self = Self(0);
    /// `CU_TENSOR_MAP_DATA_TYPE_UINT16` in C.
    #[doc(alias = "CU_TENSOR_MAP_DATA_TYPE_UINT16")]
    pub const UINT16: Self = Self(1);
    /// `CU_TENSOR_MAP_DATA_TYPE_UINT32` in C.
    #[doc(alias = "CU_TENSOR_MAP_DATA_TYPE_UINT32")]
    pub const UINT32: Self = Self(2);
    /// `CU_TENSOR_MAP_DATA_TYPE_INT32` in C.
    #[doc(alias = "CU_TENSOR_MAP_DATA_TYPE_INT32")]
    pub const INT32: Self = Self(3);
    /// `CU_TENSOR_MAP_DATA_TYPE_UINT64` in C.
    #[doc(alias = "CU_TENSOR_MAP_DATA_TYPE_UINT64")]
    pub const UINT64: Self = Self(4);
    /// `CU_TENSOR_MAP_DATA_TYPE_INT64` in C.
    #[doc(alias = "CU_TENSOR_MAP_DATA_TYPE_INT64")]
    pub const INT64: Self = Self(5);
    /// `CU_TENSOR_MAP_DATA_TYPE_FLOAT16` in C.
    #[doc(alias = "CU_TENSOR_MAP_DATA_TYPE_FLOAT16")]
    pub const FLOAT16: Self = Self(6);
    /// `CU_TENSOR_MAP_DATA_TYPE_FLOAT32` in C.
    #[doc(alias = "CU_TENSOR_MAP_DATA_TYPE_FLOAT32")]
    pub const FLOAT32: Self = Self(7);
    /// `CU_TENSOR_MAP_DATA_TYPE_FLOAT64` in C.
    #[doc(alias = "CU_TENSOR_MAP_DATA_TYPE_FLOAT64")]
    pub const FLOAT64: Self = Self(8);
    /// `CU_TENSOR_MAP_DATA_TYPE_BFLOAT16` in C.
    #[doc(alias = "CU_TENSOR_MAP_DATA_TYPE_BFLOAT16")]
    pub const BFLOAT16: Self = Self(9);
    /// 32-bit floats, with denormals flushed to zero.
    ///
    /// `CU_TENSOR_MAP_DATA_TYPE_FLOAT32_FTZ` in C.
    #[doc(alias = "CU_TENSOR_MAP_DATA_TYPE_FLOAT32_FTZ")]
    pub const FLOAT32_FTZ: Self = Self(10);
    /// TF32 values, which take 4 bytes each.
    ///
    /// `CU_TENSOR_MAP_DATA_TYPE_TFLOAT32` in C.
    #[doc(alias = "CU_TENSOR_MAP_DATA_TYPE_TFLOAT32")]
    pub const TFLOAT32: Self = Self(11);
    /// TF32 values, with denormals flushed to zero.
    ///
    /// `CU_TENSOR_MAP_DATA_TYPE_TFLOAT32_FTZ` in C.
    #[doc(alias = "CU_TENSOR_MAP_DATA_TYPE_TFLOAT32_FTZ")]
    pub const TFLOAT32_FTZ: Self = Self(12);
    /// Unsigned 4-bit values, copied in groups of sixteen that fill 8 bytes with no gap.
    ///
    /// `CU_TENSOR_MAP_DATA_TYPE_16U4_ALIGN8B` in C.
    #[doc(alias = "CU_TENSOR_MAP_DATA_TYPE_16U4_ALIGN8B")]
    pub const TYPE_16U4_ALIGN8B: Self = Self(13);
    /// Unsigned 4-bit values, copied in groups of sixteen that are padded from 8 to 16 bytes.
    ///
    /// `CU_TENSOR_MAP_DATA_TYPE_16U4_ALIGN16B` in C.
    #[doc(alias = "CU_TENSOR_MAP_DATA_TYPE_16U4_ALIGN16B")]
    pub const TYPE_16U4_ALIGN16B: Self = Self(14);
    /// Unsigned 6-bit values, copied in groups of sixteen that are padded from 12 to 16 bytes.
    ///
    /// `CU_TENSOR_MAP_DATA_TYPE_16U6_ALIGN16B` in C.
    #[doc(alias = "CU_TENSOR_MAP_DATA_TYPE_16U6_ALIGN16B")]
    pub const TYPE_16U6_ALIGN16B: Self = Self(15);
}
enumeration!(
    TensorMapDataType, u32, [UINT8 = 0, UINT16 = 1, UINT32 = 2, INT32 = 3, UINT64 = 4,
    INT64 = 5, FLOAT16 = 6, FLOAT32 = 7, FLOAT64 = 8, BFLOAT16 = 9, FLOAT32_FTZ = 10,
    TFLOAT32 = 11, TFLOAT32_FTZ = 12, TYPE_16U4_ALIGN8B = 13, TYPE_16U4_ALIGN16B = 14,
    TYPE_16U6_ALIGN16B = 15]
);

/// The value that a tensor map gives to elements outside the tensor.
///
/// The C enum `CUtensorMapFloatOOBfill`.
#[doc(alias("CUtensorMapFloatOOBfill", "CUtensorMapFloatOOBfill_enum"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct TensorMapFloatOobFill(u32);
impl TensorMapFloatOobFill {
    /// Zero.
    ///
    /// `CU_TENSOR_MAP_FLOAT_OOB_FILL_NONE` in C.
    #[doc(alias = "CU_TENSOR_MAP_FLOAT_OOB_FILL_NONE")]
    pub const NONE: Self = Self(0);
    /// A special NaN. Only floating-point tensors can use it.
    ///
    /// `CU_TENSOR_MAP_FLOAT_OOB_FILL_NAN_REQUEST_ZERO_FMA` in C.
    #[doc(alias = "CU_TENSOR_MAP_FLOAT_OOB_FILL_NAN_REQUEST_ZERO_FMA")]
    pub const NAN_REQUEST_ZERO_FMA: Self = Self(1);
}
enumeration!(TensorMapFloatOobFill, u32, [NONE = 0, NAN_REQUEST_ZERO_FMA = 1]);

/// How a tensor's channels are interleaved in memory. An interleaved tensor needs at least three
/// dimensions.
///
/// The C enum `CUtensorMapInterleave`.
#[doc(alias("CUtensorMapInterleave", "CUtensorMapInterleave_enum"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct TensorMapInterleave(u32);
impl TensorMapInterleave {
    /// `CU_TENSOR_MAP_INTERLEAVE_NONE` in C.
    #[doc(alias = "CU_TENSOR_MAP_INTERLEAVE_NONE")]
    pub const NONE: Self = Self(0);
    /// In groups of 16 bytes, as in the NC/8HWC8 layout.
    ///
    /// `CU_TENSOR_MAP_INTERLEAVE_16B` in C.
    #[doc(alias = "CU_TENSOR_MAP_INTERLEAVE_16B")]
    pub const INTERLEAVE_16B: Self = Self(1);
    /// In groups of 32 bytes, as in the NC/16HWC16 layout. It requires
    /// [`TensorMapSwizzle::SWIZZLE_32B`].
    ///
    /// `CU_TENSOR_MAP_INTERLEAVE_32B` in C.
    #[doc(alias = "CU_TENSOR_MAP_INTERLEAVE_32B")]
    pub const INTERLEAVE_32B: Self = Self(2);
}
enumeration!(
    TensorMapInterleave, u32, [NONE = 0, INTERLEAVE_16B = 1, INTERLEAVE_32B = 2]
);

/// The unit in which a tensor map's reads fill the L2 cache from DRAM.
///
/// The C enum `CUtensorMapL2promotion`.
#[doc(alias("CUtensorMapL2promotion", "CUtensorMapL2promotion_enum"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct TensorMapL2Promotion(u32);
impl TensorMapL2Promotion {
    /// `CU_TENSOR_MAP_L2_PROMOTION_NONE` in C.
    #[doc(alias = "CU_TENSOR_MAP_L2_PROMOTION_NONE")]
    pub const NONE: Self = Self(0);
    /// 64 bytes at a time.
    ///
    /// `CU_TENSOR_MAP_L2_PROMOTION_L2_64B` in C.
    #[doc(alias = "CU_TENSOR_MAP_L2_PROMOTION_L2_64B")]
    pub const L2_64B: Self = Self(1);
    /// 128 bytes at a time.
    ///
    /// `CU_TENSOR_MAP_L2_PROMOTION_L2_128B` in C.
    #[doc(alias = "CU_TENSOR_MAP_L2_PROMOTION_L2_128B")]
    pub const L2_128B: Self = Self(2);
    /// 256 bytes at a time.
    ///
    /// `CU_TENSOR_MAP_L2_PROMOTION_L2_256B` in C.
    #[doc(alias = "CU_TENSOR_MAP_L2_PROMOTION_L2_256B")]
    pub const L2_256B: Self = Self(3);
}
enumeration!(
    TensorMapL2Promotion, u32, [NONE = 0, L2_64B = 1, L2_128B = 2, L2_256B = 3]
);

/// How a tensor map shuffles data across shared memory banks, to avoid bank conflicts. Without
/// interleaving, the innermost dimension of the box must fit within the span.
///
/// The C enum `CUtensorMapSwizzle`.
#[doc(alias("CUtensorMapSwizzle", "CUtensorMapSwizzle_enum"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct TensorMapSwizzle(u32);
impl TensorMapSwizzle {
    /// `CU_TENSOR_MAP_SWIZZLE_NONE` in C.
    #[doc(alias = "CU_TENSOR_MAP_SWIZZLE_NONE")]
    pub const NONE: Self = Self(0);
    /// Shuffles pieces of 16 bytes over a span of 32.
    ///
    /// `CU_TENSOR_MAP_SWIZZLE_32B` in C.
    #[doc(alias = "CU_TENSOR_MAP_SWIZZLE_32B")]
    pub const SWIZZLE_32B: Self = Self(1);
    /// Shuffles pieces of 16 bytes over a span of 64.
    ///
    /// `CU_TENSOR_MAP_SWIZZLE_64B` in C.
    #[doc(alias = "CU_TENSOR_MAP_SWIZZLE_64B")]
    pub const SWIZZLE_64B: Self = Self(2);
    /// Shuffles pieces of 16 bytes over a span of 128.
    ///
    /// `CU_TENSOR_MAP_SWIZZLE_128B` in C.
    #[doc(alias = "CU_TENSOR_MAP_SWIZZLE_128B")]
    pub const SWIZZLE_128B: Self = Self(3);
    /// Shuffles pieces of 32 bytes over a span of 128.
    ///
    /// `CU_TENSOR_MAP_SWIZZLE_128B_ATOM_32B` in C.
    #[doc(alias = "CU_TENSOR_MAP_SWIZZLE_128B_ATOM_32B")]
    pub const SWIZZLE_128B_ATOM_32B: Self = Self(4);
    /// Shuffles pieces of 32 bytes over a span of 128, and in every other row swaps the halves of
    /// each 16 bytes.
    ///
    /// `CU_TENSOR_MAP_SWIZZLE_128B_ATOM_32B_FLIP_8B` in C.
    #[doc(alias = "CU_TENSOR_MAP_SWIZZLE_128B_ATOM_32B_FLIP_8B")]
    pub const SWIZZLE_128B_ATOM_32B_FLIP_8B: Self = Self(5);
    /// Shuffles pieces of 64 bytes over a span of 128.
    ///
    /// `CU_TENSOR_MAP_SWIZZLE_128B_ATOM_64B` in C.
    #[doc(alias = "CU_TENSOR_MAP_SWIZZLE_128B_ATOM_64B")]
    pub const SWIZZLE_128B_ATOM_64B: Self = Self(6);
}
enumeration!(
    TensorMapSwizzle, u32, [NONE = 0, SWIZZLE_32B = 1, SWIZZLE_64B = 2, SWIZZLE_128B = 3,
    SWIZZLE_128B_ATOM_32B = 4, SWIZZLE_128B_ATOM_32B_FLIP_8B = 5, SWIZZLE_128B_ATOM_64B =
    6]
);

/// Returns the device with a given index.
///
/// # Parameters
///
/// - `device` is the return value
/// - `ordinal`: The index, counted from 0 and less than the result of [`device_get_count()`].
///
/// # Errors
///
/// [`DeviceGetError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`, `InvalidDevice`,
/// `InvalidContext`, `NotPermitted`.
///
/// # Examples
///
/// ```no_run
/// use cuda_typed::driver;
///
/// driver::init(0)?;
/// for ordinal in 0..driver::device_get_count()? {
///     let device = driver::device_get(ordinal)?;
///     println!("{ordinal}: {}", driver::device_get_name(device)?);
/// }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # See also
///
/// [`device_get_attribute()`], [`device_get_count()`], [`device_get_name()`], [`device_get_uuid()`],
/// [`device_get_luid()`]
///
/// # In C
///
/// ```c
/// CUresult cuDeviceGet(CUdevice *device, int ordinal);
/// ```
///
/// [`sys::cuDeviceGet`](static@sys::cuDeviceGet) is the raw function. It needs version 2.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__DEVICE.html).
#[doc(alias = "cuDeviceGet")]
#[inline]
pub fn device_get(ordinal: i32) -> Result<Device, DeviceGetError> {
    let mut device = Device::default();
    let returned = unsafe {
        call::invoke(&sys::cuDeviceGet, (call::pointer(&mut device), ordinal))
    };
    call::check(returned, device)
}

/// Why [`device_get()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetError {
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// There is no such device, or it cannot do this.
    /// `CUDA_ERROR_INVALID_DEVICE` (101): documented.
    InvalidDevice,
    /// Usually, the thread has no current context.
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): documented.
    InvalidContext,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(DeviceGetError, "cuDeviceGet", [1, 3, 4, 101, 201, 800]);

/// Returns one limit, capability or other property of a device, as an integer.
///
/// # Parameters
///
/// - `pi` is the return value: The value, whose meaning and unit depend on the attribute.
///
/// # Errors
///
/// [`DeviceGetAttributeError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidDevice`, `InvalidContext`, `NotPermitted`.
///
/// # Examples
///
/// ```no_run
/// use cuda_typed::driver::{self, DeviceAttribute};
///
/// driver::init(0)?;
/// let device = driver::device_get(0)?;
/// let major = driver::device_get_attribute(DeviceAttribute::COMPUTE_CAPABILITY_MAJOR, device)?;
/// let minor = driver::device_get_attribute(DeviceAttribute::COMPUTE_CAPABILITY_MINOR, device)?;
/// println!("compile for sm_{major}{minor}");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # See also
///
/// [`device_get_count()`], [`device_get_name()`], [`device_get_uuid()`], [`device_get()`],
/// [`runtime::device_get_attribute`](crate::runtime::device_get_attribute())
///
/// # In C
///
/// ```c
/// CUresult cuDeviceGetAttribute(int *pi, CUdevice_attribute attrib, CUdevice dev);
/// ```
///
/// [`sys::cuDeviceGetAttribute`](static@sys::cuDeviceGetAttribute) is the raw function. It needs version 2.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__DEVICE.html).
#[doc(alias = "cuDeviceGetAttribute")]
#[inline]
pub fn device_get_attribute(
    attrib: DeviceAttribute,
    dev: Device,
) -> Result<i32, DeviceGetAttributeError> {
    let mut pi = i32::default();
    let returned = unsafe {
        call::invoke(
            &sys::cuDeviceGetAttribute,
            (call::pointer(&mut pi), attrib.as_raw(), dev.as_raw()),
        )
    };
    call::check(returned, pi)
}

/// Why [`device_get_attribute()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetAttributeError {
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// There is no such device, or it cannot do this.
    /// `CUDA_ERROR_INVALID_DEVICE` (101): documented.
    InvalidDevice,
    /// Usually, the thread has no current context.
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): documented.
    InvalidContext,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(DeviceGetAttributeError, "cuDeviceGetAttribute", [1, 3, 4, 101, 201, 800]);

/// Returns how many devices are available to run CUDA work, which may be 0.
///
/// # Parameters
///
/// - `count` is the return value
///
/// # Errors
///
/// [`DeviceGetCountError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`, `InvalidContext`,
/// `NotPermitted`.
///
/// # See also
///
/// [`device_get_attribute()`], [`device_get_name()`], [`device_get_uuid()`], [`device_get_luid()`],
/// [`device_get()`]
///
/// # In C
///
/// ```c
/// CUresult cuDeviceGetCount(int *count);
/// ```
///
/// [`sys::cuDeviceGetCount`](static@sys::cuDeviceGetCount) is the raw function. It needs version 2.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__DEVICE.html).
#[doc(alias = "cuDeviceGetCount")]
#[inline]
pub fn device_get_count() -> Result<i32, DeviceGetCountError> {
    let mut count = i32::default();
    let returned = unsafe {
        call::invoke(&sys::cuDeviceGetCount, (call::pointer(&mut count),))
    };
    call::check(returned, count)
}

/// Why [`device_get_count()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetCountError {
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// Usually, the thread has no current context.
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): documented.
    InvalidContext,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(DeviceGetCountError, "cuDeviceGetCount", [1, 3, 4, 201, 800]);

/// Returns the name of a device, as ASCII text.
///
/// # Parameters
///
/// - `name` is the return value
/// - `len` is set so that all of `name` is returned
///
/// # Errors
///
/// [`DeviceGetNameError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`, `InvalidDevice`,
/// `InvalidContext`, `NotPermitted`.
///
/// # See also
///
/// [`device_get_attribute()`], [`device_get_uuid()`], [`device_get_luid()`], [`device_get_count()`],
/// [`device_get()`]
///
/// # In C
///
/// ```c
/// CUresult cuDeviceGetName(char *name, int len, CUdevice dev);
/// ```
///
/// [`sys::cuDeviceGetName`](static@sys::cuDeviceGetName) is the raw function. It needs version 2.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__DEVICE.html).
#[doc(alias = "cuDeviceGetName")]
#[inline]
pub fn device_get_name(dev: Device) -> Result<String, DeviceGetNameError> {
    let mut room = call::Room::new(256);
    loop {
        let mut name = room.buffer::<u8, DeviceGetNameError>()?;
        let len = room.capacity::<i32, DeviceGetNameError>()?;
        let returned: Result<_, DeviceGetNameError> = unsafe {
            call::invoke(
                &sys::cuDeviceGetName,
                (call::pointer(name.as_mut_slice()), len, dev.as_raw()),
            )
        };
        let filled = call::text_length(&name);
        if room.sufficed(call::check(returned, ()), filled)? {
            return Ok(call::into_text(&name));
        }
    }
}

/// Why [`device_get_name()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetNameError {
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// There is no such device, or it cannot do this.
    /// `CUDA_ERROR_INVALID_DEVICE` (101): documented.
    InvalidDevice,
    /// Usually, the thread has no current context.
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): documented.
    InvalidContext,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): observed, not documented.
    /// Seen with driver 580.178.04: mistake independent/odd_captures/callback_logs_device.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(DeviceGetNameError, "cuDeviceGetName", [1, 3, 4, 101, 201, 800]);

/// Returns a device's 16-byte UUID. In MIG mode it is that of the compute instance in use.
///
/// # Parameters
///
/// - `uuid` is the return value
///
/// # Errors
///
/// [`DeviceGetUuidError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`, `InvalidDevice`,
/// `NotPermitted`.
///
/// # See also
///
/// [`device_get_attribute()`], [`device_get_count()`], [`device_get_name()`], [`device_get_luid()`],
/// [`device_get()`]
///
/// # In C
///
/// ```c
/// CUresult cuDeviceGetUuid(CUuuid *uuid, CUdevice dev);
/// ```
///
/// [`sys::cuDeviceGetUuid`](static@sys::cuDeviceGetUuid) is the raw function, exported as `cuDeviceGetUuid_v2`. It needs version 11.4 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__DEVICE.html).
#[doc(alias("cuDeviceGetUuid", "cuDeviceGetUuid_v2"))]
#[inline]
pub fn device_get_uuid(dev: Device) -> Result<Uuid, DeviceGetUuidError> {
    let mut uuid = Uuid::default();
    let returned = unsafe {
        call::invoke(&sys::cuDeviceGetUuid, (call::pointer(&mut uuid), dev.as_raw()))
    };
    call::check(returned, uuid)
}

/// Why [`device_get_uuid()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetUuidError {
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// There is no such device, or it cannot do this.
    /// `CUDA_ERROR_INVALID_DEVICE` (101): documented.
    InvalidDevice,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(DeviceGetUuidError, "cuDeviceGetUuid", [1, 3, 4, 101, 800]);

/// Returns how much memory a device has in all.
///
/// # Parameters
///
/// - `bytes` is the return value: The total, in bytes.
///
/// # Errors
///
/// [`DeviceTotalMemError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`, `InvalidDevice`,
/// `InvalidContext`, `NotPermitted`.
///
/// # See also
///
/// [`device_get_attribute()`], [`device_get_count()`], [`device_get_name()`], [`device_get_uuid()`],
/// [`device_get()`]
///
/// # In C
///
/// ```c
/// CUresult cuDeviceTotalMem(size_t *bytes, CUdevice dev);
/// ```
///
/// [`sys::cuDeviceTotalMem`](static@sys::cuDeviceTotalMem) is the raw function, exported as `cuDeviceTotalMem_v2`. It needs version 3.2 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__DEVICE.html).
#[doc(alias("cuDeviceTotalMem", "cuDeviceTotalMem_v2"))]
#[inline]
pub fn device_total_mem(dev: Device) -> Result<usize, DeviceTotalMemError> {
    let mut bytes = usize::default();
    let returned = unsafe {
        call::invoke(&sys::cuDeviceTotalMem, (call::pointer(&mut bytes), dev.as_raw()))
    };
    call::check(returned, bytes)
}

/// Why [`device_total_mem()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceTotalMemError {
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// There is no such device, or it cannot do this.
    /// `CUDA_ERROR_INVALID_DEVICE` (101): documented.
    InvalidDevice,
    /// Usually, the thread has no current context.
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): documented.
    InvalidContext,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(DeviceTotalMemError, "cuDeviceTotalMem", [1, 3, 4, 101, 201, 800]);

/// Adds a callback that is given the error messages that the driver logs.
///
/// Free the result with [`logs_unregister_callback()`].
///
/// # Parameters
///
/// - `user_data` (`userData` in C), a raw pointer because the library uses the memory after the call returns: A pointer that is handed to the callback.
/// - `callback_out` is the return value: The handle with which to remove this registration.
///
/// # Errors
///
/// [`LogsRegisterCallbackError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `NotPermitted`.
///
/// # Safety
///
/// - `callback_func` must be sound to call from any thread, for as long as the library keeps it.
/// - `user_data` must point to memory that is large enough, and that stays valid and free of conflicting access until the work has finished.
///
/// # In C
///
/// ```c
/// CUresult cuLogsRegisterCallback(
///     CUlogsCallback callbackFunc,
///     void *userData,
///     CUlogsCallbackHandle *callback_out);
/// ```
///
/// [`sys::cuLogsRegisterCallback`](static@sys::cuLogsRegisterCallback) is the raw function. It needs version 12.9 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__LOGS.html).
#[doc(alias = "cuLogsRegisterCallback")]
#[inline]
pub unsafe fn logs_register_callback(
    callback_func: LogsCallback,
    user_data: *mut c_void,
) -> Result<LogsCallbackHandle, LogsRegisterCallbackError> {
    let mut callback = LogsCallbackHandle::default();
    let returned = unsafe {
        call::invoke(
            &sys::cuLogsRegisterCallback,
            (call::twin(callback_func), user_data, call::pointer(&mut callback)),
        )
    };
    call::check(returned, callback)
}

/// Why [`logs_register_callback()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum LogsRegisterCallbackError {
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): from an override.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): from an override.
    Deinitialized,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(LogsRegisterCallbackError, "cuLogsRegisterCallback", [1, 3, 4, 800]);

/// Removes a callback added by [`logs_register_callback()`].
///
/// # Parameters
///
/// - `callback`: The handle that the registration returned.
///
/// # Errors
///
/// [`LogsUnregisterCallbackError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `NotPermitted`.
///
/// # Safety
///
/// - `callback` must be live, and not null.
/// - Nothing may use what this call ends or invalidates, either during the call or after it.
///
/// # In C
///
/// ```c
/// CUresult cuLogsUnregisterCallback(CUlogsCallbackHandle callback);
/// ```
///
/// [`sys::cuLogsUnregisterCallback`](static@sys::cuLogsUnregisterCallback) is the raw function. It needs version 12.9 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__LOGS.html).
#[doc(alias = "cuLogsUnregisterCallback")]
#[inline]
pub unsafe fn logs_unregister_callback(
    callback: LogsCallbackHandle,
) -> Result<(), LogsUnregisterCallbackError> {
    unsafe { call::run(&sys::cuLogsUnregisterCallback, (callback.as_raw(),)) }
}

/// Why [`logs_unregister_callback()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum LogsUnregisterCallbackError {
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): from an override.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): from an override.
    Deinitialized,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(LogsUnregisterCallbackError, "cuLogsUnregisterCallback", [1, 3, 4, 800]);

/// The severity of a message in the driver's log.
///
/// The C enum `CUlogLevel`.
#[doc(alias("CUlogLevel", "CUlogLevel_enum"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct LogLevel(u32);
impl LogLevel {
    /// `CU_LOG_LEVEL_ERROR` in C.
    #[doc(alias = "CU_LOG_LEVEL_ERROR")]
    pub const ERROR: Self = Self(0);
    /// `CU_LOG_LEVEL_WARNING` in C.
    #[doc(alias = "CU_LOG_LEVEL_WARNING")]
    pub const WARNING: Self = Self(1);
}
enumeration!(LogLevel, u32, [ERROR = 0, WARNING = 1]);

/// A callback that receives each driver log message and its severity, set with
/// [`logs_register_callback()`].
///
/// The C type `CUlogsCallback`.
#[doc(alias = "CUlogsCallback")]
pub type LogsCallback = Option<
    unsafe extern "C" fn(*mut c_void, LogLevel, *mut c_char, usize),
>;

/// Creates an event in the current context. One used only for ordering is fastest with timing
/// disabled.
///
/// Free the result with [`event_destroy()`].
/// It needs a current context.
///
/// # Parameters
///
/// - `phEvent` is the return value
/// - `flags` (`Flags` in C): Whether waiting threads sleep, whether timing is disabled, and whether other processes may
///   share the event, which needs timing disabled.
///
/// # Errors
///
/// [`EventCreateError`] has `InvalidValue`, `OutOfMemory`, `NotInitialized`, `Deinitialized`,
/// `InvalidContext`, `ContextIsDestroyed`, `NotPermitted`.
///
/// # See also
///
/// [`event_record()`], [`event_query()`], [`event_synchronize()`], [`event_destroy()`],
/// [`runtime::event_create`](crate::runtime::event_create())
///
/// # In C
///
/// ```c
/// CUresult cuEventCreate(CUevent *phEvent, unsigned int Flags);
/// ```
///
/// [`sys::cuEventCreate`](static@sys::cuEventCreate) is the raw function. It needs version 2.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__EVENT.html).
#[doc(alias = "cuEventCreate")]
#[inline]
pub fn event_create(flags: EventFlags) -> Result<Event, EventCreateError> {
    let mut event = Event::default();
    let returned = unsafe {
        call::invoke(&sys::cuEventCreate, (call::pointer(&mut event), flags.as_raw()))
    };
    call::check(returned, event)
}

/// Why [`event_create()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum EventCreateError {
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// There is not enough memory, or address space, for what it has to allocate.
    /// `CUDA_ERROR_OUT_OF_MEMORY` (2): documented.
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
    /// The context has been destroyed, perhaps by another thread.
    /// `CUDA_ERROR_CONTEXT_IS_DESTROYED` (709): observed, not documented.
    /// Seen with driver 580.178.04: mistake independent/odd_owners/context_destroyed_under_a_thread.
    /// Seen with driver 580.178.04: context destroyed by another thread, mistake driver/contexts/destroyed_by_another_thread.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): observed, not documented.
    /// Seen with driver 580.178.04: mistake driver/contexts/calls_from_a_host_function.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(EventCreateError, "cuEventCreate", [1, 2, 3, 4, 201, 709, 800]);

/// Destroys an event without waiting for it. If it is still pending, its resources go when it
/// completes.
///
/// # Errors
///
/// [`EventDestroyError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`, `InvalidContext`,
/// `InvalidHandle`, `ContextIsDestroyed`, `NotPermitted`.
///
/// # Safety
///
/// - `event` must be live, and not null.
/// - Nothing may use what this call ends or invalidates, either during the call or after it.
///
/// # See also
///
/// [`event_create()`], [`event_record()`], [`event_query()`], [`event_synchronize()`],
/// [`runtime::event_destroy`](crate::runtime::event_destroy())
///
/// # In C
///
/// ```c
/// CUresult cuEventDestroy(CUevent hEvent);
/// ```
///
/// [`sys::cuEventDestroy`](static@sys::cuEventDestroy) is the raw function, exported as `cuEventDestroy_v2`. It needs version 4.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__EVENT.html).
#[doc(alias("cuEventDestroy", "cuEventDestroy_v2"))]
#[inline]
pub unsafe fn event_destroy(event: Event) -> Result<(), EventDestroyError> {
    unsafe { call::run(&sys::cuEventDestroy, (event.as_raw(),)) }
}

/// Why [`event_destroy()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum EventDestroyError {
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): from an override.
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
    /// A handle is null or destroyed, belongs to another context, or is of the wrong kind.
    /// `CUDA_ERROR_INVALID_HANDLE` (400): documented.
    InvalidHandle,
    /// Never returned. `CUDA_ERROR_NOT_READY` (600) keeps this variant for programs that name it.
    NotReady,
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
error!(EventDestroyError, "cuEventDestroy", [1, 3, 4, 201, 400, 600, 709, 800]);

/// Returns the time that passed between two events. Both must have timing enabled and have been
/// recorded and completed; the call does not wait. Work on other streams can inflate the result.
///
/// # Parameters
///
/// - `pMilliseconds` is the return value: The time in milliseconds, with a resolution of about half a microsecond.
///
/// # Errors
///
/// [`EventElapsedTimeError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidContext`, `InvalidHandle`, `NotReady`, `ContextIsDestroyed`, `NotPermitted`,
/// `StreamCaptureUnsupported`, `CapturedEvent`, `Unknown`.
///
/// # Safety
///
/// - `start` must be live, and not null.
/// - `end` must be live, and not null.
///
/// # Examples
///
/// ```no_run
/// use cuda_typed::driver::{self, EventFlags, Owned, Stream};
///
/// # driver::init(0)?;
/// # let context = unsafe { driver::PrimaryContext::retain(driver::device_get(0)?)? };
/// # unsafe { driver::ctx_set_current(*context)? };
/// // SAFETY: the handles are live until their owners drop, and the buffer has that many bytes.
/// unsafe {
///     let buffer = Owned::new(driver::mem_alloc(1 << 20)?);
///     let start = Owned::new(driver::event_create(EventFlags::DEFAULT)?);
///     let end = Owned::new(driver::event_create(EventFlags::DEFAULT)?);
///     driver::event_record(*start, Stream::NULL)?;
///     driver::memset_d8(*buffer, 0, 1 << 20)?;
///     driver::event_record(*end, Stream::NULL)?;
///     driver::event_synchronize(*end)?;
///     println!("{} ms", driver::event_elapsed_time(*start, *end)?);
/// }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # See also
///
/// [`event_create()`], [`event_record()`], [`event_query()`], [`event_synchronize()`],
/// [`runtime::event_elapsed_time`](crate::runtime::event_elapsed_time())
///
/// # In C
///
/// ```c
/// CUresult cuEventElapsedTime(float *pMilliseconds, CUevent hStart, CUevent hEnd);
/// ```
///
/// [`sys::cuEventElapsedTime`](static@sys::cuEventElapsedTime) is the raw function, exported as `cuEventElapsedTime_v2`. It needs version 12.8 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__EVENT.html).
#[doc(alias("cuEventElapsedTime", "cuEventElapsedTime_v2"))]
#[inline]
pub unsafe fn event_elapsed_time(
    start: Event,
    end: Event,
) -> Result<f32, EventElapsedTimeError> {
    let mut milliseconds = f32::default();
    let returned = unsafe {
        call::invoke(
            &sys::cuEventElapsedTime,
            (call::pointer(&mut milliseconds), start.as_raw(), end.as_raw()),
        )
    };
    call::check(returned, milliseconds)
}

/// Why [`event_elapsed_time()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum EventElapsedTimeError {
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): observed, not documented.
    /// Seen with driver 580.178.04: mistake driver/captures/asking_of_a_captured_event and 1 more.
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
    /// A handle is null or destroyed, belongs to another context, or is of the wrong kind.
    /// `CUDA_ERROR_INVALID_HANDLE` (400): documented.
    InvalidHandle,
    /// The work has not finished yet.
    /// `CUDA_ERROR_NOT_READY` (600): documented.
    NotReady,
    /// The context has been destroyed, perhaps by another thread.
    /// `CUDA_ERROR_CONTEXT_IS_DESTROYED` (709): observed, not documented.
    /// Seen with driver 580.178.04: context destroyed by another thread.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// A stream capture is under way that does not allow this call. The capture is now spoilt.
    /// `CUDA_ERROR_STREAM_CAPTURE_UNSUPPORTED` (900): from an override.
    StreamCaptureUnsupported,
    /// The event was last recorded during a capture, so it stands for no real work.
    /// `CUDA_ERROR_CAPTURED_EVENT` (907): observed, not documented.
    /// Seen with driver 580.178.04: mistake independent/odd_captures/captured_event_used_afterwards.
    CapturedEvent,
    /// The driver failed internally, for no known reason.
    /// `CUDA_ERROR_UNKNOWN` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    EventElapsedTimeError, "cuEventElapsedTime", [1, 3, 4, 201, 400, 600, 709, 800, 900,
    907, 999]
);

/// Returns whether the work recorded in an event has finished, without waiting.
///
/// It is not allowed during a stream capture in the global mode.
///
/// # Returns
///
/// `true` if the work is done, and `false` if it is not ready.
///
/// # Errors
///
/// [`EventQueryError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`, `InvalidContext`,
/// `InvalidHandle`, `ContextIsDestroyed`, `NotPermitted`, `StreamCaptureUnsupported`,
/// `CapturedEvent`.
///
/// # Safety
///
/// - `event` must be live, and not null.
///
/// # See also
///
/// [`event_create()`], [`event_record()`], [`event_synchronize()`], [`event_destroy()`],
/// [`runtime::event_query`](crate::runtime::event_query())
///
/// # In C
///
/// ```c
/// CUresult cuEventQuery(CUevent hEvent);
/// ```
///
/// [`sys::cuEventQuery`](static@sys::cuEventQuery) is the raw function. It needs version 2.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__EVENT.html).
#[doc(alias = "cuEventQuery")]
#[inline]
pub unsafe fn event_query(event: Event) -> Result<bool, EventQueryError> {
    let returned = unsafe { call::invoke(&sys::cuEventQuery, (event.as_raw(),)) };
    call::ready(returned)
}

/// Why [`event_query()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum EventQueryError {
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
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): from an override.
    InvalidContext,
    /// A handle is null or destroyed, belongs to another context, or is of the wrong kind.
    /// `CUDA_ERROR_INVALID_HANDLE` (400): documented.
    InvalidHandle,
    /// The context has been destroyed, perhaps by another thread.
    /// `CUDA_ERROR_CONTEXT_IS_DESTROYED` (709): observed, not documented.
    /// Seen with driver 580.178.04: context destroyed by another thread, mistake driver/contexts/destroyed_by_another_thread.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// A stream capture is under way that does not allow this call. The capture is now spoilt.
    /// `CUDA_ERROR_STREAM_CAPTURE_UNSUPPORTED` (900): observed, not documented.
    /// Seen with driver 580.178.04: during stream capture, in an invalidated capture.
    /// Seen with driver 580.178.04: mistake driver/captures/work_after_a_spoilt_capture and 1 more.
    StreamCaptureUnsupported,
    /// The event was last recorded during a capture, so it stands for no real work.
    /// `CUDA_ERROR_CAPTURED_EVENT` (907): observed, not documented.
    /// Seen with driver 580.178.04: mistake independent/streams/captured_event_polled.
    /// Seen with driver 580.178.04: mistake driver/captures/asking_of_a_captured_event.
    CapturedEvent,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(EventQueryError, "cuEventQuery", [1, 3, 4, 201, 400, 709, 800, 900, 907]);

/// Makes an event stand for all the work queued on a stream so far. The two must share a context.
/// Recording again replaces the earlier record, but does not affect waits already queued.
///
/// It queues work on a stream, and is allowed during stream capture, which records it.
///
/// # Errors
///
/// [`EventRecordError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`, `InvalidContext`,
/// `InvalidHandle`, `ContextIsDestroyed`, `NotPermitted`, `StreamCaptureInvalidated`,
/// `StreamCaptureImplicit`, `StreamDetached`, `GraphRecaptureFailure`.
///
/// # Safety
///
/// - `event` must be live, and not null.
/// - `stream` must be live, null, or one of its type's constants.
///
/// # Examples
///
/// ```no_run
/// use cuda_typed::driver::{self, EventFlags, Owned, StreamFlags};
///
/// # driver::init(0)?;
/// # let context = unsafe { driver::PrimaryContext::retain(driver::device_get(0)?)? };
/// # unsafe { driver::ctx_set_current(*context)? };
/// // SAFETY: the handles are live until their owners drop.
/// unsafe {
///     let producer = Owned::new(driver::stream_create(StreamFlags::NON_BLOCKING)?);
///     let done = Owned::new(driver::event_create(EventFlags::DISABLE_TIMING)?);
///     driver::event_record(*done, *producer)?;
///     while !driver::event_query(*done)? {
///         std::thread::yield_now();
///     }
/// }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # See also
///
/// [`event_create()`], [`event_query()`], [`event_synchronize()`], [`event_destroy()`],
/// [`event_record_with_flags()`]
///
/// # In C
///
/// ```c
/// CUresult cuEventRecord(CUevent hEvent, CUstream hStream);
/// ```
///
/// [`sys::cuEventRecord`](static@sys::cuEventRecord) is the raw function. It needs version 2.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__EVENT.html).
#[doc(alias = "cuEventRecord")]
#[inline]
pub unsafe fn event_record(
    event: Event,
    stream: Stream,
) -> Result<(), EventRecordError> {
    unsafe { call::run(&sys::cuEventRecord, (event.as_raw(), stream.as_raw())) }
}

/// Why [`event_record()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum EventRecordError {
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
    /// A handle is null or destroyed, belongs to another context, or is of the wrong kind.
    /// `CUDA_ERROR_INVALID_HANDLE` (400): documented.
    InvalidHandle,
    /// The context has been destroyed, perhaps by another thread.
    /// `CUDA_ERROR_CONTEXT_IS_DESTROYED` (709): observed, not documented.
    /// Seen with driver 580.178.04: mistake independent/odd_owners/green_stream_outlives_its_context.
    /// Seen with driver 580.178.04: context destroyed by another thread, mistake driver/contexts/destroyed_by_another_thread.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// An earlier error has spoilt the stream's capture.
    /// `CUDA_ERROR_STREAM_CAPTURE_INVALIDATED` (901): observed, not documented.
    /// Seen with driver 580.178.04: in an invalidated capture, mistake independent/odd_captures/work_goes_on_in_spoilt_capture.
    /// Seen with driver 580.178.04: mistake driver/captures/work_after_a_spoilt_capture.
    StreamCaptureInvalidated,
    /// It used the legacy default stream while a blocking stream was being captured.
    /// `CUDA_ERROR_STREAM_CAPTURE_IMPLICIT` (906): observed, not documented.
    /// Seen with driver 580.178.04: during stream capture, in an invalidated capture.
    /// Seen with driver 580.178.04: mistake driver/captures/work_on_the_legacy_stream.
    StreamCaptureImplicit,
    /// The stream's green context has been destroyed.
    /// `CUDA_ERROR_STREAM_DETACHED` (917): from an override.
    StreamDetached,
    /// During a recapture, the work did not match the graph.
    /// `CUDA_ERROR_GRAPH_RECAPTURE_FAILURE` (918): from an override.
    GraphRecaptureFailure,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    EventRecordError, "cuEventRecord", [1, 3, 4, 201, 400, 709, 800, 901, 906, 917, 918]
);

/// Waits until the work recorded in an event has finished. The thread spins unless the event was
/// made with [`EventFlags::BLOCKING_SYNC`].
///
/// It blocks until that work is done.
/// It is not allowed during a stream capture in the global mode.
///
/// # Errors
///
/// [`EventSynchronizeError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidContext`, `EccUncorrectable`, `NvlinkUncorrectable`, `InvalidHandle`,
/// `ContextIsDestroyed`, `NotPermitted`, `StreamCaptureUnsupported`, `CapturedEvent`.
///
/// # Safety
///
/// - `event` must be live, and not null.
///
/// # See also
///
/// [`event_create()`], [`event_record()`], [`event_query()`], [`event_destroy()`],
/// [`runtime::event_synchronize`](crate::runtime::event_synchronize())
///
/// # In C
///
/// ```c
/// CUresult cuEventSynchronize(CUevent hEvent);
/// ```
///
/// [`sys::cuEventSynchronize`](static@sys::cuEventSynchronize) is the raw function. It needs version 2.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__EVENT.html).
#[doc(alias = "cuEventSynchronize")]
#[inline]
pub unsafe fn event_synchronize(event: Event) -> Result<(), EventSynchronizeError> {
    unsafe { call::run(&sys::cuEventSynchronize, (event.as_raw(),)) }
}

/// Why [`event_synchronize()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum EventSynchronizeError {
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): observed, not documented.
    /// Seen with driver 580.178.04: mistake driver/captures/asking_of_a_captured_event and 1 more.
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
    /// The GPU met a memory error that ECC could not repair.
    /// The hardware found corrupted data while the work ran.
    /// `CUDA_ERROR_ECC_UNCORRECTABLE` (214): from an override.
    EccUncorrectable,
    /// An NVLink connection had an error that could not be repaired.
    /// The hardware found corrupted data while the work ran.
    /// `CUDA_ERROR_NVLINK_UNCORRECTABLE` (220): from an override.
    NvlinkUncorrectable,
    /// A handle is null or destroyed, belongs to another context, or is of the wrong kind.
    /// `CUDA_ERROR_INVALID_HANDLE` (400): documented.
    InvalidHandle,
    /// The context has been destroyed, perhaps by another thread.
    /// `CUDA_ERROR_CONTEXT_IS_DESTROYED` (709): observed, not documented.
    /// Seen with driver 580.178.04: context destroyed by another thread, mistake driver/contexts/destroyed_by_another_thread.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// A stream capture is under way that does not allow this call. The capture is now spoilt.
    /// `CUDA_ERROR_STREAM_CAPTURE_UNSUPPORTED` (900): observed, not documented.
    /// Seen with driver 580.178.04: during stream capture, in an invalidated capture, mistake independent/odd_captures/collector_thread_runs_during_capture.
    /// Seen with driver 580.178.04: mistake driver/captures/work_after_a_spoilt_capture and 1 more.
    StreamCaptureUnsupported,
    /// The event was last recorded during a capture, so it stands for no real work.
    /// `CUDA_ERROR_CAPTURED_EVENT` (907): from an override.
    CapturedEvent,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    EventSynchronizeError, "cuEventSynchronize", [1, 3, 4, 201, 214, 220, 400, 709, 800,
    900, 907]
);

/// Returns a property of a kernel, such as its register count or its largest block size. For a
/// function from [`module_enumerate_functions()`], a few attributes need [`func_load()`] first.
///
/// # Parameters
///
/// - `pi` is the return value: The value, whose meaning and unit depend on the attribute.
///
/// # Errors
///
/// [`FuncGetAttributeError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidContext`, `InvalidHandle`, `ContextIsDestroyed`, `NotPermitted`, `FunctionNotLoaded`.
///
/// # Safety
///
/// - `hfunc` must be live, and not null.
///
/// # See also
///
/// [`runtime::func_get_attributes`](crate::runtime::func_get_attributes()),
/// [`runtime::func_set_attribute`](crate::runtime::func_set_attribute()), [`func_is_loaded()`],
/// [`func_load()`], [`kernel_get_attribute()`]
///
/// # In C
///
/// ```c
/// CUresult cuFuncGetAttribute(
///     int *pi,
///     CUfunction_attribute attrib,
///     CUfunction hfunc);
/// ```
///
/// [`sys::cuFuncGetAttribute`](static@sys::cuFuncGetAttribute) is the raw function. It needs version 2.2 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__EXEC.html).
#[doc(alias = "cuFuncGetAttribute")]
#[inline]
pub unsafe fn func_get_attribute(
    attrib: FunctionAttribute,
    hfunc: Function,
) -> Result<i32, FuncGetAttributeError> {
    let mut pi = i32::default();
    let returned = unsafe {
        call::invoke(
            &sys::cuFuncGetAttribute,
            (call::pointer(&mut pi), attrib.as_raw(), hfunc.as_raw()),
        )
    };
    call::check(returned, pi)
}

/// Why [`func_get_attribute()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum FuncGetAttributeError {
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
    /// A handle is null or destroyed, belongs to another context, or is of the wrong kind.
    /// `CUDA_ERROR_INVALID_HANDLE` (400): documented.
    InvalidHandle,
    /// The context has been destroyed, perhaps by another thread.
    /// `CUDA_ERROR_CONTEXT_IS_DESTROYED` (709): from an override.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): observed, not documented.
    /// Seen with driver 580.178.04: mistake driver/contexts/calls_from_a_host_function.
    NotPermitted,
    /// The function came from an enumeration, and has not been loaded with [`func_load()`].
    /// `CUDA_ERROR_FUNCTION_NOT_LOADED` (913): documented.
    FunctionNotLoaded,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(FuncGetAttributeError, "cuFuncGetAttribute", [1, 3, 4, 201, 400, 709, 800, 913]);

/// Returns a function's name, which may be mangled unless it was declared `extern "C"`.
///
/// # Parameters
///
/// - `name` is copied into the return value
///
/// # Errors
///
/// [`FuncGetNameError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`, `InvalidContext`,
/// `InvalidHandle`, `ContextIsDestroyed`, `NotPermitted`.
///
/// # Safety
///
/// - `hfunc` must be live, and not null.
///
/// # In C
///
/// ```c
/// CUresult cuFuncGetName(const char **name, CUfunction hfunc);
/// ```
///
/// [`sys::cuFuncGetName`](static@sys::cuFuncGetName) is the raw function. It needs version 12.3 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__EXEC.html).
#[doc(alias = "cuFuncGetName")]
#[inline]
pub unsafe fn func_get_name(hfunc: Function) -> Result<String, FuncGetNameError> {
    let mut name = std::ptr::null::<c_char>();
    let returned: Result<_, FuncGetNameError> = unsafe {
        call::invoke(&sys::cuFuncGetName, (call::pointer(&mut name), hfunc.as_raw()))
    };
    call::status(returned)?;
    Ok(unsafe { call::copy_string(name) }.unwrap_or_default())
}

/// Why [`func_get_name()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum FuncGetNameError {
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): from an override.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): from an override.
    Deinitialized,
    /// It needed a current context and there is none, or a context is not the right one.
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): from an override.
    InvalidContext,
    /// A handle is null or destroyed, belongs to another context, or is of the wrong kind.
    /// `CUDA_ERROR_INVALID_HANDLE` (400): from an override.
    InvalidHandle,
    /// The context has been destroyed, perhaps by another thread.
    /// `CUDA_ERROR_CONTEXT_IS_DESTROYED` (709): from an override.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(FuncGetNameError, "cuFuncGetName", [1, 3, 4, 201, 400, 709, 800]);

/// Returns where one argument of a kernel function lies in the device's argument block, and its
/// size.
///
/// # Parameters
///
/// - `param_index` (`paramIndex` in C): The argument's position, counted from 0.
/// - `paramOffset` is the first value returned: The argument's distance from the start of the block, in bytes.
/// - `paramSize` is the second value returned: The argument's size, in bytes.
///
/// # Errors
///
/// [`FuncGetParamInfoError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidContext`, `InvalidHandle`, `ContextIsDestroyed`, `NotPermitted`.
///
/// # Safety
///
/// - `func` must be live, and not null.
///
/// # See also
///
/// [`kernel_get_param_info()`]
///
/// # In C
///
/// ```c
/// CUresult cuFuncGetParamInfo(
///     CUfunction func,
///     size_t paramIndex,
///     size_t *paramOffset,
///     size_t *paramSize);
/// ```
///
/// [`sys::cuFuncGetParamInfo`](static@sys::cuFuncGetParamInfo) is the raw function. It needs version 12.4 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__EXEC.html).
#[doc(alias = "cuFuncGetParamInfo")]
#[inline]
pub unsafe fn func_get_param_info(
    func: Function,
    param_index: usize,
) -> Result<(usize, usize), FuncGetParamInfoError> {
    let mut param_offset = usize::default();
    let mut param_size = usize::default();
    let returned = unsafe {
        call::invoke(
            &sys::cuFuncGetParamInfo,
            (
                func.as_raw(),
                param_index,
                call::pointer(&mut param_offset),
                call::pointer(&mut param_size),
            ),
        )
    };
    call::check(returned, (param_offset, param_size))
}

/// Why [`func_get_param_info()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum FuncGetParamInfoError {
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): from an override.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): from an override.
    Deinitialized,
    /// It needed a current context and there is none, or a context is not the right one.
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): from an override.
    InvalidContext,
    /// A handle is null or destroyed, belongs to another context, or is of the wrong kind.
    /// `CUDA_ERROR_INVALID_HANDLE` (400): from an override.
    InvalidHandle,
    /// The context has been destroyed, perhaps by another thread.
    /// `CUDA_ERROR_CONTEXT_IS_DESTROYED` (709): from an override.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(FuncGetParamInfoError, "cuFuncGetParamInfo", [1, 3, 4, 201, 400, 709, 800]);

/// Changes a setting of a kernel, such as its dynamic shared memory limit or its cluster size.
/// Not every attribute is writable, and a cluster size fixed at compile time cannot be changed.
///
/// # Parameters
///
/// - `value`: The new value: bytes for the shared memory limit, percent for the carveout, blocks for a
///   cluster dimension, otherwise a switch or an enumerator.
///
/// # Errors
///
/// [`FuncSetAttributeError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidContext`, `InvalidHandle`, `ContextIsDestroyed`, `NotPermitted`, `FunctionNotLoaded`.
///
/// # Safety
///
/// - `hfunc` must be live, and not null.
/// - Each enum argument must be one of its type's constants.
///
/// # See also
///
/// [`ctx_set_cache_config()`], [`func_set_cache_config()`], [`launch_kernel()`],
/// [`runtime::func_set_attribute`](crate::runtime::func_set_attribute()),
/// [`kernel_set_attribute()`]
///
/// # In C
///
/// ```c
/// CUresult cuFuncSetAttribute(
///     CUfunction hfunc,
///     CUfunction_attribute attrib,
///     int value);
/// ```
///
/// [`sys::cuFuncSetAttribute`](static@sys::cuFuncSetAttribute) is the raw function. It needs version 9.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__EXEC.html).
#[doc(alias = "cuFuncSetAttribute")]
#[inline]
pub unsafe fn func_set_attribute(
    hfunc: Function,
    attrib: FunctionAttribute,
    value: i32,
) -> Result<(), FuncSetAttributeError> {
    unsafe {
        call::run(&sys::cuFuncSetAttribute, (hfunc.as_raw(), attrib.as_raw(), value))
    }
}

/// Why [`func_set_attribute()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum FuncSetAttributeError {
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
    /// A handle is null or destroyed, belongs to another context, or is of the wrong kind.
    /// `CUDA_ERROR_INVALID_HANDLE` (400): documented.
    InvalidHandle,
    /// The context has been destroyed, perhaps by another thread.
    /// `CUDA_ERROR_CONTEXT_IS_DESTROYED` (709): from an override.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from a note.
    NotPermitted,
    /// The function came from an enumeration, and has not been loaded with [`func_load()`].
    /// `CUDA_ERROR_FUNCTION_NOT_LOADED` (913): from an override.
    FunctionNotLoaded,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(FuncSetAttributeError, "cuFuncSetAttribute", [1, 3, 4, 201, 400, 709, 800, 913]);

/// Queues a kernel on a stream, to run as a grid of thread blocks. Pass its arguments either as a
/// list of pointers or as one packed buffer, not both.
///
/// It queues work on a stream, and is allowed during stream capture, which records it.
///
/// # Parameters
///
/// - `f`: The function to run, or a [`Kernel`] cast to a function, which runs in the stream's context.
/// - `grid_dim_x` (`gridDimX` in C): The grid's width, in blocks.
/// - `grid_dim_y` (`gridDimY` in C): The grid's height, in blocks.
/// - `grid_dim_z` (`gridDimZ` in C): The grid's depth, in blocks.
/// - `block_dim_x` (`blockDimX` in C): A block's width, in threads.
/// - `block_dim_y` (`blockDimY` in C): A block's height, in threads.
/// - `block_dim_z` (`blockDimZ` in C): A block's depth, in threads.
/// - `shared_mem_bytes` (`sharedMemBytes` in C): The dynamic shared memory that each block gets, in bytes.
/// - `kernel_params` (`kernelParams` in C), a raw pointer because it holds arguments of any number and type: An array with one pointer for each kernel argument, from which its value is copied. Null if
///   the arguments come packed.
/// - `extra`, a raw pointer because it holds arguments of any number and type: Null, or keys alternating with values up to [`LAUNCH_PARAM_END`], which give a packed argument
///   buffer and its size.
///
/// # Errors
///
/// [`LaunchKernelError`] has `InvalidValue`, `OutOfMemory`, `NotInitialized`, `Deinitialized`,
/// `InvalidImage`, `InvalidContext`, `NoBinaryForGpu`, `InvalidPtx`, `JitCompilerNotFound`,
/// `UnsupportedPtxVersion`, `JitCompilationDisabled`, `InsufficientLoaderVersion`, `InvalidSource`,
/// `SharedObjectInitFailed`, `InvalidHandle`, `NotFound`, `LaunchOutOfResources`, `LaunchTimeout`,
/// `LaunchIncompatibleTexturing`, `ContextIsDestroyed`, `LaunchFailed`, `NotPermitted`,
/// `StreamCaptureInvalidated`, `StreamCaptureImplicit`, `InvalidClusterSize`, `StreamDetached`,
/// `GraphRecaptureFailure`.
///
/// # Safety
///
/// - `f` must be live, and not null.
/// - `stream` must be live, null, or one of its type's constants.
/// - `kernel_params` must be null where the function allows it, or point to arguments of the right number and types.
/// - `extra` must be null where the function allows it, or point to arguments of the right number and types.
/// - The memory that the kernel uses must stay valid, and free of conflicting access, until it ends.
/// - The code that is launched, and each array, texture or other object that it uses, must stay live until it ends.
///
/// # Examples
///
/// ```no_run
/// use cuda_typed::{KernelArgs, LaunchDims};
/// use cuda_typed::driver::{self, Owned, Stream};
///
/// # driver::init(0)?;
/// # let context = unsafe { driver::PrimaryContext::retain(driver::device_get(0)?)? };
/// # unsafe { driver::ctx_set_current(*context)? };
/// # let ptx = c".version 7.0 .target sm_75 .address_size 64 .entry idle(.param .u32 n) { ret; }";
/// # let module = unsafe { Owned::new(driver::module_load_data(ptx.as_ptr().cast())?) };
/// // `launch_with` makes this call, and builds the array of pointers to the arguments.
/// // SAFETY: the kernel takes one `u32`, and touches no memory.
/// unsafe {
///     let kernel = driver::module_get_function(*module, c"idle")?;
///     let args = KernelArgs::new().arg(&1000_u32);
///     driver::launch_with(kernel, LaunchDims::linear(1000, 256), Stream::NULL, &args)?;
/// }
/// driver::ctx_synchronize()?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # See also
///
/// [`runtime::launch_kernel`](crate::runtime::launch_kernel()), [`library_get_kernel()`],
/// [`kernel_set_cache_config()`], [`kernel_get_attribute()`], [`kernel_set_attribute()`]
///
/// # In C
///
/// ```c
/// CUresult cuLaunchKernel(
///     CUfunction f,
///     unsigned int gridDimX,
///     unsigned int gridDimY,
///     unsigned int gridDimZ,
///     unsigned int blockDimX,
///     unsigned int blockDimY,
///     unsigned int blockDimZ,
///     unsigned int sharedMemBytes,
///     CUstream hStream,
///     void **kernelParams,
///     void **extra);
/// ```
///
/// [`sys::cuLaunchKernel`](static@sys::cuLaunchKernel) is the raw function. It needs version 4.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__EXEC.html).
#[doc(alias = "cuLaunchKernel")]
#[inline]
pub unsafe fn launch_kernel(
    f: Function,
    grid_dim_x: u32,
    grid_dim_y: u32,
    grid_dim_z: u32,
    block_dim_x: u32,
    block_dim_y: u32,
    block_dim_z: u32,
    shared_mem_bytes: u32,
    stream: Stream,
    kernel_params: *mut *mut c_void,
    extra: *mut *mut c_void,
) -> Result<(), LaunchKernelError> {
    unsafe {
        call::run(
            &sys::cuLaunchKernel,
            (
                f.as_raw(),
                grid_dim_x,
                grid_dim_y,
                grid_dim_z,
                block_dim_x,
                block_dim_y,
                block_dim_z,
                shared_mem_bytes,
                stream.as_raw(),
                kernel_params.cast(),
                extra.cast(),
            ),
        )
    }
}

/// Why [`launch_kernel()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum LaunchKernelError {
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
    /// The device code or module is not valid.
    /// It had to load code, which is damaged, does not link, or is in a form that the driver does not
    /// know.
    /// `CUDA_ERROR_INVALID_IMAGE` (200): documented.
    InvalidImage,
    /// It needed a current context and there is none, or a context is not the right one.
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): documented.
    InvalidContext,
    /// It had to load code, which was not built for this GPU.
    /// `CUDA_ERROR_NO_BINARY_FOR_GPU` (209): from an override.
    NoBinaryForGpu,
    /// The PTX did not compile.
    /// It had to load PTX, which this driver cannot compile.
    /// `CUDA_ERROR_INVALID_PTX` (218): from an override.
    InvalidPtx,
    /// The library that compiles PTX is missing.
    /// It had to load PTX, and the driver's compiler is missing or turned off.
    /// `CUDA_ERROR_JIT_COMPILER_NOT_FOUND` (221): from an override.
    JitCompilerNotFound,
    /// The driver does not support the toolchain that made the PTX, typically because the driver is
    /// older.
    /// It had to load PTX, which this driver cannot compile.
    /// `CUDA_ERROR_UNSUPPORTED_PTX_VERSION` (222): from an override.
    UnsupportedPtxVersion,
    /// PTX had to be compiled, but JIT compilation is turned off.
    /// It had to load PTX, and the driver's compiler is missing or turned off.
    /// `CUDA_ERROR_JIT_COMPILATION_DISABLED` (223): from an override.
    JitCompilationDisabled,
    /// The loader is too old for this fat binary.
    /// It had to load code, which is damaged, does not link, or is in a form that the driver does not
    /// know.
    /// `CUDA_ERROR_INSUFFICIENT_LOADER_VERSION` (227): from an override.
    InsufficientLoaderVersion,
    /// The kernel's source is faulty, for instance it does not compile or link.
    /// It had to load code, which is damaged, does not link, or is in a form that the driver does not
    /// know.
    /// `CUDA_ERROR_INVALID_SOURCE` (300): observed, not documented.
    /// Seen with driver 580.178.04: mistake driver/loading/compiler_aimed_at_another_gpu.
    InvalidSource,
    /// A shared object could not be initialised.
    /// `CUDA_ERROR_SHARED_OBJECT_INIT_FAILED` (303): documented.
    SharedObjectInitFailed,
    /// A handle is null or destroyed, belongs to another context, or is of the wrong kind.
    /// `CUDA_ERROR_INVALID_HANDLE` (400): documented.
    InvalidHandle,
    /// It had to load code, which uses a name that nothing defines.
    /// `CUDA_ERROR_NOT_FOUND` (500): documented.
    NotFound,
    /// A block needs more registers than there are, or the arguments do not fit the kernel.
    /// `CUDA_ERROR_LAUNCH_OUT_OF_RESOURCES` (701): documented.
    LaunchOutOfResources,
    /// A kernel overran the device's time limit; see [`DeviceAttribute::KERNEL_EXEC_TIMEOUT`].
    /// `CUDA_ERROR_LAUNCH_TIMEOUT` (702): documented.
    LaunchTimeout,
    /// The kernel mixes ways of reading textures.
    /// `CUDA_ERROR_LAUNCH_INCOMPATIBLE_TEXTURING` (703): documented.
    LaunchIncompatibleTexturing,
    /// The context has been destroyed, perhaps by another thread.
    /// `CUDA_ERROR_CONTEXT_IS_DESTROYED` (709): observed, not documented.
    /// Seen with driver 580.178.04: context destroyed by another thread, mistake driver/contexts/destroyed_by_another_thread.
    ContextIsDestroyed,
    /// A kernel crashed, often on a bad pointer or an overrun of shared memory.
    /// `CUDA_ERROR_LAUNCH_FAILED` (719): documented.
    LaunchFailed,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): observed, not documented.
    /// Seen with driver 580.178.04: mistake independent/odd_captures/callback_queues_next_step.
    /// Seen with driver 580.178.04: mistake driver/contexts/queueing_from_a_host_function.
    NotPermitted,
    /// An earlier error has spoilt the stream's capture.
    /// `CUDA_ERROR_STREAM_CAPTURE_INVALIDATED` (901): observed, not documented.
    /// Seen with driver 580.178.04: in an invalidated capture, mistake independent/streams/allocation_inside_capture.
    /// Seen with driver 580.178.04: mistake driver/captures/work_after_a_spoilt_capture.
    StreamCaptureInvalidated,
    /// It used the legacy default stream while a blocking stream was being captured.
    /// `CUDA_ERROR_STREAM_CAPTURE_IMPLICIT` (906): observed, not documented.
    /// Seen with driver 580.178.04: during stream capture, in an invalidated capture.
    /// Seen with driver 580.178.04: mistake driver/captures/work_on_the_legacy_stream.
    StreamCaptureImplicit,
    /// The cluster is too large, does not divide the grid, or is not the one that the kernel demands.
    /// `CUDA_ERROR_INVALID_CLUSTER_SIZE` (912): observed, not documented.
    /// Seen with driver 580.178.04: mistake independent/launches/odd_grid_for_compiled_in_cluster.
    /// Seen with driver 580.178.04: mistake driver/launches/cluster_size_left_out and 1 more.
    InvalidClusterSize,
    /// The stream's green context has been destroyed.
    /// `CUDA_ERROR_STREAM_DETACHED` (917): from an override.
    StreamDetached,
    /// During a recapture, the work did not match the graph.
    /// `CUDA_ERROR_GRAPH_RECAPTURE_FAILURE` (918): from an override.
    GraphRecaptureFailure,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    LaunchKernelError, "cuLaunchKernel", [1, 2, 3, 4, 200, 201, 209, 218, 221, 222, 223,
    227, 300, 303, 400, 500, 701, 702, 703, 709, 719, 800, 901, 906, 912, 917, 918]
);

/// Queues a kernel with launch attributes, such as a cluster size, a priority or cooperative
/// launch. Arguments are passed as for [`launch_kernel()`].
///
/// It queues work on a stream, and is allowed during stream capture, which records it.
///
/// # Parameters
///
/// - `config`: The grid and block sizes, the dynamic shared memory, the stream and the attributes.
/// - `f`: The function to run, or a [`Kernel`] cast to a function, which runs in the stream's context.
/// - `kernel_params` (`kernelParams` in C), a raw pointer because it holds arguments of any number and type: An array with one pointer for each kernel argument, from which its value is copied. Null if
///   the arguments come packed.
/// - `extra`, a raw pointer because it holds arguments of any number and type: Null, or keys alternating with values up to [`LAUNCH_PARAM_END`], which give a packed argument
///   buffer and its size.
///
/// # Errors
///
/// [`LaunchKernelExError`] has `InvalidValue`, `OutOfMemory`, `NotInitialized`, `Deinitialized`,
/// `InvalidImage`, `InvalidContext`, `NoBinaryForGpu`, `InvalidPtx`, `JitCompilerNotFound`,
/// `UnsupportedPtxVersion`, `JitCompilationDisabled`, `InsufficientLoaderVersion`, `InvalidSource`,
/// `SharedObjectInitFailed`, `InvalidHandle`, `NotFound`, `LaunchOutOfResources`, `LaunchTimeout`,
/// `LaunchIncompatibleTexturing`, `ContextIsDestroyed`, `LaunchFailed`, `CooperativeLaunchTooLarge`,
/// `NotPermitted`, `NotSupported`, `StreamCaptureInvalidated`, `StreamCaptureImplicit`,
/// `InvalidClusterSize`, `StreamDetached`, `GraphRecaptureFailure`.
///
/// # Safety
///
/// - Each handle in `config` that the call reads must be live, or null where its field allows that.
/// - Each pointer in `config` must be valid for as long as, and in the way that, the library uses it.
/// - `f` must be live, and not null.
/// - `kernel_params` must be null where the function allows it, or point to arguments of the right number and types.
/// - `extra` must be null where the function allows it, or point to arguments of the right number and types.
/// - The memory that the kernel uses must stay valid, and free of conflicting access, until it ends.
/// - The code that is launched, and each array, texture or other object that it uses, must stay live until it ends.
/// - An attribute's value must be in the member that its ID names. An event in it must not be shared with another process or API.
///
/// # See also
///
/// [`runtime::launch_kernel`](crate::runtime::launch_kernel()), `cudaLaunchKernelEx`,
/// [`library_get_kernel()`], [`kernel_get_attribute()`], [`kernel_set_attribute()`]
///
/// # In C
///
/// ```c
/// CUresult cuLaunchKernelEx(
///     const CUlaunchConfig *config,
///     CUfunction f,
///     void **kernelParams,
///     void **extra);
/// ```
///
/// [`sys::cuLaunchKernelEx`](static@sys::cuLaunchKernelEx) is the raw function. It needs version 11.8 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__EXEC.html).
#[doc(alias = "cuLaunchKernelEx")]
#[inline]
pub unsafe fn launch_kernel_ex(
    config: &LaunchConfig,
    f: Function,
    kernel_params: *mut *mut c_void,
    extra: *mut *mut c_void,
) -> Result<(), LaunchKernelExError> {
    unsafe {
        call::run(
            &sys::cuLaunchKernelEx,
            (call::pointer(config), f.as_raw(), kernel_params.cast(), extra.cast()),
        )
    }
}

/// Why [`launch_kernel_ex()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum LaunchKernelExError {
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
    /// The device code or module is not valid.
    /// It had to load code, which is damaged, does not link, or is in a form that the driver does not
    /// know.
    /// `CUDA_ERROR_INVALID_IMAGE` (200): documented.
    InvalidImage,
    /// It needed a current context and there is none, or a context is not the right one.
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): documented.
    InvalidContext,
    /// It had to load code, which was not built for this GPU.
    /// `CUDA_ERROR_NO_BINARY_FOR_GPU` (209): from an override.
    NoBinaryForGpu,
    /// The PTX did not compile.
    /// It had to load PTX, which this driver cannot compile.
    /// `CUDA_ERROR_INVALID_PTX` (218): from an override.
    InvalidPtx,
    /// The library that compiles PTX is missing.
    /// It had to load PTX, and the driver's compiler is missing or turned off.
    /// `CUDA_ERROR_JIT_COMPILER_NOT_FOUND` (221): from an override.
    JitCompilerNotFound,
    /// The driver does not support the toolchain that made the PTX, typically because the driver is
    /// older.
    /// It had to load PTX, which this driver cannot compile.
    /// `CUDA_ERROR_UNSUPPORTED_PTX_VERSION` (222): from an override.
    UnsupportedPtxVersion,
    /// PTX had to be compiled, but JIT compilation is turned off.
    /// It had to load PTX, and the driver's compiler is missing or turned off.
    /// `CUDA_ERROR_JIT_COMPILATION_DISABLED` (223): from an override.
    JitCompilationDisabled,
    /// The loader is too old for this fat binary.
    /// It had to load code, which is damaged, does not link, or is in a form that the driver does not
    /// know.
    /// `CUDA_ERROR_INSUFFICIENT_LOADER_VERSION` (227): from an override.
    InsufficientLoaderVersion,
    /// The kernel's source is faulty, for instance it does not compile or link.
    /// It had to load code, which is damaged, does not link, or is in a form that the driver does not
    /// know.
    /// `CUDA_ERROR_INVALID_SOURCE` (300): observed, not documented.
    /// Seen with driver 580.178.04: mistake driver/loading/compiler_aimed_at_another_gpu.
    InvalidSource,
    /// A shared object could not be initialised.
    /// `CUDA_ERROR_SHARED_OBJECT_INIT_FAILED` (303): documented.
    SharedObjectInitFailed,
    /// A handle is null or destroyed, belongs to another context, or is of the wrong kind.
    /// `CUDA_ERROR_INVALID_HANDLE` (400): documented.
    InvalidHandle,
    /// It had to load code, which uses a name that nothing defines.
    /// `CUDA_ERROR_NOT_FOUND` (500): documented.
    NotFound,
    /// A block needs more registers than there are, or the arguments do not fit the kernel.
    /// `CUDA_ERROR_LAUNCH_OUT_OF_RESOURCES` (701): documented.
    LaunchOutOfResources,
    /// A kernel overran the device's time limit; see [`DeviceAttribute::KERNEL_EXEC_TIMEOUT`].
    /// `CUDA_ERROR_LAUNCH_TIMEOUT` (702): documented.
    LaunchTimeout,
    /// The kernel mixes ways of reading textures.
    /// `CUDA_ERROR_LAUNCH_INCOMPATIBLE_TEXTURING` (703): documented.
    LaunchIncompatibleTexturing,
    /// The context has been destroyed, perhaps by another thread.
    /// `CUDA_ERROR_CONTEXT_IS_DESTROYED` (709): observed, not documented.
    /// Seen with driver 580.178.04: context destroyed by another thread, mistake driver/contexts/destroyed_by_another_thread.
    ContextIsDestroyed,
    /// A kernel crashed, often on a bad pointer or an overrun of shared memory.
    /// `CUDA_ERROR_LAUNCH_FAILED` (719): documented.
    LaunchFailed,
    /// A cooperative launch has more blocks than can run at once.
    /// `CUDA_ERROR_COOPERATIVE_LAUNCH_TOO_LARGE` (720): documented.
    CooperativeLaunchTooLarge,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): observed, not documented.
    /// Seen with driver 580.178.04: mistake driver/contexts/queueing_from_a_host_function.
    NotPermitted,
    /// This device, driver or system lacks the feature, or the object cannot be used in this way.
    /// `CUDA_ERROR_NOT_SUPPORTED` (801): from an override.
    NotSupported,
    /// An earlier error has spoilt the stream's capture.
    /// `CUDA_ERROR_STREAM_CAPTURE_INVALIDATED` (901): observed, not documented.
    /// Seen with driver 580.178.04: in an invalidated capture.
    /// Seen with driver 580.178.04: mistake driver/captures/work_after_a_spoilt_capture.
    StreamCaptureInvalidated,
    /// It used the legacy default stream while a blocking stream was being captured.
    /// `CUDA_ERROR_STREAM_CAPTURE_IMPLICIT` (906): observed, not documented.
    /// Seen with driver 580.178.04: during stream capture, in an invalidated capture.
    /// Seen with driver 580.178.04: mistake driver/captures/work_on_the_legacy_stream.
    StreamCaptureImplicit,
    /// The cluster is too large, does not divide the grid, or is not the one that the kernel demands.
    /// `CUDA_ERROR_INVALID_CLUSTER_SIZE` (912): observed, not documented.
    /// Seen with driver 580.178.04: mistake independent/launches/grid_not_a_multiple_of_cluster.
    /// Seen with driver 580.178.04: mistake driver/launches/cluster_size_left_out and 3 more.
    InvalidClusterSize,
    /// The stream's green context has been destroyed.
    /// `CUDA_ERROR_STREAM_DETACHED` (917): from an override.
    StreamDetached,
    /// During a recapture, the work did not match the graph.
    /// `CUDA_ERROR_GRAPH_RECAPTURE_FAILURE` (918): from an override.
    GraphRecaptureFailure,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    LaunchKernelExError, "cuLaunchKernelEx", [1, 2, 3, 4, 200, 201, 209, 218, 221, 222,
    223, 227, 300, 303, 400, 500, 701, 702, 703, 709, 719, 720, 800, 801, 901, 906, 912,
    917, 918]
);

/// Destroys a graph and every node in it.
///
/// # Errors
///
/// [`GraphDestroyError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`, `IllegalState`,
/// `NotPermitted`.
///
/// # Safety
///
/// - `graph` must be live, and not null.
/// - No other thread may use the same graph, or any of its nodes, during the call.
/// - Nothing may use what this call ends or invalidates, either during the call or after it.
/// - The graph must not belong to a node or to a capture that is under way.
///
/// # See also
///
/// [`graph_create()`]
///
/// # In C
///
/// ```c
/// CUresult cuGraphDestroy(CUgraph hGraph);
/// ```
///
/// [`sys::cuGraphDestroy`](static@sys::cuGraphDestroy) is the raw function. It needs version 10.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__GRAPH.html).
#[doc(alias = "cuGraphDestroy")]
#[inline]
pub unsafe fn graph_destroy(graph: Graph) -> Result<(), GraphDestroyError> {
    unsafe { call::run(&sys::cuGraphDestroy, (graph.as_raw(),)) }
}

/// Why [`graph_destroy()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GraphDestroyError {
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// The object is not in the state that this needs, as when a stream is not capturing, or is
    /// already.
    /// `CUDA_ERROR_ILLEGAL_STATE` (401): observed, not documented.
    /// Seen with driver 580.178.04: mistake independent/odd_captures/growing_graph_destroyed.
    /// Seen with driver 580.178.04: mistake driver/captures/using_the_graph_before_the_end.
    IllegalState,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GraphDestroyError, "cuGraphDestroy", [1, 3, 4, 401, 800]);

/// Destroys an executable graph. A launch in progress runs to its end, and the graph is freed
/// afterwards.
///
/// It is not allowed during a stream capture in the global mode.
///
/// # Errors
///
/// [`GraphExecDestroyError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidContext`, `ContextIsDestroyed`, `NotPermitted`, `StreamCaptureUnsupported`.
///
/// # Safety
///
/// - `graph_exec` must be live, and not null.
/// - No other thread may use the same graph, or any of its nodes, during the call.
/// - Nothing may use what this call ends or invalidates, either during the call or after it.
///
/// # See also
///
/// [`graph_instantiate()`], [`graph_upload()`], [`graph_launch()`]
///
/// # In C
///
/// ```c
/// CUresult cuGraphExecDestroy(CUgraphExec hGraphExec);
/// ```
///
/// [`sys::cuGraphExecDestroy`](static@sys::cuGraphExecDestroy) is the raw function. It needs version 10.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__GRAPH.html).
#[doc(alias = "cuGraphExecDestroy")]
#[inline]
pub unsafe fn graph_exec_destroy(
    graph_exec: GraphExec,
) -> Result<(), GraphExecDestroyError> {
    unsafe { call::run(&sys::cuGraphExecDestroy, (graph_exec.as_raw(),)) }
}

/// Why [`graph_exec_destroy()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GraphExecDestroyError {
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
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): from an override.
    InvalidContext,
    /// The context has been destroyed, perhaps by another thread.
    /// `CUDA_ERROR_CONTEXT_IS_DESTROYED` (709): from an override.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): observed, not documented.
    /// Seen with driver 580.178.04: mistake independent/odd_captures/callback_runs_destructors.
    /// Seen with driver 580.178.04: mistake driver/contexts/calls_from_a_host_function.
    NotPermitted,
    /// A stream capture is under way that does not allow this call. The capture is now spoilt.
    /// `CUDA_ERROR_STREAM_CAPTURE_UNSUPPORTED` (900): observed, not documented.
    /// Seen with driver 580.178.04: during stream capture, in an invalidated capture.
    /// Seen with driver 580.178.04: mistake driver/captures/work_after_a_spoilt_capture and 1 more.
    StreamCaptureUnsupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GraphExecDestroyError, "cuGraphExecDestroy", [1, 3, 4, 201, 709, 800, 900]);

/// Updates all of an executable graph's node settings from a graph of the same shape. Some
/// changes are refused, such as another node type, context or kind of memory; instantiate the
/// graph afresh in that case.
///
/// # Parameters
///
/// - `result_info` (`resultInfo` in C): Receives the outcome and, after a refusal, the reason and any node at fault.
///
/// # Errors
///
/// [`GraphExecUpdateError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`, `InvalidContext`,
/// `ContextIsDestroyed`, `NotPermitted`, `NotSupported`, `StreamCaptureUnsupported`,
/// `GraphExecUpdateFailure`.
///
/// # Safety
///
/// - `graph_exec` must be live, and not null.
/// - `graph` must be live, and not null.
/// - Each handle in `result_info` that the call reads must be live, or null where its field allows that.
/// - No other thread may use the same graph, or any of its nodes, during the call.
/// - No kernel may be updating a node from the device while this call changes it.
///
/// # See also
///
/// [`graph_instantiate()`]
///
/// # In C
///
/// ```c
/// CUresult cuGraphExecUpdate(
///     CUgraphExec hGraphExec,
///     CUgraph hGraph,
///     CUgraphExecUpdateResultInfo *resultInfo);
/// ```
///
/// [`sys::cuGraphExecUpdate`](static@sys::cuGraphExecUpdate) is the raw function, exported as `cuGraphExecUpdate_v2`. It needs version 12.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__GRAPH.html).
#[doc(alias("cuGraphExecUpdate", "cuGraphExecUpdate_v2"))]
#[inline]
pub unsafe fn graph_exec_update(
    graph_exec: GraphExec,
    graph: Graph,
    result_info: &mut GraphExecUpdateResultInfo,
) -> Result<(), GraphExecUpdateError> {
    unsafe {
        call::run(
            &sys::cuGraphExecUpdate,
            (graph_exec.as_raw(), graph.as_raw(), call::pointer(result_info)),
        )
    }
}

/// Why [`graph_exec_update()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GraphExecUpdateError {
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): observed, not documented.
    /// Seen with driver 580.178.04: context current, no current context.
    /// Seen with driver 580.178.04: after a kernel trap, during stream capture, in an invalidated capture, live handles, no context, null handles.
    /// Seen with driver 580.178.04: context destroyed by another thread.
    InvalidValue,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): observed, not documented.
    /// Seen with driver 580.178.04: before cuInit.
    /// Seen with driver 580.178.04: before initialisation, no visible device.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): from an override.
    Deinitialized,
    /// It needed a current context and there is none, or a context is not the right one.
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): from an override.
    InvalidContext,
    /// The context has been destroyed, perhaps by another thread.
    /// `CUDA_ERROR_CONTEXT_IS_DESTROYED` (709): from an override.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// This device, driver or system lacks the feature, or the object cannot be used in this way.
    /// `CUDA_ERROR_NOT_SUPPORTED` (801): observed, not documented.
    /// Seen with driver 580.178.04: mistake independent/odd_graphs/device_updatable_node_edited.
    NotSupported,
    /// A stream capture is under way that does not allow this call. The capture is now spoilt.
    /// `CUDA_ERROR_STREAM_CAPTURE_UNSUPPORTED` (900): from an override.
    StreamCaptureUnsupported,
    /// The new graph differs in a way that an update cannot follow.
    /// `CUDA_ERROR_GRAPH_EXEC_UPDATE_FAILURE` (910): documented.
    GraphExecUpdateFailure,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GraphExecUpdateError, "cuGraphExecUpdate", [1, 3, 4, 201, 709, 800, 801, 900, 910]
);

/// Checks a graph and builds from it an executable graph for [`graph_launch()`]. A graph with
/// allocation, free or device-updatable kernel nodes can have only one of these at a time.
///
/// Free the result with [`graph_exec_destroy()`].
/// It needs a current context.
/// It is not allowed during a stream capture in the global mode.
///
/// # Parameters
///
/// - `phGraphExec` is the return value
/// - `flags`: Whether to free leftover allocations before a relaunch, allow launching from the device, or
///   use each node's own priority. The first two exclude each other.
///
/// # Errors
///
/// [`GraphInstantiateError`] has `InvalidValue`, `OutOfMemory`, `NotInitialized`, `Deinitialized`,
/// `InvalidContext`, `LaunchOutOfResources`, `ContextIsDestroyed`, `CooperativeLaunchTooLarge`,
/// `NotPermitted`, `NotSupported`, `StreamCaptureUnsupported`, `InvalidClusterSize`.
///
/// # Safety
///
/// - `graph` must be live, and not null.
/// - No other thread may use the same graph, or any of its nodes, during the call.
///
/// # See also
///
/// [`graph_create()`], [`graph_upload()`], [`graph_launch()`], [`graph_exec_destroy()`]
///
/// # In C
///
/// ```c
/// CUresult cuGraphInstantiate(
///     CUgraphExec *phGraphExec,
///     CUgraph hGraph,
///     unsigned long long flags);
/// ```
///
/// [`sys::cuGraphInstantiate`](static@sys::cuGraphInstantiate) is the raw function, exported as `cuGraphInstantiateWithFlags`. It needs version 11.4 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__GRAPH.html).
#[doc(alias("cuGraphInstantiate", "cuGraphInstantiateWithFlags"))]
#[inline]
pub unsafe fn graph_instantiate(
    graph: Graph,
    flags: GraphInstantiateFlags,
) -> Result<GraphExec, GraphInstantiateError> {
    let mut graph_exec = GraphExec::default();
    let returned = unsafe {
        call::invoke(
            &sys::cuGraphInstantiate,
            (call::pointer(&mut graph_exec), graph.as_raw(), flags.as_raw() as _),
        )
    };
    call::check(returned, graph_exec)
}

/// Why [`graph_instantiate()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GraphInstantiateError {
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
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): observed, not documented.
    /// Seen with driver 580.178.04: no current context.
    /// Seen with driver 580.178.04: no context.
    /// Seen with driver 580.178.04: mistake driver/contexts/thread_with_no_context.
    InvalidContext,
    /// A block needs more registers than there are, or the arguments do not fit the kernel.
    /// `CUDA_ERROR_LAUNCH_OUT_OF_RESOURCES` (701): observed, not documented.
    /// Seen with driver 580.178.04: mistake driver/launches/too_many_registers.
    LaunchOutOfResources,
    /// The context has been destroyed, perhaps by another thread.
    /// `CUDA_ERROR_CONTEXT_IS_DESTROYED` (709): observed, not documented.
    /// Seen with driver 580.178.04: context destroyed by another thread, mistake driver/contexts/destroyed_by_another_thread.
    ContextIsDestroyed,
    /// A cooperative launch has more blocks than can run at once.
    /// `CUDA_ERROR_COOPERATIVE_LAUNCH_TOO_LARGE` (720): from an override.
    CooperativeLaunchTooLarge,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): observed, not documented.
    /// Seen with driver 580.178.04: mistake driver/contexts/calls_from_a_host_function.
    NotPermitted,
    /// This device, driver or system lacks the feature, or the object cannot be used in this way.
    /// `CUDA_ERROR_NOT_SUPPORTED` (801): observed, not documented.
    /// Seen with driver 580.178.04: mistake independent/graphs/allocating_graph_instantiated_twice and 1 more.
    /// Seen with driver 580.178.04: mistake driver/graphs/allocating_graph_treated_as_any_other and 1 more.
    NotSupported,
    /// A stream capture is under way that does not allow this call. The capture is now spoilt.
    /// `CUDA_ERROR_STREAM_CAPTURE_UNSUPPORTED` (900): observed, not documented.
    /// Seen with driver 580.178.04: during stream capture, in an invalidated capture.
    /// Seen with driver 580.178.04: mistake driver/captures/using_the_graph_before_the_end and 2 more.
    StreamCaptureUnsupported,
    /// The cluster is too large, does not divide the grid, or is not the one that the kernel demands.
    /// `CUDA_ERROR_INVALID_CLUSTER_SIZE` (912): from an override.
    InvalidClusterSize,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GraphInstantiateError, "cuGraphInstantiate", [1, 2, 3, 4, 201, 701, 709, 720, 800,
    801, 900, 912]
);

/// Queues an executable graph on a stream. Its launches never overlap, so instantiate a graph
/// several times to run it concurrently. A launch fails while allocations from an earlier one are
/// unfreed, unless [`GraphInstantiateFlags::AUTO_FREE_ON_LAUNCH`] was set.
///
/// # Errors
///
/// [`GraphLaunchError`] has `InvalidValue`, `OutOfMemory`, `NotInitialized`, `Deinitialized`,
/// `InvalidContext`, `InvalidHandle`, `ContextIsDestroyed`, `NotPermitted`,
/// `StreamCaptureUnsupported`, `StreamCaptureInvalidated`, `StreamCaptureImplicit`,
/// `StreamDetached`.
///
/// # Safety
///
/// - `graph_exec` must be live, and not null.
/// - `stream` must be live, null, or one of its type's constants.
/// - The memory that the graph uses must stay valid, and free of conflicting access, until it ends.
/// - No other thread may use the same graph, or any of its nodes, during the call.
/// - The code that is launched, and each array, texture or other object that it uses, must stay live until it ends.
///
/// # See also
///
/// [`graph_instantiate()`], [`graph_upload()`], [`graph_exec_destroy()`]
///
/// # In C
///
/// ```c
/// CUresult cuGraphLaunch(CUgraphExec hGraphExec, CUstream hStream);
/// ```
///
/// [`sys::cuGraphLaunch`](static@sys::cuGraphLaunch) is the raw function. It needs version 10.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__GRAPH.html).
#[doc(alias = "cuGraphLaunch")]
#[inline]
pub unsafe fn graph_launch(
    graph_exec: GraphExec,
    stream: Stream,
) -> Result<(), GraphLaunchError> {
    unsafe { call::run(&sys::cuGraphLaunch, (graph_exec.as_raw(), stream.as_raw())) }
}

/// Why [`graph_launch()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GraphLaunchError {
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
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): observed, not documented.
    /// Seen with driver 580.178.04: no current context.
    /// Seen with driver 580.178.04: no context.
    InvalidContext,
    /// A handle is null or destroyed, belongs to another context, or is of the wrong kind.
    /// `CUDA_ERROR_INVALID_HANDLE` (400): from an override.
    InvalidHandle,
    /// The context has been destroyed, perhaps by another thread.
    /// `CUDA_ERROR_CONTEXT_IS_DESTROYED` (709): observed, not documented.
    /// Seen with driver 580.178.04: context destroyed by another thread, mistake driver/contexts/destroyed_by_another_thread.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// A stream capture is under way that does not allow this call. The capture is now spoilt.
    /// `CUDA_ERROR_STREAM_CAPTURE_UNSUPPORTED` (900): observed, not documented.
    /// Seen with driver 580.178.04: during stream capture, in an invalidated capture, mistake independent/graphs/graph_launched_inside_capture.
    /// Seen with driver 580.178.04: mistake driver/captures/work_after_a_spoilt_capture.
    StreamCaptureUnsupported,
    /// An earlier error has spoilt the stream's capture.
    /// `CUDA_ERROR_STREAM_CAPTURE_INVALIDATED` (901): from an override.
    StreamCaptureInvalidated,
    /// It used the legacy default stream while a blocking stream was being captured.
    /// `CUDA_ERROR_STREAM_CAPTURE_IMPLICIT` (906): observed, not documented.
    /// Seen with driver 580.178.04: during stream capture, in an invalidated capture.
    /// Seen with driver 580.178.04: mistake driver/captures/work_on_the_legacy_stream.
    StreamCaptureImplicit,
    /// The stream's green context has been destroyed.
    /// `CUDA_ERROR_STREAM_DETACHED` (917): from an override.
    StreamDetached,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GraphLaunchError, "cuGraphLaunch", [1, 2, 3, 4, 201, 400, 709, 800, 900, 901, 906,
    917]
);

/// Initialises the driver for this process, which other driver calls need first. Calling it again
/// does nothing. It preloads the JIT libraries unless the environment has `CUDA_FORCE_PRELOAD_LIBRARIES=0`.
///
/// # Parameters
///
/// - `flags` (`Flags` in C): Must be 0.
///
/// # Errors
///
/// [`InitError`] has `InvalidValue`, `OutOfMemory`, `NotInitialized`, `StubLibrary`, `NoDevice`,
/// `InvalidDevice`, `OperatingSystem`, `SystemNotReady`, `SystemDriverMismatch`,
/// `CompatNotSupportedOnDevice`, `MpsConnectionFailed`, `MpsRpcFailure`, `MpsServerNotReady`,
/// `MpsMaxClientsReached`, `MpsMaxConnectionsReached`, `FabricNotReady`.
///
/// # Examples
///
/// ```no_run
/// use cuda_typed::driver::{self, InitError};
///
/// match driver::init(0) {
///     Ok(()) => println!("CUDA is ready"),
///     Err(InitError::NoDevice | InitError::Unavailable(_)) => println!("there is no GPU to use"),
///     Err(other) => return Err(other.into()),
/// }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # In C
///
/// ```c
/// CUresult cuInit(unsigned int Flags);
/// ```
///
/// [`sys::cuInit`](static@sys::cuInit) is the raw function. It needs version 2.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__INITIALIZE.html).
#[doc(alias = "cuInit")]
#[inline]
pub fn init(flags: u32) -> Result<(), InitError> {
    unsafe { call::run(&sys::cuInit, (flags,)) }
}

/// Why [`init()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum InitError {
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// There was too little memory, or too little of some other resource.
    /// The machine is not in a state to run CUDA.
    /// `CUDA_ERROR_OUT_OF_MEMORY` (2): from an override.
    OutOfMemory,
    /// This is the child of a `fork`, and its parent had started CUDA.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): observed, not documented.
    /// Seen with driver 580.178.04: mistake driver/contexts/calls_after_a_fork.
    NotInitialized,
    /// The program loaded a stub in place of the real driver library.
    /// The machine is not in a state to run CUDA.
    /// `CUDA_ERROR_STUB_LIBRARY` (34): from an override.
    StubLibrary,
    /// The driver found no GPU that can run CUDA.
    /// The machine is not in a state to run CUDA.
    /// `CUDA_ERROR_NO_DEVICE` (100): observed, not documented.
    /// Seen with driver 580.178.04: mistake independent/contexts/every_gpu_hidden, no visible device.
    NoDevice,
    /// No device has that ordinal, or the request does not suit that device.
    /// `CUDA_ERROR_INVALID_DEVICE` (101): documented.
    InvalidDevice,
    /// A call to the operating system failed.
    /// The machine is not in a state to run CUDA.
    /// `CUDA_ERROR_OPERATING_SYSTEM` (304): from an override.
    OperatingSystem,
    /// The system cannot take CUDA work yet.
    /// The machine is not in a state to run CUDA.
    /// `CUDA_ERROR_SYSTEM_NOT_READY` (802): from an override.
    SystemNotReady,
    /// The CUDA driver and the display driver are of versions that do not go together.
    /// The machine is not in a state to run CUDA.
    /// `CUDA_ERROR_SYSTEM_DRIVER_MISMATCH` (803): documented.
    SystemDriverMismatch,
    /// Forward compatibility is in use, but a visible GPU does not support it.
    /// The machine is not in a state to run CUDA.
    /// `CUDA_ERROR_COMPAT_NOT_SUPPORTED_ON_DEVICE` (804): documented.
    CompatNotSupportedOnDevice,
    /// The Multi-Process Service (MPS) daemon or server could not be reached.
    /// The Multi-Process Service did not take this process as a client.
    /// `CUDA_ERROR_MPS_CONNECTION_FAILED` (805): from an override.
    MpsConnectionFailed,
    /// A remote call between this process and the MPS server failed.
    /// The Multi-Process Service did not take this process as a client.
    /// `CUDA_ERROR_MPS_RPC_FAILURE` (806): from an override.
    MpsRpcFailure,
    /// The MPS server takes no new clients for now, perhaps while it recovers from a fault.
    /// The Multi-Process Service did not take this process as a client.
    /// `CUDA_ERROR_MPS_SERVER_NOT_READY` (807): from an override.
    MpsServerNotReady,
    /// The hardware has no room for another MPS client.
    /// The Multi-Process Service did not take this process as a client.
    /// `CUDA_ERROR_MPS_MAX_CLIENTS_REACHED` (808): from an override.
    MpsMaxClientsReached,
    /// The hardware has no room for more connections to the device.
    /// The Multi-Process Service did not take this process as a client.
    /// `CUDA_ERROR_MPS_MAX_CONNECTIONS_REACHED` (809): from an override.
    MpsMaxConnectionsReached,
    /// The GPU fabric did not come up in time.
    /// The machine is not in a state to run CUDA.
    /// `CUDA_ERROR_FABRIC_NOT_READY` (919): from an override.
    FabricNotReady,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    InitError, "cuInit", [1, 2, 3, 34, 100, 101, 304, 802, 803, 804, 805, 806, 807, 808,
    809, 919]
);

/// Unloads a library, after which its kernel handles are no longer valid.
///
/// It is not allowed during a stream capture in the global mode.
///
/// # Errors
///
/// [`LibraryUnloadError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`, `InvalidContext`,
/// `InvalidHandle`, `ContextIsDestroyed`, `NotPermitted`, `StreamCaptureUnsupported`.
///
/// # Safety
///
/// - `library` must be live, and not null.
/// - The library must not be one that the runtime loaded for itself. Nothing may use it, or its kernels and variables, during the call or after it.
///
/// # See also
///
/// [`library_load_data()`], [`library_load_from_file()`], [`module_unload()`]
///
/// # In C
///
/// ```c
/// CUresult cuLibraryUnload(CUlibrary library);
/// ```
///
/// [`sys::cuLibraryUnload`](static@sys::cuLibraryUnload) is the raw function. It needs version 12.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__LIBRARY.html).
#[doc(alias = "cuLibraryUnload")]
#[inline]
pub unsafe fn library_unload(library: Library) -> Result<(), LibraryUnloadError> {
    unsafe { call::run(&sys::cuLibraryUnload, (library.as_raw(),)) }
}

/// Why [`library_unload()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum LibraryUnloadError {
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
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): from an override.
    InvalidContext,
    /// A handle is null or destroyed, belongs to another context, or is of the wrong kind.
    /// `CUDA_ERROR_INVALID_HANDLE` (400): observed, not documented.
    /// Seen with driver 580.178.04: before cuInit, context current, no current context.
    /// Seen with driver 580.178.04: after a kernel trap, before initialisation, during stream capture, in an invalidated capture, live handles, no context, no visible device, null handles.
    /// Seen with driver 580.178.04: context destroyed by another thread.
    InvalidHandle,
    /// The context has been destroyed, perhaps by another thread.
    /// `CUDA_ERROR_CONTEXT_IS_DESTROYED` (709): from an override.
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
error!(LibraryUnloadError, "cuLibraryUnload", [1, 3, 4, 201, 400, 709, 800, 900]);

/// Frees an array.
///
/// It is not allowed during a stream capture in the global mode.
///
/// # Errors
///
/// [`ArrayDestroyError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`, `InvalidContext`,
/// `ArrayIsMapped`, `InvalidHandle`, `ContextIsDestroyed`, `NotPermitted`,
/// `StreamCaptureUnsupported`.
///
/// # Safety
///
/// - `array` must be live, and not null.
/// - Nothing may use what this call ends or invalidates, either during the call or after it.
///
/// # See also
///
/// [`array_3d_create()`], [`array_3d_get_descriptor()`], [`array_create()`],
/// [`array_get_descriptor()`], [`mem_alloc()`]
///
/// # In C
///
/// ```c
/// CUresult cuArrayDestroy(CUarray hArray);
/// ```
///
/// [`sys::cuArrayDestroy`](static@sys::cuArrayDestroy) is the raw function. It needs version 2.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__MEM.html).
#[doc(alias = "cuArrayDestroy")]
#[inline]
pub unsafe fn array_destroy(array: Array) -> Result<(), ArrayDestroyError> {
    unsafe { call::run(&sys::cuArrayDestroy, (array.as_raw(),)) }
}

/// Why [`array_destroy()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum ArrayDestroyError {
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): from an override.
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
    /// The array is still mapped.
    /// `CUDA_ERROR_ARRAY_IS_MAPPED` (207): documented.
    ArrayIsMapped,
    /// A handle is null or destroyed, belongs to another context, or is of the wrong kind.
    /// `CUDA_ERROR_INVALID_HANDLE` (400): documented.
    InvalidHandle,
    /// The context has been destroyed, perhaps by another thread.
    /// `CUDA_ERROR_CONTEXT_IS_DESTROYED` (709): documented.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// A stream capture is under way that does not allow this call. The capture is now spoilt.
    /// `CUDA_ERROR_STREAM_CAPTURE_UNSUPPORTED` (900): observed, not documented.
    /// Seen with driver 580.178.04: during stream capture, in an invalidated capture.
    /// Seen with driver 580.178.04: mistake driver/captures/work_after_a_spoilt_capture and 1 more.
    StreamCaptureUnsupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(ArrayDestroyError, "cuArrayDestroy", [1, 3, 4, 201, 207, 400, 709, 800, 900]);

/// Frees device or managed memory. It may synchronise first, but never does so for memory from a
/// pool, which is better freed with [`mem_free_async()`].
///
/// It can block.
/// It is not allowed during a stream capture in the global mode.
///
/// # Errors
///
/// [`MemFreeError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`, `InvalidContext`,
/// `ContextIsDestroyed`, `NotPermitted`, `StreamCaptureUnsupported`.
///
/// # Safety
///
/// - `dptr` must refer to memory that is live, and large enough for what the call does with it.
/// - This does not wait for work that uses memory from a pool, so all such work must have finished. Nothing may use the memory during the call or after it, in this process or in one that imported it.
///
/// # Examples
///
/// ```no_run
/// use cuda_typed::driver;
///
/// # driver::init(0)?;
/// # let context = unsafe { driver::PrimaryContext::retain(driver::device_get(0)?)? };
/// # unsafe { driver::ctx_set_current(*context)? };
/// let address = driver::mem_alloc(4096)?;
/// // SAFETY: no work uses it, and it is not used again.
/// unsafe { driver::mem_free(address)? };
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # See also
///
/// [`mem_alloc()`], [`mem_alloc_host()`], [`mem_alloc_pitch()`], [`mem_free_host()`],
/// [`mem_free_async()`]
///
/// # In C
///
/// ```c
/// CUresult cuMemFree(CUdeviceptr dptr);
/// ```
///
/// [`sys::cuMemFree`](static@sys::cuMemFree) is the raw function, exported as `cuMemFree_v2`. It needs version 3.2 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__MEM.html).
#[doc(alias("cuMemFree", "cuMemFree_v2"))]
#[inline]
pub unsafe fn mem_free(dptr: DevicePtr) -> Result<(), MemFreeError> {
    unsafe { call::run(&sys::cuMemFree, (dptr.as_raw(),)) }
}

/// Why [`mem_free()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum MemFreeError {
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
    /// `CUDA_ERROR_NOT_PERMITTED` (800): observed, not documented.
    /// Seen with driver 580.178.04: mistake independent/contexts/api_called_from_host_function.
    NotPermitted,
    /// A stream capture is under way that does not allow this call. The capture is now spoilt.
    /// `CUDA_ERROR_STREAM_CAPTURE_UNSUPPORTED` (900): observed, not documented.
    /// Seen with driver 580.178.04: during stream capture, in an invalidated capture, mistake independent/odd_captures/collector_thread_runs_during_capture.
    /// Seen with driver 580.178.04: mistake driver/captures/work_after_a_spoilt_capture and 1 more.
    StreamCaptureUnsupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(MemFreeError, "cuMemFree", [1, 3, 4, 201, 709, 800, 900]);

/// Frees host memory that came from [`mem_alloc_host()`] or [`mem_host_alloc()`].
///
/// It can block.
/// It is not allowed during a stream capture in the global mode.
///
/// # Parameters
///
/// - `p`, a raw pointer because it is memory that is allocated, kept or looked up, rather than read once
///
/// # Errors
///
/// [`MemFreeHostError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`, `InvalidContext`,
/// `ContextIsDestroyed`, `NotPermitted`, `StreamCaptureUnsupported`.
///
/// # Safety
///
/// - `p` must point to live memory of the kind that this function expects, for as long as the library uses it.
/// - Nothing may use what this call ends or invalidates, either during the call or after it.
///
/// # See also
///
/// [`mem_alloc()`], [`mem_alloc_host()`], [`mem_free()`], [`mem_host_alloc()`],
/// [`mem_host_get_device_pointer()`]
///
/// # In C
///
/// ```c
/// CUresult cuMemFreeHost(void *p);
/// ```
///
/// [`sys::cuMemFreeHost`](static@sys::cuMemFreeHost) is the raw function. It needs version 2.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__MEM.html).
#[doc(alias = "cuMemFreeHost")]
#[inline]
pub unsafe fn mem_free_host(p: *mut c_void) -> Result<(), MemFreeHostError> {
    unsafe { call::run(&sys::cuMemFreeHost, (p,)) }
}

/// Why [`mem_free_host()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum MemFreeHostError {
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
error!(MemFreeHostError, "cuMemFreeHost", [1, 3, 4, 201, 709, 800, 900]);

/// Returns how much memory is free on the current context's device, and how much there is in all.
/// The free figure is an estimate: others may change it at any moment, and not all of it may be
/// allocatable.
///
/// It needs a current context.
///
/// # Parameters
///
/// - `free` is the first value returned: The free memory, in bytes.
/// - `total` is the second value returned: All the memory open to the context, in bytes.
///
/// # Errors
///
/// [`MemGetInfoError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`, `InvalidContext`,
/// `ContextIsDestroyed`, `NotPermitted`.
///
/// # Examples
///
/// ```no_run
/// use cuda_typed::driver;
///
/// # driver::init(0)?;
/// # let context = unsafe { driver::PrimaryContext::retain(driver::device_get(0)?)? };
/// # unsafe { driver::ctx_set_current(*context)? };
/// let (free, total) = driver::mem_get_info()?;
/// println!("{} of {} MiB are free", free >> 20, total >> 20);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # See also
///
/// [`mem_alloc()`], [`mem_free()`], [`mem_get_address_range()`], [`mem_host_get_device_pointer()`],
/// [`runtime::mem_get_info`](crate::runtime::mem_get_info())
///
/// # In C
///
/// ```c
/// CUresult cuMemGetInfo(size_t *free, size_t *total);
/// ```
///
/// [`sys::cuMemGetInfo`](static@sys::cuMemGetInfo) is the raw function, exported as `cuMemGetInfo_v2`. It needs version 3.2 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__MEM.html).
#[doc(alias("cuMemGetInfo", "cuMemGetInfo_v2"))]
#[inline]
pub fn mem_get_info() -> Result<(usize, usize), MemGetInfoError> {
    let mut free = usize::default();
    let mut total = usize::default();
    let returned = unsafe {
        call::invoke(
            &sys::cuMemGetInfo,
            (call::pointer(&mut free), call::pointer(&mut total)),
        )
    };
    call::check(returned, (free, total))
}

/// Why [`mem_get_info()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum MemGetInfoError {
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
    /// Seen with driver 580.178.04: context destroyed by another thread, mistake driver/contexts/destroyed_by_another_thread.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): observed, not documented.
    /// Seen with driver 580.178.04: mistake driver/contexts/calls_from_a_host_function.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(MemGetInfoError, "cuMemGetInfo", [1, 3, 4, 201, 709, 800]);

/// Allocates page-locked host memory as [`mem_alloc_host()`] does, with options for sharing and
/// caching. Keep it to staging buffers, as locking a lot slows the system.
///
/// Free the result with [`mem_free_host()`].
/// It needs a current context.
/// It is not allowed during a stream capture in the global mode.
///
/// # Parameters
///
/// - `pp` is the return value
/// - `bytesize`: How much to allocate, in bytes.
/// - `flags` (`Flags` in C): Any mix of portable (locked for every context), mapped for devices, and write-combined (may
///   transfer faster, but is slow for the CPU to read).
///
/// # Errors
///
/// [`MemHostAllocError`] has `InvalidValue`, `OutOfMemory`, `NotInitialized`, `Deinitialized`,
/// `InvalidContext`, `ContextIsDestroyed`, `NotPermitted`, `StreamCaptureUnsupported`,
/// `ExternalDevice`.
///
/// # See also
///
/// [`mem_alloc()`], [`mem_alloc_host()`], [`mem_alloc_pitch()`], [`mem_free_host()`],
/// [`mem_host_get_device_pointer()`]
///
/// # In C
///
/// ```c
/// CUresult cuMemHostAlloc(void **pp, size_t bytesize, unsigned int Flags);
/// ```
///
/// [`sys::cuMemHostAlloc`](static@sys::cuMemHostAlloc) is the raw function. It needs version 2.2 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__MEM.html).
#[doc(alias = "cuMemHostAlloc")]
#[inline]
pub fn mem_host_alloc(
    bytesize: usize,
    flags: MemHostAllocFlags,
) -> Result<*mut c_void, MemHostAllocError> {
    let mut pp = <*mut c_void>::default();
    let returned = unsafe {
        call::invoke(
            &sys::cuMemHostAlloc,
            (call::pointer(&mut pp), bytesize, flags.as_raw()),
        )
    };
    call::check(returned, pp)
}

/// Why [`mem_host_alloc()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum MemHostAllocError {
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// There is not enough memory, or address space, for what it has to allocate.
    /// `CUDA_ERROR_OUT_OF_MEMORY` (2): documented.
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
    /// The context has been destroyed, perhaps by another thread.
    /// `CUDA_ERROR_CONTEXT_IS_DESTROYED` (709): observed, not documented.
    /// Seen with driver 580.178.04: context destroyed by another thread.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// A stream capture is under way that does not allow this call. The capture is now spoilt.
    /// `CUDA_ERROR_STREAM_CAPTURE_UNSUPPORTED` (900): observed, not documented.
    /// Seen with driver 580.178.04: during stream capture, in an invalidated capture, mistake independent/contexts/loader_thread_pins_during_capture.
    StreamCaptureUnsupported,
    /// A device other than the GPU failed.
    /// `CUDA_ERROR_EXTERNAL_DEVICE` (911): documented.
    ExternalDevice,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(MemHostAllocError, "cuMemHostAlloc", [1, 2, 3, 4, 201, 709, 800, 900, 911]);

/// Queues a copy between any two addresses, working out whether each is host or device memory. It
/// needs unified addressing.
///
/// It queues work on a stream, and is allowed during stream capture, which records it.
/// With host memory that is not pinned, it can block.
///
/// # Parameters
///
/// - `byte_count` (`ByteCount` in C): How much to copy, in bytes.
///
/// # Errors
///
/// [`MemcpyAsyncError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`, `InvalidContext`,
/// `InvalidHandle`, `ContextIsDestroyed`, `NotPermitted`, `StreamCaptureInvalidated`,
/// `StreamCaptureImplicit`, `StreamDetached`, `GraphRecaptureFailure`.
///
/// # Safety
///
/// - `dst` must refer to memory that is live, and large enough for what the call does with it.
/// - `src` must refer to memory that is live, and large enough for what the call does with it.
/// - `stream` must be live, null, or one of its type's constants.
/// - The memory behind each address or pointer must stay valid, and free of conflicting access, until the work has finished.
/// - What a copy reads must not overlap what it writes.
///
/// # See also
///
/// [`memcpy_2d_async()`], [`memcpy_3d_async()`], [`memcpy_atoh_async()`], [`memcpy_dtoh_async()`],
/// [`memcpy_htoa_async()`]
///
/// # In C
///
/// ```c
/// CUresult cuMemcpyAsync(
///     CUdeviceptr dst,
///     CUdeviceptr src,
///     size_t ByteCount,
///     CUstream hStream);
/// ```
///
/// [`sys::cuMemcpyAsync`](static@sys::cuMemcpyAsync) is the raw function. It needs version 4.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__MEM.html).
#[doc(alias = "cuMemcpyAsync")]
#[inline]
pub unsafe fn memcpy_async(
    dst: DevicePtr,
    src: DevicePtr,
    byte_count: usize,
    stream: Stream,
) -> Result<(), MemcpyAsyncError> {
    unsafe {
        call::run(
            &sys::cuMemcpyAsync,
            (dst.as_raw(), src.as_raw(), byte_count, stream.as_raw()),
        )
    }
}

/// Why [`memcpy_async()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum MemcpyAsyncError {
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
    /// A handle is null or destroyed, belongs to another context, or is of the wrong kind.
    /// `CUDA_ERROR_INVALID_HANDLE` (400): documented.
    InvalidHandle,
    /// The context has been destroyed, perhaps by another thread.
    /// `CUDA_ERROR_CONTEXT_IS_DESTROYED` (709): observed, not documented.
    /// Seen with driver 580.178.04: context destroyed by another thread, mistake driver/contexts/destroyed_by_another_thread.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): observed, not documented.
    /// Seen with driver 580.178.04: mistake driver/contexts/queueing_from_a_host_function.
    NotPermitted,
    /// An earlier error has spoilt the stream's capture.
    /// `CUDA_ERROR_STREAM_CAPTURE_INVALIDATED` (901): observed, not documented.
    /// Seen with driver 580.178.04: in an invalidated capture.
    /// Seen with driver 580.178.04: mistake driver/captures/work_after_a_spoilt_capture.
    StreamCaptureInvalidated,
    /// It used the legacy default stream while a blocking stream was being captured.
    /// `CUDA_ERROR_STREAM_CAPTURE_IMPLICIT` (906): observed, not documented.
    /// Seen with driver 580.178.04: during stream capture, in an invalidated capture.
    /// Seen with driver 580.178.04: mistake driver/captures/work_on_the_legacy_stream.
    StreamCaptureImplicit,
    /// The stream's green context has been destroyed.
    /// `CUDA_ERROR_STREAM_DETACHED` (917): from an override.
    StreamDetached,
    /// During a recapture, the work did not match the graph.
    /// `CUDA_ERROR_GRAPH_RECAPTURE_FAILURE` (918): from an override.
    GraphRecaptureFailure,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    MemcpyAsyncError, "cuMemcpyAsync", [1, 3, 4, 201, 400, 709, 800, 901, 906, 917, 918]
);

/// Queues a copy of device memory to the host. Synchronise with the stream before reading the
/// result.
///
/// It queues work on a stream, and is allowed during stream capture, which records it.
/// With host memory that is not pinned, it can block.
///
/// # Parameters
///
/// - `dst_host` (`dstHost` in C), a raw pointer because the library uses the memory after the call returns
/// - `byte_count` (`ByteCount` in C): How much to copy, in bytes.
///
/// # Errors
///
/// [`MemcpyDtohAsyncError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`, `InvalidContext`,
/// `InvalidHandle`, `ContextIsDestroyed`, `NotPermitted`, `StreamCaptureInvalidated`,
/// `StreamCaptureImplicit`, `StreamDetached`, `GraphRecaptureFailure`.
///
/// # Safety
///
/// - `dst_host` must point to memory that is large enough, and that stays valid and free of conflicting access until the work has finished.
/// - `src_device` must refer to memory that is live, and large enough for what the call does with it.
/// - `stream` must be live, null, or one of its type's constants.
/// - The memory behind each address or pointer must stay valid, and free of conflicting access, until the work has finished.
///
/// # See also
///
/// [`memcpy_2d_async()`], [`memcpy_3d_async()`], [`memcpy_atoh_async()`], [`memcpy_dtod_async()`],
/// [`memcpy_dtoh()`]
///
/// # In C
///
/// ```c
/// CUresult cuMemcpyDtoHAsync(
///     void *dstHost,
///     CUdeviceptr srcDevice,
///     size_t ByteCount,
///     CUstream hStream);
/// ```
///
/// [`sys::cuMemcpyDtoHAsync`](static@sys::cuMemcpyDtoHAsync) is the raw function, exported as `cuMemcpyDtoHAsync_v2`. It needs version 3.2 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__MEM.html).
#[doc(alias("cuMemcpyDtoHAsync", "cuMemcpyDtoHAsync_v2"))]
#[inline]
pub unsafe fn memcpy_dtoh_async(
    dst_host: *mut c_void,
    src_device: DevicePtr,
    byte_count: usize,
    stream: Stream,
) -> Result<(), MemcpyDtohAsyncError> {
    unsafe {
        call::run(
            &sys::cuMemcpyDtoHAsync,
            (dst_host, src_device.as_raw(), byte_count, stream.as_raw()),
        )
    }
}

/// Why [`memcpy_dtoh_async()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum MemcpyDtohAsyncError {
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
    /// A handle is null or destroyed, belongs to another context, or is of the wrong kind.
    /// `CUDA_ERROR_INVALID_HANDLE` (400): documented.
    InvalidHandle,
    /// The context has been destroyed, perhaps by another thread.
    /// `CUDA_ERROR_CONTEXT_IS_DESTROYED` (709): observed, not documented.
    /// Seen with driver 580.178.04: context destroyed by another thread, mistake driver/contexts/destroyed_by_another_thread.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): observed, not documented.
    /// Seen with driver 580.178.04: mistake driver/contexts/queueing_from_a_host_function.
    NotPermitted,
    /// An earlier error has spoilt the stream's capture.
    /// `CUDA_ERROR_STREAM_CAPTURE_INVALIDATED` (901): observed, not documented.
    /// Seen with driver 580.178.04: in an invalidated capture.
    /// Seen with driver 580.178.04: mistake driver/captures/work_after_a_spoilt_capture.
    StreamCaptureInvalidated,
    /// It used the legacy default stream while a blocking stream was being captured.
    /// `CUDA_ERROR_STREAM_CAPTURE_IMPLICIT` (906): observed, not documented.
    /// Seen with driver 580.178.04: during stream capture, in an invalidated capture.
    /// Seen with driver 580.178.04: mistake driver/captures/work_on_the_legacy_stream.
    StreamCaptureImplicit,
    /// The stream's green context has been destroyed.
    /// `CUDA_ERROR_STREAM_DETACHED` (917): from an override.
    StreamDetached,
    /// During a recapture, the work did not match the graph.
    /// `CUDA_ERROR_GRAPH_RECAPTURE_FAILURE` (918): from an override.
    GraphRecaptureFailure,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    MemcpyDtohAsyncError, "cuMemcpyDtoHAsync", [1, 3, 4, 201, 400, 709, 800, 901, 906,
    917, 918]
);

/// Queues a copy of host memory to the device. The source may still be read after the call
/// returns.
///
/// It queues work on a stream, and is allowed during stream capture, which records it.
/// With host memory that is not pinned, it can block.
///
/// # Parameters
///
/// - `src_host` (`srcHost` in C), a raw pointer because the library uses the memory after the call returns
/// - `byte_count` (`ByteCount` in C): How much to copy, in bytes.
///
/// # Errors
///
/// [`MemcpyHtodAsyncError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`, `InvalidContext`,
/// `InvalidHandle`, `ContextIsDestroyed`, `NotPermitted`, `StreamCaptureInvalidated`,
/// `StreamCaptureImplicit`, `StreamDetached`, `GraphRecaptureFailure`.
///
/// # Safety
///
/// - `dst_device` must refer to memory that is live, and large enough for what the call does with it.
/// - `src_host` must point to memory that is large enough, and that stays valid and free of conflicting access until the work has finished.
/// - `stream` must be live, null, or one of its type's constants.
/// - The memory behind each address or pointer must stay valid, and free of conflicting access, until the work has finished.
///
/// # See also
///
/// [`memcpy_2d_async()`], [`memcpy_3d_async()`], [`memcpy_atoh_async()`], [`memcpy_dtod_async()`],
/// [`memcpy_htod()`]
///
/// # In C
///
/// ```c
/// CUresult cuMemcpyHtoDAsync(
///     CUdeviceptr dstDevice,
///     const void *srcHost,
///     size_t ByteCount,
///     CUstream hStream);
/// ```
///
/// [`sys::cuMemcpyHtoDAsync`](static@sys::cuMemcpyHtoDAsync) is the raw function, exported as `cuMemcpyHtoDAsync_v2`. It needs version 3.2 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__MEM.html).
#[doc(alias("cuMemcpyHtoDAsync", "cuMemcpyHtoDAsync_v2"))]
#[inline]
pub unsafe fn memcpy_htod_async(
    dst_device: DevicePtr,
    src_host: *const c_void,
    byte_count: usize,
    stream: Stream,
) -> Result<(), MemcpyHtodAsyncError> {
    unsafe {
        call::run(
            &sys::cuMemcpyHtoDAsync,
            (dst_device.as_raw(), src_host, byte_count, stream.as_raw()),
        )
    }
}

/// Why [`memcpy_htod_async()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum MemcpyHtodAsyncError {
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
    /// A handle is null or destroyed, belongs to another context, or is of the wrong kind.
    /// `CUDA_ERROR_INVALID_HANDLE` (400): documented.
    InvalidHandle,
    /// The context has been destroyed, perhaps by another thread.
    /// `CUDA_ERROR_CONTEXT_IS_DESTROYED` (709): observed, not documented.
    /// Seen with driver 580.178.04: context destroyed by another thread, mistake driver/contexts/destroyed_by_another_thread.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): observed, not documented.
    /// Seen with driver 580.178.04: mistake driver/contexts/queueing_from_a_host_function.
    NotPermitted,
    /// An earlier error has spoilt the stream's capture.
    /// `CUDA_ERROR_STREAM_CAPTURE_INVALIDATED` (901): observed, not documented.
    /// Seen with driver 580.178.04: in an invalidated capture.
    /// Seen with driver 580.178.04: mistake driver/captures/work_after_a_spoilt_capture.
    StreamCaptureInvalidated,
    /// It used the legacy default stream while a blocking stream was being captured.
    /// `CUDA_ERROR_STREAM_CAPTURE_IMPLICIT` (906): observed, not documented.
    /// Seen with driver 580.178.04: during stream capture, in an invalidated capture.
    /// Seen with driver 580.178.04: mistake driver/captures/work_on_the_legacy_stream.
    StreamCaptureImplicit,
    /// The stream's green context has been destroyed.
    /// `CUDA_ERROR_STREAM_DETACHED` (917): from an override.
    StreamDetached,
    /// During a recapture, the work did not match the graph.
    /// `CUDA_ERROR_GRAPH_RECAPTURE_FAILURE` (918): from an override.
    GraphRecaptureFailure,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    MemcpyHtodAsyncError, "cuMemcpyHtoDAsync", [1, 3, 4, 201, 400, 709, 800, 901, 906,
    917, 918]
);

/// Queues the filling of device memory with a repeated byte.
///
/// It queues work on a stream, and is allowed during stream capture, which records it.
///
/// # Parameters
///
/// - `uc`: The value to write.
/// - `n` (`N` in C): The length of the range, in bytes.
///
/// # Errors
///
/// [`MemsetD8AsyncError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`, `InvalidContext`,
/// `InvalidHandle`, `ContextIsDestroyed`, `NotPermitted`, `StreamCaptureInvalidated`,
/// `StreamCaptureImplicit`, `StreamDetached`, `GraphRecaptureFailure`.
///
/// # Safety
///
/// - `dst_device` must refer to memory that is live, and large enough for what the call does with it.
/// - `stream` must be live, null, or one of its type's constants.
/// - The memory behind each address or pointer must stay valid, and free of conflicting access, until the work has finished.
///
/// # See also
///
/// [`memset_d2d8_async()`], [`memset_d2d16_async()`], [`memset_d2d32_async()`], [`memset_d8()`],
/// [`memset_d16_async()`]
///
/// # In C
///
/// ```c
/// CUresult cuMemsetD8Async(
///     CUdeviceptr dstDevice,
///     unsigned char uc,
///     size_t N,
///     CUstream hStream);
/// ```
///
/// [`sys::cuMemsetD8Async`](static@sys::cuMemsetD8Async) is the raw function. It needs version 3.2 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__MEM.html).
#[doc(alias = "cuMemsetD8Async")]
#[inline]
pub unsafe fn memset_d8_async(
    dst_device: DevicePtr,
    uc: u8,
    n: usize,
    stream: Stream,
) -> Result<(), MemsetD8AsyncError> {
    unsafe {
        call::run(&sys::cuMemsetD8Async, (dst_device.as_raw(), uc, n, stream.as_raw()))
    }
}

/// Why [`memset_d8_async()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum MemsetD8AsyncError {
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
    /// A handle is null or destroyed, belongs to another context, or is of the wrong kind.
    /// `CUDA_ERROR_INVALID_HANDLE` (400): from an override.
    InvalidHandle,
    /// The context has been destroyed, perhaps by another thread.
    /// `CUDA_ERROR_CONTEXT_IS_DESTROYED` (709): observed, not documented.
    /// Seen with driver 580.178.04: mistake independent/odd_owners/green_stream_outlives_its_context.
    /// Seen with driver 580.178.04: context destroyed by another thread, mistake driver/contexts/destroyed_by_another_thread.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// An earlier error has spoilt the stream's capture.
    /// `CUDA_ERROR_STREAM_CAPTURE_INVALIDATED` (901): observed, not documented.
    /// Seen with driver 580.178.04: in an invalidated capture.
    /// Seen with driver 580.178.04: mistake driver/captures/work_after_a_spoilt_capture.
    StreamCaptureInvalidated,
    /// It used the legacy default stream while a blocking stream was being captured.
    /// `CUDA_ERROR_STREAM_CAPTURE_IMPLICIT` (906): observed, not documented.
    /// Seen with driver 580.178.04: during stream capture, in an invalidated capture, mistake independent/streams/default_stream_used_inside_capture.
    /// Seen with driver 580.178.04: mistake driver/captures/work_on_the_legacy_stream.
    StreamCaptureImplicit,
    /// The stream's green context has been destroyed.
    /// `CUDA_ERROR_STREAM_DETACHED` (917): from an override.
    StreamDetached,
    /// During a recapture, the work did not match the graph.
    /// `CUDA_ERROR_GRAPH_RECAPTURE_FAILURE` (918): from an override.
    GraphRecaptureFailure,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    MemsetD8AsyncError, "cuMemsetD8Async", [1, 3, 4, 201, 400, 709, 800, 901, 906, 917,
    918]
);

/// Frees a mipmapped array.
///
/// It is not allowed during a stream capture in the global mode.
///
/// # Errors
///
/// [`MipmappedArrayDestroyError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidContext`, `ArrayIsMapped`, `InvalidHandle`, `ContextIsDestroyed`, `NotPermitted`,
/// `StreamCaptureUnsupported`.
///
/// # Safety
///
/// - `mipmapped_array` must be live, and not null.
/// - Nothing may use what this call ends or invalidates, either during the call or after it.
///
/// # See also
///
/// [`mipmapped_array_create()`], [`mipmapped_array_get_level()`], [`array_create()`],
/// [`runtime::free_mipmapped_array`](crate::runtime::free_mipmapped_array())
///
/// # In C
///
/// ```c
/// CUresult cuMipmappedArrayDestroy(CUmipmappedArray hMipmappedArray);
/// ```
///
/// [`sys::cuMipmappedArrayDestroy`](static@sys::cuMipmappedArrayDestroy) is the raw function. It needs version 5.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__MEM.html).
#[doc(alias = "cuMipmappedArrayDestroy")]
#[inline]
pub unsafe fn mipmapped_array_destroy(
    mipmapped_array: MipmappedArray,
) -> Result<(), MipmappedArrayDestroyError> {
    unsafe { call::run(&sys::cuMipmappedArrayDestroy, (mipmapped_array.as_raw(),)) }
}

/// Why [`mipmapped_array_destroy()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum MipmappedArrayDestroyError {
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): from an override.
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
    /// The array is still mapped.
    /// `CUDA_ERROR_ARRAY_IS_MAPPED` (207): documented.
    ArrayIsMapped,
    /// A handle is null or destroyed, belongs to another context, or is of the wrong kind.
    /// `CUDA_ERROR_INVALID_HANDLE` (400): documented.
    InvalidHandle,
    /// The context has been destroyed, perhaps by another thread.
    /// `CUDA_ERROR_CONTEXT_IS_DESTROYED` (709): documented.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// A stream capture is under way that does not allow this call. The capture is now spoilt.
    /// `CUDA_ERROR_STREAM_CAPTURE_UNSUPPORTED` (900): from an override.
    StreamCaptureUnsupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    MipmappedArrayDestroyError, "cuMipmappedArrayDestroy", [1, 3, 4, 201, 207, 400, 709,
    800, 900]
);

/// Returns the functions in a module, whose handles last until it is unloaded. With lazy loading
/// they may be only partly loaded; [`func_load()`] finishes one ahead of its first use.
///
/// # Parameters
///
/// - `functions` is the return value
/// - `numFunctions` is set so that all of `functions` is returned
///
/// # Errors
///
/// [`ModuleEnumerateFunctionsError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidContext`, `InvalidHandle`, `ContextIsDestroyed`, `NotPermitted`.
///
/// # Safety
///
/// - `mod_` must be live, and not null.
///
/// # See also
///
/// [`module_get_function()`], [`module_get_function_count()`], [`func_is_loaded()`],
/// [`func_load()`]
///
/// # In C
///
/// ```c
/// CUresult cuModuleEnumerateFunctions(
///     CUfunction *functions,
///     unsigned int numFunctions,
///     CUmodule mod);
/// ```
///
/// [`sys::cuModuleEnumerateFunctions`](static@sys::cuModuleEnumerateFunctions) is the raw function. It needs version 12.4 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__MODULE.html).
#[doc(alias = "cuModuleEnumerateFunctions")]
#[inline]
pub unsafe fn module_enumerate_functions(
    mod_: Module,
) -> Result<Vec<Function>, ModuleEnumerateFunctionsError> {
    let mut filled = 0;
    let returned: Result<_, ModuleGetFunctionCountError> = unsafe {
        call::invoke(&sys::cuModuleGetFunctionCount, (&raw mut filled, mod_.as_raw()))
    };
    call::companion::<_, ModuleEnumerateFunctionsError>(returned)?;
    let room = call::Room::new(filled);
    let mut functions = room.buffer::<Function, ModuleEnumerateFunctionsError>()?;
    let num_functions = room.capacity::<u32, ModuleEnumerateFunctionsError>()?;
    let returned: Result<_, ModuleEnumerateFunctionsError> = unsafe {
        call::invoke(
            &sys::cuModuleEnumerateFunctions,
            (functions.as_mut_ptr().cast(), num_functions, mod_.as_raw()),
        )
    };
    call::status(returned)?;
    Ok(functions)
}

/// Why [`module_enumerate_functions()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum ModuleEnumerateFunctionsError {
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): from an override.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): from an override.
    Deinitialized,
    /// It needed a current context and there is none, or a context is not the right one.
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): documented.
    InvalidContext,
    /// A handle is null or destroyed, belongs to another context, or is of the wrong kind.
    /// `CUDA_ERROR_INVALID_HANDLE` (400): documented.
    InvalidHandle,
    /// The context has been destroyed, perhaps by another thread.
    /// `CUDA_ERROR_CONTEXT_IS_DESTROYED` (709): from an override.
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
    ModuleEnumerateFunctionsError, "cuModuleEnumerateFunctions", [1, 3, 4, 201, 400, 709,
    800]
);

/// Finds a kernel function in a module by name.
///
/// # Parameters
///
/// - `hfunc` is the return value
///
/// # Errors
///
/// [`ModuleGetFunctionError`] has `InvalidValue`, `OutOfMemory`, `NotInitialized`, `Deinitialized`,
/// `InvalidImage`, `InvalidContext`, `NoBinaryForGpu`, `InvalidPtx`, `JitCompilerNotFound`,
/// `UnsupportedPtxVersion`, `JitCompilationDisabled`, `InsufficientLoaderVersion`, `InvalidSource`,
/// `InvalidHandle`, `NotFound`, `ContextIsDestroyed`, `NotPermitted`.
///
/// # Safety
///
/// - `hmod` must be live, and not null.
///
/// # Examples
///
/// ```no_run
/// use cuda_typed::driver::{self, ModuleGetFunctionError, Owned};
///
/// # driver::init(0)?;
/// # let context = unsafe { driver::PrimaryContext::retain(driver::device_get(0)?)? };
/// # unsafe { driver::ctx_set_current(*context)? };
/// # let ptx = c".version 7.0 .target sm_75 .address_size 64 .entry idle(.param .u32 n) { ret; }";
/// # let module = unsafe { Owned::new(driver::module_load_data(ptx.as_ptr().cast())?) };
/// // SAFETY: the module is loaded.
/// match unsafe { driver::module_get_function(*module, c"idle") } {
///     Ok(kernel) => println!("found {kernel:?}"),
///     Err(ModuleGetFunctionError::NotFound) => println!("is the kernel extern \"C\"?"),
///     Err(other) => return Err(other.into()),
/// }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # See also
///
/// [`module_get_global()`], [`module_load()`], [`module_load_data()`], [`module_load_data_ex()`],
/// [`module_unload()`]
///
/// # In C
///
/// ```c
/// CUresult cuModuleGetFunction(CUfunction *hfunc, CUmodule hmod, const char *name);
/// ```
///
/// [`sys::cuModuleGetFunction`](static@sys::cuModuleGetFunction) is the raw function. It needs version 2.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__MODULE.html).
#[doc(alias = "cuModuleGetFunction")]
#[inline]
pub unsafe fn module_get_function(
    hmod: Module,
    name: &CStr,
) -> Result<Function, ModuleGetFunctionError> {
    let mut hfunc = Function::default();
    let returned = unsafe {
        call::invoke(
            &sys::cuModuleGetFunction,
            (call::pointer(&mut hfunc), hmod.as_raw(), call::pointer(name)),
        )
    };
    call::check(returned, hfunc)
}

/// Why [`module_get_function()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum ModuleGetFunctionError {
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
    /// The device code or module is not valid.
    /// It had to load code, which is damaged, does not link, or is in a form that the driver does not
    /// know.
    /// `CUDA_ERROR_INVALID_IMAGE` (200): from an override.
    InvalidImage,
    /// It needed a current context and there is none, or a context is not the right one.
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): documented.
    InvalidContext,
    /// It had to load code, which was not built for this GPU.
    /// `CUDA_ERROR_NO_BINARY_FOR_GPU` (209): from an override.
    NoBinaryForGpu,
    /// The PTX did not compile.
    /// It had to load PTX, which this driver cannot compile.
    /// `CUDA_ERROR_INVALID_PTX` (218): from an override.
    InvalidPtx,
    /// The library that compiles PTX is missing.
    /// It had to load PTX, and the driver's compiler is missing or turned off.
    /// `CUDA_ERROR_JIT_COMPILER_NOT_FOUND` (221): from an override.
    JitCompilerNotFound,
    /// The driver does not support the toolchain that made the PTX, typically because the driver is
    /// older.
    /// It had to load PTX, which this driver cannot compile.
    /// `CUDA_ERROR_UNSUPPORTED_PTX_VERSION` (222): from an override.
    UnsupportedPtxVersion,
    /// PTX had to be compiled, but JIT compilation is turned off.
    /// It had to load PTX, and the driver's compiler is missing or turned off.
    /// `CUDA_ERROR_JIT_COMPILATION_DISABLED` (223): from an override.
    JitCompilationDisabled,
    /// The loader is too old for this fat binary.
    /// It had to load code, which is damaged, does not link, or is in a form that the driver does not
    /// know.
    /// `CUDA_ERROR_INSUFFICIENT_LOADER_VERSION` (227): from an override.
    InsufficientLoaderVersion,
    /// The kernel's source is faulty, for instance it does not compile or link.
    /// It had to load code, which is damaged, does not link, or is in a form that the driver does not
    /// know.
    /// `CUDA_ERROR_INVALID_SOURCE` (300): from an override.
    InvalidSource,
    /// A handle is null or destroyed, belongs to another context, or is of the wrong kind.
    /// `CUDA_ERROR_INVALID_HANDLE` (400): observed, not documented.
    /// Seen with driver 580.178.04: context current, no current context.
    /// Seen with driver 580.178.04: after a kernel trap, during stream capture, in an invalidated capture, live handles, mistake independent/loading/failed_load_ignored, no context, null handles.
    /// Seen with driver 580.178.04: context destroyed by another thread, mistake driver/contexts/destroyed_by_another_thread.
    InvalidHandle,
    /// Nothing has this name or address.
    /// `CUDA_ERROR_NOT_FOUND` (500): documented.
    NotFound,
    /// The context has been destroyed, perhaps by another thread.
    /// `CUDA_ERROR_CONTEXT_IS_DESTROYED` (709): from an override.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): observed, not documented.
    /// Seen with driver 580.178.04: mistake driver/contexts/calls_from_a_host_function.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    ModuleGetFunctionError, "cuModuleGetFunction", [1, 2, 3, 4, 200, 201, 209, 218, 221,
    222, 223, 227, 300, 400, 500, 709, 800]
);

/// Returns how many functions a module holds.
///
/// # Parameters
///
/// - `count` is the return value
///
/// # Errors
///
/// [`ModuleGetFunctionCountError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidContext`, `InvalidHandle`, `ContextIsDestroyed`, `NotPermitted`.
///
/// # Safety
///
/// - `mod_` must be live, and not null.
///
/// # In C
///
/// ```c
/// CUresult cuModuleGetFunctionCount(unsigned int *count, CUmodule mod);
/// ```
///
/// [`sys::cuModuleGetFunctionCount`](static@sys::cuModuleGetFunctionCount) is the raw function. It needs version 12.4 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__MODULE.html).
#[doc(alias = "cuModuleGetFunctionCount")]
#[inline]
pub unsafe fn module_get_function_count(
    mod_: Module,
) -> Result<u32, ModuleGetFunctionCountError> {
    let mut count = u32::default();
    let returned = unsafe {
        call::invoke(
            &sys::cuModuleGetFunctionCount,
            (call::pointer(&mut count), mod_.as_raw()),
        )
    };
    call::check(returned, count)
}

/// Why [`module_get_function_count()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum ModuleGetFunctionCountError {
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): from an override.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): from an override.
    Deinitialized,
    /// It needed a current context and there is none, or a context is not the right one.
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): from an override.
    InvalidContext,
    /// A handle is null or destroyed, belongs to another context, or is of the wrong kind.
    /// `CUDA_ERROR_INVALID_HANDLE` (400): documented.
    InvalidHandle,
    /// The context has been destroyed, perhaps by another thread.
    /// `CUDA_ERROR_CONTEXT_IS_DESTROYED` (709): from an override.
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
    ModuleGetFunctionCountError, "cuModuleGetFunctionCount", [1, 3, 4, 201, 400, 709,
    800]
);

/// Finds a module's global variable by name, and returns its device address and size.
///
/// # Parameters
///
/// - `dptr` is the first value returned
/// - `bytes` is the second value returned: The variable's size, in bytes.
///
/// # Errors
///
/// [`ModuleGetGlobalError`] has `InvalidValue`, `OutOfMemory`, `NotInitialized`, `Deinitialized`,
/// `InvalidImage`, `InvalidContext`, `NoBinaryForGpu`, `InvalidPtx`, `JitCompilerNotFound`,
/// `UnsupportedPtxVersion`, `JitCompilationDisabled`, `InsufficientLoaderVersion`, `InvalidSource`,
/// `InvalidHandle`, `NotFound`, `ContextIsDestroyed`, `NotPermitted`.
///
/// # Safety
///
/// - `hmod` must be live, and not null.
///
/// # See also
///
/// [`module_get_function()`], [`module_load()`], [`module_load_data()`], [`module_load_data_ex()`],
/// [`module_unload()`]
///
/// # In C
///
/// ```c
/// CUresult cuModuleGetGlobal(
///     CUdeviceptr *dptr,
///     size_t *bytes,
///     CUmodule hmod,
///     const char *name);
/// ```
///
/// [`sys::cuModuleGetGlobal`](static@sys::cuModuleGetGlobal) is the raw function, exported as `cuModuleGetGlobal_v2`. It needs version 3.2 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__MODULE.html).
#[doc(alias("cuModuleGetGlobal", "cuModuleGetGlobal_v2"))]
#[inline]
pub unsafe fn module_get_global(
    hmod: Module,
    name: &CStr,
) -> Result<(DevicePtr, usize), ModuleGetGlobalError> {
    let mut dptr = DevicePtr::default();
    let mut bytes = usize::default();
    let returned = unsafe {
        call::invoke(
            &sys::cuModuleGetGlobal,
            (
                call::pointer(&mut dptr),
                call::pointer(&mut bytes),
                hmod.as_raw(),
                call::pointer(name),
            ),
        )
    };
    call::check(returned, (dptr, bytes))
}

/// Why [`module_get_global()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum ModuleGetGlobalError {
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
    /// The device code or module is not valid.
    /// It had to load code, which is damaged, does not link, or is in a form that the driver does not
    /// know.
    /// `CUDA_ERROR_INVALID_IMAGE` (200): from an override.
    InvalidImage,
    /// It needed a current context and there is none, or a context is not the right one.
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): documented.
    InvalidContext,
    /// It had to load code, which was not built for this GPU.
    /// `CUDA_ERROR_NO_BINARY_FOR_GPU` (209): from an override.
    NoBinaryForGpu,
    /// The PTX did not compile.
    /// It had to load PTX, which this driver cannot compile.
    /// `CUDA_ERROR_INVALID_PTX` (218): from an override.
    InvalidPtx,
    /// The library that compiles PTX is missing.
    /// It had to load PTX, and the driver's compiler is missing or turned off.
    /// `CUDA_ERROR_JIT_COMPILER_NOT_FOUND` (221): from an override.
    JitCompilerNotFound,
    /// The driver does not support the toolchain that made the PTX, typically because the driver is
    /// older.
    /// It had to load PTX, which this driver cannot compile.
    /// `CUDA_ERROR_UNSUPPORTED_PTX_VERSION` (222): from an override.
    UnsupportedPtxVersion,
    /// PTX had to be compiled, but JIT compilation is turned off.
    /// It had to load PTX, and the driver's compiler is missing or turned off.
    /// `CUDA_ERROR_JIT_COMPILATION_DISABLED` (223): from an override.
    JitCompilationDisabled,
    /// The loader is too old for this fat binary.
    /// It had to load code, which is damaged, does not link, or is in a form that the driver does not
    /// know.
    /// `CUDA_ERROR_INSUFFICIENT_LOADER_VERSION` (227): from an override.
    InsufficientLoaderVersion,
    /// The kernel's source is faulty, for instance it does not compile or link.
    /// It had to load code, which is damaged, does not link, or is in a form that the driver does not
    /// know.
    /// `CUDA_ERROR_INVALID_SOURCE` (300): from an override.
    InvalidSource,
    /// A handle is null or destroyed, belongs to another context, or is of the wrong kind.
    /// `CUDA_ERROR_INVALID_HANDLE` (400): observed, not documented.
    /// Seen with driver 580.178.04: context current, no current context.
    /// Seen with driver 580.178.04: after a kernel trap, during stream capture, in an invalidated capture, live handles, no context, null handles.
    /// Seen with driver 580.178.04: context destroyed by another thread, mistake driver/contexts/destroyed_by_another_thread.
    InvalidHandle,
    /// Nothing has this name or address.
    /// `CUDA_ERROR_NOT_FOUND` (500): documented.
    NotFound,
    /// The context has been destroyed, perhaps by another thread.
    /// `CUDA_ERROR_CONTEXT_IS_DESTROYED` (709): from an override.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): observed, not documented.
    /// Seen with driver 580.178.04: mistake driver/contexts/calls_from_a_host_function.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    ModuleGetGlobalError, "cuModuleGetGlobal", [1, 2, 3, 4, 200, 201, 209, 218, 221, 222,
    223, 227, 300, 400, 500, 709, 800]
);

/// Loads GPU code held in memory as a module of the current context.
///
/// Free the result with [`module_unload()`].
/// It needs a current context.
///
/// # Parameters
///
/// - `module` is the return value
/// - `image`, a raw pointer because it is an image that gives its own length: A cubin, a fatbin, Tile IR, or PTX text that ends in a zero byte.
///
/// # Errors
///
/// [`ModuleLoadDataError`] has `InvalidValue`, `OutOfMemory`, `NotInitialized`, `Deinitialized`,
/// `InvalidImage`, `InvalidContext`, `NoBinaryForGpu`, `InvalidPtx`, `JitCompilerNotFound`,
/// `UnsupportedPtxVersion`, `JitCompilationDisabled`, `UnsupportedDevsideSync`,
/// `InsufficientLoaderVersion`, `InvalidSource`, `SharedObjectSymbolNotFound`,
/// `SharedObjectInitFailed`, `NotFound`, `ContextIsDestroyed`, `NotPermitted`, `CdpNotSupported`,
/// `CdpVersionMismatch`, `StreamCaptureUnsupported`.
///
/// # Safety
///
/// - `image` must point to a whole, well-formed image; text must end in a NUL.
///
/// # Examples
///
/// ```no_run
/// use cuda_typed::driver::{self, Owned};
///
/// # driver::init(0)?;
/// # let context = unsafe { driver::PrimaryContext::retain(driver::device_get(0)?)? };
/// # unsafe { driver::ctx_set_current(*context)? };
/// let ptx = c".version 7.0 .target sm_75 .address_size 64 .entry idle(.param .u32 n) { ret; }";
/// // SAFETY: PTX is text, and this ends in a NUL. The context outlives the module.
/// let module = unsafe { Owned::new(driver::module_load_data(ptx.as_ptr().cast())?) };
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # See also
///
/// [`module_get_function()`], [`module_load()`], [`module_load_data_ex()`],
/// [`module_load_fat_binary()`], [`module_unload()`]
///
/// # In C
///
/// ```c
/// CUresult cuModuleLoadData(CUmodule *module, const void *image);
/// ```
///
/// [`sys::cuModuleLoadData`](static@sys::cuModuleLoadData) is the raw function. It needs version 2.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__MODULE.html).
#[doc(alias = "cuModuleLoadData")]
#[inline]
pub unsafe fn module_load_data(
    image: *const c_void,
) -> Result<Module, ModuleLoadDataError> {
    let mut module = Module::default();
    let returned = unsafe {
        call::invoke(&sys::cuModuleLoadData, (call::pointer(&mut module), image))
    };
    call::check(returned, module)
}

/// Why [`module_load_data()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum ModuleLoadDataError {
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// There is not enough memory, or address space, for what it has to allocate.
    /// `CUDA_ERROR_OUT_OF_MEMORY` (2): documented.
    OutOfMemory,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// The device code or module is not valid.
    /// It had to load code, which is damaged, does not link, or is in a form that the driver does not
    /// know.
    /// `CUDA_ERROR_INVALID_IMAGE` (200): observed, not documented.
    /// Seen with driver 580.178.04: context current.
    /// Seen with driver 580.178.04: bad sizes and values, during stream capture, in an invalidated capture, live handles, mistake independent/loading/source_given_as_image, null handles.
    /// Seen with driver 580.178.04: mistake driver/loading/cubin_cut_short and 1 more.
    InvalidImage,
    /// It needed a current context and there is none, or a context is not the right one.
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): documented.
    InvalidContext,
    /// It had to load code, which was not built for this GPU.
    /// `CUDA_ERROR_NO_BINARY_FOR_GPU` (209): documented.
    NoBinaryForGpu,
    /// The PTX did not compile.
    /// It had to load PTX, which this driver cannot compile.
    /// `CUDA_ERROR_INVALID_PTX` (218): documented.
    InvalidPtx,
    /// The library that compiles PTX is missing.
    /// It had to load PTX, and the driver's compiler is missing or turned off.
    /// `CUDA_ERROR_JIT_COMPILER_NOT_FOUND` (221): documented.
    JitCompilerNotFound,
    /// The driver does not support the toolchain that made the PTX, typically because the driver is
    /// older.
    /// It had to load PTX, which this driver cannot compile.
    /// `CUDA_ERROR_UNSUPPORTED_PTX_VERSION` (222): documented.
    UnsupportedPtxVersion,
    /// PTX had to be compiled, but JIT compilation is turned off.
    /// It had to load PTX, and the driver's compiler is missing or turned off.
    /// `CUDA_ERROR_JIT_COMPILATION_DISABLED` (223): observed, not documented.
    /// Seen with driver 580.178.04: mistake independent/odd_lazy/ptx_with_jit_switched_off.
    /// Seen with driver 580.178.04: mistake driver/loading/ptx_with_the_compiler_off.
    JitCompilationDisabled,
    /// The PTX calls [`runtime::device_synchronize`](crate::runtime::device_synchronize()) from
    /// device code, where that is not supported.
    /// The code launches kernels from the device, in a way that cannot work here.
    /// `CUDA_ERROR_UNSUPPORTED_DEVSIDE_SYNC` (225): from an override.
    UnsupportedDevsideSync,
    /// The loader is too old for this fat binary.
    /// It had to load code, which is damaged, does not link, or is in a form that the driver does not
    /// know.
    /// `CUDA_ERROR_INSUFFICIENT_LOADER_VERSION` (227): from an override.
    InsufficientLoaderVersion,
    /// The kernel's source is faulty, for instance it does not compile or link.
    /// It had to load code, which is damaged, does not link, or is in a form that the driver does not
    /// know.
    /// `CUDA_ERROR_INVALID_SOURCE` (300): from an override.
    InvalidSource,
    /// A reference to a shared object could not be resolved.
    /// The code could not be linked or initialised.
    /// `CUDA_ERROR_SHARED_OBJECT_SYMBOL_NOT_FOUND` (302): documented.
    SharedObjectSymbolNotFound,
    /// A shared object could not be initialised.
    /// The code could not be linked or initialised.
    /// `CUDA_ERROR_SHARED_OBJECT_INIT_FAILED` (303): documented.
    SharedObjectInitFailed,
    /// It had to load code, which uses a name that nothing defines.
    /// `CUDA_ERROR_NOT_FOUND` (500): from an override.
    NotFound,
    /// The context has been destroyed, perhaps by another thread.
    /// `CUDA_ERROR_CONTEXT_IS_DESTROYED` (709): observed, not documented.
    /// Seen with driver 580.178.04: mistake independent/odd_owners/context_destroyed_under_a_thread.
    /// Seen with driver 580.178.04: context destroyed by another thread, mistake driver/contexts/destroyed_by_another_thread.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): observed, not documented.
    /// Seen with driver 580.178.04: mistake driver/contexts/calls_from_a_host_function.
    NotPermitted,
    /// The module needs dynamic parallelism, which this set-up (MPS, for one) does not offer.
    /// The code launches kernels from the device, in a way that cannot work here.
    /// `CUDA_ERROR_CDP_NOT_SUPPORTED` (811): from an override.
    CdpNotSupported,
    /// The module mixes versions of dynamic parallelism that cannot work together.
    /// The code launches kernels from the device, in a way that cannot work here.
    /// `CUDA_ERROR_CDP_VERSION_MISMATCH` (812): from an override.
    CdpVersionMismatch,
    /// A stream capture is under way that does not allow this call. The capture is now spoilt.
    /// `CUDA_ERROR_STREAM_CAPTURE_UNSUPPORTED` (900): from an override.
    StreamCaptureUnsupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    ModuleLoadDataError, "cuModuleLoadData", [1, 2, 3, 4, 200, 201, 209, 218, 221, 222,
    223, 225, 227, 300, 302, 303, 500, 709, 800, 811, 812, 900]
);

/// Loads GPU code from memory as [`module_load_data()`] does, with options for the JIT compiler.
///
/// Free the result with [`module_unload()`].
/// It needs a current context.
///
/// # Parameters
///
/// - `module` is the return value
/// - `image`, a raw pointer because it is an image that gives its own length: A cubin, a fatbin, Tile IR, or PTX text that ends in a zero byte.
/// - `numOptions` is the length of `options` and `option_values`, which must be equal
/// - `option_values` (`optionValues` in C), a raw pointer because its type depends on the attribute or option chosen: One value for each option.
///
/// # Errors
///
/// [`ModuleLoadDataExError`] has `InvalidValue`, `OutOfMemory`, `NotInitialized`, `Deinitialized`,
/// `InvalidImage`, `InvalidContext`, `NoBinaryForGpu`, `InvalidPtx`, `JitCompilerNotFound`,
/// `UnsupportedPtxVersion`, `JitCompilationDisabled`, `UnsupportedDevsideSync`,
/// `InsufficientLoaderVersion`, `InvalidSource`, `SharedObjectSymbolNotFound`,
/// `SharedObjectInitFailed`, `NotFound`, `ContextIsDestroyed`, `NotPermitted`, `CdpNotSupported`,
/// `CdpVersionMismatch`, `StreamCaptureUnsupported`.
///
/// # Safety
///
/// - `image` must point to a whole, well-formed image; text must end in a NUL.
/// - Each pointer in `option_values` must be, or point to, a value of exactly the type and size that the chosen attribute or option calls for.
/// - The JIT option `THREADS_PER_BLOCK` must not be 0.
/// - With `OPTIMIZE_UNUSED_DEVICE_VARIABLES`, the host may use only the variables that `REFERENCED_VARIABLE_NAMES` lists. `GLOBAL_SYMBOL_NAMES` must not give one symbol two addresses.
///
/// # See also
///
/// [`module_get_function()`], [`module_load()`], [`module_load_data()`],
/// [`module_load_fat_binary()`], [`module_unload()`]
///
/// # In C
///
/// ```c
/// CUresult cuModuleLoadDataEx(
///     CUmodule *module,
///     const void *image,
///     unsigned int numOptions,
///     CUjit_option *options,
///     void **optionValues);
/// ```
///
/// [`sys::cuModuleLoadDataEx`](static@sys::cuModuleLoadDataEx) is the raw function. It needs version 2.1 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__MODULE.html).
#[doc(alias = "cuModuleLoadDataEx")]
#[inline]
pub unsafe fn module_load_data_ex(
    image: *const c_void,
    options: &[JitOption],
    option_values: &mut [*mut c_void],
) -> Result<Module, ModuleLoadDataExError> {
    let num_options = call::length::<
        _,
        ModuleLoadDataExError,
    >(&[Some(options.len()), Some(option_values.len())])?;
    let mut module = Module::default();
    let returned = unsafe {
        call::invoke(
            &sys::cuModuleLoadDataEx,
            (
                call::pointer(&mut module),
                image,
                num_options,
                call::pointer(options),
                call::pointer(option_values),
            ),
        )
    };
    call::check(returned, module)
}

/// Why [`module_load_data_ex()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum ModuleLoadDataExError {
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// There is not enough memory, or address space, for what it has to allocate.
    /// `CUDA_ERROR_OUT_OF_MEMORY` (2): documented.
    OutOfMemory,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// The device code or module is not valid.
    /// It had to load code, which is damaged, does not link, or is in a form that the driver does not
    /// know.
    /// `CUDA_ERROR_INVALID_IMAGE` (200): observed, not documented.
    /// Seen with driver 580.178.04: context current.
    /// Seen with driver 580.178.04: bad sizes and values, during stream capture, in an invalidated capture, live handles, mistake independent/odd_jit/cubin_of_virtual_architecture_loaded, null handles.
    /// Seen with driver 580.178.04: mistake driver/loading/compiler_aimed_at_another_gpu and 2 more.
    InvalidImage,
    /// It needed a current context and there is none, or a context is not the right one.
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): documented.
    InvalidContext,
    /// It had to load code, which was not built for this GPU.
    /// `CUDA_ERROR_NO_BINARY_FOR_GPU` (209): documented.
    NoBinaryForGpu,
    /// The PTX did not compile.
    /// It had to load PTX, which this driver cannot compile.
    /// `CUDA_ERROR_INVALID_PTX` (218): documented.
    InvalidPtx,
    /// The library that compiles PTX is missing.
    /// It had to load PTX, and the driver's compiler is missing or turned off.
    /// `CUDA_ERROR_JIT_COMPILER_NOT_FOUND` (221): documented.
    JitCompilerNotFound,
    /// The driver does not support the toolchain that made the PTX, typically because the driver is
    /// older.
    /// It had to load PTX, which this driver cannot compile.
    /// `CUDA_ERROR_UNSUPPORTED_PTX_VERSION` (222): documented.
    UnsupportedPtxVersion,
    /// PTX had to be compiled, but JIT compilation is turned off.
    /// It had to load PTX, and the driver's compiler is missing or turned off.
    /// `CUDA_ERROR_JIT_COMPILATION_DISABLED` (223): observed, not documented.
    /// Seen with driver 580.178.04: mistake driver/loading/ptx_with_the_compiler_off.
    JitCompilationDisabled,
    /// The PTX calls [`runtime::device_synchronize`](crate::runtime::device_synchronize()) from
    /// device code, where that is not supported.
    /// The code launches kernels from the device, in a way that cannot work here.
    /// `CUDA_ERROR_UNSUPPORTED_DEVSIDE_SYNC` (225): from an override.
    UnsupportedDevsideSync,
    /// The loader is too old for this fat binary.
    /// It had to load code, which is damaged, does not link, or is in a form that the driver does not
    /// know.
    /// `CUDA_ERROR_INSUFFICIENT_LOADER_VERSION` (227): from an override.
    InsufficientLoaderVersion,
    /// The kernel's source is faulty, for instance it does not compile or link.
    /// It had to load code, which is damaged, does not link, or is in a form that the driver does not
    /// know.
    /// `CUDA_ERROR_INVALID_SOURCE` (300): observed, not documented.
    /// Seen with driver 580.178.04: mistake driver/loading/compiler_aimed_at_another_gpu.
    InvalidSource,
    /// A reference to a shared object could not be resolved.
    /// The code could not be linked or initialised.
    /// `CUDA_ERROR_SHARED_OBJECT_SYMBOL_NOT_FOUND` (302): documented.
    SharedObjectSymbolNotFound,
    /// A shared object could not be initialised.
    /// The code could not be linked or initialised.
    /// `CUDA_ERROR_SHARED_OBJECT_INIT_FAILED` (303): documented.
    SharedObjectInitFailed,
    /// It had to load code, which uses a name that nothing defines.
    /// `CUDA_ERROR_NOT_FOUND` (500): from an override.
    NotFound,
    /// The context has been destroyed, perhaps by another thread.
    /// `CUDA_ERROR_CONTEXT_IS_DESTROYED` (709): observed, not documented.
    /// Seen with driver 580.178.04: context destroyed by another thread.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// The module needs dynamic parallelism, which this set-up (MPS, for one) does not offer.
    /// The code launches kernels from the device, in a way that cannot work here.
    /// `CUDA_ERROR_CDP_NOT_SUPPORTED` (811): from an override.
    CdpNotSupported,
    /// The module mixes versions of dynamic parallelism that cannot work together.
    /// The code launches kernels from the device, in a way that cannot work here.
    /// `CUDA_ERROR_CDP_VERSION_MISMATCH` (812): from an override.
    CdpVersionMismatch,
    /// A stream capture is under way that does not allow this call. The capture is now spoilt.
    /// `CUDA_ERROR_STREAM_CAPTURE_UNSUPPORTED` (900): from an override.
    StreamCaptureUnsupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    ModuleLoadDataExError, "cuModuleLoadDataEx", [1, 2, 3, 4, 200, 201, 209, 218, 221,
    222, 223, 225, 227, 300, 302, 303, 500, 709, 800, 811, 812, 900]
);

/// Removes a module from the current context. One that came from [`library_get_module()`] is
/// refused.
///
/// It is not allowed during a stream capture in the global mode.
///
/// # Errors
///
/// [`ModuleUnloadError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`, `InvalidContext`,
/// `InvalidHandle`, `ContextIsDestroyed`, `NotPermitted`, `StreamCaptureUnsupported`.
///
/// # Safety
///
/// - `hmod` must be live, and not null.
/// - The module must not be one that the runtime loaded. Nothing may use it, or its functions, variables and references, during the call or after it.
///
/// # See also
///
/// [`module_get_function()`], [`module_get_global()`], [`module_load()`], [`module_load_data()`],
/// [`module_load_data_ex()`]
///
/// # In C
///
/// ```c
/// CUresult cuModuleUnload(CUmodule hmod);
/// ```
///
/// [`sys::cuModuleUnload`](static@sys::cuModuleUnload) is the raw function. It needs version 2.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__MODULE.html).
#[doc(alias = "cuModuleUnload")]
#[inline]
pub unsafe fn module_unload(hmod: Module) -> Result<(), ModuleUnloadError> {
    unsafe { call::run(&sys::cuModuleUnload, (hmod.as_raw(),)) }
}

/// Why [`module_unload()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum ModuleUnloadError {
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
    /// A handle is null or destroyed, belongs to another context, or is of the wrong kind.
    /// `CUDA_ERROR_INVALID_HANDLE` (400): observed, not documented.
    /// Seen with driver 580.178.04: context current, no current context.
    /// Seen with driver 580.178.04: after a kernel trap, during stream capture, in an invalidated capture, live handles, mistake independent/loading/unload_of_module_never_loaded, no context, null handles.
    /// Seen with driver 580.178.04: context destroyed by another thread, mistake driver/contexts/objects_that_outlive_their_context and 1 more.
    InvalidHandle,
    /// The context has been destroyed, perhaps by another thread.
    /// `CUDA_ERROR_CONTEXT_IS_DESTROYED` (709): from an override.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): documented.
    NotPermitted,
    /// A stream capture is under way that does not allow this call. The capture is now spoilt.
    /// `CUDA_ERROR_STREAM_CAPTURE_UNSUPPORTED` (900): observed, not documented.
    /// Seen with driver 580.178.04: during stream capture, in an invalidated capture.
    /// Seen with driver 580.178.04: mistake driver/captures/work_after_a_spoilt_capture and 1 more.
    StreamCaptureUnsupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(ModuleUnloadError, "cuModuleUnload", [1, 3, 4, 201, 400, 709, 800, 900]);

/// Returns how many blocks of a kernel one multiprocessor can run at once.
///
/// # Parameters
///
/// - `numBlocks` is the return value
/// - `func`: The function, or a [`Kernel`] cast to one.
/// - `block_size` (`blockSize` in C): The planned size of a block, in threads.
/// - `dynamic_smem_size` (`dynamicSMemSize` in C): The planned dynamic shared memory of each block, in bytes.
///
/// # Errors
///
/// [`OccupancyMaxActiveBlocksPerMultiprocessorError`] has `InvalidValue`, `OutOfMemory`,
/// `NotInitialized`, `Deinitialized`, `InvalidImage`, `InvalidContext`, `NoBinaryForGpu`,
/// `InvalidPtx`, `JitCompilerNotFound`, `UnsupportedPtxVersion`, `JitCompilationDisabled`,
/// `InsufficientLoaderVersion`, `InvalidSource`, `InvalidHandle`, `NotFound`, `ContextIsDestroyed`,
/// `NotPermitted`, `FunctionNotLoaded`, `Unknown`.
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__OCCUPANCY.html).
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
    /// The device code or module is not valid.
    /// It had to load code, which is damaged, does not link, or is in a form that the driver does not
    /// know.
    /// `CUDA_ERROR_INVALID_IMAGE` (200): from an override.
    InvalidImage,
    /// It needed a current context and there is none, or a context is not the right one.
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): documented.
    InvalidContext,
    /// It had to load code, which was not built for this GPU.
    /// `CUDA_ERROR_NO_BINARY_FOR_GPU` (209): from an override.
    NoBinaryForGpu,
    /// The PTX did not compile.
    /// It had to load PTX, which this driver cannot compile.
    /// `CUDA_ERROR_INVALID_PTX` (218): from an override.
    InvalidPtx,
    /// The library that compiles PTX is missing.
    /// It had to load PTX, and the driver's compiler is missing or turned off.
    /// `CUDA_ERROR_JIT_COMPILER_NOT_FOUND` (221): from an override.
    JitCompilerNotFound,
    /// The driver does not support the toolchain that made the PTX, typically because the driver is
    /// older.
    /// It had to load PTX, which this driver cannot compile.
    /// `CUDA_ERROR_UNSUPPORTED_PTX_VERSION` (222): from an override.
    UnsupportedPtxVersion,
    /// PTX had to be compiled, but JIT compilation is turned off.
    /// It had to load PTX, and the driver's compiler is missing or turned off.
    /// `CUDA_ERROR_JIT_COMPILATION_DISABLED` (223): from an override.
    JitCompilationDisabled,
    /// The loader is too old for this fat binary.
    /// It had to load code, which is damaged, does not link, or is in a form that the driver does not
    /// know.
    /// `CUDA_ERROR_INSUFFICIENT_LOADER_VERSION` (227): from an override.
    InsufficientLoaderVersion,
    /// The kernel's source is faulty, for instance it does not compile or link.
    /// It had to load code, which is damaged, does not link, or is in a form that the driver does not
    /// know.
    /// `CUDA_ERROR_INVALID_SOURCE` (300): observed, not documented.
    /// Seen with driver 580.178.04: mistake driver/loading/compiler_aimed_at_another_gpu.
    InvalidSource,
    /// A handle is null or destroyed, belongs to another context, or is of the wrong kind.
    /// `CUDA_ERROR_INVALID_HANDLE` (400): observed, not documented.
    /// Seen with driver 580.178.04: context current.
    /// Seen with driver 580.178.04: during stream capture, in an invalidated capture, live handles, null handles.
    InvalidHandle,
    /// It had to load code, which uses a name that nothing defines.
    /// `CUDA_ERROR_NOT_FOUND` (500): observed, not documented.
    /// Seen with driver 580.178.04: mistake driver/loading/cubin_never_linked.
    NotFound,
    /// The context has been destroyed, perhaps by another thread.
    /// `CUDA_ERROR_CONTEXT_IS_DESTROYED` (709): observed, not documented.
    /// Seen with driver 580.178.04: context destroyed by another thread, mistake driver/contexts/destroyed_by_another_thread.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): observed, not documented.
    /// Seen with driver 580.178.04: mistake driver/contexts/calls_from_a_host_function.
    NotPermitted,
    /// The function came from an enumeration, and has not been loaded with [`func_load()`].
    /// `CUDA_ERROR_FUNCTION_NOT_LOADED` (913): from an override.
    FunctionNotLoaded,
    /// The driver failed internally, for no known reason.
    /// `CUDA_ERROR_UNKNOWN` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    OccupancyMaxActiveBlocksPerMultiprocessorError,
    "cuOccupancyMaxActiveBlocksPerMultiprocessor", [1, 2, 3, 4, 200, 201, 209, 218, 221,
    222, 223, 227, 300, 400, 500, 709, 800, 913, 999]
);

/// Suggests the block size that gives a kernel the highest occupancy, and the smallest grid to
/// reach it.
///
/// # Parameters
///
/// - `minGridSize` is the first value returned: The smallest grid that reaches that occupancy, in blocks.
/// - `blockSize` is the second value returned: The suggested size of a block, in threads.
/// - `func`: The function, or a [`Kernel`] cast to one.
/// - `block_size_to_dynamic_smem_size` (`blockSizeToDynamicSMemSize` in C): An optional callback that turns a block size into the bytes of dynamic shared memory it needs.
/// - `dynamic_smem_size` (`dynamicSMemSize` in C): A fixed amount of dynamic shared memory for each block, in bytes. It is ignored if there is a
///   callback.
/// - `block_size_limit` (`blockSizeLimit` in C): The largest block to consider, in threads, or 0 for as large as the device and kernel allow.
///
/// # Errors
///
/// [`OccupancyMaxPotentialBlockSizeError`] has `InvalidValue`, `OutOfMemory`, `NotInitialized`,
/// `Deinitialized`, `InvalidImage`, `InvalidContext`, `NoBinaryForGpu`, `InvalidPtx`,
/// `JitCompilerNotFound`, `UnsupportedPtxVersion`, `JitCompilationDisabled`,
/// `InsufficientLoaderVersion`, `InvalidSource`, `InvalidHandle`, `NotFound`, `ContextIsDestroyed`,
/// `NotPermitted`, `FunctionNotLoaded`, `Unknown`.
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__OCCUPANCY.html).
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
    /// The device code or module is not valid.
    /// It had to load code, which is damaged, does not link, or is in a form that the driver does not
    /// know.
    /// `CUDA_ERROR_INVALID_IMAGE` (200): from an override.
    InvalidImage,
    /// It needed a current context and there is none, or a context is not the right one.
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): documented.
    InvalidContext,
    /// It had to load code, which was not built for this GPU.
    /// `CUDA_ERROR_NO_BINARY_FOR_GPU` (209): from an override.
    NoBinaryForGpu,
    /// The PTX did not compile.
    /// It had to load PTX, which this driver cannot compile.
    /// `CUDA_ERROR_INVALID_PTX` (218): from an override.
    InvalidPtx,
    /// The library that compiles PTX is missing.
    /// It had to load PTX, and the driver's compiler is missing or turned off.
    /// `CUDA_ERROR_JIT_COMPILER_NOT_FOUND` (221): from an override.
    JitCompilerNotFound,
    /// The driver does not support the toolchain that made the PTX, typically because the driver is
    /// older.
    /// It had to load PTX, which this driver cannot compile.
    /// `CUDA_ERROR_UNSUPPORTED_PTX_VERSION` (222): from an override.
    UnsupportedPtxVersion,
    /// PTX had to be compiled, but JIT compilation is turned off.
    /// It had to load PTX, and the driver's compiler is missing or turned off.
    /// `CUDA_ERROR_JIT_COMPILATION_DISABLED` (223): from an override.
    JitCompilationDisabled,
    /// The loader is too old for this fat binary.
    /// It had to load code, which is damaged, does not link, or is in a form that the driver does not
    /// know.
    /// `CUDA_ERROR_INSUFFICIENT_LOADER_VERSION` (227): from an override.
    InsufficientLoaderVersion,
    /// The kernel's source is faulty, for instance it does not compile or link.
    /// It had to load code, which is damaged, does not link, or is in a form that the driver does not
    /// know.
    /// `CUDA_ERROR_INVALID_SOURCE` (300): from an override.
    InvalidSource,
    /// A handle is null or destroyed, belongs to another context, or is of the wrong kind.
    /// `CUDA_ERROR_INVALID_HANDLE` (400): observed, not documented.
    /// Seen with driver 580.178.04: context current.
    /// Seen with driver 580.178.04: during stream capture, in an invalidated capture, live handles, mistake independent/odd_graphs/occupancy_of_missing_function, null handles.
    InvalidHandle,
    /// It had to load code, which uses a name that nothing defines.
    /// `CUDA_ERROR_NOT_FOUND` (500): from an override.
    NotFound,
    /// The context has been destroyed, perhaps by another thread.
    /// `CUDA_ERROR_CONTEXT_IS_DESTROYED` (709): observed, not documented.
    /// Seen with driver 580.178.04: context destroyed by another thread.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// The function came from an enumeration, and has not been loaded with [`func_load()`].
    /// `CUDA_ERROR_FUNCTION_NOT_LOADED` (913): from an override.
    FunctionNotLoaded,
    /// The driver failed internally, for no known reason.
    /// `CUDA_ERROR_UNKNOWN` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    OccupancyMaxPotentialBlockSizeError, "cuOccupancyMaxPotentialBlockSize", [1, 2, 3, 4,
    200, 201, 209, 218, 221, 222, 223, 227, 300, 400, 500, 709, 800, 913, 999]
);

/// Takes a reference to a device's primary context, activating it if need be. It does not make
/// the context current; use [`ctx_set_current()`] or [`ctx_push_current()`] for that.
///
/// Free the result with [`device_primary_ctx_release()`].
///
/// # Parameters
///
/// - `pctx` is the return value
///
/// # Errors
///
/// [`DevicePrimaryCtxRetainError`] has `InvalidValue`, `OutOfMemory`, `NotInitialized`,
/// `Deinitialized`, `DeviceUnavailable`, `InvalidDevice`, `DeviceNotLicensed`, `InvalidContext`,
/// `NotPermitted`, `MpsConnectionFailed`, `MpsRpcFailure`, `MpsServerNotReady`,
/// `MpsMaxClientsReached`, `MpsMaxConnectionsReached`, `Unknown`.
///
/// # See also
///
/// [`device_primary_ctx_release()`], [`device_primary_ctx_set_flags()`], [`ctx_create()`],
/// [`ctx_get_device()`], [`ctx_synchronize()`]
///
/// # In C
///
/// ```c
/// CUresult cuDevicePrimaryCtxRetain(CUcontext *pctx, CUdevice dev);
/// ```
///
/// [`sys::cuDevicePrimaryCtxRetain`](static@sys::cuDevicePrimaryCtxRetain) is the raw function. It needs version 7.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__PRIMARY__CTX.html).
#[doc(alias = "cuDevicePrimaryCtxRetain")]
#[inline]
pub fn device_primary_ctx_retain(
    dev: Device,
) -> Result<Context, DevicePrimaryCtxRetainError> {
    let mut pctx = Context::default();
    let returned = unsafe {
        call::invoke(
            &sys::cuDevicePrimaryCtxRetain,
            (call::pointer(&mut pctx), dev.as_raw()),
        )
    };
    call::check(returned, pctx)
}

/// Why [`device_primary_ctx_retain()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DevicePrimaryCtxRetainError {
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// There is not enough memory, or address space, for what it has to allocate.
    /// `CUDA_ERROR_OUT_OF_MEMORY` (2): documented.
    OutOfMemory,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// The device cannot be used right now, often because its compute mode is exclusive or
    /// prohibited.
    /// The device may not be used, because of its compute mode or its licence.
    /// `CUDA_ERROR_DEVICE_UNAVAILABLE` (46): from an override.
    DeviceUnavailable,
    /// There is no such device, or it cannot do this.
    /// `CUDA_ERROR_INVALID_DEVICE` (101): documented.
    InvalidDevice,
    /// The device lacks its GRID licence.
    /// The device may not be used, because of its compute mode or its licence.
    /// `CUDA_ERROR_DEVICE_NOT_LICENSED` (102): from an override.
    DeviceNotLicensed,
    /// Usually, the thread has no current context.
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): documented.
    InvalidContext,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// The Multi-Process Service (MPS) daemon or server could not be reached.
    /// The Multi-Process Service did not take this process as a client.
    /// `CUDA_ERROR_MPS_CONNECTION_FAILED` (805): from an override.
    MpsConnectionFailed,
    /// A remote call between this process and the MPS server failed.
    /// The Multi-Process Service did not take this process as a client.
    /// `CUDA_ERROR_MPS_RPC_FAILURE` (806): from an override.
    MpsRpcFailure,
    /// The MPS server takes no new clients for now, perhaps while it recovers from a fault.
    /// The Multi-Process Service did not take this process as a client.
    /// `CUDA_ERROR_MPS_SERVER_NOT_READY` (807): from an override.
    MpsServerNotReady,
    /// The hardware has no room for another MPS client.
    /// The Multi-Process Service did not take this process as a client.
    /// `CUDA_ERROR_MPS_MAX_CLIENTS_REACHED` (808): from an override.
    MpsMaxClientsReached,
    /// The hardware has no room for more connections to the device.
    /// The Multi-Process Service did not take this process as a client.
    /// `CUDA_ERROR_MPS_MAX_CONNECTIONS_REACHED` (809): from an override.
    MpsMaxConnectionsReached,
    /// The driver failed internally, for no known reason.
    /// `CUDA_ERROR_UNKNOWN` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    DevicePrimaryCtxRetainError, "cuDevicePrimaryCtxRetain", [1, 2, 3, 4, 46, 101, 102,
    201, 800, 805, 806, 807, 808, 809, 999]
);

/// Queues a host callback that runs once after a stream's earlier work, even if that work failed.
/// It holds up later work and may not call CUDA. Prefer [`launch_host_func()`], since this call
/// cannot be captured and is due to be deprecated.
///
/// It is not allowed on a stream that is being captured.
///
/// # Parameters
///
/// - `user_data` (`userData` in C), a raw pointer because the library uses the memory after the call returns: A pointer that is handed to the callback.
/// - `flags`: Must be 0.
///
/// # Errors
///
/// [`StreamAddCallbackError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidContext`, `InvalidHandle`, `ContextIsDestroyed`, `NotPermitted`, `NotSupported`,
/// `StreamCaptureUnsupported`, `StreamCaptureInvalidated`, `StreamCaptureImplicit`.
///
/// # Safety
///
/// - `stream` must be live, null, or one of its type's constants.
/// - `callback` must be sound to call from any thread, for as long as the library keeps it.
/// - `user_data` must point to memory that is large enough, and that stays valid and free of conflicting access until the work has finished.
/// - A stream's callback must not call CUDA, or wait for CUDA work that is not ordered before it.
///
/// # See also
///
/// [`stream_create()`], [`stream_query()`], [`stream_synchronize()`], [`stream_destroy()`],
/// [`runtime::stream_add_callback`](crate::runtime::stream_add_callback())
///
/// # In C
///
/// ```c
/// CUresult cuStreamAddCallback(
///     CUstream hStream,
///     CUstreamCallback callback,
///     void *userData,
///     unsigned int flags);
/// ```
///
/// [`sys::cuStreamAddCallback`](static@sys::cuStreamAddCallback) is the raw function. It needs version 5.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__STREAM.html).
#[doc(alias = "cuStreamAddCallback")]
#[inline]
pub unsafe fn stream_add_callback(
    stream: Stream,
    callback: StreamCallback,
    user_data: *mut c_void,
    flags: u32,
) -> Result<(), StreamAddCallbackError> {
    unsafe {
        call::run(
            &sys::cuStreamAddCallback,
            (stream.as_raw(), call::twin(callback), user_data, flags),
        )
    }
}

/// Why [`stream_add_callback()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum StreamAddCallbackError {
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): observed, not documented.
    /// Seen with driver 580.178.04: after a kernel trap, bad sizes and values, before initialisation, during stream capture, in an invalidated capture, live handles, no context, no visible device, null handles.
    /// Seen with driver 580.178.04: context destroyed by another thread.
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
    /// A handle is null or destroyed, belongs to another context, or is of the wrong kind.
    /// `CUDA_ERROR_INVALID_HANDLE` (400): documented.
    InvalidHandle,
    /// The context has been destroyed, perhaps by another thread.
    /// `CUDA_ERROR_CONTEXT_IS_DESTROYED` (709): from an override.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// This system or device cannot do the operation.
    /// `CUDA_ERROR_NOT_SUPPORTED` (801): documented.
    NotSupported,
    /// A stream capture is under way that does not allow this call. The capture is now spoilt.
    /// `CUDA_ERROR_STREAM_CAPTURE_UNSUPPORTED` (900): observed, not documented.
    /// Seen with driver 580.178.04: mistake independent/streams/old_style_callback_captured.
    StreamCaptureUnsupported,
    /// An earlier error has spoilt the stream's capture.
    /// `CUDA_ERROR_STREAM_CAPTURE_INVALIDATED` (901): from an override.
    StreamCaptureInvalidated,
    /// It used the legacy default stream while a blocking stream was being captured.
    /// `CUDA_ERROR_STREAM_CAPTURE_IMPLICIT` (906): from an override.
    StreamCaptureImplicit,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    StreamAddCallbackError, "cuStreamAddCallback", [1, 3, 4, 201, 400, 709, 800, 801,
    900, 901, 906]
);

/// Starts recording a stream's work into a new graph instead of running it. Finish with
/// [`stream_end_capture()`] on the same stream and, unless the mode is relaxed, the same thread.
/// The legacy default stream cannot be captured.
///
/// # Parameters
///
/// - `mode`: How strictly to forbid calls that are unsafe during capture: see
///   [`thread_exchange_stream_capture_mode()`].
///
/// # Errors
///
/// [`StreamBeginCaptureError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidContext`, `InvalidHandle`, `IllegalState`, `ContextIsDestroyed`, `NotPermitted`,
/// `NotSupported`, `StreamCaptureUnsupported`, `StreamCaptureInvalidated`, `StreamCaptureImplicit`,
/// `StreamDetached`.
///
/// # Safety
///
/// - `stream` must be live, null, or one of its type's constants.
/// - No kernel that is captured may use a texture reference or a surface reference.
///
/// # Examples
///
/// ```no_run
/// use cuda_typed::driver::{self, GraphInstantiateFlags, Owned, StreamCaptureMode, StreamFlags};
///
/// # driver::init(0)?;
/// # let context = unsafe { driver::PrimaryContext::retain(driver::device_get(0)?)? };
/// # unsafe { driver::ctx_set_current(*context)? };
/// // SAFETY: the buffer outlives every replay.
/// unsafe {
///     let stream = Owned::new(driver::stream_create(StreamFlags::NON_BLOCKING)?);
///     let buffer = Owned::new(driver::mem_alloc(4096)?);
///     driver::stream_begin_capture(*stream, StreamCaptureMode::THREAD_LOCAL)?;
///     driver::memset_d8_async(*buffer, 0, 4096, *stream)?;
///     let graph = Owned::new(driver::stream_end_capture(*stream)?);
///
///     let replay = Owned::new(driver::graph_instantiate(*graph, GraphInstantiateFlags::empty())?);
///     driver::graph_launch(*replay, *stream)?;
///     driver::stream_synchronize(*stream)?;
/// }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # See also
///
/// [`stream_create()`], [`stream_is_capturing()`], [`stream_end_capture()`],
/// [`thread_exchange_stream_capture_mode()`]
///
/// # In C
///
/// ```c
/// CUresult cuStreamBeginCapture(CUstream hStream, CUstreamCaptureMode mode);
/// ```
///
/// [`sys::cuStreamBeginCapture`](static@sys::cuStreamBeginCapture) is the raw function, exported as `cuStreamBeginCapture_v2`. It needs version 10.1 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__STREAM.html).
#[doc(alias("cuStreamBeginCapture", "cuStreamBeginCapture_v2"))]
#[inline]
pub unsafe fn stream_begin_capture(
    stream: Stream,
    mode: StreamCaptureMode,
) -> Result<(), StreamBeginCaptureError> {
    unsafe { call::run(&sys::cuStreamBeginCapture, (stream.as_raw(), mode.as_raw())) }
}

/// Why [`stream_begin_capture()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum StreamBeginCaptureError {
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
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): observed, not documented.
    /// Seen with driver 580.178.04: no current context.
    /// Seen with driver 580.178.04: no context.
    InvalidContext,
    /// A handle is null or destroyed, belongs to another context, or is of the wrong kind.
    /// `CUDA_ERROR_INVALID_HANDLE` (400): from an override.
    InvalidHandle,
    /// The object is not in the state that this needs, as when a stream is not capturing, or is
    /// already.
    /// `CUDA_ERROR_ILLEGAL_STATE` (401): observed, not documented.
    /// Seen with driver 580.178.04: during stream capture, in an invalidated capture, mistake independent/streams/capture_begun_twice.
    /// Seen with driver 580.178.04: mistake driver/captures/begun_twice_or_never.
    IllegalState,
    /// The context has been destroyed, perhaps by another thread.
    /// `CUDA_ERROR_CONTEXT_IS_DESTROYED` (709): observed, not documented.
    /// Seen with driver 580.178.04: mistake independent/odd_owners/green_stream_outlives_its_context.
    /// Seen with driver 580.178.04: context destroyed by another thread.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// This device, driver or system lacks the feature, or the object cannot be used in this way.
    /// `CUDA_ERROR_NOT_SUPPORTED` (801): from an override.
    NotSupported,
    /// A stream capture is under way that does not allow this call. The capture is now spoilt.
    /// `CUDA_ERROR_STREAM_CAPTURE_UNSUPPORTED` (900): observed, not documented.
    /// Seen with driver 580.178.04: context current.
    /// Seen with driver 580.178.04: live handles, mistake independent/streams/capture_of_default_stream, null handles.
    /// Seen with driver 580.178.04: mistake driver/captures/begun_twice_or_never.
    StreamCaptureUnsupported,
    /// An earlier error has spoilt the stream's capture.
    /// `CUDA_ERROR_STREAM_CAPTURE_INVALIDATED` (901): from an override.
    StreamCaptureInvalidated,
    /// It used the legacy default stream while a blocking stream was being captured.
    /// `CUDA_ERROR_STREAM_CAPTURE_IMPLICIT` (906): observed, not documented.
    /// Seen with driver 580.178.04: during stream capture, in an invalidated capture.
    StreamCaptureImplicit,
    /// The stream's green context has been destroyed.
    /// `CUDA_ERROR_STREAM_DETACHED` (917): from an override.
    StreamDetached,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    StreamBeginCaptureError, "cuStreamBeginCapture", [1, 3, 4, 201, 400, 401, 709, 800,
    801, 900, 901, 906, 917]
);

/// Creates a stream, a queue of GPU work that runs in order. By default it synchronises
/// implicitly with the null stream.
///
/// Free the result with [`stream_destroy()`].
/// It needs a current context.
///
/// # Parameters
///
/// - `phStream` is the return value
/// - `flags` (`Flags` in C): The default, or [`StreamFlags::NON_BLOCKING`] to run independently of the null stream.
///
/// # Errors
///
/// [`StreamCreateError`] has `InvalidValue`, `OutOfMemory`, `NotInitialized`, `Deinitialized`,
/// `InvalidContext`, `ContextIsDestroyed`, `NotPermitted`, `ExternalDevice`.
///
/// # Examples
///
/// ```no_run
/// use cuda_typed::driver::{self, Owned, StreamFlags};
///
/// # driver::init(0)?;
/// # let context = unsafe { driver::PrimaryContext::retain(driver::device_get(0)?)? };
/// # unsafe { driver::ctx_set_current(*context)? };
/// // Work on this stream does not wait for the default stream.
/// let stream = driver::stream_create(StreamFlags::NON_BLOCKING)?;
/// // SAFETY: nothing else destroys it, and the context outlives it.
/// let stream = unsafe { Owned::new(stream) };
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # See also
///
/// [`stream_destroy()`], [`stream_create_with_priority()`], [`green_ctx_stream_create()`],
/// [`stream_query()`], [`stream_synchronize()`]
///
/// # In C
///
/// ```c
/// CUresult cuStreamCreate(CUstream *phStream, unsigned int Flags);
/// ```
///
/// [`sys::cuStreamCreate`](static@sys::cuStreamCreate) is the raw function. It needs version 2.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__STREAM.html).
#[doc(alias = "cuStreamCreate")]
#[inline]
pub fn stream_create(flags: StreamFlags) -> Result<Stream, StreamCreateError> {
    let mut stream = Stream::default();
    let returned = unsafe {
        call::invoke(&sys::cuStreamCreate, (call::pointer(&mut stream), flags.as_raw()))
    };
    call::check(returned, stream)
}

/// Why [`stream_create()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum StreamCreateError {
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// There is not enough memory, or address space, for what it has to allocate.
    /// `CUDA_ERROR_OUT_OF_MEMORY` (2): documented.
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
    /// The context has been destroyed, perhaps by another thread.
    /// `CUDA_ERROR_CONTEXT_IS_DESTROYED` (709): observed, not documented.
    /// Seen with driver 580.178.04: mistake independent/contexts/used_after_last_release.
    /// Seen with driver 580.178.04: context destroyed by another thread, mistake driver/contexts/destroyed_by_another_thread.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): observed, not documented.
    /// Seen with driver 580.178.04: mistake driver/contexts/calls_from_a_host_function.
    NotPermitted,
    /// A device other than the GPU failed.
    /// `CUDA_ERROR_EXTERNAL_DEVICE` (911): documented.
    ExternalDevice,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(StreamCreateError, "cuStreamCreate", [1, 2, 3, 4, 201, 709, 800, 911]);

/// Creates a stream whose kernels are scheduled with a given priority. This is a hint: it neither
/// interrupts running work nor affects transfers to or from the host.
///
/// Free the result with [`stream_destroy()`].
/// It needs a current context.
///
/// # Parameters
///
/// - `phStream` is the return value
/// - `flags`: The default, or [`StreamFlags::NON_BLOCKING`] to run independently of the null stream.
/// - `priority`: 0 is the default and smaller is more urgent. It is clamped to the range from
///   [`ctx_get_stream_priority_range()`].
///
/// # Errors
///
/// [`StreamCreateWithPriorityError`] has `InvalidValue`, `OutOfMemory`, `NotInitialized`,
/// `Deinitialized`, `InvalidContext`, `ContextIsDestroyed`, `NotPermitted`, `ExternalDevice`.
///
/// # See also
///
/// [`stream_create()`], [`green_ctx_stream_create()`], [`stream_get_priority()`],
/// [`ctx_get_stream_priority_range()`],
/// [`runtime::stream_create_with_priority`](crate::runtime::stream_create_with_priority())
///
/// # In C
///
/// ```c
/// CUresult cuStreamCreateWithPriority(
///     CUstream *phStream,
///     unsigned int flags,
///     int priority);
/// ```
///
/// [`sys::cuStreamCreateWithPriority`](static@sys::cuStreamCreateWithPriority) is the raw function. It needs version 5.5 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__STREAM.html).
#[doc(alias = "cuStreamCreateWithPriority")]
#[inline]
pub fn stream_create_with_priority(
    flags: StreamFlags,
    priority: i32,
) -> Result<Stream, StreamCreateWithPriorityError> {
    let mut stream = Stream::default();
    let returned = unsafe {
        call::invoke(
            &sys::cuStreamCreateWithPriority,
            (call::pointer(&mut stream), flags.as_raw(), priority),
        )
    };
    call::check(returned, stream)
}

/// Why [`stream_create_with_priority()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum StreamCreateWithPriorityError {
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// There is not enough memory, or address space, for what it has to allocate.
    /// `CUDA_ERROR_OUT_OF_MEMORY` (2): documented.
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
    /// The context has been destroyed, perhaps by another thread.
    /// `CUDA_ERROR_CONTEXT_IS_DESTROYED` (709): observed, not documented.
    /// Seen with driver 580.178.04: context destroyed by another thread.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// A device other than the GPU failed.
    /// `CUDA_ERROR_EXTERNAL_DEVICE` (911): documented.
    ExternalDevice,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    StreamCreateWithPriorityError, "cuStreamCreateWithPriority", [1, 2, 3, 4, 201, 709,
    800, 911]
);

/// Destroys a stream without waiting for it. Work already queued still runs, and the stream's
/// resources go afterwards.
///
/// # Errors
///
/// [`StreamDestroyError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`, `InvalidContext`,
/// `InvalidHandle`, `ContextIsDestroyed`, `NotPermitted`.
///
/// # Safety
///
/// - `stream` must be live, null, or one of its type's constants.
/// - `stream` must not be null or another default stream. Nothing may use the handle during the call or after it.
///
/// # See also
///
/// [`stream_create()`], [`stream_wait_event()`], [`stream_query()`], [`stream_synchronize()`],
/// [`runtime::stream_destroy`](crate::runtime::stream_destroy())
///
/// # In C
///
/// ```c
/// CUresult cuStreamDestroy(CUstream hStream);
/// ```
///
/// [`sys::cuStreamDestroy`](static@sys::cuStreamDestroy) is the raw function, exported as `cuStreamDestroy_v2`. It needs version 4.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__STREAM.html).
#[doc(alias("cuStreamDestroy", "cuStreamDestroy_v2"))]
#[inline]
pub unsafe fn stream_destroy(stream: Stream) -> Result<(), StreamDestroyError> {
    unsafe { call::run(&sys::cuStreamDestroy, (stream.as_raw(),)) }
}

/// Why [`stream_destroy()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum StreamDestroyError {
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
    /// A handle is null or destroyed, belongs to another context, or is of the wrong kind.
    /// `CUDA_ERROR_INVALID_HANDLE` (400): documented.
    InvalidHandle,
    /// The context has been destroyed, perhaps by another thread.
    /// `CUDA_ERROR_CONTEXT_IS_DESTROYED` (709): from an override.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(StreamDestroyError, "cuStreamDestroy", [1, 3, 4, 201, 400, 709, 800]);

/// Stops capturing a stream and returns the graph of what was recorded. Call it on the stream,
/// and unless the mode was relaxed on the thread, that began the capture. A capture that broke
/// the rules yields no graph.
///
/// Free the result with [`graph_destroy()`].
///
/// # Parameters
///
/// - `phGraph` is the return value
///
/// # Errors
///
/// [`StreamEndCaptureError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidContext`, `InvalidHandle`, `IllegalState`, `ContextIsDestroyed`, `NotPermitted`,
/// `StreamCaptureInvalidated`, `StreamCaptureUnmatched`, `StreamCaptureUnjoined`,
/// `StreamCaptureImplicit`, `StreamCaptureWrongThread`, `GraphRecaptureFailure`.
///
/// # Safety
///
/// - `stream` must be live, null, or one of its type's constants.
///
/// # See also
///
/// [`stream_create()`], [`stream_begin_capture()`], [`stream_is_capturing()`], [`graph_destroy()`]
///
/// # In C
///
/// ```c
/// CUresult cuStreamEndCapture(CUstream hStream, CUgraph *phGraph);
/// ```
///
/// [`sys::cuStreamEndCapture`](static@sys::cuStreamEndCapture) is the raw function. It needs version 10.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__STREAM.html).
#[doc(alias = "cuStreamEndCapture")]
#[inline]
pub unsafe fn stream_end_capture(
    stream: Stream,
) -> Result<Graph, StreamEndCaptureError> {
    let mut graph = Graph::default();
    let returned = unsafe {
        call::invoke(
            &sys::cuStreamEndCapture,
            (stream.as_raw(), call::pointer(&mut graph)),
        )
    };
    call::check(returned, graph)
}

/// Why [`stream_end_capture()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum StreamEndCaptureError {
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
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): observed, not documented.
    /// Seen with driver 580.178.04: no current context.
    /// Seen with driver 580.178.04: no context.
    /// Seen with driver 580.178.04: context destroyed by another thread.
    InvalidContext,
    /// A handle is null or destroyed, belongs to another context, or is of the wrong kind.
    /// `CUDA_ERROR_INVALID_HANDLE` (400): from an override.
    InvalidHandle,
    /// The object is not in the state that this needs, as when a stream is not capturing, or is
    /// already.
    /// `CUDA_ERROR_ILLEGAL_STATE` (401): observed, not documented.
    /// Seen with driver 580.178.04: context current.
    /// Seen with driver 580.178.04: live handles, mistake independent/streams/capture_never_begun, null handles.
    /// Seen with driver 580.178.04: context destroyed by another thread, mistake driver/captures/begun_twice_or_never.
    IllegalState,
    /// The context has been destroyed, perhaps by another thread.
    /// `CUDA_ERROR_CONTEXT_IS_DESTROYED` (709): observed, not documented.
    /// Seen with driver 580.178.04: context destroyed by another thread.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// An earlier error has spoilt the stream's capture.
    /// `CUDA_ERROR_STREAM_CAPTURE_INVALIDATED` (901): observed, not documented.
    /// Seen with driver 580.178.04: in an invalidated capture, mistake independent/streams/wait_inside_capture.
    /// Seen with driver 580.178.04: mistake driver/captures/ended_on_the_fork and 5 more.
    StreamCaptureInvalidated,
    /// The capture did not begin on this stream.
    /// A capture must end on the stream and the thread that began it, once every other stream has
    /// joined it again.
    /// `CUDA_ERROR_STREAM_CAPTURE_UNMATCHED` (903): observed, not documented.
    /// Seen with driver 580.178.04: mistake independent/streams/capture_ended_on_side_stream.
    /// Seen with driver 580.178.04: mistake driver/captures/ended_on_the_fork.
    StreamCaptureUnmatched,
    /// The capture forked into another stream, which never rejoined the first.
    /// A capture must end on the stream and the thread that began it, once every other stream has
    /// joined it again.
    /// `CUDA_ERROR_STREAM_CAPTURE_UNJOINED` (904): observed, not documented.
    /// Seen with driver 580.178.04: mistake independent/streams/fork_never_joined.
    /// Seen with driver 580.178.04: mistake driver/captures/fork_never_joined.
    StreamCaptureUnjoined,
    /// It used the legacy default stream while a blocking stream was being captured.
    /// `CUDA_ERROR_STREAM_CAPTURE_IMPLICIT` (906): observed, not documented.
    /// Seen with driver 580.178.04: during stream capture, in an invalidated capture.
    StreamCaptureImplicit,
    /// The thread that began a capture must also end it, unless the mode is
    /// [`StreamCaptureMode::RELAXED`].
    /// A capture must end on the stream and the thread that began it, once every other stream has
    /// joined it again.
    /// `CUDA_ERROR_STREAM_CAPTURE_WRONG_THREAD` (908): documented.
    StreamCaptureWrongThread,
    /// During a recapture, the work did not match the graph.
    /// `CUDA_ERROR_GRAPH_RECAPTURE_FAILURE` (918): from an override.
    GraphRecaptureFailure,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    StreamEndCaptureError, "cuStreamEndCapture", [1, 3, 4, 201, 400, 401, 709, 800, 901,
    903, 904, 906, 908, 918]
);

/// Returns whether all work queued on a stream has finished, without waiting.
///
/// It is not allowed on a stream that is being captured.
///
/// # Returns
///
/// `true` if the work is done, and `false` if it is not ready.
///
/// # Errors
///
/// [`StreamQueryError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`, `InvalidContext`,
/// `InvalidHandle`, `ContextIsDestroyed`, `NotPermitted`, `StreamCaptureUnsupported`,
/// `StreamCaptureInvalidated`, `StreamCaptureImplicit`, `StreamDetached`.
///
/// # Safety
///
/// - `stream` must be live, null, or one of its type's constants.
///
/// # See also
///
/// [`stream_create()`], [`stream_wait_event()`], [`stream_destroy()`], [`stream_synchronize()`],
/// [`runtime::stream_query`](crate::runtime::stream_query())
///
/// # In C
///
/// ```c
/// CUresult cuStreamQuery(CUstream hStream);
/// ```
///
/// [`sys::cuStreamQuery`](static@sys::cuStreamQuery) is the raw function. It needs version 2.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__STREAM.html).
#[doc(alias = "cuStreamQuery")]
#[inline]
pub unsafe fn stream_query(stream: Stream) -> Result<bool, StreamQueryError> {
    let returned = unsafe { call::invoke(&sys::cuStreamQuery, (stream.as_raw(),)) };
    call::ready(returned)
}

/// Why [`stream_query()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum StreamQueryError {
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): from an override.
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
    /// A handle is null or destroyed, belongs to another context, or is of the wrong kind.
    /// `CUDA_ERROR_INVALID_HANDLE` (400): documented.
    InvalidHandle,
    /// The context has been destroyed, perhaps by another thread.
    /// `CUDA_ERROR_CONTEXT_IS_DESTROYED` (709): observed, not documented.
    /// Seen with driver 580.178.04: mistake independent/odd_owners/green_stream_outlives_its_context.
    /// Seen with driver 580.178.04: context destroyed by another thread, mistake driver/contexts/destroyed_by_another_thread.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// A stream capture is under way that does not allow this call. The capture is now spoilt.
    /// `CUDA_ERROR_STREAM_CAPTURE_UNSUPPORTED` (900): observed, not documented.
    /// Seen with driver 580.178.04: during stream capture, in an invalidated capture, mistake independent/odd_captures/work_goes_on_in_spoilt_capture.
    /// Seen with driver 580.178.04: mistake driver/captures/work_after_a_spoilt_capture and 1 more.
    StreamCaptureUnsupported,
    /// An earlier error has spoilt the stream's capture.
    /// `CUDA_ERROR_STREAM_CAPTURE_INVALIDATED` (901): from an override.
    StreamCaptureInvalidated,
    /// It used the legacy default stream while a blocking stream was being captured.
    /// `CUDA_ERROR_STREAM_CAPTURE_IMPLICIT` (906): observed, not documented.
    /// Seen with driver 580.178.04: during stream capture, in an invalidated capture.
    /// Seen with driver 580.178.04: mistake driver/captures/work_on_the_legacy_stream.
    StreamCaptureImplicit,
    /// The stream's green context has been destroyed.
    /// `CUDA_ERROR_STREAM_DETACHED` (917): from an override.
    StreamDetached,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    StreamQueryError, "cuStreamQuery", [1, 3, 4, 201, 400, 709, 800, 900, 901, 906, 917]
);

/// Waits until all work queued on a stream has finished.
///
/// It blocks until that work is done.
/// It is not allowed on a stream that is being captured.
///
/// # Errors
///
/// [`StreamSynchronizeError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidContext`, `EccUncorrectable`, `NvlinkUncorrectable`, `InvalidHandle`,
/// `ContextIsDestroyed`, `NotPermitted`, `StreamCaptureUnsupported`, `StreamCaptureInvalidated`,
/// `StreamCaptureImplicit`, `StreamDetached`.
///
/// # Safety
///
/// - `stream` must be live, null, or one of its type's constants.
///
/// # Examples
///
/// ```no_run
/// use cuda_typed::driver::{self, Owned, StreamFlags};
///
/// # driver::init(0)?;
/// # let context = unsafe { driver::PrimaryContext::retain(driver::device_get(0)?)? };
/// # unsafe { driver::ctx_set_current(*context)? };
/// // SAFETY: the buffer is freed only once the stream is idle.
/// unsafe {
///     let stream = Owned::new(driver::stream_create(StreamFlags::NON_BLOCKING)?);
///     let buffer = Owned::new(driver::mem_alloc(4096)?);
///     driver::memset_d8_async(*buffer, 0, 4096, *stream)?;
///     driver::stream_synchronize(*stream)?;
/// }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # See also
///
/// [`stream_create()`], [`stream_destroy()`], [`stream_wait_event()`], [`stream_query()`],
/// [`runtime::stream_synchronize`](crate::runtime::stream_synchronize())
///
/// # In C
///
/// ```c
/// CUresult cuStreamSynchronize(CUstream hStream);
/// ```
///
/// [`sys::cuStreamSynchronize`](static@sys::cuStreamSynchronize) is the raw function. It needs version 2.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__STREAM.html).
#[doc(alias = "cuStreamSynchronize")]
#[inline]
pub unsafe fn stream_synchronize(stream: Stream) -> Result<(), StreamSynchronizeError> {
    unsafe { call::run(&sys::cuStreamSynchronize, (stream.as_raw(),)) }
}

/// Why [`stream_synchronize()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum StreamSynchronizeError {
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): from an override.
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
    /// The GPU met a memory error that ECC could not repair.
    /// The hardware found corrupted data while the work ran.
    /// `CUDA_ERROR_ECC_UNCORRECTABLE` (214): from an override.
    EccUncorrectable,
    /// An NVLink connection had an error that could not be repaired.
    /// The hardware found corrupted data while the work ran.
    /// `CUDA_ERROR_NVLINK_UNCORRECTABLE` (220): from an override.
    NvlinkUncorrectable,
    /// A handle is null or destroyed, belongs to another context, or is of the wrong kind.
    /// `CUDA_ERROR_INVALID_HANDLE` (400): documented.
    InvalidHandle,
    /// The context has been destroyed, perhaps by another thread.
    /// `CUDA_ERROR_CONTEXT_IS_DESTROYED` (709): observed, not documented.
    /// Seen with driver 580.178.04: mistake independent/odd_owners/green_stream_outlives_its_context.
    /// Seen with driver 580.178.04: context destroyed by another thread, mistake driver/contexts/destroyed_by_another_thread.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// A stream capture is under way that does not allow this call. The capture is now spoilt.
    /// `CUDA_ERROR_STREAM_CAPTURE_UNSUPPORTED` (900): observed, not documented.
    /// Seen with driver 580.178.04: during stream capture, in an invalidated capture, mistake independent/streams/wait_inside_capture.
    /// Seen with driver 580.178.04: mistake driver/captures/work_after_a_spoilt_capture and 1 more.
    StreamCaptureUnsupported,
    /// An earlier error has spoilt the stream's capture.
    /// `CUDA_ERROR_STREAM_CAPTURE_INVALIDATED` (901): from an override.
    StreamCaptureInvalidated,
    /// It used the legacy default stream while a blocking stream was being captured.
    /// `CUDA_ERROR_STREAM_CAPTURE_IMPLICIT` (906): observed, not documented.
    /// Seen with driver 580.178.04: during stream capture, in an invalidated capture.
    /// Seen with driver 580.178.04: mistake driver/captures/work_on_the_legacy_stream.
    StreamCaptureImplicit,
    /// The stream's green context has been destroyed.
    /// `CUDA_ERROR_STREAM_DETACHED` (917): from an override.
    StreamDetached,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    StreamSynchronizeError, "cuStreamSynchronize", [1, 3, 4, 201, 214, 220, 400, 709,
    800, 900, 901, 906, 917]
);

/// Holds back a stream's later work until the work recorded in an event has finished. The event
/// may belong to another context or device.
///
/// It queues work on a stream, and is allowed during stream capture, which records it.
///
/// # Parameters
///
/// - `flags` (`Flags` in C): The default, or [`EventWaitFlags::EXTERNAL`] to capture it as an external event node, which is
///   allowed only during capture.
///
/// # Errors
///
/// [`StreamWaitEventError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`, `InvalidContext`,
/// `InvalidHandle`, `IllegalState`, `ContextIsDestroyed`, `NotPermitted`,
/// `StreamCaptureUnsupported`, `StreamCaptureInvalidated`, `StreamCaptureMerge`,
/// `StreamCaptureIsolation`, `StreamCaptureImplicit`, `StreamDetached`, `GraphRecaptureFailure`.
///
/// # Safety
///
/// - `stream` must be live, null, or one of its type's constants.
/// - `event` must be live, and not null.
///
/// # See also
///
/// [`stream_create()`], [`event_record()`], [`stream_query()`], [`stream_synchronize()`],
/// [`runtime::stream_wait_event`](crate::runtime::stream_wait_event())
///
/// # In C
///
/// ```c
/// CUresult cuStreamWaitEvent(CUstream hStream, CUevent hEvent, unsigned int Flags);
/// ```
///
/// [`sys::cuStreamWaitEvent`](static@sys::cuStreamWaitEvent) is the raw function. It needs version 3.2 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__STREAM.html).
#[doc(alias = "cuStreamWaitEvent")]
#[inline]
pub unsafe fn stream_wait_event(
    stream: Stream,
    event: Event,
    flags: EventWaitFlags,
) -> Result<(), StreamWaitEventError> {
    unsafe {
        call::run(
            &sys::cuStreamWaitEvent,
            (stream.as_raw(), event.as_raw(), flags.as_raw()),
        )
    }
}

/// Why [`stream_wait_event()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum StreamWaitEventError {
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): observed, not documented.
    /// Seen with driver 580.178.04: bad sizes and values, live handles, mistake independent/odd_captures/captured_event_used_afterwards.
    /// Seen with driver 580.178.04: mistake driver/captures/asking_of_a_captured_event and 1 more.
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
    /// A handle is null or destroyed, belongs to another context, or is of the wrong kind.
    /// `CUDA_ERROR_INVALID_HANDLE` (400): documented.
    InvalidHandle,
    /// The object is not in the state that this needs, as when a stream is not capturing, or is
    /// already.
    /// `CUDA_ERROR_ILLEGAL_STATE` (401): observed, not documented.
    /// Seen with driver 580.178.04: live handles.
    /// Seen with driver 580.178.04: mistake driver/events/graph_flags_outside_a_capture.
    IllegalState,
    /// The context has been destroyed, perhaps by another thread.
    /// `CUDA_ERROR_CONTEXT_IS_DESTROYED` (709): observed, not documented.
    /// Seen with driver 580.178.04: context destroyed by another thread, mistake driver/contexts/destroyed_by_another_thread.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// A stream capture is under way that does not allow this call. The capture is now spoilt.
    /// `CUDA_ERROR_STREAM_CAPTURE_UNSUPPORTED` (900): from an override.
    StreamCaptureUnsupported,
    /// An earlier error has spoilt the stream's capture.
    /// `CUDA_ERROR_STREAM_CAPTURE_INVALIDATED` (901): observed, not documented.
    /// Seen with driver 580.178.04: in an invalidated capture.
    /// Seen with driver 580.178.04: mistake driver/captures/work_after_a_spoilt_capture.
    StreamCaptureInvalidated,
    /// The call would have joined two separate captures.
    /// The event and the stream are not in the same capture.
    /// `CUDA_ERROR_STREAM_CAPTURE_MERGE` (902): observed, not documented.
    /// Seen with driver 580.178.04: mistake independent/streams/two_captures_tied_together.
    /// Seen with driver 580.178.04: mistake driver/captures/two_captures_merged.
    StreamCaptureMerge,
    /// The call would have made a dependency between captured work and work outside the capture.
    /// The event and the stream are not in the same capture.
    /// `CUDA_ERROR_STREAM_CAPTURE_ISOLATION` (905): observed, not documented.
    /// Seen with driver 580.178.04: mistake independent/streams/capture_waits_for_earlier_work.
    /// Seen with driver 580.178.04: mistake driver/captures/waiting_for_work_outside.
    StreamCaptureIsolation,
    /// It used the legacy default stream while a blocking stream was being captured.
    /// `CUDA_ERROR_STREAM_CAPTURE_IMPLICIT` (906): observed, not documented.
    /// Seen with driver 580.178.04: during stream capture, in an invalidated capture.
    /// Seen with driver 580.178.04: mistake driver/captures/asking_of_a_captured_event and 1 more.
    StreamCaptureImplicit,
    /// The stream's green context has been destroyed.
    /// `CUDA_ERROR_STREAM_DETACHED` (917): from an override.
    StreamDetached,
    /// During a recapture, the work did not match the graph.
    /// `CUDA_ERROR_GRAPH_RECAPTURE_FAILURE` (918): from an override.
    GraphRecaptureFailure,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    StreamWaitEventError, "cuStreamWaitEvent", [1, 3, 4, 201, 400, 401, 709, 800, 900,
    901, 902, 905, 906, 917, 918]
);

/// Queues an allocation from a given pool, and returns its address at once. The pool need not be
/// on the stream's device. Later work on that stream can use the memory; other streams have to
/// synchronise with it first.
///
/// Free the result with [`mem_free_async()`].
/// It queues work on a stream, and is allowed during stream capture, which records it.
///
/// # Parameters
///
/// - `dptr` is the return value
/// - `bytesize`: How much to allocate, in bytes.
///
/// # Errors
///
/// [`MemAllocFromPoolAsyncError`] has `InvalidValue`, `OutOfMemory`, `NotInitialized`,
/// `Deinitialized`, `InvalidContext`, `InvalidHandle`, `ContextIsDestroyed`, `NotPermitted`,
/// `NotSupported`, `StreamCaptureUnsupported`, `StreamCaptureInvalidated`, `StreamCaptureImplicit`,
/// `StreamDetached`, `GraphRecaptureFailure`.
///
/// # Safety
///
/// - `pool` must be live, and not null.
/// - `stream` must be live, null, or one of its type's constants.
/// - Work that uses the new memory must be ordered after this point in `stream`.
///
/// # See also
///
/// [`mem_alloc_async()`], [`mem_free_async()`], [`device_get_mem_pool()`], [`mem_pool_create()`],
/// [`mem_pool_set_access()`]
///
/// # In C
///
/// ```c
/// CUresult cuMemAllocFromPoolAsync(
///     CUdeviceptr *dptr,
///     size_t bytesize,
///     CUmemoryPool pool,
///     CUstream hStream);
/// ```
///
/// [`sys::cuMemAllocFromPoolAsync`](static@sys::cuMemAllocFromPoolAsync) is the raw function. It needs version 11.2 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__MALLOC__ASYNC.html).
#[doc(alias = "cuMemAllocFromPoolAsync")]
#[inline]
pub unsafe fn mem_alloc_from_pool_async(
    bytesize: usize,
    pool: MemoryPool,
    stream: Stream,
) -> Result<DevicePtr, MemAllocFromPoolAsyncError> {
    let mut dptr = DevicePtr::default();
    let returned = unsafe {
        call::invoke(
            &sys::cuMemAllocFromPoolAsync,
            (call::pointer(&mut dptr), bytesize, pool.as_raw(), stream.as_raw()),
        )
    };
    call::check(returned, dptr)
}

/// Why [`mem_alloc_from_pool_async()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum MemAllocFromPoolAsyncError {
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// There is not enough memory, or address space, for what it has to allocate.
    /// `CUDA_ERROR_OUT_OF_MEMORY` (2): documented.
    OutOfMemory,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): from an override.
    Deinitialized,
    /// It needed a current context and there is none, or a context is not the right one.
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): documented.
    InvalidContext,
    /// A handle is null or destroyed, belongs to another context, or is of the wrong kind.
    /// `CUDA_ERROR_INVALID_HANDLE` (400): observed, not documented.
    /// Seen with driver 580.178.04: context destroyed by another thread.
    InvalidHandle,
    /// The context has been destroyed, perhaps by another thread.
    /// `CUDA_ERROR_CONTEXT_IS_DESTROYED` (709): observed, not documented.
    /// Seen with driver 580.178.04: context destroyed by another thread.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// This device, driver or system lacks the feature, or the object cannot be used in this way.
    /// `CUDA_ERROR_NOT_SUPPORTED` (801): documented.
    NotSupported,
    /// A stream capture is under way that does not allow this call. The capture is now spoilt.
    /// `CUDA_ERROR_STREAM_CAPTURE_UNSUPPORTED` (900): from an override.
    StreamCaptureUnsupported,
    /// An earlier error has spoilt the stream's capture.
    /// `CUDA_ERROR_STREAM_CAPTURE_INVALIDATED` (901): observed, not documented.
    /// Seen with driver 580.178.04: in an invalidated capture.
    StreamCaptureInvalidated,
    /// It used the legacy default stream while a blocking stream was being captured.
    /// `CUDA_ERROR_STREAM_CAPTURE_IMPLICIT` (906): observed, not documented.
    /// Seen with driver 580.178.04: during stream capture, in an invalidated capture.
    StreamCaptureImplicit,
    /// The stream's green context has been destroyed.
    /// `CUDA_ERROR_STREAM_DETACHED` (917): from an override.
    StreamDetached,
    /// During a recapture, the work did not match the graph.
    /// `CUDA_ERROR_GRAPH_RECAPTURE_FAILURE` (918): from an override.
    GraphRecaptureFailure,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    MemAllocFromPoolAsyncError, "cuMemAllocFromPoolAsync", [1, 2, 3, 4, 201, 400, 709,
    800, 801, 900, 901, 906, 917, 918]
);

/// Queues the freeing of memory, to follow a stream's earlier work. During capture it becomes a
/// free node, and accepts only memory that a graph allocated.
///
/// It queues work on a stream, and is allowed during stream capture, which records it.
///
/// # Errors
///
/// [`MemFreeAsyncError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`, `InvalidContext`,
/// `InvalidHandle`, `ContextIsDestroyed`, `NotPermitted`, `NotSupported`,
/// `StreamCaptureUnsupported`, `StreamCaptureInvalidated`, `StreamCaptureImplicit`,
/// `StreamDetached`, `GraphRecaptureFailure`.
///
/// # Safety
///
/// - `dptr` must refer to memory that is live, and large enough for what the call does with it.
/// - `stream` must be live, null, or one of its type's constants.
/// - The memory behind each address or pointer must stay valid, and free of conflicting access, until the work has finished.
/// - All work that uses the memory must be ordered before this point in `stream`. No later work may use it, and no call may ask about it.
///
/// # In C
///
/// ```c
/// CUresult cuMemFreeAsync(CUdeviceptr dptr, CUstream hStream);
/// ```
///
/// [`sys::cuMemFreeAsync`](static@sys::cuMemFreeAsync) is the raw function. It needs version 11.2 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__MALLOC__ASYNC.html).
#[doc(alias = "cuMemFreeAsync")]
#[inline]
pub unsafe fn mem_free_async(
    dptr: DevicePtr,
    stream: Stream,
) -> Result<(), MemFreeAsyncError> {
    unsafe { call::run(&sys::cuMemFreeAsync, (dptr.as_raw(), stream.as_raw())) }
}

/// Why [`mem_free_async()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum MemFreeAsyncError {
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): from an override.
    Deinitialized,
    /// It needed a current context and there is none, or a context is not the right one.
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): documented.
    InvalidContext,
    /// A handle is null or destroyed, belongs to another context, or is of the wrong kind.
    /// `CUDA_ERROR_INVALID_HANDLE` (400): observed, not documented.
    /// Seen with driver 580.178.04: context destroyed by another thread.
    InvalidHandle,
    /// The context has been destroyed, perhaps by another thread.
    /// `CUDA_ERROR_CONTEXT_IS_DESTROYED` (709): observed, not documented.
    /// Seen with driver 580.178.04: context destroyed by another thread.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): observed, not documented.
    /// Seen with driver 580.178.04: mistake independent/odd_captures/callback_returns_buffer.
    NotPermitted,
    /// This device, driver or system lacks the feature, or the object cannot be used in this way.
    /// `CUDA_ERROR_NOT_SUPPORTED` (801): documented.
    NotSupported,
    /// A stream capture is under way that does not allow this call. The capture is now spoilt.
    /// `CUDA_ERROR_STREAM_CAPTURE_UNSUPPORTED` (900): from an override.
    StreamCaptureUnsupported,
    /// An earlier error has spoilt the stream's capture.
    /// `CUDA_ERROR_STREAM_CAPTURE_INVALIDATED` (901): observed, not documented.
    /// Seen with driver 580.178.04: in an invalidated capture.
    StreamCaptureInvalidated,
    /// It used the legacy default stream while a blocking stream was being captured.
    /// `CUDA_ERROR_STREAM_CAPTURE_IMPLICIT` (906): observed, not documented.
    /// Seen with driver 580.178.04: during stream capture, in an invalidated capture.
    StreamCaptureImplicit,
    /// The stream's green context has been destroyed.
    /// `CUDA_ERROR_STREAM_DETACHED` (917): from an override.
    StreamDetached,
    /// During a recapture, the work did not match the graph.
    /// `CUDA_ERROR_GRAPH_RECAPTURE_FAILURE` (918): from an override.
    GraphRecaptureFailure,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    MemFreeAsyncError, "cuMemFreeAsync", [1, 3, 4, 201, 400, 709, 800, 801, 900, 901,
    906, 917, 918]
);

/// Creates a pool of device, host or managed memory for stream-ordered allocation. At first a
/// device pool can be reached only from its device, and a host pool only from the CPU. To share
/// it between processes, ask for a handle type now; managed pools and host pools without a NUMA
/// node cannot be shared.
///
/// Free the result with [`mem_pool_destroy()`].
/// It is not allowed during a stream capture in the global mode.
///
/// # Parameters
///
/// - `pool` is the return value
/// - `pool_props` (`poolProps` in C): The kind and place of the memory, the handle types for export, and a size limit, where 0
///   leaves it to the system.
///
/// # Errors
///
/// [`MemPoolCreateError`] has `InvalidValue`, `OutOfMemory`, `NotInitialized`, `Deinitialized`,
/// `InvalidDevice`, `NotPermitted`, `NotSupported`, `StreamCaptureUnsupported`.
///
/// # Safety
///
/// - Each pointer in `pool_props` must be valid for as long as, and in the way that, the library uses it.
/// - Each union in `pool_props` must be initialised in full: start from `Default`, and then set a member.
///
/// # See also
///
/// [`device_set_mem_pool()`], [`device_get_mem_pool()`], [`device_get_default_mem_pool()`],
/// [`mem_alloc_from_pool_async()`], [`mem_pool_export_to_shareable_handle()`]
///
/// # In C
///
/// ```c
/// CUresult cuMemPoolCreate(CUmemoryPool *pool, const CUmemPoolProps *poolProps);
/// ```
///
/// [`sys::cuMemPoolCreate`](static@sys::cuMemPoolCreate) is the raw function. It needs version 11.2 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__MALLOC__ASYNC.html).
#[doc(alias = "cuMemPoolCreate")]
#[inline]
pub unsafe fn mem_pool_create(
    pool_props: &MemPoolProps,
) -> Result<MemoryPool, MemPoolCreateError> {
    let mut pool = MemoryPool::default();
    let returned = unsafe {
        call::invoke(
            &sys::cuMemPoolCreate,
            (call::pointer(&mut pool), call::pointer(pool_props)),
        )
    };
    call::check(returned, pool)
}

/// Why [`mem_pool_create()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum MemPoolCreateError {
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// There is not enough memory, or address space, for what it has to allocate.
    /// `CUDA_ERROR_OUT_OF_MEMORY` (2): documented.
    OutOfMemory,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): from an override.
    Deinitialized,
    /// There is no such device, or it cannot do this.
    /// `CUDA_ERROR_INVALID_DEVICE` (101): from an override.
    InvalidDevice,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): documented.
    NotPermitted,
    /// This device, driver or system lacks the feature, or the object cannot be used in this way.
    /// `CUDA_ERROR_NOT_SUPPORTED` (801): documented.
    NotSupported,
    /// A stream capture is under way that does not allow this call. The capture is now spoilt.
    /// `CUDA_ERROR_STREAM_CAPTURE_UNSUPPORTED` (900): observed, not documented.
    /// Seen with driver 580.178.04: during stream capture, in an invalidated capture.
    StreamCaptureUnsupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(MemPoolCreateError, "cuMemPoolCreate", [1, 2, 3, 4, 101, 800, 801, 900]);

/// Destroys a memory pool, whose resources go once its last allocation is freed. The call does
/// not wait for that. A device that was using it returns to its default pool, which cannot be
/// destroyed.
///
/// It is not allowed during a stream capture in the global mode.
///
/// # Errors
///
/// [`MemPoolDestroyError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`, `NotPermitted`,
/// `NotSupported`, `StreamCaptureUnsupported`.
///
/// # Safety
///
/// - `pool` must be live, and not null.
/// - Nothing may use what this call ends or invalidates, either during the call or after it.
///
/// # See also
///
/// [`mem_free_async()`], [`device_set_mem_pool()`], [`device_get_mem_pool()`],
/// [`device_get_default_mem_pool()`], [`mem_pool_create()`]
///
/// # In C
///
/// ```c
/// CUresult cuMemPoolDestroy(CUmemoryPool pool);
/// ```
///
/// [`sys::cuMemPoolDestroy`](static@sys::cuMemPoolDestroy) is the raw function. It needs version 11.2 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__MALLOC__ASYNC.html).
#[doc(alias = "cuMemPoolDestroy")]
#[inline]
pub unsafe fn mem_pool_destroy(pool: MemoryPool) -> Result<(), MemPoolDestroyError> {
    unsafe { call::run(&sys::cuMemPoolDestroy, (pool.as_raw(),)) }
}

/// Why [`mem_pool_destroy()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum MemPoolDestroyError {
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): observed, not documented.
    /// Seen with driver 580.178.04: before cuInit.
    /// Seen with driver 580.178.04: before initialisation, no visible device.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): from an override.
    Deinitialized,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// This device, driver or system lacks the feature, or the object cannot be used in this way.
    /// `CUDA_ERROR_NOT_SUPPORTED` (801): from an override.
    NotSupported,
    /// A stream capture is under way that does not allow this call. The capture is now spoilt.
    /// `CUDA_ERROR_STREAM_CAPTURE_UNSUPPORTED` (900): observed, not documented.
    /// Seen with driver 580.178.04: during stream capture, in an invalidated capture.
    StreamCaptureUnsupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(MemPoolDestroyError, "cuMemPoolDestroy", [1, 3, 4, 800, 801, 900]);

/// Reads a setting, property or usage counter of a memory pool.
///
/// It is not allowed during a stream capture in the global mode.
///
/// # Parameters
///
/// - `value`, a raw pointer because its type depends on the attribute or option chosen: Receives the value, whose type depends on the attribute. Amounts of memory are 64-bit counts
///   of bytes.
///
/// # Errors
///
/// [`MemPoolGetAttributeError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `NotPermitted`, `NotSupported`, `StreamCaptureUnsupported`.
///
/// # Safety
///
/// - `pool` must be live, and not null.
/// - `value` must be, or point to, a value of exactly the type and size that the chosen attribute or option calls for.
///
/// # See also
///
/// [`mem_alloc_async()`], [`mem_free_async()`], [`device_get_default_mem_pool()`],
/// [`device_get_mem_pool()`], [`mem_pool_create()`]
///
/// # In C
///
/// ```c
/// CUresult cuMemPoolGetAttribute(
///     CUmemoryPool pool,
///     CUmemPool_attribute attr,
///     void *value);
/// ```
///
/// [`sys::cuMemPoolGetAttribute`](static@sys::cuMemPoolGetAttribute) is the raw function. It needs version 11.2 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__MALLOC__ASYNC.html).
#[doc(alias = "cuMemPoolGetAttribute")]
#[inline]
pub unsafe fn mem_pool_get_attribute(
    pool: MemoryPool,
    attr: MemPoolAttribute,
    value: *mut c_void,
) -> Result<(), MemPoolGetAttributeError> {
    unsafe {
        call::run(&sys::cuMemPoolGetAttribute, (pool.as_raw(), attr.as_raw(), value))
    }
}

/// Why [`mem_pool_get_attribute()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum MemPoolGetAttributeError {
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): from an override.
    Deinitialized,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// This device, driver or system lacks the feature, or the object cannot be used in this way.
    /// `CUDA_ERROR_NOT_SUPPORTED` (801): from an override.
    NotSupported,
    /// A stream capture is under way that does not allow this call. The capture is now spoilt.
    /// `CUDA_ERROR_STREAM_CAPTURE_UNSUPPORTED` (900): observed, not documented.
    /// Seen with driver 580.178.04: during stream capture, in an invalidated capture.
    StreamCaptureUnsupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(MemPoolGetAttributeError, "cuMemPoolGetAttribute", [1, 3, 4, 800, 801, 900]);

/// Changes a pool's release threshold or reuse policy, or resets one of its recorded peaks. The
/// threshold starts at 0, so by default a pool tries to give back unused memory at each
/// synchronisation.
///
/// It is not allowed during a stream capture in the global mode.
///
/// # Parameters
///
/// - `value`, a raw pointer because its type depends on the attribute or option chosen: Points to the new value: a 64-bit count of bytes for the threshold, a 64-bit 0 for a peak, or
///   an `int` switch for a reuse policy.
///
/// # Errors
///
/// [`MemPoolSetAttributeError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `NotPermitted`, `NotSupported`, `StreamCaptureUnsupported`.
///
/// # Safety
///
/// - `pool` must be live, and not null.
/// - `value` must be, or point to, a value of exactly the type and size that the chosen attribute or option calls for.
///
/// # See also
///
/// [`mem_alloc_async()`], [`mem_free_async()`], [`device_get_default_mem_pool()`],
/// [`device_get_mem_pool()`], [`mem_pool_create()`]
///
/// # In C
///
/// ```c
/// CUresult cuMemPoolSetAttribute(
///     CUmemoryPool pool,
///     CUmemPool_attribute attr,
///     void *value);
/// ```
///
/// [`sys::cuMemPoolSetAttribute`](static@sys::cuMemPoolSetAttribute) is the raw function. It needs version 11.2 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__MALLOC__ASYNC.html).
#[doc(alias = "cuMemPoolSetAttribute")]
#[inline]
pub unsafe fn mem_pool_set_attribute(
    pool: MemoryPool,
    attr: MemPoolAttribute,
    value: *mut c_void,
) -> Result<(), MemPoolSetAttributeError> {
    unsafe {
        call::run(&sys::cuMemPoolSetAttribute, (pool.as_raw(), attr.as_raw(), value))
    }
}

/// Why [`mem_pool_set_attribute()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum MemPoolSetAttributeError {
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): observed, not documented.
    /// Seen with driver 580.178.04: before cuInit.
    /// Seen with driver 580.178.04: before initialisation, no visible device.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): from an override.
    Deinitialized,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// This device, driver or system lacks the feature, or the object cannot be used in this way.
    /// `CUDA_ERROR_NOT_SUPPORTED` (801): from an override.
    NotSupported,
    /// A stream capture is under way that does not allow this call. The capture is now spoilt.
    /// `CUDA_ERROR_STREAM_CAPTURE_UNSUPPORTED` (900): observed, not documented.
    /// Seen with driver 580.178.04: during stream capture, in an invalidated capture.
    StreamCaptureUnsupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(MemPoolSetAttributeError, "cuMemPoolSetAttribute", [1, 3, 4, 800, 801, 900]);

/// Gives a pool's unused memory back to the system, down to a chosen amount. Memory freed on a
/// stream may count as in use until the host has synchronised with that free.
///
/// It is not allowed during a stream capture in the global mode.
///
/// # Parameters
///
/// - `min_bytes_to_keep` (`minBytesToKeep` in C): How much reserved memory to keep, in bytes. A pool that already has less is left alone.
///
/// # Errors
///
/// [`MemPoolTrimToError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`, `NotPermitted`,
/// `NotSupported`, `StreamCaptureUnsupported`.
///
/// # Safety
///
/// - `pool` must be live, and not null.
///
/// # See also
///
/// [`mem_alloc_async()`], [`mem_free_async()`], [`device_get_default_mem_pool()`],
/// [`device_get_mem_pool()`], [`mem_pool_create()`]
///
/// # In C
///
/// ```c
/// CUresult cuMemPoolTrimTo(CUmemoryPool pool, size_t minBytesToKeep);
/// ```
///
/// [`sys::cuMemPoolTrimTo`](static@sys::cuMemPoolTrimTo) is the raw function. It needs version 11.2 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__MALLOC__ASYNC.html).
#[doc(alias = "cuMemPoolTrimTo")]
#[inline]
pub unsafe fn mem_pool_trim_to(
    pool: MemoryPool,
    min_bytes_to_keep: usize,
) -> Result<(), MemPoolTrimToError> {
    unsafe { call::run(&sys::cuMemPoolTrimTo, (pool.as_raw(), min_bytes_to_keep)) }
}

/// Why [`mem_pool_trim_to()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum MemPoolTrimToError {
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): from an override.
    Deinitialized,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// This device, driver or system lacks the feature, or the object cannot be used in this way.
    /// `CUDA_ERROR_NOT_SUPPORTED` (801): from an override.
    NotSupported,
    /// A stream capture is under way that does not allow this call. The capture is now spoilt.
    /// `CUDA_ERROR_STREAM_CAPTURE_UNSUPPORTED` (900): observed, not documented.
    /// Seen with driver 580.178.04: during stream capture, in an invalidated capture, mistake independent/odd_captures/pool_trimmed_in_capture.
    StreamCaptureUnsupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(MemPoolTrimToError, "cuMemPoolTrimTo", [1, 3, 4, 800, 801, 900]);

/// Builds a tensor map through which the TMA moves box-shaped tiles of a tensor. It needs compute
/// capability 9.0 or later.
///
/// It needs a current context.
///
/// # Parameters
///
/// - `tensorMap` is the return value
/// - `tensor_rank` (`tensorRank` in C): The number of dimensions, from 1 to 5, and at least 3 with interleave.
/// - `global_address` (`globalAddress` in C): The tensor's start, aligned to 16 bytes. With 32-byte interleave or the packed `ALIGN16B`
///   types it needs 32.
/// - `global_dim` (`globalDim` in C): The length of each dimension, in elements, from 1 to 2^31.
/// - `global_strides` (`globalStrides` in C): The stride of each dimension but the first, in bytes. Each is below 2^40 and aligned like the
///   address.
/// - `box_dim` (`boxDim` in C): The tile's length in each dimension, in elements, from 1 to 256. Without interleave the first
///   has to span whole 16-byte units.
/// - `element_strides` (`elementStrides` in C): The step along each dimension, in elements, from 1 to 8. Without interleave the first is
///   ignored.
/// - `swizzle`: How data is shuffled in shared memory to avoid bank conflicts. Without interleave, the tile's
///   first dimension has to fit in the swizzle's span.
/// - `l2_promotion` (`l2Promotion` in C): The size of the pieces in which L2 fetches from device memory.
/// - `oob_fill` (`oobFill` in C): Whether elements outside the tensor read as zero or, for floating-point types only, as a
///   special NaN.
///
/// # Errors
///
/// [`TensorMapEncodeTiledError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidContext`, `ContextIsDestroyed`, `NotPermitted`, `NotSupported`.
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__TENSOR__MEMORY.html).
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
    TensorMapEncodeTiledError, "cuTensorMapEncodeTiled", [1, 3, 4, 201, 709, 800, 801]
);

/// The size of a thread block cluster. Each dimension must divide that of the grid.
///
/// The unnamed struct `clusterDim` of [`LaunchAttributeValue`](crate::driver::LaunchAttributeValue).
#[derive(Debug)]
#[repr(C)]
pub struct LaunchAttributeValueClusterDim {
    /// The size along X, in blocks.
    ///
    /// `x`, at offset 0.
    pub x: u32,
    /// The size along Y, in blocks.
    ///
    /// `y`, at offset 4.
    pub y: u32,
    /// The size along Z, in blocks.
    ///
    /// `z`, at offset 8.
    pub z: u32,
}
copy!(LaunchAttributeValueClusterDim);
zeroed!(LaunchAttributeValueClusterDim);
layout!(LaunchAttributeValueClusterDim, size = 12, align = 4, y = 4, z = 8);

/// A request to let device code update a kernel node, and the handle that comes back.
///
/// The unnamed struct `deviceUpdatableKernelNode` of [`LaunchAttributeValue`](crate::driver::LaunchAttributeValue).
#[derive(Debug)]
#[repr(C)]
pub struct LaunchAttributeValueDeviceUpdatableKernelNode {
    /// 1 to make the node updatable, or 0 not to. A node that has opted in cannot opt out.
    ///
    /// `deviceUpdatable`, at offset 0.
    #[doc(alias = "deviceUpdatable")]
    pub device_updatable: i32,
    /// Receives the handle that device code uses for its updates.
    ///
    /// `devNode`, at offset 8.
    #[doc(alias = "devNode")]
    pub dev_node: GraphDeviceNode,
}
copy!(LaunchAttributeValueDeviceUpdatableKernelNode);
zeroed!(LaunchAttributeValueDeviceUpdatableKernelNode);
layout!(
    LaunchAttributeValueDeviceUpdatableKernelNode, size = 16, align = 8, dev_node = 8
);

/// An event that fires, as a best effort, when all of a kernel's blocks have started.
///
/// The unnamed struct `launchCompletionEvent` of [`LaunchAttributeValue`](crate::driver::LaunchAttributeValue).
#[derive(Debug)]
#[repr(C)]
pub struct LaunchAttributeValueLaunchCompletionEvent {
    /// The event. It must have timing disabled, and cannot be an interprocess or interop event.
    ///
    /// `event`, at offset 0.
    pub event: Event,
    /// Flags as for [`event_record_with_flags()`], other than [`EventRecordFlags::EXTERNAL`].
    ///
    /// `flags`, at offset 8.
    pub flags: i32,
}
copy!(LaunchAttributeValueLaunchCompletionEvent);
zeroed!(LaunchAttributeValueLaunchCompletionEvent);
layout!(LaunchAttributeValueLaunchCompletionEvent, size = 16, align = 8, flags = 8);

/// A larger cluster size that the device uses in place of the regular one when it can.
///
/// The unnamed struct `preferredClusterDim` of [`LaunchAttributeValue`](crate::driver::LaunchAttributeValue).
#[derive(Debug)]
#[repr(C)]
pub struct LaunchAttributeValuePreferredClusterDim {
    /// The size along X, in blocks. It must be a multiple of the regular size and divide the grid's.
    ///
    /// `x`, at offset 0.
    pub x: u32,
    /// The size along Y, in blocks. It must be a multiple of the regular size and divide the grid's.
    ///
    /// `y`, at offset 4.
    pub y: u32,
    /// The size along Z, in blocks. It must be the same as the regular size.
    ///
    /// `z`, at offset 8.
    pub z: u32,
}
copy!(LaunchAttributeValuePreferredClusterDim);
zeroed!(LaunchAttributeValuePreferredClusterDim);
layout!(LaunchAttributeValuePreferredClusterDim, size = 12, align = 4, y = 4, z = 8);

/// An event that fires once every block of a kernel has triggered it.
///
/// The unnamed struct `programmaticEvent` of [`LaunchAttributeValue`](crate::driver::LaunchAttributeValue).
#[derive(Debug)]
#[repr(C)]
pub struct LaunchAttributeValueProgrammaticEvent {
    /// The event. It must have timing disabled, and cannot be an interprocess or interop event.
    ///
    /// `event`, at offset 0.
    pub event: Event,
    /// Flags as for [`event_record_with_flags()`], other than [`EventRecordFlags::EXTERNAL`].
    ///
    /// `flags`, at offset 8.
    pub flags: i32,
    /// Non-zero to make each block trigger the event as it starts.
    ///
    /// `triggerAtBlockStart`, at offset 12.
    #[doc(alias = "triggerAtBlockStart")]
    pub trigger_at_block_start: i32,
}
copy!(LaunchAttributeValueProgrammaticEvent);
zeroed!(LaunchAttributeValueProgrammaticEvent);
layout!(
    LaunchAttributeValueProgrammaticEvent, size = 16, align = 8, flags = 8,
    trigger_at_block_start = 12
);

/// The hints on compression, RDMA and intended use in a [`MemAllocationProp`].
///
/// The unnamed struct `allocFlags` of [`MemAllocationProp`](crate::driver::MemAllocationProp).
#[derive(Debug)]
#[repr(C)]
pub struct MemAllocationPropAllocFlags {
    /// A [`MemAllocationCompType`]. It is only a request, so check the result with
    /// [`mem_get_allocation_properties_from_handle()`].
    ///
    /// `compressionType`, at offset 0.
    #[doc(alias = "compressionType")]
    pub compression_type: u8,
    /// Non-zero if the memory is meant for GPUDirect RDMA. On some platforms this conflicts with
    /// placing it in a locality domain.
    ///
    /// `gpuDirectRDMACapable`, at offset 1.
    #[doc(alias = "gpuDirectRDMACapable")]
    pub gpu_direct_rdma_capable: u8,
    /// A mask of intended uses, such as [`MEM_CREATE_USAGE_TILE_POOL`] or
    /// [`MEM_CREATE_USAGE_HW_DECOMPRESS`].
    ///
    /// `usage`, at offset 2.
    pub usage: u16,
    /// `reserved`, at offset 4.
    pub reserved: [u8; 4],
}
copy!(MemAllocationPropAllocFlags);
zeroed!(MemAllocationPropAllocFlags);
layout!(
    MemAllocationPropAllocFlags, size = 8, align = 2, gpu_direct_rdma_capable = 1, usage
    = 2, reserved = 4
);

/// The identifier in a [`MemLocation`], in the form that its type selects.
///
/// The unnamed union `anon1` of [`MemLocation`](crate::driver::MemLocation).
#[repr(C)]
pub union MemLocationAnon1 {
    /// A device ordinal, or the number of a host NUMA node.
    ///
    /// `id`, at offset 0.
    pub id: i32,
    /// A device and one of its locality domains.
    ///
    /// `localized`, at offset 0.
    pub localized: MemLocationAnon1Localized,
}
copy!(MemLocationAnon1);
zeroed!(MemLocationAnon1);
opaque_debug!(MemLocationAnon1);
layout!(MemLocationAnon1, size = 4, align = 4);

/// One locality domain of one device, as a place for memory.
///
/// The unnamed struct `anon1.localized` of [`MemLocation`](crate::driver::MemLocation).
#[derive(Debug)]
#[repr(C)]
pub struct MemLocationAnon1Localized {
    /// `deviceId`, at offset 0.
    #[doc(alias = "deviceId")]
    pub device_id: u8,
    /// `localityDomainId`, at offset 1.
    #[doc(alias = "localityDomainId")]
    pub locality_domain_id: u8,
}
copy!(MemLocationAnon1Localized);
zeroed!(MemLocationAnon1Localized);
layout!(MemLocationAnon1Localized, size = 2, align = 1, locality_domain_id = 1);

/// Returns the newest CUDA version that the installed driver can run.
///
/// # Parameters
///
/// - `driverVersion` is the return value: The version as 1000 times the major number plus 10 times the minor, such as 12040 for 12.4.
///
/// # Errors
///
/// [`DriverGetVersionError`] has `InvalidValue`.
///
/// # See also
///
/// [`runtime::driver_get_version`](crate::runtime::driver_get_version()),
/// [`runtime::runtime_get_version`](crate::runtime::runtime_get_version())
///
/// # In C
///
/// ```c
/// CUresult cuDriverGetVersion(int *driverVersion);
/// ```
///
/// [`sys::cuDriverGetVersion`](static@sys::cuDriverGetVersion) is the raw function. It needs version 2.2 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__VERSION.html).
#[doc(alias = "cuDriverGetVersion")]
#[inline]
pub fn driver_get_version() -> Result<i32, DriverGetVersionError> {
    let mut driver_version = i32::default();
    let returned = unsafe {
        call::invoke(&sys::cuDriverGetVersion, (call::pointer(&mut driver_version),))
    };
    call::check(returned, driver_version)
}

/// Why [`driver_get_version()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DriverGetVersionError {
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(DriverGetVersionError, "cuDriverGetVersion", [1]);

/// Drops a reference to a physical allocation. Existing mappings stay valid: the memory is freed
/// once no mapping or handle, shared ones included, remains.
///
/// # Errors
///
/// [`MemReleaseError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`, `NotPermitted`,
/// `NotSupported`.
///
/// # Safety
///
/// - `handle` must be live.
/// - Nothing may use what this call ends or invalidates, either during the call or after it.
///
/// # See also
///
/// [`mem_create()`]
///
/// # In C
///
/// ```c
/// CUresult cuMemRelease(CUmemGenericAllocationHandle handle);
/// ```
///
/// [`sys::cuMemRelease`](static@sys::cuMemRelease) is the raw function. It needs version 10.2 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__VA.html).
#[doc(alias = "cuMemRelease")]
#[inline]
pub unsafe fn mem_release(
    handle: MemGenericAllocationHandle,
) -> Result<(), MemReleaseError> {
    unsafe { call::run(&sys::cuMemRelease, (handle.as_raw(),)) }
}

/// Why [`mem_release()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum MemReleaseError {
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): documented.
    NotPermitted,
    /// This system or device cannot do the operation.
    /// `CUDA_ERROR_NOT_SUPPORTED` (801): documented.
    NotSupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(MemReleaseError, "cuMemRelease", [1, 3, 4, 800, 801]);
