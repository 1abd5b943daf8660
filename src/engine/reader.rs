//! Finds the move that a text means.

use super::columns;
use super::draft::Draft;
use super::lister::{self, Order};
use super::movements::roll;
use super::mover::Mover;
use super::moves::{Move, NamedMove};
use super::notation::{Form, Name, THEN, Unreadable, Way};
use super::refusal::Judge;
use super::state::State;
use super::turn_list::{TooManyMoves, TurnList};
use super::ways::{self, MoveList};
use crate::board::{Cell, MoveKind, MoveRule};
use crate::messages::{Message, messages};
use crate::text;

messages! {
    pub(super) enum Misread {
        GameOver,
        Pass,
        NoForm { examples: Message },
        NoCell { cell: Message },
        NoDirection { word: Message },
        Write { moves: Message },
        InPart { after: String, reason: Message },
        Unfinished { turn: String },
        TurnOver { turn: String },
    }
}

impl State<'_> {
    /// The move that a player means, or why there is none. `list` is only room to work in.
    pub(crate) fn read(&self, written: &str, list: &mut MoveList) -> Result<NamedMove, Message> {
        if self.ending().is_some() {
            return Err(Misread::GameOver.into());
        }
        let folded = text::fold(written.trim());
        if self.board().has_parts() || folded.contains(THEN) {
            return self.read_parts(&folded);
        }
        if let Some(plain) = self.only_move_called(&folded, list)? {
            return Ok(plain);
        }
        let mover = Mover::new(self.board(), self.position());
        let other_way = |name: &Name| other_way(&mover, name);
        Reader { movers: &[mover], legal: &self.named_moves()?, other_way: &other_way }
            .read(&folded)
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
        let Some(only) = only_one_named(&name, list) else { return Ok(None) };
        Ok(Some(NamedMove { text: name.text(grid), played: only.clone() }))
    }

    /// The same usual case, among this position's moves that are listed already.
    pub(crate) fn find_listed<'m>(&self, text: &str, moves: &'m [Move]) -> Option<&'m Move> {
        let name = Name::parse(text, self.board().grid()).ok()?;
        only_one_named(&name, moves).filter(|_| !self.board().has_parts())
    }

    /// A listed name first, and then any way of making the parts one after another.
    fn read_parts(&self, folded: &str) -> Result<NamedMove, Message> {
        let (plain, number) = folded.split_once('/').unwrap_or((folded, "1"));
        let parse = |part| Name::parse(part, self.board().grid()).ok();
        let parts: Option<Vec<Name>> = plain.split(THEN).map(parse).collect();
        if let Some(parts) = parts.filter(|_| !number.contains(THEN)) {
            let namesakes = self.listed_as(&parts)?;
            if !namesakes.is_empty() {
                return choose(&namesakes.iter().collect::<Vec<_>>(), number, true);
            }
            if let (Some(way), "1") = (self.written_as(&parts)?.into_iter().next(), number) {
                return Ok(self.name_move(way)?);
            }
        }
        let mut draft = Draft::resume(self, folded)?;
        if draft.parts().is_empty() {
            draft.read(folded)?;
        }
        if let Some(whole) = draft.finish() {
            return Ok(whole);
        }
        while let Some(next) = draft.options()?.first().filter(|_| !draft.is_whole()) {
            draft.add(next);
        }
        Err(Misread::Unfinished { turn: draft.text() }.into())
    }
}

/// `None` also if several have the name.
pub(crate) fn only_one_named<'m>(name: &Name, moves: &'m [Move]) -> Option<&'m Move> {
    let mut namesakes = moves.iter().filter(|played| played.name == *name);
    namesakes.next().filter(|_| namesakes.next().is_none())
}

/// Reads a move of one part, or one part of a turn.
pub(super) struct Reader<'r> {
    /// The positions in which it may be made, which have the same marbles. There is at least one.
    pub movers: &'r [Mover<'r>],
    pub legal: &'r [NamedMove],
    /// Finds a legal way with some name, which may be listed under the name of another way.
    pub other_way: &'r dyn Fn(&Name) -> Option<Move>,
}

impl Reader<'_> {
    pub fn read(&self, folded: &str) -> Result<NamedMove, Message> {
        let mover = &self.movers[0];
        if columns::is_digits(folded) {
            return columns::read(mover, folded, self.legal);
        }
        if matches!(folded, "pass" | "passz") {
            return Err(Misread::Pass.into());
        }
        let (plain, number) = folded.split_once('/').unwrap_or((folded, "1"));
        let name =
            Name::parse(plain, mover.board.grid()).map_err(|why| explain(why, self.legal))?;
        let namesakes: Vec<&NamedMove> =
            self.legal.iter().filter(|other| other.played.name == name).collect();
        if namesakes.is_empty() {
            return choose(&[self.read_unlisted(&name)?], number, number == "1");
        }
        choose(&namesakes, number, true)
    }

    /// The legal move that a name stands for, though it is listed under another.
    fn read_unlisted(&self, name: &Name) -> Result<&NamedMove, Message> {
        let mover = &self.movers[0];
        let result = |played: &Move| mover.position.result_key(mover.board, played);
        let listed = |name: &Name| {
            let wanted = result(&(self.other_way)(name)?);
            self.legal.iter().find(|other| result(&other.played) == wanted)
        };
        let rules = self.rules();
        let as_run = as_run(mover, &rules, name);
        let meant = listed(name)
            .or_else(|| self.shorthand(name, &rules))
            .or_else(|| listed(as_run.as_ref()?));
        meant.ok_or_else(|| self.refuse(as_run.as_ref().unwrap_or(name), &rules))
    }

    /// Those that the next part may follow.
    fn rules(&self) -> Vec<&MoveRule> {
        let of = |mover: &Mover<'_>| mover.position.turn.midturn;
        let statements = &self.movers[0].board.player(self.movers[0].seat).moves;
        let later =
            self.movers.iter().filter_map(of).map(|it| statements[it.rule as usize].part(it.part));
        let later: Vec<&MoveRule> = later.collect();
        if later.is_empty() { statements.iter().collect() } else { later }
    }

    fn refuse(&self, name: &Name, rules: &[&MoveRule]) -> Message {
        let mover = self.movers[0];
        let (is_compulsory, owed) = match mover.position.turn.midturn {
            Some(midturn) => (false, midturn.owed.into()),
            None => match lister::demand(
                mover.board,
                &mut mover.position.clone(),
                &mut TurnList::default(),
            ) {
                Ok(Some(demand)) => (demand.tier.is_compulsory, demand.owed),
                _ => (false, 0),
            },
        };
        let stands = || self.movers.iter().any(|it| ways::can_begin(it.board, it.position, name));
        Judge { mover, rules, name, legal: self.legal, is_compulsory, owed, stands: &stands }
            .reason()
    }

    /// A bare cell may mean the one place that a marble rolls to from it, or the one way in at it.
    fn shorthand(&self, name: &Name, rules: &[&MoveRule]) -> Option<&NamedMove> {
        let mover = &self.movers[0];
        let cell = name.first();
        let is_bare = name.plain_path() == Some(&[cell]);
        if !is_bare && name.form != Form::Insert(Way::Off) {
            return None;
        }
        let at = |kind: MoveKind, cell: Cell| {
            let fits =
                move |played: &Move| played.kind == Some(kind) && played.name.first() == cell;
            self.legal
                .iter()
                .filter(move |other| fits(&other.played) && other.played.name.taken().is_empty())
        };
        if is_bare
            && rules.iter().any(|rule| rule.kind() == MoveKind::Roll)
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

/// A way of moving with this name. Of chains that have one result, only those on the route that is
/// asked for are sure to be listed.
fn other_way(mover: &Mover, name: &Name) -> Option<Move> {
    let mut found = None;
    let visit = |way: ways::Way| {
        if found.is_none() && way.played.name == *name {
            found = Some(way.played);
        }
    };
    let order = Order { route: name.as_path(), ..Order::ALL };
    ways::each(mover.board, mover.position, order, visit).ok()?;
    found
}

/// On any layout a run may be named by the next cell, as `c3-to-d3`; a player who has no moves
/// that are written as paths may also say `c3-d3`.
fn as_run(mover: &Mover, rules: &[&MoveRule], name: &Name) -> Option<Name> {
    let first = name.first();
    let toward = |next: Cell| {
        mover.board.grid().links(first).iter().find(|link| link.next == Some(next)).map(Way::of)
    };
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
