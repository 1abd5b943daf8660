//! The routes of the first release, asked as its page asked them, give every field that they gave.

use serde_json::{Value, json};

use super::Server;

const THREE: &str = "layout square 3 x 3\narrows south\nwin when line 3\n";

#[track_caller]
fn assert_has(reply: &Value, fields: &str) {
    for field in fields.split(' ') {
        assert!(reply.get(field).is_some(), "no `{field}` in {reply}");
    }
}

impl Server {
    fn answer(&self, request: &str, body: &Value) -> Value {
        let (status, reply) = self.ask(request, body);
        assert_eq!(status, 200, "{request}: {reply}");
        reply
    }

    fn result_of(&self, order: &Value) -> Value {
        let job = format!("GET /api/jobs/{}", self.answer("POST /api/jobs", order)["id"]);
        loop {
            let news = self.answer(&job, &Value::Null);
            assert_has(&news, "done share");
            if news["done"] == true {
                return news["result"].clone();
            }
        }
    }
}

#[test]
fn the_folder_and_the_gallery() {
    let server = Server::new();
    assert_has(&server.answer("GET /api/folder", &Value::Null), "path files first");
    let absent = server.answer("GET /api/file?name=new.board", &Value::Null);
    assert_eq!(absent, json!({ "source": null, "stamp": null }));
    let gallery = server.answer("GET /api/gallery", &Value::Null);
    assert_has(&gallery[0], "name family title author source");
    let (head, picture) = server.fetch("GET /api/gallery/pylos", &Value::Null);
    assert!(head.contains("image/svg+xml") && picture.starts_with("<svg"), "{head}");
}

#[test]
fn compiling_and_formatting() {
    let server = Server::new();
    let compiled = server.answer("POST /api/compile", &json!({ "source": THREE, "name": "mine" }));
    assert_has(&compiled, "ok stamp diagnostics");
    assert_eq!(compiled["tokens"][0], json!([0, 6, "keyword"]));
    let board = &compiled["board"];
    assert_eq!(board["title"], "mine");
    assert_has(board, "svg labels bounds unit radius gaps players symmetries");
    assert_has(&board["cells"][0], "name x y floor start supported arrow");
    assert_has(&board["colours"][0], "name svg");
    assert_has(&board["directions"][0], "name arrow");

    let slip = json!({ "source": THREE.replace("south", "suoth") });
    let mistake = &server.answer("POST /api/compile", &slip)["diagnostics"][0];
    assert_has(mistake, "severity code message help cells");
    assert_eq!([&mistake["start"], &mistake["end"]], [27, 32]);
    assert_eq!(mistake["suggestion"], "south");

    let tidied = server.answer("POST /api/format", &json!({ "source": "layout  square 3 x 3" }));
    assert_eq!(tidied["source"], "layout square 3 x 3\n");
}

#[test]
fn every_brush() {
    let server = Server::new();
    let painted = |brush: Value, cells: &[&str]| {
        let stroke = json!({ "source": THREE, "brush": brush, "cells": cells, "symmetries": [] });
        let source = &server.answer("POST /api/paint", &stroke)["source"];
        server.answer("POST /api/compile", &json!({ "source": source }))["board"].clone()
    };
    let at = |board: Value, name: &str, field: &str| {
        let cells = board["cells"].as_array().unwrap();
        cells.iter().find(|cell| cell["name"] == name).unwrap()[field].clone()
    };
    let east = painted(json!({ "tool": "arrow", "direction": "east" }), &["a3"]);
    assert_eq!(at(east, "a3", "arrow"), "→");
    assert_eq!(at(painted(json!({ "tool": "groove" }), &["c3", "b3"]), "c3", "arrow"), "←");
    assert_eq!(at(painted(json!({ "tool": "marble", "colour": 1 }), &["a1"]), "a1", "start"), 1);
    assert_eq!(painted(json!({ "tool": "gap", "is_gap": true }), &["a3"])["gaps"][0]["name"], "a3");
}

#[test]
fn every_export() {
    let server = Server::new();
    for (format, media, start) in [
        ("pdf", "application/pdf", "%PDF-"),
        ("svg", "application/json", "[\"<svg"),
        ("json", "application/json", "{"),
        ("cutter", "image/svg+xml", "<svg"),
    ] {
        let order = json!({
            "source": THREE, "format": format, "lang": "hu", "paper": "a5", "low_ink": true
        });
        let (head, file) = server.fetch("POST /api/export", &order);
        assert!(head.contains(media) && file.starts_with(start), "{format}: {head}");
    }
}

#[test]
fn a_position() {
    let server = Server::new();
    let in_language = |lang| {
        let asked = json!({ "source": THREE, "moves": ["a1"], "lang": lang });
        server.answer("POST /api/position", &asked)
    };
    let position = in_language("en");
    assert_eq!(position["marbles"], json!({ "a1": 0 }));
    assert_eq!(position["to_move"], 1);
    assert_has(&position, "winner rules");
    assert_has(&position["seats"][0], "hand setup taken out");
    let moves = position["moves"].as_array().unwrap();
    let roll = moves.iter().find(|listed| listed["text"] == "a2").unwrap();
    assert_has(roll, "kind taken_back");
    assert_eq!(roll["clicks"], json!(["a2"]));
    assert_eq!(roll["rolls"], json!([["a3", "a2"]]));
    assert_has(&roll["travels"][0], "colour path enters leaves hops");
    assert_ne!(in_language("hu")["rules"], position["rules"]);
}

#[test]
fn every_task() {
    let server = Server::new();
    // The first player has a1 and a2, so a3 makes the line.
    let moves = ["a1", "b1", "a2", "c1"];
    let chosen = json!({ "task": "move", "source": THREE, "moves": moves, "level": 2, "seed": 1 });
    assert_eq!(server.result_of(&chosen)["move"], "a3");

    let solved = server.result_of(&json!({ "task": "solve", "source": THREE, "moves": moves }));
    assert_eq!([&solved["value"], &solved["best"]], ["win", "a3"]);
    assert_has(&solved, "plies line seat horizon winners_moves");
    assert_has(&solved["moves"][0], "move cell value plies");

    let order = json!({ "task": "playtest", "source": THREE, "level": 0, "games": 20, "seed": 1 });
    let tested = server.result_of(&order);
    assert_eq!(tested["games"], 20);
    assert_has(&tested, "wins draws unfinished mean_plies shortest median_plies longest max_plies");
    assert_has(&tested, "intervals mean_branching unused_cells distinct_games compared_games");
    assert_has(&tested, "skill openings agents seed verdict html");
    let maps = tested["maps"].as_object().unwrap();
    assert_eq!(maps.len(), 3);
    let spots = maps.values().flat_map(|map| map.as_array().unwrap());
    assert_has(spots.last().unwrap(), "cell label fill ink");
}
