//! That the boards really hold every rule.

use std::sync::LazyLock;

use super::source;
use crate::board::{Board, Feature, Tiling};

static SOURCES: LazyLock<Vec<String>> = LazyLock::new(|| (0..800).map(source).collect());

/// Those that compile, with their boards.
fn sound() -> impl Iterator<Item = (&'static str, Board)> {
    let compiled = |source: &'static String| {
        Some((source.as_str(), crate::compile(source, "random").into_board().ok()?))
    };
    SOURCES.iter().filter_map(compiled)
}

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

#[test]
fn every_rule_turns_up_in_boards_that_compile() {
    let sound: Vec<(&str, Board)> = sound().collect();
    assert!(sound.len() * 5 >= SOURCES.len() * 4, "only {} compile", sound.len());
    let has = |line: &str, phrase: &str| {
        let after = |rest: &str, piece: &str| Some(rest.split_once(piece.trim())?.1.to_owned());
        phrase.split('*').try_fold(line.to_owned(), |rest, piece| after(&rest, piece)).is_some()
    };
    let lines: Vec<&str> = sound.iter().flat_map(|(source, _)| source.lines()).collect();
    let is_missing = |phrase: &&str| !lines.iter().any(|line| has(line, phrase));
    assert_eq!(PHRASES.split('|').filter(is_missing).collect::<Vec<_>>(), [""; 0]);

    for feature in [Feature::Kinds, Feature::Parts, Feature::When, Feature::Take] {
        let uses = |board: &&Board| board.seats().any(|seat| board.traits(seat).uses(feature));
        let boards = || sound.iter().map(|(_, board)| board).filter(uses);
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
