// Written by doxybind. Do not edit: change the configuration and generate it again.

//! The steps that typed functions share: passing arguments, checking statuses, reading results.

use std::ffi::{CStr, c_char, c_void};
use std::ptr;

use super::error::{CallError, LoadError, Refusal, StatusCode};
use super::symbol::{Signature, Symbol};

/// An integer that C gives back.
pub(crate) trait Integer: Copy {
    fn widen(self) -> i64;

    /// As a number of elements. One that cannot be right is too large for any buffer.
    #[inline]
    fn elements(self) -> usize {
        usize::try_from(self.widen()).unwrap_or(usize::MAX)
    }
}

macro_rules! integers {
    ($($ty:ty),*) => {$(
        impl Integer for $ty {
            #[inline]
            fn widen(self) -> i64 {
                self as i64
            }
        }
    )*};
}

integers!(i8, u8, i16, u16, i32, u32, i64, u64, isize, usize);

/// The call that every typed function makes.
///
/// # Safety
///
/// The arguments must be valid for the function.
#[inline]
pub(crate) unsafe fn invoke<F: Signature, E: Refusal>(
    symbol: &'static Symbol<F>,
    arguments: F::Arguments,
) -> Result<F::Output, E> {
    #[cfg(feature = "testing")]
    let arguments = match super::testing::intercept::<F, E>(&symbol.entry, arguments) {
        std::ops::ControlFlow::Break(answer) => return answer,
        std::ops::ControlFlow::Continue(arguments) => arguments,
    };
    match symbol.get() {
        // SAFETY: the caller vouches for the arguments.
        Ok(function) => Ok(unsafe { function.apply(arguments) }),
        Err(cause) => Err(E::unavailable(cause)),
    }
}

/// A call that gives only a status.
///
/// # Safety
///
/// The arguments must be valid for the function.
#[inline]
pub(crate) unsafe fn run<F: Signature<Output: Integer>, E: CallError>(
    symbol: &'static Symbol<F>,
    arguments: F::Arguments,
) -> Result<(), E> {
    // SAFETY: the caller vouches for the arguments.
    check(unsafe { invoke(symbol, arguments) }, ())
}

/// `value` if the call succeeded.
#[inline]
pub(crate) fn check<T, E: CallError>(returned: Result<impl Integer, E>, value: T) -> Result<T, E> {
    status(returned).map(|_| value)
}

/// The status, if it is one of success.
#[inline]
pub(crate) fn status<E: CallError>(returned: Result<impl Integer, E>) -> Result<E::Status, E> {
    let status = E::Status::from_code(returned?.widen());
    if status.is_success() {
        Ok(status)
    } else {
        Err(failure(status))
    }
}

/// Out of line, so that a successful call carries none of the search for a variant.
#[cold]
#[inline(never)]
fn failure<E: CallError>(status: E::Status) -> E {
    E::from_status(status)
}

/// The count, unless it is negative and so a status.
#[inline]
pub(crate) fn count<E: CallError>(returned: Result<impl Integer, E>) -> Result<usize, E> {
    let returned = returned?.widen();
    usize::try_from(returned).map_err(|_| failure(E::Status::from_code(returned)))
}

/// Success for zero alone, where any number that is not negative could be a success.
#[inline]
pub(crate) fn zero<E: CallError>(returned: Result<impl Integer, E>) -> Result<(), E> {
    match returned?.widen() {
        0 => Ok(()),
        other => Err(failure(E::Status::from_code(other))),
    }
}

/// Whether the work is done.
#[inline]
pub(crate) fn ready<E: CallError>(returned: Result<impl Integer, E>) -> Result<bool, E> {
    match status(returned) {
        Ok(_) => Ok(true),
        Err(error) if is(error, E::Status::NOT_READY_CODE) => Ok(false),
        Err(error) => Err(error),
    }
}

/// Checks the call that asks for a size. Its failure becomes that of the function which asked.
pub(crate) fn companion<C: CallError, E: CallError<Status = C::Status>>(
    returned: Result<impl Integer, C>,
) -> Result<(), E> {
    check(returned, ()).map_err(relay)
}

/// The failure of one function, as that of another for which it was called.
#[cold]
pub(crate) fn relay<C: CallError, E: CallError<Status = C::Status>>(error: C) -> E {
    error.reason().map_or_else(E::unavailable, E::from_status)
}

/// What a linked function returned. Only a test can make one unavailable.
#[inline]
pub(crate) fn linked<T>(returned: Result<T, LoadError>) -> T {
    returned.unwrap_or_else(|cause| panic!("{cause}"))
}

fn is<E: CallError>(error: E, code: Option<i64>) -> bool {
    code.is_some_and(|code| error.reason() == Ok(E::Status::from_code(code)))
}

pub(crate) fn refusal<E: CallError>() -> E {
    failure(E::Status::from_code(E::Status::INVALID_ARGUMENT_CODE))
}

/// The one length of all the slices that are present, as the type that C takes.
#[inline]
fn common_length<N: TryFrom<usize>>(lengths: &[Option<usize>]) -> Option<N> {
    let mut lengths = lengths.iter().flatten();
    let first = lengths.next().copied().unwrap_or(0);
    N::try_from(first)
        .ok()
        .filter(|_| lengths.all(|other| *other == first))
}

/// That length, or the API's code for an invalid argument.
#[inline]
pub(crate) fn length<N: TryFrom<usize>, E: CallError>(lengths: &[Option<usize>]) -> Result<N, E> {
    common_length(lengths).ok_or_else(refusal)
}

/// That length, for a function that has no such code.
#[inline]
pub(crate) fn expect_length<N: TryFrom<usize>>(lengths: &[Option<usize>]) -> N {
    common_length(lengths).expect("the slices differ in length, or are longer than C can count")
}

/// A borrow that C takes as a pointer. An empty slice and `None` are null.
pub(crate) trait Borrowed {
    fn address(self) -> *mut c_void;
}

impl<T> Borrowed for &T {
    #[inline]
    fn address(self) -> *mut c_void {
        ptr::from_ref(self).cast_mut().cast()
    }
}

impl<T> Borrowed for &mut T {
    #[inline]
    fn address(self) -> *mut c_void {
        ptr::from_mut(self).cast()
    }
}

impl<T> Borrowed for &[T] {
    #[inline]
    fn address(self) -> *mut c_void {
        if self.is_empty() {
            ptr::null_mut()
        } else {
            self.as_ptr().cast_mut().cast()
        }
    }
}

impl<T> Borrowed for &mut [T] {
    #[inline]
    fn address(self) -> *mut c_void {
        if self.is_empty() {
            ptr::null_mut()
        } else {
            self.as_mut_ptr().cast()
        }
    }
}

impl Borrowed for &CStr {
    #[inline]
    fn address(self) -> *mut c_void {
        self.as_ptr().cast_mut().cast()
    }
}

impl<B: Borrowed> Borrowed for Option<B> {
    #[inline]
    fn address(self) -> *mut c_void {
        self.map_or(ptr::null_mut(), B::address)
    }
}

/// Either kind of raw pointer.
pub(crate) trait Pointer {
    fn from_address(address: *mut c_void) -> Self;
}

impl<T> Pointer for *mut T {
    #[inline]
    fn from_address(address: *mut c_void) -> Self {
        address.cast()
    }
}

impl<T> Pointer for *const T {
    #[inline]
    fn from_address(address: *mut c_void) -> Self {
        address.cast_const().cast()
    }
}

/// The pointer that C takes for a borrow of its typed twin.
#[inline]
pub(crate) fn pointer<P: Pointer>(borrowed: impl Borrowed) -> P {
    P::from_address(borrowed.address())
}

/// The same value in the other layer.
///
/// # Safety
///
/// The two types must be the typed and the `sys` form of one C type.
#[inline]
pub(crate) const unsafe fn twin<From: Copy, To>(value: From) -> To {
    const { assert!(size_of::<From>() == size_of::<To>()) };
    // SAFETY: twins have one layout, which both assert.
    unsafe { std::mem::transmute_copy(&value) }
}

pub(crate) fn strings(strings: &[&CStr]) -> Vec<*const c_char> {
    strings.iter().map(|string| string.as_ptr()).collect()
}

/// A copy of a string that the library keeps.
///
/// # Safety
///
/// `string` must be null or a C string.
pub(crate) unsafe fn copy_string(string: *const c_char) -> Option<String> {
    // SAFETY: the caller vouches for the string.
    (!string.is_null()).then(|| {
        unsafe { CStr::from_ptr(string) }
            .to_string_lossy()
            .into_owned()
    })
}

/// A copy of a string that belongs to the caller, and that `free` then frees.
///
/// # Safety
///
/// `string` must be null or a C string.
pub(crate) unsafe fn take_string(
    string: *const c_char,
    free: impl FnOnce(*mut c_void),
) -> Option<String> {
    // SAFETY: the caller vouches for the string.
    let copy = unsafe { copy_string(string) }?;
    free(string.cast_mut().cast());
    Some(copy)
}

unsafe extern "C" {
    pub(crate) fn free(memory: *mut c_void);
}

/// A copy of an array that the library keeps.
///
/// # Safety
///
/// `first` must be null or point to `count` elements.
pub(crate) unsafe fn copy_list<T: Copy>(first: *const T, count: impl Integer) -> Vec<T> {
    if first.is_null() || matches!(count.elements(), 0 | usize::MAX) {
        return Vec::new();
    }
    // SAFETY: the caller vouches for the array.
    unsafe { std::slice::from_raw_parts(first, count.elements()) }.to_vec()
}

/// The bytes of `buffer` that are in use, with the terminator.
pub(crate) fn text_length(buffer: &[u8]) -> usize {
    buffer
        .iter()
        .position(|byte| *byte == 0)
        .map_or(buffer.len(), |end| end + 1)
}

pub(crate) fn into_text(buffer: &[u8]) -> String {
    String::from_utf8_lossy(buffer.split(|byte| *byte == 0).next().unwrap_or_default()).into_owned()
}

/// The text in a `char` array, such as a record's field, up to its terminator.
pub fn text(chars: &[c_char]) -> String {
    // SAFETY: `c_char` is a byte, signed or not.
    into_text(unsafe { std::slice::from_raw_parts(chars.as_ptr().cast(), chars.len()) })
}

/// The number of elements that a wrapper offers the library.
pub(crate) struct Room {
    capacity: usize,
    /// Where guessing stops, if the library never says what it needs.
    limit: usize,
    attempts_left: u8,
    /// The elements to offer beyond what the library asks for.
    spare: usize,
}

impl Room {
    /// More than any real result. A size beyond it is garbage, and must not exhaust memory.
    const MAX_BYTES: usize = 1 << 31;

    pub fn new(capacity: impl Integer) -> Self {
        Self {
            capacity: capacity.elements(),
            limit: 1 << 20,
            attempts_left: 40,
            spare: 1,
        }
    }

    /// For a library that refuses more room than it needs.
    pub fn exact() -> Self {
        Self {
            spare: 0,
            ..Self::new(0)
        }
    }

    pub fn capacity<N: TryFrom<usize>, E: CallError>(&self) -> Result<N, E> {
        length(&[Some(self.capacity)])
    }

    pub fn buffer<T: Clone + Default, E: CallError>(&self) -> Result<Vec<T>, E> {
        let mut buffer = Vec::new();
        // A library may give a size of zero for an empty text, and still write its NUL.
        if self.capacity.saturating_mul(size_of::<T>()) > Self::MAX_BYTES
            || buffer.try_reserve_exact(self.capacity.max(1)).is_err()
        {
            return Err(refusal());
        }
        buffer.resize(self.capacity, T::default());
        Ok(buffer)
    }

    /// Whether the call gave everything. If not, there is more room for the next.
    ///
    /// A full buffer may be a cut-off one, so only a buffer with room to spare counts.
    pub fn sufficed<E: CallError>(
        &mut self,
        outcome: Result<(), E>,
        filled: usize,
    ) -> Result<bool, E> {
        match outcome {
            Ok(()) if filled.saturating_add(self.spare) <= self.capacity || filled == 0 => {
                return Ok(true);
            }
            Err(error) if !is(error, E::Status::TOO_SMALL_CODE) => return Err(error),
            _ => {}
        }
        if filled > self.capacity {
            self.capacity = filled.saturating_add(self.spare);
            self.limit = self.limit.max(filled.saturating_mul(4));
        } else {
            self.capacity = self.capacity.saturating_mul(2).max(16);
        }
        self.attempts_left -= 1;
        if self.capacity > self.limit || self.attempts_left == 0 {
            return Err(outcome.err().unwrap_or_else(refusal));
        }
        Ok(false)
    }
}
