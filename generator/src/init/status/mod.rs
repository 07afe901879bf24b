//! Finds the library's usual way to fail, or says that it has none that the pages show.

mod constants;
mod named;
mod plain;
mod wording;

use std::cmp::Reverse;

use super::toml_text::TomlText;
use crate::facts::{Facts, Type};
use crate::headers::Headers;
use crate::resolve::Definitions;
use constants::{Code, Constants};

/// How many of the ways a comment names.
const CANDIDATES_SHOWN: usize = 6;

/// What the search looks at.
struct Evidence<'a> {
    facts: &'a Facts,
    definitions: &'a Definitions<'a>,
    constants: Constants<'a>,
}

/// One way in which some of the functions tell of a failure.
struct Way<'a> {
    /// What they return.
    label: String,
    functions: usize,
    /// `None` where `[api.status]` cannot describe it, or the pages do not say enough.
    status: Option<Status<'a>>,
}

/// The keys of `[api.status]`.
struct Status<'a> {
    ty: String,
    field: Option<&'a str>,
    source: Source<'a>,
    codes: Vec<Code<'a>>,
    failures: Failures,
}

/// What names the codes.
enum Source<'a> {
    /// The status's own type.
    Type,
    Enum(&'a str),
    List,
}

#[derive(Clone, Copy, PartialEq)]
enum Failures {
    /// Whatever is no success code.
    Others,
    Negative,
    NegatedErrno,
}

/// `facts` are `pages` with what the compiler, or else the pages themselves, prove.
pub(super) fn write(text: &mut TomlText, pages: &Facts, facts: &Facts, headers: Option<&Headers>) {
    let definitions = headers.map_or_else(|| Definitions::of(facts), Headers::definitions);
    let evidence = Evidence {
        facts,
        definitions: &definitions,
        constants: Constants::new(pages, facts, headers),
    };
    let mut ways = named::ways(&evidence);
    ways.extend(plain::ways(&evidence));
    ways.retain(|way| way.functions > 0);
    ways.sort_by_key(|way| (Reverse(way.functions), way.label.clone()));
    let all: usize = ways.iter().map(|way| way.functions).sum();
    // The one function that gives the last error is no way to fail, though no other is described.
    let results = facts.functions.iter().filter(|it| it.returns != Type::Void);
    let results = results.count();
    let is_usual = |functions: usize| functions * 2 > all && functions * 10 >= results;
    match &ways[..] {
        [
            Way {
                status: Some(status),
                functions,
                ..
            },
            others @ ..,
        ] if is_usual(*functions) => {
            status.write(text);
            if !others.is_empty() {
                text.comment("Other functions fail in other ways:");
                list(text, others);
            }
        }
        [] => {
            text.blank_line();
            text.comment("How the functions fail is not known: the pages show no error codes.");
            text.comment("If the library has some, describe them under [api.status].");
        }
        _ => {
            text.blank_line();
            text.comment("How the functions fail is not known: no one status is the usual way.");
            text.comment("To choose one, describe it under [api.status]. The candidates are:");
            list(text, &ways);
        }
    }
}

fn list(text: &mut TomlText, ways: &[Way<'_>]) {
    for Way {
        label, functions, ..
    } in ways.iter().take(CANDIDATES_SHOWN)
    {
        let plural = if *functions == 1 { "" } else { "s" };
        text.comment(&format!("- {label}, from {functions} function{plural}"));
    }
}

impl Status<'_> {
    fn write(&self, text: &mut TomlText) {
        text.table("[api.status]");
        text.comment("What fallible functions return.");
        text.key("type", self.ty.as_str());
        if let Some(field) = self.field {
            text.comment("The field that holds the code.");
            text.key("field", field);
        }
        match self.source {
            Source::Enum(name) => {
                text.comment("The enum that names the codes.");
                text.key("codes", name);
            }
            Source::List if !self.codes.is_empty() => {
                text.comment("The constants that are codes. A name may hold `*`.");
                text.list("codes", self.codes.iter().map(|code| code.name));
            }
            Source::Type | Source::List => {}
        }
        if self.failures == Failures::Others {
            let successes = self.codes.iter().filter(|code| code.is_no_failure());
            let successes = Vec::from_iter(successes.map(|code| code.name));
            if !successes.is_empty() {
                text.comment("The codes that are no failure.");
                text.list("success", successes);
            }
        } else {
            text.comment("Negative values are failures; others may be counts.");
            text.key("negative", true);
        }
        let mut invalid_argument = self.invalid_argument();
        if self.failures == Failures::NegatedErrno {
            text.comment("The failures are negated values of `errno`.");
            text.key("errno", true);
            invalid_argument = Some("EINVAL");
        }
        for (key, name, comment) in [
            (
                "invalid_argument",
                invalid_argument,
                "What a wrapper returns when it refuses a length.",
            ),
            (
                "too_small",
                self.ending_in(wording::TOO_SMALL),
                "What makes a wrapper try again with a larger buffer.",
            ),
            (
                "not_ready",
                self.ending_in(wording::NOT_READY),
                "What makes a query give `Ok(false)`.",
            ),
        ] {
            if let Some(name) = name {
                text.comment(comment);
                text.key(key, name);
            }
        }
    }

    fn invalid_argument(&self) -> Option<&str> {
        self.ending_in(wording::INVALID_ARGUMENT).or_else(|| {
            let mut described = self.failures().filter(|code| code.blames_arguments());
            let only = described.next().filter(|_| described.next().is_none());
            only.map(|code| code.name)
        })
    }

    /// The failure whose name has the first of `endings` that any has. Of several, the plainest.
    fn ending_in(&self, endings: &[&str]) -> Option<&str> {
        // Pages often describe an older interface too, whose codes have another prefix.
        let kin = |name: &str| {
            let others = self.codes.iter().map(|code| code.name.split('_').next());
            others
                .filter(|word| *word == name.split('_').next())
                .count()
        };
        endings.iter().find_map(|ending| {
            let names = self.failures().map(|code| code.name);
            let names = names.filter(|name| wording::Words::of_name(name).ends_in(ending));
            names.min_by_key(|name| (Reverse(kin(name)), name.len()))
        })
    }

    fn failures(&self) -> impl Iterator<Item = &Code<'_>> {
        self.codes.iter().filter(|code| match self.failures {
            Failures::Others => !code.is_no_failure(),
            Failures::Negative | Failures::NegatedErrno => code.value < 0,
        })
    }
}
