//! Writes structs and unions, for either layer.

use proc_macro2::{Ident, TokenStream};
use quote::{format_ident, quote};

use super::Scope;
use super::prose::{code, paragraphs, section};
use super::shapes::value::default;
use super::source::{doc, ident, number};
use super::types::aliases;
use crate::plan::{
    BitField, Bits, BitsKind, Field, Layer, Layout, Record, RustType, Slot, Storage,
};

pub(super) fn write(scope: Scope<'_>, name: &Ident, record: &Record) -> TokenStream {
    let (size, align) = (number(record.layout.size), number(record.layout.align));
    let repr = match record.packing.map(number) {
        Some(packing) => quote!(C, packed(#packing)),
        None if record.over_aligned => quote!(C, align(#align)),
        None => quote!(C),
    };
    let keyword = if record.union {
        quote!(union)
    } else {
        quote!(struct)
    };
    let slots = (0..record.slots.len()).map(|index| slot(scope, record, index));
    let (bit_fields, ordinary): (Vec<_>, Vec<_>) =
        (record.fields.iter()).partition(|field| matches!(field.storage, Storage::Bits(_)));
    let is_first = |field: &&&Field| std::ptr::eq(**field, &raw const record.fields[0]);
    let offsets = ordinary
        .iter()
        .filter(|field| !record.union && !is_first(field))
        .map(|field| {
            let (field_name, offset) = (ident(&field.name), number(field.offset));
            quote!(#field_name = #offset)
        });
    let accessors = bit_fields
        .iter()
        .map(|field| accessors(scope, record, field));
    let accessors = (!bit_fields.is_empty())
        .then(|| quote!(#[allow(clippy::all)] impl #name { #(#accessors)* }));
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
    let is_plain = record
        .slots
        .iter()
        .all(|slot| matches!(slot, Slot::Field(_)));
    let (derived, methods) = match (scope.layer, record.union) {
        (Layer::Sys, _) => (None, None),
        (Layer::Typed, true) => (None, Some(quote!(zeroed!(#name); opaque_debug!(#name);))),
        (Layer::Typed, false) => {
            let [ordinary, bit_fields] = [&ordinary, &bit_fields]
                .map(|fields| fields.iter().map(|field| ident(&field.name)));
            let debug = (!is_plain)
                .then(|| quote!(debug_fields!(#name, [#(#ordinary),*], [#(#bit_fields),*]);));
            (
                is_plain.then(|| quote!(#[derive(Debug)])),
                Some(quote!(zeroed!(#name #version); #anonymous #debug)),
            )
        }
    };
    quote! {
        #derived
        #[repr(#repr)]
        pub #keyword #name { #(#slots),* }
        #accessors
        copy!(#name);
        #methods
        layout!(#long #name, size = #size, align = #align #(, #offsets)*);
    }
}

/// A member that C lacks is public, so that `..Default::default()` can fill it in.
fn slot(scope: Scope<'_>, record: &Record, index: usize) -> TokenStream {
    let ty = match &record.slots[index] {
        Slot::Field(field) => return ordinary_field(scope, &record.fields[*field]),
        Slot::Bits(bytes) => {
            let length = number(bytes.end - bytes.start);
            quote!([u8; #length])
        }
        Slot::Padding(bytes) => {
            let length = number(bytes.end - bytes.start);
            quote!([std::mem::MaybeUninit<u8>; #length])
        }
        Slot::Align(align) => {
            let integer = unsigned(*align);
            quote!([#integer; 0])
        }
    };
    let name = slot_name(record, index);
    quote!(#[doc(hidden)] pub #name: #ty)
}

/// C keeps such names for the compiler, so no field has one.
fn slot_name(record: &Record, index: usize) -> Ident {
    match record.slots[index] {
        Slot::Bits(_) => format_ident!("__bits_{index}"),
        _ => format_ident!("__spacer_{index}"),
    }
}

fn unsigned(bytes: u64) -> Ident {
    format_ident!("u{}", bytes * 8)
}

fn ordinary_field(scope: Scope<'_>, field: &Field) -> TokenStream {
    let (docs, aliases) = field_docs(scope, field, &format!("offset {}", field.offset));
    let (docs, name, ty) = (doc(&docs), ident(&field.name), scope.ty(&field.ty));
    match field.storage {
        Storage::Unaligned => quote!(#docs #aliases pub #name: crate::Unaligned<#ty>),
        _ => quote!(#docs #aliases pub #name: #ty),
    }
}

fn field_docs(scope: Scope<'_>, field: &Field, place: &str) -> (String, Option<TokenStream>) {
    match scope.layer {
        Layer::Typed => {
            let facts = format!("{}, at {place}.", code(field.origin.c_name()));
            (
                scope.describe(&field.origin, &facts),
                Some(aliases(&field.name, &field.origin)),
            )
        }
        Layer::Sys => (format!("At {place}."), None),
    }
}

fn accessors(scope: Scope<'_>, record: &Record, field: &Field) -> Option<TokenStream> {
    let Storage::Bits(BitField {
        slot,
        bits,
        setter,
        kind,
    }) = &field.storage
    else {
        return None;
    };
    let (
        Bits {
            start,
            width,
            is_signed,
        },
        Slot::Bits(bytes),
    ) = (*bits, &record.slots[*slot])
    else {
        return None;
    };
    let first = bytes.start * 8 + start;
    let (place, kept) = match width {
        1 => (format!("bit {first}"), "bit".to_owned()),
        _ => (
            format!("bits {first} to {}", first + width - 1),
            format!("{width} bits"),
        ),
    };
    let (docs, aliases) = field_docs(scope, field, &place);
    let setter_docs = format!(
        "Sets [`{0}`](Self::{0}) to the lowest {kept} of the argument, as C does.",
        field.name
    );
    let condition = "The bytes of the union's bit-fields must be initialised, as they are in a union that starts as zero.";
    let safety = section(
        "Safety",
        if record.union { condition } else { "" }.to_owned(),
    );
    let [docs, setter_docs] =
        [docs, setter_docs].map(|docs| doc(&paragraphs([docs, safety.clone()])));

    let (name, setter, ty) = (ident(&field.name), ident(setter), scope.ty(&field.ty));
    let (storage, start, width) = (slot_name(record, *slot), number(start), number(width));
    let (unsafety, shared, exclusive) = match record.union {
        true => (
            Some(quote!(unsafe)),
            quote!(unsafe { &self.#storage }),
            quote!(unsafe { &mut self.#storage }),
        ),
        false => (None, quote!(&self.#storage), quote!(&mut self.#storage)),
    };
    let read = quote!(crate::support::fields::get(#shared, #start, #width, #is_signed));
    // In `sys`, a C constant may be called `value`, and a parameter cannot hide one.
    let param = ident(if scope.layer == Layer::Sys {
        "__value"
    } else {
        "value"
    });
    let (read, value) = match kind {
        BitsKind::Number => (quote!(#read as _), quote!(#param)),
        BitsKind::Bool => (quote!(#read != 0), quote!(#param)),
        BitsKind::Newtype => (quote!(#ty::from_raw(#read as _)), quote!(#param.as_raw())),
    };
    Some(quote! {
        #docs
        #aliases
        #[inline]
        pub const #unsafety fn #name(&self) -> #ty { #read }
        #setter_docs
        #[inline]
        pub const #unsafety fn #setter(&mut self, #param: #ty) {
            crate::support::fields::set(#exclusive, #start, #width, #value as _);
        }
    })
}

/// A record whose fields Rust cannot reach.
pub(super) fn opaque(
    scope: Scope<'_>,
    name: &Ident,
    Layout { size, align }: Layout,
) -> TokenStream {
    // A packed record can hold no type with `repr(align)`, so an integer gives what it can.
    let unit = align.min(8);
    let (integer, length) = (unsigned(unit), number(size / unit));
    let align = (align > unit).then(|| number(align)).into_iter();
    let typed =
        (scope.layer == Layer::Typed).then(|| quote!(zeroed!(#name); opaque_debug!(#name);));
    quote! {
        #[derive(Clone, Copy)]
        #[repr(C #(, align(#align))*)]
        pub struct #name { _opaque: [std::mem::MaybeUninit<#integer>; #length] }
        #typed
    }
}

/// A type around `target` that has a greater alignment.
pub(super) fn aligned(
    scope: Scope<'_>,
    name: &Ident,
    target: &RustType,
    align: u64,
) -> TokenStream {
    let (ty, align, initial) = (scope.ty(target), number(align), default(scope, target));
    let is_typed = scope.layer == Layer::Typed;
    let debug = is_typed.then(|| quote!(, Debug));
    let methods = is_typed.then(|| {
        quote! {
            #[allow(clippy::derivable_impls)]
            impl Default for #name {
                #[inline]
                fn default() -> Self { Self(#initial) }
            }
            anonymous!(#name, 0, #ty);
        }
    });
    quote! {
        #[derive(Clone, Copy #debug)]
        #[repr(C, align(#align))]
        pub struct #name(pub #ty);
        #methods
    }
}
