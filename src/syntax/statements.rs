//! Reads a statement. Layouts, variants and the rules of play have files of their own.

use super::expect::Block;
use super::layouts::{free_line, layout};
use super::node::Node;
use super::reader::LineReader;
use super::tree::{
    self, Claim, Drawing, Image, ImageKind, Layer, Member, PrintOption, Spanned, Statement, Topic,
    Wrap,
};
use super::values::{
    Read, cells_in, corners, inside, language_in, length_in, marbles, name_in, number_in,
    picture_in, region_body, region_in, string_in, turn_in, word, words,
};
use super::{Rule, rules, variants};
use crate::board::Paper;
use crate::messages::Language;

/// One that cannot be read is reported, and becomes [`Statement::Broken`].
pub(super) fn read(node: &Node, block: Block, reader: &mut LineReader) -> Spanned<Statement> {
    let statement = reader.line(node, block, statement);
    node.spanning(statement.unwrap_or_else(|| Statement::Broken(reader.topic(node))))
}

fn statement(node: &Node, reader: &mut LineReader) -> Read<Statement> {
    Ok(match node.rule {
        Rule::title => match language_in(node)? {
            Language::English => Statement::Title(string_in(node)?.value),
            language => Statement::TitleIn(language, string_in(node)?.value),
        },
        Rule::about => match language_in(node)? {
            Language::English => Statement::About(string_in(node)?.value),
            language => Statement::AboutIn(language, string_in(node)?.value),
        },
        Rule::author => Statement::Author(string_in(node)?.value),
        Rule::layout => layout(node.part(1)?, reader)?
            .map_or(Statement::Broken(Topic::Layout), Statement::Layout),
        Rule::floors => Statement::Floors(number_in(node)?),
        Rule::remove => Statement::Remove(region_in(node)?),
        Rule::wrap if node.has(Rule::kw_east_west) => Statement::Wrap(Wrap::EastWest),
        Rule::wrap => Statement::Wrap(Wrap::NorthSouth),
        Rule::free_line => Statement::Line(free_line(node)?),
        Rule::named_region => Statement::Region(name_in(node)?, region_body(node)?),
        Rule::arrows | Rule::groove | Rule::grooves | Rule::slope | Rule::start => {
            Statement::Drawing(drawing(node)?)
        }
        Rule::mirror | Rule::rotate | Rule::copy => {
            Statement::Drawing(Drawing::Image(image(node)?))
        }
        Rule::players => Statement::Players(members(node)?),
        Rule::neutral => Statement::Neutrals(members(node)?),
        Rule::colour => Statement::Colour { name: name_in(node)?, paint: string_in(node)? },
        Rule::first => Statement::First(name_in(node)?),
        Rule::player_block => {
            Statement::Player { name: name_in(node)?, rules: rules_in(node, Block::Player, reader) }
        }
        Rule::kind_block => Statement::Kind {
            member: member(node.get(Rule::member)?)?,
            rules: rules_in(node, Block::Kind, reader),
        },
        Rule::swap => Statement::Swap,
        Rule::draw_after => Statement::DrawAfter(number_in(node)?),
        Rule::claim => Statement::Claim(claim(node)?),
        Rule::label => Statement::Label { region: region_in(node)?, text: string_in(node)? },
        Rule::print => {
            let options = node.parts.iter().skip(1).filter(|part| part.rule != Rule::comma);
            Statement::Print(options.map(print_option).collect::<Read<_>>()?)
        }
        Rule::variant => Statement::Variant(variants::variant(node, reader)?),
        _ => Statement::Rule(rules::rule(node)?),
    })
}

fn rules_in(statement: &Node, block: Block, reader: &mut LineReader) -> Vec<Spanned<tree::Rule>> {
    let mut rules = Vec::new();
    let mut doubt = None;
    for line in statement.lines() {
        match reader.line(line, block, |line, _| rules::rule(line)) {
            Some(rule) => rules.push(line.spanning(rule)),
            None if reader.topic(line) == Topic::Regions => doubt = Some(Topic::Regions),
            None => doubt = doubt.or(Some(Topic::Rules)),
        }
    }
    rules.extend(doubt.map(|topic| statement.spanning(tree::Rule::Broken(topic))));
    rules
}

fn drawing(node: &Node) -> Read<Drawing> {
    let direction = || node.get(Rule::direction).map(word);
    let region = inside(node)?;
    Ok(match (node.rule, picture_in(node)) {
        (Rule::arrows, Some(picture)) => Drawing::ArrowPicture(picture),
        (Rule::arrows, None) => Drawing::Arrows { direction: direction()?, region },
        (Rule::groove, _) => Drawing::Groove(cells_in(node)?),
        (Rule::grooves, _) => Drawing::Grooves { directions: words(node, Rule::direction), region },
        (Rule::slope, _) => {
            Drawing::Slope { slope: direction()?, lines: words(node, Rule::name), region }
        }
        (_, Some(picture)) => Drawing::StartPicture(picture),
        (_, None) => Drawing::Start {
            marbles: marbles(node)?,
            region: region.ok_or_else(|| node.unreadable())?,
        },
    })
}

fn image(node: &Node) -> Read<Image> {
    let layer = match node.part(1)?.rule {
        Rule::kw_arrows => Layer::Arrows,
        Rule::kw_grooves => Layer::Grooves,
        _ => Layer::Start,
    };
    let kind = match node.part(2)?.rule {
        Rule::kw_left_right => ImageKind::LeftRight,
        Rule::kw_top_bottom => ImageKind::TopBottom,
        Rule::kw_diagonal => ImageKind::Diagonal,
        Rule::number => ImageKind::Rotate(number_in(node)?),
        _ => ImageKind::Copy {
            from: corners(node.nth(Rule::range, 0)?)?,
            to: corners(node.nth(Rule::range, 1)?)?,
            degrees: turn_in(node)?,
        },
    };
    Ok(Image { layer, kind, next_player: node.find(Rule::next_player).map(|part| part.span) })
}

fn members(node: &Node) -> Read<Vec<Member>> {
    node.all(Rule::member).map(member).collect()
}

fn member(node: &Node) -> Read<Member> {
    Ok(Member { name: name_in(node)?, symbol: node.find(Rule::symbol).map(word) })
}

fn claim(node: &Node) -> Read<Claim> {
    Ok(match node.find(Rule::name).map(word) {
        Some(player) if node.has(Rule::kw_can) => Claim::CanWin(player),
        Some(player) if node.has(Rule::kw_cannot) => Claim::CannotWin(player),
        Some(player) if node.has(Rule::number) => Claim::WinsIn(player, number_in(node)?),
        Some(player) => Claim::Wins(player),
        None if node.has(Rule::kw_draw) => Claim::Draw,
        None if node.has(Rule::kw_solvable) => Claim::Solvable,
        None => Claim::Unsolvable,
    })
}

fn print_option(node: &Node) -> Read<Spanned<PrintOption>> {
    Ok(node.spanning(match node.rule {
        Rule::kw_overlay => PrintOption::Overlay,
        Rule::kw_landscape => PrintOption::Landscape(true),
        Rule::kw_portrait => PrintOption::Landscape(false),
        Rule::pitch => PrintOption::Pitch(length_in(node, 0)?),
        Rule::marble => PrintOption::Marble(length_in(node, 0)?),
        Rule::copies => PrintOption::Copies(number_in(node)?),
        Rule::kw_chequered => PrintOption::Chequered,
        Rule::kw_points => PrintOption::Points,
        Rule::no_names => PrintOption::NoNames,
        Rule::paper_size => PrintOption::Paper(
            Paper::custom(length_in(node, 0)?.value, length_in(node, 1)?.value)
                .map_err(|error| error.at(node.span))?,
        ),
        _ => PrintOption::Paper(Paper::named(node.text).ok_or_else(|| node.unreadable())?),
    }))
}
