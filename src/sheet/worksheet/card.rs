//! One puzzle on a page: its number, its task, its diagram, and its answer or room for one.

use kurbo::{Point, Size, Vec2};

use super::Puzzle;
use crate::board::Piece;
use crate::sheet::example::{Marks, Sketcher};
use crate::sheet::flow::{Draw, Note, Row, height, row, side_by_side, space};
use crate::sheet::font::Font;
use crate::sheet::page::{Canvas, Form, Ink};
use crate::sheet::style::Style;
use crate::sheet::view::View;
use crate::sheet::{art, floor_plans, lettering, marble, notes};

/// From one line for handwriting to the next.
const RULING: f64 = 8.0;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Face {
    Question,
    Answer,
}

/// What all the cards of a face share.
#[derive(Clone, Copy)]
pub(super) struct Cards<'c> {
    /// Its measure is that of one card.
    pub style: Style<'c>,
    pub face: Face,
    /// The distance between cells.
    pub pitch: f64,
    /// How many floors are shown.
    pub floors: u16,
    /// The size of floor 1 at a pitch of 1.
    pub ground: Size,
}

/// Floor 1 at true scale.
pub(super) fn ground_view<'v>(style: Style<'v>) -> View<'v> {
    View { shown: style.board.grid().ground().collect(), ..View::whole(style.board, style.theme) }
}

impl<'c> Cards<'c> {
    pub fn card(self, number: usize, puzzle: &'c Puzzle<'c>) -> (Size, Draw<'c>) {
        let style = self.style;
        let mut rows = vec![self.heading(number, puzzle)];
        if self.face == Face::Question {
            let task = style.say(puzzle.task());
            rows.extend(notes::lines(style, &task, Font::bold(style.measure.text), None));
        }
        rows.extend(self.diagram(puzzle));
        match self.face {
            Face::Question => {
                let said = puzzle.notes().map(|notes| style.say(notes));
                rows.extend(
                    said.into_iter()
                        .flat_map(|it| notes::lines(style, &it, style.small_font(), None)),
                );
                rows.extend(self.ruling(puzzle));
            }
            Face::Answer => rows.extend(self.answer(puzzle)),
        }
        let size = Size::new(style.measure.width, height(&rows));
        (size, Box::new(move |canvas, at| draw_stacked(canvas, at, &rows)))
    }

    /// The number, the mover's marble and the grade, over a rule.
    fn heading(self, number: usize, puzzle: &'c Puzzle) -> Row<'c> {
        let Style { board, theme, measure, .. } = self.style;
        let text = measure.text;
        row(2.7 * text, move |canvas, at| {
            let font = Font::bold(1.4 * text);
            let number = format!("{number}.");
            let base = at + Vec2::new(0.0, 1.8 * text);
            canvas.text(base, &number, font, theme.arrow);
            if !board.is_puzzle() {
                let middle = base + Vec2::new(font.width(&number) + 1.1 * text, -0.5 * text);
                let piece = Piece::plain(puzzle.position.next_seat());
                marble::draw(canvas, board, theme, piece, middle, 0.65 * text);
            }
            let end = Vec2::new(measure.width, 0.0);
            let grade = self.style.say(puzzle.grade_word());
            canvas.text_ending_at(base + end, &grade, self.style.small_font(), theme.faint_text);
            let under = base + Vec2::new(0.0, 0.5 * text);
            canvas.draw(Form::line(under, under + end), Ink::line(theme.grid, 0.3));
        })
    }

    /// Floor 1 with its names.
    pub fn ground_size(self) -> Size {
        let rim = lettering::rim_width(&ground_view(self.style), self.pitch);
        self.ground * self.pitch + Size::new(rim, 0.8 * rim)
    }

    /// Floor 1, and then each upper floor apart.
    fn diagram(self, puzzle: &'c Puzzle<'c>) -> Note<'c> {
        let size = self.ground_size();
        let width = self.style.measure.width;
        let indent = if self.floors == 1 { (width - size.width) / 2.0 } else { 0.0 };
        let draw_ground = move |canvas: &mut Canvas, at: Point| {
            let real = ground_view(self.style);
            let view = View { scale: self.pitch / real.unit(), ..real };
            let corner = at + Vec2::new(indent, 0.0);
            canvas.place(self.ground(&view, puzzle), corner - view.bounds().origin());
        };
        let position = puzzle.position.position();
        let plan = |floor| floor_plans::plan(self.style, floor, self.pitch, Some(position));
        let ground = (size, Box::new(draw_ground) as Draw);
        let floors = std::iter::once(ground).chain((2..=self.floors).map(plan));
        side_by_side(floors, width, Vec2::new(4.5, 1.0))
    }

    /// An answer's shows its first move, unless that may go upstairs.
    fn ground(self, view: &View, puzzle: &Puzzle) -> Canvas {
        let (mut canvas, names) = art::position(view, puzzle.position.position().pieces());
        let key = puzzle.solution.first().filter(|_| self.face == Face::Answer && self.floors == 1);
        for part in
            key.into_iter().flat_map(|key| Sketcher::new(&puzzle.position).parts(&key.played))
        {
            Marks::new(view, &part).draw(&mut canvas);
        }
        canvas.place(names, Vec2::ZERO);
        canvas
    }

    /// Lines enough for the solution in a child's hand.
    fn ruling(self, puzzle: &Puzzle) -> Note<'c> {
        let Style { theme, measure, .. } = self.style;
        let letters: usize = puzzle.solution.iter().map(|named| named.text.len() + 1).sum();
        let count = (3.0 * letters as f64 / measure.width).ceil().clamp(2.0, 4.0) as usize;
        let line = |_| {
            row(RULING, move |canvas, at| {
                let start = at + Vec2::new(0.0, RULING - 1.5);
                let ink = Ink::line(theme.grid, 0.3).dashed(0.01, 1.0);
                canvas.draw(Form::line(start, start + Vec2::new(measure.width, 0.0)), ink);
            })
        };
        (0..count).map(line).collect()
    }

    /// The solver's moves are numbered, and the replies stand in brackets.
    fn answer(self, puzzle: &Puzzle) -> Note<'c> {
        let measure = self.style.measure;
        let entry = |(number, round): (usize, Vec<&str>)| -> (Size, Draw<'c>) {
            let text = match round[1..].join(" ") {
                replies if replies.is_empty() => format!("{number}. {}", round[0]),
                replies => format!("{number}. {} ({replies})", round[0]),
            };
            let font =
                if number == 1 { Font::bold(measure.text) } else { Font::regular(measure.text) };
            let rows = notes::lines(self.style, &text, font, None);
            let size = Size::new(font.width(&text).min(measure.width), height(&rows));
            (size, Box::new(move |canvas, at| draw_stacked(canvas, at, &rows)))
        };
        let entries = (1..).zip(puzzle.rounds()).map(entry);
        let mut rows =
            side_by_side(entries, measure.width, Vec2::new(measure.text, -0.4 * measure.text));
        rows.push(space(0.4 * measure.text));
        rows
    }
}

fn draw_stacked(canvas: &mut Canvas, mut at: Point, rows: &[Row]) {
    for row in rows {
        (row.draw)(canvas, at);
        at.y += row.height;
    }
}
