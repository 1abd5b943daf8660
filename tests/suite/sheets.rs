//! Sheets, read back as XML.

use std::collections::{BTreeMap, BTreeSet};

use kurbo::{BezPath, Point, Rect, Shape};
use roxmltree::{Document, Node};
use totike::{Game, SheetOptions};

use crate::support::{board, gallery, gallery_board, svg_pages};

pub fn number(node: Node, name: &str) -> f64 {
    node.attribute(name).unwrap().trim_end_matches("mm").parse().unwrap()
}

pub fn bounds(node: Node) -> Option<Rect> {
    let at = |x, y| Point::new(number(node, x), number(node, y));
    Some(match node.tag_name().name() {
        "rect" => {
            Rect::from_origin_size(at("x", "y"), (number(node, "width"), number(node, "height")))
        }
        "circle" => Rect::from_center_size(
            at("cx", "cy"),
            (2.0 * number(node, "r"), 2.0 * number(node, "r")),
        ),
        "polygon" => {
            BezPath::from_svg(&format!("M{}", node.attribute("points")?)).unwrap().bounding_box()
        }
        "path" if !node.has_attribute("id") => {
            BezPath::from_svg(node.attribute("d")?).unwrap().bounding_box()
        }
        "text" => {
            let (start, size) = (at("x", "y"), number(node, "font-size"));
            Rect::new(start.x, start.y - 0.72 * size, start.x + number(node, "textLength"), start.y)
        }
        _ => return None,
    })
}

pub fn cells(page: &Document) -> BTreeMap<String, Rect> {
    let mut cells = BTreeMap::new();
    for node in page.descendants().filter(|node| node.has_attribute("data-cell")) {
        assert!(
            cells
                .insert(node.attribute("data-cell").unwrap().to_owned(), bounds(node).unwrap())
                .is_none()
        );
    }
    cells
}

pub fn texts(page: &Document) -> Vec<(String, Rect)> {
    let nodes = page.descendants().filter(|node| node.has_tag_name("text"));
    nodes.map(|node| (node.text().unwrap_or("").trim().to_owned(), bounds(node).unwrap())).collect()
}

fn size(page: &Document) -> (f64, f64) {
    let root = page.root_element();
    let (width, height) = (number(root, "width"), number(root, "height"));
    assert!(root.attribute("width").unwrap().ends_with("mm"));
    assert_eq!(root.attribute("viewBox").unwrap(), format!("0 0 {width} {height}"));
    (width, height)
}

fn pages(source: &str) -> Vec<String> {
    svg_pages(&board(source), &SheetOptions::default())
}

pub fn on(paper: &str) -> SheetOptions {
    let mut options = SheetOptions::default();
    options.paper = Some(paper.parse().unwrap());
    options
}

#[test]
fn labels_and_engine_agree_on_narrow_boards() {
    for (width, height, rest) in
        [(2, 5, ["a1", "b1"].as_slice()), (5, 2, &["a1", "b1", "c1", "d1", "e1"])]
    {
        let board = board(&format!("layout square {width} x {height}\narrows south"));
        let svg = &svg_pages(&board, &SheetOptions::default())[0];
        let page = Document::parse(svg).unwrap();
        let cells = cells(&page);
        let texts = texts(&page);
        assert_eq!(cells.keys().cloned().collect::<BTreeSet<_>>(), board.cell_names().collect());
        assert_eq!(Game::new(&board).legal_moves().unwrap(), rest);
        for (name, shape) in &cells {
            let (column, row) =
                (f64::from(name.as_bytes()[0] - b'a'), f64::from(name.as_bytes()[1] - b'1'));
            assert!(
                (shape.center()
                    - cells["a1"].center()
                    - kurbo::Vec2::new(20.0 * column, -20.0 * row))
                .hypot()
                    < 0.002
            );
            assert!(
                texts.iter().any(|(text, place)| text == name && shape.contains_rect(*place)),
                "{name}"
            );
        }
    }
}

#[test]
fn every_gallery_page_keeps_its_margins_and_no_two_texts_collide() {
    let mut hungarian = on("letter");
    hungarian.language = totike::Language::Hungarian;
    for ((name, board), options) in gallery().flat_map(|entry| {
        [SheetOptions::default(), hungarian.clone(), on("a5")]
            .map(|options| (entry.clone(), options))
    }) {
        let mut sizes = Vec::new();
        let mut drawn = BTreeSet::new();
        for svg in svg_pages(&board, &options) {
            let page = Document::parse(&svg).unwrap();
            let (width, height) = size(&page);
            sizes.push((width, height));
            let safe = Rect::new(9.5, 9.5, width - 9.5, height - 9.5);
            let unclipped = page
                .descendants()
                .filter(|node| !node.ancestors().any(|outer| outer.has_attribute("clip-path")));
            let outside: Vec<Rect> = unclipped
                .filter_map(bounds)
                .filter(|shape| !safe.contains_rect(*shape) && shape.width() < width)
                .collect();
            assert!(outside.is_empty(), "{name}: {outside:?}");
            let cells = cells(&page);
            let texts = texts(&page);
            assert!(texts.iter().any(|(text, _)| text.starts_with("100 mm")), "{name}");
            for (index, (text, place)) in texts.iter().enumerate() {
                assert!(
                    texts[..index].iter().all(|(_, other)| other.intersect(*place).area() == 0.0),
                    "{name}: {text}"
                );
                let is_kind = text == "K" && totike::Game::new(&board).kinds().next().is_some();
                let is_label = is_kind || board.cell_names().any(|cell| cell == *text);
                assert!(
                    is_label || cells.values().all(|cell| cell.intersect(*place).area() == 0.0),
                    "{name}: {text}"
                );
            }
            drawn.extend(cells.into_keys());
        }
        assert!(sizes.iter().all(|size| *size == sizes[0]), "{name}");
        assert_eq!(drawn, board.cell_names().collect(), "{name}");
    }
}

#[test]
fn the_first_page_is_used_before_a_second_is_begun() {
    for (name, board) in gallery() {
        let pages = svg_pages(&board, &SheetOptions::default());
        let page = Document::parse(&pages[0]).unwrap();
        let (width, height) = size(&page);
        let body_end = height - 20.0;
        let shapes = page
            .descendants()
            .filter_map(bounds)
            .filter(|shape| shape.width() < width && shape.y1 <= body_end);
        let mut spans: Vec<(f64, f64)> =
            shapes.map(|shape| (shape.y0, shape.y1)).chain([(body_end, body_end)]).collect();
        spans.sort_by(|a, b| a.0.total_cmp(&b.0));
        let mut reached = 10.0_f64;
        let mut blank = 0.0;
        for (top, bottom) in spans {
            // Less is the space between lines.
            blank += if top - reached > 6.0 { top - reached } else { 0.0 };
            reached = reached.max(bottom);
        }
        assert!(pages.len() == 1 || blank < height / 5.0, "{name} leaves {blank} mm blank");
    }
}

#[test]
fn a_long_description_flows_on_whole_and_in_order() {
    let words: Vec<String> = (0..3000).map(|number| format!("w{number}x")).collect();
    let abouts: String =
        words.chunks(700).map(|words| format!("about \"{}\"\n", words.join(" "))).collect();
    for paper in ["a4", "a5", "70mm x 70mm", "400mm x 150mm"] {
        let mut printed = Vec::new();
        for svg in svg_pages(
            &board(&format!("layout square 4 x 4\nstart light in a1\n{abouts}")),
            &on(paper),
        ) {
            let page = Document::parse(&svg).unwrap();
            for (text, place) in texts(&page)
                .into_iter()
                .filter(|(text, _)| text.ends_with('x') && text.starts_with('w'))
            {
                assert!(place.y1 <= size(&page).1 - 20.0, "{paper}: {text}");
                printed.extend(text.split(' ').map(str::to_owned));
            }
        }
        assert!(printed == words, "{paper}");
    }
}

#[test]
fn the_paper_is_turned_when_that_saves_pages() {
    let first_size = |source: &str| size(&Document::parse(&pages(source)[0]).unwrap());
    assert_eq!(first_size("layout square 7 x 6"), (210.0, 297.0));
    assert_eq!(first_size("layout square 13 x 4"), (297.0, 210.0));
    assert_eq!(first_size("layout square 7 x 6\nprint legal, landscape"), (355.6, 215.9));
    assert_eq!(first_size("layout square 7 x 6\nprint 30cm x 12in"), (300.0, 304.8));
}

#[test]
fn an_overlay_is_160_by_200_with_the_cells_on_its_holes() {
    for (layout, frame) in [("7 x 6", (160.0, 200.0)), ("10 x 5", (200.0, 160.0))] {
        let svg = &pages(&format!("layout square {layout}\nprint overlay"))[0];
        let page = Document::parse(svg).unwrap();
        let mut rects =
            page.descendants().filter(|node| node.has_tag_name("rect")).filter_map(bounds);
        let frame = rects
            .find(|rect| (rect.size().to_vec2() - kurbo::Vec2::from(frame)).hypot() < 0.002)
            .unwrap();
        let cells = cells(&page);
        for offset in cells.values().map(|cell| cell.center() - frame.origin()) {
            assert!([offset.x, offset.y].iter().all(|length| (length % 20.0 - 10.0).abs() < 0.002));
        }
        let all = cells.into_values().reduce(|all, cell| all.union(cell)).unwrap();
        assert!((all.center() - frame.center()).hypot() < 10.01);
    }
}

#[test]
fn counters_come_in_the_right_number_and_size() {
    for (name, expected) in [
        ("connect-four", 42),
        ("castle", 26),
        ("akiba", 29),
        ("side-stacker", 49),
        ("abalone-setup", 28),
    ] {
        let count = |svg: &String| {
            let page = Document::parse(svg).unwrap();
            let circles = page
                .descendants()
                .filter(|node| node.has_tag_name("circle") && node.has_attribute("stroke-width"));
            circles
                .filter(|&circle| {
                    (2.0 * number(circle, "r") + number(circle, "stroke-width") - 16.0).abs() < 0.01
                })
                .count()
        };
        assert_eq!(
            svg_pages(&gallery_board(name), &SheetOptions::default())
                .iter()
                .map(count)
                .sum::<usize>(),
            expected,
            "{name}"
        );
    }
}

#[test]
fn copies_fill_a_page() {
    let pages =
        pages("layout square 3 x 3\nmove place\nwin when line 3\nprint pitch 10mm, copies 20");
    let labels = texts(&Document::parse(&pages[0]).unwrap())
        .into_iter()
        .filter(|(text, _)| text == "b2")
        .count();
    assert_eq!(labels, 20);
}

#[test]
fn low_ink_is_black_and_white() {
    let mut options = SheetOptions::default();
    options.low_ink = true;
    for svg in ["castle", "totike-inward"]
        .into_iter()
        .flat_map(|name| svg_pages(&gallery_board(name), &options))
    {
        let page = Document::parse(&svg).unwrap();
        for paint in page
            .descendants()
            .flat_map(|node| [node.attribute("fill"), node.attribute("stroke")])
            .flatten()
        {
            assert!(
                paint == "none" || (paint[1..3] == paint[3..5] && paint[3..5] == paint[5..]),
                "{paint}"
            );
        }
    }
}

#[test]
fn a_title_stays_text() {
    let board = board("board \"</title><script>&amp; \\\"'\u{1}\u{1b}]]>\"\nlayout square 4 x 4");
    for svg in [svg_pages(&board, &SheetOptions::default()).remove(0), board.cutter_svg()] {
        let page = Document::parse(&svg).unwrap();
        assert!(!page.descendants().any(|node| node.has_tag_name("script")));
        let title = page.descendants().find(|node| node.has_tag_name("title")).unwrap();
        assert_eq!(title.text().unwrap().trim(), "</title><script>&amp; \"'\u{FFFD}\u{FFFD}]]>");
    }
}
