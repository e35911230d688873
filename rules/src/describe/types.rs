//! The shape of a game's description.

use serde::Serialize;
use serde_json::Value;
use utoipa::ToSchema;

use super::{GoalDescription, PromiseDescription, RowDescription};
use crate::text::{Localize, Text, Wording};
use crate::{Call, Card, FieldKind, FieldPlace, MeldKind, Options, Rank, Trump};

/// All that an app needs to draw a game's forms and explain its rules.
#[derive(Clone, Debug, PartialEq, Serialize, ToSchema)]
pub struct GameDescription {
    #[schema(example = "klaberjass")]
    pub id: &'static str,
    pub name: Text,
    pub summary: Text,
    /// The games that the same tables play, to list them under: `klaberjass`, `swiss`, `belote` or
    /// `other`.
    pub group: Choice,
    pub goal: GoalDescription,
    /// What players say they will take. Absent where they say nothing.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub promise: Option<PromiseDescription>,
    /// The board, where each side plays each row once. Empty in other games.
    pub rows: Vec<RowDescription>,
    /// The numbers of players that it allows.
    #[schema(value_type = Vec<u32>)]
    pub seats: Vec<u8>,
    pub default_seats: u8,
    /// One for each number of players.
    pub tables: Vec<TableDescription>,
    /// `french` or `swiss`: the suits that its tables usually play with.
    pub pattern: &'static str,
    /// By suit, each in the order of runs. Empty where the table scores its own rounds.
    pub deck: Vec<Card>,
    pub suits: Vec<Choice>,
    pub ranks: Vec<Choice>,
    pub contracts: Vec<ContractDescription>,
    pub card_values: Vec<CardOrder>,
    /// The bonus for the last trick.
    pub last_trick: i32,
    pub calls: Vec<CallDescription>,
    /// The fields of a round that this game takes.
    pub fields: Vec<FieldDescription>,
    /// How its tables usually count: `card_points`, `trick_points` or `points`.
    pub count_field: &'static str,
    pub melds: Vec<MeldDescription>,
    pub options: Vec<OptionDescription>,
    pub presets: Vec<Preset>,
    pub rules: Vec<RuleText>,
}

/// The game for one number of players.
#[derive(Clone, Debug, PartialEq, Serialize, ToSchema)]
pub struct TableDescription {
    pub seats: u8,
    pub sides: u8,
    /// Each seat's side.
    #[schema(value_type = Vec<u32>)]
    pub side_of_seat: Vec<u8>,
    /// The cards in a hand as play begins.
    pub hand: u8,
    /// The tricks in a round.
    pub tricks: u8,
    /// What the sides' `card_points` add up to. Absent where that varies.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub card_points: Option<i32>,
    /// What the sides' `trick_points` add up to. Absent where that varies.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub trick_points: Option<i32>,
    /// If false, one side's count may be `null`.
    pub every_count_needed: bool,
    /// How many places after the dealer the seat that calls first sits.
    pub first_call: u8,
    /// So many passes, from that seat on, end a round with no score.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub passes_to_redeal: Option<u8>,
}

/// A value as requests write it, and its name for people.
#[derive(Clone, Debug, PartialEq, Serialize, ToSchema)]
pub struct Choice {
    pub id: &'static str,
    pub name: Text,
}

/// A value of a round's `trump`.
#[derive(Clone, Debug, PartialEq, Serialize, ToSchema)]
pub struct ContractDescription {
    pub id: Trump,
    pub name: Text,
    pub multiplier: i32,
    /// Whether it has a king and queen of trumps to announce.
    pub bela: bool,
    /// The id of its `card_values`. With `trump`, the other suits go by `plain`.
    pub card_values: &'static str,
}

/// The ranks from high to low, and their worth.
#[derive(Clone, Debug, PartialEq, Serialize, ToSchema)]
pub struct CardOrder {
    /// `trump`, `plain`, `obenabe`, `undenufe`, `no_trumps` or `all_trumps`.
    pub id: &'static str,
    pub name: Text,
    pub cards: Vec<CardValue>,
}

#[derive(Clone, Debug, PartialEq, Serialize, ToSchema)]
pub struct CardValue {
    pub rank: Rank,
    pub points: i32,
}

/// A call of the auction.
#[derive(Clone, Debug, PartialEq, Serialize, ToSchema)]
pub struct CallDescription {
    pub id: Call,
    pub name: Text,
}

/// A field of a round.
#[derive(Clone, Debug, PartialEq, Serialize, ToSchema)]
pub struct FieldDescription {
    #[schema(example = "bela")]
    pub name: &'static str,
    pub kind: FieldKind,
    pub place: FieldPlace,
    /// In the table's own words.
    pub label: Text,
    /// Whether a round that is entered by `count_field`, without bids, needs it.
    pub required: bool,
    /// Of a number: the least.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub min: Option<i32>,
    /// Of a number: the most.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub max: Option<i32>,
    /// The field has no use in a match whose options include these.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub off_when: Option<Options>,
}

/// A meld and its worth.
#[derive(Clone, Debug, PartialEq, Serialize, ToSchema)]
pub struct MeldDescription {
    pub kind: MeldKind,
    /// Of a run.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub length: Option<u8>,
    /// Of a four.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rank: Option<Rank>,
    pub points: i32,
    pub name: Text,
}

/// A house rule.
#[derive(Clone, Debug, PartialEq, Serialize, ToSchema)]
pub struct OptionDescription {
    #[schema(example = "target")]
    pub name: &'static str,
    pub label: Text,
    pub help: Text,
    pub kind: OptionKind,
    /// `null` where it is not set by default.
    pub default: Value,
    /// Of a `number`, of each of `numbers`, or of a factor in `rows`: the least.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub min: Option<i32>,
    /// Of a `number`, of each of `numbers`, or of a factor in `rows`: the most.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub max: Option<i32>,
    /// The values of a `choice`, the items of an `order` or of `several`, the keys of `numbers`, or
    /// the contracts of `rows`.
    pub choices: Vec<Choice>,
    /// Another option that has no meaning once this one is set: send one of the two.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub excludes: Option<&'static str>,
}

/// An integer, a boolean, one of `choices`, a list of all `choices`, an integer for each, a list of
/// any of them, or a list of `{contract, factor}`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum OptionKind {
    Number,
    Switch,
    Choice,
    Order,
    Numbers,
    Several,
    Rows,
}

/// A common way to play, as the options to send.
#[derive(Clone, Debug, PartialEq, Serialize, ToSchema)]
pub struct Preset {
    pub id: &'static str,
    pub name: Text,
    pub options: Options,
}

/// The rule that a score line or a finding names.
#[derive(Clone, Debug, PartialEq, Serialize, ToSchema)]
pub struct RuleText {
    pub id: &'static str,
    pub text: Text,
}

impl Localize for GameDescription {
    fn localize(&mut self, wording: Wording) {
        let mut texts = vec![&mut self.name, &mut self.summary, &mut self.group.name];
        texts.extend(self.rows.iter_mut().map(|row| &mut row.name));
        texts.extend(self.suits.iter_mut().chain(&mut self.ranks).map(|choice| &mut choice.name));
        texts.extend(self.contracts.iter_mut().map(|contract| &mut contract.name));
        texts.extend(self.card_values.iter_mut().map(|order| &mut order.name));
        texts.extend(self.calls.iter_mut().map(|call| &mut call.name));
        texts.extend(self.fields.iter_mut().map(|field| &mut field.label));
        texts.extend(self.melds.iter_mut().map(|meld| &mut meld.name));
        texts.extend(self.presets.iter_mut().map(|preset| &mut preset.name));
        texts.extend(self.rules.iter_mut().map(|rule| &mut rule.text));
        for option in &mut self.options {
            texts.extend([&mut option.label, &mut option.help]);
            texts.extend(option.choices.iter_mut().map(|choice| &mut choice.name));
        }
        texts.into_iter().for_each(|text| text.localize(wording));
    }
}
