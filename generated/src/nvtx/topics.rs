// Written by doxybind. Do not edit: change the configuration and generate it again.

//! The items of this API by topic, as its reference groups them.

use super::*;

/// Domains
///
/// # Functions
///
/// [`domain_create_a`](crate::nvtx::domain_create_a()),
/// [`domain_create_w`](crate::nvtx::domain_create_w()),
/// [`domain_destroy`](crate::nvtx::domain_destroy())
pub mod domains {}

/// Event Attributes
///
/// # Types
///
/// [`EventAttributes`](type@super::EventAttributes),
/// [`EventAttributesV2`](type@super::EventAttributesV2), [`PayloadType`](type@super::PayloadType)
pub mod event_attributes {}

/// General
///
/// # Functions
///
/// [`initialize`](crate::nvtx::initialize())
///
/// # Types
///
/// [`ColorType`](type@super::ColorType), [`MessageType`](type@super::MessageType),
/// [`MessageValue`](type@super::MessageValue)
pub mod general {}

/// Markers and Ranges
///
/// # Functions
///
/// [`domain_mark_ex`](crate::nvtx::domain_mark_ex()),
/// [`domain_range_end`](crate::nvtx::domain_range_end()),
/// [`domain_range_pop`](crate::nvtx::domain_range_pop()),
/// [`domain_range_push_ex`](crate::nvtx::domain_range_push_ex()),
/// [`domain_range_start_ex`](crate::nvtx::domain_range_start_ex()),
/// [`mark_a`](crate::nvtx::mark_a()), [`mark_ex`](crate::nvtx::mark_ex()),
/// [`mark_w`](crate::nvtx::mark_w()), [`range_end`](crate::nvtx::range_end()),
/// [`range_pop`](crate::nvtx::range_pop()), [`range_push_a`](crate::nvtx::range_push_a()),
/// [`range_push_ex`](crate::nvtx::range_push_ex()), [`range_push_w`](crate::nvtx::range_push_w()),
/// [`range_start_a`](crate::nvtx::range_start_a()),
/// [`range_start_ex`](crate::nvtx::range_start_ex()),
/// [`range_start_w`](crate::nvtx::range_start_w())
pub mod markers_and_ranges {}

/// nvToolsExt.h
///
/// # Types
///
/// [`DomainHandle`](type@super::DomainHandle),
/// [`DomainRegistration`](type@super::DomainRegistration), [`Identifier`](type@super::Identifier),
/// [`Payload`](type@super::Payload), [`RangeId`](type@super::RangeId),
/// [`StringHandle`](type@super::StringHandle),
/// [`StringRegistration`](type@super::StringRegistration)
pub mod nvtoolsext_h {}

/// Resource Naming
///
/// # Functions
///
/// [`domain_name_category_a`](crate::nvtx::domain_name_category_a()),
/// [`domain_name_category_w`](crate::nvtx::domain_name_category_w()),
/// [`domain_resource_create`](crate::nvtx::domain_resource_create()),
/// [`domain_resource_destroy`](crate::nvtx::domain_resource_destroy()),
/// [`name_category_a`](crate::nvtx::name_category_a()),
/// [`name_category_w`](crate::nvtx::name_category_w()),
/// [`name_os_thread_a`](crate::nvtx::name_os_thread_a()),
/// [`name_os_thread_w`](crate::nvtx::name_os_thread_w())
///
/// # Types
///
/// [`ResourceAttributes`](type@super::ResourceAttributes),
/// [`ResourceAttributesV0`](type@super::ResourceAttributesV0),
/// [`ResourceGenericType`](type@super::ResourceGenericType)
pub mod resource_naming {}

/// String Registration
///
/// # Functions
///
/// [`domain_register_string_a`](crate::nvtx::domain_register_string_a()),
/// [`domain_register_string_w`](crate::nvtx::domain_register_string_w())
pub mod string_registration {}

/// Items in no group
///
/// # Types
///
/// [`ResourceHandle`](type@super::ResourceHandle)
pub mod ungrouped {}
