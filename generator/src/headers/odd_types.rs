//! Defines the types that only the compiler knows: its own, and the typedefs that an attribute changes.

use std::collections::{BTreeMap, BTreeSet};

use super::measure::{about_layout, layout};
use super::program::{Answers, Program, Question, numbers};
use super::{Headers, Unparsed};
use crate::c::{Declaration, Mark, Unit};
use crate::facts::builtin::{COMPLEX, INT128, ODD_FLOATS, VA_LIST, VA_LIST_TAG};
use crate::facts::{ArrayLength, Field, Layout, Record, Scalar, Tag, Type, Typedef};

pub(super) struct Questions {
    built_in: BTreeMap<String, Question>,
    /// By the name of a typedef.
    changed: Vec<(String, Mark, Question)>,
}

impl Questions {
    pub fn ask(program: &mut Program, unit: &Unit) -> Self {
        let mut names = BTreeSet::new();
        for ty in super::types_in(unit) {
            ty.walk(&mut |part| {
                let Type::Named(name) = part else { return };
                let real = name.strip_suffix(COMPLEX);
                let both = [Some(name.as_str()), real].into_iter().flatten();
                names.extend(both.filter(|name| {
                    *name == VA_LIST || ODD_FLOATS.contains(name) || name.ends_with(COMPLEX)
                }));
            });
        }
        // A header may define one of them for a compiler that lacks it.
        let built_in = names
            .into_iter()
            .filter(|name| unit.declaration(name).is_none());
        let built_in = built_in.map(|name| (name.to_owned(), program.ask(about_layout(name))));
        let built_in = built_in.collect();

        let changed = unit.declarations.iter().filter_map(|declaration| {
            let Declaration { name, .. } = declaration;
            let mut marks = [Mark::Vector, Mark::Mode, Mark::Aligned].into_iter();
            let mark = marks.find(|mark| declaration.is_typedef && declaration.has(mark))?;
            // Only an integer has a remainder, so the compiler rejects this for any other mode.
            let sign = (mark == Mark::Mode).then(|| numbers([format!("({name})-1 % 2 < 0")]));
            let sign = sign.unwrap_or_default();
            Some((name.clone(), mark, program.ask(about_layout(name) + &sign)))
        });
        Self {
            built_in,
            changed: changed.collect(),
        }
    }

    /// Call it once the lengths of arrays are known.
    pub fn apply(self, answers: &Answers, headers: &mut Headers) {
        for (name, question) in self.built_in {
            if let Some(layout) = answers.to(question).and_then(|mut it| layout(&mut it)) {
                define(name, layout, headers);
            }
        }
        for (name, mark, question) in self.changed {
            let mut answer = answers.to(question);
            let layout = answer.as_mut().and_then(layout);
            let named = Type::Named(name.clone());
            let plain = headers.definitions().layout(&named);
            if mark == Mark::Aligned {
                layout
                    .zip(plain)
                    .inspect(|(own, plain)| align(&name, own.align, *plain, headers));
                continue;
            }
            // What the declaration says of the type is wrong, so without an answer it goes.
            let Some(position) = headers.typedefs.iter().position(|it| it.name == name) else {
                continue;
            };
            let typedef = headers.typedefs.remove(position);
            match (
                mark,
                layout.zip(plain),
                answer.and_then(|mut it| it.truth()),
            ) {
                (Mark::Vector, Some((layout, lane)), _) if lane.size > 0 => {
                    let lanes = array(typedef.ty, layout.size / lane.size);
                    headers.records.push(Record {
                        fields: vec![field("lanes", lanes, 0)],
                        ..odd_scalar(name, layout)
                    });
                }
                (_, Some((layout, _)), Some(signed)) => {
                    let ty = match layout.size {
                        16 => Type::Named(INT128[usize::from(!signed)].to_owned()),
                        size => Type::Scalar(super::integer(size, signed)),
                    };
                    headers.typedefs.push(Typedef { ty, ..typedef });
                }
                _ => headers.unparsed.push(Unparsed {
                    cause: "an attribute makes it a type that Rust lacks".to_owned(),
                    is_own: headers.own.contains(&name),
                    text: name,
                }),
            }
        }
    }
}

fn define(name: String, layout: Layout, headers: &mut Headers) {
    if name == VA_LIST {
        // Where it is no pointer, a call passes a pointer to it, as if it were an array of one.
        let ty = if layout.size == size_of::<usize>() as u64 {
            Type::Scalar(Scalar::Char).pointer(false)
        } else {
            headers
                .records
                .push(odd_scalar(VA_LIST_TAG.to_owned(), layout));
            array(Type::Tagged(Tag::Struct, VA_LIST_TAG.to_owned()), 1)
        };
        headers.typedefs.push(Typedef {
            name,
            ty,
            ..Typedef::default()
        });
    } else if let Some(Ok(real)) = name.strip_suffix(COMPLEX).map(crate::c::parse_type) {
        // Calls pass it as they do a struct of its two parts.
        headers.records.push(Record {
            fields: vec![
                field("re", real.clone(), 0),
                field("im", real, layout.size / 2),
            ],
            is_odd_scalar: false,
            ..odd_scalar(name, layout)
        });
    } else {
        headers.records.push(odd_scalar(name, layout));
    }
}

/// Gives the typedef `name` its own alignment. `plain` is the layout of the type that it names.
fn align(name: &str, own: u64, plain: Layout, headers: &mut Headers) {
    let declared = (own != plain.align).then_some(own);
    if let Some(typedef) = headers.typedefs.iter_mut().find(|it| it.name == name) {
        typedef.declared_align = declared;
    } else if let Some(record) = headers.records.iter_mut().find(|it| it.name == name) {
        // A record with no tag has no other name, so it can take the alignment itself.
        if plain.can_have(own) {
            record.layout = Some(Layout {
                align: own,
                ..plain
            });
        } else {
            record.declared_align = declared;
        }
    }
}

fn odd_scalar(name: String, layout: Layout) -> Record {
    Record {
        name,
        layout: Some(layout),
        is_odd_scalar: true,
        ..Record::default()
    }
}

fn field(name: &str, ty: Type, offset: u64) -> Field {
    Field {
        name: name.to_owned(),
        ty,
        offset: Some(offset),
        ..Field::default()
    }
}

pub(super) fn array(of: Type, length: u64) -> Type {
    Type::Array {
        of: Box::new(of),
        length: ArrayLength::Known(length),
        constant: false,
    }
}
