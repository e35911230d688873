//! Refuses what is no evidence at all: seats, cards and fields that this game does not have.

use crate::text::Text;
use crate::{Call, Card, Game, Refusal, Round, Seat, text};

const MOST_BIDS: usize = 64;
const MOST_MELDS: usize = 16;

type Checked = Result<(), Refusal>;

pub(super) fn check(game: &Game, round: &Round) -> Checked {
    fields(game, round)?;
    lengths(game, round)?;
    seats(game, round)?;
    cards(game, round)?;
    contract(game, round)
}

impl Game {
    /// Whether a round of this game, under its house rules, can have this field.
    pub(crate) fn takes(&self, field: &str) -> bool {
        let parts = &self.parts;
        match field {
            "upcard" => parts.auction.has_upcard(),
            "tricks_bid" => parts.auction.calls().contains(&Call::Tricks),
            "bela" => parts.bela > 0 || parts.roem.is_some(),
            "melds" => parts.melds.is_some(),
            "roem" => parts.roem.is_some(),
            "set_aside" | "set_aside_points" | "talon" => parts.talon.is_some(),
            "went_out" => parts.going_out.is_some() && parts.finish.target.is_some(),
            _ => true,
        }
    }
}

fn fields(game: &Game, round: &Round) -> Checked {
    let given = [
        ("upcard", round.upcard.is_some()),
        ("tricks_bid", round.tricks_bid.is_some()),
        ("bela", round.bela.is_some()),
        ("melds", !round.melds().is_empty()),
        ("roem", round.roem.is_some()),
        ("set_aside", round.set_aside.is_some()),
        ("set_aside_points", round.set_aside_points.is_some()),
        ("talon", round.talon.is_some()),
        ("went_out", round.went_out.is_some()),
    ];
    match given.into_iter().find(|(field, given)| *given && !game.takes(field)) {
        Some((field, _)) => {
            refuse(format!("/{field}"), text!("round-no-such-field", field = field))
        }
        None => Ok(()),
    }
}

fn lengths(game: &Game, round: &Round) -> Checked {
    let (seats, sides) = (usize::from(game.seats), usize::from(game.sides()));
    let deck = game.parts.deck.cards().len();
    for (field, length, wanted, id) in [
        ("card_points", round.card_points.as_ref().map(Vec::len), sides, "round-by-side"),
        ("trick_points", round.trick_points.as_ref().map(Vec::len), sides, "round-by-side"),
        ("piles", round.piles.as_ref().map(Vec::len), sides, "round-by-side"),
        ("tricks_won", round.tricks_won.as_ref().map(Vec::len), sides, "round-by-side"),
        ("roem", round.roem.as_ref().map(Vec::len), sides, "round-by-side"),
        ("hands", round.hands.as_ref().map(Vec::len), seats, "round-by-seat"),
        ("set_aside", round.set_aside.as_ref().map(Vec::len), 2, "round-set-aside-cards"),
    ] {
        if let Some(given) = length.filter(|length| *length != wanted) {
            return refuse(
                format!("/{field}"),
                text!(id, field = field, given = given, wanted = wanted),
            );
        }
    }
    at_most(round.bids().len(), MOST_BIDS, || "/bids".into())?;
    at_most(round.melds().len(), MOST_MELDS, || "/melds".into())?;
    at_most(round.tricks().len(), game.tricks(), || "/tricks".into())?;
    let talon = round.talon.as_ref().map_or(0, Vec::len);
    at_most(talon, deck - seats * game.parts.hand, || "/talon".into())?;
    for (at, trick) in present(&round.tricks) {
        at_most(trick.cards.len(), seats, || format!("/tricks/{at}/cards"))?;
    }
    for (at, hand) in present(&round.hands) {
        at_most(hand.len(), game.parts.hand, || format!("/hands/{at}"))?;
    }
    for (at, pile) in present(&round.piles) {
        at_most(pile.len(), deck, || format!("/piles/{at}"))?;
    }
    for (at, meld) in round.melds().iter().enumerate() {
        at_most(meld.cards.as_ref().map_or(0, Vec::len), deck, || format!("/melds/{at}/cards"))?;
    }
    Ok(())
}

fn seats(game: &Game, round: &Round) -> Checked {
    let check = |seat: Option<Seat>, pointer: &dyn Fn() -> String| match seat {
        Some(seat) if seat >= game.seats => {
            refuse(pointer(), text!("ledger-no-seat", seat = seat, last = game.seats - 1))
        }
        _ => Ok(()),
    };
    for (pointer, seat) in [
        ("/dealer", round.dealer),
        ("/declarer", round.declarer),
        ("/last_trick", round.last_trick),
        ("/all_tricks", round.all_tricks),
        ("/bela", round.bela),
        ("/went_out", round.went_out),
        ("/forfeit/seat", round.forfeit.as_ref().map(|forfeit| forfeit.seat)),
    ] {
        check(seat, &|| pointer.into())?;
    }
    for (at, bid) in round.bids().iter().enumerate() {
        check(Some(bid.seat), &|| format!("/bids/{at}/seat"))?;
    }
    for (at, meld) in round.melds().iter().enumerate() {
        check(Some(meld.seat), &|| format!("/melds/{at}/seat"))?;
    }
    present(&round.tricks)
        .try_for_each(|(at, trick)| check(trick.leader, &|| format!("/tricks/{at}/leader")))
}

fn cards(game: &Game, round: &Round) -> Checked {
    fn in_deck<T: Copy + Into<Option<Card>>>(
        game: &Game,
        cards: &[T],
        list: impl Fn(usize) -> String,
    ) -> Checked {
        let deck = game.parts.deck;
        let strange = |(at, card): (usize, &T)| {
            Some((at, (*card).into().filter(|card| !deck.cards().has(*card))?))
        };
        match cards.iter().enumerate().find_map(strange) {
            Some((at, card)) => refuse(list(at), text!("round-not-in-deck", card = card.as_str())),
            None => Ok(()),
        }
    }
    in_deck(game, &[round.upcard], |_| "/upcard".into())?;
    in_deck(game, round.set_aside.as_deref().unwrap_or_default(), |at| format!("/set_aside/{at}"))?;
    in_deck(game, round.talon.as_deref().unwrap_or_default(), |at| format!("/talon/{at}"))?;
    for (number, trick) in present(&round.tricks) {
        in_deck(game, &trick.cards, |at| format!("/tricks/{number}/cards/{at}"))?;
    }
    for (seat, hand) in present(&round.hands) {
        in_deck(game, hand, |at| format!("/hands/{seat}/{at}"))?;
    }
    for (side, pile) in present(&round.piles) {
        in_deck(game, pile, |at| format!("/piles/{side}/{at}"))?;
    }
    for (number, meld) in round.melds().iter().enumerate() {
        in_deck(game, meld.cards.as_deref().unwrap_or_default(), |at| {
            format!("/melds/{number}/cards/{at}")
        })?;
    }
    Ok(())
}

fn contract(game: &Game, round: &Round) -> Checked {
    if let Some(trump) = round.trump.filter(|trump| !game.parts.contracts.contains(trump)) {
        return refuse("/trump".into(), text!("round-no-such-contract", contract = trump.as_str()));
    }
    let most = game.tricks();
    if round.tricks_bid.is_some_and(|bid| !(1..=most).contains(&usize::from(bid))) {
        return refuse("/tricks_bid".into(), text!("round-tricks-bid", most = most));
    }
    for (at, bid) in round.bids().iter().enumerate() {
        let (field, id) = match (bid.call, bid.trump, bid.tricks) {
            (Call::Name, None, _) => ("trump", "round-call-needs"),
            (Call::Tricks, _, None) => ("tricks", "round-call-needs"),
            (Call::Tricks, None, _) | (Call::Name | Call::Take, _, None) | (_, None, None) => {
                continue;
            }
            (Call::Name | Call::Take, ..) | (_, None, _) => ("tricks", "round-call-has-no"),
            _ => ("trump", "round-call-has-no"),
        };
        return refuse(
            format!("/bids/{at}/{field}"),
            text!(id, call = bid.call.as_str(), field = field),
        );
    }
    Ok(())
}

/// The entries of a list that are not `null`, with their places.
pub(crate) fn present<T>(list: &Option<Vec<Option<T>>>) -> impl Iterator<Item = (usize, &T)> {
    list.iter().flatten().enumerate().filter_map(|(at, entry)| Some((at, entry.as_ref()?)))
}

pub(super) fn at_most(given: usize, most: usize, pointer: impl Fn() -> String) -> Checked {
    if given <= most {
        return Ok(());
    }
    refuse(pointer(), text!("round-too-many", given = given, most = most))
}

fn refuse(pointer: String, text: Text) -> Checked {
    Err(Refusal::invalid(pointer, text))
}
