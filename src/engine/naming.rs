//! Gives each legal move its text.

use rustc_hash::FxHashSet;

use super::draft::each_part;
use super::lister::Order;
use super::moves::{Move, NamedMove};
use super::notation::Name;
use super::state::State;
use super::turn_list::TooManyMoves;
use super::ways::{self, MoveList};
use crate::board::Cell;

impl State<'_> {
    /// The legal moves, by the column and row of their cells.
    pub(crate) fn named_moves(&self) -> Result<Vec<NamedMove>, TooManyMoves> {
        let mut list = MoveList::default();
        self.moves(&mut list)?;
        Ok(self.named(list.to_vec()))
    }

    /// Sorts and names some legal moves. Those that share a name must all be among them.
    pub(crate) fn named(&self, mut moves: Vec<Move>) -> Vec<NamedMove> {
        let grid = self.board().grid();
        let place = |&cell: &Cell| {
            let name = grid.name(cell);
            (name.floor, name.column, name.row)
        };
        let places = |cells: &[Cell]| cells.iter().map(place).collect::<Vec<_>>();
        let written = |name: &Name| {
            (places(name.path()), name.form, places(name.taken()), places(name.taken_back()))
        };
        moves.sort_by_cached_key(|Move { kind, name, motions, traces, .. }| {
            let mut motions = motions.to_vec();
            motions.sort_unstable();
            (
                name.parts().map(written).collect::<Vec<_>>(),
                motions,
                traces.again,
                traces.ban,
                *kind,
            )
        });
        let named = moves.chunk_by(|a, b| a.name == b.name).flat_map(|namesakes| {
            (1..).zip(namesakes).map(|(number, played)| {
                let text = played.name.text(grid);
                NamedMove {
                    text: if number == 1 { text } else { format!("{text}/{number}") },
                    played: played.clone(),
                }
            })
        });
        named.collect()
    }

    /// A legal way of moving, as it is listed.
    pub(crate) fn name_move(&self, played: Move) -> Result<NamedMove, TooManyMoves> {
        self.name_with(&played, &mut MoveList::default())
    }

    /// The texts of some moves that follow one another from here, as far as the game goes.
    pub(crate) fn name_line(&self, line: &[Move]) -> Vec<NamedMove> {
        let mut state = self.clone();
        let mut list = MoveList::default();
        let name = |played: &Move| {
            state.to_move()?;
            let named = state.name_with(played, &mut list).ok()?;
            state.make(&named.played);
            Some(named)
        };
        line.iter().map_while(name).collect()
    }

    fn result(&self, played: &Move) -> u64 {
        self.position().result_key(self.board(), played)
    }

    /// `list` is only room to work in.
    fn name_with(&self, played: &Move, list: &mut MoveList) -> Result<NamedMove, TooManyMoves> {
        let wanted = self.result(played);
        let namesakes = if self.board().has_parts() {
            self.listed_as(&self.first_way(played).name.parts().cloned().collect::<Vec<_>>())?
        } else {
            self.moves(list)?;
            let listed =
                list.iter().find(|listed| self.result(listed) == wanted).ok_or(TooManyMoves)?;
            self.named(list.iter().filter(|other| other.name == listed.name).cloned().collect())
        };
        let listed = namesakes.into_iter().find(|named| self.result(&named.played) == wanted);
        Ok(listed.unwrap_or_else(|| NamedMove {
            text: played.name.text(self.board().grid()),
            played: played.clone(),
        }))
    }

    /// The legal moves whose listed name has these parts, found without listing the others.
    pub(super) fn listed_as(&self, parts: &[Name]) -> Result<Vec<NamedMove>, TooManyMoves> {
        let ways = self.written_as(parts)?.into_iter();
        let listed =
            ways.filter_map(|way| Some(self.first_way(&way)).filter(|it| it.name == way.name));
        Ok(self.named(listed.collect()))
    }

    /// The ways of moving that have these parts, whatever names they are listed under.
    pub(super) fn written_as(&self, parts: &[Name]) -> Result<Vec<Move>, TooManyMoves> {
        let mut branches = vec![self.clone()];
        for (made, part) in parts.iter().enumerate() {
            let mut hashes = FxHashSet::default();
            let mut onward = Vec::new();
            for branch in branches.iter().filter(|branch| made == 0 || branch.is_mid_turn()) {
                let is_written_so = |way: &Move| way.name.is_written_like(part);
                each_part(branch, Some(part), is_written_so, |_, next| {
                    if hashes.insert(next.hash()) {
                        onward.push(next.clone());
                    }
                })?;
            }
            branches = onward;
        }
        let finished = branches.iter().filter(|branch| !branch.is_mid_turn());
        Ok(finished.filter_map(|branch| branch.last_move(self)).collect())
    }

    /// The first of the ways that have the result of one. Where they are too many to go through,
    /// the one itself.
    fn first_way(&self, played: &Move) -> Move {
        const MOST_WAYS: usize = 1 << 17;
        let wanted = self.result(played);
        let mut target = self.position().clone();
        target.apply(self.board(), target.turn.to_move, &played.motions);
        let order =
            Order { room: MOST_WAYS, effort: 16 * MOST_WAYS, target: Some(&target), ..Order::ALL };
        let mut first = None;
        let visit = |way: ways::Way| {
            if first.is_none() && self.result(&way.played) == wanted {
                first = Some(way.played);
            }
        };
        ways::each(self.board(), self.position(), order, visit).ok();
        first.unwrap_or_else(|| played.clone())
    }
}
