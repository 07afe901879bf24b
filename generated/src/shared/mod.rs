// Written by doxybind. Do not edit: change the configuration and generate it again.

//! The types that several APIs use.

pub(crate) mod sys;
use std::ffi::{c_char, c_long, c_ulong, c_void};

#[cfg(any(feature = "cublas", feature = "cublaslt"))]
mod types_of_cublas_cublaslt;
#[cfg(any(feature = "cublas", feature = "cublaslt"))]
pub use types_of_cublas_cublaslt::*;

#[cfg(
    any(feature = "runtime", feature = "cublas", feature = "cublaslt", feature = "cufft")
)]
mod types_of_runtime_cublas_cublaslt_cufft;
#[cfg(
    any(feature = "runtime", feature = "cublas", feature = "cublaslt", feature = "cufft")
)]
pub use types_of_runtime_cublas_cublaslt_cufft::*;

#[cfg(any(feature = "cublas", feature = "cufft"))]
mod types_of_cublas_cufft;
#[cfg(any(feature = "cublas", feature = "cufft"))]
pub use types_of_cublas_cufft::*;

#[cfg(any(feature = "runtime", feature = "cublas"))]
mod types_of_runtime_cublas;
#[cfg(any(feature = "runtime", feature = "cublas"))]
pub use types_of_runtime_cublas::*;

#[cfg(
    any(
        feature = "runtime",
        feature = "cublas",
        feature = "cublaslt",
        feature = "curand",
        feature = "cufft",
        feature = "cudnn"
    )
)]
mod types_of_runtime_cublas_cublaslt_curand_cufft_cudnn;
#[cfg(
    any(
        feature = "runtime",
        feature = "cublas",
        feature = "cublaslt",
        feature = "curand",
        feature = "cufft",
        feature = "cudnn"
    )
)]
pub use types_of_runtime_cublas_cublaslt_curand_cufft_cudnn::*;

#[cfg(any(feature = "cublas", feature = "cublaslt"))]
pub(crate) mod status_of_cublas_cublaslt;

/// A handle to a bundle of device resources, made by
/// [`driver::dev_resource_generate_desc`](crate::driver::dev_resource_generate_desc()) for
/// [`driver::green_ctx_create`](crate::driver::green_ctx_create()).
///
/// The C handle `CUdevResourceDesc`.
#[doc(alias("CUdevResourceDesc", "CUdevResourceDesc_st", "cudaDevResourceDesc_t"))]
#[derive(Default, PartialEq, Hash, Debug)]
#[repr(transparent)]
pub struct DevResourceDesc(*mut sys::CUdevResourceDesc_st);
handle!(DevResourceDesc, * mut sys::CUdevResourceDesc_st);

/// An address in device memory, which the host cannot read.
#[doc(alias("CUdeviceptr", "CUdeviceptr_v2"))]
#[derive(Default, PartialEq, Hash, PartialOrd, Ord)]
#[repr(transparent)]
pub struct DevicePtr(u64);
address!(DevicePtr);

/// A handle to CUDA's connection to an EGL stream, as its producer or its consumer.
///
/// The C handle `CUeglStreamConnection`.
#[doc(
    alias("CUeglStreamConnection", "CUeglStreamConnection_st", "cudaEglStreamConnection")
)]
#[derive(Default, PartialEq, Hash, Debug)]
#[repr(transparent)]
pub struct EglStreamConnection(*mut sys::CUeglStreamConnection_st);
handle!(EglStreamConnection, * mut sys::CUeglStreamConnection_st);

/// A handle to an event, which marks a point in a stream's work that you can wait for or time.
/// Create one with [`driver::event_create`](crate::driver::event_create()) and place it with
/// [`driver::event_record`](crate::driver::event_record()).
///
/// The C handle `CUevent`.
#[doc(alias("CUevent", "CUevent_st", "cudaEvent_t"))]
#[derive(Default, PartialEq, Hash, Debug)]
#[repr(transparent)]
pub struct Event(*mut sys::CUevent_st);
handle!(Event, * mut sys::CUevent_st);

/// A handle to a kernel within one context. Get it from
/// [`driver::module_get_function`](crate::driver::module_get_function()) or
/// [`driver::kernel_get_function`](crate::driver::kernel_get_function()), and run it with
/// [`driver::launch_kernel`](crate::driver::launch_kernel()).
///
/// The C handle `CUfunction`.
#[doc(alias("CUfunction", "CUfunc_st", "cudaFunction_t"))]
#[derive(Default, PartialEq, Hash, Debug)]
#[repr(transparent)]
pub struct Function(*mut sys::CUfunc_st);
handle!(Function, * mut sys::CUfunc_st);

/// A handle to a graph: a set of operations and the dependencies between them. Build one with
/// [`driver::graph_create`](crate::driver::graph_create()) or by stream capture, then make it
/// runnable with [`driver::graph_instantiate`](crate::driver::graph_instantiate()). Use it from
/// one thread at a time.
///
/// The C handle `CUgraph`.
#[doc(alias("CUgraph", "CUgraph_st", "cudaGraph_t"))]
#[derive(Default, PartialEq, Hash, Debug)]
#[repr(transparent)]
pub struct Graph(*mut sys::CUgraph_st);
handle!(Graph, * mut sys::CUgraph_st);

/// A handle through which device code updates a kernel node of a graph. You get it by setting
/// [`driver::LaunchAttributeId::DEVICE_UPDATABLE_KERNEL_NODE`](crate::driver::LaunchAttributeId::DEVICE_UPDATABLE_KERNEL_NODE).
///
/// The C handle `CUgraphDeviceNode`.
#[doc(
    alias("CUgraphDeviceNode", "CUgraphDeviceUpdatableNode_st", "cudaGraphDeviceNode_t")
)]
#[derive(Default, PartialEq, Hash, Debug)]
#[repr(transparent)]
pub struct GraphDeviceNode(*mut sys::CUgraphDeviceUpdatableNode_st);
handle!(GraphDeviceNode, * mut sys::CUgraphDeviceUpdatableNode_st);

/// A handle to a graph that is ready to run. Make one with
/// [`driver::graph_instantiate`](crate::driver::graph_instantiate()) and run it with
/// [`driver::graph_launch`](crate::driver::graph_launch()).
///
/// The C handle `CUgraphExec`.
#[doc(alias("CUgraphExec", "CUgraphExec_st", "cudaGraphExec_t"))]
#[derive(Default, PartialEq, Hash, Debug)]
#[repr(transparent)]
pub struct GraphExec(*mut sys::CUgraphExec_st);
handle!(GraphExec, * mut sys::CUgraphExec_st);

/// A handle to one operation in a graph, such as a kernel launch or a copy.
///
/// The C handle `CUgraphNode`.
#[doc(alias("CUgraphNode", "CUgraphNode_st", "cudaGraphNode_t"))]
#[derive(Default, PartialEq, Hash, Debug)]
#[repr(transparent)]
pub struct GraphNode(*mut sys::CUgraphNode_st);
handle!(GraphNode, * mut sys::CUgraphNode_st);

/// A handle to a kernel in a [`driver::Library`](crate::driver::Library), not tied to any
/// context. Get it with [`driver::library_get_kernel`](crate::driver::library_get_kernel());
/// [`driver::kernel_get_function`](crate::driver::kernel_get_function()) gives its
/// [`driver::Function`](crate::driver::Function) for the current context.
///
/// The C handle `CUkernel`.
#[doc(alias("CUkernel", "CUkern_st", "cudaKernel_t"))]
#[derive(Default, PartialEq, Hash, Debug)]
#[repr(transparent)]
pub struct Kernel(*mut sys::CUkern_st);
handle!(Kernel, * mut sys::CUkern_st);

/// A handle to loaded device code that, unlike a [`driver::Module`](crate::driver::Module), is
/// not tied to one context. Load it with
/// [`driver::library_load_data`](crate::driver::library_load_data()) or
/// [`driver::library_load_from_file`](crate::driver::library_load_from_file()), and release it
/// with [`driver::library_unload`](crate::driver::library_unload()).
///
/// The C handle `CUlibrary`.
#[doc(alias("CUlibrary", "CUlib_st", "cudaLibrary_t"))]
#[derive(Default, PartialEq, Hash, Debug)]
#[repr(transparent)]
pub struct Library(*mut sys::CUlib_st);
handle!(Library, * mut sys::CUlib_st);

/// A handle to a registered log callback. Pass it to
/// [`driver::logs_unregister_callback`](crate::driver::logs_unregister_callback()) to remove the
/// callback.
///
/// The C handle `CUlogsCallbackHandle`.
#[doc(alias("CUlogsCallbackHandle", "CUlogsCallbackEntry_st", "cudaLogsCallbackHandle"))]
#[derive(Default, PartialEq, Hash, Debug)]
#[repr(transparent)]
pub struct LogsCallbackHandle(*mut sys::CUlogsCallbackEntry_st);
handle!(LogsCallbackHandle, * mut sys::CUlogsCallbackEntry_st);

/// A handle to a pool from which stream-ordered allocations are taken. Use a device's default
/// pool, from
/// [`driver::device_get_default_mem_pool`](crate::driver::device_get_default_mem_pool()), or make
/// one with [`driver::mem_pool_create`](crate::driver::mem_pool_create()).
///
/// The C handle `CUmemoryPool`.
#[doc(alias("CUmemoryPool", "CUmemPoolHandle_st", "cudaMemPool_t"))]
#[derive(Default, PartialEq, Hash, Debug)]
#[repr(transparent)]
pub struct MemoryPool(*mut sys::CUmemPoolHandle_st);
handle!(MemoryPool, * mut sys::CUmemPoolHandle_st);

/// A handle to a stream, a queue of GPU work that runs in order. Create one with
/// [`driver::stream_create`](crate::driver::stream_create()); a null handle stands for the
/// default stream.
///
/// The C handle `CUstream`.
#[doc(alias("CUstream", "CUstream_st", "cudaStream_t"))]
#[derive(Default, PartialEq, Hash, Debug)]
#[repr(transparent)]
pub struct Stream(*mut sys::CUstream_st);
impl Stream {
    /// `CU_STREAM_LEGACY` in C.
    #[doc(alias("CU_STREAM_LEGACY", "cudaStreamLegacy"))]
    pub const LEGACY: Self = Self(1u64 as _);
    /// `CU_STREAM_PER_THREAD` in C.
    #[doc(alias("CU_STREAM_PER_THREAD", "cudaStreamPerThread"))]
    pub const PER_THREAD: Self = Self(2u64 as _);
}
handle!(Stream, * mut sys::CUstream_st);

/// A handle to a reference-counted resource of your own that graphs can keep alive. Make it with
/// [`driver::user_object_create`](crate::driver::user_object_create()); its destructor runs once
/// the last reference has gone.
///
/// The C handle `CUuserObject`.
#[doc(alias("CUuserObject", "CUuserObject_st", "cudaUserObject_t"))]
#[derive(Default, PartialEq, Hash, Debug)]
#[repr(transparent)]
pub struct UserObject(*mut sys::CUuserObject_st);
handle!(UserObject, * mut sys::CUuserObject_st);

/// A universally unique identifier of 16 bytes, such as that of a GPU.
///
/// The C struct `CUuuid`.
#[doc(alias("CUuuid", "CUuuid_st", "cudaUUID_t"))]
#[derive(Debug)]
#[repr(C)]
pub struct Uuid {
    /// `bytes`, at offset 0.
    pub bytes: [c_char; 16],
}
copy!(Uuid);
zeroed!(Uuid);
layout!(Uuid, size = 16, align = 1);

typed_address!(
    #[doc =
    " The address of elements of `T` in device memory. [`DevicePtr::to`] makes one."]
    DevicePtrTo, DevicePtr
);
