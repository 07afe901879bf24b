//! The operations that the ranks of a communicator make together.

use super::allocation::Use;
use super::library::OrExplain;
use super::number::Kind;
use super::{Error, ErrorKind, Number, Result, View, ViewMut};
use crate::nccl::{self, Comm, DataType, RedOp};
use crate::{DevicePtr, driver};

/// How the ranks' elements are combined.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reduction {
    /// Their sum.
    Sum,
    /// Their product.
    Product,
    /// The greatest.
    Max,
    /// The least.
    Min,
    /// Their sum, divided by the number of ranks.
    Average,
}

/// One operation, which borrows its buffers until a [`Communicator`](super::Communicator) has queued it.
#[must_use = "a communicator must run it"]
pub struct Collective<'a> {
    operation: Operation,
    data_type: DataType,
    target: Part,
    source: Part,
    pub(super) memory: [Option<Use<'a>>; 2],
}

#[derive(Clone, Copy, Debug)]
enum Operation {
    AllReduce(Reduction),
    Reduce(Reduction, usize),
    ReduceScatter(Reduction),
    AllGather,
    Broadcast(usize),
    Send(usize),
    Receive(usize),
}

/// An address, and the number of elements there.
type Part = (DevicePtr, usize);

impl<'a> Collective<'a> {
    /// Gives every rank the reduction of all ranks' `source`.
    pub fn all_reduce<T: Number>(
        target: impl Into<ViewMut<'a, T>>,
        source: impl Into<View<'a, T>>,
        reduction: Reduction,
    ) -> Self {
        Self::new(
            Operation::AllReduce(reduction),
            Some(target.into()),
            Some(source.into()),
        )
    }

    /// The same, in the place of `elements`.
    pub fn all_reduce_in_place<T: Number>(
        elements: impl Into<ViewMut<'a, T>>,
        reduction: Reduction,
    ) -> Self {
        Self::new(Operation::AllReduce(reduction), Some(elements.into()), None)
    }

    /// Replaces `elements` on the rank `root` by the reduction of all ranks'.
    pub fn reduce<T: Number>(
        elements: impl Into<ViewMut<'a, T>>,
        reduction: Reduction,
        root: usize,
    ) -> Self {
        Self::new(
            Operation::Reduce(reduction, root),
            Some(elements.into()),
            None,
        )
    }

    /// Gives each rank its own part of the reduction of `source`, which has a part for each.
    pub fn reduce_scatter<T: Number>(
        target: impl Into<ViewMut<'a, T>>,
        source: impl Into<View<'a, T>>,
        reduction: Reduction,
    ) -> Self {
        Self::new(
            Operation::ReduceScatter(reduction),
            Some(target.into()),
            Some(source.into()),
        )
    }

    /// Gives every rank all ranks' `source`, one after another.
    pub fn all_gather<T: Number>(
        target: impl Into<ViewMut<'a, T>>,
        source: impl Into<View<'a, T>>,
    ) -> Self {
        Self::new(
            Operation::AllGather,
            Some(target.into()),
            Some(source.into()),
        )
    }

    /// Replaces `elements` on every rank by those of the rank `root`.
    pub fn broadcast<T: Number>(elements: impl Into<ViewMut<'a, T>>, root: usize) -> Self {
        Self::new(Operation::Broadcast(root), Some(elements.into()), None)
    }

    /// Sends `source` to another rank, which must receive as many elements.
    pub fn send<T: Number>(source: impl Into<View<'a, T>>, to: usize) -> Self {
        Self::new(Operation::Send(to), None, Some(source.into()))
    }

    /// Fills `target` with what another rank sends.
    pub fn receive<T: Number>(target: impl Into<ViewMut<'a, T>>, from: usize) -> Self {
        Self::new(Operation::Receive(from), Some(target.into()), None)
    }

    /// Where one of the two is absent, the other stands for both.
    fn new<T: Number>(
        operation: Operation,
        target: Option<ViewMut<'a, T>>,
        source: Option<View<'a, T>>,
    ) -> Self {
        let parts = [target.as_ref().map(|it| it.span), source.map(|it| it.span)]
            .map(|it| it.map(|it| (it.address, it.len)));
        Self {
            operation,
            data_type: data_type(T::KIND),
            target: parts[0].or(parts[1]).unwrap_or_default(),
            source: parts[1].or(parts[0]).unwrap_or_default(),
            memory: [target.map(|it| it.usage()), source.map(|it| it.usage())],
        }
    }

    pub(super) fn check(&self, rank: usize, ranks: usize) -> Result<()> {
        let (target, source) = (self.target.1, self.source.1);
        let fits = match self.operation {
            Operation::AllReduce(_) => target == source,
            Operation::ReduceScatter(_) => target.checked_mul(ranks) == Some(source),
            Operation::AllGather => source.checked_mul(ranks) == Some(target),
            Operation::Reduce(_, root) | Operation::Broadcast(root) => root < ranks,
            // With itself, a rank could send more than it receives.
            Operation::Send(peer) | Operation::Receive(peer) => peer < ranks && peer != rank,
        };
        let reason = || format!("{self:?} does not fit rank {rank} of {ranks}");
        fits.then_some(())
            .ok_or_else(|| Error::refusal(ErrorKind::Length, reason()))
    }

    /// # Safety
    ///
    /// It must have passed its check for `comm`, and its memory must be admitted until NCCL has queued it.
    pub(super) unsafe fn queue(&self, comm: Comm, stream: driver::Stream) -> Result<()> {
        let ((to, len), (from, source_len), ty) = (self.target, self.source, self.data_type);
        // SAFETY: the caller vouches for the memory, and the communicator's maker for the other ranks.
        unsafe {
            match self.operation {
                Operation::AllReduce(how) => {
                    nccl::all_reduce(from, to, len, ty, op(how), comm, stream).or_explain()
                }
                Operation::Reduce(how, root) => {
                    nccl::reduce(from, to, len, ty, op(how), root as i32, comm, stream).or_explain()
                }
                Operation::ReduceScatter(how) => {
                    nccl::reduce_scatter(from, to, len, ty, op(how), comm, stream).or_explain()
                }
                Operation::AllGather => {
                    nccl::all_gather(from, to, source_len, ty, comm, stream).or_explain()
                }
                Operation::Broadcast(root) => {
                    nccl::broadcast(from, to, len, ty, root as i32, comm, stream).or_explain()
                }
                Operation::Send(peer) => {
                    nccl::send(from, len, ty, peer as i32, comm, stream).or_explain()
                }
                Operation::Receive(peer) => {
                    nccl::recv(to, len, ty, peer as i32, comm, stream).or_explain()
                }
            }
        }
    }
}

impl std::fmt::Debug for Collective<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(
            f,
            "{:?} of {} elements into {}",
            self.operation, self.source.1, self.target.1
        )
    }
}

fn op(reduction: Reduction) -> RedOp {
    match reduction {
        Reduction::Sum => RedOp::SUM,
        Reduction::Product => RedOp::PROD,
        Reduction::Max => RedOp::MAX,
        Reduction::Min => RedOp::MIN,
        Reduction::Average => RedOp::AVG,
    }
}

fn data_type(kind: Kind) -> DataType {
    match kind {
        Kind::U8 => DataType::UINT8,
        Kind::I8 => DataType::INT8,
        Kind::U32 => DataType::UINT32,
        Kind::I32 => DataType::INT32,
        Kind::U64 => DataType::UINT64,
        Kind::I64 => DataType::INT64,
        Kind::F16 => DataType::FLOAT16,
        Kind::Bf16 => DataType::BFLOAT16,
        Kind::F32 => DataType::FLOAT32,
        Kind::F64 => DataType::FLOAT64,
    }
}
