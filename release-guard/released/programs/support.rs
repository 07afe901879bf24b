//! Uses what macros and blanket impls give every generated crate. The record has only their names.

use std::convert::Infallible;
use std::error::Error;
use std::ffi::{c_char, c_int, c_uint, c_void};
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::ops::{BitAnd, BitOr, BitOrAssign, Deref, DerefMut};

use cuda_typed::driver::{
    self, Device, EventFlags, InitError, LogLevel, MemAllocError, MemFreeError, MemLocation,
    MemLocationAnon1, Status, sys, testing,
};
use cuda_typed::testing::{Guard, Mock};
use cuda_typed::{
    ApiError, CallError, Destroy, DevicePtr, LaunchDims, LoadError, Owned, Pod, Refusal, Signature,
    StatusCode, Stream, Symbol, Uuid, nvml, runtime,
};

use crate::Auto;

type Init = unsafe extern "C" fn(c_uint) -> sys::CUresult;

implement!(Device, DevicePtr, EventFlags, LogLevel, Status, Stream => Auto + Copy + Debug + Default + Eq + Hash);
implement!(DevicePtr => Ord);
implement!(EventFlags => BitOr<Output = EventFlags> + BitAnd<Output = EventFlags> + BitOrAssign);
implement!(Status, runtime::Status, nvml::Status => StatusCode + Display);
implement!(InitError, LoadError, driver::Error => Auto + Copy + Eq + Error + 'static);
implement!(InitError => CallError<Status = Status>);
implement!(InitError, LoadError => Refusal);
implement!(ApiError<Status> => From<InitError> + From<LoadError> + From<Infallible>);
implement!(Uuid, MemLocation, MemLocationAnon1 => Copy + Debug + Default);
implement!(MemLocation => DerefMut<Target = MemLocationAnon1>);
implement!(u8, i8, u16, i16, u32, i32, u64, i64, u128, i128, usize, isize, f32, f64 => Pod);
implement!([f32; 4], DevicePtr => Pod);
implement!(Init => Signature<Arguments = (c_uint,), Output = sys::CUresult>);
implement!(Symbol<Init> => Send + Sync + Deref<Target = Init>);
implement!(DevicePtr => Destroy<driver::Api, Error = MemFreeError>);
implement!(Owned<Stream, driver::Api>, driver::PinnedBuffer<u8> => Auto + Debug);
implement!(driver::PrimaryContext, LaunchDims => Auto);

#[test]
fn newtypes_convert_in_constants() {
    const LEVEL: u32 = LogLevel::from_raw(1).as_raw();
    const DEVICE: c_int = Device::from_raw(3).as_raw();
    const STREAM: sys::CUstream = Stream::from_raw(std::ptr::null_mut()).as_raw();
    const ARE_NULL: [bool; 2] = [Stream::NULL.is_null(), DevicePtr::NULL.is_null()];
    const ADDRESS: u64 = DevicePtr::from_raw(8).byte_add(8_usize).as_raw();
    assert_eq!((LEVEL, DEVICE, ADDRESS, ARE_NULL), (1, 3, 16, [true; 2]));
    assert!(STREAM.is_null());
    assert!(matches!(LogLevel::from_raw(1), LogLevel::WARNING));

    let address = DevicePtr::from_ptr::<u32>(&7);
    let (shared, unique): (*const c_void, *mut c_void) = (address.as_ptr(), address.as_mut_ptr());
    assert_eq!(shared, unique.cast_const());
}

#[test]
fn flags_combine() {
    const NONE: EventFlags = EventFlags::empty().without(EventFlags::INTERPROCESS);
    const FACTS: [bool; 2] = [NONE.is_empty(), NONE.contains(EventFlags::INTERPROCESS)];
    let mut flags = EventFlags::BLOCKING_SYNC | EventFlags::DISABLE_TIMING;
    flags |= EventFlags::INTERPROCESS;
    assert_eq!((flags & EventFlags::from_raw(6)).as_raw(), 6);
    assert_eq!(FACTS, [true, false]);
}

#[test]
fn records_start_zeroed_but_for_their_version() {
    assert_eq!(Uuid::default().bytes, [0; 16]);
    let version = nvml::SystemDriverBranchInfo::default().version;
    assert_eq!(version, nvml::sys::nvmlSystemDriverBranchInfo_v1);
    assert_eq!(cuda_typed::text(&[b'a' as c_char, 0, 1]), "a");
}

#[test]
fn an_error_tells_its_status() {
    let error = MemAllocError::from_status(Status::OUT_OF_MEMORY);
    let status: Option<Status> = error.status();
    assert_eq!(error, MemAllocError::OutOfMemory);
    assert_eq!(status, error.reason().ok());
    assert!(MemAllocError::KNOWN.contains(&Status::OUT_OF_MEMORY) && !error.is_fatal());
    assert_eq!(MemAllocError::FUNCTION, "cuMemAlloc");

    let general = driver::Error::from(error);
    assert_eq!(
        (general.function(), general.status()),
        ("cuMemAlloc", status)
    );
    assert_eq!((general.load_error(), general.is_fatal()), (None, false));
}

#[test]
fn a_mock_stands_in_for_a_function() {
    let mock: Mock<Init, InitError> = testing::init();
    // SAFETY: the function has no outputs.
    let replaced: Guard = unsafe { mock.replace(|(_flags,)| sys::CUDA_SUCCESS) };
    let _second_fails = testing::init().fail_nth(2, InitError::InvalidValue);
    let outcomes = [driver::init(0), driver::init(0)];
    assert_eq!(outcomes, [Ok(()), Err(InitError::InvalidValue)]);
    assert_eq!(replaced.calls(), 2);

    let _absent = testing::init().unavailable();
    let Err(InitError::Unavailable(cause)) = driver::init(0) else {
        panic!("the function is still there");
    };
    assert_eq!(cause.missing_symbol(), Some(sys::cuInit.name()));
    assert!(!sys::cuInit.is_available());
}
