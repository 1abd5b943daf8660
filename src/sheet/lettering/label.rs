//! A designer's text for a cell, set in as many lines as let it be largest.

use kurbo::{Point, Rect, Size, Vec2};

use crate::board::Paint;
use crate::sheet::font::{Font, WrappedLine};
use crate::sheet::page::Canvas;

/// From one line to the next, as a share of the type size.
const LEADING: f64 = 1.15;

/// The ways to break a text into lines.
pub(super) struct Settings(Vec<Block>);

/// Some lines, measured in type of size 1.
pub(super) struct Block {
    lines: Vec<WrappedLine>,
    size: Size,
}

/// A block in type of some size.
#[derive(Clone, Copy)]
pub(super) struct Fitted<'f> {
    block: &'f Block,
    pub type_size: f64,
}

impl Settings {
    pub fn of(text: &str) -> Self {
        /// A word that is wider than this may be broken.
        const LONGEST_WORD: f64 = 9.0;
        let text = text.trim();
        let font = Font::bold(1.0);
        let word = text.split_whitespace().map(|word| font.width(word)).fold(0.0, f64::max);
        let block = |share: f64| {
            let room = (share * font.width(text)).max(word.min(LONGEST_WORD)) + 0.01;
            let lines = font.lines(text, room);
            let width = lines.iter().map(width_of).fold(0.01, f64::max);
            let height = LEADING * lines.len().saturating_sub(1) as f64 + 1.0;
            Block { lines, size: Size::new(width, height) }
        };
        Self([1.0, 0.7, 0.55, 0.42, 0.3, 0.22, 0.16].map(block).into())
    }

    /// The largest that fits a box, in type no larger than `most`.
    pub fn fitted(&self, room: Size, most: f64) -> Option<Fitted<'_>> {
        let fitted = self.0.iter().map(|block| {
            let largest = (room.width / block.size.width).min(room.height / block.size.height);
            Fitted { block, type_size: largest.min(most) }
        });
        // Of equals, the one with the fewest lines is wanted.
        fitted.rev().max_by(|a, b| a.type_size.total_cmp(&b.type_size))
    }
}

fn width_of(line: &WrappedLine) -> f64 {
    line.shaped().advance * line.font.scale()
}

impl Fitted<'_> {
    pub fn around(self, middle: Point) -> Rect {
        Rect::from_center_size(middle, self.block.size * self.type_size)
    }

    pub fn draw(self, canvas: &mut Canvas, middle: Point, paint: Paint) {
        let top = self.around(middle).y0;
        for (index, line) in self.block.lines.iter().enumerate() {
            let mut line = line.clone();
            line.font.size = self.type_size;
            line.room = width_of(&line);
            let baseline = top + self.type_size * (0.84 + LEADING * index as f64);
            canvas.line(
                Point::new(middle.x, baseline) - Vec2::new(line.room / 2.0, 0.0),
                &line,
                paint,
            );
        }
    }
}
