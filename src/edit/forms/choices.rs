//! What a field offers on a given board, and which of that is chosen.

use super::directions::{Compass, has_sides};
use super::form::{Field, Input};
use super::phrase::Phrase;
use crate::board::{Board, Kind};
use crate::messages::{Message, messages};
use crate::syntax::RELATIVE_DIRECTIONS;
use crate::text::fold;

messages! {
    enum FormChoice {
        Own,
        Enemy,
        Any,
        Empty,
        OwnKind { kind: Message },
        EnemyKind { kind: Message },
        AnyKind { kind: Message },
        ColourKind { colour: Message, kind: Message },
        All,
        Edge,
        HomeRow,
        FarRow,
        Relative { direction: &'static str },
    }
}

/// A word that a field takes.
pub(crate) struct Choice {
    pub word: String,
    pub label: Message,
    /// Whether few games need it, so that it may be folded away.
    pub is_rare: bool,
}

impl Choice {
    fn new(word: impl Into<String>, label: impl Into<Message>) -> Self {
        Self { word: word.into(), label: label.into(), is_rare: false }
    }
}

impl Field {
    pub fn choices(&self, board: &Board) -> Vec<Choice> {
        let colour = |colour| Choice::new(board.colour_name(colour), board.colour_word(colour));
        let kind = |kind| Choice::new(&board.kind(kind).name, board.kind_word(kind));
        let relative = |direction| Choice::new(direction, FormChoice::Relative { direction });
        match &self.input {
            Input::Choice(options) => {
                options.iter().map(|(word, label)| Choice::new(*word, label.clone())).collect()
            }
            Input::Colours { usual: Some("empty") } => [Choice::new("empty", FormChoice::Empty)]
                .into_iter()
                .chain(marbles(board))
                .collect(),
            Input::Colour | Input::Colours { .. } => marbles(board),
            Input::Player => board.seats().map(colour).collect(),
            Input::Neutral => board.colours().skip(board.seats().len()).map(colour).collect(),
            Input::Kind => board.kinds().map(kind).collect(),
            Input::Region => regions(self, board),
            Input::Directions(_) if has_sides(board.grid().tiling()) => {
                RELATIVE_DIRECTIONS.into_iter().map(relative).collect()
            }
            _ => Vec::new(),
        }
    }
}

fn marbles(board: &Board) -> Vec<Choice> {
    let mut choices = Vec::new();
    if !board.is_puzzle() {
        choices.push(Choice::new("enemy", FormChoice::Enemy));
    }
    choices.extend([Choice::new("own", FormChoice::Own), Choice::new("any", FormChoice::Any)]);
    let named = |colour| Choice::new(board.colour_name(colour), board.colour_word(colour));
    choices.extend(board.colours().map(named));
    choices.extend(board.kinds().flat_map(|kind| marbles_of_kind(board, kind)));
    choices
}

fn marbles_of_kind(board: &Board, kind: Kind) -> Vec<Choice> {
    let name = &board.kind(kind).name;
    let word = || board.kind_word(kind);
    let mut choices = vec![Choice::new(name, FormChoice::AnyKind { kind: word() })];
    if !board.is_puzzle() {
        choices.push(Choice::new(format!("enemy {name}"), FormChoice::EnemyKind { kind: word() }));
        choices.push(Choice::new(format!("own {name}"), FormChoice::OwnKind { kind: word() }));
        choices.extend(board.seats().map(|seat| {
            let label = FormChoice::ColourKind { colour: board.colour_word(seat), kind: word() };
            Choice::new(format!("{} {name}", board.colour_name(seat)), label)
        }));
    }
    choices.into_iter().map(|choice| Choice { is_rare: true, ..choice }).collect()
}

fn regions(field: &Field, board: &Board) -> Vec<Choice> {
    let mut choices = Vec::new();
    if field.blank.is_none() {
        choices.push(Choice::new("all", FormChoice::All));
    }
    choices.push(Choice::new("edge", FormChoice::Edge));
    if field.is_of_rule && has_sides(board.grid().tiling()) {
        choices.push(Choice::new("far row", FormChoice::FarRow));
        choices.push(Choice::new("home row", FormChoice::HomeRow));
    }
    let design = board.design();
    let own = design.players.iter().flat_map(|player| &player.regions);
    for region in design.regions.iter().chain(own.filter(|_| field.is_of_rule)) {
        if choices.iter().all(|known| fold(&known.word) != fold(&region.name)) {
            choices.push(Choice::new(&region.name, board.region_word(&region.name)));
        }
    }
    choices
}

impl Phrase {
    /// The words of a field that are in force, written or implied, spelt as its choices are.
    pub fn chosen(&self, field: &Field, board: &Board) -> Vec<String> {
        let written = self.words(field.key);
        let words: Vec<&str> = match field.input {
            Input::Directions(ways) => Compass::new(written, ways, board.grid().tiling()).chosen(),
            Input::Colours { usual } if written.is_empty() => {
                usual.map(|word| on_board(word, board)).into_iter().collect()
            }
            Input::Colours { .. } => written.iter().map(String::as_str).collect(),
            _ => self.word(field.key).into_iter().collect(),
        };
        let choices = field.choices(board);
        let as_offered = |word: &str| {
            let offered = choices.iter().find(|choice| fold(&choice.word) == fold(word));
            offered.map_or(word, |choice| &choice.word).to_owned()
        };
        words.into_iter().map(as_offered).collect()
    }
}

/// A puzzle has no enemy, and means any marble where a game means the enemy's.
pub(super) fn on_board(colour: &'static str, board: &Board) -> &'static str {
    if colour == "enemy" && board.is_puzzle() { "any" } else { colour }
}
