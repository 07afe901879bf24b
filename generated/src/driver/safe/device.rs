// Written by doxybind. Do not edit: change the configuration and generate it again.

//! [`Device`] and its methods.

use super::*;

/// A live [`Device`](typed::Device).
///
/// It keeps its [`Driver`] alive. Any number of threads may use it at once.
pub struct Device {
    pub(super) held: resource::Held<Self>,
}

impl Device {
    /// The handle, for the typed layer. It is live for as long as this is.
    ///
    /// Code that uses it must not destroy it, or leave it in a state in which a safe method could do harm.
    #[inline]
    pub fn handle(&self) -> typed::Device {
        self.held.handle()
    }

    /// The [`Driver`] that it belongs to.
    #[inline]
    pub fn driver(&self) -> &Driver {
        self.held.parent()
    }

    /// Uses a handle that something else owns.
    ///
    /// # Safety
    ///
    /// The handle must stay live for as long as this, or anything made from it, does. It must belong
    /// to `parent`. Nothing may leave it in a state in which a safe method could do harm.
    #[inline]
    pub unsafe fn borrow(parent: &Driver, handle: typed::Device) -> Self {
        Self {
            held: unsafe { resource::Held::lent(handle, parent.clone(), None) },
        }
    }
}

impl Device {
    /// Returns one limit, capability or other property of a device, as an integer.
    ///
    /// It calls [`device_get_attribute`](crate::driver::device_get_attribute()).
    ///
    /// # Returns
    ///
    /// The value, whose meaning and unit depend on the attribute.
    #[doc(alias = "cuDeviceGetAttribute")]
    #[inline]
    pub fn attribute(
        &self,
        attrib: typed::DeviceAttribute,
    ) -> Result<i32, typed::DeviceGetAttributeError> {
        typed::device_get_attribute(attrib, self.handle())
    }

    /// Returns whether one device is able to reach another's memory directly. If so, turn that on
    /// with [`ctx_enable_peer_access`](crate::driver::ctx_enable_peer_access()).
    ///
    /// It calls [`device_can_access_peer`](crate::driver::device_can_access_peer()).
    ///
    /// # Parameters
    ///
    /// - `peer_dev`: The device that holds the memory.
    #[cfg(feature = "driver")]
    #[doc(alias = "cuDeviceCanAccessPeer")]
    #[inline]
    pub fn can_access_peer(
        &self,
        peer_dev: &Device,
    ) -> Result<bool, typed::DeviceCanAccessPeerError> {
        typed::device_can_access_peer(self.handle(), peer_dev.handle())
    }

    /// Returns how many fabric cliques a device belongs to.
    ///
    /// It calls [`device_get_clique_count`](crate::driver::device_get_clique_count()).
    #[cfg(feature = "driver")]
    #[doc(alias = "cuDeviceGetCliqueCount")]
    #[inline]
    pub fn clique_count(&self) -> Result<usize, typed::DeviceGetCliqueCountError> {
        typed::device_get_clique_count(self.handle())
    }

    /// Returns a description of each fabric clique that a device belongs to.
    ///
    /// It calls [`device_get_clique_info`](crate::driver::device_get_clique_info()).
    #[cfg(feature = "driver")]
    #[doc(alias = "cuDeviceGetCliqueInfo")]
    #[inline]
    pub fn clique_info(
        &self,
    ) -> Result<Vec<typed::CliqueInfo>, typed::DeviceGetCliqueInfoError> {
        typed::device_get_clique_info(self.handle())
    }

    /// Creates a context of its own on the device. It is current only during its methods, and those
    /// of what is made in it.
    ///
    /// It calls [`ctx_create`](crate::driver::ctx_create()), with no `ctx_create_params`.
    ///
    /// # Parameters
    ///
    /// - `flags`: At most one way to wait for the GPU (spin, yield or block; chosen automatically by default),
    ///   plus options such as core dumps.
    ///
    /// # Errors
    ///
    /// Beside the function's own errors, it gives the code for an invalid argument if the library
    /// gives a handle that stands for none.
    #[cfg(feature = "driver")]
    #[doc(alias("cuCtxCreate", "cuCtxCreate_v4"))]
    #[inline]
    pub fn context_create(
        &self,
        flags: typed::CtxFlags,
    ) -> Result<Context, typed::CtxCreateError> {
        let pctx = unsafe { typed::ctx_create(None, flags, self.handle()) }?;
        if pctx.is_null() {
            return Err(call::refusal());
        }
        let pctx = {
            let pctx = Context {
                held: unsafe { resource::Held::own(pctx, self.clone()) },
            };
            _ = typed::ctx_pop_current();
            pctx
        };
        Ok(pctx)
    }

    /// Returns a device's default memory pool, which draws on that device's own memory.
    ///
    /// It calls [`device_get_default_mem_pool`](crate::driver::device_get_default_mem_pool()).
    ///
    /// # Errors
    ///
    /// Beside the function's own errors, it gives the code for an invalid argument if the library
    /// gives a handle that stands for none.
    #[cfg(feature = "driver")]
    #[doc(alias = "cuDeviceGetDefaultMemPool")]
    #[inline]
    pub fn default_mem_pool(
        &self,
    ) -> Result<MemoryPool, typed::DeviceGetDefaultMemPoolError> {
        let pool = typed::device_get_default_mem_pool(self.handle())?;
        if pool.is_null() {
            return Err(call::refusal());
        }
        let pool = MemoryPool {
            held: unsafe {
                resource::Held::lent(
                    pool,
                    self.driver().clone(),
                    resource::Lend::lender(self),
                )
            },
        };
        Ok(pool)
    }

    /// Returns all of a device's resources of one kind, ready to be divided among green contexts.
    ///
    /// It calls [`device_get_dev_resource`](crate::driver::device_get_dev_resource()).
    #[cfg(feature = "driver")]
    #[doc(alias = "cuDeviceGetDevResource")]
    #[inline]
    pub fn dev_resource(
        &self,
        type_: typed::DevResourceType,
    ) -> Result<typed::DevResource, typed::DeviceGetDevResourceError> {
        typed::device_get_dev_resource(self.handle(), type_)
    }

    /// Returns whether a device lets a context be limited in a given way, such as by multiprocessor
    /// count.
    ///
    /// It calls
    /// [`device_get_exec_affinity_support`](crate::driver::device_get_exec_affinity_support()).
    ///
    /// # Returns
    ///
    /// True if the device supports that kind of limit.
    #[cfg(feature = "driver")]
    #[doc(alias = "cuDeviceGetExecAffinitySupport")]
    #[inline]
    pub fn exec_affinity_support(
        &self,
        type_: typed::ExecAffinityType,
    ) -> Result<bool, typed::DeviceGetExecAffinitySupportError> {
        typed::device_get_exec_affinity_support(type_, self.handle())
    }

    /// Returns the UUID of a device's fabric cluster.
    ///
    /// It calls [`device_get_fabric_cluster_uuid`](crate::driver::device_get_fabric_cluster_uuid()).
    #[cfg(feature = "driver")]
    #[doc(alias = "cuDeviceGetFabricClusterUuid")]
    #[inline]
    pub fn fabric_cluster_uuid(
        &self,
    ) -> Result<typed::Uuid, typed::DeviceGetFabricClusterUuidError> {
        typed::device_get_fabric_cluster_uuid(self.handle())
    }

    /// Reads how much of a device's memory graphs use or have reserved, now or at the peak.
    ///
    /// It calls [`device_get_graph_mem_attribute`](crate::driver::device_get_graph_mem_attribute()).
    /// The keys are in [`graph_mem_attribute`](mod@graph_mem_attribute).
    #[cfg(feature = "driver")]
    #[doc(alias = "cuDeviceGetGraphMemAttribute")]
    #[inline]
    pub fn graph_mem_attribute<K: Attribute<graph_mem_attribute::Keys>>(
        &self,
        _key: K,
    ) -> Result<K::Value, typed::DeviceGetGraphMemAttributeError> {
        let mut value = attribute::Slot::<K::Raw>::zeroed();
        unsafe {
            typed::device_get_graph_mem_attribute(self.handle(), K::ID, value.address())
        }?;
        let value = K::from_raw(unsafe { value.value() });
        Ok(value)
    }

    /// Gives back to the system a device's cached graph memory that no running or queued graph needs.
    ///
    /// It calls [`device_graph_mem_trim`](crate::driver::device_graph_mem_trim()).
    #[cfg(feature = "driver")]
    #[doc(alias = "cuDeviceGraphMemTrim")]
    #[inline]
    pub fn graph_mem_trim(&self) -> Result<(), typed::DeviceGraphMemTrimError> {
        typed::device_graph_mem_trim(self.handle())
    }

    /// Reports how far the link between a device and the host natively supports given atomic
    /// operations.
    ///
    /// It calls
    /// [`device_get_host_atomic_capabilities`](crate::driver::device_get_host_atomic_capabilities()).
    ///
    /// # Parameters
    ///
    /// - `capabilities`: Receives one mask of native capabilities for each operation, in the same order.
    /// - `operations`: The operations to ask about, at least one.
    #[cfg(feature = "driver")]
    #[doc(alias = "cuDeviceGetHostAtomicCapabilities")]
    #[inline]
    pub fn host_atomic_capabilities(
        &self,
        capabilities: &mut [typed::AtomicOperationCapability],
        operations: &[typed::AtomicOperation],
    ) -> Result<(), typed::DeviceGetHostAtomicCapabilitiesError> {
        typed::device_get_host_atomic_capabilities(
            capabilities,
            operations,
            self.handle(),
        )
    }

    /// Returns a device's LUID and node mask, by which to find the same GPU in a graphics API.
    ///
    /// It calls [`device_get_luid`](crate::driver::device_get_luid()).
    #[cfg(feature = "driver")]
    #[doc(alias = "cuDeviceGetLuid")]
    #[inline]
    pub fn luid(&self) -> Result<DeviceGetLuidOutput, typed::DeviceGetLuidError> {
        let (luid, device_node_mask) = typed::device_get_luid(self.handle())?;
        Ok(DeviceGetLuidOutput {
            luid,
            device_node_mask,
        })
    }

    /// Returns a device's current memory pool: the default one unless
    /// [`device_set_mem_pool`](crate::driver::device_set_mem_pool()) chose another.
    ///
    /// It calls [`device_get_mem_pool`](crate::driver::device_get_mem_pool()).
    #[cfg(feature = "driver")]
    #[doc(alias = "cuDeviceGetMemPool")]
    #[inline]
    pub fn mem_pool_handle(
        &self,
    ) -> Result<typed::MemoryPool, typed::DeviceGetMemPoolError> {
        typed::device_get_mem_pool(self.handle())
    }

    /// Returns the name of a device, as ASCII text.
    ///
    /// It calls [`device_get_name`](crate::driver::device_get_name()).
    #[doc(alias = "cuDeviceGetName")]
    #[inline]
    pub fn name(&self) -> Result<String, typed::DeviceGetNameError> {
        typed::device_get_name(self.handle())
    }

    /// Calls a closure with each notification about the device, such as that the process is over its
    /// memory budget.
    ///
    /// It calls
    /// [`device_register_async_notification`](crate::driver::device_register_async_notification()). `callback_func`
    /// is called until the guard drops. It is given `info`. It runs on this crate's thread for
    /// callbacks, so it may call the library, and the library does not wait for it. If it panics, the
    /// panic ends there.
    ///
    /// # Panics
    ///
    /// It panics if the thread for callbacks cannot be started.
    #[cfg(feature = "driver")]
    #[doc(alias = "cuDeviceRegisterAsyncNotification")]
    #[inline]
    pub fn on_notification(
        &self,
        callback_func: impl Fn(typed::AsyncNotificationInfo) + Send + Sync + 'static,
    ) -> Result<CallbackGuard, typed::DeviceRegisterAsyncNotificationError> {
        type Closure = Box<dyn Fn(typed::AsyncNotificationInfo) + Send + Sync>;
        #[inline]
        unsafe extern "C" fn _trampoline(
            info: *mut typed::AsyncNotificationInfo,
            user_data: *mut c_void,
            _: typed::AsyncCallbackHandle,
        ) {
            let user_data = user_data.addr();
            let info = unsafe { info.as_ref() }.copied().unwrap_or_default();
            closure::Dispatcher::get()
                .send(move || {
                    _ = closure::repeated::<
                        Closure,
                        _,
                    >(user_data, |closure| closure(info));
                });
        }
        closure::Dispatcher::get();
        let callback_func = closure::Token::of_repeated::<
            Closure,
        >(Box::new(callback_func));
        let callback = unsafe {
            typed::device_register_async_notification(
                self.handle(),
                Some(_trampoline),
                callback_func.data(),
            )
        }?;
        let callback_func = CallbackGuard::new(
            callback_func,
            {
                let _registration = callback;
                let this = self.clone();
                move || -> Result<(), typed::DeviceUnregisterAsyncNotificationError> {
                    let _kept = &this;
                    unsafe {
                        typed::device_unregister_async_notification(
                            this.handle(),
                            _registration,
                        )
                    }
                }
            },
        );
        Ok(callback_func)
    }

    /// Reports how far the link between two different devices natively supports given atomic
    /// operations.
    ///
    /// It calls
    /// [`device_get_p2p_atomic_capabilities`](crate::driver::device_get_p2p_atomic_capabilities()).
    ///
    /// # Parameters
    ///
    /// - `capabilities`: Receives one mask of native capabilities for each operation, in the same order.
    /// - `operations`: The operations to ask about, at least one.
    #[cfg(feature = "driver")]
    #[doc(alias = "cuDeviceGetP2PAtomicCapabilities")]
    #[inline]
    pub fn p2p_atomic_capabilities(
        &self,
        capabilities: &mut [typed::AtomicOperationCapability],
        operations: &[typed::AtomicOperation],
        dst_device: &Device,
    ) -> Result<(), typed::DeviceGetP2pAtomicCapabilitiesError> {
        typed::device_get_p2p_atomic_capabilities(
            capabilities,
            operations,
            self.handle(),
            dst_device.handle(),
        )
    }

    /// Returns a property of the link from one device to another, such as its support for atomics.
    ///
    /// It calls [`device_get_p2p_attribute`](crate::driver::device_get_p2p_attribute()).
    ///
    /// # Returns
    ///
    /// A relative figure for the performance rank, or otherwise 1 if the feature is supported.
    #[cfg(feature = "driver")]
    #[doc(alias = "cuDeviceGetP2PAttribute")]
    #[inline]
    pub fn p2p_attribute(
        &self,
        attrib: typed::DeviceP2pAttribute,
        dst_device: &Device,
    ) -> Result<i32, typed::DeviceGetP2pAttributeError> {
        typed::device_get_p2p_attribute(attrib, self.handle(), dst_device.handle())
    }

    /// Returns a device's PCI address, as `domain:bus:device.function` in hexadecimal.
    ///
    /// It calls [`device_get_pci_bus_id`](crate::driver::device_get_pci_bus_id()).
    #[cfg(feature = "driver")]
    #[doc(alias = "cuDeviceGetPCIBusId")]
    #[inline]
    pub fn pci_bus_id(&self) -> Result<String, typed::DeviceGetPciBusIdError> {
        typed::device_get_pci_bus_id(self.handle())
    }

    /// Returns the device's primary context, which the runtime and other libraries share. This layer
    /// never releases it, so dropping or destroying the result does nothing.
    ///
    /// It calls [`device_primary_ctx_retain`](crate::driver::device_primary_ctx_retain()).
    ///
    /// # Errors
    ///
    /// Beside the function's own errors, it gives the code for an invalid argument if the library
    /// gives a handle that stands for none.
    #[doc(alias = "cuDevicePrimaryCtxRetain")]
    #[inline]
    pub fn primary_context(
        &self,
    ) -> Result<Context, typed::DevicePrimaryCtxRetainError> {
        let pctx = typed::device_primary_ctx_retain(self.handle())?;
        if pctx.is_null() {
            return Err(call::refusal());
        }
        let pctx = Context {
            held: unsafe { resource::Held::lent(pctx, self.clone(), None) },
        };
        Ok(pctx)
    }

    /// Replaces all the flags of a device's primary context.
    ///
    /// It calls [`device_primary_ctx_set_flags`](crate::driver::device_primary_ctx_set_flags()).
    ///
    /// # Parameters
    ///
    /// - `flags`: At most one way to wait for the GPU (spin, yield or block; chosen automatically by default),
    ///   plus options such as core dumps.
    #[cfg(feature = "driver")]
    #[doc(alias("cuDevicePrimaryCtxSetFlags", "cuDevicePrimaryCtxSetFlags_v2"))]
    #[inline]
    pub fn primary_ctx_set_flags(
        &self,
        flags: typed::CtxFlags,
    ) -> Result<(), typed::DevicePrimaryCtxSetFlagsError> {
        typed::device_primary_ctx_set_flags(self.handle(), flags)
    }

    /// Returns the flags of a device's primary context, and whether the context is active.
    ///
    /// It calls [`device_primary_ctx_get_state`](crate::driver::device_primary_ctx_get_state()).
    #[cfg(feature = "driver")]
    #[doc(alias = "cuDevicePrimaryCtxGetState")]
    #[inline]
    pub fn primary_ctx_state(
        &self,
    ) -> Result<DevicePrimaryCtxGetStateOutput, typed::DevicePrimaryCtxGetStateError> {
        let (flags, active) = typed::device_primary_ctx_get_state(self.handle())?;
        Ok(DevicePrimaryCtxGetStateOutput {
            flags,
            active,
        })
    }

    /// Resets the recorded peak of a device's used or reserved graph memory.
    ///
    /// It calls [`device_set_graph_mem_attribute`](crate::driver::device_set_graph_mem_attribute()).
    /// The keys are in [`graph_mem_attribute`](mod@graph_mem_attribute).
    #[cfg(feature = "driver")]
    #[doc(alias = "cuDeviceSetGraphMemAttribute")]
    #[inline]
    pub fn set_graph_mem_attribute<K: Settable<graph_mem_attribute::Keys>>(
        &self,
        _key: K,
        value: K::Value,
    ) -> Result<(), typed::DeviceSetGraphMemAttributeError> {
        let mut value = attribute::Slot::new(K::to_raw(value));
        unsafe {
            typed::device_set_graph_mem_attribute(self.handle(), K::ID, value.address())
        }
    }

    /// Chooses the pool that [`mem_alloc_async`](crate::driver::mem_alloc_async()) draws on for a
    /// device's streams. The pool has to be on that same device.
    ///
    /// It calls [`device_set_mem_pool`](crate::driver::device_set_mem_pool()).
    #[cfg(feature = "driver")]
    #[doc(alias = "cuDeviceSetMemPool")]
    #[inline]
    pub fn set_mem_pool(
        &self,
        pool: &MemoryPool,
    ) -> Result<(), typed::DeviceSetMemPoolError> {
        unsafe { typed::device_set_mem_pool(self.handle(), pool.handle()) }
    }

    /// Returns how wide a 1D texture over linear memory can be on a device, for a given element
    /// format.
    ///
    /// It calls
    /// [`device_get_texture_1d_linear_max_width`](crate::driver::device_get_texture_1d_linear_max_width()).
    ///
    /// # Parameters
    ///
    /// - `num_channels`: How many channels each element has.
    ///
    /// # Returns
    ///
    /// The greatest width, in texture elements.
    #[cfg(feature = "driver")]
    #[doc(alias = "cuDeviceGetTexture1DLinearMaxWidth")]
    #[inline]
    pub fn texture_1d_linear_max_width(
        &self,
        format: typed::ArrayFormat,
        num_channels: u32,
    ) -> Result<usize, typed::DeviceGetTexture1dLinearMaxWidthError> {
        typed::device_get_texture_1d_linear_max_width(
            format,
            num_channels,
            self.handle(),
        )
    }

    /// Returns how much memory a device has in all.
    ///
    /// It calls [`device_total_mem`](crate::driver::device_total_mem()).
    ///
    /// # Returns
    ///
    /// The total, in bytes.
    #[doc(alias("cuDeviceTotalMem", "cuDeviceTotalMem_v2"))]
    #[inline]
    pub fn total_mem(&self) -> Result<usize, typed::DeviceTotalMemError> {
        typed::device_total_mem(self.handle())
    }

    /// Returns a device's 16-byte UUID. In MIG mode it is that of the compute instance in use.
    ///
    /// It calls [`device_get_uuid`](crate::driver::device_get_uuid()).
    #[doc(alias("cuDeviceGetUuid", "cuDeviceGetUuid_v2"))]
    #[inline]
    pub fn uuid(&self) -> Result<typed::Uuid, typed::DeviceGetUuidError> {
        typed::device_get_uuid(self.handle())
    }
}

/// What [`Device::luid()`] gives back.
#[cfg(feature = "driver")]
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct DeviceGetLuidOutput {
    /// `luid` in C.
    pub luid: [u8; 8],
    /// `deviceNodeMask` in C.
    pub device_node_mask: u32,
}

/// What [`Device::primary_ctx_state()`] gives back.
#[cfg(feature = "driver")]
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct DevicePrimaryCtxGetStateOutput {
    /// `flags` in C.
    pub flags: typed::CtxFlags,
    /// `active` in C.
    pub active: bool,
}

impl resource::Resource for Device {
    type Handle = typed::Device;
    type Parent = Driver;
    type Error = std::convert::Infallible;
    const IS_SHARED: bool = true;
    const GOES_WITH_PARENT: bool = false;
    #[inline]
    unsafe fn end(
        _handle: typed::Device,
        _parent: &Driver,
    ) -> Result<(), std::convert::Infallible> {
        Ok(())
    }
}

impl Clone for Device {
    #[inline]
    fn clone(&self) -> Self {
        Self { held: self.held.share() }
    }
}

impl resource::Lend for Device {
    #[inline]
    fn lender(&self) -> resource::Lender {
        self.held.lender()
    }
}

impl std::fmt::Debug for Device {
    #[inline]
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_tuple("Device").field(&self.handle()).finish()
    }
}

unsafe impl Send for Device {}
unsafe impl Sync for Device {}
