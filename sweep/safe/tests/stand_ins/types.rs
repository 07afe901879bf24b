//! What the stand-ins need to know about a model's C types.

use std::collections::HashMap;

use serde_json::Value;

pub struct Types<'a> {
    typedefs: HashMap<&'a str, &'a Value>,
    records: HashMap<&'a str, &'a Value>,
}

impl<'a> Types<'a> {
    pub fn new(model: &'a Value) -> Self {
        let by_name = |list: &str| {
            let items = model[list].as_array().into_iter().flatten();
            HashMap::from_iter(items.map(|item| (item["name"].as_str().unwrap(), item)))
        };
        Self {
            typedefs: by_name("typedefs"),
            records: by_name("records"),
        }
    }

    fn resolve<'b>(&'b self, ty: &'b str) -> &'b str {
        let ty = ty.trim_start_matches("const ");
        let definition = self.typedefs.get(ty).and_then(|it| it["type"].as_str());
        definition.map_or(ty, |inner| self.resolve(inner))
    }

    fn record(&self, ty: &str) -> Option<&Value> {
        let name = self.resolve(ty).rsplit(' ').next()?;
        self.records.get(name).copied()
    }

    pub fn is_record(&self, ty: &str) -> bool {
        self.record(ty).is_some()
    }

    pub fn is_handle(&self, ty: &str) -> bool {
        let resolved = self.resolve(ty);
        matches!(ty, "CUdeviceptr" | "CUmemGenericAllocationHandle")
            || resolved.starts_with("struct ") && resolved.ends_with('*')
    }

    pub fn size(&self, ty: &str) -> u64 {
        let says = |words: &[&str]| words.iter().any(|word| self.resolve(ty).contains(word));
        match self.record(ty) {
            Some(record) => record["layout"]["size"].as_u64().unwrap_or(1),
            None if self.resolve(ty).starts_with("enum ") => 4,
            None if says(&["*", "long", "size_t", "64_t", "double"]) => 8,
            None if says(&["short"]) => 2,
            None if says(&["char", "void"]) => 1,
            None => 4,
        }
    }
}
