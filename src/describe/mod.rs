//! The rules in words, made from the compiled rules so that they cannot drift from the engine.
//!
//! `start`, `moves` and `ending` choose the clauses, once for all languages, with the help of the
//! `outlook` on what can happen. A language only turns each clause into whole sentences.

mod area;
mod caption;
mod clause;
mod draft;
mod ending;
mod english;
mod hungarian;
mod labels;
mod lines;
mod moves;
mod outlook;
mod start;

use area::Area;
pub(crate) use caption::Caption;
use clause::Clause;
use draft::Draft;
pub(crate) use labels::Labels;
pub(crate) use moves::{may_stay_or_roll, rolling_cells};
use outlook::Outlook;

use crate::board::{Board, Colour};
pub(crate) use crate::messages::Language;
use crate::text;

pub(crate) struct Section {
    pub heading: &'static str,
    pub paragraphs: Vec<Paragraph>,
    /// Just those of its sentences that say how to win or lose.
    pub goals: Vec<Paragraph>,
}

pub(crate) struct Paragraph {
    /// The player whom it concerns, unless it holds for all.
    pub player: Option<Colour>,
    pub text: String,
}

/// One language. It words what it is given, and decides nothing about the rules.
pub(crate) trait Wording {
    fn labels(&self) -> &'static Labels;
    fn colour(&self, colour: Colour) -> String;
    /// What the key and the rules call a named region.
    fn region(&self, name: &str) -> String;
    /// The heading of a floor's plan.
    fn floor(&self, number: u16) -> String;
    /// What a sheet of solved moves is headed, if so many moves were given beforehand.
    fn solution(&self, given: usize) -> String;
    fn sentence(&self, clause: &Clause) -> String;
    fn caption(&self, caption: &Caption) -> String;

    /// A text under the name of the player whom it concerns, unless it holds for all.
    fn addressed(&self, player: Option<Colour>, text: &str) -> String {
        match player {
            Some(seat) => format!("{}: {text}", text::capitalise(&self.colour(seat))),
            None => text.to_owned(),
        }
    }
}

impl Language {
    pub(crate) fn wording(self, board: &Board) -> Box<dyn Wording + '_> {
        match self {
            Self::English => Box::new(english::English(board)),
            Self::Hungarian => Box::new(hungarian::Hungarian(board)),
        }
    }

    pub(crate) fn labels(self) -> &'static Labels {
        match self {
            Self::English => &labels::ENGLISH,
            Self::Hungarian => &labels::HUNGARIAN,
        }
    }
}

impl Board {
    /// The rules in plain words, as the sheet prints them.
    pub fn rules(&self, language: Language) -> String {
        let words = language.wording(self);
        let paragraph = |paragraph: &Paragraph| words.addressed(paragraph.player, &paragraph.text);
        let section = |section: &Section| {
            let paragraphs: Vec<String> = section.paragraphs.iter().map(paragraph).collect();
            format!("{}\n{}\n", section.heading, paragraphs.join("\n"))
        };
        sections(self, &*words).iter().map(section).collect::<Vec<_>>().join("\n")
    }
}

pub(crate) fn sections(board: &Board, words: &dyn Wording) -> Vec<Section> {
    worded(board, words, &Outlook::of(board))
}

fn worded(board: &Board, words: &dyn Wording, outlook: &Outlook) -> Vec<Section> {
    let labels = words.labels();
    let section = |heading, draft: Draft| {
        let paragraph = |(player, clauses): (Option<Colour>, Vec<Clause>)| {
            let sentences: Vec<String> =
                clauses.iter().map(|clause| words.sentence(clause)).collect();
            Paragraph { player, text: sentences.join(" ") }
        };
        let goals = draft.paragraphs.iter().filter_map(|(player, clauses)| {
            let goals: Vec<Clause> =
                clauses.iter().filter(|clause| clause.is_goal()).cloned().collect();
            (!goals.is_empty()).then(|| paragraph((*player, goals)))
        });
        Section {
            heading,
            goals: goals.collect(),
            paragraphs: draft.paragraphs.into_iter().map(paragraph).collect(),
        }
    };

    vec![
        section(labels.start, start::draft(board, outlook)),
        section(labels.moves, moves::draft(board)),
        section(labels.ending, ending::draft(board, outlook)),
    ]
}
