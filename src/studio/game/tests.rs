//! The replies as the page gets them. The page's own tests make the clicks.

use serde_json::{Value, json};

use super::{misses, opponent, position, saving};
use crate::engine::{Draft, Manner};
use crate::playtest::Dice;
use crate::studio::request::Context;
use crate::studio::solving;
use crate::studio::watch::Watch;
use crate::{Game, Language, gallery};

fn asked(source: &str, moves: &str) -> super::Asked {
    let moves: Vec<&str> = moves.split_whitespace().collect();
    serde_json::from_value(json!({ "source": source, "name": "test", "moves": moves })).unwrap()
}

fn shown(source: &str, moves: &str) -> Value {
    let position = position::position(&asked(source, moves), &Context::default());
    serde_json::to_value(position.unwrap()).unwrap()
}

fn in_gallery(name: &str) -> &'static str {
    gallery::find(name).unwrap().source
}

/// Some strings of a reply, with spaces between them.
fn words(list: &Value) -> String {
    let items = list.as_array().unwrap().iter().map(|item| item.as_str().unwrap());
    items.collect::<Vec<_>>().join(" ")
}

fn legal_move(position: &Value, text: &str) -> Value {
    position["moves"].as_array().unwrap().iter().find(|one| one["text"] == text).unwrap().clone()
}

#[test]
fn an_ending_says_why_and_names_its_marbles() {
    let row = "layout square 5 x 1\n";
    let duel = "layout square 5 x 1\nstart { l . d . . }\n";
    for (source, moves, reasons, cells) in [
        (format!("{row}win when line 2"), "a1 e1 b1", "Light made a line of 2.", "a1 b1"),
        (format!("{row}win when reach c1"), "a1 c1", "Dark reached c1.", "c1"),
        (format!("{row}win when fill a1 + e1"), "a1 c1 e1", "Light filled all 2 marked cells.", "a1 e1"),
        (format!("{row}lose when line 2"), "a1 e1 b1", "Light made a line of 2. In this game, that loses.", "a1 b1"),
        (format!("{row}win when line 3"), "a1 b1 c1 d1 e1", "The board is full.", ""),
        (
            format!("{row}score most in a1:c1"),
            "a1 b1 c1 d1 e1",
            "The board is full. Light had the best score, 2.",
            "a1 c1",
        ),
        (format!("{duel}move step\nlose when stuck"), "a1-b1 c1-d1 b1-c1 d1-e1 c1-d1", "Dark could not move.", "e1"),
        (
            format!("{duel}move step\nmove jump\nwin when taken 1 enemy"),
            "a1-b1 c1-a1",
            "Dark took 1 light marble.",
            "",
        ),
        (
            "layout square 3 x 3\nstart light in a2 + c2 + b1\nstart dark in b2\nwin when surround enemy".to_owned(),
            "b3",
            "Light surrounded b2.",
            "b1 a2 b2 c2 b3",
        ),
    ] {
        let ending = &shown(&source, moves)["ending"];
        assert_eq!(words(&ending["reasons"]), reasons, "{source}");
        assert_eq!(words(&ending["cells"]), cells, "{source}");
    }
}

#[test]
fn a_repetition_names_the_moves_after_which_the_position_stood() {
    let source = "layout square 5 x 1\nstart { l . . . d }\nmove step\nlose when stuck";
    let round = "a1-b1 e1-d1 b1-a1 d1-e1 ";
    let ending = &shown(source, &round.repeat(2))["ending"];
    assert_eq!(ending["occurrences"], json!([0, 4, 8]));
    assert_eq!(words(&ending["cells"]), "a1 b1 d1 e1");
    assert!(words(&ending["reasons"]).ends_with("at the start, after move 4, and now."));
}

#[test]
fn only_the_marbles_that_win_are_counted() {
    let source = "layout square 3 x 2\nneutral red\nstart {\n. l d\n. l r\n}\n\
                  move push, edge drops, keep own\nwin when taken 1 red";
    let seat = &shown(source, "b2-e")["seats"][0];
    assert_eq!(seat["taken"], 1);
    assert_eq!(words(&seat["standing"]), "0 of 1 red taken");
}

#[test]
fn a_turn_says_which_way_it_goes() {
    let source =
        "layout square 3 x 3\nstart light in b3\nstart dark in c3\nmove turn\nwin when reach a1";
    let position = shown(source, "");
    for (text, caption, path) in [
        ("b2-turn-2", "Turn the ring round b2 clockwise ↻ by 2 cells.", "b3 c3 c2"),
        ("b2-turn-7", "Turn the ring round b2 anticlockwise ↺ by one cell.", "b3 a3"),
    ] {
        let manner = &legal_move(&position, text)["manners"][0];
        assert_eq!(manner["caption"], caption);
        let travels = manner["travels"].as_array().unwrap();
        let light = travels.iter().find(|travel| travel["colour"] == 0).unwrap();
        assert_eq!(words(&light["path"]), path);
    }
}

#[test]
fn a_move_keeps_the_fields_of_its_notation() {
    let mut roll = legal_move(&shown("layout square 4 x 4\narrows south", "a1"), "a2");
    roll.as_object_mut().unwrap().remove("manners");
    let travel =
        json!({ "colour": 1, "path": ["a2"], "enters": true, "leaves": false, "hops": false });
    let expected = json!({
        "text": "a2", "kind": "roll", "clicks": ["a2"], "taken_back": [],
        "rolls": [["a4", "a3", "a2"]], "travels": [travel],
    });
    assert_eq!(roll, expected);
}

#[test]
fn every_gallery_move_has_a_gesture_and_every_ending_a_reason() {
    for (entry, stream) in gallery::entries().iter().zip(0..) {
        let board = crate::compile(entry.source, entry.name).into_board().unwrap();
        let mut game = Game::new(&board);
        let mut dice = Dice::new(14, stream);
        while game.outcome().is_none() && game.history().len() < 120 {
            let mut draft = Draft::new(game.state());
            while !draft.is_whole() {
                let options = draft.options().unwrap();
                if game.history().len().is_multiple_of(4) {
                    let manners = draft.manners(&options, usize::MAX).unwrap();
                    for (named, manners) in options.iter().zip(manners) {
                        let place = format!("{} {}", entry.name, named.text);
                        let is_usual = |one: &Manner| !one.gestures[0].is_fallback;
                        assert!(named.played.is_swap() || manners.iter().any(is_usual), "{place}");
                        let mut travels = manners.iter().flat_map(|manner| &manner.travels);
                        assert!(travels.all(|travel| !travel.path.is_empty()), "{place}");
                    }
                }
                draft.add(dice.pick(&options).unwrap());
            }
            game.play_named(draft.finish().unwrap());
        }
        let has_reason = game.evidence().map(|evidence| !evidence.reasons.is_empty());
        assert_eq!(has_reason, game.outcome().map(|_| true), "{}", entry.name);
    }
}

fn reopened(source: &str, moves: &str, open_source: &str) -> Result<Value, String> {
    let game = String::from_utf8(saving::save(&asked(source, moves)).unwrap().body).unwrap();
    let opening = serde_json::from_value(json!({ "source": open_source, "game": game })).unwrap();
    let opened = saving::open(&opening).map_err(|refusal| refusal.word(Language::English))?;
    Ok(serde_json::to_value(opened).unwrap())
}

#[test]
fn a_saved_game_opens_on_any_board_with_its_rules() {
    let tiny = "layout square 3 x 3\nwin when line 3";
    let retitled = reopened(tiny, "b2 a1", &format!("board \"Other\"\n{tiny}")).unwrap();
    assert_eq!(words(&retitled["moves"]), "b2 a1");
    assert_eq!(retitled["board"], Value::Null);
    assert!(reopened(tiny, "b2", in_gallery("pylos")).unwrap_err().contains("other rules"));
    for entry in gallery::entries() {
        let opened = reopened(entry.source, "", tiny).expect(entry.name);
        assert!(opened["board"]["source"].is_string(), "{}", entry.name);
    }
}

#[test]
fn each_move_is_weighed_by_itself() {
    let asked = asked(in_gallery("solitaire-triangle"), "a3-a5 c1-a3");
    let solution = solving::solve(&asked, &Context::default(), &Watch::default()).unwrap();
    let solution = serde_json::to_value(solution).unwrap();
    let worths = solution["moves"].as_array().unwrap();
    let worth = |text: &str| &worths.iter().find(|worth| worth["move"] == text).unwrap()["value"];
    assert_eq!(solution["value"], "solvable");
    assert_eq!(worth("c3-c1"), "unsolvable");
    assert_eq!(
        worths.len(),
        shown(&asked.text.source, "a3-a5 c1-a3")["moves"].as_array().unwrap().len()
    );
}

fn begun(source: &str, moves: &str, parts: &[&str], more: Value) -> Value {
    let moves: Vec<&str> = moves.split_whitespace().collect();
    let mut request = json!({ "source": source, "moves": moves, "parts": parts });
    request.as_object_mut().unwrap().extend(more.as_object().cloned().unwrap_or_default());
    request
}

fn shown_after_parts(source: &str, moves: &str, parts: &[&str]) -> Value {
    let asked = serde_json::from_value(begun(source, moves, parts, Value::Null)).unwrap();
    serde_json::to_value(position::position(&asked, &Context::default()).unwrap()).unwrap()
}

fn solved(source: &str, moves: &str, parts: &[&str]) -> Value {
    let asked = serde_json::from_value(begun(source, moves, parts, Value::Null)).unwrap();
    let solution = solving::solve(&asked, &Context::default(), &Watch::default());
    serde_json::to_value(solution.unwrap()).unwrap()
}

fn worth_of(solution: &Value, text: &str) -> (Value, Value) {
    let worths = solution["moves"].as_array().unwrap();
    let worth = worths.iter().find(|worth| worth["move"] == text).expect(text);
    (worth["value"].clone(), worth["plies"].clone())
}

#[test]
fn kinds_stand_beside_the_marbles_and_a_promotion_is_seen() {
    let source = "layout square 2 x 2\nstart light in a1\nstart dark in b2\nmove step forward\n\
                  kind king { move step }\npromote to king in far row\nlose when stuck";
    let start = shown(source, "");
    assert_eq!(start["kinds"], json!({}));
    let travel = &legal_move(&start, "a1-a2")["travels"][0];
    assert_eq!(travel["becomes"], json!({ "colour": 0, "kind": "king" }));
    assert_eq!(shown(source, "a1-a2")["kinds"], json!({ "a2": "king" }));
    assert_eq!(shown("layout square 4 x 4", "").get("kinds"), None);
}

#[test]
fn seats_and_values_follow_the_person_through_a_swap() {
    let source = "layout square 3 x 1\nmove place\nswap\nwin when line 2";
    assert_eq!(legal_move(&shown(source, "b1"), "swap")["kind"], "swap");
    assert_eq!(shown(source, "b1").get("swapped"), None);
    let after = shown(source, "b1 swap a1");
    assert_eq!((&after["swapped"], &after["to_move"]), (&json!(true), &json!(0)));
    assert_eq!((&after["seats"][0]["person"], &after["movers"]), (&json!(1), &json!([0, 1, 0])));

    let solution = solved(source, "b1", &[]);
    assert_eq!(worth_of(&solution, "swap"), (json!("win"), json!(3)));
    assert_eq!(worth_of(&solution, "a1"), (json!("loss"), json!(2)));
    let solution = solved(source, "b1 swap", &[]);
    assert_eq!((&solution["seat"], &solution["colour"]), (&json!(0), &json!(1)));
    assert_eq!(solution["value"], "loss");
}

#[test]
fn a_turn_is_listed_one_part_at_a_time() {
    let amazons = in_gallery("amazons");
    assert_eq!(shown(amazons, "")["moves"].as_array().unwrap().len(), 80);
    let half = shown_after_parts(amazons, "", &["d1-d6"]);
    assert_eq!((&half["marbles"]["d6"], &half["begun"]["move"]), (&json!(0), &Value::Null));
    assert_eq!(legal_move(&half, "g9")["kind"], "spread");
    let whole = shown_after_parts(amazons, "", &["d1-d6", "g9"]);
    assert_eq!((&whole["moves"], &whole["begun"]["move"]), (&json!([]), &json!("d1-d6-then-g9")));
}

const TWO_A_TURN: &str =
    "layout square 5 x 1\nstart dark in c1\nmove place, then place\nwin when line 2";

#[test]
fn a_begun_turn_is_solved_and_finished_by_the_computer() {
    let solution = solved(TWO_A_TURN, "", &["e1"]);
    assert_eq!((&solution["value"], &solution["plies"]), (&json!("win"), &json!(1)));
    assert_eq!(worth_of(&solution, "d1"), (json!("win"), json!(1)));
    assert_eq!(worth_of(&solution, "a1"), (json!("loss"), json!(2)));
    let solution = solved(TWO_A_TURN, "", &[]);
    assert_eq!(worth_of(&solution, "e1"), (json!("win"), json!(1)));
    assert_eq!(solution["line_parts"][0].as_array().unwrap().len(), 2);

    let order = begun(TWO_A_TURN, "", &["e1"], json!({ "level": 3, "seed": 1 }));
    let chosen = opponent::choose_move(&serde_json::from_value(order).unwrap(), &Watch::default());
    let chosen = serde_json::to_value(chosen.unwrap()).unwrap();
    assert_eq!(chosen["move"], "d1-then-e1");
    assert_eq!([&chosen["parts"][0]["text"], &chosen["parts"][1]["text"]], ["e1", "d1"]);
}

#[test]
fn a_click_that_makes_no_move_is_told_the_rule() {
    for (name, moves, clicks, reason) in [
        ("reversi", "", "a1", "this move must turn a marble over"),
        ("reversi", "", "d4", "Not allowed: d4 is already filled"),
        ("breakthrough", "", "a7", "the marble on a7 is dark, not yours."),
        ("breakthrough", "", "a1", "the marble on a1 has no move now."),
        ("breakthrough", "", "a4", "there is no marble on a4."),
        ("amazons", "", "d1 g1", "g1 is already filled."),
        ("nine-mens-morris", "a1 b2 d1 d2", "g1 a1", "you cannot take a marble on a1"),
    ] {
        let clicks: Vec<&str> = clicks.split(' ').collect();
        let request = begun(in_gallery(name), moves, &[], json!({ "clicks": clicks }));
        let told = misses::explain(&serde_json::from_value(request).unwrap(), &Context::default());
        let told = serde_json::to_value(told.unwrap()).unwrap();
        assert!(told["reason"].as_str().is_some_and(|it| it.contains(reason)), "{name}: {told}");
    }
}
