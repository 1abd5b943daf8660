//! Position classes: counts whose oddness no jump can change.

use super::puzzle::{Puzzle, Target};
use crate::bitboard::Bits;
use crate::board::Cell;
use crate::text::{self, counted};

/// Drops the final positions that are of another class than the start. If none is left, says why.
pub(super) fn narrow<const N: usize>(puzzle: &Puzzle<N>, target: &mut Target<N>) -> Option<String> {
    let (start, count) = (puzzle.start.filled, target.count?);
    if count >= start.count() as usize {
        let pegs = counted(start.count(), "marble");
        return Some(format!(
            "Every jump takes a marble, and there are only {pegs}, so {count} cannot be left."
        ));
    }
    let finals = target.finals.as_mut()?;
    if finals.is_empty() {
        return Some("No arrangement of marbles meets all the conditions of the goal.".to_owned());
    }
    let all = finals.clone();
    let invariants = invariants(puzzle);
    let differs = |marks: Bits<N>, pegs: Bits<N>| ((pegs ^ start) & marks).count() % 2 == 1;
    finals.retain(|&pegs| !invariants.iter().any(|&marks| differs(marks, pegs)));
    if !finals.is_empty() {
        return None;
    }
    by_three_colours(puzzle, &all, count).or_else(|| {
        let mut unexplained = all;
        let mut reasons = Vec::new();
        for &marks in &invariants {
            let before = unexplained.len();
            unexplained.retain(|&pegs| !differs(marks, pegs));
            if unexplained.len() < before {
                let parity = ["even", "odd"][(start & marks).count() as usize % 2];
                reasons.push(format!(
                    "Mark {}. Every jump touches two marked cells or none, so the number of marbles on them stays {parity}.",
                    text::join(puzzle.names(marks), "and")
                ));
            }
        }
        Some(format!("Position class. {} No finish keeps to that.", reasons.join(" ")))
    })
}

/// A basis of the sets of cells that every jump touches an even number of times.
fn invariants<const N: usize>(puzzle: &Puzzle<N>) -> Vec<Bits<N>> {
    let mut basis: Vec<Bits<N>> = (0..puzzle.grid.len()).map(Bits::one).collect();
    for jump in &puzzle.jumps {
        let is_odd = |marks: &Bits<N>| (*marks & jump.all).count() % 2 == 1;
        if let Some(pivot) = basis.iter().position(is_odd).map(|index| basis.swap_remove(index)) {
            basis
                .iter_mut()
                .filter(|marks| is_odd(marks))
                .for_each(|marks| *marks = *marks ^ pivot);
        }
    }
    basis
}

/// The classic argument, where colouring the diagonals in turn is enough to make it.
fn by_three_colours<const N: usize>(
    puzzle: &Puzzle<N>,
    finals: &[Bits<N>],
    count: usize,
) -> Option<String> {
    let start = puzzle.start.filled;
    let jumps = start.count() as usize - count;
    let (mut unexplained, mut reasons) = (finals.to_vec(), Vec::new());
    for (slope, rise) in [(1, "left"), (2, "right")] {
        let colour = |bit: usize| {
            let name = puzzle.grid.name(Cell::new(bit));
            (usize::from(name.column) + slope * usize::from(name.row - 1)) % 3
        };
        let colours: [Bits<N>; 3] = [0, 1, 2]
            .map(|wanted| (0..puzzle.grid.len()).filter(|&bit| colour(bit) == wanted).collect());
        if !puzzle.grid.tiling().has_rows()
            || !puzzle.jumps.iter().all(|jump| colours.iter().all(|&cells| jump.all.meets(cells)))
        {
            continue;
        }
        let counts = colours.map(|cells| (start & cells).count() as usize);
        let before = unexplained.len();
        unexplained.retain(|&pegs| {
            (0..3).all(|index| {
                (pegs & colours[index]).count() as usize % 2 == (counts[index] + jumps) % 2
            })
        });
        if unexplained.len() < before {
            let examples =
                colours.iter().zip(["red", "green", "blue"]).filter_map(|(&cells, name)| {
                    Some(format!("{} {name}", puzzle.names(cells).next()?))
                });
            let way = if puzzle.grid.tiling() == crate::board::Tiling::Square {
                format!(" that rise to the {rise}")
            } else {
                String::new()
            };
            reasons.push(format!(
                "Colour the diagonals{way} red, green and blue in turn ({}). The start has {} marbles on these colours, so after {} the counts must be {}.",
                text::join(examples, "and"),
                text::join(counts, "and"),
                counted(jumps, "jump"),
                text::join(counts.map(|count| ["even", "odd"][(count + jumps) % 2]), "and"),
            ));
        }
    }
    unexplained.is_empty().then(|| {
        format!(
            "Position class. {} That is because a jump takes a marble from two colours and adds one to the third, \
             which turns all three counts from odd to even or back. No allowed finish with {} has such counts.",
            reasons.join(" "),
            counted(count, "marble"),
        )
    })
}
