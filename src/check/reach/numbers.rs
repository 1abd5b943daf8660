//! How many marbles there can be, and which of them can be lost.

#![deny(clippy::wildcard_enum_match_arm)]

use super::{Part, Reach};
use crate::board::{
    Board, Capture, Colour, Colours, Edge, Effect, Fate, Marbles, MoveRule, Movement, Piece, Pieces,
};

/// What one player's rules can do to the marbles that they meet.
#[derive(Clone, Copy, Default)]
pub(super) struct Threats {
    /// By an effect.
    takes: Marbles,
    pub flips: Marbles,
}

impl Threats {
    pub fn of(board: &Board, seat: Colour) -> Self {
        let player = board.player(seat);
        let mut threats = Self::default();
        if !player.parts().any(|rule| rule.kind().arrives()) {
            return threats;
        }
        for effect in &player.effects {
            match *effect {
                Effect::Capture(Capture { fate: Fate::Flip, prey, .. }) => {
                    threats.flips = threats.flips.union(prey);
                }
                Effect::Capture(Capture { fate: Fate::Take, prey, .. }) => {
                    threats.takes = threats.takes.union(prey);
                }
                Effect::TakeOne(take) => threats.takes = threats.takes.union(take.prey),
                Effect::TakeBack(_) => {}
            }
        }
        threats
    }
}

/// The marbles that a movement captures by itself.
fn struck_by(board: &Board, rule: &MoveRule) -> Marbles {
    match rule.movement {
        Movement::Step(step) => step.onto,
        Movement::Fly(fly) => fly.onto,
        Movement::Jump(ref jump) if !jump.no_take => jump.over,
        Movement::Run(ref run) if run.edge == Edge::Drops => {
            Marbles::of(Colours::first(board.colours().len())).difference(run.keep)
        }
        Movement::Jump(_)
        | Movement::Run(_)
        | Movement::Roll(_)
        | Movement::Place(_)
        | Movement::Lift(_)
        | Movement::Spread(_)
        | Movement::Sidestep(_)
        | Movement::Turn(_) => Marbles::NONE,
    }
}

impl Reach<'_> {
    /// The marbles that a player's rules can capture, should there be any.
    pub fn prey(&self, seat: Colour) -> Marbles {
        let present = self.present();
        let has_marble =
            |part: &Part| part.rule.pieces == Pieces::Own || part.movers.meets(present);
        let parts = Part::of_player(self.board, seat).filter(has_marble);
        let struck = parts.map(|part| struck_by(self.board, part.rule));
        struck.fold(self.threats[seat.index()].takes, Marbles::union)
    }

    /// The marbles that one part can capture or flip, its effects included.
    pub fn victims(&self, part: Part) -> Marbles {
        let Threats { takes, flips } = self.threats[part.seat.index()];
        let by_effects =
            if part.rule.kind().arrives() { takes.union(flips) } else { Marbles::NONE };
        struck_by(self.board, part.rule).union(by_effects)
    }

    /// The marbles that anybody can capture or flip.
    pub fn at_risk(&self) -> Marbles {
        let of_seat = |seat: Colour| self.prey(seat).union(self.threats[seat.index()].flips);
        self.board.seats().map(of_seat).fold(Marbles::NONE, Marbles::union)
    }

    /// The most of these marbles that there are in the course of a game.
    pub fn most(&self, marbles: Marbles) -> u64 {
        let of_colour = |colour| self.most_of_colour(colour, marbles);
        self.board.colours().map(of_colour).fold(0, u64::saturating_add)
    }

    fn most_of_colour(&self, colour: Colour, marbles: Marbles) -> u64 {
        let board = self.board;
        let is_promoted_to = |&(seat, number): &(Colour, usize)| {
            let kind = board.player(seat).promotions[number].kind;
            seat == colour && marbles.contains(Piece::new(seat, Some(kind)))
        };
        if !marbles.contains(Piece::plain(colour)) && !self.promotions.iter().any(is_promoted_to) {
            return self.at_start(marbles.intersection(Marbles::of_colour(colour)));
        }
        let is_endless = colour.index() < board.seats().len() && board.traits(colour).offers;
        if is_endless { u64::MAX } else { board.marbles_of(colour).unwrap_or(u64::MAX) }
    }

    pub fn at_start(&self, marbles: Marbles) -> u64 {
        self.board.design().start.iter().filter(|&&piece| marbles.holds(piece)).count() as u64
    }
}
