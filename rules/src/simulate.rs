//! Random legal deals, for tests, benchmarks and the demonstration club.

use rand::seq::{IndexedRandom, SliceRandom};
use rand::{Rng, RngExt};

use crate::cards::{CardSet, Ranking};
use crate::deal::{Contract, Deal};
use crate::parts::{Bidding, OddCard, Opening, Promise, Shape, Stage};
use crate::{Bid, Call, Card, Game, Meld, Rank, Round, Seat, Suit, Trick, Trump};

/// A whole round that somebody declares: bids, hands, melds, Bela and every trick. In a match with a
/// board, pass [`crate::ledger::Match::game_now`], so that an open row is played.
pub fn deal(game: &Game, dealer: Seat, rng: &mut impl Rng) -> Round {
    if !game.has_cards() {
        let points = (0..game.sides()).map(|_| rng.random_range(-20..=160)).collect();
        return Round { dealer: Some(dealer), points: Some(points), ..Round::default() };
    }
    loop {
        if let Some(round) = deal_once(game, dealer, rng) {
            return round;
        }
    }
}

fn deal_once(game: &Game, dealer: Seat, rng: &mut impl Rng) -> Option<Round> {
    let parts = &game.parts;
    let mut stock = parts.deck.cards().to_vec();
    stock.shuffle(rng);
    let mut hands: Vec<CardSet> =
        (0..game.seats).map(|_| stock.drain(..parts.hand).collect()).collect();
    let dealt_last = hands[usize::from(dealer)].to_vec();
    let upcard =
        stock.first().or(dealt_last.choose(rng)).copied().filter(|_| parts.auction.has_upcard());
    let mut round = Round { dealer: Some(dealer), upcard, ..Round::default() };

    let mut bidding = Bidding::open(game, &round);
    while let Some(bid) = call(game, &bidding, upcard, hands[usize::from(bidding.due)], rng) {
        bidding.hear(&bid);
        round.bids.get_or_insert_default().push(bid);
    }
    let trump = match parts.promise {
        Promise::Prediction => predict(game, &mut round, &hands, rng)?,
        // Without an auction, a cut card gives the trump.
        _ if game.calls().is_empty() => *round.trump.insert(Trump::from(*Suit::ALL.choose(rng)?)),
        _ => bidding.trump?,
    };
    match parts.talon {
        None => stock.clear(),
        Some(_) if bidding.upcard_refused() => {}
        Some(talon) => {
            let laid_aside = *dealt_last.choose(rng)?;
            let hand = &mut hands[usize::from(dealer)];
            *hand = hand.without(laid_aside) | CardSet::of(stock.remove(0));
            stock.push(laid_aside);
            if talon.odd_card == OddCard::StaysOut {
                round.set_aside = Some(stock.split_off(stock.len() - 2));
            }
        }
    }
    let listed = |cards: &mut dyn Iterator<Item = Card>| Some(cards.map(Some).collect());
    round.hands = Some(hands.iter().map(|hand| listed(&mut hand.iter())).collect());
    round.talon = parts.talon.and_then(|_| listed(&mut stock.iter().copied()));
    let melds: Vec<_> =
        hands.iter().zip(0..).flat_map(|(hand, seat)| melds(game, seat, *hand)).collect();
    round.melds = (!melds.is_empty()).then_some(melds);
    let dealt = round.clone();
    let (contract, _) = Contract::of(game, &dealt).ok()?;
    play(&contract.deal(trump), &mut round, hands, stock, rng)?;
    Some(round)
}

/// Draws the trump. Whoever has not predicted aloud goes by the trumps in hand.
fn predict(game: &Game, round: &mut Round, hands: &[CardSet], rng: &mut impl Rng) -> Option<Trump> {
    let trump = Trump::from(*Suit::ALL.choose(rng)?);
    let ranking = Ranking::new(game.parts.deck, trump);
    let guess =
        |hand: &CardSet| Some(2 * ranking.worth(*hand & ranking.trumps) + rng.random_range(0..20));
    round.predictions = round.bids.is_none().then(|| hands.iter().map(guess).collect());
    round.trump = Some(trump);
    Some(trump)
}

/// Declares with good trumps, and now and then without.
fn call(
    game: &Game,
    bidding: &Bidding,
    upcard: Option<Card>,
    hand: CardSet,
    rng: &mut impl Rng,
) -> Option<Bid> {
    let strength = |trump: Trump| {
        let ranking = Ranking::new(game.parts.deck, trump);
        let top_cards = hand.iter().filter(|card| ranking.strength(*card) >= 7).count();
        ranking.worth(hand & ranking.trumps)
            + 8 * if trump.suit().is_some() { (hand & ranking.trumps).len() } else { 2 * top_cards }
                as i32
    };
    let best = game.parts.contracts.iter().map(&strength).max().unwrap_or(0);
    let appeal = |bid: &Bid| match bid.call {
        Call::Name | Call::Take => {
            bid.trump.or(upcard.map(|card| card.suit().into())).map_or(0, strength)
        }
        Call::Tricks => best + 20 - 8 * i32::from(bid.tricks.unwrap_or(0)).max(4),
        Call::Points => match (bid.trump, bid.points.unwrap_or(0)) {
            (Some(trump), points) => strength(trump) + 45 - points.max(80) / 2,
            (None, points) => 42 - (points - best / 2).abs(),
        },
        Call::Double | Call::Redouble => 31,
        Call::Schmeiss => 25,
        _ => 42,
    };
    let calls = if bidding.stage == Stage::Closed { Vec::new() } else { bidding.calls() };
    let chosen = calls.into_iter().max_by_key(|bid| appeal(bid) + rng.random_range(0..20));
    chosen.filter(|_| bidding.stage != Stage::Passed)
}

fn melds(game: &Game, seat: Seat, hand: CardSet) -> Vec<Meld> {
    let Some(rules) = game.parts.melds else { return Vec::new() };
    let counts =
        |cards: &CardSet| Shape::of(*cards).and_then(|shape| rules.points(shape)).is_some();
    let mut found: Vec<_> = Rank::ALL
        .map(CardSet::rank)
        .into_iter()
        .filter(|four| four.within(hand))
        .filter(counts)
        .collect();
    let mut free = if rules.share_cards { hand } else { hand - found.iter().copied().collect() };
    while let Some(top) = free.last() {
        let runs =
            (1..).map_while(|length| CardSet::run(top, length)).take_while(|run| run.within(free));
        let longest = runs.last().unwrap_or(CardSet::of(top));
        found.extend(Some(longest).filter(counts));
        free -= longest;
    }
    found
        .into_iter()
        .map(|cards| Meld { seat, cards: Some(cards.to_vec()), ..Meld::default() })
        .collect()
}

fn play(
    deal: &Deal,
    round: &mut Round,
    mut hands: Vec<CardSet>,
    stock: Vec<Card>,
    rng: &mut impl Rng,
) -> Option<()> {
    let (game, ranking) = (deal.game, &deal.ranking);
    let (parts, seats) = (&game.parts, hands.len());
    let mut stock = stock.into_iter();
    let mut opening = parts.opening.card();
    let mut leader = match parts.opening {
        Opening::Card(card) => hands.iter().position(|hand| hand.has(card))? as Seat,
        _ => deal.first_leader()?,
    };
    for at in 0..deal.tricks {
        let mut cards = Vec::new();
        for seat in (0..seats).map(|place| game.after(leader, place)) {
            let hand = &mut hands[usize::from(seat)];
            let legal = match stock.len() {
                0 => parts.duties.legal(ranking, deal.has_partners(), &cards, *hand),
                _ => *hand,
            };
            let card = opening.take().or_else(|| legal.to_vec().choose(rng).copied())?;
            if parts.bela > 0 && ranking.belas().any(|bela| bela.has(card) && bela.within(*hand)) {
                match round.bela {
                    None => round.bela = Some(seat),
                    Some(_) => round.more_bela.get_or_insert_default().push(seat),
                }
            }
            *hand = hand.without(card);
            cards.push(card);
        }
        let trick =
            Trick { leader: Some(leader), cards: cards.iter().copied().map(Some).collect() };
        round.tricks.get_or_insert_default().push(Some(trick));
        leader = game.after(leader, deal.winner(at, &cards));
        for (place, card) in (0..seats).zip(stock.by_ref()) {
            hands[usize::from(game.after(leader, place))].insert(card);
        }
    }
    Some(())
}
