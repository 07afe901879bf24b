//! Lists the devices. None of this needs `unsafe`.

use cuda_typed::driver::{self, DeviceAttribute};

fn main() -> Result<(), driver::Error> {
    driver::init(0)?;
    println!("driver API {}", driver::driver_get_version()?);
    let count = driver::device_get_count()?;
    assert!(count > 0);
    for ordinal in 0..count {
        let device = driver::device_get(ordinal)?;
        let name = driver::device_get_name(device)?;
        let attribute = |attribute| driver::device_get_attribute(attribute, device);
        let major = attribute(DeviceAttribute::COMPUTE_CAPABILITY_MAJOR)?;
        let minor = attribute(DeviceAttribute::COMPUTE_CAPABILITY_MINOR)?;
        let mebibytes = driver::device_total_mem(device)? >> 20;
        let bus = driver::device_get_pci_bus_id(device)?;
        println!("{ordinal}: {name}, sm_{major}{minor}, {mebibytes} MiB, at {bus}");

        assert!(!name.is_empty() && mebibytes > 0);
        assert_eq!(attribute(DeviceAttribute::WARP_SIZE)?, 32);
        let bus = std::ffi::CString::new(bus).expect("text from C has no NUL in it");
        assert_eq!(driver::device_get_by_pci_bus_id(&bus)?, device);
    }
    Ok(())
}
