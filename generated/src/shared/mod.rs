// Written by doxybind. Do not edit: change the configuration and generate it again.

//! The types that several APIs use.

pub(crate) mod sys;
use std::ffi::{c_char, c_long, c_ulong, c_void};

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

/// The C handle `CUeglStreamConnection`.
#[doc(
    alias("CUeglStreamConnection", "CUeglStreamConnection_st", "cudaEglStreamConnection")
)]
#[derive(Default, PartialEq, Hash, Debug)]
#[repr(transparent)]
pub struct EglStreamConnection(*mut sys::CUeglStreamConnection_st);
handle!(EglStreamConnection, * mut sys::CUeglStreamConnection_st);

/// The C handle `CUevent`.
#[doc(alias("CUevent", "CUevent_st", "cudaEvent_t"))]
#[derive(Default, PartialEq, Hash, Debug)]
#[repr(transparent)]
pub struct Event(*mut sys::CUevent_st);
handle!(Event, * mut sys::CUevent_st);

/// The C handle `CUfunction`.
#[doc(alias("CUfunction", "CUfunc_st", "cudaFunction_t"))]
#[derive(Default, PartialEq, Hash, Debug)]
#[repr(transparent)]
pub struct Function(*mut sys::CUfunc_st);
handle!(Function, * mut sys::CUfunc_st);

/// The C handle `CUgraph`.
#[doc(alias("CUgraph", "CUgraph_st", "cudaGraph_t"))]
#[derive(Default, PartialEq, Hash, Debug)]
#[repr(transparent)]
pub struct Graph(*mut sys::CUgraph_st);
handle!(Graph, * mut sys::CUgraph_st);

/// The C handle `CUgraphDeviceNode`.
#[doc(
    alias("CUgraphDeviceNode", "CUgraphDeviceUpdatableNode_st", "cudaGraphDeviceNode_t")
)]
#[derive(Default, PartialEq, Hash, Debug)]
#[repr(transparent)]
pub struct GraphDeviceNode(*mut sys::CUgraphDeviceUpdatableNode_st);
handle!(GraphDeviceNode, * mut sys::CUgraphDeviceUpdatableNode_st);

/// The C handle `CUgraphExec`.
#[doc(alias("CUgraphExec", "CUgraphExec_st", "cudaGraphExec_t"))]
#[derive(Default, PartialEq, Hash, Debug)]
#[repr(transparent)]
pub struct GraphExec(*mut sys::CUgraphExec_st);
handle!(GraphExec, * mut sys::CUgraphExec_st);

/// The C handle `CUgraphNode`.
#[doc(alias("CUgraphNode", "CUgraphNode_st", "cudaGraphNode_t"))]
#[derive(Default, PartialEq, Hash, Debug)]
#[repr(transparent)]
pub struct GraphNode(*mut sys::CUgraphNode_st);
handle!(GraphNode, * mut sys::CUgraphNode_st);

/// The C handle `CUkernel`.
#[doc(alias("CUkernel", "CUkern_st", "cudaKernel_t"))]
#[derive(Default, PartialEq, Hash, Debug)]
#[repr(transparent)]
pub struct Kernel(*mut sys::CUkern_st);
handle!(Kernel, * mut sys::CUkern_st);

/// The C handle `CUlibrary`.
#[doc(alias("CUlibrary", "CUlib_st", "cudaLibrary_t"))]
#[derive(Default, PartialEq, Hash, Debug)]
#[repr(transparent)]
pub struct Library(*mut sys::CUlib_st);
handle!(Library, * mut sys::CUlib_st);

/// The C handle `CUlogsCallbackHandle`.
#[doc(alias("CUlogsCallbackHandle", "CUlogsCallbackEntry_st", "cudaLogsCallbackHandle"))]
#[derive(Default, PartialEq, Hash, Debug)]
#[repr(transparent)]
pub struct LogsCallbackHandle(*mut sys::CUlogsCallbackEntry_st);
handle!(LogsCallbackHandle, * mut sys::CUlogsCallbackEntry_st);

/// The C handle `CUmemoryPool`.
#[doc(alias("CUmemoryPool", "CUmemPoolHandle_st", "cudaMemPool_t"))]
#[derive(Default, PartialEq, Hash, Debug)]
#[repr(transparent)]
pub struct MemoryPool(*mut sys::CUmemPoolHandle_st);
handle!(MemoryPool, * mut sys::CUmemPoolHandle_st);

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

/// The C handle `CUuserObject`.
#[doc(alias("CUuserObject", "CUuserObject_st", "cudaUserObject_t"))]
#[derive(Default, PartialEq, Hash, Debug)]
#[repr(transparent)]
pub struct UserObject(*mut sys::CUuserObject_st);
handle!(UserObject, * mut sys::CUuserObject_st);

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
