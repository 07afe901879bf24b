// Written by doxybind. Do not edit: change the configuration and generate it again.

//! The items of this API by topic, as its reference groups them.

/// Context Management
///
/// # Functions
///
/// - [`ctx_create`](crate::driver::ctx_create())
/// - [`ctx_destroy`](crate::driver::ctx_destroy())
/// - [`ctx_get_api_version`](crate::driver::ctx_get_api_version())
/// - [`ctx_get_cache_config`](crate::driver::ctx_get_cache_config())
/// - [`ctx_get_current`](crate::driver::ctx_get_current())
/// - [`ctx_get_device`](crate::driver::ctx_get_device())
/// - [`ctx_get_device_v2`](crate::driver::ctx_get_device_v2())
/// - [`ctx_get_exec_affinity`](crate::driver::ctx_get_exec_affinity())
/// - [`ctx_get_flags`](crate::driver::ctx_get_flags())
/// - [`ctx_get_id`](crate::driver::ctx_get_id())
/// - [`ctx_get_limit`](crate::driver::ctx_get_limit())
/// - [`ctx_get_stream_priority_range`](crate::driver::ctx_get_stream_priority_range())
/// - [`ctx_pop_current`](crate::driver::ctx_pop_current())
/// - [`ctx_push_current`](crate::driver::ctx_push_current())
/// - [`ctx_record_event`](crate::driver::ctx_record_event())
/// - [`ctx_reset_persisting_l2_cache`](crate::driver::ctx_reset_persisting_l2_cache())
/// - [`ctx_set_cache_config`](crate::driver::ctx_set_cache_config())
/// - [`ctx_set_current`](crate::driver::ctx_set_current())
/// - [`ctx_set_flags`](crate::driver::ctx_set_flags())
/// - [`ctx_set_limit`](crate::driver::ctx_set_limit())
/// - [`ctx_synchronize`](crate::driver::ctx_synchronize())
/// - [`ctx_synchronize_v2`](crate::driver::ctx_synchronize_v2())
/// - [`ctx_wait_event`](crate::driver::ctx_wait_event())
pub mod context_management {}

/// Context Management \[DEPRECATED\]
///
/// # Functions
///
/// - [`ctx_attach`](crate::driver::ctx_attach())
/// - [`ctx_detach`](crate::driver::ctx_detach())
/// - [`ctx_get_shared_mem_config`](crate::driver::ctx_get_shared_mem_config())
/// - [`ctx_set_shared_mem_config`](crate::driver::ctx_set_shared_mem_config())
pub mod context_management_deprecated {}

/// Coredump Attributes Control API
///
/// # Functions
///
/// - [`coredump_deregister_complete_callback`](crate::driver::coredump_deregister_complete_callback())
/// - [`coredump_deregister_start_callback`](crate::driver::coredump_deregister_start_callback())
/// - [`coredump_get_attribute`](crate::driver::coredump_get_attribute())
/// - [`coredump_get_attribute_global`](crate::driver::coredump_get_attribute_global())
/// - [`coredump_register_complete_callback`](crate::driver::coredump_register_complete_callback())
/// - [`coredump_register_start_callback`](crate::driver::coredump_register_start_callback())
/// - [`coredump_set_attribute`](crate::driver::coredump_set_attribute())
/// - [`coredump_set_attribute_global`](crate::driver::coredump_set_attribute_global())
///
/// # Types
///
/// - [`CoredumpCallbackHandle`](type@super::CoredumpCallbackHandle)
/// - [`CoredumpGenerationFlags`](type@super::CoredumpGenerationFlags)
/// - [`CoredumpSettings`](type@super::CoredumpSettings)
/// - [`CoredumpStatusCallback`](type@super::CoredumpStatusCallback)
pub mod coredump_attributes_control_api {}

/// CUDA Checkpointing
///
/// # Functions
///
/// - [`checkpoint_operation_complete`](crate::driver::checkpoint_operation_complete())
/// - [`checkpoint_process_checkpoint`](crate::driver::checkpoint_process_checkpoint())
/// - [`checkpoint_process_get_restore_thread_id`](crate::driver::checkpoint_process_get_restore_thread_id())
/// - [`checkpoint_process_get_state`](crate::driver::checkpoint_process_get_state())
/// - [`checkpoint_process_lock`](crate::driver::checkpoint_process_lock())
/// - [`checkpoint_process_restore`](crate::driver::checkpoint_process_restore())
/// - [`checkpoint_process_unlock`](crate::driver::checkpoint_process_unlock())
pub mod cuda_checkpointing {}

/// Data types used by CUDA driver
///
/// # Types
///
/// - [`AccessPolicyWindow`](type@super::AccessPolicyWindow)
/// - [`AccessPolicyWindowV1`](type@super::AccessPolicyWindowV1)
/// - [`AccessProperty`](type@super::AccessProperty)
/// - [`AddressMode`](type@super::AddressMode)
/// - [`Array`](type@super::Array)
/// - [`Array3dDescriptor`](type@super::Array3dDescriptor)
/// - [`Array3dDescriptorV2`](type@super::Array3dDescriptorV2)
/// - [`Array3dFlags`](type@super::Array3dFlags)
/// - [`ArrayCubemapFace`](type@super::ArrayCubemapFace)
/// - [`ArrayDescriptor`](type@super::ArrayDescriptor)
/// - [`ArrayDescriptorV2`](type@super::ArrayDescriptorV2)
/// - [`ArrayFormat`](type@super::ArrayFormat)
/// - [`ArrayMapInfo`](type@super::ArrayMapInfo)
/// - [`ArrayMapInfoV1`](type@super::ArrayMapInfoV1)
/// - [`ArrayMemoryRequirements`](type@super::ArrayMemoryRequirements)
/// - [`ArrayMemoryRequirementsV1`](type@super::ArrayMemoryRequirementsV1)
/// - [`ArraySparseFlags`](type@super::ArraySparseFlags)
/// - [`ArraySparseProperties`](type@super::ArraySparseProperties)
/// - [`ArraySparsePropertiesV1`](type@super::ArraySparsePropertiesV1)
/// - [`ArraySparseSubresourceType`](type@super::ArraySparseSubresourceType)
/// - [`AsyncCallback`](type@super::AsyncCallback)
/// - [`AsyncCallbackHandle`](type@super::AsyncCallbackHandle)
/// - [`AsyncNotificationInfo`](type@super::AsyncNotificationInfo)
/// - [`AsyncNotificationType`](type@super::AsyncNotificationType)
/// - [`AtomicOperation`](type@super::AtomicOperation)
/// - [`AtomicOperationCapability`](type@super::AtomicOperationCapability)
/// - [`BatchMemOpNodeParams`](type@super::BatchMemOpNodeParams)
/// - [`BatchMemOpNodeParamsV1`](type@super::BatchMemOpNodeParamsV1)
/// - [`BatchMemOpNodeParamsV2`](type@super::BatchMemOpNodeParamsV2)
/// - [`CheckpointCheckpointArgs`](type@super::CheckpointCheckpointArgs)
/// - [`CheckpointCustomStorageInfo`](type@super::CheckpointCustomStorageInfo)
/// - [`CheckpointCustomStoragePerDeviceData`](type@super::CheckpointCustomStoragePerDeviceData)
/// - [`CheckpointGpuPair`](type@super::CheckpointGpuPair)
/// - [`CheckpointLockArgs`](type@super::CheckpointLockArgs)
/// - [`CheckpointOperationHandle`](type@super::CheckpointOperationHandle)
/// - [`CheckpointRestoreArgs`](type@super::CheckpointRestoreArgs)
/// - [`CheckpointUnlockArgs`](type@super::CheckpointUnlockArgs)
/// - [`ChildGraphNodeParams`](type@super::ChildGraphNodeParams)
/// - [`CigDataType`](type@super::CigDataType)
/// - [`ClContextFlags`](type@super::ClContextFlags)
/// - [`ClEventFlags`](type@super::ClEventFlags)
/// - [`ClusterSchedulingPolicy`](type@super::ClusterSchedulingPolicy)
/// - [`ComputeMode`](type@super::ComputeMode)
/// - [`ConditionalNodeParams`](type@super::ConditionalNodeParams)
/// - [`Context`](type@super::Context)
/// - [`CooperativeLaunchFlags`](type@super::CooperativeLaunchFlags)
/// - [`CtxCigParam`](type@super::CtxCigParam)
/// - [`CtxCreateParams`](type@super::CtxCreateParams)
/// - [`CtxFlags`](type@super::CtxFlags)
/// - [`DevProp`](type@super::DevProp)
/// - [`DevPropV1`](type@super::DevPropV1)
/// - [`Device`](type@super::Device)
/// - [`DeviceAttribute`](type@super::DeviceAttribute)
/// - [`DeviceNumaConfig`](type@super::DeviceNumaConfig)
/// - [`DeviceP2pAttribute`](type@super::DeviceP2pAttribute)
/// - [`DeviceV1`](type@super::DeviceV1)
/// - [`DriverProcAddressFlags`](type@super::DriverProcAddressFlags)
/// - [`DriverProcAddressQueryResult`](type@super::DriverProcAddressQueryResult)
/// - [`EglColorFormat`](type@super::EglColorFormat)
/// - [`EglFrame`](type@super::EglFrame)
/// - [`EglFrameType`](type@super::EglFrameType)
/// - [`EglFrameV1`](type@super::EglFrameV1)
/// - [`EglResourceLocationFlags`](type@super::EglResourceLocationFlags)
/// - [`EventFlags`](type@super::EventFlags)
/// - [`EventRecordFlags`](type@super::EventRecordFlags)
/// - [`EventRecordNodeParams`](type@super::EventRecordNodeParams)
/// - [`EventSchedFlags`](type@super::EventSchedFlags)
/// - [`EventWaitFlags`](type@super::EventWaitFlags)
/// - [`EventWaitNodeParams`](type@super::EventWaitNodeParams)
/// - [`ExecAffinityParam`](type@super::ExecAffinityParam)
/// - [`ExecAffinityParamV1`](type@super::ExecAffinityParamV1)
/// - [`ExecAffinitySmCount`](type@super::ExecAffinitySmCount)
/// - [`ExecAffinitySmCountV1`](type@super::ExecAffinitySmCountV1)
/// - [`ExecAffinityType`](type@super::ExecAffinityType)
/// - [`ExtSemSignalNodeParams`](type@super::ExtSemSignalNodeParams)
/// - [`ExtSemSignalNodeParamsV1`](type@super::ExtSemSignalNodeParamsV1)
/// - [`ExtSemSignalNodeParamsV2`](type@super::ExtSemSignalNodeParamsV2)
/// - [`ExtSemWaitNodeParams`](type@super::ExtSemWaitNodeParams)
/// - [`ExtSemWaitNodeParamsV1`](type@super::ExtSemWaitNodeParamsV1)
/// - [`ExtSemWaitNodeParamsV2`](type@super::ExtSemWaitNodeParamsV2)
/// - [`Extent3d`](type@super::Extent3d)
/// - [`Extent3dV1`](type@super::Extent3dV1)
/// - [`ExternalMemory`](type@super::ExternalMemory)
/// - [`ExternalMemoryBufferDesc`](type@super::ExternalMemoryBufferDesc)
/// - [`ExternalMemoryBufferDescV1`](type@super::ExternalMemoryBufferDescV1)
/// - [`ExternalMemoryFlags`](type@super::ExternalMemoryFlags)
/// - [`ExternalMemoryHandleDesc`](type@super::ExternalMemoryHandleDesc)
/// - [`ExternalMemoryHandleDescV1`](type@super::ExternalMemoryHandleDescV1)
/// - [`ExternalMemoryHandleType`](type@super::ExternalMemoryHandleType)
/// - [`ExternalMemoryMipmappedArrayDesc`](type@super::ExternalMemoryMipmappedArrayDesc)
/// - [`ExternalMemoryMipmappedArrayDescV1`](type@super::ExternalMemoryMipmappedArrayDescV1)
/// - [`ExternalSemaphore`](type@super::ExternalSemaphore)
/// - [`ExternalSemaphoreHandleDesc`](type@super::ExternalSemaphoreHandleDesc)
/// - [`ExternalSemaphoreHandleDescV1`](type@super::ExternalSemaphoreHandleDescV1)
/// - [`ExternalSemaphoreHandleType`](type@super::ExternalSemaphoreHandleType)
/// - [`ExternalSemaphoreSignalFlags`](type@super::ExternalSemaphoreSignalFlags)
/// - [`ExternalSemaphoreSignalParams`](type@super::ExternalSemaphoreSignalParams)
/// - [`ExternalSemaphoreSignalParamsV1`](type@super::ExternalSemaphoreSignalParamsV1)
/// - [`ExternalSemaphoreWaitFlags`](type@super::ExternalSemaphoreWaitFlags)
/// - [`ExternalSemaphoreWaitParams`](type@super::ExternalSemaphoreWaitParams)
/// - [`ExternalSemaphoreWaitParamsV1`](type@super::ExternalSemaphoreWaitParamsV1)
/// - [`FabricCpyBatchNodeParams`](type@super::FabricCpyBatchNodeParams)
/// - [`FabricCpyBatchNodeParamsV1`](type@super::FabricCpyBatchNodeParamsV1)
/// - [`FilterMode`](type@super::FilterMode)
/// - [`FlushGpuDirectRdmaWritesOptions`](type@super::FlushGpuDirectRdmaWritesOptions)
/// - [`FlushGpuDirectRdmaWritesScope`](type@super::FlushGpuDirectRdmaWritesScope)
/// - [`FlushGpuDirectRdmaWritesTarget`](type@super::FlushGpuDirectRdmaWritesTarget)
/// - [`FuncCache`](type@super::FuncCache)
/// - [`FunctionAttribute`](type@super::FunctionAttribute)
/// - [`GpuDirectRdmaWritesOrdering`](type@super::GpuDirectRdmaWritesOrdering)
/// - [`GraphChildGraphNodeOwnership`](type@super::GraphChildGraphNodeOwnership)
/// - [`GraphConditionalFlags`](type@super::GraphConditionalFlags)
/// - [`GraphConditionalHandle`](type@super::GraphConditionalHandle)
/// - [`GraphConditionalNodeType`](type@super::GraphConditionalNodeType)
/// - [`GraphDebugDotFlags`](type@super::GraphDebugDotFlags)
/// - [`GraphDependencyType`](type@super::GraphDependencyType)
/// - [`GraphEdgeData`](type@super::GraphEdgeData)
/// - [`GraphExecUpdateResult`](type@super::GraphExecUpdateResult)
/// - [`GraphExecUpdateResultInfo`](type@super::GraphExecUpdateResultInfo)
/// - [`GraphExecUpdateResultInfoV1`](type@super::GraphExecUpdateResultInfoV1)
/// - [`GraphInstantiateFlags`](type@super::GraphInstantiateFlags)
/// - [`GraphInstantiateParams`](type@super::GraphInstantiateParams)
/// - [`GraphInstantiateResult`](type@super::GraphInstantiateResult)
/// - [`GraphMemAttribute`](type@super::GraphMemAttribute)
/// - [`GraphNodeParams`](type@super::GraphNodeParams)
/// - [`GraphNodeType`](type@super::GraphNodeType)
/// - [`GraphicsMapResourceFlags`](type@super::GraphicsMapResourceFlags)
/// - [`GraphicsRegisterFlags`](type@super::GraphicsRegisterFlags)
/// - [`GraphicsResource`](type@super::GraphicsResource)
/// - [`GreenCtx`](type@super::GreenCtx)
/// - [`HostFn`](type@super::HostFn)
/// - [`HostNodeParams`](type@super::HostNodeParams)
/// - [`HostNodeParamsV1`](type@super::HostNodeParamsV1)
/// - [`HostNodeParamsV2`](type@super::HostNodeParamsV2)
/// - [`HostTaskSyncMode`](type@super::HostTaskSyncMode)
/// - [`IpcEventHandle`](type@super::IpcEventHandle)
/// - [`IpcEventHandleV1`](type@super::IpcEventHandleV1)
/// - [`IpcMemFlags`](type@super::IpcMemFlags)
/// - [`IpcMemHandle`](type@super::IpcMemHandle)
/// - [`IpcMemHandleV1`](type@super::IpcMemHandleV1)
/// - [`JitCacheMode`](type@super::JitCacheMode)
/// - [`JitFallback`](type@super::JitFallback)
/// - [`JitInputType`](type@super::JitInputType)
/// - [`JitOption`](type@super::JitOption)
/// - [`JitTarget`](type@super::JitTarget)
/// - [`KernelNodeAttrId`](type@super::KernelNodeAttrId)
/// - [`KernelNodeAttrValue`](type@super::KernelNodeAttrValue)
/// - [`KernelNodeAttrValueV1`](type@super::KernelNodeAttrValueV1)
/// - [`KernelNodeParams`](type@super::KernelNodeParams)
/// - [`KernelNodeParamsV1`](type@super::KernelNodeParamsV1)
/// - [`KernelNodeParamsV2`](type@super::KernelNodeParamsV2)
/// - [`KernelNodeParamsV3`](type@super::KernelNodeParamsV3)
/// - [`LaunchAttribute`](type@super::LaunchAttribute)
/// - [`LaunchAttributeId`](type@super::LaunchAttributeId)
/// - [`LaunchAttributePortableClusterMode`](type@super::LaunchAttributePortableClusterMode)
/// - [`LaunchAttributeValue`](type@super::LaunchAttributeValue)
/// - [`LaunchConfig`](type@super::LaunchConfig)
/// - [`LaunchMemSyncDomain`](type@super::LaunchMemSyncDomain)
/// - [`LaunchMemSyncDomainMap`](type@super::LaunchMemSyncDomainMap)
/// - [`LaunchParams`](type@super::LaunchParams)
/// - [`LaunchParamsV1`](type@super::LaunchParamsV1)
/// - [`LibraryHostUniversalFunctionAndDataTable`](type@super::LibraryHostUniversalFunctionAndDataTable)
/// - [`LibraryOption`](type@super::LibraryOption)
/// - [`Limit`](type@super::Limit)
/// - [`LinkState`](type@super::LinkState)
/// - [`MemAccessDesc`](type@super::MemAccessDesc)
/// - [`MemAccessDescV1`](type@super::MemAccessDescV1)
/// - [`MemAccessFlags`](type@super::MemAccessFlags)
/// - [`MemAdvise`](type@super::MemAdvise)
/// - [`MemAllocNodeParams`](type@super::MemAllocNodeParams)
/// - [`MemAllocNodeParamsV1`](type@super::MemAllocNodeParamsV1)
/// - [`MemAllocNodeParamsV2`](type@super::MemAllocNodeParamsV2)
/// - [`MemAllocationCompType`](type@super::MemAllocationCompType)
/// - [`MemAllocationGranularityFlags`](type@super::MemAllocationGranularityFlags)
/// - [`MemAllocationHandleType`](type@super::MemAllocationHandleType)
/// - [`MemAllocationProp`](type@super::MemAllocationProp)
/// - [`MemAllocationPropV1`](type@super::MemAllocationPropV1)
/// - [`MemAllocationType`](type@super::MemAllocationType)
/// - [`MemAttachFlags`](type@super::MemAttachFlags)
/// - [`MemFabricHandle`](type@super::MemFabricHandle)
/// - [`MemFabricHandleV1`](type@super::MemFabricHandleV1)
/// - [`MemFreeNodeParams`](type@super::MemFreeNodeParams)
/// - [`MemGenericAllocationHandle`](type@super::MemGenericAllocationHandle)
/// - [`MemGenericAllocationHandleV1`](type@super::MemGenericAllocationHandleV1)
/// - [`MemHandleType`](type@super::MemHandleType)
/// - [`MemHostAllocFlags`](type@super::MemHostAllocFlags)
/// - [`MemHostRegisterFlags`](type@super::MemHostRegisterFlags)
/// - [`MemLocation`](type@super::MemLocation)
/// - [`MemLocationType`](type@super::MemLocationType)
/// - [`MemLocationV1`](type@super::MemLocationV1)
/// - [`MemOperationType`](type@super::MemOperationType)
/// - [`MemPoolAttribute`](type@super::MemPoolAttribute)
/// - [`MemPoolProps`](type@super::MemPoolProps)
/// - [`MemPoolPropsV1`](type@super::MemPoolPropsV1)
/// - [`MemPoolPtrExportData`](type@super::MemPoolPtrExportData)
/// - [`MemPoolPtrExportDataV1`](type@super::MemPoolPtrExportDataV1)
/// - [`MemRangeAttribute`](type@super::MemRangeAttribute)
/// - [`MemRangeFlags`](type@super::MemRangeFlags)
/// - [`MemRangeHandleType`](type@super::MemRangeHandleType)
/// - [`Memcpy2d`](type@super::Memcpy2d)
/// - [`Memcpy2dV2`](type@super::Memcpy2dV2)
/// - [`Memcpy3d`](type@super::Memcpy3d)
/// - [`Memcpy3dBatchOp`](type@super::Memcpy3dBatchOp)
/// - [`Memcpy3dBatchOpV1`](type@super::Memcpy3dBatchOpV1)
/// - [`Memcpy3dOperand`](type@super::Memcpy3dOperand)
/// - [`Memcpy3dOperandType`](type@super::Memcpy3dOperandType)
/// - [`Memcpy3dOperandV1`](type@super::Memcpy3dOperandV1)
/// - [`Memcpy3dPeer`](type@super::Memcpy3dPeer)
/// - [`Memcpy3dPeerV1`](type@super::Memcpy3dPeerV1)
/// - [`Memcpy3dV2`](type@super::Memcpy3dV2)
/// - [`MemcpyAttributes`](type@super::MemcpyAttributes)
/// - [`MemcpyAttributesV1`](type@super::MemcpyAttributesV1)
/// - [`MemcpyBatchNodeParams`](type@super::MemcpyBatchNodeParams)
/// - [`MemcpyBatchNodeParamsV1`](type@super::MemcpyBatchNodeParamsV1)
/// - [`MemcpyFlags`](type@super::MemcpyFlags)
/// - [`MemcpyNodeParams`](type@super::MemcpyNodeParams)
/// - [`MemcpySrcAccessOrder`](type@super::MemcpySrcAccessOrder)
/// - [`MemoryType`](type@super::MemoryType)
/// - [`MemsetNodeParams`](type@super::MemsetNodeParams)
/// - [`MemsetNodeParamsV1`](type@super::MemsetNodeParamsV1)
/// - [`MemsetNodeParamsV2`](type@super::MemsetNodeParamsV2)
/// - [`MipmappedArray`](type@super::MipmappedArray)
/// - [`Module`](type@super::Module)
/// - [`MulticastGranularityFlags`](type@super::MulticastGranularityFlags)
/// - [`MulticastObjectProp`](type@super::MulticastObjectProp)
/// - [`MulticastObjectPropV1`](type@super::MulticastObjectPropV1)
/// - [`NvSciSyncAttrFlags`](type@super::NvSciSyncAttrFlags)
/// - [`OccupancyB2dSize`](type@super::OccupancyB2dSize)
/// - [`OccupancyFlags`](type@super::OccupancyFlags)
/// - [`Offset3d`](type@super::Offset3d)
/// - [`Offset3dV1`](type@super::Offset3dV1)
/// - [`PointerAttribute`](type@super::PointerAttribute)
/// - [`PointerAttributeAccessFlags`](type@super::PointerAttributeAccessFlags)
/// - [`PointerAttributeP2pTokens`](type@super::PointerAttributeP2pTokens)
/// - [`PointerAttributeP2pTokensV1`](type@super::PointerAttributeP2pTokensV1)
/// - [`ProcessState`](type@super::ProcessState)
/// - [`ResourceDesc`](type@super::ResourceDesc)
/// - [`ResourceDescV1`](type@super::ResourceDescV1)
/// - [`ResourceType`](type@super::ResourceType)
/// - [`ResourceViewDesc`](type@super::ResourceViewDesc)
/// - [`ResourceViewDescV1`](type@super::ResourceViewDescV1)
/// - [`ResourceViewFormat`](type@super::ResourceViewFormat)
/// - [`SharedCarveout`](type@super::SharedCarveout)
/// - [`SharedConfig`](type@super::SharedConfig)
/// - [`SharedMemoryMode`](type@super::SharedMemoryMode)
/// - [`StreamAtomicReductionDataType`](type@super::StreamAtomicReductionDataType)
/// - [`StreamAtomicReductionOpType`](type@super::StreamAtomicReductionOpType)
/// - [`StreamAttrId`](type@super::StreamAttrId)
/// - [`StreamAttrValue`](type@super::StreamAttrValue)
/// - [`StreamAttrValueV1`](type@super::StreamAttrValueV1)
/// - [`StreamBatchMemOpParams`](type@super::StreamBatchMemOpParams)
/// - [`StreamBatchMemOpParamsV1`](type@super::StreamBatchMemOpParamsV1)
/// - [`StreamBatchMemOpType`](type@super::StreamBatchMemOpType)
/// - [`StreamCallback`](type@super::StreamCallback)
/// - [`StreamCaptureMode`](type@super::StreamCaptureMode)
/// - [`StreamCaptureStatus`](type@super::StreamCaptureStatus)
/// - [`StreamCigCaptureParams`](type@super::StreamCigCaptureParams)
/// - [`StreamCigDataType`](type@super::StreamCigDataType)
/// - [`StreamCigParam`](type@super::StreamCigParam)
/// - [`StreamFlags`](type@super::StreamFlags)
/// - [`StreamMemoryBarrierFlags`](type@super::StreamMemoryBarrierFlags)
/// - [`StreamUpdateCaptureDependenciesFlags`](type@super::StreamUpdateCaptureDependenciesFlags)
/// - [`StreamWaitValueFlags`](type@super::StreamWaitValueFlags)
/// - [`StreamWriteValueFlags`](type@super::StreamWriteValueFlags)
/// - [`SurfObject`](type@super::SurfObject)
/// - [`SurfObjectV1`](type@super::SurfObjectV1)
/// - [`SurfRef`](type@super::SurfRef)
/// - [`SynchronizationPolicy`](type@super::SynchronizationPolicy)
/// - [`TensorMap`](type@super::TensorMap)
/// - [`TensorMapAllocClass`](type@super::TensorMapAllocClass)
/// - [`TensorMapDataType`](type@super::TensorMapDataType)
/// - [`TensorMapFloatOobFill`](type@super::TensorMapFloatOobFill)
/// - [`TensorMapIm2ColWideMode`](type@super::TensorMapIm2ColWideMode)
/// - [`TensorMapInterleave`](type@super::TensorMapInterleave)
/// - [`TensorMapL2Promotion`](type@super::TensorMapL2Promotion)
/// - [`TensorMapSwizzle`](type@super::TensorMapSwizzle)
/// - [`TexObject`](type@super::TexObject)
/// - [`TexObjectV1`](type@super::TexObjectV1)
/// - [`TexRef`](type@super::TexRef)
/// - [`TexRefArrayFlags`](type@super::TexRefArrayFlags)
/// - [`TextureDesc`](type@super::TextureDesc)
/// - [`TextureDescV1`](type@super::TextureDescV1)
/// - [`TextureFlags`](type@super::TextureFlags)
/// - [`UserObjectFlags`](type@super::UserObjectFlags)
/// - [`UserObjectRetainFlags`](type@super::UserObjectRetainFlags)
pub mod data_types_used_by_cuda_driver {}

/// Device Management
///
/// # Functions
///
/// - [`device_get`](crate::driver::device_get())
/// - [`device_get_attribute`](crate::driver::device_get_attribute())
/// - [`device_get_count`](crate::driver::device_get_count())
/// - [`device_get_default_mem_pool`](crate::driver::device_get_default_mem_pool())
/// - [`device_get_exec_affinity_support`](crate::driver::device_get_exec_affinity_support())
/// - [`device_get_host_atomic_capabilities`](crate::driver::device_get_host_atomic_capabilities())
/// - [`device_get_luid`](crate::driver::device_get_luid())
/// - [`device_get_mem_pool`](crate::driver::device_get_mem_pool())
/// - [`device_get_name`](crate::driver::device_get_name())
/// - [`device_get_nvsci_sync_attributes`](crate::driver::device_get_nvsci_sync_attributes())
/// - [`device_get_texture_1d_linear_max_width`](crate::driver::device_get_texture_1d_linear_max_width())
/// - [`device_get_uuid`](crate::driver::device_get_uuid())
/// - [`device_set_mem_pool`](crate::driver::device_set_mem_pool())
/// - [`device_total_mem`](crate::driver::device_total_mem())
/// - [`flush_gpu_direct_rdma_writes`](crate::driver::flush_gpu_direct_rdma_writes())
pub mod device_management {}

/// Device Management \[DEPRECATED\]
///
/// # Functions
///
/// - [`device_compute_capability`](crate::driver::device_compute_capability())
/// - [`device_get_properties`](crate::driver::device_get_properties())
pub mod device_management_deprecated {}

/// Driver Entry Point Access
///
/// # Functions
///
/// - [`get_proc_address`](crate::driver::get_proc_address())
pub mod driver_entry_point_access {}

/// EGL Interoperability
///
/// # Functions
///
/// - [`egl_stream_consumer_acquire_frame`](crate::driver::egl_stream_consumer_acquire_frame())
/// - [`egl_stream_consumer_connect`](crate::driver::egl_stream_consumer_connect())
/// - [`egl_stream_consumer_connect_with_flags`](crate::driver::egl_stream_consumer_connect_with_flags())
/// - [`egl_stream_consumer_disconnect`](crate::driver::egl_stream_consumer_disconnect())
/// - [`egl_stream_consumer_release_frame`](crate::driver::egl_stream_consumer_release_frame())
/// - [`egl_stream_producer_connect`](crate::driver::egl_stream_producer_connect())
/// - [`egl_stream_producer_disconnect`](crate::driver::egl_stream_producer_disconnect())
/// - [`egl_stream_producer_present_frame`](crate::driver::egl_stream_producer_present_frame())
/// - [`egl_stream_producer_return_frame`](crate::driver::egl_stream_producer_return_frame())
/// - [`event_create_from_egl_sync`](crate::driver::event_create_from_egl_sync())
/// - [`graphics_egl_register_image`](crate::driver::graphics_egl_register_image())
/// - [`graphics_resource_get_mapped_egl_frame`](crate::driver::graphics_resource_get_mapped_egl_frame())
pub mod egl_interoperability {}

/// Error Handling
///
/// # Functions
///
/// - [`get_error_name`](crate::driver::get_error_name())
/// - [`get_error_string`](crate::driver::get_error_string())
pub mod error_handling {}

/// Error Log Management Functions
///
/// # Functions
///
/// - [`logs_current`](crate::driver::logs_current())
/// - [`logs_dump_to_file`](crate::driver::logs_dump_to_file())
/// - [`logs_dump_to_memory`](crate::driver::logs_dump_to_memory())
/// - [`logs_register_callback`](crate::driver::logs_register_callback())
/// - [`logs_unregister_callback`](crate::driver::logs_unregister_callback())
///
/// # Types
///
/// - [`LogIterator`](type@super::LogIterator)
/// - [`LogLevel`](type@super::LogLevel)
/// - [`LogsCallback`](type@super::LogsCallback)
pub mod error_log_management_functions {}

/// Event Management
///
/// # Functions
///
/// - [`event_create`](crate::driver::event_create())
/// - [`event_destroy`](crate::driver::event_destroy())
/// - [`event_elapsed_time`](crate::driver::event_elapsed_time())
/// - [`event_query`](crate::driver::event_query())
/// - [`event_record`](crate::driver::event_record())
/// - [`event_record_with_flags`](crate::driver::event_record_with_flags())
/// - [`event_synchronize`](crate::driver::event_synchronize())
pub mod event_management {}

/// Execution Control
///
/// # Functions
///
/// - [`func_get_attribute`](crate::driver::func_get_attribute())
/// - [`func_get_module`](crate::driver::func_get_module())
/// - [`func_get_name`](crate::driver::func_get_name())
/// - [`func_get_param_count`](crate::driver::func_get_param_count())
/// - [`func_get_param_info`](crate::driver::func_get_param_info())
/// - [`func_is_loaded`](crate::driver::func_is_loaded())
/// - [`func_load`](crate::driver::func_load())
/// - [`func_set_attribute`](crate::driver::func_set_attribute())
/// - [`func_set_cache_config`](crate::driver::func_set_cache_config())
/// - [`launch_cooperative_kernel`](crate::driver::launch_cooperative_kernel())
/// - [`launch_host_func`](crate::driver::launch_host_func())
/// - [`launch_host_func_v2`](crate::driver::launch_host_func_v2())
/// - [`launch_kernel`](crate::driver::launch_kernel())
/// - [`launch_kernel_ex`](crate::driver::launch_kernel_ex())
///
/// # Types
///
/// - [`FunctionLoadingState`](type@super::FunctionLoadingState)
pub mod execution_control {}

/// Execution Control \[DEPRECATED\]
///
/// # Functions
///
/// - [`func_set_block_shape`](crate::driver::func_set_block_shape())
/// - [`func_set_shared_mem_config`](crate::driver::func_set_shared_mem_config())
/// - [`func_set_shared_size`](crate::driver::func_set_shared_size())
/// - [`launch`](crate::driver::launch())
/// - [`launch_cooperative_kernel_multi_device`](crate::driver::launch_cooperative_kernel_multi_device())
/// - [`launch_grid`](crate::driver::launch_grid())
/// - [`launch_grid_async`](crate::driver::launch_grid_async())
/// - [`param_set_size`](crate::driver::param_set_size())
/// - [`param_set_tex_ref`](crate::driver::param_set_tex_ref())
/// - [`param_setf`](crate::driver::param_setf())
/// - [`param_seti`](crate::driver::param_seti())
/// - [`param_setv`](crate::driver::param_setv())
pub mod execution_control_deprecated {}

/// External Resource Interoperability
///
/// # Functions
///
/// - [`destroy_external_memory`](crate::driver::destroy_external_memory())
/// - [`destroy_external_semaphore`](crate::driver::destroy_external_semaphore())
/// - [`external_memory_get_mapped_buffer`](crate::driver::external_memory_get_mapped_buffer())
/// - [`external_memory_get_mapped_mipmapped_array`](crate::driver::external_memory_get_mapped_mipmapped_array())
/// - [`import_external_memory`](crate::driver::import_external_memory())
/// - [`import_external_semaphore`](crate::driver::import_external_semaphore())
/// - [`signal_external_semaphores_async`](crate::driver::signal_external_semaphores_async())
/// - [`wait_external_semaphores_async`](crate::driver::wait_external_semaphores_async())
pub mod external_resource_interoperability {}

/// Fabric Clique Information
///
/// # Functions
///
/// - [`device_get_clique_count`](crate::driver::device_get_clique_count())
/// - [`device_get_clique_info`](crate::driver::device_get_clique_info())
/// - [`device_get_fabric_cluster_uuid`](crate::driver::device_get_fabric_cluster_uuid())
///
/// # Types
///
/// - [`CliqueInfo`](type@super::CliqueInfo)
/// - [`CliqueType`](type@super::CliqueType)
pub mod fabric_clique_information {}

/// Fabric Copy
///
/// # Functions
///
/// - [`fabric_cpy_batch_async`](crate::driver::fabric_cpy_batch_async())
///
/// # Types
///
/// - [`FabricCopyBatchOp`](type@super::FabricCopyBatchOp)
/// - [`FabricCopyBatchOpV1`](type@super::FabricCopyBatchOpV1)
/// - [`FabricCpyOperand`](type@super::FabricCpyOperand)
/// - [`FabricCpyOperandType`](type@super::FabricCpyOperandType)
pub mod fabric_copy {}

/// Graph Management
///
/// # Functions
///
/// - [`device_get_graph_mem_attribute`](crate::driver::device_get_graph_mem_attribute())
/// - [`device_graph_mem_trim`](crate::driver::device_graph_mem_trim())
/// - [`device_set_graph_mem_attribute`](crate::driver::device_set_graph_mem_attribute())
/// - [`graph_add_batch_mem_op_node`](crate::driver::graph_add_batch_mem_op_node())
/// - [`graph_add_child_graph_node`](crate::driver::graph_add_child_graph_node())
/// - [`graph_add_dependencies`](crate::driver::graph_add_dependencies())
/// - [`graph_add_empty_node`](crate::driver::graph_add_empty_node())
/// - [`graph_add_event_record_node`](crate::driver::graph_add_event_record_node())
/// - [`graph_add_event_wait_node`](crate::driver::graph_add_event_wait_node())
/// - [`graph_add_external_semaphores_signal_node`](crate::driver::graph_add_external_semaphores_signal_node())
/// - [`graph_add_external_semaphores_wait_node`](crate::driver::graph_add_external_semaphores_wait_node())
/// - [`graph_add_host_node`](crate::driver::graph_add_host_node())
/// - [`graph_add_kernel_node`](crate::driver::graph_add_kernel_node())
/// - [`graph_add_mem_alloc_node`](crate::driver::graph_add_mem_alloc_node())
/// - [`graph_add_mem_free_node`](crate::driver::graph_add_mem_free_node())
/// - [`graph_add_memcpy_node`](crate::driver::graph_add_memcpy_node())
/// - [`graph_add_memset_node`](crate::driver::graph_add_memset_node())
/// - [`graph_add_node`](crate::driver::graph_add_node())
/// - [`graph_add_node_v3`](crate::driver::graph_add_node_v3())
/// - [`graph_batch_mem_op_node_get_params`](crate::driver::graph_batch_mem_op_node_get_params())
/// - [`graph_batch_mem_op_node_set_params`](crate::driver::graph_batch_mem_op_node_set_params())
/// - [`graph_child_graph_node_get_graph`](crate::driver::graph_child_graph_node_get_graph())
/// - [`graph_clone`](crate::driver::graph_clone())
/// - [`graph_conditional_handle_create`](crate::driver::graph_conditional_handle_create())
/// - [`graph_create`](crate::driver::graph_create())
/// - [`graph_debug_dot_print`](crate::driver::graph_debug_dot_print())
/// - [`graph_destroy`](crate::driver::graph_destroy())
/// - [`graph_destroy_node`](crate::driver::graph_destroy_node())
/// - [`graph_event_record_node_get_event`](crate::driver::graph_event_record_node_get_event())
/// - [`graph_event_record_node_set_event`](crate::driver::graph_event_record_node_set_event())
/// - [`graph_event_wait_node_get_event`](crate::driver::graph_event_wait_node_get_event())
/// - [`graph_event_wait_node_set_event`](crate::driver::graph_event_wait_node_set_event())
/// - [`graph_exec_batch_mem_op_node_set_params`](crate::driver::graph_exec_batch_mem_op_node_set_params())
/// - [`graph_exec_child_graph_node_set_params`](crate::driver::graph_exec_child_graph_node_set_params())
/// - [`graph_exec_destroy`](crate::driver::graph_exec_destroy())
/// - [`graph_exec_event_record_node_set_event`](crate::driver::graph_exec_event_record_node_set_event())
/// - [`graph_exec_event_wait_node_set_event`](crate::driver::graph_exec_event_wait_node_set_event())
/// - [`graph_exec_external_semaphores_signal_node_set_params`](crate::driver::graph_exec_external_semaphores_signal_node_set_params())
/// - [`graph_exec_external_semaphores_wait_node_set_params`](crate::driver::graph_exec_external_semaphores_wait_node_set_params())
/// - [`graph_exec_get_flags`](crate::driver::graph_exec_get_flags())
/// - [`graph_exec_get_id`](crate::driver::graph_exec_get_id())
/// - [`graph_exec_host_node_set_params`](crate::driver::graph_exec_host_node_set_params())
/// - [`graph_exec_kernel_node_set_params`](crate::driver::graph_exec_kernel_node_set_params())
/// - [`graph_exec_memcpy_node_set_params`](crate::driver::graph_exec_memcpy_node_set_params())
/// - [`graph_exec_memset_node_set_params`](crate::driver::graph_exec_memset_node_set_params())
/// - [`graph_exec_node_set_params`](crate::driver::graph_exec_node_set_params())
/// - [`graph_exec_update`](crate::driver::graph_exec_update())
/// - [`graph_external_semaphores_signal_node_get_params`](crate::driver::graph_external_semaphores_signal_node_get_params())
/// - [`graph_external_semaphores_signal_node_set_params`](crate::driver::graph_external_semaphores_signal_node_set_params())
/// - [`graph_external_semaphores_wait_node_get_params`](crate::driver::graph_external_semaphores_wait_node_get_params())
/// - [`graph_external_semaphores_wait_node_set_params`](crate::driver::graph_external_semaphores_wait_node_set_params())
/// - [`graph_get_edges`](crate::driver::graph_get_edges())
/// - [`graph_get_id`](crate::driver::graph_get_id())
/// - [`graph_get_nodes`](crate::driver::graph_get_nodes())
/// - [`graph_get_root_nodes`](crate::driver::graph_get_root_nodes())
/// - [`graph_host_node_get_params`](crate::driver::graph_host_node_get_params())
/// - [`graph_host_node_set_params`](crate::driver::graph_host_node_set_params())
/// - [`graph_instantiate`](crate::driver::graph_instantiate())
/// - [`graph_instantiate_with_params`](crate::driver::graph_instantiate_with_params())
/// - [`graph_kernel_node_copy_attributes`](crate::driver::graph_kernel_node_copy_attributes())
/// - [`graph_kernel_node_get_attribute`](crate::driver::graph_kernel_node_get_attribute())
/// - [`graph_kernel_node_get_params`](crate::driver::graph_kernel_node_get_params())
/// - [`graph_kernel_node_set_attribute`](crate::driver::graph_kernel_node_set_attribute())
/// - [`graph_kernel_node_set_params`](crate::driver::graph_kernel_node_set_params())
/// - [`graph_launch`](crate::driver::graph_launch())
/// - [`graph_mem_alloc_node_get_params`](crate::driver::graph_mem_alloc_node_get_params())
/// - [`graph_mem_free_node_get_params`](crate::driver::graph_mem_free_node_get_params())
/// - [`graph_memcpy_node_get_params`](crate::driver::graph_memcpy_node_get_params())
/// - [`graph_memcpy_node_set_params`](crate::driver::graph_memcpy_node_set_params())
/// - [`graph_memset_node_get_params`](crate::driver::graph_memset_node_get_params())
/// - [`graph_memset_node_set_params`](crate::driver::graph_memset_node_set_params())
/// - [`graph_node_find_in_clone`](crate::driver::graph_node_find_in_clone())
/// - [`graph_node_get_containing_graph`](crate::driver::graph_node_get_containing_graph())
/// - [`graph_node_get_dependencies`](crate::driver::graph_node_get_dependencies())
/// - [`graph_node_get_dependent_nodes`](crate::driver::graph_node_get_dependent_nodes())
/// - [`graph_node_get_enabled`](crate::driver::graph_node_get_enabled())
/// - [`graph_node_get_local_id`](crate::driver::graph_node_get_local_id())
/// - [`graph_node_get_params`](crate::driver::graph_node_get_params())
/// - [`graph_node_get_tools_id`](crate::driver::graph_node_get_tools_id())
/// - [`graph_node_get_type`](crate::driver::graph_node_get_type())
/// - [`graph_node_set_enabled`](crate::driver::graph_node_set_enabled())
/// - [`graph_node_set_params`](crate::driver::graph_node_set_params())
/// - [`graph_node_set_params_v2`](crate::driver::graph_node_set_params_v2())
/// - [`graph_release_user_object`](crate::driver::graph_release_user_object())
/// - [`graph_remove_dependencies`](crate::driver::graph_remove_dependencies())
/// - [`graph_retain_user_object`](crate::driver::graph_retain_user_object())
/// - [`graph_upload`](crate::driver::graph_upload())
/// - [`user_object_create`](crate::driver::user_object_create())
/// - [`user_object_release`](crate::driver::user_object_release())
/// - [`user_object_retain`](crate::driver::user_object_retain())
pub mod graph_management {}

/// Graphics Interoperability
///
/// # Functions
///
/// - [`graphics_map_resources`](crate::driver::graphics_map_resources())
/// - [`graphics_resource_get_mapped_mipmapped_array`](crate::driver::graphics_resource_get_mapped_mipmapped_array())
/// - [`graphics_resource_get_mapped_pointer`](crate::driver::graphics_resource_get_mapped_pointer())
/// - [`graphics_resource_set_map_flags`](crate::driver::graphics_resource_set_map_flags())
/// - [`graphics_sub_resource_get_mapped_array`](crate::driver::graphics_sub_resource_get_mapped_array())
/// - [`graphics_unmap_resources`](crate::driver::graphics_unmap_resources())
/// - [`graphics_unregister_resource`](crate::driver::graphics_unregister_resource())
pub mod graphics_interoperability {}

/// Green Contexts
///
/// # Functions
///
/// - [`ctx_from_green_ctx`](crate::driver::ctx_from_green_ctx())
/// - [`ctx_get_dev_resource`](crate::driver::ctx_get_dev_resource())
/// - [`dev_resource_generate_desc`](crate::driver::dev_resource_generate_desc())
/// - [`dev_sm_resource_split`](crate::driver::dev_sm_resource_split())
/// - [`dev_sm_resource_split_by_count`](crate::driver::dev_sm_resource_split_by_count())
/// - [`device_get_dev_resource`](crate::driver::device_get_dev_resource())
/// - [`green_ctx_create`](crate::driver::green_ctx_create())
/// - [`green_ctx_destroy`](crate::driver::green_ctx_destroy())
/// - [`green_ctx_get_dev_resource`](crate::driver::green_ctx_get_dev_resource())
/// - [`green_ctx_get_id`](crate::driver::green_ctx_get_id())
/// - [`green_ctx_record_event`](crate::driver::green_ctx_record_event())
/// - [`green_ctx_stream_create`](crate::driver::green_ctx_stream_create())
/// - [`green_ctx_wait_event`](crate::driver::green_ctx_wait_event())
/// - [`stream_get_dev_resource`](crate::driver::stream_get_dev_resource())
/// - [`stream_get_green_ctx`](crate::driver::stream_get_green_ctx())
///
/// # Types
///
/// - [`DevResource`](type@super::DevResource)
/// - [`DevResourceType`](type@super::DevResourceType)
/// - [`DevResourceV1`](type@super::DevResourceV1)
/// - [`DevSmResource`](type@super::DevSmResource)
/// - [`DevSmResourceGroupFlags`](type@super::DevSmResourceGroupFlags)
/// - [`DevSmResourceGroupParams`](type@super::DevSmResourceGroupParams)
/// - [`DevSmResourceSplitByCountFlags`](type@super::DevSmResourceSplitByCountFlags)
/// - [`DevWorkqueueConfigResource`](type@super::DevWorkqueueConfigResource)
/// - [`DevWorkqueueConfigScope`](type@super::DevWorkqueueConfigScope)
/// - [`DevWorkqueueResource`](type@super::DevWorkqueueResource)
/// - [`GreenCtxCreateFlags`](type@super::GreenCtxCreateFlags)
pub mod green_contexts {}

/// Initialization
///
/// # Functions
///
/// - [`init`](crate::driver::init())
pub mod initialization {}

/// Library Management
///
/// # Functions
///
/// - [`kernel_get_attribute`](crate::driver::kernel_get_attribute())
/// - [`kernel_get_function`](crate::driver::kernel_get_function())
/// - [`kernel_get_library`](crate::driver::kernel_get_library())
/// - [`kernel_get_name`](crate::driver::kernel_get_name())
/// - [`kernel_get_param_count`](crate::driver::kernel_get_param_count())
/// - [`kernel_get_param_info`](crate::driver::kernel_get_param_info())
/// - [`kernel_set_attribute`](crate::driver::kernel_set_attribute())
/// - [`kernel_set_cache_config`](crate::driver::kernel_set_cache_config())
/// - [`library_enumerate_kernels`](crate::driver::library_enumerate_kernels())
/// - [`library_get_global`](crate::driver::library_get_global())
/// - [`library_get_kernel`](crate::driver::library_get_kernel())
/// - [`library_get_kernel_count`](crate::driver::library_get_kernel_count())
/// - [`library_get_managed`](crate::driver::library_get_managed())
/// - [`library_get_module`](crate::driver::library_get_module())
/// - [`library_get_unified_function`](crate::driver::library_get_unified_function())
/// - [`library_load_data`](crate::driver::library_load_data())
/// - [`library_load_from_file`](crate::driver::library_load_from_file())
/// - [`library_unload`](crate::driver::library_unload())
pub mod library_management {}

/// Logical Endpoint
///
/// # Functions
///
/// - [`logical_endpoint_add_device`](crate::driver::logical_endpoint_add_device())
/// - [`logical_endpoint_bind_addr`](crate::driver::logical_endpoint_bind_addr())
/// - [`logical_endpoint_bind_mem`](crate::driver::logical_endpoint_bind_mem())
/// - [`logical_endpoint_create`](crate::driver::logical_endpoint_create())
/// - [`logical_endpoint_destroy`](crate::driver::logical_endpoint_destroy())
/// - [`logical_endpoint_export`](crate::driver::logical_endpoint_export())
/// - [`logical_endpoint_get_limits`](crate::driver::logical_endpoint_get_limits())
/// - [`logical_endpoint_id_release`](crate::driver::logical_endpoint_id_release())
/// - [`logical_endpoint_id_reserve`](crate::driver::logical_endpoint_id_reserve())
/// - [`logical_endpoint_import`](crate::driver::logical_endpoint_import())
/// - [`logical_endpoint_query`](crate::driver::logical_endpoint_query())
/// - [`logical_endpoint_unbind`](crate::driver::logical_endpoint_unbind())
///
/// # Types
///
/// - [`LogicalEndpointFabricHandle`](type@super::LogicalEndpointFabricHandle)
/// - [`LogicalEndpointFlag`](type@super::LogicalEndpointFlag)
/// - [`LogicalEndpointId`](type@super::LogicalEndpointId)
/// - [`LogicalEndpointIpcHandleType`](type@super::LogicalEndpointIpcHandleType)
/// - [`LogicalEndpointProp`](type@super::LogicalEndpointProp)
/// - [`LogicalEndpointType`](type@super::LogicalEndpointType)
pub mod logical_endpoint {}

/// Memory Management
///
/// # Functions
///
/// - [`array_3d_create`](crate::driver::array_3d_create())
/// - [`array_3d_get_descriptor`](crate::driver::array_3d_get_descriptor())
/// - [`array_create`](crate::driver::array_create())
/// - [`array_destroy`](crate::driver::array_destroy())
/// - [`array_get_descriptor`](crate::driver::array_get_descriptor())
/// - [`array_get_memory_requirements`](crate::driver::array_get_memory_requirements())
/// - [`array_get_plane`](crate::driver::array_get_plane())
/// - [`array_get_sparse_properties`](crate::driver::array_get_sparse_properties())
/// - [`device_get_by_pci_bus_id`](crate::driver::device_get_by_pci_bus_id())
/// - [`device_get_pci_bus_id`](crate::driver::device_get_pci_bus_id())
/// - [`device_register_async_notification`](crate::driver::device_register_async_notification())
/// - [`device_unregister_async_notification`](crate::driver::device_unregister_async_notification())
/// - [`ipc_close_mem_handle`](crate::driver::ipc_close_mem_handle())
/// - [`ipc_get_event_handle`](crate::driver::ipc_get_event_handle())
/// - [`ipc_get_mem_handle`](crate::driver::ipc_get_mem_handle())
/// - [`ipc_open_event_handle`](crate::driver::ipc_open_event_handle())
/// - [`ipc_open_mem_handle`](crate::driver::ipc_open_mem_handle())
/// - [`mem_alloc`](crate::driver::mem_alloc())
/// - [`mem_alloc_host`](crate::driver::mem_alloc_host())
/// - [`mem_alloc_managed`](crate::driver::mem_alloc_managed())
/// - [`mem_alloc_pitch`](crate::driver::mem_alloc_pitch())
/// - [`mem_batch_decompress_async`](crate::driver::mem_batch_decompress_async())
/// - [`mem_free`](crate::driver::mem_free())
/// - [`mem_free_host`](crate::driver::mem_free_host())
/// - [`mem_get_address_range`](crate::driver::mem_get_address_range())
/// - [`mem_get_handle_for_address_range`](crate::driver::mem_get_handle_for_address_range())
/// - [`mem_get_info`](crate::driver::mem_get_info())
/// - [`mem_host_alloc`](crate::driver::mem_host_alloc())
/// - [`mem_host_get_device_pointer`](crate::driver::mem_host_get_device_pointer())
/// - [`mem_host_get_flags`](crate::driver::mem_host_get_flags())
/// - [`mem_host_register`](crate::driver::mem_host_register())
/// - [`mem_host_unregister`](crate::driver::mem_host_unregister())
/// - [`memcpy`](crate::driver::memcpy())
/// - [`memcpy_2d`](crate::driver::memcpy_2d())
/// - [`memcpy_2d_async`](crate::driver::memcpy_2d_async())
/// - [`memcpy_2d_unaligned`](crate::driver::memcpy_2d_unaligned())
/// - [`memcpy_3d`](crate::driver::memcpy_3d())
/// - [`memcpy_3d_async`](crate::driver::memcpy_3d_async())
/// - [`memcpy_3d_batch_async`](crate::driver::memcpy_3d_batch_async())
/// - [`memcpy_3d_peer`](crate::driver::memcpy_3d_peer())
/// - [`memcpy_3d_peer_async`](crate::driver::memcpy_3d_peer_async())
/// - [`memcpy_3d_with_attributes_async`](crate::driver::memcpy_3d_with_attributes_async())
/// - [`memcpy_async`](crate::driver::memcpy_async())
/// - [`memcpy_atoa`](crate::driver::memcpy_atoa())
/// - [`memcpy_atod`](crate::driver::memcpy_atod())
/// - [`memcpy_atoh`](crate::driver::memcpy_atoh())
/// - [`memcpy_atoh_async`](crate::driver::memcpy_atoh_async())
/// - [`memcpy_batch_async`](crate::driver::memcpy_batch_async())
/// - [`memcpy_dtoa`](crate::driver::memcpy_dtoa())
/// - [`memcpy_dtod`](crate::driver::memcpy_dtod())
/// - [`memcpy_dtod_async`](crate::driver::memcpy_dtod_async())
/// - [`memcpy_dtoh`](crate::driver::memcpy_dtoh())
/// - [`memcpy_dtoh_async`](crate::driver::memcpy_dtoh_async())
/// - [`memcpy_htoa`](crate::driver::memcpy_htoa())
/// - [`memcpy_htoa_async`](crate::driver::memcpy_htoa_async())
/// - [`memcpy_htod`](crate::driver::memcpy_htod())
/// - [`memcpy_htod_async`](crate::driver::memcpy_htod_async())
/// - [`memcpy_peer`](crate::driver::memcpy_peer())
/// - [`memcpy_peer_async`](crate::driver::memcpy_peer_async())
/// - [`memcpy_with_attributes_async`](crate::driver::memcpy_with_attributes_async())
/// - [`memset_d16`](crate::driver::memset_d16())
/// - [`memset_d16_async`](crate::driver::memset_d16_async())
/// - [`memset_d2d16`](crate::driver::memset_d2d16())
/// - [`memset_d2d16_async`](crate::driver::memset_d2d16_async())
/// - [`memset_d2d32`](crate::driver::memset_d2d32())
/// - [`memset_d2d32_async`](crate::driver::memset_d2d32_async())
/// - [`memset_d2d8`](crate::driver::memset_d2d8())
/// - [`memset_d2d8_async`](crate::driver::memset_d2d8_async())
/// - [`memset_d32`](crate::driver::memset_d32())
/// - [`memset_d32_async`](crate::driver::memset_d32_async())
/// - [`memset_d8`](crate::driver::memset_d8())
/// - [`memset_d8_async`](crate::driver::memset_d8_async())
/// - [`mipmapped_array_create`](crate::driver::mipmapped_array_create())
/// - [`mipmapped_array_destroy`](crate::driver::mipmapped_array_destroy())
/// - [`mipmapped_array_get_level`](crate::driver::mipmapped_array_get_level())
/// - [`mipmapped_array_get_memory_requirements`](crate::driver::mipmapped_array_get_memory_requirements())
/// - [`mipmapped_array_get_sparse_properties`](crate::driver::mipmapped_array_get_sparse_properties())
///
/// # Types
///
/// - [`MemDecompressAlgorithm`](type@super::MemDecompressAlgorithm)
/// - [`MemDecompressParams`](type@super::MemDecompressParams)
pub mod memory_management {}

/// Module Management
///
/// # Functions
///
/// - [`link_add_data`](crate::driver::link_add_data())
/// - [`link_add_file`](crate::driver::link_add_file())
/// - [`link_complete`](crate::driver::link_complete())
/// - [`link_create`](crate::driver::link_create())
/// - [`link_destroy`](crate::driver::link_destroy())
/// - [`module_enumerate_functions`](crate::driver::module_enumerate_functions())
/// - [`module_get_function`](crate::driver::module_get_function())
/// - [`module_get_function_count`](crate::driver::module_get_function_count())
/// - [`module_get_global`](crate::driver::module_get_global())
/// - [`module_get_loading_mode`](crate::driver::module_get_loading_mode())
/// - [`module_load`](crate::driver::module_load())
/// - [`module_load_data`](crate::driver::module_load_data())
/// - [`module_load_data_ex`](crate::driver::module_load_data_ex())
/// - [`module_load_fat_binary`](crate::driver::module_load_fat_binary())
/// - [`module_unload`](crate::driver::module_unload())
///
/// # Types
///
/// - [`ModuleLoadingMode`](type@super::ModuleLoadingMode)
pub mod module_management {}

/// Module Management \[DEPRECATED\]
///
/// # Functions
///
/// - [`module_get_surf_ref`](crate::driver::module_get_surf_ref())
/// - [`module_get_tex_ref`](crate::driver::module_get_tex_ref())
pub mod module_management_deprecated {}

/// Multicast Object Management
///
/// # Functions
///
/// - [`multicast_add_device`](crate::driver::multicast_add_device())
/// - [`multicast_bind_addr`](crate::driver::multicast_bind_addr())
/// - [`multicast_bind_addr_v2`](crate::driver::multicast_bind_addr_v2())
/// - [`multicast_bind_mem`](crate::driver::multicast_bind_mem())
/// - [`multicast_bind_mem_v2`](crate::driver::multicast_bind_mem_v2())
/// - [`multicast_create`](crate::driver::multicast_create())
/// - [`multicast_get_granularity`](crate::driver::multicast_get_granularity())
/// - [`multicast_unbind`](crate::driver::multicast_unbind())
pub mod multicast_object_management {}

/// Occupancy
///
/// # Functions
///
/// - [`occupancy_available_dynamic_smem_per_block`](crate::driver::occupancy_available_dynamic_smem_per_block())
/// - [`occupancy_max_active_blocks_per_multiprocessor`](crate::driver::occupancy_max_active_blocks_per_multiprocessor())
/// - [`occupancy_max_active_blocks_per_multiprocessor_with_flags`](crate::driver::occupancy_max_active_blocks_per_multiprocessor_with_flags())
/// - [`occupancy_max_active_clusters`](crate::driver::occupancy_max_active_clusters())
/// - [`occupancy_max_potential_block_size`](crate::driver::occupancy_max_potential_block_size())
/// - [`occupancy_max_potential_block_size_with_flags`](crate::driver::occupancy_max_potential_block_size_with_flags())
/// - [`occupancy_max_potential_cluster_size`](crate::driver::occupancy_max_potential_cluster_size())
pub mod occupancy {}

/// OpenGL Interoperability
///
/// # Functions
///
/// - [`gl_get_devices`](crate::driver::gl_get_devices())
/// - [`graphics_gl_register_buffer`](crate::driver::graphics_gl_register_buffer())
/// - [`graphics_gl_register_image`](crate::driver::graphics_gl_register_image())
///
/// # Types
///
/// - [`GlDeviceList`](type@super::GlDeviceList)
pub mod opengl_interoperability {}

/// OpenGL Interoperability \[DEPRECATED\]
///
/// # Functions
///
/// - [`gl_ctx_create`](crate::driver::gl_ctx_create())
/// - [`gl_init`](crate::driver::gl_init())
/// - [`gl_map_buffer_object`](crate::driver::gl_map_buffer_object())
/// - [`gl_map_buffer_object_async`](crate::driver::gl_map_buffer_object_async())
/// - [`gl_register_buffer_object`](crate::driver::gl_register_buffer_object())
/// - [`gl_set_buffer_object_map_flags`](crate::driver::gl_set_buffer_object_map_flags())
/// - [`gl_unmap_buffer_object`](crate::driver::gl_unmap_buffer_object())
/// - [`gl_unmap_buffer_object_async`](crate::driver::gl_unmap_buffer_object_async())
/// - [`gl_unregister_buffer_object`](crate::driver::gl_unregister_buffer_object())
///
/// # Types
///
/// - [`GlMapFlags`](type@super::GlMapFlags)
pub mod opengl_interoperability_deprecated {}

/// Peer Context Memory Access
///
/// # Functions
///
/// - [`ctx_disable_peer_access`](crate::driver::ctx_disable_peer_access())
/// - [`ctx_enable_peer_access`](crate::driver::ctx_enable_peer_access())
/// - [`device_can_access_peer`](crate::driver::device_can_access_peer())
/// - [`device_get_p2p_atomic_capabilities`](crate::driver::device_get_p2p_atomic_capabilities())
/// - [`device_get_p2p_attribute`](crate::driver::device_get_p2p_attribute())
pub mod peer_context_memory_access {}

/// Primary Context Management
///
/// # Functions
///
/// - [`device_primary_ctx_get_state`](crate::driver::device_primary_ctx_get_state())
/// - [`device_primary_ctx_release`](crate::driver::device_primary_ctx_release())
/// - [`device_primary_ctx_reset`](crate::driver::device_primary_ctx_reset())
/// - [`device_primary_ctx_retain`](crate::driver::device_primary_ctx_retain())
/// - [`device_primary_ctx_set_flags`](crate::driver::device_primary_ctx_set_flags())
pub mod primary_context_management {}

/// Profiler Control
///
/// # Functions
///
/// - [`profiler_start`](crate::driver::profiler_start())
/// - [`profiler_stop`](crate::driver::profiler_stop())
pub mod profiler_control {}

/// Profiler Control \[DEPRECATED\]
///
/// # Functions
///
/// - [`profiler_initialize`](crate::driver::profiler_initialize())
pub mod profiler_control_deprecated {}

/// Stream Management
///
/// # Functions
///
/// - [`stream_add_callback`](crate::driver::stream_add_callback())
/// - [`stream_attach_mem_async`](crate::driver::stream_attach_mem_async())
/// - [`stream_begin_capture`](crate::driver::stream_begin_capture())
/// - [`stream_begin_capture_to_cig`](crate::driver::stream_begin_capture_to_cig())
/// - [`stream_begin_capture_to_graph`](crate::driver::stream_begin_capture_to_graph())
/// - [`stream_begin_recapture_to_graph`](crate::driver::stream_begin_recapture_to_graph())
/// - [`stream_copy_attributes`](crate::driver::stream_copy_attributes())
/// - [`stream_create`](crate::driver::stream_create())
/// - [`stream_create_with_priority`](crate::driver::stream_create_with_priority())
/// - [`stream_destroy`](crate::driver::stream_destroy())
/// - [`stream_end_capture`](crate::driver::stream_end_capture())
/// - [`stream_end_capture_to_cig`](crate::driver::stream_end_capture_to_cig())
/// - [`stream_get_attribute`](crate::driver::stream_get_attribute())
/// - [`stream_get_capture_info`](crate::driver::stream_get_capture_info())
/// - [`stream_get_ctx`](crate::driver::stream_get_ctx())
/// - [`stream_get_ctx_v2`](crate::driver::stream_get_ctx_v2())
/// - [`stream_get_device`](crate::driver::stream_get_device())
/// - [`stream_get_flags`](crate::driver::stream_get_flags())
/// - [`stream_get_id`](crate::driver::stream_get_id())
/// - [`stream_get_priority`](crate::driver::stream_get_priority())
/// - [`stream_is_capturing`](crate::driver::stream_is_capturing())
/// - [`stream_query`](crate::driver::stream_query())
/// - [`stream_set_attribute`](crate::driver::stream_set_attribute())
/// - [`stream_synchronize`](crate::driver::stream_synchronize())
/// - [`stream_update_capture_dependencies`](crate::driver::stream_update_capture_dependencies())
/// - [`stream_wait_event`](crate::driver::stream_wait_event())
/// - [`thread_exchange_stream_capture_mode`](crate::driver::thread_exchange_stream_capture_mode())
///
/// # Types
///
/// - [`GraphRecaptureCallback`](type@super::GraphRecaptureCallback)
/// - [`GraphRecaptureStatus`](type@super::GraphRecaptureStatus)
pub mod stream_management {}

/// Stream Memory Operations
///
/// # Functions
///
/// - [`stream_batch_mem_op`](crate::driver::stream_batch_mem_op())
/// - [`stream_wait_value32`](crate::driver::stream_wait_value32())
/// - [`stream_wait_value64`](crate::driver::stream_wait_value64())
/// - [`stream_write_value32`](crate::driver::stream_write_value32())
/// - [`stream_write_value64`](crate::driver::stream_write_value64())
pub mod stream_memory_operations {}

/// Stream Ordered Memory Allocator
///
/// # Functions
///
/// - [`mem_alloc_async`](crate::driver::mem_alloc_async())
/// - [`mem_alloc_from_pool_async`](crate::driver::mem_alloc_from_pool_async())
/// - [`mem_free_async`](crate::driver::mem_free_async())
/// - [`mem_get_default_mem_pool`](crate::driver::mem_get_default_mem_pool())
/// - [`mem_get_mem_pool`](crate::driver::mem_get_mem_pool())
/// - [`mem_pool_create`](crate::driver::mem_pool_create())
/// - [`mem_pool_destroy`](crate::driver::mem_pool_destroy())
/// - [`mem_pool_export_pointer`](crate::driver::mem_pool_export_pointer())
/// - [`mem_pool_export_to_shareable_handle`](crate::driver::mem_pool_export_to_shareable_handle())
/// - [`mem_pool_get_access`](crate::driver::mem_pool_get_access())
/// - [`mem_pool_get_attribute`](crate::driver::mem_pool_get_attribute())
/// - [`mem_pool_import_from_shareable_handle`](crate::driver::mem_pool_import_from_shareable_handle())
/// - [`mem_pool_import_pointer`](crate::driver::mem_pool_import_pointer())
/// - [`mem_pool_set_access`](crate::driver::mem_pool_set_access())
/// - [`mem_pool_set_attribute`](crate::driver::mem_pool_set_attribute())
/// - [`mem_pool_trim_to`](crate::driver::mem_pool_trim_to())
/// - [`mem_set_mem_pool`](crate::driver::mem_set_mem_pool())
pub mod stream_ordered_memory_allocator {}

/// Surface Object Management
///
/// # Functions
///
/// - [`surf_object_create`](crate::driver::surf_object_create())
/// - [`surf_object_destroy`](crate::driver::surf_object_destroy())
/// - [`surf_object_get_resource_desc`](crate::driver::surf_object_get_resource_desc())
pub mod surface_object_management {}

/// Surface Reference Management \[DEPRECATED\]
///
/// # Functions
///
/// - [`surf_ref_get_array`](crate::driver::surf_ref_get_array())
/// - [`surf_ref_set_array`](crate::driver::surf_ref_set_array())
pub mod surface_reference_management_deprecated {}

/// Tensor Map Object Managment
///
/// # Functions
///
/// - [`tensor_map_encode_im2col`](crate::driver::tensor_map_encode_im2col())
/// - [`tensor_map_encode_im2col_wide`](crate::driver::tensor_map_encode_im2col_wide())
/// - [`tensor_map_encode_tiled`](crate::driver::tensor_map_encode_tiled())
/// - [`tensor_map_replace_address`](crate::driver::tensor_map_replace_address())
/// - [`tensor_map_set_allocation_class`](crate::driver::tensor_map_set_allocation_class())
pub mod tensor_map_object_managment {}

/// Texture Object Management
///
/// # Functions
///
/// - [`tex_object_create`](crate::driver::tex_object_create())
/// - [`tex_object_destroy`](crate::driver::tex_object_destroy())
/// - [`tex_object_get_resource_desc`](crate::driver::tex_object_get_resource_desc())
/// - [`tex_object_get_resource_view_desc`](crate::driver::tex_object_get_resource_view_desc())
/// - [`tex_object_get_texture_desc`](crate::driver::tex_object_get_texture_desc())
pub mod texture_object_management {}

/// Texture Reference Management \[DEPRECATED\]
///
/// # Functions
///
/// - [`tex_ref_create`](crate::driver::tex_ref_create())
/// - [`tex_ref_destroy`](crate::driver::tex_ref_destroy())
/// - [`tex_ref_get_address`](crate::driver::tex_ref_get_address())
/// - [`tex_ref_get_address_mode`](crate::driver::tex_ref_get_address_mode())
/// - [`tex_ref_get_array`](crate::driver::tex_ref_get_array())
/// - [`tex_ref_get_border_color`](crate::driver::tex_ref_get_border_color())
/// - [`tex_ref_get_filter_mode`](crate::driver::tex_ref_get_filter_mode())
/// - [`tex_ref_get_flags`](crate::driver::tex_ref_get_flags())
/// - [`tex_ref_get_format`](crate::driver::tex_ref_get_format())
/// - [`tex_ref_get_max_anisotropy`](crate::driver::tex_ref_get_max_anisotropy())
/// - [`tex_ref_get_mipmap_filter_mode`](crate::driver::tex_ref_get_mipmap_filter_mode())
/// - [`tex_ref_get_mipmap_level_bias`](crate::driver::tex_ref_get_mipmap_level_bias())
/// - [`tex_ref_get_mipmap_level_clamp`](crate::driver::tex_ref_get_mipmap_level_clamp())
/// - [`tex_ref_get_mipmapped_array`](crate::driver::tex_ref_get_mipmapped_array())
/// - [`tex_ref_set_address`](crate::driver::tex_ref_set_address())
/// - [`tex_ref_set_address_2d`](crate::driver::tex_ref_set_address_2d())
/// - [`tex_ref_set_address_mode`](crate::driver::tex_ref_set_address_mode())
/// - [`tex_ref_set_array`](crate::driver::tex_ref_set_array())
/// - [`tex_ref_set_border_color`](crate::driver::tex_ref_set_border_color())
/// - [`tex_ref_set_filter_mode`](crate::driver::tex_ref_set_filter_mode())
/// - [`tex_ref_set_flags`](crate::driver::tex_ref_set_flags())
/// - [`tex_ref_set_format`](crate::driver::tex_ref_set_format())
/// - [`tex_ref_set_max_anisotropy`](crate::driver::tex_ref_set_max_anisotropy())
/// - [`tex_ref_set_mipmap_filter_mode`](crate::driver::tex_ref_set_mipmap_filter_mode())
/// - [`tex_ref_set_mipmap_level_bias`](crate::driver::tex_ref_set_mipmap_level_bias())
/// - [`tex_ref_set_mipmap_level_clamp`](crate::driver::tex_ref_set_mipmap_level_clamp())
/// - [`tex_ref_set_mipmapped_array`](crate::driver::tex_ref_set_mipmapped_array())
pub mod texture_reference_management_deprecated {}

/// Items in no group
///
/// # Types
///
/// - [`ArrayMapInfoMemHandle`](type@super::ArrayMapInfoMemHandle)
/// - [`ArrayMapInfoResource`](type@super::ArrayMapInfoResource)
/// - [`ArrayMapInfoSubresource`](type@super::ArrayMapInfoSubresource)
/// - [`ArrayMapInfoSubresourceMiptail`](type@super::ArrayMapInfoSubresourceMiptail)
/// - [`ArrayMapInfoSubresourceSparseLevel`](type@super::ArrayMapInfoSubresourceSparseLevel)
/// - [`ArraySparsePropertiesTileExtent`](type@super::ArraySparsePropertiesTileExtent)
/// - [`AsyncNotificationInfoInfo`](type@super::AsyncNotificationInfoInfo)
/// - [`AsyncNotificationInfoInfoOverBudget`](type@super::AsyncNotificationInfoInfoOverBudget)
/// - [`DevResourceAnon1`](type@super::DevResourceAnon1)
/// - [`EglFrameFrame`](type@super::EglFrameFrame)
/// - [`EventRecordNodeParamsAnon1`](type@super::EventRecordNodeParamsAnon1)
/// - [`ExecAffinityParamParam`](type@super::ExecAffinityParamParam)
/// - [`ExtSemSignalNodeParamsV2Anon1`](type@super::ExtSemSignalNodeParamsV2Anon1)
/// - [`ExtSemWaitNodeParamsV2Anon1`](type@super::ExtSemWaitNodeParamsV2Anon1)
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
/// - [`FabricCpyBatchNodeParamsAnon1`](type@super::FabricCpyBatchNodeParamsAnon1)
/// - [`FabricCpyOperandOp`](type@super::FabricCpyOperandOp)
/// - [`FabricCpyOperandOpLe`](type@super::FabricCpyOperandOpLe)
/// - [`FabricCpyOperandOpPtr`](type@super::FabricCpyOperandOpPtr)
/// - [`GraphNodeParamsAnon1`](type@super::GraphNodeParamsAnon1)
/// - [`HostNodeParamsV2Anon1`](type@super::HostNodeParamsV2Anon1)
/// - [`LaunchAttributeValueClusterDim`](type@super::LaunchAttributeValueClusterDim)
/// - [`LaunchAttributeValueDeviceUpdatableKernelNode`](type@super::LaunchAttributeValueDeviceUpdatableKernelNode)
/// - [`LaunchAttributeValueLaunchCompletionEvent`](type@super::LaunchAttributeValueLaunchCompletionEvent)
/// - [`LaunchAttributeValuePreferredClusterDim`](type@super::LaunchAttributeValuePreferredClusterDim)
/// - [`LaunchAttributeValueProgrammaticEvent`](type@super::LaunchAttributeValueProgrammaticEvent)
/// - [`LogicalEndpointPropAnon1`](type@super::LogicalEndpointPropAnon1)
/// - [`LogicalEndpointPropAnon1Multicast`](type@super::LogicalEndpointPropAnon1Multicast)
/// - [`LogicalEndpointPropAnon1Unicast`](type@super::LogicalEndpointPropAnon1Unicast)
/// - [`MemAllocationPropAllocFlags`](type@super::MemAllocationPropAllocFlags)
/// - [`MemLocationAnon1`](type@super::MemLocationAnon1)
/// - [`MemLocationAnon1Localized`](type@super::MemLocationAnon1Localized)
/// - [`Memcpy3dOperandOp`](type@super::Memcpy3dOperandOp)
/// - [`Memcpy3dOperandOpArray`](type@super::Memcpy3dOperandOpArray)
/// - [`Memcpy3dOperandOpPtr`](type@super::Memcpy3dOperandOpPtr)
/// - [`MemcpyBatchNodeParamsAnon1`](type@super::MemcpyBatchNodeParamsAnon1)
/// - [`OutputMode`](type@super::OutputMode)
/// - [`ResourceDescRes`](type@super::ResourceDescRes)
/// - [`ResourceDescResArray`](type@super::ResourceDescResArray)
/// - [`ResourceDescResLinear`](type@super::ResourceDescResLinear)
/// - [`ResourceDescResMipmap`](type@super::ResourceDescResMipmap)
/// - [`ResourceDescResPitch2d`](type@super::ResourceDescResPitch2d)
/// - [`ResourceDescResReserved`](type@super::ResourceDescResReserved)
/// - [`StreamMemOpAtomicReductionParams`](type@super::StreamMemOpAtomicReductionParams)
/// - [`StreamMemOpFlushRemoteWritesParams`](type@super::StreamMemOpFlushRemoteWritesParams)
/// - [`StreamMemOpMemoryBarrierParams`](type@super::StreamMemOpMemoryBarrierParams)
/// - [`StreamMemOpWaitValueParams`](type@super::StreamMemOpWaitValueParams)
/// - [`StreamMemOpWaitValueParamsAnon1`](type@super::StreamMemOpWaitValueParamsAnon1)
/// - [`StreamMemOpWriteValueParams`](type@super::StreamMemOpWriteValueParams)
/// - [`StreamMemOpWriteValueParamsAnon1`](type@super::StreamMemOpWriteValueParamsAnon1)
pub mod ungrouped {}

/// Unified Addressing
///
/// # Functions
///
/// - [`mem_advise`](crate::driver::mem_advise())
/// - [`mem_discard_and_prefetch_batch_async`](crate::driver::mem_discard_and_prefetch_batch_async())
/// - [`mem_discard_batch_async`](crate::driver::mem_discard_batch_async())
/// - [`mem_get_location_info`](crate::driver::mem_get_location_info())
/// - [`mem_prefetch_async`](crate::driver::mem_prefetch_async())
/// - [`mem_prefetch_batch_async`](crate::driver::mem_prefetch_batch_async())
/// - [`mem_range_get_attribute`](crate::driver::mem_range_get_attribute())
/// - [`mem_range_get_attributes`](crate::driver::mem_range_get_attributes())
/// - [`pointer_get_attribute`](crate::driver::pointer_get_attribute())
/// - [`pointer_get_attributes`](crate::driver::pointer_get_attributes())
/// - [`pointer_set_attribute`](crate::driver::pointer_set_attribute())
pub mod unified_addressing {}

/// VDPAU Interoperability
///
/// # Functions
///
/// - [`graphics_vdpau_register_output_surface`](crate::driver::graphics_vdpau_register_output_surface())
/// - [`graphics_vdpau_register_video_surface`](crate::driver::graphics_vdpau_register_video_surface())
/// - [`vdpau_ctx_create`](crate::driver::vdpau_ctx_create())
/// - [`vdpau_get_device`](crate::driver::vdpau_get_device())
pub mod vdpau_interoperability {}

/// Version Management
///
/// # Functions
///
/// - [`driver_get_version`](crate::driver::driver_get_version())
pub mod version_management {}

/// Virtual Memory Management
///
/// # Functions
///
/// - [`mem_address_free`](crate::driver::mem_address_free())
/// - [`mem_address_reserve`](crate::driver::mem_address_reserve())
/// - [`mem_create`](crate::driver::mem_create())
/// - [`mem_export_to_shareable_handle`](crate::driver::mem_export_to_shareable_handle())
/// - [`mem_get_access`](crate::driver::mem_get_access())
/// - [`mem_get_allocation_granularity`](crate::driver::mem_get_allocation_granularity())
/// - [`mem_get_allocation_properties_from_handle`](crate::driver::mem_get_allocation_properties_from_handle())
/// - [`mem_import_from_shareable_handle`](crate::driver::mem_import_from_shareable_handle())
/// - [`mem_map`](crate::driver::mem_map())
/// - [`mem_map_array_async`](crate::driver::mem_map_array_async())
/// - [`mem_release`](crate::driver::mem_release())
/// - [`mem_retain_allocation_handle`](crate::driver::mem_retain_allocation_handle())
/// - [`mem_set_access`](crate::driver::mem_set_access())
/// - [`mem_unmap`](crate::driver::mem_unmap())
pub mod virtual_memory_management {}
