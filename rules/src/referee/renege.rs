//! Proves that a card broke a duty, whatever the unknown cards before it in its trick were.

use super::play::{Hand, Played, who};
use crate::cards::CardSet;
use crate::deal::Examination;
use crate::game::{BySeat, MOST_SEATS};
use crate::parts::Duty;
use crate::text::Text;
use crate::{Card, Finding, Proof, ProofSource, Seat, text};

/// What holds for every way of filling the trick.
struct Breach {
    duty: Duty,
    proofs: CardSet,
    legal: CardSet,
}

pub(super) fn prove(seen: &Examination, played: &Played, hand: &Hand) -> Option<Finding> {
    let deal = &seen.deal;
    let mut breach: Option<Breach> = None;
    let mut broken_after = |before: &[Card]| {
        let denied = deal.denied(before, played.card);
        let Some(duty) = Duty::ALL.into_iter().find(|duty| hand.has_one_of(denied.by(*duty)))
        else {
            return false;
        };
        let all =
            breach.get_or_insert(Breach { duty, proofs: hand.certain(), legal: hand.certain() });
        all.duty = all.duty.min(duty);
        all.proofs &= denied.by(duty);
        let allowed = |card: &Card| !hand.has_one_of(deal.denied(before, *card).all());
        all.legal = all.legal.iter().filter(allowed).collect();
        true
    };
    let known = &seen.replay.tricks[played.trick].cards[..played.place];
    let unseen = deal.cards() - (seen.replay.seen - seen.replay.doubled);
    if !always(known, &mut [played.card; _], 0, unseen, &mut broken_after) {
        return None;
    }
    let Breach { duty, proofs, legal } = breach?;
    let proof = proof(seen, played, hand, proofs);
    let text = text!(
        format!("finding-{}", duty.code()),
        who = who(played.seat),
        card = deal.ranking.deck.card_name(played.card),
        trick = played.trick + 1,
        proof = proof_text(seen, proof),
    );
    let finding = Finding::new(duty.into(), duty.code(), played.pointer(), text);
    Some(Finding { legal: Some(legal.to_vec()), proof, ..finding })
}

/// Whether `holds` is true however the gaps from `place` on are filled.
fn always(
    known: &[Option<Card>],
    filled: &mut BySeat<Card>,
    place: usize,
    unseen: CardSet,
    holds: &mut impl FnMut(&[Card]) -> bool,
) -> bool {
    let Some(given) = known.get(place) else { return holds(&filled[..place]) };
    if let Some(card) = *given {
        filled[place] = card;
        return always(known, filled, place + 1, unseen.without(card), holds);
    }
    // `filled` ends in the judged card, and a lead of its suit is the likeliest to clear it.
    let likeliest = unseen & CardSet::suit(filled[MOST_SEATS - 1].suit());
    likeliest.iter().chain((unseen - likeliest).iter()).all(|card| {
        filled[place] = card;
        always(known, filled, place + 1, unseen.without(card), holds)
    })
}

/// The first of the proving cards to fall, or else one that was shown or announced.
fn proof(seen: &Examination, played: &Played, hand: &Hand, proofs: CardSet) -> Option<Proof> {
    let fallen = seen.replay.tricks.iter().zip(1..).find_map(|(trick, number)| {
        let card = (trick.known() & proofs & hand.to_come).first()?;
        let by_elimination = seen.replay.inferred == Some(card);
        let source = if by_elimination { ProofSource::Elimination } else { ProofSource::Tricks };
        Some(Proof { card, source, trick: Some(number) })
    });
    fallen.or_else(|| shown(seen, played.seat?, proofs))
}

/// One of these cards that no trick need show, since other evidence gives it to the seat.
pub(super) fn shown(seen: &Examination, seat: Seat, proofs: CardSet) -> Option<Proof> {
    let left_over = seen.holdings.left_over;
    let sources = [
        (ProofSource::Hands, seen.holdings.dealt[usize::from(seat)] - left_over),
        (ProofSource::Melds, seen.claims.announced(seat, true)),
        (ProofSource::Bela, seen.claims.announced(seat, false)),
        (ProofSource::Elimination, left_over),
    ];
    sources.into_iter().find_map(|(source, cards)| {
        Some(Proof { card: (cards & proofs).first()?, source, trick: None })
    })
}

fn proof_text(seen: &Examination, proof: Option<Proof>) -> Text {
    let Some(Proof { card, source, trick }) = proof else { return text!("proof-any-filling") };
    let id = match source {
        ProofSource::Tricks => "proof-tricks",
        ProofSource::Elimination if trick.is_some() => "proof-elimination",
        ProofSource::Hands | ProofSource::Elimination => "proof-hands",
        ProofSource::Melds | ProofSource::Bela => "proof-announced",
    };
    text!(id, card = seen.deal.ranking.deck.card_name(card), trick = trick.unwrap_or(0))
}
