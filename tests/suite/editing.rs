//! `fmt` and `build --watch`.

use std::io::{BufRead, BufReader};

use serde_json::Value;

use crate::support::{Desk, root};

#[test]
fn the_gallery_is_formatted() {
    let run = Desk::new().run(&["fmt", "--check", root().join("boards").to_str().unwrap()]);
    assert_eq!((run.code, run.out.as_str()), (0, ""));
}

#[test]
fn fmt_keeps_a_files_encoding_and_line_ends_and_leaves_a_broken_one_alone() {
    let (messy, tidy) =
        ("BOARD  „Tőtike”\r\nlayout square 7x6", "board \"Tőtike\"\r\nlayout square 7 x 6\r\n");
    let encodings: [fn(&str) -> Vec<u8>; 3] = [
        |text| format!("\u{FEFF}{text}").into_bytes(),
        |text| [0xFEFF].into_iter().chain(text.encode_utf16()).flat_map(u16::to_le_bytes).collect(),
        |text| encoding_rs::WINDOWS_1250.encode(text).0.into_owned(),
    ];
    let desk = Desk::new();
    for encode in encodings {
        desk.write("új tábla.board.txt", encode(messy));
        desk.write("broken.board", "layout   square 7 x");
        assert_eq!(
            [&["--check", "új tábla.board.txt"][..], &["."]]
                .map(|args| desk.run(&[&["fmt"], args].concat()).code),
            [1, 1]
        );
        assert_eq!(std::fs::read(desk.path("új tábla.board.txt")).unwrap(), encode(tidy));
        assert_eq!(
            (
                desk.read("broken.board").as_str(),
                desk.run(&["fmt", "--check", "új tábla.board.txt"]).code
            ),
            ("layout   square 7 x", 0)
        );
    }
}

#[test]
fn watching_builds_again_after_each_change_and_outlives_a_mistake() {
    let desk = Desk::new();
    desk.write("w.board", "layout square 7 x 6");
    let mut watcher = desk.start(&["build", "w.board", "--watch", "--json"]);
    let reports = BufReader::new(watcher.0.stdout.take().unwrap()).lines();
    let mut cells =
        reports.map(|line| serde_json::from_str::<Value>(&line.unwrap()).unwrap()["cells"].clone());
    assert_eq!(cells.next().unwrap(), 42);
    for (source, expected) in [("layout square", 0), ("layout square 5 x 5", 25)] {
        desk.write("w.board", source);
        assert!(cells.any(|cells| cells == expected));
    }
    assert!(!desk.read("out/w.svg").contains("data-cell=\"g6\""));
}
