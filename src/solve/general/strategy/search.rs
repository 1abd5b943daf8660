//! Looks for one side's winning strategy: one move at each of its turns, and all at the other's.
//!
//! It is a best-first search. Each position has a hope: at first the judgement's guess, and then
//! that of its best move for the side to move. The search follows the winner's most hopeful move
//! and the loser's hardest answer, and turns back when that line has become clearly worse than one
//! which it passed by.
//!
//! Only wins are facts, and a position is won only once the positions that it needs are won
//! already. So no win rests on a circle, and none depends on the way to it: a winner who follows
//! the table never sees a position twice. Everything that does depend on the way, such as that a
//! position on the present line is hopeless, is only ever a guess.

use std::cmp::Reverse;

use rustc_hash::FxHashMap;

use super::DISCOUNT;
use super::chase::{Chase, Node, Sequel, Sides};
use super::judgement::{Judgement, hope};
use crate::solve::budget::{Meter, Spent};

/// With the room that the table needs while it grows.
const BYTES_A_POSITION: usize = 88;
/// A move is kept until its hope is below this share of the next best move's.
const PATIENCE: f32 = 0.9;
/// A win is not looked for with less hope than this. It also keeps the search under 500 plies deep.
pub(super) const LEAST_HOPE: f32 = 0.01;

/// Ordered as the winner likes them.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub(super) enum Prospect {
    /// From 0 to 1.
    Hope(f32),
    /// In at most so many plies.
    Win(Reverse<u32>),
}

impl Prospect {
    pub const NONE: Self = Self::Hope(0.0);

    pub fn win_in(plies: u32) -> Self {
        Self::Win(Reverse(plies))
    }

    pub fn plies(self) -> Option<u32> {
        match self {
            Self::Win(plies) => Some(plies.0),
            Self::Hope(_) => None,
        }
    }

    pub fn hope(self) -> f32 {
        match self {
            Self::Hope(hope) => hope,
            Self::Win(_) => 1.0,
        }
    }

    pub fn a_ply_before(self) -> Self {
        match self {
            Self::Hope(hope) => Self::Hope(hope * DISCOUNT),
            Self::Win(plies) => Self::win_in(plies.0 + 1),
        }
    }
}

/// The prospects of one side, for one of all the mirror images of each position.
pub(super) struct Prospects {
    pub winner: usize,
    /// By the side to move.
    known: [FxHashMap<Sides, Prospect>; 2],
}

impl Prospects {
    pub fn new(winner: usize) -> Self {
        Self { winner, known: Default::default() }
    }

    /// Without a guess.
    pub fn of(&self, chase: &Chase, sequel: Sequel) -> Option<Prospect> {
        match sequel {
            Sequel::Won(side) if side == self.winner => Some(Prospect::win_in(0)),
            Sequel::Won(_) | Sequel::Drawn => Some(Prospect::NONE),
            Sequel::Goes(node) => {
                self.known[node.mover].get(&chase.least_image(node.sides)).copied()
            }
        }
    }

    fn set(&mut self, chase: &Chase, node: Node, prospect: Prospect) {
        self.known[node.mover].insert(chase.least_image(node.sides), prospect);
    }

    /// A better judgement should not be held to the guesses of a worse one.
    pub fn forget_hopes(&mut self) {
        for known in &mut self.known {
            known.retain(|_, prospect| prospect.plies().is_some());
            known.shrink_to_fit();
        }
    }

    pub fn bytes(&self) -> usize {
        (self.known[0].len() + self.known[1].len()).saturating_mul(BYTES_A_POSITION)
    }
}

pub(super) struct Search<'s> {
    pub chase: &'s Chase,
    pub judgement: &'s Judgement,
    pub prospects: &'s mut Prospects,
    pub memory: usize,
}

impl Search<'_> {
    /// What is known of each sequel, or else guessed.
    pub fn appraise(&self, sequels: &[Sequel]) -> Vec<Prospect> {
        let mut leanings = Vec::with_capacity(sequels.len());
        self.judgement.leanings(sequels, &mut leanings);
        let appraise = |(&sequel, leaning): (&Sequel, f32)| {
            let guess = || Prospect::Hope(hope(leaning).max(2.0 * LEAST_HOPE));
            self.prospects.of(self.chase, sequel).unwrap_or_else(guess)
        };
        sequels.iter().zip(leanings).map(appraise).collect()
    }

    /// Works on a position that is not yet won, until it is or its hope is below `floor`.
    pub fn explore(&mut self, node: Node, floor: f32, meter: &mut Meter) -> Result<(), Spent> {
        if self.prospects.bytes() > self.memory {
            return Err(Spent::Memory);
        }
        let mut sequels = Vec::new();
        self.chase.sequels(node, &mut sequels)?;
        // To come back here would be to go round in a circle.
        self.prospects.set(self.chase, node, Prospect::NONE);
        let mut prospects = self.appraise(&sequels);
        let is_winners_turn = node.mover == self.prospects.winner;
        loop {
            meter.count(sequels.len())?;
            let best = choice(&prospects, is_winners_turn);
            let prospect = prospects[best].a_ply_before();
            match (sequels[best], prospect) {
                (Sequel::Goes(next), Prospect::Hope(hope)) if hope >= floor => {
                    let rival = if is_winners_turn { next_best(&prospects, best) } else { 0.0 };
                    self.explore(next, raised(floor).max(PATIENCE * rival), meter)?;
                }
                _ => {
                    self.prospects.set(self.chase, node, prospect);
                    return Ok(());
                }
            }
            // Other moves may have been settled on the way.
            for (prospect, &sequel) in prospects.iter_mut().zip(&sequels) {
                *prospect = self.prospects.of(self.chase, sequel).unwrap_or(*prospect);
            }
        }
    }
}

/// The floor for a ply later. A little less, lest rounding send the search back with nothing done.
fn raised(floor: f32) -> f32 {
    floor / DISCOUNT * 0.9999
}

/// The place of the prospect that the side to move would choose.
pub(super) fn choice(prospects: &[Prospect], is_winners_turn: bool) -> usize {
    let mut best = 0;
    for (place, prospect) in prospects.iter().enumerate() {
        let is_better =
            if is_winners_turn { *prospect > prospects[best] } else { *prospect < prospects[best] };
        if is_better {
            best = place;
        }
    }
    best
}

fn next_best(prospects: &[Prospect], best: usize) -> f32 {
    let others = prospects.iter().enumerate().filter(|&(place, _)| place != best);
    others.map(|(_, prospect)| prospect.hope()).fold(0.0, f32::max)
}
