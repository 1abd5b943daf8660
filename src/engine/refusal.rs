//! Says which rule forbids a move that is not among the legal ones.
//!
//! Each of the player's movements says how far the move got before it failed. The one that got
//! furthest is taken to be the one that was meant.

use super::movements::{Mechanics, with_movement};
use super::mover::Mover;
use super::moves::NamedMove;
use super::notation::{Form, Name};
use crate::board::{Cell, Directions, MoveKind};
use crate::messages::{Message, messages};

messages! {
    /// The reasons that several movements share.
    pub(super) enum Illegal {
        TakeOffer { cell: Message, moves: Message },
        Compulsory { moves: Message },
        NoSuchKind { kinds: Message, moves: Message },
        Filled { cell: Message },
        NoMarble { cell: Message },
        NotYours { cell: Message, colour: Message },
        Unsupported { cell: Message },
        EmptyHand,
        OutsideSetup { cell: Message },
        StillInSetup { moves: Message },
        Verb { kind: &'static str },
        Direction { name: &'static str },
    }
}

pub(super) struct Refusal {
    progress: usize,
    reason: Message,
}

impl Refusal {
    const ALLOWED: usize = usize::MAX;

    pub fn at(progress: usize, reason: impl Into<Message>) -> Self {
        Self { progress, reason: reason.into() }
    }

    /// For a move that its own rule allows, but that something else forbids.
    pub fn otherwise(reason: impl Into<Message>) -> Self {
        Self::at(Self::ALLOWED, reason)
    }

    /// The first of those that got furthest.
    pub fn furthest(refusals: impl DoubleEndedIterator<Item = Self>) -> Option<Self> {
        refusals.rev().max_by_key(|refusal| refusal.progress)
    }
}

/// A move that was asked for, beside the legal ones.
pub(super) struct Judge<'j> {
    pub mover: Mover<'j>,
    pub name: &'j Name,
    pub legal: &'j [NamedMove],
    /// Whether the legal moves are compulsory ones.
    pub is_forced: bool,
}

impl Judge<'_> {
    pub fn reason(&self) -> Message {
        let turn = &self.mover.position.turn;
        if turn.in_setup {
            return self.in_setup().into();
        }
        let moves = self.choices(|_| true);
        if let Some(cell) = turn.offered {
            return Illegal::TakeOffer { cell: self.cell(cell), moves }.into();
        }
        let rules = &self.mover.board.player(self.mover.seat).moves;
        let refusals = rules
            .iter()
            .filter_map(|rule| with_movement!(rule, |movement| movement.refuse(self, rule)));
        match Refusal::furthest(refusals) {
            Some(refusal) if refusal.progress < Refusal::ALLOWED => refusal.reason,
            _ if self.is_forced => Illegal::Compulsory { moves }.into(),
            Some(refusal) => refusal.reason,
            None => {
                let mut kinds: Vec<MoveKind> = rules.iter().map(|rule| rule.kind()).collect();
                kinds.dedup();
                let verbs = kinds.into_iter().map(|kind| Illegal::Verb { kind: kind.name() });
                Illegal::NoSuchKind { kinds: Message::one_of(verbs), moves }.into()
            }
        }
    }

    fn in_setup(&self) -> Illegal {
        if self.name.form != Form::Path(1) || !self.name.taken_back().is_empty() {
            return Illegal::StillInSetup { moves: self.choices(|_| true) };
        }
        let cell = self.name.first();
        self.not_open(cell).unwrap_or(Illegal::OutsideSetup { cell: self.cell(cell) })
    }

    pub fn cell(&self, cell: Cell) -> Message {
        Message::verbatim(self.mover.board.grid().name(cell))
    }

    /// A few of the legal moves that pass a test; [`Message::NONE`] if none does.
    pub fn choices(&self, test: impl Fn(&NamedMove) -> bool) -> Message {
        let passing = self.legal.iter().filter(|other| test(other));
        Message::one_of(passing.take(4).map(|other| other.text.as_str()))
    }

    pub fn directions(&self, directions: Directions) -> Message {
        let tiling = self.mover.board.grid().tiling();
        let word = |direction| Illegal::Direction { name: tiling.word(direction) };
        Message::one_of(directions.iter().flatten().map(word))
    }

    pub fn filled(&self, cell: Cell) -> Option<Illegal> {
        self.mover.position.at(cell).map(|_| Illegal::Filled { cell: self.cell(cell) })
    }

    pub fn not_own(&self, cell: Cell) -> Option<Illegal> {
        match self.mover.position.at(cell) {
            None => Some(Illegal::NoMarble { cell: self.cell(cell) }),
            Some(colour) if colour == self.mover.seat => None,
            Some(colour) => Some(Illegal::NotYours {
                cell: self.cell(cell),
                colour: self.mover.board.colour_word(colour),
            }),
        }
    }

    pub fn not_open(&self, cell: Cell) -> Option<Illegal> {
        let hangs = !self.mover.position.is_supported(self.mover.board, cell);
        self.filled(cell).or_else(|| hangs.then(|| Illegal::Unsupported { cell: self.cell(cell) }))
    }

    pub fn empty_hand(&self) -> Option<Illegal> {
        (!self.mover.has_marble_in_hand()).then_some(Illegal::EmptyHand)
    }
}
