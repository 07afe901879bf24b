//! The forward convolution of images, by cuDNN.
#![allow(
    deprecated,
    reason = "cuDNN's other way is a graph of a dozen descriptors"
)]

use std::marker::PhantomData;

use super::library::{Attached, OrExplain};
use super::number::Kind;
use super::scalar::Scalar;
use super::{Error, ErrorKind, Float, Result, Stream, View, ViewMut};
use crate::cudnn::safe::{ConvolutionDescriptor, FilterDescriptor, TensorDescriptor};
use crate::cudnn::{self, ConvolutionFwdAlgo, ConvolutionMode, DataType, MathType, TensorFormat};

/// Kernels may read and write this many bytes at once.
const ALIGNMENT: u64 = 16;

/// An algorithm that needs more memory than this is passed over.
const MOST_WORKSPACE_BYTES: usize = 1 << 30;

/// The sizes of a convolution as a neural network has it, which does not flip its filters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ConvolutionShape {
    /// The images, their channels, their height and their width.
    pub input: [usize; 4],
    /// The filters, their channels, their height and their width. With fewer channels than the input
    /// has, the convolution is grouped.
    pub filter: [usize; 4],
    /// The zeros on each side of an image, down and across.
    pub padding: [usize; 2],
    /// The step from one window to the next.
    pub stride: [usize; 2],
    /// The step from one element of a window to the next.
    pub dilation: [usize; 2],
    /// Whether the channels of a pixel lie side by side, in all three buffers.
    pub channels_last: bool,
}

impl ConvolutionShape {
    /// One with no padding and steps of one, whose channels lie one after another.
    pub const fn new(input: [usize; 4], filter: [usize; 4]) -> Self {
        Self {
            input,
            filter,
            padding: [0; 2],
            stride: [1; 2],
            dilation: [1; 2],
            channels_last: false,
        }
    }

    /// The four sizes of the output, unless these sizes do not fit one another or cuDNN's 32 bits.
    pub fn output(&self) -> Option<[usize; 4]> {
        let is_small = |it: &usize| *it <= i32::MAX as usize;
        let steps = [self.stride, self.dilation].concat();
        let positive = self.input.iter().chain(&self.filter).chain(&steps);
        (positive.clone().all(|it| *it > 0) && positive.chain(&self.padding).all(is_small))
            .then_some(())?;
        let ([images, channels, ..], [filters, per_group, ..]) = (self.input, self.filter);
        (channels.is_multiple_of(per_group) && filters.is_multiple_of(channels / per_group))
            .then_some(())?;
        let size = |axis: usize| {
            let padded = Some(self.input[2 + axis] + 2 * self.padding[axis]).filter(is_small)?;
            let window = (self.filter[2 + axis] - 1) * self.dilation[axis] + 1;
            Some(padded.checked_sub(window)? / self.stride[axis] + 1)
        };
        let output = [images, filters, size(0)?, size(1)?];
        let count = |sizes: [usize; 4]| {
            sizes
                .into_iter()
                .try_fold(1, usize::checked_mul)
                .filter(is_small)
        };
        count(self.input)
            .and(count(self.filter))
            .and(count(output))
            .and(Some(output))
    }
}

/// cuDNN on one stream. Dropping it, and all that it has planned, waits for the whole GPU.
#[derive(Debug)]
pub struct Dnn {
    attached: Attached<cudnn::Handle>,
    allows_tf32: bool,
}

/// A convolution whose algorithm has been chosen, for the stream of its [`Dnn`].
#[derive(Debug)]
pub struct Convolution<T> {
    attached: Attached<cudnn::Handle>,
    descriptors: Descriptors,
    algorithm: ConvolutionFwdAlgo,
    workspace_bytes: usize,
    /// Those of the output, the input and the filter.
    lens: [usize; 3],
    element: PhantomData<T>,
}

#[derive(Debug)]
struct Descriptors {
    input: TensorDescriptor,
    filter: FilterDescriptor,
    convolution: ConvolutionDescriptor,
    output: TensorDescriptor,
}

impl Dnn {
    /// A handle for `stream`.
    pub fn new(stream: &Stream) -> Result<Self> {
        let attached = Attached::new(stream, cudnn::create, cudnn::destroy)?;
        // SAFETY: this keeps the stream alive for as long as it queues work.
        attached.queue(&[], |handle| {
            unsafe { cudnn::set_stream(handle, stream.handle()) }.or_explain()
        })?;
        Ok(Self {
            attached,
            allows_tf32: false,
        })
    }

    /// Lets the convolutions of `f32` that are planned later round their inputs to ten bits. It is off at first.
    pub fn allow_tf32(&mut self, is_allowed: bool) {
        self.allows_tf32 = is_allowed;
    }

    /// Plans a convolution, with the algorithm that cuDNN expects to be fastest.
    pub fn convolution<T: Float>(&self, shape: &ConvolutionShape) -> Result<Convolution<T>> {
        let refusal =
            |reason: &str| Error::refusal(ErrorKind::Length, format!("{reason} {shape:?}"));
        let output = shape
            .output()
            .ok_or_else(|| refusal("no convolution has"))?;
        let descriptors = Descriptors::new(shape, output, T::KIND, self.allows_tf32)?;
        let (x, w, convolution, y) = descriptors.handles();
        // SAFETY: the descriptors are live, and nothing changes them.
        let choice = self
            .attached
            .stream
            .work_now("planning")?
            .queue(|| unsafe {
                let (handle, mut ranked) = (self.attached.handle, [Default::default(); 16]);
                let count = cudnn::get_convolution_forward_algorithm_v7(
                    handle,
                    x,
                    w,
                    convolution,
                    y,
                    &mut ranked,
                )
                .or_explain()?;
                let mut usable = ranked
                    .iter()
                    .take(count as usize)
                    .filter(|it| it.status.is_success());
                Result::<_>::Ok(usable.find_map(|it| {
                    let bytes = cudnn::get_convolution_forward_workspace_size(
                        handle,
                        x,
                        w,
                        convolution,
                        y,
                        it.algo,
                    );
                    bytes
                        .ok()
                        .filter(|bytes| *bytes <= MOST_WORKSPACE_BYTES)
                        .map(|bytes| (it.algo, bytes))
                }))
            })?;
        let (algorithm, workspace_bytes) =
            choice.ok_or_else(|| refusal("cuDNN has no algorithm for"))?;
        Ok(Convolution {
            attached: self.attached.clone(),
            descriptors,
            algorithm,
            workspace_bytes,
            lens: [output, shape.input, shape.filter].map(|sizes| sizes.iter().product()),
            element: PhantomData,
        })
    }
}

impl<T: Float> Convolution<T> {
    /// The number of elements of its output.
    pub fn output_len(&self) -> usize {
        self.lens[0]
    }

    /// Queues the convolution. Each buffer must have exactly its length, and be aligned to 16 bytes.
    pub fn forward<'a>(
        &self,
        output: impl Into<ViewMut<'a, T>>,
        input: impl Into<View<'a, T>>,
        filter: impl Into<View<'a, T>>,
    ) -> Result<()> {
        let (output, input, filter) = (output.into(), input.into(), filter.into());
        let given = [View::from(&output), input, filter];
        if given.map(|it| it.len()) != self.lens
            || given
                .iter()
                .any(|it| !it.address().as_raw().is_multiple_of(ALIGNMENT))
        {
            let reason = format!(
                "the convolution needs {:?} elements, aligned to {ALIGNMENT} bytes, and was given {given:?}",
                self.lens
            );
            return Err(Error::refusal(ErrorKind::Length, reason));
        }
        let mut workspace = self.attached.stream.allocate::<u8>(self.workspace_bytes)?;
        let workspace = ViewMut::from(&mut workspace);
        let memory = [
            output.usage(),
            input.usage(),
            filter.usage(),
            workspace.usage(),
        ]
        .map(Some);
        let ((x, w, convolution, y), one, zero) = (
            self.descriptors.handles(),
            Scalar::of::<T>(1.0),
            Scalar::of::<T>(0.0),
        );
        // SAFETY: each buffer has the length that its descriptor gives it, and is admitted.
        #[rustfmt::skip]
        let call = |handle| unsafe {
            cudnn::convolution_forward(
                handle, one.as_ptr(), x, input.address(), w, filter.address(),
                convolution, self.algorithm, workspace.address(), workspace.len(),
                zero.as_ptr(), y, output.address(),
            ).or_explain()
        };
        self.attached.queue(&memory, call)
    }
}

impl Descriptors {
    /// `output` is the shape's own, so every number fits an `i32`.
    fn new(
        shape: &ConvolutionShape,
        output: [usize; 4],
        kind: Kind,
        allows_tf32: bool,
    ) -> Result<Self> {
        let (ty, compute, math) = match kind {
            Kind::F16 => (DataType::HALF, DataType::FLOAT, MathType::TENSOR_OP_MATH),
            Kind::Bf16 => (
                DataType::BFLOAT16,
                DataType::FLOAT,
                MathType::TENSOR_OP_MATH,
            ),
            Kind::F64 => (DataType::DOUBLE, DataType::DOUBLE, MathType::DEFAULT_MATH),
            _ if allows_tf32 => (DataType::FLOAT, DataType::FLOAT, MathType::DEFAULT_MATH),
            _ => (DataType::FLOAT, DataType::FLOAT, MathType::FMA_MATH),
        };
        let format = if shape.channels_last {
            TensorFormat::NHWC
        } else {
            TensorFormat::NCHW
        };
        let tensor = |sizes: [usize; 4]| {
            let (mut tensor, [n, c, h, w]) = (
                TensorDescriptor::new().or_explain()?,
                sizes.map(|it| it as i32),
            );
            tensor
                .set_4d(format, ty, n, c, h, w)
                .or_explain()
                .map(|()| tensor)
        };
        let (mut filter, [k, c, h, w]) = (
            FilterDescriptor::new().or_explain()?,
            shape.filter.map(|it| it as i32),
        );
        filter.set_4d(ty, format, k, c, h, w).or_explain()?;

        let [pad, stride, dilation] =
            [shape.padding, shape.stride, shape.dilation].map(|it| it.map(|it| it as i32));
        let (mut convolution, mode) = (
            ConvolutionDescriptor::new().or_explain()?,
            ConvolutionMode::CROSS_CORRELATION,
        );
        convolution
            .set_2d(
                pad[0],
                pad[1],
                stride[0],
                stride[1],
                dilation[0],
                dilation[1],
                mode,
                compute,
            )
            .or_explain()?;
        convolution
            .set_group_count(shape.input[1] as i32 / c)
            .or_explain()?;
        convolution.set_math_type(math).or_explain()?;
        Ok(Self {
            input: tensor(shape.input)?,
            filter,
            convolution,
            output: tensor(output)?,
        })
    }

    fn handles(
        &self,
    ) -> (
        cudnn::TensorDescriptor,
        cudnn::FilterDescriptor,
        cudnn::ConvolutionDescriptor,
        cudnn::TensorDescriptor,
    ) {
        (
            self.input.handle(),
            self.filter.handle(),
            self.convolution.handle(),
            self.output.handle(),
        )
    }
}
