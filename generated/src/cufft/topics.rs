// Written by doxybind. Do not edit: change the configuration and generate it again.

//! The items of this API by topic, as its reference groups them.

use super::*;

/// Items in no group
///
/// # Functions
///
/// - [`create`](crate::cufft::create()): Makes an empty plan.
/// - [`destroy`](crate::cufft::destroy()): Releases a plan, with the GPU memory that cuFFT allocated for it.
/// - [`estimate1d`](crate::cufft::estimate1d()): Returns roughly how large a work area [`plan1d()`] would need for these arguments, with
///   default settings.
/// - [`estimate2d`](crate::cufft::estimate2d()): Returns roughly how large a work area [`plan2d()`] would need for these arguments, with
///   default settings.
/// - [`estimate3d`](crate::cufft::estimate3d()): Returns roughly how large a work area [`plan3d()`] would need for these arguments, with
///   default settings.
/// - [`estimate_many`](crate::cufft::estimate_many()): Returns roughly how large a work area [`plan_many()`] would need for these arguments, with
///   default settings.
/// - [`exec_c2c`](crate::cufft::exec_c2c()): Runs a plan from complex to complex numbers, in single precision.
/// - [`exec_c2r`](crate::cufft::exec_c2r()): Runs a plan's inverse transform from complex to real numbers, in single precision.
/// - [`exec_d2z`](crate::cufft::exec_d2z()): Runs a plan's forward transform from real to complex numbers, in double precision.
/// - [`exec_r2c`](crate::cufft::exec_r2c()): Runs a plan's forward transform from real to complex numbers, in single precision.
/// - [`exec_z2d`](crate::cufft::exec_z2d()): Runs a plan's inverse transform from complex to real numbers, in double precision.
/// - [`exec_z2z`](crate::cufft::exec_z2z()): Runs a plan from complex to complex numbers, in double precision.
/// - [`get_plan_property_int64`](crate::cufft::get_plan_property_int64()): Returns the value of one of a plan's settings.
/// - [`get_property`](crate::cufft::get_property()): Returns the major, minor or patch number of the cuFFT library that is loaded.
/// - [`get_size`](crate::cufft::get_size()): Tells how large a work area a plan needs, once it has been set up.
/// - [`get_size1d`](crate::cufft::get_size1d()): Tells how large a work area [`make_plan1d()`] would need for these arguments.
/// - [`get_size2d`](crate::cufft::get_size2d()): Tells how large a work area [`make_plan2d()`] would need for these arguments.
/// - [`get_size3d`](crate::cufft::get_size3d()): Tells how large a work area [`make_plan3d()`] would need for these arguments.
/// - [`get_size_many`](crate::cufft::get_size_many()): Tells how large a work area [`make_plan_many()`] would need for these arguments.
/// - [`get_size_many64`](crate::cufft::get_size_many64()): Like [`get_size_many()`], with 64-bit lengths and strides for very large transforms.
/// - [`get_version`](crate::cufft::get_version()): Returns the version of the cuFFT library that is loaded, as one number in the form of
///   [`VERSION`].
/// - [`make_plan1d`](crate::cufft::make_plan1d()): Sets up an empty plan from [`create()`] for a batch of one-dimensional transforms.
/// - [`make_plan2d`](crate::cufft::make_plan2d()): Sets up an empty plan from [`create()`] for a two-dimensional transform.
/// - [`make_plan3d`](crate::cufft::make_plan3d()): Sets up an empty plan from [`create()`] for a three-dimensional transform.
/// - [`make_plan_many`](crate::cufft::make_plan_many()): Sets up an empty plan from [`create()`] for a batch of transforms of up to three dimensions,
///   whose data may be strided or padded.
/// - [`make_plan_many64`](crate::cufft::make_plan_many64()): Like [`make_plan_many()`], with 64-bit lengths and strides for very large transforms.
/// - [`plan1d`](crate::cufft::plan1d()): Makes a plan for a batch of one-dimensional transforms, and allocates its work area.
/// - [`plan2d`](crate::cufft::plan2d()): Makes a plan for a two-dimensional transform, and allocates its work area.
/// - [`plan3d`](crate::cufft::plan3d()): Makes a plan for a three-dimensional transform, and allocates its work area.
/// - [`plan_many`](crate::cufft::plan_many()): Makes a plan for a batch of transforms of up to three dimensions, whose data may be strided or
///   padded, and allocates its work area.
/// - [`reset_plan_property`](crate::cufft::reset_plan_property()): Puts one of a plan's settings back to its default.
/// - [`set_auto_allocation`](crate::cufft::set_auto_allocation()): Chooses whether setting up a plan also allocates its work area, as it does by default.
/// - [`set_plan_property_int64`](crate::cufft::set_plan_property_int64()): Changes one of a plan's settings.
/// - [`set_stream`](crate::cufft::set_stream()): Chooses the stream on which a plan's transforms are queued from now on.
/// - [`set_work_area`](crate::cufft::set_work_area()): Gives a plan scratch memory of the caller's, and frees any that cuFFT had allocated for that
///   purpose.
/// - [`xt_clear_callback`](crate::cufft::xt_clear_callback()): Takes the callback of one kind away from a plan.
/// - [`xt_exec`](crate::cufft::xt_exec()): Runs a plan of any element type and precision.
/// - [`xt_exec_descriptor`](crate::cufft::xt_exec_descriptor()): Like [`xt_exec()`], for data that [`xt_malloc()`] spread over several GPUs.
/// - [`xt_exec_descriptor_c2c`](crate::cufft::xt_exec_descriptor_c2c()): Like [`exec_c2c()`], for data that [`xt_malloc()`] spread over several GPUs.
/// - [`xt_exec_descriptor_c2r`](crate::cufft::xt_exec_descriptor_c2r()): Like [`exec_c2r()`], for data that [`xt_malloc()`] spread over several GPUs.
/// - [`xt_exec_descriptor_d2z`](crate::cufft::xt_exec_descriptor_d2z()): Like [`exec_d2z()`], for data that [`xt_malloc()`] spread over several GPUs.
/// - [`xt_exec_descriptor_r2c`](crate::cufft::xt_exec_descriptor_r2c()): Like [`exec_r2c()`], for data that [`xt_malloc()`] spread over several GPUs.
/// - [`xt_exec_descriptor_z2d`](crate::cufft::xt_exec_descriptor_z2d()): Like [`exec_z2d()`], for data that [`xt_malloc()`] spread over several GPUs.
/// - [`xt_exec_descriptor_z2z`](crate::cufft::xt_exec_descriptor_z2z()): Like [`exec_z2z()`], for data that [`xt_malloc()`] spread over several GPUs.
/// - [`xt_free`](crate::cufft::xt_free()): Releases a descriptor from [`xt_malloc()`], and its memory on each GPU.
/// - [`xt_get_size_many`](crate::cufft::xt_get_size_many()): Tells how large a work area [`xt_make_plan_many()`] would need for these arguments, given the
///   plan's settings.
/// - [`xt_make_plan_many`](crate::cufft::xt_make_plan_many()): Like [`make_plan_many64()`], but takes the element types of the input, the output and the
///   computation, which allows half precision.
/// - [`xt_malloc`](crate::cufft::xt_malloc()): Allocates memory for a plan's data on each of its GPUs, and returns a descriptor of it, which
///   is in host memory.
/// - [`xt_memcpy`](crate::cufft::xt_memcpy()): Copies a plan's data between a host buffer and several GPUs, or from one descriptor to
///   another.
/// - [`xt_query_plan`](crate::cufft::xt_query_plan()): Tells how a one-dimensional transform on several GPUs was factored, which determines the order
///   of its shuffled data.
/// - [`xt_set_callback`](crate::cufft::xt_set_callback()): Has a plan that is already set up call a device function to load or store each element.
/// - [`xt_set_callback_shared_size`](crate::cufft::xt_set_callback_shared_size()): Reserves shared memory for a callback that a plan already has.
/// - [`xt_set_gpus`](crate::cufft::xt_set_gpus()): Chooses the GPUs over which a plan spreads its work.
/// - [`xt_set_jit_callback`](crate::cufft::xt_set_jit_callback()): Gives a plan a device function that loads or stores each element, to be linked into its
///   kernels.
/// - [`xt_set_work_area`](crate::cufft::xt_set_work_area()): Like [`set_work_area()`], for a plan on several GPUs.
/// - [`xt_set_work_area_policy`](crate::cufft::xt_set_work_area_policy()): Asks a plan to use less scratch memory, possibly at a cost in speed.
///
/// # Types
///
/// - [`CallbackLoadC`](type@super::CallbackLoadC): The signature of a device function that loads one single-precision complex element of the
///   input, for [`xt_set_callback()`].
/// - [`CallbackLoadD`](type@super::CallbackLoadD): The signature of a device function that loads one double-precision real element of the input,
///   for [`xt_set_callback()`].
/// - [`CallbackLoadR`](type@super::CallbackLoadR): The signature of a device function that loads one single-precision real element of the input,
///   for [`xt_set_callback()`].
/// - [`CallbackLoadZ`](type@super::CallbackLoadZ): The signature of a device function that loads one double-precision complex element of the
///   input, for [`xt_set_callback()`].
/// - [`CallbackStoreC`](type@super::CallbackStoreC): The signature of a device function that stores one single-precision complex element of the
///   output, for [`xt_set_callback()`].
/// - [`CallbackStoreD`](type@super::CallbackStoreD): The signature of a device function that stores one double-precision real element of the
///   output, for [`xt_set_callback()`].
/// - [`CallbackStoreR`](type@super::CallbackStoreR): The signature of a device function that stores one single-precision real element of the
///   output, for [`xt_set_callback()`].
/// - [`CallbackStoreZ`](type@super::CallbackStoreZ): The signature of a device function that stores one double-precision complex element of the
///   output, for [`xt_set_callback()`].
/// - [`Compatibility`](type@super::Compatibility): A convention for laying out data.
/// - [`DoubleReal`](type@super::DoubleReal): A real number in double precision.
/// - [`Handle`](type@super::Handle): A handle to a plan: a transform's shape and type, with its stream and scratch memory.
/// - [`JitCallbackLoadC`](type@super::JitCallbackLoadC): The signature of a device function that loads one single-precision complex element of the
///   input, for [`xt_set_jit_callback()`].
/// - [`JitCallbackLoadD`](type@super::JitCallbackLoadD): The signature of a device function that loads one double-precision real element of the input,
///   for [`xt_set_jit_callback()`].
/// - [`JitCallbackLoadR`](type@super::JitCallbackLoadR): The signature of a device function that loads one single-precision real element of the input,
///   for [`xt_set_jit_callback()`].
/// - [`JitCallbackLoadZ`](type@super::JitCallbackLoadZ): The signature of a device function that loads one double-precision complex element of the
///   input, for [`xt_set_jit_callback()`].
/// - [`JitCallbackStoreC`](type@super::JitCallbackStoreC): The signature of a device function that stores one single-precision complex element of the
///   output, for [`xt_set_jit_callback()`].
/// - [`JitCallbackStoreD`](type@super::JitCallbackStoreD): The signature of a device function that stores one double-precision real element of the
///   output, for [`xt_set_jit_callback()`].
/// - [`JitCallbackStoreR`](type@super::JitCallbackStoreR): The signature of a device function that stores one single-precision real element of the
///   output, for [`xt_set_jit_callback()`].
/// - [`JitCallbackStoreZ`](type@super::JitCallbackStoreZ): The signature of a device function that stores one double-precision complex element of the
///   output, for [`xt_set_jit_callback()`].
/// - [`LibFormat`](type@super::LibFormat): Names the library that understands the layout of a [`LibXtDesc`].
/// - [`LibXtCopyType`](type@super::LibXtCopyType): The direction of a copy, in the multi-GPU types that NVIDIA's libraries share.
/// - [`LibXtDesc`](type@super::LibXtDesc): Data that is spread over several GPUs, with its layout.
/// - [`Property`](type@super::Property): A setting of one plan, for [`set_plan_property_int64()`] and [`get_plan_property_int64()`].
/// - [`Real`](type@super::Real): A real number in single precision.
/// - [`Type`](type@super::Type): The kind and precision of a transform.
/// - [`Xt1dFactors`](type@super::Xt1dFactors): How a one-dimensional transform was factored over several GPUs, from [`xt_query_plan()`].
/// - [`XtCallbackType`](type@super::XtCallbackType): Whether a callback loads input (`LD`) or stores output (`ST`), and the type of its elements.
/// - [`XtCopyType`](type@super::XtCopyType): The direction of a copy by [`xt_memcpy()`].
/// - [`XtDesc`](type@super::XtDesc): The place and size of each GPU's part of the data in a [`LibXtDesc`].
/// - [`XtQueryType`](type@super::XtQueryType): What [`xt_query_plan()`] is asked for.
/// - [`XtSubFormat`](type@super::XtSubFormat): How a transform's data is divided among GPUs, and whether it is in natural or shuffled order.
/// - [`XtWorkAreaPolicy`](type@super::XtWorkAreaPolicy): How a plan trades scratch memory against speed.
///
/// [`Complex`](type@super::Complex), [`DoubleComplex`](type@super::DoubleComplex),
/// [`FloatComplex`](type@super::FloatComplex)
pub mod ungrouped {}
