//! Whose meld is higher. Tables ask at the first trick, long before there is a count.

use crate::deal::{Contract, Examination, Missing};
use crate::parts::{Melds, Shape, WhoseMelds};
use crate::text::Text;
use crate::{MeldContest, scoring, text};

/// `None` without melds. Without a trump, the answer must be the same under every contract.
pub(super) fn of(contract: Contract) -> Option<MeldContest> {
    let parts = &contract.game.parts;
    let rules = parts.melds.filter(|_| !contract.round.melds().is_empty())?;
    if rules.whose == WhoseMelds::All {
        return Some(MeldContest { side: None, needs: None, text: text!("contest-all-count") });
    }
    let trumps = contract.with_each_trump().into_iter().filter_map(|one| one.trump);
    let mut answers =
        trumps.map(|trump| under(&rules, &Examination::of(contract.deal(trump)).ok()?));
    let first = answers.next()??;
    let agree = answers.all(|other| {
        other.is_some_and(|other| (other.side, &other.needs) == (first.side, &first.needs))
    });
    Some(if agree { first } else { needing(Missing("trump")) })
}

fn needing(missing @ Missing(field): Missing) -> MeldContest {
    MeldContest { side: None, needs: Some(field.into()), text: missing.text() }
}

/// `None` where some meld is false, which is a finding.
fn under(rules: &Melds, seen: &Examination) -> Option<MeldContest> {
    let (deal, game) = (&seen.deal, seen.deal.game);
    if !seen.claims.findings.is_empty() {
        return None;
    }
    let answer = |side, text| Some(MeldContest { side, needs: None, text });
    match scoring::best_side(rules, seen) {
        Err(missing) => return Some(needing(missing)),
        Ok(None) => return answer(None, text!("note-melds-level")),
        Ok(Some(_)) => {}
    }
    // The contest ends alike for all cards that a meld can have, so its weakest will do.
    let leader = seen.replay.tricks[0].leader.unwrap_or(0);
    let melds = seen.claims.standing.iter().filter_map(|claim| {
        let ((_, shape), after) = (claim.meld?, game.places_after(leader, claim.seat));
        let strength = |cards: &_| rules.strength(&deal.ranking, shape, *cards, after);
        Some((claim.choices.iter().map(strength).min()?, claim.seat, shape))
    });
    let (best, seat, shape) = melds.clone().max_by_key(|(strength, ..)| *strength)?;
    let side = game.side_of(seat);
    let rivals = melds.filter(|(_, rival, _)| game.side_of(*rival) != side);
    let reason = rivals.map(|(strength, ..)| strength).max().map(|beaten| match shape {
        _ if best.0 != beaten.0 => text!("contest-points", points = best.0, beaten = beaten.0),
        Shape::Four(_) if best.1 != beaten.1 => text!("contest-four"),
        _ if best.1 != beaten.1 => text!("contest-length"),
        _ if best.2 != beaten.2 && deal.ranking.low_wins => text!("contest-lower"),
        _ if best.2 != beaten.2 => text!("contest-higher"),
        _ if best.3 != beaten.3 => text!("contest-trumps"),
        _ => text!("contest-seat"),
    });
    let both = |first: Text, second: Text| text!("rule-both", first = first, second = second);
    let winner = text!("contest-best", seat = seat, meld = shape.name(deal.ranking.deck));
    answer(Some(side), reason.into_iter().fold(winner, both))
}
