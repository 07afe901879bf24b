//! The text of a file in `released/interfaces/`, which holds the interfaces of several similar crates.
//!
//! ```text
//! crates: 12.9 13.5
//! driver: mod
//!   InitError: non_exhaustive enum
//!     InvalidValue | NoDevice: variant
//!   ctx_get_id(): fn(Context) -> Result<u64, CtxGetIdError> @ 13.5
//! ```
//!
//! Members are indented under their item, and those with one declaration share a line. A line is for
//! every crate, unless it names some after `@`.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;

use anyhow::{Context, Result};

use crate::{Interface, ItemPath, Subject};

const HEADING: &str = "# Written by record-release. Do not edit: see docs/compatibility.md.";
const INDENT: &str = "  ";
const NAMES_ON_A_LINE: usize = 16;

/// The released interface of each of some crates.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Record(pub BTreeMap<Subject, Interface>);

impl Record {
    /// Reads the file that has the released interface of `subject`.
    pub fn load(subject: Subject) -> Result<Self> {
        let path = subject.record_file();
        Self::parse(&xtask::cache::read_text(&path)?).with_context(|| path.display().to_string())
    }

    /// Reads what [`Display`](fmt::Display) wrote.
    pub fn parse(text: &str) -> Result<Self> {
        let subjects = |list: &str| list.split(' ').map(str::parse).collect::<Result<Vec<_>>>();
        let mut lines = text.lines().filter(|line| !line.starts_with('#'));
        let all = lines.next().and_then(|line| line.strip_prefix("crates: "));
        let all = subjects(all.context("the list of crates is missing")?)?;
        let mut record = Self::default();
        let mut path = ItemPath::default();
        for line in lines {
            let entry = line.trim_start();
            let depth = (line.len() - entry.len()) / INDENT.len();
            let (names, rest) = (entry.split_once(": "))
                .with_context(|| format!("`{entry}` has no declaration"))?;
            let (declaration, holders) = match rest.rsplit_once(" @ ") {
                Some((declaration, list)) => (declaration, subjects(list)?),
                None => (rest, all.clone()),
            };
            for name in names.split(" | ") {
                path.0.truncate(depth);
                path.0.push(name.to_owned());
                for subject in &holders {
                    let interface = record.0.entry(*subject).or_default();
                    interface.0.insert(path.clone(), declaration.to_owned());
                }
            }
        }
        Ok(record)
    }
}

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut root = Node::default();
        for (subject, interface) in &self.0 {
            for (path, declaration) in interface.items() {
                let node = (path.0.iter()).fold(&mut root, |node, name| {
                    node.members.entry(name).or_default()
                });
                let holders = node.declarations.entry(declaration).or_default();
                holders.insert(*subject);
            }
        }
        let all = self.0.keys().copied().collect();
        writeln!(f, "{HEADING}\ncrates: {}", list(&all))?;
        root.write_members(f, 0, &all)
    }
}

/// An item in all the crates at once.
#[derive(Default)]
struct Node<'a> {
    declarations: BTreeMap<&'a str, BTreeSet<Subject>>,
    members: BTreeMap<&'a str, Node<'a>>,
}

impl Node<'_> {
    fn write_members(
        &self,
        f: &mut fmt::Formatter<'_>,
        depth: usize,
        all: &BTreeSet<Subject>,
    ) -> fmt::Result {
        let mut leaves = BTreeMap::<_, Vec<_>>::new();
        for (name, node) in &self.members {
            if node.members.is_empty() {
                for form in &node.declarations {
                    leaves.entry(form).or_default().push(*name);
                }
            }
        }
        for (name, node) in &self.members {
            for form @ (declaration, holders) in &node.declarations {
                // A shared line stands where the first of its names does.
                let names = if node.members.is_empty() {
                    leaves.remove(&form).unwrap_or_default()
                } else {
                    vec![*name]
                };
                for names in names.chunks(NAMES_ON_A_LINE) {
                    let (indent, names) = (INDENT.repeat(depth), names.join(" | "));
                    write!(f, "{indent}{names}: {declaration}")?;
                    if holders != all {
                        write!(f, " @ {}", list(holders))?;
                    }
                    writeln!(f)?;
                }
            }
            node.write_members(f, depth + 1, all)?;
        }
        Ok(())
    }
}

fn list(subjects: &BTreeSet<Subject>) -> String {
    Vec::from_iter(subjects.iter().map(|subject| subject.name())).join(" ")
}
