// Written by doxybind. Do not edit: change the configuration and generate it again.

//! The items of this API by topic, as its reference groups them.

use super::*;

/// Data types used by CUDA Runtime
///
/// # Types
///
/// - [`AccessPolicyWindow`](type@super::AccessPolicyWindow): A range of memory and the caching hints that apply to accesses within it.
/// - [`AccessProperty`](type@super::AccessProperty): A hint on how long accessed data should stay in the cache, used in a [`AccessPolicyWindow`].
/// - [`Array`](type@super::Array): A handle to a CUDA array: device memory in an opaque layout, for textures and surfaces.
/// - [`ArrayMemoryRequirements`](type@super::ArrayMemoryRequirements): The size and alignment of the memory needed to back an array created with deferred mapping.
/// - [`ArraySparseProperties`](type@super::ArraySparseProperties): The tile size and mip tail of a sparse array or a sparse mipmapped array.
/// - [`AsyncCallback`](type@super::AsyncCallback): A callback that receives a device's asynchronous notifications.
/// - [`AsyncCallbackHandle`](type@super::AsyncCallbackHandle): A handle to a callback registered with [`device_register_async_notification()`].
/// - [`AsyncNotificationInfo`](type@super::AsyncNotificationInfo): A notification delivered to a [`AsyncCallback`](crate::runtime::AsyncCallback): its kind and
///   its details.
/// - [`AsyncNotificationType`](type@super::AsyncNotificationType): The reason for an asynchronous notification.
/// - [`AtomicOperation`](type@super::AtomicOperation): An atomic operation whose native support over a link can be queried.
/// - [`AtomicOperationCapability`](type@super::AtomicOperationCapability): Flags for the forms of an atomic operation that a link supports natively.
/// - [`CgScope`](type@super::CgScope): The set of threads that a cooperative group spans.
/// - [`ChannelFormatDesc`](type@super::ChannelFormatDesc): The format of one element of an array or texture: the bits in each channel and the kind of
///   number.
/// - [`ChannelFormatKind`](type@super::ChannelFormatKind): The kind of data in an element's channels: integer, float, normalised, block-compressed or
///   video.
/// - [`ChildGraphNodeParams`](type@super::ChildGraphNodeParams): The settings of a graph node that runs another graph.
/// - [`ClusterSchedulingPolicy`](type@super::ClusterSchedulingPolicy): The way in which the blocks of a cluster are placed on multiprocessors.
/// - [`ComputeMode`](type@super::ComputeMode): A device's rule on which threads and processes may use it.
/// - [`ConditionalNodeParams`](type@super::ConditionalNodeParams): The settings of a graph node that branches or loops on a condition.
/// - [`DevResource`](type@super::DevResource): A share of a device's multiprocessors or work queues, from which green contexts are built.
/// - [`DevResourceType`](type@super::DevResourceType): The kind of resource that a [`DevResource`] holds.
/// - [`DevSmResource`](type@super::DevSmResource): A set of multiprocessors and the rules for splitting it.
/// - [`DevSmResourceGroupFlags`](type@super::DevSmResourceGroupFlags): Flags that steer how [`dev_sm_resource_split()`] picks the multiprocessors of a group.
/// - [`DevSmResourceGroupParams`](type@super::DevSmResourceGroupParams): The requirements for one group of multiprocessors to be made by [`dev_sm_resource_split()`].
/// - [`DevSmResourceSplitByCountFlags`](type@super::DevSmResourceSplitByCountFlags): Flags that change how [`dev_sm_resource_split_by_count()`] divides multiprocessors.
/// - [`DevWorkqueueConfigResource`](type@super::DevWorkqueueConfigResource): A resource that says how much concurrency work queues should offer and how they are shared.
/// - [`DevWorkqueueConfigScope`](type@super::DevWorkqueueConfigScope): The extent to which a context shares work queues with others.
/// - [`DevWorkqueueResource`](type@super::DevWorkqueueResource): An opaque reference to a work queue resource that already exists.
/// - [`DeviceAttr`](type@super::DeviceAttr): A limit, feature or identifier of a device, read as an integer with
///   [`device_get_attribute()`].
/// - [`DeviceNumaConfig`](type@super::DeviceNumaConfig): An indication of whether a GPU counts as a NUMA node.
/// - [`DeviceP2pAttr`](type@super::DeviceP2pAttr): A property of the link from one device to another, read with [`device_get_p2p_attribute()`].
/// - [`DeviceProp`](type@super::DeviceProp): A device's name, limits and features, as returned by [`get_device_properties()`].
/// - [`DriverEntryPointQueryResult`](type@super::DriverEntryPointQueryResult): The outcome of looking up a driver function with [`get_driver_entry_point_by_version()`].
/// - [`EglColorFormat`](type@super::EglColorFormat): The pixel format of an EGL frame.
/// - [`EglFrame`](type@super::EglFrame): One image shared with EGL, made up of one to three planes.
/// - [`EglFrameType`](type@super::EglFrameType): The kind of memory that holds an EGL frame: CUDA arrays or pitched linear memory.
/// - [`EglPlaneDesc`](type@super::EglPlaneDesc): The dimensions, pitch and channel format of one plane of a [`EglFrame`].
/// - [`EglResourceLocationFlags`](type@super::EglResourceLocationFlags): A hint on where the data of EGL frames should be kept for CUDA.
/// - [`EventRecordNodeParams`](type@super::EventRecordNodeParams): The settings of a graph node that records an event when it runs.
/// - [`EventWaitNodeParams`](type@super::EventWaitNodeParams): The settings of a graph node that waits for an event.
/// - [`ExecutionContext`](type@super::ExecutionContext): A handle to an execution context, in which GPU work runs.
/// - [`Extent`](type@super::Extent): The size of a 3D region of memory.
/// - [`ExternalMemory`](type@super::ExternalMemory): A handle to memory that another API allocated, imported with [`import_external_memory()`].
/// - [`ExternalMemoryBufferDesc`](type@super::ExternalMemoryBufferDesc): The part of imported memory that [`external_memory_get_mapped_buffer()`] maps as a buffer.
/// - [`ExternalMemoryHandleDesc`](type@super::ExternalMemoryHandleDesc): A description of another API's memory, for [`import_external_memory()`].
/// - [`ExternalMemoryHandleType`](type@super::ExternalMemoryHandleType): The kind of handle through which another API shares its memory with CUDA.
/// - [`ExternalMemoryMipmappedArrayDesc`](type@super::ExternalMemoryMipmappedArrayDesc): The layout of a mipmapped array within imported memory.
/// - [`ExternalSemaphore`](type@super::ExternalSemaphore): A handle to another API's semaphore, imported with [`import_external_semaphore()`].
/// - [`ExternalSemaphoreHandleDesc`](type@super::ExternalSemaphoreHandleDesc): A description of another API's semaphore, for [`import_external_semaphore()`].
/// - [`ExternalSemaphoreHandleType`](type@super::ExternalSemaphoreHandleType): The kind of handle through which another API shares a semaphore, fence or mutex with CUDA.
/// - [`ExternalSemaphoreSignalNodeParams`](type@super::ExternalSemaphoreSignalNodeParams): The settings of a graph node that signals external semaphores.
/// - [`ExternalSemaphoreSignalNodeParamsV2`](type@super::ExternalSemaphoreSignalNodeParamsV2): The settings of a node that signals external semaphores, as used in [`GraphNodeParams`].
/// - [`ExternalSemaphoreSignalParams`](type@super::ExternalSemaphoreSignalParams): The details of signalling one external semaphore with [`signal_external_semaphores_async()`].
/// - [`ExternalSemaphoreWaitNodeParams`](type@super::ExternalSemaphoreWaitNodeParams): The settings of a graph node that waits for external semaphores.
/// - [`ExternalSemaphoreWaitNodeParamsV2`](type@super::ExternalSemaphoreWaitNodeParamsV2): The settings of a node that waits for external semaphores, as used in [`GraphNodeParams`].
/// - [`ExternalSemaphoreWaitParams`](type@super::ExternalSemaphoreWaitParams): The details of waiting for one external semaphore with [`wait_external_semaphores_async()`].
/// - [`FabricOpStatusInfo`](type@super::FabricOpStatusInfo): The status of a fabric operation.
/// - [`FabricOpStatusSource`](type@super::FabricOpStatusSource): The place that a fabric operation's status comes from.
/// - [`FlushGpuDirectRdmaWritesOptions`](type@super::FlushGpuDirectRdmaWritesOptions): Flags for the ways in which a device can flush GPUDirect RDMA writes.
/// - [`FlushGpuDirectRdmaWritesScope`](type@super::FlushGpuDirectRdmaWritesScope): The audience that must see remote writes before [`device_flush_gpu_direct_rdma_writes()`]
///   returns.
/// - [`FlushGpuDirectRdmaWritesTarget`](type@super::FlushGpuDirectRdmaWritesTarget): The device whose incoming writes [`device_flush_gpu_direct_rdma_writes()`] flushes.
/// - [`FuncAttribute`](type@super::FuncAttribute): A setting of a kernel that [`func_set_attribute()`] can change.
/// - [`FuncAttributes`](type@super::FuncAttributes): A kernel's resource use, limits and settings, as returned by [`func_get_attributes()`].
/// - [`FuncCache`](type@super::FuncCache): A preference on how to divide on-chip storage between the L1 cache and shared memory.
/// - [`GetDriverEntryPointFlags`](type@super::GetDriverEntryPointFlags): The choice between a driver function's variants for the legacy and the per-thread default
///   stream.
/// - [`GpuDirectRdmaWritesOrdering`](type@super::GpuDirectRdmaWritesOrdering): The range of devices that see GPUDirect RDMA writes to a GPU consistently without a flush.
/// - [`GraphChildGraphNodeOwnership`](type@super::GraphChildGraphNodeOwnership): The choice of whether a child graph is copied into its parent or handed over to it.
/// - [`GraphConditionalHandle`](type@super::GraphConditionalHandle): A handle to the value that steers a conditional graph node.
/// - [`GraphConditionalHandleFlags`](type@super::GraphConditionalHandleFlags): Flags for [`graph_conditional_handle_create()`].
/// - [`GraphConditionalNodeType`](type@super::GraphConditionalNodeType): The kind of control flow that a conditional graph node performs.
/// - [`GraphDebugDotFlags`](type@super::GraphDebugDotFlags): Flags that choose the details which [`graph_debug_dot_print()`] writes about a graph.
/// - [`GraphDependencyType`](type@super::GraphDependencyType): The kind of dependency that a graph edge stands for, as given in [`GraphEdgeData`].
/// - [`GraphEdgeData`](type@super::GraphEdgeData): The details of a dependency between two graph nodes.
/// - [`GraphExecUpdateResult`](type@super::GraphExecUpdateResult): The outcome of [`graph_exec_update()`], with the reason if the update was refused.
/// - [`GraphExecUpdateResultInfo`](type@super::GraphExecUpdateResultInfo): The report from [`graph_exec_update`](crate::runtime::graph_exec_update()): its outcome and
///   the nodes at fault.
/// - [`GraphInstantiateFlags`](type@super::GraphInstantiateFlags): Flags that govern how a graph is instantiated and later launched.
/// - [`GraphInstantiateParams`](type@super::GraphInstantiateParams): The options for [`graph_instantiate_with_params()`], and the report that it writes back.
/// - [`GraphInstantiateResult`](type@super::GraphInstantiateResult): The outcome of instantiating a graph, with the reason if it failed.
/// - [`GraphKernelNodeField`](type@super::GraphKernelNodeField): The part of a kernel node that a [`GraphKernelNodeUpdate`] changes.
/// - [`GraphKernelNodeUpdate`](type@super::GraphKernelNodeUpdate): One change to a kernel node, in a batch that device code applies to a graph.
/// - [`GraphMemAttributeType`](type@super::GraphMemAttributeType): A counter of the memory that graphs use on a device.
/// - [`GraphNodeParams`](type@super::GraphNodeParams): The kind and settings of any graph node, for [`graph_add_node()`].
/// - [`GraphNodeType`](type@super::GraphNodeType): The kind of operation that a graph node performs.
/// - [`GraphRecaptureStatus`](type@super::GraphRecaptureStatus): The verdict on a changed node, as told to a [`GraphRecaptureCallback`].
/// - [`GraphicsCubeFace`](type@super::GraphicsCubeFace): A face of a cubemap, as an array index for [`graphics_sub_resource_get_mapped_array()`].
/// - [`GraphicsMapFlags`](type@super::GraphicsMapFlags): A promise about how CUDA will access a mapped graphics resource.
/// - [`GraphicsRegisterFlags`](type@super::GraphicsRegisterFlags): Flags that declare, at registration, how CUDA will use a graphics resource.
/// - [`GraphicsResource`](type@super::GraphicsResource): A handle to a buffer or image of a graphics API that is registered with CUDA.
/// - [`HostFn`](type@super::HostFn): A host function that CUDA calls with the user's pointer, from a stream or a graph.
/// - [`HostNodeParams`](type@super::HostNodeParams): The settings of a graph node that calls a function on the host.
/// - [`HostNodeParamsV2`](type@super::HostNodeParamsV2): The settings of a node that calls a host function, as used in [`GraphNodeParams`].
/// - [`HostTaskSyncMode`](type@super::HostTaskSyncMode): The way in which the thread that runs host functions waits for its next one.
/// - [`IpcEventHandle`](type@super::IpcEventHandle): An opaque token that lets another process use an event.
/// - [`IpcMemHandle`](type@super::IpcMemHandle): An opaque token that lets another process use a device allocation.
/// - [`JitCacheMode`](type@super::JitCacheMode): The use of the L1 cache in code compiled at run time, as with the `-dlcm` option.
/// - [`JitFallback`](type@super::JitFallback): The code to prefer when no binary matches the GPU exactly.
/// - [`JitOption`](type@super::JitOption): An option for the compiler and linker that run when device code is loaded.
/// - [`KernelFunctionType`](type@super::KernelFunctionType): The form in which [`KernelNodeParamsV2`] names its kernel.
/// - [`KernelNodeParams`](type@super::KernelNodeParams): The settings of a graph node that launches a kernel.
/// - [`KernelNodeParamsV2`](type@super::KernelNodeParamsV2): The settings of a node that launches a kernel, as used in [`GraphNodeParams`].
/// - [`LaunchAttribute`](type@super::LaunchAttribute): One extra option of a kernel launch: an identifier and its value.
/// - [`LaunchAttributeId`](type@super::LaunchAttributeId): An option that can be set on a kernel launch, a kernel node or a stream.
/// - [`LaunchAttributePortableClusterMode`](type@super::LaunchAttributePortableClusterMode): The choice of whether a launch may use a cluster size that other GPUs might not support.
/// - [`LaunchAttributeValue`](type@super::LaunchAttributeValue): The value of a launch attribute, with one member for each [`LaunchAttributeId`].
/// - [`LaunchConfig`](type@super::LaunchConfig): The shape, stream and extra options of a kernel launch, for [`launch_kernel_ex_c()`].
/// - [`LaunchMemSyncDomain`](type@super::LaunchMemSyncDomain): The memory synchronisation domain in which a kernel runs.
/// - [`LaunchMemSyncDomainMap`](type@super::LaunchMemSyncDomainMap): The IDs that the two values of [`LaunchMemSyncDomain`] stand for.
/// - [`LibraryHostUniversalFunctionAndDataTable`](type@super::LibraryHostUniversalFunctionAndDataTable): A function table and a data table, each with a window size, for the library option of the same
///   name.
/// - [`LibraryOption`](type@super::LibraryOption): An option for loading a library of device code.
/// - [`Limit`](type@super::Limit): A limit on a device's resources, for [`device_get_limit()`] and [`device_set_limit()`].
/// - [`LogIterator`](type@super::LogIterator): A position in the driver's log.
/// - [`LogLevel`](type@super::LogLevel): The severity of a message in the driver's log.
/// - [`MemAccessDesc`](type@super::MemAccessDesc): The access that one location, such as a GPU, is given to some memory.
/// - [`MemAccessFlags`](type@super::MemAccessFlags): The permitted access to memory: none, reading, or reading and writing.
/// - [`MemAllocNodeParams`](type@super::MemAllocNodeParams): The settings of a graph node that allocates memory, and the address that it is given.
/// - [`MemAllocNodeParamsV2`](type@super::MemAllocNodeParamsV2): The settings of a node that allocates memory, as used in [`GraphNodeParams`].
/// - [`MemAllocationHandleType`](type@super::MemAllocationHandleType): The kinds of handle through which a memory pool can be exported to other processes.
/// - [`MemAllocationType`](type@super::MemAllocationType): The kind of memory that a pool hands out: pinned or managed.
/// - [`MemFabricHandle`](type@super::MemFabricHandle): An opaque token for memory exported with [`MemAllocationHandleType::FABRIC`].
/// - [`MemFreeNodeParams`](type@super::MemFreeNodeParams): The settings of a graph node that frees memory.
/// - [`MemLocation`](type@super::MemLocation): A place where memory can live, such as a GPU, the host or one of the host's NUMA nodes.
/// - [`MemLocationType`](type@super::MemLocationType): The kind of place that a [`MemLocation`] names.
/// - [`MemPoolAttr`](type@super::MemPoolAttr): A setting, counter or property of a memory pool.
/// - [`MemPoolProps`](type@super::MemPoolProps): The kind, place, size limit and sharing of a pool's memory, for [`mem_pool_create()`].
/// - [`MemPoolPtrExportData`](type@super::MemPoolPtrExportData): An opaque token that shares one allocation of a pool with another process.
/// - [`MemRangeAttribute`](type@super::MemRangeAttribute): A fact about a range of managed memory, read with [`mem_range_get_attribute()`].
/// - [`Memcpy3dBatchOp`](type@super::Memcpy3dBatchOp): One 3D copy in a batch for [`memcpy_3d_batch_async()`].
/// - [`Memcpy3dOperand`](type@super::Memcpy3dOperand): The source or the destination of a batched 3D copy: linear memory or a CUDA array.
/// - [`Memcpy3dOperandType`](type@super::Memcpy3dOperandType): The kind of memory at one end of a batched 3D copy: linear memory or a CUDA array.
/// - [`Memcpy3dParms`](type@super::Memcpy3dParms): The source, destination and size of a 3D copy, as for [`memcpy_3d()`].
/// - [`Memcpy3dPeerParms`](type@super::Memcpy3dPeerParms): The source, destination and size of a 3D copy between two devices, for [`memcpy_3d_peer()`].
/// - [`MemcpyAttributes`](type@super::MemcpyAttributes): The ordering and hints for one or more copies, as in [`memcpy_batch_async()`].
/// - [`MemcpyBatchNodeParams`](type@super::MemcpyBatchNodeParams): The settings of a graph node that performs a batch of copies.
/// - [`MemcpyFlags`](type@super::MemcpyFlags): Flags that give hints about the copies in a batch.
/// - [`MemcpyKind`](type@super::MemcpyKind): The direction of a copy, between or within host and device memory.
/// - [`MemcpyNodeParams`](type@super::MemcpyNodeParams): The settings of a node that copies memory, as used in [`GraphNodeParams`].
/// - [`MemcpySrcAccessOrder`](type@super::MemcpySrcAccessOrder): The time at which a copy may read its source.
/// - [`MemoryAdvise`](type@super::MemoryAdvise): A hint on how a range of managed memory will be used, for [`mem_advise()`].
/// - [`MemoryType`](type@super::MemoryType): The kind of memory behind a pointer, as [`pointer_get_attributes()`] reports it.
/// - [`MemsetParams`](type@super::MemsetParams): The settings of a graph node that fills one or more rows of device memory with a value.
/// - [`MemsetParamsV2`](type@super::MemsetParamsV2): The settings of a node that fills device memory, as used in [`GraphNodeParams`].
/// - [`MipmappedArray`](type@super::MipmappedArray): A handle to a chain of CUDA arrays that hold one image at decreasing sizes.
/// - [`Offset3d`](type@super::Offset3d): A position within a CUDA array, counted in elements.
/// - [`PitchedPtr`](type@super::PitchedPtr): A pointer to memory laid out in padded rows, with its pitch and logical size.
/// - [`PointerAttributes`](type@super::PointerAttributes): The kind, device and addresses of the memory behind a pointer, from
///   [`pointer_get_attributes()`].
/// - [`Pos`](type@super::Pos): A position within an array or pitched memory, where a 3D copy starts.
/// - [`ResourceDesc`](type@super::ResourceDesc): The memory behind a texture or surface object.
/// - [`ResourceType`](type@super::ResourceType): The kind of memory that a [`ResourceDesc`] describes.
/// - [`ResourceViewDesc`](type@super::ResourceViewDesc): A view that gives a texture another format, or only some levels and layers, of its array.
/// - [`ResourceViewFormat`](type@super::ResourceViewFormat): The format in which a [`ResourceViewDesc`] presents an array's data.
/// - [`SharedCarveout`](type@super::SharedCarveout): Ready-made values for [`FuncAttribute::PREFERRED_SHARED_MEMORY_CARVEOUT`].
/// - [`SharedMemConfig`](type@super::SharedMemConfig): The width of the banks of shared memory: the default, four bytes or eight bytes.
/// - [`SharedMemoryMode`](type@super::SharedMemoryMode): The choice of how far a kernel's shared memory may exceed the portable amount.
/// - [`StreamCaptureMode`](type@super::StreamCaptureMode): The rule on when a stream capture forbids a thread to make risky calls, such as [`malloc()`].
/// - [`StreamCaptureStatus`](type@super::StreamCaptureStatus): The state of a stream's capture into a graph, as [`stream_is_capturing()`] reports it.
/// - [`StreamUpdateCaptureDependenciesFlags`](type@super::StreamUpdateCaptureDependenciesFlags): The choice of whether [`stream_update_capture_dependencies()`] extends or replaces the
///   dependencies.
/// - [`SurfaceBoundaryMode`](type@super::SurfaceBoundaryMode): The handling of an access outside a surface's bounds: zero, clamp or trap.
/// - [`SurfaceFormatMode`](type@super::SurfaceFormatMode): The format mode of a surface: forced or automatic.
/// - [`SurfaceObject`](type@super::SurfaceObject): A handle through which kernels read and write a CUDA array.
/// - [`SynchronizationPolicy`](type@super::SynchronizationPolicy): The way in which the host waits for a stream's work: spinning, yielding, blocking or
///   automatic.
/// - [`TextureAddressMode`](type@super::TextureAddressMode): The handling of texture coordinates that fall outside the texture.
/// - [`TextureDesc`](type@super::TextureDesc): The way a texture object is sampled: its addressing, filtering and conversion of values.
/// - [`TextureFilterMode`](type@super::TextureFilterMode): The choice of whether a texture read takes one element or interpolates.
/// - [`TextureObject`](type@super::TextureObject): A handle through which kernels sample a texture.
/// - [`TextureReadMode`](type@super::TextureReadMode): The choice of whether a texture's integers are read as they are or as normalised floats.
/// - [`UserObjectFlags`](type@super::UserObjectFlags): Flags for [`user_object_create()`], which requires the only one that exists.
/// - [`UserObjectRetainFlags`](type@super::UserObjectRetainFlags): Flags that say how [`graph_retain_user_object()`] gives a graph its references.
/// - [`MemPool`](type@super::MemPool): A handle to a pool from which memory is allocated and freed in stream order.
///
/// [`ArrayConst`](type@super::ArrayConst), [`ArrayFlags`](type@super::ArrayFlags),
/// [`ArraySparseFlags`](type@super::ArraySparseFlags), [`DeviceFlags`](type@super::DeviceFlags),
/// [`EventFlags`](type@super::EventFlags), [`EventRecordFlags`](type@super::EventRecordFlags),
/// [`EventWaitFlags`](type@super::EventWaitFlags),
/// [`ExternalMemoryFlags`](type@super::ExternalMemoryFlags),
/// [`ExternalSemaphoreSignalFlags`](type@super::ExternalSemaphoreSignalFlags),
/// [`ExternalSemaphoreWaitFlags`](type@super::ExternalSemaphoreWaitFlags),
/// [`HostAllocFlags`](type@super::HostAllocFlags),
/// [`HostRegisterFlags`](type@super::HostRegisterFlags),
/// [`InitDeviceFlags`](type@super::InitDeviceFlags), [`IpcMemFlags`](type@super::IpcMemFlags),
/// [`KernelNodeAttrId`](type@super::KernelNodeAttrId),
/// [`KernelNodeAttrValue`](type@super::KernelNodeAttrValue),
/// [`MemAttachFlags`](type@super::MemAttachFlags),
/// [`MipmappedArrayConst`](type@super::MipmappedArrayConst),
/// [`NvSciSyncAttrFlags`](type@super::NvSciSyncAttrFlags),
/// [`OccupancyFlags`](type@super::OccupancyFlags), [`StreamAttrId`](type@super::StreamAttrId),
/// [`StreamAttrValue`](type@super::StreamAttrValue), [`StreamFlags`](type@super::StreamFlags)
pub mod data_types_used_by_cuda_runtime {}

/// Device Management
///
/// Finds, selects and configures GPUs. Count them with [`get_device_count()`], inspect one with
/// [`get_device_properties()`] or [`device_get_attribute()`], then make it the thread's current
/// device with [`set_device()`]. [`device_synchronize()`] waits for its work.
/// [`ipc_get_mem_handle()`] and [`ipc_get_event_handle()`] share memory and events with other
/// processes.
///
/// # Functions
///
/// - [`choose_device`](crate::runtime::choose_device()): Returns the device that comes closest to a set of wanted properties.
/// - [`device_flush_gpu_direct_rdma_writes`](crate::runtime::device_flush_gpu_direct_rdma_writes()): Waits until writes that arrived by GPUDirect RDMA can be seen within a given scope.
/// - [`device_get_attribute`](crate::runtime::device_get_attribute()): Returns one property of a device, as an integer.
/// - [`device_get_by_pci_bus_id`](crate::runtime::device_get_by_pci_bus_id()): Returns the ordinal of the device at a PCI address.
/// - [`device_get_cache_config`](crate::runtime::device_get_cache_config()): Returns how the current device prefers to split on-chip memory between L1 cache and shared
///   memory.
/// - [`device_get_default_mem_pool`](crate::runtime::device_get_default_mem_pool()): Returns a device's default memory pool, which draws on that device's own memory.
/// - [`device_get_host_atomic_capabilities`](crate::runtime::device_get_host_atomic_capabilities()): Reports how far the link from a device to the host natively supports each given atomic
///   operation.
/// - [`device_get_limit`](crate::runtime::device_get_limit()): Returns the present value of a resource limit, such as the stack size of a GPU thread.
/// - [`device_get_mem_pool`](crate::runtime::device_get_mem_pool()): Returns a device's current memory pool.
/// - [`device_get_nvsci_sync_attributes`](crate::runtime::device_get_nvsci_sync_attributes()): Fills an NvSciSync attribute list with what a device supports, for creating a matching sync
///   object.
/// - [`device_get_p2p_atomic_capabilities`](crate::runtime::device_get_p2p_atomic_capabilities()): Reports how far the link between two distinct devices natively supports each given atomic
///   operation.
/// - [`device_get_p2p_attribute`](crate::runtime::device_get_p2p_attribute()): Returns one property of the link from one device to another, such as its performance rank.
/// - [`device_get_pci_bus_id`](crate::runtime::device_get_pci_bus_id()): Returns the PCI address of a device as text.
/// - [`device_get_stream_priority_range`](crate::runtime::device_get_stream_priority_range()): Returns the two ends of the range of stream priorities, in which a lower number is more
///   urgent.
/// - [`device_get_texture_1d_linear_max_width`](crate::runtime::device_get_texture_1d_linear_max_width()): Returns how wide a 1D texture over linear memory can be for a given element format.
/// - [`device_register_async_notification`](crate::runtime::device_register_async_notification()): Installs a callback for a device's asynchronous notifications.
/// - [`device_reset`](crate::runtime::device_reset()): Tears down this process's state on the current device at once, with its memory, streams and
///   events.
/// - [`device_set_cache_config`](crate::runtime::device_set_cache_config()): Sets how the current device should split on-chip memory between L1 cache and shared memory.
/// - [`device_set_limit`](crate::runtime::device_set_limit()): Changes a resource limit of the current device, such as its stack or heap size.
/// - [`device_set_mem_pool`](crate::runtime::device_set_mem_pool()): Chooses the pool that [`malloc_async()`] draws from on a device's streams.
/// - [`device_synchronize`](crate::runtime::device_synchronize()): Waits until all work submitted to the current device has finished.
/// - [`device_unregister_async_notification`](crate::runtime::device_unregister_async_notification()): Removes a callback installed by [`device_register_async_notification()`], so that it is no
///   longer called.
/// - [`get_device`](crate::runtime::get_device()): Returns the ordinal of the calling thread's current device.
/// - [`get_device_count`](crate::runtime::get_device_count()): Returns how many CUDA devices are available to run work.
/// - [`get_device_flags`](crate::runtime::get_device_flags()): Returns the current device's flags, or the first device's if the thread has no current one.
/// - [`get_device_properties`](crate::runtime::get_device_properties()): Returns a device's properties together in one structure.
/// - [`init_device`](crate::runtime::init_device()): Initialises the runtime and the primary context on a device, without making the device
///   current.
/// - [`ipc_close_mem_handle`](crate::runtime::ipc_close_mem_handle()): Drops one reference to memory opened by [`ipc_open_mem_handle()`], and unmaps it after the
///   last.
/// - [`ipc_get_event_handle`](crate::runtime::ipc_get_event_handle()): Exports an event as a handle that another process can open with [`ipc_open_event_handle()`].
/// - [`ipc_get_mem_handle`](crate::runtime::ipc_get_mem_handle()): Exports memory from [`malloc()`] as a handle that another process can map with
///   [`ipc_open_mem_handle()`].
/// - [`ipc_open_event_handle`](crate::runtime::ipc_open_event_handle()): Imports an event that another process exported with [`ipc_get_event_handle()`].
/// - [`ipc_open_mem_handle`](crate::runtime::ipc_open_mem_handle()): Maps device memory that another process exported with [`ipc_get_mem_handle()`].
/// - [`set_device`](crate::runtime::set_device()): Selects the device that the calling thread's later allocations, streams and events belong to.
/// - [`set_device_flags`](crate::runtime::set_device_flags()): Sets the current device's flags, which chiefly decide whether a waiting thread spins, yields
///   or sleeps.
/// - [`set_valid_devices`](crate::runtime::set_valid_devices()): Sets which devices the runtime tries, and in what order, when it picks one itself.
pub mod device_management {}

/// Device Management \[DEPRECATED\]
///
/// # Functions
///
/// [`device_get_shared_mem_config`](crate::runtime::device_get_shared_mem_config()),
/// [`device_set_shared_mem_config`](crate::runtime::device_set_shared_mem_config())
pub mod device_management_deprecated {}

/// Driver Entry Point Access
///
/// Looks up driver API functions by name at run time. Give
/// [`get_driver_entry_point_by_version()`] a base name and a CUDA version, then cast the address
/// to the prototype of that version.
///
/// # Functions
///
/// - [`get_driver_entry_point_by_version`](crate::runtime::get_driver_entry_point_by_version()): Returns the address of a driver function in the form it had in a given CUDA version.
///
/// [`get_driver_entry_point`](crate::runtime::get_driver_entry_point())
pub mod driver_entry_point_access {}

/// EGL Interoperability
///
/// Exchanges images and sync objects with EGL. A consumer joins an EGL stream with
/// [`egl_stream_consumer_connect()`], then alternates [`egl_stream_consumer_acquire_frame()`] and
/// [`egl_stream_consumer_release_frame()`]. A producer joins with
/// [`egl_stream_producer_connect()`], sends frames with [`egl_stream_producer_present_frame()`]
/// and gets them back with [`egl_stream_producer_return_frame()`]. For a single image, use
/// [`graphics_egl_register_image()`].
///
/// # Functions
///
/// - [`egl_stream_consumer_acquire_frame`](crate::runtime::egl_stream_consumer_acquire_frame()): Takes a frame from an EGL stream, as a graphics resource.
/// - [`egl_stream_consumer_connect`](crate::runtime::egl_stream_consumer_connect()): Attaches CUDA to the receiving end of an EGL stream, which carries frames between APIs.
/// - [`egl_stream_consumer_connect_with_flags`](crate::runtime::egl_stream_consumer_connect_with_flags()): Attaches CUDA to the receiving end of an EGL stream, with a choice of where frames are held.
/// - [`egl_stream_consumer_disconnect`](crate::runtime::egl_stream_consumer_disconnect()): Detaches CUDA from the receiving end of an EGL stream.
/// - [`egl_stream_consumer_release_frame`](crate::runtime::egl_stream_consumer_release_frame()): Hands a frame from [`egl_stream_consumer_acquire_frame()`] back to its EGL stream.
/// - [`egl_stream_producer_connect`](crate::runtime::egl_stream_producer_connect()): Attaches CUDA to the sending end of an EGL stream, which carries frames between APIs.
/// - [`egl_stream_producer_disconnect`](crate::runtime::egl_stream_producer_disconnect()): Detaches CUDA from the sending end of an EGL stream.
/// - [`egl_stream_producer_present_frame`](crate::runtime::egl_stream_producer_present_frame()): Sends a frame to the consumer of an EGL stream.
/// - [`egl_stream_producer_return_frame`](crate::runtime::egl_stream_producer_return_frame()): Takes back the frame that an EGL stream's consumer released last.
/// - [`event_create_from_egl_sync`](crate::runtime::event_create_from_egl_sync()): Wraps an EGL sync object in a CUDA event.
/// - [`graphics_egl_register_image`](crate::runtime::graphics_egl_register_image()): Makes an EGL image available to CUDA as a graphics resource.
/// - [`graphics_resource_get_mapped_egl_frame`](crate::runtime::graphics_resource_get_mapped_egl_frame()): Returns the frame description that gives access to an EGL resource's pixels.
pub mod egl_interoperability {}

/// Error Handling
///
/// Reads and describes runtime errors. Each thread remembers its latest error:
/// [`get_last_error()`] reports and clears it, while [`peek_at_last_error()`] only reports it.
/// [`get_error_name()`] and [`get_error_string()`] turn a status into text.
///
/// # Functions
///
/// - [`get_error_name`](crate::runtime::get_error_name()): Returns the C identifier of a status code.
/// - [`get_error_string`](crate::runtime::get_error_string()): Returns a readable message for a status code.
/// - [`get_last_error`](crate::runtime::get_last_error()): Reports the calling thread's most recent runtime error and clears it.
/// - [`peek_at_last_error`](crate::runtime::peek_at_last_error()): Reports the calling thread's most recent runtime error, leaving it set.
pub mod error_handling {}

/// Error Log Management Functions
///
/// Reads the error log that the driver and the runtime share. Fetch messages with
/// [`logs_dump_to_memory()`] or [`logs_dump_to_file()`], starting if you like from a position
/// marked by [`logs_current()`]. The log is small and old messages are overwritten, so read it
/// soon after a failure, or receive each message through [`logs_register_callback()`].
///
/// # Functions
///
/// - [`logs_current`](crate::runtime::logs_current()): Returns the position of the log's end, so that a later dump from it shows only newer messages.
/// - [`logs_dump_to_file`](crate::runtime::logs_dump_to_file()): Writes the stored log messages to a file.
/// - [`logs_dump_to_memory`](crate::runtime::logs_dump_to_memory()): Returns the stored log messages as text, separated by newlines.
/// - [`logs_register_callback`](crate::runtime::logs_register_callback()): Installs a callback that is given the messages of the error log.
/// - [`logs_unregister_callback`](crate::runtime::logs_unregister_callback()): Removes a callback installed by [`logs_register_callback()`].
///
/// # Types
///
/// - [`LogsCallback`](type@super::LogsCallback): A callback that receives log messages, registered with [`logs_register_callback()`].
pub mod error_log_management_functions {}

/// Event Management
///
/// Marks points in a stream, to wait for or to time. Make an event with [`event_create()`] and
/// place it with [`event_record()`], then poll it with [`event_query()`] or wait with
/// [`event_synchronize()`]. [`event_elapsed_time()`] measures the gap between two events, and
/// [`event_destroy()`] frees one.
///
/// # Functions
///
/// - [`event_create`](crate::runtime::event_create()): Creates an event with default flags on the current device.
/// - [`event_create_with_flags`](crate::runtime::event_create_with_flags()): Creates an event on the current device, with a choice of waiting, timing and sharing
///   behaviour.
/// - [`event_destroy`](crate::runtime::event_destroy()): Destroys an event without waiting for it.
/// - [`event_elapsed_time`](crate::runtime::event_elapsed_time()): Returns the milliseconds that passed between two events.
/// - [`event_query`](crate::runtime::event_query()): Returns whether the work that an event marks has finished, without waiting.
/// - [`event_record`](crate::runtime::event_record()): Makes an event stand for all the work queued on a stream so far.
/// - [`event_record_with_flags`](crate::runtime::event_record_with_flags()): Records an event like [`event_record()`], with a flag that governs how stream capture treats
///   it.
/// - [`event_synchronize`](crate::runtime::event_synchronize()): Waits until the work that an event marks has finished.
pub mod event_management {}

/// Execution Context Management
///
/// Works with explicit contexts: a device's primary context, or a green context confined to part
/// of the GPU. For a green one, call [`device_get_dev_resource()`], divide the multiprocessors
/// with [`dev_sm_resource_split()`], then call [`dev_resource_generate_desc()`] and
/// [`green_ctx_create()`]. The runtime cannot make such a context current, so submit work on
/// streams from [`execution_ctx_stream_create()`]. Separate multiprocessors do not guarantee that
/// kernels run at the same time.
///
/// # Functions
///
/// - [`dev_resource_generate_desc`](crate::runtime::dev_resource_generate_desc()): Bundles device resources into the descriptor that [`green_ctx_create()`] takes.
/// - [`dev_sm_resource_split`](crate::runtime::dev_sm_resource_split()): Divides a set of multiprocessors into groups, each with its own size and co-scheduling needs.
/// - [`dev_sm_resource_split_by_count`](crate::runtime::dev_sm_resource_split_by_count()): Divides a set of multiprocessors into equal, disjoint groups of at least a given size.
/// - [`device_get_dev_resource`](crate::runtime::device_get_dev_resource()): Returns a device's resources of one kind, such as its multiprocessors, ready to divide or
///   configure.
/// - [`device_get_execution_ctx`](crate::runtime::device_get_execution_ctx()): Returns a device's primary context as an execution context.
/// - [`execution_ctx_destroy`](crate::runtime::execution_ctx_destroy()): Destroys a context made by [`green_ctx_create()`] and gives up its resources.
/// - [`execution_ctx_get_dev_resource`](crate::runtime::execution_ctx_get_dev_resource()): Returns the resources of one kind that an execution context can use.
/// - [`execution_ctx_get_device`](crate::runtime::execution_ctx_get_device()): Returns the device that an execution context belongs to.
/// - [`execution_ctx_get_id`](crate::runtime::execution_ctx_get_id()): Returns a number that identifies an execution context and is not reused while the program
///   runs.
/// - [`execution_ctx_record_event`](crate::runtime::execution_ctx_record_event()): Makes an event stand for all the work submitted to an execution context so far.
/// - [`execution_ctx_stream_create`](crate::runtime::execution_ctx_stream_create()): Creates a stream whose work runs on an execution context's resources.
/// - [`execution_ctx_synchronize`](crate::runtime::execution_ctx_synchronize()): Waits until all work in an execution context has finished.
/// - [`execution_ctx_wait_event`](crate::runtime::execution_ctx_wait_event()): Holds back an execution context's later work until an event completes, without blocking the
///   caller.
/// - [`green_ctx_create`](crate::runtime::green_ctx_create()): Creates a green context, which runs work on a chosen share of a device's resources.
/// - [`stream_get_dev_resource`](crate::runtime::stream_get_dev_resource()): Returns the resources of one kind that a stream can use.
pub mod execution_context_management {}

/// Execution Control
///
/// Launches kernels and host functions, and inspects and tunes kernels. Read a kernel's
/// properties with [`func_get_attributes()`] and adjust them with [`func_set_attribute()`]. Then
/// queue it with [`launch_kernel()`], or with [`launch_kernel_ex_c()`] for launch attributes.
/// [`launch_host_func()`] runs CPU code in stream order.
///
/// # Functions
///
/// - [`func_get_attributes`](crate::runtime::func_get_attributes()): Returns a kernel's properties, such as its largest block size.
/// - [`func_get_name`](crate::runtime::func_get_name()): Returns the name of a kernel, which may be mangled unless it has C linkage.
/// - [`func_get_param_count`](crate::runtime::func_get_param_count()): Returns how many parameters a kernel takes.
/// - [`func_get_param_info`](crate::runtime::func_get_param_info()): Returns where one parameter lies in a kernel's argument block on the device, and how big it
///   is.
/// - [`func_set_attribute`](crate::runtime::func_set_attribute()): Changes one setting of a kernel, such as its cap on dynamic shared memory or its cluster size.
/// - [`func_set_cache_config`](crate::runtime::func_set_cache_config()): Sets how one kernel would like on-chip memory split between L1 cache and shared memory.
/// - [`launch_cooperative_kernel`](crate::runtime::launch_cooperative_kernel()): Queues a kernel whose blocks can synchronise with one another while they run.
/// - [`launch_host_func`](crate::runtime::launch_host_func()): Queues a CPU callback on a stream: it runs after earlier work, and later work waits for it.
/// - [`launch_host_func_v2`](crate::runtime::launch_host_func_v2()): Queues a CPU callback on a stream like [`launch_host_func()`], with a choice of
///   synchronisation mode.
/// - [`launch_kernel`](crate::runtime::launch_kernel()): Queues a kernel on a stream, to run as a grid of thread blocks.
/// - [`launch_kernel_ex_c`](crate::runtime::launch_kernel_ex_c()): Queues a kernel like [`launch_kernel()`], from a configuration that can also carry launch
///   attributes.
pub mod execution_control {}

/// Execution Control \[DEPRECATED\]
///
/// # Functions
///
/// [`func_set_shared_mem_config`](crate::runtime::func_set_shared_mem_config())
pub mod execution_control_deprecated {}

/// External Resource Interoperability
///
/// Shares memory and semaphores that were made by Vulkan, Direct3D or NvSci. Bring memory in with
/// [`import_external_memory()`], then map it with [`external_memory_get_mapped_buffer()`] or
/// [`external_memory_get_mapped_mipmapped_array()`]. To order work between the APIs, call
/// [`import_external_semaphore()`], then queue [`wait_external_semaphores_async()`] and
/// [`signal_external_semaphores_async()`] around the CUDA work.
///
/// # Functions
///
/// - [`destroy_external_memory`](crate::runtime::destroy_external_memory()): Releases imported memory.
/// - [`destroy_external_semaphore`](crate::runtime::destroy_external_semaphore()): Releases an imported semaphore.
/// - [`external_memory_get_mapped_buffer`](crate::runtime::external_memory_get_mapped_buffer()): Returns a device pointer to a range of imported memory.
/// - [`external_memory_get_mapped_mipmapped_array`](crate::runtime::external_memory_get_mapped_mipmapped_array()): Returns a mipmapped array that is backed by imported memory.
/// - [`import_external_memory`](crate::runtime::import_external_memory()): Imports memory that another API allocated, from a file descriptor, Windows handle or NvSciBuf
///   object.
/// - [`import_external_semaphore`](crate::runtime::import_external_semaphore()): Imports a semaphore, fence or keyed mutex that another API created.
/// - [`signal_external_semaphores_async`](crate::runtime::signal_external_semaphores_async()): Queues a signal of imported semaphores, to happen once a stream's earlier work is done.
/// - [`wait_external_semaphores_async`](crate::runtime::wait_external_semaphores_async()): Queues a wait for imported semaphores on a stream.
pub mod external_resource_interoperability {}

/// Graph Management
///
/// Describes work once, as nodes and dependencies, so that it can be launched many times. Build a
/// graph with [`graph_create()`] and [`graph_add_node()`], or by stream capture, then call
/// [`graph_instantiate()`] and [`graph_launch()`]. [`graph_exec_update()`] and
/// [`graph_exec_node_set_params()`] change an executable graph without rebuilding it. A graph
/// must not be used from two threads at once.
///
/// # Functions
///
/// - [`device_get_graph_mem_attribute`](crate::runtime::device_get_graph_mem_attribute()): Reads how much of a device's memory graph allocations use or reserve, now or at their peak.
/// - [`device_graph_mem_trim`](crate::runtime::device_graph_mem_trim()): Hands a device's cached graph memory back to the system, except what running or queued graphs
///   use.
/// - [`device_set_graph_mem_attribute`](crate::runtime::device_set_graph_mem_attribute()): Resets a device's record of the peak memory that graph allocations used or reserved.
/// - [`graph_add_child_graph_node`](crate::runtime::graph_add_child_graph_node()): Adds a node that runs a copy of another graph, taken now.
/// - [`graph_add_dependencies`](crate::runtime::graph_add_dependencies()): Adds edges to a graph, pairing two lists of its nodes by position.
/// - [`graph_add_empty_node`](crate::runtime::graph_add_empty_node()): Adds a node that does no work and only orders others.
/// - [`graph_add_event_record_node`](crate::runtime::graph_add_event_record_node()): Adds a node that records an event on every launch, marking the work that it depends on.
/// - [`graph_add_event_wait_node`](crate::runtime::graph_add_event_wait_node()): Adds a node that waits for an event, which may belong to another context or device.
/// - [`graph_add_external_semaphores_signal_node`](crate::runtime::graph_add_external_semaphores_signal_node()): Adds a node that signals imported semaphores once the nodes before it have finished.
/// - [`graph_add_external_semaphores_wait_node`](crate::runtime::graph_add_external_semaphores_wait_node()): Adds a node that waits for imported semaphores.
/// - [`graph_add_host_node`](crate::runtime::graph_add_host_node()): Adds a node that calls a function on the CPU.
/// - [`graph_add_kernel_node`](crate::runtime::graph_add_kernel_node()): Adds a node that launches a kernel, whose argument values are copied now.
/// - [`graph_add_mem_alloc_node`](crate::runtime::graph_add_mem_alloc_node()): Adds a node that allocates memory, at the same address on every launch.
/// - [`graph_add_mem_free_node`](crate::runtime::graph_add_mem_free_node()): Adds a node that frees memory from an allocation node.
/// - [`graph_add_memcpy_node`](crate::runtime::graph_add_memcpy_node()): Adds a node that copies memory, described as for [`memcpy_3d()`].
/// - [`graph_add_memcpy_node_1d`](crate::runtime::graph_add_memcpy_node_1d()): Adds a node that copies a contiguous run of bytes from one address to another.
/// - [`graph_add_memcpy_node_from_symbol`](crate::runtime::graph_add_memcpy_node_from_symbol()): Adds a node that copies bytes out of a global or constant device variable.
/// - [`graph_add_memcpy_node_to_symbol`](crate::runtime::graph_add_memcpy_node_to_symbol()): Adds a node that copies bytes into a global or constant device variable.
/// - [`graph_add_memset_node`](crate::runtime::graph_add_memset_node()): Adds a node that fills memory with a value of one, two or four bytes.
/// - [`graph_add_node`](crate::runtime::graph_add_node()): Adds a node of any kind to a graph, from a tagged description.
/// - [`graph_child_graph_node_get_graph`](crate::runtime::graph_child_graph_node_get_graph()): Returns the graph inside a child graph node, which the node still owns.
/// - [`graph_clone`](crate::runtime::graph_clone()): Makes an independent copy of a graph, child graphs included.
/// - [`graph_conditional_handle_create`](crate::runtime::graph_conditional_handle_create()): Creates the variable that controls a conditional node.
/// - [`graph_conditional_handle_create_v2`](crate::runtime::graph_conditional_handle_create_v2()): Creates the variable that controls a conditional node, in a chosen execution context.
/// - [`graph_create`](crate::runtime::graph_create()): Creates a graph with no nodes.
/// - [`graph_debug_dot_print`](crate::runtime::graph_debug_dot_print()): Saves a graph as a Graphviz DOT file that shows its edges, node kinds, IDs and kernel names.
/// - [`graph_destroy`](crate::runtime::graph_destroy()): Destroys a graph together with its nodes.
/// - [`graph_destroy_node`](crate::runtime::graph_destroy_node()): Deletes a node and every edge into or out of it.
/// - [`graph_event_record_node_get_event`](crate::runtime::graph_event_record_node_get_event()): Returns the event that a record node records.
/// - [`graph_event_record_node_set_event`](crate::runtime::graph_event_record_node_set_event()): Changes which event a record node records.
/// - [`graph_event_wait_node_get_event`](crate::runtime::graph_event_wait_node_get_event()): Returns the event that a wait node waits for.
/// - [`graph_event_wait_node_set_event`](crate::runtime::graph_event_wait_node_set_event()): Changes which event a wait node waits for.
/// - [`graph_exec_child_graph_node_set_params`](crate::runtime::graph_exec_child_graph_node_set_params()): Updates a child graph within an executable graph from another graph, for later launches only.
/// - [`graph_exec_destroy`](crate::runtime::graph_exec_destroy()): Destroys an executable graph, such as one from [`graph_instantiate()`].
/// - [`graph_exec_event_record_node_set_event`](crate::runtime::graph_exec_event_record_node_set_event()): Changes which event a node of an executable graph records, for later launches only.
/// - [`graph_exec_event_wait_node_set_event`](crate::runtime::graph_exec_event_wait_node_set_event()): Changes which event a node of an executable graph waits for, for later launches only.
/// - [`graph_exec_external_semaphores_signal_node_set_params`](crate::runtime::graph_exec_external_semaphores_signal_node_set_params()): Changes what a semaphore signal node of an executable graph signals, for later launches only.
/// - [`graph_exec_external_semaphores_wait_node_set_params`](crate::runtime::graph_exec_external_semaphores_wait_node_set_params()): Changes what a semaphore wait node of an executable graph waits for, for later launches only.
/// - [`graph_exec_get_flags`](crate::runtime::graph_exec_get_flags()): Returns the flags that an executable graph was made with, less
///   [`GraphInstantiateFlags::UPLOAD`].
/// - [`graph_exec_get_id`](crate::runtime::graph_exec_get_id()): Returns an executable graph's ID, as [`graph_debug_dot_print()`] shows it.
/// - [`graph_exec_host_node_set_params`](crate::runtime::graph_exec_host_node_set_params()): Changes the CPU call that a host node of an executable graph makes, for later launches only.
/// - [`graph_exec_kernel_node_set_params`](crate::runtime::graph_exec_kernel_node_set_params()): Changes a kernel node of an executable graph, for later launches only.
/// - [`graph_exec_memcpy_node_set_params`](crate::runtime::graph_exec_memcpy_node_set_params()): Changes a copy node of an executable graph from a 3D copy description, for later launches
///   only.
/// - [`graph_exec_memcpy_node_set_params_1d`](crate::runtime::graph_exec_memcpy_node_set_params_1d()): Gives a 1D copy node of an executable graph new addresses and length, for later launches only.
/// - [`graph_exec_memcpy_node_set_params_from_symbol`](crate::runtime::graph_exec_memcpy_node_set_params_from_symbol()): Makes a 1D copy node of an executable graph read a device variable, for later launches only.
/// - [`graph_exec_memcpy_node_set_params_to_symbol`](crate::runtime::graph_exec_memcpy_node_set_params_to_symbol()): Makes a 1D copy node of an executable graph write a device variable, for later launches only.
/// - [`graph_exec_memset_node_set_params`](crate::runtime::graph_exec_memset_node_set_params()): Changes a memset node of an executable graph, for later launches only.
/// - [`graph_exec_node_set_params`](crate::runtime::graph_exec_node_set_params()): Changes a node of an executable graph from a tagged description, for later launches only.
/// - [`graph_exec_update`](crate::runtime::graph_exec_update()): Copies the node settings of a graph into an executable graph of the same shape.
/// - [`graph_external_semaphores_signal_node_get_params`](crate::runtime::graph_external_semaphores_signal_node_get_params()): Returns which semaphores a signal node signals, and how.
/// - [`graph_external_semaphores_signal_node_set_params`](crate::runtime::graph_external_semaphores_signal_node_set_params()): Changes which semaphores a signal node signals, and how.
/// - [`graph_external_semaphores_wait_node_get_params`](crate::runtime::graph_external_semaphores_wait_node_get_params()): Returns which semaphores a wait node waits for, and how.
/// - [`graph_external_semaphores_wait_node_set_params`](crate::runtime::graph_external_semaphores_wait_node_set_params()): Changes which semaphores a wait node waits for, and how.
/// - [`graph_get_edges`](crate::runtime::graph_get_edges()): Lists every edge of a graph, as three lists that match by position.
/// - [`graph_get_id`](crate::runtime::graph_get_id()): Returns a graph's ID, as [`graph_debug_dot_print()`] shows it.
/// - [`graph_get_nodes`](crate::runtime::graph_get_nodes()): Lists every node of a graph.
/// - [`graph_get_root_nodes`](crate::runtime::graph_get_root_nodes()): Lists the nodes of a graph that depend on no other node.
/// - [`graph_host_node_get_params`](crate::runtime::graph_host_node_get_params()): Returns the CPU function that a host node calls, with its data pointer.
/// - [`graph_host_node_set_params`](crate::runtime::graph_host_node_set_params()): Changes the CPU function that a host node calls, and its data pointer.
/// - [`graph_instantiate`](crate::runtime::graph_instantiate()): Checks a graph and builds from it an executable graph for [`graph_launch()`].
/// - [`graph_instantiate_with_flags`](crate::runtime::graph_instantiate_with_flags()): Checks a graph and builds an executable graph from it, just as [`graph_instantiate()`] does.
/// - [`graph_instantiate_with_params`](crate::runtime::graph_instantiate_with_params()): Builds an executable graph like [`graph_instantiate()`], but can also upload it and explain a
///   failure.
/// - [`graph_kernel_node_copy_attributes`](crate::runtime::graph_kernel_node_copy_attributes()): Gives one kernel node the launch attributes of another in the same context.
/// - [`graph_kernel_node_get_attribute`](crate::runtime::graph_kernel_node_get_attribute()): Returns one launch attribute of a kernel node.
/// - [`graph_kernel_node_get_params`](crate::runtime::graph_kernel_node_get_params()): Returns a kernel node's function, launch dimensions and arguments.
/// - [`graph_kernel_node_set_attribute`](crate::runtime::graph_kernel_node_set_attribute()): Changes one launch attribute of a kernel node.
/// - [`graph_kernel_node_set_params`](crate::runtime::graph_kernel_node_set_params()): Replaces a kernel node's function, launch dimensions and arguments.
/// - [`graph_launch`](crate::runtime::graph_launch()): Queues a run of an executable graph on a stream.
/// - [`graph_mem_alloc_node_get_params`](crate::runtime::graph_mem_alloc_node_get_params()): Returns the description of what an allocation node allocates.
/// - [`graph_mem_free_node_get_params`](crate::runtime::graph_mem_free_node_get_params()): Returns the address that a free node releases.
/// - [`graph_memcpy_node_get_params`](crate::runtime::graph_memcpy_node_get_params()): Returns what a copy node copies, as a 3D copy description.
/// - [`graph_memcpy_node_set_params`](crate::runtime::graph_memcpy_node_set_params()): Changes what a copy node copies, from a 3D copy description.
/// - [`graph_memcpy_node_set_params_1d`](crate::runtime::graph_memcpy_node_set_params_1d()): Makes a copy node copy a contiguous run of bytes from one address to another.
/// - [`graph_memcpy_node_set_params_from_symbol`](crate::runtime::graph_memcpy_node_set_params_from_symbol()): Makes a copy node copy bytes out of a global or constant device variable.
/// - [`graph_memcpy_node_set_params_to_symbol`](crate::runtime::graph_memcpy_node_set_params_to_symbol()): Makes a copy node copy bytes into a global or constant device variable.
/// - [`graph_memset_node_get_params`](crate::runtime::graph_memset_node_get_params()): Returns the region that a memset node fills and the value that it writes.
/// - [`graph_memset_node_set_params`](crate::runtime::graph_memset_node_set_params()): Changes the region that a memset node fills and the value that it writes.
/// - [`graph_node_find_in_clone`](crate::runtime::graph_node_find_in_clone()): Returns a node's counterpart in a copy made by [`graph_clone()`].
/// - [`graph_node_get_containing_graph`](crate::runtime::graph_node_get_containing_graph()): Returns the graph that a node is directly part of, which may be a child graph.
/// - [`graph_node_get_dependencies`](crate::runtime::graph_node_get_dependencies()): Lists the nodes that a node depends on, with the data of each edge.
/// - [`graph_node_get_dependent_nodes`](crate::runtime::graph_node_get_dependent_nodes()): Lists the nodes that depend on a node, with the data of each edge.
/// - [`graph_node_get_enabled`](crate::runtime::graph_node_get_enabled()): Returns whether a kernel, copy or memset node is switched on in an executable graph.
/// - [`graph_node_get_local_id`](crate::runtime::graph_node_get_local_id()): Returns a node's ID within its graph, as [`graph_debug_dot_print()`] shows it.
/// - [`graph_node_get_params`](crate::runtime::graph_node_get_params()): Returns the tagged description of a node of any kind.
/// - [`graph_node_get_tools_id`](crate::runtime::graph_node_get_tools_id()): Returns the ID by which developer tools refer to a node.
/// - [`graph_node_get_type`](crate::runtime::graph_node_get_type()): Returns which kind of work a node does, such as a kernel launch or a copy.
/// - [`graph_node_set_enabled`](crate::runtime::graph_node_set_enabled()): Switches a kernel, copy or memset node of an executable graph on or off, for later launches
///   only.
/// - [`graph_node_set_params`](crate::runtime::graph_node_set_params()): Replaces a node's settings from a tagged description.
/// - [`graph_release_user_object`](crate::runtime::graph_release_user_object()): Drops references that a graph holds to a user object.
/// - [`graph_remove_dependencies`](crate::runtime::graph_remove_dependencies()): Deletes edges from a graph, pairing two lists of its nodes by position.
/// - [`graph_retain_user_object`](crate::runtime::graph_retain_user_object()): Gives a graph references to a user object, either new ones or the caller's own.
/// - [`graph_upload`](crate::runtime::graph_upload()): Queues the transfer of an executable graph to the device, without running it.
/// - [`user_object_create`](crate::runtime::user_object_create()): Wraps a pointer in a reference-counted object whose destructor runs when the last reference
///   goes.
/// - [`user_object_release`](crate::runtime::user_object_release()): Drops references that the caller holds to a user object.
/// - [`user_object_retain`](crate::runtime::user_object_retain()): Gives the caller further references to a user object.
pub mod graph_management {}

/// Graphics Interoperability
///
/// Lets CUDA work on buffers and textures registered from a graphics API. Call
/// [`graphics_map_resources()`], then reach the data with
/// [`graphics_resource_get_mapped_pointer()`] or [`graphics_sub_resource_get_mapped_array()`].
/// Call [`graphics_unmap_resources()`] before the graphics API uses them again, and
/// [`graphics_unregister_resource()`] at the end.
///
/// # Functions
///
/// - [`graphics_map_resources`](crate::runtime::graphics_map_resources()): Hands registered graphics resources to CUDA; the graphics API must leave them alone until
///   unmapped.
/// - [`graphics_resource_get_mapped_mipmapped_array`](crate::runtime::graphics_resource_get_mapped_mipmapped_array()): Returns a mapped graphics texture as a mipmapped array.
/// - [`graphics_resource_get_mapped_pointer`](crate::runtime::graphics_resource_get_mapped_pointer()): Returns the device address and size of a mapped graphics buffer.
/// - [`graphics_resource_set_map_flags`](crate::runtime::graphics_resource_set_map_flags()): Declares how CUDA will use a graphics resource, from its next mapping on.
/// - [`graphics_sub_resource_get_mapped_array`](crate::runtime::graphics_sub_resource_get_mapped_array()): Returns one layer and mipmap level of a mapped graphics texture as an array.
/// - [`graphics_unmap_resources`](crate::runtime::graphics_unmap_resources()): Hands mapped resources back to the graphics API.
/// - [`graphics_unregister_resource`](crate::runtime::graphics_unregister_resource()): Ends CUDA's access to a graphics resource, until it is registered anew.
pub mod graphics_interoperability {}

/// Interactions with the CUDA Driver API
///
/// Bridges the runtime and driver APIs. The runtime works in whichever driver context is current
/// on the thread, and falls back on a device's primary context. Streams, events, arrays and
/// kernels are the same objects in both APIs. [`get_func_by_symbol()`] and [`get_kernel()`] turn
/// a kernel's symbol into a handle that the driver accepts.
///
/// # Functions
///
/// - [`get_func_by_symbol`](crate::runtime::get_func_by_symbol()): Returns the function handle for a kernel's symbol.
/// - [`get_kernel`](crate::runtime::get_kernel()): Returns the kernel handle for the address of an entry function.
pub mod interactions_with_the_cuda_driver_api {}

/// Library Management
///
/// Loads device code at run time and finds what it contains. Load it with [`library_load_data()`]
/// or [`library_load_from_file()`], then look up kernels with [`library_get_kernel()`] and
/// variables with [`library_get_global()`]. A kernel handle, cast to a pointer, can go to
/// [`launch_kernel()`]. Finish with [`library_unload()`].
///
/// # Functions
///
/// - [`kernel_set_attribute_for_device`](crate::runtime::kernel_set_attribute_for_device()): Changes one setting of a kernel across a whole device.
/// - [`library_enumerate_kernels`](crate::runtime::library_enumerate_kernels()): Lists a library's kernels.
/// - [`library_get_global`](crate::runtime::library_get_global()): Finds a library's global variable by name, and returns its address on the current device and
///   its size.
/// - [`library_get_kernel`](crate::runtime::library_get_kernel()): Finds a kernel in a library by name.
/// - [`library_get_kernel_count`](crate::runtime::library_get_kernel_count()): Returns how many kernels a library holds.
/// - [`library_get_managed`](crate::runtime::library_get_managed()): Finds a library's managed variable by name, and returns its address and size.
/// - [`library_get_unified_function`](crate::runtime::library_get_unified_function()): Finds a library's unified function by name and returns its address.
/// - [`library_load_data`](crate::runtime::library_load_data()): Loads a library of device code from memory.
/// - [`library_load_from_file`](crate::runtime::library_load_from_file()): Loads a library of device code from a cubin, fatbin, PTX or Tile IR file.
/// - [`library_unload`](crate::runtime::library_unload()): Unloads a library, after which its kernel handles are invalid.
pub mod library_management {}

/// Memory Management
///
/// Allocates, copies and fills memory. The usual order is [`malloc()`], then [`memcpy()`] or
/// [`memcpy_async()`] to move data in and out, then [`free()`]. [`malloc_host()`] gives pinned
/// host memory for faster copies, and [`malloc_managed()`] gives memory that both the CPU and
/// GPUs can address. For 2D and 3D data, use [`malloc_pitch()`], [`malloc_3d()`] or
/// [`malloc_array()`].
///
/// # Functions
///
/// - [`array_get_info`](crate::runtime::array_get_info()): Returns an array's element format, dimensions and flags.
/// - [`array_get_memory_requirements`](crate::runtime::array_get_memory_requirements()): Returns the size and alignment of the memory needed to back an array on a device.
/// - [`array_get_plane`](crate::runtime::array_get_plane()): Returns one plane of an array with a multi-planar format, such as NV12, as an array of its
///   own.
/// - [`array_get_sparse_properties`](crate::runtime::array_get_sparse_properties()): Returns how an array made with [`ArrayFlags::SPARSE`] is laid out.
/// - [`free`](crate::runtime::free()): Frees device or managed memory, and may wait for the GPU first.
/// - [`free_array`](crate::runtime::free_array()): Frees a CUDA array, such as one from [`malloc_array()`].
/// - [`free_host`](crate::runtime::free_host()): Frees pinned host memory from [`malloc_host()`] or [`host_alloc()`].
/// - [`free_mipmapped_array`](crate::runtime::free_mipmapped_array()): Frees a mipmapped array, such as one from [`malloc_mipmapped_array()`].
/// - [`get_mipmapped_array_level`](crate::runtime::get_mipmapped_array_level()): Returns one level of a mipmapped array as an ordinary array.
/// - [`get_symbol_address`](crate::runtime::get_symbol_address()): Returns the device address of a global or constant device variable.
/// - [`get_symbol_size`](crate::runtime::get_symbol_size()): Returns how large a global or constant device variable is.
/// - [`host_alloc`](crate::runtime::host_alloc()): Allocates pinned host memory like [`malloc_host()`], with options for how devices reach it.
/// - [`host_get_device_pointer`](crate::runtime::host_get_device_pointer()): Returns the address by which the device reaches mapped memory from [`host_alloc()`] or
///   [`host_register()`].
/// - [`host_get_flags`](crate::runtime::host_get_flags()): Returns the flags with which [`host_alloc()`] made a block of pinned memory.
/// - [`host_register`](crate::runtime::host_register()): Pins host memory that you already have, so that devices can reach it directly and copy it
///   faster.
/// - [`host_unregister`](crate::runtime::host_unregister()): Undoes [`host_register()`], so that the memory is unmapped and can be paged out again.
/// - [`malloc`](crate::runtime::malloc()): Allocates uninitialised device memory, aligned for any type.
/// - [`malloc_3d`](crate::runtime::malloc_3d()): Allocates a block of device memory of up to three dimensions, whose rows may be padded for
///   alignment.
/// - [`malloc_3d_array`](crate::runtime::malloc_3d_array()): Allocates a 1D, 2D, 3D, layered or cubemap CUDA array.
/// - [`malloc_array`](crate::runtime::malloc_array()): Allocates a 1D or 2D CUDA array with a given element format.
/// - [`malloc_host`](crate::runtime::malloc_host()): Allocates pinned host memory, which devices reach directly and copy much faster than ordinary
///   memory.
/// - [`malloc_managed`](crate::runtime::malloc_managed()): Allocates uninitialised managed memory, which the CPU and GPUs reach through the same pointer.
/// - [`malloc_mipmapped_array`](crate::runtime::malloc_mipmapped_array()): Allocates a CUDA array with a chain of mipmap levels, in any shape that [`malloc_3d_array()`]
///   offers.
/// - [`malloc_pitch`](crate::runtime::malloc_pitch()): Allocates a 2D block of device memory whose rows are padded for fast access.
/// - [`mem_advise`](crate::runtime::mem_advise()): Tells the driver how a range of managed memory will be used, to guide where its pages are
///   kept.
/// - [`mem_discard_and_prefetch_batch_async`](crate::runtime::mem_discard_and_prefetch_batch_async()): Queues a discard and then a prefetch of several managed ranges, more cheaply than two separate
///   calls.
/// - [`mem_discard_batch_async`](crate::runtime::mem_discard_batch_async()): Queues a notice that the contents of several managed ranges are no longer needed.
/// - [`mem_get_info`](crate::runtime::mem_get_info()): Returns how much memory the current device has free, and how much in all.
/// - [`mem_get_location_info`](crate::runtime::mem_get_location_info()): Reports where each region of a managed or pageable range mostly resides, judged by sampling.
/// - [`mem_prefetch_async`](crate::runtime::mem_prefetch_async()): Queues a move of managed memory to a device or the host, ahead of its use.
/// - [`mem_prefetch_batch_async`](crate::runtime::mem_prefetch_batch_async()): Queues prefetches of several ranges, each as by [`mem_prefetch_async()`], in no fixed order.
/// - [`mem_range_get_attribute`](crate::runtime::mem_range_get_attribute()): Reads one piece of advice or prefetch history for a range of managed memory.
/// - [`mem_range_get_attributes`](crate::runtime::mem_range_get_attributes()): Reads several attributes of a range of managed memory at once, each as
///   [`mem_range_get_attribute()`] does.
/// - [`memcpy`](crate::runtime::memcpy()): Copies bytes within or between host and device memory.
/// - [`memcpy_2d`](crate::runtime::memcpy_2d()): Copies a rectangle of bytes between two pitched buffers, each on the host or a device.
/// - [`memcpy_2d_array_to_array`](crate::runtime::memcpy_2d_array_to_array()): Copies a rectangle from one CUDA array to another.
/// - [`memcpy_2d_async`](crate::runtime::memcpy_2d_async()): Queues a copy of a rectangle of bytes between two pitched buffers, each on the host or a
///   device.
/// - [`memcpy_2d_from_array`](crate::runtime::memcpy_2d_from_array()): Copies a rectangle out of a CUDA array into a pitched buffer.
/// - [`memcpy_2d_from_array_async`](crate::runtime::memcpy_2d_from_array_async()): Queues a copy of a rectangle out of a CUDA array into a pitched buffer.
/// - [`memcpy_2d_to_array`](crate::runtime::memcpy_2d_to_array()): Copies a rectangle from a pitched buffer into a CUDA array.
/// - [`memcpy_2d_to_array_async`](crate::runtime::memcpy_2d_to_array_async()): Queues a copy of a rectangle from a pitched buffer into a CUDA array.
/// - [`memcpy_3d`](crate::runtime::memcpy_3d()): Copies a 3D box among host memory, device memory and CUDA arrays.
/// - [`memcpy_3d_async`](crate::runtime::memcpy_3d_async()): Queues a copy of a 3D box among host memory, device memory and CUDA arrays.
/// - [`memcpy_3d_batch_async`](crate::runtime::memcpy_3d_batch_async()): Queues several 3D copies among pointers and CUDA arrays as one batch.
/// - [`memcpy_3d_peer`](crate::runtime::memcpy_3d_peer()): Copies a 3D box between devices, in order with all work on both and on the current device.
/// - [`memcpy_3d_peer_async`](crate::runtime::memcpy_3d_peer_async()): Queues a copy of a 3D box from one device to another on a stream.
/// - [`memcpy_3d_with_attributes_async`](crate::runtime::memcpy_3d_with_attributes_async()): Queues a single 3D copy, described like one entry of [`memcpy_3d_batch_async()`].
/// - [`memcpy_async`](crate::runtime::memcpy_async()): Queues a copy of bytes within or between host and device memory.
/// - [`memcpy_batch_async`](crate::runtime::memcpy_batch_async()): Queues several copies between pointers as one batch.
/// - [`memcpy_from_symbol`](crate::runtime::memcpy_from_symbol()): Copies bytes out of a global or constant device variable.
/// - [`memcpy_from_symbol_async`](crate::runtime::memcpy_from_symbol_async()): Queues a copy of bytes out of a global or constant device variable.
/// - [`memcpy_peer`](crate::runtime::memcpy_peer()): Copies bytes between two devices, in order with all work on both and on the current device.
/// - [`memcpy_peer_async`](crate::runtime::memcpy_peer_async()): Queues a copy of bytes between two devices on a stream, without holding up other devices'
///   work.
/// - [`memcpy_to_symbol`](crate::runtime::memcpy_to_symbol()): Copies bytes into a global or constant device variable.
/// - [`memcpy_to_symbol_async`](crate::runtime::memcpy_to_symbol_async()): Queues a copy of bytes into a global or constant device variable.
/// - [`memcpy_with_attributes_async`](crate::runtime::memcpy_with_attributes_async()): Queues a single copy between pointers, with attributes like those of [`memcpy_batch_async()`].
/// - [`memset`](crate::runtime::memset()): Fills device memory with one byte value.
/// - [`memset_2d`](crate::runtime::memset_2d()): Fills a rectangle of pitched device memory with one byte value.
/// - [`memset_2d_async`](crate::runtime::memset_2d_async()): Queues on a stream a fill of a rectangle of pitched device memory with one byte value.
/// - [`memset_3d`](crate::runtime::memset_3d()): Fills a 3D box of pitched device memory with one byte value.
/// - [`memset_3d_async`](crate::runtime::memset_3d_async()): Queues on a stream a fill of a 3D box of pitched device memory with one byte value.
/// - [`memset_async`](crate::runtime::memset_async()): Queues on a stream a fill of device memory with one byte value.
/// - [`mipmapped_array_get_memory_requirements`](crate::runtime::mipmapped_array_get_memory_requirements()): Returns the size and alignment of the memory needed to back a mipmapped array on a device.
/// - [`mipmapped_array_get_sparse_properties`](crate::runtime::mipmapped_array_get_sparse_properties()): Returns how a mipmapped array made with [`ArrayFlags::SPARSE`] is laid out, including its mip
///   tail.
pub mod memory_management {}

/// Memory Management \[DEPRECATED\]
///
/// # Functions
///
/// [`memcpy_array_to_array`](crate::runtime::memcpy_array_to_array()),
/// [`memcpy_from_array`](crate::runtime::memcpy_from_array()),
/// [`memcpy_from_array_async`](crate::runtime::memcpy_from_array_async()),
/// [`memcpy_to_array`](crate::runtime::memcpy_to_array()),
/// [`memcpy_to_array_async`](crate::runtime::memcpy_to_array_async())
pub mod memory_management_deprecated {}

/// Occupancy
///
/// Works out how much of a kernel fits on the GPU at once, to help choose launch sizes.
/// [`occupancy_max_active_blocks_per_multiprocessor()`] counts blocks, and
/// [`occupancy_available_dynamic_smem_per_block()`] gives the shared memory that a target count
/// leaves. For clusters, use [`occupancy_max_potential_cluster_size()`] and
/// [`occupancy_max_active_clusters()`].
///
/// # Functions
///
/// - [`occupancy_available_dynamic_smem_per_block`](crate::runtime::occupancy_available_dynamic_smem_per_block()): Returns the most dynamic shared memory a block can use if a given number are to share a
///   multiprocessor.
/// - [`occupancy_max_active_blocks_per_multiprocessor`](crate::runtime::occupancy_max_active_blocks_per_multiprocessor()): Returns how many blocks of a kernel can be resident on one multiprocessor at once.
/// - [`occupancy_max_active_blocks_per_multiprocessor_with_flags`](crate::runtime::occupancy_max_active_blocks_per_multiprocessor_with_flags()): Returns how many blocks of a kernel fit on one multiprocessor, with a say in how caching
///   counts.
/// - [`occupancy_max_active_clusters`](crate::runtime::occupancy_max_active_clusters()): Returns how many clusters of a kernel could be resident on the device at once.
/// - [`occupancy_max_potential_cluster_size`](crate::runtime::occupancy_max_potential_cluster_size()): Returns the largest cluster with which a kernel can be launched.
pub mod occupancy {}

/// OpenGL Interoperability
///
/// Shares OpenGL buffers, textures and renderbuffers with CUDA. [`gl_get_devices()`] finds the
/// devices behind the current OpenGL context. Register an object with
/// [`graphics_gl_register_buffer()`] or [`graphics_gl_register_image()`], then surround each use
/// with [`graphics_map_resources()`] and [`graphics_unmap_resources()`].
///
/// # Functions
///
/// - [`gl_get_devices`](crate::runtime::gl_get_devices()): Lists the CUDA devices that drive the current OpenGL context.
/// - [`graphics_gl_register_buffer`](crate::runtime::graphics_gl_register_buffer()): Makes an OpenGL buffer available to CUDA as a graphics resource.
/// - [`graphics_gl_register_image`](crate::runtime::graphics_gl_register_image()): Makes an OpenGL texture or renderbuffer available to CUDA as a graphics resource.
///
/// # Types
///
/// - [`GlDeviceList`](type@super::GlDeviceList): The choice of which GPUs behind the current OpenGL context [`gl_get_devices()`] lists.
pub mod opengl_interoperability {}

/// OpenGL Interoperability \[DEPRECATED\]
///
/// # Functions
///
/// [`gl_map_buffer_object`](crate::runtime::gl_map_buffer_object()),
/// [`gl_map_buffer_object_async`](crate::runtime::gl_map_buffer_object_async()),
/// [`gl_register_buffer_object`](crate::runtime::gl_register_buffer_object()),
/// [`gl_set_buffer_object_map_flags`](crate::runtime::gl_set_buffer_object_map_flags()),
/// [`gl_set_gl_device`](crate::runtime::gl_set_gl_device()),
/// [`gl_unmap_buffer_object`](crate::runtime::gl_unmap_buffer_object()),
/// [`gl_unmap_buffer_object_async`](crate::runtime::gl_unmap_buffer_object_async()),
/// [`gl_unregister_buffer_object`](crate::runtime::gl_unregister_buffer_object())
///
/// # Types
///
/// - [`GlMapFlags`](type@super::GlMapFlags): A promise about how kernels will access a mapped OpenGL resource.
pub mod opengl_interoperability_deprecated {}

/// Peer Device Memory Access
///
/// Lets one device use another's memory directly. Check with [`device_can_access_peer()`], then
/// call [`device_enable_peer_access()`] while the device that needs access is current. Each
/// direction is enabled separately, and [`device_disable_peer_access()`] ends it.
///
/// # Functions
///
/// - [`device_can_access_peer`](crate::runtime::device_can_access_peer()): Returns whether one device is able to use another's memory directly.
/// - [`device_disable_peer_access`](crate::runtime::device_disable_peer_access()): Ends the current device's direct access to another device's memory.
/// - [`device_enable_peer_access`](crate::runtime::device_enable_peer_access()): Gives the current device direct access to all of another device's allocations.
pub mod peer_device_memory_access {}

/// Profiler Control
///
/// Limits an attached profiling tool to chosen parts of a program. Call [`profiler_start()`]
/// before the code of interest and [`profiler_stop()`] after it.
///
/// # Functions
///
/// - [`profiler_start`](crate::runtime::profiler_start()): Tells the attached profiler to collect data for the current context, if it is not doing so
///   already.
/// - [`profiler_stop`](crate::runtime::profiler_stop()): Tells the attached profiler to stop collecting data for the current context, if it has not
///   already.
pub mod profiler_control {}

/// Stream Management
///
/// Manages streams, the queues in which GPU work runs in order. Make one with
/// [`stream_create()`], queue work on it, wait with [`stream_synchronize()`] and finish with
/// [`stream_destroy()`]. [`stream_wait_event()`] orders one stream after another. Between
/// [`stream_begin_capture()`] and [`stream_end_capture()`], work is recorded into a graph instead
/// of being run.
///
/// # Functions
///
/// - [`ctx_reset_persisting_l2_cache`](crate::runtime::ctx_reset_persisting_l2_cache()): Turns every persisting line of the L2 cache back into an ordinary one, by the time it returns.
/// - [`stream_add_callback`](crate::runtime::stream_add_callback()): Queues a CPU callback on a stream, which runs once and is told of any device error.
/// - [`stream_attach_mem_async`](crate::runtime::stream_attach_mem_async()): Queues a change to which streams may use a managed allocation.
/// - [`stream_begin_capture`](crate::runtime::stream_begin_capture()): Starts recording a stream's work into a graph instead of running it.
/// - [`stream_begin_capture_to_graph`](crate::runtime::stream_begin_capture_to_graph()): Starts recording a stream's work like [`stream_begin_capture()`], but adds it to an existing
///   graph.
/// - [`stream_begin_recapture_to_graph`](crate::runtime::stream_begin_recapture_to_graph()): Starts capturing a stream's work over an existing graph, whose shape and node order it must
///   repeat.
/// - [`stream_copy_attributes`](crate::runtime::stream_copy_attributes()): Gives one stream the attributes of another in the same context.
/// - [`stream_create`](crate::runtime::stream_create()): Creates a stream in the current context, first setting up a device's primary context if none
///   is current.
/// - [`stream_create_with_flags`](crate::runtime::stream_create_with_flags()): Creates a stream, with a choice of whether it synchronises implicitly with the default stream.
/// - [`stream_create_with_priority`](crate::runtime::stream_create_with_priority()): Creates a stream whose kernels are scheduled with a given priority.
/// - [`stream_destroy`](crate::runtime::stream_destroy()): Destroys a stream without waiting for it.
/// - [`stream_end_capture`](crate::runtime::stream_end_capture()): Stops recording a stream and returns the graph of its work.
/// - [`stream_get_attribute`](crate::runtime::stream_get_attribute()): Returns one attribute of a stream.
/// - [`stream_get_capture_info`](crate::runtime::stream_get_capture_info()): Returns a stream's capture status, with the capture's ID, graph and current dependencies.
/// - [`stream_get_device`](crate::runtime::stream_get_device()): Returns the ordinal of the device that a stream runs on.
/// - [`stream_get_flags`](crate::runtime::stream_get_flags()): Returns a stream's creation flags, which tell whether it is non-blocking.
/// - [`stream_get_id`](crate::runtime::stream_get_id()): Returns a number that identifies a stream and is not reused while the program runs.
/// - [`stream_get_priority`](crate::runtime::stream_get_priority()): Returns a stream's priority, after any clamping to the device's range.
/// - [`stream_is_capturing`](crate::runtime::stream_is_capturing()): Returns whether a stream is capturing, is not, or is in a capture that an error has spoilt.
/// - [`stream_query`](crate::runtime::stream_query()): Returns whether all work queued on a stream has finished, without waiting.
/// - [`stream_set_attribute`](crate::runtime::stream_set_attribute()): Changes one attribute of a stream, for work queued from now on.
/// - [`stream_synchronize`](crate::runtime::stream_synchronize()): Waits until all work queued on a stream has finished.
/// - [`stream_update_capture_dependencies`](crate::runtime::stream_update_capture_dependencies()): Changes which nodes the next work captured on a stream will run after.
/// - [`stream_wait_event`](crate::runtime::stream_wait_event()): Holds back a stream's later work until the work that an event marks has finished.
/// - [`thread_exchange_stream_capture_mode`](crate::runtime::thread_exchange_stream_capture_mode()): Sets when this thread is barred from calls that capture cannot record, such as [`malloc()`].
///
/// # Types
///
/// - [`GraphRecaptureCallback`](type@super::GraphRecaptureCallback): A callback for each node whose settings differ when a graph is captured again.
/// - [`GraphRecaptureCallbackData`](type@super::GraphRecaptureCallbackData): The callback that [`stream_begin_recapture_to_graph()`] calls for changed nodes, with its user
///   data.
/// - [`StreamCallback`](type@super::StreamCallback): A host function queued with [`stream_add_callback()`].
pub mod stream_management {}

/// Stream Ordered Memory Allocator
///
/// Allocates and frees memory in stream order, from pools that reuse it. Call [`malloc_async()`],
/// queue the work that uses the memory, then call [`free_async()`]. For a pool of your own, use
/// [`mem_pool_create()`] and [`malloc_from_pool_async()`], and tune it with
/// [`mem_pool_set_attribute()`]. The device needs [`DeviceAttr::MEMORY_POOLS_SUPPORTED`].
///
/// # Functions
///
/// - [`free_async`](crate::runtime::free_async()): Queues the release of an allocation, after a stream's earlier work.
/// - [`malloc_async`](crate::runtime::malloc_async()): Queues an allocation from the current pool of a stream's device, and returns its address at
///   once.
/// - [`malloc_from_pool_async`](crate::runtime::malloc_from_pool_async()): Queues an allocation from a given pool, and returns its address at once.
/// - [`mem_get_default_mem_pool`](crate::runtime::mem_get_default_mem_pool()): Returns the default pool of pinned or managed memory at a location.
/// - [`mem_get_mem_pool`](crate::runtime::mem_get_mem_pool()): Returns the current pool of pinned or managed memory at a location.
/// - [`mem_pool_create`](crate::runtime::mem_pool_create()): Creates a pool of device, host or managed memory for stream-ordered allocation.
/// - [`mem_pool_destroy`](crate::runtime::mem_pool_destroy()): Destroys a pool without waiting; its resources go once its last allocation is freed.
/// - [`mem_pool_export_pointer`](crate::runtime::mem_pool_export_pointer()): Describes an allocation of a shared pool so that another process can use
///   [`mem_pool_import_pointer()`].
/// - [`mem_pool_export_to_shareable_handle`](crate::runtime::mem_pool_export_to_shareable_handle()): Makes an operating system handle through which another process can import a pool.
/// - [`mem_pool_get_access`](crate::runtime::mem_pool_get_access()): Returns what access a location, such as a device, has to a pool's memory.
/// - [`mem_pool_get_attribute`](crate::runtime::mem_pool_get_attribute()): Reads a setting, usage counter or fixed property of a memory pool.
/// - [`mem_pool_import_from_shareable_handle`](crate::runtime::mem_pool_import_from_shareable_handle()): Opens a pool that another process exported.
/// - [`mem_pool_import_pointer`](crate::runtime::mem_pool_import_pointer()): Returns a pointer to an allocation that another process exported from a shared pool.
/// - [`mem_pool_set_access`](crate::runtime::mem_pool_set_access()): Sets which devices can reach a pool's memory, and how.
/// - [`mem_pool_set_attribute`](crate::runtime::mem_pool_set_attribute()): Changes a pool's release threshold or reuse rules, or resets one of its peak counters.
/// - [`mem_pool_trim_to`](crate::runtime::mem_pool_trim_to()): Hands a pool's spare memory back to the system, down to a given size.
/// - [`mem_set_mem_pool`](crate::runtime::mem_set_mem_pool()): Makes a pool the current one for a location and allocation type, which must both match its
///   own.
pub mod stream_ordered_memory_allocator {}

/// Surface Object Management
///
/// Manages surface objects, through which kernels read and write CUDA arrays. Make one with
/// [`create_surface_object()`], pass it to kernels, and free it with
/// [`destroy_surface_object()`].
///
/// # Functions
///
/// - [`create_surface_object`](crate::runtime::create_surface_object()): Creates a surface object, through which kernels can read and write a CUDA array.
/// - [`destroy_surface_object`](crate::runtime::destroy_surface_object()): Destroys a surface object made by [`create_surface_object()`].
/// - [`get_surface_object_resource_desc`](crate::runtime::get_surface_object_resource_desc()): Returns the description of the array behind a surface object.
pub mod surface_object_management {}

/// Texture Object Management
///
/// Manages texture objects, through which kernels sample arrays or linear memory. Describe the
/// element format with [`create_channel_desc()`], then give [`create_texture_object()`] the
/// memory and the sampling rules. Free the object with [`destroy_texture_object()`].
///
/// # Functions
///
/// - [`create_channel_desc`](crate::runtime::create_channel_desc()): Builds an element format from the widths of four channels and the kind of number that they
///   hold.
/// - [`create_texture_object`](crate::runtime::create_texture_object()): Creates a texture object, through which kernels sample an array, mipmapped array or linear
///   memory.
/// - [`destroy_texture_object`](crate::runtime::destroy_texture_object()): Destroys a texture object made by [`create_texture_object()`].
/// - [`get_channel_desc`](crate::runtime::get_channel_desc()): Returns the element format of a CUDA array.
/// - [`get_texture_object_resource_desc`](crate::runtime::get_texture_object_resource_desc()): Returns the description of the memory that a texture object reads.
/// - [`get_texture_object_resource_view_desc`](crate::runtime::get_texture_object_resource_view_desc()): Returns the view through which a texture object sees its array.
/// - [`get_texture_object_texture_desc`](crate::runtime::get_texture_object_texture_desc()): Returns a texture object's sampling settings, such as its addressing and filtering.
pub mod texture_object_management {}

/// Items in no group
///
/// # Functions
///
/// - [`get_export_table`](crate::runtime::get_export_table()): Looks up one of the runtime's private tables of functions by its UUID.
///
/// # Types
///
/// - [`ArraySparsePropertiesTileExtent`](type@super::ArraySparsePropertiesTileExtent): The dimensions of one tile of a sparse array.
/// - [`AsyncNotificationInfoInfo`](type@super::AsyncNotificationInfoInfo): The details of an asynchronous notification, with one member for each kind.
/// - [`AsyncNotificationInfoInfoOverBudget`](type@super::AsyncNotificationInfoInfoOverBudget): The amount by which a process has overrun its budget of device memory.
/// - [`DevResourceAnon1`](type@super::DevResourceAnon1): The data of a [`DevResource`], with one member for each kind of resource.
/// - [`Dim3`](type@super::Dim3): A size in three dimensions, such as that of a grid in blocks or of a block in threads.
/// - [`EglFrameFrame`](type@super::EglFrameFrame): The memory behind the planes of a [`EglFrame`], as either arrays or pitched pointers.
/// - [`EmulationStrategy`](type@super::EmulationStrategy): When a maths library may imitate a floating-point format with other arithmetic: where that is
///   faster, or wherever it can.
/// - [`ExternalMemoryHandleDescHandle`](type@super::ExternalMemoryHandleDescHandle): The handle through which external memory is imported, in one of three forms.
/// - [`ExternalMemoryHandleDescHandleWin32`](type@super::ExternalMemoryHandleDescHandleWin32): A Windows memory object, identified by either a handle or a name but not both.
/// - [`ExternalSemaphoreHandleDescHandle`](type@super::ExternalSemaphoreHandleDescHandle): The handle through which an external semaphore is imported, in one of three forms.
/// - [`ExternalSemaphoreHandleDescHandleWin32`](type@super::ExternalSemaphoreHandleDescHandleWin32): A Windows synchronisation object, identified by either a handle or a name but not both.
/// - [`ExternalSemaphoreSignalParamsParams`](type@super::ExternalSemaphoreSignalParamsParams): The part of a signal's settings that depends on the kind of external semaphore.
/// - [`ExternalSemaphoreSignalParamsParamsFence`](type@super::ExternalSemaphoreSignalParamsParamsFence): The value that a signal gives to a Direct3D fence or a timeline semaphore.
/// - [`ExternalSemaphoreSignalParamsParamsKeyedMutex`](type@super::ExternalSemaphoreSignalParamsParamsKeyedMutex): The key with which a signal releases a keyed mutex.
/// - [`ExternalSemaphoreSignalParamsParamsNvSciSync`](type@super::ExternalSemaphoreSignalParamsParamsNvSciSync): The fence that is filled in when an NvSciSync object is signalled.
/// - [`ExternalSemaphoreWaitParamsParams`](type@super::ExternalSemaphoreWaitParamsParams): The part of a wait's settings that depends on the kind of external semaphore.
/// - [`ExternalSemaphoreWaitParamsParamsFence`](type@super::ExternalSemaphoreWaitParamsParamsFence): The value that a Direct3D fence or a timeline semaphore must reach or pass to end a wait.
/// - [`ExternalSemaphoreWaitParamsParamsKeyedMutex`](type@super::ExternalSemaphoreWaitParamsParamsKeyedMutex): The key and the time limit for acquiring a keyed mutex.
/// - [`ExternalSemaphoreWaitParamsParamsNvSciSync`](type@super::ExternalSemaphoreWaitParamsParamsNvSciSync): The fence to wait for on an NvSciSync object.
/// - [`GraphKernelNodeUpdateUpdateData`](type@super::GraphKernelNodeUpdateUpdateData): The new value in a [`GraphKernelNodeUpdate`](crate::runtime::GraphKernelNodeUpdate): a grid
///   size, argument bytes or an on-off switch.
/// - [`GraphKernelNodeUpdateUpdateDataParam`](type@super::GraphKernelNodeUpdateUpdateDataParam): A run of bytes to write into the arguments of a kernel node.
/// - [`GraphNodeParamsAnon1`](type@super::GraphNodeParamsAnon1): The settings within [`GraphNodeParams`], with one member for each kind of node.
/// - [`KernelNodeParamsV2Anon1`](type@super::KernelNodeParamsV2Anon1): The kernel of a [`KernelNodeParamsV2`], in one of three forms.
/// - [`LaunchAttributeValueClusterDim`](type@super::LaunchAttributeValueClusterDim): The size of a launch's clusters.
/// - [`LaunchAttributeValueDeviceUpdatableKernelNode`](type@super::LaunchAttributeValueDeviceUpdatableKernelNode): A request to make a kernel node updatable from the device, and the handle that results.
/// - [`LaunchAttributeValueLaunchCompletionEvent`](type@super::LaunchAttributeValueLaunchCompletionEvent): The event to record when the last block of a kernel has started.
/// - [`LaunchAttributeValuePreferredClusterDim`](type@super::LaunchAttributeValuePreferredClusterDim): A larger cluster size that a launch uses in place of the regular one when resources allow.
/// - [`LaunchAttributeValueProgrammaticEvent`](type@super::LaunchAttributeValueProgrammaticEvent): The event that fires once every block of a kernel has triggered it.
/// - [`MemLocationAnon1`](type@super::MemLocationAnon1): The identifier within a [`MemLocation`], whose meaning depends on the kind of location.
/// - [`MemLocationAnon1Localized`](type@super::MemLocationAnon1Localized): One locality domain of one device, as a place for memory.
/// - [`Memcpy3dOperandOp`](type@super::Memcpy3dOperandOp): The details of a [`Memcpy3dOperand`], for either linear memory or an array.
/// - [`Memcpy3dOperandOpArray`](type@super::Memcpy3dOperandOpArray): A CUDA array and a position in it, as one end of a batched 3D copy.
/// - [`Memcpy3dOperandOpPtr`](type@super::Memcpy3dOperandOpPtr): Linear memory and its layout, as one end of a batched 3D copy.
/// - [`PointerAttributesAnon1`](type@super::PointerAttributesAnon1): The part of [`PointerAttributes`] that gives the memory's locality domain.
/// - [`ResourceDescRes`](type@super::ResourceDescRes): The details within a [`ResourceDesc`], with one member for each kind of memory.
/// - [`ResourceDescResArray`](type@super::ResourceDescResArray): The CUDA array behind a texture or surface object.
/// - [`ResourceDescResLinear`](type@super::ResourceDescResLinear): A run of linear device memory behind a 1D texture.
/// - [`ResourceDescResMipmap`](type@super::ResourceDescResMipmap): The mipmapped array behind a texture object.
/// - [`ResourceDescResPitch2d`](type@super::ResourceDescResPitch2d): Pitched device memory behind a 2D texture.
/// - [`ResourceDescResReserved`](type@super::ResourceDescResReserved): Reserved space in the union of a [`ResourceDesc`].
pub mod ungrouped {}

/// Unified Addressing
///
/// Covers the single address space that the host and devices share in a 64-bit process. A
/// pointer's value tells where its memory is, so [`pointer_get_attributes()`] can look it up and
/// copies can use [`MemcpyKind::DEFAULT`]. Pinned host memory has the same address on devices,
/// except that registered or write-combined memory may need [`host_get_device_pointer()`].
///
/// # Functions
///
/// - [`pointer_get_attributes`](crate::runtime::pointer_get_attributes()): Returns what kind of memory a pointer refers to, its device, and its host and device
///   addresses.
pub mod unified_addressing {}

/// VDPAU Interoperability
///
/// Shares VDPAU video and output surfaces with CUDA. Find the matching device with
/// [`vdpau_get_device()`], and call [`vdpau_set_vdpau_device()`] before anything else initialises
/// it. Then register surfaces with [`graphics_vdpau_register_video_surface()`] or
/// [`graphics_vdpau_register_output_surface()`].
///
/// # Functions
///
/// - [`graphics_vdpau_register_output_surface`](crate::runtime::graphics_vdpau_register_output_surface()): Makes a VDPAU output surface available to CUDA as a graphics resource.
/// - [`graphics_vdpau_register_video_surface`](crate::runtime::graphics_vdpau_register_video_surface()): Makes a VDPAU video surface available to CUDA as a graphics resource.
/// - [`vdpau_get_device`](crate::runtime::vdpau_get_device()): Returns the CUDA device behind a VDPAU device.
/// - [`vdpau_set_vdpau_device`](crate::runtime::vdpau_set_vdpau_device()): Pairs a CUDA device with a VDPAU device, initialises it and makes it current.
pub mod vdpau_interoperability {}

/// Version Management
///
/// Reports CUDA versions. [`driver_get_version()`] gives the newest that the driver supports, and
/// [`runtime_get_version()`] gives that of the runtime in use. Both count 1000 for each major and 10
/// for each minor step.
///
/// # Functions
///
/// - [`driver_get_version`](crate::runtime::driver_get_version()): Returns the newest CUDA version that the installed driver can run, or 0 if there is no driver.
/// - [`runtime_get_version`](crate::runtime::runtime_get_version()): Returns the version of the runtime library in use, without initialising CUDA.
pub mod version_management {}
