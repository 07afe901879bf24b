//! An array that the library keeps, and the wrapper copies. Only an override knows that it may.

use super::{Draft, Shaped, Site};
use crate::analysis::types::Class;
use crate::plan::{BorrowedLists, Shape};

#[derive(Default)]
pub(super) struct BorrowedList;

impl Draft for BorrowedList {
    fn keys(&self) -> &'static [&'static str] {
        &["count", "type"]
    }

    fn check(&self, at: Site<'_>, shaped: &mut Shaped) -> Result<(), String> {
        let Class::Pointer { to, .. } = at.require_writable()?.class else {
            return Err("it does not point to a pointer".to_owned());
        };
        let length = at.require_count(None)?.require_integer(true)?;
        let element = at.in_place(to, None)?;
        at.note_raw(&element, None, shaped);
        let member = (at.param, element.ty);
        let group = shaped.shapes.iter_mut().find_map(|shape| match shape {
            Shape::BorrowedLists(group) if group.length == length => Some(group),
            _ => None,
        });
        match group {
            Some(group) => group.members.push(member),
            None => shaped.shapes.push(Shape::BorrowedLists(BorrowedLists {
                members: vec![member],
                length,
            })),
        }
        Ok(())
    }
}
