//! Single words, in a line that the grammar cannot read.

use crate::board::{Direction, Tiling};
use crate::text;

pub(super) const LINE_ENDS: [char; 2] = ['\n', '\r'];

/// What people write for a direction, and what the language calls it.
const EVERYDAY_DIRECTIONS: [(&str, &str); 20] = [
    ("ahead", "forward"),
    ("forwards", "forward"),
    ("back", "backward"),
    ("backwards", "backward"),
    ("up", "north"),
    ("upwards", "north"),
    ("down", "south"),
    ("downwards", "south"),
    ("left", "west"),
    ("right", "east"),
    ("all", "any"),
    ("anywhere", "any"),
    ("straight", "orthogonal"),
    ("orthogonally", "orthogonal"),
    ("diagonally", "diagonal"),
    ("horizontal", "east west"),
    ("horizontally", "east west"),
    ("sideways", "east west"),
    ("vertical", "north south"),
    ("vertically", "north south"),
];

const DIRECTION_GROUPS: [&str; 3] = ["any", "orthogonal", "diagonal"];

/// Those that depend on the side which a player faces, by how far they turn from it.
pub(crate) const RELATIVE_DIRECTIONS: [&str; 5] =
    ["forward", "forward-diagonal", "sideways", "backward-diagonal", "backward"];

/// The first words of the tilings' names.
const TILINGS: &str = "octagons kagome dodecagons wheels medallions snub stripes \
    tetrakis rhombille triakis kites kisrhombille florets cairo houses";

pub(super) fn begins_tiling(folded: &str) -> bool {
    TILINGS.split(' ').any(|name| folded.split('-').next() == Some(name))
}

/// Every direction in full, and every group of them.
pub(super) fn direction_words() -> impl Iterator<Item = &'static str> {
    Direction::ALL
        .map(Direction::name)
        .into_iter()
        .chain(DIRECTION_GROUPS)
        .chain(RELATIVE_DIRECTIONS)
}

/// Whether some layout has this direction, or group of them.
pub(super) fn is_direction(folded: &str) -> bool {
    DIRECTION_GROUPS.contains(&folded)
        || RELATIVE_DIRECTIONS.contains(&folded)
        || Tiling::Rings.direction(folded).is_some()
}

pub(crate) fn everyday_direction(folded: &str) -> Option<&'static str> {
    EVERYDAY_DIRECTIONS.iter().find(|(said, _)| *said == folded).map(|(_, meant)| *meant)
}

/// Whether a character that the grammar has no use for shows as nothing in most editors.
pub(super) fn is_invisible(c: char) -> bool {
    let is_formatting = matches!(c, '\u{AD}' | '\u{200C}'..='\u{200F}' | '\u{2060}');
    is_formatting || (text::is_unprintable(c) && !matches!(c, '\t' | '\n' | '\r'))
}

/// The word, or else the one character, with which some text begins.
pub(super) fn token_at(rest: &str) -> &str {
    let in_word =
        |c: char| c.is_alphanumeric() || matches!(c, '_' | '.' | '-' | '\u{300}'..='\u{36F}');
    let end = match rest.find(|c| !in_word(c)) {
        Some(0) => rest.chars().next().map_or(0, char::len_utf8),
        found => found.unwrap_or(rest.len()),
    };
    &rest[..end]
}

/// What follows a line's `also`, if that could be a statement.
pub(super) fn after_also(line: &str) -> Option<&str> {
    let (first, rest) = line.split_once(char::is_whitespace)?;
    let rest = rest.trim_start();
    let is = |word: &str, keyword| word.eq_ignore_ascii_case(keyword);
    let next = token_at(rest);
    (is(first, "also") && !is(next, "also") && !is(next, "without")).then_some(rest)
}

#[cfg(test)]
mod tests {
    #[test]
    fn every_tiling_is_known() {
        for pattern in crate::layout::Pattern::ALL {
            assert!(super::begins_tiling(pattern.name), "{}", pattern.name);
        }
    }
}
