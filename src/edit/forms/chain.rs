//! The phrases of one card: a goal's conditions, or the parts of a turn with what each requires.

use serde::Serialize;

use super::cards::Card;
use super::catalogue;
use super::directions::has_sides;
use super::form::{Field, Form, Input, Role};
use super::phrase::Phrase;
use crate::board::{Board, MoveKind};
use crate::edit::refusal::EditRefusal;
use crate::limits;
use crate::syntax::options_of;

/// How a phrase hangs on the one before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Link {
    And,
    If,
    Then,
}

impl Card {
    pub fn link(&self, place: usize) -> Option<Link> {
        let before = &self.phrases[place.checked_sub(1)?];
        Some(match (before.form.movement, self.phrases[place].form.movement) {
            (_, Some(_)) => Link::Then,
            (Some(_), None) => Link::If,
            (None, None) => Link::And,
        })
    }

    pub(super) fn spelled(&self) -> String {
        let mut text = String::from(match self.wins {
            Some(true) => "win when ",
            Some(false) => "lose when ",
            None => "",
        });
        let mut before = None;
        for phrase in &self.phrases {
            let words = phrase.spelled();
            let role = phrase.form.role;
            text += &match (before.replace(role), role) {
                (None, _) => words,
                (Some(Role::Condition), Role::Condition) => format!(" and {words}"),
                (_, Role::Condition) => format!(", when {words}"),
                (_, Role::Requirement) => format!(", {words}"),
                _ => format!(", then {}", words.trim_start_matches("move ")),
            };
        }
        text
    }

    /// The fields of a phrase that are given, or could be here.
    pub fn fields(&self, place: usize, board: &Board) -> Vec<&'static Field> {
        let phrase = &self.phrases[place];
        let tiling = board.grid().tiling();
        let before = self.parts().take_while(|&(at, _)| at < place).last();
        let is_single = self.parts().count() == 1;
        let is_of_use = |field: &Field| match (field.key, &field.input) {
            // On arcs and free layouts there are no directions to choose among.
            (_, Input::Directions(_)) => tiling.has_rows(),
            (key, _) if phrase.has(key) => true,
            (_, Input::Neutral) => !field.choices(board).is_empty(),
            ("facing", _) => has_sides(tiling),
            ("compulsory", _) => place == 0,
            ("fresh" | "again" | "no undo" | "offer", _) => is_single,
            ("same marble", _) => before.is_some_and(|(_, movement)| movement.arrives()),
            ("with", _) => self.kind.is_none() && !phrase.has("same marble"),
            _ => true,
        };
        phrase.fields().into_iter().filter(|field| is_of_use(field)).collect()
    }

    /// What can be required of a phrase, if it is a movement.
    pub fn requirements(&self, place: usize) -> Option<Vec<&'static Form>> {
        let movement = self.phrases[place].form.movement?;
        let fits = |form: &&Form| match form.role {
            Role::Requirement => options_of(movement).any(|keyword| keyword == form.key),
            Role::Condition => form.key != "stuck",
            _ => false,
        };
        let mut forms: Vec<&Form> = catalogue::offers().filter(fits).collect();
        forms.sort_by_key(|form| !form.is_often_required);
        Some(forms)
    }

    /// What can come next: another condition, another part, or for a kind a rule of its own.
    pub fn sequels(&self) -> Vec<&'static Form> {
        let has_room = (1..limits::PARTS).contains(&self.parts().count());
        let is_for_kinds = |form: &Form| form.movement.is_some_and(MoveKind::goes_by_kind);
        let fits = |form: &&Form| match self.form.role {
            Role::Condition => form.role == Role::Condition,
            Role::Kind => is_for_kinds(form) || form.key == "promote",
            _ if self.kind.is_some() => has_room && is_for_kinds(form),
            _ => has_room && form.movement.is_some(),
        };
        catalogue::offers().filter(fits).collect()
    }

    /// Whether it is a move that could stand in a kind's block.
    pub fn goes_by_kind(&self) -> bool {
        self.form.movement.is_some() && self.parts().all(|(_, movement)| movement.goes_by_kind())
    }

    /// Adds a phrase to the part that another belongs to, or else at the end.
    pub(super) fn join(&mut self, new: Phrase, after: Option<usize>) -> Result<(), EditRefusal> {
        let after = after.unwrap_or(usize::MAX);
        let is_it = |form: &&Form| form.key == new.form.key;
        let part = self.parts().take_while(|&(at, _)| at <= after).last().map(|(at, _)| at);
        let requirements = part.and_then(|part| self.requirements(part)).unwrap_or_default();
        let place = match part {
            Some(part) if requirements.iter().any(is_it) => {
                // `when` is the last option of its part.
                let precedes = |phrase: &&Phrase| match phrase.form.role {
                    Role::Condition => new.form.role == Role::Condition,
                    role => role == Role::Requirement,
                };
                part + 1 + self.phrases[part + 1..].iter().take_while(precedes).count()
            }
            _ if self.form.role != Role::Kind && self.sequels().iter().any(is_it) => {
                self.phrases.len()
            }
            _ => return Err(EditRefusal::Gone),
        };
        self.phrases.insert(place, new);
        Ok(())
    }

    /// Takes a phrase out. A part takes along what is required of it.
    pub(super) fn part_with(&mut self, place: usize) {
        if self.phrases.remove(place).form.movement.is_none() {
            return;
        }
        let next = self.parts().find(|&(at, _)| at >= place).map(|(at, _)| at);
        self.phrases.drain(place..next.unwrap_or(self.phrases.len()));
        if let Some(first) = self.phrases.first_mut() {
            first.values.remove("same marble");
        }
    }

    /// The movements, each with its place among the phrases.
    fn parts(&self) -> impl Iterator<Item = (usize, MoveKind)> {
        let movements = self.phrases.iter().map(|phrase| phrase.form.movement);
        movements.enumerate().filter_map(|(place, movement)| Some((place, movement?)))
    }
}
