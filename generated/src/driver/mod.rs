// Written by doxybind. Do not edit: change the configuration and generate it again.

//! The CUDA driver API, version 13.5.
//!
//! Call [`init()`] once, choose a device with [`device_get()`], and make a context current on
//! each thread that uses it. Most programs take the device's primary context, which they share
//! with the runtime API and with other libraries.
//!
//! With a current context, [`mem_alloc()`] gives device memory and [`memcpy_htod()`] fills it.
//! Kernels come from a module, which [`module_load_data()`] loads, and run with
//! [`launch_kernel()`]. A launch only queues work on a stream, so a kernel's fault is reported by
//! a later call, such as [`stream_synchronize()`].
//!
//! Handles are plain copies that can dangle. Put one in `Owned` to have it destroyed on drop.
//!
//! The summaries in this module were written by a language model.
//!
//! # Topics
//!
//! - [Context Management](topics::context_management)
//! - [Context Management \[DEPRECATED\]](topics::context_management_deprecated)
//! - [Coredump Attributes Control API](topics::coredump_attributes_control_api)
//! - [CUDA Checkpointing](topics::cuda_checkpointing)
//! - [Data types used by CUDA driver](topics::data_types_used_by_cuda_driver)
//! - [Device Management](topics::device_management)
//! - [Device Management \[DEPRECATED\]](topics::device_management_deprecated)
//! - [Driver Entry Point Access](topics::driver_entry_point_access)
//! - [EGL Interoperability](topics::egl_interoperability)
//! - [Error Handling](topics::error_handling)
//! - [Error Log Management Functions](topics::error_log_management_functions)
//! - [Event Management](topics::event_management)
//! - [Execution Control](topics::execution_control)
//! - [Execution Control \[DEPRECATED\]](topics::execution_control_deprecated)
//! - [External Resource Interoperability](topics::external_resource_interoperability)
//! - [Fabric Clique Information](topics::fabric_clique_information)
//! - [Fabric Copy](topics::fabric_copy)
//! - [Graph Management](topics::graph_management)
//! - [Graphics Interoperability](topics::graphics_interoperability)
//! - [Green Contexts](topics::green_contexts)
//! - [Initialization](topics::initialization)
//! - [Library Management](topics::library_management)
//! - [Logical Endpoint](topics::logical_endpoint)
//! - [Memory Management](topics::memory_management)
//! - [Module Management](topics::module_management)
//! - [Module Management \[DEPRECATED\]](topics::module_management_deprecated)
//! - [Multicast Object Management](topics::multicast_object_management)
//! - [Occupancy](topics::occupancy)
//! - [OpenGL Interoperability](topics::opengl_interoperability)
//! - [OpenGL Interoperability \[DEPRECATED\]](topics::opengl_interoperability_deprecated)
//! - [Peer Context Memory Access](topics::peer_context_memory_access)
//! - [Primary Context Management](topics::primary_context_management)
//! - [Profiler Control](topics::profiler_control)
//! - [Profiler Control \[DEPRECATED\]](topics::profiler_control_deprecated)
//! - [Stream Management](topics::stream_management)
//! - [Stream Memory Operations](topics::stream_memory_operations)
//! - [Stream Ordered Memory Allocator](topics::stream_ordered_memory_allocator)
//! - [Surface Object Management](topics::surface_object_management)
//! - [Surface Reference Management \[DEPRECATED\]](topics::surface_reference_management_deprecated)
//! - [Tensor Map Object Managment](topics::tensor_map_object_managment)
//! - [Texture Object Management](topics::texture_object_management)
//! - [Texture Reference Management \[DEPRECATED\]](topics::texture_reference_management_deprecated)
//! - [Items in no group](topics::ungrouped)
//! - [Unified Addressing](topics::unified_addressing)
//! - [VDPAU Interoperability](topics::vdpau_interoperability)
//! - [Version Management](topics::version_management)
//! - [Virtual Memory Management](topics::virtual_memory_management)

#[cfg(feature = "safe")]
pub mod safe;
pub mod sys;
#[cfg(feature = "testing")]
pub mod testing;
#[cfg(doc)]
pub mod topics;
mod context_management;
mod context_management_deprecated;
mod coredump_attributes_control_api;
mod cuda_checkpointing;
mod data_types_used_by_cuda_driver;
mod device_management;
mod device_management_deprecated;
mod driver_entry_point_access;
mod egl_interoperability;
mod error_handling;
mod error_log_management_functions;
mod event_management;
mod execution_control;
mod execution_control_deprecated;
mod external_resource_interoperability;
mod fabric_clique_information;
mod fabric_copy;
mod graph_management;
mod graphics_interoperability;
mod green_contexts;
mod initialization;
mod launch;
mod library_management;
mod location;
mod logical_endpoint;
mod memory_management;
mod module_management;
mod module_management_deprecated;
mod multicast_object_management;
mod occupancy;
mod opengl_interoperability;
mod opengl_interoperability_deprecated;
mod peer_context_memory_access;
mod pinned;
mod primary;
mod primary_context_management;
mod profiler_control;
mod profiler_control_deprecated;
mod ptx;
mod status;
mod stream_management;
mod stream_memory_operations;
mod stream_ordered_memory_allocator;
mod surface_object_management;
mod surface_reference_management_deprecated;
mod tensor_map_object_managment;
mod texture_object_management;
mod texture_reference_management_deprecated;
mod ungrouped;
mod unified_addressing;
mod vdpau_interoperability;
mod version_management;
mod virtual_memory_management;

pub use context_management::*;
pub use context_management_deprecated::*;
pub use coredump_attributes_control_api::*;
pub use cuda_checkpointing::*;
pub use data_types_used_by_cuda_driver::*;
pub use device_management::*;
pub use device_management_deprecated::*;
pub use driver_entry_point_access::*;
pub use egl_interoperability::*;
pub use error_handling::*;
pub use error_log_management_functions::*;
pub use event_management::*;
pub use execution_control::*;
pub use execution_control_deprecated::*;
pub use external_resource_interoperability::*;
pub use fabric_clique_information::*;
pub use fabric_copy::*;
pub use graph_management::*;
pub use graphics_interoperability::*;
pub use green_contexts::*;
pub use initialization::*;
pub use launch::*;
pub use library_management::*;
pub use location::*;
pub use logical_endpoint::*;
pub use memory_management::*;
pub use module_management::*;
pub use module_management_deprecated::*;
pub use multicast_object_management::*;
pub use occupancy::*;
pub use opengl_interoperability::*;
pub use opengl_interoperability_deprecated::*;
pub use peer_context_memory_access::*;
pub use pinned::*;
pub use primary::*;
pub use primary_context_management::*;
pub use profiler_control::*;
pub use profiler_control_deprecated::*;
pub use ptx::*;
pub use status::*;
pub use stream_management::*;
pub use stream_memory_operations::*;
pub use stream_ordered_memory_allocator::*;
pub use surface_object_management::*;
pub use surface_reference_management_deprecated::*;
pub use tensor_map_object_managment::*;
pub use texture_object_management::*;
pub use texture_reference_management_deprecated::*;
pub use ungrouped::*;
pub use unified_addressing::*;
pub use vdpau_interoperability::*;
pub use version_management::*;
pub use virtual_memory_management::*;
#[doc(inline)]
pub use crate::shared::{
    DevResourceDesc, EglStreamConnection, Event, Function, Graph, GraphDeviceNode,
    GraphExec, GraphNode, Kernel, Library, LogsCallbackHandle, MemoryPool, Stream,
    UserObject, Uuid, DevicePtr,
};

use std::ffi::{CStr, c_char, c_long, c_ulong, c_void};
use crate::support::call;
use crate::{LoadError, Pod};

#[cfg(windows)]
const FILES: &[&str] = &["{system}/nvcuda.dll"];
#[cfg(target_os = "macos")]
const FILES: &[&str] = &[];
#[cfg(not(any(windows, target_os = "macos")))]
const FILES: &[&str] = &["libcuda.so.1", "/usr/lib/wsl/lib/libcuda.so.1", "libcuda.so"];
static LIBRARY: crate::support::loader::Library = crate::support::loader::Library::new(
    "CUDA driver API",
    FILES,
    &[],
    None,
);

/// Loads the library now. Otherwise the first call does.
///
/// Once a search has failed, other calls give its error and do not search again. This function
/// does, so call it after installing the library or changing the environment.
///
/// On Linux it tries, in order:
///
/// - `libcuda.so.1`
/// - `/usr/lib/wsl/lib/libcuda.so.1`
/// - `libcuda.so`
///
/// On Windows it tries, in order:
///
/// - `{system}/nvcuda.dll`
///
/// # Errors
///
/// If none of these loads. The message gives the reason for each.
pub fn load() -> Result<(), LoadError> {
    LIBRARY.load()
}

/// Loads the library from `path`. Call it before any other function, or after a search has failed.
///
/// # Errors
///
/// If the file does not load or another is loaded already.
///
/// # Safety
///
/// The file must be this library: its initialisers run, and every later call trusts its symbols.
pub unsafe fn load_from(path: impl AsRef<std::path::Path>) -> Result<(), LoadError> {
    unsafe { LIBRARY.load_from(path.as_ref()) }
}

/// Stands for this API in [`Owned`] and [`Destroy`](crate::Destroy).
#[derive(Debug)]
pub enum Api {}

/// A handle that this API destroys on drop. See [`crate::Owned`] for its methods.
///
/// Whenever an owner drops, the safety conditions of the function that destroys its handle must hold.
///
/// - [`Array`], by [`array_destroy()`].
/// - [`Context`], by [`ctx_destroy()`].
///   The context must not be a primary or a green one. Nothing may use it, or anything made in it, during the call or after it.
/// - [`DevicePtr`], by [`mem_free()`].
///   This does not wait for work that uses memory from a pool, so all such work must have finished. Nothing may use the memory during the call or after it, in this process or in one that imported it.
/// - [`Event`], by [`event_destroy()`].
/// - [`ExternalMemory`], by [`destroy_external_memory()`].
///   Nothing may use `ext_mem`, or a buffer or array that was mapped from it, during the call or after it.
/// - [`ExternalSemaphore`], by [`destroy_external_semaphore()`].
///   Every signal and wait on the semaphore must have finished. Nothing may use it during the call or after it.
/// - [`Graph`], by [`graph_destroy()`].
///   No other thread may use the same graph, or any of its nodes, during the call.
///   Nothing may use what this call ends or invalidates, either during the call or after it.
///   The graph must not belong to a node or to a capture that is under way.
/// - [`GraphExec`], by [`graph_exec_destroy()`].
///   No other thread may use the same graph, or any of its nodes, during the call.
///   Nothing may use what this call ends or invalidates, either during the call or after it.
/// - [`GraphNode`], by [`graph_destroy_node()`].
///   No other thread may use the same graph, or any of its nodes, during the call.
///   Nothing may use what this call ends or invalidates, either during the call or after it.
/// - [`GraphicsResource`], by [`graphics_unregister_resource()`].
/// - [`GreenCtx`], by [`green_ctx_destroy()`].
/// - [`Library`], by [`library_unload()`].
///   The library must not be one that the runtime loaded for itself. Nothing may use it, or its kernels and variables, during the call or after it.
/// - [`LinkState`], by [`link_destroy()`].
/// - [`LogicalEndpointId`], by [`logical_endpoint_destroy()`].
/// - [`LogsCallbackHandle`], by [`logs_unregister_callback()`].
/// - [`MemGenericAllocationHandle`], by [`mem_release()`].
/// - [`MemoryPool`], by [`mem_pool_destroy()`].
/// - [`MipmappedArray`], by [`mipmapped_array_destroy()`].
/// - [`Module`], by [`module_unload()`].
///   The module must not be one that the runtime loaded. Nothing may use it, or its functions, variables and references, during the call or after it.
/// - [`Stream`], by [`stream_destroy()`].
///   `stream` must not be null or another default stream. Nothing may use the handle during the call or after it.
/// - [`SurfObject`], by [`surf_object_destroy()`].
/// - [`TexObject`], by [`tex_object_destroy()`].
/// - [`TexRef`], by [`tex_ref_destroy()`].
///   `tex_ref` must come from `tex_ref_create`, and not from a module. Nothing may use it during the call or after it.
pub type Owned<H> = crate::Owned<H, Api>;

impl crate::Destroy<Api> for Array {
    type Error = ArrayDestroyError;
    #[inline]
    unsafe fn destroy(self) -> Result<(), ArrayDestroyError> {
        unsafe { array_destroy(self) }
    }
}

impl crate::Destroy<Api> for Context {
    type Error = CtxDestroyError;
    #[inline]
    unsafe fn destroy(self) -> Result<(), CtxDestroyError> {
        unsafe { ctx_destroy(self) }
    }
}

impl crate::Destroy<Api> for DevicePtr {
    type Error = MemFreeError;
    #[inline]
    unsafe fn destroy(self) -> Result<(), MemFreeError> {
        unsafe { mem_free(self) }
    }
}

impl crate::Destroy<Api> for Event {
    type Error = EventDestroyError;
    #[inline]
    unsafe fn destroy(self) -> Result<(), EventDestroyError> {
        unsafe { event_destroy(self) }
    }
}

impl crate::Destroy<Api> for ExternalMemory {
    type Error = DestroyExternalMemoryError;
    #[inline]
    unsafe fn destroy(self) -> Result<(), DestroyExternalMemoryError> {
        unsafe { destroy_external_memory(self) }
    }
}

impl crate::Destroy<Api> for ExternalSemaphore {
    type Error = DestroyExternalSemaphoreError;
    #[inline]
    unsafe fn destroy(self) -> Result<(), DestroyExternalSemaphoreError> {
        unsafe { destroy_external_semaphore(self) }
    }
}

impl crate::Destroy<Api> for Graph {
    type Error = GraphDestroyError;
    #[inline]
    unsafe fn destroy(self) -> Result<(), GraphDestroyError> {
        unsafe { graph_destroy(self) }
    }
}

impl crate::Destroy<Api> for GraphExec {
    type Error = GraphExecDestroyError;
    #[inline]
    unsafe fn destroy(self) -> Result<(), GraphExecDestroyError> {
        unsafe { graph_exec_destroy(self) }
    }
}

impl crate::Destroy<Api> for GraphNode {
    type Error = GraphDestroyNodeError;
    #[inline]
    unsafe fn destroy(self) -> Result<(), GraphDestroyNodeError> {
        unsafe { graph_destroy_node(self) }
    }
}

impl crate::Destroy<Api> for GraphicsResource {
    type Error = GraphicsUnregisterResourceError;
    #[inline]
    unsafe fn destroy(self) -> Result<(), GraphicsUnregisterResourceError> {
        unsafe { graphics_unregister_resource(self) }
    }
}

impl crate::Destroy<Api> for GreenCtx {
    type Error = GreenCtxDestroyError;
    #[inline]
    unsafe fn destroy(self) -> Result<(), GreenCtxDestroyError> {
        unsafe { green_ctx_destroy(self) }
    }
}

impl crate::Destroy<Api> for Library {
    type Error = LibraryUnloadError;
    #[inline]
    unsafe fn destroy(self) -> Result<(), LibraryUnloadError> {
        unsafe { library_unload(self) }
    }
}

impl crate::Destroy<Api> for LinkState {
    type Error = LinkDestroyError;
    #[inline]
    unsafe fn destroy(self) -> Result<(), LinkDestroyError> {
        unsafe { link_destroy(self) }
    }
}

impl crate::Destroy<Api> for LogicalEndpointId {
    type Error = LogicalEndpointDestroyError;
    #[inline]
    unsafe fn destroy(self) -> Result<(), LogicalEndpointDestroyError> {
        unsafe { logical_endpoint_destroy(self) }
    }
}

impl crate::Destroy<Api> for LogsCallbackHandle {
    type Error = LogsUnregisterCallbackError;
    #[inline]
    unsafe fn destroy(self) -> Result<(), LogsUnregisterCallbackError> {
        unsafe { logs_unregister_callback(self) }
    }
}

impl crate::Destroy<Api> for MemGenericAllocationHandle {
    type Error = MemReleaseError;
    #[inline]
    unsafe fn destroy(self) -> Result<(), MemReleaseError> {
        unsafe { mem_release(self) }
    }
}

impl crate::Destroy<Api> for MemoryPool {
    type Error = MemPoolDestroyError;
    #[inline]
    unsafe fn destroy(self) -> Result<(), MemPoolDestroyError> {
        unsafe { mem_pool_destroy(self) }
    }
}

impl crate::Destroy<Api> for MipmappedArray {
    type Error = MipmappedArrayDestroyError;
    #[inline]
    unsafe fn destroy(self) -> Result<(), MipmappedArrayDestroyError> {
        unsafe { mipmapped_array_destroy(self) }
    }
}

impl crate::Destroy<Api> for Module {
    type Error = ModuleUnloadError;
    #[inline]
    unsafe fn destroy(self) -> Result<(), ModuleUnloadError> {
        unsafe { module_unload(self) }
    }
}

impl crate::Destroy<Api> for Stream {
    type Error = StreamDestroyError;
    #[inline]
    unsafe fn destroy(self) -> Result<(), StreamDestroyError> {
        unsafe { stream_destroy(self) }
    }
}

impl crate::Destroy<Api> for SurfObject {
    type Error = SurfObjectDestroyError;
    #[inline]
    unsafe fn destroy(self) -> Result<(), SurfObjectDestroyError> {
        unsafe { surf_object_destroy(self) }
    }
}

impl crate::Destroy<Api> for TexObject {
    type Error = TexObjectDestroyError;
    #[inline]
    unsafe fn destroy(self) -> Result<(), TexObjectDestroyError> {
        unsafe { tex_object_destroy(self) }
    }
}

impl crate::Destroy<Api> for TexRef {
    type Error = TexRefDestroyError;
    #[inline]
    unsafe fn destroy(self) -> Result<(), TexRefDestroyError> {
        unsafe { tex_ref_destroy(self) }
    }
}
