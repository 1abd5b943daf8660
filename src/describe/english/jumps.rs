//! The English sentences on jumps.

use super::English;
use crate::describe::clause::{JumpClause, Turning};
use crate::describe::whose::Whose;

impl English<'_> {
    pub(super) fn jump_sentence(&self, clause: &JumpClause) -> String {
        match clause {
            JumpClause::Jump { actor, course, flying } => {
                let way = if *flying {
                    "over one marble at any distance, onto any empty cell behind that. \
                     All the other cells on its way must be empty"
                } else {
                    "over the marble next to it, onto the empty cell just behind"
                };
                format!("Jump {} {}, {way}.", self.actor(actor), self.course(course))
            }
            JumpClause::TakeAtOnce => "Take the jumped marble off.".into(),
            JumpClause::TakeLast => String::from(
                "Take the jumped marbles off only after the last jump: \
                 until then they block the way, and cannot be jumped again.",
            ),
            JumpClause::TakeNone => "The jumped marble stays.".into(),
            JumpClause::Over(Whose::Any) => "You may jump over marbles of any colour.".into(),
            JumpClause::Over(Whose::Unsaid) => "You may jump over marbles of any kind.".into(),
            JumpClause::Over(whose) => {
                format!("This jump goes only over {}.", self.marbles(whose, "and"))
            }
            JumpClause::Chain(turning) => {
                let how = match turning {
                    Turning::Never => "the same way while it can",
                    Turning::Freely => "while it can, and may turn between jumps",
                    Turning::AsListed => "while it can, each time in any of these directions",
                };
                format!("The same marble must go on jumping {how}.")
            }
            JumpClause::OptionalChain(turning) => {
                let how = match turning {
                    Turning::Never => " straight ahead",
                    Turning::Freely => ", turning as you like",
                    Turning::AsListed => ", each time in any of these directions",
                };
                format!("The same marble may go on jumping{how}, and may stop after any jump.")
            }
            JumpClause::Reversal { is_allowed: true } => "It may even jump straight back.".into(),
            JumpClause::Reversal { is_allowed: false } => "It may not jump straight back.".into(),
            JumpClause::NoRevisit => {
                "It may not land where it started, or twice on the same cell.".into()
            }
            JumpClause::AnyLanding => {
                "You choose where it lands, even if it could go on only from another cell.".into()
            }
            JumpClause::Longest => {
                "Of all such jumps, you must choose one that takes the most marbles.".into()
            }
            JumpClause::Compulsory { unless_offering: false } => {
                "If you can jump like this, you must.".into()
            }
            JumpClause::Compulsory { unless_offering: true } => {
                "If you can jump like this, you must, unless you offer a marble.".into()
            }
            JumpClause::OneOfCompulsory => String::from(
                "This jump is compulsory: \
                 if you have any compulsory jumps, you must choose one of them.",
            ),
            JumpClause::Fresh { .. } => {
                "The marble that jumped in your last move may not jump like this now.".into()
            }
            JumpClause::Offer => String::from(
                "If your opponent has just missed a turn and you could jump, \
                 you may offer a spare marble of your colour instead. \
                 Set it on an empty cell where they can jump it; they must do so at once.",
            ),
        }
    }
}
