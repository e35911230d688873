//! The piles find the moment, and the table confirms it.
//!
//! A question states facts that prove the fault without the piles, and its first answer adds just
//! those to the evidence. So a truthful table cannot convict the innocent, however the piles lie.

use super::blame::{Offence, offences};
use super::report::Asked;
use super::search::{Board, Bound, DutyTables, Effort, Facts, Search};
use super::{Hearing, question};
use crate::cards::CardSet;
use crate::deal::{Deal, Examination, MOST_RECALLED};
use crate::named::Named;
use crate::parts::Duty;
use crate::text::Text;
use crate::{Answer, Card, Finding, Question, Recalled, Round, Seat, Style, Trick, text};

pub(super) fn style(hearing: &Hearing, claimed: Option<&[i32]>, effort: &Effort) -> Asked {
    let answer = |style: &Style| Answer {
        text: text!(format!("choice-style-{}", style.name())),
        evidence: Round { style: Some(*style), ..Round::default() },
    };
    let question =
        Question::new(text!("question-style"), Style::VALUES.iter().map(answer).collect());
    hearing.asking("style", question, claimed, effort)
}

/// Of piles that fit a deal, and in it show a fault.
pub(super) fn the_piles(
    hearing: &Hearing,
    claimed: Option<&[i32]>,
    effort: &Effort,
) -> Option<Asked> {
    let seen = hearing.examination.as_ref()?;
    renege(hearing, seen, claimed, effort)
        .or_else(|| claim_or_sum(hearing, &seen.deal, claimed, effort))
}

fn renege(
    hearing: &Hearing,
    seen: &Examination,
    claimed: Option<&[i32]>,
    effort: &Effort,
) -> Option<Asked> {
    let deal = &seen.deal;
    if deal.round.recalled().len() + 2 > MOST_RECALLED {
        return None;
    }
    let (facts, duties) = (Facts::of(*deal).with_piles(), DutyTables::of(deal));
    let search = Search { facts: &facts, duties: &duties, bound: Bound::NOBODY };
    let reading = effort.lend(25, |effort| search.run(effort)).reading()?;
    // The reading has guessed the cards that no evidence places, and those prove nothing.
    let suspected = || hearing.suspected.iter();
    let cited: CardSet = suspected().filter_map(|one| Some(one.proof?.card)).collect();
    let mut offences = offences(deal, &facts, &reading);
    offences.retain_mut(|offence| {
        offence.held &= facts.seen() | seen.given_to(offence.seat) | cited;
        facts.seen().has(offence.card) && !offence.proofs(deal).is_empty()
    });
    let is_certain = |offence: &&Offence| suspected().any(|one| one.card == Some(offence.card));
    let is_theirs = |offence: &&Offence| suspected().any(|one| one.seat == Some(offence.seat));
    let offence = offences
        .iter()
        .find(is_certain)
        .or_else(|| offences.iter().find(is_theirs))
        .or(offences.first())?;

    let proofs = deal.styles().fold(CardSet::ALL, |all, deal| all & offence.proofs(&deal));
    let Some(proof) = (proofs & cited).first().or(proofs.first()) else {
        return Some(style(hearing, claimed, effort));
    };
    let mut by_another = facts.board;
    by_another.confine(CardSet::of(offence.card), !facts.of_seat(offence.seat));
    if !effort.lend(15, |effort| search.run_from(by_another, effort)).is_nothing() {
        return Some(Asked::new("recalled", question::who_played(deal, offence.card)));
    }
    let question = offence.question(&facts, &reading, proof);
    Some(hearing.asking("recalled", question, claimed, effort))
        .filter(|asked| asked.suspicions.iter().any(|one| one.seat == Some(offence.seat)))
}

impl Offence {
    fn proofs(&self, deal: &Deal) -> CardSet {
        deal.denied(&self.before, self.card).all() & self.held
    }

    fn question(&self, facts: &Facts, reading: &Board, proof: Card) -> Question {
        let (deal, leader) = (&facts.deal, reading.leader(self.trick));
        // The fewer cards a table must remember, the better. To follow suit, only the lead counts.
        let lead_is_enough = deal.denied(&self.before, self.card).by(Duty::FollowSuit).has(proof);
        let counts =
            |(place, card): (usize, &Card)| (place == 0 || !lead_is_enough).then_some(*card);
        let cards: Vec<_> =
            self.before.iter().enumerate().map(counts).chain([Some(self.card)]).collect();
        let mut sentences = plays(deal, leader, &cards);
        let free = deal.free_tricks();
        sentences.extend((free > 0).then(|| text!("play-after-the-talon")));
        let was_played = facts.seen().has(proof);
        let id = if was_played { "play-later" } else { "play-still-held" };
        sentences.push(text!(id, seat = self.seat, card = deal.ranking.deck.card_name(proof)));

        let mut recalled = deal.round.recalled().to_vec();
        let after = Some(recalled.len() as u8);
        let between = (free > 0).then_some([free as u8 + 1, deal.tricks as u8]);
        recalled.push(Recalled {
            leader: Some(leader),
            cards: Some(cards),
            between,
            ..Recalled::default()
        });
        recalled.push(Recalled {
            seat: Some(self.seat),
            card: Some(proof),
            after,
            ..Recalled::default()
        });

        let trick = |at: usize| {
            let (leader, seats) = (reading.leader(at), deal.seats());
            let card = |place| {
                let card = reading.dealt[at * seats + usize::from(deal.game.after(leader, place))];
                card.filter(|card| facts.seen().has(*card))
            };
            Trick { leader: Some(leader), cards: (0..seats).map(card).collect() }
        };
        let later = (self.trick..facts.horizon(reading))
            .map(trick)
            .find(|trick| trick.cards.contains(&Some(proof)));
        let tricks = [trick(self.trick)].into_iter().chain(later).collect();
        let yes = Round { recalled: Some(recalled), ..Round::default() };
        yes_or_no(deal, sentences, yes, tricks)
    }
}

/// A false claim rests on the trick of its card, and a wrong sum on the last trick or on them all.
fn claim_or_sum(
    hearing: &Hearing,
    deal: &Deal,
    claimed: Option<&[i32]>,
    effort: &Effort,
) -> Option<Asked> {
    let rebuilt = |at: usize| {
        let trick = hearing.tricks.get(at)?;
        let cards = trick.cards.clone().filter(|cards| cards.iter().all(Option::is_some))?;
        let is_denied = cards.iter().flatten().any(|card| deal.round.out_of_order().contains(card));
        (!is_denied).then_some(Trick { leader: trick.leader, cards })
    };
    let card = hearing.suspected.iter().find_map(|one| one.card);
    let holds_it = |at: &usize| rebuilt(*at).is_some_and(|trick| trick.cards.contains(&card));
    let first = (0..deal.tricks).find(holds_it).unwrap_or(deal.tricks - 1);
    [first..first + 1, 0..deal.tricks].into_iter().find_map(|numbers| {
        let tricks: Vec<_> = numbers.clone().map(rebuilt).collect::<Option<_>>()?;
        let sentences = match &tricks[..] {
            [trick] => {
                let number = text!("play-trick-number", trick = first + 1, last = deal.tricks);
                [number].into_iter().chain(plays(deal, trick.leader?, &trick.cards)).collect()
            }
            _ => vec![text!("play-as-piled")],
        };
        let mut all = deal.round.tricks().to_vec();
        all.resize(all.len().max(numbers.end), None);
        all.splice(numbers, tricks.iter().cloned().map(Some));
        let yes = Round { tricks: Some(all), ..Round::default() };
        let asked =
            hearing.asking("tricks", yes_or_no(deal, sentences, yes, tricks), claimed, effort);
        (!asked.suspicions.is_empty()).then_some(asked)
    })
}

fn plays(deal: &Deal, leader: Seat, cards: &[Option<Card>]) -> Vec<Text> {
    let play = |(place, card): (usize, &Option<Card>)| {
        let (seat, card) = (deal.game.after(leader, place), deal.ranking.deck.card_name((*card)?));
        Some(text!(if place == 0 { "play-lead" } else { "play-follow" }, seat = seat, card = card))
    };
    cards.iter().enumerate().filter_map(play).collect()
}

/// No marks the tricks as out of order.
fn yes_or_no(deal: &Deal, sentences: Vec<Text>, yes: Round, tricks: Vec<Trick>) -> Question {
    let both = |first, second| text!("rule-both", first = first, second = second);
    let text = sentences.into_iter().fold(text!("question-played-so"), both);
    let shown = tricks.iter().flat_map(|trick| trick.cards.iter().flatten());
    let denied: CardSet = shown.chain(deal.round.out_of_order()).collect();
    let no = Round { out_of_order: Some(denied.to_vec()), ..Round::default() };
    let answers = [("answer-yes", yes), ("answer-no", no)];
    let answers = answers.map(|(id, evidence)| Answer { text: text!(id), evidence }).into();
    Question { text, answers, tricks }
}

impl Hearing<'_> {
    /// Its suspicions are found by hearing the round with the first answer.
    fn asking(
        &self,
        field: &'static str,
        question: Question,
        claimed: Option<&[i32]>,
        effort: &Effort,
    ) -> Asked {
        let (told, yes) = (self.contract.round, question.answers[0].evidence.clone());
        let round = Round {
            style: yes.style.or(told.style),
            recalled: yes.recalled.or_else(|| told.recalled.clone()),
            tricks: yes.tricks.or_else(|| told.tricks.clone()),
            ..told.clone()
        };
        let heard =
            effort.lend(80, |effort| Hearing::of(self.contract.game, &round, claimed, effort));
        let mut suspicions = heard.map(|heard| heard.findings).unwrap_or_default();
        let is_new =
            |one: &Finding| self.findings.iter().all(|known| !known.is_about_the_same(one));
        suspicions.retain(is_new);
        for suspicion in &mut suspicions {
            // The piles know more of it, such as its trick, which a proved finding cannot rely on.
            let piled = self.suspected.iter().find(|one| one.is_about_the_same(suspicion));
            if let Some(piled) =
                piled.filter(|one| one.trick.is_some() && one.code == suspicion.code)
            {
                suspicion.clone_from(piled);
            } else if let Some(pointer) = suspicion.card.and_then(|card| told.pointer_to(card)) {
                suspicion.pointer = pointer;
            }
        }
        Asked { field, question, suspicions }
    }
}
