//! The built-in boards, and what is committed of them.

use std::collections::BTreeSet;

use totike::SheetOptions;

use crate::support::{Desk, gallery_board, gallery_files, root, svg_pages};

#[test]
fn no_board_gets_a_warning() {
    let run =
        Desk::new().run(&["check", "--deny-warnings", root().join("boards").to_str().unwrap()]);
    assert_eq!((run.code, run.err.as_str()), (0, ""));
    assert_eq!(run.out.lines().count(), gallery_files().count());
}

#[test]
fn out_is_fresh() {
    let mut expected = BTreeSet::new();
    for name in gallery_files() {
        let board = gallery_board(name);
        let page_name = |number| {
            if number == 1 { format!("{name}.svg") } else { format!("{name}-{number}.svg") }
        };
        let pages = (1..).map(page_name).zip(svg_pages(&board, &SheetOptions::default()));
        for (file, contents) in pages.chain([(format!("{name}.board.json"), board.to_json())]) {
            let committed =
                std::fs::read_to_string(root().join("out").join(&file)).unwrap_or_default();
            assert!(
                committed == contents,
                "out/{file} is stale: run `cargo run --release -- build boards`"
            );
            assert!(expected.insert(file.clone()), "two boards write out/{file}");
        }
    }
    let files = std::fs::read_dir(root().join("out"))
        .unwrap()
        .map(|entry| entry.unwrap().file_name().into_string().unwrap());
    let strays: Vec<_> =
        files.filter(|file| file.ends_with(".board.json") && !expected.contains(file)).collect();
    assert!(strays.is_empty(), "no gallery board makes {strays:?}");
}
