//! The work between `initialize` and `shutdown`: keeping the open texts, and answering about them.

use std::collections::HashMap;

use gen_lsp_types::json_rpc::{Id, RequestObject};
use gen_lsp_types::{
    ApplyWorkspaceEditParams, ApplyWorkspaceEditRequest, CodeActionRequest, CompletionRequest,
    DefinitionRequest, DidCloseTextDocumentParams, DocumentFormattingRequest,
    ExecuteCommandRequest, HoverRequest, LspNotificationMethod, LspRequestMethod,
    PublishDiagnosticsNotification, PublishDiagnosticsParams, SemanticTokensParams,
    SemanticTokensRequest, TextDocumentPositionParams, Uri,
};
use serde_json::Value;

use super::answers::OpenText;
use super::client::{APPLY_FIX, Client, Fixes};
use super::fault::ProtocolFault;
use super::params;
use super::positions::Positions;
use super::rpc::{self, Handled, Outbox};
use crate::messages::Message;

pub(super) struct Session {
    client: Client,
    texts: HashMap<Uri, String>,
    requests_sent: i64,
}

impl Session {
    pub fn new(client: Client) -> Self {
        Self { client, texts: HashMap::new(), requests_sent: 0 }
    }

    fn open(&self, uri: &Uri) -> Option<OpenText<'_>> {
        self.texts.get_key_value(uri).map(|(uri, text)| OpenText::new(uri, text, &self.client))
    }

    /// The result is null for a text that is not open.
    pub fn answer(&mut self, id: Id, method: &str, params: Value, outbox: &mut Outbox) -> Handled {
        match LspRequestMethod::from(method) {
            LspRequestMethod::TextDocumentCodeAction => {
                let params::CodeAction { text_document, range, context } = rpc::params(params)?;
                let fixes = |open: OpenText| {
                    if context.wants_quick_fixes() { open.quick_fixes(range) } else { Vec::new() }
                };
                rpc::success::<CodeActionRequest>(id, self.open(&text_document.uri).map(fixes))
            }
            LspRequestMethod::TextDocumentCompletion => {
                let TextDocumentPositionParams { text_document, position } = rpc::params(params)?;
                let items = self.open(&text_document.uri).map(|open| open.completions(position));
                rpc::success::<CompletionRequest>(id, items.map(Into::into))
            }
            LspRequestMethod::TextDocumentDefinition => {
                let TextDocumentPositionParams { text_document, position } = rpc::params(params)?;
                let found =
                    self.open(&text_document.uri).and_then(|open| open.definition(position));
                rpc::success::<DefinitionRequest>(id, found.map(Into::into))
            }
            LspRequestMethod::TextDocumentHover => {
                let TextDocumentPositionParams { text_document, position } = rpc::params(params)?;
                let hover = self.open(&text_document.uri).and_then(|open| open.hover(position));
                rpc::success::<HoverRequest>(id, hover)
            }
            LspRequestMethod::TextDocumentFormatting => {
                let params::Formatting { text_document } = rpc::params(params)?;
                let edits = self.open(&text_document.uri).and_then(|open| open.formatting());
                rpc::success::<DocumentFormattingRequest>(id, edits)
            }
            LspRequestMethod::TextDocumentSemanticTokensFull => {
                let SemanticTokensParams { text_document, .. } = rpc::params(params)?;
                let tokens = self.open(&text_document.uri).map(|open| open.semantic_tokens());
                rpc::success::<SemanticTokensRequest>(id, tokens)
            }
            LspRequestMethod::WorkspaceExecuteCommand if self.client.fixes == Fixes::Commands => {
                outbox.push(self.request_for_fix(rpc::params(params)?)?);
                rpc::success::<ExecuteCommandRequest>(id, None)
            }
            _ => Err(ProtocolFault::UnknownMethod { method: method.to_owned() }),
        }
    }

    fn request_for_fix(
        &mut self,
        asked: params::ExecuteCommand,
    ) -> Result<RequestObject, ProtocolFault> {
        let params::ExecuteCommand { command, arguments: (edit,) } = asked;
        if command != APPLY_FIX {
            return Err(ProtocolFault::UnknownCommand { command: Message::quoted(command) });
        }
        self.requests_sent += 1;
        let params = ApplyWorkspaceEditParams { label: None, edit, metadata: None };
        Ok(RequestObject::from_request::<ApplyWorkspaceEditRequest>(
            self.requests_sent.into(),
            params,
        ))
    }

    /// Keeps track of a text, and publishes its diagnostics. Other notifications are ignored.
    pub fn note(
        &mut self,
        method: &str,
        params: Value,
        outbox: &mut Outbox,
    ) -> Result<(), ProtocolFault> {
        let (uri, version) = match LspNotificationMethod::from(method) {
            LspNotificationMethod::TextDocumentDidOpen => {
                let params::DidOpen { text_document } = rpc::params(params)?;
                self.texts.insert(text_document.uri.clone(), text_document.text);
                (text_document.uri, text_document.version)
            }
            LspNotificationMethod::TextDocumentDidChange => {
                let params::DidChange { text_document, content_changes } = rpc::params(params)?;
                let Some(text) = self.texts.get_mut(&text_document.uri) else {
                    return Err(ProtocolFault::NotOpen { uri: text_document.uri.to_string() });
                };
                for change in content_changes {
                    apply(change, text);
                }
                (text_document.uri, text_document.version)
            }
            LspNotificationMethod::TextDocumentDidClose => {
                let DidCloseTextDocumentParams { text_document } = rpc::params(params)?;
                self.texts.remove(&text_document.uri);
                (text_document.uri, None)
            }
            _ => return Ok(()),
        };
        let diagnostics = self.open(&uri).map(|open| open.diagnostics()).unwrap_or_default();
        let version = version.filter(|_| self.client.takes_versions);
        let published = PublishDiagnosticsParams { uri, version, diagnostics };
        outbox.push(RequestObject::from_notification::<PublishDiagnosticsNotification>(published));
        Ok(())
    }
}

/// Whole texts are asked for, but some editors send ranges all the same.
fn apply(change: params::Change, text: &mut String) {
    match change.range {
        Some(range) => {
            let span = Positions::new(text).span(range);
            text.replace_range(span.start..span.end, &change.text);
        }
        None => *text = change.text,
    }
}
