//! The forms of the conditions of `win` and `lose`, and of `score`.

use super::{blank, count, inside};
use crate::board::Direction;
use crate::edit::document::Document;
use crate::edit::forms::form::{Field, Form, Input, Role, Section};
use crate::edit::forms::phrase::{Phrase, Value};
use crate::edit::sketch::Sketch;
use crate::messages::messages;
use crate::syntax::tree::{Condition, Word};

messages! {
    enum GoalForm {
        Line, LineHint,
        Reach, ReachHint,
        Fill, FillHint,
        Taken, TakenHint,
        Fewer, FewerHint,
        Surround, SurroundHint,
        Beyond, BeyondHint,
        Left, LeftHint,
        Stuck, StuckHint,
        Most, MostHint,
        Furthest, FurthestHint,
        Count,
        Below,
        Exactly,
        Along,
        Cells,
        Whose,
        UsualPrey,
        UsualOwn,
        Side,
        North,
        East,
        South,
        West,
    }
}

use GoalForm as Say;

pub(super) fn forms() -> Vec<Form> {
    let cells = || Field::new("region", " {}", Say::Cells, Input::Region);
    let whose = |pattern| Field::new("colour", pattern, Say::Whose, Input::Colour);
    let along = Field::new("along", " along {}", Say::Along, Input::Directions { are_lines: true });
    vec![
        condition("line", [Say::Line, Say::LineHint], Sketch::new(&["..o", ".ox", "ox."]))
            .with(count(Say::Count, 1, 4, 99))
            .with(Field::new("exactly", " exactly", Say::Exactly, Input::Switch))
            .with(along.rare()),
        condition(
            "reach",
            [Say::Reach, Say::ReachHint],
            Sketch::new(&["***", "...", ".o."]).arrow([1, 2], [1, 0]),
        )
        .with(cells()),
        condition("fill", [Say::Fill, Say::FillHint], Sketch::new(&["@@.", "@*.", "..o"]))
            .with(cells()),
        condition("taken", [Say::Taken, Say::TakenHint], Sketch::new(&[".o.", "...", "///"]))
            .with(count(Say::Count, 1, 3, 999))
            .with(whose(" {}").or(Say::UsualPrey)),
        condition("fewer than", [Say::Fewer, Say::FewerHint], Sketch::new(&["xx.", "x.x", ".ox"]))
            .setback()
            .with(count(Say::Below, 1, 2, 999))
            .with(whose(" {}").or(Say::UsualOwn)),
        condition(
            "surround",
            [Say::Surround, Say::SurroundHint],
            Sketch::new(&[".o.", "oxo", ".o."]),
        )
        .with(whose(" {}")),
        condition(
            "beyond",
            [Say::Beyond, Say::BeyondHint],
            Sketch::new(&["..o", "xx.", "..."]).arrow([2, 2], [2, 0]),
        )
        .headless()
        .with(side("{}"))
        .with(whose(" of {}")),
        condition("left", [Say::Left, Say::LeftHint], Sketch::new(&["...", ".o.", "..."]))
            .with(count(Say::Count, 0, 1, 999))
            .with(inside()),
        condition("stuck", [Say::Stuck, Say::StuckHint], Sketch::new(&["...", "xx.", "ox."]))
            .setback(),
        scoring("score most", [Say::Most, Say::MostHint], Sketch::new(&["oox", "oo.", "ox."]))
            .with(inside()),
        scoring(
            "score furthest",
            [Say::Furthest, Say::FurthestHint],
            Sketch::new(&["o..", "..x", "..."]).arrow([0, 2], [0, 0]).arrow([2, 2], [2, 1]),
        )
        .with(side(" {}"))
        .with(inside()),
    ]
}

fn condition(key: &str, [name, hint]: [Say; 2], sketch: Sketch) -> Form {
    Form::new(key, Section::Goals, Role::Condition).named(name).hinted(hint).drawn(sketch)
}

fn scoring(key: &str, words: [Say; 2], sketch: Sketch) -> Form {
    Form { role: Role::Rule, ..condition(key, words, sketch) }
}

fn side(pattern: &'static str) -> Field {
    let sides =
        [("north", Say::North), ("east", Say::East), ("south", Say::South), ("west", Say::West)];
    Field::new("side", pattern, Say::Side, Input::choice(sides))
}

pub(in crate::edit::forms) fn read(condition: &Condition, document: &Document) -> Option<Phrase> {
    let word = |word: &Word| Value::word(&word.value);
    Some(match condition {
        Condition::Line { length, exactly, along } => blank("line")?
            .with("count", Value::count(length))
            .with("exactly", Value::switch(*exactly))
            .with("along", Value::words(along.iter().map(|word| &word.value))),
        Condition::Fill(region) => blank("fill")?.with("region", Value::region(region, document)),
        Condition::Reach(region) => blank("reach")?.with("region", Value::region(region, document)),
        Condition::Surround(colour) => blank("surround")?.with("colour", word(colour)),
        Condition::Taken { count, colour } => blank("taken")?
            .with("count", Value::count(count))
            .with("colour", colour.as_ref().map(word)),
        Condition::Fewer { count, colour } => blank("fewer than")?
            .with("count", Value::count(count))
            .with("colour", colour.as_ref().map(word)),
        Condition::Beyond { side, colour } => {
            blank("beyond")?.with("side", Value::word(side.name())).with("colour", word(colour))
        }
        Condition::Left { count, region } => blank("left")?
            .with("count", Value::count(count))
            .with("in", Value::inside(region.as_ref(), document)),
        Condition::Stuck => blank("stuck")?,
    })
}

pub(in crate::edit::forms) fn score(furthest: Option<Direction>) -> Option<Phrase> {
    match furthest {
        Some(side) => Some(blank("score furthest")?.with("side", Value::word(side.name()))),
        None => blank("score most"),
    }
}
