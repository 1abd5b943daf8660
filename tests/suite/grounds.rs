//! Seams, points and straight curves, against plain arithmetic.

use std::collections::BTreeSet;

use proptest::prelude::*;
use totike::{Code, Game};

use crate::support::{board, seeded};

/// A column and a row, from 0.
type Place = (i32, i32);

const WAYS: [Place; 8] = [(1, 0), (0, 1), (1, 1), (-1, 1), (-1, 0), (0, -1), (-1, -1), (1, -1)];

fn name((column, row): Place) -> String {
    format!("{}{}", char::from(b'a' + column as u8), row + 1)
}

fn places(columns: i32, rows: i32) -> impl Iterator<Item = Place> {
    (0..rows).flat_map(move |row| (0..columns).map(move |column| (column, row)))
}

fn winning_lines(layout: &str, length: usize) -> usize {
    board(&format!("{layout}\nmove place\nwin when line {length}\nscore most")).winning_lines()
}

/// Where a lone marble can step to.
fn neighbours(layout: &str, from: Place) -> BTreeSet<String> {
    let from = name(from);
    let rules = format!("start light in {from}\nmove step any\nmove place\nscore most");
    let board = board(&format!("{layout}\n{rules}"));
    let moves = Game::new(&board).legal_moves().unwrap();
    moves.iter().filter_map(|step| Some(step.split_once('-')?.1.to_owned())).collect()
}

#[derive(Debug)]
struct Wrapped {
    size: Place,
    wraps: (bool, bool),
    gaps: BTreeSet<Place>,
}

impl Wrapped {
    fn source(&self) -> String {
        let mut source = format!("layout square {} x {}", self.size.0, self.size.1);
        source.extend(self.wraps.0.then_some("\nwrap east-west"));
        source.extend(self.wraps.1.then_some("\nwrap north-south"));
        source.extend(self.gaps.iter().map(|&gap| format!("\nremove {}", name(gap))));
        source
    }

    fn cells(&self) -> impl Iterator<Item = Place> {
        places(self.size.0, self.size.1).filter(|place| !self.gaps.contains(place))
    }

    fn next(&self, from: Place, way: Place) -> Option<Place> {
        let round = |at: i32, size: i32, wraps: bool| if wraps { at.rem_euclid(size) } else { at };
        let column = round(from.0 + way.0, self.size.0, self.wraps.0);
        let row = round(from.1 + way.1, self.size.1, self.wraps.1);
        self.cells().find(|&cell| cell == (column, row))
    }
}

fn wrapped() -> impl Strategy<Value = Wrapped> {
    let wraps = prop::sample::select(vec![(true, false), (false, true), (true, true)]);
    (3..7, 3..7, wraps).prop_flat_map(|(columns, rows, wraps)| {
        let gaps = prop::collection::btree_set((0..columns, 0..rows), 0..3);
        gaps.prop_map(move |gaps| Wrapped { size: (columns, rows), wraps, gaps })
    })
}

/// A full grid of points with some of its short joins, each from a place along one of four ways.
fn drawn(columns: i32, rows: i32, joins: &BTreeSet<(Place, Place)>) -> String {
    let mut picture = vec![vec![' '; 2 * columns as usize - 1]; 2 * rows as usize - 1];
    for (column, row) in places(columns, rows) {
        picture[2 * row as usize][2 * column as usize] = 'o';
    }
    for &((column, row), way) in joins {
        let symbol = &mut picture[(2 * row + way.1) as usize][(2 * column + way.0) as usize];
        *symbol = match (*symbol, way) {
            (' ', (1, 0)) => '-',
            (' ', (0, 1)) => '|',
            (' ', (1, 1)) => '/',
            (' ', _) => '\\',
            _ => 'X',
        };
    }
    let lines: Vec<String> = picture.iter().rev().map(String::from_iter).collect();
    format!("layout points {{\n{}\n}}", lines.join("\n"))
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn a_wrapped_board_has_the_rows_and_neighbours_that_remainders_give(
        ground in wrapped(),
        length in 2..8_usize,
        from: prop::sample::Index,
    ) {
        let row = |(first, way): (Place, Place)| {
            let cells = std::iter::successors(Some(first), |&cell| ground.next(cell, way));
            Some(cells.take(length).collect::<BTreeSet<_>>()).filter(|row| row.len() == length)
        };
        let starts = ground.cells().flat_map(|cell| WAYS.map(|way| (cell, way)));
        let rows: BTreeSet<_> = starts.filter_map(row).collect();
        prop_assert_eq!(winning_lines(&ground.source(), length), rows.len());

        let from = *from.get(&ground.cells().collect::<Vec<_>>());
        let expected = WAYS.iter().filter_map(|&way| ground.next(from, way)).map(name).collect();
        prop_assert_eq!(neighbours(&ground.source(), from), expected);
    }

    #[test]
    fn a_picture_of_points_has_the_joins_that_were_drawn(
        is_drawn in prop::collection::vec(any::<bool>(), 80),
        from in (0..5, 0..4),
    ) {
        let end = |(place, way): (Place, Place)| (place.0 + way.0, place.1 + way.1);
        let all = places(5, 4).flat_map(|place| WAYS[..4].iter().map(move |&way| (place, way)));
        let joins: BTreeSet<_> = all
            .zip(is_drawn)
            .filter(|&(join, is_drawn)| is_drawn && places(5, 4).any(|place| place == end(join)))
            .map(|(join, _)| join)
            .collect();
        let layout = drawn(5, 4, &joins);

        let goes_on = |&&join: &&(Place, Place)| joins.contains(&(end(join), join.1));
        prop_assert_eq!(winning_lines(&layout, 2), joins.len());
        prop_assert_eq!(winning_lines(&layout, 3), joins.iter().filter(goes_on).count());

        let steps = joins.iter().flat_map(|&join| [(join.0, end(join)), (end(join), join.0)]);
        let expected = steps.filter(|step| step.0 == from).map(|step| name(step.1)).collect();
        prop_assert_eq!(neighbours(&layout, from), expected);
    }
}

fn cells_of(curves: &str) -> usize {
    board(&format!("layout arcs {{\n{curves}\n}}\nmove place\nscore most")).cell_names().len()
}

/// OEIS A007569: the corners of a regular polygon, and the points where its diagonals cross.
/// Where the count is even, many pass through one point.
#[test]
fn all_diagonals_of_a_polygon_cross_in_the_known_number_of_points() {
    let known = [3, 5, 10, 19, 42, 57, 135, 171, 341, 313, 728, 771, 1380, 1393, 2397, 1855];
    for (corners, points) in (3..).zip(known) {
        let star = |skip| format!("star s {corners} radius 900mm skip {skip}\n");
        let mut curves: String = (1..(corners + 1) / 2).map(star).collect();
        if corners % 2 == 0 {
            curves += &format!("spokes d {corners} radius 0mm to 900mm");
        }
        assert_eq!(cells_of(&curves), points, "{corners} corners");
    }
}

#[test]
fn turning_a_figure_changes_none_of_its_crossings() {
    for degrees in [0, 1, 15, 45, 90, 137, 180, 359] {
        let turn = format!(", turn {degrees}deg");
        // The outer circle goes through the triangle's corners, and the inner touches its sides.
        let curves = format!(
            "circles c at (0mm, 0mm) radius 50mm to 100mm step 50mm\n\
             polygon p 3 radius 100mm{turn}\nspokes s 6 radius 0mm to 100mm{turn}"
        );
        assert_eq!(cells_of(&curves), 13, "{degrees}");
    }
}

#[test]
fn a_picture_of_points_means_the_same_however_it_was_typed() {
    let clean = "layout points {\n  o-o-o # top\n  |X|\n  o-o\n}\nmove place\nwin when line 2\n";
    for (from, to) in [
        ("\n", "\r\n"),
        ("\n", "\r"),
        ("\n", " \t\n"),
        ("  ", "\u{A0}\u{A0}"),
        ("\n  ", "\n"),
        ("{\n", "{\n\n"),
        (" {", "\n{"),
        ("-", "–"),
        ("X", "x"),
        ("o-o", "O-O"),
    ] {
        assert_eq!(board(&clean.replace(from, to)).to_json(), board(clean).to_json(), "{to:?}");
    }
}

#[test]
fn what_is_too_large_is_refused_before_it_is_made() {
    let many = |statement: &str| format!("layout square 9 x 9\n{}", statement.repeat(4097));
    let far = |between: &str, times| format!("layout points {{\no{}o\n}}", between.repeat(times));
    for source in [
        "layout tiling kagome 100000 x 100000".to_owned(),
        "layout tiling cairo 4294967295".to_owned(),
        "layout arcs { spokes s 100000 radius 0mm to 90mm }".to_owned(),
        "layout arcs { polygon p 4294967295 radius 90mm }".to_owned(),
        "layout arcs { star s 100000 radius 90mm skip 3 }".to_owned(),
        "layout arcs { star s 255 radius 9000mm skip 127 }".to_owned(),
        format!("layout points {{\n{}}}", format!("{}o\n\n", "o-".repeat(300)).repeat(300)),
        far(" ", 8191),
        far("\n", 8192),
        many("line a1 c2\n"),
        many("label all \"x\"\n"),
    ] {
        let compilation = totike::compile(&source, "test");
        let codes: Vec<Code> = compilation.diagnostics().iter().map(|found| found.code()).collect();
        assert_eq!(codes, [Code::TooLarge], "{source:.60}");
    }
}
