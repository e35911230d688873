//! The ways in which piles can lie, and whose they can be. The referee tries them, and asks.

use super::inquiry::piles_are_whole;
use super::report::Asked;
use super::search::{Bound, DutyTables, Effort, Facts, Search, Seats};
use super::{Hearing, PileOrder};
use crate::cards::CardSet;
use crate::deal::Deal;
use crate::game::{BySeat, BySide};
use crate::{Answer, Card, Finding, Question, Round, Seat, text};

type Piles = Vec<Option<Vec<Card>>>;

/// As given, with the tricks reversed, with each trick's cards reversed, and with both.
const TURNS: usize = 4;

/// What the table can be asked about one side's pile.
#[derive(Clone, Copy)]
enum Doubt {
    End(usize),
    Owner(usize),
}

/// Asks about the first thing in which a legal way differs from the piles as given. Where those are
/// `discredited`, a way that fits any deal will do.
pub(super) fn ask(hearing: &Hearing, discredited: bool, effort: &Effort) -> Option<Asked> {
    let seen = hearing.examination.as_ref().filter(|seen| piles_are_whole(&seen.deal))?;
    let deal = seen.deal;
    let styles: Vec<_> = deal.styles().map(|deal| DutyTables::of(&deal)).collect();
    let counts_hold = deal.is_played_out() && hearing.findings.is_empty();
    let mut round = Round { out_of_order: None, ..deal.round.clone() };
    let ways = other_ways(&deal);
    let bounds = [Bound::ALL].into_iter().chain(discredited.then_some(Bound::NOBODY));
    for (bound, (doubt, piles)) in bounds.flat_map(|bound| ways.iter().map(move |way| (bound, way)))
    {
        if !deal.styles().any(|deal| may_merge(&deal, piles, bound.seats != 0)) {
            continue;
        }
        round.piles = Some(piles.clone());
        let mut facts = Facts::of(deal.told_as(&round)).with_piles();
        if bound.seats != 0 {
            facts = facts.with_claims(&seen.claims, Seats::MAX);
            facts = if counts_hold { facts.with_counts() } else { facts };
        }
        let has_a_reading = |duties| {
            let search = Search { facts: &facts, duties, bound };
            effort.lend(25, |effort| search.run(effort)).reading().is_some()
        };
        if styles.iter().any(has_a_reading) {
            return Some(doubt.asked(&deal));
        }
    }
    None
}

/// Rules out most ways at a fraction of a search's cost, by playing the piles' tricks in turn.
fn may_merge(deal: &Deal, piles: &Piles, legally: bool) -> bool {
    let mut left = BySide::<&[Card]>::default();
    for (left, pile) in left.iter_mut().zip(piles) {
        let Some(pile) = pile.as_ref().filter(|_| deal.round.mixed_within_tricks != Some(true))
        else {
            return true;
        };
        *left = pile;
    }
    let may_lead = |seat: &Seat| deal.first_leader().is_none_or(|first| first == *seat);
    let duties_from = if legally { deal.free_tricks() } else { usize::MAX };
    (0..deal.game.seats).filter(may_lead).any(|leader| {
        Merge { deal, duties_from, left, denied: BySeat::default() }.goes_on(0, leader)
    })
}

#[derive(Clone, Copy)]
struct Merge<'a> {
    deal: &'a Deal<'a>,
    /// The first trick in which the duties are kept.
    duties_from: usize,
    left: BySide<&'a [Card]>,
    denied: BySeat<CardSet>,
}

impl Merge<'_> {
    fn goes_on(&self, at: usize, leader: Seat) -> bool {
        let deal = self.deal;
        let takes_the_next = |side: usize| {
            let mut next = *self;
            let (trick, rest) = self.left[side].split_at_checked(deal.seats())?;
            next.left[side] = rest;
            for (place, card) in trick.iter().enumerate().filter(|_| at >= self.duties_from) {
                let denied = &mut next.denied[usize::from(deal.game.after(leader, place))];
                if denied.has(*card) {
                    return None;
                }
                *denied |= deal.denied(&trick[..place], *card).all();
            }
            let winner = deal.game.after(leader, deal.winner(at, trick));
            (deal.side_of(winner) == side && next.goes_on(at + 1, winner)).then_some(())
        };
        self.left.iter().all(|pile| pile.is_empty())
            || (0..deal.sides()).find_map(takes_the_next).is_some()
    }
}

impl Hearing<'_> {
    /// Whether no order of play, legal or not, gives the piles as they lie.
    pub(super) fn piles_fit_no_deal(&self, effort: &Effort) -> bool {
        let Some(deal) = self.examination.as_ref().map(|seen| seen.deal) else { return false };
        let is_legal = self.findings.is_empty() && self.suspected.is_empty();
        if is_legal || !deal.round.has_ordered_piles() || !piles_are_whole(&deal) {
            return false;
        }
        let (facts, duties) = (Facts::of(deal).with_piles(), DutyTables::of(&deal));
        let search = Search { facts: &facts, duties: &duties, bound: Bound::NOBODY };
        effort.lend(20, |effort| search.run(effort)).is_nothing()
    }

    /// A count or score that would be right if the piles were other sides' is only suspected.
    pub(super) fn sums_fit_other_sides(
        &mut self,
        claimed: Option<&[i32]>,
        effort: &Effort,
    ) -> Option<Asked> {
        let deal = self.examination.as_ref()?.deal;
        self.findings.iter().find(|one| one.is_about_a_sum())?;
        let given = deal.round.piles.as_ref()?;
        let doubt = owners(&deal).into_iter().find_map(|owners| {
            let doubt = moved(given, &owners)?;
            let round = Round { piles: Some(handed(given, &owners)), ..deal.round.clone() };
            let contract = self.contract.told_as(&round);
            let heard = Hearing::of_the_play(contract, PileOrder::Doubted, claimed, effort).ok()?;
            (!heard.findings.iter().any(Finding::is_about_a_sum)).then_some(doubt)
        })?;
        self.findings.retain(|one| !one.is_about_a_sum());
        Some(doubt.asked(&deal))
    }
}

/// Those that the table has not ruled out, the smallest slips first. Of three or four piles, all
/// but one are taken to lie alike, and two at most to be exchanged.
fn other_ways(deal: &Deal) -> Vec<(Doubt, Piles)> {
    let Some(given) = &deal.round.piles else { return Vec::new() };
    let is_open = |side: &usize| {
        first_card(given, *side).is_some() && !is_among(&deal.round.pile_ends_checked, *side)
    };
    let open: Vec<_> = (0..given.len()).filter(is_open).collect();
    let (owners, mut ways) = (owners(deal), Vec::new());
    for number in 0..TURNS.pow(open.len() as u32) {
        let turn = |at: usize| number / TURNS.pow(at as u32) % TURNS;
        let turns = || (0..open.len()).map(turn);
        if !(0..TURNS).any(|usual| turns().filter(|turn| *turn != usual).count() <= 1) {
            continue;
        }
        let mut piles = given.clone();
        open.iter().zip(turns()).for_each(|(side, turn)| turn_pile(deal, &mut piles[*side], turn));
        let turned = (0..given.len()).find(|side| piles[*side] != given[*side]).map(Doubt::End);
        for owners in &owners {
            let exchanged = (0..given.len()).filter(|side| owners[*side] != *side).count();
            if let Some(doubt) = turned.or(moved(given, owners)).filter(|_| exchanged <= 2) {
                let slips = turns().filter(|turn| *turn != 0).count() + exchanged / 2;
                ways.push((slips, (doubt, handed(&piles, owners))));
            }
        }
    }
    ways.sort_by_cached_key(|(slips, _)| *slips as i32);
    ways.into_iter().map(|(_, way)| way).collect()
}

/// Each way of giving the piles to the sides that leaves the confirmed ones where they are.
fn owners(deal: &Deal) -> Vec<BySide<usize>> {
    let sides = deal.sides();
    let owners =
        |number: usize| std::array::from_fn(|side| number / sides.pow(side as u32) % sides);
    let is_possible = |owners: &BySide<usize>| {
        (0..sides).all(|side| {
            owners[..sides].contains(&side)
                && (owners[side] == side || !is_among(&deal.round.pile_sides_checked, side))
        })
    };
    (0..sides.pow(sides as u32)).map(owners).filter(is_possible).collect()
}

fn handed(piles: &Piles, owners: &BySide<usize>) -> Piles {
    let mut handed = piles.clone();
    piles.iter().zip(owners).for_each(|(pile, owner)| handed[*owner].clone_from(pile));
    handed
}

/// About the first pile with cards that changes hands.
fn moved(piles: &Piles, owners: &BySide<usize>) -> Option<Doubt> {
    let moves = |side: &usize| owners[*side] != *side && first_card(piles, *side).is_some();
    (0..piles.len()).find(moves).map(Doubt::Owner)
}

fn turn_pile(deal: &Deal, pile: &mut Option<Vec<Card>>, turn: usize) {
    let Some(pile) = pile else { return };
    let (tricks_reversed, cards_reversed) = (turn & 1 != 0, turn & 2 != 0);
    if tricks_reversed {
        pile.reverse();
    }
    if tricks_reversed != cards_reversed {
        pile.chunks_mut(deal.seats()).for_each(<[Card]>::reverse);
    }
}

fn first_card(piles: &Piles, side: usize) -> Option<Card> {
    piles[side].as_ref()?.first().copied()
}

fn is_among(sides: &Option<Vec<u8>>, side: usize) -> bool {
    sides.iter().flatten().any(|one| usize::from(*one) == side)
}

impl Doubt {
    /// The first answer leaves the piles as they are, and the others put them right.
    fn asked(self, deal: &Deal) -> Asked {
        let (Self::End(side) | Self::Owner(side)) = self;
        let round = deal.round;
        let given = round.piles.clone().unwrap_or_default();
        let mut answers = Vec::<Answer>::new();
        let choices = if let Self::End(_) = self { TURNS } else { given.len() };
        for choice in 0..choices {
            let mut piles = given.clone();
            let mut ends = round.pile_ends_checked.clone().unwrap_or_default();
            let mut sides = round.pile_sides_checked.clone().unwrap_or_default();
            let text = if let Self::End(_) = self {
                turn_pile(deal, &mut piles[side], choice);
                ends.push(side as u8);
                text!("answer-pile-end", turn = choice)
            } else {
                let owner = (side + choice) % choices;
                let [one, other] = [side, owner].map(|side| side as u8);
                piles.swap(side, owner);
                for end in ends.iter_mut().filter(|end| [one, other].contains(end)) {
                    *end = one + other - *end;
                }
                sides.retain(|side| *side != other);
                sides.push(other);
                text!("answer-side", side = owner)
            };
            let evidence = Round {
                // What the table has denied was a misreading of the piles as they lay before.
                out_of_order: if choice == 0 {
                    round.out_of_order.clone()
                } else {
                    Some(Vec::new())
                },
                piles: Some(piles),
                piles_in_order: Some(true),
                mixed_within_tricks: round.mixed_within_tricks,
                pile_ends_checked: Some(ends),
                pile_sides_checked: Some(sides),
                ..Round::default()
            };
            if answers.iter().all(|other| other.evidence.piles != evidence.piles) {
                answers.push(Answer { text, evidence });
            }
        }
        let name = |card| deal.ranking.deck.card_name(card);
        let card = first_card(&given, side).map_or_else(|| text!("a-card"), name);
        let (field, id) = match self {
            Self::End(_) => ("pile_ends_checked", "question-pile-end"),
            Self::Owner(_) => ("pile_sides_checked", "question-pile-side"),
        };
        Asked::new(field, Question::new(text!(id, card = card), answers))
    }
}
