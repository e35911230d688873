//! Whose melds count.

use super::Sheet;
use crate::count::Count;
use crate::game::BySide;
use crate::parts::{Melds, Trickless, WhoseMelds};
use crate::referee::{Claim, Examination, Missing};
use crate::{Note, Seat, text};

pub(super) fn write(sheet: &mut Sheet, seen: &Examination, count: &Count) -> Result<(), Missing> {
    let deal = &seen.deal;
    if seen.claims.in_conflict {
        return Err(Missing("hands"));
    }
    let Some(rules) = deal.game.parts.melds.filter(|_| !seen.claims.standing.is_empty()) else {
        return Ok(());
    };
    let best = if rules.whose == WhoseMelds::All { None } else { best_side(&rules, seen)? };
    let mut beaten = false;
    for Claim { seat, meld, .. } in &seen.claims.standing {
        let (side, Some((_, shape))) = (deal.side_of(*seat), *meld) else { continue };
        let (points, name) = (rules.points(shape).unwrap_or(0), shape.name(deal.ranking.deck));
        let trickless = count.trickless[side];
        match (rules.trickless, count.all_tricks) {
            _ if rules.whose != WhoseMelds::All && best != Some(side) => beaten = true,
            (Trickless::ChangeSides, Some(all)) if trickless => {
                sheet.write(
                    all,
                    "meld",
                    "trickless_melds",
                    points,
                    text!("line-meld-changes-sides", meld = name),
                );
            }
            (Trickless::Lost | Trickless::ChangeSides, _) if trickless => {
                sheet.notes.push(Note::new(
                    "meld_lost",
                    text!("note-meld-lost", seat = *seat, meld = name),
                ));
            }
            _ => sheet.write(side, "meld", "melds", points, name),
        }
    }
    if beaten {
        let text = best.map_or_else(
            || text!("note-melds-level"),
            |side| text!("note-melds-beaten", side = side),
        );
        sheet.notes.push(Note::new("melds_beaten", text));
    }
    Ok(())
}

/// `None` where the best melds are level. Where a card decides who leads, that may be unknown.
fn best_side(rules: &Melds, seen: &Examination) -> Result<Option<usize>, Missing> {
    let (game, seats) = (seen.deal.game, 0..seen.deal.game.seats);
    let holder = |card| seats.clone().find(|seat| seen.given_to(*seat).has(card));
    if let Some(leader) = seen.replay.tricks[0].leader.or_else(|| holder(game.parts.opening_card?))
    {
        return best_side_after(rules, seen, leader);
    }
    let best = best_side_after(rules, seen, 0)?;
    let alike = seats.skip(1).all(|leader| best_side_after(rules, seen, leader) == Ok(best));
    if alike { Ok(best) } else { Err(Missing("leader")) }
}

/// A meld without its cards has a range of strengths, and the contest is decided only if it ends
/// alike throughout.
fn best_side_after(
    rules: &Melds,
    seen: &Examination,
    leader: Seat,
) -> Result<Option<usize>, Missing> {
    let (deal, game) = (&seen.deal, seen.deal.game);
    let (mut at_least, mut at_most) = (BySide::default(), BySide::default());
    for Claim { seat, meld, choices } in &seen.claims.standing {
        let (side, Some((_, shape))) = (deal.side_of(*seat), *meld) else { continue };
        let after_leader = game.places_after(leader, *seat);
        let others = (0..game.seats).filter(|other| other != seat && choices.len() > 1);
        let elsewhere = others.map(|other| seen.claims.of_seat(other)).collect();
        let strengths = choices
            .iter()
            .filter(|cards| !cards.meets(elsewhere))
            .map(|cards| rules.strength(&deal.ranking, shape, *cards, after_leader));
        at_least[side] = strengths.clone().min().max(at_least[side]);
        at_most[side] = strengths.max().max(at_most[side]);
    }
    let sides = 0..deal.sides();
    let wins = |side: &usize| {
        sides.clone().all(|other| other == *side || at_least[*side] > at_most[other])
    };
    let highest = at_most.into_iter().max().flatten();
    match sides.clone().find(wins) {
        Some(side) => Ok(Some(side)),
        None if sides.filter(|side| at_least[*side] == highest).count() > 1 => Ok(None),
        None => Err(Missing("melds")),
    }
}
