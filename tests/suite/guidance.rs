//! What a sheet tells somebody who has only the board's own page.

use std::collections::BTreeSet;

use kurbo::{BezPath, ParamCurveNearest, Point, Rect, Shape};
use roxmltree::{Document, Node};
use totike::{Board, Language, SheetOptions};

use crate::sheets::{bounds, cells, number, on, texts};
use crate::support::{board, gallery, gallery_board, svg_pages};

/// The words of each page, in the order in which they are drawn.
fn words(board: &Board, options: &SheetOptions) -> Vec<String> {
    let of_page = |svg: &String| {
        let texts: Vec<String> =
            texts(&Document::parse(svg).unwrap()).into_iter().map(|(text, _)| text).collect();
        texts.join(" ")
    };
    svg_pages(board, options).iter().map(of_page).collect()
}

fn low_ink() -> SheetOptions {
    let mut options = SheetOptions::default();
    options.low_ink = true;
    options
}

fn path(node: Node) -> BezPath {
    BezPath::from_svg(node.attribute("d").unwrap()).unwrap()
}

/// The paths that have dashes, each with its pattern.
fn dashed(page: &Document) -> Vec<(String, BezPath)> {
    let paths = page.descendants().filter(|node| node.has_tag_name("path"));
    paths
        .filter_map(|node| Some((node.attribute("stroke-dasharray")?.to_owned(), path(node))))
        .collect()
}

fn distance_to(path: &BezPath, point: Point) -> f64 {
    path.segments()
        .map(|segment| segment.nearest(point, 1e-3).distance_sq)
        .fold(f64::MAX, f64::min)
        .sqrt()
}

#[test]
fn the_key_names_a_choice_of_grooves_just_where_there_is_one() {
    let mut options = SheetOptions::default();
    options.rules = false;
    for (statements, has_choice, may_stay) in [
        ("arrows south", false, false),
        ("groove a3 to c3\ngroove b4 to b2", true, false),
        ("groove a3 to c3\ngroove c4 to c2", true, true),
        ("groove a3 to c3\ngroove c4 to c2\nmove roll from row 4", true, false),
        ("groove a3 to c3\ngroove c4 to c2\nmove place", false, false),
    ] {
        let page = &words(&board(&format!("layout square 4 x 4\n{statements}")), &options)[0];
        assert_eq!(page.contains("several grooves"), has_choice, "{statements}");
        assert_eq!(page.contains("ends there, it stays"), may_stay, "{statements}");
    }
}

#[test]
fn the_first_page_has_the_goal_and_the_rules_or_their_page_number() {
    for (name, board) in gallery() {
        let pages = words(&board, &SheetOptions::default());
        let first = &pages[0];
        let rules = board.rules(Language::English);
        let has_all_rules =
            rules.lines().all(|paragraph| first.replace("- ", "-").contains(paragraph));
        let pointer =
            if first.contains("Getting ready") { "More rules: page 2" } else { "Rules: page 2" };
        assert_eq!(first.contains(pointer), !has_all_rules, "{name}: {first}");
        let has_goal =
            ["You win", "You lose", "highest score"].iter().any(|goal| first.contains(goal));
        // Its scoring takes more room than there is beside its start diagram.
        assert!(has_goal || name == "hopp-kopp", "{name}: {first}");
    }
}

#[test]
fn an_overlay_explains_its_cut_marks_on_their_own_page() {
    for name in ["totike-four-way", "side-stacker", "castle", "pylos"] {
        for paper in ["a4", "letter"] {
            let page = &words(&gallery_board(name), &on(paper))[0];
            assert!(
                page.contains("Cut out the board") && page.contains("Lay it face up"),
                "{name} on {paper}"
            );
        }
    }
}

#[test]
fn each_tile_says_what_it_is_and_its_marks_keep_off_the_names() {
    for (source, paper) in
        [("layout triangles 5", "a5"), ("layout rings 4 x 8", "a4"), ("layout hex 9", "a5")]
    {
        let board = board(&format!("{source}\nmove place"));
        let pages = words(&board, &on(paper));
        let parts =
            pages.iter().position(|page| page.contains("Putting the board together")).unwrap();
        for (index, svg) in svg_pages(&board, &on(paper)).iter().enumerate().take(parts) {
            assert!(pages[index].contains(&format!("Part {} of {parts}", index + 1)), "{source}");
            assert!(
                pages[index].contains(&format!("joining the parts: see page {}.", parts + 1)),
                "{source}"
            );
            let page = Document::parse(svg).unwrap();
            let is_cross = |node: &Node| node.has_tag_name("circle") && number(*node, "r") == 1.6;
            let crosses: Vec<Rect> =
                page.descendants().filter(is_cross).filter_map(bounds).collect();
            assert!(crosses.len() >= 2, "{source}");
            for (text, place) in texts(&page) {
                assert!(
                    crosses.iter().all(|cross| !cross.inflate(1.1, 1.1).overlaps(place)),
                    "{source}: {text}"
                );
                let mut trim_lines = dashed(&page)
                    .into_iter()
                    .flat_map(|(_, line)| line.segments().collect::<Vec<_>>());
                assert!(
                    trim_lines.all(|line| !line.bounding_box().overlaps(place)),
                    "{source}: {text}"
                );
            }
        }
    }
}

#[test]
fn every_region_is_outlined_inside_its_own_cells() {
    let mut options = low_ink();
    options.rules = false;
    for (yard, expected) in [("b2:d4", [true, false]), ("b2:d4 except c3", [true, true])] {
        let board = board(&format!(
            "layout square 5 x 5\nregion throne = c3\nregion yard = {yard}\nmove place"
        ));
        let svg = &svg_pages(&board, &options)[0];
        let page = Document::parse(svg).unwrap();
        let throne = cells(&page)["c3"];
        let lines = dashed(&page);
        let patterns_near = |point: Point| -> BTreeSet<&String> {
            lines
                .iter()
                .filter(|(_, line)| distance_to(line, point) < 0.5)
                .map(|(pattern, _)| pattern)
                .collect()
        };
        let [inside, on_border, outside] = [1.2, 0.0, -1.2]
            .map(|depth| patterns_near(Point::new(throne.center().x, throne.y0 + depth)));
        assert_eq!([inside.len() == 1, outside.len() == 1], expected, "{yard}");
        assert!(on_border.is_empty() && inside.is_disjoint(&outside), "{yard}");
    }
}

#[test]
fn eight_regions_have_eight_tints() {
    let regions: String =
        (1..=8).map(|row| format!("region zone{} = row {row}\n", "x".repeat(row))).collect();
    let svg = &svg_pages(
        &board(&format!("layout square 3 x 8\n{regions}move place")),
        &SheetOptions::default(),
    )[0];
    let page = Document::parse(svg).unwrap();
    let cells = page.descendants().filter(|node| node.has_attribute("data-cell"));
    assert_eq!(cells.map(|cell| cell.attribute("fill")).collect::<BTreeSet<_>>().len(), 8);
}

#[test]
fn free_lines_that_bend_or_overlap_have_their_own_patterns() {
    let mut options = low_ink();
    options.rules = false;
    let sheet = |lines: &str| {
        let cells = "cell a1 at (0mm, 0mm)\ncell b1 at (25mm, 0mm)\ncell c1 at (50mm, 0mm)\n\
                     cell a2 at (0mm, 25mm)\ncell c2 at (50mm, 25mm)";
        svg_pages(
            &board(&format!("layout free {{\n{cells}\n{lines}\n}}\nmove place\nwin when line 2")),
            &options,
        )
        .remove(0)
    };
    let plain = sheet("line a1 b1 c1\nline a1 a2\nline a2 c2\nline c1 c2");
    assert!(dashed(&Document::parse(&plain).unwrap()).is_empty() && !plain.contains("one pattern"));

    let bent = sheet("line a1 b1 c1\nline a1 a2 c2 c1, closed");
    let page = Document::parse(&bent).unwrap();
    let cells = cells(&page);
    let lines = dashed(&page);
    let pattern_between = |from: &str, to: &str| {
        let middle = cells[from].center().midpoint(cells[to].center());
        let mut there = lines.iter().filter(|(_, line)| distance_to(line, middle) < 0.1);
        let (pattern, _) = there.next().unwrap();
        assert!(there.next().is_none(), "two lines hide each other between {from} and {to}");
        pattern
    };
    assert_eq!(pattern_between("a1", "a2"), pattern_between("a2", "c2"));
    assert_eq!(pattern_between("a1", "b1"), pattern_between("b1", "c1"));
    assert_ne!(pattern_between("a1", "b1"), pattern_between("a1", "a2"));
}

#[test]
fn hues_are_far_apart_in_low_ink_and_counters_are_named_in_the_sheets_language() {
    let mut options = low_ink();
    options.language = Language::Hungarian;
    let board = board("layout square 3 x 3\nplayers red, green, blue\nmove place\nwin when line 3");
    let svg = &svg_pages(&board, &options)[0];
    let page = Document::parse(svg).unwrap();
    let counters =
        page.descendants().filter(|node| node.has_tag_name("circle") && number(*node, "r") > 7.5);
    let greys: BTreeSet<u8> = counters
        .map(|node| u8::from_str_radix(&node.attribute("fill").unwrap()[1..3], 16).unwrap())
        .collect();
    let greys: Vec<u8> = greys.into_iter().collect();
    assert!(greys.len() == 3 && greys.windows(2).all(|pair| pair[1] - pair[0] > 50), "{greys:?}");
    let named = |name: &str| texts(&page).iter().filter(|(text, _)| text == name).count();
    assert_eq!([named("piros"), named("red")], [4, 0]);
}

#[test]
fn columns_begin_level_and_a_rule_closes_them() {
    let svg = &svg_pages(&gallery_board("kuba"), &SheetOptions::default())[1];
    let page = Document::parse(svg).unwrap();
    let texts = texts(&page);
    let top = |is_right: bool| {
        texts
            .iter()
            .filter(|(_, place)| (place.x0 > 105.0) == is_right)
            .map(|(_, place)| place.y1)
            .fold(f64::MAX, f64::min)
    };
    assert!((top(false) - top(true)).abs() < 0.1);
    let (_, heading) = texts.iter().find(|(text, _)| text == "For example").unwrap();
    let paths = page.descendants().filter(|node| node.has_tag_name("path")).filter_map(bounds);
    assert_eq!(
        paths
            .filter(|rule| rule.width() > 189.0 && (0.0..5.0).contains(&(heading.y0 - rule.y0)))
            .count(),
        1
    );
}

#[test]
fn the_top_of_a_pyramid_is_named_and_its_rings_are_in_the_key() {
    let page = &words(&gallery_board("pylos"), &SheetOptions::default())[0];
    assert!(
        ["a1.4", "a cell upstairs", "outer ring"].iter().all(|words| page.contains(words)),
        "{page}"
    );
}
