//! The Hungarian for places, directions and marbles, with their articles and cases.
//!
//! A name or number never takes a suffix itself, since its vowels are unknown: a noun such as
//! "mező" or "terület" follows it and carries the case.

use std::fmt::Display;

use super::Hungarian;
use crate::board::{Colour, Direction, Tiling};
use crate::describe::area::Area;
use crate::describe::clause::{Course, Whose};
use crate::describe::lines::{Curves, all_end_at_rim};
use crate::messages::Language;
use crate::messages::hungarian::{the_letter, the_number, the_word};
use crate::text::join;

#[derive(Clone, Copy)]
pub(super) enum Case {
    Object,
    Onto,
    /// In any one part of an area.
    In,
    /// In all its parts together.
    Throughout,
    /// What "kívül" governs.
    On,
}

/// A noun as an object, and for "onto", "in" and what "kívül" governs.
type Forms = [&'static str; 4];

const BOARD: Forms = ["az egész táblát", "a táblára", "a táblán", "a táblán"];
const REGION: Forms = ["területet", "területre", "területen", "területen"];
const EDGE_OF: Forms = ["szélét", "szélére", "szélén", "szélén"];
const GROUND: Forms = ["földszintet", "földszintre", "földszinten", "földszinten"];
const FLOOR: Forms = ["szintet", "szintre", "szinten", "szinten"];
const ROW: Forms = ["sort", "sorba", "sorban", "soron"];
const RING: Forms = ["gyűrűt", "gyűrűre", "gyűrűn", "gyűrűn"];
const COLUMN: Forms = ["oszlopot", "oszlopba", "oszlopban", "oszlopon"];
const SPOKE: Forms = ["küllőt", "küllőre", "küllőn", "küllőn"];
const PART: Forms = ["részt", "részre", "részen", "részen"];
const PART_OF: Forms = ["részét", "részére", "részén", "részén"];
const CELL: Forms = ["mezőt", "mezőre", "mezőn", "mezőn"];
const CELLS: Forms = ["mezőket", "mezőkre", "mezőkön", "mezőkön"];

impl Case {
    fn of(self, [object, onto, inside, on]: Forms) -> &'static str {
        match self {
            Self::Object => object,
            Self::Onto => onto,
            Self::In | Self::Throughout => inside,
            Self::On => on,
        }
    }

    /// Whether all the parts of an area are meant, and not any one of them.
    fn means_all(self) -> bool {
        matches!(self, Self::Object | Self::Throughout | Self::On)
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

impl Hungarian<'_> {
    pub(super) fn colour(&self, colour: Colour) -> String {
        self.board.colour_word(colour).word(Language::Hungarian)
    }

    /// "a „vár”".
    fn region(&self, name: &str) -> String {
        let name = self.board.region_word(name).word(Language::Hungarian);
        format!("{} „{name}”", the_word(&name))
    }

    pub(super) fn place(&self, area: &Area, case: Case) -> String {
        let last_word = if case.means_all() { "és" } else { "vagy" };
        let with = |lead: &str, noun: Forms| format!("{lead} {}", case.of(noun));
        match area {
            Area::Everywhere => case.of(BOARD).to_owned(),
            Area::Named(name) => with(&self.region(name), REGION),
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
            Course::Ways(ways) => {
                let ways = join(ways.iter().map(|&way| self.way(way)), "vagy");
                match self.board.grid().tiling() {
                    Tiling::Triangles => format!("egy {ways} vezető háromszögsávban"),
                    Tiling::Points => format!("egy {ways} vezető vonalon"),
                    _ => ways,
                }
            }
            Course::OrAdded(own) => format!("{} (vagy egy pótvonal mentén)", self.course(own)),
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

    pub(super) fn quoted(&self, colour: Colour) -> String {
        format!("„{}”", self.colour(colour))
    }

    /// An adjective to stand before "golyó", with a space after it.
    pub(super) fn whose(&self, whose: &Whose) -> String {
        match whose {
            Whose::Unsaid => String::new(),
            Whose::Any => "bármilyen színű ".to_owned(),
            Whose::The(colour) => format!("{} ", self.quoted(*colour)),
            Whose::Some { own, enemies, named } => {
                let mut parts = Vec::new();
                if *own {
                    parts.push("saját".to_owned());
                }
                if *enemies {
                    parts.push("ellenséges".to_owned());
                }
                parts.extend(named.iter().map(|&colour| self.quoted(colour)));
                format!("{} ", join(parts, "vagy"))
            }
        }
    }

    /// "a „cél” golyót", "egy ellenséges golyót".
    pub(super) fn marbles_as_object(&self, count: u32, whose: &Whose) -> String {
        match whose {
            Whose::The(colour) => format!("{}golyót", self.the(*colour)),
            _ if count == 1 => format!("egy {}golyót", self.whose(whose)),
            _ => format!("{count} {}golyót", self.whose(whose)),
        }
    }

    /// "a „cél” ", to stand before "golyó". A verb with this object takes the definite form.
    pub(super) fn the(&self, colour: Colour) -> String {
        format!("{} {} ", the_word(&self.colour(colour)), self.quoted(colour))
    }
}
