//! The Hungarian for places, directions and marbles, with their articles and cases.
//!
//! A name or number never takes a suffix itself, since its vowels are unknown: a noun such as
//! "mező" or "terület" follows it and carries the case.

use std::fmt::Display;

use super::Hungarian;
use crate::board::{Direction, Tiling};
use crate::describe::area::Area;
use crate::describe::course::{Course, Heading};
use crate::describe::lines::{Curves, all_end_at_rim};
use crate::describe::sides::Row;
use crate::messages::Language;
use crate::messages::hungarian::{the_letter, the_number, the_word};
use crate::text::join;

#[derive(Clone, Copy)]
pub(super) enum Case {
    Subject,
    Object,
    Onto,
    From,
    /// In any one part of an area.
    In,
    /// In all its parts together.
    Throughout,
    /// What "kívül" governs.
    On,
}

/// A noun as a subject and as an object, and for "onto", "from", "in" and what "kívül" governs.
type Forms = [&'static str; 6];

const BOARD: Forms =
    ["az egész tábla", "az egész táblát", "a táblára", "a tábláról", "a táblán", "a táblán"];
const REGION: Forms = ["terület", "területet", "területre", "területről", "területen", "területen"];
const YOUR_REGION: Forms =
    ["területed", "területedet", "területedre", "területedről", "területeden", "területeden"];
const EDGE_OF: Forms = ["széle", "szélét", "szélére", "széléről", "szélén", "szélén"];
const GROUND: Forms =
    ["földszint", "földszintet", "földszintre", "földszintről", "földszinten", "földszinten"];
const FLOOR: Forms = ["szint", "szintet", "szintre", "szintről", "szinten", "szinten"];
const ROW: Forms = ["sor", "sort", "sorba", "sorból", "sorban", "soron"];
const YOUR_HOME_ROW: Forms =
    ["alapsorod", "alapsorodat", "alapsorodba", "alapsorodból", "alapsorodban", "alapsorodon"];
const STRETCH: Forms = ["szakasz", "szakaszt", "szakaszra", "szakaszról", "szakaszon", "szakaszon"];
const RING: Forms = ["gyűrű", "gyűrűt", "gyűrűre", "gyűrűről", "gyűrűn", "gyűrűn"];
const COLUMN: Forms = ["oszlop", "oszlopot", "oszlopba", "oszlopból", "oszlopban", "oszlopon"];
const SPOKE: Forms = ["küllő", "küllőt", "küllőre", "küllőről", "küllőn", "küllőn"];
const PART: Forms = ["rész", "részt", "részre", "részről", "részen", "részen"];
const PART_OF: Forms = ["része", "részét", "részére", "részéről", "részén", "részén"];
const CELL: Forms = ["mező", "mezőt", "mezőre", "mezőről", "mezőn", "mezőn"];
const CELLS: Forms = ["mezők", "mezőket", "mezőkre", "mezőkről", "mezőkön", "mezőkön"];

impl Case {
    fn of(self, [subject, object, onto, from, inside, on]: Forms) -> &'static str {
        match self {
            Self::Subject => subject,
            Self::From => from,
            Self::Object => object,
            Self::Onto => onto,
            Self::In | Self::Throughout => inside,
            Self::On => on,
        }
    }

    /// Whether all the parts of an area are meant, and not any one of them.
    fn means_all(self) -> bool {
        matches!(self, Self::Subject | Self::Object | Self::Throughout | Self::On)
    }
}

pub(super) fn between(least: u32, most: u32) -> String {
    if least == most {
        format!("pontosan {most}")
    } else if least == 0 {
        format!("legfeljebb {most}")
    } else if most.saturating_sub(least) == 1 {
        format!("{least} vagy {most}")
    } else {
        format!("{least}–{most}")
    }
}

fn span<T: PartialEq + Display>(first: T, last: T) -> String {
    if first == last { first.to_string() } else { format!("{first}–{last}") }
}

/// "az 1–3.", to stand before a noun.
fn numbered(first: u16, last: u16) -> String {
    format!("{} {}.", the_number(first), span(first, last))
}

/// "az „a”–„c”", to stand before a noun.
fn lettered(first: &str, last: &str) -> String {
    format!("{} {}", the_letter(first), span(format!("„{first}”"), format!("„{last}”")))
}

fn heading(heading: Heading) -> &'static str {
    match heading {
        Heading::Forward => "egyenesen előre",
        Heading::ForwardDiagonal => "átlósan előre",
        Heading::Sideways => "oldalra",
        Heading::BackwardDiagonal => "átlósan hátra",
        Heading::Backward => "egyenesen hátra",
    }
}

impl Hungarian<'_> {
    /// "a „vár”".
    fn region(&self, name: &str) -> String {
        let name = self.board.region_word(name).word(Language::Hungarian);
        format!("{} „{name}”", the_word(&name))
    }

    /// "„cél”".
    pub(super) fn own_region(&self, name: &str) -> String {
        format!("„{}”", self.board.region_word(name).word(Language::Hungarian))
    }

    pub(super) fn place(&self, area: &Area, case: Case) -> String {
        let last_word = if case.means_all() { "és" } else { "vagy" };
        let with = |lead: &str, noun: Forms| format!("{lead} {}", case.of(noun));
        match area {
            Area::Everywhere => case.of(BOARD).to_owned(),
            Area::Named(name) => with(&self.region(name), REGION),
            Area::Own(name) => with(&format!("a saját {}", self.own_region(name)), YOUR_REGION),
            Area::OwnRow(Row::Home) => with("az", YOUR_HOME_ROW),
            Area::OwnRow(Row::Far) => with("a túlsó", ROW),
            Area::Stretch(first, last) => {
                with(&format!("{} {first}–{last}", the_letter(&first.to_string())), STRETCH)
            }
            Area::Marked { text, is_one } => {
                let noun = if case.means_all() && !is_one { CELLS } else { CELL };
                with(&format!("{} „{text}” jelű", the_word(text)), noun)
            }
            Area::RowsUp(first, last) => with(&format!("alulról {}", numbered(*first, *last)), ROW),
            Area::ColumnsAcross(first, last) => {
                with(&format!("balról {}", numbered(*first, *last)), COLUMN)
            }
            Area::Edge { has_gaps: false } => with("a tábla", EDGE_OF),
            Area::Edge { has_gaps: true } => {
                with(&format!("a tábla {last_word} a hézagok"), EDGE_OF)
            }
            Area::Floor(1) => with("a", GROUND),
            Area::Floor(floor) => with(&numbered(*floor, *floor), FLOOR),
            Area::Rows(first, last) => with(&numbered(*first, *last), ROW),
            Area::Rings(first, last) => with(&numbered(*first, *last), RING),
            Area::Columns(first, last) => with(&lettered(first, last), COLUMN),
            Area::Spokes(first, last) => with(&lettered(first, last), SPOKE),
            Area::Letters(first, last) => with(&format!("{} betűs", lettered(first, last)), CELLS),
            Area::Block(first, last) => {
                with(&format!("{} {first}–{last}", the_letter(&first.to_string())), REGION)
            }
            Area::Outside(inner) => self.outside(inner, case),
            Area::Union(parts) => join(parts.iter().map(|part| self.place(part, case)), last_word),
            Area::Except(whole, part) => self.except(whole, part, case),
            Area::Overlap(first, second) => {
                let both = format!("{} és {}", self.region(first), self.region(second));
                with(&format!("{both} terület közös"), PART_OF)
            }
            Area::Cells(cells) => {
                let names = join(cells, last_word);
                let noun = if case.means_all() && cells.len() > 1 { CELLS } else { CELL };
                with(&format!("{} {names}", the_letter(&names)), noun)
            }
        }
    }

    fn outside(&self, inner: &Area, case: Case) -> String {
        let cells = case.of(CELLS);
        match inner {
            // "A tábla szélén kívül" would be beyond the board.
            Area::Edge { has_gaps: false } => format!("a tábla szélével nem érintkező {cells}"),
            Area::Edge { has_gaps: true } => {
                format!("a tábla és a hézagok szélével nem érintkező {cells}")
            }
            Area::Union(_) => self.except(&Area::Everywhere, inner, case),
            _ => format!("{} kívüli {}", self.place(inner, Case::On), case.of(PART)),
        }
    }

    fn except(&self, whole: &Area, part: &Area, case: Case) -> String {
        format!("{} ({} kivéve)", self.place(whole, case), self.place(part, Case::Object))
    }

    /// The place with a space before it, or nothing for the whole board.
    pub(super) fn within(&self, area: &Area, case: Case) -> String {
        if *area == Area::Everywhere {
            String::new()
        } else {
            format!(" {}", self.place(area, case))
        }
    }

    /// ", de csak a várba", or nothing for the whole board.
    pub(super) fn only(&self, area: &Area) -> String {
        match area {
            Area::Everywhere => String::new(),
            Area::Outside(inner) => format!(", de nem {}", self.place(inner, Case::Onto)),
            _ => format!(", de csak {}", self.place(area, Case::Onto)),
        }
    }

    pub(super) fn course(&self, course: &Course) -> String {
        let [any, orthogonal, diagonal] = match self.board.grid().tiling() {
            Tiling::Square => [
                "vízszintesen, függőlegesen vagy átlósan",
                "vízszintesen vagy függőlegesen",
                "átlósan",
            ],
            Tiling::Rings => [
                "gyűrű, küllő vagy csigavonal mentén",
                "gyűrű vagy küllő mentén",
                "csigavonal mentén",
            ],
            Tiling::Hex => ["bármelyik irányban"; 3],
            Tiling::Triangles if self.board.design().print.points => ["egy cikcakk mentén"; 3],
            Tiling::Triangles => ["egy háromszögsáv mentén"; 3],
            Tiling::Arcs => match Curves::of(self.board.grid()) {
                Curves::Round => ["egy körív mentén"; 3],
                Curves::Straight => ["egy egyenes mentén"; 3],
                Curves::Both => ["egy körív vagy egy egyenes mentén"; 3],
            },
            Tiling::Points => [
                "egy vonal mentén",
                "egy vízszintes vagy függőleges vonal mentén",
                "egy átlós vonal mentén",
            ],
            Tiling::Free | Tiling::Tiles => ["egy vonal mentén"; 3],
        };
        match course {
            Course::Any => any.to_owned(),
            Course::Orthogonal => orthogonal.to_owned(),
            Course::Diagonal => diagonal.to_owned(),
            Course::Lines(lines) => join(lines.iter().map(|&line| self.line(line)), "vagy"),
            Course::Ways(ways) => self.toward(ways.iter().map(|&way| self.way(way))),
            Course::Facing(headings) => self.toward(headings.iter().copied().map(heading)),
            Course::OrAdded(own) => format!("{} (vagy egy pótvonal mentén)", self.course(own)),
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
        if course.is_one_way() { format!("tőle {ways}") } else { ways }
    }

    fn toward(&self, ways: impl Iterator<Item = &'static str>) -> String {
        let ways = join(ways, "vagy");
        match self.board.grid().tiling() {
            Tiling::Triangles => format!("egy {ways} vezető háromszögsávban"),
            Tiling::Points => format!("egy {ways} vezető vonalon"),
            _ => ways,
        }
    }

    fn line(&self, direction: Direction) -> &'static str {
        let lines = match self.board.grid().tiling() {
            Tiling::Rings => [
                "küllő mentén",
                "az óra járása szerint táguló csigavonalon",
                "gyűrű mentén",
                "az óra járása szerint szűkülő csigavonalon",
            ],
            Tiling::Triangles => {
                ["függőlegesen", "jobbra emelkedő sávban", "vízszintesen", "jobbra lejtő sávban"]
            }
            Tiling::Points => [
                "függőleges vonalon",
                "jobbra emelkedő vonalon",
                "vízszintes vonalon",
                "jobbra lejtő vonalon",
            ],
            _ => ["függőlegesen", "jobbra emelkedő átlón", "vízszintesen", "jobbra lejtő átlón"],
        };
        lines[direction as usize % 4]
    }

    fn way(&self, direction: Direction) -> &'static str {
        let on_paper = [
            "felfelé",
            "jobbra fel",
            "jobbra",
            "jobbra le",
            "lefelé",
            "balra le",
            "balra",
            "balra fel",
        ];
        let on_rings = [
            "kifelé",
            "csigavonalban kifelé az óra járása szerint",
            "az óra járása szerint",
            "csigavonalban befelé az óra járása szerint",
            "befelé",
            "csigavonalban befelé az óra járásával szemben",
            "az óra járásával szemben",
            "csigavonalban kifelé az óra járásával szemben",
        ];
        let ways = if self.board.grid().tiling() == Tiling::Rings { on_rings } else { on_paper };
        ways[direction as usize]
    }

    /// What a marble is pushed off.
    pub(super) fn off(&self) -> &'static str {
        if all_end_at_rim(self.board) { "a tábláról" } else { "a vonal végéről" }
    }

    /// Whose marbles yours are compared with.
    pub(super) fn rival(&self) -> &'static str {
        if self.board.seats().len() == 2 {
            "az ellenfelednek"
        } else {
            "bármelyik másik játékosnak"
        }
    }
}
