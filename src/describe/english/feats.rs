//! The English for conditions, as clauses to follow "when" or "if".

use super::English;
use super::phrases::{noun, within};
use crate::board::{CellName, Tiling};
use crate::describe::area::Area;
use crate::describe::clause::Feat;
use crate::describe::course::Course;
use crate::describe::grammar::{only_if, toward};
use crate::describe::whose::Whose;
use crate::text::{counted, join};

impl English<'_> {
    pub(super) fn feats(&self, feats: &[Feat]) -> String {
        feats.iter().map(|feat| self.feat(feat)).collect::<Vec<_>>().join(", and ")
    }

    fn feat(&self, feat: &Feat) -> String {
        match feat {
            Feat::Line { length, exactly, along, of } => {
                let lead = if of.is_some() { "there are" } else { "you have" };
                format!("{lead} {}", self.row(*length, *exactly, along, of))
            }
            Feat::Fill(area, of) => format!("{} fill {}", self.tested(of), noun(area)),
            Feat::Reach(area, None) => format!("you have a marble{}", somewhere(area)),
            Feat::Reach(area, Some(of)) => format!("{} stands{}", self.one(of), somewhere(area)),
            Feat::Surround(whose) => self.surround(whose),
            Feat::Taken { count, whose } => {
                format!("you have taken {}", self.so_many(*count, whose))
            }
            Feat::Fewer { count, whose, counts_hands } => {
                let place = counted_in(*counts_hands);
                match (count, whose) {
                    (1, Whose::The(_)) => format!("{} is gone", self.marbles(whose, "and")),
                    (1, _) => format!("none of {} is left {place}", self.marbles(whose, "and")),
                    _ => format!("fewer than {} are left {place}", self.so_many(*count, whose)),
                }
            }
            Feat::Beyond { side, whose } => format!(
                "one of your marbles is {} on the sheet than {}{} still on the board",
                toward(*side, ["higher", "further right", "lower", "further left"]),
                only_if(!matches!(whose, Whose::The(_)), "all "),
                self.marbles(whose, "and")
            ),
            Feat::Left { count: 0, area: _ } => "no marble is left on the board".into(),
            Feat::Left { count, area } => left(*count, area),
            Feat::Stuck if self.board.is_puzzle() => "you cannot move".into(),
            Feat::Stuck => "it is your turn and you cannot move".into(),
            Feat::Connect { count, areas, along, of } => {
                format!("one {}", self.connection(*count, areas, along, of))
            }
            Feat::OneGroup { along, of } => {
                format!("{} on the board form one group{}", self.tested(of), self.linked(along))
            }
            Feat::Ring(edge) => format!("your marbles form a {}", self.ring(edge)),
            Feat::Shape { number, like, of } => {
                format!("some of {} make {}", self.tested(of), self.shape(*number, like))
            }
            Feat::HandEmpty => "your hand is empty".into(),
            Feat::FirstMove => "this is the very first move of the game".into(),
            Feat::Not(feat) => self.denial(feat),
        }
    }

    fn denial(&self, feat: &Feat) -> String {
        match feat {
            Feat::Line { length, exactly, along, of } => {
                let lead = if of.is_some() { "there are not" } else { "you do not have" };
                format!("{lead} {}", self.row(*length, *exactly, along, of))
            }
            Feat::Fill(area, of) => format!("{} do not fill {}", self.tested(of), noun(area)),
            Feat::Reach(area, None) => format!("you have no marble{}", somewhere(area)),
            Feat::Reach(area, Some(of @ Whose::The(_))) => {
                format!("{} is not{}", self.one(of), somewhere(area))
            }
            Feat::Reach(area, Some(of)) => {
                format!("none of {} stands{}", self.marbles(of, "and"), somewhere(area))
            }
            Feat::Taken { count, whose } => {
                format!("you have not yet taken {}", self.so_many(*count, whose))
            }
            Feat::Fewer { count, whose, counts_hands } => {
                let at_least = only_if(!matches!(whose, Whose::The(_)), "at least ");
                let verb = if *count == 1 { "is" } else { "are" };
                let marbles = self.so_many(*count, whose);
                format!("{at_least}{marbles} {verb} left {}", counted_in(*counts_hands))
            }
            Feat::Connect { count, areas, along, of } => {
                format!("no {}", self.connection(*count, areas, along, of))
            }
            Feat::OneGroup { along, of } => {
                format!("{} do not form one group{}", self.tested(of), self.linked(along))
            }
            Feat::Ring(edge) => format!("your marbles form no {}", self.ring(edge)),
            Feat::Shape { number, like, of } => {
                format!("{} do not make {}", self.tested(of), self.shape(*number, like))
            }
            Feat::HandEmpty => "your hand is not empty".into(),
            Feat::FirstMove => "the very first move of the game is over".into(),
            Feat::Not(feat) => self.feat(feat),
            Feat::Surround(_) | Feat::Beyond { .. } | Feat::Left { .. } | Feat::Stuck => {
                format!("it is not true that {}", self.feat(feat))
            }
        }
    }

    fn row(&self, length: u32, exactly: bool, along: &Course, of: &Option<Whose>) -> String {
        let marbles = of.as_ref().map_or(counted(length, "marble"), |of| self.so_many(length, of));
        let count = if exactly { format!("exactly {marbles} (no more)") } else { marbles };
        let level = only_if(self.board.grid().floors() > 1, " on one floor,");
        format!("{count} next to each other{level} {}", self.in_line(along))
    }

    /// The marbles that a condition tests, in the plural.
    fn tested(&self, of: &Option<Whose>) -> String {
        match of {
            None => "your marbles".to_owned(),
            Some(whose @ Whose::The(_)) => format!("{}s", self.marbles(whose, "and")),
            Some(whose) => self.marbles(whose, "and"),
        }
    }

    /// How the marbles of a group hang together, if that needs saying.
    pub(super) fn linked(&self, along: &Course) -> String {
        if along.goes_without_saying(self.board.grid().tiling()) {
            String::new()
        } else {
            format!(" (linked {})", self.course(along))
        }
    }

    fn connection(&self, count: u32, areas: &[Area], along: &Course, of: &Option<Whose>) -> String {
        let is_cell = |area: &Area| matches!(area, Area::Cells(cells) if cells.len() == 1);
        let needs_all = count as usize >= areas.len();
        let how_many = if needs_all { "each".to_owned() } else { format!("at least {count}") };
        let wanted = match areas {
            [first, second] if needs_all => {
                format!("joins {} to {}", any_of(first), any_of(second))
            }
            _ if areas.iter().all(is_cell) => {
                format!("holds {how_many} of the cells {}", join(areas.iter().map(noun), "and"))
            }
            _ => {
                let places: Vec<String> = areas.iter().map(any_of).collect();
                format!("has a marble in {how_many} of these places ({})", places.join("; "))
            }
        };
        format!("group of {}{} {wanted}", self.tested(of), self.linked(along))
    }

    fn ring(&self, edge: &Area) -> String {
        let has_diagonals = !self.board.grid().tiling().diagonal().is_empty();
        format!(
            "ring around at least one cell, whatever stands there, \
             so that every way from that cell to {}{} meets one of them",
            any_of(edge),
            only_if(has_diagonals, ", even a diagonal one,")
        )
    }

    fn shape(&self, number: Option<usize>, like: &[CellName]) -> String {
        let shape = number.map_or("the pictured shape".to_owned(), |it| format!("shape {it}"));
        let like =
            if like.is_empty() { String::new() } else { format!(" (as on {})", join(like, "and")) };
        let place = if self.board.grid().floors() > 1 { "on any one floor" } else { "anywhere" };
        format!("{shape}{like}, {place}, even turned or mirrored")
    }

    fn surround(&self, whose: &Whose) -> String {
        let target = self.so_many(1, whose);
        let on_sides = |count| format!("your marbles stand on all {count} sides of {target}");
        let grid = self.board.grid();
        let ring = match grid.tiling() {
            Tiling::Square | Tiling::Rings => on_sides("four"),
            Tiling::Hex => on_sides("six"),
            Tiling::Triangles => on_sides("three"),
            Tiling::Tiles => format!(
                "your marbles stand on all the cells next to {target}, \
                 and it is not at the edge of the board or of a gap"
            ),
            Tiling::Points => format!(
                "your marbles stand on all the cells next to {target} \
                 along horizontal and vertical lines, and it is not in an outermost row or column"
            ),
            Tiling::Arcs | Tiling::Free => format!(
                "your marbles stand on all the cells next to {target}, \
                 and no line{} ends on its cell",
                only_if(grid.has_added_lines(), " but an extra one")
            ),
        };
        let added = " (its neighbours along extra lines must be yours too)";
        ring + only_if(grid.has_added_lines(), added)
    }
}

fn somewhere(area: &Area) -> String {
    if *area == Area::Everywhere { " on the board".to_owned() } else { within(area) }
}

/// An area of which any one cell will do.
fn any_of(area: &Area) -> String {
    match area {
        Area::Cells(cells) if !cells.is_empty() => join(cells, "or"),
        Area::Union(parts) => join(parts.iter().map(any_of), "or"),
        _ => noun(area),
    }
}

fn counted_in(counts_hands: bool) -> &'static str {
    if counts_hands { "on the board and in hand together" } else { "on the board" }
}

fn left(count: u32, area: &Area) -> String {
    let verb = if count == 1 { "is" } else { "are" };
    let lead = format!("there {verb} exactly {} on the board", counted(count, "marble"));
    if *area == Area::Everywhere {
        return lead;
    }
    let all = if count == 1 { "and it is" } else { "all" };
    format!("{lead}, {all}{}", within(area))
}
