//! Refuses what is no evidence at all: seats, cards and fields that this game does not have.

use crate::field::{Field, MOST_POINTS};
use crate::parts::Promise;
use crate::text::Text;
use crate::{Call, Card, FieldKind, Game, Meld, Refusal, Round, Seat, Suit, text};

const MOST_BIDS: usize = 64;
const MOST_MELDS: usize = 16;

type Checked = Result<(), Refusal>;

pub(crate) fn check(game: &Game, round: &Round) -> Checked {
    fields(game, round)?;
    lengths(game, round)?;
    seats(game, round)?;
    cards(game, round)?;
    contract(game, round)?;
    super::memories::check(game, round)?;
    calls(game, round)
}

fn fields(game: &Game, round: &Round) -> Checked {
    match Field::ALL.iter().find(|field| field.is_given(round) && !game.takes(**field)) {
        Some(Field { name, .. }) => {
            refuse(format!("/{name}"), text!("round-no-such-field", field = *name))
        }
        None => Ok(()),
    }
}

fn lengths(game: &Game, round: &Round) -> Checked {
    let (seats, sides) = (usize::from(game.seats), usize::from(game.sides()));
    let deck = game.parts.deck.cards().len();
    let exactly = |field: &Field, wanted: usize, id: &'static str| {
        let (name, length) = (field.name, (field.value)(round).and_then(|list| list.entries()));
        match length.filter(|length| *length != wanted) {
            Some(given) => {
                refuse(format!("/{name}"), text!(id, field = name, given = given, wanted = wanted))
            }
            None => Ok(()),
        }
    };
    Field::ALL.iter().try_for_each(|field| match field.kind {
        FieldKind::NumberBySide | FieldKind::CardsBySide => exactly(field, sides, "round-by-side"),
        FieldKind::CardsBySeat => exactly(field, seats, "round-by-seat"),
        _ => Ok(()),
    })?;
    exactly(&Field::set_aside, 2, "round-set-aside-cards")?;
    at_most(round.more_bela.as_ref().map_or(0, Vec::len), Suit::ALL.len() - 1, || {
        "/more_bela".into()
    })?;
    at_most(round.unshown_melds.as_ref().map_or(0, Vec::len), MOST_MELDS, || {
        "/unshown_melds".into()
    })?;
    at_most(round.bids().len(), MOST_BIDS, || "/bids".into())?;
    at_most(round.melds().len(), MOST_MELDS, || "/melds".into())?;
    at_most(round.tricks().len(), game.tricks(), || "/tricks".into())?;
    let talon = round.talon.as_ref().map_or(0, Vec::len);
    at_most(talon, deck - seats * game.parts.hand, || "/talon".into())?;
    for (at, trick) in present(&round.tricks) {
        at_most(trick.cards.len(), seats, || format!("/tricks/{at}/cards"))?;
    }
    for (at, hand) in present(&round.hands) {
        at_most(hand.len(), deck, || format!("/hands/{at}"))?;
    }
    for (at, pile) in present(&round.piles) {
        at_most(pile.len(), deck, || format!("/piles/{at}"))?;
    }
    for (list, at, meld) in melds(round) {
        at_most(meld.cards.as_ref().map_or(0, Vec::len), deck, || format!("/{list}/{at}/cards"))?;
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
    for field in
        Field::ALL.iter().filter(|field| matches!(field.kind, FieldKind::Seat | FieldKind::Side))
    {
        check((field.value)(round).and_then(|value| value.seat()), &|| format!("/{}", field.name))?;
    }
    check(round.forfeit.as_ref().map(|forfeit| forfeit.seat), &|| "/forfeit/seat".into())?;
    for (at, seat) in round.more_bela.iter().flatten().enumerate() {
        check(Some(*seat), &|| format!("/more_bela/{at}"))?;
    }
    for (at, bid) in round.bids().iter().enumerate() {
        check(Some(bid.seat), &|| format!("/bids/{at}/seat"))?;
    }
    for (list, at, meld) in melds(round) {
        check(Some(meld.seat), &|| format!("/{list}/{at}/seat"))?;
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
    for (list, number, meld) in melds(round) {
        in_deck(game, meld.cards.as_deref().unwrap_or_default(), |at| {
            format!("/{list}/{number}/cards/{at}")
        })?;
    }
    Ok(())
}

fn contract(game: &Game, round: &Round) -> Checked {
    if let Some(trump) = round.trump.filter(|trump| !game.parts.contracts.has(*trump)) {
        return refuse("/trump".into(), text!("round-no-such-contract", contract = trump.as_str()));
    }
    let most = game.tricks();
    if round.tricks_bid.is_some_and(|bid| !(1..=most).contains(&usize::from(bid))) {
        return refuse("/tricks_bid".into(), text!("round-tricks-bid", most = most));
    }
    let ladder = game.parts.promise.ladder();
    if let Some(ladder) =
        ladder.filter(|ladder| round.points_bid.is_some_and(|bid| !ladder.has(bid)))
    {
        let bids = ladder.bids().map(|bid| bid.to_string()).collect::<Vec<_>>().join(", ");
        return refuse("/points_bid".into(), text!("round-points-bid", bids = bids));
    }
    if round.doubled.is_some_and(|doubled| doubled > game.most_doubled()) {
        return refuse("/doubled".into(), text!("round-doubled", most = game.most_doubled()));
    }
    if let Some((side, _)) =
        present(&round.predictions).find(|(_, points)| !game.can_promise(**points))
    {
        return refuse(
            format!("/predictions/{side}"),
            text!("round-prediction", most = game.whole_deal()),
        );
    }
    if round.row.is_some_and(|row| game.row(row).is_none()) {
        return refuse("/row".into(), text!("round-no-such-row", most = game.parts.rows.len()));
    }
    let allowed = -MOST_POINTS..=MOST_POINTS;
    if let Some(side) = round.points.iter().flatten().position(|one| !allowed.contains(one)) {
        let text = text!("option-not-number", min = -MOST_POINTS, max = MOST_POINTS);
        return refuse(format!("/points/{side}"), text);
    }
    if round.kept_points.is_some() && round.forfeit.is_none() {
        return refuse("/kept_points".into(), text!("round-kept-without-forfeit"));
    }
    Ok(())
}

fn calls(game: &Game, round: &Round) -> Checked {
    for (at, bid) in round.bids().iter().enumerate() {
        let is = |call| bid.call == call;
        let names = is(Call::Name) || is(Call::Points) && game.parts.promise != Promise::Prediction;
        // Whether each is given, needed and allowed.
        let fields = [
            ("trump", bid.trump.is_some(), names, names || is(Call::Take)),
            ("tricks", bid.tricks.is_some(), is(Call::Tricks), is(Call::Tricks)),
            ("points", bid.points.is_some(), is(Call::Points), is(Call::Points)),
            ("row", bid.row.is_some(), false, is(Call::Name) && game.takes(Field::row)),
        ];
        let lacking = fields.iter().find(|(_, given, needed, _)| *needed && !given);
        let spare = || fields.iter().find(|(_, given, _, allowed)| *given && !allowed);
        if let Some(&(field, given, ..)) = lacking.or_else(spare) {
            let id = if given { "round-call-has-no" } else { "round-call-needs" };
            return refuse(
                format!("/bids/{at}/{field}"),
                text!(id, call = bid.call.as_str(), field = field),
            );
        }
    }
    Ok(())
}

/// Every meld, with its list and its place there.
fn melds(round: &Round) -> impl Iterator<Item = (&'static str, usize, &Meld)> {
    let lists = [("melds", &round.melds), ("unshown_melds", &round.unshown_melds)];
    lists.into_iter().flat_map(|(list, melds)| {
        melds.iter().flatten().enumerate().map(move |(at, meld)| (list, at, meld))
    })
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

pub(super) fn refuse(pointer: String, text: Text) -> Checked {
    Err(Refusal::invalid(pointer, text))
}
