//! Chooses the sentences on moves. An option that can change nothing on this board gets none.

use super::clause::{Clause, Course, Play, RunClause, Turning, Whose};
use super::lines::{self, Gaps};
use super::outlook::ends_when_stuck;
use super::{Area, Draft, start};
use crate::board::{
    Board, Cell, CellSet, Colour, Colours, Condition, Direction, Directions, Edge, Grid, Jump,
    Link, MoveKind, MoveRule, Player, Run, TakeBack, Tiling, Travel,
};

pub(super) fn draft(board: &Board) -> Draft {
    let players = &board.design().players;
    let mut draft = Draft::default();
    if players.iter().any(|player| player.moves.iter().any(|rule| *rule != player.moves[0])) {
        draft.say(Play::OneMove);
    }

    if !board.is_puzzle()
        && board.grid().tiling() != Tiling::Rings
        && players.iter().any(moves_one_way)
    {
        draft.say(Play::Bearings);
    }
    let routes =
        if players.iter().any(reads_lines) { lines::unclear_routes(board) } else { Vec::new() };
    if !routes.is_empty() {
        let has_others = routes.len() < board.grid().lines().len();
        draft.say(Play::Routes { routes, has_others });
    }
    if board.grid().floors() > 1 {
        if !start::sets_up_upstairs(board) {
            draft.say(Play::Support);
        }
        if players
            .iter()
            .any(|player| player.has_move(MoveKind::Lift) || take_backs(player).next().is_some())
        {
            draft.say(Play::Free);
        }
    }
    let has_crossing_grooves = board.has_crossing_grooves();
    let gaps = Gaps::of(board);
    draft.add_paragraphs(board, |seat| {
        let setting = Setting::new(board, seat, has_crossing_grooves, &gaps);
        let rules = board.player(seat).moves.iter().map(|rule| move_rule(&setting, rule));
        rules.chain([taking_back(board, seat)]).collect()
    });
    draft
}

/// Whether a move goes one way along a line and not back, which players who face each other read differently.
fn moves_one_way(player: &Player) -> bool {
    player.moves.iter().any(|rule| match *rule {
        MoveRule::Step { directions }
        | MoveRule::Sidestep { directions, .. }
        | MoveRule::Jump(Jump { directions, .. })
        | MoveRule::Run(Run { directions, .. }) => directions != directions.both_ways(),
        MoveRule::Roll { .. } | MoveRule::Place { .. } | MoveRule::Lift | MoveRule::Turn { .. } => {
            false
        }
    })
}

fn reads_lines(player: &Player) -> bool {
    let follows_line =
        |rule: &MoveRule| !matches!(rule, MoveRule::Roll { .. } | MoveRule::Place { .. });
    let counts_along = |condition: &Condition| {
        matches!(condition, Condition::Line { .. } | Condition::Surround(_))
    };
    player.moves.iter().any(follows_line) || player.conditions().any(counts_along)
}

/// The clauses that apply, of some that may.
fn those<C: Into<Clause>>(clauses: impl IntoIterator<Item = (bool, C)>) -> Vec<Clause> {
    clauses.into_iter().filter(|(applies, _)| *applies).map(|(_, clause)| clause.into()).collect()
}

/// What the other rules mean for one player's moves.
struct Setting<'s> {
    board: &'s Board,
    seat: Colour,
    has_crossing_grooves: bool,
    gaps: &'s Gaps,
    counts_captures: bool,
    has_several_compulsory_jumps: bool,
    /// Whether an opponent can miss a turn, and then jump a marble of this player's.
    has_taker_for_offers: bool,
    /// The directions that would undo an opponent's run, and of those the ones whose run may drop a marble.
    undoing: Directions,
    undoing_drops: Directions,
}

impl<'s> Setting<'s> {
    fn new(board: &'s Board, seat: Colour, has_crossing_grooves: bool, gaps: &'s Gaps) -> Self {
        let player = board.player(seat);
        let rivals = || board.enemies(seat).iter().map(|rival| board.player(rival));
        let against = |is_meant: fn(&Run) -> bool| {
            let runs = rivals().flat_map(Player::runs).filter(|run| is_meant(run));
            runs.flat_map(|run| run.directions.iter())
                .map(|way| way.map(Direction::opposite))
                .collect()
        };
        let mut compulsory = player.jumps().filter(|jump| jump.compulsory);
        let first_compulsory = compulsory.next();
        Self {
            board,
            seat,
            has_crossing_grooves,
            gaps,
            counts_captures: player
                .conditions()
                .any(|condition| matches!(condition, Condition::Taken { .. })),
            has_several_compulsory_jumps: compulsory.any(|jump| Some(jump) != first_compulsory),
            has_taker_for_offers: rivals().any(|rival| {
                !ends_when_stuck(rival) && rival.jumps().any(|jump| jump.over.contains(seat))
            }),
            undoing: against(|_| true),
            undoing_drops: against(|run| run.edge == Edge::Drops),
        }
    }
}

fn move_rule(setting: &Setting, rule: &MoveRule) -> Vec<Clause> {
    let Setting { board, seat, .. } = *setting;
    match *rule {
        MoveRule::Roll { ref from } if has_grooves(board, from) => those([
            (true, Play::Roll(Area::of(board, from))),
            (setting.has_crossing_grooves, Play::ChooseGroove),
            (may_stay_or_roll(board, from), Play::EndingGroove),
            (!from.intersection(&board.tables().flat).is_empty(), Play::FlatCells),
        ]),
        MoveRule::Roll { from: ref cells } | MoveRule::Place { ref cells } => those([
            (true, Play::Place(Area::of(board, cells))),
            (has_grooves(board, cells), Play::PlaceDoesNotRoll),
        ]),
        MoveRule::Lift => {
            those([(true, Play::Lift), (board.player(seat).supply.is_some(), Play::LiftNeedsHand)])
        }
        MoveRule::Step { directions } => vec![Play::Step(Course::of(board, directions)).into()],
        MoveRule::Jump(ref rule) => jump(setting, rule),
        MoveRule::Run(ref rule) => run(setting, rule),
        MoveRule::Sidestep { directions, up_to } => {
            let row = Course::of(board, directions.both_ways());
            vec![Play::Sidestep { row, way: Course::of(board, directions), most: up_to }.into()]
        }
        MoveRule::Turn { majority } => {
            let has_rivals = majority && !board.is_puzzle();
            those([
                (true, Play::Turn { cells: board.grid().tiling().any().iter().count() }),
                (has_rivals, Play::RingMajority),
                (!has_rivals, Play::RingHoldsOwn),
            ])
        }
    }
}

/// The cells on which some player may set a marble to roll.
pub(crate) fn rolling_cells(board: &Board) -> CellSet {
    let rules = board.design().players.iter().flat_map(|player| &player.moves);
    rules
        .filter_map(|rule| if let MoveRule::Roll { from } = rule { Some(from) } else { None })
        .flat_map(CellSet::iter)
        .collect()
}

/// Whether on one of these cells a groove ends while another leads on.
pub(crate) fn may_stay_or_roll(board: &Board, cells: &CellSet) -> bool {
    let grooves = &board.design().grooves;
    let ends: CellSet = grooves.iter().filter_map(|groove| groove.last().copied()).collect();
    let mut leading_on = grooves.iter().flat_map(|groove| groove.iter().rev().skip(1));
    leading_on.any(|&cell| ends.contains(cell) && cells.contains(cell))
}

fn has_grooves(board: &Board, cells: &CellSet) -> bool {
    !cells.difference(&board.tables().flat).is_empty()
}

/// The rules under which a player really can take marbles back.
fn take_backs(player: &Player) -> impl Iterator<Item = &TakeBack> {
    let applies = player.has_move(MoveKind::Place) || player.has_move(MoveKind::Lift);
    player.take_backs.iter().filter(move |rule| applies && rule.most > 0)
}

fn taking_back(board: &Board, seat: Colour) -> Vec<Clause> {
    let player = board.player(seat);
    let after_place = player.has_move(MoveKind::Place);
    let after_lift = player.has_move(MoveKind::Lift);
    let clause = |&TakeBack { least, most, ref cells }: &TakeBack| {
        Play::TakeBack { after_place, after_lift, area: Area::of(board, cells), least, most }.into()
    };
    let mut clauses: Vec<Clause> = take_backs(player).map(clause).collect();
    clauses.dedup();
    if clauses.len() > 1 {
        clauses.push(Play::OneTakeBack.into());
    }
    clauses
}

fn jump(setting: &Setting, rule: &Jump) -> Vec<Clause> {
    let Setting { board, seat, .. } = *setting;
    let Jump { directions, over, chain, compulsory, longest, fresh, offer } = *rule;
    let course = Course::of(board, directions);
    let turning = match course {
        _ if !can_turn(board.grid(), directions) => Turning::Never,
        Course::Any | Course::Orthogonal | Course::Diagonal => Turning::Freely,
        Course::Lines(_) | Course::Ways(_) => Turning::AsListed,
    };
    let offers = offer && setting.has_taker_for_offers;
    let has_alternative = setting.has_several_compulsory_jumps;
    those([
        (true, Play::Jump(course)),
        (board.colours().len() > 1, Play::JumpOver(Whose::of(board, seat, over))),
        (chain, Play::Chain(turning)),
        (chain && longest, Play::Longest),
        (fresh, Play::Fresh),
        (compulsory && !has_alternative, Play::Compulsory { unless_offering: offers }),
        (compulsory && has_alternative, Play::OneOfCompulsory),
        (offers, Play::Offer),
    ])
}

/// Whether a jump can follow another on a different line. Straight back, there is nothing left to jump.
fn can_turn(grid: &Grid, directions: Directions) -> bool {
    let jumps = |cell: Cell| grid.links_in(cell, directions).filter(|link| link.beyond.is_some());
    let turns_after = |first: &Link| {
        let mut seconds = first.beyond.into_iter().flat_map(jumps);
        seconds.any(|second| second.line != first.line && second.next != first.next)
    };
    grid.cells().flat_map(jumps).any(turns_after)
}

fn run(setting: &Setting, rule: &Run) -> Vec<Clause> {
    let Setting { board, seat, .. } = *setting;
    let Run {
        kind,
        directions,
        ref from,
        majority,
        outnumber,
        up_to,
        length,
        free_behind,
        edge,
        keep,
        no_undo,
        travel,
        gather,
        again,
    } = *rule;
    let course = Course::of(board, directions);
    let goes_far = travel != Travel::One;
    let lead = match kind {
        MoveKind::Push => RunClause::Push { course, goes_far },
        MoveKind::Shift => RunClause::Shift { course, goes_far },
        _ => RunClause::Insert(course),
    };
    let entry = from.as_ref().map_or(Area::Everywhere, |from| Area::of(board, from));

    let is_mixed = board.colours().len() > 1;
    let outnumber = outnumber && is_mixed;
    let majority = majority && !outnumber && !board.is_puzzle();

    let (least, most) = length.unwrap_or_default();
    let limits_marbles = majority || outnumber || up_to.is_some() || length.is_some();

    let (has_ends, has_rings) = board.grid().open_and_closed(directions);
    let droppable = Colours::first(board.colours().len()).difference(keep);
    let drops = has_ends && edge == Edge::Drops && !droppable.is_empty();
    let drops_own = drops && droppable.contains(seat);
    let wraps = has_ends && edge == Edge::Wraps;
    let gaps = setting.gaps;
    let backward = directions.iter().map(|way| way.map(Direction::opposite)).collect();
    let may_enter =
        |cell| kind == MoveKind::Insert && from.as_ref().is_none_or(|from| from.contains(cell));
    let enters_from_gap = gaps.entered_from(backward).any(may_enter);

    let meets = |others: Directions| directions.difference(others) != directions;
    let no_undo = no_undo && meets(setting.undoing);
    let free_behind = free_behind && kind == MoveKind::Push;
    let may_fill_ring = has_rings && kind != MoveKind::Insert;
    let speaks_of_run =
        limits_marbles || free_behind || may_fill_ring || goes_far || wraps || no_undo;

    those([
        (true, lead),
        (speaks_of_run && kind != MoveKind::Shift, RunClause::IsRun),
        (entry != Area::Everywhere, RunClause::Entry(entry)),
        (enters_from_gap, RunClause::EntersFromGap),
        (kind == MoveKind::Shift && is_mixed && !majority && !outnumber, RunClause::HoldsOwn),
        (length.is_some(), RunClause::Length(least, most)),
        (majority, RunClause::Majority),
        (outnumber, RunClause::Outnumber),
        (up_to.is_some(), RunClause::UpTo(up_to.unwrap_or_default())),
        (free_behind, RunClause::FreeBehind),
        (may_fill_ring, RunClause::FullRing),
        (travel == Travel::Own, RunClause::AsFarAsOwn),
        (goes_far && (has_rings || wraps || drops_own), RunClause::ShorterThanLine),
        (goes_far && !gather, RunClause::StopsOnTouch),
        (goes_far && gather, RunClause::Gathers),
        (goes_far && limits_marbles && (gather || drops), RunClause::RulesHoldAllTheWay),
        (has_ends && !drops && !wraps, RunClause::EdgeStops),
        (drops, RunClause::EdgeDrops { is_counted: setting.counts_captures }),
        (drops && !keep.is_empty(), RunClause::Keep(Whose::of(board, seat, keep))),
        (goes_far && drops_own && is_mixed && kind == MoveKind::Shift, RunClause::StopsWithoutOwn),
        (wraps, RunClause::EdgeWraps),
        (goes_far && wraps, RunClause::StopsOnWrap),
        (gaps.lie_in(directions), RunClause::GapIsEdge),
        (no_undo, RunClause::NoUndo { unless_dropped: meets(setting.undoing_drops) }),
        (
            again && drops && !board.is_puzzle() && !droppable.without(seat).is_empty(),
            RunClause::Again,
        ),
    ])
}
