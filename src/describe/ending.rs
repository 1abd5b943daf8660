//! Chooses the sentences on how a game ends: those that its [`Outlook`] allows.

use rustc_hash::FxHashSet;

use super::clause::{Clause, End, Feat, Halt, those};
use super::draft::Draft;
use super::lines::Gaps;
use super::outlook::{self, Event, Outlook, ends_when_stuck, needs_stuck};
use super::sides::Sides;
use super::viewpoint::Viewpoint;
use crate::board::{Board, CellSet, Colour, Condition, Direction, Goal, Player, Score, Tiling};

pub(super) fn draft(board: &Board, sides: &Sides, outlook: &Outlook) -> Draft {
    let mut draft = Draft::default();
    // A rule on skipping that is not everybody's goes with the goals, under the player's name.
    let skip = |seat| skipping(board, outlook, seat);
    let first_skip = skip(Colour::new(0));
    let is_skip_common = board.seats().all(|seat| skip(seat) == first_skip);
    let mut goals = goals(board, sides);
    if !is_skip_common {
        for seat in board.seats() {
            goals[seat.index()].extend(skip(seat));
        }
    }
    draft.say_to_each(board, |seat| goals[seat.index()].clone());
    draft.end_paragraph();
    on_groups(board, &mut draft);
    at_gaps(board, &mut draft);
    if outlook::has_drop_outs(board) {
        draft.say(End::DropOut);
    }
    for clause in precedence(board, outlook) {
        draft.say(clause);
    }
    if board.is_puzzle() {
        failing(board, outlook, &mut draft);
        return draft;
    }
    if is_skip_common && let Some(clause) = first_skip {
        draft.say(clause);
    }
    drawing(board, sides, outlook, &mut draft);
    draft
}

/// How a game ends in which no goal is met.
fn drawing(board: &Board, sides: &Sides, outlook: &Outlook, draft: &mut Draft) {
    let halt = halt(outlook.allows(Event::NoMoves), outlook.allows(Event::Repetition));
    let is_scored =
        halt.is_some() && board.design().players.iter().any(|player| player.score.is_some());
    match halt {
        Some(halt) if is_scored => scoring(board, sides, outlook, halt, draft),
        Some(halt) => draft.say(End::Draw(halt)),
        None => {}
    }
    if let Some(moves) = move_limit(board, outlook) {
        let has_setup = board.design().players.iter().any(|player| player.setup_count() > 0);
        draft.say(End::MoveLimit { moves, has_setup, is_scored });
    }
}

/// What the conditions on groups leave to be explained.
fn on_groups(board: &Board, draft: &mut Draft) {
    let conditions = || board.design().players.iter().flat_map(Player::bare_conditions);
    if conditions().any(|it| matches!(it, Condition::Connect { .. } | Condition::OneGroup { .. })) {
        draft.say(End::Group);
    }
    let has_overlap = |condition: &Condition| {
        let Condition::Connect { regions, .. } = condition else { return false };
        let all = regions.iter().fold(CellSet::default(), |all, cells| all.union(cells));
        all.len() < regions.iter().map(CellSet::len).sum()
    };
    if conditions().any(has_overlap) {
        draft.say(End::SharedCells);
    }
}

/// What a gap in the board means for the goals.
fn at_gaps(board: &Board, draft: &mut Draft) {
    let gaps = Gaps::of(board);
    let conditions = || board.design().players.iter().flat_map(Player::bare_conditions);
    let crosses_gap = |condition: &Condition| match condition {
        Condition::Line { along, .. } => gaps.lie_in(along.both_ways()),
        _ => false,
    };
    if conditions().any(crosses_gap) {
        draft.say(End::GapBreaksLine);
    }
    let surrounds = conditions().any(|condition| matches!(condition, Condition::Surround(_)));
    if surrounds && gaps.lie_in(board.grid().tiling().orthogonal()) {
        draft.say(End::GapShelters);
    }
}

fn halt(no_moves: bool, repetition: bool) -> Option<Halt> {
    match (no_moves, repetition) {
        (true, true) => Some(Halt::Either),
        (true, false) => Some(Halt::NoMoves),
        (false, true) => Some(Halt::Repetition),
        (false, false) => None,
    }
}

fn move_limit(board: &Board, outlook: &Outlook) -> Option<u32> {
    if outlook.allows(Event::MoveLimit) { board.design().draw_after } else { None }
}

struct StatedGoal {
    clause: End,
    may_be_met: bool,
}

fn stated_goals(view: Viewpoint) -> Vec<StatedGoal> {
    let Viewpoint { board, seat, .. } = view;
    let Player { wins, losses, .. } = board.player(seat);
    let feats = |goal: &Goal| view.feats(goal);
    let clauses =
        wins.iter().map(feats).map(End::Win).chain(losses.iter().map(feats).map(End::Lose));
    let prospects = outlook::may_be_met(board, seat, wins.iter().chain(losses));
    clauses.zip(prospects).map(|(clause, may_be_met)| StatedGoal { clause, may_be_met }).collect()
}

/// Each player's goals, as they are told.
///
/// A common goal that suits only some players is told only to them. One that suits nobody is told
/// all the same: `check` warns of it, and a puzzle may be set for having no solution.
fn goals(board: &Board, sides: &Sides) -> Vec<Vec<End>> {
    let all: Vec<Vec<StatedGoal>> =
        board.seats().map(|seat| stated_goals(Viewpoint { board, sides, seat })).collect();
    let suits_somebody: FxHashSet<&End> =
        all.iter().flatten().filter(|goal| goal.may_be_met).map(|goal| &goal.clause).collect();
    let is_told = |goal: &&StatedGoal| {
        // That a puzzle fails without a move is said by `failing`.
        let is_said_later = board.is_puzzle() && goal.clause == End::Lose(vec![Feat::Stuck]);
        let suits_only_others = !goal.may_be_met && suits_somebody.contains(&goal.clause);
        !is_said_later && !suits_only_others
    };
    let told = |own: &Vec<StatedGoal>| {
        own.iter().filter(is_told).map(|goal| goal.clause.clone()).collect()
    };
    all.iter().map(told).collect()
}

/// Which goal counts, wherever one move can meet two.
fn precedence(board: &Board, outlook: &Outlook) -> Vec<Clause> {
    let pairs = || {
        board.seats().flat_map(|mover| board.enemies(mover).iter().map(move |seat| (mover, seat)))
    };
    let wins = |mover, seat| outlook.allows(Event::Wins { mover, seat });
    let loses = |mover, seat| outlook.allows(Event::Loses { mover, seat });
    let wins_stuck = |seat| board.player(seat).wins.iter().any(needs_stuck);
    let loses_stuck = |seat| board.player(seat).losses.iter().any(needs_stuck);
    let overrules_stuck = |(mover, next)| {
        let favours_next = wins(mover, next) || loses(mover, mover);
        let harms_next =
            loses(mover, next) || board.enemies(next).iter().any(|other| wins(mover, other));
        (loses_stuck(next) && favours_next) || (wins_stuck(next) && harms_next)
    };
    let solver = Colour::new(0);
    let puzzle_fails_first = board.is_puzzle() && wins_stuck(solver) && loses(solver, solver);
    // A puzzle's plain `lose when stuck` is told as running out of moves without winning.
    let is_told = |goal: &Goal| needs_stuck(goal) && !(board.is_puzzle() && goal.len() == 1);
    let has_both_stuck_goals =
        |seat| wins_stuck(seat) && board.player(seat).losses.iter().any(is_told);
    let wins_and_loses =
        outlook.allows(Event::WinAndLoss) || board.seats().any(has_both_stuck_goals);
    those([
        (pairs().any(|(mover, seat)| wins(mover, seat)), End::WinByAnothersMove),
        (outlook.allows(Event::MoverAndOtherWin), End::MoverWinsFirst),
        (outlook.allows(Event::OthersWin), End::NextInTurnWins),
        (wins_and_loses, End::WinBeatsLoss),
        (outlook.allows(Event::AllLose), End::MoverLosesFirst),
        (puzzle_fails_first || pairs().any(overrules_stuck), End::GoalBeforeStuck),
    ])
}

fn failing(board: &Board, outlook: &Outlook, draft: &mut Draft) {
    let loses_when_stuck = board.player(Colour::new(0)).losses.contains(&vec![Condition::Stuck]);
    let runs_out = loses_when_stuck || outlook.allows(Event::NoMoves);
    if let Some(halt) = halt(runs_out, outlook.allows(Event::Repetition)) {
        draft.say(End::PuzzleFails(halt));
    }
    if let Some(moves) = move_limit(board, outlook) {
        draft.say(End::PuzzleLimit(moves));
    }
}

/// If anybody can be skipped, all are told for whom that is the rule.
fn skipping(board: &Board, outlook: &Outlook, seat: Colour) -> Option<End> {
    let player = board.player(seat);
    let anybody_waits = board.seats().any(|anybody| outlook.allows(Event::Skip(anybody)));
    if ends_when_stuck(player) || !anybody_waits {
        return None;
    }
    Some(End::Skip { unless_it_decides: outlook::goals_of(player).any(needs_stuck) })
}

fn scoring(board: &Board, sides: &Sides, outlook: &Outlook, halt: Halt, draft: &mut Draft) {
    draft.say(End::ScoresDecide { halt, has_drop_outs: outlook::has_drop_outs(board) });
    if outlook.allows(Event::Tie) {
        draft.say(End::TieIsDraw);
    }
    draft.say_to_each(board, |seat| vec![score(Viewpoint { board, sides, seat })]);
}

fn score(view: Viewpoint) -> End {
    let Viewpoint { board, seat, .. } = view;
    match board.player(seat).score {
        None => End::NoScore,
        Some(Score::Most(ref cells)) => End::CountScore(view.area(cells)),
        Some(Score::Furthest { side, ref cells }) => {
            End::DepthScore { side, area: view.area(cells), by_rows: has_rows_toward(board, side) }
        }
        Some(Score::Taken) => End::TakenScore(view.whose(board.enemies(seat).into())),
        Some(Score::LargestGroup { along }) => End::GroupScore(view.lines(along)),
        Some(Score::Territory) => End::TerritoryScore(view.lines(board.grid().orthogonal())),
    }
}

/// Whether the places that `score furthest` counts are the board's rows or columns.
fn has_rows_toward(board: &Board, side: Direction) -> bool {
    match board.grid().tiling() {
        Tiling::Square => board.grid().floors() == 1,
        Tiling::Hex => matches!(side, Direction::North | Direction::South),
        Tiling::Triangles
        | Tiling::Rings
        | Tiling::Arcs
        | Tiling::Free
        | Tiling::Points
        | Tiling::Tiles => false,
    }
}
