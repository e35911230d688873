//! What each side has made, before anybody asks whether the declarer failed.

use super::{Kind, Sheet, melds};
use crate::count::Count;
use crate::deal::{Deal, Examination, Missing};
use crate::parts::SetAsideGoesTo;
use crate::text;

pub(super) fn write(sheet: &mut Sheet, seen: &Examination, count: &Count) -> Result<(), Missing> {
    let deal = &seen.deal;
    let (game, parts) = (deal.game, &deal.game.parts);
    for side in 0..deal.sides() {
        match count.card_points(game) {
            Some(points) => sheet.write(
                side,
                Kind::CardPoints,
                "card_points",
                points[side],
                text!("line-card-points"),
            ),
            None => sheet.write(
                side,
                Kind::TrickPoints,
                "card_points",
                count.trick_points[side],
                text!("line-trick-points"),
            ),
        }
    }
    if let Some(side) = count.last_trick {
        sheet.write(
            side,
            Kind::LastTrick,
            "last_trick",
            parts.last_trick,
            text!("line-last-trick"),
        );
    }
    if let Some((side, points)) = set_aside(deal, count)? {
        sheet.write(side, Kind::SetAside, "odd_card", points, text!("line-set-aside"));
    }
    let declarers = deal.contract.declarer.map(|seat| deal.side_of(seat));
    if let Some(side) =
        count.all_tricks.filter(|side| parts.all_tricks.defenders_too || Some(*side) == declarers)
    {
        sheet.write(
            side,
            Kind::AllTricks,
            "all_tricks",
            parts.all_tricks.bonus,
            game.word("all_tricks"),
        );
    }
    for (side, roem) in count.roem.into_iter().enumerate() {
        sheet.write(side, Kind::Roem, "roem", roem, text!("line-roem"));
    }
    melds::write(sheet, seen, count)
}

/// Who gets the two cards that stayed out, and their worth.
fn set_aside(deal: &Deal, count: &Count) -> Result<Option<(usize, i32)>, Missing> {
    let Some((talon, points)) = deal.game.parts.talon.zip(count.set_aside_points) else {
        return Ok(None);
    };
    Ok(match talon.set_aside_goes_to {
        SetAsideGoesTo::Nobody => None,
        SetAsideGoesTo::LastTrick => Some((count.last_trick.ok_or(Missing("last_trick"))?, points)),
        SetAsideGoesTo::Dealer => Some((deal.side_of(deal.contract.dealer), points)),
    })
}
