//! On small cases, the referee agrees with trying every placing by the model.

use jasskeeper_rules::{Card, Recalled, Round, Verdict};
use rand::RngExt;
use rand::seq::IteratorRandom;
use serde_json::json;

use crate::hiding::{contract_of, piles_of};
use crate::model::{Deal, crooked_deal, legal_deal};
use crate::tables::for_every_deal;

type Tricks<'a> = Vec<&'a [Card]>;

/// Who leads each trick, and at the end who took the last.
fn leaders(deal: &Deal, first: usize, tricks: &[&[Card]]) -> Vec<usize> {
    let mut leaders = vec![first];
    for (at, trick) in tricks.iter().enumerate() {
        leaders.push((leaders[at] + deal.model.winner(at, trick)) % deal.model.seats);
    }
    leaders
}

/// A bit for each seat that breaks a duty when the tricks are played in this order.
fn offenders(deal: &Deal, first: usize, tricks: &[&[Card]]) -> u8 {
    let (seats, leaders) = (deal.model.seats, leaders(deal, first, tricks));
    let with_duties = if deal.round.talon.is_some() { tricks.len() - 6 } else { 0 };
    let (mut hands, mut offenders) = (vec![Vec::new(); seats], 0);
    for at in (with_duties..tricks.len()).rev() {
        for (place, card) in tricks[at].iter().enumerate() {
            let seat = (leaders[at] + place) % seats;
            hands[seat].push(*card);
            if !deal.model.legal(at, &hands[seat], &tricks[at][..place]).contains(card) {
                offenders |= 1 << seat;
            }
        }
    }
    offenders
}

/// In Jass anybody may have held the opening card. Elsewhere the contract says who leads.
fn first_leaders(deal: &Deal, first_trick: &[Card]) -> Vec<usize> {
    match deal.model.game {
        "jass" if first_trick[0] == deal.tricks[0].1[0] => (0..4).collect(),
        "jass" => Vec::new(),
        _ => vec![deal.round.tricks()[0].as_ref().unwrap().leader.unwrap().into()],
    }
}

/// Every order in which each trick falls to the side that holds it.
fn merge<'a>(
    deal: &Deal,
    piles: &mut [&'a [Card]],
    leader: usize,
    so_far: &mut Tricks<'a>,
    orders: &mut Vec<Tricks<'a>>,
) {
    if so_far.len() == deal.tricks.len() {
        return orders.push(so_far.clone());
    }
    for side in 0..piles.len() {
        let pile = piles[side];
        let Some((trick, rest)) = pile.split_at_checked(deal.model.seats) else { continue };
        let winner = (leader + deal.model.winner(so_far.len(), trick)) % deal.model.seats;
        if winner % piles.len() == side {
            piles[side] = rest;
            so_far.push(trick);
            merge(deal, piles, winner, so_far, orders);
            so_far.pop();
            piles[side] = pile;
        }
    }
}

#[test]
fn piles_give_the_verdict_and_the_suspect_of_trying_every_merge() {
    for_every_deal(|game, rng| {
        let deal =
            if rng.random_bool(0.8) { crooked_deal(game, rng) } else { legal_deal(game, rng) };
        let piles = piles_of(&deal, deal.tricks.len());
        let mut all = Vec::new();
        for first in 0..deal.model.seats {
            let mut left: Vec<_> = piles.iter().flatten().map(Vec::as_slice).collect();
            let mut orders = Vec::new();
            merge(&deal, &mut left, first, &mut Vec::new(), &mut orders);
            orders.retain(|order| first_leaders(&deal, order[0]).contains(&first));
            all.extend(orders.iter().map(|order| offenders(&deal, first, order)));
        }
        let checked = Some((0..deal.sides()).collect::<Vec<_>>());
        let round = Round {
            piles: Some(piles),
            piles_in_order: Some(true),
            pile_ends_checked: checked.clone(),
            pile_sides_checked: checked,
            ..contract_of(game, &deal)
        };
        let report = game.referee(&round, None).unwrap();
        let story = || format!("{all:?}, but {} for {}", json!(report), json!(round));
        let wanted = match all[..] {
            [0] => Verdict::Clean,
            // Either partner may have opened, and the tricks are the same.
            [0, 0] if deal.model.game == "jass" => Verdict::Clean,
            _ => Verdict::Undecided,
        };
        assert_eq!(report.verdict, wanted, "{}", story());
        let suspected = report.suspicions.iter().filter_map(|one| one.seat);
        let suspected = suspected.fold(0, |seats, seat| seats | 1 << seat);
        let always = all.iter().fold(0xf, |always, seats| always & seats);
        if all.contains(&0) {
            assert_eq!(suspected, 0, "{}", story());
        } else {
            let is_suspected = always == 0 || suspected & always != 0;
            assert!(report.question.is_some() && is_suspected, "{}", story());
        }
    });
}

#[test]
fn recalled_tricks_give_the_verdict_of_trying_every_placing() {
    for_every_deal(|game, rng| {
        let deal = crooked_deal(game, rng);
        let count = deal.tricks.len();
        let mut loose = (0..count).sample(rng, 3);
        loose.push(usize::from(deal.offence.as_ref().unwrap().trick) - 1);
        loose.sort_unstable();
        loose.dedup();
        let mut tricks = deal.round.tricks().to_vec();
        let item = |(index, at): (usize, &usize)| {
            let trick = tricks[*at].take().unwrap();
            Recalled {
                leader: trick.leader.filter(|_| rng.random_bool(0.3)),
                cards: Some(trick.cards),
                between: rng
                    .random_bool(0.2)
                    .then(|| [rng.random_range(0..=*at) as u8 + 1, count as u8]),
                after: index
                    .checked_sub(1)
                    .filter(|_| rng.random_bool(0.3))
                    .map(|index| index as u8),
                ..Recalled::default()
            }
        };
        let items: Vec<_> = loose.iter().enumerate().map(item).collect();
        tricks.iter_mut().flatten().for_each(|trick| trick.leader = None);

        let is_legal = |code: usize| {
            let places: Vec<_> =
                (0..loose.len()).map(|index| code / 4_usize.pow(index as u32) % 4).collect();
            if !(0..loose.len()).all(|place| places.contains(&place)) {
                return false;
            }
            let mut order: Tricks = deal.tricks.iter().map(|(_, cards)| &cards[..]).collect();
            for (from, place) in loose.iter().zip(&places) {
                order[loose[*place]] = &deal.tricks[*from].1;
            }
            first_leaders(&deal, order[0]).into_iter().any(|first| {
                let leaders = leaders(&deal, first, &order);
                let fits = |(item, &place): (&Recalled, &usize)| {
                    item.leader.is_none_or(|seat| usize::from(seat) == leaders[loose[place]])
                        && item
                            .between
                            .is_none_or(|[first, _]| usize::from(first) <= loose[place] + 1)
                        && item.after.is_none_or(|other| places[usize::from(other)] < place)
                };
                items.iter().zip(&places).all(fits) && offenders(&deal, first, &order) == 0
            })
        };
        let always_a_fault = !(0..4_usize.pow(loose.len() as u32)).any(is_legal);
        let round =
            Round { tricks: Some(tricks), recalled: Some(items), ..contract_of(game, &deal) };
        let report = game.referee(&round, None).unwrap();
        assert_eq!(
            report.verdict == Verdict::Fault,
            always_a_fault,
            "{} for {}",
            json!(report),
            json!(round)
        );
    });
}
