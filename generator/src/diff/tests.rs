use serde_json::{Value, json};

use super::*;

fn release() -> Value {
    json!({
        "format": 1,
        "version": "1.0",
        "functions": [{
            "name": "pen_draw", "symbol": "pen_draw", "returns": "int",
            "params": [{ "name": "width", "type": "pen_width" }],
            "errors": [{ "name": "PEN_DRY", "source": "documented" }],
            "rust": { "name": "draw", "signature": "fn(i32) -> Result<(), DrawError>" },
        }],
        "enums": [{
            "name": "pen_tip", "rust": { "name": "Tip" },
            "variants": [{ "name": "PEN_TIP_FINE", "value": 1, "rust": "FINE" }],
        }],
        "records": [{
            "name": "pen_point", "rust": { "name": "Point" }, "layout": { "size": 4, "align": 4 },
            "fields": [{ "name": "x", "type": "int", "offset": 0, "rust": "x" }],
        }],
        "typedefs": [{ "name": "pen_width", "type": "int" }],
        "macros": [{ "name": "PEN_MAX", "constant": { "integer": { "value": 8, "type": "int" } } }],
    })
}

fn model(value: &Value) -> Model {
    serde_json::from_str(&value.to_string()).unwrap()
}

fn edited(edits: &[(&str, Value)]) -> Model {
    let mut release = release();
    for (path, value) in edits {
        let (parent, key) = path.rsplit_once('/').unwrap();
        match release.pointer_mut(parent).unwrap() {
            Value::Array(list) => list.push(value.clone()),
            object => object[key] = value.clone(),
        }
    }
    model(&release)
}

#[test]
fn each_change_is_judged_in_both_directions() {
    use Aspect::*;
    let signature = json!("unsafe fn(i32) -> Result<(), DrawError>");
    let error = json!({ "name": "PEN_JAMMED", "source": "note" });
    // The edit, what it changes, and whether making it and undoing it break callers.
    let cases = [
        (
            "/functions/0/rust/signature",
            signature,
            RustSignature,
            [true, false],
        ),
        (
            "/functions/0/rust/signature",
            json!("fn(u8)"),
            RustSignature,
            [true, true],
        ),
        (
            "/functions/0/rust/name",
            json!("paint"),
            RustName,
            [true, true],
        ),
        (
            "/functions/0/name",
            json!("pen_draw_v2"),
            CName,
            [false, false],
        ),
        (
            "/functions/0/symbol",
            json!("pen_draw_v2"),
            Symbol,
            [false, false],
        ),
        (
            "/functions/0/params/0/name",
            json!("size"),
            Prototype,
            [false, false],
        ),
        ("/functions/0/errors/-", error, Error, [false, true]),
        (
            "/functions/0/docs",
            json!({ "deprecated": "" }),
            Deprecation,
            [false, false],
        ),
        (
            "/enums/0/variants/-",
            json!({ "name": "PEN_TIP_WIDE", "value": 2 }),
            Enumerator,
            [false, true],
        ),
        ("/enums/0/variants/0/value", json!(3), Value, [false, false]),
        (
            "/records/0/fields/-",
            json!({ "name": "y", "type": "int" }),
            Field,
            [true, true],
        ),
        (
            "/records/0/fields/0/type",
            json!("float"),
            Type,
            [true, true],
        ),
        (
            "/records/0/fields/0/offset",
            json!(4),
            Offset,
            [false, false],
        ),
        ("/records/0/layout/size", json!(8), Size, [false, false]),
        (
            "/records/0/layout/align",
            json!(8),
            Alignment,
            [false, false],
        ),
        ("/typedefs/0/type", json!("long"), Type, [true, true]),
        (
            "/macros/0/constant/integer/value",
            json!(9),
            Value,
            [false, false],
        ),
    ];
    for (path, value, aspect, breaking) in cases {
        let (old, new) = (edited(&[]), edited(&[(path, value)]));
        let diffs = [Diff::between(&old, &new), Diff::between(&new, &old)];
        for (diff, breaking) in diffs.iter().zip(breaking) {
            let [change] = &diff.changes[..] else {
                panic!("{path}: {diff:?}")
            };
            let aspects: Vec<_> = change.details.iter().map(|detail| detail.aspect).collect();
            assert_eq!(
                (aspects, change.breaking),
                (vec![aspect], breaking),
                "{path}"
            );
        }
    }
}

#[test]
fn prose_and_another_spelling_of_a_type_are_no_change() {
    let new = edited(&[
        ("/functions/0/params/0/type", json!("int")),
        ("/functions/0/docs", json!({ "brief": "Draws." })),
    ]);
    assert!(Diff::between(&edited(&[]), &new).is_empty());
}

#[test]
fn without_rust_signatures_the_prototype_decides() {
    let old = edited(&[("/functions/0/rust", Value::Null)]);
    let mut new = old.clone();
    new.functions[0].params.clear();
    assert!(Diff::between(&old, &new).changes[0].breaking);
}

#[test]
fn typedefs_that_refer_to_each_other_end() {
    let old = edited(&[
        ("/typedefs/0/type", json!("pen_other")),
        (
            "/typedefs/-",
            json!({ "name": "pen_other", "type": "pen_width" }),
        ),
    ]);
    assert!(!Diff::between(&old, &edited(&[])).is_empty());
}

#[test]
fn what_breaks_comes_first_under_its_rust_name() {
    let old = edited(&[]);
    let new = edited(&[
        ("/version", json!("2.0")),
        ("/functions/0/symbol", json!("pen_draw_v2")),
        (
            "/functions/-",
            json!({ "name": "pen_lift", "symbol": "pen_lift" }),
        ),
        ("/enums", json!([])),
        ("/records/0/layout/size", json!(8)),
        ("/records/0/fields/-", json!({ "name": "y", "type": "int" })),
    ]);
    let diff = Diff::between_apis([("pen", &old, &new)]);
    let expected = "\
# Changes from `1.0` to `2.0`

Items: 1 added, 1 removed, 2 changed. Breaking: `pen::Point`, `pen::Tip`.

## Breaks Rust callers

### Changed structs and unions

- `pen::Point` (`pen_point`)
  - **breaks:** field added: `int y`
  - size in bytes: `4` → `8`

### Removed enums

- `pen::Tip` (`pen_tip`)

## Compatible

### Changed functions

- `pen::draw` (`pen_draw`)
  - symbol: `pen_draw` → `pen_draw_v2`

### Added functions

- `pen_lift`
";
    assert_eq!(diff.to_markdown(), expected);
    let json = serde_json::to_value(&diff).unwrap();
    let size = json!({ "breaking": false, "aspect": "size", "old": "4", "new": "8" });
    assert_eq!(json["changes"][0]["details"][1], size);
}
