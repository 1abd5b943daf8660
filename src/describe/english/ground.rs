//! The English sentences on the cells and their lines.

use crate::board::Wrap;
use crate::describe::clause::Ground;
use crate::describe::grammar::only_if;
use crate::describe::lines::Route;

pub(super) fn sentence(clause: &Ground) -> String {
    match clause {
        Ground::Dots => "The cells are the dots.".into(),
        Ground::Joins { has_added } => format!(
            "Two are next to each other only if a line joins them, \
             and a {}line never turns a corner.",
            only_if(*has_added, "plain ")
        ),
        Ground::AcrossTiles { has_even, has_odd } => across_tiles(*has_even, *has_odd),
        Ground::Routes { routes, has_others } => {
            let is_one = routes.len() == 1;
            let lead = if is_one { "This is one line" } else { "Each of these is one line" };
            let others = only_if(*has_others, " Every other line is straight.");
            format!("{lead}: {}.{others}", list(routes))
        }
        Ground::Patterns => "A line that has a pattern goes on as far as its pattern does.".into(),
        Ground::AddedLines { count, routes } => added_lines(*count, routes),
        Ground::SidesMeet(wrap) => sides_meet(*wrap),
        Ground::SquaresStayInFront => "A square of four marbles cannot go round the back.".into(),
        Ground::ShapesStayInFront => "A shape cannot go round the back.".into(),
    }
}

fn list(routes: &[Route]) -> String {
    let text = |route: &Route| route.text() + only_if(route.is_loop, " (a closed loop)");
    routes.iter().map(text).collect::<Vec<_>>().join("; ")
}

fn across_tiles(has_even: bool, has_odd: bool) -> String {
    let lines = match (has_even, has_odd) {
        (true, true) => {
            "A line enters a cell by one side and leaves by the opposite side. \
             It ends in a cell with an odd number of sides."
        }
        (true, false) => "A line enters a cell by one side and leaves by the opposite side.",
        (false, _) => "Any two such cells make a line, which goes no further.",
    };
    format!("Cells that share a side are next to each other. {lines}")
}

fn added_lines(count: usize, routes: &[Route]) -> String {
    let lead = match count {
        1 => "There is an extra line, drawn in a pattern".to_owned(),
        _ => format!("There are {count} extra lines, each drawn in a pattern"),
    };
    let routes = if routes.is_empty() { String::new() } else { format!(": {}", list(routes)) };
    let it = if count == 1 { "it" } else { "one" };
    format!("{lead}{routes}. Cells that follow each other on {it} count as next to each other.")
}

fn sides_meet(wrap: Wrap) -> String {
    let sides = match (wrap.east_west, wrap.north_south) {
        (true, true) => "The left and right sides of the board meet, and so do the top and bottom",
        (true, false) => "The left and right sides of the board meet",
        (false, _) => "The top and bottom of the board meet",
    };
    format!(
        "{sides}, so they are not edges: any line, even a diagonal, \
         goes round the back and on from the opposite side."
    )
}
