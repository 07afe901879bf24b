//! The signatures that a stored model has in parts.

use std::fs;

use doxybind::model::{Grade, Model, TypedLayer};
use tempfile::TempDir;
use test_support::repository;

#[test]
fn a_signature_is_stored_in_parts() {
    let typed = TypedLayer::load(&repository("generated/model/driver.json")).unwrap();
    let name = &typed.functions["cuDeviceGetName"];
    assert_eq!((&*name.name, name.is_unsafe), ("device_get_name", false));
    assert_eq!(name.error.as_deref(), Some("DeviceGetNameError"));
    let ([device], [text]) = (&name.inputs[..], &name.outputs[..]) else {
        panic!("{name:?}");
    };
    assert_eq!(
        (&*device.ty, device.param, device.grade),
        ("Device", Some(2), None)
    );
    assert_eq!((&*text.ty, text.param), ("String", Some(0)));

    let edges = &typed.functions["cuGraphAddDependencies"].inputs[3];
    assert_eq!((edges.optional, edges.grade), (true, Some(Grade::Stated)));
}

#[test]
fn a_model_without_the_parts_gives_the_same_ones() {
    let folder = TempDir::new().unwrap();
    for api in ["driver", "runtime", "nvrtc", "nvml"] {
        let (new, old) = (
            repository(&format!("generated/model/{api}.json")),
            folder.path().join(api),
        );
        let as_first_released = Model::load(&new).unwrap().to_json();
        assert!(!as_first_released.contains("\"typed\""));
        fs::write(&old, as_first_released).unwrap();

        let mut expected = TypedLayer::load(&new).unwrap();
        for function in expected.functions.values_mut() {
            let values = function.inputs.iter_mut().chain(&mut function.outputs);
            values.for_each(|value| value.grade = None);
            function.never_returned.clear();
        }
        let migrated = TypedLayer::load(&old).unwrap();
        assert!(!migrated.functions.is_empty());
        for (name, function) in &expected.functions {
            assert_eq!(&migrated.functions[name], function);
        }
    }
}
