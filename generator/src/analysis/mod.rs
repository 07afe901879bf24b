//! Makes every decision about names, types, shapes and safety, and hands on a plan.

mod causes;
mod copied;
mod core;
mod coverage;
mod errors;
mod evidence;
mod features;
mod functions;
mod guesses;
mod hazards;
mod linkage;
mod links;
mod log;
mod modules;
mod names;
mod overrides;
mod owners;
mod related;
mod returned;
mod safe;
mod safety;
mod shapes;
mod status;
mod summaries;
mod types;
mod vocabulary;

use std::collections::{HashMap, HashSet};

pub(crate) use guesses::{Claim, Guess, Risk};
pub(crate) use shapes::names as shape_names;
pub(crate) use summaries::Outdated;
pub(crate) use vocabulary::Vocabulary;

use crate::config::{ApiConfig, Config, Fault};
use crate::facts::{self, Docs, Facts, Finding, FindingKind};
use crate::plan::{self, ApiId, CName, FunctionId, GroupId, Origin, Plan, RustType};
use crate::reconcile::Codes;
use crate::resolve::Definitions;
use log::Log;
use names::Namer;
use overrides::{Stated, StatedFunction};
use types::{Identities, SysTypes, Table, Translate, TypeNames};

/// An API that is planned, but for what depends on the other APIs.
pub(crate) struct Analysis {
    api: plan::Api,
    identities: Identities,
    pub faults: Vec<Fault>,
    pub unread: Unread,
}

/// What waits for someone to read its page.
#[derive(Default)]
pub(crate) struct Unread {
    pub guesses: Vec<Guess>,
    pub summaries: Vec<Outdated>,
}

/// What every part of this stage looks at.
struct Context<'a> {
    api: &'a ApiConfig,
    facts: &'a Facts,
    definitions: &'a Definitions<'a>,
    /// The functions that `sys` has, each at the position of its [`FunctionId`].
    functions: &'a [Bound<'a>],
    codes: Option<&'a Codes<'a>>,
    stated: &'a Stated<'a>,
    namer: Namer<'a>,
    vocabulary: &'a Vocabulary,
    groups: HashMap<&'a str, GroupId>,
    /// Parameters that some page calls arrays, by their names and those of their records.
    known_arrays: HashSet<(&'a str, &'a str)>,
    log: &'a Log,
}

/// A function that `sys` has.
struct Bound<'a> {
    c: &'a facts::Function,
    stated: &'a StatedFunction<'a>,
    sys_type: RustType,
}

/// Plans one API.
pub(crate) fn api(
    config: &Config,
    api: &ApiConfig,
    id: ApiId,
    facts: &Facts,
    vocabulary: &Vocabulary,
) -> Analysis {
    let log = Log::new(api.format);
    if facts.version.is_none() && !api.version_macros.is_empty() {
        let cause = "the headers do not define each of these macros as a plain number";
        log.fault(api.keys.at("version_macros"), cause.to_owned());
    }
    let definitions = Definitions::of(facts);
    for name in (api.further_types.iter()).filter(|name| {
        definitions
            .layout(&facts::Type::Named((*name).clone()))
            .is_none()
    }) {
        log.stale(
            api.keys.at("further_types"),
            format!("the headers define no type `{name}`"),
        );
    }
    let codes = Codes::new(facts, api).map_err(|fault| log.add(*fault));
    let (has_wrong_status, codes) = (codes.is_err(), codes.unwrap_or_default());
    (codes.iter().flat_map(|codes| codes.faults(facts, api))).for_each(|fault| log.add(fault));
    let stated = Stated::resolve(config, api, facts, &definitions, codes.as_ref(), &log);
    let mut names = TypeNames::new(id);
    let sys_types = SysTypes::new(facts, &definitions, &mut names);
    let groups = facts.groups.iter().enumerate().rev();
    let context = Context {
        api,
        facts,
        definitions: &definitions,
        functions: &bound_functions(facts, &stated, &sys_types, &log),
        codes: codes.as_ref(),
        stated: &stated,
        namer: Namer {
            prefixes: &api.prefixes,
            known_words: &config.package.words,
        },
        vocabulary,
        groups: (groups.map(|(index, group)| (group.name.as_str(), GroupId(index)))).collect(),
        known_arrays: evidence::known_arrays(facts, &definitions, vocabulary),
        log: &log,
    };

    let address = config.package.address.as_deref();
    let (mut table, families) = Table::new(&context, sys_types, names, address);
    let mut identities = Identities::new(&table);
    let mut sys = types::sys::plan(&context, &table, &mut identities);
    let variables = types::sys::variables(&context, &table);
    let mut typed = types::typed::plan(&context, &mut table, &families, &mut identities);
    let mut status = status::plan(&context, &table, &families);
    let mut functions = log.unless_misled(has_wrong_status, || {
        let consequences = causes::apply(&context, status.as_mut());
        functions::plan(&context, &table, status.as_ref(), consequences)
    });
    let (guides, summaries) = summaries::attach(
        &context,
        &table,
        &mut typed,
        &mut functions,
        status.as_mut(),
    );
    let owners = owners::plan(&context, &table, &families, &functions);
    names::clashes::in_sys(&context, &mut table.names, &mut sys, &mut functions);
    names::clashes::in_module(&context, config, &mut table, &mut typed, &mut functions);
    let (extensions, left_out) = copied::of_api(api, &functions, &log);
    let safe = safe::plan(&context, &table, &typed, status.as_ref(), &mut functions);
    let linkage = linkage::plan(&context, &table, &config.folders);

    guesses::warnings_beside_functions(&context);
    coverage::check(&context);

    let (findings, faults, guesses) = log.take();
    let findings = [
        in_report_order([&facts.findings[..], &findings].concat()),
        left_out,
    ]
    .concat();
    let api = plan::Api {
        id,
        name: api.name.clone(),
        title: api.title().to_owned(),
        is_default: api.default,
        version: facts.version.clone(),
        abi_verified: facts.abi_verified,
        linkage,
        links: links::plan(&typed, status.as_ref(), &functions),
        type_names: table.names.into_vec(),
        sys,
        typed,
        functions,
        variables,
        status,
        owners,
        safe,
        core: None,
        groups: facts.groups.clone(),
        guides,
        topics: Vec::new(),
        extensions,
        coverage: plan::Coverage {
            types: facts.enums.len() + facts.records.len() + facts.typedefs.len(),
            macros: facts.macros.len(),
            findings,
            read_by: api.confirmed.read_by.clone(),
        },
    };
    Analysis {
        api,
        identities,
        faults,
        unread: Unread { guesses, summaries },
    }
}

/// Joins the APIs into one crate.
pub(crate) fn whole(config: &Config, analyses: Vec<Analysis>) -> (Plan, Vec<Fault>) {
    let log = Log::new(config.format);
    let parts = analyses.into_iter();
    let (mut apis, identities): (Vec<_>, Vec<_>) =
        parts.map(|part| (part.api, part.identities)).unzip();
    let shared = types::shared::extract(&mut apis, &identities, config.format);
    for api in &mut apis {
        let own = config.apis().find(|own| own.name == api.name);
        api.core = own.and_then(|own| core::plan(own, api, &log));
        api.topics = modules::topics(api);
    }
    let features = features::plan(config, &mut apis, &log);
    let package = &config.package;
    let root_api = apis.first().filter(|_| config.apis.len() == 1);
    let front_page = package.front_page.as_deref();
    let package = plan::Package {
        name: package.name.clone(),
        version: package.version.clone(),
        description: package.description.clone(),
        introduction: Vec::from_iter(
            package
                .description
                .iter()
                .flat_map(|text| text.lines())
                .map(crate::read::from_plain),
        ),
        license: package.license.clone(),
        repository: package.repository.clone(),
        front_page: front_page
            .and_then(|file| copied::read(file, config.keys.at("package.front_page"), &log)),
        documents: copied::documents(config, &log),
        typed_address: format!("{}To", package.address.as_deref().unwrap_or_default()),
        address_space: package.address_space.clone(),
        extensions: copied::of_root(config, root_api, &log),
        root_api: root_api.map(|api| api.id),
        is_flat: config.is_flat(),
        absent_apis: Vec::from_iter(
            config
                .apis()
                .map(|it| it.name.clone())
                .filter(|name| apis.iter().all(|it| it.name != *name)),
        ),
        features,
    };
    let mut plan = Plan {
        package,
        apis,
        shared,
    };
    copied::follow_name(config, &mut plan);
    let (_, faults, _) = log.take();
    (plan, faults)
}

/// The functions that no override skips and that Rust can call. The others are reported.
fn bound_functions<'a>(
    facts: &'a Facts,
    stated: &'a Stated<'a>,
    sys_types: &SysTypes<'_>,
    log: &Log,
) -> Vec<Bound<'a>> {
    let bind = |(c, stated): (&'a facts::Function, &'a StatedFunction<'a>)| {
        let sys_type = match stated.skip {
            Some(reason) => Err(reason.to_owned()),
            None => sys_types.function(&c.signature()),
        };
        let sys_type = sys_type.map_err(|reason| log.report(FindingKind::LeftOut, &c.name, reason));
        Some(Bound {
            c,
            stated,
            sys_type: sys_type.ok()?,
        })
    };
    let functions = facts.functions.iter().zip(&stated.functions);
    functions.filter_map(bind).collect()
}

fn in_report_order(mut findings: Vec<Finding>) -> Vec<Finding> {
    findings.sort_by(|a, b| (a.kind, &a.item, &a.reason).cmp(&(b.kind, &b.item, &b.reason)));
    findings.dedup();
    findings
}

fn c_name(text: &str) -> CName {
    CName {
        text: text.to_owned(),
        // C keeps such names for the compiler, and anonymous members are given them.
        is_searchable: crate::words::is_identifier(text) && !text.starts_with("__"),
    }
}

impl<'a> Context<'a> {
    /// The bound function with this C name.
    fn function(&self, name: &str) -> Option<(FunctionId, &'a facts::Function)> {
        let found =
            (self.functions).binary_search_by(|function| function.c.name.as_str().cmp(name));
        found
            .ok()
            .map(|index| (FunctionId(index), self.functions[index].c))
    }

    fn has_own_status_type(&self, function: &facts::Function) -> bool {
        returned::has_own_status_type(self.codes, self.definitions, function)
    }

    fn origin(&self, name: &str, group: Option<&String>, docs: &Docs) -> Origin {
        Origin {
            c_names: vec![c_name(name)],
            group: group.and_then(|name| self.groups.get(name.as_str()).copied()),
            docs: docs.clone(),
            summary: plan::Summary::default(),
        }
    }
}
