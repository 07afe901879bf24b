//! Writes an API's `Status` and `Error`.

use std::collections::HashSet;

use proc_macro2::TokenStream;
use quote::quote;

use super::Scope;
use super::source::{Source, doc, ident, number, option};
use super::types::{aliases, newtype};
use crate::plan::{Holder, Newtype, NewtypeKind, Status, Successes};

const TITLE: &str = "The status codes, and the error that every function's error converts into.";

pub(super) fn write(scope: Scope<'_>, status: &Status) -> Source {
    if status.users.is_empty() {
        return define(scope, status);
    }
    let (mut source, name) = (Source::new(TITLE), scope.ident(status.id));
    let module = ident(&super::shared::module("status", scope.plan, &status.users));
    source.add("", quote!(pub use crate::shared::#module::{Error, #name};));
    source
}

pub(super) fn define(scope: Scope<'_>, status: &Status) -> Source {
    let mut source = Source::child(TITLE);
    let (name, raw) = (scope.ident(status.id), status.raw.into());
    source.add(
        "The failure of any function in this module. Each function's own error converts into it with `?`.",
        quote!(pub type Error = crate::ApiError<#name>;),
    );
    let plan = Newtype {
        kind: NewtypeKind::Status,
        raw,
        members: status
            .codes
            .iter()
            .map(|code| code.constant.clone())
            .collect(),
    };
    let (aliases, definition) = (
        aliases(scope.name(status.id), &status.origin),
        newtype(scope, &name, &plan),
    );
    let facts = "What a function reports. A value that has no constant here is kept as it is.";
    source.add(
        &scope.describe(&status.origin, facts),
        quote!(#aliases #definition),
    );
    let methods = methods(status);
    source.add("", quote!(impl #name { #methods }));

    let hint = (status.fatal_hint.as_deref()).unwrap_or("later calls will fail too");
    // Without such a code, the plan has no wrapper that could refuse its arguments.
    let invalid = number(status.invalid_argument.unwrap_or(-1));
    let [too_small, not_ready] =
        [status.too_small, status.not_ready].map(|code| option(code.map(number)));
    let raw = scope.ty(&plan.raw);
    source.add("", quote!(status!(#name, #raw, invalid = #invalid, too_small = #too_small, not_ready = #not_ready, hint = #hint);));
    if let Some(holder) = &status.holder {
        write_holder(&mut source, scope, status, holder);
    }
    source
}

/// An error enum holds only the code, so the rest of the struct is kept for the thread.
fn write_holder(source: &mut Source, scope: Scope<'_>, status: &Status, holder: &Holder) {
    let (name, field) = (scope.ident(status.id), ident(&holder.field));
    let (sys, typed) = (scope.ty(&holder.sys), scope.ty(&holder.typed));
    source.add(
        "",
        quote! {
            thread_local! {
                static LAST_FAILURE: std::cell::Cell<Option<#sys>> = const { std::cell::Cell::new(None) };
            }
            #[allow(dead_code, reason = "no function need return a status")]
            pub(super) fn code_of(returned: #sys) -> i64 {
                let code = call::Integer::widen(returned.#field);
                if !<#name as crate::StatusCode>::from_code(code).is_success() {
                    LAST_FAILURE.set(Some(returned));
                }
                code
            }
            impl #name {
                #[doc = " All that the last call to fail on this thread returned. Its error has only the code."]
                pub fn last_failure() -> Option<#typed> {
                    LAST_FAILURE.get().map(|returned| unsafe { call::twin(returned) })
                }
            }
        },
    );
}

fn methods(status: &Status) -> TokenStream {
    let mut seen = HashSet::new();
    let distinct: Vec<_> = (status.codes.iter())
        .filter(|code| seen.insert(code.constant.value))
        .collect();
    let names: Vec<_> = distinct
        .iter()
        .map(|code| ident(&code.constant.name))
        .collect();
    let c_names = distinct.iter().map(|code| ident(&code.c_identifier));
    let is_success = match &status.successes {
        Successes::These(values) => is_any_of(values.iter().copied()),
        Successes::NotNegative => quote!(self.0 >= 0),
    };
    let fatal = || {
        distinct
            .iter()
            .filter(|code| code.fatal)
            .map(|code| &code.constant)
    };
    let is_fatal = is_any_of(fatal().map(|code| code.value));
    let fatal_docs = doc(&format!(
        "Whether the library's state is lost, so that later calls fail too.\n\n{}",
        String::from_iter(fatal().map(|code| format!("- [`{0}`](Self::{0})\n", code.name)))
    ));
    quote! {
        #[doc = " Every code that has a name."]
        pub const KNOWN: &'static [Self] = &[#(Self::#names),*];
        #[doc = " Its name in C. The library is not called."]
        pub fn name(self) -> Option<&'static str> {
            crate::support::status::name_of(self, Self::KNOWN, stringify!(#(#c_names)*))
        }
        fn constant_name(self) -> Option<&'static str> {
            crate::support::status::name_of(self, Self::KNOWN, stringify!(#(#names)*))
        }
        #[doc = " Whether it reports success."]
        #[inline]
        pub const fn is_success(self) -> bool { #is_success }
        #fatal_docs
        #[inline]
        pub const fn is_fatal(self) -> bool { #is_fatal }
    }
}

fn is_any_of(values: impl Iterator<Item = i128>) -> TokenStream {
    let mut seen = std::collections::BTreeSet::new();
    let values: Vec<_> = values.filter(|it| seen.insert(*it)).map(number).collect();
    let (Some(&low), Some(&high)) = (seen.first(), seen.last()) else {
        return quote!(false);
    };
    // Clippy asks for a range wherever one would do.
    if values.len() > 2 && high.abs_diff(low) + 1 == values.len() as u128 {
        let (low, high) = (number(low), number(high));
        quote!(matches!(self.0, #low..=#high))
    } else {
        quote!(matches!(self.0, #(#values)|*))
    }
}
