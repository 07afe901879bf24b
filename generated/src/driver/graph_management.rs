// Written by doxybind. Do not edit: change the configuration and generate it again.

//! Graph Management

use super::*;

/// Calls `cuDeviceGetGraphMemAttribute` (Graph Management).
///
/// # Parameters
///
/// - `device`
/// - `attr`
/// - `value`, a raw pointer because its type depends on the attribute or option chosen
///
/// # Errors
///
/// [`DeviceGetGraphMemAttributeError`] has `NotInitialized`, `InvalidDevice`.
///
/// # Safety
///
/// - `value` must be, or point to, a value of exactly the type and size that the chosen attribute or option calls for.
///
/// # See also
///
/// [`device_set_graph_mem_attribute()`], [`graph_add_mem_alloc_node()`],
/// [`graph_add_mem_free_node()`]
///
/// # In C
///
/// ```c
/// CUresult cuDeviceGetGraphMemAttribute(
///     CUdevice device,
///     CUgraphMem_attribute attr,
///     void *value);
/// ```
///
/// [`sys::cuDeviceGetGraphMemAttribute`](static@sys::cuDeviceGetGraphMemAttribute) is the raw function. It needs version 11.4 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
#[doc(alias = "cuDeviceGetGraphMemAttribute")]
#[inline]
pub unsafe fn device_get_graph_mem_attribute(
    device: Device,
    attr: GraphMemAttribute,
    value: *mut c_void,
) -> Result<(), DeviceGetGraphMemAttributeError> {
    unsafe {
        call::run(
            &sys::cuDeviceGetGraphMemAttribute,
            (device.as_raw(), attr.as_raw(), value),
        )
    }
}

/// Why [`device_get_graph_mem_attribute()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetGraphMemAttributeError {
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): observed, not documented.
    /// Seen with driver 580.178.04: before cuInit.
    NotInitialized,
    /// `CUDA_ERROR_INVALID_DEVICE` (101): documented.
    InvalidDevice,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(DeviceGetGraphMemAttributeError, "cuDeviceGetGraphMemAttribute", [3, 101]);

/// Calls `cuDeviceGraphMemTrim` (Graph Management).
///
/// # Parameters
///
/// - `device`
///
/// # Errors
///
/// [`DeviceGraphMemTrimError`] has `NotInitialized`, `InvalidDevice`.
///
/// # See also
///
/// [`graph_add_mem_alloc_node()`], [`graph_add_mem_free_node()`],
/// [`device_set_graph_mem_attribute()`], [`device_get_graph_mem_attribute()`]
///
/// # In C
///
/// ```c
/// CUresult cuDeviceGraphMemTrim(CUdevice device);
/// ```
///
/// [`sys::cuDeviceGraphMemTrim`](static@sys::cuDeviceGraphMemTrim) is the raw function. It needs version 11.4 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
#[doc(alias = "cuDeviceGraphMemTrim")]
#[inline]
pub fn device_graph_mem_trim(device: Device) -> Result<(), DeviceGraphMemTrimError> {
    unsafe { call::run(&sys::cuDeviceGraphMemTrim, (device.as_raw(),)) }
}

/// Why [`device_graph_mem_trim()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGraphMemTrimError {
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): observed, not documented.
    /// Seen with driver 580.178.04: before cuInit.
    NotInitialized,
    /// `CUDA_ERROR_INVALID_DEVICE` (101): documented.
    InvalidDevice,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(DeviceGraphMemTrimError, "cuDeviceGraphMemTrim", [3, 101]);

/// Calls `cuDeviceSetGraphMemAttribute` (Graph Management).
///
/// # Parameters
///
/// - `device`
/// - `attr`
/// - `value`, a raw pointer because its type depends on the attribute or option chosen
///
/// # Errors
///
/// [`DeviceSetGraphMemAttributeError`] has `InvalidValue`, `NotInitialized`, `InvalidDevice`.
///
/// # Safety
///
/// - `value` must be, or point to, a value of exactly the type and size that the chosen attribute or option calls for.
///
/// # See also
///
/// [`device_get_graph_mem_attribute()`], [`graph_add_mem_alloc_node()`],
/// [`graph_add_mem_free_node()`]
///
/// # In C
///
/// ```c
/// CUresult cuDeviceSetGraphMemAttribute(
///     CUdevice device,
///     CUgraphMem_attribute attr,
///     void *value);
/// ```
///
/// [`sys::cuDeviceSetGraphMemAttribute`](static@sys::cuDeviceSetGraphMemAttribute) is the raw function. It needs version 11.4 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
#[doc(alias = "cuDeviceSetGraphMemAttribute")]
#[inline]
pub unsafe fn device_set_graph_mem_attribute(
    device: Device,
    attr: GraphMemAttribute,
    value: *mut c_void,
) -> Result<(), DeviceSetGraphMemAttributeError> {
    unsafe {
        call::run(
            &sys::cuDeviceSetGraphMemAttribute,
            (device.as_raw(), attr.as_raw(), value),
        )
    }
}

/// Why [`device_set_graph_mem_attribute()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceSetGraphMemAttributeError {
    /// `CUDA_ERROR_INVALID_VALUE` (1): observed, not documented.
    /// Seen with driver 580.178.04: context current, no current context.
    InvalidValue,
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): observed, not documented.
    /// Seen with driver 580.178.04: before cuInit.
    NotInitialized,
    /// `CUDA_ERROR_INVALID_DEVICE` (101): documented.
    InvalidDevice,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(DeviceSetGraphMemAttributeError, "cuDeviceSetGraphMemAttribute", [1, 3, 101]);

/// Calls `cuGraphAddBatchMemOpNode` (Graph Management).
///
/// # Parameters
///
/// - `phGraphNode` is the return value
/// - `graph` (`hGraph` in C)
/// - `dependencies`
/// - `numDependencies` is the length of `dependencies`
/// - `node_params` (`nodeParams` in C)
///
/// # Errors
///
/// [`GraphAddBatchMemOpNodeError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `NotSupported`.
///
/// # Safety
///
/// - `graph` must be live, and not null.
/// - Each handle in `dependencies` must be live, and not null.
/// - Each handle in `node_params` that the call reads must be live, or null where its field allows that.
/// - Each pointer in `node_params` must be valid for as long as, and in the way that, the library uses it.
/// - No other thread may use the same graph, or any of its nodes, during the call.
/// - The memory at the address of each wait, write or other memory operation must stay valid until that has run, and must not be managed memory.
///
/// # See also
///
/// [`graph_add_node()`], [`stream_batch_mem_op()`], [`stream_wait_value32()`],
/// [`stream_write_value32()`], [`stream_wait_value64()`], [`stream_write_value64()`],
/// [`graph_batch_mem_op_node_get_params()`], [`graph_batch_mem_op_node_set_params()`],
/// [`graph_create()`], [`graph_destroy_node()`], [`graph_add_child_graph_node()`],
/// [`graph_add_empty_node()`], [`graph_add_kernel_node()`], [`graph_add_memcpy_node()`],
/// [`graph_add_memset_node()`]
///
/// # In C
///
/// ```c
/// CUresult cuGraphAddBatchMemOpNode(
///     CUgraphNode *phGraphNode,
///     CUgraph hGraph,
///     const CUgraphNode *dependencies,
///     size_t numDependencies,
///     const CUDA_BATCH_MEM_OP_NODE_PARAMS *nodeParams);
/// ```
///
/// [`sys::cuGraphAddBatchMemOpNode`](static@sys::cuGraphAddBatchMemOpNode) is the raw function. It needs version 11.7 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
#[doc(alias = "cuGraphAddBatchMemOpNode")]
#[inline]
pub unsafe fn graph_add_batch_mem_op_node(
    graph: Graph,
    dependencies: &[GraphNode],
    node_params: &BatchMemOpNodeParams,
) -> Result<GraphNode, GraphAddBatchMemOpNodeError> {
    let num_dependencies = call::length::<
        _,
        GraphAddBatchMemOpNodeError,
    >(&[Some(dependencies.len())])?;
    let mut graph_node = GraphNode::default();
    let returned = unsafe {
        call::invoke(
            &sys::cuGraphAddBatchMemOpNode,
            (
                call::pointer(&mut graph_node),
                graph.as_raw(),
                call::pointer(dependencies),
                num_dependencies,
                call::pointer(node_params),
            ),
        )
    };
    call::check(returned, graph_node)
}

/// Why [`graph_add_batch_mem_op_node()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GraphAddBatchMemOpNodeError {
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// `CUDA_ERROR_NOT_SUPPORTED` (801): documented.
    NotSupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GraphAddBatchMemOpNodeError, "cuGraphAddBatchMemOpNode", [1, 3, 4, 801]);

/// Calls `cuGraphAddChildGraphNode` (Graph Management).
///
/// # Parameters
///
/// - `phGraphNode` is the return value
/// - `graph` (`hGraph` in C)
/// - `dependencies`
/// - `numDependencies` is the length of `dependencies`
/// - `child_graph` (`childGraph` in C)
///
/// # Errors
///
/// [`GraphAddChildGraphNodeError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`.
///
/// # Safety
///
/// - `graph` must be live, and not null.
/// - Each handle in `dependencies` must be live, and not null.
/// - `child_graph` must be live, and not null.
/// - No other thread may use the same graph, or any of its nodes, during the call.
/// - A child graph must not be the graph that holds its node.
///
/// # See also
///
/// [`graph_add_node()`], [`graph_child_graph_node_get_graph()`], [`graph_create()`],
/// [`graph_destroy_node()`], [`graph_add_empty_node()`], [`graph_add_kernel_node()`],
/// [`graph_add_host_node()`], [`graph_add_memcpy_node()`], [`graph_add_memset_node()`],
/// [`graph_clone()`]
///
/// # In C
///
/// ```c
/// CUresult cuGraphAddChildGraphNode(
///     CUgraphNode *phGraphNode,
///     CUgraph hGraph,
///     const CUgraphNode *dependencies,
///     size_t numDependencies,
///     CUgraph childGraph);
/// ```
///
/// [`sys::cuGraphAddChildGraphNode`](static@sys::cuGraphAddChildGraphNode) is the raw function. It needs version 10.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
#[doc(alias = "cuGraphAddChildGraphNode")]
#[inline]
pub unsafe fn graph_add_child_graph_node(
    graph: Graph,
    dependencies: &[GraphNode],
    child_graph: Graph,
) -> Result<GraphNode, GraphAddChildGraphNodeError> {
    let num_dependencies = call::length::<
        _,
        GraphAddChildGraphNodeError,
    >(&[Some(dependencies.len())])?;
    let mut graph_node = GraphNode::default();
    let returned = unsafe {
        call::invoke(
            &sys::cuGraphAddChildGraphNode,
            (
                call::pointer(&mut graph_node),
                graph.as_raw(),
                call::pointer(dependencies),
                num_dependencies,
                child_graph.as_raw(),
            ),
        )
    };
    call::check(returned, graph_node)
}

/// Why [`graph_add_child_graph_node()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GraphAddChildGraphNodeError {
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GraphAddChildGraphNodeError, "cuGraphAddChildGraphNode", [1, 3, 4]);

/// Calls `cuGraphAddDependencies` (Graph Management).
///
/// # Parameters
///
/// - `graph` (`hGraph` in C)
/// - `from`
/// - `to`
/// - `edge_data` (`edgeData` in C)
/// - `numDependencies` is the length of `from`, `to` and `edge_data`, which must be equal
///
/// # Errors
///
/// [`GraphAddDependenciesError`] has `InvalidValue`.
///
/// # Safety
///
/// - `graph` must be live, and not null.
/// - Each handle in `from` must be live, and not null.
/// - Each handle in `to` must be live, and not null.
/// - No other thread may use the same graph, or any of its nodes, during the call.
///
/// # See also
///
/// [`graph_remove_dependencies()`], [`graph_get_edges()`], [`graph_node_get_dependencies()`],
/// [`graph_node_get_dependent_nodes()`]
///
/// # In C
///
/// ```c
/// CUresult cuGraphAddDependencies(
///     CUgraph hGraph,
///     const CUgraphNode *from,
///     const CUgraphNode *to,
///     const CUgraphEdgeData *edgeData,
///     size_t numDependencies);
/// ```
///
/// [`sys::cuGraphAddDependencies`](static@sys::cuGraphAddDependencies) is the raw function, exported as `cuGraphAddDependencies_v2`. It needs version 12.3 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
#[doc(alias("cuGraphAddDependencies", "cuGraphAddDependencies_v2"))]
#[inline]
pub unsafe fn graph_add_dependencies(
    graph: Graph,
    from: &[GraphNode],
    to: &[GraphNode],
    edge_data: Option<&[GraphEdgeData]>,
) -> Result<(), GraphAddDependenciesError> {
    let num_dependencies = call::length::<
        _,
        GraphAddDependenciesError,
    >(&[Some(from.len()), Some(to.len()), edge_data.as_ref().map(|slice| slice.len())])?;
    unsafe {
        call::run(
            &sys::cuGraphAddDependencies,
            (
                graph.as_raw(),
                call::pointer(from),
                call::pointer(to),
                call::pointer(edge_data),
                num_dependencies,
            ),
        )
    }
}

/// Why [`graph_add_dependencies()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GraphAddDependenciesError {
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GraphAddDependenciesError, "cuGraphAddDependencies", [1]);

/// Calls `cuGraphAddEmptyNode` (Graph Management).
///
/// # Parameters
///
/// - `phGraphNode` is the return value
/// - `graph` (`hGraph` in C)
/// - `dependencies`
/// - `numDependencies` is the length of `dependencies`
///
/// # Errors
///
/// [`GraphAddEmptyNodeError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`.
///
/// # Safety
///
/// - `graph` must be live, and not null.
/// - Each handle in `dependencies` must be live, and not null.
/// - No other thread may use the same graph, or any of its nodes, during the call.
///
/// # See also
///
/// [`graph_add_node()`], [`graph_create()`], [`graph_destroy_node()`],
/// [`graph_add_child_graph_node()`], [`graph_add_kernel_node()`], [`graph_add_host_node()`],
/// [`graph_add_memcpy_node()`], [`graph_add_memset_node()`]
///
/// # In C
///
/// ```c
/// CUresult cuGraphAddEmptyNode(
///     CUgraphNode *phGraphNode,
///     CUgraph hGraph,
///     const CUgraphNode *dependencies,
///     size_t numDependencies);
/// ```
///
/// [`sys::cuGraphAddEmptyNode`](static@sys::cuGraphAddEmptyNode) is the raw function. It needs version 10.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
#[doc(alias = "cuGraphAddEmptyNode")]
#[inline]
pub unsafe fn graph_add_empty_node(
    graph: Graph,
    dependencies: &[GraphNode],
) -> Result<GraphNode, GraphAddEmptyNodeError> {
    let num_dependencies = call::length::<
        _,
        GraphAddEmptyNodeError,
    >(&[Some(dependencies.len())])?;
    let mut graph_node = GraphNode::default();
    let returned = unsafe {
        call::invoke(
            &sys::cuGraphAddEmptyNode,
            (
                call::pointer(&mut graph_node),
                graph.as_raw(),
                call::pointer(dependencies),
                num_dependencies,
            ),
        )
    };
    call::check(returned, graph_node)
}

/// Why [`graph_add_empty_node()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GraphAddEmptyNodeError {
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GraphAddEmptyNodeError, "cuGraphAddEmptyNode", [1, 3, 4]);

/// Calls `cuGraphAddEventRecordNode` (Graph Management).
///
/// # Parameters
///
/// - `phGraphNode` is the return value
/// - `graph` (`hGraph` in C)
/// - `dependencies`
/// - `numDependencies` is the length of `dependencies`
/// - `event`
///
/// # Errors
///
/// [`GraphAddEventRecordNodeError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `NotSupported`.
///
/// # Safety
///
/// - `graph` must be live, and not null.
/// - Each handle in `dependencies` must be live, and not null.
/// - `event` must be live, and not null.
/// - No other thread may use the same graph, or any of its nodes, during the call.
///
/// # See also
///
/// [`graph_add_node()`], [`graph_add_event_wait_node()`], [`event_record_with_flags()`],
/// [`stream_wait_event()`], [`graph_create()`], [`graph_destroy_node()`],
/// [`graph_add_child_graph_node()`], [`graph_add_empty_node()`], [`graph_add_kernel_node()`],
/// [`graph_add_memcpy_node()`], [`graph_add_memset_node()`]
///
/// # In C
///
/// ```c
/// CUresult cuGraphAddEventRecordNode(
///     CUgraphNode *phGraphNode,
///     CUgraph hGraph,
///     const CUgraphNode *dependencies,
///     size_t numDependencies,
///     CUevent event);
/// ```
///
/// [`sys::cuGraphAddEventRecordNode`](static@sys::cuGraphAddEventRecordNode) is the raw function. It needs version 11.1 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
#[doc(alias = "cuGraphAddEventRecordNode")]
#[inline]
pub unsafe fn graph_add_event_record_node(
    graph: Graph,
    dependencies: &[GraphNode],
    event: Event,
) -> Result<GraphNode, GraphAddEventRecordNodeError> {
    let num_dependencies = call::length::<
        _,
        GraphAddEventRecordNodeError,
    >(&[Some(dependencies.len())])?;
    let mut graph_node = GraphNode::default();
    let returned = unsafe {
        call::invoke(
            &sys::cuGraphAddEventRecordNode,
            (
                call::pointer(&mut graph_node),
                graph.as_raw(),
                call::pointer(dependencies),
                num_dependencies,
                event.as_raw(),
            ),
        )
    };
    call::check(returned, graph_node)
}

/// Why [`graph_add_event_record_node()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GraphAddEventRecordNodeError {
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// `CUDA_ERROR_NOT_SUPPORTED` (801): documented.
    NotSupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GraphAddEventRecordNodeError, "cuGraphAddEventRecordNode", [1, 3, 4, 801]);

/// Calls `cuGraphAddEventWaitNode` (Graph Management).
///
/// # Parameters
///
/// - `phGraphNode` is the return value
/// - `graph` (`hGraph` in C)
/// - `dependencies`
/// - `numDependencies` is the length of `dependencies`
/// - `event`
///
/// # Errors
///
/// [`GraphAddEventWaitNodeError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `NotSupported`.
///
/// # Safety
///
/// - `graph` must be live, and not null.
/// - Each handle in `dependencies` must be live, and not null.
/// - `event` must be live, and not null.
/// - No other thread may use the same graph, or any of its nodes, during the call.
///
/// # See also
///
/// [`graph_add_node()`], [`graph_add_event_record_node()`], [`event_record_with_flags()`],
/// [`stream_wait_event()`], [`graph_create()`], [`graph_destroy_node()`],
/// [`graph_add_child_graph_node()`], [`graph_add_empty_node()`], [`graph_add_kernel_node()`],
/// [`graph_add_memcpy_node()`], [`graph_add_memset_node()`]
///
/// # In C
///
/// ```c
/// CUresult cuGraphAddEventWaitNode(
///     CUgraphNode *phGraphNode,
///     CUgraph hGraph,
///     const CUgraphNode *dependencies,
///     size_t numDependencies,
///     CUevent event);
/// ```
///
/// [`sys::cuGraphAddEventWaitNode`](static@sys::cuGraphAddEventWaitNode) is the raw function. It needs version 11.1 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
#[doc(alias = "cuGraphAddEventWaitNode")]
#[inline]
pub unsafe fn graph_add_event_wait_node(
    graph: Graph,
    dependencies: &[GraphNode],
    event: Event,
) -> Result<GraphNode, GraphAddEventWaitNodeError> {
    let num_dependencies = call::length::<
        _,
        GraphAddEventWaitNodeError,
    >(&[Some(dependencies.len())])?;
    let mut graph_node = GraphNode::default();
    let returned = unsafe {
        call::invoke(
            &sys::cuGraphAddEventWaitNode,
            (
                call::pointer(&mut graph_node),
                graph.as_raw(),
                call::pointer(dependencies),
                num_dependencies,
                event.as_raw(),
            ),
        )
    };
    call::check(returned, graph_node)
}

/// Why [`graph_add_event_wait_node()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GraphAddEventWaitNodeError {
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// `CUDA_ERROR_NOT_SUPPORTED` (801): documented.
    NotSupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GraphAddEventWaitNodeError, "cuGraphAddEventWaitNode", [1, 3, 4, 801]);

/// Calls `cuGraphAddExternalSemaphoresSignalNode` (Graph Management).
///
/// # Parameters
///
/// - `phGraphNode` is the return value
/// - `graph` (`hGraph` in C)
/// - `dependencies`
/// - `numDependencies` is the length of `dependencies`
/// - `node_params` (`nodeParams` in C)
///
/// # Errors
///
/// [`GraphAddExternalSemaphoresSignalNodeError`] has `InvalidValue`, `NotInitialized`,
/// `Deinitialized`, `NotSupported`.
///
/// # Safety
///
/// - `graph` must be live, and not null.
/// - Each handle in `dependencies` must be live, and not null.
/// - Each pointer in `node_params` must be valid for as long as, and in the way that, the library uses it.
/// - No other thread may use the same graph, or any of its nodes, during the call.
/// - Each semaphore must stay live until its signal or wait has run. The flag `SKIP_NVSCIBUF_MEMSYNC` must not be set where an NvSciBuf's data has to be coherent.
/// - An NvSciSync semaphore may have only one fence with a timestamp pending, and that timestamp must not be read until the fence is signalled.
///
/// # See also
///
/// [`graph_add_node()`], [`graph_external_semaphores_signal_node_get_params()`],
/// [`graph_external_semaphores_signal_node_set_params()`],
/// [`graph_exec_external_semaphores_signal_node_set_params()`],
/// [`graph_add_external_semaphores_wait_node()`], [`import_external_semaphore()`],
/// [`signal_external_semaphores_async()`], [`wait_external_semaphores_async()`], [`graph_create()`],
/// [`graph_destroy_node()`], [`graph_add_event_record_node()`], [`graph_add_event_wait_node()`],
/// [`graph_add_child_graph_node()`], [`graph_add_empty_node()`], [`graph_add_kernel_node()`],
/// [`graph_add_memcpy_node()`], [`graph_add_memset_node()`]
///
/// # In C
///
/// ```c
/// CUresult cuGraphAddExternalSemaphoresSignalNode(
///     CUgraphNode *phGraphNode,
///     CUgraph hGraph,
///     const CUgraphNode *dependencies,
///     size_t numDependencies,
///     const CUDA_EXT_SEM_SIGNAL_NODE_PARAMS *nodeParams);
/// ```
///
/// [`sys::cuGraphAddExternalSemaphoresSignalNode`](static@sys::cuGraphAddExternalSemaphoresSignalNode) is the raw function. It needs version 11.2 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
#[doc(alias = "cuGraphAddExternalSemaphoresSignalNode")]
#[inline]
pub unsafe fn graph_add_external_semaphores_signal_node(
    graph: Graph,
    dependencies: &[GraphNode],
    node_params: &ExtSemSignalNodeParams,
) -> Result<GraphNode, GraphAddExternalSemaphoresSignalNodeError> {
    let num_dependencies = call::length::<
        _,
        GraphAddExternalSemaphoresSignalNodeError,
    >(&[Some(dependencies.len())])?;
    let mut graph_node = GraphNode::default();
    let returned = unsafe {
        call::invoke(
            &sys::cuGraphAddExternalSemaphoresSignalNode,
            (
                call::pointer(&mut graph_node),
                graph.as_raw(),
                call::pointer(dependencies),
                num_dependencies,
                call::pointer(node_params),
            ),
        )
    };
    call::check(returned, graph_node)
}

/// Why [`graph_add_external_semaphores_signal_node()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GraphAddExternalSemaphoresSignalNodeError {
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// `CUDA_ERROR_NOT_SUPPORTED` (801): documented.
    NotSupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GraphAddExternalSemaphoresSignalNodeError, "cuGraphAddExternalSemaphoresSignalNode",
    [1, 3, 4, 801]
);

/// Calls `cuGraphAddExternalSemaphoresWaitNode` (Graph Management).
///
/// # Parameters
///
/// - `phGraphNode` is the return value
/// - `graph` (`hGraph` in C)
/// - `dependencies`
/// - `numDependencies` is the length of `dependencies`
/// - `node_params` (`nodeParams` in C)
///
/// # Errors
///
/// [`GraphAddExternalSemaphoresWaitNodeError`] has `InvalidValue`, `NotInitialized`,
/// `Deinitialized`, `NotSupported`.
///
/// # Safety
///
/// - `graph` must be live, and not null.
/// - Each handle in `dependencies` must be live, and not null.
/// - Each pointer in `node_params` must be valid for as long as, and in the way that, the library uses it.
/// - No other thread may use the same graph, or any of its nodes, during the call.
/// - Each semaphore must stay live until its signal or wait has run. The flag `SKIP_NVSCIBUF_MEMSYNC` must not be set where an NvSciBuf's data has to be coherent.
///
/// # See also
///
/// [`graph_add_node()`], [`graph_external_semaphores_wait_node_get_params()`],
/// [`graph_external_semaphores_wait_node_set_params()`],
/// [`graph_exec_external_semaphores_wait_node_set_params()`],
/// [`graph_add_external_semaphores_signal_node()`], [`import_external_semaphore()`],
/// [`signal_external_semaphores_async()`], [`wait_external_semaphores_async()`], [`graph_create()`],
/// [`graph_destroy_node()`], [`graph_add_event_record_node()`], [`graph_add_event_wait_node()`],
/// [`graph_add_child_graph_node()`], [`graph_add_empty_node()`], [`graph_add_kernel_node()`],
/// [`graph_add_memcpy_node()`], [`graph_add_memset_node()`]
///
/// # In C
///
/// ```c
/// CUresult cuGraphAddExternalSemaphoresWaitNode(
///     CUgraphNode *phGraphNode,
///     CUgraph hGraph,
///     const CUgraphNode *dependencies,
///     size_t numDependencies,
///     const CUDA_EXT_SEM_WAIT_NODE_PARAMS *nodeParams);
/// ```
///
/// [`sys::cuGraphAddExternalSemaphoresWaitNode`](static@sys::cuGraphAddExternalSemaphoresWaitNode) is the raw function. It needs version 11.2 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
#[doc(alias = "cuGraphAddExternalSemaphoresWaitNode")]
#[inline]
pub unsafe fn graph_add_external_semaphores_wait_node(
    graph: Graph,
    dependencies: &[GraphNode],
    node_params: &ExtSemWaitNodeParams,
) -> Result<GraphNode, GraphAddExternalSemaphoresWaitNodeError> {
    let num_dependencies = call::length::<
        _,
        GraphAddExternalSemaphoresWaitNodeError,
    >(&[Some(dependencies.len())])?;
    let mut graph_node = GraphNode::default();
    let returned = unsafe {
        call::invoke(
            &sys::cuGraphAddExternalSemaphoresWaitNode,
            (
                call::pointer(&mut graph_node),
                graph.as_raw(),
                call::pointer(dependencies),
                num_dependencies,
                call::pointer(node_params),
            ),
        )
    };
    call::check(returned, graph_node)
}

/// Why [`graph_add_external_semaphores_wait_node()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GraphAddExternalSemaphoresWaitNodeError {
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// `CUDA_ERROR_NOT_SUPPORTED` (801): documented.
    NotSupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GraphAddExternalSemaphoresWaitNodeError, "cuGraphAddExternalSemaphoresWaitNode", [1,
    3, 4, 801]
);

/// Calls `cuGraphAddHostNode` (Graph Management).
///
/// # Parameters
///
/// - `phGraphNode` is the return value
/// - `graph` (`hGraph` in C)
/// - `dependencies`
/// - `numDependencies` is the length of `dependencies`
/// - `node_params` (`nodeParams` in C)
///
/// # Errors
///
/// [`GraphAddHostNodeError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`, `NotSupported`.
///
/// # Safety
///
/// - `graph` must be live, and not null.
/// - Each handle in `dependencies` must be live, and not null.
/// - Each pointer in `node_params` must be valid for as long as, and in the way that, the library uses it.
/// - Each callback in `node_params` must be sound to call from any thread, for as long as the library keeps it.
/// - No other thread may use the same graph, or any of its nodes, during the call.
/// - A host function must not call CUDA, or wait for CUDA work that is not ordered before it.
///
/// # See also
///
/// [`graph_add_node()`], [`launch_host_func()`], [`graph_host_node_get_params()`],
/// [`graph_host_node_set_params()`], [`graph_create()`], [`graph_destroy_node()`],
/// [`graph_add_child_graph_node()`], [`graph_add_empty_node()`], [`graph_add_kernel_node()`],
/// [`graph_add_memcpy_node()`], [`graph_add_memset_node()`]
///
/// # In C
///
/// ```c
/// CUresult cuGraphAddHostNode(
///     CUgraphNode *phGraphNode,
///     CUgraph hGraph,
///     const CUgraphNode *dependencies,
///     size_t numDependencies,
///     const CUDA_HOST_NODE_PARAMS *nodeParams);
/// ```
///
/// [`sys::cuGraphAddHostNode`](static@sys::cuGraphAddHostNode) is the raw function. It needs version 10.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
#[doc(alias = "cuGraphAddHostNode")]
#[inline]
pub unsafe fn graph_add_host_node(
    graph: Graph,
    dependencies: &[GraphNode],
    node_params: &HostNodeParams,
) -> Result<GraphNode, GraphAddHostNodeError> {
    let num_dependencies = call::length::<
        _,
        GraphAddHostNodeError,
    >(&[Some(dependencies.len())])?;
    let mut graph_node = GraphNode::default();
    let returned = unsafe {
        call::invoke(
            &sys::cuGraphAddHostNode,
            (
                call::pointer(&mut graph_node),
                graph.as_raw(),
                call::pointer(dependencies),
                num_dependencies,
                call::pointer(node_params),
            ),
        )
    };
    call::check(returned, graph_node)
}

/// Why [`graph_add_host_node()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GraphAddHostNodeError {
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// `CUDA_ERROR_NOT_SUPPORTED` (801): documented.
    NotSupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GraphAddHostNodeError, "cuGraphAddHostNode", [1, 3, 4, 801]);

/// Calls `cuGraphAddKernelNode` (Graph Management).
///
/// # Parameters
///
/// - `phGraphNode` is the return value
/// - `graph` (`hGraph` in C)
/// - `dependencies`
/// - `numDependencies` is the length of `dependencies`
/// - `node_params` (`nodeParams` in C)
///
/// # Errors
///
/// [`GraphAddKernelNodeError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidHandle`.
///
/// # Safety
///
/// - `graph` must be live, and not null.
/// - Each handle in `dependencies` must be live, and not null.
/// - Each handle in `node_params` that the call reads must be live, or null where its field allows that.
/// - Each pointer in `node_params` must be valid for as long as, and in the way that, the library uses it.
/// - No other thread may use the same graph, or any of its nodes, during the call.
/// - The kernel of a graph node must not use a texture reference or a surface reference.
///
/// # See also
///
/// [`graph_add_node()`], [`launch_kernel()`], [`launch_cooperative_kernel()`],
/// [`graph_kernel_node_get_params()`], [`graph_kernel_node_set_params()`], [`graph_create()`],
/// [`graph_destroy_node()`], [`graph_add_child_graph_node()`], [`graph_add_empty_node()`],
/// [`graph_add_host_node()`], [`graph_add_memcpy_node()`], [`graph_add_memset_node()`]
///
/// # In C
///
/// ```c
/// CUresult cuGraphAddKernelNode(
///     CUgraphNode *phGraphNode,
///     CUgraph hGraph,
///     const CUgraphNode *dependencies,
///     size_t numDependencies,
///     const CUDA_KERNEL_NODE_PARAMS *nodeParams);
/// ```
///
/// [`sys::cuGraphAddKernelNode`](static@sys::cuGraphAddKernelNode) is the raw function, exported as `cuGraphAddKernelNode_v2`. It needs version 12.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
#[doc(alias("cuGraphAddKernelNode", "cuGraphAddKernelNode_v2"))]
#[inline]
pub unsafe fn graph_add_kernel_node(
    graph: Graph,
    dependencies: &[GraphNode],
    node_params: &KernelNodeParams,
) -> Result<GraphNode, GraphAddKernelNodeError> {
    let num_dependencies = call::length::<
        _,
        GraphAddKernelNodeError,
    >(&[Some(dependencies.len())])?;
    let mut graph_node = GraphNode::default();
    let returned = unsafe {
        call::invoke(
            &sys::cuGraphAddKernelNode,
            (
                call::pointer(&mut graph_node),
                graph.as_raw(),
                call::pointer(dependencies),
                num_dependencies,
                call::pointer(node_params),
            ),
        )
    };
    call::check(returned, graph_node)
}

/// Why [`graph_add_kernel_node()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GraphAddKernelNodeError {
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// `CUDA_ERROR_INVALID_HANDLE` (400): observed, not documented.
    /// Seen with driver 580.178.04: context current, no current context.
    /// Seen with driver 580.178.04: after a kernel trap, during stream capture, in an invalidated capture, no context, null handles.
    InvalidHandle,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GraphAddKernelNodeError, "cuGraphAddKernelNode", [1, 3, 4, 400]);

/// Calls `cuGraphAddMemAllocNode` (Graph Management).
///
/// # Parameters
///
/// - `phGraphNode` is the return value
/// - `graph` (`hGraph` in C)
/// - `dependencies`
/// - `numDependencies` is the length of `dependencies`
/// - `node_params` (`nodeParams` in C)
///
/// # Errors
///
/// [`GraphAddMemAllocNodeError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `NotSupported`.
///
/// # Safety
///
/// - `graph` must be live, and not null.
/// - Each handle in `dependencies` must be live, and not null.
/// - Each address in `node_params` must refer to memory that is live, and large enough for what the call does with it.
/// - Each pointer in `node_params` must be valid for as long as, and in the way that, the library uses it.
/// - Each union in `node_params` must be initialised in full: start from `Default`, and then set a member.
/// - No other thread may use the same graph, or any of its nodes, during the call.
/// - Work that uses the memory of an allocation node must be ordered after that node.
///
/// # See also
///
/// [`graph_add_node()`], [`graph_add_mem_free_node()`], [`graph_mem_alloc_node_get_params()`],
/// [`device_graph_mem_trim()`], [`device_get_graph_mem_attribute()`],
/// [`device_set_graph_mem_attribute()`], [`mem_alloc_async()`], [`mem_free_async()`],
/// [`graph_create()`], [`graph_destroy_node()`], [`graph_add_child_graph_node()`],
/// [`graph_add_empty_node()`], [`graph_add_event_record_node()`], [`graph_add_event_wait_node()`],
/// [`graph_add_external_semaphores_signal_node()`], [`graph_add_external_semaphores_wait_node()`],
/// [`graph_add_kernel_node()`], [`graph_add_memcpy_node()`], [`graph_add_memset_node()`]
///
/// # In C
///
/// ```c
/// CUresult cuGraphAddMemAllocNode(
///     CUgraphNode *phGraphNode,
///     CUgraph hGraph,
///     const CUgraphNode *dependencies,
///     size_t numDependencies,
///     CUDA_MEM_ALLOC_NODE_PARAMS *nodeParams);
/// ```
///
/// [`sys::cuGraphAddMemAllocNode`](static@sys::cuGraphAddMemAllocNode) is the raw function. It needs version 11.4 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
#[doc(alias = "cuGraphAddMemAllocNode")]
#[inline]
pub unsafe fn graph_add_mem_alloc_node(
    graph: Graph,
    dependencies: &[GraphNode],
    node_params: &mut MemAllocNodeParams,
) -> Result<GraphNode, GraphAddMemAllocNodeError> {
    let num_dependencies = call::length::<
        _,
        GraphAddMemAllocNodeError,
    >(&[Some(dependencies.len())])?;
    let mut graph_node = GraphNode::default();
    let returned = unsafe {
        call::invoke(
            &sys::cuGraphAddMemAllocNode,
            (
                call::pointer(&mut graph_node),
                graph.as_raw(),
                call::pointer(dependencies),
                num_dependencies,
                call::pointer(node_params),
            ),
        )
    };
    call::check(returned, graph_node)
}

/// Why [`graph_add_mem_alloc_node()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GraphAddMemAllocNodeError {
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// `CUDA_ERROR_NOT_SUPPORTED` (801): documented.
    NotSupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GraphAddMemAllocNodeError, "cuGraphAddMemAllocNode", [1, 3, 4, 801]);

/// Calls `cuGraphAddMemFreeNode` (Graph Management).
///
/// # Parameters
///
/// - `phGraphNode` is the return value
/// - `graph` (`hGraph` in C)
/// - `dependencies`
/// - `numDependencies` is the length of `dependencies`
/// - `dptr`
///
/// # Errors
///
/// [`GraphAddMemFreeNodeError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `NotSupported`.
///
/// # Safety
///
/// - `graph` must be live, and not null.
/// - Each handle in `dependencies` must be live, and not null.
/// - `dptr` must refer to memory that is live, and large enough for what the call does with it.
/// - No other thread may use the same graph, or any of its nodes, during the call.
/// - All work that uses the memory of a free node must be ordered before that node.
///
/// # See also
///
/// [`graph_add_node()`], [`graph_add_mem_alloc_node()`], [`graph_mem_free_node_get_params()`],
/// [`device_graph_mem_trim()`], [`device_get_graph_mem_attribute()`],
/// [`device_set_graph_mem_attribute()`], [`mem_alloc_async()`], [`mem_free_async()`],
/// [`graph_create()`], [`graph_destroy_node()`], [`graph_add_child_graph_node()`],
/// [`graph_add_empty_node()`], [`graph_add_event_record_node()`], [`graph_add_event_wait_node()`],
/// [`graph_add_external_semaphores_signal_node()`], [`graph_add_external_semaphores_wait_node()`],
/// [`graph_add_kernel_node()`], [`graph_add_memcpy_node()`], [`graph_add_memset_node()`]
///
/// # In C
///
/// ```c
/// CUresult cuGraphAddMemFreeNode(
///     CUgraphNode *phGraphNode,
///     CUgraph hGraph,
///     const CUgraphNode *dependencies,
///     size_t numDependencies,
///     CUdeviceptr dptr);
/// ```
///
/// [`sys::cuGraphAddMemFreeNode`](static@sys::cuGraphAddMemFreeNode) is the raw function. It needs version 11.4 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
#[doc(alias = "cuGraphAddMemFreeNode")]
#[inline]
pub unsafe fn graph_add_mem_free_node(
    graph: Graph,
    dependencies: &[GraphNode],
    dptr: DevicePtr,
) -> Result<GraphNode, GraphAddMemFreeNodeError> {
    let num_dependencies = call::length::<
        _,
        GraphAddMemFreeNodeError,
    >(&[Some(dependencies.len())])?;
    let mut graph_node = GraphNode::default();
    let returned = unsafe {
        call::invoke(
            &sys::cuGraphAddMemFreeNode,
            (
                call::pointer(&mut graph_node),
                graph.as_raw(),
                call::pointer(dependencies),
                num_dependencies,
                dptr.as_raw(),
            ),
        )
    };
    call::check(returned, graph_node)
}

/// Why [`graph_add_mem_free_node()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GraphAddMemFreeNodeError {
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// `CUDA_ERROR_NOT_SUPPORTED` (801): documented.
    NotSupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GraphAddMemFreeNodeError, "cuGraphAddMemFreeNode", [1, 3, 4, 801]);

/// Calls `cuGraphAddMemcpyNode` (Graph Management).
///
/// # Parameters
///
/// - `phGraphNode` is the return value
/// - `graph` (`hGraph` in C)
/// - `dependencies`
/// - `numDependencies` is the length of `dependencies`
/// - `copy_params` (`copyParams` in C)
/// - `ctx`
///
/// # Errors
///
/// [`GraphAddMemcpyNodeError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`.
///
/// # Safety
///
/// - `graph` must be live, and not null.
/// - Each handle in `dependencies` must be live, and not null.
/// - Each handle in `copy_params` that the call reads must be live, or null where its field allows that.
/// - Each address in `copy_params` must refer to memory that is live, and large enough for what the call does with it.
/// - Each pointer in `copy_params` must be valid for as long as, and in the way that, the library uses it.
/// - `ctx` must be live, and not null.
/// - No other thread may use the same graph, or any of its nodes, during the call.
/// - What a copy reads must not overlap what it writes.
///
/// # See also
///
/// [`graph_add_node()`], [`memcpy_3d()`], [`graph_memcpy_node_get_params()`],
/// [`graph_memcpy_node_set_params()`], [`graph_create()`], [`graph_destroy_node()`],
/// [`graph_add_child_graph_node()`], [`graph_add_empty_node()`], [`graph_add_kernel_node()`],
/// [`graph_add_host_node()`], [`graph_add_memset_node()`]
///
/// # In C
///
/// ```c
/// CUresult cuGraphAddMemcpyNode(
///     CUgraphNode *phGraphNode,
///     CUgraph hGraph,
///     const CUgraphNode *dependencies,
///     size_t numDependencies,
///     const CUDA_MEMCPY3D *copyParams,
///     CUcontext ctx);
/// ```
///
/// [`sys::cuGraphAddMemcpyNode`](static@sys::cuGraphAddMemcpyNode) is the raw function. It needs version 10.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
#[doc(alias = "cuGraphAddMemcpyNode")]
#[inline]
pub unsafe fn graph_add_memcpy_node(
    graph: Graph,
    dependencies: &[GraphNode],
    copy_params: &Memcpy3d,
    ctx: Context,
) -> Result<GraphNode, GraphAddMemcpyNodeError> {
    let num_dependencies = call::length::<
        _,
        GraphAddMemcpyNodeError,
    >(&[Some(dependencies.len())])?;
    let mut graph_node = GraphNode::default();
    let returned = unsafe {
        call::invoke(
            &sys::cuGraphAddMemcpyNode,
            (
                call::pointer(&mut graph_node),
                graph.as_raw(),
                call::pointer(dependencies),
                num_dependencies,
                call::pointer(copy_params),
                ctx.as_raw(),
            ),
        )
    };
    call::check(returned, graph_node)
}

/// Why [`graph_add_memcpy_node()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GraphAddMemcpyNodeError {
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GraphAddMemcpyNodeError, "cuGraphAddMemcpyNode", [1, 3, 4]);

/// Calls `cuGraphAddMemsetNode` (Graph Management).
///
/// # Parameters
///
/// - `phGraphNode` is the return value
/// - `graph` (`hGraph` in C)
/// - `dependencies`
/// - `numDependencies` is the length of `dependencies`
/// - `memset_params` (`memsetParams` in C)
/// - `ctx`
///
/// # Errors
///
/// [`GraphAddMemsetNodeError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidContext`.
///
/// # Safety
///
/// - `graph` must be live, and not null.
/// - Each handle in `dependencies` must be live, and not null.
/// - Each address in `memset_params` must refer to memory that is live, and large enough for what the call does with it.
/// - `ctx` must be live, and not null.
/// - No other thread may use the same graph, or any of its nodes, during the call.
///
/// # See also
///
/// [`graph_add_node()`], [`memset_d2d32()`], [`graph_memset_node_get_params()`],
/// [`graph_memset_node_set_params()`], [`graph_create()`], [`graph_destroy_node()`],
/// [`graph_add_child_graph_node()`], [`graph_add_empty_node()`], [`graph_add_kernel_node()`],
/// [`graph_add_host_node()`], [`graph_add_memcpy_node()`]
///
/// # In C
///
/// ```c
/// CUresult cuGraphAddMemsetNode(
///     CUgraphNode *phGraphNode,
///     CUgraph hGraph,
///     const CUgraphNode *dependencies,
///     size_t numDependencies,
///     const CUDA_MEMSET_NODE_PARAMS *memsetParams,
///     CUcontext ctx);
/// ```
///
/// [`sys::cuGraphAddMemsetNode`](static@sys::cuGraphAddMemsetNode) is the raw function. It needs version 10.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
#[doc(alias = "cuGraphAddMemsetNode")]
#[inline]
pub unsafe fn graph_add_memset_node(
    graph: Graph,
    dependencies: &[GraphNode],
    memset_params: &MemsetNodeParams,
    ctx: Context,
) -> Result<GraphNode, GraphAddMemsetNodeError> {
    let num_dependencies = call::length::<
        _,
        GraphAddMemsetNodeError,
    >(&[Some(dependencies.len())])?;
    let mut graph_node = GraphNode::default();
    let returned = unsafe {
        call::invoke(
            &sys::cuGraphAddMemsetNode,
            (
                call::pointer(&mut graph_node),
                graph.as_raw(),
                call::pointer(dependencies),
                num_dependencies,
                call::pointer(memset_params),
                ctx.as_raw(),
            ),
        )
    };
    call::check(returned, graph_node)
}

/// Why [`graph_add_memset_node()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GraphAddMemsetNodeError {
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): documented.
    InvalidContext,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GraphAddMemsetNodeError, "cuGraphAddMemsetNode", [1, 3, 4, 201]);

/// Calls `cuGraphAddNode` (Graph Management).
///
/// # Parameters
///
/// - `phGraphNode` is the return value
/// - `graph` (`hGraph` in C)
/// - `dependencies`
/// - `dependency_data` (`dependencyData` in C)
/// - `numDependencies` is the length of `dependencies` and `dependency_data`, which must be equal
/// - `node_params` (`nodeParams` in C)
///
/// # Errors
///
/// [`GraphAddNodeError`] has `InvalidValue`, `NotInitialized`, `InvalidContext`, `InvalidHandle`,
/// `NotSupported`.
///
/// # Safety
///
/// - `graph` must be live, and not null.
/// - Each handle in `dependencies` must be live, and not null.
/// - Each handle in `node_params` that the call reads must be live, or null where its field allows that.
/// - Each address in `node_params` must refer to memory that is live, and large enough for what the call does with it.
/// - Each pointer in `node_params` must be valid for as long as, and in the way that, the library uses it.
/// - Each callback in `node_params` must be sound to call from any thread, for as long as the library keeps it.
/// - Each union in `node_params` must be initialised in full: start from `Default`, and then set a member.
/// - Each array in `node_params` must hold its terminator, or as many elements as its count says.
/// - No other thread may use the same graph, or any of its nodes, during the call.
/// - A node's parameters must fill the member of their union that `type_` names, and every unused byte must be zero.
/// - The kernel of a graph node must not use a texture reference or a surface reference.
/// - What a copy reads must not overlap what it writes.
/// - A host function must not call CUDA, or wait for CUDA work that is not ordered before it.
/// - A child graph must not be the graph that holds its node. If its `ownership` is `MOVE`, the caller must not destroy it, instantiate it or give it to another parent afterwards.
/// - Each semaphore must stay live until its signal or wait has run. The flag `SKIP_NVSCIBUF_MEMSYNC` must not be set where an NvSciBuf's data has to be coherent.
/// - An NvSciSync semaphore may have only one fence with a timestamp pending, and that timestamp must not be read until the fence is signalled.
/// - Work that uses the memory of an allocation node must be ordered after that node.
/// - All work that uses the memory of a free node must be ordered before that node.
/// - The memory at the address of each wait, write or other memory operation must stay valid until that has run, and must not be managed memory.
/// - The copies of a batch run in any order, so none may write memory that it or another of them reads, or that another writes.
/// - The indices of a batch's attributes must start at 0, rise, and stay below the number of copies.
/// - Unless a copy's source access order is `STREAM`, no earlier work in the stream may still be writing its source.
/// - A copy may use a logical endpoint only after `logical_endpoint_query` has said that it is ready, and the endpoint must stay live until the copy ends.
/// - Each operand of a copy must fill the member of its union that `type_` names.
///
/// # See also
///
/// [`graph_create()`], [`graph_node_set_params()`], [`graph_exec_node_set_params()`]
///
/// # In C
///
/// ```c
/// CUresult cuGraphAddNode(
///     CUgraphNode *phGraphNode,
///     CUgraph hGraph,
///     const CUgraphNode *dependencies,
///     const CUgraphEdgeData *dependencyData,
///     size_t numDependencies,
///     CUgraphNodeParams *nodeParams);
/// ```
///
/// [`sys::cuGraphAddNode`](static@sys::cuGraphAddNode) is the raw function, exported as `cuGraphAddNode_v2`. It needs version 12.3 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
#[doc(alias("cuGraphAddNode", "cuGraphAddNode_v2"))]
#[inline]
pub unsafe fn graph_add_node(
    graph: Graph,
    dependencies: &[GraphNode],
    dependency_data: Option<&[GraphEdgeData]>,
    node_params: &mut GraphNodeParams,
) -> Result<GraphNode, GraphAddNodeError> {
    let num_dependencies = call::length::<
        _,
        GraphAddNodeError,
    >(&[Some(dependencies.len()), dependency_data.as_ref().map(|slice| slice.len())])?;
    let mut graph_node = GraphNode::default();
    let returned = unsafe {
        call::invoke(
            &sys::cuGraphAddNode,
            (
                call::pointer(&mut graph_node),
                graph.as_raw(),
                call::pointer(dependencies),
                call::pointer(dependency_data),
                num_dependencies,
                call::pointer(node_params),
            ),
        )
    };
    call::check(returned, graph_node)
}

/// Why [`graph_add_node()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GraphAddNodeError {
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): observed, not documented.
    /// Seen with driver 580.178.04: before cuInit.
    /// Seen with driver 580.178.04: before initialisation, no visible device.
    NotInitialized,
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): documented.
    InvalidContext,
    /// `CUDA_ERROR_INVALID_HANDLE` (400): observed, not documented.
    /// Seen with driver 580.178.04: context current, no current context.
    /// Seen with driver 580.178.04: after a kernel trap, during stream capture, in an invalidated capture, live handles, no context, null handles.
    InvalidHandle,
    /// `CUDA_ERROR_NOT_SUPPORTED` (801): documented.
    NotSupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GraphAddNodeError, "cuGraphAddNode", [1, 3, 201, 400, 801]);

/// Calls `cuGraphAddNode_v3` (Graph Management).
///
/// # Parameters
///
/// - `phGraphNode` is the return value
/// - `graph` (`hGraph` in C)
/// - `dependencies`
/// - `dependency_data` (`dependencyData` in C)
/// - `numDependencies` is the length of `dependencies` and `dependency_data`, which must be equal
/// - `node_params` (`nodeParams` in C)
///
/// # Errors
///
/// [`GraphAddNodeV3Error`] has `InvalidValue`, `InvalidContext`, `NotSupported`.
///
/// # Safety
///
/// - `graph` must be live, and not null.
/// - Each handle in `dependencies` must be live, and not null.
/// - Each handle in `node_params` that the call reads must be live, or null where its field allows that.
/// - Each address in `node_params` must refer to memory that is live, and large enough for what the call does with it.
/// - Each pointer in `node_params` must be valid for as long as, and in the way that, the library uses it.
/// - Each callback in `node_params` must be sound to call from any thread, for as long as the library keeps it.
/// - Each union in `node_params` must be initialised in full: start from `Default`, and then set a member.
/// - Each array in `node_params` must hold its terminator, or as many elements as its count says.
/// - No other thread may use the same graph, or any of its nodes, during the call.
/// - A node's parameters must fill the member of their union that `type_` names, and every unused byte must be zero.
/// - The kernel of a graph node must not use a texture reference or a surface reference.
/// - What a copy reads must not overlap what it writes.
/// - A host function must not call CUDA, or wait for CUDA work that is not ordered before it.
/// - A child graph must not be the graph that holds its node. If its `ownership` is `MOVE`, the caller must not destroy it, instantiate it or give it to another parent afterwards.
/// - Each semaphore must stay live until its signal or wait has run. The flag `SKIP_NVSCIBUF_MEMSYNC` must not be set where an NvSciBuf's data has to be coherent.
/// - An NvSciSync semaphore may have only one fence with a timestamp pending, and that timestamp must not be read until the fence is signalled.
/// - Work that uses the memory of an allocation node must be ordered after that node.
/// - All work that uses the memory of a free node must be ordered before that node.
/// - The memory at the address of each wait, write or other memory operation must stay valid until that has run, and must not be managed memory.
/// - The copies of a batch run in any order, so none may write memory that it or another of them reads, or that another writes.
/// - The indices of a batch's attributes must start at 0, rise, and stay below the number of copies.
/// - Unless a copy's source access order is `STREAM`, no earlier work in the stream may still be writing its source.
/// - A copy may use a logical endpoint only after `logical_endpoint_query` has said that it is ready, and the endpoint must stay live until the copy ends.
/// - Each operand of a copy must fill the member of its union that `type_` names.
///
/// # See also
///
/// [`graph_create()`], [`graph_node_set_params_v2()`], [`graph_exec_node_set_params()`]
///
/// # In C
///
/// ```c
/// CUresult cuGraphAddNode_v3(
///     CUgraphNode *phGraphNode,
///     CUgraph hGraph,
///     const CUgraphNode *dependencies,
///     const CUgraphEdgeData *dependencyData,
///     size_t numDependencies,
///     CUgraphNodeParams *nodeParams);
/// ```
///
/// [`sys::cuGraphAddNode_v3`](static@sys::cuGraphAddNode_v3) is the raw function. It needs version 13.4 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
#[doc(alias = "cuGraphAddNode_v3")]
#[inline]
pub unsafe fn graph_add_node_v3(
    graph: Graph,
    dependencies: &[GraphNode],
    dependency_data: Option<&[GraphEdgeData]>,
    node_params: &mut GraphNodeParams,
) -> Result<GraphNode, GraphAddNodeV3Error> {
    let num_dependencies = call::length::<
        _,
        GraphAddNodeV3Error,
    >(&[Some(dependencies.len()), dependency_data.as_ref().map(|slice| slice.len())])?;
    let mut graph_node = GraphNode::default();
    let returned = unsafe {
        call::invoke(
            &sys::cuGraphAddNode_v3,
            (
                call::pointer(&mut graph_node),
                graph.as_raw(),
                call::pointer(dependencies),
                call::pointer(dependency_data),
                num_dependencies,
                call::pointer(node_params),
            ),
        )
    };
    call::check(returned, graph_node)
}

/// Why [`graph_add_node_v3()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GraphAddNodeV3Error {
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): documented.
    InvalidContext,
    /// `CUDA_ERROR_NOT_SUPPORTED` (801): documented.
    NotSupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GraphAddNodeV3Error, "cuGraphAddNode_v3", [1, 201, 801]);

/// Calls `cuGraphBatchMemOpNodeGetParams` (Graph Management).
///
/// # Parameters
///
/// - `node` (`hNode` in C)
/// - `nodeParams_out` is the return value
///
/// # Errors
///
/// [`GraphBatchMemOpNodeGetParamsError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`.
///
/// # Safety
///
/// - `node` must be live, and not null.
/// - No other thread may use the same graph, or any of its nodes, during the call.
///
/// # See also
///
/// [`graph_node_get_params()`], [`stream_batch_mem_op()`], [`graph_add_batch_mem_op_node()`],
/// [`graph_batch_mem_op_node_set_params()`]
///
/// # In C
///
/// ```c
/// CUresult cuGraphBatchMemOpNodeGetParams(
///     CUgraphNode hNode,
///     CUDA_BATCH_MEM_OP_NODE_PARAMS *nodeParams_out);
/// ```
///
/// [`sys::cuGraphBatchMemOpNodeGetParams`](static@sys::cuGraphBatchMemOpNodeGetParams) is the raw function. It needs version 11.7 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
#[doc(alias = "cuGraphBatchMemOpNodeGetParams")]
#[inline]
pub unsafe fn graph_batch_mem_op_node_get_params(
    node: GraphNode,
) -> Result<BatchMemOpNodeParams, GraphBatchMemOpNodeGetParamsError> {
    let mut node_params = BatchMemOpNodeParams::default();
    let returned = unsafe {
        call::invoke(
            &sys::cuGraphBatchMemOpNodeGetParams,
            (node.as_raw(), call::pointer(&mut node_params)),
        )
    };
    call::check(returned, node_params)
}

/// Why [`graph_batch_mem_op_node_get_params()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GraphBatchMemOpNodeGetParamsError {
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GraphBatchMemOpNodeGetParamsError, "cuGraphBatchMemOpNodeGetParams", [1, 3, 4]);

/// Calls `cuGraphBatchMemOpNodeSetParams` (Graph Management).
///
/// # Parameters
///
/// - `node` (`hNode` in C)
/// - `node_params` (`nodeParams` in C)
///
/// # Errors
///
/// [`GraphBatchMemOpNodeSetParamsError`] has `InvalidValue`, `OutOfMemory`, `InvalidHandle`.
///
/// # Safety
///
/// - `node` must be live, and not null.
/// - Each handle in `node_params` that the call reads must be live, or null where its field allows that.
/// - Each pointer in `node_params` must be valid for as long as, and in the way that, the library uses it.
/// - No other thread may use the same graph, or any of its nodes, during the call.
/// - The memory at the address of each wait, write or other memory operation must stay valid until that has run, and must not be managed memory.
///
/// # See also
///
/// [`graph_node_set_params()`], [`stream_batch_mem_op()`], [`graph_add_batch_mem_op_node()`],
/// [`graph_batch_mem_op_node_get_params()`]
///
/// # In C
///
/// ```c
/// CUresult cuGraphBatchMemOpNodeSetParams(
///     CUgraphNode hNode,
///     const CUDA_BATCH_MEM_OP_NODE_PARAMS *nodeParams);
/// ```
///
/// [`sys::cuGraphBatchMemOpNodeSetParams`](static@sys::cuGraphBatchMemOpNodeSetParams) is the raw function. It needs version 11.7 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
#[doc(alias = "cuGraphBatchMemOpNodeSetParams")]
#[inline]
pub unsafe fn graph_batch_mem_op_node_set_params(
    node: GraphNode,
    node_params: &BatchMemOpNodeParams,
) -> Result<(), GraphBatchMemOpNodeSetParamsError> {
    unsafe {
        call::run(
            &sys::cuGraphBatchMemOpNodeSetParams,
            (node.as_raw(), call::pointer(node_params)),
        )
    }
}

/// Why [`graph_batch_mem_op_node_set_params()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GraphBatchMemOpNodeSetParamsError {
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// `CUDA_ERROR_OUT_OF_MEMORY` (2): documented.
    OutOfMemory,
    /// `CUDA_ERROR_INVALID_HANDLE` (400): documented.
    InvalidHandle,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GraphBatchMemOpNodeSetParamsError, "cuGraphBatchMemOpNodeSetParams", [1, 2, 400]);

/// Calls `cuGraphChildGraphNodeGetGraph` (Graph Management).
///
/// # Parameters
///
/// - `node` (`hNode` in C)
/// - `phGraph` is the return value
///
/// # Errors
///
/// [`GraphChildGraphNodeGetGraphError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`.
///
/// # Safety
///
/// - `node` must be live, and not null.
/// - No other thread may use the same graph, or any of its nodes, during the call.
///
/// # See also
///
/// [`graph_add_child_graph_node()`], [`graph_node_find_in_clone()`]
///
/// # In C
///
/// ```c
/// CUresult cuGraphChildGraphNodeGetGraph(CUgraphNode hNode, CUgraph *phGraph);
/// ```
///
/// [`sys::cuGraphChildGraphNodeGetGraph`](static@sys::cuGraphChildGraphNodeGetGraph) is the raw function. It needs version 10.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
#[doc(alias = "cuGraphChildGraphNodeGetGraph")]
#[inline]
pub unsafe fn graph_child_graph_node_get_graph(
    node: GraphNode,
) -> Result<Graph, GraphChildGraphNodeGetGraphError> {
    let mut graph = Graph::default();
    let returned = unsafe {
        call::invoke(
            &sys::cuGraphChildGraphNodeGetGraph,
            (node.as_raw(), call::pointer(&mut graph)),
        )
    };
    call::check(returned, graph)
}

/// Why [`graph_child_graph_node_get_graph()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GraphChildGraphNodeGetGraphError {
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GraphChildGraphNodeGetGraphError, "cuGraphChildGraphNodeGetGraph", [1, 3, 4]);

/// Calls `cuGraphClone` (Graph Management).
///
/// # Parameters
///
/// - `phGraphClone` is the return value
/// - `original_graph` (`originalGraph` in C)
///
/// # Errors
///
/// [`GraphCloneError`] has `InvalidValue`, `OutOfMemory`, `NotInitialized`.
///
/// # Safety
///
/// - `original_graph` must be live, and not null.
/// - No other thread may use the same graph, or any of its nodes, during the call.
///
/// # See also
///
/// [`graph_create()`], [`graph_node_find_in_clone()`]
///
/// # In C
///
/// ```c
/// CUresult cuGraphClone(CUgraph *phGraphClone, CUgraph originalGraph);
/// ```
///
/// [`sys::cuGraphClone`](static@sys::cuGraphClone) is the raw function. It needs version 10.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
#[doc(alias = "cuGraphClone")]
#[inline]
pub unsafe fn graph_clone(original_graph: Graph) -> Result<Graph, GraphCloneError> {
    let mut graph_clone = Graph::default();
    let returned = unsafe {
        call::invoke(
            &sys::cuGraphClone,
            (call::pointer(&mut graph_clone), original_graph.as_raw()),
        )
    };
    call::check(returned, graph_clone)
}

/// Why [`graph_clone()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GraphCloneError {
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// `CUDA_ERROR_OUT_OF_MEMORY` (2): documented.
    OutOfMemory,
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): observed, not documented.
    /// Seen with driver 580.178.04: before cuInit.
    /// Seen with driver 580.178.04: before initialisation, no visible device.
    NotInitialized,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GraphCloneError, "cuGraphClone", [1, 2, 3]);

/// Calls `cuGraphConditionalHandleCreate` (Graph Management).
///
/// # Parameters
///
/// - `pHandle_out` is the return value
/// - `graph` (`hGraph` in C)
/// - `ctx`
/// - `default_launch_value` (`defaultLaunchValue` in C)
/// - `flags`
///
/// # Errors
///
/// [`GraphConditionalHandleCreateError`] has `InvalidValue`, `InvalidContext`, `NotSupported`.
///
/// # Safety
///
/// - `graph` must be live, and not null.
/// - `ctx` must be live, and not null.
/// - No other thread may use the same graph, or any of its nodes, during the call.
///
/// # See also
///
/// [`graph_add_node()`]
///
/// # In C
///
/// ```c
/// CUresult cuGraphConditionalHandleCreate(
///     CUgraphConditionalHandle *pHandle_out,
///     CUgraph hGraph,
///     CUcontext ctx,
///     unsigned int defaultLaunchValue,
///     unsigned int flags);
/// ```
///
/// [`sys::cuGraphConditionalHandleCreate`](static@sys::cuGraphConditionalHandleCreate) is the raw function. It needs version 12.3 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
#[doc(alias = "cuGraphConditionalHandleCreate")]
#[inline]
pub unsafe fn graph_conditional_handle_create(
    graph: Graph,
    ctx: Context,
    default_launch_value: u32,
    flags: GraphConditionalFlags,
) -> Result<GraphConditionalHandle, GraphConditionalHandleCreateError> {
    let mut handle = GraphConditionalHandle::default();
    let returned = unsafe {
        call::invoke(
            &sys::cuGraphConditionalHandleCreate,
            (
                call::pointer(&mut handle),
                graph.as_raw(),
                ctx.as_raw(),
                default_launch_value,
                flags.as_raw(),
            ),
        )
    };
    call::check(returned, handle)
}

/// Why [`graph_conditional_handle_create()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GraphConditionalHandleCreateError {
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): observed, not documented.
    /// Seen with driver 580.178.04: live handles.
    InvalidContext,
    /// `CUDA_ERROR_NOT_SUPPORTED` (801): documented.
    NotSupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GraphConditionalHandleCreateError, "cuGraphConditionalHandleCreate", [1, 201, 801]
);

/// Calls `cuGraphCreate` (Graph Management).
///
/// # Parameters
///
/// - `phGraph` is the return value
/// - `flags`
///
/// # Errors
///
/// [`GraphCreateError`] has `InvalidValue`, `OutOfMemory`, `NotInitialized`, `Deinitialized`.
///
/// # See also
///
/// [`graph_add_child_graph_node()`], [`graph_add_empty_node()`], [`graph_add_kernel_node()`],
/// [`graph_add_host_node()`], [`graph_add_memcpy_node()`], [`graph_add_memset_node()`],
/// [`graph_instantiate()`], [`graph_destroy()`], [`graph_get_nodes()`], [`graph_get_root_nodes()`],
/// [`graph_get_edges()`], [`graph_clone()`]
///
/// # In C
///
/// ```c
/// CUresult cuGraphCreate(CUgraph *phGraph, unsigned int flags);
/// ```
///
/// [`sys::cuGraphCreate`](static@sys::cuGraphCreate) is the raw function. It needs version 10.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
#[doc(alias = "cuGraphCreate")]
#[inline]
pub fn graph_create(flags: u32) -> Result<Graph, GraphCreateError> {
    let mut graph = Graph::default();
    let returned = unsafe {
        call::invoke(&sys::cuGraphCreate, (call::pointer(&mut graph), flags))
    };
    call::check(returned, graph)
}

/// Why [`graph_create()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GraphCreateError {
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// `CUDA_ERROR_OUT_OF_MEMORY` (2): documented.
    OutOfMemory,
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GraphCreateError, "cuGraphCreate", [1, 2, 3, 4]);

/// Calls `cuGraphDebugDotPrint` (Graph Management).
///
/// # Parameters
///
/// - `graph` (`hGraph` in C)
/// - `path`
/// - `flags`
///
/// # Errors
///
/// [`GraphDebugDotPrintError`] has `InvalidValue`, `OperatingSystem`.
///
/// # Safety
///
/// - `graph` must be live, and not null.
/// - No other thread may use the same graph, or any of its nodes, during the call.
///
/// # In C
///
/// ```c
/// CUresult cuGraphDebugDotPrint(
///     CUgraph hGraph,
///     const char *path,
///     unsigned int flags);
/// ```
///
/// [`sys::cuGraphDebugDotPrint`](static@sys::cuGraphDebugDotPrint) is the raw function. It needs version 11.3 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
#[doc(alias = "cuGraphDebugDotPrint")]
#[inline]
pub unsafe fn graph_debug_dot_print(
    graph: Graph,
    path: &CStr,
    flags: GraphDebugDotFlags,
) -> Result<(), GraphDebugDotPrintError> {
    unsafe {
        call::run(
            &sys::cuGraphDebugDotPrint,
            (graph.as_raw(), call::pointer(path), flags.as_raw()),
        )
    }
}

/// Why [`graph_debug_dot_print()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GraphDebugDotPrintError {
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// `CUDA_ERROR_OPERATING_SYSTEM` (304): documented.
    OperatingSystem,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GraphDebugDotPrintError, "cuGraphDebugDotPrint", [1, 304]);

/// Calls `cuGraphDestroy` (Graph Management).
///
/// # Parameters
///
/// - `graph` (`hGraph` in C)
///
/// # Errors
///
/// [`GraphDestroyError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`.
///
/// # Safety
///
/// - `graph` must be live, and not null.
/// - No other thread may use the same graph, or any of its nodes, during the call.
/// - Nothing may use what this call ends or invalidates, either during the call or after it.
/// - The graph must not belong to a node or to a capture that is under way.
///
/// # See also
///
/// [`graph_create()`]
///
/// # In C
///
/// ```c
/// CUresult cuGraphDestroy(CUgraph hGraph);
/// ```
///
/// [`sys::cuGraphDestroy`](static@sys::cuGraphDestroy) is the raw function. It needs version 10.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
#[doc(alias = "cuGraphDestroy")]
#[inline]
pub unsafe fn graph_destroy(graph: Graph) -> Result<(), GraphDestroyError> {
    unsafe { call::run(&sys::cuGraphDestroy, (graph.as_raw(),)) }
}

/// Why [`graph_destroy()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GraphDestroyError {
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GraphDestroyError, "cuGraphDestroy", [1, 3, 4]);

/// Calls `cuGraphDestroyNode` (Graph Management).
///
/// # Parameters
///
/// - `node` (`hNode` in C)
///
/// # Errors
///
/// [`GraphDestroyNodeError`] has `InvalidValue`, `NotInitialized`.
///
/// # Safety
///
/// - `node` must be live, and not null.
/// - No other thread may use the same graph, or any of its nodes, during the call.
/// - Nothing may use what this call ends or invalidates, either during the call or after it.
///
/// # See also
///
/// [`graph_add_child_graph_node()`], [`graph_add_empty_node()`], [`graph_add_kernel_node()`],
/// [`graph_add_host_node()`], [`graph_add_memcpy_node()`], [`graph_add_memset_node()`]
///
/// # In C
///
/// ```c
/// CUresult cuGraphDestroyNode(CUgraphNode hNode);
/// ```
///
/// [`sys::cuGraphDestroyNode`](static@sys::cuGraphDestroyNode) is the raw function. It needs version 10.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
#[doc(alias = "cuGraphDestroyNode")]
#[inline]
pub unsafe fn graph_destroy_node(node: GraphNode) -> Result<(), GraphDestroyNodeError> {
    unsafe { call::run(&sys::cuGraphDestroyNode, (node.as_raw(),)) }
}

/// Why [`graph_destroy_node()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GraphDestroyNodeError {
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): observed, not documented.
    /// Seen with driver 580.178.04: before cuInit.
    /// Seen with driver 580.178.04: before initialisation, no visible device.
    NotInitialized,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GraphDestroyNodeError, "cuGraphDestroyNode", [1, 3]);

/// Calls `cuGraphEventRecordNodeGetEvent` (Graph Management).
///
/// # Parameters
///
/// - `node` (`hNode` in C)
/// - `event_out` is the return value
///
/// # Errors
///
/// [`GraphEventRecordNodeGetEventError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`.
///
/// # Safety
///
/// - `node` must be live, and not null.
/// - No other thread may use the same graph, or any of its nodes, during the call.
///
/// # See also
///
/// [`graph_add_event_record_node()`], [`graph_event_record_node_set_event()`],
/// [`graph_event_wait_node_get_event()`], [`event_record_with_flags()`], [`stream_wait_event()`]
///
/// # In C
///
/// ```c
/// CUresult cuGraphEventRecordNodeGetEvent(CUgraphNode hNode, CUevent *event_out);
/// ```
///
/// [`sys::cuGraphEventRecordNodeGetEvent`](static@sys::cuGraphEventRecordNodeGetEvent) is the raw function. It needs version 11.1 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
#[doc(alias = "cuGraphEventRecordNodeGetEvent")]
#[inline]
pub unsafe fn graph_event_record_node_get_event(
    node: GraphNode,
) -> Result<Event, GraphEventRecordNodeGetEventError> {
    let mut event = Event::default();
    let returned = unsafe {
        call::invoke(
            &sys::cuGraphEventRecordNodeGetEvent,
            (node.as_raw(), call::pointer(&mut event)),
        )
    };
    call::check(returned, event)
}

/// Why [`graph_event_record_node_get_event()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GraphEventRecordNodeGetEventError {
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GraphEventRecordNodeGetEventError, "cuGraphEventRecordNodeGetEvent", [1, 3, 4]);

/// Calls `cuGraphEventRecordNodeSetEvent` (Graph Management).
///
/// # Parameters
///
/// - `node` (`hNode` in C)
/// - `event`
///
/// # Errors
///
/// [`GraphEventRecordNodeSetEventError`] has `InvalidValue`, `OutOfMemory`, `InvalidHandle`.
///
/// # Safety
///
/// - `node` must be live, and not null.
/// - `event` must be live, and not null.
/// - No other thread may use the same graph, or any of its nodes, during the call.
///
/// # See also
///
/// [`graph_node_set_params()`], [`graph_add_event_record_node()`],
/// [`graph_event_record_node_get_event()`], [`graph_event_wait_node_set_event()`],
/// [`event_record_with_flags()`], [`stream_wait_event()`]
///
/// # In C
///
/// ```c
/// CUresult cuGraphEventRecordNodeSetEvent(CUgraphNode hNode, CUevent event);
/// ```
///
/// [`sys::cuGraphEventRecordNodeSetEvent`](static@sys::cuGraphEventRecordNodeSetEvent) is the raw function. It needs version 11.1 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
#[doc(alias = "cuGraphEventRecordNodeSetEvent")]
#[inline]
pub unsafe fn graph_event_record_node_set_event(
    node: GraphNode,
    event: Event,
) -> Result<(), GraphEventRecordNodeSetEventError> {
    unsafe {
        call::run(&sys::cuGraphEventRecordNodeSetEvent, (node.as_raw(), event.as_raw()))
    }
}

/// Why [`graph_event_record_node_set_event()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GraphEventRecordNodeSetEventError {
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// `CUDA_ERROR_OUT_OF_MEMORY` (2): documented.
    OutOfMemory,
    /// `CUDA_ERROR_INVALID_HANDLE` (400): documented.
    InvalidHandle,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GraphEventRecordNodeSetEventError, "cuGraphEventRecordNodeSetEvent", [1, 2, 400]);

/// Calls `cuGraphEventWaitNodeGetEvent` (Graph Management).
///
/// # Parameters
///
/// - `node` (`hNode` in C)
/// - `event_out` is the return value
///
/// # Errors
///
/// [`GraphEventWaitNodeGetEventError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`.
///
/// # Safety
///
/// - `node` must be live, and not null.
/// - No other thread may use the same graph, or any of its nodes, during the call.
///
/// # See also
///
/// [`graph_add_event_wait_node()`], [`graph_event_wait_node_set_event()`],
/// [`graph_event_record_node_get_event()`], [`event_record_with_flags()`], [`stream_wait_event()`]
///
/// # In C
///
/// ```c
/// CUresult cuGraphEventWaitNodeGetEvent(CUgraphNode hNode, CUevent *event_out);
/// ```
///
/// [`sys::cuGraphEventWaitNodeGetEvent`](static@sys::cuGraphEventWaitNodeGetEvent) is the raw function. It needs version 11.1 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
#[doc(alias = "cuGraphEventWaitNodeGetEvent")]
#[inline]
pub unsafe fn graph_event_wait_node_get_event(
    node: GraphNode,
) -> Result<Event, GraphEventWaitNodeGetEventError> {
    let mut event = Event::default();
    let returned = unsafe {
        call::invoke(
            &sys::cuGraphEventWaitNodeGetEvent,
            (node.as_raw(), call::pointer(&mut event)),
        )
    };
    call::check(returned, event)
}

/// Why [`graph_event_wait_node_get_event()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GraphEventWaitNodeGetEventError {
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GraphEventWaitNodeGetEventError, "cuGraphEventWaitNodeGetEvent", [1, 3, 4]);

/// Calls `cuGraphEventWaitNodeSetEvent` (Graph Management).
///
/// # Parameters
///
/// - `node` (`hNode` in C)
/// - `event`
///
/// # Errors
///
/// [`GraphEventWaitNodeSetEventError`] has `InvalidValue`, `OutOfMemory`, `InvalidHandle`.
///
/// # Safety
///
/// - `node` must be live, and not null.
/// - `event` must be live, and not null.
/// - No other thread may use the same graph, or any of its nodes, during the call.
///
/// # See also
///
/// [`graph_node_set_params()`], [`graph_add_event_wait_node()`],
/// [`graph_event_wait_node_get_event()`], [`graph_event_record_node_set_event()`],
/// [`event_record_with_flags()`], [`stream_wait_event()`]
///
/// # In C
///
/// ```c
/// CUresult cuGraphEventWaitNodeSetEvent(CUgraphNode hNode, CUevent event);
/// ```
///
/// [`sys::cuGraphEventWaitNodeSetEvent`](static@sys::cuGraphEventWaitNodeSetEvent) is the raw function. It needs version 11.1 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
#[doc(alias = "cuGraphEventWaitNodeSetEvent")]
#[inline]
pub unsafe fn graph_event_wait_node_set_event(
    node: GraphNode,
    event: Event,
) -> Result<(), GraphEventWaitNodeSetEventError> {
    unsafe {
        call::run(&sys::cuGraphEventWaitNodeSetEvent, (node.as_raw(), event.as_raw()))
    }
}

/// Why [`graph_event_wait_node_set_event()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GraphEventWaitNodeSetEventError {
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// `CUDA_ERROR_OUT_OF_MEMORY` (2): documented.
    OutOfMemory,
    /// `CUDA_ERROR_INVALID_HANDLE` (400): documented.
    InvalidHandle,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GraphEventWaitNodeSetEventError, "cuGraphEventWaitNodeSetEvent", [1, 2, 400]);

/// Calls `cuGraphExecBatchMemOpNodeSetParams` (Graph Management).
///
/// # Parameters
///
/// - `graph_exec` (`hGraphExec` in C)
/// - `node` (`hNode` in C)
/// - `node_params` (`nodeParams` in C)
///
/// # Errors
///
/// [`GraphExecBatchMemOpNodeSetParamsError`] has `InvalidValue`.
///
/// # Safety
///
/// - `graph_exec` must be live, and not null.
/// - `node` must be live, and not null.
/// - Each handle in `node_params` that the call reads must be live, or null where its field allows that.
/// - Each pointer in `node_params` must be valid for as long as, and in the way that, the library uses it.
/// - No other thread may use the same graph, or any of its nodes, during the call.
/// - The memory at the address of each wait, write or other memory operation must stay valid until that has run, and must not be managed memory.
///
/// # See also
///
/// [`graph_exec_node_set_params()`], [`stream_batch_mem_op()`], [`graph_add_batch_mem_op_node()`],
/// [`graph_batch_mem_op_node_get_params()`], [`graph_batch_mem_op_node_set_params()`],
/// [`graph_instantiate()`]
///
/// # In C
///
/// ```c
/// CUresult cuGraphExecBatchMemOpNodeSetParams(
///     CUgraphExec hGraphExec,
///     CUgraphNode hNode,
///     const CUDA_BATCH_MEM_OP_NODE_PARAMS *nodeParams);
/// ```
///
/// [`sys::cuGraphExecBatchMemOpNodeSetParams`](static@sys::cuGraphExecBatchMemOpNodeSetParams) is the raw function. It needs version 11.7 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
#[doc(alias = "cuGraphExecBatchMemOpNodeSetParams")]
#[inline]
pub unsafe fn graph_exec_batch_mem_op_node_set_params(
    graph_exec: GraphExec,
    node: GraphNode,
    node_params: &BatchMemOpNodeParams,
) -> Result<(), GraphExecBatchMemOpNodeSetParamsError> {
    unsafe {
        call::run(
            &sys::cuGraphExecBatchMemOpNodeSetParams,
            (graph_exec.as_raw(), node.as_raw(), call::pointer(node_params)),
        )
    }
}

/// Why [`graph_exec_batch_mem_op_node_set_params()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GraphExecBatchMemOpNodeSetParamsError {
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GraphExecBatchMemOpNodeSetParamsError, "cuGraphExecBatchMemOpNodeSetParams", [1]);

/// Calls `cuGraphExecChildGraphNodeSetParams` (Graph Management).
///
/// # Parameters
///
/// - `graph_exec` (`hGraphExec` in C)
/// - `node` (`hNode` in C)
/// - `child_graph` (`childGraph` in C)
///
/// # Errors
///
/// [`GraphExecChildGraphNodeSetParamsError`] has `InvalidValue`.
///
/// # Safety
///
/// - `graph_exec` must be live, and not null.
/// - `node` must be live, and not null.
/// - `child_graph` must be live, and not null.
/// - No other thread may use the same graph, or any of its nodes, during the call.
/// - A child graph must not be the graph that holds its node.
///
/// # See also
///
/// [`graph_exec_node_set_params()`], [`graph_add_child_graph_node()`],
/// [`graph_child_graph_node_get_graph()`], [`graph_exec_kernel_node_set_params()`],
/// [`graph_exec_memcpy_node_set_params()`], [`graph_exec_memset_node_set_params()`],
/// [`graph_exec_host_node_set_params()`], [`graph_exec_event_record_node_set_event()`],
/// [`graph_exec_event_wait_node_set_event()`],
/// [`graph_exec_external_semaphores_signal_node_set_params()`],
/// [`graph_exec_external_semaphores_wait_node_set_params()`], [`graph_exec_update()`],
/// [`graph_instantiate()`]
///
/// # In C
///
/// ```c
/// CUresult cuGraphExecChildGraphNodeSetParams(
///     CUgraphExec hGraphExec,
///     CUgraphNode hNode,
///     CUgraph childGraph);
/// ```
///
/// [`sys::cuGraphExecChildGraphNodeSetParams`](static@sys::cuGraphExecChildGraphNodeSetParams) is the raw function. It needs version 11.1 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
#[doc(alias = "cuGraphExecChildGraphNodeSetParams")]
#[inline]
pub unsafe fn graph_exec_child_graph_node_set_params(
    graph_exec: GraphExec,
    node: GraphNode,
    child_graph: Graph,
) -> Result<(), GraphExecChildGraphNodeSetParamsError> {
    unsafe {
        call::run(
            &sys::cuGraphExecChildGraphNodeSetParams,
            (graph_exec.as_raw(), node.as_raw(), child_graph.as_raw()),
        )
    }
}

/// Why [`graph_exec_child_graph_node_set_params()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GraphExecChildGraphNodeSetParamsError {
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GraphExecChildGraphNodeSetParamsError, "cuGraphExecChildGraphNodeSetParams", [1]);

/// Calls `cuGraphExecDestroy` (Graph Management).
///
/// # Parameters
///
/// - `graph_exec` (`hGraphExec` in C)
///
/// # Errors
///
/// [`GraphExecDestroyError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `StreamCaptureUnsupported`.
///
/// # Safety
///
/// - `graph_exec` must be live, and not null.
/// - No other thread may use the same graph, or any of its nodes, during the call.
/// - Nothing may use what this call ends or invalidates, either during the call or after it.
///
/// # See also
///
/// [`graph_instantiate()`], [`graph_upload()`], [`graph_launch()`]
///
/// # In C
///
/// ```c
/// CUresult cuGraphExecDestroy(CUgraphExec hGraphExec);
/// ```
///
/// [`sys::cuGraphExecDestroy`](static@sys::cuGraphExecDestroy) is the raw function. It needs version 10.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
#[doc(alias = "cuGraphExecDestroy")]
#[inline]
pub unsafe fn graph_exec_destroy(
    graph_exec: GraphExec,
) -> Result<(), GraphExecDestroyError> {
    unsafe { call::run(&sys::cuGraphExecDestroy, (graph_exec.as_raw(),)) }
}

/// Why [`graph_exec_destroy()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GraphExecDestroyError {
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// `CUDA_ERROR_STREAM_CAPTURE_UNSUPPORTED` (900): observed, not documented.
    /// Seen with driver 580.178.04: during stream capture, in an invalidated capture.
    StreamCaptureUnsupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GraphExecDestroyError, "cuGraphExecDestroy", [1, 3, 4, 900]);

/// Calls `cuGraphExecEventRecordNodeSetEvent` (Graph Management).
///
/// # Parameters
///
/// - `graph_exec` (`hGraphExec` in C)
/// - `node` (`hNode` in C)
/// - `event`
///
/// # Errors
///
/// [`GraphExecEventRecordNodeSetEventError`] has `InvalidValue`.
///
/// # Safety
///
/// - `graph_exec` must be live, and not null.
/// - `node` must be live, and not null.
/// - `event` must be live, and not null.
/// - No other thread may use the same graph, or any of its nodes, during the call.
///
/// # See also
///
/// [`graph_exec_node_set_params()`], [`graph_add_event_record_node()`],
/// [`graph_event_record_node_get_event()`], [`graph_event_wait_node_set_event()`],
/// [`event_record_with_flags()`], [`stream_wait_event()`], [`graph_exec_kernel_node_set_params()`],
/// [`graph_exec_memcpy_node_set_params()`], [`graph_exec_memset_node_set_params()`],
/// [`graph_exec_host_node_set_params()`], [`graph_exec_child_graph_node_set_params()`],
/// [`graph_exec_event_wait_node_set_event()`],
/// [`graph_exec_external_semaphores_signal_node_set_params()`],
/// [`graph_exec_external_semaphores_wait_node_set_params()`], [`graph_exec_update()`],
/// [`graph_instantiate()`]
///
/// # In C
///
/// ```c
/// CUresult cuGraphExecEventRecordNodeSetEvent(
///     CUgraphExec hGraphExec,
///     CUgraphNode hNode,
///     CUevent event);
/// ```
///
/// [`sys::cuGraphExecEventRecordNodeSetEvent`](static@sys::cuGraphExecEventRecordNodeSetEvent) is the raw function. It needs version 11.1 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
#[doc(alias = "cuGraphExecEventRecordNodeSetEvent")]
#[inline]
pub unsafe fn graph_exec_event_record_node_set_event(
    graph_exec: GraphExec,
    node: GraphNode,
    event: Event,
) -> Result<(), GraphExecEventRecordNodeSetEventError> {
    unsafe {
        call::run(
            &sys::cuGraphExecEventRecordNodeSetEvent,
            (graph_exec.as_raw(), node.as_raw(), event.as_raw()),
        )
    }
}

/// Why [`graph_exec_event_record_node_set_event()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GraphExecEventRecordNodeSetEventError {
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GraphExecEventRecordNodeSetEventError, "cuGraphExecEventRecordNodeSetEvent", [1]);

/// Calls `cuGraphExecEventWaitNodeSetEvent` (Graph Management).
///
/// # Parameters
///
/// - `graph_exec` (`hGraphExec` in C)
/// - `node` (`hNode` in C)
/// - `event`
///
/// # Errors
///
/// [`GraphExecEventWaitNodeSetEventError`] has `InvalidValue`.
///
/// # Safety
///
/// - `graph_exec` must be live, and not null.
/// - `node` must be live, and not null.
/// - `event` must be live, and not null.
/// - No other thread may use the same graph, or any of its nodes, during the call.
///
/// # See also
///
/// [`graph_exec_node_set_params()`], [`graph_add_event_wait_node()`],
/// [`graph_event_wait_node_get_event()`], [`graph_event_record_node_set_event()`],
/// [`event_record_with_flags()`], [`stream_wait_event()`], [`graph_exec_kernel_node_set_params()`],
/// [`graph_exec_memcpy_node_set_params()`], [`graph_exec_memset_node_set_params()`],
/// [`graph_exec_host_node_set_params()`], [`graph_exec_child_graph_node_set_params()`],
/// [`graph_exec_event_record_node_set_event()`],
/// [`graph_exec_external_semaphores_signal_node_set_params()`],
/// [`graph_exec_external_semaphores_wait_node_set_params()`], [`graph_exec_update()`],
/// [`graph_instantiate()`]
///
/// # In C
///
/// ```c
/// CUresult cuGraphExecEventWaitNodeSetEvent(
///     CUgraphExec hGraphExec,
///     CUgraphNode hNode,
///     CUevent event);
/// ```
///
/// [`sys::cuGraphExecEventWaitNodeSetEvent`](static@sys::cuGraphExecEventWaitNodeSetEvent) is the raw function. It needs version 11.1 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
#[doc(alias = "cuGraphExecEventWaitNodeSetEvent")]
#[inline]
pub unsafe fn graph_exec_event_wait_node_set_event(
    graph_exec: GraphExec,
    node: GraphNode,
    event: Event,
) -> Result<(), GraphExecEventWaitNodeSetEventError> {
    unsafe {
        call::run(
            &sys::cuGraphExecEventWaitNodeSetEvent,
            (graph_exec.as_raw(), node.as_raw(), event.as_raw()),
        )
    }
}

/// Why [`graph_exec_event_wait_node_set_event()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GraphExecEventWaitNodeSetEventError {
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GraphExecEventWaitNodeSetEventError, "cuGraphExecEventWaitNodeSetEvent", [1]);

/// Calls `cuGraphExecExternalSemaphoresSignalNodeSetParams` (Graph Management).
///
/// # Parameters
///
/// - `graph_exec` (`hGraphExec` in C)
/// - `node` (`hNode` in C)
/// - `node_params` (`nodeParams` in C)
///
/// # Errors
///
/// [`GraphExecExternalSemaphoresSignalNodeSetParamsError`] has `InvalidValue`.
///
/// # Safety
///
/// - `graph_exec` must be live, and not null.
/// - `node` must be live, and not null.
/// - Each pointer in `node_params` must be valid for as long as, and in the way that, the library uses it.
/// - No other thread may use the same graph, or any of its nodes, during the call.
/// - Each semaphore must stay live until its signal or wait has run. The flag `SKIP_NVSCIBUF_MEMSYNC` must not be set where an NvSciBuf's data has to be coherent.
/// - An NvSciSync semaphore may have only one fence with a timestamp pending, and that timestamp must not be read until the fence is signalled.
///
/// # See also
///
/// [`graph_exec_node_set_params()`], [`graph_add_external_semaphores_signal_node()`],
/// [`import_external_semaphore()`], [`signal_external_semaphores_async()`],
/// [`wait_external_semaphores_async()`], [`graph_exec_kernel_node_set_params()`],
/// [`graph_exec_memcpy_node_set_params()`], [`graph_exec_memset_node_set_params()`],
/// [`graph_exec_host_node_set_params()`], [`graph_exec_child_graph_node_set_params()`],
/// [`graph_exec_event_record_node_set_event()`], [`graph_exec_event_wait_node_set_event()`],
/// [`graph_exec_external_semaphores_wait_node_set_params()`], [`graph_exec_update()`],
/// [`graph_instantiate()`]
///
/// # In C
///
/// ```c
/// CUresult cuGraphExecExternalSemaphoresSignalNodeSetParams(
///     CUgraphExec hGraphExec,
///     CUgraphNode hNode,
///     const CUDA_EXT_SEM_SIGNAL_NODE_PARAMS *nodeParams);
/// ```
///
/// [`sys::cuGraphExecExternalSemaphoresSignalNodeSetParams`](static@sys::cuGraphExecExternalSemaphoresSignalNodeSetParams) is the raw function. It needs version 11.2 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
#[doc(alias = "cuGraphExecExternalSemaphoresSignalNodeSetParams")]
#[inline]
pub unsafe fn graph_exec_external_semaphores_signal_node_set_params(
    graph_exec: GraphExec,
    node: GraphNode,
    node_params: &ExtSemSignalNodeParams,
) -> Result<(), GraphExecExternalSemaphoresSignalNodeSetParamsError> {
    unsafe {
        call::run(
            &sys::cuGraphExecExternalSemaphoresSignalNodeSetParams,
            (graph_exec.as_raw(), node.as_raw(), call::pointer(node_params)),
        )
    }
}

/// Why [`graph_exec_external_semaphores_signal_node_set_params()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GraphExecExternalSemaphoresSignalNodeSetParamsError {
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GraphExecExternalSemaphoresSignalNodeSetParamsError,
    "cuGraphExecExternalSemaphoresSignalNodeSetParams", [1]
);

/// Calls `cuGraphExecExternalSemaphoresWaitNodeSetParams` (Graph Management).
///
/// # Parameters
///
/// - `graph_exec` (`hGraphExec` in C)
/// - `node` (`hNode` in C)
/// - `node_params` (`nodeParams` in C)
///
/// # Errors
///
/// [`GraphExecExternalSemaphoresWaitNodeSetParamsError`] has `InvalidValue`.
///
/// # Safety
///
/// - `graph_exec` must be live, and not null.
/// - `node` must be live, and not null.
/// - Each pointer in `node_params` must be valid for as long as, and in the way that, the library uses it.
/// - No other thread may use the same graph, or any of its nodes, during the call.
/// - Each semaphore must stay live until its signal or wait has run. The flag `SKIP_NVSCIBUF_MEMSYNC` must not be set where an NvSciBuf's data has to be coherent.
///
/// # See also
///
/// [`graph_exec_node_set_params()`], [`graph_add_external_semaphores_wait_node()`],
/// [`import_external_semaphore()`], [`signal_external_semaphores_async()`],
/// [`wait_external_semaphores_async()`], [`graph_exec_kernel_node_set_params()`],
/// [`graph_exec_memcpy_node_set_params()`], [`graph_exec_memset_node_set_params()`],
/// [`graph_exec_host_node_set_params()`], [`graph_exec_child_graph_node_set_params()`],
/// [`graph_exec_event_record_node_set_event()`], [`graph_exec_event_wait_node_set_event()`],
/// [`graph_exec_external_semaphores_signal_node_set_params()`], [`graph_exec_update()`],
/// [`graph_instantiate()`]
///
/// # In C
///
/// ```c
/// CUresult cuGraphExecExternalSemaphoresWaitNodeSetParams(
///     CUgraphExec hGraphExec,
///     CUgraphNode hNode,
///     const CUDA_EXT_SEM_WAIT_NODE_PARAMS *nodeParams);
/// ```
///
/// [`sys::cuGraphExecExternalSemaphoresWaitNodeSetParams`](static@sys::cuGraphExecExternalSemaphoresWaitNodeSetParams) is the raw function. It needs version 11.2 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
#[doc(alias = "cuGraphExecExternalSemaphoresWaitNodeSetParams")]
#[inline]
pub unsafe fn graph_exec_external_semaphores_wait_node_set_params(
    graph_exec: GraphExec,
    node: GraphNode,
    node_params: &ExtSemWaitNodeParams,
) -> Result<(), GraphExecExternalSemaphoresWaitNodeSetParamsError> {
    unsafe {
        call::run(
            &sys::cuGraphExecExternalSemaphoresWaitNodeSetParams,
            (graph_exec.as_raw(), node.as_raw(), call::pointer(node_params)),
        )
    }
}

/// Why [`graph_exec_external_semaphores_wait_node_set_params()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GraphExecExternalSemaphoresWaitNodeSetParamsError {
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GraphExecExternalSemaphoresWaitNodeSetParamsError,
    "cuGraphExecExternalSemaphoresWaitNodeSetParams", [1]
);

/// Calls `cuGraphExecGetFlags` (Graph Management).
///
/// # Parameters
///
/// - `graph_exec` (`hGraphExec` in C)
/// - `flags` is the return value
///
/// # Errors
///
/// [`GraphExecGetFlagsError`] has `InvalidValue`, `NotInitialized`.
///
/// # Safety
///
/// - `graph_exec` must be live, and not null.
/// - No other thread may use the same graph, or any of its nodes, during the call.
///
/// # See also
///
/// [`graph_instantiate()`], [`graph_instantiate_with_params()`]
///
/// # In C
///
/// ```c
/// CUresult cuGraphExecGetFlags(CUgraphExec hGraphExec, cuuint64_t *flags);
/// ```
///
/// [`sys::cuGraphExecGetFlags`](static@sys::cuGraphExecGetFlags) is the raw function. It needs version 12.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
#[doc(alias = "cuGraphExecGetFlags")]
#[inline]
pub unsafe fn graph_exec_get_flags(
    graph_exec: GraphExec,
) -> Result<GraphInstantiateFlags, GraphExecGetFlagsError> {
    let mut flags = u64::default();
    let returned = unsafe {
        call::invoke(
            &sys::cuGraphExecGetFlags,
            (graph_exec.as_raw(), call::pointer(&mut flags)),
        )
    };
    call::check(returned, GraphInstantiateFlags::from_raw(flags as _))
}

/// Why [`graph_exec_get_flags()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GraphExecGetFlagsError {
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): observed, not documented.
    /// Seen with driver 580.178.04: before cuInit.
    /// Seen with driver 580.178.04: before initialisation, no visible device.
    NotInitialized,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GraphExecGetFlagsError, "cuGraphExecGetFlags", [1, 3]);

/// Calls `cuGraphExecGetId` (Graph Management).
///
/// # Parameters
///
/// - `graph_exec` (`hGraphExec` in C)
/// - `graphId` is the return value
///
/// # Errors
///
/// [`GraphExecGetIdError`] has `InvalidValue`.
///
/// # Safety
///
/// - `graph_exec` must be live, and not null.
/// - No other thread may use the same graph, or any of its nodes, during the call.
///
/// # See also
///
/// [`graph_get_nodes()`], [`graph_debug_dot_print()`], [`graph_node_get_containing_graph()`],
/// [`graph_node_get_local_id()`], [`graph_node_get_tools_id()`], [`graph_get_id()`]
///
/// # In C
///
/// ```c
/// CUresult cuGraphExecGetId(CUgraphExec hGraphExec, unsigned int *graphId);
/// ```
///
/// [`sys::cuGraphExecGetId`](static@sys::cuGraphExecGetId) is the raw function. It needs version 13.1 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
#[doc(alias = "cuGraphExecGetId")]
#[inline]
pub unsafe fn graph_exec_get_id(
    graph_exec: GraphExec,
) -> Result<u32, GraphExecGetIdError> {
    let mut graph_id = u32::default();
    let returned = unsafe {
        call::invoke(
            &sys::cuGraphExecGetId,
            (graph_exec.as_raw(), call::pointer(&mut graph_id)),
        )
    };
    call::check(returned, graph_id)
}

/// Why [`graph_exec_get_id()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GraphExecGetIdError {
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GraphExecGetIdError, "cuGraphExecGetId", [1]);

/// Calls `cuGraphExecHostNodeSetParams` (Graph Management).
///
/// # Parameters
///
/// - `graph_exec` (`hGraphExec` in C)
/// - `node` (`hNode` in C)
/// - `node_params` (`nodeParams` in C)
///
/// # Errors
///
/// [`GraphExecHostNodeSetParamsError`] has `InvalidValue`.
///
/// # Safety
///
/// - `graph_exec` must be live, and not null.
/// - `node` must be live, and not null.
/// - Each pointer in `node_params` must be valid for as long as, and in the way that, the library uses it.
/// - Each callback in `node_params` must be sound to call from any thread, for as long as the library keeps it.
/// - No other thread may use the same graph, or any of its nodes, during the call.
/// - A host function must not call CUDA, or wait for CUDA work that is not ordered before it.
///
/// # See also
///
/// [`graph_exec_node_set_params()`], [`graph_add_host_node()`], [`graph_host_node_set_params()`],
/// [`graph_exec_kernel_node_set_params()`], [`graph_exec_memcpy_node_set_params()`],
/// [`graph_exec_memset_node_set_params()`], [`graph_exec_child_graph_node_set_params()`],
/// [`graph_exec_event_record_node_set_event()`], [`graph_exec_event_wait_node_set_event()`],
/// [`graph_exec_external_semaphores_signal_node_set_params()`],
/// [`graph_exec_external_semaphores_wait_node_set_params()`], [`graph_exec_update()`],
/// [`graph_instantiate()`]
///
/// # In C
///
/// ```c
/// CUresult cuGraphExecHostNodeSetParams(
///     CUgraphExec hGraphExec,
///     CUgraphNode hNode,
///     const CUDA_HOST_NODE_PARAMS *nodeParams);
/// ```
///
/// [`sys::cuGraphExecHostNodeSetParams`](static@sys::cuGraphExecHostNodeSetParams) is the raw function. It needs version 10.2 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
#[doc(alias = "cuGraphExecHostNodeSetParams")]
#[inline]
pub unsafe fn graph_exec_host_node_set_params(
    graph_exec: GraphExec,
    node: GraphNode,
    node_params: &HostNodeParams,
) -> Result<(), GraphExecHostNodeSetParamsError> {
    unsafe {
        call::run(
            &sys::cuGraphExecHostNodeSetParams,
            (graph_exec.as_raw(), node.as_raw(), call::pointer(node_params)),
        )
    }
}

/// Why [`graph_exec_host_node_set_params()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GraphExecHostNodeSetParamsError {
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GraphExecHostNodeSetParamsError, "cuGraphExecHostNodeSetParams", [1]);

/// Calls `cuGraphExecKernelNodeSetParams` (Graph Management).
///
/// # Parameters
///
/// - `graph_exec` (`hGraphExec` in C)
/// - `node` (`hNode` in C)
/// - `node_params` (`nodeParams` in C)
///
/// # Errors
///
/// [`GraphExecKernelNodeSetParamsError`] has `InvalidValue`.
///
/// # Safety
///
/// - `graph_exec` must be live, and not null.
/// - `node` must be live, and not null.
/// - Each handle in `node_params` that the call reads must be live, or null where its field allows that.
/// - Each pointer in `node_params` must be valid for as long as, and in the way that, the library uses it.
/// - No other thread may use the same graph, or any of its nodes, during the call.
/// - No kernel may be updating a node from the device while this call changes it.
/// - The kernel of a graph node must not use a texture reference or a surface reference.
///
/// # See also
///
/// [`graph_exec_node_set_params()`], [`graph_add_kernel_node()`],
/// [`graph_kernel_node_set_params()`], [`graph_exec_memcpy_node_set_params()`],
/// [`graph_exec_memset_node_set_params()`], [`graph_exec_host_node_set_params()`],
/// [`graph_exec_child_graph_node_set_params()`], [`graph_exec_event_record_node_set_event()`],
/// [`graph_exec_event_wait_node_set_event()`],
/// [`graph_exec_external_semaphores_signal_node_set_params()`],
/// [`graph_exec_external_semaphores_wait_node_set_params()`], [`graph_exec_update()`],
/// [`graph_instantiate()`]
///
/// # In C
///
/// ```c
/// CUresult cuGraphExecKernelNodeSetParams(
///     CUgraphExec hGraphExec,
///     CUgraphNode hNode,
///     const CUDA_KERNEL_NODE_PARAMS *nodeParams);
/// ```
///
/// [`sys::cuGraphExecKernelNodeSetParams`](static@sys::cuGraphExecKernelNodeSetParams) is the raw function, exported as `cuGraphExecKernelNodeSetParams_v2`. It needs version 12.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
#[doc(alias("cuGraphExecKernelNodeSetParams", "cuGraphExecKernelNodeSetParams_v2"))]
#[inline]
pub unsafe fn graph_exec_kernel_node_set_params(
    graph_exec: GraphExec,
    node: GraphNode,
    node_params: &KernelNodeParams,
) -> Result<(), GraphExecKernelNodeSetParamsError> {
    unsafe {
        call::run(
            &sys::cuGraphExecKernelNodeSetParams,
            (graph_exec.as_raw(), node.as_raw(), call::pointer(node_params)),
        )
    }
}

/// Why [`graph_exec_kernel_node_set_params()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GraphExecKernelNodeSetParamsError {
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GraphExecKernelNodeSetParamsError, "cuGraphExecKernelNodeSetParams", [1]);

/// Calls `cuGraphExecMemcpyNodeSetParams` (Graph Management).
///
/// # Parameters
///
/// - `graph_exec` (`hGraphExec` in C)
/// - `node` (`hNode` in C)
/// - `copy_params` (`copyParams` in C)
/// - `ctx`
///
/// # Errors
///
/// [`GraphExecMemcpyNodeSetParamsError`] has `InvalidValue`.
///
/// # Safety
///
/// - `graph_exec` must be live, and not null.
/// - `node` must be live, and not null.
/// - Each handle in `copy_params` that the call reads must be live, or null where its field allows that.
/// - Each address in `copy_params` must refer to memory that is live, and large enough for what the call does with it.
/// - Each pointer in `copy_params` must be valid for as long as, and in the way that, the library uses it.
/// - `ctx` must be live, and not null.
/// - No other thread may use the same graph, or any of its nodes, during the call.
/// - What a copy reads must not overlap what it writes.
///
/// # See also
///
/// [`graph_exec_node_set_params()`], [`graph_add_memcpy_node()`],
/// [`graph_memcpy_node_set_params()`], [`graph_exec_kernel_node_set_params()`],
/// [`graph_exec_memset_node_set_params()`], [`graph_exec_host_node_set_params()`],
/// [`graph_exec_child_graph_node_set_params()`], [`graph_exec_event_record_node_set_event()`],
/// [`graph_exec_event_wait_node_set_event()`],
/// [`graph_exec_external_semaphores_signal_node_set_params()`],
/// [`graph_exec_external_semaphores_wait_node_set_params()`], [`graph_exec_update()`],
/// [`graph_instantiate()`]
///
/// # In C
///
/// ```c
/// CUresult cuGraphExecMemcpyNodeSetParams(
///     CUgraphExec hGraphExec,
///     CUgraphNode hNode,
///     const CUDA_MEMCPY3D *copyParams,
///     CUcontext ctx);
/// ```
///
/// [`sys::cuGraphExecMemcpyNodeSetParams`](static@sys::cuGraphExecMemcpyNodeSetParams) is the raw function. It needs version 10.2 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
#[doc(alias = "cuGraphExecMemcpyNodeSetParams")]
#[inline]
pub unsafe fn graph_exec_memcpy_node_set_params(
    graph_exec: GraphExec,
    node: GraphNode,
    copy_params: &Memcpy3d,
    ctx: Context,
) -> Result<(), GraphExecMemcpyNodeSetParamsError> {
    unsafe {
        call::run(
            &sys::cuGraphExecMemcpyNodeSetParams,
            (
                graph_exec.as_raw(),
                node.as_raw(),
                call::pointer(copy_params),
                ctx.as_raw(),
            ),
        )
    }
}

/// Why [`graph_exec_memcpy_node_set_params()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GraphExecMemcpyNodeSetParamsError {
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GraphExecMemcpyNodeSetParamsError, "cuGraphExecMemcpyNodeSetParams", [1]);

/// Calls `cuGraphExecMemsetNodeSetParams` (Graph Management).
///
/// # Parameters
///
/// - `graph_exec` (`hGraphExec` in C)
/// - `node` (`hNode` in C)
/// - `memset_params` (`memsetParams` in C)
/// - `ctx`
///
/// # Errors
///
/// [`GraphExecMemsetNodeSetParamsError`] has `InvalidValue`.
///
/// # Safety
///
/// - `graph_exec` must be live, and not null.
/// - `node` must be live, and not null.
/// - Each address in `memset_params` must refer to memory that is live, and large enough for what the call does with it.
/// - `ctx` must be live, and not null.
/// - No other thread may use the same graph, or any of its nodes, during the call.
///
/// # See also
///
/// [`graph_exec_node_set_params()`], [`graph_add_memset_node()`],
/// [`graph_memset_node_set_params()`], [`graph_exec_kernel_node_set_params()`],
/// [`graph_exec_memcpy_node_set_params()`], [`graph_exec_host_node_set_params()`],
/// [`graph_exec_child_graph_node_set_params()`], [`graph_exec_event_record_node_set_event()`],
/// [`graph_exec_event_wait_node_set_event()`],
/// [`graph_exec_external_semaphores_signal_node_set_params()`],
/// [`graph_exec_external_semaphores_wait_node_set_params()`], [`graph_exec_update()`],
/// [`graph_instantiate()`]
///
/// # In C
///
/// ```c
/// CUresult cuGraphExecMemsetNodeSetParams(
///     CUgraphExec hGraphExec,
///     CUgraphNode hNode,
///     const CUDA_MEMSET_NODE_PARAMS *memsetParams,
///     CUcontext ctx);
/// ```
///
/// [`sys::cuGraphExecMemsetNodeSetParams`](static@sys::cuGraphExecMemsetNodeSetParams) is the raw function. It needs version 10.2 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
#[doc(alias = "cuGraphExecMemsetNodeSetParams")]
#[inline]
pub unsafe fn graph_exec_memset_node_set_params(
    graph_exec: GraphExec,
    node: GraphNode,
    memset_params: &MemsetNodeParams,
    ctx: Context,
) -> Result<(), GraphExecMemsetNodeSetParamsError> {
    unsafe {
        call::run(
            &sys::cuGraphExecMemsetNodeSetParams,
            (
                graph_exec.as_raw(),
                node.as_raw(),
                call::pointer(memset_params),
                ctx.as_raw(),
            ),
        )
    }
}

/// Why [`graph_exec_memset_node_set_params()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GraphExecMemsetNodeSetParamsError {
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GraphExecMemsetNodeSetParamsError, "cuGraphExecMemsetNodeSetParams", [1]);

/// Calls `cuGraphExecNodeSetParams` (Graph Management).
///
/// # Parameters
///
/// - `graph_exec` (`hGraphExec` in C)
/// - `node` (`hNode` in C)
/// - `node_params` (`nodeParams` in C)
///
/// # Errors
///
/// [`GraphExecNodeSetParamsError`] has `InvalidValue`, `NotSupported`.
///
/// # Safety
///
/// - `graph_exec` must be live, and not null.
/// - `node` must be live, and not null.
/// - Each handle in `node_params` that the call reads must be live, or null where its field allows that.
/// - Each address in `node_params` must refer to memory that is live, and large enough for what the call does with it.
/// - Each pointer in `node_params` must be valid for as long as, and in the way that, the library uses it.
/// - Each callback in `node_params` must be sound to call from any thread, for as long as the library keeps it.
/// - Each union in `node_params` must be initialised in full: start from `Default`, and then set a member.
/// - Each array in `node_params` must hold its terminator, or as many elements as its count says.
/// - No other thread may use the same graph, or any of its nodes, during the call.
/// - No kernel may be updating a node from the device while this call changes it.
/// - A node's parameters must fill the member of their union that `type_` names, and every unused byte must be zero.
/// - The kernel of a graph node must not use a texture reference or a surface reference.
/// - What a copy reads must not overlap what it writes.
/// - A host function must not call CUDA, or wait for CUDA work that is not ordered before it.
/// - A child graph must not be the graph that holds its node. If its `ownership` is `MOVE`, the caller must not destroy it, instantiate it or give it to another parent afterwards.
/// - Each semaphore must stay live until its signal or wait has run. The flag `SKIP_NVSCIBUF_MEMSYNC` must not be set where an NvSciBuf's data has to be coherent.
/// - An NvSciSync semaphore may have only one fence with a timestamp pending, and that timestamp must not be read until the fence is signalled.
/// - Work that uses the memory of an allocation node must be ordered after that node.
/// - All work that uses the memory of a free node must be ordered before that node.
/// - The memory at the address of each wait, write or other memory operation must stay valid until that has run, and must not be managed memory.
/// - The copies of a batch run in any order, so none may write memory that it or another of them reads, or that another writes.
/// - The indices of a batch's attributes must start at 0, rise, and stay below the number of copies.
/// - Unless a copy's source access order is `STREAM`, no earlier work in the stream may still be writing its source.
/// - A copy may use a logical endpoint only after `logical_endpoint_query` has said that it is ready, and the endpoint must stay live until the copy ends.
/// - Each operand of a copy must fill the member of its union that `type_` names.
///
/// # See also
///
/// [`graph_add_node()`], [`graph_node_set_params()`], [`graph_exec_update()`],
/// [`graph_instantiate()`]
///
/// # In C
///
/// ```c
/// CUresult cuGraphExecNodeSetParams(
///     CUgraphExec hGraphExec,
///     CUgraphNode hNode,
///     CUgraphNodeParams *nodeParams);
/// ```
///
/// [`sys::cuGraphExecNodeSetParams`](static@sys::cuGraphExecNodeSetParams) is the raw function. It needs version 12.2 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
#[doc(alias = "cuGraphExecNodeSetParams")]
#[inline]
pub unsafe fn graph_exec_node_set_params(
    graph_exec: GraphExec,
    node: GraphNode,
    node_params: &mut GraphNodeParams,
) -> Result<(), GraphExecNodeSetParamsError> {
    unsafe {
        call::run(
            &sys::cuGraphExecNodeSetParams,
            (graph_exec.as_raw(), node.as_raw(), call::pointer(node_params)),
        )
    }
}

/// Why [`graph_exec_node_set_params()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GraphExecNodeSetParamsError {
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// `CUDA_ERROR_NOT_SUPPORTED` (801): documented.
    NotSupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GraphExecNodeSetParamsError, "cuGraphExecNodeSetParams", [1, 801]);

/// Calls `cuGraphExecUpdate` (Graph Management).
///
/// # Parameters
///
/// - `graph_exec` (`hGraphExec` in C)
/// - `graph` (`hGraph` in C)
/// - `result_info` (`resultInfo` in C)
///
/// # Errors
///
/// [`GraphExecUpdateError`] has `InvalidValue`, `NotInitialized`, `GraphExecUpdateFailure`.
///
/// # Safety
///
/// - `graph_exec` must be live, and not null.
/// - `graph` must be live, and not null.
/// - Each handle in `result_info` that the call reads must be live, or null where its field allows that.
/// - No other thread may use the same graph, or any of its nodes, during the call.
/// - No kernel may be updating a node from the device while this call changes it.
///
/// # See also
///
/// [`graph_instantiate()`]
///
/// # In C
///
/// ```c
/// CUresult cuGraphExecUpdate(
///     CUgraphExec hGraphExec,
///     CUgraph hGraph,
///     CUgraphExecUpdateResultInfo *resultInfo);
/// ```
///
/// [`sys::cuGraphExecUpdate`](static@sys::cuGraphExecUpdate) is the raw function, exported as `cuGraphExecUpdate_v2`. It needs version 12.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
#[doc(alias("cuGraphExecUpdate", "cuGraphExecUpdate_v2"))]
#[inline]
pub unsafe fn graph_exec_update(
    graph_exec: GraphExec,
    graph: Graph,
    result_info: &mut GraphExecUpdateResultInfo,
) -> Result<(), GraphExecUpdateError> {
    unsafe {
        call::run(
            &sys::cuGraphExecUpdate,
            (graph_exec.as_raw(), graph.as_raw(), call::pointer(result_info)),
        )
    }
}

/// Why [`graph_exec_update()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GraphExecUpdateError {
    /// `CUDA_ERROR_INVALID_VALUE` (1): observed, not documented.
    /// Seen with driver 580.178.04: context current, no current context.
    /// Seen with driver 580.178.04: after a kernel trap, during stream capture, in an invalidated capture, live handles, no context, null handles.
    InvalidValue,
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): observed, not documented.
    /// Seen with driver 580.178.04: before cuInit.
    /// Seen with driver 580.178.04: before initialisation, no visible device.
    NotInitialized,
    /// `CUDA_ERROR_GRAPH_EXEC_UPDATE_FAILURE` (910): documented.
    GraphExecUpdateFailure,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GraphExecUpdateError, "cuGraphExecUpdate", [1, 3, 910]);

/// Calls `cuGraphExternalSemaphoresSignalNodeGetParams` (Graph Management).
///
/// # Parameters
///
/// - `node` (`hNode` in C)
/// - `params_out` is the return value
///
/// # Errors
///
/// [`GraphExternalSemaphoresSignalNodeGetParamsError`] has `InvalidValue`, `NotInitialized`,
/// `Deinitialized`.
///
/// # Safety
///
/// - `node` must be live, and not null.
/// - No other thread may use the same graph, or any of its nodes, during the call.
///
/// # See also
///
/// [`graph_node_get_params()`], [`launch_kernel()`],
/// [`graph_add_external_semaphores_signal_node()`],
/// [`graph_external_semaphores_signal_node_set_params()`],
/// [`graph_add_external_semaphores_wait_node()`], [`signal_external_semaphores_async()`],
/// [`wait_external_semaphores_async()`]
///
/// # In C
///
/// ```c
/// CUresult cuGraphExternalSemaphoresSignalNodeGetParams(
///     CUgraphNode hNode,
///     CUDA_EXT_SEM_SIGNAL_NODE_PARAMS *params_out);
/// ```
///
/// [`sys::cuGraphExternalSemaphoresSignalNodeGetParams`](static@sys::cuGraphExternalSemaphoresSignalNodeGetParams) is the raw function. It needs version 11.2 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
#[doc(alias = "cuGraphExternalSemaphoresSignalNodeGetParams")]
#[inline]
pub unsafe fn graph_external_semaphores_signal_node_get_params(
    node: GraphNode,
) -> Result<ExtSemSignalNodeParams, GraphExternalSemaphoresSignalNodeGetParamsError> {
    let mut params = ExtSemSignalNodeParams::default();
    let returned = unsafe {
        call::invoke(
            &sys::cuGraphExternalSemaphoresSignalNodeGetParams,
            (node.as_raw(), call::pointer(&mut params)),
        )
    };
    call::check(returned, params)
}

/// Why [`graph_external_semaphores_signal_node_get_params()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GraphExternalSemaphoresSignalNodeGetParamsError {
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GraphExternalSemaphoresSignalNodeGetParamsError,
    "cuGraphExternalSemaphoresSignalNodeGetParams", [1, 3, 4]
);

/// Calls `cuGraphExternalSemaphoresSignalNodeSetParams` (Graph Management).
///
/// # Parameters
///
/// - `node` (`hNode` in C)
/// - `node_params` (`nodeParams` in C)
///
/// # Errors
///
/// [`GraphExternalSemaphoresSignalNodeSetParamsError`] has `InvalidValue`, `OutOfMemory`,
/// `InvalidHandle`.
///
/// # Safety
///
/// - `node` must be live, and not null.
/// - Each pointer in `node_params` must be valid for as long as, and in the way that, the library uses it.
/// - No other thread may use the same graph, or any of its nodes, during the call.
/// - Each semaphore must stay live until its signal or wait has run. The flag `SKIP_NVSCIBUF_MEMSYNC` must not be set where an NvSciBuf's data has to be coherent.
/// - An NvSciSync semaphore may have only one fence with a timestamp pending, and that timestamp must not be read until the fence is signalled.
///
/// # See also
///
/// [`graph_node_set_params()`], [`graph_add_external_semaphores_signal_node()`],
/// [`graph_external_semaphores_signal_node_set_params()`],
/// [`graph_add_external_semaphores_wait_node()`], [`signal_external_semaphores_async()`],
/// [`wait_external_semaphores_async()`]
///
/// # In C
///
/// ```c
/// CUresult cuGraphExternalSemaphoresSignalNodeSetParams(
///     CUgraphNode hNode,
///     const CUDA_EXT_SEM_SIGNAL_NODE_PARAMS *nodeParams);
/// ```
///
/// [`sys::cuGraphExternalSemaphoresSignalNodeSetParams`](static@sys::cuGraphExternalSemaphoresSignalNodeSetParams) is the raw function. It needs version 11.2 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
#[doc(alias = "cuGraphExternalSemaphoresSignalNodeSetParams")]
#[inline]
pub unsafe fn graph_external_semaphores_signal_node_set_params(
    node: GraphNode,
    node_params: &ExtSemSignalNodeParams,
) -> Result<(), GraphExternalSemaphoresSignalNodeSetParamsError> {
    unsafe {
        call::run(
            &sys::cuGraphExternalSemaphoresSignalNodeSetParams,
            (node.as_raw(), call::pointer(node_params)),
        )
    }
}

/// Why [`graph_external_semaphores_signal_node_set_params()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GraphExternalSemaphoresSignalNodeSetParamsError {
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// `CUDA_ERROR_OUT_OF_MEMORY` (2): documented.
    OutOfMemory,
    /// `CUDA_ERROR_INVALID_HANDLE` (400): documented.
    InvalidHandle,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GraphExternalSemaphoresSignalNodeSetParamsError,
    "cuGraphExternalSemaphoresSignalNodeSetParams", [1, 2, 400]
);

/// Calls `cuGraphExternalSemaphoresWaitNodeGetParams` (Graph Management).
///
/// # Parameters
///
/// - `node` (`hNode` in C)
/// - `params_out` is the return value
///
/// # Errors
///
/// [`GraphExternalSemaphoresWaitNodeGetParamsError`] has `InvalidValue`, `NotInitialized`,
/// `Deinitialized`.
///
/// # Safety
///
/// - `node` must be live, and not null.
/// - No other thread may use the same graph, or any of its nodes, during the call.
///
/// # See also
///
/// [`graph_node_get_params()`], [`launch_kernel()`], [`graph_add_external_semaphores_wait_node()`],
/// [`graph_external_semaphores_wait_node_set_params()`], [`signal_external_semaphores_async()`],
/// [`wait_external_semaphores_async()`]
///
/// # In C
///
/// ```c
/// CUresult cuGraphExternalSemaphoresWaitNodeGetParams(
///     CUgraphNode hNode,
///     CUDA_EXT_SEM_WAIT_NODE_PARAMS *params_out);
/// ```
///
/// [`sys::cuGraphExternalSemaphoresWaitNodeGetParams`](static@sys::cuGraphExternalSemaphoresWaitNodeGetParams) is the raw function. It needs version 11.2 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
#[doc(alias = "cuGraphExternalSemaphoresWaitNodeGetParams")]
#[inline]
pub unsafe fn graph_external_semaphores_wait_node_get_params(
    node: GraphNode,
) -> Result<ExtSemWaitNodeParams, GraphExternalSemaphoresWaitNodeGetParamsError> {
    let mut params = ExtSemWaitNodeParams::default();
    let returned = unsafe {
        call::invoke(
            &sys::cuGraphExternalSemaphoresWaitNodeGetParams,
            (node.as_raw(), call::pointer(&mut params)),
        )
    };
    call::check(returned, params)
}

/// Why [`graph_external_semaphores_wait_node_get_params()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GraphExternalSemaphoresWaitNodeGetParamsError {
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GraphExternalSemaphoresWaitNodeGetParamsError,
    "cuGraphExternalSemaphoresWaitNodeGetParams", [1, 3, 4]
);

/// Calls `cuGraphExternalSemaphoresWaitNodeSetParams` (Graph Management).
///
/// # Parameters
///
/// - `node` (`hNode` in C)
/// - `node_params` (`nodeParams` in C)
///
/// # Errors
///
/// [`GraphExternalSemaphoresWaitNodeSetParamsError`] has `InvalidValue`, `OutOfMemory`,
/// `InvalidHandle`.
///
/// # Safety
///
/// - `node` must be live, and not null.
/// - Each pointer in `node_params` must be valid for as long as, and in the way that, the library uses it.
/// - No other thread may use the same graph, or any of its nodes, during the call.
/// - Each semaphore must stay live until its signal or wait has run. The flag `SKIP_NVSCIBUF_MEMSYNC` must not be set where an NvSciBuf's data has to be coherent.
///
/// # See also
///
/// [`graph_node_set_params()`], [`graph_add_external_semaphores_wait_node()`],
/// [`graph_external_semaphores_wait_node_set_params()`], [`signal_external_semaphores_async()`],
/// [`wait_external_semaphores_async()`]
///
/// # In C
///
/// ```c
/// CUresult cuGraphExternalSemaphoresWaitNodeSetParams(
///     CUgraphNode hNode,
///     const CUDA_EXT_SEM_WAIT_NODE_PARAMS *nodeParams);
/// ```
///
/// [`sys::cuGraphExternalSemaphoresWaitNodeSetParams`](static@sys::cuGraphExternalSemaphoresWaitNodeSetParams) is the raw function. It needs version 11.2 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
#[doc(alias = "cuGraphExternalSemaphoresWaitNodeSetParams")]
#[inline]
pub unsafe fn graph_external_semaphores_wait_node_set_params(
    node: GraphNode,
    node_params: &ExtSemWaitNodeParams,
) -> Result<(), GraphExternalSemaphoresWaitNodeSetParamsError> {
    unsafe {
        call::run(
            &sys::cuGraphExternalSemaphoresWaitNodeSetParams,
            (node.as_raw(), call::pointer(node_params)),
        )
    }
}

/// Why [`graph_external_semaphores_wait_node_set_params()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GraphExternalSemaphoresWaitNodeSetParamsError {
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// `CUDA_ERROR_OUT_OF_MEMORY` (2): documented.
    OutOfMemory,
    /// `CUDA_ERROR_INVALID_HANDLE` (400): documented.
    InvalidHandle,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GraphExternalSemaphoresWaitNodeSetParamsError,
    "cuGraphExternalSemaphoresWaitNodeSetParams", [1, 2, 400]
);

/// Calls `cuGraphGetEdges` (Graph Management).
///
/// # Parameters
///
/// - `graph` (`hGraph` in C)
/// - `from` is the field `from` of the return value
/// - `to` is the field `to` of the return value
/// - `edgeData` is the field `edge_data` of the return value
/// - `numEdges` is set so that all of `from`, `to` and `edge_data` is returned
///
/// # Errors
///
/// [`GraphGetEdgesError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`, `LossyQuery`.
///
/// # Safety
///
/// - `graph` must be live, and not null.
/// - No other thread may use the same graph, or any of its nodes, during the call.
///
/// # See also
///
/// [`graph_get_nodes()`], [`graph_get_root_nodes()`], [`graph_add_dependencies()`],
/// [`graph_remove_dependencies()`], [`graph_node_get_dependencies()`],
/// [`graph_node_get_dependent_nodes()`]
///
/// # In C
///
/// ```c
/// CUresult cuGraphGetEdges(
///     CUgraph hGraph,
///     CUgraphNode *from,
///     CUgraphNode *to,
///     CUgraphEdgeData *edgeData,
///     size_t *numEdges);
/// ```
///
/// [`sys::cuGraphGetEdges`](static@sys::cuGraphGetEdges) is the raw function, exported as `cuGraphGetEdges_v2`. It needs version 12.3 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
#[doc(alias("cuGraphGetEdges", "cuGraphGetEdges_v2"))]
#[inline]
pub unsafe fn graph_get_edges(
    graph: Graph,
) -> Result<GraphGetEdgesOutput, GraphGetEdgesError> {
    let mut room = call::Room::new(0);
    loop {
        let mut from = room.buffer::<GraphNode, GraphGetEdgesError>()?;
        let mut to = room.buffer::<GraphNode, GraphGetEdgesError>()?;
        let mut edge_data = room.buffer::<GraphEdgeData, GraphGetEdgesError>()?;
        let mut num_edges = room.capacity::<usize, GraphGetEdgesError>()?;
        let returned: Result<_, GraphGetEdgesError> = unsafe {
            call::invoke(
                &sys::cuGraphGetEdges,
                (
                    graph.as_raw(),
                    call::pointer(from.as_mut_slice()),
                    call::pointer(to.as_mut_slice()),
                    call::pointer(edge_data.as_mut_slice()),
                    call::pointer(&mut num_edges),
                ),
            )
        };
        let filled = call::Integer::elements(num_edges);
        if room.sufficed(call::check(returned, ()), filled)? {
            from.truncate(filled);
            to.truncate(filled);
            edge_data.truncate(filled);
            return Ok(GraphGetEdgesOutput {
                from,
                to,
                edge_data,
            });
        }
    }
}

/// What [`graph_get_edges()`] gives back.
#[derive(Clone, Debug)]
pub struct GraphGetEdgesOutput {
    /// `from` in C.
    pub from: Vec<GraphNode>,
    /// `to` in C.
    pub to: Vec<GraphNode>,
    /// `edgeData` in C.
    pub edge_data: Vec<GraphEdgeData>,
}

/// Why [`graph_get_edges()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GraphGetEdgesError {
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// `CUDA_ERROR_LOSSY_QUERY` (402): documented.
    LossyQuery,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GraphGetEdgesError, "cuGraphGetEdges", [1, 3, 4, 402]);

/// Calls `cuGraphGetId` (Graph Management).
///
/// # Parameters
///
/// - `graph` (`hGraph` in C)
/// - `graphId` is the return value
///
/// # Errors
///
/// [`GraphGetIdError`] has `InvalidValue`.
///
/// # Safety
///
/// - `graph` must be live, and not null.
/// - No other thread may use the same graph, or any of its nodes, during the call.
///
/// # See also
///
/// [`graph_get_nodes()`], [`graph_debug_dot_print()`], [`graph_node_get_containing_graph()`],
/// [`graph_node_get_local_id()`], [`graph_node_get_tools_id()`], [`graph_exec_get_id()`]
///
/// # In C
///
/// ```c
/// CUresult cuGraphGetId(CUgraph hGraph, unsigned int *graphId);
/// ```
///
/// [`sys::cuGraphGetId`](static@sys::cuGraphGetId) is the raw function. It needs version 13.1 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
#[doc(alias = "cuGraphGetId")]
#[inline]
pub unsafe fn graph_get_id(graph: Graph) -> Result<u32, GraphGetIdError> {
    let mut graph_id = u32::default();
    let returned = unsafe {
        call::invoke(&sys::cuGraphGetId, (graph.as_raw(), call::pointer(&mut graph_id)))
    };
    call::check(returned, graph_id)
}

/// Why [`graph_get_id()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GraphGetIdError {
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GraphGetIdError, "cuGraphGetId", [1]);

/// Calls `cuGraphGetNodes` (Graph Management).
///
/// # Parameters
///
/// - `graph` (`hGraph` in C)
/// - `nodes` is the return value
/// - `numNodes` is set so that all of `nodes` is returned
///
/// # Errors
///
/// [`GraphGetNodesError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`.
///
/// # Safety
///
/// - `graph` must be live, and not null.
/// - No other thread may use the same graph, or any of its nodes, during the call.
///
/// # See also
///
/// [`graph_create()`], [`graph_get_root_nodes()`], [`graph_get_edges()`], [`graph_node_get_type()`],
/// [`graph_node_get_dependencies()`], [`graph_node_get_dependent_nodes()`]
///
/// # In C
///
/// ```c
/// CUresult cuGraphGetNodes(CUgraph hGraph, CUgraphNode *nodes, size_t *numNodes);
/// ```
///
/// [`sys::cuGraphGetNodes`](static@sys::cuGraphGetNodes) is the raw function. It needs version 10.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
#[doc(alias = "cuGraphGetNodes")]
#[inline]
pub unsafe fn graph_get_nodes(
    graph: Graph,
) -> Result<Vec<GraphNode>, GraphGetNodesError> {
    let mut room = call::Room::new(0);
    loop {
        let mut nodes = room.buffer::<GraphNode, GraphGetNodesError>()?;
        let mut num_nodes = room.capacity::<usize, GraphGetNodesError>()?;
        let returned: Result<_, GraphGetNodesError> = unsafe {
            call::invoke(
                &sys::cuGraphGetNodes,
                (
                    graph.as_raw(),
                    call::pointer(nodes.as_mut_slice()),
                    call::pointer(&mut num_nodes),
                ),
            )
        };
        let filled = call::Integer::elements(num_nodes);
        if room.sufficed(call::check(returned, ()), filled)? {
            nodes.truncate(filled);
            return Ok(nodes);
        }
    }
}

/// Why [`graph_get_nodes()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GraphGetNodesError {
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GraphGetNodesError, "cuGraphGetNodes", [1, 3, 4]);

/// Calls `cuGraphGetRootNodes` (Graph Management).
///
/// # Parameters
///
/// - `graph` (`hGraph` in C)
/// - `rootNodes` is the return value
/// - `numRootNodes` is set so that all of `root_nodes` is returned
///
/// # Errors
///
/// [`GraphGetRootNodesError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`.
///
/// # Safety
///
/// - `graph` must be live, and not null.
/// - No other thread may use the same graph, or any of its nodes, during the call.
///
/// # See also
///
/// [`graph_create()`], [`graph_get_nodes()`], [`graph_get_edges()`], [`graph_node_get_type()`],
/// [`graph_node_get_dependencies()`], [`graph_node_get_dependent_nodes()`]
///
/// # In C
///
/// ```c
/// CUresult cuGraphGetRootNodes(
///     CUgraph hGraph,
///     CUgraphNode *rootNodes,
///     size_t *numRootNodes);
/// ```
///
/// [`sys::cuGraphGetRootNodes`](static@sys::cuGraphGetRootNodes) is the raw function. It needs version 10.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
#[doc(alias = "cuGraphGetRootNodes")]
#[inline]
pub unsafe fn graph_get_root_nodes(
    graph: Graph,
) -> Result<Vec<GraphNode>, GraphGetRootNodesError> {
    let mut room = call::Room::new(0);
    loop {
        let mut root_nodes = room.buffer::<GraphNode, GraphGetRootNodesError>()?;
        let mut num_root_nodes = room.capacity::<usize, GraphGetRootNodesError>()?;
        let returned: Result<_, GraphGetRootNodesError> = unsafe {
            call::invoke(
                &sys::cuGraphGetRootNodes,
                (
                    graph.as_raw(),
                    call::pointer(root_nodes.as_mut_slice()),
                    call::pointer(&mut num_root_nodes),
                ),
            )
        };
        let filled = call::Integer::elements(num_root_nodes);
        if room.sufficed(call::check(returned, ()), filled)? {
            root_nodes.truncate(filled);
            return Ok(root_nodes);
        }
    }
}

/// Why [`graph_get_root_nodes()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GraphGetRootNodesError {
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GraphGetRootNodesError, "cuGraphGetRootNodes", [1, 3, 4]);

/// Calls `cuGraphHostNodeGetParams` (Graph Management).
///
/// # Parameters
///
/// - `node` (`hNode` in C)
/// - `nodeParams` is the return value
///
/// # Errors
///
/// [`GraphHostNodeGetParamsError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`.
///
/// # Safety
///
/// - `node` must be live, and not null.
/// - No other thread may use the same graph, or any of its nodes, during the call.
///
/// # See also
///
/// [`graph_node_get_params()`], [`launch_host_func()`], [`graph_add_host_node()`],
/// [`graph_host_node_set_params()`]
///
/// # In C
///
/// ```c
/// CUresult cuGraphHostNodeGetParams(
///     CUgraphNode hNode,
///     CUDA_HOST_NODE_PARAMS *nodeParams);
/// ```
///
/// [`sys::cuGraphHostNodeGetParams`](static@sys::cuGraphHostNodeGetParams) is the raw function. It needs version 10.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
#[doc(alias = "cuGraphHostNodeGetParams")]
#[inline]
pub unsafe fn graph_host_node_get_params(
    node: GraphNode,
) -> Result<HostNodeParams, GraphHostNodeGetParamsError> {
    let mut node_params = HostNodeParams::default();
    let returned = unsafe {
        call::invoke(
            &sys::cuGraphHostNodeGetParams,
            (node.as_raw(), call::pointer(&mut node_params)),
        )
    };
    call::check(returned, node_params)
}

/// Why [`graph_host_node_get_params()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GraphHostNodeGetParamsError {
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GraphHostNodeGetParamsError, "cuGraphHostNodeGetParams", [1, 3, 4]);

/// Calls `cuGraphHostNodeSetParams` (Graph Management).
///
/// # Parameters
///
/// - `node` (`hNode` in C)
/// - `node_params` (`nodeParams` in C)
///
/// # Errors
///
/// [`GraphHostNodeSetParamsError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`.
///
/// # Safety
///
/// - `node` must be live, and not null.
/// - Each pointer in `node_params` must be valid for as long as, and in the way that, the library uses it.
/// - Each callback in `node_params` must be sound to call from any thread, for as long as the library keeps it.
/// - No other thread may use the same graph, or any of its nodes, during the call.
/// - A host function must not call CUDA, or wait for CUDA work that is not ordered before it.
///
/// # See also
///
/// [`graph_node_set_params()`], [`launch_host_func()`], [`graph_add_host_node()`],
/// [`graph_host_node_get_params()`]
///
/// # In C
///
/// ```c
/// CUresult cuGraphHostNodeSetParams(
///     CUgraphNode hNode,
///     const CUDA_HOST_NODE_PARAMS *nodeParams);
/// ```
///
/// [`sys::cuGraphHostNodeSetParams`](static@sys::cuGraphHostNodeSetParams) is the raw function. It needs version 10.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
#[doc(alias = "cuGraphHostNodeSetParams")]
#[inline]
pub unsafe fn graph_host_node_set_params(
    node: GraphNode,
    node_params: &HostNodeParams,
) -> Result<(), GraphHostNodeSetParamsError> {
    unsafe {
        call::run(
            &sys::cuGraphHostNodeSetParams,
            (node.as_raw(), call::pointer(node_params)),
        )
    }
}

/// Why [`graph_host_node_set_params()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GraphHostNodeSetParamsError {
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GraphHostNodeSetParamsError, "cuGraphHostNodeSetParams", [1, 3, 4]);

/// Calls `cuGraphInstantiate` (Graph Management).
///
/// # Parameters
///
/// - `phGraphExec` is the return value
/// - `graph` (`hGraph` in C)
/// - `flags`
///
/// # Errors
///
/// [`GraphInstantiateError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidContext`, `StreamCaptureUnsupported`.
///
/// # Safety
///
/// - `graph` must be live, and not null.
/// - No other thread may use the same graph, or any of its nodes, during the call.
///
/// # See also
///
/// [`graph_instantiate()`], [`graph_create()`], [`graph_upload()`], [`graph_launch()`],
/// [`graph_exec_destroy()`]
///
/// # In C
///
/// ```c
/// CUresult cuGraphInstantiate(
///     CUgraphExec *phGraphExec,
///     CUgraph hGraph,
///     unsigned long long flags);
/// ```
///
/// [`sys::cuGraphInstantiate`](static@sys::cuGraphInstantiate) is the raw function, exported as `cuGraphInstantiateWithFlags`. It needs version 11.4 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
#[doc(alias("cuGraphInstantiate", "cuGraphInstantiateWithFlags"))]
#[inline]
pub unsafe fn graph_instantiate(
    graph: Graph,
    flags: GraphInstantiateFlags,
) -> Result<GraphExec, GraphInstantiateError> {
    let mut graph_exec = GraphExec::default();
    let returned = unsafe {
        call::invoke(
            &sys::cuGraphInstantiate,
            (call::pointer(&mut graph_exec), graph.as_raw(), flags.as_raw() as _),
        )
    };
    call::check(returned, graph_exec)
}

/// Why [`graph_instantiate()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GraphInstantiateError {
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): observed, not documented.
    /// Seen with driver 580.178.04: no current context.
    /// Seen with driver 580.178.04: no context.
    InvalidContext,
    /// `CUDA_ERROR_STREAM_CAPTURE_UNSUPPORTED` (900): observed, not documented.
    /// Seen with driver 580.178.04: during stream capture, in an invalidated capture.
    StreamCaptureUnsupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GraphInstantiateError, "cuGraphInstantiate", [1, 3, 4, 201, 900]);

/// Calls `cuGraphInstantiateWithParams` (Graph Management).
///
/// # Parameters
///
/// - `phGraphExec` is the return value
/// - `graph` (`hGraph` in C)
/// - `instantiate_params` (`instantiateParams` in C)
///
/// # Errors
///
/// [`GraphInstantiateWithParamsError`] has `InvalidValue`, `NotInitialized`, `InvalidContext`,
/// `StreamCaptureUnsupported`.
///
/// # Safety
///
/// - `graph` must be live, and not null.
/// - Each handle in `instantiate_params` that the call reads must be live, or null where its field allows that.
/// - No other thread may use the same graph, or any of its nodes, during the call.
///
/// # See also
///
/// [`graph_create()`], [`graph_instantiate()`], [`graph_exec_destroy()`]
///
/// # In C
///
/// ```c
/// CUresult cuGraphInstantiateWithParams(
///     CUgraphExec *phGraphExec,
///     CUgraph hGraph,
///     CUDA_GRAPH_INSTANTIATE_PARAMS *instantiateParams);
/// ```
///
/// [`sys::cuGraphInstantiateWithParams`](static@sys::cuGraphInstantiateWithParams) is the raw function. It needs version 12.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
#[doc(alias = "cuGraphInstantiateWithParams")]
#[inline]
pub unsafe fn graph_instantiate_with_params(
    graph: Graph,
    instantiate_params: &mut GraphInstantiateParams,
) -> Result<GraphExec, GraphInstantiateWithParamsError> {
    let mut graph_exec = GraphExec::default();
    let returned = unsafe {
        call::invoke(
            &sys::cuGraphInstantiateWithParams,
            (
                call::pointer(&mut graph_exec),
                graph.as_raw(),
                call::pointer(instantiate_params),
            ),
        )
    };
    call::check(returned, graph_exec)
}

/// Why [`graph_instantiate_with_params()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GraphInstantiateWithParamsError {
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): observed, not documented.
    /// Seen with driver 580.178.04: before cuInit.
    /// Seen with driver 580.178.04: before initialisation, no visible device.
    NotInitialized,
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): observed, not documented.
    /// Seen with driver 580.178.04: no current context.
    /// Seen with driver 580.178.04: no context.
    InvalidContext,
    /// `CUDA_ERROR_STREAM_CAPTURE_UNSUPPORTED` (900): observed, not documented.
    /// Seen with driver 580.178.04: during stream capture, in an invalidated capture.
    StreamCaptureUnsupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GraphInstantiateWithParamsError, "cuGraphInstantiateWithParams", [1, 3, 201, 900]
);

/// Calls `cuGraphKernelNodeCopyAttributes` (Graph Management).
///
/// # Parameters
///
/// - `dst`
/// - `src`
///
/// # Errors
///
/// [`GraphKernelNodeCopyAttributesError`] has `InvalidValue`, `NotInitialized`.
///
/// # Safety
///
/// - `dst` must be live, and not null.
/// - `src` must be live, and not null.
/// - No other thread may use the same graph, or any of its nodes, during the call.
///
/// # See also
///
/// [`AccessPolicyWindow`]
///
/// # In C
///
/// ```c
/// CUresult cuGraphKernelNodeCopyAttributes(CUgraphNode dst, CUgraphNode src);
/// ```
///
/// [`sys::cuGraphKernelNodeCopyAttributes`](static@sys::cuGraphKernelNodeCopyAttributes) is the raw function. It needs version 11.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
#[doc(alias = "cuGraphKernelNodeCopyAttributes")]
#[inline]
pub unsafe fn graph_kernel_node_copy_attributes(
    dst: GraphNode,
    src: GraphNode,
) -> Result<(), GraphKernelNodeCopyAttributesError> {
    unsafe {
        call::run(&sys::cuGraphKernelNodeCopyAttributes, (dst.as_raw(), src.as_raw()))
    }
}

/// Why [`graph_kernel_node_copy_attributes()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GraphKernelNodeCopyAttributesError {
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): observed, not documented.
    /// Seen with driver 580.178.04: before cuInit.
    /// Seen with driver 580.178.04: before initialisation, no visible device.
    NotInitialized,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GraphKernelNodeCopyAttributesError, "cuGraphKernelNodeCopyAttributes", [1, 3]);

/// Calls `cuGraphKernelNodeGetAttribute` (Graph Management).
///
/// # Parameters
///
/// - `node` (`hNode` in C)
/// - `attr`
/// - `value_out` is the return value
///
/// # Errors
///
/// [`GraphKernelNodeGetAttributeError`] has `InvalidValue`, `NotInitialized`, `InvalidHandle`.
///
/// # Safety
///
/// - `node` must be live, and not null.
/// - No other thread may use the same graph, or any of its nodes, during the call.
///
/// # See also
///
/// [`AccessPolicyWindow`]
///
/// # In C
///
/// ```c
/// CUresult cuGraphKernelNodeGetAttribute(
///     CUgraphNode hNode,
///     CUkernelNodeAttrID attr,
///     CUkernelNodeAttrValue *value_out);
/// ```
///
/// [`sys::cuGraphKernelNodeGetAttribute`](static@sys::cuGraphKernelNodeGetAttribute) is the raw function. It needs version 11.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
#[doc(alias = "cuGraphKernelNodeGetAttribute")]
#[inline]
pub unsafe fn graph_kernel_node_get_attribute(
    node: GraphNode,
    attr: LaunchAttributeId,
) -> Result<LaunchAttributeValue, GraphKernelNodeGetAttributeError> {
    let mut value = LaunchAttributeValue::default();
    let returned = unsafe {
        call::invoke(
            &sys::cuGraphKernelNodeGetAttribute,
            (node.as_raw(), attr.as_raw(), call::pointer(&mut value)),
        )
    };
    call::check(returned, value)
}

/// Why [`graph_kernel_node_get_attribute()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GraphKernelNodeGetAttributeError {
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): observed, not documented.
    /// Seen with driver 580.178.04: before cuInit.
    /// Seen with driver 580.178.04: before initialisation, no visible device.
    NotInitialized,
    /// `CUDA_ERROR_INVALID_HANDLE` (400): documented.
    InvalidHandle,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GraphKernelNodeGetAttributeError, "cuGraphKernelNodeGetAttribute", [1, 3, 400]);

/// Calls `cuGraphKernelNodeGetParams` (Graph Management).
///
/// # Parameters
///
/// - `node` (`hNode` in C)
/// - `nodeParams` is the return value
///
/// # Errors
///
/// [`GraphKernelNodeGetParamsError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`.
///
/// # Safety
///
/// - `node` must be live, and not null.
/// - No other thread may use the same graph, or any of its nodes, during the call.
///
/// # See also
///
/// [`graph_node_get_params()`], [`launch_kernel()`], [`graph_add_kernel_node()`],
/// [`graph_kernel_node_set_params()`]
///
/// # In C
///
/// ```c
/// CUresult cuGraphKernelNodeGetParams(
///     CUgraphNode hNode,
///     CUDA_KERNEL_NODE_PARAMS *nodeParams);
/// ```
///
/// [`sys::cuGraphKernelNodeGetParams`](static@sys::cuGraphKernelNodeGetParams) is the raw function, exported as `cuGraphKernelNodeGetParams_v2`. It needs version 12.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
#[doc(alias("cuGraphKernelNodeGetParams", "cuGraphKernelNodeGetParams_v2"))]
#[inline]
pub unsafe fn graph_kernel_node_get_params(
    node: GraphNode,
) -> Result<KernelNodeParams, GraphKernelNodeGetParamsError> {
    let mut node_params = KernelNodeParams::default();
    let returned = unsafe {
        call::invoke(
            &sys::cuGraphKernelNodeGetParams,
            (node.as_raw(), call::pointer(&mut node_params)),
        )
    };
    call::check(returned, node_params)
}

/// Why [`graph_kernel_node_get_params()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GraphKernelNodeGetParamsError {
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GraphKernelNodeGetParamsError, "cuGraphKernelNodeGetParams", [1, 3, 4]);

/// Calls `cuGraphKernelNodeSetAttribute` (Graph Management).
///
/// # Parameters
///
/// - `node` (`hNode` in C)
/// - `attr`
/// - `value`
///
/// # Errors
///
/// [`GraphKernelNodeSetAttributeError`] has `InvalidValue`, `NotInitialized`, `InvalidHandle`.
///
/// # Safety
///
/// - `node` must be live, and not null.
/// - Each handle in `value` that the call reads must be live, or null where its field allows that.
/// - Each pointer in `value` must be valid for as long as, and in the way that, the library uses it.
/// - Each union in `value` must be initialised in full: start from `Default`, and then set a member.
/// - No other thread may use the same graph, or any of its nodes, during the call.
/// - An attribute's value must be in the member that its ID names. An event in it must not be shared with another process or API.
///
/// # See also
///
/// [`AccessPolicyWindow`]
///
/// # In C
///
/// ```c
/// CUresult cuGraphKernelNodeSetAttribute(
///     CUgraphNode hNode,
///     CUkernelNodeAttrID attr,
///     const CUkernelNodeAttrValue *value);
/// ```
///
/// [`sys::cuGraphKernelNodeSetAttribute`](static@sys::cuGraphKernelNodeSetAttribute) is the raw function. It needs version 11.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
#[doc(alias = "cuGraphKernelNodeSetAttribute")]
#[inline]
pub unsafe fn graph_kernel_node_set_attribute(
    node: GraphNode,
    attr: LaunchAttributeId,
    value: &LaunchAttributeValue,
) -> Result<(), GraphKernelNodeSetAttributeError> {
    unsafe {
        call::run(
            &sys::cuGraphKernelNodeSetAttribute,
            (node.as_raw(), attr.as_raw(), call::pointer(value)),
        )
    }
}

/// Why [`graph_kernel_node_set_attribute()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GraphKernelNodeSetAttributeError {
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): observed, not documented.
    /// Seen with driver 580.178.04: before cuInit.
    NotInitialized,
    /// `CUDA_ERROR_INVALID_HANDLE` (400): documented.
    InvalidHandle,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GraphKernelNodeSetAttributeError, "cuGraphKernelNodeSetAttribute", [1, 3, 400]);

/// Calls `cuGraphKernelNodeSetParams` (Graph Management).
///
/// # Parameters
///
/// - `node` (`hNode` in C)
/// - `node_params` (`nodeParams` in C)
///
/// # Errors
///
/// [`GraphKernelNodeSetParamsError`] has `InvalidValue`, `OutOfMemory`, `InvalidHandle`.
///
/// # Safety
///
/// - `node` must be live, and not null.
/// - Each handle in `node_params` that the call reads must be live, or null where its field allows that.
/// - Each pointer in `node_params` must be valid for as long as, and in the way that, the library uses it.
/// - No other thread may use the same graph, or any of its nodes, during the call.
/// - The kernel of a graph node must not use a texture reference or a surface reference.
///
/// # See also
///
/// [`graph_node_set_params()`], [`launch_kernel()`], [`graph_add_kernel_node()`],
/// [`graph_kernel_node_get_params()`]
///
/// # In C
///
/// ```c
/// CUresult cuGraphKernelNodeSetParams(
///     CUgraphNode hNode,
///     const CUDA_KERNEL_NODE_PARAMS *nodeParams);
/// ```
///
/// [`sys::cuGraphKernelNodeSetParams`](static@sys::cuGraphKernelNodeSetParams) is the raw function, exported as `cuGraphKernelNodeSetParams_v2`. It needs version 12.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
#[doc(alias("cuGraphKernelNodeSetParams", "cuGraphKernelNodeSetParams_v2"))]
#[inline]
pub unsafe fn graph_kernel_node_set_params(
    node: GraphNode,
    node_params: &KernelNodeParams,
) -> Result<(), GraphKernelNodeSetParamsError> {
    unsafe {
        call::run(
            &sys::cuGraphKernelNodeSetParams,
            (node.as_raw(), call::pointer(node_params)),
        )
    }
}

/// Why [`graph_kernel_node_set_params()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GraphKernelNodeSetParamsError {
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// `CUDA_ERROR_OUT_OF_MEMORY` (2): documented.
    OutOfMemory,
    /// `CUDA_ERROR_INVALID_HANDLE` (400): documented.
    InvalidHandle,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GraphKernelNodeSetParamsError, "cuGraphKernelNodeSetParams", [1, 2, 400]);

/// Calls `cuGraphLaunch` (Graph Management).
///
/// # Parameters
///
/// - `graph_exec` (`hGraphExec` in C)
/// - `stream` (`hStream` in C)
///
/// # Errors
///
/// [`GraphLaunchError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`, `InvalidContext`,
/// `StreamCaptureUnsupported`, `StreamCaptureImplicit`.
///
/// # Safety
///
/// - `graph_exec` must be live, and not null.
/// - `stream` must be live, null, or one of its type's constants.
/// - The memory that the graph uses must stay valid, and free of conflicting access, until it ends.
/// - No other thread may use the same graph, or any of its nodes, during the call.
/// - The code that is launched, and each array, texture or other object that it uses, must stay live until it ends.
///
/// # See also
///
/// [`graph_instantiate()`], [`graph_upload()`], [`graph_exec_destroy()`]
///
/// # In C
///
/// ```c
/// CUresult cuGraphLaunch(CUgraphExec hGraphExec, CUstream hStream);
/// ```
///
/// [`sys::cuGraphLaunch`](static@sys::cuGraphLaunch) is the raw function. It needs version 10.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
#[doc(alias = "cuGraphLaunch")]
#[inline]
pub unsafe fn graph_launch(
    graph_exec: GraphExec,
    stream: Stream,
) -> Result<(), GraphLaunchError> {
    unsafe { call::run(&sys::cuGraphLaunch, (graph_exec.as_raw(), stream.as_raw())) }
}

/// Why [`graph_launch()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GraphLaunchError {
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): observed, not documented.
    /// Seen with driver 580.178.04: no current context.
    /// Seen with driver 580.178.04: no context.
    InvalidContext,
    /// `CUDA_ERROR_STREAM_CAPTURE_UNSUPPORTED` (900): observed, not documented.
    /// Seen with driver 580.178.04: during stream capture, in an invalidated capture.
    StreamCaptureUnsupported,
    /// `CUDA_ERROR_STREAM_CAPTURE_IMPLICIT` (906): observed, not documented.
    /// Seen with driver 580.178.04: during stream capture, in an invalidated capture.
    StreamCaptureImplicit,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GraphLaunchError, "cuGraphLaunch", [1, 3, 4, 201, 900, 906]);

/// Calls `cuGraphMemAllocNodeGetParams` (Graph Management).
///
/// # Parameters
///
/// - `node` (`hNode` in C)
/// - `params_out` is the return value
///
/// # Errors
///
/// [`GraphMemAllocNodeGetParamsError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`.
///
/// # Safety
///
/// - `node` must be live, and not null.
/// - No other thread may use the same graph, or any of its nodes, during the call.
///
/// # See also
///
/// [`graph_node_get_params()`], [`graph_add_mem_alloc_node()`],
/// [`graph_mem_free_node_get_params()`]
///
/// # In C
///
/// ```c
/// CUresult cuGraphMemAllocNodeGetParams(
///     CUgraphNode hNode,
///     CUDA_MEM_ALLOC_NODE_PARAMS *params_out);
/// ```
///
/// [`sys::cuGraphMemAllocNodeGetParams`](static@sys::cuGraphMemAllocNodeGetParams) is the raw function. It needs version 11.4 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
#[doc(alias = "cuGraphMemAllocNodeGetParams")]
#[inline]
pub unsafe fn graph_mem_alloc_node_get_params(
    node: GraphNode,
) -> Result<MemAllocNodeParams, GraphMemAllocNodeGetParamsError> {
    let mut params = MemAllocNodeParams::default();
    let returned = unsafe {
        call::invoke(
            &sys::cuGraphMemAllocNodeGetParams,
            (node.as_raw(), call::pointer(&mut params)),
        )
    };
    call::check(returned, params)
}

/// Why [`graph_mem_alloc_node_get_params()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GraphMemAllocNodeGetParamsError {
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GraphMemAllocNodeGetParamsError, "cuGraphMemAllocNodeGetParams", [1, 3, 4]);

/// Calls `cuGraphMemFreeNodeGetParams` (Graph Management).
///
/// # Parameters
///
/// - `node` (`hNode` in C)
/// - `dptr_out` is the return value
///
/// # Errors
///
/// [`GraphMemFreeNodeGetParamsError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`.
///
/// # Safety
///
/// - `node` must be live, and not null.
/// - No other thread may use the same graph, or any of its nodes, during the call.
///
/// # See also
///
/// [`graph_node_get_params()`], [`graph_add_mem_free_node()`],
/// [`graph_mem_alloc_node_get_params()`]
///
/// # In C
///
/// ```c
/// CUresult cuGraphMemFreeNodeGetParams(CUgraphNode hNode, CUdeviceptr *dptr_out);
/// ```
///
/// [`sys::cuGraphMemFreeNodeGetParams`](static@sys::cuGraphMemFreeNodeGetParams) is the raw function. It needs version 11.4 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
#[doc(alias = "cuGraphMemFreeNodeGetParams")]
#[inline]
pub unsafe fn graph_mem_free_node_get_params(
    node: GraphNode,
) -> Result<DevicePtr, GraphMemFreeNodeGetParamsError> {
    let mut dptr = DevicePtr::default();
    let returned = unsafe {
        call::invoke(
            &sys::cuGraphMemFreeNodeGetParams,
            (node.as_raw(), call::pointer(&mut dptr)),
        )
    };
    call::check(returned, dptr)
}

/// Why [`graph_mem_free_node_get_params()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GraphMemFreeNodeGetParamsError {
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GraphMemFreeNodeGetParamsError, "cuGraphMemFreeNodeGetParams", [1, 3, 4]);

/// Calls `cuGraphMemcpyNodeGetParams` (Graph Management).
///
/// # Parameters
///
/// - `node` (`hNode` in C)
/// - `nodeParams` is the return value
///
/// # Errors
///
/// [`GraphMemcpyNodeGetParamsError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`.
///
/// # Safety
///
/// - `node` must be live, and not null.
/// - No other thread may use the same graph, or any of its nodes, during the call.
///
/// # See also
///
/// [`graph_node_get_params()`], [`memcpy_3d()`], [`graph_add_memcpy_node()`],
/// [`graph_memcpy_node_set_params()`]
///
/// # In C
///
/// ```c
/// CUresult cuGraphMemcpyNodeGetParams(
///     CUgraphNode hNode,
///     CUDA_MEMCPY3D *nodeParams);
/// ```
///
/// [`sys::cuGraphMemcpyNodeGetParams`](static@sys::cuGraphMemcpyNodeGetParams) is the raw function. It needs version 10.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
#[doc(alias = "cuGraphMemcpyNodeGetParams")]
#[inline]
pub unsafe fn graph_memcpy_node_get_params(
    node: GraphNode,
) -> Result<Memcpy3d, GraphMemcpyNodeGetParamsError> {
    let mut node_params = Memcpy3d::default();
    let returned = unsafe {
        call::invoke(
            &sys::cuGraphMemcpyNodeGetParams,
            (node.as_raw(), call::pointer(&mut node_params)),
        )
    };
    call::check(returned, node_params)
}

/// Why [`graph_memcpy_node_get_params()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GraphMemcpyNodeGetParamsError {
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GraphMemcpyNodeGetParamsError, "cuGraphMemcpyNodeGetParams", [1, 3, 4]);

/// Calls `cuGraphMemcpyNodeSetParams` (Graph Management).
///
/// # Parameters
///
/// - `node` (`hNode` in C)
/// - `node_params` (`nodeParams` in C)
///
/// # Errors
///
/// [`GraphMemcpyNodeSetParamsError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`.
///
/// # Safety
///
/// - `node` must be live, and not null.
/// - Each handle in `node_params` that the call reads must be live, or null where its field allows that.
/// - Each address in `node_params` must refer to memory that is live, and large enough for what the call does with it.
/// - Each pointer in `node_params` must be valid for as long as, and in the way that, the library uses it.
/// - No other thread may use the same graph, or any of its nodes, during the call.
/// - What a copy reads must not overlap what it writes.
///
/// # See also
///
/// [`graph_node_set_params()`], [`memcpy_3d()`], [`graph_add_memcpy_node()`],
/// [`graph_memcpy_node_get_params()`]
///
/// # In C
///
/// ```c
/// CUresult cuGraphMemcpyNodeSetParams(
///     CUgraphNode hNode,
///     const CUDA_MEMCPY3D *nodeParams);
/// ```
///
/// [`sys::cuGraphMemcpyNodeSetParams`](static@sys::cuGraphMemcpyNodeSetParams) is the raw function. It needs version 10.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
#[doc(alias = "cuGraphMemcpyNodeSetParams")]
#[inline]
pub unsafe fn graph_memcpy_node_set_params(
    node: GraphNode,
    node_params: &Memcpy3d,
) -> Result<(), GraphMemcpyNodeSetParamsError> {
    unsafe {
        call::run(
            &sys::cuGraphMemcpyNodeSetParams,
            (node.as_raw(), call::pointer(node_params)),
        )
    }
}

/// Why [`graph_memcpy_node_set_params()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GraphMemcpyNodeSetParamsError {
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GraphMemcpyNodeSetParamsError, "cuGraphMemcpyNodeSetParams", [1, 3, 4]);

/// Calls `cuGraphMemsetNodeGetParams` (Graph Management).
///
/// # Parameters
///
/// - `node` (`hNode` in C)
/// - `nodeParams` is the return value
///
/// # Errors
///
/// [`GraphMemsetNodeGetParamsError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`.
///
/// # Safety
///
/// - `node` must be live, and not null.
/// - No other thread may use the same graph, or any of its nodes, during the call.
///
/// # See also
///
/// [`graph_node_get_params()`], [`memset_d2d32()`], [`graph_add_memset_node()`],
/// [`graph_memset_node_set_params()`]
///
/// # In C
///
/// ```c
/// CUresult cuGraphMemsetNodeGetParams(
///     CUgraphNode hNode,
///     CUDA_MEMSET_NODE_PARAMS *nodeParams);
/// ```
///
/// [`sys::cuGraphMemsetNodeGetParams`](static@sys::cuGraphMemsetNodeGetParams) is the raw function. It needs version 10.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
#[doc(alias = "cuGraphMemsetNodeGetParams")]
#[inline]
pub unsafe fn graph_memset_node_get_params(
    node: GraphNode,
) -> Result<MemsetNodeParams, GraphMemsetNodeGetParamsError> {
    let mut node_params = MemsetNodeParams::default();
    let returned = unsafe {
        call::invoke(
            &sys::cuGraphMemsetNodeGetParams,
            (node.as_raw(), call::pointer(&mut node_params)),
        )
    };
    call::check(returned, node_params)
}

/// Why [`graph_memset_node_get_params()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GraphMemsetNodeGetParamsError {
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GraphMemsetNodeGetParamsError, "cuGraphMemsetNodeGetParams", [1, 3, 4]);

/// Calls `cuGraphMemsetNodeSetParams` (Graph Management).
///
/// # Parameters
///
/// - `node` (`hNode` in C)
/// - `node_params` (`nodeParams` in C)
///
/// # Errors
///
/// [`GraphMemsetNodeSetParamsError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`.
///
/// # Safety
///
/// - `node` must be live, and not null.
/// - Each address in `node_params` must refer to memory that is live, and large enough for what the call does with it.
/// - No other thread may use the same graph, or any of its nodes, during the call.
///
/// # See also
///
/// [`graph_node_set_params()`], [`memset_d2d32()`], [`graph_add_memset_node()`],
/// [`graph_memset_node_get_params()`]
///
/// # In C
///
/// ```c
/// CUresult cuGraphMemsetNodeSetParams(
///     CUgraphNode hNode,
///     const CUDA_MEMSET_NODE_PARAMS *nodeParams);
/// ```
///
/// [`sys::cuGraphMemsetNodeSetParams`](static@sys::cuGraphMemsetNodeSetParams) is the raw function. It needs version 10.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
#[doc(alias = "cuGraphMemsetNodeSetParams")]
#[inline]
pub unsafe fn graph_memset_node_set_params(
    node: GraphNode,
    node_params: &MemsetNodeParams,
) -> Result<(), GraphMemsetNodeSetParamsError> {
    unsafe {
        call::run(
            &sys::cuGraphMemsetNodeSetParams,
            (node.as_raw(), call::pointer(node_params)),
        )
    }
}

/// Why [`graph_memset_node_set_params()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GraphMemsetNodeSetParamsError {
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GraphMemsetNodeSetParamsError, "cuGraphMemsetNodeSetParams", [1, 3, 4]);

/// Calls `cuGraphNodeFindInClone` (Graph Management).
///
/// # Parameters
///
/// - `phNode` is the return value
/// - `original_node` (`hOriginalNode` in C)
/// - `cloned_graph` (`hClonedGraph` in C)
///
/// # Errors
///
/// [`GraphNodeFindInCloneError`] has `InvalidValue`, `NotInitialized`.
///
/// # Safety
///
/// - `original_node` must be live, and not null.
/// - `cloned_graph` must be live, and not null.
/// - No other thread may use the same graph, or any of its nodes, during the call.
///
/// # See also
///
/// [`graph_clone()`]
///
/// # In C
///
/// ```c
/// CUresult cuGraphNodeFindInClone(
///     CUgraphNode *phNode,
///     CUgraphNode hOriginalNode,
///     CUgraph hClonedGraph);
/// ```
///
/// [`sys::cuGraphNodeFindInClone`](static@sys::cuGraphNodeFindInClone) is the raw function. It needs version 10.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
#[doc(alias = "cuGraphNodeFindInClone")]
#[inline]
pub unsafe fn graph_node_find_in_clone(
    original_node: GraphNode,
    cloned_graph: Graph,
) -> Result<GraphNode, GraphNodeFindInCloneError> {
    let mut node = GraphNode::default();
    let returned = unsafe {
        call::invoke(
            &sys::cuGraphNodeFindInClone,
            (call::pointer(&mut node), original_node.as_raw(), cloned_graph.as_raw()),
        )
    };
    call::check(returned, node)
}

/// Why [`graph_node_find_in_clone()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GraphNodeFindInCloneError {
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): observed, not documented.
    /// Seen with driver 580.178.04: before cuInit.
    /// Seen with driver 580.178.04: before initialisation, no visible device.
    NotInitialized,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GraphNodeFindInCloneError, "cuGraphNodeFindInClone", [1, 3]);

/// Calls `cuGraphNodeGetContainingGraph` (Graph Management).
///
/// # Parameters
///
/// - `node` (`hNode` in C)
/// - `phGraph` is the return value
///
/// # Errors
///
/// [`GraphNodeGetContainingGraphError`] has `InvalidValue`.
///
/// # Safety
///
/// - `node` must be live, and not null.
/// - No other thread may use the same graph, or any of its nodes, during the call.
///
/// # See also
///
/// [`graph_get_nodes()`], [`graph_debug_dot_print()`], [`graph_node_get_local_id()`],
/// [`graph_node_get_tools_id()`], [`graph_get_id()`], [`graph_exec_get_id()`]
///
/// # In C
///
/// ```c
/// CUresult cuGraphNodeGetContainingGraph(CUgraphNode hNode, CUgraph *phGraph);
/// ```
///
/// [`sys::cuGraphNodeGetContainingGraph`](static@sys::cuGraphNodeGetContainingGraph) is the raw function. It needs version 13.1 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
#[doc(alias = "cuGraphNodeGetContainingGraph")]
#[inline]
pub unsafe fn graph_node_get_containing_graph(
    node: GraphNode,
) -> Result<Graph, GraphNodeGetContainingGraphError> {
    let mut graph = Graph::default();
    let returned = unsafe {
        call::invoke(
            &sys::cuGraphNodeGetContainingGraph,
            (node.as_raw(), call::pointer(&mut graph)),
        )
    };
    call::check(returned, graph)
}

/// Why [`graph_node_get_containing_graph()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GraphNodeGetContainingGraphError {
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GraphNodeGetContainingGraphError, "cuGraphNodeGetContainingGraph", [1]);

/// Calls `cuGraphNodeGetDependencies` (Graph Management).
///
/// # Parameters
///
/// - `node` (`hNode` in C)
/// - `dependencies` is the first value returned
/// - `edgeData` is the second value returned
/// - `numDependencies` is set so that all of `dependencies` and `edge_data` is returned
///
/// # Errors
///
/// [`GraphNodeGetDependenciesError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `LossyQuery`.
///
/// # Safety
///
/// - `node` must be live, and not null.
/// - No other thread may use the same graph, or any of its nodes, during the call.
///
/// # See also
///
/// [`graph_node_get_dependent_nodes()`], [`graph_get_nodes()`], [`graph_get_root_nodes()`],
/// [`graph_get_edges()`], [`graph_add_dependencies()`], [`graph_remove_dependencies()`]
///
/// # In C
///
/// ```c
/// CUresult cuGraphNodeGetDependencies(
///     CUgraphNode hNode,
///     CUgraphNode *dependencies,
///     CUgraphEdgeData *edgeData,
///     size_t *numDependencies);
/// ```
///
/// [`sys::cuGraphNodeGetDependencies`](static@sys::cuGraphNodeGetDependencies) is the raw function, exported as `cuGraphNodeGetDependencies_v2`. It needs version 12.3 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
#[doc(alias("cuGraphNodeGetDependencies", "cuGraphNodeGetDependencies_v2"))]
#[inline]
pub unsafe fn graph_node_get_dependencies(
    node: GraphNode,
) -> Result<(Vec<GraphNode>, Vec<GraphEdgeData>), GraphNodeGetDependenciesError> {
    let mut room = call::Room::new(0);
    loop {
        let mut dependencies = room
            .buffer::<GraphNode, GraphNodeGetDependenciesError>()?;
        let mut edge_data = room
            .buffer::<GraphEdgeData, GraphNodeGetDependenciesError>()?;
        let mut num_dependencies = room
            .capacity::<usize, GraphNodeGetDependenciesError>()?;
        let returned: Result<_, GraphNodeGetDependenciesError> = unsafe {
            call::invoke(
                &sys::cuGraphNodeGetDependencies,
                (
                    node.as_raw(),
                    call::pointer(dependencies.as_mut_slice()),
                    call::pointer(edge_data.as_mut_slice()),
                    call::pointer(&mut num_dependencies),
                ),
            )
        };
        let filled = call::Integer::elements(num_dependencies);
        if room.sufficed(call::check(returned, ()), filled)? {
            dependencies.truncate(filled);
            edge_data.truncate(filled);
            return Ok((dependencies, edge_data));
        }
    }
}

/// Why [`graph_node_get_dependencies()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GraphNodeGetDependenciesError {
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// `CUDA_ERROR_LOSSY_QUERY` (402): documented.
    LossyQuery,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GraphNodeGetDependenciesError, "cuGraphNodeGetDependencies", [1, 3, 4, 402]);

/// Calls `cuGraphNodeGetDependentNodes` (Graph Management).
///
/// # Parameters
///
/// - `node` (`hNode` in C)
/// - `dependentNodes` is the first value returned
/// - `edgeData` is the second value returned
/// - `numDependentNodes` is set so that all of `dependent_nodes` and `edge_data` is returned
///
/// # Errors
///
/// [`GraphNodeGetDependentNodesError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `LossyQuery`.
///
/// # Safety
///
/// - `node` must be live, and not null.
/// - No other thread may use the same graph, or any of its nodes, during the call.
///
/// # See also
///
/// [`graph_node_get_dependencies()`], [`graph_get_nodes()`], [`graph_get_root_nodes()`],
/// [`graph_get_edges()`], [`graph_add_dependencies()`], [`graph_remove_dependencies()`]
///
/// # In C
///
/// ```c
/// CUresult cuGraphNodeGetDependentNodes(
///     CUgraphNode hNode,
///     CUgraphNode *dependentNodes,
///     CUgraphEdgeData *edgeData,
///     size_t *numDependentNodes);
/// ```
///
/// [`sys::cuGraphNodeGetDependentNodes`](static@sys::cuGraphNodeGetDependentNodes) is the raw function, exported as `cuGraphNodeGetDependentNodes_v2`. It needs version 12.3 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
#[doc(alias("cuGraphNodeGetDependentNodes", "cuGraphNodeGetDependentNodes_v2"))]
#[inline]
pub unsafe fn graph_node_get_dependent_nodes(
    node: GraphNode,
) -> Result<(Vec<GraphNode>, Vec<GraphEdgeData>), GraphNodeGetDependentNodesError> {
    let mut room = call::Room::new(0);
    loop {
        let mut dependent_nodes = room
            .buffer::<GraphNode, GraphNodeGetDependentNodesError>()?;
        let mut edge_data = room
            .buffer::<GraphEdgeData, GraphNodeGetDependentNodesError>()?;
        let mut num_dependent_nodes = room
            .capacity::<usize, GraphNodeGetDependentNodesError>()?;
        let returned: Result<_, GraphNodeGetDependentNodesError> = unsafe {
            call::invoke(
                &sys::cuGraphNodeGetDependentNodes,
                (
                    node.as_raw(),
                    call::pointer(dependent_nodes.as_mut_slice()),
                    call::pointer(edge_data.as_mut_slice()),
                    call::pointer(&mut num_dependent_nodes),
                ),
            )
        };
        let filled = call::Integer::elements(num_dependent_nodes);
        if room.sufficed(call::check(returned, ()), filled)? {
            dependent_nodes.truncate(filled);
            edge_data.truncate(filled);
            return Ok((dependent_nodes, edge_data));
        }
    }
}

/// Why [`graph_node_get_dependent_nodes()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GraphNodeGetDependentNodesError {
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// `CUDA_ERROR_LOSSY_QUERY` (402): documented.
    LossyQuery,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GraphNodeGetDependentNodesError, "cuGraphNodeGetDependentNodes", [1, 3, 4, 402]);

/// Calls `cuGraphNodeGetEnabled` (Graph Management).
///
/// # Parameters
///
/// - `graph_exec` (`hGraphExec` in C)
/// - `node` (`hNode` in C)
/// - `isEnabled` is the return value
///
/// # Errors
///
/// [`GraphNodeGetEnabledError`] has `InvalidValue`.
///
/// # Safety
///
/// - `graph_exec` must be live, and not null.
/// - `node` must be live, and not null.
/// - No other thread may use the same graph, or any of its nodes, during the call.
///
/// # See also
///
/// [`graph_node_set_enabled()`], [`graph_exec_update()`], [`graph_instantiate()`],
/// [`graph_launch()`]
///
/// # In C
///
/// ```c
/// CUresult cuGraphNodeGetEnabled(
///     CUgraphExec hGraphExec,
///     CUgraphNode hNode,
///     unsigned int *isEnabled);
/// ```
///
/// [`sys::cuGraphNodeGetEnabled`](static@sys::cuGraphNodeGetEnabled) is the raw function. It needs version 11.6 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
#[doc(alias = "cuGraphNodeGetEnabled")]
#[inline]
pub unsafe fn graph_node_get_enabled(
    graph_exec: GraphExec,
    node: GraphNode,
) -> Result<bool, GraphNodeGetEnabledError> {
    let mut is_enabled = u32::default();
    let returned = unsafe {
        call::invoke(
            &sys::cuGraphNodeGetEnabled,
            (graph_exec.as_raw(), node.as_raw(), call::pointer(&mut is_enabled)),
        )
    };
    call::check(returned, is_enabled != 0)
}

/// Why [`graph_node_get_enabled()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GraphNodeGetEnabledError {
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GraphNodeGetEnabledError, "cuGraphNodeGetEnabled", [1]);

/// Calls `cuGraphNodeGetLocalId` (Graph Management).
///
/// # Parameters
///
/// - `node` (`hNode` in C)
/// - `nodeId` is the return value
///
/// # Errors
///
/// [`GraphNodeGetLocalIdError`] has `InvalidValue`.
///
/// # Safety
///
/// - `node` must be live, and not null.
/// - No other thread may use the same graph, or any of its nodes, during the call.
///
/// # See also
///
/// [`graph_get_nodes()`], [`graph_debug_dot_print()`], [`graph_node_get_containing_graph()`],
/// [`graph_node_get_tools_id()`], [`graph_get_id()`], [`graph_exec_get_id()`]
///
/// # In C
///
/// ```c
/// CUresult cuGraphNodeGetLocalId(CUgraphNode hNode, unsigned int *nodeId);
/// ```
///
/// [`sys::cuGraphNodeGetLocalId`](static@sys::cuGraphNodeGetLocalId) is the raw function. It needs version 13.1 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
#[doc(alias = "cuGraphNodeGetLocalId")]
#[inline]
pub unsafe fn graph_node_get_local_id(
    node: GraphNode,
) -> Result<u32, GraphNodeGetLocalIdError> {
    let mut node_id = u32::default();
    let returned = unsafe {
        call::invoke(
            &sys::cuGraphNodeGetLocalId,
            (node.as_raw(), call::pointer(&mut node_id)),
        )
    };
    call::check(returned, node_id)
}

/// Why [`graph_node_get_local_id()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GraphNodeGetLocalIdError {
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GraphNodeGetLocalIdError, "cuGraphNodeGetLocalId", [1]);

/// Calls `cuGraphNodeGetParams` (Graph Management).
///
/// # Parameters
///
/// - `node` (`hNode` in C)
/// - `nodeParams` is the return value
///
/// # Errors
///
/// [`GraphNodeGetParamsError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`.
///
/// # Safety
///
/// - `node` must be live, and not null.
/// - No other thread may use the same graph, or any of its nodes, during the call.
///
/// # See also
///
/// [`graph_node_set_params()`], [`graph_add_node()`], [`graph_exec_node_set_params()`]
///
/// # In C
///
/// ```c
/// CUresult cuGraphNodeGetParams(CUgraphNode hNode, CUgraphNodeParams *nodeParams);
/// ```
///
/// [`sys::cuGraphNodeGetParams`](static@sys::cuGraphNodeGetParams) is the raw function. It needs version 13.2 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
#[doc(alias = "cuGraphNodeGetParams")]
#[inline]
pub unsafe fn graph_node_get_params(
    node: GraphNode,
) -> Result<GraphNodeParams, GraphNodeGetParamsError> {
    let mut node_params = GraphNodeParams::default();
    let returned = unsafe {
        call::invoke(
            &sys::cuGraphNodeGetParams,
            (node.as_raw(), call::pointer(&mut node_params)),
        )
    };
    call::check(returned, node_params)
}

/// Why [`graph_node_get_params()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GraphNodeGetParamsError {
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GraphNodeGetParamsError, "cuGraphNodeGetParams", [1, 3, 4]);

/// Calls `cuGraphNodeGetToolsId` (Graph Management).
///
/// # Parameters
///
/// - `node` (`hNode` in C)
/// - `toolsNodeId` is the return value
///
/// # Errors
///
/// [`GraphNodeGetToolsIdError`] has `InvalidValue`.
///
/// # Safety
///
/// - `node` must be live, and not null.
/// - No other thread may use the same graph, or any of its nodes, during the call.
///
/// # See also
///
/// [`graph_get_nodes()`], [`graph_debug_dot_print()`], [`graph_node_get_containing_graph()`],
/// [`graph_node_get_local_id()`], [`graph_get_id()`], [`graph_exec_get_id()`]
///
/// # In C
///
/// ```c
/// CUresult cuGraphNodeGetToolsId(
///     CUgraphNode hNode,
///     unsigned long long *toolsNodeId);
/// ```
///
/// [`sys::cuGraphNodeGetToolsId`](static@sys::cuGraphNodeGetToolsId) is the raw function. It needs version 13.1 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
#[doc(alias = "cuGraphNodeGetToolsId")]
#[inline]
pub unsafe fn graph_node_get_tools_id(
    node: GraphNode,
) -> Result<u64, GraphNodeGetToolsIdError> {
    let mut tools_node_id = u64::default();
    let returned = unsafe {
        call::invoke(
            &sys::cuGraphNodeGetToolsId,
            (node.as_raw(), call::pointer(&mut tools_node_id)),
        )
    };
    call::check(returned, tools_node_id)
}

/// Why [`graph_node_get_tools_id()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GraphNodeGetToolsIdError {
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GraphNodeGetToolsIdError, "cuGraphNodeGetToolsId", [1]);

/// Calls `cuGraphNodeGetType` (Graph Management).
///
/// # Parameters
///
/// - `node` (`hNode` in C)
/// - `type` is the return value
///
/// # Errors
///
/// [`GraphNodeGetTypeError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`.
///
/// # Safety
///
/// - `node` must be live, and not null.
/// - No other thread may use the same graph, or any of its nodes, during the call.
///
/// # See also
///
/// [`graph_get_nodes()`], [`graph_get_root_nodes()`], [`graph_child_graph_node_get_graph()`],
/// [`graph_kernel_node_get_params()`], [`graph_kernel_node_set_params()`],
/// [`graph_host_node_get_params()`], [`graph_host_node_set_params()`],
/// [`graph_memcpy_node_get_params()`], [`graph_memcpy_node_set_params()`],
/// [`graph_memset_node_get_params()`], [`graph_memset_node_set_params()`]
///
/// # In C
///
/// ```c
/// CUresult cuGraphNodeGetType(CUgraphNode hNode, CUgraphNodeType *type);
/// ```
///
/// [`sys::cuGraphNodeGetType`](static@sys::cuGraphNodeGetType) is the raw function. It needs version 10.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
#[doc(alias = "cuGraphNodeGetType")]
#[inline]
pub unsafe fn graph_node_get_type(
    node: GraphNode,
) -> Result<GraphNodeType, GraphNodeGetTypeError> {
    let mut type_ = GraphNodeType::default();
    let returned = unsafe {
        call::invoke(
            &sys::cuGraphNodeGetType,
            (node.as_raw(), call::pointer(&mut type_)),
        )
    };
    call::check(returned, type_)
}

/// Why [`graph_node_get_type()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GraphNodeGetTypeError {
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GraphNodeGetTypeError, "cuGraphNodeGetType", [1, 3, 4]);

/// Calls `cuGraphNodeSetEnabled` (Graph Management).
///
/// # Parameters
///
/// - `graph_exec` (`hGraphExec` in C)
/// - `node` (`hNode` in C)
/// - `is_enabled` (`isEnabled` in C)
///
/// # Errors
///
/// [`GraphNodeSetEnabledError`] has `InvalidValue`.
///
/// # Safety
///
/// - `graph_exec` must be live, and not null.
/// - `node` must be live, and not null.
/// - No other thread may use the same graph, or any of its nodes, during the call.
/// - No kernel may be updating a node from the device while this call changes it.
///
/// # See also
///
/// [`graph_node_get_enabled()`], [`graph_exec_update()`], [`graph_instantiate()`],
/// [`graph_launch()`]
///
/// # In C
///
/// ```c
/// CUresult cuGraphNodeSetEnabled(
///     CUgraphExec hGraphExec,
///     CUgraphNode hNode,
///     unsigned int isEnabled);
/// ```
///
/// [`sys::cuGraphNodeSetEnabled`](static@sys::cuGraphNodeSetEnabled) is the raw function. It needs version 11.6 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
#[doc(alias = "cuGraphNodeSetEnabled")]
#[inline]
pub unsafe fn graph_node_set_enabled(
    graph_exec: GraphExec,
    node: GraphNode,
    is_enabled: bool,
) -> Result<(), GraphNodeSetEnabledError> {
    unsafe {
        call::run(
            &sys::cuGraphNodeSetEnabled,
            (graph_exec.as_raw(), node.as_raw(), is_enabled.into()),
        )
    }
}

/// Why [`graph_node_set_enabled()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GraphNodeSetEnabledError {
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GraphNodeSetEnabledError, "cuGraphNodeSetEnabled", [1]);

/// Calls `cuGraphNodeSetParams` (Graph Management).
///
/// # Parameters
///
/// - `node` (`hNode` in C)
/// - `node_params` (`nodeParams` in C)
///
/// # Errors
///
/// [`GraphNodeSetParamsError`] has `InvalidValue`, `NotSupported`.
///
/// # Safety
///
/// - `node` must be live, and not null.
/// - Each handle in `node_params` that the call reads must be live, or null where its field allows that.
/// - Each address in `node_params` must refer to memory that is live, and large enough for what the call does with it.
/// - Each pointer in `node_params` must be valid for as long as, and in the way that, the library uses it.
/// - Each callback in `node_params` must be sound to call from any thread, for as long as the library keeps it.
/// - Each union in `node_params` must be initialised in full: start from `Default`, and then set a member.
/// - Each array in `node_params` must hold its terminator, or as many elements as its count says.
/// - No other thread may use the same graph, or any of its nodes, during the call.
/// - A node's parameters must fill the member of their union that `type_` names, and every unused byte must be zero.
/// - The kernel of a graph node must not use a texture reference or a surface reference.
/// - What a copy reads must not overlap what it writes.
/// - A host function must not call CUDA, or wait for CUDA work that is not ordered before it.
/// - A child graph must not be the graph that holds its node. If its `ownership` is `MOVE`, the caller must not destroy it, instantiate it or give it to another parent afterwards.
/// - Each semaphore must stay live until its signal or wait has run. The flag `SKIP_NVSCIBUF_MEMSYNC` must not be set where an NvSciBuf's data has to be coherent.
/// - An NvSciSync semaphore may have only one fence with a timestamp pending, and that timestamp must not be read until the fence is signalled.
/// - Work that uses the memory of an allocation node must be ordered after that node.
/// - All work that uses the memory of a free node must be ordered before that node.
/// - The memory at the address of each wait, write or other memory operation must stay valid until that has run, and must not be managed memory.
/// - The copies of a batch run in any order, so none may write memory that it or another of them reads, or that another writes.
/// - The indices of a batch's attributes must start at 0, rise, and stay below the number of copies.
/// - Unless a copy's source access order is `STREAM`, no earlier work in the stream may still be writing its source.
/// - A copy may use a logical endpoint only after `logical_endpoint_query` has said that it is ready, and the endpoint must stay live until the copy ends.
/// - Each operand of a copy must fill the member of its union that `type_` names.
///
/// # See also
///
/// [`graph_add_node()`], [`graph_node_get_params()`], [`graph_exec_node_set_params()`]
///
/// # In C
///
/// ```c
/// CUresult cuGraphNodeSetParams(CUgraphNode hNode, CUgraphNodeParams *nodeParams);
/// ```
///
/// [`sys::cuGraphNodeSetParams`](static@sys::cuGraphNodeSetParams) is the raw function. It needs version 12.2 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
#[doc(alias = "cuGraphNodeSetParams")]
#[inline]
pub unsafe fn graph_node_set_params(
    node: GraphNode,
    node_params: &mut GraphNodeParams,
) -> Result<(), GraphNodeSetParamsError> {
    unsafe {
        call::run(
            &sys::cuGraphNodeSetParams,
            (node.as_raw(), call::pointer(node_params)),
        )
    }
}

/// Why [`graph_node_set_params()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GraphNodeSetParamsError {
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// `CUDA_ERROR_NOT_SUPPORTED` (801): documented.
    NotSupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GraphNodeSetParamsError, "cuGraphNodeSetParams", [1, 801]);

/// Calls `cuGraphNodeSetParams_v2` (Graph Management).
///
/// # Parameters
///
/// - `node` (`hNode` in C)
/// - `node_params` (`nodeParams` in C)
///
/// # Errors
///
/// [`GraphNodeSetParamsV2Error`] has `InvalidValue`, `InvalidContext`, `NotSupported`.
///
/// # Safety
///
/// - `node` must be live, and not null.
/// - Each handle in `node_params` that the call reads must be live, or null where its field allows that.
/// - Each address in `node_params` must refer to memory that is live, and large enough for what the call does with it.
/// - Each pointer in `node_params` must be valid for as long as, and in the way that, the library uses it.
/// - Each callback in `node_params` must be sound to call from any thread, for as long as the library keeps it.
/// - Each union in `node_params` must be initialised in full: start from `Default`, and then set a member.
/// - Each array in `node_params` must hold its terminator, or as many elements as its count says.
/// - No other thread may use the same graph, or any of its nodes, during the call.
/// - A node's parameters must fill the member of their union that `type_` names, and every unused byte must be zero.
/// - The kernel of a graph node must not use a texture reference or a surface reference.
/// - What a copy reads must not overlap what it writes.
/// - A host function must not call CUDA, or wait for CUDA work that is not ordered before it.
/// - A child graph must not be the graph that holds its node. If its `ownership` is `MOVE`, the caller must not destroy it, instantiate it or give it to another parent afterwards.
/// - Each semaphore must stay live until its signal or wait has run. The flag `SKIP_NVSCIBUF_MEMSYNC` must not be set where an NvSciBuf's data has to be coherent.
/// - An NvSciSync semaphore may have only one fence with a timestamp pending, and that timestamp must not be read until the fence is signalled.
/// - Work that uses the memory of an allocation node must be ordered after that node.
/// - All work that uses the memory of a free node must be ordered before that node.
/// - The memory at the address of each wait, write or other memory operation must stay valid until that has run, and must not be managed memory.
/// - The copies of a batch run in any order, so none may write memory that it or another of them reads, or that another writes.
/// - The indices of a batch's attributes must start at 0, rise, and stay below the number of copies.
/// - Unless a copy's source access order is `STREAM`, no earlier work in the stream may still be writing its source.
/// - A copy may use a logical endpoint only after `logical_endpoint_query` has said that it is ready, and the endpoint must stay live until the copy ends.
/// - Each operand of a copy must fill the member of its union that `type_` names.
///
/// # See also
///
/// [`graph_add_node_v3()`], [`graph_node_get_params()`], [`graph_exec_node_set_params()`]
///
/// # In C
///
/// ```c
/// CUresult cuGraphNodeSetParams_v2(
///     CUgraphNode hNode,
///     CUgraphNodeParams *nodeParams);
/// ```
///
/// [`sys::cuGraphNodeSetParams_v2`](static@sys::cuGraphNodeSetParams_v2) is the raw function. It needs version 13.4 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
#[doc(alias = "cuGraphNodeSetParams_v2")]
#[inline]
pub unsafe fn graph_node_set_params_v2(
    node: GraphNode,
    node_params: &mut GraphNodeParams,
) -> Result<(), GraphNodeSetParamsV2Error> {
    unsafe {
        call::run(
            &sys::cuGraphNodeSetParams_v2,
            (node.as_raw(), call::pointer(node_params)),
        )
    }
}

/// Why [`graph_node_set_params_v2()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GraphNodeSetParamsV2Error {
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): documented.
    InvalidContext,
    /// `CUDA_ERROR_NOT_SUPPORTED` (801): documented.
    NotSupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GraphNodeSetParamsV2Error, "cuGraphNodeSetParams_v2", [1, 201, 801]);

/// Calls `cuGraphReleaseUserObject` (Graph Management).
///
/// # Parameters
///
/// - `graph`
/// - `object`
/// - `count`
///
/// # Errors
///
/// [`GraphReleaseUserObjectError`] has `InvalidValue`.
///
/// # Safety
///
/// - `graph` must be live, and not null.
/// - `object` must be live, and not null.
/// - No other thread may use the same graph, or any of its nodes, during the call.
/// - Nothing may use what this call ends or invalidates, either during the call or after it.
/// - `graph` must own the `count` references that it gives up.
///
/// # See also
///
/// [`user_object_create()`], [`user_object_retain()`], [`user_object_release()`],
/// [`graph_retain_user_object()`], [`graph_create()`]
///
/// # In C
///
/// ```c
/// CUresult cuGraphReleaseUserObject(
///     CUgraph graph,
///     CUuserObject object,
///     unsigned int count);
/// ```
///
/// [`sys::cuGraphReleaseUserObject`](static@sys::cuGraphReleaseUserObject) is the raw function. It needs version 11.3 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
#[doc(alias = "cuGraphReleaseUserObject")]
#[inline]
pub unsafe fn graph_release_user_object(
    graph: Graph,
    object: UserObject,
    count: u32,
) -> Result<(), GraphReleaseUserObjectError> {
    unsafe {
        call::run(
            &sys::cuGraphReleaseUserObject,
            (graph.as_raw(), object.as_raw(), count),
        )
    }
}

/// Why [`graph_release_user_object()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GraphReleaseUserObjectError {
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GraphReleaseUserObjectError, "cuGraphReleaseUserObject", [1]);

/// Calls `cuGraphRemoveDependencies` (Graph Management).
///
/// # Parameters
///
/// - `graph` (`hGraph` in C)
/// - `from`
/// - `to`
/// - `edge_data` (`edgeData` in C)
/// - `numDependencies` is the length of `from`, `to` and `edge_data`, which must be equal
///
/// # Errors
///
/// [`GraphRemoveDependenciesError`] has `InvalidValue`.
///
/// # Safety
///
/// - `graph` must be live, and not null.
/// - Each handle in `from` must be live, and not null.
/// - Each handle in `to` must be live, and not null.
/// - No other thread may use the same graph, or any of its nodes, during the call.
///
/// # See also
///
/// [`graph_add_dependencies()`], [`graph_get_edges()`], [`graph_node_get_dependencies()`],
/// [`graph_node_get_dependent_nodes()`]
///
/// # In C
///
/// ```c
/// CUresult cuGraphRemoveDependencies(
///     CUgraph hGraph,
///     const CUgraphNode *from,
///     const CUgraphNode *to,
///     const CUgraphEdgeData *edgeData,
///     size_t numDependencies);
/// ```
///
/// [`sys::cuGraphRemoveDependencies`](static@sys::cuGraphRemoveDependencies) is the raw function, exported as `cuGraphRemoveDependencies_v2`. It needs version 12.3 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
#[doc(alias("cuGraphRemoveDependencies", "cuGraphRemoveDependencies_v2"))]
#[inline]
pub unsafe fn graph_remove_dependencies(
    graph: Graph,
    from: &[GraphNode],
    to: &[GraphNode],
    edge_data: Option<&[GraphEdgeData]>,
) -> Result<(), GraphRemoveDependenciesError> {
    let num_dependencies = call::length::<
        _,
        GraphRemoveDependenciesError,
    >(&[Some(from.len()), Some(to.len()), edge_data.as_ref().map(|slice| slice.len())])?;
    unsafe {
        call::run(
            &sys::cuGraphRemoveDependencies,
            (
                graph.as_raw(),
                call::pointer(from),
                call::pointer(to),
                call::pointer(edge_data),
                num_dependencies,
            ),
        )
    }
}

/// Why [`graph_remove_dependencies()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GraphRemoveDependenciesError {
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GraphRemoveDependenciesError, "cuGraphRemoveDependencies", [1]);

/// Calls `cuGraphRetainUserObject` (Graph Management).
///
/// # Parameters
///
/// - `graph`
/// - `object`
/// - `count`
/// - `flags`
///
/// # Errors
///
/// [`GraphRetainUserObjectError`] has `InvalidValue`.
///
/// # Safety
///
/// - `graph` must be live, and not null.
/// - `object` must be live, and not null.
/// - No other thread may use the same graph, or any of its nodes, during the call.
/// - With the flag `MOVE`, the caller must own the `count` references, and no longer does afterwards.
///
/// # See also
///
/// [`user_object_create()`], [`user_object_retain()`], [`user_object_release()`],
/// [`graph_release_user_object()`], [`graph_create()`]
///
/// # In C
///
/// ```c
/// CUresult cuGraphRetainUserObject(
///     CUgraph graph,
///     CUuserObject object,
///     unsigned int count,
///     unsigned int flags);
/// ```
///
/// [`sys::cuGraphRetainUserObject`](static@sys::cuGraphRetainUserObject) is the raw function. It needs version 11.3 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
#[doc(alias = "cuGraphRetainUserObject")]
#[inline]
pub unsafe fn graph_retain_user_object(
    graph: Graph,
    object: UserObject,
    count: u32,
    flags: UserObjectRetainFlags,
) -> Result<(), GraphRetainUserObjectError> {
    unsafe {
        call::run(
            &sys::cuGraphRetainUserObject,
            (graph.as_raw(), object.as_raw(), count, flags.as_raw()),
        )
    }
}

/// Why [`graph_retain_user_object()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GraphRetainUserObjectError {
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GraphRetainUserObjectError, "cuGraphRetainUserObject", [1]);

/// Calls `cuGraphUpload` (Graph Management).
///
/// # Parameters
///
/// - `graph_exec` (`hGraphExec` in C)
/// - `stream` (`hStream` in C)
///
/// # Errors
///
/// [`GraphUploadError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`, `InvalidContext`,
/// `StreamCaptureUnsupported`, `StreamCaptureImplicit`.
///
/// # Safety
///
/// - `graph_exec` must be live, and not null.
/// - `stream` must be live, null, or one of its type's constants.
/// - No other thread may use the same graph, or any of its nodes, during the call.
///
/// # See also
///
/// [`graph_instantiate()`], [`graph_launch()`], [`graph_exec_destroy()`]
///
/// # In C
///
/// ```c
/// CUresult cuGraphUpload(CUgraphExec hGraphExec, CUstream hStream);
/// ```
///
/// [`sys::cuGraphUpload`](static@sys::cuGraphUpload) is the raw function. It needs version 11.1 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
#[doc(alias = "cuGraphUpload")]
#[inline]
pub unsafe fn graph_upload(
    graph_exec: GraphExec,
    stream: Stream,
) -> Result<(), GraphUploadError> {
    unsafe { call::run(&sys::cuGraphUpload, (graph_exec.as_raw(), stream.as_raw())) }
}

/// Why [`graph_upload()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GraphUploadError {
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): observed, not documented.
    /// Seen with driver 580.178.04: no current context.
    /// Seen with driver 580.178.04: no context.
    InvalidContext,
    /// `CUDA_ERROR_STREAM_CAPTURE_UNSUPPORTED` (900): observed, not documented.
    /// Seen with driver 580.178.04: during stream capture, in an invalidated capture.
    StreamCaptureUnsupported,
    /// `CUDA_ERROR_STREAM_CAPTURE_IMPLICIT` (906): observed, not documented.
    /// Seen with driver 580.178.04: during stream capture, in an invalidated capture.
    StreamCaptureImplicit,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GraphUploadError, "cuGraphUpload", [1, 3, 4, 201, 900, 906]);

/// Calls `cuUserObjectCreate` (Graph Management).
///
/// # Parameters
///
/// - `object_out` is the return value
/// - `ptr`, a raw pointer because it is opaque user data
/// - `destroy`
/// - `initial_refcount` (`initialRefcount` in C)
/// - `flags`
///
/// # Errors
///
/// [`UserObjectCreateError`] has `InvalidValue`.
///
/// # Safety
///
/// - `ptr` must be what the callback expects, on any thread, for as long as the library may call it.
/// - `destroy` must be sound to call from any thread, for as long as the library keeps it.
/// - A host function must not call CUDA, or wait for CUDA work that is not ordered before it.
///
/// # See also
///
/// [`user_object_retain()`], [`user_object_release()`], [`graph_retain_user_object()`],
/// [`graph_release_user_object()`], [`graph_create()`]
///
/// # In C
///
/// ```c
/// CUresult cuUserObjectCreate(
///     CUuserObject *object_out,
///     void *ptr,
///     CUhostFn destroy,
///     unsigned int initialRefcount,
///     unsigned int flags);
/// ```
///
/// [`sys::cuUserObjectCreate`](static@sys::cuUserObjectCreate) is the raw function. It needs version 11.3 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
#[doc(alias = "cuUserObjectCreate")]
#[inline]
pub unsafe fn user_object_create(
    ptr: *mut c_void,
    destroy: HostFn,
    initial_refcount: u32,
    flags: UserObjectFlags,
) -> Result<UserObject, UserObjectCreateError> {
    let mut object = UserObject::default();
    let returned = unsafe {
        call::invoke(
            &sys::cuUserObjectCreate,
            (
                call::pointer(&mut object),
                ptr,
                call::twin(destroy),
                initial_refcount,
                flags.as_raw(),
            ),
        )
    };
    call::check(returned, object)
}

/// Why [`user_object_create()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum UserObjectCreateError {
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(UserObjectCreateError, "cuUserObjectCreate", [1]);

/// Calls `cuUserObjectRelease` (Graph Management).
///
/// # Parameters
///
/// - `object`
/// - `count`
///
/// # Errors
///
/// [`UserObjectReleaseError`] has `InvalidValue`.
///
/// # Safety
///
/// - `object` must be live, and not null.
/// - The caller must own the `count` references that it gives up. Once the last one has gone, nothing may use `object`.
///
/// # See also
///
/// [`user_object_create()`], [`user_object_retain()`], [`graph_retain_user_object()`],
/// [`graph_release_user_object()`], [`graph_create()`]
///
/// # In C
///
/// ```c
/// CUresult cuUserObjectRelease(CUuserObject object, unsigned int count);
/// ```
///
/// [`sys::cuUserObjectRelease`](static@sys::cuUserObjectRelease) is the raw function. It needs version 11.3 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
#[doc(alias = "cuUserObjectRelease")]
#[inline]
pub unsafe fn user_object_release(
    object: UserObject,
    count: u32,
) -> Result<(), UserObjectReleaseError> {
    unsafe { call::run(&sys::cuUserObjectRelease, (object.as_raw(), count)) }
}

/// Why [`user_object_release()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum UserObjectReleaseError {
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(UserObjectReleaseError, "cuUserObjectRelease", [1]);

/// Calls `cuUserObjectRetain` (Graph Management).
///
/// # Parameters
///
/// - `object`
/// - `count`
///
/// # Errors
///
/// [`UserObjectRetainError`] has `InvalidValue`.
///
/// # Safety
///
/// - `object` must be live, and not null.
///
/// # See also
///
/// [`user_object_create()`], [`user_object_release()`], [`graph_retain_user_object()`],
/// [`graph_release_user_object()`], [`graph_create()`]
///
/// # In C
///
/// ```c
/// CUresult cuUserObjectRetain(CUuserObject object, unsigned int count);
/// ```
///
/// [`sys::cuUserObjectRetain`](static@sys::cuUserObjectRetain) is the raw function. It needs version 11.3 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
#[doc(alias = "cuUserObjectRetain")]
#[inline]
pub unsafe fn user_object_retain(
    object: UserObject,
    count: u32,
) -> Result<(), UserObjectRetainError> {
    unsafe { call::run(&sys::cuUserObjectRetain, (object.as_raw(), count)) }
}

/// Why [`user_object_retain()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum UserObjectRetainError {
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(UserObjectRetainError, "cuUserObjectRetain", [1]);
