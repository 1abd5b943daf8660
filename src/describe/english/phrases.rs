//! The English for places, directions and marbles.

use std::fmt::Display;

use super::English;
use crate::board::{Direction, Tiling};
use crate::describe::area::Area;
use crate::describe::course::{Course, Heading};
use crate::describe::lines::{Curves, all_end_at_rim};
use crate::describe::sides::Row;
use crate::messages::spaced;
use crate::text::join;

/// "row 3", "rows 3 to 5".
fn span<T: PartialEq + Display>(word: &str, first: T, last: T) -> String {
    if first == last { format!("{word} {first}") } else { format!("{word}s {first} to {last}") }
}

pub(super) fn noun(area: &Area) -> String {
    match area {
        Area::Everywhere => "the board".to_owned(),
        Area::Named(name) => format!("the area marked “{}”", spaced(name)),
        Area::Own(name) => format!("your “{}” area", spaced(name)),
        Area::OwnRow(Row::Home) => "your home row".to_owned(),
        Area::OwnRow(Row::Far) => "your far row".to_owned(),
        Area::Stretch(first, last) => format!("the line {first}–{last}"),
        Area::Marked { text, is_one: true } => format!("the cell marked “{text}”"),
        Area::Marked { text, is_one: false } => format!("the cells marked “{text}”"),
        Area::RowsUp(first, last) => format!("{} from the bottom", span("row", first, last)),
        Area::ColumnsAcross(first, last) => {
            format!("{} from the left", span("column", first, last))
        }
        Area::Edge { has_gaps: false } => "the edge of the board".to_owned(),
        Area::Edge { has_gaps: true } => "the edges of the board and of its gaps".to_owned(),
        Area::Floor(floor) => format!("floor {floor}"),
        Area::Rows(first, last) => span("row", first, last),
        Area::Rings(first, last) => span("ring", first, last),
        Area::Columns(first, last) => span("column", first, last),
        Area::Spokes(first, last) => span("spoke", first, last),
        Area::Letters(first, last) => {
            format!("the cells with the {}", span("letter", first, last))
        }
        Area::Block(first, last) => format!("the block from {first} to {last}"),
        Area::Outside(inner) => format!("all the board but {}", noun(inner)),
        Area::Union(parts) => join(parts.iter().map(noun), "and"),
        Area::Except(whole, part) => format!("{} (except {})", noun(whole), noun(part)),
        Area::Overlap(first, second) => {
            let first = spaced(first);
            let second = spaced(second);
            format!("the overlap of the areas marked “{first}” and “{second}”")
        }
        Area::Cells(cells) if cells.is_empty() => "no cell".to_owned(),
        Area::Cells(cells) => join(cells, "and"),
    }
}

/// " in the castle", or nothing for the whole board.
pub(super) fn within(area: &Area) -> String {
    match area {
        Area::Everywhere => String::new(),
        Area::Outside(inner) if **inner == (Area::Edge { has_gaps: false }) => {
            " away from the edge".to_owned()
        }
        Area::Outside(inner) if matches!(**inner, Area::Edge { .. }) => {
            " away from the edge and from any gap".to_owned()
        }
        Area::Edge { has_gaps: true } => " on the edge of the board or of a gap".to_owned(),
        Area::Union(parts) => {
            let places = parts.iter().map(|part| within(part).trim_start().to_owned());
            format!(" {}", join(places, "or"))
        }
        Area::Outside(inner) => format!(" outside {}", noun(inner)),
        Area::Cells(cells) if cells.len() > 1 => format!(" on {}", join(cells, "or")),
        Area::Marked { text, is_one: false } => format!(" on a cell marked “{text}”"),
        Area::Edge { .. }
        | Area::Marked { .. }
        | Area::Floor(_)
        | Area::Cells(_)
        | Area::Stretch(..)
        | Area::Rings(..)
        | Area::Spokes(..)
        | Area::Letters(..) => {
            format!(" on {}", noun(area))
        }
        Area::Named(_)
        | Area::Own(_)
        | Area::OwnRow(_)
        | Area::Rows(..)
        | Area::Columns(..)
        | Area::RowsUp(..)
        | Area::ColumnsAcross(..)
        | Area::Block(..)
        | Area::Except(..)
        | Area::Overlap(..) => format!(" in {}", noun(area)),
    }
}

/// Like [`within`], to follow "an empty cell".
pub(super) fn among(area: &Area) -> String {
    match area {
        Area::Cells(cells) => format!(" ({} only)", join(cells, "or")),
        Area::Marked { text, .. } => format!(" marked “{text}”"),
        Area::Letters(..) => format!(" among {}", noun(area)),
        _ => within(area),
    }
}

pub(super) fn between(least: u32, most: u32) -> String {
    if least >= most {
        format!("exactly {most}")
    } else if least == 0 {
        format!("up to {most}")
    } else if least + 1 == most {
        format!("{least} or {most}")
    } else {
        format!("{least} to {most}")
    }
}

fn heading(heading: Heading) -> &'static str {
    match heading {
        Heading::Forward => "straight forward",
        Heading::ForwardDiagonal => "diagonally forward",
        Heading::Sideways => "sideways",
        Heading::BackwardDiagonal => "diagonally backward",
        Heading::Backward => "straight backward",
    }
}

impl English<'_> {
    pub(super) fn course(&self, course: &Course) -> String {
        let [any, orthogonal, diagonal] = match self.board.grid().tiling() {
            Tiling::Square => [
                "along a row, a column or a diagonal",
                "along a row or a column",
                "along a diagonal",
            ],
            Tiling::Rings => {
                ["along a ring, a spoke or a spiral", "along a ring or a spoke", "along a spiral"]
            }
            Tiling::Hex => ["in any direction"; 3],
            Tiling::Triangles if self.board.design().print.points => ["along one zigzag"; 3],
            Tiling::Triangles => ["along a strip of triangles"; 3],
            Tiling::Arcs => match Curves::of(self.board.grid()) {
                Curves::Round => ["along one curve"; 3],
                Curves::Straight => ["along one straight line"; 3],
                Curves::Both => ["along one curve or straight line"; 3],
            },
            Tiling::Points => {
                ["along a line", "along a horizontal or vertical line", "along a slanting line"]
            }
            Tiling::Free | Tiling::Tiles => ["along one line"; 3],
        };
        match course {
            Course::Any => any.to_owned(),
            Course::Orthogonal => orthogonal.to_owned(),
            Course::Diagonal => diagonal.to_owned(),
            Course::Lines(lines) => {
                format!("along {}", join(lines.iter().map(|&line| self.line(line)), "or"))
            }
            Course::Ways(ways) => self.toward(ways.iter().map(|&way| self.way(way))),
            Course::Facing(headings) => self.toward(headings.iter().copied().map(heading)),
            Course::OrAdded(own) => format!("{} (or along an extra line)", self.course(own)),
        }
    }

    /// A course along which marbles stand.
    pub(super) fn in_line(&self, course: &Course) -> String {
        match (self.board.grid().tiling(), course) {
            (Tiling::Hex, Course::Any | Course::Orthogonal) => "in a straight line".to_owned(),
            _ => self.course(course),
        }
    }

    /// What "next to" needs after it, if anything, with a space before it.
    pub(super) fn nearness(&self, course: &Course) -> String {
        if course.goes_without_saying(self.board.grid().tiling()) {
            String::new()
        } else {
            format!(" ({})", self.seen(course))
        }
    }

    /// A course in which one looks from a cell.
    pub(super) fn seen(&self, course: &Course) -> String {
        let ways = self.course(course);
        if course.is_one_way() { format!("looking {ways} from it") } else { ways }
    }

    fn toward(&self, ways: impl Iterator<Item = &'static str>) -> String {
        let ways = join(ways, "or");
        match self.board.grid().tiling() {
            Tiling::Triangles => format!("along a strip that leads {ways}"),
            Tiling::Points => format!("{ways} along a line"),
            _ => ways,
        }
    }

    fn line(&self, direction: Direction) -> &'static str {
        let lines = match self.board.grid().tiling() {
            Tiling::Rings => [
                "a spoke",
                "a spiral that winds out clockwise",
                "a ring",
                "a spiral that winds in clockwise",
            ],
            Tiling::Triangles => [
                "a strip",
                "a strip that rises to the right",
                "a row",
                "a strip that falls to the right",
            ],
            Tiling::Points => [
                "a vertical line",
                "a line that rises to the right",
                "a horizontal line",
                "a line that falls to the right",
            ],
            _ => [
                "a column",
                "a diagonal that rises to the right",
                "a row",
                "a diagonal that falls to the right",
            ],
        };
        lines[direction as usize % 4]
    }

    fn way(&self, direction: Direction) -> &'static str {
        let on_paper =
            ["up", "up-right", "right", "down-right", "down", "down-left", "left", "up-left"];
        let on_rings = [
            "outward",
            "on a spiral outward and clockwise",
            "clockwise",
            "on a spiral inward and clockwise",
            "inward",
            "on a spiral inward and anticlockwise",
            "anticlockwise",
            "on a spiral outward and anticlockwise",
        ];
        let ways = if self.board.grid().tiling() == Tiling::Rings { on_rings } else { on_paper };
        ways[direction as usize]
    }

    /// Where a marble goes when its line has no more cells.
    pub(super) fn off(&self) -> &'static str {
        if all_end_at_rim(self.board) { "off the board" } else { "off the end of its line" }
    }

    pub(super) fn rival(&self) -> &'static str {
        if self.board.seats().len() == 2 { "your opponent" } else { "any other player" }
    }
}
