//! The child process: enters a state and makes calls until they are done or the state is lost.
//!
//! The calls are wrong on purpose and may do anything to this process, which is why it exists.

use std::collections::BTreeMap;
use std::ffi::{CStr, c_void};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use libloading::Library;

use crate::job::{Argument, BUFFER, Call, Content, Event, Facts, Job, Piece, Step};

/// Entering a state loads and initialises libraries, which can take much longer than a call.
const SECONDS_TO_ENTER: u32 = 60;

type Thunk = unsafe extern "C" fn(*mut c_void, *const *mut u8) -> i64;

/// Makes the calls of the job in `file`, from the one at `first`.
pub fn run(file: &Path, first: usize) -> Result<()> {
    let job: Job = serde_json::from_slice(&std::fs::read(file)?)?;
    forbid_core_dumps();
    let mut process = Process {
        // SAFETY: the sweep compiled this library, and it has no initialisers.
        thunks: unsafe { Library::new(&job.thunks) }?,
        job: &job,
        libraries: BTreeMap::new(),
        files: BTreeMap::new(),
        variables: BTreeMap::new(),
    };
    if let Err(cause) = process.work(first) {
        report(&Event::Lost(format!("{cause:#}")));
    }
    // SAFETY: this only ends the process, without the exit handlers of a library left in disorder.
    unsafe { libc::_exit(0) }
}

pub fn forbid_core_dumps() {
    let no_core = libc::rlimit {
        rlim_cur: 0,
        rlim_max: 0,
    };
    // SAFETY: the pointer is to a live `rlimit`.
    unsafe { libc::setrlimit(libc::RLIMIT_CORE, &no_core) };
}

struct Process<'a> {
    job: &'a Job,
    thunks: Library,
    libraries: BTreeMap<String, Library>,
    files: BTreeMap<String, PathBuf>,
    variables: BTreeMap<String, Memory>,
}

impl Process<'_> {
    fn work(&mut self, first: usize) -> Result<()> {
        let job = self.job;
        die_after(SECONDS_TO_ENTER);
        if let Some(call) = job.calls.get(first) {
            self.library(&call.api)?;
        }
        self.steps(&job.enter)?;
        self.steps(&job.holds)?;
        report(&Event::Entered(self.facts()));
        let lasting = self.variables.clone();
        let mut previous = None;
        for call in job.calls.iter().skip(first) {
            // Each function gets handles that no other has changed.
            if previous.replace(&call.function) != Some(&call.function) || call.releases {
                self.variables.clone_from(&lasting);
            }
            die_after(SECONDS_TO_ENTER);
            if self.address(call)?.is_none() {
                report(&Event::Missing);
                continue;
            }
            self.make_handles(call);
            self.steps(&job.before)?;
            die_after(job.seconds_per_call);
            report(&Event::Calling);
            let code = self.call(call)?;
            report(&Event::Returned(code));
            let needed_after = job.after.iter().flat_map(|step| step.call.variables());
            let mut needed = needed_after.chain(lasting.keys());
            let takes = |name| call.variables().any(|taken| taken == name);
            let released = call.releases && code == 0 && needed.any(takes);
            ensure!(!released, "a handle that the state needs is gone");
            self.steps(&job.after)?;
            self.steps(&job.holds)?;
            report(&Event::Settled);
        }
        Ok(())
    }

    fn steps(&mut self, steps: &[Step]) -> Result<()> {
        for step in steps {
            let call = &step.call;
            self.make_handles(call);
            let code = if step.on_another_thread {
                let joined = std::thread::scope(|scope| scope.spawn(|| self.call(call)).join());
                joined.unwrap_or_else(|panic| std::panic::resume_unwind(panic))?
            } else {
                self.call(call)?
            };
            let as_expected = step.expected.is_none_or(|expected| code == expected);
            ensure!(as_expected, "`{}` returned {code}", call.function);
        }
        Ok(())
    }

    fn make_handles(&mut self, call: &Call) {
        for name in call.variables() {
            if !self.variables.contains_key(name)
                && let Some(steps) = self.job.handles.get(name)
                && let Err(cause) = self.steps(steps)
            {
                report(&Event::NoHandle(format!("{name}: {cause:#}")));
            }
        }
    }

    fn call(&mut self, call: &Call) -> Result<i64> {
        let name = &call.function;
        let address = self.address(call)?;
        let address = address.with_context(|| format!("the library lacks `{name}`"))?;
        // SAFETY: every `call_` function has this type.
        let thunk = *unsafe { self.thunks.get::<Thunk>(format!("call_{name}")) }?;
        let memories = call.arguments.iter().map(|argument| self.fill(argument));
        let memories: Vec<_> = memories.collect::<Result<_>>()?;
        let mut pointers: Vec<_> = memories.iter().map(|memory| memory.0).collect();
        let places: Vec<*mut u8> = (call.arguments.iter().zip(&mut pointers))
            .map(|(argument, pointer)| match argument {
                Argument::Value(_) => *pointer,
                _ => std::ptr::from_mut(pointer).cast(),
            })
            .collect();
        // SAFETY: the thunk finds a value of each parameter's size. The rest is the experiment.
        let code = unsafe { thunk(address, places.as_ptr()) };
        for (argument, memory) in call.arguments.iter().zip(memories) {
            match argument {
                Argument::Output(name) => _ = self.variables.insert(name.clone(), memory),
                Argument::Unchanged(name) => {
                    ensure!(self.number(name) == memory.number(), "`{name}` changed");
                }
                _ => {}
            }
        }
        Ok(code)
    }

    fn fill(&self, argument: &Argument) -> Result<Memory> {
        let memory = Memory::new()?;
        match argument {
            Argument::Value(pieces) | Argument::Pointer(pieces) => {
                for Piece {
                    offset,
                    size,
                    content,
                } in pieces
                {
                    let number = match content {
                        Content::Number(number) => *number,
                        Content::Variable(name) => self.number(name),
                    };
                    memory.write(*offset, &number.to_le_bytes()[..*size])?;
                }
            }
            Argument::Text(text) => memory.write(0, text.as_bytes())?,
            Argument::Output(_) | Argument::Unchanged(_) => {}
        }
        Ok(memory)
    }

    fn number(&self, variable: &str) -> i64 {
        self.variables.get(variable).map_or(0, Memory::number)
    }

    fn address(&mut self, call: &Call) -> Result<Option<*mut c_void>> {
        // SAFETY: the symbol is taken as an address only.
        let symbol = unsafe { self.library(&call.api)?.get::<*mut c_void>(&call.symbol) };
        let address = symbol.ok().map(|symbol| *symbol);
        if !self.files.contains_key(&call.api)
            && let Some(file) = address.and_then(file_at)
        {
            self.files.insert(call.api.clone(), file);
        }
        Ok(address)
    }

    fn library(&mut self, api: &str) -> Result<&Library> {
        if !self.libraries.contains_key(api) {
            let mut names = self.job.libraries.get(api).into_iter().flatten();
            // SAFETY: running this library is what the user asked for.
            let library = names.find_map(|name| unsafe { Library::new(name) }.ok());
            let library = library.with_context(|| format!("the {api} library does not load"))?;
            self.libraries.insert(api.to_owned(), library);
        }
        Ok(&self.libraries[api])
    }

    fn facts(&self) -> Facts {
        let mut facts = Facts::default();
        facts.files.clone_from(&self.files);
        for (name, memory) in &self.variables {
            facts.numbers.insert(name.clone(), memory.number());
            facts.texts.insert(name.clone(), memory.text());
        }
        facts
    }
}

/// [`BUFFER`] zeroed bytes. They are never freed, since the library may keep their address.
#[derive(Clone, Copy)]
struct Memory(*mut u8);

// SAFETY: the mapping belongs to no thread, and only one thread runs a step at a time.
unsafe impl Send for Memory {}

impl Memory {
    fn new() -> Result<Self> {
        let access = libc::PROT_READ | libc::PROT_WRITE;
        let kind = libc::MAP_PRIVATE | libc::MAP_ANONYMOUS;
        // SAFETY: a new anonymous mapping disturbs nothing.
        let start = unsafe { libc::mmap(std::ptr::null_mut(), BUFFER, access, kind, -1, 0) };
        ensure!(start != libc::MAP_FAILED, std::io::Error::last_os_error());
        Ok(Self(start.cast()))
    }

    fn write(&self, offset: usize, bytes: &[u8]) -> Result<()> {
        ensure!(offset + bytes.len() < BUFFER, "an argument is too large");
        // SAFETY: the range lies inside the mapping.
        unsafe { self.0.add(offset).copy_from(bytes.as_ptr(), bytes.len()) };
        Ok(())
    }

    fn number(&self) -> i64 {
        // SAFETY: the mapping is aligned to a page.
        unsafe { self.0.cast::<i64>().read() }
    }

    fn text(&self) -> String {
        // SAFETY: the mapping has this length, and no call is writing to it.
        let bytes = unsafe { std::slice::from_raw_parts(self.0, BUFFER) };
        let text = CStr::from_bytes_until_nul(bytes).unwrap_or_default();
        text.to_string_lossy().into_owned()
    }
}

/// The real path of the library that holds `address`.
fn file_at(address: *mut c_void) -> Option<PathBuf> {
    // SAFETY: `Dl_info` is plain data, and on success names a file that is still loaded.
    let name = unsafe {
        let mut info = std::mem::zeroed();
        (libc::dladdr(address, &mut info) != 0).then(|| CStr::from_ptr(info.dli_fname))?
    };
    std::fs::canonicalize(name.to_str().ok()?).ok()
}

/// Sets the time limit. The parent takes death by `SIGALRM` for a hang.
fn die_after(seconds: u32) {
    // SAFETY: this only sets the process's timer.
    unsafe { libc::alarm(seconds) };
}

fn report(event: &Event) {
    // The library may have left a line of its own unfinished.
    println!("\n{}", serde_json::json!(event));
}
