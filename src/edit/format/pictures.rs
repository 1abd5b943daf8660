//! The pictures of a source: which may be tidied, and how their rows then look.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::board::{Cell, Grid};
use crate::diagnostic::Span;
use crate::edit::document::Document;
use crate::edit::picture;
use crate::syntax::tree::{
    Condition, Drawing, Layout, MoveOption, Picture, PointsPicture, RegionBody, Rule, Spanned,
    Statement, Word,
};
use crate::variants::Family;
use crate::{compile, limits, text};

/// Tidy rows, each with the place where the written one begins.
type Rows = Vec<(usize, String)>;

/// What becomes of a source's pictures.
#[derive(Default)]
pub(super) struct Pictures {
    /// The tidy form of each row that has one, by where the row begins.
    pub rows: FxHashMap<usize, String>,
    /// Those that are only set in as a whole, by where their insides begin.
    pub kept: FxHashMap<usize, Kept>,
}

pub(super) enum Kept {
    Doubtful(Span),
    Points(PointsPicture),
}

impl Pictures {
    /// A variant's pictures are laid over that variant's board.
    pub fn of(source: &str, family: &Family) -> Self {
        let mut pictures = Self::default();
        // Padding multiplies a picture's size, and more than this could not be read again.
        let mut room = limits::SOURCE_BYTES;
        for choice in family.board_and_each() {
            let statements = family.statements(&choice);
            let own = statements.iter().filter(|it| family.choice_at(it.span.start) == choice);
            let own: Vec<Statement> = own.map(|statement| statement.value.clone()).collect();
            let drawn: Vec<Drawn> = own.iter().flat_map(pictures_of).collect();
            if !drawn.is_empty() {
                let document = Document::compiled(source, statements, Vec::new(), Vec::new());
                pictures.add(&drawn, &document, &mut room);
            }
            for statement in own {
                if let Statement::Layout(Layout::Points(points)) = statement {
                    pictures.kept.insert(points.body.start, Kept::Points(points));
                }
            }
        }
        pictures
    }

    fn add(&mut self, pictures: &[Drawn], document: &Document, room: &mut usize) {
        for drawn in pictures {
            let (Drawn::Outline(picture) | Drawn::OnBoard(picture)) = drawn;
            if is_doubtful(&picture.body, document) {
                self.kept.insert(picture.body.span.start, Kept::Doubtful(picture.body.span));
                continue;
            }
            let rows = match (drawn, document.board()) {
                (Drawn::Outline(_), _) => outline_rows(picture, room),
                (Drawn::OnBoard(_), Some(board)) => {
                    laid_over(picture, document, board.grid(), room)
                }
                (Drawn::OnBoard(_), None) => None,
            };
            self.rows.extend(rows.unwrap_or_default());
        }
    }
}

enum Drawn<'s> {
    /// That of a layout or a shape, which has a size of its own.
    Outline(&'s Picture),
    /// One with a symbol for each cell of the board.
    OnBoard(&'s Picture),
}

fn pictures_of(statement: &Statement) -> Vec<Drawn<'_>> {
    match statement {
        Statement::Layout(Layout::SquarePicture(picture) | Layout::HexPicture(picture)) => {
            vec![Drawn::Outline(picture)]
        }
        Statement::Region(_, RegionBody::Picture(picture))
        | Statement::Drawing(Drawing::ArrowPicture(picture) | Drawing::StartPicture(picture)) => {
            vec![Drawn::OnBoard(picture)]
        }
        Statement::Rule(rule) => pictures_in(rule),
        Statement::Player { rules, .. } | Statement::Kind { rules, .. } => {
            rules.iter().flat_map(|rule| pictures_in(&rule.value)).collect()
        }
        _ => Vec::new(),
    }
}

fn pictures_in(rule: &Rule) -> Vec<Drawn<'_>> {
    match rule {
        Rule::Region(_, RegionBody::Picture(picture)) => vec![Drawn::OnBoard(picture)],
        Rule::Goal { conditions, .. } => shapes(conditions),
        Rule::Move(parts) => {
            let options = parts.iter().flat_map(|part| &part.value.options);
            let required = options.flat_map(|option| match &option.value {
                MoveOption::When(conditions) => shapes(conditions),
                _ => Vec::new(),
            });
            required.collect()
        }
        _ => Vec::new(),
    }
}

fn shapes(conditions: &[Spanned<Condition>]) -> Vec<Drawn<'_>> {
    let drawn = conditions.iter().filter_map(|condition| match condition.value.bare() {
        Condition::Shape(picture) => Some(Drawn::Outline(picture)),
        _ => None,
    });
    drawn.collect()
}

/// Whether a picture's comments may be gaps. Tidying would make them look like notes.
fn is_doubtful(body: &Word, document: &Document) -> bool {
    let next = document.misread.partition_point(|span| span.start < body.span.start);
    let is_misread = document.misread.get(next).is_some_and(|span| span.start < body.span.end);
    // After an error some pictures are not compiled, and only their look can tell.
    let looks_like_gaps = || has_wordless_comment(&body.value) && !document.is_understood();
    body.value.contains('#') && (is_misread || looks_like_gaps())
}

fn has_wordless_comment(body: &str) -> bool {
    const LETTERS_OF_A_WORD: usize = 3;
    body.split(['\n', '\r']).filter_map(|row| row.split('#').nth(1)).any(|comment| {
        let letters: FxHashSet<char> = comment.chars().filter(|c| c.is_alphabetic()).collect();
        letters.len() < LETTERS_OF_A_WORD
    })
}

/// `None` if the picture does not fit the board, or the room.
fn laid_over(drawn: &Picture, document: &Document, grid: &Grid, room: &mut usize) -> Option<Rows> {
    let symbols = compile::picture_symbols(drawn, grid)?;
    let written = |cell: Cell| document.written(symbols[cell.index()]);
    let widest = grid.ground().map(|cell| written(cell).chars().count()).max()?;
    let columns = grid.ground().map(|cell| usize::from(grid.name(cell).column) + 1).max()?;
    *room = room.checked_sub((widest + 1).saturating_mul(columns * drawn.rows.len()))?;

    let plain = |cell| written(cell).replace(text::is_dash, "").replace('…', ".");
    let written_rows = drawn.rows.iter().filter(|row| !compile::is_blank_row(row));
    Some(written_rows.map(|row| row.span.start).zip(picture::rows(grid, plain)).collect())
}

/// An outline has a symbol for every place, gap or not. Rows of hexagons are centred.
fn outline_rows(drawn: &Picture, room: &mut usize) -> Option<Rows> {
    let places = |row: &Word| -> Vec<String> {
        let plain = text::fold(&row.value).replace('…', "...");
        plain.chars().filter(|c| !c.is_whitespace()).map(String::from).collect()
    };
    let longest = drawn.rows.iter().map(|row| places(row).len()).max().unwrap_or(0);
    *room = room.checked_sub(longest.saturating_mul(drawn.rows.len()))?;
    let centred = |places: Vec<String>| " ".repeat(longest - places.len()) + &places.join(" ");
    Some(drawn.rows.iter().map(|row| (row.span.start, centred(places(row)))).collect())
}
