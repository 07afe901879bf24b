//! The words by which names and pages speak of success and failure.

use heck::ToSnakeCase;

/// The end of the name of a code for success.
pub(super) const SUCCESS: &[&str] = &[
    "ok",
    "okay",
    "success",
    "successful",
    "succeed",
    "succeeded",
    "good",
    "no error",
    "no err",
    "error none",
    "err none",
    "eok",
];

/// A word in the name of a code for a failure.
pub(super) const FAILURE: &[&str] = &[
    "err",
    "error",
    "errors",
    "fail",
    "failed",
    "failure",
    "fatal",
    "fault",
    "bad",
    "invalid",
    "illegal",
    "unsupported",
    "unexpected",
    "premature",
    "corrupt",
    "broken",
    "denied",
    "refused",
    "rejected",
    "again",
    "busy",
    "timeout",
    "not found",
    "out of",
    "nomem",
    "einval",
    "enomem",
];

/// The end of the name of a code that is no failure, though not the plain success.
pub(super) const COMPLETION: &[&str] = &["stream end", "done", "finished", "complete", "completed"];

/// In the text of such a code.
pub(super) const HARMLESS: &[&str] = &[
    "is not an error",
    "is not a failure",
    "just a warning",
    "only a warning",
    "is a warning",
];

/// In the name of a type that can only be a status.
pub(super) const ERROR_TYPE: &[&str] = &["err", "error", "errno", "errcode", "errorcode"];

/// In the name of a type that may be a status, or may be data.
pub(super) const RESULT_TYPE: &[&str] = &[
    "status", "result", "res", "ret", "retval", "retcode", "return", "rc", "code",
];

/// The end of a code's name, for each key that names a code. The plainest come first.
pub(super) const INVALID_ARGUMENT: &[&str] = &[
    "invalid argument",
    "invalid arguments",
    "invalid arg",
    "invalid args",
    "invalid parameter",
    "invalid param",
    "invalid params",
    "bad argument",
    "bad arg",
    "bad args",
    "bad parameter",
    "bad param",
    "illegal argument",
    "einval",
    "inval",
    "invalid value",
    "invalid input",
];
pub(super) const TOO_SMALL: &[&str] = &["too small", "insufficient size", "insufficient buffer"];
pub(super) const NOT_READY: &[&str] = &["not ready"];

/// In a Returns section: some value is a failure.
pub(super) const FAILS: &[&str] = &[
    "error",
    "errors",
    "failure",
    "fails",
    "failed",
    "errno",
    "success",
    "successful",
    "succeeded",
];

/// In a Returns section: a failure is negative.
pub(super) const NEGATIVE: &[&str] = &["negative", "negated", "minus", "below 0", "less than 0"];

/// In a Returns section: zero is success.
pub(super) const ZERO_SUCCEEDS: &[&str] = &[
    "0 on success",
    "0 if success",
    "0 if successful",
    "0 for success",
    "0 upon success",
    "0 success",
    "0 if ok",
    "0 or an error",
    "0 or error",
    "0 if no error",
    "on success 0",
];

/// In a Returns section: a failure need not be negative.
pub(super) const NOT_ZERO: &[&str] = &["nonzero", "positive error", "1 on error", "1 on failure"];

/// In a Returns section: zero or false is the failure.
pub(super) const ZERO_FAILS: &[&str] = &[
    "0 on error",
    "0 on failure",
    "0 if an error",
    "1 on success",
    "nonzero on success",
    "true on success",
    "true if successful",
    "false on error",
    "false on failure",
];

/// Words in lower case, with a space before and after each.
pub(super) struct Words(String);

impl Words {
    pub fn of_name(name: &str) -> Self {
        let name = crate::words::without_type_suffix(name).to_snake_case();
        Self(format!(" {} ", name.replace('_', " ")))
    }

    /// The words of Markdown. A sign becomes a word, and each number has one spelling.
    pub fn of_text(text: &str) -> Self {
        let text = text.replace(['\\', '`', '*'], "").replace('−', "-");
        let mut words = String::from(" ");
        for (at, word) in crate::words::with_offsets(&text) {
            let before = &text[..at];
            let is_signed = (before.strip_suffix('-'))
                .is_some_and(|rest| !rest.ends_with(crate::words::is_word_char));
            if is_signed && word.starts_with(|c: char| c.is_ascii_digit()) {
                words.push_str("minus number ");
                continue;
            }
            if is_signed && is_errno_name(word) {
                words.push_str("minus errno ");
            } else if before.trim_end().ends_with('<') {
                words.push_str("below ");
            }
            words.push_str(&word.to_ascii_lowercase());
            words.push(' ');
        }
        let words = (words.replace(" non zero ", " nonzero "))
            .replace(" non negative ", " nonnegative ")
            .replace(" zero ", " 0 ");
        Self(words)
    }

    pub fn has(&self, phrases: &[&str]) -> bool {
        (phrases.iter()).any(|phrase| self.0.contains(&format!(" {phrase} ")))
    }

    /// Whether its last words are `phrase`, whether or not they are run together.
    pub fn ends_in(&self, phrase: &str) -> bool {
        [phrase, &phrase.replace(' ', "")]
            .iter()
            .any(|phrase| self.0.ends_with(&format!(" {phrase} ")))
    }

    pub fn ends_in_any(&self, phrases: &[&str]) -> bool {
        phrases.iter().any(|phrase| self.ends_in(phrase))
    }
}

/// Whether `word` is one of the values of `errno` that libraries most often return.
fn is_errno_name(word: &str) -> bool {
    const NAMES: &str = "EACCES EAGAIN EBADF EBADFD EBUSY EEXIST EFAULT EINTR EINVAL EIO ENODATA \
                         ENODEV ENOENT ENOMEM ENOSPC ENOSYS ENOTSUP ENXIO EOPNOTSUPP EOVERFLOW \
                         EPERM EPIPE ERANGE ETIMEDOUT errno";
    NAMES.split(' ').any(|name| name == word)
}
