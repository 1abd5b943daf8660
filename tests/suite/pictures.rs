//! Pictures as books and other programs draw them, and files that are damaged.

use totike::{Code, Diagnostic};

use crate::support::Desk;

const PEGS: &str = "players peg as *\nmove jump\nwin when left 1\n";
const CROSS: &str =
    "layout square {\n--ooo--\n--ooo--\nooooooo\nooooooo\nooooooo\n--ooo--\n--ooo--\n}\n";

fn about_pictures(source: &str) -> Vec<Diagnostic> {
    let compilation = totike::compile(source, "test");
    compilation
        .diagnostics()
        .iter()
        .filter(|found| found.code().name().starts_with("picture"))
        .cloned()
        .collect()
}

fn with_all_suggestions(source: &str) -> String {
    let mut mended = source.to_owned();
    for found in about_pictures(source).iter().rev() {
        mended.replace_range(found.span().unwrap(), found.suggestion().unwrap());
    }
    mended
}

fn formatted(source: &str) -> String {
    let desk = Desk::new();
    desk.write("p.board", source);
    assert_eq!(desk.run(&["fmt", "p.board"]).code, 0);
    assert_eq!(desk.run(&["fmt", "--check", "p.board"]).code, 0);
    desk.read("p.board")
}

/// Each is written with `%` for a gap, and comes with the code that `#` in its place must give.
fn with_gaps() -> Vec<(String, Code)> {
    let layout =
        |kind: &str, rows: &str| format!("layout {kind} {{\n{}\n}}\n", rows.replace('/', "\n"));
    let on_cross = |head: &str, rows: &str| {
        format!("{CROSS}{PEGS}{head} {{\n{}\n}}\n", rows.replace('/', "\n"))
    };
    let cross = "%%ooo%%/%%ooo%%/ooooooo/ooooooo/ooooooo/%%ooo%%/%%ooo%%";
    let spaced: String = cross.chars().flat_map(|c| [c, ' ']).collect();
    let start = cross.replace('o', "*");
    vec![
        (layout("square", cross), Code::PictureComment),
        (layout("square", &spaced), Code::PictureComment),
        (layout("square", cross).replace('\n', "\r\n"), Code::PictureComment),
        (layout("square", "%%OOO%%/OOOOOOO"), Code::PictureComment),
        (layout("square", "oo%oo/oo%oo"), Code::PictureComment),
        (layout("square", "o o % o o/o o % o o"), Code::PictureComment),
        (layout("square", "% % o o o/o o o o o"), Code::PictureComment),
        (layout("square", "% o o o/o o o o"), Code::PictureComment),
        (layout("square", "%ooo/ooo%"), Code::PictureComment),
        (layout("square", "oooo/%%%%/oooo"), Code::PictureComment),
        (layout("square", "# top/%%oo%%  # arm/oooooo # middle/#########"), Code::PictureComment),
        (layout("hex", " % o o % /o o o o o/ % o o %"), Code::PictureComment),
        (layout("square", "ooooo/oo%oo/ooooo"), Code::PictureSize),
        (layout("square", "oooo/ooo%/oo%%"), Code::PictureSize),
        (layout("square", "%%%%%/%ooo%/%%%%%"), Code::PictureSize),
        (on_cross("start", &start), Code::PictureSize),
        (on_cross("region arms", &spaced), Code::PictureSize),
        (on_cross("arrows", &cross.replace('o', "v")), Code::PictureSize),
        (
            format!("{}{PEGS}start {{\n{}\n}}", layout("square", cross), start.replace('/', "\n")),
            Code::PictureComment,
        ),
    ]
}

#[test]
fn hash_gaps_are_reported_and_the_suggestion_makes_them_gaps() {
    for (template, code) in with_gaps() {
        let source = template.replace('%', "#");
        let found = about_pictures(&source);
        assert!(
            !found.is_empty() && found.iter().all(|found| found.code() == code),
            "{source}\n{found:?}"
        );
        assert_eq!(with_all_suggestions(&source), template.replace('%', "-"));
        assert_eq!(about_pictures(&with_all_suggestions(&source)), []);
    }
}

#[test]
fn a_source_with_hash_gaps_keeps_its_meaning() {
    let source = "layout square {\n##ooo##\nooooooo\nooooooo\n##ooo##\n}";
    assert_eq!(totike::compile(source, "test").into_board().unwrap().cell_names().len(), 14);
}

#[test]
fn a_hash_on_a_cell_that_exists_becomes_a_dot() {
    let source = format!("layout square 4 x 2\n{PEGS}start {{\n#**#\n****\n}}");
    assert_eq!(with_all_suggestions(&source), source.replace('#', "."));
}

#[test]
fn a_drawing_made_of_hashes_is_not_erased() {
    for (head, rows, symbol) in [
        ("region goal", ". . . ./. # # ./. # # ./. . . .", "o"),
        ("region goal", "#.../.#../..#./...#", "o"),
        ("region goal", "# # # #/. . . ./. . . ./# . . #", "o"),
        ("region goal", "####/####/####/####", "o"),
        ("players peg as *\nstart", ". # # ./# # # #/# . # #/. # # .", "*"),
        ("players peg as *\nstart", ". # o ./. . . ./. . . ./. . . .", "o"),
        ("players red, blue\nstart", "r r r r/. . . ./. . . ./# # # #", "b"),
        ("arrows", ". # v ./. . . ./. . . ./. . . .", "."),
    ] {
        let source = format!("layout square 4 x 4\n{head} {{\n{}\n}}", rows.replace('/', "\n"));
        let mended = with_all_suggestions(&source);
        assert_eq!(mended, source.replace('#', symbol));
        assert_eq!(about_pictures(&mended), []);
    }
}

#[test]
fn a_capital_o_is_no_peg_where_the_empty_cells_are_plain() {
    for lines in [
        "players x, o\nstart { x . o . O }",
        "players x, o\nstart { x o x O x }",
        "players noughts as O, crosses as X\nstart { O o . . X }",
        "region home { O o . . . }",
    ] {
        assert_eq!(about_pictures(&format!("layout square 5 x 1\n{lines}")), [], "{lines}");
    }
}

#[test]
fn fmt_leaves_hash_gaps_as_they_are() {
    for (template, _) in with_gaps() {
        let source = template.replace('%', "#");
        let tidy = formatted(&source);
        for row in source.lines().filter(|line| line.contains('#')) {
            assert!(tidy.lines().any(|line| line.trim() == row.trim()), "{row} in\n{tidy}");
        }
        let messages =
            |source| about_pictures(source).iter().map(ToString::to_string).collect::<Vec<_>>();
        assert_eq!(messages(&tidy), messages(&source));
    }
}

#[test]
fn honest_comments_are_left_alone() {
    let notes = [
        "# top row",
        "# 3",
        "#",
        "# ---",
        "# ...",
        "#########",
        "### arms ###",
        "#### top",
        "# o is a cell",
        "# see",
        "# n",
        "# old",
        "## new ##",
        "# d",
        "# x",
        "#1",
        "# o = hole, # = gap",
    ];
    for (head, row) in [
        ("layout square", "o o o"),
        ("layout square 3 x 2\narrows", "v v v"),
        ("layout square 3 x 2\nstart", "l . d"),
        ("layout square 3 x 2\nregion home", "o . o"),
    ] {
        let commented_out =
            [format!("# {row}"), format!("## {row}"), format!("#{}", row.replace(' ', ""))];
        for note in notes.into_iter().chain(commented_out.iter().map(String::as_str)) {
            for body in [format!("{note}\n{row}\n{row}"), format!("{row}  {note}\n{row}")] {
                assert_eq!(about_pictures(&format!("{head} {{\n{body}\n}}")), [], "{head}\n{body}");
            }
        }
    }
}

#[test]
fn a_hole_beside_a_peg_is_reported() {
    for (players, picture, mended) in [
        ("peg as *", "start { * * . * o }", "start { * * . * . }"),
        ("peg as *", "start { * * O * * }", "start { * * . * * }"),
        ("peg as x", "start { oxxox }", "start { .xx.x }"),
        ("peg", "start { p p o p . }", "start { p p . p . }"),
        ("peg as O", "start { O O o O O }", "start { O O . O O }"),
        ("peg", "start { O O o O O }", "start { O O . O O }"),
        ("noughts as O, crosses as X", "start { O o o o X }", "start { O . . . X }"),
        ("peg", "region home { O o o O O }", "region home { O . . O O }"),
    ] {
        let source = format!("layout square 5 x 1\nplayers {players}\n{picture}");
        for source in [formatted(&source), source.clone()] {
            let codes: Vec<Code> = about_pictures(&source).iter().map(Diagnostic::code).collect();
            assert_eq!(codes, [Code::PictureHole], "{source}");
        }
        assert_eq!(with_all_suggestions(&source), source.replace(picture, mended));
    }
    for picture in ["* * . * *", "o o . o o", "O O . O O", "o o . t o"] {
        let source = format!("layout square 5 x 1\n{PEGS}neutral target\nstart {{ {picture} }}");
        assert_eq!(about_pictures(&source), [], "{picture}");
    }
}

#[test]
fn damaged_bytes_are_reported_and_never_written_over() {
    let (head, tail) = ("layout  square 7x6\n# caf", " au lait\n");
    let little = |text: &str| text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<u8>>();
    let big = |text: &str| text.encode_utf16().flat_map(u16::to_be_bytes).collect::<Vec<u8>>();
    for bytes in [
        [b"\xEF\xBB\xBF", head.as_bytes(), b"\xE9", tail.as_bytes()].concat(),
        [b"\xEF\xBB\xBF", head.as_bytes(), b"\xC3"].concat(),
        [b"\xFF\xFE", &little(head)[..], b"\x00\xD8", &little(tail)].concat(),
        [b"\xFE\xFF", &big(head)[..], b"\xDC\x00", &big(tail)].concat(),
        [b"\xFF\xFE", &little(head)[..], b"\xE9"].concat(),
        [&little(head)[..], b"\xE9"].concat(),
    ] {
        let compilation = totike::read(&bytes, "test");
        let [found] = compilation.diagnostics() else { panic!("{:?}", compilation.diagnostics()) };
        assert_eq!(found.code(), Code::Encoding);
        assert_eq!(found.line_and_column(compilation.source()), Some((2, 6)));
        assert!(compilation.board().is_some());

        let desk = Desk::new();
        desk.write("d.board", &bytes);
        let run = desk.run(&["fmt", "d.board"]);
        assert!(run.code == 1 && run.err.contains("[encoding]"), "{}", run.err);
        assert_eq!(std::fs::read(desk.path("d.board")).unwrap(), bytes);
    }
}

#[test]
fn fmt_keeps_every_byte_of_a_comment_in_two_encodings() {
    let comment = [b"# caf\xE9, ", "voilà".as_bytes()].concat();
    let desk = Desk::new();
    desk.write("m.board", [b"layout  square 7x6\n", &comment[..]].concat());
    assert_eq!(desk.run(&["fmt", "m.board"]).code, 0);
    assert_eq!(
        std::fs::read(desk.path("m.board")).unwrap(),
        [b"layout square 7 x 6\n", &comment[..], b"\n"].concat()
    );
}
