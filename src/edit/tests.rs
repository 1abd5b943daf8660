//! The formatter on scrambled gallery boards, and the help at a cursor.

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::{Config, RngSeed};

use super::{Document, format};
use crate::syntax::{self, Kind};

pub(super) fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1978), failure_persistence: None, ..Config::default() }
}

pub(super) fn meaning(source: &str) -> String {
    crate::compile(source, "test")
        .into_board()
        .unwrap_or_else(|fault| panic!("{fault}\n{source}"))
        .to_json()
}

pub(super) fn comments(source: &str) -> Vec<&str> {
    syntax::tokens(source)
        .into_iter()
        .filter(|token| token.kind == Kind::Comment)
        .map(|token| token.text(source))
        .collect()
}

fn words(source: &str) -> Vec<String> {
    Document::new(source).without_comments().split_whitespace().map(str::to_owned).collect()
}

/// The same board, spaced and spelled at random, with comments wherever they may stand.
pub(super) fn scrambled(source: &str, choices: &[Index]) -> String {
    let mut text = String::new();
    let mut read = 0;
    let mut choices = choices.iter().cycle();
    let mut is_among_points = false;
    for (number, token) in syntax::tokens(source).into_iter().enumerate() {
        let gap = &source[read..token.span.start];
        let written = token.text(source);
        // In a picture of points, the place of every character counts.
        if is_among_points && token.kind != Kind::Open {
            text += &source[read..token.span.end];
            read = token.span.end;
            is_among_points = token.kind != Kind::Close;
            continue;
        }
        is_among_points |= source[..token.span.end].ends_with("layout points");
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
    #![proptest_config(seeded(400))]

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
        prop_assert_eq!(words(&tidy), words(entry.source));
    }
}

#[test]
fn the_style() {
    let messy = "\n\nBOARD „Mine”#title\nlayout hex{\noo\no-o # middle\n oo}\n\n\n\n\
                 arrows\n{ >>\nne sw\n<< }\nplayers A,b  #two\n\
                 player a { move step e,# why\nup to 2 }\ncolor b \"red\"\nprint pitch 2,5 CM";
    let tidy = "board \"Mine\"  #title\nlayout hex {\n   o o\n  o - o  # middle\n   o o\n}\n\n\
                arrows {\n    >   >\n  ne  -   sw\n    <   <\n}\nplayers A, b  #two\n\
                player a {\n  move step e,  # why\n    up to 2\n}\n\
                colour b \"red\"\nprint pitch 2.5cm\n";
    assert_eq!(format(messy).unwrap(), tidy);
    assert!(format("layout square 7 x\n").is_err());
}

const HUNT: &str = "layout square 5 x 5\nplayers fox, geese\nregion home = row 1\n";

#[test]
fn help_fits_the_statement() {
    for (line, word, expected) in [
        ("arrows south", "south", "A direction"),
        ("win when line 4", "line", "consecutive"),
        ("win when south of fox", "south", "strictly beyond"),
        ("move push, edge wraps", "edge", "comes round"),
        ("move push, distance own", "distance", "travel further"),
        ("move fly, distance 2", "distance", "shortest walk"),
        ("move fly, onto enemy", "onto", "may land on"),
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
        ("move fly, onto ", "empty", "home"),
        ("move push, distance ", "own", "empty"),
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

#[test]
fn a_picture_of_points_only_moves_as_a_whole() {
    let tidy = "\
layout points {  # a fork
  o---o          # top
   \\
    \\
     \\
  o-o-o

  # apart

    o-o
}
";
    let shifted = tidy.replace("\n  ", "\n      ").replace("\n}", "\n\n}").replace('\n', "\r\n");
    assert_eq!(format(&shifted).unwrap(), tidy);
    let begun_early = "layout points { o-o\n                | |\n                o-o }";
    assert_eq!(format(begun_early).unwrap(), "layout points {\n  o-o\n  | |\n  o-o\n}\n");
}

#[test]
fn a_variant_is_set_in_and_its_pictures_lie_on_its_own_board() {
    let source =
        "layout hex 2\nVARIANT Flat { layout square 3x2\nALSO start { l..\n..d }\nWithout WIN }";
    let tidy = "layout hex 2\nvariant Flat {\n  layout square 3 x 2\n  also start {\n    l . .\n    . . d\n  }\n  without win\n}\n";
    assert_eq!(format(source).unwrap(), tidy);
    let fault = &format("layout hex 2\nvariant v { supply }").unwrap_err()[0];
    assert_eq!(fault.variant(), Some("v"));
}

/// The source has `|` at the cursor.
fn at_cursor<T>(marked: &str, ask: impl Fn(&Document, usize) -> T) -> T {
    let offset = marked.find('|').unwrap();
    ask(&Document::at(&marked.replace('|', ""), offset), offset)
}

#[test]
fn completion_knows_the_new_statements_and_the_inside_of_a_variant() {
    for (marked, offered, absent) in [
        ("|", "variant", "also"),
        ("layout tiling |", "cairo", "square"),
        ("layout arcs {\n  |", "spokes", "wrap"),
        ("wrap |", "north-south", "north"),
        ("board |", "hu", "board"),
        ("print |", "chequered", "paper"),
        ("region home = a1\ncolour |", "home", "all"),
        ("variant v {\n  |", "without", "variant"),
        ("variant v {\n  player dark { supply 3 }\n  |", "also", "variant"),
        ("variant v {\n  also player dark {\n    |", "supply", "also"),
        ("variant v {\n  also move jump, |", "chain", "outnumber"),
        ("variant v {\n  without move |", "sidestep", "north"),
        ("region home = a1\nvariant v { without region |", "home", "dark"),
        ("variant v {\n  layout hex 3\n  arrows |\n}", "northeast", "north"),
        ("variant v { }\n|", "variant", "without"),
    ] {
        let marked = format!("layout square 3 x 3\n{marked}");
        let (_, choices) = at_cursor(&marked, |document, offset| document.completions(offset));
        let has = |word| choices.iter().any(|(choice, _)| choice == word);
        assert!(has(offered) && !has(absent), "{marked}: {choices:?}");
    }
}

#[test]
fn hover_explains_the_new_words_and_a_variants_own_names() {
    for (marked, words) in [
        ("wrap ea|st-west", "opposite sides"),
        ("print po|ints", "draws the lines"),
        ("about h|u \"A\"", "in Hungarian"),
        ("variant qu|ick { }", "`--variant quick`"),
        ("variant v { al|so supply 3 }", "replaces none"),
        ("variant v { also sup|ply 3 }", "Each hand"),
        ("region home = a1\ncolour ho|me \"none\"", "1 cell"),
        ("region home = a1\nvariant v { region ho|me = row 1 }", "3 cells"),
        ("variant v { layout po|ints { o-o } }", "each `o` is a cell"),
        ("variant v { layout arcs { star s 5 radius 9cm sk|ip 2 } }", "pentagram"),
    ] {
        let marked = format!("layout square 3 x 3\n{marked}");
        let help = at_cursor(&marked, |document, offset| document.help(offset));
        let help = help.unwrap().1.word(crate::Language::English);
        assert!(help.contains(words), "{marked}: {help}");
    }
}

#[test]
fn kinds_shapes_and_a_players_pictures_are_tidied() {
    let messy = "layout square 3x2\nKIND king AS K{MOVE step FORWARD ,distance 1 to 2}\n\
                 start {lK . l\n. dK .}\nplayer dark {FACING west\nregion goal {o..\n...}\n\
                 move step,when not shape{oo\no.}with king,THEN place}\n\
                 take NEIGHBORS ,only king\nwin when shape { # two\noo} and reach FAR  ROW\nSWAP";
    let tidy = "\
layout square 3 x 2
kind king as K {
  move step forward, distance 1 to 2
}
start {
  lK .  l
  .  dK .
}
player dark {
  facing west
  region goal {
    o . .
    . . .
  }
  move step, when not shape {
    o o
    o .
  } with king, then place
}
take neighbours, only king
win when shape {  # two
  o o
} and reach far row
swap
";
    assert_eq!(format(messy).unwrap(), tidy);
    assert_eq!(format(tidy).unwrap(), tidy);
}

#[test]
fn the_gallery_is_formatted() {
    for entry in crate::gallery::entries().iter().filter(|entry| entry.same_as.is_none()) {
        assert_eq!(format(entry.source).unwrap(), entry.source, "{}", entry.name);
    }
}

const COURT: &str = "\
layout square 4 x 4
neutral wall
kind king { move step }
start dark king in d4
region goal = a1
player dark { region goal = row 1 }
";

#[test]
fn completion_knows_kinds_sides_and_parts() {
    for (marked, offered, absent) in [
        ("|", "promote", "facing"),
        ("player dark { |", "facing", "swap"),
        ("kind king { |", "move", "win"),
        ("promote to |", "king", "dark"),
        ("start dark |", "king", "wall"),
        ("win when taken 1 |", "king", "goal"),
        ("win when taken 1 enemy |", "king", "dark"),
        ("take flanked, only |", "king", "goal"),
        ("take |", "enclosed", "king"),
        ("move step |", "forward-diagonal", "king"),
        ("arrows |", "north", "forward"),
        ("move step, to |", "far row", "king"),
        ("move step, to |", "edge", "king"),
        ("remove |", "edge", "far row"),
        ("move place with |", "wall", "dark"),
        ("move place, then jump, |", "may", "around"),
        ("move place |", "with", "north"),
        ("move place, |", "beside", "along"),
        ("move place, beside own |", "along", "north"),
        ("move place, beside own along |", "forward", "king"),
        ("move step, when |", "hand", "stuck"),
        ("move step, when reach a1, |", "then", "chain"),
        ("take enclosed, |", "only", "against"),
        ("take flanked, |", "against", "spare"),
        ("take 1 after line 3, |", "spare", "along"),
        ("kind rook { move | }", "push", "place"),
        ("move jump, then turn, |", "around", "chain"),
        ("move turn, when |", "connect", "chain"),
        ("variant v { without kind |", "king", "dark"),
    ] {
        let marked = format!("{COURT}{marked}");
        let (_, choices) = at_cursor(&marked, |document, offset| document.completions(offset));
        let has = |word| choices.iter().any(|(choice, _)| choice == word);
        assert!(has(offered) && !has(absent), "{marked}: {choices:?}");
    }
}

#[test]
fn hover_tells_the_meanings_of_one_word_apart() {
    for (marked, words) in [
        ("move step wi|th wall", "moves one of these"),
        ("move step, then place wi|th wall", "neutral colour"),
        ("move step, when reach a1 wi|th wall", "The condition is about"),
        ("win when shape { oo } wi|th king", "The condition is about"),
        ("move step, distance 1 t|o 2", "How far"),
        ("move step, t|o rows 1 to 2", "must end there"),
        ("move step, to rows 1 t|o 2", "whole rows"),
        ("move step, distance li|ne", "for each marble"),
        ("take 1 after li|ne 3", "chooses an enemy"),
        ("take back 1 after li|ne 3", "returns so many"),
        ("move jump, chain, ta|ke last", "only at its end"),
        ("move place, when first mo|ve", "nobody has finished"),
        ("move place, wh|en first move", "legal only if"),
        ("move step, then fly, dist|ance 2", "shortest walk"),
        ("move step, over o|wn king", "who is moving"),
        ("move step, when shape {\noo\n} a|nd ring", "both conditions"),
        ("player dark { facing ea|st }", "Which way is forward"),
        ("score tak|en", "a point for each"),
        ("win when tak|en 1", "N or more"),
        ("claim dark wi|ns in 3", "Nth move"),
        ("move step for|ward", "straight ahead"),
        ("promote to ki|ng in a4", "The start has 1"),
        ("win when reach go|al", "1 cell: a1. For `dark`, a region of 4 cells"),
        ("player light { win when reach go|al }", "A region of 1 cell"),
    ] {
        let marked = format!("{COURT}{marked}");
        let help = at_cursor(&marked, |document, offset| document.help(offset));
        let help = help.expect(&marked).1.word(crate::Language::English);
        assert!(help.contains(words), "{marked}: {help}");
    }
}

#[test]
fn every_keyword_of_the_recipes_has_help() {
    for block in include_str!("../../docs/recipes.md").split("```board\n").skip(1) {
        let source = block.split("```").next().unwrap();
        let document = Document::new(source);
        for token in document.tokens().iter().filter(|token| token.kind == Kind::Keyword) {
            let word = token.text(source);
            assert!(document.help(token.span.start).is_some(), "{word} in\n{source}");
        }
    }
}

#[test]
fn a_name_leads_to_the_definitions_that_hold_at_it() {
    for (marked, lines) in [
        ("win when taken 1 ki|ng", &[3][..]),
        ("win when reach go|al", &[5, 6]),
        ("player dark { win when reach go|al }", &[6]),
        ("player light { win when reach go|al }", &[5]),
    ] {
        let source = format!("{COURT}{marked}");
        let places = at_cursor(&source, |document, offset| document.definitions(offset));
        let line = |start: usize| source[..start].matches('\n').count() + 1;
        assert_eq!(
            places.iter().map(|span| line(span.start)).collect::<Vec<_>>(),
            lines,
            "{marked}"
        );
    }
}
