//! Decides whose text a section is, when several declarations share it.
//!
//! Nothing marks where one comment ends and the next begins, so text in doubt goes to nobody.

use std::collections::HashMap;

use super::Declared;
use crate::read::description::Description;
use crate::read::text::Block;

/// The text that is known to be one declaration's own.
#[derive(Default)]
pub(super) struct Share {
    pub description: Description,
    /// Whether that is all that its author wrote.
    pub is_whole: bool,
}

/// The share of each of `sharers`. `strays` are other declarations whose text may be there too.
///
/// A member has a section on each page that lists it, and one `brief`.
pub(super) fn share_out(
    brief: Vec<Block>,
    mut sections: Vec<Description>,
    sharers: &[Declared<'_>],
    strays: &[Declared<'_>],
) -> Vec<Share> {
    if let ([only], []) = (sharers, strays)
        && sections.iter().all(|section| is_all_about(section, only))
    {
        let mut description = sections.pop().unwrap_or_default();
        description.brief = brief;
        return vec![Share {
            description,
            is_whole: true,
        }];
    }
    let mut by_params = HashMap::<Vec<&str>, Vec<usize>>::new();
    for (index, declared) in sharers.iter().chain(strays).enumerate() {
        let params = declared.params.iter().map(String::as_str).collect();
        by_params.entry(params).or_default().push(index);
    }
    let mut claims = Vec::from_iter(sharers.iter().map(|_| Vec::new()));
    for section in sections {
        let runs = section.into_runs();
        let is_in_order = strays.is_empty() && are_in_order(&runs, sharers);
        for (position, run) in runs.into_iter().enumerate() {
            let params = Vec::from_iter(run.param_names());
            let index = match by_params.get(&params).map(Vec::as_slice) {
                _ if is_in_order => position,
                Some(&[only]) if !params.is_empty() && only < sharers.len() => only,
                _ => continue,
            };
            claims[index].push(run.into_certain_part());
        }
    }
    let share = |mut claims: Vec<Description>| {
        // A comment that names its parameters wrongly can pass for another's, which is there too.
        claims.dedup_by_key(|claim| format!("{claim:?}").replace(' ', ""));
        Share {
            description: claims
                .pop()
                .filter(|_| claims.is_empty())
                .unwrap_or_default(),
            is_whole: false,
        }
    };
    claims.into_iter().map(share).collect()
}

/// Whether a section describes no parameter twice, and none that `declared` lacks.
fn is_all_about(section: &Description, declared: &Declared<'_>) -> bool {
    let mut unseen = Vec::from_iter(&declared.params);
    let mut names = section.param_names().filter(|name| *name != "...");
    names.all(|name| {
        let index = (unseen.iter()).position(|param| *param == name || param.is_empty());
        index.map(|index| unseen.swap_remove(index)).is_some()
    })
}

/// Whether there is a run for each declaration. Doxygen keeps their order only within a file.
fn are_in_order(runs: &[Description], sharers: &[Declared<'_>]) -> bool {
    runs.len() == sharers.len()
        && sharers.windows(2).all(|pair| pair[0].file == pair[1].file)
        && (runs.iter().zip(sharers))
            .all(|(run, declared)| run.is_closed() && run.param_names().eq(&declared.params))
}
