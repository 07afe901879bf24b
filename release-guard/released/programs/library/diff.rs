//! The items of `doxybind::diff`.

use doxybind::diff::{Action, Aspect, Change, Detail, Diff, ItemKind};
use doxybind::model::{Function, Model};
use serde::Serialize;

use crate::Data;

implement!(Action, Aspect, Change, Detail, Diff, ItemKind => Data + Serialize);
implement!(Action, ItemKind => Copy + Ord);
implement!(Aspect => Copy + Eq);
implement!(Diff => Default);

fields!(Diff { old_version: Option<String>, new_version: Option<String>, changes: Vec<Change>, .. });
fields!(Change {
    breaking: bool, action: Action, kind: ItemKind, name: String, rust: Option<String>,
    details: Vec<Detail>, ..
});
fields!(Detail {
    breaking: bool, aspect: Aspect, member: Option<String>, old: Option<String>, new: Option<String>, ..
});

variants!(Action: Changed, Removed, Added);
variants!(ItemKind: Function, Record, Enum, Typedef, Macro);

const _: [Aspect; 14] = [
    Aspect::CName,
    Aspect::RustName,
    Aspect::RustSignature,
    Aspect::Symbol,
    Aspect::Prototype,
    Aspect::Error,
    Aspect::Enumerator,
    Aspect::Value,
    Aspect::Field,
    Aspect::Type,
    Aspect::Offset,
    Aspect::Size,
    Aspect::Alignment,
    Aspect::Deprecation,
];

const _: fn(&Model, &Model) -> Diff = doxybind::Diff::between;
const _: fn(&Diff) -> bool = Diff::is_empty;
const _: [fn(&Diff) -> String; 2] = [Diff::summary, Diff::to_markdown];

#[test]
fn two_models_are_compared() {
    let (old, mut new) = (Model::default(), Model::default());
    new.functions.push(Function {
        name: "weave".to_owned(),
        ..Function::default()
    });
    let diff: Diff = Diff::between_apis([("loom", &old, &new)]);
    let change = &serde_json::to_value(&diff).unwrap()["changes"][0];
    let keys = ["action", "kind", "name"].map(|key| change[key].as_str());
    assert_eq!(keys, ["added", "function", "weave"].map(Some));
    assert_eq!(change["breaking"], false);
}
