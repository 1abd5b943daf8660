//! The forms of `move`, with the options that the language gives each kind, and of `take back`.

use super::{FormCommon, blank, count, inside};
use crate::board::{Edge, MoveKind, Travel};
use crate::edit::document::Document;
use crate::edit::forms::form::{Field, Form, Input, Role, Section};
use crate::edit::forms::phrase::{Phrase, Value};
use crate::edit::movements::Movement;
use crate::edit::sketch::Sketch;
use crate::messages::messages;
use crate::syntax::tree::{Move, MoveOption, Word};
use crate::syntax::{options_of, takes_directions};

messages! {
    enum MoveForm {
        Directions,
        From,
        Over,
        Chain,
        Compulsory,
        Longest,
        Fresh,
        Offer,
        Majority,
        Outnumber,
        UpTo,
        Length,
        LengthTo,
        AnyLength,
        NoMore,
        FreeBehind,
        Edge,
        EdgeStops,
        EdgeDrops,
        EdgeWraps,
        Keep,
        NoUndo,
        Distance,
        DistanceOne,
        DistanceOwn,
        DistanceAny,
        Steps,
        Onto,
        Gather,
        Again,
        TakeBack,
        TakeBackHint,
        TakeBackCount,
    }
}

pub(super) fn forms() -> Vec<Form> {
    MoveKind::ALL.into_iter().map(movement).chain([take_back()]).collect()
}

fn key(kind: MoveKind) -> String {
    format!("move {}", kind.name())
}

fn movement(kind: MoveKind) -> Form {
    let Movement { name, hint, sketch, .. } = Movement::of(kind);
    let mut form =
        Form::new(key(kind), Section::Moves, Role::Rule).named(name).hinted(hint).drawn(sketch);
    if takes_directions(kind) {
        let input = Input::Directions { are_lines: false };
        let field = Field::new("directions", " {}", MoveForm::Directions, input);
        form = form.with(if kind == MoveKind::Fly { field.needing("distance") } else { field });
    }
    options_of(kind).flat_map(|keyword| option(keyword, kind)).fold(form, Form::with)
}

/// An option's fields. A test shows that every keyword has some.
pub(in crate::edit::forms) fn option(keyword: &'static str, kind: MoveKind) -> Vec<Field> {
    use MoveForm as Say;
    let field = |pattern, label: Say, input| Field::new(keyword, pattern, label, input);
    let switch = |pattern, label| field(pattern, label, Input::Switch);
    let colours = |pattern, label, usual| field(pattern, label, Input::Colours { usual });
    let only = match keyword {
        "from" => field(", from {}", Say::From, Input::Region).or(FormCommon::Anywhere),
        "in" => inside(),
        "over" => colours(", over {}", Say::Over, Some("enemy")),
        "onto" => colours(", onto {}", Say::Onto, Some("empty")),
        "keep" => colours(", keep {}", Say::Keep, None).needing_word("edge", "drops"),
        "chain" => switch(", chain", Say::Chain),
        "compulsory" => switch(", compulsory", Say::Compulsory),
        "longest" => switch(", longest", Say::Longest).needing("chain"),
        "fresh" => switch(", fresh", Say::Fresh).rare(),
        "offer" => switch(", offer", Say::Offer).rare(),
        "majority" => switch(", majority", Say::Majority),
        "outnumber" => switch(", outnumber", Say::Outnumber),
        "free behind" => switch(", free behind", Say::FreeBehind).rare(),
        "no undo" => switch(", no undo", Say::NoUndo).rare(),
        "gather" => switch(", gather", Say::Gather).needing("distance").rare(),
        "again" => switch(", again", Say::Again).needing_word("edge", "drops"),
        "up to" => {
            let least = if kind == MoveKind::Sidestep { 2 } else { 1 };
            field(", up to {}", Say::UpTo, Input::count(least, 3, 99)).or(FormCommon::NoLimit)
        }
        "edge" => {
            let wraps = (kind != MoveKind::Insert).then_some(("wraps", Say::EdgeWraps));
            let ends = Input::choice([("drops", Say::EdgeDrops)].into_iter().chain(wraps));
            field(", edge {}", Say::Edge, ends).or(Say::EdgeStops)
        }
        "distance" if kind == MoveKind::Fly => {
            field(", distance {}", Say::Steps, Input::count(1, 2, 99)).or(FormCommon::NoLimit)
        }
        "distance" => {
            let ways = Input::choice([("own", Say::DistanceOwn), ("any", Say::DistanceAny)]);
            field(", distance {}", Say::Distance, ways).or(Say::DistanceOne).rare()
        }
        "length" => {
            let least = field(", length {}", Say::Length, Input::count(1, 2, 99));
            return vec![least.or(Say::AnyLength).rare(), upper_bound("length").rare()];
        }
        _ => return Vec::new(),
    };
    vec![only]
}

fn upper_bound(lower: &'static str) -> Field {
    let field = Field::new("most", " to {}", MoveForm::LengthTo, Input::count(1, 2, 99));
    field.or(MoveForm::NoMore).needing(lower)
}

fn take_back() -> Form {
    Form::new("take back", Section::Moves, Role::Rule)
        .named(MoveForm::TakeBack)
        .hinted(MoveForm::TakeBackHint)
        .drawn(Sketch::new(&["   ", "oo.", "oo."]).hop([1, 1], [2, 0]))
        .with(count(MoveForm::TakeBackCount, 1, 1, 99))
        .with(upper_bound("count"))
        .followed_by(" after square")
        .with(inside().rare())
}

pub(in crate::edit::forms) fn read(written: &Move, document: &Document) -> Option<Phrase> {
    let directions = Value::words(written.directions.iter().map(|word| &word.value));
    let mut phrase = blank(&key(written.kind))?.with("directions", directions);
    for option in &written.options {
        let one_more = |key, colour: &Word| {
            (key, Value::words(phrase.words(key).iter().chain([&colour.value])))
        };
        let on = |key| (key, Some(Value::On));
        let word = |key, word: &str| (key, Some(Value::word(word)));
        let (key, value) = match &option.value {
            MoveOption::From(region) => ("from", Some(Value::region(region, document))),
            MoveOption::In(region) => ("in", Some(Value::region(region, document))),
            MoveOption::Over(colour) => one_more("over", colour),
            MoveOption::Onto(colour) => one_more("onto", colour),
            MoveOption::Keep(colour) => one_more("keep", colour),
            MoveOption::Chain => on("chain"),
            MoveOption::Compulsory => on("compulsory"),
            MoveOption::Longest => on("longest"),
            MoveOption::Fresh => on("fresh"),
            MoveOption::Offer => on("offer"),
            MoveOption::Majority => on("majority"),
            MoveOption::Outnumber => on("outnumber"),
            MoveOption::FreeBehind => on("free behind"),
            MoveOption::NoUndo => on("no undo"),
            MoveOption::Gather => on("gather"),
            MoveOption::Again => on("again"),
            MoveOption::UpTo(most) => ("up to", Some(Value::count(most))),
            MoveOption::Steps(steps) => ("distance", Some(Value::count(steps))),
            MoveOption::Edge(Edge::Stops) => ("edge", None),
            MoveOption::Edge(Edge::Drops) => word("edge", "drops"),
            MoveOption::Edge(Edge::Wraps) => word("edge", "wraps"),
            MoveOption::Distance(Travel::One) => ("distance", None),
            MoveOption::Distance(Travel::Own) => word("distance", "own"),
            MoveOption::Distance(Travel::Any) => word("distance", "any"),
            MoveOption::Length(least, most) => {
                phrase = phrase.with("most", Value::upper_bound(least, most));
                ("length", Some(Value::count(least)))
            }
        };
        // An option of another kind of move would be lost, so the statement is left to the text.
        phrase.form.field(key)?;
        phrase = phrase.with(key, value);
    }
    let has_foreign_directions = phrase.has("directions") && !takes_directions(written.kind);
    (!has_foreign_directions).then_some(phrase)
}
