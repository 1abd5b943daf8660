//! Reads a `variant` block.

use super::expect::Block;
use super::node::Node;
use super::options::kind_named;
use super::reader::LineReader;
use super::tree::{Change, Layer, PrintSetting, Spanned, Statement, Subject, Topic, Variant};
use super::values::{Read, language_in, name_in};
use super::{Rule, statements};
use crate::text;

pub(super) fn variant(node: &Node, reader: &mut LineReader) -> Read<Variant> {
    let name = name_in(node)?;
    if reader.has_too_many_variants {
        return Ok(Variant { name, changes: Vec::new() });
    }
    let changes = node.lines().map(|line| change(line, reader)).collect::<Read<_>>()?;
    Ok(Variant { name, changes })
}

fn change(line: &Node, reader: &mut LineReader) -> Read<Spanned<Change>> {
    Ok(line.spanning(match line.rule {
        Rule::also => Change::Also(statements::read(line.part(1)?, Block::Variant, reader)),
        Rule::without => match reader.line(line, Block::Variant, |line, _| subject(line)) {
            Some(subject) => Change::Without(subject),
            None => Change::Also(line.spanning(Statement::Broken(Topic::Unknown))),
        },
        _ => Change::Replace(statements::read(line, Block::Variant, reader)),
    }))
}

fn subject(without: &Node) -> Read<Subject> {
    let name = || name_in(without).map(|name| text::fold(&name.value));
    Ok(match without.part(1)?.rule {
        Rule::kw_board => Subject::Title(language_in(without)?.code()),
        Rule::kw_about => Subject::About(language_in(without)?.code()),
        Rule::kw_by => Subject::Author,
        Rule::kw_layout => Subject::Layout,
        Rule::kw_floors => Subject::Floors,
        Rule::kw_remove => Subject::Remove,
        Rule::kw_wrap => Subject::Wrap,
        Rule::kw_line => Subject::Line,
        Rule::kw_region => Subject::Region(name()?),
        Rule::kw_arrows => Subject::Layer(Layer::Arrows),
        Rule::kw_groove | Rule::kw_grooves => Subject::Layer(Layer::Grooves),
        Rule::kw_start => Subject::Layer(Layer::Start),
        Rule::kw_players => Subject::Players,
        Rule::kw_neutral => Subject::Neutrals,
        Rule::kw_colour => Subject::Colour(name()?),
        Rule::kw_first => Subject::First,
        Rule::kw_player => Subject::Player(name()?),
        Rule::kw_supply => Subject::Supply,
        Rule::kw_setup => Subject::Setup,
        Rule::kw_move => {
            let kind = kind_named(without.part(2)?.text).ok_or_else(|| without.unreadable())?;
            Subject::Move(kind.name())
        }
        Rule::kw_kind => Subject::Kind(name()?),
        Rule::kw_promote => Subject::Promote,
        Rule::kw_must => Subject::MustTake,
        Rule::kw_swap => Subject::Swap,
        Rule::kw_take | Rule::kw_flip => effect(without.part(1)?, without.part(2)?),
        Rule::kw_win => Subject::Win,
        Rule::kw_lose => Subject::Lose,
        Rule::kw_score => Subject::Score,
        Rule::kw_draw => Subject::Draw,
        Rule::kw_claim => Subject::Claim,
        Rule::kw_label => Subject::Label,
        _ => Subject::Print(print_setting(without.part(2)?)),
    })
}

fn effect(first: &Node, second: &Node) -> Subject {
    Subject::Effect(match (first.rule, second.rule) {
        (_, Rule::kw_back) => return Subject::TakeBack,
        (Rule::kw_flip, Rule::kw_flanked) => "flip flanked",
        (Rule::kw_flip, _) => "flip neighbours",
        (_, Rule::kw_flanked) => "take flanked",
        (_, Rule::kw_neighbours) => "take neighbours",
        (_, Rule::kw_enclosed) => "take enclosed",
        _ => "take 1",
    })
}

fn print_setting(node: &Node) -> PrintSetting {
    match node.rule {
        Rule::kw_overlay => PrintSetting::Overlay,
        Rule::kw_landscape | Rule::kw_portrait => PrintSetting::Orientation,
        Rule::kw_pitch => PrintSetting::Pitch,
        Rule::kw_marble => PrintSetting::Marble,
        Rule::kw_copies => PrintSetting::Copies,
        Rule::kw_chequered => PrintSetting::Chequered,
        Rule::kw_points => PrintSetting::Points,
        Rule::no_names => PrintSetting::NoNames,
        _ => PrintSetting::Paper,
    }
}
