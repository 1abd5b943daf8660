//! The English sentences on moves.

use super::English;
use super::phrases::{among, between, within};
use crate::describe::clause::{Course, Play, RunClause, TakingBack, Turning, Whose};
use crate::describe::grammar::only_if;
use crate::text::counted;

impl English<'_> {
    pub(super) fn play_sentence(&self, clause: &Play) -> String {
        match clause {
            Play::OneMove => "Choose just one of your moves.".into(),
            Play::Bearings => "Up is toward the top of the sheet, wherever you sit.".into(),
            Play::Support => String::from(
                "A cell upstairs can be used only when four marbles, \
                 of any colour, stand under it.",
            ),
            Play::Free => "A marble is free when none rests on it.".into(),
            Play::Roll(area) => format!(
                "Set a marble from your hand on an empty cell{}. \
                 It rolls the way the arrows point, until it meets a marble or its groove ends.",
                among(area)
            ),
            Play::ChooseGroove => String::from(
                "If you set it where there are several grooves, you choose one, \
                 even a blocked one. It keeps to its groove all the way.",
            ),
            Play::EndingGroove => {
                "You may also choose a groove that ends on that cell: then it stays there.".into()
            }
            Play::FlatCells => "On a cell without a groove it stays put.".into(),
            Play::Place(area) => {
                format!("Place a marble from your hand on an empty cell{}.", among(area))
            }
            Play::PlaceDoesNotRoll => "It stays there, and does not roll.".into(),
            Play::Lift => "Lift a free marble of yours to a higher floor, onto four others.".into(),
            Play::LiftNeedsHand => "You may do this only while your hand is not empty.".into(),
            Play::TakeBack(rule) => self.take_back(rule),
            Play::OneTakeBack => "If more than one of these applies, choose one.".into(),
            Play::Step(course) => format!(
                "Step one of your marbles {} to the next cell, if it is empty.",
                self.course(course)
            ),
            Play::Jump(course) => format!(
                "Jump one of your marbles {}, over the marble next to it, \
                 onto the empty cell just behind. Take the jumped marble off.",
                self.course(course)
            ),
            Play::JumpOver(Whose::Any) => "You may jump over marbles of any colour.".into(),
            Play::JumpOver(whose) => {
                format!("This jump goes only over {}.", self.marbles(whose, "and"))
            }
            Play::Chain(Turning::Never) => {
                "The same marble must go on jumping the same way while it can.".into()
            }
            Play::Chain(Turning::Freely) => String::from(
                "The same marble must go on jumping while it can, \
                 and may turn between jumps.",
            ),
            Play::Chain(Turning::AsListed) => String::from(
                "The same marble must go on jumping while it can, \
                 each time in any of these directions.",
            ),
            Play::Longest => {
                "Of all such jumps, you must choose one that takes the most marbles.".into()
            }
            Play::Compulsory { unless_offering: false } => {
                "If you can jump like this, you must.".into()
            }
            Play::Compulsory { unless_offering: true } => {
                "If you can jump like this, you must, unless you offer a marble.".into()
            }
            Play::OneOfCompulsory => String::from(
                "This jump is compulsory: \
                 if you have any compulsory jumps, you must choose one of them.",
            ),
            Play::Fresh => {
                "The marble that jumped in your last move may not jump like this now.".into()
            }
            Play::Offer => String::from(
                "If your opponent has just missed a turn and you could jump, \
                 you may offer a spare marble of your colour instead. \
                 Set it on an empty cell where they can jump it; they must do so at once.",
            ),
            Play::Sidestep { row, way, most } => self.sidestep(row, way, *most),
            Play::Turn { cells } => format!(
                "Choose an empty cell that has {cells} cells around it. Turn that ring, \
                 with all its marbles, by one step or more but less than a full turn."
            ),
            Play::RingMajority => {
                format!("You must have more marbles in the ring than {}.", self.rival())
            }
            Play::RingHoldsOwn => "The ring must hold a marble of yours.".into(),
            Play::Fly { must_be_empty, steps } => fly(*must_be_empty, *steps),
            Play::ShortestWalk(course) => format!(
                "Count the steps of the shortest way there; each may go {}.",
                self.course(course)
            ),
            Play::WalkAvoidsGaps => "The way that you count may not cross a gap.".into(),
            Play::Onto { whose, onto_empty } => self.landing(whose, *onto_empty),
        }
    }

    fn landing(&self, whose: &Whose, onto_empty: bool) -> String {
        let marble = match whose {
            Whose::Unsaid => "another marble".to_owned(),
            Whose::Any => "a marble of any colour".to_owned(),
            Whose::The(_) | Whose::Some { .. } => self.so_many(1, whose),
        };
        let lands = if onto_empty { "may land on an empty cell, or" } else { "must land" };
        format!("It {lands} on {marble}, which you take off the board.")
    }

    fn take_back(&self, rule: &TakingBack) -> String {
        let TakingBack { after_place, after_lift, ref area, least, most } = *rule;
        let verb = match (after_place, after_lift) {
            (true, true) => "place or lift",
            (true, false) => "place",
            (false, _) => "lift",
        };
        let has_floors = self.board.grid().floors() > 1;
        let place = within(area);
        let may = only_if(least == 0, "you may ");
        let count = between(least, most);
        let free = only_if(has_floors, "free ");
        let in_turn = only_if(has_floors && most > 1, ", one after another");
        let or_fewer = only_if(least > 1, " (or as many as you can)");
        format!(
            "When the marble that you {verb} completes a square of four of yours{place}, \
             {may}take {count} of your {free}marbles back into your hand{in_turn}{or_fewer}."
        )
    }

    fn sidestep(&self, row: &Course, way: &Course, most: Option<u32>) -> String {
        let count = most.map_or("2 or more".to_owned(), |most| between(2, most));
        let lead = format!(
            "Sidestep with {count} of your marbles that stand next to each other in a line: \
             all move one cell the same way, off their line, onto empty cells."
        );
        if *way == Course::Any {
            lead
        } else if row == way {
            format!("{lead} Both the line and the move go {}.", self.course(way))
        } else {
            let lying = self.course(row);
            format!("{lead} The line lies {lying}, and they move {}.", self.course(way))
        }
    }

    pub(super) fn run_sentence(&self, clause: &RunClause) -> String {
        let far = |goes_far: bool| if goes_far { "one cell or more" } else { "one cell" };
        match clause {
            RunClause::Push { course, goes_far } => format!(
                "Push one of your marbles {} {}. \
                 Any marbles right in front of it move along with it.",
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

fn fly(must_be_empty: bool, steps: Option<u32>) -> String {
    let cell = match (steps, must_be_empty) {
        (None, true) => "any empty cell".to_owned(),
        (None, false) => "another cell".to_owned(),
        (Some(steps), true) => format!("an empty cell exactly {} away", counted(steps, "step")),
        (Some(steps), false) => format!("a cell exactly {} away", counted(steps, "step")),
    };
    format!("Fly one of your marbles to {cell}, whatever lies between.")
}
