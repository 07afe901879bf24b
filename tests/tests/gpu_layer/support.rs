//! What the topics share: a GPU, its kernels, and a way to keep a stream busy.

use std::process::Command;
use std::sync::atomic::AtomicU32;
use std::sync::atomic::Ordering::SeqCst;
use std::sync::mpsc::{RecvTimeoutError, Sender, channel};
use std::sync::{Arc, Once, mpsc};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use cuda_typed::driver::safe::mem_pool_attribute::UsedMemCurrent;
use cuda_typed::driver::{self, MemHostAllocFlags};
use cuda_typed::gpu::{self, Args, ErrorKind, Gpu, In, Kernel, Module, Out, Stream, View, ViewMut};
use cuda_typed::{DevicePtr, LaunchDims};
use test_support::{Folder, repository, succeeds, test_name};

pub const PTX: &str = include_str!("../../fixtures/simulator/kernels.ptx");
pub const ONE_THREAD: LaunchDims = LaunchDims::new([1; 3], [1; 3]);

pub fn is_real() -> bool {
    std::env::var_os("CUDA_TYPED_TEST_GPU").is_some()
}

/// `compute-sanitizer` makes some calls wait for other streams, so there a gate soon opens by itself.
fn is_sanitized() -> bool {
    std::env::var_os("CUDA_TYPED_TEST_GPU").is_some_and(|it| it == "sanitizer")
}

/// Asserts something that follows from a gate being closed.
#[track_caller]
pub fn assert_held_up(is_held_up: bool) {
    assert!(
        is_held_up || is_sanitized(),
        "a call waited for a busy stream"
    );
}

/// A GPU with a pool of its own.
pub fn gpu() -> Gpu {
    static SIMULATOR: Once = Once::new();
    if !is_real() {
        SIMULATOR.call_once(|| {
            let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
            let library = folder.path().join("simulator.so");
            let mut cc = Command::new("cc");
            cc.args(["-shared", "-fPIC", "-pthread", "-g", "-O1", "-Wall", "-o"]);
            succeeds(
                cc.arg(&library)
                    .arg(repository("tests/fixtures/simulator/driver.c")),
            );
            // SAFETY: the simulator has the driver's signatures.
            unsafe { driver::load_from(&library) }.unwrap();
        });
    }
    Gpu::new(0).unwrap()
}

/// The same, if NVRTC is at hand.
pub fn gpu_with_compiler() -> Option<Gpu> {
    static NVRTC: Once = Once::new();
    if !is_real() {
        let folder = Folder::Toolkit.path()?.join("lib");
        let files = folder
            .read_dir()
            .unwrap()
            .map(|entry| entry.unwrap().path());
        let mut files = files.filter(|file| file.to_string_lossy().contains("libnvrtc.so"));
        // SAFETY: it is NVIDIA's own library.
        NVRTC.call_once(|| unsafe { cuda_typed::nvrtc::load_from(files.next().unwrap()) }.unwrap());
    }
    Some(gpu())
}

/// A stream for a test that replaces a library by closures, which reach the simulator's memory.
pub fn simulated_stream() -> Option<Stream> {
    if is_real() {
        test_support::NotRun::on_this_machine("needs the simulator");
    }
    (!is_real()).then(|| gpu().stream().unwrap())
}

/// Guards under which each of these functions succeeds, and does nothing.
macro_rules! succeeding {
    ($($module:ident)::+: $($function:ident),*) => {{
        use $($module)::+ as mocks;
        // SAFETY: the handles that they leave null reach no real library.
        unsafe { [$(mocks::$function().replace(|_| 0)),*] }
    }};
}

pub fn streams<const N: usize>(gpu: &Gpu) -> [Stream; N] {
    std::array::from_fn(|_| gpu.stream().unwrap())
}

pub fn module(gpu: &Gpu) -> Module {
    gpu.load_ptx(PTX).unwrap()
}

/// The kernel that gives `y * factor + x`.
#[derive(Clone)]
pub struct Mix(pub Kernel<(Out<u32>, In<u32>, u32, u32)>);

impl Mix {
    /// It has a module of its own.
    pub fn new(gpu: &Gpu) -> Self {
        Self(module(gpu).kernel("mix").unwrap())
    }

    pub fn run<'a>(
        &self,
        stream: &Stream,
        y: impl Into<ViewMut<'a, u32>>,
        factor: u32,
        x: impl Into<View<'a, u32>>,
    ) -> gpu::Result<()> {
        let (y, x) = (y.into(), x.into());
        let len = y.len().min(x.len()) as u32;
        // SAFETY: both have that many elements.
        unsafe {
            self.0.launch(
                stream,
                LaunchDims::linear(len.max(1), 64),
                (y, x, factor, len),
            )
        }
    }
}

/// Holds up a stream's later work until it is opened.
pub struct Gate {
    open: Sender<()>,
    keeper: JoinHandle<bool>,
}

impl Gate {
    pub fn close(stream: &Stream) -> Self {
        let close = |handle| {
            // Freeing it would wait for the whole GPU, so it is leaked.
            let flag = driver::mem_host_alloc(4, MemHostAllocFlags::DEVICEMAP).unwrap();
            let address = DevicePtr::from_raw(flag.expose_provenance() as u64);
            // SAFETY: the flag lives for ever, and the stream is lent.
            unsafe {
                flag.cast::<u32>().write(0);
                driver::stream_wait_value32(handle, address, 1, Default::default()).unwrap();
                AtomicU32::from_ptr(flag.cast())
            }
        };
        let flag = stream.lend(&Args::new(), close).unwrap();
        let (open, opened) = channel();
        let keeper = thread::spawn(move || {
            let patience = Duration::from_secs(if is_sanitized() { 2 } else { 10 });
            let was_forced = opened.recv_timeout(patience) == Err(RecvTimeoutError::Timeout);
            flag.store(1, SeqCst);
            was_forced
        });
        Self { open, keeper }
    }

    /// Opens it, and asserts that nothing has waited for the stream meanwhile.
    #[track_caller]
    pub fn open(self) {
        drop(self.open);
        assert_held_up(!self.keeper.join().unwrap());
    }
}

/// Runs `call` on another thread, and asserts that it returns only after the gate has opened.
#[track_caller]
pub fn waits_for<T: Send>(gate: Gate, call: impl FnOnce() -> T + Send) -> T {
    thread::scope(|scope| {
        let (done, is_done) = mpsc::channel();
        let caller = scope.spawn(move || (call(), done.send(())).0);
        let early = is_done.recv_timeout(Duration::from_millis(100));
        let was_forced = gate.keeper.is_finished();
        gate.open();
        assert!(early.is_err() || was_forced, "it did not wait");
        caller.join().unwrap()
    })
}

#[track_caller]
pub fn refusal<T>(result: gpu::Result<T>) -> ErrorKind {
    result.err().expect("it was not refused").kind()
}

/// Asserts that the pool's buffers come to have this size. A real pool counts a little late.
#[track_caller]
pub fn assert_in_use(gpu: &Gpu, bytes: u64) {
    let in_use = || gpu.pool().get(UsedMemCurrent).unwrap();
    if is_real() && in_use() != bytes {
        gpu.context().synchronize().unwrap();
    }
    assert_eq!(in_use(), bytes);
}

/// Something to own, whose drop shows in the count of its clones.
pub type Owner = Arc<()>;

/// Runs the current test again in a process of its own, where alone it calls `test`. In this process,
/// it gives whether that passed and what it printed.
pub fn in_own_process(test: impl FnOnce()) -> Option<(bool, String)> {
    const CHILD: &str = "CUDA_TYPED_TEST_CHILD";
    if std::env::var_os(CHILD).is_some() {
        test();
        return None;
    }
    let mut command = Command::new(std::env::current_exe().unwrap());
    let output = command
        .env(CHILD, "1")
        .args(["--exact", &test_name()])
        .output()
        .unwrap();
    let printed = String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned();
    Some((
        output.status.success() && printed.contains(" 1 passed"),
        printed,
    ))
}
