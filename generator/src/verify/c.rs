//! Puts questions to the C compiler. One that does not compile costs only its own answer.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::process::Command;

use anyhow::{Context, Result, bail};
use regex::Regex;
use tempfile::TempDir;

use super::source::{Sys, fields};
use super::spelling::c_name;
use super::{Verifier, output, read};
use crate::config::ApiConfig;

/// How the probe prints. It must match `rust.rs`, and includes nothing that a header could clash with.
const PRINTERS: &str = r#"
static void verify_integer(int negative, unsigned long long bits) {
    if (negative) __builtin_printf("%lld\n", (long long)bits); else __builtin_printf("%llu\n", bits);
}
static void verify_float(double value) {
    union { double value; unsigned long long bits; } both = { value };
    if (value != value) __builtin_printf("NaN\n"); else __builtin_printf("0x%016llx\n", both.bits);
}
static void verify_text(const char *text) {
    for (; *text; text++) __builtin_printf(*text >= ' ' && *text <= '~' ? "%c" : "\\x%02x", (unsigned char)*text);
    __builtin_printf("\n");
}
static void verify_pointer(const void *pointer) {
    if ((__UINTPTR_TYPE__)pointer + 4096 < 8192) verify_integer(0, (__UINTPTR_TYPE__)pointer); else verify_text(pointer);
}
static void verify_bits(const void *record, __SIZE_TYPE__ size, int is_signed) {
    __SIZE_TYPE__ start = 0, width = 0, bit = size * 8;
    while (bit--) if (((const unsigned char *)record)[bit / 8] >> bit % 8 & 1) start = bit, width++;
    __builtin_printf("%zu bits from %zu, %s\n", width, start, is_signed ? "signed" : "unsigned");
}
"#;

/// A C expression, and how to take an answer from it.
pub(super) enum Probe {
    Integer(String),
    Float(String),
    Text(String),
    /// A pointer to a string, or one that is a small number.
    Pointer(String),
    /// A record, and a bit-field of it.
    Bits(String, String),
    /// A condition. The answer is 1 or 0.
    Holds(String),
    /// A function or a variable. The answer is the symbol that the linker would be asked for.
    Symbol(String),
}

/// An answer, or the compiler's reason for giving none.
pub(super) type Answer = Result<String, String>;

pub(super) struct Compiler<'a> {
    api: &'a ApiConfig,
    verifier: &'a Verifier<'a>,
    /// The lines that bring in the headers.
    opening: String,
    scratch: TempDir,
}

impl<'a> Compiler<'a> {
    pub(super) fn new(sys: &Sys, api: &'a ApiConfig, verifier: &'a Verifier<'a>) -> Result<Self> {
        // A macro may have the name of a field, and stand for the path to it.
        let names = sys
            .items
            .values()
            .flat_map(fields)
            .map(|field| c_name(field.name));
        let is_item = |name: &String| {
            sys.items.contains_key(name) || sys.functions.iter().any(|it| it.name == *name)
        };
        let names = BTreeSet::from_iter(names)
            .into_iter()
            .filter(|name| !is_item(name) && name != "defined");
        let undefined = String::from_iter(names.map(|name| format!("#undef {name}\n")));
        Ok(Self {
            api,
            verifier,
            opening: api.includes(|_| true) + &undefined,
            scratch: TempDir::new()?,
        })
    }

    /// Whether each condition compiles and is true.
    pub(super) fn holds(&self, conditions: impl Iterator<Item = String>) -> Result<Vec<bool>> {
        let probes: Vec<_> = conditions.map(Probe::Holds).collect();
        let answers = self.answer(&Vec::from_iter(&probes))?;
        Ok(answers
            .iter()
            .map(|answer| answer.as_deref() == Ok("1"))
            .collect())
    }

    pub(super) fn answer(&self, probes: &[&Probe]) -> Result<Vec<Answer>> {
        let mut answers = BTreeMap::new();
        let is_symbol = |index: &usize| matches!(probes[*index], Probe::Symbol(_));
        let (mut symbols, mut values): (Vec<_>, Vec<_>) = (0..probes.len()).partition(is_symbol);
        let out = self.scratch.path().join("probe.out");

        // The library is not at hand to link with, so the symbols are read from the assembly.
        if !symbols.is_empty() {
            self.compile(probes, &mut symbols, &mut answers, &["-S"], ["", ""])?;
            let pointer = Regex::new(r"(?m)^(_?)verify_([0-9]+):.*\s+\.[a-z0-9]+\s+(\S+)")?;
            for (_, [prefix, index, symbol]) in
                pointer.captures_iter(&read(&out)?).map(|c| c.extract())
            {
                answers.insert(
                    index.parse()?,
                    Ok(symbol.strip_prefix(prefix).unwrap_or(symbol).to_owned()),
                );
            }
        }
        self.compile(
            probes,
            &mut values,
            &mut answers,
            &[
                "-ffunction-sections",
                "-fdata-sections",
                crate::headers::DROP_UNUSED,
            ],
            [&crate::headers::main_function(), "return 0; }"],
        )?;
        let printed = output(&mut Command::new(&out))?;
        answers.extend(
            values
                .into_iter()
                .zip(printed.lines().map(|line| Ok(line.to_owned()))),
        );
        (0..probes.len())
            .map(|index| {
                answers
                    .remove(&index)
                    .context("the C probe gave too few answers")
            })
            .collect()
    }

    /// Compiles the probes in `wanted`, moving those that are rejected from there to `answers`.
    fn compile(
        &self,
        probes: &[&Probe],
        wanted: &mut Vec<usize>,
        answers: &mut BTreeMap<usize, Answer>,
        flags: &[&str],
        [open, close]: [&str; 2],
    ) -> Result<()> {
        let location = Regex::new(r"^question:([0-9]+):.*(?: error: |expansion of macro)")?;
        loop {
            let lines = wanted.iter().map(|&index| {
                format!(
                    "#line {} \"question\"\n{}\n",
                    index + 1,
                    line(probes[index], index)
                )
            });
            let body: String = lines.collect();
            let source = format!(
                "{PRINTERS}{}{open}\n{body}#line 1 \"end\"\n{close}\n",
                self.opening
            );
            fs::write(self.scratch.path().join("probe.c"), source)?;
            let Err(failure) = output(self.command().args(flags)) else {
                return Ok(());
            };

            // An error inside a macro is followed by a note that names our line.
            let (failure, mut error) = (format!("{failure:#}"), "");
            for message in failure.lines() {
                error = message
                    .split_once("error: ")
                    .map_or(error, |(_, text)| text);
                if let Some(found) = location.captures(message) {
                    answers
                        .entry(found[1].parse::<usize>()? - 1)
                        .or_insert_with(|| Err(error.to_owned()));
                }
            }
            let before = wanted.len();
            wanted.retain(|index| !answers.contains_key(index));
            if wanted.len() == before {
                bail!("{}", Vec::from_iter(failure.lines().take(20)).join("\n"));
            }
        }
    }

    fn command(&self) -> Command {
        let mut command = crate::headers::c_compiler();
        // These words make another type in C, and change nothing that Rust can show.
        command.env("LC_ALL", "C").args([
            "-w",
            "-Dvolatile=",
            "-Dnoreturn=unused",
            "-D__noreturn__=unused",
        ]);
        for dir in self
            .verifier
            .include_dirs
            .iter()
            .chain(&self.api.include_dirs)
        {
            command.arg("-I").arg(dir);
        }
        command.args(
            (self.verifier.defines.iter().chain(&self.api.defines))
                .map(|define| format!("-D{define}")),
        );
        let scratch = self.scratch.path();
        command
            .arg(scratch.join("probe.c"))
            .arg("-o")
            .arg(scratch.join("probe.out"));
        command
    }
}

fn line(probe: &Probe, index: usize) -> String {
    match probe {
        // `| 0` rejects a floating-point value, which a conversion would cut short.
        Probe::Integer(value) => format!("verify_integer(({value}) < 0, ({value}) | 0);"),
        Probe::Float(value) => format!("verify_float({value});"),
        Probe::Text(value) => {
            format!("verify_text((const char *)({value}) + 0 * sizeof *({value}));")
        }
        Probe::Pointer(value) => format!("verify_pointer({value});"),
        Probe::Bits(record, field) => format!(
            "{{ static const {record} verify_it = {{ .{field} = -1 }}; verify_bits(&verify_it, sizeof verify_it, verify_it.{field} < 0); }}"
        ),
        Probe::Holds(condition) => format!("verify_integer(0, !!({condition}));"),
        Probe::Symbol(function) => {
            format!("void (*verify_{index})(void) = (void (*)(void))&{function};")
        }
    }
}
