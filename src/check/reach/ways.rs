//! How the rules can carry a marble, or set a new one down, if nothing stands in its way.

#![deny(clippy::wildcard_enum_match_arm)]

use crate::board::{
    Board, Cell, CellSet, Colour, Colours, Directions, Distance, Edge, Grid, Jump, Marbles,
    MoveKind, MoveRule, Movement, Piece, Pieces, Run, Sidestep, Step,
};

/// One part of a player's turn, with the marbles that can begin it.
#[derive(Clone, Copy)]
pub(in crate::check) struct Part<'p> {
    pub seat: Colour,
    pub rule: &'p MoveRule,
    pub movers: Marbles,
}

impl<'p> Part<'p> {
    /// Those of one statement, in order.
    pub fn all_of(seat: Colour, statement: &'p MoveRule) -> impl Iterator<Item = Self> {
        let first = Self { seat, rule: statement, movers: statement.movers(seat) };
        std::iter::successors(Some(first), move |before| {
            let rule = before.rule.then.as_deref()?;
            let is_same = rule.pieces == Pieces::Same;
            let movers = if is_same { before.arrivals() } else { rule.movers(seat) };
            Some(Self { seat, rule, movers })
        })
    }

    /// Those of all a player's statements.
    pub fn of_player(board: &'p Board, seat: Colour) -> impl Iterator<Item = Self> {
        board.player(seat).moves.iter().flat_map(move |rule| Self::all_of(seat, rule))
    }

    /// The marble that it brings onto the board, if any.
    pub fn newcomer(self) -> Option<Piece> {
        self.rule.kind().uses_hand().then(|| Piece::plain(self.rule.neutral.unwrap_or(self.seat)))
    }

    /// What may stand where it has arrived. A plain marble of the mover's may have been promoted.
    fn arrivals(self) -> Marbles {
        match self.newcomer() {
            Some(piece) => Marbles::only(piece),
            None if self.movers.contains(Piece::plain(self.seat)) => {
                self.movers.union(Marbles::of_colour(self.seat))
            }
            None => self.movers,
        }
    }
}

/// All that a part can do with the marbles on the board. Many rules may come to the same way.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(in crate::check) struct Way {
    /// The marbles that it carries, or that it spreads from.
    pub marbles: Marbles,
    pub result: Arrival,
    gait: Gait,
    from: Option<CellSet>,
    to: Option<CellSet>,
}

/// What stands at the end of a way.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(in crate::check) enum Arrival {
    Carried,
    /// By this player's own move, so that a plain marble of theirs may be promoted.
    MovedBy(Colour),
    New(Piece),
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Gait {
    /// So many cells along one line.
    Straight {
        directions: Directions,
        least: usize,
        most: usize,
        repeats: bool,
    },
    Upstairs,
    Anywhere,
}

impl Gait {
    fn one_step(directions: Directions) -> Self {
        Self::Straight { directions, least: 1, most: 1, repeats: false }
    }

    fn of_step(step: Step) -> Self {
        let Step { directions, distance, over: _, onto_empty: _, onto: _ } = step;
        let (least, most) = match distance {
            Distance::Range { least, most } => (least, most),
            Distance::Furthest | Distance::Line => (1, None),
        };
        let most = most.map_or(usize::MAX, |most| most as usize);
        Self::Straight { directions, least: least as usize, most, repeats: false }
    }

    fn of_jump(jump: &Jump) -> Self {
        let Jump {
            directions,
            chain,
            flying,
            // These only say which jumps may be made, and what they take.
            over: _,
            longest: _,
            fresh: _,
            offer: _,
            may_stop: _,
            straight: _,
            no_reverse: _,
            no_take: _,
            take_last: _,
        } = *jump;
        let most = if flying { usize::MAX } else { 2 };
        Self::Straight { directions, least: 2, most, repeats: chain }
    }

    fn of_run(run: &Run) -> Self {
        let Run {
            directions,
            edge,
            // None of these takes a marble off its line, or against the run.
            kind: _,
            majority: _,
            outnumber: _,
            up_to: _,
            length: _,
            free_behind: _,
            keep: _,
            no_undo: _,
            travel: _,
            gather: _,
            again: _,
        } = *run;
        Self::one_step(match edge {
            Edge::Wraps => directions.both_ways(),
            Edge::Stops | Edge::Drops => directions,
        })
    }
}

impl Way {
    /// None for a part that has no need of a marble on the board, and moves none.
    pub fn of(board: &Board, part: Part) -> Option<Self> {
        let Part { seat, rule, movers } = part;
        let everybody = Marbles::of(Colours::first(board.colours().len()));
        let carrying =
            |marbles, gait| Self { marbles, result: Arrival::Carried, gait, from: None, to: None };
        let aimed = |gait| Self {
            marbles: movers,
            result: part.newcomer().map_or(Arrival::MovedBy(seat), Arrival::New),
            gait,
            from: rule.requirements.from.clone(),
            to: rule.requirements.to.clone(),
        };
        Some(match rule.movement {
            Movement::Roll(_) | Movement::Place(_) => return None,
            Movement::Step(step) => aimed(Gait::of_step(step)),
            Movement::Spread(spread) => aimed(Gait::of_step(spread.as_step())),
            Movement::Jump(ref jump) => aimed(Gait::of_jump(jump)),
            Movement::Fly(_) => aimed(Gait::Anywhere),
            Movement::Lift(_) => carrying(movers, Gait::Upstairs),
            Movement::Sidestep(Sidestep { directions, up_to: _ }) => {
                carrying(movers, Gait::one_step(directions))
            }
            Movement::Run(ref run) => carrying(everybody, Gait::of_run(run)),
            Movement::Turn(_) => carrying(everybody, Gait::one_step(board.grid().tiling().any())),
        })
    }

    /// Where it can end, for marbles on some cells. `work` grows by the cells that are looked at.
    pub fn ends(&self, board: &Board, marbles: &CellSet, work: &mut usize) -> CellSet {
        let within = |region: &Option<CellSet>, cells: &CellSet| match region {
            Some(region) => region.intersection(cells),
            None => cells.clone(),
        };
        *work += board.grid().len().div_ceil(64);
        let origins = within(&self.from, marbles);
        let ends = match self.gait {
            _ if origins.is_empty() => return origins,
            Gait::Anywhere => board.tables().all.clone(),
            Gait::Upstairs => board.tables().upstairs.clone(),
            Gait::Straight { directions, least, most, repeats } => {
                let onward = |cell| along(board.grid(), cell, directions, least, most);
                follow(board.grid(), &origins, repeats, work, onward)
            }
        };
        within(&self.to, &ends)
    }
}

/// Whether a part brings a marble from a hand that never has one.
pub(in crate::check) fn lacks_hand(board: &Board, part: Part) -> bool {
    // Nothing is taken back into an empty hand either, since even a lift needs a marble there.
    part.rule.uses_hand() && board.player(part.seat).supply == Some(0)
}

/// Whether a plain marble can be promoted at the end of this kind of move.
pub(in crate::check) fn can_promote(kind: MoveKind) -> bool {
    matches!(kind, MoveKind::Step | MoveKind::Fly | MoveKind::Jump)
}

fn along(
    grid: &Grid,
    from: Cell,
    directions: Directions,
    least: usize,
    most: usize,
) -> impl Iterator<Item = Cell> {
    let links = grid.links_in(from, directions);
    links.flat_map(move |link| grid.ray(link).take(most).skip(least.saturating_sub(1)))
}

/// The cells that are one leg from the origins, or any number of legs if it `repeats`.
fn follow<I: Iterator<Item = Cell>>(
    grid: &Grid,
    origins: &CellSet,
    repeats: bool,
    work: &mut usize,
    onward: impl Fn(Cell) -> I,
) -> CellSet {
    let mut is_end = vec![false; grid.len()];
    let mut ends = Vec::new();
    let mut open: Vec<Cell> = origins.iter().collect();
    while let Some(cell) = open.pop() {
        *work += grid.links(cell).len();
        for end in onward(cell) {
            *work += 1;
            if !std::mem::replace(&mut is_end[end.index()], true) {
                ends.push(end);
                open.extend(repeats.then_some(end));
            }
        }
    }
    ends.into_iter().collect()
}
