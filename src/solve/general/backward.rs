//! Hunts, searched backward from every position in which the hunters have won.
//!
//! Such wins are few, though the game's positions are countless. Each earlier position is guessed
//! by unplaying a step or a jump, and kept only if the engine finds the move from it. The guesses
//! are generous and the engine is exact, so if the search dies out before it meets a start, the
//! hunters can never win.

use rustc_hash::FxHashSet;

use super::hunt::Hunt;
use crate::board::Bits;
use crate::board::{Board, Cell, CellSet, Colour, Colours, Directions, Jump, Piece};
use crate::engine::{Move, MoveList, State, holds};
use crate::limits;
use crate::solve::answer::{NoWay, Settled};
use crate::solve::budget::{Meter, Spent};

type Cells = Bits<2>;

/// Each player's marbles, and whose turn comes.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Snapshot {
    marbles: [Cells; 2],
    turn: usize,
}

/// One way for the hunters to have won.
#[derive(Clone, Copy)]
enum Win {
    Fill(Cells),
    /// The quarry is stuck in a cage of fewer hunters than `below`.
    Trap {
        cage: Cells,
        below: usize,
    },
}

pub(in crate::solve) struct BackwardSearch<'b> {
    start: State<'b>,
    hunter: usize,
    hunt: Hunt,
    /// Each position from which a win can follow, and the next on the way there.
    snapshots: Vec<(Snapshot, Option<usize>)>,
    known: FxHashSet<Snapshot>,
    /// How many of them are wins, once those have all been listed.
    wins: Option<usize>,
    /// How many of them have been searched from.
    done: usize,
    memory: usize,
}

/// Visits every way of choosing so many of some cells.
fn each_choice(
    mut cells: Cells,
    count: usize,
    chosen: Cells,
    visit: &mut dyn FnMut(Cells) -> Result<(), Spent>,
) -> Result<(), Spent> {
    if count == 0 {
        return visit(chosen);
    }
    while let Some(bit) = cells.pop().filter(|_| cells.count() as usize + 1 >= count) {
        each_choice(cells, count - 1, chosen | Cells::one(bit), visit)?;
    }
    Ok(())
}

fn bits(cells: &CellSet) -> Cells {
    cells.iter().map(Cell::index).collect()
}

fn is_empty(marbles: [Cells; 2], cell: Cell) -> bool {
    !(marbles[0] | marbles[1]).has(cell.index())
}

fn moved(mut marbles: [Cells; 2], mover: usize, from: Cell, to: Cell) -> [Cells; 2] {
    marbles[mover] = marbles[mover] ^ Cells::one(from.index()) ^ Cells::one(to.index());
    marbles
}

impl<'b> BackwardSearch<'b> {
    pub fn new(start: &State<'b>, hunter: Colour, memory: usize) -> Option<Self> {
        if start.last_mover().is_some() || start.board().grid().len() > 128 {
            return None;
        }
        let hunt = Hunt::of(start.board(), hunter)?;
        Some(Self {
            start: start.clone(),
            hunter: hunter.index(),
            hunt,
            snapshots: Vec::new(),
            known: FxHashSet::default(),
            wins: None,
            done: 0,
            memory,
        })
    }

    fn board(&self) -> &'b Board {
        self.start.board()
    }

    fn state(&self, snapshot: Snapshot) -> State<'b> {
        let colour = |cell: Cell| {
            (0..2).find(|&seat| snapshot.marbles[seat].has(cell.index())).map(Colour::new)
        };
        let marbles: Vec<_> =
            self.board().grid().cells().map(|cell| colour(cell).map(Piece::plain)).collect();
        State::arranged(self.board(), &marbles, Colour::new(snapshot.turn))
    }

    /// Whether a goal that does not wait for a turn has been met.
    fn is_decided(&self, state: &State) -> bool {
        self.board().seats().any(|seat| {
            let player = self.board().player(seat);
            let mut goals = player.wins.iter().chain(&player.losses);
            goals.any(|goal| {
                goal.iter().all(|condition| holds(self.board(), state.position(), seat, condition))
            })
        })
    }

    fn add(&mut self, snapshot: Snapshot, next: Option<usize>) -> Result<(), Spent> {
        const BYTES_A_SNAPSHOT: usize = 260;
        if self.known.insert(snapshot) {
            self.snapshots.push((snapshot, next));
        }
        if self.snapshots.len() * BYTES_A_SNAPSHOT > self.memory {
            Err(Spent::Memory)
        } else {
            Ok(())
        }
    }

    /// The numbers of marbles that a side may still have.
    fn sizes(&self, seat: usize) -> std::ops::RangeInclusive<usize> {
        let board = self.board();
        let can_be_taken =
            board.seats().any(|taker| board.traits(taker).prey.contains(Colour::new(seat)));
        if can_be_taken {
            0..=self.hunt.counts[seat]
        } else {
            self.hunt.counts[seat]..=self.hunt.counts[seat]
        }
    }

    /// The cells that must be filled if the quarry is to have no move.
    fn cage(&self, quarry: Cells) -> Cells {
        let grid = self.board().grid();
        let moves = &self.hunt.moves[1 - self.hunter];
        let links = |directions: Directions| {
            quarry.iter().flat_map(move |bit| grid.links_in(Cell::new(bit), directions))
        };
        let walls =
            links(moves.steps).filter_map(|link| link.next).map(Cell::index).collect::<Cells>()
                & !quarry;
        let hunter = Piece::plain(Colour::new(self.hunter));
        let escapes = moves.jumps.iter().filter(|jump| jump.over.contains(hunter));
        let landings = escapes.flat_map(|jump| links(jump.directions));
        let landings = landings
            .filter(|link| link.next.is_some_and(|over| walls.has(over.index())))
            .filter_map(|link| link.beyond);
        (walls | landings.map(Cell::index).collect()) & !quarry
    }

    fn list_wins(&mut self, meter: &mut Meter) -> Result<(), Spent> {
        let all = bits(&self.board().grid().all());
        let regions: Vec<Cells> = self.hunt.regions.iter().map(bits).collect();
        for size in self.sizes(1 - self.hunter) {
            each_choice(all, size, Cells::NONE, &mut |quarry| {
                meter.count(1)?;
                let free = all & !quarry;
                for &region in regions.iter().filter(|region| !region.meets(quarry)) {
                    self.list_wins_against(quarry, free, Win::Fill(region), meter)?;
                }
                if let Some(below) = self.hunt.traps_below {
                    let trap = Win::Trap { cage: self.cage(quarry), below };
                    self.list_wins_against(quarry, free, trap, meter)?;
                }
                Ok(())
            })?;
        }
        Ok(())
    }

    /// Sets hunters on the cells that a win needs, and the spare ones on any that are free.
    fn list_wins_against(
        &mut self,
        quarry: Cells,
        free: Cells,
        win: Win,
        meter: &mut Meter,
    ) -> Result<(), Spent> {
        let hunter = Colour::new(self.hunter);
        let (needed, below) = match win {
            Win::Fill(region) => (region, usize::MAX),
            Win::Trap { cage, below } => (cage, below),
        };
        for size in self.sizes(self.hunter).filter(|&size| size < below) {
            let Some(spare) = size.checked_sub(needed.count() as usize) else { continue };
            each_choice(free & !needed, spare, needed, &mut |hunters| {
                meter.count(1)?;
                let mut snapshot = Snapshot { marbles: [quarry; 2], turn: 1 - self.hunter };
                snapshot.marbles[self.hunter] = hunters;
                // A cage may still have a way out, which the engine knows.
                let is_won = matches!(win, Win::Fill(_))
                    || self.state(snapshot).ending().is_some_and(|end| end.winner == Some(hunter));
                if is_won { self.add(snapshot, None) } else { Ok(()) }
            })?;
        }
        Ok(())
    }

    /// Everywhere that one side's marbles could have been a move earlier, and more.
    fn guesses(
        &self,
        after: [Cells; 2],
        mover: usize,
        meter: &mut Meter,
    ) -> Result<Vec<[Cells; 2]>, Spent> {
        let moves = &self.hunt.moves[mover];
        let mut guesses = Vec::new();
        for here in after[mover].iter().map(Cell::new) {
            let links = self.board().grid().links_in(here, moves.steps.both_ways());
            for origin in links.filter_map(|link| link.next) {
                if is_empty(after, origin) {
                    guesses.push(moved(after, mover, here, origin));
                }
            }
            for jump in &moves.jumps {
                guesses.extend(self.before_jumping(jump, after, mover, here, meter)?);
            }
        }
        Ok(guesses)
    }

    /// The marbles before each jump, or chain of them, that could have ended on a cell.
    fn before_jumping(
        &self,
        jump: &Jump,
        after: [Cells; 2],
        mover: usize,
        landing: Cell,
        meter: &mut Meter,
    ) -> Result<Vec<[Cells; 2]>, Spent> {
        let mut found = Vec::new();
        let mut open = vec![(after, landing)];
        // Over own marbles, two chains can fill the same cells with a different one in flight.
        let mut seen: FxHashSet<([Cells; 2], Cell)> = FxHashSet::default();
        while let Some((marbles, here)) = open.pop() {
            meter.count(1)?;
            if seen.len() > limits::MOVES {
                return Err(Spent::Memory);
            }
            for link in self.board().grid().links_in(here, jump.directions.both_ways()) {
                let (Some(over), Some(origin)) = (link.next, link.beyond) else { continue };
                if !is_empty(marbles, over) || !is_empty(marbles, origin) {
                    continue;
                }
                let has_lost_one =
                    |&seat: &usize| (marbles[seat].count() as usize) < self.hunt.counts[seat];
                for taken in
                    jump.over.plain_colours().iter().map(Colour::index).filter(has_lost_one)
                {
                    let mut before = moved(marbles, mover, here, origin);
                    before[taken] = before[taken] | Cells::one(over.index());
                    if seen.insert((before, origin)) {
                        found.push(before);
                        if jump.chain {
                            open.push((before, origin));
                        }
                    }
                }
            }
        }
        Ok(found)
    }

    /// The move that turns a position into these marbles.
    fn move_to(
        state: &State,
        marbles: [Cells; 2],
        meter: &mut Meter,
    ) -> Result<Option<Move>, Spent> {
        let mut list = MoveList::default();
        state.moves(&mut list)?;
        // A node is about the work of listing one ordinary position.
        meter.count(list.iter().map(|played| played.motions.len()).sum::<usize>() / 16)?;
        let now = [0, 1].map(|seat| {
            state
                .position()
                .cells_of(Colours::only(Colour::new(seat)))
                .map(Cell::index)
                .collect::<Cells>()
        });
        let leads_there = |played: &&Move| {
            let mut after = now;
            for motion in &played.motions {
                let own = &mut after[motion.colour().index()];
                for cell in [motion.from.cell(), motion.to.cell()].into_iter().flatten() {
                    *own = *own ^ Cells::one(cell.index());
                }
            }
            after == marbles
        };
        Ok(list.iter().find(leads_there).cloned())
    }

    /// The setup that gives these marbles with this player to move, if there is one.
    fn opening(&self, snapshot: Snapshot) -> Result<Option<(State<'b>, Vec<Move>)>, Spent> {
        if (0..2).any(|seat| snapshot.marbles[seat].count() as usize != self.hunt.counts[seat]) {
            return Ok(None);
        }
        let mut state = self.start.clone();
        let mut line = Vec::new();
        let mut list = MoveList::default();
        while state.position().turn.in_setup {
            state.moves(&mut list)?;
            let wanted = snapshot.marbles[state.position().turn.to_move.index()];
            let Some(played) = list.iter().find(|played| wanted.has(played.name.first().index()))
            else {
                return Ok(None);
            };
            state.make(played);
            line.push(played.clone());
        }
        let same = self.state(snapshot);
        let is_it = state.position().marbles() == same.position().marbles()
            && state.to_move() == same.to_move()
            && state.ending() == same.ending();
        Ok(is_it.then_some((state, line)))
    }

    /// Goes on where the last call ran out of its slice.
    pub fn run(&mut self, meter: &mut Meter) -> Result<Settled<Move>, Spent> {
        let wins = match self.wins {
            Some(wins) => wins,
            None => {
                self.list_wins(meter)?;
                *self.wins.insert(self.snapshots.len())
            }
        };
        while let Some(&(snapshot, next)) = self.snapshots.get(self.done) {
            if let Some((state, mut line)) = self.opening(snapshot)? {
                line.extend(self.way_on(state, next, &mut Meter::new(meter.budget))?);
                return Ok(Settled::Way(line));
            }
            let state = self.state(snapshot);
            // Goals are not tested before the first move, so a decided position may be a start.
            if next.is_none() || !self.is_decided(&state) {
                self.go_back(snapshot, &state, meter)?;
            }
            self.done += 1;
        }
        let proof = match wins {
            0 => NoWay::NoArrangement,
            _ => NoWay::Backward { wins, positions: self.snapshots.len() },
        };
        Ok(Settled::NoWay(proof.into()))
    }

    /// The moves to a win, through the snapshot `next` and those that follow it.
    fn way_on(
        &self,
        mut state: State,
        mut next: Option<usize>,
        meter: &mut Meter,
    ) -> Result<Vec<Move>, Spent> {
        let mut line = Vec::new();
        while let Some(index) = next {
            let (snapshot, onward) = self.snapshots[index];
            if let Some(played) = Self::move_to(&state, snapshot.marbles, meter)? {
                state.make(&played);
                line.push(played);
            }
            next = onward;
        }
        Ok(line)
    }

    /// Adds every position from which one move leads here.
    fn go_back(&mut self, later: Snapshot, state: &State, meter: &mut Meter) -> Result<(), Spent> {
        let opponent = 1 - later.turn;
        // A player who is stuck is skipped, so the same side may have moved last.
        let passed = self.state(Snapshot { turn: opponent, ..later });
        let was_skipped = passed.to_move() == state.to_move() && passed.ending() == state.ending();
        let movers: &[usize] = if was_skipped { &[opponent, later.turn] } else { &[opponent] };
        for &mover in movers {
            for marbles in self.guesses(later.marbles, mover, meter)? {
                meter.count(1)?;
                self.try_earlier(Snapshot { marbles, turn: mover }, later, meter)?;
            }
        }
        Ok(())
    }

    fn try_earlier(
        &mut self,
        earlier: Snapshot,
        later: Snapshot,
        meter: &mut Meter,
    ) -> Result<(), Spent> {
        if self.known.contains(&earlier) {
            return Ok(());
        }
        let mut state = self.state(earlier);
        if state.to_move() != Some(Colour::new(earlier.turn)) {
            return Ok(());
        }
        let Some(played) = Self::move_to(&state, later.marbles, meter)? else { return Ok(()) };
        state.make(&played);
        let is_on_the_way =
            state.ending().is_none_or(|ending| ending.winner == Some(Colour::new(self.hunter)));
        if is_on_the_way { self.add(earlier, Some(self.done)) } else { Ok(()) }
    }
}
