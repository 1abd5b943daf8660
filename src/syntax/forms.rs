//! The statements by their first words, each with an example.

use super::tree::Topic;
use super::words::token_at;
use crate::text;

/// A statement's first word, its topic, and an example that is right.
type Form = (&'static str, Topic, &'static str);

const STATEMENTS: &[Form] = &[
    ("board", Topic::Text, "board \"My game\""),
    ("about", Topic::Text, "about \"Four in a row wins.\""),
    ("by", Topic::Text, "by \"Anna\""),
    ("layout", Topic::Layout, "layout square 7 x 6"),
    ("floors", Topic::Layout, "floors 2"),
    ("remove", Topic::Layout, "remove d4 + e5"),
    ("region", Topic::Regions, "region castle = c5:e7"),
    ("arrows", Topic::Grooves, "arrows south in rows 5 to 8"),
    ("groove", Topic::Grooves, "groove a1 to a4 to d4"),
    ("grooves", Topic::Grooves, "grooves east in rows 1 to 7"),
    ("mirror", Topic::Unknown, "mirror arrows left-right"),
    ("rotate", Topic::Unknown, "rotate arrows 4 ways"),
    ("copy", Topic::Unknown, "copy arrows a1:d4 to e5:h8, turn 90"),
    ("players", Topic::Colours, "players light, dark"),
    ("neutral", Topic::Colours, "neutral target as *"),
    ("colour", Topic::Text, "colour fox \"orangered\""),
    ("start", Topic::Start, "start light in rows 1 to 2"),
    ("player", Topic::Rules, "player fox { move step }"),
    ("supply", Topic::Rules, "supply 21"),
    ("setup", Topic::Rules, "setup 14, last starts"),
    ("move", Topic::Rules, "move jump any, chain"),
    ("take", Topic::Rules, "take back 1 to 2 after square"),
    ("win", Topic::Rules, "win when line 4"),
    ("lose", Topic::Rules, "lose when stuck"),
    ("score", Topic::Rules, "score most in floor 2"),
    ("draw", Topic::Rules, "draw after 200 moves"),
    ("claim", Topic::Text, "claim light wins"),
    ("print", Topic::Print, "print a4, pitch 25mm"),
];

const LAYOUT_LINES: &[Form] = &[
    ("circle", Topic::Layout, "circle rim at (0mm, 0mm) radius 90mm"),
    ("circles", Topic::Layout, "circles left at (0mm, 0mm) radius 20mm to 80mm step 20mm"),
    ("rosette", Topic::Layout, "rosette petals 8 at 45mm radius 45mm"),
    ("cell", Topic::Layout, "cell a1 at (0mm, 0mm)"),
    ("line", Topic::Layout, "line a1 b1 c1"),
];

/// Right statements that show more than their first word's example does.
const VARIETIES: &[&str] = &[
    "layout hex 5",
    "layout triangles 6",
    "layout rings 4 x 12",
    "move roll, from row 1",
    "move place in rows 1 to 2",
    "move lift",
    "move step east west",
    "move push, up to 3, edge drops",
    "move shift, majority",
    "move insert, edge drops",
    "move sidestep, up to 3",
    "move turn, majority",
    "move fly any, distance 2",
    "win when fill a1:c1",
    "win when reach row 1",
    "win when surround enemy",
    "win when taken 3",
    "win when fewer than 3 enemy",
    "win when left 1",
    "lose when line 3",
    "lose when fewer than 3",
];

/// The form that a line has, or was probably meant to have.
fn form_of(line: &str) -> Option<&'static Form> {
    let forms = || STATEMENTS.iter().chain(LAYOUT_LINES);
    let meant = text::nearest(token_at(line), forms().map(|form| form.0))?;
    forms().find(|form| form.0 == meant)
}

/// A right statement that begins with this word.
pub(crate) fn example(word: &str) -> Option<&'static str> {
    STATEMENTS.iter().chain(LAYOUT_LINES).find(|form| form.0 == word).map(|form| form.2)
}

pub(super) fn topic(line: &str) -> Topic {
    form_of(line).map_or(Topic::Unknown, |form| form.1)
}

pub(super) fn is_statement_word(word: &str) -> bool {
    STATEMENTS.iter().any(|form| form.0.eq_ignore_ascii_case(word))
}

pub(super) fn is_layout_word(word: &str) -> bool {
    LAYOUT_LINES.iter().any(|form| form.0.eq_ignore_ascii_case(word))
}

/// The right statement that begins most like a wrong one.
pub(super) fn example_like(line: &str) -> Option<&'static str> {
    let shared = |example: &&str| {
        let written = line.split([' ', '\t', ',']).filter(|word| !word.is_empty());
        example
            .split([' ', ','])
            .zip(written)
            .take_while(|(a, b)| a.eq_ignore_ascii_case(b))
            .count()
    };
    let usual = form_of(line)?.2;
    VARIETIES.iter().copied().chain([usual]).max_by_key(shared)
}
