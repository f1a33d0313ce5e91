//! Plays every file in `tests/scripts/`. A first line of `# jump NAME` starts it at that checkpoint.

use std::fs;

use malus::qa::script::Script;

use crate::harness::{Play, checkout, library};

#[test]
fn every_script_passes() {
    let files = fs::read_dir(checkout().join("tests/scripts")).unwrap();
    let mut failures = Vec::new();
    let mut played = 0;
    for file in files.map(Result::unwrap) {
        let source = fs::read_to_string(file.path()).unwrap();
        let checkpoint = source
            .lines()
            .next()
            .and_then(|line| line.strip_prefix("# jump "));
        let mut play = Play::at(checkpoint);
        let script = Script::parse(&file.file_name().to_string_lossy(), &source);
        let ran = script.and_then(|script| script.run(&mut play.hands, &mut drop));
        failures.extend(ran.err().map(|error| error.to_string()));
        played += 1;
    }
    assert!(
        played > 0 && failures.is_empty(),
        "{}",
        failures.join("\n\n")
    );
    assert_eq!(library().words.missing(), Vec::<String>::new());
}
