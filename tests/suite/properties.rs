//! Seeded property tests of the compiler.

use proptest::prelude::*;
use proptest::sample::{Index, select};
use totike::{Game, Sheet, SheetOptions};

use crate::support::seeded;

type Picture = Vec<Vec<Option<(i32, i32)>>>;

fn source(picture: &Picture, images: &str) -> String {
    let word = |arrow: &Option<(i32, i32)>| {
        arrow.map_or(".".to_owned(), |(x, y)| {
            format!("{}{}", ["s", "", "n"][(y + 1) as usize], ["w", "", "e"][(x + 1) as usize])
        })
    };
    let rows: Vec<String> =
        picture.iter().map(|row| row.iter().map(word).collect::<Vec<_>>().join(" ")).collect();
    format!(
        "layout square {} x {}\narrows {{\n{}\n}}\n{images}\nwin when line 3",
        picture[0].len(),
        picture.len(),
        rows.join("\n")
    )
}

fn mirrored(picture: &Picture) -> Picture {
    picture
        .iter()
        .map(|row| row.iter().rev().map(|arrow| arrow.map(|(x, y)| (-x, y))).collect())
        .collect()
}

/// A quarter turn clockwise.
fn turned(picture: &Picture) -> Picture {
    (0..picture[0].len())
        .map(|column| picture.iter().rev().map(|row| row[column].map(|(x, y)| (y, -x))).collect())
        .collect()
}

fn beside(left: &Picture, right: &Picture) -> Picture {
    left.iter().zip(right).map(|(left, right)| [left.clone(), right.clone()].concat()).collect()
}

fn pictures(
    width: std::ops::Range<usize>,
    height: std::ops::Range<usize>,
) -> impl Strategy<Value = Picture> {
    let arrow = (-1..=1, -1..=1).prop_map(|step| Some(step).filter(|&step| step != (0, 0)));
    (width, height).prop_flat_map(move |(width, height)| {
        prop::collection::vec(prop::collection::vec(arrow.clone(), width), height)
    })
}

/// `None` for a board with a roll loop.
fn counts(source: &str) -> Option<Vec<totike::PlyCount>> {
    totike::compile(source, "test").board().map(|board| Game::new(board).count(4, true).unwrap())
}

fn board_file(source: &str) -> Option<String> {
    totike::compile(source, "test").board().map(totike::Board::to_json)
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn a_mirrored_or_turned_board_has_the_same_counts(picture in pictures(3..5, 2..5)) {
        let expected = counts(&source(&picture, ""));
        prop_assert_eq!(&counts(&source(&mirrored(&picture), "")), &expected);
        prop_assert_eq!(&counts(&source(&turned(&picture), "")), &expected);
    }

    #[test]
    fn images_draw_what_a_picture_would(quarter in pictures(3..4, 3..4)) {
        let blank = vec![vec![None; 3]; 3];
        let alone = [beside(&quarter, &blank), beside(&blank, &blank)].concat();
        let reflected = [beside(&quarter, &mirrored(&quarter)), beside(&blank, &blank)].concat();
        prop_assert_eq!(board_file(&source(&alone, "mirror arrows left-right")), board_file(&source(&reflected, "")));
        let once = turned(&quarter);
        let twice = turned(&turned(&quarter));
        let wheel = [beside(&quarter, &once), beside(&turned(&twice), &twice)].concat();
        prop_assert_eq!(board_file(&source(&alone, "rotate arrows 4 ways")), board_file(&source(&wheel, "")));
        let copied = [beside(&quarter, &once), beside(&blank, &blank)].concat();
        prop_assert_eq!(board_file(&source(&alone, "copy arrows a4:c6 to d4:f6, turn 90")), board_file(&source(&copied, "")));
    }
}

proptest! {
    #![proptest_config(seeded(1500))]

    /// Words and lines of the gallery are swapped about, which makes far more sense than noise.
    #[test]
    fn no_source_panics_and_whatever_compiles_can_be_played_and_drawn(
        entry in select(totike::gallery::entries()),
        donor in select(totike::gallery::entries()),
        edits in prop::collection::vec((any::<bool>(), any::<Index>(), any::<Index>()), 1..4),
        typed in "[a-h1-9+:/.ő-]{0,8}",
    ) {
        let mut source = entry.source.to_owned();
        for (whole_line, place, pick) in edits {
            let separators: &[char] = if whole_line { &['\n'] } else { &['\n', ' '] };
            let mut parts: Vec<&str> = source.split_inclusive(separators).collect();
            let spares: Vec<&str> = donor.source.split_inclusive(separators).collect();
            *place.get_mut(&mut parts) = pick.get::<&str>(&spares);
            source = parts.concat();
        }
        let compilation = totike::compile(&source, "test");
        for found in compilation.diagnostics() {
            prop_assert!(source.get(found.span().unwrap()).is_some() && !found.help().is_empty());
        }
        if let Some(board) = compilation.board() {
            let mut game = Game::new(board);
            let first = game.legal_moves().unwrap().remove(0);
            prop_assert_eq!(game.play(&first), Ok(()));
            prop_assert!(game.play(&typed).err().is_none_or(|illegal| !illegal.cause.is_empty()));
            prop_assert!(Sheet::new(board, &SheetOptions::default()).unwrap().svg_pages().all(|page| !page.contains("NaN")));
            prop_assert!(totike::load(&board.to_json()).board().is_some());
        }
    }
}
