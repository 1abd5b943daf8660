//! Monte Carlo tree search. Endings that it reaches are carried back up as proofs, not averages.

use crate::board::Colour;
use crate::playtest::{Dice, Progress};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::playtest) enum Status {
    ToMove(Colour),
    /// With the winner, if there is one.
    Over(Option<Colour>),
}

/// A position that goes down the tree. Its options are numbers that only it understands.
pub(in crate::playtest) trait Walker {
    /// Goes back to the root.
    fn rewind(&mut self);
    fn status(&self) -> Status;
    fn options(&mut self, options: &mut Vec<u32>);
    fn play(&mut self, option: u32);
    /// Plays on by chance from a game that is not over, and gives the winner.
    fn play_out(&mut self, dice: &mut Dice) -> Option<Colour>;

    /// Whether each move claims a cell for good, and is worth much the same whenever it is made.
    /// Then a game tells something of every move in it, and not only of its first.
    fn claims_cells(&self) -> bool {
        false
    }

    /// In such a game, who has claimed an option's cell by now.
    fn holder(&self, _option: u32) -> Option<Colour> {
        None
    }
}

#[derive(Clone, Copy)]
pub(in crate::playtest) struct Effort<'s> {
    pub simulations: u32,
    /// Whether to pick each move as often as it was tried, instead of the most tried.
    pub is_varied: bool,
    pub progress: &'s Progress,
}

#[derive(Clone, Copy)]
struct Branch {
    option: u32,
    first_child: u32,
    children: u32,
    visits: u32,
    /// What the move has been worth to the player who made it, from 0 to 1.
    mean: f32,
    /// One over the root of the visits, kept because every choice reads it.
    doubt: f32,
    /// The winner with best play, once that is certain.
    proven: Option<Option<Colour>>,
}

impl Branch {
    fn new(option: u32) -> Self {
        Self { option, first_child: 0, children: 0, visits: 0, mean: 1e6, doubt: 0.0, proven: None }
    }

    fn children(&self) -> std::ops::Range<usize> {
        self.first_child as usize..(self.first_child + self.children) as usize
    }
}

/// How the games went in which a player made a move at any later time ("all moves as first").
#[derive(Clone, Copy)]
struct Hearsay {
    games: f32,
    wins: f32,
}

impl Hearsay {
    const NONE: Self = Self { games: 2.0, wins: 1.0 };

    /// A move's own games count for more as they grow in number.
    fn appeal(self, node: &Branch) -> f32 {
        const MOST_WEIGHT: f32 = 300.0;
        if node.proven.is_some() {
            return node.mean;
        }
        let weight = self.games * MOST_WEIGHT / (self.games + MOST_WEIGHT);
        let visits = node.visits as f32;
        (weight * self.wins / self.games + visits * node.mean) / (weight + visits)
    }
}

/// The natural logarithm to within 0.06, read off the bits of a float.
#[inline(always)]
fn rough_logarithm(number: u32) -> f32 {
    ((number as f32).to_bits() - 1_f32.to_bits()) as f32
        * (std::f32::consts::LN_2 / (1 << 23) as f32)
}

/// The winner that a chooser is left with, if their options prove one.
#[inline(always)]
fn proof(options: &[Branch], chooser: Colour) -> Option<Option<Colour>> {
    let has = |winner| options.iter().any(|node| node.proven == Some(winner));
    if has(Some(chooser)) {
        return Some(Some(chooser));
    }
    let likeliest =
        options.iter().max_by_key(|node| (node.proven.is_none(), node.visits))?.proven?;
    Some(likeliest.filter(|_| !has(None)))
}

/// `None` if the game is over.
#[inline(always)]
pub(in crate::playtest) fn choose(
    walker: &mut impl Walker,
    players: usize,
    effort: Effort,
    dice: &mut Dice,
) -> Option<u32> {
    let Status::ToMove(seat) = walker.status() else { return None };
    let nodes = grow(walker, players, effort, dice);
    pick(&nodes[0], &nodes[nodes[0].children()], seat, effort.is_varied.then_some(dice))
}

/// 1 for a player's win, -1 for their loss and 0 for a draw.
pub(in crate::playtest) fn worth(winner: Option<Colour>, seat: Colour) -> f32 {
    winner.map_or(0.0, |winner| if winner == seat { 1.0 } else { -1.0 })
}

/// The mean [`worth`] of a game for two to the player to move, unless a search proves its winner.
/// The games are plain ones: a small tree has learnt one side's move, but not yet the answer.
#[inline(always)]
pub(in crate::playtest) fn outlook(
    walker: &mut impl Walker,
    effort: Effort,
    dice: &mut Dice,
) -> f32 {
    let Status::ToMove(seat) = walker.status() else { return 0.0 };
    if let Some(winner) = grow(walker, 2, effort, dice)[0].proven {
        return worth(winner, seat);
    }
    let mut sum = 0.0;
    for _ in (0..effort.simulations).take_while(|_| !effort.progress.is_stopped()) {
        walker.rewind();
        sum += worth(walker.play_out(dice), seat);
    }
    sum / effort.simulations as f32
}

/// The tree, with its root first.
#[inline(always)]
fn grow(walker: &mut impl Walker, players: usize, effort: Effort, dice: &mut Dice) -> Vec<Branch> {
    const EXPLORATION: f32 = 0.7;
    /// Beyond so many the tree stops growing, which bounds its memory.
    const MOST_NODES: usize = 4_000_000;
    let mut nodes = vec![Branch::new(0)];
    // For each node, if the walker claims cells.
    let mut hearsay: Vec<Hearsay> = Vec::new();
    // Such a tree has many moves in each position, and learns more from a game than a new node.
    let ripe = if walker.claims_cells() { 8 } else { 1 };
    let mut options = Vec::new();
    // Each node on the way down, with the player who chose it.
    let mut path: Vec<(usize, Colour)> = Vec::new();
    for _ in 0..effort.simulations {
        walker.rewind();
        let mut here = 0;
        let winner = loop {
            if let Some(winner) = nodes[here].proven {
                break winner;
            }
            let chooser = match walker.status() {
                Status::Over(winner) => break *nodes[here].proven.insert(winner),
                Status::ToMove(chooser) => chooser,
            };
            if nodes[here].children == 0 {
                if here > 0 && (nodes[here].visits < ripe || nodes.len() > MOST_NODES) {
                    break walker.play_out(dice);
                }
                walker.options(&mut options);
                dice.shuffle(&mut options);
                nodes[here].first_child = nodes.len() as u32;
                nodes[here].children = options.len() as u32;
                nodes.extend(options.drain(..).map(Branch::new));
                if walker.claims_cells() {
                    hearsay.resize(nodes.len(), Hearsay::NONE);
                }
            }
            let curiosity = EXPLORATION * rough_logarithm(nodes[here].visits + 1).sqrt();
            let mut best = here;
            let mut highest = f32::MIN;
            for child in nodes[here].children() {
                let appeal = if walker.claims_cells() {
                    hearsay[child].appeal(&nodes[child])
                } else {
                    nodes[child].mean + curiosity * nodes[child].doubt
                };
                (best, highest) = std::hint::select_unpredictable(
                    appeal > highest,
                    (child, appeal),
                    (best, highest),
                );
            }
            if best == here {
                break None;
            }
            here = best;
            path.push((here, chooser));
            walker.play(nodes[here].option);
        };
        while let Some((index, chooser)) = path.pop() {
            let reward = winner.map_or(1.0 / players as f32, |winner| f32::from(winner == chooser));
            let parent = path.last().map_or(0, |(parent, _)| *parent);
            if walker.claims_cells() {
                for sibling in nodes[parent].children() {
                    let games = f32::from(walker.holder(nodes[sibling].option) == Some(chooser));
                    hearsay[sibling].games += games;
                    hearsay[sibling].wins += games * reward;
                }
            }
            let node = &mut nodes[index];
            node.visits += 1;
            if node.proven.is_none() {
                let share = 1.0 / node.visits as f32;
                node.mean = node.mean * (1.0 - share) + reward * share;
                node.doubt = share.sqrt();
                continue;
            }
            node.mean = if reward == 0.0 { -1.0 } else { reward };
            node.doubt = 0.0;
            nodes[parent].proven = proof(&nodes[nodes[parent].children()], chooser);
        }
        nodes[0].visits += 1;
        if nodes[0].proven.is_some() || nodes[0].children == 1 || effort.progress.is_stopped() {
            break;
        }
    }
    nodes
}

fn pick(root: &Branch, options: &[Branch], seat: Colour, dice: Option<&mut Dice>) -> Option<u32> {
    let standing = |node: &Branch| match node.proven {
        Some(Some(winner)) => 2 * u8::from(winner == seat),
        _ => 1,
    };
    let best = options.iter().max_by_key(|node| (standing(node), node.visits))?;
    let Some(dice) = dice.filter(|_| root.proven.is_none()) else { return Some(best.option) };
    let open = || options.iter().filter(|node| standing(node) == 1);
    let mut ticket = dice.below(open().map(|node| node.visits as usize).sum()) as i64;
    let drawn = open().find(|node| {
        ticket -= i64::from(node.visits);
        ticket < 0
    });
    Some(drawn.unwrap_or(best).option)
}
