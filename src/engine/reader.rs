//! Gives each legal move its text, and finds the move that a text means.

use super::generate::jump::Flight;
use super::generate::{self, MoveList, Mover, Stop, TooManyMoves, roll};
use super::moves::Move;
use super::notation::{Form, Name, Way};
use super::state::State;
use super::{columns, refusal};
use crate::board::{Cell, MoveKind};
use crate::diagnostic::Diagnostic;
use crate::text;

/// A legal move with the text that names it and no other.
#[derive(Clone, Debug)]
pub(crate) struct NamedMove {
    pub text: String,
    pub played: Move,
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
        moves.sort_by_cached_key(|played| {
            let (path, back) = played.name.cells();
            let place =
                |cell: Cell| (grid.name(cell).floor, grid.name(cell).column, grid.name(cell).row);
            let mut motions = played.motions.to_vec();
            motions.sort_unstable();
            let places = |cells: &[Cell]| cells.iter().copied().map(place).collect::<Vec<_>>();
            (
                places(path),
                played.name.form,
                places(back),
                motions,
                played.again,
                played.ban,
                played.kind,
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
        let only = namesakes.next().filter(|_| namesakes.next().is_none());
        Ok(only.map(|played| NamedMove { text: name.text(grid), played: played.clone() }))
    }

    /// The texts of some moves that follow one another from here, as far as the game goes.
    pub(crate) fn name_line(&self, line: &[Move]) -> Vec<NamedMove> {
        let mut state = self.clone();
        let mut list = MoveList::default();
        let name = |played: &Move| {
            state.moves(&mut list).ok()?;
            let effect = |played: &Move| state.position().effect(state.board(), played);
            let wanted = effect(played);
            let listed = list.iter().find(|listed| effect(listed) == wanted)?;
            let namesakes =
                list.iter().filter(|other| other.name == listed.name).cloned().collect();
            let named = state.named(namesakes).into_iter().find(|named| named.played == *listed)?;
            state.make(&named.played);
            Some(named)
        };
        line.iter().map_while(name).collect()
    }

    /// The move that a player means, or why there is none. `list` is only room to work in.
    pub(crate) fn read(&self, written: &str, list: &mut MoveList) -> Result<NamedMove, String> {
        let (board, position) = (self.board(), self.position());
        if self.ending().is_some() {
            return Err("the game is already over".to_owned());
        }
        let too_many = |fault| Diagnostic::from(fault).message().to_owned();
        let folded = text::fold(written.trim());
        if let Some(plain) = self.only_move_called(&folded, list).map_err(too_many)? {
            return Ok(plain);
        }
        let legal = self.named_moves().map_err(too_many)?;
        if columns::is_digits(&folded) {
            return columns::read(self, &folded, &legal);
        }
        let (plain, number) = folded.split_once('/').unwrap_or((&folded, "1"));
        let name = Name::parse(plain, board.grid()).map_err(|cause| {
            let examples =
                legal.iter().step_by(legal.len().div_ceil(3).max(1)).map(|example| &example.text);
            cause.unwrap_or_else(|| {
                format!(
                    "that is not how a move is written; here one looks like {}",
                    text::join(examples, "or")
                )
            })
        })?;
        let namesakes: Vec<&NamedMove> =
            legal.iter().filter(|other| other.played.name == name).collect();
        if !namesakes.is_empty() {
            let chosen = number
                .parse::<usize>()
                .ok()
                .and_then(|number| namesakes.get(number.checked_sub(1)?));
            let choices = || text::join(namesakes.iter().map(|other| &other.text), "or");
            return chosen
                .map(|&chosen| chosen.clone())
                .ok_or_else(|| format!("write {}", choices()));
        }
        let mover = Mover::new(board, position);
        let listed = |name: &Name| {
            let effect = position.effect(board, &other_way(&mover, name)?);
            legal.iter().find(|other| position.effect(board, &other.played) == effect)
        };
        let as_run = as_run(&mover, &name);
        match listed(&name)
            .or_else(|| shorthand(&mover, &name, &legal))
            .or_else(|| listed(as_run.as_ref()?))
        {
            Some(meant) if number == "1" => Ok(meant.clone()),
            Some(meant) => Err(format!("write {}", meant.text)),
            None => Err(refusal::cause(&mover, as_run.as_ref().unwrap_or(&name), &legal)),
        }
    }
}

/// A way of moving with this name, which may be listed under the name of another way.
fn other_way(mover: &Mover, name: &Name) -> Option<Move> {
    let mut found = None;
    let _ = generate::each_way(mover.board, mover.position, &mut |way| {
        found = Some(way).filter(|way| way.name == *name);
        if found.is_some() { Err(Stop::Enough) } else { Ok(()) }
    });
    // Long chains that take the same marbles in another order are never generated.
    found.or_else(|| {
        let (Form::Path(3..), (path, [])) = (name.form, name.cells()) else { return None };
        mover
            .board
            .player(mover.seat)
            .jumps()
            .filter(|rule| rule.chain && mover.owns(path[0]))
            .find_map(|rule| {
                let mut flight = Flight::new(mover, rule, path[0]);
                (path[1..].iter().all(|&cell| flight.jump_to(cell)) && !flight.can_go_on())
                    .then(|| flight.to_move())
            })
    })
}

/// On any layout a run may be named by the next cell, as `c3-to-d3`; a player who has no moves
/// that are written as paths may also say `c3-d3`.
fn as_run(mover: &Mover, name: &Name) -> Option<Name> {
    let (first, player) = (name.first(), mover.board.player(mover.seat));
    let toward = |next: Cell| {
        mover.board.grid().links(first).iter().find(|link| link.next == Some(next)).map(Way::of)
    };
    let has_paths = [MoveKind::Step, MoveKind::Jump, MoveKind::Lift]
        .into_iter()
        .any(|kind| player.has_move(kind));
    match (name.form, name.cells()) {
        (Form::Run(Way::To(next), distance), _) => {
            Some(Name::run(first, toward(next)?, distance.into()))
        }
        (Form::Insert(Way::To(next)), _) => Some(Name::insert(first, toward(next)?)),
        (Form::Path(2), (&[_, next], [])) if !has_paths => Some(Name::run(first, toward(next)?, 1)),
        _ => None,
    }
}

/// A bare cell may mean the one place that a marble rolls to from it, or the one way in at it.
fn shorthand<'l>(mover: &Mover, name: &Name, legal: &'l [NamedMove]) -> Option<&'l NamedMove> {
    let (Form::Path(1) | Form::Insert(Way::Off), (&[cell], [])) = (name.form, name.cells()) else {
        return None;
    };
    if name.form == Form::Path(1)
        && mover.position.is_empty(cell)
        && let [rest] = roll::resting_places(mover, cell)[..]
        && let Some(rolled) = legal
            .iter()
            .find(|other| other.played.kind == MoveKind::Roll && other.played.name.first() == rest)
    {
        return Some(rolled);
    }
    let mut entering = legal
        .iter()
        .filter(|other| other.played.kind == MoveKind::Insert && other.played.name.first() == cell);
    entering.next().filter(|_| entering.next().is_none())
}
