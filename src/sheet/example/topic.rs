//! What an example is there to show, and how well a move shows it.

use super::roll::Roll;
use super::sketch::Sketch;
use crate::board::{
    Board, Cell, Colour, Colours, Condition, Edge, Grid, MoveKind, MoveRule, Movement, Player,
    Travel,
};
use crate::engine::{Spot, State};
use crate::geometry::distance;

/// In the order of the sheet.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Topic {
    Plain(MoveKind),
    /// A flight onto a marble.
    Strike,
    Chain,
    Offer,
    Far,
    Drop,
    Wrap,
    TakeBack,
}

impl Topic {
    /// Those that a player's rules call for.
    pub fn all_of(player: &Player) -> impl Iterator<Item = Self> {
        let strikes =
            |rule: &MoveRule| matches!(rule.movement, Movement::Fly(fly) if !fly.onto.is_empty());
        let only_strikes =
            |rule: &MoveRule| matches!(rule.movement, Movement::Fly(fly) if !fly.onto_empty);
        let particular = [
            (Self::Strike, player.moves.iter().any(strikes)),
            (Self::Chain, player.jumps().any(|jump| jump.chain)),
            (Self::Offer, player.jumps().any(|jump| jump.offer)),
            (Self::Far, player.runs().any(|run| run.travel != Travel::One)),
            (Self::Drop, player.runs().any(|run| run.edge == Edge::Drops)),
            (Self::Wrap, player.runs().any(|run| run.edge == Edge::Wraps)),
            (Self::TakeBack, !player.take_backs().is_empty()),
        ];
        let plain = player
            .moves
            .iter()
            .filter(move |rule| !only_strikes(rule))
            .map(|rule| Self::Plain(rule.kind()));
        plain.chain(particular.into_iter().filter(|(_, applies)| *applies).map(|(topic, _)| topic))
    }

    pub fn of(sketch: &Sketch) -> Self {
        let taken = sketch.taken().count();
        let is_run = sketch.way.is_some();
        if sketch.is_offer {
            Self::Offer
        } else if sketch.returned() > 0 {
            Self::TakeBack
        } else if sketch.kind == MoveKind::Jump && taken > 1 {
            Self::Chain
        } else if sketch.kind == MoveKind::Fly && taken > 0 {
            Self::Strike
        } else if is_run && taken > 0 {
            Self::Drop
        } else if sketch.wrap().is_some() {
            Self::Wrap
        } else if is_run && sketch.distance > 1 {
            Self::Far
        } else {
            Self::Plain(sketch.kind)
        }
    }
}

/// How well a move shows its topic.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Merit {
    /// Whether it is good enough to stop looking.
    pub is_telling: bool,
    detail: i64,
}

impl Merit {
    fn new(is_telling: bool, detail: i64) -> Self {
        Self { is_telling, detail }
    }
}

/// A move that may become an example.
pub(super) struct Candidate<'c> {
    pub state: &'c State<'c>,
    pub sketch: &'c Sketch,
    pub roll: &'c Roll,
}

impl Candidate<'_> {
    pub fn merit(&self, topic: Topic) -> Merit {
        let sketch = self.sketch;
        let marbles = sketch.motions.len();
        let is_short_run = marbles > 1 && sketch.distance == 1;
        match topic {
            Topic::Plain(kind) => self.plain_merit(kind),
            Topic::Strike => Merit::new(self.flies_far() && self.takes_wanted(), -self.spread()),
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
            Topic::TakeBack => {
                let stays = sketch.motions[0].to != Spot::Hand;
                let detail = -self.spread() - 1000 * self.floor();
                Merit::new(stays && sketch.kind == MoveKind::Place, detail)
            }
        }
    }

    fn plain_merit(&self, kind: MoveKind) -> Merit {
        let Self { sketch, roll, .. } = *self;
        let marbles = sketch.motions.len();
        match kind {
            MoveKind::Roll => {
                let length = roll.cells.len().min(Roll::LONGEST);
                Merit::new(roll.has_rolled() && roll.meets_marble, length as i64)
            }
            MoveKind::Place | MoveKind::Spread => {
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
                Merit::new(sketch.distance == 1, near(marbles, 3) + i64::from(self.moves_others()))
            }
        }
    }

    fn grid(&self) -> &Grid {
        self.state.board().grid()
    }

    fn mover(&self) -> Colour {
        self.state.position().turn.to_move
    }

    fn floor(&self) -> i64 {
        self.grid().name(self.sketch.anchor).floor.into()
    }

    /// How many marbles stand next to the move's first cell.
    fn neighbours(&self) -> usize {
        let cells = self.grid().links(self.sketch.anchor).iter().filter_map(|link| link.next);
        cells.filter(|&cell| !self.state.position().is_empty(cell)).count()
    }

    /// Whether marbles of another colour move too, if the board has one.
    fn moves_others(&self) -> bool {
        let others = self.sketch.colours().without(self.mover());
        !others.is_empty() || self.state.board().colours().len() == 1
    }

    /// A flight to a neighbour would look like a step.
    fn flies_far(&self) -> bool {
        let is_far = |pair: &[Cell]| !self.grid().are_neighbours(pair[0], pair[1]);
        self.sketch.path.windows(2).all(is_far)
    }

    fn takes_wanted(&self) -> bool {
        let wanted = worth_dropping(self.state.board(), self.mover());
        self.sketch.taken_colours().difference(wanted).is_empty()
    }

    fn shoves_rival(&self) -> bool {
        let rivals = self.state.board().enemies(self.mover());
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
