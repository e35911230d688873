//! Cuts a round's score into the moments in which it counts, so that a match can end in mid-deal.

use super::Sheet;
use crate::Game;
use crate::parts::Moment;
use crate::referee::Examination;

/// Of a sheet that is not yet multiplied. The tricks count one by one as far as they are known,
/// and the rest at once.
pub(super) fn moments(sheet: &Sheet, game: &Game, seen: Option<&Examination>) -> Vec<Vec<i32>> {
    let Some(order) = game.parts.going_out.filter(|_| game.takes("went_out")) else {
        return Vec::new();
    };
    let sides = usize::from(game.sides());
    let moment_of = |kind: &str| match kind {
        "bela" => Moment::Bela,
        "meld" => Moment::Melds,
        _ => Moment::Tricks,
    };
    let mut moments = Vec::new();
    for moment in order {
        let mut rest: Vec<_> =
            (0..sides).map(|side| sheet.of_side(side, |kind| moment_of(kind) == moment)).collect();
        if let Some(Examination { deal, replay, .. }) = seen.filter(|_| moment == Moment::Tricks) {
            let known = |at: usize| replay.tricks[at].winner.zip(replay.points(deal, at));
            for (winner, points) in (0..deal.tricks).map_while(known) {
                let mut trick = vec![0; sides];
                trick[deal.side_of(winner)] = points;
                rest[deal.side_of(winner)] -= points;
                moments.push(trick);
            }
        }
        moments.push(rest);
    }
    moments.retain(|moment| moment.iter().any(|points| *points != 0));
    moments.iter_mut().flatten().for_each(|points| *points *= sheet.multiplier);
    moments
}
