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
    /// Makes a generator that runs on the GPU and writes to device memory. It starts at offset 0,
    /// with seed 0 or, if it is quasirandom, with one dimension.
    ///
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

    /// Makes a generator that runs on the CPU. Every output address that it is given must be in host
    /// memory.
    ///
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

    /// Fills a buffer with 32-bit words of random bits. A 64-bit quasirandom generator needs
    /// [`generate_long_long`](crate::curand::generate_long_long()) instead.
    ///
    /// It calls [`generate`](crate::curand::generate()).
    ///
    /// # Parameters
    ///
    /// - `output_ptr`: Room for `num` elements: on the device, or on the host if the generator runs there.
    /// - `num`: How many elements to write. It must be divisible by a quasirandom generator's dimensions.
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

    /// Fills a buffer with 32-bit counts from a binomial distribution. The header declares it without
    /// any documentation.
    ///
    /// It calls [`generate_binomial`](crate::curand::generate_binomial()).
    ///
    /// # Parameters
    ///
    /// - `output_ptr`: Room for `num` elements.
    /// - `num`: How many elements to write.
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

    /// Like [`generate_binomial`](crate::curand::generate_binomial()), with a choice of algorithm.
    /// NVIDIA means it for cuRAND's own use.
    ///
    /// It calls [`generate_binomial_method`](crate::curand::generate_binomial_method()).
    ///
    /// # Parameters
    ///
    /// - `output_ptr`: Room for `num` elements.
    /// - `num`: How many elements to write.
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

    /// Fills a buffer with single-precision numbers whose logarithms are normally distributed.
    ///
    /// It calls [`generate_log_normal`](crate::curand::generate_log_normal()).
    ///
    /// # Parameters
    ///
    /// - `output_ptr`: Room for `n` elements: on the device, or on the host if the generator runs there.
    /// - `n`: How many elements to write. It must be even for a pseudorandom generator, and divisible by a
    ///   quasirandom one's dimensions.
    /// - `mean`: The mean of the results' natural logarithms.
    /// - `stddev`: The standard deviation of the results' natural logarithms.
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

    /// Fills a buffer with double-precision numbers whose logarithms are normally distributed.
    ///
    /// It calls [`generate_log_normal_double`](crate::curand::generate_log_normal_double()).
    ///
    /// # Parameters
    ///
    /// - `output_ptr`: Room for `n` elements: on the device, or on the host if the generator runs there.
    /// - `n`: How many elements to write. It must be even for a pseudorandom generator, and divisible by a
    ///   quasirandom one's dimensions.
    /// - `mean`: The mean of the results' natural logarithms.
    /// - `stddev`: The standard deviation of the results' natural logarithms.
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

    /// Fills a buffer with 64-bit words of random bits. Only the 64-bit quasirandom generators can do
    /// so.
    ///
    /// It calls [`generate_long_long`](crate::curand::generate_long_long()).
    ///
    /// # Parameters
    ///
    /// - `output_ptr`: Room for `num` elements: on the device, or on the host if the generator runs there.
    /// - `num`: How many elements to write. It must be divisible by a quasirandom generator's dimensions.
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

    /// Fills a buffer with single-precision numbers from a normal distribution.
    ///
    /// It calls [`generate_normal`](crate::curand::generate_normal()).
    ///
    /// # Parameters
    ///
    /// - `output_ptr`: Room for `n` elements: on the device, or on the host if the generator runs there.
    /// - `n`: How many elements to write. It must be even for a pseudorandom generator, and divisible by a
    ///   quasirandom one's dimensions.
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

    /// Fills a buffer with double-precision numbers from a normal distribution.
    ///
    /// It calls [`generate_normal_double`](crate::curand::generate_normal_double()).
    ///
    /// # Parameters
    ///
    /// - `output_ptr`: Room for `n` elements: on the device, or on the host if the generator runs there.
    /// - `n`: How many elements to write. It must be even for a pseudorandom generator, and divisible by a
    ///   quasirandom one's dimensions.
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

    /// Fills a buffer with 32-bit counts from a Poisson distribution.
    ///
    /// It calls [`generate_poisson`](crate::curand::generate_poisson()).
    ///
    /// # Parameters
    ///
    /// - `output_ptr`: Room for `n` elements: on the device, or on the host if the generator runs there.
    /// - `n`: How many elements to write. It must be divisible by a quasirandom generator's dimensions.
    /// - `lambda`: The mean, which must be above 0 and at most 400,000.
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

    /// Like [`generate_poisson`](crate::curand::generate_poisson()), with a choice of algorithm.
    /// NVIDIA means it for cuRAND's own use.
    ///
    /// It calls [`generate_poisson_method`](crate::curand::generate_poisson_method()).
    ///
    /// # Parameters
    ///
    /// - `output_ptr`: Room for `n` elements: on the device, or on the host if the generator runs there.
    /// - `n`: How many elements to write. It must be divisible by a quasirandom generator's dimensions.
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

    /// Computes a generator's initial state now. The first draw would otherwise do so, so this only
    /// moves that cost, for example out of a timed section.
    ///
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

    /// Fills a buffer with single-precision numbers that are spread evenly from 0 to 1. A result can
    /// be 1, but never 0.
    ///
    /// It calls [`generate_uniform`](crate::curand::generate_uniform()).
    ///
    /// # Parameters
    ///
    /// - `output_ptr`: Room for `num` elements: on the device, or on the host if the generator runs there.
    /// - `num`: How many elements to write. It must be divisible by a quasirandom generator's dimensions.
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

    /// Fills a buffer with double-precision numbers that are spread evenly from 0 to 1. A result can
    /// be 1, but never 0.
    ///
    /// It calls [`generate_uniform_double`](crate::curand::generate_uniform_double()).
    ///
    /// # Parameters
    ///
    /// - `output_ptr`: Room for `num` elements: on the device, or on the host if the generator runs there.
    /// - `num`: How many elements to write. It must be divisible by a quasirandom generator's dimensions.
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

    /// Moves a generator to a position in its sequence.
    ///
    /// It calls [`set_generator_offset`](crate::curand::set_generator_offset()).
    ///
    /// # Parameters
    ///
    /// - `offset`: The position, counted from the start of the sequence.
    #[doc(alias = "curandSetGeneratorOffset")]
    #[inline]
    pub fn set_offset(
        &mut self,
        offset: u64,
    ) -> Result<(), typed::SetGeneratorOffsetError> {
        unsafe { typed::set_generator_offset(self.handle(), offset) }
    }

    /// Chooses how a generator's results are arranged in memory.
    ///
    /// It calls [`set_generator_ordering`](crate::curand::set_generator_ordering()).
    ///
    /// # Parameters
    ///
    /// - `order`: An ordering of the generator's own family, pseudorandom or quasirandom.
    #[doc(alias = "curandSetGeneratorOrdering")]
    #[inline]
    pub fn set_ordering(
        &mut self,
        order: typed::Ordering,
    ) -> Result<(), typed::SetGeneratorOrderingError> {
        unsafe { typed::set_generator_ordering(self.handle(), order) }
    }

    /// Seeds a pseudorandom generator, with any value. A quasirandom one has no seed, and refuses.
    ///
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

    /// Sets how many coordinates each point of a quasirandom generator has.
    ///
    /// It calls
    /// [`set_quasi_random_generator_dimensions`](crate::curand::set_quasi_random_generator_dimensions()).
    ///
    /// # Parameters
    ///
    /// - `num_dimensions`: From 1 to 20,000.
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

    /// Chooses the stream on which a generator queues its work from now on. At first that is the
    /// default stream.
    ///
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
