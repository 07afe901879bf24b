// Written by doxybind. Do not edit: change the configuration and generate it again.

//! The items of this API by topic, as its reference groups them.

use super::*;

/// Context Management
///
/// Manages contexts, which own a device's modules, streams and most allocations. Each thread has
/// a stack of contexts, and most calls act on the top one, the current context. Get a context
/// from [`device_primary_ctx_retain()`] or [`ctx_create()`], make it current with
/// [`ctx_set_current()`] or [`ctx_push_current()`], and wait for its work with
/// [`ctx_synchronize()`].
///
/// # Functions
///
/// - [`ctx_create`](crate::driver::ctx_create()): Creates a context on a device and makes it current on the calling thread.
/// - [`ctx_destroy`](crate::driver::ctx_destroy()): Destroys a context along with its modules, streams, events, arrays and allocations.
/// - [`ctx_get_api_version`](crate::driver::ctx_get_api_version()): Returns the API version of a context, which may differ from the driver's version.
/// - [`ctx_get_cache_config`](crate::driver::ctx_get_cache_config()): Returns how the current context would like to split on-chip memory between L1 and shared
///   memory.
/// - [`ctx_get_current`](crate::driver::ctx_get_current()): Returns the calling thread's current context, or a null handle if it has none.
/// - [`ctx_get_device`](crate::driver::ctx_get_device()): Returns the device that the current context runs on.
/// - [`ctx_get_device_v2`](crate::driver::ctx_get_device_v2()): Returns the device that a given context runs on, whether or not the context is current.
/// - [`ctx_get_exec_affinity`](crate::driver::ctx_get_exec_affinity()): Returns the current context's limit on an execution resource, such as its multiprocessor
///   count.
/// - [`ctx_get_flags`](crate::driver::ctx_get_flags()): Returns the current context's flags, which are those that [`ctx_create()`] takes.
/// - [`ctx_get_id`](crate::driver::ctx_get_id()): Returns a number that identifies a context and is not reused while the program runs.
/// - [`ctx_get_limit`](crate::driver::ctx_get_limit()): Returns a resource limit of the current context, such as the stack size of a GPU thread.
/// - [`ctx_get_stream_priority_range`](crate::driver::ctx_get_stream_priority_range()): Returns the range of stream priorities in the current context.
/// - [`ctx_pop_current`](crate::driver::ctx_pop_current()): Takes the current context off the calling thread's stack and returns it.
/// - [`ctx_push_current`](crate::driver::ctx_push_current()): Makes a context current by putting it on top of the calling thread's stack.
/// - [`ctx_record_event`](crate::driver::ctx_record_event()): Records in an event all the work submitted so far to the event's context.
/// - [`ctx_reset_persisting_l2_cache`](crate::driver::ctx_reset_persisting_l2_cache()): Turns every persisting L2 cache line back into a normal one, by the time the call returns.
/// - [`ctx_set_cache_config`](crate::driver::ctx_set_cache_config()): Sets how the current context would like to split on-chip memory between L1 and shared memory.
/// - [`ctx_set_current`](crate::driver::ctx_set_current()): Makes a context current on the calling thread, replacing the top of the thread's stack.
/// - [`ctx_set_flags`](crate::driver::ctx_set_flags()): Replaces all of the current context's flags.
/// - [`ctx_set_limit`](crate::driver::ctx_set_limit()): Changes a resource limit of the current context, such as the stack or heap size for kernels.
/// - [`ctx_synchronize`](crate::driver::ctx_synchronize()): Waits until all work submitted to the current context has finished, and reports any failure in
///   it.
/// - [`ctx_synchronize_v2`](crate::driver::ctx_synchronize_v2()): Waits until all work submitted to a given context has finished, and reports any failure in it.
/// - [`ctx_wait_event`](crate::driver::ctx_wait_event()): Holds back all later work in a context until an event completes, without blocking the caller.
pub mod context_management {}

/// Context Management \[DEPRECATED\]
///
/// # Functions
///
/// [`ctx_attach`](crate::driver::ctx_attach()), [`ctx_detach`](crate::driver::ctx_detach()),
/// [`ctx_get_shared_mem_config`](crate::driver::ctx_get_shared_mem_config()),
/// [`ctx_set_shared_mem_config`](crate::driver::ctx_set_shared_mem_config())
pub mod context_management_deprecated {}

/// Coredump Attributes Control API
///
/// Controls when GPU core dumps are written, where they go and what they hold.
/// [`coredump_set_attribute_global()`] configures the whole process and
/// [`coredump_set_attribute()`] the current context; core dump environment variables set before
/// CUDA starts win over both. [`coredump_register_start_callback()`] and
/// [`coredump_register_complete_callback()`] run your code around a dump.
///
/// # Functions
///
/// - [`coredump_deregister_complete_callback`](crate::driver::coredump_deregister_complete_callback()): Removes a callback added by [`coredump_register_complete_callback()`].
/// - [`coredump_deregister_start_callback`](crate::driver::coredump_deregister_start_callback()): Removes a callback added by [`coredump_register_start_callback()`].
/// - [`coredump_get_attribute`](crate::driver::coredump_get_attribute()): Reads one of the current context's core dump settings.
/// - [`coredump_get_attribute_global`](crate::driver::coredump_get_attribute_global()): Reads a core dump setting that applies to the whole process.
/// - [`coredump_register_complete_callback`](crate::driver::coredump_register_complete_callback()): Adds a callback that runs once a GPU core dump is on disk.
/// - [`coredump_register_start_callback`](crate::driver::coredump_register_start_callback()): Adds a callback that runs when a GPU core dump starts, before it gathers any data.
/// - [`coredump_set_attribute`](crate::driver::coredump_set_attribute()): Changes one of the current context's core dump settings.
/// - [`coredump_set_attribute_global`](crate::driver::coredump_set_attribute_global()): Changes a core dump setting for the whole process.
///
/// # Types
///
/// - [`CoredumpCallbackHandle`](type@super::CoredumpCallbackHandle): A handle to a registered core dump callback, which you need in order to deregister it.
/// - [`CoredumpGenerationFlags`](type@super::CoredumpGenerationFlags): Flags that choose what goes into a GPU core dump, set through
///   [`CoredumpSettings::GENERATION_FLAGS`].
/// - [`CoredumpSettings`](type@super::CoredumpSettings): A setting that controls GPU core dumps, for one context or for the whole process.
/// - [`CoredumpStatusCallback`](type@super::CoredumpStatusCallback): A callback that runs at the start or the end of a GPU core dump.
pub mod coredump_attributes_control_api {}

/// CUDA Checkpointing
///
/// Saves and restores the GPU state of a process, on Linux only. Pair it with a CPU checkpointing
/// tool to save a whole process, or use it alone to lend the GPU to other programs for a while.
/// Suspend with [`checkpoint_process_lock()`] and then [`checkpoint_process_checkpoint()`];
/// resume with [`checkpoint_process_restore()`] and then [`checkpoint_process_unlock()`].
///
/// # Functions
///
/// - [`checkpoint_operation_complete`](crate::driver::checkpoint_operation_complete()): Finishes a checkpoint or restore that uses custom storage.
/// - [`checkpoint_process_checkpoint`](crate::driver::checkpoint_process_checkpoint()): Saves the GPU memory of a locked process, by default to host memory, and releases its hold on
///   the GPU.
/// - [`checkpoint_process_get_restore_thread_id`](crate::driver::checkpoint_process_get_restore_thread_id()): Returns the ID of the thread that CUDA uses to restore a given process.
/// - [`checkpoint_process_get_state`](crate::driver::checkpoint_process_get_state()): Returns where a process stands in the checkpoint cycle, such as running, locked or
///   checkpointed.
/// - [`checkpoint_process_lock`](crate::driver::checkpoint_process_lock()): Locks a running process so that its further CUDA calls block, ready for a checkpoint.
/// - [`checkpoint_process_restore`](crate::driver::checkpoint_process_restore()): Puts a checkpointed process's memory back on the GPU, leaving the process locked.
/// - [`checkpoint_process_unlock`](crate::driver::checkpoint_process_unlock()): Returns a locked process to the running state, so that its CUDA calls go ahead again.
pub mod cuda_checkpointing {}

/// Data types used by CUDA driver
///
/// # Types
///
/// - [`AccessPolicyWindow`](type@super::AccessPolicyWindow): A range of memory and a hint on how long its data should stay in the cache.
/// - [`AccessProperty`](type@super::AccessProperty): A hint on how long accessed data should stay in the cache, for a [`AccessPolicyWindow`].
/// - [`AddressMode`](type@super::AddressMode): How a texture fetch treats coordinates that lie outside the texture.
/// - [`Array`](type@super::Array): A handle to a CUDA array, the storage that textures and surfaces use.
/// - [`Array3dDescriptor`](type@super::Array3dDescriptor): The shape and element format of a 1D, 2D, 3D, layered or cubemap CUDA array.
/// - [`ArrayCubemapFace`](type@super::ArrayCubemapFace): One of the six faces of a cubemap, numbered as its layers are.
/// - [`ArrayDescriptor`](type@super::ArrayDescriptor): The shape and element format of a 1D or 2D CUDA array.
/// - [`ArrayFormat`](type@super::ArrayFormat): The format of the elements of a CUDA array.
/// - [`ArrayMapInfo`](type@super::ArrayMapInfo): One step of [`mem_map_array_async`](crate::driver::mem_map_array_async()): mapping memory to
///   part of a sparse array, or unmapping it.
/// - [`ArrayMemoryRequirements`](type@super::ArrayMemoryRequirements): The size and alignment of the memory that is needed to back a CUDA array.
/// - [`ArraySparseProperties`](type@super::ArraySparseProperties): The tile size and mip tail layout of a sparse array.
/// - [`ArraySparseSubresourceType`](type@super::ArraySparseSubresourceType): The kind of region of a sparse array that is mapped or unmapped.
/// - [`AsyncCallback`](type@super::AsyncCallback): A callback that receives a device's notifications, set with
///   [`device_register_async_notification()`].
/// - [`AsyncCallbackHandle`](type@super::AsyncCallbackHandle): A handle to a registered notification callback.
/// - [`AsyncNotificationInfo`](type@super::AsyncNotificationInfo): A notification that the driver hands to a [`AsyncCallback`].
/// - [`AsyncNotificationType`](type@super::AsyncNotificationType): The reason for a notification to a [`AsyncCallback`].
/// - [`AtomicOperation`](type@super::AtomicOperation): An atomic operation whose native support over a link can be queried.
/// - [`AtomicOperationCapability`](type@super::AtomicOperationCapability): The forms of an atomic operation that a link supports natively, as bits of a mask.
/// - [`BatchMemOpNodeParams`](type@super::BatchMemOpNodeParams): The settings of a graph node that runs a batch of stream memory operations, in the older form.
/// - [`BatchMemOpNodeParamsV2`](type@super::BatchMemOpNodeParamsV2): The settings of a graph node that runs a batch of stream memory operations, for
///   [`graph_add_node()`].
/// - [`CheckpointCheckpointArgs`](type@super::CheckpointCheckpointArgs): Options for [`checkpoint_process_checkpoint()`].
/// - [`CheckpointCustomStorageInfo`](type@super::CheckpointCustomStorageInfo): The mapped GPU memory to copy during a checkpoint or restore that uses your own storage.
/// - [`CheckpointCustomStoragePerDeviceData`](type@super::CheckpointCustomStoragePerDeviceData): One GPU's mapped memory in a checkpoint or restore that uses your own storage.
/// - [`CheckpointGpuPair`](type@super::CheckpointGpuPair): A rule that moves one GPU's checkpointed state to another GPU on restore.
/// - [`CheckpointLockArgs`](type@super::CheckpointLockArgs): Options for [`checkpoint_process_lock()`].
/// - [`CheckpointOperationHandle`](type@super::CheckpointOperationHandle): A handle to an unfinished checkpoint or restore that uses your own storage.
/// - [`CheckpointRestoreArgs`](type@super::CheckpointRestoreArgs): Options for [`checkpoint_process_restore()`].
/// - [`CheckpointUnlockArgs`](type@super::CheckpointUnlockArgs): Options for [`checkpoint_process_unlock()`].
/// - [`ChildGraphNodeParams`](type@super::ChildGraphNodeParams): The settings of a graph node that runs another graph.
/// - [`CigDataType`](type@super::CigDataType): The kind of graphics object that is shared with a CUDA in Graphics (CIG) context.
/// - [`ClContextFlags`](type@super::ClContextFlags): The default way for a thread to wait in an NVCL context: spinning, yielding, blocking or
///   automatic.
/// - [`ClEventFlags`](type@super::ClEventFlags): The default way for a thread to wait on an NVCL event: spinning, yielding, blocking or
///   automatic.
/// - [`ClusterSchedulingPolicy`](type@super::ClusterSchedulingPolicy): How the blocks of a thread block cluster are placed on multiprocessors.
/// - [`ComputeMode`](type@super::ComputeMode): A device's rule on who may create contexts on it.
/// - [`ConditionalNodeParams`](type@super::ConditionalNodeParams): The settings of a graph node that branches or loops on a condition value.
/// - [`Context`](type@super::Context): A handle to a context, which holds a program's allocations, modules and streams on one device.
/// - [`CtxCigParam`](type@super::CtxCigParam): The graphics object that a new CUDA in Graphics (CIG) context shares.
/// - [`CtxCreateParams`](type@super::CtxCreateParams): Options for [`ctx_create`](crate::driver::ctx_create()): either execution limits or CUDA in
///   Graphics (CIG) sharing, never both.
/// - [`CtxFlags`](type@super::CtxFlags): Options for a context, chiefly how a host thread waits for the GPU.
/// - [`DevProp`](type@super::DevProp): A legacy record of a device's basic limits.
/// - [`Device`](type@super::Device): A handle to one GPU.
/// - [`DeviceAttribute`](type@super::DeviceAttribute): A limit, feature or other property of a device, which [`device_get_attribute()`] reads as an
///   integer.
/// - [`DeviceNumaConfig`](type@super::DeviceNumaConfig): Whether a GPU counts as a NUMA node of its own.
/// - [`DeviceP2pAttribute`](type@super::DeviceP2pAttribute): A property of the link from one device to another, read with [`device_get_p2p_attribute()`].
/// - [`DriverProcAddressFlags`](type@super::DriverProcAddressFlags): Which default-stream variant of a function [`get_proc_address()`] looks for.
/// - [`DriverProcAddressQueryResult`](type@super::DriverProcAddressQueryResult): The outcome of a lookup by [`get_proc_address()`].
/// - [`EglColorFormat`](type@super::EglColorFormat): The pixel format and plane layout of an EGL frame.
/// - [`EglFrame`](type@super::EglFrame): One EGL frame of up to three planes, held as CUDA arrays or as pitched memory.
/// - [`EglFrameType`](type@super::EglFrameType): Whether an EGL frame's planes are CUDA arrays or pointers to pitched memory.
/// - [`EglResourceLocationFlags`](type@super::EglResourceLocationFlags): A hint on where EGL frames should live while CUDA uses them.
/// - [`EventFlags`](type@super::EventFlags): Options for [`event_create()`].
/// - [`EventRecordFlags`](type@super::EventRecordFlags): Options for [`event_record_with_flags()`].
/// - [`EventRecordNodeParams`](type@super::EventRecordNodeParams): The settings of a graph node that records an event when it runs.
/// - [`EventSchedFlags`](type@super::EventSchedFlags): The default way for a thread to wait on an event: spinning, yielding, blocking or automatic.
/// - [`EventWaitFlags`](type@super::EventWaitFlags): Options for [`stream_wait_event()`].
/// - [`EventWaitNodeParams`](type@super::EventWaitNodeParams): The settings of a graph node that waits for an event.
/// - [`ExecAffinityParam`](type@super::ExecAffinityParam): One limit on the execution resources that a context may use.
/// - [`ExecAffinitySmCount`](type@super::ExecAffinitySmCount): A cap on the multiprocessors that a context may use.
/// - [`ExecAffinityType`](type@super::ExecAffinityType): The kind of execution resource on which a context is limited.
/// - [`ExtSemSignalNodeParams`](type@super::ExtSemSignalNodeParams): The settings of a graph node that signals external semaphores.
/// - [`ExtSemSignalNodeParamsV2`](type@super::ExtSemSignalNodeParamsV2): The settings of a graph node that signals external semaphores, with a context, for
///   [`graph_add_node()`].
/// - [`ExtSemWaitNodeParams`](type@super::ExtSemWaitNodeParams): The settings of a graph node that waits for external semaphores.
/// - [`ExtSemWaitNodeParamsV2`](type@super::ExtSemWaitNodeParamsV2): The settings of a graph node that waits for external semaphores, with a context, for
///   [`graph_add_node()`].
/// - [`Extent3d`](type@super::Extent3d): The size of a 3D region, in elements.
/// - [`ExternalMemory`](type@super::ExternalMemory): A handle to memory that another API allocated and [`import_external_memory()`] brought into
///   CUDA.
/// - [`ExternalMemoryBufferDesc`](type@super::ExternalMemoryBufferDesc): The range of imported memory that [`external_memory_get_mapped_buffer()`] maps.
/// - [`ExternalMemoryHandleDesc`](type@super::ExternalMemoryHandleDesc): A description of another API's memory, for [`import_external_memory()`].
/// - [`ExternalMemoryHandleType`](type@super::ExternalMemoryHandleType): The kind of handle through which another API's memory is imported.
/// - [`ExternalMemoryMipmappedArrayDesc`](type@super::ExternalMemoryMipmappedArrayDesc): The place and layout of a mipmapped array within imported memory.
/// - [`ExternalSemaphore`](type@super::ExternalSemaphore): A handle to another API's synchronisation object, brought into CUDA by
///   [`import_external_semaphore()`].
/// - [`ExternalSemaphoreHandleDesc`](type@super::ExternalSemaphoreHandleDesc): A description of another API's synchronisation object, for [`import_external_semaphore()`].
/// - [`ExternalSemaphoreHandleType`](type@super::ExternalSemaphoreHandleType): The kind of handle through which another API's semaphore, fence or keyed mutex is imported.
/// - [`ExternalSemaphoreSignalParams`](type@super::ExternalSemaphoreSignalParams): The details of signalling one external semaphore.
/// - [`ExternalSemaphoreWaitParams`](type@super::ExternalSemaphoreWaitParams): The details of waiting for one external semaphore.
/// - [`FabricCpyBatchNodeParams`](type@super::FabricCpyBatchNodeParams): The settings of a graph node that runs a batch of fabric copies.
/// - [`FilterMode`](type@super::FilterMode): How a texture is sampled between its elements.
/// - [`FlushGpuDirectRdmaWritesOptions`](type@super::FlushGpuDirectRdmaWritesOptions): The ways in which a device can flush GPUDirect RDMA writes, as bits of a mask.
/// - [`FlushGpuDirectRdmaWritesScope`](type@super::FlushGpuDirectRdmaWritesScope): Who must be able to see remote writes before [`flush_gpu_direct_rdma_writes()`] returns.
/// - [`FlushGpuDirectRdmaWritesTarget`](type@super::FlushGpuDirectRdmaWritesTarget): Whose incoming writes [`flush_gpu_direct_rdma_writes()`] flushes.
/// - [`FuncCache`](type@super::FuncCache): A preference for how on-chip memory is divided between the L1 cache and shared memory.
/// - [`FunctionAttribute`](type@super::FunctionAttribute): A property or setting of a kernel.
/// - [`GpuDirectRdmaWritesOrdering`](type@super::GpuDirectRdmaWritesOrdering): Who can rely on the order of GPUDirect RDMA writes to a device without a flush.
/// - [`GraphChildGraphNodeOwnership`](type@super::GraphChildGraphNodeOwnership): Whether a child graph is copied into its parent or handed over to it.
/// - [`GraphConditionalHandle`](type@super::GraphConditionalHandle): A handle to the value that steers a conditional graph node, from
///   [`graph_conditional_handle_create()`].
/// - [`GraphConditionalNodeType`](type@super::GraphConditionalNodeType): The kind of control flow that a conditional graph node provides.
/// - [`GraphDebugDotFlags`](type@super::GraphDebugDotFlags): The extra details that [`graph_debug_dot_print()`] writes, mostly the settings of each kind of
///   node.
/// - [`GraphDependencyType`](type@super::GraphDependencyType): The kind of dependency that a graph edge stands for.
/// - [`GraphEdgeData`](type@super::GraphEdgeData): The details of a dependency between two graph nodes.
/// - [`GraphExecUpdateResult`](type@super::GraphExecUpdateResult): The outcome of [`graph_exec_update()`], with the reason if it failed.
/// - [`GraphExecUpdateResultInfo`](type@super::GraphExecUpdateResultInfo): A report from [`graph_exec_update()`] on why an update failed, and at which node.
/// - [`GraphInstantiateFlags`](type@super::GraphInstantiateFlags): Options for turning a graph into an executable one.
/// - [`GraphInstantiateParams`](type@super::GraphInstantiateParams): The options for [`graph_instantiate_with_params()`], and the place where it reports the
///   outcome.
/// - [`GraphInstantiateResult`](type@super::GraphInstantiateResult): The outcome of instantiating a graph, with the reason if it failed.
/// - [`GraphMemAttribute`](type@super::GraphMemAttribute): A counter of the memory that graphs allocate on a device, read with
///   [`device_get_graph_mem_attribute()`].
/// - [`GraphNodeParams`](type@super::GraphNodeParams): The type and settings of a graph node of any kind, for [`graph_add_node()`].
/// - [`GraphNodeType`](type@super::GraphNodeType): The kind of work that a graph node does.
/// - [`GraphicsMapResourceFlags`](type@super::GraphicsMapResourceFlags): How CUDA will use a graphics resource while it is mapped.
/// - [`GraphicsRegisterFlags`](type@super::GraphicsRegisterFlags): How CUDA will use a graphics resource, as declared when it is registered.
/// - [`GraphicsResource`](type@super::GraphicsResource): A handle to a graphics API's buffer or image that is registered with CUDA.
/// - [`GreenCtx`](type@super::GreenCtx): A handle to a green context, a lightweight context that uses only part of a device's
///   resources.
/// - [`HostFn`](type@super::HostFn): A host function that CUDA calls with your data pointer, for instance from a stream or a graph.
/// - [`HostNodeParams`](type@super::HostNodeParams): The settings of a graph node that calls a host function.
/// - [`HostNodeParamsV2`](type@super::HostNodeParamsV2): The settings of a graph node that calls a host function, with a wait mode and a context.
/// - [`HostTaskSyncMode`](type@super::HostTaskSyncMode): How the thread that runs host functions waits for the next one to be due.
/// - [`IpcEventHandle`](type@super::IpcEventHandle): A token that lets another process use an event.
/// - [`IpcMemFlags`](type@super::IpcMemFlags): Options for [`ipc_open_mem_handle()`].
/// - [`IpcMemHandle`](type@super::IpcMemHandle): A token that lets another process use a device allocation.
/// - [`JitCacheMode`](type@super::JitCacheMode): Whether JIT-compiled code uses the L1 cache, as the `-dlcm` compiler flag controls.
/// - [`JitFallback`](type@super::JitFallback): What to load when no cubin matches the GPU exactly.
/// - [`JitInputType`](type@super::JitInputType): The format of a piece of device code that is given to the linker.
/// - [`JitOption`](type@super::JitOption): An option for the driver's just-in-time compiler and linker.
/// - [`JitTarget`](type@super::JitTarget): The compute capability for which the JIT compiler builds code.
/// - [`KernelNodeParams`](type@super::KernelNodeParams): The settings of a graph node that launches a kernel, for [`graph_add_kernel_node()`] and its
///   relatives.
/// - [`KernelNodeParamsV1`](type@super::KernelNodeParamsV1): The oldest form of a kernel node's settings, which cannot name a [`Kernel`] or a context.
/// - [`KernelNodeParamsV3`](type@super::KernelNodeParamsV3): The settings of a graph node that launches a kernel, in the form that [`graph_add_node()`]
///   takes.
/// - [`LaunchAttribute`](type@super::LaunchAttribute): One extra setting of a kernel launch, with its value, for a [`LaunchConfig`].
/// - [`LaunchAttributeId`](type@super::LaunchAttributeId): The name of an extra setting for a kernel launch, a kernel node or a stream.
/// - [`LaunchAttributePortableClusterMode`](type@super::LaunchAttributePortableClusterMode): Whether a launch may use a cluster size that other GPUs might not support.
/// - [`LaunchAttributeValue`](type@super::LaunchAttributeValue): The value of a launch attribute, in the member that its [`LaunchAttributeId`] selects.
/// - [`LaunchConfig`](type@super::LaunchConfig): The grid, block size, stream and extra attributes of a launch with [`launch_kernel_ex()`].
/// - [`LaunchMemSyncDomain`](type@super::LaunchMemSyncDomain): The memory synchronisation domain of a kernel, which keeps its barriers from waiting on
///   unrelated traffic.
/// - [`LaunchMemSyncDomainMap`](type@super::LaunchMemSyncDomainMap): The domain IDs that the default and remote memory synchronisation domains stand for.
/// - [`LaunchParams`](type@super::LaunchParams): A full description of one kernel launch: the kernel, its grid, its stream and its arguments.
/// - [`LibraryHostUniversalFunctionAndDataTable`](type@super::LibraryHostUniversalFunctionAndDataTable): A function table and a data table with their window sizes, for the library option of the same
///   name.
/// - [`LibraryOption`](type@super::LibraryOption): An option for loading a library.
/// - [`Limit`](type@super::Limit): A resource limit of a context, for [`ctx_get_limit()`] and [`ctx_set_limit()`].
/// - [`LinkState`](type@super::LinkState): A handle to a run of the JIT linker.
/// - [`MemAccessDesc`](type@super::MemAccessDesc): The access that one device or other location is to have to some memory.
/// - [`MemAccessFlags`](type@super::MemAccessFlags): The access that a location has to mapped memory: none, read-only, or read and write.
/// - [`MemAdvise`](type@super::MemAdvise): A hint for [`mem_advise()`] on how a range of managed memory will be used.
/// - [`MemAllocNodeParams`](type@super::MemAllocNodeParams): The settings of a graph node that allocates memory, for [`graph_add_mem_alloc_node()`].
/// - [`MemAllocNodeParamsV2`](type@super::MemAllocNodeParamsV2): The settings of a graph node that allocates memory, in the form that [`graph_add_node()`]
///   takes.
/// - [`MemAllocationCompType`](type@super::MemAllocationCompType): Whether an allocation asks for compressible memory.
/// - [`MemAllocationGranularityFlags`](type@super::MemAllocationGranularityFlags): Which granularity [`mem_get_allocation_granularity()`] reports: the required one or the
///   fastest one.
/// - [`MemAllocationHandleType`](type@super::MemAllocationHandleType): The kind of handle through which an allocation or a pool can be shared with other processes.
/// - [`MemAllocationProp`](type@super::MemAllocationProp): The kind, location and sharing options of physical memory from [`mem_create()`].
/// - [`MemAllocationType`](type@super::MemAllocationType): Whether memory is pinned in one place or managed.
/// - [`MemAttachFlags`](type@super::MemAttachFlags): Which streams may access a piece of managed memory.
/// - [`MemFabricHandle`](type@super::MemFabricHandle): A token that shares an allocation with other processes, even on other machines.
/// - [`MemFreeNodeParams`](type@super::MemFreeNodeParams): The settings of a graph node that frees memory.
/// - [`MemGenericAllocationHandle`](type@super::MemGenericAllocationHandle): A handle to physical memory from [`mem_create()`], or to a multicast object.
/// - [`MemHandleType`](type@super::MemHandleType): The kind of memory handle in a [`ArrayMapInfo`].
/// - [`MemLocation`](type@super::MemLocation): A place where memory can live, such as a device, the host or one of its NUMA nodes.
/// - [`MemLocationType`](type@super::MemLocationType): The kind of place that a [`MemLocation`] names.
/// - [`MemOperationType`](type@super::MemOperationType): Whether a [`ArrayMapInfo`] maps memory or unmaps it.
/// - [`MemPoolAttribute`](type@super::MemPoolAttribute): A setting, a property or a counter of a memory pool.
/// - [`MemPoolProps`](type@super::MemPoolProps): The kind, location, size limit and sharing options of a memory pool, for
///   [`mem_pool_create()`].
/// - [`MemPoolPtrExportData`](type@super::MemPoolPtrExportData): A token that shares one allocation of a shared pool with another process.
/// - [`MemRangeAttribute`](type@super::MemRangeAttribute): A property of a range of managed memory, read with [`mem_range_get_attribute()`].
/// - [`MemRangeFlags`](type@super::MemRangeFlags): Options for [`mem_get_handle_for_address_range()`].
/// - [`MemRangeHandleType`](type@super::MemRangeHandleType): The kind of handle that [`mem_get_handle_for_address_range()`] produces.
/// - [`Memcpy2d`](type@super::Memcpy2d): The source, destination and size of a 2D copy.
/// - [`Memcpy3d`](type@super::Memcpy3d): The source, destination and size of a 3D copy.
/// - [`Memcpy3dBatchOp`](type@super::Memcpy3dBatchOp): One copy in a batch for [`memcpy_3d_batch_async()`].
/// - [`Memcpy3dOperand`](type@super::Memcpy3dOperand): The source or destination of a batched 3D copy: a pointer or a CUDA array.
/// - [`Memcpy3dOperandType`](type@super::Memcpy3dOperandType): Whether one side of a batched 3D copy is a pointer or a CUDA array.
/// - [`Memcpy3dPeer`](type@super::Memcpy3dPeer): The source, destination and size of a 3D copy between two contexts, for [`memcpy_3d_peer()`].
/// - [`MemcpyAttributes`](type@super::MemcpyAttributes): The ordering and hints that apply to one or more copies in [`memcpy_batch_async()`].
/// - [`MemcpyBatchNodeParams`](type@super::MemcpyBatchNodeParams): The settings of a graph node that runs a batch of copies.
/// - [`MemcpyFlags`](type@super::MemcpyFlags): Hints for the copies in a batch.
/// - [`MemcpyNodeParams`](type@super::MemcpyNodeParams): The settings of a graph node that copies memory, for [`graph_add_node()`].
/// - [`MemcpySrcAccessOrder`](type@super::MemcpySrcAccessOrder): When a batched copy may read its source.
/// - [`MemoryType`](type@super::MemoryType): The kind of memory that a pointer or one side of a copy refers to.
/// - [`MemsetNodeParams`](type@super::MemsetNodeParams): The settings of a graph node that fills one or more rows of memory with a value.
/// - [`MemsetNodeParamsV2`](type@super::MemsetNodeParamsV2): The settings of a graph node that fills memory with a value, with a context, for
///   [`graph_add_node()`].
/// - [`MipmappedArray`](type@super::MipmappedArray): A handle to a CUDA array with several levels of detail.
/// - [`Module`](type@super::Module): A handle to device code that is loaded into one context.
/// - [`MulticastGranularityFlags`](type@super::MulticastGranularityFlags): Which granularity [`multicast_get_granularity()`] reports: the required one or the fastest
///   one.
/// - [`MulticastObjectProp`](type@super::MulticastObjectProp): The team size, capacity and sharing options of a multicast object, for [`multicast_create()`].
/// - [`OccupancyB2dSize`](type@super::OccupancyB2dSize): A callback that says how many bytes of dynamic shared memory a kernel needs for a given block
///   size.
/// - [`OccupancyFlags`](type@super::OccupancyFlags): Options for the occupancy calculations.
/// - [`Offset3d`](type@super::Offset3d): A position within a CUDA array, in elements.
/// - [`PointerAttribute`](type@super::PointerAttribute): A fact about the memory behind a pointer, read with [`pointer_get_attribute()`].
/// - [`PointerAttributeAccessFlags`](type@super::PointerAttributeAccessFlags): What the current context's device may do with some memory: nothing, read it, or read and write
///   it.
/// - [`PointerAttributeP2pTokens`](type@super::PointerAttributeP2pTokens): The GPUDirect tokens that identify an allocation to the Linux kernel's `nv-p2p.h` interface.
/// - [`ProcessState`](type@super::ProcessState): The stage of checkpointing or restoring that a CUDA process is in.
/// - [`ResourceDesc`](type@super::ResourceDesc): The memory behind a texture or surface object.
/// - [`ResourceType`](type@super::ResourceType): The kind of memory that a resource description refers to.
/// - [`ResourceViewDesc`](type@super::ResourceViewDesc): A view through which a texture sees an array in another format, or only some of its levels and
///   layers.
/// - [`ResourceViewFormat`](type@super::ResourceViewFormat): The format in which a resource view reads an array.
/// - [`SharedCarveout`](type@super::SharedCarveout): Named values for the preferred split of on-chip memory between shared memory and the L1 cache.
/// - [`SharedConfig`](type@super::SharedConfig): The width of a shared memory bank: the default, four bytes or eight bytes.
/// - [`SharedMemoryMode`](type@super::SharedMemoryMode): How far beyond the portable limit a kernel's shared memory may go.
/// - [`StreamAtomicReductionDataType`](type@super::StreamAtomicReductionDataType): The operand type of an atomic reduction in a stream: an unsigned integer of 32 or 64 bits.
/// - [`StreamAtomicReductionOpType`](type@super::StreamAtomicReductionOpType): How an atomic reduction in a stream combines its operand with memory: bitwise or, bitwise and,
///   or add.
/// - [`StreamBatchMemOpParams`](type@super::StreamBatchMemOpParams): One operation for [`stream_batch_mem_op`](crate::driver::stream_batch_mem_op()): a wait, a
///   write, a flush, a barrier or an atomic reduction.
/// - [`StreamBatchMemOpType`](type@super::StreamBatchMemOpType): The kind of one operation in [`stream_batch_mem_op()`].
/// - [`StreamCallback`](type@super::StreamCallback): A host callback for [`stream_add_callback()`].
/// - [`StreamCaptureMode`](type@super::StreamCaptureMode): How strictly stream capture bans calls that it cannot record, such as a synchronous
///   allocation.
/// - [`StreamCaptureStatus`](type@super::StreamCaptureStatus): Whether a stream's work is being captured into a graph.
/// - [`StreamCigCaptureParams`](type@super::StreamCigCaptureParams): The options for [`stream_begin_capture_to_cig()`], which records a stream's work into graphics
///   commands.
/// - [`StreamCigDataType`](type@super::StreamCigDataType): The kind of graphics command list into which a stream is captured.
/// - [`StreamCigParam`](type@super::StreamCigParam): The graphics command list or buffer that receives a stream's work in a CUDA in Graphics
///   capture.
/// - [`StreamFlags`](type@super::StreamFlags): Options for creating a stream.
/// - [`StreamMemoryBarrierFlags`](type@super::StreamMemoryBarrierFlags): The reach of a memory barrier in a stream.
/// - [`StreamUpdateCaptureDependenciesFlags`](type@super::StreamUpdateCaptureDependenciesFlags): Whether [`stream_update_capture_dependencies()`] adds to a capture's dependencies or replaces
///   them.
/// - [`StreamWaitValueFlags`](type@super::StreamWaitValueFlags): The condition that ends a stream's wait on a value in memory.
/// - [`StreamWriteValueFlags`](type@super::StreamWriteValueFlags): Options for a stream's write of a value to memory.
/// - [`SurfObject`](type@super::SurfObject): A handle through which kernels read and write a CUDA array, made by [`surf_object_create()`].
/// - [`SurfRef`](type@super::SurfRef): A handle to a surface reference, the older counterpart of [`SurfObject`].
/// - [`SynchronizationPolicy`](type@super::SynchronizationPolicy): How a host thread waits for a stream's work: spinning, yielding, blocking or automatic.
/// - [`TensorMap`](type@super::TensorMap): An opaque description of a tensor in memory, for copies by the Tensor Memory Accelerator.
/// - [`TensorMapAllocClass`](type@super::TensorMapAllocClass): How wide a window of out-of-bounds addresses a tensor map's accesses may generate.
/// - [`TensorMapDataType`](type@super::TensorMapDataType): The type of the elements of a tensor map.
/// - [`TensorMapFloatOobFill`](type@super::TensorMapFloatOobFill): The value that a tensor map gives to elements outside the tensor.
/// - [`TensorMapIm2ColWideMode`](type@super::TensorMapIm2ColWideMode): How a wide im2col tensor map decides how many elements to load along the W dimension.
/// - [`TensorMapInterleave`](type@super::TensorMapInterleave): How a tensor's channels are interleaved in memory.
/// - [`TensorMapL2Promotion`](type@super::TensorMapL2Promotion): The unit in which a tensor map's reads fill the L2 cache from DRAM.
/// - [`TensorMapSwizzle`](type@super::TensorMapSwizzle): How a tensor map shuffles data across shared memory banks, to avoid bank conflicts.
/// - [`TexObject`](type@super::TexObject): A handle through which kernels sample a texture, made by [`tex_object_create()`].
/// - [`TexRef`](type@super::TexRef): A handle to a texture reference, the older counterpart of [`TexObject`].
/// - [`TextureDesc`](type@super::TextureDesc): How a texture object is sampled: its addressing, filtering and use of mipmaps.
/// - [`UserObjectFlags`](type@super::UserObjectFlags): Options for [`user_object_create()`].
/// - [`UserObjectRetainFlags`](type@super::UserObjectRetainFlags): Options for [`graph_retain_user_object()`].
///
/// [`AccessPolicyWindowV1`](type@super::AccessPolicyWindowV1),
/// [`Array3dDescriptorV2`](type@super::Array3dDescriptorV2),
/// [`Array3dFlags`](type@super::Array3dFlags), [`ArrayDescriptorV2`](type@super::ArrayDescriptorV2),
/// [`ArrayMapInfoV1`](type@super::ArrayMapInfoV1),
/// [`ArrayMemoryRequirementsV1`](type@super::ArrayMemoryRequirementsV1),
/// [`ArraySparseFlags`](type@super::ArraySparseFlags),
/// [`ArraySparsePropertiesV1`](type@super::ArraySparsePropertiesV1),
/// [`BatchMemOpNodeParamsV1`](type@super::BatchMemOpNodeParamsV1),
/// [`CooperativeLaunchFlags`](type@super::CooperativeLaunchFlags),
/// [`DevPropV1`](type@super::DevPropV1), [`DeviceV1`](type@super::DeviceV1),
/// [`EglFrameV1`](type@super::EglFrameV1), [`ExecAffinityParamV1`](type@super::ExecAffinityParamV1),
/// [`ExecAffinitySmCountV1`](type@super::ExecAffinitySmCountV1),
/// [`ExtSemSignalNodeParamsV1`](type@super::ExtSemSignalNodeParamsV1),
/// [`ExtSemWaitNodeParamsV1`](type@super::ExtSemWaitNodeParamsV1),
/// [`Extent3dV1`](type@super::Extent3dV1),
/// [`ExternalMemoryBufferDescV1`](type@super::ExternalMemoryBufferDescV1),
/// [`ExternalMemoryFlags`](type@super::ExternalMemoryFlags),
/// [`ExternalMemoryHandleDescV1`](type@super::ExternalMemoryHandleDescV1),
/// [`ExternalMemoryMipmappedArrayDescV1`](type@super::ExternalMemoryMipmappedArrayDescV1),
/// [`ExternalSemaphoreHandleDescV1`](type@super::ExternalSemaphoreHandleDescV1),
/// [`ExternalSemaphoreSignalFlags`](type@super::ExternalSemaphoreSignalFlags),
/// [`ExternalSemaphoreSignalParamsV1`](type@super::ExternalSemaphoreSignalParamsV1),
/// [`ExternalSemaphoreWaitFlags`](type@super::ExternalSemaphoreWaitFlags),
/// [`ExternalSemaphoreWaitParamsV1`](type@super::ExternalSemaphoreWaitParamsV1),
/// [`FabricCpyBatchNodeParamsV1`](type@super::FabricCpyBatchNodeParamsV1),
/// [`GraphConditionalFlags`](type@super::GraphConditionalFlags),
/// [`GraphExecUpdateResultInfoV1`](type@super::GraphExecUpdateResultInfoV1),
/// [`HostNodeParamsV1`](type@super::HostNodeParamsV1),
/// [`IpcEventHandleV1`](type@super::IpcEventHandleV1),
/// [`IpcMemHandleV1`](type@super::IpcMemHandleV1),
/// [`KernelNodeAttrId`](type@super::KernelNodeAttrId),
/// [`KernelNodeAttrValue`](type@super::KernelNodeAttrValue),
/// [`KernelNodeAttrValueV1`](type@super::KernelNodeAttrValueV1),
/// [`KernelNodeParamsV2`](type@super::KernelNodeParamsV2),
/// [`LaunchParamsV1`](type@super::LaunchParamsV1), [`MemAccessDescV1`](type@super::MemAccessDescV1),
/// [`MemAllocNodeParamsV1`](type@super::MemAllocNodeParamsV1),
/// [`MemAllocationPropV1`](type@super::MemAllocationPropV1),
/// [`MemFabricHandleV1`](type@super::MemFabricHandleV1),
/// [`MemGenericAllocationHandleV1`](type@super::MemGenericAllocationHandleV1),
/// [`MemHostAllocFlags`](type@super::MemHostAllocFlags),
/// [`MemHostRegisterFlags`](type@super::MemHostRegisterFlags),
/// [`MemLocationV1`](type@super::MemLocationV1), [`MemPoolPropsV1`](type@super::MemPoolPropsV1),
/// [`MemPoolPtrExportDataV1`](type@super::MemPoolPtrExportDataV1),
/// [`Memcpy2dV2`](type@super::Memcpy2dV2), [`Memcpy3dBatchOpV1`](type@super::Memcpy3dBatchOpV1),
/// [`Memcpy3dOperandV1`](type@super::Memcpy3dOperandV1),
/// [`Memcpy3dPeerV1`](type@super::Memcpy3dPeerV1), [`Memcpy3dV2`](type@super::Memcpy3dV2),
/// [`MemcpyAttributesV1`](type@super::MemcpyAttributesV1),
/// [`MemcpyBatchNodeParamsV1`](type@super::MemcpyBatchNodeParamsV1),
/// [`MemsetNodeParamsV1`](type@super::MemsetNodeParamsV1),
/// [`MulticastObjectPropV1`](type@super::MulticastObjectPropV1),
/// [`NvSciSyncAttrFlags`](type@super::NvSciSyncAttrFlags), [`Offset3dV1`](type@super::Offset3dV1),
/// [`PointerAttributeP2pTokensV1`](type@super::PointerAttributeP2pTokensV1),
/// [`ResourceDescV1`](type@super::ResourceDescV1),
/// [`ResourceViewDescV1`](type@super::ResourceViewDescV1),
/// [`StreamAttrId`](type@super::StreamAttrId), [`StreamAttrValue`](type@super::StreamAttrValue),
/// [`StreamAttrValueV1`](type@super::StreamAttrValueV1),
/// [`StreamBatchMemOpParamsV1`](type@super::StreamBatchMemOpParamsV1),
/// [`SurfObjectV1`](type@super::SurfObjectV1), [`TexObjectV1`](type@super::TexObjectV1),
/// [`TexRefArrayFlags`](type@super::TexRefArrayFlags), [`TextureDescV1`](type@super::TextureDescV1),
/// [`TextureFlags`](type@super::TextureFlags)
pub mod data_types_used_by_cuda_driver {}

/// Device Management
///
/// Finds the GPUs and reports what they can do. After [`init()`], count them with
/// [`device_get_count()`] and get a handle to one with [`device_get()`]. Then ask about it with
/// [`device_get_name()`], [`device_total_mem()`] and [`device_get_attribute()`].
///
/// # Functions
///
/// - [`device_get`](crate::driver::device_get()): Returns the device with a given index.
/// - [`device_get_attribute`](crate::driver::device_get_attribute()): Returns one limit, capability or other property of a device, as an integer.
/// - [`device_get_count`](crate::driver::device_get_count()): Returns how many devices are available to run CUDA work, which may be 0.
/// - [`device_get_default_mem_pool`](crate::driver::device_get_default_mem_pool()): Returns a device's default memory pool, which draws on that device's own memory.
/// - [`device_get_exec_affinity_support`](crate::driver::device_get_exec_affinity_support()): Returns whether a device lets a context be limited in a given way, such as by multiprocessor
///   count.
/// - [`device_get_host_atomic_capabilities`](crate::driver::device_get_host_atomic_capabilities()): Reports how far the link between a device and the host natively supports given atomic
///   operations.
/// - [`device_get_luid`](crate::driver::device_get_luid()): Returns a device's LUID and node mask, by which to find the same GPU in a graphics API.
/// - [`device_get_mem_pool`](crate::driver::device_get_mem_pool()): Returns a device's current memory pool: the default one unless [`device_set_mem_pool()`] chose
///   another.
/// - [`device_get_name`](crate::driver::device_get_name()): Returns the name of a device, as ASCII text.
/// - [`device_get_nvsci_sync_attributes`](crate::driver::device_get_nvsci_sync_attributes()): Fills an NvSciSync attribute list with what a device supports, for creating a matching sync
///   object.
/// - [`device_get_texture_1d_linear_max_width`](crate::driver::device_get_texture_1d_linear_max_width()): Returns how wide a 1D texture over linear memory can be on a device, for a given element
///   format.
/// - [`device_get_uuid`](crate::driver::device_get_uuid()): Returns a device's 16-byte UUID.
/// - [`device_set_mem_pool`](crate::driver::device_set_mem_pool()): Chooses the pool that [`mem_alloc_async()`] draws on for a device's streams.
/// - [`device_total_mem`](crate::driver::device_total_mem()): Returns how much memory a device has in all.
/// - [`flush_gpu_direct_rdma_writes`](crate::driver::flush_gpu_direct_rdma_writes()): Waits until GPUDirect RDMA writes to a context can be seen within a given scope.
pub mod device_management {}

/// Device Management \[DEPRECATED\]
///
/// # Functions
///
/// [`device_compute_capability`](crate::driver::device_compute_capability()),
/// [`device_get_properties`](crate::driver::device_get_properties())
pub mod device_management_deprecated {}

/// Driver Entry Point Access
///
/// Looks up driver functions by name while the program runs. [`get_proc_address()`] returns the
/// variant of a function that matches a given CUDA version.
///
/// # Functions
///
/// - [`get_proc_address`](crate::driver::get_proc_address()): Returns the address of a driver function in the form it had in a given CUDA version.
pub mod driver_entry_point_access {}

/// EGL Interoperability
///
/// Shares images with EGL, either singly through [`graphics_egl_register_image()`] or as frames
/// of an EGLStream. A consumer calls [`egl_stream_consumer_connect()`], then
/// [`egl_stream_consumer_acquire_frame()`] and [`egl_stream_consumer_release_frame()`] for each
/// frame. A producer calls [`egl_stream_producer_connect()`], sends frames with
/// [`egl_stream_producer_present_frame()`] and gets them back with
/// [`egl_stream_producer_return_frame()`].
///
/// # Functions
///
/// - [`egl_stream_consumer_acquire_frame`](crate::driver::egl_stream_consumer_acquire_frame()): Takes a frame from an EGLStream, waiting up to a timeout for a new one.
/// - [`egl_stream_consumer_connect`](crate::driver::egl_stream_consumer_connect()): Attaches CUDA to the receiving end of an EGLStream.
/// - [`egl_stream_consumer_connect_with_flags`](crate::driver::egl_stream_consumer_connect_with_flags()): Attaches CUDA to the receiving end of an EGLStream, choosing the memory in which frames are
///   read.
/// - [`egl_stream_consumer_disconnect`](crate::driver::egl_stream_consumer_disconnect()): Detaches CUDA from the receiving end of an EGLStream.
/// - [`egl_stream_consumer_release_frame`](crate::driver::egl_stream_consumer_release_frame()): Gives an acquired frame back to its EGLStream.
/// - [`egl_stream_producer_connect`](crate::driver::egl_stream_producer_connect()): Attaches CUDA to the sending end of an EGLStream.
/// - [`egl_stream_producer_disconnect`](crate::driver::egl_stream_producer_disconnect()): Detaches CUDA from the sending end of an EGLStream.
/// - [`egl_stream_producer_present_frame`](crate::driver::egl_stream_producer_present_frame()): Sends a frame to the consumer of an EGLStream.
/// - [`egl_stream_producer_return_frame`](crate::driver::egl_stream_producer_return_frame()): Gets back a presented frame that the consumer has released.
/// - [`event_create_from_egl_sync`](crate::driver::event_create_from_egl_sync()): Wraps an EGL sync object in a CUDA event, which cannot be recorded or used for timing.
/// - [`graphics_egl_register_image`](crate::driver::graphics_egl_register_image()): Makes an EGL image available to CUDA.
/// - [`graphics_resource_get_mapped_egl_frame`](crate::driver::graphics_resource_get_mapped_egl_frame()): Returns the frame description that gives CUDA access to a registered EGL resource.
pub mod egl_interoperability {}

/// Error Handling
///
/// Turns status codes into text. [`get_error_name()`] gives a code's identifier and
/// [`get_error_string()`] a description for people to read.
///
/// # Functions
///
/// - [`get_error_name`](crate::driver::get_error_name()): Returns the C identifier of a status code, such as [`Status::INVALID_VALUE`].
/// - [`get_error_string`](crate::driver::get_error_string()): Returns a readable description of a status code.
pub mod error_handling {}

/// Error Log Management Functions
///
/// Gives access to the driver's log of error messages. After a failed call, read it with
/// [`logs_dump_to_memory()`] or [`logs_dump_to_file()`], using a position from [`logs_current()`]
/// to skip older messages. The log is small and overwrites its oldest entries;
/// [`logs_register_callback()`] delivers messages as they come.
///
/// # Functions
///
/// - [`logs_current`](crate::driver::logs_current()): Returns the position of the end of the driver's log, from which to read only later messages.
/// - [`logs_dump_to_file`](crate::driver::logs_dump_to_file()): Writes the driver's logged messages to a file.
/// - [`logs_dump_to_memory`](crate::driver::logs_dump_to_memory()): Returns the driver's logged messages as text, separated by newlines.
/// - [`logs_register_callback`](crate::driver::logs_register_callback()): Adds a callback that is given the error messages that the driver logs.
/// - [`logs_unregister_callback`](crate::driver::logs_unregister_callback()): Removes a callback added by [`logs_register_callback()`].
///
/// # Types
///
/// - [`LogIterator`](type@super::LogIterator): A position in the driver's log, from [`logs_current()`].
/// - [`LogLevel`](type@super::LogLevel): The severity of a message in the driver's log.
/// - [`LogsCallback`](type@super::LogsCallback): A callback that receives each driver log message and its severity, set with
///   [`logs_register_callback()`].
pub mod error_log_management_functions {}

/// Event Management
///
/// Events mark points in a stream, so that work can be waited for, ordered or timed. Make one
/// with [`event_create()`] and place it with [`event_record()`]. Then poll it with
/// [`event_query()`], wait for it with [`event_synchronize()`] or [`stream_wait_event()`], or
/// time a pair with [`event_elapsed_time()`].
///
/// # Functions
///
/// - [`event_create`](crate::driver::event_create()): Creates an event in the current context.
/// - [`event_destroy`](crate::driver::event_destroy()): Destroys an event without waiting for it.
/// - [`event_elapsed_time`](crate::driver::event_elapsed_time()): Returns the time that passed between two events.
/// - [`event_query`](crate::driver::event_query()): Returns whether the work recorded in an event has finished, without waiting.
/// - [`event_record`](crate::driver::event_record()): Makes an event stand for all the work queued on a stream so far.
/// - [`event_record_with_flags`](crate::driver::event_record_with_flags()): Records an event as [`event_record()`] does, with a choice of how stream capture treats it.
/// - [`event_synchronize`](crate::driver::event_synchronize()): Waits until the work recorded in an event has finished.
pub mod event_management {}

/// Execution Control
///
/// Launches kernels and host functions on streams, and reads and tunes a kernel's properties. Get
/// a kernel from [`module_get_function()`] or [`library_get_kernel()`] and adjust it with
/// [`func_set_attribute()`] if need be. Launch it with [`launch_kernel()`], or with
/// [`launch_kernel_ex()`] for clusters and other launch attributes.
///
/// # Functions
///
/// - [`func_get_attribute`](crate::driver::func_get_attribute()): Returns a property of a kernel, such as its register count or its largest block size.
/// - [`func_get_module`](crate::driver::func_get_module()): Returns the module that contains a function.
/// - [`func_get_name`](crate::driver::func_get_name()): Returns a function's name, which may be mangled unless it was declared `extern "C"`.
/// - [`func_get_param_count`](crate::driver::func_get_param_count()): Returns how many arguments a kernel function takes.
/// - [`func_get_param_info`](crate::driver::func_get_param_info()): Returns where one argument of a kernel function lies in the device's argument block, and its
///   size.
/// - [`func_is_loaded`](crate::driver::func_is_loaded()): Returns whether a function has been fully loaded yet.
/// - [`func_load`](crate::driver::func_load()): Finishes loading a function now, and does nothing if it is already loaded.
/// - [`func_set_attribute`](crate::driver::func_set_attribute()): Changes a setting of a kernel, such as its dynamic shared memory limit or its cluster size.
/// - [`func_set_cache_config`](crate::driver::func_set_cache_config()): Sets how a kernel would like to split on-chip memory between L1 and shared memory.
/// - [`launch_cooperative_kernel`](crate::driver::launch_cooperative_kernel()): Queues a kernel whose blocks can synchronise with one another while they run.
/// - [`launch_host_func`](crate::driver::launch_host_func()): Queues a call to a host function, which runs after the stream's earlier work and holds up
///   later work.
/// - [`launch_host_func_v2`](crate::driver::launch_host_func_v2()): Queues a call to a host function as [`launch_host_func()`] does, with a choice of
///   synchronisation mode.
/// - [`launch_kernel`](crate::driver::launch_kernel()): Queues a kernel on a stream, to run as a grid of thread blocks.
/// - [`launch_kernel_ex`](crate::driver::launch_kernel_ex()): Queues a kernel with launch attributes, such as a cluster size, a priority or cooperative
///   launch.
///
/// # Types
///
/// - [`FunctionLoadingState`](type@super::FunctionLoadingState): Whether a kernel has been loaded yet, as [`func_is_loaded()`] reports.
pub mod execution_control {}

/// Execution Control \[DEPRECATED\]
///
/// # Functions
///
/// [`func_set_block_shape`](crate::driver::func_set_block_shape()),
/// [`func_set_shared_mem_config`](crate::driver::func_set_shared_mem_config()),
/// [`func_set_shared_size`](crate::driver::func_set_shared_size()),
/// [`launch`](crate::driver::launch()),
/// [`launch_cooperative_kernel_multi_device`](crate::driver::launch_cooperative_kernel_multi_device()),
/// [`launch_grid`](crate::driver::launch_grid()),
/// [`launch_grid_async`](crate::driver::launch_grid_async()),
/// [`param_set_size`](crate::driver::param_set_size()),
/// [`param_set_tex_ref`](crate::driver::param_set_tex_ref()),
/// [`param_setf`](crate::driver::param_setf()), [`param_seti`](crate::driver::param_seti()),
/// [`param_setv`](crate::driver::param_setv())
pub mod execution_control_deprecated {}

/// External Resource Interoperability
///
/// Uses memory and semaphores that another API, such as Vulkan, Direct3D or NvSci, has exported.
/// Bring memory in with [`import_external_memory()`] and reach it through
/// [`external_memory_get_mapped_buffer()`] or [`external_memory_get_mapped_mipmapped_array()`].
/// Bring a semaphore in with [`import_external_semaphore()`], then order the two APIs' work with
/// [`wait_external_semaphores_async()`] and [`signal_external_semaphores_async()`].
///
/// # Functions
///
/// - [`destroy_external_memory`](crate::driver::destroy_external_memory()): Releases an imported memory object.
/// - [`destroy_external_semaphore`](crate::driver::destroy_external_semaphore()): Releases an imported semaphore.
/// - [`external_memory_get_mapped_buffer`](crate::driver::external_memory_get_mapped_buffer()): Maps a range of imported memory and returns a device pointer to it.
/// - [`external_memory_get_mapped_mipmapped_array`](crate::driver::external_memory_get_mapped_mipmapped_array()): Maps part of an imported memory object as a mipmapped array.
/// - [`import_external_memory`](crate::driver::import_external_memory()): Imports memory that another API allocated, by file descriptor, Windows handle or NvSciBuf
///   object.
/// - [`import_external_semaphore`](crate::driver::import_external_semaphore()): Imports a semaphore, fence or keyed mutex that another API created.
/// - [`signal_external_semaphores_async`](crate::driver::signal_external_semaphores_async()): Queues signals to imported semaphores, to be sent once the stream's earlier work is done.
/// - [`wait_external_semaphores_async`](crate::driver::wait_external_semaphores_async()): Makes a stream wait for imported semaphores, without blocking the caller.
pub mod external_resource_interoperability {}

/// Fabric Clique Information
///
/// Reports where a device sits in a GPU fabric. [`device_get_fabric_cluster_uuid()`] identifies
/// its cluster, and [`device_get_clique_info()`] lists the cliques it belongs to.
///
/// # Functions
///
/// - [`device_get_clique_count`](crate::driver::device_get_clique_count()): Returns how many fabric cliques a device belongs to.
/// - [`device_get_clique_info`](crate::driver::device_get_clique_info()): Returns a description of each fabric clique that a device belongs to.
/// - [`device_get_fabric_cluster_uuid`](crate::driver::device_get_fabric_cluster_uuid()): Returns the UUID of a device's fabric cluster.
///
/// # Types
///
/// - [`CliqueInfo`](type@super::CliqueInfo): The kind and ID of a fabric clique to which a device belongs, from
///   [`device_get_clique_info()`].
/// - [`CliqueType`](type@super::CliqueType): The kind of a fabric clique: unicast or multicast, through pointers or logical endpoints.
pub mod fabric_clique_information {}

/// Fabric Copy
///
/// Copies data over a GPU fabric, between pointers and logical endpoints. Set up the endpoints
/// first, then queue the copies with [`fabric_cpy_batch_async()`].
///
/// # Functions
///
/// - [`fabric_cpy_batch_async`](crate::driver::fabric_cpy_batch_async()): Queues a batch of copies over the fabric, in which one end of each may be a logical endpoint.
///
/// # Types
///
/// - [`FabricCopyBatchOp`](type@super::FabricCopyBatchOp): One copy in a batch for [`fabric_cpy_batch_async()`].
/// - [`FabricCpyOperand`](type@super::FabricCpyOperand): The source or destination of a fabric copy: a pointer, or a place in a logical endpoint.
/// - [`FabricCpyOperandType`](type@super::FabricCpyOperandType): Whether one side of a fabric copy is a pointer or a logical endpoint.
///
/// [`FabricCopyBatchOpV1`](type@super::FabricCopyBatchOpV1)
pub mod fabric_copy {}

/// Graph Management
///
/// A graph describes operations and their dependencies once, so that they can be launched many
/// times. Build one with [`graph_create()`] and [`graph_add_node()`] or by stream capture, turn
/// it into an executable graph with [`graph_instantiate()`], and run that with
/// [`graph_launch()`]. Change an executable graph in place with [`graph_exec_update()`] or
/// [`graph_exec_node_set_params()`]. The calls for a single node type are due to be deprecated,
/// so prefer the general ones such as [`graph_node_get_params()`] and
/// [`graph_node_set_params()`].
///
/// # Functions
///
/// - [`device_get_graph_mem_attribute`](crate::driver::device_get_graph_mem_attribute()): Reads how much of a device's memory graphs use or have reserved, now or at the peak.
/// - [`device_graph_mem_trim`](crate::driver::device_graph_mem_trim()): Gives back to the system a device's cached graph memory that no running or queued graph needs.
/// - [`device_set_graph_mem_attribute`](crate::driver::device_set_graph_mem_attribute()): Resets the recorded peak of a device's used or reserved graph memory.
/// - [`graph_add_batch_mem_op_node`](crate::driver::graph_add_batch_mem_op_node()): Adds a node that runs a batch of memory operations, such as waiting for or writing a value.
/// - [`graph_add_child_graph_node`](crate::driver::graph_add_child_graph_node()): Adds a node that runs a copy of another graph, taken during this call.
/// - [`graph_add_dependencies`](crate::driver::graph_add_dependencies()): Adds edges between a graph's nodes, pairing the two lists by position.
/// - [`graph_add_empty_node`](crate::driver::graph_add_empty_node()): Adds a node that does nothing but order others.
/// - [`graph_add_event_record_node`](crate::driver::graph_add_event_record_node()): Adds a node that records an event on each launch, marking the end of the node's dependencies.
/// - [`graph_add_event_wait_node`](crate::driver::graph_add_event_wait_node()): Adds a node that waits for an event, which may belong to another context or device.
/// - [`graph_add_external_semaphores_signal_node`](crate::driver::graph_add_external_semaphores_signal_node()): Adds a node that signals imported semaphores once its dependencies have finished.
/// - [`graph_add_external_semaphores_wait_node`](crate::driver::graph_add_external_semaphores_wait_node()): Adds a node that waits for imported semaphores.
/// - [`graph_add_host_node`](crate::driver::graph_add_host_node()): Adds a node that calls a function on the CPU.
/// - [`graph_add_kernel_node`](crate::driver::graph_add_kernel_node()): Adds a node that launches a kernel, copying the argument values during this call.
/// - [`graph_add_mem_alloc_node`](crate::driver::graph_add_mem_alloc_node()): Adds a node that allocates memory, at an address that is the same on every launch.
/// - [`graph_add_mem_free_node`](crate::driver::graph_add_mem_free_node()): Adds a node that frees the memory of an allocation node.
/// - [`graph_add_memcpy_node`](crate::driver::graph_add_memcpy_node()): Adds a node that copies memory, described as for [`memcpy_3d()`].
/// - [`graph_add_memset_node`](crate::driver::graph_add_memset_node()): Adds a node that fills memory with a value of 1, 2 or 4 bytes.
/// - [`graph_add_node`](crate::driver::graph_add_node()): Adds a node of any type to a graph, as described by a tagged union.
/// - [`graph_add_node_v3`](crate::driver::graph_add_node_v3()): Adds a node of any type as [`graph_add_node()`] does, and also checks a kernel node's context.
/// - [`graph_batch_mem_op_node_get_params`](crate::driver::graph_batch_mem_op_node_get_params()): Returns the operations of a batch memory operation node.
/// - [`graph_batch_mem_op_node_set_params`](crate::driver::graph_batch_mem_op_node_set_params()): Replaces the operations of a batch memory operation node with a copy of those given.
/// - [`graph_child_graph_node_get_graph`](crate::driver::graph_child_graph_node_get_graph()): Returns the graph inside a child graph node.
/// - [`graph_clone`](crate::driver::graph_clone()): Makes an independent copy of a graph, child graphs included.
/// - [`graph_conditional_handle_create`](crate::driver::graph_conditional_handle_create()): Creates the variable that steers a conditional node.
/// - [`graph_create`](crate::driver::graph_create()): Creates a graph with no nodes.
/// - [`graph_debug_dot_print`](crate::driver::graph_debug_dot_print()): Writes a graph's nodes and edges to a file in Graphviz DOT format.
/// - [`graph_destroy`](crate::driver::graph_destroy()): Destroys a graph and every node in it.
/// - [`graph_destroy_node`](crate::driver::graph_destroy_node()): Deletes a node and all its edges from its graph.
/// - [`graph_event_record_node_get_event`](crate::driver::graph_event_record_node_get_event()): Returns the event that a node records.
/// - [`graph_event_record_node_set_event`](crate::driver::graph_event_record_node_set_event()): Changes which event a node records, and moves the node to that event's device context.
/// - [`graph_event_wait_node_get_event`](crate::driver::graph_event_wait_node_get_event()): Returns the event that a node waits for.
/// - [`graph_event_wait_node_set_event`](crate::driver::graph_event_wait_node_set_event()): Changes which event a node waits for.
/// - [`graph_exec_batch_mem_op_node_set_params`](crate::driver::graph_exec_batch_mem_op_node_set_params()): Changes a batch memory operation node for future launches of an executable graph.
/// - [`graph_exec_child_graph_node_set_params`](crate::driver::graph_exec_child_graph_node_set_params()): Updates a child graph's nodes from another graph, for future launches of an executable graph.
/// - [`graph_exec_destroy`](crate::driver::graph_exec_destroy()): Destroys an executable graph.
/// - [`graph_exec_event_record_node_set_event`](crate::driver::graph_exec_event_record_node_set_event()): Changes which event a node records in future launches of an executable graph.
/// - [`graph_exec_event_wait_node_set_event`](crate::driver::graph_exec_event_wait_node_set_event()): Changes which event a node waits for in future launches of an executable graph.
/// - [`graph_exec_external_semaphores_signal_node_set_params`](crate::driver::graph_exec_external_semaphores_signal_node_set_params()): Changes what a semaphore signal node does in future launches of an executable graph.
/// - [`graph_exec_external_semaphores_wait_node_set_params`](crate::driver::graph_exec_external_semaphores_wait_node_set_params()): Changes what a semaphore wait node waits for in future launches of an executable graph.
/// - [`graph_exec_get_flags`](crate::driver::graph_exec_get_flags()): Returns the flags that an executable graph was made with, except
///   [`GraphInstantiateFlags::UPLOAD`].
/// - [`graph_exec_get_id`](crate::driver::graph_exec_get_id()): Returns an executable graph's ID, as it appears in the output of [`graph_debug_dot_print()`].
/// - [`graph_exec_host_node_set_params`](crate::driver::graph_exec_host_node_set_params()): Changes the call that a host node makes in future launches of an executable graph.
/// - [`graph_exec_kernel_node_set_params`](crate::driver::graph_exec_kernel_node_set_params()): Changes a kernel node's function, sizes or arguments for future launches of an executable
///   graph.
/// - [`graph_exec_memcpy_node_set_params`](crate::driver::graph_exec_memcpy_node_set_params()): Changes a copy node for future launches of an executable graph.
/// - [`graph_exec_memset_node_set_params`](crate::driver::graph_exec_memset_node_set_params()): Changes a fill node for future launches of an executable graph.
/// - [`graph_exec_node_set_params`](crate::driver::graph_exec_node_set_params()): Changes one node's settings for future launches of an executable graph.
/// - [`graph_exec_update`](crate::driver::graph_exec_update()): Updates all of an executable graph's node settings from a graph of the same shape.
/// - [`graph_external_semaphores_signal_node_get_params`](crate::driver::graph_external_semaphores_signal_node_get_params()): Returns the semaphores that a node signals, with their settings.
/// - [`graph_external_semaphores_signal_node_set_params`](crate::driver::graph_external_semaphores_signal_node_set_params()): Replaces the semaphores that a node signals, and their settings.
/// - [`graph_external_semaphores_wait_node_get_params`](crate::driver::graph_external_semaphores_wait_node_get_params()): Returns the semaphores that a node waits for, with their settings.
/// - [`graph_external_semaphores_wait_node_set_params`](crate::driver::graph_external_semaphores_wait_node_set_params()): Replaces the semaphores that a node waits for, and their settings.
/// - [`graph_get_edges`](crate::driver::graph_get_edges()): Returns every edge of a graph, as three lists that match by position.
/// - [`graph_get_id`](crate::driver::graph_get_id()): Returns a graph's ID, as it appears in the output of [`graph_debug_dot_print()`].
/// - [`graph_get_nodes`](crate::driver::graph_get_nodes()): Returns all the nodes in a graph.
/// - [`graph_get_root_nodes`](crate::driver::graph_get_root_nodes()): Returns the nodes of a graph that depend on no other.
/// - [`graph_host_node_get_params`](crate::driver::graph_host_node_get_params()): Returns the CPU function that a host node calls, with its user data.
/// - [`graph_host_node_set_params`](crate::driver::graph_host_node_set_params()): Replaces the CPU function that a host node calls, and its user data.
/// - [`graph_instantiate`](crate::driver::graph_instantiate()): Checks a graph and builds from it an executable graph for [`graph_launch()`].
/// - [`graph_instantiate_with_params`](crate::driver::graph_instantiate_with_params()): Builds an executable graph as [`graph_instantiate()`] does, with an optional upload and
///   failure details.
/// - [`graph_kernel_node_copy_attributes`](crate::driver::graph_kernel_node_copy_attributes()): Gives one kernel node the launch attributes of another in the same context.
/// - [`graph_kernel_node_get_attribute`](crate::driver::graph_kernel_node_get_attribute()): Returns one launch attribute of a kernel node.
/// - [`graph_kernel_node_get_params`](crate::driver::graph_kernel_node_get_params()): Returns a kernel node's function, launch sizes and arguments.
/// - [`graph_kernel_node_set_attribute`](crate::driver::graph_kernel_node_set_attribute()): Changes one launch attribute of a kernel node.
/// - [`graph_kernel_node_set_params`](crate::driver::graph_kernel_node_set_params()): Replaces a kernel node's function, launch sizes and arguments.
/// - [`graph_launch`](crate::driver::graph_launch()): Queues an executable graph on a stream.
/// - [`graph_mem_alloc_node_get_params`](crate::driver::graph_mem_alloc_node_get_params()): Returns the description of the memory that an allocation node allocates.
/// - [`graph_mem_free_node_get_params`](crate::driver::graph_mem_free_node_get_params()): Returns the address that a free node frees.
/// - [`graph_memcpy_node_get_params`](crate::driver::graph_memcpy_node_get_params()): Returns the source, destination and size of a copy node.
/// - [`graph_memcpy_node_set_params`](crate::driver::graph_memcpy_node_set_params()): Replaces the source, destination and size of a copy node.
/// - [`graph_memset_node_get_params`](crate::driver::graph_memset_node_get_params()): Returns the region that a memset node fills and the value it writes.
/// - [`graph_memset_node_set_params`](crate::driver::graph_memset_node_set_params()): Replaces the region that a memset node fills and the value it writes.
/// - [`graph_node_find_in_clone`](crate::driver::graph_node_find_in_clone()): Returns a node's counterpart in a copy of its graph made by [`graph_clone()`].
/// - [`graph_node_get_containing_graph`](crate::driver::graph_node_get_containing_graph()): Returns the graph that directly holds a node, which may be a child graph.
/// - [`graph_node_get_dependencies`](crate::driver::graph_node_get_dependencies()): Returns the nodes that a node depends on, with the data of each edge.
/// - [`graph_node_get_dependent_nodes`](crate::driver::graph_node_get_dependent_nodes()): Returns the nodes that depend on a node, with the data of each edge.
/// - [`graph_node_get_enabled`](crate::driver::graph_node_get_enabled()): Returns whether a kernel, copy or memset node is switched on in an executable graph.
/// - [`graph_node_get_local_id`](crate::driver::graph_node_get_local_id()): Returns a node's ID within its graph, as [`graph_debug_dot_print()`] shows it.
/// - [`graph_node_get_params`](crate::driver::graph_node_get_params()): Returns the settings of a node of any type.
/// - [`graph_node_get_tools_id`](crate::driver::graph_node_get_tools_id()): Returns the ID by which developer tools know a node.
/// - [`graph_node_get_type`](crate::driver::graph_node_get_type()): Returns what kind of node this is, such as a kernel launch or a copy.
/// - [`graph_node_set_enabled`](crate::driver::graph_node_set_enabled()): Switches a kernel, copy or memset node on or off for future launches of an executable graph.
/// - [`graph_node_set_params`](crate::driver::graph_node_set_params()): Replaces the settings of any node other than an allocation or free node.
/// - [`graph_node_set_params_v2`](crate::driver::graph_node_set_params_v2()): Replaces a node's settings as [`graph_node_set_params()`] does, and also checks a kernel
///   node's context.
/// - [`graph_release_user_object`](crate::driver::graph_release_user_object()): Drops references that a graph holds to a user object.
/// - [`graph_remove_dependencies`](crate::driver::graph_remove_dependencies()): Deletes edges from a graph, pairing the two lists by position.
/// - [`graph_retain_user_object`](crate::driver::graph_retain_user_object()): Gives a graph references to a user object, either new ones or some of the caller's.
/// - [`graph_upload`](crate::driver::graph_upload()): Queues the transfer of an executable graph to the device, without running it.
/// - [`user_object_create`](crate::driver::user_object_create()): Wraps a resource of yours in a reference-counted object whose destructor runs when the count
///   hits 0.
/// - [`user_object_release`](crate::driver::user_object_release()): Drops some of the caller's references to a user object, whose destructor runs once none is
///   left.
/// - [`user_object_retain`](crate::driver::user_object_retain()): Gives the caller more references to a user object.
pub mod graph_management {}

/// Graphics Interoperability
///
/// Gives CUDA access to resources that were registered from a graphics API. Call
/// [`graphics_map_resources()`], then reach a buffer with
/// [`graphics_resource_get_mapped_pointer()`] or a texture with
/// [`graphics_sub_resource_get_mapped_array()`]. Hand the resources back with
/// [`graphics_unmap_resources()`], and call [`graphics_unregister_resource()`] when done with one
/// for good.
///
/// # Functions
///
/// - [`graphics_map_resources`](crate::driver::graphics_map_resources()): Hands registered graphics resources over to CUDA until they are unmapped.
/// - [`graphics_resource_get_mapped_mipmapped_array`](crate::driver::graphics_resource_get_mapped_mipmapped_array()): Returns a mapped graphics texture as a mipmapped array.
/// - [`graphics_resource_get_mapped_pointer`](crate::driver::graphics_resource_get_mapped_pointer()): Returns the device address and size of a mapped graphics buffer.
/// - [`graphics_resource_set_map_flags`](crate::driver::graphics_resource_set_map_flags()): Declares how CUDA will use a graphics resource from its next mapping on.
/// - [`graphics_sub_resource_get_mapped_array`](crate::driver::graphics_sub_resource_get_mapped_array()): Returns one layer and mipmap level of a mapped graphics texture as an array.
/// - [`graphics_unmap_resources`](crate::driver::graphics_unmap_resources()): Hands mapped resources back to their graphics API.
/// - [`graphics_unregister_resource`](crate::driver::graphics_unregister_resource()): Ends a graphics resource's registration, after which CUDA can no longer reach it.
pub mod graphics_interoperability {}

/// Green Contexts
///
/// A green context is a light context that runs on a chosen share of a GPU's multiprocessors and
/// work queues. Get the resources with [`device_get_dev_resource()`], divide them with
/// [`dev_sm_resource_split()`] and bundle a share with [`dev_resource_generate_desc()`]. Then
/// call [`green_ctx_create()`] and submit work to a stream from [`green_ctx_stream_create()`].
/// Separate shares lessen interference, but do not guarantee that kernels run at the same time.
///
/// # Functions
///
/// - [`ctx_from_green_ctx`](crate::driver::ctx_from_green_ctx()): Returns a context handle that stands for a green context, for calls such as
///   [`ctx_set_current()`].
/// - [`ctx_get_dev_resource`](crate::driver::ctx_get_dev_resource()): Returns the resources of one kind, such as multiprocessors, that a context can use.
/// - [`dev_resource_generate_desc`](crate::driver::dev_resource_generate_desc()): Bundles resources into the descriptor that [`green_ctx_create()`] needs.
/// - [`dev_sm_resource_split`](crate::driver::dev_sm_resource_split()): Divides a set of multiprocessors into groups, each with its own size and co-scheduling.
/// - [`dev_sm_resource_split_by_count`](crate::driver::dev_sm_resource_split_by_count()): Divides a set of multiprocessors into equal groups of at least a given size.
/// - [`device_get_dev_resource`](crate::driver::device_get_dev_resource()): Returns all of a device's resources of one kind, ready to be divided among green contexts.
/// - [`green_ctx_create`](crate::driver::green_ctx_create()): Creates a green context that runs on the resources in a descriptor, without making it current.
/// - [`green_ctx_destroy`](crate::driver::green_ctx_destroy()): Destroys a green context, giving up its resources and its hold on the primary context.
/// - [`green_ctx_get_dev_resource`](crate::driver::green_ctx_get_dev_resource()): Returns the resources of one kind, such as multiprocessors, that a green context can use.
/// - [`green_ctx_get_id`](crate::driver::green_ctx_get_id()): Returns a number that identifies a green context and is not reused while the program runs.
/// - [`green_ctx_record_event`](crate::driver::green_ctx_record_event()): Records in an event all the work submitted to a green context so far.
/// - [`green_ctx_stream_create`](crate::driver::green_ctx_stream_create()): Creates a stream in a given green context, whichever context is current.
/// - [`green_ctx_wait_event`](crate::driver::green_ctx_wait_event()): Holds back all later work in a green context until an event completes, without blocking the
///   caller.
/// - [`stream_get_dev_resource`](crate::driver::stream_get_dev_resource()): Returns the resources of one kind that a stream can use.
/// - [`stream_get_green_ctx`](crate::driver::stream_get_green_ctx()): Returns the green context that a stream belongs to, or a null handle if there is none.
///
/// # Types
///
/// - [`DevResource`](type@super::DevResource): A share of a device, either multiprocessors or work queues, from which green contexts are
///   built.
/// - [`DevResourceType`](type@super::DevResourceType): The kind of thing that a [`DevResource`] describes.
/// - [`DevSmResource`](type@super::DevSmResource): A description of a set of streaming multiprocessors.
/// - [`DevSmResourceGroupFlags`](type@super::DevSmResourceGroupFlags): Options for how [`dev_sm_resource_split()`] picks the multiprocessors of one group.
/// - [`DevSmResourceGroupParams`](type@super::DevSmResourceGroupParams): A request for one group of multiprocessors in [`dev_sm_resource_split()`].
/// - [`DevSmResourceSplitByCountFlags`](type@super::DevSmResourceSplitByCountFlags): Options for how [`dev_sm_resource_split_by_count()`] divides multiprocessors.
/// - [`DevWorkqueueConfigResource`](type@super::DevWorkqueueConfigResource): The work queue settings that a green context is to have.
/// - [`DevWorkqueueConfigScope`](type@super::DevWorkqueueConfigScope): How a green context shares work queues with other contexts.
/// - [`DevWorkqueueResource`](type@super::DevWorkqueueResource): An opaque reference to a work queue resource that already exists.
/// - [`GreenCtxCreateFlags`](type@super::GreenCtxCreateFlags): Options for [`green_ctx_create()`].
///
/// [`DevResourceV1`](type@super::DevResourceV1)
pub mod green_contexts {}

/// Initialization
///
/// Starts the driver API. Call [`init()`] once in each process, ahead of other driver calls.
///
/// # Functions
///
/// - [`init`](crate::driver::init()): Initialises the driver for this process, which other driver calls need first.
pub mod initialization {}

/// Library Management
///
/// Loads GPU code as libraries, which unlike modules are not tied to one context. Load one with
/// [`library_load_data()`] or [`library_load_from_file()`] and find a kernel with
/// [`library_get_kernel()`]. Launch that kernel directly, or get its function in the current
/// context from [`kernel_get_function()`]. Finish with [`library_unload()`].
///
/// # Functions
///
/// - [`kernel_get_attribute`](crate::driver::kernel_get_attribute()): Returns a property of a library kernel on a given device, such as its register count.
/// - [`kernel_get_function`](crate::driver::kernel_get_function()): Returns the function that a library kernel becomes in the current context.
/// - [`kernel_get_library`](crate::driver::kernel_get_library()): Returns the library that contains a kernel.
/// - [`kernel_get_name`](crate::driver::kernel_get_name()): Returns a library kernel's name, which may be mangled unless it was declared `extern "C"`.
/// - [`kernel_get_param_count`](crate::driver::kernel_get_param_count()): Returns how many arguments a library kernel takes.
/// - [`kernel_get_param_info`](crate::driver::kernel_get_param_info()): Returns where one argument of a library kernel lies in the device's argument block, and its
///   size.
/// - [`kernel_set_attribute`](crate::driver::kernel_set_attribute()): Changes a setting of a library kernel across a whole device, such as its shared memory limit.
/// - [`kernel_set_cache_config`](crate::driver::kernel_set_cache_config()): Sets how a library kernel would like a device to split on-chip memory between L1 and shared
///   memory.
/// - [`library_enumerate_kernels`](crate::driver::library_enumerate_kernels()): Returns the kernels in a library.
/// - [`library_get_global`](crate::driver::library_get_global()): Finds a library's global variable by name, and returns its address and size in the current
///   context.
/// - [`library_get_kernel`](crate::driver::library_get_kernel()): Finds a kernel in a library by name.
/// - [`library_get_kernel_count`](crate::driver::library_get_kernel_count()): Returns how many kernels a library holds.
/// - [`library_get_managed`](crate::driver::library_get_managed()): Finds a library's managed variable by name, and returns its address and size.
/// - [`library_get_module`](crate::driver::library_get_module()): Returns the module that holds a library's code in the current context.
/// - [`library_get_unified_function`](crate::driver::library_get_unified_function()): Finds a library's unified function by name and returns a pointer to it.
/// - [`library_load_data`](crate::driver::library_load_data()): Loads GPU code from memory as a library that every context can use.
/// - [`library_load_from_file`](crate::driver::library_load_from_file()): Loads GPU code from a file as a library that every context can use.
/// - [`library_unload`](crate::driver::library_unload()): Unloads a library, after which its kernel handles are no longer valid.
pub mod library_management {}

/// Logical Endpoint
///
/// A logical endpoint gives an ID to memory bound on one device (unicast) or on a team of devices (multicast).
/// Reserve IDs with [`logical_endpoint_id_reserve()`], call [`logical_endpoint_create()`], and
/// for multicast add each member with [`logical_endpoint_add_device()`]. Poll
/// [`logical_endpoint_query()`] until the endpoint is ready, then attach memory with
/// [`logical_endpoint_bind_mem()`] or [`logical_endpoint_bind_addr()`]. Share it between
/// processes with [`logical_endpoint_export()`] and [`logical_endpoint_import()`].
///
/// # Functions
///
/// - [`logical_endpoint_add_device`](crate::driver::logical_endpoint_add_device()): Enrols a device in the team behind a multicast endpoint, for as long as the endpoint exists.
/// - [`logical_endpoint_bind_addr`](crate::driver::logical_endpoint_bind_addr()): Backs part of a logical endpoint with memory given by its address.
/// - [`logical_endpoint_bind_mem`](crate::driver::logical_endpoint_bind_mem()): Backs part of a logical endpoint with memory given by its [`mem_create()`] handle.
/// - [`logical_endpoint_create`](crate::driver::logical_endpoint_create()): Creates a unicast or multicast logical endpoint under a reserved ID.
/// - [`logical_endpoint_destroy`](crate::driver::logical_endpoint_destroy()): Detaches a logical endpoint from its ID and unbinds the memory that this process bound to it.
/// - [`logical_endpoint_export`](crate::driver::logical_endpoint_export()): Makes a handle for a logical endpoint that another process can pass to
///   [`logical_endpoint_import()`].
/// - [`logical_endpoint_get_limits`](crate::driver::logical_endpoint_get_limits()): Returns the alignment and the size limit for a logical endpoint with given properties.
/// - [`logical_endpoint_id_release`](crate::driver::logical_endpoint_id_release()): Gives back a run of reserved logical endpoint IDs.
/// - [`logical_endpoint_id_reserve`](crate::driver::logical_endpoint_id_reserve()): Sets aside consecutive IDs under which to create or import logical endpoints, and returns the
///   first.
/// - [`logical_endpoint_import`](crate::driver::logical_endpoint_import()): Opens a logical endpoint that another process exported, under an ID reserved in this process.
/// - [`logical_endpoint_query`](crate::driver::logical_endpoint_query()): Returns whether every logical endpoint in a run of IDs is ready, without waiting.
/// - [`logical_endpoint_unbind`](crate::driver::logical_endpoint_unbind()): Detaches a device's memory from a range of a logical endpoint.
///
/// # Types
///
/// - [`LogicalEndpointFabricHandle`](type@super::LogicalEndpointFabricHandle): A token that shares a logical endpoint over the fabric.
/// - [`LogicalEndpointFlag`](type@super::LogicalEndpointFlag): Options for creating a logical endpoint.
/// - [`LogicalEndpointId`](type@super::LogicalEndpointId): The number that identifies a logical endpoint.
/// - [`LogicalEndpointIpcHandleType`](type@super::LogicalEndpointIpcHandleType): The kind of handle through which a logical endpoint can be shared with other processes.
/// - [`LogicalEndpointProp`](type@super::LogicalEndpointProp): The kind, size and sharing options of a logical endpoint, for [`logical_endpoint_create()`].
/// - [`LogicalEndpointType`](type@super::LogicalEndpointType): Whether a logical endpoint belongs to one device (unicast) or to a team of devices (multicast).
pub mod logical_endpoint {}

/// Memory Management
///
/// Allocates, copies and fills memory on the device and the host, including the arrays behind
/// textures. Typically you call [`mem_alloc()`], upload with [`memcpy_htod()`], run kernels,
/// download with [`memcpy_dtoh()`] and finish with [`mem_free()`]. Asynchronous variants queue
/// the work on a stream, and page-locked memory from [`mem_host_alloc()`] makes transfers faster.
/// [`ipc_get_mem_handle()`] and [`ipc_open_mem_handle()`] share an allocation between processes.
///
/// # Functions
///
/// - [`array_3d_create`](crate::driver::array_3d_create()): Allocates an array for textures or surfaces that is 1D, 2D, 3D, layered or a cubemap.
/// - [`array_3d_get_descriptor`](crate::driver::array_3d_get_descriptor()): Returns the size, element format and flags of an array of any shape.
/// - [`array_create`](crate::driver::array_create()): Allocates an array of one or two dimensions, with a given element format.
/// - [`array_destroy`](crate::driver::array_destroy()): Frees an array.
/// - [`array_get_descriptor`](crate::driver::array_get_descriptor()): Returns the size and element format of an array with one or two dimensions.
/// - [`array_get_memory_requirements`](crate::driver::array_get_memory_requirements()): Returns the size and alignment of the memory needed to back an array on a device.
/// - [`array_get_plane`](crate::driver::array_get_plane()): Returns one plane of an array with a multi-planar format, such as NV12, as an array of its
///   own.
/// - [`array_get_sparse_properties`](crate::driver::array_get_sparse_properties()): Returns the tile layout of an array made with [`Array3dFlags::SPARSE`].
/// - [`device_get_by_pci_bus_id`](crate::driver::device_get_by_pci_bus_id()): Finds the device at a given PCI address.
/// - [`device_get_pci_bus_id`](crate::driver::device_get_pci_bus_id()): Returns a device's PCI address, as `domain:bus:device.function` in hexadecimal.
/// - [`device_register_async_notification`](crate::driver::device_register_async_notification()): Adds a callback for a device's asynchronous notifications.
/// - [`device_unregister_async_notification`](crate::driver::device_unregister_async_notification()): Removes a callback added by [`device_register_async_notification()`].
/// - [`ipc_close_mem_handle`](crate::driver::ipc_close_mem_handle()): Undoes one [`ipc_open_mem_handle()`], and unmaps the memory when the last is undone.
/// - [`ipc_get_event_handle`](crate::driver::ipc_get_event_handle()): Returns a handle with which another process can open an event through
///   [`ipc_open_event_handle()`].
/// - [`ipc_get_mem_handle`](crate::driver::ipc_get_mem_handle()): Returns a handle with which another process can map an allocation through
///   [`ipc_open_mem_handle()`].
/// - [`ipc_open_event_handle`](crate::driver::ipc_open_event_handle()): Opens an event that another process shared with [`ipc_get_event_handle()`].
/// - [`ipc_open_mem_handle`](crate::driver::ipc_open_mem_handle()): Maps device memory that another process shared with [`ipc_get_mem_handle()`].
/// - [`mem_alloc`](crate::driver::mem_alloc()): Allocates uninitialised device memory, aligned for any type.
/// - [`mem_alloc_host`](crate::driver::mem_alloc_host()): Allocates page-locked host memory, which devices reach directly and so copy faster.
/// - [`mem_alloc_managed`](crate::driver::mem_alloc_managed()): Allocates uninitialised managed memory, which the CPU and GPUs reach through one pointer.
/// - [`mem_alloc_pitch`](crate::driver::mem_alloc_pitch()): Allocates a 2D block of device memory whose rows are padded for fast access.
/// - [`mem_batch_decompress_async`](crate::driver::mem_batch_decompress_async()): Queues independent hardware decompressions, which complete as one piece of work.
/// - [`mem_free`](crate::driver::mem_free()): Frees device or managed memory.
/// - [`mem_free_host`](crate::driver::mem_free_host()): Frees host memory that came from [`mem_alloc_host()`] or [`mem_host_alloc()`].
/// - [`mem_get_address_range`](crate::driver::mem_get_address_range()): Returns the start and size of the allocation in which a device address lies.
/// - [`mem_get_handle_for_address_range`](crate::driver::mem_get_handle_for_address_range()): Exports a range of CUDA memory as a handle, such as a dma-buf file descriptor.
/// - [`mem_get_info`](crate::driver::mem_get_info()): Returns how much memory is free on the current context's device, and how much there is in all.
/// - [`mem_host_alloc`](crate::driver::mem_host_alloc()): Allocates page-locked host memory as [`mem_alloc_host()`] does, with options for sharing and
///   caching.
/// - [`mem_host_get_device_pointer`](crate::driver::mem_host_get_device_pointer()): Returns the address at which a device sees page-locked host memory.
/// - [`mem_host_get_flags`](crate::driver::mem_host_get_flags()): Returns the flags with which a block of page-locked host memory was allocated.
/// - [`mem_host_register`](crate::driver::mem_host_register()): Page-locks host memory that you already have, so that devices reach it directly and copy it
///   faster.
/// - [`mem_host_unregister`](crate::driver::mem_host_unregister()): Undoes [`mem_host_register()`], so that the memory can be paged once more.
/// - [`memcpy`](crate::driver::memcpy()): Copies bytes between any two addresses, working out from them whether each is host or device
///   memory.
/// - [`memcpy_2d`](crate::driver::memcpy_2d()): Copies a rectangle of rows between host memory, device memory and arrays.
/// - [`memcpy_2d_async`](crate::driver::memcpy_2d_async()): Queues the copy of a rectangle of rows between host memory, device memory and arrays.
/// - [`memcpy_2d_unaligned`](crate::driver::memcpy_2d_unaligned()): Copies a rectangle as [`memcpy_2d()`] does, but also takes unaligned pitches within a device.
/// - [`memcpy_3d`](crate::driver::memcpy_3d()): Copies a 3D box between host memory, device memory and arrays.
/// - [`memcpy_3d_async`](crate::driver::memcpy_3d_async()): Queues the copy of a 3D box between host memory, device memory and arrays.
/// - [`memcpy_3d_batch_async`](crate::driver::memcpy_3d_batch_async()): Queues a batch of 3D copies between pointers and arrays.
/// - [`memcpy_3d_peer`](crate::driver::memcpy_3d_peer()): Copies a 3D box from one context's memory to another's.
/// - [`memcpy_3d_peer_async`](crate::driver::memcpy_3d_peer_async()): Queues the copy of a 3D box from one context's memory to another's.
/// - [`memcpy_3d_with_attributes_async`](crate::driver::memcpy_3d_with_attributes_async()): Queues a single 3D copy, described like an entry for [`memcpy_3d_batch_async()`].
/// - [`memcpy_async`](crate::driver::memcpy_async()): Queues a copy between any two addresses, working out whether each is host or device memory.
/// - [`memcpy_atoa`](crate::driver::memcpy_atoa()): Copies data between two 1D arrays, whose elements may differ in format but not in size.
/// - [`memcpy_atod`](crate::driver::memcpy_atod()): Copies part of a 1D array into device memory.
/// - [`memcpy_atoh`](crate::driver::memcpy_atoh()): Fills a host slice with data from a 1D array.
/// - [`memcpy_atoh_async`](crate::driver::memcpy_atoh_async()): Queues a copy from a 1D array into host memory.
/// - [`memcpy_batch_async`](crate::driver::memcpy_batch_async()): Queues a batch of copies between pointers, pairing sources, destinations and sizes by
///   position.
/// - [`memcpy_dtoa`](crate::driver::memcpy_dtoa()): Copies device memory into a 1D array.
/// - [`memcpy_dtod`](crate::driver::memcpy_dtod()): Copies bytes from one device address to another.
/// - [`memcpy_dtod_async`](crate::driver::memcpy_dtod_async()): Queues a copy from one device address to another.
/// - [`memcpy_dtoh`](crate::driver::memcpy_dtoh()): Fills a host slice with data from device memory.
/// - [`memcpy_dtoh_async`](crate::driver::memcpy_dtoh_async()): Queues a copy of device memory to the host.
/// - [`memcpy_htoa`](crate::driver::memcpy_htoa()): Copies a whole host slice into a 1D array.
/// - [`memcpy_htoa_async`](crate::driver::memcpy_htoa_async()): Queues a copy of host memory into a 1D array.
/// - [`memcpy_htod`](crate::driver::memcpy_htod()): Copies a whole host slice into device memory.
/// - [`memcpy_htod_async`](crate::driver::memcpy_htod_async()): Queues a copy of host memory to the device.
/// - [`memcpy_peer`](crate::driver::memcpy_peer()): Copies bytes from one context's device memory to another's.
/// - [`memcpy_peer_async`](crate::driver::memcpy_peer_async()): Queues a copy from one context's device memory to another's.
/// - [`memcpy_with_attributes_async`](crate::driver::memcpy_with_attributes_async()): Queues a single copy between two pointers, with attributes like those of
///   [`memcpy_batch_async()`].
/// - [`memset_d16`](crate::driver::memset_d16()): Fills device memory with a repeated 16-bit value.
/// - [`memset_d16_async`](crate::driver::memset_d16_async()): Queues the filling of device memory with a repeated 16-bit value.
/// - [`memset_d2d16`](crate::driver::memset_d2d16()): Fills a rectangle of device memory with a repeated 16-bit value.
/// - [`memset_d2d16_async`](crate::driver::memset_d2d16_async()): Queues the filling of a rectangle of device memory with a repeated 16-bit value.
/// - [`memset_d2d32`](crate::driver::memset_d2d32()): Fills a rectangle of device memory with a repeated 32-bit value.
/// - [`memset_d2d32_async`](crate::driver::memset_d2d32_async()): Queues the filling of a rectangle of device memory with a repeated 32-bit value.
/// - [`memset_d2d8`](crate::driver::memset_d2d8()): Fills a rectangle of device memory with a repeated byte.
/// - [`memset_d2d8_async`](crate::driver::memset_d2d8_async()): Queues the filling of a rectangle of device memory with a repeated byte.
/// - [`memset_d32`](crate::driver::memset_d32()): Fills device memory with a repeated 32-bit value.
/// - [`memset_d32_async`](crate::driver::memset_d32_async()): Queues the filling of device memory with a repeated 32-bit value.
/// - [`memset_d8`](crate::driver::memset_d8()): Fills device memory with a repeated byte.
/// - [`memset_d8_async`](crate::driver::memset_d8_async()): Queues the filling of device memory with a repeated byte.
/// - [`mipmapped_array_create`](crate::driver::mipmapped_array_create()): Allocates an array with mipmap levels, in any of the shapes that [`array_3d_create()`] offers.
/// - [`mipmapped_array_destroy`](crate::driver::mipmapped_array_destroy()): Frees a mipmapped array.
/// - [`mipmapped_array_get_level`](crate::driver::mipmapped_array_get_level()): Returns one level of a mipmapped array as an ordinary array.
/// - [`mipmapped_array_get_memory_requirements`](crate::driver::mipmapped_array_get_memory_requirements()): Returns the size and alignment of the memory needed to back a mipmapped array on a device.
/// - [`mipmapped_array_get_sparse_properties`](crate::driver::mipmapped_array_get_sparse_properties()): Returns the tile layout of a mipmapped array made with [`Array3dFlags::SPARSE`].
///
/// # Types
///
/// - [`MemDecompressAlgorithm`](type@super::MemDecompressAlgorithm): A compression format that a device can decompress in hardware.
/// - [`MemDecompressParams`](type@super::MemDecompressParams): One job for [`mem_batch_decompress_async()`].
pub mod memory_management {}

/// Module Management
///
/// Loads GPU code into the current context, and links code while the program runs. Load a module
/// with [`module_load()`] or [`module_load_data()`], look things up with
/// [`module_get_function()`] and [`module_get_global()`], and finish with [`module_unload()`]. To
/// link several inputs, call [`link_create()`], [`link_add_data()`] for each and
/// [`link_complete()`], then load the result before [`link_destroy()`].
///
/// # Functions
///
/// - [`link_add_data`](crate::driver::link_add_data()): Adds code held in memory to a link.
/// - [`link_add_file`](crate::driver::link_add_file()): Adds the code in a file to a link, as [`link_add_data()`] does for code in memory.
/// - [`link_complete`](crate::driver::link_complete()): Links the inputs added so far and returns the resulting cubin.
/// - [`link_create`](crate::driver::link_create()): Starts a run-time link, to which [`link_add_data()`] and [`link_add_file()`] add relocatable
///   device code.
/// - [`link_destroy`](crate::driver::link_destroy()): Frees a link, along with any cubin that [`link_complete()`] returned from it.
/// - [`module_enumerate_functions`](crate::driver::module_enumerate_functions()): Returns the functions in a module, whose handles last until it is unloaded.
/// - [`module_get_function`](crate::driver::module_get_function()): Finds a kernel function in a module by name.
/// - [`module_get_function_count`](crate::driver::module_get_function_count()): Returns how many functions a module holds.
/// - [`module_get_global`](crate::driver::module_get_global()): Finds a module's global variable by name, and returns its device address and size.
/// - [`module_get_loading_mode`](crate::driver::module_get_loading_mode()): Returns whether modules load lazily or eagerly, which the `CUDA_MODULE_LOADING` environment
///   variable sets.
/// - [`module_load`](crate::driver::module_load()): Loads a cubin, fatbin, PTX or Tile IR file as a module of the current context.
/// - [`module_load_data`](crate::driver::module_load_data()): Loads GPU code held in memory as a module of the current context.
/// - [`module_load_data_ex`](crate::driver::module_load_data_ex()): Loads GPU code from memory as [`module_load_data()`] does, with options for the JIT compiler.
/// - [`module_load_fat_binary`](crate::driver::module_load_fat_binary()): Loads a fat binary, the same code built for several architectures, as a module of the current
///   context.
/// - [`module_unload`](crate::driver::module_unload()): Removes a module from the current context.
///
/// # Types
///
/// - [`ModuleLoadingMode`](type@super::ModuleLoadingMode): Whether kernels are loaded up front or only when needed, as [`module_get_loading_mode()`]
///   reports.
pub mod module_management {}

/// Module Management \[DEPRECATED\]
///
/// # Functions
///
/// [`module_get_surf_ref`](crate::driver::module_get_surf_ref()),
/// [`module_get_tex_ref`](crate::driver::module_get_tex_ref())
pub mod module_management_deprecated {}

/// Multicast Object Management
///
/// A multicast object broadcasts certain memory operations to several devices at once. Each needs
/// [`DeviceAttribute::MULTICAST_SUPPORTED`]. Make the object with [`multicast_create()`] and add
/// every member with [`multicast_add_device()`]. Then bind memory on each with
/// [`multicast_bind_mem()`] or [`multicast_bind_addr()`], and map the object with [`mem_map()`]
/// and [`mem_set_access()`].
///
/// # Functions
///
/// - [`multicast_add_device`](crate::driver::multicast_add_device()): Adds a device to a multicast object's team for the rest of the object's life.
/// - [`multicast_bind_addr`](crate::driver::multicast_bind_addr()): Backs part of a multicast object with a team member's memory, given by its address.
/// - [`multicast_bind_addr_v2`](crate::driver::multicast_bind_addr_v2()): Binds memory by address as [`multicast_bind_addr()`] does, but for a named device.
/// - [`multicast_bind_mem`](crate::driver::multicast_bind_mem()): Backs part of a multicast object with a team member's memory, given by its [`mem_create()`]
///   handle.
/// - [`multicast_bind_mem_v2`](crate::driver::multicast_bind_mem_v2()): Binds memory by handle as [`multicast_bind_mem()`] does, but for a named device.
/// - [`multicast_create`](crate::driver::multicast_create()): Creates a multicast object for a team of a given size.
/// - [`multicast_get_granularity`](crate::driver::multicast_get_granularity()): Returns the unit to which a multicast object's size, binding offsets and mappings are aligned.
/// - [`multicast_unbind`](crate::driver::multicast_unbind()): Detaches a device's memory from a multicast object.
pub mod multicast_object_management {}

/// Occupancy
///
/// Works out how much of a kernel fits on a GPU at once, to help choose launch sizes.
/// [`occupancy_max_potential_block_size()`] suggests a block size, and
/// [`occupancy_max_active_blocks_per_multiprocessor()`] rates one that you picked.
/// [`occupancy_max_potential_cluster_size()`] and [`occupancy_max_active_clusters()`] answer like
/// questions for clusters.
///
/// # Functions
///
/// - [`occupancy_available_dynamic_smem_per_block`](crate::driver::occupancy_available_dynamic_smem_per_block()): Returns the most dynamic shared memory a block can have if a multiprocessor is to hold so many
///   blocks.
/// - [`occupancy_max_active_blocks_per_multiprocessor`](crate::driver::occupancy_max_active_blocks_per_multiprocessor()): Returns how many blocks of a kernel one multiprocessor can run at once.
/// - [`occupancy_max_active_blocks_per_multiprocessor_with_flags`](crate::driver::occupancy_max_active_blocks_per_multiprocessor_with_flags()): Returns how many blocks of a kernel fit on one multiprocessor, with a say in how caching is
///   counted.
/// - [`occupancy_max_active_clusters`](crate::driver::occupancy_max_active_clusters()): Returns how many clusters of a kernel could be on the device at once.
/// - [`occupancy_max_potential_block_size`](crate::driver::occupancy_max_potential_block_size()): Suggests the block size that gives a kernel the highest occupancy, and the smallest grid to
///   reach it.
/// - [`occupancy_max_potential_block_size_with_flags`](crate::driver::occupancy_max_potential_block_size_with_flags()): Suggests launch sizes as [`occupancy_max_potential_block_size()`] does, and can insist on
///   global caching.
/// - [`occupancy_max_potential_cluster_size`](crate::driver::occupancy_max_potential_cluster_size()): Returns the largest cluster with which a kernel can be launched, or the size it insists on.
pub mod occupancy {}

/// OpenGL Interoperability
///
/// Shares OpenGL buffers and images with CUDA. Find the GPU with [`gl_get_devices()`], and
/// register each object once with [`graphics_gl_register_buffer()`] or
/// [`graphics_gl_register_image()`]. Then surround each use with [`graphics_map_resources()`] and
/// [`graphics_unmap_resources()`].
///
/// # Functions
///
/// - [`gl_get_devices`](crate::driver::gl_get_devices()): Returns the CUDA devices behind the current OpenGL context.
/// - [`graphics_gl_register_buffer`](crate::driver::graphics_gl_register_buffer()): Makes an OpenGL buffer known to CUDA, so that [`graphics_map_resources()`] can map it.
/// - [`graphics_gl_register_image`](crate::driver::graphics_gl_register_image()): Makes an OpenGL texture or renderbuffer known to CUDA, so that it can be mapped.
///
/// # Types
///
/// - [`GlDeviceList`](type@super::GlDeviceList): Which of the current OpenGL context's GPUs [`gl_get_devices()`] lists.
pub mod opengl_interoperability {}

/// OpenGL Interoperability \[DEPRECATED\]
///
/// # Functions
///
/// [`gl_ctx_create`](crate::driver::gl_ctx_create()), [`gl_init`](crate::driver::gl_init()),
/// [`gl_map_buffer_object`](crate::driver::gl_map_buffer_object()),
/// [`gl_map_buffer_object_async`](crate::driver::gl_map_buffer_object_async()),
/// [`gl_register_buffer_object`](crate::driver::gl_register_buffer_object()),
/// [`gl_set_buffer_object_map_flags`](crate::driver::gl_set_buffer_object_map_flags()),
/// [`gl_unmap_buffer_object`](crate::driver::gl_unmap_buffer_object()),
/// [`gl_unmap_buffer_object_async`](crate::driver::gl_unmap_buffer_object_async()),
/// [`gl_unregister_buffer_object`](crate::driver::gl_unregister_buffer_object())
///
/// # Types
///
/// - [`GlMapFlags`](type@super::GlMapFlags): How CUDA will use a mapped OpenGL resource: freely, only to read, or only to overwrite.
pub mod opengl_interoperability_deprecated {}

/// Peer Context Memory Access
///
/// Lets one context reach the memory of a context on another device directly. Check the pair of
/// devices with [`device_can_access_peer()`], then call [`ctx_enable_peer_access()`] once for
/// each direction you need. [`device_get_p2p_attribute()`] describes the link.
///
/// # Functions
///
/// - [`ctx_disable_peer_access`](crate::driver::ctx_disable_peer_access()): Ends the current context's direct access to another context's memory.
/// - [`ctx_enable_peer_access`](crate::driver::ctx_enable_peer_access()): Lets the current context reach all of another context's allocations directly.
/// - [`device_can_access_peer`](crate::driver::device_can_access_peer()): Returns whether one device is able to reach another's memory directly.
/// - [`device_get_p2p_atomic_capabilities`](crate::driver::device_get_p2p_atomic_capabilities()): Reports how far the link between two different devices natively supports given atomic
///   operations.
/// - [`device_get_p2p_attribute`](crate::driver::device_get_p2p_attribute()): Returns a property of the link from one device to another, such as its support for atomics.
pub mod peer_context_memory_access {}

/// Primary Context Management
///
/// Each device has one primary context, shared with the runtime API and so with other CUDA
/// libraries. Take a reference with [`device_primary_ctx_retain()`] and make it current with
/// [`ctx_set_current()`]. Give the reference back with [`device_primary_ctx_release()`].
///
/// # Functions
///
/// - [`device_primary_ctx_get_state`](crate::driver::device_primary_ctx_get_state()): Returns the flags of a device's primary context, and whether the context is active.
/// - [`device_primary_ctx_release`](crate::driver::device_primary_ctx_release()): Drops a reference to a device's primary context, which is reset when none is left.
/// - [`device_primary_ctx_reset`](crate::driver::device_primary_ctx_reset()): Wipes a device's primary context, destroying its allocations and state for the whole process.
/// - [`device_primary_ctx_retain`](crate::driver::device_primary_ctx_retain()): Takes a reference to a device's primary context, activating it if need be.
/// - [`device_primary_ctx_set_flags`](crate::driver::device_primary_ctx_set_flags()): Replaces all the flags of a device's primary context.
pub mod primary_context_management {}

/// Profiler Control
///
/// Limits what a profiling tool records to chosen parts of a program. Put [`profiler_start()`]
/// before each part of interest and [`profiler_stop()`] after it.
///
/// # Functions
///
/// - [`profiler_start`](crate::driver::profiler_start()): Tells the attached profiler to start recording the current context, if it is not doing so
///   already.
/// - [`profiler_stop`](crate::driver::profiler_stop()): Tells the attached profiler to stop recording the current context, if it has not stopped
///   already.
pub mod profiler_control {}

/// Profiler Control \[DEPRECATED\]
///
/// # Functions
///
/// [`profiler_initialize`](crate::driver::profiler_initialize())
pub mod profiler_control_deprecated {}

/// Stream Management
///
/// A stream is a queue of GPU work that runs in order. Make one with [`stream_create()`], queue
/// copies and kernels on it, and wait with [`stream_synchronize()`] or poll with
/// [`stream_query()`]. [`stream_wait_event()`] orders one stream after another. Between
/// [`stream_begin_capture()`] and [`stream_end_capture()`], work is recorded into a graph rather
/// than run.
///
/// # Functions
///
/// - [`stream_add_callback`](crate::driver::stream_add_callback()): Queues a host callback that runs once after a stream's earlier work, even if that work failed.
/// - [`stream_attach_mem_async`](crate::driver::stream_attach_mem_async()): Queues a change to which streams may use a region of managed memory.
/// - [`stream_begin_capture`](crate::driver::stream_begin_capture()): Starts recording a stream's work into a new graph instead of running it.
/// - [`stream_begin_capture_to_cig`](crate::driver::stream_begin_capture_to_cig()): Starts recording a stream's work into a Direct3D 12 or Vulkan command list instead of running
///   it.
/// - [`stream_begin_capture_to_graph`](crate::driver::stream_begin_capture_to_graph()): Starts recording a stream's work as new nodes of a graph that already exists.
/// - [`stream_begin_recapture_to_graph`](crate::driver::stream_begin_recapture_to_graph()): Starts capturing over an existing graph, whose nodes have to be repeated in their original
///   order.
/// - [`stream_copy_attributes`](crate::driver::stream_copy_attributes()): Gives one stream the attributes of another in the same context.
/// - [`stream_create`](crate::driver::stream_create()): Creates a stream, a queue of GPU work that runs in order.
/// - [`stream_create_with_priority`](crate::driver::stream_create_with_priority()): Creates a stream whose kernels are scheduled with a given priority.
/// - [`stream_destroy`](crate::driver::stream_destroy()): Destroys a stream without waiting for it.
/// - [`stream_end_capture`](crate::driver::stream_end_capture()): Stops capturing a stream and returns the graph of what was recorded.
/// - [`stream_end_capture_to_cig`](crate::driver::stream_end_capture_to_cig()): Stops recording a stream into a graphics command list, which can then be submitted.
/// - [`stream_get_attribute`](crate::driver::stream_get_attribute()): Returns one launch attribute of a stream.
/// - [`stream_get_capture_info`](crate::driver::stream_get_capture_info()): Returns a stream's capture status, with the capture's ID, graph and current dependencies.
/// - [`stream_get_ctx`](crate::driver::stream_get_ctx()): Returns the context that a stream belongs to, which for a default stream is the current one.
/// - [`stream_get_ctx_v2`](crate::driver::stream_get_ctx_v2()): Returns a stream's ordinary context and, separately, its green context if it has one.
/// - [`stream_get_device`](crate::driver::stream_get_device()): Returns the device that a stream's work runs on.
/// - [`stream_get_flags`](crate::driver::stream_get_flags()): Returns the flags that a stream was created with.
/// - [`stream_get_id`](crate::driver::stream_get_id()): Returns a number that identifies a stream and is not reused while the program runs.
/// - [`stream_get_priority`](crate::driver::stream_get_priority()): Returns a stream's priority, after any clamping to the supported range.
/// - [`stream_is_capturing`](crate::driver::stream_is_capturing()): Returns whether a stream is uncaptured, being captured, or in a capture that an error has
///   spoilt.
/// - [`stream_query`](crate::driver::stream_query()): Returns whether all work queued on a stream has finished, without waiting.
/// - [`stream_set_attribute`](crate::driver::stream_set_attribute()): Changes one launch attribute of a stream, for work queued from now on.
/// - [`stream_synchronize`](crate::driver::stream_synchronize()): Waits until all work queued on a stream has finished.
/// - [`stream_update_capture_dependencies`](crate::driver::stream_update_capture_dependencies()): Changes which nodes the next operation captured on a stream will come after.
/// - [`stream_wait_event`](crate::driver::stream_wait_event()): Holds back a stream's later work until the work recorded in an event has finished.
/// - [`thread_exchange_stream_capture_mode`](crate::driver::thread_exchange_stream_capture_mode()): Sets which captures bar the calling thread from calls that a graph could not replay.
///
/// # Types
///
/// - [`GraphRecaptureCallback`](type@super::GraphRecaptureCallback): A callback for each node whose parameters differ during [`stream_begin_recapture_to_graph()`].
/// - [`GraphRecaptureStatus`](type@super::GraphRecaptureStatus): What a node's changed parameters mean for a recapture, as told to a
///   [`GraphRecaptureCallback`].
pub mod stream_management {}

/// Stream Memory Operations
///
/// Orders streams through values in memory. One side sets a value with
/// [`stream_write_value32()`], the other holds its stream with [`stream_wait_value32()`], and
/// [`stream_batch_mem_op()`] queues several such steps at once. They take device addresses, and
/// never managed memory. CUDA cannot see this ordering, so state it with events too, or the
/// program may deadlock.
///
/// # Functions
///
/// - [`stream_batch_mem_op`](crate::driver::stream_batch_mem_op()): Queues several waits and writes on memory in the order given, which can cost less than
///   separate calls.
/// - [`stream_wait_value32`](crate::driver::stream_wait_value32()): Holds back a stream's later work until a 32-bit value in memory meets a condition.
/// - [`stream_wait_value64`](crate::driver::stream_wait_value64()): Holds back a stream's later work until a 64-bit value in memory meets a condition.
/// - [`stream_write_value32`](crate::driver::stream_write_value32()): Queues the write of a 32-bit value to a device address.
/// - [`stream_write_value64`](crate::driver::stream_write_value64()): Queues the write of a 64-bit value to a device address.
pub mod stream_memory_operations {}

/// Stream Ordered Memory Allocator
///
/// Allocates and frees memory from pools as steps in a stream. On a device with
/// [`DeviceAttribute::MEMORY_POOLS_SUPPORTED`], queue [`mem_alloc_async()`], then the work that
/// uses the memory, then [`mem_free_async()`]. For a pool of your own, call [`mem_pool_create()`]
/// and [`mem_alloc_from_pool_async()`]. [`mem_pool_set_attribute()`] and [`mem_pool_trim_to()`]
/// control how much unused memory a pool keeps.
///
/// # Functions
///
/// - [`mem_alloc_async`](crate::driver::mem_alloc_async()): Queues an allocation from the current pool of a stream's device, and returns its address at
///   once.
/// - [`mem_alloc_from_pool_async`](crate::driver::mem_alloc_from_pool_async()): Queues an allocation from a given pool, and returns its address at once.
/// - [`mem_free_async`](crate::driver::mem_free_async()): Queues the freeing of memory, to follow a stream's earlier work.
/// - [`mem_get_default_mem_pool`](crate::driver::mem_get_default_mem_pool()): Returns the default pool of pinned or managed memory for a place such as a device or a NUMA
///   node.
/// - [`mem_get_mem_pool`](crate::driver::mem_get_mem_pool()): Returns the current pool of pinned or managed memory for a place such as a device or a NUMA
///   node.
/// - [`mem_pool_create`](crate::driver::mem_pool_create()): Creates a pool of device, host or managed memory for stream-ordered allocation.
/// - [`mem_pool_destroy`](crate::driver::mem_pool_destroy()): Destroys a memory pool, whose resources go once its last allocation is freed.
/// - [`mem_pool_export_pointer`](crate::driver::mem_pool_export_pointer()): Returns plain data with which another process can import one allocation from a shared pool.
/// - [`mem_pool_export_to_shareable_handle`](crate::driver::mem_pool_export_to_shareable_handle()): Makes an operating system handle through which another process can open a memory pool.
/// - [`mem_pool_get_access`](crate::driver::mem_pool_get_access()): Returns what access a device or other location has to a pool's memory.
/// - [`mem_pool_get_attribute`](crate::driver::mem_pool_get_attribute()): Reads a setting, property or usage counter of a memory pool.
/// - [`mem_pool_import_from_shareable_handle`](crate::driver::mem_pool_import_from_shareable_handle()): Opens a memory pool that another process exported.
/// - [`mem_pool_import_pointer`](crate::driver::mem_pool_import_pointer()): Returns a local pointer to an allocation that another process exported from a shared pool.
/// - [`mem_pool_set_access`](crate::driver::mem_pool_set_access()): Sets which devices can reach a pool's memory, and how.
/// - [`mem_pool_set_attribute`](crate::driver::mem_pool_set_attribute()): Changes a pool's release threshold or reuse policy, or resets one of its recorded peaks.
/// - [`mem_pool_trim_to`](crate::driver::mem_pool_trim_to()): Gives a pool's unused memory back to the system, down to a chosen amount.
/// - [`mem_set_mem_pool`](crate::driver::mem_set_mem_pool()): Makes a pool the current one for its location and kind of memory.
pub mod stream_ordered_memory_allocator {}

/// Surface Object Management
///
/// Surface objects let kernels read and write arrays. Wrap an array with
/// [`surf_object_create()`], pass the object to a kernel, and finish with
/// [`surf_object_destroy()`].
///
/// # Functions
///
/// - [`surf_object_create`](crate::driver::surf_object_create()): Creates a surface object, through which kernels can read and write an array.
/// - [`surf_object_destroy`](crate::driver::surf_object_destroy()): Frees a surface object made by [`surf_object_create()`].
/// - [`surf_object_get_resource_desc`](crate::driver::surf_object_get_resource_desc()): Returns the description of the array behind a surface object.
pub mod surface_object_management {}

/// Surface Reference Management \[DEPRECATED\]
///
/// # Functions
///
/// [`surf_ref_get_array`](crate::driver::surf_ref_get_array()),
/// [`surf_ref_set_array`](crate::driver::surf_ref_set_array())
pub mod surface_reference_management_deprecated {}

/// Tensor Map Object Managment
///
/// Builds tensor maps, which describe a tensor to the Tensor Memory Accelerator (TMA). They need
/// compute capability 9.0 or later. Encode one with [`tensor_map_encode_tiled()`],
/// [`tensor_map_encode_im2col()`] or [`tensor_map_encode_im2col_wide()`], and point it at other
/// memory with [`tensor_map_replace_address()`].
///
/// # Functions
///
/// - [`tensor_map_encode_im2col`](crate::driver::tensor_map_encode_im2col()): Builds a tensor map through which the TMA moves a tensor's pixels in im2col layout.
/// - [`tensor_map_encode_im2col_wide`](crate::driver::tensor_map_encode_im2col_wide()): Builds an im2col tensor map that loads along the width dimension only.
/// - [`tensor_map_encode_tiled`](crate::driver::tensor_map_encode_tiled()): Builds a tensor map through which the TMA moves box-shaped tiles of a tensor.
/// - [`tensor_map_replace_address`](crate::driver::tensor_map_replace_address()): Points an encoded tensor map at a different address in global memory.
/// - [`tensor_map_set_allocation_class`](crate::driver::tensor_map_set_allocation_class()): Chooses the small (4 KiB) or large (128 KiB) TMA window for an encoded tensor map, in place.
pub mod tensor_map_object_managment {}

/// Texture Object Management
///
/// Texture objects let kernels sample arrays or device memory, with filtering and rules for the
/// edges. Describe the data and the sampling to [`tex_object_create()`], pass the object to a
/// kernel, and finish with [`tex_object_destroy()`].
///
/// # Functions
///
/// - [`tex_object_create`](crate::driver::tex_object_create()): Creates a texture object, through which kernels sample an array or device memory.
/// - [`tex_object_destroy`](crate::driver::tex_object_destroy()): Frees a texture object made by [`tex_object_create()`].
/// - [`tex_object_get_resource_desc`](crate::driver::tex_object_get_resource_desc()): Returns the description of the data that a texture object samples.
/// - [`tex_object_get_resource_view_desc`](crate::driver::tex_object_get_resource_view_desc()): Returns the format, levels and layers through which a texture object views its data.
/// - [`tex_object_get_texture_desc`](crate::driver::tex_object_get_texture_desc()): Returns a texture object's sampling settings, such as its addressing and filter modes.
pub mod texture_object_management {}

/// Texture Reference Management \[DEPRECATED\]
///
/// # Functions
///
/// [`tex_ref_create`](crate::driver::tex_ref_create()),
/// [`tex_ref_destroy`](crate::driver::tex_ref_destroy()),
/// [`tex_ref_get_address`](crate::driver::tex_ref_get_address()),
/// [`tex_ref_get_address_mode`](crate::driver::tex_ref_get_address_mode()),
/// [`tex_ref_get_array`](crate::driver::tex_ref_get_array()),
/// [`tex_ref_get_border_color`](crate::driver::tex_ref_get_border_color()),
/// [`tex_ref_get_filter_mode`](crate::driver::tex_ref_get_filter_mode()),
/// [`tex_ref_get_flags`](crate::driver::tex_ref_get_flags()),
/// [`tex_ref_get_format`](crate::driver::tex_ref_get_format()),
/// [`tex_ref_get_max_anisotropy`](crate::driver::tex_ref_get_max_anisotropy()),
/// [`tex_ref_get_mipmap_filter_mode`](crate::driver::tex_ref_get_mipmap_filter_mode()),
/// [`tex_ref_get_mipmap_level_bias`](crate::driver::tex_ref_get_mipmap_level_bias()),
/// [`tex_ref_get_mipmap_level_clamp`](crate::driver::tex_ref_get_mipmap_level_clamp()),
/// [`tex_ref_get_mipmapped_array`](crate::driver::tex_ref_get_mipmapped_array()),
/// [`tex_ref_set_address`](crate::driver::tex_ref_set_address()),
/// [`tex_ref_set_address_2d`](crate::driver::tex_ref_set_address_2d()),
/// [`tex_ref_set_address_mode`](crate::driver::tex_ref_set_address_mode()),
/// [`tex_ref_set_array`](crate::driver::tex_ref_set_array()),
/// [`tex_ref_set_border_color`](crate::driver::tex_ref_set_border_color()),
/// [`tex_ref_set_filter_mode`](crate::driver::tex_ref_set_filter_mode()),
/// [`tex_ref_set_flags`](crate::driver::tex_ref_set_flags()),
/// [`tex_ref_set_format`](crate::driver::tex_ref_set_format()),
/// [`tex_ref_set_max_anisotropy`](crate::driver::tex_ref_set_max_anisotropy()),
/// [`tex_ref_set_mipmap_filter_mode`](crate::driver::tex_ref_set_mipmap_filter_mode()),
/// [`tex_ref_set_mipmap_level_bias`](crate::driver::tex_ref_set_mipmap_level_bias()),
/// [`tex_ref_set_mipmap_level_clamp`](crate::driver::tex_ref_set_mipmap_level_clamp()),
/// [`tex_ref_set_mipmapped_array`](crate::driver::tex_ref_set_mipmapped_array())
pub mod texture_reference_management_deprecated {}

/// Items in no group
///
/// # Functions
///
/// - [`get_export_table`](crate::driver::get_export_table()): Looks up one of the driver's private tables of functions by its UUID.
///
/// # Types
///
/// - [`ArrayMapInfoMemHandle`](type@super::ArrayMapInfoMemHandle): The memory that a [`ArrayMapInfo`] maps.
/// - [`ArrayMapInfoResource`](type@super::ArrayMapInfoResource): The array or mipmapped array that a [`ArrayMapInfo`] acts on, as its resource type selects.
/// - [`ArrayMapInfoSubresource`](type@super::ArrayMapInfoSubresource): The part of an array that a [`ArrayMapInfo`] acts on: a region of a mip level or of the mip
///   tail.
/// - [`ArrayMapInfoSubresourceMiptail`](type@super::ArrayMapInfoSubresourceMiptail): A range of a sparse array's mip tail.
/// - [`ArrayMapInfoSubresourceSparseLevel`](type@super::ArrayMapInfoSubresourceSparseLevel): A box within one mip level of a sparse array.
/// - [`ArraySparsePropertiesTileExtent`](type@super::ArraySparsePropertiesTileExtent): The dimensions of one tile of a sparse array.
/// - [`AsyncNotificationInfoInfo`](type@super::AsyncNotificationInfoInfo): The details of a [`AsyncNotificationInfo`], with one member for each type of notification.
/// - [`AsyncNotificationInfoInfoOverBudget`](type@super::AsyncNotificationInfoInfoOverBudget): The details of a notification that the process uses more device memory than its budget.
/// - [`DevResourceAnon1`](type@super::DevResourceAnon1): The contents of a [`DevResource`], as its type selects.
/// - [`EglFrameFrame`](type@super::EglFrameFrame): The planes of a [`EglFrame`], in the form that its frame type selects.
/// - [`EventRecordNodeParamsAnon1`](type@super::EventRecordNodeParamsAnon1): The context of an event record node, either an ordinary or a green one.
/// - [`ExecAffinityParamParam`](type@super::ExecAffinityParamParam): The value of a [`ExecAffinityParam`], as its type selects.
/// - [`ExtSemSignalNodeParamsV2Anon1`](type@super::ExtSemSignalNodeParamsV2Anon1): The context of a semaphore signal node, either an ordinary or a green one.
/// - [`ExtSemWaitNodeParamsV2Anon1`](type@super::ExtSemWaitNodeParamsV2Anon1): The context of a semaphore wait node, either an ordinary or a green one.
/// - [`ExternalMemoryHandleDescHandle`](type@super::ExternalMemoryHandleDescHandle): The file descriptor, Windows handle or NvSciBuf object that stands for the memory to import.
/// - [`ExternalMemoryHandleDescHandleWin32`](type@super::ExternalMemoryHandleDescHandleWin32): A Windows memory object, given by handle or by name.
/// - [`ExternalSemaphoreHandleDescHandle`](type@super::ExternalSemaphoreHandleDescHandle): The file descriptor, Windows handle or NvSciSync object that stands for the semaphore to
///   import.
/// - [`ExternalSemaphoreHandleDescHandleWin32`](type@super::ExternalSemaphoreHandleDescHandleWin32): A Windows synchronisation object, given by handle or by name.
/// - [`ExternalSemaphoreSignalParamsParams`](type@super::ExternalSemaphoreSignalParamsParams): The values with which an external semaphore is signalled.
/// - [`ExternalSemaphoreSignalParamsParamsFence`](type@super::ExternalSemaphoreSignalParamsParamsFence): The value to which a signal sets a fence or a timeline semaphore.
/// - [`ExternalSemaphoreSignalParamsParamsKeyedMutex`](type@super::ExternalSemaphoreSignalParamsParamsKeyedMutex): The key with which a signal releases a keyed mutex.
/// - [`ExternalSemaphoreSignalParamsParamsNvSciSync`](type@super::ExternalSemaphoreSignalParamsParamsNvSciSync): The fence that goes with a signal of an NvSciSync semaphore.
/// - [`ExternalSemaphoreWaitParamsParams`](type@super::ExternalSemaphoreWaitParamsParams): The condition that ends a wait for an external semaphore.
/// - [`ExternalSemaphoreWaitParamsParamsFence`](type@super::ExternalSemaphoreWaitParamsParamsFence): The value that a fence or a timeline semaphore must reach or pass to end a wait.
/// - [`ExternalSemaphoreWaitParamsParamsKeyedMutex`](type@super::ExternalSemaphoreWaitParamsParamsKeyedMutex): The key and the time limit for acquiring a keyed mutex.
/// - [`ExternalSemaphoreWaitParamsParamsNvSciSync`](type@super::ExternalSemaphoreWaitParamsParamsNvSciSync): The fence to wait for on an NvSciSync semaphore.
/// - [`FabricCpyBatchNodeParamsAnon1`](type@super::FabricCpyBatchNodeParamsAnon1): The preferred context of a fabric copy node, either an ordinary or a green one.
/// - [`FabricCpyOperandOp`](type@super::FabricCpyOperandOp): The contents of a [`FabricCpyOperand`], as its type selects.
/// - [`FabricCpyOperandOpLe`](type@super::FabricCpyOperandOpLe): A place in a logical endpoint, as one side of a fabric copy.
/// - [`FabricCpyOperandOpPtr`](type@super::FabricCpyOperandOpPtr): A pointer, as one side of a fabric copy.
/// - [`GraphNodeParamsAnon1`](type@super::GraphNodeParamsAnon1): The settings in a [`GraphNodeParams`], with one member for each kind of node.
/// - [`HostNodeParamsV2Anon1`](type@super::HostNodeParamsV2Anon1): The context of a host node, either an ordinary or a green one.
/// - [`LaunchAttributeValueClusterDim`](type@super::LaunchAttributeValueClusterDim): The size of a thread block cluster.
/// - [`LaunchAttributeValueDeviceUpdatableKernelNode`](type@super::LaunchAttributeValueDeviceUpdatableKernelNode): A request to let device code update a kernel node, and the handle that comes back.
/// - [`LaunchAttributeValueLaunchCompletionEvent`](type@super::LaunchAttributeValueLaunchCompletionEvent): An event that fires, as a best effort, when all of a kernel's blocks have started.
/// - [`LaunchAttributeValuePreferredClusterDim`](type@super::LaunchAttributeValuePreferredClusterDim): A larger cluster size that the device uses in place of the regular one when it can.
/// - [`LaunchAttributeValueProgrammaticEvent`](type@super::LaunchAttributeValueProgrammaticEvent): An event that fires once every block of a kernel has triggered it.
/// - [`LogicalEndpointPropAnon1`](type@super::LogicalEndpointPropAnon1): The unicast or multicast part of a [`LogicalEndpointProp`], as its type selects.
/// - [`LogicalEndpointPropAnon1Multicast`](type@super::LogicalEndpointPropAnon1Multicast): The size of the team of devices behind a multicast logical endpoint.
/// - [`LogicalEndpointPropAnon1Unicast`](type@super::LogicalEndpointPropAnon1Unicast): The device that owns a unicast logical endpoint.
/// - [`MemAllocationPropAllocFlags`](type@super::MemAllocationPropAllocFlags): The hints on compression, RDMA and intended use in a [`MemAllocationProp`].
/// - [`MemLocationAnon1`](type@super::MemLocationAnon1): The identifier in a [`MemLocation`], in the form that its type selects.
/// - [`MemLocationAnon1Localized`](type@super::MemLocationAnon1Localized): One locality domain of one device, as a place for memory.
/// - [`Memcpy3dOperandOp`](type@super::Memcpy3dOperandOp): The contents of a [`Memcpy3dOperand`], as its type selects.
/// - [`Memcpy3dOperandOpArray`](type@super::Memcpy3dOperandOpArray): A place in a CUDA array, as one side of a batched 3D copy.
/// - [`Memcpy3dOperandOpPtr`](type@super::Memcpy3dOperandOpPtr): A pointer and the layout of its memory, as one side of a batched 3D copy.
/// - [`MemcpyBatchNodeParamsAnon1`](type@super::MemcpyBatchNodeParamsAnon1): The preferred context of a batch copy node, either an ordinary or a green one.
/// - [`OutputMode`](type@super::OutputMode): An output format: key-value pairs or comma-separated values.
/// - [`ResourceDescRes`](type@super::ResourceDescRes): The contents of a [`ResourceDesc`](crate::driver::ResourceDesc): an array, a mipmapped array,
///   or linear or pitched memory.
/// - [`ResourceDescResArray`](type@super::ResourceDescResArray): A CUDA array, as the memory behind a texture or a surface.
/// - [`ResourceDescResLinear`](type@super::ResourceDescResLinear): A flat range of device memory, as the memory behind a texture.
/// - [`ResourceDescResMipmap`](type@super::ResourceDescResMipmap): A mipmapped array, as the memory behind a texture.
/// - [`ResourceDescResPitch2d`](type@super::ResourceDescResPitch2d): A 2D block of pitched device memory, as the memory behind a texture.
/// - [`ResourceDescResReserved`](type@super::ResourceDescResReserved): Reserved space in a [`ResourceDesc`].
/// - [`StreamMemOpAtomicReductionParams`](type@super::StreamMemOpAtomicReductionParams): A batched stream operation that atomically combines a value with one in memory.
/// - [`StreamMemOpFlushRemoteWritesParams`](type@super::StreamMemOpFlushRemoteWritesParams): A batched stream operation that makes remote writes visible to later work.
/// - [`StreamMemOpMemoryBarrierParams`](type@super::StreamMemOpMemoryBarrierParams): A batched stream operation that places a memory barrier.
/// - [`StreamMemOpWaitValueParams`](type@super::StreamMemOpWaitValueParams): A batched stream operation that waits until a value in memory meets a condition.
/// - [`StreamMemOpWaitValueParamsAnon1`](type@super::StreamMemOpWaitValueParamsAnon1): The value with which a batched wait compares memory, of 32 or 64 bits to suit the operation.
/// - [`StreamMemOpWriteValueParams`](type@super::StreamMemOpWriteValueParams): A batched stream operation that writes a value to memory.
/// - [`StreamMemOpWriteValueParamsAnon1`](type@super::StreamMemOpWriteValueParamsAnon1): The value that a batched write stores, of 32 or 64 bits to suit the operation.
pub mod ungrouped {}

/// Unified Addressing
///
/// Works with the single address space that the host and devices share in a 64-bit process.
/// [`pointer_get_attribute()`] tells what lies behind an address. For managed memory,
/// [`mem_advise()`] describes how a range will be used, [`mem_prefetch_async()`] moves it ahead
/// of need, and [`mem_range_get_attribute()`] reads those settings back.
///
/// # Functions
///
/// - [`mem_advise`](crate::driver::mem_advise()): Tells the driver how a range of managed memory will be used, to guide where its pages live.
/// - [`mem_discard_and_prefetch_batch_async`](crate::driver::mem_discard_and_prefetch_batch_async()): Queues dropping the contents of managed ranges and then prefetching the ranges to given
///   places.
/// - [`mem_discard_batch_async`](crate::driver::mem_discard_batch_async()): Queues a notice that the contents of managed ranges are no longer needed, which spares
///   migrating them.
/// - [`mem_get_location_info`](crate::driver::mem_get_location_info()): Reports, by sampling, where each region of a managed or pageable range mostly lives right now.
/// - [`mem_prefetch_async`](crate::driver::mem_prefetch_async()): Queues the migration of managed memory to a device or the host, ahead of its use there.
/// - [`mem_prefetch_batch_async`](crate::driver::mem_prefetch_batch_async()): Queues the migration of several managed ranges, in any order, each as [`mem_prefetch_async()`]
///   would.
/// - [`mem_range_get_attribute`](crate::driver::mem_range_get_attribute()): Reads a piece of advice, or the last prefetch target, that holds for a whole range of managed
///   memory.
/// - [`mem_range_get_attributes`](crate::driver::mem_range_get_attributes()): Reads several attributes of a managed range at once, each as [`mem_range_get_attribute()`]
///   would.
/// - [`pointer_get_attribute`](crate::driver::pointer_get_attribute()): Reads one fact about the memory at an address, such as its kind, its device or its context.
/// - [`pointer_get_attributes`](crate::driver::pointer_get_attributes()): Reads several facts about the memory at an address in one call.
/// - [`pointer_set_attribute`](crate::driver::pointer_set_attribute()): Sets whether synchronous memory operations on an allocation always really wait.
pub mod unified_addressing {}

/// VDPAU Interoperability
///
/// Shares VDPAU video and output surfaces with CUDA. Find the GPU with [`vdpau_get_device()`] and
/// make a context with [`vdpau_ctx_create()`]. Then register surfaces with
/// [`graphics_vdpau_register_video_surface()`] or [`graphics_vdpau_register_output_surface()`],
/// map them, and reach their data with [`graphics_sub_resource_get_mapped_array()`].
///
/// # Functions
///
/// - [`graphics_vdpau_register_output_surface`](crate::driver::graphics_vdpau_register_output_surface()): Makes a VDPAU output surface known to CUDA.
/// - [`graphics_vdpau_register_video_surface`](crate::driver::graphics_vdpau_register_video_surface()): Makes a VDPAU video surface known to CUDA.
/// - [`vdpau_ctx_create`](crate::driver::vdpau_ctx_create()): Creates a context that can share surfaces with a VDPAU device, and makes it current.
/// - [`vdpau_get_device`](crate::driver::vdpau_get_device()): Returns the CUDA device that a VDPAU device runs on.
pub mod vdpau_interoperability {}

/// Version Management
///
/// Tells how recent the installed driver is. [`driver_get_version()`] returns the newest CUDA
/// version that it can run.
///
/// # Functions
///
/// - [`driver_get_version`](crate::driver::driver_get_version()): Returns the newest CUDA version that the installed driver can run.
pub mod version_management {}

/// Virtual Memory Management
///
/// Manages device addresses and the physical memory behind them separately. Reserve addresses
/// with [`mem_address_reserve()`], allocate with [`mem_create()`], join the two with
/// [`mem_map()`] and allow access with [`mem_set_access()`]. Undo that with [`mem_unmap()`],
/// [`mem_release()`] and [`mem_address_free()`]. Allocation and mapping sizes are multiples of
/// what [`mem_get_allocation_granularity()`] returns.
///
/// # Functions
///
/// - [`mem_address_free`](crate::driver::mem_address_free()): Gives up a range of addresses that [`mem_address_reserve()`] set aside.
/// - [`mem_address_reserve`](crate::driver::mem_address_reserve()): Sets aside a range of virtual addresses, with no memory behind it until [`mem_map()`].
/// - [`mem_create`](crate::driver::mem_create()): Allocates physical memory on a device or the host, and returns a handle rather than an
///   address.
/// - [`mem_export_to_shareable_handle`](crate::driver::mem_export_to_shareable_handle()): Makes a handle through which another process, or an API such as Vulkan, can import an
///   allocation.
/// - [`mem_get_access`](crate::driver::mem_get_access()): Returns what access a device or other location has to a mapped address.
/// - [`mem_get_allocation_granularity`](crate::driver::mem_get_allocation_granularity()): Returns the unit for the sizes, alignments and mappings of allocations with given properties.
/// - [`mem_get_allocation_properties_from_handle`](crate::driver::mem_get_allocation_properties_from_handle()): Returns the properties of the physical allocation behind a handle.
/// - [`mem_import_from_shareable_handle`](crate::driver::mem_import_from_shareable_handle()): Opens an allocation that was exported as a shareable handle, ready for [`mem_map()`].
/// - [`mem_map`](crate::driver::mem_map()): Puts a physical allocation or multicast object behind reserved addresses that are not yet
///   mapped.
/// - [`mem_map_array_async`](crate::driver::mem_map_array_async()): Queues the mapping or unmapping of memory behind sparse or deferred-mapping arrays.
/// - [`mem_release`](crate::driver::mem_release()): Drops a reference to a physical allocation.
/// - [`mem_retain_allocation_handle`](crate::driver::mem_retain_allocation_handle()): Returns the handle of the physical allocation mapped at an address, adding a reference to it.
/// - [`mem_set_access`](crate::driver::mem_set_access()): Sets which devices or other locations can read or write a fully mapped range of addresses.
/// - [`mem_unmap`](crate::driver::mem_unmap()): Removes a whole mapping made by [`mem_map()`], leaving its addresses reserved.
pub mod virtual_memory_management {}
