//! The Hungarian sentences on moves.

use super::Hungarian;
use super::phrases::{Case, between};
use crate::describe::clause::{Course, Play, RunClause, TakingBack, Turning, Whose};
use crate::describe::grammar::only_if;
use crate::text::capitalise;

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
            Play::Roll(area) => format!(
                "Tegyél a kezedből egy golyót egy üres mezőre{}. \
                 A golyó a nyilak irányában gurul, \
                 amíg másik golyónak vagy a horony végének nem ütközik.",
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
            Play::Place(area) => {
                format!("Rakj le a kezedből egy golyót egy üres mezőre{}.", self.only(area))
            }
            Play::PlaceDoesNotRoll => "Ez a golyó ott marad, nem gurul el.".into(),
            Play::Lift => String::from(
                "Emeld fel egyik szabad golyódat egy magasabb szintre, \
                 négy másik golyó tetejére.",
            ),
            Play::LiftNeedsHand => "Ezt csak addig teheted, amíg van golyó a kezedben.".into(),
            Play::TakeBack(rule) => self.take_back(rule),
            Play::OneTakeBack => "Ha ezek közül több is érvényes, válassz egyet.".into(),
            Play::Step(course) => {
                format!("Lépj egyik golyóddal a szomszédos üres mezőre {}.", self.course(course))
            }
            Play::Jump(course) => format!(
                "Egyik golyóddal ugorj át egy szomszédos golyót {}, a közvetlenül mögötte \
                 lévő üres mezőre. Az átugrott golyót kiütötted: vedd le a tábláról.",
                self.course(course)
            ),
            Play::JumpOver(Whose::Any) => "Bármilyen színű golyót átugorhatsz.".into(),
            Play::JumpOver(Whose::The(colour)) => {
                format!("Így csak {}golyót ugorhatod át.", self.the(*colour))
            }
            Play::JumpOver(whose) => format!("Így csak {}golyót ugorhatsz át.", self.whose(whose)),
            Play::Chain(turning) => {
                let how = match turning {
                    Turning::Never => "ugyanabba az irányba lehet",
                    Turning::Freely => "lehet; közben irányt is válthatsz",
                    Turning::AsListed => "a megadott irányok bármelyikében lehet",
                };
                format!("A megkezdett ütést ugyanazzal a golyóval folytatni kell, amíg {how}.")
            }
            Play::Longest => String::from(
                "Az ilyen ütések közül olyat kell választanod, \
                 amelyik a legtöbb golyót üti ki.",
            ),
            Play::Compulsory { unless_offering: false } => {
                "Ütéskényszer van: ha így üthetsz, ütnöd kell.".into()
            }
            Play::Compulsory { unless_offering: true } => String::from(
                "Ütéskényszer van: ha így üthetsz, \
                 ütnöd kell, hacsak nem kínálsz fel egy golyót.",
            ),
            Play::OneOfCompulsory => {
                "Ez kötelező ütés: ha van kötelező ütésed, ezek közül kell választanod.".into()
            }
            Play::Fresh => {
                "Amelyik golyóval az előző lépésedben ütöttél, azzal most nem üthetsz így.".into()
            }
            Play::Offer => String::from(
                "Ha ellenfeled éppen kimaradt (kopogott), te pedig tudnál ütni, \
                 ütés helyett felkínálhatsz egy saját színű tartalék golyót. \
                 Tedd olyan üres mezőre, ahol át tudja ugrani; azonnal le kell ütnie.",
            ),
            Play::Sidestep { row, way, most } => self.sidestep(row, way, *most),
            Play::Turn { cells } => format!(
                "Válassz egy üres mezőt, amelyet {cells} mező vesz körül. Forgasd el ezt a kört \
                 az összes golyójával egy vagy több hellyel, de egy teljes fordulatnál kevesebbel."
            ),
            Play::RingMajority => format!(
                "Csak ott forgathatsz, ahol a körben több golyód van, mint {}.",
                self.rival()
            ),
            Play::RingHoldsOwn => "A körben lennie kell saját golyódnak.".into(),
            Play::Fly { must_be_empty, steps } => fly(*must_be_empty, *steps),
            Play::ShortestWalk(course) => format!(
                "A távolságot a legrövidebb úton számold; az út lépésenként {} haladhat.",
                self.course(course)
            ),
            Play::WalkAvoidsGaps => "Ez az út nem vezethet át a tábla hézagain.".into(),
            Play::Onto { whose, onto_empty } => self.landing(whose, *onto_empty),
        }
    }

    fn landing(&self, whose: &Whose, onto_empty: bool) -> String {
        let marble = match whose {
            Whose::Unsaid => "egy másik golyóra".to_owned(),
            Whose::Any if !onto_empty => "saját vagy más színű golyóra".to_owned(),
            Whose::The(colour) => format!("{}golyóra", self.the(*colour)),
            Whose::Any | Whose::Some { .. } => format!("{}golyóra", self.whose(whose)),
        };
        let lead = if onto_empty { "Üres mezőre vagy" } else { "Csak" };
        format!(
            "{lead} {marble} szállhatsz le. \
             Amelyik golyóra leszállsz, azt kiütötted: vedd le a tábláról."
        )
    }

    fn take_back(&self, rule: &TakingBack) -> String {
        let TakingBack { after_place, after_lift, ref area, least, most } = *rule;
        let moved = match (after_place, after_lift) {
            (true, true) => "lerakott vagy felemelt",
            (true, false) => "lerakott",
            (false, _) => "felemelt",
        };
        let has_floors = self.board.grid().floors() > 1;
        let place = self.within(area, Case::In);
        let verb = if least == 0 { "visszavehetsz" } else { "vegyél vissza" };
        let in_turn = only_if(has_floors && most > 1, "egymás után ");
        let count = between(least, most);
        let free = only_if(has_floors, "szabad ");
        let or_fewer = only_if(least > 1, " (ha nincs ennyi, amennyit csak tudsz)");
        format!(
            "Ha a {moved} golyóddal négy saját golyóból álló négyzetet alakítasz ki{place}, \
             {verb} a kezedbe {in_turn}{count} saját {free}golyót{or_fewer}."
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

    pub(super) fn run_sentence(&self, clause: &RunClause) -> String {
        let far =
            |goes_far: bool| if goes_far { "egy vagy több mezővel" } else { "egy mezővel" };
        match clause {
            RunClause::Push { course, goes_far } => format!(
                "Told el egyik golyódat {} {}. \
                 A közvetlenül előtte sorakozó golyók is elmozdulnak.",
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
            RunClause::Keep(Whose::The(colour)) => {
                format!("Nem tolhatod le {}golyót.", self.the(*colour))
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

fn fly(must_be_empty: bool, steps: Option<u32>) -> String {
    let which = match (steps, must_be_empty) {
        (None, true) => "bármelyik üres".to_owned(),
        (None, false) => "egy másik".to_owned(),
        (Some(steps), true) => format!("egy pontosan {steps} lépésnyire lévő üres"),
        (Some(steps), false) => format!("egy pontosan {steps} lépésnyire lévő"),
    };
    format!("Repülj egyik golyóddal {which} mezőre, akármi áll is az útjában.")
}
