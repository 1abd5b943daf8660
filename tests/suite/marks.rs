//! Reads printed boards as a player does, from their shapes alone, and compares that with the board
//! file.

use std::collections::{BTreeMap, BTreeSet};

use kurbo::{
    BezPath, Circle, ParamCurve, ParamCurveNearest, PathEl, PathSeg, Point, Rect, Shape, Vec2,
};
use proptest::prelude::*;
use proptest::sample::Index;
use roxmltree::{Document, Node};
use serde_json::Value;
use totike::{Board, SheetOptions};

use crate::sheets::{bounds, number};
use crate::support::{board, gallery, gallery_board, seeded, svg_pages};

struct Channel {
    line: BezPath,
    width: f64,
}

struct Name {
    text: String,
    size: f64,
    rect: Rect,
}

/// The shapes of the board on a sheet's first page.
#[derive(Default)]
struct Drawing {
    /// The centre of each cell.
    cells: BTreeMap<String, Point>,
    channels: Vec<Channel>,
    arrows: Vec<BezPath>,
    bars: Vec<BezPath>,
    names: Vec<Name>,
    /// Circles that are not cells, with their fill.
    dots: Vec<(Circle, String)>,
    polygons: Vec<BezPath>,
}

fn subpaths(node: Node) -> Vec<String> {
    node.attribute("d").unwrap().split('M').skip(1).map(|data| format!("M{data}")).collect()
}

fn corners(path: &BezPath) -> Vec<Point> {
    path.iter().filter_map(|element: PathEl| element.end_point()).collect()
}

fn middle(path: &BezPath) -> Point {
    let corners = corners(path);
    (corners.iter().map(|corner| corner.to_vec2()).sum::<Vec2>() / corners.len() as f64).to_point()
}

fn polygon(node: Node) -> BezPath {
    BezPath::from_svg(&format!("M{}Z", node.attribute("points").unwrap())).unwrap()
}

fn centre(node: Node) -> Point {
    if node.has_tag_name("polygon") {
        middle(&polygon(node))
    } else {
        bounds(node).unwrap().center()
    }
}

fn distance_to(path: &BezPath, point: Point) -> f64 {
    path.segments()
        .map(|segment| segment.nearest(point, 1e-3).distance_sq)
        .fold(f64::MAX, f64::min)
        .sqrt()
}

/// The way that a path runs where it is nearest to a point.
fn heading_near(path: &BezPath, point: Point) -> Vec2 {
    let places = path.segments().map(|segment| (segment, segment.nearest(point, 1e-3)));
    let (segment, place) =
        places.min_by(|a, b| a.1.distance_sq.total_cmp(&b.1.distance_sq)).unwrap();
    (segment.eval(place.t + 1e-3) - segment.eval(place.t - 1e-3)).normalize()
}

fn overlap(a: &BezPath, b: &BezPath) -> bool {
    let crosses = |side: PathSeg| {
        b.segments()
            .any(|other| side.as_line().is_some_and(|line| !other.intersect_line(line).is_empty()))
    };
    a.bounding_box().overlaps(b.bounding_box())
        && (a.segments().any(crosses) || a.contains(middle(b)) || b.contains(middle(a)))
}

/// The way that a shape points: along its only axis of symmetry, at a sharp tip, on a long body.
fn pointing(shape: &BezPath) -> Option<Vec2> {
    let corners = corners(shape);
    let centre = middle(shape);
    let is_on_an_axis = |tip: &&Point| {
        let axis = (**tip - centre).normalize();
        let mirrored =
            |corner: Point| corner - axis.turn_90() * (2.0 * axis.cross(corner - centre));
        corners
            .iter()
            .all(|&corner| corners.iter().any(|other| other.distance(mirrored(corner)) < 0.02))
    };
    let [&tip] = corners.iter().filter(is_on_an_axis).collect::<Vec<_>>()[..] else { return None };
    let axis = (tip - centre).normalize();
    let length = corners.iter().map(|&corner| axis.dot(tip - corner)).fold(0.0, f64::max);
    let width =
        corners.iter().map(|&corner| 2.0 * axis.cross(corner - tip).abs()).fold(0.0, f64::max);
    let is_sharp =
        corners.iter().all(|&corner| corner == tip || axis.dot((tip - corner).normalize()) > 0.9);
    (is_sharp && length > 1.7 * width).then_some(axis)
}

impl Drawing {
    fn of(board: &Board, low_ink: bool) -> Self {
        let mut options = SheetOptions::default();
        options.paper = Some("600mm x 600mm".parse().unwrap());
        options.rules = false;
        options.counters = false;
        options.low_ink = low_ink;
        let svg = &svg_pages(board, &options)[0];
        let page = Document::parse(svg).unwrap();
        let is_name = |text: &str| {
            board.cell_names().any(|name| {
                let (letters, row) =
                    name.split_at(name.find(|c: char| c.is_ascii_digit()).unwrap());
                [name.as_str(), letters, row].contains(&text)
            })
        };
        let is_text = |node: &Node| node.has_tag_name("text");
        let nodes: Vec<Node> = page
            .descendants()
            .filter(|node| node.is_element() && !node.has_attribute("id"))
            .collect();
        let last = nodes
            .iter()
            .position(|node| is_text(node) && is_name(node.text().unwrap().trim()))
            .unwrap();
        let (shapes, rest) = nodes.split_at(last);

        let mut drawing = Self::default();
        for node in rest.iter().filter(|node| is_text(node)) {
            let text = node.text().unwrap().trim().to_owned();
            if !is_name(&text) {
                break;
            }
            drawing.names.push(Name {
                text,
                size: number(*node, "font-size"),
                rect: bounds(*node).unwrap(),
            });
        }
        let mut strokes: BTreeMap<String, f64> = BTreeMap::new();
        let mut channels: BTreeMap<String, f64> = BTreeMap::new();
        for &node in shapes {
            match (node.tag_name().name(), node.attribute("data-cell"), node.attribute("fill")) {
                (_, Some(name), _) => drop(drawing.cells.insert(name.to_owned(), centre(node))),
                // A channel is a line with a narrower one on top of it.
                ("path", _, Some("none")) if !node.has_attribute("stroke-dasharray") => {
                    let width = number(node, "stroke-width");
                    for data in subpaths(node) {
                        let outer = *strokes.entry(data.clone()).or_insert(width);
                        if width < outer && width > 0.7 * outer {
                            channels.insert(data, outer);
                        }
                    }
                }
                // Only the rounded plate under a board of points has curves.
                ("path", _, Some(fill)) if fill != "none" && !subpaths(node)[0].contains('C') => {
                    for mark in subpaths(node).iter().map(|data| BezPath::from_svg(data).unwrap()) {
                        if corners(&mark).len() == 4 {
                            drawing.bars.push(mark)
                        } else {
                            drawing.arrows.push(mark)
                        }
                    }
                }
                ("circle", _, Some(fill)) if fill != "none" => {
                    let rect = bounds(node).unwrap();
                    drawing
                        .dots
                        .push((Circle::new(rect.center(), rect.width() / 2.0), fill.to_owned()));
                }
                ("polygon", ..) => drawing.polygons.push(polygon(node)),
                _ => {}
            }
        }
        let channel = |(data, width): (String, f64)| Channel {
            line: BezPath::from_svg(&data).unwrap(),
            width,
        };
        drawing.channels = channels.into_iter().map(channel).collect();
        drawing
    }

    /// The cell of floor 1 that a point lies on.
    fn cell_at(&self, point: Point) -> &str {
        let ground = self.cells.iter().filter(|(name, _)| !name.contains('.'));
        ground.min_by(|a, b| a.1.distance(point).total_cmp(&b.1.distance(point))).unwrap().0
    }

    /// The cells that a marble passes from the start of a channel, by its arrows, until a bar stops
    /// it.
    fn follow<'d>(&'d self, mut channel: &'d Channel) -> Result<Vec<String>, String> {
        let mut cells = vec![self.cell_at(corners(&channel.line)[0]).to_owned()];
        loop {
            let end = *corners(&channel.line).last().unwrap();
            cells.push(self.cell_at(end).to_owned());
            let shows_the_way = |arrow: &&BezPath| {
                let at = middle(arrow);
                channel.line.bounding_box().inflate(1.0, 1.0).contains(at)
                    && distance_to(&channel.line, at) < 0.3 * channel.width
                    && pointing(arrow)
                        .is_some_and(|way| way.dot(heading_near(&channel.line, at)) > 0.98)
            };
            if !self.arrows.iter().any(|arrow| shows_the_way(&arrow)) {
                return Err(format!("no arrow on the last step of {cells:?}"));
            }
            match self.channels.iter().find(|next| corners(&next.line)[0].distance(end) < 0.005) {
                Some(next) => channel = next,
                None => break,
            }
        }
        let end = *corners(&channel.line).last().unwrap();
        let stops_it = |bar: &BezPath| {
            let ahead = middle(bar) - end;
            let heading = heading_near(&channel.line, end);
            ahead.length() < 0.6 * channel.width
                && heading.cross(ahead).abs() < 0.1 * channel.width
                && corners(bar).iter().all(|&corner| self.cell_at(corner) == self.cell_at(end))
        };
        cells.dedup();
        if self.bars.iter().any(stops_it) {
            Ok(cells)
        } else {
            Err(format!("no bar at the end of {cells:?}"))
        }
    }

    /// Marks, names and start marks that touch one another, or lie on a channel that is not theirs.
    fn collisions(&self) -> Vec<String> {
        let marks = self.arrows.iter().chain(&self.bars).map(|mark| ("a mark", mark.clone()));
        let names = self.names.iter().map(|name| (name.text.as_str(), name.rect.to_path(0.0)));
        let dot = |circle: &Circle| {
            let mut outline = BezPath::new();
            kurbo::flatten(circle.path_elements(0.01), 0.05, |element| outline.push(element));
            ("a start mark", outline)
        };
        // On a board of points, a start mark is a few circles round one centre.
        let circles = || self.dots.iter().map(|(circle, _)| circle);
        let is_outermost = |circle: &&Circle| {
            !circles()
                .any(|it| it.center.distance(circle.center) < 0.01 && it.radius > circle.radius)
        };
        let things: Vec<(&str, BezPath)> =
            marks.chain(names).chain(circles().filter(is_outermost).map(dot)).collect();
        let boxes: Vec<Rect> = things.iter().map(|(_, shape)| shape.bounding_box()).collect();
        let mut collisions = Vec::new();
        for (index, (what, shape)) in things.iter().enumerate() {
            for (other, (which, second)) in things[..index].iter().enumerate() {
                if boxes[index].overlaps(boxes[other]) && overlap(shape, second) {
                    collisions
                        .push(format!("{what} is on {which} at {}", self.cell_at(middle(shape))));
                }
            }
        }
        for channel in &self.channels {
            let reach = channel.line.bounding_box().inflate(channel.width, channel.width);
            for name in self.names.iter().filter(|name| name.rect.overlaps(reach)) {
                let mut points =
                    corners(&name.rect.to_path(0.0)).into_iter().chain([name.rect.center()]);
                if points.any(|point| distance_to(&channel.line, point) < channel.width / 2.0) {
                    collisions.push(format!("a channel runs through {}", name.text));
                }
            }
        }
        for at in self.arrows.iter().chain(&self.bars).map(middle) {
            let near = self
                .channels
                .iter()
                .filter(|channel| channel.line.bounding_box().inflate(4.0, 4.0).contains(at));
            if near.filter(|channel| distance_to(&channel.line, at) < channel.width / 2.0).count()
                > 1
            {
                collisions.push(format!("a mark at {} lies on two channels", self.cell_at(at)));
            }
        }
        collisions
    }
}

fn file(board: &Board) -> Value {
    serde_json::from_str(&board.to_json()).unwrap()
}

/// Every way that a marble can roll on the empty board. To stay at the end of a longer groove is
/// not one.
fn ways_in_the_file(board: &Board) -> BTreeSet<Vec<String>> {
    let grooves: Vec<Vec<String>> = serde_json::from_value(file(board)["grooves"].clone()).unwrap();
    let mut ways = BTreeSet::new();
    for groove in &grooves {
        ways.extend((0..groove.len() - 1).map(|top| groove[top..].to_vec()));
        if !grooves.iter().any(|other| other.len() > 1 && other.last() == groove.last()) {
            ways.insert(groove.clone());
        }
    }
    ways
}

/// All that is wrong with a board's drawing. `shortest` is the least length of an arrow, in
/// millimetres.
fn faults(board: &Board, low_ink: bool, shortest: f64) -> Vec<String> {
    let drawing = Drawing::of(board, low_ink);
    let mut faults = drawing.collisions();
    let mut read = BTreeSet::new();
    for channel in &drawing.channels {
        match drawing.follow(channel) {
            Ok(way) => drop(read.insert(way)),
            Err(fault) => faults.push(fault),
        }
    }
    let ways = ways_in_the_file(board);
    faults.extend(ways.difference(&read).map(|way| format!("{way:?} is not drawn")));
    faults.extend(read.difference(&ways).map(|way| format!("{way:?} is drawn, but is no groove")));
    if drawing.arrows.len() != drawing.channels.len() {
        faults.push(format!(
            "{} arrows on {} channels",
            drawing.arrows.len(),
            drawing.channels.len()
        ));
    }
    for arrow in &drawing.arrows {
        if corners(arrow).iter().all(|corner| corner.distance(corners(arrow)[0]) < shortest) {
            faults.push(format!("a tiny arrow at {}", drawing.cell_at(middle(arrow))));
        }
    }
    let is_written = |text: &str| drawing.names.iter().any(|name| name.text == text);
    for name in board.cell_names().filter(|name| !name.contains('.')) {
        let (letters, row) = name.split_at(name.find(|c: char| c.is_ascii_digit()).unwrap());
        if !(is_written(&name) || (is_written(letters) && is_written(row))) {
            faults.push(format!("{name} has no name"));
        }
    }
    faults.truncate(8);
    faults
}

#[test]
fn every_gallery_board_reads_as_its_file_says() {
    for (name, board) in gallery() {
        assert_eq!(faults(&board, false, 4.0), [""; 0], "{name}");
    }
}

#[test]
fn grooves_that_cross_share_or_oppose_can_be_followed_in_low_ink() {
    for source in [
        "layout hex 4\nremove d4\ngrooves inward along any",
        "layout hex 3\ngrooves east west northeast southwest",
        "layout square 5 x 5\ngrooves south east southeast southwest",
        "layout square 4 x 4\ngrooves any",
        "layout square 5 x 3\ngroove a2 to e2\ngroove a2 to c2\ngroove a1 to b2 to d2 to d3\ngrooves east in b2",
        "layout square 3 x 3\narrows {\n. . .\nse v .\nne . .\n}",
        "layout free {\ncell a1 at (0mm, 0mm)\ncell b1 at (25mm, 0mm)\ncell c1 at (50mm, 0mm)\nline a1 b1\nline b1 c1\nline a1 c1\n}\ngrooves east along any",
        "layout triangles 4\ngrooves south along any",
        "layout rings 3 x 8\ngrooves inward along any",
        "layout arcs {\nrosette petals 6 at 40mm radius 40mm\n}\ngrooves inward along petals",
        "layout square 4 x 4\narrows south\nstart light in b4 + d4\nstart dark in a1",
    ] {
        assert_eq!(
            faults(&board(&format!("{source}\nwin when line 2")), true, 2.4),
            [""; 0],
            "{source}"
        );
    }
}

const LAYOUTS: [&str; 10] = [
    "square 5 x 5",
    "square 6 x 3",
    "hex 3",
    "hex rhombus 5 x 4",
    "triangles 4",
    "triangles hexagon 2",
    "rings 3 x 7",
    "arcs {\nrosette petals 5 at 40mm radius 45mm\n}",
    "arcs {\ncircles left at (-50mm, 0mm) radius 70mm to 110mm step 20mm, from 0deg to 180deg\n\
     circles right at (50mm, 0mm) radius 70mm to 110mm step 20mm, from 0deg to 180deg\n}",
    "free {\ncell a1 at (0mm, 0mm)\ncell b1 at (30mm, -4mm)\ncell c1 at (62mm, 3mm)\ncell a2 at (-5mm, 33mm)\n\
     cell b2 at (28mm, 25mm)\ncell c2 at (55mm, 40mm)\ncell b3 at (22mm, 60mm)\n\
     line a1 b1 c1 c2 b3 a2, closed\nline a1 b2 c2\nline b1 b2 b3\nline a2 b2 c1\nline a2 c2\n}",
];

/// A statement that draws on a board, which may or may not suit its layout.
fn statement(board: &Board, picks: [Index; 6]) -> String {
    let cells: Vec<String> = board.cell_names().collect();
    let lines = file(board)["lines"].as_array().unwrap().clone();
    let lines: Vec<Vec<String>> =
        lines.iter().map(|line| serde_json::from_value(line["cells"].clone()).unwrap()).collect();
    let direction = picks[1].get(&["n", "ne", "e", "se", "s", "sw", "w", "nw"]);
    let slope = picks[1].get(&["inward", "outward", "south", "northeast"]);
    let first = picks[2].get(&cells);
    let area = format!("{first}:{}", picks[3].get(&cells));
    match picks[0].index(10) {
        0 | 1 => format!("arrows {direction} in {area}"),
        2 => format!("arrows {direction} in {first}"),
        3 | 4 => format!("grooves {direction} in {area}"),
        5 => format!("grooves {slope} along {}", picks[2].get(&["any", "orthogonal", "east"])),
        6 => format!("remove {first}"),
        7 => format!("start light in {area}"),
        _ => {
            let mut stops = vec![first.clone()];
            for pick in &picks[3..] {
                let last = stops.last().unwrap();
                let through = lines.iter().filter(|line| line.contains(last));
                let reached: Vec<&String> = through.flatten().collect();
                stops.extend((!reached.is_empty()).then(|| (*pick.get(&reached)).clone()));
            }
            format!("groove {}", stops.join(" to "))
        }
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn random_drawings_read_as_their_files_say(
        layout in prop::sample::select(LAYOUTS.to_vec()),
        statements in prop::collection::vec(any::<[Index; 6]>(), 3..9),
        low_ink: bool,
    ) {
        let mut source = format!("layout {layout}\nwin when line 2");
        let mut drawn = board(&source);
        for picks in statements {
            let longer = format!("{source}\n{}", statement(&drawn, picks));
            if let Ok(board) = totike::compile(&longer, "random").into_board() {
                source = longer;
                drawn = board;
            }
        }
        prop_assert_eq!(faults(&drawn, low_ink, 1.8), [""; 0], "{}", source);
    }
}

#[test]
fn a_triangle_points_no_way() {
    let shape = |data| BezPath::from_svg(data).unwrap();
    assert_eq!(pointing(&shape("M0 0L4 0L2 3.464Z")), None);
    assert_eq!(pointing(&shape("M0 -1L6 0L0 1Z")), Some(Vec2::new(1.0, 0.0)));
}

#[test]
fn names_are_large_enough_to_read() {
    let small = [
        "layout square 9 x 9\nprint pitch 7mm\nmove place",
        "layout hex 4\nprint pitch 8mm\nmove place",
        "layout square 4 x 4\ngrooves any",
    ];
    for (name, board) in gallery().chain(small.map(|source| (source, board(source)))) {
        for label in Drawing::of(&board, false).names {
            assert!(label.size >= 2.3, "{name}: {} is {} mm", label.text, label.size);
        }
    }
}

#[test]
fn the_names_of_a_row_of_squares_are_level_and_none_is_at_the_foot_of_a_hexagon() {
    for name in [
        "totike-four-way",
        "totike-8x10",
        "totike-inward",
        "totike-outward",
        "totike-hex",
        "three-rivers",
    ] {
        let drawing = Drawing::of(&gallery_board(name), false);
        for label in &drawing.names {
            let below_centre = label.rect.center().y - drawing.cells[&label.text].y;
            let lowest = if name.contains("hex") || name.contains("rivers") { 4.0 } else { -6.0 };
            assert!(
                below_centre < lowest,
                "{name}: {} is {below_centre} mm below the centre",
                label.text
            );
        }
    }
}

#[test]
fn a_groove_ends_well_inside_its_last_cell() {
    for name in ["totike-triangles", "side-stacker"] {
        let drawing = Drawing::of(&gallery_board(name), false);
        for at in drawing.bars.iter().map(middle) {
            let mut distances: Vec<f64> =
                drawing.cells.values().map(|centre| centre.distance(at)).collect();
            distances.sort_by(f64::total_cmp);
            assert!(distances[1] > 2.5 * distances[0], "{name}: {}", drawing.cell_at(at));
        }
    }
}

#[test]
fn start_marks_are_small_and_look_like_their_colours() {
    for low_ink in [false, true] {
        let drawing = Drawing::of(&gallery_board("abalone"), low_ink);
        assert_eq!(drawing.dots.len(), 28);
        for (dot, fill) in &drawing.dots {
            assert!(dot.radius < 16.0 / 6.0);
            let is_black_side = drawing.cell_at(dot.center).ends_with(['1', '2', '3']);
            let level = u8::from_str_radix(&fill[1..3], 16).unwrap();
            assert!(if is_black_side { level < 0x30 } else { level == 0xff }, "{fill}");
        }
    }
}

#[test]
fn a_gap_inside_a_board_is_filled_in_and_a_notch_is_not() {
    let gaps = |source: &str| {
        let drawing = Drawing::of(&board(&format!("{source}\nmove place")), true);
        let mut areas: Vec<i64> =
            drawing.polygons.iter().map(|gap| gap.area().abs().round() as i64).collect();
        areas.sort_unstable();
        areas
    };
    assert_eq!(gaps("layout square 7 x 7\nremove a1 + b2 + d4:e5 + g3"), [400, 1600]);
    // A hexagon 20 mm across has 346 square millimetres, and a triangle 20 mm from its neighbour
    // 520.
    assert_eq!(gaps("layout hex 5\nremove e5 + a5"), [346]);
    assert_eq!(gaps("layout triangles hexagon 2\nremove d2"), [520]);
}
