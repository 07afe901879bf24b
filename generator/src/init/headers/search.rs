//! Looks for the library's headers, beside the pages and in the compiler's folders.

use std::collections::{BTreeSet, HashSet};
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use crate::facts::Facts;
use crate::init::{by_frequency, item_names, library, prefixes};

/// How far below a folder of headers one may lie.
pub(super) const DEPTH: usize = 4;

/// A folder that has the library's headers.
pub(super) struct Site {
    pub root: PathBuf,
    /// The folder in it that has most of them, unless they lie in the root itself.
    pub folder: Option<String>,
    /// The library's own, and their neighbours, of which one may be an umbrella.
    pub headers: Vec<Header>,
}

pub(super) struct Header {
    /// As `#include` names it.
    pub name: String,
    /// Without symbolic links, as the compiler's answers are.
    pub path: PathBuf,
    /// Whether it has documented items.
    pub is_own: bool,
    /// Whether it includes most of those that have.
    pub is_umbrella: bool,
}

/// What the pages tell of the headers.
struct Clues<'a> {
    /// The file names of those that have a page.
    files: BTreeSet<String>,
    stem: Option<String>,
    items: HashSet<&'a str>,
    functions: HashSet<&'a str>,
}

/// The site that has the most of the documented functions. Of equals, the nearest to the pages.
pub(super) fn site(pages: &Path, facts: &Facts, system: &[PathBuf]) -> Option<Site> {
    let clues = Clues {
        files: documented_files(pages, facts),
        stem: prefixes::stem(facts),
        items: item_names(facts).collect(),
        functions: facts.functions.iter().map(|it| it.name.as_str()).collect(),
    };
    // Pages are often built into `docs/html` or `build/docs/html`.
    let pages = pages.canonicalize().ok()?;
    let beside = pages.ancestors().take(4).flat_map(|folder| {
        let within = ["include", "inc", "src"].map(|name| (folder.join(name), DEPTH));
        within.into_iter().chain([(folder.to_owned(), 1)])
    });
    let roots = beside.chain(system.iter().map(|root| (root.clone(), DEPTH)));
    let sites = roots.filter_map(|(root, depth)| {
        let is_shared = system.contains(&root);
        clues.site_at(root, depth, is_shared)
    });
    let best = sites.min_by_key(|(_, functions)| std::cmp::Reverse(*functions));
    best.map(|(site, _)| site)
}

impl Clues<'_> {
    /// The site, and how many functions it has. A shared root has other libraries' headers too.
    fn site_at(&self, root: PathBuf, depth: usize, is_shared: bool) -> Option<(Site, usize)> {
        let names = headers_under(&root, depth);
        let likely = names.iter().filter(|name| self.is_likely(name, is_shared));
        let found: Vec<_> = likely
            .map(|name| (name, self.items_in(&root.join(name))))
            .collect();
        // The C library's `string.h` has a page's name, and some of the functions that it shows.
        let is_marked = |item: &str| {
            (self.stem.as_ref()).is_none_or(|stem| prefixes::spelling(item, stem).is_some())
        };
        let marked = found.iter().flat_map(|(name, items)| {
            let marked = items.iter().filter(|item| is_marked(item));
            marked.map(|item| (top_folder(name), *item))
        });
        let marked = BTreeSet::from_iter(marked);
        let functions = marked.iter().filter(|(_, it)| self.functions.contains(it));
        let (folder, count) = *by_frequency(functions.map(|(folder, _)| *folder)).first()?;
        // One function's name in all of a system's headers may be chance.
        if is_shared && count == 1 && self.functions.len() > 2 {
            return None;
        }

        let is_own = |name: &String| {
            let items = found.iter().find(|(other, _)| *other == name);
            let mut items = items.into_iter().flat_map(|(_, items)| items);
            match top_folder(name) {
                own if own == folder && (folder.is_some() || !is_shared) => items.next().is_some(),
                None => items.any(|item| is_marked(item)),
                Some(_) => !is_shared && items.next().is_some(),
            }
        };
        let is_neighbour = |name: &str| match (name.rsplit_once('/'), folder) {
            (Some((parent, _)), _) => Some(parent) == folder,
            (None, Some(folder)) => name.strip_suffix(".h") == Some(folder),
            (None, None) => !is_shared,
        };
        let own = Vec::from_iter(found.iter().map(|(name, _)| *name).filter(|it| is_own(it)));
        let headers = names.iter().filter_map(|name| {
            let is_own = own.contains(&name);
            (is_own || is_neighbour(name)).then_some(())?;
            Some(Header {
                name: name.clone(),
                path: root.join(name).canonicalize().ok()?,
                is_own,
                is_umbrella: is_umbrella(&root.join(name), &own),
            })
        });
        let site = Site {
            headers: headers.collect(),
            folder: folder.map(str::to_owned),
            root,
        };
        Some((site, count))
    }

    /// Whether a header is worth reading. Where no header has a page, its name is all there is.
    fn is_likely(&self, name: &str, is_shared: bool) -> bool {
        if !self.files.is_empty() {
            return (name.rsplit('/').next()).is_some_and(|file| self.files.contains(file));
        }
        let has_stem = |stem: &String| {
            (name.split('/'))
                .any(|part| library::bare_name(part).starts_with(&library::bare_name(stem)))
        };
        !is_shared || self.stem.as_ref().is_some_and(has_stem)
    }

    fn items_in(&self, file: &Path) -> BTreeSet<&str> {
        let text = text_of(file);
        let items = crate::words::of(&text).filter_map(|word| self.items.get(word));
        items.copied().collect()
    }
}

pub(super) fn text_of(file: &Path) -> String {
    String::from_utf8_lossy(&std::fs::read(file).unwrap_or_default()).into_owned()
}

pub(super) fn is_umbrella(file: &Path, own: &[&String]) -> bool {
    let text = text_of(file);
    let directives = text
        .lines()
        .filter_map(|line| line.trim_start().strip_prefix('#'));
    let includes = directives.filter(|line| line.trim_start().starts_with("include"));
    let included = includes.filter_map(|line| line.split(['<', '>', '"']).nth(1));
    let count = included
        .filter(|name| own.iter().any(|own| Path::new(own).ends_with(name)))
        .count();
    count > 1 && count * 2 >= own.len()
}

pub(super) fn top_folder(name: &str) -> Option<&str> {
    name.split_once('/').map(|(folder, _)| folder)
}

/// Each header's name as `#include` would give it, in order.
pub(super) fn headers_under(root: &Path, depth: usize) -> Vec<String> {
    let walk = WalkDir::new(root).max_depth(depth).sort_by_file_name();
    let name = |file: walkdir::DirEntry| {
        let name = file.path().strip_prefix(root).ok()?.to_str()?;
        let can_be_included = !name.contains(|c: char| c == '>' || c.is_control());
        (name.ends_with(".h") && can_be_included && file.path().is_file())
            .then(|| name.replace(std::path::MAIN_SEPARATOR, "/"))
    };
    walk.into_iter().flatten().filter_map(name).collect()
}

fn documented_files(pages: &Path, facts: &Facts) -> BTreeSet<String> {
    let files = WalkDir::new(pages).follow_links(true).into_iter().flatten();
    let named = files.filter_map(|page| header_of_page(page.path().file_stem()?.to_str()?));
    let groups = facts.groups.iter().map(|group| group.name.clone());
    named
        .chain(groups.filter(|name| name.ends_with(".h")))
        .collect()
}

/// Undoes Doxygen's escapes: it writes `sub/a_B.h` as `sub_2a__B_8h`, or as `sub_2a___b_8h`.
fn header_of_page(page: &str) -> Option<String> {
    let escaped = page.trim_end_matches("_source").strip_suffix("_8h")?;
    let (mut name, mut characters) = (String::new(), escaped.chars());
    while let Some(next) = characters.next() {
        match (next == '_').then(|| characters.next()).flatten() {
            None => name.push(next),
            Some('2') => name.clear(),
            Some('8') => name.push('.'),
            Some(escaped) => name.push(escaped.to_ascii_uppercase()),
        }
    }
    Some(name + ".h")
}
