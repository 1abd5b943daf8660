//! The built-in boards, and what is committed of them.

use std::collections::BTreeSet;

use totike::{Language, SheetOptions};

use crate::support::{Desk, files_in, gallery, gallery_board, gallery_files, root, svg_pages};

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

/// The fixtures were written when each of these names had a file of its own.
#[test]
fn released_names_make_the_released_board_files() {
    let mut folded = 0;
    for path in files_in("tests/fixtures/format-1", "board") {
        let name = path.file_stem().unwrap().to_str().unwrap();
        let entry = totike::gallery::find(name).unwrap();
        if entry.same_as.is_some() {
            let released = std::fs::read(path.with_extension("board.json")).unwrap();
            let released = totike::read(&released, "").into_board().unwrap();
            assert_eq!(gallery_board(name).to_json(), released.to_json(), "{name}");
            folded += 1;
        }
    }
    assert_eq!(folded, 4);
}

#[test]
fn every_board_is_described_in_hungarian() {
    for (name, board) in gallery() {
        assert!(board.about_in(Language::Hungarian).ne(board.about()), "{name}");
    }
}

#[test]
fn a_built_in_board_can_be_copied_to_be_changed() {
    let desk = Desk::new();
    assert_eq!(desk.line("new mine --from Reversi").code, 0);
    assert_eq!(desk.read("mine.board"), totike::gallery::find("reversi").unwrap().source);
    let misspelt = desk.line("new other --from reversy");
    assert!(misspelt.code == 2 && misspelt.err.contains("`reversi`"), "{}", misspelt.err);
    assert!(!desk.path("other.board").exists());
}
