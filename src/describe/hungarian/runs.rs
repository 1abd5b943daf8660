//! The Hungarian sentences on a push, shift or insert.

use super::Hungarian;
use super::marbles::Role;
use super::phrases::{Case, between};
use crate::describe::clause::RunClause;
use crate::describe::grammar::only_if;
use crate::describe::whose::Whose;
use crate::text::capitalise;

impl Hungarian<'_> {
    pub(super) fn run_sentence(&self, clause: &RunClause) -> String {
        let far =
            |goes_far: bool| if goes_far { "egy vagy több mezővel" } else { "egy mezővel" };
        match clause {
            RunClause::Push { actor, course, goes_far } => format!(
                "Told el {} {} {}. A közvetlenül előtte sorakozó golyók is elmozdulnak.",
                self.actor(actor, Role::Object),
                far(*goes_far),
                self.course(course)
            ),
            RunClause::Shift { course, goes_far } => format!(
                "Tolj el egy teljes golyósort {} {}. A sorhoz minden golyó hozzátartozik, \
                 amely azon a vonalon üres mező nélkül követi a többit.",
                far(*goes_far),
                self.course(course)
            ),
            RunClause::Insert(course) => format!(
                "Tolj be a kezedből egy golyót egy vonal végén {}. \
                 Az útjában álló golyókat az első üres mezőig egy mezővel arrébb tolja.",
                self.course(course)
            ),
            RunClause::IsRun => "Ezek vele együtt alkotják a sort.".into(),
            RunClause::Entry(area) => {
                format!("Az új golyót csak {} tolhatod be.", self.place(area, Case::Onto))
            }
            RunClause::EntersFromGap => String::from(
                "A vonalak a tábla hézagainál is véget érnek, \
                 így hézag felől is betolhatsz golyót.",
            ),
            RunClause::HoldsOwn => "A sorban lennie kell saját golyódnak.".into(),
            RunClause::Length(_, 1) => "A sor csak egyetlen golyóból állhat.".into(),
            RunClause::Length(least, most) => {
                format!("A sornak {} golyóból kell állnia.", between(*least, *most))
            }
            RunClause::Majority => format!("A sorban több golyód legyen, mint {}.", self.rival()),
            RunClause::Outnumber => String::from(
                "A sorban a te golyóid mind hátul álljanak, \
                 és legyenek többen, mint az összes többi.",
            ),
            RunClause::UpTo(most) => format!("A sorban legfeljebb {most} saját golyód lehet."),
            RunClause::FreeBehind => "Közvetlenül a sor mögött nem állhat golyó.".into(),
            RunClause::EdgeStops => capitalise(&format!("{} nem tolható le golyó.", self.off())),
            RunClause::EdgeDrops { is_counted: true } => {
                format!("Amelyik golyót letolod {}, azt kiütötted.", self.off())
            }
            RunClause::EdgeDrops { is_counted: false } => {
                capitalise(&format!("{} letolt golyó kiesik a játékból.", self.off()))
            }
            RunClause::EdgeWraps => capitalise(&format!(
                "{} letolt golyó átkerül a sor mögött megüresedett mezőre.",
                self.off()
            )),
            RunClause::GapIsEdge => {
                "A hézag széle is a tábla széle: a hézagba tolás is letolásnak számít.".into()
            }
            RunClause::Keep(Whose::The(piece)) => {
                format!("Nem tolhatod le {}golyót.", self.the(*piece))
            }
            RunClause::Keep(whose) => format!("Nem tolhatsz le {}golyót.", self.whose(whose)),
            RunClause::FullRing => "A teljesen megtelt zárt kör nem mozdítható.".into(),
            RunClause::AsFarAsOwn => {
                "A sor legfeljebb annyi mezővel tolható el, ahány saját golyóddal elindult.".into()
            }
            RunClause::ShorterThanLine => String::from(
                "Ha egynél több mezőt halad, kevesebbet kell megtennie, \
                 mint ahány mezőből a vonala áll.",
            ),
            RunClause::StopsOnTouch => "Ha másik golyónak ütközik, meg kell állnia.".into(),
            RunClause::Gathers => {
                "Az útjába eső golyók csatlakoznak a sorhoz, és az továbbtolható.".into()
            }
            RunClause::RulesHoldAllTheWay => {
                "Ezeknek a szabályoknak minden újabb mező előtt teljesülniük kell.".into()
            }
            RunClause::StopsWithoutOwn => "A sor megáll, ha nem marad benne saját golyód.".into(),
            RunClause::StopsOnWrap => "Ezzel a lépés véget ér.".into(),
            RunClause::NoUndo { unless_dropped } => {
                let is_for_two = self.board.seats().len() == 2;
                let rival = if is_for_two { "az ellenfeled" } else { "egy másik játékos" };
                let unless = only_if(*unless_dropped, ", kivéve, ha akkor leesett egy golyó");
                format!(
                    "Ha közvetlenül előtted {rival} eltolt egy sort, \
                     annak egyik golyóját sem tolhatod rögtön vissza{unless}."
                )
            }
            RunClause::Again => {
                "Ha olyan golyót toltál le, amely nem a tiéd, újra te lépsz.".into()
            }
        }
    }
}
