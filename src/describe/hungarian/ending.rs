//! The Hungarian sentences on how a game ends.

use super::Hungarian;
use super::phrases::Case;
use crate::board::Direction;
use crate::describe::area::Area;
use crate::describe::clause::{End, Halt};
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
            End::Group => String::from(
                "A csoport egy golyó, vagy több, amelyek szomszédról szomszédra összefüggnek.",
            ),
            End::SharedCells => {
                "Az a mező, amely két ilyen helyhez is tartozik, mindkettőnek számít.".into()
            }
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
            End::TakenScore(whose) => {
                format!("Annyi pontod van, ahány {}golyót kiütöttél.", self.whose(whose))
            }
            End::GroupScore(along) => format!(
                "Annyi pontod van, ahány golyóból a legnagyobb csoportod áll. \
                 A csoport golyói szomszédról szomszédra összefüggnek{}.",
                self.nearness(along)
            ),
            End::TerritoryScore(along) => format!(
                "Egy-egy pontot ér minden táblán álló golyód, és a birtokod minden mezője. \
                 Az egymással szomszédos{} üres mezők egy foltot alkotnak; ez akkor a te birtokod, \
                 ha a te golyóid határolják, más játékoséi viszont nem.",
                self.nearness(along)
            ),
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
}
