//! The parts that notes are made of: rows that are measured now and drawn later, in blocks.

use kurbo::{Point, Size, Vec2};

use super::page::Canvas;

pub(super) const GUTTER: f64 = 8.0;
pub(super) const NARROWEST_COLUMN: f64 = 62.0;
const WIDEST_COLUMN: f64 = 135.0;

pub(super) type Draw<'d> = Box<dyn Fn(&mut Canvas, Point) + 'd>;

pub(super) struct Row<'r> {
    pub height: f64,
    /// Gets the row's top left corner.
    pub draw: Draw<'r>,
    /// A heading is never the last thing in a column.
    pub holds_next: bool,
    /// The white at its top, which it gives up at the top of a column.
    pub lead: f64,
}

/// Rows that stay on one page if they can.
pub(super) type Note<'n> = Vec<Row<'n>>;

/// How much room notes have, and how large their text is.
#[derive(Clone, Copy)]
pub(super) struct Measure {
    pub width: f64,
    /// The height of a whole page's body, which no row may exceed.
    pub height: f64,
    pub text: f64,
}

impl Measure {
    pub fn columns(self) -> usize {
        (((self.width + GUTTER) / (80.0 + GUTTER)) as usize).clamp(1, 4)
    }

    /// The measure of one of its columns.
    pub fn column(self) -> Self {
        let width = (self.width + GUTTER) / self.columns() as f64 - GUTTER;
        Self { width: width.min(WIDEST_COLUMN), ..self }
    }
}

pub(super) fn row<'r>(height: f64, draw: impl Fn(&mut Canvas, Point) + 'r) -> Row<'r> {
    Row { height, draw: Box::new(draw), holds_next: false, lead: 0.0 }
}

pub(super) fn space<'r>(height: f64) -> Row<'r> {
    row(height, |_, _| {})
}

/// Sets things side by side, beginning a new row when one is full.
pub(super) fn side_by_side<'r>(
    things: impl IntoIterator<Item = (Size, Draw<'r>)>,
    width: f64,
    gap: Vec2,
) -> Note<'r> {
    let mut lines: Vec<(f64, Vec<(f64, Draw)>)> = Vec::new();
    let mut x = f64::INFINITY;
    for (size, draw) in things {
        if x + size.width > width + 1e-6 {
            lines.push((0.0, Vec::new()));
            x = 0.0;
        }
        if let Some((height, line)) = lines.last_mut() {
            *height = height.max(size.height);
            line.push((x, draw));
        }
        x += size.width + gap.x;
    }
    let as_row = |(height, line): (f64, Vec<(f64, Draw<'r>)>)| {
        row(height + gap.y, move |canvas, at| {
            line.iter().for_each(|(x, draw)| draw(canvas, at + Vec2::new(*x, 0.0)))
        })
    };
    lines.into_iter().map(as_row).collect()
}

/// What a note is, which decides how it is set.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    /// One column wide. It may go on in the next column, but not overleaf.
    Text,
    /// As wide as all columns. Its rows may go on overleaf.
    Pictures,
    /// As wide as all columns, and cut up with scissors, so best on a page of its own.
    Counters,
}

/// What a note is about, where a layout or a page number depends on that.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Subject {
    /// The key and the start diagram.
    Key,
    Assembly,
    Goal,
    Rules,
    Other,
}

pub(super) struct Block<'b> {
    pub kind: Kind,
    pub subject: Subject,
    pub rows: Note<'b>,
}

impl<'b> Block<'b> {
    /// A paragraph that ends in a space. No line of it is left alone in a column.
    pub fn paragraph(subject: Subject, mut rows: Note<'b>) -> Self {
        let count = rows.len();
        let first_line = rows.iter().take_while(|row| row.holds_next).count();
        for (index, row) in rows.iter_mut().enumerate().take(count.saturating_sub(1)) {
            row.holds_next |= index == first_line || index + 3 >= count;
        }
        Self { kind: Kind::Text, subject, rows }
    }

    pub fn is_text(&self) -> bool {
        self.kind == Kind::Text
    }

    /// The heights of the runs of rows that stay together.
    pub fn runs(&self) -> impl Iterator<Item = f64> {
        self.rows.chunk_by(|row, _| row.holds_next).map(height)
    }
}

pub(super) fn height(rows: &[Row]) -> f64 {
    rows.iter().map(|row| row.height).sum()
}
