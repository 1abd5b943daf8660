//! Parameters that editors often send incomplete. They hold only what the server reads, so that
//! an editor is not refused for a field that makes no difference.

use gen_lsp_types::{CodeActionKind, Range, TextDocumentIdentifier, Uri, WorkspaceEdit};
use serde::Deserialize;
use serde_json::{Map, Value};

use crate::messages::Language;

#[derive(Deserialize)]
pub(super) struct Initialize {
    pub capabilities: Map<String, Value>,
    #[serde(default)]
    locale: Value,
}

impl Initialize {
    /// That of the editor's own menus, if it says. Some pass on a POSIX locale, like `hu_HU.UTF-8`.
    pub fn language(&self) -> Option<Language> {
        let tag = self.locale.as_str()?.split(['.', '@']).next()?;
        (!tag.is_empty()).then(|| Language::from_code(tag))
    }
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct DidOpen {
    pub text_document: Opened,
}

#[derive(Deserialize)]
pub(super) struct Opened {
    pub uri: Uri,
    pub version: Option<i32>,
    pub text: String,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct DidChange {
    pub text_document: Changed,
    pub content_changes: Vec<Change>,
}

#[derive(Deserialize)]
pub(super) struct Changed {
    pub uri: Uri,
    pub version: Option<i32>,
}

#[derive(Deserialize)]
pub(super) struct Change {
    /// Absent for the whole text.
    pub range: Option<Range>,
    pub text: String,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct CodeAction {
    pub text_document: TextDocumentIdentifier,
    pub range: Range,
    #[serde(default)]
    pub context: CodeActionContext,
}

#[derive(Default, Deserialize)]
pub(super) struct CodeActionContext {
    only: Option<Vec<CodeActionKind>>,
}

impl CodeActionContext {
    /// Kinds form a tree, whose root is the empty kind.
    pub fn wants_quick_fixes(&self) -> bool {
        let covers = |kind: &CodeActionKind| {
            matches!(kind, CodeActionKind::QuickFix | CodeActionKind::Empty)
        };
        self.only.as_ref().is_none_or(|kinds| kinds.iter().any(covers))
    }
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Formatting {
    pub text_document: TextDocumentIdentifier,
}

/// The server's one command, which applies a quick fix.
#[derive(Deserialize)]
pub(super) struct ExecuteCommand {
    pub command: String,
    pub arguments: (WorkspaceEdit,),
}
