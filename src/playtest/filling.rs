//! Filling games played in bits, for any layout and any number of players.

use super::dice::Dice;
use super::opponent::tree::{self, Search, Status, Walker};
use super::tally::{Finish, Results, Tally};
use crate::bitboard::{Bits, Cpu, Filled, Plan, Shape};
use crate::board::{Board, Colour, mix};
use crate::engine::{Move, State};
use crate::limits::PLAYERS;

/// Each method gives `None` for a position that only the engine can play on.
pub(super) trait FastGame: Send + Sync {
    fn choose(&self, state: &State, search: Search, dice: &mut Dice) -> Option<Move>;

    /// `openings` are the start's moves, as the tally numbers them.
    fn play_at_random(
        &self,
        start: &State,
        openings: &[Move],
        run: Run,
        tally: &mut Tally,
    ) -> Option<()>;
}

/// Some random games that share a stream of chance.
pub(super) struct Run {
    pub dice: Dice,
    pub games: std::ops::Range<u64>,
    pub most_plies: u32,
}

pub(super) fn recognise(board: &Board) -> Option<Box<dyn FastGame>> {
    let plan = Plan::of(board)?;
    Some(match plan.cells.len().div_ceil(64) {
        0 | 1 => Box::new(Filling::<1> { shape: Shape::new(&plan), plan }),
        2 => Box::new(Filling::<2> { shape: Shape::new(&plan), plan }),
        _ => Box::new(Filling::<4> { shape: Shape::new(&plan), plan }),
    })
}

struct Filling<const N: usize> {
    plan: Plan,
    shape: Shape<N>,
}

/// One of some cells, each as likely as another, as its place and as a set.
#[inline(always)]
fn any_of<const N: usize>(cells: Bits<N>, cpu: Cpu, dice: &mut Dice) -> (usize, Bits<N>) {
    let mut skipped = dice.below(cells.count() as usize) as u32;
    let mut word = 0;
    while word + 1 < N && skipped >= cells.0[word].count_ones() {
        skipped -= cells.0[word].count_ones();
        word += 1;
    }
    let mut chosen = Bits::NONE;
    chosen.0[word] = cpu.nth_bit(cells.0[word], skipped);
    (word * 64 + chosen.0[word].trailing_zeros() as usize, chosen)
}

#[inline(always)]
fn next_seat(seat: usize, players: usize) -> usize {
    if seat + 1 == players { 0 } else { seat + 1 }
}

impl<const N: usize> FastGame for Filling<N> {
    fn choose(&self, state: &State, search: Search, dice: &mut Dice) -> Option<Move> {
        let (shape, filled) = (&self.shape, self.shape.read(&self.plan, state)?);
        let threats = filled.marbles.map(|own| shape.lines.completions(own));
        let root = Position { filled, threats, mover: state.to_move()?.index(), winner: None };
        let players = state.board().seats().len();
        let bit = Cpu::detect().run(
            #[inline(always)]
            |cpu| {
                tree::choose(
                    &mut BitWalker { shape, cpu, players, root, now: root },
                    players,
                    search,
                    dice,
                )
            },
        )?;
        self.plan.moves(state, &[bit as usize]).pop()
    }

    fn play_at_random(
        &self,
        start: &State,
        openings: &[Move],
        run: Run,
        tally: &mut Tally,
    ) -> Option<()> {
        let Run { mut dice, games, most_plies } = run;
        let filled =
            self.shape.read(&self.plan, start).filter(|filled| filled.left <= most_plies)?;
        let (cells, places) = (&self.plan.cells, &self.shape.places);
        let mut by_opening = vec![Results::default(); cells.len()];
        let (starter, players) = (start.to_move()?.index(), start.board().seats().len());
        let mut arrivals = vec![0; cells.len()];
        Cpu::detect().run(
            #[inline(always)]
            |cpu| {
                for number in games {
                    let Filled { mut marbles, mut empty, mut playable, left } = filled;
                    let (mut mover, mut plies, mut choices, mut path) = (starter, 0, 0, 0_u64);
                    let (mut bit, mut chosen) = any_of(playable, cpu, &mut dice);
                    let opening = bit;
                    let finish = loop {
                        (plies, choices) = (plies + 1, choices + u64::from(playable.count()));
                        path = path.wrapping_mul(257).wrapping_add(bit as u64 + 1);
                        arrivals[bit] += 1;
                        marbles[mover] = marbles[mover] | chosen;
                        if places[bit].lines.has_one_in(marbles[mover]) {
                            break Finish::Won(Colour::new(mover), Some(cells[bit]));
                        } else if plies == left {
                            break Finish::Drawn;
                        }
                        empty = empty ^ chosen;
                        playable = (playable | places[bit].opens) & empty;
                        mover = next_seat(mover, players);
                        (bit, chosen) = any_of(playable, cpu, &mut dice);
                    };
                    by_opening[opening].add(finish);
                    tally.add_game(finish, plies, choices);
                    tally.add_path(number, || mix(path));
                }
            },
        );
        cells.iter().zip(arrivals).for_each(|(cell, count)| tally.arrivals[cell.index()] += count);
        for (&cell, results) in
            cells.iter().zip(&by_opening).filter(|(_, results)| results.games() > 0)
        {
            let opening =
                openings.iter().position(|played| played.name.first() == cell).unwrap_or(0);
            tally.openings.entry(opening).or_default().merge(results);
        }
        Some(())
    }
}

#[derive(Clone, Copy)]
struct Position<const N: usize> {
    filled: Filled<N>,
    /// For each player, the cells that would complete a line, if they are empty.
    threats: [Bits<N>; PLAYERS],
    mover: usize,
    winner: Option<Colour>,
}

struct BitWalker<'w, const N: usize> {
    shape: &'w Shape<N>,
    cpu: Cpu,
    players: usize,
    root: Position<N>,
    now: Position<N>,
}

impl<const N: usize> BitWalker<'_, N> {
    /// A win if there is one; else the blocks; else the moves that give the next player no win.
    #[inline(always)]
    fn sensible(&self) -> Bits<N> {
        let Position { filled: Filled { playable, empty, .. }, ref threats, mover, .. } = self.now;
        let (wins, dangers) =
            (playable & threats[mover], empty & threats[next_seat(mover, self.players)]);
        let or = |wanted: Bits<N>, others: Bits<N>| {
            std::hint::select_unpredictable(wanted.is_empty(), others, wanted)
        };
        or(wins, or(playable & dangers, or(playable & !self.shape.under(dangers), playable)))
    }

    #[inline(always)]
    fn fill(&mut self, bit: usize, cell: Bits<N>) {
        let (Position { filled, threats, mover, winner }, place) =
            (&mut self.now, &self.shape.places[bit]);
        *winner = threats[*mover].meets(cell).then_some(Colour::new(*mover));
        filled.marbles[*mover] = filled.marbles[*mover] | cell;
        threats[*mover] = threats[*mover] | place.lines.completions(filled.marbles[*mover]);
        filled.empty = filled.empty ^ cell;
        filled.playable = (filled.playable | place.opens) & filled.empty;
        filled.left -= 1;
        *mover = next_seat(*mover, self.players);
    }
}

impl<const N: usize> Walker for BitWalker<'_, N> {
    #[inline(always)]
    fn rewind(&mut self) {
        self.now = self.root;
    }

    #[inline(always)]
    fn status(&self) -> Status {
        match self.now.winner {
            None if self.now.filled.left > 0 => Status::ToMove(Colour::new(self.now.mover)),
            winner => Status::Over(winner),
        }
    }

    #[inline(always)]
    fn options(&mut self, options: &mut Vec<u32>) {
        options.extend(self.sensible().iter().map(|bit| bit as u32));
    }

    #[inline(always)]
    fn play(&mut self, option: u32) {
        self.fill(option as usize, Bits::one(option as usize));
    }

    #[inline(always)]
    fn play_out(&mut self, dice: &mut Dice) -> Option<Colour> {
        while self.now.filled.left > 0 {
            if self.now.filled.playable.meets(self.now.threats[self.now.mover]) {
                return Some(Colour::new(self.now.mover));
            }
            let (bit, cell) = any_of(self.sensible(), self.cpu, dice);
            self.fill(bit, cell);
        }
        None
    }
}
