//! Shaping, direction and supplied fonts, read back from the glyphs of SVG pages.

use proptest::prelude::*;
use roxmltree::{Document, Node};
use skrifa::{FontRef, MetadataProvider};
use totike::{Code, FontError, Sheet, SheetFont, SheetOptions};

use crate::support::{Desk, board, seeded, svg_pages};

/// In DejaVu Sans Mono, but not in DejaVu Sans.
const MONO_ONLY: char = '⍟';
/// In DejaVu Serif, but not in the other two.
const SERIF_ONLY: char = '\u{1D434}';

struct Glyph {
    name: String,
    x: f64,
    y: f64,
}

struct Line {
    text: String,
    left: f64,
    right: f64,
    glyphs: Vec<Glyph>,
}

impl Line {
    /// The glyphs' names from left to right.
    fn seen(&self) -> Vec<&str> {
        let mut glyphs: Vec<&Glyph> = self.glyphs.iter().collect();
        glyphs.sort_by(|a, b| a.x.total_cmp(&b.x));
        glyphs.iter().map(|glyph| glyph.name.as_str()).collect()
    }
}

fn lines_with(source: &str, options: &SheetOptions) -> Vec<Line> {
    let number = |node: Node, name: &str| {
        node.attribute(name).map_or(0.0, |value| value.parse::<f64>().unwrap())
    };
    let glyph = |node: Node| Glyph {
        name: node.attribute(("http://www.w3.org/1999/xlink", "href")).unwrap()[1..].to_owned(),
        x: number(node, "x"),
        y: number(node, "y"),
    };
    let line = |node: Node| Line {
        text: node.text().unwrap_or("").trim().to_owned(),
        left: number(node, "x"),
        right: number(node, "x") + number(node, "textLength"),
        glyphs: node.prev_sibling_element().unwrap().children().map(glyph).collect(),
    };
    let mut lines = Vec::new();
    for svg in svg_pages(&board(&format!("{source}\nlayout square 4 x 4\nprint portrait")), options)
    {
        lines.extend(
            Document::parse(&svg)
                .unwrap()
                .descendants()
                .filter(|node| node.has_tag_name("text"))
                .map(line),
        );
    }
    lines
}

fn lines(source: &str) -> Vec<Line> {
    lines_with(source, &SheetOptions::default())
}

fn title(text: &str) -> Line {
    lines(&format!("board \"{text}\"")).remove(0)
}

/// The glyphs that the font's character map has for some characters, with no shaping.
fn mapped(prefix: &str, font: &[u8], text: &str) -> Vec<String> {
    let map = FontRef::new(font).unwrap().charmap();
    text.chars()
        .filter(|&c| c != ' ')
        .map(|c| format!("{prefix}{}", map.map(c).unwrap().to_u32()))
        .collect()
}

fn bold(text: &str) -> Vec<String> {
    mapped("b", dejavu::sans::bold(), text)
}

fn regular(text: &str) -> Vec<String> {
    mapped("r", dejavu::sans::regular(), text)
}

fn reversed(text: &str) -> String {
    text.chars().rev().collect()
}

fn with_fonts(files: &[&[u8]]) -> SheetOptions {
    let mut options = SheetOptions::default();
    options.fonts =
        files.iter().map(|file| SheetFont::from_bytes(file.to_vec()).unwrap()).collect();
    options
}

/// Several fonts as one `.ttc` file.
pub fn collection(fonts: &[&[u8]]) -> Vec<u8> {
    let mut file = [*b"ttcf", [0, 1, 0, 0], (fonts.len() as u32).to_be_bytes()].concat();
    file.resize(12 + 4 * fonts.len(), 0);
    for (index, font) in fonts.iter().enumerate() {
        let start = file.len();
        file[12 + 4 * index..][..4].copy_from_slice(&(start as u32).to_be_bytes());
        file.extend(*font);
        for table in 0..usize::from(font[5]) {
            let offset = &mut file[start + 20 + 16 * table..][..4];
            let moved = u32::from_be_bytes(offset.try_into().unwrap()) + start as u32;
            offset.copy_from_slice(&moved.to_be_bytes());
        }
        file.resize(file.len().next_multiple_of(4), 0);
    }
    file
}

#[test]
fn mixed_directions_come_in_the_order_of_unicode() {
    let game = reversed("משחק");
    let new = reversed("חדש");
    for (typed, seen) in [
        ("משחק חדש", format!("{new} {game}")),
        ("משחק Go 19 חדש!", format!("!{new} Go 19 {game}")),
        ("משחק (1978)", format!("(1978) {game}")),
        ("Go משחק חדש!", format!("Go {new} {game}!")),
        ("\u{200F}Go משחק!", format!("!{game} Go")),
        ("\u{2067}משחק!\u{2069} 2", format!("!{game} 2")),
    ] {
        let line = title(typed);
        assert_eq!(line.seen(), bold(&seen), "{typed}");
        assert_eq!(line.text, typed.replace(['\u{200F}', '\u{2067}', '\u{2069}'], ""));
    }
}

#[test]
fn arabic_letters_join() {
    // Unicode's presentation forms: meem alone, final lam with alef, initial seen; and so on.
    assert_eq!(title("سلام").seen(), bold("\u{645}\u{FEFC}\u{FEB3}"));
    assert_eq!(title("لعبة 42").seen(), bold("42 \u{FE94}\u{FE92}\u{FECC}\u{FEDF}"));
    assert_eq!(title("لعب ٤٢").seen(), bold("\u{664}\u{662} \u{FE90}\u{FECC}\u{FEDF}"));
}

#[test]
fn marks_sit_on_their_letters_and_take_no_room() {
    for (marked, bare) in [("Q\u{308}", "Q"), ("ש\u{5B8}", "ש"), ("ب\u{64E}", "ب")] {
        let line = title(marked);
        assert_eq!(line.glyphs.len(), 2, "{marked}");
        assert_eq!(line.right, title(bare).right, "{marked}");
    }
    // Over a capital, a mark has to be lifted.
    assert!(title("Q\u{308}").glyphs[1].y > 200.0);
    assert_eq!(title("q\u{308}").glyphs[1].y, 0.0);
}

#[test]
fn a_wrapped_paragraph_keeps_its_direction_and_its_right_edge() {
    let about = format!("משחק {}Go!", "Go חדש, Go חדשות ".repeat(40));
    let all = lines(&format!("about \"{about}\""));
    let wrapped: Vec<&Line> = all.iter().filter(|line| line.text.contains("Go")).collect();
    assert_eq!(wrapped.iter().map(|line| line.text.as_str()).collect::<Vec<_>>().join(" "), about);
    assert!(wrapped.iter().any(|line| line.text.starts_with("Go")));
    for line in &wrapped {
        let word =
            |word: &str| if word.is_ascii() { word.replace("Go!", "!Go") } else { reversed(word) };
        let seen: String = line.text.rsplit(' ').map(word).collect();
        assert_eq!(line.seen(), regular(&seen), "{}", line.text);
        assert!((line.right - wrapped[0].right).abs() < 0.002 && line.left >= 10.0);
    }
}

#[test]
fn a_shortened_title_loses_its_end_and_no_marks() {
    let line = title(&"ש\u{5B8}ל\u{5B8}".repeat(200));
    assert!(line.text.ends_with("\u{5B8}…") && line.right <= 200.0, "{}", line.text);
    assert_eq!(line.seen()[0], bold("…")[0]);
}

#[test]
fn a_hebrew_name_keeps_its_place_in_the_rules() {
    let all = lines(
        "players שחור, לבן, אדום\nmove place\nwin when line 3\nplayer שחור { win when reach b2 }",
    );
    let sentences: Vec<&Line> =
        all.iter().filter(|line| line.text.contains("שחור") && line.text.len() > 20).collect();
    assert!(!sentences.is_empty());
    for line in sentences {
        let names = ["שחור", "לבן", "אדום"];
        let seen =
            names.iter().fold(line.text.clone(), |text, name| text.replace(name, &reversed(name)));
        // Ligatures make other glyphs, so only the names and the commas are compared.
        let compared = regular("שחורלבןאדום,:");
        let expected: Vec<String> =
            regular(&seen).into_iter().filter(|name| compared.contains(name)).collect();
        let found: Vec<&str> =
            line.seen().into_iter().filter(|name| compared.iter().any(|c| c == name)).collect();
        assert_eq!(found, expected, "{}", line.text);
    }
}

#[test]
fn a_supplied_font_prints_what_the_built_in_one_lacks() {
    let source = format!("board \"A{MONO_ONLY}{SERIF_ONLY}\"");
    let mono = dejavu::sans_mono::regular();
    let serif = dejavu::serif::regular();
    assert_eq!(lines(&source)[0].seen(), bold("A\u{FFFD}\u{FFFD}"));
    let from_mono = mapped("s2-", mono, &MONO_ONLY.to_string());
    let from_serif = mapped("s3-", serif, &SERIF_ONLY.to_string());
    let expected = [bold("A"), from_mono, from_serif].concat();
    assert_eq!(lines_with(&source, &with_fonts(&[mono, serif]))[0].seen(), expected);
    assert_eq!(
        lines_with(&source, &with_fonts(&[&collection(&[mono, serif])]))[0].seen(),
        expected
    );
    // The next sheet has no part in those fonts.
    assert_eq!(lines(&source)[0].text, "A\u{FFFD}\u{FFFD}");
}

#[test]
fn a_title_takes_the_bold_one_of_two_fonts_and_latin_stays_as_it_is() {
    let options = with_fonts(&[dejavu::sans_mono::regular(), dejavu::sans_mono::bold()]);
    let seen = mapped("s3-", dejavu::sans_mono::bold(), "\u{FE90}\u{FECC}\u{FEDF}");
    assert_eq!(lines_with("board \"لعب\"", &options)[0].seen(), seen);
    let latin = board("board \"Tőtike Ω ♥\"\nlayout hex 3\nmove place");
    assert!(svg_pages(&latin, &options) == svg_pages(&latin, &SheetOptions::default()));
}

#[test]
fn the_warning_names_the_flag_and_is_silent_with_the_font() {
    let desk = Desk::new();
    desk.write(
        "b.board",
        format!("board \"{MONO_ONLY}\"\nlayout square 3 x 3\nmove place\nwin when line 3"),
    );
    desk.write("mono.ttf", dejavu::sans_mono::regular());
    desk.write("serif.ttf", dejavu::serif::regular());
    for command in ["check", "build", "booklet"] {
        for flags in [[].as_slice(), &["--font", "serif.ttf"]] {
            let err = desk.run(&[&[command, "b.board"], flags].concat()).err;
            assert!(err.contains("missing-glyph") && err.contains("--font"), "{command}: {err}");
        }
        let run = desk.run(&[command, "b.board", "--font", "serif.ttf", "--font", "mono.ttf"]);
        assert!(run.code == 0 && !run.err.contains("warning"), "{command}: {}", run.err);
    }
    assert!(desk.read("out/b.svg").contains("#s3-"));
    assert_eq!(
        desk.run(&["solve", "b.board", "--sheet", "best.svg", "--font", "mono.ttf"]).code,
        0
    );
    assert!(desk.read("best.svg").contains("#s2-"));
}

#[test]
fn a_region_is_engraved_with_its_name_in_a_supplied_font() {
    let board = board(&format!("layout square 4 x 4\nregion {SERIF_ONLY} = row 1"));
    assert_ne!(
        board.cutter_svg_with_fonts(&with_fonts(&[dejavu::serif::regular()]).fonts),
        board.cutter_svg()
    );
}

#[test]
fn what_is_no_sound_font_is_refused() {
    let font = dejavu::sans_mono::regular();
    let mut blotted = font.to_vec();
    blotted[font.len() / 2..][..64].fill(0xFF);
    let cases = [
        (Vec::new(), FontError::NotAFont),
        (b"layout square 3 x 3".to_vec(), FontError::NotAFont),
        (b"wOF2\0\x01\0\0".to_vec(), FontError::WebFont),
        (font[..8].to_vec(), FontError::Damaged),
        (font[..font.len() - 100].to_vec(), FontError::Damaged),
        (blotted, FontError::Damaged),
        (collection(&[]), FontError::Damaged),
    ];
    let desk = Desk::new();
    for (bytes, expected) in cases {
        desk.write("f.ttf", &bytes);
        assert_eq!(SheetFont::from_bytes(bytes).unwrap_err(), expected);
        let run = desk.run(&["build", "kuba", "--font", "f.ttf"]);
        assert!(
            run.code == 2 && run.err.contains("f.ttf") && run.err.contains(&expected.to_string()),
            "{}",
            run.err
        );
    }
    assert_eq!(desk.run(&["build", "kuba", "--font", "absent.ttf"]).code, 2);
    assert!(!desk.path("out").exists());
}

#[test]
fn invisible_characters_are_not_missing() {
    let source =
        "board \"a\u{200D}b ♥\u{FE0F} \u{202B}שלום\u{202C} می\u{200C}روم\"\nlayout square 4 x 4";
    assert!(
        totike::compile(source, "test")
            .diagnostics()
            .iter()
            .all(|found| found.code() != Code::MissingGlyph)
    );
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn any_mixture_of_scripts_stays_whole_and_within_the_margins(
        text in "[bdqאבג][bdq1-3אבגسلامہ四ก ()\u{301}\u{5B8}\u{64E}\u{200D}\u{200F}\u{202E}\u{2067}\u{2069}]{0,300}",
    ) {
        let all = lines(&format!("board \"{text}\"\nabout \"x{text}x\""));
        prop_assert!(all.iter().all(|line| line.left >= 9.99 && line.right <= 200.01));
        let letters = |text: &str| text.chars().filter(|c| "bdqאבגسلام".contains(*c)).collect::<String>();
        let printed: String = all.iter().skip_while(|line| !line.text.starts_with('x')).map(|line| letters(&line.text)).collect();
        prop_assert!(printed.starts_with(&letters(&text)));
    }

    /// With its checksums taken out, damage gets past the door.
    #[test]
    fn a_damaged_font_never_panics(blots in prop::collection::vec((any::<prop::sample::Index>(), any::<[u8; 2]>()), 1..60)) {
        let mut font = dejavu::sans_mono::regular().to_vec();
        let tables = usize::from(font[5]);
        for (place, bytes) in blots {
            let record = 12 + 16 * (place.index(1 << 20) % tables);
            let start = u32::from_be_bytes(font[record + 8..][..4].try_into().unwrap()) as usize;
            let at = (start + place.index(1009) % 64 * 2).min(font.len() - 2);
            font[at..][..2].copy_from_slice(&bytes);
        }
        (0..tables).for_each(|table| font[16 + 16 * table..][..4].fill(0));
        let mut options = SheetOptions::default();
        options.fonts.extend(SheetFont::from_bytes(font));
        let source = format!("board \"{MONO_ONLY} لُعبة سلام\"\nlayout square 4 x 1");
        let sheet = Sheet::new(&board(&source), &options).unwrap();
        prop_assert!(sheet.svg_pages().all(|page| !page.contains("NaN")));
        prop_assert!(sheet.png_pages(10).all(|page| page.is_ok()));
        prop_assert!(sheet.pdf().err().is_none_or(|fault| fault.message().contains("font")));
    }
}
