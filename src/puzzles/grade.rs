//! How hard a puzzle is. docs/worksheets.md states both methods.

use super::judge::{Judge, Proven, after, mover};
use crate::board::Colour;
use crate::engine::{Move, State, TurnList};
use crate::playtest::Dice;

/// From so many on, rivals add two to the grade.
const MANY_RIVALS: usize = 5;

/// What a move looks like to somebody who does not think ahead. The greater is the more tempting.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Glance {
    /// The next player cannot win at once.
    is_safe: bool,
    /// After most replies, the mover can.
    threatens: bool,
    /// The marbles that it takes or flips.
    gain: usize,
}

pub(super) struct Grader<'g> {
    dice: &'g mut Dice,
    parts: TurnList,
}

/// Two for each move after the first, so that a longer win never has a lower grade.
pub(super) fn of_win(length: u32, rivals: usize) -> u32 {
    2 * length - 1 + u32::from(rivals > 0) + u32::from(rivals >= MANY_RIVALS)
}

impl<'g> Grader<'g> {
    pub fn new(dice: &'g mut Dice) -> Self {
        Self { dice, parts: TurnList::default() }
    }

    /// How many other moves look at least as good as the key move, counted as far as it matters.
    pub fn rivals(&mut self, judge: &mut Judge, state: &State, key: &Move) -> Proven<usize> {
        let mut state = state.clone();
        let mark = self.glance(judge, &mut state, key)?;
        let mut rivals = 0;
        for other in judge.moves(&state)?.iter().filter(|&other| other != key) {
            rivals += usize::from(self.glance(judge, &mut state, other)? >= mark);
            if rivals == MANY_RIVALS {
                break;
            }
        }
        Ok(rivals)
    }

    fn glance(&mut self, judge: &mut Judge, state: &mut State, played: &Move) -> Proven<Glance> {
        let seat = mover(state);
        let gain = played.motions.iter().filter(|it| it.is_capture() || it.is_flip()).count();
        after(state, played, |next| {
            let is_safe = match next.ending() {
                Some(_) => judge.wins_within(next, seat, 0)?,
                None => mover(next) == seat || !judge.wins_within(next, mover(next), 1)?,
            };
            Ok(Glance { is_safe, threatens: self.threatens(judge, next, seat)?, gain })
        })
    }

    /// Whether a player wins at once after three random replies of five.
    fn threatens(&mut self, judge: &mut Judge, state: &State, seat: Colour) -> Proven<bool> {
        const MAJORITY: usize = 3;
        let mut wins = 0;
        let mut failures = 0;
        while wins < MAJORITY && failures < MAJORITY {
            if judge.wins_within(&self.replied(state, seat), seat, 1)? {
                wins += 1;
            } else {
                failures += 1;
            }
        }
        Ok(wins == MAJORITY)
    }

    /// After the others have each moved at random.
    fn replied<'b>(&mut self, state: &State<'b>, seat: Colour) -> State<'b> {
        let mut state = state.clone();
        for _ in state.board().seats() {
            if mover(&state) == seat || !self.move_at_random(&mut state) {
                break;
            }
        }
        state
    }

    /// Part by part. Says whether it made a whole move; if not, it made none.
    fn move_at_random(&mut self, state: &mut State) -> bool {
        let mut made = 0;
        while made == 0 || state.is_mid_turn() {
            let listed = state.list_parts(&mut self.parts).ok();
            let part = listed.and_then(|()| self.parts.get(self.dice.below(self.parts.len())));
            if !part.is_some_and(|part| state.play_part(&self.parts, part)) {
                (0..made).for_each(|_| state.undo());
                return false;
            }
            made += 1;
        }
        true
    }

    /// For one player: 1, and one more each time that the chance of solving it blindly halves.
    /// A try may take twice the moves of the known solution.
    pub fn solitaire_grade(&mut self, start: &State, length: usize) -> u32 {
        const TRIES: u32 = 2048;
        let start = start.without_history();
        let mut state = start.clone();
        let mut solved = 0;
        for _ in 0..TRIES {
            state.copy_from(&start);
            for _ in 0..2 * length {
                if !self.move_at_random(&mut state) {
                    break;
                }
            }
            solved += u32::from(state.ending().is_some_and(|ending| ending.winner.is_some()));
        }
        1 + (TRIES / (solved + 1)).max(1).ilog2()
    }
}
