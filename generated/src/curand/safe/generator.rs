// Written by doxybind. Do not edit: change the configuration and generate it again.

//! [`Generator`] and its methods.

use super::*;

/// A live [`Generator`](typed::Generator).
///
/// Unless it is borrowed, [`destroy_generator`](crate::curand::destroy_generator()) is called
/// when it drops. Dropping never panics, and ignores a failure. Any thread may use it, but only
/// one at a time, so its methods take `&mut self`.
pub struct Generator {
    pub(super) held: resource::Held<Self>,
}

impl Generator {
    /// The handle, for the typed layer. It is live for as long as this is.
    ///
    /// Code that uses it must not destroy it, or leave it in a state in which a safe method could do harm.
    #[inline]
    pub fn handle(&self) -> typed::Generator {
        self.held.handle()
    }

    /// Takes over a handle, and will destroy it.
    ///
    /// # Safety
    ///
    /// The handle must be live, and nothing else may destroy it. Nothing else may use it during a
    /// call of a method, or leave it in a state in which one could do harm.
    #[inline]
    pub unsafe fn adopt(handle: typed::Generator) -> Self {
        Self {
            held: unsafe { resource::Held::own(handle, ()) },
        }
    }

    /// Uses a handle that something else owns.
    ///
    /// # Safety
    ///
    /// The handle must stay live for as long as this, or anything made from it, does. Nothing else
    /// may use it during a call of a method, or leave it in a state in which one could do harm.
    #[inline]
    pub unsafe fn borrow(handle: typed::Generator) -> Self {
        Self {
            held: unsafe { resource::Held::lent(handle, (), None) },
        }
    }

    /// Drops it, and says whether destroying it worked. That is a success if it is borrowed, or still
    /// has other users.
    #[inline]
    pub fn destroy(self) -> Result<(), typed::DestroyGeneratorError> {
        self.held.destroy()
    }
}

impl Generator {
    /// It calls [`create_generator`](crate::curand::create_generator()).
    ///
    /// # Errors
    ///
    /// Beside the function's own errors, it gives the code for an invalid argument if the library
    /// gives a handle that stands for none.
    ///
    /// # Safety
    ///
    /// - The context that is current must stay live for as long as the result does, and must be current whenever that is used or dropped.
    #[doc(alias = "curandCreateGenerator")]
    #[inline]
    pub unsafe fn new(
        rng_type: typed::RngType,
    ) -> Result<Generator, typed::CreateGeneratorError> {
        let generator = typed::create_generator(rng_type)?;
        if generator.is_null() {
            return Err(call::refusal());
        }
        let generator = Generator {
            held: unsafe { resource::Held::own(generator, ()) },
        };
        Ok(generator)
    }

    /// It calls [`create_generator_host`](crate::curand::create_generator_host()).
    ///
    /// # Errors
    ///
    /// Beside the function's own errors, it gives the code for an invalid argument if the library
    /// gives a handle that stands for none.
    ///
    /// # Safety
    ///
    /// - The context that is current must stay live for as long as the result does, and must be current whenever that is used or dropped.
    #[doc(alias = "curandCreateGeneratorHost")]
    #[inline]
    pub unsafe fn on_host(
        rng_type: typed::RngType,
    ) -> Result<Generator, typed::CreateGeneratorHostError> {
        let generator = typed::create_generator_host(rng_type)?;
        if generator.is_null() {
            return Err(call::refusal());
        }
        let generator = Generator {
            held: unsafe { resource::Held::own(generator, ()) },
        };
        Ok(generator)
    }

    /// It calls [`generate`](crate::curand::generate()).
    ///
    /// # Safety
    ///
    /// - `output_ptr` must refer to memory that is live, and large enough for what the call does with it.
    /// - The work goes on after the call returns. For a generator that runs on the host, an address is the host's.
    #[doc(alias = "curandGenerate")]
    #[inline]
    pub unsafe fn generate(
        &mut self,
        output_ptr: crate::DevicePtrTo<u32>,
        num: usize,
    ) -> Result<(), typed::GenerateError> {
        unsafe { typed::generate(self.handle(), output_ptr, num) }
    }

    /// It calls [`generate_binomial`](crate::curand::generate_binomial()).
    ///
    /// # Safety
    ///
    /// - `output_ptr` must refer to memory that is live, and large enough for what the call does with it.
    /// - The work goes on after the call returns. For a generator that runs on the host, an address is the host's.
    #[doc(alias = "curandGenerateBinomial")]
    #[inline]
    pub unsafe fn generate_binomial(
        &mut self,
        output_ptr: crate::DevicePtrTo<u32>,
        num: usize,
        n: u32,
        p: f64,
    ) -> Result<(), typed::GenerateBinomialError> {
        unsafe { typed::generate_binomial(self.handle(), output_ptr, num, n, p) }
    }

    /// It calls [`generate_binomial_method`](crate::curand::generate_binomial_method()).
    ///
    /// # Safety
    ///
    /// - `output_ptr` must refer to memory that is live, and large enough for what the call does with it.
    /// - The work goes on after the call returns. For a generator that runs on the host, an address is the host's.
    #[doc(alias = "curandGenerateBinomialMethod")]
    #[inline]
    pub unsafe fn generate_binomial_method(
        &mut self,
        output_ptr: crate::DevicePtrTo<u32>,
        num: usize,
        n: u32,
        p: f64,
        method: typed::Method,
    ) -> Result<(), typed::GenerateBinomialMethodError> {
        unsafe {
            typed::generate_binomial_method(self.handle(), output_ptr, num, n, p, method)
        }
    }

    /// It calls [`generate_log_normal`](crate::curand::generate_log_normal()).
    ///
    /// # Safety
    ///
    /// - `output_ptr` must refer to memory that is live, and large enough for what the call does with it.
    /// - The work goes on after the call returns. For a generator that runs on the host, an address is the host's.
    #[doc(alias = "curandGenerateLogNormal")]
    #[inline]
    pub unsafe fn generate_log_normal(
        &mut self,
        output_ptr: crate::DevicePtrTo<f32>,
        n: usize,
        mean: f32,
        stddev: f32,
    ) -> Result<(), typed::GenerateLogNormalError> {
        unsafe { typed::generate_log_normal(self.handle(), output_ptr, n, mean, stddev) }
    }

    /// It calls [`generate_log_normal_double`](crate::curand::generate_log_normal_double()).
    ///
    /// # Safety
    ///
    /// - `output_ptr` must refer to memory that is live, and large enough for what the call does with it.
    /// - The work goes on after the call returns. For a generator that runs on the host, an address is the host's.
    #[doc(alias = "curandGenerateLogNormalDouble")]
    #[inline]
    pub unsafe fn generate_log_normal_double(
        &mut self,
        output_ptr: crate::DevicePtrTo<f64>,
        n: usize,
        mean: f64,
        stddev: f64,
    ) -> Result<(), typed::GenerateLogNormalDoubleError> {
        unsafe {
            typed::generate_log_normal_double(self.handle(), output_ptr, n, mean, stddev)
        }
    }

    /// It calls [`generate_long_long`](crate::curand::generate_long_long()).
    ///
    /// # Safety
    ///
    /// - `output_ptr` must refer to memory that is live, and large enough for what the call does with it.
    /// - The work goes on after the call returns. For a generator that runs on the host, an address is the host's.
    #[doc(alias = "curandGenerateLongLong")]
    #[inline]
    pub unsafe fn generate_long_long(
        &mut self,
        output_ptr: crate::DevicePtrTo<u64>,
        num: usize,
    ) -> Result<(), typed::GenerateLongLongError> {
        unsafe { typed::generate_long_long(self.handle(), output_ptr, num) }
    }

    /// It calls [`generate_normal`](crate::curand::generate_normal()).
    ///
    /// # Safety
    ///
    /// - `output_ptr` must refer to memory that is live, and large enough for what the call does with it.
    /// - The work goes on after the call returns. For a generator that runs on the host, an address is the host's.
    #[doc(alias = "curandGenerateNormal")]
    #[inline]
    pub unsafe fn generate_normal(
        &mut self,
        output_ptr: crate::DevicePtrTo<f32>,
        n: usize,
        mean: f32,
        stddev: f32,
    ) -> Result<(), typed::GenerateNormalError> {
        unsafe { typed::generate_normal(self.handle(), output_ptr, n, mean, stddev) }
    }

    /// It calls [`generate_normal_double`](crate::curand::generate_normal_double()).
    ///
    /// # Safety
    ///
    /// - `output_ptr` must refer to memory that is live, and large enough for what the call does with it.
    /// - The work goes on after the call returns. For a generator that runs on the host, an address is the host's.
    #[doc(alias = "curandGenerateNormalDouble")]
    #[inline]
    pub unsafe fn generate_normal_double(
        &mut self,
        output_ptr: crate::DevicePtrTo<f64>,
        n: usize,
        mean: f64,
        stddev: f64,
    ) -> Result<(), typed::GenerateNormalDoubleError> {
        unsafe {
            typed::generate_normal_double(self.handle(), output_ptr, n, mean, stddev)
        }
    }

    /// It calls [`generate_poisson`](crate::curand::generate_poisson()).
    ///
    /// # Safety
    ///
    /// - `output_ptr` must refer to memory that is live, and large enough for what the call does with it.
    /// - The work goes on after the call returns. For a generator that runs on the host, an address is the host's.
    #[doc(alias = "curandGeneratePoisson")]
    #[inline]
    pub unsafe fn generate_poisson(
        &mut self,
        output_ptr: crate::DevicePtrTo<u32>,
        n: usize,
        lambda: f64,
    ) -> Result<(), typed::GeneratePoissonError> {
        unsafe { typed::generate_poisson(self.handle(), output_ptr, n, lambda) }
    }

    /// It calls [`generate_poisson_method`](crate::curand::generate_poisson_method()).
    ///
    /// # Safety
    ///
    /// - `output_ptr` must refer to memory that is live, and large enough for what the call does with it.
    /// - The work goes on after the call returns. For a generator that runs on the host, an address is the host's.
    #[doc(alias = "curandGeneratePoissonMethod")]
    #[inline]
    pub unsafe fn generate_poisson_method(
        &mut self,
        output_ptr: crate::DevicePtrTo<u32>,
        n: usize,
        lambda: f64,
        method: typed::Method,
    ) -> Result<(), typed::GeneratePoissonMethodError> {
        unsafe {
            typed::generate_poisson_method(self.handle(), output_ptr, n, lambda, method)
        }
    }

    /// It calls [`generate_seeds`](crate::curand::generate_seeds()).
    ///
    /// # Safety
    ///
    /// - The work goes on after the call returns. For a generator that runs on the host, an address is the host's.
    #[doc(alias = "curandGenerateSeeds")]
    #[inline]
    pub unsafe fn generate_seeds(&mut self) -> Result<(), typed::GenerateSeedsError> {
        unsafe { typed::generate_seeds(self.handle()) }
    }

    /// It calls [`generate_uniform`](crate::curand::generate_uniform()).
    ///
    /// # Safety
    ///
    /// - `output_ptr` must refer to memory that is live, and large enough for what the call does with it.
    /// - The work goes on after the call returns. For a generator that runs on the host, an address is the host's.
    #[doc(alias = "curandGenerateUniform")]
    #[inline]
    pub unsafe fn generate_uniform(
        &mut self,
        output_ptr: crate::DevicePtrTo<f32>,
        num: usize,
    ) -> Result<(), typed::GenerateUniformError> {
        unsafe { typed::generate_uniform(self.handle(), output_ptr, num) }
    }

    /// It calls [`generate_uniform_double`](crate::curand::generate_uniform_double()).
    ///
    /// # Safety
    ///
    /// - `output_ptr` must refer to memory that is live, and large enough for what the call does with it.
    /// - The work goes on after the call returns. For a generator that runs on the host, an address is the host's.
    #[doc(alias = "curandGenerateUniformDouble")]
    #[inline]
    pub unsafe fn generate_uniform_double(
        &mut self,
        output_ptr: crate::DevicePtrTo<f64>,
        num: usize,
    ) -> Result<(), typed::GenerateUniformDoubleError> {
        unsafe { typed::generate_uniform_double(self.handle(), output_ptr, num) }
    }

    /// It calls [`set_generator_offset`](crate::curand::set_generator_offset()).
    #[doc(alias = "curandSetGeneratorOffset")]
    #[inline]
    pub fn set_offset(
        &mut self,
        offset: u64,
    ) -> Result<(), typed::SetGeneratorOffsetError> {
        unsafe { typed::set_generator_offset(self.handle(), offset) }
    }

    /// It calls [`set_generator_ordering`](crate::curand::set_generator_ordering()).
    #[doc(alias = "curandSetGeneratorOrdering")]
    #[inline]
    pub fn set_ordering(
        &mut self,
        order: typed::Ordering,
    ) -> Result<(), typed::SetGeneratorOrderingError> {
        unsafe { typed::set_generator_ordering(self.handle(), order) }
    }

    /// It calls
    /// [`set_pseudo_random_generator_seed`](crate::curand::set_pseudo_random_generator_seed()).
    #[doc(alias = "curandSetPseudoRandomGeneratorSeed")]
    #[inline]
    pub fn set_pseudo_random_seed(
        &mut self,
        seed: u64,
    ) -> Result<(), typed::SetPseudoRandomGeneratorSeedError> {
        unsafe { typed::set_pseudo_random_generator_seed(self.handle(), seed) }
    }

    /// It calls
    /// [`set_quasi_random_generator_dimensions`](crate::curand::set_quasi_random_generator_dimensions()).
    #[doc(alias = "curandSetQuasiRandomGeneratorDimensions")]
    #[inline]
    pub fn set_quasi_random_dimensions(
        &mut self,
        num_dimensions: u32,
    ) -> Result<(), typed::SetQuasiRandomGeneratorDimensionsError> {
        unsafe {
            typed::set_quasi_random_generator_dimensions(self.handle(), num_dimensions)
        }
    }

    /// It calls [`set_stream`](crate::curand::set_stream()).
    ///
    /// # Safety
    ///
    /// - `stream` must be live, null, or one of its type's constants.
    /// - The generator keeps the stream, which must stay live while the generator queues work on it.
    #[doc(alias = "curandSetStream")]
    #[inline]
    pub unsafe fn set_stream(
        &mut self,
        stream: typed::Stream,
    ) -> Result<(), typed::SetStreamError> {
        unsafe { typed::set_stream(self.handle(), stream) }
    }
}

impl resource::Resource for Generator {
    type Handle = typed::Generator;
    type Parent = ();
    type Error = typed::DestroyGeneratorError;
    const IS_SHARED: bool = false;
    const GOES_WITH_PARENT: bool = false;
    #[inline]
    unsafe fn end(
        _handle: typed::Generator,
        _parent: &(),
    ) -> Result<(), typed::DestroyGeneratorError> {
        unsafe { typed::destroy_generator(_handle) }
    }
}

impl std::fmt::Debug for Generator {
    #[inline]
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_tuple("Generator").field(&self.handle()).finish()
    }
}

unsafe impl Send for Generator {}
unsafe impl Sync for Generator {}
