//! What must hold of the players together, and of their conditions and scores.

use serde_json::{Value, json};

use super::terms::{
    all, any, at_least, at_most, every, every_move, every_player, field, flagged, given, having,
    is, not, of_kind, one_of, rule, rule_or_else, some, unflagged, without,
};
use crate::limits;

pub(super) fn player_rules() -> Vec<Value> {
    let somebody_has = |name, schema| field("players", some(having(name, schema)));
    let has_loser = somebody_has("lose", at_least(1));
    let has_score = somebody_has("score", json!({ "type": "object" }));
    let has_loser_or_score = any([has_loser, has_score]);
    let is_duel = || having("players", all([at_least(2), at_most(2)]));
    let is_plain = all([all(["then", "with", "neutral"].map(without)), unflagged("no_take")]);
    let mut rules = vec![
        rule(
            "Without a way to win, a board needs two players, and a way to lose or a score.",
            not(somebody_has("win", at_least(1))),
            all([field("players", at_least(2)), has_loser_or_score]),
        ),
        rule(
            "An offer needs exactly two players.",
            not(is_duel()),
            every_move(field("offer", is(false))),
        ),
        rule("A swap needs exactly two players.", flagged("swap"), is_duel()),
        rule(
            "A board with an offer has no swap, `must_take`, parts, `no_take`, `with` or `neutral`.",
            somebody_has("moves", some(flagged("offer"))),
            all([unflagged("swap"), every_player(without("must_take")), every_move(is_plain)]),
        ),
        rule(
            "Only a puzzle is solvable or unsolvable.",
            having("players", at_least(2)),
            field("claims", every(field("kind", not(one_of(["solvable", "unsolvable"]))))),
        ),
    ];
    rules.extend((2..=limits::PLAYERS).map(|count| {
        let description = format!("{count} players need as many colours.");
        rule(description, having("players", at_least(count)), field("colours", at_least(count)))
    }));
    rules
}

pub(super) fn condition_rules() -> Vec<Value> {
    vec![
        rule(
            "Only a condition on where own marbles stand can be about others.",
            given("with"),
            of_kind(["line", "fill", "reach", "connect", "one_group", "shape"]),
        ),
        rule("There is no `not` of `stuck`.", of_kind(["stuck"]), unflagged("not")),
    ]
}

pub(super) fn score_rules() -> Vec<Value> {
    vec![
        rule(
            "A score with a `kind` is of the whole board.",
            given("kind"),
            all(["furthest", "cells"].map(without)),
        ),
        rule_or_else(
            "The largest group has `along`, and no other score has.",
            of_kind(["largest_group"]),
            [given("along"), without("along")],
        ),
    ]
}
