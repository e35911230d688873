//! The rules of counting and scoring.

use super::{Rules, if_so, sentences};
use crate::named::Named;
use crate::parts::{
    Contest, Counted, Failure, LevelMelds, Melds, Precedence, Roem, Rounding, RowKind, Settlement,
    Stakes, WhoseMelds, Written,
};
use crate::text::Text;
use crate::{Game, Trump, text};

pub(super) fn of(game: &Game) -> Rules {
    let parts = &game.parts;
    let cards =
        text!("rule-card-points", total = parts.deck.points(), jack = parts.deck.trump_jack);
    let all_tricks = match (parts.all_tricks.bonus, parts.all_tricks.defenders_too) {
        (0, _) => text!("rule-all-tricks-none"),
        (bonus, true) => text!("rule-all-tricks-either", points = bonus),
        (bonus, false) => text!("rule-all-tricks-declarer", points = bonus),
    };
    let row = if let Settlement::Row(row) = parts.settlement { Some(row) } else { None };
    let all_tricks = sentences([
        Some(all_tricks)
            .filter(|_| parts.all_tricks.bonus > 0 || row.is_none_or(|row| row.match_premium == 0)),
        row.filter(|row| row.match_premium > 0)
            .map(|row| text!("rule-match-premium", points = row.match_premium)),
        row.filter(|row| row.counter_match_penalty > 0)
            .map(|row| text!("rule-counter-match", points = row.counter_match_penalty)),
    ]);
    let bela = sentences([
        Some(text!("rule-bela", bela = game.word("bela"), points = parts.bela)),
        if_so(parts.contracts.has(Trump::AllTrumps), "rule-bela-each-suit"),
        if_so(parts.bela_needs_a_trick, "rule-bela-trick"),
    ]);
    let rounding = if_so(parts.rounding == Rounding::Tens, "rule-rounding")
        .or(if_so(row.is_some_and(|row| row.tens), "rule-tens"));
    let roem = parts.roem.and_then(|roem| {
        let (three, four) = (Roem::RUN_OF_THREE, Roem::RUN_OF_FOUR);
        let table = text!(
            "rule-roem",
            three = three,
            run = four,
            stuk = Roem::STUK,
            four = roem.four,
            jacks = roem.four_jacks
        );
        sentences([
            Some(table),
            if_so(!roem.low_fours, "rule-roem-high-fours"),
            if_so(roem.must_be_claimed, "rule-roem-claimed"),
        ])
    });

    let has_multipliers = game.settings.iter().any(|setting| setting.name == "multipliers");
    vec![
        (
            "card_points",
            sentences([Some(cards), game.total_varies().then(|| text!("rule-total-varies"))]),
        ),
        ("last_trick", Some(text!("rule-last-trick", points = parts.last_trick))),
        ("all_tricks", all_tricks),
        ("bela", bela.filter(|_| parts.bela > 0)),
        ("melds", parts.melds.and_then(melds)),
        (
            "whole_suit",
            if_so(parts.melds.is_some_and(|melds| melds.whole_suit_wins), "rule-whole-suit"),
        ),
        (
            "trickless_melds",
            parts.melds.map(|melds| text!("rule-trickless", what = melds.trickless.name())),
        ),
        ("roem", roem),
        ("contract", contract(game)),
        ("multiplier", if_so(has_multipliers || row.is_some(), "rule-multiplier")),
        ("misere", if_so(parts.rows.iter().any(|row| row.kind == RowKind::Misere), "rule-misere")),
        ("rounding", rounding),
        ("counts", Some(text!("rule-counts"))),
        ("score", Some(text!("rule-score"))),
    ]
}

fn melds(melds: Melds) -> Option<Text> {
    let whose = match (melds.precedence, melds.level) {
        _ if melds.whose == WhoseMelds::All => "rule-melds-all",
        (Precedence::Length | Precedence::FourThenLength, _) => "rule-melds-length",
        (Precedence::TopCard, _) => "rule-melds-top-card",
        (Precedence::FourOverRun, LevelMelds::Trumps) => "rule-melds-four-over-run",
        (Precedence::FourOverRun, LevelMelds::TrumpsThenSeat) => "rule-melds-trumps-then-seat",
        (Precedence::FourOverRun, LevelMelds::Seat) => "rule-melds-seat",
    };
    let cards = if melds.share_cards { "rule-melds-share" } else { "rule-melds-once" };
    let four_first =
        melds.precedence == Precedence::FourThenLength && melds.whose != WhoseMelds::All;
    let more = [
        if_so(four_first, "rule-melds-four-first"),
        if_so(melds.unshown_change_sides, "rule-melds-unshown"),
    ];
    sentences(["rule-melds", cards, whose].map(|id| Some(text!(id))).into_iter().chain(more))
}

fn contract(game: &Game) -> Option<Text> {
    match game.parts.settlement {
        Settlement::AsGiven | Settlement::AsTaken => Some(text!("rule-contract-none")),
        Settlement::TricksBid { per_trick, flat } => {
            Some(text!("rule-contract-tricks", each = per_trick, flat = flat))
        }
        Settlement::MostPoints(contest) => most_points(game, contest),
        Settlement::PointsBid(stakes) => points_bid(game, stakes),
        Settlement::Distance { exact_bonus } => sentences([
            Some(text!("rule-contract-distance")),
            (exact_bonus > 0).then(|| text!("rule-exact-bonus", points = exact_bonus)),
        ]),
        Settlement::Row(row) => sentences([
            Some(text!("rule-contract-row")),
            if_so(row.defenders_write, "rule-defenders-write"),
        ]),
    }
}

fn most_points(game: &Game, contest: Contest) -> Option<Text> {
    let announces = game.parts.melds.is_some() || game.parts.roem.is_some();
    sentences([
        Some(match contest.against_all && game.sides() > 2 {
            true => text!("rule-contract-against-all"),
            false => text!(
                "rule-contract-points",
                counted = contest.counted.map_or("everything", Named::name)
            ),
        }),
        Some(match contest.failure {
            Failure::WholeDeal => text!("rule-failure-deal", points = game.whole_deal()),
            Failure::BestOpponent => text!("rule-failure-total"),
            Failure::EachOpponent => text!("rule-failure-each"),
            Failure::Vanish => text!("rule-failure-vanish"),
        }),
        if_so(announces && contest.failure == Failure::WholeDeal, "rule-failure-melds"),
        Some(text!("rule-tie", tie = contest.tie.name())),
        bela_is_safe(game, contest.bela_is_safe),
    ])
}

fn points_bid(game: &Game, stakes: Stakes) -> Option<Text> {
    let made = [
        Some(text!(if stakes.counted == Counted::Everything {
            "rule-bid-everything"
        } else {
            "rule-bid-count"
        })),
        if_so(stakes.must_outscore, "rule-bid-outscore"),
    ];
    let Some(pot) = stakes.pot else {
        return sentences(made.into_iter().chain([Some(text!("rule-bid-added"))]));
    };
    let written = [
        Some(match pot.written {
            Written::Bid => text!("rule-pot-bid"),
            Written::Made => text!("rule-pot-made", base = pot.base),
            Written::MadeAndBid => text!("rule-pot", base = pot.base),
        }),
        Some(text!("rule-pot-doubles", doubles = pot.doubles.name())),
        (pot.all_tricks_flat > 0).then(|| text!("rule-pot-flat", points = pot.all_tricks_flat)),
        bela_is_safe(game, pot.bela_is_safe && pot.written != Written::Bid),
    ];
    sentences(made.into_iter().chain(written))
}

fn bela_is_safe(game: &Game, safe: bool) -> Option<Text> {
    (safe && game.parts.bela > 0).then(|| text!("rule-bela-safe", bela = game.word("bela")))
}
