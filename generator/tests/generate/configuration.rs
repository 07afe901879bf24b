//! Faults in a configuration, and the forms in which editors save one.

use doxybind::Inputs;
use tempfile::TempDir;

use crate::{generate, loom_config, one_page};

fn strict() -> Inputs {
    Inputs {
        strict: true,
        ..Inputs::default()
    }
}

fn with_override(entry: &str) -> String {
    loom_config().replace("functions = [", &format!("functions = [{entry}, "))
}

#[test]
fn an_unknown_key_names_its_line_and_the_near_key() {
    let message = generate(loom_config().replace("prefixes", "prefixs"), &strict())
        .err()
        .unwrap();
    assert!(
        message.contains("line 10") && message.contains("did you mean `prefixes`?"),
        "{message}"
    );
    let message = generate(
        with_override("{ match = 'loom_lend', params.pattern = 'slise' }"),
        &strict(),
    )
    .err()
    .unwrap();
    assert!(
        message.contains("line 23") && message.contains("did you mean `slice`?"),
        "{message}"
    );
}

#[test]
fn an_override_that_matches_nothing_is_an_error_only_when_strict() {
    let config = with_override("{ match = 'loom_lisen', skip = 'too loud' }");
    let expected = "bindings.toml:23: `loom_lisen` matches nothing; did you mean `loom_listen`?";
    assert!(
        generate(&config, &strict())
            .err()
            .unwrap()
            .ends_with(expected)
    );
    let (_, warnings) = generate(&config, &Inputs::default()).unwrap();
    assert!(
        warnings.iter().any(|warning| warning.ends_with(expected)),
        "{warnings:?}"
    );
}

#[test]
fn an_override_applies_only_to_its_versions() {
    let config = with_override(
        "{ match = 'loom_width', since = '2.0', before = '2.10', rename = 'breadth' }",
    );
    for (version, renamed) in [
        ("1.9", false),
        ("2.0", true),
        ("2.9", true),
        ("2.10", false),
    ] {
        let (files, _) = generate(
            &config,
            &Inputs {
                version: Some(version.to_owned()),
                ..strict()
            },
        )
        .unwrap();
        assert_eq!(
            files
                .get("src/loom/weaving.rs")
                .unwrap()
                .contains("fn breadth("),
            renamed,
            "{version}"
        );
    }
}

#[test]
fn an_override_that_contradicts_the_types_is_refused() {
    for (entry, cause) in [
        (
            "{ match = 'loom_lend', params.pattern = 'output' }",
            "it points to `const`",
        ),
        (
            "{ match = 'loom_lend', params.pattern = { as = 'slice', count = 'lenght' } }",
            "did you mean `length`?",
        ),
        (
            "{ match = 'loom_lend', params.pattern = { as = 'slice', count = 'loom' } }",
            "is not an integer",
        ),
        (
            "{ match = 'loom_lend', params.patern = 'pointer' }",
            "did you mean `pattern`?",
        ),
        (
            "{ match = 'loom_lend', errors = 'LOOM_ERROR_TANGLE' }",
            "did you mean `LOOM_ERROR_TANGLED`?",
        ),
        (
            "{ match = 'loom_lend', rename = 'width' }",
            "`loom_lend` and `loom_width` would both be `width`",
        ),
        (
            "{ match = 'loom_lend', rename = 'a b' }",
            "not a Rust identifier",
        ),
    ] {
        let message = generate(with_override(entry), &strict()).err().unwrap();
        assert!(message.contains(cause), "{entry}: {message}");
    }
}

#[test]
fn with_a_list_of_safe_functions_every_other_is_unsafe() {
    let (files, _) = generate(loom_config() + "safe = ['loom_version']\n", &strict()).unwrap();
    let source = files.get("src/loom/weaving.rs").unwrap();
    assert!(source.contains("pub fn version(") && source.contains("pub unsafe fn width("));
    assert!(
        files
            .get("REPORT.md")
            .unwrap()
            .contains("`loom_width`: unsafe until")
    );
    let message = generate(loom_config() + "safe = ['loom_close']\n", &strict())
        .err()
        .unwrap();
    assert!(
        message.contains("`loom_close` is listed as safe, but cannot be"),
        "{message}"
    );
}

#[test]
fn an_unknown_code_in_an_error_list_names_the_page_the_function_and_the_cause() {
    let (_, warnings) = generate(loom_config(), &strict()).unwrap();
    let [warning, _unread_guesses] = &warnings[..] else {
        panic!("{warnings:?}")
    };
    for part in [
        "group__LOOM__WEAVING.html",
        "loom_set_weave",
        "`LOOM_ERROR_TANGELD`, which is no known code",
    ] {
        assert!(warning.contains(part), "{warning}");
    }
}

#[test]
fn the_way_that_an_editor_saves_it_makes_no_difference() {
    let clean = loom_config();
    let utf16 = format!("\u{feff}{clean}")
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    let saved: [Vec<u8>; 3] = [
        clean.replace('\n', "\r\n").into(),
        format!("\u{feff}{}", clean.trim_end()).into(),
        utf16,
    ];
    let (expected, _) = generate(&clean, &strict()).unwrap();
    for bytes in saved {
        assert!(
            generate(bytes, &strict())
                .unwrap()
                .0
                .iter()
                .eq(expected.iter())
        );
    }
    let latin1 = [b"# caf\xe9\n", clean.as_bytes()].concat();
    assert!(
        generate(latin1, &strict())
            .err()
            .unwrap()
            .contains("not valid UTF-8")
    );
}

#[test]
fn a_newer_format_is_refused() {
    let message = generate(format!("format = 3\n{}", loom_config()), &strict())
        .err()
        .unwrap();
    assert!(message.contains("format 3"), "{message}");
}

#[test]
fn an_override_that_cannot_apply_is_an_error_in_format_2_and_a_warning_in_format_1() {
    let folder = TempDir::new().unwrap();
    let prototype = "void t_mix(const float *gains, int level)";
    let config = one_page(
        folder.path(),
        &[(prototype, "Mixes.")],
        Some(&format!("{prototype};")),
    );
    let config = config.replace("package.name", "package.address = 'Far'\npackage.name");
    for keys in [
        "params.gains = 'address'",
        "params.level = { optional = true }",
        "params.level = { count = 'level' }",
        "errors = 'T_FULL'",
    ] {
        let config = format!("{config}overrides.functions = [{{ match = 't_mix', {keys} }}]");
        let is_about_it = |text: &str| text.contains("bindings.toml:") && text.contains("t_mix");
        let (_, warnings) = generate(&config, &Inputs::default()).unwrap();
        assert!(
            warnings.iter().any(|it| is_about_it(it)),
            "{keys}: {warnings:?}"
        );
        let error = generate(format!("format = 2\n{config}"), &Inputs::default()).unwrap_err();
        assert!(is_about_it(&error), "{keys}: {error}");
    }
}

#[test]
fn a_safe_name_that_matches_nothing_is_a_stale_override() {
    let folder = TempDir::new().unwrap();
    let config = one_page(folder.path(), &[("void t_stir(void)", "Stirs.")], None);
    for format in [1, 2] {
        let config = format!("format = {format}\n{config}overrides.safe = ['t_stri']");
        let message = "`t_stri` matches nothing; did you mean `t_stir`?";
        let (_, warnings) = generate(&config, &Inputs::default()).unwrap();
        assert!(
            warnings.iter().any(|it| it.contains(message)),
            "{warnings:?}"
        );
        assert!(generate(&config, &strict()).unwrap_err().contains(message));
    }
}
