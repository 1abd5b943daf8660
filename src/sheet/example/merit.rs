//! How well a move shows a topic.

use kurbo::Rect;

use super::roll::Roll;
use super::sequel::Sequel;
use super::sketch::Sketch;
use super::topic::Topic;
use crate::board::{
    Board, Cell, Colour, Colours, Condition, Distance, Grid, MoveKind, Movement, Pieces, Rotation,
};
use crate::describe::travelled;
use crate::engine::Spot;
use crate::geometry::distance;
use crate::sheet::page::union;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Merit {
    /// Whether it is good enough to stop looking.
    pub is_telling: bool,
    /// Whether nothing else in the move distracts from the topic.
    is_pure: bool,
    detail: i64,
}

impl Merit {
    fn new(is_telling: bool, detail: i64) -> Self {
        Self { is_telling, is_pure: true, detail }
    }

    pub fn of(board: &Board, parts: &[Sketch], topic: Topic) -> Self {
        let mut merit = Self::new(true, 0);
        for sketch in parts {
            let own = Candidate { board, sketch }.merit(topic);
            merit.is_telling &= own.is_telling;
            merit.detail += own.detail;
        }
        if parts.len() > 1 {
            merit.detail -= extent(board, parts) as i64 + 8 * retraced(parts) as i64;
        }
        let shown = Topic::shown_by(parts);
        let is_for_one_marble = matches!(topic, Topic::OfKind(..) | Topic::Foreign(_));
        let has_effect = shown.iter().any(|&other| other != topic && other.is_effect());
        let must_have = parts.iter().flat_map(|it| it.rule).any(|it| it.requirements.capturing);
        let shows_more = is_for_one_marble && shown.len() > 1;
        merit.is_pure = !(has_effect || shows_more);
        merit.is_telling &= !has_effect || (must_have && !topic.is_effect());
        merit
    }

    pub fn is_mixed(self) -> bool {
        !self.is_pure
    }
}

/// One part of a move that may become an example.
struct Candidate<'c> {
    board: &'c Board,
    sketch: &'c Sketch<'c>,
}

impl Candidate<'_> {
    fn merit(&self, topic: Topic) -> Merit {
        let sketch = self.sketch;
        let marbles = sketch.motions.len();
        let is_short_run = marbles > 1 && sketch.distance == 1;
        let of_movement = || self.merit(Topic::of_movement(sketch));
        match topic {
            Topic::Plain(kind) => self.plain_merit(kind),
            Topic::Slide | Topic::SlideToEnd | Topic::SlideByLine | Topic::Pass => {
                self.slide_merit()
            }
            Topic::Strike(MoveKind::Fly) => {
                Merit::new(self.flies_far() && self.takes_wanted(), -self.spread())
            }
            Topic::Strike(_) => Merit::new(self.takes_wanted(), self.slide_merit().detail),
            Topic::Hop | Topic::FlyingJump => self.jumps_merit(),
            Topic::Chain => {
                Merit::new(marbles == 3, 2 * near(marbles, 3) + i64::from(self.turns_a_corner()))
            }
            Topic::Offer => Merit::new(true, self.levelness()),
            Topic::Far => {
                let detail = 2 * near(marbles, 2) + 2 * near(sketch.distance, 2) + self.levelness();
                Merit::new(marbles > 1, detail)
            }
            Topic::Drop => Merit::new(is_short_run && self.takes_wanted(), self.tidiness_of_run()),
            Topic::Wrap => Merit::new(is_short_run && self.moves_others(), self.tidiness_of_run()),
            Topic::Sequel(reason) => {
                let sequel = sketch.sequels.iter().find(|sequel| sequel.reason == reason);
                sequel.map_or(Merit::new(true, 0), |sequel| self.sequel_merit(sequel))
            }
            Topic::Promotion => Merit::new(true, -self.spread()),
            Topic::OfKind(..) => {
                let Merit { is_telling, detail, .. } = of_movement();
                Merit::new(is_telling, detail + 2 * i64::from(self.goes_own_way()))
            }
            Topic::Foreign(_) | Topic::Parts(_) => of_movement(),
        }
    }

    fn plain_merit(&self, kind: MoveKind) -> Merit {
        let sketch = self.sketch;
        let roll = &sketch.roll;
        let marbles = sketch.motions.len();
        match kind {
            MoveKind::Roll => {
                let length = roll.cells.len().min(Roll::LONGEST);
                Merit::new(roll.has_rolled() && roll.meets_marble, length as i64)
            }
            MoveKind::Spread => self.slide_merit(),
            MoveKind::Place => {
                let is_telling = self.grid().floors() == 1 || self.floor() > 1;
                Merit::new(is_telling, near(self.neighbours(), 2) - self.floor())
            }
            MoveKind::Lift => Merit::new(true, -self.spread()),
            MoveKind::Step | MoveKind::Jump => Merit::new(true, self.levelness()),
            MoveKind::Fly => Merit::new(self.flies_far(), -self.spread()),
            MoveKind::Push | MoveKind::Shift | MoveKind::Insert => {
                let detail = 4 * i64::from(self.shoves_rival()) + self.tidiness_of_run();
                Merit::new(self.moves_others(), detail)
            }
            MoveKind::Sidestep => Merit::new(true, near(marbles, 3)),
            MoveKind::Turn => {
                Merit::new(self.turns_least(), near(marbles, 3) + i64::from(self.moves_others()))
            }
        }
    }

    /// For a step or a spread.
    fn slide_merit(&self) -> Merit {
        let Sketch { trail, .. } = self.sketch;
        let length = trail.length();
        let is_telling = match self.sketch.measure() {
            None | Some(Distance::ONE) => true,
            Some(Distance::Furthest) => length > 1 && self.sketch.marbles_on(&trail.gauge) > 0,
            Some(Distance::Range { .. } | Distance::Line) => length > 1,
        };
        Merit::new(is_telling, 2 * near(length, 3) + self.levelness())
    }

    /// For a jump that flies, or takes nothing.
    fn jumps_merit(&self) -> Merit {
        let sketch = self.sketch;
        let jumps = sketch.path.len() - 1;
        let glided = sketch.trail.length().saturating_sub(2 * jumps);
        let (chain, flying) = sketch.jump().map_or((false, false), |it| (it.chain, it.flying));
        let is_telling = (!chain || jumps > 1) && (!flying || glided > 0);
        let detail = 4 * near(jumps, 2) + near(glided, 2) + i64::from(self.turns_a_corner());
        Merit::new(is_telling, 2 * detail + self.levelness())
    }

    fn sequel_merit(&self, sequel: &Sequel) -> Merit {
        let sketch = self.sketch;
        if sequel.reason.takes_back() {
            let stays = sketch.motions[0].to != Spot::Hand;
            let detail = -self.spread() - 1000 * self.floor();
            return Merit::new(stays && sketch.kind == MoveKind::Place, detail);
        }
        let size = (extent(self.board, std::slice::from_ref(sketch)) * 2.0) as i64;
        let detail = 16 * near(sequel.victims.len(), 2) - 8 * sketch.strikes() as i64 - size;
        Merit::new(true, 2 * detail + self.levelness())
    }

    /// Whether a ring turns clockwise by as little as its rule allows.
    fn turns_least(&self) -> bool {
        let Some(Movement::Turn(Rotation { by: Some(by), .. })) =
            self.sketch.rule.map(|it| &it.movement)
        else {
            return self.sketch.distance == 1;
        };
        self.sketch.distance == *by as usize && self.sketch.motions.len() > 1
    }

    /// Whether it sets off in a direction that the mover's plain marbles cannot take in that way.
    fn goes_own_way(&self) -> bool {
        let Sketch { kind, anchor, mover, .. } = *self.sketch;
        let Some(&next) = self.sketch.path.get(1) else { return false };
        let moves = self.board.player(mover).moves.iter();
        let alike = moves.filter(|rule| rule.pieces == Pieces::Own && rule.kind() == kind);
        let mut links = alike.flat_map(|rule| self.grid().links_in(anchor, travelled(rule)));
        !links.any(|link| self.grid().ray(link).any(|cell| cell == next))
    }

    fn grid(&self) -> &Grid {
        self.board.grid()
    }

    fn mover(&self) -> Colour {
        self.sketch.mover
    }

    fn floor(&self) -> i64 {
        self.grid().name(self.sketch.anchor).floor.into()
    }

    /// How many marbles stand next to the move's first cell.
    fn neighbours(&self) -> usize {
        let cells = self.grid().links(self.sketch.anchor).iter().filter_map(|link| link.next);
        cells.filter(|&cell| self.sketch.before[cell.index()].is_some()).count()
    }

    /// Whether marbles of another colour move too, if the board has one.
    fn moves_others(&self) -> bool {
        let others = self.sketch.colours().without(self.mover());
        !others.is_empty() || self.board.colours().len() == 1
    }

    /// A flight to a neighbour would look like a step.
    fn flies_far(&self) -> bool {
        let is_far = |pair: &[Cell]| !self.grid().are_neighbours(pair[0], pair[1]);
        self.sketch.path.windows(2).all(is_far)
    }

    fn takes_wanted(&self) -> bool {
        let wanted = worth_dropping(self.board, self.mover());
        self.sketch.taken_colours().difference(wanted).is_empty()
    }

    fn shoves_rival(&self) -> bool {
        let rivals = self.board.enemies(self.mover());
        let is_led_by_other =
            self.sketch.motions.last().is_some_and(|front| front.colour() != self.mover());
        is_led_by_other && !self.sketch.colours().intersection(rivals).is_empty()
    }

    /// How far its cells lie from the first, in all.
    fn spread(&self) -> i64 {
        let grid = self.grid();
        let anchor = grid.at(self.sketch.anchor);
        self.sketch.touched().map(|cell| distance(grid.at(cell), anchor)).sum::<f64>() as i64
    }

    /// 1 if it keeps to a row, which is easier to read than a column and wastes less of the page.
    fn levelness(&self) -> i64 {
        let row = |cell| self.grid().name(cell).row;
        self.sketch.touched().all(|cell| row(cell) == row(self.sketch.anchor)).into()
    }

    /// Three marbles in a row are best.
    fn tidiness_of_run(&self) -> i64 {
        2 * near(self.sketch.motions.len(), 3) + self.levelness()
    }

    /// Whether a chain of jumps leaves the line on which it began.
    fn turns_a_corner(&self) -> bool {
        let grid = self.grid();
        let [first, second, .., last] = self.sketch.path[..] else { return false };
        let link = grid.links(first).iter().find(|link| link.beyond == Some(second));
        link.is_some_and(|link| !grid.line(link).cells.contains(&last))
    }
}

/// The width and the height of all that some parts are about, together, in pitches.
fn extent(board: &Board, parts: &[Sketch]) -> f64 {
    let cells = parts.iter().flat_map(|part| part.touched().chain(part.witnesses()));
    let points = cells.map(|cell| board.grid().at(cell));
    let bounds = union(points.map(|at| Rect::from_points(at, at)));
    (bounds.width() + bounds.height()) / board.design().print.pitch
}

/// How many parts end where an earlier one has been, which looks like undoing it.
fn retraced(parts: &[Sketch]) -> usize {
    let ends_on = |later: &Sketch, earlier: &Sketch| {
        earlier.path.iter().chain(&earlier.trail.cells).any(|&cell| cell == later.goal())
    };
    parts.windows(2).filter(|pair| ends_on(&pair[1], &pair[0])).count()
}

/// 0 for the ideal count, and less for any other.
fn near(count: usize, ideal: usize) -> i64 {
    -(count.abs_diff(ideal) as i64)
}

/// The colours that a player's goals ask them to take, or else all but their own.
pub(super) fn worth_dropping(board: &Board, seat: Colour) -> Colours {
    for condition in board.player(seat).wins.iter().flatten() {
        if let Condition::Taken { marbles, .. } = *condition {
            return marbles.colours();
        }
    }
    let all = Colours::first(board.colours().len());
    if all.len() == 1 { all } else { all.without(seat) }
}
