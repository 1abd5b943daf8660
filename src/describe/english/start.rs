//! The English sentences on getting ready.

use super::English;
use super::phrases::{among, noun};
use crate::board::{Colour, Direction, Kind};
use crate::describe::clause::Start;
use crate::describe::grammar::{only_if, toward};
use crate::describe::kinds::badge;
use crate::describe::sides::Row;
use crate::messages::spaced;
use crate::text::{counted, join};

impl English<'_> {
    fn in_order(&self, seats: impl Iterator<Item = Colour>) -> String {
        seats.map(|seat| self.colour(seat)).collect::<Vec<_>>().join(", then ")
    }

    pub(super) fn start_sentence(&self, clause: &Start) -> String {
        match clause {
            Start::Puzzle => "This is a puzzle for one.".into(),
            Start::TurnOrder => {
                let how_many =
                    ["Two", "Three", "Four", "Five", "Six"][self.board.seats().len() - 2];
                format!(
                    "{how_many} players take turns: {}.",
                    self.in_order(self.board.seats_from_first())
                )
            }
            Start::NoPassing => "Nobody may pass.".into(),
            Start::LayOut => "Lay out the marbles as marked on the board.".into(),
            Start::Neutral(colours) => match colours[..] {
                [only] if self.board.marbles_of(only) == Some(1) => {
                    format!("The “{}” marble belongs to nobody.", self.colour(only))
                }
                _ => {
                    let names = colours.iter().map(|&colour| format!("“{}”", self.colour(colour)));
                    format!("The {} marbles belong to nobody.", join(names, "and"))
                }
            },
            Start::Stock(colours) => format!(
                "Keep spare {} marbles beside the board, as many as are needed.",
                join(colours.iter().map(|&colour| self.quoted(colour)), "and")
            ),
            Start::Kinds(kinds) => {
                let marked =
                    |&kind: &Kind| format!("{} for {}", badge(self.board, kind), self.kind(kind));
                format!(
                    "Some marbles show their kind: {}. All the others are plain.",
                    join(kinds.iter().map(marked), "and")
                )
            }
            Start::Facing(ways) => {
                let sits = |(seat, &way): (Colour, &Direction)| {
                    let side = toward(way, ["bottom", "left", "top", "right"]);
                    format!("{} at the {side}", self.colour(seat))
                };
                let places = self.board.seats().zip(ways).map(sits);
                format!("Each player has a side of the sheet: {}.", join(places, "and"))
            }
            Start::Forward => "Forward is away from your side.".into(),
            Start::Row(row, areas) => {
                let of_seat = |(seat, area)| format!("{} for {}", noun(area), self.colour(seat));
                let rows = join(self.board.seats().zip(areas).map(of_seat), "and");
                format!("The {} row is {rows}.", if *row == Row::Far { "far" } else { "home" })
            }
            Start::OwnRegion(name, area) => {
                format!("Your “{}” area is {}.", spaced(name), noun(area))
            }
            Start::Swap { despite_compulsion } => format!(
                "Right after the very first move, the other player may say “swap” instead of \
                 moving{}. The two players then exchange colours, with all that belongs to them, \
                 and the board stays as it is. So whoever began moves next, with the other colour.",
                only_if(*despite_compulsion, ", even if a move is compulsory")
            ),
            Start::Hand { count, is_for_all } => hand(*count, *is_for_all),
            Start::Setup { count, area, is_for_all } => {
                let marbles = counted(count, "marble");
                let whose = if *is_for_all { "their" } else { "your" };
                let verb = if *is_for_all { "each player sets" } else { "set" };
                let cells = if *count == 1 { "an empty cell" } else { "empty cells" };
                let place = among(area);
                format!(
                    "Before play, {verb} down {marbles} of {whose} own colour on {cells}{place}."
                )
            }
            Start::SetupSparesHand => {
                "What you set down before play does not come out of your hand.".into()
            }
            Start::SetupOrder(seats) => format!(
                "Take turns at this, one marble at a time: {}.",
                self.in_order(seats.iter().copied())
            ),
            Start::SetupSkips => {
                "Whoever has none left to set down, or nowhere to put one, is passed over.".into()
            }
            Start::SetupIsNotJudged => {
                "Nobody wins or loses by these marbles until the first move has been made.".into()
            }
            Start::FirstMove(seat) => format!("Then play begins with {}.", self.colour(*seat)),
            Start::Begins(seat) => format!("Play begins with {}.", self.colour(*seat)),
            Start::LastSetterStarts => {
                "Whoever sets down the last one makes the first move.".into()
            }
        }
    }
}

fn hand(count: Option<u32>, is_for_all: bool) -> String {
    match (count, is_for_all) {
        (None, true) => String::from(
            "Each player has a hand of marbles of their own colour, \
             as many as they need.",
        ),
        (None, false) => {
            "You have a hand of marbles of your own colour, as many as you need.".into()
        }
        (Some(0), true) => "Each player starts with an empty hand.".into(),
        (Some(0), false) => "You start with an empty hand.".into(),
        (Some(count), true) => {
            let marbles = counted(count, "marble");
            format!("Each player takes {marbles} of their own colour into their hand.")
        }
        (Some(count), false) => {
            format!("Take {} of your own colour into your hand.", counted(count, "marble"))
        }
    }
}
