//! What a proof claims, and the strategies that it takes to show it.

use super::format::Method;
use crate::board::{Board, Colour, Colours};
use crate::messages::{Message, messages};

messages! {
    enum ProofClaims {
        Wins { player: Message, plies: u32 },
        Loses { player: Message, plies: u32 },
        Draw,
        Draws { player: Message },
        Undecided { plies: u32 },
        Solvable { plies: u32 },
        Unsolvable,
        UnsolvableWithin { plies: u32 },
    }
}

/// A player is the person who began with that colour, and all the others play together against
/// them. A number is of plies: at most so many, and perhaps fewer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Thesis {
    Wins(Colour, u32),
    Loses(Colour, u32),
    /// Neither side can force a win.
    Draws(Colour),
    /// Neither side can force a win so soon.
    Undecided(Colour, u32),
    Solvable(u32),
    Unsolvable,
    UnsolvableWithin(u32),
}

/// What a strategy must achieve, whatever the others do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Duty {
    /// One of its side wins within so many plies.
    Win(u32),
    /// None of the others wins, ever or within so many plies.
    Hold(Option<u32>),
}

/// One section of a proof.
pub(crate) struct Task {
    pub heading: String,
    /// Those who follow the strategy. Against a puzzle's player there is nobody, so that every move
    /// has to be gone through.
    pub side: Colours,
    pub duty: Duty,
}

impl Thesis {
    /// As the file has it, in every language.
    pub fn text(self, board: &Board) -> String {
        let name = |player| board.colour_name(player);
        match self {
            Self::Wins(player, plies) => format!("{} wins within {plies}", name(player)),
            Self::Loses(player, plies) => format!("{} loses within {plies}", name(player)),
            Self::Draws(player) => format!("{} draws", name(player)),
            Self::Undecided(player, plies) => format!("{} undecided within {plies}", name(player)),
            Self::Solvable(plies) => format!("solvable within {plies}"),
            Self::Unsolvable => "unsolvable".to_owned(),
            Self::UnsolvableWithin(plies) => format!("unsolvable within {plies}"),
        }
    }

    /// The one that is written so, among those that can be said of the board.
    pub(super) fn read(text: &str, board: &Board) -> Option<Self> {
        let plies = text.rsplit(' ').next().and_then(|word| word.parse().ok()).unwrap_or(0);
        let about = |player| {
            let decided = [Self::Wins(player, plies), Self::Loses(player, plies)];
            decided.into_iter().chain([Self::Draws(player), Self::Undecided(player, plies)])
        };
        let possible = if board.is_puzzle() {
            vec![Self::Solvable(plies), Self::Unsolvable, Self::UnsolvableWithin(plies)]
        } else {
            board.seats().flat_map(about).collect()
        };
        possible.into_iter().find(|thesis| thesis.text(board) == text)
    }

    pub fn plies(self) -> Option<u32> {
        match self {
            Self::Wins(_, plies) | Self::Loses(_, plies) | Self::Undecided(_, plies) => Some(plies),
            Self::Solvable(plies) | Self::UnsolvableWithin(plies) => Some(plies),
            Self::Draws(_) | Self::Unsolvable => None,
        }
    }

    /// The strategies that prove it, in their order in the file. A solution needs none.
    pub fn tasks(self, board: &Board) -> Vec<Task> {
        let task = |stance: &str, player, side, duty| {
            let name = board.colour_name(player);
            Task { heading: format!("{} {stance} {name}", Method::Strategy.word()), side, duty }
        };
        let of = |player, duty| task("for", player, Colours::only(player), duty);
        let against = |player, duty| task("against", player, board.enemies(player), duty);
        let hold = Duty::Hold(self.plies());
        match self {
            Self::Wins(player, plies) => vec![of(player, Duty::Win(plies))],
            Self::Loses(player, plies) => vec![against(player, Duty::Win(plies))],
            Self::Draws(player) | Self::Undecided(player, _) => {
                vec![of(player, hold), against(player, hold)]
            }
            Self::Solvable(_) => Vec::new(),
            Self::Unsolvable | Self::UnsolvableWithin(_) => {
                let heading = Method::Positions.word().to_owned();
                vec![Task { heading, side: Colours::NONE, duty: hold }]
            }
        }
    }

    /// For people, as a clause.
    pub fn in_words(self, board: &Board) -> Message {
        let word = |player| board.colour_word(player);
        Message::from(match self {
            Self::Wins(player, plies) => ProofClaims::Wins { player: word(player), plies },
            Self::Loses(player, plies) => ProofClaims::Loses { player: word(player), plies },
            Self::Draws(_) if board.seats().len() == 2 => ProofClaims::Draw,
            Self::Draws(player) => ProofClaims::Draws { player: word(player) },
            Self::Undecided(_, plies) => ProofClaims::Undecided { plies },
            Self::Solvable(plies) => ProofClaims::Solvable { plies },
            Self::Unsolvable => ProofClaims::Unsolvable,
            Self::UnsolvableWithin(plies) => ProofClaims::UnsolvableWithin { plies },
        })
    }
}
