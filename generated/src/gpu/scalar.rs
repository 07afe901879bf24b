// Written by doxybind. Do not edit: change the configuration and generate it again.

//! A scaling factor, in the type that a library expects for some elements.

use std::ffi::c_void;

use super::number::{Float, Kind};

/// `f64` for elements of that type, and `f32` for all others.
pub(super) enum Scalar {
    Single(f32),
    Double(f64),
}

impl Scalar {
    #[inline]
    pub fn of<T: Float>(value: f64) -> Self {
        match T::KIND {
            Kind::F64 => Self::Double(value),
            _ => Self::Single(value as f32),
        }
    }

    #[inline]
    pub fn as_ptr(&self) -> *const c_void {
        match self {
            Self::Single(value) => std::ptr::from_ref(value).cast(),
            Self::Double(value) => std::ptr::from_ref(value).cast(),
        }
    }
}
