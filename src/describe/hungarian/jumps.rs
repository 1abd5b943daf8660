//! The Hungarian sentences on jumps.

use super::Hungarian;
use super::marbles::Role;
use crate::describe::clause::{JumpClause, Turning};
use crate::describe::whose::Whose;
use crate::text::capitalise;

impl Hungarian<'_> {
    pub(super) fn jump_sentence(&self, clause: &JumpClause) -> String {
        match clause {
            JumpClause::Jump { actor, course, flying } => {
                let actor = capitalise(&self.actor(actor, Role::With));
                let course = self.course(course);
                if *flying {
                    format!(
                        "{actor} ugorj át {course} egyetlen, akármilyen távoli golyót, bármelyik \
                         mögötte lévő üres mezőre. Az út többi mezőjének üresnek kell lennie."
                    )
                } else {
                    format!(
                        "{actor} ugorj át egy szomszédos golyót {course}, \
                         a közvetlenül mögötte lévő üres mezőre."
                    )
                }
            }
            JumpClause::TakeAtOnce => "Az átugrott golyót kiütötted: vedd le a tábláról.".into(),
            JumpClause::TakeLast => String::from(
                "Az átugrott golyókat kiütötted, de csak az utolsó ugrás után vedd le őket: \
                 addig elállják az utat, és nem ugorhatók át még egyszer.",
            ),
            JumpClause::TakeNone => "Az átugrott golyó a helyén marad.".into(),
            JumpClause::Over(Whose::Any) => "Bármilyen színű golyót átugorhatsz.".into(),
            JumpClause::Over(Whose::Unsaid) => "Bármilyen fajta golyót átugorhatsz.".into(),
            JumpClause::Over(Whose::The(piece)) => {
                format!("Így csak {}golyót ugorhatod át.", self.the(*piece))
            }
            JumpClause::Over(whose) => {
                format!("Így csak {}golyót ugorhatsz át.", self.whose(whose))
            }
            JumpClause::Chain(turning) => {
                let how = match turning {
                    Turning::Never => "ugyanabba az irányba lehet",
                    Turning::Freely => "lehet; közben irányt is válthatsz",
                    Turning::AsListed => "a megadott irányok bármelyikében lehet",
                };
                format!("A megkezdett ütést ugyanazzal a golyóval folytatni kell, amíg {how}.")
            }
            JumpClause::OptionalChain(turning) => {
                let how = match turning {
                    Turning::Never => " ugyanabba az irányba",
                    Turning::Freely => ", közben irányt is válthatsz",
                    Turning::AsListed => " a megadott irányok bármelyikében",
                };
                format!(
                    "Ugyanazzal a golyóval tovább is ugorhatsz{how}, \
                     és bármelyik ugrás után megállhatsz."
                )
            }
            JumpClause::Reversal { is_allowed: true } => {
                "Akár egyenesen vissza is ugorhatsz.".into()
            }
            JumpClause::Reversal { is_allowed: false } => {
                "Egyenesen visszafelé nem ugorhatsz.".into()
            }
            JumpClause::NoRevisit => {
                "Nem érkezhetsz a kiinduló mezőre, és kétszer ugyanarra a mezőre sem.".into()
            }
            JumpClause::AnyLanding => String::from(
                "Te választod meg, hová érkezel, akkor is, \
                 ha csak egy másik mezőről tudnál továbbugrani.",
            ),
            JumpClause::Longest => String::from(
                "Az ilyen ütések közül olyat kell választanod, \
                 amelyik a legtöbb golyót üti ki.",
            ),
            JumpClause::Compulsory { unless_offering: false } => {
                "Ütéskényszer van: ha így üthetsz, ütnöd kell.".into()
            }
            JumpClause::Compulsory { unless_offering: true } => String::from(
                "Ütéskényszer van: ha így üthetsz, \
                 ütnöd kell, hacsak nem kínálsz fel egy golyót.",
            ),
            JumpClause::OneOfCompulsory => {
                "Ez kötelező ütés: ha van kötelező ütésed, ezek közül kell választanod.".into()
            }
            JumpClause::Fresh { all_take: true } => {
                "Amelyik golyóval az előző lépésedben ütöttél, azzal most nem üthetsz így.".into()
            }
            JumpClause::Fresh { all_take: false } => {
                "Amelyik golyóval az előző lépésedben ugrottál, azzal most nem ugorhatsz így."
                    .into()
            }
            JumpClause::Offer => String::from(
                "Ha ellenfeled éppen kimaradt (kopogott), te pedig tudnál ütni, \
                 ütés helyett felkínálhatsz egy saját színű tartalék golyót. \
                 Tedd olyan üres mezőre, ahol át tudja ugrani; azonnal le kell ütnie.",
            ),
        }
    }
}
