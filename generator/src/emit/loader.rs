//! Writes what an API needs to load its library on first use.

use quote::quote;

use super::prose::{code, list, paragraphs, section};
use super::source::{Source, number, option};
use crate::plan::{Loader, VersionForm};

pub(super) fn write(source: &mut Source, title: &str, loader: &Loader) {
    let Loader {
        linux,
        macos,
        windows,
        preload,
        version_check,
    } = loader;
    let check = version_check.as_ref().map(|check| {
        let query = option(check.query.as_ref().map(|query| {
            let (symbol, divisor) = (&query.symbol, number(query.divisor));
            let form = match query.form {
                VersionForm::Whole => quote!(Whole),
                VersionForm::MajorAndMinor => quote!(MajorAndMinor),
                VersionForm::Property(property) => {
                    let property = number(property);
                    quote!(Property(#property))
                }
            };
            quote!(crate::support::loader::VersionQuery { symbol: #symbol, form: crate::support::loader::VersionForm::#form, divisor: #divisor })
        }));
        let major = number(check.major);
        quote!(crate::support::loader::VersionCheck { major: #major, query: #query })
    });
    let check = option(check);
    source.add(
        "",
        quote! {
            #[cfg(windows)]
            const FILES: &[&str] = &[#(#windows),*];
            #[cfg(target_os = "macos")]
            const FILES: &[&str] = &[#(#macos),*];
            #[cfg(not(any(windows, target_os = "macos")))]
            const FILES: &[&str] = &[#(#linux),*];
            static LIBRARY: crate::support::loader::Library = crate::support::loader::Library::new(
                #title,
                FILES,
                &[#(#preload),*],
                #check,
            );
        },
    );
    let tried = |system: &str, names: &[String]| {
        if names.is_empty() {
            String::new()
        } else {
            format!(
                "On {system} it tries, in order:\n\n{}",
                list(names.iter().map(|name| code(name)))
            )
        }
    };
    source.add(
        &paragraphs([
            "Loads the library now. Otherwise the first call does.".to_owned(),
            "Once a search has failed, other calls give its error and do not search again. This function\n\
             does, so call it after installing the library or changing the environment.".to_owned(),
            tried("Linux", linux),
            tried("macOS", macos),
            tried("Windows", windows),
            section(
                "Errors",
                "If none of these loads. The message gives the reason for each.".to_owned(),
            ),
        ]),
        quote!(
            pub fn load() -> Result<(), LoadError> {
                LIBRARY.load()
            }
        ),
    );
    let version = if version_check.is_some() {
        ", is of another major version,"
    } else {
        ""
    };
    source.add(
        &format!(
            "Loads the library from `path`. Call it before any other function, or after a search has failed.\n\n\
             # Errors\n\nIf the file does not load{version} or another is loaded already.\n\n\
             # Safety\n\nThe file must be this library: its initialisers run, and every later call trusts its symbols."),
        quote!(pub unsafe fn load_from(path: impl AsRef<std::path::Path>) -> Result<(), LoadError> { unsafe { LIBRARY.load_from(path.as_ref()) } }),
    );
}
