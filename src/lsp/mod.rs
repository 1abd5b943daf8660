//! The language server, for version 3.17 of the protocol. It reads no files, and tries no claims.

mod answers;
mod client;
mod params;
mod positions;
mod rpc;
mod session;
mod tokens;

use std::io::{self, BufRead, Write};
use std::panic::{self, AssertUnwindSafe};

use gen_lsp_types::{
    ErrorCodes, InitializeResult, LspNotificationMethod, LspRequestMethod, ServerInfo,
};
use serde_json::{Value, json};

use client::Client;
use rpc::{Fault, Message};
use session::Session;

enum Server {
    Waiting,
    Running(Box<Session>),
    ShutDown,
}

/// Serves until `exit` or the end of the input. A notification cannot be answered, so what is
/// wrong with one goes to `log`.
///
/// # Errors
/// If reading or writing fails, or `shutdown` did not come first.
pub(crate) fn serve(
    mut input: impl BufRead,
    mut output: impl Write,
    log: impl Fn(String),
) -> io::Result<()> {
    let mut server = Server::Waiting;
    while let Some(message) = rpc::read(&mut input)? {
        let mut outbox = Vec::new();
        match message {
            Message::Request { id, method, params } => {
                let result = surviving(|| server.answer(&method, params, &mut outbox));
                outbox.push(rpc::response(&id, result));
            }
            Message::Notification { method, .. }
                if method == LspNotificationMethod::Exit.as_str() =>
            {
                break;
            }
            Message::Notification { method, params } => {
                if let Server::Running(session) = &mut server
                    && let Err(fault) = surviving(|| session.note(&method, params, &mut outbox))
                {
                    log(format!("{method} was ignored. {}", fault.message));
                }
            }
            Message::Broken { id, fault } => outbox.push(rpc::response(&id, Err(fault))),
            Message::Response => {}
        }
        for message in outbox {
            rpc::write(&mut output, &message)?;
        }
    }
    match server {
        Server::ShutDown => Ok(()),
        _ => Err(io::Error::other("the editor left without sending `shutdown`")),
    }
}

/// A bug that one text brings out costs one answer, and not the editor's whole session.
fn surviving<T>(work: impl FnOnce() -> Result<T, Fault>) -> Result<T, Fault> {
    panic::catch_unwind(AssertUnwindSafe(work)).unwrap_or_else(|_| {
        Err(Fault::new(ErrorCodes::InternalError, "This text has met a bug in totike."))
    })
}

impl Server {
    fn answer(
        &mut self,
        method: &str,
        params: Value,
        outbox: &mut Vec<Value>,
    ) -> Result<Value, Fault> {
        match (&mut *self, LspRequestMethod::from(method)) {
            (Self::Waiting, LspRequestMethod::Initialize) => {
                Ok(json!(self.initialize(rpc::params(params)?)))
            }
            (Self::Waiting, _) => {
                Err(Fault::new(ErrorCodes::ServerNotInitialized, "Send `initialize` first."))
            }
            (Self::Running(_), LspRequestMethod::Initialize) => {
                Err(Fault::new(ErrorCodes::InvalidRequest, "`initialize` may be sent only once."))
            }
            (Self::Running(_), LspRequestMethod::Shutdown) => {
                *self = Self::ShutDown;
                Ok(Value::Null)
            }
            (Self::Running(session), _) => session.answer(method, params, outbox),
            (Self::ShutDown, _) => {
                Err(Fault::new(ErrorCodes::InvalidRequest, "Only `exit` may follow `shutdown`."))
            }
        }
    }

    fn initialize(&mut self, params: params::Initialize) -> InitializeResult {
        let client = Client::new(&params.capabilities.into());
        let capabilities = client.offer();
        *self = Self::Running(Box::new(Session::new(client)));
        let info = ServerInfo {
            name: "totike".to_owned(),
            version: Some(env!("CARGO_PKG_VERSION").to_owned()),
        };
        InitializeResult { capabilities, server_info: Some(info) }
    }
}
