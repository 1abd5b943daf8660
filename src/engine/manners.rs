//! The manners in which the legal moves can be made by hand.

use rustc_hash::{FxHashMap, FxHashSet};

use super::effects::take_back;
use super::gesture::{Caption, Hand, Manner, Prompt};
use super::movements::{Mechanics, with_movement};
use super::mover::Mover;
use super::moves::{Move, NamedMove, Spot};
use super::state::State;
use super::turn_list::TooManyMoves;
use super::{lister, ways};

impl State<'_> {
    /// The manners of each of the legal moves, in their order, unless there are more than `most`.
    pub(crate) fn manners(
        &self,
        legal: &[NamedMove],
        most: usize,
    ) -> Result<Vec<Vec<Manner>>, TooManyMoves> {
        let hand = self.hand();
        let result = |played: &Move| self.position().result_key(self.board(), played);
        let results = legal.iter().map(|named| result(&named.played));
        let index_of: FxHashMap<u64, usize> = results.zip(0..).collect();
        let mut all = vec![Vec::new(); legal.len()];
        let mut seen = FxHashSet::default();
        ways::each(self.board(), self.position(), |way| {
            if seen.len() <= most
                && seen.insert((result(&way), way.kind, way.name.clone()))
                && let Some(&index) = index_of.get(&result(&way))
            {
                all[index].extend(manners(&hand, &way));
            }
        })?;
        if seen.len() > most { Err(TooManyMoves) } else { Ok(all) }
    }

    /// A legal move, made in the manner that its name tells.
    pub(crate) fn manner(&self, played: &Move) -> Option<Manner> {
        manners(&self.hand(), played).into_iter().next()
    }

    fn hand(&self) -> Hand<'_> {
        let is_forced = self.position().turn.offered.is_some()
            || lister::is_forced(self.board(), self.position());
        Hand { mover: Mover::new(self.board(), self.position()), is_forced }
    }
}

fn manners(hand: &Hand, played: &Move) -> Vec<Manner> {
    let Mover { board, position, seat } = hand.mover;
    if position.turn.in_setup {
        return vec![hand.set_down(played, Prompt::Setup)];
    }
    let Some(rule) = board.player(seat).moves.iter().find(|rule| rule.kind() == played.kind) else {
        return Vec::new();
    };
    let mut manners = with_movement!(rule, |movement| movement.manners(hand, played));
    let count = played.motions.iter().filter(|motion| motion.to == Spot::Taken).count();
    for manner in &mut manners {
        if count > 0 {
            manner.caption = manner.caption.clone().then(Caption::Takes { count });
        }
        take_back::add_to_manner(hand, played, manner);
    }
    manners
}
