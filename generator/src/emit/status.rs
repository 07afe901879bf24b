//! Writes an API's `Status` and `Error`.

use std::collections::HashSet;

use proc_macro2::TokenStream;
use quote::quote;

use super::Scope;
use super::source::{Source, doc, ident, number, option};
use super::types::{aliases, newtype};
use crate::plan::{Newtype, NewtypeKind, Status, Successes};

pub(super) fn write(scope: Scope<'_>, status: &Status) -> Source {
    let mut source =
        Source::child("The status codes, and the error that every function's error converts into.");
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
        &scope.describe(&status.origin.docs, facts),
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
    source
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
