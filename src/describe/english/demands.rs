//! The English sentences on when a move is allowed, and when it must be made.

use super::English;
use super::phrases::within;
use crate::describe::area::Area;
use crate::describe::clause::{Demand, Subject};
use crate::describe::grammar::only_if;

/// The beginning of a sentence on where a marble must be before the move, or as it is set down.
fn must_start(subject: Subject) -> &'static str {
    match subject {
        Subject::Moving => "The marble that moves must start",
        Subject::New => "The new marble must end up",
        Subject::Source => "The marble that you start from must stand",
    }
}

impl English<'_> {
    pub(super) fn demand_sentence(&self, clause: &Demand) -> String {
        match clause {
            Demand::From(subject, area) => format!("{}{}.", must_start(*subject), within(area)),
            Demand::To(Subject::Moving, Area::Outside(inner)) => {
                format!("This move may not end{}.", within(inner))
            }
            Demand::To(Subject::Moving, area) => format!("This move must end{}.", within(area)),
            Demand::To(subject, area) => format!("{}{}.", must_start(*subject), within(area)),
            Demand::Beside(subject, whose, course) => format!(
                "{} next to {}{}.",
                must_start(*subject),
                self.one(whose),
                self.nearness(course)
            ),
            Demand::NoEarlyStop => "You may not stop jumping early because of that.".into(),
            Demand::Capturing { takes, flips } => {
                let verb = match (takes, flips) {
                    (true, true) => "take or turn over",
                    (true, false) => "take",
                    (false, _) => "turn over",
                };
                format!("You may do this only if you {verb} at least one marble by it.")
            }
            Demand::ByThen(feats) => {
                format!("This part is allowed only if, just before it, {}.", self.feats(feats))
            }
            Demand::WholeTurn => {
                "All this is one move: you may begin it only if you can finish it.".into()
            }
            Demand::DecidedEarly { has_drop_outs } => format!(
                "But if the game is won or lost part of the way through{}, the move ends there.",
                only_if(*has_drop_outs, ", or you drop out")
            ),
            Demand::Compulsory => "If you can make this move, you must.".into(),
            Demand::OneOfCompulsory => String::from(
                "This move is compulsory: \
                 if you have any compulsory moves, you must choose one of them.",
            ),
            Demand::MustTake { most: false } => String::from(
                "Taking is compulsory: if any of your moves takes a marble, \
                 you must choose one that does.",
            ),
            Demand::MustTake { most: true } => String::from(
                "Taking is compulsory: of all your moves, \
                 you must choose one that takes the most marbles.",
            ),
            Demand::FlipsDoNotCount => "Turning a marble over is not taking it.".into(),
            Demand::CompulsoryComesFirst => String::from(
                "But if one of the compulsory moves above is possible, \
                 you choose only among those.",
            ),
        }
    }
}
