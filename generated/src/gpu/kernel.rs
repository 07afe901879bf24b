// Written by doxybind. Do not edit: change the configuration and generate it again.

//! Kernels: looking one up, and checking its parameters.

use std::ffi::c_void;
use std::fmt::{self, Debug, Formatter};
use std::marker::PhantomData;

use super::allocation::Use;
use super::{Args, Arguments, Error, ErrorKind, Launch, Module, Parameters, Result, Stream};
use crate::driver::safe::function_attribute::{MaxDynamicSharedSizeBytes, SharedSizeBytes};
use crate::driver::{DeviceAttribute, FuncGetParamInfoError, safe};

/// A kernel whose parameters are the tuple `P`, such as `(Out<f32>, In<f32>, u32)`.
pub struct Kernel<P>(UntypedKernel, PhantomData<fn(P)>);

/// A kernel that takes [`Args`], for a framework that learns its parameters at run time.
#[derive(Clone, Debug)]
pub struct UntypedKernel {
    name: String,
    function: safe::Function,
    module: Module,
    sizes: Option<Vec<usize>>,
}

impl Module {
    /// The kernel `name`, if it has as many parameters as `P`, of the same sizes.
    ///
    /// A driver older than CUDA 12.4 does not give the sizes, so there nothing is checked.
    pub fn kernel<P: Parameters>(&self, name: &str) -> Result<Kernel<P>> {
        let kernel = self.untyped_kernel(name)?;
        kernel.check(P::SIZES)?;
        Ok(Kernel(kernel, PhantomData))
    }

    /// The kernel `name`, whose arguments are checked at each launch.
    pub fn untyped_kernel(&self, name: &str) -> Result<UntypedKernel> {
        let function = self.as_safe().function(&self.symbol(name));
        let function =
            function.map_err(|error| Error::from(error).explained(&self.listing(name)))?;
        // More than 48 KB must be asked for. Asking for all of it now saves each launch a check.
        let most = function
            .context()
            .device()
            .attribute(DeviceAttribute::MAX_SHARED_MEMORY_PER_BLOCK_OPTIN)?;
        function.set(
            MaxDynamicSharedSizeBytes,
            most - function.get(SharedSizeBytes)?,
        )?;
        Ok(UntypedKernel {
            name: name.to_owned(),
            sizes: parameter_sizes(&function)?,
            function,
            module: self.clone(),
        })
    }

    /// A name that is not found has most often been mangled.
    fn listing(&self, wanted: &str) -> String {
        let Ok(functions) = self.as_safe().enumerate_functions() else {
            return format!("it was asked for `{wanted}`");
        };
        let names = Vec::from_iter(functions.iter().filter_map(|function| function.name().ok()));
        format!(
            "it was asked for `{wanted}`, and the module has {names:?}; a C++ kernel needs `extern \"C\"`"
        )
    }
}

fn parameter_sizes(function: &safe::Function) -> Result<Option<Vec<usize>>> {
    let mut sizes = Vec::new();
    loop {
        match function.param_info(sizes.len()) {
            Ok(parameter) => sizes.push(parameter.param_size),
            Err(FuncGetParamInfoError::InvalidValue) => return Ok(Some(sizes)),
            Err(FuncGetParamInfoError::Unavailable(_)) => return Ok(None),
            Err(other) => return Err(other.into()),
        }
    }
}

impl<P> Kernel<P> {
    /// Queues the kernel on `stream`, with [`LaunchDims`](crate::LaunchDims) or a [`Launch`].
    ///
    /// It may use all the shared memory that the GPU allows a block.
    ///
    /// # Safety
    ///
    /// `P` must be the kernel's own types, of which only the sizes are checked. The kernel must stay
    /// within the memory that it is given, and must write none that it gets as `In`. Any other memory
    /// that it reaches, such as a global, must stay valid, and must be ordered against every other use
    /// of it, the host's too. If the launch is captured, all of that must hold for every replay.
    #[inline]
    pub unsafe fn launch<'a>(
        &self,
        stream: &Stream,
        launch: impl Into<Launch>,
        arguments: impl Arguments<'a, P>,
    ) -> Result<()> {
        // SAFETY: the caller vouches for the kernel.
        arguments.with(|values, uses| unsafe { self.0.queue(stream, &launch.into(), values, uses) })
    }

    /// The same kernel, which gives its attributes and its parameters' sizes.
    pub fn untyped(&self) -> &UntypedKernel {
        &self.0
    }
}

impl UntypedKernel {
    /// As [`Kernel::launch`], after checking the number and the sizes of the arguments.
    ///
    /// # Safety
    ///
    /// As for [`Kernel::launch`].
    pub unsafe fn launch(
        &self,
        stream: &Stream,
        launch: impl Into<Launch>,
        arguments: &Args<'_>,
    ) -> Result<()> {
        self.check(&arguments.sizes)?;
        // SAFETY: the caller vouches for the kernel.
        arguments.with_pointers(|values| unsafe {
            self.queue(stream, &launch.into(), values, &arguments.uses)
        })
    }

    /// The size of each parameter, unless the driver is too old to say.
    pub fn parameter_sizes(&self) -> Option<&[usize]> {
        self.sizes.as_deref()
    }

    /// The function of the safe layer, for its attributes and its occupancy.
    pub fn function(&self) -> &safe::Function {
        &self.function
    }

    fn check(&self, given: &[usize]) -> Result<()> {
        let Some(own) = self.parameter_sizes().filter(|own| *own != given) else {
            return Ok(());
        };
        let (name, counts) = (&self.name, (own.len(), given.len()));
        let reason = format!(
            "`{name}` has {} parameters, of {own:?} bytes, and was given {}, of {given:?} bytes",
            counts.0, counts.1
        );
        Err(Error::refusal(ErrorKind::Parameters, reason))
    }

    /// # Safety
    ///
    /// As for [`Kernel::launch`], with a pointer to each argument.
    #[inline]
    unsafe fn queue(
        &self,
        stream: &Stream,
        launch: &Launch,
        values: &mut [*mut c_void],
        uses: &[Option<Use<'_>>],
    ) -> Result<()> {
        let mut work = stream.work()?;
        work.admit(uses)?;
        work.admit_code(&self.module);
        // SAFETY: the memory and the module live until the stream has run it.
        work.queue(|| unsafe {
            launch.start(self.function.handle(), stream.handle(), values.as_mut_ptr())
        })
    }
}

impl<P> Clone for Kernel<P> {
    fn clone(&self) -> Self {
        Self(self.0.clone(), PhantomData)
    }
}

impl<P> Debug for Kernel<P> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Kernel").field(&self.0.name).finish()
    }
}
