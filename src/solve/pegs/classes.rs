//! Position classes: counts whose oddness no jump can change.
//!
//! A jump flips three cells. If some marked cells are such that every jump flips two of them or
//! none, the number of pegs on them keeps its parity, and a finish with the other parity is out of
//! reach. Such markings form a vector space over two elements, so a basis of it rules out all that
//! any marking can. For people, the classic three colours are shown instead where they suffice.

use super::puzzle::{Puzzle, Target};
use crate::board::Bits;
use crate::board::{Cell, Tiling};
use crate::messages::{Message, messages};

messages! {
    enum ClassProof {
        TooFew { marbles: usize, left: usize },
        NoFinish,
        Marking { cells: Message, parity: PegParity },
        ByMarkings { markings: Message },
        Colouring {
            rise: &'static str,
            examples: Message,
            counts: Message,
            jumps: usize,
            parities: Message,
        },
        Red { cell: String },
        Green { cell: String },
        Blue { cell: String },
        ByColourings { colourings: Message, left: usize },
    }

    enum PegParity {
        Even,
        Odd,
    }
}

impl PegParity {
    fn of(count: usize) -> Self {
        if count.is_multiple_of(2) { Self::Even } else { Self::Odd }
    }
}

fn count_on<const N: usize>(pegs: Bits<N>, cells: Bits<N>) -> usize {
    (pegs & cells).count() as usize
}

/// Whether two positions have counts of different parity on the marked cells.
fn differ<const N: usize>(one: Bits<N>, other: Bits<N>, marks: Bits<N>) -> bool {
    count_on(one ^ other, marks) % 2 == 1
}

/// Drops the final positions that are of another class than the start. If none is left, says why.
pub(super) fn narrow<const N: usize>(
    puzzle: &Puzzle<N>,
    target: &mut Target<N>,
) -> Option<Message> {
    let start = puzzle.start.filled;
    let marbles = start.count() as usize;
    let left = target.count?;
    if left >= marbles {
        return Some(ClassProof::TooFew { marbles, left }.into());
    }
    let finals = target.finals.as_mut()?;
    if finals.is_empty() {
        return Some(ClassProof::NoFinish.into());
    }
    let all = finals.clone();
    let invariants = invariants(puzzle);
    finals.retain(|&pegs| !invariants.iter().any(|&marks| differ(pegs, start, marks)));
    if !finals.is_empty() {
        return None;
    }
    let classic = by_three_colours(puzzle, &all, left);
    Some(classic.unwrap_or_else(|| by_markings(puzzle, all, &invariants)).into())
}

/// A basis of the sets of cells that every jump touches an even number of times, by elimination.
pub(super) fn invariants<const N: usize>(puzzle: &Puzzle<N>) -> Vec<Bits<N>> {
    let mut basis: Vec<Bits<N>> = (0..puzzle.grid.len()).map(Bits::one).collect();
    for jump in &puzzle.jumps {
        let is_odd = |marks: &Bits<N>| count_on(jump.all, *marks) % 2 == 1;
        let Some(index) = basis.iter().position(is_odd) else { continue };
        let pivot = basis.swap_remove(index);
        for marks in basis.iter_mut().filter(|marks| is_odd(marks)) {
            *marks = *marks ^ pivot;
        }
    }
    basis
}

/// Shows only the invariants that rule out some further finish.
fn by_markings<const N: usize>(
    puzzle: &Puzzle<N>,
    mut unexplained: Vec<Bits<N>>,
    invariants: &[Bits<N>],
) -> ClassProof {
    let start = puzzle.start.filled;
    let mut markings = Message::NONE;
    for &marks in invariants {
        let before = unexplained.len();
        unexplained.retain(|&pegs| !differ(pegs, start, marks));
        if unexplained.len() < before {
            markings = markings.then(ClassProof::Marking {
                cells: Message::all_of(puzzle.names(marks)),
                parity: PegParity::of(count_on(start, marks)),
            });
        }
    }
    ClassProof::ByMarkings { markings }
}

/// The diagonals of one slope in three colours, if every jump touches all three.
fn diagonals<const N: usize>(puzzle: &Puzzle<N>, slope: usize) -> Option<[Bits<N>; 3]> {
    if !puzzle.grid.tiling().has_rows() {
        return None;
    }
    let colour = |bit: usize| {
        let name = puzzle.grid.name(Cell::new(bit));
        (usize::from(name.column) + slope * usize::from(name.row - 1)) % 3
    };
    let colours: [Bits<N>; 3] = [0, 1, 2]
        .map(|wanted| (0..puzzle.grid.len()).filter(|&bit| colour(bit) == wanted).collect());
    let touches_all = |jump: Bits<N>| colours.iter().all(|&cells| jump.meets(cells));
    puzzle.jumps.iter().all(|jump| touches_all(jump.all)).then_some(colours)
}

/// The classic argument, where colouring the diagonals in turn is enough to make it.
fn by_three_colours<const N: usize>(
    puzzle: &Puzzle<N>,
    finals: &[Bits<N>],
    left: usize,
) -> Option<ClassProof> {
    let start = puzzle.start.filled;
    let jumps = start.count() as usize - left;
    let mut unexplained = finals.to_vec();
    let mut colourings = Message::NONE;
    for (slope, rise) in [(1, "left"), (2, "right")] {
        let Some(colours) = diagonals(puzzle, slope) else { continue };
        let counts = colours.map(|cells| count_on(start, cells));
        let parities = counts.map(|count| PegParity::of(count + jumps));
        let before = unexplained.len();
        unexplained
            .retain(|&pegs| colours.map(|cells| PegParity::of(count_on(pegs, cells))) == parities);
        if unexplained.len() == before {
            continue;
        }
        let [red, green, blue] = colours.map(|cells| puzzle.names(cells).next());
        let examples = [
            red.map(|cell| ClassProof::Red { cell }),
            green.map(|cell| ClassProof::Green { cell }),
            blue.map(|cell| ClassProof::Blue { cell }),
        ];
        colourings = colourings.then(ClassProof::Colouring {
            rise: if puzzle.grid.tiling() == Tiling::Square { rise } else { "unnamed" },
            examples: Message::all_of(examples.into_iter().flatten()),
            counts: Message::all_of(counts),
            jumps,
            parities: Message::all_of(parities),
        });
    }
    unexplained.is_empty().then_some(ClassProof::ByColourings { colourings, left })
}
