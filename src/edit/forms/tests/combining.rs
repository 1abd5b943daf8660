//! The forms of rules that combine: parts, requirements, kinds, effects and sides.

use serde_json::{Value, json};

use super::{add, assign, set, try_edit, try_remove, try_set};
use crate::edit::document::Document;
use crate::edit::refusal::EditRefusal;
use crate::edit::tests::meaning;
use crate::random_boards;

const SQUARES: &str = "layout square 6 x 6\n";

fn edit(source: &str, edit: Value) -> String {
    try_edit(source, edit).unwrap()
}

fn join(source: &str, card: &str, phrase: usize, form: &str) -> String {
    edit(source, json!({ "edit": "join", "card": card, "phrase": phrase, "form": form }))
}

fn set_in(source: &str, card: &str, phrase: usize, field: &str, change: Value) -> String {
    let order =
        json!({ "edit": "set", "card": card, "phrase": phrase, "field": field, "change": change });
    edit(source, order)
}

fn last_line(source: &str) -> &str {
    source.lines().last().unwrap()
}

#[test]
fn every_rule_of_a_random_board_has_a_card_that_is_written_back_as_it_was_meant() {
    for seed in 0..150 {
        let source = random_boards::source(seed);
        let document = Document::new(&source);
        if crate::compile(&source, "").board().is_none() {
            continue;
        }
        let cards = document.cards();
        let is_facing = |span| document.written(span).starts_with("facing");
        for span in document.spans_of_rules(|_| true).into_iter().filter(|&span| !is_facing(span)) {
            let card = cards.iter().find(|card| card.spans.contains(&span));
            let card = card.unwrap_or_else(|| panic!("{}\n\n{source}", document.written(span)));
            let written_back = document.with_card(card);
            if written_back != source {
                assert_eq!(meaning(&written_back), meaning(&source), "{written_back}\n{source}");
            }
        }
    }
}

#[test]
fn a_turn_is_built_part_by_part() {
    let card = "move-step-0";
    let source = add(&format!("{SQUARES}neutral arrow\n"), "move step");
    let source = set(&source, card, "distance", json!({ "word": "any" }));
    let source = join(&source, card, 0, "move spread");
    let source = set_in(&source, card, 1, "with", json!({ "word": "arrow" }));
    let source = set_in(&source, card, 1, "same marble", json!({ "switch": true }));
    let source = join(&source, card, 0, "first move");
    let source = set_in(&source, card, 1, "not", json!({ "switch": true }));
    let source = join(&source, card, 1, "beside");
    assert_eq!(
        last_line(&source),
        "move step, distance any, beside enemy, when not first move, then spread, with arrow, same marble"
    );
    assert_eq!(last_line(&try_remove(&source, card).unwrap()), "move spread, with arrow");
}

#[test]
fn a_kind_comes_with_a_promotion_and_goes_with_all_that_is_its_own() {
    let plain = format!("{SQUARES}start light in a1 + b1\nmove step forward\n");
    let source = add(&plain, "promote");
    let source = edit(&source, json!({ "edit": "add", "form": "move jump", "kind": "king" }));
    assert_eq!(
        source,
        format!("{plain}promote to king in far row\nkind king {{\n  move jump\n}}\n")
    );
    let renamed = set(&source, "kind-0", "name", json!({ "word": "queen" }));
    assert_eq!(renamed, source.replace("king", "queen"));
    let taken = try_set(&source, "kind-0", "name", json!({ "word": "dark" }));
    assert!(matches!(taken, Err(EditRefusal::NameTaken { .. })));
    assert_eq!(try_remove(&source, "kind-0").unwrap(), plain);

    let needed = format!("{source}win when taken 1 king\n");
    assert!(matches!(try_remove(&needed, "kind-0"), Err(EditRefusal::InUse { .. })));
}

#[test]
fn a_start_picture_follows_its_kinds() {
    let source = "layout square 3 x 1\nkind king as K\nstart { lK l dK }\n";
    let lettered = set(source, "kind-0", "symbol", json!({ "word": "Q" }));
    assert_eq!(lettered, "layout square 3 x 1\nkind king as Q\nstart {\n  lQ l  dQ\n}\n");
    assert_eq!(try_remove(source, "kind-0").unwrap(), "layout square 3 x 1\nstart {\n  l l d\n}\n");
}

#[test]
fn effects_change_places_and_keep_their_comments() {
    let source = format!("{SQUARES}move place\nFLIP flanked # mild\n# greedy\ntake enclosed\n");
    let swapped = edit(&source, json!({ "edit": "advance", "card": "take-enclosed-0" }));
    let expected = "move place\n# greedy\ntake enclosed\nFLIP flanked # mild\n";
    assert_eq!(swapped, format!("{SQUARES}{expected}"));
}

#[test]
fn a_shape_stays_as_it_was_drawn_until_it_is_clicked() {
    let block = "player dark {\n  win when shape {\n    . o .\n    o o o\n  }";
    let source = format!("{SQUARES}{block}\n}}\n");
    let with = set(&source, "shape-0", "with", json!({ "word": "any" }));
    assert_eq!(with, format!("{SQUARES}{block} with any\n}}\n"));
    let clicked = set(&source, "shape-0", "picture", json!({ "toggle": "1-2" }));
    assert_eq!(clicked, source.replace(". o .", "o o ."));
}

#[test]
fn a_players_own_regions_follow_a_new_size() {
    let source = "layout square 3 x 3\nkind king { move step, to c3 }\nwin when reach goal\n\
                  player light { region goal = row 3 }\n\
                  player dark {\n  region goal {\n    . . .\n    o . .\n    . o .\n  }\n}\n";
    let lower = set(source, "layout-square-0", "second", json!({ "step": -1 }));
    let expected = source.replace("x 3", "x 2").replace("c3", "c2").replace("row 3", "row 2");
    assert_eq!(lower, expected.replace("    . . .\n", ""));
}

#[test]
fn a_region_that_goes_by_the_player_is_never_made_a_list() {
    let source = format!("{SQUARES}move step\nwin when reach far row except f3\n");
    let narrow = try_set(&source, "layout-square-0", "first", json!({ "step": -1 }));
    assert!(matches!(narrow, Err(EditRefusal::Mistake { .. })), "{narrow:?}");
}

#[test]
fn a_side_and_a_region_go_into_a_players_block() {
    let source = format!("{SQUARES}region den = a1\n");
    let facing = set(&source, "players-1", "facing", json!({ "word": "east" }));
    assert_eq!(facing, format!("{source}player dark {{\n  facing east\n}}\n"));
    assert_eq!(set(&facing, "players-1", "facing", json!("clear")), source);
    let own = assign(&source, "region-0", Some("dark"));
    assert_eq!(own, format!("{SQUARES}player dark {{\n  region den = a1\n}}\n"));
}

#[test]
fn the_sides_to_connect_move_with_the_sides_of_the_board() {
    let source = "layout hex rhombus 4 x 4\nmove place\n\
                  player light { win when connect row 1, row 4 }\n\
                  player dark { win when connect column a, column d }\n";
    let resized = |field, step| set(source, "layout-hex-rhombus-0", field, json!({ "step": step }));
    assert_eq!(resized("first", 1), source.replace("4 x", "5 x").replace("column d", "column e"));
    assert_eq!(resized("second", 1), source.replace("x 4", "x 5").replace("row 4", "row 5"));
    assert_eq!(resized("second", -1), source.replace("x 4", "x 3").replace("row 4", "row 3"));
}
