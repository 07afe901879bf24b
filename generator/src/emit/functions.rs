//! Writes a typed function, with its struct of outputs.

use proc_macro2::{Ident, TokenStream};
use quote::quote;

use super::prose::{code, paragraphs};
use super::shapes::Piece;
use super::source::{Source, doc, ident};
use super::types::aliases;
use super::{Scope, body, errors, function_docs, shapes};
use crate::plan::{self, Api, Failure, Function, FunctionId, Wrapper};

/// The function that is being written.
#[derive(Clone, Copy)]
pub(super) struct Subject<'a> {
    pub scope: Scope<'a>,
    pub api: &'a Api,
    pub function: &'a Function,
    pub wrapper: &'a Wrapper,
}

impl Subject<'_> {
    /// The variable that stands for a C parameter.
    pub fn variable(self, param: plan::ParamId) -> Ident {
        ident(&self.wrapper[param].name)
    }

    pub fn error(self) -> Ident {
        error_type(self.wrapper)
    }
}

/// The error that the support code works with. Only a mock can give one to a linked function.
pub(super) fn error_type(wrapper: &Wrapper) -> Ident {
    ident(wrapper.error_name().map_or("LoadError", String::as_str))
}

pub(super) fn write(source: &mut Source, scope: Scope<'_>, api: &Api, id: FunctionId) {
    let (function, wrapper) = (&api[id], api.wrapper(id));
    let subject = Subject {
        scope,
        api,
        function,
        wrapper,
    };
    let pieces = shapes::pieces(subject);
    let aliases = aliases(&wrapper.name, &function.origin);
    let deprecated = (function.origin.docs.deprecated.as_ref()).map(|_| quote!(#[deprecated]));
    let qualifier = wrapper.is_unsafe().then(|| quote!(unsafe));
    let (name, inputs, returns) = (
        ident(&wrapper.name),
        inputs(subject, &pieces),
        returns(subject),
    );
    let body = body::write(subject, &pieces);
    source.add(
        &function_docs::write(subject, &pieces),
        quote! {
            #aliases
            #deprecated
            #[inline]
            pub #qualifier fn #name(#(#inputs),*) #returns { #body }
        },
    );
    if let Some(name) = &wrapper.output_struct {
        output_struct(source, subject, name);
    }
    errors::write(source, subject);
}

fn inputs(subject: Subject<'_>, pieces: &[Piece]) -> Vec<TokenStream> {
    let inputs = subject.wrapper.inputs().map(|(param, ty)| {
        let binding = pieces[param.0].is_rebound.then(|| quote!(mut));
        let (name, ty) = (subject.variable(param), subject.scope.ty(&ty));
        quote!(#binding #name: #ty)
    });
    inputs.collect()
}

/// The return type with its arrow, or nothing.
fn returns(subject: Subject<'_>) -> TokenStream {
    let (wrapper, error) = (subject.wrapper, subject.error());
    let types: Vec<_> = wrapper
        .outputs
        .iter()
        .map(|output| subject.scope.ty(&output.ty))
        .collect();
    let success = match (wrapper.output_struct.as_deref().map(ident), &types[..]) {
        (Some(name), _) => quote!(#name),
        (None, [only]) => only.clone(),
        (None, _) => quote!((#(#types),*)),
    };
    match wrapper.failure {
        Failure::Never if types.is_empty() => TokenStream::new(),
        Failure::Never => quote!(-> #success),
        Failure::Loading | Failure::Status(_) | Failure::System(_) => {
            quote!(-> Result<#success, #error>)
        }
    }
}

fn output_struct(source: &mut Source, subject: Subject<'_>, name: &str) {
    let Subject { scope, wrapper, .. } = subject;
    let fields = wrapper.outputs.iter().map(|output| {
        let docs = match output.source {
            plan::Source::Param(param) => paragraphs([
                function_docs::of_param(scope, &wrapper[param]),
                format!("{} in C.", code(&wrapper[param].c_name)),
            ]),
            plan::Source::ReturnValue => "What the C function returns.".to_owned(),
        };
        let (docs, name, ty) = (doc(&docs), ident(&output.name), scope.ty(&output.ty));
        quote!(#docs pub #name: #ty)
    });
    let name = ident(name);
    source.add(
        &format!("What [`{}()`] gives back.", wrapper.name),
        quote! {
            #[derive(Clone, Debug)]
            pub struct #name { #(#fields),* }
        },
    );
}
