//! The forms against the language: what they show, and what random clicking makes of a board.

mod combining;

use proptest::prelude::*;
use proptest::sample::{Index, select};
use serde_json::json;

use super::catalogue::layouts;
use super::change::Change;
use super::form::{Field, Form, Input, Partner, Role};
use super::{Card, Edit, catalogue, offers, swatches};
use crate::board::{Board, MoveKind};
use crate::edit::document::Document;
use crate::edit::refusal::{EditRefusal, Edited};
use crate::edit::tests::{comments, meaning, scrambled, seeded};
use crate::messages::Language;
use crate::syntax::options_of;
use crate::syntax::tree::Statement;

fn try_edit(source: &str, edit: serde_json::Value) -> Edited {
    Document::new(source).edited(&serde_json::from_value(edit).unwrap(), &[], Language::English)
}

fn add(source: &str, form: &str) -> String {
    try_edit(source, json!({ "edit": "add", "form": form })).unwrap()
}

fn try_set(source: &str, card: &str, field: &str, change: serde_json::Value) -> Edited {
    try_edit(
        source,
        json!({ "edit": "set", "card": card, "phrase": 0, "field": field, "change": change }),
    )
}

fn set(source: &str, card: &str, field: &str, change: serde_json::Value) -> String {
    try_set(source, card, field, change).unwrap()
}

fn try_remove(source: &str, card: &str) -> Edited {
    try_edit(source, json!({ "edit": "remove", "card": card, "phrase": 0 }))
}

fn assign(source: &str, card: &str, player: Option<&str>) -> String {
    try_edit(source, json!({ "edit": "assign", "card": card, "player": player })).unwrap()
}

#[test]
fn every_option_of_every_move_has_a_field() {
    for kind in MoveKind::ALL {
        let form = catalogue::form(&format!("move {}", kind.name())).unwrap();
        for keyword in options_of(kind) {
            let has_phrases = matches!(keyword, "beside" | "when");
            assert!(has_phrases || form.field(keyword).is_some(), "`{keyword}` of `{}`", form.key);
        }
    }
}

#[test]
fn every_language_names_all_its_swatches() {
    let paints = |language| swatches(language).into_iter().map(|(_, paint)| paint);
    for language in Language::ALL {
        assert_eq!(paints(language).count(), 8);
        assert!(paints(language).eq(paints(Language::English)));
    }
}

/// Each tile gives a card of its form, and each field, once touched, is read back as given.
#[test]
fn every_field_of_every_form_can_be_filled_in() {
    let has_card = |form: &&Form| {
        !matches!(form.role, Role::Player | Role::Neutral | Role::Variant | Role::Requirement)
    };
    for form in offers().filter(has_card) {
        let fresh = add("layout square 6 x 6\nneutral red\n", &form.key);
        let id = Document::new(&fresh).newest_card(&form.key, None).expect(&form.key);
        // These two go only with other parts or rules, and the places of `connect` are all alike.
        let is_apart = |key| matches!(key, "offer" | "same marble");
        for field in form.fields.iter().filter(|field| !is_apart(field.key)).take(24) {
            let source = filled_in(&fresh, &id, form, field, None);
            let card = Document::new(&source).cards().into_iter().find(|card| card.id == id);
            assert!(card.unwrap().phrases[0].has(field.key), "{}:\n{source}", field.key);
        }
    }
}

/// With a field given a value, after those on which it depends.
fn filled_in(source: &str, id: &str, form: &Form, field: &Field, word: Option<&str>) -> String {
    let source = match field.partner {
        Some(Partner { key, word }) => filled_in(source, id, form, form.field(key).unwrap(), word),
        None => source.to_owned(),
    };
    let change = match &field.input {
        Input::Switch => json!({ "switch": true }),
        Input::Number(_) => json!({ "step": 1 }),
        Input::Choice(options) => json!({ "word": word.unwrap_or(options[0].0) }),
        Input::Colour => json!({ "word": "dark" }),
        Input::Neutral => json!({ "word": "red" }),
        Input::Kind => json!({ "word": "king" }),
        Input::Colours { .. } => json!({ "toggle": "dark" }),
        Input::Directions(_) => json!({ "toggle": "northeast" }),
        Input::Region | Input::Cells => json!({ "pick": { "cells": ["b2"], "afresh": true } }),
        Input::Shape => json!({ "toggle": "0-2" }),
        Input::Symbol => json!({ "word": "Q" }),
        Input::Tint => json!({ "word": "none" }),
        _ => json!({ "word": "garden" }),
    };
    let filled = try_set(&source, id, field.key, change);
    filled.unwrap_or_else(|refusal| panic!("{}: {refusal:?}\n{source}", field.key))
}

#[test]
fn a_card_that_is_written_back_means_what_it_meant() {
    for entry in crate::gallery::entries() {
        let document = Document::new(entry.source);
        let expected = meaning(entry.source);
        for card in document.cards().iter().filter(|card| !card.spans.is_empty()) {
            let written_back = document.with_card(card);
            let is_drawn = card.form.key == "layout" || card.form.key == "layout points";
            if !is_drawn && written_back != entry.source {
                assert_eq!(meaning(&written_back), expected, "{}", card.spelled());
            }
        }
    }
}

#[test]
fn an_option_changes_only_its_line() {
    let source =
        "layout square 6 x 6\nMOVE  step # slow\nmove jump, # far\n  chain, longest # best\n";
    let changed = set(source, "move-jump-0", "chain", json!({ "switch": false }));
    assert_eq!(changed, "layout square 6 x 6\nMOVE  step # slow\n# far\nmove jump # best\n");
}

#[test]
fn directions_are_written_in_the_fewest_words() {
    let toggle = |line: &str, word: &str| {
        let source = format!("layout square 6 x 6\n{line}");
        let changed = set(&source, "move-step-0", "directions", json!({ "toggle": word }));
        changed.lines().last().unwrap().to_owned()
    };
    assert_eq!(toggle("move step", "south"), "move step north east west");
    assert_eq!(toggle("move step n e w", "south"), "move step");
    assert_eq!(toggle("move step ne se sw", "northwest"), "move step diagonal");
    assert_eq!(toggle("move step", "any"), "move step any");
    assert_eq!(toggle("move step any", "any"), "move step");
}

#[test]
fn a_flight_gets_a_distance_directions_and_prey() {
    let source = add("layout square 6 x 6\n", "move fly");
    let source = set(&source, "move-fly-0", "distance", json!({ "step": 1 }));
    let source = set(&source, "move-fly-0", "directions", json!({ "toggle": "any" }));
    let source = set(&source, "move-fly-0", "onto", json!({ "toggle": "enemy" }));
    assert_eq!(source, "layout square 6 x 6\nmove fly any, distance 2, onto empty, onto enemy\n");
    let source = set(&source, "move-fly-0", "distance", json!("clear"));
    assert_eq!(source, "layout square 6 x 6\nmove fly, onto empty, onto enemy\n");
}

#[test]
fn settings_are_written_only_while_they_say_something() {
    let source = "# mine\nlayout square 4 x 4\nprint a3 # big\nprint pitch 3cm\n";
    let titled = set(source, "board-0", "text", json!({ "word": "A \"game\"\nof mine" }));
    assert!(titled.starts_with("# mine\nboard \"A \\\"game\\\" of mine\"\nlayout"), "{titled}");
    assert_eq!(set(&titled, "board-0", "text", json!({ "word": " " })), source);

    let printed = set(source, "print-0", "overlay", json!({ "switch": true }));
    assert_eq!(printed, "# mine\nlayout square 4 x 4\nprint a3, pitch 30mm, overlay # big\n");
}

#[test]
fn a_rule_goes_into_a_players_block_and_out_again() {
    let source = "layout square 4 x 4\nmove step\nmove jump\nwin when taken 2\n";
    let one = assign(source, "move-jump-0", Some("dark"));
    assert_eq!(
        one,
        "layout square 4 x 4\nmove step\nwin when taken 2\nplayer dark {\n  move jump\n}\n"
    );
    assert_eq!(assign(&one, "move-jump-0", None), source);
    let two = assign(&one, "taken-0", Some("dark"));
    assert!(two.ends_with("player dark {\n  move jump\n  win when taken 2\n}\n"), "{two}");

    let short =
        assign("layout hex 3\nmove step\nplayer dark { move jump }", "move-step-0", Some("dark"));
    assert_eq!(short, "layout hex 3\nplayer dark {\n  move jump\n  move step\n}");
}

#[test]
fn a_colour_takes_its_marbles_and_rules_through_a_change_of_name() {
    let source = "layout square 3 x 1\nplayers red, blue # red first\nstart { r . b }\n\
                  player red { win when surround blue }\nclaim red wins";
    let green = set(source, "players-0", "paint", json!({ "word": "#2e8b47" }));
    let expected = "layout square 3 x 1\nplayers green, blue # red first\nstart {\n  g . b\n}\n\
                    player green { win when surround blue }\nclaim green wins";
    assert_eq!(green, expected);

    let named = set(source, "players-1", "name", json!({ "word": "big bear" }));
    assert!(named.contains("big_bear # red first\ncolour big_bear \"#2563c0\"\nstart { r . b }"));
    assert!(named.contains("surround big_bear"));
}

#[test]
fn a_player_comes_and_goes() {
    let source = "layout square 3 x 1\nstart { l . d }\nplayer dark { supply 3 } # few\n";
    let three = add(source, "players");
    assert!(three.contains("\nplayers light, dark, red\n"), "{three}");
    let advanced = try_edit(&three, json!({ "edit": "advance", "card": "players-2" })).unwrap();
    assert_eq!(advanced, three.replace("dark, red", "red, dark"));
    let two = try_remove(&three, "players-1").unwrap();
    assert_eq!(two, "layout square 3 x 1\nplayers light, red\nstart {\n  l . .\n}\n# few\n");
}

#[test]
fn what_would_break_the_text_is_refused() {
    let source = "layout square 4 x 4\nregion home = a1\nmove jump, chain\n\
                  win when reach home\nclaim dark wins";
    let name = |card, name| try_set(source, card, "name", json!({ "word": name }));
    assert!(matches!(try_remove(source, "region-0"), Err(EditRefusal::InUse { .. })));
    assert!(matches!(try_remove(source, "players-1"), Err(EditRefusal::InUse { .. })));
    assert!(matches!(name("players-0", "Dark"), Err(EditRefusal::NameTaken { .. })));
    assert!(matches!(name("region-0", "edge"), Err(EditRefusal::Mistake { .. })));
    for bad in ["", "7up", "a,b", "a#b"] {
        assert_eq!(name("players-0", bad), Err(EditRefusal::BadName), "{bad}");
    }
    let offer = try_set(source, "move-jump-0", "offer", json!({ "switch": true }));
    assert!(matches!(offer, Err(EditRefusal::Mistake { .. })));
    assert_eq!(try_remove(source, "move-jump-1"), Err(EditRefusal::Gone));
}

#[test]
fn a_line_with_a_mistake_is_left_as_it_is() {
    let source = "layout square 4 x 4\narrows suoth\nmove step, chain\nwin when\n";
    assert_eq!(
        add(source, "supply"),
        "layout square 4 x 4\narrows suoth\nsupply 12\nmove step, chain\nwin when\n"
    );
    assert!(Document::new(source).cards().iter().all(|card| card.id != "move-step-0"));
    let resized = try_set(source, "layout-square-0", "first", json!({ "step": 1 }));
    assert_eq!(resized, Err(EditRefusal::Unready));
    let reshaped = try_edit("layout square 4 x", json!({ "edit": "add", "form": "layout hex" }));
    assert_eq!(reshaped, Err(EditRefusal::Unready));
}

#[test]
fn a_new_size_or_shape_keeps_what_still_fits() {
    let source = "layout square 4 x 2\nremove a1 + d2\nstart {\n  l . d -\n  - . d l\n}\n\
                  move step north\nwin when reach d1";
    let narrow = set(source, "layout-square-0", "first", json!({ "step": -1 }));
    let expected = "layout square 3 x 2\nremove a1\nstart {\n  l . d\n  - . d\n}\n\
                    move step north\nwin when reach c1";
    assert_eq!(narrow, expected);

    let hexagon = add("layout square 7 x 6\narrows south\nmove step north # up", "layout hex");
    assert_eq!(hexagon, "layout hex 4\nmove step # up");
    assert_eq!(add("# nothing yet", "layout rings"), "# nothing yet\nlayout rings 4 x 12\n");
}

#[test]
fn every_board_of_the_gallery_can_grow_shrink_and_become_square() {
    for entry in crate::gallery::entries() {
        let cards = Document::new(entry.source).cards();
        let layout = cards.iter().find(|card| card.form.role == Role::Layout).unwrap();
        for field in layout.phrases[0].fields().iter().filter(|field| field.key != "outline") {
            for step in [-1, 1] {
                let resized = try_set(entry.source, &layout.id, field.key, json!({ "step": step }));
                assert!(resized.is_ok(), "{resized:?} of\n{}", entry.source);
            }
        }
        let is_square = layouts::wrap_of(layout.form).is_some();
        assert!(is_square || add(entry.source, "layout square").contains("layout square 7 x 6"));
    }
}

/// A click on some control of some card, or on a tile.
pub(in crate::edit) fn click(
    cards: &[Card],
    board: &Board,
    [what, which, part, how]: [Index; 4],
) -> Edit {
    let card = which.get(cards);
    let id = card.id.clone();
    let phrase = part.index(card.phrases.len());
    let fields = card.phrases[phrase].fields();
    let form = how.get(&offers().collect::<Vec<_>>()).key.clone();
    let player = board.player_names().nth(how.index(3)).map(str::to_owned);
    let kind = board.design().kinds.get(part.index(3)).map(|kind| kind.name.clone());
    match what.index(14) {
        0..=2 => Edit::Add { form, kind },
        3 | 7 => Edit::Join { card: id, form, phrase: Some(phrase) },
        4 => Edit::Remove { card: id, phrase },
        5 => Edit::Assign { card: id, player, kind },
        6 if card.forerunner(cards).is_some() => Edit::Advance { card: id },
        6 if card.form.role == Role::Region => {
            Edit::Copy { card: id, player: player.unwrap_or_default() }
        }
        _ if fields.is_empty() => Edit::Decide { card: id, wins: how.index(2) == 0 },
        _ => {
            let field = part.get(&fields);
            Edit::Set {
                card: id,
                phrase,
                field: field.key.into(),
                change: touch(field, board, how),
            }
        }
    }
}

fn touch(field: &Field, board: &Board, how: Index) -> Change {
    let choices = field.choices(board);
    let choice = || if choices.is_empty() { String::new() } else { how.get(&choices).word.clone() };
    let word = |words: &[&str]| (*how.get(words)).to_owned();
    match field.input {
        Input::Switch => Change::Switch(how.index(3) > 0),
        Input::Number(_) => Change::Step(*how.get(&[-1, 1])),
        Input::Route => Change::Clear,
        Input::Choice(_) | Input::Colour | Input::Player | Input::Neutral | Input::Kind => {
            Change::Word(choice())
        }
        Input::Shape => Change::Toggle(word(&["0-2", "1-2", "2-4", "1-0"])),
        Input::Symbol => Change::Word(word(&["", "K", "q", "#", "two words"])),
        Input::Colours { .. } => Change::Toggle(choice()),
        Input::Directions { .. } => Change::Toggle(word(&["east", "northeast", "any", "forward"])),
        Input::Region | Input::Cells => {
            let cells = board.cell_names().skip(how.index(board.grid().len())).step_by(3).collect();
            Change::Pick { cells, afresh: false }
        }
        Input::Line | Input::Paragraph => Change::Word(word(&["", "a \"b\" # c\\", "{ ő }"])),
        Input::Name => Change::Word(word(&["and", "dog", "lion", "Őz", "in", "o"])),
        Input::Paint | Input::Tint => Change::Word(word(&["#2e8b47", "#123456"])),
    }
}

fn is_rule(document: &Document, id: &str) -> bool {
    let is_it =
        |card: &Card| card.id == id && matches!(card.form.role, Role::Rule | Role::Condition);
    document.cards().iter().any(is_it)
}

fn other_cards(document: &Document, id: &str) -> Vec<String> {
    document.cards().iter().filter(|card| card.id != id).map(Card::spelled).collect()
}

fn claims(document: &Document) -> usize {
    document.spans(|statement| matches!(statement, Statement::Claim(_))).len()
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn clicking_about_keeps_the_comments_and_writes_no_mistake(
        entry in select(crate::gallery::entries()),
        mess in prop::collection::vec(any::<Index>(), 1..20),
        clicks in prop::collection::vec(any::<[Index; 4]>(), 12),
    ) {
        clicking_about(scrambled(entry.source, &mess), &clicks);
    }
}

fn clicking_about(mut source: String, clicks: &[[Index; 4]]) {
    for &choices in clicks {
        let before = Document::new(&source);
        let edit = click(&before.cards(), before.board().unwrap(), choices);
        let Ok(edited) = before.edited(&edit, &[], Language::English) else { continue };
        let after = Document::new(&edited);
        let story = format!("{edit:?} makes\n{edited}\nof\n{source}");
        assert!(after.whole_board().is_ok(), "{story}");
        assert_eq!(claims(&after), claims(&before), "{story}");
        let [mut kept, mut had] = [comments(&edited), comments(&source)];
        if matches!(edit, Edit::Advance { .. }) {
            // Statements that change places take their comments along.
            kept.sort_unstable();
            had.sort_unstable();
        }
        assert_eq!(kept, had, "{story}");
        if let Edit::Set { card, .. } = &edit
            && is_rule(&before, card)
        {
            assert_eq!(other_cards(&after, card), other_cards(&before, card), "{story}");
        }
        source = edited;
    }
}

#[test]
fn a_new_goal_begins_as_it_is_most_likely_meant() {
    let added = |source: &str, form: &str| add(source, form).lines().last().unwrap().to_owned();
    let plain = "layout square 6 x 6\n";
    assert_eq!(added(plain, "stuck"), "lose when stuck");
    assert_eq!(added(plain, "fewer than"), "lose when fewer than 2");
    assert_eq!(added(plain, "reach"), "win when reach row 6");
    let named = "layout square 6 x 6\nregion moat = row 2\nregion keep = c3 + d3\n";
    assert_eq!(added(named, "fill"), "win when fill keep");
}

#[test]
fn every_layout_can_be_played_at_first_and_at_both_ends_of_its_scales() {
    for form in offers().filter(|form| form.role == Role::Layout) {
        let source = add("layout hex rhombus 3 x 3\nmove place\nwin when line 2\n", &form.key);
        meaning(&source);
        let cards = Document::new(&source).cards();
        let card = cards.iter().find(|card| card.form.role == Role::Layout).unwrap();
        assert_eq!(card.form.key, form.key);
        for field in card.phrases[0].fields().iter().filter(|field| field.key != "outline") {
            for step in [-1, 1] {
                if let Ok(resized) = try_set(&source, &card.id, field.key, json!({ "step": step }))
                {
                    meaning(&resized);
                }
            }
        }
    }
}

#[test]
fn squares_are_rolled_up_and_laid_flat_with_all_that_is_on_them() {
    let flat = "layout square 3 x 3\nremove b2\narrows south\n";
    let cylinder = add(flat, "layout cylinder");
    assert_eq!(cylinder, "layout square 3 x 3\nwrap east-west\nremove b2\narrows south\n");
    assert_eq!(add(&cylinder, "layout square"), flat);
    assert_eq!(set(&cylinder, "wrap-0", "east-west", json!({ "switch": false })), flat);
    assert_eq!(add(&cylinder, "layout hex"), "layout hex 4\n");

    let torus = add("layout square 3 x 3\narrows south\n", "layout torus");
    let stopped = "arrows {\n  v v v\n  v v v\n  . . .\n}";
    assert_eq!(
        torus,
        format!("layout square 3 x 3\nwrap east-west\nwrap north-south\n{stopped}\n")
    );
}

#[test]
fn a_tiling_is_round_or_in_rows() {
    let rows = set(
        "layout tiling Cairo 3\n",
        "layout-tiling-cairo-0",
        "outline",
        json!({ "word": "patches" }),
    );
    assert_eq!(rows, "layout tiling cairo 4 x 4\n");
}

#[test]
fn a_smaller_board_keeps_what_is_left_of_its_lines_and_labels() {
    let source =
        "layout square 4 x 3\nline a1 c2 d1\nline b1 d3\nlabel c3 + d3 \"x\"\nlabel d1 \"y\"\n";
    let narrow = set(source, "layout-square-0", "first", json!({ "step": -1 }));
    assert_eq!(narrow, "layout square 3 x 3\nline a1 c2\nlabel c3 \"x\"\n");
}

#[test]
fn a_regions_tint_follows_its_name_and_goes_with_it() {
    let plain = "layout square 4 x 4\nregion home = a1\n";
    let tinted = set(plain, "region-0", "tint", json!({ "word": "#cbe6c8" }));
    assert_eq!(tinted, format!("{plain}colour home \"#cbe6c8\"\n"));
    assert_eq!(set(&tinted, "region-0", "tint", json!("clear")), plain);
    assert_eq!(
        set(&tinted, "region-0", "name", json!({ "word": "den" })),
        tinted.replace("home", "den")
    );
    assert_eq!(try_remove(&tinted, "region-0").unwrap(), "layout square 4 x 4\n");
}

#[test]
fn whoever_begins_is_named_until_they_leave() {
    let three = "layout square 4 x 4\nplayers red, green, blue\n";
    let turned = set(three, "first-0", "player", json!({ "word": "green" }));
    assert_eq!(turned, format!("{three}first green\n"));
    assert_eq!(try_remove(&turned, "players-1").unwrap(), three.replace(" green,", ""));
}
