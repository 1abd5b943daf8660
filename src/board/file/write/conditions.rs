//! Writes conditions, scores and claims.

use super::names::{Names, headings};
use crate::board::file::scalars::Whole;
use crate::board::file::wire::{self, ScoreKind, Side, Test};
use crate::board::{Claim, Condition, Pattern, Score};

impl Names<'_> {
    pub fn condition(&self, condition: &Condition) -> wire::Condition {
        let test = match *condition {
            Condition::Not(ref inner) => {
                return wire::Condition { not: true, ..self.condition(inner) };
            }
            Condition::With(marbles, ref inner) => {
                let with = Some(self.marbles(marbles));
                return wire::Condition { with, ..self.condition(inner) };
            }
            Condition::Line { length, exactly, along } => {
                Test::Line { length: Whole(length), exactly, along: headings(along) }
            }
            Condition::Fill(ref cells) => Test::Fill { cells: self.cells(cells.iter()) },
            Condition::Reach(ref cells) => Test::Reach { cells: self.cells(cells.iter()) },
            Condition::Surround(marbles) => Test::Surround { colours: self.marbles(marbles) },
            Condition::Taken { count, marbles } => {
                Test::Taken { count: Whole(count), colours: self.marbles(marbles) }
            }
            Condition::Fewer { count, marbles } => {
                Test::Fewer { count: Whole(count), colours: self.marbles(marbles) }
            }
            Condition::Beyond { side, marbles } => {
                Test::Beyond { side: Side::new(side), colours: self.marbles(marbles) }
            }
            Condition::Left { count, ref cells } => {
                Test::Left { count: Whole(count), cells: self.unless_all(cells) }
            }
            Condition::Stuck => Test::Stuck {},
            Condition::Connect { count, ref regions, along } => Test::Connect {
                count: Whole(count),
                regions: regions.iter().map(|region| self.cells(region.iter())).collect(),
                along: headings(along),
            },
            Condition::OneGroup { along } => Test::OneGroup { along: headings(along) },
            Condition::Ring => Test::Ring {},
            Condition::Shape(ref pattern) => Test::Shape { offsets: offsets(pattern) },
            Condition::HandEmpty => Test::HandEmpty {},
            Condition::FirstMove => Test::FirstMove {},
        };
        wire::Condition { test, with: None, not: false }
    }

    pub fn score(&self, score: &Score) -> wire::Score {
        let mut written = wire::Score::default();
        match *score {
            Score::Most(ref cells) => written.cells = self.unless_all(cells),
            Score::Furthest { side, ref cells } => {
                written.furthest = Some(Side::new(side));
                written.cells = self.unless_all(cells);
            }
            Score::Taken => written.kind = Some(ScoreKind::Taken),
            Score::LargestGroup { along } => {
                written.kind = Some(ScoreKind::LargestGroup);
                written.along = Some(headings(along));
            }
            Score::Territory => written.kind = Some(ScoreKind::Territory),
        }
        written
    }

    pub fn claim(&self, claim: Claim) -> wire::Claim {
        match claim {
            Claim::Wins(seat) => wire::Claim::Wins { player: self.colour(seat) },
            Claim::WinsIn(seat, moves) => {
                wire::Claim::WinsIn { player: self.colour(seat), moves: Whole(moves) }
            }
            Claim::Draw => wire::Claim::Draw {},
            Claim::CanWin(seat) => wire::Claim::CanWin { player: self.colour(seat) },
            Claim::CannotWin(seat) => wire::Claim::CannotWin { player: self.colour(seat) },
            Claim::Solvable => wire::Claim::Solvable {},
            Claim::Unsolvable => wire::Claim::Unsolvable {},
        }
    }
}

/// Counted from the first column and the first row of the pattern, so that none is negative.
fn offsets(pattern: &Pattern) -> Vec<[Whole<u16>; 2]> {
    let offsets = pattern.offsets();
    let first_column = offsets.iter().map(|&(column, _)| column).min().unwrap_or(0);
    let first_row = offsets.iter().map(|&(_, row)| row).min().unwrap_or(0);
    let whole = |number: i32| Whole(u16::try_from(number).unwrap_or(u16::MAX));
    offsets
        .iter()
        .map(|(column, row)| [column - first_column, row - first_row].map(whole))
        .collect()
}
