//! Melds and Bela: cards that a player says they hold.

use super::holdings::Holdings;
use super::replay::Replay;
use super::shape::present;
use super::{Deal, melds};
use crate::cards::CardSet;
use crate::game::BySeat;
use crate::parts::Shape;
use crate::text::Text;
use crate::{Finding, FindingCode, Refusal, Seat, text};

/// Ways of placing the claims that are tried before they are given the benefit of the doubt.
const PLACINGS: usize = 50_000;

#[derive(Clone, Debug)]
pub(crate) struct Claim {
    pub seat: Seat,
    /// A meld's place in the round, and its shape. Bela has none.
    pub meld: Option<(usize, Shape)>,
    /// The cards that it can consist of.
    pub choices: Vec<CardSet>,
}

#[derive(Debug, Default)]
pub(crate) struct Claims {
    /// Those that are not proved false.
    pub standing: Vec<Claim>,
    /// Melds that their seats announced and could not show.
    pub unshown: Vec<(Seat, Shape)>,
    /// Two claims exclude each other, and nothing shows which is true.
    pub in_conflict: bool,
    pub(crate) findings: Vec<Finding>,
    /// The fields with a claim that is neither proved nor disproved.
    pub(crate) unchecked: Vec<&'static str>,
}

impl Claims {
    pub(crate) fn of(deal: &Deal, replay: &Replay, holdings: &Holdings) -> Result<Self, Refusal> {
        let mut claims = Self::default();
        for (at, meld) in deal.round.melds().iter().enumerate() {
            match melds::read(deal, "melds", at, meld)? {
                Ok(claim) => claims.test(deal, holdings, claim),
                Err(why) => claims.findings.push(false_claim(Some(at), Some(meld.seat), why)),
            }
        }
        for (at, meld) in deal.round.unshown_melds.iter().flatten().enumerate() {
            let claim = melds::read(deal, "unshown_melds", at, meld)?
                .map_err(|why| Refusal::invalid(format!("/unshown_melds/{at}"), why))?;
            claims.unshown.extend(claim.meld.map(|(_, shape)| (claim.seat, shape)));
        }
        for seat in deal.round.belas().filter(|_| deal.game.parts.bela > 0) {
            let bela = Claim { seat, meld: None, choices: deal.ranking.belas().collect() };
            match held_together(deal, replay, holdings, seat) {
                Some(false) => claims.accuse(&bela, text!("finding-bela-apart", seat = seat)),
                Some(true) => claims.test(deal, holdings, bela),
                None => {
                    claims.test(deal, holdings, bela);
                    claims.leave_unchecked("bela");
                }
            }
        }
        claims.test_together(deal, holdings);
        Ok(claims)
    }

    pub fn belas(&self) -> impl Iterator<Item = Seat> {
        self.standing.iter().filter(|claim| claim.meld.is_none()).map(|claim| claim.seat)
    }

    /// The cards that a seat holds if its melds, or its Bela, are true.
    pub(crate) fn announced(&self, seat: Seat, in_melds: bool) -> CardSet {
        let own = |claim: &&Claim| {
            claim.seat == seat && claim.meld.is_some() == in_melds && !self.in_conflict
        };
        let in_every_choice =
            |claim: &Claim| claim.choices.iter().fold(CardSet::ALL, |all, choice| all & *choice);
        self.standing.iter().filter(own).map(in_every_choice).collect()
    }

    /// The cards that a seat holds if all that it announced is true.
    pub fn of_seat(&self, seat: Seat) -> CardSet {
        self.announced(seat, true) | self.announced(seat, false)
    }

    fn test(&mut self, deal: &Deal, holdings: &Holdings, mut claim: Claim) {
        let (seat, had) = (claim.seat, holdings.had(claim.seat));
        let possible = holdings.may_have_had(deal, seat) & in_the_piles(deal);
        let only = if let [cards] = claim.choices[..] { cards } else { CardSet::EMPTY };
        claim.choices.retain(|cards| cards.within(possible) && (*cards | had).len() <= deal.tricks);
        if claim.choices.is_empty() {
            let lacking = (only - possible).first().or((only - had).first());
            let text = match lacking.map(|card| deal.ranking.deck.card_name(card)) {
                Some(card) => {
                    text!("finding-claim-lacks", seat = seat, claim = claim.name(deal), card = card)
                }
                None => text!("finding-claim-not-held", seat = seat, claim = claim.name(deal)),
            };
            self.findings
                .push(Finding { card: lacking, ..false_claim(claim.at(), Some(seat), text) });
            return;
        }
        if !claim.choices.iter().any(|cards| cards.within(had)) {
            self.leave_unchecked(if claim.meld.is_some() { "melds" } else { "bela" });
        }
        self.standing.push(claim);
    }

    /// Names the first claim that cannot join those before it, and its seat only if that seat's
    /// own claims are enough to prove it.
    fn test_together(&mut self, deal: &Deal, holdings: &Holdings) {
        if self.standing.len() < 2 {
            return;
        }
        let mut tries = PLACINGS;
        let mut possible = |claims: &[Claim], seat: Option<Seat>| {
            let mut claims: Vec<_> =
                claims.iter().filter(|claim| seat.is_none_or(|seat| seat == claim.seat)).collect();
            claims.sort_by_cached_key(|claim| claim.choices.len() as i32);
            place(deal, holdings, &claims, Placed::default(), &mut tries)
        };
        let all = &self.standing;
        let own = (0..deal.game.seats).find(|seat| !possible(all, Some(*seat)));
        if own.is_none() && possible(all, None) {
            return;
        }
        let last =
            (1..all.len()).find(|last| !possible(&all[..=*last], own)).unwrap_or(all.len() - 1);
        let claim = &all[last];
        let id = if own.is_some() {
            "finding-claims-of-one-hand"
        } else {
            "finding-claims-of-two-hands"
        };
        let text = text!(id, seat = own.unwrap_or(claim.seat), claim = claim.name(deal));
        self.findings.push(false_claim(claim.at(), own, text));
        self.in_conflict = true;
    }

    fn accuse(&mut self, claim: &Claim, text: Text) {
        self.findings.push(false_claim(claim.at(), Some(claim.seat), text));
    }

    fn leave_unchecked(&mut self, field: &'static str) {
        let stands = field == "melds"
            || self.findings.iter().all(|found| found.code != FindingCode::FalseBela);
        if stands && !self.unchecked.contains(&field) {
            self.unchecked.push(field);
        }
    }
}

impl Claim {
    fn at(&self) -> Option<usize> {
        self.meld.map(|(at, _)| at)
    }

    fn name(&self, deal: &Deal) -> Text {
        self.meld.map_or_else(|| deal.game.word("bela"), |(_, shape)| shape.name(deal.ranking.deck))
    }
}

fn false_claim(meld: Option<usize>, seat: Option<Seat>, text: Text) -> Finding {
    let finding = match meld {
        Some(at) => Finding::new(FindingCode::FalseMeld, "melds", format!("/melds/{at}"), text),
        None => Finding::new(FindingCode::FalseBela, "bela", "/bela", text),
    };
    Finding { seat, ..finding }
}

/// Where some cards are never dealt, whole piles show which were.
fn in_the_piles(deal: &Deal) -> CardSet {
    let piled: CardSet = present(&deal.round.piles).flat_map(|(_, pile)| pile).collect();
    if piled.len() == deal.tricks * deal.seats() { piled } else { CardSet::ALL }
}

/// Whether the second of king and queen was drawn before the first was played.
fn held_together(deal: &Deal, replay: &Replay, holdings: &Holdings, seat: Seat) -> Option<bool> {
    if deal.free_tricks() == 0 {
        return Some(true);
    }
    let (bela, free) = (deal.ranking.bela(), &replay.tricks[..deal.free_tricks()]);
    let since = bela.iter().map(|card| holdings.held_since(deal, seat, card).into_inner());
    let (earliest, latest) = since.reduce(|one, other| (one.0.max(other.0), one.1.max(other.1)))?;
    match free.iter().position(|trick| trick.known().meets(bela)) {
        Some(played) if played < earliest => Some(false),
        // A card that no trick shows may have gone in the very first.
        _ if !bela.within(replay.seen) => (latest == 0).then_some(true),
        played => played.is_none_or(|played| latest <= played).then_some(true),
    }
}

#[derive(Clone, Copy, Default)]
struct Placed {
    hands: BySeat<CardSet>,
    in_runs: CardSet,
    in_fours: CardSet,
    in_belas: CardSet,
}

fn place(
    deal: &Deal,
    holdings: &Holdings,
    claims: &[&Claim],
    placed: Placed,
    tries: &mut usize,
) -> bool {
    let Some((claim, rest)) = claims.split_first() else { return true };
    let seat = usize::from(claim.seat);
    let share_cards = deal.game.parts.melds.is_some_and(|melds| melds.share_cards);
    let used = match claim.meld {
        None => placed.in_belas,
        Some(_) if !share_cards => placed.in_runs | placed.in_fours,
        Some((_, Shape::Run(_))) => placed.in_runs,
        Some((_, Shape::Four(_))) => placed.in_fours,
    };
    let taken = used | (placed.hands.into_iter().collect::<CardSet>() - placed.hands[seat]);
    claim.choices.iter().filter(|cards| !cards.meets(taken)).any(|cards| {
        let Some(left) = tries.checked_sub(1) else { return true };
        *tries = left;
        let mut placed = placed;
        placed.hands[seat] |= *cards;
        match claim.meld {
            Some((_, Shape::Run(_))) => placed.in_runs |= *cards,
            Some((_, Shape::Four(_))) => placed.in_fours |= *cards,
            None => placed.in_belas |= *cards,
        }
        (placed.hands[seat] | holdings.had(claim.seat)).len() <= deal.tricks
            && place(deal, holdings, rest, placed, tries)
    })
}
