//! How near each player is to their goals, worked out from the board's own conditions.

use std::collections::VecDeque;

use smallvec::SmallVec;

use crate::board::{
    Board, Cell, CellSet, Colour, Colours, Condition, Directions, Grid, MoveRule, Movement, Piece,
    Player, Score, cells_in,
};
use crate::engine::{Motion, Position, Spot, State, score};
use crate::limits::PLAYERS;

/// The unit of all weights: what one marble is worth.
const MARBLE: i32 = 200;
/// A side with no more marbles than this is in real danger of being hemmed in.
const QUARRY: u64 = 4;

pub(super) struct Evaluation {
    seats: Vec<Aims>,
    cost: i64,
    is_material: bool,
}

/// A sum for each player, which a search keeps up move by move with [`Evaluation::follow`].
#[derive(Clone, Copy)]
pub(super) struct Worths([i64; PLAYERS]);

impl Worths {
    /// How far a player is ahead of the best of the others who are still in.
    #[inline(always)]
    pub fn lead(&self, state: &State, seat: Colour) -> i32 {
        let rivals = state.board().enemies(seat).difference(state.position().turn.out);
        let best = rivals.iter().map(|rival| self.0[rival.index()]).max().unwrap_or(0);
        (self.0[seat.index()] - best).clamp(-(1 << 24), 1 << 24) as i32
    }
}

struct Aims {
    /// Each condition, with 1 if it helps to win and -1 if it helps to lose.
    conditions: Vec<(Condition, i32)>,
    /// What an own marble is worth on each cell.
    places: Vec<i32>,
    /// The directions in which own marbles go from cell to cell.
    ways: Directions,
    is_quarry: bool,
}

fn ways(grid: &Grid, player: &Player) -> Directions {
    let of = |rule: &MoveRule| match &rule.movement {
        Movement::Step(step) => step.directions,
        Movement::Sidestep(sidestep) => sidestep.directions,
        Movement::Jump(jump) => jump.directions,
        Movement::Run(run) => run.directions,
        _ => grid.any(),
    };
    player.moves.iter().map(of).fold(Directions::NONE, Directions::union)
}

/// For each cell, how many steps in some directions it is from the nearest of some cells.
fn steps_to(grid: &Grid, goal: &CellSet, ways: Directions) -> Vec<i32> {
    const UNREACHABLE: i32 = 64;
    let mut steps: Vec<i32> =
        grid.cells().map(|cell| if goal.contains(cell) { 0 } else { UNREACHABLE }).collect();
    let mut queue: VecDeque<Cell> = goal.iter().collect();
    while let Some(cell) = queue.pop_front() {
        let leads_here =
            |&from: &Cell| grid.links_in(from, ways).any(|link| link.next == Some(cell));
        for from in grid.links(cell).iter().filter_map(|link| link.next).filter(leads_here) {
            if steps[from.index()] > steps[cell.index()] + 1 {
                steps[from.index()] = steps[cell.index()] + 1;
                queue.push_back(from);
            }
        }
    }
    steps
}

impl Aims {
    fn new(board: &Board, seat: Colour) -> Self {
        let grid = board.grid();
        let player = board.player(seat);
        let signed = [(&player.wins, 1), (&player.losses, -1)].into_iter();
        let conditions: Vec<(Condition, i32)> = signed
            .flat_map(|(goals, sign)| {
                goals.iter().flatten().map(move |condition| (condition.clone(), sign))
            })
            .collect();
        let ways = ways(grid, player);
        let mut places = vec![0; grid.len()];
        let mut add = |steps: Vec<i32>, weight: i32| {
            places
                .iter_mut()
                .zip(steps)
                .for_each(|(place, steps)| *place += weight * steps.min(12));
        };
        let scored = player.score.iter().filter_map(|score| {
            if let Score::Most(cells) = score { Some((cells, 1)) } else { None }
        });
        let aimed = conditions.iter().filter_map(|(condition, sign)| match condition {
            Condition::Fill(cells) | Condition::Reach(cells) => Some((cells, *sign)),
            _ => None,
        });
        for (cells, sign) in aimed.chain(scored) {
            add(steps_to(grid, cells, ways), -6 * sign);
            // The far end must be filled first, or the way to it is blocked.
            add(steps_to(grid, &grid.all().difference(cells), grid.orthogonal()), 8 * sign);
        }
        if board.seats().any(|seat| board.traits(seat).drops) {
            add(
                steps_to(grid, &board.tables().edge, grid.any())
                    .into_iter()
                    .map(|steps| 4 - (2 - steps.min(2)).pow(2) + steps)
                    .collect(),
                6,
            );
        }
        let is_quarry = board.marbles_of(seat).is_some_and(|count| count <= QUARRY);
        Self { conditions, places, ways, is_quarry }
    }
}

impl Evaluation {
    pub fn new(board: &Board) -> Self {
        let seats: Vec<Aims> = board.seats().map(|seat| Aims::new(board, seat)).collect();
        let conditions = || seats.iter().flat_map(|aims| &aims.conditions);
        let has_score = board.seats().any(|seat| board.player(seat).score.is_some());
        let is_count = |(condition, _): &(Condition, i32)| {
            matches!(condition, Condition::Taken { .. } | Condition::Fewer { .. })
        };
        let is_material = !has_score && conditions().all(is_count);
        let passes: usize = conditions()
            .map(|(condition, _)| if let Condition::Line { .. } = condition { 8 } else { 1 })
            .sum();
        Self {
            cost: (2 + (seats.len() + passes) * board.grid().len() / 100) as i64,
            seats,
            is_material,
        }
    }

    /// About how many moves could be listed in the time of one evaluation.
    pub fn cost(&self) -> i64 {
        self.cost
    }

    /// What the cells are worth on which each player's marbles stand.
    pub fn placing(&self, state: &State) -> Worths {
        let mut totals = [0; PLAYERS];
        for (seat, aims) in state.board().seats().zip(&self.seats) {
            let cells = state.position().cells_of(Colours::only(seat));
            totals[seat.index()] = cells.map(|cell| i64::from(aims.places[cell.index()])).sum();
        }
        Worths(totals)
    }

    /// Adds what some motions change in [`Self::placing`].
    #[inline(always)]
    pub fn follow(&self, worths: &mut Worths, motions: &[Motion]) {
        let mut add = |spot: Spot, piece: Piece, sign: i64| {
            let seat = piece.colour().index();
            if let (Some(cell), Some(aims)) = (spot.cell(), self.seats.get(seat)) {
                worths.0[seat] += sign * i64::from(aims.places[cell.index()]);
            }
        };
        for motion in motions {
            add(motion.from, motion.was, -1);
            add(motion.to, motion.becomes, 1);
        }
    }

    /// All that a position is worth, given its [`Self::placing`].
    pub fn worths(&self, state: &State, mut worths: Worths) -> Worths {
        let board = state.board();
        let position = state.position();
        for (seat, aims) in board.seats().zip(&self.seats) {
            worths.0[seat.index()] += Reading { board, position, seat, aims }.worth();
        }
        worths
    }

    /// Whether all goals are counts of marbles, so that shifting one changes only the placing.
    pub fn is_material(&self) -> bool {
        self.is_material
    }

    /// Whether some motions only shift players' marbles about.
    #[inline(always)]
    pub fn are_quiet(&self, motions: &[Motion]) -> bool {
        let is_quiet = |motion: &Motion| {
            motion.changes().counts.is_empty() && motion.colour().index() < self.seats.len()
        };
        motions.iter().all(is_quiet)
    }
}

/// A position from one player's side.
struct Reading<'r> {
    board: &'r Board,
    position: &'r Position,
    seat: Colour,
    aims: &'r Aims,
}

impl Reading<'_> {
    fn own(&self) -> impl Iterator<Item = Cell> {
        cells_in(self.position.words(self.seat).iter().copied())
    }

    /// Marbles on the board, in a limited hand, and still to be set up.
    #[inline(always)]
    fn stock(&self, colour: Colour) -> i64 {
        let is_player = colour.index() < self.board.seats().len();
        let waiting = is_player.then(|| {
            self.position.hand(self.board, colour).unwrap_or(0) + self.position.setup_left(colour)
        });
        i64::from(self.position.on_board(colour)) + waiting.unwrap_or(0) as i64
    }

    #[inline(always)]
    fn worth(&self) -> i64 {
        let marble = i64::from(MARBLE);
        let mut goals = 0;
        for (condition, sign) in &self.aims.conditions {
            goals += i64::from(*sign) * self.nearness(condition);
        }
        // Whatever the goal, a marble that is kept or saved is a move to come.
        let in_hand = self.position.hand(self.board, self.seat).unwrap_or(0) as i64;
        let kept = if self.board.traits(self.seat).uses_hand {
            marble / 2 * in_hand
        } else {
            marble / 4 * self.stock(self.seat)
        };
        goals + kept + marble * score(self.board, self.position, self.seat) as i64
    }

    #[inline(always)]
    fn nearness(&self, condition: &Condition) -> i64 {
        let grid = self.board.grid();
        let position = self.position;
        let marble = i64::from(MARBLE);
        let is_own = |cell: &Cell| position.at(*cell) == Some(self.seat);
        match *condition {
            Condition::Line { length, along, .. } => self.lines(length as usize, along),
            Condition::Fill(ref cells) | Condition::Reach(ref cells) => {
                marble / 8 * position.count_in(self.seat, cells) as i64
            }
            Condition::Taken { marbles, .. } => {
                let colours = marbles.colours();
                let taken =
                    colours.iter().map(|colour| i64::from(position.taken(self.seat, colour)));
                marble * taken.sum::<i64>() - self.depth_of_neutrals(colours)
            }
            Condition::Fewer { marbles, .. } => {
                let colours = marbles.colours();
                -marble * colours.iter().map(|colour| self.stock(colour)).sum::<i64>()
            }
            Condition::Surround(marbles) => {
                let colours = marbles.colours();
                let siege = |cell: Cell| {
                    let around = grid.guards(cell);
                    marble / 2 * around.filter(is_own).count() as i64
                        - 3 * self.own().map(|own| self.apart(own, cell)).sum::<i64>()
                };
                position.cells_of(colours).map(siege).max().unwrap_or(0)
            }
            Condition::Beyond { side, marbles } => {
                let colours = marbles.colours();
                let depths = |colours| {
                    position
                        .cells_of(colours)
                        .map(|cell| self.board.tables().depth(grid, cell, side))
                };
                let foremost = depths(Colours::only(self.seat)).max().unwrap_or(0);
                -marble / 20 * depths(colours).filter(|&depth| depth >= foremost).count() as i64
            }
            Condition::Left { count, .. } => {
                let all: u32 = self.board.colours().map(|colour| position.on_board(colour)).sum();
                -marble / 2 * i64::from(all.abs_diff(count))
            }
            Condition::Stuck if self.aims.is_quarry => self.confinement(),
            Condition::Stuck => -marble / 4 * self.stock(self.seat),
            // UNFINISHED
            _ => 0,
        }
    }

    /// How far from the edge the neutral marbles still are that must be pushed over it.
    fn depth_of_neutrals(&self, colours: Colours) -> i64 {
        let neutrals = colours.difference(Colours::first(self.board.seats().len()));
        if neutrals.is_empty() {
            return 0;
        }
        self.position
            .cells_of(neutrals)
            .map(|cell| i64::from(self.aims.places[cell.index()]) / 2)
            .sum()
    }

    fn apart(&self, one: Cell, other: Cell) -> i64 {
        let [one, other] = [one, other].map(|cell| self.board.grid().site(cell).rank);
        i64::from(one[0].abs_diff(other[0]) + one[1].abs_diff(other[1]))
    }

    /// Few moves, little room and hunters close by.
    fn confinement(&self) -> i64 {
        let grid = self.board.grid();
        let position = self.position;
        let mut room: SmallVec<[Cell; 64]> = self.own().collect();
        let own = room.len();
        let mut done = 0;
        let mut moves = 0;
        while let Some(&cell) = room.get(done).filter(|_| room.len() < 48) {
            for next in grid
                .links_in(cell, self.aims.ways)
                .filter_map(|link| link.next)
                .filter(|&next| position.is_empty(next))
            {
                moves += i64::from(done < own);
                if !room.contains(&next) {
                    room.push(next);
                }
            }
            done += 1;
        }
        let hunters = position.cells_of(self.board.enemies(self.seat));
        let distances = hunters
            .filter_map(|hunter| room[..own].iter().map(|&own| self.apart(own, hunter)).min());
        -(12 * moves + 8 * room.len() as i64 + 3 * distances.sum::<i64>())
    }

    /// Every stretch of the right length counts, by far the more the fuller it is.
    fn lines(&self, length: usize, along: Directions) -> i64 {
        let is_blocked_for_good = !self.board.can_repeat();
        let kinds = |cell: &Cell| {
            self.position
                .at(*cell)
                .map_or([0, 0], |colour| [colour == self.seat, colour != self.seat].map(i64::from))
        };
        let mut total = 0;
        for line in self
            .board
            .grid()
            .lines()
            .iter()
            .filter(|line| line.cells.len() >= length && line.runs_in(along))
        {
            let round = if line.closed { &line.cells[..length - 1] } else { &[] };
            let mut own = 0;
            let mut foreign = 0;
            for (place, entering) in line.cells.iter().chain(round).map(kinds).enumerate() {
                let leaving =
                    place.checked_sub(length).map_or([0, 0], |back| kinds(&line.cells[back]));
                own += entering[0] - leaving[0];
                foreign += entering[1] - leaving[1];
                let weight = if foreign == 0 { 2 } else { i64::from(!is_blocked_for_good) };
                total += if place + 1 >= length { weight * own * own * own } else { 0 };
            }
        }
        total
    }
}
