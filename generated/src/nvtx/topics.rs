// Written by doxybind. Do not edit: change the configuration and generate it again.

//! The items of this API by topic, as its reference groups them.

use super::*;

/// Domains
///
/// Keeps one library's annotations apart from those of the rest of the program. Make a domain
/// with [`domain_create_a()`], and give it to the functions that take one.
///
/// # Functions
///
/// - [`domain_create_a`](crate::nvtx::domain_create_a()): Makes a named domain, which has its own categories, registered texts and nesting of ranges.
/// - [`domain_create_w`](crate::nvtx::domain_create_w()): Like [`domain_create_a()`], with the text in wide characters.
/// - [`domain_destroy`](crate::nvtx::domain_destroy()): Ends a domain, with its registered texts, categories, resources and open ranges.
pub mod domains {}

/// Event Attributes
///
/// Gives a mark or a range a colour, a category and a number as well as its text, through
/// [`EventAttributes`].
///
/// # Types
///
/// - [`EventAttributes`](type@super::EventAttributes): The text, colour, category and number of a mark or a range.
/// - [`PayloadType`](type@super::PayloadType): The type of the number that an event carries, if it has one.
///
/// [`EventAttributesV2`](type@super::EventAttributesV2)
pub mod event_attributes {}

/// General
///
/// The types of colours and messages, and [`initialize()`], which starts NVTX early.
///
/// # Functions
///
/// - [`initialize`](crate::nvtx::initialize()): Connects NVTX to any profiler now.
///
/// # Types
///
/// - [`ColorType`](type@super::ColorType): Whether an event has a colour.
/// - [`MessageType`](type@super::MessageType): Which member of a [`MessageValue`] holds the text, if any does.
/// - [`MessageValue`](type@super::MessageValue): The text of an event or a resource: a C string, a wide string or a registered text's handle.
pub mod general {}

/// Markers and Ranges
///
/// Puts moments and spans on a profiler's timeline. Spans from [`range_push_a()`] nest within one
/// thread, and those from [`range_start_a()`] may overlap and end on any thread.
///
/// # Functions
///
/// - [`domain_mark_ex`](crate::nvtx::domain_mark_ex()): Like [`mark_ex()`], in a given domain.
/// - [`domain_range_end`](crate::nvtx::domain_range_end()): Closes a range that [`domain_range_start_ex()`] opened, on this thread or another.
/// - [`domain_range_pop`](crate::nvtx::domain_range_pop()): Closes this thread's innermost nested range in a given domain.
/// - [`domain_range_push_ex`](crate::nvtx::domain_range_push_ex()): Opens a nested range on this thread in a given domain, which [`domain_range_pop()`] closes.
/// - [`domain_range_start_ex`](crate::nvtx::domain_range_start_ex()): Opens a range in a given domain, which may overlap others.
/// - [`mark_a`](crate::nvtx::mark_a()): Marks this moment on the timeline with a text.
/// - [`mark_ex`](crate::nvtx::mark_ex()): Marks this moment on the timeline, with attributes such as a colour and a category.
/// - [`mark_w`](crate::nvtx::mark_w()): Like [`mark_a()`], with the text in wide characters.
/// - [`range_end`](crate::nvtx::range_end()): Closes a range that [`range_start_a()`] or the like opened, on this thread or another.
/// - [`range_pop`](crate::nvtx::range_pop()): Closes this thread's innermost nested range in the default domain.
/// - [`range_push_a`](crate::nvtx::range_push_a()): Opens a nested range on this thread, which [`range_pop()`] closes.
/// - [`range_push_ex`](crate::nvtx::range_push_ex()): Like [`range_push_a()`], with attributes such as a colour and a category.
/// - [`range_push_w`](crate::nvtx::range_push_w()): Like [`range_push_a()`], with the text in wide characters.
/// - [`range_start_a`](crate::nvtx::range_start_a()): Opens a range that may overlap others, and returns the id with which any thread can close it
///   through [`range_end()`].
/// - [`range_start_ex`](crate::nvtx::range_start_ex()): Like [`range_start_a()`], with attributes such as a colour and a category.
/// - [`range_start_w`](crate::nvtx::range_start_w()): Like [`range_start_a()`], with the text in wide characters.
pub mod markers_and_ranges {}

/// nvToolsExt.h
///
/// # Types
///
/// - [`DomainHandle`](type@super::DomainHandle): A handle to a domain, which keeps a set of annotations apart from others.
/// - [`Identifier`](type@super::Identifier): The pointer or the number that identifies the object in a [`ResourceAttributes`].
/// - [`Payload`](type@super::Payload): The number that an event carries.
/// - [`RangeId`](type@super::RangeId): Identifies an open range, from [`range_start_a()`] until [`range_end()`].
/// - [`StringHandle`](type@super::StringHandle): A handle to a text that [`domain_register_string_a()`] registered.
///
/// [`DomainRegistration`](type@super::DomainRegistration),
/// [`StringRegistration`](type@super::StringRegistration)
pub mod nvtoolsext_h {}

/// Resource Naming
///
/// Gives threads, categories and other objects the names that a profiler shows for them.
///
/// # Functions
///
/// - [`domain_name_category_a`](crate::nvtx::domain_name_category_a()): Names a category's number within one domain.
/// - [`domain_name_category_w`](crate::nvtx::domain_name_category_w()): Like [`domain_name_category_a()`], with the text in wide characters.
/// - [`domain_resource_create`](crate::nvtx::domain_resource_create()): Attaches a name to one of the program's objects, such as a mutex or a thread, for the profiler
///   to show.
/// - [`domain_resource_destroy`](crate::nvtx::domain_resource_destroy()): Removes a name that [`domain_resource_create()`] attached.
/// - [`name_category_a`](crate::nvtx::name_category_a()): Names a category's number in the default domain.
/// - [`name_category_w`](crate::nvtx::name_category_w()): Like [`name_category_a()`], with the text in wide characters.
/// - [`name_os_thread_a`](crate::nvtx::name_os_thread_a()): Gives one of this process's threads a name for the profiler to show.
/// - [`name_os_thread_w`](crate::nvtx::name_os_thread_w()): Like [`name_os_thread_a()`], with the text in wide characters.
///
/// # Types
///
/// - [`ResourceAttributes`](type@super::ResourceAttributes): An object and its name, for [`domain_resource_create()`].
/// - [`ResourceGenericType`](type@super::ResourceGenericType): What identifies an object that gets a name: a pointer, a handle or a thread's id.
///
/// [`ResourceAttributesV0`](type@super::ResourceAttributesV0)
pub mod resource_naming {}

/// String Registration
///
/// Hands a text to the profiler once, with [`domain_register_string_a()`], so that frequent
/// events need not copy it.
///
/// # Functions
///
/// - [`domain_register_string_a`](crate::nvtx::domain_register_string_a()): Hands a text to the profiler once, and returns a handle that events can carry in its place.
/// - [`domain_register_string_w`](crate::nvtx::domain_register_string_w()): Like [`domain_register_string_a()`], with the text in wide characters.
pub mod string_registration {}

/// Items in no group
///
/// # Types
///
/// - [`ResourceHandle`](type@super::ResourceHandle): A handle to an object's name.
pub mod ungrouped {}
