//! Where each sort of marble might ever be, and how many. Both err on the generous side.

mod numbers;
mod ways;

pub(super) use ways::{Part, Way, can_promote, lacks_hand};

use std::collections::{BTreeMap, BTreeSet};

use rustc_hash::FxHashSet;

use super::premises::ONLY_FILLING;
use crate::board::{
    Board, Cell, CellSet, Colour, Directions, Marbles, MoveKind, Piece, Player, Promotion,
};
use numbers::Threats;
use ways::Arrival;

/// How many cells may be looked at, so that a huge board with thousands of rules stays quick.
const MOST_WORK: usize = 50_000_000;

/// The cells that each piece might get to if nothing ever stood in its way.
///
/// Marbles come in at their entries, and go on from there by every [`Way`] that any rule gives
/// them. Promotions and flips turn them into other pieces. Whatever lies outside is certainly out
/// of reach, as long as [marbles can be traced](super::premises::MARBLES_ARE_TRACED).
pub(super) struct Reach<'r> {
    board: &'r Board,
    /// Only for the pieces that can be on the board.
    cells: BTreeMap<Piece, CellSet>,
    /// The cells from which a piece has not been followed yet.
    fresh: BTreeMap<Piece, CellSet>,
    /// The promotions that can happen, by player and number.
    promotions: BTreeSet<(Colour, usize)>,
    /// For each player.
    threats: Vec<Threats>,
    work: usize,
    /// Whether every marble stays where it is first put.
    pub is_filling: bool,
}

impl<'r> Reach<'r> {
    /// `None` if that is too much work.
    pub fn new(board: &'r Board, knows_grooves: bool) -> Option<Self> {
        let mut reach = Self {
            board,
            cells: BTreeMap::new(),
            fresh: BTreeMap::new(),
            promotions: BTreeSet::new(),
            threats: board.seats().map(|seat| Threats::of(board, seat)).collect(),
            work: 0,
            is_filling: ONLY_FILLING.holds(board),
        };
        for piece in board.pieces() {
            let is_there = |cell: &Cell| board.design().start[cell.index()] == Some(piece);
            reach.add(piece, &board.grid().cells().filter(is_there).collect());
        }
        board.seats().for_each(|seat| reach.add_entries(seat, knows_grooves));

        let ways = distinct_ways(board);
        while let Some((piece, cells)) = reach.fresh.pop_first() {
            reach.add_flips(piece, &cells);
            for way in ways.iter().filter(|way| way.marbles.contains(piece)) {
                reach.follow(way, piece, &cells);
                if reach.work > MOST_WORK {
                    return None;
                }
            }
        }
        Some(reach)
    }

    pub fn of(&self, marbles: Marbles) -> CellSet {
        let wanted = self.cells.iter().filter(|&(&piece, _)| marbles.contains(piece));
        wanted.fold(CellSet::default(), |all, (_, cells)| all.union(cells))
    }

    pub fn of_colour(&self, colour: Colour) -> CellSet {
        self.of(Marbles::of_colour(colour))
    }

    pub fn of_anybody(&self) -> CellSet {
        self.of(self.present())
    }

    /// The pieces that can be on the board at all.
    pub fn present(&self) -> Marbles {
        self.cells.keys().copied().map(Marbles::only).fold(Marbles::NONE, Marbles::union)
    }

    /// Whether a player's promotion with this number can happen.
    pub fn promotes(&self, seat: Colour, number: usize) -> bool {
        self.promotions.contains(&(seat, number))
    }

    /// The stretches of line, at least so long, that some marbles might fill.
    pub fn stretches(
        &self,
        marbles: Marbles,
        length: u32,
        along: Directions,
    ) -> impl Iterator<Item = Vec<Cell>> + '_ {
        let length = length as usize;
        let cells = self.of(marbles);
        let lines = self.board.grid().lines().iter();
        lines
            .filter(move |line| line.runs_in(along) && line.cells.len() >= length)
            .flat_map(move |line| line.runs(|cell| cells.contains(cell)))
            .filter(move |stretch| stretch.len() >= length)
    }

    fn add(&mut self, piece: Piece, cells: &CellSet) {
        let new = self.cells.get(&piece).map_or(cells.clone(), |known| cells.difference(known));
        if new.is_empty() {
            return;
        }
        for table in [&mut self.cells, &mut self.fresh] {
            let known = table.entry(piece).or_default();
            *known = known.union(&new);
        }
    }

    /// Adds a marble that comes from off the board.
    fn add_new(&mut self, piece: Piece, cells: &CellSet) {
        self.add(piece, &cells.iter().filter(|&cell| !self.is_blocked(cell)).collect());
    }

    /// Where a player can set marbles down with no help from those on the board.
    fn add_entries(&mut self, seat: Colour, knows_grooves: bool) {
        let board = self.board;
        let anywhere = &board.tables().all;
        let Player {
            setup,
            // These are followed elsewhere.
            supply: _,
            moves: _,
            promotions: _,
            effects: _,
            // These bring no marble anywhere.
            facing: _,
            regions: _,
            must_take: _,
            wins: _,
            losses: _,
            score: _,
        } = board.player(seat);
        if let Some(setup) = setup.as_ref().filter(|setup| setup.count > 0) {
            self.add_new(Piece::plain(seat), &setup.cells);
        }
        if board.traits(seat).offers {
            self.add_new(Piece::plain(seat), anywhere);
        }

        let mut beginnings: BTreeMap<(Piece, MoveKind), CellSet> = BTreeMap::new();
        for part in Part::of_player(board, seat).filter(|&part| !lacks_hand(board, part)) {
            let Some(piece) = part.newcomer() else { continue };
            let cells = beginnings.entry((piece, part.rule.kind())).or_default();
            *cells = cells.union(&part.rule.beginnings(anywhere));
        }
        for ((piece, kind), cells) in beginnings {
            match kind {
                MoveKind::Spread => {}
                MoveKind::Roll if !knows_grooves => self.add_new(piece, anywhere),
                MoveKind::Roll => self.add_new(piece, &cells.union(&self.downhill(&cells))),
                _ => self.add_new(piece, &cells),
            }
        }
    }

    /// Whether a start marble holds the cell for good.
    fn is_blocked(&self, cell: Cell) -> bool {
        self.is_filling && self.board.design().start[cell.index()].is_some()
    }

    /// The cells that a marble may roll through from some others.
    fn downhill(&self, from: &CellSet) -> CellSet {
        let grooves = self.board.design().grooves.iter();
        let stretches = grooves.flat_map(|groove| groove.split(|&cell| self.is_blocked(cell)));
        stretches
            .flat_map(|stretch| stretch.iter().copied().skip_while(|&cell| !from.contains(cell)))
            .collect()
    }

    fn add_flips(&mut self, piece: Piece, cells: &CellSet) {
        for seat in self.board.seats() {
            if self.threats[seat.index()].flips.contains(piece) {
                self.add(Piece::plain(seat), cells);
            }
        }
    }

    fn follow(&mut self, way: &Way, piece: Piece, origins: &CellSet) {
        let ends = way.ends(self.board, origins, &mut self.work);
        match way.result {
            Arrival::New(newcomer) => self.add_new(newcomer, &ends),
            Arrival::MovedBy(seat) if piece == Piece::plain(seat) => self.promote(seat, ends),
            Arrival::MovedBy(_) | Arrival::Carried => self.add(piece, &ends),
        }
    }

    /// Adds what a plain marble is after its own move to one of some cells.
    fn promote(&mut self, seat: Colour, mut ends: CellSet) {
        let promotions = &self.board.player(seat).promotions;
        for (number, Promotion { kind, cells }) in promotions.iter().enumerate() {
            self.work += self.board.grid().len().div_ceil(64);
            let promoted = ends.intersection(cells);
            if !promoted.is_empty() {
                self.promotions.insert((seat, number));
                self.add(Piece::new(seat, Some(*kind)), &promoted);
                ends = ends.difference(cells);
            }
        }
        self.add(Piece::plain(seat), &ends);
    }
}

fn distinct_ways(board: &Board) -> Vec<Way> {
    let parts = board.seats().flat_map(|seat| Part::of_player(board, seat));
    let possible = parts.filter(|&part| !lacks_hand(board, part));
    let mut seen = FxHashSet::default();
    possible
        .filter_map(|part| Way::of(board, part))
        .filter(|way| seen.insert(way.clone()))
        .collect()
}
