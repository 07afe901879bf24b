// Written by doxybind. Do not edit: change the configuration and generate it again.

//! Random fills, by cuRAND.

use super::library::{Attached, OrExplain};
use super::number::Kind;
use super::{Real, Result, Stream, ViewMut};
use crate::curand::{self, Generator, RngType};
use crate::{DevicePtr, Pod};

/// Kernels may write this many bytes at once.
const ALIGNMENT: u64 = 32;

/// A Philox generator on one stream. The same seed and the same calls give the same numbers.
///
/// A fill cannot be captured, since every replay would give the same numbers.
#[derive(Debug)]
pub struct Random(Attached<Generator>);

impl Random {
    /// A generator for `stream`.
    pub fn new(stream: &Stream, seed: u64) -> Result<Self> {
        let create = || curand::create_generator(RngType::PSEUDO_PHILOX4_32_10);
        let attached = Attached::new(stream, create, curand::destroy_generator)?;
        // SAFETY: this keeps the stream alive for as long as it queues work.
        attached.queue(&[], |generator| unsafe {
            curand::set_stream(generator, stream.handle()).or_explain()?;
            curand::set_pseudo_random_generator_seed(generator, seed).or_explain()
        })?;
        Ok(Self(attached))
    }

    /// Queues a fill with random bits.
    pub fn bits<'a>(&self, target: impl Into<ViewMut<'a, u32>>) -> Result<()> {
        // SAFETY: `fill` gives that many elements.
        self.fill(target.into(), |it, address, len| {
            unsafe { curand::generate(it, address.to(), len) }.or_explain()
        })
    }

    /// Queues a fill with numbers that are above 0, and at most 1.
    pub fn uniform<'a, T: Real>(&self, target: impl Into<ViewMut<'a, T>>) -> Result<()> {
        // SAFETY: `fill` gives that many elements.
        self.fill(target.into(), |it, address, len| unsafe {
            match T::KIND {
                Kind::F64 => curand::generate_uniform_double(it, address.to(), len).or_explain(),
                _ => curand::generate_uniform(it, address.to(), len).or_explain(),
            }
        })
    }

    /// Queues a fill with normally distributed numbers.
    pub fn normal<'a, T: Real>(
        &self,
        target: impl Into<ViewMut<'a, T>>,
        mean: T,
        deviation: T,
    ) -> Result<()> {
        let (mean, deviation) = (mean.into(), deviation.into());
        // SAFETY: `fill` gives that many elements.
        self.fill(target.into(), |it, address, len| unsafe {
            match T::KIND {
                Kind::F64 => curand::generate_normal_double(it, address.to(), len, mean, deviation)
                    .or_explain(),
                _ => curand::generate_normal(it, address.to(), len, mean as f32, deviation as f32)
                    .or_explain(),
            }
        })
    }

    /// Gives `generate` an even number of aligned elements, as it needs, by way of a copy if `target` is not so.
    fn fill<T: Pod>(
        &self,
        mut target: ViewMut<'_, T>,
        generate: impl FnOnce(Generator, DevicePtr, usize) -> Result<()>,
    ) -> Result<()> {
        let (stream, len) = (&self.0.stream, target.len());
        // A capture would keep the spare buffer, even though the fill is refused.
        stream.work_now(FILL)?.admit(&[Some(target.usage())])?;
        let run = |target: ViewMut<'_, T>| {
            let mut work = stream.work_now(FILL)?;
            work.admit(&[Some(target.usage()), Some(self.0.usage())])?;
            work.queue(|| generate(self.0.handle, target.address(), target.len()))
        };
        match len {
            0 => Ok(()),
            _ if len.is_multiple_of(2) && target.address().as_raw().is_multiple_of(ALIGNMENT) => {
                run(target)
            }
            _ => {
                let mut spare = stream.allocate(len.next_multiple_of(2))?;
                run(spare.slice_mut(..))?;
                stream.copy(&mut target, spare.slice(..len))
            }
        }
    }
}

const FILL: &str = "a random fill";
