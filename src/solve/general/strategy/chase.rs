//! A game of steps and jumps between two sides, in one word a side.

use crate::board::Bits;
use crate::solve::budget::Spent;

/// No position of a real hunt has nearly so many jumps to follow.
const MOST_JUMPS: usize = 1 << 14;

/// Each side's cells, by seat.
pub(super) type Sides = [u64; 2];

/// A position in which `mover` has a move. It is all that the rules read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Node {
    pub sides: Sides,
    pub mover: usize,
}

/// What a move leads to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Sequel {
    Goes(Node),
    Won(usize),
    Drawn,
}

pub(super) struct Chase {
    pub cells: usize,
    /// The side with few marbles.
    pub quarry: usize,
    pub players: [Chaser; 2],
    pub mirrors: Vec<Reflection>,
}

pub(super) struct Chaser {
    /// The legal moves are those of the first rank that has any.
    pub ranks: Vec<Rank>,
    /// In the order in which they are tested after this player's move.
    pub ends: Vec<End>,
    /// Likewise, when this player cannot move.
    pub ends_when_stuck: Vec<End>,
}

pub(super) struct Rank {
    /// For each cell, those that a marble may step to.
    pub steps: Vec<u64>,
    pub leapers: Vec<Leaper>,
    /// Whether only the moves that take the most are left.
    pub takes_most: bool,
}

/// One `move jump`, over the other side's marbles.
pub(super) struct Leaper {
    /// For each cell, the cell that is jumped and the landing of each jump from it.
    pub hops: Vec<Vec<(usize, usize)>>,
    pub chain: bool,
    pub longest: bool,
}

/// A goal, as the side that wins when all its checks hold.
pub(super) struct End {
    pub winner: usize,
    pub checks: Vec<Check>,
}

pub(super) enum Check {
    Fill {
        side: usize,
        cells: u64,
    },
    Reach {
        side: usize,
        cells: u64,
    },
    /// The marbles of the `counted` sides together are fewer than `limit`.
    Fewer {
        counted: [bool; 2],
        limit: i64,
    },
    /// Some marble has no marble of the other side among the cells that are `as_far` as it is.
    Beyond {
        side: usize,
        as_far: Vec<u64>,
    },
    Not(Box<Check>),
}

/// A symmetry, as the image of each value of each byte.
pub(super) struct Reflection(Vec<[u64; 256]>);

#[inline(always)]
pub(super) fn bits(cells: u64) -> impl Iterator<Item = usize> {
    Bits([cells]).iter()
}

#[inline(always)]
fn has(cells: u64, cell: usize) -> bool {
    cells >> cell & 1 == 1
}

impl Chase {
    /// Fills the list with what each legal move leads to. One result may come twice.
    pub fn sequels(&self, node: Node, sequels: &mut Vec<Sequel>) -> Result<(), Spent> {
        let mut results = Results { mover: node.mover, jumps_left: MOST_JUMPS, sequels };
        results.sequels.clear();
        for rank in &self.players[node.mover].ranks {
            rank.list(node.sides, &mut results)?;
            if !results.sequels.is_empty() {
                break;
            }
        }
        for sequel in sequels {
            if let Sequel::Goes(moved) = *sequel {
                *sequel = self.judge(moved);
            }
        }
        Ok(())
    }

    /// The order of tests, for a node whose mover has just moved.
    #[inline(always)]
    fn judge(&self, Node { sides, mover }: Node) -> Sequel {
        let winner = |ends: &[End]| ends.iter().find(|end| end.is_met(sides)).map(|end| end.winner);
        if let Some(winner) = winner(&self.players[mover].ends) {
            return Sequel::Won(winner);
        }
        for next in [1 - mover, mover] {
            let player = &self.players[next];
            if player.ranks.iter().rev().any(|rank| rank.has_move(sides, next)) {
                return Sequel::Goes(Node { sides, mover: next });
            }
            if let Some(winner) = winner(&player.ends_when_stuck) {
                return Sequel::Won(winner);
            }
        }
        Sequel::Drawn
    }

    /// The one that stands for all the mirror images of some marbles.
    #[inline(always)]
    pub fn least_image(&self, sides: Sides) -> Sides {
        let images = self.mirrors.iter().map(|mirror| sides.map(|cells| mirror.of(cells)));
        images.fold(sides, Sides::min)
    }
}

/// The marbles after each move, as nodes that have not been judged yet.
struct Results<'r> {
    mover: usize,
    jumps_left: usize,
    sequels: &'r mut Vec<Sequel>,
}

impl Results<'_> {
    #[inline(always)]
    fn add(&mut self, sides: Sides) {
        self.sequels.push(Sequel::Goes(Node { sides, mover: self.mover }));
    }

    /// Of the moves from `first` on, keeps those that leave the other side the fewest marbles.
    fn keep_greediest(&mut self, first: usize) {
        let other = 1 - self.mover;
        let left = |sequel: &Sequel| match sequel {
            Sequel::Goes(node) => node.sides[other].count_ones(),
            Sequel::Won(_) | Sequel::Drawn => 0,
        };
        let fewest = self.sequels[first..].iter().map(left).min();
        self.sequels.extract_if(first.., |sequel| Some(left(sequel)) != fewest).for_each(drop);
    }
}

impl Rank {
    fn list(&self, sides: Sides, results: &mut Results) -> Result<(), Spent> {
        let mover = results.mover;
        let empty = !(sides[0] | sides[1]);
        for from in bits(sides[mover]) {
            for to in bits(self.steps[from] & empty) {
                let mut after = sides;
                after[mover] ^= 1 << from | 1 << to;
                results.add(after);
            }
        }
        for leaper in &self.leapers {
            let first = results.sequels.len();
            for from in bits(sides[mover]) {
                leaper.follow(sides, from, results)?;
            }
            if leaper.longest {
                results.keep_greediest(first);
            }
        }
        if self.takes_most {
            results.keep_greediest(0);
        }
        Ok(())
    }

    #[inline(always)]
    fn has_move(&self, sides: Sides, mover: usize) -> bool {
        let empty = !(sides[0] | sides[1]);
        let can_jump = |from| self.leapers.iter().any(|it| it.open(sides, mover, from).count() > 0);
        bits(sides[mover]).any(|from| self.steps[from] & empty != 0 || can_jump(from))
    }
}

impl Leaper {
    #[inline(always)]
    fn open(
        &self,
        sides: Sides,
        mover: usize,
        from: usize,
    ) -> impl Iterator<Item = (usize, usize)> {
        let is_open = move |&(over, landing): &(usize, usize)| {
            has(sides[1 - mover], over) && !has(sides[0] | sides[1], landing)
        };
        self.hops[from].iter().copied().filter(is_open)
    }

    /// Adds the moves that go on from a cell, and says whether there are any.
    fn follow(&self, sides: Sides, from: usize, results: &mut Results) -> Result<bool, Spent> {
        let mover = results.mover;
        let mut can_jump = false;
        for (over, landing) in self.open(sides, mover, from) {
            results.jumps_left = results.jumps_left.checked_sub(1).ok_or(Spent::TooManyMoves)?;
            can_jump = true;
            let mut after = sides;
            after[mover] ^= 1 << from | 1 << landing;
            after[1 - mover] ^= 1 << over;
            if !(self.chain && self.follow(after, landing, results)?) {
                results.add(after);
            }
        }
        Ok(can_jump)
    }
}

impl End {
    #[inline(always)]
    fn is_met(&self, sides: Sides) -> bool {
        self.checks.iter().all(|check| check.holds(sides))
    }
}

impl Check {
    #[inline]
    fn holds(&self, sides: Sides) -> bool {
        match *self {
            Self::Fill { side, cells } => cells & !sides[side] == 0,
            Self::Reach { side, cells } => cells & sides[side] != 0,
            Self::Fewer { counted, limit } => {
                let cells = |side: usize| if counted[side] { sides[side] } else { 0 };
                i64::from((cells(0) | cells(1)).count_ones()) < limit
            }
            Self::Beyond { side, ref as_far } => {
                bits(sides[side]).any(|cell| as_far[cell] & sides[1 - side] == 0)
            }
            Self::Not(ref inner) => !inner.holds(sides),
        }
    }
}

impl Reflection {
    /// From the image of each cell.
    pub fn new(images: &[usize]) -> Self {
        let of_byte = |images: &[usize]| {
            let image = |bit: usize| images.get(bit).map_or(0, |&image| 1 << image);
            std::array::from_fn(|byte| bits(byte as u64).map(image).sum())
        };
        Self(images.chunks(8).map(of_byte).collect())
    }

    #[inline(always)]
    fn of(&self, cells: u64) -> u64 {
        let bytes = self.0.iter().zip(cells.to_le_bytes());
        bytes.fold(0, |image, (images, byte)| image | images[usize::from(byte)])
    }
}
