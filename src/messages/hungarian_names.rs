//! The Hungarian for the English names that boards often give to their colours, kinds and regions.

use crate::text::fold;

const SHADES: &[(&str, &str)] = &[("light", "világos"), ("dark", "sötét")];

const COLOURS: &[(&str, &str)] = &[
    ("amber", "borostyán"),
    ("aqua", "vízkék"),
    ("azure", "égszínkék"),
    ("beige", "bézs"),
    ("black", "fekete"),
    ("blue", "kék"),
    ("bronze", "bronz"),
    ("brown", "barna"),
    ("copper", "réz"),
    ("coral", "korall"),
    ("cream", "krémszínű"),
    ("crimson", "karmazsin"),
    ("cyan", "ciánkék"),
    ("gold", "arany"),
    ("golden", "arany"),
    ("gray", "szürke"),
    ("green", "zöld"),
    ("grey", "szürke"),
    ("indigo", "indigó"),
    ("ivory", "csontszínű"),
    ("lavender", "levendula"),
    ("lilac", "orgonalila"),
    ("lime", "limezöld"),
    ("magenta", "bíbor"),
    ("maroon", "bordó"),
    ("navy", "tengerészkék"),
    ("olive", "olajzöld"),
    ("orange", "narancssárga"),
    ("pink", "rózsaszín"),
    ("purple", "lila"),
    ("red", "piros"),
    ("scarlet", "skarlát"),
    ("silver", "ezüst"),
    ("tan", "drapp"),
    ("teal", "kékeszöld"),
    ("turquoise", "türkiz"),
    ("violet", "ibolya"),
    ("white", "fehér"),
    ("yellow", "sárga"),
];

const THINGS: &[(&str, &str)] = &[
    ("archer", "íjász"),
    ("arrow", "nyíl"),
    ("attackers", "támadók"),
    ("ball", "labda"),
    ("base", "bázis"),
    ("bishop", "futó"),
    ("bridge", "híd"),
    ("camp", "tábor"),
    ("castle", "vár"),
    ("center", "közép"),
    ("centre", "közép"),
    ("corners", "sarkok"),
    ("defenders", "védők"),
    ("dogs", "kutyák"),
    ("field", "játéktér"),
    ("five", "ötös"),
    ("fox", "róka"),
    ("frame", "keret"),
    ("geese", "libák"),
    ("goal", "cél"),
    ("goats", "kecskék"),
    ("guard", "őr"),
    ("hare", "nyúl"),
    ("hill", "domb"),
    ("home", "otthon"),
    ("hounds", "kopók"),
    ("hubs", "tengelyek"),
    ("king", "király"),
    ("knight", "huszár"),
    ("marble", "golyó"),
    ("near", "innenső"),
    ("opposite", "szemközti"),
    ("pawn", "gyalog"),
    ("pit", "verem"),
    ("princess", "hercegnő"),
    ("queen", "vezér"),
    ("river", "folyó"),
    ("rook", "bástya"),
    ("sheep", "bárányok"),
    ("slope", "lejtő"),
    ("soldier", "katona"),
    ("stone", "kő"),
    ("target", "cél"),
    ("throne", "trón"),
    ("tigers", "tigrisek"),
    ("wall", "fal"),
    ("wolf", "farkas"),
];

fn look_up(table: &[(&str, &'static str)], name: &str) -> Option<&'static str> {
    table.iter().find(|(english, _)| *english == name).map(|(_, word)| *word)
}

fn word_for(name: &str) -> Option<String> {
    let name = fold(name);
    let plain = [SHADES, COLOURS, THINGS].into_iter().find_map(|table| look_up(table, &name));
    // `darkblue` and `dark_blue`
    let shaded = |(english, shade): &(&str, &str)| {
        let colour = look_up(COLOURS, name.strip_prefix(english)?.trim_start_matches(['_', '-']))?;
        Some(format!("{shade}{colour}"))
    };
    plain.map(str::to_owned).or_else(|| SHADES.iter().find_map(shaded))
}

/// A name in Hungarian, if it is known and none of `all` would then read the same.
pub(super) fn translated<'n>(name: &str, all: impl Iterator<Item = &'n str>) -> String {
    let mut others = all.filter(|other| *other != name);
    let reads_as =
        |other: &str, word: &String| fold(other) == *word || word_for(other).as_ref() == Some(word);
    word_for(name)
        .filter(|word| !others.any(|other| reads_as(other, word)))
        .unwrap_or_else(|| name.to_owned())
}
