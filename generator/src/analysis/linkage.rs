//! Decides how the crate reaches a library, and under which file names.

use crate::config::LibraryConfig;
use crate::plan::{Linkage, Loader, VersionCheck};

pub(super) fn plan(library: &LibraryConfig, version: Option<&str>) -> Linkage {
    if let Some(name) = &library.link {
        return Linkage::Linked(name.clone());
    }
    let major = version.and_then(|version| version.split('.').next()?.parse::<i32>().ok());
    let filled = |names: &[String]| {
        let fill = |name: &String| match major {
            Some(major) => Some(name.replace("{major}", &major.to_string())),
            None => (!name.contains("{major}")).then(|| name.clone()),
        };
        names.iter().filter_map(fill).collect()
    };
    let check = library.version_check.as_ref().zip(major);
    Linkage::Loaded(Loader {
        linux: filled(&library.linux),
        macos: filled(&library.macos),
        windows: filled(&library.windows),
        version_check: check.map(|(check, major)| VersionCheck {
            function: check.function.clone(),
            divisor: check.divisor.get(),
            major,
        }),
    })
}
