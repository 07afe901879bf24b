// Written by doxybind. Do not edit: change the configuration and generate it again.

//! [`Unit`] and its methods.

use super::*;

/// A live [`Unit`](typed::Unit).
///
/// It keeps its [`Nvml`] alive. Any number of threads may use it at once.
pub struct Unit {
    pub(super) held: resource::Held<Self>,
}

impl Unit {
    /// The handle, for the typed layer. It is live for as long as this is.
    ///
    /// Code that uses it must not destroy it, or leave it in a state in which a safe method could do harm.
    #[inline]
    pub fn handle(&self) -> typed::Unit {
        self.held.handle()
    }

    /// The [`Nvml`] that it belongs to.
    #[inline]
    pub fn nvml(&self) -> &Nvml {
        self.held.parent()
    }

    /// Uses a handle that something else owns.
    ///
    /// # Safety
    ///
    /// The handle must stay live for as long as this, or anything made from it, does. It must belong
    /// to `parent`. Nothing may leave it in a state in which a safe method could do harm.
    #[inline]
    pub unsafe fn borrow(parent: &Nvml, handle: typed::Unit) -> Self {
        Self {
            held: unsafe { resource::Held::lent(handle, parent.clone(), None) },
        }
    }
}

impl Unit {
    /// Lists the GPUs that belong to an S-class unit.
    ///
    /// It calls [`unit_get_devices`](crate::nvml::unit_get_devices()).
    #[doc(alias = "nvmlUnitGetDevices")]
    #[inline]
    pub fn devices(&self) -> Result<Vec<Device>, typed::UnitGetDevicesError> {
        let devices = unsafe { typed::unit_get_devices(self.handle()) }?;
        let devices = devices
            .into_iter()
            .filter(|&devices| !(devices.is_null()))
            .map(|devices| Device {
                held: unsafe {
                    resource::Held::lent(
                        devices,
                        self.nvml().clone(),
                        resource::Lend::lender(self),
                    )
                },
            })
            .collect();
        Ok(devices)
    }

    /// Returns the speed of each fan in an S-class unit, and whether it is working.
    ///
    /// It calls [`unit_get_fan_speed_info`](crate::nvml::unit_get_fan_speed_info()).
    ///
    /// # Returns
    ///
    /// The readings, with speeds in revolutions per minute.
    #[doc(alias = "nvmlUnitGetFanSpeedInfo")]
    #[inline]
    pub fn fan_speed_info(
        &self,
    ) -> Result<typed::UnitFanSpeeds, typed::UnitGetFanSpeedInfoError> {
        unsafe { typed::unit_get_fan_speed_info(self.handle()) }
    }

    /// Returns the name, product ID, serial number and firmware version of an S-class unit.
    ///
    /// It calls [`unit_get_unit_info`](crate::nvml::unit_get_unit_info()).
    #[doc(alias = "nvmlUnitGetUnitInfo")]
    #[inline]
    pub fn info(&self) -> Result<typed::UnitInfo, typed::UnitGetUnitInfoError> {
        unsafe { typed::unit_get_unit_info(self.handle()) }
    }

    /// Returns the colour of an S-class unit's LED and, if it is amber, the reason.
    ///
    /// It calls [`unit_get_led_state`](crate::nvml::unit_get_led_state()).
    #[doc(alias = "nvmlUnitGetLedState")]
    #[inline]
    pub fn led_state(&self) -> Result<typed::LedState, typed::UnitGetLedStateError> {
        unsafe { typed::unit_get_led_state(self.handle()) }
    }

    /// Returns the state, current, voltage and power of an S-class unit's power supply.
    ///
    /// It calls [`unit_get_psu_info`](crate::nvml::unit_get_psu_info()).
    ///
    /// # Returns
    ///
    /// The state as text, and the readings in amperes, volts and watts.
    #[doc(alias = "nvmlUnitGetPsuInfo")]
    #[inline]
    pub fn psu_info(&self) -> Result<typed::PsuInfo, typed::UnitGetPsuInfoError> {
        unsafe { typed::unit_get_psu_info(self.handle()) }
    }

    /// Turns an S-class unit's LED green or amber. The front and back lights change together,
    /// whichever unit is named. Needs root.
    ///
    /// It calls [`unit_set_led_state`](crate::nvml::unit_set_led_state()).
    #[doc(alias = "nvmlUnitSetLedState")]
    #[inline]
    pub fn set_led_state(
        &self,
        color: typed::LedColor,
    ) -> Result<(), typed::UnitSetLedStateError> {
        unsafe { typed::unit_set_led_state(self.handle(), color) }
    }

    /// Returns the intake, exhaust or board temperature of an S-class unit. Not every product has all
    /// three.
    ///
    /// It calls [`unit_get_temperature`](crate::nvml::unit_get_temperature()).
    ///
    /// # Parameters
    ///
    /// - `type_`: Where to measure: 0 for the intake, 1 for the exhaust or 2 for the board.
    ///
    /// # Returns
    ///
    /// The temperature, in degrees Celsius.
    #[doc(alias = "nvmlUnitGetTemperature")]
    #[inline]
    pub fn temperature(
        &self,
        type_: u32,
    ) -> Result<u32, typed::UnitGetTemperatureError> {
        unsafe { typed::unit_get_temperature(self.handle(), type_) }
    }
}

impl resource::Resource for Unit {
    type Handle = typed::Unit;
    type Parent = Nvml;
    type Error = std::convert::Infallible;
    const IS_SHARED: bool = true;
    const GOES_WITH_PARENT: bool = false;
    #[inline]
    unsafe fn end(
        _handle: typed::Unit,
        _parent: &Nvml,
    ) -> Result<(), std::convert::Infallible> {
        Ok(())
    }
}

impl Clone for Unit {
    #[inline]
    fn clone(&self) -> Self {
        Self { held: self.held.share() }
    }
}

impl resource::Lend for Unit {
    #[inline]
    fn lender(&self) -> resource::Lender {
        self.held.lender()
    }
}

impl std::fmt::Debug for Unit {
    #[inline]
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_tuple("Unit").field(&self.handle()).finish()
    }
}

unsafe impl Send for Unit {}
unsafe impl Sync for Unit {}
