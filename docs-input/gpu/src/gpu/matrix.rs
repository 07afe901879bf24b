//! The layout of matrices in a buffer, and the check of a product's.

use super::number::{Float, Kind};
use super::{Error, ErrorKind, Result, View};
use crate::DevicePtr;
#[cfg(feature = "cublas")]
use crate::cublas::{ComputeType, DataType, Operation};
#[cfg(not(feature = "cublas"))]
use crate::cublaslt::{ComputeType, DataType, Operation};

/// Where the elements of a matrix, or of a batch of matrices, lie in a buffer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[must_use]
pub struct Matrix {
    rows: usize,
    columns: usize,
    is_row_major: bool,
    stride: usize,
    count: usize,
    batch_stride: Option<usize>,
}

impl Matrix {
    /// One matrix, stored row after row with no gaps.
    #[inline]
    pub const fn row_major(rows: usize, columns: usize) -> Self {
        Self {
            rows,
            columns,
            is_row_major: true,
            stride: columns,
            count: 1,
            batch_stride: None,
        }
    }

    /// One matrix, stored column after column with no gaps.
    #[inline]
    pub const fn column_major(rows: usize, columns: usize) -> Self {
        Self::row_major(columns, rows).transposed()
    }

    /// The same elements, read as the transposed matrix.
    #[inline]
    pub const fn transposed(self) -> Self {
        Self {
            rows: self.columns,
            columns: self.rows,
            is_row_major: !self.is_row_major,
            ..self
        }
    }

    /// Starts each row, or in column-major order each column, this many elements after the last.
    #[inline]
    pub const fn stride(self, stride: usize) -> Self {
        Self { stride, ..self }
    }

    /// This many matrices, one after another. An input that is one matrix serves a whole batch.
    #[inline]
    pub const fn batch(self, count: usize) -> Self {
        Self { count, ..self }
    }

    /// Starts each matrix of a batch this many elements after the last, which may interleave them.
    #[inline]
    pub const fn batch_stride(self, stride: usize) -> Self {
        Self {
            batch_stride: Some(stride),
            ..self
        }
    }

    /// As the library takes it, if all of it lies in `memory`.
    #[inline]
    fn within<T>(self, memory: View<'_, T>, is_written: bool) -> Result<Operand, &'static str> {
        let (inner, outer) = match self.is_row_major {
            true => (self.columns, self.rows),
            false => (self.rows, self.columns),
        };
        // None of the sums and products below can then overflow.
        let is_too_large = [inner, outer, self.stride, self.count]
            .iter()
            .any(|it| *it > i32::MAX as usize);
        if is_too_large || self.batch_stride.is_some_and(|it| it > i64::MAX as usize) {
            return Err(
                "a size or a stride is beyond 2^31 - 1, or a batch's stride is beyond 2^63 - 1",
            );
        }
        if self.stride < inner {
            return Err("a stride is less than the row or column that it steps over");
        }
        let step = match self.count {
            0 | 1 => 0,
            _ => self.batch_stride.unwrap_or(outer * self.stride),
        };
        if inner > 0 && outer > 0 && self.count > 0 {
            let extent = (outer - 1) * self.stride + inner;
            let last = (self.count - 1) as u128 * step as u128;
            if last + extent as u128 > memory.span.len as u128 {
                return Err("a matrix does not fit its buffer");
            }
            let is_interleaved = step >= inner && last + inner as u128 <= self.stride as u128;
            if is_written && self.count > 1 && step < extent && !is_interleaved {
                return Err("the matrices of the result overlap");
            }
        }
        Ok(Operand {
            address: memory.span.address,
            operation: if self.is_row_major {
                Operation::T
            } else {
                Operation::N
            },
            stride: self.stride.max(1) as i32,
            batch_stride: step as i64,
        })
    }
}

/// Memory that holds column-major matrices, and whether to transpose them.
#[derive(Clone, Copy)]
pub(super) struct Operand {
    pub address: DevicePtr,
    pub operation: Operation,
    pub stride: i32,
    pub batch_stride: i64,
}

/// `c = a b`, where `c` has `m` rows and `n` columns in column-major order. Every size has been checked.
pub(super) struct Product {
    pub m: i32,
    pub n: i32,
    pub k: i32,
    pub count: i32,
    pub a: Operand,
    pub b: Operand,
    pub c: Operand,
}

impl Product {
    #[inline]
    pub fn new<'a, T>(operands: [(View<'a, T>, Matrix); 3]) -> Result<Self> {
        let lens = operands
            .each_ref()
            .map(|(view, matrix)| (view.span.len, *matrix));
        Self::checked(operands).map_err(|reason| refusal(reason, lens))
    }

    #[inline]
    fn checked<T>([c, a, b]: [(View<'_, T>, Matrix); 3]) -> Result<Self, &'static str> {
        // The library's result is column-major. A row-major one is the transpose, b' a'.
        let [c, a, b] = match c.1.is_row_major {
            true => [c, b, a].map(|(view, matrix)| (view, matrix.transposed())),
            false => [c, a, b],
        };
        if (a.1.rows, a.1.columns, b.1.columns) != (c.1.rows, b.1.rows, c.1.columns) {
            return Err("the rows and columns do not fit a product");
        }
        if [a.1.count, b.1.count]
            .iter()
            .any(|count| ![1, c.1.count].contains(count))
        {
            return Err("the batches have different sizes");
        }
        let (m, n, k, count) = (
            c.1.rows as i32,
            c.1.columns as i32,
            a.1.columns as i32,
            c.1.count as i32,
        );
        let (a, b, c) = (
            a.1.within(a.0, false)?,
            b.1.within(b.0, false)?,
            c.1.within(c.0, true)?,
        );
        Ok(Self {
            m,
            n,
            k,
            count,
            a,
            b,
            c,
        })
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.m == 0 || self.n == 0 || self.count == 0
    }
}

#[cold]
fn refusal(reason: &str, [c, a, b]: [(usize, Matrix); 3]) -> Error {
    let [c, a, b] = [c, a, b].map(|(len, matrix)| format!("{matrix:?} in {len} elements"));
    Error::refusal(
        ErrorKind::Length,
        format!("{reason}: the result is {c}, from {a} and {b}"),
    )
}

/// The type of the elements, and that in which their products are summed.
#[inline]
pub(super) fn types<T: Float>(allows_tf32: bool) -> (DataType, ComputeType) {
    match T::KIND {
        Kind::F16 => (DataType::R_16F, ComputeType::COMPUTE_32F),
        Kind::Bf16 => (DataType::R_16BF, ComputeType::COMPUTE_32F),
        Kind::F64 => (DataType::R_64F, ComputeType::COMPUTE_64F),
        _ if allows_tf32 => (DataType::R_32F, ComputeType::COMPUTE_32F_FAST_TF32),
        _ => (DataType::R_32F, ComputeType::COMPUTE_32F),
    }
}

/// What NVIDIA advises for the GPUs that need most.
pub(super) const WORKSPACE_BYTES: usize = 32 << 20;
