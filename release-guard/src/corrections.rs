//! `released/corrections.toml`: the deliberate changes to released items.

use std::fmt::Write;

use anyhow::{Context, Result, ensure};
use serde::Deserialize;

use crate::{Difference, Interface, ItemPath, Subject, differences};

/// The deliberate changes since the release.
#[derive(Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Corrections {
    #[serde(default, rename = "correction")]
    entries: Vec<Correction>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct Correction {
    crates: Vec<Subject>,
    item: ItemPath,
    /// Absent for an item that was removed.
    now: Option<String>,
    reason: String,
}

impl Correction {
    fn covers(&self, difference: &Difference) -> bool {
        self.item == difference.item && self.now == difference.now
    }
}

impl Corrections {
    /// Reads the repository's file.
    pub fn load() -> Result<Self> {
        let path = crate::released("corrections.toml");
        Self::parse(&xtask::cache::read_text(&path)?).with_context(|| path.display().to_string())
    }

    /// Reads the text of such a file.
    pub fn parse(text: &str) -> Result<Self> {
        let corrections: Self = toml::from_str(text)?;
        for entry in &corrections.entries {
            let item = &entry.item;
            ensure!(!entry.crates.is_empty(), "`{item}` names no crate");
            ensure!(!entry.reason.trim().is_empty(), "`{item}` has no reason");
        }
        Ok(corrections)
    }

    /// Fails on each difference that is not listed for `subject`, and each entry that matches none.
    pub fn check(&self, subject: Subject, released: &Interface, today: &Interface) -> Result<()> {
        let differences = differences(released, today);
        let entries = self.entries.iter();
        let entries: Vec<_> = entries
            .filter(|entry| entry.crates.contains(&subject))
            .collect();
        let mut faults = String::new();
        for difference in &differences {
            if !entries.iter().any(|entry| entry.covers(difference)) {
                faults += &blank_entry(subject, difference);
            }
        }
        if !faults.is_empty() {
            faults.insert_str(
                0,
                "\nThese released items are gone or have changed. Restore each one or, if it was wrong \
                 or unsound, add it to release-guard/released/corrections.toml with the reason:\n",
            );
        }
        for entry in entries {
            if !differences.iter().any(|found| entry.covers(found)) {
                let now = today.declaration(&entry.item).unwrap_or("absent");
                let item = &entry.item;
                writeln!(
                    faults,
                    "\nThe correction of `{item}` matches no change. Today it is: {now}"
                )?;
            }
        }
        ensure!(
            faults.is_empty(),
            "the crate `{subject}` is not as released.\n{faults}"
        );
        Ok(())
    }
}

/// The entry that would cover a difference, but for its reason.
fn blank_entry(subject: Subject, Difference { item, was, now }: &Difference) -> String {
    let now = match now {
        Some(now) => format!("now = {}", toml::Value::from(now.as_str())),
        None => "# It is gone.".to_owned(),
    };
    format!(
        "\n[[correction]]\ncrates = [\"{subject}\"]\nitem = \"{item}\"\n# It was: {was}\n{now}\nreason = \"\"\n"
    )
}
