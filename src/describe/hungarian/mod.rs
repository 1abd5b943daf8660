//! The rules in Hungarian.

mod ending;
mod moves;
mod phrases;

use super::clause::{Clause, Start, Whose};
use super::{Caption, Labels, Wording, labels};
use crate::board::{Board, Colour};
use crate::messages::Language;
use crate::messages::hungarian::the_word;
use crate::text::{capitalise, join};

pub(super) struct Hungarian<'b>(pub &'b Board);

impl Wording for Hungarian<'_> {
    fn labels(&self) -> &'static Labels {
        &labels::HUNGARIAN
    }

    fn colour(&self, colour: Colour) -> String {
        Language::Hungarian.name(
            self.0.colour_name(colour),
            self.0.colours().map(|other| self.0.colour_name(other)),
        )
    }

    fn region(&self, name: &str) -> String {
        Language::Hungarian
            .name(name, self.0.design().regions.iter().map(|region| region.name.as_str()))
    }

    fn floor(&self, number: u16) -> String {
        format!("{number}. szint")
    }

    fn solution(&self, given: usize) -> String {
        let lead = if self.0.is_puzzle() { "Megoldás" } else { "A legjobb játék" };
        if given == 0 { lead.to_owned() } else { format!("{lead} {given} megadott lépés után") }
    }

    fn sentence(&self, clause: &Clause) -> String {
        match clause {
            Clause::Start(clause) => self.start(clause),
            Clause::Play(clause) => self.play(clause),
            Clause::Run(clause) => self.run(clause),
            Clause::End(clause) => self.end(clause),
        }
    }

    fn caption(&self, caption: &Caption) -> String {
        let number = |count: usize| if count == 1 { "egy".to_owned() } else { count.to_string() };
        match *caption {
            Caption::RollsToMarble => "A golyód addig gurul, amíg egy másiknak nem ütközik.".into(),
            Caption::RollsToEnd => "A golyód a horony végéig gurul.".into(),
            Caption::Place => "Leraksz egy golyót egy üres mezőre.".into(),
            Caption::PlaceUpstairs => "Felteszel egy golyót négy másik tetejére.".into(),
            Caption::Lift => "Egy szabad golyódat felemeled négy másik tetejére.".into(),
            Caption::TakeBack(count) => {
                format!("Négyzetet alakítasz ki, és visszaveszel {} golyót.", number(count))
            }
            Caption::Step => "A golyód a szomszédos mezőre lép.".into(),
            Caption::Jump(1) => "A golyód átugrik egy másikat, és ezzel kiüti.".into(),
            Caption::Jump(count) => {
                format!("A golyód egyetlen lépésben {count} golyót ugrik át és üt ki.")
            }
            Caption::Offer => "Felkínálsz egy golyót, amelyet ellenfelednek le kell ütnie.".into(),
            Caption::Advance { own: 1, cells } => {
                format!("A golyódat {} mezővel tolod el.", number(cells))
            }
            Caption::Advance { own, cells } => {
                format!("Egyszerre {own} golyódat tolod el {} mezővel.", number(cells))
            }
            Caption::Shove { own, others, ref whose, cells } => {
                let pushed = match whose {
                    Whose::The(colour) => format!("eltolod {}", self.the(*colour)),
                    _ => format!("eltolsz {} {}", number(others), self.whose(whose)),
                };
                capitalise(&format!(
                    "{} golyóddal {} mezővel {pushed}golyót.",
                    number(own),
                    number(cells)
                ))
            }
            Caption::Shift { own, all, cells } => {
                format!(
                    "Eltolsz {} mezővel egy {all} golyóból álló sort, amelyből {own} a tiéd.",
                    number(cells)
                )
            }
            Caption::Insert { shoved: 0 } => "Betolsz egy golyót a vonal végén.".into(),
            Caption::Insert { shoved } => {
                format!("A betolt golyód arrébb tol {} golyót.", number(shoved))
            }
            Caption::Drop { count: _, whose: Whose::The(colour) } => {
                format!("Letolod {} {}golyót.", self.off(), self.the(colour))
            }
            Caption::Drop { count, ref whose } => {
                format!("Letolsz {} {} {}golyót.", self.off(), number(count), self.whose(whose))
            }
            Caption::Wrap => "A kilógó golyó átkerül a sor mögé.".into(),
            Caption::Sidestep(count) => format!("Egyszerre {count} golyóddal lépsz oldalra."),
            Caption::Turn(steps) => {
                format!(
                    "Az üres mező (×) körüli golyókat {} hellyel elforgatod az óra járása szerint.",
                    number(steps)
                )
            }
        }
    }
}

impl Hungarian<'_> {
    fn in_order(&self, seats: impl Iterator<Item = Colour>) -> String {
        seats.map(|seat| self.colour(seat)).collect::<Vec<_>>().join(", majd ")
    }

    fn start(&self, clause: &Start) -> String {
        match clause {
            Start::Puzzle => "Ez egyszemélyes feladvány.".into(),
            Start::TurnOrder => {
                let how_many =
                    ["Ketten", "Hárman", "Négyen", "Öten", "Hatan"][self.0.seats().len() - 2];
                format!(
                    "{how_many} játsszák, és felváltva lépnek: {}.",
                    self.in_order(self.0.seats())
                )
            }
            Start::NoPassing => "Passzolni nem szabad.".into(),
            Start::LayOut => "Rakd fel a golyókat a táblán jelölt kezdőállás szerint.".into(),
            Start::Neutral(colours) => {
                let article = colours.first().map_or("a", |&colour| the_word(&self.colour(colour)));
                let names = join(colours.iter().map(|&colour| self.quoted(colour)), "és");
                let is_one = matches!(colours[..], [colour] if self.0.start_count(colour) == 1);
                let rest = if is_one { "golyó semleges" } else { "golyók semlegesek" };
                capitalise(&format!("{article} {names} {rest}."))
            }
            Start::Hand { count, is_for_all } => match (count, is_for_all) {
                (None, true) => {
                    "Mindenki kézbe vesz annyi saját színű golyót, amennyi csak kell.".into()
                }
                (None, false) => "Vegyél kézbe annyi saját színű golyót, amennyi csak kell.".into(),
                (Some(0), true) => "Mindenki üres kézzel kezd.".into(),
                (Some(0), false) => "Üres kézzel kezdesz.".into(),
                (Some(count), true) => {
                    format!("Minden játékos {count} saját színű golyót vesz a kezébe.")
                }
                (Some(count), false) => format!("Vegyél a kezedbe {count} saját színű golyót."),
            },
            Start::Setup { count, area, is_for_all } => {
                let cells = if *count == 1 { "egy üres mezőre" } else { "üres mezőkre" };
                let verb = if *is_for_all { "minden játékos lerak" } else { "rakj le" };
                format!(
                    "A játék előtt {verb} {count} saját színű golyót {cells}{}.",
                    self.only(area)
                )
            }
            Start::SetupSparesHand => {
                "A játék előtt lerakott golyók nem a kézben lévőkből fogynak.".into()
            }
            Start::SetupOrder(seats) => {
                format!(
                    "Felváltva, egyenként rakjátok le őket: {}.",
                    self.in_order(seats.iter().copied())
                )
            }
            Start::SetupSkips => {
                "Akinek nincs több lerakandó golyója, vagy nincs hová tennie, az kimarad.".into()
            }
            Start::SetupIsNotJudged => {
                "Az első lépés előtt a lerakott golyókkal még senki sem nyer és nem is veszít."
                    .into()
            }
            Start::FirstMove(seat) => {
                let name = self.colour(*seat);
                format!(
                    "Ezután {} {} lépésével indul a játék.",
                    the_word(&name),
                    self.quoted(*seat)
                )
            }
            Start::LastSetterStarts => "Az lép először, aki az utolsó golyót lerakta.".into(),
        }
    }
}
