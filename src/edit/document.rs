//! A source with all that is known of it, mistakes or not.

use std::sync::OnceLock;

use super::refusal::{EditRefusal, Edited};
use crate::board::{Board, Cell, Direction};
use crate::compile::{self, Draft};
use crate::diagnostic::{Code, Diagnostic, Span};
use crate::syntax::tree::{Rule, Spanned, Statement};
use crate::syntax::{self, Kind, Token};

pub(crate) struct Document<'d> {
    pub(super) text: &'d str,
    pub(super) statements: Vec<Spanned<Statement>>,
    pub(super) tokens: Vec<Token>,
    pub(super) draft: Option<Draft>,
    /// The statements that could not be read or carried out. The game itself is not checked.
    errors: Vec<Diagnostic>,
    /// Where a picture probably does not say what was meant, in the order of the text.
    pub(super) misread: Vec<Span>,
    /// Its layout alone, with no gaps, once that has been asked for.
    pub(super) uncut: OnceLock<Option<Board>>,
}

impl<'d> Document<'d> {
    pub fn new(text: &'d str) -> Self {
        let mut faults = Vec::new();
        let (statements, tokens) = syntax::parse_with_tokens(text, &mut faults);
        Self::compiled(text, statements, tokens, faults)
    }

    pub(super) fn compiled(
        text: &'d str,
        statements: Vec<Spanned<Statement>>,
        tokens: Vec<Token>,
        mut faults: Vec<Diagnostic>,
    ) -> Self {
        let draft = compile::compile(&statements, "", &[], &mut faults);
        let mut misread: Vec<Span> = faults
            .iter()
            .filter(|fault| matches!(fault.code(), Code::PictureComment | Code::PictureHole))
            .filter_map(Diagnostic::span)
            .map(|place| Span::new(place.start, place.end))
            .collect();
        misread.sort_unstable();
        // A mistake inside a variant is none of the board's.
        let is_variant =
            |statement: &&Spanned<Statement>| matches!(statement.value, Statement::Variant(_));
        let variants: Vec<Span> =
            statements.iter().filter(is_variant).map(|statement| statement.span).collect();
        let is_inside = |at: usize| variants.iter().any(|variant| variant.contains(at));
        faults.retain(|fault| {
            fault.is_error() && !fault.span().is_some_and(|place| is_inside(place.start))
        });
        Self { text, statements, tokens, draft, errors: faults, misread, uncut: OnceLock::new() }
    }

    pub fn board(&self) -> Option<&Board> {
        self.draft.as_ref().map(|draft| &draft.board)
    }

    pub(super) fn into_board(self) -> Option<Board> {
        self.draft.map(|draft| draft.board)
    }

    pub fn tokens(&self) -> &[Token] {
        &self.tokens
    }

    /// The arrow that was drawn on a cell, which the board's grooves no longer tell.
    pub fn arrow(&self, cell: Cell) -> Option<Direction> {
        *self.draft.as_ref()?.spans.arrows.get(cell.index())?
    }

    pub(super) fn comments(&self) -> impl Iterator<Item = &Token> {
        self.tokens.iter().filter(|token| token.kind == Kind::Comment)
    }

    pub(super) fn written(&self, span: Span) -> &'d str {
        &self.text[span.start..span.end]
    }

    /// Where the statements of some sort stand.
    pub(super) fn spans(&self, is_wanted: impl Fn(&Statement) -> bool) -> Vec<Span> {
        let wanted = self.statements.iter().filter(|statement| is_wanted(&statement.value));
        wanted.map(|statement| statement.span).collect()
    }

    pub(super) fn has_error_in(&self, span: Span) -> bool {
        let mut places = self.errors.iter().filter_map(Diagnostic::span);
        places.any(|place| (span.start..span.end).contains(&place.start))
    }

    /// Whether some words have no mistake, and no picture in them was misread.
    pub(super) fn is_sound(&self, span: Span) -> bool {
        !self.has_error_in(span) && !self.misread.iter().any(|place| span.contains(place.start))
    }

    /// The rules that stand alone or in a block, in the order of the statements.
    pub(super) fn rules(&self) -> impl Iterator<Item = Spanned<&Rule>> {
        self.statements.iter().flat_map(|statement| match &statement.value {
            Statement::Rule(rule) => vec![Spanned::new(rule, statement.span)],
            Statement::Player { rules, .. } | Statement::Kind { rules, .. } => {
                rules.iter().map(|rule| Spanned::new(&rule.value, rule.span)).collect()
            }
            _ => Vec::new(),
        })
    }

    pub(super) fn spans_of_rules(&self, is_wanted: impl Fn(&Rule) -> bool) -> Vec<Span> {
        self.rules().filter(|rule| is_wanted(rule.value)).map(|rule| rule.span).collect()
    }

    pub(super) fn has_roll_loop(&self) -> bool {
        self.errors.iter().any(|error| error.code() == Code::RollLoop)
    }

    /// Whether every statement was carried out. A roll loop does not count: painting mends it.
    pub(super) fn is_understood(&self) -> bool {
        self.errors.iter().all(|error| error.code() == Code::RollLoop)
    }

    /// The board, for an edit that writes part of the text anew from it. Whatever was not
    /// understood would be lost, so the edit is refused then.
    pub(super) fn whole_board(&self) -> Result<&Board, EditRefusal> {
        let is_whole = self.is_understood() && self.misread.is_empty();
        self.board().filter(|_| is_whole).ok_or(EditRefusal::Unready)
    }

    /// An edited text, unless it has a statement that cannot be carried out and this one had not.
    pub(super) fn accept(&self, edited: String) -> Edited {
        // Without a layout most mistakes do not show, so there is nothing to compare.
        if self.draft.is_none() {
            return Ok(edited);
        }
        let after = Document::new(&edited).errors;
        let count = |errors: &[Diagnostic], code: Code| {
            errors.iter().filter(|error| error.code() == code).count()
        };
        let is_new = |code: Code| count(&after, code) > count(&self.errors, code);
        let new_codes: Vec<Code> = Code::ALL.iter().copied().filter(|&code| is_new(code)).collect();
        match after.iter().find(|error| new_codes.contains(&error.code())) {
            Some(error) => Err(EditRefusal::mistake(error)),
            None => Ok(edited),
        }
    }
}
