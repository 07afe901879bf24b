//! One parameter in its function, as rules and checks see it.

use super::signature::{Shaped, Signature};
use super::{Verdict, pointer, require};
use crate::analysis::evidence::Evidence;
use crate::analysis::hazards;
use crate::analysis::overrides::StatedParam;
use crate::analysis::types::{Class, Meaning, Table};
use crate::config::{Format, ParamOverride, suggestion};
use crate::facts::{Scalar, Type};
use crate::plan::{Conversion, Hazard, NewtypeKind, Nullness, ParamId, PointerReason, Value};

/// What has been chosen so far for a function's parameters.
pub(super) struct Choices<'a> {
    pub signature: &'a Signature<'a>,
    pub stated: &'a [StatedParam],
    /// A count has no verdict of its own.
    pub verdicts: Vec<Option<Verdict>>,
}

impl Choices<'_> {
    pub fn at(&self, param: ParamId) -> Site<'_> {
        Site {
            choices: self,
            signature: self.signature,
            table: self.signature.table,
            param,
        }
    }

    pub fn sites(&self) -> impl Iterator<Item = Site<'_>> + Clone {
        (0..self.verdicts.len()).map(|index| self.at(ParamId(index)))
    }
}

#[derive(Clone, Copy)]
pub(super) struct Site<'a> {
    choices: &'a Choices<'a>,
    pub signature: &'a Signature<'a>,
    pub table: &'a Table<'a>,
    pub param: ParamId,
}

/// What a pointer points to.
#[derive(Clone, Copy)]
pub(super) struct Target<'a> {
    pub ty: &'a Type,
    pub class: Class<'a>,
    pub constant: bool,
}

impl Target<'_> {
    pub fn is_char(&self) -> bool {
        matches!(self.class, Class::Scalar(Scalar::Char))
    }
}

/// The parameter itself, and its neighbours.
impl<'a> Site<'a> {
    pub fn evidence(self) -> &'a Evidence<'a> {
        &self.signature.params[self.param.0]
    }

    pub fn format(self) -> Format {
        self.signature.context.api.format
    }

    pub fn is_handle(self) -> bool {
        matches!(
            self.table.class(self.ty()),
            Class::Newtype(_, NewtypeKind::PointerHandle)
        )
    }

    /// Its type as the function sees it.
    pub fn ty(self) -> &'a Type {
        &self.signature.types[self.param.0]
    }

    pub fn stated(self) -> &'a ParamOverride {
        &self.choices.stated[self.param.0].keys
    }

    pub fn verdict(self) -> Option<&'a Verdict> {
        self.choices.verdicts[self.param.0].as_ref()
    }

    /// What it points to. Handles, callbacks and addresses are values, and point to nothing.
    pub fn target(self) -> Option<Target<'a>> {
        let Class::Pointer { to, constant } = self.table.class(self.ty()) else {
            return None;
        };
        let is_address = *to == Type::Void
            && self.stated().ty.as_deref() == Some(Meaning::ADDRESS)
            && (self.verdict())
                .is_none_or(|verdict| verdict.as_a::<super::output::Output>().is_none());
        (!is_address).then(|| Target {
            ty: to,
            class: self.table.class(to),
            constant,
        })
    }

    /// The typedef of its array, if that has an alignment which the type in Rust has too.
    pub fn aligning_type(self) -> Option<Type> {
        let ty = Type::Named(self.evidence().param.aligned_array.clone()?);
        let is_aligned = self.table.definitions.realigned(&ty).is_some();
        (is_aligned && self.table.extra_align(&ty).is_none()).then_some(ty)
    }

    /// The alignment that C expects of what it points to, where the type of that has less.
    pub fn extra_align(self) -> Option<u64> {
        let (definitions, target) = (self.table.definitions, self.target()?.ty);
        let of_array = (self.evidence().param.aligned_array.clone()).and_then(|name| {
            let array = Type::Named(name);
            let align =
                (definitions.stray_align(&array)).or(Some(definitions.layout(&array)?.align));
            align.filter(|align| Some(*align) > definitions.layout(target).map(|it| it.align))
        });
        of_array.or_else(|| self.table.extra_align(target))
    }

    /// Whether it points to pointers to `const char`.
    pub fn points_to_strings(self) -> bool {
        matches!(
            self.target().map(|target| target.class),
            Some(Class::Pointer { to, constant: true })
                if matches!(self.table.class(to), Class::Scalar(Scalar::Char))
        )
    }

    /// Every parameter of the function, this one included.
    pub fn all(self) -> impl Iterator<Item = Site<'a>> + Clone {
        self.choices.sites()
    }

    pub fn others(self) -> impl Iterator<Item = Site<'a>> + Clone {
        self.all().filter(move |other| other.param != self.param)
    }

    pub fn next(self) -> Option<Site<'a>> {
        self.all().nth(self.param.0 + 1)
    }

    pub fn sibling(self, param: ParamId) -> Site<'a> {
        self.choices.at(param)
    }

    /// The parameter that an override names.
    pub fn named(self, name: &str) -> Result<Site<'a>, String> {
        let name_of = |site: Site<'a>| site.evidence().param.name.as_str();
        self.all()
            .find(|site| name_of(*site) == name)
            .ok_or_else(|| {
                let hint = suggestion(name, self.all().map(name_of));
                format!("there is no parameter `{name}`{hint}")
            })
    }
}

/// Steps that several checks share.
impl<'a> Site<'a> {
    pub fn require_target(self) -> Result<Target<'a>, String> {
        (self.target()).ok_or_else(|| "it is not a pointer to data".to_owned())
    }

    pub fn require_writable(self) -> Result<Target<'a>, String> {
        let target = self.require_target()?;
        require(
            !target.constant,
            "it points to `const`, so the library cannot write it",
        )?;
        Ok(target)
    }

    /// What an override says that its value stands for, or else what a rule `guessed`.
    pub fn meaning(self, guessed: Option<Meaning>) -> Result<Option<Meaning>, String> {
        let stated = self.stated().ty.as_deref();
        stated.map_or(Ok(guessed), |name| self.table.meaning(name).map(Some))
    }

    /// An override of this shape that gives `meaning`.
    pub fn as_override(self, shape: &str, meaning: Option<Meaning>) -> ParamOverride {
        ParamOverride {
            ty: meaning.map(|meaning| self.table.meaning_name(meaning).to_owned()),
            ..ParamOverride::of(shape)
        }
    }

    /// The C name of another parameter, for an override.
    pub fn name_of(self, param: Option<ParamId>) -> Option<String> {
        param.map(|param| self.sibling(param).evidence().param.name.clone())
    }

    /// A value of `ty`, as what it stands for.
    pub fn value(self, ty: &Type, guessed: Option<Meaning>) -> Result<Value, String> {
        match self.meaning(guessed)? {
            Some(meaning) => self.table.value_as(ty, meaning),
            None => self.table.value(ty),
        }
    }

    /// A value of `ty` that Rust holds for the library to read or write.
    pub fn held(self, ty: &Type, guessed: Option<Meaning>) -> Result<Value, String> {
        let value = self.value(ty, guessed)?;
        let is_byte = self.meaning(guessed)? == Some(Meaning::Byte);
        require(
            self.extra_align().is_none(),
            "C expects more alignment than Rust would give it",
        )?;
        require(
            self.table.can_store(ty) || is_byte,
            "Rust cannot hold what it points to",
        )?;
        Ok(value)
    }

    /// The same, where the caller's own memory is passed, and so must have C's layout.
    pub fn in_place(self, ty: &Type, guessed: Option<Meaning>) -> Result<Value, String> {
        let value = self.held(ty, guessed)?;
        let converts = matches!(
            value.conversion,
            Conversion::Bool(_) | Conversion::Resized(_)
        );
        require(!converts, "its `type` has another layout than the C type")?;
        Ok(value)
    }

    /// Records why `value` is a raw pointer, if it is one. An override's reason comes first.
    pub fn note_raw(self, value: &Value, reason: Option<PointerReason>, shaped: &mut Shaped) {
        let reason =
            || (self.stated().reason.or(reason)).unwrap_or_else(|| pointer::purpose(self).0);
        shaped.raw[self.param.0] = value.ty.is_pointer().then(reason);
    }

    /// The hazards of passing `value`, whose type in C is `ty`. Call [`Self::note_raw`] first.
    pub fn hazards(self, value: &Value, ty: &Type, shaped: &Shaped) -> Vec<Hazard> {
        match (shaped.raw[self.param.0], value.conversion) {
            (Some(reason), _) => {
                let alignment = self.extra_align().map(Hazard::Alignment);
                [Hazard::RawPointer(reason)]
                    .into_iter()
                    .chain(alignment)
                    .collect()
            }
            (None, Conversion::Address { .. } | Conversion::TypedAddress { .. }) => {
                vec![Hazard::Address]
            }
            (None, _)
                if self.is_handle()
                    && self
                        .stated()
                        .optional
                        .unwrap_or_else(|| self.evidence().may_be_null()) =>
            {
                vec![Hazard::Handle(Nullness::Allowed)]
            }
            (None, _) => {
                let name = &self.evidence().param.name;
                Vec::from_iter(hazards::of(self.signature.context, self.table, ty, name))
            }
        }
    }
}
