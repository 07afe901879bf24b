//! The list of guesses and summaries that wait to be read, and the TOML that settles each.

use std::collections::BTreeMap;
use std::fmt::{self, Write};

use serde::Serialize;

use crate::analysis::{Claim, Guess, Outdated, Risk, Unread};

/// What has been taken from the words of pages, and that no confirmation states yet.
///
/// It prints as TOML, riskiest first, with the pages' sentences in comments. Further comments list
/// the summaries whose pages have changed.
#[non_exhaustive]
pub struct Review<'a> {
    blocks: Vec<Block<'a>>,
    /// Each with its API's name.
    summaries: Vec<(&'a str, &'a Outdated)>,
}

/// The guesses about one item.
struct Block<'a> {
    api: &'a str,
    guesses: Vec<&'a Guess>,
}

impl<'a> Review<'a> {
    pub(crate) fn new(apis: impl IntoIterator<Item = (&'a str, &'a Unread)>) -> Self {
        let (mut blocks, mut summaries) = (Vec::new(), Vec::new());
        for (api, unread) in apis {
            summaries.extend(unread.summaries.iter().map(|summary| (api, summary)));
            let mut by_item = BTreeMap::<_, Vec<_>>::new();
            for guess in &unread.guesses {
                by_item.entry(&guess.item).or_default().push(guess);
            }
            blocks.extend(by_item.into_values().map(|guesses| Block { api, guesses }));
        }
        blocks.sort_by_key(|block| block.guesses.iter().map(|guess| guess.risk).min());
        Self { blocks, summaries }
    }

    /// How many guesses wait.
    pub fn guesses(&self) -> usize {
        self.all()
            .filter(|guess| guess.risk != Risk::Undefined)
            .count()
    }

    /// How many sentences speak of undefined behaviour that no condition is known to cover.
    pub fn warnings(&self) -> usize {
        self.all().count() - self.guesses()
    }

    /// How many summaries were not written from their pages as those are now.
    pub fn outdated_summaries(&self) -> usize {
        self.summaries.len()
    }

    /// Whether nothing waits.
    pub fn is_empty(&self) -> bool {
        self.blocks.is_empty() && self.summaries.is_empty()
    }

    /// One line with those numbers.
    pub fn summary(&self) -> String {
        let outdated = match self.outdated_summaries() {
            0 => String::new(),
            1 => "1 summary is not tied to its present page. ".to_owned(),
            count => format!("{count} summaries are not tied to their present pages. "),
        };
        let guesses = match self.guesses() {
            0 => "No guess waits".to_owned(),
            1 => "1 guess waits".to_owned(),
            count => format!("{count} guesses wait"),
        };
        outdated
            + &match self.warnings() {
                0 => format!("{guesses} for review."),
                1 => format!("{guesses} for review, and 1 sentence on undefined behaviour."),
                count => {
                    format!("{guesses} for review, and {count} sentences on undefined behaviour.")
                }
            }
    }

    /// Only the confirmations, with none of the pages' text.
    pub fn to_toml(&self) -> String {
        let blocks = self.blocks.iter().map(|block| block.write(false));
        Vec::from_iter(blocks).join("\n")
    }

    fn all(&self) -> impl Iterator<Item = &Guess> {
        self.blocks
            .iter()
            .flat_map(|block| block.guesses.iter().copied())
    }
}

impl fmt::Display for Review<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "# {}", self.summary())?;
        if !self.blocks.is_empty() {
            f.write_str(
                "# Read each against its page. Correct it if it is wrong, and add its table to the end of the\n\
                 # configuration, or of the API's `confirmed_file`.\n",
            )?;
        }
        (self.blocks.iter()).try_for_each(|block| write!(f, "\n{}", block.write(true)))?;
        if !self.summaries.is_empty() {
            f.write_str(
                "\n# Read the summary of each of these against its page, and correct it. Then add the digest to its\n\
                 # `page` in the API's `summaries_file`.\n",
            )?;
        }
        (self.summaries.iter()).try_for_each(|(api, Outdated { item, page })| {
            writeln!(f, "# {api}: [items.{}] page = {}", key(item), value([page]))
        })
    }
}

impl Block<'_> {
    fn write(&self, with_comments: bool) -> String {
        let (mut text, first) = (String::new(), self.guesses[0]);
        let comment = |text: &mut String, line: &str| {
            if with_comments {
                _ = writeln!(text, "# {}", line.replace(char::is_control, " "));
            }
        };
        comment(
            &mut text,
            &format!(
                "{}: {}",
                self.api,
                first.declaration.as_ref().unwrap_or(&first.item)
            ),
        );
        if self.guesses.iter().any(|guess| guess.has_changed) {
            comment(
                &mut text,
                "Its page or its prototype has changed since it was confirmed.",
            );
        }
        _ = writeln!(text, "[[confirmed]]\nitem = {}", value(&first.item));
        if let Some(page) = self.guesses.iter().find_map(|guess| guess.page.as_ref()) {
            _ = writeln!(text, "page = {}", value([page]));
        }
        let (mut covered, mut stated) = (Vec::new(), &[][..]);
        for guess in &self.guesses {
            if guess.sentences.is_empty() {
                comment(&mut text, "The page says nothing about this.");
            }
            (guess.sentences.iter())
                .for_each(|sentence| comment(&mut text, &format!("> {sentence}")));
            match &guess.claim {
                Claim::Param(name, keys) => {
                    _ = writeln!(text, "params.{} = {}", key(name), short(keys))
                }
                Claim::Returns(keys) => _ = writeln!(text, "returns = {}", short(keys)),
                Claim::Destroy(function) => _ = writeln!(text, "destroy = {}", value(function)),
                Claim::Covered { digest, conditions } => {
                    covered.push(digest);
                    stated = conditions;
                }
            }
        }
        if !covered.is_empty() {
            (stated.iter()).for_each(|condition| {
                comment(&mut text, &format!("A condition that it has: {condition}"))
            });
            comment(
                &mut text,
                "Unless its Safety section covers all of that, also give `unsafe = \"a condition\"`.",
            );
            _ = writeln!(text, "covered = {}", value(covered));
        }
        text
    }
}

fn value(value: impl Serialize) -> toml::Value {
    toml::Value::try_from(value).expect("a confirmation has only text, numbers and truth values")
}

fn key(name: &str) -> String {
    if crate::words::is_identifier(name) {
        name.to_owned()
    } else {
        value(name).to_string()
    }
}

/// A table, or its shape alone if that is all that it has.
fn short(keys: impl Serialize) -> toml::Value {
    match value(keys) {
        toml::Value::Table(table) if table.len() == 1 && table.contains_key("as") => {
            table["as"].clone()
        }
        table => table,
    }
}
