//! The Hungarian sentences on getting ready.

use super::Hungarian;
use super::marbles::with_article;
use super::phrases::Case;
use crate::board::{Colour, Direction, Kind};
use crate::describe::clause::Start;
use crate::describe::grammar::{only_if, toward};
use crate::describe::kinds::badge;
use crate::describe::sides::Row;
use crate::messages::hungarian::the_word;
use crate::text::{capitalise, join};

impl Hungarian<'_> {
    fn in_order(&self, seats: impl Iterator<Item = Colour>) -> String {
        seats.map(|seat| self.colour(seat)).collect::<Vec<_>>().join(", majd ")
    }

    pub(super) fn start_sentence(&self, clause: &Start) -> String {
        match clause {
            Start::Puzzle => "Ez egyszemélyes feladvány.".into(),
            Start::TurnOrder => {
                let how_many =
                    ["Ketten", "Hárman", "Négyen", "Öten", "Hatan"][self.board.seats().len() - 2];
                format!(
                    "{how_many} játsszák, és felváltva lépnek: {}.",
                    self.in_order(self.board.seats_from_first())
                )
            }
            Start::NoPassing => "Passzolni nem szabad.".into(),
            Start::LayOut => "Rakd fel a golyókat a táblán jelölt kezdőállás szerint.".into(),
            Start::Neutral(colours) => {
                let article = colours.first().map_or("a", |&colour| the_word(&self.colour(colour)));
                let names = join(colours.iter().map(|&colour| self.quoted(colour)), "és");
                let is_one =
                    matches!(colours[..], [colour] if self.board.marbles_of(colour) == Some(1));
                let rest = if is_one { "golyó semleges" } else { "golyók semlegesek" };
                capitalise(&format!("{article} {names} {rest}."))
            }
            Start::Stock(colours) => format!(
                "Tartsatok a tábla mellett annyi tartalék {} golyót, amennyi csak kell.",
                join(colours.iter().map(|&colour| self.quoted(colour)), "és")
            ),
            Start::Kinds(kinds) => {
                let marked = |&kind: &Kind| {
                    format!("{} jele {}", with_article(&self.kind(kind)), badge(self.board, kind))
                };
                format!(
                    "Egyes golyókon a fajtájuk is látszik: {}. A többi golyó sima.",
                    join(kinds.iter().map(marked), "és")
                )
            }
            Start::Facing(ways) => {
                let sits = |(seat, &way): (Colour, &Direction)| {
                    let side = toward(way, ["alul", "balra", "felül", "jobbra"]);
                    format!("{} {side}", self.colour(seat))
                };
                let places: Vec<String> = self.board.seats().zip(ways).map(sits).collect();
                format!("Mindenkinek megvan a maga oldala a lapon: {}.", places.join(", "))
            }
            Start::Forward => "Az „előre” a saját oldaladtól távolodó irány.".into(),
            Start::Row(row, areas) => {
                let of_seat = |(seat, area)| {
                    let player = with_article(&self.quoted(seat));
                    format!("{player} számára {}", self.place(area, Case::Subject))
                };
                let rows: Vec<String> = self.board.seats().zip(areas).map(of_seat).collect();
                let row = if *row == Row::Far { "A túlsó sor" } else { "Az alapsor" };
                format!("{row} {}.", rows.join(", "))
            }
            Start::OwnRegion(name, area) => format!(
                "A saját {} területed: {}.",
                self.own_region(name),
                self.place(area, Case::Subject)
            ),
            Start::Swap { despite_compulsion } => format!(
                "Közvetlenül a legelső lépés után a másik játékos lépés helyett színcserét \
                 kérhet{}. Ekkor a két játékos színt cserél, mindennel együtt, ami a színhez \
                 tartozik, a tábla pedig marad, ahogy van. Így ismét az lép, aki kezdett, de már a \
                 másik színnel.",
                only_if(*despite_compulsion, ", akkor is, ha kötelező lépése volna")
            ),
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
            Start::SetupOrder(seats) => format!(
                "Felváltva, egyenként rakjátok le őket: {}.",
                self.in_order(seats.iter().copied())
            ),
            Start::SetupSkips => {
                "Akinek nincs több lerakandó golyója, vagy nincs hová tennie, az kimarad.".into()
            }
            Start::SetupIsNotJudged => String::from(
                "Az első lépés előtt a lerakott golyókkal \
                 még senki sem nyer és nem is veszít.",
            ),
            Start::FirstMove(seat) => {
                let name = self.colour(*seat);
                format!(
                    "Ezután {} {} lépésével indul a játék.",
                    the_word(&name),
                    self.quoted(*seat)
                )
            }
            Start::Begins(seat) => {
                format!("A játékot {} {} kezdi.", the_word(&self.colour(*seat)), self.quoted(*seat))
            }
            Start::LastSetterStarts => "Az lép először, aki az utolsó golyót lerakta.".into(),
        }
    }
}
