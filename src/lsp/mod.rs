//! The language server, for version 3.17 of the protocol. It reads no files, and tries no claims.

mod answers;
mod client;
mod fault;
mod params;
mod positions;
mod rpc;
mod session;
mod tokens;

use std::io::{self, BufRead, Write};
use std::panic::{self, AssertUnwindSafe};

use gen_lsp_types::json_rpc::{Id, ResponseObject};
use gen_lsp_types::{
    InitializeRequest, InitializeResult, LspNotificationMethod, LspRequestMethod, ServerInfo,
    ShutdownRequest,
};
use serde_json::Value;

use crate::disk;
use crate::messages::{Language, Message, messages};
use client::Client;
use fault::ProtocolFault;
use rpc::{Handled, Incoming, Outbox};
use session::Session;

messages! {
    enum ServerLog {
        Ignored { method: String, reason: String },
        NoShutdown,
    }
}

struct Server {
    lifecycle: Lifecycle,
    language: Language,
    outbox: Outbox,
}

enum Lifecycle {
    Waiting,
    Running(Box<Session>),
    ShutDown,
}

/// Serves until `exit` or the end of the input, in `language` unless the editor names its own.
/// A notification cannot be answered, so what is wrong with one goes to `log`.
///
/// # Errors
/// If reading or writing fails, or `shutdown` did not come first.
pub(crate) fn serve(
    mut input: impl BufRead,
    mut output: impl Write,
    language: Language,
    log: impl Fn(String),
) -> io::Result<()> {
    let mut server = Server { lifecycle: Lifecycle::Waiting, language, outbox: Outbox::new() };
    while let Some(message) = rpc::read(&mut input)? {
        let response = match message {
            Incoming::Request { id, method, params } => Some(server.respond(id, &method, params)),
            Incoming::Broken { id, fault } => Some(fault.into_response(id, server.language)),
            Incoming::Notification { method, params } => {
                if method == LspNotificationMethod::Exit.as_str() {
                    break;
                }
                server.note(&method, params, &log);
                None
            }
            Incoming::Response => None,
        };
        for message in server.outbox.drain(..) {
            rpc::write(&mut output, &message)?;
        }
        if let Some(response) = response {
            rpc::write(&mut output, &response)?;
        }
    }
    match server.lifecycle {
        Lifecycle::ShutDown => Ok(()),
        Lifecycle::Waiting | Lifecycle::Running(_) => Err(disk::failure(ServerLog::NoShutdown)),
    }
}

/// A bug that one text brings out costs one answer, and not the editor's whole session.
fn surviving<T>(work: impl FnOnce() -> Result<T, ProtocolFault>) -> Result<T, ProtocolFault> {
    panic::catch_unwind(AssertUnwindSafe(work)).unwrap_or(Err(ProtocolFault::Bug))
}

impl Server {
    fn respond(&mut self, id: Id, method: &str, params: Value) -> ResponseObject {
        let answer = surviving(|| self.answer(id.clone(), method, params));
        answer.unwrap_or_else(|fault| fault.into_response(id, self.language))
    }

    fn answer(&mut self, id: Id, method: &str, params: Value) -> Handled {
        match (&mut self.lifecycle, LspRequestMethod::from(method)) {
            (Lifecycle::Waiting, LspRequestMethod::Initialize) => {
                rpc::success::<InitializeRequest>(id, self.initialize(rpc::params(params)?))
            }
            (Lifecycle::Waiting, _) => Err(ProtocolFault::NotInitialized),
            (Lifecycle::Running(_), LspRequestMethod::Initialize) => {
                Err(ProtocolFault::InitializedTwice)
            }
            (Lifecycle::Running(_), LspRequestMethod::Shutdown) => {
                self.lifecycle = Lifecycle::ShutDown;
                rpc::success::<ShutdownRequest>(id, ())
            }
            (Lifecycle::Running(session), _) => {
                session.answer(id, method, params, &mut self.outbox)
            }
            (Lifecycle::ShutDown, _) => Err(ProtocolFault::AfterShutdown),
        }
    }

    fn note(&mut self, method: &str, params: Value, log: impl Fn(String)) {
        let Lifecycle::Running(session) = &mut self.lifecycle else { return };
        if let Err(fault) = surviving(|| session.note(method, params, &mut self.outbox)) {
            let reason = fault.word(self.language);
            let ignored = ServerLog::Ignored { method: method.to_owned(), reason };
            log(Message::from(ignored).word(self.language));
        }
    }

    fn initialize(&mut self, params: params::Initialize) -> InitializeResult {
        self.language = params.language().unwrap_or(self.language);
        let client = Client::new(&params.capabilities.into(), self.language);
        let capabilities = client.offer();
        self.lifecycle = Lifecycle::Running(Box::new(Session::new(client)));
        let info = ServerInfo {
            name: "totike".to_owned(),
            version: Some(env!("CARGO_PKG_VERSION").to_owned()),
        };
        InitializeResult { capabilities, server_info: Some(info) }
    }
}
