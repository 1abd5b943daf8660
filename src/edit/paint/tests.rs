//! Strokes, against the boards that they should give.

use std::f64::consts::PI;

use proptest::prelude::*;
use proptest::sample::{Index, select, subsequence};

use super::{Brush, Stroke};
use crate::board::{Board, CellName, Colour, Direction, Piece};
use crate::compile::Symmetry;
use crate::edit::document::Document;
use crate::edit::refusal::EditRefusal;
use crate::edit::tests::{comments, meaning, seeded};
use crate::geometry::{Point, angle_of, unit};

const HEXAGON: &str = "layout hex 5\nremove e5";
const ROSETTE: &str = "layout arcs {\n  rosette petals 8 at 40mm radius 40mm\n  \
                       circle rim at (0mm, 0mm) radius 80mm\n}";
const OUTWARD: &str = "\ngrooves outward along petals";
const ERASER: Brush = Brush::Arrow(None);

fn board(source: &str) -> Board {
    crate::compile(source, "").into_board().unwrap_or_else(|fault| panic!("{fault}\n{source}"))
}

fn over(cells: &str) -> Stroke {
    let cells = cells.split(' ').map(|name| CellName::parse(name).unwrap()).collect();
    Stroke { cells, ..Stroke::default() }
}

fn place(source: &str, cell: &str) -> Point {
    let board = board(source);
    board.grid().at(board.grid().find(CellName::parse(cell).unwrap()).unwrap())
}

/// Anticlockwise round the centre, as a pointer that reports only so many times.
fn arc(from: Point, angle: f64, events: u8) -> Stroke {
    let start = angle_of(from.to_vec2());
    let radius = from.to_vec2().hypot2().sqrt();
    let point = |event| unit(start + angle * f64::from(event) / f64::from(events)) * radius;
    Stroke {
        trail: (0..=events).map(|event| point(event).to_point()).collect(),
        ..Stroke::default()
    }
}

fn paint(source: &str, brush: Brush, stroke: &Stroke, symmetries: &[Symmetry]) -> String {
    Document::new(source).painted(brush, stroke, symmetries).unwrap()
}

fn drag(source: &str, stroke: &Stroke) -> String {
    paint(source, Brush::Groove, stroke, &[])
}

/// Each groove as the places of its cells.
fn grooves(source: &str) -> Vec<Vec<Point>> {
    let board = board(source);
    let places = |groove: &Vec<_>| groove.iter().map(|&cell| board.grid().at(cell)).collect();
    board.design().grooves.iter().map(places).collect()
}

#[test]
fn a_stroke_is_mirrored_and_rotated() {
    let source = "layout square 4 x 4 # small\nsupply 8";
    let east = Brush::Arrow(Some(Direction::East));
    let mirrored = "layout square 4 x 4 # small\n\
                    arrows {\n  . . . .\n  . . . .\n  . . . .\n  > . . <\n}\nsupply 8";
    assert_eq!(paint(source, east, &over("a1"), &[Symmetry::LeftRight]), mirrored);

    let wheel = "layout square 4 x 4\narrows east in a1:b1\nrotate arrows 4 ways\nsupply 8";
    let turned = paint(source, Brush::Groove, &over("a1 b1 c1"), &[Symmetry::Ways(4)]);
    assert_eq!(meaning(&turned), meaning(wheel));

    let mirrors = [Symmetry::LeftRight, Symmetry::TopBottom];
    let cut = paint(source, Brush::Gap(true), &over("a1"), &mirrors);
    assert!(cut.contains("remove a1 + d1 + a4 + d4\n"), "{cut}");
}

#[test]
fn a_stroke_across_a_mirror_counts_up_to_it() {
    for (width, end, row) in [(7, "g3", "> > > . < < <"), (6, "f3", "> > > < < <")] {
        let source = format!("layout square {width} x 6");
        let stroke = over(&format!("a3 {end}"));
        let painted = paint(&source, Brush::Groove, &stroke, &[Symmetry::LeftRight]);
        assert!(painted.contains(&format!("\n  {row}\n")), "{painted}");
    }
}

#[test]
fn a_drag_fills_in_its_line() {
    let painted = drag("layout triangles 4", &over("a1 g1"));
    assert_eq!(meaning(&painted), meaning("layout triangles 4\ngroove a1 to g1"));
}

#[test]
fn a_shaky_drag_keeps_to_its_line() {
    let source = "layout square 7 x 6";
    let shaky = |x: f64, y: f64| place(source, "a1") + (20.0 * x, 20.0 * y);
    let trail = vec![shaky(0.0, 0.2), shaky(1.3, 0.8), shaky(1.8, 2.3), shaky(4.2, 3.9)];
    let painted = drag(source, &Stroke { trail, ..Stroke::default() });
    assert_eq!(meaning(&painted), meaning("layout square 7 x 6\ngroove a1 to e5"));
}

#[test]
fn a_half_circle_is_one_groove_however_quick() {
    for events in [3, 5, 8, 60] {
        let found = grooves(&drag(HEXAGON, &arc(place(HEXAGON, "h5"), PI, events)));
        let [groove] = &found[..] else { panic!("{events} events give {found:?}") };
        assert_eq!(groove.first(), Some(&place(HEXAGON, "h5")));
        assert_eq!(groove.last(), Some(&place(HEXAGON, "b5")));
        assert!(groove.iter().all(|cell| cell.y >= 0.0), "{groove:?}");
    }
}

#[test]
fn a_drag_along_the_rim_stays_on_the_rim() {
    for events in [4, 9, 60] {
        let found = grooves(&drag(ROSETTE, &arc(Point::new(80.0, 0.0), PI, events)));
        let radii: Vec<f64> =
            found[0].iter().map(|cell| cell.to_vec2().hypot2().sqrt().round()).collect();
        assert_eq!((found.len(), radii), (1, vec![80.0; 5]), "{events} events");
    }
}

#[test]
fn a_drag_between_the_lines_takes_one_of_them() {
    let ends = [place(ROSETTE, "a7"), place(ROSETTE, "a3")];
    for stroke in [over("a7 a3"), Stroke { trail: ends.to_vec(), ..Stroke::default() }] {
        let found = grooves(&drag(ROSETTE, &stroke));
        let [groove] = &found[..] else { panic!("{found:?}") };
        assert_eq!([groove[0], groove[groove.len() - 1]], ends);
    }
}

#[test]
fn a_reverse_drag_turns_a_groove_round() {
    for (layout, drawn) in [
        (ROSETTE, "groove a1 to a2 to a3"),
        ("layout square 4 x 4", "groove a1 to a3"),
        ("layout square 4 x 4", "arrows north in a1:a2"),
    ] {
        let painted = drag(&format!("{layout}\n{drawn}"), &over("a3 a2 a1"));
        assert_eq!(meaning(&painted), meaning(&format!("{layout}\ngroove a3 to a2 to a1")));
    }
}

#[test]
fn a_whole_circle_stops_short_of_a_loop() {
    let painted = drag("layout square 4 x 4", &over("a1 c1 c3 a3 a1"));
    assert_eq!(
        meaning(&painted),
        meaning("layout square 4 x 4\ngroove a1 to c1 to c3 to a3 to a2")
    );
    let closed = drag(&painted, &over("a2 a1"));
    assert_eq!(meaning(&closed), meaning("layout square 4 x 4\ngroove b1 to c1 to c3 to a3 to a1"));
}

#[test]
fn the_eraser_takes_only_its_cells_out_of_the_grooves() {
    let erased = paint("layout square 5 x 1\ngrooves east", ERASER, &over("c1"), &[]);
    assert_eq!(erased, "layout square 5 x 1\ngroove a1 to b1\ngroove d1 to e1");

    let source = format!("{ROSETTE}{OUTWARD}");
    let mut expected = grooves(&source);
    for groove in &mut expected {
        groove.retain(|&cell| cell != place(ROSETTE, "a7"));
    }
    let found = grooves(&paint(&source, ERASER, &over("a7"), &[]));
    assert_eq!(found.len(), 16);
    assert!(expected.iter().all(|groove| found.contains(groove)));
}

#[test]
fn cutting_a_cell_mends_what_named_it() {
    let source = "layout square 5 x 2\ngroove a1 to e1\nregion top = a2 + b2\n\
                  win when reach top\nwin when fill a2 + e2";
    let expected = "layout square 5 x 2\nremove c1 + a2\ngroove a1 to b1\ngroove d1 to e1\n\
                    region top = b2\nwin when reach top\nwin when fill e2";
    assert_eq!(paint(source, Brush::Gap(true), &over("c1 a2"), &[]), expected);
}

#[test]
fn a_stroke_that_would_be_a_mistake_is_refused() {
    let red = Brush::Marble(Some(Piece::plain(Colour::new(0))));
    let won = Document::new("layout square 4 x 4").painted(red, &over("a1 b1 c1 d1"), &[]);
    assert!(matches!(won, Err(EditRefusal::Unplayable { .. })), "{won:?}");

    let north = Brush::Arrow(Some(Direction::North));
    for (source, brush, cells) in [
        ("layout square 4 x 4\ngroove a1 to b1\nwin when reach d4", Brush::Gap(true), "d4"),
        ("layout square 2 x 2\narrows {\n> v\n. <\n}\nwin when line 2", north, "a1"),
    ] {
        let refusal = Document::new(source).painted(brush, &over(cells), &[]);
        assert!(matches!(refusal, Err(EditRefusal::Mistake { .. })), "{refusal:?}");
    }
}

#[test]
fn a_source_that_is_not_understood_is_not_painted_over() {
    let document = Document::new("layout square 4 x 4\narrows suoth");
    assert_eq!(document.painted(ERASER, &over("a1"), &[]), Err(EditRefusal::Unready));
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_click_changes_only_its_cell_and_keeps_the_comments(
        entry in select(crate::gallery::entries()),
        pick: Index,
        brush in select(vec![Brush::Marble(Some(Piece::plain(Colour::new(0)))), ERASER, Brush::Gap(true)]),
    ) {
        click_changes_only_its_cell(entry.source, pick, brush);
    }

    #[test]
    fn any_drag_leaves_statements_that_can_be_carried_out(
        entry in select(crate::gallery::entries()),
        trail in prop::collection::vec((-90.0..90.0, -90.0..90.0), 2..7),
        symmetries in subsequence(vec![Symmetry::LeftRight, Symmetry::Ways(2)], 0..=2),
    ) {
        let trail = trail.into_iter().map(Point::from).collect();
        let stroke = Stroke { trail, ..Stroke::default() };
        let document = Document::new(entry.source);
        let painted = document.with_stroke(Brush::Groove, &stroke, &symmetries).unwrap();
        prop_assert_eq!(document.accept(painted.clone()), Ok(painted));
    }
}

fn click_changes_only_its_cell(source: &str, pick: Index, brush: Brush) {
    let before = Document::new(source);
    let board = before.board().unwrap();
    let grid = board.grid();
    let cell = *pick.get(&grid.ground().collect::<Vec<_>>());
    let stroke = Stroke { cells: vec![grid.name(cell)], ..Stroke::default() };
    let painted = before.with_stroke(brush, &stroke, &[]).unwrap();
    assert_eq!(comments(&painted), comments(source));

    let after = Document::new(&painted);
    let now = after.board().unwrap();
    for old in grid.ground() {
        let expected = match (board.design().start[old.index()], before.arrow(old), brush) {
            (marble, arrow, _) if old != cell => Some((marble, arrow)),
            (_, arrow, Brush::Marble(marble)) => Some((marble, arrow)),
            (marble, _, Brush::Arrow(arrow)) => Some((marble, arrow)),
            _ => None,
        };
        let new = now.grid().find(grid.name(old));
        let found = new.map(|new| (now.design().start[new.index()], after.arrow(new)));
        assert_eq!(found, expected, "{} in\n{painted}", grid.name(old));
    }
}

#[test]
fn an_extra_line_is_drawn_with_its_images_and_can_hold_a_groove() {
    let source = "layout square 5 x 5\nmove place\n";
    let brush = Brush::Line { is_closed: false };
    let lined =
        Document::new(source).painted(brush, &over("a1 b3 c5"), &[Symmetry::LeftRight]).unwrap();
    assert_eq!(lined, "layout square 5 x 5\nline a1 b3 c5\nline e1 d3 c5\nmove place\n");
    assert!(drag(&lined, &over("a1 c5")).contains("\ngroove a1 to b3 to c5\n"));
}

#[test]
fn a_drag_on_a_cylinder_never_goes_round_the_back() {
    let source = "layout square 4 x 1\nwrap east-west\nmove place\n";
    let board = Document::new(source).into_board().unwrap();
    let trail = board.grid().cells().map(|cell| board.grid().at(cell)).collect();
    assert!(drag(source, &Stroke { trail, ..Stroke::default() }).contains("> > > ."));
}
