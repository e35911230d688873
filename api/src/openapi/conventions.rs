//! What holds for every route, and so is described once.

use utoipa::openapi::path::{Operation, ParameterBuilder, ParameterIn};
use utoipa::openapi::security::SecurityRequirement;
use utoipa::openapi::{Content, HttpMethod, ObjectBuilder, Ref, RefOr, Required, Response, Type};

use crate::http::{Audience, Route};

pub const BEARER: &str = "accessToken";

/// The routes by which a result, or whose it is, can change.
const CHANGE_CLOSED_TABLES: [&str; 15] = [
    "create_match",
    "update_match",
    "record_round",
    "correct_round",
    "strike_round",
    "enter_totals",
    "abandon_match",
    "resume_match",
    "confirm_result",
    "rule_on_dispute",
    "review_ruling",
    "send_queue",
    "import_into_club",
    "take_import_back",
    "merge_player",
];

pub fn operation(route: &Route) -> Operation {
    let mut operation = (route.operation)();
    operation.tags = Some(vec![route.tag.to_owned()]);
    operation.operation_id = operation.operation_id.as_deref().map(camel_case);

    let signed_in = route.audience == Audience::SignedIn;
    let writes = route.methods != [HttpMethod::Get];
    let takes_input = writes || operation.parameters.is_some();
    let in_api = route.path.starts_with("/v1/");
    if signed_in {
        let bearer = SecurityRequirement::new(BEARER, Vec::<String>::new());
        operation.security.get_or_insert_default().push(bearer);
    }
    if signed_in && writes && !route.path.starts_with("/v1/auth/") {
        operation.parameters.get_or_insert_default().push(idempotency_key().build().into());
    }

    let may_change_closed = CHANGE_CLOSED_TABLES
        .contains(&(route.operation)().operation_id.as_deref().unwrap_or_default());
    if may_change_closed {
        operation.parameters.get_or_insert_default().push(change_closed().build().into());
    }

    let errors = [
        (may_change_closed, "409", "`table_closed`: see `Change-Closed`."),
        (writes, "400", "The body is not JSON."),
        (signed_in, "401", "The access token is missing, expired or withdrawn."),
        (route.path.contains('{'), "404", "There is no such thing, or it is someone else's."),
        (writes, "408", "The body took too long to arrive; send it again."),
        (writes, "413", "The body is too large."),
        (takes_input, "422", "A field is wrong, missing or unknown; `errors` points to it."),
        (
            in_api,
            "429",
            "`rate_limited`, or `storage_full` for an account beyond its allowance. `Retry-After` says how long to wait.",
        ),
        (in_api, "503", "The server cannot do this now; send it again after `Retry-After`."),
    ];
    let responses = &mut operation.responses.responses;
    for (_, status, description) in errors.into_iter().filter(|(applies, ..)| *applies) {
        responses.entry(status.into()).or_insert_with(|| Response::new(description).into());
    }
    for (status, response) in responses {
        if let (RefOr::T(response), true) = (response, status.starts_with(['4', '5'])) {
            let problem = Content::new(Some(Ref::from_schema_name("Problem")));
            response.content.entry("application/problem+json".into()).or_insert(problem.into());
        }
    }
    operation
}

fn idempotency_key() -> ParameterBuilder {
    let key =
        ObjectBuilder::new().schema_type(Type::String).min_length(Some(1)).max_length(Some(255));
    ParameterBuilder::new()
        .name("Idempotency-Key")
        .parameter_in(ParameterIn::Header)
        .required(Required::False)
        .description(Some("For 30 days, the same key and body get the first success again."))
        .schema(Some(key))
}

fn change_closed() -> ParameterBuilder {
    ParameterBuilder::new()
        .name("Change-Closed")
        .parameter_in(ParameterIn::Header)
        .required(Required::False)
        .description(Some("Confirms a change to a closed table, which is otherwise refused with 409 `table_closed`."))
        .schema(Some(ObjectBuilder::new().schema_type(Type::Boolean)))
}

/// Generated Kotlin, Swift and TypeScript take their method names from the operation ids.
fn camel_case(snake_case: &str) -> String {
    let mut words = snake_case.split('_');
    let first = words.next().unwrap_or_default().to_owned();
    words.fold(first, |name, word| {
        let (initial, rest) = word.split_at_checked(1).unwrap_or_default();
        name + &initial.to_uppercase() + rest
    })
}
