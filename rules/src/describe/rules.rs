//! The text of every rule that a score line or a finding can name, chosen by the game's parts.

use super::RuleText;
use crate::options::Named;
use crate::parts::{
    AllPass, Auction, Duty, Failure, Precedence, Roem, Settlement, WhenVoid, WhoseMelds,
};
use crate::text::Text;
use crate::{Game, text};

pub(super) fn of(game: &Game) -> Vec<RuleText> {
    let rules = [the_deal(game), duties(game), points(game), the_match(game)].into_iter().flatten();
    rules.filter_map(|(id, text)| Some(RuleText { id, text: text? })).collect()
}

type Rules = Vec<(&'static str, Option<Text>)>;

fn sentences(texts: impl IntoIterator<Item = Option<Text>>) -> Option<Text> {
    texts
        .into_iter()
        .flatten()
        .reduce(|first, second| text!("rule-both", first = first, second = second))
}

fn the_deal(game: &Game) -> Rules {
    let (parts, deck) = (&game.parts, game.parts.deck);
    let dealt = text!("rule-deal", cards = deck.cards().len(), hand = parts.hand);
    let bidding = match parts.auction {
        Auction::Upcard { schmeiss } => {
            [Some("rule-bidding-upcard"), schmeiss.then_some("rule-bidding-schmeiss")]
        }
        Auction::Once { all_pass: AllPass::Redeal } => {
            [Some("rule-bidding-once"), Some("rule-bidding-redeal")]
        }
        Auction::Once { .. } => [Some("rule-bidding-once"), Some("rule-bidding-forced")],
        Auction::Tricks => [Some("rule-bidding-tricks"), Some("rule-bidding-redeal")],
        Auction::Shove => [Some("rule-bidding-shove"), None],
    };
    let opening =
        parts.opening_card.map(|card| text!("rule-leading-card", card = deck.card_name(card)));
    let odd_card = parts.talon.map(|talon| {
        text!(
            "rule-odd-card",
            odd_card = talon.odd_card.name(),
            goes_to = talon.set_aside_goes_to.name()
        )
    });
    vec![
        (
            "deal",
            sentences([Some(dealt), parts.talon.map(|_| text!("rule-talon", hand = parts.hand))]),
        ),
        ("bidding", sentences(bidding.map(|id| id.map(|id| text!(id))))),
        ("odd_card", odd_card),
        (
            "leading",
            sentences([opening.or(Some(text!("rule-leading-seat"))), Some(text!("rule-tricks"))]),
        ),
    ]
}

fn duties(game: &Game) -> Rules {
    let duties = game.parts.duties;
    let when_void = [duties.opponent_winning, duties.partner_winning];
    let if_so = |so: bool, id: &'static str| so.then(|| text!(id));
    let follow = sentences([
        Some(text!(if duties.may_trump_instead { "rule-follow-or-trump" } else { "rule-follow" })),
        if_so(duties.trump_jack_may_stay, "rule-jack-may-stay"),
    ]);
    let must_beat = matches!(when_void[0], WhenVoid::BeatOrAnything | WhenVoid::BeatOrDiscard);
    let must_trump = when_void[0] == WhenVoid::Trump;
    let trump = match when_void[1] {
        _ if must_beat => Some(text!("rule-trump-to-win")),
        WhenVoid::Trump => Some(text!("rule-trump-always")),
        _ => if_so(must_trump, "rule-trump-unless-partner"),
    };
    let overtrump = sentences([
        if_so(duties.overtrump_a_trump_lead, "rule-overtrump-lead"),
        if_so(must_trump || must_beat, "rule-overtrump-void").filter(|_| game.seats > 2),
    ]);
    let not_undertrump = match when_void[1] {
        WhenVoid::UndertrumpLast => Some(text!("rule-undertrump-last")),
        other => if_so(other == WhenVoid::UndertrumpOnlyFromTrumps, "rule-undertrump-only-trumps"),
    };
    Duty::ALL.map(Duty::code).into_iter().zip([follow, trump, overtrump, not_undertrump]).collect()
}

fn points(game: &Game) -> Rules {
    let parts = &game.parts;
    let cards =
        text!("rule-card-points", total = parts.deck.points(), jack = parts.deck.trump_jack);
    let all_tricks = match (parts.all_tricks.bonus, parts.all_tricks.defenders_too) {
        (0, _) => text!("rule-all-tricks-none"),
        (bonus, true) => text!("rule-all-tricks-either", points = bonus),
        (bonus, false) => text!("rule-all-tricks-declarer", points = bonus),
    };
    let melds = parts.melds.and_then(|melds| {
        let whose = match melds.precedence {
            _ if melds.whose == WhoseMelds::All => "rule-melds-all",
            Precedence::Length => "rule-melds-length",
            Precedence::TopCard => "rule-melds-top-card",
            Precedence::FourOverRun => "rule-melds-four-over-run",
        };
        let cards = if melds.share_cards { "rule-melds-share" } else { "rule-melds-once" };
        sentences(["rule-melds", cards, whose].map(|id| Some(text!(id))))
    });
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
        sentences([Some(table), (!roem.low_fours).then(|| text!("rule-roem-high-fours"))])
    });

    let has_multipliers = game.settings.iter().any(|setting| setting.name == "multipliers");
    vec![
        (
            "card_points",
            sentences([Some(cards), game.total_varies().then(|| text!("rule-total-varies"))]),
        ),
        ("last_trick", Some(text!("rule-last-trick", points = parts.last_trick))),
        ("all_tricks", Some(all_tricks)),
        (
            "bela",
            (parts.bela > 0)
                .then(|| text!("rule-bela", bela = game.word("bela"), points = parts.bela)),
        ),
        ("melds", melds),
        (
            "trickless_melds",
            parts.melds.map(|melds| text!("rule-trickless", what = melds.trickless.name())),
        ),
        ("roem", roem),
        ("contract", contract(game)),
        ("multiplier", has_multipliers.then(|| text!("rule-multiplier"))),
        ("counts", Some(text!("rule-counts"))),
        ("score", Some(text!("rule-score"))),
    ]
}

fn contract(game: &Game) -> Option<Text> {
    match game.parts.settlement {
        Settlement::AsTaken => Some(text!("rule-contract-none")),
        Settlement::TricksBid { per_trick, flat } => {
            Some(text!("rule-contract-tricks", each = per_trick, flat = flat))
        }
        Settlement::MostPoints(contest) => sentences([
            Some(text!(
                "rule-contract-points",
                counted = contest.counted.map_or("everything", Named::name)
            )),
            Some(match contest.failure {
                Failure::WholeDeal => text!("rule-failure-deal", points = game.whole_deal()),
                Failure::DeclarersTotal => text!("rule-failure-total"),
            }),
            (game.parts.melds.is_some() || game.parts.roem.is_some())
                .then(|| text!("rule-failure-melds"))
                .filter(|_| contest.failure == Failure::WholeDeal),
            Some(text!("rule-tie", tie = contest.tie.name())),
            (contest.bela_is_safe && game.parts.bela > 0)
                .then(|| text!("rule-bela-safe", bela = game.word("bela"))),
        ]),
    }
}

fn the_match(game: &Game) -> Rules {
    let (parts, finish) = (&game.parts, game.finish());
    let target = finish.target.map(|target| text!("rule-finish-target", target = target));
    let going_out = parts.going_out.filter(|_| target.is_some()).map(|order| {
        let [first, second, third] =
            order.map(|moment| text!(format!("choice-going_out-{}", moment.name())));
        text!("rule-going-out", first = first, second = second, third = third)
    });
    let can_tie = matches!(parts.settlement, Settlement::MostPoints(contest) if contest.tie == crate::parts::Tie::Carried);
    vec![
        ("carried", can_tie.then(|| text!("rule-carried"))),
        ("forfeit", Some(text!("rule-forfeit", points = game.whole_deal() + parts.forfeit_bonus))),
        (
            "finish",
            target.or(finish.rounds.map(|rounds| text!("rule-finish-rounds", rounds = rounds))),
        ),
        ("going_out", going_out),
        ("penalty", Some(text!("rule-penalty"))),
        ("record", Some(text!("rule-record"))),
    ]
}
