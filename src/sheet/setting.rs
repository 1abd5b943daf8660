//! Sets notes into the room that a page has: text in columns of even length, pictures across them.

use std::collections::VecDeque;

use kurbo::{Point, Vec2};

use super::flow::{Block, GUTTER, Kind, Measure, Row, Subject, height};
use super::page::{Canvas, Form, Ink};
use super::theme::Theme;

/// The room for the rule under the columns of text, as a share of their type size.
const DIVIDER: f64 = 0.8;

/// Which notes may be divided between this room and the next.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Dividing {
    Nothing,
    Pictures,
    PicturesAndCounters,
}

impl Dividing {
    fn allows(self, kind: Kind) -> bool {
        match kind {
            Kind::Text => false,
            Kind::Pictures => self != Self::Nothing,
            Kind::Counters => self == Self::PicturesAndCounters,
        }
    }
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

/// So many columns side by side, each with this much height.
#[derive(Clone, Copy)]
struct Band {
    count: usize,
    room: f64,
}

impl Band {
    /// Takes the height of one run after another, and says whether it still fits.
    fn filler(self) -> impl FnMut(f64) -> bool {
        let mut columns = Columns::new(self.room);
        move |run| columns.add(run) && columns.count <= self.count
    }

    /// How many blocks from the front are of a kind, and fit whole.
    fn whole_blocks(self, blocks: &VecDeque<Block>, kind: Kind) -> usize {
        let mut fits = self.filler();
        blocks.iter().take_while(|block| block.kind == kind && block.runs().all(&mut fits)).count()
    }

    /// How many of a block's rows fit.
    fn rows_of(self, block: &Block) -> usize {
        let mut fits = self.filler();
        let runs = block.rows.chunk_by(|row, _| row.holds_next);
        runs.take_while(|run| fits(height(run))).map(<[Row]>::len).sum()
    }
}

/// The least height at which so many columns hold these runs.
fn balanced(runs: &[f64], count: usize) -> f64 {
    let mut too_low = 0.0;
    let mut enough = runs.iter().sum::<f64>() + 1e-6;
    while enough - too_low > 0.01 {
        let band = Band { count, room: f64::midpoint(too_low, enough) };
        if runs.iter().copied().all(band.filler()) {
            enough = band.room;
        } else {
            too_low = band.room;
        }
    }
    enough
}

impl<'s> Setting<'s> {
    /// Takes blocks from the front for as long as they fit a height, and a row at least on a page.
    ///
    /// Neighbouring blocks of one kind make a band, and bands are stacked. The first block that
    /// does not fit ends the filling, and gives what rows do fit if it may be divided.
    pub fn fill(
        blocks: &mut VecDeque<Block<'s>>,
        measure: Measure,
        room: f64,
        dividing: Dividing,
    ) -> Self {
        let mut setting = Self::default();
        let mut text_end = None;
        while let Some(&Block { kind, subject, .. }) = blocks.front() {
            if kind != Kind::Text && text_end == Some(setting.height) {
                setting.height += DIVIDER * measure.text;
            }
            let count = if kind == Kind::Text { measure.columns() } else { 1 };
            let band = Band { count, room: room - setting.height };
            let whole = band.whole_blocks(blocks, kind);
            if whole > 0 {
                setting.add_band(blocks.drain(..whole).collect(), band, measure);
                if kind == Kind::Text {
                    text_end = Some(setting.height);
                }
                continue;
            }
            let is_page_empty = setting.rows.is_empty() && room >= measure.height;
            if dividing.allows(kind) || is_page_empty {
                let taken = band.rows_of(&blocks[0]).max(usize::from(is_page_empty));
                let rows = blocks[0].rows.drain(..taken).collect();
                setting.add_band(vec![Block { kind, subject, rows }], band, measure);
                blocks.retain(|block| !block.rows.is_empty());
            }
            break;
        }
        if let Some(end) = text_end {
            setting.close_text(end, measure);
        }
        setting
    }

    /// Rules off the columns of text, or gives back the room for that if nothing follows them.
    fn close_text(&mut self, end: f64, measure: Measure) {
        if self.rows.last().is_some_and(|(place, _)| place.y > end) {
            self.divider = Some(Vec2::new(measure.width, end + 0.7 * DIVIDER * measure.text));
        } else {
            self.height = end;
        }
    }

    /// Sets blocks in columns of even length, breaking between them if that costs few lines.
    fn add_band(&mut self, blocks: Vec<Block<'s>>, band: Band, measure: Measure) {
        let Band { count, room } = band;
        let by_line = balanced(&blocks.iter().flat_map(Block::runs).collect::<Vec<_>>(), count);
        let by_block =
            balanced(&blocks.iter().map(|block| height(&block.rows)).collect::<Vec<_>>(), count);
        let keeps_blocks =
            by_block <= room.min((by_line + 7.0 * measure.text).max(10.0 * measure.text));
        let mut columns = Columns::new(if keeps_blocks { by_block } else { by_line });
        let top = self.height;
        let mut lift = 0.0;
        for block in blocks {
            if !block.rows.is_empty() {
                self.subjects.push(block.subject);
            }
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
            let rule = Form::line(corner + Vec2::new(0.0, end.y), corner + end);
            canvas.draw(rule, Ink::line(theme.grid, 0.3));
        }
        for (offset, row) in &self.rows {
            (row.draw)(canvas, corner + *offset);
        }
    }
}
