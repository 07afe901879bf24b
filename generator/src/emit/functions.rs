//! Writes a typed function, with its error enum and its struct of outputs.

use quote::quote;

use super::body::Body;
use super::function_docs;
use super::prose::{Writer, code, escaped, paragraphs};
use super::source::{Source, arrow, doc, ident, number};
use super::types::aliases;
use crate::model::{ErrorSource, Function};
use crate::shape::plan::{
    ApiPlan, ErrorPlan, FunctionPlan, Origin, Role, Size, StatusPlan, VariantPlan,
};

pub(super) fn write(source: &mut Source, writer: Writer<'_>, api: &ApiPlan, plan: &FunctionPlan) {
    let function = plan.c(&api.model);
    let mut c_names = vec![function.name.clone(), function.symbol.clone()];
    c_names.dedup();
    let aliases = aliases(
        &plan.name,
        &Origin {
            c_names,
            ..Origin::default()
        },
    );
    let deprecated = function
        .docs
        .deprecated
        .as_ref()
        .map(|_| quote!(#[deprecated]));
    let qualifier = (!plan.conditions.is_empty()).then(|| quote!(unsafe));
    let repeats = plan.params.iter().any(|param| {
        matches!(
            param.role,
            Role::Buffer {
                size: Size::Grown { .. },
                ..
            }
        )
    });
    let inputs = plan.params.iter().filter_map(|param| {
        let (name, ty) = (ident(&param.name), param.input_type()?);
        let is_reborrowed = matches!(
            param.role,
            Role::Reference {
                mutable: true,
                optional: true
            } | Role::Slice {
                mutable: true,
                optional: true,
                ..
            }
        );
        let binding = (repeats && is_reborrowed).then(|| quote!(mut));
        Some(quote!(#binding #name: #ty))
    });
    let (name, returns) = (ident(&plan.name), arrow(&plan.returns));
    let body = Body {
        plan,
        api,
        linked: writer.whole.config_of(api).library.link.is_some(),
    }
    .tokens();
    source.add(
        &function_docs::write(writer, api, plan),
        quote! {
            #aliases
            #deprecated
            #[inline]
            pub #qualifier fn #name(#(#inputs),*) #returns { #body }
        },
    );
    if let Some(name) = &plan.output_struct {
        output_struct(source, writer, name, plan, function);
    }
    if let (Some(error), Some(status)) = (&plan.error, &api.status) {
        error_enum(source, writer, error, status, plan, function);
    }
}

fn output_struct(
    source: &mut Source,
    writer: Writer<'_>,
    name: &str,
    plan: &FunctionPlan,
    function: &Function,
) {
    let fields = plan.outputs.iter().map(|output| {
        let docs = match output.param.map(|index| &function.params[index]) {
            Some(param) => paragraphs([
                writer.prose(&param.text),
                format!("{} in C.", code(&param.name)),
            ]),
            None => "What the C function returns.".to_owned(),
        };
        let (docs, name, ty) = (doc(&docs), ident(&output.name), &output.ty);
        quote!(#docs pub #name: #ty)
    });
    let name = ident(name);
    source.add(
        &format!("What [`{}()`] gives back.", plan.name),
        quote! {
            #[derive(Clone, Debug)]
            pub struct #name { #(#fields),* }
        },
    );
}

fn error_enum(
    source: &mut Source,
    writer: Writer<'_>,
    error: &ErrorPlan,
    status: &StatusPlan,
    plan: &FunctionPlan,
    function: &Function,
) {
    let (name, c_name) = (ident(&error.name), &function.name);
    let variants = error
        .variants
        .iter()
        .map(|variant| ident(&status.codes[variant.code].variant));
    let codes = error
        .variants
        .iter()
        .map(|variant| number(status.codes[variant.code].value));
    let docs = error
        .variants
        .iter()
        .map(|variant| doc(&variant_docs(writer, status, variant)));
    source.add(
        &format!("Why [`{}()`] failed.", plan.name),
        quote! {
            #[repr(u16)]
            #[non_exhaustive]
            pub enum #name {
                #(#docs #variants,)*
                #[doc = " Any other status."]
                Other(Status),
                #[doc = " The library or this function is missing."]
                Unavailable(LoadError),
            }
            error!(#name, #c_name, [#(#codes),*]);
        },
    );
}

fn variant_docs(writer: Writer<'_>, status: &StatusPlan, variant: &VariantPlan) -> String {
    let entry = &variant.entry;
    let source = match entry.source {
        ErrorSource::Documented => "documented",
        ErrorSource::Note => "from a note",
        ErrorSource::Observed => "observed, not documented",
        ErrorSource::Override => "from an override",
        ErrorSource::Wrapper => "returned when a length is refused",
    };
    let seen = entry
        .observed
        .iter()
        .map(|line| format!("\nSeen with {}.", escaped(line).replace("\\:", ":")));
    let facts = format!(
        "{} ({}): {source}.{}",
        code(&entry.name),
        status.codes[variant.code].value,
        seen.collect::<String>()
    );
    paragraphs([writer.prose(&entry.condition), facts])
}
