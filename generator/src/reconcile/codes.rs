//! The status codes of an API, as its configuration describes them.

use std::sync::LazyLock;

use crate::c::Scope;
use crate::config::{ApiConfig, Fault, Format, Severity, StatusConfig, matches, suggestion};
use crate::facts::{Constant, Docs, Enum, Facts, Field, Record, Scalar, Type};
use crate::resolve::Definitions;

const NAME_THE_TYPE: &str = "name the type that fallible functions return";

pub(crate) struct Codes<'a> {
    pub config: &'a StatusConfig,
    /// The type that fallible functions return.
    pub ty: Type,
    /// Where `ty` is a struct, the field that holds the code.
    pub field: Option<&'a Field>,
    pub repr: Scalar,
    /// The enum that names the codes, unless macros do.
    pub named_by: Option<&'a Enum>,
    pub all: Vec<Code<'a>>,
}

/// The key of the status that is wrong, and why.
type Wrong = (&'static str, String);

pub(crate) struct Code<'a> {
    pub name: &'a str,
    /// What a function returns for it.
    pub value: i128,
    pub docs: &'a Docs,
}

impl<'a> Code<'a> {
    /// A code that has no page of its own.
    pub fn undescribed(name: &'a str, value: i128) -> Self {
        static NO_DOCS: LazyLock<Docs> = LazyLock::new(Docs::default);
        let docs = &NO_DOCS;
        Self { name, value, docs }
    }
}

impl<'a> Codes<'a> {
    pub fn new(facts: &'a Facts, api: &'a ApiConfig) -> Result<Option<Self>, Box<Fault>> {
        let codes = (api.status.as_ref()).map(|config| Self::described(facts, config, api.format));
        let at_key = |(key, cause)| Fault::fatal(api.keys.at(&format!("status.{key}")), cause);
        Ok(codes.transpose().map_err(at_key)?)
    }

    fn described(
        facts: &'a Facts,
        config: &'a StatusConfig,
        format: Format,
    ) -> Result<Self, Wrong> {
        let definitions = Definitions::of(facts);
        let ty = crate::c::parse_type(&config.ty).map_err(|cause| {
            (
                "type",
                format!("`{}` is no C type ({cause}); {NAME_THE_TYPE}", config.ty),
            )
        })?;
        let field = match (definitions.record(&ty), &config.field) {
            (Some(record), _) => {
                Some(code_field(record, config, &definitions).map_err(|cause| ("field", cause))?)
            }
            (None, Some(_)) => {
                return Err((
                    "field",
                    format!("`field` is set, and `{ty}` is no struct; remove it"),
                ));
            }
            (None, None) => None,
        };
        let code_type = field.map_or(&ty, |field| &field.ty);
        let repr = definitions.integer_type(code_type).ok_or_else(|| {
            let names = (facts.typedefs.iter().map(|item| item.name.as_str()))
                .chain(facts.enums.iter().map(|item| item.name.as_str()));
            let hint = suggestion(&config.ty, names.filter(|name| *name != config.ty));
            let hint = if hint.is_empty() {
                format!("; {NAME_THE_TYPE}")
            } else {
                hint
            };
            (
                "type",
                format!("no input defines `{code_type}` as an integer or an enum{hint}"),
            )
        })?;
        let named_by = (definitions.enumeration(code_type))
            .or_else(|| facts.enums.iter().find(|item| config.lists(&item.name)));
        let mut codes = Self {
            config,
            ty,
            field,
            repr,
            named_by,
            all: listed(facts, config, named_by),
        };
        if config.errno || config.negative && format == Format::Two {
            codes.negate(facts).map_err(|cause| ("errno", cause))?;
        }
        Ok(codes)
    }

    /// Gives a minus to the codes that functions return with one, as in `-EPIPE`.
    fn negate(&mut self, facts: &'a Facts) -> Result<(), String> {
        if self.config.errno {
            if facts.errno.is_empty() {
                return Err(
                    "`errno` needs `headers`, so that the C compiler can give its values"
                        .to_owned(),
                );
            }
            let missing = facts
                .errno
                .iter()
                .filter(|(name, _)| self.get(name).is_none());
            let missing: Vec<_> = missing
                .map(|(name, value)| Code::undescribed(name, *value))
                .collect();
            self.all.extend(missing);
        }
        for code in self.all.iter_mut().filter(|code| code.value > 0) {
            let mut outcomes = facts
                .functions
                .iter()
                .flat_map(|function| &function.outcomes);
            if facts.errno_value(code.name).is_some()
                || outcomes.any(|outcome| outcome.name == code.name && outcome.value == -code.value)
            {
                code.value = -code.value;
            }
        }
        Ok(())
    }

    /// The keys of the status that name no code, or that contradict its type.
    pub fn faults(&self, facts: &Facts, api: &ApiConfig) -> Vec<Fault> {
        let (config, keys, mut faults) = (self.config, &api.keys, Vec::new());
        if config.negative && !self.repr.is_signed() {
            let cause = format!(
                "`negative` is set, and `{}` is unsigned; remove it",
                config.ty
            );
            faults.push(Fault::fatal(keys.at("status.negative"), cause));
        }
        // Without headers the values may be unknown, which the report already says.
        if !facts.abi_verified && self.all.is_empty() {
            return faults;
        }
        let successes = (config.success.iter().enumerate())
            .map(|(index, name)| (keys.element("status.success", index), Some(name)));
        let special = [
            ("status.invalid_argument", &config.invalid_argument),
            ("status.too_small", &config.too_small),
            ("status.not_ready", &config.not_ready),
        ];
        for (location, name) in
            successes.chain(special.map(|(key, name)| (keys.at(key), name.as_ref())))
        {
            if let Some(name) = name.filter(|name| self.get(name).is_none()) {
                let hint = self.hint(name);
                let hint = if hint.is_empty() {
                    "; name a constant of `type`, or add it to `codes`"
                } else {
                    &hint
                };
                faults.push(Fault::fatal(
                    location,
                    format!("`{name}` is no known code{hint}"),
                ));
            }
        }
        let names = (self.all.iter().map(|code| code.name))
            .chain(facts.enums.iter().map(|it| it.name.as_str()));
        for pattern in config.codes.iter().flat_map(|codes| codes.iter()) {
            if !names.clone().any(|name| matches(pattern, name)) {
                let cause = format!(
                    "`{pattern}` matches no code; name the enum or the macros that the pages describe"
                );
                faults.push(Fault::new(
                    Severity::Warning,
                    keys.at("status.codes"),
                    cause,
                ));
            }
        }
        faults
    }

    /// Whether the configuration lists more than one value as a success.
    pub fn has_several_successes(&self) -> bool {
        let mut values = self
            .config
            .success
            .iter()
            .filter_map(|name| Some(self.get(name)?.value));
        !self.config.negative
            && values
                .next()
                .is_some_and(|first| values.any(|other| other != first))
    }

    pub fn get(&self, name: &str) -> Option<&Code<'a>> {
        self.all.iter().find(|code| code.name == name)
    }

    pub fn is_success(&self, code: &Code<'_>) -> bool {
        let listed = |name: &String| {
            self.get(name)
                .is_some_and(|success| success.value == code.value)
        };
        match self.config.success.as_slice() {
            _ if self.config.negative => code.value >= 0,
            [] => code.value == 0,
            names => names.iter().any(listed),
        }
    }

    pub fn is_fatal(&self, name: &str) -> bool {
        self.config.fatal.iter().any(|fatal| fatal == name)
    }

    pub(super) fn hint(&self, wrong: &str) -> String {
        suggestion(wrong, self.all.iter().map(|code| code.name))
    }
}

/// The enumerators and macros that are codes.
fn listed<'a>(facts: &'a Facts, config: &StatusConfig, named_by: Option<&Enum>) -> Vec<Code<'a>> {
    let variants = facts.enums.iter().flat_map(|item| {
        let are_codes = named_by.is_some_and(|codes| codes.name == item.name);
        let variants = item
            .variants
            .iter()
            .filter(move |variant| are_codes || config.lists(&variant.name));
        variants.filter_map(|variant| Some((&variant.name, variant.value?, &variant.docs)))
    });
    let macros = facts.macros.iter().filter(|item| config.lists(&item.name));
    let macros = macros.filter_map(|item| match item.constant {
        Some(Constant::Integer { value, .. }) => Some((&item.name, value, &item.docs)),
        _ => None,
    });
    (variants
        .chain(macros)
        .map(|(name, value, docs)| Code { name, value, docs }))
    .collect()
}

/// The field that the configuration names, or else the only one whose type is the enum of the codes.
fn code_field<'a>(
    record: &'a Record,
    config: &StatusConfig,
    definitions: &Definitions<'_>,
) -> Result<&'a Field, String> {
    let is_integer = |field: &&Field| {
        !matches!(definitions.resolve(&field.ty), Type::Pointer { .. })
            && definitions.integer_type(&field.ty).is_some()
    };
    let integers = || record.fields.iter().filter(is_integer);
    let holds_codes = |field: &&Field| match &config.field {
        Some(name) => field.name == *name,
        None => (definitions.enumeration(&field.ty)).is_some_and(|item| config.lists(&item.name)),
    };
    match Vec::from_iter(integers().filter(holds_codes))[..] {
        [field] if !record.union => Ok(field),
        _ => {
            let names = Vec::from_iter(integers().map(|field| format!("`{}`", field.name)));
            let choice = if names.is_empty() {
                "it has no integer field".to_owned()
            } else {
                names.join(" or ")
            };
            Err(format!(
                "`{}` is a struct, so `field` must name the field that holds the code: {choice}",
                config.ty
            ))
        }
    }
}
