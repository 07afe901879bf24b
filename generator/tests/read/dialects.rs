//! One library gives one model, whatever drew its pages.

use doxybind::model::{Direction, ErrorList, FindingKind, Model};

use crate::{RENDERINGS, errors, findings, fixture, folder, group_page, read, read_members};

const OPEN_TEXT: &str = r#"Close it with `kiln_close()` or `kiln_abandon`. The `flags` are:

- 1: lock the door, so that a\[0\] \< b cannot matter.
- 2: keep a log.

```text
kiln_t kiln;
if (kiln_open(&kiln, "shed", 0))
    return;
```"#;

#[test]
fn a_function_reads_the_same_in_every_dialect() {
    for rendering in RENDERINGS {
        println!("{rendering}");
        let model = read(&fixture(rendering));
        assert_eq!(findings(&model, FindingKind::Warning), [""; 0]);
        let groups: Vec<_> = model
            .groups
            .iter()
            .map(|group| (&*group.name, &*group.title))
            .collect();
        assert_eq!(
            groups,
            [("KILN_FIRING", "Firing"), ("KILN_TYPES", "Data types")]
        );
        assert_eq!(
            model.groups[0].docs.text.as_str(),
            "Opens a kiln and fires it."
        );

        let open = model.function("kiln_open").unwrap();
        assert_eq!(
            open.prototype(),
            "kiln_status kiln_open(kiln_t *kiln, const char *name, unsigned int flags)"
        );
        assert_eq!(
            (&*open.symbol, open.group.as_deref()),
            ("kiln_open", Some("KILN_FIRING"))
        );
        assert!(open.page.0.starts_with(fixture(rendering)));
        assert_eq!(
            errors(open),
            ["KILN_ERROR_BUSY", "KILN_ERROR_DOOR", "KILN_ERROR_RANG"]
        );
        assert_eq!(open.successes, ["KILN_OK"]);
        assert_eq!(open.error_list, ErrorList::Listed);
        assert_eq!(open.params[0].text.as_str(), "The new handle");
        assert_eq!(open.docs.see_also, ["kiln_close", "kiln_fire"]);
        let notes: Vec<_> = open.docs.notes.iter().map(|note| note.as_str()).collect();
        assert_eq!(
            notes,
            [
                "Only one program can hold a kiln.",
                "**Warning:** The shell gets hot."
            ]
        );

        // Sphinx does not set the summary line apart, and DITA drops directions.
        let (brief, text) = match rendering {
            "sphinx" => open.docs.text.as_str().split_once("\n\n").unwrap(),
            _ => (open.docs.brief.as_str(), open.docs.text.as_str()),
        };
        assert_eq!((brief, text), ("Opens a kiln.", OPEN_TEXT));
        if rendering != "dita" {
            let directions: Vec<_> = open.params.iter().map(|param| param.direction).collect();
            assert_eq!(
                directions,
                [Some(Direction::Out), Some(Direction::In), None]
            );
        }
    }
}

fn values(model: &Model, name: &str) -> Vec<Option<i128>> {
    let item = model.enums.iter().find(|item| item.name == name).unwrap();
    item.variants.iter().map(|variant| variant.value).collect()
}

#[test]
fn an_enum_reads_the_same_in_every_dialect() {
    for rendering in RENDERINGS {
        let model = read(&fixture(rendering));
        assert_eq!(
            values(&model, "kiln_status_enum"),
            [0, 2, 3, 16].map(Some),
            "{rendering}"
        );
        let door = &model.enums.last().unwrap().variants[2];
        assert_eq!(
            (&*door.name, door.docs.text.as_str()),
            ("KILN_ERROR_DOOR", "The door is open.")
        );
    }
}

#[test]
fn two_versions_of_doxygen_give_equal_models() {
    assert_eq!(
        read(&fixture("doxygen-1.9.4")),
        read(&fixture("doxygen-1.18"))
    );
}

#[test]
fn every_kind_of_item_is_read_or_reported() {
    for rendering in ["doxygen-1.9.4", "sphinx"] {
        println!("{rendering}");
        let model = read(&fixture(rendering));
        let prototypes: Vec<_> = model
            .functions
            .iter()
            .map(|function| function.prototype())
            .collect();
        assert_eq!(
            prototypes,
            [
                "void kiln_close(kiln_t kiln)",
                "int kiln_fire(kiln_t kiln, kiln_step steps[], size_t count)",
                "void kiln_log(kiln_t kiln, const char *format, ...)",
                "kiln_status kiln_open(kiln_t *kiln, const char *name, unsigned int flags)",
                "kiln_status kiln_watch(kiln_t kiln, kiln_watcher watcher, void (*done)(void *user))",
            ]
        );
        assert_eq!(model.functions[0].error_list, ErrorList::Absent);
        assert_eq!(
            model.functions[1].params[1].direction,
            Some(Direction::InOut)
        );
        let typedefs: Vec<_> = model
            .typedefs
            .iter()
            .map(|item| item.ty.declare(&item.name))
            .collect();
        assert_eq!(
            typedefs,
            [
                "enum kiln_status_enum kiln_status",
                "struct kiln_step_st kiln_step",
                "struct kiln_st *kiln_t",
                "void (*kiln_watcher)(kiln_t kiln, int celsius, void *user)",
            ]
        );
        let macros = model.macros.iter();
        let macros: Vec<_> = macros
            .map(|item| (&*item.name, item.function_like, item.body.as_deref()))
            .collect();
        assert_eq!(
            macros,
            [
                ("KILN_KELVIN", true, Some("((celsius) + 273)")),
                ("KILN_MAX_PROBES", false, Some("(1 << 3)"))
            ]
        );

        let [step] = &model.records[..] else {
            panic!("{:?}", model.records)
        };
        let fields: Vec<_> = step.fields.iter().map(|field| &*field.name).collect();
        assert_eq!(
            fields,
            ["celsius", "label", "minutes", "rate", "until", "vent"]
        );
        assert_eq!(step.fields[2].docs.text.as_str(), "How long to hold.");
        assert_eq!(
            (step.layout, step.group.as_deref()),
            (None, Some("KILN_TYPES"))
        );
        assert_eq!(values(&model, "kiln_air"), [None, None]);
        assert_eq!(
            findings(&model, FindingKind::LeftOut),
            ["kiln_build: it is a variable"]
        );
    }
}

#[test]
fn deprecation_keeps_its_reason() {
    for rendering in ["doxygen-1.9.4", "dita", "sphinx"] {
        let model = read(&fixture(rendering));
        let reason = |name| {
            model
                .function(name)
                .unwrap()
                .docs
                .deprecated
                .as_ref()
                .map(|text| text.as_str())
        };
        assert_eq!(
            (reason("kiln_log"), reason("kiln_open")),
            (Some("Keep your own log."), None)
        );
    }
}

#[test]
fn dita_typedefs_get_back_their_lost_words() {
    let model = read(&fixture("dita"));
    assert_eq!(model.typedefs[0].ty.to_string(), "enum kiln_status_enum");
    assert_eq!(model.typedefs[1].name, "kiln_watcher");
}

#[test]
fn a_summary_line_alone_leaves_the_errors_unknown() {
    let model = read(&fixture("doxygen-1.5.8"));
    let watch = model.function("kiln_watch").unwrap();
    assert_eq!(
        (watch.error_list, watch.params.len()),
        (ErrorList::Unknown, 3)
    );
    assert_eq!(
        findings(&model, FindingKind::LeftOut),
        [
            "kiln_glow: it runs only on a device",
            "kiln_watch: a C++ overload has this name; only the C function is read",
        ]
    );
}

#[test]
fn items_in_no_group_belong_to_their_header() {
    let model = read(&fixture("doxygen-1.9.4/kiln_8h.html"));
    assert_eq!(model.functions.len(), 5);
    assert_eq!(model.functions[0].group.as_deref(), Some("kiln.h"));
    assert_eq!(
        model.groups[0].docs.brief.as_str(),
        "Controls pottery kilns."
    );
}

#[test]
fn fields_are_found_in_place_and_under_any_heading() {
    let row = "<table class=memberdecls><tr><td><a id=pub-attribs></a>\
               <tr><td class=memItemLeft>int<td class=memItemRight><b>x</b>\
               <tr><td class=mdescLeft><td class=mdescRight>Across. <a href='#a'>Mehr ...</a></table>";
    let simple = "<table class=fieldtable><tr><td>int<td>x<td>Across.</table>";
    let own_page = format!(
        "<html><div class=headertitle>point Strukturreferenz</div><div class=contents>{row}</div></html>"
    );
    for model in [
        read_members(&[("struct point", row)]),
        read_members(&[("struct point", simple)]),
        read(folder([("page.html", own_page)]).path()),
    ] {
        let (point, x) = (&model.records[0], &model.records[0].fields[0]);
        assert_eq!(
            (&*point.name, x.ty.declare(&x.name)),
            ("point", "int x".to_owned())
        );
        assert_eq!(format!("{}{}", x.docs.brief, x.docs.text), "Across.");
        assert_eq!(model.findings, []);
    }
}

#[test]
fn an_overload_does_not_lend_its_errors() {
    let returns = |code| format!("<dl class=return><dt>Returns<dd>{code}</dl>");
    let c = group_page("C", &[("int heat(int to, int rate)", &returns("E_SLOW"))]);
    let cxx = group_page(
        "C++",
        &[
            ("int heat(int to)", &returns("E_OTHER")),
            ("int heat(const plan &amp;to)", ""),
            ("template&lt;class T&gt; int cool(T to)", ""),
        ],
    );
    let model = read(folder([("a.html", cxx), ("b.html", c)]).path());
    let [heat] = &model.functions[..] else {
        panic!("{:?}", model.functions)
    };
    assert_eq!((heat.params.len(), errors(heat)), (2, vec!["E_SLOW"]));
    assert_eq!(findings(&model, FindingKind::LeftOut).len(), 2);
}

#[test]
fn values_are_given_only_where_proven() {
    let model = read_members(&[
        ("#define BASE (1 &lt;&lt; 4)", ""),
        ("#define LOOSE 1 + 2", ""),
        ("#define SELF (SELF + 1)", ""),
        ("enum a { A0, A1 = B1 | 1, A2, A3 = ',' }", ""),
        ("enum b { B0 = BASE, B1 = B0 * 2 }", ""),
        (
            "enum c { C0 = HIDDEN, C1, C2 = LOOSE * 2, C3 = SELF, C4 = C4, C5 = -1 }",
            "",
        ),
        ("enum { D0 = 7 }", ""),
    ]);
    assert_eq!(values(&model, "a"), [0, 33, 34, 44].map(Some));
    assert_eq!(
        values(&model, "c"),
        [None, None, None, None, None, Some(-1)]
    );
    assert_eq!(values(&model, "@D0"), [Some(7)]);
}

#[test]
fn a_signature_that_sphinx_wraps_is_read() {
    let object = |kind: &str, start: &str, params: &[&str], end: &str| {
        let params: String = params
            .iter()
            .map(|text| format!("<dd><em>{text}</em>,</dd>\n"))
            .collect();
        format!(
            "<dl class='c {kind}'><dt class=sig>{start}(\n<dl>\n{params}</dl>\n){end}<br></dt>\
             <dd><p>Heats.</p></dd></dl>"
        )
    };
    let objects = [
        object(
            "function",
            "int heat",
            &["int to", "void (*done)(<dl><dd>int code,</dd></dl>)"],
            "",
        ),
        object("type", "typedef int heater", &["int to"], ""),
        object("macro", "HEAT", &["to", "rate"], " (to + rate)"),
    ];
    let page = format!(
        "<html><body><h1>Oven</h1>{}</body></html>",
        objects.concat()
    );
    let model = read(folder([("oven.html", page)]).path());
    assert_eq!(model.findings, []);
    let heat = model.function("heat").unwrap();
    assert_eq!(heat.prototype(), "int heat(int to, void (*done)(int code))");
    assert_eq!(heat.docs.text.as_str(), "Heats.");
    assert_eq!(model.typedefs[0].ty.declare("heater"), "int heater(int to)");
    let heat = &model.macros[0];
    assert_eq!(
        (heat.function_like, heat.body.as_deref()),
        (true, Some("(to + rate)"))
    );
}

#[test]
fn a_method_is_not_a_function() {
    let title =
        "listener Class Reference<span class=mlabels><span class=mlabel>abstract</span></span>";
    let class = group_page(title, &[("int halt(int user)", "")]);
    let group = group_page("Tools", &[("int listener::pause(int user)", "")]);
    let model = read(folder([("a.html", class), ("b.html", group)]).path());
    assert_eq!(model.functions, []);
    assert_eq!(
        findings(&model, FindingKind::LeftOut),
        [
            "listener: it is a C++ class",
            "pause: it is a member of a struct, class or namespace"
        ]
    );
}

#[test]
fn a_function_with_no_return_type_returns_int_and_keeps_its_text() {
    let row = |name: &str, rest: &str, brief: &str| {
        format!(
            "<tr><td class=memItemLeft>&nbsp;<td class=memItemRight>{name}{rest}\
             <tr><td class=mdescLeft><td class=mdescRight>{brief}"
        )
    };
    let rows = row("<a href='#a1'>heat</a>", " (int to)", "Heats.")
        + &row(
            "<a href='group__old.html'>old (int the past)</a>",
            "",
            "A group.",
        );
    let page = format!(
        "<html><body><div class=headertitle>Tools</div><table>{rows}</table><a id=a1></a>\
         <div class=memproto>heat ( int to )</div><div class=memdoc><p>Slowly.</p>\
         <dl class=return><dt>Returns<dd>LIB_EBAD if too hot</dl></div></body></html>"
    );
    let model = read(folder([("page.html", page)]).path());
    let [heat] = &model.functions[..] else {
        panic!("{:?}", model.functions)
    };
    assert_eq!(heat.prototype(), "int heat(int to)");
    assert_eq!(
        (heat.docs.brief.as_str(), heat.docs.text.as_str()),
        ("Heats.", "Slowly.")
    );
    assert_eq!(errors(heat), ["LIB_EBAD"]);
}

#[test]
fn fields_that_look_like_methods_do_not_make_their_group_cxx() {
    let title = "ops Struct Reference<div class=ingroups><a href='group__OVEN.html'>Oven</a></div>";
    let fields = [
        ("int CALLBACK() open (void)", ""),
        ("int CALLBACK() shut (void)", ""),
    ];
    let group = group_page("Oven", &[("int heat(void)", "")]);
    let pages = [
        ("a.html", group_page(title, &fields)),
        ("group__OVEN.html", group),
    ];
    let model = read(folder(pages).path());
    assert_eq!(
        model.function("heat").unwrap().group.as_deref(),
        Some("OVEN")
    );
}
