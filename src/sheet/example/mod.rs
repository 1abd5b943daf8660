//! Example moves, drawn as before and after, with a caption.
//!
//! A new kind of move needs a merit in `topic` and a caption in `caption`. Its arrows follow from
//! its motions.

mod arrow;
mod caption;
mod marks;
mod order;
mod roll;
mod sample;
mod search;
mod sketch;
mod steer;
#[cfg(test)]
mod tests;
mod topic;

use kurbo::{Point, Rect, Size, Vec2};
pub(super) use marks::Marks;
use sample::Sample;
pub(super) use sketch::Sketch;

use super::flow::Draw;
use super::font::Font;
use super::grooves::arrowhead;
use super::page::{Canvas, Ink, union};
use super::theme::Theme;
use super::view::View;
use super::{art, marble};
use crate::board::{Board, Cell, CellSet, Piece};
use crate::messages::Language;

pub(super) struct Example {
    sample: Sample,
    caption: String,
    /// The cells around the move, and their size on the real board.
    shown: CellSet,
    size: Size,
}

/// One clear example of each kind of move, and of each thing that is particular about it.
pub(super) fn find(board: &Board, language: Language) -> Vec<Example> {
    search::samples(board).into_iter().map(|sample| Example::new(board, sample, language)).collect()
}

impl Example {
    fn new(board: &Board, mut sample: Sample, language: Language) -> Self {
        let mut view = View::whole(board, Theme::COLOUR);
        view.shown = cells_around(&view, &sample);
        let size = bounds(&view, &Marks::new(&view, &sample.sketch)).size();
        sample.clear_bystanders(board, &view.shown);
        let caption = caption::caption(board, &sample, language);
        Self { sample, caption, shown: view.shown, size }
    }

    /// Both pictures and their caption, no larger than `room`, for type of size `text`.
    pub fn figure<'f>(
        &'f self,
        board: &'f Board,
        theme: Theme,
        room: Size,
        text: f64,
    ) -> (Size, Draw<'f>) {
        let gap = 2.0 * text;
        let leading = 1.2 * text;
        let most = Size::new((room.width - gap) / 2.0, (12.0 * text).min(room.height / 2.0));
        let picture = self.picture_size(board, 2.0 * text, most);
        let width = (2.0 * picture.width + gap).max(14.0 * text).min(room.width);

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

    /// The size of one of its two pictures, with cells about `pitch` apart but within `most`.
    fn picture_size(&self, board: &Board, pitch: f64, most: Size) -> Size {
        let scale = pitch / View::whole(board, Theme::COLOUR).unit();
        self.size * scale.min(most.width / self.size.width).min(most.height / self.size.height)
    }

    /// Draws the move, and beside it its result, `gap` apart.
    fn draw(&self, canvas: &mut Canvas, board: &Board, theme: Theme, first: Rect, gap: f64) {
        let Sample { mover, sketch, before, roll } = &self.sample;
        let scale = first.width() / self.size.width;
        let view = View { board, theme, scale, shown: self.shown.clone() };
        let marks = Marks::new(&view, sketch);
        let offset = first.origin() - bounds(&view, &marks).origin();

        let mut marked = art::diagram(&view, before);
        if let Some(entrance) = marks.entrance() {
            marble::draw(
                &mut marked,
                board,
                theme,
                Piece::plain(*mover),
                entrance,
                view.marble_radius(),
            );
        }
        marks.draw(&mut marked, &roll.cells);
        canvas.place(marked, offset);

        let mut result = art::diagram(&view, &self.sample.after());
        marks.draw_pivot(&mut result);
        canvas.place(result, offset + Vec2::new(first.width() + gap, 0.0));

        let between = Point::new(first.x1 + gap / 2.0, first.center().y);
        let pointer = arrowhead(between, Vec2::new(1.0, 0.0), 0.4 * gap);
        canvas.draw(pointer, Ink::fill(theme.faint_text));
    }
}

/// The cells in the rectangle that holds those of the move and their neighbours.
fn cells_around(view: &View, sample: &Sample) -> CellSet {
    let grid = view.grid();
    let passed = sample.roll.cells.iter().chain(&sample.sketch.path).copied();
    let involved: Vec<Cell> = sample.sketch.touched().chain(passed).collect();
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
    let window =
        union(neighbours.chain(involved.iter().copied()).map(point)).inflate(margin, margin);
    grid.cells().filter(|&cell| window.contains(view.at(cell))).collect()
}

/// The shown cells, and any arrow that leads into or out of the board.
fn bounds(view: &View, marks: &Marks) -> Rect {
    let mut bounds = view.bounds();
    if let Some(entrance) = marks.entrance() {
        bounds = bounds.union(Rect::from_center_size(entrance, (view.unit(), view.unit())));
    }
    marks.beyond_rim().into_iter().fold(bounds, |bounds, point| bounds.union_pt(point))
}
