//! Lowers a syntax tree to declarations, records and enums.

use std::ops::Range;

use tree_sitter::Node;

use super::pieces::UNNAMED;
use super::scalars::simple_type;
use super::{Declaration, Definition, MAX_DEPTH, Mark, SyntaxError, Unit, child, named_children};
use crate::facts::{ArrayLength, Enum, Field, Nesting, Record, Signature, Tag, Type, Variant};

type Result<T> = std::result::Result<T, SyntaxError>;

/// A type, and whether it is itself `const`.
type Qualified = (Type, bool);

pub(super) struct Lowering<'s> {
    source: &'s str,
    /// Where `source` starts in the text of the unit.
    start: usize,
    unit: &'s mut Unit,
    const_arrays: Vec<(String, String)>,
}

impl<'s> Lowering<'s> {
    pub(super) fn new(source: &'s str, start: usize, unit: &'s mut Unit) -> Self {
        Self {
            source,
            start,
            unit,
            const_arrays: Vec::new(),
        }
    }

    pub(super) fn text(&self, node: Node<'_>) -> &'s str {
        self.source.get(node.byte_range()).unwrap_or_default()
    }

    /// The names that `node` declares. The records and enums that it defines go into the unit.
    pub(super) fn top_level(
        &mut self,
        node: Node<'_>,
        marks: &[Mark],
        initialisers: &[Range<usize>],
    ) -> Result<Vec<Declaration>> {
        let is_definition = node.kind() == "function_definition";
        // The compiler can say what these make of a plain typedef, and of nothing else.
        let is_plain_typedef =
            node.kind() == "type_definition" && !self.source.contains(['{', '(', '*', '[']);
        let unsupported = marks.iter().find_map(|mark| match mark {
            Mark::Unsupported(name) => Some(*name),
            Mark::Vector if !is_plain_typedef => Some("vector_size"),
            Mark::Mode if !is_plain_typedef => Some("mode"),
            _ => None,
        });
        if let Some(name) = unsupported {
            return Err(SyntaxError::new(format!("it has the attribute `{name}`")));
        }
        match node.kind() {
            "struct_specifier" | "union_specifier" | "enum_specifier" => {
                return self.specifier(node, None, 0).map(|_| Vec::new());
            }
            "function_definition"
                if named_children(node)
                    .iter()
                    .any(|it| it.kind() == "declaration") =>
            {
                return Err(SyntaxError::new(
                    "it is a definition in the old style, with no prototype",
                ));
            }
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
        let is_const_typedef = self.typedefs(&base.0).any(|typedef| typedef.is_const);
        let mut declarations = Vec::new();
        for declarator in declarators {
            let (name, (ty, is_const)) = self.declarator(Some(declarator), base.clone(), 0)?;
            if name.contains('\\') || !name.is_ascii() {
                return Err(SyntaxError::new("its name is not ASCII"));
            }
            let end = self.end_with_attributes(declarator);
            let mut initialisers = initialisers.iter();
            declarations.push(Declaration {
                is_const: is_const || is_const_typedef && ty == base.0,
                name,
                ty,
                is_typedef,
                is_inline,
                marks: marks.to_vec(),
                initialiser: (initialisers.find(|range| range.end == end)).cloned(),
                const_arrays: std::mem::take(&mut self.const_arrays),
                offset: self.start + node.start_byte(),
            });
        }
        Ok(declarations)
    }

    /// Where in the unit the next token starts. Attributes and initialisers are blank by now.
    fn end_with_attributes(&self, node: Node<'_>) -> usize {
        self.start + self.source.len() - self.source[node.end_byte()..].trim_start().len()
    }

    /// The typedefs through which `ty` is defined, among those declared so far.
    fn typedefs(&self, ty: &Type) -> impl Iterator<Item = &Declaration> + use<'_, 's> {
        let find = |ty: &Type| match ty {
            Type::Named(name) => self.unit.declaration(name).filter(|it| it.is_typedef),
            _ => None,
        };
        std::iter::successors(find(ty), move |typedef| find(&typedef.ty)).take(MAX_DEPTH)
    }

    /// The type of a parameter or a cast, and its name if it has one.
    pub(super) fn typed_name(&mut self, node: Node<'_>, depth: usize) -> Result<(String, Type)> {
        let base = self.base(node, None, depth)?;
        let declarator = node.child_by_field_name("declarator");
        let (name, (ty, is_const)) = self.declarator(declarator, base, depth)?;
        // A name cannot be `const` here, and the elements of an array can.
        let last = is_const.then(|| self.typedefs(&ty).last()).flatten();
        let Some(Type::Array { of, length, .. }) = last.map(|typedef| typedef.ty.clone()) else {
            return Ok((name, ty));
        };
        self.const_arrays.push((name.clone(), ty.to_string()));
        let constant = true;
        Ok((
            name,
            Type::Array {
                of,
                length,
                constant,
            },
        ))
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
                return self.simple_type(self.text(node));
            }
            "macro_type_specifier" if self.text(child(node, "name")?) == "typeof" => {
                let (_, ty) = self.typed_name(child(node, "type")?, depth + 1)?;
                let object = self.unit.declaration(&ty.to_string());
                return Ok(object
                    .filter(|it| !it.is_typedef)
                    .map_or(ty, |it| it.ty.clone()));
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
        let tagged = tag_name.is_some();
        let span = self.start + node.start_byte()..self.end_with_attributes(node);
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
            self.unit.enums.push(Definition::new(item, tagged, span));
        } else {
            let item = Record {
                name: name.clone(),
                union: tag == Tag::Union,
                ..Record::default()
            };
            let mut record = Definition::new(item, tagged, span);
            for member in named_children(body) {
                self.member(member, &mut record, depth + 1)?;
            }
            self.unit.records.push(record);
        }
        Ok(if tagged {
            Type::Tagged(tag, name)
        } else {
            Type::Named(name)
        })
    }

    /// A standard name such as `size_t` is a scalar, unless the text gives it another size or sign.
    fn simple_type(&self, text: &str) -> Result<Type> {
        let ty = simple_type(text)?;
        let named = Type::Named(text.to_owned());
        let last = self
            .typedefs(&named)
            .last()
            .filter(|it| !it.has(&Mark::Mode));
        Ok(match (&ty, last.map(|typedef| &typedef.ty)) {
            (Type::Scalar(usual), Some(Type::Scalar(own)))
                if (usual.bytes(), usual.is_signed()) != (own.bytes(), own.is_signed()) =>
            {
                named
            }
            _ => ty,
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

    fn member(
        &mut self,
        member: Node<'_>,
        record: &mut Definition<Record>,
        depth: usize,
    ) -> Result<()> {
        let declarators = declarators(member);
        let first_name = match declarators.first() {
            Some(first) => self.declared_name(*first).to_owned(),
            None => format!("{}{}", Field::ANONYMOUS, record.anonymous.len() + 1),
        };
        let nested = Nesting::stand_in_name(&record.item.name, first_name.trim_start_matches('_'));
        let base = self.base(member, Some(&nested), depth)?;
        if declarators.is_empty()
            && base.0 == Type::Named(nested)
            && child(member, "type")?.kind() != "enum_specifier"
        {
            record.anonymous.push(self.start + member.end_byte() - 1);
            record.item.fields.push(Field {
                name: first_name,
                ty: base.0.clone(),
                ..Field::default()
            });
        }
        for declarator in declarators {
            let (name, (ty, _)) = self.declarator(Some(declarator), base.clone(), depth)?;
            if name == UNNAMED {
                record.gaps.push(self.start + declarator.start_byte() - 1);
                continue;
            }
            let next = declarator.next_named_sibling();
            record.item.fields.push(Field {
                name,
                ty,
                bit_field: next.is_some_and(|next| next.kind() == "bitfield_clause"),
                ..Field::default()
            });
        }
        Ok(())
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
    ) -> Result<(String, Qualified)> {
        let (mut ty, mut constant) = base;
        while let Some(node) = next {
            depth += 1;
            if depth > MAX_DEPTH {
                return Err(SyntaxError::too_deep());
            }
            match node.kind().trim_start_matches("abstract_") {
                "identifier" | "type_identifier" | "field_identifier" | "primitive_type" => {
                    return Ok((self.text(node).to_owned(), (ty, constant)));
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
                "parenthesized_declarator" => {}
                _ => {
                    return Err(SyntaxError::new(format!(
                        "`{}` is not a declarator",
                        self.text(node)
                    )));
                }
            }
            next = inner_declarator(node);
        }
        Ok((String::new(), (ty, constant)))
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
        let is_void =
            |ty| *self.typedefs(ty).last().map_or(ty, |typedef| &typedef.ty) == Type::Void;
        if matches!(&signature.params[..], [(_, only)] if is_void(only)) {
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
