//! Spreads a board that is too big for the paper over several pages, never shrinking it.

use std::ops::Range;

use kurbo::{Point, Rect, Size, Vec2};

use super::font::Font;
use super::page::{Canvas, Form, Ink, Item};
use super::theme::Theme;

/// Room around each tile, for the crosses on its edges.
const SURROUND: f64 = 3.0;
/// How far a cross reaches from its middle.
const ARM: f64 = 2.8;
const LEAST_OVERLAP: f64 = 12.0;

/// How one direction of a board is divided.
#[derive(Clone, Copy, Debug)]
struct Division {
    count: usize,
    window: f64,
    stride: f64,
}

impl Division {
    /// Neighbours overlap by more than a cell, so every cell lies whole on some page.
    fn new(length: f64, room: f64, cell: f64) -> Self {
        if length <= room {
            return Self { count: 1, window: length, stride: length };
        }
        let wanted = (cell + 1.0).max(LEAST_OVERLAP);
        let overlap = if wanted < 0.9 * room { wanted } else { LEAST_OVERLAP };
        let count = ((length - overlap) / (room - overlap)).ceil();
        let stride = (length - overlap) / count;
        Self { count: count as usize, window: stride + overlap, stride }
    }

    /// The seams that show on a tile: its own, and that of the next.
    fn seams_of(self, index: usize) -> Range<usize> {
        index.max(1)..self.count.min(index + 2)
    }

    /// The tiles whose windows, with their surrounds, may reach a stretch of the board.
    fn near(self, start: f64, end: f64) -> Range<usize> {
        let first = ((start - self.window - 2.0 * SURROUND) / self.stride).ceil() as usize;
        let last = ((end + 2.0 * SURROUND) / self.stride) as usize;
        first..self.count.min(last.saturating_add(1))
    }

    /// Where the tile with this index is cut, measured from the board's start.
    fn seam(self, index: usize) -> f64 {
        index as f64 * self.stride + (self.window - self.stride) / 2.0
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Tiles {
    pub board: Rect,
    across: Division,
    down: Division,
}

impl Tiles {
    pub fn new(board: Rect, room: Size, cell: Size) -> Self {
        let across = Division::new(board.width(), room.width - 2.0 * SURROUND, cell.width);
        let down = Division::new(board.height(), room.height - 2.0 * SURROUND, cell.height);
        Self { board, across, down }
    }

    pub fn count(&self) -> usize {
        self.across.count.saturating_mul(self.down.count)
    }

    fn place(&self, index: usize) -> (usize, usize) {
        (index % self.across.count, index / self.across.count)
    }

    pub fn window(&self, index: usize) -> Rect {
        let (column, row) = self.place(index);
        let offset = Vec2::new(column as f64 * self.across.stride, row as f64 * self.down.stride);
        Rect::from_origin_size(self.board.origin() + offset, (self.across.window, self.down.window))
    }

    /// For each tile, the items on it or near it, with their bounds.
    pub fn share_out<'a>(&self, art: &'a Canvas) -> Vec<Vec<(&'a Item, Rect)>> {
        let mut shares = vec![Vec::new(); self.count()];
        for item in &art.items {
            let bounds = item.bounds();
            let Rect { x0, y0, x1, y1 } = bounds - self.board.origin().to_vec2();
            for row in self.down.near(y0, y1) {
                for column in self.across.near(x0, x1) {
                    shares[row * self.across.count + column].push((item, bounds));
                }
            }
        }
        shares
    }

    /// One tile with its share of the items, in the board's coordinates.
    pub fn draw(&self, index: usize, share: &[(&Item, Rect)], theme: Theme) -> Canvas {
        let window = self.window(index);
        let outer = window.inflate(SURROUND - 0.2, SURROUND - 0.2);
        let mut items = Vec::new();
        let mut names = Vec::new();
        for &(item, bounds) in share {
            let is_name = matches!(item, Item::Text(_));
            let padded = bounds.inflate(0.3, 0.3);
            if is_name && padded.overlaps(outer) {
                names.push(padded);
            }
            if window.contains_rect(bounds) {
                items.push(item.clone());
            } else if bounds.overlaps(window) && !is_name {
                // Half a name would only mislead; the next page has all of it.
                let mut part = item.clone();
                part.forget_cell();
                items.push(part);
            }
        }
        let mut canvas = Canvas { items: vec![Item::Clip(window, items)] };
        let (column, row) = self.place(index);
        for seam in self.across.seams_of(column) {
            let at = |y| Point::new(self.board.x0 + self.across.seam(seam), y);
            if seam == column {
                trim_line(&mut canvas, at(window.y0), at(outer.y1), &names, theme);
            }
            crosses(&mut canvas, at(window.y0), at(window.y1), &names, theme);
        }
        for seam in self.down.seams_of(row) {
            let at = |x| Point::new(x, self.board.y0 + self.down.seam(seam));
            if seam == row {
                trim_line(&mut canvas, at(outer.x0), at(outer.x1), &names, theme);
            }
            crosses(&mut canvas, at(window.x0), at(window.x1), &names, theme);
        }
        canvas
    }

    /// Writes a tile's line in the white over it, from the top of `body` down to `bottom`.
    pub fn caption(canvas: &mut Canvas, text: &str, body: Rect, bottom: f64, theme: Theme) {
        const LEADING: f64 = 1.3;
        let height =
            |font: &Font| LEADING * font.size * font.lines(text, body.width()).len() as f64;
        let roomy = [3.5, 3.0, 2.6]
            .map(Font::regular)
            .into_iter()
            .find(|font| body.y0 + height(font) <= bottom);
        let font =
            roomy.unwrap_or_else(|| Font::regular(2.6).shrunk(text, body.width() - 0.1, 0.0));
        let top = body.y0 + (bottom - body.y0 - height(&font)).clamp(0.0, 1.5);
        for (index, line) in font.lines(text, body.width()).iter().enumerate() {
            let baseline = top + font.size * (0.8 + LEADING * index as f64);
            canvas.line(Point::new(body.x0, baseline), line, theme.text);
        }
    }

    /// The tiles as numbered boxes, filling a rectangle.
    pub fn map(&self, canvas: &mut Canvas, frame: Rect, first_page: usize, theme: Theme) {
        let size = Size::new(
            frame.width() / self.across.count as f64,
            frame.height() / self.down.count as f64,
        );
        for index in 0..self.count() {
            let (column, row) = self.place(index);
            let offset = Vec2::new(column as f64 * size.width, row as f64 * size.height);
            let rect = Rect::from_origin_size(frame.origin() + offset, size);
            canvas.draw(Form::Rect(rect), Ink::line(theme.text, 0.3).filled(Some(theme.cell)));
            let number = (first_page + index).to_string();
            let font =
                Font::bold((0.5 * size.height).min(7.0)).shrunk(&number, 0.8 * size.width, 0.0);
            canvas.centred_text(rect.center(), &number, font, theme.text);
        }
    }
}

/// A dashed line that runs right or down, and is broken where it would strike through a name.
fn trim_line(canvas: &mut Canvas, from: Point, to: Point, names: &[Rect], theme: Theme) {
    let ink = Ink::line(theme.text, 0.2).dashed(2.0, 1.5);
    let line = Rect::from_points(from, to);
    let mut breaks: Vec<Rect> =
        names.iter().filter(|name| name.overlaps(line)).map(|name| name.intersect(line)).collect();
    let place = |point: Point| point.x + point.y;
    breaks.sort_by(|a, b| place(a.origin()).total_cmp(&place(b.origin())));
    let mut pen = from;
    for gap in breaks.into_iter().chain([Rect::from_points(to, to)]) {
        if place(gap.origin()) > place(pen) {
            canvas.draw(Form::line(pen, gap.origin()), ink);
        }
        pen = Point::new(pen.x.max(gap.x1), pen.y.max(gap.y1));
    }
}

/// Two crosses on a seam, each moved along it until it is off the names. The tile on the
/// other side has the same seam and the same names beside it, and so the same crosses.
fn crosses(canvas: &mut Canvas, from: Point, to: Point, names: &[Rect], theme: Theme) {
    let is_free = |at: &Point| {
        !names.iter().any(|name| name.overlaps(Rect::from_center_size(*at, (2.0 * ARM, 2.0 * ARM))))
    };
    for (end, other) in [(from, to), (to, from)] {
        let usual = end.lerp(other, 0.15);
        let mut places = (15..40).map(|percent| end.lerp(other, f64::from(percent) / 100.0));
        cross(canvas, places.find(is_free).unwrap_or(usual), theme);
    }
}

fn cross(canvas: &mut Canvas, at: Point, theme: Theme) {
    let ink = Ink::line(theme.text, 0.2);
    canvas.draw(Form::Circle(at, 1.6), ink);
    for arm in [Vec2::new(ARM, 0.0), Vec2::new(0.0, ARM)] {
        canvas.draw(Form::line(at - arm, at + arm), ink);
    }
}
