//! The items of `doxybind::model`.

use std::fmt::Display;
use std::path::{Path, PathBuf};

use doxybind::model::{
    Constant, Decision, Direction, Docs, Enum, ErrorEntry, ErrorList, ErrorSource, FORMAT, Field,
    Finding, FindingKind, Function, Group, Layout, Macro, Markdown, Model, Page, Param, Record,
    RustItem, Scalar, Signature, Type, Typedef, Variant,
};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::{Data, has_type};

implement!(
    Constant, Decision, Direction, Docs, Enum, ErrorEntry, ErrorList, ErrorSource, Field, Finding,
    FindingKind, Function, Group, Layout, Macro, Markdown, Model, Param, Record, RustItem, Typedef,
    Variant => Data + Serialize + DeserializeOwned
);
implement!(
    Docs, Enum, ErrorList, Field, Function, Group, Macro, Markdown, Model, Page, Param, Record,
    RustItem, Typedef, Variant => Data + Default
);
implement!(Direction, ErrorList, Layout => Copy + Eq);
implement!(ErrorSource, FindingKind => Copy + Ord);
implement!(Finding, Markdown => Display);
implement!(Markdown => Eq);

fields!(Model {
    format: u32, version: Option<String>, abi_verified: bool, groups: Vec<Group>,
    functions: Vec<Function>, enums: Vec<Enum>, typedefs: Vec<Typedef>, records: Vec<Record>,
    macros: Vec<Macro>, findings: Vec<Finding>
});
fields!(Group {
    name: String,
    title: String,
    docs: Docs
});
fields!(Function {
    name: String, symbol: String, group: Option<String>, returns: Type, params: Vec<Param>,
    variadic: bool, errors: Vec<ErrorEntry>, error_list: ErrorList, successes: Vec<String>,
    since: Option<String>, docs: Docs, rust: Option<RustItem>, page: Page
});
fields!(Param {
    name: String, ty: Type, direction: Option<Direction>, text: Markdown, decision: Option<Decision>
});
fields!(ErrorEntry { name: String, source: ErrorSource, condition: Markdown, observed: Vec<String> });
fields!(Enum {
    name: String, group: Option<String>, repr: Option<Scalar>, variants: Vec<Variant>, docs: Docs,
    rust: Option<RustItem>
});
fields!(Variant { name: String, value: Option<i128>, docs: Docs, rust: Option<String> });
fields!(Typedef { name: String, group: Option<String>, ty: Type, docs: Docs, rust: Option<RustItem> });
fields!(Record {
    name: String, union: bool, group: Option<String>, layout: Option<Layout>, fields: Vec<Field>,
    docs: Docs, rust: Option<RustItem>
});
fields!(Layout {
    size: u64,
    align: u64
});
fields!(Field {
    name: String, ty: Type, offset: Option<u64>, bit_field: bool, docs: Docs, rust: Option<String>
});
fields!(Macro {
    name: String, group: Option<String>, function_like: bool, body: Option<String>,
    constant: Option<Constant>, docs: Docs, rust: Option<RustItem>
});
fields!(RustItem { name: String, signature: Option<String> });
fields!(Decision {
    shape: String,
    evidence: String
});
fields!(Docs {
    brief: Markdown, text: Markdown, returns: Markdown, notes: Vec<Markdown>, see_also: Vec<String>,
    deprecated: Option<Markdown>
});
fields!(Finding {
    kind: FindingKind,
    item: String,
    reason: String,
    page: Page
});

variants!(ErrorList: Listed, Absent, Unknown);
variants!(Direction: In, Out, InOut);
variants!(ErrorSource: Documented, Note, Observed, Override, Wrapper);
variants!(FindingKind: Warning, LeftOut, Undocumented, Disagreement, Cautious);

const _: fn(Constant) = |constant| match constant {
    Constant::Integer { value, ty } => has_type::<(i128, Type)>((value, ty)),
    Constant::Float(value) => has_type::<f64>(value),
    Constant::Text(text) => has_type::<String>(text),
};

const _: fn(PathBuf) -> Page = Page;
const _: fn(Page) -> PathBuf = |Page(path)| path;
const _: (u32, &str) = (FORMAT, Field::ANONYMOUS);
const _: fn(&Path) -> doxybind::Result<Model> = Model::load;
const _: fn(&Model) -> String = Model::to_json;
const _: for<'a> fn(&'a Model, &str) -> Option<&'a Function> = Model::function;
const _: fn(&Function) -> Signature = Function::signature;
const _: fn(&Function) -> String = Function::prototype;
const _: fn(&Field) -> bool = Field::is_anonymous;
const _: fn(&Docs) -> bool = Docs::is_empty;
const _: fn(&Markdown) -> bool = Markdown::is_empty;
const _: fn(&Markdown) -> &str = Markdown::as_str;

#[test]
fn the_constructors_take_any_text() {
    assert_eq!(RustItem::named("a"), RustItem::named("a".to_owned()));
    let source = ErrorSource::Note;
    assert_eq!(
        ErrorEntry::new("E", source),
        ErrorEntry::new("E".to_owned(), source)
    );
    let finding = Finding::new(FindingKind::Warning, "item", "reason".to_owned());
    let finding = finding
        .on_page(Path::new("other.html"))
        .on_page("page.html");
    assert_eq!(finding.to_string(), "page.html: item: reason");

    let text: Markdown = serde_json::from_str("\"two `words`\"").unwrap();
    assert_eq!(text.words().collect::<Vec<&str>>(), ["two", "words"]);
}
