//! Reads the statements that say how the game is played.

use super::Rule as Token;
use super::node::Node;
use super::options::kind_named;
use super::tree::{Condition, Move, MoveOption, Rule, Spanned};
use super::values::{Read, inside, name_in, number_in, numbers_in, region_in, word, words};
use crate::board::{Direction, Edge, Travel};

pub(super) fn rule(node: &Node) -> Read<Rule> {
    Ok(match node.rule {
        Token::supply => Rule::Supply(number_in(node)?),
        Token::setup => Rule::Setup {
            count: number_in(node)?,
            region: inside(node)?,
            last_starts: node.has(Token::last_starts),
        },
        Token::move_rule => Rule::Move(move_rule(node)?),
        Token::take_back => {
            let (least, most) = numbers_in(node)?;
            Rule::TakeBack { least, most, region: inside(node)? }
        }
        Token::goal => {
            let conditions = node.parts.iter().skip(2).filter(|part| part.rule != Token::kw_and);
            Rule::Goal {
                wins: node.has(Token::kw_win),
                conditions: conditions.map(condition).collect::<Read<_>>()?,
            }
        }
        Token::score => Rule::Score { furthest: side_in(node), region: inside(node)? },
        _ => return Err(node.unreadable()),
    })
}

fn side_in(node: &Node) -> Option<Direction> {
    node.parts.iter().find_map(|part| match part.rule {
        Token::kw_north => Some(Direction::North),
        Token::kw_east => Some(Direction::East),
        Token::kw_south => Some(Direction::South),
        Token::kw_west => Some(Direction::West),
        _ => None,
    })
}

fn move_rule(node: &Node) -> Read<Move> {
    let keyword = node.part(1)?;
    let kind = kind_named(keyword.text);
    let options = node.parts.iter().skip(2);
    let options = options.filter(|part| !matches!(part.rule, Token::direction | Token::comma));
    Ok(Move {
        kind: kind.ok_or_else(|| keyword.unreadable())?,
        directions: words(node, Token::direction),
        options: options.map(move_option).collect::<Read<_>>()?,
    })
}

fn move_option(node: &Node) -> Read<Spanned<MoveOption>> {
    let mut option = node.spanning(match node.rule {
        Token::from => MoveOption::From(region_in(node)?),
        Token::inside => MoveOption::In(region_in(node)?),
        Token::over => MoveOption::Over(name_in(node)?),
        Token::kw_chain => MoveOption::Chain,
        Token::kw_compulsory => MoveOption::Compulsory,
        Token::kw_longest => MoveOption::Longest,
        Token::kw_fresh => MoveOption::Fresh,
        Token::kw_offer => MoveOption::Offer,
        Token::kw_majority => MoveOption::Majority,
        Token::kw_outnumber => MoveOption::Outnumber,
        Token::up_to => MoveOption::UpTo(number_in(node)?),
        Token::run_length => {
            let (least, most) = numbers_in(node)?;
            MoveOption::Length(least, most)
        }
        Token::free_behind => MoveOption::FreeBehind,
        Token::edge if node.has(Token::kw_drops) => MoveOption::Edge(Edge::Drops),
        Token::edge if node.has(Token::kw_wraps) => MoveOption::Edge(Edge::Wraps),
        Token::edge => MoveOption::Edge(Edge::Stops),
        Token::keep => MoveOption::Keep(name_in(node)?),
        Token::no_undo => MoveOption::NoUndo,
        Token::distance if node.has(Token::kw_own) => MoveOption::Distance(Travel::Own),
        Token::distance if node.has(Token::kw_any) => MoveOption::Distance(Travel::Any),
        Token::distance => MoveOption::Steps(number_in(node)?),
        Token::onto => MoveOption::Onto(name_in(node)?),
        Token::kw_gather => MoveOption::Gather,
        Token::kw_again => MoveOption::Again,
        _ => return Err(node.unreadable()),
    });
    if let Some(keyword) = node.find(Token::kw_in) {
        option.span.start = keyword.span.start;
    }
    Ok(option)
}

fn condition(node: &Node) -> Read<Spanned<Condition>> {
    let colour = node.find(Token::name).map(word);
    Ok(node.spanning(match node.rule {
        Token::in_line => Condition::Line {
            length: number_in(node)?,
            exactly: node.has(Token::kw_exactly),
            along: node
                .all(Token::along)
                .flat_map(|along| words(along, Token::direction))
                .collect(),
        },
        Token::fill => Condition::Fill(region_in(node)?),
        Token::reach => Condition::Reach(region_in(node)?),
        Token::surround => Condition::Surround(name_in(node)?),
        Token::taken => Condition::Taken { count: number_in(node)?, colour },
        Token::fewer => Condition::Fewer { count: number_in(node)?, colour },
        Token::left => Condition::Left { count: number_in(node)?, region: inside(node)? },
        Token::kw_stuck => Condition::Stuck,
        _ => Condition::Beyond {
            side: side_in(node).ok_or_else(|| node.unreadable())?,
            colour: name_in(node)?,
        },
    }))
}
