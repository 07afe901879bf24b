//! Products of matrices with a bias and an activation in the same kernel, by cuBLASLt.

use super::library::{Attached, OrExplain};
use super::matrix::{self, Operand, Product, WORKSPACE_BYTES};
use super::number::Kind;
use super::scalar::Scalar;
use super::{Buffer, Error, ErrorKind, Float, Matrix, Result, Stream, View, ViewMut};
use crate::DevicePtr;
use crate::cublaslt::safe::{self, matmul_desc_attribute as of_product};
use crate::cublaslt::safe::{
    matmul_preference_attribute as of_search, matrix_layout_attribute as of_layout,
};
use crate::cublaslt::{self, DataType, Epilogue, MatmulHeuristicResult, Operation};

/// The most that a kernel expects of an address, and what it expects unless it is told less.
const ALIGNMENT: u64 = 256;

/// What is applied to each element of a result.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Activation {
    /// Nothing.
    #[default]
    Identity,
    /// Negative numbers become zero.
    Relu,
    /// GELU, in its approximation by `tanh`. It does not reach the full precision of `f64`.
    Gelu,
}

/// cuBLASLt on one stream, with a workspace of 32 MB. Dropping it waits for the whole GPU.
#[derive(Debug)]
pub struct BlasLt {
    attached: Attached<cublaslt::Handle>,
    workspace: Buffer<u8>,
    allows_tf32: bool,
}

impl BlasLt {
    /// A handle for `stream`.
    pub fn new(stream: &Stream) -> Result<Self> {
        Ok(Self {
            attached: Attached::new(stream, cublaslt::create, cublaslt::destroy)?,
            workspace: stream.allocate(WORKSPACE_BYTES)?,
            allows_tf32: false,
        })
    }

    /// Lets products of `f32` round their inputs to ten bits, which is much faster. It is off at first.
    pub fn allow_tf32(&mut self, is_allowed: bool) {
        self.allows_tf32 = is_allowed;
    }

    /// Queues `c = activation(a b + bias)`, for one matrix or a batch.
    ///
    /// If `c` is row-major, `bias` is a row that is added to each of its rows. Otherwise it is a column.
    ///
    /// # Errors
    ///
    /// [`ErrorKind::Length`], if the matrices or the bias do not fit one another or their
    /// buffers, or if `a` has no columns.
    pub fn matmul<'a, T: Float>(
        &self,
        c: (impl Into<ViewMut<'a, T>>, Matrix),
        a: (impl Into<View<'a, T>>, Matrix),
        b: (impl Into<View<'a, T>>, Matrix),
        bias: Option<View<'a, T>>,
        activation: Activation,
    ) -> Result<()> {
        let (result, left, right) = (c.0.into(), a.0.into(), b.0.into());
        let product = Product::new([(View::from(&result), c.1), (left, a.1), (right, b.1)])?;
        if let Some(bias) = bias.filter(|bias| bias.len() != product.m as usize) {
            let reason = format!(
                "the bias has {} elements, and needs {}",
                bias.len(),
                product.m
            );
            return Err(Error::refusal(ErrorKind::Length, reason));
        }
        if product.k == 0 && !product.is_empty() {
            return Err(Error::refusal(
                ErrorKind::Length,
                "the left matrix has no columns",
            ));
        }
        // Nothing tells the search for a kernel how the bias is aligned.
        let mut spare = None;
        if let Some(bias) = bias.filter(|it| !it.address().as_raw().is_multiple_of(ALIGNMENT)) {
            let stream = &self.attached.stream;
            stream.copy(spare.insert(stream.allocate(bias.len())?), bias)?;
        }
        let bias = spare.as_ref().map(View::from).or(bias);
        let workspace = View::from(&self.workspace).for_writing();
        let [result, left, right, workspace] = [
            result.usage(),
            left.usage(),
            right.usage(),
            workspace.usage(),
        ]
        .map(Some);
        let memory = [result, left, right, workspace, bias.map(|it| it.usage())];
        // SAFETY: the memory is admitted, and the bias has its length and alignment.
        self.attached
            .queue(&memory, |handle| match product.is_empty() {
                true => Ok(()),
                false => unsafe {
                    self.run::<T>(handle, &product, bias.map(|it| it.address()), activation)
                },
            })
    }

    /// # Safety
    ///
    /// The memory must be admitted, and `bias` must be aligned, with an element for each row of the product.
    unsafe fn run<T: Float>(
        &self,
        handle: cublaslt::Handle,
        product: &Product,
        bias: Option<DevicePtr>,
        activation: Activation,
    ) -> Result<()> {
        let (
            &Product {
                m,
                n,
                k,
                count,
                a,
                b,
                c,
            },
            (ty, compute),
        ) = (product, matrix::types::<T>(self.allows_tf32));
        let scale = if T::KIND == Kind::F64 {
            DataType::R_64F
        } else {
            DataType::R_32F
        };
        let mut description = safe::MatmulDesc::new(compute, scale).or_explain()?;
        description
            .set(of_product::Transa, a.operation)
            .or_explain()?;
        description
            .set(of_product::Transb, b.operation)
            .or_explain()?;
        description
            .set(of_product::Epilogue, epilogue(activation, bias.is_some()))
            .or_explain()?;
        description
            .set(of_product::BiasPointer, bias.unwrap_or_default())
            .or_explain()?;
        let layouts = [
            layout(ty, a, [m, k], count)?,
            layout(ty, b, [k, n], count)?,
            layout(ty, c, [m, n], count)?,
        ];
        let [of_a, of_b, of_c] = layouts.each_ref().map(safe::MatrixLayout::handle);

        let alignment = |it: Operand| {
            let step = (it.batch_stride as u64).wrapping_mul(size_of::<T>() as u64);
            1 << (it.address.as_raw() | step | ALIGNMENT).trailing_zeros()
        };
        let mut search = safe::MatmulPreference::new().or_explain()?;
        search
            .set(of_search::MaxWorkspaceBytes, WORKSPACE_BYTES as u64)
            .or_explain()?;
        search
            .set(of_search::MinAlignmentABytes, alignment(a))
            .or_explain()?;
        search
            .set(of_search::MinAlignmentBBytes, alignment(b))
            .or_explain()?;
        search
            .set(of_search::MinAlignmentCBytes, alignment(c))
            .or_explain()?;
        search
            .set(of_search::MinAlignmentDBytes, alignment(c))
            .or_explain()?;

        let (one, zero, mut best) = (
            Scalar::of::<T>(1.0),
            Scalar::of::<T>(0.0),
            [MatmulHeuristicResult::default()],
        );
        let (description, search, stream) = (
            description.handle(),
            search.handle(),
            self.attached.stream.handle(),
        );
        // SAFETY: the descriptors are live and describe checked matrices, and the caller vouches for the rest.
        #[rustfmt::skip]
        let outcome = unsafe {
            let found = cublaslt::matmul_algo_get_heuristic(handle, description, of_a, of_b, of_c, of_c, search, &mut best);
            if found.or_explain()? < 1 {
                return Err(Error::refusal(ErrorKind::Length, "cuBLASLt has no kernel for these sizes and alignments"));
            }
            cublaslt::matmul(
                handle, description,
                one.as_ptr(), a.address, of_a, b.address, of_b,
                zero.as_ptr(), c.address, of_c, c.address, of_c,
                Some(&best[0].algo), self.workspace.address(), WORKSPACE_BYTES, stream,
            )
        };
        outcome.or_explain()
    }
}

fn epilogue(activation: Activation, has_bias: bool) -> Epilogue {
    match (activation, has_bias) {
        (Activation::Identity, false) => Epilogue::DEFAULT,
        (Activation::Identity, true) => Epilogue::BIAS,
        (Activation::Relu, false) => Epilogue::RELU,
        (Activation::Relu, true) => Epilogue::RELU_BIAS,
        (Activation::Gelu, false) => Epilogue::GELU,
        (Activation::Gelu, true) => Epilogue::GELU_BIAS,
    }
}

/// `size` is that of the operand in the product, and so after it is transposed.
fn layout(
    ty: DataType,
    operand: Operand,
    mut size: [i32; 2],
    count: i32,
) -> Result<safe::MatrixLayout> {
    if operand.operation != Operation::N {
        size.reverse();
    }
    let mut layout =
        safe::MatrixLayout::new(ty, size[0] as u64, size[1] as u64, operand.stride.into())
            .or_explain()?;
    layout.set(of_layout::BatchCount, count).or_explain()?;
    layout
        .set(of_layout::StridedBatchOffset, operand.batch_stride)
        .or_explain()?;
    Ok(layout)
}
