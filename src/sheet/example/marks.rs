//! Arrows and rings that show a move on the picture of the position before it.

use kurbo::{Point, Vec2};

use super::arrow;
use super::sketch::Sketch;
use crate::board::{Cell, Grid, Link, MoveKind, Paint, Piece, Tiling};
use crate::engine::Way;
use crate::geometry::unit;
use crate::sheet::page::{Canvas, Form, Ink};
use crate::sheet::trace::Trace;
use crate::sheet::view::View;
use crate::sheet::{grooves, marble, seams};

/// How far from the middle of its last cell an arrow that crosses the rim reaches, in pitches.
const BEYOND: f64 = 1.05;
/// The radius of the ring round a marble that comes or goes, in pitches.
const RING: f64 = 0.44;

pub(in crate::sheet) struct Marks<'m> {
    view: &'m View<'m>,
    sketch: &'m Sketch<'m>,
    track: Option<Track<'m>>,
    paint: Paint,
}

/// The line of a run, from its back onward.
struct Track<'t> {
    link: &'t Link,
    cells: Vec<Cell>,
}

impl<'t> Track<'t> {
    /// Two curves may lead to the same next cell. The run is on the one that holds its cells
    /// closest together.
    fn of(grid: &'t Grid, sketch: &Sketch) -> Option<Self> {
        let way = sketch.way?;
        let along = |link| Self {
            link,
            cells: std::iter::once(sketch.anchor).chain(grid.ray(link)).collect(),
        };
        let reach = |track: &Self| {
            let place = |cell| track.cells.iter().position(|&other| other == cell);
            sketch.touched().map(|cell| place(cell).unwrap_or(usize::MAX)).max()
        };
        let links = grid.links(sketch.anchor).iter().filter(|link| Way::of(link) == way);
        links.map(along).min_by_key(reach)
    }
}

impl<'m> Marks<'m> {
    pub fn new(view: &'m View<'m>, sketch: &'m Sketch<'m>) -> Self {
        let paint = if view.theme.is_low_ink { Paint::BLACK } else { Paint::hex(0xc2185b) };
        Self { view, sketch, track: Track::of(view.grid(), sketch), paint }
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let Self { view, sketch, .. } = *self;
        self.draw_pivot(canvas);
        for (index, motion) in sketch.motions.iter().enumerate() {
            let is_effect = index >= sketch.own_motions();
            match (motion.from.cell(), motion.to.cell()) {
                (Some(from), Some(to)) if !is_effect => {
                    self.draw_arrows(canvas, &self.travel(from, to));
                }
                // The arrow of a jump shows what it takes.
                (Some(from), _) if is_effect || sketch.kind != MoveKind::Jump => {
                    canvas.draw(Form::Circle(view.at(from), RING * view.unit()), self.ring());
                }
                // A marble that shoves others as it enters has an arrow across the rim.
                (None, Some(to)) if sketch.way.is_none() || sketch.motions.len() == 1 => {
                    self.draw_arrival(canvas, motion.was, to);
                }
                _ => {}
            }
        }
        for crossing in self.way_in().into_iter().chain(self.way_out()) {
            self.draw_arrow(canvas, &crossing);
        }
    }

    /// Marks the cell that a turn goes round.
    pub(super) fn draw_pivot(&self, canvas: &mut Canvas) {
        if self.sketch.kind != MoveKind::Turn {
            return;
        }
        let centre = self.view.at(self.sketch.anchor);
        let pitch = self.view.unit();
        let ink = Ink::line(self.paint, 0.09 * pitch);
        for arm in [Vec2::new(0.2, 0.2), Vec2::new(0.2, -0.2)] {
            canvas.draw(Form::line(centre - arm * pitch, centre + arm * pitch), ink);
        }
    }

    /// A dashed ring where a new marble is set down, and the marble too if more happens after that.
    fn draw_arrival(&self, canvas: &mut Canvas, piece: Piece, cell: Cell) {
        let view = self.view;
        let roll = &self.sketch.roll.cells;
        let pitch = view.unit();
        let entry = view.at(roll.first().copied().unwrap_or(cell));
        if roll.len() > 1 || !self.sketch.sequels.is_empty() {
            marble::draw(canvas, view.board, view.theme, piece, entry, view.marble_radius());
        }
        let dashed = self.ring().dashed(0.1 * pitch, 0.12 * pitch);
        canvas.draw(Form::Circle(entry, RING * pitch), dashed);
        self.draw_arrows(canvas, &self.course(roll));
        self.draw_arrows(canvas, &self.course(&self.sketch.trail.cells));
    }

    fn ring(&self) -> Ink {
        Ink::line(self.paint, 0.06 * self.view.unit())
    }

    fn draw_arrows(&self, canvas: &mut Canvas, arrows: &[Vec<Point>]) {
        arrows.iter().for_each(|points| self.draw_arrow(canvas, points));
    }

    fn draw_arrow(&self, canvas: &mut Canvas, points: &[Point]) {
        let is_dotted = self.sketch.kind == MoveKind::Spread;
        arrow::draw(canvas, points, self.view.unit(), self.paint, is_dotted);
    }

    /// Where an inserted marble waits to be slid in.
    pub(super) fn entrance(&self) -> Option<Point> {
        self.way_in().map(|[outside, _]| outside)
    }

    /// The points that the marks may reach outside the cells.
    pub(super) fn beyond_rim(&self) -> Vec<Point> {
        let mut points: Vec<Point> =
            self.way_in().into_iter().chain(self.way_out()).flatten().collect();
        if let Some((from, to)) = self.sketch.wrap() {
            points.extend(self.travel(from, to).concat());
        }
        points.extend(self.over_bands());
        points
    }

    /// The points over the bands, which an arrow round the back would reach.
    fn over_bands(&self) -> Vec<Point> {
        let Some(frame) = self.view.wrapped_frame() else { return Vec::new() };
        let reach = 0.4 * self.view.unit();
        let outward = |at: f64, half: f64| {
            if at.abs() > half - 2.0 * reach { (half + reach).copysign(at) } else { at }
        };
        let touched = self.sketch.touched().map(|cell| self.view.at(cell));
        touched.map(|at| Point::new(outward(at.x, frame.x1), outward(at.y, frame.y1))).collect()
    }

    /// The arrow of a marble that is slid in.
    fn way_in(&self) -> Option<[Point; 2]> {
        if self.sketch.kind != MoveKind::Insert {
            return None;
        }
        let track = self.track.as_ref()?;
        let inward = self.heading(track.link, track.cells.first_chunk(), 0.0)?;
        let entry = self.view.at(self.sketch.anchor);
        Some([entry - inward * (BEYOND * self.view.unit()), entry])
    }

    /// The arrow of a marble that falls off.
    fn way_out(&self) -> Option<[Point; 2]> {
        if self.sketch.taken_colours().is_empty() {
            return None;
        }
        let track = self.track.as_ref()?;
        let outward = self.heading(track.link, track.cells.last_chunk(), 1.0)?;
        let exit = self.view.at(*track.cells.last()?);
        Some([exit, exit + outward * (BEYOND * self.view.unit())])
    }

    /// The way that a line runs, part of the way `along` a step. A line of one cell has no step.
    fn heading(&self, link: &Link, step: Option<&[Cell; 2]>, along: f64) -> Option<Vec2> {
        let grid = self.view.grid();
        if let Some(&[from, to]) = step {
            return Some(self.view.trace(grid.line(link), from, to, link.forward).heading(along));
        }
        if grid.tiling() == Tiling::Rings {
            return None;
        }
        link.heading.map(|direction| unit(-grid.tiling().angle(direction)))
    }

    /// The arrows of one of the move's marbles: several if it goes round the back.
    fn travel(&self, from: Cell, to: Cell) -> Vec<Vec<Point>> {
        if self.sketch.trail.length() > 0 {
            self.course(&self.sketch.trail.cells)
        } else if self.sketch.kind == MoveKind::Jump {
            self.course(&self.sketch.path)
        } else if self.sketch.wrap() == Some((from, to)) {
            vec![arrow::bow(self.view.at(from), self.view.at(to), self.view.unit())]
        } else {
            self.course(&[from, to])
        }
    }

    /// Points through some cells of the move, along the board's own curves where they share one.
    fn course(&self, cells: &[Cell]) -> Vec<Vec<Point>> {
        let view = self.view;
        let points_a_step = if view.grid().wrap().is_any() { 25 } else { 6 };
        let mut points = Vec::from_iter(cells.first().map(|&cell| view.at(cell)));
        // The points run on over the sides that meet, and are folded back at the end.
        let mut leapt = Vec2::ZERO;
        let mut follow = |trace: Trace, count: u32| {
            let [leaving, _] = trace.halves();
            let point = |step| leaving.point(f64::from(step) / f64::from(count)) - leapt;
            points.extend((1..=count).map(point));
            leapt += trace.leap();
        };
        for (&from, &to) in cells.iter().zip(cells.iter().skip(1)) {
            let Some((link, between)) = self.curve_between(from, to) else {
                let trace = view.shortest_way(from, to);
                follow(trace, if trace.leaps() { 4 * points_a_step + 1 } else { 1 });
                continue;
            };
            let mut here = from;
            for next in view.grid().ray(link).take(between + 1) {
                follow(view.trace(view.grid().line(link), here, next, link.forward), points_a_step);
                here = next;
            }
        }
        seams::fold(view, points)
    }

    /// Where lines do not all run straight across the paper, the link by which a marble leaves one cell for another, and how many cells it
    /// passes. Several curves may join the two: of those that suit the move, the shortest is taken.
    fn curve_between(&self, from: Cell, to: Cell) -> Option<(&'m Link, usize)> {
        let view = self.view;
        let grid = view.grid();
        let follows_lines = !matches!(self.sketch.kind, MoveKind::Fly | MoveKind::Turn);
        let is_plain =
            !grid.wrap().is_any() && !grid.has_added_lines() && grid.tiling() != Tiling::Tiles;
        if !view.has_discs() && (!follows_lines || (is_plain && !view.has_dots())) {
            return None;
        }
        if self.sketch.kind == MoveKind::Roll {
            return self.groove_between(from, to).map(|link| (link, 0));
        }
        let reaching = |link| Some((link, grid.ray(link).position(|cell| cell == to)?));
        let length = |link: &Link| {
            let first_step = |next| view.trace(grid.line(link), from, next, link.forward).length();
            link.next.map_or(0.0, first_step)
        };
        let curves = grid.links(from).iter().filter(|link| self.suits(link, to));
        let curves = curves.filter_map(reaching);
        curves.min_by(|a, b| a.1.cmp(&b.1).then(length(a.0).total_cmp(&length(b.0))))
    }

    /// Whether a link keeps to the line of a run, or leads over a marble that a jump takes.
    fn suits(&self, link: &Link, to: Cell) -> bool {
        if let Some(track) = &self.track {
            return link.line == track.link.line && link.forward == track.link.forward;
        }
        if self.sketch.kind == MoveKind::Jump && self.sketch.trail.length() == 0 {
            let is_taken = self.sketch.taken().any(|motion| motion.from.cell() == link.next);
            return is_taken && link.beyond == Some(to);
        }
        true
    }

    fn groove_between(&self, from: Cell, to: Cell) -> Option<&'m Link> {
        let is_rolled = |groove: &&Vec<Cell>| {
            groove.contains(&self.sketch.anchor) && groove.windows(2).any(|step| step == [from, to])
        };
        let groove = self.view.board.design().grooves.iter().find(is_rolled)?;
        let mut steps = grooves::links_of(self.view, groove).into_iter();
        steps.find(|step| step.0 == from).map(|(.., link)| link)
    }
}

#[cfg(test)]
mod tests {
    use kurbo::Shape;

    use super::*;
    use crate::board::Colour;
    use crate::engine::{MoveList, State};
    use crate::geometry::distance;
    use crate::sheet::example::Sketcher;
    use crate::sheet::page::{Item, union};
    use crate::sheet::theme::Theme;

    #[test]
    fn the_arrows_of_a_push_or_jump_keep_to_one_circle_through_all_its_cells() {
        let source =
            "layout arcs {\nrosette petals 6 at 40mm radius 40mm\n}\nsetup 4\nmove push\nmove jump";
        let board = crate::compile(source, "petals").into_board().unwrap();
        let view = View::whole(&board, Theme::COLOUR);
        let centres: Vec<Point> = (0..6)
            .map(|petal| Point::ZERO + unit(f64::from(30 + 60 * petal).to_radians()) * 40.0)
            .collect();
        let mut checked = 0;
        for seed in 0..30 {
            let marble = |cell: Cell| {
                [None, Some(0), Some(1)]
                    [(crate::board::mix(seed << 8 | cell.index() as u64) % 3) as usize]
            };
            let marbles: Vec<_> = board
                .grid()
                .cells()
                .map(|cell| marble(cell).map(Colour::new).map(Piece::plain))
                .collect();
            let mut list = MoveList::default();
            let state = State::arranged(&board, &marbles, Colour::new(0));
            state.moves(&mut list).unwrap();
            for played in list.iter() {
                let mut points = Vec::new();
                let sketch = Sketcher::new(&state).parts(played).remove(0);
                for motion in &sketch.motions {
                    let cells: Vec<Cell> =
                        [motion.from.cell(), motion.to.cell()].into_iter().flatten().collect();
                    points.extend(Marks::new(&view, &sketch).course(&cells).concat());
                }
                let holds_all = |centre: &Point| {
                    points.iter().all(|&point| (distance(point, *centre) - 40.0).abs() < 0.1)
                };
                assert!(centres.iter().any(holds_all), "{played:?}");
                checked += 1;
            }
        }
        assert!(checked > 200, "{checked}");
    }

    #[test]
    fn nothing_that_goes_round_the_back_is_drawn_across_the_board() {
        let source = "layout square 7 x 7\nwrap east-west\nwrap north-south\n\
                      groove g2 to a2\ngroove g7 to a1\ngroove c1 to c7\n\
                      start light in a4 + g4 + g6 + d1\nstart dark in a7 + b4 + d7\n\
                      move step any\nmove jump any\nmove push any\nmove sidestep any\nmove roll";
        let board = crate::compile(source, "torus").into_board().unwrap();
        let view = View::whole(&board, Theme::COLOUR);
        let mut list = MoveList::default();
        let state = State::new(&board);
        state.moves(&mut list).unwrap();
        let mut forms: Vec<Form> = grooves::GrooveArt::new(&view).paths().collect();
        let mut folded = 0;
        for played in list.iter() {
            let sketch = Sketcher::new(&state).parts(played).remove(0);
            let marks = Marks::new(&view, &sketch);
            let mut canvas = Canvas::default();
            marks.draw(&mut canvas);
            for item in canvas.items {
                if let Item::Shape { form, .. } = item {
                    forms.push(form);
                }
            }
            folded += usize::from(marks.course(&sketch.path).len() > 1);
        }
        assert!(folded > 5, "{folded}");
        for form in forms {
            // The longest move is a diagonal jump.
            let lengths = form
                .path()
                .segments()
                .map(|it| it.bounding_box().size().max_side())
                .fold(0.0, f64::max);
            assert!(lengths < 2.1 * view.unit(), "{form:?}");
            assert!(view.bounds().inflate(8.0, 8.0).contains_rect(form.bounds()), "{form:?}");
        }
    }

    #[test]
    fn a_turn_marks_its_centre() {
        let source = "layout square 3 x 3\nstart light in a1\nstart dark in c3\n\
                      move turn\nwin when reach b1";
        let board = crate::compile(source, "turn").into_board().unwrap();
        let view = View::whole(&board, Theme::COLOUR);
        let mut list = MoveList::default();
        let state = State::new(&board);
        state.moves(&mut list).unwrap();
        let mut canvas = Canvas::default();
        Marks::new(&view, &Sketcher::new(&state).parts(&list[0])[0]).draw_pivot(&mut canvas);
        let bounds = union(canvas.items.iter().map(Item::bounds));
        assert!(
            distance(bounds.center(), Point::ZERO) < 0.01 && bounds.width() > 0.3 * view.unit()
        );
    }
}
