//! What a piece of C declares.

use std::collections::{HashMap, HashSet};
use std::ops::Range;

use super::declarations::Lowering;
use super::pieces::{self, Piece};
use super::{Mark, SyntaxError, attributes, named_children, syntax_tree};
use crate::facts::{Enum, Nesting, Record, Type};

/// A name that C text declares.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Declaration {
    pub name: String,
    pub ty: Type,
    pub is_typedef: bool,
    /// `static` or `inline`: no library need export it.
    pub is_inline: bool,
    /// Whether it is itself `const`, or its elements are.
    pub is_const: bool,
    /// Those of the whole declaration, which may declare other names too.
    pub marks: Vec<Mark>,
    pub initialiser: Option<Range<usize>>,
    /// The parameters that are a `const` typedef of an array, with that typedef. `ty` spells them out.
    pub const_arrays: Vec<(String, String)>,
    /// Where it starts, in bytes.
    pub offset: usize,
}

/// A record or enum with a body.
#[derive(Clone, Debug)]
pub(crate) struct Definition<T> {
    pub item: T,
    /// Whether its name is a tag, rather than borrowed from a typedef or a field.
    pub tagged: bool,
    /// Its text, from the keyword to the attributes after the closing brace.
    pub span: Range<usize>,
    /// For each anonymous member, where its name would stand.
    pub anonymous: Vec<usize>,
    /// For each bit-field with no name, its colon.
    pub gaps: Vec<usize>,
}

/// Everything in a piece of C.
#[derive(Debug, Default)]
pub(crate) struct Unit {
    pub declarations: Vec<Declaration>,
    pub records: Vec<Definition<Record>>,
    pub enums: Vec<Definition<Enum>>,
    /// Each declaration that was not understood: its offset, its text and the cause.
    pub unparsed: Vec<(usize, String, SyntaxError)>,
    /// The position among `declarations` of each name's first.
    pub(super) positions: HashMap<String, usize>,
}

impl Declaration {
    /// The symbol that an `asm` label gives it.
    pub fn symbol(&self) -> Option<&str> {
        self.marks.iter().find_map(|mark| match mark {
            Mark::Symbol(name) => Some(name.as_str()),
            _ => None,
        })
    }

    pub fn has(&self, mark: &Mark) -> bool {
        self.marks.contains(mark)
    }
}

impl<T> Definition<T> {
    pub(super) fn new(item: T, tagged: bool, span: Range<usize>) -> Self {
        Self {
            item,
            tagged,
            span,
            anonymous: Vec::new(),
            gaps: Vec::new(),
        }
    }
}

impl Unit {
    /// Parses C that has no preprocessor directives. One bad declaration costs only itself.
    pub fn parse(source: &str) -> Self {
        Self::read(source, true)
    }

    /// With `is_compiled`, the text is known to be C, so what looks like a call is a function.
    pub(super) fn read(source: &str, is_compiled: bool) -> Self {
        let (source, marks) = attributes::blank(source);
        let (mut unit, mut marks) = (Self::default(), marks.as_slice());
        for mut piece in pieces::split(&source) {
            let count_before = |end| marks.partition_point(|(at, _)| *at < end);
            // Marks in a function's body say nothing about the function.
            let end = piece.start + piece.text.len();
            let body = piece.text.rfind('{').filter(|_| piece.text.ends_with('}'));
            let own = &marks
                [count_before(piece.start)..count_before(body.map_or(end, |at| piece.start + at))];
            let own = Vec::from_iter(own.iter().map(|(_, mark)| mark.clone()));
            marks = &marks[count_before(end)..];

            let Err(cause) = unit.add(&piece, &own, is_compiled) else {
                continue;
            };
            let (offset, text) = (
                end - piece.text.trim_start().len(),
                piece.text.trim().to_owned(),
            );
            // In old C, a function with no return type returns `int`.
            let is_call = (text.trim_start_matches(crate::words::is_word_char))
                .trim_start()
                .starts_with('(');
            (piece.start, piece.text) = (offset, format!("int {text}"));
            if !(is_compiled && is_call) || unit.add(&piece, &own, is_compiled).is_err() {
                unit.unparsed.push((offset, text, cause));
            }
        }
        unit.part_namesakes();
        unit
    }

    /// Adds all that `piece` declares, or nothing.
    fn add(&mut self, piece: &Piece, marks: &[Mark], is_compiled: bool) -> Result<(), SyntaxError> {
        let tree = syntax_tree(&piece.text);
        let (records, enums) = (self.records.len(), self.enums.len());
        let mut lowering = Lowering::new(&piece.text, piece.start, self);
        let declarations = match named_children(tree.root_node())[..] {
            [node] if !tree.root_node().has_error() => {
                lowering.top_level(node, marks, &piece.initialisers)
            }
            _ if is_compiled => Err(SyntaxError::new("doxybind cannot parse this form of C")),
            _ => Err(SyntaxError::new("it is not valid C")),
        };
        let declarations = declarations.inspect_err(|_| {
            self.records.truncate(records);
            self.enums.truncate(enums);
        })?;
        for declaration in declarations {
            let position = self.declarations.len();
            (self.positions.entry(declaration.name.clone())).or_insert(position);
            self.declarations.push(declaration);
        }
        Ok(())
    }

    /// The first declaration of `name`.
    pub fn declaration(&self, name: &str) -> Option<&Declaration> {
        self.declarations.get(*self.positions.get(name)?)
    }

    /// A type with no tag goes by its typedef's name. Where that is another's tag, it gets its own.
    fn part_namesakes(&mut self) {
        let records = (self.records.iter_mut()).map(|it| (it.tagged, &mut it.item.name));
        let enums = (self.enums.iter_mut()).map(|it| (it.tagged, &mut it.item.name));
        let (tagged, untagged): (Vec<_>, Vec<_>) = records.chain(enums).partition(|it| it.0);
        let tags = HashSet::<_>::from_iter(tagged.into_iter().map(|(_, name)| &*name));
        for (_, name) in untagged
            .into_iter()
            .filter(|(_, name)| tags.contains(&**name))
        {
            let own = Nesting::stand_in_name(name, Nesting::TARGET);
            if let Some(position) = self.positions.get(name) {
                self.declarations[*position].ty = Type::Named(own.clone());
            }
            *name = own;
        }
    }
}
