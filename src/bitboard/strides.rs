//! The winning lines of a small lattice, tested all at once by shifting a word.
//!
//! Where the cells of each line are evenly spaced among the bits, lines of one spacing differ only
//! in where they begin. So a few shifts find them all, without a table to look up.

use std::collections::BTreeSet;

/// As many as a square board has directions.
const LANES: usize = 4;
/// Each doubles the length of the rows that have been found.
const ROUNDS: usize = 3;

#[derive(Clone, Copy)]
pub(crate) struct Strides {
    /// For each spacing, the first cells of its lines.
    firsts: [u64; LANES],
    shifts: [[u64; LANES]; ROUNDS],
}

impl Strides {
    /// `None` unless the lines lie in one word, and have few spacings. Each is in ascending order.
    pub fn new(lines: &BTreeSet<Vec<usize>>) -> Option<Self> {
        let mut strides = Self { firsts: [0; LANES], shifts: [[0; LANES]; ROUNDS] };
        let mut sorts = Vec::new();
        for line in lines {
            let sort = (spacing(line)?, line.len());
            if !sorts.contains(&sort) {
                sorts.push(sort);
            }
            let lane = sorts.iter().position(|&known| known == sort)?;
            *strides.firsts.get_mut(lane)? |= 1 << line[0];
        }
        for (lane, (spacing, length)) in sorts.into_iter().enumerate() {
            let mut covered = 1;
            for shifts in &mut strides.shifts {
                let more = covered.min(length - covered);
                shifts[lane] = (more * spacing) as u64;
                covered += more;
            }
        }
        Some(strides)
    }

    /// Whether some line lies wholly among some cells.
    #[inline(always)]
    pub fn has_one_in(&self, own: u64) -> bool {
        let mut rows = [own; LANES];
        for shifts in &self.shifts {
            for lane in 0..LANES {
                rows[lane] &= rows[lane] >> (shifts[lane] % 64);
            }
        }
        let mut found = 0;
        for (row, firsts) in rows.into_iter().zip(self.firsts) {
            found |= row & firsts;
        }
        found != 0
    }
}

fn spacing(line: &[usize]) -> Option<usize> {
    let [first, second, ..] = *line else { return None };
    let spacing = second.checked_sub(first)?;
    let is_even = line.windows(2).all(|pair| pair[0] + spacing == pair[1]);
    let fits = line.len() <= 1 << ROUNDS && line.iter().all(|&bit| bit < 64);
    (is_even && fits).then_some(spacing)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::mix;

    #[test]
    fn shifts_find_a_line_just_where_there_is_one() {
        for length in 2..=8 {
            let line =
                |first: usize, spacing: usize| (0..length).map(|n| first + n * spacing).collect();
            let lines: BTreeSet<Vec<usize>> =
                [line(0, 1), line(9, 1), line(2, 7), line(7, 8), line(5, 6)].into();
            let strides = Strides::new(&lines).unwrap();
            for own in (0..2000).map(|seed| mix(seed) | (mix(!seed) & mix(seed / 7))) {
                let is_whole = |line: &Vec<usize>| line.iter().all(|bit| own >> bit & 1 == 1);
                assert_eq!(strides.has_one_in(own), lines.iter().any(is_whole));
            }
        }
    }

    #[test]
    fn other_lines_are_declined() {
        assert!(Strides::new(&[vec![0, 1, 3]].into()).is_none());
        assert!(Strides::new(&[vec![62, 63, 64]].into()).is_none());
        assert!(Strides::new(&(1..=5).map(|spacing| vec![0, spacing]).collect()).is_none());
    }
}
