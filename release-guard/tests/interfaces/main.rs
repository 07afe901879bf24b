//! Every guarded crate still has its released interface, and the guard sees a break.

mod corrections;
mod planted;
mod toy;

use std::path::Path;

use release_guard::{Interface, Record, Subject};
use test_support::{Folder, Tier};
use xtask::toolkit::Pins;

/// Reports the faults of all the crates at once.
fn assert_as_released(subjects: impl IntoIterator<Item = Subject>, archives: Option<&Path>) {
    let check = |subject: Subject| subject.check(&subject.generate(archives)?);
    let outcomes: Vec<_> = subjects.into_iter().map(check).collect();
    assert!(!outcomes.is_empty());
    let faults = outcomes.into_iter().filter_map(Result::err);
    let faults: Vec<_> = faults.map(|fault| format!("{fault:#}")).collect();
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

fn default_toolkit() -> Subject {
    Pins::load().unwrap().default.parse().unwrap()
}

#[test]
fn the_committed_crate_is_as_released() {
    if let Err(fault) = default_toolkit().check(&Interface::committed().unwrap()) {
        panic!("{fault:#}");
    }
}

#[test]
fn the_crate_of_each_other_toolkit_is_as_released() {
    if !Tier::All.admits() {
        return;
    }
    let default = default_toolkit();
    let is_other =
        |subject: &Subject| matches!(subject, Subject::Toolkit(_)) && *subject != default;
    assert_as_released(Subject::ALL.into_iter().filter(is_other), None);
}

#[test]
fn cudas_configuration_in_format_1_gives_what_it_gave() {
    if Tier::Everyday.admits() {
        assert_as_released([Subject::CudaFormat1], None);
    }
}

#[test]
fn looms_configuration_gives_what_it_gave() {
    assert_as_released([Subject::Loom], None);
}

#[test]
fn the_configurations_of_debians_libraries_give_what_they_gave() {
    if Tier::Everyday.admits() {
        let is_debians = |subject: &Subject| matches!(subject, Subject::Debian(_));
        assert_as_released(Subject::ALL.into_iter().filter(is_debians), None);
    }
}

#[test]
fn cuptis_configuration_gives_what_it_gave() {
    if Tier::All.admits()
        && let Some(archives) = Folder::Pages.path()
    {
        assert_as_released([Subject::Cupti], Some(&archives));
    }
}

/// This needs none of the libraries, so a format that no longer opens is seen on any machine.
#[test]
fn each_released_configuration_opens() {
    for subject in Subject::ALL {
        let config = doxybind::Config::load(&subject.configuration());
        let config = config.unwrap_or_else(|fault| panic!("{fault}"));
        assert!(config.apis().all(|api| !api.headers.is_empty()));
    }
}

#[test]
fn each_released_toolkit_is_still_pinned() {
    let pinned = Pins::load().unwrap().toolkits;
    for subject in Subject::ALL {
        if let Subject::Toolkit(release) = subject {
            assert!(pinned.contains_key(release), "{release}");
        }
    }
}

#[test]
fn a_record_gives_back_each_of_its_interfaces() {
    let older = toy::with(&[("(depth: u32)", "(depth: u8)"), ("Empty,", "")]);
    let record = Record(
        [
            (Subject::Toolkit("12.9"), older),
            (Subject::Toolkit("13.5"), toy::with(&[])),
        ]
        .into(),
    );
    let text = record.to_string();
    assert!(text.contains("\n    Empty: variant @ 13.5\n"), "{text}");
    assert_eq!(Record::parse(&text).unwrap(), record);
}
