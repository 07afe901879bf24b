// Written by doxybind. Do not edit: change the configuration and generate it again.

//! [`Driver`] and its methods.

use super::*;

/// The library, initialised.
///
/// Any number of threads may use it at once.
pub struct Driver {
    pub(super) held: resource::Held<Self>,
}

impl Driver {
    /// Uses a library that something else has initialised.
    ///
    /// # Safety
    ///
    /// The library must stay initialised for as long as this, or anything made from it, lives.
    #[inline]
    pub unsafe fn borrow() -> Self {
        Self {
            held: unsafe { resource::Held::lent((), (), None) },
        }
    }
}

impl Driver {
    /// Initialises the driver for this process, which other driver calls need first. Calling it again
    /// does nothing. It preloads the JIT libraries unless the environment has `CUDA_FORCE_PRELOAD_LIBRARIES=0`.
    ///
    /// It calls [`init`](crate::driver::init()), with 0 for `flags`.
    #[doc(alias = "cuInit")]
    #[inline]
    pub fn new() -> Result<Self, typed::InitError> {
        typed::init(0)?;
        Ok(Self {
            held: unsafe { resource::Held::lent((), (), None) },
        })
    }

    /// Returns the default pool of pinned or managed memory for a place such as a device or a NUMA
    /// node.
    ///
    /// It calls [`mem_get_default_mem_pool`](crate::driver::mem_get_default_mem_pool()).
    ///
    /// # Parameters
    ///
    /// - `location`: A device, the host, a host NUMA node or, for pinned memory only, a locality domain. Managed
    ///   memory may also have no location.
    /// - `type_`: Pinned or managed memory.
    ///
    /// # Errors
    ///
    /// Beside the function's own errors, it gives the code for an invalid argument if:
    ///
    /// - `location` is or holds an `Unknown`.
    /// - the library gives a handle that stands for none.
    #[cfg(feature = "driver")]
    #[doc(alias = "cuMemGetDefaultMemPool")]
    #[inline]
    pub fn default_mem_pool(
        &self,
        location: MemLocation,
        type_: typed::MemAllocationType,
    ) -> Result<MemoryPool, typed::MemGetDefaultMemPoolError> {
        let Some(location) = location.to_typed() else { return Err(call::refusal()) };
        let pool = unsafe { typed::mem_get_default_mem_pool(&location, type_) }?;
        if pool.is_null() {
            return Err(call::refusal());
        }
        let pool = MemoryPool {
            held: unsafe { resource::Held::lent(pool, self.clone(), None) },
        };
        Ok(pool)
    }

    /// Returns the device with a given index.
    ///
    /// It calls [`device_get`](crate::driver::device_get()).
    ///
    /// # Parameters
    ///
    /// - `ordinal`: The index, counted from 0 and less than the result of
    ///   [`device_get_count`](crate::driver::device_get_count()).
    #[doc(alias = "cuDeviceGet")]
    #[inline]
    pub fn device(&self, ordinal: i32) -> Result<Device, typed::DeviceGetError> {
        let device = typed::device_get(ordinal)?;
        let device = Device {
            held: unsafe { resource::Held::lent(device, self.clone(), None) },
        };
        Ok(device)
    }

    /// Finds the device at a given PCI address.
    ///
    /// It calls [`device_get_by_pci_bus_id`](crate::driver::device_get_by_pci_bus_id()).
    ///
    /// # Parameters
    ///
    /// - `pci_bus_id`: The address in hexadecimal, as `domain:bus:device.function`. Either the domain or the function
    ///   may be left out.
    #[cfg(feature = "driver")]
    #[doc(alias = "cuDeviceGetByPCIBusId")]
    #[inline]
    pub fn device_by_pci_bus_id(
        &self,
        pci_bus_id: &CStr,
    ) -> Result<Device, typed::DeviceGetByPciBusIdError> {
        let dev = typed::device_get_by_pci_bus_id(pci_bus_id)?;
        let dev = Device {
            held: unsafe { resource::Held::lent(dev, self.clone(), None) },
        };
        Ok(dev)
    }

    /// Returns how many devices are available to run CUDA work, which may be 0.
    ///
    /// It calls [`device_get_count`](crate::driver::device_get_count()).
    #[doc(alias = "cuDeviceGetCount")]
    #[inline]
    pub fn device_count(&self) -> Result<i32, typed::DeviceGetCountError> {
        typed::device_get_count()
    }

    /// Returns the messages that the driver's log still holds.
    ///
    /// It calls [`logs_dump_to_memory`](crate::driver::logs_dump_to_memory()), with no `iterator` and 0
    /// for `flags`.
    #[cfg(feature = "driver")]
    #[doc(alias = "cuLogsDumpToMemory")]
    #[inline]
    pub fn logs(&self) -> Result<String, typed::LogsDumpToMemoryError> {
        unsafe { typed::logs_dump_to_memory(None, 0) }
    }

    /// Returns the unit for the sizes, alignments and mappings of allocations with given properties.
    ///
    /// It calls [`mem_get_allocation_granularity`](crate::driver::mem_get_allocation_granularity()).
    ///
    /// # Parameters
    ///
    /// - `option`: Whether to give the smallest unit allowed or the recommended one.
    ///
    /// # Returns
    ///
    /// The unit, in bytes.
    ///
    /// # Errors
    ///
    /// Beside the function's own errors, it gives the code for an invalid argument if `prop` is or
    /// holds an `Unknown`.
    #[cfg(feature = "driver")]
    #[doc(alias = "cuMemGetAllocationGranularity")]
    #[inline]
    pub fn mem_allocation_granularity(
        &self,
        prop: MemAllocationProp,
        option: typed::MemAllocationGranularityFlags,
    ) -> Result<usize, typed::MemGetAllocationGranularityError> {
        let Some(prop) = prop.to_typed() else { return Err(call::refusal()) };
        unsafe { typed::mem_get_allocation_granularity(&prop, option) }
    }

    /// Creates a pool of device, host or managed memory for stream-ordered allocation. At first a
    /// device pool can be reached only from its device, and a host pool only from the CPU. To share
    /// it between processes, ask for a handle type now; managed pools and host pools without a NUMA
    /// node cannot be shared.
    ///
    /// It calls [`mem_pool_create`](crate::driver::mem_pool_create()).
    ///
    /// # Parameters
    ///
    /// - `pool_props`: The kind and place of the memory, the handle types for export, and a size limit, where 0
    ///   leaves it to the system.
    ///
    /// # Errors
    ///
    /// Beside the function's own errors, it gives the code for an invalid argument if:
    ///
    /// - `pool_props` is or holds an `Unknown`.
    /// - the library gives a handle that stands for none.
    #[doc(alias = "cuMemPoolCreate")]
    #[inline]
    pub fn mem_pool_create(
        &self,
        pool_props: MemPoolProps,
    ) -> Result<MemoryPool, typed::MemPoolCreateError> {
        let Some(pool_props) = pool_props.to_typed() else {
            return Err(call::refusal())
        };
        let pool = unsafe { typed::mem_pool_create(&pool_props) }?;
        if pool.is_null() {
            return Err(call::refusal());
        }
        let pool = MemoryPool {
            held: unsafe { resource::Held::own(pool, self.clone()) },
        };
        Ok(pool)
    }

    /// Returns the current pool of pinned or managed memory for a place such as a device or a NUMA
    /// node. It is the default pool unless [`mem_set_mem_pool`](crate::driver::mem_set_mem_pool()) or
    /// [`device_set_mem_pool`](crate::driver::device_set_mem_pool()) chose another.
    ///
    /// It calls [`mem_get_mem_pool`](crate::driver::mem_get_mem_pool()).
    ///
    /// # Parameters
    ///
    /// - `location`: A device, the host, a host NUMA node or, for pinned memory only, a locality domain. Managed
    ///   memory may also have no location.
    /// - `type_`: Pinned or managed memory.
    ///
    /// # Errors
    ///
    /// Beside the function's own errors, it gives the code for an invalid argument if `location` is
    /// or holds an `Unknown`.
    #[cfg(feature = "driver")]
    #[doc(alias = "cuMemGetMemPool")]
    #[inline]
    pub fn mem_pool_handle(
        &self,
        location: MemLocation,
        type_: typed::MemAllocationType,
    ) -> Result<typed::MemoryPool, typed::MemGetMemPoolError> {
        let Some(location) = location.to_typed() else { return Err(call::refusal()) };
        unsafe { typed::mem_get_mem_pool(&location, type_) }
    }

    /// Returns whether modules load lazily or eagerly, which the `CUDA_MODULE_LOADING` environment
    /// variable sets.
    ///
    /// It calls [`module_get_loading_mode`](crate::driver::module_get_loading_mode()).
    #[cfg(feature = "driver")]
    #[doc(alias = "cuModuleGetLoadingMode")]
    #[inline]
    pub fn module_loading_mode(
        &self,
    ) -> Result<typed::ModuleLoadingMode, typed::ModuleGetLoadingModeError> {
        typed::module_get_loading_mode()
    }

    /// Calls a closure with each message that the driver logs.
    ///
    /// It calls [`logs_register_callback`](crate::driver::logs_register_callback()). `callback_func`
    /// is called until the guard drops. It is given `log_level`, `message`. It runs on this crate's
    /// thread for callbacks, so it may call the library, and the library does not wait for it. If it
    /// panics, the panic ends there.
    ///
    /// # Panics
    ///
    /// It panics if the thread for callbacks cannot be started.
    #[doc(alias = "cuLogsRegisterCallback")]
    #[inline]
    pub fn on_log(
        &self,
        callback_func: impl Fn(typed::LogLevel, String) + Send + Sync + 'static,
    ) -> Result<CallbackGuard, typed::LogsRegisterCallbackError> {
        type Closure = Box<dyn Fn(typed::LogLevel, String) + Send + Sync>;
        #[inline]
        unsafe extern "C" fn _trampoline(
            data: *mut c_void,
            log_level: typed::LogLevel,
            message: *mut c_char,
            length: usize,
        ) {
            let data = data.addr();
            let message = call::into_text(unsafe {
                closure::slice::<u8>(message.cast(), length as i128)
            });
            closure::Dispatcher::get()
                .send(move || {
                    _ = closure::repeated::<
                        Closure,
                        _,
                    >(data, |closure| closure(log_level, message));
                });
        }
        closure::Dispatcher::get();
        let callback_func = closure::Token::of_repeated::<
            Closure,
        >(Box::new(callback_func));
        let callback = unsafe {
            typed::logs_register_callback(Some(_trampoline), callback_func.data())
        }?;
        let callback_func = CallbackGuard::new(
            callback_func,
            {
                let _registration = callback;
                let this = self.clone();
                move || -> Result<(), typed::LogsUnregisterCallbackError> {
                    let _kept = &this;
                    unsafe { typed::logs_unregister_callback(_registration) }
                }
            },
        );
        Ok(callback_func)
    }

    /// Allocates physical memory on a device or the host, and returns a handle rather than an
    /// address. Make it usable with [`mem_map`](crate::driver::mem_map()) and
    /// [`mem_set_access`](crate::driver::mem_set_access()).
    ///
    /// It calls [`mem_create`](crate::driver::mem_create()), with 0 for `flags`.
    ///
    /// # Parameters
    ///
    /// - `size`: How much to allocate in bytes, a multiple of the minimum from
    ///   [`mem_get_allocation_granularity`](crate::driver::mem_get_allocation_granularity()).
    /// - `prop`: Where the memory lives, what it is for and which handle types it can be exported as.
    ///
    /// # Errors
    ///
    /// Beside the function's own errors, it gives the code for an invalid argument if `prop` is or
    /// holds an `Unknown`.
    #[cfg(feature = "driver")]
    #[doc(alias = "cuMemCreate")]
    #[inline]
    pub fn physical_memory_create(
        &self,
        size: usize,
        prop: MemAllocationProp,
    ) -> Result<PhysicalMemory, typed::MemCreateError> {
        let Some(prop) = prop.to_typed() else { return Err(call::refusal()) };
        let handle = unsafe { typed::mem_create(size, &prop, 0) }?;
        let handle = PhysicalMemory {
            held: unsafe { resource::Held::own(handle, self.clone()) },
        };
        Ok(handle)
    }

    /// Returns the newest CUDA version that the installed driver can run.
    ///
    /// It calls [`driver_get_version`](crate::driver::driver_get_version()).
    ///
    /// # Returns
    ///
    /// The version as 1000 times the major number plus 10 times the minor, such as 12040 for 12.4.
    #[doc(alias = "cuDriverGetVersion")]
    #[inline]
    pub fn version(&self) -> Result<i32, typed::DriverGetVersionError> {
        typed::driver_get_version()
    }
}

impl resource::Resource for Driver {
    type Handle = ();
    type Parent = ();
    type Error = std::convert::Infallible;
    const IS_SHARED: bool = true;
    const GOES_WITH_PARENT: bool = false;
    #[inline]
    unsafe fn end(_handle: (), _parent: &()) -> Result<(), std::convert::Infallible> {
        Ok(())
    }
}

impl Clone for Driver {
    #[inline]
    fn clone(&self) -> Self {
        Self { held: self.held.share() }
    }
}

impl resource::Lend for Driver {
    #[inline]
    fn lender(&self) -> resource::Lender {
        self.held.lender()
    }
}

impl std::fmt::Debug for Driver {
    #[inline]
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_tuple("Driver").finish()
    }
}

unsafe impl Send for Driver {}
unsafe impl Sync for Driver {}
