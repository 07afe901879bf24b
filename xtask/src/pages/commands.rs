//! Finds the comment commands that neither Doxygen nor the Doxyfile defines.
//!
//! Doxygen's own warnings would do, but they differ between its versions and the report must not.

use std::collections::BTreeSet;

use anyhow::Result;
use doxybind::model::{Finding, FindingKind};
use regex::Regex;

/// Doxygen's commands as of 1.9, without those that end a block: they are `end` and one of these.
const BUILT_IN: &str = "\
    a addindex addtogroup anchor arg attention author authors b brief bug c callergraph callgraph \
    category cite class code cond copybrief copydetails copydoc copyright date def defgroup \
    deprecated details diafile dir docbookonly dontinclude dot dotfile e else elseif em emoji enum \
    example exception extends f file fn headerfile hidecallergraph hidecallgraph hideinitializer \
    htmlinclude htmlonly if ifnot image implements include includedoc includelineno ingroup \
    interface internal invariant latexinclude latexonly li line link mainpage manonly memberof msc \
    mscfile n name namespace noop nosubgrouping note overload p package page par paragraph param \
    parblock post pre private privatesection property protected protectedsection public \
    publicsection pure ref refitem related relatedalso relates relatesalso remark remarks result \
    return returns retval rtfonly sa secreflist section see short showinitializer since skip \
    skipline snippet startuml static struct subpage subsection subsubsection tableofcontents test \
    throw throws todo tparam typedef uml union until var verbatim verbinclude version warning \
    weakgroup xmlonly xrefitem";

/// The name of a command that nothing defines.
#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Unknown(String);

impl Unknown {
    /// NVIDIA's notes follow the error list, so a new one has to end that list as they do.
    fn is_note(&self) -> bool {
        self.0.starts_with("note")
    }

    pub(super) fn alias(&self) -> String {
        let name = &self.0;
        let text = if self.is_note() {
            format!(r"\note The header names a standard note here, {name}.")
        } else {
            name.clone()
        };
        format!("ALIASES += {name}=\"{text}\"")
    }

    pub(super) fn finding(&self) -> Finding {
        let shown = if self.is_note() { "a note" } else { "a word" };
        let reason =
            format!("the Doxyfile does not define this comment command, so it is shown as {shown}");
        Finding::new(FindingKind::Cautious, format!("\\{}", self.0), reason)
    }
}

pub(super) fn unknown(headers: &str, doxyfile: &str) -> Result<BTreeSet<Unknown>> {
    let alias = Regex::new(r"(?m)^\s*ALIASES\s*\+?=\s*\x22?([A-Za-z0-9_]+)")?;
    let comment = Regex::new(r"/\*[*!](?s:.*?)\*/|//[/!].*")?;
    let command = Regex::new(r"[\\@]([A-Za-z_][A-Za-z0-9_]*)")?;
    let aliases = alias
        .captures_iter(doxyfile)
        .map(|found| found.extract::<1>().1[0]);
    let known: BTreeSet<_> = BUILT_IN.split_whitespace().chain(aliases).collect();

    let mut unknown = BTreeSet::new();
    for comment in comment.find_iter(headers).map(|found| found.as_str()) {
        // The command that opened a block whose text Doxygen takes as it is.
        let mut literal: Option<&str> = None;
        for found in command.find_iter(comment) {
            let name = &found.as_str()[1..];
            let ended = name.strip_prefix("end");
            // As in an address, an escaped backslash or a Windows path.
            let is_text =
                comment[..found.start()].ends_with(|c: char| c.is_alphanumeric() || c == '\\');
            if literal.is_some() {
                literal = literal.filter(|opened| ended != Some(*opened));
            } else if matches!(name, "code" | "verbatim" | "dot" | "msc")
                || known.contains(name) && name.ends_with("only")
            {
                literal = Some(name);
            } else if !is_text
                && !known.contains(name)
                && !ended.is_some_and(|name| known.contains(name))
            {
                unknown.insert(Unknown(name.to_owned()));
            }
        }
    }
    Ok(unknown)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_undefined_commands_in_doc_comments_count() {
        let header = r#"
            /* \plain */
            /** \brief Draws with \pen; write to ink@example.org.
             *  \code puts("\tx"); \endcode \latexonly \hline \endlatexonly
             *  \note_wet \note_dry @link a @endlink */
            int draw(void); //!< @nib"#;
        let found = unknown(header, "ALIASES += note_wet=\"\\note Wet.\"").unwrap();
        let aliases: Vec<_> = found.iter().map(Unknown::alias).collect();
        let note =
            r#"ALIASES += note_dry="\note The header names a standard note here, note_dry.""#;
        assert_eq!(
            aliases,
            [r#"ALIASES += nib="nib""#, note, r#"ALIASES += pen="pen""#]
        );
    }
}
