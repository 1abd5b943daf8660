//! Rewrites a source as a person would: its comments, and all that is not meant, stay as they are.

mod completion;
mod format;
mod gaps;
mod glossary;
mod hover;
mod movements;
mod paint;
mod picture;
mod sketch;
#[cfg(test)]
mod tests;

pub(crate) use format::format;
pub(crate) use paint::{Brush, Slope};

use crate::board::Board;
use crate::compile::{self, Draft};
use crate::diagnostic::{Code, Diagnostic, Span};
use crate::syntax::tree::{Spanned, Statement};
use crate::syntax::{self, Kind, Token};

/// A source with all that is known of it, mistakes or not.
pub(crate) struct Document<'d> {
    text: &'d str,
    statements: Vec<Spanned<Statement>>,
    tokens: Vec<Token>,
    draft: Option<Draft>,
    /// Whether every statement could be carried out. A roll loop does not count, since painting mends it.
    is_understood: bool,
    /// Where a picture probably does not say what was meant, in the order of the text.
    misread: Vec<Span>,
}

impl<'d> Document<'d> {
    pub fn new(text: &'d str) -> Self {
        let mut faults = Vec::new();
        let (statements, tokens) = syntax::parse_with_tokens(text, &mut faults);
        Self::compiled(text, statements, tokens, faults)
    }

    fn compiled(
        text: &'d str,
        statements: Vec<Spanned<Statement>>,
        tokens: Vec<Token>,
        mut faults: Vec<Diagnostic>,
    ) -> Self {
        let draft = compile::compile(&statements, "", &mut faults);
        let is_understood =
            faults.iter().all(|fault| !fault.is_error() || fault.code() == Code::RollLoop);
        let misread = faults
            .iter()
            .filter(|fault| matches!(fault.code(), Code::PictureComment | Code::PictureHole));
        let mut misread: Vec<Span> =
            misread.filter_map(Diagnostic::span).map(|at| Span::new(at.start, at.end)).collect();
        misread.sort_unstable();
        Self { text, statements, tokens, draft, is_understood, misread }
    }

    pub fn board(&self) -> Option<&Board> {
        self.draft.as_ref().map(|draft| &draft.board)
    }

    fn into_board(self) -> Option<Board> {
        self.draft.map(|draft| draft.board)
    }

    pub fn tokens(&self) -> &[Token] {
        &self.tokens
    }

    fn comments(&self) -> impl Iterator<Item = &Token> {
        self.tokens.iter().filter(|token| token.kind == Kind::Comment)
    }

    /// Takes out some statements, but not the comments in them, and puts other lines in place of
    /// the first. If there are none, the lines go after the last statement that they should follow.
    pub fn replace(
        &self,
        is_old: impl Fn(&Statement) -> bool,
        new: &str,
        follows: impl Fn(&Statement) -> bool,
    ) -> String {
        let spans = |test: &dyn Fn(&Statement) -> bool| {
            self.statements
                .iter()
                .filter(|statement| test(&statement.value))
                .map(|statement| statement.span)
                .collect()
        };
        let (old, leaders): (Vec<Span>, Vec<Span>) = (spans(&is_old), spans(&follows));
        if !old.is_empty() || new.is_empty() {
            return self
                .rewrite(old.into_iter().zip([new].into_iter().chain(std::iter::repeat(""))));
        }
        let after = leaders.last().map_or(self.text.trim_end().len(), |span| span.end);
        let end =
            self.text[after..].find(['\n', '\r']).map_or(self.text.len(), |length| after + length);
        format!("{}\n{new}{}", &self.text[..end], &self.text[end..])
    }

    /// Puts new text in place of some statements, given in the order of the source.
    fn rewrite<S: AsRef<str>>(&self, changes: impl IntoIterator<Item = (Span, S)>) -> String {
        let (mut text, mut read) = (String::new(), 0);
        let mut comments = self.comments().peekable();
        for (span, new) in changes {
            text += &self.text[read.min(span.start)..span.start];
            while let Some(comment) = comments.next_if(|comment| comment.span.start < span.end) {
                text.extend(
                    [comment.text(self.text), "\n"]
                        .into_iter()
                        .filter(|_| comment.span.start > span.start),
                );
            }
            text += new.as_ref();
            let mut rest = &self.text[span.end..];
            if new.as_ref().is_empty() {
                rest = rest.trim_start_matches([' ', '\t']);
                rest = ["\r\n", "\n", "\r"]
                    .iter()
                    .find_map(|end| rest.strip_prefix(end))
                    .unwrap_or(rest);
            }
            read = self.text.len() - rest.len();
        }
        text + &self.text[read..]
    }

    pub fn without_comments(&self) -> String {
        self.rewrite(self.comments().map(|comment| {
            let is_alone = self.text[..comment.span.start]
                .trim_end_matches([' ', '\t'])
                .ends_with(['\n', '\r']);
            (comment.span, if is_alone || comment.span.start == 0 { "" } else { " " })
        }))
    }
}

fn words_of(statement: &str) -> Vec<&str> {
    statement.split([' ', '\t', ',']).filter(|word| !word.is_empty()).collect()
}

/// A text as the language quotes it.
pub(crate) fn quoted(text: &str) -> String {
    format!("\"{}\"", crate::text::printable(text).replace('\\', "\\\\").replace('"', "\\\""))
}
