//! Each operation on the real libraries, against PyTorch in double precision.

use std::fmt::Debug;

use cuda_typed::gpu::{
    Activation, Blas, BlasLt, Buffer, Collective, Communicator, ConvolutionShape, Dnn, Fft, Float,
    Matrix, Random, Real, RealFft, Reduction, Result, Stream,
};
use cuda_typed::{cublas, cublaslt, cudnn, cufft, curand, nccl, nvtx};
use half::{bf16, f16};

use super::products::Layout;
use super::torch::{assert_agrees, evaluate};
use crate::support::gpu;

trait Tested: Float + Into<f64> + Debug {
    /// As a share of the largest element of a result.
    const TOLERANCE: f64;
    const FROM_F64: fn(f64) -> Self;
}

macro_rules! tested {
    ($($ty:ty: $tolerance:expr, $from:expr;)*) => {$(
        impl Tested for $ty {
            const TOLERANCE: f64 = $tolerance;
            const FROM_F64: fn(f64) -> Self = $from;
        }
    )*};
}

tested! {
    bf16: 1e-2, bf16::from_f64;
    f16: 2e-3, f16::from_f64;
    f32: 1e-5, |it| it as f32;
    f64: 1e-12, |it| it;
}

/// cuBLASLt's GELU does not reach double precision, so it is held to single.
const GELU_TOLERANCE: f64 = f32::EPSILON as f64;

/// Runs a check for each type, and prints its worst error.
macro_rules! for_each {
    ($check:ident: $($ty:ty),*) => {{
        let stream = gpu().stream()?;
        $(println!("{}, {}: {:.1e}", stringify!($check), stringify!($ty), $check::<$ty>(&stream)?);)*
        Ok(())
    }};
}

/// Random elements, on the GPU and as doubles.
fn noise<T: Tested>(stream: &Stream, len: usize) -> Result<(Buffer<T>, Vec<f64>)> {
    let elements = Vec::from_iter((0..len).map(|_| T::FROM_F64(fastrand::f64() - 0.5)));
    Ok((
        stream.upload(&elements)?,
        elements.into_iter().map(Into::into).collect(),
    ))
}

fn doubles<T: Tested>(buffer: &Buffer<T>) -> Result<Vec<f64>> {
    Ok(buffer
        .stream()
        .download(buffer)?
        .into_iter()
        .map(Into::into)
        .collect())
}

/// Gives `queue` products of every layout and alignment, and compares each with `expression` of `a`, `b`, `c` and `bias`.
fn products<T: Tested>(
    stream: &Stream,
    expression: impl Fn(usize) -> &'static str,
    queue: impl Fn(
        usize,
        (&mut Buffer<T>, Matrix),
        [(&Buffer<T>, Matrix); 2],
        &Buffer<T>,
        usize,
    ) -> Result<()>,
) -> Result<f64> {
    let (mut random, mut worst) = (fastrand::Rng::with_seed(1), 0.0_f64);
    for round in 0..24 {
        let ([m, n, k], count, skip) = (
            [[17, 9, 33], [64, 32, 48]][round % 2],
            [1, 3][round / 2 % 2],
            round / 12,
        );
        let sizes = [
            [count, m, n],
            [count, m, k],
            [[1, count][random.usize(..2)], k, n],
        ];
        let layouts = sizes.map(|size| Layout::random(&mut random, size, true));
        let [c, a, b] = layouts.map(|it| noise::<T>(stream, skip + it.len()));
        let is_row_major = layouts[0].steps[2] == 1;
        let ((mut c, old), (a, left), (b, right), (bias, added)) = (
            c?,
            a?,
            b?,
            noise(stream, skip + if is_row_major { n } else { m })?,
        );
        let [of_c, of_a, of_b] = layouts.map(|it| it.matrix);
        let mut queue = || queue(round, (&mut c, of_c), [(&a, of_a), (&b, of_b)], &bias, skip);
        match round % 5 {
            0 => stream.capture(queue)?.0.replay(stream)?,
            _ => queue()?,
        }
        let tensor = |index: usize| {
            format!(
                "x[{index}].as_strided({:?}, {:?}, {skip})",
                layouts[index].size, layouts[index].steps
            )
        };
        let bias = format!(
            "x[3][{skip}:].view({})",
            if is_row_major { "1, -1" } else { "-1, 1" }
        );
        let expression = format!(
            "(lambda c, a, b, bias: {})({}, {}, {}, {bias})",
            expression(round),
            tensor(0),
            tensor(1),
            tensor(2)
        );
        let (mut all, mut found) = (doubles(&c)?, Vec::new());
        for place in layouts[0].indices().map(|it| skip + layouts[0].place(it)) {
            found.push(std::mem::replace(&mut all[place], old[place]));
        }
        assert_eq!(all, old, "a gap was written");
        let floor = if expression.contains("gelu") {
            GELU_TOLERANCE
        } else {
            0.0
        };
        worst = worst.max(assert_agrees(
            &found,
            T::TOLERANCE.max(floor),
            &expression,
            &[&old, &left, &right, &added],
        ));
    }
    Ok(worst)
}

#[test]
#[ignore = "needs a GPU, cuBLAS and PyTorch"]
fn gemm_agrees() -> Result<()> {
    fn gemm<T: Tested>(stream: &Stream) -> Result<f64> {
        let blas = Blas::new(stream)?;
        let (mut c, none) = (stream.upload(&[T::FROM_F64(3.0)])?, stream.zeros(0)?);
        blas.gemm(
            (&mut c, Matrix::row_major(1, 1)),
            (&none, Matrix::row_major(1, 0)),
            (&none, Matrix::row_major(0, 1)),
            1.0,
            2.0,
        )?;
        assert_eq!(doubles(&c)?, [6.0]);
        products::<T>(
            stream,
            |_| "0.5 * a @ b - 2 * c",
            |_, c, [a, b], _, skip| {
                blas.gemm(
                    (c.0.slice_mut(skip..), c.1),
                    (a.0.slice(skip..), a.1),
                    (b.0.slice(skip..), b.1),
                    0.5,
                    -2.0,
                )
            },
        )
    }
    for_each!(gemm: f16, bf16, f32, f64)
}

#[test]
#[ignore = "needs a GPU, cuBLASLt and PyTorch"]
fn a_product_with_a_bias_and_an_activation_agrees() -> Result<()> {
    const CASES: [(Activation, bool, &str); 5] = [
        (Activation::Identity, true, "a @ b + bias"),
        (Activation::Relu, true, "F.relu(a @ b + bias)"),
        (
            Activation::Gelu,
            true,
            "F.gelu(a @ b + bias, approximate='tanh')",
        ),
        (Activation::Identity, false, "a @ b"),
        (Activation::Relu, false, "F.relu(a @ b)"),
    ];
    fn matmul<T: Tested>(stream: &Stream) -> Result<f64> {
        let blas = BlasLt::new(stream)?;
        products::<T>(
            stream,
            |round| CASES[(round + round / 5) % 5].2,
            |round, c, [a, b], bias, skip| {
                let (activation, has_bias, _) = CASES[(round + round / 5) % 5];
                let bias = has_bias.then(|| bias.slice(skip..));
                blas.matmul(
                    (c.0.slice_mut(skip..), c.1),
                    (a.0.slice(skip..), a.1),
                    (b.0.slice(skip..), b.1),
                    bias,
                    activation,
                )
            },
        )
    }
    for_each!(matmul: f16, bf16, f32, f64)
}

#[test]
#[ignore = "needs a GPU, cuRAND and PyTorch"]
fn random_fills_have_their_distributions_and_follow_their_seeds() -> Result<()> {
    /// The greatest gap between the sample's distribution and PyTorch's. One in a million is above 0.02.
    fn fills<T: Tested + Real>(stream: &Stream) -> Result<f64> {
        let (mut x, mut worst) = (stream.zeros::<T>(20_002)?, 0.0_f64);
        for (first, distribution) in [
            (0, "Uniform(0, 1)"),
            (1, "Normal(3, 2)"),
            (0, "Normal(3, 2)"),
        ] {
            let mut sample = |seed| {
                let random = Random::new(stream, seed)?;
                match distribution {
                    "Uniform(0, 1)" => random.uniform(x.slice_mut(first..))?,
                    _ => random.normal(x.slice_mut(first..), T::FROM_F64(3.0), T::FROM_F64(2.0))?,
                }
                Result::<_>::Ok(doubles(&x)?.split_off(first))
            };
            let found = sample(1)?;
            assert!(found == sample(1)? && found != sample(2)?);
            let gaps = format!(
                "torch.distributions.{distribution}.cdf(x[0].sort()[0]) - torch.linspace(0, 1, len(x[0]))"
            );
            worst = worst.max(evaluate(&format!("({gaps}).abs().max()"), &[&found])[0]);
        }
        let mut bits = stream.zeros(20_001)?;
        Random::new(stream, 1)?.bits(&mut bits)?;
        let ones: u32 = stream
            .download(&bits)?
            .into_iter()
            .map(u32::count_ones)
            .sum();
        assert!(
            worst < 0.02 && ones.abs_diff(16 * 20_001) < 2000,
            "{worst}, {ones}"
        );
        Ok(worst)
    }
    for_each!(fills: f32, f64)
}

#[test]
#[ignore = "needs a GPU, cuFFT and PyTorch"]
fn transforms_agree() -> Result<()> {
    fn transforms<T: Tested + Real>(stream: &Stream) -> Result<f64> {
        let mut worst = 0.0_f64;
        for sizes in [&[1][..], &[64], &[131], &[6, 9], &[4, 5, 6]] {
            let (len, shape) = (3 * sizes.iter().product::<usize>(), [&[3], sizes].concat());
            let dims = format!("dim={:?}", Vec::from_iter(1..shape.len()));
            let mut check = |buffer: &Buffer<T>, expression: &str, input: &[f64]| {
                worst = worst.max(assert_agrees(
                    &doubles(buffer).unwrap(),
                    T::TOLERANCE,
                    expression,
                    &[input],
                ));
            };
            let signal = format!("torch.view_as_complex(x[0].view(*{shape:?}, 2))");
            let of_complex = |function, norm| {
                format!("torch.view_as_real(torch.fft.{function}({signal}, {dims}, norm='{norm}'))")
            };
            let (fft, (mut x, input), mut y) = (
                Fft::<T>::new(stream, sizes, 3)?,
                noise::<T>(stream, 2 * len)?,
                stream.zeros::<T>(2 * len)?,
            );
            fft.forward(y.cast_mut().unwrap(), x.cast().unwrap())?;
            check(&y, &of_complex("fftn", "backward"), &input);
            stream
                .capture(|| fft.inverse(y.cast_mut().unwrap(), x.cast().unwrap()))?
                .0
                .replay(stream)?;
            check(&y, &of_complex("ifftn", "forward"), &input);
            fft.forward_in_place(x.cast_mut().unwrap())?;
            fft.inverse_in_place(x.cast_mut().unwrap())?;
            check(&x, &format!("x[0] * {}", len / 3), &input);

            let (fft, (x, input)) = (
                RealFft::<T>::new(stream, sizes, 3)?,
                noise::<T>(stream, len)?,
            );
            let (mut spectrum, mut y) = (
                stream.zeros::<T>(2 * fft.spectrum_len())?,
                stream.zeros(len)?,
            );
            fft.forward(spectrum.cast_mut().unwrap(), &x)?;
            check(
                &spectrum,
                &format!("torch.view_as_real(torch.fft.rfftn(x[0].view({shape:?}), {dims}))"),
                &input,
            );
            fft.inverse(&mut y, spectrum.cast_mut().unwrap())?;
            check(&y, &format!("x[0] * {}", len / 3), &input);
            assert_eq!(doubles(&x)?, input);
        }
        Ok(worst)
    }
    for_each!(transforms: f32, f64)
}

#[test]
#[ignore = "needs a GPU, cuDNN and PyTorch"]
fn convolutions_agree() -> Result<()> {
    fn convolutions<T: Tested>(stream: &Stream) -> Result<f64> {
        let (dnn, mut worst) = (Dnn::new(stream)?, 0.0_f64);
        for round in 0..4 {
            let mut shape = ConvolutionShape::new([2, 8, 11, 13], [16, [8, 2][round % 2], 3, 2]);
            shape.channels_last = round >= 2;
            if round % 3 == 0 {
                (shape.padding, shape.stride, shape.dilation) = ([1, 2], [2, 1], [1, 3]);
            }
            let convolution = dnn.convolution::<T>(&shape)?;
            let [x, w] =
                [shape.input, shape.filter].map(|sizes| noise::<T>(stream, sizes.iter().product()));
            let ((x, input), (w, filter), mut y) =
                (x?, w?, stream.zeros(convolution.output_len())?);
            match round % 2 {
                0 => convolution.forward(&mut y, &x, &w)?,
                _ => stream
                    .capture(|| convolution.forward(&mut y, &x, &w))?
                    .0
                    .replay(stream)?,
            }
            let tensor = |index: usize, [n, c, h, w]: [usize; 4]| match shape.channels_last {
                true => format!("x[{index}].view({n}, {h}, {w}, {c}).permute(0, 3, 1, 2)"),
                false => format!("x[{index}].view({n}, {c}, {h}, {w})"),
            };
            let ConvolutionShape {
                stride,
                padding,
                dilation,
                ..
            } = shape;
            let (images, filters, groups) = (
                tensor(0, shape.input),
                tensor(1, shape.filter),
                8 / shape.filter[1],
            );
            let order = if shape.channels_last {
                "0, 2, 3, 1"
            } else {
                "0, 1, 2, 3"
            };
            let expression = format!(
                "F.conv2d({images}, {filters}, None, {stride:?}, {padding:?}, {dilation:?}, {groups}).permute({order})"
            );
            worst = worst.max(assert_agrees(
                &doubles(&y)?,
                T::TOLERANCE,
                &expression,
                &[&input, &filter],
            ));
        }
        Ok(worst)
    }
    for_each!(convolutions: f16, bf16, f32, f64)
}

/// With one rank, each collective gives its input back.
#[test]
#[ignore = "needs a GPU and NCCL"]
fn collectives_of_one_rank_run_alone_in_a_group_and_in_a_graph() -> Result<()> {
    let stream = gpu().stream()?;
    let (alone, (x, input)) = (Communicator::alone(&stream)?, noise::<bf16>(&stream, 1000)?);
    let [mut a, mut b, mut c, mut d] = [(); 4].map(|()| stream.zeros(1000).unwrap());
    alone.run(Collective::all_reduce(&mut a, &x, Reduction::Average))?;
    alone.run(Collective::all_reduce_in_place(&mut a, Reduction::Max))?;
    alone.run(Collective::reduce(&mut a, Reduction::Product, 0))?;
    alone.run(Collective::broadcast(&mut a, 0))?;
    alone.run(Collective::all_gather(b.slice_mut(..0), x.slice(..0)))?;
    Communicator::run_group([
        (&alone, Collective::all_gather(&mut b, &x)),
        (
            &alone,
            Collective::reduce_scatter(&mut c, &x, Reduction::Min),
        ),
    ])?;
    let (graph, ()) =
        stream.capture(|| alone.run(Collective::all_reduce(&mut d, &x, Reduction::Sum)))?;
    drop((alone, x));
    graph.replay(&stream)?;
    for found in [a, b, c, d] {
        assert_eq!(doubles(&found)?, input);
    }
    Ok(())
}

#[test]
#[ignore = "needs the real libraries"]
fn each_library_loads() -> anyhow::Result<()> {
    for load in [
        cublas::load,
        cublaslt::load,
        cudnn::load,
        cufft::load,
        curand::load,
        nccl::load,
        nvtx::load,
    ] {
        load()?;
    }
    drop(nvtx::Range::new(c"loaded"));
    Ok(())
}
