//! The library's integer constants, and which of them are status codes.

use std::collections::{BTreeMap, HashMap};

use super::wording::{self, Words};
use crate::facts::{Constant, Docs, Enum, Facts, Function};
use crate::headers::Headers;
use crate::init::by_frequency;

/// A constant that may be a code.
#[derive(Clone, Copy)]
pub(super) struct Code<'a> {
    pub name: &'a str,
    pub value: i128,
    /// The name of its enum, unless it is a macro.
    pub of_enum: Option<&'a str>,
    /// Whether its group on the pages is about errors, and then that group.
    error_group: Option<&'a str>,
    docs: Option<&'a Docs>,
}

impl Code<'_> {
    pub fn is_success(&self) -> bool {
        let words = Words::of_name(self.name);
        let is_denied = words.has(&["not"]);
        self.value >= 0 && words.ends_in_any(wording::SUCCESS) && !is_denied
    }

    pub fn says_failure(&self) -> bool {
        !self.is_success() && Words::of_name(self.name).has(wording::FAILURE)
    }

    /// Whether it is a success, or its name or its text says that it is no failure either.
    pub fn is_no_failure(&self) -> bool {
        let name = Words::of_name(self.name);
        let is_complete = name.ends_in_any(wording::COMPLETION) && !name.has(&["not"]);
        let is_harmless = is_complete
            || name.has(&["warn", "warning"])
            || Words::of_text(&self.text()).has(wording::HARMLESS);
        self.value == 0 || self.is_success() || is_harmless && !self.says_failure()
    }

    /// Whether its text opens by saying that an argument is invalid.
    pub fn blames_arguments(&self) -> bool {
        let text = self.text();
        let sentences = text.split('.').filter(|it| !it.trim().is_empty());
        sentences.take(2).map(Words::of_text).any(|sentence| {
            sentence.has(&["argument", "arguments", "parameter", "parameters"])
                && sentence.has(&["invalid", "not valid", "illegal"])
        })
    }

    fn text(&self) -> String {
        (self.docs).map_or(String::new(), |docs| {
            format!("{} {}", docs.brief, docs.text)
        })
    }

    /// Its name up to and with the word for an error, as in `KILN_ERROR_`.
    fn error_prefix(&self) -> Option<&str> {
        let marks = ["_ERROR_", "_ERR_"].into_iter();
        (marks.filter_map(|mark| self.name.get(..self.name.find(mark)? + mark.len()))).next()
    }
}

/// Every constant whose value is known, by name.
pub(super) struct Constants<'a> {
    all: BTreeMap<&'a str, Code<'a>>,
    enums: &'a [Enum],
    /// Those enums that the crate will have without being told.
    bound_enums: &'a [Enum],
}

impl<'a> Constants<'a> {
    pub fn new(pages: &'a Facts, facts: &'a Facts, headers: Option<&'a Headers>) -> Self {
        let variants = pages.enums.iter().flat_map(|item| &item.variants);
        let docs = (variants.map(|variant| (variant.name.as_str(), &variant.docs)))
            .chain((pages.macros.iter()).map(|item| (item.name.as_str(), &item.docs)));
        let docs: HashMap<_, _> = docs.collect();
        let error_group = |name: &str| {
            let item = facts.macros.iter().find(|item| item.name == name)?;
            let group = (facts.groups.iter().chain(&pages.groups))
                .find(|group| Some(&group.name) == item.group.as_ref())?;
            let is_about_errors = Words::of_text(&group.title).has(&["error", "errors"]);
            is_about_errors.then_some(group.name.as_str())
        };
        let code = |name: &'a str, value, of_enum| {
            let code = Code {
                name,
                value,
                of_enum,
                error_group: error_group(name),
                docs: docs.get(name).copied(),
            };
            (name, code)
        };

        let documented = (facts.macros.iter()).map(|it| (it.name.as_str(), it.constant.clone()));
        let defined = headers.iter().flat_map(|headers| &headers.constants);
        // A lone word such as `EOF` is the C library's.
        let defined = defined.filter(|(name, _)| !name.bytes().all(|c| c.is_ascii_uppercase()));
        let defined = defined.filter_map(|(name, outcome)| {
            Some((name.as_str(), outcome.as_ref().ok()?.value.to_constant()))
        });
        let macros = documented.chain(defined).filter_map(|each| match each {
            (name, Some(Constant::Integer { value, .. })) => Some(code(name, value, None)),
            _ => None,
        });
        let enums = headers.map_or(&facts.enums, |headers| &headers.enums);
        let enumerators = enums.iter().flat_map(|item| {
            (item.variants.iter())
                .filter_map(|it| Some(code(&it.name, it.value?, Some(item.name.as_str()))))
        });
        Self {
            all: macros.chain(enumerators).collect(),
            enums,
            bound_enums: &facts.enums,
        }
    }

    pub fn of_enum(&self, item: &Enum) -> Vec<Code<'a>> {
        let variants = item.variants.iter();
        (variants.filter_map(|variant| self.all.get(variant.name.as_str()).copied())).collect()
    }

    /// The constants that a function's Returns section names.
    pub fn returned_by(&self, function: &Function) -> Vec<Code<'a>> {
        let words = function.docs.returns.words();
        let named: BTreeMap<_, _> = words.filter_map(|it| self.all.get_key_value(it)).collect();
        named.into_values().copied().collect()
    }

    /// Whether an enum has a zero for success, and failures.
    pub fn is_status(&self, item: &Enum, type_name: &str) -> bool {
        let (codes, type_name) = (self.of_enum(item), Words::of_name(type_name));
        let zeros = || codes.iter().filter(|code| code.value == 0);
        let has_failures = codes
            .iter()
            .any(|code| code.value < 0 || code.says_failure());
        if type_name.ends_in_any(wording::ERROR_TYPE) || type_name.ends_in("error code") {
            // Its zero may be a failure like the others, if the enum only ever explains one.
            let is_nothing = |code: &Code<'_>| Words::of_name(code.name).ends_in("none");
            return zeros().any(|code| code.is_success() || is_nothing(code));
        }
        // `OK`, `LOW` and `EMPTY` may be the states of a battery, if the type says `status`.
        let is_result = type_name.has(wording::RESULT_TYPE) && !type_name.has(&["status"]);
        zeros().any(Code::is_success) && (has_failures || is_result)
    }

    /// The enum of codes that functions mean: the one that they name most, or else the only one.
    pub fn status_enum(&self, functions: &[&Function], type_name: &str) -> Option<&'a Enum> {
        let is_status = |item: &&Enum| !item.is_unnamed() && self.is_status(item, &item.name);
        let named = functions
            .iter()
            .flat_map(|function| self.returned_by(function));
        let failures = named.filter(|code| code.value < 0 || code.says_failure());
        if let Some((source, _)) = by_frequency(failures.map(|code| code.of_enum)).first() {
            return (self
                .enums
                .iter()
                .find(|item| Some(item.name.as_str()) == *source))
            .filter(is_status);
        }
        let stem = crate::words::without_type_suffix(type_name);
        let mut meant = self.bound_enums.iter().filter(is_status).filter(|item| {
            item.name.starts_with(stem) || Words::of_name(&item.name).has(wording::ERROR_TYPE)
        });
        meant.next().filter(|_| meant.next().is_none())
    }

    /// `codes` and the macros that stand with them, under one heading or with one prefix.
    pub fn with_siblings(&self, codes: Vec<Code<'a>>) -> Vec<Code<'a>> {
        let groups = Vec::from_iter(codes.iter().filter_map(|code| code.error_group));
        let prefixes = Vec::from_iter(codes.iter().filter_map(Code::error_prefix));
        let is_negative = codes.iter().any(|code| code.value < 0);
        let is_sibling = |code: &&Code<'_>| {
            let is_beside = code.error_group.is_some_and(|it| groups.contains(&it))
                || code.error_prefix().is_some_and(|it| prefixes.contains(&it));
            let has_their_sign = code.is_success() || (code.value < 0) == is_negative;
            code.of_enum.is_none() && is_beside && has_their_sign
        };
        let siblings = self.all.values().filter(is_sibling);
        let mut all = Vec::from_iter(codes.iter().chain(siblings).copied());
        all.sort_by_key(|code| (code.of_enum, code.value.unsigned_abs(), code.name));
        all.dedup_by_key(|code| code.name);
        all
    }
}
