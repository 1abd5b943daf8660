//! Gives each legal move its text, and finds the move that a text means.

use super::action::{Action, Deed};
use super::movements::roll;
use super::mover::Mover;
use super::moves::{Move, NamedMove};
use super::notation::{Form, Name, Unreadable, Way};
use super::refusal::Judge;
use super::state::State;
use super::turn_list::TooManyMoves;
use super::ways::{self, MoveList};
use super::{columns, lister};
use crate::board::{Cell, MoveKind};
use crate::messages::{Message, messages};
use crate::text;

messages! {
    enum Misread {
        GameOver,
        NoForm { examples: Message },
        NoCell { cell: Message },
        NoDirection { word: Message },
        Write { moves: Message },
    }
}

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
        moves.sort_by_cached_key(|Move { kind, name, motions, traces }| {
            let mut motions = motions.to_vec();
            motions.sort_unstable();
            let written = (places(name.path()), name.form, places(name.taken_back()));
            (written, motions, traces.again, traces.ban, *kind)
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

    /// The usual case, which needs no other move to be named.
    fn only_move_called(
        &self,
        folded: &str,
        list: &mut MoveList,
    ) -> Result<Option<NamedMove>, TooManyMoves> {
        let grid = self.board().grid();
        let Ok(name) = Name::parse(folded, grid) else { return Ok(None) };
        self.moves(list)?;
        let mut namesakes = list.iter().filter(|played| played.name == name);
        let (Some(only), None) = (namesakes.next(), namesakes.next()) else { return Ok(None) };
        Ok(Some(NamedMove { text: name.text(grid), played: only.clone() }))
    }

    /// The texts of some moves that follow one another from here, as far as the game goes.
    pub(crate) fn name_line(&self, line: &[Move]) -> Vec<NamedMove> {
        let mut state = self.clone();
        let mut list = MoveList::default();
        let name = |played: &Move| {
            state.moves(&mut list).ok()?;
            let result = |played: &Move| state.position().result_key(state.board(), played);
            let wanted = result(played);
            let listed = list.iter().find(|listed| result(listed) == wanted)?;
            let namesakes =
                list.iter().filter(|other| other.name == listed.name).cloned().collect();
            let named = state.named(namesakes).into_iter().find(|named| named.played == *listed)?;
            state.make(&named.played);
            Some(named)
        };
        line.iter().map_while(name).collect()
    }

    /// The move that a player means, or why there is none. `list` is only room to work in.
    pub(crate) fn read(&self, written: &str, list: &mut MoveList) -> Result<NamedMove, Message> {
        if self.ending().is_some() {
            return Err(Misread::GameOver.into());
        }
        let folded = text::fold(written.trim());
        if let Some(plain) = self.only_move_called(&folded, list)? {
            return Ok(plain);
        }
        let legal = self.named_moves()?;
        if columns::is_digits(&folded) {
            return columns::read(self, &folded, &legal);
        }
        let (plain, number) = folded.split_once('/').unwrap_or((&folded, "1"));
        let name = Name::parse(plain, self.board().grid()).map_err(|why| explain(why, &legal))?;
        let namesakes: Vec<&NamedMove> =
            legal.iter().filter(|other| other.played.name == name).collect();
        if namesakes.is_empty() {
            let meant = self.read_unlisted(&name, &legal)?;
            return choose(&[meant], number, number == "1");
        }
        choose(&namesakes, number, true)
    }

    /// The legal move that a name stands for, though it is listed under another.
    fn read_unlisted<'l>(
        &self,
        name: &Name,
        legal: &'l [NamedMove],
    ) -> Result<&'l NamedMove, Message> {
        let mover = Mover::new(self.board(), self.position());
        let result = |played: &Move| mover.position.result_key(mover.board, played);
        let listed = |name: &Name| {
            let wanted = result(&other_way(&mover, name)?);
            legal.iter().find(|other| result(&other.played) == wanted)
        };
        let as_run = as_run(&mover, name);
        let meant = listed(name)
            .or_else(|| shorthand(&mover, name, legal))
            .or_else(|| listed(as_run.as_ref()?));
        meant.ok_or_else(|| {
            let name = as_run.as_ref().unwrap_or(name);
            let is_forced = lister::is_forced(mover.board, mover.position);
            Judge { mover, name, legal, is_forced }.reason()
        })
    }
}

/// The one of some moves that the number after the `/` picks.
fn choose(moves: &[&NamedMove], number: &str, may_count: bool) -> Result<NamedMove, Message> {
    let place = number.parse::<usize>().ok().and_then(|number| number.checked_sub(1));
    match place.and_then(|place| moves.get(place)) {
        Some(&chosen) if may_count => Ok(chosen.clone()),
        _ => {
            let moves = Message::one_of(moves.iter().map(|other| other.text.as_str()));
            Err(Misread::Write { moves }.into())
        }
    }
}

fn explain(why: Unreadable, legal: &[NamedMove]) -> Misread {
    match why {
        Unreadable::Cell(name) => Misread::NoCell { cell: Message::verbatim(name) },
        Unreadable::Direction(word) => Misread::NoDirection { word: Message::quoted(word) },
        Unreadable::Form => {
            let spread = legal.iter().step_by(legal.len().div_ceil(3).max(1));
            Misread::NoForm { examples: Message::one_of(spread.map(|other| other.text.as_str())) }
        }
    }
}

/// A way of moving with this name, which may be listed under the name of another way.
fn other_way(mover: &Mover, name: &Name) -> Option<Move> {
    let mut found = None;
    let visit = |way: Move| {
        if found.is_none() && way.name == *name {
            found = Some(way);
        }
    };
    ways::each(mover.board, mover.position, visit).ok()?;
    if found.is_some() {
        return found;
    }
    // Long chains that take the same marbles in another order are never listed.
    let path = name.plain_path().filter(|path| path.len() >= 3)?;
    (0..).zip(&mover.board.player(mover.seat).moves).find_map(|(index, rule)| {
        let actions = rule.as_jump()?.chain_through(mover, Action::new(Deed::Move(index)), path)?;
        ways::made_of(mover.board, mover.position, &actions)
    })
}

/// On any layout a run may be named by the next cell, as `c3-to-d3`; a player who has no moves
/// that are written as paths may also say `c3-d3`.
fn as_run(mover: &Mover, name: &Name) -> Option<Name> {
    let first = name.first();
    let toward = |next: Cell| {
        mover.board.grid().links(first).iter().find(|link| link.next == Some(next)).map(Way::of)
    };
    let rules = &mover.board.player(mover.seat).moves;
    let has_paths = rules.iter().any(|rule| rule.kind().is_written_as_path());
    match (name.form, name.plain_path()) {
        (Form::Run(Way::To(next), distance), _) => {
            Some(Name::run(first, toward(next)?, distance.into()))
        }
        (Form::Insert(Way::To(next)), _) => Some(Name::insert(first, toward(next)?)),
        (_, Some(&[_, next])) if !has_paths => Some(Name::run(first, toward(next)?, 1)),
        _ => None,
    }
}

/// A bare cell may mean the one place that a marble rolls to from it, or the one way in at it.
fn shorthand<'l>(mover: &Mover, name: &Name, legal: &'l [NamedMove]) -> Option<&'l NamedMove> {
    let cell = name.first();
    let is_bare = name.plain_path() == Some(&[cell]);
    if !is_bare && name.form != Form::Insert(Way::Off) {
        return None;
    }
    let at = |kind: MoveKind, cell: Cell| {
        legal
            .iter()
            .filter(move |other| other.played.kind == kind && other.played.name.first() == cell)
    };
    if is_bare
        && mover.position.is_empty(cell)
        && let [rest] = roll::resting_places(mover, cell)[..]
        && let Some(rolled) = at(MoveKind::Roll, rest).next()
    {
        return Some(rolled);
    }
    match at(MoveKind::Insert, cell).collect::<Vec<_>>()[..] {
        [only] => Some(only),
        _ => None,
    }
}
