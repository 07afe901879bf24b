// Written by doxybind. Do not edit: change the configuration and generate it again.

//! Finds the files that a name with a `$VARIABLE` or a `*` stands for.

use std::path::{Path, PathBuf};

/// The paths to try for one of a library's names. A plain name is left to the system's own search.
pub(crate) fn expand(name: &str) -> Vec<PathBuf> {
    let variable = name.strip_prefix('$').and_then(|rest| rest.split_once('/'));
    let (root, pattern) = match (variable, name.find('*')) {
        (Some((variable, rest)), _) => match std::env::var_os(variable) {
            Some(root) if !root.is_empty() => (root.into(), rest),
            _ => return Vec::new(),
        },
        (None, Some(star)) => {
            let (root, rest) = name.split_at(name[..star].rfind('/').map_or(0, |at| at + 1));
            (PathBuf::from(root), rest)
        }
        (None, None) => return vec![name.into()],
    };
    matching(&root, pattern)
}

/// What exists at `pattern` in `folder`. Each part of the pattern may hold one `*`.
pub(crate) fn matching(folder: &Path, pattern: &str) -> Vec<PathBuf> {
    let (part, rest) = pattern.split_once('/').unwrap_or((pattern, ""));
    let mut names = Vec::new();
    match part.split_once('*') {
        None => names.push(part.to_owned()),
        Some((start, end)) => {
            for entry in std::fs::read_dir(folder).into_iter().flatten().flatten() {
                if let Ok(name) = entry.file_name().into_string()
                    && (name.strip_prefix(start)).is_some_and(|tail| tail.ends_with(end))
                {
                    // The highest version comes first: `python3.12` before `python3.9`.
                    let is_higher = |other: &String| (other.len(), other) > (name.len(), &name);
                    names.insert(names.partition_point(is_higher), name);
                }
            }
        }
    }
    let mut found = Vec::new();
    for name in names {
        let path = folder.join(name);
        if !rest.is_empty() {
            found.append(&mut matching(&path, rest));
        } else if path.exists() {
            found.push(path);
        }
    }
    found
}
