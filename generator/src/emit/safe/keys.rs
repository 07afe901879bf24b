//! Writes the keys of a set of attributes.

use quote::quote;

use super::Layer;
use crate::emit::prose::code;
use crate::emit::source::{Source, ident};
use crate::emit::types::aliases;
use crate::plan::safe::{KeyId, KeySet};

pub(super) fn write(layer: Layer<'_>, set: &KeySet) -> Source {
    let (scope, id_type) = (layer.scope, layer.scope.ty(&set.id_type));
    let mut source =
        Source::new("Keys, each of which names an attribute and gives its value a type.");
    source.add(
        "",
        quote!(
            use super::{KeySet, c_char, c_long, c_ulong, c_void, typed};
        ),
    );
    source.add(
        "Stands for this set of attributes.",
        quote!(
            #[derive(Debug)]
            pub enum Keys {}
        ),
    );
    source.add("", quote!(impl KeySet for Keys { type Id = #id_type; }));
    for key in &set.keys {
        let value = if key.is_bool {
            "bool".to_owned()
        } else {
            scope.plan.spell(&key.raw)
        };
        let facts = format!(
            "The key of {}. Its value is a {}{}.",
            scope.link_or_code(key.origin.c_name()),
            code(&value),
            if key.is_settable {
                ", and can be set"
            } else {
                ""
            },
        );
        let (name, raw, aliases) = (
            ident(&key.name),
            scope.ty(&key.raw),
            aliases(&key.name, &key.origin),
        );
        source.add(
            &scope.describe(&key.origin, &facts),
            quote!(#aliases #[derive(Clone, Copy, Debug)] pub struct #name;),
        );
        let id = match &key.id {
            KeyId::Member(member) => (quote!(#id_type), ident(member)),
            KeyId::Constant(constant) => (quote!(typed), ident(constant)),
        };
        let ((path, constant), as_bool) = (id, key.is_bool.then(|| quote!(as bool)));
        let settable = key.is_settable.then(|| quote!(, Settable));
        source.append(quote!(attribute!(#name = #path::#constant, #raw #as_bool #settable);));
    }
    source
}
