//! A game as an app needs to know it. All of it is read off the game's parts.

mod options;
mod rules;
mod types;

pub use types::*;

use crate::cards::{Pattern, Ranking};
use crate::parts::{Contest, Counted, Settlement, Shape};
use crate::{Card, Game, MeldKind, Options, Suit, Trump, games, text};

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
        let options = self.options();
        let table = |seats: &u8| Some(Game::new(id, Some(*seats), &options).ok()?.table());
        let contract = |trump: &Trump| ContractDescription {
            id: *trump,
            name: deck.contract_name(*trump),
            multiplier: parts.multipliers[*trump as usize],
            bela: trump.suit().is_some(),
        };
        let call = |call: &crate::Call| CallDescription {
            id: *call,
            name: text!(format!("call-{}", call.as_str())),
        };
        GameDescription {
            id,
            name: text!(format!("game-{id}")),
            summary: text!(format!("game-{id}-summary")),
            seats: self.entry.seats.to_vec(),
            default_seats: self.entry.seats[0],
            tables: self.entry.seats.iter().filter_map(table).collect(),
            pattern: deck.pattern.as_str(),
            deck: deck.cards().to_vec(),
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
            calls: parts.auction.calls().iter().map(call).collect(),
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
            passes_to_redeal: self.parts.auction.passes_to_redeal(self.seats),
        }
    }

    fn card_values(&self) -> Vec<CardOrder> {
        let deck = self.parts.deck;
        let order = |(id, trump): (&'static str, Trump)| {
            let ranking = Ranking::new(deck, trump);
            let mut cards: Vec<_> = deck.ranks().map(|rank| Card::new(Suit::Clubs, rank)).collect();
            cards.sort_by_key(|card| std::cmp::Reverse(ranking.strength(*card)));
            let value = |card: Card| CardValue { rank: card.rank(), points: ranking.points(card) };
            CardOrder {
                id,
                name: text!(format!("order-{id}")),
                cards: cards.into_iter().map(value).collect(),
            }
        };
        [
            ("trump", Trump::Clubs),
            ("plain", Trump::Hearts),
            ("obenabe", Trump::Obenabe),
            ("undenufe", Trump::Undenufe),
        ]
        .into_iter()
        .filter(|(_, trump)| self.parts.contracts.contains(trump))
        .map(order)
        .collect()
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
        const FIELDS: [&str; 22] = [
            "dealer",
            "upcard",
            "bids",
            "declarer",
            "trump",
            "tricks_bid",
            "card_points",
            "trick_points",
            "piles",
            "tricks",
            "last_trick",
            "all_tricks",
            "tricks_won",
            "bela",
            "melds",
            "roem",
            "set_aside",
            "set_aside_points",
            "hands",
            "talon",
            "went_out",
            "forfeit",
        ];
        let settlement = self.parts.settlement;
        let (points, tricks) = (self.parts.deck.points(), self.tricks() as i32);
        let described = |name: &'static str| {
            // These two are switched off by the option of the same name.
            let off = [("bela", 0.into()), ("melds", "none".into())]
                .into_iter()
                .find(|(field, _)| *field == name);
            let off = off.filter(|_| self.settings.iter().any(|setting| setting.name == name));
            let range = match name {
                "card_points" | "set_aside_points" => Some((0, points)),
                "trick_points" => Some((0, self.whole_deal())),
                "tricks_bid" => Some((1, tricks)),
                "tricks_won" => Some((0, tricks)),
                _ => None,
            };
            let required = match (name, settlement) {
                ("trump", _) | ("tricks_bid" | "tricks_won", Settlement::TricksBid { .. }) => true,
                ("declarer", _) => !matches!(settlement, Settlement::AsTaken),
                (
                    "last_trick",
                    Settlement::MostPoints(Contest { counted: Some(Counted::Cards), .. }),
                ) => true,
                ("last_trick", _) => !self.parts.counts_with_last_trick,
                _ => name == self.count_field(),
            };
            (self.takes(name) || off.is_some()).then(|| FieldDescription {
                name,
                label: self.label(name, "field"),
                required,
                min: range.map(|(min, _)| min),
                max: range.map(|(_, max)| max),
                off_when: off.map(|(option, value)| Options([(option.to_owned(), value)].into())),
            })
        };
        FIELDS.into_iter().filter_map(described).collect()
    }

    fn label(&self, name: &str, kind: &str) -> text::Text {
        match name {
            "bela" | "melds" | "all_tricks" => self.word(name),
            _ => text!(format!("{kind}-{name}")),
        }
    }
}
