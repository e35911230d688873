//! The text of every rule that a score line or a finding can name, chosen by the game's parts.

mod play;
mod points;

use super::RuleText;
use crate::named::Named;
use crate::parts::{Direction, Ending, GoingOut, Level, NextDealer, Settlement, Tie};
use crate::text::Text;
use crate::{Game, text};

pub(super) fn of(game: &Game) -> Vec<RuleText> {
    let of_a_round = match game.has_cards() {
        true => [play::the_deal(game), play::duties(game), points::of(game)].concat(),
        false => vec![("points", Some(text!("rule-points"))), ("score", Some(text!("rule-score")))],
    };
    let rules = of_a_round.into_iter().chain(the_match(game));
    rules.filter_map(|(id, text)| Some(RuleText { id, text: text? })).collect()
}

type Rules = Vec<(&'static str, Option<Text>)>;

fn sentences(texts: impl IntoIterator<Item = Option<Text>>) -> Option<Text> {
    texts
        .into_iter()
        .flatten()
        .reduce(|first, second| text!("rule-both", first = first, second = second))
}

fn if_so(so: bool, id: &'static str) -> Option<Text> {
    so.then(|| text!(id))
}

fn the_match(game: &Game) -> Rules {
    let (parts, goal) = (&game.parts, game.parts.goal);
    let lowest = goal.direction == Direction::Lowest;
    let finish = sentences([
        Some(match goal.ending {
            Ending::Target(target) if lowest => text!("rule-finish-limit", target = target),
            Ending::Target(target) => text!("rule-finish-target", target = target),
            Ending::Rounds(rounds) if goal.level == Level::PlayOn => {
                text!("rule-finish-play-on", rounds = rounds)
            }
            Ending::Rounds(rounds) => text!("rule-finish-rounds", rounds = rounds),
            Ending::FullBoard => text!("rule-finish-board"),
        }),
        if_so(lowest, "rule-finish-lowest"),
        if_so(goal.needs_a_trick && goal.target().is_some(), "rule-finish-trick"),
        if_so(parts.next_dealer == NextDealer::Declarer, "rule-declarer-deals"),
        if_so(parts.same_dealer_after_passes, "rule-same-dealer"),
    ]);
    let going_out = game.going_out().and_then(|going_out| match going_out {
        GoingOut::First { order, by_claim } => {
            let [first, second, third] =
                order.map(|moment| text!(format!("choice-going_out-{}", moment.name())));
            let order = text!("rule-going-out", first = first, second = second, third = third);
            sentences([Some(order), if_so(by_claim, "rule-going-out-by-claim")])
        }
        GoingOut::DefendersClaim => Some(text!("rule-going-out-defender")),
    });
    let strokes = goal.strokes.and_then(|strokes| {
        let [win, berg, all, counter, schneider] = strokes.values.map(|(_, strokes)| strokes);
        sentences([
            Some(text!("rule-strokes", win = win, all = all, counter = counter)),
            strokes.berg.map(|mark| {
                text!("rule-berg", strokes = berg, mark = mark, by = strokes.berg_by.name())
            }),
            strokes.schneider.map(|mark| text!("rule-schneider", strokes = schneider, mark = mark)),
        ])
    });
    let points = game.whole_deal() + parts.forfeit_bonus;
    let forfeit = sentences([
        Some(text!(if lowest { "rule-forfeit-lowest" } else { "rule-forfeit" }, points = points)),
        if_so(parts.promise.ladder().is_some(), "rule-forfeit-bid"),
        if_so(!parts.rows.is_empty(), "rule-forfeit-row"),
        if_so(parts.offenders_keep_tricks, "rule-forfeit-kept"),
    ]);
    let can_tie =
        matches!(parts.settlement, Settlement::MostPoints(contest) if contest.tie == Tie::Carried);
    vec![
        ("carried", if_so(can_tie, "rule-carried")),
        ("forfeit", forfeit.filter(|_| game.has_cards())),
        ("finish", finish),
        ("going_out", going_out),
        ("strokes", strokes),
        ("penalty", Some(text!(if lowest { "rule-penalty-lowest" } else { "rule-penalty" }))),
        ("record", Some(text!("rule-record"))),
    ]
}
