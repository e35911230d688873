//! What a round has earned while it is still being played.

use super::{Kind, Sheet, closed, melds};
use crate::count::Count;
use crate::deal::{Contract, Examination};
use crate::parts::{Settlement, Stakes, Written};
use crate::{Game, Outcome, Round, text};

impl Game {
    /// By side: the melds and Bela that stand so far, and the tricks where no outcome takes them
    /// away. While the contract is open, the least that any would give.
    pub(crate) fn earned(&self, round: &Round) -> Vec<i32> {
        let nothing = || vec![0; usize::from(self.sides())];
        let Ok((contract, _)) = Contract::of(self, round) else { return nothing() };
        let under = |one| so_far(one).map_or_else(nothing, |sheet| closed(sheet, &one).score(self));
        let least =
            |one: Vec<i32>, other| one.into_iter().zip(other).map(|(a, b)| a.min(b)).collect();
        contract.with_each_trump().into_iter().map(under).reduce(least).unwrap_or_else(nothing)
    }
}

fn so_far(contract: Contract) -> Option<Sheet> {
    let keeps_its_tricks = match contract.game.parts.settlement {
        Settlement::PointsBid(Stakes { pot: Some(pot), .. }) if pot.written == Written::Bid => {
            return None;
        }
        Settlement::PointsBid(stakes) => stakes.pot.is_none(),
        other => matches!(other, Settlement::AsTaken | Settlement::TricksBid { .. }),
    };
    let seen = Examination::of(contract.deal(contract.trump?)).ok()?;
    let mut sheet = Sheet::new(Outcome::Played, &contract);
    // Melds that cannot be compared yet earn nothing, and Bela stands apart from them.
    melds::write_the_melds(&mut sheet, &seen, &Count::default()).ok();
    melds::write_the_belas(&mut sheet, &seen, &Count::default());
    for (at, trick) in seen.replay.tricks.iter().enumerate().filter(|_| keeps_its_tricks) {
        if let Some((seat, points)) = trick.winner.zip(seen.replay.points(&seen.deal, at)) {
            let (side, text) = (seen.deal.side_of(seat), text!("line-trick-points"));
            sheet.write(side, Kind::TrickPoints, "card_points", points, text);
        }
    }
    Some(sheet)
}
