//! What must hold of a move: of each part, and between its parts.

use serde_json::Value;

use super::terms::{
    all, any, at_least, empty, every, every_move, field, flagged, given, having, is, not, of_kind,
    one_of, rule, unflagged, without,
};
use crate::board::MoveKind;
use crate::board::validate::kinds_taking;
use crate::limits;

/// For each part.
pub(super) fn move_rules() -> Vec<Value> {
    [movement_rules(), option_rules(), part_rules()].concat()
}

pub(super) fn turn_rule() -> Value {
    let too_long = (1..limits::PARTS).fold(given("then"), |rest, _| having("then", rest));
    rule(
        format!("A turn has at most {} parts, and its first has no `same_marble`.", limits::PARTS),
        given("players"),
        every_move(all([not(too_long), unflagged("same_marble")])),
    )
}

fn of_movement(test: impl Fn(MoveKind) -> bool) -> Value {
    let kinds = MoveKind::ALL.into_iter().filter(|&kind| test(kind));
    of_kind(kinds.map(MoveKind::name).collect::<Vec<_>>())
}

fn requiring(schema: Value) -> Value {
    having("requires", schema)
}

fn movement_rules() -> Vec<Value> {
    vec![
        rule(
            "An offer cannot go with a chain.",
            having("offer", is(true)),
            field("chain", is(false)),
        ),
        rule(
            "Only a chain may stop, go straight or not reverse.",
            any(["may_stop", "straight", "no_reverse"].map(flagged)),
            flagged("chain"),
        ),
        rule(
            "A jump that takes nothing is not the longest, and takes nothing last.",
            flagged("no_take"),
            all(["longest", "take_last"].map(unflagged)),
        ),
        rule(
            "A marble that goes furthest passes no other, and lands on an empty cell.",
            having("distance", of_kind(["furthest"])),
            all([empty("over"), empty("onto"), field("onto_empty", not(is(false)))]),
        ),
        rule(
            "A push or shift has no `from`.",
            having("kind", one_of(["push", "shift"])),
            without("from"),
        ),
        rule(
            "A sidestep cannot use added lines.",
            having("kind", is("sidestep")),
            field("directions", every(not(is("along")))),
        ),
        rule(
            "An insert shoves just one cell, and cannot wrap.",
            having("kind", is("insert")),
            all([field("distance", is("one")), field("edge", not(is("wraps")))]),
        ),
        rule(
            "Only a run that travels further can gather.",
            having("gather", is(true)),
            field("distance", not(is("one"))),
        ),
    ]
}

fn option_rules() -> Vec<Value> {
    let takes = |option: &str, kind| kinds_taking(option).contains(&kind);
    let only = |name: &str, is_used: Value, fits: &dyn Fn(MoveKind) -> bool| {
        rule(format!("The movements that can have `{name}`."), is_used, of_movement(fits))
    };
    vec![
        only("of_kind", given("of_kind"), &MoveKind::goes_by_kind),
        only("with", given("with"), &|kind| takes("with", kind) && !kind.uses_hand()),
        only("neutral", given("neutral"), &|kind| takes("with", kind) && kind.uses_hand()),
        only("same_marble", flagged("same_marble"), &|kind| takes("same marble", kind)),
        only("requires.from", requiring(given("from")), &|kind| takes("to", kind)),
        only("requires.to", requiring(given("to")), &|kind| takes("to", kind)),
        only("requires.beside", requiring(having("beside", at_least(1))), &|kind| {
            takes("beside", kind)
        }),
        only("requires.capturing", requiring(flagged("capturing")), &|kind| {
            takes("capturing", kind)
        }),
        only("requires.compulsory", requiring(flagged("compulsory")), &|kind| {
            kind != MoveKind::Jump
        }),
        rule(
            "At most one of `of_kind`, `with` and `same_marble` says which marble moves.",
            any([given("of_kind"), given("with")]),
            all([unflagged("same_marble"), any(["of_kind", "with"].map(without))]),
        ),
        rule(
            "No move can require `stuck`.",
            requiring(given("when")),
            requiring(field("when", every(not(of_kind(["stuck"]))))),
        ),
    ]
}

fn part_rules() -> Vec<Value> {
    let remembers_nothing = || all(["fresh", "again", "no_undo", "offer"].map(unflagged));
    let is_optional = all([unflagged("compulsory"), not(requiring(flagged("compulsory")))]);
    vec![
        rule(
            "No part of a turn reaches into the next turn, and only the first can be compulsory.",
            given("then"),
            all([remembers_nothing(), field("then", all([remembers_nothing(), is_optional]))]),
        ),
        rule(
            "`same_marble` follows a part in which one marble arrives.",
            having("then", flagged("same_marble")),
            of_movement(MoveKind::arrives),
        ),
    ]
}
