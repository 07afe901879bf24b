//! Records today's interfaces as the released ones. See `docs/compatibility.md`.

use std::collections::BTreeMap;
use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use release_guard::{Corrections, Record, Subject, released};
use xtask::toolkit::Pins;

fn main() -> Result<()> {
    let archives = std::env::var_os("DOXYBIND_PAGES").map(PathBuf::from);
    let archives = archives.context("set DOXYBIND_PAGES to the folder of published pages")?;
    for release in Pins::load()?.toolkits.keys() {
        ensure!(
            release.parse::<Subject>().is_ok(),
            "CUDA {release} is pinned, so add it to `Subject::ALL`"
        );
    }

    let corrections = Corrections::load()?;
    let mut records = BTreeMap::<_, Record>::new();
    for subject in Subject::ALL {
        let today = subject.generate(Some(&archives))?;
        // Recording again must not be a way to hide a break.
        if subject.record_file().exists()
            && let Some(before) = Record::load(subject)?.0.get(&subject)
        {
            corrections.check(subject, before, &today)?;
        }
        eprintln!("{subject}: {} items", today.items().count());
        let record = records.entry(subject.record_file()).or_default();
        record.0.insert(subject, today);
    }
    for (path, record) in records {
        fs::write(path, record.to_string())?;
    }

    // The records now have the corrected items, so only the file's opening comment stays.
    let path = released("corrections.toml");
    let text = fs::read_to_string(&path)?;
    let lines = text.split_inclusive('\n');
    let comment: String = lines.take_while(|line| line.starts_with('#')).collect();
    Ok(fs::write(path, comment)?)
}
