//! Makes functions fail, counts their calls, or replaces them, for one thread and one scope.

use std::any::Any;
use std::cell::{Cell, RefCell};
use std::marker::PhantomData;
use std::ops::ControlFlow;
use std::rc::Rc;

use super::error::{LoadError, LoadFailure, Refusal};
use super::symbol::{Entry, Signature, Symbol};

/// One function, ready to be given a behaviour. `E` is its error type.
#[must_use = "nothing changes until a behaviour is chosen"]
pub struct Mock<F: 'static, E> {
    symbol: &'static Symbol<F>,
    error: PhantomData<E>,
}

/// Keeps a behaviour in place until it is dropped, and counts the calls meanwhile.
///
/// Guards stack: every one counts a call, and the newest that has an answer gives it.
#[must_use = "the behaviour ends when the guard is dropped"]
pub struct Guard(Rc<Hook>);

struct Hook {
    entry: &'static Entry,
    calls: Cell<usize>,
    action: Action,
}

enum Action {
    Count,
    /// The function's own error type, and the one call that is to fail.
    Fail(Box<dyn Any>, Option<usize>),
    Remove(LoadError),
    /// A [`Replacement`] for the function's own signature.
    Replace(Box<dyn Any>),
}

type Replacement<F> =
    RefCell<Box<dyn FnMut(<F as Signature>::Arguments) -> <F as Signature>::Output>>;

thread_local! {
    static HOOKS: RefCell<Vec<Rc<Hook>>> = const { RefCell::new(Vec::new()) };
}

impl<F: Signature, E: Refusal> Mock<F, E> {
    pub(crate) fn new(symbol: &'static Symbol<F>) -> Self {
        Self {
            symbol,
            error: PhantomData,
        }
    }

    /// Counts calls, and lets them through.
    pub fn count(self) -> Guard {
        self.install(Action::Count)
    }

    /// Makes every call fail with `error`, without reaching the library.
    pub fn fail(self, error: E) -> Guard {
        self.install(Action::Fail(Box::new(error), None))
    }

    /// Makes the `nth` call fail with `error`, and lets the others through. The first call is 1.
    ///
    /// # Panics
    ///
    /// If `nth` is 0.
    #[track_caller]
    pub fn fail_nth(self, nth: usize, error: E) -> Guard {
        assert!(nth > 0, "calls are counted from 1");
        self.install(Action::Fail(Box::new(error), Some(nth)))
    }

    /// Makes the function unavailable, as it is in a library that is too old.
    pub fn unavailable(self) -> Guard {
        let Entry {
            function,
            symbol,
            since,
            ..
        } = self.symbol.entry;
        let message = format!("a test has taken away the symbol {symbol}");
        let failure = Box::new(LoadFailure {
            function,
            missing_symbol: Some(symbol),
            since,
            message,
        });
        self.install(Action::Remove(LoadError(Box::leak(failure))))
    }

    /// Calls `replacement` in the function's place, with the C arguments as a tuple.
    ///
    /// # Safety
    ///
    /// The replacement forges the library's outputs. It must keep the C function's contract, and
    /// nothing that it makes up, such as a handle, may reach the real library.
    pub unsafe fn replace(
        self,
        replacement: impl FnMut(F::Arguments) -> F::Output + 'static,
    ) -> Guard {
        let replacement: Replacement<F> = RefCell::new(Box::new(replacement));
        self.install(Action::Replace(Box::new(replacement)))
    }

    fn install(self, action: Action) -> Guard {
        let hook = Rc::new(Hook {
            entry: &self.symbol.entry,
            calls: Cell::new(0),
            action,
        });
        HOOKS.with_borrow_mut(|hooks| hooks.push(Rc::clone(&hook)));
        Guard(hook)
    }
}

impl Guard {
    /// The calls so far, failed ones included.
    pub fn calls(&self) -> usize {
        self.0.calls.get()
    }
}

impl Drop for Guard {
    fn drop(&mut self) {
        _ = HOOKS.try_with(|hooks| hooks.borrow_mut().retain(|hook| !Rc::ptr_eq(hook, &self.0)));
    }
}

/// This thread's hooks on a function, newest first. A thread that is ending has none.
fn hooks_of(entry: &Entry) -> Vec<Rc<Hook>> {
    let own = |hooks: &RefCell<Vec<Rc<Hook>>>| {
        hooks
            .borrow()
            .iter()
            .rev()
            .filter(|hook| std::ptr::eq(hook.entry, entry))
            .cloned()
            .collect()
    };
    HOOKS.try_with(own).unwrap_or_default()
}

/// Whether a hook says that the function exists.
pub(super) fn availability(entry: &Entry) -> Option<bool> {
    hooks_of(entry).iter().find_map(|hook| match hook.action {
        Action::Remove(_) => Some(false),
        Action::Replace(_) | Action::Fail(_, None) => Some(true),
        Action::Count | Action::Fail(_, Some(_)) => None,
    })
}

/// The answer to a call if a hook has one, and otherwise the arguments back.
pub(super) fn intercept<F: Signature + 'static, E: Refusal>(
    entry: &Entry,
    arguments: F::Arguments,
) -> ControlFlow<Result<F::Output, E>, F::Arguments> {
    let hooks = hooks_of(entry);
    hooks
        .iter()
        .for_each(|hook| hook.calls.set(hook.calls.get() + 1));
    for hook in hooks {
        match &hook.action {
            Action::Fail(error, nth) if nth.is_none_or(|nth| nth == hook.calls.get()) => {
                let error = error
                    .downcast_ref()
                    .expect("a function is always called with its own error type");
                return ControlFlow::Break(Err(*error));
            }
            Action::Remove(cause) => return ControlFlow::Break(Err(E::unavailable(*cause))),
            Action::Replace(replacement) => {
                let replacement = replacement
                    .downcast_ref::<Replacement<F>>()
                    .expect("a function has one signature");
                // A replacement that calls its own function reaches whatever lies beneath it.
                if let Ok(mut replacement) = replacement.try_borrow_mut() {
                    return ControlFlow::Break(Ok(replacement(arguments)));
                }
            }
            Action::Count | Action::Fail(..) => {}
        }
    }
    ControlFlow::Continue(arguments)
}
