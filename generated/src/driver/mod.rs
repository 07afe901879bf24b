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
#[cfg(feature = "driver")]
mod context_management;
#[cfg(feature = "driver")]
mod context_management_deprecated;
mod core_items;
#[cfg(feature = "driver")]
mod coredump_attributes_control_api;
#[cfg(feature = "driver")]
mod cuda_checkpointing;
#[cfg(feature = "driver")]
mod data_types_used_by_cuda_driver;
#[cfg(feature = "driver")]
mod device_management;
#[cfg(feature = "driver")]
mod device_management_deprecated;
#[cfg(feature = "driver")]
mod driver_entry_point_access;
#[cfg(feature = "driver")]
mod egl_interoperability;
#[cfg(feature = "driver")]
mod error_handling;
#[cfg(feature = "driver")]
mod error_log_management_functions;
#[cfg(feature = "driver")]
mod event_management;
#[cfg(feature = "driver")]
mod execution_control;
#[cfg(feature = "driver")]
mod execution_control_deprecated;
#[cfg(feature = "driver")]
mod external_resource_interoperability;
#[cfg(feature = "driver")]
mod fabric_clique_information;
#[cfg(feature = "driver")]
mod fabric_copy;
#[cfg(feature = "driver")]
mod graph_management;
#[cfg(feature = "driver")]
mod graphics_interoperability;
#[cfg(feature = "driver")]
mod green_contexts;
#[cfg(feature = "driver")]
mod initialization;
mod launch;
#[cfg(feature = "driver")]
mod library_management;
#[cfg(feature = "driver")]
mod location;
#[cfg(feature = "driver")]
mod logical_endpoint;
#[cfg(feature = "driver")]
mod memory_management;
#[cfg(feature = "driver")]
mod module_management;
#[cfg(feature = "driver")]
mod module_management_deprecated;
#[cfg(feature = "driver")]
mod multicast_object_management;
#[cfg(feature = "driver")]
mod occupancy;
#[cfg(feature = "driver")]
mod opengl_interoperability;
#[cfg(feature = "driver")]
mod opengl_interoperability_deprecated;
#[cfg(feature = "driver")]
mod peer_context_memory_access;
#[cfg(feature = "driver")]
mod pinned;
#[cfg(feature = "driver")]
mod primary;
#[cfg(feature = "driver")]
mod primary_context_management;
#[cfg(feature = "driver")]
mod profiler_control;
#[cfg(feature = "driver")]
mod profiler_control_deprecated;
mod ptx;
mod status;
#[cfg(feature = "driver")]
mod stream_management;
#[cfg(feature = "driver")]
mod stream_memory_operations;
#[cfg(feature = "driver")]
mod stream_ordered_memory_allocator;
#[cfg(feature = "driver")]
mod surface_object_management;
#[cfg(feature = "driver")]
mod surface_reference_management_deprecated;
#[cfg(feature = "driver")]
mod tensor_map_object_managment;
#[cfg(feature = "driver")]
mod texture_object_management;
#[cfg(feature = "driver")]
mod texture_reference_management_deprecated;
#[cfg(feature = "driver")]
mod ungrouped;
#[cfg(feature = "driver")]
mod unified_addressing;
#[cfg(feature = "driver")]
mod vdpau_interoperability;
#[cfg(feature = "driver")]
mod version_management;
#[cfg(feature = "driver")]
mod virtual_memory_management;

#[cfg(feature = "driver")]
pub use context_management::*;
#[cfg(feature = "driver")]
pub use context_management_deprecated::*;
pub use core_items::*;
#[cfg(feature = "driver")]
pub use coredump_attributes_control_api::*;
#[cfg(feature = "driver")]
pub use cuda_checkpointing::*;
#[cfg(feature = "driver")]
pub use data_types_used_by_cuda_driver::*;
#[cfg(feature = "driver")]
pub use device_management::*;
#[cfg(feature = "driver")]
pub use device_management_deprecated::*;
#[cfg(feature = "driver")]
pub use driver_entry_point_access::*;
#[cfg(feature = "driver")]
pub use egl_interoperability::*;
#[cfg(feature = "driver")]
pub use error_handling::*;
#[cfg(feature = "driver")]
pub use error_log_management_functions::*;
#[cfg(feature = "driver")]
pub use event_management::*;
#[cfg(feature = "driver")]
pub use execution_control::*;
#[cfg(feature = "driver")]
pub use execution_control_deprecated::*;
#[cfg(feature = "driver")]
pub use external_resource_interoperability::*;
#[cfg(feature = "driver")]
pub use fabric_clique_information::*;
#[cfg(feature = "driver")]
pub use fabric_copy::*;
#[cfg(feature = "driver")]
pub use graph_management::*;
#[cfg(feature = "driver")]
pub use graphics_interoperability::*;
#[cfg(feature = "driver")]
pub use green_contexts::*;
#[cfg(feature = "driver")]
pub use initialization::*;
pub use launch::*;
#[cfg(feature = "driver")]
pub use library_management::*;
#[cfg(feature = "driver")]
pub use location::*;
#[cfg(feature = "driver")]
pub use logical_endpoint::*;
#[cfg(feature = "driver")]
pub use memory_management::*;
#[cfg(feature = "driver")]
pub use module_management::*;
#[cfg(feature = "driver")]
pub use module_management_deprecated::*;
#[cfg(feature = "driver")]
pub use multicast_object_management::*;
#[cfg(feature = "driver")]
pub use occupancy::*;
#[cfg(feature = "driver")]
pub use opengl_interoperability::*;
#[cfg(feature = "driver")]
pub use opengl_interoperability_deprecated::*;
#[cfg(feature = "driver")]
pub use peer_context_memory_access::*;
#[cfg(feature = "driver")]
pub use pinned::*;
#[cfg(feature = "driver")]
pub use primary::*;
#[cfg(feature = "driver")]
pub use primary_context_management::*;
#[cfg(feature = "driver")]
pub use profiler_control::*;
#[cfg(feature = "driver")]
pub use profiler_control_deprecated::*;
pub use ptx::*;
pub use status::*;
#[cfg(feature = "driver")]
pub use stream_management::*;
#[cfg(feature = "driver")]
pub use stream_memory_operations::*;
#[cfg(feature = "driver")]
pub use stream_ordered_memory_allocator::*;
#[cfg(feature = "driver")]
pub use surface_object_management::*;
#[cfg(feature = "driver")]
pub use surface_reference_management_deprecated::*;
#[cfg(feature = "driver")]
pub use tensor_map_object_managment::*;
#[cfg(feature = "driver")]
pub use texture_object_management::*;
#[cfg(feature = "driver")]
pub use texture_reference_management_deprecated::*;
#[cfg(feature = "driver")]
pub use ungrouped::*;
#[cfg(feature = "driver")]
pub use unified_addressing::*;
#[cfg(feature = "driver")]
pub use vdpau_interoperability::*;
#[cfg(feature = "driver")]
pub use version_management::*;
#[cfg(feature = "driver")]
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

#[cfg(feature = "driver")]
impl crate::Destroy<Api> for ExternalMemory {
    type Error = DestroyExternalMemoryError;
    #[inline]
    unsafe fn destroy(self) -> Result<(), DestroyExternalMemoryError> {
        unsafe { destroy_external_memory(self) }
    }
}

#[cfg(feature = "driver")]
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

#[cfg(feature = "driver")]
impl crate::Destroy<Api> for GraphNode {
    type Error = GraphDestroyNodeError;
    #[inline]
    unsafe fn destroy(self) -> Result<(), GraphDestroyNodeError> {
        unsafe { graph_destroy_node(self) }
    }
}

#[cfg(feature = "driver")]
impl crate::Destroy<Api> for GraphicsResource {
    type Error = GraphicsUnregisterResourceError;
    #[inline]
    unsafe fn destroy(self) -> Result<(), GraphicsUnregisterResourceError> {
        unsafe { graphics_unregister_resource(self) }
    }
}

#[cfg(feature = "driver")]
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

#[cfg(feature = "driver")]
impl crate::Destroy<Api> for LinkState {
    type Error = LinkDestroyError;
    #[inline]
    unsafe fn destroy(self) -> Result<(), LinkDestroyError> {
        unsafe { link_destroy(self) }
    }
}

#[cfg(feature = "driver")]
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

#[cfg(feature = "driver")]
impl crate::Destroy<Api> for SurfObject {
    type Error = SurfObjectDestroyError;
    #[inline]
    unsafe fn destroy(self) -> Result<(), SurfObjectDestroyError> {
        unsafe { surf_object_destroy(self) }
    }
}

#[cfg(feature = "driver")]
impl crate::Destroy<Api> for TexObject {
    type Error = TexObjectDestroyError;
    #[inline]
    unsafe fn destroy(self) -> Result<(), TexObjectDestroyError> {
        unsafe { tex_object_destroy(self) }
    }
}

#[cfg(feature = "driver")]
impl crate::Destroy<Api> for TexRef {
    type Error = TexRefDestroyError;
    #[inline]
    unsafe fn destroy(self) -> Result<(), TexRefDestroyError> {
        unsafe { tex_ref_destroy(self) }
    }
}
