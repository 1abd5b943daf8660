//! A board on paper. One laid-out page feeds thin exporters, so all formats agree.
//!
//! From the bottom up: `page` and `font` are what is drawn with, `view` is a board's geometry, and
//! `art` draws the board. `notes` are all the rest, `placement` and `plan` choose a layout, and
//! `compose` prints it. `svg`, `pdf` and `png` write the pages out.

mod art;
mod booklet;
mod compose;
mod contact;
mod counters;
mod cutter;
mod diagrams;
mod example;
mod fault;
mod fills;
mod floor_plans;
mod flow;
mod font;
mod free_lines;
mod furniture;
mod gaps;
mod grooves;
mod joints;
mod key;
mod lettering;
mod marble;
mod notes;
mod obstacles;
mod options;
mod overlay;
mod page;
#[cfg(feature = "export")]
mod pdf;
mod picture;
mod placement;
mod plan;
#[cfg(feature = "export")]
mod png;
mod purpose;
mod regions;
mod seams;
mod setting;
mod shades;
mod shapes;
mod standing;
mod start;
mod style;
mod svg;
mod theme;
mod tiles;
mod trace;
mod view;
mod web;
mod words;
mod worksheet;
mod zones;

pub(crate) use font::missing_glyphs;
pub use font::{FontError, SheetFont};
pub use options::SheetOptions;
use page::Page;
pub(crate) use picture::{Heat, Picture, heat_map};
pub(crate) use placement::check_page_count;
pub(crate) use purpose::Purpose;
use words::{SheetTitle, say};
pub(crate) use worksheet::Puzzle;

use crate::board::Board;
use crate::diagnostic::Diagnostic;
use crate::engine::Game;
use crate::messages::Language;

/// Laid-out pages, all of one size, at true scale.
///
/// ```
/// let board = totike::compile("layout hex 3\nmove place", "honeycomb").into_board()?;
/// let sheet = totike::Sheet::new(&board, &totike::SheetOptions::default())?;
/// let first = sheet.svg_pages().next().unwrap();
/// assert_eq!(first.matches("data-cell=").count(), 19);
/// # Ok::<(), totike::Diagnostic>(())
/// ```
#[derive(Clone, Debug)]
pub struct Sheet {
    title: String,
    language: Language,
    pub(crate) purpose: Purpose,
    pages: Vec<Page>,
}

impl Sheet {
    /// Lays out a board with its rules and counters.
    ///
    /// # Errors
    /// `too-large` if that takes more than 1,000 pages.
    pub fn new(board: &Board, options: &SheetOptions) -> Result<Self, Diagnostic> {
        let title = board.title_in(options.language);
        Self::numbered(Purpose::Board, title, options, || compose::pages(1, board, None, options))
    }

    /// The same, with a game's position on the board.
    pub(crate) fn position(game: &Game, options: &SheetOptions) -> Result<Self, Diagnostic> {
        let board = game.board();
        let lay_out = || compose::pages(1, board, Some(game), options);
        Self::numbered(Purpose::Board, board.title_in(options.language), options, lay_out)
    }

    /// Puzzles and then their solutions, under the seed that they were found with.
    pub(crate) fn worksheet(
        board: &Board,
        puzzles: &[Puzzle],
        seed: u64,
        options: &SheetOptions,
    ) -> Result<Self, Diagnostic> {
        let lay_out = || worksheet::pages(board, puzzles, seed, options);
        Self::numbered(Purpose::Worksheet, board.title_in(options.language), options, lay_out)
    }

    /// Lays out several boards behind a contents page, on A4 unless the options name a paper.
    ///
    /// # Errors
    /// `too-large` if that takes more than 1,000 pages.
    pub fn booklet(
        title: &str,
        boards: &[&Board],
        options: &SheetOptions,
    ) -> Result<Self, Diagnostic> {
        Self::numbered(Purpose::Booklet, title, options, || booklet::pages(title, boards, options))
    }

    /// Lays out a game's moves as small diagrams, on A4 unless the options name a paper.
    ///
    /// # Errors
    /// `too-large` if that takes more than 1,000 pages.
    pub fn diagrams(game: &Game, options: &SheetOptions) -> Result<Self, Diagnostic> {
        let title = game.board().title_in(options.language);
        Self::numbered(Purpose::Solution, title, options, || diagrams::pages(game, title, options))
    }

    /// The same, headed as the solver's answer after so many `given` moves.
    pub(crate) fn solution(
        game: &Game,
        given: usize,
        options: &SheetOptions,
    ) -> Result<Self, Diagnostic> {
        let title = game.board().title_in(options.language).to_owned();
        let heading = if game.board().is_puzzle() {
            SheetTitle::Solution { given, title }
        } else {
            SheetTitle::BestPlay { given, title }
        };
        let title = say(heading, options.language);
        Self::numbered(Purpose::Solution, &title, options, || {
            diagrams::pages(game, &title, options)
        })
    }

    /// Boards side by side, not to scale, each over some lines of text.
    pub(crate) fn contact(
        title: &str,
        entries: &[(&Board, Vec<String>)],
        fonts: &[SheetFont],
    ) -> Self {
        let pages = font::with_fonts(fonts, || contact::pages(title, entries));
        Self {
            title: crate::text::printable(title),
            language: Language::default(),
            purpose: Purpose::Contact,
            pages,
        }
    }

    fn numbered(
        purpose: Purpose,
        title: &str,
        options: &SheetOptions,
        lay_out: impl FnOnce() -> Result<Vec<Page>, Diagnostic>,
    ) -> Result<Self, Diagnostic> {
        font::with_fonts(&options.fonts, || {
            let mut pages = lay_out()?;
            let total = pages.len();
            for (number, page) in (1..).zip(&mut pages) {
                match purpose {
                    Purpose::Worksheet => furniture::plain_footer(page, number, total),
                    _ => furniture::footer(page, number, total, options.language),
                }
            }
            Ok(Self {
                title: crate::text::printable(title),
                language: options.language,
                purpose,
                pages,
            })
        })
    }

    /// Each page as an SVG document, measured in millimetres.
    pub fn svg_pages(&self) -> impl ExactSizeIterator<Item = String> {
        self.pages.iter().enumerate().map(|(index, page)| {
            svg::document(page, index + 1, &self.title, self.language, self.purpose)
        })
    }

    /// All pages as one PDF, with the fonts embedded.
    ///
    /// # Errors
    /// If a shape is too large for PDF to hold, or a supplied font cannot be embedded.
    #[cfg(feature = "export")]
    pub fn pdf(&self) -> Result<Vec<u8>, Diagnostic> {
        pdf::document(&self.pages, &self.title, self.language, self.purpose)
    }

    /// Each page as a PNG that records its resolution, in dots per inch.
    /// A page of more than 100 million pixels gives the error `too-large`.
    #[cfg(feature = "export")]
    pub fn png_pages(
        &self,
        dpi: u32,
    ) -> impl ExactSizeIterator<Item = Result<Vec<u8>, Diagnostic>> {
        self.pages.iter().enumerate().map(move |(index, page)| png::image(page, index + 1, dpi))
    }
}

impl Board {
    /// An SVG for a laser cutter, with a `cut` and an `engrave` layer of plain paths.
    pub fn cutter_svg(&self) -> String {
        self.cutter_svg_with_fonts(&[])
    }

    /// The same, with fonts for the names of regions in scripts that the built-in one lacks.
    pub fn cutter_svg_with_fonts(&self, fonts: &[SheetFont]) -> String {
        font::with_fonts(fonts, || cutter::document(self))
    }
}
