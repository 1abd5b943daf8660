//! The marks on a board by which its rules can point at cells.

use rustc_hash::FxHashSet;

use crate::board::{Board, CellSet, Condition, Label, NamedRegion, Player, Tint};
use crate::text;

/// The regions that can be seen on the board, each with its place among them all.
pub(crate) fn marked_regions(board: &Board) -> impl Iterator<Item = (usize, &NamedRegion)> {
    board.design().regions.iter().enumerate().filter(|(_, region)| region.tint != Tint::Unmarked)
}

/// The text that just these cells bear, if it is short enough to quote.
pub(super) fn label_of(board: &Board, cells: &CellSet) -> Option<String> {
    const LONGEST: usize = 24;
    let labels = &board.design().labels;
    let own = labels.iter().find(|label| label.cells == *cells)?;
    let is_unique = labels.iter().filter(|label| label.text == own.text).count() == 1;
    let is_quotable = (1..=LONGEST).contains(&own.text.trim().chars().count());
    (is_unique && is_quotable).then(|| text::printable(own.text.trim()))
}

/// Each set of cells that a rule speaks of, with a sign that can stand for it.
pub(super) fn spare_signs(board: &Board) -> impl Iterator<Item = Label> {
    const SIGNS: [&str; 8] = ["▲", "■", "◆", "★", "♥", "♣", "♠", "▼"];
    let labels: FxHashSet<&str> = board.design().labels.iter().map(|it| it.text.trim()).collect();
    let numbered = (2_u32..).flat_map(|number| SIGNS.map(|sign| format!("{sign}{number}")));
    let signs = SIGNS.map(String::from).into_iter().chain(numbered);
    let signs = signs.filter(move |sign| !labels.contains(sign.as_str()));
    let mut seen = FxHashSet::default();
    let sets = board.design().players.iter().flat_map(cells_in_rules);
    let sets = sets.filter(move |cells| cells.len() < board.grid().len() && seen.insert(*cells));
    signs.zip(sets).map(|(text, cells)| Label { text, cells: cells.clone() })
}

fn cells_in_rules(player: &Player) -> impl Iterator<Item = &CellSet> {
    let Player { setup, moves, score, wins: _, losses: _, effects: _, supply: _ } = player;
    let in_goals = player.conditions().filter_map(|condition| match condition {
        Condition::Fill(cells) | Condition::Reach(cells) | Condition::Left { cells, .. } => {
            Some(cells)
        }
        Condition::Line { .. }
        | Condition::Surround(_)
        | Condition::Taken { .. }
        | Condition::Fewer { .. }
        | Condition::Beyond { .. }
        | Condition::Stuck => None,
    });
    in_goals
        .chain(setup.iter().map(|setup| &setup.cells))
        .chain(moves.iter().filter_map(|rule| rule.requirements.from.as_ref()))
        .chain(player.take_backs().iter().map(|rule| &rule.cells))
        .chain(score.iter().map(|score| &score.cells))
}
