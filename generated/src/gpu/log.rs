// Written by doxybind. Do not edit: change the configuration and generate it again.

//! Keeps what the driver logs about the last failed call of each thread.
//!
//! The driver calls back on the failing thread: first with its reasons, and then with a line that
//! names the function. A call that succeeds logs nothing, and so costs nothing.

use std::cell::RefCell;
use std::ffi::{c_char, c_void};
use std::sync::Once;

use crate::driver::{self, LogLevel};

/// Reasons that no line ever closes must not pile up.
const MOST_BYTES: usize = 1 << 14;

struct Log {
    /// The reasons so far for the call that is failing.
    open: String,
    /// The last call that failed, and its reasons.
    symbol: String,
    reasons: String,
}

thread_local! {
    static LOG: RefCell<Log> = const {
        RefCell::new(Log { open: String::new(), symbol: String::new(), reasons: String::new() })
    };
}

/// Starts to keep the log, if the driver has one.
pub(super) fn listen() {
    static LISTENING: Once = Once::new();
    // SAFETY: `hear` may be called on any thread at any time.
    LISTENING.call_once(|| {
        _ = unsafe { driver::logs_register_callback(Some(hear), std::ptr::null_mut()) }
    });
}

unsafe extern "C" fn hear(_: *mut c_void, level: LogLevel, message: *mut c_char, length: usize) {
    if level != LogLevel::ERROR || message.is_null() {
        return;
    }
    // SAFETY: the driver lends that many bytes.
    let message =
        String::from_utf8_lossy(unsafe { std::slice::from_raw_parts(message.cast(), length) });
    let line = message.trim_end_matches(['\0', '\n']);
    _ = LOG.try_with(|log| {
        let Ok(mut log) = log.try_borrow_mut() else {
            return;
        };
        match line
            .split_once("Returning ")
            .and_then(|(_, rest)| rest.split_once(" from "))
        {
            Some((_, symbol)) => {
                (log.symbol, log.reasons) = (symbol.to_owned(), std::mem::take(&mut log.open))
            }
            None if log.open.len() < MOST_BYTES => log.open.extend([line, "\n"]),
            None => {}
        }
    });
}

/// The reasons why `function` has just failed on this thread, if the driver gave any.
pub(super) fn take(function: &str) -> String {
    let take = |log: &RefCell<Log>| {
        let mut log = log.borrow_mut();
        // A symbol may have a suffix, such as `_v2`.
        let is_its_own = log.symbol.split('_').next() == function.split('_').next();
        let reasons = std::mem::take(&mut log.reasons);
        is_its_own.then(|| reasons.trim_end().to_owned())
    };
    LOG.try_with(take).ok().flatten().unwrap_or_default()
}
