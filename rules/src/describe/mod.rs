//! A game as an app needs to know it. All of it is read off the game's parts.

mod goal;
mod options;
mod rules;
mod types;

pub use goal::{GoalDescription, MatchEnding, PromiseDescription, PromiseKind, RowDescription};
pub use types::*;

use crate::cards::{Pattern, Ranking, Values};
use crate::field::Field;
use crate::named::Named;
use crate::parts::{Bidding, Shape};
use crate::{Card, Game, MeldKind, Options, Round, Suit, Trump, games, text};

/// A game with its default options.
pub fn describe(id: &str) -> Option<GameDescription> {
    Game::new(id, None, &Options::default()).ok().map(|game| game.describe())
}

pub fn describe_all() -> Vec<GameDescription> {
    games::ALL.iter().filter_map(|entry| describe(entry.id)).collect()
}

impl Game {
    /// Card values, melds and rule texts follow this table's house rules.
    pub fn describe(&self) -> GameDescription {
        let (id, parts, deck) = (self.id(), &self.parts, self.parts.deck);
        let (options, group) = (self.options(), self.entry.group.name());
        let table = |seats: &u8| Some(Game::new(id, Some(*seats), &options).ok()?.table());
        let contract = |trump: Trump| ContractDescription {
            id: trump,
            name: deck.contract_name(trump),
            multiplier: parts.contracts.multiplier(trump),
            bela: trump.belas() > 0,
            card_values: trump.values().name(),
        };
        let call = |call: &crate::Call| CallDescription {
            id: *call,
            name: text!(format!("call-{}", call.as_str())),
        };
        GameDescription {
            id,
            name: text!(format!("game-{id}")),
            summary: text!(format!("game-{id}-summary")),
            group: Choice { id: group, name: text!(format!("group-{group}")) },
            goal: goal::of(self),
            promise: goal::promise(self),
            rows: goal::rows(self),
            seats: self.entry.seats.to_vec(),
            default_seats: self.entry.usual_seats,
            tables: self.entry.seats.iter().filter_map(table).collect(),
            pattern: deck.pattern.as_str(),
            deck: if self.has_cards() { deck.cards().to_vec() } else { Vec::new() },
            suits: Suit::ALL
                .map(|suit| Choice { id: suit.as_str(), name: deck.suit_name(suit) })
                .into(),
            ranks: deck
                .ranks()
                .map(|rank| Choice { id: rank.as_str(), name: deck.rank_name(rank) })
                .collect(),
            contracts: parts.contracts.iter().map(contract).collect(),
            card_values: self.card_values(),
            last_trick: parts.last_trick,
            calls: self.calls().iter().map(call).collect(),
            fields: self.fields(),
            count_field: self.count_field(),
            melds: self.meld_table(),
            options: options::of(self),
            presets: options::presets(self),
            rules: rules::of(self),
        }
    }

    fn table(&self) -> TableDescription {
        let odd_card = self.parts.talon.map(|talon| talon.odd_card);
        let varies = self.total_varies() || odd_card == Some(crate::parts::OddCard::StaysOut);
        TableDescription {
            seats: self.seats,
            sides: self.sides(),
            side_of_seat: (0..self.seats).map(|seat| self.side_of(seat)).collect(),
            hand: self.parts.hand as u8,
            tricks: self.tricks() as u8,
            card_points: (!varies).then(|| self.parts.deck.points()),
            trick_points: (!varies).then(|| self.whole_deal()),
            every_count_needed: varies,
            first_call: Bidding::open(self, &Round::default()).due,
            passes_to_redeal: self.parts.auction.passes_to_redeal(self.seats),
        }
    }

    fn card_values(&self) -> Vec<CardOrder> {
        let deck = self.parts.deck;
        let order = |id: &'static str, trump: Trump| {
            let ranking = Ranking::new(deck, trump);
            let mut cards: Vec<_> = deck.ranks().map(|rank| Card::new(Suit::Clubs, rank)).collect();
            cards.sort_by_cached_key(|card| -i32::from(ranking.strength(*card)));
            let value = |card: Card| CardValue { rank: card.rank(), points: ranking.points(card) };
            CardOrder {
                id,
                name: text!(format!("order-{id}")),
                cards: cards.into_iter().map(value).collect(),
            }
        };
        let first_with =
            |values: &Values| self.parts.contracts.iter().find(|trump| trump.values() == *values);
        let orders =
            Values::VALUES.iter().filter_map(first_with).flat_map(|trump| match trump.suit() {
                Some(_) => vec![order("trump", Trump::Clubs), order("plain", Trump::Hearts)],
                None => vec![order(trump.values().name(), trump)],
            });
        orders.collect()
    }

    fn meld_table(&self) -> Vec<MeldDescription> {
        let (deck, Some(melds)) = (self.parts.deck, self.parts.melds) else { return Vec::new() };
        let longest = if deck.pattern == Pattern::Swiss { 9 } else { 8 };
        let described = |shape: Shape| {
            let (kind, length, rank) = match shape {
                Shape::Run(length) => (MeldKind::Run, Some(length), None),
                Shape::Four(rank) => (MeldKind::Four, None, Some(rank)),
            };
            Some(MeldDescription {
                kind,
                length,
                rank,
                points: melds.points(shape)?,
                name: shape.name(deck),
            })
        };
        (3..=longest)
            .map(Shape::Run)
            .chain(deck.ranks().map(Shape::Four))
            .filter_map(described)
            .collect()
    }

    fn fields(&self) -> Vec<FieldDescription> {
        let described = |field: &Field| {
            let name = field.name;
            // These two are switched off by the option of the same name.
            let off = [("bela", 0.into()), ("melds", "none".into())]
                .into_iter()
                .find(|(field, _)| *field == name);
            let off = off.filter(|_| self.settings.iter().any(|setting| setting.name == name));
            let range = field.range.map(|range| range(self));
            (self.takes(*field) || off.is_some()).then(|| FieldDescription {
                name,
                kind: field.kind,
                place: field.place(self),
                label: self.label(name, "field"),
                required: (field.needed)(self),
                min: range.map(|(min, _)| min),
                max: range.map(|(_, max)| max),
                off_when: off.map(|(option, value)| Options([(option.to_owned(), value)].into())),
            })
        };
        Field::ALL.iter().filter_map(described).collect()
    }

    fn label(&self, name: &str, kind: &str) -> text::Text {
        match name {
            "bela" | "melds" | "all_tricks" => self.word(name),
            _ => text!(format!("{kind}-{name}")),
        }
    }
}
