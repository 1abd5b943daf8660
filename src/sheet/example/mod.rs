//! Example moves, drawn as before and after, with a caption.

mod find;
mod marks;

use kurbo::{Point, Rect, Size, Vec2};

use super::flow::Draw;
use super::font::Font;
use super::grooves::arrowhead;
use super::page::{Canvas, Ink, union};
use super::theme::Theme;
use super::view::View;
use super::{art, marble};
use crate::board::{Board, Cell, CellSet, Colour, MoveKind};
use crate::describe::{Caption, Wording};
use crate::engine::{Move, Spot};
pub(super) use marks::annotate;

pub(super) struct Example {
    sample: Sample,
    /// The cells around the move, and their size on the real board.
    shown: CellSet,
    size: Size,
}

/// A move, with the position in which it is made.
struct Sample {
    mover: Colour,
    played: Move,
    before: Vec<Option<Colour>>,
    /// For a roll: the cells from where the marble is set to where it rests.
    roll: Vec<Cell>,
    caption: Caption,
}

/// One clear example of each kind of move, and of each thing that is particular about it.
pub(super) fn find(board: &Board) -> Vec<Example> {
    find::samples(board).into_iter().map(|sample| Example::framed(board, sample)).collect()
}

impl Sample {
    /// Leaves out the marbles that take no part, unless the move depends on them or the board can
    /// never have so many of the `shown` cells empty.
    fn clear_bystanders(&mut self, board: &Board, shown: &CellSet) {
        let played = &self.played;
        if matches!(played.kind, MoveKind::Roll | MoveKind::Place | MoveKind::Lift)
            || played.offer().is_some()
        {
            return;
        }
        let moving: CellSet =
            played.motions.iter().filter_map(|motion| motion.from.cell()).collect();
        let empty = self.before.iter().filter(|marble| marble.is_none()).count();
        if board.tables().marbles_leave || shown.difference(&moving).len() <= empty {
            for cell in board.grid().all().difference(&moving).iter() {
                self.before[cell.index()] = None;
            }
        }
    }

    fn after(&self) -> Vec<Option<Colour>> {
        let mut after = self.before.clone();
        for cell in self.played.motions.iter().filter_map(|motion| motion.from.cell()) {
            after[cell.index()] = None;
        }
        for motion in &self.played.motions {
            if let Spot::Cell(cell) = motion.to {
                after[cell.index()] = Some(motion.colour);
            }
        }
        after
    }
}

impl Example {
    /// Chooses the cells to show: those of the move, and their neighbours.
    fn framed(board: &Board, mut sample: Sample) -> Self {
        let Sample { played, roll, .. } = &sample;
        let mut view = View::whole(board, Theme::COLOUR);
        let moved = played
            .motions
            .iter()
            .flat_map(|motion| [motion.from.cell(), motion.to.cell()])
            .flatten();
        let involved: Vec<Cell> =
            moved.chain(roll.iter().chain(played.name.cells().0).copied()).collect();
        let around =
            involved.iter().flat_map(|&cell| board.grid().links(cell)).filter_map(|link| link.next);
        let margin = if board.grid().floors() > 1 { 0.6 * view.unit() } else { 0.01 };
        let points = around
            .chain(involved.iter().copied())
            .map(|cell| Rect::from_points(view.at(cell), view.at(cell)));
        let window = union(points).inflate(margin, margin);
        view.shown = board.grid().cells().filter(|&cell| window.contains(view.at(cell))).collect();
        let size = Self::bounds(&view, played).size();
        sample.clear_bystanders(board, &view.shown);
        Self { size, shown: view.shown, sample }
    }

    /// The shown cells, and any arrow that leads into or out of the board.
    fn bounds(view: &View, played: &Move) -> Rect {
        let mut bounds = view.bounds();
        if let Some(entrance) = marks::entrance(view, played) {
            bounds = bounds.union(Rect::from_center_size(entrance, (view.unit(), view.unit())));
        }
        marks::beyond_rim(view, played)
            .into_iter()
            .fold(bounds, |bounds, point| bounds.union_pt(point))
    }

    /// Both pictures and their caption, no larger than `room`, for type of size `text`.
    pub fn figure<'f>(
        &'f self,
        board: &'f Board,
        theme: Theme,
        words: &dyn Wording,
        room: Size,
        text: f64,
    ) -> (Size, Draw<'f>) {
        let gap = 2.0 * text;
        let leading = 1.2 * text;
        let most = Size::new((room.width - gap) / 2.0, (12.0 * text).min(room.height / 2.0));
        let picture = self.picture_size(board, 2.0 * text, most);
        let width = (2.0 * picture.width + gap).max(14.0 * text).min(room.width);

        let mover = Some(self.sample.mover).filter(|_| !board.is_puzzle());
        let caption = words.addressed(mover, &words.caption(&self.sample.caption));
        let mut lines = Font::regular(0.9 * text).prose().lines(&caption, width);
        // Only a player's name can be so long, and a figure cannot be split over pages.
        lines.truncate(((room.height - picture.height) / leading - 4.0).max(1.0) as usize);

        let size = Size::new(width, picture.height + leading * (lines.len() as f64 + 0.5));
        let draw: Draw = Box::new(move |canvas, at| {
            self.draw(canvas, board, theme, Rect::from_origin_size(at, picture), gap);
            for (number, line) in (1..).zip(&lines) {
                canvas.line(
                    at + Vec2::new(0.0, picture.height + leading * f64::from(number)),
                    line,
                    theme.text,
                );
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
        let Sample { mover, played, before, roll, .. } = &self.sample;
        let view = View {
            board,
            theme,
            scale: first.width() / self.size.width,
            shown: self.shown.clone(),
        };
        let mut marked = art::draw(&view, before, false);
        if let Some(entrance) = marks::entrance(&view, played) {
            marble::draw(&mut marked, board, theme, *mover, entrance, view.marble_radius());
        }
        annotate(&mut marked, &view, played, roll);
        let offset = first.origin() - Self::bounds(&view, played).origin();
        canvas.place(marked, offset);
        let mut result = art::draw(&view, &self.sample.after(), false);
        marks::pivot(&mut result, &view, played);
        canvas.place(result, offset + Vec2::new(first.width() + gap, 0.0));
        let between = Point::new(first.x1 + gap / 2.0, first.center().y);
        canvas
            .draw(arrowhead(between, Vec2::new(1.0, 0.0), 0.4 * gap), Ink::fill(theme.faint_text));
    }
}
