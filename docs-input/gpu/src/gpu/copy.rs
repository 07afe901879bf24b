//! Copies to, from and within a GPU.

use std::time::Duration;

use super::allocation::Use;
use super::{Buffer, Error, ErrorKind, Result, Stream, View, ViewMut};
use crate::Pod;
use crate::driver::{self, Status};

impl Stream {
    /// A new buffer with a copy of `source`. See [`upload_into`](Self::upload_into).
    pub fn upload<T: Pod>(&self, source: &[T]) -> Result<Buffer<T>> {
        // A capture would keep the buffer, even though the copy is refused.
        drop(self.work_now(BORROWING)?);
        let mut buffer = self.allocate(source.len())?;
        self.upload_into(&mut buffer, source)?;
        Ok(buffer)
    }

    /// Copies `source` to `target`, which must have the same length, and waits for this stream.
    ///
    /// To queue a copy without waiting, or to capture one, [`copy`](Self::copy) from
    /// [`Pinned`](super::Pinned) memory.
    pub fn upload_into<'a, T: Pod>(
        &self,
        target: impl Into<ViewMut<'a, T>>,
        source: &[T],
    ) -> Result<()> {
        let target = target.into();
        check_lengths(target.len(), source.len())?;
        let (address, bytes) = (target.address(), size_of_val(source));
        self.with_host_memory(target.usage(), bytes, &|| {
            // SAFETY: both have that many bytes, and stay borrowed until the copy has ended.
            Ok(unsafe {
                driver::memcpy_htod_async(address, source.as_ptr().cast(), bytes, self.handle())
            }?)
        })
    }

    /// Waits for this stream, and for no other, and returns a copy of `source`.
    pub fn download<'a, T: Pod>(&self, source: impl Into<View<'a, T>>) -> Result<Vec<T>> {
        let source = source.into();
        let mut elements = Vec::<T>::with_capacity(source.len());
        // SAFETY: it has room for the elements, which the copy initialises.
        unsafe {
            match self.download_to(elements.as_mut_ptr(), source) {
                Ok(()) => elements.set_len(source.len()),
                Err(error) => {
                    // Nothing says when a lost context has stopped writing.
                    if error.kind() == ErrorKind::Driver {
                        std::mem::forget(elements);
                    }
                    return Err(error);
                }
            }
        }
        Ok(elements)
    }

    /// As [`download`](Self::download), into `target`, which must have the same length.
    pub fn download_into<'a, T: Pod>(
        &self,
        target: &mut [T],
        source: impl Into<View<'a, T>>,
    ) -> Result<()> {
        let source = source.into();
        check_lengths(target.len(), source.len())?;
        // SAFETY: it has room for the elements.
        unsafe { self.download_to(target.as_mut_ptr(), source) }
    }

    /// Queues a copy between buffers of the same length. Either may be [`Pinned`](super::Pinned).
    pub fn copy<'a, 'b, T: Pod>(
        &self,
        target: impl Into<ViewMut<'a, T>>,
        source: impl Into<View<'b, T>>,
    ) -> Result<()> {
        let (target, source) = (target.into(), source.into());
        check_lengths(target.len(), source.len())?;
        let mut work = self.work()?;
        work.admit(&[Some(target.usage()), Some(source.usage())])?;
        match source.span.bytes() {
            0 => Ok(()),
            // SAFETY: both have that many bytes, and live until this stream has copied them.
            bytes => work.queue(|| unsafe {
                driver::memcpy_async(target.address(), source.address(), bytes, self.handle())
            }),
        }
    }

    /// A new buffer, with a copy of `source` queued.
    pub fn duplicate<'a, T: Pod>(&self, source: impl Into<View<'a, T>>) -> Result<Buffer<T>> {
        let source = source.into();
        let mut buffer = self.allocate(source.len())?;
        self.copy(&mut buffer, source)?;
        Ok(buffer)
    }

    /// Queues the setting of each byte of `target` to zero.
    pub fn zero<'a, T: Pod>(&self, target: impl Into<ViewMut<'a, T>>) -> Result<()> {
        let (target, mut work) = (target.into(), self.work()?);
        work.admit(&[Some(target.usage())])?;
        match target.span.bytes() {
            0 => Ok(()),
            // SAFETY: it has that many bytes, and lives until this stream has set them.
            bytes => work.queue(|| unsafe {
                driver::memset_d8_async(target.address(), 0, bytes, self.handle())
            }),
        }
    }

    /// # Safety
    ///
    /// `target` must have room for the elements.
    unsafe fn download_to<T: Pod>(&self, target: *mut T, source: View<'_, T>) -> Result<()> {
        let (address, bytes) = (source.address(), source.span.bytes());
        self.with_host_memory(source.usage(), bytes, &|| {
            // SAFETY: both have that many bytes, and stay borrowed until the copy has ended.
            Ok(unsafe { driver::memcpy_dtoh_async(target.cast(), address, bytes, self.handle()) }?)
        })
    }

    /// Queues a copy of borrowed memory, and does not return while that could be running.
    fn with_host_memory(
        &self,
        memory: Use<'_>,
        bytes: usize,
        copy: &dyn Fn() -> Result<()>,
    ) -> Result<()> {
        let mut work = self.work_now(BORROWING)?;
        work.admit(&[Some(memory)])?;
        if bytes == 0 {
            return Ok(());
        }
        work.unlocked(|| {
            copy()?;
            let failure = self.raw().synchronize().map_err(Error::from);
            // A borrow cannot be leaked. A wait fails in a live context when, for one, another
            // library's capture forbids it.
            while failure.is_err() && self.may_be_running() {
                std::thread::sleep(Duration::from_millis(1));
            }
            failure
        })
    }

    /// Any other failure of a query means that the context is lost.
    fn may_be_running(&self) -> bool {
        let forbidden = [
            Status::STREAM_CAPTURE_UNSUPPORTED,
            Status::STREAM_CAPTURE_IMPLICIT,
        ];
        match self.raw().query() {
            Ok(is_idle) => !is_idle,
            Err(error) => error.status().is_some_and(|it| forbidden.contains(&it)),
        }
    }
}

const BORROWING: &str = "a copy of borrowed host memory";

#[inline]
fn check_lengths(target: usize, source: usize) -> Result<()> {
    if target == source {
        return Ok(());
    }
    let reason = format!("the target has {target} elements, and the source has {source}");
    Err(Error::refusal(ErrorKind::Length, reason))
}
