//! The language server, on standard input and output. It reads no files, and tries no claims.

mod answers;
mod lines;

use std::collections::HashMap;
use std::error::Error;

use lsp_server::{Connection, ErrorCode, Message, Notification, Request, Response};
use serde_json::{Value, json};

use answers::Open;
use lines::Lines;

/// The text of each open document, by its URI.
type Texts = HashMap<String, String>;

pub(crate) fn serve() -> Result<(), Box<dyn Error>> {
    let (connection, threads) = Connection::stdio();
    let (id, _) = connection.initialize_start()?;
    let info = json!({ "name": "totike", "version": env!("CARGO_PKG_VERSION") });
    connection.initialize_finish(id, json!({ "capabilities": answers::capabilities(), "serverInfo": info }))?;
    let mut texts = Texts::new();
    for message in &connection.receiver {
        let reply = match message {
            Message::Request(request) if connection.handle_shutdown(&request)? => break,
            Message::Request(request) => Some(Message::Response(answer(request, &texts))),
            Message::Notification(notification) => note(&notification, &mut texts).map(Message::Notification),
            Message::Response(_) => None,
        };
        if let Some(reply) = reply {
            connection.sender.send(reply)?;
        }
    }
    drop(connection);
    Ok(threads.join()?)
}

fn open<'t>(params: &'t Value, texts: &'t Texts) -> Option<Open<'t>> {
    let uri = params["textDocument"]["uri"].as_str()?;
    texts.get(uri).map(|text| Open { uri, text, lines: Lines::new(text) })
}

fn answer(Request { id, method, params }: Request, texts: &Texts) -> Response {
    let (open, position) = (open(&params, texts), &params["position"]);
    let result = match method.as_str() {
        "textDocument/codeAction" => open.and_then(|open| open.quick_fixes(&params["range"])),
        "textDocument/completion" => open.and_then(|open| open.completions(position)),
        "textDocument/definition" => open.and_then(|open| open.definition(position)),
        "textDocument/formatting" => open.and_then(|open| open.formatting()),
        "textDocument/hover" => open.and_then(|open| open.hover(position)),
        "textDocument/semanticTokens/full" => open.map(|open| open.semantic_tokens()),
        _ => {
            return Response::new_err(id, ErrorCode::MethodNotFound as i32, format!("totike does not answer {method}"));
        }
    };
    Response::new_ok(id, result)
}

/// Keeps track of a document, and gives its new diagnostics.
fn note(Notification { method, params }: &Notification, texts: &mut Texts) -> Option<Notification> {
    let document = &params["textDocument"];
    let uri = document["uri"].as_str()?;
    match method.as_str() {
        "textDocument/didOpen" => drop(texts.insert(uri.to_owned(), document["text"].as_str()?.to_owned())),
        "textDocument/didClose" => drop(texts.remove(uri)),
        "textDocument/didChange" => {
            let text = texts.get_mut(uri)?;
            // Whole texts are asked for, but some editors send ranges all the same.
            for change in params["contentChanges"].as_array()? {
                let ends = ["start", "end"].map(|end| Lines::new(text).offset(&change["range"][end]));
                let (start, end) = (ends[0].unwrap_or(0), ends[1].unwrap_or(text.len()));
                text.replace_range(start..end.max(start), change["text"].as_str()?);
            }
        }
        _ => return None,
    }
    let diagnostics = open(params, texts).map_or(json!([]), |open| open.diagnostics());
    let published = json!({ "uri": uri, "version": document["version"], "diagnostics": diagnostics });
    Some(Notification::new("textDocument/publishDiagnostics".to_owned(), published))
}
