//! Plans each function: its place in `sys`, and its wrapper's name, outputs and way to fail.

use super::causes::Consequences;
use super::evidence::{Freeing, FunctionEvidence};
use super::names::{self, Namespace, camel};
use super::types::Table;
use super::{Bound, Context, c_name, errors, related, returned, safety, shapes};
use crate::facts::{self, FindingKind, Type};
use crate::identifier;
use crate::plan::{
    Cause, CodeId, Function, Output, Param, Part, Primitive, Prototype, Returned, RustType, Shape,
    Source, Status, Summary, Wrapper,
};

/// The most parameters for which the support code can make a call.
const MAX_PARAMS: usize = 24;

/// The most outputs that are returned without a struct.
const MAX_TUPLE: usize = 2;

pub(super) fn plan(
    context: &Context<'_>,
    table: &Table<'_>,
    status: Option<&Status>,
    consequences: Vec<Consequences>,
) -> Vec<Function> {
    let plan = |(function, Consequences { codes, facts }): (&Bound<'_>, _)| {
        let c = function.c;
        let mut origin = context.origin(&c.name, c.group.as_ref(), &c.docs);
        origin
            .c_names
            .extend((c.symbol != c.name && !c.is_inline).then(|| c_name(&c.symbol)));
        origin.summary.facts = facts;
        origin.docs.see_also = related::nearest(context, c);
        let wrapper = wrapper(context, table, status, function, &codes).inspect_err(|cause| {
            let reason = format!("only in `sys`: {cause}");
            context.log.report(FindingKind::Cautious, &c.name, reason);
        });
        let params = c.params.iter();
        Function {
            origin,
            symbol: c.symbol.clone(),
            sys_name: identifier::from(&c.name),
            sys_type: function.sys_type.clone(),
            prototype: Prototype {
                whole: c.prototype(),
                params: params.map(|param| param.ty.declare(&param.name)).collect(),
            },
            since: c.since.clone(),
            reference: reference(context, c),
            freed_by: None,
            example: None,
            wrapper: wrapper.ok(),
        }
    };
    context
        .functions
        .iter()
        .zip(consequences)
        .map(plan)
        .collect()
}

/// The wrapper, or why the function has none.
fn wrapper(
    context: &Context<'_>,
    table: &Table<'_>,
    status: Option<&Status>,
    function: &Bound<'_>,
    causes: &[(CodeId, Cause)],
) -> Result<Wrapper, String> {
    let c = function.c;
    if c.variadic || c.params.len() > MAX_PARAMS {
        let cause = match c.variadic {
            true => "it is variadic".to_owned(),
            false => format!("it has more than {MAX_PARAMS} parameters"),
        };
        if let Some((_, location)) = &function.stated.overridden {
            context.log.newer_fault(
                location,
                format!("`params` cannot apply to `{}`, since {cause}", c.name),
            );
        }
        return Err(cause);
    }
    let evidence = FunctionEvidence::new(context, c);
    let is_fallible = returned::is_fallible(context, function, &evidence);
    let signature = shapes::Signature::new(
        context,
        table,
        &evidence,
        is_fallible,
        &function.stated.conventions,
    );
    let shaped = signature.plan(function.stated)?;
    let params = params(context, c, &shaped);
    let result = returned::plan(&signature, function.stated, &params, &shaped.shapes)?;
    let shapes = shaped.shapes;
    let conditions = safety::conditions(
        &signature,
        function.stated,
        (&params, &shapes),
        &result,
        shaped.conditions,
    );

    let name =
        (function.stated.rename.map(str::to_owned)).unwrap_or_else(|| own_name(context, &c.name));
    let type_stem = camel(&name.split('_').map(str::to_owned).collect::<Vec<_>>());
    let failure = errors::failure(
        context,
        status,
        function,
        &shapes,
        &result,
        causes,
        format!("{type_stem}Error"),
    );
    let returned = result.returned;
    let outputs = outputs(&params, &shapes, &returned, status);
    Ok(Wrapper {
        name,
        params,
        shapes,
        returned,
        returned_by: result.rule,
        caller_frees_result: !context.has_own_status_type(c)
            && matches!(evidence.freeing(), Freeing::Caller(_)),
        output_struct: (outputs.len() > MAX_TUPLE).then(|| format!("{type_stem}Output")),
        outputs,
        failure,
        conditions,
    })
}

/// A name that the module itself uses keeps its prefix.
fn own_name(context: &Context<'_>, c_name: &str) -> String {
    let name = context.namer.function(c_name);
    if names::RESERVED_VALUES.contains(&name.as_str()) {
        context.namer.field(c_name)
    } else {
        name
    }
}

fn params(
    context: &Context<'_>,
    function: &facts::Function,
    shaped: &shapes::Shaped,
) -> Vec<Param> {
    let mut names = Namespace::reserving(names::WRAPPER_VARIABLES);
    let params = function.params.iter().enumerate().map(|(index, param)| {
        let name = if param.name.is_empty() {
            param.key(index)
        } else if matches!(param.ty, Type::Scalar(_)) {
            // Its `h` or `p` marks no handle and no pointer, as in `hOffset`, which is a row.
            context.namer.field(&param.name)
        } else {
            context.namer.param(&param.name)
        };
        Param {
            name: names.claim_near(name),
            c_name: param.name.clone(),
            text: param.text.clone(),
            summary: Summary::default(),
            rule: shaped.rules[index],
            raw: shaped.raw[index],
        }
    });
    params.collect()
}

fn outputs(
    params: &[Param],
    shapes: &[Shape],
    returned: &Returned,
    status: Option<&Status>,
) -> Vec<Output> {
    let from_return = match returned {
        Returned::Nothing | Returned::Status | Returned::Zero => None,
        Returned::Ready => Some(Primitive::Bool.into()),
        Returned::Count => Some(Primitive::Usize.into()),
        Returned::SuccessCode => status.map(|status| status.id.into()),
        Returned::Value(value) => Some(value.ty.clone()),
        Returned::Optional(value) => Some(value.ty.clone().optional_if(true)),
        Returned::String { optional, .. } => Some(RustType::String.optional_if(*optional)),
        Returned::Copy(ty) => Some(ty.clone().optional_if(true)),
    };
    let from_return = from_return.map(|ty| Output {
        name: "returned".to_owned(),
        ty,
        source: Source::ReturnValue,
    });
    let parts = Shape::parts_in_order(shapes).into_iter();
    let from_params = parts.filter_map(|(param, part)| match part {
        Part::Output(ty) => Some(Output {
            name: params[param.0].name.clone(),
            ty,
            source: Source::Param(param),
        }),
        _ => None,
    });
    from_return.into_iter().chain(from_params).collect()
}

/// The address of the function's page in the publisher's reference.
fn reference(context: &Context<'_>, function: &facts::Function) -> Option<String> {
    let is_published = |group: &&String| {
        crate::words::is_identifier(group) && !context.api.unpublished_groups.contains(group)
    };
    let group = function.group.as_ref().filter(is_published)?;
    // Doxygen doubles each underscore in a file's name.
    let url = context.api.web_address()?;
    let url = url.replace("{group}", &group.replace('_', "__"));
    Some(crate::read::encode_address(&url))
}
