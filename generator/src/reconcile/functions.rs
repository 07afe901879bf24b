//! Gives each documented function the symbol and the types that the headers declare.

use std::collections::HashSet;

use crate::c::MAX_DEPTH;
use crate::facts::{Facts, Finding, FindingKind, Function, Type};
use crate::headers::Headers;
use crate::resolve::Definitions;

pub(super) fn reconcile(facts: &mut Facts, headers: &Headers, definitions: &Definitions<'_>) {
    let documented = std::mem::take(&mut facts.functions);
    let names: HashSet<_> = documented
        .iter()
        .map(|function| function.name.clone())
        .collect();
    for mut function in documented {
        let declared_as = headers.renamed(&function.name).to_owned();
        if let Err(reason) = adopt_declaration(&mut function, &declared_as, headers, definitions) {
            facts.leave_out(&function.name, reason);
            continue;
        }
        if function.symbol != function.name {
            facts.disagree(
                &function.name,
                format!("the symbol is `{}`", function.symbol),
            );
        } else if let Some((bare, _)) = function.name.rsplit_once('_')
            && headers.renamed(bare) == function.name
            && !names.contains(bare)
        {
            // The pages describe the target of a renaming macro. Programs write the macro's name.
            function.name = bare.to_owned();
        }
        facts.functions.push(function);
    }
    facts.functions.sort_by(|a, b| a.name.cmp(&b.name));

    // The reader has already left out those that no library can export.
    let reported: Vec<_> = facts
        .findings
        .iter()
        .filter(|finding| finding.kind == FindingKind::LeftOut)
        .map(|finding| finding.item.clone())
        .collect();
    let described: HashSet<_> = names
        .iter()
        .chain(&reported)
        .map(|name| headers.renamed(name))
        .collect();
    for name in headers
        .own_functions
        .iter()
        .filter(|name| !described.contains(name.as_str()))
    {
        let reason = "the headers declare it, and no page describes it";
        facts
            .findings
            .push(Finding::new(FindingKind::Undocumented, name, reason));
    }
    for header in &headers.absent {
        facts.leave_out(
            header,
            "this optional header is absent, so its functions are not bound",
        );
    }
}

fn adopt_declaration(
    function: &mut Function,
    name: &str,
    headers: &Headers,
    definitions: &Definitions<'_>,
) -> Result<(), String> {
    let Some(declaration) = headers.functions.get(name) else {
        let mentions = |text: &str| crate::words::of(text).any(|word| word == name);
        return Err(
            match headers.unparsed.iter().find(|(text, _)| mentions(text)) {
                Some((_, cause)) => {
                    format!("its declaration in the headers cannot be used: {cause}")
                }
                None if headers.macros.contains_key(name) => {
                    "in the headers it is a macro".to_owned()
                }
                None => "the headers do not declare it for C on this platform".to_owned(),
            },
        );
    };
    if declaration.is_inline {
        return Err("it is an inline function, which the library does not export".to_owned());
    }
    let comparison = Comparison {
        headers,
        definitions,
    };
    let on_page = Type::Function(Box::new(function.signature()));
    let (Type::Function(signature), true) = (
        &declaration.ty,
        comparison.same(&on_page, &declaration.ty, 0),
    ) else {
        return Err(format!(
            "its parameters differ: the pages have `{}` and the headers `{}`",
            function.prototype(),
            declaration.ty.declare(name)
        ));
    };
    function.symbol = declaration
        .symbol
        .clone()
        .unwrap_or_else(|| name.to_owned());
    function.returns = signature.returns.clone();
    for (param, (name, ty)) in function.params.iter_mut().zip(&signature.params) {
        param.ty = ty.clone();
        if !name.is_empty() {
            param.name = name.clone();
        }
    }
    if declaration.deprecated {
        function.docs.deprecated.get_or_insert_default();
    }
    Ok(())
}

/// Compares a type on a page with one in the headers, by what the headers make of both.
pub(super) struct Comparison<'a> {
    pub headers: &'a Headers,
    pub definitions: &'a Definitions<'a>,
}

impl Comparison<'_> {
    /// Whether the two are the same but for spelling and `const`.
    pub fn same(&self, page: &Type, header: &Type, depth: usize) -> bool {
        let renamed = match page {
            Type::Named(name) => &Type::Named(self.headers.renamed(name).to_owned()),
            Type::Tagged(tag, name) => &Type::Tagged(*tag, self.headers.renamed(name).to_owned()),
            other => other,
        };
        let same = |a, b| depth < MAX_DEPTH && self.same(a, b, depth + 1);
        match (
            self.definitions.resolve(renamed),
            self.definitions.resolve(header),
        ) {
            (
                Type::Pointer { to: a, .. } | Type::Array { of: a, .. },
                Type::Pointer { to: b, .. } | Type::Array { of: b, .. },
            ) => same(a, b),
            (Type::Function(a), Type::Function(b)) => {
                (a.variadic, a.params.len()) == (b.variadic, b.params.len())
                    && same(&a.returns, &b.returns)
                    && a.params
                        .iter()
                        .zip(&b.params)
                        .all(|((_, a), (_, b))| same(a, b))
            }
            (Type::Named(a) | Type::Tagged(_, a), Type::Named(b) | Type::Tagged(_, b))
                if a == b =>
            {
                true
            }
            // Some pages put a keyword before a typedef's name.
            (Type::Tagged(_, name), _) if self.definitions.typedef(name).is_some() => {
                let resolved = self.definitions.resolve(&Type::Named(name.clone())).clone();
                resolved == *self.definitions.resolve(header)
            }
            (Type::Scalar(a), Type::Scalar(b)) => {
                (a.bytes(), a.is_signed(), a.is_integer())
                    == (b.bytes(), b.is_signed(), b.is_integer())
            }
            (a, b) => a == b,
        }
    }
}
