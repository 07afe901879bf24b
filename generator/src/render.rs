//! Renders an API's own headers with Doxygen, for a library that ships no pages.

use std::fmt::Write;
use std::path::Path;
use std::process::Command;

use crate::error::{Error, Result};
use crate::facts::Facts;
use crate::headers::Headers;

const SETTINGS: &str = "
OPTIMIZE_OUTPUT_FOR_C = YES
EXTENSION_MAPPING = no_extension=C
EXTRACT_ALL = YES
EXTRACT_STATIC = YES
JAVADOC_AUTOBRIEF = YES
CASE_SENSE_NAMES = YES
FULL_PATH_NAMES = NO
MAX_INITIALIZER_LINES = 1000
MACRO_EXPANSION = YES
GENERATE_LATEX = NO
GENERATE_TREEVIEW = NO
DISABLE_INDEX = YES
ALPHABETICAL_INDEX = NO
SEARCHENGINE = NO
VERBATIM_HEADERS = NO
SHOW_INCLUDE_FILES = NO
HAVE_DOT = NO
QUIET = YES
WARNINGS = NO
";

/// The file that each copy includes first. It is no input, so its macros get no pages.
const PROLOGUE: &str = "doxybind-macros.inc";

/// What the comments in the API's own headers say.
pub(crate) fn pages(headers: &Headers) -> Result<Facts> {
    let scratch = tempfile::tempdir().map_err(Error::io(&std::env::temp_dir()))?;
    let folder = scratch.path();
    let mut settings = SETTINGS.to_owned();
    // Doxygen gets copies under plain paths, so no path or macro has to be quoted for it.
    for (index, file) in headers.own_files.iter().enumerate() {
        let text = std::fs::read(file).map_err(Error::io(file))?;
        let text = String::from_utf8_lossy(&text);
        let name = file.file_name().unwrap_or_default().to_string_lossy();
        let name = name.replace(
            |c: char| !crate::words::is_word_char(c) && !".-".contains(c),
            "_",
        );
        let copy = format!("{index}/{name}");
        let text = text.trim_start_matches('\u{feff}');
        write(
            &folder.join(format!("{index}/{PROLOGUE}")),
            &prologue(headers, file, text),
        )?;
        write(
            &folder.join(&copy),
            &format!("#include \"{PROLOGUE}\"\n{text}"),
        )?;
        _ = writeln!(settings, "INPUT += {copy}");
    }
    write(&folder.join("Doxyfile"), &settings)?;

    let program = std::env::var_os("DOXYGEN").unwrap_or("doxygen".into());
    let program = Path::new(&program);
    let is_path = program.components().count() > 1;
    let program = if is_path {
        &std::path::absolute(program).map_err(Error::io(program))?
    } else {
        program
    };
    let output = Command::new(program).current_dir(folder).output();
    let failure = |cause: String| Error::Binding(format!("`{}` {cause}", program.display()));
    let output = output.map_err(|cause| failure(format!("cannot be run: {cause}")))?;
    if !output.status.success() {
        let messages = String::from_utf8_lossy(&output.stderr);
        return Err(failure(format!(
            "failed: {}",
            messages.lines().last().unwrap_or_default()
        )));
    }
    let mut facts = crate::read::pages_if_any(&folder.join("html"))?;
    // The pages are gone by the time that a message could name one.
    let of_findings = facts.findings.iter_mut().map(|it| &mut it.page);
    let functions =
        (facts.functions.iter_mut()).chain(facts.loose.iter_mut().map(|it| &mut it.function));
    (of_findings.chain(functions.map(|it| &mut it.page))).for_each(|page| page.0.clear());
    Ok(facts)
}

/// The macros that `file` uses and does not define, as the compiler has them.
///
/// With those, Doxygen takes the branches that the compiler took, and sees through export macros.
fn prologue(headers: &Headers, file: &Path, text: &str) -> String {
    let mut lines =
        "#define __attribute__(list)\n#define __declspec(list)\n#define __extension__\n".to_owned();
    let mut pending = Vec::from_iter(crate::words::of(text));
    let mut seen = std::collections::HashSet::new();
    while let Some(name) = pending.pop() {
        let Some(definition) = headers
            .definitions_of_macros
            .get(name)
            .filter(|_| seen.insert(name))
        else {
            continue;
        };
        pending.extend(crate::words::of(&definition.text));
        // A macro that renames a function would hide the name that programs write.
        let renames =
            headers.renamed(name) != name && headers.functions.contains_key(headers.renamed(name));
        if definition.file != file && !renames {
            _ = writeln!(lines, "#define {name}{}", definition.text);
        }
    }
    lines
}

fn write(path: &Path, text: &str) -> Result<()> {
    let folder = path.parent().unwrap_or(path);
    let written = std::fs::create_dir_all(folder).and_then(|()| std::fs::write(path, text));
    written.map_err(Error::io(path))
}
