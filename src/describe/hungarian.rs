//! The rules in Hungarian.
//!
//! A name or number never takes a suffix itself, since its vowels are unknown: a noun such as
//! "mező" or "terület" follows it and carries the case.

use super::{Area, Labels, Wording};
use crate::board::{
    Board, CellSet, Colour, Colours, Condition, Direction, Directions, Edge, Jump, MoveKind, MoveRule, Run, Score,
    Setup, TakeBack, Tiling, Travel,
};
use crate::text::{fold, join};

const COLOUR_NAMES: [(&str, &str); 18] = [
    ("light", "világos"),
    ("dark", "sötét"),
    ("white", "fehér"),
    ("black", "fekete"),
    ("red", "piros"),
    ("blue", "kék"),
    ("green", "zöld"),
    ("yellow", "sárga"),
    ("marble", "golyó"),
    ("fox", "róka"),
    ("geese", "libák"),
    ("wolf", "farkas"),
    ("dogs", "kutyák"),
    ("attackers", "támadók"),
    ("defenders", "védők"),
    ("soldier", "katona"),
    ("target", "cél"),
    ("princess", "hercegnő"),
];

pub(super) struct Hungarian<'b>(pub &'b Board);

#[derive(Clone, Copy)]
enum Case {
    Object,
    Onto,
    In,
    /// What "kívül" governs.
    On,
}

/// "a" or "az" before a word.
fn the_word(word: &str) -> &'static str {
    if fold(word).starts_with(|c| "aáeéiíoóöőuúüű".contains(c)) { "az" } else { "a" }
}

/// "a" or "az" before a letter that is said by its name: "az f4" is "az eff négy".
fn the_letter(name: &str) -> &'static str {
    if name.starts_with(|c| "aefilmnorsuxy".contains(c)) { "az" } else { "a" }
}

/// "a" or "az" before an ordinal: első, ötödik, ötvenedik and ezredik begin with a vowel.
fn the_number(number: u16) -> &'static str {
    if matches!(number, 1 | 1000..=1999) || number.to_string().starts_with('5') { "az" } else { "a" }
}

fn place(area: &Area, case: Case) -> String {
    let pick = |forms: [&'static str; 4]| forms[case as usize];
    let region = pick(["területet", "területre", "területen", "területen"]);
    let span = |first: String, last: String| if first == last { first } else { format!("{first}–{last}") };
    match area {
        Area::Everywhere => pick(["az egész táblát", "a táblára", "a táblán", "a táblán"]).to_owned(),
        Area::Named(name) => format!("{} „{name}” {region}", the_word(name)),
        Area::Edge => format!("a tábla {}", pick(["szélét", "szélére", "szélén", "szélén"])),
        Area::Floor(1) => format!("a {}", pick(["földszintet", "földszintre", "földszinten", "földszinten"])),
        Area::Floor(floor) => {
            format!("{} {floor}. {}", the_number(*floor), pick(["szintet", "szintre", "szinten", "szinten"]))
        }
        Area::Rows(first, last) => {
            format!(
                "{} {}. {}",
                the_number(*first),
                span(first.to_string(), last.to_string()),
                pick(["sort", "sorba", "sorban", "soron"])
            )
        }
        Area::Columns(first, last) => {
            format!(
                "{} {} {}",
                the_letter(first),
                span(first.clone(), last.clone()),
                pick(["oszlopot", "oszlopba", "oszlopban", "oszlopon"])
            )
        }
        Area::Block(first, last) => format!("{} {first}–{last} {region}", the_letter(&first.to_string())),
        Area::Outside(inner) => {
            format!("{} kívüli {}", place(inner, Case::On), pick(["részt", "részre", "részen", "részen"]))
        }
        Area::Cells(cells) => {
            let names = join(cells, if matches!(case, Case::Object | Case::On) { "és" } else { "vagy" });
            format!("{} {names} {}", the_letter(&names), pick(["mezőt", "mezőre", "mezőn", "mezőn"]))
        }
    }
}

fn between(least: u32, most: u32) -> String {
    match least {
        _ if least == most => format!("pontosan {most}"),
        0 => format!("legfeljebb {most}"),
        _ => format!("{least}–{most}"),
    }
}

impl Hungarian<'_> {
    /// The place with a space before it, or nothing for the whole board.
    fn within(&self, cells: &CellSet, case: Case) -> String {
        match Area::of(self.0, cells) {
            Area::Everywhere => String::new(),
            area => format!(" {}", place(&area, case)),
        }
    }

    fn only(&self, cells: &CellSet) -> String {
        Some(self.within(cells, Case::Onto))
            .filter(|place| !place.is_empty())
            .map_or(String::new(), |place| format!(", de csak{place}"))
    }

    fn direction(&self, direction: Direction) -> &'static str {
        let on_paper = ["felfelé", "jobbra fel", "jobbra", "jobbra le", "lefelé", "balra le", "balra", "balra fel"];
        let on_rings = [
            "kifelé",
            "csigavonalban kifelé az óra járása szerint",
            "az óra járása szerint",
            "csigavonalban befelé az óra járása szerint",
            "befelé",
            "csigavonalban befelé az óra járásával szemben",
            "az óra járásával szemben",
            "csigavonalban kifelé az óra járásával szemben",
        ];
        (if self.0.grid().tiling() == Tiling::Rings { on_rings } else { on_paper })[direction as usize]
    }

    fn directions(&self, directions: Directions) -> String {
        let tiling = self.0.grid().tiling();
        let [any, orthogonal, diagonal] = match tiling {
            Tiling::Square => ["vízszintesen, függőlegesen vagy átlósan", "vízszintesen vagy függőlegesen", "átlósan"],
            Tiling::Rings => ["gyűrű, küllő vagy csigavonal mentén", "gyűrű vagy küllő mentén", "csigavonal mentén"],
            Tiling::Hex => ["a hat irány bármelyikében"; 3],
            Tiling::Triangles => ["egy háromszögsáv mentén"; 3],
            Tiling::Arcs => ["egy körív mentén"; 3],
            Tiling::Free => ["egy vonal mentén"; 3],
        };
        match directions {
            _ if directions == tiling.any() => any.to_owned(),
            _ if directions == tiling.orthogonal() => orthogonal.to_owned(),
            _ if directions == tiling.diagonal() => diagonal.to_owned(),
            _ => join(directions.iter().flatten().map(|direction| self.direction(direction)), "vagy"),
        }
    }

    /// An adjective to stand before "golyó".
    fn whose(&self, seat: Colour, colours: Colours) -> String {
        let enemies = self.0.enemies(seat);
        if colours.len() == self.0.colours().len() && colours.len() > 1 {
            return "bármilyen színű".to_owned();
        }
        let has_enemies = colours.is_empty() || (!enemies.is_empty() && colours.intersection(enemies) == enemies);
        let named = if has_enemies { colours.difference(enemies) } else { colours }.without(seat);
        let parts = (colours.contains(seat).then(|| "saját".to_owned()).into_iter())
            .chain(has_enemies.then(|| "ellenséges".to_owned()))
            .chain(named.iter().map(|colour| format!("„{}”", self.colour(colour))));
        join(parts, "vagy")
    }

    fn jump(&self, seat: Colour, jump: &Jump) -> Vec<Option<String>> {
        let say = |holds: bool, sentence: &str| holds.then(|| sentence.to_owned());
        let over =
            if self.0.colours().len() == 1 { String::new() } else { format!(" {}", self.whose(seat, jump.over)) };
        vec![
            Some(format!(
                "Egyik golyóddal ugorj át egy szomszédos{over} golyót {}, ha mögötte üres mező van. Az átugrott golyót kiütötted: vedd le a tábláról.",
                self.directions(jump.directions)
            )),
            say(
                jump.chain,
                "A megkezdett ütést ugyanazzal a golyóval folytatni kell, amíg lehet; közben irányt is válthatsz.",
            ),
            say(jump.compulsory, "Ütéskényszer van: ha így üthetsz, ütnöd kell."),
            say(jump.longest && jump.chain, "Azt az ütéssorozatot kell választanod, amelyik a legtöbb golyót üti ki."),
            say(jump.fresh, "Egymást követő lépéseidben mindig másik golyóval kell ütnöd."),
            say(
                jump.offer,
                "Ha ellenfeled éppen nem tudott lépni (kopogott), te pedig tudnál ütni, ütés helyett felkínálhatsz egy saját \
                 színű golyót: tedd olyan üres mezőre, ahol át tudja ugrani. Ezt azonnal le kell ütnie.",
            ),
        ]
    }

    fn run(&self, seat: Colour, run: &Run) -> Vec<Option<String>> {
        let say = |holds: bool, sentence: &str| holds.then(|| sentence.to_owned());
        let directions = self.directions(run.directions);
        let lead = match run.kind {
            MoveKind::Push => format!(
                "Told el egyik golyódat egy mezővel {directions}, az előtte álló összefüggő golyósorral együtt."
            ),
            MoveKind::Shift => format!(
                "Tolj el egy mezővel egy teljes, összefüggő golyósort {directions}. A sorban lennie kell saját golyódnak."
            ),
            _ => format!(
                "Tolj be a kezedből egy golyót egy vonal végén {directions}{}. Az útjában álló golyósort egy mezővel arrébb tolja, és maga is a sorhoz számít.",
                run.from.as_ref().map_or(String::new(), |from| self.only(from))
            ),
        };
        let (has_ends, has_rings) = self.0.grid().open_and_closed(run.directions);
        let drops = run.edge == Edge::Drops;
        vec![
            Some(lead),
            run.length.map(|(least, most)| format!("A sornak {} golyóból kell állnia.", between(least, most))),
            say(
                run.majority,
                "A sorban többségben kell lenned: több golyód legyen benne, mint bármelyik másik játékosnak.",
            ),
            say(run.outnumber, "A te golyóid együtt álljanak a sor végén, és legyenek többen, mint az előttük lévők."),
            run.up_to.map(|most| format!("A sorban legfeljebb {most} saját golyód lehet.")),
            say(
                run.free_behind && run.kind == MoveKind::Push,
                "A sor mögött üres mezőnek vagy a tábla szélének kell lennie.",
            ),
            say(
                has_ends,
                match run.edge {
                    Edge::Stops => "A tábláról nem tolható le golyó.",
                    Edge::Drops => "A tábláról letolt golyó kiesik, és a te zsákmányod lesz.",
                    Edge::Wraps => "A táblán túlra tolt golyó átkerül a sor végén megüresedett mezőre.",
                },
            ),
            (drops && !run.keep.is_empty()).then(|| format!("Nem tolhatsz le {} golyót.", self.whose(seat, run.keep))),
            say(has_rings && run.kind != MoveKind::Insert, "A teli gyűrű nem mozdítható."),
            say(
                run.travel == Travel::Any,
                "A sor akárhány mezővel továbbtolható, de kevesebbel, mint ahány mezőből a vonala áll.",
            ),
            say(
                run.travel == Travel::Own,
                "A sor annyi mezővel tolható el, ahány saját golyóddal indult, de kevesebbel, mint ahány mezőből a vonala áll.",
            ),
            say(
                run.travel != Travel::One && run.gather,
                "Az útjába eső golyók csatlakoznak hozzá; addig haladhat, amíg ezek a szabályok teljesülnek.",
            ),
            say(
                run.travel != Travel::One && !run.gather,
                "Az ütközés megállítja a tolást, és a sor csak addig haladhat, amíg ezek a szabályok teljesülnek.",
            ),
            say(run.travel != Travel::One && run.edge == Edge::Wraps, "Ha egy golyó átkerült, a sor megáll."),
            say(
                run.no_undo,
                "Nem tolhatod vissza azokat a golyókat, amelyeket ellenfeled az előző lépésben ezen a vonalon tolt el, kivéve, ha akkor leesett egy golyó.",
            ),
            say(run.again && drops, "Ha nem saját golyót toltál le, újra te lépsz."),
        ]
    }
}

impl Wording for Hungarian<'_> {
    fn labels(&self) -> &'static Labels {
        &super::labels::HUNGARIAN
    }

    fn floor(&self, number: u16) -> String {
        format!("{number}. szint")
    }

    fn colour(&self, colour: Colour) -> String {
        let name = self.0.colour_name(colour);
        let is_unused = |word: &str| self.0.colours().all(|other| fold(self.0.colour_name(other)) != word);
        COLOUR_NAMES
            .iter()
            .find(|(english, word)| *english == fold(name) && is_unused(word))
            .map_or(name, |(_, word)| word)
            .to_owned()
    }

    fn turn_order(&self) -> String {
        let names: Vec<String> = self.0.seats().map(|seat| self.colour(seat)).collect();
        match names.len() {
            1 => "Egyszemélyes feladvány.".to_owned(),
            count => {
                let how_many = ["Ketten", "Hárman", "Négyen", "Öten", "Hatan"][count - 2];
                format!("{how_many} játsszák, felváltva lépnek: {}.", names.join(", majd "))
            }
        }
    }

    fn start_marbles(&self) -> String {
        "Rakd fel a golyókat a táblán mutatott kezdőállás szerint.".to_owned()
    }

    fn supply(&self, count: u32) -> String {
        format!("Vegyél a kezedbe {count} golyót.")
    }

    fn setup(&self, setup: &Setup) -> String {
        format!(
            "A játék előtt rakj le {} golyót üres mezőkre, körönként egyet{}.",
            setup.count,
            self.only(&setup.cells)
        )
    }

    fn after_setup(&self) -> String {
        match self.0.design().last_starts {
            true => "Az kezd, aki az utolsó golyót lerakta.".to_owned(),
            false => format!("Ezután a kezdő játékos lép: {}.", self.colour(Colour::new(0))),
        }
    }

    fn choice_of_moves(&self) -> String {
        "Ha te következel, válassz egyet az alábbi lépések közül.".to_owned()
    }

    fn floors(&self) -> String {
        "Ahol négy, bármilyen színű golyó négyzet alakban áll, a tetejükre, az emeletre is tehető golyó. Az a golyó szabad, amelyik nem támaszt alá másikat.".to_owned()
    }

    fn move_rule(&self, seat: Colour, rule: &MoveRule) -> String {
        let set_down = |cells| Some(format!("Tegyél a kezedből egy golyót egy üres mezőre{}.", self.only(cells)));
        let sentences = match rule {
            MoveRule::Roll { from } => {
                let board = self.0;
                let has_grooves = !board.design().grooves.is_empty();
                vec![
                    set_down(from),
                    has_grooves.then(|| "A golyó a nyilak irányában gurul, amíg másik golyónak vagy a horony végének nem ütközik.".to_owned()),
                    board.has_crossing_grooves().then(|| "Ahol több horony találkozik, te választasz közülük, és a golyó végig abban marad.".to_owned()),
                    (has_grooves && !board.tables().flat.is_empty()).then(|| "A horony nélküli mezőn a golyó helyben marad.".to_owned()),
                ]
            }
            MoveRule::Place { cells } => vec![set_down(cells)],
            MoveRule::Lift => vec![Some(
                "Emeld fel egyik szabad golyódat egy magasabb szintre, négy másik golyó tetejére. Ezt csak addig teheted, amíg van golyó a kezedben.".to_owned(),
            )],
            MoveRule::Step { directions } => {
                vec![Some(format!("Lépj egyik golyóddal a szomszédos üres mezőre {}.", self.directions(*directions)))]
            }
            MoveRule::Jump(jump) => self.jump(seat, jump),
            MoveRule::Run(run) => self.run(seat, run),
            MoveRule::Sidestep { directions, up_to } => vec![Some(format!(
                "Mozgass el oldalirányban egy mezővel {} saját, folytonos sort alkotó golyót, ha mindegyik érkezési helye üres. \
                 A sor állhat, az elmozdulás pedig történhet {}.",
                up_to.map_or("legalább 2".to_owned(), |most| between(2, most)),
                self.directions(*directions),
            ))],
            MoveRule::Turn { majority } => vec![
                Some(format!(
                    "Forgasd el egy üres mező körül a {} szomszédos mező golyóit egy vagy több hellyel, de egy teljes körnél kevesebbel.",
                    self.0.grid().tiling().any().iter().count()
                )),
                Some(match majority {
                    true => "Csak ott forgathatsz, ahol több golyód van, mint bármelyik másik játékosnak.".to_owned(),
                    false => "A körben lennie kell saját golyódnak.".to_owned(),
                }),
            ],
        };
        sentences.into_iter().flatten().collect::<Vec<_>>().join(" ")
    }

    fn take_back(&self, rule: &TakeBack) -> String {
        format!(
            "Ha a lerakott vagy felemelt golyóddal saját színű négyzetet alakítasz ki{}, vegyél vissza a kezedbe egymás után {} saját szabad golyót{}.",
            self.within(&rule.cells, Case::In),
            between(rule.least, rule.most),
            if rule.least > 1 { " (ha nincs ennyi, az összeset)" } else { "" },
        )
    }

    fn goal(&self, wins: bool, conditions: Vec<String>) -> String {
        format!("{}, ha {}.", if wins { "Nyersz" } else { "Veszítesz" }, conditions.join(", és "))
    }

    fn condition(&self, seat: Colour, condition: &Condition) -> String {
        match *condition {
            Condition::Line { length, exactly, along } => {
                let count = if exactly { format!("pontosan {length} (nem több)") } else { length.to_string() };
                format!("{count} golyód malmot alkot, vagyis egymás mellett áll {}", self.directions(along))
            }
            Condition::Fill(ref cells) => {
                format!("a golyóid teljesen elfoglalják {}", place(&Area::of(self.0, cells), Case::Object))
            }
            Condition::Reach(ref cells) => {
                format!("egyik golyód eljut {}", place(&Area::of(self.0, cells), Case::Onto))
            }
            Condition::Surround(colours) => {
                format!(
                    "golyóiddal minden oldaláról bekerítesz egy {} golyót, amely nem a tábla szélén áll",
                    self.whose(seat, colours)
                )
            }
            Condition::Taken { count, colours } => format!("levettél {count} {} golyót", self.whose(seat, colours)),
            Condition::Fewer { count, colours } => {
                format!("kevesebb mint {count} {} golyó marad játékban", self.whose(seat, colours))
            }
            Condition::Beyond { side, colours } => {
                let further = ["feljebb", "jobbrább", "lejjebb", "balrább"][side as usize / 2];
                format!("egyik golyód {further} áll, mint minden {} golyó", self.whose(seat, colours))
            }
            Condition::Left { count, ref cells } => {
                let place = Some(self.within(cells, Case::In)).filter(|place| !place.is_empty());
                let all = if count == 1 { ", mégpedig" } else { ", mégpedig mindegyik" };
                format!(
                    "pontosan {count} golyó marad a táblán{}",
                    place.map_or(String::new(), |place| format!("{all}{place}"))
                )
            }
            Condition::Stuck => "te következel, de nem tudsz lépni".to_owned(),
        }
    }

    fn score(&self, score: &Score) -> String {
        let place = place(&Area::of(self.0, &score.cells), Case::In);
        match score.furthest {
            None => format!("Annyi pontod van, ahány golyód áll {place}."),
            Some(side) => {
                let (from, line) =
                    [("alulról", "sorig"), ("balról", "oszlopig"), ("felülről", "sorig"), ("jobbról", "oszlopig")]
                        [side as usize / 2];
                format!(
                    "Annyi pontod van, ahányadik {line} ({from} számolva) eljutott {place} álló golyóid közül a legelső; ha ott nincs golyód, 0."
                )
            }
        }
    }

    fn drop_out(&self) -> String {
        "Aki veszít, kiesik, de a golyói a táblán maradnak; az nyer, aki utolsóként marad játékban.".to_owned()
    }

    fn standstill(&self, is_scored: bool, can_repeat: bool) -> String {
        let repeats = if can_repeat { ", vagy harmadszor áll elő ugyanaz az állás" } else { "" };
        match (self.0.is_puzzle(), is_scored) {
            (true, _) => format!("Ha előbb elfogynak a lépéseid{repeats}, kezdd újra!"),
            (false, true) => format!(
                "Ha már senki sem tud lépni{repeats}, az nyer, akinek a legtöbb pontja van; egyenlőség esetén a parti döntetlen."
            ),
            (false, false) => format!("Ha már senki sem tud lépni{repeats}, a parti döntetlen."),
        }
    }

    fn skipping(&self) -> String {
        "Aki nem tud lépni, de még nem veszített, kimarad.".to_owned()
    }

    fn draw_after(&self, moves: u32) -> String {
        match self.0.is_puzzle() {
            true => format!("Legfeljebb {moves} lépésed van."),
            false => format!("Összesen {moves} lépés után a parti döntetlen."),
        }
    }
}
