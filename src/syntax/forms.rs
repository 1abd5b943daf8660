//! The statements by their first words, each with an example.

use super::tree::Topic;
use super::words::token_at;
use crate::board::MoveKind;
use crate::text;

/// One kind of statement.
struct StatementForm {
    topic: Topic,
    /// A statement of this kind that is right.
    example: &'static str,
}

impl StatementForm {
    fn first_word(&self) -> &'static str {
        self.example.split(' ').next().unwrap_or_default()
    }
}

const fn form(topic: Topic, example: &'static str) -> StatementForm {
    StatementForm { topic, example }
}

const STATEMENTS: &[StatementForm] = &[
    form(Topic::Text, "board \"My game\""),
    form(Topic::Text, "about \"Four in a row wins.\""),
    form(Topic::Text, "by \"Anna\""),
    form(Topic::Layout, "layout square 7 x 6"),
    form(Topic::Layout, "floors 2"),
    form(Topic::Layout, "remove d4 + e5"),
    form(Topic::Layout, "wrap east-west"),
    form(Topic::Regions, "region castle = c5:e7"),
    form(Topic::Grooves, "arrows south in rows 5 to 8"),
    form(Topic::Grooves, "groove a1 to a4 to d4"),
    form(Topic::Grooves, "grooves east in rows 1 to 7"),
    form(Topic::Unknown, "mirror arrows left-right"),
    form(Topic::Unknown, "rotate arrows 4 ways"),
    form(Topic::Unknown, "copy arrows a1:d4 to e5:h8, turn 90"),
    form(Topic::Colours, "players light, dark"),
    form(Topic::Colours, "neutral target as *"),
    form(Topic::Text, "colour fox \"orangered\""),
    form(Topic::Start, "start light in rows 1 to 2"),
    form(Topic::Rules, "first dark"),
    form(Topic::Rules, "player fox { move step }"),
    form(Topic::Colours, "kind king { move step any }"),
    form(Topic::Rules, "promote to king in far row"),
    form(Topic::Rules, "must take"),
    form(Topic::Rules, "flip flanked along any"),
    form(Topic::Rules, "swap"),
    form(Topic::Rules, "supply 21"),
    form(Topic::Rules, "setup 14, last starts"),
    form(Topic::Rules, "move jump any, chain"),
    form(Topic::Rules, "take back 1 to 2 after square"),
    form(Topic::Rules, "win when line 4"),
    form(Topic::Rules, "lose when stuck"),
    form(Topic::Rules, "score most in floor 2"),
    form(Topic::Rules, "draw after 200 moves"),
    form(Topic::Text, "claim light wins"),
    form(Topic::Text, "label d4 \"Home\""),
    form(Topic::Print, "print a4, pitch 25mm"),
    form(Topic::Text, "variant quick { win when line 3 }"),
];

const VARIANT_LINES: &[StatementForm] =
    &[form(Topic::Unknown, "also win when line 3"), form(Topic::Unknown, "without move sidestep")];

const PLAYER_LINES: &[StatementForm] = &[form(Topic::Rules, "facing east")];

const LAYOUT_LINES: &[StatementForm] = &[
    form(Topic::Layout, "circle rim at (0mm, 0mm) radius 90mm"),
    form(Topic::Layout, "circles left at (0mm, 0mm) radius 20mm to 80mm step 20mm"),
    form(Topic::Layout, "rosette petals 8 at 45mm radius 45mm"),
    form(Topic::Layout, "segment bar from (-40mm, 0mm) to (40mm, 0mm)"),
    form(Topic::Layout, "spokes rays 8 radius 20mm to 80mm"),
    form(Topic::Layout, "polygon rim 6 radius 80mm, turn 30deg"),
    form(Topic::Layout, "star rays 5 radius 80mm skip 2"),
    form(Topic::Layout, "cell a1 at (0mm, 0mm)"),
    form(Topic::Layout, "line a1 b1 c1"),
];

/// Right statements that show more than their first word's example does.
const VARIETIES: &[&str] = &[
    "layout hex 5",
    "layout triangles 6",
    "layout rings 4 x 12",
    "layout points { o-o-o }",
    "layout tiling cairo 4 x 3",
    "board hu \"Az én játékom\"",
    "about hu \"Négy egy sorban nyer.\"",
    "move roll, from row 1",
    "move place in rows 1 to 2",
    "move step east west",
    "move push, up to 3, edge drops",
    "move shift, majority",
    "move insert, edge drops",
    "move sidestep, up to 3",
    "move turn, majority",
    "move fly any, distance 2",
    "move spread any",
    "take flanked 2 along any",
    "take neighbours along any",
    "take enclosed",
    "take 1 after line 3, spare lines",
    "flip neighbours along any",
    "score largest group along any",
    "win when connect row 1, row 8",
    "win when one group along any",
    "win when shape { o o o }",
    "win when fill a1:c1",
    "win when reach row 1",
    "win when surround enemy",
    "win when taken 3",
    "win when fewer than 3 enemy",
    "win when left 1",
    "lose when line 3",
    "lose when fewer than 3",
];

fn forms() -> impl Iterator<Item = &'static StatementForm> {
    STATEMENTS.iter().chain(LAYOUT_LINES).chain(VARIANT_LINES).chain(PLAYER_LINES)
}

fn form_beginning(word: &str) -> Option<&'static StatementForm> {
    forms().find(|form| form.first_word() == word)
}

/// The form that a line has, or was probably meant to have.
fn form_of(line: &str) -> Option<&'static StatementForm> {
    form_beginning(text::nearest(first_word(line), forms().map(StatementForm::first_word))?)
}

/// A `star` with a picture or a region is more likely a `start`.
fn first_word(line: &str) -> &str {
    let word = token_at(line);
    let is_start =
        word.eq_ignore_ascii_case("star") && (line.contains('{') || line.contains(" in "));
    if is_start { "start" } else { word }
}

/// A right statement that begins with this word.
pub(crate) fn example(word: &str) -> Option<&'static str> {
    form_beginning(word).map(|form| form.example)
}

pub(super) fn topic(line: &str) -> Topic {
    form_of(line).map_or(Topic::Unknown, |form| form.topic)
}

pub(super) fn is_statement_word(word: &str) -> bool {
    STATEMENTS.iter().any(|form| form.first_word().eq_ignore_ascii_case(word))
}

pub(super) fn is_layout_line(line: &str) -> bool {
    LAYOUT_LINES.iter().any(|form| form.first_word().eq_ignore_ascii_case(first_word(line)))
}

pub(super) fn is_variant_word(word: &str) -> bool {
    VARIANT_LINES.iter().any(|form| form.first_word().eq_ignore_ascii_case(word))
}

/// The right statement that begins most like a wrong one. Of several that are as like, the last.
pub(super) fn example_like(line: &str) -> Option<String> {
    let usual = form_of(line)?.example;
    let bare_moves = MoveKind::ALL.map(|kind| format!("move {}", kind.name()));
    let examples = bare_moves.iter().map(String::as_str).chain(VARIETIES.iter().copied());
    let shared_words = |example: &&str| {
        let written = line.split([' ', '\t', ',']).filter(|word| !word.is_empty());
        let pairs = example.split([' ', ',']).zip(written);
        pairs.take_while(|(ours, theirs)| ours.eq_ignore_ascii_case(theirs)).count()
    };
    examples.chain([usual]).max_by_key(shared_words).map(str::to_owned)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_kind_of_move_has_an_example_of_its_own() {
        for kind in MoveKind::ALL {
            let start = format!("move {}", kind.name());
            let example = example_like(&format!("{start}, banana")).unwrap();
            assert!(example.starts_with(&start), "{example}");
            let mut faults = Vec::new();
            crate::syntax::parse(&example, &mut faults);
            assert_eq!(faults, []);
        }
    }
}
