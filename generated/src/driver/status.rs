// Written by doxybind. Do not edit: change the configuration and generate it again.

//! The status codes, and the error that every function's error converts into.

use super::*;

/// The failure of any function in this module. Each function's own error converts into it with `?`.
pub type Error = crate::ApiError<Status>;

/// The result of a driver call: success, or what went wrong. A call may report a fault of earlier
/// asynchronous work, and some errors leave CUDA unusable until the process restarts.
///
/// What a function reports. A value that has no constant here is kept as it is.
#[doc(alias("CUresult", "cudaError_enum"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct Status(u32);
impl Status {
    /// The call worked. From a query of a stream or an event, it also means that the work is done.
    ///
    /// `CUDA_SUCCESS` in C.
    #[doc(alias = "CUDA_SUCCESS")]
    pub const SUCCESS: Self = Self(0);
    /// An argument is out of range or otherwise unacceptable.
    ///
    /// `CUDA_ERROR_INVALID_VALUE` in C.
    #[doc(alias = "CUDA_ERROR_INVALID_VALUE")]
    pub const INVALID_VALUE: Self = Self(1);
    /// There was too little memory, or too little of some other resource.
    ///
    /// `CUDA_ERROR_OUT_OF_MEMORY` in C.
    #[doc(alias = "CUDA_ERROR_OUT_OF_MEMORY")]
    pub const OUT_OF_MEMORY: Self = Self(2);
    /// [`init()`] has not been called, or it failed.
    ///
    /// `CUDA_ERROR_NOT_INITIALIZED` in C.
    #[doc(alias = "CUDA_ERROR_NOT_INITIALIZED")]
    pub const NOT_INITIALIZED: Self = Self(3);
    /// The driver is shutting down.
    ///
    /// `CUDA_ERROR_DEINITIALIZED` in C.
    #[doc(alias = "CUDA_ERROR_DEINITIALIZED")]
    pub const DEINITIALIZED: Self = Self(4);
    /// Profiling is not set up for this run, perhaps because an external profiler is attached.
    ///
    /// `CUDA_ERROR_PROFILER_DISABLED` in C.
    #[doc(alias = "CUDA_ERROR_PROFILER_DISABLED")]
    pub const PROFILER_DISABLED: Self = Self(5);
    /// The profiler was not initialised. This code is deprecated.
    ///
    /// `CUDA_ERROR_PROFILER_NOT_INITIALIZED` in C.
    /// Only old drivers have its cause.
    ///
    /// **Deprecated.**
    #[doc(alias = "CUDA_ERROR_PROFILER_NOT_INITIALIZED")]
    pub const PROFILER_NOT_INITIALIZED: Self = Self(6);
    /// The profiler was already running. This code is deprecated.
    ///
    /// `CUDA_ERROR_PROFILER_ALREADY_STARTED` in C.
    /// Only old drivers have its cause.
    ///
    /// **Deprecated.**
    #[doc(alias = "CUDA_ERROR_PROFILER_ALREADY_STARTED")]
    pub const PROFILER_ALREADY_STARTED: Self = Self(7);
    /// The profiler had already stopped. This code is deprecated.
    ///
    /// `CUDA_ERROR_PROFILER_ALREADY_STOPPED` in C.
    /// Only old drivers have its cause.
    ///
    /// **Deprecated.**
    #[doc(alias = "CUDA_ERROR_PROFILER_ALREADY_STOPPED")]
    pub const PROFILER_ALREADY_STOPPED: Self = Self(8);
    /// The program loaded a stub in place of the real driver library. Check the library search path.
    ///
    /// `CUDA_ERROR_STUB_LIBRARY` in C.
    #[doc(alias = "CUDA_ERROR_STUB_LIBRARY")]
    pub const STUB_LIBRARY: Self = Self(34);
    /// The installed driver is too old for this call. Update it.
    ///
    /// `CUDA_ERROR_CALL_REQUIRES_NEWER_DRIVER` in C.
    /// A function that the driver lacks gives `Unavailable` instead.
    #[doc(alias = "CUDA_ERROR_CALL_REQUIRES_NEWER_DRIVER")]
    pub const CALL_REQUIRES_NEWER_DRIVER: Self = Self(36);
    /// The device cannot be used right now, often because its compute mode is exclusive or
    /// prohibited.
    ///
    /// `CUDA_ERROR_DEVICE_UNAVAILABLE` in C.
    #[doc(alias = "CUDA_ERROR_DEVICE_UNAVAILABLE")]
    pub const DEVICE_UNAVAILABLE: Self = Self(46);
    /// The hardware has no room for another multicast binding.
    ///
    /// `CUDA_ERROR_MULTICAST_RESOURCE_FULL` in C.
    #[doc(alias = "CUDA_ERROR_MULTICAST_RESOURCE_FULL")]
    pub const MULTICAST_RESOURCE_FULL: Self = Self(47);
    /// The driver found no GPU that can run CUDA.
    ///
    /// `CUDA_ERROR_NO_DEVICE` in C.
    #[doc(alias = "CUDA_ERROR_NO_DEVICE")]
    pub const NO_DEVICE: Self = Self(100);
    /// No device has that ordinal, or the request does not suit that device.
    ///
    /// `CUDA_ERROR_INVALID_DEVICE` in C.
    #[doc(alias = "CUDA_ERROR_INVALID_DEVICE")]
    pub const INVALID_DEVICE: Self = Self(101);
    /// The device lacks its GRID licence.
    ///
    /// `CUDA_ERROR_DEVICE_NOT_LICENSED` in C.
    #[doc(alias = "CUDA_ERROR_DEVICE_NOT_LICENSED")]
    pub const DEVICE_NOT_LICENSED: Self = Self(102);
    /// The device code or module is not valid.
    ///
    /// `CUDA_ERROR_INVALID_IMAGE` in C.
    #[doc(alias = "CUDA_ERROR_INVALID_IMAGE")]
    pub const INVALID_IMAGE: Self = Self(200);
    /// Usually, the thread has no current context. Otherwise the context given is destroyed, is from
    /// another API version, or is a green one that did not go through [`ctx_from_green_ctx()`].
    ///
    /// `CUDA_ERROR_INVALID_CONTEXT` in C.
    #[doc(alias = "CUDA_ERROR_INVALID_CONTEXT")]
    pub const INVALID_CONTEXT: Self = Self(201);
    /// The context was current already. This code is deprecated.
    ///
    /// `CUDA_ERROR_CONTEXT_ALREADY_CURRENT` in C.
    /// Only old drivers have its cause.
    ///
    /// **Deprecated.**
    #[doc(alias = "CUDA_ERROR_CONTEXT_ALREADY_CURRENT")]
    pub const CONTEXT_ALREADY_CURRENT: Self = Self(202);
    /// Something could not be mapped or registered.
    ///
    /// `CUDA_ERROR_MAP_FAILED` in C.
    #[doc(alias = "CUDA_ERROR_MAP_FAILED")]
    pub const MAP_FAILED: Self = Self(205);
    /// Something could not be unmapped or unregistered.
    ///
    /// `CUDA_ERROR_UNMAP_FAILED` in C.
    #[doc(alias = "CUDA_ERROR_UNMAP_FAILED")]
    pub const UNMAP_FAILED: Self = Self(206);
    /// The array must be unmapped before it can be destroyed.
    ///
    /// `CUDA_ERROR_ARRAY_IS_MAPPED` in C.
    #[doc(alias = "CUDA_ERROR_ARRAY_IS_MAPPED")]
    pub const ARRAY_IS_MAPPED: Self = Self(207);
    /// The resource was mapped earlier and still is.
    ///
    /// `CUDA_ERROR_ALREADY_MAPPED` in C.
    #[doc(alias = "CUDA_ERROR_ALREADY_MAPPED")]
    pub const ALREADY_MAPPED: Self = Self(208);
    /// The code has no version that runs on this GPU. Build it for the GPU's architecture.
    ///
    /// `CUDA_ERROR_NO_BINARY_FOR_GPU` in C.
    #[doc(alias = "CUDA_ERROR_NO_BINARY_FOR_GPU")]
    pub const NO_BINARY_FOR_GPU: Self = Self(209);
    /// The resource was acquired earlier.
    ///
    /// `CUDA_ERROR_ALREADY_ACQUIRED` in C.
    /// No page says which call gives it, and none has been seen to.
    #[doc(alias = "CUDA_ERROR_ALREADY_ACQUIRED")]
    pub const ALREADY_ACQUIRED: Self = Self(210);
    /// The resource has to be mapped first.
    ///
    /// `CUDA_ERROR_NOT_MAPPED` in C.
    #[doc(alias = "CUDA_ERROR_NOT_MAPPED")]
    pub const NOT_MAPPED: Self = Self(211);
    /// The resource is mapped, but cannot be used as an array.
    ///
    /// `CUDA_ERROR_NOT_MAPPED_AS_ARRAY` in C.
    #[doc(alias = "CUDA_ERROR_NOT_MAPPED_AS_ARRAY")]
    pub const NOT_MAPPED_AS_ARRAY: Self = Self(212);
    /// The resource is mapped, but cannot be used through a pointer.
    ///
    /// `CUDA_ERROR_NOT_MAPPED_AS_POINTER` in C.
    #[doc(alias = "CUDA_ERROR_NOT_MAPPED_AS_POINTER")]
    pub const NOT_MAPPED_AS_POINTER: Self = Self(213);
    /// The GPU met a memory error that ECC could not repair.
    ///
    /// `CUDA_ERROR_ECC_UNCORRECTABLE` in C.
    #[doc(alias = "CUDA_ERROR_ECC_UNCORRECTABLE")]
    pub const ECC_UNCORRECTABLE: Self = Self(214);
    /// The device does not have that [`Limit`].
    ///
    /// `CUDA_ERROR_UNSUPPORTED_LIMIT` in C.
    #[doc(alias = "CUDA_ERROR_UNSUPPORTED_LIMIT")]
    pub const UNSUPPORTED_LIMIT: Self = Self(215);
    /// The context allows one thread at a time, and a thread already has it.
    ///
    /// `CUDA_ERROR_CONTEXT_ALREADY_IN_USE` in C.
    /// Only old drivers have its cause.
    #[doc(alias = "CUDA_ERROR_CONTEXT_ALREADY_IN_USE")]
    pub const CONTEXT_ALREADY_IN_USE: Self = Self(216);
    /// These devices cannot reach each other's memory.
    ///
    /// `CUDA_ERROR_PEER_ACCESS_UNSUPPORTED` in C.
    #[doc(alias = "CUDA_ERROR_PEER_ACCESS_UNSUPPORTED")]
    pub const PEER_ACCESS_UNSUPPORTED: Self = Self(217);
    /// The PTX did not compile. [`JitOption::ERROR_LOG_BUFFER`] collects the compiler's messages.
    ///
    /// `CUDA_ERROR_INVALID_PTX` in C.
    #[doc(alias = "CUDA_ERROR_INVALID_PTX")]
    pub const INVALID_PTX: Self = Self(218);
    /// Something is wrong with the OpenGL or DirectX context.
    ///
    /// `CUDA_ERROR_INVALID_GRAPHICS_CONTEXT` in C.
    #[doc(alias = "CUDA_ERROR_INVALID_GRAPHICS_CONTEXT")]
    pub const INVALID_GRAPHICS_CONTEXT: Self = Self(219);
    /// An NVLink connection had an error that could not be repaired.
    ///
    /// `CUDA_ERROR_NVLINK_UNCORRECTABLE` in C.
    #[doc(alias = "CUDA_ERROR_NVLINK_UNCORRECTABLE")]
    pub const NVLINK_UNCORRECTABLE: Self = Self(220);
    /// The library that compiles PTX is missing.
    ///
    /// `CUDA_ERROR_JIT_COMPILER_NOT_FOUND` in C.
    #[doc(alias = "CUDA_ERROR_JIT_COMPILER_NOT_FOUND")]
    pub const JIT_COMPILER_NOT_FOUND: Self = Self(221);
    /// The driver does not support the toolchain that made the PTX, typically because the driver is
    /// older.
    ///
    /// `CUDA_ERROR_UNSUPPORTED_PTX_VERSION` in C.
    #[doc(alias = "CUDA_ERROR_UNSUPPORTED_PTX_VERSION")]
    pub const UNSUPPORTED_PTX_VERSION: Self = Self(222);
    /// PTX had to be compiled, but JIT compilation is turned off.
    ///
    /// `CUDA_ERROR_JIT_COMPILATION_DISABLED` in C.
    #[doc(alias = "CUDA_ERROR_JIT_COMPILATION_DISABLED")]
    pub const JIT_COMPILATION_DISABLED: Self = Self(223);
    /// The device does not have that [`ExecAffinityType`].
    ///
    /// `CUDA_ERROR_UNSUPPORTED_EXEC_AFFINITY` in C.
    #[doc(alias = "CUDA_ERROR_UNSUPPORTED_EXEC_AFFINITY")]
    pub const UNSUPPORTED_EXEC_AFFINITY: Self = Self(224);
    /// The PTX calls [`runtime::device_synchronize`](crate::runtime::device_synchronize()) from
    /// device code, where that is not supported.
    ///
    /// `CUDA_ERROR_UNSUPPORTED_DEVSIDE_SYNC` in C.
    #[doc(alias = "CUDA_ERROR_UNSUPPORTED_DEVSIDE_SYNC")]
    pub const UNSUPPORTED_DEVSIDE_SYNC: Self = Self(225);
    /// The GPU contained a fault, such as a bad peer access over NVLink or a hardware error. Restart
    /// the process to use CUDA again.
    ///
    /// `CUDA_ERROR_CONTAINED` in C.
    /// It is fatal, so any later call can give it. Test for it with `is_fatal`.
    #[doc(alias = "CUDA_ERROR_CONTAINED")]
    pub const CONTAINED: Self = Self(226);
    /// The loader is too old for this fat binary.
    ///
    /// `CUDA_ERROR_INSUFFICIENT_LOADER_VERSION` in C.
    #[doc(alias = "CUDA_ERROR_INSUFFICIENT_LOADER_VERSION")]
    pub const INSUFFICIENT_LOADER_VERSION: Self = Self(227);
    /// The kernel's source is faulty, for instance it does not compile or link.
    ///
    /// `CUDA_ERROR_INVALID_SOURCE` in C.
    #[doc(alias = "CUDA_ERROR_INVALID_SOURCE")]
    pub const INVALID_SOURCE: Self = Self(300);
    /// The named file could not be found.
    ///
    /// `CUDA_ERROR_FILE_NOT_FOUND` in C.
    #[doc(alias = "CUDA_ERROR_FILE_NOT_FOUND")]
    pub const FILE_NOT_FOUND: Self = Self(301);
    /// A reference to a shared object could not be resolved.
    ///
    /// `CUDA_ERROR_SHARED_OBJECT_SYMBOL_NOT_FOUND` in C.
    #[doc(alias = "CUDA_ERROR_SHARED_OBJECT_SYMBOL_NOT_FOUND")]
    pub const SHARED_OBJECT_SYMBOL_NOT_FOUND: Self = Self(302);
    /// A shared object could not be initialised.
    ///
    /// `CUDA_ERROR_SHARED_OBJECT_INIT_FAILED` in C.
    #[doc(alias = "CUDA_ERROR_SHARED_OBJECT_INIT_FAILED")]
    pub const SHARED_OBJECT_INIT_FAILED: Self = Self(303);
    /// A call to the operating system failed.
    ///
    /// `CUDA_ERROR_OPERATING_SYSTEM` in C.
    #[doc(alias = "CUDA_ERROR_OPERATING_SYSTEM")]
    pub const OPERATING_SYSTEM: Self = Self(304);
    /// A handle, such as a stream or an event, is not valid.
    ///
    /// `CUDA_ERROR_INVALID_HANDLE` in C.
    #[doc(alias = "CUDA_ERROR_INVALID_HANDLE")]
    pub const INVALID_HANDLE: Self = Self(400);
    /// Something that the call needs is in the wrong state for it.
    ///
    /// `CUDA_ERROR_ILLEGAL_STATE` in C.
    #[doc(alias = "CUDA_ERROR_ILLEGAL_STATE")]
    pub const ILLEGAL_STATE: Self = Self(401);
    /// The answer would omit something that matters. Ask for the optional outputs too, or use a newer
    /// version of the query.
    ///
    /// `CUDA_ERROR_LOSSY_QUERY` in C.
    #[doc(alias = "CUDA_ERROR_LOSSY_QUERY")]
    pub const LOSSY_QUERY: Self = Self(402);
    /// No function, variable, texture or surface has that name.
    ///
    /// `CUDA_ERROR_NOT_FOUND` in C.
    #[doc(alias = "CUDA_ERROR_NOT_FOUND")]
    pub const NOT_FOUND: Self = Self(500);
    /// The queued work is still going on. This is a normal answer from [`stream_query()`] and
    /// [`event_query()`], not a failure.
    ///
    /// `CUDA_ERROR_NOT_READY` in C.
    #[doc(alias = "CUDA_ERROR_NOT_READY")]
    pub const NOT_READY: Self = Self(600);
    /// A kernel read or wrote an invalid address. Restart the process to use CUDA again.
    ///
    /// `CUDA_ERROR_ILLEGAL_ADDRESS` in C.
    /// It is fatal, so any later call can give it. Test for it with `is_fatal`.
    #[doc(alias = "CUDA_ERROR_ILLEGAL_ADDRESS")]
    pub const ILLEGAL_ADDRESS: Self = Self(700);
    /// The kernel could not start for lack of resources. Usually a block has too many threads for the
    /// registers it needs, or the arguments are too many or wrongly sized.
    ///
    /// `CUDA_ERROR_LAUNCH_OUT_OF_RESOURCES` in C.
    #[doc(alias = "CUDA_ERROR_LAUNCH_OUT_OF_RESOURCES")]
    pub const LAUNCH_OUT_OF_RESOURCES: Self = Self(701);
    /// A kernel overran the device's time limit; see [`DeviceAttribute::KERNEL_EXEC_TIMEOUT`].
    /// Restart the process to use CUDA again.
    ///
    /// `CUDA_ERROR_LAUNCH_TIMEOUT` in C.
    /// It is fatal, so any later call can give it. Test for it with `is_fatal`.
    #[doc(alias = "CUDA_ERROR_LAUNCH_TIMEOUT")]
    pub const LAUNCH_TIMEOUT: Self = Self(702);
    /// The kernel's texturing mode does not suit the launch.
    ///
    /// `CUDA_ERROR_LAUNCH_INCOMPATIBLE_TEXTURING` in C.
    #[doc(alias = "CUDA_ERROR_LAUNCH_INCOMPATIBLE_TEXTURING")]
    pub const LAUNCH_INCOMPATIBLE_TEXTURING: Self = Self(703);
    /// [`ctx_enable_peer_access()`] was already called for that peer.
    ///
    /// `CUDA_ERROR_PEER_ACCESS_ALREADY_ENABLED` in C.
    #[doc(alias = "CUDA_ERROR_PEER_ACCESS_ALREADY_ENABLED")]
    pub const PEER_ACCESS_ALREADY_ENABLED: Self = Self(704);
    /// Access to that peer cannot be turned off, because it is not on.
    ///
    /// `CUDA_ERROR_PEER_ACCESS_NOT_ENABLED` in C.
    #[doc(alias = "CUDA_ERROR_PEER_ACCESS_NOT_ENABLED")]
    pub const PEER_ACCESS_NOT_ENABLED: Self = Self(705);
    /// The device's primary context is already initialised.
    ///
    /// `CUDA_ERROR_PRIMARY_CONTEXT_ACTIVE` in C.
    #[doc(alias = "CUDA_ERROR_PRIMARY_CONTEXT_ACTIVE")]
    pub const PRIMARY_CONTEXT_ACTIVE: Self = Self(708);
    /// The thread's current context no longer exists, or is a primary one that is still
    /// uninitialised.
    ///
    /// `CUDA_ERROR_CONTEXT_IS_DESTROYED` in C.
    #[doc(alias = "CUDA_ERROR_CONTEXT_IS_DESTROYED")]
    pub const CONTEXT_IS_DESTROYED: Self = Self(709);
    /// An assertion failed in a kernel. The context and its allocations are lost, and it must be
    /// destroyed.
    ///
    /// `CUDA_ERROR_ASSERT` in C.
    /// It is fatal, so any later call can give it. Test for it with `is_fatal`.
    #[doc(alias = "CUDA_ERROR_ASSERT")]
    pub const ASSERT: Self = Self(710);
    /// One of the devices has no hardware capacity left for another peer.
    ///
    /// `CUDA_ERROR_TOO_MANY_PEERS` in C.
    #[doc(alias = "CUDA_ERROR_TOO_MANY_PEERS")]
    pub const TOO_MANY_PEERS: Self = Self(711);
    /// [`mem_host_register()`] was already called for that range.
    ///
    /// `CUDA_ERROR_HOST_MEMORY_ALREADY_REGISTERED` in C.
    #[doc(alias = "CUDA_ERROR_HOST_MEMORY_ALREADY_REGISTERED")]
    pub const HOST_MEMORY_ALREADY_REGISTERED: Self = Self(712);
    /// The pointer given to [`mem_host_unregister()`] is not that of a registered range.
    ///
    /// `CUDA_ERROR_HOST_MEMORY_NOT_REGISTERED` in C.
    #[doc(alias = "CUDA_ERROR_HOST_MEMORY_NOT_REGISTERED")]
    pub const HOST_MEMORY_NOT_REGISTERED: Self = Self(713);
    /// A kernel overflowed or corrupted its stack. Restart the process to use CUDA again.
    ///
    /// `CUDA_ERROR_HARDWARE_STACK_ERROR` in C.
    /// It is fatal, so any later call can give it. Test for it with `is_fatal`.
    #[doc(alias = "CUDA_ERROR_HARDWARE_STACK_ERROR")]
    pub const HARDWARE_STACK_ERROR: Self = Self(714);
    /// A kernel ran an invalid instruction. Restart the process to use CUDA again.
    ///
    /// `CUDA_ERROR_ILLEGAL_INSTRUCTION` in C.
    /// It is fatal, so any later call can give it. Test for it with `is_fatal`.
    #[doc(alias = "CUDA_ERROR_ILLEGAL_INSTRUCTION")]
    pub const ILLEGAL_INSTRUCTION: Self = Self(715);
    /// A kernel read or wrote a misaligned address. Restart the process to use CUDA again.
    ///
    /// `CUDA_ERROR_MISALIGNED_ADDRESS` in C.
    /// It is fatal, so any later call can give it. Test for it with `is_fatal`.
    #[doc(alias = "CUDA_ERROR_MISALIGNED_ADDRESS")]
    pub const MISALIGNED_ADDRESS: Self = Self(716);
    /// A kernel gave an instruction an address in the wrong space (global, shared or local). Restart
    /// the process to use CUDA again.
    ///
    /// `CUDA_ERROR_INVALID_ADDRESS_SPACE` in C.
    /// It is fatal, so any later call can give it. Test for it with `is_fatal`.
    #[doc(alias = "CUDA_ERROR_INVALID_ADDRESS_SPACE")]
    pub const INVALID_ADDRESS_SPACE: Self = Self(717);
    /// A kernel's program counter wrapped round. Restart the process to use CUDA again.
    ///
    /// `CUDA_ERROR_INVALID_PC` in C.
    /// It is fatal, so any later call can give it. Test for it with `is_fatal`.
    #[doc(alias = "CUDA_ERROR_INVALID_PC")]
    pub const INVALID_PC: Self = Self(718);
    /// A kernel crashed, often on a bad pointer or an overrun of shared memory. Restart the process
    /// to use CUDA again.
    ///
    /// `CUDA_ERROR_LAUNCH_FAILED` in C.
    /// It is fatal, so any later call can give it. Test for it with `is_fatal`.
    #[doc(alias = "CUDA_ERROR_LAUNCH_FAILED")]
    pub const LAUNCH_FAILED: Self = Self(719);
    /// A cooperative grid has more blocks than can be resident at once. The limit is the result of
    /// [`occupancy_max_active_blocks_per_multiprocessor()`] for each multiprocessor.
    ///
    /// `CUDA_ERROR_COOPERATIVE_LAUNCH_TOO_LARGE` in C.
    #[doc(alias = "CUDA_ERROR_COOPERATIVE_LAUNCH_TOO_LARGE")]
    pub const COOPERATIVE_LAUNCH_TOO_LARGE: Self = Self(720);
    /// A kernel exited without freeing all of its tensor memory. Restart the process to use CUDA
    /// again.
    ///
    /// `CUDA_ERROR_TENSOR_MEMORY_LEAK` in C.
    /// It is fatal, so any later call can give it. Test for it with `is_fatal`.
    #[doc(alias = "CUDA_ERROR_TENSOR_MEMORY_LEAK")]
    pub const TENSOR_MEMORY_LEAK: Self = Self(721);
    /// The operation is not allowed here.
    ///
    /// `CUDA_ERROR_NOT_PERMITTED` in C.
    #[doc(alias = "CUDA_ERROR_NOT_PERMITTED")]
    pub const NOT_PERMITTED: Self = Self(800);
    /// This system or device cannot do the operation.
    ///
    /// `CUDA_ERROR_NOT_SUPPORTED` in C.
    #[doc(alias = "CUDA_ERROR_NOT_SUPPORTED")]
    pub const NOT_SUPPORTED: Self = Self(801);
    /// The system cannot take CUDA work yet. Check its configuration, and that the driver's daemons
    /// are running.
    ///
    /// `CUDA_ERROR_SYSTEM_NOT_READY` in C.
    #[doc(alias = "CUDA_ERROR_SYSTEM_NOT_READY")]
    pub const SYSTEM_NOT_READY: Self = Self(802);
    /// The CUDA driver and the display driver are of versions that do not go together.
    ///
    /// `CUDA_ERROR_SYSTEM_DRIVER_MISMATCH` in C.
    #[doc(alias = "CUDA_ERROR_SYSTEM_DRIVER_MISMATCH")]
    pub const SYSTEM_DRIVER_MISMATCH: Self = Self(803);
    /// Forward compatibility is in use, but a visible GPU does not support it. Hide such GPUs with
    /// the environment variable CUDA_VISIBLE_DEVICES.
    ///
    /// `CUDA_ERROR_COMPAT_NOT_SUPPORTED_ON_DEVICE` in C.
    #[doc(alias = "CUDA_ERROR_COMPAT_NOT_SUPPORTED_ON_DEVICE")]
    pub const COMPAT_NOT_SUPPORTED_ON_DEVICE: Self = Self(804);
    /// The Multi-Process Service (MPS) daemon or server could not be reached.
    ///
    /// `CUDA_ERROR_MPS_CONNECTION_FAILED` in C.
    #[doc(alias = "CUDA_ERROR_MPS_CONNECTION_FAILED")]
    pub const MPS_CONNECTION_FAILED: Self = Self(805);
    /// A remote call between this process and the MPS server failed.
    ///
    /// `CUDA_ERROR_MPS_RPC_FAILURE` in C.
    #[doc(alias = "CUDA_ERROR_MPS_RPC_FAILURE")]
    pub const MPS_RPC_FAILURE: Self = Self(806);
    /// The MPS server takes no new clients for now, perhaps while it recovers from a fault.
    ///
    /// `CUDA_ERROR_MPS_SERVER_NOT_READY` in C.
    #[doc(alias = "CUDA_ERROR_MPS_SERVER_NOT_READY")]
    pub const MPS_SERVER_NOT_READY: Self = Self(807);
    /// The hardware has no room for another MPS client.
    ///
    /// `CUDA_ERROR_MPS_MAX_CLIENTS_REACHED` in C.
    #[doc(alias = "CUDA_ERROR_MPS_MAX_CLIENTS_REACHED")]
    pub const MPS_MAX_CLIENTS_REACHED: Self = Self(808);
    /// The hardware has no room for more connections to the device.
    ///
    /// `CUDA_ERROR_MPS_MAX_CONNECTIONS_REACHED` in C.
    #[doc(alias = "CUDA_ERROR_MPS_MAX_CONNECTIONS_REACHED")]
    pub const MPS_MAX_CONNECTIONS_REACHED: Self = Self(809);
    /// The MPS server ended this client. Restart the process to use CUDA again.
    ///
    /// `CUDA_ERROR_MPS_CLIENT_TERMINATED` in C.
    /// It is fatal, so any later call can give it. Test for it with `is_fatal`.
    #[doc(alias = "CUDA_ERROR_MPS_CLIENT_TERMINATED")]
    pub const MPS_CLIENT_TERMINATED: Self = Self(810);
    /// The module needs dynamic parallelism, which this set-up (MPS, for one) does not offer.
    ///
    /// `CUDA_ERROR_CDP_NOT_SUPPORTED` in C.
    #[doc(alias = "CUDA_ERROR_CDP_NOT_SUPPORTED")]
    pub const CDP_NOT_SUPPORTED: Self = Self(811);
    /// The module mixes versions of dynamic parallelism that cannot work together.
    ///
    /// `CUDA_ERROR_CDP_VERSION_MISMATCH` in C.
    #[doc(alias = "CUDA_ERROR_CDP_VERSION_MISMATCH")]
    pub const CDP_VERSION_MISMATCH: Self = Self(812);
    /// The call is not allowed during stream capture.
    ///
    /// `CUDA_ERROR_STREAM_CAPTURE_UNSUPPORTED` in C.
    #[doc(alias = "CUDA_ERROR_STREAM_CAPTURE_UNSUPPORTED")]
    pub const STREAM_CAPTURE_UNSUPPORTED: Self = Self(900);
    /// An earlier error spoiled the stream's capture.
    ///
    /// `CUDA_ERROR_STREAM_CAPTURE_INVALIDATED` in C.
    #[doc(alias = "CUDA_ERROR_STREAM_CAPTURE_INVALIDATED")]
    pub const STREAM_CAPTURE_INVALIDATED: Self = Self(901);
    /// The call would have joined two separate captures.
    ///
    /// `CUDA_ERROR_STREAM_CAPTURE_MERGE` in C.
    #[doc(alias = "CUDA_ERROR_STREAM_CAPTURE_MERGE")]
    pub const STREAM_CAPTURE_MERGE: Self = Self(902);
    /// The capture did not begin on this stream.
    ///
    /// `CUDA_ERROR_STREAM_CAPTURE_UNMATCHED` in C.
    #[doc(alias = "CUDA_ERROR_STREAM_CAPTURE_UNMATCHED")]
    pub const STREAM_CAPTURE_UNMATCHED: Self = Self(903);
    /// The capture forked into another stream, which never rejoined the first.
    ///
    /// `CUDA_ERROR_STREAM_CAPTURE_UNJOINED` in C.
    #[doc(alias = "CUDA_ERROR_STREAM_CAPTURE_UNJOINED")]
    pub const STREAM_CAPTURE_UNJOINED: Self = Self(904);
    /// The call would have made a dependency between captured work and work outside the capture.
    ///
    /// `CUDA_ERROR_STREAM_CAPTURE_ISOLATION` in C.
    #[doc(alias = "CUDA_ERROR_STREAM_CAPTURE_ISOLATION")]
    pub const STREAM_CAPTURE_ISOLATION: Self = Self(905);
    /// The legacy default stream would have depended implicitly on work that is being captured.
    ///
    /// `CUDA_ERROR_STREAM_CAPTURE_IMPLICIT` in C.
    #[doc(alias = "CUDA_ERROR_STREAM_CAPTURE_IMPLICIT")]
    pub const STREAM_CAPTURE_IMPLICIT: Self = Self(906);
    /// The event's latest record was captured, so it cannot be used this way.
    ///
    /// `CUDA_ERROR_CAPTURED_EVENT` in C.
    #[doc(alias = "CUDA_ERROR_CAPTURED_EVENT")]
    pub const CAPTURED_EVENT: Self = Self(907);
    /// The thread that began a capture must also end it, unless the mode is
    /// [`StreamCaptureMode::RELAXED`].
    ///
    /// `CUDA_ERROR_STREAM_CAPTURE_WRONG_THREAD` in C.
    #[doc(alias = "CUDA_ERROR_STREAM_CAPTURE_WRONG_THREAD")]
    pub const STREAM_CAPTURE_WRONG_THREAD: Self = Self(908);
    /// A wait ran out of time.
    ///
    /// `CUDA_ERROR_TIMEOUT` in C.
    #[doc(alias = "CUDA_ERROR_TIMEOUT")]
    pub const TIMEOUT: Self = Self(909);
    /// The changes go beyond what an executable graph can take as an update. Instantiate the graph
    /// afresh.
    ///
    /// `CUDA_ERROR_GRAPH_EXEC_UPDATE_FAILURE` in C.
    #[doc(alias = "CUDA_ERROR_GRAPH_EXEC_UPDATE_FAILURE")]
    pub const GRAPH_EXEC_UPDATE_FAILURE: Self = Self(910);
    /// A device other than the GPU failed. If it did so asynchronously, while CUDA waited for its
    /// signal, restart the process to use CUDA again.
    ///
    /// `CUDA_ERROR_EXTERNAL_DEVICE` in C.
    /// It is fatal, so any later call can give it. Test for it with `is_fatal`.
    #[doc(alias = "CUDA_ERROR_EXTERNAL_DEVICE")]
    pub const EXTERNAL_DEVICE: Self = Self(911);
    /// The launch's cluster settings are wrong.
    ///
    /// `CUDA_ERROR_INVALID_CLUSTER_SIZE` in C.
    #[doc(alias = "CUDA_ERROR_INVALID_CLUSTER_SIZE")]
    pub const INVALID_CLUSTER_SIZE: Self = Self(912);
    /// The call needs a kernel that is already loaded. Load it with [`func_load()`].
    ///
    /// `CUDA_ERROR_FUNCTION_NOT_LOADED` in C.
    #[doc(alias = "CUDA_ERROR_FUNCTION_NOT_LOADED")]
    pub const FUNCTION_NOT_LOADED: Self = Self(913);
    /// A resource is of the wrong kind for the call.
    ///
    /// `CUDA_ERROR_INVALID_RESOURCE_TYPE` in C.
    #[doc(alias = "CUDA_ERROR_INVALID_RESOURCE_TYPE")]
    pub const INVALID_RESOURCE_TYPE: Self = Self(914);
    /// The resources given are too few for the request, or do not suit it.
    ///
    /// `CUDA_ERROR_INVALID_RESOURCE_CONFIGURATION` in C.
    #[doc(alias = "CUDA_ERROR_INVALID_RESOURCE_CONFIGURATION")]
    pub const INVALID_RESOURCE_CONFIGURATION: Self = Self(915);
    /// A key rotation went wrong.
    ///
    /// `CUDA_ERROR_KEY_ROTATION` in C.
    /// It comes from confidential computing, and nothing ties it to particular calls.
    #[doc(alias = "CUDA_ERROR_KEY_ROTATION")]
    pub const KEY_ROTATION: Self = Self(916);
    /// The stream is detached, for instance because its green context was destroyed.
    ///
    /// `CUDA_ERROR_STREAM_DETACHED` in C.
    #[doc(alias = "CUDA_ERROR_STREAM_DETACHED")]
    pub const STREAM_DETACHED: Self = Self(917);
    /// Recapturing a graph failed and was stopped. Destroy the graph, whose state is now undefined.
    ///
    /// `CUDA_ERROR_GRAPH_RECAPTURE_FAILURE` in C.
    #[doc(alias = "CUDA_ERROR_GRAPH_RECAPTURE_FAILURE")]
    pub const GRAPH_RECAPTURE_FAILURE: Self = Self(918);
    /// The GPU fabric did not come up in time. Try again later; the environment variable
    /// CUDA_FABRIC_INIT_TIMEOUT_MS sets the wait at start-up.
    ///
    /// `CUDA_ERROR_FABRIC_NOT_READY` in C.
    #[doc(alias = "CUDA_ERROR_FABRIC_NOT_READY")]
    pub const FABRIC_NOT_READY: Self = Self(919);
    /// The driver failed internally, for no known reason.
    ///
    /// `CUDA_ERROR_UNKNOWN` in C.
    #[doc(alias = "CUDA_ERROR_UNKNOWN")]
    pub const UNKNOWN: Self = Self(999);
}
newtype!(Status, u32);

impl Status {
    /// Every code that has a name.
    pub const KNOWN: &'static [Self] = &[
        Self::SUCCESS,
        Self::INVALID_VALUE,
        Self::OUT_OF_MEMORY,
        Self::NOT_INITIALIZED,
        Self::DEINITIALIZED,
        Self::PROFILER_DISABLED,
        Self::PROFILER_NOT_INITIALIZED,
        Self::PROFILER_ALREADY_STARTED,
        Self::PROFILER_ALREADY_STOPPED,
        Self::STUB_LIBRARY,
        Self::CALL_REQUIRES_NEWER_DRIVER,
        Self::DEVICE_UNAVAILABLE,
        Self::MULTICAST_RESOURCE_FULL,
        Self::NO_DEVICE,
        Self::INVALID_DEVICE,
        Self::DEVICE_NOT_LICENSED,
        Self::INVALID_IMAGE,
        Self::INVALID_CONTEXT,
        Self::CONTEXT_ALREADY_CURRENT,
        Self::MAP_FAILED,
        Self::UNMAP_FAILED,
        Self::ARRAY_IS_MAPPED,
        Self::ALREADY_MAPPED,
        Self::NO_BINARY_FOR_GPU,
        Self::ALREADY_ACQUIRED,
        Self::NOT_MAPPED,
        Self::NOT_MAPPED_AS_ARRAY,
        Self::NOT_MAPPED_AS_POINTER,
        Self::ECC_UNCORRECTABLE,
        Self::UNSUPPORTED_LIMIT,
        Self::CONTEXT_ALREADY_IN_USE,
        Self::PEER_ACCESS_UNSUPPORTED,
        Self::INVALID_PTX,
        Self::INVALID_GRAPHICS_CONTEXT,
        Self::NVLINK_UNCORRECTABLE,
        Self::JIT_COMPILER_NOT_FOUND,
        Self::UNSUPPORTED_PTX_VERSION,
        Self::JIT_COMPILATION_DISABLED,
        Self::UNSUPPORTED_EXEC_AFFINITY,
        Self::UNSUPPORTED_DEVSIDE_SYNC,
        Self::CONTAINED,
        Self::INSUFFICIENT_LOADER_VERSION,
        Self::INVALID_SOURCE,
        Self::FILE_NOT_FOUND,
        Self::SHARED_OBJECT_SYMBOL_NOT_FOUND,
        Self::SHARED_OBJECT_INIT_FAILED,
        Self::OPERATING_SYSTEM,
        Self::INVALID_HANDLE,
        Self::ILLEGAL_STATE,
        Self::LOSSY_QUERY,
        Self::NOT_FOUND,
        Self::NOT_READY,
        Self::ILLEGAL_ADDRESS,
        Self::LAUNCH_OUT_OF_RESOURCES,
        Self::LAUNCH_TIMEOUT,
        Self::LAUNCH_INCOMPATIBLE_TEXTURING,
        Self::PEER_ACCESS_ALREADY_ENABLED,
        Self::PEER_ACCESS_NOT_ENABLED,
        Self::PRIMARY_CONTEXT_ACTIVE,
        Self::CONTEXT_IS_DESTROYED,
        Self::ASSERT,
        Self::TOO_MANY_PEERS,
        Self::HOST_MEMORY_ALREADY_REGISTERED,
        Self::HOST_MEMORY_NOT_REGISTERED,
        Self::HARDWARE_STACK_ERROR,
        Self::ILLEGAL_INSTRUCTION,
        Self::MISALIGNED_ADDRESS,
        Self::INVALID_ADDRESS_SPACE,
        Self::INVALID_PC,
        Self::LAUNCH_FAILED,
        Self::COOPERATIVE_LAUNCH_TOO_LARGE,
        Self::TENSOR_MEMORY_LEAK,
        Self::NOT_PERMITTED,
        Self::NOT_SUPPORTED,
        Self::SYSTEM_NOT_READY,
        Self::SYSTEM_DRIVER_MISMATCH,
        Self::COMPAT_NOT_SUPPORTED_ON_DEVICE,
        Self::MPS_CONNECTION_FAILED,
        Self::MPS_RPC_FAILURE,
        Self::MPS_SERVER_NOT_READY,
        Self::MPS_MAX_CLIENTS_REACHED,
        Self::MPS_MAX_CONNECTIONS_REACHED,
        Self::MPS_CLIENT_TERMINATED,
        Self::CDP_NOT_SUPPORTED,
        Self::CDP_VERSION_MISMATCH,
        Self::STREAM_CAPTURE_UNSUPPORTED,
        Self::STREAM_CAPTURE_INVALIDATED,
        Self::STREAM_CAPTURE_MERGE,
        Self::STREAM_CAPTURE_UNMATCHED,
        Self::STREAM_CAPTURE_UNJOINED,
        Self::STREAM_CAPTURE_ISOLATION,
        Self::STREAM_CAPTURE_IMPLICIT,
        Self::CAPTURED_EVENT,
        Self::STREAM_CAPTURE_WRONG_THREAD,
        Self::TIMEOUT,
        Self::GRAPH_EXEC_UPDATE_FAILURE,
        Self::EXTERNAL_DEVICE,
        Self::INVALID_CLUSTER_SIZE,
        Self::FUNCTION_NOT_LOADED,
        Self::INVALID_RESOURCE_TYPE,
        Self::INVALID_RESOURCE_CONFIGURATION,
        Self::KEY_ROTATION,
        Self::STREAM_DETACHED,
        Self::GRAPH_RECAPTURE_FAILURE,
        Self::FABRIC_NOT_READY,
        Self::UNKNOWN,
    ];
    /// Its name in C. The library is not called.
    pub fn name(self) -> Option<&'static str> {
        crate::support::status::name_of(
            self,
            Self::KNOWN,
            stringify!(
                CUDA_SUCCESS CUDA_ERROR_INVALID_VALUE CUDA_ERROR_OUT_OF_MEMORY
                CUDA_ERROR_NOT_INITIALIZED CUDA_ERROR_DEINITIALIZED
                CUDA_ERROR_PROFILER_DISABLED CUDA_ERROR_PROFILER_NOT_INITIALIZED
                CUDA_ERROR_PROFILER_ALREADY_STARTED CUDA_ERROR_PROFILER_ALREADY_STOPPED
                CUDA_ERROR_STUB_LIBRARY CUDA_ERROR_CALL_REQUIRES_NEWER_DRIVER
                CUDA_ERROR_DEVICE_UNAVAILABLE CUDA_ERROR_MULTICAST_RESOURCE_FULL
                CUDA_ERROR_NO_DEVICE CUDA_ERROR_INVALID_DEVICE
                CUDA_ERROR_DEVICE_NOT_LICENSED CUDA_ERROR_INVALID_IMAGE
                CUDA_ERROR_INVALID_CONTEXT CUDA_ERROR_CONTEXT_ALREADY_CURRENT
                CUDA_ERROR_MAP_FAILED CUDA_ERROR_UNMAP_FAILED CUDA_ERROR_ARRAY_IS_MAPPED
                CUDA_ERROR_ALREADY_MAPPED CUDA_ERROR_NO_BINARY_FOR_GPU
                CUDA_ERROR_ALREADY_ACQUIRED CUDA_ERROR_NOT_MAPPED
                CUDA_ERROR_NOT_MAPPED_AS_ARRAY CUDA_ERROR_NOT_MAPPED_AS_POINTER
                CUDA_ERROR_ECC_UNCORRECTABLE CUDA_ERROR_UNSUPPORTED_LIMIT
                CUDA_ERROR_CONTEXT_ALREADY_IN_USE CUDA_ERROR_PEER_ACCESS_UNSUPPORTED
                CUDA_ERROR_INVALID_PTX CUDA_ERROR_INVALID_GRAPHICS_CONTEXT
                CUDA_ERROR_NVLINK_UNCORRECTABLE CUDA_ERROR_JIT_COMPILER_NOT_FOUND
                CUDA_ERROR_UNSUPPORTED_PTX_VERSION CUDA_ERROR_JIT_COMPILATION_DISABLED
                CUDA_ERROR_UNSUPPORTED_EXEC_AFFINITY CUDA_ERROR_UNSUPPORTED_DEVSIDE_SYNC
                CUDA_ERROR_CONTAINED CUDA_ERROR_INSUFFICIENT_LOADER_VERSION
                CUDA_ERROR_INVALID_SOURCE CUDA_ERROR_FILE_NOT_FOUND
                CUDA_ERROR_SHARED_OBJECT_SYMBOL_NOT_FOUND
                CUDA_ERROR_SHARED_OBJECT_INIT_FAILED CUDA_ERROR_OPERATING_SYSTEM
                CUDA_ERROR_INVALID_HANDLE CUDA_ERROR_ILLEGAL_STATE CUDA_ERROR_LOSSY_QUERY
                CUDA_ERROR_NOT_FOUND CUDA_ERROR_NOT_READY CUDA_ERROR_ILLEGAL_ADDRESS
                CUDA_ERROR_LAUNCH_OUT_OF_RESOURCES CUDA_ERROR_LAUNCH_TIMEOUT
                CUDA_ERROR_LAUNCH_INCOMPATIBLE_TEXTURING
                CUDA_ERROR_PEER_ACCESS_ALREADY_ENABLED CUDA_ERROR_PEER_ACCESS_NOT_ENABLED
                CUDA_ERROR_PRIMARY_CONTEXT_ACTIVE CUDA_ERROR_CONTEXT_IS_DESTROYED
                CUDA_ERROR_ASSERT CUDA_ERROR_TOO_MANY_PEERS
                CUDA_ERROR_HOST_MEMORY_ALREADY_REGISTERED
                CUDA_ERROR_HOST_MEMORY_NOT_REGISTERED CUDA_ERROR_HARDWARE_STACK_ERROR
                CUDA_ERROR_ILLEGAL_INSTRUCTION CUDA_ERROR_MISALIGNED_ADDRESS
                CUDA_ERROR_INVALID_ADDRESS_SPACE CUDA_ERROR_INVALID_PC
                CUDA_ERROR_LAUNCH_FAILED CUDA_ERROR_COOPERATIVE_LAUNCH_TOO_LARGE
                CUDA_ERROR_TENSOR_MEMORY_LEAK CUDA_ERROR_NOT_PERMITTED
                CUDA_ERROR_NOT_SUPPORTED CUDA_ERROR_SYSTEM_NOT_READY
                CUDA_ERROR_SYSTEM_DRIVER_MISMATCH
                CUDA_ERROR_COMPAT_NOT_SUPPORTED_ON_DEVICE
                CUDA_ERROR_MPS_CONNECTION_FAILED CUDA_ERROR_MPS_RPC_FAILURE
                CUDA_ERROR_MPS_SERVER_NOT_READY CUDA_ERROR_MPS_MAX_CLIENTS_REACHED
                CUDA_ERROR_MPS_MAX_CONNECTIONS_REACHED CUDA_ERROR_MPS_CLIENT_TERMINATED
                CUDA_ERROR_CDP_NOT_SUPPORTED CUDA_ERROR_CDP_VERSION_MISMATCH
                CUDA_ERROR_STREAM_CAPTURE_UNSUPPORTED
                CUDA_ERROR_STREAM_CAPTURE_INVALIDATED CUDA_ERROR_STREAM_CAPTURE_MERGE
                CUDA_ERROR_STREAM_CAPTURE_UNMATCHED CUDA_ERROR_STREAM_CAPTURE_UNJOINED
                CUDA_ERROR_STREAM_CAPTURE_ISOLATION CUDA_ERROR_STREAM_CAPTURE_IMPLICIT
                CUDA_ERROR_CAPTURED_EVENT CUDA_ERROR_STREAM_CAPTURE_WRONG_THREAD
                CUDA_ERROR_TIMEOUT CUDA_ERROR_GRAPH_EXEC_UPDATE_FAILURE
                CUDA_ERROR_EXTERNAL_DEVICE CUDA_ERROR_INVALID_CLUSTER_SIZE
                CUDA_ERROR_FUNCTION_NOT_LOADED CUDA_ERROR_INVALID_RESOURCE_TYPE
                CUDA_ERROR_INVALID_RESOURCE_CONFIGURATION CUDA_ERROR_KEY_ROTATION
                CUDA_ERROR_STREAM_DETACHED CUDA_ERROR_GRAPH_RECAPTURE_FAILURE
                CUDA_ERROR_FABRIC_NOT_READY CUDA_ERROR_UNKNOWN
            ),
        )
    }
    fn constant_name(self) -> Option<&'static str> {
        crate::support::status::name_of(
            self,
            Self::KNOWN,
            stringify!(
                SUCCESS INVALID_VALUE OUT_OF_MEMORY NOT_INITIALIZED DEINITIALIZED
                PROFILER_DISABLED PROFILER_NOT_INITIALIZED PROFILER_ALREADY_STARTED
                PROFILER_ALREADY_STOPPED STUB_LIBRARY CALL_REQUIRES_NEWER_DRIVER
                DEVICE_UNAVAILABLE MULTICAST_RESOURCE_FULL NO_DEVICE INVALID_DEVICE
                DEVICE_NOT_LICENSED INVALID_IMAGE INVALID_CONTEXT CONTEXT_ALREADY_CURRENT
                MAP_FAILED UNMAP_FAILED ARRAY_IS_MAPPED ALREADY_MAPPED NO_BINARY_FOR_GPU
                ALREADY_ACQUIRED NOT_MAPPED NOT_MAPPED_AS_ARRAY NOT_MAPPED_AS_POINTER
                ECC_UNCORRECTABLE UNSUPPORTED_LIMIT CONTEXT_ALREADY_IN_USE
                PEER_ACCESS_UNSUPPORTED INVALID_PTX INVALID_GRAPHICS_CONTEXT
                NVLINK_UNCORRECTABLE JIT_COMPILER_NOT_FOUND UNSUPPORTED_PTX_VERSION
                JIT_COMPILATION_DISABLED UNSUPPORTED_EXEC_AFFINITY
                UNSUPPORTED_DEVSIDE_SYNC CONTAINED INSUFFICIENT_LOADER_VERSION
                INVALID_SOURCE FILE_NOT_FOUND SHARED_OBJECT_SYMBOL_NOT_FOUND
                SHARED_OBJECT_INIT_FAILED OPERATING_SYSTEM INVALID_HANDLE ILLEGAL_STATE
                LOSSY_QUERY NOT_FOUND NOT_READY ILLEGAL_ADDRESS LAUNCH_OUT_OF_RESOURCES
                LAUNCH_TIMEOUT LAUNCH_INCOMPATIBLE_TEXTURING PEER_ACCESS_ALREADY_ENABLED
                PEER_ACCESS_NOT_ENABLED PRIMARY_CONTEXT_ACTIVE CONTEXT_IS_DESTROYED
                ASSERT TOO_MANY_PEERS HOST_MEMORY_ALREADY_REGISTERED
                HOST_MEMORY_NOT_REGISTERED HARDWARE_STACK_ERROR ILLEGAL_INSTRUCTION
                MISALIGNED_ADDRESS INVALID_ADDRESS_SPACE INVALID_PC LAUNCH_FAILED
                COOPERATIVE_LAUNCH_TOO_LARGE TENSOR_MEMORY_LEAK NOT_PERMITTED
                NOT_SUPPORTED SYSTEM_NOT_READY SYSTEM_DRIVER_MISMATCH
                COMPAT_NOT_SUPPORTED_ON_DEVICE MPS_CONNECTION_FAILED MPS_RPC_FAILURE
                MPS_SERVER_NOT_READY MPS_MAX_CLIENTS_REACHED MPS_MAX_CONNECTIONS_REACHED
                MPS_CLIENT_TERMINATED CDP_NOT_SUPPORTED CDP_VERSION_MISMATCH
                STREAM_CAPTURE_UNSUPPORTED STREAM_CAPTURE_INVALIDATED
                STREAM_CAPTURE_MERGE STREAM_CAPTURE_UNMATCHED STREAM_CAPTURE_UNJOINED
                STREAM_CAPTURE_ISOLATION STREAM_CAPTURE_IMPLICIT CAPTURED_EVENT
                STREAM_CAPTURE_WRONG_THREAD TIMEOUT GRAPH_EXEC_UPDATE_FAILURE
                EXTERNAL_DEVICE INVALID_CLUSTER_SIZE FUNCTION_NOT_LOADED
                INVALID_RESOURCE_TYPE INVALID_RESOURCE_CONFIGURATION KEY_ROTATION
                STREAM_DETACHED GRAPH_RECAPTURE_FAILURE FABRIC_NOT_READY UNKNOWN
            ),
        )
    }
    /// Whether it reports success.
    #[inline]
    pub const fn is_success(self) -> bool {
        matches!(self.0, 0)
    }
    /// Whether the library's state is lost, so that later calls fail too.
    ///
    /// - [`CONTAINED`](Self::CONTAINED)
    /// - [`ILLEGAL_ADDRESS`](Self::ILLEGAL_ADDRESS)
    /// - [`LAUNCH_TIMEOUT`](Self::LAUNCH_TIMEOUT)
    /// - [`ASSERT`](Self::ASSERT)
    /// - [`HARDWARE_STACK_ERROR`](Self::HARDWARE_STACK_ERROR)
    /// - [`ILLEGAL_INSTRUCTION`](Self::ILLEGAL_INSTRUCTION)
    /// - [`MISALIGNED_ADDRESS`](Self::MISALIGNED_ADDRESS)
    /// - [`INVALID_ADDRESS_SPACE`](Self::INVALID_ADDRESS_SPACE)
    /// - [`INVALID_PC`](Self::INVALID_PC)
    /// - [`LAUNCH_FAILED`](Self::LAUNCH_FAILED)
    /// - [`TENSOR_MEMORY_LEAK`](Self::TENSOR_MEMORY_LEAK)
    /// - [`MPS_CLIENT_TERMINATED`](Self::MPS_CLIENT_TERMINATED)
    /// - [`EXTERNAL_DEVICE`](Self::EXTERNAL_DEVICE)
    #[inline]
    pub const fn is_fatal(self) -> bool {
        matches!(
            self.0, 226 | 700 | 702 | 710 | 714 | 715 | 716 | 717 | 718 | 719 | 721 | 810
            | 911
        )
    }
}

status!(
    Status, u32, invalid = 1, too_small = None, not_ready = Some(600), hint =
    "the context is lost, and an earlier launch may be the cause"
);
