//! A decoder layer in the style of Llama, in `bf16`, through `gpu`, cuBLAS and a graph.
//!
//! `python3 weights.py FOLDER` writes its weights and PyTorch's results. Give it that folder.

use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use cuda_typed::gpu::{Blas, Buffer, Gpu, In, Kernel, Launch, Matrix, Out, Result, Stream};
use half::bf16;

const TOKENS: usize = 48;
const WIDTH: usize = 512;
const HEADS: usize = 8;
const HEAD: usize = WIDTH / HEADS;
/// The heads of queries that share one of keys and values.
const GROUP: usize = 4;

/// A matrix with a row for each token.
type Rows = Buffer<bf16>;

type NormParameters = (Out<bf16>, In<bf16>, In<bf16>, u32);

struct Layer {
    stream: Stream,
    blas: Blas,
    rms_norm: Kernel<NormParameters>,
    rotate: Kernel<(Out<bf16>, u32, u32)>,
    softmax: Kernel<(Out<bf16>, u32)>,
    gate: Kernel<(Out<bf16>, In<bf16>, u32)>,
}

fn blocks(count: usize) -> Launch {
    Launch::new([count as u32, 1, 1], [32, 1, 1])
}

fn width(rows: &Rows) -> usize {
    rows.len() / TOKENS
}

impl Layer {
    fn new(stream: &Stream) -> Result<Self> {
        let module = stream.gpu().compile(include_str!("kernels.cu"))?;
        Ok(Self {
            stream: stream.clone(),
            blas: Blas::new(stream)?,
            rms_norm: module.kernel("rms_norm")?,
            rotate: module.kernel("rotate")?,
            softmax: module.kernel("causal_softmax")?,
            gate: module.kernel("gate")?,
        })
    }

    fn normed(&self, x: &Rows, weight: &Buffer<bf16>) -> Result<Rows> {
        let mut y = self.stream.allocate(x.len())?;
        // SAFETY: each has that many rows of that width.
        unsafe {
            self.rms_norm.launch(
                &self.stream,
                blocks(TOKENS),
                (&mut y, x, weight.slice(..width(x)), width(x) as u32),
            )
        }?;
        Ok(y)
    }

    /// `y = x weight' + beta y`, where `weight` has a row for each output, as in PyTorch.
    fn add_linear(&self, y: &mut Rows, x: &Rows, weight: &Buffer<bf16>, beta: f64) -> Result<()> {
        let (of_x, of_y) = (
            Matrix::row_major(TOKENS, width(x)),
            Matrix::row_major(TOKENS, width(y)),
        );
        let of_weight = Matrix::row_major(width(y), width(x)).transposed();
        self.blas
            .gemm((y, of_y), (x, of_x), (weight, of_weight), 1.0, beta)
    }

    fn linear(&self, x: &Rows, weight: &Buffer<bf16>) -> Result<Rows> {
        let mut y = self.stream.allocate(TOKENS * weight.len() / width(x))?;
        self.add_linear(&mut y, x, weight, 0.0).map(|()| y)
    }

    fn rotated(&self, mut x: Rows) -> Result<Rows> {
        let width = width(&x) / HEAD * HEAD;
        // SAFETY: it has that many rows of at least that width, which is of whole heads.
        unsafe {
            self.rotate.launch(
                &self.stream,
                blocks(TOKENS),
                (&mut x, width as u32, HEAD as u32),
            )
        }?;
        Ok(x)
    }

    fn attend(&self, queries: &Rows, keys: &Rows, values: &Rows) -> Result<Rows> {
        let mut scores = self.stream.allocate(GROUP * TOKENS * TOKENS)?;
        let mut attended = self.stream.allocate(queries.len())?;
        // Heads lie side by side in each row, so those of a group are an interleaved batch.
        let head = Matrix::row_major(TOKENS, HEAD);
        let (of_group, of_key) = (
            head.stride(WIDTH).batch(GROUP).batch_stride(HEAD),
            head.stride(WIDTH / GROUP),
        );
        let (of_scores, scale) = (
            Matrix::row_major(TOKENS, TOKENS).batch(GROUP),
            1.0 / (HEAD as f64).sqrt(),
        );
        for key in (0..HEADS / GROUP).map(|index| index * HEAD) {
            let (query, keys) = (
                (queries.slice(key * GROUP..), of_group),
                (keys.slice(key..), of_key.transposed()),
            );
            self.blas
                .gemm((&mut scores, of_scores), query, keys, scale, 0.0)?;
            // SAFETY: it has that many rows of that width.
            unsafe {
                self.softmax.launch(
                    &self.stream,
                    blocks(GROUP * TOKENS),
                    (&mut scores, TOKENS as u32),
                )
            }?;
            let target = (attended.slice_mut(key * GROUP..), of_group);
            self.blas.gemm(
                target,
                (&scores, of_scores),
                (values.slice(key..), of_key),
                1.0,
                0.0,
            )?;
        }
        Ok(attended)
    }

    fn run(&self, x: &mut Rows, weights: &[Buffer<bf16>; 9]) -> Result<()> {
        let [
            attention_norm,
            query,
            key,
            value,
            output,
            mlp_norm,
            gate,
            up,
            down,
        ] = weights;
        let normed = self.normed(x, attention_norm)?;
        let (queries, keys) = (
            self.rotated(self.linear(&normed, query)?)?,
            self.rotated(self.linear(&normed, key)?)?,
        );
        self.add_linear(
            x,
            &self.attend(&queries, &keys, &self.linear(&normed, value)?)?,
            output,
            1.0,
        )?;

        let normed = self.normed(x, mlp_norm)?;
        let (gates, mut inner) = (self.linear(&normed, gate)?, self.linear(&normed, up)?);
        let (gates, width) = (gates.slice(..inner.len()), width(&inner) as u32);
        // SAFETY: each has that many rows of that width.
        unsafe {
            self.gate
                .launch(&self.stream, blocks(TOKENS), (&mut inner, gates, width))
        }?;
        self.add_linear(x, &inner, down, 1.0)
    }
}

fn read(folder: &Path, name: &str) -> anyhow::Result<Vec<bf16>> {
    let bytes = std::fs::read(folder.join(name))
        .with_context(|| format!("cannot read {name}; run weights.py"))?;
    Ok(Vec::from_iter(
        bytes.as_chunks().0.iter().copied().map(bf16::from_le_bytes),
    ))
}

fn main() -> anyhow::Result<()> {
    let folder = PathBuf::from(
        std::env::args_os()
            .nth(1)
            .context("give the folder that weights.py wrote")?,
    );
    let stream = Gpu::new(0)?.stream()?;
    let names = [
        "attention_norm",
        "query",
        "key",
        "value",
        "output",
        "mlp_norm",
        "gate",
        "up",
        "down",
    ];
    let weights = names
        .iter()
        .map(|name| Ok(stream.upload(&read(&folder, name)?)?));
    let weights = weights
        .collect::<anyhow::Result<Vec<_>>>()?
        .try_into()
        .expect("there are nine");

    let (layer, mut x) = (Layer::new(&stream)?, stream.allocate(TOKENS * WIDTH)?);
    let (graph, ()) = stream.capture(|| layer.run(&mut x, &weights))?;
    // The graph keeps the weights, the kernels and cuBLAS alive.
    drop((layer, weights));

    for request in 0..2 {
        stream.upload_into(&mut x, &read(&folder, &format!("input{request}"))?)?;
        graph.replay(&stream)?;
        let (found, expected) = (
            stream.download(&x)?,
            read(&folder, &format!("expected{request}"))?,
        );
        let norm =
            |values: &mut dyn Iterator<Item = f64>| values.map(|it| it * it).sum::<f64>().sqrt();
        let error = norm(
            &mut found
                .iter()
                .zip(&expected)
                .map(|(ours, theirs)| ours.to_f64() - theirs.to_f64()),
        );
        let share = error / norm(&mut expected.iter().map(|it| it.to_f64()));
        println!(
            "request {request} differs from PyTorch's by {:.2}%",
            100.0 * share
        );
        ensure!(
            found.len() == expected.len() && share < 0.01,
            "that is too much"
        );
    }
    Ok(())
}
