//! Checks each key's type against the bytes that the driver reads and writes.

use std::any::type_name;
use std::ffi::c_void;

use cuda_typed::driver::safe::{
    Attribute, KeySet, MemLocation, function_attribute, mem_pool_attribute, pointer_attribute,
};
use cuda_typed::driver::{self, MemAdvise, MemAttachFlags, PointerAttribute, StreamFlags, sys};
use cuda_typed::nvml::safe::{Value, field};
use cuda_typed::nvml::{self, Status};

use crate::{PTX, new_pool, nvml_device, primary_context};

struct Key<Id> {
    name: &'static str,
    id: Id,
    raw_type: &'static str,
    size: usize,
}

fn entry<S: KeySet, K: Attribute<S>>(_: K) -> Key<S::Id> {
    Key {
        name: type_name::<K>().rsplit(':').next().unwrap(),
        id: K::ID,
        raw_type: type_name::<K::Raw>(),
        size: size_of::<K::Raw>(),
    }
}

/// Every key of a module, as build.rs lists them.
macro_rules! keys {
    ($module:literal) => {
        include!(concat!(env!("OUT_DIR"), "/", $module, ".rs"))
    };
}

#[repr(align(16))]
struct Guarded([u8; 1024]);

/// The number of bytes that `get` writes. It is run on two fillings, since a byte may match one.
fn width(get: impl Fn(*mut c_void) -> bool) -> Option<usize> {
    let widths = [0xa5, 0x5a].map(|guard| {
        let mut room = Guarded([guard; 1024]);
        let succeeded = get(room.0.as_mut_ptr().cast());
        let last = room.0.iter().rposition(|byte| *byte != guard);
        succeeded.then(|| last.map_or(0, |index| index + 1))
    });
    widths[0].max(widths[1])
}

/// Asserts that `get` fills the type of each key and no more, and prints those that it refuses.
fn assert_widths<Id>(set: &str, keys: &[Key<Id>], get: impl Fn(&Key<Id>, *mut c_void) -> bool) {
    let (mut refused, mut wrong) = (Vec::new(), Vec::new());
    for key in keys {
        // Its record ends in four bytes of padding.
        let size = key.size - if key.name == "P2pTokens" { 4 } else { 0 };
        match width(|room| get(key, room)) {
            None => refused.push(key.name),
            Some(width) if width != size => wrong.push((key.name, key.raw_type, width)),
            Some(_) => {}
        }
    }
    let checked = keys.len() - refused.len();
    println!(
        "{set}: {checked} of {} keys checked; refused: {refused:?}",
        keys.len()
    );
    assert!(checked > 0 && wrong.is_empty(), "{wrong:?}");
}

#[test]
#[ignore = "needs a GPU"]
fn a_pools_keys_have_the_drivers_widths() {
    let pool = new_pool();
    assert_widths("pools", &keys!("mem_pool_attribute"), |key, room| {
        // SAFETY: the pool is live, and no value is as wide as the room.
        unsafe { driver::mem_pool_get_attribute(pool.handle(), key.id, room) }.is_ok()
    });
}

#[test]
#[ignore = "needs a GPU"]
fn graph_memorys_keys_have_the_drivers_widths() {
    let device = primary_context().device().handle();
    assert_widths(
        "graph memory",
        &keys!("graph_mem_attribute"),
        |key, room| {
            // SAFETY: no value is as wide as the room.
            unsafe { driver::device_get_graph_mem_attribute(device, key.id, room) }.is_ok()
        },
    );
}

#[test]
#[ignore = "needs a GPU"]
fn a_pointers_keys_have_the_drivers_widths() -> anyhow::Result<()> {
    let (context, pool) = (primary_context(), new_pool());
    let plain = context.mem_alloc(1 << 20)?;
    let managed = context.mem_alloc_managed(4096, MemAttachFlags::GLOBAL)?;
    let stream = context.stream_create(StreamFlags::empty())?;
    // SAFETY: every handle is live, and no value is as wide as the room.
    unsafe {
        driver::ctx_set_current(context.handle())?;
        let pooled = driver::mem_alloc_from_pool_async(4096, pool.handle(), stream.handle())?;
        assert_widths("pointers", &keys!("pointer_attribute"), |key, room| {
            // Some keys apply to only one kind of memory.
            ([plain.handle(), managed.handle(), pooled].into_iter())
                .any(|address| driver::pointer_get_attribute(room, key.id, address).is_ok())
        });
        driver::mem_free_async(pooled, stream.handle())?;
    }
    Ok(stream.synchronize()?)
}

#[test]
#[ignore = "needs a GPU"]
fn a_ranges_keys_have_the_drivers_widths() -> anyhow::Result<()> {
    let context = primary_context();
    let memory = context.mem_alloc_managed(4096, MemAttachFlags::GLOBAL)?;
    memory.advise(MemAdvise::SET_PREFERRED_LOCATION, MemLocation::Device(0))?;
    // SAFETY: the context and the memory are live, and no value is as wide as the room.
    unsafe {
        driver::ctx_set_current(context.handle())?;
        assert_widths("ranges", &keys!("mem_range_attribute"), |key, room| {
            driver::mem_range_get_attribute(room, key.size, key.id, memory.handle(), 4096).is_ok()
        });
    }
    Ok(())
}

#[test]
#[ignore = "needs a GPU"]
fn a_functions_keys_have_the_drivers_widths() -> anyhow::Result<()> {
    let context = primary_context();
    let function = context
        .module_from_ptx(PTX, &mut String::new())?
        .function(c"idle")?;
    let get = sys::cuFuncGetAttribute.get()?;
    // SAFETY: the context and the function are live, and no value is as wide as the room.
    unsafe {
        driver::ctx_set_current(context.handle())?;
        assert_widths("functions", &keys!("function_attribute"), |key, room| {
            get(room.cast(), key.id.as_raw(), function.handle().as_raw()) == 0
        });
    }
    function.set(function_attribute::MaxDynamicSharedSizeBytes, 40_000)?;
    assert_eq!(
        function.get(function_attribute::MaxDynamicSharedSizeBytes)?,
        40_000
    );
    Ok(())
}

/// A value of the key's type, and then bytes that would spoil it if the driver read them.
fn followed_by_guard<S: KeySet, K: Attribute<S>>(_: K, value: K::Raw) -> Guarded {
    let mut room = Guarded([0xa5; 1024]);
    // SAFETY: the room is aligned, and larger than any value.
    unsafe { room.0.as_mut_ptr().cast::<K::Raw>().write(value) };
    room
}

#[test]
#[ignore = "needs a GPU"]
fn the_driver_reads_all_of_a_value_that_is_set_and_no_more() -> anyhow::Result<()> {
    use mem_pool_attribute::*;

    let pool = new_pool();
    macro_rules! round_trip {
        ($($key:ident: $raw:expr => $value:expr,)*) => {$(
            let mut room = followed_by_guard($key, $raw);
            // SAFETY: the pool is live, and the room holds a value.
            unsafe { driver::mem_pool_set_attribute(pool.handle(), $key::ID, room.0.as_mut_ptr().cast()) }?;
            assert_eq!(pool.get($key)?, $value, stringify!($key));
        )*};
    }
    round_trip! {
        ReuseFollowEventDependencies: 0 => false,
        ReuseAllowOpportunistic: 0 => false,
        ReuseAllowInternalDependencies: 0 => false,
        ReleaseThreshold: (7 << 56) + 1024 => (7 << 56) + 1024,
        // These accept only 0.
        ReservedMemHigh: 0 => 0,
        UsedMemHigh: 0 => 0,
    }

    let memory = primary_context().mem_alloc(4096)?;
    memory.set(pointer_attribute::SyncMemops, true)?;
    assert!(memory.get(pointer_attribute::SyncMemops)?);
    let room = followed_by_guard(pointer_attribute::SyncMemops, 0);
    // SAFETY: the memory is live, and the room holds a value.
    unsafe {
        let key = PointerAttribute::SYNC_MEMOPS;
        driver::pointer_set_attribute(room.0.as_ptr().cast(), key, memory.handle())?;
    }
    assert!(!memory.get(pointer_attribute::SyncMemops)?);
    Ok(())
}

#[test]
#[ignore = "needs a GPU"]
fn a_typed_field_has_the_tag_that_nvml_gives_it() {
    let (device, keys) = (nvml_device(), keys!("field"));
    let typed = keys
        .iter()
        .filter(|key| key.raw_type != type_name::<nvml::Value>());
    let (mut checked, mut refused) = (0, Vec::new());
    for key in typed {
        let answer = device.field_values(&[(key.id, 0)]).unwrap()[0];
        if answer.nvml_return != Status::SUCCESS {
            refused.push(key.name);
            continue;
        }
        let tagged = match answer.value {
            Value::UnsignedInt(_) => "u32",
            Value::UnsignedLongLong(_) => "u64",
            Value::SignedInt(_) => "i32",
            other => panic!("{} is {other:?}", key.name),
        };
        assert_eq!(key.raw_type, tagged, "{}", key.name);
        checked += 1;
    }
    println!(
        "fields: {checked} typed keys of {} checked; refused: {refused:?}",
        keys.len()
    );
    assert!(checked > 0);
    assert_eq!(
        device
            .field(field::PowerCurrentLimit)
            .map_err(|it| it.status()),
        Ok(device.enforced_power_limit().unwrap())
    );
}
