//! What chose a parameter's shape, and how far that can be trusted.

/// How something is known.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Grade {
    /// It follows from the C types, or claims nothing.
    Proved,
    /// The configuration states it.
    Stated,
    /// A page says it in so many words.
    StrongGuess,
    /// A name or a single word suggests it.
    WeakGuess,
}

impl Grade {
    pub fn is_guess(self) -> bool {
        matches!(self, Self::StrongGuess | Self::WeakGuess)
    }
}

macro_rules! rules {
    ($($grade:ident { $($variant:ident $key:literal,)* })*) => {
        /// A rule of the analysis. The file of the shape that it chooses has its conditions.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub(crate) enum Rule {
            $($($variant,)*)*
        }

        impl Rule {
            /// Its name in a stored model, which never changes.
            pub fn key(self) -> &'static str {
                match self {
                    $($(Self::$variant => $key,)*)*
                }
            }

            pub fn grade(self) -> Grade {
                match self {
                    $($(Self::$variant)|* => Grade::$grade,)*
                }
            }
        }
    };
}

rules! {
    Stated {
        Override "override",
        Confirmed "confirmed",
        Convention "convention",
    }
    Proved {
        Value "value",
        DeclaredLength "declared-length",
        DeclaredArray "declared-array",
        // These keep a pointer, and so claim nothing.
        NoEvidence "no-evidence",
        RecordNotHeldByRust "record-not-held-by-rust",
        TypeOfTheSystem "type-of-the-system",
        MayBeAnArray "may-be-an-array",
        OpenArray "open-array",
        CallMayNotRepeat "call-may-not-repeat",
        KeptByTheLibrary "kept-by-the-library",
        UsedAfterTheCall "used-after-the-call",
        AsynchronousFunction "asynchronous-function",
        Freed "freed",
        CallbackData "callback-data",
        AttributeValue "attribute-value",
    }
    StrongGuess {
        ConfirmedForAnotherPage "confirmed-for-another-page",
        TruthValue "truth-value",
        FlagsNamedOnPage "flags-named-on-page",
        MarkedOut "marked-out",
        PlaceForResult "place-for-result",
        StatusOutput "status-output",
        TextInput "text-input",
        PointerAndCount "pointer-and-count",
        BytesAndLength "bytes-and-length",
        StringsAndCount "strings-and-count",
        CountThenFill "count-then-fill",
        TextBuffer "text-buffer",
        SizeFunction "size-function",
        ReturnsSection "returns-section",
        ReturnedText "returned-text",
    }
    WeakGuess {
        OneRecord "one-record",
        OneValue "one-value",
        ReadAndWritten "read-and-written",
        AlsoRead "also-read",
        LengthBesideAPointer "length-beside-a-pointer",
        EndsInAMark "ends-in-a-mark",
        // Only format 1 makes an output of so little.
        TextSaysReturned "text-says-returned",
        NamedOut "named-out",
        DescriptionSaysReturned "description-says-returned",
        ResultOfAGetter "result-of-a-getter",
    }
}

impl Rule {
    /// Whether it corrects a shape that format 1 gave at first.
    pub fn is_correction(self) -> bool {
        matches!(
            self,
            Self::TypeOfTheSystem | Self::OpenArray | Self::UsedAfterTheCall | Self::AlsoRead
        )
    }
}
