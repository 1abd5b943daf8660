//! The Hungarian sentences on the cells and their lines.

use crate::board::Wrap;
use crate::describe::clause::Ground;
use crate::describe::grammar::only_if;
use crate::describe::lines::Route;

pub(super) fn sentence(clause: &Ground) -> String {
    match clause {
        Ground::Dots => "A tábla mezői a pontok.".into(),
        Ground::Joins { has_added } => format!(
            "Két pont csak akkor szomszédos, ha vonal köti össze őket, \
             és a {}vonalak a sarkokon nem fordulnak be.",
            only_if(*has_added, "sima ")
        ),
        Ground::AcrossTiles { has_even, has_odd } => across_tiles(*has_even, *has_odd),
        Ground::Routes { routes, has_others } => {
            let is_one = routes.len() == 1;
            let lead = if is_one { "Ez egyetlen vonal" } else { "Ezek mindegyike egy-egy vonal" };
            let others = only_if(*has_others, " Minden más vonal egyenes.");
            format!("{lead}: {}.{others}", list(routes))
        }
        Ground::Patterns => "A mintás vonalak addig tartanak, ameddig a mintájuk.".into(),
        Ground::AddedLines { count, routes } => added_lines(*count, routes),
        Ground::SidesMeet(wrap) => sides_meet(*wrap),
        Ground::ShapesStayInFront => "Az alakzat nem nyúlhat át a tábla szélén.".into(),
        Ground::SquaresStayInFront => {
            "Négy golyó négyzete viszont nem érhet át a túloldalra.".into()
        }
    }
}

fn list(routes: &[Route]) -> String {
    let text = |route: &Route| route.text() + only_if(route.is_loop, " (zárt kör)");
    routes.iter().map(text).collect::<Vec<_>>().join("; ")
}

fn across_tiles(has_even: bool, has_odd: bool) -> String {
    let lines = match (has_even, has_odd) {
        (true, true) => {
            "A vonal a mező egyik oldalán lép be, és a szemköztin megy tovább. \
             A páratlan oldalszámú mezőkben véget ér."
        }
        (true, false) => "A vonal a mező egyik oldalán lép be, és a szemköztin megy tovább.",
        (false, _) => "Bármely két szomszédos mező egy vonal, amely nem folytatódik tovább.",
    };
    format!("Két mező akkor szomszédos, ha van közös oldaluk. {lines}")
}

fn added_lines(count: usize, routes: &[Route]) -> String {
    let number = if count == 1 { "egy".to_owned() } else { count.to_string() };
    let routes = if routes.is_empty() { String::new() } else { format!(": {}", list(routes)) };
    let on_it = if count == 1 { "rajta" } else { "rajtuk" };
    format!(
        "A táblán van {number} mintával rajzolt pótvonal is{routes}. \
         A {on_it} egymást követő mezők szomszédosnak számítanak."
    )
}

fn sides_meet(wrap: Wrap) -> String {
    let sides = match (wrap.east_west, wrap.north_south) {
        (true, true) => "A tábla bal és jobb oldala összeér, és a teteje meg az alja is",
        (true, false) => "A tábla bal és jobb oldala összeér",
        (false, _) => "A tábla teteje és alja összeér",
    };
    format!("{sides}, így ott nincs széle: minden vonal, még az átló is, a túloldalon folytatódik.")
}
