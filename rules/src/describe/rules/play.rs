//! The rules of dealing, bidding and playing.

use super::{Rules, if_so, sentences};
use crate::named::Named;
use crate::parts::{AllPass, Auction, Doubling, Duty, Opening, Schmeiss, WhenVoid};
use crate::text::Text;
use crate::{Game, Trump, text};

pub(super) fn the_deal(game: &Game) -> Rules {
    let (parts, deck) = (&game.parts, game.parts.deck);
    let dealt = text!("rule-deal", cards = deck.cards().len(), hand = parts.hand);
    let opening = match parts.opening {
        Opening::Card(card) => text!("rule-leading-card", card = deck.card_name(card)),
        Opening::Declarer => text!("rule-leading-declarer"),
        Opening::DeclarerIfItTurns if parts.contracts.iter().any(Trump::turns) => {
            text!("rule-leading-turning")
        }
        _ => text!("rule-leading-seat"),
    };
    let order = |trump, id| if_so(parts.contracts.has(trump), id);
    let tricks = sentences([
        Some(opening),
        Some(text!("rule-tricks")),
        order(Trump::SlalomObenabe, "rule-slalom"),
        order(Trump::GuschtiObenabe, "rule-guschti"),
        order(Trump::Guschti4Obenabe, "rule-guschti-four"),
        if_so(parts.contracts.iter().any(Trump::turns), "rule-first-trick-values"),
    ]);
    let odd_card = parts.talon.map(|talon| {
        text!(
            "rule-odd-card",
            odd_card = talon.odd_card.name(),
            goes_to = talon.set_aside_goes_to.name()
        )
    });
    let talon = parts.talon.map(|_| text!("rule-talon", hand = parts.hand));
    let [stray_card, misconduct] =
        [game.stray_card, game.misconduct].map(|remedy| text!(format!("remedy-{}", remedy.name())));
    let mishaps = [
        Some(text!("rule-irregularities", remedy = stray_card)),
        Some(text!("rule-misconduct", remedy = misconduct)),
    ];
    vec![
        ("deal", sentences([Some(dealt), talon, if_so(parts.discards > 0, "rule-discards")])),
        ("bidding", bidding(game)),
        ("odd_card", odd_card),
        ("leading", tricks),
        ("irregularities", sentences(mishaps)),
    ]
}

fn bidding(game: &Game) -> Option<Text> {
    let (auction, ladder) = (game.parts.auction, game.parts.promise.ladder());
    let (first, second) = match auction {
        Auction::Silent => ("rule-bidding-silent", None),
        Auction::Predictions => ("rule-bidding-predictions", None),
        Auction::Upcard { schmeiss, all_pass: AllPass::Redeal } => (
            "rule-bidding-upcard",
            schmeiss.map(|declares| {
                if declares == Schmeiss::Caller {
                    "rule-bidding-schmeiss"
                } else {
                    "rule-bidding-schmeiss-refuser"
                }
            }),
        ),
        Auction::Upcard { .. } => ("rule-bidding-upcard-forced", None),
        Auction::Once { dealer_first, all_pass, .. } => (
            if dealer_first { "rule-bidding-once-dealer" } else { "rule-bidding-once" },
            Some(match all_pass {
                AllPass::Redeal => "rule-bidding-redeal",
                AllPass::FirstSeatNames => "rule-bidding-forced",
                AllPass::DealerNames => "rule-bidding-dealer-must",
            }),
        ),
        Auction::FirstNames => ("rule-bidding-first", None),
        Auction::Rising if ladder.is_some() => ("rule-bidding-points", Some("rule-bidding-redeal")),
        Auction::Rising => ("rule-bidding-tricks", Some("rule-bidding-redeal")),
        Auction::Shove => ("rule-bidding-shove", None),
        Auction::ShoveOn => ("rule-bidding-shove-on", None),
    };
    let bids = ladder.map(|ladder| {
        let bids: Vec<_> = ladder.bids().map(|bid| bid.to_string()).collect();
        text!("rule-bidding-ladder", bids = bids.join(", "))
    });
    let double = ladder.map(|ladder| match ladder.doubling {
        Doubling::InTurn => text!("rule-double-in-turn"),
        Doubling::OutOfTurn => text!("rule-double-out-of-turn"),
        Doubling::UntilTheSecondCard => text!("rule-double-late"),
    });
    let redouble = ladder
        .and_then(|ladder| ladder.redouble)
        .map(|times| text!("rule-redouble", times = times));
    sentences([Some(text!(first)), second.map(|id| text!(id)), bids, double, redouble])
}

pub(super) fn duties(game: &Game) -> Rules {
    let duties = game.parts.duties;
    let when_void = [duties.opponent_winning, duties.partner_winning];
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
        if_so(game.parts.contracts.has(Trump::AllTrumps), "rule-all-trumps"),
    ]);
    let not_undertrump = match when_void[1] {
        WhenVoid::UndertrumpLast => Some(text!("rule-undertrump-last")),
        WhenVoid::UndertrumpOnlyWithoutSuit => Some(text!("rule-undertrump-void")),
        other => if_so(other == WhenVoid::UndertrumpOnlyIfAllTrump, "rule-undertrump-only-trumps"),
    };
    let beat = if_so(duties.beat_a_plain_lead, "rule-beat");
    Duty::ALL
        .map(Duty::code)
        .into_iter()
        .zip([follow, trump, overtrump, not_undertrump, beat])
        .collect()
}
