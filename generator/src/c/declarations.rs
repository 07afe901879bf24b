//! Lowers a syntax tree to declarations, records and enums.

use tree_sitter::Node;

use super::attributes::{self, Mark};
use super::{MAX_DEPTH, SyntaxError, child, named_children, syntax_tree};
use crate::facts::{
    ArrayLength, Enum, Field, Nesting, Record, Scalar, Signature, Tag, Type, Variant,
};

type Result<T> = std::result::Result<T, SyntaxError>;

/// A name that C text declares.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Declaration {
    pub name: String,
    pub ty: Type,
    pub is_typedef: bool,
    /// `static` or `inline`: no library need export it.
    pub is_inline: bool,
    pub deprecated: bool,
    /// The symbol that an `asm` label gives it.
    pub symbol: Option<String>,
    /// Where it starts, in bytes.
    pub offset: usize,
}

/// A record or enum with a body.
#[derive(Clone, Debug)]
pub(crate) struct Definition<T> {
    pub item: T,
    /// Whether its name is a tag, rather than borrowed from a typedef or a field.
    pub tagged: bool,
    /// Its text, from the keyword to the closing brace.
    pub span: std::ops::Range<usize>,
}

/// Everything in a piece of C.
#[derive(Debug, Default)]
pub(crate) struct Unit {
    pub declarations: Vec<Declaration>,
    pub records: Vec<Definition<Record>>,
    pub enums: Vec<Definition<Enum>>,
    /// The text of each declaration that was not understood, with the cause.
    pub unparsed: Vec<(String, SyntaxError)>,
}

impl Unit {
    /// Parses C that has no preprocessor directives. One bad declaration costs only itself.
    pub fn parse(source: &str) -> Self {
        let (source, marks) = attributes::blank(source);
        let source = super::bodies::blank(&source);
        let tree = syntax_tree(&source);
        let mut lowering = Lowering::new(&source);
        let mut marks = marks.as_slice();
        for node in named_children(tree.root_node()) {
            let (own, rest) =
                marks.split_at(marks.partition_point(|(at, _)| *at < node.end_byte()));
            marks = rest;
            let (records, enums) = (lowering.unit.records.len(), lowering.unit.enums.len());
            if let Err(cause) = lowering.top_level(node, own) {
                let text = lowering.text(node).to_owned();
                lowering.unit.records.truncate(records);
                lowering.unit.enums.truncate(enums);
                lowering.unit.unparsed.push((text, cause));
            }
        }
        lowering.unit
    }
}

/// A type, and whether it is itself `const`.
type Qualified = (Type, bool);

pub(super) struct Lowering<'s> {
    source: &'s str,
    unit: Unit,
}

impl<'s> Lowering<'s> {
    pub(super) fn new(source: &'s str) -> Self {
        Self {
            source,
            unit: Unit::default(),
        }
    }

    pub(super) fn text(&self, node: Node<'_>) -> &'s str {
        self.source.get(node.byte_range()).unwrap_or_default()
    }

    fn top_level(&mut self, node: Node<'_>, marks: &[(usize, Mark)]) -> Result<()> {
        let is_definition = node.kind() == "function_definition";
        if node.has_error() {
            return Err(SyntaxError::new("it is not valid C"));
        }
        let mut symbol = None;
        for (_, mark) in marks {
            match mark {
                Mark::Unsupported(name) => {
                    return Err(SyntaxError::new(format!("it has the attribute `{name}`")));
                }
                Mark::Symbol(name) if !is_definition => symbol = Some(name.clone()),
                _ => {}
            }
        }
        match node.kind() {
            "struct_specifier" | "union_specifier" | "enum_specifier" => {
                return self.specifier(node, None, 0).map(drop);
            }
            "expression_statement" if node.named_child_count() == 0 => return Ok(()),
            "declaration" | "type_definition" | "function_definition" => {}
            _ => return Err(SyntaxError::new("it is not a declaration")),
        }
        let is_typedef = node.kind() == "type_definition";
        let is_inline = is_definition
            || named_children(node).into_iter().any(|part| {
                part.kind() == "storage_class_specifier" && self.text(part) != "extern"
            });
        let declarators = declarators(node);
        let plain = declarators
            .iter()
            .find(|part| part.named_child_count() == 0);
        let name_for_anonymous = match plain {
            Some(plain) if is_typedef => Some(self.text(*plain).to_owned()),
            _ => (declarators.first())
                .map(|first| Nesting::stand_in_name(self.declared_name(*first), Nesting::TARGET)),
        };
        let base = self.base(node, name_for_anonymous.as_deref(), 0)?;
        for declarator in declarators {
            let (name, ty) = self.declarator(Some(declarator), base.clone(), 0)?;
            self.unit.declarations.push(Declaration {
                name,
                ty,
                is_typedef,
                is_inline,
                deprecated: marks.iter().any(|(_, mark)| *mark == Mark::Deprecated),
                symbol: symbol.clone(),
                offset: node.start_byte(),
            });
        }
        Ok(())
    }

    /// The type of a parameter or a cast, and its name if it has one.
    pub(super) fn typed_name(&mut self, node: Node<'_>, depth: usize) -> Result<(String, Type)> {
        let base = self.base(node, None, depth)?;
        self.declarator(node.child_by_field_name("declarator"), base, depth)
    }

    fn base(&mut self, node: Node<'_>, anonymous: Option<&str>, depth: usize) -> Result<Qualified> {
        let specifier = child(node, "type")?;
        let is_const = self.is_const(node) || self.is_const(specifier);
        Ok((self.specifier(specifier, anonymous, depth)?, is_const))
    }

    fn is_const(&self, node: Node<'_>) -> bool {
        let mut parts = named_children(node).into_iter();
        parts.any(|part| part.kind() == "type_qualifier" && self.text(part) == "const")
    }

    fn specifier(&mut self, node: Node<'_>, anonymous: Option<&str>, depth: usize) -> Result<Type> {
        if depth > MAX_DEPTH {
            return Err(SyntaxError::too_deep());
        }
        let tag = match node.kind() {
            "struct_specifier" => Tag::Struct,
            "union_specifier" => Tag::Union,
            "enum_specifier" => Tag::Enum,
            "primitive_type" | "sized_type_specifier" | "type_identifier" => {
                return simple_type(self.text(node));
            }
            _ => {
                return Err(SyntaxError::new(format!(
                    "`{}` is not a type",
                    self.text(node)
                )));
            }
        };
        let tag_name = node.child_by_field_name("name").map(|name| self.text(name));
        let Some(body) = node.child_by_field_name("body") else {
            return Ok(Type::Tagged(
                tag,
                self.text(child(node, "name")?).to_owned(),
            ));
        };
        let (tagged, span) = (tag_name.is_some(), node.byte_range());
        let mut name = tag_name.or(anonymous).unwrap_or_default().to_owned();
        if tag == Tag::Enum {
            let variants = self.enumerators(body)?;
            if let ("", Some(first)) = (name.as_str(), variants.first()) {
                name = Enum::stand_in_name(&first.name);
            }
            let item = Enum {
                name: name.clone(),
                variants,
                ..Enum::default()
            };
            self.unit.enums.push(Definition { item, tagged, span });
        } else {
            let fields = self.fields(body, &name, depth + 1)?;
            let union = tag == Tag::Union;
            let item = Record {
                name: name.clone(),
                union,
                fields,
                ..Record::default()
            };
            self.unit.records.push(Definition { item, tagged, span });
        }
        Ok(if tagged {
            Type::Tagged(tag, name)
        } else {
            Type::Named(name)
        })
    }

    fn enumerators(&self, body: Node<'_>) -> Result<Vec<Variant>> {
        let variant = |node| {
            let name = self.text(child(node, "name")?).to_owned();
            Ok(Variant {
                name,
                ..Variant::default()
            })
        };
        named_children(body).into_iter().map(variant).collect()
    }

    fn fields(&mut self, body: Node<'_>, parent: &str, depth: usize) -> Result<Vec<Field>> {
        let mut fields: Vec<Field> = Vec::new();
        for member in named_children(body) {
            let declarators = declarators(member);
            let first_name = match declarators.first() {
                Some(first) => self.declared_name(*first).to_owned(),
                None => {
                    let earlier = fields.iter().filter(|field| field.is_anonymous()).count();
                    format!("{}{}", Field::ANONYMOUS, earlier + 1)
                }
            };
            let nested = Nesting::stand_in_name(parent, first_name.trim_start_matches('_'));
            let base = self.base(member, Some(&nested), depth)?;
            let bit_field = named_children(member)
                .iter()
                .any(|part| part.kind() == "bitfield_clause");
            let is_anonymous_record =
                base.0 == Type::Named(nested) && child(member, "type")?.kind() != "enum_specifier";
            if declarators.is_empty() && (bit_field || is_anonymous_record) {
                fields.push(Field {
                    name: first_name,
                    ty: base.0.clone(),
                    bit_field,
                    ..Field::default()
                });
            }
            for declarator in declarators {
                let (name, ty) = self.declarator(Some(declarator), base.clone(), depth)?;
                fields.push(Field {
                    name,
                    ty,
                    bit_field,
                    ..Field::default()
                });
            }
        }
        Ok(fields)
    }

    fn declared_name(&self, mut node: Node<'_>) -> &'s str {
        while let Some(inner) = inner_declarator(node) {
            node = inner;
        }
        self.text(node)
    }

    /// Applies a declarator to its base type, from the outside in.
    fn declarator(
        &mut self,
        mut next: Option<Node<'_>>,
        base: Qualified,
        mut depth: usize,
    ) -> Result<(String, Type)> {
        let (mut ty, mut constant) = base;
        while let Some(node) = next {
            depth += 1;
            if depth > MAX_DEPTH {
                return Err(SyntaxError::too_deep());
            }
            match node.kind().trim_start_matches("abstract_") {
                "identifier" | "type_identifier" | "field_identifier" | "primitive_type" => {
                    return Ok((self.text(node).to_owned(), ty));
                }
                "pointer_declarator" => {
                    ty = ty.pointer(constant);
                    constant = self.is_const(node);
                }
                "array_declarator" => {
                    let length = match node.child_by_field_name("size").map(|size| self.text(size))
                    {
                        None => ArrayLength::Open,
                        Some(text) => match text.parse() {
                            Ok(length) if !text.starts_with('0') || length == 0 => {
                                ArrayLength::Known(length)
                            }
                            _ => ArrayLength::Expression(text.to_owned()),
                        },
                    };
                    ty = Type::Array {
                        of: Box::new(ty),
                        length,
                        constant,
                    };
                }
                "function_declarator" => {
                    ty = self.function(child(node, "parameters")?, ty, depth)?;
                    constant = false;
                }
                "parenthesized_declarator" | "init_declarator" => {}
                _ => {
                    return Err(SyntaxError::new(format!(
                        "`{}` is not a declarator",
                        self.text(node)
                    )));
                }
            }
            next = inner_declarator(node);
        }
        Ok((String::new(), ty))
    }

    fn function(&mut self, list: Node<'_>, returns: Type, depth: usize) -> Result<Type> {
        let mut signature = Signature {
            returns,
            params: Vec::new(),
            variadic: false,
        };
        for param in named_children(list) {
            match param.kind() {
                "variadic_parameter" => signature.variadic = true,
                // The grammar reads a lone typedef name as an old-style parameter.
                "identifier" => signature
                    .params
                    .push((String::new(), simple_type(self.text(param))?)),
                _ => signature.params.push(self.typed_name(param, depth)?),
            }
        }
        if matches!(signature.params[..], [(_, Type::Void)]) {
            signature.params.clear();
        }
        Ok(Type::Function(Box::new(signature)))
    }
}

fn declarators(node: Node<'_>) -> Vec<Node<'_>> {
    let mut cursor = node.walk();
    let parts = node.children_by_field_name("declarator", &mut cursor);
    parts
        .filter(|part| part.is_named() && !part.is_missing())
        .collect()
}

fn inner_declarator(node: Node<'_>) -> Option<Node<'_>> {
    if node.kind().ends_with("parenthesized_declarator") {
        named_children(node).pop()
    } else {
        node.child_by_field_name("declarator")
    }
}

/// A type made of keywords in any order, or a typedef's name.
pub(super) fn simple_type(text: &str) -> Result<Type> {
    let words = text
        .split_whitespace()
        .filter(|word| !matches!(*word, "const" | "volatile"));
    let words: Vec<_> = words.collect();
    let count = |keyword| words.iter().filter(|word| **word == keyword).count();
    let unsigned = count("unsigned") > 0;
    let is_modifier =
        |word: &&str| matches!(*word, "signed" | "unsigned" | "short" | "long" | "int");
    let rest: Vec<_> = words
        .iter()
        .copied()
        .filter(|word| !is_modifier(word))
        .collect();
    let pick = |signed, not_signed| if unsigned { not_signed } else { signed };
    let scalar = match rest[..] {
        [] if count("short") > 0 => pick(Scalar::Short, Scalar::UnsignedShort),
        [] if count("long") > 1 => pick(Scalar::LongLong, Scalar::UnsignedLongLong),
        [] if count("long") > 0 => pick(Scalar::Long, Scalar::UnsignedLong),
        [] => pick(Scalar::Int, Scalar::UnsignedInt),
        ["char"] if words.len() > 1 => pick(Scalar::SignedChar, Scalar::UnsignedChar),
        ["void"] => return Ok(Type::Void),
        [name] if words.len() == 1 => {
            return Ok(Scalar::from_c_name(name)
                .map_or_else(|| Type::Named(name.to_owned()), Type::Scalar));
        }
        // Rust has no such type. As a name that nothing defines, it rules out only what uses it.
        ["double" | "__int128"] => return Ok(Type::Named(words.join(" "))),
        _ => return Err(SyntaxError::new(format!("`{text}` is not a type"))),
    };
    Ok(Type::Scalar(scalar))
}
