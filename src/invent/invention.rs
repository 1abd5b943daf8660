//! A board that was found, written out with its title, its credit and what was measured.

use serde::Serialize;

use super::workshop::Workshop;
use crate::board::Board;
use crate::edit::{self, Document};
use crate::messages::{Language, Message, messages};
use crate::playtest::BySeat;
use crate::syntax::tree::Statement;
use crate::text;

pub(crate) struct Invention {
    pub source: String,
    pub board: Board,
    /// What was measured, in a few short lines.
    pub findings: Vec<Message>,
    /// The same in everyday words, without what is needed only to measure it again.
    pub summary: Vec<Message>,
    pub figures: Figures,
}

/// What was measured, for programs to read.
#[derive(Serialize)]
#[serde(untagged)]
pub(crate) enum Figures {
    Game(GameFigures),
    Puzzle(PuzzleFigures),
}

#[derive(Serialize)]
pub(crate) struct GameFigures {
    pub level: u8,
    pub seed: u64,
    pub games: u64,
    pub wins: BySeat<u64>,
    pub draws: u64,
    pub unfinished: u64,
    pub mean_plies: f64,
    pub skill: SkillFigures,
}

/// The decided games against the level below.
#[derive(Serialize)]
pub(crate) struct SkillFigures {
    pub wins: u64,
    pub losses: u64,
}

#[derive(Serialize)]
pub(crate) struct PuzzleFigures {
    pub size: usize,
    pub grade: PegGrade,
    pub odds: f64,
    pub exact: bool,
    pub line: Vec<String>,
}

messages! {
    #[derive(Copy, Serialize)]
    #[serde(rename_all = "lowercase")]
    pub(crate) enum PegGrade {
        Easy,
        Medium,
        Hard,
        Fiendish,
    }

    enum InventionHeading {
        Title { title: String, rank: usize },
        Author { author: String },
        MadeBy { command: String },
    }
}

impl Invention {
    /// `rank` counts from 1. `None` if the source does not compile.
    pub(super) fn new(
        workshop: &Workshop,
        rank: usize,
        source: &str,
        findings: Vec<Message>,
        figures: Figures,
    ) -> Option<Self> {
        let is_heading =
            |statement: &Statement| matches!(statement, Statement::Title(_) | Statement::Author(_));
        let body = Document::new(source).replace(is_heading, "", |_| false);
        let heading = heading(workshop, rank);
        let comments = comments(workshop, &findings);
        let source = edit::format(&format!("{heading}\n{comments}\n{body}")).ok()?;
        let board = crate::compile(&source, "").into_board().ok()?;
        Some(Self { source, board, summary: findings.clone(), findings, figures })
    }
}

/// The `board` and `by` statements.
fn heading(workshop: &Workshop, rank: usize) -> String {
    let quoted = |words: InventionHeading| {
        edit::quoted(&Message::from(words).word(workshop.wishes.language))
    };
    let title = workshop.original.title().to_owned();
    let mut heading = format!("board {}\n", quoted(InventionHeading::Title { title, rank }));
    if let Some(credit) = workshop.original.author() {
        let author = first_author(credit).to_owned();
        heading += &format!("by {}\n", quoted(InventionHeading::Author { author }));
    }
    heading
}

/// The name in a credit that an earlier search may have written, in any language, so that a
/// variation of a variation is not "after after" somebody.
fn first_author(mut credit: &str) -> &str {
    const PLACE: &str = "\0";
    for language in Language::ALL {
        let pattern = Message::from(InventionHeading::Author { author: PLACE.to_owned() });
        if let Some((before, after)) = pattern.word(language).split_once(PLACE)
            && let Some(name) = credit.strip_prefix(before)
            && let Some(name) = name.strip_suffix(after)
        {
            credit = name;
        }
    }
    credit
}

fn comments(workshop: &Workshop, findings: &[Message]) -> String {
    let command = workshop.wishes.command(workshop.original);
    let made_by = InventionHeading::MadeBy { command }.into();
    let comment =
        |line: &Message| format!("# {}\n", text::printable(&line.word(workshop.wishes.language)));
    std::iter::once(&made_by).chain(findings).map(comment).collect()
}
