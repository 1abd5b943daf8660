//! The replies as the page gets them. The page's own tests make the clicks.

use serde_json::{Value, json};

use super::{position, saving};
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
            let legal = game.state().named_moves().unwrap();
            if game.history().len().is_multiple_of(4) {
                let manners = game.state().manners(&legal, usize::MAX).unwrap();
                for (named, manners) in legal.iter().zip(manners) {
                    let place = format!("{} {}", entry.name, named.text);
                    assert!(manners.iter().any(|one| !one.gestures[0].is_fallback), "{place}");
                    let mut travels = manners.iter().flat_map(|manner| &manner.travels);
                    assert!(travels.all(|travel| !travel.path.is_empty()), "{place}");
                }
            }
            game.play_named(dice.pick(&legal).unwrap().clone());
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
