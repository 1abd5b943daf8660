//! What a field offers on a given board, and which of that is chosen.

use super::form::{Field, Input};
use super::phrase::{Phrase, Value};
use crate::board::{Board, Directions, Tiling};
use crate::messages::{Message, messages};
use crate::text::fold;

messages! {
    enum FormChoice {
        Own,
        Enemy,
        Any,
        Empty,
        All,
        Edge,
    }
}

impl Field {
    /// The words that it takes, each with its label.
    pub fn choices(&self, board: &Board) -> Vec<(String, Message)> {
        let fixed = |word: &str, label: FormChoice| (word.to_owned(), Message::from(label));
        let mut choices = Vec::new();
        match &self.input {
            Input::Choice(options) => {
                choices.extend(options.iter().map(|(word, label)| ((*word).into(), label.clone())));
            }
            Input::Colour | Input::Colours { .. } => {
                if matches!(self.input, Input::Colours { usual: Some("empty") }) {
                    choices.push(fixed("empty", FormChoice::Empty));
                }
                if !board.is_puzzle() {
                    choices.push(fixed("enemy", FormChoice::Enemy));
                }
                choices.extend([fixed("own", FormChoice::Own), fixed("any", FormChoice::Any)]);
                let named = |colour| (board.colour_name(colour).into(), board.colour_word(colour));
                choices.extend(board.colours().map(named));
            }
            Input::Player => {
                let named = |seat| (board.colour_name(seat).into(), board.colour_word(seat));
                choices.extend(board.seats().map(named));
            }
            Input::Region => {
                if self.blank.is_none() {
                    choices.push(fixed("all", FormChoice::All));
                }
                choices.push(fixed("edge", FormChoice::Edge));
                let names = board.design().regions.iter().map(|region| &region.name);
                choices.extend(names.map(|name| (name.clone(), board.region_word(name))));
            }
            _ => {}
        }
        choices
    }
}

impl Phrase {
    /// The words of a field that are in force, written or implied, spelt as its choices are.
    pub fn chosen(&self, field: &Field, board: &Board) -> Vec<String> {
        let tiling = board.grid().tiling();
        let written = self.words(field.key);
        let words: Vec<&str> = match field.input {
            Input::Directions { are_lines } => {
                let named = directions(written, are_lines, tiling).iter().flatten();
                named.map(|direction| tiling.word(direction)).collect()
            }
            Input::Colours { usual } if written.is_empty() => {
                usual.map(|word| on_board(word, board)).into_iter().collect()
            }
            Input::Colours { .. } => written.iter().map(String::as_str).collect(),
            _ => self.word(field.key).into_iter().collect(),
        };
        let choices = field.choices(board);
        let as_offered = |word: &str| {
            let offered = choices.iter().find(|(choice, _)| fold(choice) == fold(word));
            offered.map_or(word, |(choice, _)| choice).to_owned()
        };
        words.into_iter().map(as_offered).collect()
    }
}

/// A puzzle has no enemy, and means any marble where a game means the enemy's.
pub(super) fn on_board(colour: &'static str, board: &Board) -> &'static str {
    if colour == "enemy" && board.is_puzzle() { "any" } else { colour }
}

fn groups(tiling: Tiling) -> [(&'static str, Directions); 3] {
    [("orthogonal", tiling.orthogonal()), ("any", tiling.any()), ("diagonal", tiling.diagonal())]
}

/// What some words mean, leaving out those that the layout does not know.
pub(super) fn directions(words: &[String], are_lines: bool, tiling: Tiling) -> Directions {
    if words.is_empty() {
        let means_any = are_lines || tiling == Tiling::Points;
        return if means_any { tiling.any() } else { tiling.orthogonal() };
    }
    let meaning = |word: &String| {
        let word = fold(word);
        let group = groups(tiling).into_iter().find(|(name, _)| *name == word);
        let single = || tiling.direction(&word).map(|way| Directions::only(Some(way)));
        group.map(|(_, group)| group).or_else(single)
    };
    let named = words.iter().filter_map(meaning).fold(Directions::NONE, Directions::union);
    if are_lines { named.both_ways() } else { named }
}

/// The fewest words for some directions.
pub(super) fn direction_words(set: Directions, are_lines: bool, tiling: Tiling) -> Option<Value> {
    if set == directions(&[], are_lines, tiling) {
        return None;
    }
    if let Some((name, _)) = groups(tiling).into_iter().find(|(_, group)| *group == set) {
        return Value::words([name]);
    }
    Value::words(set.iter().flatten().map(|direction| tiling.word(direction)))
}
