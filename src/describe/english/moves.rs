//! The English sentences on moves.

use super::English;
use super::phrases::{among, between};
use crate::board::Distance;
use crate::describe::area::Area;
use crate::describe::clause::Play;
use crate::describe::course::Course;
use crate::describe::grammar::only_if;
use crate::describe::whose::{Actor, Whose};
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
            Play::Roll(area, neutral) => format!(
                "Set {} on an empty cell{}. \
                 It rolls the way the arrows point, until it meets a marble or its groove ends.",
                self.new_marble(*neutral),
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
            Play::Place(area, neutral) => {
                format!("Place {} on an empty cell{}.", self.new_marble(*neutral), among(area))
            }
            Play::PlaceDoesNotRoll => "It stays there, and does not roll.".into(),
            Play::Lift => "Lift a free marble of yours to a higher floor, onto four others.".into(),
            Play::LiftNeedsHand => "You may do this only while your hand is not empty.".into(),
            Play::Step { actor, course, distance, must_be_empty } => {
                self.step(actor, course, *distance, *must_be_empty)
            }
            Play::Passes(None) => "It may not change direction, or pass over a marble.".into(),
            Play::Passes(Some(Whose::Any | Whose::Unsaid)) => {
                "It may not change direction, but may pass over any marbles, which stay.".into()
            }
            Play::Passes(Some(whose)) => format!(
                "It may not change direction. It may pass over {}, which you leave standing, \
                 but over no others.",
                self.marbles(whose, "and")
            ),
            Play::Spread { neutral, actor, course, distance } => {
                self.spread(&self.new_marble(*neutral), actor, course, *distance)
            }
            Play::Between(None) => "No marble may stand between the two.".into(),
            Play::Between(Some(Whose::Any | Whose::Unsaid)) => {
                "Any marbles may stand between the two.".into()
            }
            Play::Between(Some(whose)) => {
                format!("Only {} may stand between the two.", self.marbles(whose, "and"))
            }
            Play::LineEndsAtGap => "A line ends at a gap.".into(),
            Play::NoFullCircle => "On a closed loop it must stop short of a full round.".into(),
            Play::Sidestep { row, way, most } => self.sidestep(row, way, *most),
            Play::Turn { cells, around, by } => turn(*cells, around.as_ref(), *by),
            Play::RingMajority => {
                format!("You must have more marbles in the ring than {}.", self.rival())
            }
            Play::RingHoldsOwn => "The ring must hold a marble of yours.".into(),
            Play::Fly { actor, must_be_empty, steps } => self.fly(actor, *must_be_empty, *steps),
            Play::ShortestWalk(course) => format!(
                "Count the steps of the shortest way there; each may go {}.",
                self.course(course)
            ),
            Play::WalkAvoidsGaps => "The way that you count may not cross a gap.".into(),
            Play::Onto { whose, onto_empty } => self.landing(whose, *onto_empty),
        }
    }

    fn step(
        &self,
        actor: &Actor,
        course: &Course,
        distance: Distance,
        must_be_empty: bool,
    ) -> String {
        let (actor, course) = (self.actor(actor), self.course(course));
        let to_empty = only_if(must_be_empty, ", to an empty cell");
        match distance {
            Distance::ONE => {
                let if_empty = only_if(must_be_empty, ", if it is empty");
                format!("Step {actor} {course} to the next cell{if_empty}.")
            }
            Distance::Range { least, most } => {
                format!("Slide {actor} {} {course}{to_empty}.", cells(least, most))
            }
            Distance::Furthest => format!(
                "Slide {actor} {course} as far as it can go: it stops only in front of a marble \
                 or at the end of the line. It must go at least one cell."
            ),
            Distance::Line => format!(
                "Move {actor} {course}{to_empty}. It goes exactly as many cells as there are \
                 marbles on that whole line, counting every colour and itself."
            ),
        }
    }

    fn spread(&self, marble: &str, actor: &Actor, course: &Course, distance: Distance) -> String {
        let actor = self.actor(actor);
        match distance {
            Distance::ONE => {
                format!("Set {marble} on an empty cell next to {actor}{}.", self.nearness(course))
            }
            Distance::Range { least, most } => format!(
                "Set {marble} on an empty cell {} away from {actor}, {}.",
                cells(least, most),
                self.seen(course)
            ),
            Distance::Furthest => format!(
                "Set {marble} on the last empty cell that {actor} could reach by sliding {}, \
                 before a marble or the end of the line would stop it.",
                self.course(course)
            ),
            Distance::Line => format!(
                "Set {marble} on an empty cell in line with {actor}, {}. It goes exactly as many \
                 cells away as there were marbles on that whole line, counting every colour.",
                self.seen(course)
            ),
        }
    }

    fn fly(&self, actor: &Actor, must_be_empty: bool, steps: Option<u32>) -> String {
        let cell = match (steps, must_be_empty) {
            (None, true) => "any empty cell".to_owned(),
            (None, false) => "another cell".to_owned(),
            (Some(steps), true) => format!("an empty cell exactly {} away", counted(steps, "step")),
            (Some(steps), false) => format!("a cell exactly {} away", counted(steps, "step")),
        };
        format!("Fly {} to {cell}, whatever lies between.", self.actor(actor))
    }

    fn landing(&self, whose: &Whose, onto_empty: bool) -> String {
        let marble =
            if *whose == Whose::Unsaid { "another marble".into() } else { self.one(whose) };
        let lands = if onto_empty { "may land on an empty cell, or" } else { "must land" };
        format!("It {lands} on {marble}, which you take off the board.")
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
}

fn cells(least: u32, most: Option<u32>) -> String {
    match most {
        Some(most) => format!("{} cells", between(least, most)),
        None if least == 1 => "any number of cells".to_owned(),
        None => format!("{least} or more cells"),
    }
}

fn turn(cells: usize, around: Option<&Area>, by: Option<u32>) -> String {
    let how_far = match by {
        None => "one step or more but less than a full turn".to_owned(),
        Some(steps) if 4 * steps as usize == cells => {
            format!("exactly {steps} steps (a quarter turn), either way")
        }
        Some(steps) => format!("exactly {}, either way", counted(steps, "step")),
    };
    match around {
        None => format!(
            "Choose an empty cell that has {cells} cells around it. \
             Turn that ring, with all its marbles, by {how_far}."
        ),
        Some(area) => format!(
            "Choose a cell{}, and turn the ring of {cells} cells around it, with all its marbles, \
             by {how_far}. The cell in the middle may hold a marble, which stays.",
            among(area)
        ),
    }
}
