//! A parsed rule with its parts, easier to search than pest's iterators.

use pest::iterators::Pair;

use super::Rule;
use super::tree::Spanned;
use super::words::{after_also, is_invisible};
use crate::diagnostic::{Code, Diagnostic, Span};
use crate::messages::messages;

messages! {
    enum UnreadablePart {
        Cause,
        Help,
    }
}

pub(super) struct Node<'s> {
    pub rule: Rule,
    pub span: Span,
    pub text: &'s str,
    pub parts: Vec<Node<'s>>,
}

impl<'s> Node<'s> {
    pub fn new(pair: Pair<'s, Rule>) -> Self {
        let rule = pair.as_rule();
        let start = pair.as_span().start();
        let whole = pair.as_str();
        let parts: Vec<Self> = pair.into_inner().map(Self::new).collect();
        // Some of Unicode's white space is not the grammar's, and may be what makes a line bad.
        let is_bad = matches!(rule, Rule::bad_statement | Rule::bad_line);
        let is_blank = |c: char| c.is_whitespace() && !(is_bad && is_invisible(c));
        // pest's span runs on over the spaces and comment before an absent optional part.
        let end = parts
            .last()
            .map_or(start + whole.trim_end_matches(is_blank).len(), |last| last.span.end);
        let text = whole.get(..end - start).unwrap_or(whole);
        Self { rule, span: Span::new(start, end), text, parts }
    }

    pub fn all(&self, rule: Rule) -> impl Iterator<Item = &Self> {
        self.parts.iter().filter(move |part| part.rule == rule)
    }

    pub fn find(&self, rule: Rule) -> Option<&Self> {
        self.all(rule).next()
    }

    pub fn has(&self, rule: Rule) -> bool {
        self.find(rule).is_some()
    }

    /// What stands between a block's braces.
    pub fn lines(&self) -> impl Iterator<Item = &Self> + Clone {
        let body = self.parts.iter().skip_while(|part| part.rule != Rule::open).skip(1);
        body.filter(|part| part.rule != Rule::close)
    }

    /// The statement of a bad line that begins with `also`.
    pub fn after_also(&self) -> Option<Self> {
        let text = after_also(self.text)?;
        let span = Span::new(self.span.end - text.len(), self.span.end);
        Some(Self { rule: self.rule, span, text, parts: Vec::new() })
    }

    pub fn has_at(&self, rule: Rule, at: usize) -> bool {
        (self.rule == rule && self.span.start == at)
            || self.parts.iter().any(|part| part.has_at(rule, at))
    }

    /// The `index`th part of a kind that the grammar demands.
    pub fn nth(&self, rule: Rule, index: usize) -> Result<&Self, Diagnostic> {
        self.all(rule).nth(index).ok_or_else(|| self.unreadable())
    }

    pub fn get(&self, rule: Rule) -> Result<&Self, Diagnostic> {
        self.nth(rule, 0)
    }

    pub fn part(&self, index: usize) -> Result<&Self, Diagnostic> {
        self.parts.get(index).ok_or_else(|| self.unreadable())
    }

    pub fn spanning<T>(&self, value: T) -> Spanned<T> {
        Spanned::new(value, self.span)
    }

    /// For a shape that the grammar does not produce: an error where others would panic.
    pub fn unreadable(&self) -> Diagnostic {
        Diagnostic::new(Code::Syntax, UnreadablePart::Cause, UnreadablePart::Help).at(self.span)
    }
}
