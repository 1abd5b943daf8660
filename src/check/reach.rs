//! Where each colour's marbles might ever be, and how many. Both err on the generous side.

use crate::board::{Board, Cell, CellSet, Colour, Colours, Directions, Edge, MoveKind, MoveRule, Player};

pub(super) struct Reach<'r> {
    board: &'r Board,
    cells: Vec<CellSet>,
    /// Whether every marble stays where it is first put.
    pub is_filling: bool,
}

impl<'r> Reach<'r> {
    pub fn new(board: &'r Board, knows_grooves: bool) -> Self {
        let only_fills = |player: &Player| {
            player.take_backs.is_empty()
                && player.moves.iter().all(|rule| matches!(rule.kind(), MoveKind::Roll | MoveKind::Place))
        };
        let mut reach = Self { board, cells: Vec::new(), is_filling: board.design().players.iter().all(only_fills) };
        reach.cells =
            board.colours().map(|colour| reach.spread(colour, reach.entries(colour, knows_grooves))).collect();
        reach
    }

    pub fn of(&self, colours: Colours) -> CellSet {
        colours.iter().fold(CellSet::default(), |all, colour| all.union(&self.cells[colour.index()]))
    }

    /// The most marbles that these colours can ever have.
    pub fn marbles(&self, colours: Colours) -> u64 {
        let offers = |colour: Colour| self.player(colour).is_some_and(|player| player.jumps().any(|jump| jump.offer));
        let count = |colour| self.board.marbles_of(colour).filter(|_| !offers(colour)).unwrap_or(u64::MAX);
        colours.iter().map(count).fold(0, u64::saturating_add)
    }

    /// The colours that some move of a player can take.
    pub fn prey(&self, seat: Colour) -> Colours {
        let player = self.board.player(seat);
        let all = Colours::first(self.board.colours().len());
        let dropped = player.runs().filter(|run| run.edge == Edge::Drops).map(|run| all.difference(run.keep));
        player.jumps().map(|jump| jump.over).chain(dropped).fold(Colours::NONE, Colours::union)
    }

    fn player(&self, colour: Colour) -> Option<&'r Player> {
        self.board.design().players.get(colour.index())
    }

    /// Where a colour's marbles can first appear.
    fn entries(&self, colour: Colour, knows_grooves: bool) -> Vec<Cell> {
        let (grid, start) = (self.board.grid(), &self.board.design().start);
        let is_blocked = |cell: Cell| self.is_filling && start[cell.index()].is_some();
        let mut entries = Vec::new();
        if let Some(player) = self.player(colour) {
            entries.extend(player.setup.iter().filter(|setup| setup.count > 0).flat_map(|setup| setup.cells.iter()));
            for rule in &player.moves {
                match rule {
                    MoveRule::Jump(jump) if jump.offer => entries.extend(grid.cells()),
                    _ if player.supply == Some(0) => {}
                    MoveRule::Roll { from } if knows_grooves => {
                        let stretches = self
                            .board
                            .design()
                            .grooves
                            .iter()
                            .flat_map(|groove| groove.split(|&cell| is_blocked(cell)));
                        entries.extend(
                            stretches.flat_map(|stretch| stretch.iter().skip_while(|&&cell| !from.contains(cell))),
                        );
                        entries.extend(from.iter());
                    }
                    MoveRule::Roll { .. } => entries.extend(grid.cells()),
                    MoveRule::Place { cells } => entries.extend(cells.iter()),
                    MoveRule::Run(run) if run.kind == MoveKind::Insert => {
                        entries.extend(run.from.clone().unwrap_or_else(|| grid.all()).iter());
                    }
                    _ => {}
                }
                // Many rules could each add the whole board.
                if entries.len() > 2 * grid.len() {
                    entries = entries.into_iter().collect::<CellSet>().iter().collect();
                }
            }
        }
        entries.retain(|&cell| !is_blocked(cell));
        entries.extend(grid.cells().filter(|cell| start[cell.index()] == Some(colour)));
        entries
    }

    /// Everywhere that marbles can be moved to from their entries, by their owner or anybody.
    fn spread(&self, colour: Colour, mut open: Vec<Cell>) -> CellSet {
        let (grid, any) = (self.board.grid(), self.board.grid().tiling().any());
        let (mut steps, mut leaps, mut lifts) = (Directions::NONE, Directions::NONE, false);
        for seat in self.board.seats() {
            for rule in &self.board.player(seat).moves {
                match rule {
                    MoveRule::Run(run) if run.edge == Edge::Wraps => steps = steps.union(run.directions.both_ways()),
                    MoveRule::Run(run) => steps = steps.union(run.directions),
                    MoveRule::Turn { .. } => steps = any,
                    _ if seat != colour => {}
                    MoveRule::Step { directions } | MoveRule::Sidestep { directions, .. } => {
                        steps = steps.union(*directions)
                    }
                    MoveRule::Jump(jump) => leaps = leaps.union(jump.directions),
                    MoveRule::Lift => lifts = true,
                    MoveRule::Roll { .. } | MoveRule::Place { .. } => {}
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
    pub fn stretches(&self, seat: Colour, length: u32, along: Directions) -> impl Iterator<Item = Vec<Cell>> + '_ {
        let lines = self.board.grid().lines().iter();
        let lines = lines.filter(move |line| line.runs_in(along) && line.cells.len() >= length as usize);
        let runs = lines.flat_map(move |line| line.runs(|cell| self.cells[seat.index()].contains(cell)));
        runs.filter(move |run| run.len() >= length as usize)
    }
}
