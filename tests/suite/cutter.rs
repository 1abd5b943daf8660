//! Cutter files, measured by following the beam in small steps.

use std::collections::HashMap;

use kurbo::{
    BezPath, Line, ParamCurve, ParamCurveArclen, ParamCurveNearest, PathEl, Point, Shape, Vec2,
};
use proptest::prelude::*;
use roxmltree::{Document, Node};
use totike::Board;

use crate::support::{board, gallery, gallery_board, seeded};

const STEP: f64 = 0.15;

struct Plate {
    engrave: Vec<BezPath>,
    cut: Vec<BezPath>,
}

impl Plate {
    fn of(board: &Board) -> Self {
        let svg = board.cutter_svg();
        let page = Document::parse(&svg).unwrap();
        let layer = |id: &str, colour: &str| {
            let layer = page.descendants().find(|node| node.attribute("id") == Some(id)).unwrap();
            let path = |node: Node| {
                assert!(node.has_tag_name("path"));
                assert_eq!(
                    node.attribute("style").unwrap(),
                    format!("fill:none;stroke:{colour};stroke-width:0.1")
                );
                BezPath::from_svg(node.attribute("d").unwrap()).unwrap()
            };
            layer.children().filter(Node::is_element).map(path).collect()
        };
        Self { engrave: layer("engrave", "#0000ff"), cut: layer("cut", "#ff0000") }
    }

    /// The middle of each hole, in the order of the board's cells.
    fn holes(&self) -> Vec<Point> {
        self.cut[..self.cut.len() - 1].iter().map(|hole| hole.bounding_box().center()).collect()
    }

    fn is_engraved_near(&self, point: Point, reach: f64) -> bool {
        let near = self
            .engrave
            .iter()
            .filter(|path| path.control_box().inflate(reach, reach).contains(point));
        near.flat_map(BezPath::segments)
            .any(|segment| segment.nearest(point, 1e-3).distance_sq <= reach * reach)
    }

    /// A place where the beam runs along its own track for three steps or more.
    fn burnt_twice(&self) -> Option<Point> {
        let square =
            |point: Point| ((point.x / STEP).floor() as i64, (point.y / STEP).floor() as i64);
        let mut track: HashMap<(i64, i64), Vec<Line>> = HashMap::new();
        let mut repeated = 0;
        for step in self.engrave.iter().chain(&self.cut).flat_map(steps) {
            let middle = step.midpoint();
            let (column, row) = square(middle);
            let around = (-1..=1).flat_map(|x| (-1..=1).map(move |y| (column + x, row + y)));
            let is_under = |old: &Line| {
                let is_parallel = heading(*old).cross(heading(step)).abs() < 0.15;
                old.p1 != step.p0
                    && is_parallel
                    && old.nearest(middle, 0.0).distance_sq < 0.05 * 0.05
            };
            let is_repeated =
                around.filter_map(|square| track.get(&square)).flatten().any(is_under);
            repeated = if is_repeated { repeated + 1 } else { 0 };
            if repeated == 3 {
                return Some(middle);
            }
            track.entry((column, row)).or_default().push(step);
        }
        None
    }
}

fn heading(line: Line) -> Vec2 {
    (line.p1 - line.p0).normalize()
}

fn steps(path: &BezPath) -> Vec<Line> {
    let mut steps = Vec::new();
    for segment in path.segments() {
        let count = (segment.arclen(0.01) / STEP).ceil();
        let at = |step: u32| segment.eval(f64::from(step) / count);
        steps.extend((0..count as u32).map(|step| Line::new(at(step), at(step + 1))));
    }
    steps
}

#[test]
fn the_measure_finds_a_partial_overlap_and_not_a_crossing() {
    let plate =
        |data: &str| Plate { engrave: vec![BezPath::from_svg(data).unwrap()], cut: Vec::new() };
    assert!(plate("M0 0L10 10M9 9L20 20").burnt_twice().is_some());
    assert!(plate("M0 0A10 10 0 0 1 20 0M10 -10A10 10 0 0 1 10 10").burnt_twice().is_some());
    assert!(plate("M0 0L10 10L20 20M0 10L10 0").burnt_twice().is_none());
}

#[test]
fn nothing_in_the_gallery_is_burnt_twice_or_off_the_plate() {
    for (name, board) in gallery() {
        let plate = Plate::of(&board);
        assert_eq!(plate.burnt_twice(), None, "{name}");
        assert_eq!(
            plate.holes().len(),
            board.cell_names().filter(|cell| !cell.contains('.')).count(),
            "{name}"
        );
        assert!(
            plate.cut.iter().all(|path| path.elements().last() == Some(&PathEl::ClosePath)),
            "{name}"
        );
        let outline = plate.cut.last().unwrap().bounding_box();
        assert!(
            plate.engrave.iter().all(|path| outline.contains_rect(path.bounding_box())),
            "{name}"
        );
    }
}

#[test]
fn no_arrow_or_bar_falls_out_with_a_hole() {
    for name in ["totike-hex", "totike-rosette", "totike-four-way"] {
        let plate = Plate::of(&gallery_board(name));
        let holes = plate.holes();
        let radius = plate.cut[0].bounding_box().width() / 2.0;
        let is_mark = |path: &&BezPath| {
            let is_straight =
                path.segments().all(|segment| matches!(segment, kurbo::PathSeg::Line(_)));
            is_straight
                && path.elements().last() == Some(&PathEl::ClosePath)
                && path.perimeter(0.01) < 60.0
        };
        let marks: Vec<&BezPath> = plate.engrave.iter().filter(is_mark).collect();
        assert!(marks.len() > holes.len() / 2, "{name}");
        for step in marks.into_iter().flat_map(steps) {
            assert!(holes.iter().all(|hole| hole.distance(step.p0) > radius), "{name}: {step:?}");
        }
    }
}

#[test]
fn borders_are_all_there_in_the_fewest_paths() {
    // A path must end wherever three sides meet. The sides: 7 x 7 + 8 x 6, and (6 x 61 + 54) / 2.
    let hex_side = 20.0 / 3_f64.sqrt();
    for (layout, length, forks) in
        [("square 7 x 6", 97.0 * 20.0, 2 * (6 + 5)), ("hex 5", 210.0 * hex_side, 150 - 30)]
    {
        let plate = Plate::of(&board(&format!("layout {layout}")));
        let is_border =
            |path: &&BezPath| path.segments().all(|segment| segment.arclen(0.01) > 11.0);
        let borders: Vec<&BezPath> = plate.engrave.iter().filter(is_border).collect();
        assert!(
            (borders.iter().map(|path| path.perimeter(0.001)).sum::<f64>() - length).abs() < 0.1,
            "{layout}"
        );
        assert_eq!(borders.len(), forks / 2, "{layout}");
    }
}

#[test]
fn the_castle_is_outlined_inside_its_cells_and_named() {
    let board = gallery_board("castle");
    let plate = Plate::of(&board);
    let holes: HashMap<String, Point> = board.cell_names().zip(plate.holes()).collect();
    let is_walled = |cell: &str, x: f64, y: f64| {
        plate.is_engraved_near(holes[cell] + Vec2::new(x, y) * 8.5, 0.6)
    };
    assert!(is_walled("d5", 0.0, 1.0) && is_walled("d7", 0.0, -1.0));
    assert!(is_walled("c6", -1.0, 0.0) && is_walled("e6", 1.0, 0.0));
    assert!(
        !is_walled("d6", 0.0, 1.0) && !is_walled("d4", 0.0, -1.0) && !is_walled("d1", 0.0, 1.0)
    );

    let named = |name: &str| {
        Plate::of(&crate::support::board(&format!("layout hex 3\nregion {name} = c3"))).engrave
    };
    assert_ne!(named("castle"), named("moat"));
}

#[test]
fn every_region_shows_on_every_layout_even_where_they_coincide() {
    for layout in [
        "square 3 x 3",
        "hex 2",
        "triangles 3",
        "rings 2 x 5",
        "arcs { rosette r 4 at 30mm radius 30mm }",
    ] {
        let mut source = format!("layout {layout}\nwin when line 2");
        let length_by_the_cell = |source: &str| {
            let plate = Plate::of(&board(source));
            let hole = plate.holes()[0];
            let near =
                plate.engrave.iter().flat_map(steps).filter(|step| step.p0.distance(hole) < 15.0);
            near.map(|step| step.length()).sum::<f64>()
        };
        let cell = board(&source).cell_names().next().unwrap();
        for name in ["first", "second", "third"] {
            let before = length_by_the_cell(&source);
            source += &format!("\nregion {name} = {cell}");
            assert!(length_by_the_cell(&source) > before + 15.0, "{source}");
        }
    }
}

/// Cells on a small lattice, so that lines often run through other cells and along each other.
fn free_layouts() -> impl Strategy<Value = (String, Vec<Vec<usize>>)> {
    let line = prop::sample::subsequence((0..12).collect::<Vec<usize>>(), 2..4).prop_shuffle();
    (prop::collection::vec(line, 2..10), 0.0..6.3_f64).prop_map(|(lines, angle)| {
        let turned = kurbo::Affine::rotate(angle);
        let cell = |number: u32| {
            let at =
                turned * Point::new(f64::from(number % 4) * 30.0, f64::from(number / 4) * 30.0);
            format!("cell a{} at ({:.3}mm, {:.3}mm)\n", number + 1, at.x, at.y)
        };
        let line = |line: &Vec<usize>| {
            format!(
                "line {}\n",
                line.iter().map(|number| format!("a{}", number + 1)).collect::<Vec<_>>().join(" ")
            )
        };
        (
            format!(
                "layout free {{\n{}}}",
                (0..12).map(cell).chain(lines.iter().map(line)).collect::<String>()
            ),
            lines,
        )
    })
}

/// The point a share of the way along an arc whose middle is `bulge` from the straight way.
fn on_arc(from: Point, to: Point, bulge: f64, share: f64) -> Point {
    if bulge == 0.0 {
        return from.lerp(to, share);
    }
    let half = from.distance(to) / 2.0;
    let radius = (half * half + bulge * bulge) / (2.0 * bulge);
    let centre = from.midpoint(to) + (to - from).normalize().turn_90() * (bulge - radius);
    kurbo::Affine::rotate_about(-4.0 * (bulge / half).atan() * share, centre) * from
}

/// Round numbers make circles touch, and odd ones make them all but touch.
fn arcs_layouts() -> impl Strategy<Value = String> {
    let circle =
        (-2..=2, -2..=2, 2..=5, prop::sample::select(vec![0.0, 0.0, 0.03, 0.2]), 0..4, 1..6);
    prop::collection::vec(circle, 2..6).prop_map(|circles| {
        let mut source = "layout arcs {\n".to_owned();
        for (name, (x, y, radius, nudge, start, quarters)) in
            ["p", "q", "r", "t", "u"].into_iter().zip(circles)
        {
            source += &format!(
                "circle {name} at ({}mm, {}mm) radius {}mm",
                15 * x,
                15 * y,
                f64::from(15 * radius) + nudge
            );
            if quarters < 4 {
                source +=
                    &format!(", from {}deg to {}deg", 90 * start, 90 * ((start + quarters) % 4));
            }
            source += "\n";
        }
        source + "}"
    })
}

fn marked(layouts: impl Strategy<Value = String>) -> impl Strategy<Value = String> {
    let grooves =
        ["", "grooves south along any", "grooves inward along any", "grooves outward along any"];
    let regions =
        prop::sample::subsequence(vec!["all", "edge", "all except edge", "all", "all"], 0..6);
    (layouts, prop::sample::select(grooves.to_vec()), regions).prop_map(
        |(layout, grooves, regions)| {
            let named = ["one", "two", "three", "four", "five"].into_iter().zip(regions);
            let regions: String =
                named.map(|(name, cells)| format!("\nregion {name} = {cells}")).collect();
            format!("{layout}\n{grooves}{regions}")
        },
    )
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn nothing_is_burnt_twice_on_random_layouts(source in marked(prop_oneof![
        free_layouts().prop_map(|(source, _)| source),
        arcs_layouts(),
        (1..4, 3..9).prop_map(|(rings, spokes)| format!("layout rings {rings} x {spokes}")),
        prop::sample::select(vec!["square 4 x 3", "hex 3", "triangles 4"]).prop_map(|layout| format!("layout {layout}")),
    ])) {
        let compiled = totike::compile(&format!("{source}\nwin when line 2"), "test").into_board();
        prop_assume!(compiled.is_ok());
        prop_assert_eq!(Plate::of(&compiled.unwrap()).burnt_twice(), None, "{}", source);
    }

    #[test]
    fn lines_that_overlap_are_still_all_there((source, lines) in free_layouts()) {
        let compiled = totike::compile(&format!("{source}\nwin when line 2"), "test").into_board();
        prop_assume!(compiled.is_ok());
        let board = compiled.unwrap();
        let plate = Plate::of(&board);
        prop_assert_eq!(plate.burnt_twice(), None);
        let holes: HashMap<String, Point> = board.cell_names().zip(plate.holes()).collect();
        for pair in lines.iter().flat_map(|line| line.windows(2)) {
            let [from, to] = [pair[0], pair[1]].map(|number| holes[&format!("a{}", number + 1)]);
            let is_engraved = |bulge: f64| {
                (0..=40).map(|step| on_arc(from, to, bulge, f64::from(step) / 40.0)).all(|point| {
                    // A line makes way for a name, which is then not far.
                    let is_by_a_name = holes.values().any(|hole| hole.distance(point) < 14.0);
                    plate.is_engraved_near(point, if is_by_a_name { 2.0 } else { 0.12 })
                })
            };
            let link = kurbo::Line::new(from, to);
            let mut others = holes.values().filter(|hole| ![from, to].contains(hole));
            let passes_a_cell = others.any(|&hole| kurbo::ParamCurveNearest::nearest(&link, hole, 1e-3).distance_sq < 90.0);
            let goes_round = || [9.7, 14.0, 20.0, 28.0].into_iter().any(|bulge| is_engraved(bulge) || is_engraved(-bulge));
            prop_assert!(is_engraved(0.0) || (passes_a_cell && goes_round()), "{source}");
        }
    }
}
