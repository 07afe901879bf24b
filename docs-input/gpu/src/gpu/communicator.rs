//! One rank's end of an NCCL communicator.

use super::library::{Attached, OrExplain};
use super::{Collective, Error, ErrorKind, Result, Stream};
use crate::nccl::{self, Comm, UniqueId};

/// One rank of a communicator, on one stream of a GPU's primary context.
///
/// An operation may wait for the other ranks before it returns, and all other calls on its stream
/// wait meanwhile. So one rank's thread should not use another's stream, or drop its buffers.
#[derive(Debug)]
pub struct Communicator {
    attached: Attached<Comm>,
    rank: usize,
    ranks: usize,
}

impl Communicator {
    /// A communicator that has only this rank.
    pub fn alone(stream: &Stream) -> Result<Self> {
        // SAFETY: there is no other rank.
        unsafe { Self::new(stream, nccl::get_unique_id().or_explain()?, 0, 1) }
    }

    /// Joins a communicator as one of `ranks`, and waits until all have, each from its own thread or process.
    ///
    /// # Safety
    ///
    /// `id` must come from one call of [`nccl::get_unique_id`], and all ranks must give it, with the
    /// same `ranks`. All must then run matching operations in the same order, with the same lengths
    /// and types, replays included. NCCL does not check that, and may write beyond a buffer.
    pub unsafe fn new(stream: &Stream, id: UniqueId, rank: usize, ranks: usize) -> Result<Self> {
        let Some(count) = i32::try_from(ranks).ok().filter(|_| rank < ranks) else {
            return Err(Error::refusal(
                ErrorKind::Length,
                format!("there is no rank {rank} of {ranks}"),
            ));
        };
        let gpu = stream.gpu();
        if gpu.device().primary_context()?.handle() != gpu.context().handle() {
            let reason = "NCCL works only in a GPU's primary context";
            return Err(Error::refusal(ErrorKind::WrongStream, reason));
        }
        // SAFETY: the caller vouches for the other ranks.
        let create = || unsafe { nccl::comm_init_rank(count, id, rank as i32) };
        Ok(Self {
            attached: Attached::new(stream, create, nccl::comm_destroy)?,
            rank,
            ranks,
        })
    }

    /// Its own rank, from 0.
    pub fn rank(&self) -> usize {
        self.rank
    }

    /// The number of ranks.
    pub fn ranks(&self) -> usize {
        self.ranks
    }

    /// Queues one operation.
    pub fn run(&self, collective: Collective<'_>) -> Result<()> {
        collective.check(self.rank, self.ranks)?;
        let stream = self.attached.stream.handle();
        // SAFETY: it is checked, and its memory is admitted.
        self.attached.queue(&collective.memory, |comm| unsafe {
            collective.queue(comm, stream)
        })
    }

    /// Queues operations as one group, so that none waits for another, as a send and a receive must not.
    ///
    /// They may be of several communicators. All are checked before any is queued.
    pub fn run_group<'a>(
        group: impl IntoIterator<Item = (&'a Self, Collective<'a>)>,
    ) -> Result<()> {
        let group = Vec::from_iter(group);
        let mut streams = Vec::from_iter(group.iter().map(|(own, _)| &own.attached.stream));
        // Every thread takes several locks in the same order.
        streams.sort_by_key(|it| it.id());
        streams.dedup();
        let mut works = streams
            .iter()
            .map(|it| it.work())
            .collect::<Result<Vec<_>>>()?;
        let place = |own: &Self| streams.partition_point(|it| it.id() < own.attached.stream.id());
        for (own, collective) in &group {
            collective.check(own.rank, own.ranks)?;
            let [target, source] = collective.memory;
            works[place(own)].admit(&[target, source, Some(own.attached.usage())])?;
        }
        let Some(first) = works.first() else {
            return Ok(());
        };
        // SAFETY: NCCL queues nothing before the group's end, and every lock and borrow lasts until then.
        first.queue(|| unsafe {
            nccl::group_start().or_explain()?;
            let queue = |(own, it): &(&Self, Collective<'_>)| {
                it.queue(own.attached.handle, own.attached.stream.handle())
            };
            let outcome = group.iter().try_for_each(queue);
            outcome.and(nccl::group_end().or_explain())
        })
    }
}
