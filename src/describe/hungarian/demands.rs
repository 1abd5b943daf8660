//! The Hungarian sentences on when a move is allowed, and when it must be made.

use super::Hungarian;
use super::phrases::Case;
use crate::describe::area::Area;
use crate::describe::clause::{Demand, Subject};
use crate::describe::grammar::only_if;

impl Hungarian<'_> {
    pub(super) fn demand_sentence(&self, clause: &Demand) -> String {
        match clause {
            Demand::From(Subject::Moving, Area::Outside(inner)) => {
                format!("Így nem indulhatsz {}.", self.place(inner, Case::From))
            }
            Demand::From(Subject::Moving, area) => {
                format!("Így csak {} indulhatsz.", self.place(area, Case::From))
            }
            Demand::From(_, area) => {
                format!("A golyónak, amelytől indulsz, {} kell állnia.", self.place(area, Case::In))
            }
            Demand::To(Subject::Moving, Area::Outside(inner)) => {
                format!("Így nem érkezhetsz {}.", self.place(inner, Case::Onto))
            }
            Demand::To(_, Area::Outside(inner)) => {
                format!("Az új golyó nem kerülhet {}.", self.place(inner, Case::Onto))
            }
            Demand::To(Subject::Moving, area) => {
                format!("Így csak {} érkezhetsz.", self.place(area, Case::Onto))
            }
            Demand::To(_, area) => {
                format!("Az új golyó csak {} kerülhet.", self.place(area, Case::Onto))
            }
            Demand::Beside(subject, whose, course) => {
                let place = match subject {
                    Subject::Moving => "A kiinduló mező",
                    Subject::New => "Az új golyó végső helye",
                    Subject::Source => "A golyó, amelytől indulsz, olyan mezőn álljon, amely",
                };
                let verb = if *subject == Subject::Source { "áll" } else { "álljon" };
                format!("{place} mellett{} {verb} {}golyó.", self.nearness(course), self.one(whose))
            }
            Demand::NoEarlyStop => "Emiatt sem hagyhatod abba korábban az ugrálást.".into(),
            Demand::Capturing { takes, flips } => {
                let verb = match (takes, flips) {
                    (true, true) => "kiütsz vagy átfordítasz",
                    (true, false) => "kiütsz",
                    (false, _) => "átfordítasz",
                };
                format!("Ezt csak akkor teheted, ha ezzel legalább egy golyót {verb}.")
            }
            Demand::ByThen(feats) => format!(
                "Ez a rész csak akkor megengedett, ha közvetlenül előtte {}.",
                self.feats(feats)
            ),
            Demand::WholeTurn => {
                "Mindez egyetlen lépés: csak akkor kezdheted el, ha be is tudod fejezni.".into()
            }
            Demand::DecidedEarly { has_drop_outs } => format!(
                "Ha azonban közben eldől a parti{}, a lépés ott véget ér.",
                only_if(*has_drop_outs, ", vagy kiesel")
            ),
            Demand::Compulsory => "Ha így léphetsz, így kell lépned.".into(),
            Demand::OneOfCompulsory => {
                "Ez kötelező lépés: ha van kötelező lépésed, ezek közül kell választanod.".into()
            }
            Demand::MustTake { most: false } => {
                "Ütéskényszer van: ha valamelyik lépéseddel üthetsz, ütnöd kell.".into()
            }
            Demand::MustTake { most: true } => String::from(
                "Ütéskényszer van: az összes lépésed közül olyat kell választanod, \
                 amelyik a legtöbb golyót üti ki.",
            ),
            Demand::FlipsDoNotCount => "Az átfordítás nem számít ütésnek.".into(),
            Demand::CompulsoryComesFirst => String::from(
                "Ha azonban a fenti kötelező lépések valamelyike lehetséges, \
                 csak azok közül választhatsz.",
            ),
        }
    }
}
