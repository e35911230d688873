//! The one question to the table that is likeliest to settle an undecided case.
//!
//! Each possible answer is added to the evidence and tried. The best question has the largest share
//! of answers that prove a fault; without any, it is the first that tells something new.

use super::inquiry::piles_are_whole;
use super::search::{Bound, DutyTables, Effort, Facts, Search, Seats};
use crate::cards::CardSet;
use crate::deal::{Deal, Examination, MOST_RECALLED, present};
use crate::text::Text;
use crate::{Answer, Card, Question, Recalled, Round, text};

#[derive(Clone, Copy, PartialEq)]
enum Ask {
    Talon(Card),
    WhichFirst(Card, Card),
    Dealer,
    WhoPlayed(Card),
}

/// With the field that its answers add to. A fault that is `proved` can only lack its seat.
pub(super) fn best(
    seen: &Examination,
    proved: Option<Card>,
    effort: &Effort,
) -> Option<(&'static str, Question)> {
    let deal = seen.deal;
    let suspects = suspects(&deal);
    if suspects.is_empty()
        || !piles_are_whole(&deal)
        || deal.round.recalled().len() + 2 > MOST_RECALLED
    {
        return None;
    }
    let duties = DutyTables::of(&deal);
    let has_no = |bound, round: &Round| {
        let facts = Facts::of(deal.told_as(round)).with_piles();
        let facts = facts.with_claims(&seen.claims, Seats::MAX);
        effort
            .lend(10, |effort| Search { facts: &facts, duties: &duties, bound }.run(effort))
            .is_nothing()
    };
    let mut best: Option<(usize, Ask, Vec<Answer>)> = None;
    let asks = match proved {
        Some(card) => {
            let cards = deal.game.parts.opening.card().into_iter().chain([card]);
            dealer(&deal).into_iter().chain(cards.map(Ask::WhoPlayed)).collect()
        }
        None => candidates(&deal, &duties, &suspects, effort)?,
    };
    for ask in asks {
        let (mut answers, mut proofs) = (ask.answers(&deal), 0);
        answers.retain(|Answer { evidence, .. }| {
            let round = Round {
                dealer: evidence.dealer.or(deal.round.dealer),
                recalled: evidence.recalled.clone().or_else(|| deal.round.recalled.clone()),
                ..deal.round.clone()
            };
            let is_illegal = has_no(Bound::ALL, &round);
            let is_possible = !is_illegal || !has_no(Bound::NOBODY, &round);
            proofs += usize::from(is_illegal && is_possible);
            is_possible
        });
        let share = 100 * proofs / answers.len().max(1);
        if answers.len() > 1 && best.as_ref().is_none_or(|(most, ..)| share > *most) {
            best = Some((share, ask, answers));
        }
        // The evidence has a legal reading, so some answer proves nothing, and few questions do better.
        if effort.is_nearly_spent() || best.as_ref().is_some_and(|(share, ..)| *share >= 50) {
            break;
        }
    }
    let (_, ask, answers) = best?;
    let field = if ask == Ask::Dealer { "dealer" } else { "recalled" };
    Some((field, Question::new(ask.text(&deal), answers)))
}

/// With every seat for an answer.
pub(super) fn who_played(deal: &Deal, card: Card) -> Question {
    let ask = Ask::WhoPlayed(card);
    Question::new(ask.text(deal), ask.answers(deal))
}

/// The cards whose play denies holding something, and what each denies.
fn suspects(deal: &Deal) -> Vec<(Card, CardSet)> {
    let (round, mut suspects) = (deal.round, Vec::new());
    let mut look_at = |trick: &mut dyn Iterator<Item = Option<Card>>| {
        let mut before = Vec::new();
        for card in trick {
            // After a gap only the lead is sure to count.
            let Some(card) = card else { if before.is_empty() { return } else { continue } };
            suspects.push((card, deal.denied(&before, card).all() & deal.cards()));
            before.push(card);
        }
    };
    for (_, trick) in present(&round.tricks).filter(|(at, _)| *at >= deal.free_tricks()) {
        look_at(&mut trick.cards.iter().copied());
    }
    for trick in round.recalled().iter().filter_map(|item| item.cards.as_ref()) {
        look_at(&mut trick.iter().copied());
    }
    for (_, pile) in present(&round.piles).filter(|_| round.has_ordered_piles()) {
        pile.chunks(deal.seats()).for_each(|trick| look_at(&mut trick.iter().copied().map(Some)));
    }
    suspects.retain(|(_, denied)| !denied.is_empty());
    suspects
}

/// What the evidence leaves open about the suspect cards, the most natural question first.
fn candidates(
    deal: &Deal,
    duties: &DutyTables,
    suspects: &[(Card, CardSet)],
    effort: &Effort,
) -> Option<Vec<Ask>> {
    let facts = Facts::of(*deal).with_piles();
    let board = Search { facts: &facts, duties, bound: Bound::NOBODY }.narrowed(effort)?;
    let (free, seen) = (facts.of_tricks(0..deal.free_tricks()), facts.seen());
    let (board, facts) = (&board, &facts);
    let holders = |card| {
        (0..deal.game.seats).filter(move |seat| board.places_of(card) & facts.of_seat(*seat) != 0)
    };
    let mut by_kind: [Vec<Ask>; 4] = Default::default();
    for &(card, denied) in suspects.iter().filter(|(card, _)| board.places_of(*card) & !free != 0) {
        let places = board.places_of(card);
        let mut proofs = denied.to_vec();
        // Those that the same hand may have played later. A table remembers the dear ones best.
        proofs.retain(|proof| {
            let later =
                board.places_of(*proof) >> places.trailing_zeros() << places.trailing_zeros();
            holders(card).any(|seat| later & facts.of_seat(seat) != 0)
        });
        proofs.sort_by_cached_key(|proof| -deal.ranking.points(*proof));
        if places & free != 0 && !proofs.is_empty() {
            by_kind[0].push(Ask::Talon(card));
        }
        if holders(card).count() > 1 && !proofs.is_empty() {
            by_kind[2].push(Ask::WhoPlayed(card));
        }
        for proof in proofs {
            match holders(proof).count() {
                1 if seen.has(proof) && holders(card).count() == 1 => {
                    by_kind[1].push(Ask::WhichFirst(card, proof))
                }
                1 => {}
                _ => by_kind[3].push(Ask::WhoPlayed(proof)),
            }
        }
    }
    by_kind[2].splice(..0, dealer(deal));
    let mut asks = Vec::new();
    for ask in by_kind.into_iter().flatten() {
        if !asks.contains(&ask) {
            asks.push(ask);
        }
    }
    Some(asks)
}

/// Where that would seat the players of tricks whose numbers are known.
fn dealer(deal: &Deal) -> Option<Ask> {
    let has_numbers = deal.round.has_ordered_piles() || !deal.round.tricks().is_empty();
    let dealt = Round { dealer: Some(0), ..Round::default() };
    let would_tell = deal.first_leader().is_none() && deal.told_as(&dealt).first_leader().is_some();
    (has_numbers && would_tell).then_some(Ask::Dealer)
}

impl Ask {
    fn text(self, deal: &Deal) -> Text {
        let name = |card| deal.ranking.deck.card_name(card);
        match self {
            Self::Talon(card) => text!("question-talon", card = name(card)),
            Self::WhichFirst(card, other) => {
                text!("question-order", card = name(card), other = name(other))
            }
            Self::Dealer => text!("question-dealer"),
            Self::WhoPlayed(card) => text!("question-who", card = name(card)),
        }
    }

    fn answers(self, deal: &Deal) -> Vec<Answer> {
        let answer = |text, recall: &dyn Fn(&mut Vec<Recalled>)| {
            let mut recalled = deal.round.recalled().to_vec();
            recall(&mut recalled);
            Answer { text, evidence: Round { recalled: Some(recalled), ..Round::default() } }
        };
        let mut answers = Vec::new();
        match self {
            Self::Talon(card) => {
                let (free, last) = (deal.free_tricks() as u8, deal.tricks as u8);
                for (id, [from, to]) in [("answer-yes", [1, free]), ("answer-no", [free + 1, last])]
                {
                    answers.push(answer(text!(id), &|items| {
                        let at = item_for(items, card, |_| true);
                        let [first, last] = items[at].between.unwrap_or([from, to]);
                        items[at].between = Some([first.max(from), last.min(to)]);
                    }));
                }
            }
            Self::WhichFirst(card, other) => {
                for (id, first, second) in
                    [("answer-before", other, card), ("answer-after", card, other)]
                {
                    answers.push(answer(text!(id), &|items| {
                        let earlier = item_for(items, first, |_| true);
                        let later = item_for(items, second, |item| item.after.is_none());
                        items[later].after = Some(earlier as u8);
                    }));
                }
            }
            Self::Dealer | Self::WhoPlayed(_) => {
                for seat in 0..deal.game.seats {
                    let text = text!("answer-seat", seat = seat);
                    let Self::WhoPlayed(card) = self else {
                        answers.push(Answer {
                            text,
                            evidence: Round { dealer: Some(seat), ..Round::default() },
                        });
                        continue;
                    };
                    answers.push(answer(text, &|items| {
                        let at = item_for(items, card, |item| item.first_seat().is_none());
                        let item = &mut items[at];
                        let first = Some(
                            deal.game.after(seat, deal.seats() - item.place_of(card).unwrap_or(0)),
                        );
                        *if item.cards.is_some() { &mut item.leader } else { &mut item.seat } =
                            first;
                    }));
                }
            }
        }
        answers
    }
}

/// The item that can take one more fact about this card. It is added if there is none.
fn item_for(items: &mut Vec<Recalled>, card: Card, has_room: fn(&Recalled) -> bool) -> usize {
    let known = items.iter().position(|item| item.place_of(card).is_some() && has_room(item));
    known.unwrap_or_else(|| {
        items.push(Recalled { card: Some(card), ..Recalled::default() });
        items.len() - 1
    })
}
