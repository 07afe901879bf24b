//! Writes types and constants, for either layer.

use proc_macro2::{Ident, TokenStream};
use quote::quote;

use super::Scope;
use super::prose::{code, escaped};
use super::source::{Source, doc, ident, number};
use crate::plan::{
    Constant, Definition, Layer, Layout, Literal, Member, Nesting, Newtype, NewtypeKind, Origin,
    Record, RustType, TypeDef,
};

pub(super) fn write_type(source: &mut Source, scope: Scope<'_>, ty: &TypeDef) {
    let (name, is_typed) = (scope.ident(ty.id), scope.layer == Layer::Typed);
    let aliases = is_typed.then(|| aliases(scope.name(ty.id), &ty.origin));
    let definition = match &ty.definition {
        Definition::Alias(target) => {
            let target = scope.ty(target);
            quote!(pub type #name = #target;)
        }
        Definition::SharedAlias(target) => {
            let target = scope.ident(*target);
            quote!(pub type #name = crate::#target;)
        }
        Definition::Newtype(plan) => newtype(scope, &name, plan),
        Definition::Record(plan) => record(scope, &name, plan),
        // No value of an incomplete type may be made, moved or sent.
        Definition::Opaque(None) => quote! {
            #[repr(C)]
            pub struct #name { _opaque: std::marker::PhantomData<(*mut u8, std::marker::PhantomPinned)> }
        },
        Definition::Opaque(Some(Layout { size, align })) => {
            let (size, align) = (number(*size), number(*align));
            let typed = is_typed.then(|| quote!(zeroed!(#name); opaque_debug!(#name);));
            quote! {
                #[derive(Clone, Copy)]
                #[repr(C, align(#align))]
                pub struct #name { _opaque: [std::mem::MaybeUninit<u8>; #size] }
                #typed
            }
        }
    };
    source.add(&type_docs(scope, ty), quote!(#aliases #definition));
}

fn type_docs(scope: Scope<'_>, ty: &TypeDef) -> String {
    let noun = match &ty.definition {
        Definition::Alias(RustType::Defined(target)) | Definition::SharedAlias(target)
            if scope.layer == Layer::Typed && scope.plan[*target].layer == Layer::Typed =>
        {
            let (c_name, target) = (code(ty.origin.c_name()), scope.name(*target));
            return scope.describe(
                &ty.origin,
                &format!("The C type {c_name}, which is another name for `{target}`."),
            );
        }
        Definition::Alias(_) | Definition::SharedAlias(_) => "type",
        Definition::Newtype(newtype) => match newtype.kind {
            NewtypeKind::Address => {
                let space = escaped(&scope.plan.package.address_space);
                return format!("An address in {space} memory, which the host cannot read.");
            }
            NewtypeKind::Flags if ty.origin.c_names.is_empty() => {
                return "Flags that C defines as macros.".to_owned();
            }
            NewtypeKind::Flags => "flags type",
            NewtypeKind::Enum => "enum",
            NewtypeKind::PointerHandle | NewtypeKind::IntegerHandle => "handle",
            NewtypeKind::Status | NewtypeKind::Index => "type",
        },
        Definition::Record(Record { union: true, .. }) => "union",
        Definition::Record(_) => "struct",
        Definition::Opaque(_) => "opaque record",
    };
    let facts = match &ty.nesting {
        Some(Nesting { parent, fields }) => {
            format!(
                "The unnamed {noun} {} of {}.",
                code(&fields.join(".")),
                scope.link_or_code(parent)
            )
        }
        None => format!("The C {noun} {}.", code(ty.origin.c_name())),
    };
    describe(scope, &ty.origin, facts)
}

/// `sys` only points at the typed layer, which has the text.
fn describe(scope: Scope<'_>, origin: &Origin, facts: String) -> String {
    match scope.layer {
        Layer::Typed => scope.describe(origin, &facts),
        Layer::Sys => {
            (scope.link(origin.c_name())).map_or(facts, |link| format!("The C form of {link}."))
        }
    }
}

/// The attribute by which a search for an item's C names finds it.
pub(super) fn aliases(name: &str, origin: &Origin) -> TokenStream {
    let c_names =
        (origin.c_names.iter()).filter(|c_name| c_name.is_searchable && c_name.text != name);
    match &Vec::from_iter(c_names.map(|c_name| &c_name.text))[..] {
        [] => TokenStream::new(),
        [only] => quote!(#[doc(alias = #only)]),
        several => quote!(#[doc(alias(#(#several),*))]),
    }
}

pub(super) fn newtype(scope: Scope<'_>, name: &Ident, plan: &Newtype) -> TokenStream {
    let (kind, raw) = (plan.kind, scope.ty(&plan.raw));
    // Plain numbers compile faster than the constants' paths. Flags print by their bits as a `u64`.
    let names = plan.members.iter().map(|member| {
        let value = match kind {
            NewtypeKind::Flags => number(member.value as u64),
            _ => number(member.value),
        };
        let name = ident(&member.name);
        quote!(#name = #value)
    });
    let (derives, methods) = match kind {
        NewtypeKind::Enum => (quote!(), quote!(enumeration!(#name, #raw, [#(#names),*]);)),
        NewtypeKind::Status => (quote!(), quote!(newtype!(#name, #raw);)),
        NewtypeKind::Flags => (quote!(), quote!(flags!(#name, #raw, [#(#names),*]);)),
        NewtypeKind::PointerHandle => (quote!(Debug), quote!(handle!(#name, #raw);)),
        NewtypeKind::IntegerHandle | NewtypeKind::Index => {
            (quote!(Debug), quote!(newtype!(#name, #raw);))
        }
        NewtypeKind::Address => (quote!(PartialOrd, Ord), quote!(address!(#name);)),
    };
    let members = plan.members.iter().map(|each| member(scope, kind, each));
    let members = (members.len() > 0).then(|| quote!(impl #name { #(#members)* }));
    quote! {
        #[derive(Default, PartialEq, Hash, #derives)]
        #[repr(transparent)]
        pub struct #name(#raw);
        #members
        #methods
    }
}

fn member(scope: Scope<'_>, kind: NewtypeKind, member: &Member) -> TokenStream {
    let value = match kind {
        NewtypeKind::PointerHandle => cast(member.value),
        NewtypeKind::Flags if member.value >= 0 => {
            let in_hex = format!("{:#x}", member.value).parse();
            in_hex.unwrap_or_else(|_| number(member.value))
        }
        _ => number(member.value),
    };
    let (docs, name) = (
        doc(&constant_docs(scope, &member.origin)),
        ident(&member.name),
    );
    let aliases = aliases(&member.name, &member.origin);
    quote!(#docs #aliases pub const #name: Self = Self(#value);)
}

fn record(scope: Scope<'_>, name: &Ident, record: &Record) -> TokenStream {
    let (size, align) = (number(record.layout.size), number(record.layout.align));
    let repr = if record.over_aligned {
        quote!(C, align(#align))
    } else {
        quote!(C)
    };
    let keyword = if record.union {
        quote!(union)
    } else {
        quote!(struct)
    };
    let fields = record.fields.iter().map(|field| {
        let (docs, aliases) = match scope.layer {
            Layer::Typed => {
                let facts = format!(
                    "{}, at offset {}.",
                    code(field.origin.c_name()),
                    field.offset
                );
                (
                    scope.describe(&field.origin, &facts),
                    Some(aliases(&field.name, &field.origin)),
                )
            }
            Layer::Sys => (format!("At offset {}.", field.offset), None),
        };
        let (docs, field_name, ty) = (doc(&docs), ident(&field.name), scope.ty(&field.ty));
        quote!(#docs #aliases pub #field_name: #ty)
    });
    let offsets = record
        .fields
        .iter()
        .filter(|_| !record.union)
        .skip(1)
        .map(|field| {
            let (field_name, offset) = (ident(&field.name), number(field.offset));
            quote!(#field_name = #offset)
        });
    let long = record.uses_long.then(|| quote!(long));
    let version = record.version.as_ref().map(|version| {
        let (field, constant) = (
            ident(&record.fields[version.field].name),
            ident(&version.constant),
        );
        quote!(, #field = sys::#constant)
    });
    let anonymous = record.anonymous.map(|index| {
        let (field, ty) = (
            ident(&record.fields[index].name),
            scope.ty(&record.fields[index].ty),
        );
        quote!(anonymous!(#name, #field, #ty);)
    });
    let (debug, methods) = match (scope.layer, record.union) {
        (Layer::Sys, _) => (None, None),
        (Layer::Typed, false) => (
            Some(quote!(#[derive(Debug)])),
            Some(quote!(zeroed!(#name #version); #anonymous)),
        ),
        (Layer::Typed, true) => (None, Some(quote!(zeroed!(#name); opaque_debug!(#name);))),
    };
    quote! {
        #debug
        #[repr(#repr)]
        pub #keyword #name { #(#fields),* }
        copy!(#name);
        #methods
        layout!(#long #name, size = #size, align = #align #(, #offsets)*);
    }
}

pub(super) fn write_constant(source: &mut Source, scope: Scope<'_>, constant: &Constant) {
    let aliases = (scope.layer == Layer::Typed).then(|| aliases(&constant.name, &constant.origin));
    let (name, ty) = (ident(&constant.name), scope.ty(&constant.ty));
    let value = literal(&constant.value, &ty);
    source.add(
        &constant_docs(scope, &constant.origin),
        quote!(#aliases pub const #name: #ty = #value;),
    );
}

fn constant_docs(scope: Scope<'_>, origin: &Origin) -> String {
    describe(scope, origin, format!("{} in C.", code(origin.c_name())))
}

fn literal(value: &Literal, ty: &TokenStream) -> TokenStream {
    match value {
        Literal::Integer(value) => number(*value),
        Literal::Cast(value) => cast(*value),
        Literal::Float(value) => quote!(#value),
        Literal::Text(text) => {
            let text = std::ffi::CString::new(text.as_str()).unwrap_or_default();
            let text = proc_macro2::Literal::c_string(&text);
            quote!(#text)
        }
        Literal::Wrapped(inner) => {
            let inner = literal(inner, ty);
            quote!(#ty::from_raw(#inner))
        }
    }
}

fn cast(value: i128) -> TokenStream {
    let signed = value as i64;
    u64::try_from(value).map_or_else(|_| quote!(#signed as _), |value| quote!(#value as _))
}
