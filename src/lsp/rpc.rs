//! JSON-RPC 2.0 in the protocol's frames. Whatever arrives becomes a message or a fault to answer.

use std::io::{self, BufRead, Read, Write};

use gen_lsp_types::ErrorCodes;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use crate::text;

/// Far above the longest source, so that a text that is too long gets a diagnostic that says so.
const MOST_BYTES: u64 = 32 << 20;

pub(super) enum Message {
    Request {
        id: Value,
        method: String,
        params: Value,
    },
    Notification {
        method: String,
        params: Value,
    },
    /// The client's answer to a request of the server's.
    Response,
    /// Its `id` is null unless one could be made out.
    Broken {
        id: Value,
        fault: Fault,
    },
}

#[derive(Serialize)]
pub(super) struct Fault {
    code: ErrorCodes,
    pub message: String,
}

impl Fault {
    pub fn new(code: ErrorCodes, message: impl AsRef<str>) -> Self {
        Self { code, message: text::shorten(message.as_ref(), 300) }
    }
}

#[derive(Default)]
struct Header {
    length: Option<u64>,
    is_other_charset: bool,
}

impl Header {
    /// `None` at the end of the input.
    fn read(input: &mut impl BufRead) -> io::Result<Option<Self>> {
        let mut header = Self::default();
        let mut is_begun = false;
        loop {
            let mut line = Vec::new();
            if input.take(MOST_BYTES).read_until(b'\n', &mut line)? == 0 {
                return Ok(None);
            }
            let line = String::from_utf8_lossy(&line).trim().to_ascii_lowercase();
            if line.is_empty() && is_begun {
                return Ok(Some(header));
            }
            is_begun |= !line.is_empty();
            // What is left of a message with a wrong length stands in front, on the same line.
            if let Some((_, length)) = line.rsplit_once("content-length:") {
                header.length = length.trim().parse().ok();
            } else if line.starts_with("content-type:")
                && let Some((_, charset)) = line.split_once("charset=")
            {
                header.is_other_charset = !matches!(charset.trim_matches('"'), "utf-8" | "utf8");
            }
        }
    }
}

/// The next message, or `None` at the end of the input.
pub(super) fn read(input: &mut impl BufRead) -> io::Result<Option<Message>> {
    let unreadable = |cause: &str| Ok(Some(broken(Value::Null, ErrorCodes::ParseError, cause)));
    let Some(header) = Header::read(input)? else { return Ok(None) };
    let Some(length) = header.length else {
        return unreadable("The header has no valid Content-Length.");
    };
    if length > MOST_BYTES {
        io::copy(&mut input.take(length), &mut io::sink())?;
        return unreadable(&format!("A message may have {} MiB.", MOST_BYTES >> 20));
    }
    let mut body = Vec::new();
    if (input.take(length).read_to_end(&mut body)? as u64) < length {
        return Ok(None);
    }
    match serde_json::from_slice::<Value>(&body) {
        Err(error) => unreadable(&format!("The message is not JSON in UTF-8: {error}.")),
        Ok(message) if header.is_other_charset => Ok(Some(broken(
            id_of(&message),
            ErrorCodes::InvalidRequest,
            "The only charset is utf-8.",
        ))),
        Ok(message) => Ok(Some(classify(message))),
    }
}

fn broken(id: Value, code: ErrorCodes, cause: &str) -> Message {
    Message::Broken { id, fault: Fault::new(code, cause) }
}

/// Null unless it is a string or a whole number.
fn id_of(message: &Value) -> Value {
    let id = &message["id"];
    let is_whole = id.as_f64().is_some_and(|number| number.fract() == 0.0);
    if id.is_string() || is_whole { id.clone() } else { Value::Null }
}

fn classify(message: Value) -> Message {
    let id = id_of(&message);
    let invalid = |id, cause| broken(id, ErrorCodes::InvalidRequest, cause);
    let Value::Object(mut fields) = message else {
        return invalid(id, "A message must be one JSON object.");
    };
    if !fields.contains_key("method")
        && (fields.contains_key("result") || fields.contains_key("error"))
    {
        return Message::Response;
    }
    if fields.get("jsonrpc").and_then(Value::as_str) != Some("2.0") {
        return invalid(id, "`jsonrpc` must be \"2.0\".");
    }
    let Some(Value::String(method)) = fields.remove("method") else {
        return invalid(id, "`method` must be a string.");
    };
    let params = fields.remove("params").unwrap_or_default();
    if !fields.contains_key("id") {
        Message::Notification { method, params }
    } else if id.is_null() {
        invalid(id, "`id` must be a whole number or a string.")
    } else {
        Message::Request { id, method, params }
    }
}

/// A message's parameters as their type, or which of them is wrong.
pub(super) fn params<P: DeserializeOwned>(params: Value) -> Result<P, Fault> {
    let invalid = |cause: String| Fault::new(ErrorCodes::InvalidParams, cause);
    if !params.is_object() {
        return Err(invalid("`params` must be an object.".to_owned()));
    }
    serde_path_to_error::deserialize(params)
        .map_err(|error| invalid(format!("The parameters do not fit: {error}.")))
}

pub(super) fn response(id: &Value, result: Result<Value, Fault>) -> Value {
    match result {
        Ok(result) => json!({ "jsonrpc": "2.0", "id": id, "result": result }),
        Err(fault) => json!({ "jsonrpc": "2.0", "id": id, "error": fault }),
    }
}

pub(super) fn request<R: gen_lsp_types::Request>(id: u32, params: &R::Params) -> Value {
    json!({ "jsonrpc": "2.0", "id": id, "method": R::METHOD, "params": params })
}

pub(super) fn notification<N: gen_lsp_types::Notification>(params: &N::Params) -> Value {
    json!({ "jsonrpc": "2.0", "method": N::METHOD, "params": params })
}

pub(super) fn write(output: &mut impl Write, message: &Value) -> io::Result<()> {
    let body = message.to_string();
    write!(output, "Content-Length: {}\r\n\r\n{body}", body.len())?;
    output.flush()
}
