//! Words from other games that people will try, and what this language has in their place.
//!
//! Most could mean several things, so unlike a [slip](super::repair) they get no mended line.

use super::words::token_at;
use crate::messages::messages;
use crate::text::fold;

messages! {
    pub(super) enum Hint {
        Capture,
        Replace,
        Slide,
        Hop,
        Flip,
        Spread,
        Fly,
        Kind,
        Promote,
        Chessman,
        Knight,
        Parts,
        Swap,
        Pass,
        Castle,
        Check,
        Chance,
        Ko,
        Komi,
        Stack,
        Fewest,
        With,
        Not,
        Compulsory,
    }
}

/// The statements in which a strange word is likely to be a rule, and not a name.
const RULES: [&str; 8] = ["move", "take", "flip", "must", "win", "lose", "score", "swap"];

fn of_word(folded: &str) -> Option<Hint> {
    Some(match folded {
        "capture" | "captures" | "kill" | "eat" | "hit" | "attack" => Hint::Capture,
        "replace" | "replaces" | "replacement" | "displace" => Hint::Replace,
        "slide" | "slides" | "sliding" | "glide" => Hint::Slide,
        "hop" | "hops" | "hopping" | "leap" => Hint::Hop,
        "convert" | "infect" | "outflank" | "recolour" => Hint::Flip,
        "clone" | "grow" | "duplicate" => Hint::Spread,
        "teleport" | "warp" => Hint::Fly,
        "king" | "kings" | "piece" | "pieces" | "pawn" | "type" => Hint::Kind,
        "crown" | "crowned" | "promotion" | "upgrade" => Hint::Promote,
        "queen" | "rook" | "bishop" => Hint::Chessman,
        "knight" => Hint::Knight,
        "twice" | "double" => Hint::Parts,
        "pie" | "steal" => Hint::Swap,
        "pass" | "passes" | "passing" | "wait" => Hint::Pass,
        "castle" | "castling" => Hint::Castle,
        "check" | "checkmate" | "mate" => Hint::Check,
        "dice" | "die" | "random" | "cards" | "shuffle" => Hint::Chance,
        "ko" | "superko" => Hint::Ko,
        "komi" => Hint::Komi,
        "stack" | "stacking" | "tower" => Hint::Stack,
        "fewest" | "least" | "lowest" | "misere" => Hint::Fewest,
        _ => return None,
    })
}

/// For one of our own words, where it does not belong.
fn of_place(head: &str, previous: &str, found: &str) -> Option<Hint> {
    Some(match (head, previous, found) {
        ("then", _, "then") => Hint::Parts,
        ("lose", "when", "most") => Hint::Fewest,
        ("move", "move", "swap") => Hint::Swap,
        ("move", _, "not") if previous.ends_with(',') => Hint::Not,
        ("must", "must", "jump" | "move" | "step" | "place") => Hint::Compulsory,
        ("win" | "lose", _, "with") if previous != head => Hint::With,
        _ => return None,
    })
}

/// For a line that goes wrong at an offset. `is_name` knows the names that the file gives.
pub(super) fn find(line: &str, at: usize, is_name: impl Fn(&str) -> bool) -> Option<Hint> {
    let head = fold(token_at(line));
    let found = fold(token_at(&line[at..]));
    let previous = fold(line[..at].split_whitespace().next_back().unwrap_or_default());
    if let Some(hint) = of_place(&head, &previous, &found) {
        return Some(hint);
    }
    if at > 0 {
        return of_word(&found).filter(|_| RULES.contains(&head.as_str()) && !is_name(&found));
    }
    // A line that is no statement at all may be a sentence: "you may pass".
    let sentence = line.split(['"', '#', '{']).next().unwrap_or_default();
    sentence.split(|c: char| !c.is_alphabetic()).find_map(|word| of_word(&fold(word)))
}
