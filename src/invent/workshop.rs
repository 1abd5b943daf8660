//! What is asked of a search, and what both searches work with.

use crate::board::{Board, CellSet};
use crate::compile::Symmetry;
use crate::edit::Document;
use crate::messages::{Language, Message, messages};
use crate::playtest::Progress;
use crate::syntax::tree::Statement;
use crate::text;
use crate::variants::{self, Family};

pub(crate) struct Wishes {
    pub seed: u64,
    pub symmetries: Vec<Symmetry>,
    /// A region, as the language writes it, whose cells are left alone.
    pub keep: Option<String>,
    /// How many marbles a start figure has.
    pub size: usize,
    /// How many boards are wanted.
    pub count: usize,
    /// How many rounds of changes are tried.
    pub rounds: u32,
    /// What a command calls the given board.
    pub label: String,
    /// Of the titles and comments that are written into the boards.
    pub language: Language,
}

impl Wishes {
    /// What the terminal and the studio ask for, unless they are told otherwise.
    pub const COUNT: u8 = 4;
    pub const ROUNDS: u32 = 12;
    pub const SIZE: usize = 10;

    /// The command that gives the same boards, less the flags that change nothing in them.
    pub(super) fn command(&self, board: &Board) -> String {
        let mut command = format!("totike invent {}", text::shell_word(&self.label));
        if !board.variant().is_empty() {
            command += &format!(" --variant {}", text::shell_word(&board.variant().join(",")));
        }
        command += &format!(" --seed {}", self.seed);
        if !self.symmetries.is_empty() {
            let symmetries: Vec<String> = self.symmetries.iter().map(Symmetry::to_string).collect();
            command += &format!(" --symmetry {}", symmetries.join(","));
        }
        if let Some(region) = &self.keep {
            command += &format!(" --keep {}", text::shell_word(region));
        }
        if board.is_puzzle() {
            command += &format!(" --size {}", self.size);
        }
        if self.count != usize::from(Self::COUNT) {
            command += &format!(" --count {}", self.count);
        }
        if self.rounds != Self::ROUNDS {
            command += &format!(" --rounds {}", self.rounds);
        }
        if self.language != Language::default() {
            command += &format!(" --lang {}", self.language.code());
        }
        command
    }
}

messages! {
    /// Why the board or the wishes do not suit.
    pub(crate) enum InventFault {
        Symmetry,
        NothingToInvent,
        KeptCells { fault: Message },
        Size { most: usize },
    }
}

pub(super) struct Workshop<'w> {
    pub original: &'w Board,
    /// Its source, without the comments, claims and description that another board would belie.
    pub bare: String,
    pub kept: CellSet,
    pub wishes: &'w Wishes,
    pub progress: &'w Progress,
}

impl<'w> Workshop<'w> {
    pub fn new(
        source: &str,
        original: &'w Board,
        wishes: &'w Wishes,
        progress: &'w Progress,
    ) -> Result<Self, InventFault> {
        let uncommented = Document::new(&without_variants(source, original)).without_comments();
        let is_stale = |statement: &Statement| {
            use Statement::{About, AboutIn, Claim, TitleIn};
            matches!(statement, Claim(_) | About(_) | AboutIn(..) | TitleIn(..))
        };
        let bare = Document::new(&uncommented).replace(is_stale, "", |_| false);

        let kept = match &wishes.keep {
            Some(region) => cells_of(region, &bare)?,
            None => CellSet::default(),
        };
        Ok(Self { original, bare, kept, wishes, progress })
    }

    /// The numbers of the rounds, until the search is stopped.
    pub fn rounds(&self) -> impl Iterator<Item = u32> {
        (0..self.wishes.rounds).take_while(|_| !self.progress.is_stopped())
    }
}

/// The source of the choice that the board is of. A candidate has no variants, since they were
/// written for other grooves or marbles.
fn without_variants(source: &str, board: &Board) -> String {
    if Family::parse(source).variants().is_empty() {
        return source.to_owned();
    }
    variants::written_out(source, board.variant()).unwrap_or_else(|_| source.to_owned())
}

/// Reads a region by giving it a name in the source, where it may use the board's other regions.
fn cells_of(region: &str, source: &str) -> Result<CellSet, InventFault> {
    const NAME: &str = "cells-left-alone";
    let source = format!("{source}\nregion {NAME} = {}", text::printable(region));
    let board = crate::compile(&source, "")
        .into_board()
        .map_err(|fault| InventFault::KeptCells { fault: fault.to_message() })?;
    let named = board.design().regions.iter().find(|region| region.name == NAME);
    Ok(named.map(|region| region.cells.clone()).unwrap_or_default())
}
