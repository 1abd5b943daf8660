//! Teaches a judgement by letting it play against itself: TD(λ), with some moves by chance.
//!
//! Untaught hunters never catch a careful quarry, and so would learn nothing. In most games the
//! side that is to lose therefore makes just so many random moves that it loses half of them.

use super::DISCOUNT;
use super::chase::{Chase, Check, Node, Sequel};
use super::judgement::{Judgement, hope};
use crate::board::mix;
use crate::solve::budget::{Meter, Spent};

const LONGEST_GAME: usize = 250;
/// The λ: how much a position learns from the rest of the game, and not from the next position.
const TRACE: f32 = 0.7;
const FIRST_RATE: f32 = 0.07;
/// The chance of a random move by a side that is careful.
const CURIOSITY: f32 = 0.03;
/// Positions from earlier games, at which later ones begin.
const MOST_KEPT: usize = 20_000;
/// The hope that a position needs to be kept, and the one below which its game may be given up.
const WORTH_KEEPING: f32 = 0.03;
const HOPELESS: f32 = 0.005;

pub(super) struct Practice {
    /// The positions that are asked about.
    pub starts: Vec<Node>,
    kept: Vec<Node>,
    /// The loser's chance of a random move, in the games in which it is not careful.
    carelessness: f32,
    draws: u64,
    game: Vec<Ply>,
    sequels: Vec<Sequel>,
    leanings: Vec<f32>,
}

struct Ply {
    node: Node,
    /// That of the move which seemed best.
    best_hope: f32,
    /// Whether the rest of the game counts as what comes of this position.
    is_followed: bool,
}

impl Practice {
    pub fn new() -> Self {
        Self {
            starts: Vec::new(),
            kept: Vec::new(),
            carelessness: 1.0,
            draws: 0,
            game: Vec::new(),
            sequels: Vec::new(),
            leanings: Vec::new(),
        }
    }

    /// Plays until it has judged so many positions, and learns in ever smaller steps.
    pub fn run(
        &mut self,
        chase: &Chase,
        judgement: &mut Judgement,
        nodes: u64,
        meter: &mut Meter,
    ) -> Result<(), Spent> {
        let mut judged = 0;
        while judged < nodes && !self.starts.is_empty() {
            let rate = FIRST_RATE * (1.02 - judged as f32 / nodes as f32);
            let more = self.play(chase, judgement)?;
            self.learn(chase, judgement, rate);
            self.keep_a_position();
            meter.count(more)?;
            judged += more as u64;
        }
        Ok(())
    }

    /// Gives the number of positions that it judged.
    fn play(&mut self, chase: &Chase, judgement: &Judgement) -> Result<usize, Spent> {
        let is_fresh = self.kept.is_empty() || self.below(3) == 0;
        let is_careless = self.below(4) > 0;
        let draw = self.below(if is_fresh { self.starts.len() } else { self.kept.len() });
        let wild_plies = if is_fresh { 0 } else { self.below(4) };
        let mut sequel = Sequel::Goes(if is_fresh { self.starts[draw] } else { self.kept[draw] });
        let mut judged = 0;
        self.game.clear();
        while let Sequel::Goes(node) = sequel
            && self.game.len() < LONGEST_GAME
        {
            chase.sequels(node, &mut self.sequels)?;
            judgement.leanings(&self.sequels, &mut self.leanings);
            judged += self.sequels.len();
            let is_loser = node.mover != judgement.winner;
            let sign = if is_loser { -1.0 } else { 1.0 };
            let best = self.best(sign, |_| true).unwrap_or(0);
            let chance = if is_loser && is_careless { self.carelessness } else { CURIOSITY };
            let chosen = if self.game.len() < wild_plies || self.happens(chance) {
                self.below(self.sequels.len())
            } else if !is_loser && self.is_recent(self.sequels[best]) {
                self.best(sign, |sequel| !self.is_recent(sequel)).unwrap_or(best)
            } else {
                best
            };
            let best_hope = hope(self.leanings[best]);
            // A loser who sometimes errs keeps hopes above 0, where nothing more could be learnt.
            self.game.push(Ply { node, best_hope, is_followed: is_loser || chosen == best });
            sequel = self.sequels[chosen];
            if best_hope < HOPELESS && self.below(4) == 0 {
                break;
            }
        }
        if is_fresh && is_careless {
            let change = if sequel == Sequel::Won(judgement.winner) { 0.998 } else { 1.002 };
            self.carelessness = (self.carelessness * change).clamp(CURIOSITY, 1.0);
        }
        Ok(judged)
    }

    fn best(&self, sign: f32, is_allowed: impl Fn(Sequel) -> bool) -> Option<usize> {
        let allowed = (0..self.sequels.len()).filter(|&index| is_allowed(self.sequels[index]));
        allowed.max_by(|&a, &b| (sign * self.leanings[a]).total_cmp(&(sign * self.leanings[b])))
    }

    /// Going round in circles teaches nothing.
    fn is_recent(&self, sequel: Sequel) -> bool {
        self.game.iter().rev().take(16).any(|ply| Sequel::Goes(ply.node) == sequel)
    }

    fn learn(&self, chase: &Chase, judgement: &mut Judgement, rate: f32) {
        let mut target = self.game.last().map_or(0.0, |ply| ply.best_hope);
        for ply in self.game.iter().rev() {
            let trace = if ply.is_followed { TRACE } else { 0.0 };
            let later = trace * target + (1.0 - trace) * ply.best_hope;
            target = DISCOUNT * later
                + (1.0 - DISCOUNT) * self.headway(chase, judgement.winner, ply.node);
            judgement.learn(ply.node, target, rate);
        }
    }

    /// A small reward for keeping one's marbles and bringing them to a region that is to be filled.
    /// That takes so many moves that it would never be found otherwise.
    fn headway(&self, chase: &Chase, winner: usize, node: Node) -> f32 {
        let share = |part: u64, whole: u64| {
            (1 + part.count_ones()) as f32 / (1 + whole.count_ones()) as f32
        };
        let wins = chase.players[winner].ends.iter().filter(|end| end.winner == winner);
        let filled = wins.flat_map(|end| &end.checks).filter_map(|check| match *check {
            Check::Fill { side, cells } if side == winner => {
                Some(share(node.sides[side] & cells, cells))
            }
            _ => None,
        });
        let kept = share(node.sides[winner], self.starts[0].sides[winner]).min(1.0);
        0.5 * kept * filled.fold(0.2, f32::max)
    }

    fn keep_a_position(&mut self) {
        let ply = self.below(self.game.len());
        let node = self.game[ply].node;
        if self.game[ply].best_hope < WORTH_KEEPING {
            return;
        }
        if self.kept.len() < MOST_KEPT {
            self.kept.push(node);
        } else {
            let place = self.below(MOST_KEPT);
            self.kept[place] = node;
        }
    }

    fn below(&mut self, limit: usize) -> usize {
        self.draws += 1;
        (((mix(self.draws) >> 32) * limit as u64) >> 32) as usize
    }

    fn happens(&mut self, chance: f32) -> bool {
        (self.below(1000) as f32) < 1000.0 * chance
    }
}
