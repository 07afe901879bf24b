//! Asks PyTorch what an expression gives.

use std::io::{BufRead, BufReader, Write};
use std::process::{ChildStdin, ChildStdout, Command, Stdio};
use std::sync::{LazyLock, Mutex, PoisonError};

/// Each line has an expression and its inputs, which become flat tensors of doubles in the list `x`.
const SERVER: &str = "
import json, sys, torch
for line in sys.stdin:
    expression, inputs = json.loads(line)
    x = [torch.tensor(values, dtype=torch.float64) for values in inputs]
    result = eval(expression, {'torch': torch, 'F': torch.nn.functional, 'x': x})
    print(json.dumps(result.flatten().tolist()), flush=True)
";

static PYTHON: LazyLock<Mutex<(ChildStdin, BufReader<ChildStdout>)>> = LazyLock::new(|| {
    let mut python = Command::new("python3");
    python
        .args(["-c", SERVER])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped());
    #[allow(
        clippy::zombie_processes,
        reason = "it ends with its input, when the tests do"
    )]
    let child = python
        .spawn()
        .expect("these tests need python3, with PyTorch");
    Mutex::new((child.stdin.unwrap(), BufReader::new(child.stdout.unwrap())))
});

pub fn evaluate(expression: &str, inputs: &[&[f64]]) -> Vec<f64> {
    let ((requests, answers), mut line) = (
        &mut *PYTHON.lock().unwrap_or_else(PoisonError::into_inner),
        String::new(),
    );
    writeln!(requests, "{}", serde_json::json!([expression, inputs])).unwrap();
    answers.read_line(&mut line).unwrap();
    serde_json::from_str(&line).unwrap_or_else(|_| panic!("PyTorch gave no answer to {expression}"))
}

/// Asserts that no element differs from PyTorch's by more than `tolerance` times the largest, and gives that share.
#[track_caller]
pub fn assert_agrees(found: &[f64], tolerance: f64, expression: &str, inputs: &[&[f64]]) -> f64 {
    let expected = evaluate(expression, inputs);
    let largest = expected.iter().fold(0.0, |most, it| it.abs().max(most));
    let errors = Vec::from_iter(
        found
            .iter()
            .zip(&expected)
            .map(|(ours, theirs)| (ours - theirs).abs() / largest),
    );
    let worst = errors.iter().fold(0.0, |most, it| it.max(most));
    assert!(
        found.len() == expected.len() && errors.iter().all(|it| *it <= tolerance),
        "{expression}: off by {worst}"
    );
    worst
}
