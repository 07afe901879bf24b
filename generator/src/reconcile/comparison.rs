//! Compares a type on a page with one in the headers, by what the headers make of both.

use crate::c::MAX_DEPTH;
use crate::facts::Type;
use crate::facts::builtin::COMPLEX;
use crate::headers::Headers;
use crate::resolve::Definitions;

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
            // Pages show macros unexpanded, so a macro there says nothing about the type.
            (Type::Named(name), _) if self.is_only_a_macro(name) => true,
            (Type::Scalar(_), Type::Named(name)) if name.ends_with(COMPLEX) => true,
            (Type::Scalar(a), Type::Scalar(b)) => {
                (a.bytes(), a.is_signed(), a.is_integer())
                    == (b.bytes(), b.is_signed(), b.is_integer())
            }
            (a, b) => a == b,
        }
    }

    fn is_only_a_macro(&self, name: &str) -> bool {
        let is_type = self
            .definitions
            .layout(&Type::Named(name.to_owned()))
            .is_some();
        self.headers.macros.contains_key(name) && !is_type
    }
}
