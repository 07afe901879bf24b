//! The words and phrases that the rules look for. A configuration can add to each list.

use std::collections::BTreeMap;

use serde::Deserialize;

/// Phrases, by what they mean. In a phrase, `{name}` stands for the parameter's name.
pub(crate) type Phrasebook = BTreeMap<Term, Vec<String>>;

/// What a phrase means. Its first word says where the rules look for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Term {
    // In a function's name.
    FunctionAsynchronous,
    FunctionRepeatable,
    FunctionConsumes,
    FunctionProduces,
    FunctionPolls,
    FunctionFrees,
    FunctionAdopts,
    FunctionInvalidates,
    FunctionDestroys,
    FunctionSizeSuffix,

    // In the name of a parameter or a field.
    NameCount,
    NameSize,
    NameNumber,
    NameBytes,
    NameByteLength,
    NameStringLength,
    NameEnd,
    NameStride,
    NameFrames,
    NameArray,
    NameFiller,
    NameSingular,
    NameOutput,
    NameQuestion,
    NameFlags,
    NameStatus,
    NameUserData,
    NameAttribute,
    NameAttributeValue,
    NameDescriptor,
    NameAddress,
    NameHandle,
    NameData,
    NameRefusal,
    NameNoHandle,
    NamePadding,

    // The whole name of a type.
    TypeOfTheSystem,

    // In the text of a parameter.
    ParamWritten,
    ParamObtained,
    ParamRead,
    ParamArrayNoun,
    ParamMany,
    ParamNumberOf,
    ParamElements,
    ParamCharacters,
    ParamBytes,
    ParamFrames,
    ParamCapacity,
    ParamOptional,
    ParamNullable,
    ParamText,
    ParamNotText,
    ParamTerminator,
    ParamTruth,
    ParamKept,
    ParamUserData,
    ParamZero,
    ParamFiller,
    ParamWrittenFirst,
    ParamWrittenPassive,
    ParamPlace,
    ParamWhere,
    ParamPut,
    ParamUpdated,
    ParamSameValue,
    ParamUnit,
    ParamCallReturns,
    ParamWrittenLater,
    ParamTerminated,
    ParamSeveral,
    ParamNotBytes,
    ParamNotData,
    ParamMeasured,
    ParamStringLength,
    ParamOnFailure,

    // In a function's description.
    DescriptionWritten,
    DescriptionMany,
    DescriptionNullable,
    DescriptionKept,
    DescriptionZero,

    // In any one sentence of its page.
    SentenceKept,
    SentencePronoun,
    SentenceResult,
    SentenceUndefined,
    SentenceFrees,
    SentenceSurvives,
    SentenceCallerFrees,
    SentenceLibraryFrees,
    SentenceErrno,
    SentenceValueType,
    SentenceTerminated,
    SentenceNullForbidden,
    SentenceNullResult,

    // In its Returns section.
    ReturnsFailure,
    ReturnsNumber,
    ReturnsZero,
    ReturnsNull,
    ReturnsNegative,
    ReturnsZeroFails,
    ReturnsSuccess,
    ReturnsNullFails,
    ReturnsFailureFirst,

    // In the text of a record's field.
    FieldInput,
    FieldInputMark,
}

impl Term {
    /// What stands for a parameter's name in a phrase.
    pub const NAME: &str = "{name}";

    /// `phrase` in the form in which text is searched: lower-case words between single spaces.
    pub fn normalised(self, phrase: &str) -> String {
        if matches!(
            self,
            Self::FunctionSizeSuffix | Self::FieldInputMark | Self::TypeOfTheSystem
        ) {
            return phrase.to_owned();
        }
        let words = phrase.split_inclusive(Self::NAME).flat_map(|part| {
            let before = part.strip_suffix(Self::NAME);
            crate::words::of(before.unwrap_or(part)).chain(before.map(|_| Self::NAME))
        });
        Vec::from_iter(words).join(" ").to_ascii_lowercase()
    }

    /// Refuses a phrase that could never match.
    pub fn check(self, phrase: &str) -> Result<(), String> {
        let normalised = self.normalised(phrase);
        let is_description = (Self::DescriptionWritten..=Self::DescriptionZero).contains(&self);
        let is_name = (Self::NameCount..=Self::NamePadding).contains(&self);
        let cause = if normalised.is_empty() {
            "has no word in ASCII"
        } else if normalised.contains(Self::NAME) && !is_description {
            "has `{name}`, which only the lists for a description can"
        } else if is_name && normalised.contains([' ', '_']) {
            "is several words, and a name is read one word at a time"
        } else {
            return Ok(());
        };
        Err(format!("`{phrase}` under [vocabulary] {cause}"))
    }
}
