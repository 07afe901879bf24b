//! Modules, their globals, and the parameters of kernels.

use cuda_typed::driver::{Status, testing};
use cuda_typed::gpu::{Args, ErrorKind, In, Kernel, Out, Result, TensorMap, Tiling};

use crate::support::{Gate, Mix, ONE_THREAD, PTX, gpu, module, refusal, streams, waits_for};

#[test]
fn a_kernel_with_the_wrong_count_or_size_of_parameters_is_refused_with_both() {
    let module = module(&gpu());
    let wide = module
        .kernel::<(Out<u32>, In<u32>, f64, u32)>("mix")
        .unwrap_err();
    assert_eq!(
        wide.to_string(),
        "`mix` has 4 parameters, of [8, 8, 4, 4] bytes, and was given 4, of [8, 8, 8, 4] bytes"
    );
    let few = module
        .kernel::<(Out<u32>, In<u32>, u32)>("mix")
        .unwrap_err();
    assert!(
        few.to_string().ends_with("was given 3, of [8, 8, 4] bytes"),
        "{few}"
    );
    assert_eq!(
        refusal(module.kernel::<(u8,)>("stop")),
        ErrorKind::Parameters
    );
}

#[test]
fn a_list_of_arguments_is_checked_at_each_launch() -> Result<()> {
    let gpu = gpu();
    let (mix, [stream]) = (module(&gpu).untyped_kernel("mix")?, streams(&gpu));
    let (x, mut y) = (stream.upload(&[7_u32])?, stream.upload(&[2_u32])?);
    let mut arguments = Args::new();
    arguments.push(&mut y).push(&x).push(10_u32);
    // SAFETY: it touches one element of each.
    let launch = |arguments: &Args<'_>| unsafe { mix.launch(&stream, ONE_THREAD, arguments) };
    assert_eq!(refusal(launch(&arguments)), ErrorKind::Parameters);
    launch(arguments.push(1_u32))?;
    assert_eq!(
        refusal(launch(arguments.push(1_u32))),
        ErrorKind::Parameters
    );
    assert_eq!(stream.download(&y)?, [27]);
    Ok(())
}

#[test]
fn a_driver_that_gives_no_sizes_checks_nothing_and_says_so() -> Result<()> {
    let module = module(&gpu());
    assert_eq!(
        module.untyped_kernel("spread")?.parameter_sizes(),
        Some(&[8, 12][..])
    );
    let _old_driver = testing::func_get_param_info().unavailable();
    assert_eq!(
        module
            .kernel::<(u8,)>("spread")?
            .untyped()
            .parameter_sizes(),
        None
    );
    Ok(())
}

#[test]
fn a_struct_is_passed_by_value() -> Result<()> {
    #[derive(Clone, Copy, bytemuck::Pod, bytemuck::Zeroable)]
    #[repr(C)]
    struct Words(u32, [u32; 2]);
    impl cuda_typed::BytemuckPod for Words {}

    let gpu = gpu();
    let ([stream], words) = (streams(&gpu), Words(1, [2, 3]));
    let spread: Kernel<(Out<u32>, Words)> = module(&gpu).kernel("spread")?;
    let mut y = stream.zeros(6)?;
    let (typed, listed) = y.split_at_mut(3);
    // SAFETY: it writes three elements.
    unsafe {
        spread.launch(&stream, ONE_THREAD, (typed, words))?;
        spread
            .untyped()
            .launch(&stream, ONE_THREAD, Args::new().push(listed).push(words))?;
    }
    assert_eq!(stream.download(&y)?, [1, 2, 3, 1, 2, 3]);
    Ok(())
}

#[test]
fn a_view_of_a_global_does_not_free_it_and_keeps_its_module() -> Result<()> {
    let gpu = gpu();
    let (module, [stream]) = (module(&gpu), streams(&gpu));
    stream.upload_into(module.global::<u32>(&stream, "table")?.slice_mut(..1), &[7])?;
    let (read, mut y) = (
        module.kernel::<(Out<u32>,)>("read_table")?,
        stream.zeros(4)?,
    );
    // SAFETY: it writes four elements.
    unsafe { read.launch(&stream, ONE_THREAD, (&mut y,)) }?;
    assert_eq!(stream.download(&y)?, [7, 20, 30, 40]);
    assert_eq!(
        refusal(module.global::<[u32; 3]>(&stream, "table")),
        ErrorKind::Length
    );
    assert_eq!(
        module.global::<u8>(&stream, "chair").unwrap_err().status(),
        Some(Status::NOT_FOUND)
    );
    let table = module.global::<u32>(&stream, "table")?;
    let twin = cuda_typed::gpu::Module::from(module.as_safe().clone());
    assert_eq!(
        refusal(twin.global::<u32>(&gpu.stream()?, "table")),
        ErrorKind::InUse
    );
    drop((module, twin, read));
    assert_eq!(stream.download(&table)?, [7, 20, 30, 40]);
    Ok(())
}

#[test]
fn a_module_is_unloaded_after_each_stream_that_ran_it() -> Result<()> {
    let gpu = gpu();
    let (mix, [slow, quick]) = (Mix::new(&gpu), streams(&gpu));
    let (x, mut y, mut z) = (slow.upload(&[7])?.share()?, slow.zeros(1)?, quick.zeros(1)?);
    let gate = Gate::close(&slow);
    mix.run(&slow, &mut y, 1, &x)?;
    mix.run(&quick, &mut z, 1, &x)?;
    waits_for(gate, || drop(mix));
    assert_eq!(slow.download(&y)?, [7]);
    Ok(())
}

#[test]
fn a_kernel_that_is_not_found_is_named_beside_those_that_are() {
    let module = module(&gpu());
    for name in ["mixx", "mix\0", ""] {
        let error = module.untyped_kernel(name).unwrap_err();
        assert!(error.explanation().contains("\"read_table\""), "{error}");
    }
}

#[test]
fn ptx_loads_as_editors_save_it_and_what_looks_like_an_image_is_refused() -> Result<()> {
    let gpu = gpu();
    for saved in [
        format!("\u{feff}{PTX}"),
        PTX.replace('\n', "\r\n"),
        format!("\n\n  {PTX}\0"),
    ] {
        gpu.load_ptx(&saved)?.untyped_kernel("mix")?;
    }
    let error = gpu.load_ptx(".version 7.0\n.entry").unwrap_err();
    assert!(error.explanation().contains(".target"), "{error}");
    let calls = testing::module_load_data_ex().count();
    for image in ["\x7fELF\x02\x01\x01 .target", "!<arch>\n .target", ""] {
        assert!(gpu.load_ptx(image).is_err(), "{image:?}");
    }
    assert_eq!(calls.calls(), 0);
    Ok(())
}

#[test]
fn a_tensor_map_of_rank_1_works_and_lists_or_memory_that_are_too_short_are_refused() -> Result<()> {
    let buffer = gpu().stream()?.zeros::<f32>(64 * 64)?;
    let map = |sizes: &[u64], tile: &[u32], strides: Option<&[u64]>| {
        let mut tiling = Tiling::new(sizes, tile);
        tiling.strides = strides;
        TensorMap::reading(&buffer, &tiling)
    };
    map(&[4096], &[16], None)?;
    map(&[32, 64], &[16, 16], Some(&[64]))?;
    let refusals = [
        refusal(map(&[], &[], None)),
        refusal(map(&[64, 64], &[16], None)),
        refusal(map(&[64, 64], &[16, 16], Some(&[]))),
        refusal(map(&[4097], &[16], None)),
        refusal(map(&[64, 64], &[16, 16], Some(&[68]))),
        refusal(map(&[64, 1 << 58], &[16, 16], None)),
    ];
    assert_eq!(refusals, [ErrorKind::Length; 6]);
    assert_eq!(refusal(map(&[4; 6], &[4; 6], None)), ErrorKind::Driver);
    Ok(())
}
