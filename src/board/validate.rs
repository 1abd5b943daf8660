//! What must hold of any design, whether it was compiled or read from a file.
//!
//! Whatever of this a JSON Schema can say, `file/wire.rs` and `file/schema.rs` say too.

use std::ops::RangeInclusive;

use rustc_hash::FxHashSet;

use super::{
    Cell, Claim, Colour, Condition, Design, Edge, Grid, Line, MoveKind, MoveRule, Player, Tiling,
    Travel,
};
use crate::diagnostic::{Code, Diagnostic};
use crate::geometry::{Point, SAME_POINT};
use crate::{limits, text};

/// The pitch and the marbles' diameter, in millimetres.
pub(super) const PRINTED_LENGTHS: RangeInclusive<f64> = SAME_POINT / 2.0..=3.0 * limits::LENGTH_MM;

/// No source can put a point further from the centre, even when it is scaled to a pitch.
pub(super) const FURTHEST: f64 = limits::LENGTH_MM * 1e7;

/// What is wrong with a move, and the option to blame if there is one.
pub(crate) fn move_fault(
    rule: &MoveRule,
    grid: &Grid,
    players: usize,
) -> Option<(Option<&'static str>, Diagnostic)> {
    let kind = rule.kind();
    let layout = |message: String, help: &str| {
        Some((None, Diagnostic::new(Code::WrongLayout, message, help)))
    };
    let option = |option, message: &str, help: &str| {
        Some((Some(option), Diagnostic::new(Code::BadOption, message, help)))
    };
    match rule {
        _ if grid.floors() > 1 && !matches!(kind, MoveKind::Place | MoveKind::Lift) => layout(
            format!("`move {}` does not work on a board with floors", kind.name()),
            "Use `move place` or `move lift`, or take the floors away.",
        ),
        MoveRule::Sidestep { .. } | MoveRule::Turn { .. }
            if !matches!(grid.tiling(), Tiling::Square | Tiling::Hex) =>
        {
            layout(
                format!("`move {}` works only on square and hex layouts", kind.name()),
                "Choose another kind of move, or another layout.",
            )
        }
        MoveRule::Jump(jump) if jump.offer && jump.chain => {
            option("offer", "`offer` cannot go with `chain`", "Take one of the two away.")
        }
        MoveRule::Jump(jump) if jump.offer && players != 2 => option(
            "offer",
            "`offer` needs exactly two players",
            "Take `offer` away, or make this a game for two.",
        ),
        MoveRule::Run(run) if kind == MoveKind::Insert && run.edge == Edge::Wraps => option(
            "edge",
            "an insert cannot wrap, because it leaves no cell free",
            "Use `edge stops` or `edge drops`.",
        ),
        MoveRule::Run(run) if kind == MoveKind::Insert && run.travel != Travel::One => {
            option("distance", "an insert always shoves just one cell", "Take `distance` away.")
        }
        MoveRule::Run(run) if run.gather && run.travel == Travel::One => option(
            "gather",
            "`gather` needs a run that travels more than one cell",
            "Add `distance any` or `distance own`, or take `gather` away.",
        ),
        _ => None,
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
pub(super) fn faults(design: &Design) -> Vec<String> {
    let grid = &design.grid;
    let mut faults: Vec<String> = grid.cells().filter_map(|cell| cell_fault(grid, cell)).collect();
    for (number, line) in (1..).zip(grid.lines()) {
        faults.extend(line_fault(grid, line).map(|fault| format!("line {number} {fault}")));
    }
    for (number, groove) in (1..).zip(&design.grooves) {
        let on_lines = groove.windows(2).all(|step| grid.are_neighbours(step[0], step[1]));
        if groove.is_empty() || repeated_cell(groove).is_some() || !on_lines {
            faults.push(format!("groove {number} is not a path along the lines"));
        }
    }
    for (player, colour) in design.players.iter().zip(&design.colours) {
        let name = text::quote(&colour.name);
        faults.extend(player_faults(design, player).map(|fault| format!("for {name}, {fault}")));
    }
    for cell in unsupported_marbles(grid, &design.start) {
        faults.push(format!("the start marble on {} has nothing to rest on", grid.name(cell)));
    }
    let is_puzzle = design.players.len() == 1;
    if !is_puzzle
        && design.claims.iter().any(|claim| matches!(claim, Claim::Solvable | Claim::Unsolvable))
    {
        faults.push("only a puzzle can be claimed solvable or unsolvable".to_owned());
    }
    let print = &design.print;
    for (field, length) in [("pitch", print.pitch), ("marble", print.marble)] {
        if !PRINTED_LENGTHS.contains(&length) {
            faults.push(format!(
                "`{field}` must be from {} to {}",
                PRINTED_LENGTHS.start(),
                PRINTED_LENGTHS.end()
            ));
        }
    }
    if print.copies == 0 {
        faults.push("`copies` is 0".to_owned());
    }
    if design.draw_after == Some(0) {
        faults.push("`draw_after` is 0".to_owned());
    }
    faults
}

fn is_far(point: Point) -> bool {
    point.x.abs().max(point.y.abs()) > FURTHEST
}

fn cell_fault(grid: &Grid, cell: Cell) -> Option<String> {
    let site = grid.site(cell);
    let corners = [(0, 0), (1, 0), (0, 1), (1, 1)];
    let carriers = (site.name.floor > 1).then(|| {
        corners.map(|offset| {
            grid.find(super::CellName { floor: site.name.floor - 1, ..site.name.moved(offset)? })
        })
    });
    let headings = grid.links(cell).iter().filter_map(|link| link.heading);
    let distinct = headings.clone().map(Some).collect::<super::Directions>().iter().count();
    let fault = if is_far(site.at) {
        "lies too far from the centre"
    } else if site.rank.iter().any(|&rank| rank == 0 || usize::from(rank) > grid.len()) {
        "has a rank out of range"
    } else if site.rests_on.map(|below| below.map(Some)) != carriers {
        "does not rest on the four cells under it"
    } else if grid.tiling().has_rows()
        && (headings.count() != distinct || distinct != grid.tiling().any().iter().count())
    {
        "does not lie on exactly one line in each direction"
    } else {
        return None;
    };
    Some(format!("cell {} {fault}", site.name))
}

fn line_fault(grid: &Grid, line: &Line) -> Option<&'static str> {
    let offset = line.heading.and_then(|heading| grid.tiling().offset(heading));
    let strays = |(from, to)| {
        offset.is_some_and(|offset| grid.name(from).moved(offset) != Some(grid.name(to)))
    };
    if line.cells.is_empty() {
        Some("has no cells")
    } else if repeated_cell(&line.cells).is_some() {
        Some("holds a cell twice")
    } else if !grid.tiling().any().contains(line.heading) {
        Some("has a heading that its layout lacks")
    } else if line.steps().any(strays) {
        Some("does not run the way its heading says")
    } else if line.bend.is_some_and(|bend| is_far(bend.centre)) {
        Some("bends round a point too far away")
    } else {
        None
    }
}

fn player_faults(design: &Design, player: &Player) -> impl Iterator<Item = String> {
    let moves =
        player.moves.iter().filter_map(|rule| move_fault(rule, &design.grid, design.players.len()));
    let mut faults: Vec<String> = moves.map(|(_, fault)| fault.message().to_owned()).collect();
    if player.wins.iter().chain(&player.losses).any(Vec::is_empty) {
        faults.push("a goal has no conditions".to_owned());
    }
    if player.conditions().any(|condition| matches!(condition, Condition::Line { length: 0, .. })) {
        faults.push("a line has length 0".to_owned());
    }
    let take_backs = player.take_backs.iter().map(|rule| (rule.least, rule.most));
    if take_backs
        .chain(player.runs().filter_map(|run| run.length))
        .any(|(least, most)| least > most)
    {
        faults.push("a least number is greater than its most".to_owned());
    }
    if !player.take_backs.is_empty() && design.grid.tiling() != Tiling::Square {
        faults.push("taking back needs a square layout".to_owned());
    }
    faults.into_iter()
}
