//! What names and page text say about a parameter. These are the only rules that read prose.

use crate::model::{Direction, Function, Markdown, Param};
use crate::shape::names::Namer;

/// Text as lower-case words between spaces, so that a phrase matches whole words only.
pub(in crate::shape) struct Phrases(String);

impl Phrases {
    pub fn new(text: &Markdown) -> Self {
        Self::of_words(text.words())
    }

    pub fn of_words<'w>(words: impl IntoIterator<Item = &'w str>) -> Self {
        let mut text = words
            .into_iter()
            .fold(String::from(" "), |text, word| text + word + " ");
        text.make_ascii_lowercase();
        Self(text)
    }

    pub fn has(&self, phrase: &str) -> bool {
        let is_space = |at: usize| self.0.as_bytes().get(at) == Some(&b' ');
        self.0
            .match_indices(phrase)
            .any(|(at, _)| at > 0 && is_space(at - 1) && is_space(at + phrase.len()))
    }

    pub fn any(&self, phrases: &[&str]) -> bool {
        phrases.iter().any(|phrase| self.has(phrase))
    }

    fn starts_with_any(&self, phrases: &[&str]) -> bool {
        phrases.iter().any(|phrase| {
            self.0[1..]
                .strip_prefix(phrase)
                .is_some_and(|rest| rest.starts_with(' '))
        })
    }
}

/// What is said of a function as a whole.
pub(super) struct FunctionEvidence<'a> {
    pub function: &'a Function,
    pub name: Phrases,
    description: Phrases,
}

impl<'a> FunctionEvidence<'a> {
    pub fn new(function: &'a Function, namer: Namer<'_>) -> Self {
        let name = Phrases::of_words(namer.words(&function.name).iter().map(String::as_str));
        let description = Phrases::of_words(
            function
                .docs
                .brief
                .words()
                .chain(function.docs.text.words()),
        );
        Self {
            function,
            name,
            description,
        }
    }

    /// Its work goes on after it returns.
    pub fn is_asynchronous(&self) -> bool {
        self.name.any(&["async", "submit", "enqueue"])
    }

    /// Calling it twice does no more than calling it once.
    pub fn can_repeat(&self) -> bool {
        self.name.any(&["get", "query", "list", "enumerate"])
            && !self.name.any(&["next", "read", "pop", "random"])
    }

    /// It exists to give something back.
    pub fn produces(&self) -> bool {
        self.name.any(&[
            "get", "create", "alloc", "malloc", "query", "is", "import", "open",
        ])
    }
}

/// What is said of one parameter.
pub(super) struct Evidence<'a> {
    pub param: &'a Param,
    pub words: Vec<String>,
    pub text: Phrases,
    whole: &'a FunctionEvidence<'a>,
    lower_name: String,
}

impl<'a> Evidence<'a> {
    pub fn new(param: &'a Param, whole: &'a FunctionEvidence<'a>, namer: Namer<'_>) -> Self {
        let mut words = namer.words(&param.name);
        if words.len() > 1 && ["p", "h", "ph", "pp"].contains(&words[0].as_str()) {
            words.remove(0);
        }
        Self {
            param,
            words,
            text: Phrases::new(&param.text),
            whole,
            lower_name: param.name.to_ascii_lowercase(),
        }
    }

    pub fn named(&self, words: &[&str]) -> bool {
        self.words.iter().any(|word| words.contains(&word.as_str()))
    }

    /// Whether the description has one of `forms`, with the parameter's name in place of `_`.
    fn described_as(&self, forms: &[&str]) -> bool {
        !self.lower_name.is_empty()
            && forms.iter().any(|form| {
                self.whole
                    .description
                    .has(&form.replace('_', &self.lower_name))
            })
    }

    /// Anything that hints at more than one element. `type_name` is that of the elements.
    pub fn hints_at_many(&self, type_name: &str) -> bool {
        // Some libraries have objects that they call arrays, buffers or lists.
        let type_name = type_name.to_ascii_lowercase();
        let noun = |noun: &str| !type_name.contains(noun) && self.text.has(noun);
        let description = self.whole.function.docs.text.as_str();
        let indexed = ["[", "\\[", "`[", "`\\["]
            .iter()
            .any(|bracket| description.contains(&format!("{}{bracket}", self.param.name)));
        let named_so = self.words.last().is_some_and(|last| {
            ["array", "arr", "list", "buffer", "buf"].contains(&last.as_str())
                && !type_name.contains(last)
        });
        ["array", "buffer", "list"].into_iter().any(noun)
            || self.text.any(&[
                "arrays",
                "array of",
                "list of",
                "set of",
                "vector",
                "elements",
                "entries",
                "interleaved",
            ])
            || self.described_as(&[
                "_ array",
                "array _",
                "_ is an array",
                "_ is a list",
                "_ buffer",
            ]) && !type_name.contains("array")
            || indexed && !self.param.name.is_empty()
            || named_so
    }

    pub fn is_plural(&self) -> bool {
        const SINGULAR: [&str; 14] = [
            "flags",
            "params",
            "parms",
            "props",
            "properties",
            "attributes",
            "args",
            "bytes",
            "requirements",
            "settings",
            "stats",
            "caps",
            "limits",
            "ms",
        ];
        let last = self
            .words
            .iter()
            .rev()
            .find(|word| *word != "out")
            .map_or("", String::as_str);
        last.ends_with('s')
            && !last.ends_with("ss")
            && !last.ends_with("us")
            && !SINGULAR.contains(&last)
            && !self.counts()
    }

    /// Its name says that it is a number of things.
    pub fn counts(&self) -> bool {
        self.named(&["num", "n", "nb", "count", "cnt", "len", "length", "maxlen"])
    }

    /// It is a count, and its name does not say of what.
    pub fn is_bare_count(&self) -> bool {
        self.words.len() == 1 && self.counts()
    }

    /// It could be the length of some other parameter.
    pub fn could_be_length(&self) -> bool {
        self.counts()
            || self.named(&["size", "sz", "capacity", "max"])
            || self.text.starts_with_any(&["number of", "the number of"])
    }

    /// Whether this count is named after `array`, or its text names it.
    pub fn counts_for(&self, array: &Evidence<'_>) -> bool {
        let stem = |evidence: &Evidence<'_>| {
            let words = evidence.words.iter().filter(|word| {
                ![
                    "num", "n", "nb", "count", "array", "list", "out", "len", "length", "size",
                ]
                .contains(&word.as_str())
            });
            words
                .map(|word| word.trim_end_matches('s'))
                .collect::<String>()
        };
        !stem(self).is_empty() && stem(self) == stem(array)
            || self.text.has(&array.lower_name) && !array.lower_name.is_empty()
    }

    /// Each of what it counts is several elements.
    pub fn counts_frames(&self) -> bool {
        self.named(&["frame", "frames"]) || self.text.any(&["per", "number of frames"])
    }

    /// Whether this count is in elements of `element_bytes`, rather than in bytes or in frames.
    pub fn counts_elements(&self, element_bytes: u64) -> bool {
        if self.counts_frames() {
            return false;
        }
        let in_bytes = self.text.any(&["byte", "bytes"]) || self.named(&["byte", "bytes"]);
        let says_number = self.named(&["num", "n", "nb", "count", "cnt"])
            || self.text.any(&["number of", "elements", "entries"]);
        // The number of pixels in a run of bytes is not its length.
        let of_other_things = self.text.has("number of")
            && !self
                .text
                .any(&["elements", "entries", "characters", "chars", "octets"]);
        if element_bytes == 1 {
            in_bytes || !of_other_things
        } else {
            says_number && !in_bytes
        }
    }

    /// The rule by which the library only writes it, if one holds.
    pub fn output_rule(&self) -> Option<&'static str> {
        const WRITTEN: [&str; 16] = [
            "return",
            "returns",
            "returned",
            "store",
            "stored",
            "output",
            "receive",
            "receives",
            "retrieved",
            "written",
            "resulting",
            "newly",
            "to create",
            "to new",
            "to allocated",
            "populated",
        ];
        match self.param.direction {
            Some(Direction::Out) => Some("marked-out"),
            Some(_) => None,
            None if self.is_read_too() => None,
            None if self.text.any(&WRITTEN)
                && !self
                    .text
                    .any(&["returned by", "returned from", "obtained from"]) =>
            {
                Some("text-says-returned")
            }
            None if self.words.len() > 1
                && self
                    .words
                    .last()
                    .is_some_and(|last| last == "out" || last == "ret") =>
            {
                Some("named-out")
            }
            None if self.described_as(&[
                "returns in _",
                "returned in _",
                "returns _",
                "return in _",
                "returned via _",
                "returned through _",
            ]) =>
            {
                Some("description-says-returned")
            }
            None => None,
        }
    }

    /// The library reads what it points to.
    pub fn is_read_too(&self) -> bool {
        const READ: [&str; 17] = [
            "passed in",
            "be initialized",
            "be initialised",
            "input",
            "in out",
            "inout",
            "swap",
            "provide",
            "passes in",
            "specifying",
            "specifies",
            "advancing",
            "modify",
            "to set",
            "to be set",
            "array size",
            "when zero",
        ];
        matches!(self.param.direction, Some(Direction::In | Direction::InOut))
            || self.text.any(&READ)
    }

    /// A count that goes in as the capacity of an array, and comes back as its length.
    pub fn is_capacity_too(&self, array: &Evidence<'_>) -> bool {
        self.param.direction == Some(Direction::InOut)
            || self.param.direction.is_none()
                && (self.is_read_too()
                    || self.text.any(&["size of", "buffer size"])
                    || array.may_be_null())
    }

    pub fn may_be_null(&self) -> bool {
        const NULLABLE: [&str; 9] = [
            "can be null",
            "may be null",
            "or null",
            "if null",
            "null for",
            "null to",
            "null if",
            "pass null",
            "null when",
        ];
        self.text
            .starts_with_any(&["optional", "an optional", "optionally"])
            || self.text.any(&NULLABLE)
            || self.described_as(&[
                "_ may be null",
                "_ can be null",
                "_ is optional",
                "_ may both be null",
            ])
    }

    pub fn is_text(&self) -> bool {
        const TEXT: [&str; 18] = [
            "name",
            "names",
            "string",
            "strings",
            "path",
            "file",
            "filename",
            "source",
            "sources",
            "symbol",
            "version",
            "identifier",
            "uuid",
            "serial",
            "id",
            "expression",
            "options",
            "log",
        ];
        (self.text.any(&TEXT) || self.named(&TEXT))
            && !self.text.any(&[
                "binary",
                "not null terminated",
                "not nul terminated",
                "not terminated",
            ])
    }

    pub fn is_truth_value(&self) -> bool {
        let asks = self.words.len() > 1 && ["is", "can", "has"].contains(&self.words[0].as_str());
        asks || self.text.starts_with_any(&[
            "1 if",
            "a boolean",
            "boolean",
            "whether",
            "true if",
            "nonzero if",
            "non zero if",
        ])
    }

    /// The library goes on using what it points to.
    pub fn is_kept(&self) -> bool {
        const KEPT: [&str; 10] = [
            "keeps",
            "retains",
            "remain valid",
            "remains valid",
            "stay valid",
            "stays valid",
            "be kept",
            "not be freed",
            "not copied",
            "outlive",
        ];
        self.text.any(&KEPT) && self.output_rule().is_none()
            || self.whole.description.any(&[
                "keeps the pointer",
                "retains the pointer",
                "keeps a pointer",
            ])
            || self.described_as(&["_ must remain valid", "_ must stay valid", "_ must outlive"])
    }

    pub fn is_user_data(&self) -> bool {
        self.named(&["user", "userdata", "payload", "opaque", "cookie"])
            || self.text.any(&[
                "user data",
                "user specified data",
                "to pass to",
                "passed to",
            ])
    }

    /// The page says that no flag exists yet.
    pub fn must_be_zero(&self) -> bool {
        self.text
            .any(&["must be 0", "must be zero", "reserved", "unused"])
            || self.described_as(&["_ must be 0", "_ must be zero", "_ must be set to 0"])
    }
}
