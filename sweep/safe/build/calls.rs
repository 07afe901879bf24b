//! Writes the table of an API's methods.

use syn::{FnArg, ImplItem, ImplItemFn, Item, ReturnType, Safety, Type, Visibility};

use crate::sources::{Api, c_name, impls, macro_uses, text, trait_of};

/// The table, and the types whose values its calls draw.
pub fn write(api: &Api) -> (String, Vec<String>) {
    let mut writer = Writer {
        api,
        resources: api.implementors("resource::Resource"),
        clonable: api.implementors("Clone"),
        drawn_types: Vec::new(),
    };
    let mut table = String::new();
    for block in impls(api.safe_items()) {
        let (owner, implemented) = (text(&block.self_ty), trait_of(block));
        let is_clone = implemented.as_deref() == Some("Clone");
        if !writer.resources.contains(&owner) || implemented.is_some() && !is_clone {
            continue;
        }
        for item in &block.items {
            if let ImplItem::Fn(method) = item
                && (is_clone || matches!(method.vis, Visibility::Public(_)))
                && !matches!(method.sig.safety, Safety::Unsafe(_))
            {
                table += &writer.method(&owner, method);
            }
        }
    }
    let mut code = format!("pub const METHODS: &[Method] = &[\n{table}];\n");
    for name in &writer.resources {
        let path = format!("{}::{name}", api.name);
        code += &format!("impl Resource for {name} {{ const NAME: &str = {path:?}; }}\n");
    }
    (code, writer.drawn_types)
}

struct Writer<'a> {
    api: &'a Api,
    resources: Vec<String>,
    clonable: Vec<String>,
    drawn_types: Vec<String>,
}

/// The key of an attribute. A method that is not generic has one that is empty.
#[derive(Default)]
struct Key {
    path: String,
    c_name: String,
    value_type: String,
}

impl Writer<'_> {
    fn method(&mut self, owner: &str, method: &ImplItemFn) -> String {
        let (api, name) = (self.api.name, &method.sig.ident);
        let returned = match &method.sig.output {
            ReturnType::Type(_, ty) => text(ty).replace("Self", owner),
            ReturnType::Default => "()".to_owned(),
        };
        let result = returned.strip_prefix("Result<");
        let result = result.and_then(|it| it.trim_end_matches([',', '>']).rsplit_once(','));
        // Its error names its own function, and its body may call others.
        let body = text(&method.block);
        let called = body
            .split("::")
            .filter_map(|rest| Some(rest.split_once('(')?.0));
        let error = result.and_then(|(_, error)| error.rsplit("::").next());
        let mut functions = Vec::from_iter(error.map(|error| &self.api.functions[error]));
        functions.extend(called.filter_map(|name| self.api.functions.get(name)));
        functions.dedup();
        let value = result.map_or(&*returned, |(value, _)| value);
        let (gives, consume) = self.consumer(value);
        let settle = result.map_or("Some(result)", |_| "call.settle(result)");

        let mut cases = String::new();
        for key in self.keys(method) {
            let invoke = self.invocation(owner, method, &key);
            cases += &format!(
                "    ({:?}, |call| {{ {invoke} let value = {settle}?; {consume}; Some(()) }}),\n",
                key.c_name
            );
        }
        let gives = gives.map(|name| format!("{api}::{name}"));
        let is_mutating = (method.sig.receiver()).is_some_and(|it| text(it) == "&mutself");
        format!(
            "Method {{ name: \"{api}::{owner}::{name}\", owner: \"{api}::{owner}\", \
             functions: &{functions:?}, gives: {gives:?}, is_mutating: {is_mutating}, \
             cases: &[\n{cases}] }},\n"
        )
    }

    /// The resource that a `value` of this type holds, and the statement that takes the value.
    fn consumer<'a>(&self, ty: &'a str) -> (Option<&'a str>, &'static str) {
        let is_in = |names: &[String], name: &str| names.iter().any(|it| it == name);
        let element = ty.strip_prefix("Vec<").and_then(|it| it.strip_suffix('>'));
        match (element, ty.strip_prefix('&')) {
            (Some(element), _) if is_in(&self.resources, element) => {
                (Some(element), "for it in value { call.keep(it) }")
            }
            (_, Some(parent)) if is_in(&self.clonable, parent) => {
                (Some(parent), "call.keep(value.clone())")
            }
            _ if is_in(&self.resources, ty) || ty == "CallbackGuard" => {
                (Some(ty), "call.keep(value)")
            }
            _ => (None, "read(&value)"),
        }
    }

    fn keys(&self, method: &ImplItemFn) -> Vec<Key> {
        let generics = text(&method.sig.generics);
        let Some((bound, _)) = generics.split_once("::Keys") else {
            return vec![Key::default()];
        };
        let (bound, module) = bound.rsplit_once('<').unwrap();
        let items = &self.api.safe[module];
        let mut keys = Vec::new();
        for arguments in macro_uses(items, "attribute") {
            if bound.ends_with("Settable") && !arguments.ends_with(",Settable") {
                continue;
            }
            let name = arguments.split('=').next().unwrap();
            let alias = items.iter().find_map(|item| match item {
                Item::Struct(key) if key.ident == name => c_name(&key.attrs),
                _ => None,
            });
            keys.push(Key {
                path: format!("{module}::{name}"),
                c_name: alias.unwrap(),
                value_type: arguments.split(',').nth(1).unwrap().to_owned(),
            });
        }
        assert!(!keys.is_empty(), "`{}` has no key", method.sig.ident);
        keys
    }

    /// Statements that get the arguments, announce them, and leave what is returned in `result`.
    fn invocation(&mut self, owner: &str, method: &ImplItemFn, key: &Key) -> String {
        let (mut before, mut after) = (String::new(), String::new());
        let (mut shown, mut passed) = (Vec::new(), Vec::new());
        for (index, input) in method.sig.inputs.iter().enumerate() {
            let (place, ty) = match input {
                FnArg::Receiver(it) => (String::new(), text(it).replace("self", owner)),
                FnArg::Typed(it) => (text(&it.pat), text(&it.ty)),
            };
            let variable = format!("a{index}");
            let (borrow, base) = match (ty.strip_prefix("&mut"), ty.strip_prefix('&')) {
                (Some(base), _) => ("&mut ", base),
                (_, Some(base)) if !matches!(base, "str" | "CStr") => ("&", base),
                _ => ("", &*ty),
            };
            let value = if self.resources.iter().any(|name| name == base) {
                if borrow == "&mut " {
                    after += &format!("call.keep({variable}); ");
                }
                let how = if borrow == "&" { "share" } else { "take" };
                format!("call.{how}::<{base}>()?")
            } else if ty == "K" {
                key.path.clone()
            } else if ty == "K::Value" {
                self.drawn_types.push(key.value_type.clone());
                format!("call.draw({place:?})")
            } else if ty.starts_with("implFn") {
                "call.reaction()".to_owned()
            } else {
                let base = &self.api.qualify(base);
                self.drawn_types.push(base.to_owned());
                // What C gets a pointer to is on the heap, where valgrind sees its bounds.
                let holder = match base.strip_prefix('[') {
                    Some("implPod]") => "Vec<u8>".to_owned(),
                    Some(rest) if !rest.contains(';') => {
                        format!("Vec<{}>", &rest[..rest.len() - 1])
                    }
                    _ if borrow.is_empty() => base.to_owned(),
                    _ => format!("Box<{base}>"),
                };
                format!("call.draw::<{holder}>({place:?})")
            };
            before += &format!("let {}{variable} = {value}; ", borrow.replace('&', ""));
            shown.push(format!("&{variable}"));
            passed.push(match closure_arity(input) {
                Some(arity) => format!("move |{}| {variable}.run()", "_,".repeat(arity)),
                None => format!("{borrow}{variable}"),
            });
        }
        let (name, shown, passed) = (&method.sig.ident, shown.join(", "), passed.join(", "));
        format!(
            "{before}call.announce(&[{shown}]); let result = {owner}::{name}({passed}); {after}"
        )
    }
}

fn closure_arity(input: &FnArg) -> Option<usize> {
    if let FnArg::Typed(input) = input
        && let Type::ImplTrait(closure) = &*input.ty
        && let syn::TypeParamBound::Trait(bound) = closure.bounds.first()?
        && let syn::PathArguments::Parenthesized(list) = &bound.path.segments.last()?.arguments
    {
        return Some(list.inputs.len());
    }
    None
}
