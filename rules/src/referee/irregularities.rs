//! Mishaps that are no renege, and what the table does about them.

use crate::deal::present;
use crate::named::Named;
use crate::{Finding, Game, Irregularity, IrregularityKind as Kind, Noticed, Remedy, Round, text};

/// Those that the table tells, and a misdeal for each hand that shows too many cards.
fn mishaps(game: &Game, round: &Round) -> Vec<(String, Irregularity)> {
    let told = round.irregularities().iter().enumerate();
    let mut mishaps: Vec<_> =
        told.map(|(at, one)| (format!("/irregularities/{at}"), *one)).collect();
    for (seat, _) in present(&round.hands).filter(|(_, hand)| hand.len() > game.parts.hand) {
        let misdeal =
            Irregularity { kind: Kind::Misdeal, seat: Some(seat as u8), card: None, noticed: None };
        if !round.irregularities().iter().any(|told| told.kind == Kind::Misdeal) {
            mishaps.push((format!("/hands/{seat}"), misdeal));
        }
    }
    mishaps
}

/// With the wrong cards in play, the tricks and counts prove nothing against anybody.
pub(super) fn spoil_the_cards(game: &Game, round: &Round) -> bool {
    mishaps(game, round)
        .iter()
        .any(|(_, one)| matches!(one.kind, Kind::Misdeal | Kind::MissingCard))
}

pub(super) fn findings(game: &Game, round: &Round) -> Vec<Finding> {
    let finding = |(pointer, mishap): (String, Irregularity)| {
        let Irregularity { kind, seat, card, .. } = mishap;
        let remedy = remedy(game, mishap);
        let what = text!(
            format!("finding-{}", kind.as_str()),
            who = super::play::who(seat),
            card = card.map_or_else(|| text!("a-card"), |card| game.parts.deck.card_name(card)),
            hand = game.parts.hand,
        );
        let text =
            text!("rule-both", first = what, second = text!(format!("remedy-{}", remedy.name())));
        // Nobody is at fault for the cards that they were dealt.
        let played = match kind {
            Kind::Misdeal | Kind::MissingCard => false,
            Kind::OutOfTurn | Kind::ExposedCard => mishap.noticed != Some(Noticed::WhileDealing),
            Kind::FalseClaim | Kind::LookedAtTricks | Kind::TableTalk => true,
        };
        let seat = seat.filter(|_| played || remedy == Remedy::Forfeit);
        Finding {
            seat,
            card,
            remedy: Some(remedy),
            ..Finding::new(kind.into(), "irregularities", pointer, text)
        }
    };
    mishaps(game, round).into_iter().map(finding).collect()
}

fn remedy(game: &Game, mishap: Irregularity) -> Remedy {
    let remedy = match (mishap.kind, mishap.noticed.unwrap_or(Noticed::AtOnce)) {
        (Kind::LookedAtTricks | Kind::TableTalk, _) => game.misconduct,
        (Kind::FalseClaim, Noticed::Later) => Remedy::Forfeit,
        (Kind::FalseClaim, _) => Remedy::LoseTheRest,
        (Kind::MissingCard, _) | (_, Noticed::WhileDealing) | (Kind::Misdeal, Noticed::AtOnce) => {
            Remedy::Redeal
        }
        (Kind::Misdeal, Noticed::Later) => Remedy::Forfeit,
        (_, Noticed::Later) if game.stray_card == Remedy::TakeBack => Remedy::Redeal,
        _ => game.stray_card,
    };
    if remedy == Remedy::Forfeit && mishap.seat.is_none() { Remedy::Redeal } else { remedy }
}
