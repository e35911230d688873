//! Whole scores, worked out plainly and apart from the engine, for the games whose points are not
//! simply shared out.

use jasskeeper_rules::{Call, Game, Round};
use serde_json::json;

use crate::model::{Deal, legal_deal};
use crate::tables::for_every_deal;

pub const MODELLED: [&str; 6] =
    ["differenzler", "handjass", "coiffeur", "coinche", "bela", "sidi-barrani"];

/// What one side has before the contract is judged.
#[derive(Clone, Copy, Default)]
struct Made {
    count: i32,
    tricks: usize,
    /// Whether it took every trick.
    swept: bool,
    melds: i32,
    bela: i32,
}

#[test]
fn the_score_is_the_models() {
    for_every_deal(|game, rng| {
        if !MODELLED.contains(&game.id()) {
            return;
        }
        let mut deal = legal_deal(game, rng);
        // Whose melds count has its own tests: here one seat announces, and only runs of up to five.
        let announcer = deal.round.melds().first().map(|meld| meld.seat);
        deal.round.melds.iter_mut().for_each(|melds| {
            melds.retain(|meld| {
                let cards = meld.cards.as_ref().unwrap();
                Some(meld.seat) == announcer
                    && cards.len() <= 5
                    && cards[0].suit() == cards[1].suit()
            });
        });
        let made: Vec<_> = (0..deal.sides()).map(|side| made(&deal, side)).collect();
        let wanted = match game.id() {
            "differenzler" => differenzler(&deal, &made),
            "handjass" => made.iter().map(|made| made.count).collect(),
            "coiffeur" => coiffeur(game, &deal, &made),
            "coinche" => coinche(&deal, &made),
            "bela" => bela(&deal, &made),
            _ => sidi_barrani(&deal, &made),
        };
        assert_eq!(game.score(&deal.round).unwrap().score, wanted, "{}", json!(deal.round));
    });
}

fn made(deal: &Deal, side: u8) -> Made {
    let (model, round) = (&deal.model, &deal.round);
    let own = |seat: &u8| seat % deal.sides() == side;
    let tricks = deal.tricks.iter().filter(|(winner, _)| own(winner)).count();
    let last = if own(&deal.tricks.last().unwrap().0) { model.last_trick() } else { 0 };
    let runs = round.melds().iter().filter(|meld| own(&meld.seat));
    let belas = round.bela.iter().chain(round.more_bela.iter().flatten()).filter(|seat| own(seat));
    Made {
        count: model.worth(&deal.pile(side)) + last,
        tricks,
        swept: tricks == deal.tricks.len(),
        melds: runs.map(|run| [20, 50, 100][run.cards.as_ref().unwrap().len() - 3]).sum(),
        bela: belas.count() as i32 * model.number("bela").unwrap_or(0),
    }
}

fn option(deal: &Deal, name: &str) -> i32 {
    deal.model.number(name).unwrap()
}

fn declarers(deal: &Deal) -> usize {
    usize::from(deal.declarer.unwrap() % deal.sides())
}

/// The last bid, and how often it was doubled.
fn bid(round: &Round) -> (i32, usize) {
    let doubles =
        round.bids().iter().filter(|bid| matches!(bid.call, Call::Double | Call::Redouble));
    (round.bids().iter().rev().find_map(|bid| bid.points).unwrap(), doubles.count())
}

fn if_so(so: bool, points: i32) -> i32 {
    if so { points } else { 0 }
}

fn differenzler(deal: &Deal, made: &[Made]) -> Vec<i32> {
    let aloud = |seat| deal.round.bids().iter().find(|bid| usize::from(bid.seat) == seat)?.points;
    let written = |(seat, made): (usize, &Made)| {
        let predicted = aloud(seat).or_else(|| deal.round.predictions.as_ref()?[seat]).unwrap();
        let hit = predicted == made.count && made.tricks > 0;
        (predicted - made.count).abs() - if_so(hit, option(deal, "exact_bonus"))
    };
    made.iter().enumerate().map(written).collect()
}

fn coiffeur(game: &Game, deal: &Deal, made: &[Made]) -> Vec<i32> {
    let number = deal.round.bids().last().unwrap().row.unwrap();
    let row = &game.options().0["rows"][usize::from(number) - 1];
    let written = |side: usize| {
        let declares = side == declarers(deal);
        let (own, other) = match row["contract"] == "misere" {
            true => (made[1 - side], made[side]),
            false => (made[side], made[1 - side]),
        };
        let mut count = own.count + if_so(own.swept, option(deal, "all_tricks_bonus"))
            - if_so(declares && other.swept, option(deal, "counter_match_penalty"));
        if deal.model.is("tens", true) {
            count = (f64::from(count) / 10.0 + 0.5).floor() as i32;
        }
        let points = count * row["factor"].as_i64().unwrap() as i32
            + if_so(own.swept, option(deal, "match_premium"));
        if_so(declares || deal.model.is("defenders_write", true), points)
    };
    vec![written(0), written(1)]
}

/// The melds that a side writes, where those of a side without a trick are as `trickless` says.
fn melds(made: &[Made], side: usize, trickless: &str, of: fn(&Made) -> i32) -> i32 {
    match trickless {
        "change_sides" if made[side].swept => made.iter().map(of).sum(),
        _ => if_so(trickless == "kept" || made[side].tricks > 0, of(&made[side])),
    }
}

fn trickless(deal: &Deal) -> &'static str {
    ["kept", "lost", "change_sides"]
        .into_iter()
        .find(|what| deal.model.is("trickless_melds", *what))
        .unwrap()
}

fn coinche(deal: &Deal, made: &[Made]) -> Vec<i32> {
    let (model, (bid, doubled), takers) = (&deal.model, bid(&deal.round), declarers(deal));
    let times = [1, 2, option(deal, "redouble")][doubled];
    let melds = |side| melds(made, side, "change_sides", |made| made.melds);
    let own = |side: usize| {
        made[side].count + if_so(made[side].swept, 90) + melds(side) + made[side].bela
    };
    let enough =
        own(takers) >= bid && (model.is("must_outscore", false) || own(takers) > own(1 - takers));
    let kept = if bid == 250 { made[takers].swept } else { enough };
    let winners = if kept { takers } else { 1 - takers };
    let flat = if_so(bid == 250, option(deal, "capot_flat"));
    let stake = if_so(!model.is("scoring", "made"), bid * times);
    let mut score = vec![0; 2];
    if model.is("scoring", "bid") {
        score[winners] = if flat > 0 { flat * times } else { stake };
    } else if kept && doubled == 0 && flat == 0 {
        score = vec![own(0), own(1)];
        score[winners] += stake;
    } else {
        let base = option(deal, "base") + if_so(made[takers].swept, 90);
        let base = if model.is("doubles", "base_and_bid") { base * times } else { base };
        score[winners] = if flat > 0 { flat * times } else { base + stake } + melds(0) + melds(1);
        for side in 0..2 {
            score[if model.is("bela_is_safe", true) { side } else { winners }] += made[side].bela;
        }
    }
    let round =
        |points: i32| if model.is("rounding", "tens") { (points + 5) / 10 * 10 } else { points };
    score.into_iter().map(round).collect()
}

fn sidi_barrani(deal: &Deal, made: &[Made]) -> Vec<i32> {
    let ((bid, doubled), bidders) = (bid(&deal.round), declarers(deal));
    let kept = if bid == 257 { made[bidders].swept } else { made[bidders].count >= bid };
    let written = |side: usize| {
        made[side].count
            + if_so(made[side].swept, option(deal, "all_tricks_bonus"))
            + melds(made, side, trickless(deal), |made| made.melds)
            + made[side].bela
            + if_so(kept == (side == bidders), bid * [1, 2, 4][doubled])
    };
    vec![written(0), written(1)]
}

fn bela(deal: &Deal, made: &[Made]) -> Vec<i32> {
    let (sides, caller) = (made.len(), declarers(deal));
    let own = |side: usize| {
        made[side].count
            + if_so(made[side].swept, option(deal, "all_tricks_bonus"))
            + melds(made, side, trickless(deal), |made| made.melds + made.bela)
    };
    let mut score: Vec<_> = (0..sides).map(own).collect();
    let others = score.iter().sum::<i32>() - score[caller];
    if score[caller] > others {
        return score;
    }
    let lost = std::mem::take(&mut score[caller]);
    let carried = lost == others && deal.model.is("tie", "carried");
    if !carried && (sides == 2 || deal.model.is("failed_points", "best_opponent")) {
        let after_dealer =
            (1..=sides).map(|places| (usize::from(deal.round.dealer.unwrap()) + places) % sides);
        let best = score.iter().max().copied();
        let heirs: Vec<_> =
            after_dealer.filter(|side| *side != caller && Some(score[*side]) == best).collect();
        score[heirs[0]] += lost - lost / 2;
        score[heirs[heirs.len() - 1]] += lost / 2;
    }
    score
}
