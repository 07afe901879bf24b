//! Writes a function's error enum, and the section of its docs that sums it up.

use quote::quote;

use super::Scope;
use super::functions::Subject;
use super::prose::{code, comma_separated, escaped, list, paragraphs, with_text};
use super::source::{Source, doc, ident, number};
use crate::plan::{ErrorEnum, ErrorSource, Failure, Returned, Status, SystemError, Variant};

pub(super) fn write(source: &mut Source, subject: Subject<'_>) {
    match (&subject.wrapper.failure, &subject.api.status) {
        (Failure::Status(error), Some(status)) => of_status(source, subject, error, status),
        (Failure::System(error), _) => of_system(source, subject, error),
        _ => {}
    }
}

fn of_system(source: &mut Source, subject: Subject<'_>, error: &SystemError) {
    let (name, c_name) = (ident(&error.name), subject.function.origin.c_name());
    let (variants, methods) = match &error.errno {
        None => (
            quote!(
                #[doc = " It returned null."]
                Null,
            ),
            quote!(null_error!(#name, #c_name);),
        ),
        Some(named) => {
            let docs = named
                .iter()
                .map(|errno| doc(&format!("{} ({}).", code(&errno.c_name), errno.value)));
            let variants: Vec<_> = named.iter().map(|errno| ident(&errno.variant)).collect();
            let values = named.iter().map(|errno| number(errno.value));
            (
                quote!(#(#docs #variants,)* #[doc = " Any other value of `errno`."] Other(i32),),
                quote!(errno_error!(#name, #c_name, [#(#variants = #values),*]);),
            )
        }
    };
    let conversion = subject
        .api
        .status
        .as_ref()
        .map(|_| quote!(into_api_error!(#name);));
    source.add(
        &format!("Why [`{}()`] failed.", subject.wrapper.name),
        quote! {
            #[derive(Clone, Copy, Debug, PartialEq, Eq)]
            #[non_exhaustive]
            pub enum #name {
                #variants
                #[doc = " The library or this function is missing."]
                Unavailable(LoadError),
            }
            #methods
            #conversion
        },
    );
}

fn of_status(source: &mut Source, subject: Subject<'_>, error: &ErrorEnum, status: &Status) {
    let (name, c_name) = (ident(&error.name), subject.function.origin.c_name());
    let each = || error.variants.iter();
    let variants = each().map(|variant| {
        let docs = variant_docs(subject.scope, status, variant);
        (docs, status[variant.code].variant.as_str())
    });
    let rest = [
        ("Any other status.", "Other(Status)"),
        (
            "The library or this function is missing.",
            "Unavailable(LoadError)",
        ),
    ];
    let variants = variants.chain(rest.map(|(docs, variant)| (docs.to_owned(), variant)));
    let docs = format!("Why [`{}()`] failed.", subject.wrapper.name);
    source.add_error_enum(&docs, &error.name, variants);
    let codes = each().map(|variant| number(status[variant.code].constant.value));
    source.append(quote!(error!(#name, #c_name, [#(#codes),*]);));
}

fn variant_docs(scope: Scope<'_>, status: &Status, variant: &Variant) -> String {
    let source = match variant.source {
        ErrorSource::Documented => "documented",
        ErrorSource::Note => "from a note",
        ErrorSource::Observed => "observed, not documented",
        ErrorSource::Override => "from an override",
        ErrorSource::Wrapper => "returned when a length is refused",
    };
    let seen = (variant.observed.iter())
        .map(|line| format!("\nSeen with {}.", escaped(line).replace("\\:", ":")));
    let constant = &status[variant.code].constant;
    let (c_name, value) = (code(constant.origin.c_name()), constant.value);
    if variant.is_never_returned {
        return format!(
            "Never returned. {c_name} ({value}) keeps this variant for programs that name it."
        );
    }
    let meaning = || scope.own_opening(&constant.origin.summary.text);
    let cause = match &variant.cause {
        None => meaning(),
        Some(cause) if cause.is_shared => [meaning(), scope.own(&cause.text)].join("\n"),
        Some(cause) => scope.own(&cause.text),
    };
    let facts = format!("{c_name} ({value}): {source}.{}", String::from_iter(seen));
    let ours = [cause, facts].join("\n");
    paragraphs([
        scope.prose(&variant.condition),
        ours.trim_start().to_owned(),
    ])
}

/// The body of a function's Errors section.
pub(super) fn section(subject: Subject<'_>) -> String {
    let (error, status) = match (&subject.wrapper.failure, &subject.api.status) {
        (Failure::Status(error), Some(status)) => (error, status),
        (Failure::System(SystemError { name, errno }), _) => {
            let sign = match subject.wrapper.returned {
                Returned::Zero => "anything but zero",
                Returned::Count => "a negative number",
                _ => "null",
            };
            let cause = if errno.is_some() {
                ", with the value of `errno`"
            } else {
                ""
            };
            return format!("[`{name}`] if C returns {sign}{cause}.");
        }
        (Failure::Loading, _) => {
            return "Only if the library or this function is missing.".to_owned();
        }
        _ => return String::new(),
    };
    let name = &error.name;
    let variants = (error
        .variants
        .iter()
        .filter(|variant| !variant.is_never_returned))
    .map(|variant| {
        let name = format!("`{}`", status[variant.code].variant);
        (name, subject.scope.prose(&variant.condition))
    });
    let (bare, explained): (Vec<_>, Vec<_>) =
        variants.partition(|(_, condition)| condition.is_empty());
    let unknown = if error.list_is_unknown {
        " The pages at hand do not show its error list."
    } else {
        ""
    };
    let sentence = |opening: &str| {
        let mut names = Vec::from_iter(bare.iter().map(|(name, _)| name.clone()));
        names.first_mut()?.insert_str(0, opening);
        Some(format!("{}.{unknown}", comma_separated(names)))
    };
    if explained.is_empty() {
        return sentence(&format!("[`{name}`] has ")).unwrap_or_else(|| {
            format!("[`{name}`]. No code is known for it, so any failure is `Other`.{unknown}")
        });
    }
    let lines = explained
        .into_iter()
        .map(|(variant, condition)| with_text(variant, ": ", condition));
    paragraphs([
        format!("[`{name}`] has:"),
        list(lines),
        sentence("It also has ").unwrap_or_default(),
    ])
}
