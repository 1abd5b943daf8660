//! Short names for the state of a file, of a board and of its rules, to tell when one has changed.

use std::hash::{DefaultHasher, Hasher};

use crate::Board;
use crate::board::{Design, Line, Player, Site};

pub(super) fn of_bytes(bytes: &[u8]) -> String {
    let mut hasher = DefaultHasher::new();
    hasher.write(bytes);
    format!("{:016x}", hasher.finish())
}

pub(super) fn of_board(board: &Board) -> String {
    // A board file of version 1 has room for neither.
    let rest = (board.variant(), &board.design().translations);
    of_bytes(format!("{}{rest:?}", board.to_json()).as_bytes())
}

/// That of the rules, and then each chosen variant after a `+`, so that the page can follow a rename.
pub(super) fn of_choice(board: &Board) -> String {
    [&[of_rules(board)][..], board.variant()].concat().join("+")
}

/// Results name the players, so for them the names count too.
pub(super) fn of_results(board: &Board) -> String {
    let names: Vec<&str> = board.player_names().collect();
    of_bytes(format!("{}{names:?}", of_choice(board)).as_bytes())
}

/// The same for two boards that differ only in words, paints and lengths, so that a game on the one
/// is a game on the other. Every field is named, so that a new one cannot be forgotten.
pub(super) fn of_rules(board: &Board) -> String {
    let Design {
        grid,
        grooves,
        colours,
        kinds,
        players,
        start,
        first,
        last_starts,
        swap,
        draw_after,
        title: _,
        about: _,
        translations: _,
        author: _,
        variant: _,
        regions: _,
        labels: _,
        claims: _,
        print: _,
    } = board.design();
    let sites: Vec<_> = grid
        .sites()
        .iter()
        .map(|Site { name, rests_on, rank, at: _, shape: _, corners: _ }| (name, rests_on, rank))
        .collect();
    let lines: Vec<_> = grid
        .lines()
        .iter()
        .map(|Line { cells, closed, heading, bend: _, name: _, added }| {
            (cells, closed, heading, added)
        })
        .collect();
    let ground = (grid.tiling(), grid.edge(), sites, lines, grooves);
    // The rules have a player's side and regions worked in.
    let rules = |player: &Player| Player { facing: None, regions: Vec::new(), ..player.clone() };
    let players: Vec<Player> = players.iter().map(rules).collect();
    let play = (colours.len(), kinds.len(), players, start, first, last_starts, swap, draw_after);
    of_bytes(format!("{ground:?}{play:?}").as_bytes())
}

#[cfg(test)]
mod tests {
    const FOUR: &str = "layout square 7 x 6\narrows south\n";

    fn stamps(more: &str) -> [String; 2] {
        let board = crate::compile(&format!("{FOUR}{more}"), "").into_board().expect(more);
        [super::of_board(&board), super::of_rules(&board)]
    }

    #[test]
    fn only_a_rule_changes_the_stamp_of_the_rules() {
        let [board, rules] = stamps("");
        for look in ["board \"Mine\"", "players red, blue", "print a3", "claim draw"] {
            let [new_board, new_rules] = stamps(look);
            assert!(new_board != board && new_rules == rules, "{look}");
        }
        for rule in
            ["win when line 5", "arrows west in a1:c1", "supply 9", "start dark in a1", "swap"]
        {
            assert_ne!(stamps(rule)[1], rules, "{rule}");
        }
    }
}
