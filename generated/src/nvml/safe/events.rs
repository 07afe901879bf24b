// Written by doxybind. Do not edit: change the configuration and generate it again.

//! Registers for a device's events. One of that call's errors leaves the set fit only to be freed.

use super::{Device, EventSet};
use crate::nvml::{self, DeviceRegisterEventsError, EventTypes, Status};
use crate::support::call;

impl EventSet {
    /// Starts recording these kinds of event of `device` in the set.
    ///
    /// # Errors
    ///
    /// Those of [`device_register_events`](nvml::device_register_events), and of making a set.
    /// After `Status::UNKNOWN` this is a new set, in which nothing is registered.
    #[doc(alias = "nvmlDeviceRegisterEvents")]
    pub fn register(
        &mut self,
        device: &Device,
        event_types: EventTypes,
    ) -> Result<(), DeviceRegisterEventsError> {
        // It is made first, since after that error there must be one to put in this one's place.
        // SAFETY: making a set has no condition, and the set is new.
        let spare = unsafe { nvml::event_set_create().map(|set| Self::adopt(self.nvml(), set)) };
        let spare = spare.map_err(call::relay::<_, DeviceRegisterEventsError>)?;
        // SAFETY: both are live, no other thread has the set, and a spoilt set is only freed.
        let outcome =
            unsafe { nvml::device_register_events(device.handle(), event_types, self.handle()) };
        if outcome.is_err_and(|error| error.status() == Some(Status::UNKNOWN)) {
            *self = spare;
        }
        outcome
    }
}
