//! Says which rule forbids a move, or a part of a turn, that is not among the legal ones.
//!
//! Each of the player's movements says how far the move got before it failed. The one that got
//! furthest is taken to be the one that was meant.

use super::effects::{take_back, take_one};
use super::movements::{Mechanics, with_movement};
use super::mover::Mover;
use super::moves::NamedMove;
use super::notation::{Form, Name};
use super::requirements;
use super::words::{marbles_word, piece_word};
use crate::board::{Cell, Directions, Feature, Marbles, MoveKind, MoveRule, MustTake, Pieces};
use crate::messages::{Message, messages};

messages! {
    /// The reasons that several movements share.
    pub(super) enum Illegal {
        TakeOffer { cell: Message, moves: Message },
        Compulsory { moves: Message },
        CompulsoryOther { moves: Message },
        MustTake { moves: Message },
        MustTakeMost { count: u32, moves: Message },
        NoSuchKind { kinds: Message, moves: Message },
        Filled { cell: Message },
        NoMarble { cell: Message },
        NotYours { cell: Message, colour: Message },
        NotThatWay { cell: Message, colour: Message },
        NotWith { cell: Message, colour: Message, marbles: Message },
        NotSame { cell: Message },
        NeedsMarble { cell: Message },
        NotOnto { cell: Message, colour: Message },
        Unsupported { cell: Message },
        EmptyHand,
        OutsideSetup { cell: Message },
        StillInSetup { moves: Message },
        TakesNothing { moves: Message },
        FlipsNothing { moves: Message },
        StrikesNothing { moves: Message },
        Enclosed,
        DeadEnd,
        NoSwap,
        NoSwapNow,
        NotNow,
        Verb { kind: &'static str },
        Direction { name: &'static str },
    }
}

/// How near a move came to being legal under one rule.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Progress {
    /// It does not even begin with a marble that the rule moves.
    None,
    /// The rule's `when` does not hold.
    Closed,
    Movement(usize),
    /// Only `from` or `to` forbids it.
    Place,
    /// Only `beside` forbids it.
    Company,
    /// Its own rule's movement is possible.
    Whole,
}

pub(super) struct Refusal {
    progress: Progress,
    reason: Message,
}

impl Refusal {
    /// The movement fails at one of its steps, which it numbers itself.
    pub fn at(step: usize, reason: impl Into<Message>) -> Self {
        let progress = if step == 0 { Progress::None } else { Progress::Movement(step) };
        Self { progress, reason: reason.into() }
    }

    pub fn for_place(reason: impl Into<Message>) -> Self {
        Self { progress: Progress::Place, reason: reason.into() }
    }

    pub fn for_company(reason: impl Into<Message>) -> Self {
        Self { progress: Progress::Company, reason: reason.into() }
    }

    /// The movement is possible, so something else forbids the move.
    pub fn none() -> Self {
        Self { progress: Progress::Whole, reason: Illegal::NotNow.into() }
    }

    /// The first of those that got furthest.
    pub fn furthest(refusals: impl DoubleEndedIterator<Item = Self>) -> Option<Self> {
        refusals.rev().max_by_key(|refusal| refusal.progress)
    }
}

/// A move that was asked for, beside the legal ones.
pub(super) struct Judge<'j> {
    pub mover: Mover<'j>,
    /// The rules that it might have followed.
    pub rules: &'j [&'j MoveRule],
    pub name: &'j Name,
    pub legal: &'j [NamedMove],
    /// Whether the legal moves are compulsory ones.
    pub is_compulsory: bool,
    /// What `must take` has them capture.
    pub owed: u32,
    /// Whether the lister finds this movement and lets its effects stand, if it asks nothing more.
    pub stands: &'j dyn Fn() -> bool,
}

impl Judge<'_> {
    pub fn reason(&self) -> Message {
        let turn = &self.mover.position.turn;
        if turn.in_setup {
            return self.in_setup().into();
        }
        if self.name.form == Form::Swap {
            let has_swap = self.mover.board.design().swap;
            return if has_swap { Illegal::NoSwapNow } else { Illegal::NoSwap }.into();
        }
        let moves = self.choices(|_| true);
        if let Some(cell) = turn.offered {
            return Illegal::TakeOffer { cell: self.cell(cell), moves }.into();
        }
        if self.legal.iter().any(|other| other.played.name.moves_like(self.name)) {
            return take_one::refuse(self).unwrap_or_else(|| take_back::refuse(self));
        }
        let refusals = self.rules.iter().filter_map(|&rule| Some((rule, self.refuse(rule)?)));
        match refusals.rev().max_by_key(|(_, refusal)| refusal.progress) {
            Some((rule, Refusal { progress: Progress::Whole, .. })) => {
                self.beyond_movement(rule).into()
            }
            Some((_, refusal)) => refusal.reason,
            None if self.is_compulsory => self.compulsory().into(),
            None => {
                let mut kinds: Vec<MoveKind> = self.rules.iter().map(|rule| rule.kind()).collect();
                kinds.sort_by_key(|&kind| self.rules.iter().position(|rule| rule.kind() == kind));
                kinds.dedup();
                let verbs = kinds.into_iter().map(|kind| self.verb(kind));
                Illegal::NoSuchKind { kinds: Message::one_of(verbs), moves }.into()
            }
        }
    }

    fn refuse(&self, rule: &MoveRule) -> Option<Refusal> {
        let refusal = with_movement!(rule, |movement| movement.refuse(self, rule))?;
        Some(match requirements::refuse_when(self, rule) {
            Some(reason) if refusal.progress > Progress::None => {
                Refusal { progress: Progress::Closed, reason }
            }
            _ => refusal,
        })
    }

    /// For a move whose movement a rule allows.
    fn beyond_movement(&self, rule: &MoveRule) -> Illegal {
        let Mover { board, seat, .. } = self.mover;
        let traits = board.traits(seat);
        let moves = self.choices(|other| !other.played.is_swap());
        let may_fall = rule.requirements.capturing || traits.uses(Feature::Enclose);
        if self.is_compulsory && !rule.is_compulsory() {
            self.compulsory()
        } else if may_fall && !(self.stands)() {
            match rule.requirements.capturing {
                true if !traits.uses(Feature::Flip) => Illegal::TakesNothing { moves },
                true if traits.prey.is_empty() => Illegal::FlipsNothing { moves },
                true => Illegal::StrikesNothing { moves },
                false => Illegal::Enclosed,
            }
        } else if self.owed > 1 && board.player(seat).must_take == Some(MustTake::Most) {
            Illegal::MustTakeMost { count: self.owed, moves }
        } else if self.owed > 0 {
            Illegal::MustTake { moves }
        } else if rule.then.is_some() {
            Illegal::DeadEnd
        } else {
            Illegal::NotNow
        }
    }

    fn compulsory(&self) -> Illegal {
        let moves = self.choices(|other| !other.played.is_swap());
        let mut kinds = self.legal.iter().filter_map(|other| other.played.kind);
        if kinds.all(|kind| kind == MoveKind::Jump) {
            Illegal::Compulsory { moves }
        } else {
            Illegal::CompulsoryOther { moves }
        }
    }

    fn in_setup(&self) -> Illegal {
        let Some(&[cell]) = self.name.plain_path() else {
            return Illegal::StillInSetup { moves: self.choices(|_| true) };
        };
        self.not_open(cell).unwrap_or(Illegal::OutsideSetup { cell: self.cell(cell) })
    }

    pub fn cell(&self, cell: Cell) -> Message {
        Message::verbatim(self.mover.board.grid().name(cell))
    }

    pub fn verb(&self, kind: MoveKind) -> Message {
        Illegal::Verb { kind: kind.name() }.into()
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

    /// Why a rule does not move what stands on a cell.
    pub fn not_movable(&self, rule: &MoveRule, from: Cell) -> Option<Illegal> {
        let Mover { board, position, seat } = self.mover;
        let cell = self.cell(from);
        let Some(piece) = position.piece(from) else { return Some(Illegal::NoMarble { cell }) };
        let colour = piece_word(board, piece);
        match rule.pieces {
            Pieces::Same => {
                let last = self.mover.last_arrival().filter(|&last| last != from)?;
                Some(Illegal::NotSame { cell: self.cell(last) })
            }
            _ if rule.movers(seat).contains(piece) => None,
            Pieces::With(marbles) => {
                Some(Illegal::NotWith { cell, colour, marbles: marbles_word(board, marbles) })
            }
            Pieces::Own | Pieces::Kind(_) => {
                self.not_own(from).or(Some(Illegal::NotThatWay { cell, colour }))
            }
        }
    }

    /// Why a marble may not end on a cell.
    pub fn bad_landing(&self, to: Cell, onto_empty: bool, onto: Marbles) -> Option<Illegal> {
        let cell = self.cell(to);
        match self.mover.position.piece(to) {
            None => (!onto_empty).then_some(Illegal::NeedsMarble { cell }),
            Some(piece) if onto.contains(piece) => None,
            Some(piece) => {
                Some(Illegal::NotOnto { cell, colour: piece_word(self.mover.board, piece) })
            }
        }
    }

    pub fn not_open(&self, cell: Cell) -> Option<Illegal> {
        let hangs = !self.mover.position.is_supported(self.mover.board, cell);
        self.filled(cell).or_else(|| hangs.then(|| Illegal::Unsupported { cell: self.cell(cell) }))
    }

    pub fn empty_hand(&self, rule: &MoveRule) -> Option<Illegal> {
        (!self.mover.can_set_down(rule)).then_some(Illegal::EmptyHand)
    }
}
