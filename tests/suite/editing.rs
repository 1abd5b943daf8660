//! `fmt`, `build --watch` and the language server.

use std::io::{BufRead, BufReader};

use serde_json::{Value, json};

use crate::support::{Desk, root};

#[test]
fn the_gallery_is_formatted() {
    let run = Desk::new().run(&["fmt", "--check", root().join("boards").to_str().unwrap()]);
    assert_eq!((run.code, run.out.as_str()), (0, ""));
}

#[test]
fn fmt_keeps_a_files_encoding_and_line_ends_and_leaves_a_broken_one_alone() {
    let (messy, tidy) = ("BOARD  „Tőtike”\r\nlayout square 7x6", "board \"Tőtike\"\r\nlayout square 7 x 6\r\n");
    let encodings: [fn(&str) -> Vec<u8>; 3] = [
        |text| format!("\u{FEFF}{text}").into_bytes(),
        |text| [0xFEFF].into_iter().chain(text.encode_utf16()).flat_map(u16::to_le_bytes).collect(),
        |text| encoding_rs::WINDOWS_1250.encode(text).0.into_owned(),
    ];
    let desk = Desk::new();
    for encode in encodings {
        desk.write("új tábla.board.txt", encode(messy));
        desk.write("broken.board", "layout   square 7 x");
        assert_eq!(
            [&["--check", "új tábla.board.txt"][..], &["."]].map(|args| desk.run(&[&["fmt"], args].concat()).code),
            [1, 1]
        );
        assert_eq!(std::fs::read(desk.path("új tábla.board.txt")).unwrap(), encode(tidy));
        assert_eq!(
            (desk.read("broken.board").as_str(), desk.run(&["fmt", "--check", "új tábla.board.txt"]).code),
            ("layout   square 7 x", 0)
        );
    }
}

#[test]
fn watching_builds_again_after_each_change_and_outlives_a_mistake() {
    let desk = Desk::new();
    desk.write("w.board", "layout square 7 x 6");
    let mut watcher = desk.start(&["build", "w.board", "--watch", "--json"]);
    let reports = BufReader::new(watcher.0.stdout.take().unwrap()).lines();
    let mut cells = reports.map(|line| serde_json::from_str::<Value>(&line.unwrap()).unwrap()["cells"].clone());
    assert_eq!(cells.next().unwrap(), 42);
    for (source, expected) in [("layout square", 0), ("layout square 5 x 5", 25)] {
        desk.write("w.board", source);
        assert!(cells.any(|cells| cells == expected));
    }
    assert!(!desk.read("out/w.svg").contains("data-cell=\"g6\""));
}

/// Sends some messages to the language server, and gives all that it says.
fn converse(messages: &[Value]) -> Vec<Value> {
    let opening = [
        json!({ "id": "a", "method": "initialize", "params": { "capabilities": {} } }),
        json!({ "method": "initialized", "params": {} }),
    ];
    let closing = [json!({ "id": "z", "method": "shutdown" }), json!({ "method": "exit" })];
    let framed = |message: &Value| {
        let mut message = message.clone();
        message["jsonrpc"] = "2.0".into();
        format!("Content-Length: {}\r\n\r\n{message}", message.to_string().len())
    };
    let run =
        Desk::new().feed(&["lsp"], &opening.iter().chain(messages).chain(&closing).map(framed).collect::<String>());
    assert_eq!(run.code, 0, "{}", run.err);
    run.out
        .split("Content-Length: ")
        .filter_map(|part| serde_json::from_str(part.split_once("\r\n\r\n")?.1).ok())
        .collect()
}

#[test]
fn a_conversation_with_the_language_server() {
    const URI: &str = "file:///g.board";
    let text = "layout square 7x6\r\nplayers őz, kutya as 🐕, ló as L\r\nregion erdő = a1\r\nstart őz in erdo\r\nmove jump, cha\r\nmove place\r\nclaim draw";
    let at = |line, character| json!({ "line": line, "character": character });
    let range = |line, start, end| json!({ "start": at(line, start), "end": at(line, end) });
    let ask = |method: &str, position: Value| {
        let params = json!({ "textDocument": { "uri": URI }, "position": position, "range": { "start": position, "end": position } });
        json!({ "id": method, "method": format!("textDocument/{method}"), "params": params })
    };
    let mended = text.replace("erdo", "erdő + a2\r\nstart ló in b2").replace("cha", "chain");
    let said = converse(&[
        json!({ "method": "textDocument/didOpen", "params": { "textDocument": { "uri": URI, "version": 1, "text": text } } }),
        ask("codeAction", at(3, 13)),
        ask("completion", at(4, 14)),
        json!({ "method": "textDocument/didChange", "params": { "textDocument": { "uri": URI, "version": 2 }, "contentChanges": [{ "text": mended }] } }),
        ask("hover", at(5, 12)),
        ask("definition", at(4, 7)),
        ask("formatting", at(0, 0)),
        ask("semanticTokens/full", at(0, 0)),
        ask("rename", at(0, 0)),
    ]);
    let reply = |id: &str| said.iter().find(|message| message["id"] == id).unwrap();
    let published: Vec<&Value> = said.iter().filter_map(|message| message["params"].get("diagnostics")).collect();
    assert_eq!([&published[0][0]["code"], &published[0][0]["range"]], [&json!("unknown-name"), &range(3, 12, 16)]);
    assert!(
        published[1].as_array().unwrap().iter().all(|found| found["severity"] != 1 && found["code"] != "conjecture"),
        "{}",
        published[1]
    );
    assert_eq!(
        reply("codeAction")["result"][0]["edit"]["changes"][URI],
        json!([{ "range": range(3, 12, 16), "newText": "erdő" }])
    );
    let labels: Vec<&Value> =
        reply("completion")["result"].as_array().unwrap().iter().map(|item| &item["label"]).collect();
    assert!(labels.contains(&&json!("chain")) && !labels.contains(&&json!("layout")), "{labels:?}");
    assert!(reply("hover")["result"]["contents"]["value"].as_str().unwrap().contains("keeps jumping"));
    // The dog is two UTF-16 units.
    assert_eq!(reply("definition")["result"]["range"], range(1, 25, 27));
    assert_eq!(reply("formatting")["result"][0]["newText"], mended.replace("7x6", "7 x 6") + "\r\n");
    let data: Vec<u64> = serde_json::from_value(reply("semanticTokens/full")["result"]["data"].clone()).unwrap();
    let second_line: Vec<[u64; 2]> = data.chunks(5).skip(5).take(6).map(|token| [token[1], token[2]]).collect();
    assert_eq!(second_line, [[0, 7], [8, 2], [4, 5], [6, 2], [3, 2], [4, 2]]);
    assert_eq!(reply("rename")["error"]["code"], -32601);
}
