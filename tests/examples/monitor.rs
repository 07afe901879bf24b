//! Prints a line about each GPU, with no `unsafe`.
//!
//! Its columns are those of `nvidia-smi --format=csv,noheader,nounits --query-gpu=` followed by
//! `index,name,uuid,driver_version,memory.total,memory.used,power.limit,clocks.max.sm,temperature.gpu,power.draw.instant`.
#![forbid(unsafe_code)]

use cuda_typed::nvml::safe::{Nvml, field};
use cuda_typed::nvml::{self, ClockType, Temperature};

fn main() -> Result<(), nvml::Error> {
    let nvml = Nvml::new()?;
    let driver = nvml.system_driver_version()?;
    let mebibytes = |bytes: u64| (bytes + (1 << 19)) >> 20;
    let watts = |milliwatts: u32| f64::from(milliwatts) / 1000.0;
    for index in 0..nvml.device_count()? {
        let device = nvml.device_by_index(index)?;
        let memory = device.memory_info_v2()?;
        let mut sensor = Temperature::default();
        device.temperature_v(&mut sensor)?;
        println!(
            "{index}, {}, {}, {driver}, {}, {}, {:.2}, {}, {}, {:.2}",
            device.name()?,
            device.uuid()?,
            mebibytes(memory.total),
            mebibytes(memory.used),
            watts(device.power_management_limit()?),
            device.max_clock_info(ClockType::SM)?,
            sensor.temperature,
            watts(device.field(field::PowerInstant)?),
        );
    }
    Ok(())
}
