//! Writes types and constants, for either layer.

use proc_macro2::TokenStream;
use quote::quote;

use super::prose::{Writer, code};
use super::source::{Source, doc, ident, number};
use crate::model::Layout;
use crate::shape::plan::{
    ConstantPlan, Definition, Literal, NewtypeKind, Origin, RecordPlan, RustType, TypePlan,
};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Layer {
    Sys,
    Typed,
}

pub(super) fn write_type(source: &mut Source, writer: Writer<'_>, plan: &TypePlan, layer: Layer) {
    let name = ident(&plan.name);
    let aliases = (layer == Layer::Typed).then(|| aliases(&plan.name, &plan.origin));
    let noun = match &plan.definition {
        Definition::Alias(_) => "type",
        Definition::Newtype {
            kind: NewtypeKind::Enum,
            ..
        } => "enum",
        Definition::Newtype {
            kind: NewtypeKind::Flags,
            ..
        } => "flags type",
        Definition::Newtype {
            kind: NewtypeKind::PointerHandle | NewtypeKind::IntegerHandle,
            ..
        } => "handle",
        Definition::Newtype { .. } => "type",
        Definition::Record(RecordPlan { union: true, .. }) => "union",
        Definition::Record(_) => "struct",
        Definition::Opaque(_) => "opaque record",
    };
    let docs = match (&plan.definition, plan.origin.c_names.first()) {
        (
            Definition::Newtype {
                kind: NewtypeKind::Address,
                ..
            },
            _,
        ) => "An address in device memory, which the host cannot read.".to_owned(),
        (_, None) => "Flags that C defines as macros.".to_owned(),
        (_, Some(c_name)) => {
            let facts = match c_name
                .split_once("__")
                .filter(|(parent, _)| !parent.is_empty())
            {
                Some((parent, path)) => format!(
                    "The unnamed {noun} {} of {}.",
                    code(&path.replace("__", ".")),
                    writer.link_or_code(parent)
                ),
                None => format!("The C {noun} {}.", code(c_name)),
            };
            describe(writer, &plan.origin, &facts, layer)
        }
    };
    let items = match &plan.definition {
        Definition::Alias(ty) => quote!(#aliases pub type #name = #ty;),
        Definition::Newtype {
            kind,
            raw,
            constants,
        } => {
            let definition = newtype(writer, &plan.name, *kind, raw, constants);
            quote!(#aliases #definition)
        }
        Definition::Record(record) => {
            let definition = self::record(writer, &plan.name, record, layer);
            quote!(#aliases #definition)
        }
        // No value of an incomplete type may be made, moved or sent.
        Definition::Opaque(None) => quote! {
            #aliases
            #[repr(C)]
            pub struct #name { _opaque: std::marker::PhantomData<(*mut u8, std::marker::PhantomPinned)> }
        },
        Definition::Opaque(Some(Layout { size, align })) => {
            let (size, align) = (number(*size), number(*align));
            let typed =
                (layer == Layer::Typed).then(|| quote!(zeroed!(#name); opaque_debug!(#name);));
            quote! {
                #aliases
                #[derive(Clone, Copy)]
                #[repr(C, align(#align))]
                pub struct #name { _opaque: [std::mem::MaybeUninit<u8>; #size] }
                #typed
            }
        }
    };
    source.add(&docs, items);
}

/// `sys` only points at the typed layer, which has the text.
fn describe(writer: Writer<'_>, origin: &Origin, facts: &str, layer: Layer) -> String {
    match (
        layer,
        origin
            .c_names
            .first()
            .and_then(|c_name| writer.link(c_name)),
    ) {
        (Layer::Typed, _) => writer.describe(&origin.docs, facts),
        (Layer::Sys, Some(link)) => format!("The C form of {link}."),
        (Layer::Sys, None) => facts.to_owned(),
    }
}

pub(super) fn aliases(name: &str, origin: &Origin) -> TokenStream {
    let c_names: Vec<_> = origin
        .c_names
        .iter()
        .filter(|c_name| {
            *c_name != name && !c_name.contains("__") && crate::c::is_identifier(c_name)
        })
        .collect();
    match c_names[..] {
        [] => TokenStream::new(),
        [only] => quote!(#[doc(alias = #only)]),
        _ => quote!(#[doc(alias(#(#c_names),*))]),
    }
}

pub(super) fn newtype(
    writer: Writer<'_>,
    name: &str,
    kind: NewtypeKind,
    raw: &RustType,
    constants: &[ConstantPlan],
) -> TokenStream {
    let name = ident(name);
    // Plain numbers compile faster than the constants' paths. Flags print by their bits as a `u64`.
    let names = constants.iter().map(|constant| {
        let value = constant.value.integer();
        let (name, value) = (
            ident(&constant.name),
            number(if kind == NewtypeKind::Flags {
                (value as u64).into()
            } else {
                value
            }),
        );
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
    let constants = constants.iter().map(|constant| {
        let docs = doc(&constant_docs(writer, constant, Layer::Typed));
        let constant = self::constant(constant, Layer::Typed, kind == NewtypeKind::Flags);
        quote!(#docs #constant)
    });
    let constants = (constants.len() > 0).then(|| quote!(impl #name { #(#constants)* }));
    quote! {
        #[derive(Default, PartialEq, Hash, #derives)]
        #[repr(transparent)]
        pub struct #name(#raw);
        #constants
        #methods
    }
}

fn record(writer: Writer<'_>, name: &str, record: &RecordPlan, layer: Layer) -> TokenStream {
    let name = ident(name);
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
        let facts = format!(
            "{}, at offset {}.",
            code(&field.origin.c_names[0]),
            field.offset
        );
        let (docs, aliases) = match layer {
            Layer::Typed => (
                doc(&writer.describe(&field.origin.docs, &facts)),
                Some(aliases(&field.name, &field.origin)),
            ),
            Layer::Sys => (doc(&format!("At offset {}.", field.offset)), None),
        };
        let (field_name, ty) = (ident(&field.name), &field.ty);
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
    let version = record.version.as_ref().map(|(field, constant)| {
        let (field, constant) = (ident(field), ident(constant));
        quote!(, #field = sys::#constant)
    });
    let anonymous = record.anonymous.map(|index| {
        let (field, ty) = (ident(&record.fields[index].name), &record.fields[index].ty);
        quote!(anonymous!(#name, #field, #ty);)
    });
    let (debug, methods) = match (layer, record.union) {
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

pub(super) fn write_constant(
    source: &mut Source,
    writer: Writer<'_>,
    plan: &ConstantPlan,
    layer: Layer,
) {
    source.add(
        &constant_docs(writer, plan, layer),
        constant(plan, layer, false),
    );
}

fn constant_docs(writer: Writer<'_>, plan: &ConstantPlan, layer: Layer) -> String {
    describe(
        writer,
        &plan.origin,
        &format!("{} in C.", code(&plan.origin.c_names[0])),
        layer,
    )
}

fn constant(plan: &ConstantPlan, layer: Layer, in_hex: bool) -> TokenStream {
    let aliases = (layer == Layer::Typed).then(|| aliases(&plan.name, &plan.origin));
    let (name, ty, value) = (
        ident(&plan.name),
        &plan.ty,
        literal(&plan.value, &plan.ty, in_hex),
    );
    quote!(#aliases pub const #name: #ty = #value;)
}

fn literal(value: &Literal, ty: &RustType, in_hex: bool) -> TokenStream {
    match value {
        Literal::Integer(value) if in_hex && *value >= 0 => format!("{value:#x}")
            .parse()
            .unwrap_or_else(|_| number(*value)),
        Literal::Integer(value) => number(*value),
        Literal::Cast(value) => match u64::try_from(*value) {
            Ok(value) => quote!(#value as _),
            Err(_) => {
                let value = *value as i64;
                quote!(#value as _)
            }
        },
        Literal::Float(value) => quote!(#value),
        Literal::Text(text) => {
            let text = proc_macro2::Literal::c_string(
                &std::ffi::CString::new(text.as_str()).unwrap_or_default(),
            );
            quote!(#text)
        }
        Literal::Wrapped(inner) => {
            let inner = literal(inner, ty, in_hex);
            if *ty == RustType::name("Self") {
                quote!(Self(#inner))
            } else {
                quote!(#ty::from_raw(#inner))
            }
        }
    }
}
