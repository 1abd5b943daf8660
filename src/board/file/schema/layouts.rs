//! What a layout asks of the cells, the lines and the rules.

use serde_json::{Value, json};

use super::terms::{
    Definitions, all, any, at_least, at_most, every, every_line, every_player, field, flagged,
    given, has_added_lines, having, is, not, of_kind, on_layouts, one_of, or_null, rule,
    rule_or_else, some, without,
};
use crate::board::file::wire::Heading;
use crate::board::{Direction, Directions, MoveKind, Tiling, Wrap};
use crate::text;

pub(super) fn layout_rules(definitions: &mut Definitions) -> Vec<Value> {
    use Tiling::{Arcs, Free, Hex, Points, Rings, Square, Tiles, Triangles};
    let is_long = || having("cells", at_least(2));
    let is_polygon = all([having("shape", is("polygon")), having("corners", at_least(3))]);
    let is_no_polygon = all([field("shape", not(is("polygon"))), field("corners", at_most(0))]);
    vec![
        heading_rule("Square", &[Square, Rings, Points], definitions),
        heading_rule("Hex", &[Hex, Triangles], definitions),
        heading_rule("Free", &[Arcs, Free, Tiles], definitions),
        axis_rule(&[Square, Rings]),
        axis_rule(&[Hex, Triangles]),
        rule(
            "Unless sides meet, a square or hex layout's own lines cannot come round.",
            all([on_layouts(&[Square, Hex]), without("frame")]),
            every_line(any([flagged("added"), not(all([flagged("closed"), is_long()]))])),
        ),
        rule(
            "Among points, a line of the layout's own joins some, and cannot come round.",
            on_layouts(&[Points]),
            every_line(any([flagged("added"), all([is_long(), not(flagged("closed"))])])),
        ),
        rule_or_else(
            "The cells of a tiling are polygons, and no others are.",
            on_layouts(&[Tiles]),
            [is_polygon, is_no_polygon].map(|shape| field("cells", every(shape))),
        ),
        rule(
            "Sidesteps, turns and shapes need a square or hex layout.",
            not(on_layouts(&[Square, Hex])),
            definitions.every_rule("OffLattice", not(of_kind(["sidestep", "turn", "shape"]))),
        ),
        rule(
            "A ring of six cannot turn by more than five.",
            on_layouts(&[Hex]),
            definitions.every_rule(
                "HexTurns",
                field("by", or_null(json!({ "type": "integer", "maximum": 5 }))),
            ),
        ),
        rule(
            "Taking back after a square needs a square layout.",
            not(on_layouts(&[Square])),
            every_player(field("take_back", every(given("line")))),
        ),
    ]
}

pub(super) fn frame_rules() -> Vec<Value> {
    let wraps = || any(["wrap_east_west", "wrap_north_south"].map(flagged));
    let is_framed = || having("frame", json!({ "type": "object" }));
    let wide_enough = |(sides, size)| {
        rule(
            format!("Sides that meet have at least {} {size} between them.", Wrap::LEAST_ACROSS),
            having("frame", flagged(sides)),
            field("frame", field(size, json!({ "minimum": Wrap::LEAST_ACROSS }))),
        )
    };
    let mut rules = vec![rule_or_else(
        "Points have a frame whose sides do not meet. Squares may have one whose sides do.",
        on_layouts(&[Tiling::Points]),
        [
            all([is_framed(), field("frame", not(wraps()))]),
            any([without("frame"), all([on_layouts(&[Tiling::Square]), field("frame", wraps())])]),
        ],
    )];
    rules.extend([("wrap_east_west", "columns"), ("wrap_north_south", "rows")].map(wide_enough));
    rules
}

fn layout_names(tilings: &[Tiling]) -> String {
    text::join(tilings.iter().map(|tiling| tiling.name()), "and")
}

/// For layouts that have the same headings.
fn heading_rule(family: &str, tilings: &[Tiling], definitions: &mut Definitions) -> Value {
    let own = tilings[0].any();
    let among =
        |headings: Directions| one_of(headings.iter().map(Heading::new).collect::<Vec<_>>());
    let rules_keep_to = |(name, headings): (String, Directions)| {
        let listed = or_null(every(among(headings)));
        definitions
            .every_rule(&name, all(["directions", "along"].map(|name| field(name, listed.clone()))))
    };
    let with_added = own.union(Directions::only(None));
    let consequences = [
        every_line(any([flagged("added"), field("heading", among(own))])),
        rule_or_else(
            "Rules may follow added lines, if there are any.",
            has_added_lines(),
            [(format!("{family}AndAddedHeadings"), with_added), (format!("{family}Headings"), own)]
                .map(rules_keep_to),
        ),
    ];
    let description = format!("The headings of {} layouts.", layout_names(tilings));
    rule(description, on_layouts(tilings), all(consequences))
}

/// For layouts that have the same headings, and a line along each through every cell.
fn axis_rule(tilings: &[Tiling]) -> Value {
    let axes = tilings[0].any().iter().flatten().filter(|&direction| direction < Direction::South);
    let has_line = |axis: Direction| {
        let either_way = [axis, axis.opposite()].map(Some).map(Heading::new);
        field("lines", some(having("heading", one_of(either_way))))
    };
    let description = format!("On {} layouts, lines run every way.", layout_names(tilings));
    rule(description, on_layouts(tilings), all(axes.map(has_line).collect::<Vec<_>>()))
}

fn rests_on_others() -> Value {
    having("rests_on", json!({ "type": "array" }))
}

pub(super) fn floor_rule(definitions: &mut Definitions) -> Value {
    let others =
        MoveKind::ALL.into_iter().filter(|kind| !matches!(kind, MoveKind::Place | MoveKind::Lift));
    let other_moves: Vec<&str> = others.map(MoveKind::name).collect();
    rule(
        "On a board with floors, marbles are only placed and lifted; no frame, no added line.",
        having("cells", some(rests_on_others())),
        all([
            definitions.every_rule("OnFloors", not(of_kind(other_moves))),
            without("frame"),
            not(has_added_lines()),
        ]),
    )
}

pub(super) fn support_rule() -> Value {
    let is_upstairs =
        having("name", json!({ "type": "string", "pattern": r"\.0*([2-9]|[1-9][0-9]+)$" }));
    let supports = [rests_on_others(), not(rests_on_others())];
    rule_or_else("A cell rests on others if it is above floor 1.", is_upstairs, supports)
}

pub(super) fn added_line_rule() -> Value {
    rule(
        "An added line has no compass heading and no bend.",
        flagged("added"),
        all([field("heading", is("along")), without("bend")]),
    )
}

pub(super) fn tint_rule() -> Value {
    rule("An unmarked region has no paint.", flagged("unmarked"), without("paint"))
}
