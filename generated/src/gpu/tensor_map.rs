// Written by doxybind. Do not edit: change the configuration and generate it again.

//! Tensor maps, by which a kernel copies whole tiles.

use std::fmt::{self, Debug, Formatter};
use std::marker::PhantomData;

use super::allocation::Use;
use super::view::Span;
use super::{Argument, Error, ErrorKind, In, Out, Parameter, Result, View, ViewMut};
use crate::Pod;
use crate::driver::{self, TensorMapDataType, TensorMapL2Promotion, TensorMapSwizzle};

/// A `CUtensorMap` parameter, for memory that is [`In`] or [`Out`]. It takes `&` of a [`TensorMap`].
#[derive(Debug)]
pub struct Tiled<P>(PhantomData<P>);

/// Describes borrowed memory as a tensor of tiles. It needs a GPU of compute capability 9.0 or later.
pub struct TensorMap<'a, P> {
    raw: driver::TensorMap,
    memory: Use<'a>,
    access: PhantomData<P>,
}

/// The shape of a tensor and of its tiles. Each list starts with the dimension that is contiguous.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Tiling<'a> {
    /// The elements along each of one to five dimensions.
    pub sizes: &'a [u64],
    /// The elements of a tile along each.
    pub tile: &'a [u32],
    /// The elements from one index to the next, in each dimension but the first. `None` has no gaps.
    pub strides: Option<&'a [u64]>,
    /// How a tile is laid out in shared memory.
    pub swizzle: TensorMapSwizzle,
    /// How much the L2 cache fetches at once.
    pub l2_promotion: TensorMapL2Promotion,
}

impl<'a> Tiling<'a> {
    /// A tensor with no gaps, whose tiles are not swizzled.
    pub fn new(sizes: &'a [u64], tile: &'a [u32]) -> Self {
        let (swizzle, l2_promotion) = (TensorMapSwizzle::NONE, TensorMapL2Promotion::NONE);
        Self {
            sizes,
            tile,
            strides: None,
            swizzle,
            l2_promotion,
        }
    }

    /// The strides in bytes, if the lists agree and the last element lies within `span`.
    fn byte_strides<T>(&self, span: Span<T>) -> Option<Vec<u64>> {
        let (first, outer) = self.sizes.split_first()?;
        if self.tile.len() != self.sizes.len()
            || self.strides.is_some_and(|it| it.len() != outer.len())
        {
            return None;
        }
        let (mut end, mut strides) = (*first, Vec::new());
        for (index, size) in outer.iter().enumerate() {
            let stride = self.strides.map_or(end, |strides| strides[index]);
            end = end.checked_add(size.saturating_sub(1).checked_mul(stride)?)?;
            strides.push(stride.checked_mul(size_of::<T>() as u64)?);
        }
        (end <= span.len as u64).then_some(strides)
    }
}

impl<'a, T: TensorElement> TensorMap<'a, In<T>> {
    /// A map by which a kernel reads `memory`, within which the tensor must lie.
    pub fn reading(memory: impl Into<View<'a, T>>, tiling: &Tiling<'_>) -> Result<Self> {
        let view = memory.into();
        Self::encode(view.usage(), view.span, tiling)
    }
}

impl<'a, T: TensorElement> TensorMap<'a, Out<T>> {
    /// A map by which a kernel reads and writes `memory`, within which the tensor must lie.
    pub fn writing(memory: impl Into<ViewMut<'a, T>>, tiling: &Tiling<'_>) -> Result<Self> {
        let view = memory.into();
        Self::encode(view.usage(), view.span, tiling)
    }
}

impl<'a, P> TensorMap<'a, P> {
    fn encode<T: TensorElement>(
        memory: Use<'a>,
        span: Span<T>,
        tiling: &Tiling<'_>,
    ) -> Result<Self> {
        let Some(strides) = tiling.byte_strides(span) else {
            let reason = format!(
                "{tiling:?} does not have one rank, or does not fit {} elements",
                span.len
            );
            return Err(Error::refusal(ErrorKind::Length, reason));
        };
        let raw = memory
            .allocation
            .home()
            .gpu()
            .context()
            .tensor_map_encode_tiled(
                T::DATA_TYPE,
                tiling.sizes.len().try_into().unwrap_or(u32::MAX),
                span.address,
                tiling.sizes,
                &strides,
                tiling.tile,
                &[1; 5],
                Default::default(),
                tiling.swizzle,
                tiling.l2_promotion,
                Default::default(),
            )?;
        Ok(Self {
            raw,
            memory,
            access: PhantomData,
        })
    }
}

impl<P> Parameter for Tiled<P> {
    type Raw = driver::TensorMap;
}

impl<'a, P> Argument<'a, Tiled<P>> for &'a TensorMap<'_, P> {
    #[inline]
    fn lower(self) -> (driver::TensorMap, Option<Use<'a>>) {
        (self.raw, Some(self.memory))
    }
}

impl<P> Debug for TensorMap<'_, P> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.debug_struct("TensorMap").finish_non_exhaustive()
    }
}

/// An element that a tensor map can describe.
///
/// # Safety
///
/// `DATA_TYPE` must have the size of the type.
pub unsafe trait TensorElement: Pod {
    /// The driver's name for it.
    const DATA_TYPE: TensorMapDataType;
}

macro_rules! elements {
    ($($ty:ty = $name:ident),*) => {$(
        // SAFETY: both have the same number of bits.
        unsafe impl TensorElement for $ty {
            const DATA_TYPE: TensorMapDataType = TensorMapDataType::$name;
        }
    )*};
}

elements!(
    u8 = UINT8,
    i8 = UINT8,
    u16 = UINT16,
    i16 = UINT16,
    u32 = UINT32,
    i32 = INT32
);
elements!(u64 = UINT64, i64 = INT64, f32 = FLOAT32, f64 = FLOAT64);
#[cfg(feature = "half")]
elements!(half::f16 = FLOAT16, half::bf16 = BFLOAT16);
