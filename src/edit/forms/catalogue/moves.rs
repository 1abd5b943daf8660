//! The forms of the parts of a `move`, with the options that the language gives each movement.

use super::{FormCommon, along, blank, goals, inside, upper_bound};
use crate::board::{Edge, MoveKind, Travel};
use crate::edit::document::Document;
use crate::edit::forms::form::{COUNTED, Field, Form, Input, Role, Section, Ways};
use crate::edit::forms::phrase::{Phrase, Value};
use crate::edit::movements::Movement;
use crate::edit::sketch::Sketch;
use crate::messages::messages;
use crate::syntax::tree::{Marbles, Move, MoveOption};
use crate::syntax::{options_of, takes_directions};

messages! {
    enum MoveForm {
        Directions,
        From,
        To,
        Over,
        Past,
        Chain,
        Compulsory,
        Capturing,
        Longest,
        MayStop,
        Straight,
        NoReverse,
        NoTake,
        Flying,
        TakeLast,
        Fresh,
        Offer,
        Majority,
        Outnumber,
        UpTo,
        Length,
        AnyLength,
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
        DistanceCounted,
        DistanceFurthest,
        DistanceLine,
        Steps,
        Onto,
        Gather,
        Again,
        Around,
        AnyEmptyCell,
        By,
        With,
        WithPlain,
        SetsDown,
        SetsOwn,
        SameMarble,
        Beside, BesideHint,
        Neighbour,
    }
}

use MoveForm as Say;

/// They are shown and written in this order, before any others.
const FIRST_OPTIONS: [&str; 2] = ["in", "distance"];

pub(super) fn forms() -> Vec<Form> {
    MoveKind::ALL.into_iter().map(movement).chain([beside()]).collect()
}

fn key(kind: MoveKind) -> String {
    format!("move {}", kind.name())
}

fn movement(kind: MoveKind) -> Form {
    let Movement { name, hint, sketch, .. } = Movement::of(kind);
    let mut form =
        Form::new(key(kind), Section::Moves, Role::Rule).named(name).hinted(hint).drawn(sketch);
    form.movement = Some(kind);
    if takes_directions(kind) {
        let field =
            Field::new("directions", " {}", Say::Directions, Input::Directions(Ways::Steps));
        form = form.with(if kind == MoveKind::Fly { field.needing("distance") } else { field });
    }
    let mut keywords: Vec<&str> = options_of(kind).collect();
    if !matches!(kind, MoveKind::Push | MoveKind::Shift) {
        keywords.sort_by_key(|keyword| !FIRST_OPTIONS.contains(keyword));
    }
    keywords.into_iter().flat_map(|keyword| option(keyword, kind)).fold(form, Form::with)
}

/// An option's fields. A test shows that every keyword has some, or else phrases of its own.
fn option(keyword: &'static str, kind: MoveKind) -> Vec<Field> {
    let field = |pattern, label: Say, input| Field::new(keyword, pattern, label, input);
    let switch = |pattern, label| field(pattern, label, Input::Switch);
    let colours = |pattern, label, usual| field(pattern, label, Input::Colours { usual });
    let region = |pattern, label| field(pattern, label, Input::Region);
    let is_jump = kind == MoveKind::Jump;
    let only = match keyword {
        "from" if matches!(kind, MoveKind::Roll | MoveKind::Insert) => {
            region(", from {}", Say::From).or(FormCommon::Anywhere)
        }
        "from" => region(", from {}", Say::From).or(FormCommon::Anywhere).rare(),
        "to" => region(", to {}", Say::To).or(FormCommon::Anywhere).rare(),
        "in" => inside(),
        "over" if is_jump => colours(", over {}", Say::Over, Some("enemy")),
        "over" => colours(", over {}", Say::Past, None).needing("distance").rare(),
        "onto" => colours(", onto {}", Say::Onto, Some("empty")),
        "keep" => colours(", keep {}", Say::Keep, None).needing_word("edge", "drops"),
        "with" if kind.uses_hand() => {
            field(", with {}", Say::SetsDown, Input::Neutral).or(Say::SetsOwn)
        }
        "with" => field(", with {}", Say::With, Input::Colour).or(Say::WithPlain).rare(),
        "same marble" => switch(", same marble", Say::SameMarble),
        "chain" => switch(", chain", Say::Chain),
        "compulsory" if is_jump => switch(", compulsory", Say::Compulsory),
        "compulsory" => switch(", compulsory", Say::Compulsory).rare(),
        "capturing" => switch(", capturing", Say::Capturing).rare(),
        "longest" => switch(", longest", Say::Longest).needing("chain"),
        "may stop" => switch(", may stop", Say::MayStop).needing("chain"),
        "straight" => switch(", straight", Say::Straight).needing("chain").rare(),
        "no reverse" => switch(", no reverse", Say::NoReverse).needing("chain").rare(),
        "take last" => switch(", take last", Say::TakeLast).needing("chain").rare(),
        "no take" => switch(", no take", Say::NoTake).rare(),
        "flying" => switch(", flying", Say::Flying).rare(),
        "fresh" => switch(", fresh", Say::Fresh).rare(),
        "offer" => switch(", offer", Say::Offer).rare(),
        "majority" => switch(", majority", Say::Majority),
        "outnumber" => switch(", outnumber", Say::Outnumber),
        "free behind" => switch(", free behind", Say::FreeBehind).rare(),
        "no undo" => switch(", no undo", Say::NoUndo).rare(),
        "gather" => switch(", gather", Say::Gather).needing("distance").rare(),
        "again" => switch(", again", Say::Again).needing_word("edge", "drops"),
        "around" => region(", around {}", Say::Around).or(Say::AnyEmptyCell),
        "by" => field(", by {}", Say::By, Input::count(1, 1, 7)).or(FormCommon::NoLimit),
        "up to" => {
            let least = if kind == MoveKind::Sidestep { 2 } else { 1 };
            field(", up to {}", Say::UpTo, Input::count(least, 3, 99)).or(FormCommon::NoLimit)
        }
        "edge" => {
            let wraps = (kind != MoveKind::Insert).then_some(("wraps", Say::EdgeWraps));
            let ends = Input::choice([("drops", Say::EdgeDrops)].into_iter().chain(wraps));
            field(", edge {}", Say::Edge, ends).or(Say::EdgeStops)
        }
        "distance" => return distance(kind),
        "length" => {
            let least = field(", length {}", Say::Length, Input::count(1, 2, 99));
            return vec![least.or(Say::AnyLength).rare(), upper_bound("length").rare()];
        }
        _ => return Vec::new(),
    };
    vec![only]
}

fn distance(kind: MoveKind) -> Vec<Field> {
    let field = |key, label: Say, input| Field::new(key, ", distance {}", label, input);
    let steps = |key| field(key, Say::Steps, Input::count(1, 2, 99));
    let ways = |ways: &[(&'static str, Say)]| {
        field("distance", Say::Distance, Input::choice(ways.to_vec())).or(Say::DistanceOne)
    };
    match kind {
        MoveKind::Fly => vec![steps("distance").or(FormCommon::NoLimit)],
        MoveKind::Step | MoveKind::Spread => vec![
            ways(&[
                ("any", Say::DistanceAny),
                (COUNTED, Say::DistanceCounted),
                ("furthest", Say::DistanceFurthest),
                ("line", Say::DistanceLine),
            ]),
            steps("steps").needing_word("distance", COUNTED),
            upper_bound("steps"),
        ],
        _ => vec![ways(&[("own", Say::DistanceOwn), ("any", Say::DistanceAny)]).rare()],
    }
}

fn beside() -> Form {
    Form::new("beside", Section::Moves, Role::Requirement)
        .named(Say::Beside)
        .hinted(Say::BesideHint)
        .drawn(Sketch::new(&["...", "@x.", "..."]))
        .often_required()
        .with(Field::new("colour", " {}", Say::Neighbour, Input::Colour))
        .with(along(Ways::Steps).rare())
}

/// One part of a turn: its movement, and then what it requires.
pub(in crate::edit::forms) fn read(written: &Move, document: &Document) -> Option<Vec<Phrase>> {
    let mut phrase = blank(&key(written.kind))?;
    if !written.directions.is_empty() {
        phrase = phrase.with_new("directions", Value::directions(&written.directions))?;
    }
    let mut neighbours = Vec::new();
    let mut conditions = Vec::new();
    for option in &written.options {
        let key = option.value.keyword();
        let word = |word: &str| Some(Value::word(word));
        let value = match &option.value {
            MoveOption::Beside { marbles, along } => {
                let beside = blank("beside")?.with("colour", word(&marbles.text()));
                neighbours.push(beside.with("along", Value::directions(along)));
                continue;
            }
            MoveOption::When(all) => {
                for condition in all {
                    conditions.push(goals::read(&condition.value, document)?);
                }
                continue;
            }
            MoveOption::Over(marbles) | MoveOption::Onto(marbles) | MoveOption::Keep(marbles) => {
                phrase = with_more(phrase, key, marbles)?;
                continue;
            }
            MoveOption::From(region)
            | MoveOption::In(region)
            | MoveOption::To(region)
            | MoveOption::Around(region) => Some(Value::region(region, document)),
            MoveOption::With(marbles) => word(&marbles.text()),
            MoveOption::Capturing
            | MoveOption::Compulsory
            | MoveOption::SameMarble
            | MoveOption::Chain
            | MoveOption::Longest
            | MoveOption::Fresh
            | MoveOption::Offer
            | MoveOption::MayStop
            | MoveOption::Straight
            | MoveOption::NoReverse
            | MoveOption::NoTake
            | MoveOption::Flying
            | MoveOption::TakeLast
            | MoveOption::Majority
            | MoveOption::Outnumber
            | MoveOption::FreeBehind
            | MoveOption::NoUndo
            | MoveOption::Gather
            | MoveOption::Again => Some(Value::On),
            MoveOption::UpTo(count) | MoveOption::By(count) => Some(Value::count(count)),
            MoveOption::Edge(Edge::Stops) | MoveOption::Distance(Travel::One) => None,
            MoveOption::Edge(Edge::Drops) => word("drops"),
            MoveOption::Edge(Edge::Wraps) => word("wraps"),
            MoveOption::Distance(Travel::Own) => word("own"),
            MoveOption::Distance(Travel::Any) => word("any"),
            MoveOption::DistanceFurthest => word("furthest"),
            MoveOption::DistanceLine => word("line"),
            MoveOption::Steps(least, most) if written.kind == MoveKind::Fly => {
                Some(Value::upper_bound(least, most).is_none().then(|| Value::count(least))?)
            }
            MoveOption::Steps(least, most) => {
                phrase = phrase.with_new("steps", Some(Value::count(least)))?;
                phrase = phrase.with("most", Value::upper_bound(least, most));
                word(COUNTED)
            }
            MoveOption::Length(least, most) => {
                phrase = phrase.with("most", Value::upper_bound(least, most));
                Some(Value::count(least))
            }
        };
        phrase = phrase.with_new(key, value)?;
    }
    Some([vec![phrase], neighbours, conditions].concat())
}

fn with_more(phrase: Phrase, key: &'static str, marbles: &Marbles) -> Option<Phrase> {
    phrase.form.field(key)?;
    let all = Value::words(phrase.words(key).iter().cloned().chain([marbles.text()]));
    Some(phrase.with(key, all))
}
