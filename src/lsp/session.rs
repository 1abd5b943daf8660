//! The work between `initialize` and `shutdown`: keeping the open texts, and answering about them.

use std::collections::HashMap;

use gen_lsp_types::{
    ApplyWorkspaceEditParams, ApplyWorkspaceEditRequest, DidCloseTextDocumentParams, ErrorCodes,
    LspNotificationMethod, LspRequestMethod, PublishDiagnosticsNotification,
    PublishDiagnosticsParams, SemanticTokensParams, TextDocumentPositionParams, Uri,
};
use serde_json::{Value, json};

use super::answers::Open;
use super::client::{APPLY_FIX, Client, Fixes};
use super::params;
use super::positions::Positions;
use super::rpc::{self, Fault};
use crate::text;

pub(super) struct Session {
    client: Client,
    texts: HashMap<Uri, String>,
    requests_sent: u32,
}

impl Session {
    pub fn new(client: Client) -> Self {
        Self { client, texts: HashMap::new(), requests_sent: 0 }
    }

    fn open(&self, uri: &Uri) -> Option<Open<'_>> {
        self.texts.get_key_value(uri).map(|(uri, text)| Open::new(uri, text, &self.client))
    }

    /// The result is null for a text that is not open.
    pub fn answer(
        &mut self,
        method: &str,
        params: Value,
        outbox: &mut Vec<Value>,
    ) -> Result<Value, Fault> {
        Ok(match LspRequestMethod::from(method) {
            LspRequestMethod::TextDocumentCodeAction => {
                let params::CodeAction { text_document, range, context } = rpc::params(params)?;
                let fixes = |open: Open| {
                    if context.wants_quick_fixes() { open.quick_fixes(range) } else { Vec::new() }
                };
                json!(self.open(&text_document.uri).map(fixes))
            }
            LspRequestMethod::TextDocumentCompletion => {
                let TextDocumentPositionParams { text_document, position } = rpc::params(params)?;
                json!(self.open(&text_document.uri).map(|open| open.completions(position)))
            }
            LspRequestMethod::TextDocumentDefinition => {
                let TextDocumentPositionParams { text_document, position } = rpc::params(params)?;
                json!(self.open(&text_document.uri).and_then(|open| open.definition(position)))
            }
            LspRequestMethod::TextDocumentHover => {
                let TextDocumentPositionParams { text_document, position } = rpc::params(params)?;
                json!(self.open(&text_document.uri).and_then(|open| open.hover(position)))
            }
            LspRequestMethod::TextDocumentFormatting => {
                let params::Formatting { text_document } = rpc::params(params)?;
                json!(self.open(&text_document.uri).and_then(|open| open.formatting()))
            }
            LspRequestMethod::TextDocumentSemanticTokensFull => {
                let SemanticTokensParams { text_document, .. } = rpc::params(params)?;
                json!(self.open(&text_document.uri).map(|open| open.semantic_tokens()))
            }
            LspRequestMethod::WorkspaceExecuteCommand if self.client.fixes == Fixes::Commands => {
                outbox.push(self.request_for_fix(rpc::params(params)?)?);
                Value::Null
            }
            _ => {
                return Err(Fault::new(
                    ErrorCodes::MethodNotFound,
                    format!("totike does not answer {method}"),
                ));
            }
        })
    }

    fn request_for_fix(&mut self, asked: params::ExecuteCommand) -> Result<Value, Fault> {
        let params::ExecuteCommand { command, arguments: (edit,) } = asked;
        if command != APPLY_FIX {
            return Err(Fault::new(
                ErrorCodes::InvalidParams,
                format!("There is no command {}.", text::quote(&command)),
            ));
        }
        self.requests_sent += 1;
        let params = ApplyWorkspaceEditParams { label: None, edit, metadata: None };
        Ok(rpc::request::<ApplyWorkspaceEditRequest>(self.requests_sent, &params))
    }

    /// Keeps track of a text, and publishes its diagnostics. Other notifications are ignored.
    pub fn note(
        &mut self,
        method: &str,
        params: Value,
        outbox: &mut Vec<Value>,
    ) -> Result<(), Fault> {
        let (uri, version) = match LspNotificationMethod::from(method) {
            LspNotificationMethod::TextDocumentDidOpen => {
                let params::DidOpen { text_document } = rpc::params(params)?;
                self.texts.insert(text_document.uri.clone(), text_document.text);
                (text_document.uri, text_document.version)
            }
            LspNotificationMethod::TextDocumentDidChange => {
                let params::DidChange { text_document, content_changes } = rpc::params(params)?;
                let not_open = || {
                    Fault::new(
                        ErrorCodes::InvalidParams,
                        format!("{} is not open.", text_document.uri),
                    )
                };
                let text = self.texts.get_mut(&text_document.uri).ok_or_else(not_open)?;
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
        outbox.push(rpc::notification::<PublishDiagnosticsNotification>(&published));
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
