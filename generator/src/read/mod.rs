//! Reads HTML pages into facts. No other stage sees HTML.
//!
//! Each page is read alone, in parallel: its [`dialect`] finds declarations and descriptions,
//! [`prototype`] and [`text`] convert them, and only the [`sighting`]s outlive the page's tree.
//! What Doxygen has [`misnamed`] is put right, and then [`merge`] joins the sightings of each item.

mod codes;
mod description;
mod dialect;
mod files;
mod html;
mod merge;
mod misnamed;
mod prototype;
mod sighting;
mod text;

use std::collections::{BTreeMap, HashSet};
use std::path::{Path, PathBuf};

use rayon::prelude::*;

use crate::error::{Error, Result};
use crate::facts::{Facts, Finding, FindingKind};
use description::Description;
use dialect::{Depth, Listing, Owner, SourcePage, ids};
use misnamed::{Head, SetAside};
use sighting::View;
pub(crate) use text::{encode_address, from_plain};

/// Reads every API page in `paths`, which are folders or single files.
pub(crate) fn pages(paths: &[PathBuf]) -> Result<Facts> {
    read(paths, paths)
}

/// The same for one folder, which may have none.
pub(crate) fn pages_if_any(folder: &Path) -> Result<Facts> {
    read(&[folder.to_owned()], &[])
}

/// Each of `required` must have an API page.
fn read(paths: &[PathBuf], required: &[PathBuf]) -> Result<Facts> {
    let listed = paths.iter().map(|path| files::list(path));
    let listed = listed.collect::<Result<Vec<_>>>()?;
    let mut files: Vec<&Path> = listed.iter().flatten().map(PathBuf::as_path).collect();
    files.sort();
    files.dedup();

    let mut read = read_files(&files, None)?;
    // Few trees have misnamed members, and only those pay for reading their source pages.
    if !read.misnamed.is_empty() {
        read = read_files(&files, Some(&read.misnamed.heads()))?;
    }
    let (mut views, mut findings) = (read.views, read.warnings);
    read.misnamed.recover(&mut views, &mut findings);
    // A shell pattern names indexes and images too, so a lone file need not be an API page.
    let api_pages = || {
        views
            .iter()
            .filter(|view| view.has_items())
            .map(|view| view.page)
    };
    let is_barren = |path: &&PathBuf| match path.is_dir() {
        true => !api_pages().any(|page| page.starts_with(path)),
        false => api_pages().next().is_none(),
    };
    if let Some(path) = required.iter().find(is_barren) {
        return Err(no_api_pages(path, &findings));
    }
    name_groups(&mut views, &files)?;
    Ok(merge::merge(&views, findings))
}

fn no_api_pages(path: &Path, warnings: &[Finding]) -> Error {
    let mut cause = "no API pages: expected Doxygen's HTML, plain or through DITA or Sphinx, \
                     with documented functions or types"
        .to_owned();
    if let Some(warning) = warnings
        .iter()
        .find(|warning| warning.page.0.starts_with(path))
    {
        cause += &format!(" ({}: {})", warning.item, warning.reason);
    }
    Error::input(path, cause)
}

/// What one page or several have given.
#[derive(Default)]
struct Reading<'p> {
    views: Vec<View<'p>>,
    warnings: Vec<Finding>,
    misnamed: SetAside<'p>,
}

/// `heads` are those of the misnamed members that an earlier reading has found.
fn read_files<'p>(files: &[&'p Path], heads: Option<&HashSet<Head>>) -> Result<Reading<'p>> {
    // Pages differ a thousandfold in size, so each is a task of its own.
    let pages: Vec<_> = files
        .par_iter()
        .with_max_len(1)
        .map(|file| read_file(file, heads))
        .collect();
    let mut all = Reading::default();
    for page in pages {
        let page = page?;
        all.views.extend(page.views);
        all.warnings.extend(page.warnings);
        all.misnamed.add(page.misnamed);
    }
    Ok(all)
}

fn read_file<'p>(path: &'p Path, heads: Option<&HashSet<Head>>) -> Result<Reading<'p>> {
    let Some(source) = files::load(path)? else {
        return Ok(Reading::default());
    };
    let mut warnings = Vec::new();
    let mut warn = |reason: &str| {
        warnings
            .push(Finding::new(FindingKind::Warning, merge::file_name(path), reason).on_page(path));
    };
    let parse = || html::parse(&source.text).map_err(|cause| Error::input(path, cause));
    let (mut listings, mut source_page) = (Vec::new(), None);
    if let Some(dialect) = dialect::of(&source.text) {
        listings = (dialect.read)(parse()?.root_element());
        if let Some(encoding) = source.invalid_in {
            warn(&format!(
                "the page is not valid {encoding}; the bytes at fault were replaced"
            ));
        }
    } else if heads.is_some() && SourcePage::may_be(&source.text) {
        source_page = SourcePage::read(parse()?.root_element());
    }
    if let Some(reason) = dialect::too_old(&source.text) {
        warn(&reason);
    }
    if files::is_cut_off(&source.text) {
        warn("the page is cut off; the item at the cut and any after it are incomplete or missing");
        distrust_last_entry(&mut listings);
        source_page = None;
    }
    let mut misnamed = SetAside::take(&mut listings, heads.unwrap_or(&HashSet::new()), path);
    misnamed
        .sources
        .extend(source_page.map(|page| (path, page)));
    let views = listings
        .into_iter()
        .map(|listing| View::new(listing, path))
        .collect();
    Ok(Reading {
        views,
        warnings,
        misnamed,
    })
}

/// Keeps no part of an entry that a cut may have shortened.
fn distrust_last_entry(listings: &mut [Listing]) {
    let Some(listing) = listings.last_mut() else {
        return;
    };
    // A description has begun, so the declaration before it is whole; a value may be in either.
    if let Some(mut last) = listing.entries.pop()
        && last.depth == Depth::Full
        && last.declaration.ends_with(')')
        && !last.declaration.starts_with('#')
    {
        last.depth = Depth::Summary;
        last.description = Description::default();
        listing.entries.push(last);
    }
}

/// Names the groups whose pages never link to themselves by name, as in recent Doxygen.
fn name_groups(views: &mut [View<'_>], files: &[&Path]) -> Result<()> {
    let mut unnamed = BTreeMap::<&str, Vec<_>>::new();
    for view in views {
        if let Owner::Group {
            name: name @ None,
            member_anchor,
            ..
        } = &mut view.owner
        {
            *name = ids::group(&merge::file_name(view.page));
            if let (None, Some(anchor)) = (&name, member_anchor) {
                unnamed.entry(anchor).or_default().push(name);
            }
        }
    }
    // The page was renamed too, so look for a link from another page to one of its members.
    for file in files {
        if unnamed.is_empty() {
            break;
        }
        let text = files::load(file)?
            .map(|source| source.text)
            .unwrap_or_default();
        for (anchor, group) in ids::group_links(&text) {
            for name in unnamed.remove(anchor).unwrap_or_default() {
                *name = Some(group.clone());
            }
        }
    }
    Ok(())
}
