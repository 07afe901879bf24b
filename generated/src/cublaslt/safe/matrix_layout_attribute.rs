// Written by doxybind. Do not edit: change the configuration and generate it again.

//! Keys, each of which names an attribute and gives its value a type.

use super::{KeySet, c_char, c_long, c_ulong, c_void, typed};

/// Stands for this set of attributes.
#[derive(Debug)]
pub enum Keys {}

impl KeySet for Keys {
    type Id = typed::MatrixLayoutAttribute;
}

/// The type of the elements.
///
/// The key of [`MatrixLayoutAttribute::TYPE`](crate::cublaslt::MatrixLayoutAttribute::TYPE). Its value is a `DataType`, and can be set.
#[doc(alias = "CUBLASLT_MATRIX_LAYOUT_TYPE")]
#[derive(Clone, Copy, Debug)]
pub struct Type;
attribute!(Type = typed::MatrixLayoutAttribute::TYPE, typed::DataType, Settable);

/// The order in memory, column-major by default.
///
/// The key of [`MatrixLayoutAttribute::ORDER`](crate::cublaslt::MatrixLayoutAttribute::ORDER). Its value is a `Order`, and can be set.
#[doc(alias = "CUBLASLT_MATRIX_LAYOUT_ORDER")]
#[derive(Clone, Copy, Debug)]
pub struct Order;
attribute!(Order = typed::MatrixLayoutAttribute::ORDER, typed::Order, Settable);

/// The number of rows, which should usually fit an `i32`.
///
/// The key of [`MatrixLayoutAttribute::ROWS`](crate::cublaslt::MatrixLayoutAttribute::ROWS). Its value is a `u64`, and can be set.
#[doc(alias = "CUBLASLT_MATRIX_LAYOUT_ROWS")]
#[derive(Clone, Copy, Debug)]
pub struct Rows;
attribute!(Rows = typed::MatrixLayoutAttribute::ROWS, u64, Settable);

/// The number of columns, which should usually fit an `i32`.
///
/// The key of [`MatrixLayoutAttribute::COLS`](crate::cublaslt::MatrixLayoutAttribute::COLS). Its value is a `u64`, and can be set.
#[doc(alias = "CUBLASLT_MATRIX_LAYOUT_COLS")]
#[derive(Clone, Copy, Debug)]
pub struct Cols;
attribute!(Cols = typed::MatrixLayoutAttribute::COLS, u64, Settable);

/// The leading dimension, in elements.
///
/// The key of [`MatrixLayoutAttribute::LD`](crate::cublaslt::MatrixLayoutAttribute::LD). Its value is a `i64`, and can be set.
#[doc(alias = "CUBLASLT_MATRIX_LAYOUT_LD")]
#[derive(Clone, Copy, Debug)]
pub struct Ld;
attribute!(Ld = typed::MatrixLayoutAttribute::LD, i64, Settable);

/// How many matrices the batch has, 1 by default.
///
/// The key of [`MatrixLayoutAttribute::BATCH_COUNT`](crate::cublaslt::MatrixLayoutAttribute::BATCH_COUNT). Its value is a `i32`, and can be set.
#[doc(alias = "CUBLASLT_MATRIX_LAYOUT_BATCH_COUNT")]
#[derive(Clone, Copy, Debug)]
pub struct BatchCount;
attribute!(BatchCount = typed::MatrixLayoutAttribute::BATCH_COUNT, i32, Settable);

/// The step from one matrix of a strided batch to the next, in elements. For planar complex data,
/// [`matmul`](crate::cublaslt::matmul()) counts real numbers and
/// [`matrix_transform`](crate::cublaslt::matrix_transform()) complex ones.
///
/// The key of [`MatrixLayoutAttribute::STRIDED_BATCH_OFFSET`](crate::cublaslt::MatrixLayoutAttribute::STRIDED_BATCH_OFFSET). Its value is a `i64`, and can be set.
#[doc(alias = "CUBLASLT_MATRIX_LAYOUT_STRIDED_BATCH_OFFSET")]
#[derive(Clone, Copy, Debug)]
pub struct StridedBatchOffset;
attribute!(
    StridedBatchOffset = typed::MatrixLayoutAttribute::STRIDED_BATCH_OFFSET, i64,
    Settable
);

/// The distance from the real parts to the imaginary ones, in bytes. Zero, the default, means
/// that they are interleaved.
///
/// The key of [`MatrixLayoutAttribute::PLANE_OFFSET`](crate::cublaslt::MatrixLayoutAttribute::PLANE_OFFSET). Its value is a `i64`, and can be set.
#[doc(alias = "CUBLASLT_MATRIX_LAYOUT_PLANE_OFFSET")]
#[derive(Clone, Copy, Debug)]
pub struct PlaneOffset;
attribute!(PlaneOffset = typed::MatrixLayoutAttribute::PLANE_OFFSET, i64, Settable);

/// How the matrices of a batch are found, by stride unless it is set.
///
/// The key of [`MatrixLayoutAttribute::BATCH_MODE`](crate::cublaslt::MatrixLayoutAttribute::BATCH_MODE). Its value is a `BatchMode`, and can be set.
#[doc(alias = "CUBLASLT_MATRIX_LAYOUT_BATCH_MODE")]
#[derive(Clone, Copy, Debug)]
pub struct BatchMode;
attribute!(
    BatchMode = typed::MatrixLayoutAttribute::BATCH_MODE, typed::BatchMode, Settable
);
