//! That the boards really hold every rule.

use std::sync::LazyLock;

use super::{seeds, source};
use crate::board::{Board, Feature, Tiling};

static SOURCES: LazyLock<Vec<String>> = LazyLock::new(|| seeds(0..1000).map(source).collect());

/// Those that compile, with their boards.
static SOUND: LazyLock<Vec<(&str, Board)>> = LazyLock::new(|| {
    let compiled = |source: &'static String| {
        Some((source.as_str(), crate::compile(source, "random").into_board().ok()?))
    };
    SOURCES.iter().filter_map(compiled).collect()
});

/// The grammar's keywords are the list of all statements and options.
#[test]
fn every_word_of_the_rules_is_used() {
    const NOT_ABOUT_PLAY: &str = "about board by colour as print overlay a3 a4 a5 letter legal landscape portrait \
                                  pitch marble copies claim can cannot solvable unsolvable \
                                  variant also without paper";
    let sources = SOURCES.concat();
    let used: std::collections::HashSet<&str> = sources.split([' ', '\n', ',']).collect();
    let keywords = include_str!("../../grammar/board.pest")
        .lines()
        .filter_map(|line| line.strip_prefix("kw_"));
    let keywords =
        keywords.filter_map(|line| line.split(' ').next()).map(|word| word.replace('_', "-"));
    let is_missing = |word: &String| {
        !used.contains(word.as_str()) && !NOT_ABOUT_PLAY.split(' ').any(|other| other == word)
    };
    assert_eq!(keywords.filter(is_missing).collect::<Vec<_>>(), [""; 0]);
}

/// A `*` stands for anything on the same line.
const PHRASES: &str = "facing | forward-diagonal | backward-diagonal | forward | backward | sideways | home row | \
    far row | player * region home | region home = * row | kind monk | start * king in | promote to | \
    player * promote | move spread | spread * distance | spread * over | fly * distance | fly * onto | \
    step * distance 2 | step * distance 1 to 2 | step * distance any | distance furthest | distance line | \
    step * over | step * onto empty | step * onto enemy | may stop | straight | no reverse | no take | \
    flying | take last | around | turn * by | step * with | fly * with | jump * with | place * with stone | \
    roll * with stone | spread * with stone | step * from | , to | place * beside | beside * along | \
    , when | , when * and | capturing | step * compulsory | must take | must take most | take flanked | \
    flip flanked | flanked 1 | against | take neighbours | flip neighbours | take enclosed | , only | \
    take 1 after line | spare lines | take back * after line | , then | then * then * then | same marble | \
    swap | connect | connect 2 of | one group | when ring | shape | hand empty | first move | when not | \
    win when * with | when * king | score taken | score largest group | score territory";

fn has_phrase(line: &str, phrase: &str) -> bool {
    let mut pieces = phrase.split('*').map(str::trim);
    pieces.try_fold(line, |rest, piece| Some(rest.split_once(piece)?.1)).is_some()
}

/// With `--nocapture`, it shows in how many.
#[test]
fn every_rule_turns_up_in_boards_that_compile() {
    println!("{} of {} boards compile", SOUND.len(), SOURCES.len());
    assert!(SOUND.len() * 4 >= SOURCES.len() * 3);
    let is_missing = |phrase: &&str| {
        let has_it = |source: &&str| source.lines().any(|line| has_phrase(line, phrase));
        let boards = SOUND.iter().map(|&(source, _)| source).filter(has_it).count();
        println!("{boards:6} {phrase}");
        boards == 0
    };
    assert_eq!(PHRASES.split('|').map(str::trim).filter(is_missing).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn the_rules_are_mixed_with_every_layout_and_number_of_players() {
    for feature in [Feature::Kinds, Feature::Parts, Feature::When, Feature::Take] {
        let uses = |board: &&Board| board.seats().any(|seat| board.traits(seat).uses(feature));
        let boards = || SOUND.iter().map(|(_, board)| board).filter(uses);
        for players in 1..=3 {
            assert!(boards().any(|board| board.seats().len() == players), "{feature:?}, {players}");
        }
        use Tiling::{Arcs, Free, Hex, Points, Rings, Square, Tiles, Triangles};
        for tiling in [Square, Hex, Triangles, Rings, Points, Tiles, Arcs, Free] {
            let is_there = boards().any(|board| board.grid().tiling() == tiling);
            assert!(is_there, "{feature:?}, {tiling:?}");
        }
    }
}

#[test]
fn every_board_comes_back_whole_from_its_board_file() {
    for (source, board) in SOUND.iter() {
        let loaded = Board::from_json(&board.to_json());
        let loaded = loaded.unwrap_or_else(|faults| panic!("{source}{faults:?}"));
        assert!(loaded.design().players == board.design().players, "{source}");
        assert_eq!(loaded.to_json(), board.to_json(), "{source}");
    }
}
