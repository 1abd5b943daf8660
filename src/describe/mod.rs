//! The rules in words, made from the compiled rules so that they cannot drift from the engine.
//!
//! `start`, `moves` and `ending` choose the clauses, once for all languages, with the help of the
//! `outlook` on what can happen. A language's [`Grammar`] only turns each clause into sentences.

mod area;
mod clause;
mod course;
mod draft;
mod ending;
mod english;
mod grammar;
pub(crate) mod grooves;
mod hungarian;
mod kinds;
mod lines;
mod marks;
mod moves;
mod outlook;
mod sides;
mod situation;
mod start;
mod viewpoint;
mod whose;

pub(crate) use area::signs;
use clause::Clause;
use draft::Draft;
use grammar::Grammar;
pub(crate) use kinds::{badge, can_appear, is_promoted_to, start_count};
pub(crate) use lines::{Route, all_end_at_rim, is_prolonged};
pub(crate) use marks::{marked_regions, own_regions, shapes};
use outlook::Outlook;
use sides::Sides;
pub(crate) use sides::{facings, travelled};
pub(crate) use situation::situation;
pub(crate) use whose::Whose;

use crate::board::{Board, Colour};
use crate::messages::{Language, Message, messages};
use crate::text;

messages! {
    enum RulesHeading {
        Start,
        Moves,
        Ending,
    }

    enum RulesParagraph {
        ForPlayer { player: String, text: String },
    }
}

/// The one place where a language brings in its grammar.
fn grammar(board: &Board, language: Language) -> Box<dyn Grammar + '_> {
    match language {
        Language::English => Box::new(english::English { board }),
        Language::Hungarian => Box::new(hungarian::Hungarian { board }),
    }
}

/// "2 of your opponent's marbles", in the case that the object of a verb takes.
pub(crate) fn marbles_as_object(
    board: &Board,
    language: Language,
    count: u32,
    whose: &Whose,
) -> String {
    grammar(board, language).object(count, whose)
}

pub(crate) struct Section {
    pub heading: String,
    pub paragraphs: Vec<Paragraph>,
    /// Just those of its sentences that say how to win or lose.
    pub goals: Vec<Paragraph>,
}

pub(crate) struct Paragraph {
    /// The player whom it concerns, unless it holds for all.
    pub player: Option<Colour>,
    /// It begins with that player's name.
    pub text: String,
}

impl Paragraph {
    pub fn new(board: &Board, language: Language, player: Option<Colour>, text: String) -> Self {
        let Some(seat) = player else { return Self { player, text } };
        let name = text::capitalise(&board.colour_word(seat).word(language));
        let addressed = Message::from(RulesParagraph::ForPlayer { player: name, text });
        Self { player, text: addressed.word(language) }
    }
}

impl Board {
    /// The rules in plain words, as the sheet prints them.
    pub fn rules(&self, language: Language) -> String {
        let plain_text = |section: Section| {
            let paragraphs: Vec<String> =
                section.paragraphs.into_iter().map(|paragraph| paragraph.text).collect();
            format!("{}\n{}\n", section.heading, paragraphs.join("\n"))
        };
        sections(self, language).into_iter().map(plain_text).collect::<Vec<_>>().join("\n")
    }
}

pub(crate) fn sections(board: &Board, language: Language) -> Vec<Section> {
    sections_within(&Outlook::of(board), board, language)
}

fn sections_within(outlook: &Outlook, board: &Board, language: Language) -> Vec<Section> {
    let grammar = grammar(board, language);
    let sides = Sides::of(board);
    let paragraphs = |draft: &Draft, is_wanted: fn(&Clause) -> bool| {
        let mut paragraphs = Vec::new();
        for (player, clauses) in draft.paragraphs() {
            let wanted = clauses.iter().filter(|clause| is_wanted(clause));
            let sentences: Vec<String> = wanted.map(|clause| grammar.sentence(clause)).collect();
            if !sentences.is_empty() {
                paragraphs.push(Paragraph::new(board, language, *player, sentences.join(" ")));
            }
        }
        paragraphs
    };
    let section = |heading: RulesHeading, draft: Draft| Section {
        heading: Message::from(heading).word(language),
        paragraphs: paragraphs(&draft, |_| true),
        goals: paragraphs(&draft, Clause::is_goal),
    };
    vec![
        section(RulesHeading::Start, start::draft(board, &sides, outlook)),
        section(RulesHeading::Moves, moves::draft(board, &sides)),
        section(RulesHeading::Ending, ending::draft(board, &sides, outlook)),
    ]
}
