//! Example moves, drawn as before and after, with a caption.
//!
//! A new kind of move needs a `topic`, a `merit` and a `caption`. Its arrows follow from its motions.

mod arrow;
mod bystanders;
mod caption;
mod marks;
mod merit;
mod order;
mod roll;
mod scatter;
mod search;
mod sequel;
mod sketch;
mod steer;
#[cfg(test)]
mod tests;
mod topic;
mod trail;
mod turns;

use kurbo::{Point, Rect, Size, Vec2};
pub(super) use marks::Marks;
use search::Sample;
use sketch::Sketch;
pub(super) use sketch::Sketcher;

use super::flow::Draw;
use super::font::Font;
use super::grooves::arrowhead;
use super::page::{Canvas, Ink, union};
use super::theme::Theme;
use super::view::View;
use super::{art, marble};
use crate::board::{Board, Cell, CellSet, Piece};
use crate::messages::Language;

pub(super) struct Example<'b> {
    parts: Sample<'b>,
    caption: String,
    /// The cells around the move, and their size on the real board.
    shown: CellSet,
    size: Size,
}

/// One clear example of each kind of move, and of each thing that is particular about it.
pub(super) fn find(board: &Board, language: Language) -> Vec<Example<'_>> {
    search::samples(board).into_iter().map(|sample| Example::new(board, sample, language)).collect()
}

impl<'b> Example<'b> {
    fn new(board: &'b Board, mut parts: Sample<'b>, language: Language) -> Self {
        let mut view = View::whole(board, Theme::COLOUR);
        view.shown = cells_around(&view, &parts);
        let size = bounds(&view, &parts).size();
        if let [only] = &mut parts[..] {
            bystanders::clear(board, only, &view.shown);
        }
        let caption = caption::caption(board, &parts, language);
        Self { parts, caption, shown: view.shown, size }
    }

    /// The pictures and their caption, no larger than `room`, for type of size `text`.
    pub fn figure<'f>(
        &'f self,
        board: &'f Board,
        theme: Theme,
        room: Size,
        text: f64,
    ) -> (Size, Draw<'f>) {
        let gap = 2.0 * text;
        let leading = 1.2 * text;
        let count = self.parts.len() as f64 + 1.0;
        let gaps = gap * (count - 1.0);
        let most = Size::new((room.width - gaps) / count, (12.0 * text).min(room.height / 2.0));
        let picture = self.picture_size(board, 2.0 * text, most);
        let width = (count * picture.width + gaps).max(14.0 * text).min(room.width);

        let mut lines = Font::regular(0.9 * text).prose().lines(&self.caption, width);
        // Only a player's name can be so long, and a figure cannot be split over pages.
        lines.truncate(((room.height - picture.height) / leading - 4.0).max(1.0) as usize);

        let size = Size::new(width, picture.height + leading * (lines.len() as f64 + 0.5));
        let draw: Draw = Box::new(move |canvas, at| {
            self.draw(canvas, board, theme, Rect::from_origin_size(at, picture), gap);
            for (number, line) in (1..).zip(&lines) {
                let baseline = picture.height + leading * f64::from(number);
                canvas.line(at + Vec2::new(0.0, baseline), line, theme.text);
            }
        });
        (size, draw)
    }

    /// The size of one of its pictures, with cells about `pitch` apart but within `most`.
    fn picture_size(&self, board: &Board, pitch: f64, most: Size) -> Size {
        let scale = pitch / View::whole(board, Theme::COLOUR).unit();
        self.size * scale.min(most.width / self.size.width).min(most.height / self.size.height)
    }

    /// Draws each part of the move, and beside them the result, `gap` apart.
    fn draw(&self, canvas: &mut Canvas, board: &Board, theme: Theme, first: Rect, gap: f64) {
        let Some(last) = self.parts.last() else { return };
        let scale = first.width() / self.size.width;
        let view = View { board, theme, scale, shown: self.shown.clone() };
        let offset = first.origin() - bounds(&view, &self.parts).origin();
        let place = |number: usize| Vec2::new(number as f64 * (first.width() + gap), 0.0);
        for (number, part) in self.parts.iter().enumerate() {
            canvas.place(marked(&view, part), offset + place(number));
        }

        let mut result = art::diagram(&view, &last.after());
        Marks::new(&view, last).draw_pivot(&mut result);
        canvas.place(result, offset + place(self.parts.len()));

        for number in 0..self.parts.len() {
            let between = Point::new(first.x1 + gap / 2.0, first.center().y) + place(number);
            let pointer = arrowhead(between, Vec2::new(1.0, 0.0), 0.4 * gap);
            canvas.draw(pointer, Ink::fill(theme.faint_text));
        }
    }
}

/// The position before a part, with the marks that show it.
fn marked(view: &View, part: &Sketch) -> Canvas {
    let marks = Marks::new(view, part);
    let mut canvas = art::diagram(view, &part.before);
    if let Some(entrance) = marks.entrance() {
        let piece = Piece::plain(part.mover);
        marble::draw(&mut canvas, view.board, view.theme, piece, entrance, view.marble_radius());
    }
    marks.draw(&mut canvas);
    canvas
}

/// The cells in the rectangle that holds those of the move and their neighbours.
fn cells_around(view: &View, parts: &[Sketch]) -> CellSet {
    let grid = view.grid();
    let mut involved: Vec<Cell> = Vec::new();
    for part in parts {
        involved.extend(part.touched());
        involved.extend(part.roll.cells.iter().chain(&part.path).chain(&part.trail.cells));
    }
    // Those round the back or along an added line may be at the far end of the board.
    let near = |cell: Cell| {
        grid.links(cell).iter().filter_map(move |link| {
            let (line, next) = (grid.line(link), link.next?);
            let is_far = line.added || view.goes_round_the_back(line, cell, next, link.forward);
            (!is_far).then_some(next)
        })
    };
    let neighbours = involved.iter().copied().flat_map(near);
    let point = |cell| Rect::from_points(view.at(cell), view.at(cell));
    let margin = if grid.floors() > 1 { 0.6 * view.unit() } else { 0.01 };
    let witnesses = parts.iter().flat_map(Sketch::witnesses);
    let cells = neighbours.chain(involved.iter().copied()).chain(witnesses);
    let window = union(cells.map(point)).inflate(margin, margin);
    grid.cells().filter(|&cell| window.contains(view.at(cell))).collect()
}

/// The shown cells, and any arrow that leads into or out of the board.
fn bounds(view: &View, parts: &[Sketch]) -> Rect {
    let mut bounds = view.bounds();
    for marks in parts.iter().map(|part| Marks::new(view, part)) {
        if let Some(entrance) = marks.entrance() {
            bounds = bounds.union(Rect::from_center_size(entrance, (view.unit(), view.unit())));
        }
        bounds =
            marks.beyond_rim().into_iter().fold(bounds, |bounds, point| bounds.union_pt(point));
    }
    bounds
}
