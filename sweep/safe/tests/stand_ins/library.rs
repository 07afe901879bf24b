//! Writes and compiles one library with every function of the three models.
//!
//! Who owns a handle follows from C's names, and not from the safe layer's configuration, so a
//! mistake in that is not repeated here.

use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::Value;
use test_support::{repository, succeeds};

use crate::types::Types;

const BY_HAND: &str = include_str!("library.c");
const CREATES: [&str; 5] = ["Create", "Alloc", "Load", "Clone", "Instantiate"];
const DESTROYS: [&str; 4] = ["Destroy", "Free", "Unload", "Release"];
/// The handles of the driver that belong to no context.
const GLOBAL: [&str; 2] = ["CUmemoryPool", "CUmemGenericAllocationHandle"];

pub fn build(folder: &Path) -> PathBuf {
    let (mut macros, mut definitions) = (String::new(), String::new());
    for api in ["driver", "nvml", "nvrtc"] {
        let model = std::fs::read(repository(&format!("generated/model/{api}.json"))).unwrap();
        let model: Value = serde_json::from_slice(&model).unwrap();
        let types = Types::new(&model);
        let (major, _) = model["version"].as_str().unwrap().split_once('.').unwrap();
        macros += &format!("#define {api}_MAJOR {major}\n");
        for function in model["functions"].as_array().unwrap() {
            let [name, symbol] = ["name", "symbol"].map(|key| function[key].as_str().unwrap());
            if BY_HAND.contains(&format!("\nint {name}(")) {
                macros += &format!("#define {name} {symbol}\n");
            } else {
                let params = function["params"].as_array().into_iter().flatten();
                let params = params
                    .enumerate()
                    .map(|(at, it)| Param::new(at, it, &types));
                let params = params.collect();
                definitions += &Function { api, name, params }.define(symbol);
            }
        }
    }
    let (source, library) = (folder.join("stand_ins.c"), folder.join("stand_ins.so"));
    std::fs::write(&source, macros + BY_HAND + &definitions).unwrap();
    let flags = ["-g", "-shared", "-fPIC", "-pthread", "-o"];
    succeeds(Command::new("cc").args(flags).arg(&library).arg(source));
    library
}

struct Param<'a> {
    variable: String,
    name: &'a str,
    shape: &'a str,
    /// Its type, or what that points to.
    target: &'a str,
    is_pointer: bool,
    is_handle: bool,
    is_record: bool,
    /// The size of the target.
    size: u64,
}

impl<'a> Param<'a> {
    fn new(index: usize, param: &'a Value, types: &Types) -> Self {
        let ty = param["type"].as_str().unwrap();
        let target = ty.strip_suffix('*').unwrap_or(ty).trim();
        Self {
            variable: format!("p{index}"),
            name: param["name"].as_str().unwrap(),
            shape: param["decision"]["shape"].as_str().unwrap_or(""),
            target,
            is_pointer: ty.ends_with('*'),
            is_handle: types.is_handle(target),
            is_record: types.is_record(target),
            size: types.size(target),
        }
    }

    /// No function of the safe layer takes a float or a large record by value.
    fn c_type(&self) -> String {
        let target = match self.is_handle {
            true => "object *".to_owned(),
            false if [2, 4, 8].contains(&self.size) => format!("uint{}_t", 8 * self.size),
            false => "char".to_owned(),
        };
        target + if self.is_pointer { " *" } else { "" }
    }

    fn value(&self) -> String {
        format!(
            "{}{}",
            if self.is_pointer { "*" } else { "" },
            self.variable
        )
    }
}

struct Function<'a> {
    api: &'a str,
    name: &'a str,
    params: Vec<Param<'a>>,
}

impl Function<'_> {
    fn define(&self, symbol: &str) -> String {
        let mut body = String::from("LOCK; ");
        if self.api == "nvml" {
            body += "touch(session, \"session\"); ";
        }
        for handle in self.handles() {
            body += &format!("touch({}, {:?}); ", handle.value(), handle.target);
        }
        let receiver = self.handles().next().map(Param::value);
        let destroyed = receiver.as_ref().filter(|_| self.says(&DESTROYS));
        let on_current = ["cuCtx", "cuMemGetInfo", "cuTensorMapEncode"];
        body += &match &receiver {
            _ if self.name == "cuCtxDestroy" => String::new(),
            Some(receiver) if self.name != "cuCtxEnablePeerAccess" => {
                format!("require_current({receiver}); ")
            }
            _ if self.says(&on_current) => "current(); ".to_owned(),
            _ => String::new(),
        };
        if let Some(handle) = destroyed {
            body += &format!("destroy({handle}); ");
        } else {
            body += "if (fails()) return fails() ? UNKNOWN : 1; ";
            body.extend((0..self.params.len()).map(|index| self.access(index)));
            let counts = self.params.iter().filter(|it| it.shape == "count");
            let counts = counts.filter(|count| count.is_pointer);
            body.extend(counts.map(|count| format!("{} = COUNT; ", count.value())));
        }
        let params = self.params.iter();
        let params = Vec::from_iter(params.map(|it| format!("{} {}", it.c_type(), it.variable)));
        format!(
            "int {symbol}({}) {{ {body}return 0; }}\n",
            params.join(", ")
        )
    }

    fn says(&self, words: &[&str]) -> bool {
        words.iter().any(|word| self.name.contains(word))
    }

    /// The handles that it is given.
    fn handles(&self) -> impl Iterator<Item = &Param<'_>> {
        let is_given = |it: &&Param| !it.is_pointer || self.says(&DESTROYS);
        self.params
            .iter()
            .filter(|it| it.is_handle)
            .filter(is_given)
    }

    fn named(&self, name: &str) -> Option<String> {
        self.params
            .iter()
            .find(|it| it.name == name)
            .map(Param::value)
    }

    /// Statements that read or write all that the function is told a parameter holds.
    fn access(&self, index: usize) -> String {
        let param = &self.params[index];
        let (p, size, kind) = (&param.variable, param.size, param.target);
        let (before, after) = self.params.split_at(index);
        let count = after.iter().chain(before).find(|it| it.shape == "count");
        let count = count.map_or("COUNT".to_owned(), Param::value);
        let bytes = format!("{size}LL * {count}");
        match param.shape {
            _ if !param.is_pointer => String::new(),
            "output" if param.is_handle => format!("*{p} = {}; ", self.new_handle(kind)),
            "output" if kind == "const char *" => format!("*{p} = (uintptr_t)\"ab\"; "),
            "output" if param.is_record => format!("memset({p}, 1, {size}); "),
            "output" if after.iter().any(|it| it.shape == "fixed") => {
                format!("memset({p}, 0, {}); ", after[0].value())
            }
            "output" => format!("*{p} = COUNT; "),
            "text" => format!("write_text({p}, {count}); "),
            "list" if param.is_handle => {
                let handle = self.new_handle(kind);
                format!("for (size_t i = 0; {p} && i < {count}; i++) {p}[i] = {handle}; ")
            }
            "list" | "bytes" => format!("if ({p}) memset({p}, 0, {bytes}); "),
            "slice" => format!("read_bytes({p}, {bytes}); "),
            "reference" => format!("if ({p}) read_bytes({p}, {size}); "),
            "string" => format!("read_text({p}); "),
            "strings" => {
                format!("for (size_t i = 0; i < {count}; i++) read_text((char *){p}[i]); ")
            }
            "unchecked_slice" if let Some(rank) = self.named("tensorRank") => {
                let fewer = match param.name {
                    "globalStrides" => 1,
                    "pixelBoxLowerCorner" | "pixelBoxUpperCorner" => 2,
                    _ => 0,
                };
                format!("read_bytes({p}, {size} * ({rank} - {fewer}LL)); ")
            }
            "pointer" if matches!(param.name, "image" | "code") => format!("read_text({p}); "),
            // No attribute that comes without its size is wider than this.
            "pointer" if self.name.ends_with("GetAttribute") || self.says(&["GetGraphMem"]) => {
                let width = self.named("dataSize").unwrap_or("16".to_owned());
                format!("memset({p}, 0, {width}); ")
            }
            _ => String::new(),
        }
    }

    fn new_handle(&self, kind: &str) -> String {
        // A MIG instance stays in the system.
        let is_created = self.says(&CREATES) && !self.says(&["Instance"]);
        let root = match self.api {
            "driver" if is_created && !GLOBAL.contains(&kind) => "current()",
            "driver" => "&driver",
            "nvml" => "session",
            _ => "NULL",
        };
        match self.handles().next() {
            _ if is_created => format!("create({kind:?}, {root})"),
            Some(lender) => format!("lend({kind:?}, {})", lender.value()),
            None => format!("lend({kind:?}, {root})"),
        }
    }
}
