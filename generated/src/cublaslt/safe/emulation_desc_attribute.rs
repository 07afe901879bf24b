// Written by doxybind. Do not edit: change the configuration and generate it again.

//! Keys, each of which names an attribute and gives its value a type.

use super::{KeySet, c_char, c_long, c_ulong, c_void, typed};

/// Stands for this set of attributes.
#[derive(Debug)]
pub enum Keys {}

impl KeySet for Keys {
    type Id = typed::EmulationDescAttributes;
}

/// When to emulate: 0 for the default, 1 where it is faster, and 2 wherever it can be done.
///
/// The key of [`EmulationDescAttributes::STRATEGY`](crate::cublaslt::EmulationDescAttributes::STRATEGY). Its value is a `i32`, and can be set.
#[doc(alias = "CUBLASLT_EMULATION_DESC_STRATEGY")]
#[derive(Clone, Copy, Debug)]
pub struct Strategy;
attribute!(Strategy = typed::EmulationDescAttributes::STRATEGY, i32, Settable);

/// The values that must be treated correctly: 1 for infinities plus 2 for NaNs. By default all
/// must.
///
/// The key of [`EmulationDescAttributes::SPECIAL_VALUES_SUPPORT`](crate::cublaslt::EmulationDescAttributes::SPECIAL_VALUES_SUPPORT). Its value is a `i32`, and can be set.
#[doc(alias = "CUBLASLT_EMULATION_DESC_SPECIAL_VALUES_SUPPORT")]
#[derive(Clone, Copy, Debug)]
pub struct SpecialValuesSupport;
attribute!(
    SpecialValuesSupport = typed::EmulationDescAttributes::SPECIAL_VALUES_SUPPORT, i32,
    Settable
);

/// 0, the default, works out how many mantissa bits keep the accuracy. 1 always keeps the
/// maximum.
///
/// The key of [`EmulationDescAttributes::FIXEDPOINT_MANTISSA_CONTROL`](crate::cublaslt::EmulationDescAttributes::FIXEDPOINT_MANTISSA_CONTROL). Its value is a `i32`, and can be set.
#[doc(alias = "CUBLASLT_EMULATION_DESC_FIXEDPOINT_MANTISSA_CONTROL")]
#[derive(Clone, Copy, Debug)]
pub struct FixedpointMantissaControl;
attribute!(
    FixedpointMantissaControl =
    typed::EmulationDescAttributes::FIXEDPOINT_MANTISSA_CONTROL, i32, Settable
);

/// The most mantissa bits to keep, which the library may round up. Zero lets it choose.
///
/// The key of [`EmulationDescAttributes::FIXEDPOINT_MAX_MANTISSA_BIT_COUNT`](crate::cublaslt::EmulationDescAttributes::FIXEDPOINT_MAX_MANTISSA_BIT_COUNT). Its value is a `i32`, and can be set.
#[doc(alias = "CUBLASLT_EMULATION_DESC_FIXEDPOINT_MAX_MANTISSA_BIT_COUNT")]
#[derive(Clone, Copy, Debug)]
pub struct FixedpointMaxMantissaBitCount;
attribute!(
    FixedpointMaxMantissaBitCount =
    typed::EmulationDescAttributes::FIXEDPOINT_MAX_MANTISSA_BIT_COUNT, i32, Settable
);

/// A number to add to the count of mantissa bits that the library works out.
///
/// The key of [`EmulationDescAttributes::FIXEDPOINT_MANTISSA_BIT_OFFSET`](crate::cublaslt::EmulationDescAttributes::FIXEDPOINT_MANTISSA_BIT_OFFSET). Its value is a `i32`, and can be set.
#[doc(alias = "CUBLASLT_EMULATION_DESC_FIXEDPOINT_MANTISSA_BIT_OFFSET")]
#[derive(Clone, Copy, Debug)]
pub struct FixedpointMantissaBitOffset;
attribute!(
    FixedpointMantissaBitOffset =
    typed::EmulationDescAttributes::FIXEDPOINT_MANTISSA_BIT_OFFSET, i32, Settable
);

/// The device address of an `i32` that receives how many mantissa bits were kept, or -1 if
/// nothing was emulated.
///
/// The key of [`EmulationDescAttributes::FIXEDPOINT_MANTISSA_BIT_COUNT_POINTER`](crate::cublaslt::EmulationDescAttributes::FIXEDPOINT_MANTISSA_BIT_COUNT_POINTER). Its value is a `DevicePtr`, and can be set.
#[doc(alias = "CUBLASLT_EMULATION_DESC_FIXEDPOINT_MANTISSA_BIT_COUNT_POINTER")]
#[derive(Clone, Copy, Debug)]
pub struct FixedpointMantissaBitCountPointer;
attribute!(
    FixedpointMantissaBitCountPointer =
    typed::EmulationDescAttributes::FIXEDPOINT_MANTISSA_BIT_COUNT_POINTER,
    typed::DevicePtr, Settable
);
