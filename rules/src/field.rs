//! The fields of a round, listed once. [`Round`], [`crate::ScoredRound`], the checks of a round's
//! shape and a game's description are all made from this list.

use serde::Serialize;
use utoipa::ToSchema;

use crate::parts::{Contest, Counted, Promise, Settlement};
use crate::{Card, Forfeit, Game, Round, Style, Trump};

/// Hands every field to a macro, as: name, type as entered, type as scored, whether a scored round
/// has it `as_given` or `derived`, and what [`Field`] knows of it.
macro_rules! with_round_fields {
    ($then:ident) => {
        $then! {
            /// The card turned up.
            upcard: Card => Card, as_given, Field::new(Kind::Card).before_play()
                .only(|game| game.parts.auction.has_upcard());
            /// The auction, in order.
            bids: Vec<Bid> => Vec<Bid>, as_given, Field::new(Kind::Bids).before_play()
                .only(|game| !game.calls().is_empty());
            /// The declarer's seat. Not needed where `bids` settle it, or it changes no score.
            declarer: u8 => u8, derived, Field::new(Kind::Seat).at(Place::Contract)
                .only(|game| game.parts.promise != Promise::Prediction)
                .needed(writes_by_its_declarer);
            /// The contract. Not needed where `bids` settle it, or where no cards are given and
            /// every contract that allows the count gives the same score.
            trump: Trump => Trump, derived, Field::new(Kind::Contract).at(Place::Contract)
                .needed(|game| game.parts.contracts.count_differently());
            /// The tricks that the declarer promised. Not needed where `bids` settle it.
            tricks_bid: u8 => u8, derived, Field::new(Kind::Number).at(Place::Contract)
                .only(|game| game.parts.promise == Promise::Tricks)
                .needed(|_| true)
                .within(|game| (1, game.tricks() as i32));
            /// The points that the declarer promised. Not needed where `bids` settle it. Every trick
            /// is 250 in Coinche and 257 in Sidi Barrani.
            points_bid: i32 => i32, derived, Field::new(Kind::Number).at(Place::Contract)
                .only(|game| game.parts.promise.ladder().is_some())
                .needed(|_| true);
            /// 1 where the bid was doubled, and 2 where it was redoubled.
            doubled: u8 => u8, derived, Field::new(Kind::Number).at(Place::Contract)
                .only(|game| game.parts.promise.ladder().is_some())
                .within(|game| (0, game.most_doubled().into()));
            /// Differenzler: what each side said it would count.
            #[serde(default, deserialize_with = "crate::json::or_left_out")]
            predictions: Vec<Option<i32>> => Vec<i32>, derived, Field::new(Kind::NumberBySide)
                .at(Place::Contract)
                .only(|game| game.parts.promise == Promise::Prediction)
                .needed(|_| true)
                .within(|game| (0, game.whole_deal()));
            /// Coiffeur: the place in the option `rows`, from 1. Default: the row of that contract.
            row: u8 => u8, derived, Field::new(Kind::Number).at(Place::Contract)
                .only(|game| !game.parts.rows.is_empty())
                .needed(|game| !game.parts.rows.is_empty())
                .within(|game| (1, game.parts.rows.len() as i32));
            /// Without the last trick, so it needs `last_trick`. One side may be sent as `null`.
            #[serde(default, deserialize_with = "crate::json::or_left_out")]
            card_points: Vec<Option<i32>> => Vec<i32>, derived, Field::new(Kind::NumberBySide)
                .needed(|game| !game.parts.counts_with_last_trick)
                .within(|game| (0, game.parts.deck.points()));
            /// With the last trick. One side may be sent as `null`.
            #[serde(default, deserialize_with = "crate::json::or_left_out")]
            trick_points: Vec<Option<i32>> => Vec<i32>, derived, Field::new(Kind::NumberBySide)
                .needed(|game| game.parts.counts_with_last_trick)
                .within(|game| (0, game.whole_deal()));
            /// In the game `free`: what each side writes.
            #[serde(default, deserialize_with = "crate::json::or_left_out")]
            points: Vec<i32> => Vec<i32>, as_given, Field::new(Kind::NumberBySide)
                .without_cards().only(|game| !game.has_cards())
                .needed(|_| true)
                .within(|_| (-MOST_POINTS, MOST_POINTS));
            /// The cards each side took, in any order. One side may be `null`.
            #[serde(default, deserialize_with = "crate::json::or_left_out")]
            piles: Vec<Option<Vec<Card>>> => Vec<Option<Vec<Card>>>, as_given,
                Field::new(Kind::CardsBySide);
            /// Evidence: each pile lists its tricks in the order taken, and each trick's cards as
            /// played. Piles that are all given and hold too few tricks are a deal that was stopped.
            piles_in_order: bool => bool, as_given, Field::new(Kind::Switch);
            /// With `piles_in_order`: the cards within a trick may be out of order.
            mixed_within_tricks: bool => bool, as_given, Field::new(Kind::Switch);
            /// With `piles_in_order`: the sides whose piles the table has confirmed to run as
            /// given. A question's answer sets it.
            pile_ends_checked: Vec<u8> => Vec<u8>, as_given, Field::new(Kind::Seats);
            /// With `piles_in_order`: the sides whose piles the table has confirmed to be theirs.
            pile_sides_checked: Vec<u8> => Vec<u8>, as_given, Field::new(Kind::Seats);
            /// With `piles_in_order`: a card of each piled trick that was not played as it lies.
            out_of_order: Vec<Card> => Vec<Card>, as_given, Field::new(Kind::Cards);
            /// Klaverjas, where the options name no `style`: the one that the table plays.
            style: Style => Style, as_given, Field::new(Kind::Style).before_play()
                .only(|game| game.parts.style_is_open);
            /// The tricks in order. As evidence, a trick may be `null` and the list may stop early.
            tricks: Vec<Option<Trick>> => Vec<PlayedTrick>, derived, Field::new(Kind::Tricks);
            /// A seat of the side that took the last trick.
            last_trick: u8 => u8, derived, Field::new(Kind::Side)
                .at(Place::Rare).needed(needs_the_last_trick);
            /// A seat of the side that took every trick. Zero points alone never mean zero tricks.
            all_tricks: u8 => u8, derived, Field::new(Kind::Side).at(Place::Rare);
            /// How many tricks each side took. One side may be sent as `null`.
            #[serde(default, deserialize_with = "crate::json::or_left_out")]
            tricks_won: Vec<Option<u8>> => Vec<u8>, derived, Field::new(Kind::NumberBySide)
                .at(Place::Rare)
                .needed(|game| game.parts.promise == Promise::Tricks)
                .within(|game| (0, game.tricks() as i32));
            /// The seat that announced king and queen of trumps (Bela, Stöck, Belote, stuk).
            bela: u8 => u8, as_given, Field::new(Kind::Seat).at(Place::Count)
                .only(|game| game.parts.bela > 0 || game.parts.roem.is_some());
            /// In `all_trumps`, where each suit has a Belote: a seat for each one after `bela`.
            more_bela: Vec<u8> => Vec<u8>, as_given, Field::new(Kind::Seats).at(Place::Rare)
                .only(|game| game.parts.bela > 0 && game.parts.contracts.has(Trump::AllTrumps));
            /// Every meld that was announced, the beaten ones too.
            melds: Vec<Meld> => Vec<Meld>, as_given, Field::new(Kind::Melds)
                .at(Place::Count).before_play()
                .only(|game| game.parts.melds.is_some());
            /// Melds that were announced and could not be shown, where they go to the opponents.
            unshown_melds: Vec<Meld> => Vec<Meld>, as_given, Field::new(Kind::Melds).at(Place::Rare)
                .only(|game| game.parts.melds.is_some_and(|melds| melds.unshown_change_sides));
            /// Klaverjas: each side's roem, stuk included. Not needed with `tricks`.
            #[serde(default, deserialize_with = "crate::json::or_left_out")]
            roem: Vec<i32> => Vec<i32>, derived, Field::new(Kind::NumberBySide).at(Place::Count)
                .only(|game| game.parts.roem.is_some());
            /// The two cards that stayed out of play.
            #[serde(default, deserialize_with = "crate::json::or_left_out")]
            set_aside: Vec<Card> => Vec<Card>, as_given, Field::new(Kind::Cards).only(has_a_talon);
            /// The worth of the cards that stayed out of play.
            set_aside_points: i32 => i32, derived, Field::new(Kind::Number)
                .at(Place::Rare).only(has_a_talon)
                .within(|game| (0, game.parts.deck.points()));
            /// Evidence: the cards by seat as play began. A hand or a card may be `null`.
            #[serde(default, deserialize_with = "crate::json::or_left_out")]
            hands: Vec<Option<Vec<Option<Card>>>> => Vec<Option<Vec<Option<Card>>>>, as_given,
                Field::new(Kind::CardsBySeat).before_play();
            /// Evidence: the cards still to be drawn as play began, from the top.
            talon: Vec<Option<Card>> => Vec<Option<Card>>, as_given,
                Field::new(Kind::Cards).before_play().only(has_a_talon);
            /// Evidence: tricks and cards whose trick number is unknown.
            recalled: Vec<Recalled> => Vec<Recalled>, as_given, Field::new(Kind::Recalled);
            /// Evidence: mishaps that the table saw.
            irregularities: Vec<Irregularity> => Vec<Irregularity>, as_given,
                Field::new(Kind::Irregularities).before_play();
            /// Evidence in a dispute: the seat of the player whose account it is, by their own word.
            told_by: u8 => u8, as_given, Field::new(Kind::Seat).before_play().without_cards();
            /// Evidence without a `dealer`: assume none. That is the default with `recalled` or
            /// `piles_in_order`.
            dealer_unknown: bool => bool, as_given, Field::new(Kind::Switch).before_play();
            /// Where a match can end in mid-deal: a seat of the side that claimed the target first.
            went_out: u8 => u8, as_given, Field::new(Kind::Side).at(Place::Rare).before_play()
                .only(|game| game.going_out().is_some());
            /// Schieber with strokes: a seat of the side that claimed the Berg first.
            berg: u8 => u8, as_given, Field::new(Kind::Side).at(Place::Rare)
                .only(|game| game.parts.goal.strokes.is_some_and(|strokes| strokes.berg.is_some()));
            /// The offence that ended the round.
            forfeit: Forfeit => Forfeit, as_given, Field::new(Kind::Forfeit)
                .at(Place::Rare).before_play();
            /// With `forfeit`, where offenders keep their earlier tricks: the points in those. Not
            /// needed where `tricks` show the offence.
            kept_points: i32 => i32, derived, Field::new(Kind::Number).at(Place::Rare)
                .only(|game| game.parts.offenders_keep_tricks)
                .within(|game| (0, game.parts.deck.points()));
        }
    };
}
pub(crate) use with_round_fields;

/// Of one side in one round that the table scores itself, above or below zero.
pub(crate) const MOST_POINTS: i32 = 100_000;

/// What a field holds. A `side` is sent as any of its seats.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum FieldKind {
    Seat,
    Seats,
    Side,
    Number,
    NumberBySide,
    Contract,
    Card,
    Cards,
    CardsBySide,
    CardsBySeat,
    Bids,
    Tricks,
    Melds,
    Forfeit,
    Switch,
    Recalled,
    Irregularities,
    Style,
}
use FieldKind as Kind;

/// Where a field stands in a form that takes a round by its count.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum FieldPlace {
    /// Known before the first card.
    Contract,
    /// With the count.
    Count,
    /// Seldom needed.
    Rare,
    /// Another way to tell the round: the bids, the cards, or the other kind of count.
    Elsewhere,
}
use FieldPlace as Place;

#[derive(Clone, Copy)]
pub(crate) struct Field {
    pub name: &'static str,
    pub kind: Kind,
    place: Place,
    /// Whether a round that nobody declared can have it.
    pub before_play: bool,
    /// Whether a game can have it of whose cards the rules know nothing.
    without_cards: bool,
    /// Whether a game, under its house rules, has it.
    pub taken: fn(&Game) -> bool,
    /// Whether a round that is entered by its count, without bids, needs it.
    pub needed: fn(&Game) -> bool,
    pub range: Option<fn(&Game) -> Bounds>,
    pub value: fn(&Round) -> Option<&dyn Entered>,
}

macro_rules! field_constants {
    ($($(#[$about:meta])* $name:ident: $entered:ty => $scored:ty, $source:ident, $field:expr;)+) => {
        // Spelled as in a round.
        #[allow(non_upper_case_globals)]
        impl Field {
            pub const dealer: Self =
                field_constants!(dealer, Self::new(Kind::Seat).at(Place::Rare).before_play().without_cards());
            $(pub const $name: Self = field_constants!($name, $field);)+
            pub const ALL: &[Self] = &[Self::dealer, $(Self::$name),+];
        }
    };
    ($name:ident, $field:expr) => {
        Field { name: stringify!($name), value: |round| Some(round.$name.as_ref()?), ..$field }
    };
}
with_round_fields!(field_constants);

impl Field {
    const fn new(kind: Kind) -> Self {
        Self {
            name: "",
            kind,
            place: Place::Elsewhere,
            before_play: false,
            without_cards: false,
            taken: |_| true,
            needed: |_| false,
            range: None,
            value: |_| None,
        }
    }

    const fn at(self, place: Place) -> Self {
        Self { place, ..self }
    }

    const fn before_play(self) -> Self {
        Self { before_play: true, ..self }
    }

    const fn without_cards(self) -> Self {
        Self { without_cards: true, ..self }
    }

    const fn only(self, taken: fn(&Game) -> bool) -> Self {
        Self { taken, ..self }
    }

    const fn needed(self, needed: fn(&Game) -> bool) -> Self {
        Self { needed, ..self }
    }

    const fn within(self, range: fn(&Game) -> (i32, i32)) -> Self {
        Self { range: Some(range), ..self }
    }

    /// What a game needs is never out of sight.
    pub fn place(&self, game: &Game) -> Place {
        if self.place != Place::Contract && (self.needed)(game) { Place::Count } else { self.place }
    }

    /// An empty list says nothing.
    pub fn is_given(&self, round: &Round) -> bool {
        (self.value)(round).is_some_and(|value| value.entries() != Some(0))
    }
}

impl Game {
    /// Whether a round of this game, under its house rules, can have this field.
    pub(crate) fn takes(&self, field: Field) -> bool {
        (field.without_cards || self.has_cards()) && (field.taken)(self)
    }
}

fn has_a_talon(game: &Game) -> bool {
    game.parts.talon.is_some()
}

fn writes_by_its_declarer(game: &Game) -> bool {
    !matches!(game.parts.settlement, Settlement::AsTaken | Settlement::Distance { .. })
}

fn needs_the_last_trick(game: &Game) -> bool {
    let by_cards = |contest: Contest| contest.counted == Some(Counted::Cards);
    !game.parts.counts_with_last_trick
        || matches!(game.parts.settlement, Settlement::MostPoints(contest) if by_cards(contest))
}

/// A field's value, as far as checks that hold for a whole kind of field need it.
pub(crate) trait Entered {
    /// Of a list.
    fn entries(&self) -> Option<usize> {
        None
    }

    /// Of a seat or a side.
    fn seat(&self) -> Option<u8> {
        None
    }
}

impl<T> Entered for Vec<T> {
    fn entries(&self) -> Option<usize> {
        Some(self.len())
    }
}

impl Entered for u8 {
    fn seat(&self) -> Option<u8> {
        Some(*self)
    }
}

impl Entered for bool {}
impl Entered for i32 {}
impl Entered for Card {}
impl Entered for Trump {}
impl Entered for Style {}
impl Entered for Forfeit {}

/// The least and the most.
type Bounds = (i32, i32);
