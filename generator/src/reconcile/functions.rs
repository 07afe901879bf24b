//! Gives each function the symbol and the types that the headers declare, and the text of its page.

use std::collections::HashSet;

use super::Sources;
use super::comparison::Comparison;
use crate::c::{Declaration, Mark};
use crate::config::Format;
use crate::facts::{
    ErrorList, Facts, Finding, FindingKind, Function, Loose, Param, Signature, Type,
};
use crate::words;

pub(super) fn reconcile(facts: &mut Facts, sources: Sources<'_>) {
    let Sources { headers, api, .. } = sources;
    let documented = std::mem::take(&mut facts.functions);
    let names: HashSet<_> = documented.iter().map(|it| it.name.clone()).collect();
    // The declarations that are bound or reported, by their names in the headers.
    let mut settled = HashSet::new();
    for function in documented {
        let declared_as = headers.renamed(&function.name).to_owned();
        match (disagreement(&function, &declared_as, sources), api.format) {
            (None, _) => add(facts, function, &declared_as, &names, sources),
            // The page is of another version, so the header's function is bound without it.
            (Some(reason), Format::Two)
                if headers.functions.contains_key(&declared_as) && sources.owns(&declared_as) =>
            {
                facts.disagree(&function.name, reason);
                continue;
            }
            (Some(reason), _) => facts.leave_out(&function.name, reason),
        }
        settled.insert(declared_as);
    }
    for loose in &sources.pages.loose {
        let Some(name) = function_in(loose, sources) else {
            continue;
        };
        let declared_as = headers.renamed(name);
        if settled.insert(declared_as.to_owned()) {
            facts.withdraw(&loose.reported_as);
            let function = matched(name, &loose.function, &headers.functions[declared_as]);
            add(facts, function, declared_as, &names, sources);
        }
    }

    // The reader has left out others for reasons of its own, such as being C++.
    let reported = (facts.findings.iter()).filter(|finding| finding.kind == FindingKind::LeftOut);
    settled.extend(reported.map(|finding| headers.renamed(&finding.item).to_owned()));
    for (name, declaration) in headers
        .functions
        .iter()
        .filter(|(name, _)| sources.owns(name))
    {
        let is_claimed = api.claims_function(name);
        (facts.declared).extend(is_claimed.then(|| (name.clone(), declaration.is_inline)));
        if settled.contains(name) {
            continue;
        }
        let reason = "the headers declare it, and no page describes it";
        (facts.findings).push(Finding::new(FindingKind::Undocumented, name, reason));
        if api.format == Format::One {
            continue;
        }
        if !is_claimed {
            facts.leave_out(name, "the configuration gives it to no API");
        } else if headers.renamed(name) != name {
            facts.leave_out(name, "a macro of this name hides it from C programs");
        } else {
            let bare = Function {
                error_list: ErrorList::Absent,
                ..Function::default()
            };
            let count = facts.functions.len();
            add(
                facts,
                matched(name, &bare, declaration),
                name,
                &names,
                sources,
            );
            (facts.unlisted).extend(facts.functions.get(count).map(|it| it.name.clone()));
        }
    }
    facts.functions.sort_by(|a, b| a.name.cmp(&b.name));
    for header in &headers.absent {
        facts.leave_out(
            header,
            "this optional header is absent, so its functions are not bound",
        );
    }
}

/// Why the function on a page is not the one that the headers declare as `name`.
fn disagreement(function: &Function, name: &str, sources: Sources<'_>) -> Option<String> {
    let Sources {
        headers,
        definitions,
        ..
    } = sources;
    let Some(declaration) = headers.functions.get(name) else {
        return Some(sources.why_unusable(name).unwrap_or_else(|| {
            match headers.macros.contains_key(name) {
                true => "in the headers it is a macro".to_owned(),
                false => "the headers do not declare it for C on this platform".to_owned(),
            }
        }));
    };
    let on_page = Type::Function(Box::new(function.signature()));
    let is_same = Comparison {
        headers,
        definitions,
    }
    .same(&on_page, &declaration.ty, 0);
    (!is_same).then(|| {
        format!(
            "its parameters differ: the pages have `{}` and the headers `{}`",
            function.prototype(),
            declaration.ty.declare(name)
        )
    })
}

/// The one function of the headers that a garbled or `static` declaration can be.
fn function_in<'l>(loose: &'l Loose, sources: Sources<'_>) -> Option<&'l str> {
    let Sources {
        headers,
        api,
        elsewhere,
        ..
    } = sources;
    // An initialiser may name any function.
    let shown = loose.shown.split('=').next()?;
    let called = words::with_offsets(shown).filter(|(at, word)| {
        let rest = shown[at + word.len()..].trim_start();
        rest.starts_with('(') && headers.functions.contains_key(headers.renamed(word))
    });
    let [(_, name)] = <[_; 1]>::try_from(Vec::from_iter(called)).ok()?;
    (api.claims_function(name) && !elsewhere(name)).then_some(name)
}

fn signature(declaration: &Declaration) -> &Signature {
    match &declaration.ty {
        Type::Function(signature) => signature,
        _ => unreachable!("the headers' functions have the types of functions"),
    }
}

/// `described` as the function `name`, with each parameter's text beside the one of its name.
fn matched(name: &str, described: &Function, declaration: &Declaration) -> Function {
    let declared = &signature(declaration).params;
    let params = declared.iter().enumerate().map(|(index, (name, _))| {
        let by_name = described.params.iter().find(|param| param.name == *name);
        let is_in_step = name.is_empty() && described.params.len() == declared.len();
        let param = by_name.or_else(|| described.params.get(index).filter(|_| is_in_step));
        param.cloned().unwrap_or_default()
    });
    Function {
        name: name.to_owned(),
        params: params.collect(),
        ..described.clone()
    }
}

/// Binds `function`, which the headers declare as `declared_as`. `names` are those on the pages.
fn add(
    facts: &mut Facts,
    mut function: Function,
    declared_as: &str,
    names: &HashSet<String>,
    sources: Sources<'_>,
) {
    let Sources {
        headers,
        definitions,
        api,
        ..
    } = sources;
    let declaration = &headers.functions[declared_as];
    let Signature {
        returns,
        params,
        variadic,
    } = signature(declaration);
    if declaration.is_inline && (*variadic || !api.library.shim) {
        let way_out = if *variadic {
            "and no shim can pass on its `...`"
        } else {
            "so it needs `shim = true`"
        };
        let reason =
            format!("it is an inline function, which the library does not export, {way_out}");
        return facts.leave_out(&function.name, reason);
    }
    (function.returns, function.variadic) = (returns.clone(), *variadic);
    for (param, (name, ty)) in function.params.iter_mut().zip(params) {
        let mut spelt_out = declaration.const_arrays.iter();
        let typedef = spelt_out.find_map(|(own, typedef)| (own == name).then_some(typedef));
        let declared = typedef.map_or_else(|| ty.clone(), |name| Type::Named(name.clone()));
        let is_aligned_array = matches!(definitions.resolve(ty), Type::Array { .. })
            && definitions
                .chain(&declared)
                .any(|it| it.declared_align.is_some());
        *param = Param {
            name: if name.is_empty() { &param.name } else { name }.clone(),
            ty: ty.clone(),
            aligned_array: is_aligned_array.then(|| declared.to_string()),
            ..std::mem::take(param)
        };
    }
    if declaration.has(&Mark::Deprecated) {
        function.docs.deprecated.get_or_insert_default();
    }

    function.is_inline = declaration.is_inline;
    function.symbol = declaration.symbol().unwrap_or(declared_as).to_owned();
    if function.is_inline {
        function.symbol = format!("{}_shim_{}", api.name, function.name);
    } else if function.symbol != function.name {
        facts.disagree(
            &function.name,
            format!("the symbol is `{}`", function.symbol),
        );
    } else if let Some(bare) = unversioned(&function.name.clone(), api.format)
        .find(|bare| headers.renamed(bare) == function.name && !names.contains(bare))
    {
        // This is the target of a renaming macro. Programs write the macro's name.
        function.name = bare;
    }
    facts.functions.push(function);
}

/// The name without its last word, as in `f_v2`, or in format 2 without an earlier one, as in `f_v2_64`.
fn unversioned(name: &str, format: Format) -> impl Iterator<Item = String> {
    let words = Vec::from_iter(name.split('_'));
    let count = if format == Format::Two {
        words.len()
    } else {
        1
    };
    let is_version = |word: &str| {
        word.strip_prefix('v')
            .is_some_and(|it| it.parse::<u32>().is_ok())
    };
    (1..words.len()).rev().take(count).filter_map(move |index| {
        let rest = [&words[..index], &words[index + 1..]].concat();
        (index + 1 == words.len() || is_version(words[index])).then(|| rest.join("_"))
    })
}
