//! Every error enum of every API, as build.rs lists them from the model.

use std::collections::BTreeMap;
use std::error::Error;

use cuda_typed::Refusal;
use cuda_typed::testing::Mock;
use cuda_typed::{ApiError, CallError, LoadError, StatusCode, driver, nvml, nvrtc, runtime};
use cuda_typed::{cublas, cublaslt, cudnn, cufft, curand, nccl, nvjitlink};

use crate::support::{items, model, stand_in, string};

/// One enum without its type, so that the checks are compiled once and not a thousand times.
pub struct ErrorEnum<S: 'static> {
    pub function: &'static str,
    pub known: &'static [S],
    size: usize,
    make: fn(Result<S, LoadError>) -> Made<S>,
    anyhow: fn(S) -> anyhow::Error,
}

/// One error, after the conversions that `?` makes.
struct Made<S> {
    api: ApiError<S>,
    boxed: Box<dyn Error + Send + Sync>,
}

fn make<E: CallError + Copy>(cause: Result<E::Status, LoadError>) -> Made<E::Status> {
    let error = match cause {
        Ok(status) => E::from_status(status),
        Err(cause) => E::unavailable(cause),
    };
    Made {
        api: error.into(),
        boxed: error.into(),
    }
}

fn to_anyhow<E: CallError>(status: E::Status) -> anyhow::Error {
    E::from_status(status).into()
}

macro_rules! entry {
    ($api:ident, $c_name:literal, $name:ident, $error:ident) => {{
        // Every function has a mock, which fails with the function's own errors.
        #[allow(deprecated)]
        const _: fn() = || {
            let _: Mock<_, $api::$error> = $api::testing::$name();
        };
        ErrorEnum {
            function: $c_name,
            known: $api::$error::KNOWN,
            size: size_of::<$api::$error>(),
            make: make::<$api::$error>,
            anyhow: to_anyhow::<$api::$error>,
        }
    }};
}

macro_rules! enums {
    ($($name:ident: $api:ident),*) => {$(
        pub static $name: &[ErrorEnum<$api::Status>] =
            &include!(concat!(env!("OUT_DIR"), "/", stringify!($api), "_errors.rs"));
    )*};
}

enums! {
    DRIVER: driver, RUNTIME: runtime, NVRTC: nvrtc, NVML: nvml, CUBLAS: cublas, CUBLASLT: cublaslt,
    CUDNN: cudnn, CUFFT: cufft, CURAND: curand, NCCL: nccl, NVJITLINK: nvjitlink
}

impl<S: StatusCode> ErrorEnum<S> {
    /// Whether `status` has a variant of its own.
    pub fn names(&self, status: S) -> bool {
        !format!("{:?}", (self.make)(Ok(status)).boxed).starts_with("Other(")
    }
}

/// The value of each of an API's status codes, by its C name.
pub fn codes(api: &str) -> BTreeMap<String, i64> {
    let model = model(api);
    let error = items(&model["functions"])
        .iter()
        .find_map(|function| items(&function["errors"]).first())
        .unwrap();
    let mut enums = items(&model["enums"])
        .iter()
        .map(|item| items(&item["variants"]));
    let variants = enums
        .find(|variants| {
            variants
                .iter()
                .any(|variant| variant["name"] == error["name"])
        })
        .unwrap();
    variants
        .iter()
        .map(|variant| {
            (
                string(&variant["name"]).to_owned(),
                variant["value"].as_i64().unwrap(),
            )
        })
        .collect()
}

fn check<S: StatusCode>(api: &str, enums: &[ErrorEnum<S>]) {
    let (model, codes) = (model(api), codes(api));
    let typed =
        |function: &serde_json::Value| &model["typed"]["functions"][string(&function["name"])];
    let has_status = |function: &&serde_json::Value| !typed(function)["error"].is_null();
    let functions = Vec::from_iter(items(&model["functions"]).iter().filter(has_status));
    assert_eq!(enums.len(), functions.len());
    stand_in::driver();
    let missing = driver::sys::cuMemPoolCreate.get().unwrap_err();

    for (entry, function) in enums.iter().zip(functions) {
        let name = entry.function;
        assert!(entry.size <= 16, "{name}'s error has {} bytes", entry.size);
        for listed in items(&function["errors"]) {
            let code = codes[string(&listed["name"])];
            let outputs = items(&typed(function)["outputs"]);
            let is_query = matches!(outputs, [it] if it["type"] == "bool" && it["param"].is_null());
            let is_false = is_query && S::NOT_READY_CODE == Some(code);
            assert!(
                is_false || entry.names(S::from_code(code)),
                "{name} lacks {listed}"
            );
        }
        for &code in codes.values().chain(&[12345]) {
            let status = S::from_code(code);
            let Made { api, boxed } = (entry.make)(Ok(status));
            assert_eq!(
                (api.function(), api.status(), api.is_fatal()),
                (name, Some(status), status.is_fatal())
            );
            assert_eq!(
                entry.names(status),
                entry.known.contains(&status),
                "{name}: {boxed:?}"
            );
            let message = boxed.to_string();
            assert!(
                message.starts_with(&format!("{name} failed with {status}")),
                "{message}"
            );
            assert_eq!(message, api.to_string());
        }
        let unknown = (entry.anyhow)(S::from_code(12345)).to_string();
        assert_eq!(
            unknown,
            format!("{name} failed with an unknown status (12345)")
        );

        let Made { api, boxed } = (entry.make)(Err(missing));
        assert_eq!(
            (api.function(), api.status(), api.load_error()),
            (name, None, Some(missing))
        );
        assert!(
            format!("{boxed:?}").starts_with("Unavailable("),
            "{boxed:?}"
        );
    }

    // Where two names share a value, either will do.
    for &code in codes.values() {
        let printed = S::from_code(code).to_string();
        let (name, number) = printed.split_once(' ').unwrap();
        assert_eq!(
            (codes.get(name), number),
            (Some(&code), &*format!("({code})"))
        );
    }
}

#[test]
fn every_code_passes_through_every_driver_error() {
    assert!(DRIVER.len() > 500);
    check("driver", DRIVER);
}

#[test]
fn every_code_passes_through_every_runtime_error() {
    assert!(RUNTIME.len() > 350);
    check("runtime", RUNTIME);
}

#[test]
fn every_code_passes_through_every_nvrtc_error() {
    assert!(NVRTC.len() > 25);
    check("nvrtc", NVRTC);
}

#[test]
fn every_code_passes_through_every_nvml_error() {
    assert!(NVML.len() > 400);
    check("nvml", NVML);
}

#[test]
fn every_code_passes_through_every_error_of_the_further_libraries() {
    assert!(CUBLAS.len() > 500 && CUDNN.len() > 200);
    check("cublas", CUBLAS);
    check("cublaslt", CUBLASLT);
    check("cudnn", CUDNN);
    check("cufft", CUFFT);
    check("curand", CURAND);
    check("nccl", NCCL);
    check("nvjitlink", NVJITLINK);
}
