//! What has been decided from the words of a page, and waits for someone to read it.

use super::Context;
use super::evidence::sentences::{self, Sentence};
use crate::config::{ParamOverride, ReturnOverride, Term};
use crate::facts::{Docs, Function, Markdown, Param};

/// One thing to read.
pub(crate) struct Guess {
    /// The C name of a function, a type or a group.
    pub item: String,
    /// A function's prototype.
    pub declaration: Option<String>,
    /// The digest of the text that the guesses about a function rest on.
    pub page: Option<String>,
    pub claim: Claim,
    pub risk: Risk,
    /// What the page says about it.
    pub sentences: Vec<String>,
    /// Whether it was confirmed for a page that has since changed.
    pub has_changed: bool,
}

/// What a confirmation would state.
pub(crate) enum Claim {
    Param(String, Box<ParamOverride>),
    Returns(ReturnOverride),
    /// This function destroys the handle.
    Destroy(String),
    /// The item's conditions cover the sentence with this digest.
    Covered {
        digest: String,
        /// Those that the configuration states.
        conditions: Vec<String>,
    },
}

/// What happens if a guess is wrong. The worst comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Risk {
    /// The page itself warns of undefined behaviour.
    Undefined,
    /// C writes past memory that the wrapper provides, or never gets a value that it reads.
    Overwrite,
    /// Something is freed twice, or by the wrong function.
    Freeing,
    /// C runs past the end of the caller's memory, or keeps a pointer to it.
    Overrun,
    /// The same, but the caller still passes what C is given.
    Borrow,
    /// A value is misread, and memory is safe.
    Meaning,
}

impl Guess {
    /// A guess about a parameter or the return value of `function`.
    pub(super) fn new(
        context: &Context<'_>,
        function: &Function,
        claim: Claim,
        risk: Risk,
        sentences: Vec<String>,
    ) -> Self {
        Self {
            item: function.name.clone(),
            declaration: Some(function.prototype()),
            page: Some(page_digest(function, context.has_own_status_type(function))),
            claim,
            risk,
            sentences,
            has_changed: false,
        }
    }
}

/// What the page says about a parameter: its own text, and each sentence that names it.
pub(super) fn about_param(function: &Function, param: &Param) -> Vec<String> {
    let elsewhere =
        sentences::of_description(&function.docs).filter(|sentence| sentence.names(param));
    texts(sentences::of(&param.text).chain(elsewhere))
}

pub(super) fn texts<'a>(sentences: impl Iterator<Item = Sentence<'a>>) -> Vec<String> {
    sentences.map(|sentence| sentence.text.to_owned()).collect()
}

/// Stands for a function's prototype, and for all that its page says about its parameters.
///
/// The Returns section counts too, unless it is only a list of codes, which grows with each release.
pub(super) fn page_digest(function: &Function, lists_codes: bool) -> String {
    let params = &function.params;
    let prototype = function.prototype().replace('*', " pointer ");
    let marks = Vec::from_iter(
        params
            .iter()
            .filter_map(|param| Some(format!("{:?}", param.direction?))),
    );
    let naming = sentences::of_description(&function.docs)
        .filter(|sentence| params.iter().any(|param| sentence.names(param)));
    let texts = (params.iter().map(|param| param.text.as_str()))
        .chain((!lists_codes).then_some(function.docs.returns.as_str()))
        .chain(naming.map(|sentence| sentence.text))
        .chain(marks.iter().map(String::as_str))
        .chain([prototype.as_str()]);
    sentences::digest(texts.flat_map(crate::words::of))
}

/// Logs each sentence on undefined behaviour that no confirmation covers, and says if there is one.
pub(super) fn warnings<'t>(
    context: &Context<'_>,
    item: &str,
    texts: impl IntoIterator<Item = &'t Markdown>,
    declaration: impl Fn() -> Option<String>,
    conditions: &[&str],
) -> bool {
    let phrases = &context.vocabulary[Term::SentenceUndefined];
    let mut seen: Vec<_> = context.stated.covered(item).map(str::to_owned).collect();
    let covered = seen.len();
    for sentence in texts
        .into_iter()
        .flat_map(sentences::of)
        .filter(|sentence| sentence.words.has_any(phrases))
    {
        let digest = sentences::digest(sentence.words.iter());
        if !seen.contains(&digest) {
            seen.push(digest.clone());
            context.log.guess(Guess {
                item: item.to_owned(),
                declaration: declaration(),
                page: None,
                claim: Claim::Covered {
                    digest,
                    conditions: conditions.iter().map(|text| (*text).to_owned()).collect(),
                },
                risk: Risk::Undefined,
                sentences: vec![sentence.text.to_owned()],
                has_changed: false,
            });
        }
    }
    seen.len() > covered
}

/// Every text of an item.
pub(super) fn all_of(docs: &Docs) -> impl Iterator<Item = &Markdown> {
    [&docs.brief, &docs.text, &docs.returns]
        .into_iter()
        .chain(&docs.notes)
}

/// Logs the warnings on the pages of types, macros and groups.
pub(super) fn warnings_beside_functions(context: &Context<'_>) {
    let (facts, stated) = (context.facts, context.stated);
    let log = |name: &str, docs: &Docs, members: Vec<&Docs>| {
        let texts = members.into_iter().chain([docs]).flat_map(all_of);
        let conditions = stated.conditions_of_type(&[name]);
        warnings(context, name, texts, || None, &conditions);
    };
    for item in &facts.enums {
        log(
            &item.name,
            &item.docs,
            item.variants.iter().map(|variant| &variant.docs).collect(),
        );
    }
    for item in &facts.records {
        log(
            &item.name,
            &item.docs,
            item.fields.iter().map(|field| &field.docs).collect(),
        );
    }
    let others = (facts.typedefs.iter().map(|item| (&item.name, &item.docs)))
        .chain(facts.macros.iter().map(|item| (&item.name, &item.docs)))
        .chain(facts.groups.iter().map(|item| (&item.name, &item.docs)));
    others.for_each(|(name, docs)| log(name, docs, Vec::new()));
}
