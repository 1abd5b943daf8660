//! Reads a `move` statement.

use super::Rule;
use super::conditions::conditions;
use super::node::Node;
use super::options::kind_named;
use super::tree::{Move, MoveOption, Spanned};
use super::values::{Read, marbles_in, number_in, numbers_in, region_in, words};
use crate::board::{Edge, Travel};
use crate::diagnostic::{Code, Diagnostic};
use crate::messages::messages;

messages! {
    enum StrayAlong {
        Cause,
        Help,
    }
}

pub(super) fn parts(statement: &Node) -> Read<Vec<Spanned<Move>>> {
    statement.all(Rule::part).map(part).collect()
}

fn part(node: &Node) -> Read<Spanned<Move>> {
    let keyword = node.part(0)?;
    let kind = kind_named(keyword.text).ok_or_else(|| keyword.unreadable())?;
    let mut options = Vec::new();
    let mut last_beside = None;
    for written in &node.parts[1..] {
        match written.rule {
            Rule::direction | Rule::comma => continue,
            Rule::ways => {
                add_ways(written, last_beside.and_then(|index| options.get_mut(index)))?;
                continue;
            }
            Rule::beside => last_beside = Some(options.len()),
            _ => {}
        }
        options.push(option(written)?);
    }
    Ok(node.spanning(Move { kind, directions: words(node, Rule::direction), options }))
}

/// An `along` belongs to the last `beside` before it.
fn add_ways(ways: &Node, beside: Option<&mut Spanned<MoveOption>>) -> Read<()> {
    let Some(Spanned { value: MoveOption::Beside { along, .. }, span }) = beside else {
        let fault = Diagnostic::new(Code::BadOption, StrayAlong::Cause, StrayAlong::Help);
        return Err(fault.at(ways.span));
    };
    along.extend(words(ways, Rule::direction));
    *span = span.to(ways.span);
    Ok(())
}

fn option(node: &Node) -> Read<Spanned<MoveOption>> {
    let mut option = node.spanning(match node.rule {
        Rule::from => MoveOption::From(region_in(node)?),
        Rule::inside => MoveOption::In(region_in(node)?),
        Rule::to => MoveOption::To(region_in(node)?),
        Rule::beside => MoveOption::Beside { marbles: marbles_in(node)?, along: Vec::new() },
        Rule::when => MoveOption::When(conditions(node)?),
        Rule::kw_capturing => MoveOption::Capturing,
        Rule::kw_compulsory => MoveOption::Compulsory,
        Rule::with => MoveOption::With(marbles_in(node)?),
        Rule::same_marble => MoveOption::SameMarble,
        Rule::over => MoveOption::Over(marbles_in(node)?),
        Rule::onto => MoveOption::Onto(marbles_in(node)?),
        Rule::distance => distance(node)?,
        Rule::kw_chain => MoveOption::Chain,
        Rule::kw_longest => MoveOption::Longest,
        Rule::kw_fresh => MoveOption::Fresh,
        Rule::kw_offer => MoveOption::Offer,
        Rule::may_stop => MoveOption::MayStop,
        Rule::kw_straight => MoveOption::Straight,
        Rule::no if node.has(Rule::kw_reverse) => MoveOption::NoReverse,
        Rule::no if node.has(Rule::kw_take) => MoveOption::NoTake,
        Rule::no => MoveOption::NoUndo,
        Rule::kw_flying => MoveOption::Flying,
        Rule::take_last => MoveOption::TakeLast,
        Rule::kw_majority => MoveOption::Majority,
        Rule::kw_outnumber => MoveOption::Outnumber,
        Rule::up_to => MoveOption::UpTo(number_in(node)?),
        Rule::run_length => {
            let (least, most) = numbers_in(node)?;
            MoveOption::Length(least, most)
        }
        Rule::free_behind => MoveOption::FreeBehind,
        Rule::edge if node.has(Rule::kw_drops) => MoveOption::Edge(Edge::Drops),
        Rule::edge if node.has(Rule::kw_wraps) => MoveOption::Edge(Edge::Wraps),
        Rule::edge => MoveOption::Edge(Edge::Stops),
        Rule::keep => MoveOption::Keep(marbles_in(node)?),
        Rule::kw_gather => MoveOption::Gather,
        Rule::kw_again => MoveOption::Again,
        Rule::around => MoveOption::Around(region_in(node)?),
        Rule::by => MoveOption::By(number_in(node)?),
        _ => return Err(node.unreadable()),
    });
    // The grammar counts the comma before `in` as part of the option.
    if let Some(keyword) = node.find(Rule::kw_in) {
        option.span.start = keyword.span.start;
    }
    Ok(option)
}

fn distance(node: &Node) -> Read<MoveOption> {
    Ok(match node.part(1)?.rule {
        Rule::kw_own => MoveOption::Distance(Travel::Own),
        Rule::kw_any => MoveOption::Distance(Travel::Any),
        Rule::kw_furthest => MoveOption::DistanceFurthest,
        Rule::kw_line => MoveOption::DistanceLine,
        _ => {
            let (least, most) = numbers_in(node)?;
            MoveOption::Steps(least, most)
        }
    })
}
