//! A compiled board with its mistakes.

use std::sync::Arc;

use rustc_hash::FxHashSet;

use crate::board::Board;
use crate::check::Verdict;
use crate::compile::{self, Draft};
use crate::diagnostic::{Code, Diagnostic, Span};
use crate::{SheetFont, Variant, check, limits};

/// A board, if it is sound, together with every mistake that was found.
#[derive(Debug)]
pub struct Compilation {
    source: Arc<str>,
    draft: Option<Draft>,
    diagnostics: Vec<Diagnostic>,
    chosen: Chosen,
    /// Whether the `missing-glyph` warnings allow for fonts besides the built-in one.
    has_fonts: bool,
}

/// The variants of a source, and those of them that were chosen.
#[derive(Debug, Default)]
pub(crate) struct Chosen {
    pub offered: Vec<Variant>,
    pub names: Vec<String>,
    /// Where the chosen ones stand.
    pub spans: Vec<Span>,
}

impl Compilation {
    /// Checks the draft, and adds what that finds to the diagnostics.
    pub(crate) fn checked(
        source: Arc<str>,
        draft: Option<Draft>,
        mut diagnostics: Vec<Diagnostic>,
        chosen: Chosen,
    ) -> Self {
        if let Some(Draft { board, spans, doubts }) = &draft {
            diagnostics.extend(check::check(board, spans, *doubts));
        }
        // A common rule is checked once for each player, and finds its mistakes each time.
        let mut seen = FxHashSet::default();
        diagnostics.retain(|diagnostic| seen.insert(diagnostic.clone()));
        let mut compilation =
            Self { source, draft, diagnostics: Vec::new(), chosen, has_fonts: false };
        compilation.add(diagnostics);
        compilation
    }

    /// Lays each mistake that the board itself does not have at the door of the chosen variants.
    pub(crate) fn blame_variants(&mut self, is_the_boards: impl Fn(&Diagnostic) -> bool) {
        for found in self.diagnostics.iter_mut().filter(|found| !is_the_boards(found)) {
            *found = found.clone().in_variant(&self.chosen.names);
        }
    }

    /// Takes over the mistakes that a variant of the same source has of its own.
    pub(crate) fn adopt(&mut self, variant: &Self) {
        let room = limits::MISTAKES.saturating_sub(self.diagnostics.len());
        let own = variant.diagnostics.iter().filter(|found| found.variant().is_some());
        self.add(own.take(room.max(1)).cloned());
    }

    /// Puts a warning about the file as a whole ahead of the others.
    pub(crate) fn warn_first(&mut self, warning: Diagnostic) {
        // A sound board file keeps no text for a span to refer to.
        let warning = if self.source.is_empty() { warning.at(None) } else { warning };
        self.diagnostics.insert(0, warning);
    }

    /// Every variant that the source offers, in its order, even if there are errors.
    pub fn variants(&self) -> &[Variant] {
        &self.chosen.offered
    }

    /// The names of the variants that were applied, as the source spells them.
    pub fn chosen(&self) -> &[String] {
        &self.chosen.names
    }

    /// The board, unless there is an error. Warnings do not stop it.
    pub fn board(&self) -> Option<&Board> {
        self.sound().map(|draft| &draft.board)
    }

    /// The board, or else the first error.
    ///
    /// # Errors
    /// If any diagnostic is an error.
    pub fn into_board(self) -> Result<Board, Diagnostic> {
        if let Some(error) = self.first_error() {
            return Err(error.clone());
        }
        self.draft.map(|draft| draft.board).ok_or_else(compile::no_layout)
    }

    /// Errors and warnings, in the order of the text.
    pub fn diagnostics(&self) -> &[Diagnostic] {
        &self.diagnostics
    }

    /// The text that the diagnostics' spans refer to.
    pub fn source(&self) -> &str {
        &self.source
    }

    /// Tries each claim within so many positions, and gives its text and verdict. Whatever is not
    /// proven joins the diagnostics. A board with errors has no verdicts.
    ///
    /// ```
    /// let source = "layout square 3 x 3\nmove place\nwin when line 3\nclaim draw";
    /// let verdicts = totike::compile(source, "noughts").try_claims(1_000_000);
    /// assert_eq!(verdicts, [("draw".to_owned(), totike::Verdict::Proven)]);
    /// ```
    pub fn try_claims(&mut self, nodes: u64) -> Vec<(String, Verdict)> {
        self.diagnostics.retain(|found| !matches!(found.code(), Code::Refuted | Code::Conjecture));
        let Some(Draft { board, spans, .. }) = self.sound() else { return Vec::new() };
        let (verdicts, found) = check::try_claims(board, spans, nodes);
        self.add_own(found);
        verdicts
    }

    /// Revises the `missing-glyph` warnings for sheets that will have these fonts too.
    pub fn use_fonts(&mut self, fonts: &[SheetFont]) {
        if fonts.is_empty() && !self.has_fonts {
            return;
        }
        self.has_fonts = !fonts.is_empty();
        let Some(Draft { board, spans, .. }) = &self.draft else { return };
        let missing = check::missing_glyphs(board, spans, fonts);
        self.diagnostics.retain(|found| found.code() != Code::MissingGlyph);
        let is_in_variant = |found: &Diagnostic| {
            let start = found.span().unwrap_or_default().start;
            self.chosen.spans.iter().any(|variant| variant.contains(start))
        };
        let (own, the_boards): (Vec<_>, Vec<_>) = missing.into_iter().partition(is_in_variant);
        self.add(the_boards);
        self.add_own(own);
    }

    /// Adds a note if somebody has a forced win in a few moves.
    pub(crate) fn note_quick_win(&mut self, nodes: u64) {
        let Some(Draft { board, spans, .. }) = self.sound() else { return };
        let variants = if self.chosen().is_empty() { 0 } else { self.variants().len() };
        let note = check::quick_win(board, spans, nodes, variants);
        self.add_own(note);
    }

    /// The draft, unless there is an error.
    fn sound(&self) -> Option<&Draft> {
        self.draft.as_ref().filter(|_| self.first_error().is_none())
    }

    /// Adds what is true of this choice alone.
    fn add_own(&mut self, found: impl IntoIterator<Item = Diagnostic>) {
        let names = self.chosen.names.clone();
        self.add(found.into_iter().map(|found| found.in_variant(&names)));
    }

    fn add(&mut self, found: impl IntoIterator<Item = Diagnostic>) {
        self.diagnostics.extend(found);
        self.diagnostics.sort_by_key(|diagnostic| diagnostic.span().map(|span| span.start));
    }

    /// As much of the board as could be understood, even if there are errors.
    pub(crate) fn draft(&self) -> Option<&Board> {
        self.draft.as_ref().map(|draft| &draft.board)
    }

    fn first_error(&self) -> Option<&Diagnostic> {
        self.diagnostics.iter().find(|diagnostic| diagnostic.is_error())
    }
}
