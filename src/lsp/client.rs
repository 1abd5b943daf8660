//! What the editor has said that it understands, and what the server offers it in turn.

use gen_lsp_types::{
    CodeActionKind, CodeActionOptions, CompletionItemKind, CompletionOptions,
    ExecuteCommandOptions, MarkupKind, PositionEncodingKind, SemanticTokensLegend,
    SemanticTokensOptions, ServerCapabilities, TextDocumentSyncKind, TextDocumentSyncOptions,
};
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::tokens;
use crate::messages::Language;

pub(super) const APPLY_FIX: &str = "totike.applyFix";

/// The form in which an editor can take a quick fix.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Fixes {
    Literals,
    /// It sends [`APPLY_FIX`] back, and is then asked to make the edit.
    Commands,
    None,
}

pub(super) struct Client {
    pub language: Language,
    pub hover_format: MarkupKind,
    pub fixes: Fixes,
    pub knows_preferred_fixes: bool,
    pub takes_versions: bool,
    pub legend: SemanticTokensLegend,
    completion_kinds: Option<Vec<CompletionItemKind>>,
}

/// Each capability is read by itself, so that an odd one costs the editor only that one. Read as a
/// whole, `ClientCapabilities` would refuse them all for one missing field.
fn stated<T: DeserializeOwned>(capabilities: &Value, pointer: &str) -> Option<T> {
    T::deserialize(capabilities.pointer(pointer)?).ok()
}

/// The editor lists its favourite first.
fn hover_format(capabilities: &Value) -> MarkupKind {
    let formats: Vec<MarkupKind> =
        stated(capabilities, "/textDocument/hover/contentFormat").unwrap_or_default();
    let is_ours = |kind: &MarkupKind| matches!(kind, MarkupKind::Markdown | MarkupKind::PlainText);
    formats.into_iter().find(is_ours).unwrap_or(MarkupKind::PlainText)
}

fn fixes(capabilities: &Value) -> Fixes {
    let literals = capabilities.pointer("/textDocument/codeAction/codeActionLiteralSupport");
    if literals.is_some_and(Value::is_object) {
        Fixes::Literals
    } else if stated(capabilities, "/workspace/applyEdit") == Some(true) {
        Fixes::Commands
    } else {
        Fixes::None
    }
}

/// Those of our colours that the editor knows; all of them if it lists none.
fn legend(capabilities: &Value) -> SemanticTokensLegend {
    let shared = |ours: &[&str], pointer| {
        let theirs: Option<Vec<String>> = stated(capabilities, pointer);
        let is_known = |name: &String| theirs.as_ref().is_none_or(|theirs| theirs.contains(name));
        ours.iter().map(ToString::to_string).filter(is_known).collect()
    };
    let token_types = shared(&tokens::TYPES, "/textDocument/semanticTokens/tokenTypes");
    let token_modifiers =
        shared(&[tokens::DECLARATION], "/textDocument/semanticTokens/tokenModifiers");
    SemanticTokensLegend { token_types, token_modifiers }
}

impl Client {
    pub fn new(capabilities: &Value, language: Language) -> Self {
        let flag = |pointer| stated::<bool>(capabilities, pointer);
        Self {
            language,
            hover_format: hover_format(capabilities),
            fixes: fixes(capabilities),
            knows_preferred_fixes: flag("/textDocument/codeAction/isPreferredSupport")
                == Some(true),
            takes_versions: flag("/textDocument/publishDiagnostics/versionSupport") != Some(false),
            legend: legend(capabilities),
            completion_kinds: stated(
                capabilities,
                "/textDocument/completion/completionItemKind/valueSet",
            ),
        }
    }

    /// An editor that lists none knows those of the protocol's first version.
    pub fn knows_completion_kind(&self, kind: CompletionItemKind) -> bool {
        match &self.completion_kinds {
            Some(kinds) => kinds.contains(&kind),
            None => u32::from(kind) <= u32::from(CompletionItemKind::Reference),
        }
    }

    pub fn offer(&self) -> ServerCapabilities {
        let sync = TextDocumentSyncOptions {
            open_close: Some(true),
            change: Some(TextDocumentSyncKind::Full),
            ..Default::default()
        };
        let kinds = CodeActionOptions {
            code_action_kinds: Some(vec![CodeActionKind::QuickFix]),
            ..Default::default()
        };
        let commands =
            ExecuteCommandOptions { commands: vec![APPLY_FIX.to_owned()], ..Default::default() };
        let tokens = SemanticTokensOptions {
            legend: self.legend.clone(),
            full: Some(true.into()),
            ..Default::default()
        };
        ServerCapabilities {
            position_encoding: Some(PositionEncodingKind::UTF16),
            text_document_sync: Some(sync.into()),
            completion_provider: Some(CompletionOptions::default()),
            hover_provider: Some(true.into()),
            definition_provider: Some(true.into()),
            document_formatting_provider: Some(true.into()),
            // Only an editor that takes literals may be told of kinds.
            code_action_provider: Some(if self.fixes == Fixes::Literals {
                kinds.into()
            } else {
                true.into()
            }),
            execute_command_provider: (self.fixes == Fixes::Commands).then_some(commands),
            semantic_tokens_provider: Some(tokens.into()),
            ..Default::default()
        }
    }
}
