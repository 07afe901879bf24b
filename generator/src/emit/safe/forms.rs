//! Writes the safe forms of unions and records, with their conversions.

use proc_macro2::TokenStream;
use quote::quote;

use super::Layer;
use crate::emit::prose::code;
use crate::emit::source::{Source, doc, ident};
use crate::emit::types::aliases;
use crate::plan::safe::{Form, FormKind, KeptField, TaggedVariant};
use crate::plan::{Primitive, RustType, TypeId};

/// The parts in which an enum and a struct differ.
struct Parts {
    definition: TokenStream,
    own_method: Option<TokenStream>,
    /// Statements that fill `typed`, or return `None`.
    fill: TokenStream,
    /// The form, from `typed` and perhaps `tag`.
    read: TokenStream,
}

pub(super) fn write(layer: Layer<'_>) -> Source {
    let mut source = Source::child("Tagged unions as enums, and the records that hold them.");
    for form in &layer.safe.forms {
        let (scope, name) = (layer.scope, ident(&form.name));
        let (what, parts) = match &form.kind {
            FormKind::Enum {
                tag,
                tag_field,
                variants,
                ..
            } => (
                "as an enum",
                of_enum(layer, form, *tag, tag_field.as_deref(), variants),
            ),
            FormKind::Struct(fields) => (
                "with only the fields that can do no harm",
                of_struct(layer, form, fields),
            ),
        };
        let Parts {
            definition,
            own_method,
            fill,
            read,
        } = parts;
        let (typed, aliases) = (
            scope.ty(&form.typed.into()),
            aliases(&form.name, &form.origin),
        );
        source.add(
            &format!("A [`{0}`](typed::{0}), {what}.", scope.name(form.typed)),
            quote!(#aliases #[derive(Clone, Copy, Debug)] #[non_exhaustive] #definition),
        );
        let to_docs = doc("As the typed layer has it, unless it is or holds an `Unknown`.");
        let from_docs = doc("Reads a value of the typed layer.\n\n# Safety\n\n\
             In each union, the member that its tag names must be initialised. It is in what the library\n\
             wrote, and in what started as `Default`.");
        let tag = form.outer_tag.map(|tag| scope.ty(&tag.into())).into_iter();
        let methods = [
            quote!(#to_docs #[inline] pub fn to_typed(self) -> Option<#typed> { let mut typed = #typed::default(); #fill Some(typed) }),
            quote!(#from_docs #[inline] pub unsafe fn from_typed(#(tag: #tag,)* typed: #typed) -> Self { unsafe { #read } }),
        ];
        source.add_impl(
            &form.name,
            own_method
                .into_iter()
                .chain(as_numbers(form))
                .chain(methods),
        );
        if form.outer_tag.is_none() && matches!(form.kind, FormKind::Struct(_)) {
            source.add(
                "",
                quote!(impl Default for #name { #[inline] fn default() -> Self { unsafe { Self::from_typed(#typed::default()) } } }),
            );
        }
    }
    source
}

/// The methods of an enum that is one number in any of several types.
fn as_numbers(form: &Form) -> Vec<TokenStream> {
    let FormKind::Enum {
        variants,
        is_number: true,
        ..
    } = &form.kind
    else {
        return Vec::new();
    };
    let is_whole = |variant: &&TaggedVariant| {
        !matches!(
            variant.value,
            Some((_, RustType::Primitive(Primitive::F32 | Primitive::F64)))
        )
    };
    let whole = variants
        .iter()
        .filter(is_whole)
        .map(|variant| ident(&variant.name));
    let all = variants.iter().map(|variant| ident(&variant.name));
    let (whole_docs, all_docs) = (
        doc("The number, if its type is an integer."),
        doc("The number, perhaps rounded, unless its tag is unknown."),
    );
    vec![
        quote!(#whole_docs #[inline] pub fn to_i128(self) -> Option<i128> { match self { #(Self::#whole(number) => Some(number as i128),)* _ => None } }),
        quote!(#all_docs #[inline] pub fn to_f64(self) -> Option<f64> { match self { #(Self::#all(number) => Some(number as f64),)* Self::Unknown(_) => None } }),
    ]
}

fn of_enum(
    layer: Layer<'_>,
    form: &Form,
    tag: TypeId,
    tag_field: Option<&str>,
    variants: &[TaggedVariant],
) -> Parts {
    let (scope, name, tag) = (layer.scope, ident(&form.name), layer.scope.ty(&tag.into()));
    let (mut declarations, mut tags, mut writes, mut reads) =
        (Vec::new(), Vec::new(), Vec::new(), Vec::new());
    for variant in variants {
        let (name, constant) = (ident(&variant.name), ident(&variant.constant));
        let mut origin = variant.origin.clone();
        origin.summary.value_type = None;
        let docs = doc(&scope.describe(
            &origin,
            &format!("Its tag is {}.", scope.link_or_code(origin.c_name())),
        ));
        let Some((path, ty)) = &variant.value else {
            declarations.push(quote!(#docs #name));
            tags.push(quote!(Self::#name => #tag::#constant));
            writes.push(quote!(Self::#name => {}));
            reads.push(quote!(#tag::#constant => Self::#name));
            continue;
        };
        let (path, ty) = (
            Vec::from_iter(path.iter().map(|field| ident(field))),
            scope.ty(ty),
        );
        declarations.push(quote!(#docs #name(#ty)));
        tags.push(quote!(Self::#name(_) => #tag::#constant));
        writes.push(quote!(Self::#name(value) => typed #(.#path)* = value));
        reads.push(quote!(#tag::#constant => Self::#name(typed #(.#path)*)));
    }
    let unknown = doc("A tag that has no variant. It has no value, and no method accepts it.");
    let (set_tag, own_tag) = match tag_field.map(ident) {
        Some(field) => (
            Some(quote!(typed.#field = self.tag();)),
            quote!(typed.#field),
        ),
        None => (None, quote!(tag)),
    };
    let tag_docs = doc("Its tag.");
    Parts {
        definition: quote!(pub enum #name { #(#declarations,)* #unknown Unknown(#tag) }),
        own_method: Some(
            quote!(#tag_docs #[inline] pub fn tag(self) -> #tag { match self { #(#tags,)* Self::Unknown(tag) => tag } }),
        ),
        fill: quote!(#set_tag match self { #(#writes,)* Self::Unknown(_) => return None }),
        read: quote!(match #own_tag { #(#reads,)* other => Self::Unknown(other) }),
    }
}

fn of_struct(layer: Layer<'_>, form: &Form, fields: &[KeptField]) -> Parts {
    let (scope, name) = (layer.scope, ident(&form.name));
    let (mut declarations, mut writes, mut reads) = (Vec::new(), Vec::new(), Vec::new());
    for field in fields {
        let name = ident(&field.name);
        let docs = doc(&scope.describe(
            &field.origin,
            &format!("{} in C.", code(field.origin.c_name())),
        ));
        let Some(inner) = field.form.map(|id| &layer.safe[id]) else {
            let ty = scope.ty(&field.ty);
            declarations.push(quote!(#docs pub #name: #ty));
            writes.push(quote!(typed.#name = self.#name;));
            reads.push(quote!(#name: typed.#name));
            continue;
        };
        let (ty, tag_field) = (ident(&inner.name), field.tag_field.as_deref().map(ident));
        let tag = match (&tag_field, inner.outer_tag) {
            (Some(tag), _) => Some(quote!(typed.#tag,)),
            (None, outer) => outer.map(|_| quote!(tag,)),
        };
        let set_tag = tag_field.map(|tag| quote!(typed.#tag = self.#name.tag();));
        declarations.push(quote!(#docs pub #name: #ty));
        writes.push(quote!(#set_tag typed.#name = self.#name.to_typed()?;));
        reads.push(quote!(#name: #ty::from_typed(#tag typed.#name)));
    }
    Parts {
        definition: quote!(pub struct #name { #(#declarations),* }),
        own_method: None,
        fill: quote!(#(#writes)*),
        read: quote!(Self { #(#reads),* }),
    }
}
