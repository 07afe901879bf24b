//! Writes an API's `Status` and `Error`.

use quote::quote;

use super::prose::Writer;
use super::source::{Source, ident, number, option};
use super::types::{aliases, newtype};
use crate::config::StatusConfig;
use crate::shape::plan::{NewtypeKind, StatusPlan};

pub(super) fn write(
    writer: Writer<'_>,
    plan: &StatusPlan,
    config: Option<&StatusConfig>,
) -> Source {
    let mut source =
        Source::new("The status codes, and the error that every function's error converts into.");
    source.add(
        "",
        quote!(
            use super::*;
        ),
    );
    source.add(
        "The failure of any function in this module. Each function's own error converts into it with `?`.",
        quote!(pub type Error = crate::ApiError<Status>;),
    );
    let constants: Vec<_> = plan
        .codes
        .iter()
        .map(|code| code.constant.clone())
        .collect();
    let (aliases, definition) = (
        aliases("Status", &plan.origin),
        newtype(writer, "Status", NewtypeKind::Status, &plan.raw, &constants),
    );
    let facts = "What a function reports. A value that has no constant here is kept as it is.";
    source.add(
        &writer.describe(&plan.origin.docs, facts),
        quote!(#aliases #definition),
    );

    let mut seen = std::collections::HashSet::new();
    let distinct: Vec<_> = plan
        .codes
        .iter()
        .filter(|code| seen.insert(code.value))
        .collect();
    let names: Vec<_> = distinct
        .iter()
        .map(|code| ident(&code.constant.name))
        .collect();
    let c_names = distinct.iter().map(|code| {
        ident(&crate::shape::names::identifier(
            &code.constant.origin.c_names[0],
        ))
    });
    let any_of = |values: Vec<i128>| {
        let values: Vec<_> = values.into_iter().map(number).collect();
        if values.is_empty() {
            quote!(false)
        } else {
            quote!(matches!(self.0, #(#values)|*))
        }
    };
    let is_success = plan
        .successes
        .clone()
        .map_or_else(|| quote!(self.0 >= 0), any_of);
    let is_fatal = any_of(
        distinct
            .iter()
            .filter(|code| code.fatal)
            .map(|code| code.value)
            .collect(),
    );
    let fatal: Vec<_> = distinct
        .iter()
        .filter(|code| code.fatal)
        .map(|code| format!("- [`{0}`](Self::{0})\n", code.constant.name))
        .collect();
    let fatal_docs = super::source::doc(&format!(
        "Whether the library's state is lost, so that later calls fail too.\n\n{}",
        fatal.concat()
    ));
    source.add(
        "",
        quote! {
            impl Status {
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
        },
    );
    let hint = config
        .and_then(|config| config.fatal_hint.as_deref())
        .unwrap_or("later calls will fail too");
    // Without such a code, the shape stage plans no wrapper that could refuse its arguments.
    let invalid = number(plan.invalid_argument.unwrap_or(-1));
    let (too_small, not_ready, raw) = (
        option(plan.too_small.map(number)),
        option(plan.not_ready.map(number)),
        &plan.raw,
    );
    source.add("", quote!(status!(Status, #raw, invalid = #invalid, too_small = #too_small, not_ready = #not_ready, hint = #hint);));
    source
}
