//! The board file: its schema, and what happens to a damaged one.

use proptest::prelude::*;
use serde_json::{Value, json};
use totike::{Code, Game, Language, Sheet, SheetOptions};

use crate::support::{board, gallery, gallery_board, root, seeded, svg_pages};

#[test]
fn the_published_schema_is_current() {
    let published = std::fs::read_to_string(root().join("docs/board-file.schema.json")).unwrap();
    assert!(published == totike::schema(), "run `totike schema > docs/board-file.schema.json`");
}

#[test]
fn a_board_file_is_the_whole_board() {
    let schema =
        jsonschema::validator_for(&serde_json::from_str(&totike::schema()).unwrap()).unwrap();
    for (name, board) in gallery() {
        let json = board.to_json();
        schema
            .validate(&serde_json::from_str(&json).unwrap())
            .unwrap_or_else(|fault| panic!("{name}: {fault}"));
        let loaded = totike::load(&json).into_board().unwrap();
        assert!(loaded.to_json() == json, "{name}");
        assert!(
            svg_pages(&loaded, &SheetOptions::default())
                == svg_pages(&board, &SheetOptions::default()),
            "{name}"
        );
    }
}

/// Of a fixture of format 2, or else of a gallery board.
fn file(name: &str) -> Value {
    let fixture = root().join(format!("tests/fixtures/format-2/{name}.board.json"));
    let json = std::fs::read_to_string(fixture).unwrap_or_else(|_| gallery_board(name).to_json());
    serde_json::from_str(&json).unwrap()
}

#[test]
fn contradictions_are_named() {
    for (pointer, value, cause) in [
        ("/format", json!("chess"), "not a totike board file"),
        ("/cells/1/name", json!("a1"), "listed twice"),
        ("/cells/0/rank", json!([0, 1]), "rank"),
        ("/cells/0/at", json!([1e300, 0]), "too far"),
        ("/lines/0/cells/1", json!("z9"), "`z9`, which it lacks"),
        ("/lines/0/heading", json!("north"), "one line in each direction"),
        ("/grooves/0", json!(["a1", "c4"]), "groove 1"),
        ("/players/0/colour", json!("yellow"), "turn order"),
        ("/players/0/win/0/0/length", json!(0), "length 0"),
        ("/players/0/moves/0/kind", json!("teleport"), "teleport"),
        ("/players", json!([]), "one player"),
        ("/print/pitch", json!(-1), "pitch"),
    ] {
        let mut damaged = file("connect-four");
        *damaged.pointer_mut(pointer).unwrap() = value;
        let fault = totike::load(&damaged.to_string()).into_board().unwrap_err();
        assert!(
            fault.code() == Code::BadBoardFile && fault.message().contains(cause),
            "{pointer}: {fault}"
        );
    }
}

#[test]
fn the_names_and_fields_of_rules_are_checked() {
    let place = json!({"kind": "place"});
    let longer = |rest, _| json!({"kind": "place", "then": rest});
    for (name, pointer, value, cause) in [
        ("kinds", "/kinds/0/name", json!("DARK"), "has the name of a colour"),
        ("kinds", "/kinds/0/symbol", json!(""), "symbol of the kind"),
        ("kinds", "/kinds", json!(vec![json!({"name": "k", "symbol": "k"}); 9]), "than 8 kinds"),
        ("kinds", "/players/0/promote/0/to", json!("queen"), "kind `queen`, which it lacks"),
        ("kinds", "/players/0/moves/1/over", json!(["dark queen"]), "`queen`, which it lacks"),
        ("kinds", "/players/0/score", json!({"kind": "taken", "cells": []}), "fields of a score"),
        ("parts", "/players/0/moves/0/then/neutral", json!("dark"), "that is a player"),
        ("parts", "/players/0/moves/0", (0..4).fold(place, longer), "more than 4 parts"),
        ("parts", "/players/0/lose/0/0", json!({"kind": "stuck", "not": true}), "`not`"),
        ("groups", "/players/0/win/1/0", json!({"kind": "ring", "with": ["dark"]}), "`with`"),
        ("groups", "/players/0/win/2/0/offsets", json!([]), "a shape must have"),
    ] {
        let mut damaged = file(name);
        *damaged.pointer_mut(pointer).unwrap() = value;
        let fault = totike::load(&damaged.to_string()).into_board().unwrap_err();
        assert!(fault.message().contains(cause), "{pointer}: {fault}");
    }
}

const PLAIN: &str = "layout square 4 x 4\nregion home = row 1\nmove place";

fn file_of(source: &str) -> Value {
    serde_json::from_str(&board(source).to_json()).unwrap()
}

#[test]
fn only_what_is_new_makes_a_file_version_2() {
    let with = |statement: &str| format!("{PLAIN}\n{statement}");
    let old = [
        with(""),
        with("first light"),
        with("board hu \"Négy\"\nabout hu \"Rakj ki négyet!\""),
        with("label a1 \"\""),
        "layout arcs { star rays 5 radius 90mm skip 2 }".to_owned(),
    ];
    for source in old {
        assert_eq!(file_of(&source)["version"], 1, "{source}");
    }
    let new = [
        with("wrap north-south"),
        with("line a1 c2"),
        with("first dark"),
        with("move fly"),
        with("swap"),
        with("kind king { move step }\nstart light king in a1"),
        with("player dark { facing west }"),
        with("player dark { region home = a1 }"),
        with("move step forward"),
        with("move step, distance 2"),
        with("move step, onto enemy"),
        with("move step, compulsory"),
        with("move step, to home"),
        with("move spread"),
        with("move jump, chain, may stop"),
        with("move turn, by 2"),
        with("move place, then place"),
        with("move place, when first move"),
        with("move place, beside own"),
        with("neutral wall\nmove place with wall"),
        with("move jump\nmust take"),
        with("take flanked"),
        with("flip neighbours"),
        with("take enclosed"),
        with("take 1 after line 3"),
        with("take back 1 after line 3"),
        with("win when connect a1, d4"),
        with("win when ring"),
        with("win when line 4 with enemy"),
        with("win when line 4 and not reach a1"),
        with("score territory"),
        with("win when line 2\nclaim light wins in 2"),
        with("label a1 \"A\""),
        with("colour home \"gold\""),
        with("colour home \"none\""),
        with("print chequered"),
        with("print points"),
        with("print no names"),
        "layout points {\no-o-o-o\n}".to_owned(),
        "layout tiling octagons 2".to_owned(),
    ];
    for source in new {
        let mut file = file_of(&source);
        assert_eq!(file["version"], 2, "{source}");
        file["version"] = json!(1);
        let fault = totike::load(&file.to_string()).into_board().unwrap_err();
        assert!(fault.message().contains("needs version 2"), "{source}: {fault}");
    }
}

#[test]
fn each_language_falls_back_on_the_plain_title_and_description() {
    let source = format!(
        "{PLAIN}\nfirst dark\nboard \"Four\"\nabout \"Make four.\"\nvariant small {{ supply 4 }}"
    );
    for (more, title, about) in [
        ("", "Four (small)", &["Make four."][..]),
        ("board hu \"Négy\"", "Négy (small)", &["Make four."]),
        ("about hu \"Egy.\"\nabout hu \"Kettő.\"", "Four (small)", &["Egy.", "Kettő."]),
    ] {
        let compiled = totike::compile_variant(&format!("{source}\n{more}"), "", &["small"]);
        let compiled = compiled.into_board().unwrap();
        for board in [&totike::load(&compiled.to_json()).into_board().unwrap(), &compiled] {
            assert_eq!(board.title_in(Language::English), "Four (small)");
            assert_eq!(board.title_in(Language::Hungarian), title);
            assert_eq!(board.about_in(Language::Hungarian).collect::<Vec<_>>(), about);
            assert_eq!(board.variant(), ["small"]);
        }
    }
}

#[test]
fn a_frame_of_no_size_is_refused() {
    let mut file = file_of("layout square 3 x 1\nwrap east-west\nwin when line 2");
    file["frame"]["columns"] = json!(0);
    assert_eq!(
        totike::load(&file.to_string()).into_board().unwrap_err().code(),
        Code::BadBoardFile
    );
}

#[test]
fn a_later_label_replaces_an_earlier_one() {
    let labels = "label home \"x\"\nlabel a4 \"gone\"\nlabel b1 + a4 \"y\"\nlabel c1 \"\"";
    assert_eq!(
        file_of(&format!("{PLAIN}\n{labels}"))["labels"],
        json!([{ "text": "x", "cells": ["a1", "d1"] }, { "text": "y", "cells": ["b1", "a4"] }])
    );
}

#[test]
fn a_name_that_a_colour_and_a_region_share_means_the_colour() {
    let file =
        file_of(&format!("{PLAIN}\nregion dark = a4\ncolour dark \"navy\"\ncolour HOME \"#fa0\""));
    assert_eq!(file["colours"][1]["paint"], "#000080");
    assert_eq!(
        [&file["regions"][0]["paint"], &file["regions"][1]["paint"]],
        [&json!("#ffaa00"), &Value::Null]
    );
}

#[test]
fn a_word_from_a_later_release_is_named_in_every_language() {
    let json = board(&format!("{PLAIN}\nfirst dark")).to_json();
    for (known, later, word) in [
        (r#""kind":"place""#, r#""kind":"burrow""#, "`burrow`"),
        (r#""kind":"place""#, r#""kind":"place","twice":true"#, "`twice`"),
        (r#""start":"#, r#""dice":true,"start":"#, "`dice`"),
        (r#""kind":"line""#, r#""kind":"line","bent":true"#, "`bent`"),
    ] {
        let fault = totike::load(&json.replacen(known, later, 1)).into_board().unwrap_err();
        assert!(fault.message().contains(word) && fault.help().contains("newer totike"), "{fault}");
        let hungarian = fault.message_in(Language::Hungarian);
        assert!(hungarian.contains(word) && hungarian.contains("nem ismer"), "{hungarian}");
    }
}

fn pointers(value: &Value, here: String, all: &mut Vec<String>) {
    match value {
        // A few items of each list, so that the many cells do not crowd out the rules.
        Value::Array(items) => items
            .iter()
            .take(3)
            .enumerate()
            .for_each(|(index, item)| pointers(item, format!("{here}/{index}"), all)),
        Value::Object(fields) => {
            fields.iter().for_each(|(key, field)| pointers(field, format!("{here}/{key}"), all))
        }
        _ => {}
    }
    all.push(here);
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn whatever_loads_can_be_played_and_drawn(
        name in prop::sample::select(vec!["pylos", "kuba", "castle", "totike-rosette", "rotary", "totike-rings", "torus", "straight", "points", "tiling", "looks", "kinds", "effects", "parts", "groups"]),
        target: prop::sample::Index,
        donor: prop::sample::Index,
        odd in prop::option::of(prop::sample::select(vec![json!(0), json!(1), json!(4_294_967_295_u32), json!(1e-9), json!(9e9), json!([]), json!(true), json!("")])),
    ) {
        let mut damaged = file(name);
        let mut all = Vec::new();
        pointers(&damaged, String::new(), &mut all);
        let value = odd.unwrap_or_else(|| damaged.pointer(donor.get::<String>(&all)).unwrap().clone());
        *damaged.pointer_mut(target.get::<String>(&all)).unwrap() = value;
        let compilation = totike::load(&damaged.to_string());
        match compilation.board() {
            Some(board) => {
                prop_assert!(Game::new(board).count(2, true).unwrap()[0].sequences > 0);
                prop_assert!(Sheet::new(board, &SheetOptions::default()).map_or(true, |sheet| sheet.svg_pages().all(|page| !page.contains("NaN"))));
            }
            None => prop_assert!(compilation.diagnostics().iter().any(|found| found.is_error())),
        }
    }
}

#[test]
fn lists_past_a_limit_are_refused_before_they_are_kept() {
    let json = crate::support::gallery_board("connect-four").to_json();
    let huge = json.replacen(
        "\"grooves\": [",
        &format!("\"grooves\": [{}", "[\"a2\",\"a1\"],".repeat(1_000_001)),
        1,
    );
    let memory = allocation_counter::measure(|| {
        assert_eq!(totike::load(&huge).diagnostics()[0].code(), totike::Code::TooLarge)
    });
    assert!(memory.bytes_max < 2 * huge.len() as u64, "{memory:?}");
}
