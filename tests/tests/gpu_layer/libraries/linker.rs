//! nvJitLink's linker, which stays on its thread and so is not in the sweep.

use cuda_typed::nvjitlink::{InputType, safe::Linker};

use crate::support::PTX;

fn add_kernels(linker: &mut Linker) -> anyhow::Result<()> {
    let text = format!("{PTX}\0");
    // SAFETY: it is PTX, with a NUL at its end.
    Ok(unsafe { linker.add_data(InputType::PTX, text.as_bytes(), Some(c"kernels")) }?)
}

#[test]
#[ignore = "needs nvJitLink"]
fn the_linker_links() -> anyhow::Result<()> {
    let mut linker = Linker::new(&[c"-arch=sm_90"])?;
    add_kernels(&mut linker)?;
    linker.complete()?;
    assert!(linker.linked_cubin()?.starts_with(b"\x7fELF") && linker.error_log()?.is_empty());
    Ok(())
}

#[test]
#[ignore = "needs nvJitLink"]
fn linkers_of_four_threads_survive_calls_in_any_order() {
    const OPTIONS: [&std::ffi::CStr; 8] = [
        c"-lineinfo",
        c"-lto",
        c"-ptx",
        c"-g",
        c"-O0",
        c"-DA",
        c"",
        c"\xff%n",
    ];
    let images = |seed| {
        let (mut random, mut linkers, mut images) = (fastrand::Rng::with_seed(seed), Vec::new(), 0);
        for _ in 0..600 {
            if linkers.len() < 3 {
                let mut options = random.choose_multiple(OPTIONS, random.clone().usize(..3));
                options.push(c"-arch=sm_90");
                linkers.extend(Linker::new(&options));
                continue;
            }
            let index = random.usize(..3);
            let linker = &mut linkers[index];
            match random.u8(..8) {
                0 => drop(linkers.swap_remove(index)),
                1 => _ = add_kernels(linker),
                2 | 3 => _ = linker.complete(),
                4 | 5 => images += usize::from(linker.linked_cubin().is_ok()),
                6 => _ = linker.linked_ptx(),
                _ => _ = (linker.error_log(), linker.info_log()),
            }
        }
        images
    };
    let threads = [0, 1, 2, 3].map(|seed| std::thread::spawn(move || images(seed)));
    assert!(threads.into_iter().all(|it| it.join().unwrap() > 0));
}

/// If a linker could leave its thread, this would be ambiguous.
const _: fn() = {
    trait Probe<Marker> {
        fn probe() {}
    }
    impl<T> Probe<()> for T {}
    impl<T: Send> Probe<u8> for T {}
    <Linker as Probe<_>>::probe
};
