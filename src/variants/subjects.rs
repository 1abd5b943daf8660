//! What each statement speaks of, and so what a variant's statement replaces.

use crate::messages::Language;
use crate::syntax::tree::{
    Drawing, Layer, PrintOption, PrintSetting, Rule, Spanned, Statement, Subject,
};
use crate::text::fold;

/// One subject, but a `print` has one for each setting, and a broken statement none.
pub(crate) fn of(statement: &Statement) -> Vec<Subject> {
    let subject = match statement {
        Statement::Title(_) => Subject::Title(Language::English.code()),
        Statement::TitleIn(language, _) => Subject::Title(language.code()),
        Statement::About(_) => Subject::About(Language::English.code()),
        Statement::AboutIn(language, _) => Subject::About(language.code()),
        Statement::Author(_) => Subject::Author,
        Statement::Layout(_) => Subject::Layout,
        Statement::Floors(_) => Subject::Floors,
        Statement::Remove(_) => Subject::Remove,
        Statement::Wrap(_) => Subject::Wrap,
        Statement::Line(_) => Subject::Line,
        Statement::Region(name, _) => Subject::Region(fold(&name.value)),
        Statement::Drawing(drawing) => Subject::Layer(layer(drawing)),
        Statement::Players(_) => Subject::Players,
        Statement::Neutrals(_) => Subject::Neutrals,
        Statement::Colour { name, .. } => Subject::Colour(fold(&name.value)),
        Statement::First(_) => Subject::First,
        Statement::Player { name, .. } => Subject::Player(fold(&name.value)),
        Statement::Kind { member, .. } => Subject::Kind(fold(&member.name.value)),
        Statement::Swap => Subject::Swap,
        Statement::Rule(rule) => return Vec::from_iter(of_rule(rule)),
        Statement::DrawAfter(_) => Subject::Draw,
        Statement::Claim(_) => Subject::Claim,
        Statement::Label { .. } => Subject::Label,
        Statement::Print(options) => return options.iter().map(of_setting).collect(),
        Statement::Broken(_) | Statement::Variant(_) => return Vec::new(),
    };
    vec![subject]
}

pub(super) fn of_rule(rule: &Rule) -> Option<Subject> {
    Some(match rule {
        Rule::Supply(_) => Subject::Supply,
        Rule::Setup { .. } => Subject::Setup,
        Rule::Move(parts) => Subject::Move(parts.first()?.value.kind.name()),
        Rule::MustTake(_) => Subject::MustTake,
        Rule::Promote { .. } => Subject::Promote,
        Rule::Effect(effect) => Subject::Effect(effect.topic()),
        Rule::Region(name, _) => Subject::Region(fold(&name.value)),
        Rule::TakeBack { .. } => Subject::TakeBack,
        Rule::Goal { wins: true, .. } => Subject::Win,
        Rule::Goal { wins: false, .. } => Subject::Lose,
        Rule::Score { .. } => Subject::Score,
        Rule::Facing(_) | Rule::Broken(_) => return None,
    })
}

pub(crate) fn of_setting(option: &Spanned<PrintOption>) -> Subject {
    Subject::Print(match option.value {
        PrintOption::Overlay => PrintSetting::Overlay,
        PrintOption::Paper(_) => PrintSetting::Paper,
        PrintOption::Landscape(_) => PrintSetting::Orientation,
        PrintOption::Pitch(_) => PrintSetting::Pitch,
        PrintOption::Marble(_) => PrintSetting::Marble,
        PrintOption::Copies(_) => PrintSetting::Copies,
        PrintOption::Chequered => PrintSetting::Chequered,
        PrintOption::Points => PrintSetting::Points,
        PrintOption::NoNames => PrintSetting::NoNames,
    })
}

fn layer(drawing: &Drawing) -> Layer {
    match drawing {
        Drawing::Arrows { .. } | Drawing::ArrowPicture(_) => Layer::Arrows,
        Drawing::Groove(_) | Drawing::Grooves { .. } | Drawing::Slope { .. } => Layer::Grooves,
        Drawing::Start { .. } | Drawing::StartPicture(_) => Layer::Start,
        Drawing::Image(image) => image.layer,
    }
}
