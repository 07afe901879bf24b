//! Random layouts of a product, against a cuBLAS that this file simulates.

use std::cell::RefCell;
use std::collections::HashSet;
use std::ffi::c_void;
use std::rc::Rc;

use cuda_typed::cublas::{sys, testing};
use cuda_typed::gpu::{Blas, ErrorKind, Matrix, Result};
use cuda_typed::testing::Guard;

use crate::support::{assert_in_use, refusal, simulated_stream};

/// A [`Matrix`], with the numbers that it was made from.
#[derive(Clone, Copy, Debug)]
pub struct Layout {
    pub size: [usize; 3],
    /// From one matrix, row and column to the next.
    pub steps: [usize; 3],
    pub matrix: Matrix,
}

impl Layout {
    /// `size` has the count, the rows and the columns. If `is_sound`, no two elements share a place.
    pub fn random(random: &mut fastrand::Rng, size: [usize; 3], is_sound: bool) -> Self {
        let ([count, rows, columns], is_row_major) = (size, random.bool());
        let (inner, outer) = if is_row_major {
            (columns, rows)
        } else {
            (rows, columns)
        };
        let (stride, batch_stride) = match random.u8(..3) {
            _ if !is_sound => (random.usize(..9), random.usize(..20)),
            0 => (inner, inner * outer),
            1 => (inner + 3, (inner + 3) * outer + 5),
            _ => (inner * count.max(1), inner),
        };
        let (matrix, steps) = match is_row_major {
            true => (Matrix::row_major(rows, columns), [batch_stride, stride, 1]),
            false => (
                Matrix::column_major(rows, columns),
                [batch_stride, 1, stride],
            ),
        };
        Self {
            size,
            steps,
            matrix: matrix
                .stride(stride)
                .batch(count)
                .batch_stride(batch_stride),
        }
    }

    /// One matrix serves every index of a batch.
    pub fn place(&self, [batch, row, column]: [usize; 3]) -> usize {
        (if self.size[0] == 1 {
            0
        } else {
            batch * self.steps[0]
        }) + row * self.steps[1]
            + column * self.steps[2]
    }

    pub fn indices(&self) -> impl Iterator<Item = [usize; 3]> + use<> {
        let [count, rows, columns] = self.size;
        (0..count * rows * columns)
            .map(move |it| [it / (rows * columns), it / columns % rows, it % columns])
    }

    /// The fewest elements that hold it.
    pub fn len(&self) -> usize {
        self.indices()
            .map(|it| self.place(it) + 1)
            .max()
            .unwrap_or(0)
    }
}

/// Each address that the simulated library has touched in `a`, `b` and `c`.
type Touched = Rc<RefCell<[Vec<usize>; 3]>>;

/// A cuBLAS for `f64`, which works at once. The simulator's memory is the host's.
fn simulated_cublas(touched: &Touched) -> Vec<Guard> {
    type Operand = (sys::cublasOperation_t, *const c_void, i32, i64);

    let touched = touched.clone();
    let multiply = move |[m, n, k, count]: [i32; 4],
                         factors: [*const c_void; 2],
                         operands: [Operand; 3]| {
        let at = |which: usize, batch: i32, row: i32, column: i32| {
            let (operation, start, stride, step) = operands[which];
            let (row, column) = if operation == sys::CUBLAS_OP_N {
                (row, column)
            } else {
                (column, row)
            };
            assert!(row < stride);
            let place = start.cast::<f64>().cast_mut().wrapping_add(
                (i64::from(batch) * step + i64::from(column * stride + row)) as usize,
            );
            touched.borrow_mut()[which].push(place.addr());
            place
        };
        for (batch, row, column) in (0..count * m * n).map(|it| (it / (m * n), it / n % m, it % n))
        {
            // SAFETY: the test fails if these are not in its buffers.
            unsafe {
                let ([alpha, beta], c) = (
                    factors.map(|it| *it.cast::<f64>()),
                    at(2, batch, row, column),
                );
                *c = alpha
                    * (0..k)
                        .map(|i| *at(0, batch, row, i) * *at(1, batch, i, column))
                        .sum::<f64>()
                    + beta * *c;
            }
        }
        sys::CUBLAS_STATUS_SUCCESS
    };
    let batched = multiply.clone();
    // SAFETY: each does what its function promises.
    let products = unsafe {
        [
            testing::gemm_ex().replace(
                move |(_, ta, tb, m, n, k, alpha, a, _, lda, b, _, ldb, beta, c, _, ldc, _, _)| {
                    multiply(
                        [m, n, k, 1],
                        [alpha, beta],
                        [
                            (ta, a, lda, 0),
                            (tb, b, ldb, 0),
                            (sys::CUBLAS_OP_N, c.cast_const(), ldc, 0),
                        ],
                    )
                },
            ),
            testing::gemm_strided_batched_ex().replace(
                move |(
                    _,
                    ta,
                    tb,
                    m,
                    n,
                    k,
                    alpha,
                    a,
                    _,
                    lda,
                    sa,
                    b,
                    _,
                    ldb,
                    sb,
                    beta,
                    c,
                    _,
                    ldc,
                    sc,
                    count,
                    _,
                    _,
                )| {
                    batched(
                        [m, n, k, count],
                        [alpha, beta],
                        [
                            (ta, a, lda, sa),
                            (tb, b, ldb, sb),
                            (sys::CUBLAS_OP_N, c.cast_const(), ldc, sc),
                        ],
                    )
                },
            ),
        ]
    };
    let others = succeeding!(testing: create, destroy, set_stream, set_workspace);
    products.into_iter().chain(others).collect()
}

#[test]
fn a_product_is_right_and_within_its_buffers_or_is_refused() -> Result<()> {
    let (Some(stream), touched) = (simulated_stream(), Touched::default()) else {
        return Ok(());
    };
    let _library = simulated_cublas(&touched);
    let (blas, mut random, mut counts) = (Blas::new(&stream)?, fastrand::Rng::with_seed(1), [0; 2]);
    for round in 0..3000 {
        let (is_sound, [m, n, k, count]) = (
            round % 2 == 0,
            [5, 5, 5, 4].map(|most| random.usize(..most)),
        );
        let sizes = [
            [count, m, n],
            [[1, count][random.usize(..2)], m, k],
            [[1, count][random.usize(..2)], k, n],
        ];
        let [c, a, b] = sizes.map(|size| Layout::random(&mut random, size, is_sound));
        let lens = [c, a, b].map(|it| {
            it.len()
                .saturating_sub(usize::from(!is_sound && random.u8(..4) == 0))
        });
        let [mut expected, left, right] =
            lens.map(|len| Vec::from_iter((0..len).map(|_| f64::from(random.i8(..)))));
        let (mut result, x, y) = (
            stream.upload(&expected)?,
            stream.upload(&left)?,
            stream.upload(&right)?,
        );
        let outcome = blas.gemm(
            (&mut result, c.matrix),
            (&x, a.matrix),
            (&y, b.matrix),
            2.0,
            3.0,
        );
        counts[usize::from(outcome.is_ok())] += 1;
        if outcome.is_err() {
            assert_eq!(
                (is_sound, refusal(outcome)),
                (false, ErrorKind::Length),
                "{c:?} {a:?} {b:?}"
            );
            continue;
        }
        let mut written = HashSet::new();
        for index @ [batch, row, column] in c.indices() {
            let sum: f64 = (0..k)
                .map(|i| left[a.place([batch, row, i])] * right[b.place([batch, i, column])])
                .sum();
            expected[c.place(index)] = 2.0 * sum + 3.0 * expected[c.place(index)];
            assert!(written.insert(c.place(index)), "{c:?} overlaps itself");
        }
        assert_eq!(stream.download(&result)?, expected, "{c:?} {a:?} {b:?}");
        let is_within = |place: &usize| {
            [&result, &x, &y]
                .iter()
                .any(|it| place.wrapping_sub(it.address().as_raw() as usize) < 8 * it.len())
        };
        assert!(touched.take().iter().flatten().all(is_within));
    }
    assert!(counts[0] > 500 && counts[1] > 1600, "{counts:?}");
    Ok(())
}

#[test]
fn sizes_that_overflow_or_disagree_never_reach_the_library() -> Result<()> {
    let (Some(stream), touched) = (simulated_stream(), Touched::default()) else {
        return Ok(());
    };
    let _library = simulated_cublas(&touched);
    let (blas, mut c, x) = (
        Blas::new(&stream)?,
        stream.zeros::<f64>(16)?,
        stream.zeros(16)?,
    );
    let (square, most) = (Matrix::row_major(2, 2), usize::MAX);
    for [of_c, of_a, of_b] in [
        [square, Matrix::row_major(2, 3), square],
        [Matrix::row_major(2, 3), square, square],
        [square.batch(2), square.batch(3), square],
        [square, square.batch(2), square],
        [square, square.stride(most), square],
        [square, square.stride((1 << 32) + 2), square],
        [
            square.batch(3),
            square.batch(3).batch_stride(1 << 63),
            square,
        ],
        [
            square.batch(5),
            square.batch(5).batch_stride(1 << 62),
            square,
        ],
        [square.batch((1 << 32) + 1), square, square],
        [
            square,
            Matrix::row_major(2, (1 << 32) + 2).stride(2),
            Matrix::row_major((1 << 32) + 2, 2),
        ],
        [Matrix::row_major(most, most); 3],
    ] {
        assert_eq!(
            refusal(blas.gemm((&mut c, of_c), (&x, of_a), (&x, of_b), 1.0, 0.0)),
            ErrorKind::Length
        );
    }
    assert!(touched.take().iter().all(Vec::is_empty));
    Ok(())
}

#[test]
fn a_graph_keeps_the_handle_and_its_workspace_and_another_streams_memory_is_refused() -> Result<()>
{
    let Some(stream) = simulated_stream() else {
        return Ok(());
    };
    let _library = simulated_cublas(&Touched::default());
    let [destroyed] = succeeding!(testing: destroy);
    let (blas, one) = (Blas::new(&stream)?, Matrix::row_major(1, 1));
    let (mut c, x, other) = (
        stream.upload(&[0.0_f64])?,
        stream.upload(&[1.0])?,
        stream.gpu().stream()?,
    );
    let elsewhere = other.zeros(1)?;
    assert_eq!(
        refusal(blas.gemm((&mut c, one), (&elsewhere, one), (&x, one), 1.0, 0.0)),
        ErrorKind::WrongStream
    );
    assert_eq!(
        refusal(stream.capture(|| Blas::new(&stream))),
        ErrorKind::Capturing
    );
    let (graph, ()) =
        stream.capture(|| blas.gemm((&mut c, one), (&x, one), (&x, one), 1.0, 0.0))?;
    c.move_to(&other)?;
    let x = x.share()?;
    assert_eq!(refusal(graph.replay(&other)), ErrorKind::WrongStream);
    drop((blas, c, x, elsewhere));
    assert_in_use(stream.gpu(), (32 << 20) + 16);
    assert_eq!(destroyed.calls(), 0);
    drop(graph);
    assert_in_use(stream.gpu(), 0);
    assert_eq!(destroyed.calls(), 1);
    Ok(())
}
