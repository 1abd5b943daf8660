//! The Hungarian sentences on moves.

use super::Hungarian;
use super::marbles::Role;
use super::phrases::{Case, between};
use crate::board::Distance;
use crate::describe::area::Area;
use crate::describe::clause::Play;
use crate::describe::course::Course;
use crate::describe::grammar::only_if;
use crate::describe::whose::{Actor, Whose};

impl Hungarian<'_> {
    pub(super) fn play_sentence(&self, clause: &Play) -> String {
        match clause {
            Play::OneMove => "Ha te következel, a lépéseid közül egyet válassz.".into(),
            Play::Bearings => "A „fel” mindig a lap teteje felé mutat, akárhol ülsz.".into(),
            Play::Support => String::from(
                "Az emeletre csak oda tehető golyó, ahol alatta négy, \
                 bármilyen színű golyó áll négyzet alakban.",
            ),
            Play::Free => "Az a golyó szabad, amelyik nem támaszt alá másikat.".into(),
            Play::Roll(area, neutral) => format!(
                "Tegyél {} egy üres mezőre{}. \
                 A golyó a nyilak irányában gurul, \
                 amíg másik golyónak vagy a horony végének nem ütközik.",
                self.new_marble(*neutral),
                self.only(area)
            ),
            Play::ChooseGroove => String::from(
                "Ha oda teszed, ahol több horony is van, te választasz közülük, \
                 akár olyat is, amelyet golyó zár el. A golyó végig a saját hornyában marad.",
            ),
            Play::EndingGroove => String::from(
                "Olyan hornyot is választhatsz, amely azon a mezőn ér véget: \
                 ekkor a golyó ott marad.",
            ),
            Play::FlatCells => "A horony nélküli mezőn a golyó helyben marad.".into(),
            Play::Place(area, neutral) => {
                format!("Rakj le {} egy üres mezőre{}.", self.new_marble(*neutral), self.only(area))
            }
            Play::PlaceDoesNotRoll => "Ez a golyó ott marad, nem gurul el.".into(),
            Play::Lift => String::from(
                "Emeld fel egyik szabad golyódat egy magasabb szintre, \
                 négy másik golyó tetejére.",
            ),
            Play::LiftNeedsHand => "Ezt csak addig teheted, amíg van golyó a kezedben.".into(),
            Play::Step { actor, course, distance, must_be_empty } => {
                self.step(actor, course, *distance, *must_be_empty)
            }
            Play::Passes(None) => {
                "Közben nem válthatsz irányt, és nem haladhatsz át másik golyón.".into()
            }
            Play::Passes(Some(Whose::Any | Whose::Unsaid)) => String::from(
                "Közben nem válthatsz irányt, de bármelyik golyón áthaladhatsz; \
                 azok a helyükön maradnak.",
            ),
            Play::Passes(Some(whose)) => format!(
                "Közben nem válthatsz irányt, és csak {}golyón haladhatsz át; az a helyén marad.",
                self.whose(whose)
            ),
            Play::Spread { neutral, actor, course, distance } => {
                self.spread(&self.new_marble(*neutral), actor, course, *distance)
            }
            Play::Between(None) => "A kettő között nem állhat golyó.".into(),
            Play::Between(Some(Whose::Any | Whose::Unsaid)) => {
                "A kettő között bármilyen golyó állhat.".into()
            }
            Play::Between(Some(whose)) => {
                format!("A kettő között csak {}golyó állhat.", self.whose(whose))
            }
            Play::LineEndsAtGap => "A vonal a tábla hézagainál véget ér.".into(),
            Play::NoFullCircle => "Zárt körön nem érhet teljesen körbe.".into(),
            Play::Sidestep { row, way, most } => self.sidestep(row, way, *most),
            Play::Turn { cells, around, by } => self.turn(*cells, around.as_ref(), *by),
            Play::RingMajority => format!(
                "Csak ott forgathatsz, ahol a körben több golyód van, mint {}.",
                self.rival()
            ),
            Play::RingHoldsOwn => "A körben lennie kell saját golyódnak.".into(),
            Play::Fly { actor, must_be_empty, steps } => self.fly(actor, *must_be_empty, *steps),
            Play::ShortestWalk(course) => format!(
                "A távolságot a legrövidebb úton számold; az út lépésenként {} haladhat.",
                self.course(course)
            ),
            Play::WalkAvoidsGaps => "Ez az út nem vezethet át a tábla hézagain.".into(),
            Play::Onto { whose, onto_empty } => self.landing(whose, *onto_empty),
        }
    }

    fn step(
        &self,
        actor: &Actor,
        course: &Course,
        distance: Distance,
        must_be_empty: bool,
    ) -> String {
        let (actor, course) = (self.actor(actor, Role::With), self.course(course));
        let to_empty = only_if(must_be_empty, ", egy üres mezőre");
        match distance {
            Distance::ONE => {
                let empty = only_if(must_be_empty, "üres ");
                format!("Lépj {actor} a szomszédos {empty}mezőre {course}.")
            }
            Distance::Range { least, most } => {
                format!("Lépj {actor} {} mezőt {course}{to_empty}.", how_many(least, most))
            }
            Distance::Furthest => format!(
                "Csússz {actor} {course}, ameddig csak lehet: a golyó csak egy másik golyó előtt \
                 vagy a vonal végén áll meg. Legalább egy mezőt haladnia kell."
            ),
            Distance::Line => format!(
                "Lépj {actor} {course}{to_empty}. Pontosan annyi mezőt halad, ahány golyó áll \
                 azon az egész vonalon, minden színt és őt magát is beleszámítva."
            ),
        }
    }

    fn spread(&self, marble: &str, actor: &Actor, course: &Course, distance: Distance) -> String {
        let (actor, course) = (self.actor(actor, Role::From), self.course(course));
        match distance {
            Distance::ONE => {
                format!("Rakj le {marble} egy üres mezőre, {actor} egy mezőnyire, {course}.")
            }
            Distance::Range { least, most } => format!(
                "Rakj le {marble} egy üres mezőre, {actor} {} mezőnyire, {course}.",
                how_many(least, most)
            ),
            Distance::Furthest => format!(
                "Rakj le {marble} az utolsó üres mezőre, ameddig {actor} indulva {course} el \
                 lehet jutni, mielőtt egy golyó vagy a vonal vége következne."
            ),
            Distance::Line => format!(
                "Rakj le {marble} egy üres mezőre, {actor} {course} pontosan annyi mezőnyire, \
                 ahány golyó addig azon az egész vonalon állt, minden színt beleszámítva."
            ),
        }
    }

    fn turn(&self, cells: usize, around: Option<&Area>, by: Option<u32>) -> String {
        let how_far = match by {
            None => "egy vagy több hellyel, de egy teljes fordulatnál kevesebbel".to_owned(),
            Some(steps) => {
                let quarter = only_if(4 * steps as usize == cells, " (negyed fordulattal)");
                format!("pontosan {steps} hellyel{quarter}, bármelyik irányba")
            }
        };
        let (empty, place) =
            around.map_or(("üres ", String::new()), |area| ("", self.within(area, Case::In)));
        let centre = only_if(around.is_some(), " A középső mezőn állhat golyó; az a helyén marad.");
        format!(
            "Válassz{place} egy {empty}mezőt, amelyet {cells} mező vesz körül. \
             Forgasd el ezt a kört az összes golyójával {how_far}.{centre}"
        )
    }

    fn fly(&self, actor: &Actor, must_be_empty: bool, steps: Option<u32>) -> String {
        let which = match (steps, must_be_empty) {
            (None, true) => "bármelyik üres".to_owned(),
            (None, false) => "egy másik".to_owned(),
            (Some(steps), true) => format!("egy pontosan {steps} lépésnyire lévő üres"),
            (Some(steps), false) => format!("egy pontosan {steps} lépésnyire lévő"),
        };
        format!(
            "Repülj {} {which} mezőre, akármi áll is az útjában.",
            self.actor(actor, Role::With)
        )
    }

    fn landing(&self, whose: &Whose, onto_empty: bool) -> String {
        let marble = match whose {
            Whose::Unsaid => "egy másik golyóra".to_owned(),
            Whose::Any if !onto_empty => "saját vagy más színű golyóra".to_owned(),
            Whose::The(piece) => format!("{}golyóra", self.the(*piece)),
            _ => format!("{}golyóra", self.whose(whose)),
        };
        let lead = if onto_empty { "Üres mezőre vagy" } else { "Csak" };
        format!(
            "{lead} {marble} érkezhetsz. \
             Amelyik golyóra érkezel, azt kiütötted: vedd le a tábláról."
        )
    }

    fn sidestep(&self, row: &Course, way: &Course, most: Option<u32>) -> String {
        let count = most.map_or("legalább 2".to_owned(), |most| between(2, most));
        let lead = format!(
            "Lépj oldalra {count} saját, folytonos sort alkotó golyóval: mindegyik \
             egy mezővel, azonos irányba mozdul ki a sorából, és üres mezőre érkezik."
        );
        if *way == Course::Any {
            lead
        } else if row == way {
            format!("{lead} A sor is, a lépés is csak {} haladhat.", self.course(way))
        } else {
            format!("{lead} A sor {} állhat, és {} léphet.", self.course(row), self.course(way))
        }
    }
}

fn how_many(least: u32, most: Option<u32>) -> String {
    match most {
        Some(most) => between(least, most),
        None if least == 1 => "akárhány".to_owned(),
        None => format!("legalább {least}"),
    }
}
