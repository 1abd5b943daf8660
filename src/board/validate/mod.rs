//! What must hold of any design, whether it was compiled or read from a file.
//!
//! Whatever of this a JSON Schema can say, `file/wire.rs` and `file/schema.rs` say too.

mod ground;

use std::ops::RangeInclusive;

use rustc_hash::FxHashSet;

use super::{
    Cell, CellName, CellSet, Claim, Colour, Condition, Design, Edge, Grid, Jump, Label, MoveKind,
    MoveRule, Movement, Player, Run, Tiling, Travel,
};
use crate::diagnostic::{Code, Diagnostic};
use crate::geometry::SAME_POINT;
use crate::limits;
use crate::messages::{Language, Message, messages};

messages! {
    /// A move that contradicts itself or its board.
    enum UnfitMove {
        Floors { kind: &'static str },
        FloorsHelp,
        Tiling { kind: &'static str },
        TilingHelp,
        OfferInChain,
        OfferInChainHelp,
        OfferPlayers,
        OfferPlayersHelp,
        InsertWraps,
        InsertWrapsHelp,
        InsertTravels,
        InsertTravelsHelp,
        GatherInPlace,
        GatherInPlaceHelp,
    }

    /// Something in a board file that contradicts something else.
    pub(super) enum Contradiction {
        Frame,
        SmallFrame { least: u16 },
        OutsideFrame { cell: CellName },
        FarCell { cell: CellName },
        CellShape { cell: CellName },
        CellCorners { cell: CellName },
        CellJoins { cell: CellName },
        CellRank { cell: CellName },
        CellSupport { cell: CellName },
        CellLines { cell: CellName },
        EmptyLine { line: usize },
        LineRepeats { line: usize },
        LineHeading { line: usize },
        LineStrays { line: usize },
        FarBend { line: usize },
        LonePoint { line: usize },
        AddedLine { line: usize },
        LabelText { label: usize, limit: usize },
        EmptyLabel { label: usize },
        LabelOverlap { label: usize },
        First { name: Message },
        Translations,
        SidestepAlong,
        Groove { groove: usize },
        OfPlayer { player: Message, fault: Message },
        EmptyGoal,
        ZeroLine,
        Backwards,
        TakeBack,
        Unsupported { cell: CellName },
        NoPuzzle,
        Length { field: &'static str, least: Message, most: Message },
        Zero { field: &'static str },
    }
}

/// The pitch and the marbles' diameter, in millimetres.
pub(super) const PRINTED_LENGTHS: RangeInclusive<f64> = SAME_POINT / 2.0..=3.0 * limits::LENGTH_MM;

/// No source can put a point further from the centre, even when it is scaled to a pitch.
pub(super) const FURTHEST: f64 = limits::LENGTH_MM * 1e7;

/// What is wrong with a move.
pub(crate) struct MoveFault {
    /// The keyword of the option to blame, if there is one.
    pub option: Option<&'static str>,
    pub diagnostic: Diagnostic,
}

impl MoveFault {
    fn of_layout(cause: UnfitMove, help: UnfitMove) -> Self {
        Self { option: None, diagnostic: Diagnostic::new(Code::WrongLayout, cause, help) }
    }

    fn of_option(option: &'static str, cause: UnfitMove, help: UnfitMove) -> Self {
        Self { option: Some(option), diagnostic: Diagnostic::new(Code::BadOption, cause, help) }
    }
}

pub(crate) fn move_fault(rule: &MoveRule, grid: &Grid, players: usize) -> Option<MoveFault> {
    let kind = rule.kind();
    if grid.floors() > 1 && !matches!(kind, MoveKind::Place | MoveKind::Lift) {
        let cause = UnfitMove::Floors { kind: kind.name() };
        return Some(MoveFault::of_layout(cause, UnfitMove::FloorsHelp));
    }
    match &rule.movement {
        Movement::Sidestep(_) | Movement::Turn(_) => lattice_fault(kind, grid.tiling()),
        Movement::Jump(jump) => jump_fault(jump, players),
        Movement::Run(run) => run_fault(run),
        Movement::Roll(_) | Movement::Place(_) | Movement::Lift(_) => None,
        Movement::Step(_) | Movement::Fly(_) => None,
    }
}

fn lattice_fault(kind: MoveKind, tiling: Tiling) -> Option<MoveFault> {
    if matches!(tiling, Tiling::Square | Tiling::Hex) {
        return None;
    }
    Some(MoveFault::of_layout(UnfitMove::Tiling { kind: kind.name() }, UnfitMove::TilingHelp))
}

fn jump_fault(jump: &Jump, players: usize) -> Option<MoveFault> {
    if jump.offer && jump.chain {
        Some(MoveFault::of_option("offer", UnfitMove::OfferInChain, UnfitMove::OfferInChainHelp))
    } else if jump.offer && players != 2 {
        Some(MoveFault::of_option("offer", UnfitMove::OfferPlayers, UnfitMove::OfferPlayersHelp))
    } else {
        None
    }
}

fn run_fault(run: &Run) -> Option<MoveFault> {
    let is_insert = run.kind == MoveKind::Insert;
    let goes_far = run.travel != Travel::One;
    if is_insert && run.edge == Edge::Wraps {
        Some(MoveFault::of_option("edge", UnfitMove::InsertWraps, UnfitMove::InsertWrapsHelp))
    } else if is_insert && goes_far {
        let help = UnfitMove::InsertTravelsHelp;
        Some(MoveFault::of_option("distance", UnfitMove::InsertTravels, help))
    } else if run.gather && !goes_far {
        Some(MoveFault::of_option("gather", UnfitMove::GatherInPlace, UnfitMove::GatherInPlaceHelp))
    } else {
        None
    }
}

/// The first cell that a path visits for the second time.
pub(crate) fn repeated_cell(cells: &[Cell]) -> Option<Cell> {
    let mut seen = FxHashSet::default();
    cells.iter().copied().find(|&cell| !seen.insert(cell))
}

pub(crate) fn unsupported_marbles(grid: &Grid, marbles: &[Option<Colour>]) -> Vec<Cell> {
    let is_empty = |cell: &Cell| marbles[cell.index()].is_none();
    let hangs =
        |cell: &Cell| grid.site(*cell).rests_on.is_some_and(|below| below.iter().any(is_empty));
    grid.cells().filter(|cell| !is_empty(cell) && hangs(cell)).collect()
}

/// Everything in a design that contradicts something else. The compiler makes no such design.
pub(super) fn faults(design: &Design) -> impl Iterator<Item = Contradiction> {
    let grid = &design.grid;
    let players = design.players.iter().zip(&design.colours).flat_map(|(player, colour)| {
        let faults = player_faults(design, player).into_iter();
        faults.map(|fault| Contradiction::OfPlayer { player: Message::quoted(&colour.name), fault })
    });
    let marbles = unsupported_marbles(grid, &design.start)
        .into_iter()
        .map(|cell| Contradiction::Unsupported { cell: grid.name(cell) });
    ground::faults(design)
        .chain(players)
        .chain(marbles)
        .chain(label_faults(design))
        .chain(setting_faults(design))
}

fn player_faults(design: &Design, player: &Player) -> Vec<Message> {
    let moves =
        player.moves.iter().filter_map(|rule| move_fault(rule, &design.grid, design.players.len()));
    let mut faults: Vec<Message> = moves.map(|fault| fault.diagnostic.cause().clone()).collect();
    if player.wins.iter().chain(&player.losses).any(Vec::is_empty) {
        faults.push(Contradiction::EmptyGoal.into());
    }
    if player.conditions().any(|condition| matches!(condition, Condition::Line { length: 0, .. })) {
        faults.push(Contradiction::ZeroLine.into());
    }
    let take_backs = player.take_backs().iter().map(|rule| (rule.least, rule.most));
    let mut ranges = take_backs.chain(player.runs().filter_map(|run| run.length));
    if ranges.any(|(least, most)| least > most) {
        faults.push(Contradiction::Backwards.into());
    }
    if !player.take_backs().is_empty() && design.grid.tiling() != Tiling::Square {
        faults.push(Contradiction::TakeBack.into());
    }
    let sidesteps_along = |rule: &MoveRule| {
        let Movement::Sidestep(sidestep) = rule.movement else { return false };
        sidestep.directions.contains(None)
    };
    if player.moves.iter().any(sidesteps_along) {
        faults.push(Contradiction::SidestepAlong.into());
    }
    faults
}

fn label_faults(design: &Design) -> Vec<Contradiction> {
    let limit = limits::LABEL_CHARACTERS;
    let mut taken = CellSet::default();
    let mut faults = Vec::new();
    for (label, Label { text, cells }) in (1..).zip(&design.labels) {
        if !(1..=limit).contains(&text.chars().count()) {
            faults.push(Contradiction::LabelText { label, limit });
        } else if cells.is_empty() {
            faults.push(Contradiction::EmptyLabel { label });
        } else if !cells.intersection(&taken).is_empty() {
            faults.push(Contradiction::LabelOverlap { label });
        }
        taken = taken.union(cells);
    }
    faults
}

/// Faults in who begins, the texts, the claims, the print settings and the move limit.
fn setting_faults(design: &Design) -> Vec<Contradiction> {
    let mut faults = Vec::new();
    if design.first.index() >= design.players.len() {
        let name = Message::quoted(&design.colours[design.first.index()].name);
        faults.push(Contradiction::First { name });
    }
    let is_repeated = |language| {
        design.translations.iter().filter(|texts| texts.language == language).count() > 1
    };
    if Language::ALL.into_iter().any(is_repeated) {
        faults.push(Contradiction::Translations);
    }
    let is_about_puzzle = |claim: &Claim| matches!(claim, Claim::Solvable | Claim::Unsolvable);
    if design.players.len() != 1 && design.claims.iter().any(is_about_puzzle) {
        faults.push(Contradiction::NoPuzzle);
    }
    let print = &design.print;
    for (field, length) in [("pitch", print.pitch), ("marble", print.marble)] {
        if !PRINTED_LENGTHS.contains(&length) {
            // As the file would write them, so with a decimal point in every language.
            let least = Message::verbatim(PRINTED_LENGTHS.start());
            let most = Message::verbatim(PRINTED_LENGTHS.end());
            faults.push(Contradiction::Length { field, least, most });
        }
    }
    if print.copies == 0 {
        faults.push(Contradiction::Zero { field: "copies" });
    }
    if design.draw_after == Some(0) {
        faults.push(Contradiction::Zero { field: "draw_after" });
    }
    faults
}
