//! The marks on a board by which its rules can point at cells.

use rustc_hash::FxHashSet;

use crate::board::{
    Board, Capture, CellSet, Colour, Condition, Effect, Label, Movement, NamedRegion, Pattern,
    Player, Score, Tint, Victims,
};
use crate::text;

/// The regions that can be seen on the board, each with its place among them all.
pub(crate) fn marked_regions(board: &Board) -> impl Iterator<Item = (usize, &NamedRegion)> {
    board.design().regions.iter().enumerate().filter(|(_, region)| region.tint != Tint::Unmarked)
}

/// A player's own regions that can be seen, but for those that a common one shows already.
pub(crate) fn own_regions(board: &Board, seat: Colour) -> impl Iterator<Item = &NamedRegion> {
    board.player(seat).regions.iter().filter(|region| {
        region.tint != Tint::Unmarked
            && (1..board.grid().len()).contains(&region.cells.len())
            && marked_regions(board).all(|(_, common)| common.cells != region.cells)
    })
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
    let sets = board.design().players.iter().flat_map(|player| cells_in_rules(board, player));
    let sets = sets.filter(move |cells| cells.len() < board.grid().len() && seen.insert(*cells));
    signs.zip(sets).map(|(text, cells)| Label { text, cells: cells.clone() })
}

/// The sets of cells that a player's rules speak of.
pub(super) fn cells_in_rules<'c>(
    board: &'c Board,
    player: &'c Player,
) -> impl Iterator<Item = &'c CellSet> {
    let Player {
        setup,
        score,
        promotions,
        effects,
        moves: _,
        wins: _,
        losses: _,
        supply: _,
        facing: _,
        regions: _,
        must_take: _,
    } = player;
    let scored = score.iter().filter_map(|score| match score {
        Score::Most(cells) | Score::Furthest { cells, .. } => Some(cells),
        Score::Taken | Score::LargestGroup { .. } | Score::Territory => None,
    });
    let centres = player.parts().filter_map(|rule| match &rule.movement {
        Movement::Turn(rotation) => rotation.around.as_ref(),
        _ => None,
    });
    let against = effects.iter().filter_map(|effect| match effect {
        Effect::Capture(Capture { victims: Victims::Flanked { against, .. }, .. }) => {
            against.as_ref()
        }
        Effect::Capture(_) | Effect::TakeOne(_) | Effect::TakeBack(_) => None,
    });
    (player.bare_conditions().flat_map(|condition| cells_in_condition(board, condition)))
        .chain(setup.iter().map(|setup| &setup.cells))
        .chain(player.parts().filter_map(|rule| rule.requirements.from.as_ref()))
        .chain(player.take_backs().iter().map(|rule| &rule.cells))
        .chain(scored)
        .chain(player.parts().filter_map(|rule| rule.requirements.to.as_ref()))
        .chain(promotions.iter().map(|promotion| &promotion.cells))
        .chain(centres)
        .chain(against)
}

fn cells_in_condition<'c>(board: &'c Board, condition: &'c Condition) -> &'c [CellSet] {
    match condition {
        Condition::Fill(cells) | Condition::Reach(cells) | Condition::Left { cells, .. } => {
            std::slice::from_ref(cells)
        }
        Condition::Connect { regions, .. } => regions,
        Condition::Ring => std::slice::from_ref(&board.tables().edge),
        Condition::With(_, inner) | Condition::Not(inner) => cells_in_condition(board, inner),
        Condition::Line { .. }
        | Condition::Surround(_)
        | Condition::Taken { .. }
        | Condition::Fewer { .. }
        | Condition::Beyond { .. }
        | Condition::Stuck
        | Condition::OneGroup { .. }
        | Condition::Shape(_)
        | Condition::HandEmpty
        | Condition::FirstMove => &[],
    }
}

/// The shapes that the rules speak of, each once, in the order of their pictures.
pub(crate) fn shapes(board: &Board) -> Vec<&Pattern> {
    let conditions = board.design().players.iter().flat_map(Player::bare_conditions);
    let patterns = conditions.filter_map(|condition| match condition {
        Condition::Shape(pattern) => Some(pattern),
        _ => None,
    });
    let mut seen = FxHashSet::default();
    patterns.filter(|pattern| seen.insert(*pattern)).collect()
}
