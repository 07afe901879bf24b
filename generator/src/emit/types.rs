//! Writes types and constants, for either layer.

use proc_macro2::{Ident, TokenStream};
use quote::quote;

use super::literals::{cast, literal};
use super::prose::{code, escaped, paragraphs};
use super::source::{Source, doc, ident, number};
use super::{Scope, records};
use crate::plan::{
    Constant, Definition, Layer, Literal, Member, Nesting, Newtype, NewtypeKind, Origin, Record,
    RustType, TypeDef,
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
            quote!(pub type #name = crate::shared::#target;)
        }
        Definition::Newtype(plan) => newtype(scope, &name, plan),
        Definition::Record(plan) => records::write(scope, &name, plan),
        Definition::Aligned(target, align) => records::aligned(scope, &name, target, *align),
        // No value of an incomplete type may be made, moved or sent.
        Definition::Opaque(None) => quote! {
            #[repr(C)]
            pub struct #name { _opaque: std::marker::PhantomData<(*mut u8, std::marker::PhantomPinned)> }
        },
        Definition::Opaque(Some(layout)) => records::opaque(scope, &name, *layout),
    };
    let alignment = (ty.stray_align)
        .map(|align| format!("C aligns it to {align} bytes, which this type cannot show."));
    let docs = paragraphs([type_docs(scope, ty), alignment.unwrap_or_default()]);
    source.add(&docs, quote!(#aliases #definition));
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
        Definition::Alias(RustType::Function { .. }) => "function type",
        Definition::Alias(_) | Definition::SharedAlias(_) | Definition::Aligned(..) => "type",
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

pub(super) fn write_constant(source: &mut Source, scope: Scope<'_>, constant: &Constant) {
    let aliases = (scope.layer == Layer::Typed).then(|| aliases(&constant.name, &constant.origin));
    let (name, ty) = (ident(&constant.name), scope.ty(&constant.ty));
    let value = literal(scope, &constant.value, &ty);
    let lints = match constant.value {
        Literal::F32(_) | Literal::F64(_) => quote!(#[allow(clippy::approx_constant)]),
        Literal::Array(_) | Literal::Record { .. } | Literal::Aligned(..) | Literal::Twin(_) => {
            quote!(#[allow(clippy::all)])
        }
        _ => TokenStream::new(),
    };
    source.add(
        &constant_docs(scope, &constant.origin),
        quote!(#aliases #lints pub const #name: #ty = #value;),
    );
}

fn constant_docs(scope: Scope<'_>, origin: &Origin) -> String {
    describe(scope, origin, format!("{} in C.", code(origin.c_name())))
}
