//! What must hold of any design, whether it was compiled or read from a file.
//!
//! Whatever of this a JSON Schema can say, `file/wire` and `file/schema` say too.

mod ground;
mod moves;
mod options;
mod players;

use std::ops::RangeInclusive;

use rustc_hash::FxHashSet;

pub(crate) use moves::{Setting, furthest_with, move_fault, too_many_parts};
pub(crate) use options::{kinds_taking, options_of};

use super::{Cell, CellName, CellSet, Claim, Colour, Design, Grid, Label, Player};
use crate::geometry::SAME_POINT;
use crate::limits;
use crate::messages::{Language, Message, messages};

messages! {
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
        Connect,
        Shape,
        Victims,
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

/// The first cell that a path visits for the second time.
pub(crate) fn repeated_cell(cells: &[Cell]) -> Option<Cell> {
    let mut seen = FxHashSet::default();
    cells.iter().copied().find(|&cell| !seen.insert(cell))
}

pub(crate) fn unsupported_marbles<T>(grid: &Grid, marbles: &[Option<T>]) -> Vec<Cell> {
    let is_empty = |cell: &Cell| marbles[cell.index()].is_none();
    let hangs =
        |cell: &Cell| grid.site(*cell).rests_on.is_some_and(|below| below.iter().any(is_empty));
    grid.cells().filter(|cell| !is_empty(cell) && hangs(cell)).collect()
}

/// Everything in a design that contradicts something else. The compiler makes no such design.
pub(super) fn faults(design: &Design) -> impl Iterator<Item = Message> {
    let grid = &design.grid;
    let has_offer = design.players.iter().flat_map(Player::jumps).any(|jump| jump.offer);
    let setting = Setting { grid, players: design.players.len(), has_offer };
    let players = design.players.iter().enumerate().flat_map(move |(seat, player)| {
        let name = &design.colours[seat].name;
        let faults = players::faults(player, Colour::new(seat), setting).into_iter();
        faults.map(move |fault| Contradiction::OfPlayer { player: Message::quoted(name), fault })
    });
    let swap = setting.swap_fault().filter(|_| design.swap);
    let marbles = unsupported_marbles(grid, &design.start)
        .into_iter()
        .map(|cell| Contradiction::Unsupported { cell: grid.name(cell) });
    ground::faults(design)
        .chain(players)
        .chain(marbles)
        .chain(label_faults(design))
        .chain(setting_faults(design))
        .map(Message::from)
        .chain(swap.map(|fault| fault.cause().clone()))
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
    if design.claims.iter().any(|claim| matches!(claim, Claim::WinsIn(_, 0))) {
        faults.push(Contradiction::Zero { field: "moves" });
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
