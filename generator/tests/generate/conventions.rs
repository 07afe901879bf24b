//! What a configuration states once for a whole API that has no pages.

use doxybind::Inputs;

use crate::generate;
use crate::library::Library;

const API: &str = "package = { name = 'mx', address = 'FarPtr' }
[[api]]
name = 'mx'
pages = []
headers = ['mx.h']
include_dirs = ['.']
prefixes = ['mx_', 'MX_']
library.link = 'mx'
status = { type = 'mx_status', success = ['MX_OK'], invalid_argument = 'MX_BAD' }
[api.overrides]
";

const HEADER: &str = "#include <stdint.h>
typedef enum { MX_OK, MX_BAD } mx_status;
typedef struct { float x, y; } mx_complex;
typedef struct { int major, minor; } mx_info;
typedef struct { int size; void *into; } mx_request;
typedef struct mx_context *mx_handle;
mx_status mx_create(mx_handle *handle);
mx_status mx_get_limit(int *limit);
mx_status mx_get_info(mx_info *info);
mx_status mx_get_answer(mx_request *request);
mx_status mx_get_sizes(int sizes[]);
mx_status mx_get_corners(int corners[4]);
mx_status mx_get_vector(int n, float *y);
mx_status mx_transform(mx_complex *data);
mx_status mx_batch(const float *const each[], void *scratch, const char *label);
#define mx_scale mx_scale_v2
#define mx_scale_64 mx_scale_v2_64
mx_status mx_scale_v2(int n, const float *alpha, float *x);
mx_status mx_scale_v2_64(int64_t n, const float *alpha, float *x);
";

const CONVENTIONS: &str = "conventions = [
    { match = 'mx_*', except = ['mx_get_*', 'mx_create'], as = 'address' },
    { match = 'mx_*', params = 'alpha', to = 'float', as = 'pointer', reason = 'either_space' },
    { match = 'mx_{create,get_*}', as = 'output' },
]
";

fn library(overrides: &str) -> Library {
    Library::of(&[("mx.h", HEADER), ("bind.toml", &[API, overrides].concat())])
}

#[test]
fn data_pointers_become_typed_addresses() {
    let library = library(CONVENTIONS);
    library.write(
        "lib.c",
        "#include \"mx.h\"
        mx_status mx_scale_v2_64(int64_t n, const float *alpha, float *x) { while (n--) x[n] *= *alpha; return MX_OK; }",
    );
    library.write(
        "main.rs",
        "fn main() {
            let mut x = [1.0_f32, 2.0, 3.0];
            let address = mx::FarPtr::from_ptr(x.as_mut_ptr()).to::<f32>();
            unsafe { mx::scale_64(2, &2.0, address.wrapping_add(1)) }.unwrap();
            assert_eq!(x, [1.0, 4.0, 6.0]);
        }",
    );
    (library.bound(2))
        .has(&[
            "transform: unsafe fn(FarPtrTo<Complex>) -> Result<(), TransformError>",
            "scale: unsafe fn(i32, *const f32, FarPtrTo<f32>) -> Result<(), ScaleError>",
            "scale_64: unsafe fn(i64, *const f32, FarPtrTo<f32>) -> Result<(), Scale64Error>",
            "batch: unsafe fn(FarPtrTo<FarPtrTo<f32>>, FarPtr, &CStr) -> Result<(), BatchError>",
        ])
        .says("REPORT.md", &["it may be a host or a device address"])
        .runs();
}

#[test]
fn a_convention_makes_no_function_safe_and_no_array_one_value() {
    let library = library(CONVENTIONS);
    let bound = library.bound(2);
    bound.has(&[
        "create: unsafe fn() -> Result<Handle, CreateError>",
        "get_limit: unsafe fn() -> Result<i32, GetLimitError>",
        "get_info: unsafe fn() -> Result<Info, GetInfoError>",
    ]);
    assert!(bound.source().contains("no more than one value to `limit`"));
    let without = self::library("");
    for (function, unaided) in bound
        .model
        .functions
        .iter()
        .zip(&without.bound(2).model.functions)
    {
        let [signature, unaided] =
            [function, unaided].map(|it| it.rust.clone().unwrap().signature.unwrap());
        assert!(
            signature.starts_with("unsafe") || !unaided.starts_with("unsafe"),
            "{signature}"
        );
        let may_be_several = ["answer", "sizes", "corners", "vector"]
            .iter()
            .any(|it| function.name.ends_with(it));
        assert!(!may_be_several || signature == unaided, "{signature}");
    }
}

#[test]
fn an_override_wins_over_a_convention_and_only_the_list_makes_a_function_safe() {
    let overrides = "functions = [
        { match = 'mx_transform', params.data = 'reference' },
        { match = 'mx_get_vector', params.y = 'typed_address' },
        { match = 'mx_scale', params.alpha = { reason = 'scalar' } },
    ]
    safe = ['mx_get_limit']";
    (library(&[CONVENTIONS, overrides].concat()).bound(2))
        .has(&[
            "transform: unsafe fn(&mut Complex) -> Result<(), TransformError>",
            "get_vector: unsafe fn(i32, FarPtrTo<f32>) -> Result<(), GetVectorError>",
            "get_limit: fn() -> Result<i32, GetLimitError>",
        ])
        .says(
            "REPORT.md",
            &["one value whose type other arguments decide"],
        );
}

#[test]
fn a_convention_that_cannot_work_is_named_with_its_line() {
    let library = library("");
    let api = API.replace("'.'", &format!("'{}'", library.0.path().display()));
    let no_address = api.replace(", address = 'FarPtr'", "");
    for (api, entry, cause) in [
        (
            &no_address,
            "match = 'mx_*', as = 'address'",
            "needs `package.address`",
        ),
        (
            &api,
            "match = 'mx_*', as = 'output', reason = 'length'",
            "`reason` goes with",
        ),
        (&api, "match = 'mx_*', as = 'slice'", "`slice`"),
        (&api, "match = 'my_*', as = 'output'", "my_*"),
        (
            &api,
            "match = 'mx_*', params = 'beta', as = 'pointer'",
            "beta",
        ),
        (
            &api,
            "match = 'mx_*', to = 'flaot', as = 'address'",
            "flaot",
        ),
        (
            &api,
            "match = 'mx_*', except = 'mx_got_*', as = 'address'",
            "mx_got_*",
        ),
    ] {
        let config = format!("format = 2\n{api}conventions = [{{ {entry} }}]");
        let said = match generate(config, &Inputs::default()) {
            Ok((_, warnings)) => warnings.concat(),
            Err(message) => message,
        };
        assert!(
            said.contains(cause) && ["toml:12:", "line 12,"].iter().any(|it| said.contains(it)),
            "{entry}: {said}"
        );
    }
}
