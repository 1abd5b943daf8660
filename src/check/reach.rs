//! Where each colour's marbles might ever be, and how many. Both err on the generous side.

#![deny(clippy::wildcard_enum_match_arm)]

use crate::board::{
    Board, Cell, CellSet, Colour, Colours, Directions, Edge, Jump, MoveKind, MoveRule, Player, Run,
    Traits,
};

pub(super) struct Reach<'r> {
    board: &'r Board,
    cells: Vec<CellSet>,
    /// Whether every marble stays where it is first put.
    pub is_filling: bool,
}

impl<'r> Reach<'r> {
    pub fn new(board: &'r Board, knows_grooves: bool) -> Self {
        let only_fills = |traits: Traits| !traits.rearranges && !traits.removes_marbles();
        let is_filling = board.seats().all(|seat| only_fills(board.traits(seat)));
        let mut reach = Self { board, cells: Vec::new(), is_filling };
        reach.cells = board
            .colours()
            .map(|colour| reach.spread(colour, reach.entries(colour, knows_grooves)))
            .collect();
        reach
    }

    pub fn of(&self, colours: Colours) -> CellSet {
        colours
            .iter()
            .fold(CellSet::default(), |all, colour| all.union(&self.cells[colour.index()]))
    }

    /// The most marbles that these colours can ever have.
    pub fn marbles(&self, colours: Colours) -> u64 {
        let offers =
            |colour: Colour| self.player(colour).is_some() && self.board.traits(colour).offers;
        let count =
            |colour| self.board.marbles_of(colour).filter(|_| !offers(colour)).unwrap_or(u64::MAX);
        colours.iter().map(count).fold(0, u64::saturating_add)
    }

    fn player(&self, colour: Colour) -> Option<&'r Player> {
        self.board.design().players.get(colour.index())
    }

    /// Where a colour's marbles can first appear.
    fn entries(&self, colour: Colour, knows_grooves: bool) -> Vec<Cell> {
        let (grid, start) = (self.board.grid(), &self.board.design().start);
        let mut entries = CellSet::default();
        // A marble that is taken back comes in again like any other from the hand.
        if let Some(Player { setup, supply, moves, take_backs: _, wins: _, losses: _, score: _ }) =
            self.player(colour)
        {
            if let Some(setup) = setup.as_ref().filter(|setup| setup.count > 0) {
                entries = setup.cells.clone();
            }
            if self.board.traits(colour).offers {
                entries = grid.all();
            }
            let mut rolled_from = CellSet::default();
            for rule in moves.iter().filter(|_| *supply != Some(0)) {
                match rule {
                    MoveRule::Roll { from } if knows_grooves => {
                        rolled_from = rolled_from.union(from)
                    }
                    MoveRule::Roll { from: _ } => entries = grid.all(),
                    MoveRule::Place { cells } => entries = entries.union(cells),
                    MoveRule::Run(run) if run.kind == MoveKind::Insert => {
                        entries = run
                            .from
                            .as_ref()
                            .map_or_else(|| grid.all(), |from| entries.union(from));
                    }
                    MoveRule::Lift
                    | MoveRule::Step { .. }
                    | MoveRule::Jump(_)
                    | MoveRule::Run(_)
                    | MoveRule::Sidestep { .. }
                    | MoveRule::Turn { .. } => {}
                }
            }
            entries = entries.union(&rolled_from).union(&self.downhill(&rolled_from));
        }
        let open = entries.iter().filter(|&cell| !self.is_blocked(cell));
        open.chain(grid.cells().filter(|cell| start[cell.index()] == Some(colour))).collect()
    }

    fn is_blocked(&self, cell: Cell) -> bool {
        self.is_filling && self.board.design().start[cell.index()].is_some()
    }

    /// The cells that a marble may roll through from some others.
    fn downhill(&self, from: &CellSet) -> CellSet {
        let grooves = self.board.design().grooves.iter().filter(|_| !from.is_empty());
        let stretches = grooves.flat_map(|groove| groove.split(|&cell| self.is_blocked(cell)));
        stretches
            .flat_map(|stretch| stretch.iter().copied().skip_while(|&cell| !from.contains(cell)))
            .collect()
    }

    /// Everywhere that marbles can be moved to from their entries, by their owner or anybody.
    fn spread(&self, colour: Colour, mut open: Vec<Cell>) -> CellSet {
        let grid = self.board.grid();
        let mut steps = Directions::NONE;
        let mut leaps = Directions::NONE;
        let mut lifts = false;
        for seat in self.board.seats() {
            let is_own = seat == colour;
            for rule in &self.board.player(seat).moves {
                match *rule {
                    MoveRule::Run(ref run) => steps = steps.union(run_steps(run)),
                    MoveRule::Turn { majority: _ } => steps = grid.tiling().any(),
                    MoveRule::Step { directions } | MoveRule::Sidestep { directions, up_to: _ }
                        if is_own =>
                    {
                        steps = steps.union(directions);
                    }
                    MoveRule::Jump(Jump {
                        directions,
                        over: _,
                        chain: _,
                        compulsory: _,
                        longest: _,
                        fresh: _,
                        offer: _,
                    }) if is_own => {
                        leaps = leaps.union(directions);
                    }
                    MoveRule::Lift => lifts |= is_own,
                    MoveRule::Step { .. }
                    | MoveRule::Sidestep { .. }
                    | MoveRule::Jump(_)
                    | MoveRule::Roll { .. }
                    | MoveRule::Place { .. } => {}
                }
            }
        }
        if lifts && !open.is_empty() {
            open.extend(grid.cells().skip(grid.ground().count()));
        }
        let mut reached = vec![false; grid.len()];
        while let Some(cell) = open.pop() {
            if !std::mem::replace(&mut reached[cell.index()], true) {
                open.extend(grid.links_in(cell, steps).filter_map(|link| link.next));
                open.extend(grid.links_in(cell, leaps).filter_map(|link| link.beyond));
            }
        }
        grid.cells().filter(|cell| reached[cell.index()]).collect()
    }

    /// The stretches of line, at least so long, that a player's marbles might fill.
    pub fn stretches(
        &self,
        seat: Colour,
        length: u32,
        along: Directions,
    ) -> impl Iterator<Item = Vec<Cell>> + '_ {
        let lines = self.board.grid().lines().iter();
        let lines =
            lines.filter(move |line| line.runs_in(along) && line.cells.len() >= length as usize);
        let runs =
            lines.flat_map(move |line| line.runs(|cell| self.cells[seat.index()].contains(cell)));
        runs.filter(move |run| run.len() >= length as usize)
    }
}

/// The directions in which a run can take a marble of any colour.
fn run_steps(run: &Run) -> Directions {
    let Run {
        directions,
        edge,
        // None of these takes a marble off its line, or against the run.
        kind: _,
        from: _,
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
