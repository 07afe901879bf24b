//! A diff as text for people.

use super::{Action, Aspect, Change, Detail, Diff, ItemKind};

/// How many breaking items the summary names.
const NAMED_IN_SUMMARY: usize = 8;

impl Diff {
    /// The counts, and the first few items that break callers.
    pub fn summary(&self) -> String {
        if self.is_empty() {
            return "No change to the API.".to_owned();
        }
        let [added, removed, changed] = [Action::Added, Action::Removed, Action::Changed]
            .map(|action| self.changes.iter().filter(|c| c.action == action).count());
        let counts = format!("Items: {added} added, {removed} removed, {changed} changed.");
        let breaking = self.changes.iter().filter(|change| change.breaking);
        let names = breaking.clone().take(NAMED_IN_SUMMARY);
        let names: Vec<_> = names
            .map(|c| code(c.rust.as_ref().unwrap_or(&c.name)))
            .collect();
        let list = names.join(", ");
        match breaking.count() - names.len() {
            0 if names.is_empty() => format!("{counts} Nothing breaks Rust callers."),
            0 => format!("{counts} Breaking: {list}."),
            more => format!("{counts} Breaking: {list} and {more} more."),
        }
    }

    /// Every change, those that break Rust callers first.
    pub fn to_markdown(&self) -> String {
        let title = match (&self.old_version, &self.new_version) {
            (Some(old), Some(new)) => format!("# Changes from {} to {}", code(old), code(new)),
            _ => "# Changes".to_owned(),
        };
        let mut blocks = vec![title, self.summary()];
        for section in self.changes.chunk_by(|a, b| a.breaking == b.breaking) {
            let heading = if section[0].breaking {
                "## Breaks Rust callers"
            } else {
                "## Compatible"
            };
            blocks.push(heading.to_owned());
            for list in section.chunk_by(|a, b| (a.action, a.kind) == (b.action, b.kind)) {
                blocks.push(format!("### {:?} {}", list[0].action, plural(list[0].kind)));
                blocks.push(list.iter().map(entry).collect::<Vec<_>>().join("\n"));
            }
        }
        blocks.join("\n\n") + "\n"
    }
}

fn entry(change: &Change) -> String {
    let mut lines = vec![match &change.rust {
        Some(rust) => format!("- {} ({})", code(rust), code(&change.name)),
        None => format!("- {}", code(&change.name)),
    }];
    // One new field moves all that follow, which would bury the cause.
    let (moved, rest): (Vec<_>, Vec<_>) = change
        .details
        .iter()
        .partition(|d| d.aspect == Aspect::Offset);
    lines.extend(rest.into_iter().chain(moved.first().copied()).map(detail));
    if moved.len() > 1 {
        lines.push(format!("  - fields that moved: {}", moved.len()));
    }
    lines.join("\n")
}

fn detail(detail: &Detail) -> String {
    let aspect = label(detail.aspect);
    let subject = match &detail.member {
        Some(member) => format!("{aspect} of {}", code(member)),
        None => aspect.to_owned(),
    };
    let text = match (
        detail.old.as_deref().map(code),
        detail.new.as_deref().map(code),
    ) {
        (Some(old), Some(new)) => format!("{subject}: {old} → {new}"),
        (None, _) if detail.aspect == Aspect::Deprecation => format!("{subject} added"),
        (_, None) if detail.aspect == Aspect::Deprecation => format!("{subject} lifted"),
        (Some(old), None) => format!("{subject} removed: {old}"),
        (None, new) => format!("{subject} added: {}", new.unwrap_or_default()),
    };
    format!(
        "  - {}{text}",
        if detail.breaking { "**breaks:** " } else { "" }
    )
}

/// A code span that its text cannot end.
fn code(text: &str) -> String {
    format!(
        "`{}`",
        text.replace(|c: char| c == '`' || c.is_control(), " ")
    )
}

fn plural(kind: ItemKind) -> &'static str {
    match kind {
        ItemKind::Function => "functions",
        ItemKind::Record => "structs and unions",
        ItemKind::Enum => "enums",
        ItemKind::Typedef => "typedefs",
        ItemKind::Macro => "macros",
    }
}

fn label(aspect: Aspect) -> &'static str {
    match aspect {
        Aspect::CName => "C name",
        Aspect::RustName => "Rust name",
        Aspect::RustSignature => "signature",
        Aspect::Symbol => "symbol",
        Aspect::Prototype => "prototype",
        Aspect::Error => "error",
        Aspect::Enumerator => "enumerator",
        Aspect::Value => "value",
        Aspect::Field => "field",
        Aspect::Type => "type",
        Aspect::Offset => "offset",
        Aspect::Size => "size in bytes",
        Aspect::Alignment => "alignment",
        Aspect::Deprecation => "deprecation",
    }
}
