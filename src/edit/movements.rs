//! How each kind of move is presented to a designer, in forms and in editors.

use super::sketch::Sketch;
use crate::board::MoveKind;
use crate::messages::{Message, messages};

messages! {
    enum MovementCard {
        Roll, RollHint, RollDefinition,
        Place, PlaceHint, PlaceDefinition,
        Lift, LiftHint, LiftDefinition,
        Step, StepHint, StepDefinition,
        Jump, JumpHint, JumpDefinition,
        Push, PushHint, PushDefinition,
        Shift, ShiftHint, ShiftDefinition,
        Insert, InsertHint, InsertDefinition,
        Sidestep, SidestepHint, SidestepDefinition,
        Turn, TurnHint, TurnDefinition,
        Fly, FlyHint, FlyDefinition,
        Spread, SpreadHint, SpreadDefinition,
    }
}

pub(super) struct Movement {
    pub name: Message,
    /// One sentence for a child.
    pub hint: Message,
    /// The exact rule.
    pub definition: Message,
    pub sketch: Sketch,
}

impl Movement {
    pub fn of(kind: MoveKind) -> Self {
        use MovementCard as Say;
        let (words, sketch) = match kind {
            MoveKind::Roll => (
                [Say::Roll, Say::RollHint, Say::RollDefinition],
                Sketch::new(&[".o.", "...", "x.o"]).arrow([1, 0], [1, 2]),
            ),
            MoveKind::Place => (
                [Say::Place, Say::PlaceHint, Say::PlaceDefinition],
                Sketch::new(&["o  ", "...", ".x."]).hop([0, 0], [2, 1]),
            ),
            MoveKind::Lift => (
                [Say::Lift, Say::LiftHint, Say::LiftDefinition],
                Sketch::new(&["  . ", "oxox"]).hop([0, 1], [2, 0]),
            ),
            MoveKind::Step => (
                [Say::Step, Say::StepHint, Say::StepDefinition],
                Sketch::new(&["...", ".o.", "..."]).arrow([1, 1], [2, 1]).arrow([1, 1], [1, 0]),
            ),
            MoveKind::Jump => (
                [Say::Jump, Say::JumpHint, Say::JumpDefinition],
                Sketch::new(&["...", "o/.", "..."]).hop([0, 1], [2, 1]),
            ),
            MoveKind::Push => (
                [Say::Push, Say::PushHint, Say::PushDefinition],
                Sketch::new(&["....", "oox.", "...."]).arrow([2, 1], [3, 1]),
            ),
            MoveKind::Shift => (
                [Say::Shift, Say::ShiftHint, Say::ShiftDefinition],
                Sketch::new(&["    ", "xox.", "...."]).arrow([0, 0], [3, 0]),
            ),
            MoveKind::Insert => (
                [Say::Insert, Say::InsertHint, Say::InsertDefinition],
                Sketch::new(&[" ...", "ox..", " ..."]).arrow([1, 1], [2, 1]),
            ),
            MoveKind::Sidestep => (
                [Say::Sidestep, Say::SidestepHint, Say::SidestepDefinition],
                Sketch::new(&["...", "oo.", "..."]).arrow([0, 1], [0, 0]).arrow([1, 1], [1, 0]),
            ),
            MoveKind::Turn => (
                [Say::Turn, Say::TurnHint, Say::TurnDefinition],
                Sketch::new(&["o..", ".*.", "..x"]).hop([0, 0], [2, 0]).hop([2, 2], [0, 2]),
            ),
            MoveKind::Fly => (
                [Say::Fly, Say::FlyHint, Say::FlyDefinition],
                Sketch::new(&["...", ".x.", "o.."]).hop([0, 2], [2, 0]),
            ),
            MoveKind::Spread => (
                [Say::Spread, Say::SpreadHint, Say::SpreadDefinition],
                Sketch::new(&["...", "o.@", "..."]).arrow([0, 1], [2, 1]),
            ),
        };
        let [name, hint, definition] = words.map(Message::from);
        Self { name, hint, definition, sketch }
    }
}
