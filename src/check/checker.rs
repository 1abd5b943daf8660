//! What every check works with: the board, where its parts were written, and the mistakes so far.

use std::ops::Range;

use rustc_hash::FxHashSet;

use crate::board::{Board, Cell, CellName, Colour, Colours, Condition, Goal, Marbles, Piece};
use crate::compile::{PlayerSpans, SourceMap};
use crate::diagnostic::{Diagnostic, Span};
use crate::messages::Message;

pub(super) struct Checker<'c> {
    pub board: &'c Board,
    pub spans: &'c SourceMap,
    found: Vec<Diagnostic>,
}

/// What meeting a goal brings.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Stake {
    Win,
    Loss,
}

/// A goal, with the places of its conditions. A default, or a board file's goal, has no places.
#[derive(Clone, Copy)]
pub(super) struct SpannedGoal<'g> {
    pub stake: Stake,
    pub conditions: &'g [Condition],
    pub spans: &'g [Span],
}

impl<'g> SpannedGoal<'g> {
    pub fn span(self) -> Option<Span> {
        Some(self.spans.first()?.to(*self.spans.last()?))
    }

    pub fn spanned_conditions(self) -> impl Iterator<Item = (&'g Condition, Option<Span>)> {
        let conditions = self.conditions.iter().enumerate();
        conditions.map(move |(index, condition)| (condition, self.spans.get(index).copied()))
    }
}

/// The places in the source about which nothing more should be said.
pub(super) struct Settled(FxHashSet<Option<Range<usize>>>);

impl Settled {
    /// The places of these diagnostics.
    pub fn by(diagnostics: &[Diagnostic]) -> Self {
        Self(diagnostics.iter().map(Diagnostic::span).collect())
    }

    pub fn add(&mut self, span: Option<Span>) {
        self.0.insert(span.map(|span| span.start..span.end));
    }

    pub fn covers(&self, fault: &Diagnostic) -> bool {
        self.0.contains(&fault.span())
    }

    /// Settles a fault's place, and says whether it was still open.
    pub fn admits(&mut self, fault: &Diagnostic) -> bool {
        self.0.insert(fault.span())
    }
}

impl<'c> Checker<'c> {
    pub fn new(board: &'c Board, spans: &'c SourceMap) -> Self {
        Self { board, spans, found: Vec::new() }
    }

    pub fn report(&mut self, fault: Diagnostic) {
        self.found.push(fault);
    }

    /// Reports a mistake in place of any at the same spot that have the same cure.
    pub fn report_with_cure(&mut self, fault: Diagnostic) {
        self.found.retain(|known| known.span() != fault.span() || known.cure() != fault.cure());
        self.report(fault);
    }

    pub fn report_all(&mut self, faults: impl IntoIterator<Item = Diagnostic>) {
        self.found.extend(faults);
    }

    pub fn has_error(&self) -> bool {
        self.found.iter().any(Diagnostic::is_error)
    }

    /// The places that have a diagnostic already.
    pub fn settled(&self) -> Settled {
        Settled::by(&self.found)
    }

    /// All that was found. A mistake with no place of its own points at the layout.
    pub fn finish(self) -> Vec<Diagnostic> {
        let placed = |fault: Diagnostic| match fault.span() {
            Some(_) => fault,
            None => fault.at(self.spans.layout),
        };
        self.found.into_iter().map(placed).collect()
    }

    pub fn spans_of(&self, seat: Colour) -> &'c PlayerSpans {
        static NONE: PlayerSpans = PlayerSpans::NONE;
        self.spans.players.get(seat.index()).unwrap_or(&NONE)
    }

    /// A player's goals of one kind.
    pub fn goals(
        &self,
        seat: Colour,
        stake: Stake,
    ) -> impl Iterator<Item = SpannedGoal<'c>> + use<'c> {
        let player = self.board.player(seat);
        let written = self.spans_of(seat);
        let (goals, spans): (&[Goal], &[Vec<Span>]) = match stake {
            Stake::Win => (&player.wins, &written.wins),
            Stake::Loss => (&player.losses, &written.losses),
        };
        goals.iter().enumerate().map(move |(index, conditions)| SpannedGoal {
            stake,
            conditions,
            spans: spans.get(index).map_or(&[], Vec::as_slice),
        })
    }

    /// A player's ways to win, and then the ways to lose.
    pub fn all_goals(&self, seat: Colour) -> impl Iterator<Item = SpannedGoal<'c>> + use<'c> {
        self.goals(seat, Stake::Win).chain(self.goals(seat, Stake::Loss))
    }

    /// Where the first of these start marbles was written.
    pub fn first_at_start(&self, marbles: Marbles) -> Option<Span> {
        let index = self.board.design().start.iter().position(|&piece| marbles.holds(piece))?;
        *self.spans.start.get(index)?
    }

    pub fn name(&self, colour: Colour) -> Message {
        written_name(self.board, self.spans, colour)
    }

    /// Some marbles as the source would call them: "`dark` or `light king`".
    pub fn names(&self, marbles: Marbles) -> Message {
        let board = self.board;
        let whole = marbles.plain_colours();
        let colours = board.colours().filter(|&colour| whole.contains(colour));
        let mut names: Vec<Message> = colours.map(|colour| self.name(colour)).collect();
        for kind in board.kinds() {
            let name = &board.kind(kind).name;
            let has_kind = |&seat: &Colour| marbles.contains(Piece::new(seat, Some(kind)));
            let owners = board.seats().filter(has_kind).collect::<Colours>().difference(whole);
            if owners.len() == board.seats().len() {
                names.push(Message::quoted(name));
            } else {
                let with_owner = |seat| format!("{} {name}", board.colour_name(seat));
                names.extend(owners.iter().map(with_owner).map(Message::quoted));
            }
        }
        Message::one_of(names)
    }

    /// A diagnostic that is made from a list of cells in words, and highlights those cells.
    pub fn about_cells(
        &self,
        cells: &[Cell],
        diagnostic: impl FnOnce(Message) -> Diagnostic,
    ) -> Diagnostic {
        let names: Vec<CellName> = cells.iter().map(|&cell| self.board.grid().name(cell)).collect();
        let list = Message::some_among(names.iter().copied(), names.len());
        diagnostic(list).on_cells(names)
    }
}

/// A colour as the source calls it. The designer did not name the default players, so a language
/// may add its own word for them.
pub(super) fn written_name(board: &Board, spans: &SourceMap, colour: Colour) -> Message {
    let name = Message::quoted(board.colour_name(colour));
    if spans.players.get(colour.index()).is_some_and(|player| player.name.is_none()) {
        return name.glossed(board.colour_word(colour));
    }
    name
}
