// Written by doxybind. Do not edit: change the configuration and generate it again.

//! Graph Management

use super::*;

/// Reads how much of a device's memory graph allocations use or reserve, now or at their peak.
///
/// # Parameters
///
/// - `value`, a raw pointer because its type depends on the attribute or option chosen: Receives the amount, in bytes.
///
/// # Errors
///
/// [`DeviceGetGraphMemAttributeError`] has `InvalidValue`, `InitializationError`, `CudartUnloading`,
/// `InsufficientDriver`, `NoDevice`, `InvalidDevice`, `NotPermitted`.
///
/// # Safety
///
/// - `value` must be, or point to, a value of exactly the type and size that the chosen attribute or option calls for.
///
/// # See also
///
/// [`device_set_graph_mem_attribute()`], [`graph_add_mem_alloc_node()`],
/// [`graph_add_mem_free_node()`], [`device_graph_mem_trim()`], [`malloc_async()`]
///
/// # In C
///
/// ```c
/// cudaError_t cudaDeviceGetGraphMemAttribute(
///     int device,
///     enum cudaGraphMemAttributeType attr,
///     void *value);
/// ```
///
/// [`sys::cudaDeviceGetGraphMemAttribute`](static@sys::cudaDeviceGetGraphMemAttribute) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__GRAPH.html).
#[doc(alias = "cudaDeviceGetGraphMemAttribute")]
#[inline]
pub unsafe fn device_get_graph_mem_attribute(
    device: i32,
    attr: GraphMemAttributeType,
    value: *mut c_void,
) -> Result<(), DeviceGetGraphMemAttributeError> {
    unsafe {
        call::run(&sys::cudaDeviceGetGraphMemAttribute, (device, attr.as_raw(), value))
    }
}

/// Why [`device_get_graph_mem_attribute()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetGraphMemAttributeError {
    /// An argument is out of range, or does not suit the others.
    /// `cudaErrorInvalidValue` (1): from an override.
    InvalidValue,
    /// CUDA could not start, as in the child of a `fork`.
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// The process is ending, and the runtime has shut down.
    /// `cudaErrorCudartUnloading` (4): from an override.
    CudartUnloading,
    /// There is no driver, or it is too old for this runtime.
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// This process can see no GPU.
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// There is no such device, or it cannot do this.
    /// `cudaErrorInvalidDevice` (101): documented.
    InvalidDevice,
    /// The operation is forbidden, for example from within a stream callback.
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    DeviceGetGraphMemAttributeError, "cudaDeviceGetGraphMemAttribute", [1, 3, 4, 35, 100,
    101, 800]
);

/// Hands a device's cached graph memory back to the system, except what running or queued graphs
/// use.
///
/// # Errors
///
/// [`DeviceGraphMemTrimError`] has `InvalidValue`, `InitializationError`, `CudartUnloading`,
/// `InsufficientDriver`, `NoDevice`, `InvalidDevice`, `NotPermitted`.
///
/// # See also
///
/// [`graph_add_mem_alloc_node()`], [`graph_add_mem_free_node()`],
/// [`device_get_graph_mem_attribute()`], [`device_set_graph_mem_attribute()`], [`malloc_async()`]
///
/// # In C
///
/// ```c
/// cudaError_t cudaDeviceGraphMemTrim(int device);
/// ```
///
/// [`sys::cudaDeviceGraphMemTrim`](static@sys::cudaDeviceGraphMemTrim) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__GRAPH.html).
#[doc(alias = "cudaDeviceGraphMemTrim")]
#[inline]
pub fn device_graph_mem_trim(device: i32) -> Result<(), DeviceGraphMemTrimError> {
    unsafe { call::run(&sys::cudaDeviceGraphMemTrim, (device,)) }
}

/// Why [`device_graph_mem_trim()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGraphMemTrimError {
    /// An argument is out of range, or does not suit the others.
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// CUDA could not start, as in the child of a `fork`.
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// The process is ending, and the runtime has shut down.
    /// `cudaErrorCudartUnloading` (4): from an override.
    CudartUnloading,
    /// There is no driver, or it is too old for this runtime.
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// This process can see no GPU.
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// There is no such device, or it cannot do this.
    /// `cudaErrorInvalidDevice` (101): observed, not documented.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake independent/odd_images/statistics_of_missing_device.
    InvalidDevice,
    /// The operation is forbidden, for example from within a stream callback.
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(DeviceGraphMemTrimError, "cudaDeviceGraphMemTrim", [1, 3, 4, 35, 100, 101, 800]);

/// Resets a device's record of the peak memory that graph allocations used or reserved.
///
/// # Parameters
///
/// - `attr`: [`GraphMemAttributeType::USED_MEM_HIGH`] or [`GraphMemAttributeType::RESERVED_MEM_HIGH`].
/// - `value`, a raw pointer because its type depends on the attribute or option chosen: Points to the new peak in bytes. A reset takes zero.
///
/// # Errors
///
/// [`DeviceSetGraphMemAttributeError`] has `InvalidValue`, `InitializationError`, `CudartUnloading`,
/// `InsufficientDriver`, `NoDevice`, `InvalidDevice`, `NotPermitted`.
///
/// # Safety
///
/// - `value` must be, or point to, a value of exactly the type and size that the chosen attribute or option calls for.
///
/// # See also
///
/// [`device_get_graph_mem_attribute()`], [`graph_add_mem_alloc_node()`],
/// [`graph_add_mem_free_node()`], [`device_graph_mem_trim()`], [`malloc_async()`]
///
/// # In C
///
/// ```c
/// cudaError_t cudaDeviceSetGraphMemAttribute(
///     int device,
///     enum cudaGraphMemAttributeType attr,
///     void *value);
/// ```
///
/// [`sys::cudaDeviceSetGraphMemAttribute`](static@sys::cudaDeviceSetGraphMemAttribute) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__GRAPH.html).
#[doc(alias = "cudaDeviceSetGraphMemAttribute")]
#[inline]
pub unsafe fn device_set_graph_mem_attribute(
    device: i32,
    attr: GraphMemAttributeType,
    value: *mut c_void,
) -> Result<(), DeviceSetGraphMemAttributeError> {
    unsafe {
        call::run(&sys::cudaDeviceSetGraphMemAttribute, (device, attr.as_raw(), value))
    }
}

/// Why [`device_set_graph_mem_attribute()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceSetGraphMemAttributeError {
    /// An argument is out of range, or does not suit the others.
    /// `cudaErrorInvalidValue` (1): from an override.
    InvalidValue,
    /// CUDA could not start, as in the child of a `fork`.
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// The process is ending, and the runtime has shut down.
    /// `cudaErrorCudartUnloading` (4): from an override.
    CudartUnloading,
    /// There is no driver, or it is too old for this runtime.
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// This process can see no GPU.
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// There is no such device, or it cannot do this.
    /// `cudaErrorInvalidDevice` (101): documented.
    InvalidDevice,
    /// The operation is forbidden, for example from within a stream callback.
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    DeviceSetGraphMemAttributeError, "cudaDeviceSetGraphMemAttribute", [1, 3, 4, 35, 100,
    101, 800]
);

/// Adds a node that runs a copy of another graph, taken now. That graph cannot hold allocation,
/// free or conditional nodes.
///
/// # Parameters
///
/// - `pGraphNode` is the return value
/// - `dependencies` (`pDependencies` in C): The nodes to run after, each listed once. Empty makes a root node.
/// - `numDependencies` is the length of `dependencies`
///
/// # Errors
///
/// [`GraphAddChildGraphNodeError`] has `InvalidValue`, `InitializationError`, `CudartUnloading`,
/// `InsufficientDriver`, `NoDevice`, `DeviceUninitialized`, `NotPermitted`, `NotSupported`.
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
/// cudaError_t cudaGraphAddChildGraphNode(
///     cudaGraphNode_t *pGraphNode,
///     cudaGraph_t graph,
///     const cudaGraphNode_t *pDependencies,
///     size_t numDependencies,
///     cudaGraph_t childGraph);
/// ```
///
/// [`sys::cudaGraphAddChildGraphNode`](static@sys::cudaGraphAddChildGraphNode) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__GRAPH.html).
#[doc(alias = "cudaGraphAddChildGraphNode")]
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
            &sys::cudaGraphAddChildGraphNode,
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
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// CUDA could not start, as in the child of a `fork`.
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// The process is ending, and the runtime has shut down.
    /// `cudaErrorCudartUnloading` (4): from an override.
    CudartUnloading,
    /// There is no driver, or it is too old for this runtime.
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// This process can see no GPU.
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// The thread's context, or a handle's, is gone.
    /// `cudaErrorDeviceUninitialized` (201): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: context destroyed by another thread.
    DeviceUninitialized,
    /// The operation is forbidden, for example from within a stream callback.
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// This device, driver or system lacks the feature, or the object cannot be used in this way.
    /// `cudaErrorNotSupported` (801): observed, not documented.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake runtime/graphs/allocating_graph_treated_as_any_other and 1 more.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake independent/odd_replay/runtime_allocating_capture_reused.
    NotSupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GraphAddChildGraphNodeError, "cudaGraphAddChildGraphNode", [1, 3, 4, 35, 100, 201,
    800, 801]
);

/// Adds edges to a graph, pairing two lists of its nodes by position. Adding an edge that exists
/// is an error.
///
/// # Parameters
///
/// - `from`: The node that runs first, for each edge.
/// - `to`: The node that depends on it, for each edge.
/// - `edge_data` (`edgeData` in C): The data of each edge. Leave it out for default edges.
/// - `numDependencies` is the length of `from`, `to` and `edge_data`, which must be equal
///
/// # Errors
///
/// [`GraphAddDependenciesError`] has `InvalidValue`, `InitializationError`, `CudartUnloading`,
/// `InsufficientDriver`, `NoDevice`, `DeviceUninitialized`, `NotPermitted`, `NotSupported`.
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
/// cudaError_t cudaGraphAddDependencies(
///     cudaGraph_t graph,
///     const cudaGraphNode_t *from,
///     const cudaGraphNode_t *to,
///     const cudaGraphEdgeData *edgeData,
///     size_t numDependencies);
/// ```
///
/// [`sys::cudaGraphAddDependencies`](static@sys::cudaGraphAddDependencies) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__GRAPH.html).
#[doc(alias = "cudaGraphAddDependencies")]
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
            &sys::cudaGraphAddDependencies,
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
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// CUDA could not start, as in the child of a `fork`.
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// The process is ending, and the runtime has shut down.
    /// `cudaErrorCudartUnloading` (4): from an override.
    CudartUnloading,
    /// There is no driver, or it is too old for this runtime.
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// This process can see no GPU.
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// The thread's context, or a handle's, is gone.
    /// `cudaErrorDeviceUninitialized` (201): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: context destroyed by another thread.
    DeviceUninitialized,
    /// The operation is forbidden, for example from within a stream callback.
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// This device, driver or system lacks the feature, or the object cannot be used in this way.
    /// `cudaErrorNotSupported` (801): from an override.
    NotSupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GraphAddDependenciesError, "cudaGraphAddDependencies", [1, 3, 4, 35, 100, 201, 800,
    801]
);

/// Adds a node that does no work and only orders others. As a barrier between two groups of
/// nodes, it saves linking every pair.
///
/// # Parameters
///
/// - `pGraphNode` is the return value
/// - `dependencies` (`pDependencies` in C): The nodes to run after, each listed once. Empty makes a root node.
/// - `numDependencies` is the length of `dependencies`
///
/// # Errors
///
/// [`GraphAddEmptyNodeError`] has `InvalidValue`, `InitializationError`, `CudartUnloading`,
/// `InsufficientDriver`, `NoDevice`, `DeviceUninitialized`, `NotPermitted`.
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
/// cudaError_t cudaGraphAddEmptyNode(
///     cudaGraphNode_t *pGraphNode,
///     cudaGraph_t graph,
///     const cudaGraphNode_t *pDependencies,
///     size_t numDependencies);
/// ```
///
/// [`sys::cudaGraphAddEmptyNode`](static@sys::cudaGraphAddEmptyNode) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__GRAPH.html).
#[doc(alias = "cudaGraphAddEmptyNode")]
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
            &sys::cudaGraphAddEmptyNode,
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
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// CUDA could not start, as in the child of a `fork`.
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// The process is ending, and the runtime has shut down.
    /// `cudaErrorCudartUnloading` (4): from an override.
    CudartUnloading,
    /// There is no driver, or it is too old for this runtime.
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// This process can see no GPU.
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// The thread's context, or a handle's, is gone.
    /// `cudaErrorDeviceUninitialized` (201): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: context destroyed by another thread.
    DeviceUninitialized,
    /// The operation is forbidden, for example from within a stream callback.
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GraphAddEmptyNodeError, "cudaGraphAddEmptyNode", [1, 3, 4, 35, 100, 201, 800]);

/// Adds a node that records an event on every launch, marking the work that it depends on. It is
/// not allowed inside a loop or conditional.
///
/// # Parameters
///
/// - `pGraphNode` is the return value
/// - `dependencies` (`pDependencies` in C): The nodes to run after, each listed once. Empty makes a root node.
/// - `numDependencies` is the length of `dependencies`
///
/// # Errors
///
/// [`GraphAddEventRecordNodeError`] has `InvalidValue`, `InitializationError`, `CudartUnloading`,
/// `InsufficientDriver`, `NoDevice`, `DeviceUninitialized`, `InvalidResourceHandle`,
/// `ContextIsDestroyed`, `NotPermitted`.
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
/// cudaError_t cudaGraphAddEventRecordNode(
///     cudaGraphNode_t *pGraphNode,
///     cudaGraph_t graph,
///     const cudaGraphNode_t *pDependencies,
///     size_t numDependencies,
///     cudaEvent_t event);
/// ```
///
/// [`sys::cudaGraphAddEventRecordNode`](static@sys::cudaGraphAddEventRecordNode) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__GRAPH.html).
#[doc(alias = "cudaGraphAddEventRecordNode")]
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
            &sys::cudaGraphAddEventRecordNode,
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
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// CUDA could not start, as in the child of a `fork`.
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// The process is ending, and the runtime has shut down.
    /// `cudaErrorCudartUnloading` (4): from an override.
    CudartUnloading,
    /// There is no driver, or it is too old for this runtime.
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// This process can see no GPU.
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// The thread's context, or a handle's, is gone.
    /// `cudaErrorDeviceUninitialized` (201): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: context destroyed by another thread.
    DeviceUninitialized,
    /// A handle is null or destroyed, belongs to another device or context, or is of the wrong kind.
    /// `cudaErrorInvalidResourceHandle` (400): from an override.
    InvalidResourceHandle,
    /// The context has been destroyed, perhaps by another thread or through the driver API.
    /// `cudaErrorContextIsDestroyed` (709): from an override.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GraphAddEventRecordNodeError, "cudaGraphAddEventRecordNode", [1, 3, 4, 35, 100, 201,
    400, 709, 800]
);

/// Adds a node that waits for an event, which may belong to another context or device. It is not
/// allowed inside a loop or conditional.
///
/// # Parameters
///
/// - `pGraphNode` is the return value
/// - `dependencies` (`pDependencies` in C): The nodes to run after, each listed once. Empty makes a root node.
/// - `numDependencies` is the length of `dependencies`
///
/// # Errors
///
/// [`GraphAddEventWaitNodeError`] has `InvalidValue`, `InitializationError`, `CudartUnloading`,
/// `InsufficientDriver`, `NoDevice`, `DeviceUninitialized`, `InvalidResourceHandle`,
/// `ContextIsDestroyed`, `NotPermitted`.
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
/// cudaError_t cudaGraphAddEventWaitNode(
///     cudaGraphNode_t *pGraphNode,
///     cudaGraph_t graph,
///     const cudaGraphNode_t *pDependencies,
///     size_t numDependencies,
///     cudaEvent_t event);
/// ```
///
/// [`sys::cudaGraphAddEventWaitNode`](static@sys::cudaGraphAddEventWaitNode) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__GRAPH.html).
#[doc(alias = "cudaGraphAddEventWaitNode")]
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
            &sys::cudaGraphAddEventWaitNode,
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
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// CUDA could not start, as in the child of a `fork`.
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// The process is ending, and the runtime has shut down.
    /// `cudaErrorCudartUnloading` (4): from an override.
    CudartUnloading,
    /// There is no driver, or it is too old for this runtime.
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// This process can see no GPU.
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// The thread's context, or a handle's, is gone.
    /// `cudaErrorDeviceUninitialized` (201): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: context destroyed by another thread.
    DeviceUninitialized,
    /// A handle is null or destroyed, belongs to another device or context, or is of the wrong kind.
    /// `cudaErrorInvalidResourceHandle` (400): from an override.
    InvalidResourceHandle,
    /// The context has been destroyed, perhaps by another thread or through the driver API.
    /// `cudaErrorContextIsDestroyed` (709): from an override.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GraphAddEventWaitNodeError, "cudaGraphAddEventWaitNode", [1, 3, 4, 35, 100, 201, 400,
    709, 800]
);

/// Adds a node that signals imported semaphores once the nodes before it have finished.
///
/// # Parameters
///
/// - `pGraphNode` is the return value
/// - `dependencies` (`pDependencies` in C): The nodes to run after, each listed once. Empty makes a root node.
/// - `numDependencies` is the length of `dependencies`
///
/// # Errors
///
/// [`GraphAddExternalSemaphoresSignalNodeError`] has `InvalidValue`, `InitializationError`,
/// `CudartUnloading`, `InsufficientDriver`, `NoDevice`, `DeviceUninitialized`, `NotPermitted`.
///
/// # Safety
///
/// - `graph` must be live, and not null.
/// - Each handle in `dependencies` must be live, and not null.
/// - Each pointer in `node_params` must be valid for as long as, and in the way that, the library uses it.
/// - No other thread may use the same graph, or any of its nodes, during the call.
/// - Each semaphore must stay live until its signal or wait has run. The flag `SKIP_NVSCI_BUF_MEM_SYNC` must not be set where an NvSciBuf's data has to be coherent.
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
/// cudaError_t cudaGraphAddExternalSemaphoresSignalNode(
///     cudaGraphNode_t *pGraphNode,
///     cudaGraph_t graph,
///     const cudaGraphNode_t *pDependencies,
///     size_t numDependencies,
///     const struct cudaExternalSemaphoreSignalNodeParams *nodeParams);
/// ```
///
/// [`sys::cudaGraphAddExternalSemaphoresSignalNode`](static@sys::cudaGraphAddExternalSemaphoresSignalNode) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__GRAPH.html).
#[doc(alias = "cudaGraphAddExternalSemaphoresSignalNode")]
#[inline]
pub unsafe fn graph_add_external_semaphores_signal_node(
    graph: Graph,
    dependencies: &[GraphNode],
    node_params: &ExternalSemaphoreSignalNodeParams,
) -> Result<GraphNode, GraphAddExternalSemaphoresSignalNodeError> {
    let num_dependencies = call::length::<
        _,
        GraphAddExternalSemaphoresSignalNodeError,
    >(&[Some(dependencies.len())])?;
    let mut graph_node = GraphNode::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudaGraphAddExternalSemaphoresSignalNode,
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
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// CUDA could not start, as in the child of a `fork`.
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// The process is ending, and the runtime has shut down.
    /// `cudaErrorCudartUnloading` (4): from an override.
    CudartUnloading,
    /// There is no driver, or it is too old for this runtime.
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// This process can see no GPU.
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// The thread's context, or a handle's, is gone.
    /// `cudaErrorDeviceUninitialized` (201): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: context destroyed by another thread.
    DeviceUninitialized,
    /// The operation is forbidden, for example from within a stream callback.
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GraphAddExternalSemaphoresSignalNodeError,
    "cudaGraphAddExternalSemaphoresSignalNode", [1, 3, 4, 35, 100, 201, 800]
);

/// Adds a node that waits for imported semaphores.
///
/// # Parameters
///
/// - `pGraphNode` is the return value
/// - `dependencies` (`pDependencies` in C): The nodes to run after, each listed once. Empty makes a root node.
/// - `numDependencies` is the length of `dependencies`
///
/// # Errors
///
/// [`GraphAddExternalSemaphoresWaitNodeError`] has `InvalidValue`, `InitializationError`,
/// `CudartUnloading`, `InsufficientDriver`, `NoDevice`, `DeviceUninitialized`, `NotPermitted`.
///
/// # Safety
///
/// - `graph` must be live, and not null.
/// - Each handle in `dependencies` must be live, and not null.
/// - Each pointer in `node_params` must be valid for as long as, and in the way that, the library uses it.
/// - No other thread may use the same graph, or any of its nodes, during the call.
/// - Each semaphore must stay live until its signal or wait has run. The flag `SKIP_NVSCI_BUF_MEM_SYNC` must not be set where an NvSciBuf's data has to be coherent.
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
/// cudaError_t cudaGraphAddExternalSemaphoresWaitNode(
///     cudaGraphNode_t *pGraphNode,
///     cudaGraph_t graph,
///     const cudaGraphNode_t *pDependencies,
///     size_t numDependencies,
///     const struct cudaExternalSemaphoreWaitNodeParams *nodeParams);
/// ```
///
/// [`sys::cudaGraphAddExternalSemaphoresWaitNode`](static@sys::cudaGraphAddExternalSemaphoresWaitNode) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__GRAPH.html).
#[doc(alias = "cudaGraphAddExternalSemaphoresWaitNode")]
#[inline]
pub unsafe fn graph_add_external_semaphores_wait_node(
    graph: Graph,
    dependencies: &[GraphNode],
    node_params: &ExternalSemaphoreWaitNodeParams,
) -> Result<GraphNode, GraphAddExternalSemaphoresWaitNodeError> {
    let num_dependencies = call::length::<
        _,
        GraphAddExternalSemaphoresWaitNodeError,
    >(&[Some(dependencies.len())])?;
    let mut graph_node = GraphNode::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudaGraphAddExternalSemaphoresWaitNode,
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
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// CUDA could not start, as in the child of a `fork`.
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// The process is ending, and the runtime has shut down.
    /// `cudaErrorCudartUnloading` (4): from an override.
    CudartUnloading,
    /// There is no driver, or it is too old for this runtime.
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// This process can see no GPU.
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// The thread's context, or a handle's, is gone.
    /// `cudaErrorDeviceUninitialized` (201): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: context destroyed by another thread.
    DeviceUninitialized,
    /// The operation is forbidden, for example from within a stream callback.
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GraphAddExternalSemaphoresWaitNodeError, "cudaGraphAddExternalSemaphoresWaitNode",
    [1, 3, 4, 35, 100, 201, 800]
);

/// Adds a node that calls a function on the CPU. Under MPS it needs a Volta or newer GPU.
///
/// # Parameters
///
/// - `pGraphNode` is the return value
/// - `dependencies` (`pDependencies` in C): The nodes to run after, each listed once. Empty makes a root node.
/// - `numDependencies` is the length of `dependencies`
///
/// # Errors
///
/// [`GraphAddHostNodeError`] has `InvalidValue`, `InitializationError`, `CudartUnloading`,
/// `InsufficientDriver`, `NoDevice`, `DeviceUninitialized`, `NotPermitted`, `NotSupported`.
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
/// cudaError_t cudaGraphAddHostNode(
///     cudaGraphNode_t *pGraphNode,
///     cudaGraph_t graph,
///     const cudaGraphNode_t *pDependencies,
///     size_t numDependencies,
///     const struct cudaHostNodeParams *pNodeParams);
/// ```
///
/// [`sys::cudaGraphAddHostNode`](static@sys::cudaGraphAddHostNode) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__GRAPH.html).
#[doc(alias = "cudaGraphAddHostNode")]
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
            &sys::cudaGraphAddHostNode,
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
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// CUDA could not start, as in the child of a `fork`.
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// The process is ending, and the runtime has shut down.
    /// `cudaErrorCudartUnloading` (4): from an override.
    CudartUnloading,
    /// There is no driver, or it is too old for this runtime.
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// This process can see no GPU.
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// The thread's context, or a handle's, is gone.
    /// `cudaErrorDeviceUninitialized` (201): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: context destroyed by another thread.
    DeviceUninitialized,
    /// The operation is forbidden, for example from within a stream callback.
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// This system or device cannot perform the operation.
    /// `cudaErrorNotSupported` (801): documented.
    NotSupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GraphAddHostNodeError, "cudaGraphAddHostNode", [1, 3, 4, 35, 100, 201, 800, 801]);

/// Adds a node that launches a kernel, whose argument values are copied now. Give the arguments
/// as an array of pointers or as one packed buffer, but not both.
///
/// # Parameters
///
/// - `pGraphNode` is the return value
/// - `dependencies` (`pDependencies` in C): The nodes to run after, each listed once. Empty makes a root node.
/// - `numDependencies` is the length of `dependencies`
///
/// # Errors
///
/// [`GraphAddKernelNodeError`] has `InvalidValue`, `MemoryAllocation`, `InitializationError`,
/// `CudartUnloading`, `InvalidConfiguration`, `InsufficientDriver`, `InvalidDeviceFunction`,
/// `NoDevice`, `InvalidKernelImage`, `DeviceUninitialized`, `NoKernelImageForDevice`, `InvalidPtx`,
/// `JitCompilerNotFound`, `UnsupportedPtxVersion`, `JitCompilationDisabled`,
/// `InsufficientLoaderVersion`, `InvalidSource`, `InvalidResourceHandle`, `SymbolNotFound`,
/// `LaunchOutOfResources`, `ContextIsDestroyed`, `NotPermitted`, `InvalidClusterSize`.
///
/// # Safety
///
/// - `graph` must be live, and not null.
/// - Each handle in `dependencies` must be live, and not null.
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
/// cudaError_t cudaGraphAddKernelNode(
///     cudaGraphNode_t *pGraphNode,
///     cudaGraph_t graph,
///     const cudaGraphNode_t *pDependencies,
///     size_t numDependencies,
///     const struct cudaKernelNodeParams *pNodeParams);
/// ```
///
/// [`sys::cudaGraphAddKernelNode`](static@sys::cudaGraphAddKernelNode) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__GRAPH.html).
#[doc(alias = "cudaGraphAddKernelNode")]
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
            &sys::cudaGraphAddKernelNode,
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
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// There is not enough memory, or address space, for what it has to allocate.
    /// `cudaErrorMemoryAllocation` (2): from an override.
    MemoryAllocation,
    /// CUDA could not start, as in the child of a `fork`.
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// The process is ending, and the runtime has shut down.
    /// `cudaErrorCudartUnloading` (4): from an override.
    CudartUnloading,
    /// The grid, the block or the shared memory is beyond what the device allows.
    /// `cudaErrorInvalidConfiguration` (9): from an override.
    InvalidConfiguration,
    /// There is no driver, or it is too old for this runtime.
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// The address is not that of a kernel.
    /// `cudaErrorInvalidDeviceFunction` (98): documented.
    InvalidDeviceFunction,
    /// This process can see no GPU.
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// The image of the device code is not valid.
    /// It had to load code, which is damaged, does not link, or is in a form that the driver does not
    /// know.
    /// `cudaErrorInvalidKernelImage` (200): from an override.
    InvalidKernelImage,
    /// The thread's context, or a handle's, is gone.
    /// `cudaErrorDeviceUninitialized` (201): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: context destroyed by another thread.
    DeviceUninitialized,
    /// It had to load code, which was not built for this GPU.
    /// `cudaErrorNoKernelImageForDevice` (209): from an override.
    NoKernelImageForDevice,
    /// PTX failed to compile.
    /// It had to load PTX, which this driver cannot compile.
    /// `cudaErrorInvalidPtx` (218): from an override.
    InvalidPtx,
    /// The library that compiles PTX is missing.
    /// It had to load PTX, and the driver's compiler is missing or turned off.
    /// `cudaErrorJitCompilerNotFound` (221): from an override.
    JitCompilerNotFound,
    /// The driver cannot accept PTX from this toolchain, usually because the compiler is newer than
    /// the driver.
    /// It had to load PTX, which this driver cannot compile.
    /// `cudaErrorUnsupportedPtxVersion` (222): from an override.
    UnsupportedPtxVersion,
    /// PTX has to be compiled, but compiling at run time is turned off.
    /// It had to load PTX, and the driver's compiler is missing or turned off.
    /// `cudaErrorJitCompilationDisabled` (223): from an override.
    JitCompilationDisabled,
    /// The loader is too old for the fat binary.
    /// It had to load code, which is damaged, does not link, or is in a form that the driver does not
    /// know.
    /// `cudaErrorInsufficientLoaderVersion` (227): from an override.
    InsufficientLoaderVersion,
    /// The kernel's source is not valid.
    /// It had to load code, which is damaged, does not link, or is in a form that the driver does not
    /// know.
    /// `cudaErrorInvalidSource` (300): from an override.
    InvalidSource,
    /// A handle is null or destroyed, belongs to another device or context, or is of the wrong kind.
    /// `cudaErrorInvalidResourceHandle` (400): observed, not documented.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake runtime/launches/host_function_as_a_kernel.
    InvalidResourceHandle,
    /// It had to load code, which uses a name that nothing defines.
    /// `cudaErrorSymbolNotFound` (500): observed, not documented.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake runtime/loading/cubin_never_linked.
    SymbolNotFound,
    /// A block needs more registers than there are, or the arguments do not fit the kernel.
    /// `cudaErrorLaunchOutOfResources` (701): from an override.
    LaunchOutOfResources,
    /// The context has been destroyed, perhaps by another thread or through the driver API.
    /// `cudaErrorContextIsDestroyed` (709): from an override.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// The cluster is too large, does not divide the grid, or is not the one that the kernel demands.
    /// `cudaErrorInvalidClusterSize` (912): observed, not documented.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake runtime/launches/grid_splits_a_cluster.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake independent/odd_replay/runtime_node_splits_cluster.
    InvalidClusterSize,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GraphAddKernelNodeError, "cudaGraphAddKernelNode", [1, 2, 3, 4, 9, 35, 98, 100, 200,
    201, 209, 218, 221, 222, 223, 227, 300, 400, 500, 701, 709, 800, 912]
);

/// Adds a node that allocates memory, at the same address on every launch. Unless a free node
/// releases it, the memory outlives the launch. A graph with such a node cannot be cloned, lose
/// nodes or edges, or have two executable graphs at once.
///
/// # Parameters
///
/// - `pGraphNode` is the return value
/// - `dependencies` (`pDependencies` in C): The nodes to run after, each listed once. Empty makes a root node.
/// - `numDependencies` is the length of `dependencies`
/// - `node_params` (`nodeParams` in C): What to allocate. The address is written back into it.
///
/// # Errors
///
/// [`GraphAddMemAllocNodeError`] has `InvalidValue`, `MemoryAllocation`, `InitializationError`,
/// `CudartUnloading`, `InsufficientDriver`, `NoDevice`, `DeviceUninitialized`, `ContextIsDestroyed`,
/// `NotPermitted`, `NotSupported`.
///
/// # Safety
///
/// - `graph` must be live, and not null.
/// - Each handle in `dependencies` must be live, and not null.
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
/// cudaError_t cudaGraphAddMemAllocNode(
///     cudaGraphNode_t *pGraphNode,
///     cudaGraph_t graph,
///     const cudaGraphNode_t *pDependencies,
///     size_t numDependencies,
///     struct cudaMemAllocNodeParams *nodeParams);
/// ```
///
/// [`sys::cudaGraphAddMemAllocNode`](static@sys::cudaGraphAddMemAllocNode) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__GRAPH.html).
#[doc(alias = "cudaGraphAddMemAllocNode")]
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
            &sys::cudaGraphAddMemAllocNode,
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
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// There is not enough memory, or address space, for what it has to allocate.
    /// `cudaErrorMemoryAllocation` (2): documented.
    MemoryAllocation,
    /// CUDA could not start, as in the child of a `fork`.
    /// `cudaErrorInitializationError` (3): documented.
    InitializationError,
    /// The process is ending, and the runtime has shut down.
    /// `cudaErrorCudartUnloading` (4): documented.
    CudartUnloading,
    /// There is no driver, or it is too old for this runtime.
    /// `cudaErrorInsufficientDriver` (35): observed, not documented.
    /// Seen with runtime 13.5: no driver.
    InsufficientDriver,
    /// This process can see no GPU.
    /// `cudaErrorNoDevice` (100): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: no visible device.
    NoDevice,
    /// The thread's context, or a handle's, is gone.
    /// `cudaErrorDeviceUninitialized` (201): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: context destroyed by another thread.
    DeviceUninitialized,
    /// The context has been destroyed, perhaps by another thread or through the driver API.
    /// `cudaErrorContextIsDestroyed` (709): from an override.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `cudaErrorNotPermitted` (800): from an override.
    NotPermitted,
    /// This device, driver or system lacks the feature, or the object cannot be used in this way.
    /// `cudaErrorNotSupported` (801): documented.
    NotSupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GraphAddMemAllocNodeError, "cudaGraphAddMemAllocNode", [1, 2, 3, 4, 35, 100, 201,
    709, 800, 801]
);

/// Adds a node that frees memory from an allocation node. The graph can then no longer be cloned,
/// lose nodes or edges, or have two executable graphs at once.
///
/// # Parameters
///
/// - `pGraphNode` is the return value
/// - `dependencies` (`pDependencies` in C): The nodes to run after, each listed once. Empty makes a root node.
/// - `numDependencies` is the length of `dependencies`
/// - `dptr`: An address given by an allocation node, which this graph does not already free.
///
/// # Errors
///
/// [`GraphAddMemFreeNodeError`] has `InvalidValue`, `MemoryAllocation`, `InitializationError`,
/// `CudartUnloading`, `InsufficientDriver`, `NoDevice`, `DeviceUninitialized`, `ContextIsDestroyed`,
/// `NotPermitted`, `NotSupported`.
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
/// cudaError_t cudaGraphAddMemFreeNode(
///     cudaGraphNode_t *pGraphNode,
///     cudaGraph_t graph,
///     const cudaGraphNode_t *pDependencies,
///     size_t numDependencies,
///     void *dptr);
/// ```
///
/// [`sys::cudaGraphAddMemFreeNode`](static@sys::cudaGraphAddMemFreeNode) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__GRAPH.html).
#[doc(alias = "cudaGraphAddMemFreeNode")]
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
            &sys::cudaGraphAddMemFreeNode,
            (
                call::pointer(&mut graph_node),
                graph.as_raw(),
                call::pointer(dependencies),
                num_dependencies,
                dptr.as_mut_ptr(),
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
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// Memory, or some other resource that the call needs, has run out.
    /// `cudaErrorMemoryAllocation` (2): documented.
    MemoryAllocation,
    /// CUDA could not start, as in the child of a `fork`.
    /// `cudaErrorInitializationError` (3): documented.
    InitializationError,
    /// The process is ending, and the runtime has shut down.
    /// `cudaErrorCudartUnloading` (4): documented.
    CudartUnloading,
    /// There is no driver, or it is too old for this runtime.
    /// `cudaErrorInsufficientDriver` (35): observed, not documented.
    /// Seen with runtime 13.5: no driver.
    InsufficientDriver,
    /// This process can see no GPU.
    /// `cudaErrorNoDevice` (100): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: no visible device.
    NoDevice,
    /// The thread's context, or a handle's, is gone.
    /// `cudaErrorDeviceUninitialized` (201): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: context destroyed by another thread.
    DeviceUninitialized,
    /// The context has been destroyed, perhaps by another thread or through the driver API.
    /// `cudaErrorContextIsDestroyed` (709): from an override.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `cudaErrorNotPermitted` (800): from an override.
    NotPermitted,
    /// This device, driver or system lacks the feature, or the object cannot be used in this way.
    /// `cudaErrorNotSupported` (801): documented.
    NotSupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GraphAddMemFreeNodeError, "cudaGraphAddMemFreeNode", [1, 2, 3, 4, 35, 100, 201, 709,
    800, 801]
);

/// Adds a node that copies memory, described as for [`memcpy_3d()`]. Managed memory is restricted
/// if any device lacks [`DeviceAttr::CONCURRENT_MANAGED_ACCESS`].
///
/// # Parameters
///
/// - `pGraphNode` is the return value
/// - `dependencies` (`pDependencies` in C): The nodes to run after, each listed once. Empty makes a root node.
/// - `numDependencies` is the length of `dependencies`
///
/// # Errors
///
/// [`GraphAddMemcpyNodeError`] has `InvalidValue`, `InitializationError`, `CudartUnloading`,
/// `InvalidPitchValue`, `InvalidMemcpyDirection`, `InsufficientDriver`, `NoDevice`,
/// `DeviceUninitialized`, `ContextIsDestroyed`, `NotPermitted`.
///
/// # Safety
///
/// - `graph` must be live, and not null.
/// - Each handle in `dependencies` must be live, and not null.
/// - Each handle in `copy_params` that the call reads must be live, or null where its field allows that.
/// - Each pointer in `copy_params` must be valid for as long as, and in the way that, the library uses it.
/// - No other thread may use the same graph, or any of its nodes, during the call.
/// - A copy's `kind` must be `DEFAULT`, or match where its source and its destination really are.
/// - What a copy reads must not overlap what it writes.
///
/// # See also
///
/// [`graph_add_node()`], [`graph_add_memcpy_node_to_symbol()`],
/// [`graph_add_memcpy_node_from_symbol()`], [`graph_add_memcpy_node_1d()`],
/// [`graph_add_child_graph_node()`]
///
/// # In C
///
/// ```c
/// cudaError_t cudaGraphAddMemcpyNode(
///     cudaGraphNode_t *pGraphNode,
///     cudaGraph_t graph,
///     const cudaGraphNode_t *pDependencies,
///     size_t numDependencies,
///     const struct cudaMemcpy3DParms *pCopyParams);
/// ```
///
/// [`sys::cudaGraphAddMemcpyNode`](static@sys::cudaGraphAddMemcpyNode) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__GRAPH.html).
#[doc(alias = "cudaGraphAddMemcpyNode")]
#[inline]
pub unsafe fn graph_add_memcpy_node(
    graph: Graph,
    dependencies: &[GraphNode],
    copy_params: &Memcpy3dParms,
) -> Result<GraphNode, GraphAddMemcpyNodeError> {
    let num_dependencies = call::length::<
        _,
        GraphAddMemcpyNodeError,
    >(&[Some(dependencies.len())])?;
    let mut graph_node = GraphNode::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudaGraphAddMemcpyNode,
            (
                call::pointer(&mut graph_node),
                graph.as_raw(),
                call::pointer(dependencies),
                num_dependencies,
                call::pointer(copy_params),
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
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// CUDA could not start, as in the child of a `fork`.
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// The process is ending, and the runtime has shut down.
    /// `cudaErrorCudartUnloading` (4): from an override.
    CudartUnloading,
    /// A pitch is less than the width, or too large.
    /// `cudaErrorInvalidPitchValue` (12): observed, not documented.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake runtime/memory/pitch_below_the_width.
    InvalidPitchValue,
    /// The direction is unknown, or does not suit the memory.
    /// `cudaErrorInvalidMemcpyDirection` (21): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: bad sizes and values.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake runtime/memory/no_such_direction.
    InvalidMemcpyDirection,
    /// There is no driver, or it is too old for this runtime.
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// This process can see no GPU.
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// The thread's context, or a handle's, is gone.
    /// `cudaErrorDeviceUninitialized` (201): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: context destroyed by another thread.
    DeviceUninitialized,
    /// The context has been destroyed, perhaps by another thread or through the driver API.
    /// `cudaErrorContextIsDestroyed` (709): from an override.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GraphAddMemcpyNodeError, "cudaGraphAddMemcpyNode", [1, 3, 4, 12, 21, 35, 100, 201,
    709, 800]
);

/// Adds a node that copies a contiguous run of bytes from one address to another.
///
/// # Parameters
///
/// - `pGraphNode` is the return value
/// - `dependencies` (`pDependencies` in C): The nodes to run after, each listed once. Empty makes a root node.
/// - `numDependencies` is the length of `dependencies`
/// - `dst`, a raw pointer because the library uses the memory after the call returns
/// - `src`, a raw pointer because the library uses the memory after the call returns
/// - `count`: How much to copy, in bytes.
/// - `kind`: The direction. With unified addressing, [`MemcpyKind::DEFAULT`] works it out from the
///   pointers.
///
/// # Errors
///
/// [`GraphAddMemcpyNode1dError`] has `InvalidValue`, `InitializationError`, `CudartUnloading`,
/// `InvalidMemcpyDirection`, `InsufficientDriver`, `NoDevice`, `DeviceUninitialized`,
/// `ContextIsDestroyed`, `NotPermitted`.
///
/// # Safety
///
/// - `graph` must be live, and not null.
/// - Each handle in `dependencies` must be live, and not null.
/// - `dst` must point to memory that is large enough, and that stays valid and free of conflicting access until the work has finished.
/// - `src` must point to memory that is large enough, and that stays valid and free of conflicting access until the work has finished.
/// - No other thread may use the same graph, or any of its nodes, during the call.
/// - A copy's `kind` must be `DEFAULT`, or match where its source and its destination really are.
/// - What a copy reads must not overlap what it writes.
///
/// # See also
///
/// [`graph_add_memcpy_node()`], [`graph_memcpy_node_set_params_1d()`],
/// [`graph_add_child_graph_node()`], [`graph_add_empty_node()`], [`graph_add_kernel_node()`]
///
/// # In C
///
/// ```c
/// cudaError_t cudaGraphAddMemcpyNode1D(
///     cudaGraphNode_t *pGraphNode,
///     cudaGraph_t graph,
///     const cudaGraphNode_t *pDependencies,
///     size_t numDependencies,
///     void *dst,
///     const void *src,
///     size_t count,
///     enum cudaMemcpyKind kind);
/// ```
///
/// [`sys::cudaGraphAddMemcpyNode1D`](static@sys::cudaGraphAddMemcpyNode1D) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__GRAPH.html).
#[doc(alias = "cudaGraphAddMemcpyNode1D")]
#[inline]
pub unsafe fn graph_add_memcpy_node_1d(
    graph: Graph,
    dependencies: &[GraphNode],
    dst: *mut c_void,
    src: *const c_void,
    count: usize,
    kind: MemcpyKind,
) -> Result<GraphNode, GraphAddMemcpyNode1dError> {
    let num_dependencies = call::length::<
        _,
        GraphAddMemcpyNode1dError,
    >(&[Some(dependencies.len())])?;
    let mut graph_node = GraphNode::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudaGraphAddMemcpyNode1D,
            (
                call::pointer(&mut graph_node),
                graph.as_raw(),
                call::pointer(dependencies),
                num_dependencies,
                dst,
                src,
                count,
                kind.as_raw(),
            ),
        )
    };
    call::check(returned, graph_node)
}

/// Why [`graph_add_memcpy_node_1d()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GraphAddMemcpyNode1dError {
    /// An argument is out of range, or does not suit the others.
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// CUDA could not start, as in the child of a `fork`.
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// The process is ending, and the runtime has shut down.
    /// `cudaErrorCudartUnloading` (4): from an override.
    CudartUnloading,
    /// The direction is unknown, or does not suit the memory.
    /// `cudaErrorInvalidMemcpyDirection` (21): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: bad sizes and values.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake runtime/memory/no_such_direction.
    InvalidMemcpyDirection,
    /// There is no driver, or it is too old for this runtime.
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// This process can see no GPU.
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// The thread's context, or a handle's, is gone.
    /// `cudaErrorDeviceUninitialized` (201): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: context destroyed by another thread.
    DeviceUninitialized,
    /// The context has been destroyed, perhaps by another thread or through the driver API.
    /// `cudaErrorContextIsDestroyed` (709): from an override.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GraphAddMemcpyNode1dError, "cudaGraphAddMemcpyNode1D", [1, 3, 4, 21, 35, 100, 201,
    709, 800]
);

/// Adds a node that copies bytes out of a global or constant device variable.
///
/// # Parameters
///
/// - `pGraphNode` is the return value
/// - `dependencies` (`pDependencies` in C): The nodes to run after, each listed once. Empty makes a root node.
/// - `numDependencies` is the length of `dependencies`
/// - `dst`, a raw pointer because the library uses the memory after the call returns
/// - `symbol`, a raw pointer because it is the address of a function or variable
/// - `count`: How much to copy, in bytes.
/// - `offset`: Where in the variable to start, in bytes.
/// - `kind`: Whether the destination is on the host or a device. With unified addressing,
///   [`MemcpyKind::DEFAULT`] works it out.
///
/// # Errors
///
/// [`GraphAddMemcpyNodeFromSymbolError`] has `InvalidValue`, `InitializationError`,
/// `CudartUnloading`, `InvalidSymbol`, `InvalidMemcpyDirection`, `InsufficientDriver`, `NoDevice`,
/// `DeviceUninitialized`, `ContextIsDestroyed`, `NotPermitted`.
///
/// # Safety
///
/// - `graph` must be live, and not null.
/// - Each handle in `dependencies` must be live, and not null.
/// - `dst` must point to memory that is large enough, and that stays valid and free of conflicting access until the work has finished.
/// - `symbol` must be the address of a function or variable that the library knows.
/// - No other thread may use the same graph, or any of its nodes, during the call.
/// - A copy's `kind` must be `DEFAULT`, or match where its source and its destination really are.
/// - What a copy reads must not overlap what it writes.
///
/// # See also
///
/// [`graph_add_memcpy_node()`], [`graph_add_memcpy_node_to_symbol()`],
/// [`graph_memcpy_node_set_params_from_symbol()`], [`graph_memcpy_node_set_params_to_symbol()`],
/// [`graph_add_child_graph_node()`]
///
/// # In C
///
/// ```c
/// cudaError_t cudaGraphAddMemcpyNodeFromSymbol(
///     cudaGraphNode_t *pGraphNode,
///     cudaGraph_t graph,
///     const cudaGraphNode_t *pDependencies,
///     size_t numDependencies,
///     void *dst,
///     const void *symbol,
///     size_t count,
///     size_t offset,
///     enum cudaMemcpyKind kind);
/// ```
///
/// [`sys::cudaGraphAddMemcpyNodeFromSymbol`](static@sys::cudaGraphAddMemcpyNodeFromSymbol) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__GRAPH.html).
#[doc(alias = "cudaGraphAddMemcpyNodeFromSymbol")]
#[inline]
pub unsafe fn graph_add_memcpy_node_from_symbol(
    graph: Graph,
    dependencies: &[GraphNode],
    dst: *mut c_void,
    symbol: *const c_void,
    count: usize,
    offset: usize,
    kind: MemcpyKind,
) -> Result<GraphNode, GraphAddMemcpyNodeFromSymbolError> {
    let num_dependencies = call::length::<
        _,
        GraphAddMemcpyNodeFromSymbolError,
    >(&[Some(dependencies.len())])?;
    let mut graph_node = GraphNode::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudaGraphAddMemcpyNodeFromSymbol,
            (
                call::pointer(&mut graph_node),
                graph.as_raw(),
                call::pointer(dependencies),
                num_dependencies,
                dst,
                symbol,
                count,
                offset,
                kind.as_raw(),
            ),
        )
    };
    call::check(returned, graph_node)
}

/// Why [`graph_add_memcpy_node_from_symbol()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GraphAddMemcpyNodeFromSymbolError {
    /// An argument is out of range, or does not suit the others.
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// CUDA could not start, as in the child of a `fork`.
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// The process is ending, and the runtime has shut down.
    /// `cudaErrorCudartUnloading` (4): from an override.
    CudartUnloading,
    /// The address is not that of a device variable.
    /// `cudaErrorInvalidSymbol` (13): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: after a kernel trap, bad sizes and values, before initialisation, during stream capture, in an invalidated capture, live handles, no context, null handles.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake runtime/loading/host_variable_as_a_symbol.
    InvalidSymbol,
    /// The direction is unknown, or does not suit the memory.
    /// `cudaErrorInvalidMemcpyDirection` (21): from an override.
    InvalidMemcpyDirection,
    /// There is no driver, or it is too old for this runtime.
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// This process can see no GPU.
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// The thread's context, or a handle's, is gone.
    /// `cudaErrorDeviceUninitialized` (201): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: context destroyed by another thread.
    DeviceUninitialized,
    /// The context has been destroyed, perhaps by another thread or through the driver API.
    /// `cudaErrorContextIsDestroyed` (709): from an override.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GraphAddMemcpyNodeFromSymbolError, "cudaGraphAddMemcpyNodeFromSymbol", [1, 3, 4, 13,
    21, 35, 100, 201, 709, 800]
);

/// Adds a node that copies bytes into a global or constant device variable.
///
/// # Parameters
///
/// - `pGraphNode` is the return value
/// - `dependencies` (`pDependencies` in C): The nodes to run after, each listed once. Empty makes a root node.
/// - `numDependencies` is the length of `dependencies`
/// - `symbol`, a raw pointer because it is the address of a function or variable
/// - `src`, a raw pointer because the library uses the memory after the call returns
/// - `count`: How much to copy, in bytes.
/// - `offset`: Where in the variable to start, in bytes.
/// - `kind`: Whether the source is on the host or a device. With unified addressing,
///   [`MemcpyKind::DEFAULT`] works it out.
///
/// # Errors
///
/// [`GraphAddMemcpyNodeToSymbolError`] has `InvalidValue`, `InitializationError`, `CudartUnloading`,
/// `InvalidSymbol`, `InvalidMemcpyDirection`, `InsufficientDriver`, `NoDevice`,
/// `DeviceUninitialized`, `ContextIsDestroyed`, `NotPermitted`.
///
/// # Safety
///
/// - `graph` must be live, and not null.
/// - Each handle in `dependencies` must be live, and not null.
/// - `symbol` must be the address of a function or variable that the library knows.
/// - `src` must point to memory that is large enough, and that stays valid and free of conflicting access until the work has finished.
/// - No other thread may use the same graph, or any of its nodes, during the call.
/// - A copy's `kind` must be `DEFAULT`, or match where its source and its destination really are.
/// - What a copy reads must not overlap what it writes.
///
/// # See also
///
/// [`graph_add_memcpy_node()`], [`graph_add_memcpy_node_from_symbol()`],
/// [`graph_memcpy_node_set_params_to_symbol()`], [`graph_memcpy_node_set_params_from_symbol()`],
/// [`graph_add_child_graph_node()`]
///
/// # In C
///
/// ```c
/// cudaError_t cudaGraphAddMemcpyNodeToSymbol(
///     cudaGraphNode_t *pGraphNode,
///     cudaGraph_t graph,
///     const cudaGraphNode_t *pDependencies,
///     size_t numDependencies,
///     const void *symbol,
///     const void *src,
///     size_t count,
///     size_t offset,
///     enum cudaMemcpyKind kind);
/// ```
///
/// [`sys::cudaGraphAddMemcpyNodeToSymbol`](static@sys::cudaGraphAddMemcpyNodeToSymbol) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__GRAPH.html).
#[doc(alias = "cudaGraphAddMemcpyNodeToSymbol")]
#[inline]
pub unsafe fn graph_add_memcpy_node_to_symbol(
    graph: Graph,
    dependencies: &[GraphNode],
    symbol: *const c_void,
    src: *const c_void,
    count: usize,
    offset: usize,
    kind: MemcpyKind,
) -> Result<GraphNode, GraphAddMemcpyNodeToSymbolError> {
    let num_dependencies = call::length::<
        _,
        GraphAddMemcpyNodeToSymbolError,
    >(&[Some(dependencies.len())])?;
    let mut graph_node = GraphNode::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudaGraphAddMemcpyNodeToSymbol,
            (
                call::pointer(&mut graph_node),
                graph.as_raw(),
                call::pointer(dependencies),
                num_dependencies,
                symbol,
                src,
                count,
                offset,
                kind.as_raw(),
            ),
        )
    };
    call::check(returned, graph_node)
}

/// Why [`graph_add_memcpy_node_to_symbol()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GraphAddMemcpyNodeToSymbolError {
    /// An argument is out of range, or does not suit the others.
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// CUDA could not start, as in the child of a `fork`.
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// The process is ending, and the runtime has shut down.
    /// `cudaErrorCudartUnloading` (4): from an override.
    CudartUnloading,
    /// The address is not that of a device variable.
    /// `cudaErrorInvalidSymbol` (13): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: after a kernel trap, bad sizes and values, before initialisation, during stream capture, in an invalidated capture, live handles, no context, null handles.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake runtime/loading/host_variable_as_a_symbol.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake independent/odd_mixed/library_global_used_as_symbol.
    InvalidSymbol,
    /// The direction is unknown, or does not suit the memory.
    /// `cudaErrorInvalidMemcpyDirection` (21): from an override.
    InvalidMemcpyDirection,
    /// There is no driver, or it is too old for this runtime.
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// This process can see no GPU.
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// The thread's context, or a handle's, is gone.
    /// `cudaErrorDeviceUninitialized` (201): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: context destroyed by another thread.
    DeviceUninitialized,
    /// The context has been destroyed, perhaps by another thread or through the driver API.
    /// `cudaErrorContextIsDestroyed` (709): from an override.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GraphAddMemcpyNodeToSymbolError, "cudaGraphAddMemcpyNodeToSymbol", [1, 3, 4, 13, 21,
    35, 100, 201, 709, 800]
);

/// Adds a node that fills memory with a value of one, two or four bytes.
///
/// # Parameters
///
/// - `pGraphNode` is the return value
/// - `dependencies` (`pDependencies` in C): The nodes to run after, each listed once. Empty makes a root node.
/// - `numDependencies` is the length of `dependencies`
///
/// # Errors
///
/// [`GraphAddMemsetNodeError`] has `InvalidValue`, `InitializationError`, `CudartUnloading`,
/// `InsufficientDriver`, `NoDevice`, `InvalidDevice`, `DeviceUninitialized`, `ContextIsDestroyed`,
/// `NotPermitted`.
///
/// # Safety
///
/// - `graph` must be live, and not null.
/// - Each handle in `dependencies` must be live, and not null.
/// - Each pointer in `memset_params` must be valid for as long as, and in the way that, the library uses it.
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
/// cudaError_t cudaGraphAddMemsetNode(
///     cudaGraphNode_t *pGraphNode,
///     cudaGraph_t graph,
///     const cudaGraphNode_t *pDependencies,
///     size_t numDependencies,
///     const struct cudaMemsetParams *pMemsetParams);
/// ```
///
/// [`sys::cudaGraphAddMemsetNode`](static@sys::cudaGraphAddMemsetNode) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__GRAPH.html).
#[doc(alias = "cudaGraphAddMemsetNode")]
#[inline]
pub unsafe fn graph_add_memset_node(
    graph: Graph,
    dependencies: &[GraphNode],
    memset_params: &MemsetParams,
) -> Result<GraphNode, GraphAddMemsetNodeError> {
    let num_dependencies = call::length::<
        _,
        GraphAddMemsetNodeError,
    >(&[Some(dependencies.len())])?;
    let mut graph_node = GraphNode::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudaGraphAddMemsetNode,
            (
                call::pointer(&mut graph_node),
                graph.as_raw(),
                call::pointer(dependencies),
                num_dependencies,
                call::pointer(memset_params),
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
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// CUDA could not start, as in the child of a `fork`.
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// The process is ending, and the runtime has shut down.
    /// `cudaErrorCudartUnloading` (4): from an override.
    CudartUnloading,
    /// There is no driver, or it is too old for this runtime.
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// This process can see no GPU.
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// No device has that ordinal, or the request makes no sense for that device.
    /// `cudaErrorInvalidDevice` (101): documented.
    InvalidDevice,
    /// The thread's context, or a handle's, is gone.
    /// `cudaErrorDeviceUninitialized` (201): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: context destroyed by another thread.
    DeviceUninitialized,
    /// The context has been destroyed, perhaps by another thread or through the driver API.
    /// `cudaErrorContextIsDestroyed` (709): from an override.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GraphAddMemsetNodeError, "cudaGraphAddMemsetNode", [1, 3, 4, 35, 100, 101, 201, 709,
    800]
);

/// Adds a node of any kind to a graph, from a tagged description.
///
/// # Parameters
///
/// - `pGraphNode` is the return value
/// - `dependencies` (`pDependencies` in C): The nodes to run after, each listed once. It may be empty.
/// - `dependency_data` (`dependencyData` in C): The edge data for each dependency. Leave it out for default edges.
/// - `numDependencies` is the length of `dependencies` and `dependency_data`, which must be equal
/// - `node_params` (`nodeParams` in C): The node's kind and settings, with every unused byte zero. Results such as an allocation's
///   address are written back into it.
///
/// # Errors
///
/// [`GraphAddNodeError`] has `InvalidValue`, `MemoryAllocation`, `InitializationError`,
/// `CudartUnloading`, `InvalidConfiguration`, `InsufficientDriver`, `InvalidDeviceFunction`,
/// `NoDevice`, `DeviceUninitialized`, `InvalidResourceHandle`, `LaunchOutOfResources`,
/// `ContextIsDestroyed`, `NotPermitted`, `NotSupported`, `InvalidClusterSize`.
///
/// # Safety
///
/// - `graph` must be live, and not null.
/// - Each handle in `dependencies` must be live, and not null.
/// - Each handle in `node_params` that the call reads must be live, or null where its field allows that.
/// - Each pointer in `node_params` must be valid for as long as, and in the way that, the library uses it.
/// - Each callback in `node_params` must be sound to call from any thread, for as long as the library keeps it.
/// - Each union in `node_params` must be initialised in full: start from `Default`, and then set a member.
/// - No other thread may use the same graph, or any of its nodes, during the call.
/// - A node's parameters must fill the member of their union that `type_` names, and every unused byte must be zero.
/// - The kernel of a graph node must not use a texture reference or a surface reference.
/// - A copy's `kind` must be `DEFAULT`, or match where its source and its destination really are.
/// - What a copy reads must not overlap what it writes.
/// - A host function must not call CUDA, or wait for CUDA work that is not ordered before it.
/// - A child graph must not be the graph that holds its node. If its `ownership` is `MOVE`, the caller must not destroy it, instantiate it or give it to another parent afterwards.
/// - Each semaphore must stay live until its signal or wait has run. The flag `SKIP_NVSCI_BUF_MEM_SYNC` must not be set where an NvSciBuf's data has to be coherent.
/// - An NvSciSync semaphore may have only one fence with a timestamp pending, and that timestamp must not be read until the fence is signalled.
/// - Work that uses the memory of an allocation node must be ordered after that node.
/// - All work that uses the memory of a free node must be ordered before that node.
/// - The copies of a batch run in any order, so none may write memory that it or another of them reads, or that another writes.
/// - The indices of a batch's attributes must start at 0, rise, and stay below the number of copies.
/// - Unless a copy's source access order is `STREAM`, no earlier work in the stream may still be writing its source.
///
/// # See also
///
/// [`graph_create()`], [`graph_node_set_params()`], [`graph_exec_node_set_params()`]
///
/// # In C
///
/// ```c
/// cudaError_t cudaGraphAddNode(
///     cudaGraphNode_t *pGraphNode,
///     cudaGraph_t graph,
///     const cudaGraphNode_t *pDependencies,
///     const cudaGraphEdgeData *dependencyData,
///     size_t numDependencies,
///     struct cudaGraphNodeParams *nodeParams);
/// ```
///
/// [`sys::cudaGraphAddNode`](static@sys::cudaGraphAddNode) is the raw function. It needs version 12.2 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__GRAPH.html).
#[doc(alias = "cudaGraphAddNode")]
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
            &sys::cudaGraphAddNode,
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
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// There is not enough memory, or address space, for what it has to allocate.
    /// `cudaErrorMemoryAllocation` (2): from an override.
    MemoryAllocation,
    /// CUDA could not start, as in the child of a `fork`.
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// The process is ending, and the runtime has shut down.
    /// `cudaErrorCudartUnloading` (4): from an override.
    CudartUnloading,
    /// The grid, the block or the shared memory is beyond what the device allows.
    /// `cudaErrorInvalidConfiguration` (9): from an override.
    InvalidConfiguration,
    /// There is no driver, or it is too old for this runtime.
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// The address is not that of a kernel.
    /// `cudaErrorInvalidDeviceFunction` (98): documented.
    InvalidDeviceFunction,
    /// This process can see no GPU.
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// The thread's context, or a handle's, is gone.
    /// `cudaErrorDeviceUninitialized` (201): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: context destroyed by another thread.
    DeviceUninitialized,
    /// A handle is null or destroyed, belongs to another device or context, or is of the wrong kind.
    /// `cudaErrorInvalidResourceHandle` (400): observed, not documented.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake runtime/launches/host_function_as_a_kernel.
    InvalidResourceHandle,
    /// A block needs more registers than there are, or the arguments do not fit the kernel.
    /// `cudaErrorLaunchOutOfResources` (701): from an override.
    LaunchOutOfResources,
    /// The context has been destroyed, perhaps by another thread or through the driver API.
    /// `cudaErrorContextIsDestroyed` (709): from an override.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// This device, driver or system lacks the feature, or the object cannot be used in this way.
    /// `cudaErrorNotSupported` (801): documented.
    NotSupported,
    /// The cluster is too large, does not divide the grid, or is not the one that the kernel demands.
    /// `cudaErrorInvalidClusterSize` (912): observed, not documented.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake runtime/launches/grid_splits_a_cluster.
    InvalidClusterSize,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GraphAddNodeError, "cudaGraphAddNode", [1, 2, 3, 4, 9, 35, 98, 100, 201, 400, 701,
    709, 800, 801, 912]
);

/// Returns the graph inside a child graph node, which the node still owns. It is not a copy, so
/// edits change the node. Allocation and free nodes are refused in it.
///
/// # Parameters
///
/// - `pGraph` is the return value
///
/// # Errors
///
/// [`GraphChildGraphNodeGetGraphError`] has `InvalidValue`, `InitializationError`,
/// `CudartUnloading`, `InsufficientDriver`, `NoDevice`, `DeviceUninitialized`, `NotPermitted`.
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
/// cudaError_t cudaGraphChildGraphNodeGetGraph(
///     cudaGraphNode_t node,
///     cudaGraph_t *pGraph);
/// ```
///
/// [`sys::cudaGraphChildGraphNodeGetGraph`](static@sys::cudaGraphChildGraphNodeGetGraph) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__GRAPH.html).
#[doc(alias = "cudaGraphChildGraphNodeGetGraph")]
#[inline]
pub unsafe fn graph_child_graph_node_get_graph(
    node: GraphNode,
) -> Result<Graph, GraphChildGraphNodeGetGraphError> {
    let mut graph = Graph::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudaGraphChildGraphNodeGetGraph,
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
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// CUDA could not start, as in the child of a `fork`.
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// The process is ending, and the runtime has shut down.
    /// `cudaErrorCudartUnloading` (4): from an override.
    CudartUnloading,
    /// There is no driver, or it is too old for this runtime.
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// This process can see no GPU.
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// The thread's context, or a handle's, is gone.
    /// `cudaErrorDeviceUninitialized` (201): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: context destroyed by another thread.
    DeviceUninitialized,
    /// The operation is forbidden, for example from within a stream callback.
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GraphChildGraphNodeGetGraphError, "cudaGraphChildGraphNodeGetGraph", [1, 3, 4, 35,
    100, 201, 800]
);

/// Makes an independent copy of a graph, child graphs included. Graphs with allocation, free or
/// conditional nodes cannot be copied.
///
/// Free the result with [`graph_destroy()`].
///
/// # Parameters
///
/// - `pGraphClone` is the return value
///
/// # Errors
///
/// [`GraphCloneError`] has `InvalidValue`, `MemoryAllocation`, `InitializationError`,
/// `CudartUnloading`, `InsufficientDriver`, `NoDevice`, `DeviceUninitialized`, `NotPermitted`,
/// `NotSupported`.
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
/// cudaError_t cudaGraphClone(cudaGraph_t *pGraphClone, cudaGraph_t originalGraph);
/// ```
///
/// [`sys::cudaGraphClone`](static@sys::cudaGraphClone) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__GRAPH.html).
#[doc(alias = "cudaGraphClone")]
#[inline]
pub unsafe fn graph_clone(original_graph: Graph) -> Result<Graph, GraphCloneError> {
    let mut graph_clone = Graph::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudaGraphClone,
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
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// There is not enough memory, or address space, for what it has to allocate.
    /// `cudaErrorMemoryAllocation` (2): documented.
    MemoryAllocation,
    /// CUDA could not start, as in the child of a `fork`.
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// The process is ending, and the runtime has shut down.
    /// `cudaErrorCudartUnloading` (4): from an override.
    CudartUnloading,
    /// There is no driver, or it is too old for this runtime.
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// This process can see no GPU.
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// The thread's context, or a handle's, is gone.
    /// `cudaErrorDeviceUninitialized` (201): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: context destroyed by another thread.
    DeviceUninitialized,
    /// The operation is forbidden, for example from within a stream callback.
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// This device, driver or system lacks the feature, or the object cannot be used in this way.
    /// `cudaErrorNotSupported` (801): observed, not documented.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake runtime/graphs/allocating_graph_treated_as_any_other and 1 more.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake independent/odd_replay/runtime_allocating_capture_reused.
    NotSupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GraphCloneError, "cudaGraphClone", [1, 2, 3, 4, 35, 100, 201, 800, 801]);

/// Creates the variable that controls a conditional node. Attach it to such a node in the graph
/// or a child graph, or instantiation may fail.
///
/// # Parameters
///
/// - `pHandle_out` is the return value
/// - `default_launch_value` (`defaultLaunchValue` in C): The value that the variable takes at the start of each launch, if the flag asks for that.
/// - `flags`: [`GraphConditionalHandleFlags::ASSIGN_DEFAULT`] to apply the default value on each launch, or
///   none.
///
/// # Errors
///
/// [`GraphConditionalHandleCreateError`] has `InvalidValue`, `InitializationError`,
/// `CudartUnloading`, `InsufficientDriver`, `NoDevice`, `DeviceUninitialized`, `ContextIsDestroyed`,
/// `NotSupported`.
///
/// # Safety
///
/// - `graph` must be live, and not null.
/// - No other thread may use the same graph, or any of its nodes, during the call.
///
/// # See also
///
/// [`driver::graph_add_node`](crate::driver::graph_add_node())
///
/// # In C
///
/// ```c
/// cudaError_t cudaGraphConditionalHandleCreate(
///     cudaGraphConditionalHandle *pHandle_out,
///     cudaGraph_t graph,
///     unsigned int defaultLaunchValue,
///     unsigned int flags);
/// ```
///
/// [`sys::cudaGraphConditionalHandleCreate`](static@sys::cudaGraphConditionalHandleCreate) is the raw function. It needs version 12.3 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__GRAPH.html).
#[doc(alias = "cudaGraphConditionalHandleCreate")]
#[inline]
pub unsafe fn graph_conditional_handle_create(
    graph: Graph,
    default_launch_value: u32,
    flags: GraphConditionalHandleFlags,
) -> Result<GraphConditionalHandle, GraphConditionalHandleCreateError> {
    let mut handle = GraphConditionalHandle::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudaGraphConditionalHandleCreate,
            (
                call::pointer(&mut handle),
                graph.as_raw(),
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
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// CUDA could not start, as in the child of a `fork`.
    /// `cudaErrorInitializationError` (3): from an override.
    InitializationError,
    /// The process is ending, and the runtime has shut down.
    /// `cudaErrorCudartUnloading` (4): from an override.
    CudartUnloading,
    /// There is no driver, or it is too old for this runtime.
    /// `cudaErrorInsufficientDriver` (35): observed, not documented.
    /// Seen with runtime 13.5: no driver.
    InsufficientDriver,
    /// This process can see no GPU.
    /// `cudaErrorNoDevice` (100): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: no visible device.
    NoDevice,
    /// The thread's context, or a handle's, is gone.
    /// `cudaErrorDeviceUninitialized` (201): from an override.
    DeviceUninitialized,
    /// The thread's context was destroyed, or is a primary context that has yet to be initialised.
    /// `cudaErrorContextIsDestroyed` (709): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: context destroyed by another thread.
    ContextIsDestroyed,
    /// This system or device cannot perform the operation.
    /// `cudaErrorNotSupported` (801): documented.
    NotSupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GraphConditionalHandleCreateError, "cudaGraphConditionalHandleCreate", [1, 3, 4, 35,
    100, 201, 709, 801]
);

/// Creates the variable that controls a conditional node, in a chosen execution context. Attach
/// it to such a node in the graph or a child graph, or instantiation may fail.
///
/// # Parameters
///
/// - `pHandle_out` is the return value
/// - `ctx`: The context of the variable and its node. Null means the current context.
/// - `default_launch_value` (`defaultLaunchValue` in C): The value that the variable takes at the start of each launch, if the flag asks for that.
/// - `flags`: [`GraphConditionalHandleFlags::ASSIGN_DEFAULT`] to apply the default value on each launch, or
///   none.
///
/// # Errors
///
/// [`GraphConditionalHandleCreateV2Error`] has `InvalidValue`, `InitializationError`,
/// `CudartUnloading`, `InsufficientDriver`, `CallRequiresNewerDriver`, `NoDevice`,
/// `DeviceUninitialized`, `InvalidResourceHandle`, `ContextIsDestroyed`, `NotPermitted`,
/// `NotSupported`.
///
/// # Safety
///
/// - `graph` must be live, and not null.
/// - `ctx` must be live, null, or one of its type's constants.
/// - No other thread may use the same graph, or any of its nodes, during the call.
///
/// # See also
///
/// [`driver::graph_add_node`](crate::driver::graph_add_node())
///
/// # In C
///
/// ```c
/// cudaError_t cudaGraphConditionalHandleCreate_v2(
///     cudaGraphConditionalHandle *pHandle_out,
///     cudaGraph_t graph,
///     cudaExecutionContext_t ctx,
///     unsigned int defaultLaunchValue,
///     unsigned int flags);
/// ```
///
/// [`sys::cudaGraphConditionalHandleCreate_v2`](static@sys::cudaGraphConditionalHandleCreate_v2) is the raw function. It needs version 13.1 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__GRAPH.html).
#[doc(alias = "cudaGraphConditionalHandleCreate_v2")]
#[inline]
pub unsafe fn graph_conditional_handle_create_v2(
    graph: Graph,
    ctx: ExecutionContext,
    default_launch_value: u32,
    flags: GraphConditionalHandleFlags,
) -> Result<GraphConditionalHandle, GraphConditionalHandleCreateV2Error> {
    let mut handle = GraphConditionalHandle::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudaGraphConditionalHandleCreate_v2,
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

/// Why [`graph_conditional_handle_create_v2()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GraphConditionalHandleCreateV2Error {
    /// An argument is out of range, or does not suit the others.
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// CUDA could not start, as in the child of a `fork`.
    /// `cudaErrorInitializationError` (3): from an override.
    InitializationError,
    /// The process is ending, and the runtime has shut down.
    /// `cudaErrorCudartUnloading` (4): from an override.
    CudartUnloading,
    /// There is no driver, or it is too old for this runtime.
    /// `cudaErrorInsufficientDriver` (35): observed, not documented.
    /// Seen with runtime 13.5: no driver.
    InsufficientDriver,
    /// The driver is older than this function.
    /// `cudaErrorCallRequiresNewerDriver` (36): from an override.
    CallRequiresNewerDriver,
    /// This process can see no GPU.
    /// `cudaErrorNoDevice` (100): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: no visible device.
    NoDevice,
    /// The thread's context, or a handle's, is gone.
    /// `cudaErrorDeviceUninitialized` (201): from an override.
    DeviceUninitialized,
    /// A handle is null or destroyed, belongs to another device or context, or is of the wrong kind.
    /// `cudaErrorInvalidResourceHandle` (400): from an override.
    InvalidResourceHandle,
    /// The context has been destroyed, perhaps by another thread or through the driver API.
    /// `cudaErrorContextIsDestroyed` (709): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: context destroyed by another thread.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `cudaErrorNotPermitted` (800): from an override.
    NotPermitted,
    /// This system or device cannot perform the operation.
    /// `cudaErrorNotSupported` (801): documented.
    NotSupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GraphConditionalHandleCreateV2Error, "cudaGraphConditionalHandleCreate_v2", [1, 3, 4,
    35, 36, 100, 201, 400, 709, 800, 801]
);

/// Creates a graph with no nodes.
///
/// Free the result with [`graph_destroy()`].
///
/// # Parameters
///
/// - `pGraph` is the return value
/// - `flags`: Must be zero.
///
/// # Errors
///
/// [`GraphCreateError`] has `InvalidValue`, `MemoryAllocation`, `InitializationError`,
/// `CudartUnloading`, `InsufficientDriver`, `NoDevice`, `DeviceUninitialized`, `NotPermitted`.
///
/// # See also
///
/// [`graph_add_child_graph_node()`], [`graph_instantiate()`], [`graph_destroy()`],
/// [`graph_get_nodes()`], [`graph_clone()`]
///
/// # In C
///
/// ```c
/// cudaError_t cudaGraphCreate(cudaGraph_t *pGraph, unsigned int flags);
/// ```
///
/// [`sys::cudaGraphCreate`](static@sys::cudaGraphCreate) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__GRAPH.html).
#[doc(alias = "cudaGraphCreate")]
#[inline]
pub fn graph_create(flags: u32) -> Result<Graph, GraphCreateError> {
    let mut graph = Graph::default();
    let returned = unsafe {
        call::invoke(&sys::cudaGraphCreate, (call::pointer(&mut graph), flags))
    };
    call::check(returned, graph)
}

/// Why [`graph_create()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GraphCreateError {
    /// An argument is out of range, or does not suit the others.
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// There is not enough memory, or address space, for what it has to allocate.
    /// `cudaErrorMemoryAllocation` (2): documented.
    MemoryAllocation,
    /// CUDA could not start, as in the child of a `fork`.
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// The process is ending, and the runtime has shut down.
    /// `cudaErrorCudartUnloading` (4): from an override.
    CudartUnloading,
    /// There is no driver, or it is too old for this runtime.
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// This process can see no GPU.
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// The thread's context, or a handle's, is gone.
    /// `cudaErrorDeviceUninitialized` (201): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: context destroyed by another thread.
    DeviceUninitialized,
    /// The operation is forbidden, for example from within a stream callback.
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GraphCreateError, "cudaGraphCreate", [1, 2, 3, 4, 35, 100, 201, 800]);

/// Saves a graph as a Graphviz DOT file that shows its edges, node kinds, IDs and kernel names.
///
/// # Parameters
///
/// - `flags`: Which further details to include, such as parameter values and handles.
///
/// # Errors
///
/// [`GraphDebugDotPrintError`] has `InvalidValue`, `InitializationError`, `CudartUnloading`,
/// `InsufficientDriver`, `NoDevice`, `DeviceUninitialized`, `OperatingSystem`.
///
/// # Safety
///
/// - `graph` must be live, and not null.
/// - No other thread may use the same graph, or any of its nodes, during the call.
///
/// # In C
///
/// ```c
/// cudaError_t cudaGraphDebugDotPrint(
///     cudaGraph_t graph,
///     const char *path,
///     unsigned int flags);
/// ```
///
/// [`sys::cudaGraphDebugDotPrint`](static@sys::cudaGraphDebugDotPrint) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__GRAPH.html).
#[doc(alias = "cudaGraphDebugDotPrint")]
#[inline]
pub unsafe fn graph_debug_dot_print(
    graph: Graph,
    path: &CStr,
    flags: GraphDebugDotFlags,
) -> Result<(), GraphDebugDotPrintError> {
    unsafe {
        call::run(
            &sys::cudaGraphDebugDotPrint,
            (graph.as_raw(), call::pointer(path), flags.as_raw()),
        )
    }
}

/// Why [`graph_debug_dot_print()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GraphDebugDotPrintError {
    /// An argument is out of range, or does not suit the others.
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// CUDA could not start, as in the child of a `fork`.
    /// `cudaErrorInitializationError` (3): from an override.
    InitializationError,
    /// The process is ending, and the runtime has shut down.
    /// `cudaErrorCudartUnloading` (4): from an override.
    CudartUnloading,
    /// There is no driver, or it is too old for this runtime.
    /// `cudaErrorInsufficientDriver` (35): from an override.
    InsufficientDriver,
    /// This process can see no GPU.
    /// `cudaErrorNoDevice` (100): from an override.
    NoDevice,
    /// The thread's context, or a handle's, is gone.
    /// `cudaErrorDeviceUninitialized` (201): from an override.
    DeviceUninitialized,
    /// The system refused a file, a descriptor or a range of memory.
    /// `cudaErrorOperatingSystem` (304): documented.
    OperatingSystem,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GraphDebugDotPrintError, "cudaGraphDebugDotPrint", [1, 3, 4, 35, 100, 201, 304]);

/// Destroys a graph together with its nodes.
///
/// # Errors
///
/// [`GraphDestroyError`] has `InvalidValue`, `InitializationError`, `CudartUnloading`,
/// `InsufficientDriver`, `NoDevice`, `DeviceUninitialized`, `IllegalState`, `NotPermitted`.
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
/// cudaError_t cudaGraphDestroy(cudaGraph_t graph);
/// ```
///
/// [`sys::cudaGraphDestroy`](static@sys::cudaGraphDestroy) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__GRAPH.html).
#[doc(alias = "cudaGraphDestroy")]
#[inline]
pub unsafe fn graph_destroy(graph: Graph) -> Result<(), GraphDestroyError> {
    unsafe { call::run(&sys::cudaGraphDestroy, (graph.as_raw(),)) }
}

/// Why [`graph_destroy()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GraphDestroyError {
    /// An argument is out of range, or does not suit the others.
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// CUDA could not start, as in the child of a `fork`.
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// The process is ending, and the runtime has shut down.
    /// `cudaErrorCudartUnloading` (4): from an override.
    CudartUnloading,
    /// There is no driver, or it is too old for this runtime.
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// This process can see no GPU.
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// The thread's context, or a handle's, is gone.
    /// `cudaErrorDeviceUninitialized` (201): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: context destroyed by another thread.
    DeviceUninitialized,
    /// The object is not in the state that this needs, as when a stream is not capturing, or is
    /// already.
    /// `cudaErrorIllegalState` (401): observed, not documented.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake runtime/captures/using_the_graph_before_the_end.
    IllegalState,
    /// The operation is forbidden, for example from within a stream callback.
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GraphDestroyError, "cudaGraphDestroy", [1, 3, 4, 35, 100, 201, 401, 800]);

/// Deletes a node and every edge into or out of it. Graphs with allocation or free nodes do not
/// allow this.
///
/// # Errors
///
/// [`GraphDestroyNodeError`] has `InvalidValue`, `InitializationError`, `CudartUnloading`,
/// `InsufficientDriver`, `NoDevice`, `DeviceUninitialized`, `NotPermitted`, `NotSupported`.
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
/// cudaError_t cudaGraphDestroyNode(cudaGraphNode_t node);
/// ```
///
/// [`sys::cudaGraphDestroyNode`](static@sys::cudaGraphDestroyNode) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__GRAPH.html).
#[doc(alias = "cudaGraphDestroyNode")]
#[inline]
pub unsafe fn graph_destroy_node(node: GraphNode) -> Result<(), GraphDestroyNodeError> {
    unsafe { call::run(&sys::cudaGraphDestroyNode, (node.as_raw(),)) }
}

/// Why [`graph_destroy_node()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GraphDestroyNodeError {
    /// An argument is out of range, or does not suit the others.
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// CUDA could not start, as in the child of a `fork`.
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// The process is ending, and the runtime has shut down.
    /// `cudaErrorCudartUnloading` (4): from an override.
    CudartUnloading,
    /// There is no driver, or it is too old for this runtime.
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// This process can see no GPU.
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// The thread's context, or a handle's, is gone.
    /// `cudaErrorDeviceUninitialized` (201): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: context destroyed by another thread.
    DeviceUninitialized,
    /// The operation is forbidden, for example from within a stream callback.
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// This device, driver or system lacks the feature, or the object cannot be used in this way.
    /// `cudaErrorNotSupported` (801): observed, not documented.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake runtime/graphs/allocating_graph_treated_as_any_other.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake independent/odd_replay/runtime_allocating_capture_reused.
    NotSupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GraphDestroyNodeError, "cudaGraphDestroyNode", [1, 3, 4, 35, 100, 201, 800, 801]);

/// Returns the event that a record node records.
///
/// # Parameters
///
/// - `event_out` is the return value
///
/// # Errors
///
/// [`GraphEventRecordNodeGetEventError`] has `InvalidValue`, `InitializationError`,
/// `CudartUnloading`, `InsufficientDriver`, `NoDevice`, `DeviceUninitialized`, `NotPermitted`.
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
/// cudaError_t cudaGraphEventRecordNodeGetEvent(
///     cudaGraphNode_t node,
///     cudaEvent_t *event_out);
/// ```
///
/// [`sys::cudaGraphEventRecordNodeGetEvent`](static@sys::cudaGraphEventRecordNodeGetEvent) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__GRAPH.html).
#[doc(alias = "cudaGraphEventRecordNodeGetEvent")]
#[inline]
pub unsafe fn graph_event_record_node_get_event(
    node: GraphNode,
) -> Result<Event, GraphEventRecordNodeGetEventError> {
    let mut event = Event::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudaGraphEventRecordNodeGetEvent,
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
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// CUDA could not start, as in the child of a `fork`.
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// The process is ending, and the runtime has shut down.
    /// `cudaErrorCudartUnloading` (4): from an override.
    CudartUnloading,
    /// There is no driver, or it is too old for this runtime.
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// This process can see no GPU.
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// The thread's context, or a handle's, is gone.
    /// `cudaErrorDeviceUninitialized` (201): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: context destroyed by another thread.
    DeviceUninitialized,
    /// The operation is forbidden, for example from within a stream callback.
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GraphEventRecordNodeGetEventError, "cudaGraphEventRecordNodeGetEvent", [1, 3, 4, 35,
    100, 201, 800]
);

/// Changes which event a record node records.
///
/// # Errors
///
/// [`GraphEventRecordNodeSetEventError`] has `InvalidValue`, `InitializationError`,
/// `CudartUnloading`, `InsufficientDriver`, `NoDevice`, `DeviceUninitialized`,
/// `InvalidResourceHandle`, `ContextIsDestroyed`, `NotPermitted`.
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
/// cudaError_t cudaGraphEventRecordNodeSetEvent(
///     cudaGraphNode_t node,
///     cudaEvent_t event);
/// ```
///
/// [`sys::cudaGraphEventRecordNodeSetEvent`](static@sys::cudaGraphEventRecordNodeSetEvent) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__GRAPH.html).
#[doc(alias = "cudaGraphEventRecordNodeSetEvent")]
#[inline]
pub unsafe fn graph_event_record_node_set_event(
    node: GraphNode,
    event: Event,
) -> Result<(), GraphEventRecordNodeSetEventError> {
    unsafe {
        call::run(
            &sys::cudaGraphEventRecordNodeSetEvent,
            (node.as_raw(), event.as_raw()),
        )
    }
}

/// Why [`graph_event_record_node_set_event()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GraphEventRecordNodeSetEventError {
    /// An argument is out of range, or does not suit the others.
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// CUDA could not start, as in the child of a `fork`.
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// The process is ending, and the runtime has shut down.
    /// `cudaErrorCudartUnloading` (4): from an override.
    CudartUnloading,
    /// There is no driver, or it is too old for this runtime.
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// This process can see no GPU.
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// The thread's context, or a handle's, is gone.
    /// `cudaErrorDeviceUninitialized` (201): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: context destroyed by another thread.
    DeviceUninitialized,
    /// A handle is null or destroyed, belongs to another device or context, or is of the wrong kind.
    /// `cudaErrorInvalidResourceHandle` (400): from an override.
    InvalidResourceHandle,
    /// The context has been destroyed, perhaps by another thread or through the driver API.
    /// `cudaErrorContextIsDestroyed` (709): from an override.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GraphEventRecordNodeSetEventError, "cudaGraphEventRecordNodeSetEvent", [1, 3, 4, 35,
    100, 201, 400, 709, 800]
);

/// Returns the event that a wait node waits for.
///
/// # Parameters
///
/// - `event_out` is the return value
///
/// # Errors
///
/// [`GraphEventWaitNodeGetEventError`] has `InvalidValue`, `InitializationError`, `CudartUnloading`,
/// `InsufficientDriver`, `NoDevice`, `DeviceUninitialized`, `NotPermitted`.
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
/// cudaError_t cudaGraphEventWaitNodeGetEvent(
///     cudaGraphNode_t node,
///     cudaEvent_t *event_out);
/// ```
///
/// [`sys::cudaGraphEventWaitNodeGetEvent`](static@sys::cudaGraphEventWaitNodeGetEvent) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__GRAPH.html).
#[doc(alias = "cudaGraphEventWaitNodeGetEvent")]
#[inline]
pub unsafe fn graph_event_wait_node_get_event(
    node: GraphNode,
) -> Result<Event, GraphEventWaitNodeGetEventError> {
    let mut event = Event::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudaGraphEventWaitNodeGetEvent,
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
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// CUDA could not start, as in the child of a `fork`.
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// The process is ending, and the runtime has shut down.
    /// `cudaErrorCudartUnloading` (4): from an override.
    CudartUnloading,
    /// There is no driver, or it is too old for this runtime.
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// This process can see no GPU.
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// The thread's context, or a handle's, is gone.
    /// `cudaErrorDeviceUninitialized` (201): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: context destroyed by another thread.
    DeviceUninitialized,
    /// The operation is forbidden, for example from within a stream callback.
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GraphEventWaitNodeGetEventError, "cudaGraphEventWaitNodeGetEvent", [1, 3, 4, 35, 100,
    201, 800]
);

/// Changes which event a wait node waits for.
///
/// # Errors
///
/// [`GraphEventWaitNodeSetEventError`] has `InvalidValue`, `InitializationError`, `CudartUnloading`,
/// `InsufficientDriver`, `NoDevice`, `DeviceUninitialized`, `InvalidResourceHandle`,
/// `ContextIsDestroyed`, `NotPermitted`.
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
/// cudaError_t cudaGraphEventWaitNodeSetEvent(
///     cudaGraphNode_t node,
///     cudaEvent_t event);
/// ```
///
/// [`sys::cudaGraphEventWaitNodeSetEvent`](static@sys::cudaGraphEventWaitNodeSetEvent) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__GRAPH.html).
#[doc(alias = "cudaGraphEventWaitNodeSetEvent")]
#[inline]
pub unsafe fn graph_event_wait_node_set_event(
    node: GraphNode,
    event: Event,
) -> Result<(), GraphEventWaitNodeSetEventError> {
    unsafe {
        call::run(&sys::cudaGraphEventWaitNodeSetEvent, (node.as_raw(), event.as_raw()))
    }
}

/// Why [`graph_event_wait_node_set_event()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GraphEventWaitNodeSetEventError {
    /// An argument is out of range, or does not suit the others.
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// CUDA could not start, as in the child of a `fork`.
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// The process is ending, and the runtime has shut down.
    /// `cudaErrorCudartUnloading` (4): from an override.
    CudartUnloading,
    /// There is no driver, or it is too old for this runtime.
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// This process can see no GPU.
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// The thread's context, or a handle's, is gone.
    /// `cudaErrorDeviceUninitialized` (201): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: context destroyed by another thread.
    DeviceUninitialized,
    /// A handle is null or destroyed, belongs to another device or context, or is of the wrong kind.
    /// `cudaErrorInvalidResourceHandle` (400): from an override.
    InvalidResourceHandle,
    /// The context has been destroyed, perhaps by another thread or through the driver API.
    /// `cudaErrorContextIsDestroyed` (709): from an override.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GraphEventWaitNodeSetEventError, "cudaGraphEventWaitNodeSetEvent", [1, 3, 4, 35, 100,
    201, 400, 709, 800]
);

/// Updates a child graph within an executable graph from another graph, for later launches only.
/// The limits of [`graph_exec_update()`] apply, at every level of nesting.
///
/// # Parameters
///
/// - `node`: The child graph node in the source graph. It must still be there, and is not changed.
/// - `child_graph` (`childGraph` in C): The graph with the new settings. It needs the same shape, with its nodes added in the same
///   order.
///
/// # Errors
///
/// [`GraphExecChildGraphNodeSetParamsError`] has `InvalidValue`, `InitializationError`,
/// `CudartUnloading`, `InsufficientDriver`, `NoDevice`, `DeviceUninitialized`, `NotPermitted`,
/// `GraphExecUpdateFailure`.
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
/// cudaError_t cudaGraphExecChildGraphNodeSetParams(
///     cudaGraphExec_t hGraphExec,
///     cudaGraphNode_t node,
///     cudaGraph_t childGraph);
/// ```
///
/// [`sys::cudaGraphExecChildGraphNodeSetParams`](static@sys::cudaGraphExecChildGraphNodeSetParams) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__GRAPH.html).
#[doc(alias = "cudaGraphExecChildGraphNodeSetParams")]
#[inline]
pub unsafe fn graph_exec_child_graph_node_set_params(
    graph_exec: GraphExec,
    node: GraphNode,
    child_graph: Graph,
) -> Result<(), GraphExecChildGraphNodeSetParamsError> {
    unsafe {
        call::run(
            &sys::cudaGraphExecChildGraphNodeSetParams,
            (graph_exec.as_raw(), node.as_raw(), child_graph.as_raw()),
        )
    }
}

/// Why [`graph_exec_child_graph_node_set_params()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GraphExecChildGraphNodeSetParamsError {
    /// An argument is out of range, or does not suit the others.
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// CUDA could not start, as in the child of a `fork`.
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// The process is ending, and the runtime has shut down.
    /// `cudaErrorCudartUnloading` (4): from an override.
    CudartUnloading,
    /// There is no driver, or it is too old for this runtime.
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// This process can see no GPU.
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// The thread's context, or a handle's, is gone.
    /// `cudaErrorDeviceUninitialized` (201): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: context destroyed by another thread.
    DeviceUninitialized,
    /// The operation is forbidden, for example from within a stream callback.
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// The new graph differs in a way that an update cannot follow.
    /// `cudaErrorGraphExecUpdateFailure` (910): observed, not documented.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake runtime/graphs/child_updated_with_another_shape.
    GraphExecUpdateFailure,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GraphExecChildGraphNodeSetParamsError, "cudaGraphExecChildGraphNodeSetParams", [1, 3,
    4, 35, 100, 201, 800, 910]
);

/// Destroys an executable graph, such as one from [`graph_instantiate()`].
///
/// It is not allowed during a stream capture in the global mode.
///
/// # Errors
///
/// [`GraphExecDestroyError`] has `InvalidValue`, `InitializationError`, `CudartUnloading`,
/// `InsufficientDriver`, `NoDevice`, `DeviceUninitialized`, `ContextIsDestroyed`, `NotPermitted`,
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
/// cudaError_t cudaGraphExecDestroy(cudaGraphExec_t graphExec);
/// ```
///
/// [`sys::cudaGraphExecDestroy`](static@sys::cudaGraphExecDestroy) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__GRAPH.html).
#[doc(alias = "cudaGraphExecDestroy")]
#[inline]
pub unsafe fn graph_exec_destroy(
    graph_exec: GraphExec,
) -> Result<(), GraphExecDestroyError> {
    unsafe { call::run(&sys::cudaGraphExecDestroy, (graph_exec.as_raw(),)) }
}

/// Why [`graph_exec_destroy()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GraphExecDestroyError {
    /// An argument is out of range, or does not suit the others.
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// CUDA could not start, as in the child of a `fork`.
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// The process is ending, and the runtime has shut down.
    /// `cudaErrorCudartUnloading` (4): observed, not documented.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake runtime/contexts/calls_at_exit.
    CudartUnloading,
    /// There is no driver, or it is too old for this runtime.
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// This process can see no GPU.
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// The thread's context, or a handle's, is gone.
    /// `cudaErrorDeviceUninitialized` (201): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: context destroyed by another thread.
    DeviceUninitialized,
    /// The context has been destroyed, perhaps by another thread or through the driver API.
    /// `cudaErrorContextIsDestroyed` (709): from an override.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// A stream capture is under way that does not allow this call. The capture is now spoilt.
    /// `cudaErrorStreamCaptureUnsupported` (900): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: during stream capture, in an invalidated capture.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake runtime/captures/work_after_a_spoilt_capture and 1 more.
    StreamCaptureUnsupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GraphExecDestroyError, "cudaGraphExecDestroy", [1, 3, 4, 35, 100, 201, 709, 800, 900]
);

/// Changes which event a node of an executable graph records, for later launches only.
///
/// # Parameters
///
/// - `node` (`hNode` in C): The record node in the source graph, which is not changed.
///
/// # Errors
///
/// [`GraphExecEventRecordNodeSetEventError`] has `InvalidValue`, `InitializationError`,
/// `CudartUnloading`, `InsufficientDriver`, `NoDevice`, `DeviceUninitialized`,
/// `InvalidResourceHandle`, `ContextIsDestroyed`, `NotPermitted`.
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
/// cudaError_t cudaGraphExecEventRecordNodeSetEvent(
///     cudaGraphExec_t hGraphExec,
///     cudaGraphNode_t hNode,
///     cudaEvent_t event);
/// ```
///
/// [`sys::cudaGraphExecEventRecordNodeSetEvent`](static@sys::cudaGraphExecEventRecordNodeSetEvent) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__GRAPH.html).
#[doc(alias = "cudaGraphExecEventRecordNodeSetEvent")]
#[inline]
pub unsafe fn graph_exec_event_record_node_set_event(
    graph_exec: GraphExec,
    node: GraphNode,
    event: Event,
) -> Result<(), GraphExecEventRecordNodeSetEventError> {
    unsafe {
        call::run(
            &sys::cudaGraphExecEventRecordNodeSetEvent,
            (graph_exec.as_raw(), node.as_raw(), event.as_raw()),
        )
    }
}

/// Why [`graph_exec_event_record_node_set_event()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GraphExecEventRecordNodeSetEventError {
    /// An argument is out of range, or does not suit the others.
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// CUDA could not start, as in the child of a `fork`.
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// The process is ending, and the runtime has shut down.
    /// `cudaErrorCudartUnloading` (4): from an override.
    CudartUnloading,
    /// There is no driver, or it is too old for this runtime.
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// This process can see no GPU.
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// The thread's context, or a handle's, is gone.
    /// `cudaErrorDeviceUninitialized` (201): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: context destroyed by another thread.
    DeviceUninitialized,
    /// A handle is null or destroyed, belongs to another device or context, or is of the wrong kind.
    /// `cudaErrorInvalidResourceHandle` (400): from an override.
    InvalidResourceHandle,
    /// The context has been destroyed, perhaps by another thread or through the driver API.
    /// `cudaErrorContextIsDestroyed` (709): from an override.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GraphExecEventRecordNodeSetEventError, "cudaGraphExecEventRecordNodeSetEvent", [1, 3,
    4, 35, 100, 201, 400, 709, 800]
);

/// Changes which event a node of an executable graph waits for, for later launches only.
///
/// # Parameters
///
/// - `node` (`hNode` in C): The wait node in the source graph, which is not changed.
///
/// # Errors
///
/// [`GraphExecEventWaitNodeSetEventError`] has `InvalidValue`, `InitializationError`,
/// `CudartUnloading`, `InsufficientDriver`, `NoDevice`, `DeviceUninitialized`,
/// `InvalidResourceHandle`, `ContextIsDestroyed`, `NotPermitted`.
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
/// cudaError_t cudaGraphExecEventWaitNodeSetEvent(
///     cudaGraphExec_t hGraphExec,
///     cudaGraphNode_t hNode,
///     cudaEvent_t event);
/// ```
///
/// [`sys::cudaGraphExecEventWaitNodeSetEvent`](static@sys::cudaGraphExecEventWaitNodeSetEvent) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__GRAPH.html).
#[doc(alias = "cudaGraphExecEventWaitNodeSetEvent")]
#[inline]
pub unsafe fn graph_exec_event_wait_node_set_event(
    graph_exec: GraphExec,
    node: GraphNode,
    event: Event,
) -> Result<(), GraphExecEventWaitNodeSetEventError> {
    unsafe {
        call::run(
            &sys::cudaGraphExecEventWaitNodeSetEvent,
            (graph_exec.as_raw(), node.as_raw(), event.as_raw()),
        )
    }
}

/// Why [`graph_exec_event_wait_node_set_event()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GraphExecEventWaitNodeSetEventError {
    /// An argument is out of range, or does not suit the others.
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// CUDA could not start, as in the child of a `fork`.
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// The process is ending, and the runtime has shut down.
    /// `cudaErrorCudartUnloading` (4): from an override.
    CudartUnloading,
    /// There is no driver, or it is too old for this runtime.
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// This process can see no GPU.
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// The thread's context, or a handle's, is gone.
    /// `cudaErrorDeviceUninitialized` (201): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: context destroyed by another thread.
    DeviceUninitialized,
    /// A handle is null or destroyed, belongs to another device or context, or is of the wrong kind.
    /// `cudaErrorInvalidResourceHandle` (400): from an override.
    InvalidResourceHandle,
    /// The context has been destroyed, perhaps by another thread or through the driver API.
    /// `cudaErrorContextIsDestroyed` (709): from an override.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GraphExecEventWaitNodeSetEventError, "cudaGraphExecEventWaitNodeSetEvent", [1, 3, 4,
    35, 100, 201, 400, 709, 800]
);

/// Changes what a semaphore signal node of an executable graph signals, for later launches only.
/// The number of semaphores must stay the same.
///
/// # Parameters
///
/// - `node` (`hNode` in C): The signal node in the source graph. It must still be there, and is not changed.
///
/// # Errors
///
/// [`GraphExecExternalSemaphoresSignalNodeSetParamsError`] has `InvalidValue`,
/// `InitializationError`, `CudartUnloading`, `InsufficientDriver`, `NoDevice`,
/// `DeviceUninitialized`, `NotPermitted`.
///
/// # Safety
///
/// - `graph_exec` must be live, and not null.
/// - `node` must be live, and not null.
/// - Each pointer in `node_params` must be valid for as long as, and in the way that, the library uses it.
/// - No other thread may use the same graph, or any of its nodes, during the call.
/// - Each semaphore must stay live until its signal or wait has run. The flag `SKIP_NVSCI_BUF_MEM_SYNC` must not be set where an NvSciBuf's data has to be coherent.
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
/// cudaError_t cudaGraphExecExternalSemaphoresSignalNodeSetParams(
///     cudaGraphExec_t hGraphExec,
///     cudaGraphNode_t hNode,
///     const struct cudaExternalSemaphoreSignalNodeParams *nodeParams);
/// ```
///
/// [`sys::cudaGraphExecExternalSemaphoresSignalNodeSetParams`](static@sys::cudaGraphExecExternalSemaphoresSignalNodeSetParams) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__GRAPH.html).
#[doc(alias = "cudaGraphExecExternalSemaphoresSignalNodeSetParams")]
#[inline]
pub unsafe fn graph_exec_external_semaphores_signal_node_set_params(
    graph_exec: GraphExec,
    node: GraphNode,
    node_params: &ExternalSemaphoreSignalNodeParams,
) -> Result<(), GraphExecExternalSemaphoresSignalNodeSetParamsError> {
    unsafe {
        call::run(
            &sys::cudaGraphExecExternalSemaphoresSignalNodeSetParams,
            (graph_exec.as_raw(), node.as_raw(), call::pointer(node_params)),
        )
    }
}

/// Why [`graph_exec_external_semaphores_signal_node_set_params()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GraphExecExternalSemaphoresSignalNodeSetParamsError {
    /// An argument is out of range, or does not suit the others.
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// CUDA could not start, as in the child of a `fork`.
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// The process is ending, and the runtime has shut down.
    /// `cudaErrorCudartUnloading` (4): from an override.
    CudartUnloading,
    /// There is no driver, or it is too old for this runtime.
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// This process can see no GPU.
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// The thread's context, or a handle's, is gone.
    /// `cudaErrorDeviceUninitialized` (201): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: context destroyed by another thread.
    DeviceUninitialized,
    /// The operation is forbidden, for example from within a stream callback.
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GraphExecExternalSemaphoresSignalNodeSetParamsError,
    "cudaGraphExecExternalSemaphoresSignalNodeSetParams", [1, 3, 4, 35, 100, 201, 800]
);

/// Changes what a semaphore wait node of an executable graph waits for, for later launches only.
/// The number of semaphores must stay the same.
///
/// # Parameters
///
/// - `node` (`hNode` in C): The wait node in the source graph. It must still be there, and is not changed.
///
/// # Errors
///
/// [`GraphExecExternalSemaphoresWaitNodeSetParamsError`] has `InvalidValue`, `InitializationError`,
/// `CudartUnloading`, `InsufficientDriver`, `NoDevice`, `DeviceUninitialized`, `NotPermitted`.
///
/// # Safety
///
/// - `graph_exec` must be live, and not null.
/// - `node` must be live, and not null.
/// - Each pointer in `node_params` must be valid for as long as, and in the way that, the library uses it.
/// - No other thread may use the same graph, or any of its nodes, during the call.
/// - Each semaphore must stay live until its signal or wait has run. The flag `SKIP_NVSCI_BUF_MEM_SYNC` must not be set where an NvSciBuf's data has to be coherent.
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
/// cudaError_t cudaGraphExecExternalSemaphoresWaitNodeSetParams(
///     cudaGraphExec_t hGraphExec,
///     cudaGraphNode_t hNode,
///     const struct cudaExternalSemaphoreWaitNodeParams *nodeParams);
/// ```
///
/// [`sys::cudaGraphExecExternalSemaphoresWaitNodeSetParams`](static@sys::cudaGraphExecExternalSemaphoresWaitNodeSetParams) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__GRAPH.html).
#[doc(alias = "cudaGraphExecExternalSemaphoresWaitNodeSetParams")]
#[inline]
pub unsafe fn graph_exec_external_semaphores_wait_node_set_params(
    graph_exec: GraphExec,
    node: GraphNode,
    node_params: &ExternalSemaphoreWaitNodeParams,
) -> Result<(), GraphExecExternalSemaphoresWaitNodeSetParamsError> {
    unsafe {
        call::run(
            &sys::cudaGraphExecExternalSemaphoresWaitNodeSetParams,
            (graph_exec.as_raw(), node.as_raw(), call::pointer(node_params)),
        )
    }
}

/// Why [`graph_exec_external_semaphores_wait_node_set_params()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GraphExecExternalSemaphoresWaitNodeSetParamsError {
    /// An argument is out of range, or does not suit the others.
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// CUDA could not start, as in the child of a `fork`.
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// The process is ending, and the runtime has shut down.
    /// `cudaErrorCudartUnloading` (4): from an override.
    CudartUnloading,
    /// There is no driver, or it is too old for this runtime.
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// This process can see no GPU.
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// The thread's context, or a handle's, is gone.
    /// `cudaErrorDeviceUninitialized` (201): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: context destroyed by another thread.
    DeviceUninitialized,
    /// The operation is forbidden, for example from within a stream callback.
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GraphExecExternalSemaphoresWaitNodeSetParamsError,
    "cudaGraphExecExternalSemaphoresWaitNodeSetParams", [1, 3, 4, 35, 100, 201, 800]
);

/// Returns the flags that an executable graph was made with, less
/// [`GraphInstantiateFlags::UPLOAD`].
///
/// # Parameters
///
/// - `flags` is the return value
///
/// # Errors
///
/// [`GraphExecGetFlagsError`] has `InvalidValue`, `InitializationError`, `CudartUnloading`,
/// `InsufficientDriver`, `NoDevice`, `DeviceUninitialized`, `NotPermitted`.
///
/// # Safety
///
/// - `graph_exec` must be live, and not null.
/// - No other thread may use the same graph, or any of its nodes, during the call.
///
/// # See also
///
/// [`graph_instantiate()`], [`graph_instantiate_with_flags()`], [`graph_instantiate_with_params()`]
///
/// # In C
///
/// ```c
/// cudaError_t cudaGraphExecGetFlags(
///     cudaGraphExec_t graphExec,
///     unsigned long long *flags);
/// ```
///
/// [`sys::cudaGraphExecGetFlags`](static@sys::cudaGraphExecGetFlags) is the raw function. It needs version 12.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__GRAPH.html).
#[doc(alias = "cudaGraphExecGetFlags")]
#[inline]
pub unsafe fn graph_exec_get_flags(
    graph_exec: GraphExec,
) -> Result<GraphInstantiateFlags, GraphExecGetFlagsError> {
    let mut flags = u64::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudaGraphExecGetFlags,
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
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// CUDA could not start, as in the child of a `fork`.
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// The process is ending, and the runtime has shut down.
    /// `cudaErrorCudartUnloading` (4): from an override.
    CudartUnloading,
    /// There is no driver, or it is too old for this runtime.
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// This process can see no GPU.
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// The thread's context, or a handle's, is gone.
    /// `cudaErrorDeviceUninitialized` (201): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: context destroyed by another thread.
    DeviceUninitialized,
    /// The operation is forbidden, for example from within a stream callback.
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GraphExecGetFlagsError, "cudaGraphExecGetFlags", [1, 3, 4, 35, 100, 201, 800]);

/// Returns an executable graph's ID, as [`graph_debug_dot_print()`] shows it.
///
/// # Parameters
///
/// - `graphID` is the return value
///
/// # Errors
///
/// [`GraphExecGetIdError`] has `InvalidValue`, `InitializationError`, `CudartUnloading`,
/// `InsufficientDriver`, `CallRequiresNewerDriver`, `NoDevice`, `DeviceUninitialized`.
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
/// cudaError_t cudaGraphExecGetId(
///     cudaGraphExec_t hGraphExec,
///     unsigned int *graphID);
/// ```
///
/// [`sys::cudaGraphExecGetId`](static@sys::cudaGraphExecGetId) is the raw function. It needs version 13.1 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__GRAPH.html).
#[doc(alias = "cudaGraphExecGetId")]
#[inline]
pub unsafe fn graph_exec_get_id(
    graph_exec: GraphExec,
) -> Result<u32, GraphExecGetIdError> {
    let mut graph_id = u32::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudaGraphExecGetId,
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
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// CUDA could not start, as in the child of a `fork`.
    /// `cudaErrorInitializationError` (3): from an override.
    InitializationError,
    /// The process is ending, and the runtime has shut down.
    /// `cudaErrorCudartUnloading` (4): from an override.
    CudartUnloading,
    /// There is no driver, or it is too old for this runtime.
    /// `cudaErrorInsufficientDriver` (35): observed, not documented.
    /// Seen with runtime 13.5: no driver.
    InsufficientDriver,
    /// The driver is older than this function.
    /// `cudaErrorCallRequiresNewerDriver` (36): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: after a kernel trap, before initialisation, during stream capture, in an invalidated capture, live handles, no context, null handles.
    /// Seen with runtime 13.5 on driver 580.178.04: context destroyed by another thread.
    CallRequiresNewerDriver,
    /// This process can see no GPU.
    /// `cudaErrorNoDevice` (100): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: no visible device.
    NoDevice,
    /// The thread's context, or a handle's, is gone.
    /// `cudaErrorDeviceUninitialized` (201): from an override.
    DeviceUninitialized,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GraphExecGetIdError, "cudaGraphExecGetId", [1, 3, 4, 35, 36, 100, 201]);

/// Changes the CPU call that a host node of an executable graph makes, for later launches only.
///
/// # Parameters
///
/// - `node`: The host node in the source graph. It must still be there, and is not changed.
///
/// # Errors
///
/// [`GraphExecHostNodeSetParamsError`] has `InvalidValue`, `InitializationError`, `CudartUnloading`,
/// `InsufficientDriver`, `NoDevice`, `DeviceUninitialized`, `NotPermitted`.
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
/// cudaError_t cudaGraphExecHostNodeSetParams(
///     cudaGraphExec_t hGraphExec,
///     cudaGraphNode_t node,
///     const struct cudaHostNodeParams *pNodeParams);
/// ```
///
/// [`sys::cudaGraphExecHostNodeSetParams`](static@sys::cudaGraphExecHostNodeSetParams) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__GRAPH.html).
#[doc(alias = "cudaGraphExecHostNodeSetParams")]
#[inline]
pub unsafe fn graph_exec_host_node_set_params(
    graph_exec: GraphExec,
    node: GraphNode,
    node_params: &HostNodeParams,
) -> Result<(), GraphExecHostNodeSetParamsError> {
    unsafe {
        call::run(
            &sys::cudaGraphExecHostNodeSetParams,
            (graph_exec.as_raw(), node.as_raw(), call::pointer(node_params)),
        )
    }
}

/// Why [`graph_exec_host_node_set_params()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GraphExecHostNodeSetParamsError {
    /// An argument is out of range, or does not suit the others.
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// CUDA could not start, as in the child of a `fork`.
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// The process is ending, and the runtime has shut down.
    /// `cudaErrorCudartUnloading` (4): from an override.
    CudartUnloading,
    /// There is no driver, or it is too old for this runtime.
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// This process can see no GPU.
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// The thread's context, or a handle's, is gone.
    /// `cudaErrorDeviceUninitialized` (201): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: context destroyed by another thread.
    DeviceUninitialized,
    /// The operation is forbidden, for example from within a stream callback.
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GraphExecHostNodeSetParamsError, "cudaGraphExecHostNodeSetParams", [1, 3, 4, 35, 100,
    201, 800]
);

/// Changes a kernel node of an executable graph, for later launches only. A replacement kernel
/// must be on the same device, and cannot introduce dynamic parallelism or device-side updates.
/// Introducing device-side graph launches is restricted too.
///
/// # Parameters
///
/// - `node`: The kernel node in the source graph. It must still be there, and is not changed.
///
/// # Errors
///
/// [`GraphExecKernelNodeSetParamsError`] has `InvalidValue`, `InitializationError`,
/// `CudartUnloading`, `InvalidConfiguration`, `InsufficientDriver`, `InvalidDeviceFunction`,
/// `NoDevice`, `DeviceUninitialized`, `InvalidResourceHandle`, `LaunchOutOfResources`,
/// `ContextIsDestroyed`, `NotPermitted`, `InvalidClusterSize`.
///
/// # Safety
///
/// - `graph_exec` must be live, and not null.
/// - `node` must be live, and not null.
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
/// cudaError_t cudaGraphExecKernelNodeSetParams(
///     cudaGraphExec_t hGraphExec,
///     cudaGraphNode_t node,
///     const struct cudaKernelNodeParams *pNodeParams);
/// ```
///
/// [`sys::cudaGraphExecKernelNodeSetParams`](static@sys::cudaGraphExecKernelNodeSetParams) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__GRAPH.html).
#[doc(alias = "cudaGraphExecKernelNodeSetParams")]
#[inline]
pub unsafe fn graph_exec_kernel_node_set_params(
    graph_exec: GraphExec,
    node: GraphNode,
    node_params: &KernelNodeParams,
) -> Result<(), GraphExecKernelNodeSetParamsError> {
    unsafe {
        call::run(
            &sys::cudaGraphExecKernelNodeSetParams,
            (graph_exec.as_raw(), node.as_raw(), call::pointer(node_params)),
        )
    }
}

/// Why [`graph_exec_kernel_node_set_params()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GraphExecKernelNodeSetParamsError {
    /// An argument is out of range, or does not suit the others.
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// CUDA could not start, as in the child of a `fork`.
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// The process is ending, and the runtime has shut down.
    /// `cudaErrorCudartUnloading` (4): from an override.
    CudartUnloading,
    /// The grid, the block or the shared memory is beyond what the device allows.
    /// `cudaErrorInvalidConfiguration` (9): from an override.
    InvalidConfiguration,
    /// There is no driver, or it is too old for this runtime.
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// The address is not that of a kernel.
    /// `cudaErrorInvalidDeviceFunction` (98): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: after a kernel trap, before initialisation, during stream capture, in an invalidated capture, live handles, no context, null handles.
    InvalidDeviceFunction,
    /// This process can see no GPU.
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// The thread's context, or a handle's, is gone.
    /// `cudaErrorDeviceUninitialized` (201): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: context destroyed by another thread.
    DeviceUninitialized,
    /// A handle is null or destroyed, belongs to another device or context, or is of the wrong kind.
    /// `cudaErrorInvalidResourceHandle` (400): observed, not documented.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake runtime/launches/host_function_as_a_kernel.
    InvalidResourceHandle,
    /// A block needs more registers than there are, or the arguments do not fit the kernel.
    /// `cudaErrorLaunchOutOfResources` (701): observed, not documented.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake runtime/launches/too_many_registers.
    LaunchOutOfResources,
    /// The context has been destroyed, perhaps by another thread or through the driver API.
    /// `cudaErrorContextIsDestroyed` (709): from an override.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// The cluster is too large, does not divide the grid, or is not the one that the kernel demands.
    /// `cudaErrorInvalidClusterSize` (912): observed, not documented.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake runtime/launches/grid_splits_a_cluster.
    InvalidClusterSize,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GraphExecKernelNodeSetParamsError, "cudaGraphExecKernelNodeSetParams", [1, 3, 4, 9,
    35, 98, 100, 201, 400, 701, 709, 800, 912]
);

/// Changes a copy node of an executable graph from a 3D copy description, for later launches
/// only. The old and new copies must both be 1D, with memory from the same contexts. An empty
/// copy is not allowed.
///
/// # Parameters
///
/// - `node`: The copy node in the source graph. It must still be there, and is not changed.
///
/// # Errors
///
/// [`GraphExecMemcpyNodeSetParamsError`] has `InvalidValue`, `InitializationError`,
/// `CudartUnloading`, `InvalidPitchValue`, `InvalidMemcpyDirection`, `InsufficientDriver`,
/// `NoDevice`, `DeviceUninitialized`, `NotPermitted`.
///
/// # Safety
///
/// - `graph_exec` must be live, and not null.
/// - `node` must be live, and not null.
/// - Each handle in `node_params` that the call reads must be live, or null where its field allows that.
/// - Each pointer in `node_params` must be valid for as long as, and in the way that, the library uses it.
/// - No other thread may use the same graph, or any of its nodes, during the call.
/// - A copy's `kind` must be `DEFAULT`, or match where its source and its destination really are.
/// - What a copy reads must not overlap what it writes.
///
/// # See also
///
/// [`graph_exec_node_set_params()`], [`graph_exec_memcpy_node_set_params_to_symbol()`],
/// [`graph_exec_memcpy_node_set_params_from_symbol()`], [`graph_exec_memcpy_node_set_params_1d()`],
/// [`graph_exec_child_graph_node_set_params()`]
///
/// # In C
///
/// ```c
/// cudaError_t cudaGraphExecMemcpyNodeSetParams(
///     cudaGraphExec_t hGraphExec,
///     cudaGraphNode_t node,
///     const struct cudaMemcpy3DParms *pNodeParams);
/// ```
///
/// [`sys::cudaGraphExecMemcpyNodeSetParams`](static@sys::cudaGraphExecMemcpyNodeSetParams) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__GRAPH.html).
#[doc(alias = "cudaGraphExecMemcpyNodeSetParams")]
#[inline]
pub unsafe fn graph_exec_memcpy_node_set_params(
    graph_exec: GraphExec,
    node: GraphNode,
    node_params: &Memcpy3dParms,
) -> Result<(), GraphExecMemcpyNodeSetParamsError> {
    unsafe {
        call::run(
            &sys::cudaGraphExecMemcpyNodeSetParams,
            (graph_exec.as_raw(), node.as_raw(), call::pointer(node_params)),
        )
    }
}

/// Why [`graph_exec_memcpy_node_set_params()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GraphExecMemcpyNodeSetParamsError {
    /// An argument is out of range, or does not suit the others.
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// CUDA could not start, as in the child of a `fork`.
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// The process is ending, and the runtime has shut down.
    /// `cudaErrorCudartUnloading` (4): from an override.
    CudartUnloading,
    /// A pitch is less than the width, or too large.
    /// `cudaErrorInvalidPitchValue` (12): from an override.
    InvalidPitchValue,
    /// The direction is unknown, or does not suit the memory.
    /// `cudaErrorInvalidMemcpyDirection` (21): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: bad sizes and values.
    InvalidMemcpyDirection,
    /// There is no driver, or it is too old for this runtime.
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// This process can see no GPU.
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// The thread's context, or a handle's, is gone.
    /// `cudaErrorDeviceUninitialized` (201): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: context destroyed by another thread.
    DeviceUninitialized,
    /// The operation is forbidden, for example from within a stream callback.
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GraphExecMemcpyNodeSetParamsError, "cudaGraphExecMemcpyNodeSetParams", [1, 3, 4, 12,
    21, 35, 100, 201, 800]
);

/// Gives a 1D copy node of an executable graph new addresses and length, for later launches only.
/// Each side's memory must come from the same context as before.
///
/// # Parameters
///
/// - `node`: The copy node in the source graph. It must still be there, and is not changed.
/// - `dst`, a raw pointer because the library uses the memory after the call returns
/// - `src`, a raw pointer because the library uses the memory after the call returns
/// - `count`: How much to copy, in bytes. It cannot be zero.
/// - `kind`: The direction of the copy.
///
/// # Errors
///
/// [`GraphExecMemcpyNodeSetParams1dError`] has `InvalidValue`, `InitializationError`,
/// `CudartUnloading`, `InvalidMemcpyDirection`, `InsufficientDriver`, `NoDevice`,
/// `DeviceUninitialized`, `NotPermitted`.
///
/// # Safety
///
/// - `graph_exec` must be live, and not null.
/// - `node` must be live, and not null.
/// - `dst` must point to memory that is large enough, and that stays valid and free of conflicting access until the work has finished.
/// - `src` must point to memory that is large enough, and that stays valid and free of conflicting access until the work has finished.
/// - No other thread may use the same graph, or any of its nodes, during the call.
/// - A copy's `kind` must be `DEFAULT`, or match where its source and its destination really are.
/// - What a copy reads must not overlap what it writes.
///
/// # See also
///
/// [`graph_memcpy_node_set_params()`], [`graph_memcpy_node_set_params_1d()`],
/// [`graph_exec_memcpy_node_set_params()`], [`graph_exec_kernel_node_set_params()`],
/// [`graph_exec_child_graph_node_set_params()`]
///
/// # In C
///
/// ```c
/// cudaError_t cudaGraphExecMemcpyNodeSetParams1D(
///     cudaGraphExec_t hGraphExec,
///     cudaGraphNode_t node,
///     void *dst,
///     const void *src,
///     size_t count,
///     enum cudaMemcpyKind kind);
/// ```
///
/// [`sys::cudaGraphExecMemcpyNodeSetParams1D`](static@sys::cudaGraphExecMemcpyNodeSetParams1D) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__GRAPH.html).
#[doc(alias = "cudaGraphExecMemcpyNodeSetParams1D")]
#[inline]
pub unsafe fn graph_exec_memcpy_node_set_params_1d(
    graph_exec: GraphExec,
    node: GraphNode,
    dst: *mut c_void,
    src: *const c_void,
    count: usize,
    kind: MemcpyKind,
) -> Result<(), GraphExecMemcpyNodeSetParams1dError> {
    unsafe {
        call::run(
            &sys::cudaGraphExecMemcpyNodeSetParams1D,
            (graph_exec.as_raw(), node.as_raw(), dst, src, count, kind.as_raw()),
        )
    }
}

/// Why [`graph_exec_memcpy_node_set_params_1d()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GraphExecMemcpyNodeSetParams1dError {
    /// An argument is out of range, or does not suit the others.
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// CUDA could not start, as in the child of a `fork`.
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// The process is ending, and the runtime has shut down.
    /// `cudaErrorCudartUnloading` (4): from an override.
    CudartUnloading,
    /// The direction is unknown, or does not suit the memory.
    /// `cudaErrorInvalidMemcpyDirection` (21): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: bad sizes and values.
    InvalidMemcpyDirection,
    /// There is no driver, or it is too old for this runtime.
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// This process can see no GPU.
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// The thread's context, or a handle's, is gone.
    /// `cudaErrorDeviceUninitialized` (201): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: context destroyed by another thread.
    DeviceUninitialized,
    /// The operation is forbidden, for example from within a stream callback.
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GraphExecMemcpyNodeSetParams1dError, "cudaGraphExecMemcpyNodeSetParams1D", [1, 3, 4,
    21, 35, 100, 201, 800]
);

/// Makes a 1D copy node of an executable graph read a device variable, for later launches only.
/// Each side's memory must come from the same context as before.
///
/// # Parameters
///
/// - `node`: The copy node in the source graph. It must still be there, and is not changed.
/// - `dst`, a raw pointer because the library uses the memory after the call returns
/// - `symbol`, a raw pointer because it is the address of a function or variable
/// - `count`: How much to copy, in bytes. It cannot be zero.
/// - `offset`: Where in the variable to start, in bytes.
/// - `kind`: The direction of the copy.
///
/// # Errors
///
/// [`GraphExecMemcpyNodeSetParamsFromSymbolError`] has `InvalidValue`, `InitializationError`,
/// `CudartUnloading`, `InvalidSymbol`, `InvalidMemcpyDirection`, `InsufficientDriver`, `NoDevice`,
/// `DeviceUninitialized`, `ContextIsDestroyed`, `NotPermitted`.
///
/// # Safety
///
/// - `graph_exec` must be live, and not null.
/// - `node` must be live, and not null.
/// - `dst` must point to memory that is large enough, and that stays valid and free of conflicting access until the work has finished.
/// - `symbol` must be the address of a function or variable that the library knows.
/// - No other thread may use the same graph, or any of its nodes, during the call.
/// - A copy's `kind` must be `DEFAULT`, or match where its source and its destination really are.
/// - What a copy reads must not overlap what it writes.
///
/// # See also
///
/// [`graph_memcpy_node_set_params()`], [`graph_memcpy_node_set_params_from_symbol()`],
/// [`graph_exec_memcpy_node_set_params()`], [`graph_exec_memcpy_node_set_params_to_symbol()`],
/// [`graph_exec_child_graph_node_set_params()`]
///
/// # In C
///
/// ```c
/// cudaError_t cudaGraphExecMemcpyNodeSetParamsFromSymbol(
///     cudaGraphExec_t hGraphExec,
///     cudaGraphNode_t node,
///     void *dst,
///     const void *symbol,
///     size_t count,
///     size_t offset,
///     enum cudaMemcpyKind kind);
/// ```
///
/// [`sys::cudaGraphExecMemcpyNodeSetParamsFromSymbol`](static@sys::cudaGraphExecMemcpyNodeSetParamsFromSymbol) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__GRAPH.html).
#[doc(alias = "cudaGraphExecMemcpyNodeSetParamsFromSymbol")]
#[inline]
pub unsafe fn graph_exec_memcpy_node_set_params_from_symbol(
    graph_exec: GraphExec,
    node: GraphNode,
    dst: *mut c_void,
    symbol: *const c_void,
    count: usize,
    offset: usize,
    kind: MemcpyKind,
) -> Result<(), GraphExecMemcpyNodeSetParamsFromSymbolError> {
    unsafe {
        call::run(
            &sys::cudaGraphExecMemcpyNodeSetParamsFromSymbol,
            (
                graph_exec.as_raw(),
                node.as_raw(),
                dst,
                symbol,
                count,
                offset,
                kind.as_raw(),
            ),
        )
    }
}

/// Why [`graph_exec_memcpy_node_set_params_from_symbol()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GraphExecMemcpyNodeSetParamsFromSymbolError {
    /// An argument is out of range, or does not suit the others.
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// CUDA could not start, as in the child of a `fork`.
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// The process is ending, and the runtime has shut down.
    /// `cudaErrorCudartUnloading` (4): from an override.
    CudartUnloading,
    /// The address is not that of a device variable.
    /// `cudaErrorInvalidSymbol` (13): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: after a kernel trap, bad sizes and values, before initialisation, during stream capture, in an invalidated capture, live handles, no context, null handles.
    InvalidSymbol,
    /// The direction is unknown, or does not suit the memory.
    /// `cudaErrorInvalidMemcpyDirection` (21): from an override.
    InvalidMemcpyDirection,
    /// There is no driver, or it is too old for this runtime.
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// This process can see no GPU.
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// The thread's context, or a handle's, is gone.
    /// `cudaErrorDeviceUninitialized` (201): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: context destroyed by another thread.
    DeviceUninitialized,
    /// The context has been destroyed, perhaps by another thread or through the driver API.
    /// `cudaErrorContextIsDestroyed` (709): from an override.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GraphExecMemcpyNodeSetParamsFromSymbolError,
    "cudaGraphExecMemcpyNodeSetParamsFromSymbol", [1, 3, 4, 13, 21, 35, 100, 201, 709,
    800]
);

/// Makes a 1D copy node of an executable graph write a device variable, for later launches only.
/// Each side's memory must come from the same context as before.
///
/// # Parameters
///
/// - `node`: The copy node in the source graph. It must still be there, and is not changed.
/// - `symbol`, a raw pointer because it is the address of a function or variable
/// - `src`, a raw pointer because the library uses the memory after the call returns
/// - `count`: How much to copy, in bytes. It cannot be zero.
/// - `offset`: Where in the variable to start, in bytes.
/// - `kind`: The direction of the copy.
///
/// # Errors
///
/// [`GraphExecMemcpyNodeSetParamsToSymbolError`] has `InvalidValue`, `InitializationError`,
/// `CudartUnloading`, `InvalidSymbol`, `InvalidMemcpyDirection`, `InsufficientDriver`, `NoDevice`,
/// `DeviceUninitialized`, `ContextIsDestroyed`, `NotPermitted`.
///
/// # Safety
///
/// - `graph_exec` must be live, and not null.
/// - `node` must be live, and not null.
/// - `symbol` must be the address of a function or variable that the library knows.
/// - `src` must point to memory that is large enough, and that stays valid and free of conflicting access until the work has finished.
/// - No other thread may use the same graph, or any of its nodes, during the call.
/// - A copy's `kind` must be `DEFAULT`, or match where its source and its destination really are.
/// - What a copy reads must not overlap what it writes.
///
/// # See also
///
/// [`graph_memcpy_node_set_params()`], [`graph_memcpy_node_set_params_to_symbol()`],
/// [`graph_exec_memcpy_node_set_params()`], [`graph_exec_memcpy_node_set_params_from_symbol()`],
/// [`graph_exec_child_graph_node_set_params()`]
///
/// # In C
///
/// ```c
/// cudaError_t cudaGraphExecMemcpyNodeSetParamsToSymbol(
///     cudaGraphExec_t hGraphExec,
///     cudaGraphNode_t node,
///     const void *symbol,
///     const void *src,
///     size_t count,
///     size_t offset,
///     enum cudaMemcpyKind kind);
/// ```
///
/// [`sys::cudaGraphExecMemcpyNodeSetParamsToSymbol`](static@sys::cudaGraphExecMemcpyNodeSetParamsToSymbol) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__GRAPH.html).
#[doc(alias = "cudaGraphExecMemcpyNodeSetParamsToSymbol")]
#[inline]
pub unsafe fn graph_exec_memcpy_node_set_params_to_symbol(
    graph_exec: GraphExec,
    node: GraphNode,
    symbol: *const c_void,
    src: *const c_void,
    count: usize,
    offset: usize,
    kind: MemcpyKind,
) -> Result<(), GraphExecMemcpyNodeSetParamsToSymbolError> {
    unsafe {
        call::run(
            &sys::cudaGraphExecMemcpyNodeSetParamsToSymbol,
            (
                graph_exec.as_raw(),
                node.as_raw(),
                symbol,
                src,
                count,
                offset,
                kind.as_raw(),
            ),
        )
    }
}

/// Why [`graph_exec_memcpy_node_set_params_to_symbol()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GraphExecMemcpyNodeSetParamsToSymbolError {
    /// An argument is out of range, or does not suit the others.
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// CUDA could not start, as in the child of a `fork`.
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// The process is ending, and the runtime has shut down.
    /// `cudaErrorCudartUnloading` (4): from an override.
    CudartUnloading,
    /// The address is not that of a device variable.
    /// `cudaErrorInvalidSymbol` (13): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: after a kernel trap, bad sizes and values, before initialisation, during stream capture, in an invalidated capture, live handles, no context, null handles.
    InvalidSymbol,
    /// The direction is unknown, or does not suit the memory.
    /// `cudaErrorInvalidMemcpyDirection` (21): from an override.
    InvalidMemcpyDirection,
    /// There is no driver, or it is too old for this runtime.
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// This process can see no GPU.
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// The thread's context, or a handle's, is gone.
    /// `cudaErrorDeviceUninitialized` (201): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: context destroyed by another thread.
    DeviceUninitialized,
    /// The context has been destroyed, perhaps by another thread or through the driver API.
    /// `cudaErrorContextIsDestroyed` (709): from an override.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GraphExecMemcpyNodeSetParamsToSymbolError,
    "cudaGraphExecMemcpyNodeSetParamsToSymbol", [1, 3, 4, 13, 21, 35, 100, 201, 709, 800]
);

/// Changes a memset node of an executable graph, for later launches only. The value can change,
/// and so can the address, to memory of the same kind, context and device. A 2D fill cannot be
/// resized, and resizing a 1D fill may be refused.
///
/// # Parameters
///
/// - `node`: The memset node in the source graph. It must still be there, and is not changed.
///
/// # Errors
///
/// [`GraphExecMemsetNodeSetParamsError`] has `InvalidValue`, `InitializationError`,
/// `CudartUnloading`, `InsufficientDriver`, `NoDevice`, `DeviceUninitialized`, `NotPermitted`.
///
/// # Safety
///
/// - `graph_exec` must be live, and not null.
/// - `node` must be live, and not null.
/// - Each pointer in `node_params` must be valid for as long as, and in the way that, the library uses it.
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
/// cudaError_t cudaGraphExecMemsetNodeSetParams(
///     cudaGraphExec_t hGraphExec,
///     cudaGraphNode_t node,
///     const struct cudaMemsetParams *pNodeParams);
/// ```
///
/// [`sys::cudaGraphExecMemsetNodeSetParams`](static@sys::cudaGraphExecMemsetNodeSetParams) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__GRAPH.html).
#[doc(alias = "cudaGraphExecMemsetNodeSetParams")]
#[inline]
pub unsafe fn graph_exec_memset_node_set_params(
    graph_exec: GraphExec,
    node: GraphNode,
    node_params: &MemsetParams,
) -> Result<(), GraphExecMemsetNodeSetParamsError> {
    unsafe {
        call::run(
            &sys::cudaGraphExecMemsetNodeSetParams,
            (graph_exec.as_raw(), node.as_raw(), call::pointer(node_params)),
        )
    }
}

/// Why [`graph_exec_memset_node_set_params()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GraphExecMemsetNodeSetParamsError {
    /// An argument is out of range, or does not suit the others.
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// CUDA could not start, as in the child of a `fork`.
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// The process is ending, and the runtime has shut down.
    /// `cudaErrorCudartUnloading` (4): from an override.
    CudartUnloading,
    /// There is no driver, or it is too old for this runtime.
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// This process can see no GPU.
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// The thread's context, or a handle's, is gone.
    /// `cudaErrorDeviceUninitialized` (201): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: context destroyed by another thread.
    DeviceUninitialized,
    /// The operation is forbidden, for example from within a stream callback.
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GraphExecMemsetNodeSetParamsError, "cudaGraphExecMemsetNodeSetParams", [1, 3, 4, 35,
    100, 201, 800]
);

/// Changes a node of an executable graph from a tagged description, for later launches only. Each
/// kind of node has the limits of its own setter, such as
/// [`graph_exec_kernel_node_set_params()`]. Allocation and free nodes cannot be changed.
///
/// # Parameters
///
/// - `node`: The node in the source graph. It must still be there, and is not changed.
///
/// # Errors
///
/// [`GraphExecNodeSetParamsError`] has `InvalidValue`, `InitializationError`, `CudartUnloading`,
/// `InvalidConfiguration`, `InsufficientDriver`, `InvalidDeviceFunction`, `NoDevice`,
/// `DeviceUninitialized`, `InvalidResourceHandle`, `LaunchOutOfResources`, `ContextIsDestroyed`,
/// `NotPermitted`, `NotSupported`, `GraphExecUpdateFailure`, `InvalidClusterSize`.
///
/// # Safety
///
/// - `graph_exec` must be live, and not null.
/// - `node` must be live, and not null.
/// - Each handle in `node_params` that the call reads must be live, or null where its field allows that.
/// - Each pointer in `node_params` must be valid for as long as, and in the way that, the library uses it.
/// - Each callback in `node_params` must be sound to call from any thread, for as long as the library keeps it.
/// - Each union in `node_params` must be initialised in full: start from `Default`, and then set a member.
/// - No other thread may use the same graph, or any of its nodes, during the call.
/// - No kernel may be updating a node from the device while this call changes it.
/// - A node's parameters must fill the member of their union that `type_` names, and every unused byte must be zero.
/// - The kernel of a graph node must not use a texture reference or a surface reference.
/// - A copy's `kind` must be `DEFAULT`, or match where its source and its destination really are.
/// - What a copy reads must not overlap what it writes.
/// - A host function must not call CUDA, or wait for CUDA work that is not ordered before it.
/// - A child graph must not be the graph that holds its node. If its `ownership` is `MOVE`, the caller must not destroy it, instantiate it or give it to another parent afterwards.
/// - Each semaphore must stay live until its signal or wait has run. The flag `SKIP_NVSCI_BUF_MEM_SYNC` must not be set where an NvSciBuf's data has to be coherent.
/// - An NvSciSync semaphore may have only one fence with a timestamp pending, and that timestamp must not be read until the fence is signalled.
/// - Work that uses the memory of an allocation node must be ordered after that node.
/// - All work that uses the memory of a free node must be ordered before that node.
/// - The copies of a batch run in any order, so none may write memory that it or another of them reads, or that another writes.
/// - The indices of a batch's attributes must start at 0, rise, and stay below the number of copies.
/// - Unless a copy's source access order is `STREAM`, no earlier work in the stream may still be writing its source.
///
/// # See also
///
/// [`graph_add_node()`], [`graph_node_set_params()`], [`graph_exec_update()`],
/// [`graph_instantiate()`]
///
/// # In C
///
/// ```c
/// cudaError_t cudaGraphExecNodeSetParams(
///     cudaGraphExec_t graphExec,
///     cudaGraphNode_t node,
///     struct cudaGraphNodeParams *nodeParams);
/// ```
///
/// [`sys::cudaGraphExecNodeSetParams`](static@sys::cudaGraphExecNodeSetParams) is the raw function. It needs version 12.2 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__GRAPH.html).
#[doc(alias = "cudaGraphExecNodeSetParams")]
#[inline]
pub unsafe fn graph_exec_node_set_params(
    graph_exec: GraphExec,
    node: GraphNode,
    node_params: &mut GraphNodeParams,
) -> Result<(), GraphExecNodeSetParamsError> {
    unsafe {
        call::run(
            &sys::cudaGraphExecNodeSetParams,
            (graph_exec.as_raw(), node.as_raw(), call::pointer(node_params)),
        )
    }
}

/// Why [`graph_exec_node_set_params()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GraphExecNodeSetParamsError {
    /// An argument is out of range, or does not suit the others.
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// CUDA could not start, as in the child of a `fork`.
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// The process is ending, and the runtime has shut down.
    /// `cudaErrorCudartUnloading` (4): from an override.
    CudartUnloading,
    /// The grid, the block or the shared memory is beyond what the device allows.
    /// `cudaErrorInvalidConfiguration` (9): from an override.
    InvalidConfiguration,
    /// There is no driver, or it is too old for this runtime.
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// The address is not that of a kernel.
    /// `cudaErrorInvalidDeviceFunction` (98): documented.
    InvalidDeviceFunction,
    /// This process can see no GPU.
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// The thread's context, or a handle's, is gone.
    /// `cudaErrorDeviceUninitialized` (201): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: context destroyed by another thread.
    DeviceUninitialized,
    /// A handle is null or destroyed, belongs to another device or context, or is of the wrong kind.
    /// `cudaErrorInvalidResourceHandle` (400): observed, not documented.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake runtime/launches/host_function_as_a_kernel.
    InvalidResourceHandle,
    /// A block needs more registers than there are, or the arguments do not fit the kernel.
    /// `cudaErrorLaunchOutOfResources` (701): observed, not documented.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake runtime/launches/too_many_registers.
    LaunchOutOfResources,
    /// The context has been destroyed, perhaps by another thread or through the driver API.
    /// `cudaErrorContextIsDestroyed` (709): from an override.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// This device, driver or system lacks the feature, or the object cannot be used in this way.
    /// `cudaErrorNotSupported` (801): documented.
    NotSupported,
    /// The new graph differs in a way that an update cannot follow.
    /// `cudaErrorGraphExecUpdateFailure` (910): observed, not documented.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake runtime/graphs/child_updated_with_another_shape.
    GraphExecUpdateFailure,
    /// The cluster is too large, does not divide the grid, or is not the one that the kernel demands.
    /// `cudaErrorInvalidClusterSize` (912): observed, not documented.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake runtime/launches/grid_splits_a_cluster.
    InvalidClusterSize,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GraphExecNodeSetParamsError, "cudaGraphExecNodeSetParams", [1, 3, 4, 9, 35, 98, 100,
    201, 400, 701, 709, 800, 801, 910, 912]
);

/// Copies the node settings of a graph into an executable graph of the same shape. Some changes
/// are refused, such as a different node kind, or a kernel or memory from another context.
///
/// # Parameters
///
/// - `graph` (`hGraph` in C): The graph with the new settings.
/// - `result_info` (`resultInfo` in C): Receives the outcome and, after a refusal, the node at fault where there is one.
///
/// # Errors
///
/// [`GraphExecUpdateError`] has `InvalidValue`, `InitializationError`, `CudartUnloading`,
/// `InsufficientDriver`, `NoDevice`, `DeviceUninitialized`, `ContextIsDestroyed`, `NotPermitted`,
/// `NotSupported`, `StreamCaptureUnsupported`, `GraphExecUpdateFailure`.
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
/// cudaError_t cudaGraphExecUpdate(
///     cudaGraphExec_t hGraphExec,
///     cudaGraph_t hGraph,
///     cudaGraphExecUpdateResultInfo *resultInfo);
/// ```
///
/// [`sys::cudaGraphExecUpdate`](static@sys::cudaGraphExecUpdate) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__GRAPH.html).
#[doc(alias = "cudaGraphExecUpdate")]
#[inline]
pub unsafe fn graph_exec_update(
    graph_exec: GraphExec,
    graph: Graph,
    result_info: &mut GraphExecUpdateResultInfo,
) -> Result<(), GraphExecUpdateError> {
    unsafe {
        call::run(
            &sys::cudaGraphExecUpdate,
            (graph_exec.as_raw(), graph.as_raw(), call::pointer(result_info)),
        )
    }
}

/// Why [`graph_exec_update()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GraphExecUpdateError {
    /// An argument is out of range, or does not suit the others.
    /// `cudaErrorInvalidValue` (1): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: after a kernel trap, before initialisation, during stream capture, in an invalidated capture, live handles, no context, null handles.
    /// Seen with runtime 13.5 on driver 580.178.04: context destroyed by another thread.
    InvalidValue,
    /// CUDA could not start, as in the child of a `fork`.
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// The process is ending, and the runtime has shut down.
    /// `cudaErrorCudartUnloading` (4): from an override.
    CudartUnloading,
    /// There is no driver, or it is too old for this runtime.
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// This process can see no GPU.
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// The thread's context, or a handle's, is gone.
    /// `cudaErrorDeviceUninitialized` (201): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: context destroyed by another thread.
    DeviceUninitialized,
    /// The context has been destroyed, perhaps by another thread or through the driver API.
    /// `cudaErrorContextIsDestroyed` (709): from an override.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// This device, driver or system lacks the feature, or the object cannot be used in this way.
    /// `cudaErrorNotSupported` (801): from an override.
    NotSupported,
    /// A stream capture is under way that does not allow this call. The capture is now spoilt.
    /// `cudaErrorStreamCaptureUnsupported` (900): from an override.
    StreamCaptureUnsupported,
    /// The new graph differs in a way that an update cannot follow.
    /// `cudaErrorGraphExecUpdateFailure` (910): documented.
    GraphExecUpdateFailure,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GraphExecUpdateError, "cudaGraphExecUpdate", [1, 3, 4, 35, 100, 201, 709, 800, 801,
    900, 910]
);

/// Returns which semaphores a signal node signals, and how. The arrays are the node's: they are
/// read-only, and last until it is changed or destroyed.
///
/// # Parameters
///
/// - `params_out` is the return value
///
/// # Errors
///
/// [`GraphExternalSemaphoresSignalNodeGetParamsError`] has `InvalidValue`, `InitializationError`,
/// `CudartUnloading`, `InsufficientDriver`, `NoDevice`, `DeviceUninitialized`, `NotPermitted`.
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
/// cudaError_t cudaGraphExternalSemaphoresSignalNodeGetParams(
///     cudaGraphNode_t hNode,
///     struct cudaExternalSemaphoreSignalNodeParams *params_out);
/// ```
///
/// [`sys::cudaGraphExternalSemaphoresSignalNodeGetParams`](static@sys::cudaGraphExternalSemaphoresSignalNodeGetParams) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__GRAPH.html).
#[doc(alias = "cudaGraphExternalSemaphoresSignalNodeGetParams")]
#[inline]
pub unsafe fn graph_external_semaphores_signal_node_get_params(
    node: GraphNode,
) -> Result<
    ExternalSemaphoreSignalNodeParams,
    GraphExternalSemaphoresSignalNodeGetParamsError,
> {
    let mut params = ExternalSemaphoreSignalNodeParams::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudaGraphExternalSemaphoresSignalNodeGetParams,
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
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// CUDA could not start, as in the child of a `fork`.
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// The process is ending, and the runtime has shut down.
    /// `cudaErrorCudartUnloading` (4): from an override.
    CudartUnloading,
    /// There is no driver, or it is too old for this runtime.
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// This process can see no GPU.
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// The thread's context, or a handle's, is gone.
    /// `cudaErrorDeviceUninitialized` (201): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: context destroyed by another thread.
    DeviceUninitialized,
    /// The operation is forbidden, for example from within a stream callback.
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GraphExternalSemaphoresSignalNodeGetParamsError,
    "cudaGraphExternalSemaphoresSignalNodeGetParams", [1, 3, 4, 35, 100, 201, 800]
);

/// Changes which semaphores a signal node signals, and how.
///
/// # Errors
///
/// [`GraphExternalSemaphoresSignalNodeSetParamsError`] has `InvalidValue`, `InitializationError`,
/// `CudartUnloading`, `InsufficientDriver`, `NoDevice`, `DeviceUninitialized`, `NotPermitted`.
///
/// # Safety
///
/// - `node` must be live, and not null.
/// - Each pointer in `node_params` must be valid for as long as, and in the way that, the library uses it.
/// - No other thread may use the same graph, or any of its nodes, during the call.
/// - Each semaphore must stay live until its signal or wait has run. The flag `SKIP_NVSCI_BUF_MEM_SYNC` must not be set where an NvSciBuf's data has to be coherent.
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
/// cudaError_t cudaGraphExternalSemaphoresSignalNodeSetParams(
///     cudaGraphNode_t hNode,
///     const struct cudaExternalSemaphoreSignalNodeParams *nodeParams);
/// ```
///
/// [`sys::cudaGraphExternalSemaphoresSignalNodeSetParams`](static@sys::cudaGraphExternalSemaphoresSignalNodeSetParams) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__GRAPH.html).
#[doc(alias = "cudaGraphExternalSemaphoresSignalNodeSetParams")]
#[inline]
pub unsafe fn graph_external_semaphores_signal_node_set_params(
    node: GraphNode,
    node_params: &ExternalSemaphoreSignalNodeParams,
) -> Result<(), GraphExternalSemaphoresSignalNodeSetParamsError> {
    unsafe {
        call::run(
            &sys::cudaGraphExternalSemaphoresSignalNodeSetParams,
            (node.as_raw(), call::pointer(node_params)),
        )
    }
}

/// Why [`graph_external_semaphores_signal_node_set_params()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GraphExternalSemaphoresSignalNodeSetParamsError {
    /// An argument is out of range, or does not suit the others.
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// CUDA could not start, as in the child of a `fork`.
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// The process is ending, and the runtime has shut down.
    /// `cudaErrorCudartUnloading` (4): from an override.
    CudartUnloading,
    /// There is no driver, or it is too old for this runtime.
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// This process can see no GPU.
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// The thread's context, or a handle's, is gone.
    /// `cudaErrorDeviceUninitialized` (201): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: context destroyed by another thread.
    DeviceUninitialized,
    /// The operation is forbidden, for example from within a stream callback.
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GraphExternalSemaphoresSignalNodeSetParamsError,
    "cudaGraphExternalSemaphoresSignalNodeSetParams", [1, 3, 4, 35, 100, 201, 800]
);

/// Returns which semaphores a wait node waits for, and how. The arrays are the node's: they are
/// read-only, and last until it is changed or destroyed.
///
/// # Parameters
///
/// - `params_out` is the return value
///
/// # Errors
///
/// [`GraphExternalSemaphoresWaitNodeGetParamsError`] has `InvalidValue`, `InitializationError`,
/// `CudartUnloading`, `InsufficientDriver`, `NoDevice`, `DeviceUninitialized`, `NotPermitted`.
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
/// cudaError_t cudaGraphExternalSemaphoresWaitNodeGetParams(
///     cudaGraphNode_t hNode,
///     struct cudaExternalSemaphoreWaitNodeParams *params_out);
/// ```
///
/// [`sys::cudaGraphExternalSemaphoresWaitNodeGetParams`](static@sys::cudaGraphExternalSemaphoresWaitNodeGetParams) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__GRAPH.html).
#[doc(alias = "cudaGraphExternalSemaphoresWaitNodeGetParams")]
#[inline]
pub unsafe fn graph_external_semaphores_wait_node_get_params(
    node: GraphNode,
) -> Result<
    ExternalSemaphoreWaitNodeParams,
    GraphExternalSemaphoresWaitNodeGetParamsError,
> {
    let mut params = ExternalSemaphoreWaitNodeParams::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudaGraphExternalSemaphoresWaitNodeGetParams,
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
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// CUDA could not start, as in the child of a `fork`.
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// The process is ending, and the runtime has shut down.
    /// `cudaErrorCudartUnloading` (4): from an override.
    CudartUnloading,
    /// There is no driver, or it is too old for this runtime.
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// This process can see no GPU.
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// The thread's context, or a handle's, is gone.
    /// `cudaErrorDeviceUninitialized` (201): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: context destroyed by another thread.
    DeviceUninitialized,
    /// The operation is forbidden, for example from within a stream callback.
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GraphExternalSemaphoresWaitNodeGetParamsError,
    "cudaGraphExternalSemaphoresWaitNodeGetParams", [1, 3, 4, 35, 100, 201, 800]
);

/// Changes which semaphores a wait node waits for, and how.
///
/// # Errors
///
/// [`GraphExternalSemaphoresWaitNodeSetParamsError`] has `InvalidValue`, `InitializationError`,
/// `CudartUnloading`, `InsufficientDriver`, `NoDevice`, `DeviceUninitialized`, `NotPermitted`.
///
/// # Safety
///
/// - `node` must be live, and not null.
/// - Each pointer in `node_params` must be valid for as long as, and in the way that, the library uses it.
/// - No other thread may use the same graph, or any of its nodes, during the call.
/// - Each semaphore must stay live until its signal or wait has run. The flag `SKIP_NVSCI_BUF_MEM_SYNC` must not be set where an NvSciBuf's data has to be coherent.
///
/// # See also
///
/// [`graph_node_set_params()`], [`graph_add_external_semaphores_wait_node()`],
/// [`signal_external_semaphores_async()`], [`wait_external_semaphores_async()`]
///
/// # In C
///
/// ```c
/// cudaError_t cudaGraphExternalSemaphoresWaitNodeSetParams(
///     cudaGraphNode_t hNode,
///     const struct cudaExternalSemaphoreWaitNodeParams *nodeParams);
/// ```
///
/// [`sys::cudaGraphExternalSemaphoresWaitNodeSetParams`](static@sys::cudaGraphExternalSemaphoresWaitNodeSetParams) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__GRAPH.html).
#[doc(alias = "cudaGraphExternalSemaphoresWaitNodeSetParams")]
#[inline]
pub unsafe fn graph_external_semaphores_wait_node_set_params(
    node: GraphNode,
    node_params: &ExternalSemaphoreWaitNodeParams,
) -> Result<(), GraphExternalSemaphoresWaitNodeSetParamsError> {
    unsafe {
        call::run(
            &sys::cudaGraphExternalSemaphoresWaitNodeSetParams,
            (node.as_raw(), call::pointer(node_params)),
        )
    }
}

/// Why [`graph_external_semaphores_wait_node_set_params()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GraphExternalSemaphoresWaitNodeSetParamsError {
    /// An argument is out of range, or does not suit the others.
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// CUDA could not start, as in the child of a `fork`.
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// The process is ending, and the runtime has shut down.
    /// `cudaErrorCudartUnloading` (4): from an override.
    CudartUnloading,
    /// There is no driver, or it is too old for this runtime.
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// This process can see no GPU.
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// The thread's context, or a handle's, is gone.
    /// `cudaErrorDeviceUninitialized` (201): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: context destroyed by another thread.
    DeviceUninitialized,
    /// The operation is forbidden, for example from within a stream callback.
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GraphExternalSemaphoresWaitNodeSetParamsError,
    "cudaGraphExternalSemaphoresWaitNodeSetParams", [1, 3, 4, 35, 100, 201, 800]
);

/// Lists every edge of a graph, as three lists that match by position.
///
/// # Parameters
///
/// - `from` is the field `from` of the return value: The node that runs first, for each edge.
/// - `to` is the field `to` of the return value: The node that depends on it, for each edge.
/// - `edgeData` is the field `edge_data` of the return value
/// - `numEdges` is set so that all of `from`, `to` and `edge_data` is returned
///
/// # Errors
///
/// [`GraphGetEdgesError`] has `InvalidValue`, `InitializationError`, `CudartUnloading`,
/// `InsufficientDriver`, `NoDevice`, `DeviceUninitialized`, `LossyQuery`, `NotPermitted`.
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
/// cudaError_t cudaGraphGetEdges(
///     cudaGraph_t graph,
///     cudaGraphNode_t *from,
///     cudaGraphNode_t *to,
///     cudaGraphEdgeData *edgeData,
///     size_t *numEdges);
/// ```
///
/// [`sys::cudaGraphGetEdges`](static@sys::cudaGraphGetEdges) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__GRAPH.html).
#[doc(alias = "cudaGraphGetEdges")]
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
                &sys::cudaGraphGetEdges,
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
    /// The node that runs first, for each edge.
    ///
    /// `from` in C.
    pub from: Vec<GraphNode>,
    /// The node that depends on it, for each edge.
    ///
    /// `to` in C.
    pub to: Vec<GraphNode>,
    /// `edgeData` in C.
    pub edge_data: Vec<GraphEdgeData>,
}

/// Why [`graph_get_edges()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GraphGetEdgesError {
    /// An argument is out of range, or does not suit the others.
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// CUDA could not start, as in the child of a `fork`.
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// The process is ending, and the runtime has shut down.
    /// `cudaErrorCudartUnloading` (4): from an override.
    CudartUnloading,
    /// There is no driver, or it is too old for this runtime.
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// This process can see no GPU.
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// The thread's context, or a handle's, is gone.
    /// `cudaErrorDeviceUninitialized` (201): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: context destroyed by another thread.
    DeviceUninitialized,
    /// Some edges carry data that was not asked for.
    /// `cudaErrorLossyQuery` (402): documented.
    LossyQuery,
    /// The operation is forbidden, for example from within a stream callback.
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GraphGetEdgesError, "cudaGraphGetEdges", [1, 3, 4, 35, 100, 201, 402, 800]);

/// Returns a graph's ID, as [`graph_debug_dot_print()`] shows it.
///
/// # Parameters
///
/// - `graphID` is the return value
///
/// # Errors
///
/// [`GraphGetIdError`] has `InvalidValue`, `InitializationError`, `CudartUnloading`,
/// `InsufficientDriver`, `CallRequiresNewerDriver`, `NoDevice`, `DeviceUninitialized`.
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
/// cudaError_t cudaGraphGetId(cudaGraph_t hGraph, unsigned int *graphID);
/// ```
///
/// [`sys::cudaGraphGetId`](static@sys::cudaGraphGetId) is the raw function. It needs version 13.1 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__GRAPH.html).
#[doc(alias = "cudaGraphGetId")]
#[inline]
pub unsafe fn graph_get_id(graph: Graph) -> Result<u32, GraphGetIdError> {
    let mut graph_id = u32::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudaGraphGetId,
            (graph.as_raw(), call::pointer(&mut graph_id)),
        )
    };
    call::check(returned, graph_id)
}

/// Why [`graph_get_id()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GraphGetIdError {
    /// An argument is out of range, or does not suit the others.
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// CUDA could not start, as in the child of a `fork`.
    /// `cudaErrorInitializationError` (3): from an override.
    InitializationError,
    /// The process is ending, and the runtime has shut down.
    /// `cudaErrorCudartUnloading` (4): from an override.
    CudartUnloading,
    /// There is no driver, or it is too old for this runtime.
    /// `cudaErrorInsufficientDriver` (35): observed, not documented.
    /// Seen with runtime 13.5: no driver.
    InsufficientDriver,
    /// The driver is older than this function.
    /// `cudaErrorCallRequiresNewerDriver` (36): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: after a kernel trap, before initialisation, during stream capture, in an invalidated capture, live handles, no context, null handles.
    /// Seen with runtime 13.5 on driver 580.178.04: context destroyed by another thread.
    CallRequiresNewerDriver,
    /// This process can see no GPU.
    /// `cudaErrorNoDevice` (100): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: no visible device.
    NoDevice,
    /// The thread's context, or a handle's, is gone.
    /// `cudaErrorDeviceUninitialized` (201): from an override.
    DeviceUninitialized,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GraphGetIdError, "cudaGraphGetId", [1, 3, 4, 35, 36, 100, 201]);

/// Lists every node of a graph.
///
/// # Parameters
///
/// - `nodes` is the return value
/// - `numNodes` is set so that all of `nodes` is returned
///
/// # Errors
///
/// [`GraphGetNodesError`] has `InvalidValue`, `InitializationError`, `CudartUnloading`,
/// `InsufficientDriver`, `NoDevice`, `DeviceUninitialized`, `NotPermitted`.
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
/// cudaError_t cudaGraphGetNodes(
///     cudaGraph_t graph,
///     cudaGraphNode_t *nodes,
///     size_t *numNodes);
/// ```
///
/// [`sys::cudaGraphGetNodes`](static@sys::cudaGraphGetNodes) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__GRAPH.html).
#[doc(alias = "cudaGraphGetNodes")]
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
                &sys::cudaGraphGetNodes,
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
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// CUDA could not start, as in the child of a `fork`.
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// The process is ending, and the runtime has shut down.
    /// `cudaErrorCudartUnloading` (4): from an override.
    CudartUnloading,
    /// There is no driver, or it is too old for this runtime.
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// This process can see no GPU.
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// The thread's context, or a handle's, is gone.
    /// `cudaErrorDeviceUninitialized` (201): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: context destroyed by another thread.
    DeviceUninitialized,
    /// The operation is forbidden, for example from within a stream callback.
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GraphGetNodesError, "cudaGraphGetNodes", [1, 3, 4, 35, 100, 201, 800]);

/// Lists the nodes of a graph that depend on no other node.
///
/// # Parameters
///
/// - `pRootNodes` is the return value
/// - `pNumRootNodes` is set so that all of `root_nodes` is returned
///
/// # Errors
///
/// [`GraphGetRootNodesError`] has `InvalidValue`, `InitializationError`, `CudartUnloading`,
/// `InsufficientDriver`, `NoDevice`, `DeviceUninitialized`, `NotPermitted`.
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
/// cudaError_t cudaGraphGetRootNodes(
///     cudaGraph_t graph,
///     cudaGraphNode_t *pRootNodes,
///     size_t *pNumRootNodes);
/// ```
///
/// [`sys::cudaGraphGetRootNodes`](static@sys::cudaGraphGetRootNodes) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__GRAPH.html).
#[doc(alias = "cudaGraphGetRootNodes")]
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
                &sys::cudaGraphGetRootNodes,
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
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// CUDA could not start, as in the child of a `fork`.
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// The process is ending, and the runtime has shut down.
    /// `cudaErrorCudartUnloading` (4): from an override.
    CudartUnloading,
    /// There is no driver, or it is too old for this runtime.
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// This process can see no GPU.
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// The thread's context, or a handle's, is gone.
    /// `cudaErrorDeviceUninitialized` (201): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: context destroyed by another thread.
    DeviceUninitialized,
    /// The operation is forbidden, for example from within a stream callback.
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GraphGetRootNodesError, "cudaGraphGetRootNodes", [1, 3, 4, 35, 100, 201, 800]);

/// Returns the CPU function that a host node calls, with its data pointer.
///
/// # Parameters
///
/// - `pNodeParams` is the return value
///
/// # Errors
///
/// [`GraphHostNodeGetParamsError`] has `InvalidValue`, `InitializationError`, `CudartUnloading`,
/// `InsufficientDriver`, `NoDevice`, `DeviceUninitialized`, `NotPermitted`.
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
/// cudaError_t cudaGraphHostNodeGetParams(
///     cudaGraphNode_t node,
///     struct cudaHostNodeParams *pNodeParams);
/// ```
///
/// [`sys::cudaGraphHostNodeGetParams`](static@sys::cudaGraphHostNodeGetParams) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__GRAPH.html).
#[doc(alias = "cudaGraphHostNodeGetParams")]
#[inline]
pub unsafe fn graph_host_node_get_params(
    node: GraphNode,
) -> Result<HostNodeParams, GraphHostNodeGetParamsError> {
    let mut node_params = HostNodeParams::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudaGraphHostNodeGetParams,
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
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// CUDA could not start, as in the child of a `fork`.
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// The process is ending, and the runtime has shut down.
    /// `cudaErrorCudartUnloading` (4): from an override.
    CudartUnloading,
    /// There is no driver, or it is too old for this runtime.
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// This process can see no GPU.
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// The thread's context, or a handle's, is gone.
    /// `cudaErrorDeviceUninitialized` (201): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: context destroyed by another thread.
    DeviceUninitialized,
    /// The operation is forbidden, for example from within a stream callback.
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GraphHostNodeGetParamsError, "cudaGraphHostNodeGetParams", [1, 3, 4, 35, 100, 201,
    800]
);

/// Changes the CPU function that a host node calls, and its data pointer.
///
/// # Errors
///
/// [`GraphHostNodeSetParamsError`] has `InvalidValue`, `InitializationError`, `CudartUnloading`,
/// `InsufficientDriver`, `NoDevice`, `DeviceUninitialized`, `NotPermitted`.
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
/// cudaError_t cudaGraphHostNodeSetParams(
///     cudaGraphNode_t node,
///     const struct cudaHostNodeParams *pNodeParams);
/// ```
///
/// [`sys::cudaGraphHostNodeSetParams`](static@sys::cudaGraphHostNodeSetParams) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__GRAPH.html).
#[doc(alias = "cudaGraphHostNodeSetParams")]
#[inline]
pub unsafe fn graph_host_node_set_params(
    node: GraphNode,
    node_params: &HostNodeParams,
) -> Result<(), GraphHostNodeSetParamsError> {
    unsafe {
        call::run(
            &sys::cudaGraphHostNodeSetParams,
            (node.as_raw(), call::pointer(node_params)),
        )
    }
}

/// Why [`graph_host_node_set_params()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GraphHostNodeSetParamsError {
    /// An argument is out of range, or does not suit the others.
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// CUDA could not start, as in the child of a `fork`.
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// The process is ending, and the runtime has shut down.
    /// `cudaErrorCudartUnloading` (4): from an override.
    CudartUnloading,
    /// There is no driver, or it is too old for this runtime.
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// This process can see no GPU.
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// The thread's context, or a handle's, is gone.
    /// `cudaErrorDeviceUninitialized` (201): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: context destroyed by another thread.
    DeviceUninitialized,
    /// The operation is forbidden, for example from within a stream callback.
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GraphHostNodeSetParamsError, "cudaGraphHostNodeSetParams", [1, 3, 4, 35, 100, 201,
    800]
);

/// Checks a graph and builds from it an executable graph for [`graph_launch()`]. A graph with
/// allocation, free or device-updatable kernel nodes can have only one at a time.
///
/// Free the result with [`graph_exec_destroy()`].
/// It works on the calling thread's current device.
/// It is not allowed during a stream capture in the global mode.
///
/// # Parameters
///
/// - `pGraphExec` is the return value
/// - `flags`: Options to free leftover allocations before a relaunch, allow launch from the device, or use
///   per-node priorities. The first two exclude each other.
///
/// # Errors
///
/// [`GraphInstantiateError`] has `InvalidValue`, `MemoryAllocation`, `InitializationError`,
/// `CudartUnloading`, `InsufficientDriver`, `NoDevice`, `DeviceUninitialized`,
/// `LaunchOutOfResources`, `ContextIsDestroyed`, `CooperativeLaunchTooLarge`, `NotPermitted`,
/// `NotSupported`, `StreamCaptureUnsupported`, `InvalidClusterSize`.
///
/// # Safety
///
/// - `graph` must be live, and not null.
/// - No other thread may use the same graph, or any of its nodes, during the call.
///
/// # See also
///
/// [`graph_instantiate_with_flags()`], [`graph_create()`], [`graph_upload()`], [`graph_launch()`],
/// [`graph_exec_destroy()`]
///
/// # In C
///
/// ```c
/// cudaError_t cudaGraphInstantiate(
///     cudaGraphExec_t *pGraphExec,
///     cudaGraph_t graph,
///     unsigned long long flags);
/// ```
///
/// [`sys::cudaGraphInstantiate`](static@sys::cudaGraphInstantiate) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__GRAPH.html).
#[doc(alias = "cudaGraphInstantiate")]
#[inline]
pub unsafe fn graph_instantiate(
    graph: Graph,
    flags: GraphInstantiateFlags,
) -> Result<GraphExec, GraphInstantiateError> {
    let mut graph_exec = GraphExec::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudaGraphInstantiate,
            (call::pointer(&mut graph_exec), graph.as_raw(), flags.as_raw() as _),
        )
    };
    call::check(returned, graph_exec)
}

/// Why [`graph_instantiate()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GraphInstantiateError {
    /// An argument is out of range, or does not suit the others.
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// There is not enough memory, or address space, for what it has to allocate.
    /// `cudaErrorMemoryAllocation` (2): from an override.
    MemoryAllocation,
    /// CUDA could not start, as in the child of a `fork`.
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// The process is ending, and the runtime has shut down.
    /// `cudaErrorCudartUnloading` (4): observed, not documented.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake runtime/contexts/calls_at_exit.
    CudartUnloading,
    /// There is no driver, or it is too old for this runtime.
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// This process can see no GPU.
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// The thread's context, or a handle's, is gone.
    /// `cudaErrorDeviceUninitialized` (201): observed, not documented.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake runtime/contexts/destroyed_by_another_thread.
    /// Seen with runtime 13.5 on driver 580.178.04: context destroyed by another thread.
    DeviceUninitialized,
    /// A block needs more registers than there are, or the arguments do not fit the kernel.
    /// `cudaErrorLaunchOutOfResources` (701): observed, not documented.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake runtime/launches/too_many_registers.
    LaunchOutOfResources,
    /// The context has been destroyed, perhaps by another thread or through the driver API.
    /// `cudaErrorContextIsDestroyed` (709): from an override.
    ContextIsDestroyed,
    /// A cooperative launch has more blocks than can run at once.
    /// `cudaErrorCooperativeLaunchTooLarge` (720): from an override.
    CooperativeLaunchTooLarge,
    /// The call is not allowed here, as inside a host callback.
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// This device, driver or system lacks the feature, or the object cannot be used in this way.
    /// `cudaErrorNotSupported` (801): observed, not documented.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake runtime/graphs/allocating_graph_treated_as_any_other and 1 more.
    NotSupported,
    /// A stream capture is under way that does not allow this call. The capture is now spoilt.
    /// `cudaErrorStreamCaptureUnsupported` (900): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: during stream capture, in an invalidated capture.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake runtime/captures/using_the_graph_before_the_end and 2 more.
    StreamCaptureUnsupported,
    /// The cluster is too large, does not divide the grid, or is not the one that the kernel demands.
    /// `cudaErrorInvalidClusterSize` (912): from an override.
    InvalidClusterSize,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GraphInstantiateError, "cudaGraphInstantiate", [1, 2, 3, 4, 35, 100, 201, 701, 709,
    720, 800, 801, 900, 912]
);

/// Checks a graph and builds an executable graph from it, just as [`graph_instantiate()`] does. A
/// graph with allocation, free or device-updatable kernel nodes can have only one at a time.
///
/// Free the result with [`graph_exec_destroy()`].
/// It works on the calling thread's current device.
/// It is not allowed during a stream capture in the global mode.
///
/// # Parameters
///
/// - `pGraphExec` is the return value
/// - `flags`: Options to free leftover allocations before a relaunch, allow launch from the device, or use
///   per-node priorities. The first two exclude each other.
///
/// # Errors
///
/// [`GraphInstantiateWithFlagsError`] has `InvalidValue`, `MemoryAllocation`, `InitializationError`,
/// `CudartUnloading`, `InsufficientDriver`, `NoDevice`, `DeviceUninitialized`,
/// `LaunchOutOfResources`, `ContextIsDestroyed`, `CooperativeLaunchTooLarge`, `NotPermitted`,
/// `NotSupported`, `StreamCaptureUnsupported`, `InvalidClusterSize`.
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
/// cudaError_t cudaGraphInstantiateWithFlags(
///     cudaGraphExec_t *pGraphExec,
///     cudaGraph_t graph,
///     unsigned long long flags);
/// ```
///
/// [`sys::cudaGraphInstantiateWithFlags`](static@sys::cudaGraphInstantiateWithFlags) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__GRAPH.html).
#[doc(alias = "cudaGraphInstantiateWithFlags")]
#[inline]
pub unsafe fn graph_instantiate_with_flags(
    graph: Graph,
    flags: GraphInstantiateFlags,
) -> Result<GraphExec, GraphInstantiateWithFlagsError> {
    let mut graph_exec = GraphExec::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudaGraphInstantiateWithFlags,
            (call::pointer(&mut graph_exec), graph.as_raw(), flags.as_raw() as _),
        )
    };
    call::check(returned, graph_exec)
}

/// Why [`graph_instantiate_with_flags()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GraphInstantiateWithFlagsError {
    /// An argument is out of range, or does not suit the others.
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// There is not enough memory, or address space, for what it has to allocate.
    /// `cudaErrorMemoryAllocation` (2): from an override.
    MemoryAllocation,
    /// CUDA could not start, as in the child of a `fork`.
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// The process is ending, and the runtime has shut down.
    /// `cudaErrorCudartUnloading` (4): from an override.
    CudartUnloading,
    /// There is no driver, or it is too old for this runtime.
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// This process can see no GPU.
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// The thread's context, or a handle's, is gone.
    /// `cudaErrorDeviceUninitialized` (201): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: context destroyed by another thread.
    DeviceUninitialized,
    /// A block needs more registers than there are, or the arguments do not fit the kernel.
    /// `cudaErrorLaunchOutOfResources` (701): from an override.
    LaunchOutOfResources,
    /// The context has been destroyed, perhaps by another thread or through the driver API.
    /// `cudaErrorContextIsDestroyed` (709): from an override.
    ContextIsDestroyed,
    /// A cooperative launch has more blocks than can run at once.
    /// `cudaErrorCooperativeLaunchTooLarge` (720): from an override.
    CooperativeLaunchTooLarge,
    /// The call is not allowed here, as inside a host callback.
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// This device, driver or system lacks the feature, or the object cannot be used in this way.
    /// `cudaErrorNotSupported` (801): observed, not documented.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake runtime/graphs/allocating_graph_treated_as_any_other and 1 more.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake independent/odd_replay/runtime_allocating_capture_reused.
    NotSupported,
    /// A stream capture is under way that does not allow this call. The capture is now spoilt.
    /// `cudaErrorStreamCaptureUnsupported` (900): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: during stream capture, in an invalidated capture.
    StreamCaptureUnsupported,
    /// The cluster is too large, does not divide the grid, or is not the one that the kernel demands.
    /// `cudaErrorInvalidClusterSize` (912): from an override.
    InvalidClusterSize,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GraphInstantiateWithFlagsError, "cudaGraphInstantiateWithFlags", [1, 2, 3, 4, 35,
    100, 201, 701, 709, 720, 800, 801, 900, 912]
);

/// Builds an executable graph like [`graph_instantiate()`], but can also upload it and explain a
/// failure.
///
/// Free the result with [`graph_exec_destroy()`].
/// It works on the calling thread's current device.
/// It is not allowed during a stream capture in the global mode.
///
/// # Parameters
///
/// - `pGraphExec` is the return value
/// - `instantiate_params` (`instantiateParams` in C): The flags and the stream to upload on. It receives the outcome and any node at fault.
///
/// # Errors
///
/// [`GraphInstantiateWithParamsError`] has `InvalidValue`, `MemoryAllocation`,
/// `InitializationError`, `CudartUnloading`, `InsufficientDriver`, `NoDevice`,
/// `DeviceUninitialized`, `LaunchOutOfResources`, `ContextIsDestroyed`, `CooperativeLaunchTooLarge`,
/// `NotPermitted`, `NotSupported`, `StreamCaptureUnsupported`, `InvalidClusterSize`.
///
/// # Safety
///
/// - `graph` must be live, and not null.
/// - Each handle in `instantiate_params` that the call reads must be live, or null where its field allows that.
/// - No other thread may use the same graph, or any of its nodes, during the call.
///
/// # See also
///
/// [`graph_create()`], [`graph_instantiate()`], [`graph_instantiate_with_flags()`],
/// [`graph_exec_destroy()`]
///
/// # In C
///
/// ```c
/// cudaError_t cudaGraphInstantiateWithParams(
///     cudaGraphExec_t *pGraphExec,
///     cudaGraph_t graph,
///     cudaGraphInstantiateParams *instantiateParams);
/// ```
///
/// [`sys::cudaGraphInstantiateWithParams`](static@sys::cudaGraphInstantiateWithParams) is the raw function. It needs version 12.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__GRAPH.html).
#[doc(alias = "cudaGraphInstantiateWithParams")]
#[inline]
pub unsafe fn graph_instantiate_with_params(
    graph: Graph,
    instantiate_params: &mut GraphInstantiateParams,
) -> Result<GraphExec, GraphInstantiateWithParamsError> {
    let mut graph_exec = GraphExec::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudaGraphInstantiateWithParams,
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
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// There is not enough memory, or address space, for what it has to allocate.
    /// `cudaErrorMemoryAllocation` (2): from an override.
    MemoryAllocation,
    /// CUDA could not start, as in the child of a `fork`.
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// The process is ending, and the runtime has shut down.
    /// `cudaErrorCudartUnloading` (4): from an override.
    CudartUnloading,
    /// There is no driver, or it is too old for this runtime.
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// This process can see no GPU.
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// The thread's context, or a handle's, is gone.
    /// `cudaErrorDeviceUninitialized` (201): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: context destroyed by another thread.
    DeviceUninitialized,
    /// A block needs more registers than there are, or the arguments do not fit the kernel.
    /// `cudaErrorLaunchOutOfResources` (701): from an override.
    LaunchOutOfResources,
    /// The context has been destroyed, perhaps by another thread or through the driver API.
    /// `cudaErrorContextIsDestroyed` (709): from an override.
    ContextIsDestroyed,
    /// A cooperative launch has more blocks than can run at once.
    /// `cudaErrorCooperativeLaunchTooLarge` (720): from an override.
    CooperativeLaunchTooLarge,
    /// The call is not allowed here, as inside a host callback.
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// This device, driver or system lacks the feature, or the object cannot be used in this way.
    /// `cudaErrorNotSupported` (801): observed, not documented.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake runtime/graphs/allocating_graph_treated_as_any_other and 1 more.
    NotSupported,
    /// A stream capture is under way that does not allow this call. The capture is now spoilt.
    /// `cudaErrorStreamCaptureUnsupported` (900): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: during stream capture, in an invalidated capture.
    StreamCaptureUnsupported,
    /// The cluster is too large, does not divide the grid, or is not the one that the kernel demands.
    /// `cudaErrorInvalidClusterSize` (912): from an override.
    InvalidClusterSize,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GraphInstantiateWithParamsError, "cudaGraphInstantiateWithParams", [1, 2, 3, 4, 35,
    100, 201, 701, 709, 720, 800, 801, 900, 912]
);

/// Gives one kernel node the launch attributes of another in the same context.
///
/// # Errors
///
/// [`GraphKernelNodeCopyAttributesError`] has `InvalidValue`, `InitializationError`,
/// `CudartUnloading`, `InsufficientDriver`, `NoDevice`, `DeviceUninitialized`, `NotSupported`.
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
/// cudaError_t cudaGraphKernelNodeCopyAttributes(
///     cudaGraphNode_t hDst,
///     cudaGraphNode_t hSrc);
/// ```
///
/// [`sys::cudaGraphKernelNodeCopyAttributes`](static@sys::cudaGraphKernelNodeCopyAttributes) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__GRAPH.html).
#[doc(alias = "cudaGraphKernelNodeCopyAttributes")]
#[inline]
pub unsafe fn graph_kernel_node_copy_attributes(
    dst: GraphNode,
    src: GraphNode,
) -> Result<(), GraphKernelNodeCopyAttributesError> {
    unsafe {
        call::run(&sys::cudaGraphKernelNodeCopyAttributes, (dst.as_raw(), src.as_raw()))
    }
}

/// Why [`graph_kernel_node_copy_attributes()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GraphKernelNodeCopyAttributesError {
    /// An argument is out of range, or does not suit the others.
    /// `cudaErrorInvalidValue` (1): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: after a kernel trap, before initialisation, during stream capture, in an invalidated capture, live handles, no context, null handles.
    InvalidValue,
    /// CUDA could not start, as in the child of a `fork`.
    /// `cudaErrorInitializationError` (3): from an override.
    InitializationError,
    /// The process is ending, and the runtime has shut down.
    /// `cudaErrorCudartUnloading` (4): from an override.
    CudartUnloading,
    /// There is no driver, or it is too old for this runtime.
    /// `cudaErrorInsufficientDriver` (35): observed, not documented.
    /// Seen with runtime 13.5: no driver.
    InsufficientDriver,
    /// This process can see no GPU.
    /// `cudaErrorNoDevice` (100): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: no visible device.
    NoDevice,
    /// The thread's context, or a handle's, is gone.
    /// `cudaErrorDeviceUninitialized` (201): documented.
    DeviceUninitialized,
    /// This device, driver or system lacks the feature, or the object cannot be used in this way.
    /// `cudaErrorNotSupported` (801): from an override.
    NotSupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GraphKernelNodeCopyAttributesError, "cudaGraphKernelNodeCopyAttributes", [1, 3, 4,
    35, 100, 201, 801]
);

/// Returns one launch attribute of a kernel node.
///
/// # Parameters
///
/// - `value_out` is the return value: A union, in which the member that matches the attribute is set.
///
/// # Errors
///
/// [`GraphKernelNodeGetAttributeError`] has `InvalidValue`, `InitializationError`,
/// `CudartUnloading`, `InsufficientDriver`, `NoDevice`, `DeviceUninitialized`,
/// `InvalidResourceHandle`.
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
/// cudaError_t cudaGraphKernelNodeGetAttribute(
///     cudaGraphNode_t hNode,
///     cudaLaunchAttributeID attr,
///     cudaLaunchAttributeValue *value_out);
/// ```
///
/// [`sys::cudaGraphKernelNodeGetAttribute`](static@sys::cudaGraphKernelNodeGetAttribute) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__GRAPH.html).
#[doc(alias = "cudaGraphKernelNodeGetAttribute")]
#[inline]
pub unsafe fn graph_kernel_node_get_attribute(
    node: GraphNode,
    attr: LaunchAttributeId,
) -> Result<LaunchAttributeValue, GraphKernelNodeGetAttributeError> {
    let mut value = LaunchAttributeValue::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudaGraphKernelNodeGetAttribute,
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
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// CUDA could not start, as in the child of a `fork`.
    /// `cudaErrorInitializationError` (3): from an override.
    InitializationError,
    /// The process is ending, and the runtime has shut down.
    /// `cudaErrorCudartUnloading` (4): from an override.
    CudartUnloading,
    /// There is no driver, or it is too old for this runtime.
    /// `cudaErrorInsufficientDriver` (35): observed, not documented.
    /// Seen with runtime 13.5: no driver.
    InsufficientDriver,
    /// This process can see no GPU.
    /// `cudaErrorNoDevice` (100): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: no visible device.
    NoDevice,
    /// The thread's context, or a handle's, is gone.
    /// `cudaErrorDeviceUninitialized` (201): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: context destroyed by another thread.
    DeviceUninitialized,
    /// A handle, such as a stream or an event, is not valid.
    /// `cudaErrorInvalidResourceHandle` (400): documented.
    InvalidResourceHandle,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GraphKernelNodeGetAttributeError, "cudaGraphKernelNodeGetAttribute", [1, 3, 4, 35,
    100, 201, 400]
);

/// Returns a kernel node's function, launch dimensions and arguments. The arguments are the
/// node's: they are read-only, and last until it is changed or destroyed.
///
/// # Parameters
///
/// - `pNodeParams` is the return value
///
/// # Errors
///
/// [`GraphKernelNodeGetParamsError`] has `InvalidValue`, `InitializationError`, `CudartUnloading`,
/// `InsufficientDriver`, `InvalidDeviceFunction`, `NoDevice`, `DeviceUninitialized`, `NotPermitted`.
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
/// cudaError_t cudaGraphKernelNodeGetParams(
///     cudaGraphNode_t node,
///     struct cudaKernelNodeParams *pNodeParams);
/// ```
///
/// [`sys::cudaGraphKernelNodeGetParams`](static@sys::cudaGraphKernelNodeGetParams) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__GRAPH.html).
#[doc(alias = "cudaGraphKernelNodeGetParams")]
#[inline]
pub unsafe fn graph_kernel_node_get_params(
    node: GraphNode,
) -> Result<KernelNodeParams, GraphKernelNodeGetParamsError> {
    let mut node_params = KernelNodeParams::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudaGraphKernelNodeGetParams,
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
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// CUDA could not start, as in the child of a `fork`.
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// The process is ending, and the runtime has shut down.
    /// `cudaErrorCudartUnloading` (4): from an override.
    CudartUnloading,
    /// There is no driver, or it is too old for this runtime.
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// The kernel is missing, or was not built for this GPU's architecture.
    /// `cudaErrorInvalidDeviceFunction` (98): documented.
    InvalidDeviceFunction,
    /// This process can see no GPU.
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// The thread's context, or a handle's, is gone.
    /// `cudaErrorDeviceUninitialized` (201): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: context destroyed by another thread.
    DeviceUninitialized,
    /// The operation is forbidden, for example from within a stream callback.
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GraphKernelNodeGetParamsError, "cudaGraphKernelNodeGetParams", [1, 3, 4, 35, 98, 100,
    201, 800]
);

/// Changes one launch attribute of a kernel node.
///
/// # Parameters
///
/// - `value`: A union, of which the member that matches the attribute is read.
///
/// # Errors
///
/// [`GraphKernelNodeSetAttributeError`] has `InvalidValue`, `InitializationError`,
/// `CudartUnloading`, `InsufficientDriver`, `NoDevice`, `DeviceUninitialized`,
/// `InvalidResourceHandle`, `CooperativeLaunchTooLarge`, `InvalidClusterSize`.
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
/// cudaError_t cudaGraphKernelNodeSetAttribute(
///     cudaGraphNode_t hNode,
///     cudaLaunchAttributeID attr,
///     const cudaLaunchAttributeValue *value);
/// ```
///
/// [`sys::cudaGraphKernelNodeSetAttribute`](static@sys::cudaGraphKernelNodeSetAttribute) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__GRAPH.html).
#[doc(alias = "cudaGraphKernelNodeSetAttribute")]
#[inline]
pub unsafe fn graph_kernel_node_set_attribute(
    node: GraphNode,
    attr: LaunchAttributeId,
    value: &LaunchAttributeValue,
) -> Result<(), GraphKernelNodeSetAttributeError> {
    unsafe {
        call::run(
            &sys::cudaGraphKernelNodeSetAttribute,
            (node.as_raw(), attr.as_raw(), call::pointer(value)),
        )
    }
}

/// Why [`graph_kernel_node_set_attribute()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GraphKernelNodeSetAttributeError {
    /// An argument is out of range, or does not suit the others.
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// CUDA could not start, as in the child of a `fork`.
    /// `cudaErrorInitializationError` (3): from an override.
    InitializationError,
    /// The process is ending, and the runtime has shut down.
    /// `cudaErrorCudartUnloading` (4): from an override.
    CudartUnloading,
    /// There is no driver, or it is too old for this runtime.
    /// `cudaErrorInsufficientDriver` (35): from an override.
    InsufficientDriver,
    /// This process can see no GPU.
    /// `cudaErrorNoDevice` (100): from an override.
    NoDevice,
    /// The thread's context, or a handle's, is gone.
    /// `cudaErrorDeviceUninitialized` (201): from an override.
    DeviceUninitialized,
    /// A handle, such as a stream or an event, is not valid.
    /// `cudaErrorInvalidResourceHandle` (400): documented.
    InvalidResourceHandle,
    /// A cooperative launch has more blocks than can run at once.
    /// `cudaErrorCooperativeLaunchTooLarge` (720): from an override.
    CooperativeLaunchTooLarge,
    /// The cluster is too large, does not divide the grid, or is not the one that the kernel demands.
    /// `cudaErrorInvalidClusterSize` (912): from an override.
    InvalidClusterSize,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GraphKernelNodeSetAttributeError, "cudaGraphKernelNodeSetAttribute", [1, 3, 4, 35,
    100, 201, 400, 720, 912]
);

/// Replaces a kernel node's function, launch dimensions and arguments.
///
/// # Errors
///
/// [`GraphKernelNodeSetParamsError`] has `InvalidValue`, `MemoryAllocation`, `InitializationError`,
/// `CudartUnloading`, `InvalidConfiguration`, `InsufficientDriver`, `InvalidDeviceFunction`,
/// `NoDevice`, `DeviceUninitialized`, `InvalidResourceHandle`, `LaunchOutOfResources`,
/// `ContextIsDestroyed`, `NotPermitted`, `InvalidClusterSize`.
///
/// # Safety
///
/// - `node` must be live, and not null.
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
/// cudaError_t cudaGraphKernelNodeSetParams(
///     cudaGraphNode_t node,
///     const struct cudaKernelNodeParams *pNodeParams);
/// ```
///
/// [`sys::cudaGraphKernelNodeSetParams`](static@sys::cudaGraphKernelNodeSetParams) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__GRAPH.html).
#[doc(alias = "cudaGraphKernelNodeSetParams")]
#[inline]
pub unsafe fn graph_kernel_node_set_params(
    node: GraphNode,
    node_params: &KernelNodeParams,
) -> Result<(), GraphKernelNodeSetParamsError> {
    unsafe {
        call::run(
            &sys::cudaGraphKernelNodeSetParams,
            (node.as_raw(), call::pointer(node_params)),
        )
    }
}

/// Why [`graph_kernel_node_set_params()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GraphKernelNodeSetParamsError {
    /// An argument is out of range, or does not suit the others.
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// Memory, or some other resource that the call needs, has run out.
    /// `cudaErrorMemoryAllocation` (2): documented.
    MemoryAllocation,
    /// CUDA could not start, as in the child of a `fork`.
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// The process is ending, and the runtime has shut down.
    /// `cudaErrorCudartUnloading` (4): from an override.
    CudartUnloading,
    /// The grid, the block or the shared memory is beyond what the device allows.
    /// `cudaErrorInvalidConfiguration` (9): from an override.
    InvalidConfiguration,
    /// There is no driver, or it is too old for this runtime.
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// The address is not that of a kernel.
    /// `cudaErrorInvalidDeviceFunction` (98): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: after a kernel trap, before initialisation, during stream capture, in an invalidated capture, live handles, no context, null handles.
    InvalidDeviceFunction,
    /// This process can see no GPU.
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// The thread's context, or a handle's, is gone.
    /// `cudaErrorDeviceUninitialized` (201): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: context destroyed by another thread.
    DeviceUninitialized,
    /// A handle is null or destroyed, belongs to another device or context, or is of the wrong kind.
    /// `cudaErrorInvalidResourceHandle` (400): documented.
    InvalidResourceHandle,
    /// A block needs more registers than there are, or the arguments do not fit the kernel.
    /// `cudaErrorLaunchOutOfResources` (701): from an override.
    LaunchOutOfResources,
    /// The context has been destroyed, perhaps by another thread or through the driver API.
    /// `cudaErrorContextIsDestroyed` (709): from an override.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// The cluster is too large, does not divide the grid, or is not the one that the kernel demands.
    /// `cudaErrorInvalidClusterSize` (912): observed, not documented.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake runtime/launches/grid_splits_a_cluster.
    InvalidClusterSize,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GraphKernelNodeSetParamsError, "cudaGraphKernelNodeSetParams", [1, 2, 3, 4, 9, 35,
    98, 100, 201, 400, 701, 709, 800, 912]
);

/// Queues a run of an executable graph on a stream. Runs of one executable graph never overlap,
/// so instantiate several for that. It fails if the last run's allocations are still live, unless
/// [`GraphInstantiateFlags::AUTO_FREE_ON_LAUNCH`] was used.
///
/// # Errors
///
/// [`GraphLaunchError`] has `InvalidValue`, `MemoryAllocation`, `InitializationError`,
/// `CudartUnloading`, `InsufficientDriver`, `NoDevice`, `DeviceUninitialized`,
/// `InvalidResourceHandle`, `ContextIsDestroyed`, `NotPermitted`, `StreamCaptureUnsupported`,
/// `StreamCaptureInvalidated`, `StreamCaptureImplicit`, `StreamDetached`.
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
/// cudaError_t cudaGraphLaunch(cudaGraphExec_t graphExec, cudaStream_t stream);
/// ```
///
/// [`sys::cudaGraphLaunch`](static@sys::cudaGraphLaunch) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__GRAPH.html).
#[doc(alias = "cudaGraphLaunch")]
#[inline]
pub unsafe fn graph_launch(
    graph_exec: GraphExec,
    stream: Stream,
) -> Result<(), GraphLaunchError> {
    unsafe { call::run(&sys::cudaGraphLaunch, (graph_exec.as_raw(), stream.as_raw())) }
}

/// Why [`graph_launch()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GraphLaunchError {
    /// An argument is out of range, or does not suit the others.
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// There is not enough memory, or address space, for what it has to allocate.
    /// `cudaErrorMemoryAllocation` (2): from an override.
    MemoryAllocation,
    /// CUDA could not start, as in the child of a `fork`.
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// The process is ending, and the runtime has shut down.
    /// `cudaErrorCudartUnloading` (4): observed, not documented.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake runtime/contexts/calls_at_exit.
    CudartUnloading,
    /// There is no driver, or it is too old for this runtime.
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// This process can see no GPU.
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// The thread's context, or a handle's, is gone.
    /// `cudaErrorDeviceUninitialized` (201): observed, not documented.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake runtime/contexts/destroyed_by_another_thread.
    /// Seen with runtime 13.5 on driver 580.178.04: context destroyed by another thread.
    DeviceUninitialized,
    /// A handle is null or destroyed, belongs to another device or context, or is of the wrong kind.
    /// `cudaErrorInvalidResourceHandle` (400): from an override.
    InvalidResourceHandle,
    /// The context has been destroyed, perhaps by another thread or through the driver API.
    /// `cudaErrorContextIsDestroyed` (709): from an override.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// A stream capture is under way that does not allow this call. The capture is now spoilt.
    /// `cudaErrorStreamCaptureUnsupported` (900): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: during stream capture, in an invalidated capture.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake runtime/captures/work_after_a_spoilt_capture.
    StreamCaptureUnsupported,
    /// An earlier error has spoilt the stream's capture.
    /// `cudaErrorStreamCaptureInvalidated` (901): from an override.
    StreamCaptureInvalidated,
    /// It used the legacy default stream while a blocking stream was being captured.
    /// `cudaErrorStreamCaptureImplicit` (906): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: during stream capture, in an invalidated capture.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake runtime/captures/work_on_the_legacy_stream.
    StreamCaptureImplicit,
    /// The stream's green context has been destroyed.
    /// `cudaErrorStreamDetached` (917): from an override.
    StreamDetached,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GraphLaunchError, "cudaGraphLaunch", [1, 2, 3, 4, 35, 100, 201, 400, 709, 800, 900,
    901, 906, 917]
);

/// Returns the description of what an allocation node allocates. What it points to is read-only
/// and lasts as long as the node.
///
/// # Parameters
///
/// - `params_out` is the return value
///
/// # Errors
///
/// [`GraphMemAllocNodeGetParamsError`] has `InvalidValue`, `InitializationError`, `CudartUnloading`,
/// `InsufficientDriver`, `NoDevice`, `DeviceUninitialized`, `NotPermitted`.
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
/// cudaError_t cudaGraphMemAllocNodeGetParams(
///     cudaGraphNode_t node,
///     struct cudaMemAllocNodeParams *params_out);
/// ```
///
/// [`sys::cudaGraphMemAllocNodeGetParams`](static@sys::cudaGraphMemAllocNodeGetParams) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__GRAPH.html).
#[doc(alias = "cudaGraphMemAllocNodeGetParams")]
#[inline]
pub unsafe fn graph_mem_alloc_node_get_params(
    node: GraphNode,
) -> Result<MemAllocNodeParams, GraphMemAllocNodeGetParamsError> {
    let mut params = MemAllocNodeParams::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudaGraphMemAllocNodeGetParams,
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
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// CUDA could not start, as in the child of a `fork`.
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// The process is ending, and the runtime has shut down.
    /// `cudaErrorCudartUnloading` (4): from an override.
    CudartUnloading,
    /// There is no driver, or it is too old for this runtime.
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// This process can see no GPU.
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// The thread's context, or a handle's, is gone.
    /// `cudaErrorDeviceUninitialized` (201): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: context destroyed by another thread.
    DeviceUninitialized,
    /// The operation is forbidden, for example from within a stream callback.
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GraphMemAllocNodeGetParamsError, "cudaGraphMemAllocNodeGetParams", [1, 3, 4, 35, 100,
    201, 800]
);

/// Returns the address that a free node releases.
///
/// # Parameters
///
/// - `dptr_out` is the return value
///
/// # Errors
///
/// [`GraphMemFreeNodeGetParamsError`] has `InvalidValue`, `InitializationError`, `CudartUnloading`,
/// `InsufficientDriver`, `NoDevice`, `DeviceUninitialized`, `NotPermitted`.
///
/// # Safety
///
/// - `node` must be live, and not null.
/// - No other thread may use the same graph, or any of its nodes, during the call.
///
/// # See also
///
/// [`graph_node_get_params()`], [`graph_add_mem_free_node()`]
///
/// # In C
///
/// ```c
/// cudaError_t cudaGraphMemFreeNodeGetParams(cudaGraphNode_t node, void *dptr_out);
/// ```
///
/// [`sys::cudaGraphMemFreeNodeGetParams`](static@sys::cudaGraphMemFreeNodeGetParams) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__GRAPH.html).
#[doc(alias = "cudaGraphMemFreeNodeGetParams")]
#[inline]
pub unsafe fn graph_mem_free_node_get_params(
    node: GraphNode,
) -> Result<DevicePtr, GraphMemFreeNodeGetParamsError> {
    let mut dptr = DevicePtr::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudaGraphMemFreeNodeGetParams,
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
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// CUDA could not start, as in the child of a `fork`.
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// The process is ending, and the runtime has shut down.
    /// `cudaErrorCudartUnloading` (4): from an override.
    CudartUnloading,
    /// There is no driver, or it is too old for this runtime.
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// This process can see no GPU.
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// The thread's context, or a handle's, is gone.
    /// `cudaErrorDeviceUninitialized` (201): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: context destroyed by another thread.
    DeviceUninitialized,
    /// The operation is forbidden, for example from within a stream callback.
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GraphMemFreeNodeGetParamsError, "cudaGraphMemFreeNodeGetParams", [1, 3, 4, 35, 100,
    201, 800]
);

/// Returns what a copy node copies, as a 3D copy description.
///
/// # Parameters
///
/// - `pNodeParams` is the return value
///
/// # Errors
///
/// [`GraphMemcpyNodeGetParamsError`] has `InvalidValue`, `InitializationError`, `CudartUnloading`,
/// `InvalidPitchValue`, `InvalidMemcpyDirection`, `InsufficientDriver`, `NoDevice`,
/// `DeviceUninitialized`, `NotPermitted`.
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
/// cudaError_t cudaGraphMemcpyNodeGetParams(
///     cudaGraphNode_t node,
///     struct cudaMemcpy3DParms *pNodeParams);
/// ```
///
/// [`sys::cudaGraphMemcpyNodeGetParams`](static@sys::cudaGraphMemcpyNodeGetParams) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__GRAPH.html).
#[doc(alias = "cudaGraphMemcpyNodeGetParams")]
#[inline]
pub unsafe fn graph_memcpy_node_get_params(
    node: GraphNode,
) -> Result<Memcpy3dParms, GraphMemcpyNodeGetParamsError> {
    let mut node_params = Memcpy3dParms::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudaGraphMemcpyNodeGetParams,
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
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// CUDA could not start, as in the child of a `fork`.
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// The process is ending, and the runtime has shut down.
    /// `cudaErrorCudartUnloading` (4): from an override.
    CudartUnloading,
    /// A pitch is less than the width, or too large.
    /// `cudaErrorInvalidPitchValue` (12): from an override.
    InvalidPitchValue,
    /// The direction is unknown, or does not suit the memory.
    /// `cudaErrorInvalidMemcpyDirection` (21): from an override.
    InvalidMemcpyDirection,
    /// There is no driver, or it is too old for this runtime.
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// This process can see no GPU.
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// The thread's context, or a handle's, is gone.
    /// `cudaErrorDeviceUninitialized` (201): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: context destroyed by another thread.
    DeviceUninitialized,
    /// The operation is forbidden, for example from within a stream callback.
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GraphMemcpyNodeGetParamsError, "cudaGraphMemcpyNodeGetParams", [1, 3, 4, 12, 21, 35,
    100, 201, 800]
);

/// Changes what a copy node copies, from a 3D copy description.
///
/// # Errors
///
/// [`GraphMemcpyNodeSetParamsError`] has `InvalidValue`, `InitializationError`, `CudartUnloading`,
/// `InvalidPitchValue`, `InvalidMemcpyDirection`, `InsufficientDriver`, `NoDevice`,
/// `DeviceUninitialized`, `NotPermitted`.
///
/// # Safety
///
/// - `node` must be live, and not null.
/// - Each handle in `node_params` that the call reads must be live, or null where its field allows that.
/// - Each pointer in `node_params` must be valid for as long as, and in the way that, the library uses it.
/// - No other thread may use the same graph, or any of its nodes, during the call.
/// - A copy's `kind` must be `DEFAULT`, or match where its source and its destination really are.
/// - What a copy reads must not overlap what it writes.
///
/// # See also
///
/// [`graph_node_set_params()`], [`graph_memcpy_node_set_params_to_symbol()`],
/// [`graph_memcpy_node_set_params_from_symbol()`], [`graph_memcpy_node_set_params_1d()`],
/// [`graph_memcpy_node_get_params()`]
///
/// # In C
///
/// ```c
/// cudaError_t cudaGraphMemcpyNodeSetParams(
///     cudaGraphNode_t node,
///     const struct cudaMemcpy3DParms *pNodeParams);
/// ```
///
/// [`sys::cudaGraphMemcpyNodeSetParams`](static@sys::cudaGraphMemcpyNodeSetParams) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__GRAPH.html).
#[doc(alias = "cudaGraphMemcpyNodeSetParams")]
#[inline]
pub unsafe fn graph_memcpy_node_set_params(
    node: GraphNode,
    node_params: &Memcpy3dParms,
) -> Result<(), GraphMemcpyNodeSetParamsError> {
    unsafe {
        call::run(
            &sys::cudaGraphMemcpyNodeSetParams,
            (node.as_raw(), call::pointer(node_params)),
        )
    }
}

/// Why [`graph_memcpy_node_set_params()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GraphMemcpyNodeSetParamsError {
    /// An argument is out of range, or does not suit the others.
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// CUDA could not start, as in the child of a `fork`.
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// The process is ending, and the runtime has shut down.
    /// `cudaErrorCudartUnloading` (4): from an override.
    CudartUnloading,
    /// A pitch is less than the width, or too large.
    /// `cudaErrorInvalidPitchValue` (12): from an override.
    InvalidPitchValue,
    /// The direction is unknown, or does not suit the memory.
    /// `cudaErrorInvalidMemcpyDirection` (21): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: bad sizes and values.
    InvalidMemcpyDirection,
    /// There is no driver, or it is too old for this runtime.
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// This process can see no GPU.
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// The thread's context, or a handle's, is gone.
    /// `cudaErrorDeviceUninitialized` (201): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: context destroyed by another thread.
    DeviceUninitialized,
    /// The operation is forbidden, for example from within a stream callback.
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GraphMemcpyNodeSetParamsError, "cudaGraphMemcpyNodeSetParams", [1, 3, 4, 12, 21, 35,
    100, 201, 800]
);

/// Makes a copy node copy a contiguous run of bytes from one address to another.
///
/// # Parameters
///
/// - `dst`, a raw pointer because the library uses the memory after the call returns
/// - `src`, a raw pointer because the library uses the memory after the call returns
/// - `count`: How much to copy, in bytes.
/// - `kind`: The direction. With unified addressing, [`MemcpyKind::DEFAULT`] works it out from the
///   pointers.
///
/// # Errors
///
/// [`GraphMemcpyNodeSetParams1dError`] has `InvalidValue`, `InitializationError`, `CudartUnloading`,
/// `InvalidMemcpyDirection`, `InsufficientDriver`, `NoDevice`, `DeviceUninitialized`,
/// `NotPermitted`.
///
/// # Safety
///
/// - `node` must be live, and not null.
/// - `dst` must point to memory that is large enough, and that stays valid and free of conflicting access until the work has finished.
/// - `src` must point to memory that is large enough, and that stays valid and free of conflicting access until the work has finished.
/// - No other thread may use the same graph, or any of its nodes, during the call.
/// - A copy's `kind` must be `DEFAULT`, or match where its source and its destination really are.
/// - What a copy reads must not overlap what it writes.
///
/// # See also
///
/// [`memcpy()`], [`graph_memcpy_node_set_params()`], [`graph_add_memcpy_node()`],
/// [`graph_memcpy_node_get_params()`]
///
/// # In C
///
/// ```c
/// cudaError_t cudaGraphMemcpyNodeSetParams1D(
///     cudaGraphNode_t node,
///     void *dst,
///     const void *src,
///     size_t count,
///     enum cudaMemcpyKind kind);
/// ```
///
/// [`sys::cudaGraphMemcpyNodeSetParams1D`](static@sys::cudaGraphMemcpyNodeSetParams1D) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__GRAPH.html).
#[doc(alias = "cudaGraphMemcpyNodeSetParams1D")]
#[inline]
pub unsafe fn graph_memcpy_node_set_params_1d(
    node: GraphNode,
    dst: *mut c_void,
    src: *const c_void,
    count: usize,
    kind: MemcpyKind,
) -> Result<(), GraphMemcpyNodeSetParams1dError> {
    unsafe {
        call::run(
            &sys::cudaGraphMemcpyNodeSetParams1D,
            (node.as_raw(), dst, src, count, kind.as_raw()),
        )
    }
}

/// Why [`graph_memcpy_node_set_params_1d()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GraphMemcpyNodeSetParams1dError {
    /// An argument is out of range, or does not suit the others.
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// CUDA could not start, as in the child of a `fork`.
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// The process is ending, and the runtime has shut down.
    /// `cudaErrorCudartUnloading` (4): from an override.
    CudartUnloading,
    /// The direction is unknown, or does not suit the memory.
    /// `cudaErrorInvalidMemcpyDirection` (21): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: bad sizes and values.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake independent/odd_replay/runtime_copy_node_redirected.
    InvalidMemcpyDirection,
    /// There is no driver, or it is too old for this runtime.
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// This process can see no GPU.
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// The thread's context, or a handle's, is gone.
    /// `cudaErrorDeviceUninitialized` (201): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: context destroyed by another thread.
    DeviceUninitialized,
    /// The operation is forbidden, for example from within a stream callback.
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GraphMemcpyNodeSetParams1dError, "cudaGraphMemcpyNodeSetParams1D", [1, 3, 4, 21, 35,
    100, 201, 800]
);

/// Makes a copy node copy bytes out of a global or constant device variable.
///
/// # Parameters
///
/// - `dst`, a raw pointer because the library uses the memory after the call returns
/// - `symbol`, a raw pointer because it is the address of a function or variable
/// - `count`: How much to copy, in bytes.
/// - `offset`: Where in the variable to start, in bytes.
/// - `kind`: Whether the destination is on the host or a device. With unified addressing,
///   [`MemcpyKind::DEFAULT`] works it out.
///
/// # Errors
///
/// [`GraphMemcpyNodeSetParamsFromSymbolError`] has `InvalidValue`, `InitializationError`,
/// `CudartUnloading`, `InvalidSymbol`, `InvalidMemcpyDirection`, `InsufficientDriver`, `NoDevice`,
/// `DeviceUninitialized`, `ContextIsDestroyed`, `NotPermitted`.
///
/// # Safety
///
/// - `node` must be live, and not null.
/// - `dst` must point to memory that is large enough, and that stays valid and free of conflicting access until the work has finished.
/// - `symbol` must be the address of a function or variable that the library knows.
/// - No other thread may use the same graph, or any of its nodes, during the call.
/// - A copy's `kind` must be `DEFAULT`, or match where its source and its destination really are.
/// - What a copy reads must not overlap what it writes.
///
/// # See also
///
/// [`memcpy_from_symbol()`], [`graph_memcpy_node_set_params()`],
/// [`graph_memcpy_node_set_params_to_symbol()`], [`graph_add_memcpy_node()`],
/// [`graph_memcpy_node_get_params()`]
///
/// # In C
///
/// ```c
/// cudaError_t cudaGraphMemcpyNodeSetParamsFromSymbol(
///     cudaGraphNode_t node,
///     void *dst,
///     const void *symbol,
///     size_t count,
///     size_t offset,
///     enum cudaMemcpyKind kind);
/// ```
///
/// [`sys::cudaGraphMemcpyNodeSetParamsFromSymbol`](static@sys::cudaGraphMemcpyNodeSetParamsFromSymbol) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__GRAPH.html).
#[doc(alias = "cudaGraphMemcpyNodeSetParamsFromSymbol")]
#[inline]
pub unsafe fn graph_memcpy_node_set_params_from_symbol(
    node: GraphNode,
    dst: *mut c_void,
    symbol: *const c_void,
    count: usize,
    offset: usize,
    kind: MemcpyKind,
) -> Result<(), GraphMemcpyNodeSetParamsFromSymbolError> {
    unsafe {
        call::run(
            &sys::cudaGraphMemcpyNodeSetParamsFromSymbol,
            (node.as_raw(), dst, symbol, count, offset, kind.as_raw()),
        )
    }
}

/// Why [`graph_memcpy_node_set_params_from_symbol()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GraphMemcpyNodeSetParamsFromSymbolError {
    /// An argument is out of range, or does not suit the others.
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// CUDA could not start, as in the child of a `fork`.
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// The process is ending, and the runtime has shut down.
    /// `cudaErrorCudartUnloading` (4): from an override.
    CudartUnloading,
    /// The address is not that of a device variable.
    /// `cudaErrorInvalidSymbol` (13): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: after a kernel trap, bad sizes and values, before initialisation, during stream capture, in an invalidated capture, live handles, no context, null handles.
    InvalidSymbol,
    /// The direction is unknown, or does not suit the memory.
    /// `cudaErrorInvalidMemcpyDirection` (21): from an override.
    InvalidMemcpyDirection,
    /// There is no driver, or it is too old for this runtime.
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// This process can see no GPU.
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// The thread's context, or a handle's, is gone.
    /// `cudaErrorDeviceUninitialized` (201): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: context destroyed by another thread.
    DeviceUninitialized,
    /// The context has been destroyed, perhaps by another thread or through the driver API.
    /// `cudaErrorContextIsDestroyed` (709): from an override.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GraphMemcpyNodeSetParamsFromSymbolError, "cudaGraphMemcpyNodeSetParamsFromSymbol",
    [1, 3, 4, 13, 21, 35, 100, 201, 709, 800]
);

/// Makes a copy node copy bytes into a global or constant device variable.
///
/// # Parameters
///
/// - `symbol`, a raw pointer because it is the address of a function or variable
/// - `src`, a raw pointer because the library uses the memory after the call returns
/// - `count`: How much to copy, in bytes.
/// - `offset`: Where in the variable to start, in bytes.
/// - `kind`: Whether the source is on the host or a device. With unified addressing,
///   [`MemcpyKind::DEFAULT`] works it out.
///
/// # Errors
///
/// [`GraphMemcpyNodeSetParamsToSymbolError`] has `InvalidValue`, `InitializationError`,
/// `CudartUnloading`, `InvalidSymbol`, `InvalidMemcpyDirection`, `InsufficientDriver`, `NoDevice`,
/// `DeviceUninitialized`, `ContextIsDestroyed`, `NotPermitted`.
///
/// # Safety
///
/// - `node` must be live, and not null.
/// - `symbol` must be the address of a function or variable that the library knows.
/// - `src` must point to memory that is large enough, and that stays valid and free of conflicting access until the work has finished.
/// - No other thread may use the same graph, or any of its nodes, during the call.
/// - A copy's `kind` must be `DEFAULT`, or match where its source and its destination really are.
/// - What a copy reads must not overlap what it writes.
///
/// # See also
///
/// [`memcpy_to_symbol()`], [`graph_memcpy_node_set_params()`],
/// [`graph_memcpy_node_set_params_from_symbol()`], [`graph_add_memcpy_node()`],
/// [`graph_memcpy_node_get_params()`]
///
/// # In C
///
/// ```c
/// cudaError_t cudaGraphMemcpyNodeSetParamsToSymbol(
///     cudaGraphNode_t node,
///     const void *symbol,
///     const void *src,
///     size_t count,
///     size_t offset,
///     enum cudaMemcpyKind kind);
/// ```
///
/// [`sys::cudaGraphMemcpyNodeSetParamsToSymbol`](static@sys::cudaGraphMemcpyNodeSetParamsToSymbol) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__GRAPH.html).
#[doc(alias = "cudaGraphMemcpyNodeSetParamsToSymbol")]
#[inline]
pub unsafe fn graph_memcpy_node_set_params_to_symbol(
    node: GraphNode,
    symbol: *const c_void,
    src: *const c_void,
    count: usize,
    offset: usize,
    kind: MemcpyKind,
) -> Result<(), GraphMemcpyNodeSetParamsToSymbolError> {
    unsafe {
        call::run(
            &sys::cudaGraphMemcpyNodeSetParamsToSymbol,
            (node.as_raw(), symbol, src, count, offset, kind.as_raw()),
        )
    }
}

/// Why [`graph_memcpy_node_set_params_to_symbol()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GraphMemcpyNodeSetParamsToSymbolError {
    /// An argument is out of range, or does not suit the others.
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// CUDA could not start, as in the child of a `fork`.
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// The process is ending, and the runtime has shut down.
    /// `cudaErrorCudartUnloading` (4): from an override.
    CudartUnloading,
    /// The address is not that of a device variable.
    /// `cudaErrorInvalidSymbol` (13): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: after a kernel trap, bad sizes and values, before initialisation, during stream capture, in an invalidated capture, live handles, no context, null handles.
    InvalidSymbol,
    /// The direction is unknown, or does not suit the memory.
    /// `cudaErrorInvalidMemcpyDirection` (21): from an override.
    InvalidMemcpyDirection,
    /// There is no driver, or it is too old for this runtime.
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// This process can see no GPU.
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// The thread's context, or a handle's, is gone.
    /// `cudaErrorDeviceUninitialized` (201): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: context destroyed by another thread.
    DeviceUninitialized,
    /// The context has been destroyed, perhaps by another thread or through the driver API.
    /// `cudaErrorContextIsDestroyed` (709): from an override.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GraphMemcpyNodeSetParamsToSymbolError, "cudaGraphMemcpyNodeSetParamsToSymbol", [1, 3,
    4, 13, 21, 35, 100, 201, 709, 800]
);

/// Returns the region that a memset node fills and the value that it writes.
///
/// # Parameters
///
/// - `pNodeParams` is the return value
///
/// # Errors
///
/// [`GraphMemsetNodeGetParamsError`] has `InvalidValue`, `InitializationError`, `CudartUnloading`,
/// `InsufficientDriver`, `NoDevice`, `DeviceUninitialized`, `NotPermitted`.
///
/// # Safety
///
/// - `node` must be live, and not null.
/// - No other thread may use the same graph, or any of its nodes, during the call.
///
/// # See also
///
/// [`graph_node_get_params()`], [`memset_2d()`], [`graph_add_memset_node()`],
/// [`graph_memset_node_set_params()`]
///
/// # In C
///
/// ```c
/// cudaError_t cudaGraphMemsetNodeGetParams(
///     cudaGraphNode_t node,
///     struct cudaMemsetParams *pNodeParams);
/// ```
///
/// [`sys::cudaGraphMemsetNodeGetParams`](static@sys::cudaGraphMemsetNodeGetParams) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__GRAPH.html).
#[doc(alias = "cudaGraphMemsetNodeGetParams")]
#[inline]
pub unsafe fn graph_memset_node_get_params(
    node: GraphNode,
) -> Result<MemsetParams, GraphMemsetNodeGetParamsError> {
    let mut node_params = MemsetParams::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudaGraphMemsetNodeGetParams,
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
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// CUDA could not start, as in the child of a `fork`.
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// The process is ending, and the runtime has shut down.
    /// `cudaErrorCudartUnloading` (4): from an override.
    CudartUnloading,
    /// There is no driver, or it is too old for this runtime.
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// This process can see no GPU.
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// The thread's context, or a handle's, is gone.
    /// `cudaErrorDeviceUninitialized` (201): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: context destroyed by another thread.
    DeviceUninitialized,
    /// The operation is forbidden, for example from within a stream callback.
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GraphMemsetNodeGetParamsError, "cudaGraphMemsetNodeGetParams", [1, 3, 4, 35, 100,
    201, 800]
);

/// Changes the region that a memset node fills and the value that it writes.
///
/// # Errors
///
/// [`GraphMemsetNodeSetParamsError`] has `InvalidValue`, `InitializationError`, `CudartUnloading`,
/// `InsufficientDriver`, `NoDevice`, `DeviceUninitialized`, `NotPermitted`.
///
/// # Safety
///
/// - `node` must be live, and not null.
/// - Each pointer in `node_params` must be valid for as long as, and in the way that, the library uses it.
/// - No other thread may use the same graph, or any of its nodes, during the call.
///
/// # See also
///
/// [`graph_node_set_params()`], [`memset_2d()`], [`graph_add_memset_node()`],
/// [`graph_memset_node_get_params()`]
///
/// # In C
///
/// ```c
/// cudaError_t cudaGraphMemsetNodeSetParams(
///     cudaGraphNode_t node,
///     const struct cudaMemsetParams *pNodeParams);
/// ```
///
/// [`sys::cudaGraphMemsetNodeSetParams`](static@sys::cudaGraphMemsetNodeSetParams) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__GRAPH.html).
#[doc(alias = "cudaGraphMemsetNodeSetParams")]
#[inline]
pub unsafe fn graph_memset_node_set_params(
    node: GraphNode,
    node_params: &MemsetParams,
) -> Result<(), GraphMemsetNodeSetParamsError> {
    unsafe {
        call::run(
            &sys::cudaGraphMemsetNodeSetParams,
            (node.as_raw(), call::pointer(node_params)),
        )
    }
}

/// Why [`graph_memset_node_set_params()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GraphMemsetNodeSetParamsError {
    /// An argument is out of range, or does not suit the others.
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// CUDA could not start, as in the child of a `fork`.
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// The process is ending, and the runtime has shut down.
    /// `cudaErrorCudartUnloading` (4): from an override.
    CudartUnloading,
    /// There is no driver, or it is too old for this runtime.
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// This process can see no GPU.
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// The thread's context, or a handle's, is gone.
    /// `cudaErrorDeviceUninitialized` (201): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: context destroyed by another thread.
    DeviceUninitialized,
    /// The operation is forbidden, for example from within a stream callback.
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GraphMemsetNodeSetParamsError, "cudaGraphMemsetNodeSetParams", [1, 3, 4, 35, 100,
    201, 800]
);

/// Returns a node's counterpart in a copy made by [`graph_clone()`]. The node must have existed
/// when the copy was made.
///
/// # Parameters
///
/// - `pNode` is the return value
///
/// # Errors
///
/// [`GraphNodeFindInCloneError`] has `InvalidValue`, `InitializationError`, `CudartUnloading`,
/// `InsufficientDriver`, `NoDevice`, `DeviceUninitialized`, `NotPermitted`.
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
/// cudaError_t cudaGraphNodeFindInClone(
///     cudaGraphNode_t *pNode,
///     cudaGraphNode_t originalNode,
///     cudaGraph_t clonedGraph);
/// ```
///
/// [`sys::cudaGraphNodeFindInClone`](static@sys::cudaGraphNodeFindInClone) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__GRAPH.html).
#[doc(alias = "cudaGraphNodeFindInClone")]
#[inline]
pub unsafe fn graph_node_find_in_clone(
    original_node: GraphNode,
    cloned_graph: Graph,
) -> Result<GraphNode, GraphNodeFindInCloneError> {
    let mut node = GraphNode::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudaGraphNodeFindInClone,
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
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// CUDA could not start, as in the child of a `fork`.
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// The process is ending, and the runtime has shut down.
    /// `cudaErrorCudartUnloading` (4): from an override.
    CudartUnloading,
    /// There is no driver, or it is too old for this runtime.
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// This process can see no GPU.
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// The thread's context, or a handle's, is gone.
    /// `cudaErrorDeviceUninitialized` (201): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: context destroyed by another thread.
    DeviceUninitialized,
    /// The operation is forbidden, for example from within a stream callback.
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GraphNodeFindInCloneError, "cudaGraphNodeFindInClone", [1, 3, 4, 35, 100, 201, 800]
);

/// Returns the graph that a node is directly part of, which may be a child graph.
///
/// # Parameters
///
/// - `phGraph` is the return value
///
/// # Errors
///
/// [`GraphNodeGetContainingGraphError`] has `InvalidValue`, `InitializationError`,
/// `CudartUnloading`, `InsufficientDriver`, `CallRequiresNewerDriver`, `NoDevice`,
/// `DeviceUninitialized`.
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
/// cudaError_t cudaGraphNodeGetContainingGraph(
///     cudaGraphNode_t hNode,
///     cudaGraph_t *phGraph);
/// ```
///
/// [`sys::cudaGraphNodeGetContainingGraph`](static@sys::cudaGraphNodeGetContainingGraph) is the raw function. It needs version 13.1 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__GRAPH.html).
#[doc(alias = "cudaGraphNodeGetContainingGraph")]
#[inline]
pub unsafe fn graph_node_get_containing_graph(
    node: GraphNode,
) -> Result<Graph, GraphNodeGetContainingGraphError> {
    let mut graph = Graph::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudaGraphNodeGetContainingGraph,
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
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// CUDA could not start, as in the child of a `fork`.
    /// `cudaErrorInitializationError` (3): from an override.
    InitializationError,
    /// The process is ending, and the runtime has shut down.
    /// `cudaErrorCudartUnloading` (4): from an override.
    CudartUnloading,
    /// There is no driver, or it is too old for this runtime.
    /// `cudaErrorInsufficientDriver` (35): observed, not documented.
    /// Seen with runtime 13.5: no driver.
    InsufficientDriver,
    /// The driver is older than this function.
    /// `cudaErrorCallRequiresNewerDriver` (36): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: after a kernel trap, before initialisation, during stream capture, in an invalidated capture, live handles, no context, null handles.
    /// Seen with runtime 13.5 on driver 580.178.04: context destroyed by another thread.
    CallRequiresNewerDriver,
    /// This process can see no GPU.
    /// `cudaErrorNoDevice` (100): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: no visible device.
    NoDevice,
    /// The thread's context, or a handle's, is gone.
    /// `cudaErrorDeviceUninitialized` (201): from an override.
    DeviceUninitialized,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GraphNodeGetContainingGraphError, "cudaGraphNodeGetContainingGraph", [1, 3, 4, 35,
    36, 100, 201]
);

/// Lists the nodes that a node depends on, with the data of each edge.
///
/// # Parameters
///
/// - `pDependencies` is the first value returned
/// - `edgeData` is the second value returned
/// - `pNumDependencies` is set so that all of `dependencies` and `edge_data` is returned
///
/// # Errors
///
/// [`GraphNodeGetDependenciesError`] has `InvalidValue`, `InitializationError`, `CudartUnloading`,
/// `InsufficientDriver`, `NoDevice`, `DeviceUninitialized`, `LossyQuery`, `NotPermitted`.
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
/// cudaError_t cudaGraphNodeGetDependencies(
///     cudaGraphNode_t node,
///     cudaGraphNode_t *pDependencies,
///     cudaGraphEdgeData *edgeData,
///     size_t *pNumDependencies);
/// ```
///
/// [`sys::cudaGraphNodeGetDependencies`](static@sys::cudaGraphNodeGetDependencies) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__GRAPH.html).
#[doc(alias = "cudaGraphNodeGetDependencies")]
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
                &sys::cudaGraphNodeGetDependencies,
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
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// CUDA could not start, as in the child of a `fork`.
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// The process is ending, and the runtime has shut down.
    /// `cudaErrorCudartUnloading` (4): from an override.
    CudartUnloading,
    /// There is no driver, or it is too old for this runtime.
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// This process can see no GPU.
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// The thread's context, or a handle's, is gone.
    /// `cudaErrorDeviceUninitialized` (201): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: context destroyed by another thread.
    DeviceUninitialized,
    /// Some edges carry data that was not asked for.
    /// `cudaErrorLossyQuery` (402): documented.
    LossyQuery,
    /// The operation is forbidden, for example from within a stream callback.
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GraphNodeGetDependenciesError, "cudaGraphNodeGetDependencies", [1, 3, 4, 35, 100,
    201, 402, 800]
);

/// Lists the nodes that depend on a node, with the data of each edge.
///
/// # Parameters
///
/// - `pDependentNodes` is the first value returned
/// - `edgeData` is the second value returned
/// - `pNumDependentNodes` is set so that all of `dependent_nodes` and `edge_data` is returned
///
/// # Errors
///
/// [`GraphNodeGetDependentNodesError`] has `InvalidValue`, `InitializationError`, `CudartUnloading`,
/// `InsufficientDriver`, `NoDevice`, `DeviceUninitialized`, `LossyQuery`, `NotPermitted`.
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
/// cudaError_t cudaGraphNodeGetDependentNodes(
///     cudaGraphNode_t node,
///     cudaGraphNode_t *pDependentNodes,
///     cudaGraphEdgeData *edgeData,
///     size_t *pNumDependentNodes);
/// ```
///
/// [`sys::cudaGraphNodeGetDependentNodes`](static@sys::cudaGraphNodeGetDependentNodes) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__GRAPH.html).
#[doc(alias = "cudaGraphNodeGetDependentNodes")]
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
                &sys::cudaGraphNodeGetDependentNodes,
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
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// CUDA could not start, as in the child of a `fork`.
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// The process is ending, and the runtime has shut down.
    /// `cudaErrorCudartUnloading` (4): from an override.
    CudartUnloading,
    /// There is no driver, or it is too old for this runtime.
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// This process can see no GPU.
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// The thread's context, or a handle's, is gone.
    /// `cudaErrorDeviceUninitialized` (201): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: context destroyed by another thread.
    DeviceUninitialized,
    /// Some edges carry data that was not asked for.
    /// `cudaErrorLossyQuery` (402): documented.
    LossyQuery,
    /// The operation is forbidden, for example from within a stream callback.
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GraphNodeGetDependentNodesError, "cudaGraphNodeGetDependentNodes", [1, 3, 4, 35, 100,
    201, 402, 800]
);

/// Returns whether a kernel, copy or memset node is switched on in an executable graph.
///
/// # Parameters
///
/// - `node` (`hNode` in C): The node in the source graph, where it must still be.
/// - `isEnabled` is the return value
///
/// # Errors
///
/// [`GraphNodeGetEnabledError`] has `InvalidValue`, `InitializationError`, `CudartUnloading`,
/// `InsufficientDriver`, `NoDevice`, `DeviceUninitialized`, `NotPermitted`.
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
/// cudaError_t cudaGraphNodeGetEnabled(
///     cudaGraphExec_t hGraphExec,
///     cudaGraphNode_t hNode,
///     unsigned int *isEnabled);
/// ```
///
/// [`sys::cudaGraphNodeGetEnabled`](static@sys::cudaGraphNodeGetEnabled) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__GRAPH.html).
#[doc(alias = "cudaGraphNodeGetEnabled")]
#[inline]
pub unsafe fn graph_node_get_enabled(
    graph_exec: GraphExec,
    node: GraphNode,
) -> Result<bool, GraphNodeGetEnabledError> {
    let mut is_enabled = u32::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudaGraphNodeGetEnabled,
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
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// CUDA could not start, as in the child of a `fork`.
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// The process is ending, and the runtime has shut down.
    /// `cudaErrorCudartUnloading` (4): from an override.
    CudartUnloading,
    /// There is no driver, or it is too old for this runtime.
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// This process can see no GPU.
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// The thread's context, or a handle's, is gone.
    /// `cudaErrorDeviceUninitialized` (201): from an override.
    DeviceUninitialized,
    /// The operation is forbidden, for example from within a stream callback.
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GraphNodeGetEnabledError, "cudaGraphNodeGetEnabled", [1, 3, 4, 35, 100, 201, 800]
);

/// Returns a node's ID within its graph, as [`graph_debug_dot_print()`] shows it. Pair it with
/// the graph's ID to make it unique.
///
/// # Parameters
///
/// - `nodeId` is the return value
///
/// # Errors
///
/// [`GraphNodeGetLocalIdError`] has `InvalidValue`, `InitializationError`, `CudartUnloading`,
/// `InsufficientDriver`, `CallRequiresNewerDriver`, `NoDevice`, `DeviceUninitialized`.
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
/// cudaError_t cudaGraphNodeGetLocalId(cudaGraphNode_t hNode, unsigned int *nodeId);
/// ```
///
/// [`sys::cudaGraphNodeGetLocalId`](static@sys::cudaGraphNodeGetLocalId) is the raw function. It needs version 13.1 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__GRAPH.html).
#[doc(alias = "cudaGraphNodeGetLocalId")]
#[inline]
pub unsafe fn graph_node_get_local_id(
    node: GraphNode,
) -> Result<u32, GraphNodeGetLocalIdError> {
    let mut node_id = u32::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudaGraphNodeGetLocalId,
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
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// CUDA could not start, as in the child of a `fork`.
    /// `cudaErrorInitializationError` (3): from an override.
    InitializationError,
    /// The process is ending, and the runtime has shut down.
    /// `cudaErrorCudartUnloading` (4): from an override.
    CudartUnloading,
    /// There is no driver, or it is too old for this runtime.
    /// `cudaErrorInsufficientDriver` (35): observed, not documented.
    /// Seen with runtime 13.5: no driver.
    InsufficientDriver,
    /// The driver is older than this function.
    /// `cudaErrorCallRequiresNewerDriver` (36): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: after a kernel trap, before initialisation, during stream capture, in an invalidated capture, live handles, no context, null handles.
    /// Seen with runtime 13.5 on driver 580.178.04: context destroyed by another thread.
    CallRequiresNewerDriver,
    /// This process can see no GPU.
    /// `cudaErrorNoDevice` (100): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: no visible device.
    NoDevice,
    /// The thread's context, or a handle's, is gone.
    /// `cudaErrorDeviceUninitialized` (201): from an override.
    DeviceUninitialized,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GraphNodeGetLocalIdError, "cudaGraphNodeGetLocalId", [1, 3, 4, 35, 36, 100, 201]);

/// Returns the tagged description of a node of any kind. What it points to is read-only and lasts
/// as long as the node. It can differ from what the node was created with, and may not serve to
/// create another.
///
/// # Parameters
///
/// - `nodeParams` is the return value
///
/// # Errors
///
/// [`GraphNodeGetParamsError`] has `InvalidValue`, `InitializationError`, `CudartUnloading`,
/// `VersionTranslation`, `InsufficientDriver`, `CallRequiresNewerDriver`, `NoDevice`,
/// `DeviceUninitialized`, `NotPermitted`, `NotSupported`.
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
/// cudaError_t cudaGraphNodeGetParams(
///     cudaGraphNode_t node,
///     struct cudaGraphNodeParams *nodeParams);
/// ```
///
/// [`sys::cudaGraphNodeGetParams`](static@sys::cudaGraphNodeGetParams) is the raw function. It needs version 13.2 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__GRAPH.html).
#[doc(alias = "cudaGraphNodeGetParams")]
#[inline]
pub unsafe fn graph_node_get_params(
    node: GraphNode,
) -> Result<GraphNodeParams, GraphNodeGetParamsError> {
    let mut node_params = GraphNodeParams::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudaGraphNodeGetParams,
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
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// CUDA could not start, as in the child of a `fork`.
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// The process is ending, and the runtime has shut down.
    /// `cudaErrorCudartUnloading` (4): from an override.
    CudartUnloading,
    /// The driver describes the node in a form that is newer than this runtime.
    /// `cudaErrorVersionTranslation` (10): from an override.
    VersionTranslation,
    /// There is no driver, or it is too old for this runtime.
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// The driver is older than this function.
    /// `cudaErrorCallRequiresNewerDriver` (36): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: after a kernel trap, before initialisation, during stream capture, in an invalidated capture, live handles, no context, null handles.
    CallRequiresNewerDriver,
    /// This process can see no GPU.
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// The thread's context, or a handle's, is gone.
    /// `cudaErrorDeviceUninitialized` (201): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: context destroyed by another thread.
    DeviceUninitialized,
    /// The operation is forbidden, for example from within a stream callback.
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// This system or device cannot perform the operation.
    /// `cudaErrorNotSupported` (801): documented.
    NotSupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GraphNodeGetParamsError, "cudaGraphNodeGetParams", [1, 3, 4, 10, 35, 36, 100, 201,
    800, 801]
);

/// Returns the ID by which developer tools refer to a node.
///
/// # Parameters
///
/// - `toolsNodeId` is the return value
///
/// # Errors
///
/// [`GraphNodeGetToolsIdError`] has `InvalidValue`, `InitializationError`, `CudartUnloading`,
/// `InsufficientDriver`, `CallRequiresNewerDriver`, `NoDevice`, `DeviceUninitialized`.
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
/// cudaError_t cudaGraphNodeGetToolsId(
///     cudaGraphNode_t hNode,
///     unsigned long long *toolsNodeId);
/// ```
///
/// [`sys::cudaGraphNodeGetToolsId`](static@sys::cudaGraphNodeGetToolsId) is the raw function. It needs version 13.1 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__GRAPH.html).
#[doc(alias = "cudaGraphNodeGetToolsId")]
#[inline]
pub unsafe fn graph_node_get_tools_id(
    node: GraphNode,
) -> Result<u64, GraphNodeGetToolsIdError> {
    let mut tools_node_id = u64::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudaGraphNodeGetToolsId,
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
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// CUDA could not start, as in the child of a `fork`.
    /// `cudaErrorInitializationError` (3): from an override.
    InitializationError,
    /// The process is ending, and the runtime has shut down.
    /// `cudaErrorCudartUnloading` (4): from an override.
    CudartUnloading,
    /// There is no driver, or it is too old for this runtime.
    /// `cudaErrorInsufficientDriver` (35): observed, not documented.
    /// Seen with runtime 13.5: no driver.
    InsufficientDriver,
    /// The driver is older than this function.
    /// `cudaErrorCallRequiresNewerDriver` (36): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: after a kernel trap, before initialisation, during stream capture, in an invalidated capture, live handles, no context, null handles.
    /// Seen with runtime 13.5 on driver 580.178.04: context destroyed by another thread.
    CallRequiresNewerDriver,
    /// This process can see no GPU.
    /// `cudaErrorNoDevice` (100): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: no visible device.
    NoDevice,
    /// The thread's context, or a handle's, is gone.
    /// `cudaErrorDeviceUninitialized` (201): from an override.
    DeviceUninitialized,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GraphNodeGetToolsIdError, "cudaGraphNodeGetToolsId", [1, 3, 4, 35, 36, 100, 201]);

/// Returns which kind of work a node does, such as a kernel launch or a copy.
///
/// # Parameters
///
/// - `pType` is the return value
///
/// # Errors
///
/// [`GraphNodeGetTypeError`] has `InvalidValue`, `InitializationError`, `CudartUnloading`,
/// `InsufficientDriver`, `NoDevice`, `DeviceUninitialized`, `NotPermitted`.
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
/// cudaError_t cudaGraphNodeGetType(
///     cudaGraphNode_t node,
///     enum cudaGraphNodeType *pType);
/// ```
///
/// [`sys::cudaGraphNodeGetType`](static@sys::cudaGraphNodeGetType) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__GRAPH.html).
#[doc(alias = "cudaGraphNodeGetType")]
#[inline]
pub unsafe fn graph_node_get_type(
    node: GraphNode,
) -> Result<GraphNodeType, GraphNodeGetTypeError> {
    let mut type_ = GraphNodeType::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudaGraphNodeGetType,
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
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// CUDA could not start, as in the child of a `fork`.
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// The process is ending, and the runtime has shut down.
    /// `cudaErrorCudartUnloading` (4): from an override.
    CudartUnloading,
    /// There is no driver, or it is too old for this runtime.
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// This process can see no GPU.
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// The thread's context, or a handle's, is gone.
    /// `cudaErrorDeviceUninitialized` (201): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: context destroyed by another thread.
    DeviceUninitialized,
    /// The operation is forbidden, for example from within a stream callback.
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GraphNodeGetTypeError, "cudaGraphNodeGetType", [1, 3, 4, 35, 100, 201, 800]);

/// Switches a kernel, copy or memset node of an executable graph on or off, for later launches
/// only. While off, it acts as an empty node but keeps its settings.
///
/// # Parameters
///
/// - `node` (`hNode` in C): The node in the source graph. It must still be there, and is not changed.
///
/// # Errors
///
/// [`GraphNodeSetEnabledError`] has `InvalidValue`, `InitializationError`, `CudartUnloading`,
/// `InsufficientDriver`, `NoDevice`, `DeviceUninitialized`, `NotPermitted`.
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
/// cudaError_t cudaGraphNodeSetEnabled(
///     cudaGraphExec_t hGraphExec,
///     cudaGraphNode_t hNode,
///     unsigned int isEnabled);
/// ```
///
/// [`sys::cudaGraphNodeSetEnabled`](static@sys::cudaGraphNodeSetEnabled) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__GRAPH.html).
#[doc(alias = "cudaGraphNodeSetEnabled")]
#[inline]
pub unsafe fn graph_node_set_enabled(
    graph_exec: GraphExec,
    node: GraphNode,
    is_enabled: bool,
) -> Result<(), GraphNodeSetEnabledError> {
    unsafe {
        call::run(
            &sys::cudaGraphNodeSetEnabled,
            (graph_exec.as_raw(), node.as_raw(), is_enabled.into()),
        )
    }
}

/// Why [`graph_node_set_enabled()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GraphNodeSetEnabledError {
    /// An argument is out of range, or does not suit the others.
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// CUDA could not start, as in the child of a `fork`.
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// The process is ending, and the runtime has shut down.
    /// `cudaErrorCudartUnloading` (4): from an override.
    CudartUnloading,
    /// There is no driver, or it is too old for this runtime.
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// This process can see no GPU.
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// The thread's context, or a handle's, is gone.
    /// `cudaErrorDeviceUninitialized` (201): from an override.
    DeviceUninitialized,
    /// The operation is forbidden, for example from within a stream callback.
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GraphNodeSetEnabledError, "cudaGraphNodeSetEnabled", [1, 3, 4, 35, 100, 201, 800]
);

/// Replaces a node's settings from a tagged description. Allocation and free nodes cannot be
/// changed.
///
/// # Parameters
///
/// - `node_params` (`nodeParams` in C): The new settings, of the node's own kind, with every unused byte zero.
///
/// # Errors
///
/// [`GraphNodeSetParamsError`] has `InvalidValue`, `InitializationError`, `CudartUnloading`,
/// `InvalidConfiguration`, `InsufficientDriver`, `InvalidDeviceFunction`, `NoDevice`,
/// `DeviceUninitialized`, `InvalidResourceHandle`, `LaunchOutOfResources`, `ContextIsDestroyed`,
/// `NotPermitted`, `NotSupported`, `InvalidClusterSize`.
///
/// # Safety
///
/// - `node` must be live, and not null.
/// - Each handle in `node_params` that the call reads must be live, or null where its field allows that.
/// - Each pointer in `node_params` must be valid for as long as, and in the way that, the library uses it.
/// - Each callback in `node_params` must be sound to call from any thread, for as long as the library keeps it.
/// - Each union in `node_params` must be initialised in full: start from `Default`, and then set a member.
/// - No other thread may use the same graph, or any of its nodes, during the call.
/// - A node's parameters must fill the member of their union that `type_` names, and every unused byte must be zero.
/// - The kernel of a graph node must not use a texture reference or a surface reference.
/// - A copy's `kind` must be `DEFAULT`, or match where its source and its destination really are.
/// - What a copy reads must not overlap what it writes.
/// - A host function must not call CUDA, or wait for CUDA work that is not ordered before it.
/// - A child graph must not be the graph that holds its node. If its `ownership` is `MOVE`, the caller must not destroy it, instantiate it or give it to another parent afterwards.
/// - Each semaphore must stay live until its signal or wait has run. The flag `SKIP_NVSCI_BUF_MEM_SYNC` must not be set where an NvSciBuf's data has to be coherent.
/// - An NvSciSync semaphore may have only one fence with a timestamp pending, and that timestamp must not be read until the fence is signalled.
/// - Work that uses the memory of an allocation node must be ordered after that node.
/// - All work that uses the memory of a free node must be ordered before that node.
/// - The copies of a batch run in any order, so none may write memory that it or another of them reads, or that another writes.
/// - The indices of a batch's attributes must start at 0, rise, and stay below the number of copies.
/// - Unless a copy's source access order is `STREAM`, no earlier work in the stream may still be writing its source.
///
/// # See also
///
/// [`graph_node_get_params()`], [`graph_add_node()`], [`graph_exec_node_set_params()`]
///
/// # In C
///
/// ```c
/// cudaError_t cudaGraphNodeSetParams(
///     cudaGraphNode_t node,
///     struct cudaGraphNodeParams *nodeParams);
/// ```
///
/// [`sys::cudaGraphNodeSetParams`](static@sys::cudaGraphNodeSetParams) is the raw function. It needs version 12.2 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__GRAPH.html).
#[doc(alias = "cudaGraphNodeSetParams")]
#[inline]
pub unsafe fn graph_node_set_params(
    node: GraphNode,
    node_params: &mut GraphNodeParams,
) -> Result<(), GraphNodeSetParamsError> {
    unsafe {
        call::run(
            &sys::cudaGraphNodeSetParams,
            (node.as_raw(), call::pointer(node_params)),
        )
    }
}

/// Why [`graph_node_set_params()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GraphNodeSetParamsError {
    /// An argument is out of range, or does not suit the others.
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// CUDA could not start, as in the child of a `fork`.
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// The process is ending, and the runtime has shut down.
    /// `cudaErrorCudartUnloading` (4): from an override.
    CudartUnloading,
    /// The grid, the block or the shared memory is beyond what the device allows.
    /// `cudaErrorInvalidConfiguration` (9): from an override.
    InvalidConfiguration,
    /// There is no driver, or it is too old for this runtime.
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// The address is not that of a kernel.
    /// `cudaErrorInvalidDeviceFunction` (98): documented.
    InvalidDeviceFunction,
    /// This process can see no GPU.
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// The thread's context, or a handle's, is gone.
    /// `cudaErrorDeviceUninitialized` (201): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: context destroyed by another thread.
    DeviceUninitialized,
    /// A handle is null or destroyed, belongs to another device or context, or is of the wrong kind.
    /// `cudaErrorInvalidResourceHandle` (400): observed, not documented.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake runtime/launches/host_function_as_a_kernel.
    InvalidResourceHandle,
    /// A block needs more registers than there are, or the arguments do not fit the kernel.
    /// `cudaErrorLaunchOutOfResources` (701): from an override.
    LaunchOutOfResources,
    /// The context has been destroyed, perhaps by another thread or through the driver API.
    /// `cudaErrorContextIsDestroyed` (709): from an override.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// This device, driver or system lacks the feature, or the object cannot be used in this way.
    /// `cudaErrorNotSupported` (801): documented.
    NotSupported,
    /// The cluster is too large, does not divide the grid, or is not the one that the kernel demands.
    /// `cudaErrorInvalidClusterSize` (912): observed, not documented.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake runtime/launches/grid_splits_a_cluster.
    InvalidClusterSize,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GraphNodeSetParamsError, "cudaGraphNodeSetParams", [1, 3, 4, 9, 35, 98, 100, 201,
    400, 701, 709, 800, 801, 912]
);

/// Drops references that a graph holds to a user object.
///
/// # Parameters
///
/// - `count`: How many references to drop, from 1 to `i32::MAX`.
///
/// # Errors
///
/// [`GraphReleaseUserObjectError`] has `InvalidValue`, `InitializationError`, `CudartUnloading`,
/// `InsufficientDriver`, `NoDevice`, `DeviceUninitialized`.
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
/// cudaError_t cudaGraphReleaseUserObject(
///     cudaGraph_t graph,
///     cudaUserObject_t object,
///     unsigned int count);
/// ```
///
/// [`sys::cudaGraphReleaseUserObject`](static@sys::cudaGraphReleaseUserObject) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__GRAPH.html).
#[doc(alias = "cudaGraphReleaseUserObject")]
#[inline]
pub unsafe fn graph_release_user_object(
    graph: Graph,
    object: UserObject,
    count: u32,
) -> Result<(), GraphReleaseUserObjectError> {
    unsafe {
        call::run(
            &sys::cudaGraphReleaseUserObject,
            (graph.as_raw(), object.as_raw(), count),
        )
    }
}

/// Why [`graph_release_user_object()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GraphReleaseUserObjectError {
    /// An argument is out of range, or does not suit the others.
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// CUDA could not start, as in the child of a `fork`.
    /// `cudaErrorInitializationError` (3): from an override.
    InitializationError,
    /// The process is ending, and the runtime has shut down.
    /// `cudaErrorCudartUnloading` (4): from an override.
    CudartUnloading,
    /// There is no driver, or it is too old for this runtime.
    /// `cudaErrorInsufficientDriver` (35): observed, not documented.
    /// Seen with runtime 13.5: no driver.
    InsufficientDriver,
    /// This process can see no GPU.
    /// `cudaErrorNoDevice` (100): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: no visible device.
    NoDevice,
    /// The thread's context, or a handle's, is gone.
    /// `cudaErrorDeviceUninitialized` (201): from an override.
    DeviceUninitialized,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GraphReleaseUserObjectError, "cudaGraphReleaseUserObject", [1, 3, 4, 35, 100, 201]
);

/// Deletes edges from a graph, pairing two lists of its nodes by position. Each edge must exist,
/// with matching edge data.
///
/// # Parameters
///
/// - `from`: The node that runs first, for each edge.
/// - `to`: The node that depends on it, for each edge.
/// - `edge_data` (`edgeData` in C): The data of each edge. Leave it out for default edges.
/// - `numDependencies` is the length of `from`, `to` and `edge_data`, which must be equal
///
/// # Errors
///
/// [`GraphRemoveDependenciesError`] has `InvalidValue`, `InitializationError`, `CudartUnloading`,
/// `InsufficientDriver`, `NoDevice`, `DeviceUninitialized`, `NotPermitted`, `NotSupported`.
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
/// cudaError_t cudaGraphRemoveDependencies(
///     cudaGraph_t graph,
///     const cudaGraphNode_t *from,
///     const cudaGraphNode_t *to,
///     const cudaGraphEdgeData *edgeData,
///     size_t numDependencies);
/// ```
///
/// [`sys::cudaGraphRemoveDependencies`](static@sys::cudaGraphRemoveDependencies) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__GRAPH.html).
#[doc(alias = "cudaGraphRemoveDependencies")]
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
            &sys::cudaGraphRemoveDependencies,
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
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// CUDA could not start, as in the child of a `fork`.
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// The process is ending, and the runtime has shut down.
    /// `cudaErrorCudartUnloading` (4): from an override.
    CudartUnloading,
    /// There is no driver, or it is too old for this runtime.
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// This process can see no GPU.
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// The thread's context, or a handle's, is gone.
    /// `cudaErrorDeviceUninitialized` (201): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: context destroyed by another thread.
    DeviceUninitialized,
    /// The operation is forbidden, for example from within a stream callback.
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// This device, driver or system lacks the feature, or the object cannot be used in this way.
    /// `cudaErrorNotSupported` (801): observed, not documented.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake runtime/graphs/allocating_graph_treated_as_any_other.
    NotSupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GraphRemoveDependenciesError, "cudaGraphRemoveDependencies", [1, 3, 4, 35, 100, 201,
    800, 801]
);

/// Gives a graph references to a user object, either new ones or the caller's own.
///
/// Undo it with [`graph_release_user_object()`].
///
/// # Parameters
///
/// - `count`: How many references to give, from 1 to `i32::MAX`.
/// - `flags`: [`UserObjectRetainFlags::MOVE`] hands over the caller's references. Empty makes new ones.
///
/// # Errors
///
/// [`GraphRetainUserObjectError`] has `InvalidValue`, `InitializationError`, `CudartUnloading`,
/// `InsufficientDriver`, `NoDevice`, `DeviceUninitialized`.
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
/// cudaError_t cudaGraphRetainUserObject(
///     cudaGraph_t graph,
///     cudaUserObject_t object,
///     unsigned int count,
///     unsigned int flags);
/// ```
///
/// [`sys::cudaGraphRetainUserObject`](static@sys::cudaGraphRetainUserObject) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__GRAPH.html).
#[doc(alias = "cudaGraphRetainUserObject")]
#[inline]
pub unsafe fn graph_retain_user_object(
    graph: Graph,
    object: UserObject,
    count: u32,
    flags: UserObjectRetainFlags,
) -> Result<(), GraphRetainUserObjectError> {
    unsafe {
        call::run(
            &sys::cudaGraphRetainUserObject,
            (graph.as_raw(), object.as_raw(), count, flags.as_raw()),
        )
    }
}

/// Why [`graph_retain_user_object()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GraphRetainUserObjectError {
    /// An argument is out of range, or does not suit the others.
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// CUDA could not start, as in the child of a `fork`.
    /// `cudaErrorInitializationError` (3): from an override.
    InitializationError,
    /// The process is ending, and the runtime has shut down.
    /// `cudaErrorCudartUnloading` (4): from an override.
    CudartUnloading,
    /// There is no driver, or it is too old for this runtime.
    /// `cudaErrorInsufficientDriver` (35): observed, not documented.
    /// Seen with runtime 13.5: no driver.
    InsufficientDriver,
    /// This process can see no GPU.
    /// `cudaErrorNoDevice` (100): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: no visible device.
    NoDevice,
    /// The thread's context, or a handle's, is gone.
    /// `cudaErrorDeviceUninitialized` (201): from an override.
    DeviceUninitialized,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GraphRetainUserObjectError, "cudaGraphRetainUserObject", [1, 3, 4, 35, 100, 201]);

/// Queues the transfer of an executable graph to the device, without running it. It follows the
/// stream's earlier work and the graph's earlier launches.
///
/// # Errors
///
/// [`GraphUploadError`] has `InvalidValue`, `MemoryAllocation`, `InitializationError`,
/// `CudartUnloading`, `InsufficientDriver`, `NoDevice`, `DeviceUninitialized`,
/// `InvalidResourceHandle`, `ContextIsDestroyed`, `NotPermitted`, `StreamCaptureUnsupported`,
/// `StreamCaptureInvalidated`, `StreamCaptureImplicit`, `StreamDetached`.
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
/// cudaError_t cudaGraphUpload(cudaGraphExec_t graphExec, cudaStream_t stream);
/// ```
///
/// [`sys::cudaGraphUpload`](static@sys::cudaGraphUpload) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__GRAPH.html).
#[doc(alias = "cudaGraphUpload")]
#[inline]
pub unsafe fn graph_upload(
    graph_exec: GraphExec,
    stream: Stream,
) -> Result<(), GraphUploadError> {
    unsafe { call::run(&sys::cudaGraphUpload, (graph_exec.as_raw(), stream.as_raw())) }
}

/// Why [`graph_upload()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GraphUploadError {
    /// An argument is out of range, or does not suit the others.
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// There is not enough memory, or address space, for what it has to allocate.
    /// `cudaErrorMemoryAllocation` (2): from an override.
    MemoryAllocation,
    /// CUDA could not start, as in the child of a `fork`.
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// The process is ending, and the runtime has shut down.
    /// `cudaErrorCudartUnloading` (4): observed, not documented.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake runtime/contexts/calls_at_exit.
    CudartUnloading,
    /// There is no driver, or it is too old for this runtime.
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// This process can see no GPU.
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// The thread's context, or a handle's, is gone.
    /// `cudaErrorDeviceUninitialized` (201): observed, not documented.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake runtime/contexts/destroyed_by_another_thread.
    /// Seen with runtime 13.5 on driver 580.178.04: context destroyed by another thread.
    DeviceUninitialized,
    /// A handle is null or destroyed, belongs to another device or context, or is of the wrong kind.
    /// `cudaErrorInvalidResourceHandle` (400): from an override.
    InvalidResourceHandle,
    /// The context has been destroyed, perhaps by another thread or through the driver API.
    /// `cudaErrorContextIsDestroyed` (709): from an override.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `cudaErrorNotPermitted` (800): observed, not documented.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake runtime/contexts/calls_from_a_host_function.
    NotPermitted,
    /// A stream capture is under way that does not allow this call. The capture is now spoilt.
    /// `cudaErrorStreamCaptureUnsupported` (900): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: during stream capture, in an invalidated capture.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake runtime/captures/work_after_a_spoilt_capture.
    StreamCaptureUnsupported,
    /// An earlier error has spoilt the stream's capture.
    /// `cudaErrorStreamCaptureInvalidated` (901): from an override.
    StreamCaptureInvalidated,
    /// It used the legacy default stream while a blocking stream was being captured.
    /// `cudaErrorStreamCaptureImplicit` (906): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: during stream capture, in an invalidated capture.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake runtime/captures/work_on_the_legacy_stream.
    StreamCaptureImplicit,
    /// The stream's green context has been destroyed.
    /// `cudaErrorStreamDetached` (917): from an override.
    StreamDetached,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GraphUploadError, "cudaGraphUpload", [1, 2, 3, 4, 35, 100, 201, 400, 709, 800, 900,
    901, 906, 917]
);

/// Wraps a pointer in a reference-counted object whose destructor runs when the last reference
/// goes. The destructor runs on a shared internal thread, so it must not call CUDA and should not
/// block.
///
/// Free the result with [`user_object_release()`].
///
/// # Parameters
///
/// - `object_out` is the return value
/// - `ptr`, a raw pointer because it is opaque user data: The pointer that the destructor receives.
/// - `destroy`: The destructor.
/// - `initial_refcount` (`initialRefcount` in C): How many references the caller starts with, usually 1.
/// - `flags`: Must be
///   [`UserObjectFlags::NO_DESTRUCTOR_SYNC`](crate::runtime::UserObjectFlags::NO_DESTRUCTOR_SYNC):
///   no CUDA call waits for the destructor.
///
/// # Errors
///
/// [`UserObjectCreateError`] has `InvalidValue`, `InitializationError`, `CudartUnloading`,
/// `InsufficientDriver`, `NoDevice`.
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
/// cudaError_t cudaUserObjectCreate(
///     cudaUserObject_t *object_out,
///     void *ptr,
///     cudaHostFn_t destroy,
///     unsigned int initialRefcount,
///     unsigned int flags);
/// ```
///
/// [`sys::cudaUserObjectCreate`](static@sys::cudaUserObjectCreate) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__GRAPH.html).
#[doc(alias = "cudaUserObjectCreate")]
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
            &sys::cudaUserObjectCreate,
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
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// CUDA could not start, as in the child of a `fork`.
    /// `cudaErrorInitializationError` (3): from an override.
    InitializationError,
    /// The process is ending, and the runtime has shut down.
    /// `cudaErrorCudartUnloading` (4): from an override.
    CudartUnloading,
    /// There is no driver, or it is too old for this runtime.
    /// `cudaErrorInsufficientDriver` (35): observed, not documented.
    /// Seen with runtime 13.5: no driver.
    InsufficientDriver,
    /// This process can see no GPU.
    /// `cudaErrorNoDevice` (100): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: no visible device.
    NoDevice,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(UserObjectCreateError, "cudaUserObjectCreate", [1, 3, 4, 35, 100]);

/// Drops references that the caller holds to a user object. Its destructor runs when none remain.
///
/// # Parameters
///
/// - `count`: How many references to drop, from 1 to `i32::MAX`.
///
/// # Errors
///
/// [`UserObjectReleaseError`] has `InvalidValue`, `InitializationError`, `CudartUnloading`,
/// `InsufficientDriver`, `NoDevice`.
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
/// cudaError_t cudaUserObjectRelease(cudaUserObject_t object, unsigned int count);
/// ```
///
/// [`sys::cudaUserObjectRelease`](static@sys::cudaUserObjectRelease) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__GRAPH.html).
#[doc(alias = "cudaUserObjectRelease")]
#[inline]
pub unsafe fn user_object_release(
    object: UserObject,
    count: u32,
) -> Result<(), UserObjectReleaseError> {
    unsafe { call::run(&sys::cudaUserObjectRelease, (object.as_raw(), count)) }
}

/// Why [`user_object_release()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum UserObjectReleaseError {
    /// An argument is out of range, or does not suit the others.
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// CUDA could not start, as in the child of a `fork`.
    /// `cudaErrorInitializationError` (3): from an override.
    InitializationError,
    /// The process is ending, and the runtime has shut down.
    /// `cudaErrorCudartUnloading` (4): from an override.
    CudartUnloading,
    /// There is no driver, or it is too old for this runtime.
    /// `cudaErrorInsufficientDriver` (35): observed, not documented.
    /// Seen with runtime 13.5: no driver.
    InsufficientDriver,
    /// This process can see no GPU.
    /// `cudaErrorNoDevice` (100): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: no visible device.
    NoDevice,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(UserObjectReleaseError, "cudaUserObjectRelease", [1, 3, 4, 35, 100]);

/// Gives the caller further references to a user object.
///
/// Undo it with [`user_object_release()`].
///
/// # Parameters
///
/// - `count`: How many references to add, from 1 to `i32::MAX`.
///
/// # Errors
///
/// [`UserObjectRetainError`] has `InvalidValue`, `InitializationError`, `CudartUnloading`,
/// `InsufficientDriver`, `NoDevice`.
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
/// cudaError_t cudaUserObjectRetain(cudaUserObject_t object, unsigned int count);
/// ```
///
/// [`sys::cudaUserObjectRetain`](static@sys::cudaUserObjectRetain) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__GRAPH.html).
#[doc(alias = "cudaUserObjectRetain")]
#[inline]
pub unsafe fn user_object_retain(
    object: UserObject,
    count: u32,
) -> Result<(), UserObjectRetainError> {
    unsafe { call::run(&sys::cudaUserObjectRetain, (object.as_raw(), count)) }
}

/// Why [`user_object_retain()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum UserObjectRetainError {
    /// An argument is out of range, or does not suit the others.
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// CUDA could not start, as in the child of a `fork`.
    /// `cudaErrorInitializationError` (3): from an override.
    InitializationError,
    /// The process is ending, and the runtime has shut down.
    /// `cudaErrorCudartUnloading` (4): from an override.
    CudartUnloading,
    /// There is no driver, or it is too old for this runtime.
    /// `cudaErrorInsufficientDriver` (35): observed, not documented.
    /// Seen with runtime 13.5: no driver.
    InsufficientDriver,
    /// This process can see no GPU.
    /// `cudaErrorNoDevice` (100): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: no visible device.
    NoDevice,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(UserObjectRetainError, "cudaUserObjectRetain", [1, 3, 4, 35, 100]);
