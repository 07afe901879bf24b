//! Reads a step of the policy: a function, its arguments, and perhaps `= CODE` or `= any`.
//! A step that begins with `thread:` is made on a new thread, which ends before the next step.
//!
//! | Argument | Passes |
//! |---|---|
//! | `7` | The number, or a null pointer for `0` |
//! | `name` | A variable, or the handle of that name |
//! | `&name` | A pointer through which the variable is set |
//! | `?name` | The same, but the step fails if the variable would change |
//! | `$name` | One of the policy's texts |
//! | `[1,2]` | A pointer to these 32-bit words |

use anyhow::{Context, Result, bail, ensure};

use crate::api::Api;
use crate::job::{Argument, Call, Content, Piece, Step};
use crate::policy::Policy;

pub fn steps<'a>(
    lines: impl IntoIterator<Item = &'a String>,
    policy: &Policy,
    apis: &[Api],
) -> Result<Vec<Step>> {
    let read = |line: &String| step(line, policy, apis).with_context(|| format!("in `{line}`"));
    lines.into_iter().map(read).collect()
}

fn step(line: &str, policy: &Policy, apis: &[Api]) -> Result<Step> {
    let (call, expected) = match line.split_once('=') {
        Some((call, code)) => (call, Some(code.trim())),
        None => (line, None),
    };
    let mut words = call.split_whitespace().peekable();
    let on_another_thread = words.next_if_eq(&"thread:").is_some();
    let name = words.next().context("the step is empty")?;
    if let Some(key) = policy.denial(name) {
        bail!("`{key}` denies `{name}`");
    }
    let (api, function) = (apis.iter())
        .find_map(|api| Some((api, api.model.function(name)?)))
        .with_context(|| format!("no model has `{name}`"))?;
    let arguments = words.map(|word| argument(word, policy));
    let arguments: Vec<_> = arguments.collect::<Result<_>>()?;
    let count = function.params.len();
    ensure!(arguments.len() == count, "`{name}` takes {count} arguments");
    let expected = match expected {
        None => Some(0),
        Some("any") => None,
        Some(code) => Some(api.code(code).context("the code is unknown")?),
    };
    let call = Call {
        api: api.name.clone(),
        function: function.name.clone(),
        symbol: function.symbol.clone(),
        arguments,
        releases: false,
    };
    Ok(Step {
        call,
        expected,
        on_another_thread,
    })
}

fn argument(word: &str, policy: &Policy) -> Result<Argument> {
    Ok(match word.split_at_checked(1) {
        Some(("&", name)) => Argument::Output(name.to_owned()),
        Some(("?", name)) => Argument::Unchanged(name.to_owned()),
        Some(("$", name)) => Argument::Text(policy.text(name)?.to_owned()),
        Some(("[", list)) => {
            let words = list.trim_end_matches(']').split(',').enumerate();
            let pieces = words.map(|(index, number)| {
                Ok(Piece {
                    offset: 4 * index,
                    size: 4,
                    content: Content::Number(number.parse()?),
                })
            });
            Argument::Pointer(pieces.collect::<Result<_>>()?)
        }
        _ => {
            let variable = |_| Content::Variable(word.to_owned());
            Argument::Value(vec![Piece {
                offset: 0,
                size: 8,
                content: word.parse().map_or_else(variable, Content::Number),
            }])
        }
    })
}
