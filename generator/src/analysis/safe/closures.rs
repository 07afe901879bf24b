//! Callbacks, and the closures that stand for them.

use super::arguments::{Arguments, number};
use super::handle_calls::{self, Available};
use super::methods::Draft;
use super::resources::is_integer;
use crate::analysis::hazards;
use crate::analysis::names::Namespace;
use crate::analysis::types::{Class, Translate};
use crate::config::safe::{self as config, CallbackEntry};
use crate::config::suggestion;
use crate::facts::{Signature, Type};
use crate::plan::safe::{Argument, Closure, Given, Lasts, Threads};
use crate::plan::{Hazard, ParamId, Primitive, RustType};

/// Puts a closure in the place of the function's callback and of its user data.
pub(super) fn take_over(
    draft: &Draft<'_, '_>,
    entry: &CallbackEntry,
    arguments: &mut Arguments,
) -> Result<(), String> {
    let (planner, params) = (draft.planner, &draft.planner.c(draft.function).params);
    let only = |what: &str, is_it: &dyn Fn(ParamId, &RustType) -> bool| {
        let found = arguments.iter().enumerate().filter(
            |(_, (param, argument))| matches!(argument, Argument::Plain(ty) if is_it(*param, ty)),
        );
        match Vec::from_iter(found)[..] {
            [(index, _)] => Ok(index),
            [] => Err(format!("a closure needs {what}, and it takes none")),
            _ => Err(format!(
                "it takes more than {what}; say `null` of the others"
            )),
        }
    };
    let is_callback =
        |param: ParamId, _: &_| matches!(planner.table.class(&params[param.0].ty), Class::Callback);
    let callback = only("one callback", &is_callback)?;
    let data = only("one `void *` of user data", &|_, ty| {
        is_untyped(planner.unaliased(ty))
    })?;
    let definitions = planner.context.definitions;
    let pointee = match definitions.resolve(&params[arguments[callback].0.0].ty) {
        Type::Pointer { to, .. } => definitions.resolve(to),
        other => other,
    };
    let Type::Function(signature) = pointee else {
        unreachable!("a callback is a function, or a pointer to one");
    };
    arguments[callback].1 = Argument::Closure(closure(draft, entry, signature)?);
    arguments[data].1 = Argument::UserData;
    Ok(())
}

fn is_untyped(ty: &RustType) -> bool {
    matches!(ty, RustType::Pointer { to, .. } if **to == RustType::Void)
}

fn closure(
    draft: &Draft<'_, '_>,
    entry: &CallbackEntry,
    signature: &Signature,
) -> Result<Closure, String> {
    let planner = draft.planner;
    let RustType::Function {
        params,
        variadic: false,
        returns,
    } = planner.table.function(signature)?
    else {
        return Err("its callback is variadic".to_owned());
    };
    let types = Vec::from_iter(params.into_iter().map(|(_, ty)| ty));
    let otherwise = match (&*returns, entry.otherwise) {
        (RustType::Unit, _) => None,
        _ if entry.deferred => {
            return Err("its callback returns a value, so it cannot be `deferred`".to_owned());
        }
        (_, None) => {
            return Err(
                "its callback returns a value; give `otherwise`, which C gets after a panic"
                    .to_owned(),
            );
        }
        (ty, Some(value)) => Some(
            number(draft, ty, planner.table.class(&signature.returns), value)
                .map_err(|cause| format!("what its callback returns {cause}"))?,
        ),
    };
    Ok(Closure {
        lasts: lasts(draft, entry)?,
        is_deferred: entry.deferred,
        params: params_of(draft, entry, signature, types)?,
        returns: *returns,
        otherwise,
    })
}

fn lasts(draft: &Draft<'_, '_>, entry: &CallbackEntry) -> Result<Lasts, String> {
    let (planner, same_thread) = (draft.planner, entry.same_thread);
    let steps = Vec::from_iter(
        draft
            .receiver
            .into_iter()
            .flat_map(|id| planner.safe.steps(id)),
    );
    if entry.reentrant && steps.iter().any(|(_, step)| step.after.is_none()) {
        return Err(
            "a `reentrant` closure could undo the step before this call, since that has no `after`"
                .to_owned(),
        );
    }
    match (entry.lasts, &entry.unregister) {
        (config::Lasts::Call | config::Lasts::Once, Some(_)) => {
            Err("`unregister` needs `lasts = \"guard\"`".to_owned())
        }
        (config::Lasts::Call, None) if entry.deferred => {
            Err("a closure that ends with the call cannot be `deferred`".to_owned())
        }
        (config::Lasts::Call, None) => Ok(Lasts::Call { same_thread, is_reentrant: entry.reentrant }),
        _ if entry.deferred == entry.reentrant => Err(
            "a closure that outlives the call must be `deferred`, or else `reentrant` if the library allows every call inside it".to_owned(),
        ),
        _ if same_thread => Err("`same_thread` needs `lasts = \"call\"`".to_owned()),
        (config::Lasts::Once, None) => Ok(Lasts::Once),
        (config::Lasts::Guard, None) => Ok(Lasts::Guard { unregister: None }),
        (config::Lasts::Guard, Some(name)) => {
            if draft
                .receiver
                .is_some_and(|id| planner.safe[id].threads != Threads::Shared)
            {
                return Err(
                    "a guard can drop on any thread, so `unregister` needs a `shared` resource"
                        .to_owned(),
                );
            }
            let available = Available {
                resource: draft.receiver,
                registration: draft.wrapper.outputs.first().map(|output| &output.ty),
            };
            let call = handle_calls::plan(
                planner,
                name,
                available,
                &Vec::from_iter(draft.listing.phrases()),
            )?;
            handle_calls::check_step(planner, draft.receiver, call.function)?;
            Ok(Lasts::Guard {
                unregister: Some(call),
            })
        }
    }
}

fn params_of(
    draft: &Draft<'_, '_>,
    entry: &CallbackEntry,
    signature: &Signature,
    types: Vec<RustType>,
) -> Result<Vec<(String, RustType, Given)>, String> {
    let keys = Vec::from_iter(
        signature
            .params
            .iter()
            .enumerate()
            .map(
                |(index, (name, _))| match name.trim_matches('_').is_empty() {
                    true => format!("arg{}", index + 1),
                    false => name.clone(),
                },
            ),
    );
    if let Some(lost) = entry.args.keys().find(|name| !keys.contains(name)) {
        let hint = suggestion(lost, keys.iter().map(String::as_str));
        return Err(format!("its callback takes no `{lost}`{hint}"));
    }
    // A closure that adopts a handle has both its own arguments and the method's in scope.
    let takes_resources = entry
        .args
        .values()
        .any(|given| *given == config::Given::Owned);
    let names_data = entry
        .args
        .values()
        .any(|given| *given == config::Given::Data);
    let (mut names, mut params) = (
        Namespace::reserving(
            ["closure"].into_iter().chain(
                draft
                    .wrapper
                    .params
                    .iter()
                    .map(|it| it.name.as_str())
                    .filter(|_| takes_resources),
            ),
        ),
        Vec::new(),
    );
    for ((key, (_, c_type)), ty) in keys.iter().zip(&signature.params).zip(types) {
        let is_data = !names_data && is_untyped(draft.planner.unaliased(&ty));
        let stated = (entry.args.get(key)).or(is_data.then_some(&config::Given::Data));
        let given = given(draft, entry, stated, &keys, c_type, &ty)
            .map_err(|cause| format!("`{key}` of its callback {cause}"))?;
        params.push((
            names.claim_near(draft.planner.context.namer.param(key)),
            ty,
            given,
        ));
    }
    for index in 0..params.len() {
        if let (.., Given::Array { length, .. }) = params[index] {
            let (_, ty, given) = &mut params[length];
            if !is_integer(draft.planner, ty) {
                return Err(format!("`{}` of its callback is no integer", keys[length]));
            }
            *given = Given::Length;
        }
    }
    match params
        .iter()
        .filter(|(.., given)| *given == Given::Data)
        .count()
    {
        1 => Ok(params),
        _ => Err(
            "its callback must take the user data once; say which is the `data` under `args`"
                .to_owned(),
        ),
    }
}

/// An error is the rest of a sentence that starts with the parameter's name.
fn given(
    draft: &Draft<'_, '_>,
    entry: &CallbackEntry,
    stated: Option<&config::Given>,
    keys: &[String],
    c_type: &Type,
    ty: &RustType,
) -> Result<Given, String> {
    let planner = draft.planner;
    let check_send = |c_type: &Type| {
        let hazards = hazards::of(planner.context, planner.table, c_type, "");
        match entry.deferred && hazards.contains(&Hazard::Pointer) {
            true => Err(
                "holds a pointer, which would dangle in a `deferred` closure; say `ignore`"
                    .to_owned(),
            ),
            false => Ok(()),
        }
    };
    let c_type = planner.table.decayed(c_type);
    match (stated, planner.unaliased(ty), planner.table.class(&c_type)) {
        (None, ..) => check_send(&c_type).map(|()| Given::Plain),
        (Some(config::Given::Ignore), ..) => Ok(Given::Ignored),
        (Some(config::Given::Data), ty, _) if is_untyped(ty) => Ok(Given::Data),
        (Some(config::Given::Data), ..) => Err("is no `void *`".to_owned()),
        (Some(config::Given::String), RustType::Pointer { to, .. }, _)
            if **to == Primitive::Char.into() =>
        {
            Ok(Given::String)
        }
        (Some(config::Given::String), ..) => Err("is no `char *`".to_owned()),
        (
            Some(config::Given::Copy),
            RustType::Pointer { to, .. },
            Class::Pointer { to: target, .. },
        ) if matches!(**to, RustType::Defined(_) | RustType::Primitive(_))
            && planner.table.can_store(target) =>
        {
            check_send(target).map(|()| Given::Copy((**to).clone()))
        }
        (Some(config::Given::Copy), ..) => Err("points to no value that can be copied".to_owned()),
        (
            Some(stated @ (config::Given::Text(length) | config::Given::Length(length))),
            RustType::Pointer { to, .. },
            Class::Pointer { to: target, .. },
        ) => {
            let is_text = matches!(stated, config::Given::Text(_));
            let element = match **to {
                RustType::Void | RustType::Primitive(Primitive::Char) => Primitive::U8.into(),
                RustType::Primitive(_) | RustType::Defined(_)
                    if planner.table.can_store(target) =>
                {
                    check_send(target).map(|()| (**to).clone())?
                }
                _ => return Err("points to no values that a slice can hold".to_owned()),
            };
            match keys.iter().position(|key| key == length) {
                _ if is_text && element != Primitive::U8.into() => {
                    Err("points to no bytes".to_owned())
                }
                Some(length) => Ok(Given::Array {
                    element,
                    length,
                    is_text,
                }),
                None => Err(format!(
                    "has the length `{length}`, which the callback does not take"
                )),
            }
        }
        (Some(config::Given::Text(_) | config::Given::Length(_)), ..) => {
            Err("is no pointer".to_owned())
        }
        (Some(config::Given::Owned), ty, _) => {
            let owned = planner.resource_of(ty).filter(|id| {
                planner.safe[*id].destroy.is_some() && planner.safe[*id].remembered.is_empty()
            });
            match owned {
                None => Err("is no resource that has a `destroy` and remembers nothing".to_owned()),
                Some(_) if !entry.same_thread || !entry.reentrant => {
                    Err("can be `owned` only with `same_thread` and `reentrant`".to_owned())
                }
                Some(id) => Ok(Given::Owned(id, draft.parent_of(id)?)),
            }
        }
    }
}
