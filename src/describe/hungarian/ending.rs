//! The Hungarian sentences on how a game ends.

use super::Hungarian;
use super::phrases::Case;
use crate::board::{Direction, Tiling};
use crate::describe::area::Area;
use crate::describe::clause::{End, Feat, Halt, Whose};
use crate::describe::grammar::{only_if, toward};

const REPETITION: &str = "harmadszor áll elő ugyanaz az állás";

fn when(halt: Halt, no_moves: &str) -> String {
    match halt {
        Halt::NoMoves => no_moves.to_owned(),
        Halt::Repetition => REPETITION.to_owned(),
        Halt::Either => format!("{no_moves}, vagy {REPETITION}"),
    }
}

impl Hungarian<'_> {
    pub(super) fn end_sentence(&self, clause: &End) -> String {
        let is_for_two = self.board.seats().len() == 2;
        match clause {
            End::Win(feats) => format!("Nyersz, ha {}.", self.feats(feats)),
            End::Lose(feats) => format!("Veszítesz, ha {}.", self.feats(feats)),
            End::GapBreaksLine => "A malom nem folytatódhat a tábla hézagán át.".into(),
            End::GapShelters => {
                "A tábla szélén vagy hézag mellett álló golyót nem lehet bekeríteni.".into()
            }
            End::WinByAnothersMove => {
                "A győzelem akkor is érvényes, ha egy másik játékos lépése hozza létre.".into()
            }
            End::MoverWinsFirst if is_for_two => {
                "Ha egy lépéssel mindkét játékos nyerne, az nyer, aki lépett.".into()
            }
            End::MoverWinsFirst => {
                "Ha egy lépéssel a lépő játékos és más is nyerne, az nyer, aki lépett.".into()
            }
            End::NextInTurnWins => String::from(
                "Ha a lépéseddel nem te, hanem több másik játékos nyerne, \
                 az nyer közülük, aki hamarabb következne.",
            ),
            End::WinBeatsLoss => {
                "Ha egyszerre nyernél és veszítenél, csak a győzelem számít.".into()
            }
            End::MoverLosesFirst if is_for_two => String::from(
                "Ha egy lépéssel mindkét játékos veszítene, \
                 az veszít, aki lépett, a másik pedig nyer.",
            ),
            End::MoverLosesFirst => String::from(
                "Ha egy lépéssel mindenki veszítene, \
                 a lépő játékossal kezdve sorban esnek ki, és az utolsó nyer.",
            ),
            End::GoalBeforeStuck => String::from(
                "Az, hogy valaki nem tud lépni, csak akkor számít, \
                 ha az előző lépés még nem döntötte el a partit.",
            ),
            End::DropOut => String::from(
                "Aki veszít, kiesik, de a golyói a táblán maradnak. \
                 Az nyer, aki utolsóként marad játékban.",
            ),
            End::Skip { unless_it_decides: false } => "Ha nem tudsz lépni, kimaradsz.".into(),
            End::Skip { unless_it_decides: true } => {
                "Ha nem tudsz lépni, de ezzel nem nyersz és nem is veszítesz, kimaradsz.".into()
            }
            End::PuzzleFails(halt) => {
                format!("Ha {}, kezdd újra!", when(*halt, "győzelem nélkül fogynak el a lépéseid"))
            }
            End::Draw(Halt::NoMoves) => {
                "Ha már senki sem tud lépni, és senki sem nyert, a parti döntetlen.".into()
            }
            End::Draw(halt) => {
                format!("Ha {}, a parti döntetlen.", when(*halt, "már senki sem tud lépni"))
            }
            End::ScoresDecide { halt, has_drop_outs } => format!(
                "Ha {}, vége a partinak, és {}az nyer, akinek a legtöbb pontja van.",
                when(*halt, "már senki sem tud lépni"),
                only_if(*has_drop_outs, "a játékban maradtak közül ")
            ),
            End::TieIsDraw => "Ha az élen pontegyenlőség van, a parti döntetlen.".into(),
            End::CountScore(area) => format!(
                "Annyi pontod van, ahány golyód áll {}.",
                self.place(area, Case::Throughout)
            ),
            End::DepthScore { side, area, by_rows } => self.depth_score(*side, area, *by_rows),
            End::NoScore => "Neked mindig 0 pontod van.".into(),
            End::PuzzleLimit(moves) => format!("Legfeljebb {moves} lépésed van."),
            End::MoveLimit { moves, has_setup, is_scored } => format!(
                "Ha a parti a játékosok összesen {moves} lépése után sem ér véget{}, {}döntetlen.",
                only_if(*has_setup, " (a kezdeti lerakást nem számítva)"),
                only_if(*is_scored, "a pontoktól függetlenül ")
            ),
        }
    }

    fn depth_score(&self, side: Direction, area: &Area, by_rows: bool) -> String {
        let foremost = toward(side, ["legfelső", "jobb szélső", "legalsó", "bal szélső"]);
        let scale = if by_rows {
            let from = toward(side, ["alulról", "balról", "felülről", "jobbról"]);
            let line = toward(side, ["sorban", "oszlopban", "sorban", "oszlopban"]);
            format!("annyit, ahányadik {line} áll {from} számolva")
        } else {
            let from = toward(side, ["legalján", "bal szélén", "legtetején", "jobb szélén"]);
            let onward = toward(side, ["felfelé", "jobbra", "lefelé", "balra"]);
            format!(
                "a tábla {from} egyet, és a lapon {onward} haladva mindig eggyel többet, \
                 valahányszor újabb mező következik, akármilyen közel is"
            )
        };
        let place = self.place(area, Case::Throughout);
        format!(
            "Csak {place} álló golyóid közül a {foremost} ér pontot: \
             {scale}. Ha nincs ilyen golyód, 0 pontod van."
        )
    }

    fn surround(&self, whose: &Whose) -> String {
        let target = match whose {
            Whose::The(colour) => format!("bekeríted {}golyót", self.the(*colour)),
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

    fn feats(&self, feats: &[Feat]) -> String {
        feats.iter().map(|feat| self.feat(feat)).collect::<Vec<_>>().join(", és ")
    }

    fn feat(&self, feat: &Feat) -> String {
        match feat {
            Feat::Line { length, exactly, along } => {
                let count = if *exactly {
                    format!("pontosan {length} (nem több)")
                } else {
                    length.to_string()
                };
                let level = only_if(self.board.grid().floors() > 1, "egy szinten ");
                format!(
                    "{count} golyód malmot alkot, vagyis {level}egymás mellett áll {}",
                    self.course(along)
                )
            }
            Feat::Fill(area) => {
                format!("a golyóid teljesen elfoglalják {}", self.place(area, Case::Object))
            }
            Feat::Reach(area) => format!("van golyód {}", self.place(area, Case::In)),
            Feat::Surround(whose) => self.surround(whose),
            Feat::Taken { count: 1, whose: Whose::The(colour) } => {
                format!("kiütötted {}golyót", self.the(*colour))
            }
            Feat::Taken { count, whose } => {
                format!("kiütöttél {count} {}golyót", self.whose(whose))
            }
            Feat::Fewer { count, whose, counts_hands } => {
                let place = if *counts_hands {
                    "a táblán és kézben együttvéve"
                } else {
                    "a táblán"
                };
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
        }
    }
}
