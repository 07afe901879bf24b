//! Holds the `monitor` example against `nvidia-smi`.

use std::process::Command;

/// The example's columns, and how far each may move between the two readings.
const COLUMNS: [(&str, Option<f64>); 10] = [
    ("index", None),
    ("name", None),
    ("uuid", None),
    ("driver_version", None),
    ("memory.total", None),
    ("memory.used", Some(1.0)),
    ("power.limit", None),
    ("clocks.max.sm", None),
    ("temperature.gpu", Some(2.0)),
    ("power.draw.instant", Some(15.0)),
];

#[test]
#[ignore = "needs an idle GPU, and the built example beside this program"]
fn the_monitor_agrees_with_nvidia_smi() {
    let cells = |command: &mut Command| {
        let output = command.output().unwrap();
        assert!(output.status.success(), "{output:?}");
        let text = String::from_utf8(output.stdout).unwrap();
        print!("{text}");
        Vec::from_iter(
            text.lines()
                .flat_map(|line| line.split(", "))
                .map(str::to_owned),
        )
    };
    let query = format!("--query-gpu={}", COLUMNS.map(|(name, _)| name).join(","));
    let theirs = cells(Command::new("nvidia-smi").args(["--format=csv,noheader,nounits", &query]));
    let example = std::env::current_exe().unwrap().with_file_name("monitor");
    let ours = cells(&mut Command::new(example));
    assert!(!ours.is_empty() && ours.len() == theirs.len());
    for ((ours, theirs), (name, slack)) in ours.iter().zip(&theirs).zip(COLUMNS.iter().cycle()) {
        let number = |text: &str| text.parse::<f64>().unwrap();
        let is_near = slack.is_some_and(|slack| (number(ours) - number(theirs)).abs() <= slack);
        assert!(ours == theirs || is_near, "{name}: {ours} against {theirs}");
    }
}
