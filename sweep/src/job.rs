//! What passes between the sweep and its child processes. A child never reads a model.

use std::collections::BTreeMap;
use std::path::PathBuf;

use serde::{Deserialize, Serialize};

/// The size of the zeroed memory behind each pointer, and the most that a value can take.
pub const BUFFER: usize = 1 << 16;

/// Calls to make in one state. The steps are those of [`crate::policy::State`].
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Job {
    pub thunks: PathBuf,
    pub libraries: BTreeMap<String, Vec<String>>,
    pub seconds_per_call: u32,
    pub handles: BTreeMap<String, Vec<Step>>,
    pub enter: Vec<Step>,
    pub before: Vec<Step>,
    pub after: Vec<Step>,
    pub holds: Vec<Step>,
    pub calls: Vec<Call>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Step {
    pub call: Call,
    /// The code that it must return, unless any will do.
    pub expected: Option<i64>,
    pub on_another_thread: bool,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Call {
    pub api: String,
    pub function: String,
    pub symbol: String,
    pub arguments: Vec<Argument>,
    /// Whether the handles that it takes are gone once it succeeds.
    pub releases: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Argument {
    /// A value that is zero apart from these pieces.
    Value(Vec<Piece>),
    /// A pointer to such a value.
    Pointer(Vec<Piece>),
    Text(String),
    /// A pointer through which the call sets a variable.
    Output(String),
    /// A pointer through which the call must write what the variable holds.
    Unchanged(String),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Piece {
    pub offset: usize,
    pub size: usize,
    pub content: Content,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Content {
    Number(i64),
    Variable(String),
}

/// A line of a child's output.
#[derive(Serialize, Deserialize)]
pub enum Event {
    /// The state was reached, and these are the libraries' files and the variables.
    Entered(Facts),
    /// A step failed, so the process is not in its state.
    Lost(String),
    /// A handle could not be made, and null was passed for it.
    NoHandle(String),
    /// The next call begins.
    Calling,
    /// The library has no such symbol.
    Missing,
    Returned(i64),
    /// The last call and the steps after it are over.
    Settled,
}

#[derive(Default, Serialize, Deserialize)]
pub struct Facts {
    pub files: BTreeMap<String, PathBuf>,
    pub numbers: BTreeMap<String, i64>,
    pub texts: BTreeMap<String, String>,
}

impl Call {
    /// The variables that it reads.
    pub fn variables(&self) -> impl Iterator<Item = &String> {
        let pieces = self.arguments.iter().flat_map(|argument| match argument {
            Argument::Value(pieces) | Argument::Pointer(pieces) => pieces.as_slice(),
            _ => &[],
        });
        pieces.filter_map(|piece| match &piece.content {
            Content::Variable(name) => Some(name),
            Content::Number(_) => None,
        })
    }
}
