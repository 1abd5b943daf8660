//! The Hungarian for conditions, as clauses to follow "ha".

use super::Hungarian;
use super::marbles::with_article;
use super::phrases::Case;
use crate::board::{CellName, Tiling};
use crate::describe::area::Area;
use crate::describe::clause::Feat;
use crate::describe::course::Course;
use crate::describe::grammar::{only_if, toward};
use crate::describe::whose::Whose;
use crate::messages::hungarian::the_number;
use crate::text::join;

impl Hungarian<'_> {
    pub(super) fn feats(&self, feats: &[Feat]) -> String {
        feats.iter().map(|feat| self.feat(feat)).collect::<Vec<_>>().join(", és ")
    }

    fn feat(&self, feat: &Feat) -> String {
        match feat {
            Feat::Line { length, exactly, along, of } => {
                let count = if *exactly {
                    format!("pontosan {length} (nem több)")
                } else {
                    length.to_string()
                };
                let level = only_if(self.board.grid().floors() > 1, "egy szinten ");
                format!(
                    "{count} {} malmot alkot, vagyis {level}egymás mellett áll {}",
                    self.tested_one(of),
                    self.course(along)
                )
            }
            Feat::Fill(area, of) => {
                format!(
                    "{} teljesen elfoglalják {}",
                    self.tested(of),
                    self.place(area, Case::Object)
                )
            }
            Feat::Reach(area, Some(Whose::The(piece))) => {
                format!("{}golyó {} áll", self.the(*piece), self.place(area, Case::In))
            }
            Feat::Reach(area, of) => {
                format!("van {} {}", self.tested_one(of), self.place(area, Case::In))
            }
            Feat::Surround(whose) => self.surround(whose),
            Feat::Taken { count: 1, whose: Whose::The(piece) } => {
                format!("kiütötted {}golyót", self.the(*piece))
            }
            Feat::Taken { count, whose } => {
                format!("kiütöttél {count} {}golyót", self.whose(whose))
            }
            Feat::Fewer { count, whose, counts_hands } => {
                let place = counted_in(*counts_hands);
                match count {
                    1 => format!("egyetlen {}golyó sem marad {place}", self.whose(whose)),
                    _ => format!("kevesebb mint {count} {}golyó marad {place}", self.whose(whose)),
                }
            }
            Feat::Beyond { side, whose } => {
                let further = toward(*side, ["feljebb", "jobbrább", "lejjebb", "balrább"]);
                format!(
                    "egyik golyód {further} áll a lapon, mint minden táblán lévő {}golyó",
                    self.whose(whose)
                )
            }
            Feat::Left { count: 0, area: _ } => "egyetlen golyó sem marad a táblán".into(),
            Feat::Left { count, area: Area::Everywhere } => {
                format!("pontosan {count} golyó van a táblán")
            }
            Feat::Left { count, area } => {
                let all = only_if(*count > 1, " mindegyik");
                format!(
                    "pontosan {count} golyó van a táblán, mégpedig{all}{}",
                    self.within(area, Case::In)
                )
            }
            Feat::Stuck if self.board.is_puzzle() => "nem tudsz lépni".into(),
            Feat::Stuck => "te következel, de nem tudsz lépni".into(),
            Feat::Connect { count, areas, along, of } => self.connection(*count, areas, along, of),
            Feat::OneGroup { along, of } => {
                format!(
                    "{} egyetlen{} csoportot alkotnak a táblán",
                    self.tested(of),
                    self.linked(along)
                )
            }
            Feat::Ring(edge) => format!(
                "a golyóid gyűrűbe zárnak legalább egy mezőt, akármi áll is rajta, \
                 vagyis onnan minden, {} vezető út{} egy golyódba ütközik",
                self.place(edge, Case::Onto),
                only_if(!self.board.grid().tiling().diagonal().is_empty(), ", még az átlós is,")
            ),
            Feat::Shape { number, like, of } => {
                format!("{} kirajzolják {}", self.tested(of), self.shape(*number, like))
            }
            Feat::HandEmpty => "már nincs golyó a kezedben".into(),
            Feat::FirstMove => "ez a parti legelső lépése".into(),
            Feat::Not(feat) => self.denial(feat),
        }
    }

    fn denial(&self, feat: &Feat) -> String {
        match feat {
            Feat::Fill(area, of) => format!(
                "{} nem foglalják el teljesen {}",
                self.tested(of),
                self.place(area, Case::Object)
            ),
            Feat::Reach(area, of) => {
                format!("nincs {} {}", self.tested_one(of), self.place(area, Case::In))
            }
            Feat::Taken { count: 1, whose: Whose::The(piece) } => {
                format!("még nem ütötted ki {}golyót", self.the(*piece))
            }
            Feat::Taken { count, whose } => {
                format!("még nem ütöttél ki {count} {}golyót", self.whose(whose))
            }
            Feat::Fewer { count, whose, counts_hands } => format!(
                "legalább {count} {}golyó van {}",
                self.whose(whose),
                counted_in(*counts_hands)
            ),
            Feat::OneGroup { along, of } => {
                format!("{} nem egyetlen{} csoportot alkotnak", self.tested(of), self.linked(along))
            }
            Feat::HandEmpty => "még van golyó a kezedben".into(),
            Feat::FirstMove => "a parti legelső lépése már megvolt".into(),
            Feat::Not(feat) => self.feat(feat),
            Feat::Line { .. }
            | Feat::Surround(_)
            | Feat::Beyond { .. }
            | Feat::Left { .. }
            | Feat::Stuck
            | Feat::Connect { .. }
            | Feat::Ring(_)
            | Feat::Shape { .. } => format!("nem igaz, hogy {}", self.feat(feat)),
        }
    }

    /// The marbles that a condition tests, in the plural.
    fn tested(&self, of: &Option<Whose>) -> String {
        match of {
            None => "a golyóid".to_owned(),
            Some(whose) => with_article(&format!("{}golyók", self.whose(whose))),
        }
    }

    /// The same, to follow a number.
    fn tested_one(&self, of: &Option<Whose>) -> String {
        of.as_ref().map_or("golyód".to_owned(), |whose| format!("{}golyó", self.whose(whose)))
    }

    /// How the marbles of a group hang together, if that needs saying, to stand before "csoport".
    fn linked(&self, along: &Course) -> String {
        if along.goes_without_saying(self.board.grid().tiling()) {
            String::new()
        } else {
            format!(", {} összefüggő", self.course(along))
        }
    }

    fn connection(&self, count: u32, areas: &[Area], along: &Course, of: &Option<Whose>) -> String {
        let group = format!("{} egyik{} csoportja", self.tested(of), self.linked(along));
        let cell = |area: &Area| match area {
            Area::Cells(cells) if cells.len() == 1 => Some(cells[0]),
            _ => None,
        };
        let needs_all = count as usize >= areas.len();
        if let [first, second] = areas
            && needs_all
        {
            let (from, to) = (self.place(first, Case::From), self.place(second, Case::Onto));
            return format!("{group} {from} átvezet {to}");
        }
        let places = match areas.iter().map(cell).collect::<Option<Vec<CellName>>>() {
            Some(cells) => join(cells, "és"),
            None => {
                areas.iter().map(|it| self.place(it, Case::Subject)).collect::<Vec<_>>().join("; ")
            }
        };
        if needs_all {
            format!("{group} eléri a következő helyek mindegyikét ({places})")
        } else {
            format!("{group} legalább {count} helyet elér a következők közül ({places})")
        }
    }

    fn shape(&self, number: Option<usize>, like: &[CellName]) -> String {
        let shape = match number {
            None => "az ábrán látható alakzatot".to_owned(),
            Some(number) => format!("{} {number}. alakzatot", the_number(number)),
        };
        let like =
            if like.is_empty() { String::new() } else { format!(" (mint {})", join(like, "és")) };
        let place =
            if self.board.grid().floors() > 1 { "bármelyik szinten belül" } else { "bárhol" };
        format!("{shape}{like}, {place}, akár elforgatva vagy tükrözve")
    }

    fn surround(&self, whose: &Whose) -> String {
        let target = match whose {
            Whose::The(piece) => format!("bekeríted {}golyót", self.the(*piece)),
            _ => format!("bekerítesz egy {}golyót", self.whose(whose)),
        };
        let from_sides = |count| format!("golyóiddal mind a {count} oldaláról {target}");
        let grid = self.board.grid();
        let ring = match grid.tiling() {
            Tiling::Square | Tiling::Rings => from_sides("négy"),
            Tiling::Hex => from_sides("hat"),
            Tiling::Triangles => from_sides("három"),
            Tiling::Tiles => format!(
                "golyóiddal minden szomszédos mezőről {target}, \
                 és az nem a tábla vagy egy hézag szélén áll"
            ),
            Tiling::Points => format!(
                "golyóiddal minden vízszintes és függőleges vonala felől {target}, \
                 és az nem a szélső sorok vagy oszlopok egyikében áll"
            ),
            Tiling::Arcs | Tiling::Free => format!(
                "golyóiddal minden szomszédos mezőről {target}, \
                 és annak mezőjén nem ér véget vonal{}",
                only_if(grid.has_added_lines(), ", legfeljebb pótvonal")
            ),
        };
        let added = " (a pótvonalak menti szomszédain is a te golyóidnak kell állniuk)";
        ring + only_if(grid.has_added_lines(), added)
    }
}

fn counted_in(counts_hands: bool) -> &'static str {
    if counts_hands { "a táblán és kézben együttvéve" } else { "a táblán" }
}
