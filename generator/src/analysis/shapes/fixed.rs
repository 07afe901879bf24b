//! An argument that is always the same. Only an override knows that.

use super::{Draft, Shaped, Site};
use crate::analysis::guesses::Risk;
use crate::analysis::types::Class;
use crate::plan::Shape;

#[derive(Default)]
pub(super) struct Fixed;

impl Draft for Fixed {
    fn keys(&self) -> &'static [&'static str] {
        &["value"]
    }

    fn risk(&self) -> Risk {
        Risk::Meaning
    }

    fn check(&self, at: Site<'_>, shaped: &mut Shaped) -> Result<(), String> {
        let (param, number) = (at.param, at.stated().value.unwrap_or(0));
        shaped.shapes.push(match at.table.class(at.ty()) {
            Class::Scalar(scalar) if scalar.is_integer() && (number >= 0 || scalar.is_signed()) => {
                Shape::Fixed { param, number }
            }
            Class::Pointer { .. } if number == 0 => Shape::Null { param },
            _ => {
                return Err("only an integer that fits, or a null pointer, can be fixed".to_owned());
            }
        });
        Ok(())
    }
}
