// Written by doxybind. Do not edit: change the configuration and generate it again.

//! [`Graph`] and its methods.

use super::*;

/// A live [`Graph`](typed::Graph).
///
/// Unless it is borrowed, [`graph_destroy`](crate::driver::graph_destroy()) is called when it
/// drops. Dropping never panics, and ignores a failure. It keeps its [`Context`] alive. Any
/// thread may use it, but only one at a time, so its methods take `&mut self`. Each method starts
/// with [`ctx_push_current`](crate::driver::ctx_push_current()) and ends with
/// [`ctx_pop_current`](crate::driver::ctx_pop_current()), unless
/// [`ctx_get_current`](crate::driver::ctx_get_current()) shows that there is no need.
pub struct Graph {
    pub(super) held: resource::Held<Self>,
}

impl Graph {
    /// The handle, for the typed layer. It is live for as long as this is.
    ///
    /// Code that uses it must not destroy it, or leave it in a state in which a safe method could do harm.
    #[inline]
    pub fn handle(&self) -> typed::Graph {
        self.held.handle()
    }

    /// The [`Context`] that it belongs to.
    #[inline]
    pub fn context(&self) -> &Context {
        self.held.parent()
    }

    /// Takes over a handle, and will destroy it.
    ///
    /// # Safety
    ///
    /// The handle must be live, and nothing else may destroy it. It must belong to `parent`. Nothing
    /// else may use it during a call of a method, or leave it in a state in which one could do harm.
    #[inline]
    pub unsafe fn adopt(parent: &Context, handle: typed::Graph) -> Self {
        Self {
            held: unsafe { resource::Held::own(handle, parent.clone()) },
        }
    }

    /// Uses a handle that something else owns.
    ///
    /// # Safety
    ///
    /// The handle must stay live for as long as this, or anything made from it, does. It must belong
    /// to `parent`. Nothing else may use it during a call of a method, or leave it in a state in
    /// which one could do harm.
    #[inline]
    pub unsafe fn borrow(parent: &Context, handle: typed::Graph) -> Self {
        Self {
            held: unsafe { resource::Held::lent(handle, parent.clone(), None) },
        }
    }

    /// Drops it, and says whether destroying it worked. That is a success if it is borrowed, or still
    /// has other users.
    #[inline]
    pub fn destroy(self) -> Result<(), typed::GraphDestroyError> {
        self.held.destroy()
    }
}

impl Graph {
    /// Writes a graph's nodes and edges to a file in Graphviz DOT format.
    ///
    /// It calls [`graph_debug_dot_print`](crate::driver::graph_debug_dot_print()). Its [`Context`] is
    /// the current one for the call.
    ///
    /// # Parameters
    ///
    /// - `flags`: Which details to add, such as argument values, kernel attributes or handles.
    #[cfg(feature = "driver")]
    #[doc(alias = "cuGraphDebugDotPrint")]
    #[inline]
    pub fn debug_dot_print(
        &mut self,
        path: &CStr,
        flags: typed::GraphDebugDotFlags,
    ) -> Result<(), typed::GraphDebugDotPrintError> {
        let _entered = self.context().enter::<typed::GraphDebugDotPrintError>()?;
        unsafe { typed::graph_debug_dot_print(self.handle(), path, flags) }
    }

    /// Returns every edge of a graph, as three lists that match by position.
    ///
    /// It calls [`graph_get_edges`](crate::driver::graph_get_edges()). Its [`Context`] is the current
    /// one for the call.
    #[cfg(feature = "driver")]
    #[doc(alias("cuGraphGetEdges", "cuGraphGetEdges_v2"))]
    #[inline]
    pub fn edges(&mut self) -> Result<GraphGetEdgesOutput, typed::GraphGetEdgesError> {
        let _entered = self.context().enter::<typed::GraphGetEdgesError>()?;
        let typed::GraphGetEdgesOutput { from, to, edge_data } = unsafe {
            typed::graph_get_edges(self.handle())
        }?;
        Ok(GraphGetEdgesOutput {
            from,
            to,
            edge_data,
        })
    }

    /// Returns a graph's ID, as it appears in the output of
    /// [`graph_debug_dot_print`](crate::driver::graph_debug_dot_print()).
    ///
    /// It calls [`graph_get_id`](crate::driver::graph_get_id()). Its [`Context`] is the current one
    /// for the call.
    #[cfg(feature = "driver")]
    #[doc(alias = "cuGraphGetId")]
    #[inline]
    pub fn id(&mut self) -> Result<u32, typed::GraphGetIdError> {
        let _entered = self.context().enter::<typed::GraphGetIdError>()?;
        unsafe { typed::graph_get_id(self.handle()) }
    }

    /// Checks a graph and builds from it an executable graph for
    /// [`graph_launch`](crate::driver::graph_launch()). A graph with allocation, free or
    /// device-updatable kernel nodes can have only one of these at a time.
    ///
    /// It calls [`graph_instantiate`](crate::driver::graph_instantiate()). Its [`Context`] is the
    /// current one for the call.
    ///
    /// # Parameters
    ///
    /// - `flags`: Whether to free leftover allocations before a relaunch, allow launching from the device, or
    ///   use each node's own priority. The first two exclude each other.
    ///
    /// # Errors
    ///
    /// Beside the function's own errors, it gives the code for an invalid argument if the library
    /// gives a handle that stands for none.
    #[doc(alias("cuGraphInstantiate", "cuGraphInstantiateWithFlags"))]
    #[inline]
    pub fn instantiate(
        &mut self,
        flags: typed::GraphInstantiateFlags,
    ) -> Result<GraphExec, typed::GraphInstantiateError> {
        let _entered = self.context().enter::<typed::GraphInstantiateError>()?;
        let graph_exec = unsafe { typed::graph_instantiate(self.handle(), flags) }?;
        if graph_exec.is_null() {
            return Err(call::refusal());
        }
        let graph_exec = GraphExec {
            held: unsafe { resource::Held::own(graph_exec, self.context().clone()) },
        };
        Ok(graph_exec)
    }

    /// Returns all the nodes in a graph.
    ///
    /// It calls [`graph_get_nodes`](crate::driver::graph_get_nodes()). Its [`Context`] is the current
    /// one for the call.
    #[cfg(feature = "driver")]
    #[doc(alias = "cuGraphGetNodes")]
    #[inline]
    pub fn nodes(&mut self) -> Result<Vec<typed::GraphNode>, typed::GraphGetNodesError> {
        let _entered = self.context().enter::<typed::GraphGetNodesError>()?;
        unsafe { typed::graph_get_nodes(self.handle()) }
    }

    /// Returns the nodes of a graph that depend on no other.
    ///
    /// It calls [`graph_get_root_nodes`](crate::driver::graph_get_root_nodes()). Its [`Context`] is
    /// the current one for the call.
    #[cfg(feature = "driver")]
    #[doc(alias = "cuGraphGetRootNodes")]
    #[inline]
    pub fn root_nodes(
        &mut self,
    ) -> Result<Vec<typed::GraphNode>, typed::GraphGetRootNodesError> {
        let _entered = self.context().enter::<typed::GraphGetRootNodesError>()?;
        unsafe { typed::graph_get_root_nodes(self.handle()) }
    }

    /// Makes an independent copy of a graph, child graphs included. Graphs with allocation, free or
    /// conditional nodes cannot be copied.
    ///
    /// It calls [`graph_clone`](crate::driver::graph_clone()). Its [`Context`] is the current one for
    /// the call.
    ///
    /// # Errors
    ///
    /// Beside the function's own errors, it gives the code for an invalid argument if the library
    /// gives a handle that stands for none.
    #[cfg(feature = "driver")]
    #[doc(alias = "cuGraphClone")]
    #[inline]
    pub fn try_clone(&mut self) -> Result<Graph, typed::GraphCloneError> {
        let _entered = self.context().enter::<typed::GraphCloneError>()?;
        let graph_clone = unsafe { typed::graph_clone(self.handle()) }?;
        if graph_clone.is_null() {
            return Err(call::refusal());
        }
        let graph_clone = Graph {
            held: unsafe { resource::Held::own(graph_clone, self.context().clone()) },
        };
        Ok(graph_clone)
    }
}

/// What [`Graph::edges()`] gives back.
#[cfg(feature = "driver")]
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct GraphGetEdgesOutput {
    /// The earlier node of each edge.
    ///
    /// `from` in C.
    pub from: Vec<typed::GraphNode>,
    /// The later node of each edge, which depends on the earlier one.
    ///
    /// `to` in C.
    pub to: Vec<typed::GraphNode>,
    /// The data of each edge, all zero for an ordinary one.
    ///
    /// `edgeData` in C.
    pub edge_data: Vec<typed::GraphEdgeData>,
}

impl resource::Resource for Graph {
    type Handle = typed::Graph;
    type Parent = Context;
    type Error = typed::GraphDestroyError;
    const IS_SHARED: bool = false;
    const GOES_WITH_PARENT: bool = true;
    #[inline]
    unsafe fn end(
        _handle: typed::Graph,
        _parent: &Context,
    ) -> Result<(), typed::GraphDestroyError> {
        let _entered = _parent.enter::<typed::GraphDestroyError>()?;
        unsafe { typed::graph_destroy(_handle) }
    }
}

impl std::fmt::Debug for Graph {
    #[inline]
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_tuple("Graph").field(&self.handle()).finish()
    }
}

unsafe impl Send for Graph {}
unsafe impl Sync for Graph {}
