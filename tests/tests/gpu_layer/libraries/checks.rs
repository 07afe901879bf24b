//! What the other operations refuse, and what they give their libraries, which `testing` replaces.

use std::cell::RefCell;
use std::error::Error as _;
use std::rc::Rc;

use cuda_typed::gpu::{
    Activation, BlasLt, Collective, Communicator, ConvolutionShape, ErrorKind, Fft, Gpu, Matrix,
    Random, RealFft, Reduction, Result,
};
use cuda_typed::{CallError, cublaslt, cufft, curand, driver, nccl, nvtx};

use crate::support::{refusal, simulated_stream};

#[test]
fn a_bias_of_another_length_and_a_sum_of_no_products_are_refused() -> Result<()> {
    let Some(stream) = simulated_stream() else {
        return Ok(());
    };
    let _library = succeeding!(cublaslt::testing: create, destroy);
    let (blas, mut c, x) = (
        BlasLt::new(&stream)?,
        stream.zeros::<f32>(6)?,
        stream.zeros(6)?,
    );
    let (a, b) = (Matrix::row_major(2, 1), Matrix::row_major(1, 3));
    for (of_c, len, needed) in [
        (Matrix::row_major(2, 3), 2, 3),
        (Matrix::column_major(2, 3), 3, 2),
    ] {
        let error = blas
            .matmul(
                (&mut c, of_c),
                (&x, a),
                (&x, b),
                Some(x.slice(..len)),
                Activation::Relu,
            )
            .unwrap_err();
        assert_eq!(
            error.to_string(),
            format!("the bias has {len} elements, and needs {needed}")
        );
    }
    let [of_c, a, b] =
        [(2, 3), (2, 0), (0, 3)].map(|(rows, columns)| Matrix::row_major(rows, columns));
    let outcome = blas.matmul((&mut c, of_c), (&x, a), (&x, b), None, Activation::Identity);
    assert_eq!(refusal(outcome), ErrorKind::Length);
    Ok(())
}

#[test]
fn a_fill_of_odd_length_or_place_stays_within_its_view_and_none_is_captured() -> Result<()> {
    let Some(stream) = simulated_stream() else {
        return Ok(());
    };
    let _library = succeeding!(curand::testing: create_generator, destroy_generator, set_stream, set_pseudo_random_generator_seed);
    // SAFETY: the simulator's memory is the host's.
    let _fill = unsafe {
        curand::testing::generate_normal().replace(|(_, elements, len, mean, _)| {
            assert!(len % 2 == 0 && elements.addr() % 32 == 0);
            std::slice::from_raw_parts_mut(elements, len).fill(mean);
            0
        })
    };
    let (random, mut x) = (Random::new(&stream, 1)?, stream.upload(&[0.0_f32; 8])?);
    for (range, mean) in [(0..2, 1.0), (2..4, 2.0), (4..7, 3.0), (8..8, 4.0)] {
        random.normal(x.slice_mut(range), mean, 1.0)?;
    }
    assert_eq!(
        refusal(stream.capture(|| random.normal(&mut x, 5.0, 1.0))),
        ErrorKind::Capturing
    );
    assert_eq!(stream.download(&x)?, [1., 1., 2., 2., 3., 3., 3., 0.]);
    Ok(())
}

#[test]
fn a_transform_needs_its_own_lengths_and_the_alignment_of_a_complex_number() -> Result<()> {
    let Some(stream) = simulated_stream() else {
        return Ok(());
    };
    let _library = succeeding!(cufft::testing: create, destroy, set_auto_allocation, set_stream, make_plan_many64, set_work_area);
    let [transforms] = succeeding!(cufft::testing: xt_exec);
    for (sizes, batch) in [
        (&[][..], 1),
        (&[2; 4], 1),
        (&[0], 1),
        (&[2], 0),
        (&[1 << 32; 2], 1),
        (&[1 << 30; 2], 1),
    ] {
        assert_eq!(
            refusal(Fft::<f32>::new(&stream, sizes, batch)),
            ErrorKind::Length
        );
        assert_eq!(
            refusal(RealFft::<f64>::new(&stream, sizes, batch)),
            ErrorKind::Length
        );
    }
    let (complex, real) = (
        Fft::<f32>::new(&stream, &[3, 5], 2)?,
        RealFft::<f32>::new(&stream, &[3, 5], 2)?,
    );
    let (mut numbers, mut pairs) = (stream.zeros::<f32>(62)?, stream.zeros(30)?);
    assert_eq!(real.spectrum_len(), 2 * 3 * 3);
    let refusals = [
        refusal(complex.forward_in_place(pairs.slice_mut(1..))),
        refusal(complex.inverse(&mut pairs, numbers.slice(1..61).cast().unwrap())),
        refusal(real.forward(&mut pairs, numbers.slice(..30))),
        refusal(real.forward(pairs.slice_mut(..18), numbers.slice(1..31))),
        refusal(real.inverse(numbers.slice_mut(..29), pairs.slice_mut(..18))),
    ];
    assert_eq!((refusals, transforms.calls()), ([ErrorKind::Length; 5], 0));
    real.inverse(numbers.slice_mut(2..32), pairs.slice_mut(..18))?;
    assert_eq!(transforms.calls(), 1);
    Ok(())
}

#[test]
fn a_communicator_needs_the_primary_context() -> Result<()> {
    let Some(stream) = simulated_stream() else {
        return Ok(());
    };
    let _library = succeeding!(nccl::testing: get_unique_id);
    let context = stream
        .gpu()
        .device()
        .context_create(driver::CtxFlags::empty())?;
    let stream = Gpu::with_context(context)?.stream()?;
    assert_eq!(
        refusal(Communicator::alone(&stream)),
        ErrorKind::WrongStream
    );
    Ok(())
}

#[test]
fn a_convolutions_output_follows_from_its_shape_unless_that_is_wrong_or_too_large() {
    let shape = |change: fn(&mut ConvolutionShape)| {
        let mut shape = ConvolutionShape::new([2, 6, 9, 10], [4, 3, 3, 2]);
        change(&mut shape);
        shape.output()
    };
    assert_eq!(shape(|_| {}), Some([2, 4, 7, 9]));
    assert_eq!(
        shape(|it| (it.padding, it.stride, it.dilation) = ([1, 0], [2, 3], [2, 1])),
        Some([2, 4, 4, 3])
    );
    let wrong: [fn(&mut ConvolutionShape); 9] = [
        |it| it.filter[1] = 4,
        |it| it.filter[1] = 12,
        |it| it.filter[0] = 3,
        |it| it.filter[2] = 10,
        |it| it.stride[1] = 0,
        |it| it.input[0] = 1 << 30,
        |it| it.padding[0] = 1 << 30,
        |it| it.padding[0] = usize::MAX,
        |it| it.dilation[0] = 1 << 32,
    ];
    assert_eq!(wrong.map(shape), [None; 9]);
}

#[test]
fn a_group_is_checked_whole_before_it_starts_and_ends_even_after_a_failure() -> Result<()> {
    let Some(stream) = simulated_stream() else {
        return Ok(());
    };
    let _library = succeeding!(nccl::testing: comm_init_rank, comm_destroy);
    let [starts, ends] = succeeding!(nccl::testing: group_start, group_end);
    let _failing = nccl::testing::send().fail(CallError::from_status(nccl::Status::REMOTE_ERROR));
    let counts = Rc::new(RefCell::new(Vec::new()));
    let record = counts.clone();
    // SAFETY: it touches nothing, and the library that would meet other ranks is replaced.
    let (_gather, second) = unsafe {
        let gather = nccl::testing::all_gather()
            .replace(move |(_, _, count, ..)| (record.borrow_mut().push(count), 0).1);
        assert_eq!(
            refusal(Communicator::new(&stream, Default::default(), 3, 3)),
            ErrorKind::Length
        );
        (
            gather,
            Communicator::new(&stream, Default::default(), 1, 3)?,
        )
    };
    let (x, mut y, mut z) = (stream.zeros::<f32>(2)?, stream.zeros(6)?, stream.zeros(5)?);
    let refusals = [
        refusal(second.run(Collective::all_reduce(&mut y, &x, Reduction::Sum))),
        refusal(second.run(Collective::all_gather(&mut z, &x))),
        refusal(second.run(Collective::reduce_scatter(&mut y, &x, Reduction::Sum))),
        refusal(second.run(Collective::broadcast(&mut y, 3))),
        refusal(second.run(Collective::send(&x, 1))),
        refusal(Communicator::run_group([
            (&second, Collective::all_gather(&mut y, &x)),
            (&second, Collective::receive(&mut z, 1 << 32)),
        ])),
    ];
    assert_eq!(
        (refusals, starts.calls(), counts.take()),
        ([ErrorKind::Length; 6], 0, vec![])
    );

    let error = Communicator::run_group([
        (&second, Collective::all_gather(&mut y, &x)),
        (&second, Collective::send(&x, 0)),
    ])
    .unwrap_err();
    assert_eq!(
        (starts.calls(), ends.calls(), counts.take()),
        (1, 1, vec![2])
    );
    assert_eq!(
        (error.kind(), error.function()),
        (ErrorKind::Library, Some("ncclSend"))
    );
    let own: &nccl::Error = error.source().unwrap().downcast_ref().unwrap();
    assert_eq!(own.status(), Some(nccl::Status::REMOTE_ERROR));
    Ok(())
}

#[test]
fn a_range_ends_when_it_drops_and_needs_no_library() {
    let ended = Rc::new(RefCell::new(Vec::new()));
    let record = ended.clone();
    // SAFETY: neither touches memory.
    let (start, _end) = unsafe {
        (
            nvtx::testing::range_start_a().replace(|_| 7),
            nvtx::testing::range_end().replace(move |(id,)| record.borrow_mut().push(id)),
        )
    };
    let range = nvtx::Range::new(c"layer");
    assert_eq!(ended.take(), [0; 0]);
    drop((range, start));
    let _missing = nvtx::testing::range_start_a().unavailable();
    drop(nvtx::Range::new(c"layer"));
    assert_eq!(ended.take(), [7]);
}
