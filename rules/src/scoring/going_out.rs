//! Cuts a round's score into the moments in which it counts, so that a match can end in mid-deal.

use super::{Kind, Sheet};
use crate::deal::{Contract, Examination};
use crate::parts::{GoingOut, Moment};

/// Of a sheet that is neither settled nor multiplied.
pub(super) fn moments(
    sheet: &Sheet,
    contract: &Contract,
    seen: Option<&Examination>,
) -> Vec<Vec<i32>> {
    let (game, sides) = (contract.game, contract.game.sides());
    let mut moments = match game.going_out() {
        None => Vec::new(),
        Some(GoingOut::First { order, by_claim }) => {
            in_order(sheet, sides.into(), order, seen, if by_claim { 1 } else { game.tricks() })
        }
        Some(GoingOut::DefendersClaim) => {
            let claimant = contract.round.went_out.map(|seat| game.side_of(seat));
            let claimed = |(side, points)| if claimant == Some(side) { points } else { 0 };
            vec![(0..sides).zip(sheet.totals()).map(claimed).collect()]
        }
    };
    moments.retain(|moment| moment.iter().any(|points| *points != 0));
    moments.iter_mut().flatten().for_each(|points| *points *= sheet.multiplier);
    moments
}

/// So many tricks count `one_by_one`, as far as they are known, and the rest at once.
fn in_order(
    sheet: &Sheet,
    sides: usize,
    order: [Moment; 3],
    seen: Option<&Examination>,
    one_by_one: usize,
) -> Vec<Vec<i32>> {
    let moment_of = |kind| match kind {
        Kind::Bela => Moment::Bela,
        Kind::Meld => Moment::Melds,
        _ => Moment::Tricks,
    };
    let mut moments = Vec::new();
    for moment in order {
        let mut rest: Vec<_> =
            (0..sides).map(|side| sheet.of_side(side, |kind| moment_of(kind) == moment)).collect();
        if let Some(Examination { deal, replay, .. }) = seen.filter(|_| moment == Moment::Tricks) {
            let known = |at: usize| replay.tricks[at].winner.zip(replay.points(deal, at));
            for (winner, points) in (0..one_by_one).map_while(known) {
                let mut trick = vec![0; sides];
                trick[deal.side_of(winner)] = points;
                rest[deal.side_of(winner)] -= points;
                moments.push(trick);
            }
        }
        moments.push(rest);
    }
    moments
}
