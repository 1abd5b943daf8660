//! Where each colour's marbles might ever be, and how many. Both err on the generous side.

#![deny(clippy::wildcard_enum_match_arm)]

use super::premises::ONLY_FILLING;
use crate::board::{
    Board, Cell, CellSet, Colour, Colours, Directions, Edge, Jump, MoveKind, MoveRule, Movement,
    Pieces, Player, Run, Sidestep, Step,
};

/// The cells that a colour might get to if nothing ever stood in its way.
///
/// Its marbles come in at their entries, and spread from there by every step and leap that any
/// rule can give them. Whatever lies outside is certainly out of reach, as long as
/// [the marbles add up](super::premises::MARBLES_ADD_UP).
pub(super) struct Reach<'r> {
    board: &'r Board,
    /// For each colour.
    cells: Vec<CellSet>,
    /// Whether every marble stays where it is first put.
    pub is_filling: bool,
}

impl<'r> Reach<'r> {
    pub fn new(board: &'r Board, knows_grooves: bool) -> Self {
        let is_filling = ONLY_FILLING.holds(board);
        let mut reach = Self { board, cells: Vec::new(), is_filling };
        reach.cells = board
            .colours()
            .map(|colour| reach.spread(colour, reach.entries(colour, knows_grooves)))
            .collect();
        reach
    }

    pub fn of_anybody(&self) -> CellSet {
        self.of(self.board.colours().collect())
    }

    pub fn of(&self, colours: Colours) -> CellSet {
        colours
            .iter()
            .fold(CellSet::default(), |all, colour| all.union(&self.cells[colour.index()]))
    }

    /// The most marbles that these colours can ever have.
    pub fn marbles(&self, colours: Colours) -> u64 {
        let count = |colour: Colour| {
            let is_endless = self.player(colour).is_some() && self.board.traits(colour).offers;
            if is_endless { u64::MAX } else { self.board.marbles_of(colour).unwrap_or(u64::MAX) }
        };
        colours.iter().map(count).fold(0, u64::saturating_add)
    }

    fn player(&self, colour: Colour) -> Option<&'r Player> {
        self.board.design().players.get(colour.index())
    }

    /// Where a colour's marbles can first appear.
    fn entries(&self, colour: Colour, knows_grooves: bool) -> Vec<Cell> {
        let start = &self.board.design().start;
        let at_start = self.board.grid().cells().filter(|cell| start[cell.index()] == Some(colour));
        let Some(player) = self.player(colour) else { return at_start.collect() };

        let Player { setup, supply, moves, effects: _, wins: _, losses: _, score: _ } = player;
        let mut entries = CellSet::default();
        if let Some(setup) = setup
            && setup.count > 0
        {
            entries = setup.cells.clone();
        }
        if self.board.traits(colour).offers {
            entries = self.board.grid().all();
        }
        // Nothing is taken back into an empty hand either, since even a lift needs a marble there.
        if *supply != Some(0) {
            entries = entries.union(&self.entries_from_hand(moves, knows_grooves));
        }
        entries.iter().filter(|&cell| !self.is_blocked(cell)).chain(at_start).collect()
    }

    fn entries_from_hand(&self, rules: &[MoveRule], knows_grooves: bool) -> CellSet {
        let anywhere = self.board.grid().all();
        let mut put_on = CellSet::default();
        let mut rolled_from = CellSet::default();
        for rule in rules {
            let rolls = rule.kind() == MoveKind::Roll;
            if rolls && !knows_grooves {
                return anywhere;
            } else if rolls {
                rolled_from = rolled_from.union(&rule.beginnings(&anywhere));
            } else if rule.kind().uses_hand() {
                put_on = put_on.union(&rule.beginnings(&anywhere));
            }
        }
        put_on.union(&rolled_from).union(&self.downhill(&rolled_from))
    }

    /// Whether a start marble holds the cell for good.
    fn is_blocked(&self, cell: Cell) -> bool {
        self.is_filling && self.board.design().start[cell.index()].is_some()
    }

    /// The cells that a marble may roll through from some others.
    fn downhill(&self, from: &CellSet) -> CellSet {
        if from.is_empty() {
            return CellSet::default();
        }
        let grooves = self.board.design().grooves.iter();
        let stretches = grooves.flat_map(|groove| groove.split(|&cell| self.is_blocked(cell)));
        stretches
            .flat_map(|stretch| stretch.iter().copied().skip_while(|&cell| !from.contains(cell)))
            .collect()
    }

    /// Everywhere that marbles can be moved to from their entries, by their owner or anybody.
    fn spread(&self, colour: Colour, mut open: Vec<Cell>) -> CellSet {
        let grid = self.board.grid();
        let Mobility { steps, leaps, lifts, flies } = Mobility::of(self.board, colour);
        if flies && !open.is_empty() {
            return grid.all();
        }
        if lifts && !open.is_empty() {
            open.extend(grid.cells().skip(grid.ground().count()));
        }
        let mut is_reached = vec![false; grid.len()];
        while let Some(cell) = open.pop() {
            if is_reached[cell.index()] {
                continue;
            }
            is_reached[cell.index()] = true;
            open.extend(grid.links_in(cell, steps).filter_map(|link| link.next));
            open.extend(grid.links_in(cell, leaps).filter_map(|link| link.beyond));
        }
        grid.cells().filter(|cell| is_reached[cell.index()]).collect()
    }

    /// The stretches of line, at least so long, that a player's marbles might fill.
    pub fn stretches(
        &self,
        seat: Colour,
        length: u32,
        along: Directions,
    ) -> impl Iterator<Item = Vec<Cell>> + '_ {
        let length = length as usize;
        let own = &self.cells[seat.index()];
        let lines = self.board.grid().lines().iter();
        lines
            .filter(move |line| line.runs_in(along) && line.cells.len() >= length)
            .flat_map(|line| line.runs(|cell| own.contains(cell)))
            .filter(move |stretch| stretch.len() >= length)
    }
}

/// The ways in which the marbles of a colour can be moved, by their owner or anybody.
#[derive(Default)]
struct Mobility {
    /// To a neighbour.
    steps: Directions,
    /// To the cell beyond a neighbour.
    leaps: Directions,
    /// To any upper floor.
    lifts: bool,
    /// To any cell.
    flies: bool,
}

impl Mobility {
    fn of(board: &Board, colour: Colour) -> Self {
        let mut mobility = Self::default();
        for seat in board.seats() {
            for rule in &board.player(seat).moves {
                mobility.add(board, rule, seat == colour);
            }
        }
        mobility
    }

    fn add(&mut self, board: &Board, rule: &MoveRule, is_owners: bool) {
        let MoveRule { pieces: Pieces::Own, ref movement, requirements: _ } = *rule;
        match *movement {
            Movement::Run(ref run) => self.steps = self.steps.union(run_steps(run)),
            Movement::Turn(_) => self.steps = self.steps.union(board.grid().tiling().any()),
            // The rest move only their owner's marbles, or none.
            Movement::Step(Step { directions })
            | Movement::Sidestep(Sidestep { directions, up_to: _ }) => {
                if is_owners {
                    self.steps = self.steps.union(directions);
                }
            }
            Movement::Jump(ref jump) => {
                if is_owners {
                    self.leaps = self.leaps.union(jump_leaps(jump));
                }
            }
            Movement::Lift(_) => self.lifts |= is_owners,
            Movement::Fly(_) => self.flies |= is_owners,
            Movement::Roll(_) | Movement::Place(_) => {}
        }
    }
}

fn jump_leaps(jump: &Jump) -> Directions {
    let Jump { directions, over: _, chain: _, longest: _, fresh: _, offer: _ } = *jump;
    directions
}

/// The directions in which a run can take a marble of any colour.
fn run_steps(run: &Run) -> Directions {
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
    match edge {
        Edge::Wraps => directions.both_ways(),
        Edge::Stops | Edge::Drops => directions,
    }
}
