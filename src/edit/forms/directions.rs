//! Lists of directions: what their words mean, and what a click makes of them.

use super::form::Ways;
use super::phrase::Value;
use crate::board::{Directions, Tiling};
use crate::edit::refusal::EditRefusal;
use crate::syntax::RELATIVE_DIRECTIONS;
use crate::text::fold;

/// Whether its players can face a side.
pub(super) fn has_sides(tiling: Tiling) -> bool {
    matches!(tiling, Tiling::Square | Tiling::Points | Tiling::Hex | Tiling::Triangles)
}

/// A list of directions, in which those that depend on the player's side are still words.
pub(super) struct Compass {
    fixed: Directions,
    relative: Vec<&'static str>,
    ways: Ways,
    tiling: Tiling,
}

impl Compass {
    /// Leaves out the words that the layout does not know.
    pub fn new(words: &[String], ways: Ways, tiling: Tiling) -> Self {
        let is_written = |word: &&str| words.iter().any(|written| fold(written) == *word);
        let relative = RELATIVE_DIRECTIONS.into_iter().filter(is_written).collect();
        let mut compass = Self { fixed: Directions::NONE, relative, ways, tiling };
        let named = words.iter().map(|word| compass.meaning(word));
        let named = named.fold(Directions::NONE, Directions::union);
        compass.fixed = if words.is_empty() { compass.usual() } else { named };
        compass
    }

    /// One word for each direction.
    pub fn chosen(&self) -> Vec<&'static str> {
        let fixed = self.fixed.iter().flatten().map(|direction| self.tiling.word(direction));
        fixed.chain(self.relative.iter().copied()).collect()
    }

    /// `any` switches between all directions and the orthogonal ones. The first relative direction
    /// takes the place of the fixed ones, and the last gives way to the usual ones.
    pub fn toggled(mut self, word: &str) -> Result<Option<Value>, EditRefusal> {
        if let Some(word) = RELATIVE_DIRECTIONS.into_iter().find(|known| *known == word) {
            if self.relative.is_empty() {
                return Ok(Value::words([word]));
            }
            let is_wanted = |other: &&str| self.relative.contains(other) != (*other == word);
            self.relative = RELATIVE_DIRECTIONS.into_iter().filter(is_wanted).collect();
            return Ok(self.fewest_words());
        }
        let toggled = self.meaning(word);
        self.fixed = if !toggled.difference(self.fixed).is_empty() {
            self.fixed.union(toggled)
        } else if word == "any" {
            self.tiling.orthogonal()
        } else {
            self.fixed.difference(toggled)
        };
        if word == "any" {
            self.relative.clear();
        }
        if self.fixed.is_empty() && self.relative.is_empty() {
            return Err(EditRefusal::Needed);
        }
        Ok(self.fewest_words())
    }

    fn fewest_words(&self) -> Option<Value> {
        if self.fixed == self.usual() && self.relative.is_empty() {
            return None;
        }
        let is_it = |(_, group): &(&str, Directions)| !group.is_empty() && *group == self.fixed;
        match self.groups().into_iter().find(is_it) {
            Some((name, _)) => Value::words([name].iter().chain(&self.relative).copied()),
            None => Value::words(self.chosen()),
        }
    }

    fn usual(&self) -> Directions {
        let means_any = self.ways == Ways::Lines || self.tiling == Tiling::Points;
        if means_any { self.tiling.any() } else { self.tiling.orthogonal() }
    }

    fn groups(&self) -> [(&'static str, Directions); 3] {
        let tiling = self.tiling;
        [
            ("orthogonal", tiling.orthogonal()),
            ("any", tiling.any()),
            ("diagonal", tiling.diagonal()),
        ]
    }

    fn meaning(&self, word: &str) -> Directions {
        let word = fold(word);
        let group = self.groups().into_iter().find(|(name, _)| *name == word);
        let single = || self.tiling.direction(&word).map(|way| Directions::only(Some(way)));
        let named = group.map(|(_, group)| group).or_else(single).unwrap_or(Directions::NONE);
        if self.ways == Ways::Steps { named } else { named.both_ways() }
    }
}
