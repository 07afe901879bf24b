// Written by doxybind. Do not edit: change the configuration and generate it again.

//! Graph Management

use super::*;

/// Reads how much of a device's memory graphs use or have reserved, now or at the peak.
///
/// # Parameters
///
/// - `value`, a raw pointer because its type depends on the attribute or option chosen: Receives the amount, in bytes.
///
/// # Errors
///
/// [`DeviceGetGraphMemAttributeError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidDevice`, `NotPermitted`.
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__GRAPH.html).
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
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): from an override.
    InvalidValue,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): observed, not documented.
    /// Seen with driver 580.178.04: before cuInit.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): from an override.
    Deinitialized,
    /// There is no such device, or it cannot do this.
    /// `CUDA_ERROR_INVALID_DEVICE` (101): documented.
    InvalidDevice,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    DeviceGetGraphMemAttributeError, "cuDeviceGetGraphMemAttribute", [1, 3, 4, 101, 800]
);

/// Gives back to the system a device's cached graph memory that no running or queued graph needs.
///
/// # Errors
///
/// [`DeviceGraphMemTrimError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidDevice`, `NotPermitted`.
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__GRAPH.html).
#[doc(alias = "cuDeviceGraphMemTrim")]
#[inline]
pub fn device_graph_mem_trim(device: Device) -> Result<(), DeviceGraphMemTrimError> {
    unsafe { call::run(&sys::cuDeviceGraphMemTrim, (device.as_raw(),)) }
}

/// Why [`device_graph_mem_trim()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGraphMemTrimError {
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): from an override.
    InvalidValue,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): observed, not documented.
    /// Seen with driver 580.178.04: before cuInit.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): from an override.
    Deinitialized,
    /// There is no such device, or it cannot do this.
    /// `CUDA_ERROR_INVALID_DEVICE` (101): documented.
    InvalidDevice,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(DeviceGraphMemTrimError, "cuDeviceGraphMemTrim", [1, 3, 4, 101, 800]);

/// Resets the recorded peak of a device's used or reserved graph memory.
///
/// # Parameters
///
/// - `value`, a raw pointer because its type depends on the attribute or option chosen: Points to the new peak, in bytes. A reset takes 0.
///
/// # Errors
///
/// [`DeviceSetGraphMemAttributeError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidDevice`, `NotPermitted`.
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__GRAPH.html).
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
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): observed, not documented.
    /// Seen with driver 580.178.04: context current, no current context.
    InvalidValue,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): observed, not documented.
    /// Seen with driver 580.178.04: before cuInit.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): from an override.
    Deinitialized,
    /// There is no such device, or it cannot do this.
    /// `CUDA_ERROR_INVALID_DEVICE` (101): documented.
    InvalidDevice,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    DeviceSetGraphMemAttributeError, "cuDeviceSetGraphMemAttribute", [1, 3, 4, 101, 800]
);

/// Adds a node that runs a batch of memory operations, such as waiting for or writing a value.
/// CUDA cannot see the order that these impose, so state it with dependencies or events too, or
/// the program may deadlock.
///
/// # Parameters
///
/// - `phGraphNode` is the return value
/// - `dependencies`: The nodes that come before this one, without repeats. Empty makes it a root.
/// - `numDependencies` is the length of `dependencies`
///
/// # Errors
///
/// [`GraphAddBatchMemOpNodeError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidContext`, `ContextIsDestroyed`, `NotPermitted`, `NotSupported`.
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
/// [`graph_add_node()`], [`stream_batch_mem_op()`], [`graph_batch_mem_op_node_get_params()`],
/// [`graph_batch_mem_op_node_set_params()`], [`graph_add_child_graph_node()`]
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__GRAPH.html).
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
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// It needed a current context and there is none, or a context is not the right one.
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): from an override.
    InvalidContext,
    /// The context has been destroyed, perhaps by another thread.
    /// `CUDA_ERROR_CONTEXT_IS_DESTROYED` (709): from an override.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// This system or device cannot do the operation.
    /// `CUDA_ERROR_NOT_SUPPORTED` (801): documented.
    NotSupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GraphAddBatchMemOpNodeError, "cuGraphAddBatchMemOpNode", [1, 3, 4, 201, 709, 800,
    801]
);

/// Adds a node that runs a copy of another graph, taken during this call. That graph may not hold
/// allocation, free or conditional nodes.
///
/// # Parameters
///
/// - `phGraphNode` is the return value
/// - `dependencies`: The nodes that come before this one, without repeats. Empty makes it a root.
/// - `numDependencies` is the length of `dependencies`
///
/// # Errors
///
/// [`GraphAddChildGraphNodeError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidContext`, `ContextIsDestroyed`, `NotPermitted`, `NotSupported`.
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
/// [`graph_add_node()`], [`graph_child_graph_node_get_graph()`], [`graph_add_empty_node()`],
/// [`graph_add_kernel_node()`], [`graph_add_host_node()`]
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__GRAPH.html).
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
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// It needed a current context and there is none, or a context is not the right one.
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): from an override.
    InvalidContext,
    /// The context has been destroyed, perhaps by another thread.
    /// `CUDA_ERROR_CONTEXT_IS_DESTROYED` (709): from an override.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// This device, driver or system lacks the feature, or the object cannot be used in this way.
    /// `CUDA_ERROR_NOT_SUPPORTED` (801): observed, not documented.
    /// Seen with driver 580.178.04: mistake independent/graphs/allocating_graph_nested and 1 more.
    /// Seen with driver 580.178.04: mistake driver/graphs/allocating_graph_treated_as_any_other and 1 more.
    NotSupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GraphAddChildGraphNodeError, "cuGraphAddChildGraphNode", [1, 3, 4, 201, 709, 800,
    801]
);

/// Adds edges between a graph's nodes, pairing the two lists by position. Adding an edge that is
/// already there fails.
///
/// # Parameters
///
/// - `from`: The earlier node of each edge.
/// - `to`: The later node of each edge, which depends on the earlier one.
/// - `edge_data` (`edgeData` in C): The data of each edge, or `None` for ordinary edges.
/// - `numDependencies` is the length of `from`, `to` and `edge_data`, which must be equal
///
/// # Errors
///
/// [`GraphAddDependenciesError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `NotPermitted`, `NotSupported`.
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__GRAPH.html).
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
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): from an override.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): from an override.
    Deinitialized,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// This device, driver or system lacks the feature, or the object cannot be used in this way.
    /// `CUDA_ERROR_NOT_SUPPORTED` (801): from an override.
    NotSupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GraphAddDependenciesError, "cuGraphAddDependencies", [1, 3, 4, 800, 801]);

/// Adds a node that does nothing but order others. As a barrier between two groups of nodes, it
/// saves linking every pair.
///
/// # Parameters
///
/// - `phGraphNode` is the return value
/// - `dependencies`: The nodes that come before this one, without repeats. Empty makes it a root.
/// - `numDependencies` is the length of `dependencies`
///
/// # Errors
///
/// [`GraphAddEmptyNodeError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidContext`, `ContextIsDestroyed`, `NotPermitted`.
///
/// # Safety
///
/// - `graph` must be live, and not null.
/// - Each handle in `dependencies` must be live, and not null.
/// - No other thread may use the same graph, or any of its nodes, during the call.
///
/// # See also
///
/// [`graph_add_node()`], [`graph_add_child_graph_node()`], [`graph_add_kernel_node()`],
/// [`graph_add_host_node()`], [`graph_add_memcpy_node()`]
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__GRAPH.html).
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
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// It needed a current context and there is none, or a context is not the right one.
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): from an override.
    InvalidContext,
    /// The context has been destroyed, perhaps by another thread.
    /// `CUDA_ERROR_CONTEXT_IS_DESTROYED` (709): from an override.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GraphAddEmptyNodeError, "cuGraphAddEmptyNode", [1, 3, 4, 201, 709, 800]);

/// Adds a node that records an event on each launch, marking the end of the node's dependencies.
///
/// # Parameters
///
/// - `phGraphNode` is the return value
/// - `dependencies`: The nodes that come before this one, without repeats. Empty makes it a root.
/// - `numDependencies` is the length of `dependencies`
///
/// # Errors
///
/// [`GraphAddEventRecordNodeError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidContext`, `InvalidHandle`, `ContextIsDestroyed`, `NotPermitted`, `NotSupported`.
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
/// [`graph_add_node()`], [`graph_add_event_wait_node()`], [`graph_add_child_graph_node()`],
/// [`graph_add_empty_node()`], [`graph_add_kernel_node()`]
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__GRAPH.html).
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
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// It needed a current context and there is none, or a context is not the right one.
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): from an override.
    InvalidContext,
    /// A handle is null or destroyed, belongs to another context, or is of the wrong kind.
    /// `CUDA_ERROR_INVALID_HANDLE` (400): from an override.
    InvalidHandle,
    /// The context has been destroyed, perhaps by another thread.
    /// `CUDA_ERROR_CONTEXT_IS_DESTROYED` (709): from an override.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// This system or device cannot do the operation.
    /// `CUDA_ERROR_NOT_SUPPORTED` (801): documented.
    NotSupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GraphAddEventRecordNodeError, "cuGraphAddEventRecordNode", [1, 3, 4, 201, 400, 709,
    800, 801]
);

/// Adds a node that waits for an event, which may belong to another context or device.
///
/// # Parameters
///
/// - `phGraphNode` is the return value
/// - `dependencies`: The nodes that come before this one, without repeats. Empty makes it a root.
/// - `numDependencies` is the length of `dependencies`
///
/// # Errors
///
/// [`GraphAddEventWaitNodeError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidContext`, `InvalidHandle`, `ContextIsDestroyed`, `NotPermitted`, `NotSupported`.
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
/// [`graph_add_node()`], [`graph_add_event_record_node()`], [`graph_add_child_graph_node()`],
/// [`graph_add_empty_node()`], [`graph_add_kernel_node()`]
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__GRAPH.html).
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
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// It needed a current context and there is none, or a context is not the right one.
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): from an override.
    InvalidContext,
    /// A handle is null or destroyed, belongs to another context, or is of the wrong kind.
    /// `CUDA_ERROR_INVALID_HANDLE` (400): from an override.
    InvalidHandle,
    /// The context has been destroyed, perhaps by another thread.
    /// `CUDA_ERROR_CONTEXT_IS_DESTROYED` (709): from an override.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// This system or device cannot do the operation.
    /// `CUDA_ERROR_NOT_SUPPORTED` (801): documented.
    NotSupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GraphAddEventWaitNodeError, "cuGraphAddEventWaitNode", [1, 3, 4, 201, 400, 709, 800,
    801]
);

/// Adds a node that signals imported semaphores once its dependencies have finished.
///
/// # Parameters
///
/// - `phGraphNode` is the return value
/// - `dependencies`: The nodes that come before this one, without repeats. Empty makes it a root.
/// - `numDependencies` is the length of `dependencies`
///
/// # Errors
///
/// [`GraphAddExternalSemaphoresSignalNodeError`] has `InvalidValue`, `NotInitialized`,
/// `Deinitialized`, `InvalidContext`, `ContextIsDestroyed`, `NotPermitted`, `NotSupported`.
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
/// [`graph_external_semaphores_signal_node_get_params()`],
/// [`graph_external_semaphores_signal_node_set_params()`],
/// [`graph_exec_external_semaphores_signal_node_set_params()`],
/// [`graph_add_external_semaphores_wait_node()`], [`graph_add_child_graph_node()`]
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__GRAPH.html).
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
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// It needed a current context and there is none, or a context is not the right one.
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): from an override.
    InvalidContext,
    /// The context has been destroyed, perhaps by another thread.
    /// `CUDA_ERROR_CONTEXT_IS_DESTROYED` (709): from an override.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// This system or device cannot do the operation.
    /// `CUDA_ERROR_NOT_SUPPORTED` (801): documented.
    NotSupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GraphAddExternalSemaphoresSignalNodeError, "cuGraphAddExternalSemaphoresSignalNode",
    [1, 3, 4, 201, 709, 800, 801]
);

/// Adds a node that waits for imported semaphores.
///
/// # Parameters
///
/// - `phGraphNode` is the return value
/// - `dependencies`: The nodes that come before this one, without repeats. Empty makes it a root.
/// - `numDependencies` is the length of `dependencies`
///
/// # Errors
///
/// [`GraphAddExternalSemaphoresWaitNodeError`] has `InvalidValue`, `NotInitialized`,
/// `Deinitialized`, `InvalidContext`, `ContextIsDestroyed`, `NotPermitted`, `NotSupported`.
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
/// [`graph_external_semaphores_wait_node_get_params()`],
/// [`graph_external_semaphores_wait_node_set_params()`],
/// [`graph_exec_external_semaphores_wait_node_set_params()`],
/// [`graph_add_external_semaphores_signal_node()`], [`graph_add_event_wait_node()`]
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__GRAPH.html).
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
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// It needed a current context and there is none, or a context is not the right one.
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): from an override.
    InvalidContext,
    /// The context has been destroyed, perhaps by another thread.
    /// `CUDA_ERROR_CONTEXT_IS_DESTROYED` (709): from an override.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// This system or device cannot do the operation.
    /// `CUDA_ERROR_NOT_SUPPORTED` (801): documented.
    NotSupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GraphAddExternalSemaphoresWaitNodeError, "cuGraphAddExternalSemaphoresWaitNode", [1,
    3, 4, 201, 709, 800, 801]
);

/// Adds a node that calls a function on the CPU. Under MPS this needs a Volta or later GPU.
///
/// # Parameters
///
/// - `phGraphNode` is the return value
/// - `dependencies`: The nodes that come before this one, without repeats. Empty makes it a root.
/// - `numDependencies` is the length of `dependencies`
///
/// # Errors
///
/// [`GraphAddHostNodeError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidContext`, `ContextIsDestroyed`, `NotPermitted`, `NotSupported`.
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
/// [`graph_add_node()`], [`graph_add_child_graph_node()`], [`graph_add_empty_node()`],
/// [`graph_add_kernel_node()`], [`graph_add_memcpy_node()`]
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__GRAPH.html).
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
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// It needed a current context and there is none, or a context is not the right one.
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): from an override.
    InvalidContext,
    /// The context has been destroyed, perhaps by another thread.
    /// `CUDA_ERROR_CONTEXT_IS_DESTROYED` (709): from an override.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// This system or device cannot do the operation.
    /// `CUDA_ERROR_NOT_SUPPORTED` (801): documented.
    NotSupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GraphAddHostNodeError, "cuGraphAddHostNode", [1, 3, 4, 201, 709, 800, 801]);

/// Adds a node that launches a kernel, copying the argument values during this call. A
/// cooperative kernel cannot take its arguments as a packed buffer.
///
/// # Parameters
///
/// - `phGraphNode` is the return value
/// - `dependencies`: The nodes that come before this one, without repeats. Empty makes it a root.
/// - `numDependencies` is the length of `dependencies`
///
/// # Errors
///
/// [`GraphAddKernelNodeError`] has `InvalidValue`, `OutOfMemory`, `NotInitialized`, `Deinitialized`,
/// `InvalidImage`, `InvalidContext`, `NoBinaryForGpu`, `InvalidPtx`, `JitCompilerNotFound`,
/// `UnsupportedPtxVersion`, `JitCompilationDisabled`, `InsufficientLoaderVersion`, `InvalidSource`,
/// `InvalidHandle`, `NotFound`, `LaunchOutOfResources`, `ContextIsDestroyed`, `NotPermitted`,
/// `InvalidClusterSize`.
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
/// [`graph_add_node()`], [`graph_add_child_graph_node()`], [`graph_add_empty_node()`],
/// [`graph_add_host_node()`], [`graph_add_memcpy_node()`]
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__GRAPH.html).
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
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// There is not enough memory, or address space, for what it has to allocate.
    /// `CUDA_ERROR_OUT_OF_MEMORY` (2): from an override.
    OutOfMemory,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// The device code or module is not valid.
    /// It had to load code, which is damaged, does not link, or is in a form that the driver does not
    /// know.
    /// `CUDA_ERROR_INVALID_IMAGE` (200): from an override.
    InvalidImage,
    /// It needed a current context and there is none, or a context is not the right one.
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): observed, not documented.
    /// Seen with driver 580.178.04: mistake driver/loading/library_with_no_context.
    InvalidContext,
    /// It had to load code, which was not built for this GPU.
    /// `CUDA_ERROR_NO_BINARY_FOR_GPU` (209): from an override.
    NoBinaryForGpu,
    /// The PTX did not compile.
    /// It had to load PTX, which this driver cannot compile.
    /// `CUDA_ERROR_INVALID_PTX` (218): from an override.
    InvalidPtx,
    /// The library that compiles PTX is missing.
    /// It had to load PTX, and the driver's compiler is missing or turned off.
    /// `CUDA_ERROR_JIT_COMPILER_NOT_FOUND` (221): from an override.
    JitCompilerNotFound,
    /// The driver does not support the toolchain that made the PTX, typically because the driver is
    /// older.
    /// It had to load PTX, which this driver cannot compile.
    /// `CUDA_ERROR_UNSUPPORTED_PTX_VERSION` (222): from an override.
    UnsupportedPtxVersion,
    /// PTX had to be compiled, but JIT compilation is turned off.
    /// It had to load PTX, and the driver's compiler is missing or turned off.
    /// `CUDA_ERROR_JIT_COMPILATION_DISABLED` (223): from an override.
    JitCompilationDisabled,
    /// The loader is too old for this fat binary.
    /// It had to load code, which is damaged, does not link, or is in a form that the driver does not
    /// know.
    /// `CUDA_ERROR_INSUFFICIENT_LOADER_VERSION` (227): from an override.
    InsufficientLoaderVersion,
    /// The kernel's source is faulty, for instance it does not compile or link.
    /// It had to load code, which is damaged, does not link, or is in a form that the driver does not
    /// know.
    /// `CUDA_ERROR_INVALID_SOURCE` (300): observed, not documented.
    /// Seen with driver 580.178.04: mistake driver/loading/compiler_aimed_at_another_gpu.
    InvalidSource,
    /// A handle is null or destroyed, belongs to another context, or is of the wrong kind.
    /// `CUDA_ERROR_INVALID_HANDLE` (400): observed, not documented.
    /// Seen with driver 580.178.04: context current, no current context.
    /// Seen with driver 580.178.04: after a kernel trap, during stream capture, in an invalidated capture, no context, null handles.
    /// Seen with driver 580.178.04: context destroyed by another thread.
    InvalidHandle,
    /// It had to load code, which uses a name that nothing defines.
    /// `CUDA_ERROR_NOT_FOUND` (500): observed, not documented.
    /// Seen with driver 580.178.04: mistake driver/loading/cubin_never_linked.
    NotFound,
    /// A block needs more registers than there are, or the arguments do not fit the kernel.
    /// `CUDA_ERROR_LAUNCH_OUT_OF_RESOURCES` (701): from an override.
    LaunchOutOfResources,
    /// The context has been destroyed, perhaps by another thread.
    /// `CUDA_ERROR_CONTEXT_IS_DESTROYED` (709): from an override.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// The cluster is too large, does not divide the grid, or is not the one that the kernel demands.
    /// `CUDA_ERROR_INVALID_CLUSTER_SIZE` (912): observed, not documented.
    /// Seen with driver 580.178.04: mistake independent/odd_graphs/node_switched_to_clustered_kernel.
    /// Seen with driver 580.178.04: mistake driver/launches/grid_splits_a_cluster.
    InvalidClusterSize,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GraphAddKernelNodeError, "cuGraphAddKernelNode", [1, 2, 3, 4, 200, 201, 209, 218,
    221, 222, 223, 227, 300, 400, 500, 701, 709, 800, 912]
);

/// Adds a node that allocates memory, at an address that is the same on every launch. Free it
/// with [`graph_add_mem_free_node()`], or after a launch with [`mem_free_async()`] or
/// [`mem_free()`]. A graph with such a node cannot be cloned, lose nodes or edges, or have two
/// executable graphs at once.
///
/// # Parameters
///
/// - `phGraphNode` is the return value
/// - `dependencies`: The nodes that come before this one, without repeats. Empty makes it a root.
/// - `numDependencies` is the length of `dependencies`
/// - `node_params` (`nodeParams` in C): Describes the allocation, and receives its address.
///
/// # Errors
///
/// [`GraphAddMemAllocNodeError`] has `InvalidValue`, `OutOfMemory`, `NotInitialized`,
/// `Deinitialized`, `InvalidContext`, `ContextIsDestroyed`, `NotPermitted`, `NotSupported`.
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
/// [`graph_add_child_graph_node()`], [`graph_add_empty_node()`]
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__GRAPH.html).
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
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// There is not enough memory, or address space, for what it has to allocate.
    /// `CUDA_ERROR_OUT_OF_MEMORY` (2): observed, not documented.
    /// Seen with driver 580.178.04: mistake driver/graphs/allocation_too_large_or_freed_twice.
    OutOfMemory,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// It needed a current context and there is none, or a context is not the right one.
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): from an override.
    InvalidContext,
    /// The context has been destroyed, perhaps by another thread.
    /// `CUDA_ERROR_CONTEXT_IS_DESTROYED` (709): from an override.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// This device, driver or system lacks the feature, or the object cannot be used in this way.
    /// `CUDA_ERROR_NOT_SUPPORTED` (801): documented.
    NotSupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GraphAddMemAllocNodeError, "cuGraphAddMemAllocNode", [1, 2, 3, 4, 201, 709, 800, 801]
);

/// Adds a node that frees the memory of an allocation node. From then on the graph cannot be
/// cloned, lose nodes or edges, or have two executable graphs at once.
///
/// # Parameters
///
/// - `phGraphNode` is the return value
/// - `dependencies`: The nodes that come before this one, without repeats. Empty makes it a root.
/// - `numDependencies` is the length of `dependencies`
/// - `dptr`: An address that an allocation node gave out.
///
/// # Errors
///
/// [`GraphAddMemFreeNodeError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidContext`, `ContextIsDestroyed`, `NotPermitted`, `NotSupported`.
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
/// [`graph_add_child_graph_node()`], [`graph_add_empty_node()`]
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__GRAPH.html).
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
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// It needed a current context and there is none, or a context is not the right one.
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): from an override.
    InvalidContext,
    /// The context has been destroyed, perhaps by another thread.
    /// `CUDA_ERROR_CONTEXT_IS_DESTROYED` (709): from an override.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// This device, driver or system lacks the feature, or the object cannot be used in this way.
    /// `CUDA_ERROR_NOT_SUPPORTED` (801): documented.
    NotSupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GraphAddMemFreeNodeError, "cuGraphAddMemFreeNode", [1, 3, 4, 201, 709, 800, 801]);

/// Adds a node that copies memory, described as for [`memcpy_3d()`]. If any device in the system
/// lacks concurrent managed access, managed memory may not be given as [`MemoryType::UNIFIED`].
///
/// # Parameters
///
/// - `phGraphNode` is the return value
/// - `dependencies`: The nodes that come before this one, without repeats. Empty makes it a root.
/// - `numDependencies` is the length of `dependencies`
/// - `ctx`: The context in which the copy runs.
///
/// # Errors
///
/// [`GraphAddMemcpyNodeError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidContext`, `InvalidHandle`, `ContextIsDestroyed`, `NotPermitted`.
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
/// [`graph_add_node()`], [`graph_add_child_graph_node()`], [`graph_add_empty_node()`],
/// [`graph_add_kernel_node()`], [`graph_add_host_node()`]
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__GRAPH.html).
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
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// It needed a current context and there is none, or a context is not the right one.
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): from an override.
    InvalidContext,
    /// A handle is null or destroyed, belongs to another context, or is of the wrong kind.
    /// `CUDA_ERROR_INVALID_HANDLE` (400): from an override.
    InvalidHandle,
    /// The context has been destroyed, perhaps by another thread.
    /// `CUDA_ERROR_CONTEXT_IS_DESTROYED` (709): observed, not documented.
    /// Seen with driver 580.178.04: context destroyed by another thread.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GraphAddMemcpyNodeError, "cuGraphAddMemcpyNode", [1, 3, 4, 201, 400, 709, 800]);

/// Adds a node that fills memory with a value of 1, 2 or 4 bytes.
///
/// # Parameters
///
/// - `phGraphNode` is the return value
/// - `dependencies`: The nodes that come before this one, without repeats. Empty makes it a root.
/// - `numDependencies` is the length of `dependencies`
/// - `ctx`: The context in which the fill runs.
///
/// # Errors
///
/// [`GraphAddMemsetNodeError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidContext`, `InvalidHandle`, `ContextIsDestroyed`, `NotPermitted`.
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
/// [`graph_add_node()`], [`graph_add_child_graph_node()`], [`graph_add_empty_node()`],
/// [`graph_add_kernel_node()`], [`graph_add_host_node()`]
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__GRAPH.html).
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
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// It needed a current context and there is none, or a context is not the right one.
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): documented.
    InvalidContext,
    /// A handle is null or destroyed, belongs to another context, or is of the wrong kind.
    /// `CUDA_ERROR_INVALID_HANDLE` (400): from an override.
    InvalidHandle,
    /// The context has been destroyed, perhaps by another thread.
    /// `CUDA_ERROR_CONTEXT_IS_DESTROYED` (709): observed, not documented.
    /// Seen with driver 580.178.04: context destroyed by another thread.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GraphAddMemsetNodeError, "cuGraphAddMemsetNode", [1, 3, 4, 201, 400, 709, 800]);

/// Adds a node of any type to a graph, as described by a tagged union.
///
/// # Parameters
///
/// - `phGraphNode` is the return value
/// - `dependencies`: The nodes that come before this one, without repeats. Empty makes it a root.
/// - `dependency_data` (`dependencyData` in C): The data of the edge from each dependency, or `None` for ordinary edges.
/// - `numDependencies` is the length of `dependencies` and `dependency_data`, which must be equal
/// - `node_params` (`nodeParams` in C): The node's type and settings, with all unused bytes zero. Some types write results here, such
///   as an allocation's address.
///
/// # Errors
///
/// [`GraphAddNodeError`] has `InvalidValue`, `OutOfMemory`, `NotInitialized`, `Deinitialized`,
/// `InvalidImage`, `InvalidContext`, `NoBinaryForGpu`, `InvalidPtx`, `JitCompilerNotFound`,
/// `UnsupportedPtxVersion`, `JitCompilationDisabled`, `InsufficientLoaderVersion`, `InvalidSource`,
/// `InvalidHandle`, `NotFound`, `LaunchOutOfResources`, `ContextIsDestroyed`, `NotPermitted`,
/// `NotSupported`, `InvalidClusterSize`.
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__GRAPH.html).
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
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// There is not enough memory, or address space, for what it has to allocate.
    /// `CUDA_ERROR_OUT_OF_MEMORY` (2): from an override.
    OutOfMemory,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): observed, not documented.
    /// Seen with driver 580.178.04: before cuInit.
    /// Seen with driver 580.178.04: before initialisation, no visible device.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): from an override.
    Deinitialized,
    /// The device code or module is not valid.
    /// It had to load code, which is damaged, does not link, or is in a form that the driver does not
    /// know.
    /// `CUDA_ERROR_INVALID_IMAGE` (200): from an override.
    InvalidImage,
    /// It needed a current context and there is none, or a context is not the right one.
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): documented.
    InvalidContext,
    /// It had to load code, which was not built for this GPU.
    /// `CUDA_ERROR_NO_BINARY_FOR_GPU` (209): from an override.
    NoBinaryForGpu,
    /// The PTX did not compile.
    /// It had to load PTX, which this driver cannot compile.
    /// `CUDA_ERROR_INVALID_PTX` (218): from an override.
    InvalidPtx,
    /// The library that compiles PTX is missing.
    /// It had to load PTX, and the driver's compiler is missing or turned off.
    /// `CUDA_ERROR_JIT_COMPILER_NOT_FOUND` (221): from an override.
    JitCompilerNotFound,
    /// The driver does not support the toolchain that made the PTX, typically because the driver is
    /// older.
    /// It had to load PTX, which this driver cannot compile.
    /// `CUDA_ERROR_UNSUPPORTED_PTX_VERSION` (222): from an override.
    UnsupportedPtxVersion,
    /// PTX had to be compiled, but JIT compilation is turned off.
    /// It had to load PTX, and the driver's compiler is missing or turned off.
    /// `CUDA_ERROR_JIT_COMPILATION_DISABLED` (223): from an override.
    JitCompilationDisabled,
    /// The loader is too old for this fat binary.
    /// It had to load code, which is damaged, does not link, or is in a form that the driver does not
    /// know.
    /// `CUDA_ERROR_INSUFFICIENT_LOADER_VERSION` (227): from an override.
    InsufficientLoaderVersion,
    /// The kernel's source is faulty, for instance it does not compile or link.
    /// It had to load code, which is damaged, does not link, or is in a form that the driver does not
    /// know.
    /// `CUDA_ERROR_INVALID_SOURCE` (300): from an override.
    InvalidSource,
    /// A handle, such as a stream or an event, is not valid.
    /// `CUDA_ERROR_INVALID_HANDLE` (400): observed, not documented.
    /// Seen with driver 580.178.04: context current, no current context.
    /// Seen with driver 580.178.04: after a kernel trap, during stream capture, in an invalidated capture, live handles, no context, null handles.
    /// Seen with driver 580.178.04: context destroyed by another thread.
    InvalidHandle,
    /// It had to load code, which uses a name that nothing defines.
    /// `CUDA_ERROR_NOT_FOUND` (500): from an override.
    NotFound,
    /// A block needs more registers than there are, or the arguments do not fit the kernel.
    /// `CUDA_ERROR_LAUNCH_OUT_OF_RESOURCES` (701): from an override.
    LaunchOutOfResources,
    /// The context has been destroyed, perhaps by another thread.
    /// `CUDA_ERROR_CONTEXT_IS_DESTROYED` (709): from an override.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// This device, driver or system lacks the feature, or the object cannot be used in this way.
    /// `CUDA_ERROR_NOT_SUPPORTED` (801): documented.
    NotSupported,
    /// The cluster is too large, does not divide the grid, or is not the one that the kernel demands.
    /// `CUDA_ERROR_INVALID_CLUSTER_SIZE` (912): observed, not documented.
    /// Seen with driver 580.178.04: mistake driver/launches/grid_splits_a_cluster.
    InvalidClusterSize,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GraphAddNodeError, "cuGraphAddNode", [1, 2, 3, 4, 200, 201, 209, 218, 221, 222, 223,
    227, 300, 400, 500, 701, 709, 800, 801, 912]
);

/// Adds a node of any type as [`graph_add_node()`] does, and also checks a kernel node's context.
/// If both a function and a context are given, the function has to have been loaded into that
/// context's underlying device context.
///
/// # Parameters
///
/// - `phGraphNode` is the return value
/// - `dependencies`: The nodes that come before this one, without repeats. Empty makes it a root.
/// - `dependency_data` (`dependencyData` in C): The data of the edge from each dependency, or `None` for ordinary edges.
/// - `numDependencies` is the length of `dependencies` and `dependency_data`, which must be equal
/// - `node_params` (`nodeParams` in C): The node's type and settings, with all unused bytes zero. Some types write results here, such
///   as an allocation's address.
///
/// # Errors
///
/// [`GraphAddNodeV3Error`] has `InvalidValue`, `OutOfMemory`, `NotInitialized`, `Deinitialized`,
/// `InvalidImage`, `InvalidContext`, `NoBinaryForGpu`, `InvalidPtx`, `JitCompilerNotFound`,
/// `UnsupportedPtxVersion`, `JitCompilationDisabled`, `InsufficientLoaderVersion`, `InvalidSource`,
/// `NotFound`, `LaunchOutOfResources`, `ContextIsDestroyed`, `NotPermitted`, `NotSupported`,
/// `InvalidClusterSize`.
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__GRAPH.html).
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
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// There is not enough memory, or address space, for what it has to allocate.
    /// `CUDA_ERROR_OUT_OF_MEMORY` (2): from an override.
    OutOfMemory,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): from an override.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): from an override.
    Deinitialized,
    /// The device code or module is not valid.
    /// It had to load code, which is damaged, does not link, or is in a form that the driver does not
    /// know.
    /// `CUDA_ERROR_INVALID_IMAGE` (200): from an override.
    InvalidImage,
    /// It needed a current context and there is none, or a context is not the right one.
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): documented.
    InvalidContext,
    /// It had to load code, which was not built for this GPU.
    /// `CUDA_ERROR_NO_BINARY_FOR_GPU` (209): from an override.
    NoBinaryForGpu,
    /// The PTX did not compile.
    /// It had to load PTX, which this driver cannot compile.
    /// `CUDA_ERROR_INVALID_PTX` (218): from an override.
    InvalidPtx,
    /// The library that compiles PTX is missing.
    /// It had to load PTX, and the driver's compiler is missing or turned off.
    /// `CUDA_ERROR_JIT_COMPILER_NOT_FOUND` (221): from an override.
    JitCompilerNotFound,
    /// The driver does not support the toolchain that made the PTX, typically because the driver is
    /// older.
    /// It had to load PTX, which this driver cannot compile.
    /// `CUDA_ERROR_UNSUPPORTED_PTX_VERSION` (222): from an override.
    UnsupportedPtxVersion,
    /// PTX had to be compiled, but JIT compilation is turned off.
    /// It had to load PTX, and the driver's compiler is missing or turned off.
    /// `CUDA_ERROR_JIT_COMPILATION_DISABLED` (223): from an override.
    JitCompilationDisabled,
    /// The loader is too old for this fat binary.
    /// It had to load code, which is damaged, does not link, or is in a form that the driver does not
    /// know.
    /// `CUDA_ERROR_INSUFFICIENT_LOADER_VERSION` (227): from an override.
    InsufficientLoaderVersion,
    /// The kernel's source is faulty, for instance it does not compile or link.
    /// It had to load code, which is damaged, does not link, or is in a form that the driver does not
    /// know.
    /// `CUDA_ERROR_INVALID_SOURCE` (300): from an override.
    InvalidSource,
    /// It had to load code, which uses a name that nothing defines.
    /// `CUDA_ERROR_NOT_FOUND` (500): from an override.
    NotFound,
    /// A block needs more registers than there are, or the arguments do not fit the kernel.
    /// `CUDA_ERROR_LAUNCH_OUT_OF_RESOURCES` (701): from an override.
    LaunchOutOfResources,
    /// The context has been destroyed, perhaps by another thread.
    /// `CUDA_ERROR_CONTEXT_IS_DESTROYED` (709): from an override.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// This device, driver or system lacks the feature, or the object cannot be used in this way.
    /// `CUDA_ERROR_NOT_SUPPORTED` (801): documented.
    NotSupported,
    /// The cluster is too large, does not divide the grid, or is not the one that the kernel demands.
    /// `CUDA_ERROR_INVALID_CLUSTER_SIZE` (912): from an override.
    InvalidClusterSize,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GraphAddNodeV3Error, "cuGraphAddNode_v3", [1, 2, 3, 4, 200, 201, 209, 218, 221, 222,
    223, 227, 300, 500, 701, 709, 800, 801, 912]
);

/// Returns the operations of a batch memory operation node. The list belongs to the node, and
/// lasts until the node is changed or destroyed.
///
/// # Parameters
///
/// - `nodeParams_out` is the return value
///
/// # Errors
///
/// [`GraphBatchMemOpNodeGetParamsError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `NotPermitted`.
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__GRAPH.html).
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
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GraphBatchMemOpNodeGetParamsError, "cuGraphBatchMemOpNodeGetParams", [1, 3, 4, 800]
);

/// Replaces the operations of a batch memory operation node with a copy of those given.
///
/// # Errors
///
/// [`GraphBatchMemOpNodeSetParamsError`] has `InvalidValue`, `OutOfMemory`, `NotInitialized`,
/// `Deinitialized`, `InvalidContext`, `InvalidHandle`, `ContextIsDestroyed`, `NotPermitted`.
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__GRAPH.html).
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
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// There was too little memory, or too little of some other resource.
    /// `CUDA_ERROR_OUT_OF_MEMORY` (2): documented.
    OutOfMemory,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): from an override.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): from an override.
    Deinitialized,
    /// It needed a current context and there is none, or a context is not the right one.
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): from an override.
    InvalidContext,
    /// A handle, such as a stream or an event, is not valid.
    /// `CUDA_ERROR_INVALID_HANDLE` (400): documented.
    InvalidHandle,
    /// The context has been destroyed, perhaps by another thread.
    /// `CUDA_ERROR_CONTEXT_IS_DESTROYED` (709): from an override.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GraphBatchMemOpNodeSetParamsError, "cuGraphBatchMemOpNodeSetParams", [1, 2, 3, 4,
    201, 400, 709, 800]
);

/// Returns the graph inside a child graph node. It is not a copy: the node still owns it, and
/// edits to it change the node. It cannot take allocation or free nodes.
///
/// # Parameters
///
/// - `phGraph` is the return value
///
/// # Errors
///
/// [`GraphChildGraphNodeGetGraphError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `NotPermitted`.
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__GRAPH.html).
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
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GraphChildGraphNodeGetGraphError, "cuGraphChildGraphNodeGetGraph", [1, 3, 4, 800]
);

/// Makes an independent copy of a graph, child graphs included. Graphs with allocation, free or
/// conditional nodes cannot be copied.
///
/// Free the result with [`graph_destroy()`].
///
/// # Parameters
///
/// - `phGraphClone` is the return value
///
/// # Errors
///
/// [`GraphCloneError`] has `InvalidValue`, `OutOfMemory`, `NotInitialized`, `Deinitialized`,
/// `NotPermitted`, `NotSupported`.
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__GRAPH.html).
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
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// There is not enough memory, or address space, for what it has to allocate.
    /// `CUDA_ERROR_OUT_OF_MEMORY` (2): documented.
    OutOfMemory,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): observed, not documented.
    /// Seen with driver 580.178.04: before cuInit.
    /// Seen with driver 580.178.04: before initialisation, no visible device.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): from an override.
    Deinitialized,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// This device, driver or system lacks the feature, or the object cannot be used in this way.
    /// `CUDA_ERROR_NOT_SUPPORTED` (801): observed, not documented.
    /// Seen with driver 580.178.04: mistake independent/graphs/allocating_graph_cloned and 1 more.
    /// Seen with driver 580.178.04: mistake driver/graphs/allocating_graph_treated_as_any_other and 1 more.
    NotSupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GraphCloneError, "cuGraphClone", [1, 2, 3, 4, 800, 801]);

/// Creates the variable that steers a conditional node. Use it in such a node in this graph or a
/// child of it, or instantiation may fail.
///
/// # Parameters
///
/// - `pHandle_out` is the return value
/// - `ctx`: The conditional node's context, which is the only one that can set the variable.
/// - `default_launch_value` (`defaultLaunchValue` in C): The value that the variable takes as each launch starts, if the flags ask for that.
/// - `flags`: [`GraphConditionalFlags::ASSIGN_DEFAULT`] to apply the default value on each launch, or none.
///
/// # Errors
///
/// [`GraphConditionalHandleCreateError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidContext`, `ContextIsDestroyed`, `NotPermitted`, `NotSupported`.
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__GRAPH.html).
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
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): from an override.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): from an override.
    Deinitialized,
    /// It needed a current context and there is none, or a context is not the right one.
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): observed, not documented.
    /// Seen with driver 580.178.04: live handles.
    InvalidContext,
    /// The context has been destroyed, perhaps by another thread.
    /// `CUDA_ERROR_CONTEXT_IS_DESTROYED` (709): from an override.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// This system or device cannot do the operation.
    /// `CUDA_ERROR_NOT_SUPPORTED` (801): documented.
    NotSupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GraphConditionalHandleCreateError, "cuGraphConditionalHandleCreate", [1, 3, 4, 201,
    709, 800, 801]
);

/// Creates a graph with no nodes.
///
/// Free the result with [`graph_destroy()`].
///
/// # Parameters
///
/// - `phGraph` is the return value
/// - `flags`: Must be 0.
///
/// # Errors
///
/// [`GraphCreateError`] has `InvalidValue`, `OutOfMemory`, `NotInitialized`, `Deinitialized`,
/// `NotPermitted`.
///
/// # See also
///
/// [`graph_add_child_graph_node()`], [`graph_instantiate()`], [`graph_destroy()`],
/// [`graph_get_nodes()`], [`graph_clone()`]
///
/// # In C
///
/// ```c
/// CUresult cuGraphCreate(CUgraph *phGraph, unsigned int flags);
/// ```
///
/// [`sys::cuGraphCreate`](static@sys::cuGraphCreate) is the raw function. It needs version 10.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__GRAPH.html).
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
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// There is not enough memory, or address space, for what it has to allocate.
    /// `CUDA_ERROR_OUT_OF_MEMORY` (2): documented.
    OutOfMemory,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GraphCreateError, "cuGraphCreate", [1, 2, 3, 4, 800]);

/// Writes a graph's nodes and edges to a file in Graphviz DOT format.
///
/// # Parameters
///
/// - `flags`: Which details to add, such as argument values, kernel attributes or handles.
///
/// # Errors
///
/// [`GraphDebugDotPrintError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `OperatingSystem`, `NotPermitted`.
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__GRAPH.html).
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
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): from an override.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): from an override.
    Deinitialized,
    /// The system refused a file, a descriptor or a range of memory.
    /// `CUDA_ERROR_OPERATING_SYSTEM` (304): documented.
    OperatingSystem,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GraphDebugDotPrintError, "cuGraphDebugDotPrint", [1, 3, 4, 304, 800]);

/// Deletes a node and all its edges from its graph. This fails in a graph with allocation or free
/// nodes.
///
/// # Errors
///
/// [`GraphDestroyNodeError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`, `NotPermitted`,
/// `NotSupported`.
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
/// [`graph_add_host_node()`], [`graph_add_memcpy_node()`]
///
/// # In C
///
/// ```c
/// CUresult cuGraphDestroyNode(CUgraphNode hNode);
/// ```
///
/// [`sys::cuGraphDestroyNode`](static@sys::cuGraphDestroyNode) is the raw function. It needs version 10.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__GRAPH.html).
#[doc(alias = "cuGraphDestroyNode")]
#[inline]
pub unsafe fn graph_destroy_node(node: GraphNode) -> Result<(), GraphDestroyNodeError> {
    unsafe { call::run(&sys::cuGraphDestroyNode, (node.as_raw(),)) }
}

/// Why [`graph_destroy_node()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GraphDestroyNodeError {
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): observed, not documented.
    /// Seen with driver 580.178.04: before cuInit.
    /// Seen with driver 580.178.04: before initialisation, no visible device.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): from an override.
    Deinitialized,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// This device, driver or system lacks the feature, or the object cannot be used in this way.
    /// `CUDA_ERROR_NOT_SUPPORTED` (801): observed, not documented.
    /// Seen with driver 580.178.04: mistake independent/odd_graphs/allocating_graph_pruned and 1 more.
    /// Seen with driver 580.178.04: mistake driver/graphs/allocating_graph_treated_as_any_other.
    NotSupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GraphDestroyNodeError, "cuGraphDestroyNode", [1, 3, 4, 800, 801]);

/// Returns the event that a node records.
///
/// # Parameters
///
/// - `event_out` is the return value
///
/// # Errors
///
/// [`GraphEventRecordNodeGetEventError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `NotPermitted`.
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__GRAPH.html).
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
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GraphEventRecordNodeGetEventError, "cuGraphEventRecordNodeGetEvent", [1, 3, 4, 800]
);

/// Changes which event a node records, and moves the node to that event's device context.
///
/// # Errors
///
/// [`GraphEventRecordNodeSetEventError`] has `InvalidValue`, `OutOfMemory`, `NotInitialized`,
/// `Deinitialized`, `InvalidContext`, `InvalidHandle`, `ContextIsDestroyed`, `NotPermitted`.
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
/// [`event_record_with_flags()`]
///
/// # In C
///
/// ```c
/// CUresult cuGraphEventRecordNodeSetEvent(CUgraphNode hNode, CUevent event);
/// ```
///
/// [`sys::cuGraphEventRecordNodeSetEvent`](static@sys::cuGraphEventRecordNodeSetEvent) is the raw function. It needs version 11.1 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__GRAPH.html).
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
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// There was too little memory, or too little of some other resource.
    /// `CUDA_ERROR_OUT_OF_MEMORY` (2): documented.
    OutOfMemory,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): from an override.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): from an override.
    Deinitialized,
    /// It needed a current context and there is none, or a context is not the right one.
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): from an override.
    InvalidContext,
    /// A handle is null or destroyed, belongs to another context, or is of the wrong kind.
    /// `CUDA_ERROR_INVALID_HANDLE` (400): documented.
    InvalidHandle,
    /// The context has been destroyed, perhaps by another thread.
    /// `CUDA_ERROR_CONTEXT_IS_DESTROYED` (709): from an override.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GraphEventRecordNodeSetEventError, "cuGraphEventRecordNodeSetEvent", [1, 2, 3, 4,
    201, 400, 709, 800]
);

/// Returns the event that a node waits for.
///
/// # Parameters
///
/// - `event_out` is the return value
///
/// # Errors
///
/// [`GraphEventWaitNodeGetEventError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `NotPermitted`.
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__GRAPH.html).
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
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GraphEventWaitNodeGetEventError, "cuGraphEventWaitNodeGetEvent", [1, 3, 4, 800]);

/// Changes which event a node waits for.
///
/// # Errors
///
/// [`GraphEventWaitNodeSetEventError`] has `InvalidValue`, `OutOfMemory`, `NotInitialized`,
/// `Deinitialized`, `InvalidContext`, `InvalidHandle`, `ContextIsDestroyed`, `NotPermitted`.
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
/// [`stream_wait_event()`]
///
/// # In C
///
/// ```c
/// CUresult cuGraphEventWaitNodeSetEvent(CUgraphNode hNode, CUevent event);
/// ```
///
/// [`sys::cuGraphEventWaitNodeSetEvent`](static@sys::cuGraphEventWaitNodeSetEvent) is the raw function. It needs version 11.1 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__GRAPH.html).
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
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// There was too little memory, or too little of some other resource.
    /// `CUDA_ERROR_OUT_OF_MEMORY` (2): documented.
    OutOfMemory,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): from an override.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): from an override.
    Deinitialized,
    /// It needed a current context and there is none, or a context is not the right one.
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): from an override.
    InvalidContext,
    /// A handle is null or destroyed, belongs to another context, or is of the wrong kind.
    /// `CUDA_ERROR_INVALID_HANDLE` (400): documented.
    InvalidHandle,
    /// The context has been destroyed, perhaps by another thread.
    /// `CUDA_ERROR_CONTEXT_IS_DESTROYED` (709): from an override.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GraphEventWaitNodeSetEventError, "cuGraphEventWaitNodeSetEvent", [1, 2, 3, 4, 201,
    400, 709, 800]
);

/// Changes a batch memory operation node for future launches of an executable graph. Only the
/// addresses and values of waits and writes, and a wait's comparison, can change.
///
/// # Parameters
///
/// - `node` (`hNode` in C): The node in the source graph, which has to be still there and is left unchanged.
///
/// # Errors
///
/// [`GraphExecBatchMemOpNodeSetParamsError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidContext`, `ContextIsDestroyed`, `NotPermitted`.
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
/// [`graph_batch_mem_op_node_get_params()`], [`graph_batch_mem_op_node_set_params()`]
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__GRAPH.html).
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
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): from an override.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): from an override.
    Deinitialized,
    /// It needed a current context and there is none, or a context is not the right one.
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): from an override.
    InvalidContext,
    /// The context has been destroyed, perhaps by another thread.
    /// `CUDA_ERROR_CONTEXT_IS_DESTROYED` (709): from an override.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GraphExecBatchMemOpNodeSetParamsError, "cuGraphExecBatchMemOpNodeSetParams", [1, 3,
    4, 201, 709, 800]
);

/// Updates a child graph's nodes from another graph, for future launches of an executable graph.
/// The limits of [`graph_exec_update()`] apply, at every level of nesting.
///
/// # Parameters
///
/// - `node` (`hNode` in C): The child graph node in the source graph, which has to be still there and is left unchanged.
/// - `child_graph` (`childGraph` in C): The graph to take settings from. It needs the same shape, with its nodes added in the same
///   order.
///
/// # Errors
///
/// [`GraphExecChildGraphNodeSetParamsError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidContext`, `ContextIsDestroyed`, `NotPermitted`, `GraphExecUpdateFailure`.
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
/// [`graph_exec_node_set_params()`], [`graph_child_graph_node_get_graph()`],
/// [`graph_exec_kernel_node_set_params()`], [`graph_exec_memcpy_node_set_params()`],
/// [`graph_exec_memset_node_set_params()`]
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__GRAPH.html).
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
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): from an override.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): from an override.
    Deinitialized,
    /// It needed a current context and there is none, or a context is not the right one.
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): from an override.
    InvalidContext,
    /// The context has been destroyed, perhaps by another thread.
    /// `CUDA_ERROR_CONTEXT_IS_DESTROYED` (709): from an override.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// The new graph differs in a way that an update cannot follow.
    /// `CUDA_ERROR_GRAPH_EXEC_UPDATE_FAILURE` (910): observed, not documented.
    /// Seen with driver 580.178.04: mistake independent/odd_graphs/child_swapped_for_larger_one.
    /// Seen with driver 580.178.04: mistake driver/graphs/child_updated_with_another_shape.
    GraphExecUpdateFailure,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GraphExecChildGraphNodeSetParamsError, "cuGraphExecChildGraphNodeSetParams", [1, 3,
    4, 201, 709, 800, 910]
);

/// Changes which event a node records in future launches of an executable graph.
///
/// # Parameters
///
/// - `node` (`hNode` in C): The node in the source graph, which is left unchanged.
///
/// # Errors
///
/// [`GraphExecEventRecordNodeSetEventError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidContext`, `InvalidHandle`, `ContextIsDestroyed`, `NotPermitted`.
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
/// [`graph_exec_node_set_params()`], [`graph_event_record_node_get_event()`],
/// [`graph_event_wait_node_set_event()`], [`graph_exec_child_graph_node_set_params()`],
/// [`graph_exec_event_wait_node_set_event()`]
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__GRAPH.html).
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
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): from an override.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): from an override.
    Deinitialized,
    /// It needed a current context and there is none, or a context is not the right one.
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): from an override.
    InvalidContext,
    /// A handle is null or destroyed, belongs to another context, or is of the wrong kind.
    /// `CUDA_ERROR_INVALID_HANDLE` (400): from an override.
    InvalidHandle,
    /// The context has been destroyed, perhaps by another thread.
    /// `CUDA_ERROR_CONTEXT_IS_DESTROYED` (709): from an override.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GraphExecEventRecordNodeSetEventError, "cuGraphExecEventRecordNodeSetEvent", [1, 3,
    4, 201, 400, 709, 800]
);

/// Changes which event a node waits for in future launches of an executable graph.
///
/// # Parameters
///
/// - `node` (`hNode` in C): The node in the source graph, which is left unchanged.
///
/// # Errors
///
/// [`GraphExecEventWaitNodeSetEventError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidContext`, `InvalidHandle`, `ContextIsDestroyed`, `NotPermitted`.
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
/// [`graph_event_wait_node_get_event()`], [`graph_event_record_node_set_event()`],
/// [`graph_exec_child_graph_node_set_params()`], [`graph_exec_event_record_node_set_event()`],
/// [`graph_exec_external_semaphores_wait_node_set_params()`]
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__GRAPH.html).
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
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): from an override.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): from an override.
    Deinitialized,
    /// It needed a current context and there is none, or a context is not the right one.
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): from an override.
    InvalidContext,
    /// A handle is null or destroyed, belongs to another context, or is of the wrong kind.
    /// `CUDA_ERROR_INVALID_HANDLE` (400): from an override.
    InvalidHandle,
    /// The context has been destroyed, perhaps by another thread.
    /// `CUDA_ERROR_CONTEXT_IS_DESTROYED` (709): from an override.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GraphExecEventWaitNodeSetEventError, "cuGraphExecEventWaitNodeSetEvent", [1, 3, 4,
    201, 400, 709, 800]
);

/// Changes what a semaphore signal node does in future launches of an executable graph. The
/// number of semaphores has to stay the same.
///
/// # Parameters
///
/// - `node` (`hNode` in C): The node in the source graph, which has to be still there and is left unchanged.
///
/// # Errors
///
/// [`GraphExecExternalSemaphoresSignalNodeSetParamsError`] has `InvalidValue`, `NotInitialized`,
/// `Deinitialized`, `InvalidContext`, `ContextIsDestroyed`, `NotPermitted`.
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
/// [`graph_exec_kernel_node_set_params()`], [`graph_exec_child_graph_node_set_params()`],
/// [`graph_exec_external_semaphores_wait_node_set_params()`]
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__GRAPH.html).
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
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): from an override.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): from an override.
    Deinitialized,
    /// It needed a current context and there is none, or a context is not the right one.
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): from an override.
    InvalidContext,
    /// The context has been destroyed, perhaps by another thread.
    /// `CUDA_ERROR_CONTEXT_IS_DESTROYED` (709): from an override.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GraphExecExternalSemaphoresSignalNodeSetParamsError,
    "cuGraphExecExternalSemaphoresSignalNodeSetParams", [1, 3, 4, 201, 709, 800]
);

/// Changes what a semaphore wait node waits for in future launches of an executable graph. The
/// number of semaphores has to stay the same.
///
/// # Parameters
///
/// - `node` (`hNode` in C): The node in the source graph, which has to be still there and is left unchanged.
///
/// # Errors
///
/// [`GraphExecExternalSemaphoresWaitNodeSetParamsError`] has `InvalidValue`, `NotInitialized`,
/// `Deinitialized`, `InvalidContext`, `ContextIsDestroyed`, `NotPermitted`.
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
/// [`graph_exec_kernel_node_set_params()`], [`graph_exec_child_graph_node_set_params()`],
/// [`graph_exec_external_semaphores_signal_node_set_params()`]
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__GRAPH.html).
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
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): from an override.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): from an override.
    Deinitialized,
    /// It needed a current context and there is none, or a context is not the right one.
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): from an override.
    InvalidContext,
    /// The context has been destroyed, perhaps by another thread.
    /// `CUDA_ERROR_CONTEXT_IS_DESTROYED` (709): from an override.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GraphExecExternalSemaphoresWaitNodeSetParamsError,
    "cuGraphExecExternalSemaphoresWaitNodeSetParams", [1, 3, 4, 201, 709, 800]
);

/// Returns the flags that an executable graph was made with, except
/// [`GraphInstantiateFlags::UPLOAD`].
///
/// # Parameters
///
/// - `flags` is the return value
///
/// # Errors
///
/// [`GraphExecGetFlagsError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`, `NotPermitted`.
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__GRAPH.html).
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
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): observed, not documented.
    /// Seen with driver 580.178.04: before cuInit.
    /// Seen with driver 580.178.04: before initialisation, no visible device.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): from an override.
    Deinitialized,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GraphExecGetFlagsError, "cuGraphExecGetFlags", [1, 3, 4, 800]);

/// Returns an executable graph's ID, as it appears in the output of [`graph_debug_dot_print()`].
///
/// # Parameters
///
/// - `graphId` is the return value
///
/// # Errors
///
/// [`GraphExecGetIdError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`, `NotPermitted`.
///
/// # Safety
///
/// - `graph_exec` must be live, and not null.
/// - No other thread may use the same graph, or any of its nodes, during the call.
///
/// # See also
///
/// [`graph_get_nodes()`], [`graph_node_get_containing_graph()`], [`graph_node_get_local_id()`],
/// [`graph_node_get_tools_id()`], [`graph_get_id()`]
///
/// # In C
///
/// ```c
/// CUresult cuGraphExecGetId(CUgraphExec hGraphExec, unsigned int *graphId);
/// ```
///
/// [`sys::cuGraphExecGetId`](static@sys::cuGraphExecGetId) is the raw function. It needs version 13.1 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__GRAPH.html).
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
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): from an override.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): from an override.
    Deinitialized,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GraphExecGetIdError, "cuGraphExecGetId", [1, 3, 4, 800]);

/// Changes the call that a host node makes in future launches of an executable graph.
///
/// # Parameters
///
/// - `node` (`hNode` in C): The node in the source graph, which has to be still there and is left unchanged.
///
/// # Errors
///
/// [`GraphExecHostNodeSetParamsError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidContext`, `ContextIsDestroyed`, `NotPermitted`.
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
/// [`graph_exec_node_set_params()`], [`graph_host_node_set_params()`],
/// [`graph_exec_kernel_node_set_params()`], [`graph_exec_memcpy_node_set_params()`],
/// [`graph_exec_child_graph_node_set_params()`]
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__GRAPH.html).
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
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): from an override.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): from an override.
    Deinitialized,
    /// It needed a current context and there is none, or a context is not the right one.
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): from an override.
    InvalidContext,
    /// The context has been destroyed, perhaps by another thread.
    /// `CUDA_ERROR_CONTEXT_IS_DESTROYED` (709): from an override.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GraphExecHostNodeSetParamsError, "cuGraphExecHostNodeSetParams", [1, 3, 4, 201, 709,
    800]
);

/// Changes a kernel node's function, sizes or arguments for future launches of an executable
/// graph. A new function has to be in the same context, and cannot bring in dynamic parallelism
/// or device-side updates that the old one did not use.
///
/// # Parameters
///
/// - `node` (`hNode` in C): The node in the source graph, which has to be still there and is left unchanged.
///
/// # Errors
///
/// [`GraphExecKernelNodeSetParamsError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidContext`, `InvalidHandle`, `LaunchOutOfResources`, `ContextIsDestroyed`, `NotPermitted`,
/// `InvalidClusterSize`.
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
/// [`graph_exec_node_set_params()`], [`graph_kernel_node_set_params()`],
/// [`graph_exec_memcpy_node_set_params()`], [`graph_exec_memset_node_set_params()`],
/// [`graph_exec_child_graph_node_set_params()`]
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__GRAPH.html).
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
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): from an override.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): from an override.
    Deinitialized,
    /// It needed a current context and there is none, or a context is not the right one.
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): from an override.
    InvalidContext,
    /// A handle is null or destroyed, belongs to another context, or is of the wrong kind.
    /// `CUDA_ERROR_INVALID_HANDLE` (400): from an override.
    InvalidHandle,
    /// A block needs more registers than there are, or the arguments do not fit the kernel.
    /// `CUDA_ERROR_LAUNCH_OUT_OF_RESOURCES` (701): observed, not documented.
    /// Seen with driver 580.178.04: mistake driver/launches/too_many_registers.
    LaunchOutOfResources,
    /// The context has been destroyed, perhaps by another thread.
    /// `CUDA_ERROR_CONTEXT_IS_DESTROYED` (709): from an override.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// The cluster is too large, does not divide the grid, or is not the one that the kernel demands.
    /// `CUDA_ERROR_INVALID_CLUSTER_SIZE` (912): observed, not documented.
    /// Seen with driver 580.178.04: mistake independent/odd_graphs/node_switched_to_clustered_kernel.
    /// Seen with driver 580.178.04: mistake driver/launches/grid_splits_a_cluster.
    InvalidClusterSize,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GraphExecKernelNodeSetParamsError, "cuGraphExecKernelNodeSetParams", [1, 3, 4, 201,
    400, 701, 709, 800, 912]
);

/// Changes a copy node for future launches of an executable graph. Both the old and the new copy
/// have to be one-dimensional. The new one cannot be empty, and its memory has to come from the
/// same contexts as before.
///
/// # Parameters
///
/// - `node` (`hNode` in C): The node in the source graph, which has to be still there and is left unchanged.
/// - `ctx`: The context in which the copy runs.
///
/// # Errors
///
/// [`GraphExecMemcpyNodeSetParamsError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidContext`, `ContextIsDestroyed`, `NotPermitted`.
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
/// [`graph_exec_node_set_params()`], [`graph_memcpy_node_set_params()`],
/// [`graph_exec_kernel_node_set_params()`], [`graph_exec_memset_node_set_params()`],
/// [`graph_exec_child_graph_node_set_params()`]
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__GRAPH.html).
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
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): from an override.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): from an override.
    Deinitialized,
    /// It needed a current context and there is none, or a context is not the right one.
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): from an override.
    InvalidContext,
    /// The context has been destroyed, perhaps by another thread.
    /// `CUDA_ERROR_CONTEXT_IS_DESTROYED` (709): observed, not documented.
    /// Seen with driver 580.178.04: context destroyed by another thread.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GraphExecMemcpyNodeSetParamsError, "cuGraphExecMemcpyNodeSetParams", [1, 3, 4, 201,
    709, 800]
);

/// Changes a fill node for future launches of an executable graph. The value can change, and so
/// can the address, to memory of the same kind, context and mapping. A new size is always refused
/// for a 2D fill and may be refused for a 1D one.
///
/// # Parameters
///
/// - `node` (`hNode` in C): The node in the source graph, which has to be still there and is left unchanged.
/// - `ctx`: The context in which the fill runs.
///
/// # Errors
///
/// [`GraphExecMemsetNodeSetParamsError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidContext`, `ContextIsDestroyed`, `NotPermitted`.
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
/// [`graph_exec_node_set_params()`], [`graph_memset_node_set_params()`],
/// [`graph_exec_kernel_node_set_params()`], [`graph_exec_memcpy_node_set_params()`],
/// [`graph_exec_child_graph_node_set_params()`]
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__GRAPH.html).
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
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): from an override.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): from an override.
    Deinitialized,
    /// It needed a current context and there is none, or a context is not the right one.
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): from an override.
    InvalidContext,
    /// The context has been destroyed, perhaps by another thread.
    /// `CUDA_ERROR_CONTEXT_IS_DESTROYED` (709): observed, not documented.
    /// Seen with driver 580.178.04: context destroyed by another thread.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GraphExecMemsetNodeSetParamsError, "cuGraphExecMemsetNodeSetParams", [1, 3, 4, 201,
    709, 800]
);

/// Changes one node's settings for future launches of an executable graph. What may change
/// depends on the node's type, and allocation and free nodes cannot change at all.
///
/// # Parameters
///
/// - `node` (`hNode` in C): The node in the source graph, which has to be still there and is left unchanged.
///
/// # Errors
///
/// [`GraphExecNodeSetParamsError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidContext`, `LaunchOutOfResources`, `ContextIsDestroyed`, `NotPermitted`, `NotSupported`,
/// `GraphExecUpdateFailure`, `InvalidClusterSize`.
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__GRAPH.html).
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
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): from an override.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): from an override.
    Deinitialized,
    /// It needed a current context and there is none, or a context is not the right one.
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): from an override.
    InvalidContext,
    /// A block needs more registers than there are, or the arguments do not fit the kernel.
    /// `CUDA_ERROR_LAUNCH_OUT_OF_RESOURCES` (701): observed, not documented.
    /// Seen with driver 580.178.04: mistake driver/launches/too_many_registers.
    LaunchOutOfResources,
    /// The context has been destroyed, perhaps by another thread.
    /// `CUDA_ERROR_CONTEXT_IS_DESTROYED` (709): from an override.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// This device, driver or system lacks the feature, or the object cannot be used in this way.
    /// `CUDA_ERROR_NOT_SUPPORTED` (801): documented.
    NotSupported,
    /// The new graph differs in a way that an update cannot follow.
    /// `CUDA_ERROR_GRAPH_EXEC_UPDATE_FAILURE` (910): observed, not documented.
    /// Seen with driver 580.178.04: mistake driver/graphs/child_updated_with_another_shape.
    GraphExecUpdateFailure,
    /// The cluster is too large, does not divide the grid, or is not the one that the kernel demands.
    /// `CUDA_ERROR_INVALID_CLUSTER_SIZE` (912): observed, not documented.
    /// Seen with driver 580.178.04: mistake driver/launches/grid_splits_a_cluster.
    InvalidClusterSize,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GraphExecNodeSetParamsError, "cuGraphExecNodeSetParams", [1, 3, 4, 201, 701, 709,
    800, 801, 910, 912]
);

/// Returns the semaphores that a node signals, with their settings. The arrays belong to the
/// node, and last until it is changed or destroyed.
///
/// # Parameters
///
/// - `params_out` is the return value
///
/// # Errors
///
/// [`GraphExternalSemaphoresSignalNodeGetParamsError`] has `InvalidValue`, `NotInitialized`,
/// `Deinitialized`, `NotPermitted`.
///
/// # Safety
///
/// - `node` must be live, and not null.
/// - No other thread may use the same graph, or any of its nodes, during the call.
///
/// # See also
///
/// [`graph_node_get_params()`], [`graph_add_external_semaphores_signal_node()`],
/// [`graph_external_semaphores_signal_node_set_params()`],
/// [`graph_add_external_semaphores_wait_node()`], [`signal_external_semaphores_async()`]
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__GRAPH.html).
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
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GraphExternalSemaphoresSignalNodeGetParamsError,
    "cuGraphExternalSemaphoresSignalNodeGetParams", [1, 3, 4, 800]
);

/// Replaces the semaphores that a node signals, and their settings.
///
/// # Errors
///
/// [`GraphExternalSemaphoresSignalNodeSetParamsError`] has `InvalidValue`, `OutOfMemory`,
/// `NotInitialized`, `Deinitialized`, `InvalidContext`, `InvalidHandle`, `ContextIsDestroyed`,
/// `NotPermitted`.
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__GRAPH.html).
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
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// There was too little memory, or too little of some other resource.
    /// `CUDA_ERROR_OUT_OF_MEMORY` (2): documented.
    OutOfMemory,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): from an override.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): from an override.
    Deinitialized,
    /// It needed a current context and there is none, or a context is not the right one.
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): from an override.
    InvalidContext,
    /// A handle, such as a stream or an event, is not valid.
    /// `CUDA_ERROR_INVALID_HANDLE` (400): documented.
    InvalidHandle,
    /// The context has been destroyed, perhaps by another thread.
    /// `CUDA_ERROR_CONTEXT_IS_DESTROYED` (709): from an override.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GraphExternalSemaphoresSignalNodeSetParamsError,
    "cuGraphExternalSemaphoresSignalNodeSetParams", [1, 2, 3, 4, 201, 400, 709, 800]
);

/// Returns the semaphores that a node waits for, with their settings. The arrays belong to the
/// node, and last until it is changed or destroyed.
///
/// # Parameters
///
/// - `params_out` is the return value
///
/// # Errors
///
/// [`GraphExternalSemaphoresWaitNodeGetParamsError`] has `InvalidValue`, `NotInitialized`,
/// `Deinitialized`, `NotPermitted`.
///
/// # Safety
///
/// - `node` must be live, and not null.
/// - No other thread may use the same graph, or any of its nodes, during the call.
///
/// # See also
///
/// [`graph_node_get_params()`], [`graph_add_external_semaphores_wait_node()`],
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__GRAPH.html).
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
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GraphExternalSemaphoresWaitNodeGetParamsError,
    "cuGraphExternalSemaphoresWaitNodeGetParams", [1, 3, 4, 800]
);

/// Replaces the semaphores that a node waits for, and their settings.
///
/// # Errors
///
/// [`GraphExternalSemaphoresWaitNodeSetParamsError`] has `InvalidValue`, `OutOfMemory`,
/// `NotInitialized`, `Deinitialized`, `InvalidContext`, `InvalidHandle`, `ContextIsDestroyed`,
/// `NotPermitted`.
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
/// [`signal_external_semaphores_async()`], [`wait_external_semaphores_async()`]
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__GRAPH.html).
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
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// There was too little memory, or too little of some other resource.
    /// `CUDA_ERROR_OUT_OF_MEMORY` (2): documented.
    OutOfMemory,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): from an override.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): from an override.
    Deinitialized,
    /// It needed a current context and there is none, or a context is not the right one.
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): from an override.
    InvalidContext,
    /// A handle, such as a stream or an event, is not valid.
    /// `CUDA_ERROR_INVALID_HANDLE` (400): documented.
    InvalidHandle,
    /// The context has been destroyed, perhaps by another thread.
    /// `CUDA_ERROR_CONTEXT_IS_DESTROYED` (709): from an override.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GraphExternalSemaphoresWaitNodeSetParamsError,
    "cuGraphExternalSemaphoresWaitNodeSetParams", [1, 2, 3, 4, 201, 400, 709, 800]
);

/// Returns every edge of a graph, as three lists that match by position.
///
/// # Parameters
///
/// - `from` is the field `from` of the return value: The earlier node of each edge.
/// - `to` is the field `to` of the return value: The later node of each edge, which depends on the earlier one.
/// - `edgeData` is the field `edge_data` of the return value: The data of each edge, all zero for an ordinary one.
/// - `numEdges` is set so that all of `from`, `to` and `edge_data` is returned
///
/// # Errors
///
/// [`GraphGetEdgesError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`, `LossyQuery`,
/// `NotPermitted`.
///
/// # Safety
///
/// - `graph` must be live, and not null.
/// - No other thread may use the same graph, or any of its nodes, during the call.
///
/// # See also
///
/// [`graph_get_nodes()`], [`graph_get_root_nodes()`], [`graph_add_dependencies()`],
/// [`graph_node_get_dependencies()`], [`graph_node_get_dependent_nodes()`]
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__GRAPH.html).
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
    /// The earlier node of each edge.
    ///
    /// `from` in C.
    pub from: Vec<GraphNode>,
    /// The later node of each edge, which depends on the earlier one.
    ///
    /// `to` in C.
    pub to: Vec<GraphNode>,
    /// The data of each edge, all zero for an ordinary one.
    ///
    /// `edgeData` in C.
    pub edge_data: Vec<GraphEdgeData>,
}

/// Why [`graph_get_edges()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GraphGetEdgesError {
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// Some edges carry data that was not asked for.
    /// `CUDA_ERROR_LOSSY_QUERY` (402): documented.
    LossyQuery,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GraphGetEdgesError, "cuGraphGetEdges", [1, 3, 4, 402, 800]);

/// Returns a graph's ID, as it appears in the output of [`graph_debug_dot_print()`].
///
/// # Parameters
///
/// - `graphId` is the return value
///
/// # Errors
///
/// [`GraphGetIdError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`, `NotPermitted`.
///
/// # Safety
///
/// - `graph` must be live, and not null.
/// - No other thread may use the same graph, or any of its nodes, during the call.
///
/// # See also
///
/// [`graph_get_nodes()`], [`graph_node_get_containing_graph()`], [`graph_node_get_local_id()`],
/// [`graph_node_get_tools_id()`], [`graph_exec_get_id()`]
///
/// # In C
///
/// ```c
/// CUresult cuGraphGetId(CUgraph hGraph, unsigned int *graphId);
/// ```
///
/// [`sys::cuGraphGetId`](static@sys::cuGraphGetId) is the raw function. It needs version 13.1 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__GRAPH.html).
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
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): from an override.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): from an override.
    Deinitialized,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GraphGetIdError, "cuGraphGetId", [1, 3, 4, 800]);

/// Returns all the nodes in a graph.
///
/// # Parameters
///
/// - `nodes` is the return value
/// - `numNodes` is set so that all of `nodes` is returned
///
/// # Errors
///
/// [`GraphGetNodesError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`, `NotPermitted`.
///
/// # Safety
///
/// - `graph` must be live, and not null.
/// - No other thread may use the same graph, or any of its nodes, during the call.
///
/// # See also
///
/// [`graph_get_root_nodes()`], [`graph_get_edges()`], [`graph_node_get_type()`],
/// [`graph_node_get_dependencies()`], [`graph_node_get_dependent_nodes()`]
///
/// # In C
///
/// ```c
/// CUresult cuGraphGetNodes(CUgraph hGraph, CUgraphNode *nodes, size_t *numNodes);
/// ```
///
/// [`sys::cuGraphGetNodes`](static@sys::cuGraphGetNodes) is the raw function. It needs version 10.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__GRAPH.html).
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
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GraphGetNodesError, "cuGraphGetNodes", [1, 3, 4, 800]);

/// Returns the nodes of a graph that depend on no other.
///
/// # Parameters
///
/// - `rootNodes` is the return value
/// - `numRootNodes` is set so that all of `root_nodes` is returned
///
/// # Errors
///
/// [`GraphGetRootNodesError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`, `NotPermitted`.
///
/// # Safety
///
/// - `graph` must be live, and not null.
/// - No other thread may use the same graph, or any of its nodes, during the call.
///
/// # See also
///
/// [`graph_get_nodes()`], [`graph_get_edges()`], [`graph_node_get_type()`],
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__GRAPH.html).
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
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GraphGetRootNodesError, "cuGraphGetRootNodes", [1, 3, 4, 800]);

/// Returns the CPU function that a host node calls, with its user data.
///
/// # Parameters
///
/// - `nodeParams` is the return value
///
/// # Errors
///
/// [`GraphHostNodeGetParamsError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `NotPermitted`.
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__GRAPH.html).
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
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GraphHostNodeGetParamsError, "cuGraphHostNodeGetParams", [1, 3, 4, 800]);

/// Replaces the CPU function that a host node calls, and its user data.
///
/// # Errors
///
/// [`GraphHostNodeSetParamsError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidContext`, `ContextIsDestroyed`, `NotPermitted`.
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__GRAPH.html).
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
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// It needed a current context and there is none, or a context is not the right one.
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): from an override.
    InvalidContext,
    /// The context has been destroyed, perhaps by another thread.
    /// `CUDA_ERROR_CONTEXT_IS_DESTROYED` (709): from an override.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GraphHostNodeSetParamsError, "cuGraphHostNodeSetParams", [1, 3, 4, 201, 709, 800]
);

/// Builds an executable graph as [`graph_instantiate()`] does, with an optional upload and
/// failure details.
///
/// Free the result with [`graph_exec_destroy()`].
/// It needs a current context.
/// It is not allowed during a stream capture in the global mode.
///
/// # Parameters
///
/// - `phGraphExec` is the return value
/// - `instantiate_params` (`instantiateParams` in C): Gives the flags and the stream for an upload, and receives the outcome and any node at fault.
///
/// # Errors
///
/// [`GraphInstantiateWithParamsError`] has `InvalidValue`, `OutOfMemory`, `NotInitialized`,
/// `Deinitialized`, `InvalidContext`, `LaunchOutOfResources`, `ContextIsDestroyed`,
/// `CooperativeLaunchTooLarge`, `NotPermitted`, `NotSupported`, `StreamCaptureUnsupported`,
/// `InvalidClusterSize`.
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__GRAPH.html).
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
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// There is not enough memory, or address space, for what it has to allocate.
    /// `CUDA_ERROR_OUT_OF_MEMORY` (2): from an override.
    OutOfMemory,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): observed, not documented.
    /// Seen with driver 580.178.04: before cuInit.
    /// Seen with driver 580.178.04: before initialisation, no visible device.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): from an override.
    Deinitialized,
    /// It needed a current context and there is none, or a context is not the right one.
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): observed, not documented.
    /// Seen with driver 580.178.04: no current context.
    /// Seen with driver 580.178.04: no context.
    InvalidContext,
    /// A block needs more registers than there are, or the arguments do not fit the kernel.
    /// `CUDA_ERROR_LAUNCH_OUT_OF_RESOURCES` (701): from an override.
    LaunchOutOfResources,
    /// The context has been destroyed, perhaps by another thread.
    /// `CUDA_ERROR_CONTEXT_IS_DESTROYED` (709): observed, not documented.
    /// Seen with driver 580.178.04: context destroyed by another thread.
    ContextIsDestroyed,
    /// A cooperative launch has more blocks than can run at once.
    /// `CUDA_ERROR_COOPERATIVE_LAUNCH_TOO_LARGE` (720): from an override.
    CooperativeLaunchTooLarge,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// This device, driver or system lacks the feature, or the object cannot be used in this way.
    /// `CUDA_ERROR_NOT_SUPPORTED` (801): observed, not documented.
    /// Seen with driver 580.178.04: mistake driver/graphs/allocating_graph_treated_as_any_other and 1 more.
    NotSupported,
    /// A stream capture is under way that does not allow this call. The capture is now spoilt.
    /// `CUDA_ERROR_STREAM_CAPTURE_UNSUPPORTED` (900): observed, not documented.
    /// Seen with driver 580.178.04: during stream capture, in an invalidated capture.
    StreamCaptureUnsupported,
    /// The cluster is too large, does not divide the grid, or is not the one that the kernel demands.
    /// `CUDA_ERROR_INVALID_CLUSTER_SIZE` (912): from an override.
    InvalidClusterSize,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GraphInstantiateWithParamsError, "cuGraphInstantiateWithParams", [1, 2, 3, 4, 201,
    701, 709, 720, 800, 801, 900, 912]
);

/// Gives one kernel node the launch attributes of another in the same context.
///
/// # Errors
///
/// [`GraphKernelNodeCopyAttributesError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `NotPermitted`, `NotSupported`.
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__GRAPH.html).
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
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): observed, not documented.
    /// Seen with driver 580.178.04: before cuInit.
    /// Seen with driver 580.178.04: before initialisation, no visible device.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): from an override.
    Deinitialized,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// This device, driver or system lacks the feature, or the object cannot be used in this way.
    /// `CUDA_ERROR_NOT_SUPPORTED` (801): observed, not documented.
    /// Seen with driver 580.178.04: mistake independent/odd_graphs/device_updatable_node_edited.
    NotSupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GraphKernelNodeCopyAttributesError, "cuGraphKernelNodeCopyAttributes", [1, 3, 4, 800,
    801]
);

/// Returns one launch attribute of a kernel node.
///
/// # Parameters
///
/// - `value_out` is the return value: A union, in which the member that matches the attribute is set.
///
/// # Errors
///
/// [`GraphKernelNodeGetAttributeError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidHandle`, `NotPermitted`.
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__GRAPH.html).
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
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): observed, not documented.
    /// Seen with driver 580.178.04: before cuInit.
    /// Seen with driver 580.178.04: before initialisation, no visible device.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): from an override.
    Deinitialized,
    /// A handle, such as a stream or an event, is not valid.
    /// `CUDA_ERROR_INVALID_HANDLE` (400): documented.
    InvalidHandle,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GraphKernelNodeGetAttributeError, "cuGraphKernelNodeGetAttribute", [1, 3, 4, 400,
    800]
);

/// Returns a kernel node's function, launch sizes and arguments. The argument storage belongs to
/// the node, and lasts until the node is changed or destroyed.
///
/// # Parameters
///
/// - `nodeParams` is the return value
///
/// # Errors
///
/// [`GraphKernelNodeGetParamsError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `NotPermitted`.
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__GRAPH.html).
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
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GraphKernelNodeGetParamsError, "cuGraphKernelNodeGetParams", [1, 3, 4, 800]);

/// Changes one launch attribute of a kernel node.
///
/// # Parameters
///
/// - `value`: A union, of which the member that matches the attribute is read.
///
/// # Errors
///
/// [`GraphKernelNodeSetAttributeError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidContext`, `InvalidHandle`, `LaunchOutOfResources`, `ContextIsDestroyed`,
/// `CooperativeLaunchTooLarge`, `NotPermitted`, `InvalidClusterSize`.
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__GRAPH.html).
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
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): observed, not documented.
    /// Seen with driver 580.178.04: before cuInit.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): from an override.
    Deinitialized,
    /// It needed a current context and there is none, or a context is not the right one.
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): from an override.
    InvalidContext,
    /// A handle, such as a stream or an event, is not valid.
    /// `CUDA_ERROR_INVALID_HANDLE` (400): documented.
    InvalidHandle,
    /// A block needs more registers than there are, or the arguments do not fit the kernel.
    /// `CUDA_ERROR_LAUNCH_OUT_OF_RESOURCES` (701): from an override.
    LaunchOutOfResources,
    /// The context has been destroyed, perhaps by another thread.
    /// `CUDA_ERROR_CONTEXT_IS_DESTROYED` (709): from an override.
    ContextIsDestroyed,
    /// A cooperative launch has more blocks than can run at once.
    /// `CUDA_ERROR_COOPERATIVE_LAUNCH_TOO_LARGE` (720): from an override.
    CooperativeLaunchTooLarge,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// The cluster is too large, does not divide the grid, or is not the one that the kernel demands.
    /// `CUDA_ERROR_INVALID_CLUSTER_SIZE` (912): observed, not documented.
    /// Seen with driver 580.178.04: mistake independent/odd_graphs/cluster_larger_than_node.
    InvalidClusterSize,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GraphKernelNodeSetAttributeError, "cuGraphKernelNodeSetAttribute", [1, 3, 4, 201,
    400, 701, 709, 720, 800, 912]
);

/// Replaces a kernel node's function, launch sizes and arguments.
///
/// # Errors
///
/// [`GraphKernelNodeSetParamsError`] has `InvalidValue`, `OutOfMemory`, `NotInitialized`,
/// `Deinitialized`, `InvalidContext`, `InvalidHandle`, `LaunchOutOfResources`, `ContextIsDestroyed`,
/// `NotPermitted`, `InvalidClusterSize`.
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__GRAPH.html).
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
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// There was too little memory, or too little of some other resource.
    /// `CUDA_ERROR_OUT_OF_MEMORY` (2): documented.
    OutOfMemory,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): from an override.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): from an override.
    Deinitialized,
    /// It needed a current context and there is none, or a context is not the right one.
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): from an override.
    InvalidContext,
    /// A handle is null or destroyed, belongs to another context, or is of the wrong kind.
    /// `CUDA_ERROR_INVALID_HANDLE` (400): documented.
    InvalidHandle,
    /// A block needs more registers than there are, or the arguments do not fit the kernel.
    /// `CUDA_ERROR_LAUNCH_OUT_OF_RESOURCES` (701): from an override.
    LaunchOutOfResources,
    /// The context has been destroyed, perhaps by another thread.
    /// `CUDA_ERROR_CONTEXT_IS_DESTROYED` (709): from an override.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// The cluster is too large, does not divide the grid, or is not the one that the kernel demands.
    /// `CUDA_ERROR_INVALID_CLUSTER_SIZE` (912): observed, not documented.
    /// Seen with driver 580.178.04: mistake independent/odd_graphs/node_switched_to_clustered_kernel.
    /// Seen with driver 580.178.04: mistake driver/launches/grid_splits_a_cluster.
    InvalidClusterSize,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GraphKernelNodeSetParamsError, "cuGraphKernelNodeSetParams", [1, 2, 3, 4, 201, 400,
    701, 709, 800, 912]
);

/// Returns the description of the memory that an allocation node allocates. What it points to
/// belongs to the node and lasts as long as the node does.
///
/// # Parameters
///
/// - `params_out` is the return value
///
/// # Errors
///
/// [`GraphMemAllocNodeGetParamsError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `NotPermitted`.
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__GRAPH.html).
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
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GraphMemAllocNodeGetParamsError, "cuGraphMemAllocNodeGetParams", [1, 3, 4, 800]);

/// Returns the address that a free node frees.
///
/// # Parameters
///
/// - `dptr_out` is the return value
///
/// # Errors
///
/// [`GraphMemFreeNodeGetParamsError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `NotPermitted`.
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__GRAPH.html).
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
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GraphMemFreeNodeGetParamsError, "cuGraphMemFreeNodeGetParams", [1, 3, 4, 800]);

/// Returns the source, destination and size of a copy node.
///
/// # Parameters
///
/// - `nodeParams` is the return value
///
/// # Errors
///
/// [`GraphMemcpyNodeGetParamsError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidContext`, `InvalidHandle`, `ContextIsDestroyed`, `NotPermitted`.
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__GRAPH.html).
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
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// It needed a current context and there is none, or a context is not the right one.
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): from an override.
    InvalidContext,
    /// A handle is null or destroyed, belongs to another context, or is of the wrong kind.
    /// `CUDA_ERROR_INVALID_HANDLE` (400): from an override.
    InvalidHandle,
    /// The context has been destroyed, perhaps by another thread.
    /// `CUDA_ERROR_CONTEXT_IS_DESTROYED` (709): from an override.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GraphMemcpyNodeGetParamsError, "cuGraphMemcpyNodeGetParams", [1, 3, 4, 201, 400, 709,
    800]
);

/// Replaces the source, destination and size of a copy node.
///
/// # Errors
///
/// [`GraphMemcpyNodeSetParamsError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidContext`, `InvalidHandle`, `ContextIsDestroyed`, `NotPermitted`.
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__GRAPH.html).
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
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// It needed a current context and there is none, or a context is not the right one.
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): from an override.
    InvalidContext,
    /// A handle is null or destroyed, belongs to another context, or is of the wrong kind.
    /// `CUDA_ERROR_INVALID_HANDLE` (400): from an override.
    InvalidHandle,
    /// The context has been destroyed, perhaps by another thread.
    /// `CUDA_ERROR_CONTEXT_IS_DESTROYED` (709): from an override.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GraphMemcpyNodeSetParamsError, "cuGraphMemcpyNodeSetParams", [1, 3, 4, 201, 400, 709,
    800]
);

/// Returns the region that a memset node fills and the value it writes.
///
/// # Parameters
///
/// - `nodeParams` is the return value
///
/// # Errors
///
/// [`GraphMemsetNodeGetParamsError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidContext`, `InvalidHandle`, `ContextIsDestroyed`, `NotPermitted`.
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__GRAPH.html).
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
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// It needed a current context and there is none, or a context is not the right one.
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): from an override.
    InvalidContext,
    /// A handle is null or destroyed, belongs to another context, or is of the wrong kind.
    /// `CUDA_ERROR_INVALID_HANDLE` (400): from an override.
    InvalidHandle,
    /// The context has been destroyed, perhaps by another thread.
    /// `CUDA_ERROR_CONTEXT_IS_DESTROYED` (709): from an override.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GraphMemsetNodeGetParamsError, "cuGraphMemsetNodeGetParams", [1, 3, 4, 201, 400, 709,
    800]
);

/// Replaces the region that a memset node fills and the value it writes.
///
/// # Errors
///
/// [`GraphMemsetNodeSetParamsError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidContext`, `InvalidHandle`, `ContextIsDestroyed`, `NotPermitted`.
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__GRAPH.html).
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
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// It needed a current context and there is none, or a context is not the right one.
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): from an override.
    InvalidContext,
    /// A handle is null or destroyed, belongs to another context, or is of the wrong kind.
    /// `CUDA_ERROR_INVALID_HANDLE` (400): from an override.
    InvalidHandle,
    /// The context has been destroyed, perhaps by another thread.
    /// `CUDA_ERROR_CONTEXT_IS_DESTROYED` (709): from an override.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GraphMemsetNodeSetParamsError, "cuGraphMemsetNodeSetParams", [1, 3, 4, 201, 400, 709,
    800]
);

/// Returns a node's counterpart in a copy of its graph made by [`graph_clone()`]. The node has to
/// have existed when the copy was made.
///
/// # Parameters
///
/// - `phNode` is the return value
///
/// # Errors
///
/// [`GraphNodeFindInCloneError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `NotPermitted`.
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__GRAPH.html).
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
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): observed, not documented.
    /// Seen with driver 580.178.04: before cuInit.
    /// Seen with driver 580.178.04: before initialisation, no visible device.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): from an override.
    Deinitialized,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GraphNodeFindInCloneError, "cuGraphNodeFindInClone", [1, 3, 4, 800]);

/// Returns the graph that directly holds a node, which may be a child graph.
///
/// # Parameters
///
/// - `phGraph` is the return value
///
/// # Errors
///
/// [`GraphNodeGetContainingGraphError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `NotPermitted`.
///
/// # Safety
///
/// - `node` must be live, and not null.
/// - No other thread may use the same graph, or any of its nodes, during the call.
///
/// # See also
///
/// [`graph_get_nodes()`], [`graph_node_get_local_id()`], [`graph_node_get_tools_id()`],
/// [`graph_get_id()`], [`graph_exec_get_id()`]
///
/// # In C
///
/// ```c
/// CUresult cuGraphNodeGetContainingGraph(CUgraphNode hNode, CUgraph *phGraph);
/// ```
///
/// [`sys::cuGraphNodeGetContainingGraph`](static@sys::cuGraphNodeGetContainingGraph) is the raw function. It needs version 13.1 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__GRAPH.html).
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
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): from an override.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): from an override.
    Deinitialized,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GraphNodeGetContainingGraphError, "cuGraphNodeGetContainingGraph", [1, 3, 4, 800]
);

/// Returns the nodes that a node depends on, with the data of each edge.
///
/// # Parameters
///
/// - `dependencies` is the first value returned
/// - `edgeData` is the second value returned
/// - `numDependencies` is set so that all of `dependencies` and `edge_data` is returned
///
/// # Errors
///
/// [`GraphNodeGetDependenciesError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `LossyQuery`, `NotPermitted`.
///
/// # Safety
///
/// - `node` must be live, and not null.
/// - No other thread may use the same graph, or any of its nodes, during the call.
///
/// # See also
///
/// [`graph_node_get_dependent_nodes()`], [`graph_get_nodes()`], [`graph_get_edges()`],
/// [`graph_add_dependencies()`], [`graph_remove_dependencies()`]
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__GRAPH.html).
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
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// Some edges carry data that was not asked for.
    /// `CUDA_ERROR_LOSSY_QUERY` (402): documented.
    LossyQuery,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GraphNodeGetDependenciesError, "cuGraphNodeGetDependencies", [1, 3, 4, 402, 800]);

/// Returns the nodes that depend on a node, with the data of each edge.
///
/// # Parameters
///
/// - `dependentNodes` is the first value returned
/// - `edgeData` is the second value returned
/// - `numDependentNodes` is set so that all of `dependent_nodes` and `edge_data` is returned
///
/// # Errors
///
/// [`GraphNodeGetDependentNodesError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `LossyQuery`, `NotPermitted`.
///
/// # Safety
///
/// - `node` must be live, and not null.
/// - No other thread may use the same graph, or any of its nodes, during the call.
///
/// # See also
///
/// [`graph_node_get_dependencies()`], [`graph_get_nodes()`], [`graph_get_root_nodes()`],
/// [`graph_get_edges()`], [`graph_add_dependencies()`]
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__GRAPH.html).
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
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// Some edges carry data that was not asked for.
    /// `CUDA_ERROR_LOSSY_QUERY` (402): documented.
    LossyQuery,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GraphNodeGetDependentNodesError, "cuGraphNodeGetDependentNodes", [1, 3, 4, 402, 800]
);

/// Returns whether a kernel, copy or memset node is switched on in an executable graph. Changes
/// made from the device do not show.
///
/// # Parameters
///
/// - `node` (`hNode` in C): The node in the source graph, which has to be still there.
/// - `isEnabled` is the return value
///
/// # Errors
///
/// [`GraphNodeGetEnabledError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `NotPermitted`.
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__GRAPH.html).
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
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): from an override.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): from an override.
    Deinitialized,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GraphNodeGetEnabledError, "cuGraphNodeGetEnabled", [1, 3, 4, 800]);

/// Returns a node's ID within its graph, as [`graph_debug_dot_print()`] shows it. It is unique
/// only together with the graph's ID.
///
/// # Parameters
///
/// - `nodeId` is the return value
///
/// # Errors
///
/// [`GraphNodeGetLocalIdError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `NotPermitted`.
///
/// # Safety
///
/// - `node` must be live, and not null.
/// - No other thread may use the same graph, or any of its nodes, during the call.
///
/// # See also
///
/// [`graph_get_nodes()`], [`graph_node_get_containing_graph()`], [`graph_node_get_tools_id()`],
/// [`graph_get_id()`], [`graph_exec_get_id()`]
///
/// # In C
///
/// ```c
/// CUresult cuGraphNodeGetLocalId(CUgraphNode hNode, unsigned int *nodeId);
/// ```
///
/// [`sys::cuGraphNodeGetLocalId`](static@sys::cuGraphNodeGetLocalId) is the raw function. It needs version 13.1 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__GRAPH.html).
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
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): from an override.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): from an override.
    Deinitialized,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GraphNodeGetLocalIdError, "cuGraphNodeGetLocalId", [1, 3, 4, 800]);

/// Returns the settings of a node of any type. They may differ from those it was created with,
/// and may not serve to create another. Any pointers in them lead to read-only memory that lasts
/// as long as the node.
///
/// # Parameters
///
/// - `nodeParams` is the return value
///
/// # Errors
///
/// [`GraphNodeGetParamsError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `NotPermitted`.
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__GRAPH.html).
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
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GraphNodeGetParamsError, "cuGraphNodeGetParams", [1, 3, 4, 800]);

/// Returns the ID by which developer tools know a node.
///
/// # Parameters
///
/// - `toolsNodeId` is the return value
///
/// # Errors
///
/// [`GraphNodeGetToolsIdError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `NotPermitted`.
///
/// # Safety
///
/// - `node` must be live, and not null.
/// - No other thread may use the same graph, or any of its nodes, during the call.
///
/// # See also
///
/// [`graph_get_nodes()`], [`graph_node_get_containing_graph()`], [`graph_node_get_local_id()`],
/// [`graph_get_id()`], [`graph_exec_get_id()`]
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__GRAPH.html).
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
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): from an override.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): from an override.
    Deinitialized,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GraphNodeGetToolsIdError, "cuGraphNodeGetToolsId", [1, 3, 4, 800]);

/// Returns what kind of node this is, such as a kernel launch or a copy.
///
/// # Parameters
///
/// - `type` is the return value
///
/// # Errors
///
/// [`GraphNodeGetTypeError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`, `NotPermitted`.
///
/// # Safety
///
/// - `node` must be live, and not null.
/// - No other thread may use the same graph, or any of its nodes, during the call.
///
/// # See also
///
/// [`graph_child_graph_node_get_graph()`], [`graph_kernel_node_get_params()`],
/// [`graph_host_node_get_params()`], [`graph_memcpy_node_get_params()`],
/// [`graph_memset_node_get_params()`]
///
/// # In C
///
/// ```c
/// CUresult cuGraphNodeGetType(CUgraphNode hNode, CUgraphNodeType *type);
/// ```
///
/// [`sys::cuGraphNodeGetType`](static@sys::cuGraphNodeGetType) is the raw function. It needs version 10.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__GRAPH.html).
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
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GraphNodeGetTypeError, "cuGraphNodeGetType", [1, 3, 4, 800]);

/// Switches a kernel, copy or memset node on or off for future launches of an executable graph.
/// While off, it keeps its settings but acts as an empty node.
///
/// # Parameters
///
/// - `node` (`hNode` in C): The node in the source graph, which has to be still there and is left unchanged.
///
/// # Errors
///
/// [`GraphNodeSetEnabledError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidContext`, `ContextIsDestroyed`, `NotPermitted`.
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__GRAPH.html).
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
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): from an override.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): from an override.
    Deinitialized,
    /// It needed a current context and there is none, or a context is not the right one.
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): from an override.
    InvalidContext,
    /// The context has been destroyed, perhaps by another thread.
    /// `CUDA_ERROR_CONTEXT_IS_DESTROYED` (709): from an override.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GraphNodeSetEnabledError, "cuGraphNodeSetEnabled", [1, 3, 4, 201, 709, 800]);

/// Replaces the settings of any node other than an allocation or free node.
///
/// # Parameters
///
/// - `node_params` (`nodeParams` in C): The new settings, tagged with the node's own type and with all unused bytes zero.
///
/// # Errors
///
/// [`GraphNodeSetParamsError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidContext`, `LaunchOutOfResources`, `ContextIsDestroyed`, `NotPermitted`, `NotSupported`,
/// `InvalidClusterSize`.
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__GRAPH.html).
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
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): from an override.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): from an override.
    Deinitialized,
    /// It needed a current context and there is none, or a context is not the right one.
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): from an override.
    InvalidContext,
    /// A block needs more registers than there are, or the arguments do not fit the kernel.
    /// `CUDA_ERROR_LAUNCH_OUT_OF_RESOURCES` (701): from an override.
    LaunchOutOfResources,
    /// The context has been destroyed, perhaps by another thread.
    /// `CUDA_ERROR_CONTEXT_IS_DESTROYED` (709): from an override.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// This device, driver or system lacks the feature, or the object cannot be used in this way.
    /// `CUDA_ERROR_NOT_SUPPORTED` (801): documented.
    NotSupported,
    /// The cluster is too large, does not divide the grid, or is not the one that the kernel demands.
    /// `CUDA_ERROR_INVALID_CLUSTER_SIZE` (912): observed, not documented.
    /// Seen with driver 580.178.04: mistake driver/launches/grid_splits_a_cluster.
    InvalidClusterSize,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GraphNodeSetParamsError, "cuGraphNodeSetParams", [1, 3, 4, 201, 701, 709, 800, 801,
    912]
);

/// Replaces a node's settings as [`graph_node_set_params()`] does, and also checks a kernel
/// node's context. If both a function and a context are given, the function has to have been
/// loaded into that context's underlying device context.
///
/// # Parameters
///
/// - `node_params` (`nodeParams` in C): The new settings, tagged with the node's own type and with all unused bytes zero.
///
/// # Errors
///
/// [`GraphNodeSetParamsV2Error`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidContext`, `LaunchOutOfResources`, `ContextIsDestroyed`, `NotPermitted`, `NotSupported`,
/// `InvalidClusterSize`.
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__GRAPH.html).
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
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): from an override.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): from an override.
    Deinitialized,
    /// It needed a current context and there is none, or a context is not the right one.
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): documented.
    InvalidContext,
    /// A block needs more registers than there are, or the arguments do not fit the kernel.
    /// `CUDA_ERROR_LAUNCH_OUT_OF_RESOURCES` (701): from an override.
    LaunchOutOfResources,
    /// The context has been destroyed, perhaps by another thread.
    /// `CUDA_ERROR_CONTEXT_IS_DESTROYED` (709): from an override.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// This device, driver or system lacks the feature, or the object cannot be used in this way.
    /// `CUDA_ERROR_NOT_SUPPORTED` (801): documented.
    NotSupported,
    /// The cluster is too large, does not divide the grid, or is not the one that the kernel demands.
    /// `CUDA_ERROR_INVALID_CLUSTER_SIZE` (912): from an override.
    InvalidClusterSize,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GraphNodeSetParamsV2Error, "cuGraphNodeSetParams_v2", [1, 3, 4, 201, 701, 709, 800,
    801, 912]
);

/// Drops references that a graph holds to a user object.
///
/// # Parameters
///
/// - `count`: How many references to drop, usually 1 and at most `i32::MAX`. Zero is not allowed.
///
/// # Errors
///
/// [`GraphReleaseUserObjectError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `NotPermitted`.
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__GRAPH.html).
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
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): from an override.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): from an override.
    Deinitialized,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GraphReleaseUserObjectError, "cuGraphReleaseUserObject", [1, 3, 4, 800]);

/// Deletes edges from a graph, pairing the two lists by position. Each edge has to exist with the
/// same data, and the graph may not hold allocation or free nodes.
///
/// # Parameters
///
/// - `from`: The earlier node of each edge.
/// - `to`: The later node of each edge, which depends on the earlier one.
/// - `edge_data` (`edgeData` in C): The data of each edge, or `None` for ordinary edges.
/// - `numDependencies` is the length of `from`, `to` and `edge_data`, which must be equal
///
/// # Errors
///
/// [`GraphRemoveDependenciesError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `NotPermitted`, `NotSupported`.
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__GRAPH.html).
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
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): from an override.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): from an override.
    Deinitialized,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// This device, driver or system lacks the feature, or the object cannot be used in this way.
    /// `CUDA_ERROR_NOT_SUPPORTED` (801): observed, not documented.
    /// Seen with driver 580.178.04: mistake independent/odd_graphs/allocating_graph_pruned.
    /// Seen with driver 580.178.04: mistake driver/graphs/allocating_graph_treated_as_any_other.
    NotSupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GraphRemoveDependenciesError, "cuGraphRemoveDependencies", [1, 3, 4, 800, 801]);

/// Gives a graph references to a user object, either new ones or some of the caller's.
///
/// Undo it with [`graph_release_user_object()`].
///
/// # Parameters
///
/// - `count`: How many references the graph gets, usually 1 and at most `i32::MAX`. Zero is not allowed.
/// - `flags`: [`UserObjectRetainFlags::MOVE`] to hand over your own references, or none to make new ones.
///
/// # Errors
///
/// [`GraphRetainUserObjectError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `NotPermitted`.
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__GRAPH.html).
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
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): from an override.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): from an override.
    Deinitialized,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GraphRetainUserObjectError, "cuGraphRetainUserObject", [1, 3, 4, 800]);

/// Queues the transfer of an executable graph to the device, without running it. The transfer
/// follows the stream's earlier work and the graph's earlier launches.
///
/// # Errors
///
/// [`GraphUploadError`] has `InvalidValue`, `OutOfMemory`, `NotInitialized`, `Deinitialized`,
/// `InvalidContext`, `InvalidHandle`, `ContextIsDestroyed`, `NotPermitted`,
/// `StreamCaptureUnsupported`, `StreamCaptureInvalidated`, `StreamCaptureImplicit`,
/// `StreamDetached`.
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__GRAPH.html).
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
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// There is not enough memory, or address space, for what it has to allocate.
    /// `CUDA_ERROR_OUT_OF_MEMORY` (2): from an override.
    OutOfMemory,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// It needed a current context and there is none, or a context is not the right one.
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): observed, not documented.
    /// Seen with driver 580.178.04: no current context.
    /// Seen with driver 580.178.04: no context.
    InvalidContext,
    /// A handle is null or destroyed, belongs to another context, or is of the wrong kind.
    /// `CUDA_ERROR_INVALID_HANDLE` (400): from an override.
    InvalidHandle,
    /// The context has been destroyed, perhaps by another thread.
    /// `CUDA_ERROR_CONTEXT_IS_DESTROYED` (709): observed, not documented.
    /// Seen with driver 580.178.04: context destroyed by another thread, mistake driver/contexts/destroyed_by_another_thread.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// A stream capture is under way that does not allow this call. The capture is now spoilt.
    /// `CUDA_ERROR_STREAM_CAPTURE_UNSUPPORTED` (900): observed, not documented.
    /// Seen with driver 580.178.04: during stream capture, in an invalidated capture, mistake independent/odd_captures/graph_uploaded_in_capture.
    /// Seen with driver 580.178.04: mistake driver/captures/work_after_a_spoilt_capture.
    StreamCaptureUnsupported,
    /// An earlier error has spoilt the stream's capture.
    /// `CUDA_ERROR_STREAM_CAPTURE_INVALIDATED` (901): from an override.
    StreamCaptureInvalidated,
    /// It used the legacy default stream while a blocking stream was being captured.
    /// `CUDA_ERROR_STREAM_CAPTURE_IMPLICIT` (906): observed, not documented.
    /// Seen with driver 580.178.04: during stream capture, in an invalidated capture.
    /// Seen with driver 580.178.04: mistake driver/captures/work_on_the_legacy_stream.
    StreamCaptureImplicit,
    /// The stream's green context has been destroyed.
    /// `CUDA_ERROR_STREAM_DETACHED` (917): from an override.
    StreamDetached,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GraphUploadError, "cuGraphUpload", [1, 2, 3, 4, 201, 400, 709, 800, 900, 901, 906,
    917]
);

/// Wraps a resource of yours in a reference-counted object whose destructor runs when the count
/// hits 0. The destructor runs on a thread that CUDA shares, so it may not call CUDA and should
/// not block.
///
/// Free the result with [`user_object_release()`].
///
/// # Parameters
///
/// - `object_out` is the return value
/// - `ptr`, a raw pointer because it is opaque user data: A pointer that is handed to the destructor.
/// - `destroy`: The destructor.
/// - `initial_refcount` (`initialRefcount` in C): How many references the caller starts with, usually 1.
/// - `flags`: Must be [`UserObjectFlags::NO_DESTRUCTOR_SYNC`], which means that no CUDA call waits for the
///   destructor.
///
/// # Errors
///
/// [`UserObjectCreateError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`, `NotPermitted`.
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__GRAPH.html).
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
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): from an override.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): from an override.
    Deinitialized,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(UserObjectCreateError, "cuUserObjectCreate", [1, 3, 4, 800]);

/// Drops some of the caller's references to a user object, whose destructor runs once none is
/// left.
///
/// # Parameters
///
/// - `count`: How many references to drop, usually 1 and at most `i32::MAX`. Zero is not allowed.
///
/// # Errors
///
/// [`UserObjectReleaseError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`, `NotPermitted`.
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__GRAPH.html).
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
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): from an override.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): from an override.
    Deinitialized,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(UserObjectReleaseError, "cuUserObjectRelease", [1, 3, 4, 800]);

/// Gives the caller more references to a user object.
///
/// Undo it with [`user_object_release()`].
///
/// # Parameters
///
/// - `count`: How many references to add, usually 1 and at most `i32::MAX`. Zero is not allowed.
///
/// # Errors
///
/// [`UserObjectRetainError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`, `NotPermitted`.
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__GRAPH.html).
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
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): from an override.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): from an override.
    Deinitialized,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(UserObjectRetainError, "cuUserObjectRetain", [1, 3, 4, 800]);
