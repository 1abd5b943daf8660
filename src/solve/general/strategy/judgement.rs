//! A guess at whether one side wins a position and how soon, which is learnt while solving and then forgotten.
//!
//! It is a network of one hidden layer for each side to move. Its inputs are the hunters' cells,
//! and each of those paired with the cell of each marble of the quarry. It only orders the search,
//! so a bad guess costs time and never a false proof. All sums are made in one fixed order, so that
//! every platform guesses alike.

use super::chase::{Chase, Node, Sequel, Sides, bits};
use crate::bitboard::Cpu;
use crate::board::mix;

const HIDDEN: usize = 64;
const LANES: usize = 8;

/// What the end of a game counts as, beside the network's numbers.
const CERTAIN: f32 = 100.0;

type Layer = [f32; HIDDEN];

/// From 0 where there is no win, to 1 for a win at once.
pub(super) fn hope(leaning: f32) -> f32 {
    1.0 / (1.0 + libm::expf(-leaning))
}

pub(super) struct Judgement {
    /// The side that is to win. A draw is no better for it than a loss.
    pub winner: usize,
    /// By the side to move.
    networks: [Network; 2],
    cpu: Cpu,
}

impl Judgement {
    pub fn new(chase: &Chase, winner: usize) -> Self {
        let networks = [0, 1].map(|seed| Network::new(chase, seed));
        Self { winner, networks, cpu: Cpu::detect() }
    }

    /// For each sequel, a number that rises with its [`hope`]. They are judged fastest if each
    /// differs little from the one before.
    pub fn leanings(&self, sequels: &[Sequel], leanings: &mut Vec<f32>) {
        leanings.clear();
        self.cpu.run(
            #[inline(always)]
            |_| {
                let mut last: Option<Node> = None;
                let mut hidden = [0.0; HIDDEN];
                for sequel in sequels {
                    leanings.push(match *sequel {
                        Sequel::Won(side) if side == self.winner => CERTAIN,
                        Sequel::Won(_) | Sequel::Drawn => -CERTAIN,
                        Sequel::Goes(node) => {
                            let network = &self.networks[node.mover];
                            let before = last.replace(node).filter(|it| it.mover == node.mover);
                            network.update(&mut hidden, before.map(|it| it.sides), node.sides);
                            network.leaning(&hidden)
                        }
                    });
                }
            },
        );
    }

    /// Moves a position's [`hope`] a little toward a better guess.
    pub fn learn(&mut self, node: Node, target: f32, rate: f32) {
        let network = &mut self.networks[node.mover];
        self.cpu.run(
            #[inline(always)]
            |_| network.learn(node.sides, target, rate),
        );
    }
}

struct Network {
    cells: usize,
    quarry: usize,
    /// A block of rows that is always used, and then one for each cell of the quarry. A block has a
    /// row for each cell of the hunters, and a last one that counts whatever they do.
    inputs: Vec<Layer>,
    output: Layer,
}

#[inline(always)]
fn add(sum: &mut Layer, more: &Layer, times: f32) {
    for unit in 0..HIDDEN {
        sum[unit] += times * more[unit];
    }
}

impl Network {
    fn new(chase: &Chase, seed: u64) -> Self {
        let block = chase.cells + 1;
        let noise = |row: usize, size: f32| -> Layer {
            std::array::from_fn(|unit| {
                let draw = mix(seed << 32 | (row * HIDDEN + unit) as u64) as i16;
                size * f32::from(draw) / f32::from(i16::MAX)
            })
        };
        let input = |row: usize| noise(row, if row < block { 0.2 } else { 0.03 });
        Self {
            cells: chase.cells,
            quarry: chase.quarry,
            inputs: (0..block * block).map(input).collect(),
            output: noise(block * block, 0.2),
        }
    }

    /// The first row of each block that is in use.
    #[inline(always)]
    fn blocks(&self, sides: Sides) -> impl Iterator<Item = usize> + use<> {
        let block = self.cells + 1;
        [0].into_iter().chain(bits(sides[self.quarry]).map(move |cell| (cell + 1) * block))
    }

    /// Makes the hidden layer that of some marbles. It may be that of those `before`.
    #[inline(always)]
    fn update(&self, hidden: &mut Layer, before: Option<Sides>, sides: Sides) {
        let hunters = sides[1 - self.quarry];
        let before = before.filter(|before| before[self.quarry] == sides[self.quarry]);
        let counted = before.map_or(0, |before| before[1 - self.quarry]);
        if before.is_none() {
            *hidden = [0.0; HIDDEN];
        }
        for block in self.blocks(sides) {
            if before.is_none() {
                add(hidden, &self.inputs[block + self.cells], 1.0);
            }
            for cell in bits(hunters & !counted) {
                add(hidden, &self.inputs[block + cell], 1.0);
            }
            for cell in bits(counted & !hunters) {
                add(hidden, &self.inputs[block + cell], -1.0);
            }
        }
    }

    #[inline(always)]
    fn leaning(&self, hidden: &Layer) -> f32 {
        let mut sums = [0.0; LANES];
        for first in (0..HIDDEN).step_by(LANES) {
            for (lane, sum) in sums.iter_mut().enumerate() {
                *sum += rectified(hidden[first + lane]) * self.output[first + lane];
            }
        }
        sums.into_iter().sum()
    }

    /// One step of gradient descent.
    #[inline(always)]
    fn learn(&mut self, sides: Sides, target: f32, rate: f32) {
        /// A unit that is off still learns a little, or it could never come back.
        const LEAK: f32 = 0.01;
        /// The output takes part in every step, so it needs smaller ones.
        const OUTPUT_SHARE: f32 = 0.3;
        let mut hidden = [0.0; HIDDEN];
        self.update(&mut hidden, None, sides);
        let error = rate * (target - hope(self.leaning(&hidden)));
        let mut step = [0.0; HIDDEN];
        for unit in 0..HIDDEN {
            step[unit] = error * self.output[unit] * if hidden[unit] > 0.0 { 1.0 } else { LEAK };
            self.output[unit] += OUTPUT_SHARE * error * rectified(hidden[unit]);
        }
        for block in self.blocks(sides) {
            add(&mut self.inputs[block + self.cells], &step, 1.0);
            for cell in bits(sides[1 - self.quarry]) {
                add(&mut self.inputs[block + cell], &step, 1.0);
            }
        }
    }
}

#[inline(always)]
fn rectified(value: f32) -> f32 {
    if value > 0.0 { value } else { 0.0 }
}
