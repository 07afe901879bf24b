//! Learns, from a crate's own `macro_rules!`, what a call such as `flags!(Name, ...)` gives `Name`.
//!
//! Nothing is expanded. The definitions are only searched for the names of traits, methods and constants.

use std::collections::{BTreeSet, HashMap};

use proc_macro2::{TokenStream, TokenTree};
use syn::{Item, ItemMacro};

use super::modules::Modules;

/// What each macro of a crate gives a type.
pub(super) struct Macros(HashMap<String, Body>);

#[derive(Default)]
struct Body {
    members: BTreeSet<String>,
    /// The macros that it calls in turn.
    calls: BTreeSet<String>,
}

impl Macros {
    pub fn of(modules: &Modules) -> Self {
        let definitions = modules.items().filter_map(|(_, item)| match item {
            Item::Macro(definition) => {
                let (name, mut body) = (definition.ident.as_ref()?, Body::default());
                body.search(definition.mac.tokens.clone());
                Some((name.to_string(), body))
            }
            _ => None,
        });
        Self(definitions.collect())
    }

    /// The type that a call names first, and the members that it gets.
    pub fn call(&self, call: &ItemMacro) -> Option<(String, BTreeSet<&str>)> {
        let owner = call.mac.tokens.clone().into_iter().next()?.to_string();
        let name = call.mac.path.get_ident()?.to_string();
        let (mut members, mut seen, mut pending) = (BTreeSet::new(), BTreeSet::new(), vec![&name]);
        while let Some(name) = pending.pop() {
            if let Some(body) = self.0.get(name).filter(|_| seen.insert(name)) {
                members.extend(body.members.iter().map(String::as_str));
                pending.extend(&body.calls);
            }
        }
        Some((owner, members))
    }
}

impl Body {
    fn search(&mut self, tokens: TokenStream) {
        let mut words = Vec::new();
        for token in tokens {
            words.push(match token {
                TokenTree::Group(group) => {
                    self.search(group.stream());
                    String::new()
                }
                other => other.to_string(),
            });
        }
        let words: Vec<_> = words.iter().map(String::as_str).collect();
        for start in 0..words.len() {
            match words[start..] {
                [name, "for", "$", ..] => _ = self.members.insert(name.to_owned()),
                ["pub", "fn", name, ..]
                | ["pub", "const" | "unsafe", "fn", name, ..]
                | ["pub", "const", "unsafe", "fn", name, ..] => {
                    self.members.insert(format!("{name}()"));
                }
                ["pub", "const", name, ":", ..] => _ = self.members.insert(name.to_owned()),
                [name, "!", "", ..] => _ = self.calls.insert(name.to_owned()),
                _ => {}
            }
        }
    }
}
