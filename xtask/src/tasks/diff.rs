//! `cargo xtask diff`.

use std::collections::BTreeSet;
use std::io::{self, Write};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use doxybind::Diff;
use doxybind::model::Model;

use crate::generate::{self, Models, Sources};
use crate::system::Access;
use crate::toolkit::Toolkit;

/// What to compare.
#[derive(clap::Args)]
pub struct Args {
    /// A toolkit's version or folder, a generated crate, or a model file
    old: String,
    /// Likewise
    new: String,
    /// Print JSON instead of Markdown
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    access: Access,
}

/// Prints the differences on standard output.
pub fn run(args: &Args) -> Result<()> {
    let (mut old, mut new) = (load(&args.old, args.access)?, load(&args.new, args.access)?);
    let diff = match [&args.old, &args.new].map(|side| Path::new(side).is_file()) {
        [false, false] => between(&old, &new),
        [true, true] => {
            let [old, new] = [&old, &new].map(|models| models.values().next().context("no model"));
            Diff::between(old?, new?)
        }
        _ => {
            old.retain(|api, _| new.contains_key(api));
            new.retain(|api, _| old.contains_key(api));
            ensure!(
                !old.is_empty(),
                "name the model file after its API, as in driver.json"
            );
            between(&old, &new)
        }
    };
    let text = if args.json {
        serde_json::to_string_pretty(&diff)? + "\n"
    } else {
        diff.to_markdown()
    };
    match io::stdout().write_all(text.as_bytes()) {
        Err(cause) if cause.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        outcome => Ok(outcome?),
    }
}

/// An API that only one side has is added or removed whole.
pub(super) fn between(old: &Models, new: &Models) -> Diff {
    let absent = Model::default();
    let apis: BTreeSet<_> = old.keys().chain(new.keys()).collect();
    Diff::between_apis(apis.into_iter().map(|api| {
        let [old, new] = [old, new].map(|models| models.get(api).unwrap_or(&absent));
        (api.as_str(), old, new)
    }))
}

fn load(side: &str, access: Access) -> Result<Models> {
    let path = Path::new(side);
    if path.is_file() || side.ends_with(".json") {
        Ok([generate::stored_model(path)?].into())
    } else if path.join("model").is_dir() {
        generate::stored_models(path)
    } else {
        let toolkit = Toolkit::get(Some(side), access)?;
        Ok(generate::models(
            &Sources::gather(&toolkit, &[], access)?.bind()?,
        ))
    }
}
