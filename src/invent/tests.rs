//! What is written into the boards that are found.

use super::*;
use crate::messages::Language;

/// Any two neighbours in a row of five leave one marble, whichever jumps.
const ROW: &str = "board \"Row\"\nby \"Anna\"\nlayout square 5 x 1\nplayers peg\n\
                   start peg in b1 + c1\nmove jump\nwin when left 1";

fn first_found(source: &str, language: Language) -> Invention {
    let board = crate::compile(source, "").into_board().unwrap();
    let wishes = Wishes {
        seed: 1,
        symmetries: Vec::new(),
        keep: None,
        size: 2,
        count: 1,
        rounds: 1,
        label: "row".to_owned(),
        language,
    };
    let mut best = Vec::new();
    invent(source, &board, &wishes, &Progress::default(), &mut |found| best = found).unwrap();
    best.remove(0)
}

#[test]
fn a_board_is_headed_in_the_wished_language() {
    let heading =
        |language| first_found(ROW, language).source.lines().take(6).collect::<Vec<_>>().join("\n");
    assert_eq!(
        heading(Language::English),
        "board \"Row, variation 1\"\nby \"after Anna\"\n\n\
         # Made by: totike invent row --seed 1 --size 2 --count 1 --rounds 1\n\
         # 2 marbles, proven solvable. Grade: easy.\n# Random jumps always solve it."
    );
    assert_eq!(
        heading(Language::Hungarian),
        "board \"Row, 1. változat\"\nby \"Anna nyomán\"\n\n\
         # Így készült: totike invent row --seed 1 --size 2 --count 1 --rounds 1 --lang hu\n\
         # 2 golyó, biztosan megoldható. Nehézség: könnyű.\n\
         # Találomra ugrálva is mindig sikerül."
    );
}

#[test]
fn a_variation_of_a_variation_credits_the_first_author_once() {
    for first in Language::ALL {
        let variation = first_found(ROW, first).source;
        let credits = Language::ALL.map(|second| first_found(&variation, second).board);
        assert_eq!(
            credits.each_ref().map(Board::author),
            [Some("after Anna"), Some("Anna nyomán")]
        );
    }
}
