//! The Hungarian for places, directions and marbles, with their articles and cases.
//!
//! A name or number never takes a suffix itself, since its vowels are unknown: a noun such as
//! "mező" or "terület" follows it and carries the case.

use super::{Hungarian, Wording};
use crate::board::{Colour, Direction, Tiling};
use crate::describe::area::Area;
use crate::describe::clause::{Course, Whose};
use crate::describe::lines::has_rim;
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

pub(super) fn between(least: u32, most: u32) -> String {
    match least {
        _ if least == most => format!("pontosan {most}"),
        0 => format!("legfeljebb {most}"),
        _ if most.saturating_sub(least) == 1 => format!("{least} vagy {most}"),
        _ => format!("{least}–{most}"),
    }
}

impl Hungarian<'_> {
    pub(super) fn place(&self, area: &Area, case: Case) -> String {
        let pick = |[object, onto, inside, on]: [&'static str; 4]| match case {
            Case::Object => object,
            Case::Onto => onto,
            Case::In | Case::Throughout => inside,
            Case::On => on,
        };
        let means_all = matches!(case, Case::Object | Case::Throughout | Case::On);
        let last_word = if means_all { "és" } else { "vagy" };
        let of_cells = pick(["mezőket", "mezőkre", "mezőkön", "mezőkön"]);
        let region = pick(["területet", "területre", "területen", "területen"]);
        let span = |first: String, last: String| {
            if first == last { first } else { format!("{first}–{last}") }
        };
        match area {
            Area::Everywhere => {
                pick(["az egész táblát", "a táblára", "a táblán", "a táblán"]).to_owned()
            }
            Area::Named(name) => {
                let name = self.region(name);
                format!("{} „{name}” {region}", the_word(&name))
            }
            Area::Edge { has_gaps } => {
                let gaps =
                    if *has_gaps { format!("{last_word} a hézagok ") } else { String::new() };
                format!("a tábla {gaps}{}", pick(["szélét", "szélére", "szélén", "szélén"]))
            }
            Area::Floor(1) => {
                format!("a {}", pick(["földszintet", "földszintre", "földszinten", "földszinten"]))
            }
            Area::Floor(floor) => {
                format!(
                    "{} {floor}. {}",
                    the_number(*floor),
                    pick(["szintet", "szintre", "szinten", "szinten"])
                )
            }
            Area::Rows(first, last) => {
                format!(
                    "{} {}. {}",
                    the_number(*first),
                    span(first.to_string(), last.to_string()),
                    pick(["sort", "sorba", "sorban", "soron"])
                )
            }
            Area::Rings(first, last) => {
                let rings = span(first.to_string(), last.to_string());
                format!(
                    "{} {rings}. {}",
                    the_number(*first),
                    pick(["gyűrűt", "gyűrűre", "gyűrűn", "gyűrűn"])
                )
            }
            Area::Spokes(first, last) => {
                let spokes = span(format!("„{first}”"), format!("„{last}”"));
                format!(
                    "{} {spokes} {}",
                    the_letter(first),
                    pick(["küllőt", "küllőre", "küllőn", "küllőn"])
                )
            }
            Area::Letters(first, last) => {
                let letters = span(format!("„{first}”"), format!("„{last}”"));
                format!("{} {letters} betűs {of_cells}", the_letter(first))
            }
            Area::Columns(first, last) => {
                format!(
                    "{} {} {}",
                    the_letter(first),
                    span(format!("„{first}”"), format!("„{last}”")),
                    pick(["oszlopot", "oszlopba", "oszlopban", "oszlopon"])
                )
            }
            Area::Block(first, last) => {
                format!("{} {first}–{last} {region}", the_letter(&first.to_string()))
            }
            // "A tábla szélén kívül" would be beyond the board.
            Area::Outside(inner) => match **inner {
                Area::Edge { has_gaps: false } => {
                    format!("a tábla szélével nem érintkező {of_cells}")
                }
                Area::Edge { has_gaps: true } => {
                    format!("a tábla és a hézagok szélével nem érintkező {of_cells}")
                }
                Area::Union(_) => {
                    format!(
                        "{} ({} kivéve)",
                        self.place(&Area::Everywhere, case),
                        self.place(inner, Case::Object)
                    )
                }
                _ => {
                    format!(
                        "{} kívüli {}",
                        self.place(inner, Case::On),
                        pick(["részt", "részre", "részen", "részen"])
                    )
                }
            },
            Area::Union(parts) => join(parts.iter().map(|part| self.place(part, case)), last_word),
            Area::Except(whole, part) => {
                format!("{} ({} kivéve)", self.place(whole, case), self.place(part, Case::Object))
            }
            Area::Overlap(first, second) => {
                let names = [first, second]
                    .map(|name| self.region(name))
                    .map(|name| format!("{} „{name}”", the_word(&name)));
                format!(
                    "{} terület közös {}",
                    join(names, "és"),
                    pick(["részét", "részére", "részén", "részén"])
                )
            }
            Area::Cells(cells) => {
                let names = join(cells, last_word);
                let noun = if means_all && cells.len() > 1 {
                    of_cells
                } else {
                    pick(["mezőt", "mezőre", "mezőn", "mezőn"])
                };
                format!("{} {names} {noun}", the_letter(&names))
            }
        }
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
        let [any, orthogonal, diagonal] = match self.0.grid().tiling() {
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
            Tiling::Triangles => ["egy háromszögsáv mentén"; 3],
            Tiling::Arcs => ["egy körív mentén"; 3],
            Tiling::Free => ["egy vonal mentén"; 3],
        };
        match course {
            Course::Any => any.to_owned(),
            Course::Orthogonal => orthogonal.to_owned(),
            Course::Diagonal => diagonal.to_owned(),
            Course::Lines(lines) => join(lines.iter().map(|&line| self.line(line)), "vagy"),
            Course::Ways(ways) if self.0.grid().tiling() == Tiling::Triangles => {
                format!(
                    "egy {} vezető háromszögsávban",
                    join(ways.iter().map(|&way| self.way(way)), "vagy")
                )
            }
            Course::Ways(ways) => join(ways.iter().map(|&way| self.way(way)), "vagy"),
        }
    }

    fn line(&self, direction: Direction) -> &'static str {
        let lines = match self.0.grid().tiling() {
            Tiling::Rings => [
                "küllő mentén",
                "az óra járása szerint táguló csigavonalon",
                "gyűrű mentén",
                "az óra járása szerint szűkülő csigavonalon",
            ],
            Tiling::Triangles => {
                ["függőlegesen", "jobbra emelkedő sávban", "vízszintesen", "jobbra lejtő sávban"]
            }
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
        (if self.0.grid().tiling() == Tiling::Rings { on_rings } else { on_paper })
            [direction as usize]
    }

    /// What a marble is pushed off.
    pub(super) fn off(&self) -> &'static str {
        if has_rim(self.0) { "a tábláról" } else { "a vonal végéről" }
    }

    /// Whose marbles yours are compared with.
    pub(super) fn rival(&self) -> &'static str {
        if self.0.seats().len() == 2 {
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

    /// "a „cél” ", to stand before "golyó". A verb that has it as its object takes the definite form.
    pub(super) fn the(&self, colour: Colour) -> String {
        format!("{} {} ", the_word(&self.colour(colour)), self.quoted(colour))
    }
}
