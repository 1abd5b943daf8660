//! JSON-RPC 2.0 in the protocol's frames. Whatever arrives becomes a message or a fault to answer.

use std::io::{self, BufRead, Read, Write};

use gen_lsp_types::json_rpc::{Id, RequestObject, ResponseObject};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::fault::ProtocolFault;

/// Far above the longest source, so that a text that is too long gets a diagnostic that says so.
const MOST_BYTES: u64 = 32 << 20;

pub(super) enum Incoming {
    Request {
        id: Id,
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
        id: Id,
        fault: ProtocolFault,
    },
}

/// Requests and notifications for the editor, to be sent ahead of the next response.
pub(super) type Outbox = Vec<RequestObject>;

/// What a request gets, unless it is at fault.
pub(super) type Handled = Result<ResponseObject, ProtocolFault>;

#[derive(Default)]
struct FrameHeader {
    length: Option<u64>,
    is_other_charset: bool,
}

impl FrameHeader {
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
pub(super) fn read(input: &mut impl BufRead) -> io::Result<Option<Incoming>> {
    let unreadable = |fault| Ok(Some(Incoming::Broken { id: Id::Null, fault }));
    let Some(header) = FrameHeader::read(input)? else { return Ok(None) };
    let Some(length) = header.length else { return unreadable(ProtocolFault::NoLength) };
    if length > MOST_BYTES {
        io::copy(&mut input.take(length), &mut io::sink())?;
        return unreadable(ProtocolFault::TooLong { mebibytes: MOST_BYTES >> 20 });
    }
    let mut body = Vec::new();
    if (input.take(length).read_to_end(&mut body)? as u64) < length {
        return Ok(None);
    }
    let message: Value = match serde_json::from_slice(&body) {
        Ok(message) => message,
        Err(error) => return unreadable(ProtocolFault::NotJson { detail: error.to_string() }),
    };
    let id = id_of(&message);
    if header.is_other_charset {
        return Ok(Some(Incoming::Broken { id, fault: ProtocolFault::OtherCharset }));
    }
    Ok(Some(classify(id, message)))
}

/// Null unless it is a string or a whole number.
fn id_of(message: &Value) -> Id {
    match &message["id"] {
        Value::String(id) => Id::String(id.clone()),
        Value::Number(id) => {
            let written_with_point = id.as_f64().filter(|id| id.fract() == 0.0).map(|id| id as i64);
            id.as_i64().or(written_with_point).map_or(Id::Null, Id::Number)
        }
        _ => Id::Null,
    }
}

/// Field by field, so that a fault can be named, and answered under the right `id`.
fn classify(id: Id, message: Value) -> Incoming {
    let Value::Object(mut fields) = message else {
        return Incoming::Broken { id, fault: ProtocolFault::NotAnObject };
    };
    let has_outcome = fields.contains_key("result") || fields.contains_key("error");
    if has_outcome && !fields.contains_key("method") {
        return Incoming::Response;
    }
    if fields.get("jsonrpc").and_then(Value::as_str) != Some("2.0") {
        return Incoming::Broken { id, fault: ProtocolFault::OtherVersion };
    }
    let Some(Value::String(method)) = fields.remove("method") else {
        return Incoming::Broken { id, fault: ProtocolFault::NoMethod };
    };
    let params = fields.remove("params").unwrap_or_default();
    if !fields.contains_key("id") {
        Incoming::Notification { method, params }
    } else if id == Id::Null {
        Incoming::Broken { id, fault: ProtocolFault::BadId }
    } else {
        Incoming::Request { id, method, params }
    }
}

/// A message's parameters as their type, or which of them is wrong.
pub(super) fn params<P: DeserializeOwned>(params: Value) -> Result<P, ProtocolFault> {
    if !params.is_object() {
        return Err(ProtocolFault::NoParameters);
    }
    serde_path_to_error::deserialize(params)
        .map_err(|error| ProtocolFault::BadParameters { detail: error.to_string() })
}

/// The response to a request of the kind `R`, which decides the type of the result.
pub(super) fn success<R: gen_lsp_types::Request>(id: Id, result: R::Result) -> Handled {
    Ok(ResponseObject::from_success::<R>(id, result))
}

pub(super) fn write(output: &mut impl Write, message: &impl Serialize) -> io::Result<()> {
    let body = serde_json::to_string(message)?;
    write!(output, "Content-Length: {}\r\n\r\n{body}", body.len())?;
    output.flush()
}
