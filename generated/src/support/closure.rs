// Written by doxybind. Do not edit: change the configuration and generate it again.

//! Closures that C calls. No panic crosses into C.
//!
//! C never holds a pointer to a closure that outlives its call. It holds a token, which finds the
//! closure in a table, so a call that comes late, or twice, finds nothing.

use std::any::Any;
use std::cell::Cell;
use std::collections::BTreeMap;
use std::ffi::{CStr, c_char, c_void};
use std::fmt::{self, Debug, Formatter};
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::{Sender, channel};
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Gives `None` if `work` panics. The panic hook has reported that by then.
fn contained<T>(work: impl FnOnce() -> T) -> Option<T> {
    let discard = |payload| {
        // Dropping it can panic again.
        catch_unwind(AssertUnwindSafe(|| drop(payload))).unwrap_or_else(std::mem::forget);
    };
    catch_unwind(AssertUnwindSafe(work)).map_err(discard).ok()
}

/// A string that C lends to a callback. Null is an empty one.
///
/// # Safety
///
/// `string` must be null, or a C string that lives for `'a`.
pub(crate) unsafe fn text<'a>(string: *const c_char) -> &'a CStr {
    if string.is_null() {
        return c"";
    }
    // SAFETY: the caller vouches for the string.
    unsafe { CStr::from_ptr(string) }
}

/// An array that C lends to a callback. Null, or a negative length, is an empty one.
///
/// # Safety
///
/// `first` must be null, or point to `length` elements that live for `'a`.
pub(crate) unsafe fn slice<'a, T>(first: *const T, length: i128) -> &'a [T] {
    match usize::try_from(length) {
        // SAFETY: the caller vouches for the array.
        Ok(length @ 1..) if !first.is_null() => unsafe {
            std::slice::from_raw_parts(first, length)
        },
        _ => &[],
    }
}

thread_local! {
    /// Whether this thread is in a callback that must not call the library.
    static IS_CONFINED: Cell<bool> = const { Cell::new(false) };
}

#[inline]
pub(crate) fn is_confined() -> bool {
    IS_CONFINED.get()
}

/// Opens each method of a library that has such a callback.
#[inline]
#[track_caller]
pub(crate) fn refuse_if_confined() {
    assert!(
        !is_confined(),
        "the library must not be called inside this callback"
    );
}

/// Differs between any two threads that are running, and is never 0.
fn thread_mark() -> usize {
    IS_CONFINED.with(|flag| std::ptr::from_ref(flag).addr())
}

/// A closure that C calls only until the function that was given it returns.
pub(crate) struct Scoped<F> {
    state: Mutex<(F, Option<Box<dyn Any + Send>>)>,
    /// The mark of the thread that is running it, or 0.
    runner: AtomicUsize,
    may_call_library: bool,
}

impl<F> Scoped<F> {
    /// Lends `closure` to `work`, and goes on with its panic once that has returned.
    #[inline]
    pub fn around<T>(closure: F, may_call_library: bool, work: impl FnOnce(&Self) -> T) -> T {
        let scoped = Self {
            state: Mutex::new((closure, None)),
            runner: AtomicUsize::new(0),
            may_call_library,
        };
        let outcome = work(&scoped);
        let panic = lock(&scoped.state).1.take();
        match panic {
            Some(payload) => resume_unwind(payload),
            None => outcome,
        }
    }

    #[inline]
    pub fn data(&self) -> *mut c_void {
        std::ptr::from_ref(self).cast_mut().cast()
    }

    /// Gives `None` once the closure has panicked, and if C calls it from inside itself.
    ///
    /// # Safety
    ///
    /// `data` must come from a `Scoped<F>` that is still live, and `F` must be usable on this thread.
    pub unsafe fn run<T>(data: *const c_void, call: impl FnOnce(&mut F) -> T) -> Option<T> {
        // SAFETY: the caller vouches for `data`.
        let this = unsafe { &*data.cast::<Self>() };
        if this.runner.load(Ordering::Relaxed) == thread_mark() {
            return None;
        }
        let (closure, panic) = &mut *lock(&this.state);
        if panic.is_some() {
            return None;
        }
        this.runner.store(thread_mark(), Ordering::Relaxed);
        let was_confined = IS_CONFINED.replace(is_confined() || !this.may_call_library);
        let outcome = catch_unwind(AssertUnwindSafe(|| call(closure)));
        IS_CONFINED.set(was_confined);
        this.runner.store(0, Ordering::Relaxed);
        outcome.map_err(|payload| *panic = Some(payload)).ok()
    }
}

struct Table {
    last_token: usize,
    closures: BTreeMap<usize, Arc<dyn Any + Send + Sync>>,
}

static TABLE: Mutex<Table> = Mutex::new(Table {
    last_token: 0,
    closures: BTreeMap::new(),
});

/// A closure's place in the table, which is given up on drop.
pub(crate) struct Token(usize);

impl Token {
    pub fn of_repeated<F: Send + Sync + 'static>(closure: F) -> Self {
        let mut table = lock(&TABLE);
        table.last_token += 1;
        let token = table.last_token;
        table.closures.insert(token, Arc::new(closure));
        Self(token)
    }

    pub fn of_once<F: Send + 'static>(closure: F) -> Self {
        Self::of_repeated(Mutex::new(Some(closure)))
    }

    pub fn data(&self) -> *mut c_void {
        std::ptr::without_provenance_mut(self.0)
    }

    /// Leaves the closure in the table until it is called.
    pub fn hand_over(self) {
        std::mem::forget(self);
    }
}

impl Drop for Token {
    #[inline]
    fn drop(&mut self) {
        // Its destructor may use the table, so that must be unlocked first.
        let closure = lock(&TABLE).closures.remove(&self.0);
        drop(closure);
    }
}

/// Calls the closure of [`Token::of_repeated`]. Gives `None` if it is gone, or panics.
pub(crate) fn repeated<F: Send + Sync + 'static, T>(
    token: usize,
    call: impl FnOnce(&F) -> T,
) -> Option<T> {
    let closure = Arc::clone(lock(&TABLE).closures.get(&token)?);
    let outcome = contained(|| closure.downcast_ref().map(call));
    // The guard may have dropped meanwhile.
    contained(|| drop(closure));
    outcome?
}

/// Calls the closure of [`Token::of_once`]. Gives `None` if it is gone, or panics.
pub(crate) fn once<F: Send + 'static, T>(token: usize, call: impl FnOnce(F) -> T) -> Option<T> {
    let entry = lock(&TABLE).closures.remove(&token)?;
    let closure = lock(entry.downcast_ref::<Mutex<Option<F>>>()?).take()?;
    contained(|| call(closure))
}

type Work = Box<dyn FnOnce() + Send>;

/// The thread that runs, in order, the closures whose callbacks must not call the library.
pub(crate) struct Dispatcher(Sender<Work>);

impl Dispatcher {
    /// A method calls this before C can, since it panics if no thread can be started.
    #[inline]
    pub fn get() -> &'static Self {
        static DISPATCHER: OnceLock<Dispatcher> = OnceLock::new();
        DISPATCHER.get_or_init(|| {
            let (sender, queue) = channel::<Work>();
            let thread = std::thread::Builder::new().name("callbacks".to_owned());
            (thread.spawn(move || queue.into_iter().for_each(|work| _ = contained(work))))
                .expect("the thread for callbacks could not be started");
            Self(sender)
        })
    }

    pub fn send(&self, work: impl FnOnce() + Send + 'static) {
        // The thread never ends.
        _ = self.0.send(Box::new(work));
    }
}

/// Keeps a closure registered with the library until it is dropped.
///
/// No call of the closure starts after that, but one that is under way on another thread runs to
/// its end. If the guard is forgotten, the closure stays for the life of the program.
#[must_use = "the closure is unregistered when this drops"]
pub struct CallbackGuard {
    unregister: Option<Box<dyn FnOnce() + Send + Sync>>,
    token: Token,
}

impl CallbackGuard {
    pub(crate) fn new<T>(
        token: Token,
        unregister: impl FnOnce() -> T + Send + Sync + 'static,
    ) -> Self {
        let unregister = Some(Box::new(|| _ = unregister()) as _);
        Self { unregister, token }
    }
}

impl Drop for CallbackGuard {
    #[inline]
    fn drop(&mut self) {
        match self.unregister.take() {
            Some(unregister) if !is_confined() => unregister(),
            // The library keeps the token, which will find nothing.
            kept => std::mem::forget(kept),
        }
    }
}

impl Debug for CallbackGuard {
    #[inline]
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.debug_tuple("CallbackGuard").field(&self.token.0).finish()
    }
}
