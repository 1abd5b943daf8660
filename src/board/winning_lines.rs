//! Counts the sets of cells that meet a `line` condition.

use rustc_hash::FxHashSet;

use super::{Cell, Condition, Design, Directions, Player, mix};

/// Sets of cells are told apart by the sum of their keys, which slides along a line in one step.
pub(super) fn count(design: &Design) -> usize {
    let mut wanted: Vec<(u32, Directions)> = Vec::new();
    for condition in design.players.iter().flat_map(Player::conditions) {
        if let Condition::Line { length, along, .. } = *condition.bare()
            && length as usize <= design.grid.len()
        {
            match wanted.iter_mut().find(|(known, _)| *known == length) {
                Some((_, directions)) => *directions = directions.union(along),
                None => wanted.push((length, along)),
            }
        }
    }
    let key = |cell: &Cell| {
        u128::from(mix(cell.index() as u64)) << 64 | u128::from(mix(!(cell.index() as u64)))
    };
    let count = |(length, along): (u32, Directions)| {
        let length = length as usize;
        let mut sets = FxHashSet::default();
        for line in design.grid.lines().iter().filter(|line| line.runs_in(along)) {
            let Some(first) = line.cells.get(..length) else { continue };
            let mut sum = first.iter().map(key).fold(0, u128::wrapping_add);
            sets.insert(sum);
            let round = if line.closed { first } else { &[] };
            for (leaving, entering) in
                line.cells.iter().zip(line.cells[length..].iter().chain(round))
            {
                sum = sum.wrapping_sub(key(leaving)).wrapping_add(key(entering));
                sets.insert(sum);
            }
        }
        sets.len()
    };
    wanted.into_iter().map(count).sum()
}
