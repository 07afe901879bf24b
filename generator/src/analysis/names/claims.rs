//! Settles which item has a name that several want, and gives the others longer ones.

use std::collections::HashMap;

use super::{Namer, camel, shouting, snake};
use crate::analysis::Context;
use crate::config::{Location, SPELLING};
use crate::facts::FindingKind;
use crate::identifier;
use crate::words::without_type_suffix;

/// An item's wish for a Rust name.
pub(super) struct Claim<'a> {
    pub c_name: &'a str,
    pub wanted: &'a str,
    pub kind: Kind,
    pub standing: Standing,
}

/// What is being named, which decides how its name can grow.
#[derive(Clone, Copy)]
pub(super) enum Kind {
    Function,
    Constant,
    Variant,
    /// A type, with a word for its kind.
    Type(&'static str),
    ErrorEnum,
    OutputStruct,
    /// An item of `sys`, with a word for its kind.
    Sys(&'static str),
}

/// Of two claims to a name, the earlier here has it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Standing {
    /// The configuration gives the name.
    Stated,
    Current,
    Deprecated,
    /// C has no such item: it is named after a function, or after a code.
    Derived,
    /// No page has it, so it may be new in a crate whose other names are in use.
    Unlisted,
}

/// The name that each of `claims` gets in a namespace where the crate itself uses `reserved`.
///
/// The order of the claims makes no difference. Each longer name is reported.
pub(super) fn settle(
    context: &Context<'_>,
    reserved: &[&str],
    claims: &[Claim<'_>],
) -> Vec<String> {
    let mut order: Vec<_> = claims.iter().enumerate().collect();
    order.sort_by_key(|(_, claim)| claim.precedence());
    let mut holders: HashMap<String, Option<&Claim<'_>>> =
        (reserved.iter().map(|name| ((*name).to_owned(), None))).collect();
    let mut names: Vec<_> = claims.iter().map(|claim| claim.wanted.to_owned()).collect();

    // Every wanted name is given out first, so that a longer one never displaces another item.
    let mut losers = Vec::new();
    for (index, claim) in order {
        let Claim { c_name, wanted, .. } = claim;
        if claim.standing == Standing::Stated && !identifier::is_valid(wanted) {
            let cause = format!(
                "`{wanted}`, the name for `{c_name}`, is not a Rust identifier; {SPELLING}"
            );
            context.log.fatal(place(context, claim), cause);
        }
        match holders.get(*wanted).copied() {
            None => _ = holders.insert((*wanted).to_owned(), Some(claim)),
            Some(holder) if claim.is_at_odds_with(holder) => context.log.fatal(
                place(context, claim),
                format!(
                    "{} and `{c_name}` would both be `{wanted}` in Rust; choose another name",
                    describe(holder)
                ),
            ),
            Some(holder) => losers.push((index, claim, holder)),
        }
    }
    for (index, claim, holder) in losers {
        let name = claim.longer_name(context.namer, holder, |name| !holders.contains_key(name));
        let reason = format!(
            "{} is `{name}`, since `{}` is taken by {}",
            claim.kind.subject(),
            claim.wanted,
            describe(holder)
        );
        (context.log).report(FindingKind::Cautious, claim.c_name, reason);
        holders.insert(name.clone(), Some(claim));
        names[index] = name;
    }
    names
}

/// The entry that gives the name which `claim` wants.
fn place<'a>(context: &Context<'a>, claim: &Claim<'_>) -> &'a Location {
    let entries = context.api.overrides.names();
    let entry = entries.filter(|(name, _)| *name == claim.wanted).last();
    (entry.map(|(_, location)| location))
        .or_else(|| context.stated.constant_entry(claim.c_name))
        .unwrap_or_else(|| context.api.keys.at("name"))
}

fn describe(holder: Option<&Claim<'_>>) -> String {
    holder.map_or("an item of the crate itself".to_owned(), |holder| {
        format!("`{}`", holder.c_name)
    })
}

impl Claim<'_> {
    /// Among equals, the C name that is nearest to the Rust name comes first.
    fn precedence(&self) -> impl Ord {
        let is_respelt = !self.c_name.ends_with(self.wanted);
        (self.standing, is_respelt, self.c_name.len(), self.c_name)
    }

    /// Whether the configuration caused the clash, so that only its author can settle it.
    fn is_at_odds_with(&self, holder: Option<&Self>) -> bool {
        let is_displaced = holder.is_some_and(|holder| holder.standing == Standing::Stated);
        self.standing == Standing::Stated || is_displaced && self.standing < Standing::Derived
    }

    /// The first free spelling that shows how it differs from `holder`, else any, else a number.
    fn longer_name(
        &self,
        namer: Namer<'_>,
        holder: Option<&Self>,
        is_free: impl Fn(&str) -> bool,
    ) -> String {
        let own = self.spellings(namer);
        let shared = holder.map_or(Vec::new(), |holder| holder.spellings(namer));
        let telling = own.iter().filter(|name| !shared.contains(name));
        let numbered = (2_usize..).map(|number| self.with_word(&number.to_string()));
        (telling.chain(&own).cloned().chain(numbered))
            // The holder's name in C would be taken to mean the holder.
            .find(|name| is_free(name) && holder.is_none_or(|holder| holder.c_name != name))
            .expect("the numbers never end")
    }

    /// Its longer names, the best first.
    fn spellings(&self, namer: Namer<'_>) -> Vec<String> {
        let whole = namer.words(self.c_name);
        let mut spellings = match self.kind {
            Kind::Function => vec![snake(&whole)],
            Kind::Constant => vec![namer.constant(self.c_name), shouting(&whole)],
            Kind::Variant => vec![camel(&whole)],
            Kind::Type(noun) => {
                let stem = without_type_suffix(self.c_name);
                vec![
                    camel(&namer.words(stem)),
                    self.with_word(self.c_name[stem.len()..].trim_start_matches('_')),
                    self.with_word(noun),
                    camel(&whole),
                ]
            }
            Kind::ErrorEnum => vec![camel(&whole) + "Error", self.with_word("enum")],
            Kind::OutputStruct => vec![camel(&whole) + "Output", self.with_word("struct")],
            Kind::Sys(noun) => vec![self.with_word(noun)],
        };
        if self.standing == Standing::Deprecated {
            spellings.push(self.with_word("deprecated"));
        }
        spellings
    }

    /// The wanted name with one more word, in its own case.
    fn with_word(&self, word: &str) -> String {
        let stem = self.wanted.trim_end_matches('_');
        identifier::from(&match self.kind {
            Kind::Function | Kind::Sys(_) => format!("{stem}_{word}"),
            Kind::Constant => format!("{stem}_{}", word.to_ascii_uppercase()),
            Kind::Variant | Kind::Type(_) | Kind::ErrorEnum | Kind::OutputStruct => {
                format!("{stem}{}", heck::AsUpperCamelCase(word))
            }
        })
    }
}

impl Kind {
    /// What a line of the report calls the name.
    fn subject(self) -> &'static str {
        match self {
            Self::Function | Self::Constant | Self::Type(_) => "its name",
            Self::Variant => "its variant",
            Self::ErrorEnum => "its error enum",
            Self::OutputStruct => "the struct of its outputs",
            Self::Sys(_) => "its name in `sys`",
        }
    }
}
