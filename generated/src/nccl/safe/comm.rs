// Written by doxybind. Do not edit: change the configuration and generate it again.

//! [`Comm`] and its methods.

use super::*;

/// A live [`Comm`](typed::Comm).
///
/// Unless it is borrowed, [`comm_destroy`](crate::nccl::comm_destroy()) is called when it drops.
/// Dropping never panics, and ignores a failure. Any thread may use it, but only one at a time,
/// so its methods take `&mut self`.
pub struct Comm {
    pub(super) held: resource::Held<Self>,
}

impl Comm {
    /// The handle, for the typed layer. It is live for as long as this is.
    ///
    /// Code that uses it must not destroy it, or leave it in a state in which a safe method could do harm.
    #[inline]
    pub fn handle(&self) -> typed::Comm {
        self.held.handle()
    }

    /// Takes over a handle, and will destroy it.
    ///
    /// # Safety
    ///
    /// The handle must be live, and nothing else may destroy it. Nothing else may use it during a
    /// call of a method, or leave it in a state in which one could do harm.
    #[inline]
    pub unsafe fn adopt(handle: typed::Comm) -> Self {
        Self {
            held: unsafe { resource::Held::own(handle, ()) },
        }
    }

    /// Uses a handle that something else owns.
    ///
    /// # Safety
    ///
    /// The handle must stay live for as long as this, or anything made from it, does. Nothing else
    /// may use it during a call of a method, or leave it in a state in which one could do harm.
    #[inline]
    pub unsafe fn borrow(handle: typed::Comm) -> Self {
        Self {
            held: unsafe { resource::Held::lent(handle, (), None) },
        }
    }

    /// Drops it, and says whether destroying it worked. That is a success if it is borrowed, or still
    /// has other users.
    #[inline]
    pub fn destroy(self) -> Result<(), typed::CommDestroyError> {
        self.held.destroy()
    }
}

impl Comm {
    /// Joins the current device to a set of ranks, and returns its communicator. Each rank calls it
    /// from its own thread or process, or else inside one group.
    ///
    /// It calls [`comm_init_rank`](crate::nccl::comm_init_rank()).
    ///
    /// # Parameters
    ///
    /// - `comm_id`: The id that one rank got from [`get_unique_id`](crate::nccl::get_unique_id()) and passed to
    ///   the others.
    /// - `rank`: This caller's number, from 0 to one less than `nranks`. No two may give the same.
    ///
    /// # Errors
    ///
    /// Beside the function's own errors, it gives the code for an invalid argument if the library
    /// gives a handle that stands for none.
    ///
    /// # Safety
    ///
    /// - Each array in `comm_id` must hold its terminator, or as many elements as its count says.
    /// - Every rank must make the same call, with the same id.
    /// - The context that is current must stay live for as long as the result does.
    #[doc(alias = "ncclCommInitRank")]
    #[inline]
    pub unsafe fn new(
        nranks: i32,
        comm_id: typed::UniqueId,
        rank: i32,
    ) -> Result<Comm, typed::CommInitRankError> {
        let comm = unsafe { typed::comm_init_rank(nranks, comm_id, rank) }?;
        if comm.is_null() {
            return Err(call::refusal());
        }
        let comm = Comm {
            held: unsafe { resource::Held::own(comm, ()) },
        };
        Ok(comm)
    }

    /// Joins the data of all ranks in order of rank, and gives every rank the whole.
    ///
    /// It calls [`all_gather`](crate::nccl::all_gather()).
    ///
    /// # Parameters
    ///
    /// - `sendbuff`: This rank's `sendcount` elements. To work in place, give the address of this rank's part of `recvbuff`.
    /// - `recvbuff`: Room for `sendcount` elements for each rank.
    /// - `sendcount`: How many elements each rank contributes.
    ///
    /// # Safety
    ///
    /// - `sendbuff` must refer to memory that is live, and large enough for what the call does with it.
    /// - `recvbuff` must refer to memory that is live, and large enough for what the call does with it.
    /// - `stream` must be live, null, or one of its type's constants.
    /// - Each rank that takes part must make the matching call. The work goes on after the call returns, and its memory must stay valid, and free of conflicting access, until then.
    #[doc(alias = "ncclAllGather")]
    #[inline]
    pub unsafe fn all_gather(
        &mut self,
        sendbuff: typed::DevicePtr,
        recvbuff: typed::DevicePtr,
        sendcount: usize,
        datatype: typed::DataType,
        stream: typed::Stream,
    ) -> Result<(), typed::AllGatherError> {
        unsafe {
            typed::all_gather(
                sendbuff,
                recvbuff,
                sendcount,
                datatype,
                self.handle(),
                stream,
            )
        }
    }

    /// Combines the data of all ranks element by element, and gives every rank the result.
    ///
    /// It calls [`all_reduce`](crate::nccl::all_reduce()).
    ///
    /// # Parameters
    ///
    /// - `recvbuff`: Room for `count` elements. It may be `sendbuff`, to work in place.
    /// - `count`: The length of the data, in elements.
    ///
    /// # Safety
    ///
    /// - `sendbuff` must refer to memory that is live, and large enough for what the call does with it.
    /// - `recvbuff` must refer to memory that is live, and large enough for what the call does with it.
    /// - `stream` must be live, null, or one of its type's constants.
    /// - Each rank that takes part must make the matching call. The work goes on after the call returns, and its memory must stay valid, and free of conflicting access, until then.
    #[doc(alias = "ncclAllReduce")]
    #[inline]
    pub unsafe fn all_reduce(
        &mut self,
        sendbuff: typed::DevicePtr,
        recvbuff: typed::DevicePtr,
        count: usize,
        datatype: typed::DataType,
        op: typed::RedOp,
        stream: typed::Stream,
    ) -> Result<(), typed::AllReduceError> {
        unsafe {
            typed::all_reduce(
                sendbuff,
                recvbuff,
                count,
                datatype,
                op,
                self.handle(),
                stream,
            )
        }
    }

    /// Has every rank send a separate block to each rank, and receive one from each.
    ///
    /// It calls [`all_to_all`](crate::nccl::all_to_all()).
    ///
    /// # Parameters
    ///
    /// - `sendbuff`: A block of `count` elements for each rank, in order of rank.
    /// - `recvbuff`: Room for `count` elements for each rank, in order of rank.
    /// - `count`: The length of one block, in elements.
    ///
    /// # Safety
    ///
    /// - `sendbuff` must refer to memory that is live, and large enough for what the call does with it.
    /// - `recvbuff` must refer to memory that is live, and large enough for what the call does with it.
    /// - `stream` must be live, null, or one of its type's constants.
    /// - Each rank that takes part must make the matching call. The work goes on after the call returns, and its memory must stay valid, and free of conflicting access, until then.
    #[doc(alias = "ncclAlltoAll")]
    #[inline]
    pub unsafe fn all_to_all(
        &mut self,
        sendbuff: typed::DevicePtr,
        recvbuff: typed::DevicePtr,
        count: usize,
        datatype: typed::DataType,
        stream: typed::Stream,
    ) -> Result<(), typed::AllToAllError> {
        unsafe {
            typed::all_to_all(sendbuff, recvbuff, count, datatype, self.handle(), stream)
        }
    }

    /// Returns a communicator's state: success,
    /// [`Status::IN_PROGRESS`](crate::nccl::Status::IN_PROGRESS), or an error that arose in the
    /// background. After an error, release the communicator with
    /// [`comm_abort`](crate::nccl::comm_abort()).
    ///
    /// It calls [`comm_get_async_error`](crate::nccl::comm_get_async_error()).
    #[doc(alias = "ncclCommGetAsyncError")]
    #[inline]
    pub fn async_error(
        &mut self,
    ) -> Result<typed::Status, typed::CommGetAsyncErrorError> {
        unsafe { typed::comm_get_async_error(self.handle()) }
    }

    /// Copies one rank's data to every rank.
    ///
    /// It calls [`broadcast`](crate::nccl::broadcast()).
    ///
    /// # Parameters
    ///
    /// - `sendbuff`: The `count` elements, which are read only on the root.
    /// - `recvbuff`: Room for `count` elements. It may be `sendbuff`, to work in place.
    /// - `count`: The length of the data, in elements.
    /// - `root`: The rank that has the data.
    ///
    /// # Safety
    ///
    /// - `sendbuff` must refer to memory that is live, and large enough for what the call does with it.
    /// - `recvbuff` must refer to memory that is live, and large enough for what the call does with it.
    /// - `stream` must be live, null, or one of its type's constants.
    /// - Each rank that takes part must make the matching call. The work goes on after the call returns, and its memory must stay valid, and free of conflicting access, until then.
    #[doc(alias = "ncclBroadcast")]
    #[inline]
    pub unsafe fn broadcast(
        &mut self,
        sendbuff: typed::DevicePtr,
        recvbuff: typed::DevicePtr,
        count: usize,
        datatype: typed::DataType,
        root: i32,
        stream: typed::Stream,
    ) -> Result<(), typed::BroadcastError> {
        unsafe {
            typed::broadcast(
                sendbuff,
                recvbuff,
                count,
                datatype,
                root,
                self.handle(),
                stream,
            )
        }
    }

    /// Returns how many ranks a communicator connects.
    ///
    /// It calls [`comm_count`](crate::nccl::comm_count()).
    #[doc(alias = "ncclCommCount")]
    #[inline]
    pub fn count(&mut self) -> Result<i32, typed::CommCountError> {
        unsafe { typed::comm_count(self.handle()) }
    }

    /// Returns the number of the CUDA device that a communicator uses.
    ///
    /// It calls [`comm_cu_device`](crate::nccl::comm_cu_device()).
    #[doc(alias = "ncclCommCuDevice")]
    #[inline]
    pub fn cu_device(&mut self) -> Result<i32, typed::CommCuDeviceError> {
        unsafe { typed::comm_cu_device(self.handle()) }
    }

    /// Joins the data of all ranks in order of rank, and gives one rank the whole.
    ///
    /// It calls [`gather`](crate::nccl::gather()).
    ///
    /// # Parameters
    ///
    /// - `sendbuff`: This rank's `count` elements. To work in place, the root gives the address of its part of `recvbuff`.
    /// - `recvbuff`: On the root, room for `count` elements for each rank. Other ranks ignore it.
    /// - `count`: How many elements each rank contributes.
    /// - `root`: The rank that gets the whole.
    ///
    /// # Safety
    ///
    /// - `sendbuff` must refer to memory that is live, and large enough for what the call does with it.
    /// - `recvbuff` must refer to memory that is live, and large enough for what the call does with it.
    /// - `stream` must be live, null, or one of its type's constants.
    /// - Each rank that takes part must make the matching call. The work goes on after the call returns, and its memory must stay valid, and free of conflicting access, until then.
    #[doc(alias = "ncclGather")]
    #[inline]
    pub unsafe fn gather(
        &mut self,
        sendbuff: typed::DevicePtr,
        recvbuff: typed::DevicePtr,
        count: usize,
        datatype: typed::DataType,
        root: i32,
        stream: typed::Stream,
    ) -> Result<(), typed::GatherError> {
        unsafe {
            typed::gather(
                sendbuff,
                recvbuff,
                count,
                datatype,
                root,
                self.handle(),
                stream,
            )
        }
    }

    /// Returns one figure about a communicator's GPU memory.
    ///
    /// It calls [`comm_mem_stats`](crate::nccl::comm_mem_stats()).
    #[doc(alias = "ncclCommMemStats")]
    #[inline]
    pub fn mem_stats(
        &mut self,
        stat: typed::CommMemStat,
    ) -> Result<u64, typed::CommMemStatsError> {
        unsafe { typed::comm_mem_stats(self.handle(), stat) }
    }

    /// Receives data from one rank, which must call [`send`](crate::nccl::send()) with a matching
    /// count and type. It holds up the stream meanwhile, so put transfers that depend on each other
    /// in one group.
    ///
    /// It calls [`recv`](crate::nccl::recv()).
    ///
    /// # Parameters
    ///
    /// - `recvbuff`: Room for `count` elements.
    /// - `count`: The length of the data, in elements.
    /// - `peer`: The rank that sends.
    ///
    /// # Safety
    ///
    /// - `recvbuff` must refer to memory that is live, and large enough for what the call does with it.
    /// - `stream` must be live, null, or one of its type's constants.
    /// - Each rank that takes part must make the matching call. The work goes on after the call returns, and its memory must stay valid, and free of conflicting access, until then.
    #[doc(alias = "ncclRecv")]
    #[inline]
    pub unsafe fn recv(
        &mut self,
        recvbuff: typed::DevicePtr,
        count: usize,
        datatype: typed::DataType,
        peer: i32,
        stream: typed::Stream,
    ) -> Result<(), typed::RecvError> {
        unsafe { typed::recv(recvbuff, count, datatype, peer, self.handle(), stream) }
    }

    /// Combines the data of all ranks element by element, and gives one rank the result.
    ///
    /// It calls [`reduce`](crate::nccl::reduce()).
    ///
    /// # Parameters
    ///
    /// - `recvbuff`: On the root, room for `count` elements, which may be `sendbuff`. Other ranks may give null.
    /// - `count`: The length of the data, in elements.
    /// - `root`: The rank that gets the result.
    ///
    /// # Safety
    ///
    /// - `sendbuff` must refer to memory that is live, and large enough for what the call does with it.
    /// - `recvbuff` must refer to memory that is live, and large enough for what the call does with it.
    /// - `stream` must be live, null, or one of its type's constants.
    /// - Each rank that takes part must make the matching call. The work goes on after the call returns, and its memory must stay valid, and free of conflicting access, until then.
    #[doc(alias = "ncclReduce")]
    #[inline]
    pub unsafe fn reduce(
        &mut self,
        sendbuff: typed::DevicePtr,
        recvbuff: typed::DevicePtr,
        count: usize,
        datatype: typed::DataType,
        op: typed::RedOp,
        root: i32,
        stream: typed::Stream,
    ) -> Result<(), typed::ReduceError> {
        unsafe {
            typed::reduce(
                sendbuff,
                recvbuff,
                count,
                datatype,
                op,
                root,
                self.handle(),
                stream,
            )
        }
    }

    /// Combines the data of all ranks element by element, and deals the result out in equal blocks,
    /// in order of rank.
    ///
    /// It calls [`reduce_scatter`](crate::nccl::reduce_scatter()).
    ///
    /// # Parameters
    ///
    /// - `sendbuff`: A block of `recvcount` elements for each rank.
    /// - `recvbuff`: Room for `recvcount` elements. To work in place, give the address of this rank's block of `sendbuff`.
    /// - `recvcount`: The length of one block, in elements.
    ///
    /// # Safety
    ///
    /// - `sendbuff` must refer to memory that is live, and large enough for what the call does with it.
    /// - `recvbuff` must refer to memory that is live, and large enough for what the call does with it.
    /// - `stream` must be live, null, or one of its type's constants.
    /// - Each rank that takes part must make the matching call. The work goes on after the call returns, and its memory must stay valid, and free of conflicting access, until then.
    #[doc(alias = "ncclReduceScatter")]
    #[inline]
    pub unsafe fn reduce_scatter(
        &mut self,
        sendbuff: typed::DevicePtr,
        recvbuff: typed::DevicePtr,
        recvcount: usize,
        datatype: typed::DataType,
        op: typed::RedOp,
        stream: typed::Stream,
    ) -> Result<(), typed::ReduceScatterError> {
        unsafe {
            typed::reduce_scatter(
                sendbuff,
                recvbuff,
                recvcount,
                datatype,
                op,
                self.handle(),
                stream,
            )
        }
    }

    /// Deals one rank's data out in equal blocks, in order of rank.
    ///
    /// It calls [`scatter`](crate::nccl::scatter()).
    ///
    /// # Parameters
    ///
    /// - `sendbuff`: On the root, a block of `count` elements for each rank. Other ranks ignore it.
    /// - `recvbuff`: Room for `count` elements. To work in place, the root gives the address of its block of `sendbuff`.
    /// - `count`: The length of one block, in elements.
    /// - `root`: The rank that has the data.
    ///
    /// # Safety
    ///
    /// - `sendbuff` must refer to memory that is live, and large enough for what the call does with it.
    /// - `recvbuff` must refer to memory that is live, and large enough for what the call does with it.
    /// - `stream` must be live, null, or one of its type's constants.
    /// - Each rank that takes part must make the matching call. The work goes on after the call returns, and its memory must stay valid, and free of conflicting access, until then.
    #[doc(alias = "ncclScatter")]
    #[inline]
    pub unsafe fn scatter(
        &mut self,
        sendbuff: typed::DevicePtr,
        recvbuff: typed::DevicePtr,
        count: usize,
        datatype: typed::DataType,
        root: i32,
        stream: typed::Stream,
    ) -> Result<(), typed::ScatterError> {
        unsafe {
            typed::scatter(
                sendbuff,
                recvbuff,
                count,
                datatype,
                root,
                self.handle(),
                stream,
            )
        }
    }

    /// Sends data to one rank, which must call [`recv`](crate::nccl::recv()) with a matching count
    /// and type. It holds up the stream meanwhile, so put transfers that depend on each other in one
    /// group.
    ///
    /// It calls [`send`](crate::nccl::send()).
    ///
    /// # Parameters
    ///
    /// - `count`: The length of the data, in elements.
    /// - `peer`: The rank that receives.
    ///
    /// # Safety
    ///
    /// - `sendbuff` must refer to memory that is live, and large enough for what the call does with it.
    /// - `stream` must be live, null, or one of its type's constants.
    /// - Each rank that takes part must make the matching call. The work goes on after the call returns, and its memory must stay valid, and free of conflicting access, until then.
    #[doc(alias = "ncclSend")]
    #[inline]
    pub unsafe fn send(
        &mut self,
        sendbuff: typed::DevicePtr,
        count: usize,
        datatype: typed::DataType,
        peer: i32,
        stream: typed::Stream,
    ) -> Result<(), typed::SendError> {
        unsafe { typed::send(sendbuff, count, datatype, peer, self.handle(), stream) }
    }

    /// Returns the caller's rank in a communicator, counted from 0.
    ///
    /// It calls [`comm_user_rank`](crate::nccl::comm_user_rank()).
    #[doc(alias = "ncclCommUserRank")]
    #[inline]
    pub fn user_rank(&mut self) -> Result<i32, typed::CommUserRankError> {
        unsafe { typed::comm_user_rank(self.handle()) }
    }
}

impl resource::Resource for Comm {
    type Handle = typed::Comm;
    type Parent = ();
    type Error = typed::CommDestroyError;
    const IS_SHARED: bool = false;
    const GOES_WITH_PARENT: bool = false;
    #[inline]
    unsafe fn end(
        _handle: typed::Comm,
        _parent: &(),
    ) -> Result<(), typed::CommDestroyError> {
        unsafe { typed::comm_destroy(_handle) }
    }
}

impl std::fmt::Debug for Comm {
    #[inline]
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_tuple("Comm").field(&self.handle()).finish()
    }
}

unsafe impl Send for Comm {}
unsafe impl Sync for Comm {}
