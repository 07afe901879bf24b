// Written by doxybind. Do not edit: change the configuration and generate it again.

//! Borrowed parts of a buffer.

use std::fmt::{self, Debug, Formatter};
use std::marker::PhantomData;
use std::ops::{Bound, RangeBounds};
use std::sync::Arc;

use super::allocation::{Allocation, Use};
use crate::{DevicePtr, Pod};

/// Where some elements are. They lie within the allocation that this is kept with.
pub(super) struct Span<T> {
    pub address: DevicePtr,
    pub len: usize,
    element: PhantomData<fn() -> T>,
}

impl<T> Clone for Span<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Span<T> {}

impl<T> Span<T> {
    #[inline]
    pub fn new(address: DevicePtr, len: usize) -> Self {
        // Every allocation is aligned to this much.
        const { assert!(align_of::<T>() <= 256) };
        Self {
            address,
            len,
            element: PhantomData,
        }
    }

    #[inline]
    pub fn bytes(self) -> usize {
        self.len * size_of::<T>()
    }

    #[inline]
    pub fn get(self, range: impl RangeBounds<usize>) -> Option<Self> {
        let start = match range.start_bound() {
            Bound::Included(start) => *start,
            Bound::Excluded(before) => before.checked_add(1)?,
            Bound::Unbounded => 0,
        };
        let end = match range.end_bound() {
            Bound::Included(last) => last.checked_add(1)?,
            Bound::Excluded(end) => *end,
            Bound::Unbounded => self.len,
        };
        (start <= end && end <= self.len).then(|| {
            let address = self.address.as_raw() + (start * size_of::<T>()) as u64;
            Self::new(DevicePtr::from_raw(address), end - start)
        })
    }

    #[inline]
    #[track_caller]
    pub fn slice(self, range: impl RangeBounds<usize>) -> Self {
        let bounds = (range.start_bound().cloned(), range.end_bound().cloned());
        match self.get(bounds) {
            Some(span) => span,
            None => panic!("the range {bounds:?} is not within {} elements", self.len),
        }
    }

    pub fn cast<U>(self) -> Option<Span<U>> {
        let len = self.bytes().checked_div(size_of::<U>())?;
        let is_aligned = self.address.as_raw().is_multiple_of(align_of::<U>() as u64);
        (is_aligned && len * size_of::<U>() == self.bytes()).then(|| Span::new(self.address, len))
    }
}

/// Gives a type with the fields `allocation` and `span` the ways to read it. Its views live for `$life`.
macro_rules! readable {
    ($ty:ty, $life:lifetime, |$this:ident| $allocation:expr) => {
        impl<'a, T: Pod> $ty {
            /// The number of its elements.
            #[inline]
            pub fn len(&self) -> usize {
                self.span.len
            }

            /// Whether it has no elements.
            #[inline]
            pub fn is_empty(&self) -> bool {
                self.span.len == 0
            }

            /// The address of its first element. What is done with that is not checked or kept alive.
            #[inline]
            pub fn address(&self) -> crate::DevicePtr {
                self.span.address
            }

            /// A part of it.
            ///
            /// # Panics
            ///
            /// If `range` is out of bounds. [`get`](Self::get) gives `None` instead.
            #[inline]
            #[track_caller]
            pub fn slice(&self, range: impl std::ops::RangeBounds<usize>) -> View<$life, T> {
                let $this = self;
                View {
                    allocation: $allocation,
                    span: self.span.slice(range),
                }
            }

            /// A part of it, unless `range` is out of bounds.
            #[inline]
            pub fn get(&self, range: impl std::ops::RangeBounds<usize>) -> Option<View<$life, T>> {
                let $this = self;
                Some(View {
                    allocation: $allocation,
                    span: self.span.get(range)?,
                })
            }

            /// Its elements before `middle`, and the rest.
            ///
            /// # Panics
            ///
            /// If it has fewer than `middle` elements.
            #[track_caller]
            pub fn split_at(&self, middle: usize) -> (View<$life, T>, View<$life, T>) {
                (self.slice(..middle), self.slice(middle..))
            }

            /// Its bytes as elements of another type, unless their size or alignment does not fit.
            pub fn cast<U: Pod>(&self) -> Option<View<$life, U>> {
                let $this = self;
                Some(View {
                    allocation: $allocation,
                    span: self.span.cast()?,
                })
            }
        }

        impl<'a: 'b, 'b, T: Pod> From<&'b $ty> for View<'b, T> {
            #[inline]
            fn from($this: &'b $ty) -> Self {
                Self {
                    allocation: $allocation,
                    span: $this.span,
                }
            }
        }

        impl<'a, T> std::fmt::Debug for $ty {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                write!(f, "{:?}", self.span)
            }
        }
    };
}

/// The same for the ways to write it.
macro_rules! writable {
    ($ty:ty) => {
        impl<'a, T: Pod> $ty {
            /// A part of it that may be written.
            ///
            /// # Panics
            ///
            /// If `range` is out of bounds. [`get_mut`](Self::get_mut) gives `None` instead.
            #[inline]
            #[track_caller]
            pub fn slice_mut(
                &mut self,
                range: impl std::ops::RangeBounds<usize>,
            ) -> ViewMut<'_, T> {
                self.slice(range).for_writing()
            }

            /// A part of it that may be written, unless `range` is out of bounds.
            #[inline]
            pub fn get_mut(
                &mut self,
                range: impl std::ops::RangeBounds<usize>,
            ) -> Option<ViewMut<'_, T>> {
                self.get(range).map(View::for_writing)
            }

            /// Its elements before `middle`, and the rest, which may both be written.
            ///
            /// # Panics
            ///
            /// If it has fewer than `middle` elements.
            #[track_caller]
            pub fn split_at_mut(&mut self, middle: usize) -> (ViewMut<'_, T>, ViewMut<'_, T>) {
                let (before, rest) = self.split_at(middle);
                (before.for_writing(), rest.for_writing())
            }

            /// As [`cast`](Self::cast), for elements that may be written.
            pub fn cast_mut<U: Pod>(&mut self) -> Option<ViewMut<'_, U>> {
                self.cast().map(View::for_writing)
            }
        }

        impl<'a: 'b, 'b, T: Pod> From<&'b mut $ty> for ViewMut<'b, T> {
            #[inline]
            fn from(memory: &'b mut $ty) -> Self {
                View::from(&*memory).for_writing()
            }
        }
    };
}

/// Elements that work may read. A reference to any kind of buffer converts into it.
#[derive(Clone, Copy)]
pub struct View<'a, T> {
    pub(super) allocation: &'a Arc<Allocation>,
    pub(super) span: Span<T>,
}

/// Elements that work may read and write. `&mut` of a [`Buffer`](super::Buffer) converts into it.
pub struct ViewMut<'a, T> {
    allocation: &'a Arc<Allocation>,
    pub(super) span: Span<T>,
}

readable!(View<'a, T>, 'a, |view| view.allocation);
readable!(ViewMut<'a, T>, '_, |view| view.allocation);
writable!(ViewMut<'a, T>);

impl<'a, T> View<'a, T> {
    /// The caller must have borrowed the elements mutably for `'a`.
    #[inline]
    pub(super) fn for_writing(self) -> ViewMut<'a, T> {
        ViewMut {
            allocation: self.allocation,
            span: self.span,
        }
    }

    #[inline]
    pub(super) fn usage(&self) -> Use<'a> {
        Use {
            allocation: self.allocation,
            is_written: false,
        }
    }
}

impl<'a, T> ViewMut<'a, T> {
    #[inline]
    pub(super) fn usage(&self) -> Use<'a> {
        Use {
            allocation: self.allocation,
            is_written: true,
        }
    }
}

impl<T> Debug for Span<T> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let element = std::any::type_name::<T>();
        write!(
            f,
            "[{element}; {}] at {:#x}",
            self.len,
            self.address.as_raw()
        )
    }
}
