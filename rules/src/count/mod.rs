//! What each side took: from the tricks, the piles or the table's own numbers, which must agree.

mod limits;
mod numbers;
mod piles;
mod roem;
mod taken;

use numbers::Numbers;
use taken::Taken;

use crate::deal::{Deal, Missing, Replay};
use crate::game::BySide;
use crate::text::Text;
use crate::{Finding, FindingCode, Game, Round};

/// Sides are indices here.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Count {
    /// With the last trick, and without cards that were set aside.
    pub trick_points: BySide<i32>,
    pub last_trick: Option<usize>,
    pub tricks_won: Option<BySide<u8>>,
    pub all_tricks: Option<usize>,
    /// Known to have ended the deal without a trick, however the others shared them.
    pub trickless: BySide<bool>,
    /// Known to have taken a trick.
    pub has_a_trick: BySide<bool>,
    pub set_aside_points: Option<i32>,
    pub roem: BySide<i32>,
    /// False where a side went out in mid-deal.
    pub finished: bool,
}

impl Count {
    /// Where it is known who took the last trick, or that nobody did.
    pub fn card_points(&self, game: &Game) -> Option<BySide<i32>> {
        let mut points = self.trick_points;
        match self.last_trick {
            Some(side) => points[side] -= game.parts.last_trick,
            None if self.finished => return None,
            None => {}
        }
        Some(points)
    }
}

pub(crate) struct Counting {
    /// By the cards, where the table's numbers are wrong.
    pub count: Result<Count, Missing>,
    pub findings: Vec<Finding>,
    /// The fields that no cards bear out.
    pub unchecked: Vec<&'static str>,
}

pub(crate) fn reckon(deal: &Deal, replay: &Replay) -> Counting {
    if let (1.., Err(missing)) = (deal.game.parts.discards, deal.contract.declarers()) {
        // Nobody knows whose count holds the discards.
        let blank =
            Evidence { deal, taken: &Taken::default(), piles: BySide::default(), finished: true };
        return Counting {
            count: Err(missing),
            findings: Vec::new(),
            unchecked: blank.unchecked(),
        };
    }
    let (round, taken) = (deal.round, Taken::of(deal, replay));
    if deal.is_interrupted() {
        let stopped = reckon_as(deal, replay, &taken, false);
        return Counting { count: Err(Missing("piles")), ..stopped };
    }
    let finished = round.went_out.is_none() || taken.all || !numbers::stop_short(deal, round);
    let counting = reckon_as(deal, replay, &taken, finished);
    // An offence may have stopped the play, and then the counts are those of that moment.
    if round.forfeit.is_some() && !taken.all && !counting.findings.is_empty() {
        let stopped = reckon_as(deal, replay, &taken, false);
        if stopped.findings.is_empty() {
            return stopped;
        }
    }
    counting
}

fn reckon_as(deal: &Deal, replay: &Replay, taken: &Taken, finished: bool) -> Counting {
    let (round, mut findings) = (deal.round, Vec::new());
    let piles = piles::read(deal, replay, finished)
        .map_err(|wrong| findings.push(*wrong))
        .unwrap_or_default();
    let evidence = Evidence { deal, taken, piles, finished };
    let count = evidence.count(round).unwrap_or_else(|wrong| {
        findings.push(*wrong);
        let by_the_cards =
            |last_trick| evidence.count(&Round { last_trick, ..Round::default() }).ok();
        let count = by_the_cards(round.last_trick).or_else(|| by_the_cards(None));
        count.unwrap_or(Err(Missing("piles")))
    });
    let (roem, wrong) = roem::reckon(deal, replay, taken, count.as_ref().ok());
    findings.extend(wrong);
    let count = count.and_then(|count| Ok(Count { roem: roem?, ..count }));
    Counting { count, findings, unchecked: evidence.unchecked() }
}

struct Evidence<'a> {
    deal: &'a Deal<'a>,
    taken: &'a Taken,
    piles: piles::Piles,
    finished: bool,
}

impl Evidence<'_> {
    /// Where nobody says who took the last trick, each side is tried.
    fn count(&self, told: &Round) -> Result<Result<Count, Missing>, Miscount> {
        let deal = self.deal;
        if !self.finished {
            return Ok(Numbers::agreed(self, told, None)?.count(self));
        }
        let claimed = told.last_trick.map(|seat| deal.side_of(seat));
        if let Some(side) =
            self.taken.last.filter(|side| claimed.is_some_and(|other| other != *side))
        {
            return Err(wrong_count("last_trick", crate::text!("count-last-trick", side = side)));
        }
        if let Some(side) = self.taken.last.or(claimed) {
            return Ok(Numbers::agreed(self, told, Some(side))?.count(self));
        }
        let tried: Vec<_> =
            (0..deal.sides()).map(|side| Numbers::agreed(self, told, Some(side))).collect();
        let mut counts = tried.iter().flatten().map(|numbers| numbers.count(self));
        let Some(first) = counts.next() else {
            // A complaint about points must not rest on a last trick that nobody entered, so it is
            // the one that is left when the side with most points to spare took it.
            let spare = |side: usize| {
                let points = told.trick_points.as_ref().and_then(|all| {
                    let rest = |rest: i32, one: &i32| rest.saturating_sub(*one);
                    let follows = all.iter().flatten().count() + 1 == all.len();
                    let left = all.iter().flatten().fold(deal.game.whole_deal(), rest);
                    all[side].or(follows.then_some(left))
                });
                let cards = self.piles[side].unwrap_or(self.taken.cards[side]);
                points.map_or(i32::MAX, |points| points.saturating_sub(deal.ranking.worth(cards)))
            };
            let mut wrong: Vec<_> = tried.into_iter().filter_map(Result::err).collect();
            let about_points = wrong[0].pointer.starts_with("/trick_points");
            let side = (0..deal.sides()).rev().max_by_key(|side| spare(*side));
            return Err(wrong.swap_remove(side.filter(|_| about_points).unwrap_or(0)));
        };
        Ok(counts.fold(first, |one, other| match (one?, other?) {
            (one, other) if one.trick_points == other.trick_points => {
                let has_a_trick =
                    std::array::from_fn(|side| one.has_a_trick[side] && other.has_a_trick[side]);
                Ok(Count { last_trick: None, has_a_trick, ..one })
            }
            _ => Err(Missing("last_trick")),
        }))
    }

    fn unchecked(&self) -> Vec<&'static str> {
        let (round, taken) = (self.deal.round, self.taken);
        let by_tricks = taken.all;
        let by_cards = by_tricks || self.piles.iter().flatten().count() == self.deal.sides();
        let fields = [
            ("card_points", round.card_points.is_some() && !by_cards),
            ("trick_points", round.trick_points.is_some() && !by_cards),
            ("piles", round.piles.is_some() && !by_tricks && !round.has_ordered_piles()),
            ("last_trick", round.last_trick.is_some() && taken.last.is_none()),
            ("all_tricks", round.all_tricks.is_some() && !by_cards),
            ("tricks_won", round.tricks_won.is_some() && !by_cards),
            ("roem", round.roem.is_some() && !by_tricks),
            ("bela", self.deal.game.parts.roem.is_some() && round.bela.is_some() && !by_tricks),
            ("set_aside", round.set_aside.is_some() && !by_cards),
            ("set_aside_points", round.set_aside_points.is_some() && !by_cards),
            ("went_out", round.went_out.is_some()),
        ];
        fields.into_iter().filter(|(_, unchecked)| *unchecked).map(|(field, _)| field).collect()
    }
}

type Miscount = Box<Finding>;

fn wrong_count(field: &str, text: Text) -> Miscount {
    Finding::new(FindingCode::WrongCount, "counts", format!("/{field}"), text).into()
}
