//! The forms of what follows a move: promotion, taking, flipping and taking back, and `must take`.

use super::{FormCommon, along, blank, count, inside, upper_bound};
use crate::board::{Fate, MustTake};
use crate::edit::document::Document;
use crate::edit::forms::form::{Field, Form, Input, Role, Section, Sequence, Ways};
use crate::edit::forms::phrase::{Phrase, Value};
use crate::edit::sketch::Sketch;
use crate::messages::messages;
use crate::syntax::tree::{Effect, EffectOption, Number, Victims};

messages! {
    enum EffectForm {
        Flanked, FlankedHint,
        Neighbours, NeighboursHint,
        Enclosed, EnclosedHint,
        TakeOne, TakeOneHint,
        MustTake, MustTakeHint,
        Promote, PromoteHint,
        TakeBack, TakeBackHint,
        TakeBackLine, TakeBackLineHint,
        Fate,
        Take,
        Flip,
        Row,
        AnyRow,
        Against,
        Nowhere,
        Only,
        AllEnemies,
        Line,
        SpareLines,
        Most,
        Kind,
        TakeBackCount,
    }
}

use EffectForm as Say;

pub(super) fn forms() -> Vec<Form> {
    let fates = || Input::choice([("take", Say::Take), ("flip", Say::Flip)]);
    let fate = || Field::new("fate", "{}", Say::Fate, fates());
    let only =
        || Field::new("only", ", only {}", Say::Only, Input::Colour).or(Say::AllEnemies).rare();
    let line = || Field::new("line", " after line {}", Say::Line, Input::count(1, 3, 99));
    let taken_back = |form: Form| {
        form.headed("take back")
            .with(count(Say::TakeBackCount, 1, 1, 99))
            .with(upper_bound("count"))
    };
    let square = Sketch::new(&["   ", "oo.", "oo."]).hop([1, 1], [2, 0]);
    let row = Sketch::new(&["   ", "ooo", "..."]).hop([1, 1], [2, 0]);
    let forced = Sketch::new(&["..x", "o/.", "..."]).hop([0, 1], [2, 1]);
    let crowning = Sketch::new(&["*K*", "...", ".o."]).arrow([1, 2], [1, 1]);
    vec![
        taken_back(rule("take back", [Say::TakeBack, Say::TakeBackHint], square))
            .followed_by(" after square")
            .with(inside().rare()),
        effect("flanked", [Say::Flanked, Say::FlankedHint], Sketch::new(&["....", "o%%o", "...."]))
            .headless()
            .with(fate())
            .followed_by(" flanked")
            .with(Field::new("count", " {}", Say::Row, Input::count(1, 1, 99)).or(Say::AnyRow))
            .with(along(Ways::Steps))
            .with(
                Field::new("against", ", against {}", Say::Against, Input::Region)
                    .or(Say::Nowhere)
                    .rare(),
            )
            .with(only()),
        effect(
            "neighbours",
            [Say::Neighbours, Say::NeighboursHint],
            Sketch::new(&[".%.", "%o%", "..."]),
        )
        .headless()
        .with(fate())
        .followed_by(" neighbours")
        .with(along(Ways::Steps))
        .with(only()),
        effect(
            "take enclosed",
            [Say::Enclosed, Say::EnclosedHint],
            Sketch::new(&[".oo.", "o//o", ".oo."]),
        )
        .with(along(Ways::Links).rare())
        .with(only()),
        effect("take 1", [Say::TakeOne, Say::TakeOneHint], Sketch::new(&["ooo", "...", "./x"]))
            .with(line())
            .with(Field::new("spare lines", ", spare lines", Say::SpareLines, Input::Switch))
            .with(only()),
        rule("must take", [Say::MustTake, Say::MustTakeHint], forced).rare().with(Field::new(
            "most",
            " most",
            Say::Most,
            Input::Switch,
        )),
        rule("promote", [Say::Promote, Say::PromoteHint], crowning)
            .rare()
            .ordered(Sequence::Promotions)
            .with(Field::new("kind", " to {}", Say::Kind, Input::Kind))
            .with(Field::new("in", " in {}", FormCommon::Where, Input::Region)),
        taken_back(rule("take back line", [Say::TakeBackLine, Say::TakeBackLineHint], row))
            .rare()
            .with(line())
            .with(along(Ways::Lines).rare())
            .with(inside().rare()),
    ]
}

fn rule(key: &str, [name, hint]: [Say; 2], sketch: Sketch) -> Form {
    Form::new(key, Section::Moves, Role::Rule).named(name).hinted(hint).drawn(sketch)
}

fn effect(key: &str, words: [Say; 2], sketch: Sketch) -> Form {
    rule(key, words, sketch).rare().ordered(Sequence::Effects)
}

pub(in crate::edit::forms) fn read(effect: &Effect, document: &Document) -> Option<Phrase> {
    let fate = Value::word(if effect.fate == Fate::Take { "take" } else { "flip" });
    let mut phrase = match (&effect.victims, effect.fate) {
        (Victims::Flanked(length), _) => {
            blank("flanked")?.with("fate", fate).with("count", length.as_ref().map(Value::count))
        }
        (Victims::Neighbours, _) => blank("neighbours")?.with("fate", fate),
        (Victims::Enclosed, Fate::Take) => blank("take enclosed")?,
        (Victims::AfterLine { count, length }, Fate::Take) if count.value == 1 => {
            blank("take 1")?.with("line", Value::count(length))
        }
        (Victims::Enclosed | Victims::AfterLine { .. }, _) => return None,
    };
    for option in &effect.options {
        let (key, value) = match &option.value {
            EffectOption::Along(words) => ("along", Value::directions(words)),
            EffectOption::Against(region) => ("against", Some(Value::region(region, document))),
            EffectOption::Only(marbles) => ("only", Some(Value::word(marbles.text()))),
            EffectOption::SpareLines => ("spare lines", Some(Value::On)),
        };
        phrase = phrase.with_new(key, value)?;
    }
    Some(phrase)
}

pub(in crate::edit::forms) fn must_take(which: MustTake) -> Option<Phrase> {
    Some(blank("must take")?.with("most", Value::switch(which == MustTake::Most)))
}

pub(in crate::edit::forms) fn take_back(
    least: &Number,
    most: &Number,
    line: Option<&Number>,
) -> Option<Phrase> {
    let phrase = blank(if line.is_some() { "take back line" } else { "take back" })?;
    let phrase =
        phrase.with("count", Value::count(least)).with("most", Value::upper_bound(least, most));
    Some(phrase.with("line", line.map(Value::count)))
}
