//! Makes the resources whose constructors are `unsafe`, so that their safe methods have receivers.
//!
//! Each asks that one context is current whenever its result is used. The safe layer never leaves
//! a context current, so the libraries use the primary one on every thread, and keep it alive.

#![allow(unsafe_code)]

use cuda_typed::{cublas, cublaslt, cudnn, cufft, curand, nccl};

use crate::methods::Method;
use crate::pool::Resource;

macro_rules! constructors {
    ($($api:ident :: $ty:ident :: $name:ident $function:literal ($($argument:expr),*);)*) => {
        &[$(Method {
            name: concat!(stringify!($api), "::", stringify!($ty), "::", stringify!($name)),
            owner: $api::safe::$ty::NAME,
            functions: &[$function],
            gives: Some($api::safe::$ty::NAME),
            is_mutating: false,
            cases: &[("", |call| {
                call.announce(&[]);
                let constructor = $api::safe::$ty::$name;
                // SAFETY: see above.
                let result = unsafe { constructor($($argument),*) };
                let resource = call.settle(result)?;
                call.keep(resource);
                Some(())
            })],
        }),*]
    };
}

pub const METHODS: &[Method] = constructors! {
    cublas::Handle::new "cublasCreate" ();
    cublaslt::Handle::new "cublasLtCreate" ();
    cudnn::Handle::new "cudnnCreate" ();
    cufft::Plan::new "cufftCreate" ();
    cufft::Plan::plan1d "cufftPlan1d" (64, cufft::Type::C2C, 1);
    curand::Generator::new "curandCreateGenerator" (curand::RngType::PSEUDO_DEFAULT);
    curand::Generator::on_host "curandCreateGeneratorHost" (curand::RngType::QUASI_DEFAULT);
    nccl::Comm::new "ncclCommInitRank" (1, nccl::get_unique_id().ok()?, 0);
};
