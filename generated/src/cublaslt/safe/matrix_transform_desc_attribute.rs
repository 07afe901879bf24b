// Written by doxybind. Do not edit: change the configuration and generate it again.

//! Keys, each of which names an attribute and gives its value a type.

use super::{KeySet, c_char, c_long, c_ulong, c_void, typed};

/// Stands for this set of attributes.
#[derive(Debug)]
pub enum Keys {}

impl KeySet for Keys {
    type Id = typed::MatrixTransformDescAttributes;
}

/// The type of `alpha` and `beta`, and of the arithmetic.
///
/// The key of [`MatrixTransformDescAttributes::SCALE_TYPE`](crate::cublaslt::MatrixTransformDescAttributes::SCALE_TYPE). Its value is a `DataType`, and can be set.
#[doc(alias = "CUBLASLT_MATRIX_TRANSFORM_DESC_SCALE_TYPE")]
#[derive(Clone, Copy, Debug)]
pub struct ScaleType;
attribute!(
    ScaleType = typed::MatrixTransformDescAttributes::SCALE_TYPE, typed::DataType,
    Settable
);

/// Where `alpha` and `beta` are, on the host by default.
///
/// The key of [`MatrixTransformDescAttributes::POINTER_MODE`](crate::cublaslt::MatrixTransformDescAttributes::POINTER_MODE). Its value is a `PointerMode`, and can be set.
#[doc(alias = "CUBLASLT_MATRIX_TRANSFORM_DESC_POINTER_MODE")]
#[derive(Clone, Copy, Debug)]
pub struct PointerMode;
attribute!(
    PointerMode = typed::MatrixTransformDescAttributes::POINTER_MODE, typed::PointerMode,
    Settable
);

/// Whether `A` is transposed. By default it is not.
///
/// The key of [`MatrixTransformDescAttributes::TRANSA`](crate::cublaslt::MatrixTransformDescAttributes::TRANSA). Its value is a `Operation`, and can be set.
#[doc(alias = "CUBLASLT_MATRIX_TRANSFORM_DESC_TRANSA")]
#[derive(Clone, Copy, Debug)]
pub struct Transa;
attribute!(
    Transa = typed::MatrixTransformDescAttributes::TRANSA, typed::Operation, Settable
);

/// Whether `B` is transposed. By default it is not.
///
/// The key of [`MatrixTransformDescAttributes::TRANSB`](crate::cublaslt::MatrixTransformDescAttributes::TRANSB). Its value is a `Operation`, and can be set.
#[doc(alias = "CUBLASLT_MATRIX_TRANSFORM_DESC_TRANSB")]
#[derive(Clone, Copy, Debug)]
pub struct Transb;
attribute!(
    Transb = typed::MatrixTransformDescAttributes::TRANSB, typed::Operation, Settable
);
