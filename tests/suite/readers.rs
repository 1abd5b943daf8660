//! Sheets measured by programs that are not ours. These need poppler, qpdf and Chromium, so
//! plain `cargo test` leaves them out; `.ci/run` includes them.

use std::collections::{BTreeMap, BTreeSet};

use crate::support::Desk;

const MM_PER_POINT: f64 = 25.4 / 72.0;

fn build(source: &str, flags: &[&str]) -> Desk {
    let desk = Desk::new();
    desk.write("b.board", source);
    let run =
        desk.run(&[&["build", "b.board", "--out", ".", "--format", "svg,pdf,png"], flags].concat());
    assert_eq!(run.code, 0, "{}", run.err);
    desk
}

fn close(found: f64, expected: f64) {
    assert!((found - expected).abs() < 0.1, "{found} mm is not {expected} mm");
}

/// Each PDF page's size and its words with their top left corners, in millimetres.
type PdfPage = ([f64; 2], BTreeMap<String, [f64; 2]>);

fn poppler(desk: &Desk, file: &str) -> Vec<PdfPage> {
    let html = desk.tool("pdftotext", &["-bbox", file, "-"], "").out;
    let document = roxmltree::Document::parse(
        &html[html.find("<doc>").unwrap()..html.find("</body>").unwrap()],
    )
    .unwrap();
    let lengths = |node: roxmltree::Node, names: [&str; 2]| {
        names.map(|name| node.attribute(name).unwrap().parse::<f64>().unwrap() * MM_PER_POINT)
    };
    let page = |page: roxmltree::Node| {
        let words = page.children().filter(|node| node.is_element());
        (
            lengths(page, ["width", "height"]),
            words
                .rev()
                .map(|word| (word.text().unwrap().to_owned(), lengths(word, ["xMin", "yMin"])))
                .collect(),
        )
    };
    document.descendants().filter(|node| node.has_tag_name("page")).map(page).collect()
}

/// For each SVG file, the boxes of its cells and of the page, as Chromium lays them out.
fn chromium(desk: &Desk, files: &[String]) -> Vec<BTreeMap<String, [f64; 4]>> {
    let script = "const mm = 25.4 / 96;
        const pages = [...document.querySelectorAll('svg')].map(svg => {
            const page = svg.getBoundingClientRect();
            const box = r => [r.x - page.x, r.y - page.y, r.width, r.height].map(length => length * mm);
            const cells = [...svg.querySelectorAll('[data-cell]')].map(cell => [cell.dataset.cell, box(cell.getBoundingClientRect())]);
            return Object.fromEntries([['page', box(page)], ...cells]);
        });
        document.body.textContent = JSON.stringify(pages);";
    let pages: String = files.iter().map(|file| desk.read(file)).collect();
    desk.write(
        "measure.html",
        format!("<!doctype html><meta charset=utf-8><body>{pages}<script>{script}</script>"),
    );
    let profile = format!("--user-data-dir={}", desk.path("profile").display());
    let mut flags = vec![
        "--headless",
        "--disable-gpu",
        "--disable-quic",
        "--no-first-run",
        "--disable-background-networking",
    ];
    flags.extend([
        "--disable-component-update",
        "--disable-sync",
        &profile,
        "--dump-dom",
        "measure.html",
    ]);
    // Chromium will not start as root with its sandbox on.
    flags.extend((desk.tool("id", &["-u"], "").out.trim() == "0").then_some("--no-sandbox"));
    let dom = desk.tool(&std::env::var("CHROMIUM").unwrap_or("chromium".into()), &flags, "").out;
    serde_json::from_str(dom.split("<body>").nth(1).unwrap().split("</body>").next().unwrap())
        .unwrap()
}

#[test]
#[ignore = "needs poppler and Chromium"]
fn every_paper_has_its_size_and_cells_their_spacing() {
    let papers = [
        ("a5", 148.0, 210.0),
        ("a4", 210.0, 297.0),
        ("a3", 297.0, 420.0),
        ("letter", 215.9, 279.4),
        ("legal", 215.9, 355.6),
        ("300mmx300mm", 300.0, 300.0),
    ];
    for (paper, width, height) in papers {
        let desk = build("layout square 5 x 5\nprint portrait, pitch 22mm", &["--paper", paper]);
        let pages = poppler(&desk, "b.pdf");
        for ([found_width, found_height], _) in &pages {
            close(*found_width, width);
            close(*found_height, height);
        }
        let words = &pages[0].1;
        close(words["e1"][0] - words["a1"][0], 88.0);
        close(words["a1"][1] - words["a5"][1], 88.0);

        let boxes = &chromium(&desk, &["b.svg".into()])[0];
        close(boxes["page"][2], width);
        close(boxes["page"][3], height);
        close(boxes["e1"][0] - boxes["a1"][0], 88.0);
        close(boxes["a1"][1] - boxes["a5"][1], 88.0);
    }
}

#[test]
#[ignore = "needs poppler and Chromium"]
fn a_25_mm_hexagon_is_25_mm_across_the_flats() {
    let desk = build("layout hex 3\nprint pitch 25mm", &[]);
    let boxes = &chromium(&desk, &["b.svg".into()])[0];
    close(boxes["c3"][2], 25.0);
    close(boxes["c3"][3], 25.0 * 2.0 / 3_f64.sqrt());
    let words = &poppler(&desk, "b.pdf")[0].1;
    close(words["e3"][0] - words["a3"][0], 100.0);
}

#[test]
#[ignore = "needs poppler and Chromium"]
fn every_cell_of_a_tiled_board_lies_whole_on_some_page() {
    let desk = build("layout square 19 x 19\nmove place\nwin when line 5", &["--no-counters"]);
    let pdf = poppler(&desk, "b.pdf");
    let files: Vec<String> = (1..=pdf.len())
        .map(|number| if number == 1 { "b.svg".into() } else { format!("b-{number}.svg") })
        .collect();
    let mut whole = BTreeSet::new();
    for (mut boxes, (_, words)) in chromium(&desk, &files).into_iter().zip(&pdf) {
        let [_, _, width, height] = boxes.remove("page").unwrap();
        for (name, [x, y, across, down]) in boxes {
            close(across, 20.0);
            assert!(
                x >= 10.0 && y >= 10.0 && x + across <= width - 10.0 && y + down <= height - 10.0,
                "{name}"
            );
            let [label_x, label_y] = words[&name];
            assert!(
                (x..x + across).contains(&label_x) && (y - 0.5..y + down).contains(&label_y),
                "{name}"
            );
            whole.insert(name);
        }
    }
    assert_eq!(whole.len(), 361);
}

#[test]
#[ignore = "needs poppler"]
fn pdf_text_is_real_text_in_an_embedded_font() {
    let desk = build(
        "board \"Tőtike ű <b>&amp; \\\"(x)\\\\ \u{7}\"\nlayout square 4 x 4",
        &["--lang", "hu"],
    );
    let text = desk.tool("pdftotext", &["b.pdf", "-"], "").out;
    assert!(
        text.contains("Tőtike ű <b>&amp; \"(x)\\ \u{FFFD}") && text.contains("Előkészület"),
        "{text}"
    );
    let fonts = desk.tool("pdffonts", &["b.pdf"], "").out;
    assert!(
        fonts.lines().count() > 2
            && fonts
                .lines()
                .skip(2)
                .all(|font| font.contains("DejaVu") && font.contains("yes yes yes")),
        "{fonts}"
    );
}

#[test]
#[ignore = "needs poppler"]
fn a_booklet_has_one_page_size_and_true_contents() {
    let desk = Desk::new();
    assert_eq!(
        desk.run(&["booklet", "connect-four", "totike-arcs", "amoba", "pylos", "--out", "all.pdf"])
            .code,
        0
    );
    let pages = poppler(&desk, "all.pdf");
    pages.iter().for_each(|([width, _], _)| close(*width, 210.0));
    let contents = desk.tool("pdftotext", &["-l", "1", "-layout", "all.pdf", "-"], "").out;
    for (title, label) in
        [("Connect Four", "g6"), ("Tőtike: arcs", "f6"), ("Amőba", "a15"), ("Pylos", "a1.2")]
    {
        let entry = contents.lines().find(|line| line.trim().starts_with(title)).unwrap();
        let number: usize = entry.split_whitespace().last().unwrap().parse().unwrap();
        assert!(pages[number - 1].1.contains_key(label), "{entry}");
    }
}

#[test]
#[ignore = "needs qpdf"]
fn every_kind_of_pdf_is_sound_and_asks_not_to_be_scaled() {
    let desk = Desk::new();
    desk.write(
        "mono.ttc",
        crate::lettering::collection(&[dejavu::serif::regular(), dejavu::sans_mono::regular()]),
    );
    // The title imitates the parts of the file that are looked for when the request is added.
    let title = "/ViewerPreferences<< startxref ⍟ שָׁלוֹם لا";
    desk.write(
        "b.board",
        format!("board \"{title}\"\nlayout square 3 x 3\nmove place\nwin when line 3"),
    );
    for (file, command) in [
        ("out/b.pdf", ["build", "b.board", "--format", "pdf"].as_slice()),
        ("out/amoba.pdf", &["build", "amoba", "--format", "pdf", "--low-ink"]),
        (
            "all.pdf",
            &["booklet", "b.board", "totike-arcs", "pylos", "--title", title, "--out", "all.pdf"],
        ),
        ("best.pdf", &["solve", "b.board", "--sheet", "best.pdf"]),
    ] {
        assert_eq!(desk.run(&[command, &["--font", "mono.ttc"]].concat()).code, 0, "{file}");
        let check = desk.tool("qpdf", &["--check", file], "");
        assert!(check.code == 0 && check.err.is_empty(), "{file}: {}", check.err);
        let dump = &desk.tool("qpdf", &["--json=2", "--json-key=qpdf", file], "").out;
        let objects = &serde_json::from_str::<serde_json::Value>(dump).unwrap()["qpdf"][1];
        let catalog =
            &objects[format!("obj:{}", objects["trailer"]["value"]["/Root"].as_str().unwrap())];
        assert_eq!(catalog["value"]["/ViewerPreferences"]["/PrintScaling"], "/None", "{file}");
    }
}

#[test]
#[ignore = "needs poppler"]
fn shaped_text_comes_back_from_a_pdf_as_it_was_typed() {
    let texts =
        ["שָׁלוֹם עולם", "لا سلام إلا بالكرات", "لُعْبَةُ الطَّاوِلَةِ", "Office fjord Q\u{308}x\u{323}\u{302} ⍟"];
    let desk = Desk::new();
    desk.write("mono.ttf", dejavu::sans_mono::regular());
    for text in texts {
        desk.write("b.board", format!("board \"{text}\"\nabout \"{text}\"\nlayout square 4 x 4"));
        for font in [[].as_slice(), &["--font", "mono.ttf"]]
            .into_iter()
            .skip(usize::from(text.contains('⍟')))
        {
            assert_eq!(
                desk.run(&[&["build", "b.board", "--format", "pdf"], font].concat()).code,
                0
            );
            let found = desk.tool("pdftotext", &["-l", "1", "out/b.pdf", "-"], "").out;
            // As the title, as the note and in the footer.
            assert_eq!(found.matches(text).count(), 3, "{found}");
        }
    }
}

#[test]
#[ignore = "needs poppler"]
fn pdf_and_png_put_the_same_ink_in_the_same_places() {
    let desk =
        build("board \"שָׁלוֹם (Go 19) لُعْبَةُ Q\u{308}\"\nlayout square 4 x 4", &["--dpi", "100"]);
    desk.tool("pdftoppm", &["-r", "100", "-png", "-singlefile", "b.pdf", "poppler"], "");
    // The pixels of the title that are darker than some shade.
    let ink = |file: &str, shade: u8| {
        let bytes = std::io::Cursor::new(std::fs::read(desk.path(file)).unwrap());
        let mut reader = png::Decoder::new(bytes).read_info().unwrap();
        let mut rgb = vec![0; reader.output_buffer_size().unwrap()];
        let width = reader.next_frame(&mut rgb).unwrap().width as usize;
        let dark = (0..width * 85).filter(|pixel| rgb[3 * pixel] < shade);
        dark.map(|pixel| ((pixel % width) as i32, (pixel / width) as i32)).collect::<BTreeSet<_>>()
    };
    for [first, second] in [["b.png", "poppler.png"], ["poppler.png", "b.png"]] {
        let dark = ink(first, 100);
        let grey = ink(second, 200);
        assert!(dark.len() > 1000);
        let is_near = |(x, y): (i32, i32)| {
            (-1..=1).any(|dx| (-1..=1).any(|dy| grey.contains(&(x + dx, y + dy))))
        };
        assert!(dark.into_iter().all(is_near), "{first}");
    }
}
