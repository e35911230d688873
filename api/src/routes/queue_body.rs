//! The body of a queue's item. Generated clients get one class for the bodies of all actions.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use rules::Round;
use rules::json::Json;
use rules::ledger::{
    BidStep, ChangeReason, FinalTotals, MeldStep, NewDispute, PlayStep, QueueAction as Action,
};
use serde_json::value::{RawValue, to_raw_value};
use service::matches::create::NewMatch;
use utoipa::openapi::schema::AnyOfBuilder;
use utoipa::openapi::{Ref, RefOr, Schema};
use utoipa::{PartialSchema, ToSchema};

use super::corrections::RoundCorrection;

struct Body {
    action: Action,
    schema: String,
    fields: BTreeSet<String>,
}

impl Body {
    fn of<T: ToSchema>(action: Action) -> Self {
        let fields = match T::schema() {
            RefOr::T(Schema::Object(object)) => object.properties.into_keys().collect(),
            _ => BTreeSet::new(),
        };
        Self { action, schema: T::name().into(), fields }
    }
}

static BODIES: LazyLock<[Body; 9]> = LazyLock::new(|| {
    [
        Body::of::<NewMatch>(Action::CreateMatch),
        Body::of::<Round>(Action::RecordRound),
        Body::of::<BidStep>(Action::RecordBid),
        Body::of::<MeldStep>(Action::RecordMeld),
        Body::of::<PlayStep>(Action::RecordPlay),
        Body::of::<RoundCorrection>(Action::CorrectRound),
        Body::of::<ChangeReason>(Action::StrikeRound),
        Body::of::<FinalTotals>(Action::EnterTotals),
        Body::of::<NewDispute>(Action::OpenDispute),
    ]
});

pub struct QueueBody;

impl PartialSchema for QueueBody {
    fn schema() -> RefOr<Schema> {
        let names: Vec<_> = BODIES.iter().map(|body| format!("`{}`", body.schema)).collect();
        let description = format!(
            "The body of the item's operation, which is one of {}. Give only that one's fields; \
             the others may be `null` or `[]`.",
            names.join(", ")
        );
        let choices = BODIES.iter().map(|body| Ref::from_schema_name(&body.schema));
        let any = choices.fold(AnyOfBuilder::new(), AnyOfBuilder::item);
        Schema::AnyOf(any.description(Some(description)).build()).into()
    }
}

impl ToSchema for QueueBody {}

/// Takes out the fields of other actions that a generated client has filled with `null` or `[]`.
pub(super) fn without_unused_blanks(action: Action, body: Box<RawValue>) -> Box<RawValue> {
    // Fast path: the body is compact JSON by now, and most have no `null` or `[]`.
    if !body.get().contains(":null") && !body.get().contains(":[]") {
        return body;
    }
    let Ok(Json::Object(mut fields)) = Json::parse(body.get().as_bytes()) else { return body };
    let is_unused = |name: &str| {
        let mut users = BODIES.iter().filter(|body| body.fields.contains(name)).peekable();
        users.peek().is_some() && users.all(|body| body.action != action)
    };
    let given = fields.len();
    fields.retain(|(name, value)| !(value.is_blank() && name.as_text().is_some_and(is_unused)));
    if fields.len() == given { body } else { to_raw_value(&Json::Object(fields)).unwrap_or(body) }
}
