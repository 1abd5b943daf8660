//! The Hungarian sentences on what happens once a marble has arrived.

use super::Hungarian;
use super::phrases::{Case, between};
use crate::board::{Fate, MoveKind};
use crate::describe::area::Area;
use crate::describe::clause::{Played, Sequel, TakingBack};
use crate::describe::course::Course;
use crate::describe::grammar::only_if;
use crate::describe::whose::Whose;
use crate::text::join;

fn just(played: Played) -> &'static str {
    match played {
        Played::SetDown => "az éppen lerakott golyó",
        Played::Moved => "az éppen mozgatott golyó",
        Played::Either => "az éppen lerakott vagy mozgatott golyó",
    }
}

/// Nouns to stand before "után".
fn movements(kinds: &[MoveKind]) -> String {
    let noun = |kind: &MoveKind| match kind {
        MoveKind::Roll => "gurítás",
        MoveKind::Place | MoveKind::Spread => "lerakás",
        MoveKind::Lift => "emelés",
        MoveKind::Step => "lépés",
        MoveKind::Jump => "ugrás",
        MoveKind::Fly => "repülés",
        MoveKind::Push => "tolás",
        MoveKind::Shift => "soreltolás",
        MoveKind::Insert => "betolás",
        MoveKind::Sidestep => "oldalazás",
        MoveKind::Turn => "forgatás",
    };
    join(kinds.iter().map(noun), "vagy")
}

fn deal_with(fate: Fate, them: &str) -> String {
    match fate {
        Fate::Take => format!("{them} kiütötted: vedd le a tábláról"),
        Fate::Flip => format!("{them} fordítsd át"),
    }
}

impl Hungarian<'_> {
    pub(super) fn sequel_sentence(&self, clause: &Sequel) -> String {
        match clause {
            Sequel::Promotion { kind, area, by } => {
                let by =
                    if by.is_empty() { String::new() } else { format!(" {} után", movements(by)) };
                let place = if *area == Area::Everywhere {
                    "bárhol".into()
                } else {
                    self.place(area, Case::In)
                };
                format!(
                    "Ha egy sima golyóddal{by} {place} állsz meg, előlépteted: \
                     cseréld ki egy saját {} golyóra.",
                    self.kind(*kind)
                )
            }
            Sequel::NoPromotionInPassing => {
                "Ha két ugrás között csak áthaladsz ott, az nem számít.".into()
            }
            Sequel::Flanked { played, fate, whose, length, course } => {
                self.flanked(*played, *fate, whose, *length, course)
            }
            Sequel::Against(area) => format!(
                "A másik golyód helyett egy üres mező is megteszi, ha {} van.",
                self.place(area, Case::In)
            ),
            Sequel::Neighbours { played, fate, whose, course } => format!(
                "Ha {} mellett{} {}golyók állnak, {}.",
                just(*played),
                self.nearness(course),
                self.whose(whose),
                deal_with(*fate, "mindegyiket")
            ),
            Sequel::Enclosed { played, whose, course } => format!(
                "Keresd meg a bekerített csoportokat. A csoport egy vagy több azonos színű golyó, \
                 amelyek szomszédról szomszédra összefüggnek{}; akkor van bekerítve, ha egyetlen \
                 ilyen szomszédja sem üres. Vedd le a bekerített csoportokból az összes {}golyót: \
                 ezeket kiütötted. Ha {} még ezután is bekerített csoportban áll, a lépés tilos.",
                self.nearness(course),
                self.whose(whose),
                just(*played)
            ),
            Sequel::TakeOne { played, whose, length, or_more, course } => format!(
                "Ha {} malomba kerül, vagyis vele együtt {}{length} golyód áll egymás mellett {}, \
                 {}.",
                just(*played),
                only_if(*or_more, "legalább "),
                self.course(course),
                match whose {
                    Whose::The(piece) => format!("üsd ki {}golyót", self.the(*piece)),
                    _ => format!("üss ki egy tetszőleges {}golyót", self.whose(whose)),
                }
            ),
            Sequel::SpareLines => {
                "Malomban álló golyót csak akkor vehetsz le, ha mást nem lehet.".into()
            }
            Sequel::HowToFlip { has_kinds, has_limited_hand } => format!(
                "Átfordításkor cseréld ki a golyót egy saját színű, {}tartalék golyóra{}.",
                only_if(*has_kinds, "sima "),
                only_if(*has_limited_hand, ", de ne a kezedből")
            ),
            Sequel::OnlyFree => "Csak szabad golyót lehet kiütni.".into(),
            Sequel::AnyColour => "Ez akkor is érvényes, ha nem a saját golyóddal léptél.".into(),
            Sequel::OnlyAtEndOfChain => "Több ugrás után csak az utolsó mező számít.".into(),
            Sequel::AtRest => "Guruló golyónál az a mező számít, ahol megáll.".into(),
            Sequel::NotAfter(kinds) => format!("Mindez nem érvényes {} után.", movements(kinds)),
            Sequel::NotInSetup => "A játék előtt lerakott golyókra ez nem vonatkozik.".into(),
            Sequel::TakeBack(rule) => self.take_back(rule),
            Sequel::BackAsPlain => "A kezedben minden golyó simának számít.".into(),
            Sequel::OneTakeBack => "Ha ezek közül több is érvényes, válassz egyet.".into(),
        }
    }

    fn flanked(
        &self,
        played: Played,
        fate: Fate,
        whose: &Whose,
        length: Option<u32>,
        course: &Course,
    ) -> String {
        let count = match length {
            None => "egy vagy több".to_owned(),
            Some(1) => "pontosan egy".to_owned(),
            Some(length) => format!("pontosan {length}"),
        };
        format!(
            "Ha {} és egy másik golyód {} közrefog {count} {}golyót, és köztük nincs üres mező \
             vagy más golyó, {}. Ez egyszerre minden ilyen irányban érvényes.",
            just(played),
            self.seen(course),
            self.whose(whose),
            deal_with(fate, if length == Some(1) { "azt" } else { "mindegyiket" })
        )
    }

    fn take_back(&self, rule: &TakingBack) -> String {
        let TakingBack { after_place, after_lift, ref row, ref area, least, most } = *rule;
        let moved = match (after_place, after_lift) {
            (true, true) => "lerakott vagy felemelt",
            (true, false) => "lerakott",
            (false, _) => "felemelt",
        };
        let place = self.within(area, Case::In);
        let figure = match row {
            None => format!("négy saját golyóból álló négyzetet alakítasz ki{place}"),
            Some((length, course)) => format!(
                "együtt {length} golyód áll egymás mellett {}{}{place}",
                self.course(course),
                only_if(!place.is_empty(), ", mind")
            ),
        };
        let has_floors = self.board.grid().floors() > 1;
        let verb = if least == 0 { "visszavehetsz" } else { "vegyél vissza" };
        let in_turn = only_if(has_floors && most > 1, "egymás után ");
        let count = between(least, most);
        let free = only_if(has_floors, "szabad ");
        let or_fewer = only_if(least > 1, " (ha nincs ennyi, amennyit csak tudsz)");
        format!(
            "Ha a {moved} golyóddal {figure}, \
             {verb} a kezedbe {in_turn}{count} saját {free}golyót{or_fewer}."
        )
    }
}
