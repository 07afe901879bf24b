//! Compiling with the real NVRTC.

use cuda_typed::LaunchDims;
use cuda_typed::gpu::{CompileOptions, ErrorKind, In, Kernel, Out, Result};
use cuda_typed::nvrtc;

use crate::support::{gpu_with_compiler, refusal};

const SCALE: &str = r#"extern "C" __global__ void scale(float *y, const float *x, float factor, unsigned n) {
    unsigned i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i < n) y[i] = x[i] * factor;
}"#;

#[test]
fn source_runs_as_editors_save_it_and_as_ptx() -> Result<()> {
    let Some(gpu) = gpu_with_compiler() else {
        return Ok(());
    };
    let (stream, plain) = (gpu.stream()?, CompileOptions::new());
    for (source, options) in [
        (SCALE.to_owned(), plain.clone()),
        (
            format!("\u{feff}// é\r\n{}\0", SCALE.replace('\n', "\r\n")),
            plain.clone(),
        ),
        (
            SCALE.to_owned(),
            plain.flag("--gpu-architecture=compute_75"),
        ),
    ] {
        let scale: Kernel<(Out<f32>, In<f32>, f32, u32)> =
            gpu.compile_with(&source, &options)?.kernel("scale")?;
        let (x, mut y) = (stream.upload(&[1.0; 1024])?, stream.zeros::<f32>(512)?);
        // SAFETY: the kernel touches 512 elements of each.
        unsafe {
            scale.launch(
                &stream,
                LaunchDims::linear(512, 256),
                (&mut y, x.slice(512..), 2.0, 512),
            )
        }?;
        assert_eq!(stream.download(&y)?, [2.0; 512]);
    }
    Ok(())
}

#[test]
fn the_log_is_in_the_error_or_in_the_module() -> Result<()> {
    let Some(gpu) = gpu_with_compiler() else {
        return Ok(());
    };
    let error = gpu
        .compile("__global__ void f() {\n  misspelt();\n}")
        .unwrap_err();
    assert_eq!(
        (error.kind(), error.function()),
        (ErrorKind::Compiler, Some("nvrtcCompileProgram"))
    );
    assert_eq!(
        error.compiler_error().unwrap().status(),
        Some(nvrtc::Status::COMPILATION)
    );
    assert!(
        error.to_string().contains("source.cu(2)") && error.explanation().contains("misspelt"),
        "{error}"
    );
    assert!(
        gpu.compile("__global__ void f() { int idle; }")?
            .log()
            .contains("idle")
    );
    let error = gpu
        .compile_with("", &CompileOptions::new().flag("--no-such"))
        .unwrap_err();
    assert!(error.explanation().contains("--no-such"), "{error}");
    assert_eq!(refusal(gpu.compile("int a;\0int b;")), ErrorKind::Compiler);
    Ok(())
}

#[test]
fn options_give_macros_headers_and_the_names_of_templates() -> Result<()> {
    let Some(gpu) = gpu_with_compiler() else {
        return Ok(());
    };
    let folder = tempfile::Builder::new()
        .prefix("with space ")
        .tempdir()
        .unwrap();
    std::fs::write(folder.path().join("on_disk.h"), "typedef short Small;").unwrap();
    let source = "#include <cuda_fp16.h>\n#include <cuda_bf16.h>\n#include \"on_disk.h\"\n#include \"in_memory.h\"\n\
                  template <class T> __global__ void take(T, Small, Row) {}";
    let options = CompileOptions::new()
        .define("WIDTH", 5)
        .include_dir(folder.path())
        .header(
            "in_memory.h",
            "struct Row { __nv_bfloat16 values[WIDTH]; };",
        )
        .instantiate("take<double>")
        .instantiate("take<__half>");
    let module = gpu.compile_with(source, &options)?;
    module.kernel::<(f64, i16, [half::bf16; 5])>("take<double>")?;
    module.kernel::<(half::f16, i16, [half::bf16; 5])>("take<__half>")?;
    assert_eq!(
        refusal(module.untyped_kernel("take<int>")),
        ErrorKind::Driver
    );
    Ok(())
}

#[test]
fn the_kernels_that_only_a_gpu_can_run_compile() -> Result<()> {
    let Some(gpu) = gpu_with_compiler() else {
        return Ok(());
    };
    let sizes = |source, name| {
        Result::<_>::Ok(
            gpu.compile(source)?
                .untyped_kernel(name)?
                .parameter_sizes()
                .unwrap()
                .to_vec(),
        )
    };
    assert_eq!(sizes(crate::hardware::SOURCE, "load_tile")?, [8, 128]);
    assert_eq!(
        sizes(
            include_str!("../../examples/inference/kernels.cu"),
            "softmax"
        )?,
        [8, 4]
    );
    assert_eq!(
        sizes(include_str!("../../examples/llama/kernels.cu"), "rotate")?,
        [8, 4, 4]
    );
    Ok(())
}
