//! The English sentences on a push, shift or insert.

use super::English;
use super::phrases::{between, within};
use crate::describe::clause::RunClause;
use crate::describe::grammar::only_if;

impl English<'_> {
    pub(super) fn run_sentence(&self, clause: &RunClause) -> String {
        let far = |goes_far: bool| if goes_far { "one cell or more" } else { "one cell" };
        match clause {
            RunClause::Push { actor, course, goes_far } => format!(
                "Push {} {} {}. Any marbles right in front of it move along with it.",
                self.actor(actor),
                far(*goes_far),
                self.course(course)
            ),
            RunClause::Shift { course, goes_far } => format!(
                "Shift a whole run {} {}. \
                 A run is all the marbles that follow one another on that line \
                 with no empty cell between.",
                far(*goes_far),
                self.course(course)
            ),
            RunClause::Insert(course) => format!(
                "Slide a marble from your hand in at the end of a line, going {}. \
                 It shoves any marbles in its way one cell on, up to the first empty cell.",
                self.course(course)
            ),
            RunClause::IsRun => "Together they are the run.".into(),
            RunClause::Entry(area) => format!("The new marble must land{}.", within(area)),
            RunClause::EntersFromGap => {
                "A line ends at a gap too, so you may slide a marble in from a gap.".into()
            }
            RunClause::HoldsOwn => "The run must hold a marble of yours.".into(),
            RunClause::Length(_, 1) => "The run must be just one marble.".into(),
            RunClause::Length(least, most) => {
                format!("The run must be {} marbles long.", between(*least, *most))
            }
            RunClause::Majority => {
                format!("You must have more marbles in the run than {}.", self.rival())
            }
            RunClause::Outnumber => String::from(
                "All your marbles in the run must be at its back, \
                 and they must outnumber all the others in it.",
            ),
            RunClause::UpTo(most) => {
                format!("At most {most} of the marbles in the run may be yours.")
            }
            RunClause::FreeBehind => "No marble may stand right behind the run.".into(),
            RunClause::EdgeStops => format!("No marble may go {}.", self.off()),
            RunClause::EdgeDrops { is_counted: true } => {
                format!("If you push a marble {}, you have taken it.", self.off())
            }
            RunClause::EdgeDrops { is_counted: false } => {
                format!("A marble pushed {} is out of the game.", self.off())
            }
            RunClause::EdgeWraps => format!(
                "A marble pushed {} comes back in on the cell freed at the back of the run.",
                self.off()
            ),
            RunClause::GapIsEdge => {
                "Pushing a marble into a gap counts as pushing it off the board.".into()
            }
            RunClause::Keep(whose) => {
                format!("You may not push {} off.", self.marbles(whose, "or"))
            }
            RunClause::FullRing => "A run that fills a whole closed loop cannot move.".into(),
            RunClause::AsFarAsOwn => String::from(
                "The run may go up to as many cells as \
                 it had marbles of yours when it set off.",
            ),
            RunClause::ShorterThanLine => {
                "If it goes more than one cell, it must go fewer than its line has.".into()
            }
            RunClause::StopsOnTouch => "It must stop when it touches another marble.".into(),
            RunClause::Gathers => "Marbles that it meets join the run, which may go on.".into(),
            RunClause::RulesHoldAllTheWay => {
                "These rules must hold again for each cell that it goes.".into()
            }
            RunClause::StopsWithoutOwn => {
                "The run stops when none of your marbles is left in it.".into()
            }
            RunClause::StopsOnWrap => "That ends the move.".into(),
            RunClause::NoUndo { unless_dropped } => {
                let is_for_two = self.board.seats().len() == 2;
                let rival = if is_for_two { "your opponent" } else { "another player" };
                let unless = only_if(*unless_dropped, ", unless that move pushed a marble off");
                format!(
                    "If {rival} has just moved a run, \
                     you may not push any of its marbles straight back{unless}."
                )
            }
            RunClause::Again => {
                "After pushing off a marble that is not yours, you move again.".into()
            }
        }
    }
}
