//! The commonest memory location.

use super::{Device, MemLocation, MemLocationType};

impl MemLocation {
    /// The memory of `device`.
    #[allow(
        clippy::field_reassign_with_default,
        reason = "in some toolkits `id` is in a union"
    )]
    pub fn device(device: Device) -> Self {
        let mut location = Self::default();
        location.type_ = MemLocationType::DEVICE;
        location.id = device.as_raw();
        location
    }
}
