//! The forms of the conditions of `win`, `lose` and `when`, and of `score`.

use std::sync::LazyLock;

use super::{along, blank, count, inside};
use crate::board::Tiling;
use crate::edit::document::Document;
use crate::edit::forms::form::{Field, Form, Input, Role, Section, Ways};
use crate::edit::forms::phrase::{Phrase, Value};
use crate::edit::forms::shape::Shape;
use crate::edit::sketch::Sketch;
use crate::edit::variants::bare;
use crate::messages::messages;
use crate::syntax::tree::{Condition, Marbles, Measure};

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
        Connect, ConnectHint,
        OneGroup, OneGroupHint,
        Ring, RingHint,
        Shape, ShapeHint,
        HandEmpty, HandEmptyHint,
        FirstMove, FirstMoveHint,
        Most, MostHint,
        MostTaken, MostTakenHint,
        LargestGroup, LargestGroupHint,
        Territory, TerritoryHint,
        Furthest, FurthestHint,
        Count,
        Below,
        Exactly,
        Not,
        With,
        Place { number: usize },
        NoPlace,
        Places,
        AllPlaces,
        Picture,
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

/// A `connect` that lists more has no card, and is left alone.
const MOST_PLACES: usize = 32;
/// The keys of the regions that `connect` lists.
static PLACES: LazyLock<Vec<String>> =
    LazyLock::new(|| (1..=MOST_PLACES).map(|number| format!("region {number}")).collect());

pub(super) fn forms() -> Vec<Form> {
    // The phrase itself writes it, before its first word.
    let not = || Field::new("not", "", Say::Not, Input::Switch);
    let negatable = |form: Form| match form.key.as_str() {
        "stuck" => form,
        "hand empty" | "first move" => form.with(not()),
        _ => form.with(not().rare()),
    };
    conditions().into_iter().map(negatable).chain(scores()).collect()
}

fn conditions() -> Vec<Form> {
    let cells = || Field::new("region", " {}", Say::Cells, Input::Region);
    let whose = |pattern| Field::new("colour", pattern, Say::Whose, Input::Colour);
    let with = || Field::new("with", " with {}", Say::With, Input::Colour).or(Say::UsualOwn).rare();
    vec![
        condition("line", [Say::Line, Say::LineHint], Sketch::new(&["..o", ".ox", "ox."]))
            .with(count(Say::Count, 1, 4, 99))
            .with(Field::new("exactly", " exactly", Say::Exactly, Input::Switch))
            .with(along(Ways::Lines).rare())
            .with(with()),
        condition(
            "reach",
            [Say::Reach, Say::ReachHint],
            Sketch::new(&["***", "...", ".o."]).arrow([1, 2], [1, 0]),
        )
        .with(cells())
        .with(with()),
        condition("fill", [Say::Fill, Say::FillHint], Sketch::new(&["@@.", "@*.", "..o"]))
            .with(cells())
            .with(with()),
        condition("taken", [Say::Taken, Say::TakenHint], Sketch::new(&[".o.", "...", "///"]))
            .with(count(Say::Count, 1, 3, 999))
            .with(whose(" {}").or(Say::UsualPrey)),
        condition("fewer than", [Say::Fewer, Say::FewerHint], Sketch::new(&["xx.", "x.x", ".ox"]))
            .setback()
            .often_required()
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
        connect().with(along(Ways::Links).rare()).with(with()),
        condition(
            "one group",
            [Say::OneGroup, Say::OneGroupHint],
            Sketch::new(&["oo.", "xo.", ".oo"]),
        )
        .rare()
        .with(along(Ways::Links))
        .with(with()),
        condition("ring", [Say::Ring, Say::RingHint], Sketch::new(&["ooo", "o.o", "ooo"])).rare(),
        condition("shape", [Say::Shape, Say::ShapeHint], Sketch::new(&["o..", "o..", "oo."]))
            .rare()
            .with(Field::new("picture", " {}", Say::Picture, Input::Shape))
            .with(with()),
        condition(
            "hand empty",
            [Say::HandEmpty, Say::HandEmptyHint],
            Sketch::new(&["***", "   ", "oxo"]),
        )
        .rare()
        .often_required(),
        condition(
            "first move",
            [Say::FirstMove, Say::FirstMoveHint],
            Sketch::new(&["o  ", "...", "..."]).hop([0, 0], [2, 1]),
        )
        .rare()
        .often_required(),
    ]
}

/// It has two places at least, and shows one more field than it has places.
fn connect() -> Form {
    let sketch = Sketch::new(&["*@*", ".oo", "**@"]);
    let needed = Field::new("count", " {} of", Say::Places, Input::count(2, 2, 99));
    let mut form = condition("connect", [Say::Connect, Say::ConnectHint], sketch)
        .with(needed.or(Say::AllPlaces));
    for (index, key) in PLACES.iter().enumerate() {
        let place =
            |pattern| Field::new(key, pattern, Say::Place { number: index + 1 }, Input::Region);
        let field = match index {
            0 => place(" {}"),
            1 => place(", {}").needing(&PLACES[0]),
            _ => place(", {}").needing(&PLACES[index - 1]).or(Say::NoPlace),
        };
        form = form.with(field.listed());
    }
    form
}

fn scores() -> Vec<Form> {
    vec![
        scoring("score most", [Say::Most, Say::MostHint], Sketch::new(&["oox", "oo.", "ox."]))
            .with(inside()),
        scoring(
            "score furthest",
            [Say::Furthest, Say::FurthestHint],
            Sketch::new(&["o..", "..x", "..."]).arrow([0, 2], [0, 0]).arrow([2, 2], [2, 1]),
        )
        .with(side(" {}"))
        .with(inside()),
        scoring(
            "score taken",
            [Say::MostTaken, Say::MostTakenHint],
            Sketch::new(&["o..", "//.", "///"]),
        )
        .rare(),
        scoring(
            "score largest group",
            [Say::LargestGroup, Say::LargestGroupHint],
            Sketch::new(&["oox", "o.x", "oo."]),
        )
        .rare()
        .with(along(Ways::Links)),
        scoring(
            "score territory",
            [Say::Territory, Say::TerritoryHint],
            Sketch::new(&["**o", "*ox", "ox."]),
        )
        .rare(),
    ]
}

fn condition(key: &str, [name, hint]: [Say; 2], sketch: Sketch) -> Form {
    Form::new(key, Section::Goals, Role::Condition).named(name).hinted(hint).drawn(sketch)
}

fn scoring(key: &str, words: [Say; 2], sketch: Sketch) -> Form {
    Form { role: Role::Rule, ..condition(key, words, sketch) }
}

fn side(pattern: &'static str) -> Field {
    Field::new("side", pattern, Say::Side, sides())
}

pub(super) fn sides() -> Input {
    Input::choice([
        ("north", Say::North),
        ("east", Say::East),
        ("south", Say::South),
        ("west", Say::West),
    ])
}

pub(in crate::edit::forms) fn read(condition: &Condition, document: &Document) -> Option<Phrase> {
    let word = |marbles: &Marbles| Value::word(marbles.text());
    Some(match condition {
        Condition::Line { length, exactly, along } => blank("line")?
            .with("count", Value::count(length))
            .with("exactly", Value::switch(*exactly))
            .with("along", Value::directions(along)),
        Condition::Fill(region) => blank("fill")?.with("region", Value::region(region, document)),
        Condition::Reach(region) => blank("reach")?.with("region", Value::region(region, document)),
        Condition::Surround(marbles) => blank("surround")?.with("colour", word(marbles)),
        Condition::Taken { count, marbles } => blank("taken")?
            .with("count", Value::count(count))
            .with("colour", marbles.as_ref().map(word)),
        Condition::Fewer { count, marbles } => blank("fewer than")?
            .with("count", Value::count(count))
            .with("colour", marbles.as_ref().map(word)),
        Condition::Beyond { side, marbles } => {
            blank("beyond")?.with("side", Value::word(side.name())).with("colour", word(marbles))
        }
        Condition::Left { count, region } => blank("left")?
            .with("count", Value::count(count))
            .with("in", Value::inside(region.as_ref(), document)),
        Condition::Stuck => blank("stuck")?,
        Condition::Connect { count, regions, along } => {
            let mut phrase = blank("connect")?.with("count", count.as_ref().map(Value::count));
            for (index, region) in regions.iter().enumerate() {
                phrase = phrase.with(PLACES.get(index)?, Value::region(region, document));
            }
            phrase.with("along", Value::directions(along))
        }
        Condition::OneGroup { along } => {
            blank("one group")?.with("along", Value::directions(along))
        }
        Condition::Ring => blank("ring")?,
        // What is wrong with a picture would be lost when it is drawn anew.
        Condition::Shape(picture) if !document.is_sound(picture.span) => return None,
        Condition::Shape(picture) => {
            let is_hex = document.board()?.grid().tiling() == Tiling::Hex;
            let shape = Shape::read(picture, &bare(document.text, picture.span), is_hex);
            blank("shape")?.with("picture", Value::Shape(shape))
        }
        Condition::HandEmpty => blank("hand empty")?,
        Condition::FirstMove => blank("first move")?,
        Condition::With(marbles, inner) => {
            read(inner, document)?.with_new("with", Some(word(marbles)))?
        }
        Condition::Not(inner) => read(inner, document)?.with_new("not", Some(Value::On))?,
    })
}

pub(in crate::edit::forms) fn score(measure: &Measure) -> Option<Phrase> {
    Some(match measure {
        Measure::Most => blank("score most")?,
        Measure::Furthest(side) => blank("score furthest")?.with("side", Value::word(side.name())),
        Measure::Taken => blank("score taken")?,
        Measure::LargestGroup(along) => {
            blank("score largest group")?.with("along", Value::directions(along))
        }
        Measure::Territory => blank("score territory")?,
    })
}
