//! Fourier transforms, by cuFFT.

use std::marker::PhantomData;

use super::allocation::Use;
use super::library::{Attached, OrExplain};
use super::number::Kind;
use super::{Buffer, Error, ErrorKind, Real, Result, Stream, View, ViewMut};
use crate::cufft::{self, Type};
use crate::{DevicePtr, Pod};

/// A batch of transforms of complex numbers, each of which is its real and its imaginary part.
///
/// Signals lie one after another, with the last dimension contiguous. Nothing is normalised, so a
/// forward and an inverse transform multiply a signal by its number of elements.
#[derive(Debug)]
pub struct Fft<T> {
    plan: Plan,
    len: usize,
    element: PhantomData<T>,
}

/// The same between real signals and the halves of their spectra that determine the rest.
///
/// Where a signal's last dimension has `n` elements, its spectrum's has `n / 2 + 1`.
#[derive(Debug)]
pub struct RealFft<T> {
    forward: Plan,
    inverse: Plan,
    signal_len: usize,
    spectrum_len: usize,
    element: PhantomData<T>,
}

impl<T: Real> Fft<T> {
    /// Plans `batch` transforms of one to three dimensions, on `stream`.
    pub fn new(stream: &Stream, sizes: &[usize], batch: usize) -> Result<Self> {
        let (len, ty) = (
            element_count(sizes, batch)?,
            of_precision::<T>(Type::C2C, Type::Z2Z),
        );
        Ok(Self {
            plan: Plan::new(stream, sizes, batch, ty)?,
            len,
            element: PhantomData,
        })
    }

    /// Queues the forward transform of `source`.
    pub fn forward<'a>(
        &self,
        target: impl Into<ViewMut<'a, [T; 2]>>,
        source: impl Into<View<'a, [T; 2]>>,
    ) -> Result<()> {
        self.run(&target.into(), source.into(), cufft::FORWARD)
    }

    /// Queues the inverse transform of `source`.
    pub fn inverse<'a>(
        &self,
        target: impl Into<ViewMut<'a, [T; 2]>>,
        source: impl Into<View<'a, [T; 2]>>,
    ) -> Result<()> {
        self.run(&target.into(), source.into(), cufft::INVERSE)
    }

    /// Queues the forward transform of `signal`, in its place.
    pub fn forward_in_place<'a>(&self, signal: impl Into<ViewMut<'a, [T; 2]>>) -> Result<()> {
        let signal = signal.into();
        self.run(&signal, View::from(&signal), cufft::FORWARD)
    }

    /// Queues the inverse transform of `spectrum`, in its place.
    pub fn inverse_in_place<'a>(&self, spectrum: impl Into<ViewMut<'a, [T; 2]>>) -> Result<()> {
        let spectrum = spectrum.into();
        self.run(&spectrum, View::from(&spectrum), cufft::INVERSE)
    }

    fn run(
        &self,
        target: &ViewMut<'_, [T; 2]>,
        source: View<'_, [T; 2]>,
        direction: i32,
    ) -> Result<()> {
        let addresses = [
            checked::<T, _>(target.into(), self.len)?,
            checked::<T, _>(source, self.len)?,
        ];
        // SAFETY: both have the plan's length and alignment.
        unsafe {
            self.plan
                .run([target.usage(), source.usage()], addresses, direction)
        }
    }
}

impl<T: Real> RealFft<T> {
    /// Plans `batch` transforms of one to three dimensions in each direction, on `stream`.
    pub fn new(stream: &Stream, sizes: &[usize], batch: usize) -> Result<Self> {
        let (signal_len, last) = (element_count(sizes, batch)?, sizes[sizes.len() - 1]);
        Ok(Self {
            forward: Plan::new(
                stream,
                sizes,
                batch,
                of_precision::<T>(Type::R2C, Type::D2Z),
            )?,
            inverse: Plan::new(
                stream,
                sizes,
                batch,
                of_precision::<T>(Type::C2R, Type::Z2D),
            )?,
            signal_len,
            spectrum_len: signal_len / last * (last / 2 + 1),
            element: PhantomData,
        })
    }

    /// The number of complex elements in the spectra of a whole batch.
    pub fn spectrum_len(&self) -> usize {
        self.spectrum_len
    }

    /// Queues the transform of `signal`, which must start at an even element of its buffer.
    pub fn forward<'a>(
        &self,
        spectrum: impl Into<ViewMut<'a, [T; 2]>>,
        signal: impl Into<View<'a, T>>,
    ) -> Result<()> {
        let (spectrum, signal) = (spectrum.into(), signal.into());
        let addresses = [
            checked::<T, _>((&spectrum).into(), self.spectrum_len)?,
            checked::<T, _>(signal, self.signal_len)?,
        ];
        // SAFETY: both have the plan's length and alignment.
        unsafe {
            self.forward.run(
                [spectrum.usage(), signal.usage()],
                addresses,
                cufft::FORWARD,
            )
        }
    }

    /// Queues the inverse transform of `spectrum`, which it overwrites with numbers of no meaning.
    ///
    /// The result has no meaning either, unless `spectrum` is that of some real signal.
    pub fn inverse<'a>(
        &self,
        signal: impl Into<ViewMut<'a, T>>,
        spectrum: impl Into<ViewMut<'a, [T; 2]>>,
    ) -> Result<()> {
        let (signal, spectrum) = (signal.into(), spectrum.into());
        let addresses = [
            checked::<T, _>((&signal).into(), self.signal_len)?,
            checked::<T, _>((&spectrum).into(), self.spectrum_len)?,
        ];
        // SAFETY: both have the plan's length and alignment, and may be written.
        unsafe {
            self.inverse.run(
                [signal.usage(), spectrum.usage()],
                addresses,
                cufft::INVERSE,
            )
        }
    }
}

#[derive(Debug)]
struct Plan {
    attached: Attached<cufft::Handle>,
    work_area: Buffer<u8>,
}

impl Plan {
    /// The sizes must have passed [`element_count`].
    fn new(stream: &Stream, sizes: &[usize], batch: usize, ty: Type) -> Result<Self> {
        let attached = Attached::new(stream, cufft::create, cufft::destroy)?;
        let (sizes, mut bytes) = (Vec::from_iter(sizes.iter().map(|it| *it as i64)), [0]);
        // SAFETY: the plan is new, and is for one GPU, which has one size of work area.
        stream.work_now("planning")?.unlocked(|| unsafe {
            let plan = attached.handle;
            cufft::set_auto_allocation(plan, false).or_explain()?;
            cufft::set_stream(plan, stream.handle()).or_explain()?;
            cufft::make_plan_many64(
                plan,
                &sizes,
                None,
                1,
                0,
                None,
                1,
                0,
                ty,
                batch as i64,
                &mut bytes,
            )
            .or_explain()
        })?;
        let work_area = stream.allocate(bytes[0].max(1))?;
        // SAFETY: this keeps it alive for as long as it queues work.
        attached.queue(&[], |plan| {
            unsafe { cufft::set_work_area(plan, work_area.address()) }.or_explain()
        })?;
        Ok(Self {
            attached,
            work_area,
        })
    }

    /// # Safety
    ///
    /// The target and the source must be the memory that is given, and must suit the plan.
    unsafe fn run(
        &self,
        [first, second]: [Use<'_>; 2],
        [target, source]: [DevicePtr; 2],
        direction: i32,
    ) -> Result<()> {
        let work_area = View::from(&self.work_area).for_writing();
        let memory = [first, second, work_area.usage()].map(Some);
        // SAFETY: the caller vouches for the memory, which is admitted.
        self.attached.queue(&memory, |plan| {
            unsafe { cufft::xt_exec(plan, source, target, direction) }.or_explain()
        })
    }
}

fn of_precision<T: Real>(single: Type, double: Type) -> Type {
    if T::KIND == Kind::F64 { double } else { single }
}

fn element_count(sizes: &[usize], batch: usize) -> Result<usize> {
    // Even as complex doubles, that many have a size in bytes that an `i64` holds.
    const MOST: usize = 1 << 56;
    let count = sizes
        .iter()
        .try_fold(batch, |count, size| count.checked_mul(*size));
    count
        .filter(|count| (1..=MOST).contains(count) && (1..=3).contains(&sizes.len()))
        .ok_or_else(|| {
            let reason = format!("no transform has the sizes {sizes:?} and a batch of {batch}");
            Error::refusal(ErrorKind::Length, reason)
        })
}

/// Its address, if it has `len` elements and is aligned as C aligns a complex number of `T`.
fn checked<T, E: Pod>(memory: View<'_, E>, len: usize) -> Result<DevicePtr> {
    let alignment = 2 * size_of::<T>();
    if memory.len() == len && memory.address().as_raw().is_multiple_of(alignment as u64) {
        return Ok(memory.address());
    }
    let reason = format!(
        "the transform needs {len} elements that are aligned to {alignment} bytes, and was given {memory:?}"
    );
    Err(Error::refusal(ErrorKind::Length, reason))
}
