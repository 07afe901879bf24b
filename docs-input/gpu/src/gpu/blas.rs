//! Products of matrices, by cuBLAS.

use super::library::{Attached, OrExplain};
use super::matrix::{self, Product, WORKSPACE_BYTES};
use super::scalar::Scalar;
use super::{Buffer, Float, Matrix, Result, Stream, View, ViewMut};
use crate::cublas::{self, GemmAlgo};

/// cuBLAS on one stream, with a workspace of 32 MB. Dropping it waits for the whole GPU.
#[derive(Debug)]
pub struct Blas {
    attached: Attached<cublas::Handle>,
    workspace: Buffer<u8>,
    allows_tf32: bool,
}

impl Blas {
    /// A handle for `stream`.
    pub fn new(stream: &Stream) -> Result<Self> {
        let attached = Attached::new(stream, cublas::create, cublas::destroy)?;
        let workspace = stream.allocate(WORKSPACE_BYTES)?;
        // SAFETY: this keeps both alive for as long as it queues work.
        attached.queue(&[], |handle| unsafe {
            cublas::set_stream(handle, stream.handle()).or_explain()?;
            cublas::set_workspace(handle, workspace.address(), workspace.len()).or_explain()
        })?;
        Ok(Self {
            attached,
            workspace,
            allows_tf32: false,
        })
    }

    /// Lets products of `f32` round their inputs to ten bits, which is much faster. It is off at first.
    pub fn allow_tf32(&mut self, is_allowed: bool) {
        self.allows_tf32 = is_allowed;
    }

    /// Queues `c = alpha a b + beta c`, for one matrix or a batch. If `beta` is zero, `c` is not read.
    ///
    /// Products of 16-bit elements are summed in `f32`.
    ///
    /// # Errors
    ///
    /// [`ErrorKind::Length`](super::ErrorKind::Length), if the matrices do not fit one another or their buffers.
    #[inline]
    pub fn gemm<'a, T: Float>(
        &self,
        c: (impl Into<ViewMut<'a, T>>, Matrix),
        a: (impl Into<View<'a, T>>, Matrix),
        b: (impl Into<View<'a, T>>, Matrix),
        alpha: f64,
        beta: f64,
    ) -> Result<()> {
        let (result, left, right) = (c.0.into(), a.0.into(), b.0.into());
        let product = Product::new([(View::from(&result), c.1), (left, a.1), (right, b.1)])?;
        let workspace = View::from(&self.workspace).for_writing();
        let memory = [
            result.usage(),
            left.usage(),
            right.usage(),
            workspace.usage(),
        ]
        .map(Some);
        let (ty, compute) = matrix::types::<T>(self.allows_tf32);
        let (alpha, beta) = (Scalar::of::<T>(alpha), Scalar::of::<T>(beta));
        let (
            alpha,
            beta,
            Product {
                m,
                n,
                k,
                count,
                a,
                b,
                c,
            },
        ) = (alpha.as_ptr(), beta.as_ptr(), &product);
        // SAFETY: each matrix lies in its memory, which is admitted, and the factors have the compute type.
        #[rustfmt::skip]
        let call = |handle| unsafe {
            match *count {
                _ if product.is_empty() => Ok(()),
                1 => cublas::gemm_ex(
                    handle, a.operation, b.operation, *m, *n, *k,
                    alpha, a.address, ty, a.stride,
                    b.address, ty, b.stride,
                    beta, c.address, ty, c.stride,
                    compute, GemmAlgo::DEFAULT,
                ).or_explain(),
                _ => cublas::gemm_strided_batched_ex(
                    handle, a.operation, b.operation, *m, *n, *k,
                    alpha, a.address, ty, a.stride, a.batch_stride,
                    b.address, ty, b.stride, b.batch_stride,
                    beta, c.address, ty, c.stride, c.batch_stride,
                    *count, compute, GemmAlgo::DEFAULT,
                ).or_explain(),
            }
        };
        self.attached.queue(&memory, call)
    }
}
