//! When a player is sure to have a move.
//!
//! [`Guarantees::NONE`] is true of any rule. A rule that claims more shortens the printed rules,
//! and one that claims too much leaves an ending unsaid.

use crate::board::{
    Board, Capture, Cell, CellSet, Condition, Directions, Distance, Edge, Effect, Grid, MoveKind,
    MoveRule, Movement, Pieces, Player, Requirements, Run, Victims,
};

#[derive(Clone, Copy)]
pub(super) struct Guarantees {
    /// A marble in the hand and an empty cell anywhere are enough for a move.
    pub fills_anywhere: bool,
    /// A marble in the hand is enough, even on a full board.
    pub always_enters: bool,
    /// A marble on the board is enough, even if the board is full.
    pub always_travels: bool,
    /// The directions in which any marble can go to an empty neighbour, alone or with its run.
    pub slides: Directions,
    /// Whether there is a move does not depend on whose the marbles are.
    pub is_colour_blind: bool,
    /// There is no move on a full board.
    pub needs_empty_cell: bool,
}

impl Guarantees {
    const NONE: Self = Self {
        fills_anywhere: false,
        always_enters: false,
        always_travels: false,
        slides: Directions::NONE,
        is_colour_blind: false,
        needs_empty_cell: false,
    };

    /// One rule is enough to give a player a move, but to deny one takes them all.
    pub fn of(board: &Board, player: &Player) -> Self {
        let mut all = Self { is_colour_blind: true, needs_empty_cell: true, ..Self::NONE };
        for rule in &player.moves {
            let one = Self::of_rule(board, player, rule);
            all.fills_anywhere |= one.fills_anywhere;
            all.always_enters |= one.always_enters;
            all.always_travels |= one.always_travels;
            all.slides = all.slides.union(one.slides);
            all.is_colour_blind &= one.is_colour_blind;
            all.needs_empty_cell &= one.needs_empty_cell;
        }
        all
    }

    fn of_rule(board: &Board, player: &Player, rule: &MoveRule) -> Self {
        let Requirements { from, to, beside, when, capturing, compulsory: _ } = &rule.requirements;
        let movement = Self::of_movement(board.grid(), &rule.movement, from.as_ref());
        let encloses = |effect: &Effect| {
            matches!(effect, Effect::Capture(Capture { victims: Victims::Enclosed, .. }))
        };
        let has_any_marble = rule.pieces == Pieces::Own
            && rule.neutral.is_none()
            && !(board.has_kinds() && rule.kind().goes_by_kind());
        let is_free_on_board = has_any_marble
            && rule.then.is_none()
            && to.is_none()
            && beside.is_empty()
            && !capturing
            && !(rule.kind().arrives() && player.effects.iter().any(encloses));
        if is_free_on_board && when.is_empty() {
            return movement;
        }
        let is_same_for_all =
            when.iter().all(|condition| *condition.bare() == Condition::FirstMove);
        Self {
            is_colour_blind: movement.is_colour_blind && is_free_on_board && is_same_for_all,
            needs_empty_cell: movement.needs_empty_cell,
            ..Self::NONE
        }
    }

    fn of_movement(grid: &Grid, movement: &Movement, from: Option<&CellSet>) -> Self {
        let needing_room = |needs_empty_cell| Self { needs_empty_cell, ..Self::NONE };
        match movement {
            Movement::Roll(_) | Movement::Place(_) => {
                let fills_anywhere = from.is_none_or(|cells| cells.len() == grid.len());
                Self { fills_anywhere, is_colour_blind: true, ..needing_room(true) }
            }
            Movement::Step(step) => {
                let may_be_short =
                    matches!(step.distance, Distance::Range { least: 1, .. } | Distance::Furthest);
                let slides = from.is_none() && step.onto_empty && may_be_short;
                let slides = if slides { step.directions } else { Directions::NONE };
                Self { slides, ..needing_room(step.onto.is_empty()) }
            }
            Movement::Lift(_) | Movement::Jump(_) | Movement::Sidestep(_) | Movement::Spread(_) => {
                needing_room(true)
            }
            Movement::Turn(rotation) => needing_room(rotation.around.is_none()),
            Movement::Run(run) => Self::of_run(grid, run, from),
            Movement::Fly(fly) => needing_room(fly.onto.is_empty()),
        }
    }

    fn of_run(grid: &Grid, run: &Run, from: Option<&CellSet>) -> Self {
        let Run {
            kind,
            directions,
            majority,
            outnumber,
            up_to,
            length,
            free_behind,
            edge,
            keep,
            no_undo,
            travel: _,
            gather: _,
            again: _,
        } = *run;
        let is_push = kind == MoveKind::Push;
        let needs_room_behind = free_behind && is_push;
        let keeps_some = edge == Edge::Drops && !keep.is_empty();
        let reads_colours = majority || outnumber || up_to.is_some() || keeps_some || no_undo;
        let takes_any_run = !reads_colours && !needs_room_behind && length.is_none();
        let needs_empty_cell = edge == Edge::Stops;
        let is_unstoppable = takes_any_run && !needs_empty_cell;
        let reaches_an_end = || reaches_an_end_from_everywhere(grid, directions);

        if kind == MoveKind::Insert {
            let may_enter = |cell: &Cell| from.is_none_or(|from| from.contains(*cell));
            let is_entry = |cell| begins_a_line(grid, cell, directions);
            return Self {
                fills_anywhere: takes_any_run && from.is_none() && reaches_an_end(),
                always_enters: is_unstoppable && grid.cells().filter(may_enter).any(is_entry),
                is_colour_blind: !reads_colours,
                needs_empty_cell,
                ..Self::NONE
            };
        }
        // A pushed marble with an empty cell ahead is a run of one, whatever stands behind it.
        let allows_one = up_to != Some(0) && matches!(length, None | Some((0..=1, 1..)));
        let pushes_one = allows_one && !needs_room_behind && !no_undo;
        let slides = if is_push { pushes_one } else { takes_any_run };
        Self {
            always_travels: is_unstoppable && reaches_an_end(),
            slides: if slides { directions } else { Directions::NONE },
            needs_empty_cell,
            ..Self::NONE
        }
    }
}

fn reaches_an_end_from_everywhere(grid: &Grid, directions: Directions) -> bool {
    grid.cells().all(|cell| grid.links_in(cell, directions).any(|link| !grid.line(link).closed))
}

fn begins_a_line(grid: &Grid, cell: Cell, directions: Directions) -> bool {
    let mut outward = grid.links_in(cell, grid.any()).filter(|link| link.next.is_none());
    outward.any(|link| {
        let line = grid.line(link);
        !line.closed && directions.contains(line.heading_when(!link.forward))
    })
}
