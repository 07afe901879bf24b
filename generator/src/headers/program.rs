//! A C program that answers questions about the headers, one on each line that it prints.

use std::collections::HashSet;
use std::fmt::Write;

use super::compiler::Compiler;
use crate::error::{Error, Result};

/// The file that the compiler's messages name for a question. The line is the question's number.
const QUESTION: &str = "doxybind-question";

const PRINTERS: &str = r#"
static void __doxybind_numbers(const long long *values, int count) {
    while (count--) __builtin_printf("%lld ", *values++);
}
static void __doxybind_bytes(const volatile void *object, unsigned long long size) {
    const volatile unsigned char *byte = object;
    __builtin_printf("x");
    while (size--) __builtin_printf("%02x", *byte++);
    __builtin_printf(" ");
}
static void __doxybind_bits(const volatile void *object, unsigned long long size, int is_signed) {
    const volatile unsigned char *bytes = object;
    long long start = 0, width = 0;
    unsigned long long bit;
    for (bit = size * 8; bit--;) if (bytes[bit / 8] >> bit % 8 & 1) start = bit, width++;
    __builtin_printf("%lld %lld %d ", start, width, is_signed);
}
"#;

#[derive(Default)]
pub(super) struct Program {
    /// Statements, and the pragmas between them.
    steps: Vec<Step>,
}

enum Step {
    Question(String),
    Pragma(String),
}

#[derive(Clone, Copy)]
pub(super) struct Question(usize);

/// What the program printed for each step. A question that did not compile has nothing.
pub(super) struct Answers(Vec<Option<String>>);

/// The numbers and the bytes of one answer, in the order in which they were asked for.
pub(super) struct Answer<'a>(std::str::SplitAsciiWhitespace<'a>);

/// A statement that prints constant expressions, for [`Answer::number`].
pub(super) fn numbers(values: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    let values = Vec::from_iter(values.into_iter().map(|value| value.as_ref().to_owned()));
    let (list, count) = (values.join(", "), values.len());
    format!("{{ static const long long __n[] = {{ {list} }}; __doxybind_numbers(__n, {count}); }}")
}

/// A statement that prints an object, for [`Answer::bytes`].
pub(super) fn bytes(object: &str) -> String {
    format!("__doxybind_bytes(&{object}, sizeof {object});")
}

/// A statement that prints three numbers: a bit-field's first bit, its width, and whether it is signed.
pub(super) fn bits(record: &str, field: &str) -> String {
    format!(
        "{{ static const {record} __b = {{ .{field} = -1 }}; __doxybind_bits(&__b, sizeof __b, __b.{field} < 0); }}"
    )
}

impl Program {
    pub fn ask(&mut self, statements: String) -> Question {
        self.steps.push(Step::Question(statements));
        Question(self.steps.len() - 1)
    }

    /// Puts a pragma in force for the questions that follow.
    pub fn pragma(&mut self, line: &str) {
        self.steps.push(Step::Pragma(line.to_owned()));
    }

    /// Runs it after the preprocessed `headers`, less the questions that the compiler rejects.
    pub fn run(&self, compiler: &Compiler, headers: &str) -> Result<Answers> {
        let mut rejected = HashSet::new();
        let output = loop {
            let refusal = match compiler.build_and_run(&self.source(headers, &rejected))? {
                Ok(output) => break output,
                Err(refusal) => refusal,
            };
            let before = rejected.len();
            rejected.extend(refusal.messages.lines().filter_map(rejected_question));
            if rejected.len() == before {
                return Err(refusal.into());
            }
        };
        let mut answers = vec![None; self.steps.len()];
        let mut lines = output.lines();
        for (index, step) in self.steps.iter().enumerate() {
            if matches!(step, Step::Question(_)) && !rejected.contains(&index) {
                let early = || {
                    Error::Compiler(
                        "the program that measures the headers stopped early".to_owned(),
                    )
                };
                answers[index] = Some(lines.next().ok_or_else(early)?.to_owned());
            }
        }
        Ok(Answers(answers))
    }

    fn source(&self, headers: &str, rejected: &HashSet<usize>) -> String {
        let mut source = format!("{headers}{PRINTERS}{}\n", super::main_function());
        for (index, step) in self.steps.iter().enumerate() {
            match step {
                Step::Pragma(line) => _ = writeln!(source, "{line}"),
                Step::Question(_) if rejected.contains(&index) => {}
                Step::Question(text) => {
                    // Each of its lines has its number. A pragma in it needs a line of its own.
                    for line in format!("{{ {text} }}").lines() {
                        _ = writeln!(source, "# {} \"{QUESTION}\"\n{line}", index + 1);
                    }
                    source.push_str("# 1 \"end\"\n__builtin_printf(\"\\n\");\n");
                }
            }
        }
        source + "return 0;\n}\n"
    }
}

/// The question that a line of the compiler's messages finds fault with.
fn rejected_question(message: &str) -> Option<usize> {
    let (number, rest) = (message.strip_prefix(QUESTION)?.strip_prefix(':')?).split_once(':')?;
    rest.contains(" error: ")
        .then(|| number.parse::<usize>().ok()?.checked_sub(1))?
}

impl Answers {
    pub fn to(&self, Question(index): Question) -> Option<Answer<'_>> {
        Some(Answer(self.0[index].as_ref()?.split_ascii_whitespace()))
    }
}

impl Answer<'_> {
    pub fn number(&mut self) -> Option<i64> {
        self.0.next()?.parse().ok()
    }

    pub fn size(&mut self) -> Option<u64> {
        self.number().map(i64::cast_unsigned)
    }

    pub fn truth(&mut self) -> Option<bool> {
        Some(self.number()? != 0)
    }

    pub fn bytes(&mut self) -> Option<Vec<u8>> {
        let digits = self.0.next()?.strip_prefix('x')?;
        let pairs = (0..digits.len()).step_by(2);
        (pairs.map(|at| u8::from_str_radix(digits.get(at..at + 2)?, 16).ok())).collect()
    }
}
