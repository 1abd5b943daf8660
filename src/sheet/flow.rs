//! Sets notes into the room that a page has: text in columns of even length, pictures across them.

use std::collections::VecDeque;

use kurbo::{Point, Size, Vec2};

use super::page::{Canvas, Form, Ink};
use super::theme::Theme;

const GUTTER: f64 = 8.0;
pub(super) const NARROWEST_COLUMN: f64 = 62.0;
const WIDEST_COLUMN: f64 = 135.0;
/// The room for the rule under the columns of text, as a share of their type size.
const DIVIDER: f64 = 0.8;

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
    fn columns(self) -> usize {
        (((self.width + GUTTER) / (80.0 + GUTTER)) as usize).clamp(1, 4)
    }

    /// The measure of one of its columns.
    pub fn column(self) -> Self {
        Self {
            width: ((self.width + GUTTER) / self.columns() as f64 - GUTTER).min(WIDEST_COLUMN),
            ..self
        }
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
    fn runs(&self) -> impl Iterator<Item = f64> {
        self.rows.chunk_by(|row, _| row.holds_next).map(height)
    }
}

fn height(rows: &[Row]) -> f64 {
    rows.iter().map(|row| row.height).sum()
}

/// Which notes may be divided between this room and the next.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Dividing {
    Nothing,
    Pictures,
    PicturesAndCounters,
}

/// Rows, each with its place from the top left corner of their room.
#[derive(Default)]
pub(super) struct Setting<'s> {
    rows: Vec<(Vec2, Row<'s>)>,
    pub subjects: Vec<Subject>,
    /// The right end of the rule under the columns of text, if something else follows them.
    divider: Option<Vec2>,
    pub height: f64,
}

/// Columns that are being filled to some height.
#[derive(Clone, Copy)]
struct Columns {
    room: f64,
    count: usize,
    used: f64,
}

impl Columns {
    fn new(room: f64) -> Self {
        Self { room, count: 1, used: 0.0 }
    }

    /// Says whether a column can hold that much at all.
    fn add(&mut self, height: f64) -> bool {
        if self.used + height > self.room && self.used > 0.0 {
            self.count += 1;
            self.used = 0.0;
        }
        self.used += height;
        height <= self.room
    }
}

/// The least height at which so many columns hold these runs.
fn balanced(runs: &[f64], count: usize) -> f64 {
    let mut too_low = 0.0;
    let mut enough = runs.iter().sum::<f64>() + 1e-6;
    while enough - too_low > 0.01 {
        let mut columns = Columns::new(f64::midpoint(too_low, enough));
        if runs.iter().all(|&run| columns.add(run)) && columns.count <= count {
            enough = columns.room;
        } else {
            too_low = columns.room;
        }
    }
    enough
}

impl<'s> Setting<'s> {
    /// Takes blocks from the front for as long as they fit a height. A whole page always takes some.
    pub fn fill(
        blocks: &mut VecDeque<Block<'s>>,
        measure: Measure,
        room: f64,
        dividing: Dividing,
    ) -> Self {
        let mut setting = Self::default();
        let mut text_end = None;
        while let Some(kind) = blocks.front().map(|block| block.kind) {
            if kind != Kind::Text && text_end.is_some_and(|end| end == setting.height) {
                setting.height += DIVIDER * measure.text;
            }
            let left = room - setting.height;
            let is_page_empty = setting.rows.is_empty() && room >= measure.height;
            let (count, may_divide) = match kind {
                Kind::Text => (measure.columns(), false),
                Kind::Pictures => (1, dividing >= Dividing::Pictures),
                Kind::Counters => (1, dividing == Dividing::PicturesAndCounters),
            };
            let mut columns = Columns::new(left);
            let mut fits = |run: f64| columns.add(run) && columns.count <= count;
            let whole = blocks
                .iter()
                .take_while(|block| block.kind == kind && block.runs().all(&mut fits))
                .count();
            if whole > 0 {
                setting.add_band(blocks.drain(..whole).collect(), count, measure, left);
                if kind == Kind::Text {
                    text_end = Some(setting.height);
                }
                continue;
            }
            if may_divide || is_page_empty {
                let mut columns = Columns::new(left);
                let runs = blocks[0].rows.chunk_by(|row, _| row.holds_next);
                let fitting =
                    runs.take_while(|run| columns.add(height(run)) && columns.count <= count);
                let taken =
                    fitting.map(<[Row]>::len).sum::<usize>().max(usize::from(is_page_empty));
                let rows = blocks[0].rows.drain(..taken).collect();
                setting.add_band(
                    vec![Block { kind, subject: blocks[0].subject, rows }],
                    count,
                    measure,
                    left,
                );
                blocks.retain(|block| !block.rows.is_empty());
            }
            break;
        }
        if let Some(end) = text_end {
            if setting.rows.last().is_some_and(|(place, _)| place.y > end) {
                setting.divider =
                    Some(Vec2::new(measure.width, end + 0.7 * DIVIDER * measure.text));
            } else {
                setting.height = end;
            }
        }
        setting
    }

    /// Sets blocks in columns of even length, breaking between them if that costs only a few lines.
    fn add_band(&mut self, blocks: Vec<Block<'s>>, count: usize, measure: Measure, room: f64) {
        let by_line = balanced(&blocks.iter().flat_map(Block::runs).collect::<Vec<_>>(), count);
        let by_block =
            balanced(&blocks.iter().map(|block| height(&block.rows)).collect::<Vec<_>>(), count);
        let keeps_blocks =
            by_block <= room.min((by_line + 7.0 * measure.text).max(10.0 * measure.text));
        let mut columns = Columns::new(if keeps_blocks { by_block } else { by_line });
        let top = self.height;
        let mut lift = 0.0;
        for block in blocks {
            self.subjects.extend(Some(block.subject).filter(|_| !block.rows.is_empty()));
            let runs = block.rows.chunk_by(|row, _| keeps_blocks || row.holds_next);
            let mut places = Vec::new();
            for run in runs {
                columns.add(height(run));
                let x = (columns.count - 1) as f64 * (measure.column().width + GUTTER);
                let above = columns.used - height(run);
                if top == 0.0 && above == 0.0 {
                    lift = run[0].lead;
                }
                let mut y = top + above - lift;
                for row in run {
                    places.push(Vec2::new(x, y));
                    y += row.height;
                }
                self.height = self.height.max(y);
            }
            self.rows.extend(places.into_iter().zip(block.rows));
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, corner: Point, theme: Theme) {
        if let Some(end) = self.divider {
            canvas.draw(
                Form::line(corner + Vec2::new(0.0, end.y), corner + end),
                Ink::line(theme.grid, 0.3),
            );
        }
        for (offset, row) in &self.rows {
            (row.draw)(canvas, corner + *offset);
        }
    }
}
