//! Takes from the headers what a macro or a `static const` stands for.

use super::types::{Taken, compare_values};
use crate::facts::{Constant, Facts, Finding, FindingKind, Macro, Tag, Type, Typedef};
use crate::headers::Evaluated;

impl Taken<'_> {
    /// `None` if the headers have no such macro or constant.
    pub(super) fn documented_macro(&mut self, page: &Macro, facts: &mut Facts) -> Option<()> {
        let (name, headers) = (&page.name, self.headers);
        let target = headers.renamed(name);
        let (docs, group) = (page.docs.clone(), page.group.clone());
        if headers.macros.get(name) == Some(&None) && !headers.constants.contains_key(name) {
            facts.leave_out(name, "it is a macro with arguments");
            return Some(());
        }
        let outcome = headers.constants.get(name);
        (outcome.is_some() || headers.macros.contains_key(name)).then_some(())?;
        if let Some(item) = self.constant(name) {
            (item.docs, item.group) = (docs, group);
            let said = page.body.as_deref();
            let said = said.and_then(|body| crate::c::evaluate(body, &|_: &str| None).ok());
            if let (
                Some(Constant::Integer { value: said, .. }),
                Some(Constant::Integer { value: truth, .. }),
            ) = (said, &item.constant)
            {
                compare_values(facts, name, said, *truth);
            }
            if let Some(Ok(Evaluated {
                is_rounded: true, ..
            })) = outcome
            {
                let reason = "Rust lacks its type, so it is the nearest `f64`";
                (facts.findings).push(Finding::new(FindingKind::Cautious, name, reason));
            }
        } else if let Some((item, _)) = self.definitions.enumerator(name) {
            self.need(&Type::Tagged(Tag::Enum, item.name.clone()));
        } else if target != name
            && self
                .definitions
                .layout(&Type::Named(target.to_owned()))
                .is_some()
        {
            let ty = Type::Named(target.to_owned());
            self.need(&ty);
            let (name, declared_align) = (name.clone(), None);
            self.typedefs.insert(
                name.clone(),
                Typedef {
                    name,
                    ty,
                    declared_align,
                    group,
                    docs,
                },
            );
        } else if let Some(Err(reason)) = outcome.filter(|_| facts.function(name).is_none()) {
            match headers.functions.contains_key(target) {
                true => facts.leave_out(name, format!("it is a macro for the function `{target}`")),
                false => facts.leave_out(name, reason),
            }
        }
        Some(())
    }

    /// Takes a macro, if it is a constant.
    pub(super) fn constant(&mut self, name: &str) -> Option<&mut Macro> {
        let value = &self.headers.constants.get(name)?.as_ref().ok()?.value;
        // The enumerator of this name has the macro's value.
        if self.definitions.enumerator(name).is_some() {
            return None;
        }
        self.need(&value.ty);
        let item = Macro {
            name: name.to_owned(),
            constant: value.to_constant(),
            value: Some(value.clone()),
            ..Macro::default()
        };
        Some(self.macros.entry(name.to_owned()).or_insert(item))
    }
}
