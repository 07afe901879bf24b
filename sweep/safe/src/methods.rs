//! The safe methods, and which of them the policy allows.

use sweep_policy::Policy;

use crate::call::Call;
use crate::constructors;
pub use table::APIS;

/// The C name of a key, if the method takes one, and a call with that key.
pub type Case = (&'static str, fn(&mut Call) -> Option<()>);

pub struct Method {
    pub name: &'static str,
    pub owner: &'static str,
    /// The C functions that it calls. An accessor and `clone` have none.
    pub functions: &'static [&'static str],
    /// The resource or guard that it returns.
    pub gives: Option<&'static str>,
    /// Whether it takes `&mut self`.
    pub is_mutating: bool,
    pub cases: &'static [Case],
}

#[derive(Clone, Copy)]
pub struct Rules {
    /// The policy of a real GPU. Stand-ins have none.
    pub policy: Option<&'static Policy>,
    pub apis: &'static [&'static str],
}

impl Rules {
    /// The methods of its APIs, allowed or not.
    pub fn methods(self) -> impl Iterator<Item = &'static Method> {
        let is_swept = move |it: &&Method| self.apis.contains(&it.name.split(':').next().unwrap());
        table::all().chain(constructors::METHODS).filter(is_swept)
    }

    pub fn allows(self, method: &Method) -> bool {
        // No call here has only zeros.
        !self.says(method, |policy, name| {
            policy.denies(name) || policy.zeroed_only.matches(name)
        })
    }

    pub fn may_pass(self, constant: &str) -> bool {
        (self.policy).is_none_or(|policy| !policy.never_pass.matches(constant))
    }

    pub fn allocates_host_memory(self, method: &Method) -> bool {
        self.says(method, |policy, name| {
            policy.allocates_host_memory.matches(name)
        })
    }

    fn says(self, method: &Method, rule: fn(&Policy, &str) -> bool) -> bool {
        (self.policy).is_some_and(|policy| method.functions.iter().any(|name| rule(policy, name)))
    }
}

#[allow(
    unused,
    deprecated,
    clippy::all,
    reason = "one pattern serves every method"
)]
mod table {
    use std::ffi::{CStr, c_char, c_long, c_ulong};

    use cuda_typed::driver::safe::CallbackGuard;

    use super::Method;
    use crate::call::read;
    use crate::pool::Resource;
    use crate::values::{Draw, Source};

    include!(concat!(env!("OUT_DIR"), "/methods.rs"));

    impl Resource for CallbackGuard {
        const NAME: &str = "CallbackGuard";
    }

    pub fn all() -> impl Iterator<Item = &'static Method> {
        TABLES.iter().copied().flatten()
    }
}
