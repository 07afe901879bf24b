// Written by doxybind. Do not edit: change the configuration and generate it again.

//! The CUDA runtime API, version 13.5.
//!
//! The runtime starts itself on the first call, and uses the primary context of each thread's
//! current device. [`set_device()`] chooses that device; it is device 0 until then.
//!
//! [`malloc()`] gives device memory, and [`memcpy()`] copies to and from it. Rust has no compiler
//! that registers kernels with the runtime, so load them with [`library_load_data()`] or through
//! the driver API. Streams, events and graphs are the same types in both APIs.
//!
//! A launch only queues work, so a kernel's fault is reported by a later call, such as
//! [`device_synchronize()`].
//!
//! The summaries in this module were written by a language model.
//!
//! # Topics
//!
//! - [Data types used by CUDA Runtime](topics::data_types_used_by_cuda_runtime)
//! - [Device Management](topics::device_management)
//! - [Device Management \[DEPRECATED\]](topics::device_management_deprecated)
//! - [Driver Entry Point Access](topics::driver_entry_point_access)
//! - [EGL Interoperability](topics::egl_interoperability)
//! - [Error Handling](topics::error_handling)
//! - [Error Log Management Functions](topics::error_log_management_functions)
//! - [Event Management](topics::event_management)
//! - [Execution Context Management](topics::execution_context_management)
//! - [Execution Control](topics::execution_control)
//! - [Execution Control \[DEPRECATED\]](topics::execution_control_deprecated)
//! - [External Resource Interoperability](topics::external_resource_interoperability)
//! - [Graph Management](topics::graph_management)
//! - [Graphics Interoperability](topics::graphics_interoperability)
//! - [Interactions with the CUDA Driver API](topics::interactions_with_the_cuda_driver_api)
//! - [Library Management](topics::library_management)
//! - [Memory Management](topics::memory_management)
//! - [Memory Management \[DEPRECATED\]](topics::memory_management_deprecated)
//! - [Occupancy](topics::occupancy)
//! - [OpenGL Interoperability](topics::opengl_interoperability)
//! - [OpenGL Interoperability \[DEPRECATED\]](topics::opengl_interoperability_deprecated)
//! - [Peer Device Memory Access](topics::peer_device_memory_access)
//! - [Profiler Control](topics::profiler_control)
//! - [Stream Management](topics::stream_management)
//! - [Stream Ordered Memory Allocator](topics::stream_ordered_memory_allocator)
//! - [Surface Object Management](topics::surface_object_management)
//! - [Texture Object Management](topics::texture_object_management)
//! - [Items in no group](topics::ungrouped)
//! - [Unified Addressing](topics::unified_addressing)
//! - [VDPAU Interoperability](topics::vdpau_interoperability)
//! - [Version Management](topics::version_management)

pub mod sys;
#[cfg(feature = "testing")]
pub mod testing;
#[cfg(doc)]
pub mod topics;
mod copy;
mod data_types_used_by_cuda_runtime;
mod device_management;
mod device_management_deprecated;
mod driver_entry_point_access;
mod egl_interoperability;
mod error_handling;
mod error_log_management_functions;
mod event_management;
mod execution_context_management;
mod execution_control;
mod execution_control_deprecated;
mod external_resource_interoperability;
mod graph_management;
mod graphics_interoperability;
mod interactions_with_the_cuda_driver_api;
mod launch;
mod library_management;
mod location;
mod memory_management;
mod memory_management_deprecated;
mod occupancy;
mod opengl_interoperability;
mod opengl_interoperability_deprecated;
mod peer_device_memory_access;
mod pinned;
mod profiler_control;
mod status;
mod stream_management;
mod stream_ordered_memory_allocator;
mod surface_object_management;
mod texture_object_management;
mod ungrouped;
mod unified_addressing;
mod vdpau_interoperability;
mod version_management;

pub use copy::*;
pub use data_types_used_by_cuda_runtime::*;
pub use device_management::*;
pub use device_management_deprecated::*;
pub use driver_entry_point_access::*;
pub use egl_interoperability::*;
pub use error_handling::*;
pub use error_log_management_functions::*;
pub use event_management::*;
pub use execution_context_management::*;
pub use execution_control::*;
pub use execution_control_deprecated::*;
pub use external_resource_interoperability::*;
pub use graph_management::*;
pub use graphics_interoperability::*;
pub use interactions_with_the_cuda_driver_api::*;
pub use launch::*;
pub use library_management::*;
pub use location::*;
pub use memory_management::*;
pub use memory_management_deprecated::*;
pub use occupancy::*;
pub use opengl_interoperability::*;
pub use opengl_interoperability_deprecated::*;
pub use peer_device_memory_access::*;
pub use pinned::*;
pub use profiler_control::*;
pub use status::*;
pub use stream_management::*;
pub use stream_ordered_memory_allocator::*;
pub use surface_object_management::*;
pub use texture_object_management::*;
pub use ungrouped::*;
pub use unified_addressing::*;
pub use vdpau_interoperability::*;
pub use version_management::*;
#[doc(inline)]
pub use crate::shared::{
    DataType, DevResourceDesc, EglStreamConnection, EmulationMantissaControl,
    EmulationSpecialValuesSupport, Event, Function, Graph, GraphDeviceNode, GraphExec,
    GraphNode, Kernel, Library, LibraryPropertyType, LogsCallbackHandle, Stream,
    UserObject, Uuid, DevicePtr,
};

use std::ffi::{CStr, c_char, c_long, c_ulong, c_void};
use crate::support::call;
use crate::{LoadError, Pod};

#[cfg(windows)]
const FILES: &[&str] = &[
    "cudart64_13.dll",
    "cudart64_130.dll",
    "$CUDA_PATH/bin/x64/cudart64_13*.dll",
    "$CUDA_PATH/bin/cudart64_13*.dll",
    "$CUDA_HOME/bin/x64/cudart64_13*.dll",
    "$CUDA_HOME/bin/cudart64_13*.dll",
    "$VIRTUAL_ENV/Lib/site-packages/nvidia/*/bin/x86_64/cudart64_13*.dll",
    "$VIRTUAL_ENV/Lib/site-packages/nvidia/*/bin/cudart64_13*.dll",
    "$CONDA_PREFIX/Library/bin/x64/cudart64_13*.dll",
    "$CONDA_PREFIX/Library/bin/cudart64_13*.dll",
    "$CONDA_PREFIX/Lib/site-packages/nvidia/*/bin/x86_64/cudart64_13*.dll",
    "$CONDA_PREFIX/Lib/site-packages/nvidia/*/bin/cudart64_13*.dll",
    "$APPDATA/Python/Python*/site-packages/nvidia/*/bin/x86_64/cudart64_13*.dll",
    "$APPDATA/Python/Python*/site-packages/nvidia/*/bin/cudart64_13*.dll",
    "$LOCALAPPDATA/Programs/Python/Python*/Lib/site-packages/nvidia/*/bin/x86_64/cudart64_13*.dll",
    "$LOCALAPPDATA/Programs/Python/Python*/Lib/site-packages/nvidia/*/bin/cudart64_13*.dll",
    "$ProgramFiles/Python*/Lib/site-packages/nvidia/*/bin/x86_64/cudart64_13*.dll",
    "$ProgramFiles/Python*/Lib/site-packages/nvidia/*/bin/cudart64_13*.dll",
];
#[cfg(target_os = "macos")]
const FILES: &[&str] = &[];
#[cfg(not(any(windows, target_os = "macos")))]
const FILES: &[&str] = &[
    "libcudart.so.13",
    "libcudart.so.13.0",
    "$CUDA_HOME/lib64/libcudart.so.13*",
    "$CUDA_HOME/lib/libcudart.so.13*",
    "$CUDA_PATH/lib64/libcudart.so.13*",
    "$CUDA_PATH/lib/libcudart.so.13*",
    "$VIRTUAL_ENV/lib/python*/site-packages/nvidia/*/lib/libcudart.so.13*",
    "$CONDA_PREFIX/lib/libcudart.so.13*",
    "$CONDA_PREFIX/lib/python*/site-packages/nvidia/*/lib/libcudart.so.13*",
    "$HOME/.local/lib/python*/site-packages/nvidia/*/lib/libcudart.so.13*",
    "/usr/local/cuda/lib64/libcudart.so.13*",
    "/usr/local/cuda-13*/lib64/libcudart.so.13*",
    "/usr/local/lib*/python*/*-packages/nvidia/*/lib/libcudart.so.13*",
    "/usr/lib*/python*/*-packages/nvidia/*/lib/libcudart.so.13*",
    "/opt/conda/lib/libcudart.so.13*",
    "/opt/conda/lib/python*/site-packages/nvidia/*/lib/libcudart.so.13*",
    "libcudart.so",
];
static LIBRARY: crate::support::loader::Library = crate::support::loader::Library::new(
    "CUDA runtime API",
    FILES,
    &[],
    Some(crate::support::loader::VersionCheck {
        major: 13,
        query: Some(crate::support::loader::VersionQuery {
            symbol: "cudaRuntimeGetVersion",
            form: crate::support::loader::VersionForm::Whole,
            divisor: 1000,
        }),
    }),
);

/// Loads the library now. Otherwise the first call does.
///
/// Once a search has failed, other calls give its error and do not search again. This function
/// does, so call it after installing the library or changing the environment.
///
/// On Linux it tries, in order:
///
/// - `libcudart.so.13`
/// - `libcudart.so.13.0`
/// - `$CUDA_HOME/lib64/libcudart.so.13*`
/// - `$CUDA_HOME/lib/libcudart.so.13*`
/// - `$CUDA_PATH/lib64/libcudart.so.13*`
/// - `$CUDA_PATH/lib/libcudart.so.13*`
/// - `$VIRTUAL_ENV/lib/python*/site-packages/nvidia/*/lib/libcudart.so.13*`
/// - `$CONDA_PREFIX/lib/libcudart.so.13*`
/// - `$CONDA_PREFIX/lib/python*/site-packages/nvidia/*/lib/libcudart.so.13*`
/// - `$HOME/.local/lib/python*/site-packages/nvidia/*/lib/libcudart.so.13*`
/// - `/usr/local/cuda/lib64/libcudart.so.13*`
/// - `/usr/local/cuda-13*/lib64/libcudart.so.13*`
/// - `/usr/local/lib*/python*/*-packages/nvidia/*/lib/libcudart.so.13*`
/// - `/usr/lib*/python*/*-packages/nvidia/*/lib/libcudart.so.13*`
/// - `/opt/conda/lib/libcudart.so.13*`
/// - `/opt/conda/lib/python*/site-packages/nvidia/*/lib/libcudart.so.13*`
/// - `libcudart.so`
///
/// On Windows it tries, in order:
///
/// - `cudart64_13.dll`
/// - `cudart64_130.dll`
/// - `$CUDA_PATH/bin/x64/cudart64_13*.dll`
/// - `$CUDA_PATH/bin/cudart64_13*.dll`
/// - `$CUDA_HOME/bin/x64/cudart64_13*.dll`
/// - `$CUDA_HOME/bin/cudart64_13*.dll`
/// - `$VIRTUAL_ENV/Lib/site-packages/nvidia/*/bin/x86_64/cudart64_13*.dll`
/// - `$VIRTUAL_ENV/Lib/site-packages/nvidia/*/bin/cudart64_13*.dll`
/// - `$CONDA_PREFIX/Library/bin/x64/cudart64_13*.dll`
/// - `$CONDA_PREFIX/Library/bin/cudart64_13*.dll`
/// - `$CONDA_PREFIX/Lib/site-packages/nvidia/*/bin/x86_64/cudart64_13*.dll`
/// - `$CONDA_PREFIX/Lib/site-packages/nvidia/*/bin/cudart64_13*.dll`
/// - `$APPDATA/Python/Python*/site-packages/nvidia/*/bin/x86_64/cudart64_13*.dll`
/// - `$APPDATA/Python/Python*/site-packages/nvidia/*/bin/cudart64_13*.dll`
/// - `$LOCALAPPDATA/Programs/Python/Python*/Lib/site-packages/nvidia/*/bin/x86_64/cudart64_13*.dll`
/// - `$LOCALAPPDATA/Programs/Python/Python*/Lib/site-packages/nvidia/*/bin/cudart64_13*.dll`
/// - `$ProgramFiles/Python*/Lib/site-packages/nvidia/*/bin/x86_64/cudart64_13*.dll`
/// - `$ProgramFiles/Python*/Lib/site-packages/nvidia/*/bin/cudart64_13*.dll`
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
/// If the file does not load, is of another major version, or another is loaded already.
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
/// - [`Array`], by [`free_array()`].
/// - [`DevicePtr`], by [`free()`].
///   This does not wait for work that uses memory from a pool, so all such work must have finished. Nothing may use the memory during the call or after it, in this process or in one that imported it.
/// - [`Event`], by [`event_destroy()`].
/// - [`ExecutionContext`], by [`execution_ctx_destroy()`].
///   The context must come from `green_ctx_create`, so it must not be a device's primary one. Nothing may use it during the call or after it.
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
/// - [`Library`], by [`library_unload()`].
///   The library must not be one that the runtime loaded for itself. Nothing may use it, or its kernels and variables, during the call or after it.
/// - [`LogsCallbackHandle`], by [`logs_unregister_callback()`].
/// - [`MemPool`], by [`mem_pool_destroy()`].
/// - [`MipmappedArray`], by [`free_mipmapped_array()`].
/// - [`Stream`], by [`stream_destroy()`].
///   `stream` must not be null or another default stream. Nothing may use the handle during the call or after it.
/// - [`SurfaceObject`], by [`destroy_surface_object()`].
/// - [`TextureObject`], by [`destroy_texture_object()`].
pub type Owned<H> = crate::Owned<H, Api>;

impl crate::Destroy<Api> for Array {
    type Error = FreeArrayError;
    #[inline]
    unsafe fn destroy(self) -> Result<(), FreeArrayError> {
        unsafe { free_array(self) }
    }
}

impl crate::Destroy<Api> for DevicePtr {
    type Error = FreeError;
    #[inline]
    unsafe fn destroy(self) -> Result<(), FreeError> {
        unsafe { free(self) }
    }
}

impl crate::Destroy<Api> for Event {
    type Error = EventDestroyError;
    #[inline]
    unsafe fn destroy(self) -> Result<(), EventDestroyError> {
        unsafe { event_destroy(self) }
    }
}

impl crate::Destroy<Api> for ExecutionContext {
    type Error = ExecutionCtxDestroyError;
    #[inline]
    unsafe fn destroy(self) -> Result<(), ExecutionCtxDestroyError> {
        unsafe { execution_ctx_destroy(self) }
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

impl crate::Destroy<Api> for Library {
    type Error = LibraryUnloadError;
    #[inline]
    unsafe fn destroy(self) -> Result<(), LibraryUnloadError> {
        unsafe { library_unload(self) }
    }
}

impl crate::Destroy<Api> for LogsCallbackHandle {
    type Error = LogsUnregisterCallbackError;
    #[inline]
    unsafe fn destroy(self) -> Result<(), LogsUnregisterCallbackError> {
        unsafe { logs_unregister_callback(self) }
    }
}

impl crate::Destroy<Api> for MemPool {
    type Error = MemPoolDestroyError;
    #[inline]
    unsafe fn destroy(self) -> Result<(), MemPoolDestroyError> {
        unsafe { mem_pool_destroy(self) }
    }
}

impl crate::Destroy<Api> for MipmappedArray {
    type Error = FreeMipmappedArrayError;
    #[inline]
    unsafe fn destroy(self) -> Result<(), FreeMipmappedArrayError> {
        unsafe { free_mipmapped_array(self) }
    }
}

impl crate::Destroy<Api> for Stream {
    type Error = StreamDestroyError;
    #[inline]
    unsafe fn destroy(self) -> Result<(), StreamDestroyError> {
        unsafe { stream_destroy(self) }
    }
}

impl crate::Destroy<Api> for SurfaceObject {
    type Error = DestroySurfaceObjectError;
    #[inline]
    unsafe fn destroy(self) -> Result<(), DestroySurfaceObjectError> {
        unsafe { destroy_surface_object(self) }
    }
}

impl crate::Destroy<Api> for TextureObject {
    type Error = DestroyTextureObjectError;
    #[inline]
    unsafe fn destroy(self) -> Result<(), DestroyTextureObjectError> {
        unsafe { destroy_texture_object(self) }
    }
}
