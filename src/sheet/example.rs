//! Example moves, found by letting the engine play and drawn as before and after.

use kurbo::{Point, Rect, Size, Vec2};

use super::font::Font;
use super::grooves::arrowhead;
use super::page::{Canvas, Form, Ink, union};
use super::theme::Theme;
use super::view::View;
use super::{art, marble};
use crate::board::{Board, Cell, CellSet, Colour, MoveKind, MoveRule, Paint, mix};
use crate::describe::Wording;
use crate::engine::{Move, MoveList, Spot, State};
use crate::geometry::{angle_of, distance, unit};

/// Draws a figure, given its top left corner.
type Draw<'d> = Box<dyn Fn(&mut Canvas, Point) + 'd>;

pub(super) struct Example {
    played: Move,
    before: Vec<Option<Colour>>,
    /// For a roll: the cells from where the marble is set to where it rests.
    roll: Vec<Cell>,
    interest: usize,
    /// The cells around the move, and their size on the real board.
    shown: CellSet,
    size: Size,
}

/// One clear example of each kind of move that turns up in a short game. It is always the same game.
pub(super) fn find(board: &Board) -> Vec<Example> {
    const LOOKS_AT_LEAST: u32 = 10;
    const MOST_PLIES: u64 = 240;
    const MOST_MOVES_SEEN: usize = 60_000;
    let mut kinds: Vec<MoveKind> =
        board.design().players.iter().flat_map(|player| &player.moves).map(MoveRule::kind).collect();
    kinds.sort_unstable();
    kinds.dedup();
    let mut best: Vec<Example> = Vec::new();
    let (mut state, mut list, mut seen) = (State::new(board), MoveList::default(), 0);
    for ply in 0..MOST_PLIES {
        if state.ending().is_some() {
            state = State::new(board);
        }
        if state.moves(&mut list).is_err() || list.is_empty() || seen > MOST_MOVES_SEEN {
            break;
        }
        seen += list.len();
        let turn = state.position().turn;
        for played in list.iter().filter(|played| !turn.in_setup && played.offer().is_none()) {
            let known = best.iter().position(|example| example.played.kind == played.kind);
            let to_beat = known.map_or(0, |index| best[index].interest);
            if let Some(example) = consider(&state, played, to_beat) {
                known.map(|index| best.swap_remove(index));
                best.push(example);
            }
        }
        if best.len() == kinds.len()
            && turn.plies >= LOOKS_AT_LEAST
            && (board.grid().floors() == 1 || best.iter().all(|example| example.interest > 8))
        {
            break;
        }
        // Early cells are favoured, which brings marbles together sooner than chance would.
        let spread = if board.grid().floors() > 1 { list.len().min(14) } else { list.len() };
        state.make(&list[(mix(ply) % spread as u64) as usize].clone());
    }
    best.sort_by_key(|example| example.played.kind);
    for example in &mut best {
        example.frame(board);
    }
    best
}

/// The move as an example, if it shows more than the one so far.
fn consider(state: &State, played: &Move, to_beat: usize) -> Option<Example> {
    const LONGEST_ROLL: usize = 4;
    let (board, position) = (state.board(), state.position());
    let target = played.name.first();
    let is_filled = |cell: Option<Cell>| cell.is_some_and(|cell| !position.is_empty(cell));
    let (mut roll, mut interest) = (Vec::new(), 1);
    match played.kind {
        MoveKind::Roll => {
            let may_enter = |cell: &Cell| {
                board
                    .player(position.turn.to_move)
                    .moves
                    .iter()
                    .any(|rule| matches!(rule, MoveRule::Roll { from } if from.contains(*cell)))
            };
            for groove in &board.design().grooves {
                let Some(place) = groove.iter().position(|&cell| cell == target) else { continue };
                let is_stopped = is_filled(groove.get(place + 1).copied());
                let above: Vec<Cell> =
                    groove[..=place].iter().rev().copied().take_while(|&cell| position.is_empty(cell)).collect();
                let entry =
                    above.iter().take(LONGEST_ROLL).rposition(may_enter).or_else(|| above.iter().position(may_enter));
                if let Some(entry) = entry.filter(|_| is_stopped || place + 1 == groove.len()) {
                    roll = above[..=entry].iter().rev().copied().collect();
                    interest += roll.len().min(LONGEST_ROLL) + if is_stopped && entry > 0 { LONGEST_ROLL } else { 0 };
                    break;
                }
            }
        }
        MoveKind::Place | MoveKind::Lift => {
            let neighbours = board.grid().links(target).iter().filter(|link| is_filled(link.next)).count();
            let is_upstairs = played
                .motions
                .iter()
                .filter_map(|motion| motion.to.cell())
                .any(|cell| board.grid().name(cell).floor > 1);
            interest += if played.motions.len() > 1 { 0 } else { neighbours.min(3) + 8 * usize::from(is_upstairs) };
        }
        _ => {
            let is_mixed = played.motions.iter().any(|motion| motion.colour != position.turn.to_move);
            let moves_any = played.motions.iter().any(|motion| motion.from != motion.to);
            interest += usize::from(moves_any) * (played.motions.len().min(3) + 2 * usize::from(is_mixed));
        }
    }
    (interest > to_beat).then(|| Example {
        played: played.clone(),
        before: position.marbles().to_vec(),
        roll,
        interest,
        shown: CellSet::default(),
        size: Size::ZERO,
    })
}

impl Example {
    /// Chooses the cells to show: those of the move, and their neighbours.
    fn frame(&mut self, board: &Board) {
        let mut view = View::whole(board, Theme::COLOUR);
        let moved = self.played.motions.iter().flat_map(|motion| [motion.from.cell(), motion.to.cell()]).flatten();
        let involved: Vec<Cell> =
            moved.chain(self.roll.iter().copied()).chain(self.played.name.cells().0.iter().copied()).collect();
        let around = involved.iter().flat_map(|&cell| board.grid().links(cell)).filter_map(|link| link.next);
        let margin = if board.grid().floors() > 1 { 0.6 * view.unit() } else { 0.01 };
        let points = around.chain(involved.iter().copied()).map(|cell| Rect::from_points(view.at(cell), view.at(cell)));
        let window = union(points).inflate(margin, margin);
        view.shown = board.grid().cells().filter(|&cell| window.contains(view.at(cell))).collect();
        self.size = view.bounds().size();
        self.shown = view.shown;
    }

    /// Both pictures and their caption, no larger than `room`, for type of size `text`.
    pub fn figure<'f>(
        &'f self,
        board: &'f Board,
        theme: Theme,
        _words: &dyn Wording,
        room: Size,
        text: f64,
    ) -> (Size, Draw<'f>) {
        let gap = 2.0 * text;
        let font = Font::regular(0.9 * text);
        let most = Size::new((room.width - gap) / 2.0, (12.0 * text).min(room.height - 5.0 * text));
        let picture = self.picture_size(board, 2.2 * text, most);
        let caption = font.clipped(&self.played.name.text(board.grid()), room.width);
        let size = Size::new((2.0 * picture.width + gap).max(font.width(&caption)), picture.height + 1.5 * text);
        let draw: Draw = Box::new(move |canvas, at| {
            self.draw(canvas, board, theme, Rect::from_origin_size(at, picture), gap);
            canvas.text(at + Vec2::new(0.0, size.height - 0.3 * text), &caption, font, theme.text);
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
        let view = View { board, theme, scale: first.width() / self.size.width, shown: self.shown.clone() };
        let mut after = self.before.clone();
        for cell in self.played.motions.iter().filter_map(|motion| motion.from.cell()) {
            after[cell.index()] = None;
        }
        for motion in &self.played.motions {
            motion.to.cell().inspect(|cell| after[cell.index()] = Some(motion.colour));
        }
        let mut before = art::draw(&view, &self.before, false);
        annotate(&mut before, &view, &self.played, &self.roll);
        let offset = first.origin() - view.bounds().origin();
        canvas.place(before, offset);
        canvas.place(art::draw(&view, &after, false), offset + Vec2::new(first.width() + gap, 0.0));
        let between = Point::new(first.x1 + gap / 2.0, first.center().y);
        canvas.draw(arrowhead(between, Vec2::new(1.0, 0.0), 0.4 * gap), Ink::fill(theme.faint_text));
    }
}

/// Marks a move on the picture of the position before it. `roll` is the way that a marble rolls.
pub(super) fn annotate(canvas: &mut Canvas, view: &View, played: &Move, roll: &[Cell]) {
    let paint = if view.theme.is_low_ink { Paint::BLACK } else { Paint::hex(0xc2185b) };
    let points = |cells: &[Cell]| cells.iter().map(|&cell| view.at(cell)).collect::<Vec<_>>();
    for motion in &played.motions {
        match (motion.from, motion.to) {
            (Spot::Cell(_), Spot::Cell(_)) if played.kind == MoveKind::Jump => {
                arrow(canvas, &points(played.name.cells().0), view.unit(), paint);
            }
            (Spot::Cell(from), Spot::Cell(to)) => arrow(canvas, &points(&[from, to]), view.unit(), paint),
            (Spot::Cell(from), _) if played.kind != MoveKind::Jump => {
                canvas.draw(Form::Circle(view.at(from), 0.44 * view.unit()), Ink::line(paint, 0.06 * view.unit()));
            }
            (_, Spot::Cell(to)) => {
                let entry = view.at(roll.first().copied().unwrap_or(to));
                if roll.len() > 1 {
                    marble::draw(canvas, view.board, view.theme, motion.colour, entry, view.marble_radius());
                }
                let dotted = Ink::line(paint, 0.06 * view.unit()).dashed(0.1 * view.unit(), 0.12 * view.unit());
                canvas.draw(Form::Circle(entry, 0.44 * view.unit()), dotted);
                arrow(canvas, &points(roll), view.unit(), paint);
            }
            _ => {}
        }
    }
}

/// An arrow through some points, edged in white so that it shows on any marble.
fn arrow(canvas: &mut Canvas, points: &[Point], pitch: f64, paint: Paint) {
    let ([first, second, ..], [.., before_last, last]) = (points, points) else { return };
    if distance(*before_last, *last) < 1e-6 {
        return;
    }
    let heading = unit(angle_of(*last - *before_last));
    let tip = *last - heading * (0.32 * pitch);
    let mut path = kurbo::BezPath::new();
    path.move_to(*first + unit(angle_of(*second - *first)) * (0.2 * pitch));
    for &point in points[1..points.len() - 1].iter().chain([&tip]) {
        path.line_to(point);
    }
    let head = arrowhead(tip, heading, 0.28 * pitch);
    canvas.draw(Form::Path(path.clone()), Ink::line(Paint::WHITE, 0.16 * pitch));
    canvas.draw(head.clone(), Ink::line(Paint::WHITE, 0.07 * pitch));
    canvas.draw(Form::Path(path), Ink::line(paint, 0.09 * pitch));
    canvas.draw(head, Ink::fill(paint));
}
