//! One Rust file: formats its items and stamps it.

use proc_macro2::{Ident, Literal, Span, TokenStream};
use quote::{ToTokens, quote};

use crate::error::{Error, Result};

pub(super) const STAMP: &str =
    "Written by doxybind. Do not edit: change the configuration and generate it again.";

pub(super) struct Source {
    text: String,
    failure: Option<Error>,
}

impl Source {
    /// A file whose module has this documentation.
    pub fn new(docs: &str) -> Self {
        let mut source = Self {
            text: format!("// {STAMP}\n\n"),
            failure: None,
        };
        source.comment("//!", docs);
        source
    }

    /// The same, for a module that sees all that its parent does.
    pub fn child(docs: &str) -> Self {
        let mut source = Self::new(docs);
        source.add(
            "",
            quote!(
                use super::*;
            ),
        );
        source
    }

    /// Adds items, with `docs` on the first and a blank line before it.
    pub fn add(&mut self, docs: &str, items: TokenStream) {
        if items.is_empty() {
            return;
        }
        self.text.push('\n');
        // Most of a file is these lines, and they need no trip through the parser.
        self.comment("///", docs);
        self.append(items);
    }

    /// Adds a function's error enum, from each variant's docs and declaration.
    ///
    /// There are ten thousand variants in a large API, and nothing in them to format.
    pub fn add_error_enum<'v>(
        &mut self,
        docs: &str,
        name: &str,
        variants: impl Iterator<Item = (String, &'v str)>,
    ) {
        self.text.push('\n');
        self.comment("///", docs);
        (self.text).extend(["#[repr(u16)]\n#[non_exhaustive]\npub enum ", name, " {\n"]);
        for (docs, variant) in variants {
            self.comment("    ///", &docs);
            self.text.extend(["    ", variant, ",\n"]);
        }
        self.text.push_str("}\n");
    }

    /// Adds an `impl` of the type `name` with a blank line between its items, unless it has none.
    pub fn add_impl(&mut self, name: &str, items: impl IntoIterator<Item = TokenStream>) {
        let (name, mut is_first) = (ident(name), true);
        for item in items {
            // Each item is formatted in a block of its own, and the blocks are then joined.
            if !is_first {
                self.text.truncate(self.text.len() - "}\n".len());
            }
            self.text.push('\n');
            let start = self.text.len();
            self.append(quote!(impl #name { #item }));
            if self.failure.is_some() {
                return;
            }
            if !std::mem::take(&mut is_first) {
                self.text
                    .drain(start..start + format!("impl {name} {{\n").len());
            }
        }
    }

    /// Adds items right below the last.
    pub fn append(&mut self, items: TokenStream) {
        match syn::parse2::<syn::File>(items) {
            Ok(file) => self.text.push_str(&prettyplease::unparse(&file)),
            Err(cause) => {
                self.failure = Some(Error::Binding(format!(
                    "doxybind wrote invalid Rust ({cause}) after: {}",
                    self.text.trim_end().lines().last().unwrap_or_default()
                )))
            }
        }
    }

    pub fn finish(self) -> Result<String> {
        self.failure.map_or(Ok(self.text), Err)
    }

    fn comment(&mut self, marker: &str, docs: &str) {
        for line in doc_lines(docs) {
            self.text
                .extend([marker, if line.is_empty() { "" } else { " " }, line, "\n"]);
        }
    }
}

/// A carriage return ends a line too, since Rust allows none inside a comment.
fn doc_lines(docs: &str) -> impl Iterator<Item = &str> {
    docs.trim_end()
        .lines()
        .flat_map(|line| line.split('\r'))
        .map(str::trim_end)
}

/// Documentation for a field, a variant or an associated item.
pub(super) fn doc(docs: &str) -> TokenStream {
    let lines = doc_lines(docs).map(|line| {
        if line.is_empty() {
            String::new()
        } else {
            format!(" {line}")
        }
    });
    quote!(#(#[doc = #lines])*)
}

/// The analysis has made sure that every name is an identifier.
pub(super) fn ident(name: &str) -> Ident {
    Ident::new(name, Span::call_site())
}

pub(super) fn number(value: impl Into<i128>) -> TokenStream {
    let value = value.into();
    let digits = Literal::u128_unsuffixed(value.unsigned_abs());
    if value < 0 {
        quote!(-#digits)
    } else {
        quote!(#digits)
    }
}

pub(super) fn option(value: Option<impl ToTokens>) -> TokenStream {
    value.map_or_else(|| quote!(None), |value| quote!(Some(#value)))
}
