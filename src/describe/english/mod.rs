//! The rules in English.

mod ending;
mod moves;
mod phrases;

use super::clause::{Clause, Start};
use super::{Caption, Labels, Wording, labels};
use crate::board::{Board, Colour};
use crate::text::{counted, join};
use phrases::among;

pub(super) struct English<'b>(pub &'b Board);

impl Wording for English<'_> {
    fn labels(&self) -> &'static Labels {
        &labels::ENGLISH
    }

    fn colour(&self, colour: Colour) -> String {
        self.0.colour_name(colour).to_owned()
    }

    fn region(&self, name: &str) -> String {
        name.to_owned()
    }

    fn floor(&self, number: u16) -> String {
        format!("Floor {number}")
    }

    fn solution(&self, given: usize) -> String {
        let lead = if self.0.is_puzzle() { "Solution" } else { "Best play" };
        if given == 0 {
            lead.to_owned()
        } else {
            format!("{lead} after {}", counted(given, "given move"))
        }
    }

    fn sentence(&self, clause: &Clause) -> String {
        match clause {
            Clause::Start(clause) => self.start(clause),
            Clause::Play(clause) => self.play(clause),
            Clause::Run(clause) => self.run(clause),
            Clause::End(clause) => self.end(clause),
        }
    }

    fn caption(&self, caption: &Caption) -> String {
        let far = |cells: usize| {
            if cells == 1 { "one cell".to_owned() } else { format!("{cells} cells") }
        };
        match *caption {
            Caption::RollsToMarble => "Your marble rolls until it meets another.".into(),
            Caption::RollsToEnd => "Your marble rolls to the end of its groove.".into(),
            Caption::Place => "You set a marble on an empty cell.".into(),
            Caption::PlaceUpstairs => "You set a marble on top of four others.".into(),
            Caption::Lift => "You lift a free marble onto four others.".into(),
            Caption::TakeBack(count) => {
                format!("You make a square, and take {} back.", counted(count, "marble"))
            }
            Caption::Step => "Your marble steps to the next cell.".into(),
            Caption::Jump(1) => "Your marble jumps over another, which is taken off.".into(),
            Caption::Jump(2) => "Your marble jumps twice in one move, and takes 2 marbles.".into(),
            Caption::Jump(count) => {
                format!("Your marble jumps {count} times in one move, and takes {count} marbles.")
            }
            Caption::Offer => "You offer a spare marble, which your opponent must jump.".into(),
            Caption::Advance { own: 1, cells } => format!("Your marble moves {}.", far(cells)),
            Caption::Advance { own, cells } => {
                format!("{own} of your marbles move {} together.", far(cells))
            }
            Caption::Shove { own, others, ref whose, cells } => {
                let pushers = if own == 1 {
                    "Your marble pushes".to_owned()
                } else {
                    format!("Your {own} marbles push")
                };
                format!("{pushers} {} {} along.", self.so_many(others as u32, whose), far(cells))
            }
            Caption::Shift { own, all, cells } => {
                format!(
                    "You move a run of {all} marbles, {own} of them yours, {} along.",
                    far(cells)
                )
            }
            Caption::Insert { shoved: 0 } => "You slide a marble in at the end of a line.".into(),
            Caption::Insert { shoved } => {
                format!("You slide a marble in, and it shoves {} along.", counted(shoved, "marble"))
            }
            Caption::Drop { count, ref whose } => {
                format!("You push {} {}.", self.so_many(count as u32, whose), self.off())
            }
            Caption::Wrap => {
                format!("The marble pushed {} comes back in behind the run.", self.off())
            }
            Caption::Sidestep(count) => format!("{count} of your marbles step sideways together."),
            Caption::Turn(steps) => {
                format!(
                    "You turn the ring around the empty cell (×) {} clockwise.",
                    if steps == 1 { "one step".to_owned() } else { format!("{steps} steps") }
                )
            }
        }
    }
}

impl English<'_> {
    fn in_order(&self, seats: impl Iterator<Item = Colour>) -> String {
        seats.map(|seat| self.colour(seat)).collect::<Vec<_>>().join(", then ")
    }

    fn start(&self, clause: &Start) -> String {
        match clause {
            Start::Puzzle => "This is a puzzle for one.".into(),
            Start::TurnOrder => {
                let how_many = ["Two", "Three", "Four", "Five", "Six"][self.0.seats().len() - 2];
                format!("{how_many} players take turns: {}.", self.in_order(self.0.seats()))
            }
            Start::NoPassing => "Nobody may pass.".into(),
            Start::LayOut => "Lay out the marbles as marked on the board.".into(),
            Start::Neutral(colours) => match colours[..] {
                [only] if self.0.start_count(only) == 1 => {
                    format!("The “{}” marble belongs to nobody.", self.colour(only))
                }
                _ => {
                    let names = colours.iter().map(|&colour| format!("“{}”", self.colour(colour)));
                    format!("The {} marbles belong to nobody.", join(names, "and"))
                }
            },
            Start::Hand { count, is_for_all } => match (count, is_for_all) {
                (None, true) => {
                    "Each player has a hand of marbles of their own colour, as many as they need."
                        .into()
                }
                (None, false) => {
                    "You have a hand of marbles of your own colour, as many as you need.".into()
                }
                (Some(0), true) => "Each player starts with an empty hand.".into(),
                (Some(0), false) => "You start with an empty hand.".into(),
                (Some(count), true) => {
                    format!(
                        "Each player takes {} of their own colour into their hand.",
                        counted(count, "marble")
                    )
                }
                (Some(count), false) => {
                    format!("Take {} of your own colour into your hand.", counted(count, "marble"))
                }
            },
            Start::Setup { count, area, is_for_all } => {
                let marbles = counted(count, "marble");
                let cells = if *count == 1 { "an empty cell" } else { "empty cells" };
                if *is_for_all {
                    format!(
                        "Before play, each player sets down {marbles} of their own colour on {cells}{}.",
                        among(area)
                    )
                } else {
                    format!(
                        "Before play, set down {marbles} of your own colour on {cells}{}.",
                        among(area)
                    )
                }
            }
            Start::SetupSparesHand => {
                "What you set down before play does not come out of your hand.".into()
            }
            Start::SetupOrder(seats) => {
                format!(
                    "Take turns at this, one marble at a time: {}.",
                    self.in_order(seats.iter().copied())
                )
            }
            Start::SetupSkips => {
                "Whoever has none left to set down, or nowhere to put one, is passed over.".into()
            }
            Start::SetupIsNotJudged => {
                "Nobody wins or loses by these marbles until the first move has been made.".into()
            }
            Start::FirstMove(seat) => format!("Then play begins with {}.", self.colour(*seat)),
            Start::LastSetterStarts => {
                "Whoever sets down the last one makes the first move.".into()
            }
        }
    }
}
