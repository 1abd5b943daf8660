//! What each version of the board file added.
//!
//! Every field is named here, so that a new one cannot be written into an old version unseen.

use super::wire::{
    BoardFile, Cell, Claim, Condition, Jump, Line, Move, Movement, Player, Print, Region, Score,
    Shape, Start, TakeBack, Test, Tiling,
};

/// The name of something in the file that version 1 does not have.
pub(super) fn novelty(file: &BoardFile) -> Option<&'static str> {
    let BoardFile {
        translations,
        variant,
        layout,
        frame,
        cells,
        lines,
        regions,
        labels,
        kinds,
        players,
        start,
        first,
        swap,
        claims,
        print,
        format: _,
        version: _,
        title: _,
        about: _,
        author: _,
        grooves: _,
        colours: _,
        last_starts: _,
        draw_after: _,
    } = file;
    let fields = first_used([
        ("translations", !translations.is_empty()),
        ("variant", !variant.is_empty()),
        ("frame", frame.is_some()),
        ("labels", !labels.is_empty()),
        ("kinds", !kinds.is_empty()),
        ("first", first.is_some()),
        ("swap", *swap),
    ]);
    of_layout(*layout)
        .or(fields)
        .or_else(|| cells.iter().find_map(of_cell))
        .or_else(|| lines.iter().find_map(of_line))
        .or_else(|| regions.iter().find_map(of_region))
        .or_else(|| players.iter().find_map(of_player))
        .or_else(|| start.iter().find_map(of_start))
        .or_else(|| claims.iter().find_map(of_claim))
        .or_else(|| of_print(print))
}

fn first_used<const N: usize>(fields: [(&'static str, bool); N]) -> Option<&'static str> {
    fields.into_iter().find_map(|(name, is_used)| is_used.then_some(name))
}

fn of_layout(layout: Tiling) -> Option<&'static str> {
    match layout {
        Tiling::Square | Tiling::Hex | Tiling::Triangles => None,
        Tiling::Rings | Tiling::Arcs | Tiling::Free => None,
        Tiling::Points => Some("points"),
        Tiling::Tiles => Some("tiling"),
    }
}

fn of_cell(cell: &Cell) -> Option<&'static str> {
    let Cell { shape, corners, name: _, at: _, rank: _, rests_on: _ } = cell;
    first_used([("polygon", matches!(shape, Shape::Polygon)), ("corners", !corners.is_empty())])
}

fn of_line(line: &Line) -> Option<&'static str> {
    let Line { added, heading: _, cells: _, closed: _, bend: _, name: _ } = line;
    added.then_some("added")
}

fn of_region(region: &Region) -> Option<&'static str> {
    let Region { paint, unmarked, name: _, cells: _ } = region;
    first_used([("paint", paint.is_some()), ("unmarked", *unmarked)])
}

fn of_print(print: &Print) -> Option<&'static str> {
    let Print {
        chequered,
        points,
        no_names,
        paper: _,
        landscape: _,
        pitch: _,
        marble: _,
        copies: _,
        overlay: _,
    } = *print;
    first_used([("chequered", chequered), ("points", points), ("no_names", no_names)])
}

fn of_start(start: &Start) -> Option<&'static str> {
    let Start { kind, colour: _, cells: _ } = start;
    kind.is_some().then_some("kind")
}

fn of_claim(claim: &Claim) -> Option<&'static str> {
    match claim {
        Claim::Wins { .. } | Claim::CanWin { .. } | Claim::CannotWin { .. } => None,
        Claim::Draw {} | Claim::Solvable {} | Claim::Unsolvable {} => None,
        Claim::WinsIn { .. } => Some("wins_in"),
    }
}

fn of_player(player: &Player) -> Option<&'static str> {
    let Player {
        facing,
        regions,
        moves,
        must_take,
        promote,
        effects,
        take_back,
        win,
        lose,
        score,
        colour: _,
        supply: _,
        setup: _,
    } = player;
    let fields = first_used([
        ("facing", facing.is_some()),
        ("regions", !regions.is_empty()),
        ("must_take", must_take.is_some()),
        ("promote", !promote.is_empty()),
        ("effects", !effects.is_empty()),
    ]);
    fields
        .or_else(|| moves.iter().find_map(of_move))
        .or_else(|| take_back.iter().find_map(of_take_back))
        .or_else(|| win.iter().chain(lose).flatten().find_map(of_condition))
        .or_else(|| score.as_ref().and_then(of_score))
}

fn of_take_back(rule: &TakeBack) -> Option<&'static str> {
    let TakeBack { line, least: _, most: _, cells: _ } = rule;
    line.is_some().then_some("line")
}

fn of_score(score: &Score) -> Option<&'static str> {
    let Score { kind, along, furthest: _, cells: _ } = score;
    first_used([("kind", kind.is_some()), ("along", along.is_some())])
}

fn of_move(rule: &Move) -> Option<&'static str> {
    let Move { movement, of_kind, with, same_marble, neutral, requires, then } = rule;
    of_movement(movement).or(first_used([
        ("of_kind", of_kind.is_some()),
        ("with", with.is_some()),
        ("same_marble", *same_marble),
        ("neutral", neutral.is_some()),
        ("requires", requires.is_some()),
        ("then", then.is_some()),
    ]))
}

fn of_movement(movement: &Movement) -> Option<&'static str> {
    match movement {
        Movement::Roll { from: _ } | Movement::Place { cells: _ } | Movement::Lift {} => None,
        Movement::Sidestep { directions: _, up_to: _ } => None,
        Movement::Step { distance, over, onto_empty, onto, directions: _ } => first_used([
            ("distance", distance.is_some()),
            ("over", !over.is_empty()),
            ("onto", !onto.is_empty()),
            ("onto_empty", onto_empty.is_some()),
        ]),
        Movement::Jump(jump) => of_jump(jump),
        Movement::Push(_) | Movement::Shift(_) | Movement::Insert(_) => None,
        Movement::Turn { around, by, majority: _ } => {
            first_used([("around", around.is_some()), ("by", by.is_some())])
        }
        Movement::Fly { .. } => Some("fly"),
        Movement::Spread { .. } => Some("spread"),
    }
}

fn of_jump(jump: &Jump) -> Option<&'static str> {
    let Jump {
        may_stop,
        straight,
        no_reverse,
        no_take,
        flying,
        take_last,
        directions: _,
        over: _,
        chain: _,
        compulsory: _,
        longest: _,
        fresh: _,
        offer: _,
    } = *jump;
    first_used([
        ("may_stop", may_stop),
        ("straight", straight),
        ("no_reverse", no_reverse),
        ("no_take", no_take),
        ("flying", flying),
        ("take_last", take_last),
    ])
}

fn of_condition(condition: &Condition) -> Option<&'static str> {
    let Condition { test, with, not } = condition;
    of_test(test).or(first_used([("with", with.is_some()), ("not", *not)]))
}

fn of_test(test: &Test) -> Option<&'static str> {
    match test {
        Test::Line { .. } | Test::Fill { .. } | Test::Reach { .. } => None,
        Test::Left { .. } | Test::Stuck {} => None,
        Test::Surround { .. } | Test::Beyond { .. } | Test::Taken { .. } | Test::Fewer { .. } => {
            None
        }
        Test::Connect { .. } => Some("connect"),
        Test::OneGroup { .. } => Some("one_group"),
        Test::Ring {} => Some("ring"),
        Test::Shape { .. } => Some("shape"),
        Test::HandEmpty {} => Some("hand_empty"),
        Test::FirstMove {} => Some("first_move"),
    }
}
