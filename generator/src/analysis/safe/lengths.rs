//! Arrays whose length follows from other arguments.

use super::methods::Draft;
use super::resources::is_integer;
use crate::analysis::hazards;
use crate::analysis::types::{Class, Translate};
use crate::config::safe::Role;
use crate::plan::safe::{Argument, Expression, Operator};
use crate::plan::{ParamId, Primitive, RustType};

/// The parser recurses, and so must not be given text of any depth.
const LONGEST: usize = 120;

/// The slice for a pointer, or for a slice that the wrapper does not check. An error is the rest of
/// a sentence that starts with the parameter's name.
pub(super) fn array(
    draft: &Draft<'_, '_>,
    param: ParamId,
    ty: &RustType,
    text: &str,
) -> Result<Argument, String> {
    let planner = draft.planner;
    let c_type = planner
        .table
        .decayed(&planner.c(draft.function).params[param.0].ty);
    let holds_hazards = || match planner.table.class(&c_type) {
        Class::Pointer { to, .. } => {
            !hazards::of(planner.context, planner.table, to, "").is_empty()
        }
        _ => true,
    };
    let (element, mutable, is_pointer) = match ty {
        RustType::Pointer { to, mutable } if **to == RustType::Void => {
            (Primitive::U8.into(), *mutable, true)
        }
        // The wrapper's conditions say nothing of what a raw pointer points to.
        RustType::Pointer { .. } if holds_hazards() => {
            return Err("points to values that can cause undefined behaviour".to_owned());
        }
        RustType::Pointer { to, mutable } => ((**to).clone(), *mutable, true),
        RustType::Reference { to, mutable } => match &**to {
            RustType::Slice(element)
                if matches!(**element, RustType::Primitive(_) | RustType::Defined(_)) =>
            {
                ((**element).clone(), *mutable, false)
            }
            _ => return Err("is one value; make it a `pointer` in an override".to_owned()),
        },
        _ => return Err("is no pointer and no slice, so it has no `length`".to_owned()),
    };
    if text.len() > LONGEST {
        return Err(format!("has a length of more than {LONGEST} characters"));
    }
    let parsed = syn::parse_str(text).map_err(|_| text.to_owned());
    let length = parsed.and_then(|parsed| expression(draft, &parsed, text)).map_err(|part| {
        format!(
            "cannot have the length `{part}`; write whole numbers, the function's integer arguments \
             and what its resource remembers, with `+`, `-` and `*`"
        )
    })?;
    Ok(Argument::Array {
        element,
        mutable,
        is_pointer,
        length,
    })
}

/// An error is the name that stands for nothing, or else all of `text`.
fn expression(draft: &Draft<'_, '_>, parsed: &syn::Expr, text: &str) -> Result<Expression, String> {
    let whole = || text.to_owned();
    match parsed {
        syn::Expr::Paren(inner) => expression(draft, &inner.expr, text),
        syn::Expr::Lit(syn::ExprLit {
            lit: syn::Lit::Int(number),
            ..
        }) => number
            .base10_parse()
            .map(Expression::Number)
            .map_err(|_| whole()),
        syn::Expr::Path(path) => {
            let name = path.path.get_ident().ok_or_else(whole)?.to_string();
            let remembered =
                || remembered(draft, &name).map(|(index, _)| Expression::Remembered(index));
            param(draft, &name).or_else(remembered).ok_or(name)
        }
        syn::Expr::Binary(binary) => {
            let operator = match binary.op {
                syn::BinOp::Add(_) => Operator::Add,
                syn::BinOp::Sub(_) => Operator::Subtract,
                syn::BinOp::Mul(_) => Operator::Multiply,
                _ => return Err(whole()),
            };
            let side = |side| expression(draft, side, text).map(Box::new);
            Ok(Expression::Binary(
                side(&binary.left)?,
                operator,
                side(&binary.right)?,
            ))
        }
        _ => Err(whole()),
    }
}

/// An integer that the method's caller gives.
fn param(draft: &Draft<'_, '_>, name: &str) -> Option<Expression> {
    let (param, ty) =
        (draft.wrapper.inputs()).find(|(param, _)| draft.wrapper[*param].c_name == name)?;
    let is_given = matches!(
        draft.listing.role(param),
        None | Some(Role::Max(_) | Role::Any)
    );
    (is_given && is_integer(draft.planner, &ty)).then_some(Expression::Param(param))
}

/// The position and the type of an argument that the receiver remembers.
pub(super) fn remembered<'p>(draft: &Draft<'_, 'p>, name: &str) -> Option<(usize, &'p RustType)> {
    let remembered = &draft.planner.safe[draft.receiver?].remembered;
    let index = remembered.iter().position(|it| it.c_name == name)?;
    Some((index, &remembered[index].ty))
}
