//! Recognises a hunt: two sides only step and jump, and the hunters win only by filling a region or
//! leaving the quarry stuck. Each field of a design is named here, so that a new one does not
//! compile until somebody has said whether a position is still just its marbles and the turn.

use crate::board::{
    Board, Cell, CellSet, Colour, Condition, Design, Directions, Feature, Goal, Jump, MoveKind,
    Movement, Piece, Player,
};

/// The last three only forbid moves, which the engine sees to.
const ALLOWED: [Feature; 5] = [
    Feature::Move(MoveKind::Step),
    Feature::Move(MoveKind::Jump),
    Feature::Chain,
    Feature::Compulsory,
    Feature::Longest,
];

pub(super) struct Hunt {
    /// How many marbles each side has when play begins.
    pub counts: [usize; 2],
    pub moves: [HuntMoves; 2],
    /// The hunters win by filling any of these.
    pub regions: Vec<CellSet>,
    /// Being stuck can lose only against fewer hunters than this; `None` if it never does.
    pub traps_below: Option<usize>,
}

pub(super) struct HuntMoves {
    pub steps: Directions,
    pub jumps: Vec<Jump>,
}

impl Hunt {
    pub fn of(board: &Board, hunter: Colour) -> Option<Self> {
        let Design {
            players,
            colours,
            draw_after: None,
            // The engine plays each opening and each move that the search guesses.
            grid: _,
            start: _,
            first: _,
            last_starts: _,
            // These are among the features.
            kinds: _,
            swap: _,
            // These have no part in a game of steps and jumps.
            grooves: _,
            title: _,
            about: _,
            translations: _,
            author: _,
            variant: _,
            regions: _,
            labels: _,
            claims: _,
            print: _,
        } = board.design()
        else {
            return None;
        };
        let ([first, second], [_, _]) = (&players[..], &colours[..]) else { return None };
        if !board.only_uses(&ALLOWED) {
            return None;
        }
        let quarry = &players[1 - hunter.index()];
        if !quarry.losses.iter().all(|goal| goal.contains(&Condition::Stuck)) {
            return None;
        }
        let regions =
            board.player(hunter).wins.iter().map(|goal| region_to_fill(board, hunter, goal));
        Some(Self {
            counts: [sure_count(board, Colour::new(0))?, sure_count(board, Colour::new(1))?],
            moves: [HuntMoves::of(first)?, HuntMoves::of(second)?],
            regions: regions.collect::<Option<_>>()?,
            traps_below: quarry.losses.iter().map(|goal| most_hunters(goal, hunter)).max(),
        })
    }
}

impl HuntMoves {
    fn of(player: &Player) -> Option<Self> {
        let Player {
            moves: rules,
            wins,
            losses,
            score: None,
            setup: _,
            // No step or jump uses the hand.
            supply: _,
            // These are among the features.
            must_take: _,
            promotions: _,
            effects: _,
            // The rules have these worked in.
            facing: _,
            regions: _,
        } = player
        else {
            return None;
        };
        if !wins.iter().chain(losses).flatten().all(reads_only_the_position) {
            return None;
        }
        let mut steps = Directions::NONE;
        for rule in rules {
            if let Movement::Step(step) = rule.movement {
                steps = steps.union(step.directions);
            }
        }
        Some(Self { steps, jumps: player.jumps().cloned().collect() })
    }
}

fn reads_only_the_position(condition: &Condition) -> bool {
    match condition {
        Condition::Taken { .. } | Condition::FirstMove => false,
        Condition::With(_, inner) | Condition::Not(inner) => reads_only_the_position(inner),
        Condition::Line { length: _, exactly: _, along: _ }
        | Condition::Fill(_)
        | Condition::Reach(_)
        | Condition::Surround(_)
        | Condition::Fewer { count: _, marbles: _ }
        | Condition::Beyond { side: _, marbles: _ }
        | Condition::Left { count: _, cells: _ }
        | Condition::Connect { count: _, regions: _, along: _ }
        | Condition::OneGroup { along: _ }
        | Condition::Ring
        | Condition::Shape(_)
        | Condition::HandEmpty
        | Condition::Stuck => true,
    }
}

/// `None` if setup might leave a marble without room.
fn sure_count(board: &Board, seat: Colour) -> Option<usize> {
    let setup = board.player(seat).setup_count();
    (board.least_setup(seat) == u64::from(setup)).then(|| board.start_count(seat) + setup as usize)
}

/// `None` also for a region that may be full from the start, and so win after the quarry's move.
fn region_to_fill(board: &Board, hunter: Colour, goal: &Goal) -> Option<CellSet> {
    let [Condition::Fill(region)] = &goal[..] else { return None };
    let may_begin_on = |cell: Cell| {
        board.design().start[cell.index()] == Some(Piece::plain(hunter))
            || board.player(hunter).setup.iter().any(|setup| setup.cells.contains(cell))
    };
    (!region.iter().all(may_begin_on)).then(|| region.clone())
}

/// The goal can be met only while the hunters are fewer than this.
fn most_hunters(goal: &Goal, hunter: Colour) -> usize {
    let limit = |condition: &Condition| {
        let Condition::Fewer { count, marbles } = *condition else { return None };
        marbles.contains(Piece::plain(hunter)).then_some(count as usize)
    };
    goal.iter().filter_map(limit).min().unwrap_or(usize::MAX)
}
