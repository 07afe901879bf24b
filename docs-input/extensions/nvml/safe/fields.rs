//! Reads a device's fields. Each has a status of its own, and a tag that gives its type.

use super::{Attribute, Device, FieldValue, Value, field};
use crate::CallError;
use crate::nvml::{self, DeviceGetFieldValuesError, Status};

/// A type that a key of [`field`] has in C.
pub trait FieldType {
    /// What [`Device::field`] gives for it.
    type Output;

    /// `value`, unless it does not fit.
    fn from_value(value: Value) -> Option<Self::Output>;
}

/// A field whose type is not known in advance.
impl FieldType for nvml::Value {
    type Output = Value;

    fn from_value(value: Value) -> Option<Value> {
        Some(value)
    }
}

// Another driver may hold the same field in an integer of another width.
macro_rules! integers {
    ($($ty:ty),*) => {$(
        impl FieldType for $ty {
            type Output = Self;

            fn from_value(value: Value) -> Option<Self> {
                value.to_i128()?.try_into().ok()
            }
        }
    )*};
}

integers!(u32, u64, i32);

impl Device {
    /// Reads one field, in the type of its key. The keys are in [`field`].
    ///
    /// # Errors
    ///
    /// Those of [`device_get_field_values`](nvml::device_get_field_values), or the field's own
    /// status. A value that does not fit the key's type is `Status::UNKNOWN`.
    #[inline]
    pub fn field<K: Attribute<field::Keys, Raw: FieldType>>(
        &self,
        key: K,
    ) -> Result<<K::Raw as FieldType>::Output, DeviceGetFieldValuesError> {
        self.field_in(key, 0)
    }

    /// Reads one field for `scope`, such as the number of a link. See [`field`](Self::field).
    #[inline]
    pub fn field_in<K: Attribute<field::Keys, Raw: FieldType>>(
        &self,
        _key: K,
        scope: u32,
    ) -> Result<<K::Raw as FieldType>::Output, DeviceGetFieldValuesError> {
        let mut fields = [request(K::ID, scope)];
        // SAFETY: the device is live, and the field's union starts as zeros.
        let answer = unsafe {
            nvml::device_get_field_values(self.handle(), &mut fields)?;
            FieldValue::from_typed(fields[0])
        };
        let value = match answer.nvml_return {
            Status::SUCCESS => K::Raw::from_value(answer.value).ok_or(Status::UNKNOWN),
            failure => Err(failure),
        };
        value.map_err(DeviceGetFieldValuesError::from_status)
    }

    /// Reads several fields in one call. Each is given by its `FI_` constant and its scope, and its
    /// value means something only if its `nvml_return` is a success.
    #[doc(alias = "nvmlDeviceGetFieldValues")]
    pub fn field_values(
        &self,
        fields: &[(i32, u32)],
    ) -> Result<Vec<FieldValue>, DeviceGetFieldValuesError> {
        let mut fields = Vec::from_iter(fields.iter().map(|(id, scope)| request(*id, *scope)));
        // SAFETY: the device is live, and each field's union starts as zeros.
        unsafe {
            nvml::device_get_field_values(self.handle(), &mut fields)?;
            Ok(Vec::from_iter(
                fields
                    .into_iter()
                    .map(|field| FieldValue::from_typed(field)),
            ))
        }
    }
}

#[inline]
fn request(id: i32, scope: u32) -> nvml::FieldValue {
    nvml::FieldValue {
        field_id: id.cast_unsigned(),
        scope_id: scope,
        ..Default::default()
    }
}
