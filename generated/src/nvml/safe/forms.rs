// Written by doxybind. Do not edit: change the configuration and generate it again.

//! Tagged unions as enums, and the records that hold them.

use super::*;

/// A [`Value`](typed::Value), as an enum.
#[doc(alias("nvmlValue_t", "nvmlValue_st"))]
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Value {
    /// An `f64`.
    ///
    /// Its tag is [`ValueType::DOUBLE`](crate::nvml::ValueType::DOUBLE).
    Double(f64),
    /// A `u32`.
    ///
    /// Its tag is [`ValueType::UNSIGNED_INT`](crate::nvml::ValueType::UNSIGNED_INT).
    UnsignedInt(u32),
    /// A `c_ulong`, whose width depends on the platform.
    ///
    /// Its tag is [`ValueType::UNSIGNED_LONG`](crate::nvml::ValueType::UNSIGNED_LONG).
    UnsignedLong(c_ulong),
    /// A `u64`.
    ///
    /// Its tag is [`ValueType::UNSIGNED_LONG_LONG`](crate::nvml::ValueType::UNSIGNED_LONG_LONG).
    UnsignedLongLong(u64),
    /// An `i64`.
    ///
    /// Its tag is [`ValueType::SIGNED_LONG_LONG`](crate::nvml::ValueType::SIGNED_LONG_LONG).
    SignedLongLong(i64),
    /// An `i32`.
    ///
    /// Its tag is [`ValueType::SIGNED_INT`](crate::nvml::ValueType::SIGNED_INT).
    SignedInt(i32),
    /// A `u16`.
    ///
    /// Its tag is [`ValueType::UNSIGNED_SHORT`](crate::nvml::ValueType::UNSIGNED_SHORT).
    UnsignedShort(u16),
    /// A tag that has no variant. It has no value, and no method accepts it.
    Unknown(typed::ValueType),
}

impl Value {
    /// Its tag.
    #[inline]
    pub fn tag(self) -> typed::ValueType {
        match self {
            Self::Double(_) => typed::ValueType::DOUBLE,
            Self::UnsignedInt(_) => typed::ValueType::UNSIGNED_INT,
            Self::UnsignedLong(_) => typed::ValueType::UNSIGNED_LONG,
            Self::UnsignedLongLong(_) => typed::ValueType::UNSIGNED_LONG_LONG,
            Self::SignedLongLong(_) => typed::ValueType::SIGNED_LONG_LONG,
            Self::SignedInt(_) => typed::ValueType::SIGNED_INT,
            Self::UnsignedShort(_) => typed::ValueType::UNSIGNED_SHORT,
            Self::Unknown(tag) => tag,
        }
    }

    /// The number, if its type is an integer.
    #[inline]
    pub fn to_i128(self) -> Option<i128> {
        match self {
            Self::UnsignedInt(number) => Some(number as i128),
            Self::UnsignedLong(number) => Some(number as i128),
            Self::UnsignedLongLong(number) => Some(number as i128),
            Self::SignedLongLong(number) => Some(number as i128),
            Self::SignedInt(number) => Some(number as i128),
            Self::UnsignedShort(number) => Some(number as i128),
            _ => None,
        }
    }

    /// The number, perhaps rounded, unless its tag is unknown.
    #[inline]
    pub fn to_f64(self) -> Option<f64> {
        match self {
            Self::Double(number) => Some(number as f64),
            Self::UnsignedInt(number) => Some(number as f64),
            Self::UnsignedLong(number) => Some(number as f64),
            Self::UnsignedLongLong(number) => Some(number as f64),
            Self::SignedLongLong(number) => Some(number as f64),
            Self::SignedInt(number) => Some(number as f64),
            Self::UnsignedShort(number) => Some(number as f64),
            Self::Unknown(_) => None,
        }
    }

    /// As the typed layer has it, unless it is or holds an `Unknown`.
    #[inline]
    pub fn to_typed(self) -> Option<typed::Value> {
        let mut typed = typed::Value::default();
        match self {
            Self::Double(value) => typed.d_val = value,
            Self::UnsignedInt(value) => typed.ui_val = value,
            Self::UnsignedLong(value) => typed.ul_val = value,
            Self::UnsignedLongLong(value) => typed.ull_val = value,
            Self::SignedLongLong(value) => typed.sll_val = value,
            Self::SignedInt(value) => typed.si_val = value,
            Self::UnsignedShort(value) => typed.us_val = value,
            Self::Unknown(_) => return None,
        }
        Some(typed)
    }

    /// Reads a value of the typed layer.
    ///
    /// # Safety
    ///
    /// In each union, the member that its tag names must be initialised. It is in what the library
    /// wrote, and in what started as `Default`.
    #[inline]
    pub unsafe fn from_typed(tag: typed::ValueType, typed: typed::Value) -> Self {
        unsafe {
            match tag {
                typed::ValueType::DOUBLE => Self::Double(typed.d_val),
                typed::ValueType::UNSIGNED_INT => Self::UnsignedInt(typed.ui_val),
                typed::ValueType::UNSIGNED_LONG => Self::UnsignedLong(typed.ul_val),
                typed::ValueType::UNSIGNED_LONG_LONG => {
                    Self::UnsignedLongLong(typed.ull_val)
                }
                typed::ValueType::SIGNED_LONG_LONG => Self::SignedLongLong(typed.sll_val),
                typed::ValueType::SIGNED_INT => Self::SignedInt(typed.si_val),
                typed::ValueType::UNSIGNED_SHORT => Self::UnsignedShort(typed.us_val),
                other => Self::Unknown(other),
            }
        }
    }
}

/// A [`FieldValue`](typed::FieldValue), with only the fields that can do no harm.
#[doc(alias("nvmlFieldValue_t", "nvmlFieldValue_st"))]
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct FieldValue {
    /// The field to read, such as [`FI_DEV_GPU_TEMP`](crate::nvml::FI_DEV_GPU_TEMP).
    ///
    /// `fieldId` in C.
    pub field_id: u32,
    /// A qualifier whose meaning depends on the field, such as the link for an NVLink throughput
    /// counter.
    ///
    /// `scopeId` in C.
    pub scope_id: u32,
    /// The CPU time of the reading, in microseconds from the Unix epoch.
    ///
    /// `timestamp` in C.
    pub timestamp: i64,
    /// The time NVML spent refreshing the value, in microseconds. Fields that share a driver call may
    /// report an average.
    ///
    /// `latencyUsec` in C.
    pub latency_usec: i64,
    /// Whether this field could be read.
    ///
    /// `nvmlReturn` in C.
    pub nvml_return: typed::Status,
    /// The reading, which is meaningless unless the status is
    /// [`Status::SUCCESS`](crate::nvml::Status::SUCCESS).
    ///
    /// `value` in C.
    pub value: Value,
}

impl FieldValue {
    /// As the typed layer has it, unless it is or holds an `Unknown`.
    #[inline]
    pub fn to_typed(self) -> Option<typed::FieldValue> {
        let mut typed = typed::FieldValue::default();
        typed.field_id = self.field_id;
        typed.scope_id = self.scope_id;
        typed.timestamp = self.timestamp;
        typed.latency_usec = self.latency_usec;
        typed.nvml_return = self.nvml_return;
        typed.value_type = self.value.tag();
        typed.value = self.value.to_typed()?;
        Some(typed)
    }

    /// Reads a value of the typed layer.
    ///
    /// # Safety
    ///
    /// In each union, the member that its tag names must be initialised. It is in what the library
    /// wrote, and in what started as `Default`.
    #[inline]
    pub unsafe fn from_typed(typed: typed::FieldValue) -> Self {
        unsafe {
            Self {
                field_id: typed.field_id,
                scope_id: typed.scope_id,
                timestamp: typed.timestamp,
                latency_usec: typed.latency_usec,
                nvml_return: typed.nvml_return,
                value: Value::from_typed(typed.value_type, typed.value),
            }
        }
    }
}

impl Default for FieldValue {
    #[inline]
    fn default() -> Self {
        unsafe { Self::from_typed(typed::FieldValue::default()) }
    }
}

/// A [`Sample`](typed::Sample), with only the fields that can do no harm.
#[doc(alias("nvmlSample_t", "nvmlSample_st"))]
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Sample {
    /// When the reading was taken, by the host clock, in microseconds.
    ///
    /// `timeStamp` in C.
    pub time_stamp: u64,
    /// The reading. The [`ValueType`](crate::nvml::ValueType) returned with the samples says which
    /// member is filled.
    ///
    /// `sampleValue` in C.
    pub sample_value: Value,
}

impl Sample {
    /// As the typed layer has it, unless it is or holds an `Unknown`.
    #[inline]
    pub fn to_typed(self) -> Option<typed::Sample> {
        let mut typed = typed::Sample::default();
        typed.time_stamp = self.time_stamp;
        typed.sample_value = self.sample_value.to_typed()?;
        Some(typed)
    }

    /// Reads a value of the typed layer.
    ///
    /// # Safety
    ///
    /// In each union, the member that its tag names must be initialised. It is in what the library
    /// wrote, and in what started as `Default`.
    #[inline]
    pub unsafe fn from_typed(tag: typed::ValueType, typed: typed::Sample) -> Self {
        unsafe {
            Self {
                time_stamp: typed.time_stamp,
                sample_value: Value::from_typed(tag, typed.sample_value),
            }
        }
    }
}

/// A [`VgpuInstanceUtilizationSample`](typed::VgpuInstanceUtilizationSample), with only the fields that can do no harm.
#[doc(
    alias("nvmlVgpuInstanceUtilizationSample_t", "nvmlVgpuInstanceUtilizationSample_st")
)]
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct VgpuInstanceUtilizationSample {
    /// `vgpuInstance` in C.
    pub vgpu_instance: typed::VgpuInstance,
    /// When the sample was taken, by the host clock, in microseconds.
    ///
    /// `timeStamp` in C.
    pub time_stamp: u64,
    /// Its use of the multiprocessors, for 3D and compute work.
    ///
    /// `smUtil` in C.
    pub sm_util: Value,
    /// Its use of frame buffer memory.
    ///
    /// `memUtil` in C.
    pub mem_util: Value,
    /// Its use of the video encoder.
    ///
    /// `encUtil` in C.
    pub enc_util: Value,
    /// Its use of the video decoder.
    ///
    /// `decUtil` in C.
    pub dec_util: Value,
}

impl VgpuInstanceUtilizationSample {
    /// As the typed layer has it, unless it is or holds an `Unknown`.
    #[inline]
    pub fn to_typed(self) -> Option<typed::VgpuInstanceUtilizationSample> {
        let mut typed = typed::VgpuInstanceUtilizationSample::default();
        typed.vgpu_instance = self.vgpu_instance;
        typed.time_stamp = self.time_stamp;
        typed.sm_util = self.sm_util.to_typed()?;
        typed.mem_util = self.mem_util.to_typed()?;
        typed.enc_util = self.enc_util.to_typed()?;
        typed.dec_util = self.dec_util.to_typed()?;
        Some(typed)
    }

    /// Reads a value of the typed layer.
    ///
    /// # Safety
    ///
    /// In each union, the member that its tag names must be initialised. It is in what the library
    /// wrote, and in what started as `Default`.
    #[inline]
    pub unsafe fn from_typed(
        tag: typed::ValueType,
        typed: typed::VgpuInstanceUtilizationSample,
    ) -> Self {
        unsafe {
            Self {
                vgpu_instance: typed.vgpu_instance,
                time_stamp: typed.time_stamp,
                sm_util: Value::from_typed(tag, typed.sm_util),
                mem_util: Value::from_typed(tag, typed.mem_util),
                enc_util: Value::from_typed(tag, typed.enc_util),
                dec_util: Value::from_typed(tag, typed.dec_util),
            }
        }
    }
}
