//! Writes what a method makes of its wrapper's outputs.

use proc_macro2::TokenStream;
use quote::quote;

use super::methods::Subject;
use super::{closures, handle_calls};
use crate::emit::function_docs;
use crate::emit::prose::{code, paragraphs};
use crate::emit::source::{Source, doc, ident};
use crate::plan::safe::{Argument, Made, Outcome, Plurality, ResourceId};
use crate::plan::{self, ParamId};

/// The type of a success, unless that is nothing.
pub(super) fn ty(subject: Subject<'_>) -> Option<TokenStream> {
    let method = subject.method;
    match (&method.output_struct, method.outcomes.first()) {
        _ if method.initialises => Some(quote!(Self)),
        (Some(name), _) => {
            let (name, generic) = (
                ident(name),
                attribute_of(subject).then(|| quote!(<K::Value>)),
            );
            Some(quote!(#name #generic))
        }
        (None, only) => Some(type_of(subject, &only?.made)),
    }
}

fn attribute_of(subject: Subject<'_>) -> bool {
    (subject.method.outcomes.iter()).any(|outcome| matches!(outcome.made, Made::Attribute))
}

fn type_of(subject: Subject<'_>, made: &Made) -> TokenStream {
    let layer = subject.layer;
    match made {
        Made::Plain(ty) => layer.scope.ty(ty),
        Made::Resource {
            resource,
            plurality,
            ..
        } => match (layer.resource(*resource), plurality) {
            (ty, Plurality::One | Plurality::Checked) => quote!(#ty),
            (ty, Plurality::Nullable | Plurality::Optional) => quote!(Option<#ty>),
            (ty, Plurality::List) => quote!(Vec<#ty>),
        },
        Made::Form { form, is_list, .. } => match (ident(&layer.safe[*form].name), is_list) {
            (ty, true) => quote!(Vec<#ty>),
            (ty, false) => quote!(#ty),
        },
        Made::Attribute => quote!(K::Value),
        Made::Guard => quote!(CallbackGuard),
    }
}

/// The rest of a method's body, from `call` on.
pub(super) fn from_call(subject: Subject<'_>, call: TokenStream) -> TokenStream {
    let Subject {
        method, wrapper, ..
    } = subject;
    let can_fail = handle_calls::error_of(wrapper).is_some();
    let after_success = closures::after_success(subject);
    let is_unchanged = method.outcomes.len() == wrapper.outputs.len()
        && method.outcomes.len() < 2
        && (method.outcomes.iter().zip(&wrapper.outputs)).all(|(outcome, output)| {
            matches!(outcome.made, Made::Plain(_)) && outcome.source == output.source
        });
    if is_unchanged && after_success.is_none() {
        return call;
    }
    let names = Vec::from_iter(wrapper.outputs.iter().map(|output| ident(&output.name)));
    let pattern = match (wrapper.output_struct.as_deref().map(ident), &names[..]) {
        (Some(name), _) => quote!(typed::#name { #(#names),* }),
        (None, [only]) => quote!(#only),
        (None, _) => quote!((#(#names),*)),
    };
    let question = can_fail.then(|| quote!(?));
    let called = match names.is_empty() {
        true => quote!(#call #question;),
        false => quote!(let #pattern = #call #question;),
    };
    let conversions = method
        .outcomes
        .iter()
        .map(|outcome| conversion(subject, outcome));
    let names = Vec::from_iter(method.outcomes.iter().map(|outcome| ident(&outcome.name)));
    let success = match (method.output_struct.as_deref().map(ident), names.first()) {
        (Some(name), _) => quote!(#name { #(#names),* }),
        (None, Some(only)) => quote!(#only),
        (None, None) if can_fail => quote!(()),
        (None, None) => quote!(),
    };
    let success = if can_fail {
        quote!(Ok(#success))
    } else {
        success
    };
    quote!(#called #after_success #(#conversions)* #success)
}

/// The statements that give an outcome's variable its last form.
fn conversion(subject: Subject<'_>, outcome: &Outcome) -> TokenStream {
    let name = ident(&outcome.name);
    match &outcome.made {
        Made::Plain(_) | Made::Guard => quote!(),
        Made::Attribute => {
            let is_slot = (subject.method.arguments.iter())
                .any(|(_, it)| matches!(it, Argument::AttributeValue { .. }));
            let raw = if is_slot {
                quote!(unsafe { #name.value() })
            } else {
                quote!(#name)
            };
            quote!(let #name = K::from_raw(#raw);)
        }
        Made::Form { form, tag, is_list } => {
            let (form, tag) = (
                ident(&subject.layer.safe[*form].name),
                tag.map(|tag| subject.variable(tag)).into_iter(),
            );
            let made = quote!(unsafe { #form::from_typed(#(#tag,)* #name) });
            match is_list {
                true => quote!(let #name = #name.into_iter().map(|#name| #made).collect();),
                false => quote!(let #name = #made;),
            }
        }
        Made::Resource {
            resource,
            is_owned,
            parent,
            remembered,
            plurality,
        } => {
            let made = wrapped(subject, &name, *resource, *is_owned, *parent, remembered);
            let is_invalid = handle_calls::is_invalid(subject.layer, *resource, &name);
            let live = (is_invalid.as_ref()).map(|test| quote!(.filter(|&#name| !(#test))));
            match plurality {
                Plurality::One => quote!(let #name = #made;),
                Plurality::Checked => {
                    quote!(if #is_invalid { return Err(call::refusal()); } let #name = #made;)
                }
                Plurality::Nullable => quote!(let #name = Some(#name) #live .map(|#name| #made);),
                Plurality::Optional => quote!(let #name = #name #live .map(|#name| #made);),
                Plurality::List => {
                    quote!(let #name = #name.into_iter() #live .map(|#name| #made).collect();)
                }
            }
        }
    }
}

/// The resource for the handle in the variable `name`.
fn wrapped(
    subject: Subject<'_>,
    name: &proc_macro2::Ident,
    id: ResourceId,
    is_owned: bool,
    parent: Option<usize>,
    remembered: &[ParamId],
) -> TokenStream {
    let (layer, resource) = (subject.layer, &subject.layer.safe[id]);
    let above = parent
        .map(|up| subject.above(up))
        .map_or(quote!(()), |above| quote!(#above.clone()));
    let held = match (is_owned, subject.receiver().filter(|_| parent != Some(0))) {
        (true, _) => quote!(own(#name, #above)),
        (false, Some(_)) => quote!(lent(#name, #above, resource::Lend::lender(self))),
        (false, None) => quote!(lent(#name, #above, None)),
    };
    let fields = resource
        .remembered
        .iter()
        .zip(remembered)
        .map(|(field, param)| {
            let (field, value) = (ident(&field.name), subject.variable(*param));
            if field == value {
                quote!(#field)
            } else {
                quote!(#field: #value)
            }
        });
    let ty = layer.resource(id);
    let made = quote!(#ty { held: unsafe { resource::Held::#held }, #(#fields),* });
    let step = resource
        .step
        .as_ref()
        .filter(|step| is_owned && step.after_create);
    match step.and_then(|step| step.after.as_ref()) {
        Some(after) => {
            let after = handle_calls::ignoring(layer, after, &quote!(#name), id);
            quote!({ let #name = #made; #after #name })
        }
        None => made,
    }
}

pub(super) fn write_struct(source: &mut Source, subject: Subject<'_>) {
    let Subject {
        layer,
        method,
        wrapper,
    } = subject;
    let Some(name) = method.output_struct.as_deref().map(ident) else {
        return;
    };
    let fields = method.outcomes.iter().map(|outcome| {
        let docs = match (outcome.source, &outcome.made) {
            (_, Made::Guard) => "Keeps the closure registered.".to_owned(),
            (plan::Source::Param(param), _) => paragraphs([
                function_docs::of_param(layer.scope, &wrapper[param]),
                format!("{} in C.", code(&wrapper[param].c_name)),
            ]),
            (plan::Source::ReturnValue, _) => "What the C function returns.".to_owned(),
        };
        let ty = match outcome.made {
            Made::Attribute => quote!(V),
            _ => type_of(subject, &outcome.made),
        };
        let (docs, name) = (doc(&docs), ident(&outcome.name));
        quote!(#docs pub #name: #ty)
    });
    let is_data = |outcome: &Outcome| !matches!(outcome.made, Made::Resource { .. } | Made::Guard);
    let clone = method.outcomes.iter().all(is_data).then(|| quote!(Clone,));
    let (gate, generic) = (subject.gate(), attribute_of(subject).then(|| quote!(<V>)));
    let home = (method.home).map_or(String::new(), |home| format!("{}::", layer.safe[home].name));
    source.add(
        &format!("What [`{home}{}()`] gives back.", method.name),
        quote!(#gate #[derive(#clone Debug)] #[non_exhaustive] pub struct #name #generic { #(#fields),* }),
    );
}
