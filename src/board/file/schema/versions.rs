//! The counterpart of `file::versions`.

use serde_json::Value;

use super::terms::{
    all, any, empty, every, every_player, field, has_added_lines, having, is, not, of_kind,
    on_layouts, or_null, rule, unflagged, without,
};
use crate::board::Tiling;

pub(super) fn version_rule() -> Value {
    let consequences = [
        not(on_layouts(&[Tiling::Points, Tiling::Tiles])),
        all(["translations", "variant", "labels", "kinds"].map(empty)),
        all(["frame", "first"].map(without)),
        unflagged("swap"),
        not(has_added_lines()),
        field("regions", every(all([without("paint"), unflagged("unmarked")]))),
        every_player(released_player()),
        field("start", every(without("kind"))),
        field("claims", every(not(of_kind(["wins_in"])))),
        field("print", all(["chequered", "points", "no_names"].map(unflagged))),
    ];
    rule("Version 1 has nothing that came later.", having("version", is(1)), all(consequences))
}

fn released_player() -> Value {
    let later = ["connect", "one_group", "ring", "shape", "hand_empty", "first_move"];
    let goals = every(every(all([not(of_kind(later)), without("with"), unflagged("not")])));
    all([
        all(["facing", "must_take"].map(without)),
        all(["regions", "promote", "effects"].map(empty)),
        field("moves", every(released_move())),
        field("take_back", every(without("line"))),
        field("win", goals.clone()),
        field("lose", goals),
        field("score", or_null(all(["kind", "along"].map(without)))),
    ])
}

fn released_move() -> Value {
    let flags =
        ["same_marble", "may_stop", "straight", "no_reverse", "no_take", "flying", "take_last"];
    let is_plain = all([without("distance"), without("onto_empty"), empty("over"), empty("onto")]);
    all([
        not(of_kind(["fly", "spread"])),
        all(["of_kind", "with", "neutral", "requires", "then", "around", "by"].map(without)),
        all(flags.map(unflagged)),
        any([not(of_kind(["step"])), is_plain]),
    ])
}
