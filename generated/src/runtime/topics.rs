// Written by doxybind. Do not edit: change the configuration and generate it again.

//! The items of this API by topic, as its reference groups them.

/// Data types used by CUDA Runtime
///
/// # Types
///
/// - [`AccessPolicyWindow`](type@super::AccessPolicyWindow)
/// - [`AccessProperty`](type@super::AccessProperty)
/// - [`Array`](type@super::Array)
/// - [`ArrayConst`](type@super::ArrayConst)
/// - [`ArrayFlags`](type@super::ArrayFlags)
/// - [`ArrayMemoryRequirements`](type@super::ArrayMemoryRequirements)
/// - [`ArraySparseFlags`](type@super::ArraySparseFlags)
/// - [`ArraySparseProperties`](type@super::ArraySparseProperties)
/// - [`AsyncCallback`](type@super::AsyncCallback)
/// - [`AsyncCallbackHandle`](type@super::AsyncCallbackHandle)
/// - [`AsyncNotificationInfo`](type@super::AsyncNotificationInfo)
/// - [`AsyncNotificationType`](type@super::AsyncNotificationType)
/// - [`AtomicOperation`](type@super::AtomicOperation)
/// - [`AtomicOperationCapability`](type@super::AtomicOperationCapability)
/// - [`CgScope`](type@super::CgScope)
/// - [`ChannelFormatDesc`](type@super::ChannelFormatDesc)
/// - [`ChannelFormatKind`](type@super::ChannelFormatKind)
/// - [`ChildGraphNodeParams`](type@super::ChildGraphNodeParams)
/// - [`ClusterSchedulingPolicy`](type@super::ClusterSchedulingPolicy)
/// - [`ComputeMode`](type@super::ComputeMode)
/// - [`ConditionalNodeParams`](type@super::ConditionalNodeParams)
/// - [`DevResource`](type@super::DevResource)
/// - [`DevResourceType`](type@super::DevResourceType)
/// - [`DevSmResource`](type@super::DevSmResource)
/// - [`DevSmResourceGroupFlags`](type@super::DevSmResourceGroupFlags)
/// - [`DevSmResourceGroupParams`](type@super::DevSmResourceGroupParams)
/// - [`DevSmResourceSplitByCountFlags`](type@super::DevSmResourceSplitByCountFlags)
/// - [`DevWorkqueueConfigResource`](type@super::DevWorkqueueConfigResource)
/// - [`DevWorkqueueConfigScope`](type@super::DevWorkqueueConfigScope)
/// - [`DevWorkqueueResource`](type@super::DevWorkqueueResource)
/// - [`DeviceAttr`](type@super::DeviceAttr)
/// - [`DeviceFlags`](type@super::DeviceFlags)
/// - [`DeviceNumaConfig`](type@super::DeviceNumaConfig)
/// - [`DeviceP2pAttr`](type@super::DeviceP2pAttr)
/// - [`DeviceProp`](type@super::DeviceProp)
/// - [`DriverEntryPointQueryResult`](type@super::DriverEntryPointQueryResult)
/// - [`EglColorFormat`](type@super::EglColorFormat)
/// - [`EglFrame`](type@super::EglFrame)
/// - [`EglFrameType`](type@super::EglFrameType)
/// - [`EglPlaneDesc`](type@super::EglPlaneDesc)
/// - [`EglResourceLocationFlags`](type@super::EglResourceLocationFlags)
/// - [`EventFlags`](type@super::EventFlags)
/// - [`EventRecordFlags`](type@super::EventRecordFlags)
/// - [`EventRecordNodeParams`](type@super::EventRecordNodeParams)
/// - [`EventWaitFlags`](type@super::EventWaitFlags)
/// - [`EventWaitNodeParams`](type@super::EventWaitNodeParams)
/// - [`ExecutionContext`](type@super::ExecutionContext)
/// - [`Extent`](type@super::Extent)
/// - [`ExternalMemory`](type@super::ExternalMemory)
/// - [`ExternalMemoryBufferDesc`](type@super::ExternalMemoryBufferDesc)
/// - [`ExternalMemoryFlags`](type@super::ExternalMemoryFlags)
/// - [`ExternalMemoryHandleDesc`](type@super::ExternalMemoryHandleDesc)
/// - [`ExternalMemoryHandleType`](type@super::ExternalMemoryHandleType)
/// - [`ExternalMemoryMipmappedArrayDesc`](type@super::ExternalMemoryMipmappedArrayDesc)
/// - [`ExternalSemaphore`](type@super::ExternalSemaphore)
/// - [`ExternalSemaphoreHandleDesc`](type@super::ExternalSemaphoreHandleDesc)
/// - [`ExternalSemaphoreHandleType`](type@super::ExternalSemaphoreHandleType)
/// - [`ExternalSemaphoreSignalFlags`](type@super::ExternalSemaphoreSignalFlags)
/// - [`ExternalSemaphoreSignalNodeParams`](type@super::ExternalSemaphoreSignalNodeParams)
/// - [`ExternalSemaphoreSignalNodeParamsV2`](type@super::ExternalSemaphoreSignalNodeParamsV2)
/// - [`ExternalSemaphoreSignalParams`](type@super::ExternalSemaphoreSignalParams)
/// - [`ExternalSemaphoreWaitFlags`](type@super::ExternalSemaphoreWaitFlags)
/// - [`ExternalSemaphoreWaitNodeParams`](type@super::ExternalSemaphoreWaitNodeParams)
/// - [`ExternalSemaphoreWaitNodeParamsV2`](type@super::ExternalSemaphoreWaitNodeParamsV2)
/// - [`ExternalSemaphoreWaitParams`](type@super::ExternalSemaphoreWaitParams)
/// - [`FabricOpStatusInfo`](type@super::FabricOpStatusInfo)
/// - [`FabricOpStatusSource`](type@super::FabricOpStatusSource)
/// - [`FlushGpuDirectRdmaWritesOptions`](type@super::FlushGpuDirectRdmaWritesOptions)
/// - [`FlushGpuDirectRdmaWritesScope`](type@super::FlushGpuDirectRdmaWritesScope)
/// - [`FlushGpuDirectRdmaWritesTarget`](type@super::FlushGpuDirectRdmaWritesTarget)
/// - [`FuncAttribute`](type@super::FuncAttribute)
/// - [`FuncAttributes`](type@super::FuncAttributes)
/// - [`FuncCache`](type@super::FuncCache)
/// - [`GetDriverEntryPointFlags`](type@super::GetDriverEntryPointFlags)
/// - [`GpuDirectRdmaWritesOrdering`](type@super::GpuDirectRdmaWritesOrdering)
/// - [`GraphChildGraphNodeOwnership`](type@super::GraphChildGraphNodeOwnership)
/// - [`GraphConditionalHandle`](type@super::GraphConditionalHandle)
/// - [`GraphConditionalHandleFlags`](type@super::GraphConditionalHandleFlags)
/// - [`GraphConditionalNodeType`](type@super::GraphConditionalNodeType)
/// - [`GraphDebugDotFlags`](type@super::GraphDebugDotFlags)
/// - [`GraphDependencyType`](type@super::GraphDependencyType)
/// - [`GraphEdgeData`](type@super::GraphEdgeData)
/// - [`GraphExecUpdateResult`](type@super::GraphExecUpdateResult)
/// - [`GraphExecUpdateResultInfo`](type@super::GraphExecUpdateResultInfo)
/// - [`GraphInstantiateFlags`](type@super::GraphInstantiateFlags)
/// - [`GraphInstantiateParams`](type@super::GraphInstantiateParams)
/// - [`GraphInstantiateResult`](type@super::GraphInstantiateResult)
/// - [`GraphKernelNodeField`](type@super::GraphKernelNodeField)
/// - [`GraphKernelNodeUpdate`](type@super::GraphKernelNodeUpdate)
/// - [`GraphMemAttributeType`](type@super::GraphMemAttributeType)
/// - [`GraphNodeParams`](type@super::GraphNodeParams)
/// - [`GraphNodeType`](type@super::GraphNodeType)
/// - [`GraphRecaptureStatus`](type@super::GraphRecaptureStatus)
/// - [`GraphicsCubeFace`](type@super::GraphicsCubeFace)
/// - [`GraphicsMapFlags`](type@super::GraphicsMapFlags)
/// - [`GraphicsRegisterFlags`](type@super::GraphicsRegisterFlags)
/// - [`GraphicsResource`](type@super::GraphicsResource)
/// - [`HostAllocFlags`](type@super::HostAllocFlags)
/// - [`HostFn`](type@super::HostFn)
/// - [`HostNodeParams`](type@super::HostNodeParams)
/// - [`HostNodeParamsV2`](type@super::HostNodeParamsV2)
/// - [`HostRegisterFlags`](type@super::HostRegisterFlags)
/// - [`HostTaskSyncMode`](type@super::HostTaskSyncMode)
/// - [`InitDeviceFlags`](type@super::InitDeviceFlags)
/// - [`IpcEventHandle`](type@super::IpcEventHandle)
/// - [`IpcMemFlags`](type@super::IpcMemFlags)
/// - [`IpcMemHandle`](type@super::IpcMemHandle)
/// - [`JitCacheMode`](type@super::JitCacheMode)
/// - [`JitFallback`](type@super::JitFallback)
/// - [`JitOption`](type@super::JitOption)
/// - [`KernelFunctionType`](type@super::KernelFunctionType)
/// - [`KernelNodeAttrId`](type@super::KernelNodeAttrId)
/// - [`KernelNodeAttrValue`](type@super::KernelNodeAttrValue)
/// - [`KernelNodeParams`](type@super::KernelNodeParams)
/// - [`KernelNodeParamsV2`](type@super::KernelNodeParamsV2)
/// - [`LaunchAttribute`](type@super::LaunchAttribute)
/// - [`LaunchAttributeId`](type@super::LaunchAttributeId)
/// - [`LaunchAttributePortableClusterMode`](type@super::LaunchAttributePortableClusterMode)
/// - [`LaunchAttributeValue`](type@super::LaunchAttributeValue)
/// - [`LaunchConfig`](type@super::LaunchConfig)
/// - [`LaunchMemSyncDomain`](type@super::LaunchMemSyncDomain)
/// - [`LaunchMemSyncDomainMap`](type@super::LaunchMemSyncDomainMap)
/// - [`LibraryHostUniversalFunctionAndDataTable`](type@super::LibraryHostUniversalFunctionAndDataTable)
/// - [`LibraryOption`](type@super::LibraryOption)
/// - [`Limit`](type@super::Limit)
/// - [`LogIterator`](type@super::LogIterator)
/// - [`LogLevel`](type@super::LogLevel)
/// - [`MemAccessDesc`](type@super::MemAccessDesc)
/// - [`MemAccessFlags`](type@super::MemAccessFlags)
/// - [`MemAllocNodeParams`](type@super::MemAllocNodeParams)
/// - [`MemAllocNodeParamsV2`](type@super::MemAllocNodeParamsV2)
/// - [`MemAllocationHandleType`](type@super::MemAllocationHandleType)
/// - [`MemAllocationType`](type@super::MemAllocationType)
/// - [`MemAttachFlags`](type@super::MemAttachFlags)
/// - [`MemFabricHandle`](type@super::MemFabricHandle)
/// - [`MemFreeNodeParams`](type@super::MemFreeNodeParams)
/// - [`MemLocation`](type@super::MemLocation)
/// - [`MemLocationType`](type@super::MemLocationType)
/// - [`MemPoolAttr`](type@super::MemPoolAttr)
/// - [`MemPoolProps`](type@super::MemPoolProps)
/// - [`MemPoolPtrExportData`](type@super::MemPoolPtrExportData)
/// - [`MemRangeAttribute`](type@super::MemRangeAttribute)
/// - [`Memcpy3dBatchOp`](type@super::Memcpy3dBatchOp)
/// - [`Memcpy3dOperand`](type@super::Memcpy3dOperand)
/// - [`Memcpy3dOperandType`](type@super::Memcpy3dOperandType)
/// - [`Memcpy3dParms`](type@super::Memcpy3dParms)
/// - [`Memcpy3dPeerParms`](type@super::Memcpy3dPeerParms)
/// - [`MemcpyAttributes`](type@super::MemcpyAttributes)
/// - [`MemcpyBatchNodeParams`](type@super::MemcpyBatchNodeParams)
/// - [`MemcpyFlags`](type@super::MemcpyFlags)
/// - [`MemcpyKind`](type@super::MemcpyKind)
/// - [`MemcpyNodeParams`](type@super::MemcpyNodeParams)
/// - [`MemcpySrcAccessOrder`](type@super::MemcpySrcAccessOrder)
/// - [`MemoryAdvise`](type@super::MemoryAdvise)
/// - [`MemoryType`](type@super::MemoryType)
/// - [`MemsetParams`](type@super::MemsetParams)
/// - [`MemsetParamsV2`](type@super::MemsetParamsV2)
/// - [`MipmappedArray`](type@super::MipmappedArray)
/// - [`MipmappedArrayConst`](type@super::MipmappedArrayConst)
/// - [`NvSciSyncAttrFlags`](type@super::NvSciSyncAttrFlags)
/// - [`OccupancyFlags`](type@super::OccupancyFlags)
/// - [`Offset3d`](type@super::Offset3d)
/// - [`PitchedPtr`](type@super::PitchedPtr)
/// - [`PointerAttributes`](type@super::PointerAttributes)
/// - [`Pos`](type@super::Pos)
/// - [`ResourceDesc`](type@super::ResourceDesc)
/// - [`ResourceType`](type@super::ResourceType)
/// - [`ResourceViewDesc`](type@super::ResourceViewDesc)
/// - [`ResourceViewFormat`](type@super::ResourceViewFormat)
/// - [`SharedCarveout`](type@super::SharedCarveout)
/// - [`SharedMemConfig`](type@super::SharedMemConfig)
/// - [`SharedMemoryMode`](type@super::SharedMemoryMode)
/// - [`StreamAttrId`](type@super::StreamAttrId)
/// - [`StreamAttrValue`](type@super::StreamAttrValue)
/// - [`StreamCaptureMode`](type@super::StreamCaptureMode)
/// - [`StreamCaptureStatus`](type@super::StreamCaptureStatus)
/// - [`StreamFlags`](type@super::StreamFlags)
/// - [`StreamUpdateCaptureDependenciesFlags`](type@super::StreamUpdateCaptureDependenciesFlags)
/// - [`SurfaceBoundaryMode`](type@super::SurfaceBoundaryMode)
/// - [`SurfaceFormatMode`](type@super::SurfaceFormatMode)
/// - [`SurfaceObject`](type@super::SurfaceObject)
/// - [`SynchronizationPolicy`](type@super::SynchronizationPolicy)
/// - [`TextureAddressMode`](type@super::TextureAddressMode)
/// - [`TextureDesc`](type@super::TextureDesc)
/// - [`TextureFilterMode`](type@super::TextureFilterMode)
/// - [`TextureObject`](type@super::TextureObject)
/// - [`TextureReadMode`](type@super::TextureReadMode)
/// - [`UserObjectFlags`](type@super::UserObjectFlags)
/// - [`UserObjectRetainFlags`](type@super::UserObjectRetainFlags)
/// - [`MemPool`](type@super::MemPool)
pub mod data_types_used_by_cuda_runtime {}

/// Device Management
///
/// # Functions
///
/// - [`choose_device`](crate::runtime::choose_device())
/// - [`device_flush_gpu_direct_rdma_writes`](crate::runtime::device_flush_gpu_direct_rdma_writes())
/// - [`device_get_attribute`](crate::runtime::device_get_attribute())
/// - [`device_get_by_pci_bus_id`](crate::runtime::device_get_by_pci_bus_id())
/// - [`device_get_cache_config`](crate::runtime::device_get_cache_config())
/// - [`device_get_default_mem_pool`](crate::runtime::device_get_default_mem_pool())
/// - [`device_get_host_atomic_capabilities`](crate::runtime::device_get_host_atomic_capabilities())
/// - [`device_get_limit`](crate::runtime::device_get_limit())
/// - [`device_get_mem_pool`](crate::runtime::device_get_mem_pool())
/// - [`device_get_nvsci_sync_attributes`](crate::runtime::device_get_nvsci_sync_attributes())
/// - [`device_get_p2p_atomic_capabilities`](crate::runtime::device_get_p2p_atomic_capabilities())
/// - [`device_get_p2p_attribute`](crate::runtime::device_get_p2p_attribute())
/// - [`device_get_pci_bus_id`](crate::runtime::device_get_pci_bus_id())
/// - [`device_get_stream_priority_range`](crate::runtime::device_get_stream_priority_range())
/// - [`device_get_texture_1d_linear_max_width`](crate::runtime::device_get_texture_1d_linear_max_width())
/// - [`device_register_async_notification`](crate::runtime::device_register_async_notification())
/// - [`device_reset`](crate::runtime::device_reset())
/// - [`device_set_cache_config`](crate::runtime::device_set_cache_config())
/// - [`device_set_limit`](crate::runtime::device_set_limit())
/// - [`device_set_mem_pool`](crate::runtime::device_set_mem_pool())
/// - [`device_synchronize`](crate::runtime::device_synchronize())
/// - [`device_unregister_async_notification`](crate::runtime::device_unregister_async_notification())
/// - [`get_device`](crate::runtime::get_device())
/// - [`get_device_count`](crate::runtime::get_device_count())
/// - [`get_device_flags`](crate::runtime::get_device_flags())
/// - [`get_device_properties`](crate::runtime::get_device_properties())
/// - [`init_device`](crate::runtime::init_device())
/// - [`ipc_close_mem_handle`](crate::runtime::ipc_close_mem_handle())
/// - [`ipc_get_event_handle`](crate::runtime::ipc_get_event_handle())
/// - [`ipc_get_mem_handle`](crate::runtime::ipc_get_mem_handle())
/// - [`ipc_open_event_handle`](crate::runtime::ipc_open_event_handle())
/// - [`ipc_open_mem_handle`](crate::runtime::ipc_open_mem_handle())
/// - [`set_device`](crate::runtime::set_device())
/// - [`set_device_flags`](crate::runtime::set_device_flags())
/// - [`set_valid_devices`](crate::runtime::set_valid_devices())
pub mod device_management {}

/// Device Management \[DEPRECATED\]
///
/// # Functions
///
/// - [`device_get_shared_mem_config`](crate::runtime::device_get_shared_mem_config())
/// - [`device_set_shared_mem_config`](crate::runtime::device_set_shared_mem_config())
pub mod device_management_deprecated {}

/// Driver Entry Point Access
///
/// # Functions
///
/// - [`get_driver_entry_point`](crate::runtime::get_driver_entry_point())
/// - [`get_driver_entry_point_by_version`](crate::runtime::get_driver_entry_point_by_version())
pub mod driver_entry_point_access {}

/// EGL Interoperability
///
/// # Functions
///
/// - [`egl_stream_consumer_acquire_frame`](crate::runtime::egl_stream_consumer_acquire_frame())
/// - [`egl_stream_consumer_connect`](crate::runtime::egl_stream_consumer_connect())
/// - [`egl_stream_consumer_connect_with_flags`](crate::runtime::egl_stream_consumer_connect_with_flags())
/// - [`egl_stream_consumer_disconnect`](crate::runtime::egl_stream_consumer_disconnect())
/// - [`egl_stream_consumer_release_frame`](crate::runtime::egl_stream_consumer_release_frame())
/// - [`egl_stream_producer_connect`](crate::runtime::egl_stream_producer_connect())
/// - [`egl_stream_producer_disconnect`](crate::runtime::egl_stream_producer_disconnect())
/// - [`egl_stream_producer_present_frame`](crate::runtime::egl_stream_producer_present_frame())
/// - [`egl_stream_producer_return_frame`](crate::runtime::egl_stream_producer_return_frame())
/// - [`event_create_from_egl_sync`](crate::runtime::event_create_from_egl_sync())
/// - [`graphics_egl_register_image`](crate::runtime::graphics_egl_register_image())
/// - [`graphics_resource_get_mapped_egl_frame`](crate::runtime::graphics_resource_get_mapped_egl_frame())
pub mod egl_interoperability {}

/// Error Handling
///
/// # Functions
///
/// - [`get_error_name`](crate::runtime::get_error_name())
/// - [`get_error_string`](crate::runtime::get_error_string())
/// - [`get_last_error`](crate::runtime::get_last_error())
/// - [`peek_at_last_error`](crate::runtime::peek_at_last_error())
pub mod error_handling {}

/// Error Log Management Functions
///
/// # Functions
///
/// - [`logs_current`](crate::runtime::logs_current())
/// - [`logs_dump_to_file`](crate::runtime::logs_dump_to_file())
/// - [`logs_dump_to_memory`](crate::runtime::logs_dump_to_memory())
/// - [`logs_register_callback`](crate::runtime::logs_register_callback())
/// - [`logs_unregister_callback`](crate::runtime::logs_unregister_callback())
///
/// # Types
///
/// - [`LogsCallback`](type@super::LogsCallback)
pub mod error_log_management_functions {}

/// Event Management
///
/// # Functions
///
/// - [`event_create`](crate::runtime::event_create())
/// - [`event_create_with_flags`](crate::runtime::event_create_with_flags())
/// - [`event_destroy`](crate::runtime::event_destroy())
/// - [`event_elapsed_time`](crate::runtime::event_elapsed_time())
/// - [`event_query`](crate::runtime::event_query())
/// - [`event_record`](crate::runtime::event_record())
/// - [`event_record_with_flags`](crate::runtime::event_record_with_flags())
/// - [`event_synchronize`](crate::runtime::event_synchronize())
pub mod event_management {}

/// Execution Context Management
///
/// # Functions
///
/// - [`dev_resource_generate_desc`](crate::runtime::dev_resource_generate_desc())
/// - [`dev_sm_resource_split`](crate::runtime::dev_sm_resource_split())
/// - [`dev_sm_resource_split_by_count`](crate::runtime::dev_sm_resource_split_by_count())
/// - [`device_get_dev_resource`](crate::runtime::device_get_dev_resource())
/// - [`device_get_execution_ctx`](crate::runtime::device_get_execution_ctx())
/// - [`execution_ctx_destroy`](crate::runtime::execution_ctx_destroy())
/// - [`execution_ctx_get_dev_resource`](crate::runtime::execution_ctx_get_dev_resource())
/// - [`execution_ctx_get_device`](crate::runtime::execution_ctx_get_device())
/// - [`execution_ctx_get_id`](crate::runtime::execution_ctx_get_id())
/// - [`execution_ctx_record_event`](crate::runtime::execution_ctx_record_event())
/// - [`execution_ctx_stream_create`](crate::runtime::execution_ctx_stream_create())
/// - [`execution_ctx_synchronize`](crate::runtime::execution_ctx_synchronize())
/// - [`execution_ctx_wait_event`](crate::runtime::execution_ctx_wait_event())
/// - [`green_ctx_create`](crate::runtime::green_ctx_create())
/// - [`stream_get_dev_resource`](crate::runtime::stream_get_dev_resource())
pub mod execution_context_management {}

/// Execution Control
///
/// # Functions
///
/// - [`func_get_attributes`](crate::runtime::func_get_attributes())
/// - [`func_get_name`](crate::runtime::func_get_name())
/// - [`func_get_param_count`](crate::runtime::func_get_param_count())
/// - [`func_get_param_info`](crate::runtime::func_get_param_info())
/// - [`func_set_attribute`](crate::runtime::func_set_attribute())
/// - [`func_set_cache_config`](crate::runtime::func_set_cache_config())
/// - [`launch_cooperative_kernel`](crate::runtime::launch_cooperative_kernel())
/// - [`launch_host_func`](crate::runtime::launch_host_func())
/// - [`launch_host_func_v2`](crate::runtime::launch_host_func_v2())
/// - [`launch_kernel`](crate::runtime::launch_kernel())
/// - [`launch_kernel_ex_c`](crate::runtime::launch_kernel_ex_c())
pub mod execution_control {}

/// Execution Control \[DEPRECATED\]
///
/// # Functions
///
/// - [`func_set_shared_mem_config`](crate::runtime::func_set_shared_mem_config())
pub mod execution_control_deprecated {}

/// External Resource Interoperability
///
/// # Functions
///
/// - [`destroy_external_memory`](crate::runtime::destroy_external_memory())
/// - [`destroy_external_semaphore`](crate::runtime::destroy_external_semaphore())
/// - [`external_memory_get_mapped_buffer`](crate::runtime::external_memory_get_mapped_buffer())
/// - [`external_memory_get_mapped_mipmapped_array`](crate::runtime::external_memory_get_mapped_mipmapped_array())
/// - [`import_external_memory`](crate::runtime::import_external_memory())
/// - [`import_external_semaphore`](crate::runtime::import_external_semaphore())
/// - [`signal_external_semaphores_async`](crate::runtime::signal_external_semaphores_async())
/// - [`wait_external_semaphores_async`](crate::runtime::wait_external_semaphores_async())
pub mod external_resource_interoperability {}

/// Graph Management
///
/// # Functions
///
/// - [`device_get_graph_mem_attribute`](crate::runtime::device_get_graph_mem_attribute())
/// - [`device_graph_mem_trim`](crate::runtime::device_graph_mem_trim())
/// - [`device_set_graph_mem_attribute`](crate::runtime::device_set_graph_mem_attribute())
/// - [`graph_add_child_graph_node`](crate::runtime::graph_add_child_graph_node())
/// - [`graph_add_dependencies`](crate::runtime::graph_add_dependencies())
/// - [`graph_add_empty_node`](crate::runtime::graph_add_empty_node())
/// - [`graph_add_event_record_node`](crate::runtime::graph_add_event_record_node())
/// - [`graph_add_event_wait_node`](crate::runtime::graph_add_event_wait_node())
/// - [`graph_add_external_semaphores_signal_node`](crate::runtime::graph_add_external_semaphores_signal_node())
/// - [`graph_add_external_semaphores_wait_node`](crate::runtime::graph_add_external_semaphores_wait_node())
/// - [`graph_add_host_node`](crate::runtime::graph_add_host_node())
/// - [`graph_add_kernel_node`](crate::runtime::graph_add_kernel_node())
/// - [`graph_add_mem_alloc_node`](crate::runtime::graph_add_mem_alloc_node())
/// - [`graph_add_mem_free_node`](crate::runtime::graph_add_mem_free_node())
/// - [`graph_add_memcpy_node`](crate::runtime::graph_add_memcpy_node())
/// - [`graph_add_memcpy_node_1d`](crate::runtime::graph_add_memcpy_node_1d())
/// - [`graph_add_memcpy_node_from_symbol`](crate::runtime::graph_add_memcpy_node_from_symbol())
/// - [`graph_add_memcpy_node_to_symbol`](crate::runtime::graph_add_memcpy_node_to_symbol())
/// - [`graph_add_memset_node`](crate::runtime::graph_add_memset_node())
/// - [`graph_add_node`](crate::runtime::graph_add_node())
/// - [`graph_child_graph_node_get_graph`](crate::runtime::graph_child_graph_node_get_graph())
/// - [`graph_clone`](crate::runtime::graph_clone())
/// - [`graph_conditional_handle_create`](crate::runtime::graph_conditional_handle_create())
/// - [`graph_conditional_handle_create_v2`](crate::runtime::graph_conditional_handle_create_v2())
/// - [`graph_create`](crate::runtime::graph_create())
/// - [`graph_debug_dot_print`](crate::runtime::graph_debug_dot_print())
/// - [`graph_destroy`](crate::runtime::graph_destroy())
/// - [`graph_destroy_node`](crate::runtime::graph_destroy_node())
/// - [`graph_event_record_node_get_event`](crate::runtime::graph_event_record_node_get_event())
/// - [`graph_event_record_node_set_event`](crate::runtime::graph_event_record_node_set_event())
/// - [`graph_event_wait_node_get_event`](crate::runtime::graph_event_wait_node_get_event())
/// - [`graph_event_wait_node_set_event`](crate::runtime::graph_event_wait_node_set_event())
/// - [`graph_exec_child_graph_node_set_params`](crate::runtime::graph_exec_child_graph_node_set_params())
/// - [`graph_exec_destroy`](crate::runtime::graph_exec_destroy())
/// - [`graph_exec_event_record_node_set_event`](crate::runtime::graph_exec_event_record_node_set_event())
/// - [`graph_exec_event_wait_node_set_event`](crate::runtime::graph_exec_event_wait_node_set_event())
/// - [`graph_exec_external_semaphores_signal_node_set_params`](crate::runtime::graph_exec_external_semaphores_signal_node_set_params())
/// - [`graph_exec_external_semaphores_wait_node_set_params`](crate::runtime::graph_exec_external_semaphores_wait_node_set_params())
/// - [`graph_exec_get_flags`](crate::runtime::graph_exec_get_flags())
/// - [`graph_exec_get_id`](crate::runtime::graph_exec_get_id())
/// - [`graph_exec_host_node_set_params`](crate::runtime::graph_exec_host_node_set_params())
/// - [`graph_exec_kernel_node_set_params`](crate::runtime::graph_exec_kernel_node_set_params())
/// - [`graph_exec_memcpy_node_set_params`](crate::runtime::graph_exec_memcpy_node_set_params())
/// - [`graph_exec_memcpy_node_set_params_1d`](crate::runtime::graph_exec_memcpy_node_set_params_1d())
/// - [`graph_exec_memcpy_node_set_params_from_symbol`](crate::runtime::graph_exec_memcpy_node_set_params_from_symbol())
/// - [`graph_exec_memcpy_node_set_params_to_symbol`](crate::runtime::graph_exec_memcpy_node_set_params_to_symbol())
/// - [`graph_exec_memset_node_set_params`](crate::runtime::graph_exec_memset_node_set_params())
/// - [`graph_exec_node_set_params`](crate::runtime::graph_exec_node_set_params())
/// - [`graph_exec_update`](crate::runtime::graph_exec_update())
/// - [`graph_external_semaphores_signal_node_get_params`](crate::runtime::graph_external_semaphores_signal_node_get_params())
/// - [`graph_external_semaphores_signal_node_set_params`](crate::runtime::graph_external_semaphores_signal_node_set_params())
/// - [`graph_external_semaphores_wait_node_get_params`](crate::runtime::graph_external_semaphores_wait_node_get_params())
/// - [`graph_external_semaphores_wait_node_set_params`](crate::runtime::graph_external_semaphores_wait_node_set_params())
/// - [`graph_get_edges`](crate::runtime::graph_get_edges())
/// - [`graph_get_id`](crate::runtime::graph_get_id())
/// - [`graph_get_nodes`](crate::runtime::graph_get_nodes())
/// - [`graph_get_root_nodes`](crate::runtime::graph_get_root_nodes())
/// - [`graph_host_node_get_params`](crate::runtime::graph_host_node_get_params())
/// - [`graph_host_node_set_params`](crate::runtime::graph_host_node_set_params())
/// - [`graph_instantiate`](crate::runtime::graph_instantiate())
/// - [`graph_instantiate_with_flags`](crate::runtime::graph_instantiate_with_flags())
/// - [`graph_instantiate_with_params`](crate::runtime::graph_instantiate_with_params())
/// - [`graph_kernel_node_copy_attributes`](crate::runtime::graph_kernel_node_copy_attributes())
/// - [`graph_kernel_node_get_attribute`](crate::runtime::graph_kernel_node_get_attribute())
/// - [`graph_kernel_node_get_params`](crate::runtime::graph_kernel_node_get_params())
/// - [`graph_kernel_node_set_attribute`](crate::runtime::graph_kernel_node_set_attribute())
/// - [`graph_kernel_node_set_params`](crate::runtime::graph_kernel_node_set_params())
/// - [`graph_launch`](crate::runtime::graph_launch())
/// - [`graph_mem_alloc_node_get_params`](crate::runtime::graph_mem_alloc_node_get_params())
/// - [`graph_mem_free_node_get_params`](crate::runtime::graph_mem_free_node_get_params())
/// - [`graph_memcpy_node_get_params`](crate::runtime::graph_memcpy_node_get_params())
/// - [`graph_memcpy_node_set_params`](crate::runtime::graph_memcpy_node_set_params())
/// - [`graph_memcpy_node_set_params_1d`](crate::runtime::graph_memcpy_node_set_params_1d())
/// - [`graph_memcpy_node_set_params_from_symbol`](crate::runtime::graph_memcpy_node_set_params_from_symbol())
/// - [`graph_memcpy_node_set_params_to_symbol`](crate::runtime::graph_memcpy_node_set_params_to_symbol())
/// - [`graph_memset_node_get_params`](crate::runtime::graph_memset_node_get_params())
/// - [`graph_memset_node_set_params`](crate::runtime::graph_memset_node_set_params())
/// - [`graph_node_find_in_clone`](crate::runtime::graph_node_find_in_clone())
/// - [`graph_node_get_containing_graph`](crate::runtime::graph_node_get_containing_graph())
/// - [`graph_node_get_dependencies`](crate::runtime::graph_node_get_dependencies())
/// - [`graph_node_get_dependent_nodes`](crate::runtime::graph_node_get_dependent_nodes())
/// - [`graph_node_get_enabled`](crate::runtime::graph_node_get_enabled())
/// - [`graph_node_get_local_id`](crate::runtime::graph_node_get_local_id())
/// - [`graph_node_get_params`](crate::runtime::graph_node_get_params())
/// - [`graph_node_get_tools_id`](crate::runtime::graph_node_get_tools_id())
/// - [`graph_node_get_type`](crate::runtime::graph_node_get_type())
/// - [`graph_node_set_enabled`](crate::runtime::graph_node_set_enabled())
/// - [`graph_node_set_params`](crate::runtime::graph_node_set_params())
/// - [`graph_release_user_object`](crate::runtime::graph_release_user_object())
/// - [`graph_remove_dependencies`](crate::runtime::graph_remove_dependencies())
/// - [`graph_retain_user_object`](crate::runtime::graph_retain_user_object())
/// - [`graph_upload`](crate::runtime::graph_upload())
/// - [`user_object_create`](crate::runtime::user_object_create())
/// - [`user_object_release`](crate::runtime::user_object_release())
/// - [`user_object_retain`](crate::runtime::user_object_retain())
pub mod graph_management {}

/// Graphics Interoperability
///
/// # Functions
///
/// - [`graphics_map_resources`](crate::runtime::graphics_map_resources())
/// - [`graphics_resource_get_mapped_mipmapped_array`](crate::runtime::graphics_resource_get_mapped_mipmapped_array())
/// - [`graphics_resource_get_mapped_pointer`](crate::runtime::graphics_resource_get_mapped_pointer())
/// - [`graphics_resource_set_map_flags`](crate::runtime::graphics_resource_set_map_flags())
/// - [`graphics_sub_resource_get_mapped_array`](crate::runtime::graphics_sub_resource_get_mapped_array())
/// - [`graphics_unmap_resources`](crate::runtime::graphics_unmap_resources())
/// - [`graphics_unregister_resource`](crate::runtime::graphics_unregister_resource())
pub mod graphics_interoperability {}

/// Interactions with the CUDA Driver API
///
/// # Functions
///
/// - [`get_func_by_symbol`](crate::runtime::get_func_by_symbol())
/// - [`get_kernel`](crate::runtime::get_kernel())
pub mod interactions_with_the_cuda_driver_api {}

/// Library Management
///
/// # Functions
///
/// - [`kernel_set_attribute_for_device`](crate::runtime::kernel_set_attribute_for_device())
/// - [`library_enumerate_kernels`](crate::runtime::library_enumerate_kernels())
/// - [`library_get_global`](crate::runtime::library_get_global())
/// - [`library_get_kernel`](crate::runtime::library_get_kernel())
/// - [`library_get_kernel_count`](crate::runtime::library_get_kernel_count())
/// - [`library_get_managed`](crate::runtime::library_get_managed())
/// - [`library_get_unified_function`](crate::runtime::library_get_unified_function())
/// - [`library_load_data`](crate::runtime::library_load_data())
/// - [`library_load_from_file`](crate::runtime::library_load_from_file())
/// - [`library_unload`](crate::runtime::library_unload())
pub mod library_management {}

/// Memory Management
///
/// # Functions
///
/// - [`array_get_info`](crate::runtime::array_get_info())
/// - [`array_get_memory_requirements`](crate::runtime::array_get_memory_requirements())
/// - [`array_get_plane`](crate::runtime::array_get_plane())
/// - [`array_get_sparse_properties`](crate::runtime::array_get_sparse_properties())
/// - [`free`](crate::runtime::free())
/// - [`free_array`](crate::runtime::free_array())
/// - [`free_host`](crate::runtime::free_host())
/// - [`free_mipmapped_array`](crate::runtime::free_mipmapped_array())
/// - [`get_mipmapped_array_level`](crate::runtime::get_mipmapped_array_level())
/// - [`get_symbol_address`](crate::runtime::get_symbol_address())
/// - [`get_symbol_size`](crate::runtime::get_symbol_size())
/// - [`host_alloc`](crate::runtime::host_alloc())
/// - [`host_get_device_pointer`](crate::runtime::host_get_device_pointer())
/// - [`host_get_flags`](crate::runtime::host_get_flags())
/// - [`host_register`](crate::runtime::host_register())
/// - [`host_unregister`](crate::runtime::host_unregister())
/// - [`malloc`](crate::runtime::malloc())
/// - [`malloc_3d`](crate::runtime::malloc_3d())
/// - [`malloc_3d_array`](crate::runtime::malloc_3d_array())
/// - [`malloc_array`](crate::runtime::malloc_array())
/// - [`malloc_host`](crate::runtime::malloc_host())
/// - [`malloc_managed`](crate::runtime::malloc_managed())
/// - [`malloc_mipmapped_array`](crate::runtime::malloc_mipmapped_array())
/// - [`malloc_pitch`](crate::runtime::malloc_pitch())
/// - [`mem_advise`](crate::runtime::mem_advise())
/// - [`mem_discard_and_prefetch_batch_async`](crate::runtime::mem_discard_and_prefetch_batch_async())
/// - [`mem_discard_batch_async`](crate::runtime::mem_discard_batch_async())
/// - [`mem_get_info`](crate::runtime::mem_get_info())
/// - [`mem_get_location_info`](crate::runtime::mem_get_location_info())
/// - [`mem_prefetch_async`](crate::runtime::mem_prefetch_async())
/// - [`mem_prefetch_batch_async`](crate::runtime::mem_prefetch_batch_async())
/// - [`mem_range_get_attribute`](crate::runtime::mem_range_get_attribute())
/// - [`mem_range_get_attributes`](crate::runtime::mem_range_get_attributes())
/// - [`memcpy`](crate::runtime::memcpy())
/// - [`memcpy_2d`](crate::runtime::memcpy_2d())
/// - [`memcpy_2d_array_to_array`](crate::runtime::memcpy_2d_array_to_array())
/// - [`memcpy_2d_async`](crate::runtime::memcpy_2d_async())
/// - [`memcpy_2d_from_array`](crate::runtime::memcpy_2d_from_array())
/// - [`memcpy_2d_from_array_async`](crate::runtime::memcpy_2d_from_array_async())
/// - [`memcpy_2d_to_array`](crate::runtime::memcpy_2d_to_array())
/// - [`memcpy_2d_to_array_async`](crate::runtime::memcpy_2d_to_array_async())
/// - [`memcpy_3d`](crate::runtime::memcpy_3d())
/// - [`memcpy_3d_async`](crate::runtime::memcpy_3d_async())
/// - [`memcpy_3d_batch_async`](crate::runtime::memcpy_3d_batch_async())
/// - [`memcpy_3d_peer`](crate::runtime::memcpy_3d_peer())
/// - [`memcpy_3d_peer_async`](crate::runtime::memcpy_3d_peer_async())
/// - [`memcpy_3d_with_attributes_async`](crate::runtime::memcpy_3d_with_attributes_async())
/// - [`memcpy_async`](crate::runtime::memcpy_async())
/// - [`memcpy_batch_async`](crate::runtime::memcpy_batch_async())
/// - [`memcpy_from_symbol`](crate::runtime::memcpy_from_symbol())
/// - [`memcpy_from_symbol_async`](crate::runtime::memcpy_from_symbol_async())
/// - [`memcpy_peer`](crate::runtime::memcpy_peer())
/// - [`memcpy_peer_async`](crate::runtime::memcpy_peer_async())
/// - [`memcpy_to_symbol`](crate::runtime::memcpy_to_symbol())
/// - [`memcpy_to_symbol_async`](crate::runtime::memcpy_to_symbol_async())
/// - [`memcpy_with_attributes_async`](crate::runtime::memcpy_with_attributes_async())
/// - [`memset`](crate::runtime::memset())
/// - [`memset_2d`](crate::runtime::memset_2d())
/// - [`memset_2d_async`](crate::runtime::memset_2d_async())
/// - [`memset_3d`](crate::runtime::memset_3d())
/// - [`memset_3d_async`](crate::runtime::memset_3d_async())
/// - [`memset_async`](crate::runtime::memset_async())
/// - [`mipmapped_array_get_memory_requirements`](crate::runtime::mipmapped_array_get_memory_requirements())
/// - [`mipmapped_array_get_sparse_properties`](crate::runtime::mipmapped_array_get_sparse_properties())
pub mod memory_management {}

/// Memory Management \[DEPRECATED\]
///
/// # Functions
///
/// - [`memcpy_array_to_array`](crate::runtime::memcpy_array_to_array())
/// - [`memcpy_from_array`](crate::runtime::memcpy_from_array())
/// - [`memcpy_from_array_async`](crate::runtime::memcpy_from_array_async())
/// - [`memcpy_to_array`](crate::runtime::memcpy_to_array())
/// - [`memcpy_to_array_async`](crate::runtime::memcpy_to_array_async())
pub mod memory_management_deprecated {}

/// Occupancy
///
/// # Functions
///
/// - [`occupancy_available_dynamic_smem_per_block`](crate::runtime::occupancy_available_dynamic_smem_per_block())
/// - [`occupancy_max_active_blocks_per_multiprocessor`](crate::runtime::occupancy_max_active_blocks_per_multiprocessor())
/// - [`occupancy_max_active_blocks_per_multiprocessor_with_flags`](crate::runtime::occupancy_max_active_blocks_per_multiprocessor_with_flags())
/// - [`occupancy_max_active_clusters`](crate::runtime::occupancy_max_active_clusters())
/// - [`occupancy_max_potential_cluster_size`](crate::runtime::occupancy_max_potential_cluster_size())
pub mod occupancy {}

/// OpenGL Interoperability
///
/// # Functions
///
/// - [`gl_get_devices`](crate::runtime::gl_get_devices())
/// - [`graphics_gl_register_buffer`](crate::runtime::graphics_gl_register_buffer())
/// - [`graphics_gl_register_image`](crate::runtime::graphics_gl_register_image())
///
/// # Types
///
/// - [`GlDeviceList`](type@super::GlDeviceList)
pub mod opengl_interoperability {}

/// OpenGL Interoperability \[DEPRECATED\]
///
/// # Functions
///
/// - [`gl_map_buffer_object`](crate::runtime::gl_map_buffer_object())
/// - [`gl_map_buffer_object_async`](crate::runtime::gl_map_buffer_object_async())
/// - [`gl_register_buffer_object`](crate::runtime::gl_register_buffer_object())
/// - [`gl_set_buffer_object_map_flags`](crate::runtime::gl_set_buffer_object_map_flags())
/// - [`gl_set_gl_device`](crate::runtime::gl_set_gl_device())
/// - [`gl_unmap_buffer_object`](crate::runtime::gl_unmap_buffer_object())
/// - [`gl_unmap_buffer_object_async`](crate::runtime::gl_unmap_buffer_object_async())
/// - [`gl_unregister_buffer_object`](crate::runtime::gl_unregister_buffer_object())
///
/// # Types
///
/// - [`GlMapFlags`](type@super::GlMapFlags)
pub mod opengl_interoperability_deprecated {}

/// Peer Device Memory Access
///
/// # Functions
///
/// - [`device_can_access_peer`](crate::runtime::device_can_access_peer())
/// - [`device_disable_peer_access`](crate::runtime::device_disable_peer_access())
/// - [`device_enable_peer_access`](crate::runtime::device_enable_peer_access())
pub mod peer_device_memory_access {}

/// Profiler Control
///
/// # Functions
///
/// - [`profiler_start`](crate::runtime::profiler_start())
/// - [`profiler_stop`](crate::runtime::profiler_stop())
pub mod profiler_control {}

/// Stream Management
///
/// # Functions
///
/// - [`ctx_reset_persisting_l2_cache`](crate::runtime::ctx_reset_persisting_l2_cache())
/// - [`stream_add_callback`](crate::runtime::stream_add_callback())
/// - [`stream_attach_mem_async`](crate::runtime::stream_attach_mem_async())
/// - [`stream_begin_capture`](crate::runtime::stream_begin_capture())
/// - [`stream_begin_capture_to_graph`](crate::runtime::stream_begin_capture_to_graph())
/// - [`stream_begin_recapture_to_graph`](crate::runtime::stream_begin_recapture_to_graph())
/// - [`stream_copy_attributes`](crate::runtime::stream_copy_attributes())
/// - [`stream_create`](crate::runtime::stream_create())
/// - [`stream_create_with_flags`](crate::runtime::stream_create_with_flags())
/// - [`stream_create_with_priority`](crate::runtime::stream_create_with_priority())
/// - [`stream_destroy`](crate::runtime::stream_destroy())
/// - [`stream_end_capture`](crate::runtime::stream_end_capture())
/// - [`stream_get_attribute`](crate::runtime::stream_get_attribute())
/// - [`stream_get_capture_info`](crate::runtime::stream_get_capture_info())
/// - [`stream_get_device`](crate::runtime::stream_get_device())
/// - [`stream_get_flags`](crate::runtime::stream_get_flags())
/// - [`stream_get_id`](crate::runtime::stream_get_id())
/// - [`stream_get_priority`](crate::runtime::stream_get_priority())
/// - [`stream_is_capturing`](crate::runtime::stream_is_capturing())
/// - [`stream_query`](crate::runtime::stream_query())
/// - [`stream_set_attribute`](crate::runtime::stream_set_attribute())
/// - [`stream_synchronize`](crate::runtime::stream_synchronize())
/// - [`stream_update_capture_dependencies`](crate::runtime::stream_update_capture_dependencies())
/// - [`stream_wait_event`](crate::runtime::stream_wait_event())
/// - [`thread_exchange_stream_capture_mode`](crate::runtime::thread_exchange_stream_capture_mode())
///
/// # Types
///
/// - [`GraphRecaptureCallback`](type@super::GraphRecaptureCallback)
/// - [`GraphRecaptureCallbackData`](type@super::GraphRecaptureCallbackData)
/// - [`StreamCallback`](type@super::StreamCallback)
pub mod stream_management {}

/// Stream Ordered Memory Allocator
///
/// # Functions
///
/// - [`free_async`](crate::runtime::free_async())
/// - [`malloc_async`](crate::runtime::malloc_async())
/// - [`malloc_from_pool_async`](crate::runtime::malloc_from_pool_async())
/// - [`mem_get_default_mem_pool`](crate::runtime::mem_get_default_mem_pool())
/// - [`mem_get_mem_pool`](crate::runtime::mem_get_mem_pool())
/// - [`mem_pool_create`](crate::runtime::mem_pool_create())
/// - [`mem_pool_destroy`](crate::runtime::mem_pool_destroy())
/// - [`mem_pool_export_pointer`](crate::runtime::mem_pool_export_pointer())
/// - [`mem_pool_export_to_shareable_handle`](crate::runtime::mem_pool_export_to_shareable_handle())
/// - [`mem_pool_get_access`](crate::runtime::mem_pool_get_access())
/// - [`mem_pool_get_attribute`](crate::runtime::mem_pool_get_attribute())
/// - [`mem_pool_import_from_shareable_handle`](crate::runtime::mem_pool_import_from_shareable_handle())
/// - [`mem_pool_import_pointer`](crate::runtime::mem_pool_import_pointer())
/// - [`mem_pool_set_access`](crate::runtime::mem_pool_set_access())
/// - [`mem_pool_set_attribute`](crate::runtime::mem_pool_set_attribute())
/// - [`mem_pool_trim_to`](crate::runtime::mem_pool_trim_to())
/// - [`mem_set_mem_pool`](crate::runtime::mem_set_mem_pool())
pub mod stream_ordered_memory_allocator {}

/// Surface Object Management
///
/// # Functions
///
/// - [`create_surface_object`](crate::runtime::create_surface_object())
/// - [`destroy_surface_object`](crate::runtime::destroy_surface_object())
/// - [`get_surface_object_resource_desc`](crate::runtime::get_surface_object_resource_desc())
pub mod surface_object_management {}

/// Texture Object Management
///
/// # Functions
///
/// - [`create_channel_desc`](crate::runtime::create_channel_desc())
/// - [`create_texture_object`](crate::runtime::create_texture_object())
/// - [`destroy_texture_object`](crate::runtime::destroy_texture_object())
/// - [`get_channel_desc`](crate::runtime::get_channel_desc())
/// - [`get_texture_object_resource_desc`](crate::runtime::get_texture_object_resource_desc())
/// - [`get_texture_object_resource_view_desc`](crate::runtime::get_texture_object_resource_view_desc())
/// - [`get_texture_object_texture_desc`](crate::runtime::get_texture_object_texture_desc())
pub mod texture_object_management {}

/// Items in no group
///
/// # Types
///
/// - [`ArraySparsePropertiesTileExtent`](type@super::ArraySparsePropertiesTileExtent)
/// - [`AsyncNotificationInfoInfo`](type@super::AsyncNotificationInfoInfo)
/// - [`AsyncNotificationInfoInfoOverBudget`](type@super::AsyncNotificationInfoInfoOverBudget)
/// - [`DevResourceAnon1`](type@super::DevResourceAnon1)
/// - [`Dim3`](type@super::Dim3)
/// - [`EglFrameFrame`](type@super::EglFrameFrame)
/// - [`ExternalMemoryHandleDescHandle`](type@super::ExternalMemoryHandleDescHandle)
/// - [`ExternalMemoryHandleDescHandleWin32`](type@super::ExternalMemoryHandleDescHandleWin32)
/// - [`ExternalSemaphoreHandleDescHandle`](type@super::ExternalSemaphoreHandleDescHandle)
/// - [`ExternalSemaphoreHandleDescHandleWin32`](type@super::ExternalSemaphoreHandleDescHandleWin32)
/// - [`ExternalSemaphoreSignalParamsParams`](type@super::ExternalSemaphoreSignalParamsParams)
/// - [`ExternalSemaphoreSignalParamsParamsFence`](type@super::ExternalSemaphoreSignalParamsParamsFence)
/// - [`ExternalSemaphoreSignalParamsParamsKeyedMutex`](type@super::ExternalSemaphoreSignalParamsParamsKeyedMutex)
/// - [`ExternalSemaphoreSignalParamsParamsNvSciSync`](type@super::ExternalSemaphoreSignalParamsParamsNvSciSync)
/// - [`ExternalSemaphoreWaitParamsParams`](type@super::ExternalSemaphoreWaitParamsParams)
/// - [`ExternalSemaphoreWaitParamsParamsFence`](type@super::ExternalSemaphoreWaitParamsParamsFence)
/// - [`ExternalSemaphoreWaitParamsParamsKeyedMutex`](type@super::ExternalSemaphoreWaitParamsParamsKeyedMutex)
/// - [`ExternalSemaphoreWaitParamsParamsNvSciSync`](type@super::ExternalSemaphoreWaitParamsParamsNvSciSync)
/// - [`GraphKernelNodeUpdateUpdateData`](type@super::GraphKernelNodeUpdateUpdateData)
/// - [`GraphKernelNodeUpdateUpdateDataParam`](type@super::GraphKernelNodeUpdateUpdateDataParam)
/// - [`GraphNodeParamsAnon1`](type@super::GraphNodeParamsAnon1)
/// - [`KernelNodeParamsV2Anon1`](type@super::KernelNodeParamsV2Anon1)
/// - [`LaunchAttributeValueClusterDim`](type@super::LaunchAttributeValueClusterDim)
/// - [`LaunchAttributeValueDeviceUpdatableKernelNode`](type@super::LaunchAttributeValueDeviceUpdatableKernelNode)
/// - [`LaunchAttributeValueLaunchCompletionEvent`](type@super::LaunchAttributeValueLaunchCompletionEvent)
/// - [`LaunchAttributeValuePreferredClusterDim`](type@super::LaunchAttributeValuePreferredClusterDim)
/// - [`LaunchAttributeValueProgrammaticEvent`](type@super::LaunchAttributeValueProgrammaticEvent)
/// - [`MemLocationAnon1`](type@super::MemLocationAnon1)
/// - [`MemLocationAnon1Localized`](type@super::MemLocationAnon1Localized)
/// - [`Memcpy3dOperandOp`](type@super::Memcpy3dOperandOp)
/// - [`Memcpy3dOperandOpArray`](type@super::Memcpy3dOperandOpArray)
/// - [`Memcpy3dOperandOpPtr`](type@super::Memcpy3dOperandOpPtr)
/// - [`PointerAttributesAnon1`](type@super::PointerAttributesAnon1)
/// - [`ResourceDescRes`](type@super::ResourceDescRes)
/// - [`ResourceDescResArray`](type@super::ResourceDescResArray)
/// - [`ResourceDescResLinear`](type@super::ResourceDescResLinear)
/// - [`ResourceDescResMipmap`](type@super::ResourceDescResMipmap)
/// - [`ResourceDescResPitch2d`](type@super::ResourceDescResPitch2d)
/// - [`ResourceDescResReserved`](type@super::ResourceDescResReserved)
pub mod ungrouped {}

/// Unified Addressing
///
/// # Functions
///
/// - [`pointer_get_attributes`](crate::runtime::pointer_get_attributes())
pub mod unified_addressing {}

/// VDPAU Interoperability
///
/// # Functions
///
/// - [`graphics_vdpau_register_output_surface`](crate::runtime::graphics_vdpau_register_output_surface())
/// - [`graphics_vdpau_register_video_surface`](crate::runtime::graphics_vdpau_register_video_surface())
/// - [`vdpau_get_device`](crate::runtime::vdpau_get_device())
/// - [`vdpau_set_vdpau_device`](crate::runtime::vdpau_set_vdpau_device())
pub mod vdpau_interoperability {}

/// Version Management
///
/// # Functions
///
/// - [`driver_get_version`](crate::runtime::driver_get_version())
/// - [`runtime_get_version`](crate::runtime::runtime_get_version())
pub mod version_management {}
