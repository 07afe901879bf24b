//! Decides what a method passes for each input of its wrapper.

use super::methods::Draft;
use super::resources::is_integer;
use super::{attributes, closures, lengths};
use crate::analysis::types::Class;
use crate::config::safe::{Role, Value};
use crate::config::suggestion;
use crate::plan::safe::{Argument, FormId, FormKind, Number};
use crate::plan::{Definition, NewtypeKind, ParamId, Primitive, Record, RustType};

pub(super) type Arguments = Vec<(ParamId, Argument)>;

pub(super) fn plan(draft: &Draft<'_, '_>) -> Result<Arguments, String> {
    check_roles(draft)?;
    let arguments = draft.wrapper.inputs().map(|(param, ty)| {
        let argument = match draft.listing.role(param) {
            None | Some(Role::Other | Role::Tag) => by_type(draft, param, ty),
            Some(role) => by_role(draft, param, ty, role)
                .map_err(|cause| format!("`{}` {cause}", draft.wrapper[param].c_name))?,
        };
        Ok((param, argument))
    });
    let mut arguments = arguments.collect::<Result<Arguments, String>>()?;
    pair_tags(draft, &mut arguments);
    if let Some((set, is_setter)) = draft.listing.attributes {
        attributes::take_over(draft, set, is_setter, &mut arguments)?;
    } else if arguments
        .iter()
        .any(|(_, it)| matches!(it, Argument::AttributeSize))
    {
        return Err("`size` is for the functions of `attributes`".to_owned());
    }
    if let Some(entry) = draft.listing.callback() {
        closures::take_over(draft, entry, &mut arguments)?;
    }
    Ok(arguments)
}

/// A role that finds no input would drop a check in silence. Only `null` can be missed without harm.
fn check_roles(draft: &Draft<'_, '_>) -> Result<(), String> {
    let params = &draft.planner.c(draft.function).params;
    let inputs = Vec::from_iter(
        draft
            .wrapper
            .inputs()
            .map(|(param, _)| params[param.0].key(param.0)),
    );
    let mut roles = draft.listing.roles();
    let lost = roles.find(|(name, role)| {
        let is_output = **role == Role::Tag && params.iter().any(|param| param.name == **name);
        !inputs.contains(name) && !is_output && (draft.planner.is_current || **role != Role::Null)
    });
    lost.map_or(Ok(()), |(name, _)| {
        let hint = suggestion(name, inputs.iter().map(String::as_str));
        Err(format!("its typed function takes no `{name}`{hint}"))
    })
}

fn by_type(draft: &Draft<'_, '_>, param: ParamId, ty: RustType) -> Argument {
    let planner = draft.planner;
    if let Some((_, up)) = draft.own_handles.iter().find(|(other, _)| *other == param) {
        return Argument::Receiver(*up);
    }
    if let Some(resource) = planner.resource_of(&ty) {
        return Argument::Resource(resource);
    }
    let (target, mutable) = match &ty {
        RustType::Reference { to, mutable } => (&**to, Some(*mutable)),
        other => (other, None),
    };
    let given = draft.listing.gives.map(|(id, _)| id);
    if mutable == Some(true) && given.is_some() && planner.resource_of(target) == given {
        let ty = target.clone();
        return Argument::Output {
            ty,
            optional: false,
        };
    }
    if let Some(form) = form_of(draft, target).filter(|_| mutable != Some(true)) {
        let by_reference = mutable.is_some();
        return Argument::Form { form, by_reference };
    }
    match (mutable, versioned(draft, target)) {
        (Some(mutable), Some(field)) => Argument::Versioned {
            record: target.clone(),
            mutable,
            field,
        },
        _ => Argument::Plain(ty),
    }
}

pub(super) fn form_of(draft: &Draft<'_, '_>, ty: &RustType) -> Option<FormId> {
    let (planner, ty) = (draft.planner, draft.planner.unaliased(ty));
    (planner
        .safe
        .forms
        .iter()
        .position(|form| *ty == form.typed.into()))
    .map(FormId)
}

/// The field that holds the version of the record `ty`, unless a record within it has one too.
fn versioned(draft: &Draft<'_, '_>, ty: &RustType) -> Option<String> {
    fn record<'a>(draft: &Draft<'a, '_>, ty: &RustType) -> Option<&'a Record> {
        match draft.planner.unaliased(ty) {
            RustType::Defined(id) => match &draft.planner.definition(*id)?.definition {
                Definition::Record(record) => Some(record),
                _ => None,
            },
            _ => None,
        }
    }
    fn holds_version(draft: &Draft<'_, '_>, outer: &Record) -> bool {
        outer.fields.iter().any(|field| {
            let mut ty = draft.planner.unaliased(&field.ty);
            while let RustType::Array(element, _) = ty {
                ty = draft.planner.unaliased(element);
            }
            record(draft, ty)
                .is_some_and(|inner| inner.version.is_some() || holds_version(draft, inner))
        })
    }
    let record = record(draft, ty).filter(|record| !holds_version(draft, record))?;
    Some(record.fields[record.version.as_ref()?.field].name.clone())
}

/// Gives each union whose tag is another argument that argument. One with no such tag stays as it is.
fn pair_tags(draft: &Draft<'_, '_>, arguments: &mut Arguments) {
    for index in 0..arguments.len() {
        let (param, Argument::Form { form, .. }) = &arguments[index] else {
            continue;
        };
        let (param, form) = (*param, &draft.planner.safe[*form]);
        let Some(tag) = form.outer_tag else { continue };
        let tags = Vec::from_iter(
            (0..arguments.len())
                .filter(|at| matches!(&arguments[*at], (param, Argument::Plain(ty)) if *ty == tag.into() && draft.listing.role(*param) == Some(&Role::Tag))),
        );
        match (&form.kind, &tags[..]) {
            (FormKind::Enum { .. }, [only]) => arguments[*only].1 = Argument::TagOf(param),
            _ => {
                let (_, ty) = draft
                    .wrapper
                    .inputs()
                    .nth(index)
                    .expect("each argument is an input");
                arguments[index].1 = Argument::Plain(ty);
            }
        }
    }
}

/// The argument, or the rest of a sentence on why the parameter cannot have that role.
fn by_role(
    draft: &Draft<'_, '_>,
    param: ParamId,
    ty: RustType,
    role: &Role,
) -> Result<Argument, String> {
    let planner = draft.planner;
    let class = planner
        .table
        .class(&planner.c(draft.function).params[param.0].ty);
    match (role, planner.unaliased(&ty)) {
        (Role::Null, RustType::Pointer { .. }) => Ok(Argument::Null { is_pointer: true }),
        (Role::Null, RustType::Option(_)) => Ok(Argument::Null { is_pointer: false }),
        (Role::Null, _) => {
            Err("is no raw pointer and no `Option`, so it cannot be `null`".to_owned())
        }
        (Role::Output, _) => {
            output(&ty).ok_or("is no `&mut` of one value, so it cannot be an `output`".to_owned())
        }
        (Role::Any | Role::Other | Role::Tag, _) => Ok(match by_type(draft, param, ty.clone()) {
            Argument::Resource(_) => Argument::Plain(ty),
            other => other,
        }),
        (Role::Length(text), _) => lengths::array(draft, param, &ty, text),
        (Role::Value(Value::Remembered(name)), _) => match lengths::remembered(draft, name) {
            Some((index, own)) if *own == ty => Ok(Argument::Remembered(index)),
            _ => Err(format!(
                "cannot be `{name}`: the resource remembers no such argument of its type"
            )),
        },
        (Role::Value(Value::Number(value)), _) => {
            number(draft, &ty, class, *value).map(Argument::Number)
        }
        (Role::Max(_) | Role::Size, _) if !is_integer(planner, &ty) => {
            Err("is no integer".to_owned())
        }
        (Role::Max(max), _) => Ok(Argument::Bounded(ty, *max)),
        (Role::Size, _) => Ok(Argument::AttributeSize),
    }
}

fn output(ty: &RustType) -> Option<Argument> {
    let (borrow, optional) = match ty {
        RustType::Option(inner) => (&**inner, true),
        other => (other, false),
    };
    match borrow {
        RustType::Reference { to, mutable: true }
            if matches!(**to, RustType::Defined(_) | RustType::Primitive(_)) =>
        {
            Some(Argument::Output {
                ty: (**to).clone(),
                optional,
            })
        }
        _ => None,
    }
}

/// `value` as a `ty`.
pub(super) fn number(
    draft: &Draft<'_, '_>,
    ty: &RustType,
    class: Class<'_>,
    value: i64,
) -> Result<Number, String> {
    use NewtypeKind::{Enum, Flags, Status};
    let newtype = match draft.planner.unaliased(ty) {
        RustType::Defined(id) => match draft.planner.definition(*id).map(|it| &it.definition) {
            Some(Definition::Newtype(newtype)) => Some(newtype.kind),
            _ => draft
                .planner
                .status
                .filter(|status| status.id == *id)
                .map(|_| Status),
        },
        _ => None,
    };
    let fits = match class {
        Class::Scalar(scalar) => {
            let (bits, value) = (8 * scalar.bytes() as u32, i128::from(value));
            match scalar.is_signed() {
                true => (-(1 << (bits - 1))..1 << (bits - 1)).contains(&value),
                false => (0..1 << bits).contains(&value),
            }
        }
        _ => true,
    };
    match newtype {
        Some(Enum | Flags | Status) if fits => Ok(Number::Wrapped(value)),
        None if fits && is_integer(draft.planner, ty) => Ok(Number::Plain(value)),
        None if *draft.planner.unaliased(ty) == Primitive::Bool.into()
            && matches!(value, 0 | 1) =>
        {
            Ok(Number::Bool(value == 1))
        }
        _ => Err(format!("cannot hold the number {value}")),
    }
}
