//! The rules in words, made from the compiled rules so that they cannot drift from the engine.

mod area;
mod english;
mod hungarian;
mod labels;

use area::Area;
pub(crate) use labels::Labels;

use crate::board::{Board, Colour, Condition, Goal, MoveRule, Player, Score, Setup, TakeBack};
use crate::text;

/// The language of a sheet's rules.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Language {
    /// English.
    #[default]
    English,
    /// Hungarian, in the words of László Nagy's own rules.
    Hungarian,
}

pub(crate) struct Section {
    pub heading: &'static str,
    pub paragraphs: Vec<Paragraph>,
}

pub(crate) struct Paragraph {
    /// The player whom it concerns, unless it holds for all.
    pub player: Option<Colour>,
    pub text: String,
}

/// One language's sentences. They speak to the player, so that a rule that is the same for
/// everybody comes out in the same words and is printed once.
pub(crate) trait Wording {
    fn labels(&self) -> &'static Labels;
    fn colour(&self, colour: Colour) -> String;
    /// The heading of a floor's plan.
    fn floor(&self, number: u16) -> String;
    fn turn_order(&self) -> String;
    fn start_marbles(&self) -> String;
    fn supply(&self, count: u32) -> String;
    fn setup(&self, setup: &Setup) -> String;
    fn after_setup(&self) -> String;
    fn choice_of_moves(&self) -> String;
    fn floors(&self) -> String;
    fn move_rule(&self, seat: Colour, rule: &MoveRule) -> String;
    fn take_back(&self, rule: &TakeBack) -> String;
    fn goal(&self, wins: bool, conditions: Vec<String>) -> String;
    fn condition(&self, seat: Colour, condition: &Condition) -> String;
    fn score(&self, score: &Score) -> String;
    fn drop_out(&self) -> String;
    /// What happens when nobody can move, and when a position comes a third time.
    fn standstill(&self, is_scored: bool, can_repeat: bool) -> String;
    fn skipping(&self) -> String;
    fn draw_after(&self, moves: u32) -> String;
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

    /// English, for any code but Hungarian's.
    pub(crate) fn from_code(code: &str) -> Self {
        if code == "hu" { Self::Hungarian } else { Self::English }
    }

    /// The two-letter code.
    pub(crate) fn code(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Hungarian => "hu",
        }
    }
}

impl Board {
    /// The rules in plain words, as the sheet prints them.
    pub fn rules(&self, language: Language) -> String {
        let words = language.wording(self);
        let paragraph = |paragraph: &Paragraph| match paragraph.player {
            Some(seat) => format!("{}: {}", text::capitalise(&words.colour(seat)), paragraph.text),
            None => paragraph.text.clone(),
        };
        let section = |section: &Section| {
            let paragraphs: Vec<String> = section.paragraphs.iter().map(paragraph).collect();
            format!("{}\n{}\n", section.heading, paragraphs.join("\n"))
        };
        sections(self, &*words).iter().map(section).collect::<Vec<_>>().join("\n")
    }
}

pub(crate) fn sections(board: &Board, words: &dyn Wording) -> Vec<Section> {
    let (design, labels) = (board.design(), words.labels());
    let anyone = |test: fn(&Player) -> bool| design.players.iter().any(test);
    let common = |sentences: Vec<Option<String>>| {
        let text = sentences.into_iter().flatten().collect::<Vec<_>>().join(" ");
        (!text.is_empty()).then_some(Paragraph { player: None, text })
    };

    let has_marbles = design.start.iter().any(Option::is_some);
    let mut start = Vec::from_iter(common(vec![Some(words.turn_order()), has_marbles.then(|| words.start_marbles())]));
    start.extend(shared(board, |_, player| {
        let supply = player.supply.filter(|_| player.uses_hand()).map(|count| words.supply(count));
        supply
            .into_iter()
            .chain(player.setup.iter().filter(|setup| setup.count > 0).map(|setup| words.setup(setup)))
            .collect()
    }));
    start.extend(common(vec![
        (anyone(|player| player.setup_count() > 0) && !board.is_puzzle()).then(|| words.after_setup()),
    ]));

    let mut moves = Vec::from_iter(common(vec![
        anyone(|player| player.moves.len() > 1).then(|| words.choice_of_moves()),
        (board.grid().floors() > 1).then(|| words.floors()),
    ]));
    moves.extend(shared(board, |seat, player| {
        let rules = player.moves.iter().map(|rule| words.move_rule(seat, rule));
        rules.chain(player.take_backs.iter().map(|rule| words.take_back(rule))).collect()
    }));

    let mut ending = shared(board, |seat, player| {
        let goal = |wins, goal: &Goal| {
            words.goal(wins, goal.iter().map(|condition| words.condition(seat, condition)).collect())
        };
        let goals =
            player.wins.iter().map(|each| goal(true, each)).chain(player.losses.iter().map(|each| goal(false, each)));
        goals.chain(player.score.iter().map(|score| words.score(score))).collect()
    });
    let is_stuck = [Condition::Stuck];
    let can_be_skipped =
        design.players.iter().any(|player| !player.wins.iter().chain(&player.losses).any(|goal| *goal == is_stuck));
    ending.extend(common(vec![
        (design.players.len() > 2 && anyone(|player| !player.losses.is_empty())).then(|| words.drop_out()),
        (can_be_skipped && !board.is_puzzle()).then(|| words.skipping()),
        Some(words.standstill(anyone(|player| player.score.is_some()), board.can_repeat())),
        design.draw_after.map(|moves| words.draw_after(moves)),
    ]));

    [(labels.start, merged(start)), (labels.moves, moves), (labels.ending, merged(ending))]
        .into_iter()
        .map(|(heading, paragraphs)| Section { heading, paragraphs })
        .collect()
}

/// Each player's sentences: first those that all share, then the rest under their names.
fn shared(board: &Board, sentences: impl Fn(Colour, &Player) -> Vec<String>) -> Vec<Paragraph> {
    let all: Vec<Vec<String>> = board.seats().map(|seat| sentences(seat, board.player(seat))).collect();
    let sets: Vec<rustc_hash::FxHashSet<&String>> = all.iter().map(|own| own.iter().collect()).collect();
    let mut paragraphs = Vec::new();
    let mut said = rustc_hash::FxHashSet::default();
    for (seat, own) in board.seats().zip(&all) {
        for text in own {
            let player = (!sets.iter().all(|set| set.contains(text))).then_some(seat);
            if said.insert((player, text)) {
                paragraphs.push(Paragraph { player, text: text.clone() });
            }
        }
    }
    paragraphs.sort_by_key(|paragraph| paragraph.player);
    paragraphs
}

/// Runs neighbouring paragraphs for the same player together.
fn merged(paragraphs: Vec<Paragraph>) -> Vec<Paragraph> {
    let joined = |group: &[Paragraph]| Paragraph {
        player: group[0].player,
        text: group.iter().map(|paragraph| paragraph.text.as_str()).collect::<Vec<_>>().join(" "),
    };
    paragraphs.chunk_by(|a, b| a.player == b.player).map(joined).collect()
}
