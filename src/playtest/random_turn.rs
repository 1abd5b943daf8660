//! Counts the turns of a position, and picks one by chance.
//!
//! As a rule they are listed, and each is as likely as another. Turns in parts can be too many for
//! that. Then a few are drawn part by part, each standing for the product of the choices on its
//! way (Knuth's estimate), and one of those is picked by that weight. That is still even where all
//! first parts leave as many second ones, and nearly so elsewhere.

use smallvec::SmallVec;

use crate::engine::{Motion, Move, Spot, State, TooManyMoves, Turn, TurnList};
use crate::limits::PARTS;

use super::Dice;

/// So many turns in parts are still listed.
const MOST_LISTED: u64 = 4096;
const SAMPLES: u64 = 16;
/// If so many draws lead nowhere, the turns may be few after all.
const MOST_DEAD_ENDS: u64 = 256;
/// No estimate is larger, so that any number of them can be added up.
const MOST_COUNTED: u64 = 1 << 32;

#[derive(Default)]
pub(super) struct RandomTurns {
    turns: TurnList,
    /// The parts of the turn that was picked, if they are not listed.
    sampled: Vec<u32>,
    count: u64,
}

impl RandomTurns {
    /// Those of the position that was surveyed last.
    #[inline(always)]
    pub fn count(&self) -> u64 {
        self.count
    }

    pub fn survey(&mut self, state: &mut State, dice: &mut Dice) -> Result<(), TooManyMoves> {
        self.sampled.clear();
        if state.board().has_parts() && state.ending().is_none() {
            let first = self.draw(state, dice)?;
            if first.weight > 4 * MOST_LISTED || !state.has_at_most(MOST_LISTED as usize) {
                return self.sample(state, dice);
            }
        }
        self.list(state)
    }

    fn list(&mut self, state: &mut State) -> Result<(), TooManyMoves> {
        state.list(&mut self.turns)?;
        self.count = self.turns.len() as u64;
        Ok(())
    }

    /// Plays one of the surveyed turns, and surveys the next.
    #[inline(always)]
    pub fn play_and_survey(
        &mut self,
        state: &mut State,
        dice: &mut Dice,
    ) -> Result<(), TooManyMoves> {
        if state.board().has_parts() {
            self.play(state, dice)?;
            return self.survey(state, dice);
        }
        if let Some(turn) = self.turns.get(dice.below(self.turns.len())) {
            state.play_and_list(&mut self.turns, turn)?;
        }
        self.count = self.turns.len() as u64;
        Ok(())
    }

    /// `None` if the game is over.
    pub fn pick(&mut self, state: &State, dice: &mut Dice) -> Result<Option<Move>, TooManyMoves> {
        let mut after = state.clone();
        self.survey(&mut after, dice)?;
        self.play(&mut after, dice)?;
        Ok(after.last_move(state).filter(|_| self.count > 0))
    }

    fn play(&mut self, state: &mut State, dice: &mut Dice) -> Result<(), TooManyMoves> {
        for &place in &self.sampled {
            state.list_parts(&mut self.turns)?;
            if let Some(part) = self.turns.get(place as usize) {
                state.play_part(&self.turns, part);
            }
        }
        if self.sampled.is_empty()
            && let Some(turn) = self.turns.get(dice.below(self.turns.len()))
        {
            state.play(&self.turns, turn);
        }
        Ok(())
    }

    fn sample(&mut self, state: &mut State, dice: &mut Dice) -> Result<(), TooManyMoves> {
        let mut total = 0;
        let mut draws = 0;
        // A part that leads nowhere stands for no turn.
        while draws < SAMPLES || total == 0 {
            if draws == MOST_DEAD_ENDS {
                return self.list(state);
            }
            let Draw { places, weight } = self.draw(state, dice)?;
            draws += 1;
            total += weight;
            if weight > 0 && dice.bits() % total < weight {
                self.sampled.clear();
                self.sampled.extend(places);
            }
        }
        self.count = (total / draws).max(1);
        Ok(())
    }

    /// Plays a turn by picking each part evenly, and takes it back.
    fn draw(&mut self, state: &mut State, dice: &mut Dice) -> Result<Draw, TooManyMoves> {
        let mut draw = Draw { places: SmallVec::new(), weight: 1 };
        let mut placed = SmallVec::<[Motion; PARTS]>::new();
        while draw.places.is_empty() || state.is_mid_turn() {
            state.list_parts(&mut self.turns)?;
            let place = dice.below(self.turns.len());
            let is_played = |part: Turn| state.play_part(&self.turns, part);
            if !self.turns.get(place).is_some_and(is_played) {
                draw.weight = 0;
                break;
            }
            draw.places.push(place as u32);
            // Marbles that are merely set down could have come in any order, to the same end.
            let mut orders = 1;
            if let [motion @ Motion { from: Spot::Hand | Spot::Box, .. }] = *state.last_motions() {
                orders += placed.iter().filter(|other| other.becomes == motion.becomes).count();
                placed.push(motion);
            }
            let ways = draw.weight * self.turns.len() as u64;
            draw.weight = ways.div_ceil(orders as u64).min(MOST_COUNTED);
        }
        draw.places.iter().for_each(|_| state.undo());
        Ok(draw)
    }
}

/// A turn that was drawn part by part.
struct Draw {
    /// Of each part in its list.
    places: SmallVec<[u32; PARTS]>,
    /// How many turns it stands for.
    weight: u64,
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::playtest::tests::board;

    fn mean_count(source: &str) -> u64 {
        let board = board(source);
        let mut state = State::new(&board);
        let mut turns = RandomTurns::default();
        let mut dice = Dice::new(1, 0);
        let count = |_| turns.survey(&mut state, &mut dice).map(|()| turns.count()).unwrap();
        (0..50).map(count).sum::<u64>() / 50
    }

    /// Amazons has 2,176 first turns; the others are binomial coefficients.
    #[test]
    fn turns_are_counted_with_or_without_a_list() {
        assert_eq!(mean_count("amazons"), 2176);
        assert_eq!(mean_count("layout square 12 x 12\nmove place, then place"), 144 * 143 / 2);
        let three = "layout square 8 x 8\nmove place, then place, then place";
        assert_eq!(mean_count(three), 64 * 63 * 62 / 6);
    }

    #[test]
    fn a_first_part_is_picked_about_as_often_as_it_has_turns() {
        // Half of the 128 first parts have 64 second ones, and the others 16.
        let board = board(
            "layout square 16 x 12\nneutral x\n\
             move place in rows 1 to 4, then place with x in rows 9 to 12\n\
             move place in rows 5 to 8, then place with x in row 12",
        );
        let state = State::new(&board);
        let mut dice = Dice::new(2, 0);
        let is_low = |_: &u32| {
            let played = RandomTurns::default().pick(&state, &mut dice).unwrap().unwrap();
            played.focus().unwrap().index() < 64
        };
        let low = (0..500).filter(is_low).count();
        assert!(low.abs_diff(400) < 30, "{low}");
    }
}
