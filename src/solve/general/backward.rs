//! Hunts, searched backward from every position in which the hunters have won.
//!
//! Such wins are few, though the game's positions are countless. Each earlier position is guessed, and kept only if the engine finds the move from it.

use rustc_hash::FxHashSet;

use super::hunt::Hunt;
use crate::bitboard::Bits;
use crate::board::{Board, Cell, CellSet, Colour, Colours, Directions, Jump};
use crate::engine::{Move, MoveList, State, holds};
use crate::limits;
use crate::solve::Spent;
use crate::solve::budget::Meter;

type Cells = Bits<2>;

/// Each player's marbles, and whose turn comes.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Place {
    marbles: [Cells; 2],
    turn: usize,
}

pub(in crate::solve) struct Search<'b> {
    start: State<'b>,
    hunter: usize,
    hunt: Hunt,
    /// Each position from which a win can follow, and the next on the way there.
    places: Vec<(Place, Option<usize>)>,
    known: FxHashSet<Place>,
    wins: Option<usize>,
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

impl<'b> Search<'b> {
    pub fn new(start: &State<'b>, hunter: Colour, memory: usize) -> Option<Self> {
        let hunt = Hunt::of(start.board(), hunter).filter(|_| start.last_mover().is_none())?;
        (start.board().grid().len() <= 128).then(|| Self {
            start: start.clone(),
            hunter: hunter.index(),
            hunt,
            places: Vec::new(),
            known: FxHashSet::default(),
            wins: None,
            done: 0,
            memory,
        })
    }

    fn board(&self) -> &'b Board {
        self.start.board()
    }

    fn state(&self, place: Place) -> State<'b> {
        let colour = |cell: Cell| {
            (0..2).find(|&seat| place.marbles[seat].has(cell.index())).map(Colour::new)
        };
        State::arranged(
            self.board(),
            &self.board().grid().cells().map(colour).collect::<Vec<_>>(),
            Colour::new(place.turn),
        )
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

    fn add(&mut self, place: Place, next: Option<usize>) -> Result<(), Spent> {
        const BYTES_A_PLACE: usize = 260;
        if self.known.insert(place) {
            self.places.push((place, next));
        }
        if self.places.len() * BYTES_A_PLACE > self.memory { Err(Spent::Memory) } else { Ok(()) }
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
        let escapes =
            moves.jumps.iter().filter(|jump| jump.over.contains(Colour::new(self.hunter)));
        let landings = escapes.flat_map(|jump| links(jump.directions));
        let landings = landings
            .filter(|link| link.next.is_some_and(|over| walls.has(over.index())))
            .filter_map(|link| link.beyond);
        (walls | landings.map(Cell::index).collect()) & !quarry
    }

    fn list_wins(&mut self, meter: &mut Meter) -> Result<(), Spent> {
        let (board, hunter, turn) = (self.board(), self.hunter, 1 - self.hunter);
        let all = bits(&board.grid().all());
        let regions: Vec<Cells> = self.hunt.regions.iter().map(bits).collect();
        let traps_below = self.hunt.traps_below;
        for size in self.sizes(turn) {
            each_choice(all, size, Cells::NONE, &mut |quarry| {
                meter.count(1)?;
                let cage = traps_below.map(|_| (self.cage(quarry), true));
                for (needed, is_cage) in regions
                    .iter()
                    .filter(|region| !region.meets(quarry))
                    .map(|&region| (region, false))
                    .chain(cage)
                {
                    let sizes =
                        self.sizes(hunter).filter(|&size| !is_cage || Some(size) < traps_below);
                    for spare in sizes.filter_map(|size| size.checked_sub(needed.count() as usize))
                    {
                        each_choice(all & !quarry & !needed, spare, needed, &mut |hunters| {
                            meter.count(1)?;
                            let mut place = Place { marbles: [quarry; 2], turn };
                            place.marbles[hunter] = hunters;
                            let is_trapped = || {
                                self.state(place).ending().is_some_and(|ending| {
                                    ending.winner == Some(Colour::new(hunter))
                                })
                            };
                            if !is_cage || is_trapped() { self.add(place, None) } else { Ok(()) }
                        })?;
                    }
                }
                Ok(())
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
            let origins = self
                .board()
                .grid()
                .links_in(here, moves.steps.both_ways())
                .filter_map(|link| link.next);
            guesses.extend(
                origins
                    .filter(|&origin| is_empty(after, origin))
                    .map(|origin| moved(after, mover, here, origin)),
            );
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
                for taken in jump.over.iter().map(Colour::index).filter(has_lost_one) {
                    let mut before = moved(marbles, mover, here, origin);
                    before[taken] = before[taken] | Cells::one(over.index());
                    if seen.insert((before, origin)) {
                        found.push(before);
                        open.extend(jump.chain.then_some((before, origin)));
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
                let touched = [motion.from.cell(), motion.to.cell()].into_iter().flatten();
                after[motion.colour.index()] = touched
                    .fold(after[motion.colour.index()], |cells, cell| {
                        cells ^ Cells::one(cell.index())
                    });
            }
            after == marbles
        };
        Ok(list.iter().find(leads_there).cloned())
    }

    /// The setup that gives these marbles with this player to move, if there is one.
    fn opening(&self, place: Place) -> Result<Option<(State<'b>, Vec<Move>)>, Spent> {
        if (0..2).any(|seat| place.marbles[seat].count() as usize != self.hunt.counts[seat]) {
            return Ok(None);
        }
        let (mut state, mut line, mut list) = (self.start.clone(), Vec::new(), MoveList::default());
        while state.position().turn.in_setup {
            state.moves(&mut list)?;
            let wanted = place.marbles[state.position().turn.to_move.index()];
            let Some(played) = list.iter().find(|played| wanted.has(played.name.first().index()))
            else {
                return Ok(None);
            };
            state.make(played);
            line.push(played.clone());
        }
        let same = self.state(place);
        let is_it = state.position().marbles() == same.position().marbles()
            && state.to_move() == same.to_move()
            && state.ending() == same.ending();
        Ok(is_it.then_some((state, line)))
    }

    /// A way to win, or the reason why there is none.
    pub fn run(&mut self, meter: &mut Meter) -> Result<Result<Vec<Move>, String>, Spent> {
        if self.wins.is_none() {
            self.list_wins(meter)?;
            self.wins = Some(self.places.len());
        }
        while let Some(&(place, mut next)) = self.places.get(self.done) {
            let state = self.state(place);
            if let Some((mut state, mut line)) = self.opening(place)? {
                while let Some((place, onward)) = next.map(|index| self.places[index]) {
                    line.extend(
                        Self::move_to(&state, place.marbles, &mut Meter::new(meter.budget))?
                            .inspect(|played| state.make(played)),
                    );
                    next = onward;
                }
                return Ok(Ok(line));
            }
            // Goals are not tested before the first move, so only now is a decided position dropped.
            if next.is_none() || !self.is_decided(&state) {
                let other = self.state(Place { turn: 1 - place.turn, ..place });
                let was_skipped =
                    (other.to_move(), other.ending()) == (state.to_move(), state.ending());
                for mover in
                    [Some(1 - place.turn), was_skipped.then_some(place.turn)].into_iter().flatten()
                {
                    for marbles in self.guesses(place.marbles, mover, meter)? {
                        meter.count(1)?;
                        self.try_earlier(Place { marbles, turn: mover }, place, meter)?;
                    }
                }
            }
            self.done += 1;
        }
        let (wins, all) = (self.wins.unwrap_or(0), self.places.len());
        if wins == 0 {
            return Ok(Err("no arrangement of these marbles is such a win".to_owned()));
        }
        Ok(Err(format!(
            "going backward from the {wins} positions in which it has happened reaches {all} positions in all, and none is a start"
        )))
    }

    fn try_earlier(
        &mut self,
        earlier: Place,
        later: Place,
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
