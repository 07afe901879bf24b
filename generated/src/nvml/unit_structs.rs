// Written by doxybind. Do not edit: change the configuration and generate it again.

//! Unit Structs

use super::*;

/// Whether a fan works or has failed.
///
/// The C enum `nvmlFanState_t`.
#[doc(alias("nvmlFanState_t", "nvmlFanState_enum"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct FanState(u32);
impl FanState {
    /// `NVML_FAN_NORMAL` in C.
    #[doc(alias = "NVML_FAN_NORMAL")]
    pub const NORMAL: Self = Self(0);
    /// `NVML_FAN_FAILED` in C.
    #[doc(alias = "NVML_FAN_FAILED")]
    pub const FAILED: Self = Self(1);
}
enumeration!(FanState, u32, [NORMAL = 0, FAILED = 1]);

/// The ID and firmware version of a host interface card attached to an S-class system.
///
/// The C struct `nvmlHwbcEntry_t`.
#[doc(alias("nvmlHwbcEntry_t", "nvmlHwbcEntry_st"))]
#[derive(Debug)]
#[repr(C)]
pub struct HwbcEntry {
    /// The card's ID.
    ///
    /// `hwbcId`, at offset 0.
    #[doc(alias = "hwbcId")]
    pub hwbc_id: u32,
    /// `firmwareVersion`, at offset 4.
    #[doc(alias = "firmwareVersion")]
    pub firmware_version: [c_char; 32],
}
copy!(HwbcEntry);
zeroed!(HwbcEntry);
layout!(HwbcEntry, size = 36, align = 4, firmware_version = 4);

/// The colour of the status light on an S-class unit.
///
/// The C enum `nvmlLedColor_t`.
#[doc(alias("nvmlLedColor_t", "nvmlLedColor_enum"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct LedColor(u32);
impl LedColor {
    /// The unit is healthy.
    ///
    /// `NVML_LED_COLOR_GREEN` in C.
    #[doc(alias = "NVML_LED_COLOR_GREEN")]
    pub const GREEN: Self = Self(0);
    /// Something is wrong.
    ///
    /// `NVML_LED_COLOR_AMBER` in C.
    #[doc(alias = "NVML_LED_COLOR_AMBER")]
    pub const AMBER: Self = Self(1);
}
enumeration!(LedColor, u32, [GREEN = 0, AMBER = 1]);

/// The colour of an S-class unit's status light, with the reason if it is amber.
///
/// The C struct `nvmlLedState_t`.
#[doc(alias("nvmlLedState_t", "nvmlLedState_st"))]
#[derive(Debug)]
#[repr(C)]
pub struct LedState {
    /// Text that says why the light is amber.
    ///
    /// `cause`, at offset 0.
    pub cause: [c_char; 256],
    /// `color`, at offset 256.
    pub color: LedColor,
}
copy!(LedState);
zeroed!(LedState);
layout!(LedState, size = 260, align = 4, color = 256);

/// The condition and the electrical readings of an S-class unit's power supply.
///
/// The C struct `nvmlPSUInfo_t`.
#[doc(alias("nvmlPSUInfo_t", "nvmlPSUInfo_st"))]
#[derive(Debug)]
#[repr(C)]
pub struct PsuInfo {
    /// The text `Normal`, or `Abnormal` with the faults found, such as a failed fan or a high
    /// voltage.
    ///
    /// `state`, at offset 0.
    pub state: [c_char; 256],
    /// The current, in amperes.
    ///
    /// `current`, at offset 256.
    pub current: u32,
    /// The voltage, in volts.
    ///
    /// `voltage`, at offset 260.
    pub voltage: u32,
    /// The power drawn, in watts.
    ///
    /// `power`, at offset 264.
    pub power: u32,
}
copy!(PsuInfo);
zeroed!(PsuInfo);
layout!(PsuInfo, size = 268, align = 4, current = 256, voltage = 260, power = 264);

/// A handle to an S-class unit, an enclosure of GPUs with its own fans and power supply. Get one
/// from [`unit_get_handle_by_index()`].
///
/// The C handle `nvmlUnit_t`.
#[doc(alias("nvmlUnit_t", "nvmlUnit_st"))]
#[derive(Default, PartialEq, Hash, Debug)]
#[repr(transparent)]
pub struct Unit(*mut sys::nvmlUnit_st);
handle!(Unit, * mut sys::nvmlUnit_st);

/// The speed and health of one of an S-class unit's fans.
///
/// The C struct `nvmlUnitFanInfo_t`.
#[doc(alias("nvmlUnitFanInfo_t", "nvmlUnitFanInfo_st"))]
#[derive(Debug)]
#[repr(C)]
pub struct UnitFanInfo {
    /// The speed, in revolutions per minute.
    ///
    /// `speed`, at offset 0.
    pub speed: u32,
    /// `state`, at offset 4.
    pub state: FanState,
}
copy!(UnitFanInfo);
zeroed!(UnitFanInfo);
layout!(UnitFanInfo, size = 8, align = 4, state = 4);

/// The speed and health of all the fans of an S-class unit.
///
/// The C struct `nvmlUnitFanSpeeds_t`.
#[doc(alias("nvmlUnitFanSpeeds_t", "nvmlUnitFanSpeeds_st"))]
#[derive(Debug)]
#[repr(C)]
pub struct UnitFanSpeeds {
    /// `fans`, at offset 0.
    pub fans: [UnitFanInfo; 24],
    /// How many fans the unit has.
    ///
    /// `count`, at offset 192.
    pub count: u32,
}
copy!(UnitFanSpeeds);
zeroed!(UnitFanSpeeds);
layout!(UnitFanSpeeds, size = 196, align = 4, count = 192);

/// The product name, ID, serial number and firmware version of an S-class unit.
///
/// The C struct `nvmlUnitInfo_t`.
#[doc(alias("nvmlUnitInfo_t", "nvmlUnitInfo_st"))]
#[derive(Debug)]
#[repr(C)]
pub struct UnitInfo {
    /// `name`, at offset 0.
    pub name: [c_char; 96],
    /// `id`, at offset 96.
    pub id: [c_char; 96],
    /// `serial`, at offset 192.
    pub serial: [c_char; 96],
    /// `firmwareVersion`, at offset 288.
    #[doc(alias = "firmwareVersion")]
    pub firmware_version: [c_char; 96],
}
copy!(UnitInfo);
zeroed!(UnitInfo);
layout!(UnitInfo, size = 384, align = 1, id = 96, serial = 192, firmware_version = 288);
