//! What the server says about one text, in the protocol's JSON.

use serde_json::{Value, json};

use super::lines::Lines;
use crate::diagnostic::Span;
use crate::edit::{self, Document};
use crate::syntax::{Kind, Meaning};
use crate::{Diagnostic, Severity, text};

const TOKEN_TYPES: [&str; 9] =
    ["keyword", "variable", "type", "enumMember", "property", "number", "string", "operator", "comment"];

pub(super) fn capabilities() -> Value {
    json!({
        "positionEncoding": "utf-16",
        "textDocumentSync": { "openClose": true, "change": 1 },
        "completionProvider": {},
        "hoverProvider": true,
        "definitionProvider": true,
        "documentFormattingProvider": true,
        "codeActionProvider": { "codeActionKinds": ["quickfix"] },
        "semanticTokensProvider": { "legend": { "tokenTypes": TOKEN_TYPES, "tokenModifiers": ["declaration"] }, "full": true },
    })
}

pub(super) struct Open<'o> {
    pub uri: &'o str,
    pub text: &'o str,
    pub lines: Lines<'o>,
}

fn span_of(diagnostic: &Diagnostic) -> Span {
    diagnostic.span().map_or(Span::default(), |span| Span::new(span.start, span.end))
}

impl Open<'_> {
    fn diagnostic(&self, diagnostic: &Diagnostic) -> Value {
        json!({
            "range": self.lines.range(span_of(diagnostic)),
            "severity": match diagnostic.severity() {
                Severity::Error => 1,
                Severity::Warning => 2,
                Severity::Note => 3,
            },
            "code": diagnostic.code().name(),
            "source": "totike",
            "message": format!("{}.\n{}", text::capitalise(diagnostic.message()), diagnostic.help()),
        })
    }

    pub fn diagnostics(&self) -> Value {
        crate::compile(self.text, "board").diagnostics().iter().map(|found| self.diagnostic(found)).collect()
    }

    pub fn quick_fixes(&self, range: &Value) -> Option<Value> {
        let (start, end) = (self.lines.offset(&range["start"])?, self.lines.offset(&range["end"])?);
        let fix = |found: &Diagnostic| {
            let span = Some(span_of(found)).filter(|span| span.start <= end && start <= span.end)?;
            let edit = json!({ "range": self.lines.range(span), "newText": found.suggestion()? });
            Some(json!({
                "title": format!("Change to {}", text::quote(found.suggestion()?)),
                "kind": "quickfix",
                "isPreferred": true,
                "diagnostics": [self.diagnostic(found)],
                "edit": { "changes": { self.uri: [edit] } },
            }))
        };
        Some(crate::compile(self.text, "board").diagnostics().iter().filter_map(fix).collect())
    }

    pub fn completions(&self, position: &Value) -> Option<Value> {
        let (typed, choices) = Document::new(self.text).completions(self.lines.offset(position)?);
        let item = |(word, kind): (String, Kind)| {
            let (keyword, constant, variable) = (14, 20, 6);
            let kind = match kind {
                Kind::Keyword => keyword,
                Kind::Direction => constant,
                _ => variable,
            };
            let edit = json!({ "range": self.lines.range(typed), "newText": word });
            json!({ "label": word, "kind": kind, "detail": crate::syntax::example(&word).filter(|_| kind == keyword), "textEdit": edit })
        };
        Some(choices.into_iter().map(item).collect())
    }

    pub fn hover(&self, position: &Value) -> Option<Value> {
        let (span, help) = Document::new(self.text).help(self.lines.offset(position)?)?;
        Some(json!({ "contents": { "kind": "markdown", "value": help }, "range": self.lines.range(span) }))
    }

    pub fn definition(&self, position: &Value) -> Option<Value> {
        let span = Document::new(self.text).definition(self.lines.offset(position)?)?;
        Some(json!({ "uri": self.uri, "range": self.lines.range(span) }))
    }

    pub fn formatting(&self) -> Option<Value> {
        let tidy = crate::syntax::with_line_ends_of(self.text, &edit::format(self.text).ok()?);
        let edit = (tidy != self.text)
            .then(|| json!({ "range": self.lines.range(Span::new(0, self.text.len())), "newText": tidy }));
        Some(edit.into_iter().collect())
    }

    pub fn semantic_tokens(&self) -> Value {
        let (mut data, mut previous) = (Vec::new(), (0, 0));
        for token in crate::syntax::tokens(self.text) {
            let name = match token.kind {
                Kind::Keyword => "keyword",
                Kind::Name(meaning) | Kind::Definition(meaning) => match meaning {
                    Meaning::Region | Meaning::Curve => "variable",
                    Meaning::Colour => "type",
                    Meaning::Cell => "property",
                },
                Kind::Direction => "enumMember",
                Kind::Number | Kind::Unit => "number",
                Kind::Text | Kind::Symbol | Kind::PictureRow => "string",
                Kind::Times | Kind::Sign => "operator",
                Kind::Comment => "comment",
                Kind::Open | Kind::Close | Kind::Comma | Kind::Broken => continue,
            };
            let (line, column) = self.lines.place(token.span.start);
            let step = if line == previous.0 { column - previous.1 } else { column };
            let index = TOKEN_TYPES.iter().position(|known| *known == name).unwrap_or(0);
            let length = token.text(self.text).encode_utf16().count();
            data.extend([
                line - previous.0,
                step,
                length,
                index,
                usize::from(matches!(token.kind, Kind::Definition(_))),
            ]);
            previous = (line, column);
        }
        json!({ "data": data })
    }
}
