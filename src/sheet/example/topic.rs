//! What an example is there to show.

use smallvec::SmallVec;

use super::sequel::Reason;
use super::sketch::Sketch;
use crate::board::{
    Board, Colour, Distance, Edge, Kind, MoveKind, MoveRule, Movement, Piece, Pieces, Travel,
};
use crate::describe::can_appear;

/// In the order of the sheet.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Topic {
    Plain(MoveKind),
    /// A step of as many cells as the mover likes, within limits.
    Slide,
    SlideToEnd,
    SlideByLine,
    /// A move of another marble than a plain one of the mover's, or one that sets a neutral down.
    Foreign(MoveKind),
    /// A step over a marble.
    Pass,
    /// A step or flight onto a marble.
    Strike(MoveKind),
    /// A jump that takes nothing.
    Hop,
    Chain,
    FlyingJump,
    Offer,
    Far,
    Drop,
    Wrap,
    /// A turn, by the movements of its parts.
    Parts([Option<MoveKind>; 4]),
    Sequel(Reason),
    Promotion,
    OfKind(Kind, MoveKind),
}

pub(super) type Topics = SmallVec<[Topic; 4]>;

impl Topic {
    /// Those that a player's rules call for.
    pub fn all_of(board: &Board, seat: Colour) -> Vec<Self> {
        let player = board.player(seat);
        let is_possible = |rule: &&MoveRule| match rule.pieces {
            Pieces::Kind(kind) => can_appear(board, Piece::new(seat, Some(kind))),
            Pieces::Own | Pieces::With(_) | Pieces::Same => true,
        };
        let mut topics: Vec<Self> =
            player.moves.iter().filter(is_possible).flat_map(Self::of_rule).collect();
        if player.parts().any(|rule| rule.kind().arrives()) {
            topics.extend(player.effects.iter().flat_map(Reason::all_of).map(Self::Sequel));
            topics.extend(player.promotions.first().map(|_| Self::Promotion));
        }
        topics
    }

    fn of_rule(rule: &MoveRule) -> Vec<Self> {
        if rule.then.is_some() {
            return vec![Self::of_parts(rule)];
        }
        let kind = rule.kind();
        let (may_be_usual, particular) = match &rule.movement {
            Movement::Step(step) => (
                step.onto_empty,
                vec![
                    (!step.onto.is_empty(), Self::Strike(kind)),
                    (!step.over.is_empty() && step.distance != Distance::ONE, Self::Pass),
                ],
            ),
            Movement::Fly(fly) => {
                (fly.onto_empty, vec![(!fly.onto.is_empty(), Self::Strike(kind))])
            }
            Movement::Jump(jump) => (
                !jump.flying && !jump.no_take,
                vec![
                    (jump.flying, Self::FlyingJump),
                    (!jump.flying && jump.no_take, Self::Hop),
                    (!jump.flying && !jump.no_take && jump.chain, Self::Chain),
                    (jump.offer, Self::Offer),
                ],
            ),
            Movement::Run(run) => (
                true,
                vec![
                    (run.travel != Travel::One, Self::Far),
                    (run.edge == Edge::Drops, Self::Drop),
                    (run.edge == Edge::Wraps, Self::Wrap),
                ],
            ),
            Movement::Roll(_) | Movement::Place(_) | Movement::Lift(_) => (true, Vec::new()),
            Movement::Spread(_) | Movement::Sidestep(_) | Movement::Turn(_) => (true, Vec::new()),
        };
        let usual = Self::by_marble(rule).or(may_be_usual.then(|| Self::usual(rule)));
        let particular = particular.into_iter().filter(|(applies, _)| *applies);
        usual.into_iter().chain(particular.map(|(_, topic)| topic)).collect()
    }

    fn of_parts(rule: &MoveRule) -> Self {
        Self::Parts(std::array::from_fn(|number| rule.parts().nth(number).map(MoveRule::kind)))
    }

    /// Unless the rule is for the mover's plain marbles.
    fn by_marble(rule: &MoveRule) -> Option<Self> {
        match rule.pieces {
            Pieces::Kind(kind) => Some(Self::OfKind(kind, rule.kind())),
            Pieces::With(_) => Some(Self::Foreign(rule.kind())),
            Pieces::Own | Pieces::Same => rule.neutral.map(|_| Self::Foreign(rule.kind())),
        }
    }

    /// For a move of a rule in which nothing particular happens.
    fn usual(rule: &MoveRule) -> Self {
        let Movement::Step(step) = rule.movement else { return Self::Plain(rule.kind()) };
        match step.distance {
            Distance::ONE => Self::Plain(MoveKind::Step),
            Distance::Range { .. } => Self::Slide,
            Distance::Furthest => Self::SlideToEnd,
            Distance::Line => Self::SlideByLine,
        }
    }

    /// Those of which a move is an example. One that the end of the game has cut short is of none.
    pub fn shown_by(parts: &[Sketch]) -> Topics {
        let mut topics = Topics::new();
        let Some(first) = parts.first() else { return topics };
        match first.rule {
            Some(rule) if rule.parts().count() != parts.len() => return topics,
            Some(rule) if rule.then.is_some() => topics.push(Self::of_parts(rule)),
            Some(rule) => {
                topics.extend(Self::particular(first));
                let usual = topics.is_empty().then(|| Self::usual(rule));
                topics.extend(Self::by_marble(rule).or(usual));
            }
            None => topics.extend(Self::particular(first)),
        }
        for part in parts {
            topics.extend(part.sequels.iter().map(|sequel| Self::Sequel(sequel.reason)));
            topics.extend(part.promotion().map(|_| Self::Promotion));
        }
        topics
    }

    /// What the movement of one part shows, whichever marble makes it.
    pub fn of_movement(sketch: &Sketch) -> Self {
        let usual = || sketch.rule.map_or(Self::Plain(sketch.kind), Self::usual);
        Self::particular(sketch).unwrap_or_else(usual)
    }

    fn particular(sketch: &Sketch) -> Option<Self> {
        if sketch.is_offer {
            return Some(Self::Offer);
        }
        if let Some(jump) = sketch.jump() {
            return match (jump.flying, jump.no_take) {
                (true, _) => Some(Self::FlyingJump),
                (false, true) => Some(Self::Hop),
                (false, false) => (sketch.strikes() > 1).then_some(Self::Chain),
            };
        }
        let is_run = sketch.way.is_some();
        if sketch.strikes() > 0 {
            Some(Self::Strike(sketch.kind))
        } else if sketch.kind == MoveKind::Step && sketch.marbles_on(sketch.trail.between()) > 0 {
            Some(Self::Pass)
        } else if is_run && sketch.taken().next().is_some() {
            Some(Self::Drop)
        } else if sketch.wrap().is_some() {
            Some(Self::Wrap)
        } else {
            (is_run && sketch.distance > 1).then_some(Self::Far)
        }
    }

    /// Whether it needs marbles or places that a short game may not bring together. A missing case
    /// of a run or a chain is more likely one that cannot happen.
    pub fn may_be_made_up(self) -> bool {
        match self {
            Self::Plain(kind) => kind == MoveKind::Spread,
            Self::Sequel(reason) => reason != Reason::BackAfterSquare,
            Self::Chain | Self::Offer | Self::Far | Self::Drop | Self::Wrap => false,
            Self::Slide | Self::SlideToEnd | Self::SlideByLine | Self::Pass | Self::Strike(_) => {
                true
            }
            Self::Hop | Self::FlyingJump | Self::Parts(_) => true,
            Self::Foreign(_) | Self::Promotion | Self::OfKind(..) => true,
        }
    }

    /// Whether it is about what follows a movement.
    pub fn is_effect(self) -> bool {
        matches!(self, Self::Sequel(_) | Self::Promotion)
    }
}
