//! Counters to cut out, as many of each sort as a game can need.

use kurbo::Vec2;

use super::flow::{Note, row};
use super::marble;
use super::style::Style;
use crate::board::{
    Board, Colour, Condition, MoveKind, MoveRule, Movement, Piece, Player, Requirements,
};
use crate::describe::{is_promoted_to, start_count};

const GAP: f64 = 1.2;

/// Each counter: colour by colour, the plain ones first.
pub(super) fn needed(board: &Board) -> Vec<Piece> {
    let of_colour = |colour: Colour| {
        let most = most_on_board(board, colour);
        let pieces = move || board.pieces().filter(move |piece| piece.colour() == colour);
        let of_kinds: usize = pieces().skip(1).map(|piece| start_count(board, piece)).sum();
        // A marble of a kind never turns plain again, unless it is taken back or flipped.
        let is_limited = board.marbles_of(colour).is_some_and(|all| all == most as u64);
        let is_taken_back = colour.index() < board.seats().len() && board.traits(colour).takes_back;
        let plain = if is_limited && !is_taken_back { most.saturating_sub(of_kinds) } else { most };
        pieces().flat_map(move |piece| {
            let count = match piece.kind() {
                None => plain,
                Some(_) if is_promoted_to(board, piece) => {
                    most.min(plain + start_count(board, piece))
                }
                Some(_) => start_count(board, piece),
            };
            std::iter::repeat_n(piece, count)
        })
    };
    board.colours().flat_map(of_colour).collect()
}

/// The most marbles of a colour, of all kinds together, that a game can need at once.
fn most_on_board(board: &Board, colour: Colour) -> usize {
    let cells = board.grid().len();
    let at_start = |colour: Colour| {
        let player = board.design().players.get(colour.index());
        board.start_count(colour) + player.map_or(0, |player| player.setup_count() as usize)
    };
    let room = cells.saturating_sub(board.colours().map(at_start).sum());
    let has_flips = board.seats().any(|seat| !board.traits(seat).flips.is_empty());
    if let Some(count) = board.marbles_of(colour) {
        count.min(cells as u64) as usize
    } else if board.tables().marbles_leave || has_flips {
        cells
    } else if let Some(share) = share_of_room(board, colour, room) {
        at_start(colour) + share
    } else {
        at_start(colour) + room
    }
}

/// How many of the empty cells a player can get, if all just take turns to fill them.
fn share_of_room(board: &Board, colour: Colour, room: usize) -> Option<usize> {
    let players = &board.design().players;
    let moves = &players[0].moves;
    // With a requirement on marbles, one player may have a move where another has none.
    let only_adds = |rule: &MoveRule| {
        let Requirements { beside, when, .. } = &rule.requirements;
        let is_blind = when.iter().all(|condition| *condition.bare() == Condition::FirstMove);
        rule.uses_hand() && rule.kind() != MoveKind::Spread && beside.is_empty() && is_blind
    };
    let adds_first = |rule: &MoveRule| {
        only_adds(rule) && rule.parts().all(|part| only_adds(part) || turns_freely(part))
    };
    let fills_like_the_first = |player: &Player| player.supply.is_none() && player.moves == *moves;
    let all_stay_in = players.len() <= 2 || players.iter().all(|player| player.losses.is_empty());
    if !all_stay_in || !moves.iter().all(adds_first) || !players.iter().all(fills_like_the_first) {
        return None;
    }
    let added = |rule: &MoveRule| rule.parts().filter(|part| part.uses_hand()).count();
    let most = moves.iter().map(added).max()?;
    if most == 1 {
        let earlier = board.seats_from_first().take_while(|&seat| seat != colour).count();
        let earlier_seats = if board.design().last_starts { 0 } else { earlier };
        return Some(room.saturating_sub(earlier_seats).div_ceil(players.len()));
    }
    // One player may add as many as can be in every turn, and the others as few.
    let is_usual = |rule: &&MoveRule| !rule.requirements.when.contains(&Condition::FirstMove);
    let fewest = moves.iter().filter(is_usual).map(added).min()?;
    let round = most + fewest * (players.len() - 1);
    Some(room.min(most * (room.div_ceil(round) + 1)))
}

/// Whether a part turns a ring, whoever's marbles are in it.
fn turns_freely(part: &MoveRule) -> bool {
    matches!(&part.movement, Movement::Turn(turn) if turn.around.is_some() && !turn.majority)
        && part.requirements == Requirements::default()
}

pub(super) fn note<'n>(style: Style<'n>, pieces: &'n [Piece]) -> Note<'n> {
    let Style { board, theme, measure, .. } = style;
    let diameter = board.design().print.marble;
    if diameter > measure.width.min(measure.height - 3.0 * measure.text - GAP) {
        return Vec::new();
    }
    let radius = diameter / 2.0;
    let stride = diameter + GAP;
    let across = ((measure.width + GAP) / stride) as usize;
    let row_of = |pieces: &'n [Piece]| {
        row(stride, move |canvas, at| {
            for (index, &piece) in pieces.iter().enumerate() {
                let middle = at + Vec2::new(index as f64 * stride + radius, radius);
                let name = style.say(board.colour_word(piece.colour()));
                marble::draw_counter(canvas, board, theme, piece, &name, middle, radius);
            }
        })
    };
    pieces.chunks(across.max(1)).map(row_of).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::{Marbles, mix};
    use crate::engine::{State, TurnList};

    #[test]
    fn no_game_on_a_random_board_runs_out_of_counters() {
        let mut list = TurnList::default();
        for seed in 0..100 {
            let source = crate::random_boards::source(seed);
            let Ok(board) = crate::compile(&source, "random").into_board() else { continue };
            let counters = needed(&board);
            let mut state = State::new(&board);
            for ply in 0..120 {
                if state.list_parts(&mut list).is_err() || list.is_empty() {
                    state = State::new(&board);
                    continue;
                }
                let chosen = mix(seed << 16 | ply) % list.len() as u64;
                state.play_part(&list, list.get(chosen as usize).unwrap());
                for piece in board.pieces() {
                    let on_board = state.position().count(Marbles::only(piece)) as usize;
                    let cut = counters.iter().filter(|&&counter| counter == piece).count();
                    assert!(on_board <= cut, "{piece:?}\n{source}");
                }
            }
        }
    }

    #[test]
    fn the_classics_have_a_counter_for_all_that_can_stand_on_the_board() {
        for (name, all) in [
            ("draughts-english", 2 * (12 + 12)),
            ("nine-mens-morris", 2 * 9),
            ("amazons", 2 * 4 + 92),
            ("brandubh", 8 + 4 + 1),
            ("pentago", 2 * 18),
            ("reversi", 2 * 64),
        ] {
            let source = crate::gallery::find(name).unwrap().source;
            let board = crate::compile(source, name).into_board().unwrap();
            assert_eq!(needed(&board).len(), all, "{name}");
        }
    }
}
