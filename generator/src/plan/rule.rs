//! What chose a parameter's shape, and how far that can be trusted.

/// How something is known.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Grade {
    /// It follows from the C types, or claims nothing.
    Proved,
    /// The configuration states it.
    Stated,
    /// It was read from the words of a page or a name.
    Guessed,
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
    }
    Proved {
        Value "value",
        DeclaredLength "declared-length",
        // These keep a pointer, and so claim nothing.
        NoEvidence "no-evidence",
        RecordNotHeldByRust "record-not-held-by-rust",
        MayBeAnArray "may-be-an-array",
        CallMayNotRepeat "call-may-not-repeat",
        KeptByTheLibrary "kept-by-the-library",
        AsynchronousFunction "asynchronous-function",
        Freed "freed",
        CallbackData "callback-data",
        AttributeValue "attribute-value",
    }
    Guessed {
        TruthValue "truth-value",
        FlagsNamedOnPage "flags-named-on-page",
        MarkedOut "marked-out",
        TextSaysReturned "text-says-returned",
        NamedOut "named-out",
        DescriptionSaysReturned "description-says-returned",
        ResultOfAGetter "result-of-a-getter",
        StatusOutput "status-output",
        OneRecord "one-record",
        ReadAndWritten "read-and-written",
        LengthBesideAPointer "length-beside-a-pointer",
        TextInput "text-input",
        PointerAndCount "pointer-and-count",
        StringsAndCount "strings-and-count",
        CountThenFill "count-then-fill",
        TextBuffer "text-buffer",
        SizeFunction "size-function",
    }
}
