//! Why a run cannot move.

use super::convoy::{Convoy, Obstacle, Track};
use crate::board::{Link, MoveKind, MoveRule, Run};
use crate::engine::moves::Move;
use crate::engine::notation::{Form, Way};
use crate::engine::refusal::{Illegal, Judge, Refusal};
use crate::engine::words::piece_word;
use crate::messages::{Message, messages};

messages! {
    enum RunRefusal {
        Direction { kind: &'static str, directions: Message },
        NoLine { cell: Message },
        WhichWay { cell: Message, moves: Message },
        NoEntry { cell: Message },
        WhichEntry { moves: Message },
        MarbleBehind { kind: Message, cell: Message },
        NotFirstCell { cell: Message },
        OutsideEntry { cell: Message },
        FullRing,
        NoOwnMarble,
        Undo,
        Majority { kind: Message, own: usize, all: usize },
        MajorityOfSeveral { kind: Message, own: usize, rival: usize, all: usize },
        Outnumber { own: usize, all: usize },
        OwnInFront,
        UpTo { kind: Message, own: usize, most: u32 },
        Length { kind: Message, all: usize, length: u32 },
        LengthBetween { kind: Message, all: usize, least: u32, most: u32 },
        EdgeStops,
        KeepOwn,
        Keep { colour: Message },
        TooFar,
        Touches,
        Wrapped,
        Subject { kind: &'static str },
    }
}

impl Run {
    pub(super) fn refuse_name(&self, judge: &Judge, rule: &MoveRule) -> Option<Refusal> {
        let is_insert = self.kind == MoveKind::Insert;
        let (way, distance) = match judge.name.form {
            Form::Run(way, distance) if !is_insert => (way, distance),
            Form::Insert(way) if is_insert => (way, 1),
            Form::Path(1) if is_insert => return Some(refuse_entry(judge, rule)),
            _ => return None,
        };
        let links = judge.mover.board.grid().links(judge.name.first());
        let meant = links.iter().filter(|link| Way::of(link) == way);
        let refusals = meant.map(|link| self.refuse_along(judge, rule, link, distance));
        Some(Refusal::furthest(refusals).unwrap_or_else(|| refuse_way(judge)))
    }

    fn refuse_along(&self, judge: &Judge, rule: &MoveRule, link: &Link, distance: u16) -> Refusal {
        if !self.directions.contains(link.heading) {
            let directions = judge.directions(self.directions);
            return Refusal::at(1, RunRefusal::Direction { kind: self.kind.name(), directions });
        }
        let mut convoy = match Convoy::begin(Track::new(judge.mover, link), rule, self) {
            Ok(convoy) => convoy,
            Err(Obstacle::NotOwn) if judge.mover.owns(judge.name.first()) => {
                return Refusal::at(0, self.explain(judge, rule, Obstacle::NotOwn));
            }
            Err(obstacle) => return Refusal::at(2, self.explain(judge, rule, obstacle)),
        };
        for travelled in 0..usize::from(distance) {
            if let Err(obstacle) = convoy.advance() {
                return Refusal::at(3 + travelled, self.explain(judge, rule, obstacle));
            }
        }
        Refusal::none()
    }

    fn explain(&self, judge: &Judge, rule: &MoveRule, obstacle: Obstacle) -> Message {
        let first = judge.name.first();
        let cell = judge.cell(first);
        let kind = RunRefusal::Subject { kind: self.kind.name() }.into();
        let reason = match obstacle {
            Obstacle::NotOwn => {
                return judge.not_movable(rule, first).map_or(Message::NONE, Message::from);
            }
            Obstacle::EmptyHand => return Illegal::EmptyHand.into(),
            Obstacle::MarbleBehind => RunRefusal::MarbleBehind { kind, cell },
            Obstacle::NotFirstCell => RunRefusal::NotFirstCell { cell },
            Obstacle::OutsideEntry => RunRefusal::OutsideEntry { cell },
            Obstacle::FullRing => RunRefusal::FullRing,
            Obstacle::NoOwnMarble => RunRefusal::NoOwnMarble,
            Obstacle::Undo => RunRefusal::Undo,
            Obstacle::Majority { own, rival, all } if own + rival == all => {
                RunRefusal::Majority { kind, own, all }
            }
            Obstacle::Majority { own, rival, all } => {
                RunRefusal::MajorityOfSeveral { kind, own, rival, all }
            }
            Obstacle::Outnumber { own, all } if own * 2 <= all => {
                RunRefusal::Outnumber { own, all }
            }
            Obstacle::Outnumber { .. } => RunRefusal::OwnInFront,
            Obstacle::UpTo { own, most } => RunRefusal::UpTo { kind, own, most },
            Obstacle::Length { all, least, most } if least == most => {
                RunRefusal::Length { kind, all, length: least }
            }
            Obstacle::Length { all, least, most } => {
                RunRefusal::LengthBetween { kind, all, least, most }
            }
            Obstacle::EdgeStops => RunRefusal::EdgeStops,
            Obstacle::Keep(piece)
                if self.keep.plain_colours().contains(judge.mover.seat)
                    && piece.colour() == judge.mover.seat =>
            {
                RunRefusal::KeepOwn
            }
            Obstacle::Keep(piece) => {
                RunRefusal::Keep { colour: piece_word(judge.mover.board, piece) }
            }
            Obstacle::TooFar => RunRefusal::TooFar,
            Obstacle::Touches => RunRefusal::Touches,
            Obstacle::Wrapped => RunRefusal::Wrapped,
        };
        reason.into()
    }
}

/// For an insert that is written as a bare cell.
fn refuse_entry(judge: &Judge, rule: &MoveRule) -> Refusal {
    let first = judge.name.first();
    let enters =
        |played: &Move| played.kind == Some(MoveKind::Insert) && played.name.first() == first;
    let moves = judge.choices(|other| enters(&other.played));
    if moves != Message::NONE {
        Refusal::at(0, RunRefusal::WhichEntry { moves })
    } else if let Some(reason) = judge.empty_hand(rule) {
        Refusal::at(0, reason)
    } else {
        Refusal::at(0, RunRefusal::NoEntry { cell: judge.cell(first) })
    }
}

/// For a way in which no line leaves the cell.
fn refuse_way(judge: &Judge) -> Refusal {
    let first = judge.name.first();
    let cell = judge.cell(first);
    let moves = judge.choices(|other| other.played.name.first() == first);
    if moves == Message::NONE {
        Refusal::at(0, RunRefusal::NoLine { cell })
    } else {
        Refusal::at(0, RunRefusal::WhichWay { cell, moves })
    }
}
