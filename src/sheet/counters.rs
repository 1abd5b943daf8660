//! Counters to cut out, as many of each colour as a game can need.

use kurbo::Vec2;

use super::flow::{Note, row};
use super::marble;
use super::style::Style;
use crate::board::{Board, Colour};

const GAP: f64 = 1.2;

/// The colour of each counter.
pub(super) fn needed(board: &Board) -> Vec<Colour> {
    let cells = board.grid().len();
    let players = board.seats().len();
    let at_start = |colour: Colour| {
        let player = board.design().players.get(colour.index());
        board.start_count(colour) + player.map_or(0, |player| player.setup_count() as usize)
    };
    let room = cells.saturating_sub(board.colours().map(at_start).sum());
    let is_room_shared = fill_in_turn(board);
    let count = |colour: Colour| {
        if let Some(count) = board.marbles_of(colour) {
            count.min(cells as u64) as usize
        } else if is_room_shared {
            let earlier = board.seats_from_first().take_while(|&seat| seat != colour).count();
            let earlier_seats = if board.design().last_starts { 0 } else { earlier };
            at_start(colour) + room.saturating_sub(earlier_seats).div_ceil(players)
        } else if board.tables().marbles_leave {
            cells
        } else {
            at_start(colour) + room
        }
    };
    board.colours().flat_map(|colour| std::iter::repeat_n(colour, count(colour))).collect()
}

/// Whether every move adds a marble for good, and nobody can add two before the others add one.
fn fill_in_turn(board: &Board) -> bool {
    let players = &board.design().players;
    let fills_like_the_first = |seat| {
        let player = board.player(seat);
        let only_adds = player.moves.iter().all(|rule| rule.kind().uses_hand());
        only_adds && player.supply.is_none() && player.moves == players[0].moves
    };
    let all_stay_in = players.len() <= 2 || players.iter().all(|player| player.losses.is_empty());
    !board.tables().marbles_leave && all_stay_in && board.seats().all(fills_like_the_first)
}

pub(super) fn note<'n>(style: Style<'n>, colours: &'n [Colour]) -> Note<'n> {
    let Style { board, theme, measure, .. } = style;
    let diameter = board.design().print.marble;
    if diameter > measure.width.min(measure.height - 3.0 * measure.text - GAP) {
        return Vec::new();
    }
    let radius = diameter / 2.0;
    let stride = diameter + GAP;
    let across = ((measure.width + GAP) / stride) as usize;
    let row_of = |colours: &'n [Colour]| {
        row(stride, move |canvas, at| {
            for (index, &colour) in colours.iter().enumerate() {
                let middle = at + Vec2::new(index as f64 * stride + radius, radius);
                let name = style.say(board.colour_word(colour));
                marble::draw_counter(canvas, board, theme, colour, &name, middle, radius);
            }
        })
    };
    colours.chunks(across.max(1)).map(row_of).collect()
}
