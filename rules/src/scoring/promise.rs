//! Whether a promise was kept: so many tricks, so many points, or a prediction.

use super::sheet::Entry;
use super::{Kind, Sheet};
use crate::count::Count;
use crate::deal::{Contract, Deal, Missing};
use crate::parts::{Doubles, Pot, Stakes, Written};
use crate::{Outcome, text};

type Settled = Result<(), Missing>;

pub(super) fn tricks(
    sheet: &mut Sheet,
    deal: &Deal,
    count: &Count,
    per_trick: i32,
    flat: i32,
) -> Settled {
    let side = deal.contract.declarers()?;
    let bid = deal.contract.tricks_bid.ok_or(Missing("tricks_bid"))?;
    let won = count.tricks_won.ok_or(Missing("tricks_won"))?[side];
    let short = i32::from(bid.saturating_sub(won));
    sheet.outcome = if short == 0 { Outcome::Made } else { Outcome::Failed };
    if short > 0 {
        let text = text!("line-missed-bid", bid = bid, won = won);
        sheet.write(side, Kind::MissedBid, "contract", -(short * per_trick + flat), text);
    }
    Ok(())
}

pub(super) fn points(sheet: &mut Sheet, deal: &Deal, count: &Count, stakes: Stakes) -> Settled {
    let (game, contract) = (deal.game, &deal.contract);
    let declarers = contract.declarers()?;
    let defenders = 1 - declarers;
    let bid = contract.points_bid.ok_or(Missing("points_bid"))?;
    let for_all_tricks =
        game.parts.promise.ladder().is_some_and(|ladder| ladder.is_for_all_tricks(bid));
    let points = |side| sheet.of_side(side, |kind| kind.is_in(stakes.counted));
    let made = match for_all_tricks {
        true => !took_a_trick(count, defenders, "all_tricks")?,
        false => {
            points(declarers) >= bid
                && (!stakes.must_outscore || points(declarers) > points(defenders))
        }
    };
    let winners = if made { declarers } else { defenders };
    sheet.outcome = if made { Outcome::Made } else { Outcome::Failed };
    sheet.winners = vec![winners];
    let Some(pot) = stakes.pot else {
        write_the_bid(sheet, contract, winners, None);
        return Ok(());
    };
    let flat = flat(contract, pot);
    if pot.written == Written::Bid {
        sheet.entries.clear();
    } else if !made || contract.doubling() > 1 || flat.is_some() {
        let announced = sheet.take(|entry| matches!(entry.kind, Kind::Meld | Kind::Bela));
        sheet.entries.clear();
        if flat.is_none() {
            write_the_base(sheet, deal, winners, pot, count.all_tricks == Some(declarers));
        }
        sheet.entries.extend(announced.into_iter().map(|entry| match entry.kind {
            _ if entry.side == winners => entry,
            Kind::Bela if pot.bela_is_safe => entry,
            _ => Entry {
                side: winners,
                rule: "contract",
                text: text!("line-won-over", line = entry.text),
                ..entry
            },
        }));
    }
    write_the_bid(sheet, contract, winners, Some(pot));
    Ok(())
}

/// What stands in place of base and bid, where all tricks were bid.
fn flat(contract: &Contract, pot: Pot) -> Option<i32> {
    let (ladder, bid) = contract.game.parts.promise.ladder().zip(contract.points_bid)?;
    Some(pot.all_tricks_flat).filter(|flat| *flat > 0 && ladder.is_for_all_tricks(bid))
}

fn base_times(contract: &Contract, pot: Pot) -> i32 {
    if pot.doubles == Doubles::BaseAndBid { contract.doubling() } else { 1 }
}

/// What the winners of a lost contract write for the cards.
pub(super) fn base(contract: &Contract, pot: Pot) -> i32 {
    let is_written = pot.written != Written::Bid && flat(contract, pot).is_none();
    if is_written { pot.base * base_times(contract, pot) } else { 0 }
}

fn write_the_base(sheet: &mut Sheet, deal: &Deal, side: usize, pot: Pot, every_trick: bool) {
    let times = base_times(&deal.contract, pot);
    let text = text!("line-base", points = pot.base, times = times);
    sheet.write(side, Kind::Base, "contract", pot.base * times, text);
    if every_trick {
        let bonus = deal.game.parts.all_tricks.bonus * times;
        sheet.write(side, Kind::AllTricks, "all_tricks", bonus, deal.game.word("all_tricks"));
    }
}

pub(super) fn write_the_bid(sheet: &mut Sheet, contract: &Contract, side: usize, pot: Option<Pot>) {
    let times = contract.doubling();
    let (points, text) = match (pot.and_then(|pot| flat(contract, pot)), contract.points_bid) {
        (Some(flat), _) => {
            let all_tricks = contract.game.word("all_tricks");
            (flat, text!("line-flat", all_tricks = all_tricks, points = flat, times = times))
        }
        (None, Some(bid)) if pot.is_none_or(|pot| pot.written != Written::Made) => {
            (bid, text!("line-bid", points = bid, times = times))
        }
        (None, _) => return,
    };
    sheet.write(side, Kind::Bid, "contract", points * times, text);
}

pub(super) fn distance(sheet: &mut Sheet, deal: &Deal, count: &Count, exact_bonus: i32) -> Settled {
    sheet.entries.clear();
    for (side, counted) in count.trick_points.into_iter().enumerate().take(deal.sides()) {
        let predicted = deal.contract.predictions[side].ok_or(Missing("predictions"))?;
        let text = text!("line-distance", predicted = predicted, counted = counted);
        sheet.write(side, Kind::Distance, "contract", (predicted - counted).abs(), text);
        if predicted == counted && exact_bonus > 0 && took_a_trick(count, side, "tricks_won")? {
            sheet.write(
                side,
                Kind::ExactBonus,
                "contract",
                -exact_bonus,
                text!("line-exact", points = counted),
            );
        }
    }
    Ok(())
}

/// A count of 0 leaves it open, until the round has this field.
fn took_a_trick(count: &Count, side: usize, field: &'static str) -> Result<bool, Missing> {
    match count.trick_points[side] > 0 || count.has_a_trick[side] {
        false if !count.trickless[side] => Err(Missing(field)),
        took => Ok(took),
    }
}
