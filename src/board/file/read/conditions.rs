//! Reads conditions, scores and claims.

use super::names::{Names, Read, each};
use crate::board::file::faults::{Damage, damaged};
use crate::board::file::scalars::{Whole, Word};
use crate::board::file::wire::{self, ScoreKind, Test};
use crate::board::{Claim, Condition, Pattern, Score};
use crate::limits;
use crate::messages::Message;

impl Names {
    pub fn condition(&self, written: &wire::Condition) -> Read<Condition> {
        let mut condition = self.test(&written.test)?;
        if let Some(marbles) = &written.with {
            if !condition.takes_other_marbles() {
                return Err(damaged(Damage::Misplaced { field: "with" }));
            }
            condition = Condition::With(self.marbles(marbles)?, Box::new(condition));
        }
        if written.not {
            if condition == Condition::Stuck {
                return Err(damaged(Damage::Misplaced { field: "not" }));
            }
            condition = Condition::Not(Box::new(condition));
        }
        Ok(condition)
    }

    fn test(&self, test: &Test) -> Read<Condition> {
        Ok(match *test {
            Test::Line { length, exactly, ref along } => {
                Condition::Line { length: length.0, exactly, along: self.directions(along)? }
            }
            Test::Fill { ref cells } => Condition::Fill(self.cells(cells)?),
            Test::Reach { ref cells } => Condition::Reach(self.cells(cells)?),
            Test::Surround { ref colours } => Condition::Surround(self.marbles(colours)?),
            Test::Taken { count, ref colours } => {
                Condition::Taken { count: count.0, marbles: self.marbles(colours)? }
            }
            Test::Fewer { count, ref colours } => {
                Condition::Fewer { count: count.0, marbles: self.marbles(colours)? }
            }
            Test::Beyond { side, ref colours } => {
                Condition::Beyond { side: side.direction(), marbles: self.marbles(colours)? }
            }
            Test::Left { count, ref cells } => {
                Condition::Left { count: count.0, cells: self.or_all(cells.as_ref())? }
            }
            Test::Stuck {} => Condition::Stuck,
            Test::Connect { count, ref regions, ref along } => Condition::Connect {
                count: count.0,
                regions: each(regions, |region| self.cells(region))?,
                along: self.directions(along)?,
            },
            Test::OneGroup { ref along } => Condition::OneGroup { along: self.directions(along)? },
            Test::Ring {} => Condition::Ring,
            Test::Shape { ref offsets } => Condition::Shape(self.pattern(offsets)?),
            Test::HandEmpty {} => Condition::HandEmpty,
            Test::FirstMove {} => Condition::FirstMove,
        })
    }

    fn pattern(&self, offsets: &[[Whole<u16>; 2]]) -> Read<Pattern> {
        if !(1..=limits::CELLS).contains(&offsets.len()) {
            return Err(damaged(Damage::ShapeSize { limit: limits::CELLS }));
        }
        let offsets: Vec<_> =
            offsets.iter().map(|[column, row]| (column.0.into(), row.0.into())).collect();
        Ok(Pattern::new(self.tiling, &offsets))
    }

    pub fn score(&self, score: &wire::Score) -> Read<Score> {
        let wire::Score { kind, furthest, cells, along } = score;
        Ok(match (kind, furthest, cells.as_ref(), along) {
            (None, None, cells, None) => Score::Most(self.or_all(cells)?),
            (None, Some(side), cells, None) => {
                Score::Furthest { side: side.direction(), cells: self.or_all(cells)? }
            }
            (Some(ScoreKind::Taken), None, None, None) => Score::Taken,
            (Some(ScoreKind::LargestGroup), None, None, Some(along)) => {
                Score::LargestGroup { along: self.directions(along)? }
            }
            (Some(ScoreKind::Territory), None, None, None) => Score::Territory,
            _ => return Err(damaged(Damage::ScoreFields)),
        })
    }

    pub fn claim(&self, claim: &wire::Claim) -> Read<Claim> {
        let seat = |Word(name): &Word| match self.colour(name)? {
            seat if self.is_player(seat) => Ok(seat),
            _ => Err(damaged(Damage::ClaimOnNeutral { name: Message::quoted(name) })),
        };
        Ok(match claim {
            wire::Claim::Wins { player } => Claim::Wins(seat(player)?),
            wire::Claim::WinsIn { player, moves } => Claim::WinsIn(seat(player)?, moves.0),
            wire::Claim::Draw {} => Claim::Draw,
            wire::Claim::CanWin { player } => Claim::CanWin(seat(player)?),
            wire::Claim::CannotWin { player } => Claim::CannotWin(seat(player)?),
            wire::Claim::Solvable {} => Claim::Solvable,
            wire::Claim::Unsolvable {} => Claim::Unsolvable,
        })
    }
}
