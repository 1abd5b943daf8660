//! The whole way from a file's contents to a checked board.

use rustc_hash::FxHashSet;

use crate::board::Board;
use crate::check::Verdict;
use crate::compile::{self, Doubts, Draft, SourceMap};
use crate::diagnostic::{Code, Diagnostic};
use crate::{SheetFont, check, syntax};

/// A board, if it is sound, together with every mistake that was found.
#[derive(Debug)]
pub struct Compilation {
    source: String,
    draft: Option<Draft>,
    diagnostics: Vec<Diagnostic>,
    /// Whether the `missing-glyph` warnings allow for fonts besides the built-in one.
    has_fonts: bool,
}

/// Compiles and checks a `.board` source. `name` is the title if the source gives none.
///
/// ```
/// let compilation = totike::compile("layout square 7 x 6\narrows suoth", "four");
/// assert!(compilation.board().is_none());
/// assert_eq!(compilation.diagnostics()[0].code().name(), "unknown-direction");
/// assert_eq!(compilation.diagnostics()[0].suggestion(), Some("south"));
/// ```
pub fn compile(source: &str, name: &str) -> Compilation {
    let mut diagnostics = Vec::new();
    let statements = syntax::parse(source, &mut diagnostics);
    let draft = compile::compile(&statements, name, &[], &mut diagnostics);
    Compilation::checked(source, draft, diagnostics)
}

/// Reads and checks a board file, as [`Board::to_json`] writes it.
pub fn load(json: &str) -> Compilation {
    match Board::from_json(json) {
        Ok(board) => {
            let draft = Draft { board, spans: SourceMap::default(), doubts: Doubts::default() };
            Compilation::checked("", Some(draft), Vec::new())
        }
        Err(diagnostics) => Compilation::checked(json, None, diagnostics),
    }
}

/// Reads a source or a board file, whichever the bytes are, in any encoding that editors save.
pub fn read(bytes: &[u8], name: &str) -> Compilation {
    let (text, warning) = syntax::decode(bytes);
    let mut compilation =
        if text.trim_start().starts_with('{') { load(&text) } else { compile(&text, name) };
    if let Some(mut warning) = warning {
        // A sound board file keeps no text for a span to refer to.
        if compilation.source.is_empty() {
            warning = warning.at(None);
        }
        compilation.diagnostics.insert(0, warning);
    }
    compilation
}

impl Compilation {
    fn checked(source: &str, draft: Option<Draft>, mut diagnostics: Vec<Diagnostic>) -> Self {
        if let Some(Draft { board, spans, doubts }) = &draft {
            diagnostics.extend(check::check(board, spans, *doubts));
        }
        // A common rule is checked once for each player, and finds its mistakes each time.
        let mut seen = FxHashSet::default();
        diagnostics.retain(|diagnostic| seen.insert(diagnostic.clone()));
        let mut compilation =
            Self { source: source.to_owned(), draft, diagnostics: Vec::new(), has_fonts: false };
        compilation.add(diagnostics);
        compilation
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
        self.add(found);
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
        self.add(missing);
    }

    /// Adds a note if somebody has a forced win in a few moves.
    pub(crate) fn note_quick_win(&mut self, nodes: u64) {
        let Some(Draft { board, spans, .. }) = self.sound() else { return };
        let note = check::quick_win(board, spans, nodes);
        self.add(note);
    }

    /// The draft, unless there is an error.
    fn sound(&self) -> Option<&Draft> {
        self.draft.as_ref().filter(|_| self.first_error().is_none())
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
