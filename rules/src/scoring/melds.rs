//! Whose melds count, and whose Bela.

use super::sheet::Entry;
use super::{Kind, Sheet};
use crate::count::Count;
use crate::deal::{Claim, Deal, Examination, Missing};
use crate::game::BySide;
use crate::parts::{Melds, Settlement, Shape, Trickless, WhoseMelds};
use crate::{Note, Outcome, Seat, text};

pub(super) fn write(sheet: &mut Sheet, seen: &Examination, count: &Count) -> Result<(), Missing> {
    if seen.claims.in_conflict {
        return Err(Missing("hands"));
    }
    write_the_melds(sheet, seen, count)?;
    write_the_belas(sheet, seen, count);
    Ok(())
}

pub(super) fn write_the_belas(sheet: &mut Sheet, seen: &Examination, count: &Count) {
    let (deal, parts) = (&seen.deal, &seen.deal.game.parts);
    let trickless = match parts.melds {
        _ if !parts.bela_needs_a_trick => Trickless::Kept,
        melds => melds.map_or(Trickless::Lost, |melds| melds.trickless),
    };
    for seat in seen.claims.belas() {
        let (side, text) = (deal.side_of(seat), deal.game.word("bela"));
        let entry = Entry { side, kind: Kind::Bela, rule: "bela", points: parts.bela, text };
        credit(sheet, count, trickless, seat, entry);
    }
}

/// The round of a player who shows all the cards of a suit, where that wins the match. It need not
/// be played, and is written as the whole target.
pub(super) fn whole_suit(seen: &Examination) -> Option<Sheet> {
    let (deal, game) = (&seen.deal, seen.deal.game);
    game.parts.melds.filter(|melds| melds.whole_suit_wins && !seen.claims.in_conflict)?;
    let whole = Shape::Run(deal.ranking.deck.ranks().count() as u8);
    let shown = seen
        .claims
        .standing
        .iter()
        .filter(|claim| claim.meld.is_some_and(|(_, shape)| shape == whole));
    let first = game.after(deal.contract.dealer, 1);
    let side = deal
        .side_of(shown.map(|claim| claim.seat).min_by_key(|seat| game.places_after(first, *seat))?);
    let mut sheet = Sheet { wins_match: Some(side), ..Sheet::new(Outcome::Played, &deal.contract) };
    let target = game.parts.goal.target().unwrap_or(0);
    sheet.write(side, Kind::Meld, "whole_suit", target, text!("line-whole-suit"));
    sheet.notes.push(Note::new("whole_suit", text!("note-whole-suit", side = side)));
    Some(sheet)
}

pub(super) fn write_the_melds(
    sheet: &mut Sheet,
    seen: &Examination,
    count: &Count,
) -> Result<(), Missing> {
    let deal = &seen.deal;
    let Some(rules) = &deal.game.parts.melds else { return Ok(()) };
    let entry = |seat, shape: Shape| Entry {
        side: deal.side_of(seat),
        kind: Kind::Meld,
        rule: "melds",
        points: rules.points(shape).unwrap_or(0),
        text: shape.name(deal.ranking.deck),
    };
    for (seat, shape) in &seen.claims.unshown {
        let unshown = entry(deal.game.after(*seat, 1), *shape);
        let text = text!("line-meld-unshown", meld = unshown.text, seat = *seat);
        sheet.entries.push(Entry { text, ..unshown });
    }
    if seen.claims.standing.iter().all(|claim| claim.meld.is_none()) {
        return Ok(());
    }
    let best = if rules.whose == WhoseMelds::All { None } else { best_side(rules, seen)? };
    let mut beaten = false;
    for Claim { seat, meld, .. } in &seen.claims.standing {
        let Some((_, shape)) = *meld else { continue };
        if rules.whose == WhoseMelds::All || best == Some(camp(deal, *seat)?) {
            credit(sheet, count, rules.trickless, *seat, entry(*seat, shape));
        } else {
            beaten = true;
        }
    }
    if beaten {
        let text = match best {
            None => text!("note-melds-level"),
            Some(side) if opponents_unite(deal) && deal.contract.declarers() != Ok(side) => {
                text!("note-melds-opponents")
            }
            Some(side) => text!("note-melds-beaten", side = side),
        };
        sheet.notes.push(Note::new("melds_beaten", text));
    }
    Ok(())
}

/// Writes what a seat announced, unless its side took no trick.
fn credit(sheet: &mut Sheet, count: &Count, trickless: Trickless, seat: Seat, entry: Entry) {
    match (trickless, count.all_tricks) {
        _ if trickless == Trickless::Kept || !count.trickless[entry.side] => {
            sheet.entries.push(entry)
        }
        (Trickless::ChangeSides, Some(side)) => {
            let text = text!("line-meld-changes-sides", meld = entry.text);
            sheet.entries.push(Entry { side, rule: "trickless_melds", text, ..entry });
        }
        _ => sheet
            .notes
            .push(Note::new("meld_lost", text!("note-meld-lost", seat = seat, meld = entry.text))),
    }
}

fn opponents_unite(deal: &Deal) -> bool {
    deal.sides() > 2
        && matches!(deal.game.parts.settlement, Settlement::MostPoints(contest) if contest.against_all)
}

/// The side for which a seat's melds contest. Opponents who unite go by the first of them.
fn camp(deal: &Deal, seat: Seat) -> Result<usize, Missing> {
    let side = deal.side_of(seat);
    let declarers = if opponents_unite(deal) { deal.contract.declarers()? } else { side };
    Ok(if side == declarers { side } else { (declarers + 1) % deal.sides() })
}

/// `None` where the best melds are level. Where a card decides who leads, that may be unknown.
pub(crate) fn best_side(rules: &Melds, seen: &Examination) -> Result<Option<usize>, Missing> {
    let (game, seats) = (seen.deal.game, 0..seen.deal.game.seats);
    let holder = |card| seats.clone().find(|seat| seen.given_to(*seat).has(card));
    if let Some(leader) =
        seen.replay.tricks[0].leader.or_else(|| holder(game.parts.opening.card()?))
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
        let (side, Some((_, shape))) = (camp(deal, *seat)?, *meld) else { continue };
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
