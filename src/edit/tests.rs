//! The formatter on scrambled gallery boards, and painting against the board that it should give.

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::{Config, RngSeed};

use super::{Brush, Document, format};
use crate::board::{CellName, Colour, Direction};
use crate::compile::Symmetry;
use crate::syntax::{self, Kind};

fn meaning(source: &str) -> String {
    crate::compile(source, "test")
        .into_board()
        .unwrap_or_else(|fault| panic!("{fault}\n{source}"))
        .to_json()
}

fn comments(source: &str) -> Vec<&str> {
    syntax::tokens(source)
        .into_iter()
        .filter(|token| token.kind == Kind::Comment)
        .map(|token| token.text(source))
        .collect()
}

/// The same board, spaced and spelled at random, with comments wherever they may stand.
fn scrambled(source: &str, choices: &[Index]) -> String {
    let (mut text, mut read, mut choices) = (String::new(), 0, choices.iter().cycle());
    for (number, token) in syntax::tokens(source).into_iter().enumerate() {
        let (gap, written) = (&source[read..token.span.start], token.text(source));
        let mut pick = |options: &[&str]| {
            choices.next().unwrap().get(options).replace('%', &number.to_string())
        };
        text += &match token.kind {
            _ if gap.contains('\n') => pick(&["\n", "\r\n\t", "\n\n\n   ", "\n# note %\n", " \n"]),
            Kind::Open => pick(&[" ", "", "\n", " # before %\n\n  # between %\n"]),
            _ if text.ends_with(',') => pick(&[" ", "\n", " # on %\n# and on\n"]),
            _ if gap.is_empty() => String::new(),
            _ => pick(&[" ", "\t", "\u{A0} "]),
        };
        text += &match token.kind {
            Kind::Keyword | Kind::Direction | Kind::Unit => {
                pick(&[written, &written.to_uppercase()])
            }
            Kind::Times => pick(&["x", "×"]),
            Kind::PictureRow
                if written.split_whitespace().all(|word| word.chars().count() == 1) =>
            {
                pick(&[written, &written.replace(' ', "")])
            }
            Kind::Text => pick(&[written, &format!("„{}”", &written[1..written.len() - 1])]),
            _ => written.to_owned(),
        };
        read = token.span.end;
    }
    text
}

proptest! {
    #![proptest_config(Config { cases: 400, rng_seed: RngSeed::Fixed(1978), failure_persistence: None, ..Config::default() })]

    #[test]
    fn formatting_keeps_meaning_and_comments_and_is_stable(
        entry in select(crate::gallery::entries()),
        choices in prop::collection::vec(any::<Index>(), 1..40),
    ) {
        let messy = scrambled(entry.source, &choices);
        let tidy = format(&messy).unwrap();
        prop_assert_eq!(meaning(&tidy), meaning(entry.source));
        prop_assert_eq!(comments(&tidy), comments(&messy));
        prop_assert_eq!(&format(&tidy).unwrap(), &tidy);
        let words = |source: &str| Document::new(source).without_comments().split_whitespace().collect::<Vec<_>>().join(" ");
        prop_assert_eq!(words(&tidy), words(entry.source));
    }

    #[test]
    fn painting_changes_only_the_cell_and_keeps_the_comments(entry in select(crate::gallery::entries()), pick: Index, tool in 0..3) {
        let before = Document::new(entry.source);
        let (board, grid) = (before.board().unwrap(), before.board().unwrap().grid());
        let cell = *pick.get(&grid.ground().collect::<Vec<_>>());
        let brush = [Brush::Marble(Some(Colour::new(0))), Brush::Arrow(None), Brush::Gap(true)][tool as usize];
        let painted = before.painted(brush, &[grid.name(cell)], &[]).unwrap().unwrap();
        prop_assert_eq!(comments(&painted), comments(entry.source));
        let after = Document::new(&painted);
        let now = after.board().unwrap();
        for old in grid.ground() {
            let expected = match (board.design().start[old.index()], before.arrow(old), brush) {
                (marble, arrow, _) if old != cell => Some((marble, arrow)),
                (_, arrow, Brush::Marble(marble)) => Some((marble, arrow)),
                (marble, _, Brush::Arrow(arrow)) => Some((marble, arrow)),
                _ => None,
            };
            let found = now.grid().find(grid.name(old)).map(|new| (now.design().start[new.index()], after.arrow(new)));
            prop_assert_eq!(found, expected, "{} in\n{}", grid.name(old), painted);
        }
    }
}

#[test]
fn the_style() {
    let messy = "\n\nBOARD „Mine”#title\nlayout hex{\noo\no-o # middle\n oo}\n\n\n\narrows\n{ >>\nne sw\n<< }\nplayers A,b  #two\n\
                 player a { move step e,# why\nup to 2 }\ncolor b \"red\"\nprint pitch 2,5 CM";
    let tidy = "board \"Mine\"  #title\nlayout hex {\n   o o\n  o - o  # middle\n   o o\n}\n\narrows {\n    >   >\n  ne  -   sw\n    <   <\n}\n\
                players A, b  #two\nplayer a {\n  move step e,  # why\n    up to 2\n}\ncolour b \"red\"\nprint pitch 2.5cm\n";
    assert_eq!(format(messy).unwrap(), tidy);
    assert!(format("layout square 7 x\n").is_err());
}

#[test]
fn a_stroke_is_mirrored_and_rotated() {
    let paint = |brush, cells: &[&str], symmetries: &[Symmetry]| {
        let stroke: Vec<CellName> =
            cells.iter().map(|name| CellName::parse(name).unwrap()).collect();
        Document::new("layout square 4 x 4 # small\nsupply 8")
            .painted(brush, &stroke, symmetries)
            .unwrap()
            .unwrap()
    };
    let mirrored = "layout square 4 x 4 # small\narrows {\n  . . . .\n  . . . .\n  . . . .\n  > . . <\n}\nsupply 8";
    assert_eq!(
        paint(Brush::Arrow(Some(Direction::East)), &["a1"], &[Symmetry::LeftRight]),
        mirrored
    );
    let wheel = "layout square 4 x 4\narrows east in a1:b1\nrotate arrows 4 ways\nsupply 8";
    assert_eq!(
        meaning(&paint(Brush::Groove, &["a1", "b1", "c1"], &[Symmetry::Ways(4)])),
        meaning(wheel)
    );
    assert!(
        paint(Brush::Gap(true), &["a1"], &[Symmetry::LeftRight, Symmetry::TopBottom])
            .contains("remove a1 + d1 + a4 + d4\n")
    );
}

#[test]
fn a_drag_fills_in_its_line_and_the_eraser_takes_whole_grooves() {
    let paint = |source, brush, cells: [&str; 2]| {
        Document::new(source)
            .painted(brush, &cells.map(|name| CellName::parse(name).unwrap()), &[])
            .unwrap()
            .unwrap()
    };
    assert_eq!(
        meaning(&paint("layout triangles 4", Brush::Groove, ["a1", "g1"])),
        meaning("layout triangles 4\ngroove a1 to g1")
    );
    let erased =
        paint("layout square 4 x 3\ngrooves east in all", Brush::Arrow(None), ["b1", "b3"]);
    assert_eq!(erased, "layout square 4 x 3\ngroove a2 to d2");
}

#[test]
fn a_source_that_is_not_understood_is_not_painted_over() {
    let document = Document::new("layout square 4 x 4\narrows suoth");
    assert_eq!(document.painted(Brush::Arrow(None), &[CellName::new(0, 1)], &[]), Ok(None));
}

const HUNT: &str = "layout square 5 x 5\nplayers fox, geese\nregion home = row 1\n";

#[test]
fn help_fits_the_statement() {
    for (line, word, expected) in [
        ("arrows south", "south", "A direction"),
        ("win when line 4", "line", "consecutive"),
        ("win when south of fox", "south", "strictly beyond"),
        ("move push, edge wraps", "edge", "comes round"),
        ("move roll from edge", "edge", "ends of orthogonal lines"),
        ("copy arrows a1:b2 to c1:d2, turn 90", "turn", "copy LAYER"),
        ("draw after 20 moves", "moves", "as a draw"),
        ("start fox in home", "home", "5 cells"),
    ] {
        let source = format!("{HUNT}{line}");
        let help = Document::new(&source).help(source.rfind(word).unwrap() + 1).unwrap().1;
        let help = help.word(crate::Language::English);
        assert!(help.contains(expected), "{line}: {help}");
    }
}

#[test]
fn completion_offers_what_fits_and_not_what_does_not() {
    for (line, fits, does_not) in [
        ("", "arrows", "south"),
        ("move jump, ", "chain", "gather"),
        ("move jump, over ", "enemy", "home"),
        ("start ", "geese", "home"),
        ("start fox in ", "home", "geese"),
        ("start fox in a1 + ", "home", "geese"),
        ("arrows ", "none", "any"),
        ("claim fox ", "wins", "win"),
        ("player fox {\n  ", "move", "layout"),
    ] {
        let source = format!("{HUNT}{line}");
        let choices: Vec<String> = Document::new(&source)
            .completions(source.len())
            .1
            .into_iter()
            .map(|(word, _)| word)
            .collect();
        assert!(
            choices.iter().any(|word| word == fits) && choices.iter().all(|word| word != does_not),
            "{line}: {choices:?}"
        );
    }
}
