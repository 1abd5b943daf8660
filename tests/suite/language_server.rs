//! `totike lsp` over standard input and output, held to version 3.17 of the protocol.

use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Command, Stdio};

use serde_json::{Value, json};

use crate::support::Running;

const URI: &str = "file:///g.board";
const MISSPELT: &str = "layout square 7 x 6\narrows suoth\n";

const PARSE_ERROR: i64 = -32700;
const INVALID_REQUEST: i64 = -32600;
const METHOD_NOT_FOUND: i64 = -32601;
const INVALID_PARAMS: i64 = -32602;
const NOT_INITIALIZED: i64 = -32002;

/// Plays the editor's part, one message at a time.
struct Editor {
    server: Running,
    replies: BufReader<std::process::ChildStdout>,
    offer: Value,
}

impl Editor {
    fn start() -> Self {
        let mut command = Command::new(env!("CARGO_BIN_EXE_totike"));
        command.arg("lsp").stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
        let mut server = Running(command.spawn().unwrap());
        let replies = BufReader::new(server.0.stdout.take().unwrap());
        Self { server, replies, offer: Value::Null }
    }

    fn with(capabilities: Value) -> Self {
        Self::initialized(
            json!({ "processId": null, "rootUri": null, "capabilities": capabilities }),
        )
    }

    fn speaking(locale: Value) -> Self {
        Self::initialized(
            json!({ "locale": locale, "capabilities": { "textDocument": literals() } }),
        )
    }

    fn initialized(params: Value) -> Self {
        let mut editor = Self::start();
        editor.offer = editor.result("initialize", params)["capabilities"].clone();
        editor.notify("initialized", json!({}));
        editor
    }

    /// One that has a text open, and says this of its support for text documents.
    fn editing(text: &str, capabilities: Value) -> Self {
        let mut editor = Self::with(json!({ "textDocument": capabilities }));
        editor.open(text);
        editor
    }

    fn write(&mut self, bytes: impl AsRef<[u8]>) {
        self.server.0.stdin.as_mut().unwrap().write_all(bytes.as_ref()).unwrap();
    }

    fn send(&mut self, body: impl AsRef<[u8]>) {
        self.write(format!("Content-Length: {}\r\n\r\n", body.as_ref().len()));
        self.write(body);
    }

    fn receive(&mut self) -> Value {
        let mut header = String::new();
        while !header.ends_with("\r\n\r\n") {
            assert!(self.replies.read_line(&mut header).unwrap() > 0, "the server has gone");
        }
        let mut body =
            vec![0; header.trim().strip_prefix("Content-Length: ").unwrap().parse().unwrap()];
        self.replies.read_exact(&mut body).unwrap();
        let message: Value = serde_json::from_slice(&body).unwrap();
        assert_eq!(message["jsonrpc"], "2.0");
        let parts = ["result", "error", "params"]
            .iter()
            .filter_map(|part| message.get(part))
            .collect::<Vec<_>>();
        assert!(parts.len() == 1 && !holds_null(parts[0]), "{message}");
        message
    }

    fn notify(&mut self, method: &str, params: Value) {
        self.send(json!({ "jsonrpc": "2.0", "method": method, "params": params }).to_string());
    }

    /// The very next message must be the response.
    fn ask(&mut self, method: &str, params: Value) -> Value {
        self.send(
            json!({ "jsonrpc": "2.0", "id": method, "method": method, "params": params })
                .to_string(),
        );
        let response = self.receive();
        assert_eq!(response["id"], method, "{response}");
        response
    }

    fn result(&mut self, method: &str, params: Value) -> Value {
        let response = self.ask(method, params);
        response.get("result").unwrap_or_else(|| panic!("{response}")).clone()
    }

    fn error(&mut self, method: &str, params: Value) -> Value {
        self.ask(method, params)["error"]["code"].clone()
    }

    fn at(&mut self, feature: &str, line: u32, character: u32) -> Value {
        let params =
            json!({ "textDocument": { "uri": URI }, "position": position(line, character) });
        self.result(&format!("textDocument/{feature}"), params)
    }

    fn fixes(&mut self, range: Value, context: Value) -> Value {
        let params = json!({ "textDocument": { "uri": URI }, "range": range, "context": context });
        self.result("textDocument/codeAction", params)
    }

    fn tokens(&mut self) -> Vec<[u64; 5]> {
        let tokens = self
            .result("textDocument/semanticTokens/full", json!({ "textDocument": { "uri": URI } }));
        serde_json::from_value::<Vec<u64>>(tokens["data"].clone()).unwrap().as_chunks().0.to_vec()
    }

    /// Gives what is then published.
    fn open(&mut self, text: &str) -> Value {
        let document = json!({ "uri": URI, "languageId": "totike", "version": 1, "text": text });
        self.notify("textDocument/didOpen", json!({ "textDocument": document }));
        self.receive()["params"].clone()
    }

    fn change(&mut self, changes: Value) {
        let params =
            json!({ "textDocument": { "uri": URI, "version": 2 }, "contentChanges": changes });
        self.notify("textDocument/didChange", params);
    }

    /// The input stays open, so it is `exit` that ends the server.
    fn exit(mut self) -> i32 {
        self.send(r#"{"jsonrpc":"2.0","method":"exit"}"#);
        self.exit_code()
    }

    fn hang_up(mut self) -> i32 {
        drop(self.server.0.stdin.take());
        self.exit_code()
    }

    fn exit_code(&mut self) -> i32 {
        let mut rest = String::new();
        self.replies.read_to_string(&mut rest).unwrap();
        assert_eq!(rest, "");
        self.server.0.wait().unwrap().code().unwrap()
    }

    fn shut_down(mut self) -> Self {
        assert_eq!(self.result("shutdown", Value::Null), Value::Null);
        self
    }
}

/// A whole result may be null; none of the fields that the server fills may.
fn holds_null(value: &Value) -> bool {
    let is_bad = |part: &Value| part.is_null() || holds_null(part);
    match value {
        Value::Array(items) => items.iter().any(is_bad),
        Value::Object(fields) => fields.values().any(is_bad),
        _ => false,
    }
}

fn position(line: u32, character: u32) -> Value {
    json!({ "line": line, "character": character })
}

fn range(line: u32, start: u32, end: u32) -> Value {
    json!({ "start": position(line, start), "end": position(line, end) })
}

fn literals() -> Value {
    json!({ "codeAction": { "codeActionLiteralSupport": { "codeActionKind": { "valueSet": ["quickfix"] } } } })
}

#[test]
fn a_whole_conversation() {
    let text = "layout square 7x6\r\nplayers őz, kutya as 🐕, ló as L\r\nregion erdő = a1\r\nstart őz in erdo\r\n\
                move jump, cha\r\nmove place\r\nclaim draw";
    let mut editor = Editor::with(json!({ "textDocument": literals() }));
    let first = editor.open(text)["diagnostics"][0].clone();
    assert_eq!([&first["code"], &first["range"]], [&json!("unknown-name"), &range(3, 12, 16)]);
    let fixes = editor.fixes(range(3, 13, 13), json!({ "diagnostics": [first] }));
    assert_eq!(
        fixes[0]["edit"]["changes"][URI],
        json!([{ "range": range(3, 12, 16), "newText": "erdő" }])
    );
    let choices = editor.at("completion", 4, 14);
    let offers = |word: &str| choices.as_array().unwrap().iter().any(|item| item["label"] == word);
    assert!(offers("chain") && !offers("layout"), "{choices}");

    let mended = text.replace("erdo", "erdő + a2\r\nstart ló in b2").replace("cha", "chain");
    editor.change(json!([{ "text": mended }]));
    let published = editor.receive()["params"].clone();
    let is_mild = |found: &Value| found["severity"] != 1 && found["code"] != "conjecture";
    assert!(
        published["version"] == 2
            && published["diagnostics"].as_array().unwrap().iter().all(is_mild)
    );
    assert!(
        editor.at("hover", 5, 12)["contents"]["value"].as_str().unwrap().contains("keeps jumping")
    );
    // The dog is two UTF-16 units.
    assert_eq!(editor.at("definition", 4, 7)["range"], range(1, 25, 27));
    let params = json!({ "textDocument": { "uri": URI }, "options": { "tabSize": 2, "insertSpaces": true } });
    assert_eq!(
        editor.result("textDocument/formatting", params)[0]["newText"],
        mended.replace("7x6", "7 x 6") + "\r\n"
    );
    let second_line: Vec<_> =
        editor.tokens()[5..11].iter().map(|token| [token[1], token[2]]).collect();
    assert_eq!(second_line, [[0, 7], [8, 2], [4, 5], [6, 2], [3, 2], [4, 2]]);

    editor.notify("textDocument/didClose", json!({ "textDocument": { "uri": URI } }));
    assert_eq!(editor.receive()["params"], json!({ "uri": URI, "diagnostics": [] }));
    assert_eq!(editor.at("hover", 0, 0), Value::Null);
    assert_eq!(editor.shut_down().exit(), 0);
}

#[test]
fn the_exit_code_says_whether_shutdown_came_first() {
    for end in [Editor::exit, Editor::hang_up] {
        assert_eq!(end(Editor::start()), 1);
        assert_eq!(end(Editor::with(json!({}))), 1);
        assert_eq!(end(Editor::with(json!({})).shut_down()), 0);
    }
    let mut editor = Editor::with(json!({}));
    editor.write("Content-Length: 99999999999999\r\n\r\n{");
    drop(editor.server.0.stdin.take());
    assert_eq!(editor.receive()["error"]["code"], PARSE_ERROR);
    assert_eq!(editor.exit_code(), 1);
}

#[test]
fn each_stage_takes_only_its_own_messages() {
    let initialize = || json!({ "capabilities": {} });
    let opening = || json!({ "textDocument": { "uri": URI, "languageId": "totike", "version": 1, "text": MISSPELT } });
    let mut editor = Editor::start();
    editor.notify("textDocument/didOpen", opening());
    for method in ["textDocument/hover", "shutdown", "no/such"] {
        assert_eq!(editor.error(method, json!({})), NOT_INITIALIZED);
    }
    assert_eq!(editor.error("initialize", json!({ "capabilities": 7 })), INVALID_PARAMS);
    assert_eq!(editor.result("initialize", initialize())["serverInfo"]["name"], "totike");
    assert_eq!(editor.error("initialize", initialize()), INVALID_REQUEST);
    assert_eq!(editor.at("hover", 0, 0), Value::Null, "the early didOpen was dropped");

    let mut editor = editor.shut_down();
    editor.notify("textDocument/didOpen", opening());
    for method in ["textDocument/hover", "shutdown", "initialize", "no/such"] {
        assert_eq!(editor.error(method, initialize()), INVALID_REQUEST);
    }
    assert_eq!(editor.exit(), 0);
}

#[test]
fn a_broken_message_gets_its_code_and_the_server_lives_on() {
    let mut editor = Editor::editing(MISSPELT, json!({}));
    let deep = "[".repeat(100_000);
    let cases: [(&[u8], i64, Value); 14] = [
        (b"{\"jsonrpc\":", PARSE_ERROR, Value::Null),
        (b"", PARSE_ERROR, Value::Null),
        (b"\"\xFF\"", PARSE_ERROR, Value::Null),
        (deep.as_bytes(), PARSE_ERROR, Value::Null),
        (b"7", INVALID_REQUEST, Value::Null),
        (b"{}", INVALID_REQUEST, Value::Null),
        (br#"[{"jsonrpc":"2.0","id":1,"method":"shutdown"}]"#, INVALID_REQUEST, Value::Null),
        (br#"{"jsonrpc":"2.0","id":1}"#, INVALID_REQUEST, json!(1)),
        (br#"{"jsonrpc":"2.0","id":"a","method":7}"#, INVALID_REQUEST, json!("a")),
        (br#"{"jsonrpc":"1.0","id":2,"method":"shutdown"}"#, INVALID_REQUEST, json!(2)),
        (br#"{"jsonrpc":"2.0","id":[],"method":"shutdown"}"#, INVALID_REQUEST, Value::Null),
        (br#"{"jsonrpc":"2.0","id":null,"method":"shutdown"}"#, INVALID_REQUEST, Value::Null),
        (br#"{"jsonrpc":"2.0","id":-3,"method":"$/unknown"}"#, METHOD_NOT_FOUND, json!(-3)),
        (
            br#"{"jsonrpc":"2.0","id":5000000000,"method":"exit"}"#,
            METHOD_NOT_FOUND,
            json!(5_000_000_000_u64),
        ),
    ];
    for (body, code, id) in cases {
        editor.send(body);
        let response = editor.receive();
        assert!(response["error"]["code"] == code && response.get("id") == Some(&id), "{response}");
    }
    for frame in [
        "Content-Type: x\r\n\r\n{}",
        "Content-Length: many\r\n\r\n{}",
        "Content-Length: 3\r\n\r\n{\"a\":1}",
    ] {
        editor.write(frame);
        assert_eq!(editor.receive()["error"]["code"], PARSE_ERROR, "{frame}");
        assert!(editor.at("hover", 0, 0).is_object(), "{frame}");
    }
    let body = r#"{"jsonrpc":"2.0","id":1,"method":"no/such"}"#;
    for (charset, code) in
        [("utf-8", METHOD_NOT_FOUND), ("utf8", METHOD_NOT_FOUND), ("latin1", INVALID_REQUEST)]
    {
        let kind = format!("Content-Type: application/vscode-jsonrpc; charset={charset}");
        editor.write(format!("{kind}\r\ncontent-length: {}\r\n\r\n{body}", body.len()));
        assert_eq!(editor.receive()["error"]["code"], code);
    }
    assert_eq!(editor.shut_down().exit(), 0);
}

#[test]
fn bad_parameters_get_their_code() {
    let mut editor = Editor::editing(MISSPELT, literals());
    let document = json!({ "uri": URI });
    for feature in
        ["hover", "completion", "definition", "codeAction", "formatting", "semanticTokens/full"]
    {
        for params in [
            Value::Null,
            json!(7),
            json!([document]),
            json!({}),
            json!({ "textDocument": { "uri": 7 } }),
        ] {
            assert_eq!(
                editor.error(&format!("textDocument/{feature}"), params),
                INVALID_PARAMS,
                "{feature}"
            );
        }
    }
    for feature in ["hover", "completion", "definition", "codeAction"] {
        for place in [
            Value::Null,
            json!({ "line": -1, "character": 0 }),
            json!({ "line": "0", "character": 0 }),
        ] {
            let params = json!({ "textDocument": document, "position": place, "range": { "start": place, "end": place } });
            assert_eq!(
                editor.error(&format!("textDocument/{feature}"), params),
                INVALID_PARAMS,
                "{feature}"
            );
        }
    }
    assert!(editor.at("completion", 99, 99).is_array(), "a place past the end is the end");
}

#[test]
fn what_needs_no_answer_gets_none_and_spoils_no_text() {
    let mut editor = Editor::editing(MISSPELT, literals());
    editor.notify("$/cancelRequest", json!({ "id": 1 }));
    editor.notify("no/such", Value::Null);
    editor.notify("textDocument/didOpen", json!({ "textDocument": { "uri": URI } }));
    editor.change(json!([{ "text": "" }, { "range": { "start": 7 }, "text": "" }]));
    editor.send(r#"{"jsonrpc":"2.0","id":9,"result":null}"#);
    assert_eq!(editor.fixes(range(1, 7, 7), json!({}))[0]["title"], "Change to `south`");
    editor.change(
        json!([{ "range": range(1, 8, 9), "text": "" }, { "range": range(1, 9, 9), "text": "u" }]),
    );
    assert_eq!(editor.receive()["params"]["diagnostics"], json!([]));
}

#[test]
fn quick_fixes_heed_only() {
    let mut editor = Editor::editing(MISSPELT, literals());
    for (only, count) in [
        (json!(["quickfix"]), 1),
        (json!(["source", ""]), 1),
        (json!(["refactor", "source.fixAll"]), 0),
        (json!(["quickfix.spelling", "quick"]), 0),
        (json!([]), 0),
    ] {
        let fixes = editor.fixes(range(1, 7, 12), json!({ "diagnostics": [], "only": only }));
        assert_eq!(fixes.as_array().unwrap().len(), count, "{only}");
    }
}

#[test]
fn quick_fixes_come_in_a_form_that_the_editor_knows() {
    let fixes = |editor: &mut Editor| editor.fixes(range(1, 7, 12), json!({ "diagnostics": [] }));
    let mut editor = Editor::editing(MISSPELT, literals());
    assert_eq!(editor.offer["codeActionProvider"], json!({ "codeActionKinds": ["quickfix"] }));
    let literal = fixes(&mut editor)[0].clone();
    assert!(literal["kind"] == "quickfix" && literal.get("isPreferred").is_none(), "{literal}");

    let mut preferring = literals();
    preferring["codeAction"]["isPreferredSupport"] = true.into();
    assert_eq!(fixes(&mut Editor::editing(MISSPELT, preferring))[0]["isPreferred"], true);

    let mut editor = Editor::editing(MISSPELT, json!({}));
    assert_eq!(
        [editor.offer["codeActionProvider"].clone(), fixes(&mut editor)],
        [json!(true), json!([])]
    );

    let mut editor = Editor::with(json!({ "workspace": { "applyEdit": true } }));
    editor.open(MISSPELT);
    let command = fixes(&mut editor)[0].clone();
    assert_eq!(editor.offer["executeCommandProvider"]["commands"], json!([command["command"]]));
    let unknown = json!({ "command": "other", "arguments": command["arguments"] });
    assert_eq!(editor.error("workspace/executeCommand", unknown), INVALID_PARAMS);
    editor.send(
        json!({ "jsonrpc": "2.0", "id": 1, "method": "workspace/executeCommand", "params": command }).to_string(),
    );
    let request = editor.receive();
    assert_eq!(
        [&request["method"], &request["params"]["edit"]],
        [&json!("workspace/applyEdit"), &literal["edit"]]
    );
    editor.send(
        json!({ "jsonrpc": "2.0", "id": request["id"], "result": { "applied": true } }).to_string(),
    );
    assert_eq!(editor.receive(), json!({ "jsonrpc": "2.0", "id": 1, "result": null }));
}

#[test]
fn help_comes_in_the_editors_favourite_markup() {
    for (formats, kind) in [
        (json!(["markdown", "plaintext"]), "markdown"),
        (json!(["html", "markdown"]), "markdown"),
        (json!(["plaintext", "markdown"]), "plaintext"),
        (Value::Null, "plaintext"),
    ] {
        let mut editor =
            Editor::editing(MISSPELT, json!({ "hover": { "contentFormat": formats } }));
        let contents = editor.at("hover", 0, 0)["contents"].clone();
        assert_eq!(contents["kind"], kind);
        assert_eq!(
            contents["value"].as_str().unwrap().contains("`square`"),
            kind == "markdown",
            "{contents}"
        );
    }
}

#[test]
fn plain_help_has_no_markup_for_any_word_of_the_gallery() {
    let mut editor = Editor::with(json!({}));
    let mut seen = std::collections::HashSet::new();
    let lines = totike::gallery::entries().iter().flat_map(|entry| entry.source.lines());
    for line in lines.filter(|line| {
        ["move", "win", "lose", "print", "score"].iter().any(|word| line.starts_with(word))
    }) {
        let starts = [0].into_iter().chain(line.match_indices(' ').map(|(at, _)| at + 1));
        let new_words: Vec<usize> =
            starts.filter(|&at| seen.insert(line[at..].split(' ').next())).collect();
        for at in new_words {
            editor.open(line);
            let help = editor.at("hover", 0, at as u32)["contents"]["value"]
                .as_str()
                .unwrap_or_default()
                .to_owned();
            assert!(!["`", "**", "](", "\\"].iter().any(|markup| help.contains(markup)), "{help}");
        }
    }
    assert!(seen.len() > 40);
}

#[test]
fn completions_have_only_kinds_that_the_editor_knows() {
    let kind_of_south = |kinds: Value| {
        let mut editor =
            Editor::editing(MISSPELT, json!({ "completion": { "completionItemKind": kinds } }));
        let items = editor.at("completion", 1, 8);
        items.as_array().unwrap().iter().find(|item| item["label"] == "south").unwrap()["kind"]
            .as_u64()
    };
    let value = 12;
    let enum_member = 20;
    assert_eq!(
        kind_of_south(json!({ "valueSet": (1..=25).collect::<Vec<_>>() })),
        Some(enum_member)
    );
    assert_eq!(kind_of_south(json!({})), Some(value));
    assert_eq!(kind_of_south(json!({ "valueSet": [1] })), None);
}

#[test]
fn colours_have_only_types_that_the_editor_knows() {
    let text = "region top = row 3 # high\nlayout square 3 x 3\n";
    let knowing = |types: Value, modifiers: Value| {
        Editor::editing(
            text,
            json!({ "semanticTokens": { "tokenTypes": types, "tokenModifiers": modifiers } }),
        )
    };
    let mut editor = knowing(json!(["number", "macro", "variable"]), json!([]));
    let legend = json!({ "tokenTypes": ["variable", "number"], "tokenModifiers": [] });
    assert_eq!(editor.offer["semanticTokensProvider"]["legend"], legend);
    assert_eq!(
        editor.tokens(),
        [[0, 7, 3, 0, 0], [0, 10, 1, 1, 0], [1, 14, 1, 1, 0], [0, 4, 1, 1, 0]]
    );
    assert_eq!(
        knowing(json!(["variable"]), json!(["static", "declaration"])).tokens(),
        [[0, 7, 3, 0, 1]]
    );
}

#[test]
fn no_colour_passes_the_end_of_its_line_or_overlaps_another() {
    let text = "board \"🐕\" # a\r\nlayout square {\r o o o \r\n o o o # c\n}\nprint pitch 2cm\nabout „a\nb”\narrows {\n";
    let lines: Vec<usize> = text
        .replace("\r\n", "\n")
        .split(['\r', '\n'])
        .map(|line| line.encode_utf16().count())
        .collect();
    let tokens = Editor::editing(text, json!({})).tokens();
    assert!(tokens.len() > 5);
    let [mut line, mut start, mut end] = [0; 3];
    for [down, step, length, ..] in tokens {
        if down > 0 {
            line += down;
            [start, end] = [0; 2];
        }
        start += step;
        assert!(
            start >= end && length > 0 && start + length <= lines[line as usize] as u64,
            "line {line}"
        );
        end = start + length;
    }
}

#[test]
fn an_odd_capability_costs_only_itself() {
    let capabilities = json!({
        "hover": { "contentFormat": ["markdown"] },
        "publishDiagnostics": { "versionSupport": false },
        "completion": [],
        "semanticTokens": { "tokenTypes": 7 },
    });
    let mut editor = Editor::with(json!({ "window": [], "textDocument": capabilities }));
    assert_eq!(editor.open(MISSPELT).get("version"), None);
    assert_eq!(editor.at("hover", 0, 0)["contents"]["kind"], "markdown");
}

const MISSPELT_KEYWORD: &str = "layout square 7 x 6\nwin wen line 4\n";

#[test]
fn a_hungarian_editor_is_answered_in_hungarian() {
    for locale in ["hu", "hu-HU", "hu_HU.UTF-8"] {
        let mut editor = Editor::speaking(json!(locale));
        let found = editor.open(MISSPELT_KEYWORD)["diagnostics"][0].clone();
        assert_eq!(found["code"], "syntax");
        assert_eq!(
            found["message"],
            "`win` után nem állhat `wen`.\nErre gondoltál: `when`? Például: `win when line 4`."
        );
        assert_eq!(editor.fixes(range(1, 4, 4), json!({}))[0]["title"], "Csere erre: `when`");
        let help = editor.at("hover", 0, 0)["contents"]["value"].clone();
        assert!(help.as_str().unwrap().contains("Például"), "{help}");
        let refusal = editor.ask("no/such", json!({}))["error"].clone();
        assert_eq!(refusal["code"], METHOD_NOT_FOUND);
        assert_eq!(refusal["message"], "a totike nem válaszol erre: no/such");
    }
}

#[test]
fn any_other_editor_is_answered_in_english() {
    for locale in [json!("en-GB"), json!("de"), json!(""), json!("???"), json!(7), Value::Null] {
        assert_eq!(
            Editor::speaking(locale).open(MISSPELT_KEYWORD)["diagnostics"][0]["message"],
            "`wen` does not fit after `win`.\nDid you mean `when`? For example: `win when line 4`."
        );
    }
}

#[test]
fn the_colours_of_a_huge_line_with_accents_come_at_once() {
    let text = format!("remove ő{}", "+ő".repeat(30_000));
    let mut editor =
        Editor::editing(&format!("layout square 3 x 3\nregion ő = a1\n{text}"), json!({}));
    let tokens = editor.tokens();
    assert!(tokens.len() > 60_000);
    assert_eq!(tokens[tokens.len() - 1][..3], [0, 1, 1]);
}

#[test]
fn a_mistake_inside_a_variant_is_shown_and_mended() {
    let mut editor = Editor::with(json!({ "textDocument": literals() }));
    let text = "layout square 7 x 6\nvariant up {\n  arrows nroth\n}\n";
    let published = editor.open(text)["diagnostics"].clone();
    assert_eq!(published.as_array().unwrap().len(), 1);
    assert!(published[0]["message"].as_str().unwrap().contains("variant `up`"), "{published}");
    let fixes = editor.fixes(published[0]["range"].clone(), json!({ "diagnostics": [] }));
    assert_eq!(fixes[0]["edit"]["changes"][URI][0]["newText"], "north");
}
