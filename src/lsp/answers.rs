//! What the server says about one text.

use gen_lsp_types::{
    self as lsp, CodeAction, CodeActionKind, CodeActionResponse, Command, CompletionItem,
    CompletionItemKind, Definition, DiagnosticSeverity, Hover, Location, MarkupContent, MarkupKind,
    Position, Range, SemanticTokens, TextEdit, Uri, WorkspaceEdit,
};

use super::client::{APPLY_FIX, Client, Fixes};
use super::positions::Positions;
use super::tokens;
use crate::diagnostic::Span;
use crate::edit::{self, Document};
use crate::messages::{Message, messages};
use crate::syntax::{self, Kind};
use crate::{Diagnostic, Severity};

messages! {
    enum QuickFix {
        Title { replacement: Message },
    }
}

pub(super) struct OpenText<'o> {
    uri: &'o Uri,
    text: &'o str,
    positions: Positions<'o>,
    client: &'o Client,
}

fn span_of(diagnostic: &Diagnostic) -> Span {
    diagnostic.span().map_or(Span::default(), |span| Span::new(span.start, span.end))
}

impl<'o> OpenText<'o> {
    pub fn new(uri: &'o Uri, text: &'o str, client: &'o Client) -> Self {
        Self { uri, text, positions: Positions::new(text), client }
    }

    fn edit(&self, span: Span, new_text: &str) -> TextEdit {
        TextEdit::new(self.positions.range(span), new_text.to_owned())
    }

    fn diagnostic(&self, diagnostic: &Diagnostic) -> lsp::Diagnostic {
        let cause = diagnostic.cause().clone().into_sentence();
        let message = Message::lines([cause, diagnostic.cure().clone()]);
        lsp::Diagnostic {
            range: self.positions.range(span_of(diagnostic)),
            severity: Some(match diagnostic.severity() {
                Severity::Error => DiagnosticSeverity::Error,
                Severity::Warning => DiagnosticSeverity::Warning,
                Severity::Note => DiagnosticSeverity::Information,
            }),
            code: Some(diagnostic.code().name().to_owned().into()),
            code_description: None,
            source: Some("totike".to_owned()),
            message: message.word(self.client.language).into(),
            tags: None,
            related_information: None,
            data: None,
        }
    }

    pub fn diagnostics(&self) -> Vec<lsp::Diagnostic> {
        crate::check(self.text, "board").iter().map(|found| self.diagnostic(found)).collect()
    }

    pub fn quick_fixes(&self, range: Range) -> Vec<CodeActionResponse> {
        let asked = self.positions.span(range);
        let is_touched = |found: &&Diagnostic| {
            span_of(found).start <= asked.end && asked.start <= span_of(found).end
        };
        crate::check(self.text, "board")
            .iter()
            .filter(is_touched)
            .filter_map(|found| self.quick_fix(found))
            .collect()
    }

    fn quick_fix(&self, found: &Diagnostic) -> Option<CodeActionResponse> {
        let suggestion = found.suggestion()?;
        let title = QuickFix::Title { replacement: Message::quoted(suggestion) };
        let title = Message::from(title).word(self.client.language);
        let changes = [(self.uri.clone(), vec![self.edit(span_of(found), suggestion)])];
        let edit = WorkspaceEdit { changes: Some(changes.into()), ..Default::default() };
        match self.client.fixes {
            Fixes::Literals => Some(CodeActionResponse::CodeAction(CodeAction {
                title,
                kind: Some(CodeActionKind::QuickFix),
                is_preferred: self.client.knows_preferred_fixes.then_some(true),
                diagnostics: Some(vec![self.diagnostic(found)]),
                edit: Some(edit),
                ..Default::default()
            })),
            Fixes::Commands => Some(CodeActionResponse::Command(Command {
                title,
                tooltip: None,
                command: APPLY_FIX.to_owned(),
                arguments: Some(vec![serde_json::to_value(edit).ok()?]),
            })),
            Fixes::None => None,
        }
    }

    pub fn completions(&self, position: Position) -> Vec<CompletionItem> {
        let offset = self.positions.offset(position);
        let (typed, choices) = Document::at(self.text, offset).completions(offset);
        let item = |(word, kind): (String, Kind)| {
            let best_first: &[CompletionItemKind] = match kind {
                Kind::Keyword => &[CompletionItemKind::Keyword],
                Kind::Direction => &[CompletionItemKind::EnumMember, CompletionItemKind::Value],
                _ => &[CompletionItemKind::Variable],
            };
            CompletionItem {
                kind: best_first
                    .iter()
                    .copied()
                    .find(|&kind| self.client.knows_completion_kind(kind)),
                detail: syntax::example(&word).filter(|_| kind == Kind::Keyword).map(Into::into),
                text_edit: Some(self.edit(typed, &word).into()),
                label: word,
                ..Default::default()
            }
        };
        choices.into_iter().map(item).collect()
    }

    pub fn hover(&self, position: Position) -> Option<Hover> {
        let offset = self.positions.offset(position);
        let (span, help) = Document::at(self.text, offset).help(offset)?;
        let markdown = help.word(self.client.language);
        let kind = self.client.hover_format.clone();
        // Code spans are the only markup that help has.
        let value = if kind == MarkupKind::Markdown { markdown } else { markdown.replace('`', "") };
        Some(Hover {
            contents: MarkupContent { kind, value }.into(),
            range: Some(self.positions.range(span)),
        })
    }

    pub fn definition(&self, position: Position) -> Option<Definition> {
        let offset = self.positions.offset(position);
        let locate = |span| Location::new(self.uri.clone(), self.positions.range(span));
        match Document::at(self.text, offset).definitions(offset)[..] {
            [] => None,
            [only] => Some(locate(only).into()),
            ref several => Some(several.iter().copied().map(locate).collect::<Vec<_>>().into()),
        }
    }

    /// `None` if the text has a line that cannot be read.
    pub fn formatting(&self) -> Option<Vec<TextEdit>> {
        let tidy = syntax::with_line_ends_of(self.text, &edit::format(self.text).ok()?);
        let whole = Span::new(0, self.text.len());
        Some(if tidy == self.text { Vec::new() } else { vec![self.edit(whole, &tidy)] })
    }

    pub fn semantic_tokens(&self) -> SemanticTokens {
        tokens::of(self.text, &self.client.legend)
    }
}
